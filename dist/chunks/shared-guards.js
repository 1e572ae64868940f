export const id = "shared-guards";
export const ids = ["shared-guards"];
export const modules = {

/***/ "src/guards/content/eras.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: function() { return /* binding */ contentEras; }
/* harmony export */ });
/* harmony import */ var _series_eras_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/series/eras.js");
/* harmony import */ var _series_version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/series/version.js");
/* harmony import */ var _baseline_checks_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/guards/content/baseline/checks/index.js");
/* harmony import */ var _min_count_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/guards/content/min-count.js");
/* harmony import */ var _vanished_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/guards/content/vanished.js");
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/guards/content/version.js");






/** The eras of each file that a facet ever had, and of the set of them. */ function contentEras(subject, rules, past, files) {
    const judge = (0,_version_js__WEBPACK_IMPORTED_MODULE_5__/* .fileJudge */ .c)(rules, past);
    const eraOf = ({ step, series, path, version })=>({
            from: step.landedAt,
            judge (now) {
                const profile = path !== undefined && version && past.profileOf({
                    path,
                    blob: version.blob
                });
                if (!profile) return _series_eras_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_ALARMS */ .Z6;
                const file = past.part.prefix + path;
                const { problems, until } = judge({
                    file,
                    series,
                    profile,
                    asOf: step.index
                }, now);
                const all = [
                    ...problems,
                    ...past.part.planOf(path).rules ? (0,_min_count_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeMinCount */ .X)({
                        file,
                        profile
                    }, rules) : []
                ];
                return {
                    alarms: all.map((problem)=>({
                            subject,
                            files: [
                                file
                            ],
                            problem
                        })),
                    until
                };
            }
        });
    const isRead = ({ delivered, version })=>!(delivered && version?.isSkipped);
    const eras = files.map((states)=>states.filter(isRead).map(eraOf));
    return (0,_baseline_checks_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isBaselineOn */ .P)(rules, 'input/vanished') ? [
        vanishingEras(subject, past),
        ...eras
    ] : eras;
}
function vanishingEras(subject, past) {
    const steps = past.timeline.steps.filter(({ index })=>index !== _series_version_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKING_TREE */ .Pz).reverse();
    const first = steps.findIndex(({ moves })=>moves.some(({ isDeletion })=>isDeletion));
    return (first < 0 ? [] : steps.slice(first)).map(({ index, landedAt })=>({
            from: landedAt,
            judge (now) {
                const found = (0,_vanished_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeVanished */ .a)(subject, past, index, now);
                const alarms = found.map(({ paths, problem })=>({
                        subject,
                        files: paths.map((path)=>past.part.prefix + path),
                        problem
                    }));
                return {
                    alarms,
                    until: Math.min(...found.map(({ until })=>until))
                };
            }
        }));
}


/***/ }),

/***/ "src/guards/freshness/eras.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Np: function() { return /* binding */ facetEras; },
/* harmony export */   kz: function() { return /* binding */ fileEras; },
/* harmony export */   w7: function() { return /* binding */ ownSpans; }
/* harmony export */ });
/* harmony import */ var _series_eras_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/series/eras.js");
/* harmony import */ var _series_rhythm_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/series/rhythm.js");
/* harmony import */ var _series_version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/series/version.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _age_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/guards/freshness/age.js");
/* harmony import */ var _last_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/guards/freshness/last-change.js");
/* harmony import */ var _late_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/guards/freshness/late-file.js");







/** The eras of a facet as a whole, over all its repositories, from when each of its paths first had a file. */ function facetEras(parts) {
    const demands = parts[0]?.scope.demands.map((demand)=>({
            ...demand,
            files: 0
        })) ?? [];
    const steps = parts.flatMap((replayed)=>replayed.past.timeline.steps.map((step)=>({
                replayed,
                step
            }))).filter(({ step })=>step.index !== _series_version_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKING_TREE */ .Pz).reverse().sort((a, b)=>a.step.landedAt - b.step.landedAt);
    const clocks = new Map();
    const eras = [];
    for (const { replayed, step } of steps){
        const { facet, past } = replayed;
        const clock = {
            facet,
            past,
            line: past.timeline.all,
            of: 'facet',
            asOf: step.index
        };
        if (step.files > 0) clocks.set(past, clock);
        else clocks.delete(past);
        const wasMet = demands.every((demand)=>demand.files > 0);
        for (const demand of demands){
            const count = (path)=>Number(path !== undefined && demand.matches(past.part.prefix + path));
            for (const { from, to } of step.moves)demand.files += count(to) - count(from);
        }
        const unmatched = demands.filter((demand)=>demand.files === 0).map(({ text })=>text);
        const isMet = unmatched.length === 0;
        if (eras.length === 0 && !isMet) continue;
        const unit = isMet && facet.each ? undefined : {
            name: facet.name,
            unmatched,
            clocks: isMet ? [
                ...clocks.values()
            ] : []
        };
        const isOnlyDelivery = wasMet && isMet && step.moves.every(({ from, series })=>!from && series.versions.at(-1)?.step === step);
        const own = step.versions.filter(({ joinedAt })=>joinedAt === undefined);
        eras.push(ageEra(replayed, step, unit, isOnlyDelivery ? own : undefined));
    }
    return eras;
}
/** The eras of each file under `each`, and of the clocks that files have of their own. */ function fileEras(replayed, files) {
    const { facet, scope, past } = replayed;
    if (facet.each === false) return [];
    const singles = (facet.each ? files : []).map((states)=>states.map(({ step, series: line, path, delivered })=>{
            const file = path === undefined ? undefined : past.part.prefix + path;
            const clocks = [
                {
                    facet,
                    past,
                    line,
                    of: 'file'
                }
            ];
            return ageEra(replayed, step, file ? {
                name: scope.subjectOf(file),
                file,
                unmatched: [],
                clocks
            } : undefined, delivered);
        }));
    const feeds = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(files.flat(), ({ series, version })=>version?.family ?? series).filter((states)=>states.length >= _series_rhythm_js__WEBPACK_IMPORTED_MODULE_1__/* .FEWEST_FOR_WARNING */ .uY).map((states)=>states[0].version?.family ? underNewestName(states, past) : states);
    return [
        ...singles,
        ...(facet.each ? [] : feeds).map((states)=>states.map((state)=>feedEra(replayed, state, _late_file_js__WEBPACK_IMPORTED_MODULE_5__/* .judgeDeliveries */ .gx))),
        ...feeds.map((states)=>contentEras(replayed, states))
    ];
}
/** Content that is new in a version may have come with any of the unread ones before it, so it counts from the first. */ function contentEras(replayed, states) {
    const eras = [];
    let from;
    for (const state of states){
        from ??= state.step.landedAt;
        if (state.delivered && state.version?.isSkipped) continue;
        eras.push({
            ...feedEra(replayed, state, _late_file_js__WEBPACK_IMPORTED_MODULE_5__/* .judgeContent */ .Hl),
            from
        });
        from = undefined;
    }
    return eras;
}
/** Less the times at which a file was late only because its whole facet was. */ function ownSpans(ofFiles, ofFacet) {
    return ofFiles.filter((span)=>!ofFacet.some(({ from, to, problem })=>from <= span.from + _series_rhythm_js__WEBPACK_IMPORTED_MODULE_1__/* .SHORTEST_LIMIT */ .tv && to >= span.to - _series_rhythm_js__WEBPACK_IMPORTED_MODULE_1__/* .SHORTEST_LIMIT */ .tv && (0,_late_file_js__WEBPACK_IMPORTED_MODULE_5__/* .isCausedByFacet */ .wv)(span.problem, problem)));
}
function ageEra({ facet, past, ageLimit }, step, unit, delivered) {
    const clock = unit?.clocks.find((candidate)=>candidate.past === past);
    return {
        from: step.landedAt,
        isAsBefore: delivered && (()=>!clock || delivered.every((version)=>(0,_last_change_js__WEBPACK_IMPORTED_MODULE_4__/* .isChange */ .Xb)(version, clock) === false)),
        judge (now) {
            if (!unit) return _series_eras_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_ALARMS */ .Z6;
            const { problem, until } = (0,_age_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeAge */ .n)({
                ...unit,
                facet,
                asOf: step.index
            }, {
                now,
                ageLimit,
                isBrief: true
            });
            const files = unit.file === undefined ? filesAt(past, step.index) : [
                unit.file
            ];
            return {
                alarms: problem ? [
                    {
                        subject: unit.name,
                        files,
                        problem
                    }
                ] : [],
                until
            };
        }
    };
}
function feedEra({ facet, scope, past, ageLimit }, { step, series, path, version }, judge) {
    return {
        from: step.landedAt,
        judge (now) {
            if (path === undefined) return _series_eras_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_ALARMS */ .Z6;
            const file = past.part.prefix + path;
            const clock = {
                facet,
                past,
                line: version?.family ?? series,
                of: version?.family ? 'family' : 'file'
            };
            const { problem, until } = judge({
                file,
                clock,
                asOf: step.index
            }, {
                now,
                ageLimit
            });
            return {
                alarms: problem ? [
                    {
                        subject: scope.subjectOf(file),
                        files: [
                            file
                        ],
                        problem
                    }
                ] : [],
                until
            };
        }
    };
}
/** A family's states, one for each step. */ function underNewestName(states, { dateOf }) {
    let newest;
    const timeOf = (state)=>dateOf(state?.path ?? '')?.time ?? -Infinity;
    const steps = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(states.toSorted((a, b)=>b.step.index - a.step.index), ({ step })=>step);
    return steps.map((together)=>{
        for (const state of together)if (state.series === newest?.series) newest = state;
        for (const state of together)if (state.path !== undefined && timeOf(state) >= timeOf(newest)) newest = state;
        const isSkipped = together.every(({ delivered, version })=>delivered && version?.isSkipped);
        return {
            ...together[0],
            path: newest?.path,
            delivered: isSkipped ? [] : undefined
        };
    });
}
/** The files that a facet had at a step, the latest to change first. */ function filesAt({ timeline, part: { prefix } }, asOf) {
    return {
        *[Symbol.iterator] () {
            const seen = new Set();
            for (const { index, moves, versions } of timeline.steps){
                if (index < asOf) continue;
                for (const { series, to } of [
                    ...moves,
                    ...versions.map((version)=>({
                            ...version,
                            to: version.path
                        }))
                ]){
                    if (to !== undefined && !seen.has(series)) yield prefix + to;
                    seen.add(series);
                }
            }
        }
    };
}


/***/ }),

/***/ "src/guards/ledger/locate.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: function() { return /* binding */ intoCurrent; },
/* harmony export */   O: function() { return /* binding */ locateLedgerFile; }
/* harmony export */ });
/* harmony import */ var _publication_published_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/guards/publication/published.js");

const IN_CURRENT = /^(?:(.*)\/)?generations\/\{current\}\/(.+)$/s;
/** Splits a name such as `public/generations/{current}/outcomes.jsonl`. */ function intoCurrent(name) {
    const [, root = '', within] = IN_CURRENT.exec(name) ?? [];
    return within === undefined ? undefined : {
        root,
        name: within
    };
}
/** Where one of a ledger's files is: in the checkout, or in the generation that is current or about to be. */ function locateLedgerFile(written, place, { checkout, staged }) {
    const located = checkout.locate(written, place);
    const inCurrent = intoCurrent(located);
    if (!inCurrent) return {
        value: {
            folder: checkout.files,
            name: located
        }
    };
    const { root, name } = inCurrent;
    if (staged?.root === root) return {
        value: {
            folder: staged.folder,
            name
        }
    };
    const { generation, problems = [] } = (0,_publication_published_js__WEBPACK_IMPORTED_MODULE_0__/* .readCurrent */ .cA)(checkout.files, root) ?? {};
    if (generation && problems.length === 0) return {
        value: {
            folder: generation.folder,
            name,
            isPublished: true
        }
    };
    return {
        problem: problems[0] ?? (0,_publication_published_js__WEBPACK_IMPORTED_MODULE_0__/* .noGeneration */ .ue)(root || '.', root)
    };
}


/***/ }),

/***/ "src/guards/ledger/outcomes.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: function() { return /* binding */ Outcomes; }
});

