export const id = "shared-facets";
export const ids = ["shared-facets"];
export const modules = {

/***/ "src/findings/age-limit.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: function() { return /* binding */ describeAgeLimit; }
/* harmony export */ });
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/time.js");

const LIMIT_ORIGINS = {
    flag: 'from the --max-age flag',
    env: 'from the environment',
    input: 'from the max-age input',
    file: 'from the policy file',
    default: 'by default',
    learnt: 'learnt from its history',
    facet: 'from its own max-age'
};
/** `4d, from the policy file`. */ function describeAgeLimit({ ms, from }) {
    return `${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(ms)}, ${LIMIT_ORIGINS[from]}`;
}


/***/ }),

/***/ "src/git/authors.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: function() { return /* binding */ isAutomation; }
/* harmony export */ });
const AUTOMATION = /(?<![a-z])bot\b|\b(actions?|automated|automation|ci|cron|scraper|flat-data)\b/i;
/** Whether a name or an address is plainly a job's. DataBot is one, and Ann Talbot is none. */ function isAutomation(author) {
    return AUTOMATION.test(author.replace(/Bot\b/, ' bot'));
}


/***/ }),

/***/ "src/guards/content/baseline/assess.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ie: function() { return /* binding */ SETTLING_DELIVERIES; },
/* harmony export */   PU: function() { return /* binding */ SETTLING_TIME; },
/* harmony export */   no: function() { return /* binding */ assess; }
/* harmony export */ });
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/guards/content/baseline/check.js");
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/guards/content/baseline/comparison.js");
/* harmony import */ var _habits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/guards/content/baseline/habits.js");




const SETTLING_TIME = 14 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
const SETTLING_DELIVERIES = 3;
/**
 * Goes through a series, oldest first, and holds each version to the good ones before it.
 * @param keys Of the fields, only these are looked at.
 */ function assess(check, samples, keys) {
    const judge = ({ profile }, baseline, only = keys)=>baseline.length > 0 ? check.judge(new _comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .Comparison */ .Uf(profile, baseline.map((good)=>good.profile), {
            keys: only
        })) : [];
    const habits = new _habits_js__WEBPACK_IMPORTED_MODULE_3__/* .Habits */ .kU((0,_check_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyWarns */ .y)(check));
    const earlier = [];
    let good = [];
    let baseline = [];
    let run;
    let settled;
    function startAnew(from) {
        earlier.push(baseline);
        baseline = [
            ...from
        ];
        good.push(...from);
        run = undefined;
    }
    for (const sample of samples){
        const all = judge(sample, baseline);
        const deviations = check.despite?.includes('habit') ? all : habits.unusual(sample.time, all, (only)=>judge(sample, baseline, only));
        const count = (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsIn */ .Q0)(sample.profile);
        if (all.length === 0) {
            if (run) habits.noteEnd(run.firstBad.time, run.deviations, count);
            run = undefined;
            // A series may begin with replies, which only the first real version shows up.
            const wereReplies = check.despite?.includes('acceptance') && baseline.every((old)=>judge(old, [
                    sample
                ]).length > 0);
            if (wereReplies) [baseline, good] = [
                [],
                []
            ];
            baseline.push(sample);
            good.push(sample);
        } else if (isExcused(sample, check)) {
            startAnew([
                sample
            ]);
            earlier.push([
                sample
            ]);
        } else if (!check.despite && (habits.isFreshStart(sample.time, all) || all.every((one)=>sample.isRollover?.(one)))) {
            baseline = [
                sample
            ];
            good.push(sample);
            run = undefined;
        } else if (run && check.isErratic?.(run.samples.at(-1).profile, sample.profile)) {
            startAnew([
                ...run.samples,
                sample
            ]);
        } else if (deviations.length === 0) {
            run = undefined;
        } else {
            const former = earlier.findLast((old)=>judge(sample, old).length === 0);
            if (former) {
                startAnew([
                    sample
                ]);
                baseline = [
                    ...former,
                    sample
                ];
                continue;
            }
            // A second fault on top of the first has its own time to run.
            const alike = run && (check.neverSettles ?? judge(sample, run.samples).length === 0) ? run.samples : [];
            alike.push(sample);
            run = {
                firstBad: run?.firstBad ?? sample,
                samples: alike,
                deviations
            };
            const { time } = alike[0];
            if (!check.neverSettles && sample.time - time >= SETTLING_TIME && alike.length > SETTLING_DELIVERIES) {
                settled = {
                    deviations,
                    at: sample.time
                };
                const hasRegrown = habits.noteSettling(time, alike.map(({ profile })=>(0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsIn */ .Q0)(profile)), deviations);
                startAnew(alike);
                if (hasRegrown) earlier.pop();
            }
        }
    }
    const lastGood = baseline.at(-1);
    const since = run?.samples[0]?.time ?? 0;
    return {
        good,
        settled,
        fault: run && lastGood && {
            deviations: run.deviations,
            firstBad: run.firstBad,
            lastGood,
            since
        }
    };
}
/** Who accepts a renamed column has not said that the next delivery may hold no data. */ function isExcused({ isAccepted = false, isAcceptanceSpent }, { despite, neverSettles }) {
    if (despite) return isAccepted && !despite.includes('acceptance');
    return isAccepted && !(neverSettles && isAcceptanceSpent?.());
}


/***/ }),

/***/ "src/guards/content/baseline/check.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: function() { return /* binding */ onlyWarns; }
/* harmony export */ });
/* harmony import */ var _findings_kinds_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/kinds/index.js");

function onlyWarns({ kind }) {
    return (0,_findings_kinds_index_js__WEBPACK_IMPORTED_MODULE_0__/* .kindInfo */ .PQ)(kind)?.severity === 'warning';
}


/***/ }),

/***/ "src/guards/content/baseline/checks/emptied.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ emptied; }
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/guards/content/baseline/comparison.js");
/* harmony import */ var _swings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/guards/content/baseline/swings.js");



/** A list that never had fewer than this does not run empty by chance. */ const PLENTY = 20;
/** Beside the main list there are often a few warnings or tags, which come and go. */ const FEWEST_BESIDE_MAIN = 5;
const emptied = {
    kind: 'integrity/emptied',
    neverSettles: true,
    isFinal: true,
    judge ({ now, last, baseline, lists }) {
        const hasNoRecords = (0,_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .recordsIn */ .Q0)(now) === 0 && now.size < last.size;
        const found = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .filterMap */ .x1)(lists, ({ path, before, isMain, where, last: list })=>{
            if (list.kind === 'document') return undefined;
            // A list that is gone while others have records was renamed or dropped, and that may settle.
            const count = (0,_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .countAt */ .$v)(now, path) ?? (isMain && hasNoRecords && now.size * 2 < last.size ? 0 : undefined);
            if (count !== 0) return undefined;
            const counts = before.slice(-_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .RECENT */ .Ot).map((version)=>version.count);
            const [fewest, most] = [
                Math.min(...counts),
                Math.max(...counts)
            ];
            const isSteady = fewest > 1.5 * (most - fewest);
            const isFar = list.count >= FEWEST_BESIDE_MAIN && (0,_swings_js__WEBPACK_IMPORTED_MODULE_2__/* .isFall */ .ie)(counts, 0, 1);
            if (fewest < PLENTY && !isFar && !(isSteady && list.count >= (isMain ? 1 : FEWEST_BESIDE_MAIN))) return undefined;
            const message = `had ${(0,_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .spread */ .il)(counts)} ${most === 1 ? 'record' : 'records'}${where}, and now has none`;
            return {
                key: path,
                message,
                counts: {
                    before: list.count,
                    now: 0
                }
            };
        });
        const isBlank = now.contents?.lists.every(({ count, fields })=>count + fields.length === 0);
        if (found.length > 0 || !isBlank || last.outline !== 'object' || (0,_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .mainList */ .cT)(last)?.path === '') return found;
        const keys = baseline.slice(-_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .RECENT */ .Ot).map((profile)=>(0,_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .countAt */ .$v)(profile, '') ?? 0);
        return keys.includes(0) ? [] : [
            {
                key: '',
                message: `had ${(0,_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .spread */ .il)(keys)} keys, and now has none`
            }
        ];
    }
};


/***/ }),

/***/ "src/guards/content/baseline/checks/error-message.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: function() { return /* binding */ errorMessage; }
/* harmony export */ });
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/guards/content/baseline/comparison.js");

const LONGEST_STATUS = 16;
/** A server's error in a text or a page, where no count shows it. It can be accepted, since some pages are about errors. */ const errorMessage = {
    kind: 'structure/shape-lost',
    neverSettles: true,
    needsOneVersion: true,
    isFinal: true,
    judge: ({ now, last })=>now.isErrorMessage && hasNoKeys(now) && !last.isErrorMessage && !isStatus(last) ? [
            {
                key: '',
                message: 'holds an error message in place of its data'
            }
        ] : []
};
/** A monitor writes `200 OK` or `up`, and an outage is its data. */ function isStatus(profile) {
    return profile.size <= LONGEST_STATUS && (0,_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .mainList */ .cT)(profile)?.fields[0]?.types.text === 1;
}
/** Elsewhere the keys tell a reply from a record of one, which a monitor may well keep. */ function hasNoKeys({ outline }) {
    return outline === 'lines' || outline === 'page';
}


/***/ }),

/***/ "src/guards/content/baseline/checks/index.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: function() { return /* binding */ checksFor; },
  P: function() { return /* binding */ isBaselineOn; }
});

// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/guards/content/baseline/comparison.js
var baseline_comparison = __webpack_require__("src/guards/content/baseline/comparison.js");
;// CONCATENATED MODULE: ./build/src/guards/content/baseline/checks/constant.js



const FEWEST_VALUES = 5;
const constant = {
    kind: 'integrity/constant',
    judge: ({ fields })=>(0,collections/* filterMap */.x1)(fields, ({ key, before, last, now, label, list: { added } })=>{
            if (!now) return undefined;
            const varied = before.slice(-baseline_comparison/* RECENT */.Ot).map(({ distinct, numbers })=>distinct ?? (numbers && numbers.min < numbers.max ? Infinity : 0));
            if (Math.min(...varied) < FEWEST_VALUES) return undefined;
            const isOne = now.distinct === undefined ? now.numbers && now.numbers.min === now.numbers.max : now.distinct === 1;
            if (isOne && now.filled >= FEWEST_VALUES) {
                const had = varied.includes(Infinity) ? '' : `${(0,baseline_comparison/* spread */.il)(varied)} `;
                return {
                    key,
                    message: `had ${had}different values in ${label()}, and now has the same one in all ${(0,util_text/* counted */.hS)(now.filled, 'record')}`
                };
            }
            const zeros = last.numbers?.zeros ?? Infinity;
            const areNewZero = added >= 3 && now.numbers?.zeros === zeros + added && zeros < added / 2 + last.filled * 0.01;
            return areNewZero ? {
                key,
                message: `has zero in ${label()} in all ${(0,util_text/* formatNumber */.ZV)(added)} new records, where it hardly ever had`
            } : undefined;
        })
};

// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
;// CONCATENATED MODULE: ./build/src/guards/content/baseline/checks/date-missing.js




const FEWEST_DAYS = 14;
/** A share, which is less than that of Sundays. */ const FEW_DAYS = 0.1;
/** A column had every day from its first to its last, and now lacks one. */ const dateMissing = {
    kind: 'input/date-missing',
    judge: ({ fields, isEstimated })=>(0,collections/* filterMap */.x1)(fields, ({ key, before, now, label })=>{
            if (!now || daysIn(now) < FEWEST_DAYS) return undefined;
            const missing = lacks(now);
            if (!(missing > 0) || missing * 2 > daysIn(now)) return undefined;
            // A sample misses days of its own.
            const mayHaveHadAll = isEstimated && missing < daysIn(now) * FEW_DAYS;
            if (!mayHaveHadAll && !before.slice(-baseline_comparison/* RECENT */.Ot).every((version)=>lacks(version) === 0)) return undefined;
            return {
                key,
                message: `had every day in ${label()}, and now lacks ${(0,util_text/* counted */.hS)(missing, 'day')}`
            };
        })
};
/** Past this, distinct values are only estimated. */ const EXACT = 2048;
function lacks(field) {
    const days = daysIn(field);
    if (!Number.isInteger(days) || days < 2) return NaN;
    // With the same number of records for each day, the records can be counted in their place.
    return days <= EXACT ? days - (field.distinct ?? NaN) : days - field.filled / Math.round(field.filled / days);
}
function daysIn({ times }) {
    return times ? (times.max - times.min) / time/* DAY */.d_ + 1 : NaN;
}

// EXTERNAL MODULE: ./build/src/guards/content/baseline/checks/emptied.js
var emptied = __webpack_require__("src/guards/content/baseline/checks/emptied.js");
// EXTERNAL MODULE: ./build/src/guards/content/baseline/checks/error-message.js
var error_message = __webpack_require__("src/guards/content/baseline/checks/error-message.js");
// EXTERNAL MODULE: ./build/src/util/statistics.js
var statistics = __webpack_require__("src/util/statistics.js");
// EXTERNAL MODULE: ./build/src/guards/content/baseline/swings.js
var swings = __webpack_require__("src/guards/content/baseline/swings.js");
;// CONCATENATED MODULE: ./build/src/guards/content/baseline/checks/field-emptied.js





/** A field is empty below this part of its lowest filled share. */ const EMPTY = 0.1;
const FEWEST_EXPECTED = 5;
const FEWEST_NEW_RECORDS = 3;
const FEWEST_OLD_RECORDS = 20;
/** Where records come and go, fewer than this may all lack a value for one reason. */ const FEWEST_OF_SAMPLE = 10;
const LONGEST_BURST = 30;
const NEARLY_ALL = 0.95;
const THINNED = 0.75;
/** Where old records have gaps too, it takes this many new ones without a value to mean anything. */ const LONG_GAP = 10;
/** A delivery that closes this many old gaps shows that values come after their records. */ const FEWEST_FILLED_LATER = 5;
/** Gaps come one by one if several deliveries had some, and none had more than this share. */ const SCATTERED = {
    deliveries: 3,
    share: 0.3
};
const fieldEmptied = {
    kind: 'field/emptied',
    neverSettles: true,
    judge (comparison) {
        const { fields, isQuickLook } = comparison;
        const lacking = fields.filter(({ now })=>!now || now.filled < now.count);
        const emptied = lacking.filter(isEmptied);
        const others = lacking.filter((field)=>!emptied.includes(field));
        const gaps = (0,collections/* filterMap */.x1)(others, (field)=>gapIn(field, isQuickLook) ?? thinningIn(field, isQuickLook));
        const emptyInNew = gaps.map(({ field })=>field);
        const thinned = others.filter((field)=>!emptyInNew.includes(field) && isThinned(field));
        return [
            ...emptied.map((field)=>inAllRecords(field, isMinorPart(field, emptied, comparison))),
            ...gaps.map((gap)=>inNewRecords(gap, emptyInNew)),
            ...thinned.map((field)=>inAllRecords(field, true))
        ];
    }
};
function inAllRecords(field, isDoubtful) {
    const shares = (0,baseline_comparison/* spread */.il)(filledShares(field), (share)=>(0,util_text/* formatShare */.T1)(Math.ceil(share * 100) / 100));
    const now = `${(0,util_text/* formatNumber */.ZV)(field.now?.filled ?? 0)} of ${(0,util_text/* formatNumber */.ZV)(field.list.now.count)}`;
    const message = field.list.now.kind === 'document' ? `has nothing in ${field.label()}, which was always filled` : `had ${field.label()} filled in ${shares} of its records, and now in ${now}`;
    return {
        key: field.key,
        message,
        isDoubtful
    };
}
/** A value may be missing from a record or two by chance, but not most of their values. */ function inNewRecords({ field, since, isSure }, affected) {
    const { key, list, now, label } = field;
    const added = list.now.count - since.count;
    const alike = affected.filter((other)=>other.list.path === list.path).length;
    const isBlank = alike > 1 && alike * 2 > list.last.fields.length;
    const gained = (0,util_text/* formatNumber */.ZV)(Math.max(0, (now?.filled ?? 0) - since.filled));
    const message = `had ${label()} filled in ${(0,util_text/* formatNumber */.ZV)(since.filled)} of ${(0,util_text/* counted */.hS)(since.count, 'record')}, and has it in ${gained} of ${(0,util_text/* counted */.hS)(added, 'new record')}`;
    return {
        key,
        message,
        isDoubtful: !isSure || added < FEWEST_NEW_RECORDS && !isBlank
    };
}
function isEmptied(field) {
    const { list, last } = field;
    const now = field.now ?? list.now.fields.find(({ name })=>last.name.startsWith(`${name}.`));
    // Whether a list may be empty is judged by its counts.
    const isListOfDocument = list.now.kind === 'document' && last.types.list !== undefined;
    if (!now || isListOfDocument || !isExpected(field, 'filled') || hasFilledParts(field)) return false;
    const shares = filledShares(field);
    const [lowest, highest] = [
        Math.min(...shares),
        Math.max(...shares)
    ];
    // A share that swings widely may well swing to nothing.
    return now.filled / list.now.count < lowest * EMPTY && lowest > highest * EMPTY * 2;
}
/** One day without values is invisible among ten years of them. */ function gapIn(field, isQuickLook) {
    const { list, before, last, now } = field;
    if (!now || list.added === 0 || last.count < FEWEST_OLD_RECORDS || now.filled - last.filled > list.added * EMPTY) return undefined;
    if ((0,baseline_comparison/* isDetail */.mO)(list.last)) return undefined;
    const shares = before.map(({ filled, count })=>filled / count);
    if (Math.min(...shares) === 1) return {
        field,
        since: last,
        isSure: true
    };
    if (isQuickLook) return Math.max(...shares) >= 0.6 ? {
        field,
        since: last,
        isSure: true
    } : undefined;
    // A gap that began too short to mean anything goes on from the versions that passed.
    const start = before.findLastIndex(({ filled, count })=>filled !== last.filled || count > last.count) + 1;
    const since = before[start];
    const [length, gaps] = [
        now.count - since.count,
        since.count - since.filled
    ];
    const steps = stepsOf(before.slice(0, start + 1));
    const neverGained = start === 0 && before.length > 1;
    const isFilledLater = steps.some((step)=>step.gaps <= -FEWEST_FILLED_LATER);
    if (length < LONG_GAP || neverGained || isFilledLater) return undefined;
    // Of a gap that is months old, the first version that was read lies within it.
    const isLong = before.length - start >= LONG_GAP;
    if (Math.max(...shares.slice(isLong ? start - 1 : start, start + 1)) < NEARLY_ALL) return undefined;
    return {
        field,
        since,
        isSure: isLong || gaps < length * 0.8 || areScattered(steps, since)
    };
}
/** Whether gaps came one by one, at a pace that explains all that there are. */ function areScattered(steps, { count, filled }) {
    const pace = (0,statistics/* sum */.cz)(steps.map(({ gaps })=>gaps)) / (0,statistics/* sum */.cz)(steps.map(({ added })=>added));
    return steps.filter(({ gaps })=>gaps > 0).length >= SCATTERED.deliveries && steps.every(({ gaps, added })=>gaps <= added * SCATTERED.share) && count - filled <= 1.5 * pace * count;
}
function stepsOf(versions) {
    return versions.slice(1).map(({ count, filled }, index)=>{
        const earlier = versions[index];
        return {
            added: count - earlier.count,
            gaps: count - filled - (earlier.count - earlier.filled)
        };
    });
}
/** Nearly all records had a value, and now most have none. Or all had, and now a quarter have none. */ function isThinned(field) {
    const { now, list } = field;
    if (!now || list.now.count < FEWEST_OLD_RECORDS || now.filled > list.now.count * THINNED) return false;
    return !hasFilledParts(field) && Math.min(...filledShares(field)) >= (now.filled * 2 < list.now.count ? NEARLY_ALL : 1);
}
/** Every old record has a value, and most of the new ones have none. */ function thinningIn(field, isQuickLook) {
    const { list, before, last, now } = field;
    if (!now || list.added < FEWEST_NEW_RECORDS || last.count < FEWEST_OLD_RECORDS || (0,baseline_comparison/* isDetail */.mO)(list.last)) return undefined;
    const gaps = list.added - (now.filled - last.filled);
    // Beside a version from weeks ago, many of the new records came before the fault.
    const isThin = gaps * 2 > list.added || isQuickLook && gaps >= FEWEST_NEW_RECORDS;
    return isThin && before.every(({ filled, count })=>filled === count) ? {
        field,
        since: last,
        isSure: false
    } : undefined;
}
function hasFilledParts({ list, last }) {
    return list.now.fields.some(({ name, filled })=>filled > 0 && name.startsWith(`${last.name}.`));
}
function filledShares({ before }) {
    return before.slice(-baseline_comparison/* RECENT */.Ot).map(({ filled, count })=>filled / count);
}
/** Whether chance alone would not leave the present records without the field. */ function isExpected({ before, list }, what) {
    const lowest = Math.min(...before.map((version)=>version[what] / version.count));
    return lowest === 1 || lowest * list.now.count >= FEWEST_EXPECTED;
}
/**
 * One value among many in a few records is often optional, however long it has been there. So is one beside a long list,
 * and a cursor beside a list that may be empty.
 */ function isMinorPart({ list }, affected, { now, last }) {
    const alike = affected.filter((other)=>other.list.path === list.path).length;
    const records = (0,baseline_comparison/* recordsIn */.Q0)(now);
    const isBesideNone = records === 0 && (0,baseline_comparison/* recordsIn */.Q0)(last) > 0;
    if (list.now.kind === 'document' && (isBesideNone || records >= FEWEST_OLD_RECORDS && alike === 1)) return true;
    // The last good version may have had no records, and so no fields.
    const width = list.before.findLast(({ count })=>count > 0)?.fields.length ?? 0;
    const counts = list.before.map(({ count })=>count);
    const { count } = list.now;
    // Where few records are usual, a burst of them has one cause, and they are alike.
    const usual = Math.max(list.last.count, (0,statistics/* quantile */.YV)(counts.slice(-baseline_comparison/* RECENT */.Ot), 0.5));
    const isBurst = usual < FEWEST_OF_SAMPLE && count < LONGEST_BURST;
    const isFew = (0,swings/* neverFell */.SM)(counts) ? count < FEWEST_NEW_RECORDS : count < FEWEST_OF_SAMPLE || isBurst;
    return isFew && alike * 4 < width;
}

