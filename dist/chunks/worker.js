export const id = "worker";
export const ids = ["worker"];
export const modules = {

/***/ "src/worker/index.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:worker_threads");
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/index.js");
/* harmony import */ var _profile_measurement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/profile/measurement.js");
/* harmony import */ var _profile_pass_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/profile/pass.js");
/* harmony import */ var _profile_rulebook_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/profile/rulebook.js");
/* harmony import */ var _profile_threads_beginnings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/profile/threads/beginnings.js");
// A thread of the pool. It answers each task in turn, with nothing if the main thread has to do it.






const maker = new _profile_rulebook_js__WEBPACK_IMPORTED_MODULE_4__/* .RuleMaker */ .x();
const beginnings = new _profile_threads_beginnings_js__WEBPACK_IMPORTED_MODULE_5__/* .Beginnings */ .P();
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
        crashed,
        beginnings
    }));
    return results;
}
/** It never says what is wrong with a block. The main thread finds that out, with the right lines. */ async function extract({ block, layout, seam, plans, starts, fields }) {
    const reader = (await (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_1__/* .formatOf */ .be)('', layout).load()).blocks.open('', layout, seam);
    const seamBefore = reader.seam;
    const measurements = (await restore(plans)).map((plan, index)=>new _profile_measurement_js__WEBPACK_IMPORTED_MODULE_2__/* .Measurement */ .D('', {
            ...plan,
            rules: plan.rules?.filter(({ isStateless })=>isStateless)
        }, starts[index]));
    const columns = fields.map(()=>[]);
    const positions = [];
    let count = 0;
    for (const batch of reader.write(block)){
        for (const measurement of measurements)measurement.take(batch);
        fields.forEach((name, index)=>{
            const get = batch.list.fields.getter(name);
            for (const record of batch.records)columns[index]?.push(get(record));
        });
        if (fields.length > 0) positions.push(batch.positions);
        count += batch.records.length;
    }
    const isSound = reader.isPlain && measurements.every(({ tally })=>tally.positions.length === 0);
    if (!isSound || reader.seam !== seamBefore) return undefined;
    const states = measurements.map((measurement)=>measurement.states);
    return {
        lines: reader.lines,
        count,
        positions: positions.flat(),
        columns,
        states
    };
}
let previous = Promise.resolve();
node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.on('message', (task)=>{
    previous = previous.then(async ()=>node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.postMessage(await ('files' in task ? profileFiles(task) : extract(task)))).catch(()=>node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.postMessage(undefined));
});


/***/ })

};
