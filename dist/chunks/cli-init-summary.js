export const id = "cli-init-summary";
export const ids = ["cli-init-summary"];
export const modules = {

/***/ "src/cli/init-summary.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   summariseInit: function() { return /* binding */ summariseInit; }
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("diff/libesm/patch/create.js");
/* harmony import */ var _commands_init_policy_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/commands/init/policy-text.js");
/* harmony import */ var _findings_replay_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/findings/replay.js");
/* harmony import */ var _reporters_columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/reporters/columns.js");
/* harmony import */ var _reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/reporters/safe-text.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/time.js");







const NO_FACETS = [
    'There is too little history to propose a facet, or a job changes only code and notes, such as a README.',
    'Add facets by hand, each with the max-age that you expect, or delete the file and run init again later.'
];
const MOST_FAILURES = 10;
const DIFF = {
    context: 3,
    headerOptions: diff__WEBPACK_IMPORTED_MODULE_4__/* .FILE_HEADERS_ONLY */ .jr
};
const SPLIT_IT = 'To keep bad data out of history, give the commit a step of its own, and put Stopline before it with mode: quarantine.';
const GATE_THE_REST = 'The steps after the commit still run after a stop. If they deploy or derive from the data, put a plain check before them.';
const PLACES = {
    quarantine: [
        'Stopline stands between the scraper and its commit. It sets bad files aside, and the rest go on.'
    ],
    check: [
        'Fetching and committing are not apart here, so Stopline can only check afterwards.',
        SPLIT_IT
    ],
    job: [
        'No step here plainly makes the commit, or the checkout has a path. So Stopline checks the branch afterwards.',
        SPLIT_IT
    ],
    workflow: [
        'No workflow here writes the data, so this one checks it every six hours.'
    ]
};
/** What `init` prints. */ function summariseInit({ file, written, edits, areApplied, withFacets }) {
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)([
        ...written ? describePolicy(file, written) : [
            [
                `Kept ${(0,_reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plain */ .pj)(file)} as it is.`
            ]
        ],
        ...edits.map((edit, index)=>describeEdit(edit, areApplied, edits[index - 1]?.kind === edit.kind)),
        withFacets.map((workflow)=>`The policy now names the data, so remove the input "facets" from ${(0,_reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plain */ .pj)(workflow)}.`),
        areApplied && edits.length + withFacets.length === 0 ? [
            'No workflow needs a change.'
        ] : [],
        !areApplied && edits.some(({ after })=>after) ? [
            'To make this change, run "stopline init --workflow".'
        ] : []
    ]);
}
function describePolicy(file, { proposal, failures, past }) {
    const { facets, rare, retired, upstreams, stages } = proposal;
    const found = [
        ...facets.map(({ name, files, paths })=>[
                'facet',
                name,
                `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(files.length, 'file')} in ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(paths)}`
            ]),
        ...upstreams.map(({ name, runRecords, manifests })=>[
                'upstream',
                name,
                (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)([
                    ...runRecords,
                    ...manifests
                ])
            ]),
        ...stages.map((table)=>[
                'stages',
                table.file.replace(/.*\//, ''),
                (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(table.expected, 3)
            ])
    ];
    const dead = [
        ...retired.map(_commands_init_policy_text_js__WEBPACK_IMPORTED_MODULE_0__/* .describeLeftOut */ .l),
        ...facets.flatMap((facet)=>facet.dead)
    ];
    return [
        [
            `Wrote ${(0,_reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plain */ .pj)(file)}.`,
            ...(0,_reporters_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .columns */ .Y)(found.map((row)=>row.map(_reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plain */ .pj)))
        ],
        [
            ...leftOut('with too few changes to learn from', rare.map(_commands_init_policy_text_js__WEBPACK_IMPORTED_MODULE_0__/* .describeLeftOut */ .l)),
            ...leftOut('as dead', dead)
        ],
        past || failures.length > 0 ? describeFailures(failures) : [],
        past ? describePast(past) : NO_FACETS
    ];
}
function describeFailures(failures) {
    if (failures.length === 0) return [
        'It passes now.'
    ];
    const lines = [
        ...new Set(failures.map(({ problem })=>`  ${(0,_reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plain */ .pj)(problem.message)}.`))
    ];
    const more = lines.length > MOST_FAILURES ? `shows ${lines.length - MOST_FAILURES} more, and ` : '';
    return [
        'It stops the line now:',
        ...lines.slice(0, MOST_FAILURES),
        `"stopline check" ${more}says what to do.`
    ];
}
function describePast({ since, until, incidents, facets, upstreams }) {
    const stops = (0,_findings_replay_js__WEBPACK_IMPORTED_MODULE_6__/* .stopsOf */ .l)(incidents);
    const early = stops.filter((stop)=>stop.incidents.every(isByDefaultLimit)).length;
    const days = Math.round((until - since) / _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_);
    const begins = Math.min(...[
        ...facets,
        ...upstreams
    ].map((one)=>one.begins));
    const span = begins > since ? `Since ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDay */ .im)(begins)}` : `In the last ${days < 365 ? `${days} days` : 'year'}`;
    return [
        `${span} this policy would have stopped the line ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(stops.length, 'time')}.`,
        ...early > 0 ? [
            `${early} of those came under the default limit, before there was enough history to learn one.`
        ] : [],
        ...days < 365 ? [
            'This history is large, so init replayed no more than that.'
        ] : [],
        ...stops.length > 0 ? [
            `"stopline replay --since ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDay */ .im)(since)}" shows when.`
        ] : []
    ];
}
function isByDefaultLimit({ kind, history }) {
    return kind === 'freshness/stale' && history?.dueAt === undefined;
}
function describeEdit({ file, kind, before, after, lines, hasLaterWork }, isApplied, isTold) {
    const why = [
        ...isTold ? [] : PLACES[kind],
        ...hasLaterWork ? [
            GATE_THE_REST
        ] : []
    ];
    if (after === undefined) return [
        `The layout of ${(0,_reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plain */ .pj)(file)} allows no safe edit, so add this by hand.`,
        ...why,
        '',
        ...lines.map(_reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plain */ .pj)
    ];
    const patch = (0,diff__WEBPACK_IMPORTED_MODULE_4__/* .createTwoFilesPatch */ .ss)(before === '' ? '/dev/null' : `a/${file}`, `b/${file}`, before, after, undefined, undefined, DIFF);
    const diff = patch.trimEnd().split(/\r?\n/);
    return [
        `${isApplied ? 'Changed' : 'Proposed for'} ${(0,_reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plain */ .pj)(file)}:`,
        ...why,
        '',
        ...diff.map(_reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plain */ .pj)
    ];
}
function leftOut(why, items) {
    return items.length > 0 ? [
        (0,_reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plain */ .pj)(`Left out, ${why}: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(items, 3)}.`)
    ] : [];
}


/***/ })

};