// EXTERNAL MODULE: ./build/src/profile/contents.js
var contents = __webpack_require__("src/profile/contents.js");
// EXTERNAL MODULE: ./build/src/series/dated.js
var dated = __webpack_require__("src/series/dated.js");
// EXTERNAL MODULE: ./build/src/util/once.js
var once = __webpack_require__("src/util/once.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
;// CONCATENATED MODULE: ./build/src/guards/content/baseline/checks/field-gone.js








const FEWEST_IN_LIST = 5;
const FEWEST_BESIDE_MAIN = 20;
const fieldGone = {
    kind: 'field/gone',
    judge (comparison) {
        const { now } = comparison;
        if (now.contents?.isCut) return [];
        const lists = comparison.lists.filter((list)=>isListGone(list, comparison));
        const fields = comparison.fields.filter((field)=>isFieldGone(field) && !isCountedElsewhere(field, lists, now));
        return [
            ...lists.map(({ path, before, last, where, isMain })=>({
                    key: path,
                    message: `no longer has a list that all of its last ${before.length} good versions had, lately with ${(0,util_text/* counted */.hS)(last.count, 'record')}${where}`,
                    isDoubtful: !isMain && last.count < FEWEST_BESIDE_MAIN && now.outline !== 'tables' || isOneOfMany(last, now)
                })),
            ...fields.map((field)=>({
                    key: field.key,
                    message: `no longer has ${field.label()}, which all of its last ${field.before.length} good versions had`,
                    // That far down, keys are often names.
                    isDoubtful: (0,contents/* isDeep */.tF)(field.last.name) || isMinorPart(field, fields, comparison)
                }))
        ];
    }
};
function isFieldGone(field) {
    if (field.now || field.list.now.fields.length >= contents/* MAX_FIELDS */.Dq && (0,contents/* isDeep */.tF)(field.last.name)) return false;
    return isExpected(field, 'present') && !isNested(field) && !comesAndGoes(field) && !hasRolledOut(field);
}
/** A key of a document may hold a list that is gone, or be one of the keys that have grown into a map. */ function isCountedElsewhere({ list, last: { name } }, gone, now) {
    if (list.now.kind !== 'document') return false;
    const parent = `/${name.split('.').slice(0, -1).join('/')}`;
    return gone.some(({ path })=>(0,values/* pointerKeys */.mP)(path).join('.') === name) || (0,baseline_comparison/* listsOf */.fO)(now).some(({ path })=>path === parent && (0,baseline_comparison/* countAt */.$v)(now, path));
}
/** A whole list or table, unless its place is named by a number or a month, or others have come and gone. */ function isListGone({ path, before, now: list }, { now, last, baseline }) {
    if (list || path === '' || (0,dated/* patternOf */.Id)(path) !== path || (0,baseline_comparison/* countAt */.$v)(now, path) !== undefined) return false;
    if ((0,baseline_comparison/* listsOf */.fO)(now).some((other)=>other.kind === 'map' && path.startsWith(`${other.path}/`))) return false;
    if (before.length < baseline.length || before.some(({ count })=>count < FEWEST_IN_LIST)) return false;
    return new Set(baseline.flatMap(baseline_comparison/* listsOf */.fO).map((other)=>other.path)).size - (0,baseline_comparison/* listsOf */.fO)(last).length < 3;
}
/** Lists with the same fields are groups of one body of data, and a group may end. */ function isOneOfMany(list, now) {
    const namesOf = ({ fields })=>fields.map(({ name })=>name).join();
    return (0,baseline_comparison/* listsOf */.fO)(now).filter((other)=>namesOf(other) === namesOf(list)).length > 1;
}
/** In a window of dated columns, the oldest leaves as a new one comes. */ function hasRolledOut({ list, last }) {
    const pattern = (0,dated/* patternOf */.Id)(last.name);
    const isDate = (0,dated/* dateOf */.Q$)(last.name) !== undefined || /\*.*\*/.test(pattern);
    return isDate && rollingIn(list).has(pattern);
}
const rollingIn = (0,once/* memoised */.Q)(({ last, now })=>{
    const names = new Set(now.fields.map(({ name })=>name));
    const old = new Set(last.fields.map(({ name })=>name));
    const rolling = (0,collections/* groupBy */.$z)([
        ...new Set([
            ...old,
            ...names
        ])
    ], dated/* patternOf */.Id).filter((alike)=>{
        const [left, came] = [
            names,
            old
        ].map((some)=>alike.filter((name)=>!some.has(name)).length);
        return alike.length > 3 && (left ?? 0) <= 2 * (came ?? 0);
    });
    return new Set(rolling.map(([name])=>(0,dated/* patternOf */.Id)(name)));
}, new WeakMap());
/** An object that is null has no fields below it, and one that is filled is no field itself. */ function isNested({ last, list }) {
    return list.now.fields.some(({ name, filled })=>name.startsWith(`${last.name}.`) || last.name.startsWith(`${name}.`) && filled === 0);
}
/** Whether other keys have left this list while it was healthy, as ids and dates do, and this one came later too. */ function comesAndGoes({ list, before }) {
    const left = keysThatLeft(list);
    return left >= 3 && (before.length < list.before.length || left >= list.last.fields.length);
}
const keysThatLeft = (0,once/* memoised */.Q)(({ before, last })=>{
    const names = new Set();
    for (const { fields } of before)for (const { name } of fields)names.add(name);
    return names.size - last.fields.length;
}, new WeakMap());

;// CONCATENATED MODULE: ./build/src/guards/content/baseline/checks/garbled.js



const FEWEST_GARBLED = 3;
const FEWEST_ACCENTED = 20;
/** Text was decoded wrongly. A few such values among many sound ones come from the source, and are no fault. */ const garbled = {
    kind: 'integrity/garbled',
    judge ({ now, last, baseline, lists, inner, fields }) {
        const recent = baseline.slice(-baseline_comparison/* RECENT */.Ot);
        const shared = inner.filter(({ before })=>before.length >= recent.length);
        const total = (profile, what)=>totalOf(profile, what, shared);
        const [bad, sound] = [
            total(now, 'garbled'),
            total(now, 'accented')
        ];
        const rise = bad - Math.max(...recent.map((profile)=>total(profile, 'garbled')));
        const hasGrown = [
            ...lists,
            ...inner
        ].some(({ added })=>added > 0);
        const newSound = hasGrown ? sound - total(last, 'accented') : sound;
        const isAll = bad > 0 && sound === 0 && recent.every((profile)=>total(profile, 'accented') > 0);
        if (rise >= FEWEST_GARBLED && rise * 2 >= bad && rise > newSound || isAll && rise === bad) return [
            {
                key: '',
                message: `had sound text, and now has ${(0,util_text/* counted */.hS)(bad, 'value')} in which letters are garbled`
            }
        ];
        const fewest = Math.min(...recent.map((profile)=>total(profile, 'accented')));
        if (bad + sound > 0 || now.size * 2 < last.size) return [];
        // They may have gone with their field, which has checks of its own.
        if (fewest - (0,statistics/* sum */.cz)(fields.map((field)=>field.now?.filled ? 0 : field.last.accented)) < FEWEST_ACCENTED) return [];
        return [
            {
                key: '',
                message: `had letters beyond ASCII in at least ${(0,util_text/* counted */.hS)(fewest, 'value')}, and now has none`
            }
        ];
    }
};
/** Only the inner lists that every version has can be compared. */ function totalOf(profile, what, paired) {
    const inner = (0,baseline_comparison/* innerOf */._$)(profile).filter((list)=>paired.some(({ path })=>path === list.path));
    let total = 0;
    for (const { fields } of [
        ...(0,baseline_comparison/* listsOf */.fO)(profile),
        ...inner
    ])for (const field of fields)total += field[what];
    return total;
}

;// CONCATENATED MODULE: ./build/src/guards/content/baseline/checks/grown.js




const LEAST_FACTOR = 1.9;
const FEWEST_GAINED = 20;
const grown = {
    kind: 'integrity/grown',
    judge: ({ lists })=>(0,collections/* filterMap */.x1)(lists, ({ path, before, last, now, where })=>{
            const counts = before.slice(-baseline_comparison/* RECENT */.Ot).map(({ count })=>count);
            const most = Math.max(...counts);
            if (!now || last.count === 0 || now.count < most * LEAST_FACTOR || now.count - most < FEWEST_GAINED) return undefined;
            if (now.count / last.count <= (0,swings/* usualFactor */.Y_)(counts) || last.kind === 'document') return undefined;
            const message = `had ${(0,baseline_comparison/* spread */.il)(counts)} records${where}, and now has ${(0,util_text/* formatNumber */.ZV)(now.count)}`;
            return {
                key: path,
                message,
                counts: {
                    before: last.count,
                    now: now.count
                }
            };
        })
};

;// CONCATENATED MODULE: ./build/src/guards/content/baseline/checks/max-shrink.js

/** The policy's `max-shrink`, against the last good version. */ function maxShrink(limit) {
    return {
        kind: 'integrity/shrunk',
        neverSettles: true,
        needsOneVersion: true,
        despite: [
            'habit'
        ],
        judge ({ now: { count: now }, last: { count: before } }) {
            if (now === undefined || !before) return [];
            const share = (before - now) / before;
            // The margin keeps a fall of exactly the limit within it, whatever the rounding.
            if (share <= limit * (1 + 1e-12)) return [];
            const fall = `from ${(0,util_text/* formatNumber */.ZV)(before)} to ${(0,util_text/* formatNumber */.ZV)(now)} records, by ${(0,util_text/* formatShare */.T1)(share)}`;
            return [
                {
                    key: '',
                    message: `shrank ${fall}; the limit is ${(0,util_text/* formatShare */.T1)(limit)}`,
                    counts: {
                        before,
                        now
                    }
                }
            ];
        }
    };
}

;// CONCATENATED MODULE: ./build/src/guards/content/baseline/checks/not-unique.js


const not_unique_FEWEST_VALUES = 20;
/** Up to this many values, they are counted and not estimated. */ const not_unique_EXACT = 2048;
const notUnique = {
    kind: 'integrity/not-unique',
    judge: ({ fields })=>(0,collections/* filterMap */.x1)(fields, ({ key, before, now, label, list })=>{
            const wasUnique = before.every(({ distinct = 0, filled })=>filled >= not_unique_FEWEST_VALUES && distinct >= filled * (filled > not_unique_EXACT ? 0.92 : 1));
            if (!wasUnique || now?.distinct === undefined || now.distinct <= 1) return undefined;
            const repeats = now.filled - now.distinct;
            // Whole records that repeat have a finding of their own.
            const ofRecords = list.now.count - (list.now.distinct ?? list.now.count);
            if (repeats - ofRecords < Math.max(5, now.filled * (now.filled > not_unique_EXACT ? 0.2 : 0.1))) return undefined;
            const message = `had a different value in ${label()} in each record, and now has ${(0,util_text/* formatNumber */.ZV)(now.distinct)} different ones in ${(0,util_text/* formatNumber */.ZV)(now.filled)}`;
            return {
                key,
                message
            };
        })
};

;// CONCATENATED MODULE: ./build/src/guards/content/baseline/checks/type-changed.js



const WORDS = {
    number: 'numbers',
    numeral: 'numbers written as text',
    time: 'dates',
    boolean: 'true or false',
    text: 'text',
    list: 'lists',
    object: 'objects'
};
const typeChanged = {
    kind: 'type/changed',
    judge (comparison) {
        const { fields, isQuickLook } = comparison;
        const changed = (0,collections/* filterMap */.x1)(fields, (field)=>{
            const { before, last, now, list } = field;
            const type = commonType(last);
            const shareIn = ({ types, filled })=>type ? (types[type] ?? 0) / filled : 0;
            if (!now || !type || !before.every((version)=>shareIn(version) >= (isQuickLook ? 0.6 : 0.9))) return undefined;
            // Dates that were text are a gain, and in a short list any text may look like a number by chance.
            if (type === 'text' && (now.filled < 5 || commonType(now) === 'time') && !now.types.list) return undefined;
            if (shareIn(now) < 0.5) {
                // Version 1.9 may be followed by 1.9.1.
                const isFew = type === 'numeral' && now.filled < 5 || undefined;
                return {
                    field,
                    type,
                    odd: now.filled - (now.types[type] ?? 0),
                    of: (0,util_text/* counted */.hS)(now.filled, 'value'),
                    isFew
                };
            }
            const added = list.added > 0 ? now.filled - last.filled : 0;
            const odd = added - ((now.types[type] ?? 0) - (last.types[type] ?? 0));
            const isNew = type !== 'text' && (isQuickLook || shareIn(last) === 1) && odd * 2 > added && added > 0;
            return isNew ? {
                field,
                type,
                odd,
                of: (0,util_text/* counted */.hS)(added, 'new value'),
                isFew: odd < 3
            } : undefined;
        });
        if (changed.length === 0) return strayRows(fields);
        const affected = changed.map(({ field })=>field);
        return changed.map(({ field, type, odd, of, isFew })=>({
                key: field.key,
                message: `always had ${WORDS[type]} in ${field.label()}, and now has another type in ${(0,util_text/* formatNumber */.ZV)(odd)} of ${of}`,
                isDoubtful: isFew ?? isMinorPart(field, affected, comparison)
            }));
    }
};
/** A header that is written again, or a line of an error, has text in every column that never had any. */ function strayRows(fields) {
    const typed = fields.filter(({ list, before })=>list.now.kind === 'table' && before.every(({ types, filled })=>filled > 0 && !types.text));
    const rows = Math.min(...typed.map(({ now })=>now?.types.text ?? 0));
    if (typed.length < 2 || rows === 0) return [];
    return typed.map(({ key, now, label })=>({
            key,
            message: `never had text in ${label()}, and now has it in ${(0,util_text/* counted */.hS)(now?.types.text ?? 0, 'row')}`,
            isDoubtful: true
        }));
}
function commonType({ types, filled }) {
    return Object.keys(types).find((type)=>(types[type] ?? 0) * 2 > filled);
}
/** The few numbers in such a field, such as titles, measure nothing. */ function isMostlyText(field) {
    return commonType(field) === 'text';
}

;// CONCATENATED MODULE: ./build/src/guards/content/baseline/checks/out-of-range.js






/** How far outside the old range a value must lie, both in widths of that range and in times its end. */ const FAR = 8;
const FAR_IN_TIME = 10 * 365 * time/* DAY */.d_;
/** The newest date may step back a little, when the newest record is withdrawn. */ const STEPS_BACK = 3;
const outOfRange = {
    kind: 'integrity/out-of-range',
    judge: ({ fields, isQuickLook })=>(0,collections/* filterMap */.x1)(fields, (field)=>{
            const message = oddNumber(field) ?? oddDate(field) ?? olderDates(field, isQuickLook);
            return message ? {
                key: field.key,
                message
            } : undefined;
        })
};
function oddNumber({ before, last, now, label }) {
    const ranges = (0,collections/* filterMap */.x1)(before, ({ numbers })=>numbers);
    if (!now?.numbers || isMostlyText(last) || ranges.length < before.length) return undefined;
    const [low, high] = endsOf(ranges);
    const { min, max } = now.numbers;
    const size = Math.max(Math.abs(low), Math.abs(high));
    const isSingle = before.every(({ filled })=>filled === 1);
    const isZeroed = max === 0 && low < high && high < low * 1.5;
    // A lone value, such as a temperature, may pass through zero, and be anything soon after.
    if (size === 0 || isSingle && !isZeroed && (low <= high / FAR || !isOtherUnit(max / high))) return undefined;
    const far = (factor, what)=>{
        const times = Number.isFinite(factor) ? `about ${(0,util_text/* formatNumber */.ZV)(Number(factor.toPrecision(1)))} times ` : 'far ';
        return `has a value in ${label()} that is ${times}${what} than any before`;
    };
    if (max > high + FAR * (high - low) && max > size * FAR) return far(max / size, 'larger');
    if (min < low - FAR * (high - low) && -min > size * FAR) return far(Infinity, 'lower');
    if (low > 0 && (high < low * 3 || max < low) && min < low / FAR) return far(min > 0 ? low / min : Infinity, 'smaller');
    const peak = Math.min(...ranges.map((range)=>range.max));
    return !isSingle && max > 0 && max * FAR * FAR < peak ? far(peak / max, 'smaller at its largest') : undefined;
}
function isOtherUnit(factor) {
    return factor > FAR * FAR || factor > 0 && factor < 1 / (FAR * FAR);
}
/** Such as 1970 for a date that was missing, or for seconds that were read as milliseconds. */ function oddDate({ before, now, label }) {
    const ranges = (0,collections/* filterMap */.x1)(before, ({ times })=>times);
    if (!now?.times || ranges.length < before.length) return undefined;
    const [low, high] = endsOf(ranges);
    const [earlier, later] = [
        low - now.times.min,
        now.times.max - high
    ];
    const distance = Math.max(earlier, later);
    if (distance < Math.max(FAR_IN_TIME, 2 * (high - low))) return undefined;
    const years = (0,util_text/* formatNumber */.ZV)(Math.round(distance / (365.25 * time/* DAY */.d_)));
    return `has a date in ${label()} that is ${years} years ${earlier > later ? 'earlier' : 'later'} than any before`;
}
/** A cache or a stale checkout gave an old copy. */ function olderDates({ before, now, label }, isQuickLook) {
    const newest = before.slice(-baseline_comparison/* RECENT */.Ot).map(({ times })=>times?.max ?? NaN);
    const steps = [
        ...new Set(newest)
    ];
    const proven = steps.length > 2 * STEPS_BACK ? steps.at(-1 - STEPS_BACK) : NaN;
    // A quick look only shows where a longer one is worth it.
    const limit = isQuickLook && before.length > 1 ? steps.at(-1) : proven;
    const back = (newest.at(-1) ?? NaN) - (now?.times?.max ?? NaN);
    if (!(0,swings/* neverFell */.SM)(newest) || !((now?.times?.max ?? NaN) < (limit ?? NaN) && back >= time/* DAY */.d_)) return undefined;
    return `has a newest date in ${label()} that never went back, and has now gone back by ${(0,time/* formatDuration */.a3)(back)}`;
}
function endsOf(ranges) {
    return [
        Math.min(...ranges.map(({ min })=>min)),
        Math.max(...ranges.map(({ max })=>max))
    ];
}

;// CONCATENATED MODULE: ./build/src/guards/content/baseline/checks/repeated.js




const FEWEST_REPEATS = 5;
const LEAST_RISE = 0.2;
/** Up to this many records, repeats are counted and not estimated. */ const repeated_EXACT = 2 * contents/* RECORD_HASHES */.lG;
/** Among that many, a few hashes are the same by chance. */ const BY_CHANCE = 1e-4;
const repeated = {
    kind: 'integrity/repeated',
    judge ({ lists, inner, isQuickLook }) {
        const pages = inner.filter(({ last })=>last.count !== last.parents && !(0,baseline_comparison/* isDetail */.mO)(last));
        return (0,collections/* filterMap */.x1)([
            ...lists,
            ...pages
        ], (list)=>repeatsOf(list, isQuickLook));
    }
};
function repeatsOf({ path, before, last, now, where, added }, isQuickLook) {
    if (now?.distinct === undefined || before.some(({ distinct })=>distinct === undefined)) return undefined;
    const usual = Math.max(...before.slice(-baseline_comparison/* RECENT */.Ot).map((version)=>repeatsIn(version) / (version.count || 1)));
    const repeats = repeatsIn(now);
    const isBulk = repeats / now.count > usual * 2 + LEAST_RISE;
    const areNewJudged = now.parents === undefined && now.count <= repeated_EXACT && (usual < BY_CHANCE || isQuickLook);
    const isNew = areNewJudged && added > 0 && repeats - repeatsIn(last) >= added * 0.4;
    // Short lines and plain values repeat by chance.
    if (repeats < FEWEST_REPEATS || !(isBulk || isNew && last.kind !== 'lines')) return undefined;
    const had = usual < BY_CHANCE ? 'no repeats' : `at most ${(0,util_text/* formatShare */.T1)(usual)} repeats`;
    const about = now.count > repeated_EXACT ? 'about ' : '';
    const message = `had ${had}${where}, and now ${about}${(0,util_text/* formatNumber */.ZV)(repeats)} of its ${(0,util_text/* formatNumber */.ZV)(now.count)} records repeat another`;
    return {
        key: path,
        message
    };
}
function repeatsIn({ count, distinct = count }) {
    return Math.max(0, count - distinct);
}

// EXTERNAL MODULE: ./build/src/guards/content/baseline/checks/reply.js
var reply = __webpack_require__("src/guards/content/baseline/checks/reply.js");
;// CONCATENATED MODULE: ./build/src/guards/content/baseline/checks/rewritten.js




const FEWEST_RECORDS = 20;
const LEAST_SHARE = 0.1;
const rewritten = {
    kind: 'integrity/rewritten',
    judge: ({ lists })=>(0,collections/* filterMap */.x1)(lists, ({ path, before, last, now, where })=>{
            const recent = before.slice(-baseline_comparison/* RECENT */.Ot);
            const lost = now && last.count >= FEWEST_RECORDS ? 1 - (0,contents/* keptShare */.ui)(last, now) : 0;
            if (!now || !(lost >= LEAST_SHARE) || now.count < last.count * 0.75) return undefined;
            const onlyGrew = recent.every((version, index)=>!((0,contents/* keptShare */.ui)(recent[index - 1] ?? version, version) < 1));
            const growths = new Set(recent.map(({ count })=>count)).size - 1;
            // Every record changes when a column is added.
            if (!onlyGrew || growths < Math.max(1, recent.length / 2) || now.fields.length !== last.fields.length) return undefined;
            const share = (0,util_text/* formatShare */.T1)(Math.round(lost * 10) / 10);
            return {
                key: path,
                message: `only ever gained records${where}, and now about ${share} of its old ones are changed or gone`
            };
        })
};

;// CONCATENATED MODULE: ./build/src/guards/content/baseline/checks/shape-lost.js



/** Over half of a file's keys are gone, and fewer have come in their place. */ const shapeLost = {
    kind: 'structure/shape-lost',
    needsOneVersion: true,
    isFinal: true,
    // Keys that are names or ids come and go.
    isErratic: (one, next)=>![
            ...(0,reply/* keysOf */.Y)(next)
        ].some((key)=>(0,reply/* keysOf */.Y)(one).has(key)),
    judge ({ now, last, baseline }) {
        const keys = (0,reply/* keysOf */.Y)(now);
        if (keys.size >= (0,reply/* keysOf */.Y)(last).size) return [];
        const before = [
            ...(0,reply/* keysOf */.Y)(last)
        ];
        // Records that are gone take their keys with them.
        const isEmptied = (0,baseline_comparison/* listsOf */.fO)(last).some(({ path, count })=>count > 0 && (0,baseline_comparison/* countAt */.$v)(now, path) === 0);
        if (isEmptied) return [];
        if (now.contents?.isCut || (0,baseline_comparison/* mainList */.cT)(now)?.kind === 'map' !== ((0,baseline_comparison/* mainList */.cT)(last)?.kind === 'map')) return [];
        const recent = baseline.slice(-baseline_comparison/* RECENT */.Ot);
        const gone = before.filter((key)=>!keys.has(key) && recent.every((profile)=>(0,reply/* keysOf */.Y)(profile).has(key))).length;
        if (gone * 2 <= before.length) return [];
        return [
            {
                key: '',
                message: `lost its shape: ${gone} of its ${(0,util_text/* counted */.hS)(before.length, 'key')} ${gone === 1 ? 'is' : 'are'} gone`
            }
        ];
    }
};

;// CONCATENATED MODULE: ./build/src/guards/content/baseline/checks/shrunk.js




const shrunk_LEAST_SHARE = 0.25;
const FEWEST_LOST = 5;
const LEAST_INNER_SHARE = 0.4;
const FEWEST_INNER_LOST = 20;
const FALLS_TO_WANDER = 3;
const LONG_LINE = 1024;
/** Far fewer records than its own swings explain. Where records cannot be counted, far fewer bytes. */ const shrunk = {
    kind: 'integrity/shrunk',
    judge (comparison) {
        const { now, last, lists } = comparison;
        if ((0,baseline_comparison/* listsOf */.fO)(now).length === 0 || (0,baseline_comparison/* listsOf */.fO)(last).length === 0 || wasMapAtTimes(comparison)) return fewerBytes(comparison);
        const found = (0,collections/* filterMap */.x1)(lists, ({ path, before, where, isMain, last: list })=>{
            const count = list.kind !== 'document' && (0,baseline_comparison/* countAt */.$v)(now, path);
            if (!count) return undefined;
            const counts = before.slice(-baseline_comparison/* RECENT */.Ot).map((version)=>version.count);
            if (!(0,swings/* isFall */.ie)(counts, count, shrunk_LEAST_SHARE) && !(0,swings/* endsSlide */.CC)(counts, count)) return undefined;
            // A few records matter in a short file that always had just as many.
            const wasFixed = isMain && counts.every((other)=>other === list.count);
            if (list.count - count < FEWEST_LOST && !(wasFixed && fewerBytes(comparison).length > 0)) return undefined;
            const message = `had ${(0,baseline_comparison/* spread */.il)(counts)} records${where}, and now has ${(0,util_text/* formatNumber */.ZV)(count)}`;
            return {
                key: path,
                message,
                counts: {
                    before: list.count,
                    now: count
                },
                isDoubtful: isNear(counts, count)
            };
        });
        if (found.length > 0) return found;
        // One long line may be a whole list in base64, or a paragraph.
        if (last.outline === 'lines' && last.size >= (0,baseline_comparison/* recordsIn */.Q0)(last) * LONG_LINE) return fewerBytes(comparison).map((one)=>({
                ...one,
                isDoubtful: true
            }));
        // A workbook keeps all its members, however few rows it has.
        return now.format === 'zip' ? fewerBytes(comparison) : fewerInnerItems(comparison);
    }
};
/** An object with about as many keys as a record may have is a map in some versions, and has no count in the others. */ function wasMapAtTimes({ now, baseline, lists }) {
    if ((0,baseline_comparison/* mainList */.cT)(now) || lists.some(({ last })=>last.kind !== 'document')) return false;
    return baseline.some((profile)=>(0,baseline_comparison/* mainList */.cT)(profile)?.kind === 'map');
}
/**
 * A count that wanders may fall by a third. That only warns while it stays as near to its range as the range is wide,
 * or as chance moves a count of that size.
 */ function isNear(counts, count) {
    const [fewest, most] = [
        Math.min(...counts),
        Math.max(...counts)
    ];
    const falls = counts.filter((other, index)=>other < (counts[index - 1] ?? 0)).length;
    const reach = Math.max(most - fewest, falls >= FALLS_TO_WANDER ? 2 * Math.sqrt(fewest) : 0);
    return falls > 0 && count > (counts.at(-1) ?? 0) * 0.6 && fewest - count <= reach;
}
/** The data may lie a level down, as the stations of each region do. It then makes up much of the file, as tags do not. */ function fewerInnerItems(comparison) {
    if (fewerBytes(comparison, shrunk_LEAST_SHARE).length === 0) return [];
    return (0,collections/* filterMap */.x1)(comparison.lists, ({ path, before, last, now, where })=>{
        if (now?.innerItems === undefined || now.count === 0) return undefined;
        // The loss of whole records has been judged, unless they are the few pages that a reply always has.
        const arePages = last.count < FEWEST_INNER_LOST && before.every(({ count })=>Math.abs(count - last.count) <= 1);
        if (now.count <= last.count * (1 - shrunk_LEAST_SHARE) && !arePages) return undefined;
        const counts = before.slice(-baseline_comparison/* RECENT */.Ot).map(({ innerItems = 0 })=>innerItems);
        const lost = (last.innerItems ?? 0) - now.innerItems;
        if (lost < FEWEST_INNER_LOST || !(0,swings/* isFall */.ie)(counts, now.innerItems, LEAST_INNER_SHARE)) return undefined;
        const message = `had ${(0,baseline_comparison/* spread */.il)(counts)} items in the lists inside its records${where}, and now has ${(0,util_text/* formatNumber */.ZV)(now.innerItems)}`;
        return {
            key: `${path}/*`,
            message
        };
    });
}
function fewerBytes({ now, baseline }, share = 0.5) {
    const sizes = baseline.slice(-baseline_comparison/* RECENT */.Ot).map(({ size })=>size);
    if (!(0,swings/* isFall */.ie)(sizes, now.size, share)) return [];
    return [
        {
            key: '',
            message: `had ${(0,baseline_comparison/* spread */.il)(sizes)} bytes, and now has ${(0,util_text/* formatNumber */.ZV)(now.size)}`
        }
    ];
}

;// CONCATENATED MODULE: ./build/src/guards/content/baseline/checks/total-fell.js





/** Sources correct their totals a little now and then. */ const LEAST_FALL = 0.1;
const CORRECTION = 0.01;
/** Fewer rises than this come in a row by chance. A quick look only shows where a longer one is worth it. */ const FEWEST_RISES = 8;
const totalFell = {
    kind: 'integrity/total-fell',
    judge: ({ fields, isQuickLook, isEstimated })=>(0,collections/* filterMap */.x1)(fields, (field)=>{
            const levels = levelsOf(field);
            const [before, now = NaN] = [
                levels.slice(0, -1),
                levels.at(-1)
            ];
            const last = before.at(-1) ?? NaN;
            const rises = new Set(before).size - 1;
            const isProven = rises >= FEWEST_RISES || isQuickLook && field.before.length > 1 && (rises > 0 || field.list.added > 0);
            // Estimates of a sum waver by more than a running total rises.
            const mayBeTotal = (0,swings/* neverFell */.SM)(before) || isEstimated && (field.last.numbers?.min ?? -1) >= 0;
            if (!isProven || !mayBeTotal || !(last > 0 && now < last * (1 - LEAST_FALL))) return undefined;
            if (isQuickLook && !isEstimated && rangeFell(field)) return undefined;
            const fall = (0,util_text/* formatShare */.T1)(Math.round((1 - now / last) * 100) / 100);
            return {
                key: field.key,
                message: `has a total in ${field.label()} that never fell, and has now fallen by ${fall}`
            };
        })
};
/** Any sum may rise by chance. Of running totals, the largest never falls, and the least only with a new record. */ function rangeFell({ before }) {
    const fell = (now = NaN, earlier = NaN)=>now < earlier - Math.abs(earlier) * CORRECTION;
    return before.slice(1).some(({ numbers, count }, index)=>{
        const earlier = before[index];
        return fell(numbers?.max, earlier.numbers?.max) || count <= earlier.count && fell(numbers?.min, earlier.numbers?.min);
    });
}
/** The sum in each version or, in a table that only grows, the mean of what each version added. */ function levelsOf({ before, last, now, list }) {
    // A sum falls with the number of records, which has a check of its own.
    if (!now || isMostlyText(last) || list.now.count < list.last.count * (1 - LEAST_FALL / 2)) return [];
    const versions = [
        ...before.slice(-baseline_comparison/* RECENT */.Ot),
        now
    ].map(({ numbers, filled })=>({
            sum: numbers?.sum ?? NaN,
            filled
        }));
    if (list.added === 0) return versions.map(({ sum })=>sum);
    return versions.flatMap(({ sum, filled }, index)=>{
        const earlier = versions[index - 1];
        return earlier && filled > earlier.filled ? (sum - earlier.sum) / (filled - earlier.filled) : [];
    });
}

;// CONCATENATED MODULE: ./build/src/guards/content/baseline/checks/index.js


















/** Those that find a file without data come first: such a version is no part of the later ones' baselines. */ const CHECKS = [
    reply/* reply */.T,
    error_message/* errorMessage */.g,
    emptied/* emptied */.$,
    shapeLost,
    shrunk,
    fieldEmptied,
    fieldGone,
    typeChanged,
    repeated,
    garbled,
    grown,
    outOfRange,
    constant,
    notUnique,
    totalFell,
    rewritten,
    dateMissing
];
/** The checks that some rules ask for. `keep-shape` has the last word on those about keys. */ function checksFor(rules) {
    const { keepShape, maxShrink: limit } = rules;
    const isOn = (check)=>{
        if (check.kind === 'structure/shape-lost' && keepShape !== undefined) return keepShape;
        return isBaselineOn(rules, check.kind) && !(check === fieldGone && keepShape === false);
    };
    return [
        ...limit === undefined ? [] : [
            maxShrink(limit)
        ],
        ...CHECKS.filter(isOn)
    ];
}
function isBaselineOn({ baseline = true }, kind) {
    return typeof baseline === 'boolean' ? baseline : !baseline.includes(kind);
}


/***/ }),

/***/ "src/guards/content/baseline/checks/reply.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: function() { return /* binding */ reply; },
/* harmony export */   Y: function() { return /* binding */ keysOf; }
/* harmony export */ });
/* harmony import */ var _formats_error_messages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/error-messages.js");
/* harmony import */ var _profile_contents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/profile/contents.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/guards/content/baseline/comparison.js");





/** An error in place of a text list is a sentence, or a few lines of JSON. */ const MOST_LINES = 8;
/** A reply may have short lists of its own, such as its errors. */ const FEW_RECORDS = 10;
/** An API's answer in place of data: the records are gone, and so is the old shape. */ const reply = {
    kind: 'structure/shape-lost',
    neverSettles: true,
    needsOneVersion: true,
    despite: [
        'habit',
        'acceptance'
    ],
    isFinal: true,
    judge (comparison) {
        const { now, last, baseline } = comparison;
        if (!(last.outline === 'lines' ? isSentence(comparison) : hasOtherShape(comparison))) return [];
        const counts = baseline.slice(-_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .RECENT */ .Ot).flatMap((profile)=>(0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .mainList */ .cT)(profile)?.count ?? []);
        const had = counts.length > 0 ? ` and ${(0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .spread */ .il)(counts)} ${Math.max(...counts) === 1 ? 'record' : 'records'}` : '';
        const message = last.outline === 'lines' ? `had ${(0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .spread */ .il)(counts)} lines, and now has ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)((0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsIn */ .Q0)(now), 'other line')}` : `was ${describe(last)}${had}, and is now ${describe(now, describe(now) === describe(last) ? 'other ' : '')}`;
        return [
            {
                key: '',
                message: `holds a reply in place of its data: it ${message}`
            }
        ];
    }
};
function isSentence({ now, last, baseline }) {
    const [before, after] = [
        (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .mainList */ .cT)(last),
        (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .mainList */ .cT)(now)
    ];
    if (!before || !after || after.count === 0) return false;
    const fewest = Math.min(...baseline.map(_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsIn */ .Q0));
    return after.count <= Math.min(MOST_LINES, fewest / 10) && !((0,_profile_contents_js__WEBPACK_IMPORTED_MODULE_3__/* .keptShare */ .ui)(after, before) > 0);
}
function hasOtherShape({ now, last, baseline }) {
    const [records, had] = [
        (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsIn */ .Q0)(now),
        (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsIn */ .Q0)(last)
    ];
    const areGone = records <= 1 || records < Math.max(had / 2, FEW_RECORDS) && now.size < last.size / 4;
    if (!areGone || !now.contents || (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .listsOf */ .fO)(last).length === 0 || last.outline === 'value') return false;
    if (now.outline === 'value') return true;
    const [keys, lastKeys] = [
        keysOf(now),
        keysOf(last)
    ];
    if (keys === lastKeys) return false;
    const recent = baseline.slice(-_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .RECENT */ .Ot);
    // What only lost keys is emptied or has lost its shape. A reply brings keys of its own.
    const novel = [
        ...keys
    ].filter((key)=>recent.every((profile)=>!keysOf(profile).has(key)));
    if (novel.length === 0) return false;
    const isError = novel.some((key)=>_formats_error_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .ERROR_KEY */ .J.test(key));
    if (!isError && had <= 1 && [
        ...lastKeys
    ].some((key)=>_formats_error_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .ERROR_KEY */ .J.test(key)) && keys.size >= lastKeys.size) return false;
    // An empty list shows no keys, so one that is still in its place has kept its shape.
    const main = (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .mainList */ .cT)(last);
    if (main && (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .countAt */ .$v)(now, main.path) === 0 && (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .listsOf */ .fO)(now).some(({ kind, count })=>count === 0 && kind !== 'table')) return false;
    const own = had > 1 && main ? main.fields.flatMap(({ name })=>partsOf(name)) : [
        ...lastKeys
    ];
    const lasting = [
        ...new Set(own)
    ].filter((key)=>recent.every((profile)=>keysOf(profile).has(key)));
    // Plain values, or keys that come and go, leave only the outline to go by.
    if (lasting.length * 2 <= new Set(own).size) return isError || had > 1 && now.outline !== last.outline;
    const isLost = lasting.filter((key)=>keys.has(key)).length * 2 < lasting.length;
    const isOneLine = records === 0 && now.outline === 'table';
    return isLost && (isError || had > 1 || isOneLine || now.outline !== last.outline && keys.size <= lastKeys.size);
}
const knownKeys = new WeakMap();
/** The profile before this one mostly has the same names, and then they share one set. */ let latest = {
    lists: [],
    keys: new Set()
};
/** Every key and column, at any depth. */ function keysOf(profile) {
    const lists = (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .listsOf */ .fO)(profile);
    if (haveSameNames(lists, latest.lists)) return latest.keys;
    const namesIn = ({ path, fields })=>[
            ...(0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .pointerKeys */ .mP)(path),
            ...fields.map(({ name })=>name)
        ];
    const keys = knownKeys.get(profile) ?? new Set(lists.flatMap(namesIn).flatMap(partsOf));
    knownKeys.set(profile, keys);
    latest = {
        lists,
        keys
    };
    return keys;
}
function haveSameNames(lists, others) {
    const isAlike = ({ path, fields }, other)=>path === other?.path && fields.length === other.fields.length && fields.every(({ name }, index)=>name === other.fields[index]?.name);
    return lists === others || lists.length === others.length && lists.every((list, index)=>isAlike(list, others[index]));
}
function partsOf(name) {
    return name.toLowerCase().split('.').filter(Boolean);
}
function describe(profile, adjective = '') {
    const { outline = 'value' } = profile;
    if (outline === 'value') return 'a single value';
    const keys = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(keysOf(profile).size, adjective + (outline.startsWith('table') ? 'column' : 'key'));
    return `${outline === 'object' ? 'an object' : outline === 'tables' ? 'a database' : `a ${outline}`} with ${keys}`;
}


