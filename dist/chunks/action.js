export const id = "action";
export const ids = ["action"];
export const modules = {

/***/ "src/action/event.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D8: function() { return /* binding */ commitToCheck; },
/* harmony export */   EY: function() { return /* binding */ workflowFile; },
/* harmony export */   Tx: function() { return /* binding */ linkToRun; },
/* harmony export */   _n: function() { return /* binding */ pullRequestOf; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/values.js");
// @actions/github knows all this too, but importing it loads Octokit, which most runs do not need.


function commitAt(pointer) {
    const file = process.env.GITHUB_EVENT_PATH;
    const value = file && node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file) && (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8')), pointer);
    return typeof value === 'string' && /^[0-9a-f]{40,64}$/.test(value) ? value : undefined;
}
/**
 * The pull request that this run is for. Under `pull_request_target` the checkout is the base, with nothing to review.
 */ function pullRequestOf() {
    if (process.env.GITHUB_EVENT_NAME !== 'pull_request') return undefined;
    const [base, head] = [
        commitAt('/pull_request/base/sha'),
        commitAt('/pull_request/head/sha')
    ];
    return base && head ? {
        base,
        head
    } : undefined;
}
/** A check on a pull request's merge commit does not show on the pull request. */ function commitToCheck() {
    return commitAt('/pull_request/head/sha') ?? process.env.GITHUB_SHA ?? '';
}
function linkToRun() {
    const { GITHUB_SERVER_URL = 'https://github.com', GITHUB_REPOSITORY = '', GITHUB_RUN_ID = '' } = process.env;
    return `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}`;
}
/** The running workflow's file, from the repository's root. In a called workflow it is the caller's. */ function workflowFile() {
    return /^[^/]+\/[^/]+\/(.+?)@/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[1];
}


/***/ }),