// EXTERNAL MODULE: ./build/src/findings/report.js
var report = __webpack_require__("src/findings/report.js");
// EXTERNAL MODULE: ./build/src/formats/fields.js
var formats_fields = __webpack_require__("src/formats/fields.js");
// EXTERNAL MODULE: ./build/src/profile/rules/rule.js
var rule = __webpack_require__("src/profile/rules/rule.js");
// EXTERNAL MODULE: ./build/src/util/statistics.js
var statistics = __webpack_require__("src/util/statistics.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/profile/key-index.js
var key_index = __webpack_require__("src/profile/key-index.js");
;// CONCATENATED MODULE: ./build/src/guards/ledger/duplicates.js

/** Where a chain of duplicates ends. Only at `SETTLED` is the item's content accounted for. */ const [SETTLED, FAILED, ABSENT, CIRCLE] = [
    0,
    1,
    2,
    3
];
/** The ids in a ledger, and where each duplicate leads. Like all ids, they are kept only as hashes. */ class DuplicateChains {
    /** What each link leads to. The first links are the ends, and only duplicates add more. */ next = [
        SETTLED,
        FAILED,
        ABSENT,
        CIRCLE
    ];
    items = new key_index/* KeyIndex */.u();
    /** The ids that duplicates name before their own outcome has come. */ awaited = new key_index/* KeyIndex */.u();
    /** Notes an item with its end, or its link if it is a duplicate. Says whether its id is new. */ add(id, link) {
        if (this.items.add(id, link) !== undefined) return false;
        const waiting = this.awaited.size > 0 ? this.awaited.get(id) : undefined;
        if (waiting !== undefined) this.next[waiting] = link;
        return true;
    }
    linkTo(original) {
        return this.items.get(original) ?? this.awaited.add(original, this.next.length) ?? this.next.push(ABSENT) - 1;
    }
    /** Each link is followed once, however long the chains are. */ endOf(start) {
        const followed = [];
        let link = start;
        while(link > CIRCLE){
            followed.push(link);
            const onward = this.next[link] ?? ABSENT;
            this.next[link] = CIRCLE;
            link = onward;
        }
        for (const one of followed)this.next[one] = link;
        return link;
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







const LOSSES = new Map([
    [
        ABSENT,
        'duplicate_of leads to an id that is not in the ledger'
    ],
    [
        CIRCLE,
        'duplicate_of leads round in a circle, so no item of it was kept'
    ],
    [
        FAILED,
        'duplicate_of leads to an item that failed, so neither was kept'
    ]
]);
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
    /** The sum of those that are stated. */ outputs = 0;
    reasonCounts = new Reasons();
    chains = new DuplicateChains();
    constructor(selection){
        this.selection = selection;
    }
    get total() {
        return (0,statistics/* sum */.cz)(Object.values(this.counts));
    }
    get reasons() {
        return this.reasonCounts.commonestFirst();
    }
    rule = (0,rule/* overFields */.Q0)([
        'id',
        'outcome'
    ], ({ fields, tally })=>{
        const reasonOf = optional(fields, 'reason');
        const originalOf = optional(fields, 'duplicate_of');
        const positionOf = optionalNumber(fields, 'position');
        const outputsOf = optionalNumber(fields, 'outputs');
        const unsettled = {
            links: [],
            lines: []
        };
        const takeItem = (id, link, position, line)=>{
            if (!this.chains.add(id, link)) tally.add('closure/doubled', line, 'an id has a second outcome');
            if (this.selection && !this.selection.account(id)) tally.add('closure/unselected', line, 'an outcome is for an id that was not selected');
            if (isWhole(position)) this.positions.push(position);
            else if (position !== undefined) tally.add('type/mismatch', line, 'position must be a whole number');
        };
        const takeOutputs = (outputs, line)=>{
            if (outputs === undefined) return;
            if (!isWhole(outputs)) tally.add('type/mismatch', line, 'outputs must be a whole number');
            else if (outputs < 1) tally.add('closure/groundless', line, 'a NORMALIZED item has no outputs');
            else this.outputs += outputs;
        };
        const takeOriginal = (id, written, line)=>{
            if (written === undefined) return SETTLED;
            const original = (0,formats_fields/* keyOf */.TN)(written);
            if (original === id) {
                tally.add('closure/groundless', line, 'an item is a duplicate of itself');
                return CIRCLE;
            }
            const link = this.chains.linkTo(original);
            if (link !== SETTLED) {
                unsettled.links.push(link);
                unsettled.lines.push(line);
            }
            return link;
        };
        const takeReason = (outcome, reason, line)=>{
            if (reason === undefined) tally.add('field/missing', line, `${outcome} needs a reason`);
            else this.reasonCounts.add(outcome, reason);
        };
        return {
            take: ([written, word], line, record)=>{
                const id = (0,formats_fields/* keyOf */.TN)(written);
                const key = (0,formats_fields/* keyOf */.TN)(word);
                const outcome = report/* OUTCOMES */.im.find((known)=>known === key);
                const end = outcome === 'ERROR' || outcome === 'UNSUPPORTED' ? FAILED : SETTLED;
                const link = outcome === 'DUPLICATE' ? takeOriginal(id, originalOf(record), line) : end;
                takeItem(id, link, positionOf(record), line);
                if (!outcome) {
                    tally.add('code/not-allowed', line, `outcome must be one of ${(0,util_text/* listed */.KE)(report/* OUTCOMES */.im)}`);
                    return;
                }
                this.counts[outcome]++;
                if (outcome === 'NORMALIZED') takeOutputs(outputsOf(record), line);
                else if (outcome !== 'DUPLICATE') takeReason(outcome, reasonOf(record), line);
            },
            end: ()=>{
                for (const [index, link] of unsettled.links.entries()){
                    const loss = LOSSES.get(this.chains.endOf(link));
                    if (loss) tally.add('closure/groundless', unsettled.lines[index] ?? 1, loss);
                }
                return [];
            }
        };
    });
}
/** Reads a field for which null and blank mean absent, as `NA` does in a table. */ function optional(fields, name) {
    const get = fields.getter(name);
    return (record)=>{
        const value = get(record);
        return (0,formats_fields/* isAbsent */.W0)(value) || fields.table && (0,formats_fields/* spellsNull */.Lm)(value) ? undefined : value;
    };
}
/** A table's cells are all text. */ function optionalNumber(fields, name) {
    const get = optional(fields, name);
    if (!fields.table) return get;
    return (record)=>{
        const cell = get(record);
        return cell && Number(cell);
    };
}
function isWhole(value) {
    return Number.isSafeInteger(value);
}


/***/ }),

/***/ "src/guards/ledger/reader.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ LedgerReader; },
/* harmony export */   X: function() { return /* binding */ problemsOfLedgerFile; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/index.js");
/* harmony import */ var _content_whole_file_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/guards/content/whole-file-rules.js");
/* harmony import */ var _locate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/guards/ledger/locate.js");
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/guards/ledger/selection.js");
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/guards/ledger/summary.js");






/** Gives each of a ledger's files only if it could be read to its end, and keeps what was wrong with them. */ class LedgerReader {
    upstream;
    files;
    places;
    problems = [];
    constructor(upstream, files, places){
        this.upstream = upstream;
        this.files = files;
        this.places = places;
    }
    async selection(profiler) {
        const selection = new _selection_js__WEBPACK_IMPORTED_MODULE_4__/* .Selection */ .L();
        const request = this.requestFor('selection', selection.rule);
        const profile = request && await profiler.profileOne(request);
        if (!profile || !this.accepts('selection', request, profile)) return undefined;
        return {
            selection,
            file: request.source.file,
            hash: profile.hash
        };
    }
    summary() {
        const located = this.locate('summary');
        if (!located) return {};
        const { summary, problems } = (0,_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .readSummary */ .L)(located.folder, located.name);
        this.keep('summary', problems);
        return {
            summary,
            isPublished: located.isPublished
        };
    }
    requestFor(key, rule) {
        const located = this.locate(key);
        if (!located) return undefined;
        const { value: source, problem: unopened } = located.folder.open(located.name);
        if (!source) {
            this.keep(key, [
                unopened
            ]);
            return undefined;
        }
        const layout = (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFields */ .s6)(source.file) ? undefined : {
            format: 'jsonl'
        };
        return {
            source,
            plan: {
                rules: [
                    rule
                ],
                layout,
                hash: key === 'selection' ? {
                    algorithm: 'sha256'
                } : undefined
            }
        };
    }
    accepts(key, { source }, profile) {
        this.keep(key, problemsOfLedgerFile(source.file, profile));
        return profile.count !== undefined;
    }
    locate(key) {
        const written = this.files[key];
        if (written === undefined) return undefined;
        const { value, problem: unfound } = (0,_locate_js__WEBPACK_IMPORTED_MODULE_3__/* .locateLedgerFile */ .O)(written, this.upstream.placeOf('ledger', key), this.places);
        if (unfound) this.keep(key, [
            unfound
        ]);
        return value;
    }
    keep(key, problems) {
        const place = this.upstream.placeOf('ledger', key);
        this.problems.push(...problems.map((found)=>(0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .withDefaultPlace */ .Rg)(found, place)));
    }
}
/** What is wrong with a selection or a file of outcomes, which is of no use unless all of it was read. */ function problemsOfLedgerFile(file, { absence, unread, problems }) {
    if (absence) return [
        absence
    ];
    return unread ? [
        (0,_content_whole_file_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .rulesUnchecked */ .O6)(file, unread)
    ] : problems;
}


/***/ }),

/***/ "src/guards/ledger/selection.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: function() { return /* binding */ Selection; }
/* harmony export */ });
/* harmony import */ var _findings_tally_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/tally.js");
/* harmony import */ var _formats_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _profile_key_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/profile/key-index.js");
/* harmony import */ var _profile_rules_rule_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/profile/rules/rule.js");




const ACCOUNTED = -1;
/** The items that a run considered, ticked off as their outcomes come. */ class Selection {
    ordinals = new _profile_key_index_js__WEBPACK_IMPORTED_MODULE_2__/* .KeyIndex */ .u();
    /** The line of each item that has no outcome yet. */ lines = [];
    rule = (0,_profile_rules_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .overFields */ .Q0)([
        'id'
    ], ({ tally })=>({
            take: ([id], line)=>{
                if (this.ordinals.add((0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(id), this.lines.length) === undefined) this.lines.push(line);
                else tally.add('integrity/duplicate-id', line, 'an id is selected twice');
            }
        }));
    get size() {
        return this.lines.length;
    }
    get unaccounted() {
        return this.lines.filter((line)=>line !== ACCOUNTED).length;
    }
    /** Points at the items in the selection's file that got no outcome. Of several files, each holds a stretch. */ dropped(file, from = 0, to = this.size) {
        const tally = new _findings_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .Tally */ .F();
        for(let ordinal = from; ordinal < to; ordinal++){
            const line = this.lines[ordinal] ?? ACCOUNTED;
            if (line !== ACCOUNTED) tally.add('closure/dropped', line, 'a selected id has no outcome');
        }
        return tally.problems(file);
    }
    /** Ticks off an item, and says whether it was selected. */ account(id) {
        const ordinal = this.ordinals.get(id);
        if (ordinal !== undefined) this.lines[ordinal] = ACCOUNTED;
        return ordinal !== undefined;
    }
}


/***/ }),

/***/ "src/guards/ledger/summary.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: function() { return /* binding */ readSummary; },
/* harmony export */   U: function() { return /* binding */ judgeSummary; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _formats_contract_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/contract.js");
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/documents.js");
/* harmony import */ var _profile_hashing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/profile/hashing.js");
/* harmony import */ var _schemas_contracts_generated_cjs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/schemas/contracts.generated.cjs");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/util/text.js");






function readSummary(folder, file) {
    const { value: document, problem: unread } = (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .readDocument */ .u)(folder, file);
    const problems = unread ? [
        unread
    ] : (0,_formats_contract_js__WEBPACK_IMPORTED_MODULE_1__/* .checkContract */ .n)(document, _schemas_contracts_generated_cjs__WEBPACK_IMPORTED_MODULE_4__.ledgerSummary, 'ledger_summary');
    if (problems.length > 0) return {
        problems
    };
    const summary = document;
    const { range } = summary.value;
    // A run that had nothing to do ends one before it starts.
    if (range && range.to < range.from - 1) {
        const message = `${file}: range ends before it starts`;
        return {
            problems: [
                (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('code/not-allowed', message, summary.placeOf('range'))
            ]
        };
    }
    return {
        summary,
        problems
    };
}
/** Nothing in a summary is taken on trust. */ function judgeSummary(summary, { outcomes, selectionHash, runIds }) {
    return [
        ...outcomes ? judgeCounts(summary, outcomes) : [],
        ...selectionHash === undefined ? [] : judgeDigest(summary, selectionHash),
        ...judgeRun(summary, runIds)
    ];
}
function judgeCounts({ file, value, placeOf }, outcomes) {
    const counted = new Map(Object.entries({
        ...outcomes.counts,
        TOTAL: outcomes.total,
        SELECTED: outcomes.total
    }));
    const wrong = Object.entries(value.counts).flatMap(([key, declared])=>{
        const actual = counted.get(key.toUpperCase());
        if (declared === null || declared === (actual ?? 0)) return [];
        const truth = actual === undefined ? 'which is not an outcome' : `where the outcomes give ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .formatNumber */ .ZV)(actual)}`;
        return [
            `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .formatNumber */ .ZV)(declared)} for ${key}, ${truth}`
        ];
    });
    if (wrong.length === 0) return [];
    const details = {
        manifest_path: file,
        observed_counts: outcomes.counts,
        declared_counts: value.counts
    };
    const message = `${file} declares ${wrong.slice(0, 5).join('; ')}`;
    return [
        (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('closure/counts', message, {
            ...placeOf('counts'),
            details
        })
    ];
}
function judgeDigest({ file, value, placeOf }, selectionHash) {
    const digest = typeof value.selection_digest === 'string' ? (0,_profile_hashing_js__WEBPACK_IMPORTED_MODULE_3__/* .bareSha256 */ .OD)(value.selection_digest) : undefined;
    if (digest === undefined || digest === selectionHash) return [];
    return [
        (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('integrity/hash', `The selection_digest in ${file} is not the SHA-256 of the selection`, {
            ...placeOf('selection_digest'),
            remedy: 'Have the producer write the selection and the summary in one run.',
            details: {
                manifest_path: file,
                observed_hash: selectionHash,
                declared_hash: digest
            }
        })
    ];
}
function judgeRun({ file, value, placeOf }, runIds) {
    const runId = value.run_id?.toString();
    if (runId === undefined || runIds.length === 0 || runIds.includes(runId)) return [];
    const message = `${file} is from the run ${runId}, and the newest run is ${runIds.join()}`;
    return [
        (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('integrity/other-run', message, {
            ...placeOf('run_id'),
            details: {
                manifest_path: file
            }
        })
    ];
}


/***/ }),

/***/ "src/guards/limits.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: function() { return /* binding */ limitPassed; }
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/text.js");

/** The end of an entry under `limits` that a number is past, as in "the minimum is 100". */ function limitPassed(value, { min = -Infinity, max = Infinity }) {
    if (value < min) return `the minimum is ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(min)}`;
    return value > max ? `the maximum is ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(max)}` : undefined;
}


/***/ }),