/***/ }),

/***/ "src/guards/content/baseline/comparison.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $v: function() { return /* binding */ countAt; },
/* harmony export */   Ot: function() { return /* binding */ RECENT; },
/* harmony export */   Q0: function() { return /* binding */ recordsIn; },
/* harmony export */   Uf: function() { return /* binding */ Comparison; },
/* harmony export */   _$: function() { return /* binding */ innerOf; },
/* harmony export */   cT: function() { return /* binding */ mainList; },
/* harmony export */   fO: function() { return /* binding */ listsOf; },
/* harmony export */   gT: function() { return /* binding */ listAt; },
/* harmony export */   ie: function() { return /* binding */ whereIs; },
/* harmony export */   il: function() { return /* binding */ spread; },
/* harmony export */   mO: function() { return /* binding */ isDetail; }
/* harmony export */ });
/* harmony import */ var _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _profile_contents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/profile/contents.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/values.js");





/** Counts and ranges are judged by this many good versions. Whether something was always there, by all that are read. */ const RECENT = 30;
/** A key that fewer versions have may be somebody's data. */ const VERSIONS_TO_NAME = 3;
const MOST_PAGES = 20;
const SHORTEST_PAGE = 20;
/** An address is no name of a field, however long it has been a key. */ const LIKE_A_VALUE = /[^./]@|:(\/|~1){2}/;
/** Something new counts as always there once this many versions have had it. */ const VERSIONS_TO_BELONG = 5;
/** A version beside its baseline, with the lists and fields that were always there paired up. */ class Comparison {
    now;
    baseline;
    options;
    last;
    isQuickLook;
    pairedLists;
    pairedInner;
    pairedFields;
    /** @param baseline The good versions, oldest first. There is at least one. */ constructor(now, baseline, options = {}){
        this.now = now;
        this.baseline = baseline;
        this.options = options;
        this.isQuickLook = options.isQuickLook ?? false;
        this.last = baseline.at(-1);
    }
    /** A sample cannot prove what a version always did. What is found against one is looked at again, exactly. */ get isEstimated() {
        return this.baseline.some(({ isEstimate })=>isEstimate);
    }
    get lists() {
        return this.pairedLists ??= this.pair(listsOf);
    }
    /** The inner lists that the version still has. Their records are judged, and their number is left to `innerItems`. */ get inner() {
        return this.pairedInner ??= this.pair(innerOf).filter(({ now })=>now);
    }
    /** Those of lists that still have records. The members of an archive have no fields of their own. */ get fields() {
        if (this.pairedFields) return this.pairedFields;
        const { keys } = this.options;
        const pairs = [];
        const outer = this.lists.filter(({ path })=>!this.inner.some((rows)=>rows.path === path));
        for (const paired of [
            ...outer,
            ...this.inner
        ]){
            const { now, last } = paired;
            if (now?.kind !== last.kind || now.count === 0 || this.now.format === 'zip') continue;
            const list = paired;
            const filled = list.before.filter(({ kind, count })=>kind === last.kind && count > 0);
            filled.at(-1)?.fields.forEach((field, index)=>{
                const key = `${list.path}:${field.name}`;
                if (keys?.has(key) === false) return;
                const before = unbroken(filled.map((version)=>fieldIn(version, field.name, index)), isFilled);
                // The inner records of one parent tend to have or lack an optional field together, as rainy hours do.
                if (!before || last.parents !== undefined && before.some(isOptional)) return;
                const label = ()=>labelOf(before, index, last) + list.where;
                pairs.push({
                    key,
                    list,
                    before,
                    last: field,
                    now: fieldIn(now, field.name, index),
                    label
                });
            });
        }
        return this.pairedFields = pairs;
    }
    pair(listsIn) {
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .filterMap */ .x1)(listsIn(this.last), (last)=>{
            const { path } = last;
            const listIn = (profile)=>listsIn(profile).find((list)=>list.path === path);
            const before = unbroken(this.baseline.map(listIn), ({ count })=>count > 0);
            if (!before) return undefined;
            const now = listIn(this.now);
            const where = whereIs(path, before.length);
            const added = now && now.count > last.count && (0,_profile_contents_js__WEBPACK_IMPORTED_MODULE_3__/* .keptShare */ .ui)(last, now) === 1 ? now.count - last.count : 0;
            return {
                path,
                before,
                last,
                now,
                where,
                added,
                isMain: last === mainList(this.last)
            };
        });
    }
}
/**
 * For a message: nothing for the top of the file, or ` in /shops`.
 * @param versions How many good versions had the list.
 */ function whereIs(path, versions = VERSIONS_TO_NAME) {
    const isNamed = versions >= VERSIONS_TO_NAME && !LIKE_A_VALUE.test(path) && !/\s/.test(path);
    return path === '' ? '' : isNamed ? ` in ${path}` : ' in one of its lists';
}
function listsOf({ contents }) {
    return contents?.lists ?? [];
}
function innerOf({ contents }) {
    return contents?.inner ?? [];
}
/**
 * Whether an inner list holds parts of its parents, such as a paper's authors, and not pages of records. The parts of
 * one parent are alike, and those of two may well be the same.
 */ function isDetail({ count, parents = 0 }) {
    return parents >= MOST_PAGES ? count > parents : count < parents * SHORTEST_PAGE;
}
/** The longest list of records, if there is one. */ function mainList(profile) {
    let main;
    for (const list of listsOf(profile))if (list.kind !== 'document' && list.count > (main?.count ?? -1)) main = list;
    return main;
}
function recordsIn(profile) {
    return mainList(profile)?.count ?? 0;
}
/** The records at a path. A short map looks like part of its document, and its keys are counted there. */ function countAt(profile, path) {
    // XML with no records does not say what they would be called.
    const list = listAt(profile, path) ?? listAt(profile, path.replace(/[^/]*$/, '*'));
    if (list && list.kind !== 'document') return list.count;
    const prefix = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .pointerKeys */ .mP)(path).map((key)=>`${key}.`).join('');
    const fields = listAt(profile, '')?.kind === 'document' ? listAt(profile, '')?.fields ?? [] : [];
    const inside = fields.filter(({ name })=>name.startsWith(prefix));
    if (inside.length > 0) return new Set(inside.map(({ name })=>name.slice(prefix.length).split('.')[0])).size;
    return fields.find(({ name })=>`${name}.` === prefix)?.filled;
}
/** `480 to 503`, or `60`. */ function spread(values, format = _util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV) {
    const [low, high] = [
        format(Math.min(...values)),
        format(Math.max(...values))
    ];
    return low === high ? low : `${low} to ${high}`;
}
function listAt(profile, path) {
    return listsOf(profile).find((list)=>list.path === path);
}
const isFilled = ({ filled })=>filled > 0;
const isOptional = ({ filled, count })=>filled < count * 0.95;
const fieldsByName = new WeakMap();
/** @param index Where it most likely is. */ function fieldIn(list, name, index) {
    if (list.fields[index]?.name === name) return list.fields[index];
    const keyOf = (text)=>list.kind === 'table' ? (0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .columnKey */ .qN)(text) : text;
    let byName = fieldsByName.get(list);
    if (!byName) fieldsByName.set(list, byName = new Map(list.fields.map((field)=>[
            keyOf(field.name),
            field
        ])));
    return byName.get(keyOf(name));
}
/**
 * Something's versions since it first appeared, unless it has come and gone, or is too new to be relied on. What began
 * empty and has had data ever since appeared with its data.
 */ function unbroken(versions, hasData) {
    if (versions[0] !== undefined && hasData(versions[0])) return versions.includes(undefined) ? undefined : versions;
    const filled = versions.findIndex((version)=>version !== undefined && hasData(version));
    const isEstablished = filled >= 0 && versions.length - filled >= VERSIONS_TO_BELONG;
    const since = versions.slice(isEstablished ? filled : versions.findIndex((version)=>version !== undefined));
    const belongs = since.length === versions.length || since.length >= VERSIONS_TO_BELONG;
    return belongs && !since.includes(undefined) ? since : undefined;
}
function labelOf(before, index, list) {
    const { name } = before[0];
    if (list.kind === 'table') return name && hasEvidentHeader(list) ? `the column ${name}` : `column ${index + 1}`;
    if (name === '') return 'the values';
    const isCommon = before.length >= VERSIONS_TO_NAME && before.every(({ present, count })=>present * 2 > count);
    // The keys of a document may be anything, such as the names of people.
    const mayBeValue = LIKE_A_VALUE.test(name) || (list.kind === 'document' || (0,_profile_contents_js__WEBPACK_IMPORTED_MODULE_3__/* .isDeep */ .tF)(name)) && /\s/.test(name);
    return isCommon && !mayBeValue ? `the field ${name}` : `field ${index + 1}`;
}
const USUAL_COLUMN = /(^|[ _])(id|name|title|url|date|type|code|status|key|value|description)$/i;
/** The first row of a table without a header is a record. A header is all words, above numbers or dates as a rule. */ function hasEvidentHeader({ fields }) {
    const isWord = ({ name })=>/^$|^[\p{L}_][^@:]*$/u.test(name);
    const isHeading = ({ name, types, filled })=>name !== '' && ((types.text ?? 0) * 2 < filled || USUAL_COLUMN.test(name));
    return fields.every(isWord) && fields.some(isHeading);
}


/***/ }),

/***/ "src/guards/content/baseline/habits.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: function() { return /* binding */ TURNS; },
/* harmony export */   cE: function() { return /* binding */ BEATS; },
/* harmony export */   kU: function() { return /* binding */ Habits; }
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/time.js");


/** The same time on earlier days, weeks and months, and how near to it a version must lie. */ const BEATS = [
    {
        before: (time, turns)=>time - turns * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_,
        tolerance: 1.5 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp
    },
    {
        before: (time, turns)=>time - turns * 7 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_,
        tolerance: 12 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp
    },
    {
        before: monthsBefore,
        tolerance: 12 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp
    },
    // The last days of a month are counted from its end.
    {
        before: (time, turns)=>monthsBefore(time + 3 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_, turns) - 3 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_,
        tolerance: 12 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp
    }
];
const TURNS = [
    1,
    2,
    3
];
const MOST_TURNS = 100;
/** A habit keeps this share of the turns since it began, and this share of its runs fall on it. */ const KEPT = {
    ofTurns: 0.7,
    ofRuns: 0.4
};
/** What deviates in this share of the versions, in at least this many separate runs, is how the file behaves. */ const OFTEN = {
    share: 0.3,
    runs: 3,
    versions: 30
};
/**
 * What a file has done again and again, and is therefore no fault. A fault may recur too, but at no regular time, and
 * the file then jumps straight back to where it was.
 */ class Habits {
    onlyWarns;
    seen = [];
    freshStarts = [];
    run = 0;
    /** @param onlyWarns Such a change is no longer worth a warning once it has come and gone twice, whenever that was. */ constructor(onlyWarns){
        this.onlyWarns = onlyWarns;
    }
    /**
   * Takes note of the next version, and gives its deviations that are no habit.
   * @param judgeOnly Judges it again by some keys alone, since a habit must not make the others look graver.
   */ unusual(time, deviations, judgeOnly) {
        if (deviations.length === 0) this.run++;
        const isUnusual = ({ key, isDoubtful })=>{
            const enough = isDoubtful ? 1 : this.onlyWarns ? 2 : Infinity;
            return !this.isOnBeat(key, time) && !this.isFrequent(key, time) && this.runsAmong(this.seen, key) < enough;
        };
        let unusual = deviations.filter(isUnusual);
        if (unusual.length > 0 && unusual.length < deviations.length) unusual = judgeOnly(new Set(unusual.map(({ key })=>key))).filter(isUnusual);
        this.seen.push({
            time,
            keys: deviations.map(({ key })=>key),
            run: this.run
        });
        return unusual;
    }
    /** A fall is over. If the records came back little by little, it was a fresh start. */ noteEnd(began, [last], count) {
        const counts = last?.counts;
        if (counts && counts.now < counts.before && counts.now >= count * 0.7 && count > counts.now && this.seen.at(-2)?.time !== began) this.freshStarts.push(began);
    }
    /** The same for a fall that has settled. Says whether it was a fresh start. */ noteSettling(began, counts, [last]) {
        const isFall = last?.counts !== undefined && last.counts.now < last.counts.before;
        const hasRegrown = isFall && (counts.at(-1) ?? 0) >= 2 * (counts[0] ?? 0);
        if (hasRegrown) this.freshStarts.push(began);
        return hasRegrown;
    }
    /** Whether a fall is one more fresh start: at the time when they come, if they have one. */ isFreshStart(time, deviations) {
        const starts = this.freshStarts;
        const [first] = starts;
        if (first === undefined || !deviations.every(({ counts })=>counts && counts.now > 0 && counts.now < counts.before)) return false;
        const dayOfMonth = (instant)=>new Date(instant + _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_).getUTCDate();
        const isAlike = [
            (other)=>Math.abs(dayOfMonth(other) - dayOfMonth(first)) <= 1,
            (other)=>Math.round((other - first) / _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_) % 7 === 0
        ].find((test)=>starts.every(test));
        const isAgain = starts.length > 1 ? isAlike?.(time) ?? true : [
            first,
            time
        ].every((other)=>dayOfMonth(other) <= 3);
        if (isAgain) starts.push(time);
        return isAgain;
    }
    /** Two faults fall on a beat by chance. A habit kept it lately or as a rule, and seldom came at other times. */ isOnBeat(key, time) {
        return BEATS.some(({ before, tolerance })=>{
            const versionsOn = (turns)=>(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .filterMap */ .x1)(turns, (turn)=>this.nearest(before(time, turn), tolerance));
            const latest = versionsOn(TURNS);
            if (this.runsAmong(latest, key) < 2) return false;
            if (this.onlyWarns || this.runsAmong(latest, key) === TURNS.length) return true;
            const deviates = ({ keys })=>keys.includes(key);
            const all = versionsOn((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .range */ .y1)(1, MOST_TURNS));
            const isRule = all.filter(deviates).length >= (all.findLastIndex(deviates) + 1) * KEPT.ofTurns;
            const isKept = isRule || this.runsAmong(latest.slice(0, 2), key) === 2;
            return isKept && this.runsAmong(all, key) >= this.runsAmong(this.seen, key) * KEPT.ofRuns;
        });
    }
    nearest(time, tolerance) {
        const distance = (other)=>Math.abs(other.time - time);
        return this.seen.filter((other)=>distance(other) <= tolerance).sort((a, b)=>distance(a) - distance(b))[0];
    }
    /** How many runs before the present one deviated in this. */ runsAmong(versions, key) {
        return new Set(versions.filter(({ keys, run })=>run !== this.run && keys.includes(key)).map(({ run })=>run)).size;
    }
    /** What often comes and goes is no habit once it stays for far longer than it ever did. */ isFrequent(key, time) {
        const recent = this.seen.filter(({ run, keys })=>run !== this.run || keys.length === 0).slice(-OFTEN.versions);
        const alike = recent.filter(({ keys })=>keys.includes(key));
        const runs = new Set(alike.map(({ run })=>run));
        if (alike.length < recent.length * OFTEN.share || runs.size < OFTEN.runs) return false;
        const longest = Math.max(...[
            ...runs
        ].map((run)=>this.lengthOf(run, time)));
        return this.lengthOf(this.run, time) <= Math.max(3 * longest, 3 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_);
    }
    /** From a run's first version to the good one that ended it. */ lengthOf(run, now) {
        const first = this.seen.find((other)=>other.run === run && other.keys.length > 0);
        return (this.seen.find((other)=>other.run > run)?.time ?? now) - (first?.time ?? now);
    }
}
function monthsBefore(time, months) {
    const date = new Date(time);
    return date.setUTCMonth(date.getUTCMonth() - months);
}


/***/ }),

/***/ "src/guards/content/baseline/index.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SU: function() { return /* binding */ judgeAgainstBaseline; },
  d2: function() { return /* binding */ judgeAgainstOne; },
  vK: function() { return /* binding */ notCompared; }
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/git/unavailable.js
var unavailable = __webpack_require__("src/git/unavailable.js");
// EXTERNAL MODULE: ./build/src/series/dated.js
var dated = __webpack_require__("src/series/dated.js");
// EXTERNAL MODULE: ./build/src/series/eras.js
var eras = __webpack_require__("src/series/eras.js");
// EXTERNAL MODULE: ./build/src/series/version.js
var version = __webpack_require__("src/series/version.js");
// EXTERNAL MODULE: ./build/src/util/once.js
var once = __webpack_require__("src/util/once.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: ./build/src/guards/content/baseline/assess.js
var assess = __webpack_require__("src/guards/content/baseline/assess.js");
// EXTERNAL MODULE: ./build/src/guards/content/baseline/check.js
var baseline_check = __webpack_require__("src/guards/content/baseline/check.js");
// EXTERNAL MODULE: ./build/src/guards/content/baseline/comparison.js
var baseline_comparison = __webpack_require__("src/guards/content/baseline/comparison.js");
// EXTERNAL MODULE: ./build/src/util/statistics.js
var statistics = __webpack_require__("src/util/statistics.js");
;// CONCATENATED MODULE: ./build/src/guards/content/baseline/family.js
// What the files before a dated file say about it, beyond their first versions.



/** A field must have been seen in many records before, or else in a few of several versions and many now. */ const [FEW_RECORDS, MANY_RECORDS] = [
    3,
    10
];
/** The versions of the file before it, which count as good ones for its fields, if not for its size. */ function inheritedVersions(check, good, firstBad, now) {
    const isAboutFields = !check.isFinal && !(0,baseline_check/* onlyWarns */.y)(check) && check.kind !== 'integrity/shrunk';
    const counts = good.map(({ profile })=>(0,baseline_comparison/* recordsIn */.Q0)(profile));
    const wasInFew = counts.length > 1 && (0,statistics/* sum */.cz)(counts) >= FEW_RECORDS;
    const isSeen = (counts.at(-1) ?? 0) >= MANY_RECORDS || wasInFew && (0,baseline_comparison/* recordsIn */.Q0)(now) >= MANY_RECORDS;
    const { version } = firstBad;
    return isAboutFields && isSeen ? versionsOfPredecessor(version.series.versions.at(-1) ?? version) : 0;
}
/** The first file of a family was often written whole or begun late, and the next one starts small. */ function mayStartSmall({ kind }, version) {
    if (kind !== 'integrity/shrunk') return false;
    return [
        'month',
        'year'
    ].includes(version.dated?.period ?? '') || versionsOfPredecessor(version) > 1;
}
/** Whether a file has just begun, and is being added to as the one before it was. */ function isFilling({ kind }, { version }, next) {
    return kind === 'integrity/grown' && version.series === next.version.series && versionsOfPredecessor(version) > 1;
}
function versionsOfPredecessor({ follows }) {
    return follows?.isFamily ? follows.series.versions.length : 0;
}

// EXTERNAL MODULE: ./build/src/guards/content/baseline/screen.js
var screen = __webpack_require__("src/guards/content/baseline/screen.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/profile/contents.js
var contents = __webpack_require__("src/profile/contents.js");
;// CONCATENATED MODULE: ./build/src/guards/content/rollover.js
// Records that a commit moved to a new archive in the facet are not lost.







/** A few records may be corrected on the way. */ const NEARLY_ALL = 0.9;
const MOST_READ = 50;
const DELIVERIES_AT_REST = 5;
/** An archive's name has a date, a number or a word for the past. */ const OF_ARCHIVE = new RegExp(String.raw`^(\d+|${dated/* MONTH_NAME */.Pn}|archiv.*|hist.*|past|older|closed)$`);
/** Words for a copy, and for the records that a run missed or refused. */ const NO_ARCHIVE = /^(bak|backups?|copy|old|orig|prev|previous|te?mp|removed|deleted|dropped|missing|gone|skipped|bad|reject.*|invalid|fail.*|errors?)$/;
/** Gives the test of whether a fall in the version at an index only moved records to new files. */ function rolloverTest(profile, earlier, index) {
    return ({ key: path, counts })=>{
        if (!counts || counts.now >= counts.before) return false;
        const listsIn = (content)=>{
            const found = content && earlier.profileOf(content);
            return found ? (0,baseline_comparison/* listsOf */.fO)(found) : [];
        };
        const [last, older] = [
            1,
            2
        ].map((back)=>listsIn(earlier.at(index + back)).find((list)=>list.path === path));
        // A file whose records are replaced each time has lost today's, even if yesterday's are kept elsewhere.
        if (!last || !older || !((0,contents/* keptShare */.ui)(older, last) >= NEARLY_ALL)) return false;
        const left = (0,baseline_comparison/* listAt */.gT)(profile, path);
        const staying = new Set(left?.sample);
        const gone = new Set(last.sample.filter((hash)=>!staying.has(hash)));
        const receivers = (0,collections/* filterMap */.x1)(archivesWith(earlier, index), (archive)=>{
            const list = listsIn(archive).find(({ sample })=>sample.some((hash)=>gone.has(hash)));
            const isKnown = !archive.follows || earlier.profileOf(archive.follows)?.contents;
            return list && isKnown ? {
                list,
                before: listsIn(archive.follows)
            } : undefined;
        });
        return haveArrived([
            ...gone
        ], Math.max(counts.before, last.count) - counts.now, left, receivers);
    };
}
/**
 * The counts show that enough records arrived, and the samples that they are the same ones.
 * @param gone The hashes of the last version's sample that are not in the sample of what is `left`.
 */ function haveArrived(gone, lost, left, receivers) {
    if ((0,statistics/* sum */.cz)(receivers.map(({ list })=>list.count)) < lost * NEARLY_ALL) return false;
    const lists = [
        ...left ? [
            left
        ] : [],
        ...receivers.flatMap(({ list, before })=>[
                list,
                ...before
            ])
    ];
    const highest = Math.min(...lists.map(contents/* highestKnown */.aN));
    const comparable = gone.filter((hash)=>hash <= highest);
    const arrived = comparable.filter((hash)=>receivers.some(({ list, before })=>list.sample.includes(hash) && !before.some((old)=>old.sample.includes(hash))));
    return arrived.length / comparable.length >= NEARLY_ALL;
}
/**
 * The new files that came with a version. A job that always keeps a copy, or always moves what it no longer finds, does
 * so after a failed download too. So a file that was there is no archive, nor is one in a folder that often gets new ones.
 */ function archivesWith(earlier, index) {
    const source = earlier.at(index);
    const born = bornIn(source.step);
    if (born.length > MOST_READ) return [];
    const recent = (0,collections/* filterMap */.x1)((0,collections/* range */.y1)(index + 1, DELIVERIES_AT_REST), (at)=>earlier.at(at));
    const busy = new Set(recent.flatMap(({ step, replaces })=>replaces.length > 0 ? bornIn(step).map(placeOf) : []));
    return born.filter((one)=>!busy.has(placeOf(one)) && isNamedAsArchive(one, source));
}
function isNamedAsArchive(one, source) {
    const known = wordsIn(source);
    const words = wordsIn(one).filter((word)=>!known.includes(word));
    return words.some((word)=>OF_ARCHIVE.test(word)) && !words.some((word)=>NO_ARCHIVE.test(word));
}
function wordsIn({ path }) {
    return (path.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []).map((word)=>word.toLowerCase());
}
const bornIn = (0,once/* memoised */.Q)(({ versions })=>versions.filter(({ replaces })=>replaces.length === 0), new WeakMap());
/** Its folder, whatever the dates or hashes in that. */ function placeOf({ path }) {
    return external_node_path_.posix.dirname(path).replace(/[^/]*\d[^/]*/g, '*');
}

// EXTERNAL MODULE: ./build/src/guards/content/baseline/habits.js
var habits = __webpack_require__("src/guards/content/baseline/habits.js");
;// CONCATENATED MODULE: ./build/src/guards/content/baseline/window.js
// The longer look, once something seems wrong: which earlier versions to read, and what they show.









const DAYS_READ = 100;
/** Past this many bytes, only the versions that the verdict cannot do without are read. */ const BUDGET = 128 * 2 ** 20;
const FEWEST_BEFORE_FAULT = 6;
const [FEW, SOME] = [
    4,
    10
];
const MOST_HALVINGS = 200;
/** Most of what would only warn is chance or drift, as a few more versions show. The cheapest come first. */ const EXPLANATIONS = [
    (index, look)=>fitsRun(index, FEW, look),
    (index, look)=>fitsRun(index, SOME, look) || !look.earlier.isWaiting() && hasDrifted(index, look)
];
/** Each check's assessment, in order. Undefined while something that it needs has not been read. */ function assessWindow(now, earlier, checks, suspicion) {
    const room = Math.floor(BUDGET / Math.max(now.size, ...suspicion.unlike.map((one)=>earlier.profileOf(one)?.size ?? 0)));
    const unlikeAt = suspicion.unlike.map((version)=>earlier.indexOf(version));
    if ([
        ...suspicion.checks.keys()
    ].every(baseline_check/* onlyWarns */.y)) {
        let unexplained = unlikeAt;
        for (const explains of EXPLANATIONS){
            unexplained = unexplained.filter((index)=>!explains(index, {
                    now,
                    earlier,
                    suspicion
                }));
            if (earlier.isWaiting()) return undefined;
            if (unexplained.length === 0) return new Map();
        }
    }
    const indexes = new Set(firstPicks(earlier, unlikeAt, room));
    for(let turn = 0;; turn++){
        const samples = earlier.isWaiting() ? undefined : samplesAt(indexes, now, earlier);
        if (!samples) return undefined;
        const assessed = assessAll(checks, suspicion, withSpentAcceptances(samples, checks, earlier));
        // Between two versions that lie far apart, a slow drift looks like a fall. Halving finds the commit, if there is one.
        const known = indexes.size;
        for (const { fault } of assessed.values()){
            if (!fault || turn > MOST_HALVINGS) continue;
            const { index } = fault.firstBad;
            const next = Math.min(...[
                ...indexes
            ].filter((other)=>other > index));
            const run = Math.max(FEWEST_BEFORE_FAULT, Math.min(baseline_comparison/* RECENT */.Ot, room / 4));
            const more = next > index + 1 ? [
                index + next >> 1
            ] : (0,collections/* range */.y1)(fault.lastGood.index, run);
            for (const other of more)if (earlier.at(other)) indexes.add(other);
        }
        if (indexes.size === known) return earlier.isWaiting() ? undefined : assessed;
    }
}
/** Whether the present version fits a run of versions that goes back from an index. */ function fitsRun(index, length, look) {
    const profiles = profilesAt((0,collections/* range */.y1)(index, length), look);
    return profiles.length > 1 && isUsual(profiles, profiles.length - 1, look);
}
/** Whether the data came from that run to where it is in small steps, as a counter does. */ function hasDrifted(index, look) {
    if (index === 0) return false;
    const between = (0,collections/* range */.y1)(0, Math.ceil(Math.log2(index))).map((power)=>index - 2 ** power);
    const steps = profilesAt([
        ...between,
        0
    ], look).length;
    const profiles = profilesAt([
        ...(0,collections/* range */.y1)(index, FEW),
        ...between,
        0
    ], look);
    return profiles.length > steps && (0,collections/* range */.y1)(profiles.length - steps, steps).every((at)=>isUsual(profiles, at, look));
}
/** Oldest first, and ending with the present one. */ function profilesAt(indexes, { now, earlier }) {
    const samples = samplesAt(new Set(indexes.filter((index)=>earlier.at(index))), now, earlier);
    return samples?.map(({ profile })=>profile) ?? [];
}
function isUsual(profiles, at, { suspicion }) {
    return [
        ...suspicion.checks
    ].every(([check, keys])=>{
        const comparison = new baseline_comparison/* Comparison */.Uf(profiles[at], profiles.slice(0, at), {
            isQuickLook: true,
            keys
        });
        return check.judge(comparison).length === 0;
    });
}
function firstPicks(earlier, unlikeAt, room) {
    const inForceAt = (time)=>earlier.inForceAt(time);
    const beats = habits/* BEATS */.cE.flatMap(({ before, tolerance })=>habits/* TURNS */.Ft.map((turns)=>inForceAt(before(earlier.time, turns) + tolerance / 2)));
    const days = Array.from({
        length: DAYS_READ
    }, (_, day)=>inForceAt(earlier.time - (day + 1) * time/* DAY */.d_));
    const needed = [
        ...(0,collections/* range */.y1)(0, FEWEST_BEFORE_FAULT),
        ...unlikeAt,
        ...earlier.acceptedIndexes(Math.max(...days, ...unlikeAt))
    ];
    const weeks = days.filter((_, day)=>day % 7 === 3);
    const useful = [
        ...beats,
        ...days.slice(0, 14),
        ...(0,collections/* range */.y1)(0, baseline_comparison/* RECENT */.Ot),
        ...weeks,
        ...days
    ];
    return [
        ...needed,
        ...[
            ...new Set(useful)
        ].slice(0, Math.max(beats.length, room))
    ].filter((index)=>earlier.at(index));
}
/** Oldest first, less those that do not parse or cannot be had. */ function samplesAt(indexes, now, earlier) {
    const samples = [
        ...indexes,
        -1
    ].sort((a, b)=>b - a).flatMap((index)=>{
        const version = earlier.at(index);
        const profile = index < 0 ? now : earlier.profileOf(version);
        if (!profile || !(0,screen/* isUsable */.Ng)(profile)) return [];
        const isRollover = rolloverTest(profile, earlier, index);
        return {
            index,
            version,
            profile,
            time: version.commit.time,
            isAccepted: earlier.isAccepted(index),
            isRollover
        };
    });
    return earlier.isWaiting() ? undefined : samples;
}
function withSpentAcceptances(samples, checks, earlier) {
    return samples.map((sample, at)=>{
        const previous = samples[at - 1];
        if (!previous || !sample.isAccepted || earlier.isAccepted(sample.index, false)) return sample;
        const unaccepted = [
            ...samples.slice(0, at - 1),
            {
                ...previous,
                isAccepted: false
            }
        ];
        const hadFault = ()=>checks.some((check)=>!(0,baseline_check/* onlyWarns */.y)(check) && (0,assess/* assess */.no)(check, unaccepted).fault);
        return {
            ...sample,
            isAcceptanceSpent: (0,once/* once */.O)(hadFault)
        };
    });
}
/** The checks that find a file without data run first whatever is suspected, to keep such versions out of the rest. */ function assessAll(checks, { checks: suspected }, all) {
    const assessed = new Map();
    const present = all.at(-1);
    let samples = all;
    for (const check of checks.filter((one)=>one.isFinal ?? suspected.has(one))){
        const assessment = (0,assess/* assess */.no)(check, samples, suspected.get(check));
        assessed.set(check, assessment);
        if (!check.isFinal) continue;
        // A version that is empty by habit is no fault, and has nothing for the other checks either.
        if (!assessment.good.includes(present)) break;
        samples = assessment.good;
    }
    return assessed;
}

;// CONCATENATED MODULE: ./build/src/guards/content/baseline/index.js














const FEWEST_GOOD = 5;
const MOST_DEVIATIONS = 3;
/** The longer look is asked again after each round of reading. The quick look need not be. */ const suspicions = new WeakMap();
/** Those that still count for an old version, and those that have something to say of a file with hardly any past. */ const subsetsOf = (0,once/* memoised */.Q)((checks)=>({
        lasting: checks.filter(({ neverSettles })=>neverSettles),
        stopping: checks.filter((check)=>!(0,baseline_check/* onlyWarns */.y)(check))
    }), new WeakMap());
function notCompared(cause, place) {
    return (0,unavailable/* historyProblem */.cW)('Files could not be compared with their earlier versions', cause, place);
}
/** Holds a version that parses to the good ones before it. */ function judgeAgainstBaseline(file, profile, earlier, checks, now) {
    const isOld = now - earlier.time > screen/* LONGEST_NOTICED */.CT;
    const { lasting, stopping } = subsetsOf(checks);
    const live = isOld ? lasting : earlier.at(FEWEST_GOOD - 2) ? checks : stopping;
    const known = isOld ? undefined : suspicions.get(earlier.present);
    const suspicion = known ?? (live.length > 0 ? (0,screen/* screen */.nj)(profile, earlier, live) : undefined);
    if (!isOld && suspicion?.checks.size) suspicions.set(earlier.present, suspicion);
    const cause = suspicion?.missing?.absence?.details.cause;
    if (typeof cause === 'string') return {
        problems: [
            {
                ...notCompared(cause),
                severity: suspicion?.missing?.absence?.severity ?? 'error'
            }
        ],
        until: Infinity
    };
    if (suspicion?.missing && checks.some(({ despite, kind })=>despite && kind === 'integrity/shrunk')) {
        const message = `max-shrink was not checked for ${file}: its earlier version is not in git`;
        return {
            problems: [
                (0,problem/* problem */.CC)('input/unchecked', message, {
                    file,
                    line: 1
                })
            ],
            until: Infinity
        };
    }
    const assessed = suspicion?.checks.size ? assessWindow(profile, earlier, live, suspicion) : undefined;
    const verdicts = [
        ...assessed ?? []
    ].map(([check, assessment])=>verdictOf(file, profile, earlier, check, assessment, now));
    const problems = verdicts.flatMap((verdict)=>verdict.problems).filter(isFirstOfItsKind);
    const errors = problems.filter(({ severity })=>severity === 'error');
    return {
        // What only warns beside a stop mostly follows from it.
        problems: errors.length > 0 ? errors : problems,
        until: Math.min(...verdicts.map(({ until })=>until))
    };
}
/** Holds a version to a single one that is known to be good, such as the current generation's. */ function judgeAgainstOne(file, now, before, checks) {
    if (!(0,screen/* isUsable */.Ng)(now) || !(0,screen/* isUsable */.Ng)(before)) return [];
    const comparison = new baseline_comparison/* Comparison */.Uf(now, [
        before
    ]);
    const found = checks.flatMap((check)=>{
        const deviations = check.judge(comparison);
        return deviations.length > 0 ? problemOf(file, check, deviations) : [];
    });
    return found.filter(isFirstOfItsKind);
}
function problemOf(file, { kind }, deviations, extra = {}) {
    const counts = deviations.find((deviation)=>deviation.counts)?.counts;
    const details = counts && {
        observed_counts: {
            records: counts.now
        },
        declared_counts: {
            records: counts.before
        }
    };
    return (0,problem/* problem */.CC)(kind, describe(file, deviations), {
        file,
        line: 1,
        details,
        ...extra
    });
}
function verdictOf(file, profile, earlier, check, { fault, settled, good }, now) {
    const { present } = earlier;
    const place = {
        file,
        line: 1
    };
    const until = fault && !check.neverSettles ? fault.since + screen/* LONGEST_UNSETTLED */.ab : Infinity;
    if (!fault || now > until) {
        const latest = fault ? {
            deviations: fault.deviations,
            at: until
        } : settled;
        if (!latest || !fault && mayStartSmall(check, present) || now - latest.at > screen/* LOOKBACK */.TZ - assess/* SETTLING_TIME */.PU) return eras/* NO_VERDICT */.YP;
        const message = `${describe(file, latest.deviations)}. That has stood long enough to count as normal since ${(0,time/* formatDay */.im)(latest.at)}`;
        const remedy = 'Nothing, if the change was meant. Otherwise mend the producer: going back to the old state always passes.';
        return {
            problems: [
                (0,problem/* problem */.CC)(check.kind, message, {
                    ...place,
                    severity: 'notice',
                    remedy
                })
            ],
            until: Infinity
        };
    }
    const { deviations, lastGood, firstBad } = fault;
    const isYoung = !check.needsOneVersion && good.length + inheritedVersions(check, good, firstBad, profile) < FEWEST_GOOD;
    // What only warns anyway needs a past to be worth saying.
    if (isYoung && (0,baseline_check/* onlyWarns */.y)(check)) return eras/* NO_VERDICT */.YP;
    if (isYoung && firstBad.version.follows && mayStartSmall(check, firstBad.version)) return eras/* NO_VERDICT */.YP;
    if (isFilling(check, lastGood, firstBad)) return eras/* NO_VERDICT */.YP;
    const canBeAccepted = !check.despite?.includes('acceptance');
    const notes = [];
    if (present.dated && lastGood.version.series !== present.series) notes.push('It is compared with the snapshots before it');
    if (isYoung) notes.push(`It has only ${(0,util_text/* counted */.hS)(good.length, 'good version')}, so this does not stop the line`);
    if (!canBeAccepted && earlier.isAcceptedAfter(lastGood.index)) notes.push('Stopline-Accept does not cover a reply');
    const found = problemOf(file, check, deviations, {
        severity: isYoung || deviations.every(({ isDoubtful })=>isDoubtful) ? 'warning' : undefined,
        history: {
            lastGood: (0,version/* markOf */.Fg)(lastGood.version),
            firstBad: (0,version/* markOf */.Fg)(firstBad.version)
        },
        // Tomorrow's snapshot has another name, so it is the family that is accepted.
        accept: canBeAccepted ? (0,dated/* familyGlob */.rI)(present) : undefined
    });
    return {
        problems: [
            {
                ...found,
                message: [
                    found.message,
                    ...notes
                ].join('. ')
            }
        ],
        until
    };
}
function describe(file, deviations) {
    const sure = deviations.toSorted((a, b)=>Number(a.isDoubtful ?? false) - Number(b.isDoubtful ?? false));
    const shown = sure.slice(0, MOST_DEVIATIONS).map(({ message })=>message);
    const more = deviations.length - shown.length;
    return `${file} ${shown.join('. It also ')}${more > 0 ? `. There ${more === 1 ? 'is' : 'are'} ${more} more like this` : ''}`;
}
/** max-shrink and the baseline may both find the same fall. */ function isFirstOfItsKind(found, index, all) {
    return !all.slice(0, index).some(({ kind, severity })=>kind === found.kind && severity !== 'notice');
}


/***/ }),

