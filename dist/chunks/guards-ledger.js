export const id = "guards-ledger";
export const ids = ["guards-ledger"];
export const modules = {

/***/ "src/guards/ledger/index.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ledger: () => (/* binding */ ledger)
});

// EXTERNAL MODULE: ./build/src/guards/guard.js
var guard = __webpack_require__("src/guards/guard.js");
// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
// EXTERNAL MODULE: ./build/src/guards/content/whole-file-rules.js + 2 modules
var whole_file_rules = __webpack_require__("src/guards/content/whole-file-rules.js");
// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/formats/fields.js
var fields = __webpack_require__("src/formats/fields.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
;// CONCATENATED MODULE: ./build/src/guards/ledger/gaps.js

const GAPS_NAMED = 5;
/**
 * The stretches of an inclusive range that no position falls in. The cost is in the positions, however wide the range.
 */ function findGaps(positions, { from, to }) {
    const gaps = [];
    let next = from;
    for (const position of Float64Array.from(positions).sort()){
        if (position > to) break;
        if (position > next) gaps.push([
            next,
            position - 1
        ]);
        next = Math.max(next, position + 1);
    }
    return next <= to ? [
        ...gaps,
        [
            next,
            to
        ]
    ] : gaps;
}
/** `position 7`, or `positions 7, 10-12 and 40`. */ function describeGaps(gaps) {
    const stretches = gaps.slice(0, GAPS_NAMED).map(([from, to])=>from === to ? from : `${from}-${to}`);
    const isSingle = gaps.length === 1 && gaps.every(([from, to])=>from === to);
    return `${isSingle ? 'position' : 'positions'} ${(0,util_text/* listed */.KE)(stretches, GAPS_NAMED, gaps.length)}`;
}

;// CONCATENATED MODULE: ./build/src/guards/ledger/closure.js





/** A ledger that is not complete is a false claim if its summary says that it is, and otherwise a partial input. */ function judgeClosure(upstream, files, ledger) {
    const { outcomes, summary, faults } = ledger;
    const why = looseEnds(ledger, files).join('; ');
    if (summary?.value.closure === 'COMPLETE' && (why || faults.length > 0)) {
        const { file, value, placeOf } = summary;
        const message = `${file} declares COMPLETE, and the ledger is PARTIAL: ${why || 'see its other findings'}`;
        const details = {
            manifest_path: file,
            observed_counts: outcomes.counts,
            declared_counts: value.counts
        };
        return [
            (0,problem/* problem */.C)('closure/not-complete', message, {
                ...placeOf('closure'),
                details
            })
        ];
    }
    if (!why) return [];
    return [
        (0,problem/* problem */.C)('input/partial', `The ledger of ${upstream.name} is PARTIAL: ${why}`, {
            ...summary?.placeOf('closure') ?? upstream.placeOf('ledger'),
            severity: upstream.allowPartial ? 'warning' : 'error'
        })
    ];
}
/** What keeps a ledger that is true from being complete. */ function looseEnds({ outcomes: { counts }, gaps, summary }, files) {
    const unpinned = summary ? [
        'profile',
        'producer'
    ].filter((key)=>!pins(summary.value[key])) : [];
    const hasScope = files.selection !== undefined || Boolean(summary?.value.range);
    const conditions = [
        [
            counts.ERROR > 0,
            `${(0,util_text/* counted */.hS)(counts.ERROR, 'item')} ended in ERROR`
        ],
        [
            counts.UNSUPPORTED > 0,
            `${(0,util_text/* counted */.hS)(counts.UNSUPPORTED, 'item')} ended as UNSUPPORTED`
        ],
        [
            gaps.length > 0,
            `no outcome covers ${describeGaps(gaps)}`
        ],
        [
            !hasScope,
            'its scope is unknown, with neither a selection nor a range'
        ],
        [
            files.summary === undefined,
            'it has no summary'
        ],
        [
            unpinned.length > 0,
            `its summary does not pin the ${unpinned.join(' or the ')}`
        ]
    ];
    return conditions.filter(([holds])=>holds).map(([, what])=>what);
}
function pins(value) {
    return (0,values/* isObject */.Gv)(value) ? Object.values(value).some(pins) : !(0,fields/* isAbsent */.W0)(value);
}

// EXTERNAL MODULE: ./build/src/guards/ledger/outcomes.js + 2 modules
var ledger_outcomes = __webpack_require__("src/guards/ledger/outcomes.js");
// EXTERNAL MODULE: ./build/src/findings/tally.js
var findings_tally = __webpack_require__("src/findings/tally.js");
// EXTERNAL MODULE: ./build/src/profile/key-index.js
var key_index = __webpack_require__("src/profile/key-index.js");
// EXTERNAL MODULE: ./build/src/profile/rules/rule.js
var rule = __webpack_require__("src/profile/rules/rule.js");
;// CONCATENATED MODULE: ./build/src/guards/ledger/selection.js




const ACCOUNTED = -1;
/** The items that a run considered, ticked off as their outcomes come. */ class Selection {
    ordinals = new key_index/* KeyIndex */.u();
    /** The line of each item that has no outcome yet. */ lines = [];
    rule = (0,rule/* overFields */.Q)([
        'id'
    ], ({ tally })=>({
            take: ([id], line)=>{
                if (this.ordinals.add((0,fields/* keyOf */.TN)(id), this.lines.length) === undefined) this.lines.push(line);
                else tally.add('integrity/duplicate-id', line, 'an id is selected twice');
            }
        }));
    get size() {
        return this.lines.length;
    }
    get unaccounted() {
        return this.lines.filter((line)=>line !== ACCOUNTED).length;
    }
    /** Points at the items in the selection's file that got no outcome. */ dropped(file) {
        const tally = new findings_tally/* Tally */.F();
        for (const line of this.lines){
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

// EXTERNAL MODULE: ./build/src/formats/contract.js
var contract = __webpack_require__("src/formats/contract.js");
// EXTERNAL MODULE: ./build/src/formats/documents.js
var documents = __webpack_require__("src/formats/documents.js");
// EXTERNAL MODULE: ./build/src/profile/hashing.js
var hashing = __webpack_require__("src/profile/hashing.js");
// EXTERNAL MODULE: ./build/src/schemas/contracts.generated.cjs
var contracts_generated = __webpack_require__("src/schemas/contracts.generated.cjs");
;// CONCATENATED MODULE: ./build/src/guards/ledger/summary.js






function readSummary(folder, file) {
    const { value: document, problem: unread } = (0,documents/* readDocument */.u)(folder, file);
    const problems = unread ? [
        unread
    ] : (0,contract/* checkContract */.n)(document, contracts_generated/* ledgerSummary */.SW, 'ledger_summary');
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
                (0,problem/* problem */.C)('code/not-allowed', message, summary.placeOf('range'))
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
        const truth = actual === undefined ? 'which is not an outcome' : `where the outcomes give ${(0,util_text/* formatNumber */.ZV)(actual)}`;
        return [
            `${(0,util_text/* formatNumber */.ZV)(declared)} for ${key}, ${truth}`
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
        (0,problem/* problem */.C)('closure/counts', message, {
            ...placeOf('counts'),
            details
        })
    ];
}
function judgeDigest({ file, value, placeOf }, selectionHash) {
    const digest = typeof value.selection_digest === 'string' ? (0,hashing/* bareSha256 */.OD)(value.selection_digest) : undefined;
    if (digest === undefined || digest === selectionHash) return [];
    return [
        (0,problem/* problem */.C)('integrity/hash', `The selection_digest in ${file} is not the SHA-256 of the selection`, {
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
        (0,problem/* problem */.C)('integrity/other-run', message, {
            ...placeOf('run_id'),
            details: {
                manifest_path: file
            }
        })
    ];
}

;// CONCATENATED MODULE: ./build/src/guards/ledger/ledger.js







const GAPS_SHOWN = 20;
/** Reads an upstream's selection, which its outcomes are then ticked off against. */ async function planLedger(upstream, files, { checkout, profiler, runIds }) {
    const reader = new LedgerReader(upstream, files, checkout);
    const selected = await reader.selection(profiler);
    const outcomes = new ledger_outcomes/* Outcomes */.q(selected?.selection);
    const request = reader.requestFor('outcomes', outcomes.rule);
    return {
        requests: request ? [
            request
        ] : [],
        judge (profileOf) {
            const isWhole = request && reader.accepts('outcomes', profileOf(request));
            return ledger_close(reader, {
                selected,
                outcomes: isWhole ? outcomes : undefined,
                runIds
            });
        }
    };
}
/** Counts a ledger from its outcomes, and works out whether it closes. */ function ledger_close(reader, { selected, outcomes, runIds }) {
    const { upstream, files } = reader;
    const summary = reader.summary();
    const range = summary?.value.range;
    const gaps = outcomes && range ? findGaps(outcomes.positions, range) : [];
    const faults = [
        ...reader.problems,
        ...selected && outcomes ? selected.selection.dropped(selected.file) : [],
        ...summary ? judgeSummary(summary, {
            outcomes,
            selectionHash: selected?.hash,
            runIds
        }) : []
    ];
    const unclosed = outcomes ? judgeClosure(upstream, files, {
        outcomes,
        gaps,
        summary,
        faults
    }) : [];
    const problems = [
        ...faults,
        ...unclosed
    ];
    const status = {
        name: upstream.name,
        closure: problems.length === 0 ? 'COMPLETE' : 'PARTIAL',
        selected: selected?.selection.size ?? null,
        counts: outcomes?.counts ?? null,
        unaccounted: selected && outcomes ? selected.selection.unaccounted : null,
        reasons: outcomes?.reasons ?? [],
        gaps: gaps.slice(0, GAPS_SHOWN)
    };
    return {
        status,
        subject: {
            name: upstream.name,
            optional: upstream.optional,
            problems
        }
    };
}
/** Gives each of a ledger's files only if it could be read to its end, and keeps what was wrong with them. */ class LedgerReader {
    upstream;
    files;
    checkout;
    problems = [];
    constructor(upstream, files, checkout){
        this.upstream = upstream;
        this.files = files;
        this.checkout = checkout;
    }
    async selection(profiler) {
        if (this.files.selection === undefined) return undefined;
        const selection = new Selection();
        const request = this.requestFor('selection', selection.rule);
        const profile = request && await profiler.profileOne(request);
        if (!profile || !this.accepts('selection', profile)) return undefined;
        return {
            selection,
            file: this.locate('selection'),
            hash: profile.hash
        };
    }
    summary() {
        if (this.files.summary === undefined) return undefined;
        const { summary, problems } = readSummary(this.checkout.files, this.locate('summary'));
        this.keep('summary', problems);
        return summary;
    }
    requestFor(key, rule) {
        const { value: source, problem: unopened } = this.checkout.files.open(this.locate(key));
        if (!source) {
            this.keep(key, [
                unopened
            ]);
            return undefined;
        }
        const layout = (0,formats/* hasFields */.s6)(source.file) ? undefined : {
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
    accepts(key, { absence, unread, problems, count }) {
        this.keep(key, absence ? [
            absence
        ] : unread ? [
            (0,whole_file_rules/* rulesUnchecked */.O6)(this.locate(key), unread)
        ] : problems);
        return count !== undefined;
    }
    locate(key) {
        return this.checkout.locate(this.files[key] ?? '', this.upstream.placeOf('ledger', key));
    }
    /** A problem with no place of its own, such as a missing file, points at the policy. */ keep(key, problems) {
        const place = this.upstream.placeOf('ledger', key);
        this.problems.push(...problems.map((found)=>found.file ? found : {
                ...found,
                ...place
            }));
    }
}

;// CONCATENATED MODULE: ./build/src/guards/ledger/index.js


/** Every item in scope ends in exactly one outcome, and the totals are what those outcomes give. */ const ledger = {
    id: 'ledger',
    subjects: ({ policy })=>policy.upstreams.filter((upstream)=>upstream.ledger).map(({ name })=>name),
    async plan ({ policy, checkout, profiler, evidence }) {
        const plans = [];
        for (const upstream of policy.upstreams){
            if (!upstream.ledger) continue;
            const runIds = evidence(upstream.name).runs.runs.flatMap(({ id })=>id ?? []);
            plans.push(await planLedger(upstream, upstream.ledger, {
                checkout,
                profiler,
                runIds
            }));
        }
        return (0,guard/* planAll */.n)(plans, (closed)=>({
                checked: closed.length,
                subjects: closed.map(({ subject })=>subject),
                ledgers: closed.map(({ status })=>status)
            }));
    }
};


/***/ })

};
