export const id = "library-run-job";
export const ids = ["library-run-job"];
export const modules = {

/***/ "src/library/run-job.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runJob: function() { return /* binding */ runJob; }
/* harmony export */ });
/* harmony import */ var _commands_execute_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/commands/execute.js");
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _policy_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/policy/settings.js");
/* harmony import */ var _reporters_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/reporters/json.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/text.js");





const SETTINGS = {
    config: 'config',
    now: 'now',
    recordTo: 'record-to',
    facets: 'facets',
    maxAge: 'max-age',
    uncommitted: 'uncommitted',
    expectedStages: 'expected-stages',
    declaredStages: 'declared-stages',
    stageResults: 'stage-results',
    runRecords: 'run-records',
    manifests: 'manifests',
    root: 'root',
    guards: 'guards',
    subjects: 'subjects',
    fetchHistory: 'fetch-history',
    to: 'to',
    tolerate: 'tolerate'
};
async function runJob(job, { cwd, env, ...options }) {
    const flags = Object.entries(options).map(([key, value])=>{
        if (!Object.hasOwn(SETTINGS, key)) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`The option "${key}" is not known.${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .suggestion */ .h)(key, Object.keys(SETTINGS))}`);
        return [
            SETTINGS[key],
            asText(value)
        ];
    });
    const { report, refusal } = await (0,_commands_execute_js__WEBPACK_IMPORTED_MODULE_0__.execute)({
        directory: cwd,
        settings: new _policy_settings_js__WEBPACK_IMPORTED_MODULE_2__.Settings(env, {
            flags: Object.fromEntries(flags)
        })
    }, ()=>job);
    if (refusal) throw refusal;
    return (0,_reporters_json_js__WEBPACK_IMPORTED_MODULE_3__.toJson)(report);
}
function asText(value) {
    if (value === undefined || typeof value === 'string') return value;
    return JSON.stringify(value).replace(/^"|"$/g, '');
}


/***/ })

};