/***/ "src/guards/content/baseline/screen.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CT: function() { return /* binding */ LONGEST_NOTICED; },
/* harmony export */   Ng: function() { return /* binding */ isUsable; },
/* harmony export */   PJ: function() { return /* binding */ LONGEST_MEMORY; },
/* harmony export */   TZ: function() { return /* binding */ LOOKBACK; },
/* harmony export */   ab: function() { return /* binding */ LONGEST_UNSETTLED; },
/* harmony export */   c3: function() { return /* binding */ mayHoldNoData; },
/* harmony export */   dI: function() { return /* binding */ anchorOf; },
/* harmony export */   nj: function() { return /* binding */ screen; }
/* harmony export */ });
/* harmony import */ var _util_once_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/util/once.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _checks_emptied_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/guards/content/baseline/checks/emptied.js");
/* harmony import */ var _checks_error_message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/guards/content/baseline/checks/error-message.js");
/* harmony import */ var _checks_reply_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/guards/content/baseline/checks/reply.js");
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/guards/content/baseline/comparison.js");
// The quick look that a healthy file gets: at its previous version, and at one from before any fault could have settled.






/** A week more than it takes to settle, in which a notice says that something has. */ const LOOKBACK = 21 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
/** A file that is no longer delivered cannot settle by deliveries. It does after this long. */ const LONGEST_UNSETTLED = 90 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
/** Until then a notice says that it has. */ const LONGEST_NOTICED = LONGEST_UNSETTLED + 7 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
const LONGEST_MEMORY = 370 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
const VERSIONS_BACK = 5;
const LONG_LOOKS = [
    60 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_,
    180 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_,
    LONGEST_MEMORY
];
const TRIES = 4;
const SMALL_FILE = 2048;
function isUsable({ absence, problems, ragged }) {
    const faults = ragged ? problems.filter(({ kind })=>kind !== 'parse/csv') : problems;
    return !absence && !faults.some(({ kind })=>kind.startsWith('parse/') || kind.startsWith('unsupported/'));
}
/** Whether it could have been a reply, empty or without a field for so long that the last weeks show nothing. */ function mayHoldNoData(profile) {
    if (profile.isErrorMessage) return true;
    const lists = [
        ...(0,_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .listsOf */ .fO)(profile),
        ...(0,_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .innerOf */ ._$)(profile)
    ];
    if (!profile.contents || profile.outline === 'bytes' || profile.outline === 'page') return false;
    if ((0,_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .recordsIn */ .Q0)(profile) < 10 && profile.size < SMALL_FILE * (profile.outline === 'lines' ? 1 : 16)) return true;
    return lists.some(({ count, fields })=>count === 0 || fields.some(({ filled, present })=>filled * 100 < present));
}
/** The index of the version from before any fault could have settled. */ function anchorOf(earlier) {
    return earlier.indexWhere((version, index)=>{
        const age = earlier.time - version.commit.time;
        return index + 1 >= VERSIONS_BACK ? age >= LOOKBACK : age > LONGEST_UNSETTLED;
    });
}
/**
 * The checks that deserve a longer look. Undefined while something that it needs has not been read. Estimates of large
 * versions may clear a file, and never accuse it.
 */ function screen(now, earlier, checks) {
    const hasExactLimit = checks.some(({ neverSettles, kind })=>neverSettles && kind === 'integrity/shrunk');
    const hasOlder = earlier.at(1) !== undefined;
    const anchor = hasOlder ? anchorOf(earlier) : 0;
    const lookAt = (mayEstimate, isSparse)=>{
        const lasting = checks.filter(({ neverSettles, kind })=>neverSettles && (kind === 'integrity/shrunk' || isSparse));
        const looks = lasting.length === 0 || !hasOlder ? [] : hasExactLimit ? [
            ...LONG_LOOKS,
            Infinity
        ] : LONG_LOOKS;
        const indexes = [
            0,
            anchor,
            ...looks.map((look)=>earlier.inForceAt(earlier.time - look))
        ];
        if (earlier.isWaiting()) return undefined;
        const sound = indexes.map((0,_util_once_js__WEBPACK_IMPORTED_MODULE_5__/* .memoised */ .Q)((index)=>firstSound(now, earlier, index, mayEstimate)));
        if (earlier.isWaiting()) return undefined;
        if (!isSparse && sound[1] && hasStalledField(now, earlier.time, sound[1])) return lookAt(mayEstimate, true);
        const suspicion = compareWith(sound, now, earlier, checks, lasting);
        return suspicion.checks.size > 0 && sound.some((one)=>one?.profile.isEstimate) ? lookAt(false, isSparse) : suspicion;
    };
    return lookAt(!hasExactLimit, mayHoldNoData(now));
}
/** Whether a table grew for weeks without a value in a field, which at that pace may have been full within memory. */ function hasStalledField(now, time, { version, profile }) {
    const turns = LONGEST_MEMORY / (time - version.commit.time);
    if (time - version.commit.time < LOOKBACK || (0,_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .recordsIn */ .Q0)(now) <= (0,_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .recordsIn */ .Q0)(profile)) return false;
    return new _comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .Comparison */ .Uf(now, [
        profile
    ]).fields.some(({ list, last, now: field })=>{
        const gaps = last.count - last.filled;
        return list.added > 0 && field?.filled === last.filled && gaps <= list.added * turns + last.count * 0.05;
    });
}
/** @param lasting The checks that also look at the oldest. */ function compareWith([previous, older, ...oldest], now, earlier, checks, lasting) {
    const found = new Map();
    const unlike = new Set();
    const compare = (some, ...baseline)=>{
        if (baseline.includes(undefined)) return;
        const comparison = new _comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .Comparison */ .Uf(now, baseline.map(({ profile })=>profile), {
            isQuickLook: true
        });
        for (const check of some){
            const deviations = check.judge(comparison);
            if (deviations.length === 0) continue;
            found.set(check, new Set([
                ...found.get(check) ?? [],
                ...deviations.map(({ key })=>key)
            ]));
            for (const { version } of baseline)unlike.add(version);
        }
    };
    compare(checks, previous);
    if (older?.version !== previous?.version) {
        compare(checks, older);
        compare(checks, older, previous);
        if (previous && older && hasGrownTooLittle(now, earlier.time, previous, older)) {
            for (const check of checks)if (check.kind === 'integrity/shrunk') found.set(check, new Set());
        }
    }
    for (const sound of new Set(oldest)){
        if (sound?.version === older?.version) continue;
        compare(lasting, sound);
        compare(lasting, sound, older);
    }
    const first = earlier.at(0);
    const isBlind = !previous && !older && first && earlier.profileOf(first)?.absence;
    return {
        checks: found,
        unlike: [
            ...unlike
        ],
        missing: isBlind ? earlier.profileOf(first) : undefined
    };
}
/** The version at an index or, if that was itself a fault, one from a little before it. */ function firstSound(now, earlier, index, mayEstimate) {
    let fallback;
    for(let tries = 0; tries < TRIES; tries++){
        const version = earlier.at(index + (3 ** tries - 1) / 2);
        const profile = version && earlier.profileOf(version, mayEstimate ? now : undefined);
        if (!version || !profile) break;
        if (!isUsable(profile)) continue;
        // A reply or an emptied file has no records, or is far smaller.
        if (profile.size * 2 > now.size && (0,_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .mainList */ .cT)(profile)?.count && !profile.isErrorMessage) return {
            version,
            profile
        };
        const backwards = new _comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .Comparison */ .Uf(profile, [
            now
        ]);
        if ([
            _checks_reply_js__WEBPACK_IMPORTED_MODULE_3__/* .reply */ .T,
            _checks_error_message_js__WEBPACK_IMPORTED_MODULE_2__/* .errorMessage */ .g,
            _checks_emptied_js__WEBPACK_IMPORTED_MODULE_1__/* .emptied */ .$
        ].every((check)=>check.judge(backwards).length === 0)) return {
            version,
            profile
        };
        fallback ??= {
            version,
            profile
        };
    }
    return fallback;
}
/** A table that grows quickly can lose half its records, and still have as many as three weeks before. */ function hasGrownTooLittle(now, time, previous, older) {
    const turns = (time - older.version.commit.time) / (time - previous.version.commit.time);
    return new _comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .Comparison */ .Uf(now, [
        previous.profile
    ]).lists.some(({ path, added, now: list })=>{
        const before = (0,_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .listAt */ .gT)(older.profile, path)?.count ?? 0;
        return list && added * turns > list.count / 4 && list.count - before < added * turns / 2;
    });
}


/***/ }),

/***/ "src/guards/content/baseline/swings.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: function() { return /* binding */ endsSlide; },
/* harmony export */   SM: function() { return /* binding */ neverFell; },
/* harmony export */   Y_: function() { return /* binding */ usualFactor; },
/* harmony export */   ie: function() { return /* binding */ isFall; }
/* harmony export */ });
// How far a count moves while it is healthy, on a scale where halving and doubling are equally far.
const SWINGS_ALLOWED = 3;
/** With this many steps, one may be a single event, such as the cure of an earlier fault. */ const STEPS_TO_DROP_ONE = 8;
const LONG_GROWTH = 12;
const STEEP = 0.1;
const STEADY_BEFORE_SLIDE = 10;
/** The largest factor by which the count may move from one version to the next. */ function usualFactor(counts) {
    const steps = counts.slice(1).map((count, index)=>Math.abs(Math.log((count + 1) / ((counts[index] ?? 0) + 1))));
    const [largest = 0, second = 0] = steps.sort((a, b)=>b - a);
    return Math.exp(SWINGS_ALLOWED * (steps.length >= STEPS_TO_DROP_ONE ? second : largest));
}
function neverFell(values) {
    return values.every((value, index)=>value >= (values[index - 1] ?? value));
}
/** Whether a count has fallen by at least a share, and further than its own swings explain. */ function isFall(counts, now, share) {
    const last = counts.at(-1) ?? 0;
    if (now > last * (1 - share)) return false;
    // How fast a table grew says nothing about how far it may fall.
    if (neverFell(counts) || endsLongGrowth(counts, now)) return true;
    return now < Math.min(...counts) && (last + 1) / (now + 1) > usualFactor(counts);
}
/** Whether a count that was steady has lost half in a few steep steps, each too small to be a fall by itself. */ function endsSlide(counts, now) {
    const all = [
        ...counts,
        now
    ];
    const start = all.findLastIndex((count, index)=>!(count <= (all[index - 1] ?? NaN) * (1 - STEEP)));
    if (start + 1 < STEADY_BEFORE_SLIDE || start === counts.length) return false;
    const before = counts.slice(0, start + 1);
    const wasSteady = neverFell(before) || Math.min(...before) >= Math.max(...before) * (1 - STEEP);
    return wasSteady && isFall(before, now, 0.5);
}
/** A dip in the past of a growing table explains no fall that is twice as deep. */ function endsLongGrowth(counts, now) {
    const latest = counts.slice(-LONG_GROWTH);
    if (new Set(latest).size < LONG_GROWTH || !neverFell(latest)) return false;
    const deepest = Math.max(...counts.map((count, index)=>Math.max(...counts.slice(0, index + 1)) / (count || 1)));
    return (counts.at(-1) ?? 0) / (now || 1) > deepest ** 2;
}


/***/ }),

/***/ "src/guards/content/min-count.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: function() { return /* binding */ judgeMinCount; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");


function judgeMinCount({ file, profile: { count } }, { minCount }) {
    if (count === undefined || minCount === undefined || count >= minCount) return [];
    const message = `${file} has ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(count, 'record')}; the minimum is ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(minCount)}`;
    const details = {
        observed_counts: {
            records: count
        }
    };
    return [
        (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('integrity/min-count', message, {
            file,
            line: 1,
            details
        })
    ];
}


/***/ }),

/***/ "src/guards/content/vanished.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: function() { return /* binding */ judgeVanished; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:path");
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/index.js");
/* harmony import */ var _git_authors_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__("src/git/authors.js");
/* harmony import */ var _series_dated_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/series/dated.js");
/* harmony import */ var _series_rhythm_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/series/rhythm.js");
/* harmony import */ var _series_version_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/series/version.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_glob_over_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__("src/util/glob-over.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _baseline_assess_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/guards/content/baseline/assess.js");
/* harmony import */ var _baseline_comparison_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/guards/content/baseline/comparison.js");
/* harmony import */ var _baseline_screen_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("src/guards/content/baseline/screen.js");
/* harmony import */ var _baseline_swings_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("src/guards/content/baseline/swings.js");















const FEWEST_GONE = 3;
const FEWEST_STEPS = 5;
/** After this many deletions that were never undone, a facet's files are known to come and go. */ const FEWEST_FOR_HABIT = 3;
/** More new files than this, for as many deleted ones, are taken for a renaming without being read. */ const MOST_COMPARED = 20;
/** What a failed run leaves behind: an unfinished download, a log, or the page that it got and a picture of that. */ const LEFTOVERS = [
    /\.(te?mp|part|partial)$/i,
    /\.(log|err|error)$/i,
    /\.(html?|har)$/i,
    /\.(png|jpe?g|webp)$/i
];
/** The files that are missed: most of a facet at once, or one that came like clockwork while the others arrived. */ function judgeVanished(name, past, asOf, now) {
    const found = [];
    const returned = new Set();
    let deliveries = 0;
    let latest;
    for (const step of unsettledSteps()){
        const missed = deletionsIn(step).filter(({ from, isSparePage })=>!isSparePage && !returned.has(from) && !isAccepted(from, step));
        if (missed.length > 0) found.push(...mostGone(name, step, missed, past) ?? singlyGone(step, missed, past));
        for (const { to } of step.moves)returned.add(to);
        if (step.versions.length > 0) [deliveries, latest] = [
            deliveries + 1,
            latest ?? step.landedAt
        ];
    }
    return found;
    function* unsettledSteps() {
        for (const step of past.stepsOf(asOf, now - _baseline_screen_js__WEBPACK_IMPORTED_MODULE_10__/* .LONGEST_UNSETTLED */ .ab)){
            if (deliveries >= _baseline_assess_js__WEBPACK_IMPORTED_MODULE_8__/* .SETTLING_DELIVERIES */ .Ie && step.landedAt <= (latest ?? now) - _baseline_assess_js__WEBPACK_IMPORTED_MODULE_8__/* .SETTLING_TIME */ .PU) return;
            yield step;
        }
    }
    function isAccepted(path, deleted) {
        return past.acceptances.some(({ step, matches })=>{
            if (step.index < asOf || !matches(path, 'deletion')) return false;
            // One that came before the deletion covers it if that is the file's next change.
            const [last] = past.versionsOf(deleted.moves.find(({ from })=>from === path).series, deleted.index);
            return step.index <= (last?.step.index ?? 0);
        });
    }
}
function deletionsIn({ moves }) {
    return moves.filter((move)=>move.isDeletion === true);
}
function mostGone(name, step, missed, past) {
    const gone = missed.filter(({ hasSuccessor })=>!hasSuccessor);
    const before = step.files + step.moves.reduce((net, { from, to })=>net + Number(Boolean(from)) - Number(Boolean(to)), 0);
    // With no file left, the facet is missing altogether.
    if (gone.length < FEWEST_GONE || gone.length * 2 <= before || step.files === 0) return undefined;
    const earlier = [];
    for (const other of past.stepsOf(step.index + 1, step.landedAt - _series_rhythm_js__WEBPACK_IMPORTED_MODULE_4__/* .LONGEST_LEARNING_TIME */ .qI))if (earlier.push(other) === _baseline_comparison_js__WEBPACK_IMPORTED_MODULE_9__/* .RECENT */ .Ot) break;
    const counts = [
        ...earlier.slice(1).map(({ files })=>files).reverse(),
        before
    ];
    if (!(0,_baseline_swings_js__WEBPACK_IMPORTED_MODULE_11__/* .isFall */ .ie)(counts, step.files, 0.5)) return undefined;
    const paths = gone.map(({ from })=>from);
    const message = `${name} had ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .counted */ .hS)(before, 'file')}, and ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .formatNumber */ .ZV)(paths.length)} vanished at once: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .listed */ .KE)(paths, 3)}`;
    const severity = earlier.length < FEWEST_STEPS ? 'warning' : undefined;
    return [
        vanishing(paths, message, step, earlier[0], {
            severity,
            accept: (0,_util_glob_over_js__WEBPACK_IMPORTED_MODULE_12__/* .globOver */ .B)(paths)
        })
    ];
}
/**
 * A commit may retire a file, by deleting it alone or once it is late. A working tree may not: the producer has just run
 * there, and the commit that follows would end the watch on the very file that failed.
 */ function clockworkGone(step, missed, past) {
    const isCommitted = step.index !== _series_version_js__WEBPACK_IMPORTED_MODULE_5__/* .WORKING_TREE */ .Pz;
    const isAlone = isCommitted && !step.versions.some(({ replaces, dated })=>replaces.length > 0 || dated);
    if (isAlone && !(0,_git_authors_js__WEBPACK_IMPORTED_MODULE_13__/* .isAutomation */ .e)(step.commit.author.name)) return [];
    const born = bornIn(step, past);
    const stemOf = (path)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(path).name;
    const byStem = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_14__/* .groupsByKey */ .d1)(born, stemOf);
    const written = new Map(step.versions.map((version)=>[
            version.path,
            version
        ]));
    // As many new files as deleted ones may be the same data under new names.
    const names = new Set(born.length === missed.length ? born : []);
    const heirs = step.versions.filter(({ path })=>names.has(path));
    // One that was moved in from outside the facet has no version here to compare.
    if (heirs.length < names.size || names.size > MOST_COMPARED) return [];
    const found = missed.flatMap(({ from, series })=>{
        const dated = past.dateOf(from);
        const mayInherit = (path)=>LEFTOVERS.every((kind)=>!kind.test(path) || kind.test(from));
        const namesakes = (byStem.get(stemOf(from)) ?? []).filter(mayInherit).map((path)=>written.get(path));
        if (dated && !dated.mayBe || namesakes.some((heir)=>!heir || isInDataFormat(heir))) return [];
        const [last] = past.versionsOf(series, step.index, step.landedAt - (isCommitted ? _baseline_screen_js__WEBPACK_IMPORTED_MODULE_10__/* .LONGEST_UNSETTLED */ .ab : _baseline_screen_js__WEBPACK_IMPORTED_MODULE_10__/* .LONGEST_MEMORY */ .PJ));
        const rhythm = last?.dated ? undefined : last && rhythmUpTo(last, past);
        if (!last || !rhythm?.isClockwork) return [];
        const isLate = step.landedAt > last.commit.time + rhythm.limit;
        if (isLate && (isCommitted || hasNewFilesSince(last.commit.time - rhythm.limit, step, past))) return [];
        if (namesakes.some((heir)=>heir && hasAsMuch(last, heir, past))) return [];
        const others = heirs.filter((heir)=>mayInherit(heir.path) && !namesakes.includes(heir));
        if (others.some((heir)=>mayBeRenamed(last, heir, past))) return [];
        const inCommit = isAlone ? 'a job deleted it' : 'vanished in a commit that delivered other files';
        const how = isCommitted ? inCommit : 'is gone from the working tree';
        const message = `${from} came every ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_7__/* .formatDuration */ .a3)(rhythm.usualGap)}, and ${how}`;
        return vanishing([
            from
        ], message, step, last.step, {
            file: from,
            accept: from,
            severity: isAlone ? 'warning' : undefined
        });
    });
    return found.length > 0 && comeAndGo(step, past) ? [] : found;
}
/** If so, a file that fell silent then may have been finished, as that of last month is. */ function hasNewFilesSince(time, step, past) {
    return [
        ...past.stepsOf(step.index + 1, time)
    ].some((other)=>bornIn(other, past).length > 0);
}
/** Snapshots aside. */ function bornIn({ moves }, past) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_14__/* .filterMap */ .x1)(moves, ({ from, to })=>from === undefined && to && !past.dateOf(to) ? to : undefined);
}
/** Plain text may be a message instead. */ function isInDataFormat(version) {
    return (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_2__/* .formatOf */ .be)(version.path).name !== 'text' && !(0,_series_version_js__WEBPACK_IMPORTED_MODULE_5__/* .isEmpty */ .Im)(version);
}
/** Whether a new file has at least half as many records or bytes as a deleted one, or is binary data. */ function hasAsMuch(last, heir, past) {
    const [before, after] = [
        past.profileOf(last),
        past.profileOf(heir)
    ];
    if (after?.isErrorMessage) return false;
    return (after?.count ?? Infinity) * 2 >= (before?.count ?? 1) || (after?.size ?? 0) * 2 >= (before?.size ?? Infinity);
}
/** Whether a new file has at least half of a deleted one's fields. One that cannot be had is given the benefit of the doubt. */ function mayBeRenamed(last, heir, past) {
    const [before, after] = [
        past.profileOf(last),
        past.profileOf(heir)
    ];
    if (!before || !after || before.absence || after.absence) return true;
    const fieldsOf = (profile)=>(0,_baseline_comparison_js__WEBPACK_IMPORTED_MODULE_9__/* .listsOf */ .fO)(profile).flatMap(({ fields })=>fields.map(({ name })=>name));
    const [old, kept] = [
        fieldsOf(before),
        new Set(fieldsOf(after))
    ];
    return old.filter((name)=>kept.has(name)).length * 2 >= old.length;
}
function singlyGone(step, missed, past) {
    const dated = missed.filter(({ from, hasSuccessor })=>!hasSuccessor && past.dateOf(from));
    const lastOfEach = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_14__/* .uniqueBy */ .pD)(dated, ({ from })=>past.dateOf(from)?.family);
    return [
        ...clockworkGone(step, missed, past),
        ...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_14__/* .filterMap */ .x1)(lastOfEach, (last)=>prunedAway(step, last, past))
    ];
}
/** Pruning goes on when a feed has died, and with its last snapshot it would take away the clock that is late. */ function prunedAway(step, { from, series }, past) {
    const [last] = past.versionsOf(series, step.index, step.landedAt - _baseline_screen_js__WEBPACK_IMPORTED_MODULE_10__/* .LONGEST_UNSETTLED */ .ab);
    if (!last?.family) return undefined;
    const recent = [
        ...past.versionsOf(last.family, step.index, last.step.landedAt - _baseline_screen_js__WEBPACK_IMPORTED_MODULE_10__/* .LONGEST_UNSETTLED */ .ab)
    ];
    const prunings = new Set((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_14__/* .filterMap */ .x1)(recent, (version)=>version.series.deletedAt));
    const rhythm = prunings.size >= FEWEST_STEPS ? (0,_series_rhythm_js__WEBPACK_IMPORTED_MODULE_4__/* .learnRhythm */ .jN)(deliveries(recent)) : undefined;
    if (!rhythm?.isClockwork) return undefined;
    const message = `${from} was the last of a run of snapshots that came every ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_7__/* .formatDuration */ .a3)(rhythm.usualGap)}, and was deleted with no newer one`;
    return vanishing([
        from
    ], message, step, last.step, {
        file: from,
        accept: (0,_series_dated_js__WEBPACK_IMPORTED_MODULE_3__/* .familyGlob */ .rI)({
            path: from,
            dated: past.dateOf(from)
        })
    });
}
/** A replay asks about one deletion at each of the steps that follow it. */ const rhythms = new WeakMap();
function rhythmUpTo(last, past) {
    if (rhythms.has(last)) return rhythms.get(last);
    const rhythm = (0,_series_rhythm_js__WEBPACK_IMPORTED_MODULE_4__/* .learnRhythm */ .jN)(deliveries(past.versionsOf(last.series, last.step.index)));
    if (!past.isWaiting) rhythms.set(last, rhythm);
    return rhythm;
}
function* deliveries(versions) {
    for (const version of versions)if (!(0,_series_version_js__WEBPACK_IMPORTED_MODULE_5__/* .isEmpty */ .Im)(version)) yield (0,_series_rhythm_js__WEBPACK_IMPORTED_MODULE_4__/* .deliveryOf */ .A9)(version);
}
function comeAndGo(step, past) {
    const returned = new Set();
    let times = 0;
    for (const other of past.stepsOf(step.index + 1, step.landedAt - _baseline_screen_js__WEBPACK_IMPORTED_MODULE_10__/* .LONGEST_UNSETTLED */ .ab)){
        if (other.versions.length > 0 && deletionsIn(other).some(({ from })=>!returned.has(from) && !past.dateOf(from))) times++;
        for (const { to } of other.moves)returned.add(to);
    }
    return times >= FEWEST_FOR_HABIT;
}
function vanishing(paths, message, step, before, extra) {
    const history = {
        lastGood: before && (0,_series_version_js__WEBPACK_IMPORTED_MODULE_5__/* .markOf */ .Fg)(before),
        firstBad: (0,_series_version_js__WEBPACK_IMPORTED_MODULE_5__/* .markOf */ .Fg)(step)
    };
    const details = {
        expected_path: paths[0],
        total: paths.length
    };
    return {
        paths,
        until: step.landedAt + _baseline_screen_js__WEBPACK_IMPORTED_MODULE_10__/* .LONGEST_UNSETTLED */ .ab,
        problem: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)('input/vanished', message, {
            ...extra,
            history,
            details
        })
    };
}