/***/ "src/action/index.js":
/***/ (function(__webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.a(__webpack_module__, async function (__webpack_handle_async_dependencies__, __webpack_async_result__) { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("@actions/core/lib/core.js");
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _findings_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/findings/verdict.js");
/* harmony import */ var _git_leftovers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/git/leftovers.js");
/* harmony import */ var _profile_unexpected_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/profile/unexpected.js");
/* harmony import */ var _reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/reporters/safe-text.js");
/* harmony import */ var _util_v8_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/util/v8.js");
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/action/main.js");








(0,_git_leftovers_js__WEBPACK_IMPORTED_MODULE_3__/* .cleanUpOnSignals */ .B)();
(0,_util_v8_js__WEBPACK_IMPORTED_MODULE_5__/* .tuneV8 */ .H)();
await (0,_main_js__WEBPACK_IMPORTED_MODULE_6__/* .main */ .i)().catch((error)=>{
    if (process.env.STOPLINE_DEBUG) throw error;
    const { message } = error instanceof _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e ? error : (0,_profile_unexpected_js__WEBPACK_IMPORTED_MODULE_4__/* .unexpectedProblem */ .j)(error, 'Stopline');
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.error((0,_reporters_safe_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)(message), {
        title: 'Stopline could not finish'
    });
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput('verdict', 'stop');
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput('headline', 'Stopline could not finish');
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput('passed', []);
    process.exitCode = error instanceof _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e ? _findings_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT_USAGE */ .Ri : 1;
});

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ "src/action/main.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: function() { return /* binding */ main; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("node:fs");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 6 modules
var core = __webpack_require__("@actions/core/lib/core.js");
// EXTERNAL MODULE: ./build/src/commands/execute.js + 2 modules
var execute = __webpack_require__("src/commands/execute.js");
// EXTERNAL MODULE: ./build/src/findings/verdict.js
var verdict = __webpack_require__("src/findings/verdict.js");
// EXTERNAL MODULE: ./build/src/git/leftovers.js
var leftovers = __webpack_require__("src/git/leftovers.js");
// EXTERNAL MODULE: ./build/src/policy/age-limit.js
var age_limit = __webpack_require__("src/policy/age-limit.js");
// EXTERNAL MODULE: ./build/src/policy/settings.js
var policy_settings = __webpack_require__("src/policy/settings.js");
// EXTERNAL MODULE: ./build/src/reporters/causes.js
var reporters_causes = __webpack_require__("src/reporters/causes.js");
// EXTERNAL MODULE: ./build/src/reporters/markdown-blocks.js
var markdown_blocks = __webpack_require__("src/reporters/markdown-blocks.js");
// EXTERNAL MODULE: ./build/src/reporters/markdown.js
var markdown = __webpack_require__("src/reporters/markdown.js");
// EXTERNAL MODULE: ./build/src/reporters/phrases.js + 1 modules
var phrases = __webpack_require__("src/reporters/phrases.js");
// EXTERNAL MODULE: ./build/src/reporters/safe-text.js
var safe_text = __webpack_require__("src/reporters/safe-text.js");
// EXTERNAL MODULE: ./build/src/reporters/text.js
var reporters_text = __webpack_require__("src/reporters/text.js");
// EXTERNAL MODULE: ./build/src/reporters/annotations.js
var annotations = __webpack_require__("src/reporters/annotations.js");
;// CONCATENATED MODULE: ./build/src/action/annotate.js



/** What a step can show of each severity. `core.setFailed` would spend one of the errors, so nothing calls it. */ const ROOM = 10;
/** @param notice Something that the Action itself has to say. */ function annotate(causes, locator, notice) {
    if (notice) core.notice((0,safe_text/* plain */.pj)(notice), {
        title: 'Stopline check run'
    });
    for (const severity of [
        'error',
        'warning',
        'notice'
    ]){
        const room = severity === 'notice' && notice ? ROOM - 1 : ROOM;
        for (const { finding, title, message } of (0,annotations/* fitAnnotations */.k)(causes, severity, room)){
            const place = locator.inRepository(finding);
            core[severity](message, {
                title,
                file: place && (0,safe_text/* plain */.pj)(place.file),
                startLine: place?.line
            });
        }
    }
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__("node:os");
// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/action/event.js
var action_event = __webpack_require__("src/action/event.js");
;// CONCATENATED MODULE: ./build/src/action/job.js
// Chooses the job that the Action's inputs ask for.






/** The inputs that only some modes read. */ const MODES_OF = {
    out: [
        'status'
    ],
    since: [
        'status'
    ],
    tolerate: [
        'quarantine'
    ],
    reason: [
        'rollback'
    ],
    to: [
        'quarantine',
        'rollback'
    ],
    publication: [
        'publish',
        'rollback'
    ],
    from: [
        'publish'
    ]
};
function temporaryFolder(purpose) {
    return external_node_fs_.mkdtempSync(external_node_path_.join(process.env.RUNNER_TEMP ?? external_node_os_.tmpdir(), `stopline-${purpose}-`));
}
/** @param reports The folder for this step's reports. */ async function jobOf(settings, directory, reports) {
    const mode = settings.get('mode') ?? 'check';
    refuseInputsOfOtherModes(settings, mode);
    const [name, to] = [
        settings.get('publication'),
        settings.get('to')
    ];
    switch(mode){
        case 'check':
            return (await Promise.all(/* import() */[__webpack_require__.e("small-quickselect"), __webpack_require__.e("shared-check")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/check/job.js"))).checkJob({
                pullRequest: (0,action_event/* pullRequestOf */._n)()
            });
        case 'quarantine':
            {
                // It lies apart from the reports, which a crash removes, and is named first, so that it is uploaded after one too.
                const held = external_node_path_.resolve(directory, to ?? temporaryFolder('quarantine'));
                core.setOutput('quarantine', held);
                return (await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-semver"), __webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-ignore"), __webpack_require__.e("small-semver"), __webpack_require__.e("small-quickselect"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/quarantine/job.js"))).quarantineJob(held);
            }
        case 'status':
            return (await Promise.all(/* import() */[__webpack_require__.e("library-anafanafo"), __webpack_require__.e("library-badge-maker"), __webpack_require__.e("library-d3-array"), __webpack_require__.e("library-d3-scale"), __webpack_require__.e("small-binary-search"), __webpack_require__.e("small-quickselect"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-report"), __webpack_require__.e("shared-reporters"), __webpack_require__.e("shared-series")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/status/job.js"))).statusJob({
                out: settings.get('out') ?? external_node_path_.join(reports, 'status'),
                since: settings.get('since'),
                onWritten: (_, site)=>core.setOutput('status-page', site)
            });
        case 'watchdog':
            return (await Promise.all(/* import() */[__webpack_require__.e("library-actions-github"), __webpack_require__.e("library-undici"), __webpack_require__.e("library-octokit-plugin-rest-endpoint-methods"), __webpack_require__.e("library-json-with-bigint"), __webpack_require__.e("small-tunnel"), __webpack_require__.e("small-is-network-error"), __webpack_require__.e("small-quickselect"), __webpack_require__.e("shared-action"), __webpack_require__.e("shared-check"), __webpack_require__.e("action-watchdog-job")]).then(__webpack_require__.bind(__webpack_require__, "src/action/watchdog/job.js"))).watchdogJob();
        case 'publish':
            {
                const from = settings.get('from');
                if (name === undefined || from === undefined) throw new usage_error/* UsageError */.e('mode: publish needs the inputs publication and from.', {
                    input: 'mode'
                });
                return (await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-ignore"), __webpack_require__.e("small-quickselect"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/publish/job.js"))).publishJob({
                    name,
                    from
                });
            }
        case 'rollback':
            {
                const reason = settings.get('reason');
                if (name === undefined || to === undefined || reason === undefined) throw new usage_error/* UsageError */.e('mode: rollback needs the inputs publication, to and reason.', {
                    input: 'mode'
                });
                return (await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-ignore"), __webpack_require__.e("small-quickselect"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/publish/job.js"))).rollbackJob({
                    name,
                    to,
                    reason
                });
            }
    }
}
function refuseInputsOfOtherModes(settings, mode) {
    for (const [input, modes] of Object.entries(MODES_OF)){
        if (modes.includes(mode) || settings.layers(input).input === undefined) continue;
        throw new usage_error/* UsageError */.e(`The input ${input} would need mode: ${modes.join(' or mode: ')}.`, {
            input
        });
    }
}

// EXTERNAL MODULE: ./build/src/formats/text-file.js
var text_file = __webpack_require__("src/formats/text-file.js");
// EXTERNAL MODULE: ./build/src/sources/checkout.js
var sources_checkout = __webpack_require__("src/sources/checkout.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
;// CONCATENATED MODULE: ./build/src/action/workflow-line.js
const INPUTS = {
    stages: 'expected-stages',
    'run-record': 'run-records',
    manifest: 'manifests',
    watchdog: 'mode',
    quarantine: 'mode'
};
/** The line that names a finding's subject in the input that it came from. Else that input's line, else the first. */ function lineInWorkflow(workflow, { guard, subject, details }) {
    const input = typeof details.action_input === 'string' ? details.action_input : INPUTS[guard] ?? 'facets';
    const name = typeof details.stage === 'string' ? details.stage : subject;
    const lines = linesOfInput(workflow, input);
    const named = lines.find(({ text })=>text.split(/[\s,='"[\]]+/).includes(name));
    return (named ?? lines[0])?.number ?? 1;
}
/** In every step that gives the input: the key's line, and those indented below it. */ function linesOfInput(workflow, input) {
    let keyIndent = Infinity;
    return workflow.split(/\r\n?|\n/).flatMap((text, index)=>{
        const indent = text.search(/\S/);
        if (indent < 0) return [];
        if (indent <= keyIndent) keyIndent = text.startsWith(`${input}:`, indent) ? indent : Infinity;
        return keyIndent === Infinity ? [] : {
            text,
            number: index + 1
        };
    });
}

;// CONCATENATED MODULE: ./build/src/action/locator.js







/**
 * Decides where an annotation goes. What an input named has no line in the policy, so it is looked up in the workflow.
 */ class Locator {
    /** Its text is empty if it was not checked out. */ workflow;
    constructor(directory, workspace){
        const file = (0,action_event/* workflowFile */.EY)();
        if (file === undefined) return;
        const exists = external_node_fs_.statSync(directory, {
            throwIfNoEntry: false
        })?.isDirectory();
        const checkout = exists ? sources_checkout.Checkout.around(directory).files.root : undefined;
        // The checkout may be of another repository than the workflow's.
        const root = checkout && external_node_fs_.existsSync(external_node_path_.join(checkout, file)) ? checkout : external_node_fs_.realpathSync.native(workspace);
        this.workflow = {
            file,
            text: (0,text_file/* readText */.y)(new folder/* Folder */.vd(root), file).value?.text ?? ''
        };
    }
    /** GitHub wants a path from the repository's root, wherever that is checked out. */ inRepository(finding) {
        if (finding.file !== undefined) return {
            file: finding.file,
            line: finding.line
        };
        return this.workflow && {
            file: this.workflow.file,
            line: lineInWorkflow(this.workflow.text, finding)
        };
    }
}

// EXTERNAL MODULE: ./build/src/findings/classes.js
var classes = __webpack_require__("src/findings/classes.js");
// EXTERNAL MODULE: ./build/src/reporters/index.js
var reporters = __webpack_require__("src/reporters/index.js");
// EXTERNAL MODULE: ./build/src/reporters/run-record.js
var run_record = __webpack_require__("src/reporters/run-record.js");
;// CONCATENATED MODULE: ./build/src/action/outputs.js








/** A job's outputs may hold 1 MB in all. The report has the whole list. */ const MOST_LISTED = 1000;
async function setOutputs({ report, record }, folder) {
    const saved = (name, content)=>{
        external_node_fs_.writeFileSync(external_node_path_.join(folder, name), content);
        return external_node_path_.join(folder, name);
    };
    const { verdict, findings, facets, stages, passed } = report;
    const outputs = {
        verdict,
        headline: (0,safe_text/* plain */.pj)((0,phrases/* alertOf */.GU)(report)),
        'error-classes': classes/* CLASSES */.Nv.filter((name)=>findings.some((finding)=>finding.class === name && finding.severity === 'error')),
        'stale-facets': facets.filter(({ state })=>state === 'stale' || state === 'unknown').map(({ name })=>name).slice(0, MOST_LISTED),
        'missing-stages': [
            ...new Set(stages.filter(({ state })=>state === 'missing').map(({ name })=>name))
        ],
        passed,
        'quarantined-files': (0,run_record/* filesSetAside */._)(report).slice(0, MOST_LISTED),
        report: saved('report.json', await reporters/* REPORTERS */.P.json(report)),
        'html-report': saved('report.html', await reporters/* REPORTERS */.P.html(report)),
        'run-record': record
    };
    for (const [name, value] of Object.entries(outputs))core.setOutput(name, value);
}

;// CONCATENATED MODULE: ./build/src/action/main.js


















/** GitHub drops a larger summary whole. */ const LARGEST_SUMMARY = 1_000_000;
async function main() {
    const { env } = process;
    const settings = new policy_settings.Settings(env, {
        inputs: Object.fromEntries(policy_settings/* SETTING_NAMES */.O.map((name)=>[
                name,
                core.getInput(name)
            ]))
    });
    const workspace = env.GITHUB_WORKSPACE ?? process.cwd();
    const directory = external_node_path_.resolve(workspace, settings.get('working-directory') ?? '.');
    const token = settings.get('token');
    const credential = token === undefined ? undefined : {
        token,
        server: env.GITHUB_SERVER_URL ?? 'https://github.com'
    };
    // Each use gets its own folder, so that two steps of one job keep their reports apart.
    const folder = temporaryFolder('report');
    const keepFolder = (0,leftovers/* atExit */.s)(()=>external_node_fs_.rmSync(folder, {
            recursive: true,
            force: true
        }));
    const execution = await (0,execute.execute)({
        directory,
        settings,
        credential
    }, ()=>jobOf(settings, directory, folder), external_node_path_.join(folder, 'run-record.json'));
    keepFolder();
    const { report, refusal } = execution;
    // The step passes, so that the commit runs. The post step then fails the job.
    if (execution.exitCode === verdict/* EXIT_SAFE_TO_COMMIT */.vk) core.saveState('stop', (0,safe_text/* plain */.pj)(`The commit was allowed, but the run has ${(0,phrases/* headline */.Pl)(report)}`));
    else process.exitCode = execution.exitCode;
    for (const line of refusal ? [] : (0,age_limit/* describeOverrides */.D)(settings))core.info(line);
    core.info((0,reporters_text.toText)(report, {
        colour: !env.NO_COLOR
    }));
    await setOutputs(execution, folder);
    const locator = new Locator(directory, workspace);
    const causes = (0,reporters_causes/* byCause */.z)(report);
    const wantsCheckRun = !refusal && settings.get('check-run');
    const { left, notice } = wantsCheckRun ? await (await Promise.all(/* import() */[__webpack_require__.e("library-actions-github"), __webpack_require__.e("library-undici"), __webpack_require__.e("library-octokit-plugin-rest-endpoint-methods"), __webpack_require__.e("library-json-with-bigint"), __webpack_require__.e("small-tunnel"), __webpack_require__.e("small-is-network-error"), __webpack_require__.e("shared-action"), __webpack_require__.e("action-check-run")]).then(__webpack_require__.bind(__webpack_require__, "src/action/check-run.js"))).createCheckRun(execution, causes, locator, settings) : {
        left: causes
    };
    annotate(left, locator, notice);
    if (env.GITHUB_STEP_SUMMARY) await core.summary.addRaw((0,markdown_blocks/* fit */.Uj)((0,markdown.toMarkdown)(report), LARGEST_SUMMARY)).write();
}


/***/ }),

/***/ "src/reporters/annotations.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ toAnnotation; },
/* harmony export */   k: function() { return /* binding */ fitAnnotations; }
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/reporters/history.js");
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/reporters/phrases.js");
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/reporters/safe-text.js");





/** GitHub cuts a message at 4,096 characters. Up to four of its parts can be long, and the notes must still fit. */ const LONGEST_PART = 950;
function toAnnotation(finding, notes = []) {
    const parts = [
        (0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .sentenceOf */ .$N)(finding),
        (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .o)(finding),
        ...finding.owner ? [
            `Owner: ${finding.owner}`
        ] : [],
        ...finding.waiver ? [] : (0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .remedyOf */ .SM)([
            finding
        ]),
        ...notes
    ];
    return {
        finding,
        title: (0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .titleOf */ .Gg)(finding).slice(0, 255),
        message: parts.filter(Boolean).map((part = '')=>(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plain */ .pj)(part).slice(0, LONGEST_PART)).join('\n')
    };
}
/**
 * Fits the findings of one severity into the few annotations that a step can show. Repeats are grouped, every class
 * comes before any is repeated, and the last says how many were left out.
 */ function fitAnnotations(all, severity, room) {
    const findings = all.filter((finding)=>finding.severity === severity);
    if (findings.length <= room) return findings.map((finding)=>toAnnotation(finding));
    const groups = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(findings, ({ class: errorClass, kind, subject })=>[
            errorClass,
            kind,
            subject
        ].join('\0'));
    const classes = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(groups, ([first])=>first.class).map((own)=>inTurn((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(own, ([first])=>first.kind)));
    const shown = inTurn(classes).slice(0, room);
    const leftOut = findings.length - shown.length;
    return shown.map(([first, ...alike], index)=>{
        const notes = [];
        if (alike.length > 0) notes.push(`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(alike.length)} more like this in ${first.subject.slice(0, 200)}.`);
        if (index === shown.length - 1) {
            notes.push(`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(leftOut, `more ${severity}`)} left out of the annotations: see the job summary.`);
        }
        return toAnnotation(first, notes);
    });
}
/** The first of each list, then the second of each, and so on. */ function inTurn(lists) {
    return lists.flatMap((list)=>list.map((item, rank)=>({
                item,
                rank
            }))).sort((a, b)=>a.rank - b.rank).map(({ item })=>item);
}


/***/ }),

/***/ "./scripts/bundle/no-oidc.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: function() { return /* binding */ OidcClient; }
/* harmony export */ });
// Stands in for a part of @actions/core that Stopline never calls, and that would load a whole HTTP client in each run.
const OidcClient = {
  getIDToken() {
    throw new Error('This bundle has no OIDC client. See scripts/bundle/webpack.js.');
  },
};


/***/ })

};
