export const id = "cli-init-summary";
export const ids = ["cli-init-summary"];
export const modules = {

/***/ "src/cli/init-summary.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   summariseInit: () => (/* binding */ summariseInit)
/* harmony export */ });
/* harmony import */ var _commands_init_addresses_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/commands/init/addresses.js");
/* harmony import */ var _commands_replay_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/commands/replay/index.js");
/* harmony import */ var _findings_replay_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/findings/replay.js");
/* harmony import */ var _reporters_columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/reporters/columns.js");
/* harmony import */ var _reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/reporters/safe-text.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/time.js");







const NO_FACETS = [
    'There is too little history to propose a facet: it takes five changes to a data file.',
    'Add facets by hand, each with the max-age that you expect, or delete the file and run init again later.'
];
/** What `init` prints. */ function summariseInit({ file, proposal, lastYear }) {
    const { facets, rare, retired, upstreams, stages } = proposal;
    const found = [
        ...facets.map(({ name, files, cadence, schedule })=>[
                'facet',
                name,
                `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(files.length, 'file')}, ${schedule ? 'due' : 'limit'} ${(0,_commands_replay_index_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRule */ .I)(schedule ?? cadence.band)}`
            ]),
        ...upstreams.map(({ name, runRecords, manifests })=>[
                'upstream',
                name,
                (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)([
                    ...runRecords,
                    ...manifests
                ])
            ]),
        ...stages.slice(0, 1).map((table)=>[
                'stages',
                table.file,
                (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(table.expected)
            ])
    ];
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)([
        [
            `Wrote ${(0,_reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(file)}.`,
            ...(0,_reporters_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .columns */ .Y)(found.map((row)=>row.map(_reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)))
        ],
        [
            ...leftOut('with too few changes to learn from', rare),
            ...leftOut('as silent for over a year', retired)
        ],
        lastYear ? describeLastYear(lastYear) : NO_FACETS,
        [
            'Add this to a workflow. Between a scraper and its commit, also give it uncommitted: true.',
            '',
            _commands_init_addresses_js__WEBPACK_IMPORTED_MODULE_5__/* .WORKFLOW_STEP */ .v.replace(/^/gm, '  ')
        ]
    ]);
}
function describeLastYear({ facets }) {
    const episodes = facets.flatMap((facet)=>facet.episodes);
    const stale = episodes.filter(({ to })=>to === null).map(({ facet, from })=>`${facet} (since ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDay */ .im)(from)})`);
    const stops = (0,_findings_replay_js__WEBPACK_IMPORTED_MODULE_6__/* .stopsOf */ .l)(episodes).length;
    const stopped = `In the last year this policy would have stopped the line ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(stops, 'time')}.`;
    return [
        stale.length > 0 ? (0,_reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(`Already stale: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(stale, 10)}.`) : 'Nothing is stale now.',
        stops > 0 ? `${stopped} "stopline replay" shows when.` : stopped
    ];
}
function leftOut(why, activities) {
    const files = activities.map(({ file })=>file);
    return files.length > 0 ? [
        (0,_reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(`Left out, ${why}: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(files, 3)}.`)
    ] : [];
}


/***/ })

};
