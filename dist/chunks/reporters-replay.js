export const id = "reporters-replay";
export const ids = ["reporters-replay"];
export const modules = {

/***/ "src/reporters/replay.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replayToJson: () => (/* binding */ replayToJson),
/* harmony export */   replayToText: () => (/* binding */ replayToText)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("picocolors/picocolors.js");
/* harmony import */ var _findings_replay_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/findings/replay.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/reporters/columns.js");
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/reporters/phrases.js");
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/reporters/safe-text.js");







const CELLS = 48;
const MOST_ROWS = 60;
function replayToJson(replay) {
    const episodes = replay.facets.flatMap((facet)=>facet.episodes).sort((a, b)=>a.from - b.from);
    return {
        version: 1,
        since: (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatInstant */ .r4)(replay.since),
        until: (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatInstant */ .r4)(replay.until),
        episodes: episodes.map(({ facet, from, to })=>({
                facet,
                stale_from: (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatInstant */ .r4)(from),
                stale_until: to === null ? null : (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatInstant */ .r4)(to)
            })),
        not_replayed: replay.skipped
    };
}
/** A timeline for each facet, and then the stops themselves. */ function replayToText(replay, { colour = false } = {}) {
    const colours = picocolors__WEBPACK_IMPORTED_MODULE_4__.createColors(colour);
    const { bold, dim } = colours;
    const { since, until, skipped } = replay;
    const facets = replay.facets.map((facet)=>({
            ...facet,
            stops: (0,_findings_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .stopsOf */ .l)(facet.episodes)
        }));
    const stops = facets.flatMap((facet)=>facet.stops.map((stop)=>({
                facet,
                ...stop
            }))).sort((a, b)=>a.from - b.from);
    const table = (head, rows, total, rest)=>[
            ...total > 0 ? (0,_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .columns */ .Y)([
                head.map((cell)=>dim(cell)),
                ...rows
            ]) : [],
            ...total > rows.length ? [
                dim(`  and ${total - rows.length} ${rest}; --format json has every episode`)
            ] : []
        ];
    const axis = (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDay */ .im)(since) + (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDay */ .im)(until).padStart(CELLS - 10);
    const timelines = facets.toSorted((a, b)=>Number(b.stops.length > 0) - Number(a.stops.length > 0)).slice(0, MOST_ROWS).map((facet)=>[
            (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)(facet.name),
            (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)(facet.rule),
            timelineOf(facet, replay, colours),
            tallyOf(facet, replay)
        ]);
    const listing = stops.slice(-MOST_ROWS).map(({ facet, ...stop })=>[
            (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)(facet.name),
            (0,_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .minuteOf */ .iA)(stop.from),
            stop.to === null ? 'still stale' : (0,_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .minuteOf */ .iA)(stop.to),
            (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)((stop.to ?? until) - stop.from),
            (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)(filesOf(stop, facet))
        ]);
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)([
        [
            `${bold((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(stops.length, 'stop'))} from ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDay */ .im)(since)} to ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDay */ .im)(until)}`
        ],
        table([
            'Facet',
            'Limit',
            axis,
            ''
        ], timelines, facets.length, 'more facets'),
        table([
            'Facet',
            'Stale from',
            'Until',
            'For',
            ''
        ], listing, stops.length, 'earlier'),
        skipped.map(({ subject, rule })=>(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)(`Not replayed for ${subject}: ${rule}.`))
    ]);
}
function timelineOf({ begins, stops }, { since, until }, { red, green }) {
    const step = (until - since) / CELLS;
    const cells = Array.from({
        length: CELLS
    }, (_, index)=>{
        const [start, end] = [
            since + index * step,
            since + (index + 1) * step
        ];
        if (stops.some(({ from, to })=>from < end && (to ?? until) > start)) return red('\u2588');
        return begins < end ? green('\u2500') : ' ';
    });
    return cells.join('');
}
function tallyOf({ stops }, { since, until }) {
    if (stops.length === 0) return 'no stops';
    const stale = stops.reduce((sum, { from, to })=>sum + (to ?? until) - Math.max(from, since), 0);
    return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(stops.length, 'stop')}, stale ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatShare */ .T1)(stale / (until - since))}`;
}
function filesOf({ episodes }, facet) {
    const files = [
        ...new Set(episodes.flatMap(({ file })=>file ?? []))
    ];
    return files.length > 1 && files.length === facet.files ? `all ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(files.length, 'file')}` : (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(files, 2);
}


/***/ })

};
