export const id = "guards-stages";
export const ids = ["guards-stages"];
export const modules = {

/***/ "src/guards/stages/index.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  stages: function() { return /* binding */ stages_stages; }
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/policy/sections/stages.js
var stages = __webpack_require__("src/policy/sections/stages.js");
// EXTERNAL MODULE: ./build/src/upstreams/run.js
var run = __webpack_require__("src/upstreams/run.js");
// EXTERNAL MODULE: ./build/src/util/statistics.js
var statistics = __webpack_require__("src/util/statistics.js");
// EXTERNAL MODULE: ./build/src/guards/stages/stage-set.js
var stage_set = __webpack_require__("src/guards/stages/stage-set.js");
// EXTERNAL MODULE: ./build/src/formats/documents.js
var documents = __webpack_require__("src/formats/documents.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/guards/stages/table-names.js
var table_names = __webpack_require__("src/guards/stages/table-names.js");
// EXTERNAL MODULE: ./build/src/guards/stages/workflow-table.js
var workflow_table = __webpack_require__("src/guards/stages/workflow-table.js");
;// CONCATENATED MODULE: ./build/src/guards/stages/stage-table.js





const STEPS_OF_JOB = /^(\/jobs\/[^/]+)\/steps$/;
function readStageTable(table, checkout, place) {
    const { value: document, problem: unread } = (0,documents/* readDocument */.u)(checkout.files, checkout.locate(table.file, place));
    if (unread) return {
        problem: (0,problem/* withDefaultPlace */.Rg)(unread, place)
    };
    const stages = stagesIn(document.value, table);
    if (stages) return {
        value: stages
    };
    const message = `${document.file} has no list or map of stages at ${table.at || 'its top'}`;
    return {
        problem: (0,problem/* problem */.CC)('structure/stage-table', message, document.placeOf(...(0,values/* pointerKeys */.mP)(table.at)))
    };
}
function stagesIn(document, { at, name: key }) {
    const table = (0,values/* valueAt */.fK)(document, at);
    if ((0,values/* isObject */.Gv)(table)) {
        return Object.entries(table).flatMap(([name, job])=>[
                {
                    name,
                    isOff: (0,workflow_table/* isSwitchedOff */.r5)(job),
                    hasResult: true
                },
                ...stepsIn(job).map((step)=>({
                        ...step,
                        name: `${name}/${step.name}`,
                        hasResult: false
                    }))
            ]);
    }
    if (!Array.isArray(table)) return undefined;
    const pointer = STEPS_OF_JOB.exec(at)?.[1];
    const job = pointer && (0,values/* valueAt */.fK)(document, pointer);
    if (job && key === undefined) return stepsIn(job);
    return table.flatMap((item)=>{
        const isOff = (0,workflow_table/* isSwitchedOff */.r5)(job) || (0,workflow_table/* isSwitchedOff */.r5)(item);
        return ((0,table_names/* namesInTable */.u)([
            item
        ], key) ?? []).map((name)=>({
                name,
                isOff,
                hasResult: true
            }));
    });
}
function stepsIn(job) {
    const steps = (0,workflow_table/* stepsOf */.B_)(job);
    return (0,workflow_table/* namesOfSteps */.Bi)(steps).flatMap((names, index)=>names.map((name)=>({
                name,
                isOff: (0,workflow_table/* isSwitchedOff */.r5)(job) || (0,workflow_table/* isSwitchedOff */.r5)(steps[index]),
                hasResult: name === (0,values/* valueAt */.fK)(steps[index], '/id')
            })));
}

;// CONCATENATED MODULE: ./build/src/guards/stages/index.js







const RESULTS = 'stage-results, which has only the jobs in needs, or the steps that have an id';
/** The stages that must exist are in the pipeline's table, and succeeded. */ const stages_stages = {
    id: 'stages',
    subjects (context) {
        const own = ownExpectations(context);
        const expectations = own.length > 0 ? own : withExpectedStages(context).map((upstream)=>upstream.stages);
        return expectations.flatMap(({ expected })=>expected);
    },
    run (context) {
        const own = ownExpectations(context);
        if (own.length === 0) return judgeRuns(withExpectedStages(context), context);
        return together(own.map((expectation)=>judgeWorkflow(expectation, context)));
    }
};
/** The policy's expectations, less one that can only be compared with an upstream's run. */ function ownExpectations({ policy }) {
    return policy.stages.filter((entry)=>(0,stages/* hasTableOrResults */.i)(entry) || !policy.upstreams.some(({ stages: its })=>its === entry));
}
function withExpectedStages({ policy }) {
    return policy.upstreams.filter((upstream)=>upstream.stages.expected.length > 0);
}
function judgeWorkflow(expectation, context) {
    if (!(0,stages/* hasTableOrResults */.i)(expectation)) {
        throw new usage_error/* UsageError */.e('The expected stages have nothing to be compared with. ' + 'Give declared-stages, stage-results or run-records, or stages.declared in the policy.', expectation.placeOfStage(''));
    }
    const table = tableOf(expectation, context);
    const results = [
        ...expectation.results ?? []
    ].map(([name, result])=>({
            name,
            result
        }));
    const byTable = table.value && judgeTable(expectation, table.value);
    const byResults = expectation.results && (0,stage_set/* judgeStages */.b)(expectation, results, RESULTS);
    const judged = byResults?.map((own, index)=>{
        const declared = byTable?.[index];
        // A stage that is not even declared has no result worth a second finding, and a step without an id has none.
        return declared && (declared.problem ?? declared.seen.every(({ hasResult })=>!hasResult)) ? declared : own;
    });
    const strays = results.filter(({ name, result })=>result === 'failed' && !expectation.expected.includes(name));
    return resultOf(judged ?? byTable ?? [], [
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
                    (0,problem/* problem */.CC)('stage/warned', `The stage ${name} failed. It is not expected, so it does not stop the line`)
                ]
            }))
    ]);
}
function tableOf({ declared, placeOf }, { checkout }) {
    if (!declared) return {
        value: undefined
    };
    if (Array.isArray(declared)) return {
        value: declared.map((name)=>({
                name,
                isOff: false,
                hasResult: true
            }))
    };
    return readStageTable(declared, checkout, placeOf('declared'));
}
function judgeTable(expectation, table) {
    const { declared } = expectation;
    const source = !declared || Array.isArray(declared) ? 'declared-stages' : declared.file;
    const running = table.filter(({ isOff })=>!isOff).map((stage)=>({
            ...stage,
            result: 'declared'
        }));
    return (0,stage_set/* judgeStages */.b)(expectation, running, source).map((judged)=>{
        const { status, problem: found } = judged;
        const message = `The expected stage ${status.name} is switched off in ${source}, by if: false`;
        return found && table.some(({ name })=>name === status.name) ? {
            ...judged,
            problem: {
                ...found,
                message
            }
        } : judged;
    });
}
function judgeRuns(upstreams, { evidence }) {
    const results = upstreams.map(({ name, optional, stages: expectation })=>{
        const { problems } = evidence(name).runs;
        const runs = (0,run/* runsToJudge */.N_)(evidence(name).runs);
        const seen = runs.flatMap((run)=>run.stages);
        const judged = runs.length > 0 ? (0,stage_set/* judgeStages */.b)(expectation, seen, `the newest run of ${name}`) : [];
        const { subjects, ...result } = resultOf(judged, [
            {
                name,
                problems
            }
        ]);
        return {
            ...result,
            subjects: subjects.map((subject)=>({
                    ...subject,
                    partOf: name,
                    optional
                }))
        };
    });
    // The run-record guard judges an upstream's stages along with the rest of its run.
    return {
        ...together(results),
        coveredBy: 'run-record'
    };
}
function together(results) {
    return {
        checked: (0,statistics/* sum */.cz)(results.map(({ checked })=>checked)),
        subjects: results.flatMap(({ subjects })=>subjects),
        stages: results.flatMap((result)=>result.stages ?? [])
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
