export const id = "shared-guards";
export const ids = ["shared-guards"];
export const modules = {

/***/ "src/guards/content/against-past.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HV: () => (/* binding */ judgeShape),
/* harmony export */   SD: () => (/* binding */ NOT_COMPARED),
/* harmony export */   Vx: () => (/* binding */ judgeAgainstPast),
/* harmony export */   XH: () => (/* binding */ judgeShrink)
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _git_unavailable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/git/unavailable.js");
/* harmony import */ var _profile_metrics_shape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/profile/metrics/shape.js");
/* harmony import */ var _series_earlier_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/series/earlier.js");
/* harmony import */ var _series_version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/series/version.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/text.js");






const NOT_COMPARED = 'Files could not be compared with their earlier versions';
/** `keep-shape` and `max-shrink`, for a file of the working tree. A change counts as recent from `since`. */ function judgeAgainstPast(file, path, past, rules, since) {
    const { keepShape, maxShrink } = rules;
    if (file.profile.count === undefined || !(keepShape && file.profile.shape) && maxShrink === undefined) return [];
    const [present] = past.versionsOf(past.timeline.seriesAt(path), _series_version_js__WEBPACK_IMPORTED_MODULE_4__/* .WORKING_TREE */ .Pz, maxShrink === undefined ? since : undefined);
    if (present?.isUndated) return [
        (0,_git_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .historyProblem */ .c)(NOT_COMPARED, past.failure ?? '')
    ];
    if (!present?.replaces[0]) return [];
    const earlier = new _series_earlier_js__WEBPACK_IMPORTED_MODULE_5__/* .Earlier */ .b(present, past);
    const isRecent = keepShape && present.step.landedAt >= since;
    const older = isRecent ? earlier.at(earlier.indexWhere(({ step })=>step.landedAt < since)) : undefined;
    const [previous, oldest] = [
        present.replaces[0],
        older
    ].map((content)=>content && past.profileOf(content));
    const cause = previous?.absence?.details.cause;
    if (typeof cause === 'string') return [
        (0,_git_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .historyProblem */ .c)(NOT_COMPARED, cause)
    ];
    return [
        ...isRecent ? judgeShape(file, [
            previous,
            oldest
        ]) : [],
        ...judgeShrink(file, previous, maxShrink)
    ];
}
function judgeShape({ file, profile }, earlier) {
    const loss = earlier.map((before)=>before?.shape && profile.shape && (0,_profile_metrics_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .shapeLoss */ .HF)(before.shape, profile.shape)).find(Boolean);
    return loss ? [
        (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('structure/shape-lost', `${file} lost its shape: ${loss}`, {
            file,
            line: 1
        })
    ] : [];
}
function judgeShrink({ file, profile: { count } }, previous, limit) {
    if (limit === undefined || count === undefined) return [];
    if (previous?.absence) {
        const message = `max-shrink was not checked for ${file}: its earlier version is not in git`;
        return [
            (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('input/unchecked', message, {
                file,
                line: 1
            })
        ];
    }
    // A version that did not parse has no count to fall from: this one is the recovery.
    const before = previous?.count ?? 0;
    const shrink = (before - count) / before;
    // The margin keeps a fall of exactly the limit within it, whatever the rounding.
    if (!(shrink > limit * (1 + 1e-12))) return [];
    const message = `${file} shrank from ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(before)} to ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(count)} records, by ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatShare */ .T1)(shrink)}; the limit is ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatShare */ .T1)(limit)}`;
    const details = {
        observed_counts: {
            records: count
        },
        declared_counts: {
            records: before
        }
    };
    return [
        (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('integrity/shrunk', message, {
            file,
            line: 1,
            details
        })
    ];
}


/***/ }),

/***/ "src/guards/content/whole-file-rules.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Gh: () => (/* binding */ judgeWholeFiles),
  JL: () => (/* binding */ noRecordsToRule),
  pZ: () => (/* binding */ ruledAmong),
  O6: () => (/* binding */ rulesUnchecked)
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
// EXTERNAL MODULE: ./build/src/policy/record-rules.js
var record_rules = __webpack_require__("src/policy/record-rules.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
;// CONCATENATED MODULE: ./build/src/guards/content/min-count.js


function judgeMinCount({ file, profile: { count } }, { minCount }) {
    if (count === undefined || minCount === undefined || count >= minCount) return [];
    const message = `${file} has ${(0,util_text/* counted */.hS)(count, 'record')}; the minimum is ${(0,util_text/* formatNumber */.ZV)(minCount)}`;
    const details = {
        observed_counts: {
            records: count
        }
    };
    return [
        (0,problem/* problem */.C)('integrity/min-count', message, {
            file,
            line: 1,
            details
        })
    ];
}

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
        return (0,problem/* problem */.C)('integrity/future-date', message, {
            file,
            line: 1
        });
    });
    const [newest] = aged.sort((a, b)=>a.age - b.age || 0);
    if (!newest || newest.age <= maxAge) return ahead;
    const { file, age } = newest;
    const message = Number.isFinite(age) ? `${newestIn(file)} is ${(0,time/* formatDuration */.a3)(age)} old; the limit is ${(0,time/* formatDuration */.a3)(maxAge)}` : `${file} has no records, so none is within ${(0,time/* formatDuration */.a3)(maxAge)}`;
    return [
        (0,problem/* problem */.C)('freshness/old-records', message, {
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
        ...files.flatMap((file)=>judgeMinCount(file, rules))
    ];
}
/**
 * Of files that share their rules, those that the rules are about: the ones whose records have fields. Lines of text
 * and the members of an archive are records only where there are no others, so a note beside the data breaks no rule.
 */ function ruledAmong(files, rules) {
    const having = (kind)=>files.filter(({ file, layout })=>(0,formats/* formatOf */.be)(file, layout).records === kind);
    const withFields = having('fields');
    if (withFields.length > 0) return withFields;
    const { id, timestamp, order, vector, span } = rules;
    return [
        ...having('members'),
        ...id ?? timestamp ?? order ?? vector ?? span ? [] : having('lines')
    ];
}
function noRecordsToRule(file) {
    return (0,problem/* problem */.C)('unsupported/format', `${file} has record rules, and no records that they apply to`, {
        file,
        line: 1
    });
}
/** Rules that could not be applied must not look as if they had held. */ function rulesUnchecked(file, unread) {
    return (0,problem/* problem */.C)('unsupported/too-large', `${file} has record rules, and was not read: ${unread}`, {
        file,
        line: 1
    });
}


/***/ }),

/***/ "src/guards/freshness/age.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ hasHeartbeat),
  n: () => (/* binding */ judgeAge)
});

