export const id = "worker";
export const ids = ["worker"];
export const modules = {

/***/ "src/worker/index.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:worker_threads");
/* harmony import */ var _formats_jsonl_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/jsonl.js");
/* harmony import */ var _profile_measurement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/profile/measurement.js");
/* harmony import */ var _profile_pass_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/profile/pass.js");
/* harmony import */ var _profile_rulebook_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/profile/rulebook.js");
// A thread of the pool. It answers each task in turn, with nothing if the main thread has to do it.





const maker = new _profile_rulebook_js__WEBPACK_IMPORTED_MODULE_4__/* .RuleMaker */ .x();
function restore(plans) {
    return Promise.all(plans.map(async ({ recipes, ...plan })=>({
            ...plan,
            rules: await Promise.all(recipes.map((one)=>maker.make(one)))
        })));
}
async function profileFiles({ files }) {
    const crashed = (error)=>{
        throw error;
    };
    const results = [];
    for (const { source, plans } of files)results.push(await (0,_profile_pass_js__WEBPACK_IMPORTED_MODULE_3__/* .profileFile */ .a)(source, await restore(plans), {
        crashed
    }));
    return results;
}
/** It never says what is wrong with a block. The main thread finds that out, with the right lines. */ async function extract({ block, plans, fields }) {
    const lines = new _formats_jsonl_js__WEBPACK_IMPORTED_MODULE_1__.JsonLines('');
    const measurements = (await restore(plans)).map((plan)=>new _profile_measurement_js__WEBPACK_IMPORTED_MODULE_2__/* .Measurement */ .D('', {
            ...plan,
            rules: plan.rules?.filter(({ isStateless })=>isStateless)
        }));
    const columns = fields.map((name)=>({
            get: lines.list.fields.getter(name),
            values: []
        }));
    const positions = [];
    for (const text of block){
        const batch = lines.parse(text);
        for (const measurement of measurements)measurement.take(batch);
        for (const { get, values } of columns)for (const record of batch.records)values.push(get(record));
        positions.push(batch.positions);
    }
    if (lines.end().problems.length > 0 || measurements.some(({ tally })=>tally.positions.length > 0)) return undefined;
    return {
        lines: lines.lines,
        positions: positions.flat(),
        columns: columns.map(({ values })=>values),
        states: measurements.map(({ states })=>states)
    };
}
let previous = Promise.resolve();
node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.on('message', (task)=>{
    previous = previous.then(async ()=>node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.postMessage(await ('files' in task ? profileFiles(task) : extract(task)))).catch(()=>node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.postMessage(undefined));
});


/***/ })

};
