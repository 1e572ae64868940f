export const id = "guards-ledger";
export const ids = ["guards-ledger"];
export const modules = {

/***/ "src/guards/ledger/index.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ledger: function() { return /* binding */ ledger; }
});

// EXTERNAL MODULE: ./build/src/guards/guard.js
var guard = __webpack_require__("src/guards/guard.js");
// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/formats/fields.js
var fields = __webpack_require__("src/formats/fields.js");
// EXTERNAL MODULE: ./build/src/util/text.js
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
    const why = whyIncomplete(ledger, files).join('; ');
    if (summary?.value.closure === 'COMPLETE' && (why || faults.length > 0)) {
        const { file, value, placeOf } = summary;
        const message = `${file} declares COMPLETE, and the ledger is PARTIAL: ${why || 'see its other findings'}`;
        const details = {
            manifest_path: file,
            observed_counts: outcomes.counts,
            declared_counts: value.counts
        };
        return [
            (0,problem/* problem */.CC)('closure/not-complete', message, {
                ...placeOf('closure'),
                details
            })
        ];
    }
    if (!why) return [];
    return [
        (0,problem/* problem */.CC)('input/partial', `The ledger of ${upstream.name} is PARTIAL: ${why}`, {
            ...summary?.placeOf('closure') ?? upstream.placeOf('ledger'),
            severity: upstream.allowPartial ? 'warning' : 'error'
        })
    ];
}
/** Why a ledger is not complete, even if nothing in it is false. */ function whyIncomplete({ outcomes: { counts }, gaps, summary }, files) {
    const unstated = summary ? [
        'profile',
        'producer'
    ].filter((key)=>!isStated(summary.value[key])) : [];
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
            unstated.length > 0,
            `its summary does not pin the ${unstated.join(' or the ')}`
        ]
    ];
    return conditions.filter(([holds])=>holds).map(([, what])=>what);
}
function isStated(value) {
    return (0,values/* isObject */.Gv)(value) ? Object.values(value).some(isStated) : !(0,fields/* isAbsent */.W0)(value);
}

// EXTERNAL MODULE: ./build/src/guards/ledger/outcomes.js + 2 modules
var ledger_outcomes = __webpack_require__("src/guards/ledger/outcomes.js");
// EXTERNAL MODULE: ./build/src/guards/ledger/reader.js
var ledger_reader = __webpack_require__("src/guards/ledger/reader.js");
// EXTERNAL MODULE: ./build/src/guards/ledger/summary.js
var ledger_summary = __webpack_require__("src/guards/ledger/summary.js");
;// CONCATENATED MODULE: ./build/src/guards/ledger/ledger.js





const GAPS_SHOWN = 20;
/** Reads an upstream's selection, which its outcomes are then ticked off against. */ async function planLedger(upstream, files, { profiler, runIds, ...places }) {
    const reader = new ledger_reader/* LedgerReader */.B(upstream, files, places);
    const selected = await reader.selection(profiler);
    const outcomes = new ledger_outcomes/* Outcomes */.q(selected?.selection);
    const request = reader.requestFor('outcomes', outcomes.rule);
    return {
        requests: request ? [
            request
        ] : [],
        judge (profileOf) {
            const isWhole = request && reader.accepts('outcomes', request, profileOf(request));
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
    const { summary, isPublished } = reader.summary();
    const range = summary?.value.range;
    const gaps = outcomes && range ? findGaps(outcomes.positions, range) : [];
    const faults = [
        ...reader.problems,
        ...selected && outcomes ? selected.selection.dropped(selected.file) : [],
        ...summary ? (0,ledger_summary/* judgeSummary */.U)(summary, {
            outcomes,
            selectionHash: selected?.hash,
            runIds: isPublished ? [] : runIds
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

;// CONCATENATED MODULE: ./build/src/guards/ledger/index.js


/** Every item in scope ends in exactly one outcome, and the totals are what those outcomes give. */ const ledger = {
    id: 'ledger',
    subjects: ({ policy })=>policy.upstreams.filter((upstream)=>upstream.ledger).map(({ name })=>name),
    async plan ({ policy, checkout, profiler, evidence, staged }) {
        const plans = [];
        for (const upstream of policy.upstreams){
            if (!upstream.ledger) continue;
            const runIds = evidence(upstream.name).runs.runs.flatMap(({ id })=>id ?? []);
            plans.push(await planLedger(upstream, upstream.ledger, {
                checkout,
                profiler,
                staged,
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