// EXTERNAL MODULE: ./build/src/findings/band.js
var findings_band = __webpack_require__("src/findings/band.js");
// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/git/unavailable.js
var unavailable = __webpack_require__("src/git/unavailable.js");
// EXTERNAL MODULE: ./build/src/policy/time.js
var time = __webpack_require__("src/policy/time.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var util_time = __webpack_require__("src/util/time.js");
;// CONCATENATED MODULE: ./build/src/guards/freshness/deadline.js
/**
 * The last instant at which data that changed at `changedAt` is fresh. It depends on the change alone, never on the
 * clock, so a missed delivery stays missed until the data changes.
 */ function deadlineAfter(changedAt, rule) {
    return typeof rule === 'number' ? changedAt + rule : rule.nextDue(changedAt) + rule.grace;
}

// EXTERNAL MODULE: ./build/src/guards/freshness/last-change.js
var last_change = __webpack_require__("src/guards/freshness/last-change.js");
;// CONCATENATED MODULE: ./build/src/guards/freshness/age.js








/** The one staleness rule, for `check` and `replay` alike. Whatever is in doubt is not fresh. */ function judgeAge(unit, moment) {
    const { now, band } = moment;
    const { schedule, owner } = unit.facet;
    const last = newestOf(unit);
    const commit = last.failure === undefined ? last.version?.commit : undefined;
    const ruling = commit ? ruleDated(unit, commit.time, moment) : ruleUndated(unit, last, moment);
    const start = commit?.time ?? now;
    return {
        ...last,
        problem: ruling.problem,
        until: ruling.until ?? Infinity,
        status: {
            name: unit.name,
            state: ruling.state,
            vouchedAt: ruling.heartbeatAt,
            changedAt: commit?.time ?? null,
            commit: commit?.id ? commit.id : null,
            age: commit ? now - commit.time : null,
            band: schedule ? {
                ms: deadlineAfter(start, schedule) - start,
                from: 'facet'
            } : band,
            schedule: schedule && `${schedule.cron} ${schedule.timezone}`,
            owner
        }
    };
}
/** Whether the facet's heartbeat succeeded recently enough to stand in for a change. */ function hasHeartbeat(facet, moment) {
    return moment.beat !== undefined && moment.now <= deadlineOf(facet, moment.beat, moment);
}
/** Over all of a unit's repositories. */ function newestOf({ clocks, asOf, unavailable }) {
    const changes = clocks.map((clock)=>(0,last_change/* lastChange */.$r)(clock, asOf));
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
function deadlineOf({ schedule }, time, { band }) {
    return deadlineAfter(time, schedule ?? band.ms);
}
function ruleUndated(unit, { version, failure }, moment) {
    const { name, facet, unmatched, awaitsCommit } = unit;
    if (failure === undefined) {
        const file = awaitsCommit ? 'committed file' : 'file';
        const lack = unmatched.length > 0 ? `${file} that matches ${(0,util_text/* listed */.KE)(unmatched)}` : 'commit that gave it content';
        return {
            state: 'stale',
            problem: (0,problem/* problem */.C)('freshness/missing', `${name} has no ${lack}`, about(facet))
        };
    }
    // Where history ends early, its end can prove a facet stale, but never fresh.
    if (version && moment.now > deadlineOf(facet, version.commit.time, moment) && !hasHeartbeat(facet, moment)) return stale(unit, version.commit.time, moment, 'at least ');
    return {
        state: 'unknown',
        problem: (0,unavailable/* historyProblem */.c)(`The age of ${name} is unknown`, failure, facet.placeOf())
    };
}
function ruleDated(unit, changedAt, moment) {
    const { name, facet } = unit;
    const { now, beat } = moment;
    const { warnAge = Infinity } = facet;
    if (changedAt > now + time/* CLOCK_TOLERANCE */.lO) {
        const dated = `${(0,util_time/* formatInstant */.r4)(changedAt)}, ${(0,util_time/* formatDuration */.a3)(changedAt - now)} ahead`;
        const message = `The last change to ${name} is dated ${dated}, so its age is unknown`;
        const until = changedAt - time/* CLOCK_TOLERANCE */.lO;
        return {
            state: 'unknown',
            problem: (0,problem/* problem */.C)('integrity/future-date', message, facet.placeOf()),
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
    const message = `${name} last changed ${(0,util_time/* formatDuration */.a3)(now - changedAt)} ago; it warns after ${(0,util_time/* formatDuration */.a3)(warnAge)}`;
    return {
        state: 'aging',
        problem: (0,problem/* problem */.C)('freshness/aging', message, about(facet)),
        heartbeatAt,
        until: deadline
    };
}
function stale({ name, facet }, time, { now, band }, qualifier = '') {
    const { schedule, heartbeat } = facet;
    const limit = schedule ? `new data was due at ${(0,util_time/* formatInstant */.r4)(schedule.nextDue(time))}, with ${(0,util_time/* formatDuration */.a3)(schedule.grace)} of grace` : `the limit is ${(0,findings_band/* describeBand */.r)(band)}`;
    const pulse = heartbeat ? `, and the stage ${heartbeat.stage} of ${heartbeat.upstream} has no recent success` : '';
    const message = `${name} last changed ${qualifier}${(0,util_time/* formatDuration */.a3)(now - time)} ago; ${limit}${pulse}`;
    return {
        state: 'stale',
        problem: (0,problem/* problem */.C)('freshness/stale', message, about(facet))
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

/***/ "src/guards/freshness/eras.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ freshnessEras)
/* harmony export */ });
/* harmony import */ var _series_version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/series/version.js");
/* harmony import */ var _age_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/guards/freshness/age.js");
/* harmony import */ var _last_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/guards/freshness/last-change.js");



/**
 * The eras of a facet, from when each of its paths first had a file, and under `each` those of every file that it had.
 * All its history must have been read.
 */ function freshnessEras(facet, past, scope, band) {
    const demands = scope.demands.map((demand)=>({
            ...demand,
            files: 0
        }));
    const whole = [];
    const files = new Map();
    function eraOf(step, unit, versions) {
        const [clock] = unit?.clocks ?? [];
        return {
            from: step.landedAt,
            isAsBefore: versions && (()=>!clock || versions.every((version)=>(0,_last_change_js__WEBPACK_IMPORTED_MODULE_1__/* .isChange */ .Xb)(version, clock) === false)),
            judge (now) {
                if (!unit) return {
                    alarms: [],
                    until: Infinity
                };
                const { problem, until } = (0,_age_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeAge */ .n)({
                    ...unit,
                    facet,
                    asOf: step.index
                }, {
                    now,
                    band
                });
                return {
                    alarms: problem ? [
                        {
                            subject: unit.name,
                            file: unit.file,
                            problem
                        }
                    ] : [],
                    until
                };
            }
        };
    }
    const all = {
        facet,
        past,
        line: past.timeline.all,
        isOneFile: false
    };
    for (const step of past.timeline.steps.filter(({ index })=>index !== _series_version_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKING_TREE */ .Pz).reverse()){
        const wasMet = demands.every((demand)=>demand.files > 0);
        for (const demand of demands){
            const count = (path)=>Number(path !== undefined && demand.matches(path));
            for (const { from, to } of step.moves)demand.files += count(to) - count(from);
        }
        const unmatched = demands.filter((demand)=>demand.files === 0).map(({ text })=>text);
        if (whole.length > 0 || unmatched.length === 0) {
            const isMet = unmatched.length === 0;
            const unit = isMet && facet.each ? undefined : {
                name: facet.name,
                unmatched,
                clocks: isMet ? [
                    all
                ] : []
            };
            const movesIn = step.moves.some(({ from, series })=>!from && series.versions.at(-1)?.step !== step);
            const own = step.versions.filter(({ joinedAt })=>joinedAt === undefined);
            whole.push(eraOf(step, unit, wasMet && isMet && !movesIn ? own : undefined));
        }
        if (!facet.each) continue;
        const touched = new Map();
        for (const version of step.versions)touched.set(version.series, [
            ...touched.get(version.series) ?? [],
            version
        ]);
        for (const { series, to } of step.moves){
            files.set(series, {
                path: to,
                eras: files.get(series)?.eras ?? []
            });
            touched.set(series, undefined);
        }
        for (const [line, versions] of touched){
            const { path: file, eras } = files.get(line) ?? {};
            const clocks = [
                {
                    ...all,
                    line,
                    isOneFile: true
                }
            ];
            const unit = file === undefined ? undefined : {
                name: scope.subjectOf(file),
                file,
                unmatched: [],
                clocks
            };
            eras?.push(eraOf(step, unit, versions));
        }
    }
    return {
        whole,
        files: [
            ...files.values()
        ].map(({ eras })=>eras)
    };
}


/***/ }),

/***/ "src/guards/freshness/last-change.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ lastChange),
/* harmony export */   N0: () => (/* binding */ changesIn),
/* harmony export */   Xb: () => (/* binding */ isChange)
/* harmony export */ });
/* harmony import */ var _series_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/series/plan.js");
/* harmony import */ var _series_version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/series/version.js");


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
    if (landed.failure !== undefined || commit === step.commit || clock.isOneFile) return landed;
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
/** Undefined until the versions have been read. A text says why they cannot be. */ function isChange(version, { facet, past, isOneFile }) {
    if (version.isUndated) return true;
    if ((0,_series_version_js__WEBPACK_IMPORTED_MODULE_1__/* .isEmpty */ .Im)(version) || version.isCopy && !isOneFile) return false;
    const earlier = version.follows && !isOneFile ? [
        version.follows
    ] : version.replaces;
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


/***/ }),

/***/ "src/guards/guard.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ planAll)
/* harmony export */ });
/** Several plans as one, whose results are put together by `join`. */ function planAll(plans, join) {
    return {
        requests: plans.flatMap(({ requests })=>requests),
        async judge (profileOf) {
            const parts = [];
            for (const { judge } of plans)parts.push(await judge(profileOf));
            return join(parts);
        }
    };
}


/***/ }),

/***/ "src/guards/index.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ loadGuards)
/* harmony export */ });
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/values.js");

const GUARDS = [
    {
        id: 'stages',
        sections: [
            'stages',
            'upstreams'
        ],
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e("library-yaml"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-util"), __webpack_require__.e("guards-stages")]).then(__webpack_require__.bind(__webpack_require__, "src/guards/stages/index.js"))).stages
    },
    {
        id: 'freshness',
        sections: [
            'facets'
        ],
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e("small-ms"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-util"), __webpack_require__.e("guards-freshness")]).then(__webpack_require__.bind(__webpack_require__, "src/guards/freshness/index.js"))).freshness
    },
    {
        id: 'content',
        sections: [
            'facets'
        ],
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e("shared-guards"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-series"), __webpack_require__.e("guards-content")]).then(__webpack_require__.bind(__webpack_require__, "src/guards/content/index.js"))).content
    },
    {
        id: 'run-record',
        sections: [
            'upstreams'
        ],
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e("library-semver"), __webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-ms"), __webpack_require__.e("small-semver"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util"), __webpack_require__.e("guards-run-record")]).then(__webpack_require__.bind(__webpack_require__, "src/guards/run-record/index.js"))).runRecord
    },
    {
        id: 'manifest',
        sections: [
            'upstreams'
        ],
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e("library-semver"), __webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-semver"), __webpack_require__.e("small-fdir"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-series"), __webpack_require__.e("shared-sources"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util"), __webpack_require__.e("guards-manifest")]).then(__webpack_require__.bind(__webpack_require__, "src/guards/manifest/index.js"))).manifest
    },
    {
        id: 'ledger',
        sections: [
            'upstreams'
        ],
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-util"), __webpack_require__.e("guards-ledger")]).then(__webpack_require__.bind(__webpack_require__, "src/guards/ledger/index.js"))).ledger
    },
    {
        id: 'publication',
        sections: [
            'publications'
        ],
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-util"), __webpack_require__.e("guards-publication")]).then(__webpack_require__.bind(__webpack_require__, "src/guards/publication/index.js"))).publication
    }
];
/** Every guard, in the report's order. One that the policy has no use for has no subjects. */ async function loadGuards(policy) {
    const guards = [];
    for (const { id, sections, load } of GUARDS){
        const isUsed = sections.some((section)=>(0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .toList */ .st)(policy[section]).length > 0);
        guards.push(isUsed ? await load() : {
            id,
            subjects: ()=>[],
            run: ()=>({
                    checked: 0,
                    subjects: []
                })
        });
    }
    return guards;
}