/***/ }),

/***/ "src/guards/content/version.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: function() { return /* binding */ fileJudge; }
});

// EXTERNAL MODULE: ./build/src/series/earlier.js
var series_earlier = __webpack_require__("src/series/earlier.js");
// EXTERNAL MODULE: ./build/src/series/eras.js
var eras = __webpack_require__("src/series/eras.js");
// EXTERNAL MODULE: ./build/src/series/version.js
var version = __webpack_require__("src/series/version.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var util_time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: ./build/src/guards/content/baseline/checks/index.js + 15 modules
var baseline_checks = __webpack_require__("src/guards/content/baseline/checks/index.js");
// EXTERNAL MODULE: ./build/src/guards/content/baseline/index.js + 3 modules
var content_baseline = __webpack_require__("src/guards/content/baseline/index.js");
// EXTERNAL MODULE: ./build/src/guards/content/baseline/screen.js
var screen = __webpack_require__("src/guards/content/baseline/screen.js");
// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/series/dated.js
var dated = __webpack_require__("src/series/dated.js");
;// CONCATENATED MODULE: ./build/src/guards/content/problem-since.js



/** The problem of a file that has been wrong since some version, unless a commit has accepted it in that time. */ function problemSince(file, earlier, fault) {
    const { kind, message, lastGood, severity, accept = (0,dated/* familyGlob */.rI)(earlier.present) } = fault;
    if (earlier.isAcceptedAfter(lastGood)) return undefined;
    const [good, bad] = [
        earlier.at(lastGood),
        earlier.at(lastGood - 1)
    ];
    const history = {
        lastGood: good && (0,version/* markOf */.Fg)(good),
        firstBad: bad && (0,version/* markOf */.Fg)(bad)
    };
    return (0,problem/* problem */.CC)(kind, `${file} ${message}`, {
        file,
        line: 1,
        severity,
        history,
        accept
    });
}

// EXTERNAL MODULE: ./build/src/util/once.js
var once = __webpack_require__("src/util/once.js");
// EXTERNAL MODULE: ./build/src/guards/content/baseline/comparison.js
var comparison = __webpack_require__("src/guards/content/baseline/comparison.js");
;// CONCATENATED MODULE: ./build/src/guards/content/deliveries/deliveries.js



/** What each version of a file added to the one before it. As for `earlier`, the present version's index is -1. */ class Deliveries {
    now;
    earlier;
    constructor(now, earlier){
        this.now = now;
        this.earlier = earlier;
    }
    /** The index of the older version that the quick look has read. */ get anchor() {
        return (0,screen/* anchorOf */.dI)(this.earlier);
    }
    /** Nothing for an estimate, or a version that does not parse. */ profileAt(index) {
        const version = this.earlier.at(index);
        const profile = index < 0 ? this.now : version && this.earlier.profileOf(version, this.now);
        return profile && (0,screen/* isUsable */.Ng)(profile) && !profile.isEstimate ? profile : undefined;
    }
    listAt(index, path) {
        const profile = this.profileAt(index);
        return profile && (0,comparison/* listAt */.gT)(profile, path);
    }
    /** A dated file starts anew, so it adds nothing to the one before it. */ areOfOneFile(newer, older) {
        return this.earlier.at(newer)?.series === this.earlier.at(older)?.series;
    }
    /** The file's longest list, if that version added records to it and kept the old ones. */ grownAt = (0,once/* memoised */.Q)((index)=>{
        if (!this.areOfOneFile(index, index + 1)) return undefined;
        const [after, before] = [
            this.profileAt(index),
            this.profileAt(index + 1)
        ];
        if (!after || !before || (0,comparison/* recordsIn */.Q0)(after) <= (0,comparison/* recordsIn */.Q0)(before)) return undefined;
        return new comparison/* Comparison */.Uf(after, [
            before
        ]).lists.find(({ isMain, added })=>isMain && added > 0);
    });
    addedBy = (index)=>this.grownAt(index)?.added ?? 0;
    /** How long before the present version that one was written. */ ageOf(index) {
        return this.earlier.time - this.earlier.at(index).commit.time;
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__("node:util");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/util/lazy-list.js
var lazy_list = __webpack_require__("src/util/lazy-list.js");
;// CONCATENATED MODULE: ./build/src/guards/content/deliveries/standstill.js



/** A turn is a day, or a delivery where those are rarer. */ const TURN = 20 * util_time/* HOUR */.dp;
/** Markets close for fewer than this, and their last prices are fetched again meanwhile. */ const STILL_TURNS = 5;
const FIRST_TURNS = 4;
/** The version that last changed a part, if that did change regularly, and has now stood still for too long. */ function standstillOf({ isSameSince, differs, usually }, deliveries) {
    const { earlier } = deliveries;
    const turnBefore = (index)=>Math.max(index + 1, earlier.at(index) ? earlier.inForceAt(earlier.time - deliveries.ageOf(index) - TURN) : 0);
    let recent = -1;
    for(let turn = 0; turn < STILL_TURNS; turn++)recent = turnBefore(recent);
    if (earlier.isWaiting() || !isSameSince(recent)) return undefined;
    const oldest = earlier.inForceAt(earlier.time - screen/* LONGEST_UNSETTLED */.ab);
    if (earlier.isWaiting() || isSameSince(oldest)) return undefined;
    const last = (0,lazy_list/* firstIndexFrom */.H)(recent, (index)=>earlier.isWaiting() || !isSameSince(index)) - 1;
    let [index, rests] = [
        last,
        0
    ];
    for(let turn = 0; turn < usually.turns; turn++){
        // The first few are read by themselves, since they mostly show that it is irregular.
        if (turn === FIRST_TURNS && (earlier.isWaiting() || rests > usually.rests)) return undefined;
        const older = turnBefore(index);
        if (!differs(index, older)) rests++;
        index = older;
    }
    return rests <= usually.rests ? last : undefined;
}

;// CONCATENATED MODULE: ./build/src/guards/content/deliveries/frozen-list.js





const FEWEST_RECORDS = 5;
/** Many lists change in bursts, and rest for days between them. */ const EVERY_DAY = {
    turns: 21,
    rests: 1
};
/** One list of a file has frozen, while another source, a counter or a log of runs keeps the file's content changing. */ const frozenList = {
    kind: 'integrity/constant',
    judge (deliveries) {
        const lists = (0,comparison/* listsOf */.fO)(deliveries.now);
        const previous = lists.length > 1 ? deliveries.profileAt(0) : undefined;
        // Where nothing but times has changed, the content clock has the case.
        if (!previous || previous.contents?.digest.rest === deliveries.now.contents?.digest.rest) return undefined;
        for (const list of lists.filter(({ count })=>count >= FEWEST_RECORDS)){
            const at = (index)=>deliveries.listAt(index, list.path);
            const isSameSince = (index)=>areSame(list, at(index));
            // One that is as it was weeks ago is taken for a list that seldom changes, which spares healthy files all reading.
            if (!isSameSince(0) || isSameSince(deliveries.anchor)) continue;
            const differs = (newer, older)=>{
                const [one, other] = [
                    at(newer),
                    at(older)
                ];
                return one !== undefined && other !== undefined && !areSame(one, other);
            };
            const lastGood = standstillOf({
                isSameSince,
                differs,
                usually: EVERY_DAY
            }, deliveries);
            if (lastGood === undefined) continue;
            const where = (0,comparison/* whereIs */.ie)(list.path);
            const time = (0,util_time/* formatDuration */.a3)(deliveries.ageOf(lastGood));
            return {
                message: `still changes, but has had the same ${(0,util_text/* counted */.hS)(list.count, 'record')}${where} for ${time}`,
                lastGood
            };
        }
        return undefined;
    }
};
/** A sample leaves out most records of a long list, and the sums of its fields do not. */ function areSame(list, other) {
    return list.count === other?.count && (0,external_node_util_.isDeepStrictEqual)([
        list.sample,
        list.fields
    ], [
        other.sample,
        other.fields
    ]);
}

// EXTERNAL MODULE: ./build/src/profile/metrics/spelling.js
var spelling = __webpack_require__("src/profile/metrics/spelling.js");
;// CONCATENATED MODULE: ./build/src/guards/content/deliveries/same-values.js



const ON_WEEKDAYS = {
    turns: 14,
    rests: 5
};
/** A frozen source whose last values are appended again and again, each time under a new date. */ const sameValues = {
    kind: 'integrity/constant',
    judge (deliveries) {
        const list = deliveries.grownAt(-1);
        const names = list ? measuresIn(list) : [];
        if (!list || names.length === 0) return undefined;
        const gain = gainsOf(deliveries, list.path, names);
        const isSameSince = (index)=>areEqual(gain(-1, index + 1), gain(-1, 0));
        // One more version clears a healthy table whose numbers recur, as small counts do.
        if (!isSameSince(0)) return undefined;
        const differs = (...indexes)=>{
            const [one, other] = indexes.map((index)=>gain(index, index + 1));
            return one !== undefined && other !== undefined && !areEqual(one, other);
        };
        const lastGood = standstillOf({
            isSameSince,
            differs,
            usually: ON_WEEKDAYS
        }, deliveries);
        if (lastGood === undefined) return undefined;
        const time = (0,util_time/* formatDuration */.a3)(deliveries.ageOf(lastGood));
        return {
            message: `still grows, but its new records have had the same numbers for ${time}`,
            lastGood
        };
    }
};
/** The fields that hold numbers, unless the new records brought a new value that is no time and no row number. */ function measuresIn({ last, now, added }) {
    const isClock = ({ name, types, numbers })=>types.time !== undefined || numbers !== undefined && (!Number.isNaN((0,spelling/* numberAsTime */.HV)(numbers.max)) || numbers.max - added === fieldIn(last, name)?.numbers?.max);
    const others = now?.fields.filter((field)=>!isClock(field)) ?? [];
    if (others.some(({ name, distinct })=>distinct !== distinctIn(last, name))) return [];
    return others.filter(({ numbers })=>numbers?.sum !== undefined).map(({ name })=>name);
}
/** Gives what the deliveries between two versions added on average: their records, and then the sum of each field. */ function gainsOf(deliveries, path, names) {
    const totalsAt = (index)=>{
        const list = deliveries.listAt(index, path);
        return list && [
            list.count,
            ...names.map((name)=>fieldIn(list, name)?.numbers?.sum ?? NaN)
        ];
    };
    return (newer, older)=>{
        const [after, before] = deliveries.areOfOneFile(newer, older) ? [
            totalsAt(newer),
            totalsAt(older)
        ] : [];
        return before && after?.map((total, at)=>(total - (before[at] ?? NaN)) / (older - newer));
    };
}
/** The difference of two long sums has lost some digits. */ function areEqual(some, others) {
    return some?.every((one, at)=>Math.abs(one - (others?.[at] ?? NaN)) <= Math.abs(one) * 1e-9) ?? false;
}
function fieldIn(list, name) {
    return list?.fields.find((field)=>field.name === name);
}
function distinctIn(list, name) {
    return fieldIn(list, name)?.distinct ?? NaN;
}

;// CONCATENATED MODULE: ./build/src/guards/content/deliveries/short.js



const PACES = [
    {
        fewest: 10,
        spread: 1.25,
        factor: 2
    },
    {
        fewest: 3,
        spread: 1,
        factor: 1.24
    }
];
const STEADY_DELIVERIES = 14;
/** After this many, it is the new pace. */ const MOST_SHORT = 14;
const AT_FIRST = 3;
/** A delivery that is nearer than this to the mean is not worth reading more versions for. */ const BELOW_MEAN = 1.2;
/** A table that always grew by about as many records, and now by under half. Or by just as many, and now by a fifth fewer. */ const short_short = {
    kind: 'integrity/shrunk',
    judge (deliveries) {
        // The last delivery to a dated file is often split with the next file.
        const added = deliveries.earlier.present.family ? 0 : deliveries.addedBy(-1);
        if (added === 0) return undefined;
        const { now, anchor } = deliveries;
        const older = deliveries.profileAt(anchor);
        if (!older || ((0,comparison/* recordsIn */.Q0)(now) - (0,comparison/* recordsIn */.Q0)(older)) / (anchor + 1) <= added * BELOW_MEAN) return undefined;
        // A run that is started by hand soon after the last has little to add.
        if (deliveries.ageOf(0) * 2 < deliveries.ageOf(anchor) / (anchor + 1)) return undefined;
        return (0,collections/* filterMap */.x1)(PACES, (pace)=>breakOf(pace, deliveries))[0];
    }
};
function breakOf(pace, { addedBy }) {
    const added = addedBy(-1);
    let lastGood = 0;
    while(lastGood < MOST_SHORT && addedBy(lastGood) > 0 && addedBy(lastGood) <= added * pace.factor)lastGood++;
    const isSteady = (count)=>{
        const usual = (0,collections/* range */.y1)(lastGood, count).map(addedBy);
        const least = Math.min(...usual);
        return least >= pace.fewest && least > added * pace.factor && Math.max(...usual) <= least * pace.spread;
    };
    if (!isSteady(AT_FIRST) || !isSteady(STEADY_DELIVERIES)) return undefined;
    const usual = (0,comparison/* spread */.il)((0,collections/* range */.y1)(lastGood, STEADY_DELIVERIES).map(addedBy));
    return {
        message: `gained ${usual} records with each delivery, and now ${(0,util_text/* formatNumber */.ZV)(added)}`,
        lastGood
    };
}

;// CONCATENATED MODULE: ./build/src/guards/content/deliveries/index.js







/** Gives the function that judges a file's last deliveries. */ function deliveryJudge(rules) {
    const checks = [
        short_short,
        sameValues,
        frozenList
    ].filter(({ kind })=>(0,baseline_checks/* isBaselineOn */.P)(rules, kind));
    return (file, profile, earlier)=>{
        if (!earlier.at(1)) return [];
        const deliveries = new Deliveries(profile, earlier);
        return (0,collections/* filterMap */.x1)(checks, ({ kind, judge })=>{
            const found = judge(deliveries);
            return found && problemSince(file, earlier, {
                ...found,
                kind,
                severity: 'warning'
            });
        });
    };
}

// EXTERNAL MODULE: ./build/src/series/pages.js
var pages = __webpack_require__("src/series/pages.js");
;// CONCATENATED MODULE: ./build/src/guards/content/last-page.js


const ABOUT_COUNTS = [
    'integrity/shrunk',
    'integrity/emptied'
];
const FEW_RECORDS = 20;
/** The last of several pages holds what is left over, and has no link to a next one. The full pages show a larger loss. */ function allowingForLastPage(problems, profile, earlier) {
    if (problems.length === 0) return problems;
    const { lastPage, step } = earlier.present;
    const wasLast = earlier.at(0)?.lastPage !== undefined;
    const others = lastPage !== undefined || wasLast ? problems.filter(({ kind })=>kind !== 'integrity/grown') : problems;
    if (lastPage === undefined) return others;
    const gone = step.moves.filter(({ isSparePage })=>isSparePage).length;
    const isSmallPart = (gone + 1) * pages/* MANY_PAGES */.NW <= lastPage + gone;
    return others.flatMap((found)=>{
        const softened = found.severity === 'error' ? {
            ...found,
            severity: 'warning'
        } : found;
        if (ABOUT_COUNTS.includes(found.kind)) return isSmallPart ? [] : softened;
        if (!found.kind.startsWith('field/')) return found;
        if (found.severity !== 'error') return [];
        return (0,comparison/* recordsIn */.Q0)(profile) < FEW_RECORDS ? softened : found;
    });
}

// EXTERNAL MODULE: ./build/src/guards/content/baseline/assess.js
var assess = __webpack_require__("src/guards/content/baseline/assess.js");
;// CONCATENATED MODULE: ./build/src/guards/content/never-data.js





/** Such a file is where errors belong, as in a site's 404.html. */ const ABOUT_ERRORS = /(^|\/)((last[-_])?(errors?|failures?|failed)[./]|[45]\d[\dx](\/index)?\.x?html?$)/i;
/** A traceback belongs in such a file, though a server's error may not: `crashes.txt` can be about cars. */ const LOG_NAME = /(?<![a-z])(logs?|errors?|(std)?err|crash(es)?|tracebacks?|exceptions?)(?![a-z])/i;
function isMeantForErrors(path, { isTraceback = false }) {
    return ABOUT_ERRORS.test(path) || isTraceback && LOG_NAME.test(path);
}
/**
 * A file that has been a server's error from its first version on, so that no baseline can show it. It only warns where
 * the facet had no file before it, and once it has stood unchanged for two weeks, since such an item is often never
 * fetched again.
 */ function judgeNeverData(file, profile, earlier, now) {
    if (!profile.isErrorMessage || profile.problems.length > 0) return undefined;
    const isData = (before)=>before !== undefined && (0,screen/* isUsable */.Ng)(before) && !before.isErrorMessage;
    const versions = earlier.firstWhere(isData);
    if (versions === undefined || earlier.at(versions)) return undefined;
    // That search strides, and would miss data that came only now and then.
    const recent = (0,collections/* range */.y1)(0, Math.min(versions, comparison/* RECENT */.Ot)).map((index)=>earlier.profileOf(earlier.at(index)));
    if (recent.some(isData)) return undefined;
    const { files, moves } = earlier.at(versions - 1).step;
    const isAmongOlder = files > moves.filter(({ from })=>from === undefined).length;
    const stopsUntil = isAmongOlder ? earlier.time + assess/* SETTLING_TIME */.PU : -Infinity;
    const found = problemSince(file, earlier, {
        kind: 'structure/shape-lost',
        message: 'holds an error message, and has never held data',
        lastGood: versions,
        severity: now <= stopsUntil ? undefined : 'warning'
    });
    return found && {
        problems: [
            found
        ],
        until: now <= stopsUntil ? stopsUntil : Infinity
    };
}

;// CONCATENATED MODULE: ./build/src/guards/content/same-as-others.js







const FEWEST_ALIKE = 3;
/** Fewer may be channels, such as stable and beta, that meet now and then. */ const MANY_ALIKE = 5;
const same_as_others_FEWEST_RECORDS = 5;
const FEWEST_OWN = 5;
/** Files that always differed are delivered with the same bytes, as where an API ignores the page that is asked for. */ function judgeSameAsOthers(file, profile, earlier, now) {
    const { present } = earlier;
    if ((0,comparison/* recordsIn */.Q0)(profile) < same_as_others_FEWEST_RECORDS || alikeWith(present) < FEWEST_ALIKE) return undefined;
    const isOwn = (version)=>alikeWith(version) === 1;
    let lastGood = 0;
    for(let version; (version = earlier.at(lastGood)) && !isOwn(version); lastGood++)if (now - version.commit.time > assess/* SETTLING_TIME */.PU) return undefined;
    const before = (0,collections/* range */.y1)(lastGood, comparison/* RECENT */.Ot).flatMap((index)=>earlier.at(index) ?? []);
    const firstBad = earlier.at(lastGood - 1);
    if (before.length < FEWEST_OWN || !before.every(isOwn) || now - firstBad.commit.time > assess/* SETTLING_TIME */.PU) return undefined;
    const found = problemSince(file, earlier, {
        kind: 'integrity/repeated',
        message: `always had records of its own, and now has the same bytes as ${(0,util_text/* counted */.hS)(alikeWith(present) - 1, 'other file')}`,
        lastGood,
        severity: (0,pages/* isPage */.yp)(file) || alikeWith(present) >= MANY_ALIKE ? undefined : 'warning',
        accept: present.path
    });
    return found && {
        problems: [
            found
        ],
        until: firstBad.commit.time + assess/* SETTLING_TIME */.PU
    };
}
/** How many files the same step changed to these bytes. A new file may well be a copy. */ function alikeWith({ step, blob, replaces }) {
    return replaces.length > 0 ? sharedBlobs(step).get(blob) ?? 1 : 1;
}
const sharedBlobs = (0,once/* memoised */.Q)(({ versions })=>{
    const changed = versions.filter(({ replaces })=>replaces.length > 0);
    const shared = (0,collections/* groupBy */.$z)(changed, ({ blob })=>blob).filter(({ length })=>length > 1);
    return new Map(shared.map((alike)=>[
            alike[0].blob,
            new Set(alike.map(({ series })=>series)).size
        ]));
}, new WeakMap());

;// CONCATENATED MODULE: ./build/src/guards/content/snapshot-missing.js




/** A hole is mentioned until this many snapshots have followed it. */ const NEWEST = 3;
const FEWEST_IN_RUN = 14;
const MOST_IN_RUN = 60;
/** A day that is missing from a run of daily snapshots, which so far had every one of its weekdays. */ function judgeSnapshotDates(file, earlier) {
    if (earlier.present.dated?.period !== 'day' || !earlier.present.follows?.isFamily) return [];
    const days = [];
    const collect = (count)=>{
        for(let index = days.length - 1; index < count; index++){
            const time = earlier.at(index)?.dated?.time;
            if (time === undefined) break;
            days.push(Math.floor(time / util_time/* DAY */.d_));
        }
    };
    collect(NEWEST);
    if (days.every((day, index)=>(days[index - 1] ?? day) - day <= 1)) return [];
    collect(MOST_IN_RUN);
    const run = days.slice(NEWEST);
    const weekdays = new Set(run.map((day)=>day % 7));
    const holes = (some)=>some.flatMap((day, index)=>{
            const length = Math.max(0, Math.min(366, (some[index - 1] ?? day) - day - 1));
            return (0,collections/* range */.y1)(day + 1, length).filter((other)=>weekdays.has(other % 7));
        });
    if (run.length < FEWEST_IN_RUN || holes(run).length > 0) return [];
    const missing = holes(days.slice(0, NEWEST + 1));
    if (missing.length === 0) return [];
    const dates = (0,util_text/* listed */.KE)(missing.sort((a, b)=>a - b).map((day)=>(0,util_time/* formatDay */.im)(day * util_time/* DAY */.d_)));
    return [
        (0,problem/* problem */.CC)('input/date-missing', `The snapshots up to ${file} had no gap, and now there is none for ${dates}`, {
            file,
            line: 1
        })
    ];
}

;// CONCATENATED MODULE: ./build/src/guards/content/judges.js
// What a file that parses is held to, beside its past.








const neverData = (_, file, profile, earlier, now)=>judgeNeverData(file, profile, earlier, now);
const lastPage = (soFar, _, profile, earlier)=>withProblems(soFar, allowingForLastPage(soFar.problems, profile, earlier));
const sameAsOthers = (soFar, file, profile, earlier, now)=>{
    const copied = (0,problem/* hasError */.JD)(soFar.problems) ? undefined : judgeSameAsOthers(file, profile, earlier, now);
    return copied && {
        ...copied,
        until: Math.min(soFar.until, copied.until)
    };
};
const snapshotDates = (soFar, file, _, earlier)=>withMore(soFar, judgeSnapshotDates(file, earlier));
/** The judges that some rules ask for, in the order in which they have their say. */ function judgesFor(rules, checks) {
    const judgeDeliveries = deliveryJudge(rules);
    const baseline = ({ problems }, file, profile, earlier, now)=>problems.length === 0 ? (0,content_baseline/* judgeAgainstBaseline */.SU)(file, profile, earlier, checks, now) : undefined;
    const deliveries = (soFar, file, profile, earlier)=>soFar.problems.length === 0 && !earlier.isWaiting() ? withMore(soFar, judgeDeliveries(file, profile, earlier)) : undefined;
    return [
        checks.some(({ kind })=>kind === 'structure/shape-lost') && neverData,
        baseline,
        rules.maxShrink === undefined && lastPage,
        (0,baseline_checks/* isBaselineOn */.P)(rules, 'integrity/repeated') && sameAsOthers,
        deliveries,
        (0,baseline_checks/* isBaselineOn */.P)(rules, 'input/date-missing') && snapshotDates
    ].filter((judge)=>judge !== false);
}
function withProblems(soFar, problems) {
    return problems === soFar.problems ? soFar : {
        ...soFar,
        problems
    };
}
function withMore(soFar, more) {
    return more.length === 0 ? soFar : withProblems(soFar, [
        ...soFar.problems,
        ...more
    ]);
}

// EXTERNAL MODULE: ./build/src/formats/head.js
var head = __webpack_require__("src/formats/head.js");
;// CONCATENATED MODULE: ./build/src/guards/content/page.js



/** These names promise plain text, so a new file that is a web page is not believed at first. */ const PLAIN_TEXT = /^(txt|text|list|lst|md|log|dat|m3u8?|ics)$/;
const LOOKS_BACK = [
    0,
    7 * util_time/* DAY */.d_,
    60 * util_time/* DAY */.d_,
    370 * util_time/* DAY */.d_
];
function isPageAsText({ format, outline }) {
    return format === 'text' && outline === 'page';
}
/** What is wrong with a text file that is a web page, which is nothing if it always was one. */ function judgePage(profile, earlier, now) {
    const { present } = earlier;
    const versions = LOOKS_BACK.flatMap((age)=>earlier.at(earlier.inForceAt(earlier.time - age)) ?? []);
    const others = profile.problems.filter(({ kind })=>kind !== 'parse/html');
    if (versions.length === 0) {
        const until = PLAIN_TEXT.test((0,head/* extensionOf */.j)(present.path)) ? earlier.time + assess/* SETTLING_TIME */.PU : -Infinity;
        if (present.isUndated) return {
            problems: profile.problems,
            until: Infinity
        };
        return now <= until ? {
            problems: profile.problems,
            until
        } : {
            problems: others,
            until: Infinity
        };
    }
    const alwaysWas = !earlier.isWaiting() && versions.map((version)=>earlier.profileOf(version)).every((before)=>before?.outline === 'page');
    return {
        problems: alwaysWas ? others : profile.problems,
        until: Infinity
    };
}

;// CONCATENATED MODULE: ./build/src/guards/content/ragged.js


const FEW_ROWS = 5;
/** What is wrong with a table whose rows leave out empty cells or add some, which is nothing if it has long done so. */ function judgeRagged(profile, earlier, now) {
    const believed = {
        problems: profile.problems.filter(({ kind })=>kind !== 'parse/csv'),
        until: Infinity
    };
    const until = earlier.time + assess/* SETTLING_TIME */.PU;
    if (now > until) return believed;
    const longAgo = earlier.indexWhere(({ commit })=>earlier.time - commit.time >= assess/* SETTLING_TIME */.PU);
    const versions = [
        0,
        longAgo
    ].flatMap((index)=>earlier.at(index) ?? []);
    const profiles = earlier.isWaiting() ? [] : versions.flatMap((version)=>earlier.profileOf(version) ?? []);
    // A download that failed says nothing about how the table is written.
    const tables = profiles.filter((before)=>before.absence ?? (0,screen/* isUsable */.Ng)(before));
    const hasLongBeen = tables.length > 0 && tables.every((before)=>isAsRagged(profile, before));
    return hasLongBeen ? believed : {
        problems: profile.problems,
        until
    };
}
function isAsRagged({ ragged: now, count = 0 }, { ragged: before, count: countBefore = 0 }) {
    if (!now || !before) return false;
    if (now.mayBeCut && !before.isUnended) return false;
    // A line of an error message is a row of one cell.
    if (now.narrowest === 1 && before.narrowest > 1) return false;
    return [
        'short',
        'padded'
    ].every((sort)=>now[sort] <= (before[sort] && FEW_ROWS + 2 * before[sort] * count / countBefore));
}

;// CONCATENATED MODULE: ./build/src/guards/content/version.js











/** Where history ends longer ago than this, what is not compared was at least there for earlier runs to check. */ const RECENTLY = 2 * util_time/* DAY */.d_;
/** Gives the function that says all that is wrong with one file, by itself and against its past. */ function fileJudge(rules, past) {
    const checks = (0,baseline_checks/* checksFor */.N)(rules);
    const judges = judgesFor(rules, checks);
    return ({ file, series, profile, asOf }, now)=>{
        const plain = {
            problems: profile.problems,
            until: Infinity
        };
        if (profile.absence) return plain;
        if (!(0,screen/* isUsable */.Ng)(profile)) return judgeBroken(profile, series, past, asOf, now);
        const own = profile.ragged ? judgeBroken(profile, series, past, asOf, now) : plain;
        if (checks.length === 0 || own.problems.some(({ kind })=>kind === 'parse/csv')) return own;
        // What has not changed for this long has nothing left to be blamed for.
        const memory = rules.maxShrink === undefined ? (0,screen/* mayHoldNoData */.c3)(profile) ? screen/* LONGEST_MEMORY */.PJ : screen/* LONGEST_NOTICED */.CT : Infinity;
        const [present] = past.versionsOf(series, asOf, now - memory);
        if (!present || isSuperseded(present, asOf)) return own;
        if (present.isUndated) {
            const severity = now - present.commit.time <= RECENTLY ? 'error' : 'warning';
            return {
                ...own,
                problems: [
                    ...own.problems,
                    {
                        ...(0,content_baseline/* notCompared */.vK)(past.failure ?? ''),
                        severity
                    }
                ]
            };
        }
        const earlier = new series_earlier/* Earlier */.b(present, past, asOf);
        const judged = profile.isErrorMessage && isMeantForErrors(file, profile) ? {
            ...profile,
            isErrorMessage: false
        } : profile;
        let verdict = eras/* NO_VERDICT */.YP;
        for (const judge of judges)verdict = judge(verdict, file, judged, earlier, now) ?? verdict;
        return {
            problems: [
                ...own.problems,
                ...verdict.problems
            ],
            until: Math.min(verdict.until, present.step.landedAt + memory)
        };
    };
}
/** Once the next snapshot has come, it is the one that counts. */ function isSuperseded({ series, step }, asOf) {
    return series.followedAt !== undefined && series.followedAt >= asOf && series.followedAt < step.index;
}
/** A file that does not parse needs no past to be found out, only to say since when. */ function judgeBroken(profile, series, past, asOf, now) {
    const byHabit = profile.ragged ? judgeRagged : isPageAsText(profile) ? judgePage : undefined;
    const [present] = past.versionsOf(series, asOf, byHabit ? undefined : now - screen/* LONGEST_MEMORY */.PJ);
    if (!present) return {
        problems: profile.problems,
        until: Infinity
    };
    const earlier = new series_earlier/* Earlier */.b(present, past, asOf);
    const { problems, until } = byHabit?.(profile, earlier, now) ?? {
        ...profile,
        until: Infinity
    };
    if ((0,screen/* isUsable */.Ng)({
        ...profile,
        problems,
        ragged: undefined
    }) || present.isUndated) return {
        problems,
        until
    };
    const index = earlier.firstWhere((before)=>(0,screen/* isUsable */.Ng)(before) && !(profile.ragged && before.ragged));
    const [firstBad, lastGood] = index === undefined ? [] : [
        earlier.at(index - 1),
        earlier.at(index)
    ];
    const history = firstBad && {
        firstBad: (0,version/* markOf */.Fg)(firstBad),
        lastGood: lastGood && (0,version/* markOf */.Fg)(lastGood)
    };
    return {
        problems: problems.map((found)=>({
                ...found,
                history
            })),
        until
    };
}


/***/ }),

/***/ "src/guards/content/whole-file-rules.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Gh: function() { return /* binding */ judgeWholeFiles; },
  JL: function() { return /* binding */ noRecordsToRule; },
  pZ: function() { return /* binding */ ruledAmong; },
  O6: function() { return /* binding */ rulesUnchecked; }
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
// EXTERNAL MODULE: ./build/src/policy/record-rules.js
var record_rules = __webpack_require__("src/policy/record-rules.js");
// EXTERNAL MODULE: ./build/src/guards/content/min-count.js
var min_count = __webpack_require__("src/guards/content/min-count.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
;// CONCATENATED MODULE: ./build/src/guards/content/record-age.js


/** A local time without a zone can be up to 14 hours ahead of UTC. */ const ZONE_TOLERANCE = time/* DAY */.d_;
/**
 * `records.max-age`, over files that hold one body of data between them, such as a file for each day. Old parts are
 * no fault, so only the file with the newest record can be too old.
 */ function judgeRecordAge(files, { timestamp, maxAge }, now) {
    if (timestamp === undefined || maxAge === undefined) return [];
    const aged = files.flatMap(({ file, profile: { newestTime, count } })=>{
        if (newestTime !== undefined) return [
            {
                file,
                age: now - newestTime
            }
        ];
        return count === 0 ? [
            {
                file,
                age: Infinity
            }
        ] : [];
    });
    const newestIn = (file)=>`The newest ${timestamp} in ${file}`;
    const ahead = aged.filter(({ age })=>-age > ZONE_TOLERANCE).map(({ file, age })=>{
        const message = `${newestIn(file)} lies ${(0,time/* formatDuration */.a3)(-age)} ahead, so it cannot show that the data is fresh`;
        return (0,problem/* problem */.CC)('integrity/future-date', message, {
            file,
            line: 1
        });
    });
    const [newest] = aged.sort((a, b)=>a.age - b.age || 0);
    if (!newest || newest.age <= maxAge) return ahead;
    const { file, age } = newest;
    const message = Number.isFinite(age) ? `${newestIn(file)} is ${(0,time/* formatDuration */.a3)(age)} old; the limit is ${(0,time/* formatDuration */.a3)(maxAge)}` : `${file} has no records, so none is within ${(0,time/* formatDuration */.a3)(maxAge)}`;
    return [
        (0,problem/* problem */.CC)('freshness/old-records', message, {
            file,
            line: 1,
            details: {
                expected_path: file
            }
        })
    ];
}

;// CONCATENATED MODULE: ./build/src/guards/content/whole-file-rules.js





/** The record rules that judge whole files, for files that hold one body of data between them. */ function judgeWholeFiles(files, rules, now) {
    const [first] = files;
    // Only reading a file shows that it is not text, and so has no lines to count.
    if (first && (0,record_rules/* hasRules */.w0)(rules) && files.every(({ profile })=>profile.outline === 'bytes')) return [
        noRecordsToRule(first.file)
    ];
    return [
        ...judgeRecordAge(files, rules, now),
        ...files.flatMap((file)=>(0,min_count/* judgeMinCount */.X)(file, rules))
    ];
}
/**
 * Of files that share their rules, those that the rules are about: the ones whose records have fields. Lines of text
 * and the members of an archive are records only where there are no others, so a note beside the data breaks no rule.
 */ function ruledAmong(files, rules) {
    const having = (kind)=>files.filter(({ file, layout })=>(0,formats/* formatOf */.be)(file, layout).records === kind);
    const withFields = having('fields');
    if (withFields.length > 0) return withFields;
    const { id, timestamp, order, vector, span, notNull, range } = rules;
    return [
        ...having('members'),
        ...id ?? timestamp ?? order ?? vector ?? span ?? notNull ?? range ? [] : having('lines')
    ];
}
function noRecordsToRule(file) {
    return (0,problem/* problem */.CC)('unsupported/format', `${file} has record rules, and no records that they apply to`, {
        file,
        line: 1
    });
}
/** Rules that could not be applied must not look as if they had held. */ function rulesUnchecked(file, unread) {
    return (0,problem/* problem */.CC)('unsupported/too-large', `${file} has record rules, and was not read: ${unread}`, {
        file,
        line: 1
    });
}


/***/ }),

