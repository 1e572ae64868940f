export const id = "commands-run-own-stage";
export const ids = ["commands-run-own-stage"];
export const modules = {

/***/ "src/commands/run/own-stage.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reportAsStage: function() { return /* binding */ reportAsStage; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var _reporters_run_record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/reporters/run-record.js");
/* harmony import */ var _sources_checkout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/sources/checkout.js");
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/commands/lock.js");
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/commands/origin.js");
/* harmony import */ var _write_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/commands/write-file.js");
/* harmony import */ var _stage_report_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/commands/run/stage-report.js");








/** Under `stopline run`, what Stopline's own record would hold goes into the stage's report. */ async function reportAsStage(file, { report, exitCode }, command, directory) {
    const { inputs, outputs, errors, warnings } = (0,_reporters_run_record_js__WEBPACK_IMPORTED_MODULE_2__/* .toRunRecord */ .U)(report, command, {
        project: '',
        environment: _origin_js__WEBPACK_IMPORTED_MODULE_5__/* .BARE_ENVIRONMENT */ .H
    });
    // A report's paths start at its repository, which need not be where `stopline run` was started.
    const root = node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(directory) ? _sources_checkout_js__WEBPACK_IMPORTED_MODULE_3__.Checkout.around(directory).files.root : directory;
    const absolute = (name)=>name && node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, name);
    // With `fail-on: never` the stage passes, and what it did without it did not require.
    const hasFailed = exitCode !== 0;
    const located = (item, isThere)=>({
            ...item,
            path: absolute(item.path),
            manifest_path: absolute(item.manifest_path),
            required: item.required && (isThere || hasFailed)
        });
    const stageReport = {
        inputs: inputs.map((input)=>located(input, input.resolution === 'present')),
        outputs: outputs.map((output)=>located(output, output.promotion_status === 'promoted')),
        errors: hasFailed ? errors : [],
        warnings: [
            ...hasFailed ? [] : errors.map(({ subtype, message })=>({
                    type: subtype,
                    message
                })),
            ...warnings
        ]
    };
    try {
        await (0,_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .withLock */ .k)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file), ()=>(0,_stage_report_js__WEBPACK_IMPORTED_MODULE_7__.addToStageReport)(file, stageReport));
    } catch (error) {
        throw (0,_write_file_js__WEBPACK_IMPORTED_MODULE_6__/* .notWritten */ .xc)('The stage report', error);
    }
}


/***/ })

};