/***/ }),

/***/ "src/guards/ledger/outcomes.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ Outcomes)
});

// EXTERNAL MODULE: ./build/src/findings/report.js
var report = __webpack_require__("src/findings/report.js");
// EXTERNAL MODULE: ./build/src/formats/fields.js
var formats_fields = __webpack_require__("src/formats/fields.js");
// EXTERNAL MODULE: ./build/src/profile/key-index.js
var key_index = __webpack_require__("src/profile/key-index.js");
// EXTERNAL MODULE: ./build/src/profile/rules/rule.js
var rule = __webpack_require__("src/profile/rules/rule.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
;// CONCATENATED MODULE: ./build/src/guards/ledger/originals.js

/** The ids that duplicates name before their own outcome has come. Like all ids, they are kept only as hashes. */ class AwaitedOriginals {
    ordinals = new key_index/* KeyIndex */.u();
    arrivals = [];
    /** Gives a ticket for `hasArrived`. */ expect(id) {
        const known = this.ordinals.add(id, this.arrivals.length);
        if (known === undefined) this.arrivals.push(false);
        return known ?? this.arrivals.length - 1;
    }
    arrive(id) {
        const ticket = this.arrivals.length > 0 ? this.ordinals.get(id) : undefined;
        if (ticket !== undefined) this.arrivals[ticket] = true;
    }
    hasArrived(ticket) {
        return this.arrivals[ticket] === true;
    }
}

;// CONCATENATED MODULE: ./build/src/guards/ledger/reasons.js

/** Words joined by single marks, such as `http_404` or `system/timeout`. A sentence or an address could hold data. */ const CODE = /^[a-z\d]+([_.:/-][a-z\d]+)*$/i;
const LONGEST_CODE = 48;
/** A producer that makes up a code for each item must not fill the report, or the memory. */ const MOST_CODES = 50;
/** How often each outcome had each reason. What is not a short code counts as `other`. */ class Reasons {
    counts = new Map();
    add(outcome, written) {
        const text = typeof written === 'string' || typeof written === 'number' ? String(written).trim() : '';
        const hasRoom = this.counts.size < MOST_CODES || this.counts.has(`${outcome} ${text}`);
        const reason = hasRoom && text.length <= LONGEST_CODE && CODE.test(text) ? text : 'other';
        const entry = this.counts.get(`${outcome} ${reason}`) ?? {
            outcome,
            reason,
            count: 0
        };
        entry.count++;
        this.counts.set(`${outcome} ${reason}`, entry);
    }
    commonestFirst() {
        return [
            ...this.counts.values()
        ].sort((a, b)=>b.count - a.count || (0,util_text/* byText */.z4)(a.reason, b.reason));
    }
}

;// CONCATENATED MODULE: ./build/src/guards/ledger/outcomes.js







/** Counts a file of outcomes as it is read, and checks that each item has exactly one, with its grounds. */ class Outcomes {
    selection;
    counts = {
        NORMALIZED: 0,
        DUPLICATE: 0,
        NOT_RELEVANT: 0,
        UNSUPPORTED: 0,
        ERROR: 0
    };
    positions = [];
    reasonCounts = new Reasons();
    ids = new key_index/* KeyIndex */.u();
    originals = new AwaitedOriginals();
    constructor(selection){
        this.selection = selection;
    }
    get total() {
        return Object.values(this.counts).reduce((sum, count)=>sum + count);
    }
    get reasons() {
        return this.reasonCounts.commonestFirst();
    }
    rule = (0,rule/* overFields */.Q)([
        'id',
        'outcome'
    ], ({ fields, tally })=>{
        const reasonOf = optional(fields, 'reason');
        const originalOf = optional(fields, 'duplicate_of');
        const positionOf = optionalNumber(fields, 'position');
        const outputsOf = optionalNumber(fields, 'outputs');
        const awaiting = {
            tickets: [],
            lines: []
        };
        const takeItem = (id, position, line)=>{
            if (this.ids.add(id, 0) !== undefined) tally.add('closure/doubled', line, 'an id has a second outcome');
            this.originals.arrive(id);
            if (this.selection && !this.selection.account(id)) tally.add('closure/unselected', line, 'an outcome is for an id that was not selected');
            if (isWhole(position)) this.positions.push(position);
            else if (position !== undefined) tally.add('type/mismatch', line, 'position must be a whole number');
        };
        const takeOutputs = (outputs, line)=>{
            if (outputs === undefined) return;
            if (!isWhole(outputs)) tally.add('type/mismatch', line, 'outputs must be a whole number');
            else if (outputs < 1) tally.add('closure/groundless', line, 'a NORMALIZED item has no outputs');
        };
        const takeOriginal = (id, written, line)=>{
            if (written === undefined) return;
            const original = (0,formats_fields/* keyOf */.TN)(written);
            if (original === id) tally.add('closure/groundless', line, 'an item is a duplicate of itself');
            else if (this.ids.get(original) === undefined) {
                awaiting.tickets.push(this.originals.expect(original));
                awaiting.lines.push(line);
            }
        };
        const takeReason = (outcome, reason, line)=>{
            if (reason === undefined) tally.add('field/missing', line, `${outcome} needs a reason`);
            else this.reasonCounts.add(outcome, reason);
        };
        return {
            take: ([written, word], line, record)=>{
                const id = (0,formats_fields/* keyOf */.TN)(written);
                takeItem(id, positionOf(record), line);
                const outcome = report/* OUTCOMES */.im.find((known)=>known === (0,formats_fields/* keyOf */.TN)(word));
                if (!outcome) {
                    tally.add('code/not-allowed', line, `outcome must be one of ${(0,util_text/* listed */.KE)(report/* OUTCOMES */.im)}`);
                    return;
                }
                this.counts[outcome]++;
                if (outcome === 'NORMALIZED') takeOutputs(outputsOf(record), line);
                else if (outcome === 'DUPLICATE') takeOriginal(id, originalOf(record), line);
                else takeReason(outcome, reasonOf(record), line);
            },
            end: ()=>{
                for (const [index, ticket] of awaiting.tickets.entries()){
                    if (!this.originals.hasArrived(ticket)) tally.add('closure/groundless', awaiting.lines[index] ?? 1, 'duplicate_of is not an id in the ledger');
                }
                return [];
            }
        };
    });
}
/** Reads a field for which null and blank mean absent. */ function optional(fields, name) {
    const get = fields.getter(name);
    return (record)=>{
        const value = get(record);
        return (0,formats_fields/* isAbsent */.W0)(value) ? undefined : value;
    };
}
/** A table's cells are all text. */ function optionalNumber(fields, name) {
    const get = optional(fields, name);
    return fields.table ? (record)=>get(record) && Number(get(record)) : get;
}
function isWhole(value) {
    return Number.isSafeInteger(value);
}


/***/ }),

