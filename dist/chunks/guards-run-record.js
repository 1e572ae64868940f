export const id = "guards-run-record";
export const ids = ["guards-run-record"];
export const modules = {

/***/ "src/guards/run-record/index.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runRecord: () => (/* binding */ runRecord)
});

// EXTERNAL MODULE: ./build/src/guards/stages/stage-set.js
var stage_set = __webpack_require__("src/guards/stages/stage-set.js");
// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
;// CONCATENATED MODULE: ./build/src/guards/run-record/counters.js


const FATES = [
    'processed',
    'skipped',
    'failed',
    'filtered',
    'deduplicated'
];
/** Sums of fractions are not exact. */ const TOLERANCE = 1e-9;
/** Whatever was seen has exactly one fate, in the run and in each stage, and the policy's own sums hold. */ function judgeCounters({ counters = {}, stages, placeOf }, { name, reconcile }) {
    const whose = `the newest run of ${name}`;
    return [
        ...[
            ...seenEquations(counters),
            ...reconcile
        ].flatMap((sum)=>solve(sum, counters, whose, ()=>placeOf('counters'))),
        ...stages.flatMap(({ name: stage, counters: own = {}, place })=>seenEquations(own).flatMap((sum)=>solve(sum, own, `the stage ${stage}`, place)))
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
function solve({ left, right }, counters, whose, place) {
    const valueOf = (term)=>/^\d+$/.test(term) ? Number(term) : counters[term];
    const terms = [
        ...left,
        ...right
    ];
    const absent = terms.filter((term)=>typeof valueOf(term) !== 'number');
    if (absent.length > 0) {
        const message = `The counters of ${whose} lack ${(0,util_text/* listed */.KE)(absent)}, which reconcile needs`;
        return [
            (0,problem/* problem */.C)('field/missing', message, place())
        ];
    }
    const sum = (side)=>side.reduce((total, term)=>total + Number(valueOf(term)), 0);
    if (Math.abs(sum(left) - sum(right)) < TOLERANCE) return [];
    const describe = (side)=>`${side.join(' + ')} is ${sum(side)}`;
    const details = {
        declared_counts: Object.fromEntries(terms.map((term)=>[
                term,
                valueOf(term)
            ]))
    };
    const message = `The counters of ${whose} do not add up: ${describe(left)}, but ${describe(right)}`;
    return [
        (0,problem/* problem */.C)('closure/counters', message, {
            ...place(),
            details
        })
    ];
}

// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
// EXTERNAL MODULE: ./build/src/upstreams/evidence.js + 1 modules
var upstreams_evidence = __webpack_require__("src/upstreams/evidence.js");
;// CONCATENATED MODULE: ./build/src/guards/run-record/emptiness.js



/** Empty output must be declared, allowed, explained and true. Otherwise it looks just like a swallowed error. */ function judgeEmptiness(run, evidence, checkout) {
    const { upstream, manifests } = evidence;
    const named = (0,upstreams_evidence/* manifestsNamedBy */.F)(run).map(({ written })=>{
        const file = manifests.locate(written);
        return file === undefined ? undefined : manifests.get(file);
    });
    const contradiction = (what)=>{
        const place = run.placeOf('status');
        return [
            (0,problem/* problem */.C)('integrity/empty', `${place.file} says ${run.status}, but ${what}`, place)
        ];
    };
    if (run.status === 'success' && declareNothing(named)) return contradiction('its manifests declare no records');
    if (run.status !== 'empty_success') return [];
    const own = named.length > 0 ? named : manifestsOf(run, manifests.listed());
    const demands = [
        [
            upstream.allowEmpty,
            'allow-empty is not set'
        ],
        [
            run.reasonCodes.length > 0,
            'it gives no reason code'
        ],
        [
            declareNothing(own),
            'it lacks manifests that declare 0 records'
        ],
        [
            own.every((manifest)=>!manifest || hasCountableFiles(manifest, evidence, checkout)),
            'a file that it declares empty is absent, or has content that cannot be counted'
        ]
    ];
    const unmet = demands.filter(([met])=>!met).map(([, otherwise])=>otherwise);
    return unmet.length > 0 ? contradiction(unmet.join(', and ')) : [];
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

// EXTERNAL MODULE: ./build/src/upstreams/run.js
var upstreams_run = __webpack_require__("src/upstreams/run.js");
;// CONCATENATED MODULE: ./build/src/guards/run-record/inputs.js



/** Required inputs were there, whatever the status says, and all came through the seams. */ function judgeInputs(run, { upstream, manifests }, checkout) {
    const seams = upstream.seams.map((text)=>checkout.pattern(text, upstream.placeOf('seams')));
    if (seams.length > 0 && !run.inputs) {
        const place = run.placeOf();
        return [
            (0,problem/* problem */.C)('input/outside-seam', `${place.file} does not list its inputs, so seams cannot be checked`, place)
        ];
    }
    const liesInSeams = (written)=>{
        const file = written ? manifests.locate(written) : undefined;
        return file !== undefined && seams.some(({ matches })=>matches(file));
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
        const report = (kind, what)=>found.push((0,problem/* problem */.C)(kind, `The newest run of ${upstream.name} ${what}`, {
                ...run.placeOf('inputs', index),
                details
            }));
        if (required && resolution === 'missing') report('input/missing', `lacked its required input ${label}`);
        if (required && resolution === 'substituted') report('input/substituted', `used a substitute for its input ${label}`);
        const location = path ?? manifest_path;
        const wasNowhere = resolution === 'missing' && !location;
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
;// CONCATENATED MODULE: ./build/src/guards/run-record/outcome.js





/** Free text where a code belongs could hold data. */ const CODE = /^[\w./:-]{1,64}$/;
/** @param what As in "The newest run of ingest". */ function judgeAge(what, time, { now, band }, place) {
    const age = now - time;
    if (-age > policy_time/* CLOCK_TOLERANCE */.lO) return [
        (0,problem/* problem */.C)('integrity/future-date', `${what} is dated ${(0,util_time/* formatDuration */.a3)(-age)} ahead`, place())
    ];
    if (age <= band) return [];
    const message = `${what} is ${(0,util_time/* formatDuration */.a3)(age)} old; the limit is ${(0,util_time/* formatDuration */.a3)(band)}`;
    return [
        (0,problem/* problem */.C)('freshness/old-run', message, {
            ...place(),
            details: {
                expected_path: place().file
            }
        })
    ];
}
/** Whether the run ended, how, and whether its status tells the truth about its errors. */ function judgeOutcome(run, upstream) {
    const unfinished = ()=>(0,problem/* problem */.C)('stage/never-completed', `The newest run of ${upstream.name} never completed`, run.placeOf('completed_at'));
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
        (0,problem/* problem */.C)('integrity/status', `${place.file} says ${run.status}, but ${what}`, place),
        ...errors
    ];
}
function judgePartial(run, { name, allowPartial }) {
    const partial = (why, severity)=>(0,problem/* problem */.C)('input/partial', `The newest run of ${name} is partial${why}`, {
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

// EXTERNAL MODULE: ./build/src/upstreams/manifest.js
var upstreams_manifest = __webpack_require__("src/upstreams/manifest.js");
;// CONCATENATED MODULE: ./build/src/guards/run-record/outputs.js



/** Outputs were promoted when they should be and only then, and agree with their manifests. */ function judgeOutputs(run, { manifests }) {
    const outputs = (0,upstreams_run/* promotedOutputs */.lI)(run);
    const unnamed = outputs.filter(({ manifest_path })=>!manifest_path);
    return [
        ...judgePromotion(run),
        ...outputs.flatMap((output)=>judgeAgainstNamed(run, output, manifests)),
        ...judgeAgainstListed(run, unnamed, manifests)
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
            return (0,problem/* problem */.C)('publish/despite-mismatch', message, extra());
        }
        if (status && status !== 'promoted' && required) return (0,problem/* problem */.C)('publish/not-promoted', `The required output ${label} is ${status}, not promoted`, extra());
        return [];
    });
}
/** A manifest that is absent or unreadable is the manifest guard's to report. */ function judgeAgainstNamed(run, output, manifests) {
    const name = output.manifest_path ? manifests.locate(output.manifest_path) : undefined;
    const manifest = name === undefined ? undefined : manifests.get(name);
    if (!manifest || manifest.entries.length === 0) return [];
    const { path, data_hash: hash } = output;
    const entry = path ? manifests.entriesOf(manifest).get(manifests.locate(path)) : manifest.entries.find((candidate)=>candidate.hash?.hex === (0,upstreams_manifest/* bareHash */.Zu)(hash ?? '')) ?? manifest.entries[0];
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
            // The run never vouched for this manifest, so it may well use another algorithm.
            const isComparable = (0,upstreams_manifest/* bareHash */.Zu)(output.data_hash ?? '').length === entry.hash?.hex.length;
            return judgeAgreement(run, isComparable ? output : {
                ...output,
                data_hash: null
            }, manifest, entry);
        }));
}
function judgeAgreement(run, output, manifest, entry) {
    const found = [];
    if (manifest.runId !== undefined && manifest.runId !== run.id) found.push(disagreement(manifest, output, `is from the run ${manifest.runId}, not from ${run.id ?? 'this one'}`));
    const [declared, observed] = [
        output.data_hash && (0,upstreams_manifest/* bareHash */.Zu)(output.data_hash),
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
    return (0,problem/* problem */.C)('integrity/other-run', `${file} ${what}`, {
        ...place(),
        details: {
            manifest_path: file,
            ...details
        }
    });
}

;// CONCATENATED MODULE: ./build/src/guards/run-record/index.js






/** Each upstream's newest run is recent, whole, successful, and true to itself. */ const runRecord = {
    id: 'run-record',
    subjects: ({ policy })=>withRuns(policy).map(({ name })=>name),
    run (context) {
        const judged = withRuns(context.policy).map(({ name })=>judgeUpstream(context.evidence(name), context));
        return {
            checked: judged.reduce((sum, { files })=>sum + files, 0),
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
function judgeUpstream(evidence, { checkout, now, band }) {
    const { upstream } = evidence;
    const { runs, problems: unread, inputs } = evidence.runs;
    const stages = runs.flatMap((run)=>run.stages);
    // With no run to look in, each expected stage would only repeat that there is none.
    const judged = runs.length > 0 ? (0,stage_set/* judgeStages */.b)(upstream.stages, stages, `the newest run of ${upstream.name}`) : [];
    const watched = new Set(judged.length > 0 ? judged.flatMap(({ seen })=>seen) : stages);
    const limit = {
        now,
        band: band(upstream.maxAge).ms
    };
    const problems = runs.flatMap((run)=>[
            ...judgeAges(run, watched, upstream, limit),
            ...judgeOutcome(run, upstream),
            ...judgeInputs(run, evidence, checkout),
            ...judgeOutputs(run, evidence),
            ...judgeEmptiness(run, evidence, checkout),
            ...judgeCounters(run, upstream)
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
/** Where stages run by themselves, each that is watched must be recent. Otherwise the run must be. */ function judgeAges(run, watched, { name }, limit) {
    const timed = run.stages.filter((stage)=>stage.time !== undefined && watched.has(stage));
    if (timed.length === 0) return judgeAge(`The newest run of ${name}`, run.time, limit, ()=>run.placeOf('completed_at'));
    return timed.flatMap((stage)=>judgeAge(`The newest run of the stage ${stage.name}`, stage.time ?? run.time, limit, stage.place));
}
/** A failure that the run explains is reported in its own class, and once. */ function unexplained(judged, runs) {
    const explained = new Set(runs.flatMap(({ errors })=>errors.map(({ stage })=>stage)));
    return judged.flatMap(({ problem, seen, status })=>{
        const isExplained = status.state !== 'skipped' && seen.some(({ name })=>explained.has(name));
        if (!problem || isExplained) return [];
        // An expectation from a flag has no line of its own.
        return problem.file ? problem : {
            ...problem,
            ...seen[0]?.place() ?? runs[0]?.placeOf('stages')
        };
    });
}


/***/ })

};