/***/ "src/guards/content/working-tree.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ek: function() { return /* binding */ readAhead; },
/* harmony export */   LE: function() { return /* binding */ judgeWorkingTree; },
/* harmony export */   iw: function() { return /* binding */ findVanished; }
/* harmony export */ });
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/index.js");
/* harmony import */ var _profile_profile_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/profile/profile.js");
/* harmony import */ var _profile_sample_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/profile/sample.js");
/* harmony import */ var _series_earlier_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/series/earlier.js");
/* harmony import */ var _series_version_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/series/version.js");
/* harmony import */ var _baseline_checks_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/guards/content/baseline/checks/index.js");
/* harmony import */ var _baseline_screen_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/guards/content/baseline/screen.js");
/* harmony import */ var _vanished_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/guards/content/vanished.js");
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/guards/content/version.js");









/** What is wrong with each of some files as they are on disk, by itself and against its past. */ function judgeWorkingTree(files, measure, rules, { past, history, now }) {
    const judge = (0,_version_js__WEBPACK_IMPORTED_MODULE_7__/* .fileJudge */ .c)(rules, past);
    // What is measured in a columnar file depends on the columns that its rules had read, so it is measured again.
    const isComparable = ({ path })=>!(0,_formats_index_js__WEBPACK_IMPORTED_MODULE_0__/* .formatOf */ .be)(path).isColumnar;
    async function prepare(some) {
        const profiles = await measure(some);
        return some.map((given, index)=>{
            const { path, blob } = given;
            const profile = profiles[index];
            if (blob && !profile.absence && isComparable(given)) past.remember({
                path,
                blob
            }, profile);
            return {
                given,
                profile
            };
        });
    }
    function problemsOf(given, own) {
        const { file, path, blob } = given;
        if (!blob || own.absence) return own.problems;
        const profile = isComparable(given) ? own : {
            ...own,
            contents: past.profileOf({
                path,
                blob
            })?.contents
        };
        if (past.isWaiting) return [];
        return judge({
            file,
            series: past.timeline.seriesAt(path),
            profile,
            asOf: _series_version_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKING_TREE */ .Pz
        }, now).problems;
    }
    return history.ask({
        items: files,
        prepare,
        check: ({ given, profile })=>({
                given,
                file: given.file,
                profile: outlineOf(profile),
                problems: problemsOf(given, profile)
            })
    });
}
/** What the rules about a whole facet need. The rest takes too much memory to keep for every file. */ function outlineOf(profile) {
    const { format, size, absence, unread, problems, count, ragged, outline, newestTime, unmet } = profile;
    return {
        format,
        size,
        absence,
        unread,
        problems,
        count,
        ragged,
        outline,
        newestTime,
        unmet
    };
}
/** The files that the working tree lacks, and should have. */ async function findVanished(facet, rules, { past, history, now }) {
    if (!(0,_baseline_checks_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isBaselineOn */ .P)(rules, 'input/vanished')) return [];
    const { prefix } = past.part;
    const [found = []] = await history.answer([
        past
    ], ()=>(0,_vanished_js__WEBPACK_IMPORTED_MODULE_6__/* .judgeVanished */ .a)(facet.name, past, _series_version_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKING_TREE */ .Pz, now));
    return found.map(({ problem: gone, paths })=>({
            ...gone,
            ...gone.file ? {
                file: prefix + gone.file
            } : facet.placeOf(),
            vanished: paths.map((path)=>prefix + path)
        }));
}
/** Has git read the recent commits, and unpack the earlier versions of large files, while the present ones are read. */ function readAhead(files, { past, history, now }) {
    const isLarge = ({ source, plan })=>(0,_profile_sample_js__WEBPACK_IMPORTED_MODULE_1__/* .isWorthSampling */ .YG)(source, plan) || (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_0__/* .formatOf */ .be)(source.file).isColumnar && (0,_profile_profile_js__WEBPACK_IMPORTED_MODULE_8__/* .isWorthKeeping */ .o)(source);
    const some = files.filter((file, index)=>file.blob && file.plan.contents && (index === 0 || isLarge(file)));
    return history.answer(some, (file)=>{
        const [present] = past.versionsOf(past.timeline.seriesAt(file.path), _series_version_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKING_TREE */ .Pz, now - _baseline_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .LONGEST_NOTICED */ .CT);
        const earlier = present && new _series_earlier_js__WEBPACK_IMPORTED_MODULE_2__/* .Earlier */ .b(present, past, _series_version_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKING_TREE */ .Pz);
        const versions = earlier ? [
            0,
            (0,_baseline_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .anchorOf */ .dI)(earlier)
        ].flatMap((index)=>earlier.at(index) ?? []) : [];
        if (isLarge(file) && !past.isWaiting) for (const version of versions)past.readAhead(version);
    });
}


/***/ }),

/***/ "src/guards/freshness/age.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: function() { return /* binding */ hasHeartbeat; },
/* harmony export */   n: function() { return /* binding */ judgeAge; }
/* harmony export */ });
/* harmony import */ var _findings_age_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/age-limit.js");
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _git_unavailable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/git/unavailable.js");
/* harmony import */ var _policy_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/policy/time.js");
/* harmony import */ var _series_facet_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/series/facet-files.js");
/* harmony import */ var _series_rhythm_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/series/rhythm.js");
/* harmony import */ var _series_version_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/series/version.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _deadline_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__("src/guards/freshness/deadline.js");
/* harmony import */ var _ended_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/guards/freshness/ended.js");
/* harmony import */ var _last_change_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("src/guards/freshness/last-change.js");
/* harmony import */ var _learnt_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("src/guards/freshness/learnt.js");













/** The one staleness rule, for `check` and `replay` alike. Whatever is in doubt is not fresh. */ function judgeAge(unit, given) {
    const { now } = given;
    const { schedule, owner } = unit.facet;
    const last = newestOf(unit);
    const commit = last.failure === undefined ? last.version?.commit : undefined;
    let moment = given;
    if (commit && given.ageLimit.isAuto && !schedule) {
        const sure = commit.time + Math.min(_series_rhythm_js__WEBPACK_IMPORTED_MODULE_5__/* .SHORTEST_LIMIT */ .tv, given.ageLimit.ms);
        const learnt = given.isBrief && now <= sure ? {
            ageLimit: {
                ...given.ageLimit,
                ms: sure - commit.time
            }
        } : (0,_learnt_js__WEBPACK_IMPORTED_MODULE_11__/* .learnAgeLimit */ .f)(unit.clocks.map((clock)=>widened(clock, last)), unit.asOf, given.ageLimit);
        moment = {
            ...given,
            ...learnt
        };
    }
    const { ageLimit } = moment;
    const ruling = commit ? ruleDated(unit, commit.time, moment) : ruleUndated(unit, last, moment);
    const start = commit?.time ?? now;
    const [clock] = unit.clocks;
    const own = clock?.of === 'file' && commit && last.version;
    const mayRetire = own && ruling.state === 'stale' && (0,_ended_js__WEBPACK_IMPORTED_MODULE_9__/* .isOutlived */ .H8)(own, clock, unit.asOf);
    const hasEnded = own && given.ageLimit.isAuto && (0,_ended_js__WEBPACK_IMPORTED_MODULE_9__/* .isFinished */ .$g)(own, clock, unit.asOf) || mayRetire && (0,_last_change_js__WEBPACK_IMPORTED_MODULE_10__/* .isRetired */ .aZ)(own, deadlineOf(unit.facet, start, moment), clock, unit.asOf);
    const found = hasEnded ? undefined : ruling.problem;
    return {
        ...last,
        hasEnded,
        problem: found && {
            ...found,
            accept: mayRetire ? own.path : undefined,
            history: last.version && commit && {
                lastGood: (0,_series_version_js__WEBPACK_IMPORTED_MODULE_6__/* .markOf */ .Fg)(last.version),
                dueAt: moment.rhythm && (0,_series_rhythm_js__WEBPACK_IMPORTED_MODULE_5__/* .dueAfter */ .bp)(commit.time, moment.rhythm)
            }
        },
        until: hasEnded ? Infinity : ruling.until ?? Infinity,
        status: {
            name: unit.name,
            state: ruling.state,
            heartbeatAt: ruling.heartbeatAt,
            changedAt: commit?.time ?? null,
            commit: commit?.id ? commit.id : null,
            age: commit ? now - commit.time : null,
            ageLimit: schedule ? {
                ms: (0,_deadline_js__WEBPACK_IMPORTED_MODULE_12__/* .deadlineAfter */ .d)(start, schedule) - start,
                from: 'facet'
            } : ageLimit,
            schedule: schedule && `${schedule.cron} ${schedule.timezone}`,
            owner
        }
    };
}
/** Whether the facet's heartbeat succeeded recently enough to stand in for a change. */ function hasHeartbeat(facet, moment) {
    return moment.beat !== undefined && moment.now <= deadlineOf(facet, moment.beat, moment);
}
/** A dated file has the rhythm of its family. */ function widened(clock, { version }) {
    return clock.of === 'file' && version?.family ? {
        ...clock,
        line: version.family,
        of: 'family'
    } : clock;
}
/** Over all of a unit's repositories. */ function newestOf({ clocks, asOf, unavailable }) {
    const changes = clocks.map((clock)=>(0,_last_change_js__WEBPACK_IMPORTED_MODULE_10__/* .lastChange */ .$r)(clock, clock.asOf ?? asOf));
    const failure = unavailable ?? changes.find((change)=>change.failure !== undefined)?.failure;
    if (changes.some((change)=>change.failure !== undefined && !change.version)) return {
        failure
    };
    const [version] = changes.flatMap((change)=>change.version ?? []).sort((a, b)=>b.commit.time - a.commit.time);
    return {
        version,
        failure
    };
}
function deadlineOf({ schedule }, time, { ageLimit }) {
    return (0,_deadline_js__WEBPACK_IMPORTED_MODULE_12__/* .deadlineAfter */ .d)(time, schedule ?? ageLimit.ms);
}
function ruleUndated(unit, { version, failure }, moment) {
    const { name, facet, unmatched, awaitsCommit, ignored = [] } = unit;
    if (failure === undefined) {
        if (ignored.length > 0) return {
            state: 'stale',
            problem: (0,_series_facet_files_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoredProblem */ .AV)('freshness/missing', facet, ignored)
        };
        if (unit.isUnborn) {
            const message = `${name} has no history, since the repository has no commit yet`;
            const remedy = 'Make a first commit, which may be empty.';
            return {
                state: 'stale',
                problem: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)('freshness/missing', message, {
                    ...about(facet),
                    remedy
                })
            };
        }
        const file = awaitsCommit ? 'committed file' : 'file';
        const lack = unmatched.length > 0 ? `${file} that matches ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__/* .listed */ .KE)(unmatched)}` : 'commit that gave it content';
        return {
            state: 'stale',
            problem: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)('freshness/missing', `${name} has no ${lack}`, about(facet))
        };
    }
    // Where history ends early, its end can prove a facet stale, but never fresh.
    if (version && moment.now > deadlineOf(facet, version.commit.time, moment) && !hasHeartbeat(facet, moment)) return stale(unit, version.commit.time, moment, 'at least ');
    return {
        state: 'unknown',
        problem: (0,_git_unavailable_js__WEBPACK_IMPORTED_MODULE_2__/* .historyProblem */ .cW)(`The age of ${name} is unknown`, failure, facet.placeOf())
    };
}
function ruleDated(unit, changedAt, moment) {
    const { name, facet } = unit;
    const { now, beat } = moment;
    const { warnAge = Infinity } = facet;
    if (changedAt > now + _policy_time_js__WEBPACK_IMPORTED_MODULE_3__/* .CLOCK_TOLERANCE */ .lO) {
        const dated = `${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_8__/* .formatInstant */ .r4)(changedAt)}, ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_8__/* .formatDuration */ .a3)(changedAt - now)} ahead`;
        const message = `The last change to ${name} is dated ${dated}, so its age is unknown`;
        const until = changedAt - _policy_time_js__WEBPACK_IMPORTED_MODULE_3__/* .CLOCK_TOLERANCE */ .lO;
        return {
            state: 'unknown',
            problem: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)('integrity/future-date', message, facet.placeOf()),
            until
        };
    }
    const deadline = deadlineOf(facet, changedAt, moment);
    const freshUntil = Math.min(deadline, changedAt + warnAge);
    if (now <= freshUntil) return {
        state: 'fresh',
        until: freshUntil
    };
    const heartbeatAt = hasHeartbeat(facet, moment) ? beat : undefined;
    if (now > deadline && heartbeatAt === undefined) return stale(unit, changedAt, moment);
    if (heartbeatAt !== undefined && now - heartbeatAt <= warnAge) return {
        state: 'fresh',
        heartbeatAt
    };
    const message = `${name} last changed ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_8__/* .formatDuration */ .a3)(now - changedAt)} ago; it warns after ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_8__/* .formatDuration */ .a3)(warnAge)}`;
    return {
        state: 'aging',
        problem: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)('freshness/aging', message, about(facet)),
        heartbeatAt,
        until: deadline
    };
}
function stale({ name, facet }, time, { now, ageLimit, rhythm }, qualifier = '') {
    const { schedule, heartbeat } = facet;
    const limit = schedule ? `new data was due at ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_8__/* .formatInstant */ .r4)(schedule.nextDue(time))}, with ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_8__/* .formatDuration */ .a3)(schedule.grace)} of grace` : `the limit is ${rhythm ? `${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_8__/* .formatDuration */ .a3)(ageLimit.ms)}, ${(0,_learnt_js__WEBPACK_IMPORTED_MODULE_11__/* .describeRhythm */ .G)(rhythm)}` : (0,_findings_age_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .describeAgeLimit */ .c)(ageLimit)}`;
    const pulse = heartbeat ? `, and the stage ${heartbeat.stage} of ${heartbeat.upstream} has no recent success` : '';
    const message = `${name} last changed ${qualifier}${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_8__/* .formatDuration */ .a3)(now - time)} ago; ${limit}${pulse}`;
    return {
        state: 'stale',
        problem: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)('freshness/stale', message, about(facet))
    };
}
function about(facet) {
    return {
        ...facet.placeOf(),
        details: {
            expected_path: facet.paths.join(', ')
        }
    };
}


/***/ }),

/***/ "src/guards/freshness/deadline.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ deadlineAfter; }
/* harmony export */ });
/**
 * The last instant at which data that changed at `changedAt` is fresh. It depends on the change alone, never on the
 * clock, so a missed delivery stays missed until the data changes.
 */ function deadlineAfter(changedAt, rule) {
    return typeof rule === 'number' ? changedAt + rule : rule.nextDue(changedAt) + rule.grace;
}


/***/ }),

/***/ "src/guards/freshness/ended.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: function() { return /* binding */ hasHandedOver; },
/* harmony export */   $g: function() { return /* binding */ isFinished; },
/* harmony export */   H8: function() { return /* binding */ isOutlived; }
/* harmony export */ });
/* harmony import */ var _series_dated_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/series/dated.js");
/* harmony import */ var _series_pages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/series/pages.js");
/* harmony import */ var _series_past_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/series/past.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_once_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/util/once.js");
/* harmony import */ var _last_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/guards/freshness/last-change.js");
// When a file need not change again. Some file always must, or a facet that has gone silent would pass.






/** Whether a later file of its dated family has come, and is still there. */ function isFinished({ dated: own, step, family }, { past }, asOf) {
    // A number that looks like a year may be the name of a live file.
    if (!own || own.period === 'year' && !family) return false;
    for (const other of (0,_series_past_js__WEBPACK_IMPORTED_MODULE_2__/* .knownVersions */ .J)(past.timeline.all, asOf)){
        if (other.step.index > step.index) break;
        const { dated } = other;
        if (dated?.family === own.family && dated.time > own.time && (other.series.deletedAt ?? -1) < asOf) return true;
    }
    return false;
}
/** Whether another file of its facet changed after it. */ function isOutlived({ commit }, clock, asOf) {
    const newest = (0,_last_change_js__WEBPACK_IMPORTED_MODULE_1__/* .lastChange */ .$r)({
        ...clock,
        line: clock.past.timeline.all,
        of: 'facet'
    }, asOf).version;
    return newest !== undefined && newest.commit.time > commit.time;
}
/** Whether the next file of a run such as `page-2.json` or `april.csv` took over from it by its deadline. */ function hasHandedOver({ path, step, series, dated }, deadline, { past }) {
    const pattern = (0,_series_dated_js__WEBPACK_IMPORTED_MODULE_0__/* .patternOf */ .Id)(path);
    // A date says which file is next, unless it is only the year, as in 2026/page-1.json.
    if (pattern === path || dated && dated.period !== 'year') return false;
    past.reach(step.landedAt);
    const versions = versionsOfRun(past.timeline.all, pattern);
    const successors = new Set();
    let isFollowed = false;
    for(let index = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .firstIndexWhere */ .wE)(versions, (other)=>other.step.landedAt < step.landedAt) - 1; index >= 0; index--){
        const other = versions[index];
        if (other.step.landedAt > deadline) break;
        if (other.series === series) continue;
        if (other.replaces.length === 0) {
            successors.add(other.series);
            isFollowed ||= mayFollow(path, other.path);
        }
        // Where files of that name change side by side, they are no run, unless they are pages that each get a new stamp.
        if (!successors.has(other.series) && !(0,_series_pages_js__WEBPACK_IMPORTED_MODULE_4__/* .isPage */ .yp)(path)) return false;
    }
    return isFollowed;
}
const runsIn = (0,_util_once_js__WEBPACK_IMPORTED_MODULE_5__/* .memoised */ .Q)(()=>({
        seen: 0,
        runs: new Map()
    }), new WeakMap());
/** Newest first. Each version is looked at once, however many files have ended. */ function versionsOfRun(all, pattern) {
    const known = runsIn(all);
    for (const version of all.versions.slice(known.seen))(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .addTo */ .DN)(known.runs, (0,_series_dated_js__WEBPACK_IMPORTED_MODULE_0__/* .patternOf */ .Id)(version.path), version);
    known.seen = all.versions.length;
    return known.runs.get(pattern) ?? [];
}
/** `ipv6` does not follow `ipv4`. A long number may be a date, such as 2601 after 2512. */ function mayFollow(path, next) {
    const [own = [], others = []] = [
        path,
        next
    ].map((name)=>name.match(/\d+/g)?.map(Number) ?? []);
    const at = own.findIndex((number, index)=>number !== others[index]);
    const [from = 0, to = 0] = [
        own[at],
        others[at]
    ];
    // With the same numbers, it is the month that differs.
    return at < 0 || to === from + 1 || from >= 1000 && to > from;
}


