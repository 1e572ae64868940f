export const id = "shared-reporters";
export const ids = ["shared-reporters"];
export const modules = {

/***/ "src/reporters/columns.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
/* harmony import */ var cli_table3__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("cli-table3/index.js");

const NO_LINES = Object.fromEntries('top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid middle'.split(' ').map((part)=>[
        part,
        ''
    ]));
/** Rows as aligned, indented lines. Cells may be coloured. */ function columns(rows) {
    if (rows.length === 0) return [];
    const table = new cli_table3__WEBPACK_IMPORTED_MODULE_0__({
        chars: NO_LINES,
        style: {
            'padding-left': 2,
            'padding-right': 0,
            head: [],
            border: []
        }
    });
    table.push(...rows);
    return table.toString().split('\n').map((line)=>line.trimEnd());
}


/***/ }),

/***/ "src/reporters/facets.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LF: () => (/* binding */ limitOf),
/* harmony export */   hy: () => (/* binding */ ageOf),
/* harmony export */   kV: () => (/* binding */ lastChangeOf),
/* harmony export */   md: () => (/* binding */ worstFirst)
/* harmony export */ });
/* harmony import */ var _findings_band_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/band.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/reporters/phrases.js");
// How every reporter orders and describes facets.



/** What needs a look comes first, so that a table that is cut short loses only healthy rows. */ function worstFirst(facets) {
    return [
        'stale',
        'unknown',
        'aging',
        'fresh'
    ].flatMap((state)=>facets.filter((facet)=>facet.state === state));
}
function ageOf({ age, vouchedAt }) {
    const heartbeat = vouchedAt === undefined ? '' : ', with a heartbeat';
    if (age === null) return `unknown${heartbeat}`;
    return `${age < 0 ? 'not past' : (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(age)}${heartbeat}`;
}
function limitOf({ band, schedule }) {
    return schedule ? `${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(band.ms)}, by the schedule ${schedule}` : (0,_findings_band_js__WEBPACK_IMPORTED_MODULE_0__/* .describeBand */ .r)(band);
}
function lastChangeOf({ changedAt }) {
    return changedAt === null ? '' : (0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .minuteOf */ .iA)(changedAt);
}


/***/ }),

/***/ "src/reporters/index.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ REPORTERS)
/* harmony export */ });
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/reporters/safe-text.js");