/***/ "src/guards/manifest/verify.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ verifyEntry)
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/sources/bytes.js
var bytes = __webpack_require__("src/sources/bytes.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("node:crypto");
// EXTERNAL MODULE: ./build/src/profile/hashing.js
var hashing = __webpack_require__("src/profile/hashing.js");
;// CONCATENATED MODULE: ./build/src/guards/manifest/hash-cause.js



const HASH_CAUSES = {
    line_endings: 'only its line endings differ (mark it -text in .gitattributes, so that git leaves them alone)',
    bom: 'only a byte order mark differs',
    truncated: 'it is shorter than declared',
    appended: 'the declared content is there, with more after it'
};
const BOM = Buffer.from([
    0xef,
    0xbb,
    0xbf
]);
/**
 * Where no size is declared, the content may have ended at any line. Trying one costs as much as hashing a kilobyte.
 */ const LINE_ENDS_TRIED = 100_000;
/** Why a file's hash is not the declared one, if a harmless-looking edit explains it. This reads the file again. */ async function findHashCause(source, method, declared) {
    const endings = [
        '\n',
        '\r\n'
    ].map((lineEnding)=>new hashing/* Hasher */.OP({
            ...method,
            lineEnding
        }));
    const otherMark = new hashing/* Hasher */.OP(method);
    const prefix = (0,external_node_crypto_.createHash)(method.algorithm);
    let isAppended = false;
    let offset = 0;
    let tries = LINE_ENDS_TRIED;
    for await (const chunk of (0,bytes/* chunksOf */.U_)(source)){
        for (const hasher of endings)hasher.update(chunk);
        otherMark.update(offset === 0 ? withOtherMark(chunk) : chunk);
        let from = 0;
        const nextEnd = ()=>declared.size === undefined ? chunk.indexOf('\n', from) + 1 : declared.size - offset;
        for(let end = nextEnd(); end > from && end <= chunk.length && tries-- > 0 && !isAppended; end = nextEnd()){
            isAppended = prefix.update(chunk.subarray(from, end)).copy().digest('hex') === declared.hash;
            from = end;
        }
        prefix.update(chunk.subarray(from));
        offset += chunk.length;
    }
    if (endings.some((hasher)=>hasher.digest() === declared.hash)) return 'line_endings';
    if (otherMark.digest() === declared.hash) return 'bom';
    if (isAppended) return 'appended';
    return declared.size !== undefined && source.size < declared.size ? 'truncated' : undefined;
}
/** A file's first chunk with a byte order mark if it has none, and without if it has one. */ function withOtherMark(chunk) {
    const hasMark = chunk.subarray(0, BOM.length).equals(BOM);
    return hasMark ? chunk.subarray(BOM.length) : Buffer.concat([
        BOM,
        chunk
    ]);
}

// EXTERNAL MODULE: ./build/src/formats/input.js
var input = __webpack_require__("src/formats/input.js");
;// CONCATENATED MODULE: ./build/src/guards/manifest/measure.js



const LINE_FEED = 0x0a;
const HEAD_BYTES = 256;
/** What a file holds. Where tools measure one file in two ways, this gives the way that agrees with the entry. */ async function measure(entry, parts) {
    const [{ source, profile }] = parts;
    const { format } = profile;
    const isTable = format === 'csv' || format === 'tsv';
    const count = await countOf(entry, parts, isTable);
    if (parts.length === 1) return {
        hash: profile.hash,
        size: source.size,
        count
    };
    // The standard joins parts as they are. The Python library drops the header that each later part repeats.
    const whole = await join(entry, parts, false);
    const agrees = ({ hash, size })=>entry.hash ? hash === entry.hash.hex : size === (entry.size ?? size);
    const headless = isTable && !agrees(whole) ? await join(entry, parts, true) : whole;
    return {
        ...agrees(headless) ? headless : whole,
        count
    };
}
async function countOf(entry, parts, isTable) {
    if (parts.some(({ profile })=>profile.count === undefined)) return undefined;
    const records = parts.reduce((sum, { profile })=>sum + (profile.count ?? 0), 0);
    if (!entry.countsRows || entry.count === undefined) return records;
    if (!isTable) return records === entry.count + 1 && startsWithHeader(parts[0]) ? entry.count : records;
    if (records >= entry.count) return records;
    let rows = 0;
    for (const { source } of parts)rows += await rowsIn(source, entry.layout?.quoteChar);
    const { headerRows = [
        1
    ] } = entry.layout ?? {};
    const header = headerRows.at(-1) ?? 0;
    // Later parts may each repeat the header, or not.
    return [
        rows - header,
        rows - header * parts.length
    ].includes(entry.count) ? entry.count : records;
}
/** A table in JSON may have lists for rows, and the first is then its header. */ function startsWithHeader({ source: { path, start, size }, profile }) {
    const head = (0,bytes/* readBytes */.io)(path, start, Math.min(size, HEAD_BYTES)).toString().replace(/\s/g, '');
    return head.startsWith(profile.format === 'json' ? '[["' : '["');
}
/** Every row of a table that is known to parse: the header and the blank ones too. */ async function rowsIn(source, quoteChar = '"') {
    const chunks = new input/* FileInput */.z(new bytes/* StoredBytes */.ZA(source)).unpacked();
    const quote = quoteChar.charCodeAt(0);
    let rows = 0;
    let isQuoted = false;
    let last = LINE_FEED;
    for await (const chunk of chunks){
        for (last of chunk){
            if (last === quote) isQuoted = !isQuoted;
            else if (last === LINE_FEED && !isQuoted) rows++;
        }
    }
    return last === LINE_FEED ? rows : rows + 1;
}
async function join({ hash }, parts, dropsHeaders) {
    const hasher = hash && new hashing/* Hasher */.OP(hash.method);
    let size = 0;
    let header;
    for (const { source } of parts){
        let isFirstChunk = true;
        for await (const chunk of (0,bytes/* chunksOf */.U_)(source)){
            const firstLine = chunk.subarray(0, chunk.indexOf(LINE_FEED) + 1);
            const kept = dropsHeaders && isFirstChunk && header?.equals(firstLine) ? chunk.subarray(firstLine.length) : chunk;
            header ??= Buffer.from(firstLine);
            isFirstChunk = false;
            hasher?.update(kept);
            size += kept.length;
        }
    }
    return {
        hash: hasher?.digest(),
        size
    };
}

;// CONCATENATED MODULE: ./build/src/guards/manifest/verify.js






const OTHER_COUNT = 'which may count something else';
const COUNT_REMEDY = 'If the file holds several lists, name the one that is meant with at. Otherwise rely on its hash.';
/** Compares what a manifest's entry declares with what its file, or the parts of its file, turned out to hold. */ async function verifyEntry(entry, manifest, parts) {
    const absences = parts.flatMap(({ profile })=>profile.absence ?? []);
    if (absences.length > 0) return absences.map((absence)=>withDetails(absence, {
            expected_manifest_path: manifest
        }));
    const [{ source, profile }] = parts;
    const { file } = source;
    const measured = await measure(entry, parts);
    const { hash, size, count } = measured;
    const details = {
        manifest_path: manifest,
        observed_hash: hash,
        declared_hash: entry.hash?.hex,
        observed_counts: {
            records: count ?? null,
            bytes: size
        },
        declared_counts: {
            records: entry.count ?? null,
            bytes: entry.size ?? null
        }
    };
    const found = contentProblems(entry, parts, measured);
    const mismatch = (what, message, cause)=>found.push((0,problem/* problem */.C)(`integrity/${what}`, message, {
            file,
            line: 1,
            details: {
                ...details,
                cause
            }
        }));
    const versus = (observed, declared)=>`${file} has ${observed}, and ${manifest} declares ${(0,util_text/* formatNumber */.ZV)(declared)}`;
    if (entry.hash && hash !== entry.hash.hex) {
        const cause = parts.length > 1 ? undefined : await causeOf(entry, entry.hash, parts);
        const why = cause ? `: ${HASH_CAUSES[cause]}` : '';
        mismatch('hash', `${file} does not have the hash that ${manifest} declares${why}`, cause);
    } else if (entry.size !== undefined && entry.size !== size && !entry.hash?.method.lineEnding) {
        // Where line endings may differ, so may the size, and the hash has vouched for the content.
        mismatch('size', versus((0,util_text/* counted */.hS)(size, 'byte'), entry.size));
    }
    if (count !== undefined && entry.count !== undefined && count !== entry.count) {
        const message = versus((0,util_text/* counted */.hS)(count, 'record'), entry.count);
        if (profile.isCountLoose) found.push((0,problem/* problem */.C)('input/unchecked', `${message}, ${OTHER_COUNT}`, {
            file,
            line: 1,
            remedy: COUNT_REMEDY
        }));
        else mismatch('count', message);
    }
    const { timeRange } = entry;
    const end = [
        'min',
        'max'
    ].find((side)=>profile.timeRange?.[side] !== timeRange?.[side]);
    if (timeRange && profile.timeRange !== undefined && end) {
        const what = `The ${end === 'min' ? 'oldest' : 'newest'} timestamp in ${file}`;
        mismatch('time-range', `${what} is not the ${(0,time/* formatInstant */.r4)(timeRange[end])} that ${manifest} declares`);
    }
    return found;
}
/** What the pass found in the records, with the schema that they were meant to have. */ function contentProblems({ count, schema }, parts, { size }) {
    const isDeclaredEmpty = size === 0 && count === 0;
    const known = {
        artifact_family: schema?.family,
        schema_version_seen: schema?.version
    };
    return parts.flatMap(({ profile })=>profile.problems).filter(({ kind })=>!(isDeclaredEmpty && kind === 'parse/empty')).map((found)=>schema && found.class === 'SCHEMA_MISMATCH' ? withDetails(found, known) : found);
}
async function causeOf(entry, { hex, method }, [{ source, profile }]) {
    const edit = await findHashCause(source, method, {
        hash: hex,
        size: entry.size
    });
    if (edit || entry.size !== undefined) return edit;
    // With no size to go by, a cut shows in the records.
    const { count = Infinity, problems } = profile;
    const breaksOff = problems.some(({ kind, line = 0 })=>kind === 'parse/gzip' || kind.startsWith('parse/') && line >= count && endsMidLine(source));
    return count < (entry.count ?? 0) || breaksOff ? 'truncated' : undefined;
}
function endsMidLine({ path, start, size }) {
    return size > 0 && (0,bytes/* readBytes */.io)(path, start + size - 1, 1).toString() !== '\n';
}
function withDetails(found, details) {
    return {
        ...found,
        details: {
            ...found.details,
            ...details
        }
    };
}


/***/ }),

/***/ "src/guards/publication/bounds.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ judgeBounds),
  r: () => (/* binding */ numberOf)
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__("node:util");
// EXTERNAL MODULE: ./build/src/formats/documents.js
var documents = __webpack_require__("src/formats/documents.js");
;// CONCATENATED MODULE: ./build/src/guards/publication/golden.js




