export const id = "shared-series";
export const ids = ["shared-series"];
export const modules = {

/***/ "src/series/eras.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ly: function() { return /* binding */ spansOf; },
/* harmony export */   Z6: function() { return /* binding */ NO_ALARMS; },
/* harmony export */   oR: function() { return /* binding */ joined; }
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/collections.js");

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

/***/ "src/series/file-states.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: function() { return /* binding */ statesOfFiles; }
/* harmony export */ });
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/series/version.js");

/**
 * For each file that a facet ever had, oldest first, the steps at which what is said of it may change: it changed or
 * moved, a commit accepted it, or the next file of its family came. All of the history must have been read.
 */ function statesOfFiles({ steps, acceptances }) {
    const files = new Map();
    for (const step of steps.filter(({ index })=>index !== _version_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKING_TREE */ .Pz).reverse()){
        const touch = (series)=>{
            const states = files.get(series) ?? [];
            files.set(series, states);
            if (states.at(-1)?.step !== step) states.push({
                ...states.at(-1),
                step,
                series,
                delivered: []
            });
            return states.at(-1);
        };
        for (const version of step.versions.toReversed())Object.assign(touch(version.series), {
            version
        }).delivered?.push(version);
        for (const { series, to } of step.moves)Object.assign(touch(series), {
            path: to,
            delivered: undefined
        });
        for (const { follows } of step.versions)if (follows?.isFamily) touch(follows.series).delivered = undefined;
        for (const { matches } of acceptances.filter((acceptance)=>acceptance.step === step)){
            const accepted = [
                ...files
            ].filter(([, states])=>matches(states.at(-1)?.path ?? '\0'));
            for (const [series] of accepted)touch(series).delivered = undefined;
        }
    }
    return [
        ...files.values()
    ];
}


/***/ })

};
