export const id = "action-check-run";
export const ids = ["action-check-run"];
export const modules = {

/***/ "src/action/check-run.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createCheckRun: function() { return /* binding */ createCheckRun; }
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("@actions/core/lib/core.js");
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("@actions/github/lib/github.js");
/* harmony import */ var _reporters_annotations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/reporters/annotations.js");
/* harmony import */ var _reporters_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/reporters/markdown-blocks.js");
/* harmony import */ var _reporters_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/reporters/markdown.js");
/* harmony import */ var _reporters_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/reporters/phrases.js");
/* harmony import */ var _reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/reporters/safe-text.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/action/api.js");
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/action/event.js");










const PER_REQUEST = 50;
/** Twenty requests, out of the thousand that a workflow's token gets in an hour. */ const MOST_ANNOTATIONS = 1000;
const LONGEST_SUMMARY = 65_535;
const LEVELS = {
    error: 'failure',
    warning: 'warning',
    notice: 'notice'
};
/** Puts the report on the commit as a check run. What it could not deliver is `left` for the step's own annotations. */ async function createCheckRun(execution, causes, locator, settings) {
    const { report } = execution;
    const api = new _api_js__WEBPACK_IMPORTED_MODULE_7__/* .Api */ .j(settings.get('token'));
    const name = nameOf(settings);
    const title = (0,_reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_9__/* .plain */ .pj)(`${report.verdict}: ${(0,_reporters_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .headline */ .Pl)(report)}`).slice(0, 255);
    const summary = (0,_reporters_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .fit */ .Uj)((0,_reporters_markdown_js__WEBPACK_IMPORTED_MODULE_4__.toMarkdown)(report), LONGEST_SUMMARY);
    const outputFrom = (start)=>{
        const batch = causes.slice(start, start + PER_REQUEST);
        return {
            title,
            summary,
            annotations: batch.map((finding)=>annotationOf(finding, locator))
        };
    };
    const total = Math.min(causes.length, MOST_ANNOTATIONS);
    let sent = 0;
    try {
        // It is created complete, so that a failure further on cannot leave it running for ever.
        const run = {
            name,
            head_sha: (0,_event_js__WEBPACK_IMPORTED_MODULE_8__/* .commitToCheck */ .D8)(),
            status: 'completed',
            conclusion: conclusionOf(execution)
        };
        const { data } = await api.call(({ rest }, repo)=>rest.checks.create({
                ...repo,
                ...run,
                details_url: (0,_event_js__WEBPACK_IMPORTED_MODULE_8__/* .linkToRun */ .Tx)(),
                output: outputFrom(0)
            }));
        for(sent = PER_REQUEST; sent < total; sent += PER_REQUEST){
            const output = outputFrom(sent);
            await api.call(({ rest }, repo)=>rest.checks.update({
                    ...repo,
                    check_run_id: data.id,
                    output
                }));
        }
        const cap = total < causes.length ? ', which is as many as Stopline sends. The rest follow here' : '';
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.info(`The check run "${name}" has ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .counted */ .hS)(total, 'finding')}${cap}.`);
        return {
            left: causes.slice(total)
        };
    } catch (error) {
        const { message, isTransient } = (0,_api_js__WEBPACK_IMPORTED_MODULE_7__/* .apiFailure */ .t)(error);
        const hint = isTransient ? '' : ' It needs checks: write, which forks and Dependabot do not get.';
        return {
            left: causes.slice(sent),
            notice: `The check run could not be ${sent > 0 ? 'finished' : 'made'} (${message}), so findings are shown on this step.${hint}`
        };
    }
}
/** Of two check runs with one name only the later shows, so the name has what a matrix would vary. */ function nameOf(settings) {
    const scope = [
        'working-directory',
        'config',
        'subjects',
        'guards',
        'publication'
    ].map((setting)=>settings.get(setting));
    return (0,_reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_9__/* .plain */ .pj)([
        'Stopline',
        _actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.job,
        ...scope
    ].filter(Boolean).join(' / ')).slice(0, 255);
}
function conclusionOf({ report, exitCode }) {
    if (exitCode !== 0) return 'failure';
    return report.verdict === 'pass' ? 'success' : 'neutral';
}
function annotationOf(finding, locator) {
    const { title, message } = (0,_reporters_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .toAnnotation */ .$)(finding);
    // The API demands a path and a line.
    const { file = '.github', line = 1 } = locator.inRepository(finding) ?? {};
    return {
        path: file,
        start_line: line,
        end_line: line,
        annotation_level: LEVELS[finding.severity],
        title,
        message
    };
}


/***/ })

};