const SECTIONS = [
    'counts',
    'metrics',
    'identity'
];
/** Every value in the golden file must be the generation's. */ function judgeGolden(generation, { golden, placeOf }, checkout) {
    if (golden === undefined) return [];
    const { value: document, problem: unread } = (0,documents/* readDocument */.u)(checkout.files, checkout.locate(golden, placeOf('golden')));
    if (unread) return [
        unread.file ? unread : {
            ...unread,
            ...placeOf('golden')
        }
    ];
    const expectations = (0,values/* isObject */.Gv)(document.value) ? expectationsOf(document.value) : [];
    if (expectations.length === 0) {
        const message = `${document.file} holds no counts, metrics or identity fields`;
        return [
            (0,problem/* problem */.C)('field/missing', message, document.placeOf())
        ];
    }
    return expectations.flatMap(({ section, name, value })=>{
        const actual = (section ? [
            section
        ] : SECTIONS).map((one)=>new Map(Object.entries(generation.value[one] ?? {})).get(name)).find((found)=>found !== undefined);
        if ((0,external_node_util_.isDeepStrictEqual)(actual, value)) return [];
        const message = `${name} is ${show(actual)}, and its golden value is ${show(value)}`;
        const place = section ? document.placeOf(section, name) : document.placeOf(name);
        return [
            (0,problem/* problem */.C)('integrity/golden', message, {
                ...place,
                details: {
                    manifest_path: generation.file
                }
            })
        ];
    });
}
/** A copy of a generation.json serves as it is: only its sections count. */ function expectationsOf(written) {
    return Object.entries(written).flatMap(([key, content])=>{
        const section = SECTIONS.find((one)=>one === key);
        if (section && (0,values/* isObject */.Gv)(content)) return Object.entries(content).map(([name, value])=>({
                section,
                name,
                value
            }));
        return 'generation_version' in written ? [] : [
            {
                name: key,
                value: content
            }
        ];
    });
}
function show(value) {
    return value === undefined ? 'absent' : JSON.stringify(value);
}

;// CONCATENATED MODULE: ./build/src/guards/publication/bounds.js




/** A count or a metric by its name, alone or after its section and a dot. */ function numberOf({ value: { counts, metrics } }, name) {
    const known = {
        ...metrics,
        ...counts
    };
    const value = known[name] ?? (0,values/* valueAt */.fK)({
        counts,
        metrics
    }, `/${name.replace('.', '/')}`);
    return typeof value === 'number' ? value : undefined;
}
/**
 * What a generation must meet whatever came before it: `limits`, `golden`, and having the numbers that `drift` names.
 */ function judgeBounds(generation, publication, checkout) {
    const extra = {
        ...generation.placeOf('metrics'),
        details: {
            manifest_path: generation.file
        }
    };
    const named = new Set([
        ...publication.drift.keys(),
        ...publication.limits.keys()
    ]);
    const absent = [
        ...named
    ].filter((name)=>numberOf(generation, name) === undefined);
    const breaches = [
        ...publication.limits
    ].flatMap(([name, { min = -Infinity, max = Infinity }])=>{
        const value = numberOf(generation, name);
        if (value === undefined || value >= min && value <= max) return [];
        return [
            `${name} is ${(0,util_text/* formatNumber */.ZV)(value)}; the ${value < min ? `minimum is ${min}` : `maximum is ${max}`}`
        ];
    });
    return [
        ...absent.map((name)=>(0,problem/* problem */.C)('integrity/limit', `${generation.file} has no count or metric named ${name}`, extra)),
        ...breaches.map((message)=>(0,problem/* problem */.C)('integrity/limit', message, extra)),
        ...judgeGolden(generation, publication, checkout)
    ];
}


/***/ }),

/***/ "src/guards/publication/file-rules.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NP: () => (/* binding */ rulesFor),
/* harmony export */   dw: () => (/* binding */ referenceRules),
/* harmony export */   jY: () => (/* binding */ absentFiles),
/* harmony export */   pG: () => (/* binding */ means)
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _formats_fields_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _profile_key_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/profile/key-index.js");
/* harmony import */ var _profile_rules_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/profile/rules/rule.js");
/* harmony import */ var _sources_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/sources/pattern.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/util/values.js");






/** Whether a name or a glob in the policy means this file of a generation. */ function means(written, name) {
    return written === name || (0,_sources_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .createPattern */ .lu)(written, '', written).matches(name);
}
/** The rules for a file. Where several entries of `files` match it, the later one has the last word on a rule. */ function rulesFor({ files }, name) {
    const matching = [
        ...files
    ].filter(([written])=>means(written, name));
    return Object.fromEntries(matching.flatMap(([, rules])=>Object.entries(rules).filter(([, rule])=>rule !== undefined)));
}
/** The files that the policy has rules or references for, and that the generation does not have. */ function absentFiles(publication, listed) {
    const named = [
        ...publication.files.keys(),
        ...publication.references.flatMap(({ from, to })=>[
                from.file,
                to.file
            ])
    ];
    return [
        ...new Set(named)
    ].filter((written)=>!listed.some((name)=>means(written, name))).map((written)=>{
        const message = `The policy names ${written}, and the generation lists no such file`;
        return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('publish/missing-file', message, publication.placeOf('files', written));
    });
}
/**
 * Reads the files that references point into, and gives a rule for each reference, by the files that it starts from.
 */ async function referenceRules(publication, files, profiler) {
    const references = publication.references.map((reference)=>({
            ...reference,
            known: new _profile_key_index_js__WEBPACK_IMPORTED_MODULE_3__/* .KeyIndex */ .u()
        }));
    const requests = references.flatMap(({ to, known })=>{
        const collect = (0,_profile_rules_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .overFields */ .Q)([
            to.field
        ], ()=>({
                take: ([value])=>void known.add((0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(value), 0)
            }));
        const targets = files.filter(({ name })=>means(to.file, name));
        return targets.map(({ name, source })=>({
                source,
                plan: {
                    rules: [
                        collect
                    ],
                    at: rulesFor(publication, name).at
                }
            }));
    });
    await profiler.profile(requests);
    return references.map(({ from, to, known })=>({
            from: from.file,
            rule: referenceRule(from.field, to, known)
        }));
}
function referenceRule(field, to, known) {
    return (0,_profile_rules_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .overFields */ .Q)([
        field
    ], ({ tally })=>({
            take ([value], position) {
                if ((0,_util_values_js__WEBPACK_IMPORTED_MODULE_5__/* .toList */ .st)(value).every((item)=>known.get((0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(item)) !== undefined)) return;
                tally.add('integrity/reference', position, `${field} matches no ${to.field} in ${to.file}`);
            }
        }));
}


/***/ }),

/***/ "src/guards/publication/files.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ openFiles),
/* harmony export */   c: () => (/* binding */ unlistedFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _profile_hashing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/profile/hashing.js");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _generation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/guards/publication/generation.js");







/** Opens a generation's files, and finds those that are absent, unlisted or another generation's. */ function openFiles({ folder, value, file: manifest, placeOf }) {
    const files = [];
    const problems = [];
    const listed = new Set();
    for (const [index, listing] of value.files.entries()){
        const refuse = (found)=>problems.push({
                ...found,
                ...placeOf('files', index)
            });
        const name = (0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .joinWithin */ .Uo)('', listing.path);
        if (name === undefined) {
            refuse(outsideGeneration(listing.path));
            continue;
        }
        if (name === _generation_js__WEBPACK_IMPORTED_MODULE_6__/* .MANIFEST */ .e0 || listed.has(name)) {
            refuse((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .C)('publish/mixed', `${manifest} lists ${name === _generation_js__WEBPACK_IMPORTED_MODULE_6__/* .MANIFEST */ .e0 ? 'itself' : `${name} twice`}`));
            continue;
        }
        listed.add(name);
        const owner = listing.generation_id ?? value.generation_id;
        if (owner !== value.generation_id) {
            const message = `${folder.nameOf(name)} belongs to the generation ${owner}, not to ${value.generation_id}`;
            refuse((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .C)('publish/mixed', message));
        }
        const { value: source, problem: unopened } = openListed(folder, name);
        if (source) files.push({
            name,
            source,
            listing,
            sha256: (0,_profile_hashing_js__WEBPACK_IMPORTED_MODULE_3__/* .bareSha256 */ .OD)(listing.sha256)
        });
        else refuse(unopened);
    }
    return {
        files,
        listed: [
            ...listed
        ],
        problems: [
            ...problems,
            ...unlistedFiles(folder, listed)
        ]
    };
}
function openListed(folder, name) {
    const opened = folder.open(name);
    const file = folder.nameOf(name);
    switch(opened.problem?.kind){
        case 'input/missing':
            return {
                problem: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .C)('publish/missing-file', `${file} is listed, and is not there`)
            };
        case 'structure/outside-checkout':
            return {
                problem: outsideGeneration(file)
            };
        default:
            return opened;
    }
}
function outsideGeneration(file) {
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .C)('structure/outside-checkout', `${file} leads out of the generation's folder, so it was not opened`, {
        remedy: "Put the file itself in the generation's folder, and list it by its path there."
    });
}
/** A problem for each file in a generation's folder that is neither generation.json nor one of `listed`. */ function unlistedFiles(folder, listed) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(folder.root, {
            recursive: true,
            withFileTypes: true
        }).filter((entry)=>!entry.isDirectory()).map((entry)=>node_path__WEBPACK_IMPORTED_MODULE_1__.relative(folder.root, node_path__WEBPACK_IMPORTED_MODULE_1__.join(entry.parentPath, entry.name)).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/')).filter((name)=>name !== _generation_js__WEBPACK_IMPORTED_MODULE_6__/* .MANIFEST */ .e0 && !listed.has(name)).sort(_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .byText */ .z4).map((name)=>{
            const file = folder.nameOf(name);
            const message = `${file} is in the generation's folder, and ${_generation_js__WEBPACK_IMPORTED_MODULE_6__/* .MANIFEST */ .e0} does not list it`;
            return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .C)('publish/mixed', message, {
                file,
                line: 1
            });
        });
    } catch (error) {
        if (!(0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .isSystemError */ .Or)(error)) throw error;
        return [
            (0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .unreadable */ .O$)(folder.label, error)
        ];
    }
}