/***/ "src/guards/manifest/gather.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: function() { return /* binding */ gatherManifests; }
/* harmony export */ });
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _upstreams_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/upstreams/evidence.js");


/** The manifests to verify: those that the policy matches, and those that the newest run's outputs name. */ function gatherManifests(evidence) {
    const { upstream, manifests } = evidence;
    const found = new Set();
    const problems = [];
    const take = (file, otherwise, place)=>{
        const manifest = manifests.get(file);
        if (manifest) found.add(manifest);
        else problems.push(manifests.missing(file, otherwise, place()));
    };
    const inPolicy = ()=>upstream.placeOf('manifests');
    for (const { text, files } of manifests.matches){
        if (files.length === 0) problems.push(manifests.missing(text, `No manifest matches ${text}`, inPolicy()));
        for (const file of files)take(file, `The manifest ${file} is not a file`, inPolicy);
    }
    for (const { written, place } of evidence.runs.runs.flatMap(_upstreams_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestsNamedBy */ .F)){
        const file = manifests.locate(written);
        if (file === undefined) problems.push({
            ...(0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_0__/* .outside */ .qY)(written),
            ...place()
        });
        else take(file, `The manifest ${file}, which the newest run names, does not exist`, place);
    }
    return {
        found: [
            ...found
        ],
        problems
    };
}


/***/ }),

/***/ "src/guards/manifest/verify.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: function() { return /* binding */ verifyEntry; }
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/sources/bytes.js
var bytes = __webpack_require__("src/sources/bytes.js");
// EXTERNAL MODULE: ./build/src/util/text.js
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
// EXTERNAL MODULE: ./build/src/upstreams/tools/dvc-hashes.js
var dvc_hashes = __webpack_require__("src/upstreams/tools/dvc-hashes.js");
// EXTERNAL MODULE: ./build/src/util/statistics.js
var statistics = __webpack_require__("src/util/statistics.js");
;// CONCATENATED MODULE: ./build/src/guards/manifest/measure.js





