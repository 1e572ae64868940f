export const id = "guards-stages";
export const ids = ["guards-stages"];
export const modules = {

/***/ "src/guards/stages/index.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  stages: () => (/* binding */ stages)
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/guards/stages/stage-set.js
var stage_set = __webpack_require__("src/guards/stages/stage-set.js");
// EXTERNAL MODULE: ./build/src/formats/documents.js
var documents = __webpack_require__("src/formats/documents.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/guards/stages/table-names.js
var table_names = __webpack_require__("src/guards/stages/table-names.js");
;// CONCATENATED MODULE: ./build/src/guards/stages/stage-table.js




function readStageTable({ file: written, at, name }, checkout, place) {
    const { value: document, problem: unread } = (0,documents/* readDocument */.u)(checkout.files, checkout.locate(written, place));
    if (unread) return {
        problem: unread.file ? unread : {
            ...unread,
            ...place
        }
    };
    const names = (0,table_names/* namesInTable */.u)((0,values/* valueAt */.fK)(document.value, at), name);
    if (names) return {
        value: names
    };
    const message = `${document.file} has no list or map of stages at ${at || 'its top'}`;
    return {
        problem: (0,problem/* problem */.C)('structure/stage-table', message, document.placeOf(...(0,values/* pointerKeys */.mP)(at)))
    };
}

;// CONCATENATED MODULE: ./build/src/guards/stages/index.js




const RESULTS = 'stage-results, which has only the jobs in needs, or the steps that have an id';
/** The stages that must exist are in the pipeline's table, and succeeded. */ const stages = {
    id: 'stages',
    subjects (context) {
        const own = ownExpectation(context);
        return own?.expected ?? withExpectedStages(context).flatMap((upstream)=>upstream.stages.expected);
    },
    run (context) {
        const own = ownExpectation(context);
        return own ? judgeWorkflow(own, context) : judgeRuns(withExpectedStages(context), context);
    }
};
/** The policy's expectation, unless all that it can be compared with is an upstream's run. */ function ownExpectation({ policy }) {
    const expectation = policy.stages;
    if (expectation?.declared ?? expectation?.results) return expectation;
    return policy.upstreams.some((upstream)=>upstream.stages === expectation) ? undefined : expectation;
}
function withExpectedStages({ policy }) {
    return policy.upstreams.filter((upstream)=>upstream.stages.expected.length > 0);
}
function judgeWorkflow(expectation, context) {
    if (!expectation.declared && !expectation.results) {
        throw new usage_error/* UsageError */.e('The expected stages have nothing to be compared with. ' + 'Give declared-stages, stage-results or run-records, or stages.declared in the policy.', expectation.placeOfStage(''));
    }
    const table = judgeTable(expectation, context);
    const results = [
        ...expectation.results ?? []
    ].map(([name, result])=>({
            name,
            result
        }));
    const byResults = expectation.results && (0,stage_set/* judgeStages */.b)(expectation, results, RESULTS);
    // A stage that is not even declared has no result worth a second finding.
    const judged = byResults?.map((own, index)=>table.value?.[index]?.problem ? table.value[index] : own) ?? table.value ?? [];
    const strays = results.filter(({ name, result })=>result === 'failed' && !expectation.expected.includes(name));
    return resultOf(judged, [
        ...table.problem ? [
            {
                name: 'stages',
                problems: [
                    table.problem
                ]
            }
        ] : [],
        ...strays.map(({ name })=>({
                name,
                problems: [
                    (0,problem/* problem */.C)('stage/warned', `The stage ${name} failed. It is not expected, so it does not stop the line`)
                ]
            }))
    ]);
}
function judgeTable(expectation, { checkout, policy }) {
    const { declared } = expectation;
    if (!declared) return {
        value: undefined
    };
    const isList = Array.isArray(declared);
    const names = isList ? {
        value: declared
    } : readStageTable(declared, checkout, policy.placeOf('stages', 'declared'));
    if (names.problem) return names;
    const seen = names.value.map((name)=>({
            name,
            result: 'declared'
        }));
    return {
        value: (0,stage_set/* judgeStages */.b)(expectation, seen, isList ? 'declared-stages' : declared.file)
    };
}
function judgeRuns(upstreams, { evidence }) {
    const judged = upstreams.flatMap(({ name, stages: expectation })=>{
        const seen = evidence(name).runs.runs.flatMap((run)=>run.stages);
        return (0,stage_set/* judgeStages */.b)(expectation, seen, `the newest run of ${name}`);
    });
    const unread = upstreams.map(({ name })=>({
            name,
            problems: evidence(name).runs.problems
        }));
    // The run-record guard judges an upstream's stages along with the rest of its run.
    return {
        ...resultOf(judged, unread),
        coveredBy: 'run-record'
    };
}
function resultOf(judged, others) {
    const subjects = judged.map(({ status, problem: found })=>({
            name: status.name,
            problems: found ? [
                found
            ] : []
        }));
    return {
        checked: judged.length,
        subjects: [
            ...subjects,
            ...others
        ],
        stages: judged.map(({ status })=>status)
    };
}


/***/ })

};