/***/ }),

/***/ "src/guards/freshness/last-change.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: function() { return /* binding */ lastChange; },
/* harmony export */   N0: function() { return /* binding */ changesIn; },
/* harmony export */   Xb: function() { return /* binding */ isChange; },
/* harmony export */   Yh: function() { return /* binding */ deliveriesOn; },
/* harmony export */   aZ: function() { return /* binding */ isRetired; }
/* harmony export */ });
/* harmony import */ var _series_past_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/series/past.js");
/* harmony import */ var _series_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/series/plan.js");
/* harmony import */ var _series_rhythm_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/series/rhythm.js");
/* harmony import */ var _series_version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/series/version.js");
/* harmony import */ var _util_lazy_list_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/lazy-list.js");





/** Where versions must be read to be told apart, a rhythm is learnt from no more changes than this. */ const MOST_COMPARED = 500;
/**
 * The newest version that brought new content. It is what `git log -1` finds, less the commits that only delete, move,
 * copy, empty or repack files.
 */ function lastChange(clock, asOf) {
    const { past, line } = clock;
    const [landed] = changesIn(clock, past.versionsOf(line, asOf));
    if (!landed?.version) return landed ?? {
        failure: past.failure
    };
    const { step, commit, series } = landed.version;
    if (landed.failure !== undefined || commit === step.commit || clock.of === 'file') return landed;
    // What a merge brought may be older than what the branch itself got before it.
    let newest = landed;
    const seen = new Set([
        series
    ]);
    for (const other of changesIn(clock, past.versionsOf(line, step.index, commit.time))){
        if (!other.version) return other;
        const isNewer = other.version.commit.time > (newest.version?.commit.time ?? 0);
        if (isNewer && !seen.has(other.version.series)) newest = other;
        seen.add(other.version.series);
    }
    return newest;
}
/** The changes among some versions. It ends at one that has not been read yet, and asks for a growing number more. */ function* changesIn(clock, versions) {
    let passed = 0;
    let readAhead;
    for (const version of versions){
        const verdict = isChange(version, clock);
        if (verdict === undefined) readAhead ??= passed * 3;
        if (readAhead !== undefined && readAhead-- <= 0) return;
        if (readAhead !== undefined) continue;
        passed++;
        if (typeof verdict === 'string') yield {
            failure: verdict
        };
        else if (verdict) yield {
            version,
            failure: version.isUndated && clock.past.failure
        };
    }
}
/** Undefined until the versions have been read. A text says why they cannot be. */ function isChange(version, { facet, past, of }) {
    if (version.isUndated) return true;
    if ((0,_series_version_js__WEBPACK_IMPORTED_MODULE_2__/* .isEmpty */ .Im)(version) || version.isCopy && of === 'facet') return false;
    const earlier = version.follows && of !== 'file' ? [
        version.follows
    ] : version.replaces;
    if (earlier.some(({ blob })=>blob === version.blob)) return false;
    if (earlier.length === 0 || !past.part.planOf(version.path).digest) return true;
    const profiles = [
        version,
        ...earlier
    ].map((content)=>past.profileOf(content));
    if (profiles.includes(undefined)) return undefined;
    const cause = profiles.find((profile)=>profile?.absence?.kind === 'system/git-history')?.absence?.details.cause;
    // What the policy asks to ignore must be compared. Packing is only seen through where that is possible.
    if (typeof cause === 'string') return (0,_series_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoresParts */ .c)(facet) ? cause : true;
    const [own, ...others] = profiles.map((profile)=>profile?.digest);
    return own === undefined || !others.includes(own);
}
/** A clock's deliveries, newest first, less those of files that have been retired since. */ function* deliveriesOn(clock, asOf) {
    const { past, line, of } = clock;
    let examined = 0;
    for (const { version, failure } of changesIn(clock, past.versionsOf(line, asOf))){
        if (!version || failure !== undefined) return;
        if (of !== 'facet' || !isOver(version.series, clock, asOf)) yield (0,_series_rhythm_js__WEBPACK_IMPORTED_MODULE_1__/* .deliveryOf */ .A9)(version);
        if (past.part.planOf(version.path).digest && ++examined >= MOST_COMPARED) return;
    }
}
/** Whether a file had a long life, and was then deleted or accepted as it is. Its pace is no longer the facet's. */ function isOver(series, clock, asOf) {
    if (series.deletedAt === undefined && clock.past.acceptances.length === 0) return false;
    const [last] = (0,_series_past_js__WEBPACK_IMPORTED_MODULE_3__/* .knownVersions */ .J)(series, asOf);
    if (!last || last.family) return false;
    if (!(asOf <= (series.deletedAt ?? -1)) && !isRetired(last, last.commit.time + _series_rhythm_js__WEBPACK_IMPORTED_MODULE_1__/* .SHORTEST_LIMIT */ .tv, clock, asOf)) return false;
    const versions = new _util_lazy_list_js__WEBPACK_IMPORTED_MODULE_4__/* .LazyList */ .V(clock.past.versionsOf(series, asOf));
    return versions.at(_series_rhythm_js__WEBPACK_IMPORTED_MODULE_1__/* .FEWEST_FOR_WARNING */ .uY) !== undefined;
}
/** Whether a commit accepted a file after its deadline had passed. */ function isRetired({ path }, deadline, { past }, asOf) {
    return past.acceptances.some(({ step, matches })=>step.index >= asOf && step.landedAt > deadline && matches(path));
}


/***/ }),

/***/ "src/guards/freshness/late-file.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K7: function() { return /* binding */ LONGEST_LATE; },
  wv: function() { return /* binding */ isCausedByFacet; },
  Hl: function() { return /* binding */ judgeContent; },
  gx: function() { return /* binding */ judgeDeliveries; }
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/series/rhythm.js
var series_rhythm = __webpack_require__("src/series/rhythm.js");
// EXTERNAL MODULE: ./build/src/series/version.js
var series_version = __webpack_require__("src/series/version.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var util_time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: ./build/src/guards/freshness/age.js
var age = __webpack_require__("src/guards/freshness/age.js");
// EXTERNAL MODULE: ./build/src/series/selection.js
var selection = __webpack_require__("src/series/selection.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/util/lazy-list.js
var lazy_list = __webpack_require__("src/util/lazy-list.js");
;// CONCATENATED MODULE: ./build/src/guards/freshness/content-past.js





/** Wide enough for a date alone, and for local time without a zone. */ const NEAR = 30 * util_time/* HOUR */.dp;
const MOST_FAILURES = 4;
/** Of an hourly file, every version of so many days is compared before its content is called frozen. */ const DAYS_IN_FULL = 3;
const counts = (version)=>!(0,series_version/* isEmpty */.Im)(version) && !version.isUndated;
const isRead = (version)=>counts(version) && !version.isSkipped;
const allOf = (0,selection/* selection */.r)(counts);
const readOf = (0,selection/* selection */.r)(isRead);
const lastOfEachDay = (0,selection/* selection */.r)((version, newer)=>isRead(version) && (!newer || (0,series_version/* landingDay */.y3)(version) < (0,series_version/* landingDay */.y3)(newer)));
/** Finds where a line's content changed, by reading few of its versions. */ class ContentPast {
    past;
    line;
    asOf;
    present;
    previous;
    constructor(past, line, asOf){
        this.past = past;
        this.line = line;
        this.asOf = asOf;
        const read = readOf(past, line, asOf);
        this.present = read.at(0);
        this.previous = read.at(1);
    }
    isWaiting() {
        return this.past.isWaiting;
    }
    standsStill() {
        const { past, present, previous } = this;
        if (!present || !previous || this.isWaiting()) return false;
        const now = past.profileOf(present);
        // An estimate shows that some records are gone. With a stamp in them, that says nothing about the content.
        const hasStamp = now?.contents?.digest.times.some((times)=>isStamp(times, present.commit.time));
        if (now && !hasStamp && past.profileOf(previous, now)?.isEstimate) return false;
        return this.isSame(present, previous);
    }
    /** The present version, and then the last of each earlier day that had one. */ onDay(index) {
        if (index === 0) return this.present;
        const days = lastOfEachDay(this.past, this.line, this.asOf);
        return days.at(days.at(0) === this.present ? index : index - 1);
    }
    /** The first of those days after `start` whose content is another. */ otherDayAfter(start) {
        return (0,lazy_list/* firstIndexFrom */.H)(start + 1, (index)=>!this.isSame(this.onDay(start), this.onDay(index)));
    }
    readDays(start, count) {
        this.read((0,collections/* range */.y1)(start, count).map((index)=>this.onDay(index)));
    }
    /** The delivery that brought the present content, which is among those after one that had another. */ changeAfter(other) {
        const { all } = this;
        const end = (0,lazy_list/* firstIndexFrom */.H)(0, (index)=>(all.at(index)?.step.index ?? Infinity) >= other.step.index);
        const run = (0,lazy_list/* firstIndexFrom */.H)(0, (back)=>back >= end || this.isSame(this.present, all.at(end - back - 1)));
        const index = Math.max(0, end - run - 1);
        return {
            version: all.at(index),
            index
        };
    }
    /** Whether each of so many deliveries, from an index back, changed the content. */ changedEachTime(start, count) {
        const { all } = this;
        const differs = (index)=>all.at(index + 1) !== undefined && !this.isSame(all.at(index), all.at(index + 1));
        if (!(0,collections/* range */.y1)(start, 3).every(differs) || this.isWaiting()) return false;
        this.read((0,collections/* range */.y1)(start + 1, count).map((index)=>all.at(index)));
        return (0,collections/* range */.y1)(start, count).every(differs);
    }
    /** The search strides over most versions, and would miss content that has gone back and forth since a change. */ hasWavered(change, count) {
        const { all } = this;
        const latest = (0,collections/* range */.y1)(0, count * DAYS_IN_FULL).map((index)=>all.at(index));
        const later = [
            ...latest,
            ...(0,collections/* range */.y1)(0, count).map((index)=>this.onDay(index))
        ].filter((version)=>version && version.step.index < change.step.index);
        this.read(later);
        return later.some((version)=>!this.isSame(this.present, version));
    }
    get all() {
        return allOf(this.past, this.line, this.asOf);
    }
    read(versions) {
        for (const version of versions)if (version) this.past.profileOf(version);
    }
    isSame(newer, older) {
        if (!newer || !older || this.isWaiting()) return false;
        const profile = this.past.profileOf(newer);
        const before = this.past.profileOf(older);
        if (!profile || !before) return false;
        // Where all of a family's files are written again, the newest one is small for having just begun.
        const isLaterFile = (older.dated?.time ?? 0) > (newer.dated?.time ?? 0);
        const sound = !isLaterFile && isFailure(before, profile) ? this.soundBefore(older, profile) : before;
        return sound !== undefined && isSameContent(profile, sound, newer.commit.time);
    }
    /** A failed download between two equal versions is no new content. */ soundBefore(failure, later) {
        let tries = 0;
        for (const version of this.past.versionsOf(this.line, failure.step.index + 1)){
            const profile = this.past.profileOf(version);
            if (!profile || !isFailure(profile, later)) return profile;
            if (++tries === MOST_FAILURES) break;
        }
        return undefined;
    }
}
/** Whether a version does not parse, or is far too small to have held what a later one holds. */ function isFailure(profile, later) {
    return !profile.absence && (isUnparsed(profile) || profile.size * 4 < later.size);
}
function isUnparsed({ problems }) {
    return problems.some(({ kind })=>kind.startsWith('parse/'));
}
/** Whether two versions differ only in order, and in times that follow the newer one's commit. */ function isSameContent(newer, older, time) {
    const [a, b] = [
        newer.contents?.digest,
        older.contents?.digest
    ];
    if (a?.rest === undefined || a.rest !== b?.rest || isUnparsed(newer)) return false;
    const before = new Map(b.times.map(({ name, digest })=>[
            name,
            digest
        ]));
    // A time of day with no date, which is the same all through a file, belongs to the date that stands beside it.
    const hasStamp = a.times.some((times)=>isStamp(times, time));
    const isItsClock = ({ min, max })=>hasStamp && min >= 0 && max < util_time/* DAY */.d_ && max - min <= 5 * util_time/* MINUTE */.pY;
    return a.times.every((times)=>isStamp(times, time) || isItsClock(times) || before.get(times.name) === times.digest);
}
function isStamp(times, time) {
    return [
        times,
        times.rival
    ].some((span)=>span && time - span.min <= NEAR && span.max - time <= NEAR);
}

// EXTERNAL MODULE: ./build/src/guards/freshness/last-change.js
var last_change = __webpack_require__("src/guards/freshness/last-change.js");
;// CONCATENATED MODULE: ./build/src/guards/freshness/content-clock.js
// When a file's records changed, whatever their order and the stamps that say when the producer ran.




/** Content that changed with this many deliveries in a row changes with every one. */ const IN_A_ROW = 24;
/** How many bytes may be read to learn one rhythm, once there are enough changes for clockwork. */ const BUDGET = 256 * 2 ** 20;
const MOST_CHANGES = 90;
/** A silence is ordinary until it is this many times as long as two of the gaps before it. */ const ORDINARY = 1.8;
const NEVER = {
    until: Infinity
};
/**
 * The last change of content, with the rhythm of those before it. Or, as soon as it is plain that the content cannot be
 * late yet, until when that holds. A healthy file needs only its previous version.
 */ function contentRhythm(clock, asOf, since, now, earliestDeadline) {
    const { past, line } = clock;
    const [newest] = past.versionsOf(line, asOf, since);
    if (!newest || newest.family && clock.of === 'file' || !past.part.planOf(newest.path).contents) return NEVER;
    const content = new ContentPast(past, line, asOf);
    const lastOther = content.standsStill() ? content.onDay(content.otherDayAfter(0)) : undefined;
    if (!lastOther || content.isWaiting()) return NEVER;
    const bound = earliestDeadline(lastOther.commit.time);
    if (now <= bound) return {
        until: bound
    };
    const { version, index } = content.changeAfter(lastOther);
    const { time } = version.commit;
    // A file that has not come for most of its silence is late by its other clock.
    const deliveredUntil = 2 * newest.commit.time - time;
    if (version.step.landedAt < since || now > deliveredUntil) return NEVER;
    const isEveryTime = content.changedEachTime(index, IN_A_ROW);
    if (content.isWaiting()) return NEVER;
    const delivered = isEveryTime ? (0,series_rhythm/* learnRhythm */.jN)((0,last_change/* deliveriesOn */.Yh)(clock, asOf)) : undefined;
    if (delivered && now <= time + delivered.limit) return {
        until: time + delivered.limit
    };
    const most = Math.min(MOST_CHANGES, Math.max(IN_A_ROW, BUDGET / (past.profileOf(version)?.size ?? 1)));
    const changes = changesBefore(version, content, most, isEveryTime ? Infinity : (now - time) / ORDINARY);
    if (content.isWaiting()) return NEVER;
    if ('until' in changes) return changes;
    const daily = (0,series_rhythm/* learnRhythm */.jN)(changes.map(series_rhythm/* deliveryOf */.A9));
    const isEveryDay = daily && daily.deliveries > 7 && daily.longestGap < 1.6 * util_time/* DAY */.d_;
    const rhythm = delivered?.isClockwork && isEveryDay && delivered.usualGap < util_time/* DAY */.d_ / 2 ? delivered : daily;
    if (rhythm && now > time + rhythm.limit && content.hasWavered(version, IN_A_ROW)) return NEVER;
    return {
        version,
        rhythm,
        deliveredUntil
    };
}
/** The last change and those before it, at most one a day. Two gaps of `longGap` end the search. */ function changesBefore(last, content, most, longGap) {
    const changes = [
        last
    ];
    const longGaps = [];
    for(let day = content.otherDayAfter(0); content.onDay(day) && changes.length < most && !content.isWaiting();){
        const start = day;
        day = content.otherDayAfter(day);
        // One version a round would mean a fetch for each.
        if (content.isWaiting() && changes.length > 1) content.readDays(start, changes.length * 4);
        const change = content.onDay(day - 1);
        const gap = (changes.at(-1) ?? change).commit.time - change.commit.time;
        if (gap >= longGap && longGaps.push(gap) === 2) return {
            until: last.commit.time + Math.min(...longGaps) * ORDINARY
        };
        changes.push(change);
    }
    return changes;
}

// EXTERNAL MODULE: ./build/src/guards/freshness/deadline.js
var deadline = __webpack_require__("src/guards/freshness/deadline.js");
// EXTERNAL MODULE: ./build/src/guards/freshness/ended.js
var ended = __webpack_require__("src/guards/freshness/ended.js");
// EXTERNAL MODULE: ./build/src/guards/freshness/learnt.js
var learnt = __webpack_require__("src/guards/freshness/learnt.js");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/series/dated.js
var dated = __webpack_require__("src/series/dated.js");
// EXTERNAL MODULE: ./build/src/series/past.js
var past = __webpack_require__("src/series/past.js");
// EXTERNAL MODULE: ./build/src/util/hash.js
var hash = __webpack_require__("src/util/hash.js");
// EXTERNAL MODULE: ./build/src/util/once.js
var once = __webpack_require__("src/util/once.js");
// EXTERNAL MODULE: ./build/src/util/statistics.js
var statistics = __webpack_require__("src/util/statistics.js");
;// CONCATENATED MODULE: ./build/src/guards/freshness/odd-one-out.js

/** Whether a file has fields unlike those of all the others, which are like each other. */ function isOddOneOut(own, others, past) {
    const [first] = others;
    if (!first || !past.part.planOf(own.path).contents) return false;
    // A number in a key is data, as where the keys are dates.
    const fieldsOf = (version)=>(past.profileOf(version)?.contents?.lists ?? []).flatMap(({ kind, path, fields })=>fields.map(({ name })=>(0,dated/* patternOf */.Id)(`${kind} ${path} ${name}`)));
    const mine = fieldsOf(own);
    // One other file is enough to clear nearly all.
    if (areAlike(mine, fieldsOf(first)) || mine.length === 0) return false;
    const theirs = others.map(fieldsOf).filter(({ length })=>length > 0);
    const alike = theirs.filter((one, at)=>areAlike(one, theirs[at + 1] ?? []));
    return alike.length * 2 > theirs.length && !theirs.some((one)=>areAlike(mine, one));
}
/** Half of the shorter list will do, since an item may lack many of the usual fields. */ function areAlike(fields, others) {
    const known = new Set(fields);
    const shared = others.filter((one)=>known.has(one)).length;
    return shared > 0 && shared * 2 >= Math.min(fields.length, others.length);
}

;// CONCATENATED MODULE: ./build/src/guards/freshness/lives.js
// Files that are kept up for a while and then left, one after another, as those of matches or listings are.
// Scrapers break one by one too, so whatever is in doubt has not ended.











/** On how many different days files must have begun and ended: if they lasted just as long, about as long, or any time. */ const FEWEST = {
    equal: 3,
    varied: 10,
    scattered: 30
};
/** Where the longest life is this many times the mean, as with listings, no length is unusual. */ const SCATTERED = 2.5;
const JUST_AS_LONG = 0.1;
/** A file that changed for longer was meant to last. */ const LONGEST_LIFE = 365 * util_time/* DAY */.d_;
/** A life is usual from this share of the shortest other one, to this many times the longest. */ const [SHORT, LONG] = [
    0.8,
    1.5
];
/** Files are alike only if their usual gaps are within this factor. */ const SAME_PACE = 2;
/** A sample of this many shows a habit as well as all of them do. */ const MOST_NEAR = 1000;
/** How many files, of those that stopped before one and of those after it, it is compared with by its fields. */ const MOST_COMPARED = 25;
const lengthOf = ({ start, latest })=>latest - start;
/**
 * From when it is plain that a silent file has only ended, as those like it do. It may be never.
 * @param limit After how long a silence a file counts as ended.
 */ function endsByHabitAt(last, limit, past) {
    const company = companyOf(last, past);
    const habit = company && habitAmong(company, limit);
    if (!habit || isIndex(last, company, past)) return Infinity;
    const { own, outset } = company;
    // Unless it had a full life, other new files must go on, or their job may have died.
    const isFull = lengthOf(own) >= habit.longest * SHORT;
    const isYoung = ({ start })=>start > Math.max(outset, own.start - lengthOf(own));
    return Math.max(habit.latest + limit, isFull ? -Infinity : keptUp(company).find(isYoung)?.start ?? Infinity);
}
/** Among files that are named by their titles, an index has other fields, and came first or outlived nearly all by far. */ function isIndex(last, { own, near, outset }, past) {
    if (own.isOfRun) return false;
    const at = (0,collections/* firstIndexWhere */.wE)(near, ({ latest })=>latest >= own.latest);
    const others = near.slice(Math.max(0, at - MOST_COMPARED), at + MOST_COMPARED);
    if (own.start > outset && lengthOf(own) <= (0,statistics/* quantile */.YV)(others.map(lengthOf), 0.9) * LONG) return false;
    const versions = others.map((life)=>life.last);
    return isOddOneOut(last, versions, past);
}
/** The survivors that its own job keeps up. One that was written once shows only that new items are still found. */ function keptUp({ own, stopped, together, survivors }) {
    const isSibling = ({ place, name })=>place === own.place && (name === own.name || !own.isOfRun);
    const livePlaces = new Set([
        own,
        ...survivors
    ].map(({ place })=>place));
    const endedPlaces = new Set(stopped.map(({ place })=>place).filter((place)=>!livePlaces.has(place)));
    const count = together.filter(isSibling).length;
    const isRound = ()=>{
        const rounds = (0,collections/* groupBy */.$z)(stopped.filter(isSibling), ({ latest })=>Math.floor(latest / util_time/* DAY */.d_));
        return rounds.filter(([{ latest }, ...others])=>latest < own.latest && others.length >= count).length >= FEWEST.equal;
    };
    // Files that stop together may have had a job of their own, unless whole folders end or as many often do.
    const isApart = count >= FEWEST.equal && endedPlaces.size < FEWEST.equal && !isRound();
    return survivors.filter((life)=>lengthOf(life) > 0 && (!isApart || isSibling(life)));
}
function companyOf(last, past) {
    // That spares a small facet the reading of more history.
    if (past.part.files.length <= FEWEST.equal) return undefined;
    const end = last.commit.time;
    const first = [
        ...past.versionsOf(lineOf(last), last.step.index, end - LONGEST_LIFE)
    ].at(-1);
    if (!first || !isFirst(first) || first.commit.time >= end) return undefined;
    const start = first.commit.time;
    const since = start - LONGEST_LIFE;
    past.reach(since);
    if (past.isWaiting) return undefined;
    const lives = livesIn(past);
    const whole = lives.of(lineOf(last));
    if (!whole) return undefined;
    const own = {
        ...whole,
        start,
        latest: end
    };
    const near = lives.near(own).filter((life)=>life !== whole && life.latest > since);
    const isTogether = ({ latest })=>Math.abs(latest - end) <= series_rhythm/* SHORTEST_LIMIT */.tv;
    return {
        own,
        near,
        // Files that stopped together may have one cause.
        stopped: near.filter((life)=>isAlike(life, own) && life.start > since && !isTogether(life)),
        together: near.filter(isTogether),
        survivors: near.filter((life)=>life.latest > end + series_rhythm/* SHORTEST_LIMIT */.tv).sort((a, b)=>a.start - b.start || 0),
        outset: Math.max(since, near.reduce((earliest, life)=>Math.min(earliest, life.start), start))
    };
}
/** The latest change of the file that made a habit of ending as this one did, and the longest life by then. */ function habitAmong({ own, stopped, survivors, outset }, limit) {
    const length = lengthOf(own);
    const survivorsBy = (time)=>(0,collections/* firstIndexWhere */.wE)(survivors, ({ start })=>start > time);
    const elders = survivorsBy(own.start);
    const [equal, varied, all] = [
        new Endings(),
        new Endings(),
        new Endings()
    ];
    let shortest = Infinity;
    for (const life of stopped){
        all.add(life);
        if (lengthOf(life) >= length / 2) {
            varied.add(life);
            if (life.start > outset) shortest = Math.min(shortest, lengthOf(life));
        }
        if (Math.abs(lengthOf(life) - length) <= length * JUST_AS_LONG) equal.add(life);
        const { longest } = all;
        // Files that begin later cannot undo a habit that was plain by then.
        const others = survivorsBy(Math.max(own.latest, life.latest) + limit);
        const isScattered = all.reaches(FEWEST.scattered, others) && longest >= all.mean * SCATTERED;
        const isHabit = isScattered || equal.reaches(FEWEST.equal, elders) || varied.reaches(FEWEST.varied, others / 2);
        const fitsOthers = isScattered || length >= shortest * SHORT && length <= longest * LONG;
        if (isHabit && (own.start > outset ? fitsOthers : length <= longest)) return {
            latest: life.latest,
            longest
        };
    }
    return undefined;
}
class Endings {
    longest = 0;
    count = 0;
    total = 0;
    startDays = new Set();
    endDays = new Set();
    get mean() {
        return this.total / this.count;
    }
    add({ start, latest }) {
        this.count++;
        this.total += latest - start;
        this.longest = Math.max(this.longest, latest - start);
        this.startDays.add(Math.floor(start / util_time/* DAY */.d_));
        this.endDays.add(Math.floor(latest / util_time/* DAY */.d_));
    }
    reaches(days, count) {
        return this.count >= count && Math.min(this.startDays.size, this.endDays.size) >= days;
    }
}
/** An index is not like the run of files that it lists. A slower file would seem to end after each delivery. */ function isAlike(one, other) {
    const isSamePace = Math.max(one.usualGap, other.usualGap) <= SAME_PACE * Math.min(one.usualGap, other.usualGap);
    return isSamePace && (one.name === other.name || !one.isOfRun);
}
/** The lives of a facet's files as of HEAD: a replay asks as of a file's own last step. */ class Lives {
    all;
    byLine;
    every = (0,once/* memoised */.Q)((step)=>{
        const some = this.all.filter(({ hash })=>hash % step === 0);
        return {
            byName: (0,collections/* groupsByKey */.d1)(some, ({ name })=>name),
            byPlace: (0,collections/* groupsByKey */.d1)(some, ({ place })=>place)
        };
    });
    constructor(line){
        this.all = (0,collections/* uniqueBy */.pD)([
            ...(0,past/* knownVersions */.J)(line, series_version/* HEAD */.Vx)
        ], lineOf).map(lifeOf);
        this.byLine = new Map(this.all.map((life)=>[
                life.line,
                life
            ]));
        for (const namesakes of (0,collections/* groupBy */.$z)(this.all, ({ name })=>name))if (namesakes.length > FEWEST.equal) for (const life of namesakes)life.isOfRun = true;
    }
    of(line) {
        return this.byLine.get(line);
    }
    /** Those in its folder, or under its name in a folder each, in the order of their latest changes. */ near({ name, place }) {
        for(let step = 1;; step *= 2){
            const { byName, byPlace } = this.every(step);
            const [namesakes = [], neighbours = []] = [
                byName.get(name),
                byPlace.get(place)
            ];
            if (Math.max(namesakes.length, neighbours.length) <= MOST_NEAR) return [
                ...neighbours,
                ...namesakes.filter((life)=>life.place !== place)
            ].sort((a, b)=>a.latest - b.latest);
        }
    }
}
/** A facet may have thousands of files that have ended, and each asks. */ const known = new WeakMap();
function livesIn({ timeline: { all } }) {
    const cached = known.get(all);
    if (cached?.versions === all.versions.length) return cached.lives;
    const lives = new Lives(all);
    known.set(all, {
        versions: all.versions.length,
        lives
    });
    return lives;
}
function lifeOf(last) {
    const line = lineOf(last);
    const first = line.versions.at(-1) ?? last;
    const { dir, base, ext } = external_node_path_.posix.parse((0,dated/* patternOf */.Id)(last.path));
    return {
        line,
        last,
        start: isFirst(first) ? first.commit.time : -Infinity,
        latest: last.commit.time,
        usualGap: (0,statistics/* quantile */.YV)((0,statistics/* gapsBetween */.O6)(line.versions.map(({ commit })=>commit.time)), 0.5),
        name: base,
        place: `${dir}/${ext}`,
        hash: (0,hash/* hashOf */.qQ)(first.path)
    };
}
function isFirst({ replaces, follows, isUndated }) {
    return replaces.length === 0 && !follows?.isFamily && !isUndated;
}
function lineOf({ family, series }) {
    return family ?? series;
}

;// CONCATENATED MODULE: ./build/src/guards/freshness/late-file.js
// A file's own two clocks, so that a busy facet cannot hide a frozen one.











/** A file that has been late for this long is no longer reported. */ const LONGEST_LATE = 400 * util_time/* DAY */.d_;
/** An irregular file is quiet once its silence is this many times its longest gap, and past what chance explains. */ const FAR_PAST = 3;
const late_file_NEVER = {
    until: Infinity
};
/** Whether the file's bytes have stopped changing. */ function judgeDeliveries(feed, moment) {
    const { clock, asOf } = feed;
    const [last] = (0,last_change/* changesIn */.N0)(clock, clock.past.versionsOf(clock.line, asOf, moment.now - LONGEST_LATE));
    const version = last?.failure === undefined ? last?.version : undefined;
    if (!version || version.family && clock.of === 'file') return late_file_NEVER;
    const earliest = earliestDeadline(feed, version.commit.time, moment);
    if (moment.now <= earliest) return {
        until: earliest
    };
    const least = version.commit.time + (0,series_rhythm/* leastLimit */.vF)((0,last_change/* deliveriesOn */.Yh)(clock, asOf));
    if (moment.now <= least || clock.past.isWaiting) return {
        until: least
    };
    return judgeSilence(feed, version, (0,series_rhythm/* learnRhythm */.jN)((0,last_change/* deliveriesOn */.Yh)(clock, asOf)), 'last changed', moment);
}
/** Whether its records stand still, while stamps or their order keep its bytes changing. */ function judgeContent(feed, moment) {
    const { now } = moment;
    const found = contentRhythm(feed.clock, feed.asOf, now - LONGEST_LATE, now, (time)=>earliestDeadline(feed, time, moment));
    if ('until' in found) return found;
    const { version, rhythm, deliveredUntil } = found;
    const late = judgeSilence(feed, version, rhythm, 'is still delivered, but its records last changed', moment);
    return late.problem ? {
        ...late,
        until: Math.min(late.until, deliveredUntil)
    } : late;
}
/** Under a fixed age limit, a file must also be older than that. */ function earliestDeadline({ clock: { facet } }, time, { ageLimit }) {
    const fixed = ageLimit.isAuto && !facet.schedule ? 0 : (0,deadline/* deadlineAfter */.d)(time, facet.schedule ?? ageLimit.ms);
    return Math.max(time + series_rhythm/* SHORTEST_LIMIT */.tv, fixed);
}
function judgeSilence(feed, version, rhythm, what, moment) {
    const { file, clock, asOf } = feed;
    const { facet } = clock;
    const { now, ageLimit } = moment;
    const mayWarn = ageLimit.isAuto && rhythm && rhythm.deliveries >= series_rhythm/* FEWEST_FOR_WARNING */.uY;
    if (!rhythm || !(rhythm.isClockwork || mayWarn) || (0,age/* hasHeartbeat */.J)(facet, moment)) return late_file_NEVER;
    const { id, time } = version.commit;
    const limit = Math.max(rhythm.limit, ...rhythm.isClockwork ? [] : [
        FAR_PAST * rhythm.longestGap,
        rhythm.longestLull
    ]);
    const deadline = Math.max(time + limit, earliestDeadline(feed, time, moment));
    if (now <= deadline) return {
        until: deadline
    };
    if ((0,last_change/* isRetired */.aZ)(version, deadline, clock, asOf)) return late_file_NEVER;
    if ((0,ended/* hasHandedOver */.$H)(version, deadline, clock)) return late_file_NEVER;
    const endedAt = endsByHabitAt(version, deadline - time, clock.past);
    if (now > endedAt) return late_file_NEVER;
    const message = `${file} ${what} ${(0,util_time/* formatDuration */.a3)(now - time)} ago; the limit is ${(0,util_time/* formatDuration */.a3)(deadline - time)}, ${(0,learnt/* describeRhythm */.G)(rhythm)}`;
    return {
        version,
        until: Math.min(endedAt, version.step.landedAt + LONGEST_LATE),
        problem: (0,problem/* problem */.CC)(rhythm.isClockwork ? 'freshness/stale' : 'freshness/quiet', message, {
            file,
            line: 1,
            details: {
                expected_path: file
            },
            history: {
                lastGood: (0,series_version/* markOf */.Fg)(version),
                dueAt: (0,series_rhythm/* dueAfter */.bp)(time, rhythm)
            },
            accept: version.path
        }),
        status: {
            state: rhythm.isClockwork ? 'stale' : 'aging',
            changedAt: time,
            commit: id,
            age: now - time,
            ageLimit: {
                ms: deadline - time,
                from: 'learnt'
            },
            owner: facet.owner
        }
    };
}
/** A file needs no finding of its own if it stopped when its whole facet did, or is only quiet while nothing arrives. */ function isCausedByFacet(ofFile, ofFacet) {
    const [file, facet] = [
        ofFile,
        ofFacet
    ].map((found)=>found?.history?.lastGood?.time);
    if (ofFacet?.kind !== 'freshness/stale' || file === undefined || facet === undefined) return false;
    return ofFile.kind === 'freshness/quiet' || facet - file <= series_rhythm/* SHORTEST_LIMIT */.tv;
}


/***/ }),

