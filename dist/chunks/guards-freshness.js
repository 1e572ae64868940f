export const id = "guards-freshness";
export const ids = ["guards-freshness"];
export const modules = {

/***/ "src/guards/freshness/index.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  freshness: function() { return /* binding */ freshness; }
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/series/version.js
var series_version = __webpack_require__("src/series/version.js");
// EXTERNAL MODULE: ./build/src/util/statistics.js
var statistics = __webpack_require__("src/util/statistics.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: ./build/src/guards/freshness/age.js
var age = __webpack_require__("src/guards/freshness/age.js");
// EXTERNAL MODULE: ./build/src/series/dated.js
var series_dated = __webpack_require__("src/series/dated.js");
// EXTERNAL MODULE: ./build/src/guards/freshness/late-file.js + 4 modules
var late_file = __webpack_require__("src/guards/freshness/late-file.js");
;// CONCATENATED MODULE: ./build/src/guards/freshness/feeds.js



/** The files of a facet that have clocks of their own. A dated family has one, so its finished members are not late. */ function feedsOf(facet, { timeline, part }, asOf, now) {
    if (facet.each === false) return [];
    const feeds = new Map();
    const newest = new Map();
    for (const { file, path, blob, isCommitted } of part.files){
        if (!(asOf === series_version/* WORKING_TREE */.Pz ? blob : isCommitted)) continue;
        const add = (line, of)=>feeds.set(line, {
                file,
                line,
                of
            });
        const dated = timeline.names.dateOf(path);
        // To look for a recent version of a family that has none would take a year of history.
        const isRecent = dated && (dated.period !== 'year' || [
            now,
            now - late_file/* LONGEST_LATE */.K7
        ].some((time)=>(0,series_dated/* isOfItsTime */.He)(dated, time)));
        const family = isRecent && timeline.familyLine(dated.family);
        if (family && dated.time >= (newest.get(family) ?? -Infinity)) {
            newest.set(family, dated.time);
            add(family, 'family');
        }
        // Only its versions show whether a number that looks like a year or a short date is one.
        if (!dated || dated.period === 'year' || dated.mayBe) add(timeline.seriesAt(path), 'file');
    }
    return [
        ...feeds.values()
    ];
}

// EXTERNAL MODULE: ./build/src/policy/time.js
var policy_time = __webpack_require__("src/policy/time.js");
// EXTERNAL MODULE: ./build/src/guards/stages/stage-set.js
var stage_set = __webpack_require__("src/guards/stages/stage-set.js");
;// CONCATENATED MODULE: ./build/src/guards/freshness/heartbeat.js


/**
 * When a stage last succeeded, if the newest run shows that. A run that failed, died or cannot be read shows nothing.
 */ function lastBeat({ runs: { runs, problems } }, stage, now) {
    if (problems.some(({ severity })=>severity === 'error')) return undefined;
    const expectation = {
        expected: [
            stage
        ],
        maySkip: [],
        placeOfStage: ()=>undefined
    };
    const beats = runs.flatMap((run)=>{
        const successes = (0,stage_set/* judgeStages */.b)(expectation, run.stages, '').flatMap(({ status, seen })=>status.ok ? seen : []);
        const isSound = run.isComplete && run.status !== 'error';
        // Where each stage runs by itself, another's failure says nothing about this one.
        return successes.flatMap(({ time })=>time ?? (isSound ? run.time : []));
    });
    const [last] = beats.sort((a, b)=>b - a);
    return last !== undefined && last <= now + policy_time/* CLOCK_TOLERANCE */.lO ? last : undefined;
}

// EXTERNAL MODULE: ./build/src/formats/head.js
var head = __webpack_require__("src/formats/head.js");
// EXTERNAL MODULE: ./build/src/git/working-tree.js
var working_tree = __webpack_require__("src/git/working-tree.js");
;// CONCATENATED MODULE: ./build/src/guards/freshness/ignored.js



/** A rule in .gitignore may keep new data out of every commit, while the old files stay tracked. */ async function ignoredHint({ clocks }) {
    const found = clocks.map(async ({ past: { part } })=>{
        const extensions = new Set(part.files.map(({ path })=>(0,head/* extensionOf */.j)(path)));
        const paths = await (0,working_tree/* ignoredFiles */.e)(part.repository, part.roots);
        return paths.filter((path)=>part.matches(path) && extensions.has((0,head/* extensionOf */.j)(path))).map((path)=>part.prefix + path);
    });
    const files = (await Promise.all(found)).flat();
    return files.length > 0 ? `Git ignores ${(0,util_text/* listed */.KE)(files, 3)}, and what it ignores does not count` : undefined;
}

// EXTERNAL MODULE: ./build/src/guards/freshness/last-change.js
var last_change = __webpack_require__("src/guards/freshness/last-change.js");
;// CONCATENATED MODULE: ./build/src/guards/freshness/units.js

/** @param countsUncommitted Whether the working tree decides which files exist, or HEAD does. */ function unitsOf(found, history, countsUncommitted) {
    const { facet } = found;
    const asOf = countsUncommitted ? series_version/* WORKING_TREE */.Pz : series_version/* HEAD */.Vx;
    const whole = {
        name: facet.name,
        facet,
        clocks: [],
        asOf,
        unmatched: []
    };
    if (found.unavailable !== undefined) {
        return [
            found.isUnborn ? {
                ...whole,
                unmatched: facet.paths,
                isUnborn: true
            } : {
                ...whole,
                unavailable: found.unavailable
            }
        ];
    }
    const exists = (file)=>countsUncommitted ? file.blob !== undefined : file.isCommitted;
    const files = found.parts.flatMap((part)=>part.files);
    const unmet = found.scope.demands.filter(({ matches })=>!files.some((file)=>exists(file) && matches(file.file)));
    const lacking = {
        ...whole,
        unmatched: [
            ...new Set(unmet.map(({ text })=>text))
        ],
        ignored: found.ignored,
        awaitsCommit: unmet.some(({ matches })=>files.some((file)=>!file.isCommitted && matches(file.file)))
    };
    const pasts = found.parts.filter((part)=>part.files.some(exists)).map((part)=>history.of(part));
    if (!facet.each) {
        const clocks = pasts.map((past)=>({
                facet,
                past,
                line: past.timeline.all,
                of: 'facet'
            }));
        return [
            unmet.length > 0 ? lacking : {
                ...whole,
                clocks
            }
        ];
    }
    const singles = pasts.flatMap((past)=>past.part.files.filter(exists).map(({ file, path })=>({
                ...whole,
                name: found.scope.subjectOf(file),
                file,
                clocks: [
                    {
                        facet,
                        past,
                        line: past.timeline.seriesAt(path),
                        of: 'file'
                    }
                ]
            })));
    return unmet.length > 0 ? [
        lacking,
        ...singles
    ] : singles;
}

;// CONCATENATED MODULE: ./build/src/guards/freshness/index.js












/** Explaining a silence reads more history, and after this many the reader has the picture. */ const MOST_EXPLAINED = 10;
const CHANGES_SAMPLED = 11;
const FEWEST_GAPS = 3;
const UNCOMMITTED_HINT = 'The working tree holds new content: if this check runs before the commit, set uncommitted: true';
const hasAge = ({ isRemainder })=>!isRemainder;
/** Each facet got new content recently enough, by git's dates. */ const freshness = {
    id: 'freshness',
    subjects: ({ policy })=>policy.facets.filter(hasAge).map(({ name })=>name),
    async run (context) {
        const history = await context.history();
        const facets = (await context.facetFiles()).filter(({ facet })=>hasAge(facet)).map((found)=>{
            const moment = momentOf(found, context);
            const units = unitsOf(found, history, context.countsUncommitted(found.facet));
            return {
                found,
                moment,
                units
            };
        });
        const [ages, lates] = await Promise.all([
            history.answer(facets.flatMap(({ units, moment })=>units.map((unit)=>({
                        unit,
                        moment
                    }))), (item)=>({
                    ...item,
                    ...(0,age/* judgeAge */.n)(item.unit, item.moment)
                })),
            lateFiles(facets, history)
        ]);
        const judged = ages.filter(({ hasEnded })=>!hasEnded);
        await explain(judged.filter(({ status })=>status.state === 'stale'), history);
        const rows = new Map(judged.map((age)=>[
                age.status.name,
                rowOf(age.unit.facet, age, unproven(age))
            ]));
        for (const { facet, late } of lates){
            const isTold = rows.get(late.status.name)?.subject.problems.length;
            const ofFacet = rows.get(facet.name)?.subject.problems[0];
            if (!isTold && !(0,late_file/* isCausedByFacet */.wv)(late.problem, ofFacet)) rows.set(late.status.name, rowOf(facet, late));
        }
        const all = [
            ...rows.values()
        ];
        return {
            checked: judged.length,
            subjects: all.map(({ subject })=>subject),
            facets: all.map(({ status })=>status)
        };
    }
};
function rowOf(facet, { status, problem: found, unit }, others = []) {
    const { name: partOf, optional, owner, records } = facet;
    // The records' own timestamps prove what a single commit cannot.
    const coveredBy = !found && records && records.maxAge !== undefined ? 'content' : undefined;
    return {
        status,
        subject: {
            name: status.name,
            partOf,
            file: unit?.file,
            optional,
            owner,
            coveredBy,
            problems: found ? [
                found,
                ...others
            ] : others
        }
    };
}
/** The files whose own clocks are late. Under `each` their deliveries have been judged already. */ async function lateFiles(facets, history) {
    const judging = facets.flatMap(({ found, moment, units: [unit] })=>{
        if (found.unavailable !== undefined || !unit) return [];
        const { facet, scope, parts } = found;
        const { asOf } = unit;
        return parts.map((part)=>history.of(part)).map((past)=>history.answer(feedsOf(facet, past, asOf, moment.now), ({ file, line, of })=>{
                const feed = {
                    file,
                    asOf,
                    clock: {
                        facet,
                        past,
                        line,
                        of
                    }
                };
                const delivery = facet.each ? undefined : (0,late_file/* judgeDeliveries */.gx)(feed, moment);
                const late = delivery?.status ? delivery : (0,late_file/* judgeContent */.Hl)(feed, moment);
                return late.status && {
                    facet,
                    late: {
                        ...late,
                        status: {
                            ...late.status,
                            name: scope.subjectOf(file)
                        }
                    }
                };
            }));
    });
    return (await Promise.all(judging)).flat().filter((late)=>late !== undefined);
}
function momentOf({ facet: { heartbeat, maxAge } }, context) {
    const { now } = context;
    const beat = heartbeat && lastBeat(context.evidence(heartbeat.upstream), heartbeat.stage, now);
    return {
        now,
        ageLimit: context.ageLimit(maxAge),
        beat
    };
}
/** Adds to each stale finding how unusual the silence is, and whether a commit would end it. It fetches nothing. */ async function explain(stale, history) {
    const hints = await history.answer(stale, ({ unit })=>unit.awaitsCommit === true || holdsNewContent(unit), false);
    const gaps = await history.answer(stale.slice(0, MOST_EXPLAINED), recentGaps, false);
    for (const [index, { problem: found, version, failure, unit, status }] of stale.entries()){
        const own = failure === undefined ? gaps[index] : undefined;
        const clock = own && unit.clocks.find(({ line })=>version && line.versions.includes(version));
        const landed = version && await clock?.past.part.repository.commitsSince(version.commit.id);
        const notes = [
            own && own.length >= FEWEST_GAPS && status.ageLimit.from !== 'learnt' && `It usually changes every ${(0,time/* formatDuration */.a3)((0,statistics/* quantile */.YV)(own, 0.5))}`,
            landed && `Since then, ${(0,util_text/* counted */.hS)(landed, 'other commit')} landed`,
            hints[index] && UNCOMMITTED_HINT,
            own && unit.file === undefined && await ignoredHint(unit)
        ];
        if (found) found.message = [
            found.message,
            ...notes.filter(Boolean)
        ].join('. ');
    }
}
function holdsNewContent({ clocks }) {
    return clocks.some((clock)=>{
        for (const version of clock.line.versions){
            if (version.step.index !== series_version/* WORKING_TREE */.Pz) break;
            if ((0,last_change/* isChange */.Xb)(version, clock) === true) return true;
        }
        return false;
    });
}
function recentGaps({ unit: { clocks, asOf } }) {
    const times = new Set();
    for (const clock of clocks){
        for (const { version, failure } of (0,last_change/* changesIn */.N0)(clock, clock.past.versionsOf(clock.line, asOf))){
            if (!version || failure !== undefined || times.size >= CHANGES_SAMPLED) break;
            times.add(version.commit.time);
        }
    }
    return (0,statistics/* gapsBetween */.O6)([
        ...times
    ]);
}
/** On a branch of one commit everything looks new. Only evidence from outside git can then show that it is. */ function unproven({ version, status, unit: { name, facet }, moment }) {
    const isOnlyCommit = version?.step.index === series_version/* HEAD */.Vx && !version.isUndated && version.step.commit.parents.length === 0;
    if (!isOnlyCommit || status.state === 'stale' || (0,age/* hasHeartbeat */.J)(facet, moment)) return [];
    const message = `The branch has a single commit, so its history proves nothing about the age of ${name}`;
    return [
        (0,problem/* problem */.CC)('freshness/unproven', message, facet.placeOf())
    ];
}


/***/ })

};