/***/ }),

/***/ "src/guards/publication/gate.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ inspect),
  w: () => (/* binding */ planInspection)
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/formats/fields.js
var fields = __webpack_require__("src/formats/fields.js");
// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
// EXTERNAL MODULE: ./build/src/policy/record-rules.js
var record_rules = __webpack_require__("src/policy/record-rules.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/guards/content/whole-file-rules.js + 2 modules
var whole_file_rules = __webpack_require__("src/guards/content/whole-file-rules.js");
// EXTERNAL MODULE: ./build/src/guards/guard.js
var guard = __webpack_require__("src/guards/guard.js");
// EXTERNAL MODULE: ./build/src/guards/ledger/outcomes.js + 2 modules
var outcomes = __webpack_require__("src/guards/ledger/outcomes.js");
// EXTERNAL MODULE: ./build/src/guards/manifest/verify.js + 2 modules
var verify = __webpack_require__("src/guards/manifest/verify.js");
// EXTERNAL MODULE: ./build/src/findings/report.js
var report = __webpack_require__("src/findings/report.js");
;// CONCATENATED MODULE: ./build/src/guards/publication/counts.js




/** What came in is what became of it, few enough items failed, and the generation's ledger agrees. */ function judgeCounts(generation, { maxFailed }, ledger) {
    const { file, value, placeOf } = generation;
    const { input, filtered, successful, failed, deduplicated } = value.counts;
    const found = [];
    const sum = filtered + successful + failed + deduplicated;
    if (input !== sum) {
        const message = `input is ${(0,util_text/* formatNumber */.ZV)(input)}, but filtered + successful + failed + deduplicated is ${(0,util_text/* formatNumber */.ZV)(sum)}`;
        found.push(mismatch(generation, message, {
            input: sum
        }));
    }
    if (failed > maxFailed) {
        const message = `${(0,util_text/* counted */.hS)(failed, 'item')} failed; max-failed is ${(0,util_text/* formatNumber */.ZV)(maxFailed)}`;
        const details = {
            manifest_path: file,
            declared_counts: value.counts
        };
        found.push((0,problem/* problem */.C)('closure/too-many-failed', message, {
            ...placeOf('counts', 'failed'),
            details
        }));
    }
    return ledger ? [
        ...found,
        ...judgeAgainstLedger(generation, ledger)
    ] : found;
}
function judgeAgainstLedger(generation, { counts, total }) {
    const observed = {
        input: total,
        filtered: counts.NOT_RELEVANT,
        successful: counts.NORMALIZED,
        failed: counts.UNSUPPORTED + counts.ERROR,
        deduplicated: counts.DUPLICATE
    };
    const differences = report/* GENERATION_COUNTS */.sZ.flatMap((key)=>{
        const [declared, actual] = [
            generation.value.counts[key],
            observed[key]
        ];
        if (actual === undefined || actual === declared) return [];
        return [
            `${key} is ${(0,util_text/* formatNumber */.ZV)(declared)} where its ledger gives ${(0,util_text/* formatNumber */.ZV)(actual)}`
        ];
    });
    return differences.length > 0 ? [
        mismatch(generation, differences.join(', and '), observed)
    ] : [];
}
/** `emitted` is the number of records in the output files. */ function judgeEmitted(generation, files) {
    const outputs = files.filter(({ listing: { role = 'output' } })=>role === 'output');
    // A file that should parse and does not has a finding of its own, and no count to add.
    if (outputs.some(({ profile })=>profile.count === undefined && profile.size > 0 && (profile.absence ?? profile.problems[0]))) return [];
    const trusted = outputs.filter(isTrusted);
    const sumOf = (some)=>some.reduce((sum, file)=>sum + ((file.profile.isCountLoose || isTrusted(file) ? file.listing.records ?? file.profile.count : file.profile.count) ?? 0), 0);
    // A file that declares no count may be a note, or the same records again in another format.
    const surelyCounted = outputs.filter(({ name, listing })=>(0,formats/* formatOf */.be)(name).isCountRequired ?? typeof listing.records === 'number');
    const sure = new Set(surelyCounted);
    const emitted = sumOf(outputs.filter((file)=>sure.has(file) || !file.profile.isCountLoose));
    const declared = generation.value.counts.emitted;
    const found = [];
    if (![
        emitted,
        sumOf(surelyCounted),
        sumOf(outputs)
    ].includes(declared)) {
        const message = `emitted is ${(0,util_text/* formatNumber */.ZV)(declared)}, and the output files hold ${(0,util_text/* counted */.hS)(emitted, 'record')}`;
        found.push(mismatch(generation, message, {
            emitted
        }));
    }
    if (trusted.length > 0) {
        const names = (0,util_text/* listed */.KE)(trusted.map(({ name })=>name));
        found.push((0,problem/* problem */.C)('input/unchecked', `The records of ${names} cannot be counted, so their declared number was used`, {
            ...generation.placeOf('files'),
            remedy: 'Also write the records in a format that can be counted, and give this file the role support.'
        }));
    }
    return found;
}
/** Whether its declared count has to be taken on trust. */ function isTrusted({ listing: { records }, profile: { count, isCountLoose } }) {
    return Boolean(records) && (count === undefined || isCountLoose === true && count !== records);
}
function mismatch({ file, value, placeOf }, message, observed) {
    const details = {
        manifest_path: file,
        observed_counts: observed,
        declared_counts: value.counts
    };
    return (0,problem/* problem */.C)('closure/counts', `${file}: ${message}`, {
        ...placeOf('counts'),
        details
    });
}

// EXTERNAL MODULE: ./build/src/guards/publication/file-rules.js
var file_rules = __webpack_require__("src/guards/publication/file-rules.js");
// EXTERNAL MODULE: ./build/src/guards/publication/files.js
var files = __webpack_require__("src/guards/publication/files.js");
;// CONCATENATED MODULE: ./build/src/guards/publication/gate.js













/** Whether a generation is whole by itself: its counts, its identity and its files. It reports all that fails. */ async function planInspection(generation, publication, { profiler, rulebook, now }) {
    const opened = (0,files/* openFiles */.K)(generation);
    const ledger = opened.files.some(({ listing })=>listing.role === 'ledger') ? new outcomes/* Outcomes */.q() : undefined;
    const references = await (0,file_rules/* referenceRules */.dw)(publication, opened.files, profiler);
    const spanTarget = (name)=>({
            opened: generation.folder.open(name),
            rules: (0,file_rules/* rulesFor */.NP)(publication, name)
        });
    const plans = [];
    for (const file of opened.files){
        const { name, listing } = file;
        const written = (0,file_rules/* rulesFor */.NP)(publication, name);
        const own = await rulebook.compile(written, publication.placeOf('files', name), spanTarget);
        const others = [
            ...references.filter(({ from })=>(0,file_rules/* means */.pG)(from, name)).map(({ rule })=>rule),
            ...ledger && listing.role === 'ledger' ? [
                ledger.rule
            ] : []
        ];
        plans.push(planFile(file, generation, {
            written,
            own,
            others
        }, now));
    }
    return (0,guard/* planAll */.n)(plans, (judged)=>{
        const files = judged.map(({ file })=>file);
        const isWhole = files.length === generation.value.files.length;
        return {
            files,
            problems: [
                ...judgeCounts(generation, publication, ledger),
                ...isWhole ? judgeEmitted(generation, files) : [],
                ...judgeIdentity(generation, publication),
                ...opened.problems,
                ...(0,file_rules/* absentFiles */.jY)(publication, opened.listed),
                ...judged.flatMap(({ problems })=>problems)
            ]
        };
    });
}
async function inspect(generation, publication, tools) {
    const { requests, judge } = await planInspection(generation, publication, tools);
    return judge(await tools.profiler.lookUp(requests));
}
/** @param others The rules that come from references and from the ledger. */ function planFile(listedFile, generation, { written, own, others }, now) {
    const { name, source, listing, sha256 } = listedFile;
    const { file } = source;
    const isRuled = others.length > 0 || (0,record_rules/* hasRules */.w0)(written);
    const takesRules = others.length > 0 ? (0,formats/* hasFields */.s6)(file) : (0,whole_file_rules/* ruledAmong */.pZ)([
        source
    ], written).length > 0;
    const hash = {
        algorithm: 'sha256'
    };
    // A note or a template that nothing counts may be any text, a web page too.
    const isNote = !isRuled && listing.role === 'support' && (0,formats/* formatOf */.be)(file).records === 'lines';
    const rules = takesRules ? [
        ...own,
        ...others
    ] : [];
    const request = {
        source,
        plan: {
            hash,
            rules,
            at: written.at,
            depth: isNote ? 'bytes' : undefined
        }
    };
    const entry = {
        paths: [
            name
        ],
        place: generation.placeOf,
        hash: {
            method: hash,
            hex: sha256
        },
        count: listing.records ?? undefined
    };
    return {
        requests: [
            request
        ],
        async judge (profileOf) {
            const profile = profileOf(request);
            const problems = await (0,verify/* verifyEntry */.i)(entry, generation.file, [
                {
                    source,
                    profile
                }
            ]);
            if (isRuled && !takesRules) problems.push((0,whole_file_rules/* noRecordsToRule */.JL)(file));
            else if (isRuled && profile.unread) problems.push((0,whole_file_rules/* rulesUnchecked */.O6)(file, profile.unread));
            else problems.push(...(0,whole_file_rules/* judgeWholeFiles */.Gh)([
                {
                    file,
                    profile
                }
            ], written, now));
            return {
                file: {
                    ...listedFile,
                    profile
                },
                problems
            };
        }
    };
}
function judgeIdentity({ file, value: { identity }, placeOf }, publication) {
    const required = publication.require.flatMap((name)=>name === 'embedding' ? [
            'model',
            'revision',
            'dimensions'
        ].map((part)=>`${name}.${part}`) : [
            name
        ]);
    const absent = required.filter((name)=>(0,fields/* isAbsent */.W0)((0,values/* valueAt */.fK)(identity, `/${name.replaceAll('.', '/')}`)));
    if (absent.length === 0) return [];
    return [
        (0,problem/* problem */.C)('field/identity', `${file} does not record ${(0,util_text/* listed */.KE)(absent)} under identity`, {
            ...placeOf('identity'),
            details: {
                artifact_family: 'generation'
            }
        })
    ];
}


/***/ }),