/** What `--format` can name. */ const REPORTERS = {
    text: async (report, options = {
        colour: false
    })=>(await Promise.all(/* import() */[__webpack_require__.e("library-cli-table3"), __webpack_require__.e("small-colors-colors"), __webpack_require__.e("small-picocolors"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-reporters"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/reporters/text.js"))).toText(report, options),
    json: async (report)=>(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_0__/* .json */ .Pq)((await Promise.all(/* import() */[__webpack_require__.e("shared-reporters"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/reporters/json.js"))).toJson(report)),
    markdown: async (report)=>(await Promise.all(/* import() */[__webpack_require__.e("shared-findings"), __webpack_require__.e("shared-reporters"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/reporters/markdown.js"))).toMarkdown(report),
    sarif: async (report)=>(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_0__/* .json */ .Pq)((await Promise.all(/* import() */[__webpack_require__.e("shared-reporters"), __webpack_require__.e("shared-util"), __webpack_require__.e("reporters-sarif")]).then(__webpack_require__.bind(__webpack_require__, "src/reporters/sarif.js"))).toSarif(report)),
    html: async (report)=>(await Promise.all(/* import() */[__webpack_require__.e("shared-findings"), __webpack_require__.e("shared-reporters"), __webpack_require__.e("shared-util"), __webpack_require__.e("reporters-html-page")]).then(__webpack_require__.bind(__webpack_require__, "src/reporters/html/page.js"))).toHtml(report)
};


/***/ }),

/***/ "src/reporters/json.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toJson: () => (/* binding */ toJson)
/* harmony export */ });
/* harmony import */ var _findings_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/groups.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/reporters/phrases.js");




function toJson(report) {
    const { verdict, now, commit, guards, facets, stages, ledgers, publications, waivers, passed, findings } = report;
    const instant = (time)=>time === null || time === undefined ? null : (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatInstant */ .r4)(time);
    const hours = (ms)=>Math.round(ms / _util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR */ .dp * 100) / 100;
    return {
        version: 1,
        verdict,
        now: (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatInstant */ .r4)(now),
        commit,
        guards,
        facets: facets.map((facet)=>({
                name: facet.name,
                state: facet.state,
                changed_at: instant(facet.changedAt),
                commit: facet.commit,
                age_hours: facet.age === null ? null : hours(facet.age),
                max_age_hours: hours(facet.band.ms),
                max_age_from: facet.band.from,
                schedule: facet.schedule ?? null,
                heartbeat_at: instant(facet.vouchedAt),
                owner: facet.owner ?? null
            })),
        stages: stages.map((stage)=>({
                ...stage,
                upstream: stage.upstream ?? null
            })),
        ledgers: ledgers.map((ledger)=>({
                ...ledger,
                reasons: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .totals */ .Sd)(ledger.reasons.map(({ reason, count })=>[
                        reason,
                        count
                    ]))
            })),
        publications,
        waivers: waivers.map((waiver)=>({
                ...waiver,
                kind: waiver.kind ?? null
            })),
        passed,
        counts: {
            classes: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .totals */ .Sd)(findings.map((finding)=>[
                    finding.class,
                    1
                ])),
            groups: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .totals */ .Sd)(findings.map(({ kind })=>[
                    (0,_findings_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(kind),
                    1
                ])),
            kinds: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .totals */ .Sd)(findings.map(({ kind })=>[
                    kind,
                    1
                ]))
        },
        findings: findings.map((finding)=>({
                class: finding.class,
                kind: finding.kind,
                severity: finding.severity,
                guard: finding.guard,
                subject: finding.subject,
                message: finding.message,
                remedy: finding.remedy,
                file: finding.file ?? null,
                line: finding.line ?? null,
                whose: (0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .partyOf */ .MS)(finding),
                owner: finding.owner ?? null,
                waiver: finding.waiver ? {
                    until: finding.waiver.until,
                    reason: finding.waiver.reason
                } : null,
                details: finding.details
            }))
    };
}


/***/ }),

/***/ "src/reporters/markdown-blocks.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Uj: () => (/* binding */ fit),
/* harmony export */   dJ: () => (/* binding */ titled),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/reporters/safe-text.js");
// The parts that Markdown reports are built from. Each bounds what it takes, and keeps strangers' text as text.


const MOST_ROWS = 50;
const LONGEST_TEXT = 600;
function titled(title, blocks) {
    return blocks.length > 0 ? [
        `### ${title}`,
        ...blocks
    ] : [];
}
function table(head, rows, cellsOf) {
    if (rows.length === 0) return [];
    const lines = [
        head,
        head.map(()=>':--'),
        ...rows.slice(0, MOST_ROWS).map(cellsOf)
    ];
    return [
        lines.map((cells)=>`| ${cells.join(' | ')} |`).join('\n'),
        ...rows.length > MOST_ROWS ? [
            `And ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(rows.length - MOST_ROWS, 'more row')}.`
        ] : []
    ];
}
function text(untrusted) {
    return (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .markdown */ .wD)(untrusted.length > LONGEST_TEXT ? `${untrusted.slice(0, LONGEST_TEXT)}\u2026` : untrusted);
}
/** Cuts Markdown at a line's end, to fit a limit in bytes. */ function fit(document, limit) {
    const bytes = Buffer.from(document);
    const notice = '\n\nThe rest is cut off here. The JSON report has it all.\n';
    if (bytes.length <= limit) return document;
    return bytes.toString('utf8', 0, bytes.lastIndexOf('\n', limit - notice.length)) + notice;
}


/***/ }),