/***/ "src/guards/freshness/learnt.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: function() { return /* binding */ describeRhythm; },
/* harmony export */   f: function() { return /* binding */ learnAgeLimit; }
/* harmony export */ });
/* harmony import */ var _series_rhythm_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/series/rhythm.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _last_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/guards/freshness/last-change.js");




/** What `max-age: auto` comes to. With too little history it stays the default age limit. */ function learnAgeLimit(clocks, asOf, ageLimit) {
    const rhythms = clocks.flatMap((clock)=>(0,_series_rhythm_js__WEBPACK_IMPORTED_MODULE_0__/* .learnRhythm */ .jN)((0,_last_change_js__WEBPACK_IMPORTED_MODULE_3__/* .deliveriesOn */ .Yh)(clock, clock.asOf ?? asOf)) ?? []);
    const [rhythm] = rhythms.sort((a, b)=>a.limit - b.limit);
    return {
        ageLimit: rhythm ? {
            ms: rhythm.limit,
            from: 'learnt'
        } : ageLimit,
        rhythm
    };
}
function describeRhythm({ deliveries, since, usualGap, longestGap, isClockwork }) {
    const pace = isClockwork ? `that came like clockwork, every ${roughly(usualGap)}` : `that were usually ${roughly(usualGap)} and at most ${roughly(longestGap)} apart`;
    return `learnt from ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(deliveries, 'change')} since ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDay */ .im)(since)} ${pace}`;
}
function roughly(gap) {
    const unit = gap > 5 * _util_time_js__WEBPACK_IMPORTED_MODULE_2__/* .DAY */ .d_ ? _util_time_js__WEBPACK_IMPORTED_MODULE_2__/* .DAY */ .d_ : gap > _util_time_js__WEBPACK_IMPORTED_MODULE_2__/* .HOUR */ .dp ? _util_time_js__WEBPACK_IMPORTED_MODULE_2__/* .HOUR */ .dp : 1;
    return (0,_util_time_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(Math.round(gap / unit) * unit);
}


/***/ }),

/***/ "src/guards/stages/stage-set.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ judgeStages; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");


const WORST_FIRST = [
    'failed',
    'cancelled',
    'pending',
    'skipped',
    'success',
    'declared'
];
/**
 * Compares a literal expectation with the stages that are there. Extra stages are allowed.
 * @param source Where they were looked for, as in "pipeline.yml".
 */ function judgeStages({ expected, maySkip, placeOfStage }, stages, source) {
    // A job that runs out of time is cancelled, and what follows it is skipped just as after a failure.
    const failed = stages.filter(({ result })=>result === 'failed' || result === 'cancelled').map(({ name })=>name);
    return expected.map((name)=>{
        const exact = stages.filter((stage)=>stage.name === name);
        const aliased = stages.filter((stage)=>goesBy(stage, name));
        const isAmbiguous = new Set(aliased.map((stage)=>stage.versionOf ?? stage)).size > 1;
        const seen = exact.length > 0 || isAmbiguous ? exact : aliased;
        // A stage that ran more than once, such as once for each shard, is as good as its worst run.
        const state = WORST_FIRST.find((result)=>seen.some((stage)=>stage.result === result)) ?? 'missing';
        const isExcused = state === 'skipped' && maySkip.includes(name) && failed.length === 0;
        const ok = state === 'success' || state === 'declared' || isExcused;
        const note = state === 'missing' && isAmbiguous ? `: it could be ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(aliased.map((stage)=>stage.name))}` : '';
        return {
            status: {
                name,
                state,
                ok
            },
            seen,
            problem: ok ? undefined : problemOf(name, state, source + note, failed, placeOfStage(name))
        };
    });
}
/** A version of a dbt model goes by the model's name, and by that name with the version after it. */ function goesBy({ name, alias, versionOf }, expected) {
    return alias === expected || versionOf !== undefined && (versionOf === expected || name.endsWith(`.${expected}`));
}
function problemOf(name, state, source, failed, place) {
    const extra = {
        ...place,
        details: {
            input_name: name,
            stage: name
        }
    };
    switch(state){
        case 'missing':
            return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('stage/missing', `The expected stage ${name} is not in ${source}`, extra);
        case 'failed':
            return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('stage/failed', `The stage ${name} failed`, extra);
        case 'skipped':
            return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('stage/skipped', `The stage ${name} was skipped${failed.length > 0 ? `, in a run where ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(failed)} failed` : ''}`, extra);
        default:
            return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('stage/unfinished', `The stage ${name} ${state === 'cancelled' ? 'was cancelled' : 'has not ended'}`, extra);
    }
}


/***/ }),

/***/ "src/series/earlier.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ Earlier; }
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_lazy_list_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/lazy-list.js");
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/series/selection.js");



const unskipped = (0,_selection_js__WEBPACK_IMPORTED_MODULE_0__/* .selection */ .r)(({ isSkipped })=>!isSkipped);
/**
 * The versions before one version, newest first, read only as far as they are asked for. Before the first version of a
 * dated file come the first versions of the earlier files in its family.
 */ class Earlier {
    present;
    past;
    asOf;
    versions;
    /** @param asOf The step at which it is judged. Later acceptances do not count. */ constructor(present, past, asOf){
        this.present = present;
        this.past = past;
        this.asOf = asOf;
        this.versions = present.family ? new _util_lazy_list_js__WEBPACK_IMPORTED_MODULE_1__/* .LazyList */ .V(versionsBefore(present, past)) : ownVersionsBefore(present, past);
    }
    get time() {
        return this.present.commit.time;
    }
    isWaiting() {
        return this.past.isWaiting;
    }
    profileOf(version, later) {
        return this.past.profileOf(version, later);
    }
    /** 0 is the previous version, and -1 the present one. */ at(index) {
        return index < 0 ? this.present : this.versions.at(index);
    }
    /** The first that passes a test which all older ones pass too, or else the oldest. */ indexWhere(test) {
        const known = this.versions.knownLength;
        // Past what is known it goes one by one, so as to ask for no more history than it needs.
        let index = (0,_util_lazy_list_js__WEBPACK_IMPORTED_MODULE_1__/* .firstIndexFrom */ .H)(0, (other)=>other >= known || test(this.at(other), other));
        for(let version; version = this.at(index); index++)if (test(version, index)) return index;
        return Math.max(0, index - 1);
    }
    /** Of a version that `at` has given. */ indexOf(version) {
        let index = this.indexWhere(({ step })=>step.index >= version.step.index);
        while(this.at(index) !== version && this.at(index + 1))index++;
        return index;
    }
    /** The newest that was written by then, or else the oldest. */ inForceAt(time) {
        return this.indexWhere(({ commit })=>commit.time <= time);
    }
    /**
   * The newest whose profile passes a test, in a series where the failures come in one run. It strides back and then
   * halves, so that a long run costs few reads. One past the oldest if none passes, and undefined while it waits.
   */ firstWhere(test) {
        const passes = (index)=>{
            const version = this.at(index);
            const profile = version && !this.isWaiting() ? this.profileOf(version) : undefined;
            return !profile || profile.absence !== undefined || test(profile);
        };
        const index = (0,_util_lazy_list_js__WEBPACK_IMPORTED_MODULE_1__/* .firstIndexFrom */ .H)(0, passes);
        return this.isWaiting() ? undefined : index;
    }
    /**
   * An acceptance covers the version at its commit, and the next one.
   * @param isAhead Whether one that came before the version counts.
   */ isAccepted(index, isAhead = true) {
        const [newer, version, older] = [
            index < 0 ? undefined : this.at(index - 1),
            this.at(index),
            this.at(index + 1)
        ];
        return this.past.acceptances.some(({ step, matches })=>{
            if (!version || step.index < this.asOf || newer && step.index <= newer.step.index) return false;
            if (step.index <= version.step.index) return matches(version.path) || matches(this.present.path);
            return isAhead && step.index <= (older?.step.index ?? 0) && (matches(version.path) || matches(older?.path ?? ''));
        });
    }
    /** Whether an acceptance covers any version that is newer than that one, the present one included. */ isAcceptedAfter(index) {
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .range */ .y1)(-1, index + 1).some((newer)=>this.isAccepted(newer));
    }
    /** Up to an index. */ acceptedIndexes(last) {
        if (this.past.acceptances.length === 0) return [];
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .range */ .y1)(0, last + 1).filter((index)=>this.isAccepted(index));
    }
}
/** The same as `versionsBefore` for a file of no family, without a walk through the versions between. */ function ownVersionsBefore(present, past) {
    const { at, knownLength } = unskipped(past, present.series, present.step.index);
    // A merge may bring several versions in one step.
    let start = 0;
    while(!present.isSkipped && start < knownLength && at(start++) !== present);
    return {
        knownLength: knownLength - start,
        at: (index)=>at(start + index)
    };
}
function* versionsBefore(present, past) {
    let oldest = present;
    let hasPassed = false;
    if (!startsInFamily(present)) {
        const { series, step } = present;
        for (const version of past.versionsOf(series, step.index)){
            if (hasPassed && !version.isSkipped) yield oldest = version;
            hasPassed ||= version === present;
            if (startsInFamily(oldest)) break;
        }
    }
    while(startsInFamily(oldest)){
        const { follows, step } = oldest;
        let first;
        for (first of past.versionsOf(follows.series, step.index + 1))if (first.replaces.length === 0) break;
        if (!first || first.replaces.length > 0) return;
        yield oldest = first;
    }
}
function startsInFamily(version) {
    return version.follows?.isFamily === true;
}


/***/ }),

/***/ "src/series/eras.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ly: function() { return /* binding */ spansOf; },
/* harmony export */   YP: function() { return /* binding */ NO_VERDICT; },
/* harmony export */   Z6: function() { return /* binding */ NO_ALARMS; },
/* harmony export */   oR: function() { return /* binding */ joined; }
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/collections.js");

const NO_VERDICT = {
    problems: [],
    until: Infinity
};
const NO_ALARMS = {
    alarms: [],
    until: Infinity
};
/**
 * When each alarm began and ended. One that is on at `since` is followed back to its start.
 * @param runs For each thing that is judged, its eras, oldest first.
 */ async function spansOf(runs, history, since, until) {
    const all = runs.map((eras)=>{
        const end = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .firstIndexWhere */ .wE)(eras, ({ from })=>from > until);
        const start = Math.max(0, (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .firstIndexWhere */ .wE)(eras, ({ from })=>from > since) - 1);
        return {
            eras,
            start,
            end,
            step: 1,
            spans: []
        };
    });
    for(let open = all; open.length > 0;){
        const stretches = open.flatMap((run)=>run.eras.slice(run.start, run.end).map((era, index)=>({
                    run,
                    era,
                    index
                })));
        const isAsBefore = await history.answer(stretches, ({ era, index })=>index > 0 && era.isAsBefore?.());
        const kept = stretches.filter((_, index)=>!isAsBefore[index]);
        const judged = await history.answer([
            ...kept.entries()
        ], ([index, { run, era }])=>{
            const next = kept[index + 1]?.run === run ? kept[index + 1]?.era : run.eras[run.end];
            return spansIn(era, next?.from ?? Infinity, until);
        });
        for (const [index, { run }] of kept.entries())for (const span of judged[index] ?? [])run.spans.push(span);
        open = open.filter(({ eras, start, spans })=>{
            const begins = eras[start]?.from ?? Infinity;
            const ongoing = joined(spans).filter(({ from, to })=>from <= begins && to > since);
            return start > 0 && ongoing.length > 0;
        });
        for (const run of open)[run.end, run.start] = [
            run.start,
            Math.max(0, run.start - (run.step *= 4))
        ];
    }
    return joined(all.flatMap(({ spans })=>spans)).filter(({ from, to })=>from < until && to > since);
}
function spansIn({ from, judge }, end, horizon) {
    const spans = [];
    for(let [start, now] = [
        from,
        from
    ]; start < end && start <= horizon; now = start + 1){
        const { alarms, until } = judge(now);
        const to = Math.min(Math.max(until, now), end);
        for (const alarm of alarms)spans.push({
            ...alarm,
            from: start,
            to
        });
        start = to;
    }
    return spans;
}
/** Joins the spans of one alarm where one begins as another ends. Oldest first. */ function joined(spans, keyOf = alarmKey) {
    const latest = new Map();
    const all = [];
    for (const span of spans.filter(({ from, to })=>from < to).sort((a, b)=>a.from - b.from)){
        const before = latest.get(keyOf(span));
        if (before && span.from <= before.to) {
            before.to = Math.max(before.to, span.to);
        } else {
            const copy = {
                ...span
            };
            all.push(copy);
            latest.set(keyOf(span), copy);
        }
    }
    return all;
}
function alarmKey({ subject, problem: { file, kind, severity } }) {
    return [
        subject,
        file,
        kind,
        severity
    ].join('\0');
}


/***/ }),

/***/ "src/series/rhythm.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A9: function() { return /* binding */ deliveryOf; },
/* harmony export */   bp: function() { return /* binding */ dueAfter; },
/* harmony export */   jN: function() { return /* binding */ learnRhythm; },
/* harmony export */   qI: function() { return /* binding */ LONGEST_LEARNING_TIME; },
/* harmony export */   tv: function() { return /* binding */ SHORTEST_LIMIT; },
/* harmony export */   uY: function() { return /* binding */ FEWEST_FOR_WARNING; },
/* harmony export */   vF: function() { return /* binding */ leastLimit; }
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/statistics.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/time.js");



/** GitHub delays and drops scheduled runs, so even the busiest feed gets this long. */ const SHORTEST_LIMIT = 23 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp;
const FEWEST_FOR_CLOCKWORK = 20;
/** With fewer deliveries, nothing is said of one file's silence. */ const FEWEST_FOR_WARNING = 8;
const FEWEST_GAPS = 4;
const LEARNING_TIME = 180 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
/** A slow feed is judged by this many deliveries, if they lie within the longest learning time. */ const DELIVERIES_WANTED = 26;
const LONGEST_LEARNING_TIME = 3 * 365 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
/** Changes this close together are one delivery. */ const SAME_RUN = 20 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY;
/** The share of a weekday feed's gaps in which a working day may be missing. */ const MOST_HOLIDAYS = 0.05;
const YEAR = 365 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
/** How many false alarms a year a feed of random gaps is allowed. */ const ALARMS_A_YEAR = 0.2;
function deliveryOf({ commit, step }) {
    return {
        time: commit.time,
        lag: Math.max(0, step.landedAt - commit.time)
    };
}
/**
 * Undefined with too few deliveries.
 * @param all Newest first. No more are taken than are needed.
 */ function learnRhythm(all) {
    const deliveries = recentOf(all);
    const times = deliveries.map(({ time })=>time).sort((a, b)=>a - b);
    const gaps = (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .gapsBetween */ .O6)(times);
    if (gaps.length < FEWEST_GAPS) return undefined;
    // One long-lived branch that was merged makes many deliveries look late. Only what always lands late has a lag.
    const lags = deliveries.map(({ lag: own = 0 })=>own);
    const lag = lags[0] && (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .quantile */ .YV)(lags, 0.2) > 0 ? (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .quantile */ .YV)(lags, 0.9) : 0;
    const ceiling = outageThreshold(gaps);
    const normal = gaps.filter((gap)=>gap <= ceiling);
    const strictBeat = clockworkLimit(times);
    const beat = strictBeat ?? clockworkLimit(lastOfEachDay(times));
    // Changes in one sitting, as when a scraper is being written, are no rhythm.
    if (beat === undefined && (normal.length < FEWEST_GAPS || (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(normal) < _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_)) return undefined;
    const usualGap = (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .quantile */ .YV)(gaps, 0.5);
    const limit = Math.max(leastLimit(deliveries), beat ?? chanceLimit(normal)) + lag;
    const holidays = yearEndWithin(times.at(-1) ?? 0, limit);
    const isMachine = usualGap < 2 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_ && strictBeat !== undefined && restingDaysOf(times).length === 0;
    // A weekly feed may miss two turns anyway, and only needs time to come with the third.
    const rest = beat === undefined || usualGap < 2 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_ ? holidays : Number(holidays > usualGap) * (usualGap / 2);
    return {
        deliveries: times.length,
        since: times[0] ?? 0,
        usualGap,
        longestGap: (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .quantile */ .YV)(normal, 1),
        longestLull: (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(normal) * 2 < (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(gaps) ? (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .quantile */ .YV)(gaps, 1) : 0,
        isClockwork: beat !== undefined,
        limit: rounded(isMachine ? limit : limit + rest)
    };
}
/** What the limit is at least, by the last two gaps alone. That spares learning it for data that is on time. */ function leastLimit(all) {
    const gaps = (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .gapsBetween */ .O6)(recentOf(all, 3).map(({ time })=>time));
    return Math.max(SHORTEST_LIMIT, gaps.length < 2 ? 0 : 1.2 * Math.min(...gaps));
}
/** When the first delivery that did not come should have come. */ function dueAfter(last, { isClockwork, usualGap, longestGap }) {
    return last + (isClockwork ? 1.25 * usualGap : longestGap);
}
function recentOf(all, most = Infinity) {
    const kept = [];
    for (const delivery of all){
        const age = (kept[0] ?? delivery).time - delivery.time;
        if (age > (kept.length < DELIVERIES_WANTED ? LONGEST_LEARNING_TIME : LEARNING_TIME)) break;
        if (Math.abs((kept.at(-1)?.time ?? Infinity) - delivery.time) >= SAME_RUN) kept.push(delivery);
        if (kept.length === most) break;
    }
    return kept;
}
/** A feed that comes at odd hours may still come every day. */ function lastOfEachDay(times) {
    return times.filter((time, index)=>Math.floor(time / _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_) < Math.floor((times[index + 1] ?? Infinity) / _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_));
}
/** The limit, if nearly all gaps are one beat long once the days of rest are taken out. */ function clockworkLimit(times) {
    if (times.length < FEWEST_FOR_CLOCKWORK) return undefined;
    const gaps = (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .gapsBetween */ .O6)(times);
    const usual = (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .quantile */ .YV)(gaps, 0.5);
    const resting = usual < 2 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_ ? restingDaysOf(times) : [];
    // A weekend in another zone takes parts of three days.
    const restDays = resting.length > 0 ? Math.max(resting.length, 2) : 0;
    const workingBeat = Math.max(1.6 * usual, 8 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp);
    const beat = workingBeat + restDays * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
    const missed = gaps.filter((gap)=>gap > beat);
    // Two missed beats at the very end are a new pace.
    if (missed.length > Math.max(1, gaps.length * (restDays > 0 ? 0.05 : 0.03)) || gaps.slice(-2).every((gap)=>gap > beat)) return undefined;
    // What follows events on working days rests at weekends too, and leaves out many other days.
    const idle = gaps.filter((gap, index)=>gap > workingBeat && !meetsDay(times[index] ?? 0, gap, resting));
    if (restDays > 0 && idle.length > Math.max(4, gaps.length * MOST_HOLIDAYS)) return undefined;
    // Until it has been through a weekend, it may rest then.
    const isUntried = (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(gaps) < 7 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
    const onBeat = (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .quantile */ .YV)(gaps.filter((gap)=>gap <= beat), 0.97);
    return Math.max(2.9 * usual, 1.5 * onBeat, restDays > 0 ? onBeat + 2.2 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_ : 0, isUntried ? 3.5 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_ : 0);
}
/** The few days of the week that next to never have a delivery. */ function restingDaysOf(times) {
    const counts = Array(7).fill(0);
    for (const time of times)counts[weekdayOf(time)] = (counts[weekdayOf(time)] ?? 0) + 1;
    const resting = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .range */ .y1)(0, 7).filter((day)=>(counts[day] ?? 0) <= Math.max(...counts) * 0.2);
    return resting.length <= 3 ? resting : [];
}
/** Whether some of a span lies on one of these days of the week. */ function meetsDay(start, length, weekdays) {
    const days = Math.floor((start + length) / _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_) - Math.floor(start / _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_);
    return weekdays.some((weekday)=>(weekday - weekdayOf(start) + 7) % 7 <= days);
}
function weekdayOf(time) {
    return new Date(time).getUTCDay();
}
/**
 * A long gap that recurs, such as a weekend, is rhythm. An outage is more than twice as long as the gaps that recur:
 * as the sixth longest in a long history, and the second longest in a short one.
 */ function outageThreshold(gaps) {
    const weeks = (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(gaps) / (7 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_);
    const rank = Math.max(2, Math.min(6, Math.ceil(gaps.length / 4), Math.floor(weeks / 2)));
    const recurring = gaps.toSorted((a, b)=>b - a)[rank - 1] ?? 0;
    // If the last two gaps are both long, the feed has slowed down.
    const lately = Math.min(...gaps.slice(-2));
    // Where gaps scatter on both sides of the usual one, a long one proves less.
    const usual = (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .quantile */ .YV)(gaps, 0.5);
    const scatter = Math.min(usual - (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .quantile */ .YV)(gaps, 0.25), (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .quantile */ .YV)(gaps, 0.75) - usual);
    return Math.max(2 * recurring, 2 * lately, usual + 15 * scatter);
}
/** An irregular feed will beat its longest gap so far. This extends its longest gaps as an exponential tail. */ function chanceLimit(gaps) {
    const usual = (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .quantile */ .YV)(gaps, 0.5);
    const floor = Math.max((0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .quantile */ .YV)(gaps, 1) * 1.25, (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .quantile */ .YV)(gaps, 0.85) + usual * 1.9);
    if (gaps.filter((gap)=>Math.abs(gap - usual) <= usual / 5).length >= gaps.length * 0.7) return floor;
    const count = Math.min(20, Math.ceil(gaps.length / 2));
    const longest = gaps.toSorted((a, b)=>b - a);
    const start = longest[count] ?? 0;
    const meanExcess = (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(longest.slice(0, count)) / count - start;
    const timesAYear = count * YEAR / (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(gaps);
    const doubt = 1 + 1 / count;
    return Math.max(floor, start + doubt * meanExcess * Math.log(timesAYear / ALARMS_A_YEAR));
}
/** How much of a span lies between 23 December and 2 January, when what people publish comes to rest. */ function yearEndWithin(start, length) {
    const year = new Date(start - 2 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_).getUTCFullYear();
    return Math.max(0, Math.min(start + length, Date.UTC(year + 1, 0, 3)) - Math.max(start, Date.UTC(year, 11, 23)));
}
function rounded(limit) {
    return limit > 20 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_ ? Math.floor(limit / _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_) * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_ : Math.ceil(limit / _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp) * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp;
}


/***/ }),

/***/ "src/series/selection.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: function() { return /* binding */ selection; }
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/collections.js");

/** A line this short is quicker to go through again than to remember, and there may be very many. */ const SHORT = 32;
/**
 * Gives the function that picks some of a line's versions, from a step back. Each version is looked at once, however
 * many steps a replay asks about.
 * @param keeps Is also given the last version that it kept.
 */ function selection(keeps) {
    const picked = new WeakMap();
    return (past, line, asOf)=>{
        const isShort = line.versions.length <= SHORT;
        const own = (isShort ? undefined : picked.get(line)) ?? {
            seen: 0,
            kept: []
        };
        const { kept } = own;
        if (own.seen < line.versions.length) {
            for (const version of line.versions.slice(own.seen))if (keeps(version, kept.at(-1))) kept.push(version);
            if (!isShort) picked.set(line, {
                seen: line.versions.length,
                kept
            });
        }
        const start = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .firstIndexWhere */ .wE)(kept, ({ step })=>step.index >= asOf);
        return {
            knownLength: kept.length - start,
            at: (index)=>kept[start + index] ?? [
                    ...past.versionsOf(line, Infinity)
                ][0]
        };
    };
}


/***/ }),

/***/ "src/util/glob-over.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ globOver; }
/* harmony export */ });
const GLOB_SIGN = /[*?[\]{}()!\\]/;
/** A short glob that matches all of these paths. */ function globOver(paths) {
    const [first = ''] = paths;
    if (paths.length === 1) return first;
    const names = first.split('/').slice(0, -1);
    const folderOf = (depth)=>names.slice(0, depth).join('/') + (depth > 0 ? '/' : '');
    let depth = names.length;
    while(GLOB_SIGN.test(folderOf(depth)) || paths.some((path)=>!path.startsWith(folderOf(depth))))depth--;
    const folder = folderOf(depth);
    const isFlat = paths.every((path)=>!/\/|\*\*/.test(path.slice(folder.length)));
    const ending = /\.\w+$/.exec(first)?.[0] ?? '';
    return `${folder}${isFlat ? '' : '**/'}*${paths.every((path)=>path.endsWith(ending)) ? ending : ''}`;
}


/***/ }),

/***/ "src/util/lazy-list.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: function() { return /* binding */ firstIndexFrom; },
/* harmony export */   V: function() { return /* binding */ LazyList; }
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/collections.js");

/** An iterable's items by index, taken from it only as far as they are asked for. */ class LazyList {
    known = [];
    rest;
    constructor(items){
        this.rest = items[Symbol.iterator]();
    }
    get knownLength() {
        return this.known.length;
    }
    at(index) {
        while(this.known.length <= index){
            const next = this.rest.next();
            if (next.done) break;
            this.known.push(next.value);
        }
        return this.known[index];
    }
}
/**
 * The first index from which a test holds, in a list of unknown length. It strides ahead and then halves, so a near
 * answer costs few tests, and so does a far one. The test must hold past the end.
 */ function firstIndexFrom(start, test) {
    let [low, high] = [
        start,
        start
    ];
    while(!test(high))[low, high] = [
        high + 1,
        high + (high - start) + 1
    ];
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .firstIndexBetween */ .Pl)(low, high, test);
}


/***/ })

};