/***/ "src/guards/publication/generation.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ POINTER),
/* harmony export */   Dn: () => (/* binding */ readPublished),
/* harmony export */   Z7: () => (/* binding */ readGeneration),
/* harmony export */   cA: () => (/* binding */ readCurrent),
/* harmony export */   e0: () => (/* binding */ MANIFEST),
/* harmony export */   gL: () => (/* binding */ GENERATIONS),
/* harmony export */   yY: () => (/* binding */ withTarget)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _formats_contract_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/contract.js");
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/formats/documents.js");
/* harmony import */ var _formats_text_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/formats/text-file.js");
/* harmony import */ var _profile_hashing_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/profile/hashing.js");
/* harmony import */ var _schemas_contracts_generated_cjs__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/schemas/contracts.generated.cjs");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _util_iso_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/util/iso.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("src/util/values.js");











const MANIFEST = 'generation.json';
const POINTER = 'current.json';
const GENERATIONS = 'generations';
function readGeneration(folder) {
    const text = (0,_formats_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .y)(folder, MANIFEST);
    const { value: document, problem: unread } = text.problem ? text : (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .parseDocument */ .T)(text.value);
    if (unread) return {
        problems: [
            unread
        ]
    };
    const problems = (0,_formats_contract_js__WEBPACK_IMPORTED_MODULE_3__/* .checkContract */ .n)(document, _schemas_contracts_generated_cjs__WEBPACK_IMPORTED_MODULE_7__/* .generation */ .XE, 'generation');
    if (problems.length > 0) return {
        problems
    };
    const value = document.value;
    const createdAt = (0,_util_iso_js__WEBPACK_IMPORTED_MODULE_9__/* .parseInstant */ .n)(value.created_at);
    if (createdAt === undefined) {
        const message = `${document.file}: created_at is not a timestamp`;
        return {
            problems: [
                (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .C)('type/timestamp', message, document.placeOf('created_at'))
            ]
        };
    }
    return {
        generation: {
            ...document,
            value,
            folder,
            sha256: text.value?.sha256 ?? '',
            createdAt
        },
        problems
    };
}
/** The generation with this id under a publication's root, if its folder is there. */ function readPublished(files, root, id) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(root, GENERATIONS, id);
    if (files.kindOf(name) !== 'folder') return undefined;
    const real = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(node_path__WEBPACK_IMPORTED_MODULE_1__.join(files.root, name));
    return files.nameWithin(real) === undefined ? {
        problems: [
            (0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_8__/* .outside */ .qY)(name)
        ]
    } : readGeneration(new _sources_folder_js__WEBPACK_IMPORTED_MODULE_8__/* .Folder */ .vd(real, name));
}
/** What current.json points at. Undefined if nothing was ever published. */ function readCurrent(files, root) {
    const { value: pointer, problem: unread } = (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .readDocument */ .u)(files, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(root, POINTER));
    if (unread) return unread.kind === 'input/missing' ? undefined : {
        problems: [
            unread
        ]
    };
    const { file, placeOf } = pointer;
    const [id, pinned] = [
        (0,_util_values_js__WEBPACK_IMPORTED_MODULE_10__/* .valueAt */ .fK)(pointer.value, '/generation_id'),
        (0,_util_values_js__WEBPACK_IMPORTED_MODULE_10__/* .valueAt */ .fK)(pointer.value, '/manifest_sha256')
    ];
    if (!isFolderName(id) || typeof pinned !== 'string') {
        const message = `${file} needs a generation_id that is a plain folder name, and a manifest_sha256`;
        return {
            problems: [
                (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .C)('field/missing', message, placeOf())
            ]
        };
    }
    const published = readPublished(files, root, id);
    if (!published || published.problems[0]?.kind === 'input/missing') {
        const message = `${file} points at the generation ${id}, which is not there`;
        return {
            problems: [
                (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .C)('publish/missing-file', message, placeOf('generation_id'))
            ]
        };
    }
    const { generation } = published;
    return generation ? {
        generation,
        problems: judgePointer(pointer, id, (0,_profile_hashing_js__WEBPACK_IMPORTED_MODULE_6__/* .bareSha256 */ .OD)(pinned), generation)
    } : published;
}
function judgePointer({ file, placeOf }, id, pinned, generation) {
    const found = [];
    if (generation.value.generation_id !== id) {
        const message = `The folder of ${id} holds the generation ${generation.value.generation_id}`;
        found.push((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .C)('publish/mixed', message, generation.placeOf('generation_id')));
    }
    if (generation.sha256 !== pinned) {
        found.push((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .C)('integrity/hash', `${generation.file} does not have the hash that ${file} pins`, {
            ...placeOf('manifest_sha256'),
            remedy: 'Restore the generation, or publish a correction that supersedes it.',
            details: {
                manifest_path: file,
                observed_hash: generation.sha256,
                declared_hash: pinned
            }
        }));
    }
    return found;
}
function isFolderName(id) {
    return typeof id === 'string' && /^[^./\\][^/\\]*$/.test(id);
}
/** Fills in the details that PUBLISH_FAILURE requires, which the gate does not know. */ function withTarget(found, target) {
    return found.class === 'PUBLISH_FAILURE' ? {
        ...found,
        details: {
            ...target,
            ...found.details
        }
    } : found;
}


/***/ }),

/***/ "src/guards/publication/namesake.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ judgeNamesake),
/* harmony export */   a: () => (/* binding */ firstDifference)
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _profile_profiler_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/profile/profiler.js");
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/guards/publication/files.js");
/* harmony import */ var _generation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/guards/publication/generation.js");




/** A published generation with the staged one's id must be that very generation, with nothing changed or added. */ async function judgeNamesake(namesake, staged, files) {
    const folder = namesake.generation?.folder;
    const isSame = folder !== undefined && await firstDifference(folder, staged, files) === undefined && (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .unlistedFiles */ .c)(folder, new Set(files.map(({ name })=>name))).length === 0;
    if (isSame) return [];
    const message = `The generation ${staged.value.generation_id} is already published with other content, and a generation is never edited`;
    const remedy = 'Publish this one under a new generation_id. If it corrects the other, say so in supersedes and reason.';
    return [
        (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('publish/edited', message, {
            ...staged.placeOf('generation_id'),
            remedy
        })
    ];
}
/** The first file in a folder that is not byte for byte the generation's. */ async function firstDifference(folder, generation, files) {
    const profiler = new _profile_profiler_js__WEBPACK_IMPORTED_MODULE_1__/* .Profiler */ .U();
    const plan = {
        hash: {
            algorithm: 'sha256'
        },
        depth: 'bytes'
    };
    for (const { name, sha256 } of [
        {
            name: _generation_js__WEBPACK_IMPORTED_MODULE_3__/* .MANIFEST */ .e0,
            sha256: generation.sha256
        },
        ...files
    ]){
        const source = folder.open(name).value;
        if (!source || (await profiler.profileOne({
            source,
            plan
        })).hash !== sha256) return name;
    }
    return undefined;
}


/***/ }),