/***/ "src/reporters/markdown.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   facetTable: () => (/* binding */ facetTable),
/* harmony export */   findingBlocks: () => (/* binding */ findingBlocks),
/* harmony export */   toMarkdown: () => (/* binding */ toMarkdown)
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _facets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/reporters/facets.js");
/* harmony import */ var _markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/reporters/markdown-blocks.js");
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/reporters/phrases.js");
/* harmony import */ var _reconciliation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/reporters/reconciliation.js");







/** A summary is for a glance. The JSON report has everything. */ const MOST_KINDS = 12;
const MOST_OF_A_KIND = 10;
const VERDICTS = {
    stop: '\ud83d\uded1 Stopline stopped the line',
    warn: '\u26a0\ufe0f Stopline has warnings',
    pass: '\u2705 Stopline passed'
};
const SEVERITIES = {
    error: '\ud83d\uded1',
    warning: '\u26a0\ufe0f',
    notice: '\u2139\ufe0f'
};
const LINE_BREAK = '  \n';
/** The job summary. What to do comes first, and the evidence after it. */ function toMarkdown(report) {
    // The findings come errors first, and so the classes that have errors do.
    const classes = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(report.findings, (finding)=>finding.class);
    const blocks = [
        `## ${VERDICTS[report.verdict]}`,
        `${(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(report).replace(/^./, (letter)=>letter.toUpperCase()))}.`,
        ...classes.flatMap((own)=>(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .titled */ .dJ)(own[0].class, findingBlocks(own))),
        ...(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .titled */ .dJ)('Facets', facetTable(report)),
        ...(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .titled */ .dJ)('Stages', stageTable(report)),
        ...(0,_reconciliation_js__WEBPACK_IMPORTED_MODULE_5__/* .reconciliations */ .NQ)(report).slice(0, MOST_KINDS).flatMap(reconciliationBlocks),
        ...(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .titled */ .dJ)('Waivers', waiverTable(report)),
        footer(report)
    ];
    return `${blocks.join('\n\n')}\n`;
}
/** A paragraph for each kind: what is wrong, what to do, and whose problem it is. */ function findingBlocks(findings) {
    const kinds = (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .byRemedy */ .eQ)(findings);
    const blocks = kinds.slice(0, MOST_KINDS).map((alike)=>{
        const [first] = alike;
        const more = alike.length - MOST_OF_A_KIND;
        return [
            ...alike.slice(0, MOST_OF_A_KIND).map(findingLine),
            ...more > 0 ? [
                `And ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(more)} more like these.`
            ] : [],
            ...first.waiver ? [] : [
                `*What to do:* ${(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(first.remedy)}`
            ],
            `<sub>${(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(first.kind)} \u00b7 ${(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .whose */ .vU)(first))}</sub>`
        ].join(LINE_BREAK);
    });
    const rest = kinds.slice(MOST_KINDS).flat().length;
    return rest > 0 ? [
        ...blocks,
        `And ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(rest, 'more finding')}. The JSON report has them.`
    ] : blocks;
}
function findingLine(finding) {
    const [lead = '', ...more] = (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .sentenceOf */ .$N)(finding)).split(/(?<=\.) /);
    const place = finding.file ? [
        `<code>${(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .d)(finding))}</code>`
    ] : [];
    return [
        SEVERITIES[finding.severity],
        `**${lead.trim()}**`,
        ...more,
        ...place
    ].join(' ');
}
function facetTable({ facets, findings }, owner = _markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq) {
    const hasOwners = facets.some((facet)=>facet.owner);
    const ages = findings.filter(({ guard })=>guard === 'freshness');
    return (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)([
        'Facet',
        'State',
        'Age',
        'Limit',
        'Last change',
        ...hasOwners ? [
            'Owner'
        ] : []
    ], (0,_facets_js__WEBPACK_IMPORTED_MODULE_2__/* .worstFirst */ .md)(facets), (facet)=>[
            (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(facet.name),
            facet.state === 'fresh' ? '\u2705 fresh' : badState(facet.state, facet.name, ages),
            (0,_facets_js__WEBPACK_IMPORTED_MODULE_2__/* .ageOf */ .hy)(facet),
            (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)((0,_facets_js__WEBPACK_IMPORTED_MODULE_2__/* .limitOf */ .LF)(facet)),
            (0,_facets_js__WEBPACK_IMPORTED_MODULE_2__/* .lastChangeOf */ .kV)(facet),
            ...hasOwners ? [
                owner(facet.owner ?? '')
            ] : []
        ]);
}
function stageTable({ stages, findings }) {
    return (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)([
        'Stage',
        'State'
    ], (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .badFirst */ .iN)(stages), (stage)=>[
            (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .stageName */ .CT)(stage)),
            stage.ok ? `\u2705 ${stage.state}` : badState(stage.state, stage.upstream ?? stage.name, findings)
        ]);
}
/** The stop sign is kept for what stops the line, which a waived or optional subject does not. Errors come first. */ function badState(state, subject, findings) {
    const worst = findings.find((finding)=>finding.subject === subject);
    return `${SEVERITIES[worst?.severity ?? 'error']} ${state}${worst?.waiver ? ', waived' : ''}`;
}
function reconciliationBlocks({ name, state, ok, total, shares, note }) {
    const rows = [
        ...shares.map((share)=>[
                share.label,
                (0,_reconciliation_js__WEBPACK_IMPORTED_MODULE_5__/* .known */ .eO)(share.count),
                (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)((0,_reconciliation_js__WEBPACK_IMPORTED_MODULE_5__/* .reasonsOf */ .zM)(share))
            ]),
        [
            '**Came in**',
            `**${(0,_reconciliation_js__WEBPACK_IMPORTED_MODULE_5__/* .known */ .eO)(total)}**`,
            ''
        ]
    ];
    return (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .titled */ .dJ)(`${ok ? '\u2705' : '\u26a0\ufe0f'} ${(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(`${name}: ${state}`)}`, [
        ...(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)([
            'Outcome',
            'Items',
            'Reasons'
        ], rows, (cells)=>cells),
        ...note ? [
            note
        ] : []
    ]);
}
function waiverTable({ waivers }) {
    return (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)([
        'Subject',
        'Kind',
        'Until',
        'State',
        'Reason'
    ], waivers, (waiver)=>[
            (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(waiver.subject),
            (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(waiver.kind ?? 'any'),
            waiver.until,
            (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .waiverState */ .Of)(waiver),
            (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(waiver.reason)
        ]);
}
function footer({ guards, now, commit }) {
    const ran = guards.filter(({ status })=>status !== 'skipped').map(({ id, checked })=>`${id} (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(checked)})`);
    return `<sub>Checked ${commit ? `${commit.slice(0, 7)} ` : ''}at ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .minuteOf */ .iA)(now)}: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(ran, 9)}.</sub>`;
}


/***/ }),

/***/ "src/reporters/phrases.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ sentenceOf),
/* harmony export */   CT: () => (/* binding */ stageName),
/* harmony export */   FL: () => (/* binding */ PARTIES),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   MS: () => (/* binding */ partyOf),
/* harmony export */   Of: () => (/* binding */ waiverState),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   eQ: () => (/* binding */ byRemedy),
/* harmony export */   iA: () => (/* binding */ minuteOf),
/* harmony export */   iN: () => (/* binding */ badFirst),
/* harmony export */   vU: () => (/* binding */ whose)
/* harmony export */ });
/* harmony import */ var _findings_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/groups.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/time.js");
// The words that the terminal, the job summary and the HTML report share.




