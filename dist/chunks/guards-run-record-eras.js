export const id = "guards-run-record-eras";
export const ids = ["guards-run-record-eras"];
export const modules = {

/***/ "src/guards/run-record/eras.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runEras: function() { return /* binding */ runEras; }
});

// EXTERNAL MODULE: ./build/src/upstreams/load-runs.js + 1 modules
var load_runs = __webpack_require__("src/upstreams/load-runs.js");
// EXTERNAL MODULE: ./build/src/upstreams/evidence.js
var evidence = __webpack_require__("src/upstreams/evidence.js");
// EXTERNAL MODULE: ./build/src/upstreams/load-manifests.js + 2 modules
var load_manifests = __webpack_require__("src/upstreams/load-manifests.js");
;// CONCATENATED MODULE: ./build/src/upstreams/past-runs.js


class NoManifests extends load_manifests/* Manifests */.H {
    get() {
        return undefined;
    }
    listed() {
        return [];
    }
}
/** Earlier runs. The manifests on disk describe a later one, so they are left out. */ class PastEvidence extends evidence.UpstreamEvidence {
    past;
    isPast = true;
    manifests;
    constructor(upstream, checkout, past){
        super(upstream, checkout), this.past = past;
        this.manifests = new NoManifests(upstream, checkout, ()=>past.runs);
    }
    get runs() {
        return this.past;
    }
}

// EXTERNAL MODULE: ./build/src/upstreams/tools/native-run.js
var native_run = __webpack_require__("src/upstreams/tools/native-run.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/guards/run-record/index.js + 7 modules
var run_record = __webpack_require__("src/guards/run-record/index.js");
// EXTERNAL MODULE: ./build/src/guards/run-record/rhythm.js
var run_record_rhythm = __webpack_require__("src/guards/run-record/rhythm.js");
;// CONCATENATED MODULE: ./build/src/guards/run-record/eras.js






/** Of the records with the same stages, this many can bear on the newest run: its events, and those of an overlap. */ const MOST_KEPT = 6;
/** An era for each time at which one of an upstream's records came or went. */ function runEras(records, upstream, context) {
    const changes = records.flatMap((record)=>[
            record.from,
            record.goneAt
        ].map((time)=>({
                time,
                record
            }))).filter(({ time })=>time < Infinity).sort((a, b)=>a.time - b.time);
    const lastOfCommit = new Map(records.toSorted((a, b)=>a.from - b.from).map(({ landedAt, from })=>[
            landedAt,
            from
        ]));
    const kept = new Map();
    return (0,collections/* groupBy */.$z)(changes, ({ time })=>time).map((together)=>{
        const [{ time }] = together;
        for (const { record } of together){
            const others = (kept.get(record.stages) ?? []).filter(({ goneAt })=>goneAt > time);
            kept.set(record.stages, record.goneAt > time ? [
                ...others,
                record
            ].slice(-MOST_KEPT) : others);
        }
        const isBetweenCommits = together.some(({ record })=>(lastOfCommit.get(record.landedAt) ?? 0) > time);
        return {
            from: time,
            judge: judgeOf([
                ...kept.values()
            ].flat(), isBetweenCommits, upstream, context)
        };
    });
}
/** @param isBetweenCommits Whether more of the records that were committed together are still to come. */ function judgeOf(records, isBetweenCommits, upstream, context) {
    return (now)=>{
        const files = records.map(({ read })=>read());
        const reading = (0,load_runs/* readRuns */.xx)(files, upstream);
        const ageLimit = context.ageLimit(upstream.maxAge);
        const rhythm = ageLimit.isAuto && context.past ? (0,run_record_rhythm/* rhythmUpTo */.V8)(context.past, now) : undefined;
        const evidence = new PastEvidence(upstream, context.checkout, reading);
        const { problems } = (0,run_record.judgeUpstream)(evidence, {
            ...context,
            now
        }, rhythm);
        // Where a run is put together from several records, what is only half there has not gone wrong.
        const stages = reading.runs.flatMap((run)=>run.stages);
        const isInPieces = isBetweenCommits && files.some((file)=>file.records[0]?.format !== native_run/* nativeRun */.r);
        const isRunning = stages.some(({ result })=>result === 'pending');
        const isEarly = (kind)=>kind === 'stage/missing' || isRunning && kind === 'stage/unfinished';
        const deadlines = [
            ...reading.runs,
            ...stages
        ].flatMap(({ time = Infinity })=>[
                time + ageLimit.ms,
                time + (rhythm?.limit ?? Infinity)
            ]);
        return {
            alarms: problems.filter(({ kind })=>!(isInPieces && isEarly(kind))).map(({ file, ...problem })=>({
                    subject: upstream.name,
                    files: file !== undefined && files.some(({ input })=>input.path === file) ? [
                        file
                    ] : [],
                    // Without its file, so that a row of runs that fail in the same way is one incident.
                    problem
                })),
            until: deadlines.reduce((first, deadline)=>deadline >= now ? Math.min(first, deadline) : first, Infinity)
        };
    };
}


/***/ })

};