const LINE_FEED = 0x0a;
const HEAD_BYTES = 256;
/** What a file holds. Where tools measure one file in two ways, this gives the way that agrees with the entry. */ async function measure(entry, parts) {
    const [{ source, profile }] = parts;
    const { format } = profile;
    const isTable = format === 'csv' || format === 'tsv';
    const count = await countOf(entry, parts, isTable);
    if (entry.hash?.isDos2Unix && profile.hash !== entry.hash.hex) return {
        hash: await (0,dvc_hashes/* dos2UnixMd5 */.fB)(source),
        size: source.size,
        count
    };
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
    const records = (0,statistics/* sum */.cz)(parts.map(({ profile })=>profile.count ?? 0));
    const plain = (0,statistics/* sum */.cz)(parts.map(({ profile })=>profile.plainCount ?? profile.count ?? 0));
    if (plain === entry.count) return plain;
    if (!entry.countsRows || entry.count === undefined) return records;
    const hasHeader = ()=>entry.layout?.headerRows?.length !== 0 && startsWithHeader(parts[0]);
    if (!isTable) return records === entry.count + 1 && hasHeader() ? entry.count : records;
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
    const mismatch = (what, message, cause)=>found.push((0,problem/* problem */.CC)(`integrity/${what}`, message, {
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
        // Where line endings may differ, so may the size, and the hash already proves the content.
        mismatch('size', versus((0,util_text/* counted */.hS)(size, 'byte'), entry.size));
    }
    if (count !== undefined && entry.count !== undefined && count !== entry.count) {
        const message = versus((0,util_text/* counted */.hS)(count, 'record'), entry.count);
        if (profile.isCountLoose) found.push((0,problem/* problem */.CC)('input/unchecked', `${message}, ${OTHER_COUNT}`, {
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

/***/ "src/guards/publication/age.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NY: function() { return /* binding */ sourceUnchangedSince; },
/* harmony export */   Qu: function() { return /* binding */ builtAt; },
/* harmony export */   nK: function() { return /* binding */ judgeAge; },
/* harmony export */   rl: function() { return /* binding */ judgeSource; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _formats_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _util_iso_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/iso.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _published_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/guards/publication/published.js");





/** A rollback does not make old content new. */ function builtAt({ value: { restores }, createdAt }) {
    return Math.min(createdAt, (0,_util_iso_js__WEBPACK_IMPORTED_MODULE_2__/* .parseInstant */ .n)(restores?.created_at ?? '') ?? createdAt);
}
/** Since when a publication has had this generation's source digest. Unset unless the current generation has it. */ function sourceUnchangedSince(generation, current, { files, root }) {
    const digest = generation.value.identity.source_digest;
    const hasDigest = ({ value })=>!(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .isAbsent */ .W0)(digest) && value.identity.source_digest === digest;
    const latest = current?.generation;
    if (!latest || !hasDigest(latest)) return undefined;
    if (current.sourceSince !== undefined) return current.sourceSince;
    let since = builtAt(latest);
    for (const earlier of (0,_published_js__WEBPACK_IMPORTED_MODULE_4__/* .listPublished */ .B6)(files, root).filter(({ createdAt })=>createdAt <= latest.createdAt)){
        if (!hasDigest(earlier)) break;
        since = Math.min(since, builtAt(earlier));
    }
    return since;
}
function judgeAge(generation, { name, maxAge }, now) {
    const built = builtAt(generation);
    if (maxAge === undefined || now - built <= maxAge) return [];
    const what = `The current generation of ${name}, ${generation.value.generation_id}, was built ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(now - built)} ago`;
    return [
        (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('freshness/stale', `${what}; max-age is ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(maxAge)}`, {
            ...generation.placeOf('created_at'),
            remedy: 'Find out why the job that builds it publishes nothing new.',
            details: {
                expected_path: generation.file
            }
        })
    ];
}
function judgeSource(generation, since, { name, maxAge }, now) {
    if (maxAge === undefined || since === undefined || now - since <= maxAge) return [];
    const what = `${name} has had the same source_digest for ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(now - since)}, since ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .formatInstant */ .r4)(since)}`;
    const place = generation.placeOf('identity', 'source_digest');
    return [
        (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('freshness/same-source', `${what}; max-age is ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(maxAge)}`, place)
    ];
}


/***/ }),

/***/ "src/guards/publication/bounds.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: function() { return /* binding */ judgeBounds; },
  r: function() { return /* binding */ numberOf; }
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/guards/limits.js
var limits = __webpack_require__("src/guards/limits.js");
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
        (0,problem/* withDefaultPlace */.Rg)(unread, placeOf('golden'))
    ];
    const expectations = (0,values/* isObject */.Gv)(document.value) ? expectationsOf(document.value) : [];
    if (expectations.length === 0) {
        const message = `${document.file} holds no counts, metrics or identity fields`;
        return [
            (0,problem/* problem */.CC)('field/missing', message, document.placeOf())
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
            (0,problem/* problem */.CC)('integrity/golden', message, {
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
    ].flatMap(([name, limit])=>{
        const value = numberOf(generation, name);
        const passed = value !== undefined && (0,limits/* limitPassed */.g)(value, limit);
        return passed ? `${name} is ${(0,util_text/* formatNumber */.ZV)(value)}; ${passed}` : [];
    });
    return [
        ...absent.map((name)=>(0,problem/* problem */.CC)('integrity/limit', `${generation.file} has no count or metric named ${name}`, extra)),
        ...breaches.map((message)=>(0,problem/* problem */.CC)('integrity/limit', message, extra)),
        ...judgeGolden(generation, publication, checkout)
    ];
}


/***/ }),

/***/ "src/guards/publication/counts.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J4: function() { return /* binding */ mismatch; },
/* harmony export */   mQ: function() { return /* binding */ countsOf; },
/* harmony export */   wt: function() { return /* binding */ judgeCounts; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/findings/report.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");



/** What came in is what became of it, few enough items failed, and the generation's ledger agrees. */ function judgeCounts(generation, { maxFailed }, own) {
    const { file, value, placeOf } = generation;
    const { input, filtered, successful, failed, deduplicated } = value.counts;
    const found = [];
    const sum = filtered + successful + failed + deduplicated;
    if (input !== sum) {
        const message = `input is ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(input)}, but filtered + successful + failed + deduplicated is ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(sum)}`;
        found.push(mismatch(generation, message, {
            input: sum
        }));
    }
    if (failed > maxFailed) {
        const message = `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(failed, 'item')} failed; max-failed is ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(maxFailed)}`;
        const details = {
            manifest_path: file,
            declared_counts: value.counts
        };
        found.push((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('closure/too-many-failed', message, {
            ...placeOf('counts', 'failed'),
            details
        }));
    }
    const { ledger, selected = input } = own;
    if (!ledger && selected !== input) {
        const message = `input is ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(input)} where its selection gives ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(selected)}`;
        found.push(mismatch(generation, message, {
            input: selected
        }));
    }
    return [
        ...found,
        ...own.problems(),
        ...ledger ? judgeAgainstLedger(generation, ledger) : []
    ];
}
/** A ledger's outcomes, in a generation's words. */ function countsOf({ counts, total }) {
    return {
        input: total,
        filtered: counts.NOT_RELEVANT,
        successful: counts.NORMALIZED,
        failed: counts.UNSUPPORTED + counts.ERROR,
        deduplicated: counts.DUPLICATE
    };
}
function judgeAgainstLedger(generation, ledger) {
    const observed = countsOf(ledger);
    const differences = _findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .GENERATION_COUNTS */ .sZ.flatMap((key)=>{
        const [declared, actual] = [
            generation.value.counts[key],
            observed[key]
        ];
        if (actual === undefined || actual === declared) return [];
        return [
            `${key} is ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(declared)} where its ledger gives ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(actual)}`
        ];
    });
    return differences.length > 0 ? [
        mismatch(generation, differences.join(', and '), observed)
    ] : [];
}
function mismatch({ file, value, placeOf }, message, observed) {
    const details = {
        manifest_path: file,
        observed_counts: observed,
        declared_counts: value.counts
    };
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('closure/counts', `${file}: ${message}`, {
        ...placeOf('counts'),
        details
    });
}


/***/ }),

/***/ "src/guards/publication/file-rules.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NP: function() { return /* binding */ rulesFor; },
/* harmony export */   dw: function() { return /* binding */ referenceRules; },
/* harmony export */   jY: function() { return /* binding */ absentFiles; },
/* harmony export */   pG: function() { return /* binding */ means; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _formats_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _profile_key_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/profile/key-index.js");
/* harmony import */ var _profile_profile_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/profile/profile.js");
/* harmony import */ var _profile_rules_rule_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/profile/rules/rule.js");
/* harmony import */ var _sources_pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/sources/pattern.js");
/* harmony import */ var _util_once_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/util/once.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/util/values.js");








const patternOf = (0,_util_once_js__WEBPACK_IMPORTED_MODULE_5__/* .memoised */ .Q)((written)=>(0,_sources_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .createPattern */ .lu)(written, '', written));
/** Whether a name or a glob in the policy means this file of a generation. */ function means(written, name) {
    return written === name || patternOf(written).matches(name);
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
        return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('publish/missing-file', message, publication.placeOf('files', written));
    });
}
/**
 * Reads the files that references point into, and gives a rule for each reference, by the files that it starts from.
 */ async function referenceRules(publication, files, profiler) {
    const references = publication.references.map((reference)=>({
            ...reference,
            known: new _profile_key_index_js__WEBPACK_IMPORTED_MODULE_2__/* .KeyIndex */ .u()
        }));
    const requests = references.flatMap(({ to, known })=>{
        const collect = (0,_profile_rules_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .overFields */ .Q0)([
            to.field
        ], ()=>({
                take: ([value])=>void known.add((0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(value), 0)
            }));
        const targets = files.filter(({ name })=>means(to.file, name));
        return targets.map(({ name, source })=>{
            const rules = rulesFor(publication, name);
            return {
                source,
                plan: {
                    rules: [
                        collect
                    ],
                    at: rules.at,
                    layout: (0,_profile_profile_js__WEBPACK_IMPORTED_MODULE_6__/* .layoutUnder */ .v)(rules)
                }
            };
        });
    });
    await profiler.profile(requests);
    return references.map(({ from, to, known })=>({
            from: from.file,
            rule: referenceRule(from.field, to, known)
        }));
}
function referenceRule(field, to, known) {
    return (0,_profile_rules_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .overFields */ .Q0)([
        field
    ], ({ tally })=>({
            take ([value], position) {
                if ((0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .toList */ .st)(value).every((item)=>known.get((0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(item)) !== undefined)) return;
                tally.add('integrity/reference', position, `${field} matches no ${to.field} in ${to.file}`);
            }
        }));
}


/***/ }),

/***/ "src/guards/publication/files.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Km: function() { return /* binding */ openFiles; },
/* harmony export */   cu: function() { return /* binding */ unlistedFiles; },
/* harmony export */   wX: function() { return /* binding */ namesIn; }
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
            refuse((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .CC)('publish/mixed', `${manifest} lists ${name === _generation_js__WEBPACK_IMPORTED_MODULE_6__/* .MANIFEST */ .e0 ? 'itself' : `${name} twice`}`));
            continue;
        }
        listed.add(name);
        const owner = listing.generation_id ?? value.generation_id;
        if (owner !== value.generation_id) {
            const message = `${folder.nameOf(name)} belongs to the generation ${owner}, not to ${value.generation_id}`;
            refuse((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .CC)('publish/mixed', message));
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
                problem: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .CC)('publish/missing-file', `${file} is listed, and is not there`)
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
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .CC)('structure/outside-checkout', `${file} leads out of the generation's folder, so it was not opened`, {
        remedy: "Put the file itself in the generation's folder, and list it by its path there."
    });
}
/** Every file below a folder, hidden ones too, in order. */ function namesIn({ root }) {
    return node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(root, {
        recursive: true,
        withFileTypes: true
    }).filter((entry)=>!entry.isDirectory()).map((entry)=>node_path__WEBPACK_IMPORTED_MODULE_1__.relative(root, node_path__WEBPACK_IMPORTED_MODULE_1__.join(entry.parentPath, entry.name)).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/')).sort(_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .byText */ .z4);
}
/** A problem for each file in a generation's folder that is neither generation.json nor one of `listed`. */ function unlistedFiles(folder, listed) {
    try {
        return namesIn(folder).filter((name)=>name !== _generation_js__WEBPACK_IMPORTED_MODULE_6__/* .MANIFEST */ .e0 && !listed.has(name)).map((name)=>{
            const file = folder.nameOf(name);
            const message = `${file} is in the generation's folder, and ${_generation_js__WEBPACK_IMPORTED_MODULE_6__/* .MANIFEST */ .e0} does not list it`;
            return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .CC)('publish/mixed', message, {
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
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Nn: function() { return /* binding */ inspect; },
  ik: function() { return /* binding */ isFreeText; },
  w7: function() { return /* binding */ planInspection; }
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/formats/fields.js
var fields = __webpack_require__("src/formats/fields.js");
// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
// EXTERNAL MODULE: ./build/src/policy/record-rules.js
var record_rules = __webpack_require__("src/policy/record-rules.js");
// EXTERNAL MODULE: ./build/src/profile/profile.js
var profile = __webpack_require__("src/profile/profile.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/guards/content/whole-file-rules.js + 1 modules
var whole_file_rules = __webpack_require__("src/guards/content/whole-file-rules.js");
// EXTERNAL MODULE: ./build/src/guards/guard.js
var guard = __webpack_require__("src/guards/guard.js");
// EXTERNAL MODULE: ./build/src/guards/manifest/verify.js + 2 modules
var verify = __webpack_require__("src/guards/manifest/verify.js");
// EXTERNAL MODULE: ./build/src/guards/publication/counts.js
var counts = __webpack_require__("src/guards/publication/counts.js");
// EXTERNAL MODULE: ./build/src/util/statistics.js
var statistics = __webpack_require__("src/util/statistics.js");
;// CONCATENATED MODULE: ./build/src/guards/publication/emitted.js





/** `emitted` is the number of records in the output files, which is no less than the ledger says were made. */ function judgeEmitted(generation, files, ledger) {
    const outputs = files.filter(({ listing: { role = 'output' } })=>role === 'output');
    // A file that should parse and does not has a finding of its own, and no count to add.
    if (outputs.some(({ profile })=>profile.count === undefined && profile.size > 0 && (profile.absence ?? profile.problems[0]))) return [];
    const trusted = outputs.filter(isTrusted);
    const sumOf = (some)=>(0,statistics/* sum */.cz)(some.map(recordsIn));
    // A file that declares no count may be a note, or the same records again in another format.
    const surelyCounted = outputs.filter(({ name, listing })=>(0,formats/* formatOf */.be)(name).isCountRequired ?? typeof listing.records === 'number');
    const sure = new Set(surelyCounted);
    const emitted = sumOf(outputs.filter((file)=>sure.has(file) || !file.profile.isCountLoose));
    const declared = generation.value.counts.emitted;
    const found = [];
    // A CSV library counts the notes below a table, and takes its first row for a header.
    const surplus = (0,statistics/* sum */.cz)(outputs.map(({ profile: { count = 0, plainCount = count } })=>plainCount - count));
    if (![
        emitted,
        sumOf(surelyCounted),
        sumOf(outputs)
    ].some((total)=>[
            total,
            total + surplus
        ].includes(declared))) {
        const message = `emitted is ${(0,util_text/* formatNumber */.ZV)(declared)}, and the output files hold ${(0,util_text/* counted */.hS)(emitted, 'record')}`;
        found.push((0,counts/* mismatch */.J4)(generation, message, {
            emitted
        }));
    }
    const least = Math.max(ledger?.outputs ?? 0, Math.min(1, ledger?.counts.NORMALIZED ?? 0));
    if (found.length === 0 && declared < least && surelyCounted.length === outputs.length) {
        const message = `emitted is ${(0,util_text/* formatNumber */.ZV)(declared)}, and the NORMALIZED items of its ledger have at least ${(0,util_text/* counted */.hS)(least, 'output')}`;
        found.push((0,counts/* mismatch */.J4)(generation, message, {
            emitted: least
        }));
    }
    if (trusted.length > 0) {
        const names = (0,util_text/* listed */.KE)(trusted.map(({ name })=>name));
        found.push((0,problem/* problem */.CC)('input/unchecked', `The records of ${names} cannot be counted, so their declared number was used`, {
            ...generation.placeOf('files'),
            remedy: 'Also write the records in a format that can be counted, and give this file the role support.'
        }));
    }
    return found;
}
function recordsIn(file) {
    const { count = 0, isCountLoose } = file.profile;
    return isCountLoose || isTrusted(file) ? file.listing.records ?? count : count;
}
/** Whether its declared count has to be taken on trust. */ function isTrusted({ listing: { records }, profile: { count, isCountLoose } }) {
    return Boolean(records) && (count === undefined || isCountLoose === true && count !== records);
}

// EXTERNAL MODULE: ./build/src/guards/publication/file-rules.js
var file_rules = __webpack_require__("src/guards/publication/file-rules.js");
// EXTERNAL MODULE: ./build/src/guards/publication/files.js
var files = __webpack_require__("src/guards/publication/files.js");
// EXTERNAL MODULE: ./build/src/guards/publication/ledger.js
var publication_ledger = __webpack_require__("src/guards/publication/ledger.js");
;// CONCATENATED MODULE: ./build/src/guards/publication/gate.js















/** Whether a generation is whole by itself: its counts, its identity and its files. It reports all that fails. */ async function planInspection(generation, publication, { profiler, rulebook, now, isStaged }) {
    const opened = (0,files/* openFiles */.Km)(generation);
    const roles = opened.files.map(({ source, listing: { role } })=>({
            source,
            role
        }));
    const ownLedger = await (0,publication_ledger/* openLedger */.a)(roles, profiler);
    const { ledger } = ownLedger;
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
                ...(0,counts/* judgeCounts */.wt)(generation, publication, ownLedger),
                ...isWhole ? judgeEmitted(generation, files, isStaged ? ledger : undefined) : [],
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
            layout: (0,profile/* layoutUnder */.v)(written),
            contents: written.keepShape,
            bytesOnly: !isRuled && isFreeText(file, listing.role)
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
/** A note or a template that nothing counts may be any text, a web page too. */ function isFreeText(file, role) {
    return role === 'support' && (0,formats/* formatOf */.be)(file).records === 'lines';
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
        (0,problem/* problem */.CC)('field/identity', `${file} does not record ${(0,util_text/* listed */.KE)(absent)} under identity`, {
            ...placeOf('identity'),
            details: {
                artifact_family: 'generation'
            }
        })
    ];
}


/***/ }),

/***/ "src/guards/publication/generation.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z7: function() { return /* binding */ readGeneration; },
/* harmony export */   e0: function() { return /* binding */ MANIFEST; },
/* harmony export */   q0: function() { return /* binding */ describe; },
/* harmony export */   yY: function() { return /* binding */ withTarget; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _formats_contract_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/contract.js");
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/documents.js");
/* harmony import */ var _formats_text_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/text-file.js");
/* harmony import */ var _schemas_contracts_generated_cjs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/schemas/contracts.generated.cjs");
/* harmony import */ var _util_iso_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/util/iso.js");






const MANIFEST = 'generation.json';
function readGeneration(folder) {
    const text = (0,_formats_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .y)(folder, MANIFEST);
    const { value: document, problem: unread } = text.problem ? text : (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .parseDocument */ .T)(text.value);
    if (unread) return {
        problems: [
            unread
        ]
    };
    const problems = (0,_formats_contract_js__WEBPACK_IMPORTED_MODULE_1__/* .checkContract */ .n)(document, _schemas_contracts_generated_cjs__WEBPACK_IMPORTED_MODULE_4__.generation, 'generation');
    if (problems.length > 0) return {
        problems
    };
    const value = document.value;
    const createdAt = (0,_util_iso_js__WEBPACK_IMPORTED_MODULE_5__/* .parseInstant */ .n)(value.created_at);
    if (createdAt === undefined) {
        const message = `${document.file}: created_at is not a timestamp`;
        return {
            problems: [
                (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('type/timestamp', message, document.placeOf('created_at'))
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
/** What a report says of a generation. */ function describe(generation) {
    const { generation_id: id = null, counts = null, supersedes, reason } = generation?.value ?? {};
    return {
        generation: id,
        counts,
        ...supersedes && reason ? {
            correction: {
                supersedes,
                reason
            }
        } : {}
    };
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

/***/ "src/guards/publication/history.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: function() { return /* binding */ judgeHistory; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/git/commit-log.js
var commit_log = __webpack_require__("src/git/commit-log.js");
// EXTERNAL MODULE: ./build/src/git/repository.js + 3 modules
var git_repository = __webpack_require__("src/git/repository.js");
// EXTERNAL MODULE: ./build/src/git/unavailable.js
var unavailable = __webpack_require__("src/git/unavailable.js");
// EXTERNAL MODULE: ./build/src/git/working-tree.js
var working_tree = __webpack_require__("src/git/working-tree.js");
// EXTERNAL MODULE: ./build/src/sources/pattern.js
var pattern = __webpack_require__("src/sources/pattern.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/guards/publication/published.js
var published = __webpack_require__("src/guards/publication/published.js");
// EXTERNAL MODULE: ./build/src/formats/documents.js
var documents = __webpack_require__("src/formats/documents.js");
// EXTERNAL MODULE: ./build/src/formats/text-file.js
var text_file = __webpack_require__("src/formats/text-file.js");
// EXTERNAL MODULE: ./build/src/sources/limits.js
var limits = __webpack_require__("src/sources/limits.js");
// EXTERNAL MODULE: ./build/src/util/iso.js
var iso = __webpack_require__("src/util/iso.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/guards/publication/generation.js
var generation = __webpack_require__("src/guards/publication/generation.js");
;// CONCATENATED MODULE: ./build/src/guards/publication/reverts.js









/**
 * The id of a later generation that was current before this one, if there is one.
 * @param changes Newest first.
 */ async function findDisplaced(repository, { value: { generation_id: id, supersedes }, createdAt }, { changes, generations }) {
    const earlier = [];
    for (const { replaced, parent } of changes){
        const named = (0,values/* valueAt */.fK)(await readJson(repository, replaced), '/generation_id');
        if ((0,published/* isFolderName */.OB)(named)) earlier.push({
            id: named,
            parent
        });
    }
    // In the order in which they first became current.
    const succession = [
        ...new Set([
            ...earlier.map((one)=>one.id).reverse(),
            id
        ])
    ];
    if (succession.at(-1) !== id) return succession.at(-1);
    // History may not show this one as current before: a clone is shallow, or two were published in one commit.
    const previous = earlier.find((one)=>one.id !== id);
    if (!previous || previous.id === supersedes) return undefined;
    const file = external_node_path_.posix.join(generations, previous.id, generation/* MANIFEST */.e0);
    const tree = await (0,git_repository/* listTree */.nT)(await repository.store.reachCommit(previous.parent), previous.parent, [
        file
    ]);
    const blob = tree.get(file)?.id;
    const manifest = blob && await readJson(repository, blob);
    const isLater = ((0,iso/* parseInstant */.n)(String((0,values/* valueAt */.fK)(manifest, '/created_at'))) ?? createdAt) > createdAt;
    return isLater || (0,values/* valueAt */.fK)(manifest, '/supersedes') === id ? previous.id : undefined;
}
async function readJson({ store }, blob) {
    const { value: text } = (0,text_file/* readSource */.o)({
        ...await store.readBlob(blob),
        file: generation/* MANIFEST */.e0
    }, limits/* LIMITS */.b.evidenceBytes);
    return text && (0,documents/* parseDocument */.T)(text).value?.value;
}

;// CONCATENATED MODULE: ./build/src/guards/publication/history.js










/**
 * What only git can show: that a generation's files are no longer what was first committed, and that an old
 * current.json is back. Hashes cannot, since whoever edits a file can edit generation.json and current.json with it.
 */ async function judgeHistory(generation, { checkout, holderOf }) {
    const id = generation.value.generation_id;
    const consequence = `Whether ${id} was edited is unknown`;
    // Git knows a folder by its real path, and the policy may reach it through a link.
    const name = checkout.files.nameWithin(generation.folder.root) ?? generation.folder.label;
    if (!checkout.files.kindOf(external_node_path_.posix.join(checkout.repositoryAround(name), '.git'))) return [
        (0,problem/* problem */.CC)('input/unchecked', `${consequence}: this is not a git repository`, {
            remedy: 'Check it in a clone.'
        })
    ];
    try {
        const { repository, prefix, path: folder } = await holderOf(name);
        const pointer = external_node_path_.posix.join(folder, '../..', published/* POINTER */.C7);
        const { edited, changes } = await readHistory(repository, folder, pointer);
        const displaced = await findDisplaced(repository, generation, {
            changes,
            generations: external_node_path_.posix.dirname(folder)
        });
        const found = (kind, file, what)=>(0,problem/* problem */.CC)(kind, `${prefix}${file} ${what}`, {
                file: prefix + file,
                line: 1
            });
        return [
            ...edited.map((file)=>found('publish/edited', file, 'changed after it was first committed')),
            ...displaced ? [
                found('publish/reverted', pointer, `went back from ${displaced} to ${id} with no reason`)
            ] : []
        ];
    } catch (error) {
        return error instanceof git_repository/* NoCommits */.I7 ? [] : [
            (0,unavailable/* historyProblem */.cW)(consequence, (0,unavailable/* causeOf */.rl)(error))
        ];
    }
}
/** The edited files in a generation's folder, and the changes to current.json since the folder was first committed. */ async function readHistory(repository, folder, pointer) {
    const committed = [
        ...await repository.tree()
    ].filter(([file, { type }])=>type === 'file' && (0,pattern/* isWithin */.UO)(file, folder));
    if (committed.length === 0) return {
        edited: [],
        changes: []
    };
    const uncommitted = await (0,working_tree/* uncommittedChanges */.D)(repository, [
        folder,
        pointer
    ]);
    const changes = [];
    const noteChange = (replaced, parent)=>replaced && parent && changes.push({
            replaced,
            parent
        });
    noteChange(uncommitted.get(pointer)?.before, repository.head);
    let sinceAdded = 0;
    const first = new Map();
    const notYetAdded = new Set(committed.map(([file])=>file));
    const log = new commit_log/* CommitLog */.WN(repository, [
        folder,
        pointer
    ]);
    for(let id = repository.head; id !== undefined;){
        // Once the commit that added each file is found, history is read on only as far as it is at hand.
        if (notYetAdded.size === 0 && (await log.peek(id)).isBoundary) break;
        const { diff, parents } = await log.commit(id);
        id = parents[0]?.id;
        noteChange(diff.get(pointer)?.before, id);
        for (const { path: file, before, after } of diff.values()){
            if (before || !after || !(0,pattern/* isWithin */.UO)(file, folder)) continue;
            first.set(file, after);
            notYetAdded.delete(file);
            sinceAdded = changes.length;
        }
    }
    const present = new Map(committed.map(([file, { id }])=>[
            file,
            uncommitted.has(file) ? uncommitted.get(file)?.after : id
        ]));
    const edited = [
        ...first
    ].filter(([file, blob])=>present.get(file) !== blob).map(([file])=>file);
    return {
        edited: edited.sort(util_text/* byText */.z4),
        changes: changes.slice(0, sinceAdded)
    };
}


/***/ }),

/***/ "src/guards/publication/ledger.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: function() { return /* binding */ openLedger; }
/* harmony export */ });
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/index.js");
/* harmony import */ var _content_whole_file_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/guards/content/whole-file-rules.js");
/* harmony import */ var _ledger_outcomes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/guards/ledger/outcomes.js");
/* harmony import */ var _ledger_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/guards/ledger/reader.js");
/* harmony import */ var _ledger_selection_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/guards/ledger/selection.js");





/** Reads the files whose role is `selection`, which the ledger is then ticked off against. */ async function openLedger(files, profiler) {
    const selection = new _ledger_selection_js__WEBPACK_IMPORTED_MODULE_4__/* .Selection */ .L();
    const found = [];
    const parts = [];
    const sources = files.filter(({ role })=>role === 'selection').map(({ source })=>source);
    for (const source of sources){
        const { file } = source;
        if (!(0,_formats_index_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFields */ .s6)(file)) {
            found.push((0,_content_whole_file_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .noRecordsToRule */ .JL)(file));
            continue;
        }
        const from = selection.size;
        const profile = await profiler.profileOne({
            source,
            plan: {
                rules: [
                    selection.rule
                ]
            }
        });
        found.push(...(0,_ledger_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .problemsOfLedgerFile */ .X)(file, profile));
        if (profile.count !== undefined) parts.push({
            file,
            from,
            to: selection.size
        });
    }
    const whole = sources.length > 0 && parts.length === sources.length ? selection : undefined;
    const ledger = files.some(({ role })=>role === 'ledger') ? new _ledger_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .Outcomes */ .q(whole) : undefined;
    const dropped = ()=>parts.flatMap(({ file, from, to })=>selection.dropped(file, from, to));
    return {
        ledger,
        selected: whole?.size,
        problems: ()=>[
                ...found,
                ...whole && ledger ? dropped() : []
            ]
    };
}


/***/ }),

/***/ "src/guards/publication/namesake.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: function() { return /* binding */ judgeNamesake; },
/* harmony export */   a: function() { return /* binding */ firstDifference; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _profile_profiler_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/profile/profiler.js");
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/guards/publication/files.js");
/* harmony import */ var _generation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/guards/publication/generation.js");




/** A published generation with the staged one's id must be that very generation, with nothing changed or added. */ async function judgeNamesake(namesake, staged, files) {
    const folder = namesake.generation?.folder;
    const isSame = folder !== undefined && await firstDifference(folder, staged, files) === undefined && (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .unlistedFiles */ .cu)(folder, new Set(files.map(({ name })=>name))).length === 0;
    if (isSame) return [];
    const message = `The generation ${staged.value.generation_id} is already published with other content, and a generation is never edited`;
    const remedy = 'Publish this one under a new generation_id. If it corrects the other, say so in supersedes and reason.';
    return [
        (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('publish/edited', message, {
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
        bytesOnly: true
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

/***/ "src/guards/publication/published.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: function() { return /* binding */ listPublished; },
/* harmony export */   C7: function() { return /* binding */ POINTER; },
/* harmony export */   Dn: function() { return /* binding */ readPublished; },
/* harmony export */   OB: function() { return /* binding */ isFolderName; },
/* harmony export */   RL: function() { return /* binding */ judgeFolderName; },
/* harmony export */   cA: function() { return /* binding */ readCurrent; },
/* harmony export */   gL: function() { return /* binding */ GENERATIONS; },
/* harmony export */   ue: function() { return /* binding */ noGeneration; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/documents.js");
/* harmony import */ var _profile_hashing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/profile/hashing.js");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _util_iso_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/util/iso.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _generation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/guards/publication/generation.js");
// What lies under a publication's root: its generations, and the pointer to the current one.









const POINTER = 'current.json';
const GENERATIONS = 'generations';
/** The generation with this id under a publication's root, if its folder is there. */ function readPublished(files, root, id) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(root, GENERATIONS, id);
    if (files.kindOf(name) !== 'folder') return undefined;
    const real = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(files.pathOf(name));
    return files.nameWithin(real) === undefined ? {
        problems: [
            (0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .outside */ .qY)(name)
        ]
    } : (0,_generation_js__WEBPACK_IMPORTED_MODULE_7__/* .readGeneration */ .Z7)(new _sources_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .Folder */ .vd(real, name));
}
/** The generations under a root that can be read and are in their own folders, newest first. */ function listPublished(files, root) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(root, GENERATIONS);
    if (files.kindOf(folder) !== 'folder') return [];
    return node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(files.pathOf(folder), {
        withFileTypes: true
    }).filter((entry)=>entry.isDirectory() && isFolderName(entry.name)).flatMap(({ name })=>{
        const generation = readPublished(files, root, name)?.generation;
        return generation?.value.generation_id === name ? [
            generation
        ] : [];
    }).sort((a, b)=>b.createdAt - a.createdAt || b.value.generation_id.localeCompare(a.value.generation_id, 'en', {
            numeric: true
        }));
}
function noGeneration(name, root) {
    const pointer = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(root, POINTER);
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .CC)('input/no-generation', `${name} has no current generation: ${pointer} does not exist`, {
        details: {
            expected_path: pointer
        }
    });
}
/** What current.json points at. Undefined if nothing was ever published. */ function readCurrent(files, root) {
    const { value: pointer, problem: unread } = (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .readDocument */ .u)(files, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(root, POINTER));
    if (unread) return unread.kind === 'input/missing' ? undefined : {
        problems: [
            unread
        ]
    };
    const { file, placeOf } = pointer;
    const [id, pinned] = [
        (0,_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .valueAt */ .fK)(pointer.value, '/generation_id'),
        (0,_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .valueAt */ .fK)(pointer.value, '/manifest_sha256')
    ];
    if (!isFolderName(id) || typeof pinned !== 'string') {
        const message = `${file} needs a generation_id that is a plain folder name, and a manifest_sha256`;
        return {
            problems: [
                (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .CC)('field/missing', message, placeOf())
            ]
        };
    }
    const published = readPublished(files, root, id);
    if (!published || published.problems[0]?.kind === 'input/missing') {
        const message = `${file} points at the generation ${id}, which is not there`;
        return {
            id,
            problems: [
                (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .CC)('publish/missing-file', message, placeOf('generation_id'))
            ]
        };
    }
    const { generation } = published;
    if (!generation) return {
        ...published,
        id
    };
    const sourceSince = (0,_util_iso_js__WEBPACK_IMPORTED_MODULE_6__/* .parseInstant */ .n)(String((0,_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .valueAt */ .fK)(pointer.value, '/source_unchanged_since')));
    return {
        id,
        generation,
        sourceSince,
        problems: judgePointer(pointer, id, (0,_profile_hashing_js__WEBPACK_IMPORTED_MODULE_4__/* .bareSha256 */ .OD)(pinned), generation)
    };
}
function judgeFolderName({ value, placeOf }, id) {
    const message = `The folder of ${id} holds the generation ${value.generation_id}`;
    return value.generation_id === id ? [] : [
        (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .CC)('publish/mixed', message, placeOf('generation_id'))
    ];
}
function judgePointer({ file, placeOf }, id, pinned, generation) {
    const found = judgeFolderName(generation, id);
    if (generation.sha256 !== pinned) {
        found.push((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .CC)('integrity/hash', `${generation.file} does not have the hash that ${file} pins`, {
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


/***/ }),

/***/ "src/guards/publication/succession.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: function() { return /* binding */ judgeSuccession; }
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/policy/time.js
var time = __webpack_require__("src/policy/time.js");
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__("node:util");
// EXTERNAL MODULE: ./build/src/formats/fields.js
var fields = __webpack_require__("src/formats/fields.js");
// EXTERNAL MODULE: ./build/src/profile/profile.js
var profile_profile = __webpack_require__("src/profile/profile.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/guards/content/baseline/checks/index.js + 15 modules
var baseline_checks = __webpack_require__("src/guards/content/baseline/checks/index.js");
// EXTERNAL MODULE: ./build/src/guards/content/baseline/index.js + 3 modules
var baseline = __webpack_require__("src/guards/content/baseline/index.js");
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





/** Content that the current generation's file has too must have kept its id. */ async function findUnstableIds(source, earlier, rules, currentId, profiler) {
    const { id, digest, at } = rules;
    const layout = (0,profile_profile/* layoutUnder */.v)(rules);
    if (!id || !digest) return [];
    const [digests, pairs] = [
        new key_index/* KeyIndex */.u(),
        new key_index/* KeyIndex */.u()
    ];
    const what = `unchanged content has another ${id.join(' and ')} than in ${currentId}`;
    const remember = (0,rule/* overFields */.Q0)([
        digest,
        ...id
    ], ()=>({
            take (values) {
                digests.add((0,fields/* keyOf */.TN)(values[0]), 0);
                pairs.add((0,unique/* idOf */.TH)(values), 0);
            }
        }));
    const compare = (0,rule/* overFields */.Q0)([
        digest,
        ...id
    ], ({ tally })=>({
            take (values, position) {
                const isKnownContent = digests.get((0,fields/* keyOf */.TN)(values[0])) !== undefined;
                if (isKnownContent && pairs.get((0,unique/* idOf */.TH)(values)) === undefined) tally.add('integrity/unstable-id', position, what);
            }
        }));
    const { absence } = await profiler.profileOne({
        source: earlier,
        plan: {
            rules: [
                remember
            ],
            at,
            layout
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
            at,
            layout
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
/** How a staged generation differs from the current one in ways that nothing it records explains. */ async function judgeDrift(staged, files, current, publication, profiler) {
    const found = [
        ...judgeNumbers(staged, current, publication),
        ...judgeEmptied(staged, current, publication),
        ...judgeIdentity(staged, current)
    ];
    for (const file of files)found.push(...await judgeFile(file, current, (0,file_rules/* rulesFor */.NP)(publication, file.name), profiler));
    return found;
}
async function judgeFile({ name, source, profile }, current, rules, profiler) {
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
    const plan = {
        at: rules.at,
        layout: (0,profile_profile/* layoutUnder */.v)(rules),
        contents: rules.keepShape
    };
    const checks = (0,baseline_checks/* checksFor */.N)({
        ...rules,
        baseline: false
    });
    const before = checks.length > 0 ? await profiler.profileOne({
        source: earlier,
        plan
    }) : undefined;
    return [
        ...before ? (0,baseline/* judgeAgainstOne */.d2)(source.file, profile, before, checks) : [],
        ...await findUnstableIds(source, earlier, rules, current.value.generation_id, profiler)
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
            (0,problem/* problem */.CC)('integrity/drift', `${name} cannot be compared with ${id}, which does not record it`, extra)
        ];
        // The margin keeps a move of exactly the limit within it, whatever the rounding.
        if (Math.abs(after - before) <= Math.abs(before) * limit * (1 + 1e-12)) return [];
        const by = before === 0 ? '' : `, by ${(0,util_text/* formatShare */.T1)(Math.abs((after - before) / before))}`;
        const message = `${name} went from ${(0,util_text/* formatNumber */.ZV)(before)} in ${id} to ${(0,util_text/* formatNumber */.ZV)(after)}${by}`;
        return [
            (0,problem/* problem */.CC)('integrity/drift', `${message}; the limit is ${(0,util_text/* formatShare */.T1)(limit)}`, extra)
        ];
    });
}
/** A build that read nothing adds up as well as any, and would leave consumers with nothing. */ function judgeEmptied(staged, current, { drift }) {
    const [before, after] = [
        current.value.counts.emitted,
        staged.value.counts.emitted
    ];
    if (after > 0 || before === 0 || drift.has('emitted') || drift.has('counts.emitted')) return [];
    const message = `emitted went from ${(0,util_text/* formatNumber */.ZV)(before)} in ${current.value.generation_id} to 0`;
    const details = {
        manifest_path: staged.file,
        observed_counts: {
            emitted: 0
        },
        declared_counts: {
            emitted: before
        }
    };
    const remedy = 'Find out why the build gave no records. If a generation may be empty, set drift: { emitted: 100% }.';
    return [
        (0,problem/* problem */.CC)('integrity/drift', message, {
            ...staged.placeOf('counts', 'emitted'),
            details,
            remedy
        })
    ];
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
            (0,problem/* problem */.CC)('integrity/stale-cache', message, extra('cache_namespace'))
        ] : [];
    }
    const isUnexplained = isKept('source_digest') && isRecorded('normalized_digest') && !isSame('normalized_digest');
    const message = `The same source and configuration as in ${id} gave another normalized_digest`;
    return isUnexplained ? [
        (0,problem/* problem */.CC)('integrity/not-reproducible', message, extra('normalized_digest'))
    ] : [];
}

// EXTERNAL MODULE: ./build/src/guards/publication/published.js
var published = __webpack_require__("src/guards/publication/published.js");
;// CONCATENATED MODULE: ./build/src/guards/publication/succession.js




/** Whether a staged generation may follow the current one. */ async function judgeSuccession({ staged, files, current, root }, publication, { checkout, now, profiler }) {
    const { generation_id: id, supersedes, reason } = staged.value;
    const earlier = current?.generation;
    const found = judgeOrder(staged, earlier, now);
    if (supersedes && (supersedes === id || !(0,published/* readPublished */.Dn)(checkout.files, root, supersedes))) {
        const message = `${id} supersedes ${supersedes}, which is not an earlier generation here`;
        found.push((0,problem/* problem */.CC)('publish/out-of-order', message, staged.placeOf('supersedes')));
    }
    // A current generation that cannot be read is a comparison that cannot be made, which a correction gets past.
    const comparisons = [
        ...current?.problems ?? [],
        ...earlier ? await judgeDrift(staged, files, earlier, publication, profiler) : []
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
    // A date in the future would make every later generation look like a rollback.
    if (staged.createdAt > now + time/* CLOCK_TOLERANCE */.lO) return [
        (0,problem/* problem */.CC)('integrity/future-date', `${id} was created at ${created_at}, which lies ahead`, place)
    ];
    if (!current) return [];
    const { generation_id: currentId, supersedes } = current.value;
    const rollback = (how)=>[
            (0,problem/* problem */.CC)('publish/out-of-order', `${id} ${how} the current generation ${currentId}, and would roll it back`, place)
        ];
    if (staged.createdAt < current.createdAt) return rollback('was created before');
    return supersedes === id ? rollback('was superseded by') : [];
}


/***/ }),

/***/ "src/guards/run-record/index.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judgeUpstream: function() { return /* binding */ judgeUpstream; },
  runRecord: function() { return /* binding */ runRecord; }
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var findings_problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/upstreams/run.js
var upstreams_run = __webpack_require__("src/upstreams/run.js");
// EXTERNAL MODULE: ./build/src/util/statistics.js
var statistics = __webpack_require__("src/util/statistics.js");
// EXTERNAL MODULE: ./build/src/guards/stages/stage-set.js
var stage_set = __webpack_require__("src/guards/stages/stage-set.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/guards/limits.js
var guards_limits = __webpack_require__("src/guards/limits.js");
;// CONCATENATED MODULE: ./build/src/guards/run-record/bounds.js




const REMEDY = 'Find what moved the counter, fix the producer, and run it again.';
/** `max-failed` and `limits`. A run that broke off is told as that, not as all the counters that it fell short of. */ function judgeBounds(run, { name, maxFailed = Infinity, limits }) {
    if (run.status === 'error' || !run.isComplete) return [];
    const ofStages = (0,collections/* totals */.Sd)(run.stages.flatMap(({ counters })=>numbersIn(counters)));
    const counters = new Map([
        ...Object.entries(ofStages),
        ...numbersIn(run.counters)
    ]);
    const extra = (counter)=>({
            ...run.placeOf('counters', counter),
            remedy: REMEDY,
            details: {
                declared_counts: {
                    [counter]: counters.get(counter) ?? null
                }
            }
        });
    const stating = (counter, value)=>`In the newest run of ${name}, ${counter} is ${(0,util_text/* formatNumber */.ZV)(value)}`;
    const failures = [
        ...counters
    ].filter(([counter, value])=>/(^|_)failed$/.test(counter) && value > maxFailed);
    return [
        ...failures.map(([counter, value])=>(0,findings_problem/* problem */.CC)('closure/too-many-failed', `${stating(counter, value)}; max-failed is ${(0,util_text/* formatNumber */.ZV)(maxFailed)}`, extra(counter))),
        ...[
            ...limits
        ].flatMap(([counter, limit])=>{
            const value = counters.get(counter);
            if (value === undefined) {
                const message = `The newest run of ${name} has no counter named ${counter}, which limits needs`;
                return (0,findings_problem/* problem */.CC)('integrity/limit', message, extra(counter));
            }
            const passed = (0,guards_limits/* limitPassed */.g)(value, limit);
            return passed ? (0,findings_problem/* problem */.CC)('integrity/limit', `${stating(counter, value)}; ${passed}`, extra(counter)) : [];
        })
    ];
}
function numbersIn(counters = {}) {
    return Object.entries(counters).filter((entry)=>typeof entry[1] === 'number');
}

// EXTERNAL MODULE: ./build/src/findings/run-record.js
var run_record = __webpack_require__("src/findings/run-record.js");
;// CONCATENATED MODULE: ./build/src/guards/run-record/counters.js




const FATES = [
    'processed',
    ...run_record/* UNPROCESSED */.mX
];
/** Sums of fractions are not exact. */ const TOLERANCE = 1e-9;
/** Whatever was seen has exactly one fate, in the run and in each stage, and the policy's own sums hold. */ function judgeCounters({ counters = {}, stages, placeOf }, { name, reconcile }) {
    const whose = `the newest run of ${name}`;
    return [
        ...[
            ...seenEquations(counters),
            ...reconcile
        ].flatMap((equation)=>judgeEquation(equation, counters, whose, ()=>placeOf('counters'))),
        ...stages.flatMap(({ name: stage, counters: own = {}, place })=>seenEquations(own).flatMap((equation)=>judgeEquation(equation, own, `the stage ${stage}`, place)))
    ];
}
function seenEquations(counters) {
    const isGiven = (name)=>typeof counters[name] === 'number';
    return Object.keys(counters).filter((name)=>name.endsWith('_seen') && isGiven(name) && isGiven(name.replace(/seen$/, 'processed'))).map((name)=>({
            left: [
                name
            ],
            right: FATES.map((fate)=>name.replace(/seen$/, fate)).filter(isGiven)
        }));
}
function judgeEquation({ left, right }, counters, whose, place) {
    const valueOf = (term)=>/^\d+$/.test(term) ? Number(term) : counters[term];
    const terms = [
        ...left,
        ...right
    ];
    const absent = terms.filter((term)=>typeof valueOf(term) !== 'number');
    if (absent.length > 0) {
        const message = `The counters of ${whose} lack ${(0,util_text/* listed */.KE)(absent)}, which reconcile needs`;
        return [
            (0,findings_problem/* problem */.CC)('field/missing', message, place())
        ];
    }
    const total = (side)=>(0,statistics/* sum */.cz)(side.map((term)=>Number(valueOf(term))));
    if (Math.abs(total(left) - total(right)) < TOLERANCE) return [];
    const describe = (side)=>`${side.join(' + ')} is ${total(side)}`;
    const details = {
        declared_counts: Object.fromEntries(terms.map((term)=>[
                term,
                valueOf(term)
            ]))
    };
    const message = `The counters of ${whose} do not add up: ${describe(left)}, but ${describe(right)}`;
    return [
        (0,findings_problem/* problem */.CC)('closure/counters', message, {
            ...place(),
            details
        })
    ];
}

// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
// EXTERNAL MODULE: ./build/src/upstreams/evidence.js
var upstreams_evidence = __webpack_require__("src/upstreams/evidence.js");
;// CONCATENATED MODULE: ./build/src/guards/run-record/emptiness.js




/** Empty output must be declared, allowed, explained and true. Otherwise it looks just like a swallowed error. */ function judgeEmptiness(run, evidence, checkout) {
    const { upstream, manifests } = evidence;
    const namedBy = (some)=>(0,upstreams_evidence/* manifestsNamedBy */.F)(some).map(({ written })=>{
            const file = manifests.locate(written);
            return file === undefined ? undefined : manifests.get(file);
        });
    const contradiction = (claim, what, place = run.placeOf('status'))=>[
            (0,findings_problem/* problem */.CC)('integrity/empty', `${place.file} says ${claim}, but ${what}`, place)
        ];
    const unmet = (reasons, own)=>{
        const demands = [
            [
                upstream.allowEmpty,
                'allow-empty is not set'
            ],
            [
                reasons.length > 0,
                'it gives no reason code'
            ],
            [
                !own || evidence.isPast || declareNothing(own),
                'it lacks manifests that declare 0 records'
            ],
            [
                (own ?? []).every((manifest)=>!manifest || hasCountableFiles(manifest, evidence, checkout)),
                'a file that it declares empty is absent, or has content that cannot be counted'
            ]
        ];
        return demands.filter(([met])=>!met).map(([, otherwise])=>otherwise).join(', and ');
    };
    const named = namedBy(run);
    if (run.status === 'empty_success') {
        const why = unmet(run.reasonCodes, named.length > 0 ? named : manifestsOf(run, manifests.listed()));
        return why ? contradiction(run.status, why) : [];
    }
    if (run.status !== 'success') return [];
    // A quiet stage in a busy run answers for its own outputs alone.
    const quiet = run.stages.filter(({ isEmpty })=>isEmpty);
    if (quiet.length === 0 && declareNothing(named)) return contradiction(run.status, 'its manifests declare no records');
    return quiet.flatMap(({ name, reasonCodes = [], place })=>{
        const own = {
            ...run,
            outputs: run.outputs?.filter(({ stage })=>stage === name)
        };
        const why = unmet(reasonCodes, (0,upstreams_run/* promotedOutputs */.lI)(own).length > 0 ? namedBy(own) : undefined);
        return why ? contradiction(`that the stage ${name} is empty`, why, place()) : [];
    });
}
function declareNothing(manifests) {
    const isEmpty = ({ entries })=>entries.length > 0 && entries.every(({ count })=>count === 0);
    return manifests.length > 0 && manifests.every((manifest)=>manifest && isEmpty(manifest));
}
/** Those that carry the run's id, or failing that those that carry none. */ function manifestsOf(run, listed) {
    const own = listed.filter(({ runId })=>runId === run.id);
    return own.length > 0 ? own : listed.filter(({ runId })=>runId === undefined);
}
/** Whether the manifest guard is able to prove the count of each file. */ function hasCountableFiles(manifest, { manifests }, checkout) {
    return [
        ...manifests.entriesOf(manifest)
    ].every(([file, { layout }])=>{
        const source = file === undefined ? undefined : checkout.files.open(file).value;
        return source && (source.size === 0 || (0,formats/* hasFields */.s6)(source.file, layout));
    });
}

// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
;// CONCATENATED MODULE: ./build/src/guards/run-record/inputs.js




/** Required inputs were there, whatever the status says, and all came through the seams. */ function judgeInputs(run, { upstream, manifests }, checkout) {
    const seams = upstream.seams.map((text)=>checkout.pattern(text, upstream.placeOf('seams')));
    if (seams.length > 0 && !run.inputs) {
        const place = run.placeOf();
        return [
            (0,findings_problem/* problem */.CC)('input/outside-seam', `${place.file} does not list its inputs, so seams cannot be checked`, place)
        ];
    }
    const liesInSeams = (written)=>{
        if (!written) return false;
        // A seam may also be written as the producer writes its paths.
        const asWritten = upstream.root === undefined ? (0,folder/* joinWithin */.Uo)(checkout.locate('.'), written) : undefined;
        return [
            manifests.locate(written),
            asWritten
        ].some((file)=>file !== undefined && seams.some(({ matches })=>matches(file)));
    };
    return (run.inputs ?? []).flatMap((input, index)=>{
        const { path, manifest_path, required = true, resolution } = input;
        const label = (0,upstreams_run/* labelOf */.Wy)(input, index);
        const details = {
            input_name: label,
            expected_path: path,
            expected_manifest_path: manifest_path
        };
        const found = [];
        const report = (kind, what)=>found.push((0,findings_problem/* problem */.CC)(kind, `The newest run of ${upstream.name} ${what}`, {
                ...run.placeOf('inputs', index),
                details
            }));
        const location = path ?? manifest_path;
        const wasNowhere = resolution === 'missing' && !location;
        // The contract asks for such an entry beside an error, which says more.
        const isTold = wasNowhere && run.errors.some((error)=>error.problem.details.input_name === label);
        if (required && resolution === 'missing' && !isTold) report('input/missing', `lacked its required input ${label}`);
        if (required && resolution === 'substituted') report('input/substituted', `used a substitute for its input ${label}`);
        if (seams.length > 0 && !wasNowhere && !liesInSeams(location)) report('input/outside-seam', `took its input ${label} from outside ${(0,util_text/* listed */.KE)(upstream.seams)}`);
        return found;
    });
}

// EXTERNAL MODULE: ./build/src/findings/classes.js
var classes = __webpack_require__("src/findings/classes.js");
// EXTERNAL MODULE: ./build/src/policy/time.js
var policy_time = __webpack_require__("src/policy/time.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var util_time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: ./build/src/guards/freshness/learnt.js
var learnt = __webpack_require__("src/guards/freshness/learnt.js");
;// CONCATENATED MODULE: ./build/src/guards/run-record/outcome.js






/** Free text where a code belongs could hold data. */ const CODE = /^[\w./:-]{1,64}$/;
/** @param what As in "The newest run of ingest". */ function judgeAge(what, time, { now, ageLimit, rhythm }, place) {
    const age = now - time;
    if (-age > policy_time/* CLOCK_TOLERANCE */.lO) return [
        (0,findings_problem/* problem */.CC)('integrity/future-date', `${what} is dated ${(0,util_time/* formatDuration */.a3)(-age)} ahead`, place())
    ];
    const limit = rhythm?.limit ?? ageLimit;
    if (age <= limit) return [];
    const evidence = rhythm ? `, ${(0,learnt/* describeRhythm */.G)(rhythm)}` : '';
    const message = `${what} is ${(0,util_time/* formatDuration */.a3)(age)} old; the limit is ${(0,util_time/* formatDuration */.a3)(limit)}${evidence}`;
    return [
        (0,findings_problem/* problem */.CC)('freshness/old-run', message, {
            ...place(),
            details: {
                expected_path: place().file
            }
        })
    ];
}
/** Whether the run ended, how, and whether its status tells the truth about its errors. */ function judgeOutcome(run, upstream) {
    const unfinished = ()=>(0,findings_problem/* problem */.CC)('stage/never-completed', `The newest run of ${upstream.name} never completed`, run.placeOf('completed_at'));
    return [
        ...run.warnings,
        ...run.isComplete ? [] : [
            unfinished()
        ],
        ...run.status === 'error' ? run.errors.map((error)=>error.problem) : judgeHiddenFailures(run, upstream),
        ...run.status === 'partial_success' && run.isComplete ? [
            judgePartial(run, upstream)
        ] : []
    ];
}
function judgeHiddenFailures(run, { stages: { expected } }) {
    const failed = failedStages(run);
    const tolerated = new Set(run.status === 'partial_success' ? failed.filter((name)=>!expected.includes(name)) : []);
    const isHidden = (stage = '')=>!tolerated.has(stage);
    const hiddenStages = failed.filter(isHidden);
    // Corruption is never let through, whichever stage met it.
    const errors = run.errors.filter((error)=>isHidden(error.stage) || !classes/* CLASS_INFO */.yc[error.problem.class].excusable).map((error)=>error.problem);
    if (hiddenStages.length === 0 && !run.errors.some(({ stage })=>isHidden(stage))) return errors;
    const place = run.placeOf('status');
    const what = hiddenStages.length > 0 ? `${(0,util_text/* listed */.KE)(hiddenStages)} failed` : 'it holds errors';
    return [
        (0,findings_problem/* problem */.CC)('integrity/status', `${place.file} says ${run.status}, but ${what}`, place),
        ...errors
    ];
}
function judgePartial(run, { name, allowPartial }) {
    const partial = (why, severity)=>(0,findings_problem/* problem */.CC)('input/partial', `The newest run of ${name} is partial${why}`, {
            ...run.placeOf('status'),
            severity
        });
    if (!allowPartial) return partial(', and allow-partial is not set');
    if (run.reasonCodes.length === 0) return partial(', and gives no reason code');
    const reasons = new Set(run.reasonCodes.map((code)=>CODE.test(code) ? code : 'other'));
    const failed = failedStages(run);
    return partial(`: ${(0,util_text/* listed */.KE)([
        ...reasons
    ])}${failed.length > 0 ? ` (${(0,util_text/* listed */.KE)(failed)} failed)` : ''}`, 'warning');
}
function failedStages({ stages }) {
    return stages.filter(({ result })=>result === 'failed').map(({ name })=>name);
}

// EXTERNAL MODULE: ./build/src/upstreams/hashes.js
var hashes = __webpack_require__("src/upstreams/hashes.js");
;// CONCATENATED MODULE: ./build/src/guards/run-record/outputs.js




/** Outputs were promoted when they should be and only then, and agree with their manifests. */ function judgeOutputs(run, { upstream, manifests, isPast }) {
    const outputs = (0,upstreams_run/* promotedOutputs */.lI)(run);
    const unnamed = outputs.filter(({ manifest_path })=>!manifest_path);
    return [
        ...judgePromotion(run),
        ...outputs.flatMap((output)=>judgeAgainstNamed(run, output, manifests)),
        ...judgeAgainstListed(run, unnamed, manifests),
        ...upstream.strict && !isPast ? judgeUndescribed(unnamed, manifests) : []
    ];
}
function judgePromotion(run) {
    const isCorrupt = run.errors.some((error)=>error.problem.class === 'INTEGRITY_MISMATCH');
    return (run.outputs ?? []).flatMap((output, index)=>{
        const { path, required = true, promotion_status: status } = output;
        const label = (0,upstreams_run/* labelOf */.Wy)(output, index);
        const details = {
            publish_target: label,
            intended_promoted_path: path,
            promotion_status: status
        };
        const extra = ()=>({
                ...run.placeOf('outputs', index),
                details
            });
        if (status === 'promoted' && isCorrupt) {
            const message = `The output ${label} was promoted despite an INTEGRITY_MISMATCH`;
            return (0,findings_problem/* problem */.CC)('publish/despite-mismatch', message, extra());
        }
        if (status && status !== 'promoted' && required) return (0,findings_problem/* problem */.CC)('publish/not-promoted', `The required output ${label} is ${status}, not promoted`, extra());
        return [];
    });
}
/** A manifest that is absent or unreadable is the manifest guard's to report. */ function judgeAgainstNamed(run, output, manifests) {
    const name = output.manifest_path ? manifests.locate(output.manifest_path) : undefined;
    const manifest = name === undefined ? undefined : manifests.get(name);
    if (!manifest || manifest.entries.length === 0) return [];
    const { path, data_hash: hash } = output;
    const entry = path ? manifests.entriesOf(manifest).get(manifests.locate(path)) : manifest.entries.find((candidate)=>candidate.hash?.hex === (0,hashes/* bareHash */.Z)(hash ?? '')) ?? manifest.entries[0];
    if (entry) return judgeAgreement(run, output, manifest, entry);
    return [
        disagreement(manifest, output, `does not describe the output ${output.label}, for which the run names it`)
    ];
}
/** An output that names no manifest answers to any of the policy's that lists its file. */ function judgeAgainstListed(run, outputs, manifests) {
    if (outputs.length === 0) return [];
    const byFile = new Map(outputs.flatMap((output)=>output.path ? [
            [
                manifests.locate(output.path),
                output
            ]
        ] : []));
    return manifests.listed().flatMap((manifest)=>[
            ...manifests.entriesOf(manifest)
        ].flatMap(([file, entry])=>{
            const output = file === undefined ? undefined : byFile.get(file);
            if (!output) return [];
            // The run does not name this manifest, so it may well use another algorithm.
            const isComparable = (0,hashes/* bareHash */.Z)(output.data_hash ?? '').length === entry.hash?.hex.length;
            return judgeAgreement(run, isComparable ? output : {
                ...output,
                data_hash: null
            }, manifest, entry);
        }));
}
/** No manifest can be verified for an address, and a generation is its own. */ function judgeUndescribed(outputs, manifests) {
    const local = outputs.filter(({ path, artifact_family: family })=>!(0,run_record/* isAddress */.PW)(path ?? '') && family !== 'generation');
    if (local.length === 0) return [];
    const files = manifests.listed().flatMap((manifest)=>[
            manifest.file,
            ...manifests.entriesOf(manifest).keys()
        ]);
    const described = new Set(files);
    return local.flatMap(({ path, label, place })=>{
        const file = path ? manifests.locate(path) : undefined;
        if (file !== undefined && (described.has(file) || files.some((name)=>name?.startsWith(`${file}/`)))) return [];
        const remedy = 'Have the producer write one, as "stopline manifest" does, and name it in the manifest_path of the output.';
        const extra = {
            ...place(),
            remedy,
            details: {
                input_name: label,
                expected_path: path
            }
        };
        return (0,findings_problem/* problem */.CC)('input/no-manifest', `The output ${label} has no manifest, which strict demands`, extra);
    });
}
function judgeAgreement(run, output, manifest, entry) {
    const found = [];
    if (manifest.runId !== undefined && manifest.runId !== run.id) found.push(disagreement(manifest, output, `is from the run ${manifest.runId}, not from ${run.id ?? 'this one'}`));
    const [declared, observed] = [
        output.data_hash && (0,hashes/* bareHash */.Z)(output.data_hash),
        entry.hash?.hex
    ];
    if (declared && observed && declared !== observed) {
        const hashes = {
            observed_hash: observed,
            declared_hash: declared
        };
        const what = `has another hash than the run gives its output ${output.label}`;
        found.push(disagreement(manifest, output, what, hashes));
    }
    return found;
}
function disagreement({ file }, { place }, what, details = {}) {
    return (0,findings_problem/* problem */.CC)('integrity/other-run', `${file} ${what}`, {
        ...place(),
        details: {
            manifest_path: file,
            ...details
        }
    });
}

// EXTERNAL MODULE: ./build/src/guards/run-record/rhythm.js
var run_record_rhythm = __webpack_require__("src/guards/run-record/rhythm.js");
;// CONCATENATED MODULE: ./build/src/guards/run-record/work.js
// Whether a run that calls itself a success got its work done.



function judgeWork(run, upstream) {
    if (run.status === 'error' || !run.isComplete) return [];
    const whole = {
        ...run,
        who: `The newest run of ${upstream.name}`,
        place: ()=>run.placeOf('counters')
    };
    const stages = run.stages.filter(({ result })=>result === 'success').map((stage)=>({
            ...stage,
            who: `The stage ${stage.name}`
        }));
    // In a partial run, a stage that is not expected may have failed.
    const required = stages.filter(({ name })=>run.status !== 'partial_success' || upstream.stages.expected.includes(name));
    const idle = required.flatMap(judgeItems);
    return [
        ...idle.length > 0 ? idle : judgeItems(whole),
        ...judgePrompts(run, [
            whole,
            ...stages
        ], upstream)
    ];
}
function judgeItems(unit) {
    const { counters = {}, reasonCodes = [], model, who, place } = unit;
    const hasReason = reasonCodes.length > 0;
    const shortfall = model && !hasReason ? judgeShortfall(unit) : [];
    if (shortfall.length > 0) return shortfall;
    const all = thingsIn(counters, 'failed|skipped').map((thing)=>fatesOf(thing, counters));
    // Files that are passed over need no reason while records are processed.
    const hasRecords = Boolean(fatesOf('records', counters).processed);
    return all.flatMap(({ thing, processed, failed, skipped, explained })=>{
        const hasExcuse = skipped > 0 && (hasReason || hasRecords);
        if (processed !== 0 || explained > 0 || failed + skipped === 0 || hasExcuse) return [];
        const fates = [
            failed > 0 && `${(0,util_text/* formatNumber */.ZV)(failed)} failed`,
            skipped > 0 && `${(0,util_text/* formatNumber */.ZV)(skipped)} skipped with no reason code`
        ];
        const message = `${who} processed none of its ${thing}: ${fates.filter(Boolean).join(', and ')}`;
        return (0,findings_problem/* problem */.CC)('stage/nothing-processed', message, model ? modelFailure(unit) : place());
    });
}
function judgeShortfall(unit) {
    const { counters = {}, who } = unit;
    const [thing = 'records'] = [
        ...thingsIn(counters, 'selected'),
        ...thingsIn(counters, 'seen|processed|failed|skipped').filter((name)=>name === 'records'),
        ...thingsIn(counters, 'seen')
    ];
    const [fates, records] = [
        fatesOf(thing, counters),
        fatesOf('records', counters)
    ];
    const selected = countOf(counters, thing, 'selected') ?? fates.seen ?? (fates.processed ?? 0) + fates.failed + fates.skipped;
    const gave = countOf(counters, thing, 'emitted') ?? fates.processed ?? records.processed ?? 0;
    if (gave + Math.max(fates.explained, records.explained) >= selected) return [];
    const message = `${who} selected ${(0,util_text/* counted */.hS)(selected, 'item')} for its model and gave ${(0,util_text/* formatNumber */.ZV)(gave)}, with no reason code`;
    return [
        (0,findings_problem/* problem */.CC)('stage/model-shortfall', message, modelFailure(unit))
    ];
}
function judgePrompts(run, units, { name, promptHashes }) {
    if (promptHashes.length === 0) return [];
    const accepted = promptHashes.map(hashes/* bareHash */.Z);
    const models = units.filter(({ model })=>model);
    if (models.length === 0 && run.status !== 'empty_success' && !run.stages.some(({ model })=>model)) {
        const message = `The policy has a prompt-hash, and no stage in the newest run of ${name} gives a prompt_hash`;
        return [
            (0,findings_problem/* problem */.CC)('stage/other-prompt', message, {
                ...run.placeOf('stages'),
                details: {
                    retryable: false
                }
            })
        ];
    }
    return models.flatMap((unit)=>{
        const hash = unit.model?.promptHash;
        if (hash !== undefined && accepted.includes((0,hashes/* bareHash */.Z)(hash))) return [];
        const message = `${unit.who} has ${hash === undefined ? 'no' : 'another'} prompt_hash; the policy accepts ${(0,util_text/* listed */.KE)(promptHashes)}`;
        return (0,findings_problem/* problem */.CC)('stage/other-prompt', message, modelFailure(unit, false));
    });
}
function modelFailure({ model, place }, retryable = true) {
    const details = {
        selection_manifest_refs: [],
        retryable,
        model_id: model?.id,
        prompt_hash: model?.promptHash
    };
    return {
        ...place(),
        class: 'MODEL_FAILURE',
        details
    };
}
/** Counters with no prefix, such as `failed`, are about the thing with no name. */ function thingsIn(counters, fates) {
    const ending = new RegExp(`(^|_)(${fates})$`);
    const names = Object.keys(counters).filter((name)=>ending.test(name));
    return [
        ...new Set(names.map((name)=>name.replace(ending, '')))
    ];
}
function fatesOf(thing, counters) {
    const count = (fate)=>countOf(counters, thing, fate);
    const [seen, failed = 0, skipped = 0] = [
        count('seen'),
        count('failed'),
        count('skipped')
    ];
    const explained = (count('filtered') ?? 0) + (count('deduplicated') ?? 0);
    const rest = seen === undefined ? undefined : Math.max(0, seen - failed - skipped - explained);
    const processed = count('processed') ?? count('successful') ?? rest;
    return {
        thing: thing || 'items',
        seen,
        processed,
        failed,
        skipped,
        explained
    };
}
function countOf(counters, thing, fate) {
    const count = counters[thing ? `${thing}_${fate}` : fate];
    return typeof count === 'number' ? count : undefined;
}

;// CONCATENATED MODULE: ./build/src/guards/run-record/index.js












/** Each upstream's newest run is recent, whole, successful, and consistent. */ const runRecord = {
    id: 'run-record',
    subjects: ({ policy })=>withRuns(policy).map(({ name })=>name),
    async run (context) {
        const judged = [];
        for (const { name } of withRuns(context.policy)){
            const evidence = context.evidence(name);
            const { upstream } = evidence;
            const rhythm = context.ageLimit(upstream.maxAge).isAuto ? await (0,run_record_rhythm/* learnRunRhythm */.o2)(upstream, context) : undefined;
            judged.push(judgeUpstream(evidence, context, rhythm));
        }
        return {
            checked: (0,statistics/* sum */.cz)(judged.map(({ files })=>files)),
            subjects: judged.map(({ upstream: { name, optional }, problems })=>({
                    name,
                    optional,
                    problems
                })),
            stages: judged.flatMap(({ stages })=>stages)
        };
    }
};
function withRuns({ upstreams }) {
    return upstreams.filter(({ runRecords })=>runRecords.length > 0);
}
/** @param rhythm Under `max-age: auto`, that of the runs, if they have one. */ function judgeUpstream(evidence, { checkout, now, ageLimit }, rhythm) {
    const { upstream } = evidence;
    const { problems: unread, inputs } = evidence.runs;
    const runs = (0,upstreams_run/* runsToJudge */.N_)(evidence.runs);
    const stages = runs.flatMap((run)=>run.stages);
    // With no run to look in, each expected stage would only repeat that there is none.
    const judged = runs.length > 0 ? (0,stage_set/* judgeStages */.b)(upstream.stages, stages, `the newest run of ${upstream.name}`) : [];
    const watched = new Set(judged.length > 0 ? judged.flatMap(({ seen })=>seen) : stages);
    const limit = {
        now,
        ageLimit: ageLimit(upstream.maxAge).ms
    };
    const problems = runs.flatMap((run)=>[
            ...judgeAges(run, watched, upstream, limit, rhythm),
            ...judgeOutcome(run, upstream),
            ...judgeInputs(run, evidence, checkout),
            ...judgeOutputs(run, evidence),
            ...judgeEmptiness(run, evidence, checkout),
            ...judgeCounters(run, upstream),
            ...judgeWork(run, upstream),
            ...judgeBounds(run, upstream)
        ]);
    return {
        upstream,
        files: inputs.filter(({ present })=>present).length,
        stages: judged.map(({ status })=>({
                ...status,
                upstream: upstream.name
            })),
        problems: [
            ...unread,
            ...problems,
            ...unexplained(judged, runs)
        ]
    };
}
/** Where stages run by themselves, each that is watched must be recent, and the runs' rhythm is not theirs. */ function judgeAges(run, watched, { name }, limit, rhythm) {
    const timed = run.stages.filter((stage)=>stage.time !== undefined && watched.has(stage));
    if (timed.length === 0) return judgeAge(`The newest run of ${name}`, run.time, {
        ...limit,
        rhythm
    }, ()=>run.placeOf('completed_at'));
    return timed.flatMap((stage)=>judgeAge(`The newest run of the stage ${stage.name}`, stage.time ?? run.time, limit, stage.place));
}
/** A failure that the run explains is reported in its own class, and once. */ function unexplained(judged, runs) {
    const explained = new Set(runs.flatMap(({ errors })=>errors.map(({ stage })=>stage)));
    return judged.flatMap(({ problem, seen, status })=>{
        const isExplained = status.state !== 'skipped' && seen.some(({ name })=>explained.has(name));
        if (!problem || isExplained) return [];
        // An expectation from a flag has no line of its own.
        return (0,findings_problem/* withDefaultPlace */.Rg)(problem, seen[0]?.place() ?? runs[0]?.placeOf('stages'));
    });
}


/***/ }),

/***/ "src/guards/run-record/rhythm.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V8: function() { return /* binding */ rhythmUpTo; },
/* harmony export */   o2: function() { return /* binding */ learnRunRhythm; },
/* harmony export */   qV: function() { return /* binding */ recordParts; }
/* harmony export */ });
/* harmony import */ var _policy_cursor_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/policy/cursor.js");
/* harmony import */ var _policy_sections_facet_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/policy/sections/facet.js");
/* harmony import */ var _series_facet_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/series/facet-files.js");
/* harmony import */ var _series_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/series/history.js");
/* harmony import */ var _series_rhythm_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/series/rhythm.js");
/* harmony import */ var _series_version_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/series/version.js");
// What `max-age: auto` comes to for an upstream: it is learnt from the commits that brought its run records.






/** The files of an upstream's run records in each repository that holds some. An artifact is in none. */ async function recordParts({ name, runRecords: paths }, repositories, now) {
    const facet = {
        ...await (0,_policy_sections_facet_js__WEBPACK_IMPORTED_MODULE_1__/* .readFacet */ .U)(name, {
            paths: [],
            records: false
        }, new _policy_cursor_js__WEBPACK_IMPORTED_MODULE_0__/* .Cursor */ .b(now)),
        paths
    };
    return (0,_series_facet_files_js__WEBPACK_IMPORTED_MODULE_2__/* .partsIn */ .gw)(await (0,_series_facet_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findFacetFiles */ .yS)([
        facet
    ], repositories));
}
async function learnRunRhythm(upstream, { repositories, checkout, profiler, now }) {
    const parts = await recordParts(upstream, repositories, now);
    const history = await _series_history_js__WEBPACK_IMPORTED_MODULE_3__/* .History */ .B.open(parts, {
        checkout,
        profiler,
        now
    });
    const [rhythm] = await history.answer(parts, (part)=>rhythmUpTo(history.of(part)));
    return rhythm;
}
function rhythmUpTo(past, time = Infinity) {
    function* deliveries() {
        for (const version of past.versionsOf(past.timeline.all, _series_version_js__WEBPACK_IMPORTED_MODULE_5__/* .HEAD */ .Vx))if (version.step.landedAt <= time && !version.isUndated) yield (0,_series_rhythm_js__WEBPACK_IMPORTED_MODULE_4__/* .deliveryOf */ .A9)(version);
    }
    return (0,_series_rhythm_js__WEBPACK_IMPORTED_MODULE_4__/* .learnRhythm */ .jN)(deliveries());
}


/***/ }),

/***/ "src/guards/stages/workflow-table.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: function() { return /* binding */ stepsOf; },
/* harmony export */   Bi: function() { return /* binding */ namesOfSteps; },
/* harmony export */   r5: function() { return /* binding */ isSwitchedOff; }
/* harmony export */ });
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/values.js");
// The names that a GitHub workflow's jobs and steps go by.

/** A condition that can never hold: `false`, `${{ false }}`, `false && \u2026` or `\u2026 && false`. */ const NEVER = /^(\$\{\{)?([^|]*&&)?\s*(false|0)\s*(\}\})?$|^(\$\{\{)?\s*(false|0)\s*&&[^|]*$/;
/** Comments and the shell's options say nothing of what a step does. */ const FIRST_COMMAND = /^(?![ \t]*(?:#|set [-+])).*\S/m;
function isSwitchedOff(item) {
    const condition = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(item, '/if');
    return typeof condition === 'string' ? NEVER.test(condition.trim()) : condition === false || condition === 0;
}
function stepsOf(job) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .toList */ .st)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(job, '/steps'));
}
/**
 * For each step, its id and its name. With neither, it goes by the first command of its script, or by its action. A name
 * that an earlier step has too gets a number, so that one of two alike is missed.
 */ function namesOfSteps(steps) {
    const counts = new Map();
    return steps.map((step)=>{
        const { id, name, run, uses } = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(step) ? step : {};
        const given = [
            id,
            name
        ].filter((text)=>typeof text === 'string' || typeof text === 'number').map(String);
        const command = typeof run === 'string' ? FIRST_COMMAND.exec(run) ?? [] : [];
        const action = typeof uses === 'string' ? uses.split('@', 1) : [];
        const own = given.length > 0 ? given : [
            ...command,
            ...action
        ];
        return [
            ...new Set(own.map((text)=>text.trim()))
        ].map((text)=>{
            const count = (counts.get(text) ?? 0) + 1;
            counts.set(text, count);
            return count > 1 ? `${text} (${count})` : text;
        });
    });
}


/***/ })

};