const PARTIES = {
    data: "the data's",
    pipeline: "the pipeline's",
    service: "a service's",
    stopline: "Stopline's"
};
function partyOf({ kind }) {
    return _findings_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .GROUP_INFO */ .JO[(0,_findings_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(kind)].party;
}
/** `the pipeline's problem, owned by @acme/data`. */ function whose(finding) {
    return `${PARTIES[partyOf(finding)]} problem${finding.owner ? `, owned by ${finding.owner}` : ''}`;
}
function titleOf(finding) {
    return `${finding.class} ${finding.kind}`;
}
/** The message as a sentence, with the waiver that let it through. */ function sentenceOf({ message, waiver }) {
    const sentence = (text)=>/[.?!]$/.test(text) ? text : `${text}.`;
    return sentence(message) + (waiver ? ` Waived until ${waiver.until}: ${sentence(waiver.reason)}` : '');
}
/** `2 errors and 1 warning in prices and issues`, or what was checked if there are none. */ function headline({ findings, guards }) {
    const serious = findings.filter(({ severity })=>severity !== 'notice');
    if (serious.length === 0) {
        const waived = findings.filter(({ waiver })=>waiver).length;
        const ran = guards.filter(({ status })=>status !== 'skipped').map(({ id })=>id);
        return `nothing stops the line. Checked: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(ran, 9)}${waived > 0 ? `. ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(waived, 'finding')} waived` : ''}`;
    }
    const counts = [
        'error',
        'warning'
    ].flatMap((severity)=>{
        const own = serious.filter((finding)=>finding.severity === severity);
        const total = own.reduce((sum, { leftOut = 0 })=>sum + 1 + leftOut, 0);
        return total > 0 ? [
            (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(total, severity)
        ] : [];
    });
    return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(counts)} in ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)([
        ...new Set(serious.map(({ subject })=>subject))
    ], 4)}`;
}
function minuteOf(time) {
    return `${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_2__/* .formatInstant */ .r4)(time).slice(0, 16).replace('T', ' ')} UTC`;
}
function waiverState({ expired, waived }) {
    if (expired) return 'ended';
    return waived > 0 ? `covers ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(waived, 'finding')}` : 'covers nothing now';
}
/** `ingest: fetch` for an upstream's stage. */ function stageName({ name, upstream }) {
    return upstream ? `${upstream}: ${name}` : name;
}
/** So that a table that is cut short loses only healthy stages. */ function badFirst(stages) {
    return stages.toSorted((a, b)=>Number(a.ok) - Number(b.ok));
}
/** Findings that can share one heading and one remedy. */ function byRemedy(findings) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(findings, ({ severity, kind, remedy, owner })=>[
            severity,
            kind,
            remedy,
            owner
        ].join());
}


/***/ }),

/***/ "src/reporters/reconciliation.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NQ: () => (/* binding */ reconciliations),
/* harmony export */   eO: () => (/* binding */ known),
/* harmony export */   zM: () => (/* binding */ reasonsOf)
/* harmony export */ });
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/report.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/text.js");
// Ledgers and generations count items in their own words. Reporters show both in these.


const OUTCOME_SHARES = {
    NORMALIZED: {
        label: 'Processed',
        fate: 'kept'
    },
    DUPLICATE: {
        label: 'Duplicate',
        fate: 'duplicate'
    },
    NOT_RELEVANT: {
        label: 'Not relevant',
        fate: 'filtered'
    },
    UNSUPPORTED: {
        label: 'Unsupported',
        fate: 'unsupported'
    },
    ERROR: {
        label: 'Failed',
        fate: 'failed'
    }
};
const PUBLICATION_STATES = {
    current: 'is current and whole',
    broken: 'is not sound',
    promoted: 'was promoted',
    unchanged: 'was already current',
    'would-promote': 'would be promoted',
    rejected: 'was not promoted'
};
function reconciliations({ ledgers, publications }) {
    return [
        ...ledgers.map(ofLedger),
        ...publications.map(ofPublication)
    ];
}
function ofLedger({ name, closure, selected, counts, unaccounted, reasons, gaps }) {
    const shares = _findings_report_js__WEBPACK_IMPORTED_MODULE_1__/* .OUTCOMES */ .im.map((outcome)=>({
            ...OUTCOME_SHARES[outcome],
            count: counts?.[outcome] ?? null,
            reasons: reasons.filter((entry)=>entry.outcome === outcome)
        }));
    const stretches = gaps.map(([from, to])=>from === to ? from : `${from}-${to}`);
    return {
        name,
        state: closure,
        ok: closure === 'COMPLETE',
        total: selected,
        shares: [
            ...shares,
            {
                label: 'No outcome',
                fate: 'lost',
                count: unaccounted,
                reasons: []
            }
        ],
        note: gaps.length > 0 ? `Positions with no outcome include ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(stretches, 20)}.` : undefined
    };
}
function ofPublication({ name, generation, state, counts }) {
    const share = (label, fate, count)=>({
            label,
            fate,
            count: count ?? null,
            reasons: []
        });
    return {
        name,
        state: `${generation ?? 'the generation'} ${PUBLICATION_STATES[state]}`,
        ok: state !== 'broken' && state !== 'rejected',
        total: counts?.input ?? null,
        shares: [
            share('Processed', 'kept', counts?.successful),
            share('Duplicate', 'duplicate', counts?.deduplicated),
            share('Not relevant', 'filtered', counts?.filtered),
            share('Failed', 'failed', counts?.failed)
        ],
        note: counts ? `It declares ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(counts.emitted, 'record')} of output.` : undefined
    };
}
function reasonsOf({ reasons }) {
    const tallies = reasons.map(({ reason, count })=>`${reason} (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(count)})`);
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(tallies, 8);
}
function known(count) {
    return count === null ? 'unknown' : (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(count);
}


/***/ }),

/***/ "src/reporters/run-record.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ toRunRecord)
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _findings_record_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/record-parts.js");
/* harmony import */ var _findings_run_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/findings/run-record.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/time.js");




const STAGE_STATUSES = {
    passed: 'success',
    warned: 'success',
    failed: 'error',
    skipped: 'skipped'
};
/** Stopline's own run, in the full contract that it demands of others. Each guard is a stage. */ function toRunRecord(report, command, { runId, environment }) {
    const now = (0,_util_time_js__WEBPACK_IMPORTED_MODULE_2__/* .formatInstant */ .r4)(report.now);
    const stageOf = (guard)=>command === 'publish' && guard === 'publication' ? 'publish' : guard;
    const having = (severity)=>report.findings.filter((finding)=>finding.severity === severity);
    const errors = having('error').map((finding, index)=>({
            error_id: `e${index + 1}`,
            type: finding.class,
            subtype: finding.kind,
            stage: stageOf(finding.guard),
            message: finding.message,
            details: finding.details,
            evidence: [
                {
                    kind: finding.file ? 'file' : 'setting',
                    path: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .d)(finding) || null
                }
            ],
            remediation_hint: finding.remedy,
            severity: 'error',
            recorded_at: now
        }));
    const warnings = having('warning').map(({ kind, guard, message }, index)=>({
            warning_id: `w${index + 1}`,
            type: kind,
            stage: stageOf(guard),
            message,
            recorded_at: now
        }));
    const inputs = report.inputs.map((input)=>inputOf(input, errors.length > 0));
    const outputs = command === 'publish' ? report.publications.map(outputOf) : [];
    const read = inputs.filter(({ resolution })=>resolution === 'present').length;
    return {
        run_record_version: 1,
        run_id: runId ?? now,
        created_at: now,
        completed_at: now,
        status: errors.length > 0 ? 'error' : 'success',
        project: {
            project_id: 'stopline',
            project_name: 'Stopline'
        },
        entrypoint: `stopline ${command}`,
        stages: report.guards.map(({ id, status, checked })=>({
                stage: stageOf(id),
                status: STAGE_STATUSES[status],
                started_at: now,
                completed_at: now,
                counters: {
                    checked
                },
                warnings: warnings.filter(({ stage })=>stage === stageOf(id)).map(({ warning_id })=>warning_id),
                errors: errors.filter(({ stage })=>stage === stageOf(id)).map(({ error_id })=>error_id),
                evidence: []
            })),
        inputs: (0,_findings_record_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .withMissingInputs */ .Es)(inputs, errors),
        outputs,
        schema_versions: {
            read: versionsSeen(report),
            written: {
                run_record: 1
            }
        },
        counters: {
            ..._findings_record_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .ZERO_COUNTERS */ .ty,
            files_seen: read,
            files_processed: read,
            artifacts_written: report.publications.filter(({ state })=>state === 'promoted').length,
            errors_count: errors.length,
            warnings_count: warnings.length
        },
        reason_codes: [],
        errors,
        warnings,
        environment
    };
}
/** By family: those that the files declare, and any other that was refused. */ function versionsSeen({ inputs, findings }) {
    const refused = findings.filter(({ kind })=>kind === 'unsupported/version').flatMap(({ details: { artifact_family: family, schema_version_seen: version } })=>typeof family === 'string' && (0,_findings_run_record_js__WEBPACK_IMPORTED_MODULE_3__/* .isVersion */ .l)(version) ? [
            [
                family,
                version
            ]
        ] : []);
    return (0,_findings_record_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .versionsByFamily */ .r1)([
        ...inputs.flatMap(({ versions })=>Object.entries(versions)),
        ...refused
    ]);
}
function inputOf(input, hasStopped) {
    const { upstream, family, path, present, required, hash = null, versions } = input;
    return {
        ...(0,_findings_record_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .artifact */ .dj)({
            name: upstream,
            artifact_family: family,
            path,
            manifest_path: family === 'manifest' ? path : null,
            data_hash: hash,
            schema_version: versions[family] ?? null,
            // What a passing run did without, by a waiver or a choice of guards, it did not require.
            required: required && (present || hasStopped)
        }),
        resolution: present ? 'present' : 'missing'
    };
}
function outputOf({ name, root, generation, state }) {
    return {
        ...(0,_findings_record_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .artifact */ .dj)({
            name,
            artifact_family: 'generation',
            path: generation && `${root}/generations/${generation}`,
            required: state !== 'would-promote'
        }),
        promotion_status: state === 'promoted' || state === 'unchanged' ? 'promoted' : 'staged'
    };
}


/***/ }),

/***/ "src/reporters/safe-text.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pq: () => (/* binding */ json),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   qy: () => (/* binding */ html),
/* harmony export */   wD: () => (/* binding */ markdown)
/* harmony export */ });
// File names, stage names and upstreams' messages come from strangers. These functions keep them text.
/** One line that no terminal and no Actions runner will obey. */ function plain(text) {
    return text.replace(/\s+/g, (space)=>/[\r\n\u2028\u2029]/.test(space) ? ' ' : space).replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (sign)=>sign === '\t' ? ' ' : '\ufffd').replaceAll('##[', '##\u200b[').replace(/^(\s*:)(?=:)/, '$1\u200b');
}
/** Inline Markdown that shows as written, in a table too. It links nothing and mentions nobody. */ function markdown(text) {
    return plain(text).replace(/[\\`*[\]|~$]|(?<![a-z\d])_|_(?![a-z\d])|^[-+=#]/gi, '\\$&').replace(/[<>&]/g, entity)// A backslash does not stop GitHub from making a mention, a reference, a link or an emoji. A zero-width space
    // does.
    .replace(/@(?=\w)|#(?=\d)|GH-(?=\d)|:(?=\/\/|[a-z][\w+-]*:)|www(?=\.)/gi, '$&\u200b');
}
function html(text) {
    return plain(text).replace(/[<>&"']/g, entity);
}
function entity(sign) {
    return ({
        '<': '&lt;',
        '>': '&gt;',
        '&': '&amp;',
        '"': '&quot;'
    })[sign] ?? '&#39;';
}
/** JSON that is safe to print in a workflow's log. The escape changes no value. */ function json(value) {
    return `${JSON.stringify(value, null, 2).replaceAll('##[', '#\\u0023[')}\n`;
}


/***/ }),

/***/ "src/reporters/text.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toText: () => (/* binding */ toText)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("picocolors/picocolors.js");
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/reporters/columns.js");
/* harmony import */ var _facets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/reporters/facets.js");
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/reporters/phrases.js");
/* harmony import */ var _reconciliation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/reporters/reconciliation.js");
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/reporters/safe-text.js");








const MOST_ROWS = 40;
const MOST_OF_A_KIND = 20;
/** The report for a terminal or a log. */ function toText(report, { colour = false } = {}) {
    const colours = picocolors__WEBPACK_IMPORTED_MODULE_6__.createColors(colour);
    const { bold, red, yellow, green } = colours;
    const paint = {
        stop: red,
        warn: yellow,
        pass: green
    }[report.verdict];
    const facets = (0,_facets_js__WEBPACK_IMPORTED_MODULE_3__/* .worstFirst */ .md)(report.facets).map((facet)=>[
            `${facet.state === 'aging' ? yellow('!') : mark(facet.state === 'fresh', colours)} ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)(facet.name)}`,
            facet.state,
            (0,_facets_js__WEBPACK_IMPORTED_MODULE_3__/* .ageOf */ .hy)(facet),
            (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)((0,_facets_js__WEBPACK_IMPORTED_MODULE_3__/* .limitOf */ .LF)(facet))
        ]);
    const stages = (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .badFirst */ .iN)(report.stages).map((stage)=>[
            `${mark(stage.ok, colours)} ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .stageName */ .CT)(stage))}`,
            stage.state
        ]);
    const waivers = report.waivers.map((waiver)=>[
            (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)(waiver.subject),
            waiver.until,
            (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .waiverState */ .Of)(waiver),
            (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)(waiver.reason)
        ]);
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)([
        [
            `${paint(bold(report.verdict.toUpperCase()))}  ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(report))}`
        ],
        table([
            'Facet',
            'State',
            'Age',
            'Limit'
        ], facets, colours),
        table([
            'Stage',
            'State'
        ], stages, colours),
        ...(0,_reconciliation_js__WEBPACK_IMPORTED_MODULE_5__/* .reconciliations */ .NQ)(report).map((one)=>reconciliationLines(one, colours)),
        table([
            'Waiver',
            'Until',
            'State',
            'Reason'
        ], waivers, colours),
        ...(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .byRemedy */ .eQ)(report.findings).map((alike)=>describe(alike, colours))
    ]);
}
function mark(ok, { green, red }) {
    return ok ? green('\u2713') : red('\u2717');
}
function table(head, rows, { dim }) {
    if (rows.length === 0) return [];
    const lines = (0,_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .columns */ .Y)([
        head.map((cell)=>dim(cell)),
        ...rows.slice(0, MOST_ROWS)
    ]);
    return rows.length > MOST_ROWS ? [
        ...lines,
        dim(`  and ${rows.length - MOST_ROWS} more`)
    ] : lines;
}
function reconciliationLines({ name, state, ok, total, shares, note }, colours) {
    const rows = shares.map((share)=>[
            `  ${share.label}`,
            (0,_reconciliation_js__WEBPACK_IMPORTED_MODULE_5__/* .known */ .eO)(share.count),
            colours.dim((0,_safe_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)((0,_reconciliation_js__WEBPACK_IMPORTED_MODULE_5__/* .reasonsOf */ .zM)(share)))
        ]);
    return [
        `  ${mark(ok, colours)} ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)(`${name}: ${state}`)}`,
        ...(0,_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .columns */ .Y)([
            [
                '  Came in',
                (0,_reconciliation_js__WEBPACK_IMPORTED_MODULE_5__/* .known */ .eO)(total),
                ''
            ],
            ...rows
        ]),
        ...note ? [
            `    ${note}`
        ] : []
    ];
}
function describe(alike, { bold, red, yellow, blue, dim }) {
    const [first] = alike;
    const paint = {
        error: red,
        warning: yellow,
        notice: blue
    }[first.severity];
    const lines = [
        `${paint(bold(first.severity))} ${bold((0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .titleOf */ .Gg)(first))} ${dim(`(${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .whose */ .vU)(first))})`)}`
    ];
    for (const finding of alike.slice(0, MOST_OF_A_KIND)){
        lines.push(`  ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .sentenceOf */ .$N)(finding))}`);
        if (finding.file) lines.push(dim(`    at ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .d)(finding))}`));
    }
    const more = alike.length - MOST_OF_A_KIND;
    if (more > 0) lines.push(`  And ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(more, 'more finding')} like these. The JSON report has them.`);
    if (!first.waiver) lines.push(`  ${bold('Fix:')} ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)(first.remedy)}`);
    return lines;
}


/***/ })

};