/***/ "src/guards/publication/succession.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ judgeSuccession)
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/policy/time.js
var time = __webpack_require__("src/policy/time.js");
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__("node:util");
// EXTERNAL MODULE: ./build/src/formats/fields.js
var fields = __webpack_require__("src/formats/fields.js");
// EXTERNAL MODULE: ./build/src/profile/profiler.js + 2 modules
var profile_profiler = __webpack_require__("src/profile/profiler.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/guards/content/against-past.js
var against_past = __webpack_require__("src/guards/content/against-past.js");
// EXTERNAL MODULE: ./build/src/guards/publication/bounds.js + 1 modules
var bounds = __webpack_require__("src/guards/publication/bounds.js");
// EXTERNAL MODULE: ./build/src/guards/publication/file-rules.js
var file_rules = __webpack_require__("src/guards/publication/file-rules.js");
// EXTERNAL MODULE: ./build/src/profile/key-index.js
var key_index = __webpack_require__("src/profile/key-index.js");
// EXTERNAL MODULE: ./build/src/profile/rules/rule.js
var rule = __webpack_require__("src/profile/rules/rule.js");
// EXTERNAL MODULE: ./build/src/profile/rules/unique.js
var unique = __webpack_require__("src/profile/rules/unique.js");
;// CONCATENATED MODULE: ./build/src/guards/publication/stable-ids.js





/** Content that the current generation's file has too must have kept its id. */ async function findUnstableIds(source, earlier, { id, digest, at }, currentId) {
    if (!id || !digest) return [];
    const [digests, pairs] = [
        new key_index/* KeyIndex */.u(),
        new key_index/* KeyIndex */.u()
    ];
    const what = `unchanged content has another ${id.join(' and ')} than in ${currentId}`;
    const remember = (0,rule/* overFields */.Q)([
        digest,
        ...id
    ], ()=>({
            take (values) {
                digests.add((0,fields/* keyOf */.TN)(values[0]), 0);
                pairs.add((0,unique/* idOf */.TH)(values), 0);
            }
        }));
    const compare = (0,rule/* overFields */.Q)([
        digest,
        ...id
    ], ({ tally })=>({
            take (values, position) {
                const isKnownContent = digests.get((0,fields/* keyOf */.TN)(values[0])) !== undefined;
                if (isKnownContent && pairs.get((0,unique/* idOf */.TH)(values)) === undefined) tally.add('integrity/unstable-id', position, what);
            }
        }));
    const profiler = new profile_profiler/* Profiler */.U();
    const { absence } = await profiler.profileOne({
        source: earlier,
        plan: {
            rules: [
                remember
            ],
            at
        }
    });
    if (absence) return [
        absence
    ];
    // The gate's own pass has reported whatever else is wrong with the file.
    const { problems } = await profiler.profileOne({
        source,
        plan: {
            rules: [
                compare
            ],
            at
        }
    });
    return problems.filter(({ kind })=>kind === 'integrity/unstable-id');
}

;// CONCATENATED MODULE: ./build/src/guards/publication/drift.js










/** What decides the meaning of the output. */ const RECIPE = [
    'config_fingerprint',
    'schema_version',
    'embedding'
];
/** How a staged generation differs from the current one in ways that nothing it records explains. */ async function judgeDrift(staged, files, current, publication) {
    const found = [
        ...judgeNumbers(staged, current, publication),
        ...judgeIdentity(staged, current)
    ];
    for (const file of files)found.push(...await judgeFile(file, current, (0,file_rules/* rulesFor */.NP)(publication, file.name)));
    return found;
}
async function judgeFile({ name, source, profile }, current, rules) {
    const comparesCounts = rules.maxShrink !== undefined;
    const isCompared = comparesCounts || rules.keepShape === true || rules.digest !== undefined;
    if (!isCompared || !current.value.files.some(({ path })=>(0,folder/* joinWithin */.Uo)('', path) === name)) return [];
    const { value: earlier, problem: unopened } = current.folder.open(name);
    if (!earlier) return [
        {
            ...unopened,
            message: `${source.file} cannot be compared with the current one: ${unopened.message}`
        }
    ];
    const present = {
        file: source.file,
        profile
    };
    const before = comparesCounts || rules.keepShape ? await new profile_profiler/* Profiler */.U().profileOne({
        source: earlier,
        plan: {
            at: rules.at
        }
    }) : undefined;
    return [
        ...rules.keepShape ? (0,against_past/* judgeShape */.HV)(present, [
            before
        ]) : [],
        ...(0,against_past/* judgeShrink */.XH)(present, before, rules.maxShrink),
        ...await findUnstableIds(source, earlier, rules, current.value.generation_id)
    ];
}
function judgeNumbers(staged, current, { drift }) {
    const id = current.value.generation_id;
    return [
        ...drift
    ].flatMap(([name, limit])=>{
        const [before, after] = [
            (0,bounds/* numberOf */.r)(current, name),
            (0,bounds/* numberOf */.r)(staged, name)
        ];
        if (after === undefined || after === before) return [];
        const details = {
            manifest_path: staged.file,
            observed_counts: {
                [name]: after
            },
            declared_counts: {
                [name]: before ?? null
            }
        };
        const extra = {
            ...staged.placeOf(name in staged.value.counts ? 'counts' : 'metrics', name),
            details
        };
        if (before === undefined) return [
            (0,problem/* problem */.C)('integrity/drift', `${name} cannot be compared with ${id}, which does not record it`, extra)
        ];
        // The margin keeps a move of exactly the limit within it, whatever the rounding.
        if (Math.abs(after - before) <= Math.abs(before) * limit * (1 + 1e-12)) return [];
        const by = before === 0 ? '' : `, by ${(0,util_text/* formatShare */.T1)(Math.abs((after - before) / before))}`;
        const message = `${name} went from ${(0,util_text/* formatNumber */.ZV)(before)} in ${id} to ${(0,util_text/* formatNumber */.ZV)(after)}${by}`;
        return [
            (0,problem/* problem */.C)('integrity/drift', `${message}; the limit is ${(0,util_text/* formatShare */.T1)(limit)}`, extra)
        ];
    });
}
function judgeIdentity(staged, current) {
    const [now, before] = [
        staged.value.identity,
        current.value.identity
    ];
    const id = current.value.generation_id;
    const isSame = (field)=>(0,external_node_util_.isDeepStrictEqual)(now[field] ?? null, before[field] ?? null);
    const isRecorded = (field)=>!(0,fields/* isAbsent */.W0)(now[field]) && !(0,fields/* isAbsent */.W0)(before[field]);
    const changed = RECIPE.filter((field)=>!isSame(field));
    const extra = (field)=>({
            ...staged.placeOf('identity', field),
            details: {
                manifest_path: staged.file
            }
        });
    const isKept = (field)=>isRecorded(field) && isSame(field);
    if (changed.length > 0) {
        const message = `${(0,util_text/* listed */.KE)(changed)} changed since ${id}, and cache_namespace did not`;
        return isKept('cache_namespace') ? [
            (0,problem/* problem */.C)('integrity/stale-cache', message, extra('cache_namespace'))
        ] : [];
    }
    const isUnexplained = isKept('source_digest') && isRecorded('normalized_digest') && !isSame('normalized_digest');
    const message = `The same source and configuration as in ${id} gave another normalized_digest`;
    return isUnexplained ? [
        (0,problem/* problem */.C)('integrity/not-reproducible', message, extra('normalized_digest'))
    ] : [];
}

// EXTERNAL MODULE: ./build/src/guards/publication/generation.js
var generation = __webpack_require__("src/guards/publication/generation.js");
;// CONCATENATED MODULE: ./build/src/guards/publication/succession.js




/** Whether a staged generation may follow the current one. */ async function judgeSuccession({ staged, files, current, root }, publication, { checkout, now }) {
    const { generation_id: id, supersedes, reason } = staged.value;
    const earlier = current?.generation;
    const found = judgeOrder(staged, earlier, now);
    if (supersedes && (supersedes === id || !(0,generation/* readPublished */.Dn)(checkout.files, root, supersedes))) {
        const message = `${id} supersedes ${supersedes}, which is not an earlier generation here`;
        found.push((0,problem/* problem */.C)('publish/out-of-order', message, staged.placeOf('supersedes')));
    }
    // A current generation that cannot be read is a comparison that cannot be made, which a correction gets past.
    const comparisons = [
        ...current?.problems ?? [],
        ...earlier ? await judgeDrift(staged, files, earlier, publication) : []
    ];
    const excused = (compared)=>({
            ...compared,
            severity: 'notice',
            message: `${compared.message}. Accepted as a correction: ${reason ?? ''}`,
            remedy: 'Nothing, if the reason explains it.'
        });
    return [
        ...found,
        ...supersedes ? comparisons.map(excused) : comparisons
    ];
}
function judgeOrder(staged, current, now) {
    const { generation_id: id, created_at } = staged.value;
    const place = staged.placeOf('created_at');
    // A date in the future would make every honest successor look like a rollback.
    if (staged.createdAt > now + time/* CLOCK_TOLERANCE */.lO) return [
        (0,problem/* problem */.C)('integrity/future-date', `${id} was created at ${created_at}, which lies ahead`, place)
    ];
    if (!current) return [];
    const { generation_id: currentId, supersedes } = current.value;
    const rollback = (how)=>[
            (0,problem/* problem */.C)('publish/out-of-order', `${id} ${how} the current generation ${currentId}, and would roll it back`, place)
        ];
    if (staged.createdAt < current.createdAt) return rollback('was created before');
    return supersedes === id ? rollback('was superseded by') : [];
}


/***/ }),

/***/ "src/guards/stages/stage-set.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ judgeStages)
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
        const aliased = stages.filter(({ alias })=>alias === name);
        const seen = exact.length > 0 || aliased.length > 1 ? exact : aliased;
        // A stage that ran more than once, such as once for each shard, is as good as its worst run.
        const state = WORST_FIRST.find((result)=>seen.some((stage)=>stage.result === result)) ?? 'missing';
        const isExcused = state === 'skipped' && maySkip.includes(name) && failed.length === 0;
        const ok = state === 'success' || state === 'declared' || isExcused;
        const note = state === 'missing' && aliased.length > 1 ? `: it could be ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(aliased.map((stage)=>stage.name))}` : '';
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
            return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('stage/missing', `The expected stage ${name} is not in ${source}`, extra);
        case 'failed':
            return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('stage/failed', `The stage ${name} failed`, extra);
        case 'skipped':
            return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('stage/skipped', `The stage ${name} was skipped${failed.length > 0 ? `, in a run where ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(failed)} failed` : ''}`, extra);
        default:
            return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('stage/unfinished', `The stage ${name} ${state === 'cancelled' ? 'was cancelled' : 'has not ended'}`, extra);
    }
}


/***/ })

};
