export const id = "shared-commands";
export const ids = ["shared-commands"];
export const modules = {

/***/ "src/commands/check/job.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkJob: () => (/* binding */ checkJob)
/* harmony export */ });
/* harmony import */ var _run_guards_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/commands/check/run-guards.js");

function checkJob({ guards, pullRequest } = {}) {
    return {
        command: 'check',
        async run (session, policy) {
            const checked = await (0,_run_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .runGuards */ .o)(session, policy, guards);
            if (pullRequest) {
                const { reviewPolicy } = await Promise.all(/* import() */[__webpack_require__.e("library-yaml"), __webpack_require__.e("small-ms"), __webpack_require__.e("shared-schema-policy"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-util"), __webpack_require__.e("commands-check-review-policy")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/check/review-policy.js"));
                checked.contributions.push(await reviewPolicy(session, pullRequest));
            }
            return checked;
        }
    };
}


/***/ }),

/***/ "src/commands/check/run-guards.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ readingTools),
/* harmony export */   o: () => (/* binding */ runGuards)
/* harmony export */ });
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _guards_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/guards/index.js");
/* harmony import */ var _policy_band_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/policy/band.js");
/* harmony import */ var _policy_subjects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/policy/subjects.js");
/* harmony import */ var _profile_profiler_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/profile/profiler.js");
/* harmony import */ var _profile_rulebook_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/profile/rulebook.js");
/* harmony import */ var _profile_unexpected_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/profile/unexpected.js");
/* harmony import */ var _series_facet_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/series/facet-files.js");
/* harmony import */ var _series_history_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/series/history.js");
/* harmony import */ var _util_once_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/util/once.js");










/**
 * Asks the chosen guards what they need, makes one pass over the files, and lets each guard judge. Throws a UsageError
 * if none of them has anything to check.
 */ async function runGuards(session, policy, chosen = session.settings.get('guards')) {
    const evidence = await evidenceOf(policy, session);
    const context = createContext(session, policy, evidence);
    const plans = [];
    for (const guard of (await (0,_guards_index_js__WEBPACK_IMPORTED_MODULE_1__/* .loadGuards */ .d)(context.policy)))plans.push(await planGuard(guard, chosen?.includes(guard.id) ?? true, context, session));
    const profileOf = await context.profiler.lookUp(plans.flatMap(({ requests })=>requests));
    const judged = plans.map(async ({ judge })=>judge(profileOf));
    // No guard is left running when a failure is reported, since the caller then removes what they read from.
    await Promise.allSettled(judged);
    const contributions = await Promise.all(judged);
    if (contributions.every(({ result })=>!result)) {
        const advice = contributions.some(({ appliesTo })=>appliesTo.length > 0) ? 'The chosen guards apply to none of the chosen subjects.' : 'Name the data with --facets (the facets input), or run "stopline init" to write a policy.';
        throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`There is nothing to check. ${advice}`, policy.placeOf());
    }
    return {
        contributions,
        inputs: [
            ...evidence.values()
        ].flatMap(({ inputs })=>inputs)
    };
}
async function evidenceOf({ upstreams }, { checkout }) {
    if (upstreams.length === 0) return new Map();
    const { UpstreamEvidence } = await Promise.all(/* import() */[__webpack_require__.e("library-semver"), __webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-semver"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/upstreams/evidence.js"));
    return new Map(upstreams.map((upstream)=>[
            upstream.name,
            new UpstreamEvidence(upstream, checkout)
        ]));
}
function createContext(session, whole, evidence) {
    const { settings, checkout, now, repository } = session;
    const policy = (0,_policy_subjects_js__WEBPACK_IMPORTED_MODULE_3__/* .selectSubjects */ .Y)(whole, settings.get('subjects'));
    const tools = readingTools(session);
    const facetFiles = (0,_util_once_js__WEBPACK_IMPORTED_MODULE_9__/* .once */ .O)(()=>(0,_series_facet_files_js__WEBPACK_IMPORTED_MODULE_7__/* .findFacetFiles */ .yS)(policy.facets, checkout, repository));
    return {
        policy,
        now,
        checkout,
        repository,
        band: (own)=>(0,_policy_band_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveBand */ .f)(settings, policy, own),
        countsUncommitted: (facet)=>facet.uncommitted ?? settings.get('uncommitted') ?? false,
        facetFiles,
        history: (0,_util_once_js__WEBPACK_IMPORTED_MODULE_9__/* .once */ .O)(async ()=>{
            const parts = (await facetFiles()).flatMap((found)=>found.unavailable === undefined ? found.parts : []);
            return _series_history_js__WEBPACK_IMPORTED_MODULE_8__/* .History */ .B.open(parts, {
                ...tools,
                checkout,
                now
            });
        }),
        evidence: (name)=>evidence.get(name),
        ...tools
    };
}
function readingTools({ checkout, settings, onProgress }) {
    const profiler = new _profile_profiler_js__WEBPACK_IMPORTED_MODULE_4__/* .Profiler */ .U({
        onProgress,
        isDebug: Boolean(settings.env.STOPLINE_DEBUG)
    });
    return {
        profiler,
        rulebook: new _profile_rulebook_js__WEBPACK_IMPORTED_MODULE_5__/* .Rulebook */ .K(checkout, profiler)
    };
}
/** A guard that breaks stops the line for all its subjects, and leaves the other guards to finish. */ async function planGuard(guard, isChosen, context, { settings }) {
    const { facets, upstreams, publications } = context.policy;
    let appliesTo = [
        ...facets,
        ...upstreams,
        ...publications
    ].map(({ name })=>name);
    const contribution = (result)=>({
            guard: guard.id,
            appliesTo,
            result
        });
    const settled = (result)=>({
            requests: [],
            judge: ()=>contribution(result)
        });
    const broken = (error)=>{
        if (error instanceof _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e || settings.env.STOPLINE_DEBUG) throw error;
        const problems = [
            (0,_profile_unexpected_js__WEBPACK_IMPORTED_MODULE_6__/* .unexpectedProblem */ .j)(error, `The ${guard.id} guard`)
        ];
        return {
            checked: 0,
            subjects: (appliesTo.length > 0 ? appliesTo : [
                guard.id
            ]).map((name)=>({
                    name,
                    problems
                }))
        };
    };
    try {
        appliesTo = await guard.subjects(context);
        if (!isChosen || appliesTo.length === 0) return settled();
        const { requests, judge } = 'plan' in guard ? await guard.plan(context) : {
            requests: [],
            judge: ()=>guard.run(context)
        };
        return {
            requests,
            judge: (profileOf)=>Promise.resolve(profileOf).then(judge).catch(broken).then(contribution)
        };
    } catch (error) {
        return settled(broken(error));
    }
}


/***/ }),

/***/ "src/commands/execute.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  execute: () => (/* binding */ execute)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/findings/verdict.js
var verdict = __webpack_require__("src/findings/verdict.js");
// EXTERNAL MODULE: ./build/src/policy/assemble.js + 3 modules
var assemble = __webpack_require__("src/policy/assemble.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/findings/classes.js
var classes = __webpack_require__("src/findings/classes.js");
// EXTERNAL MODULE: ./build/src/findings/details.js
var details = __webpack_require__("src/findings/details.js");
// EXTERNAL MODULE: ./build/src/findings/groups.js
var groups = __webpack_require__("src/findings/groups.js");
// EXTERNAL MODULE: ./build/src/findings/kinds/index.js + 9 modules
var kinds = __webpack_require__("src/findings/kinds/index.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
;// CONCATENATED MODULE: ./build/src/commands/soften.js





const NOT_FETCHED = [
    'input/lfs-pointer',
    'input/missing'
];
/** The one place where the policy may soften what a guard found: by a waiver, as optional, or on a pull request. */ function soften(found, subject, guard, { policy, now, isPullRequest }) {
    const finding = {
        ...found,
        guard,
        subject: subject.name,
        owner: subject.owner,
        details: (0,details/* completeDetails */.A)(found, subject.name)
    };
    if (found.severity === 'notice') return finding;
    if (subject.mayLackData && NOT_FETCHED.includes(found.kind)) return {
        ...finding,
        severity: 'notice'
    };
    const { excusable } = classes/* CLASS_INFO */.yc[found.class];
    const covering = (0,kinds/* kindInfo */.PQ)(found.kind)?.waivable ?? excusable ? policy.waivers.filter((waiver)=>covers(waiver, found, subject)) : [];
    const waiver = covering.find((candidate)=>!hasEnded(candidate, now));
    if (waiver) return {
        ...finding,
        severity: 'notice',
        waiver
    };
    if (covering[0]) finding.message += `. Its waiver ended on ${covering[0].until}`;
    // A pull request did not make the data old, but it may well be what made a facet vanish.
    const isOldData = (0,groups/* groupOf */.F8)(found.kind) === 'freshness' && found.kind !== 'freshness/missing';
    const isTolerated = subject.optional === true || isOldData && isPullRequest && policy.staleOnPullRequest === 'warn';
    return excusable && isTolerated ? {
        ...finding,
        severity: 'warning'
    } : finding;
}
function covers({ subject, kind }, found, { name, partOf }) {
    return (subject === name || subject === partOf) && (kind === undefined || kind === found.kind || kind === (0,groups/* groupOf */.F8)(found.kind));
}
function hasEnded({ until }, now) {
    return (0,time/* formatDay */.im)(now) > until;
}

;// CONCATENATED MODULE: ./build/src/commands/assemble-report.js





/** For one subject and kind. The last that is kept says how many there were. */ const MOST_FINDINGS_OF_A_KIND = 1000;
const SEVERITIES = [
    'error',
    'warning',
    'notice'
];
const STATUSES = {
    pass: 'passed',
    warn: 'warned',
    stop: 'failed'
};
function assembleReport(contributions, frame) {
    const softened = withoutRepeats(contributions).map((contribution)=>softenAll(contribution, frame));
    const entries = softened.flatMap((part)=>part.entries);
    const alike = (0,collections/* groupBy */.$z)(entries, ({ whole, finding: { guard, kind, severity } })=>[
            whole,
            guard,
            kind,
            severity
        ].join());
    const findings = alike.flatMap((group)=>capped(group.map(({ finding })=>finding)));
    const results = softened.flatMap(({ result })=>result ?? []);
    return {
        verdict: (0,verdict/* verdictOf */.Vj)(findings),
        now: frame.now,
        commit: frame.commit,
        guards: softened.map(({ guard, status, result })=>({
                id: guard,
                status,
                checked: result?.checked ?? 0,
                ...result?.unread ? {
                    unread: result.unread
                } : {}
            })),
        findings: SEVERITIES.flatMap((severity)=>findings.filter((finding)=>finding.severity === severity)),
        facets: results.flatMap(({ facets = [] })=>facets),
        stages: results.flatMap(({ stages = [] })=>stages),
        ledgers: results.flatMap(({ ledgers = [] })=>ledgers),
        publications: results.flatMap(({ publications = [] })=>publications),
        inputs: frame.inputs ?? [],
        waivers: frame.policy.waivers.map((waiver)=>{
            const { subject, kind, until, reason } = waiver;
            const waived = entries.filter(({ finding })=>finding.waiver === waiver).length;
            return {
                subject,
                kind,
                until,
                reason,
                expired: hasEnded(waiver, frame.now),
                waived
            };
        }),
        passed: passedSubjects(softened)
    };
}
/** The one place where a cause that two guards would report is left to one of them. */ function withoutRepeats(contributions) {
    const ran = new Set(contributions.flatMap(({ guard, result })=>result ? [
            guard
        ] : []));
    const isCovered = ({ coveredBy })=>coveredBy !== undefined && ran.has(coveredBy);
    return contributions.map(({ guard, appliesTo, result })=>{
        if (!result) return {
            guard,
            appliesTo
        };
        if (isCovered(result)) return {
            guard,
            appliesTo: []
        };
        return {
            guard,
            appliesTo,
            result: {
                ...result,
                subjects: result.subjects.filter((one)=>!isCovered(one))
            }
        };
    });
}
function softenAll(contribution, leniency) {
    const { guard, result } = contribution;
    if (!result) return {
        ...contribution,
        entries: [],
        status: 'skipped'
    };
    const entries = result.subjects.flatMap((subject)=>{
        const whole = subject.partOf ?? subject.name;
        return subject.problems.map((found)=>({
                whole,
                finding: soften(found, subject, guard, leniency)
            }));
    });
    return {
        ...contribution,
        entries,
        status: STATUSES[(0,verdict/* verdictOf */.Vj)(entries.map(({ finding })=>finding))]
    };
}
/** A subject passes only if every guard that applies to it ran, and found no error. After a stage error, none does. */ function passedSubjects(softened) {
    if (softened.some(hasStageError)) return [];
    const others = softened.filter(({ guard })=>guard !== 'stages');
    const passed = new Set(others.flatMap(({ appliesTo })=>appliesTo));
    for (const { appliesTo, entries, status } of others){
        if (status === 'skipped') for (const name of appliesTo)passed.delete(name);
        for (const { whole, finding } of entries)if (finding.severity === 'error') passed.delete(whole);
    }
    return [
        ...passed
    ];
}
/** The upstream that the settings make is held to the pipeline's own expectation. Any other answers only for itself. */ function hasStageError({ guard, status, result }) {
    const isLost = result?.stages?.some(({ ok, upstream })=>!ok && upstream === assemble/* SETTINGS_UPSTREAM */.i) ?? false;
    return status === 'failed' && (guard === 'stages' || isLost);
}
/** A part in a report for problems that have one subject, and no guard of their own. */ function contributionOf(guard, subject, problems) {
    return {
        guard,
        appliesTo: [],
        result: {
            checked: 0,
            subjects: [
                {
                    name: subject,
                    problems
                }
            ]
        }
    };
}
/** Drops exact repeats, such as one cause that kept many files from being read, and then what is past the cap. */ function capped(findings) {
    const distinct = (0,collections/* uniqueBy */.pD)(findings, ({ message, file, line })=>[
            message,
            file,
            line
        ].join('\0'));
    const kept = distinct.slice(0, MOST_FINDINGS_OF_A_KIND);
    const last = kept.at(-1);
    if (!last || kept.length === distinct.length) return kept;
    const message = `${last.message}. There are ${(0,util_text/* formatNumber */.ZV)(distinct.length)} findings like this, and the rest are left out`;
    const details = {
        ...last.details,
        total_findings: distinct.length
    };
    return kept.with(-1, {
        ...last,
        message,
        details,
        leftOut: distinct.length - kept.length
    });
}

// EXTERNAL MODULE: ./build/src/commands/load-policy.js
var load_policy = __webpack_require__("src/commands/load-policy.js");
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("node:fs");
// EXTERNAL MODULE: ./build/src/findings/own-commands.js
var own_commands = __webpack_require__("src/findings/own-commands.js");
// EXTERNAL MODULE: ./build/src/reporters/run-record.js
var run_record = __webpack_require__("src/reporters/run-record.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
// EXTERNAL MODULE: ./build/src/commands/origin.js
var origin = __webpack_require__("src/commands/origin.js");
// EXTERNAL MODULE: ./build/src/commands/write-json.js
var write_json = __webpack_require__("src/commands/write-json.js");
;// CONCATENATED MODULE: ./build/src/commands/own-record.js








/**
 * Stopline's own run record, and where it may go. It learns what it can as a run gets going, and is written however far
 * that got.
 */ class OwnRecord {
    target;
    spare;
    command = 'check';
    origin = {
        project: 'stopline',
        environment: origin/* BARE_ENVIRONMENT */.H
    };
    /** @param spare Where it goes if `record-to` is unset, or cannot be used. */ constructor(target, spare){
        this.target = target;
        this.spare = spare;
    }
    async refuseToOverwriteAnother() {
        const { target } = this;
        if (target === undefined || !external_node_fs_.existsSync(target)) return;
        const { readLooseJson } = await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-yaml"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/documents.js"));
        const stats = external_node_fs_.statSync(target);
        if (stats.isFile() && (stats.size === 0 || (0,own_commands/* isOwnRecord */.a)(readLooseJson(target).value?.value))) return;
        this.refuse("exists and is not one of Stopline's own records, so it is left alone.");
    }
    /**
   * Among an upstream's records, Stopline's own would always be the newest, and would hide that the upstream has
   * stopped.
   */ refuseToPassForUpstream({ checkout }, { upstreams }) {
        const name = this.target && checkout.files.nameWithin(this.target);
        const reader = name && upstreams.find(({ runRecords })=>runRecords.some((text)=>checkout.pattern(text).matches(name)));
        if (reader) this.refuse(`matches the run-records of ${reader.name}, and would pass for its newest run. Write it elsewhere.`);
    }
    async learnOrigin(session) {
        if (this.target !== undefined) this.origin = await (0,origin/* describeOrigin */.u)(session);
    }
    /** Gives the problem if it could not be written. */ write(report) {
        const { target } = this;
        try {
            if (target !== undefined) (0,write_json/* writeJson */.n)(target, (0,run_record/* toRunRecord */.U)(report, this.command, this.origin));
            return undefined;
        } catch (error) {
            this.target = target === this.spare ? undefined : this.spare;
            const details = {
                storage_kind: 'filesystem',
                storage_location: target,
                operation: 'write',
                retryable: false
            };
            return (0,problem/* problem */.C)('system/unwritable', `The run record ${target ?? ''} could not be written (${(0,folder/* errorCode */.CA)(error)})`, {
                details
            });
        }
    }
    refuse(reason) {
        const { target = '' } = this;
        this.target = this.spare;
        throw new usage_error/* UsageError */.e(`record-to: ${target} ${reason}`);
    }
}

// EXTERNAL MODULE: ./build/src/commands/session.js
var session = __webpack_require__("src/commands/session.js");
;// CONCATENATED MODULE: ./build/src/commands/execute.js








const PULL_REQUEST_EVENTS = [
    'pull_request',
    'pull_request_target',
    'merge_group'
];
/**
 * Runs a job to its report, and writes Stopline's own record, even when the policy is bad.
 * @param chooseJob May refuse the settings that choose it.
 * @param spareRecord Where the record goes if `record-to` is unset, or cannot be used.
 */ async function execute(invocation, chooseJob, spareRecord) {
    const { settings, directory } = invocation;
    const written = settings.get('record-to');
    const record = new OwnRecord(written === undefined ? spareRecord : external_node_path_.resolve(directory, written), spareRecord);
    try {
        await record.refuseToOverwriteAnother();
        settings.validate();
        const job = await chooseJob();
        record.command = job.command;
        const report = await session/* Session */.N.during(invocation, (session)=>runJob(job, session, record));
        return {
            report,
            record: record.target,
            exitCode: (0,verdict/* exitCode */.I$)(report.verdict, settings.get('fail-on'))
        };
    } catch (refusal) {
        if (!(refusal instanceof usage_error/* UsageError */.e)) throw refusal;
        const report = reportOf(refusal, clockOf(settings));
        record.write(report);
        return {
            report,
            record: record.target,
            refusal,
            exitCode: verdict/* EXIT_USAGE */.Ri
        };
    }
}
async function runJob(job, session, record) {
    const policy = await (0,load_policy/* loadPolicy */.tb)(session);
    record.refuseToPassForUpstream(session, policy);
    await record.learnOrigin(session);
    const commit = (await session.repositoryIfAny())?.head ?? null;
    const isPullRequest = PULL_REQUEST_EVENTS.includes(session.settings.env.GITHUB_EVENT_NAME ?? '');
    const assemble = ({ contributions, inputs })=>assembleReport(contributions, {
            policy,
            now: session.now,
            commit,
            isPullRequest,
            inputs
        });
    const checked = await job.run(session, policy, assemble);
    const report = assemble(checked);
    const unwritten = record.write(report);
    if (!unwritten) return report;
    // What was found, and perhaps promoted, must still be told.
    const amended = assemble({
        ...checked,
        contributions: [
            ...checked.contributions,
            contributionOf('policy', 'record-to', [
                unwritten
            ])
        ]
    });
    record.write(amended);
    return amended;
}
function reportOf({ message, place, input }, now) {
    const refused = (0,problem/* problem */.C)('structure/policy', message, {
        ...place,
        details: {
            artifact_family: 'policy',
            ...input && {
                action_input: input
            }
        }
    });
    const policy = {
        waivers: [],
        staleOnPullRequest: 'stop'
    };
    return assembleReport([
        contributionOf('policy', 'policy', [
            refused
        ])
    ], {
        policy,
        now,
        commit: null,
        isPullRequest: false
    });
}
/** The clock may be the very setting that was refused. */ function clockOf(settings) {
    try {
        return settings.now;
    } catch  {
        return Date.now();
    }
}


/***/ }),

/***/ "src/commands/init/addresses.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ SCHEMA_URL),
/* harmony export */   v: () => (/* binding */ WORKFLOW_STEP)
/* harmony export */ });
/** Where the Action is published. OWNER stands for the account that hosts it. */ const REPOSITORY = 'OWNER/stopline';
const SCHEMA_URL = `https://raw.githubusercontent.com/${REPOSITORY}/v1/schemas/policy.schema.json`;
const WORKFLOW_STEP = `- uses: actions/checkout@v7\n- uses: ${REPOSITORY}@v1`;


/***/ }),

/***/ "src/commands/load-policy.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BK: () => (/* binding */ readPolicyFile),
/* harmony export */   Lz: () => (/* binding */ policyCandidates),
/* harmony export */   OJ: () => (/* binding */ existingPolicies),
/* harmony export */   tb: () => (/* binding */ loadPolicy)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _formats_text_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/text-file.js");
/* harmony import */ var _policy_assemble_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/policy/assemble.js");
/* harmony import */ var _policy_band_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/policy/band.js");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _sources_limits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/sources/limits.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/util/text.js");









const USUAL_PLACES = [
    'stopline.yml',
    'stopline.yaml',
    '.github/stopline.yml',
    '.github/stopline.yaml'
];
/** Where the policy file may be, as names in the checkout. One that lies outside it keeps its absolute path. */ function policyCandidates({ checkout, settings }) {
    const config = settings.get('config');
    return (config === undefined ? USUAL_PLACES : [
        config
    ]).map((written)=>{
        const absolute = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(checkout.cwd, written);
        return checkout.files.nameWithin(absolute) ?? absolute;
    });
}
function existingPolicies(session) {
    return policyCandidates(session).filter((file)=>node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(session.checkout.files.root, file)));
}
async function readPolicyFile(session) {
    const config = session.settings.get('config');
    const [file, ...others] = existingPolicies(session);
    if (file === undefined && config !== undefined) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`The policy file ${config} does not exist.`);
    if (file === undefined) return undefined;
    if (others.length > 0) {
        throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`There is more than one policy file: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .listed */ .KE)([
            file,
            ...others
        ])}. Keep one, or choose with config.`);
    }
    // A policy in the checkout may come from a stranger's pull request, so a link may not lead out of it.
    const opened = node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(file) ? _sources_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .Folder */ .vd.at(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file)).open(node_path__WEBPACK_IMPORTED_MODULE_1__.basename(file)) : session.checkout.files.open(file);
    const { value, problem } = opened.problem ? opened : (0,_formats_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readSource */ .o)({
        ...opened.value,
        file
    }, _sources_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .LIMITS */ .b.yamlBytes);
    if (problem) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`The policy cannot be read: ${problem.message}.`);
    const { parsePolicyFile } = await Promise.all(/* import() */[__webpack_require__.e("library-yaml"), __webpack_require__.e("shared-schema-policy"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/policy/policy-file.js"));
    return {
        ...parsePolicyFile(value.text, file, session.now),
        file,
        sha256: value.sha256
    };
}
/** The policy file and the settings together. Every mistake in either comes out here, before anything is checked. */ async function loadPolicy(session) {
    const { settings, checkout, now } = session;
    const file = await readPolicyFile(session);
    const policy = await (0,_policy_assemble_js__WEBPACK_IMPORTED_MODULE_4__/* .assemblePolicy */ .F)(file, settings, now);
    (0,_policy_band_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveBand */ .f)(settings, policy);
    const table = policy.stages?.declared;
    const place = policy.placeOf('stages', 'declared', 'file');
    if (table && !Array.isArray(table) && checkout.locate(table.file, place) === file?.file) {
        throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e('The table of declared stages cannot be in the policy file: one edit would remove a stage and its witness.', place);
    }
    return policy;
}


/***/ }),

/***/ "src/commands/lock.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ LockBusy),
/* harmony export */   k: () => (/* binding */ withLock)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:fs");
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("node:os");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("node:path");
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("node:timers/promises");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _write_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/commands/write-json.js");








const PREFIX = `${_write_json_js__WEBPACK_IMPORTED_MODULE_7__/* .TEMPORARY */ .G}lock-`;
const HOST = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(node_os__WEBPACK_IMPORTED_MODULE_2__.hostname()).digest('hex').slice(0, 12);
/** A process id proves nothing on another machine, or once it is reused. So an owner also keeps touching its claim. */ const HEARTBEAT = 5000;
const LONGEST_SILENCE = _util_time_js__WEBPACK_IMPORTED_MODULE_6__/* .MINUTE */ .pY;
const held = new Set();
class LockBusy extends Error {
}
/**
 * Runs `work` while no other process does so for this folder. Each contender files a claim and then looks for others':
 * whoever finds none that is alive has the lock. A dead owner's claim is simply passed over, so there is no moment of
 * takeover in which two could win. Lock libraries judge an owner by a timer alone, and so make every rerun wait.
 * @param work Gets a function that throws if the lock was lost, as it is when the process is suspended for long.
 */ async function withLock(folder, work, patience = 10 * _util_time_js__WEBPACK_IMPORTED_MODULE_6__/* .MINUTE */ .pY) {
    node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(folder, {
        recursive: true
    });
    const claim = node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, `${PREFIX}${HOST}-${process.pid}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
    // A beat that fails needs no handling here: assertHeld notices a claim that is gone.
    const heartbeat = setInterval(()=>node_fs__WEBPACK_IMPORTED_MODULE_1__.utimes(claim, new Date(), new Date(), ()=>undefined), HEARTBEAT).unref();
    held.add(node_path__WEBPACK_IMPORTED_MODULE_3__.basename(claim));
    try {
        await acquire(claim, Date.now() + patience);
        return await work(()=>{
            if (!node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(claim)) throw new LockBusy('another process took the lock over while this one stood still');
        });
    } finally{
        clearInterval(heartbeat);
        held.delete(node_path__WEBPACK_IMPORTED_MODULE_3__.basename(claim));
        node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(claim, {
            force: true
        });
    }
}
async function acquire(claim, deadline) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_3__.dirname(claim);
    for(let pause = 10;; pause = Math.min(pause * 2, 500)){
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(claim, '');
        const others = node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(folder).filter((name)=>name.startsWith(PREFIX) && name !== node_path__WEBPACK_IMPORTED_MODULE_3__.basename(claim)).map((name)=>node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, name));
        const rival = others.find((other)=>mayBeRunning(node_path__WEBPACK_IMPORTED_MODULE_3__.basename(other)) && isFresh(other));
        if (rival === undefined) {
            for (const dead of others)node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(dead, {
                force: true
            });
            return;
        }
        node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(claim, {
            force: true
        });
        if (Date.now() > deadline) throw new LockBusy(`${node_path__WEBPACK_IMPORTED_MODULE_3__.basename(rival)} is held by a process that is still running`);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_4__.setTimeout)(Math.random() * pause);
    }
}
function mayBeRunning(claim) {
    const [host, pid] = claim.slice(PREFIX.length).split('-');
    if (host !== HOST) return true;
    // In a container, every run may get the same process id.
    if (Number(pid) === process.pid) return held.has(claim);
    try {
        return process.kill(Number(pid), 0);
    } catch (error) {
        return (0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .errorCode */ .CA)(error) === 'EPERM';
    }
}
/**
 * A claim that has just been withdrawn counts as fresh: its owner lives, and may file it again before it is removed.
 */ function isFresh(claim) {
    const stats = node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(claim, {
        throwIfNoEntry: false
    });
    return !stats || Date.now() - stats.mtimeMs < LONGEST_SILENCE;
}


/***/ }),

/***/ "src/commands/origin.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ BARE_ENVIRONMENT),
/* harmony export */   u: () => (/* binding */ describeOrigin)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:path");
/* harmony import */ var _findings_version_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/findings/version.js");
/* harmony import */ var _formats_text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/text-file.js");
/* harmony import */ var _load_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/commands/load-policy.js");




/** What is known without a checkout. It holds no variable's value, and so no secret. */ const BARE_ENVIRONMENT = {
    os: process.platform,
    arch: process.arch,
    toolchain: {
        name: 'stopline',
        version: _findings_version_js__WEBPACK_IMPORTED_MODULE_3__/* .VERSION */ .x,
        node: process.versions.node
    },
    git: {
        commit: null,
        dirty: null
    },
    config_fingerprint: null
};
async function describeOrigin(session) {
    const { checkout } = session;
    const { env } = session.settings;
    const repository = await session.repositoryIfAny();
    const status = await repository?.git.textIfAny([
        'status',
        '--porcelain',
        '--untracked-files=no',
        '--no-renames'
    ]);
    const [policy] = (0,_load_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .existingPolicies */ .OJ)(session);
    return {
        runId: env.GITHUB_RUN_ID ? `${env.GITHUB_RUN_ID}-${env.GITHUB_RUN_ATTEMPT ?? 1}` : undefined,
        project: env.GITHUB_REPOSITORY ?? node_path__WEBPACK_IMPORTED_MODULE_0__.basename(checkout.files.root),
        environment: {
            ...BARE_ENVIRONMENT,
            git: {
                commit: repository?.head ?? null,
                dirty: status === undefined ? null : status !== ''
            },
            config_fingerprint: (policy && (0,_formats_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .y)(checkout.files, policy).value?.sha256) ?? null
        }
    };
}


/***/ }),

/***/ "src/commands/publish/job.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publishJob: () => (/* binding */ publishJob)
});

// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/commands/check/run-guards.js
var run_guards = __webpack_require__("src/commands/check/run-guards.js");
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("node:fs");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/guards/publication/bounds.js + 1 modules
var bounds = __webpack_require__("src/guards/publication/bounds.js");
// EXTERNAL MODULE: ./build/src/guards/publication/gate.js + 1 modules
var gate = __webpack_require__("src/guards/publication/gate.js");
// EXTERNAL MODULE: ./build/src/guards/publication/generation.js
var publication_generation = __webpack_require__("src/guards/publication/generation.js");
// EXTERNAL MODULE: ./build/src/guards/publication/namesake.js
var publication_namesake = __webpack_require__("src/guards/publication/namesake.js");
// EXTERNAL MODULE: ./build/src/guards/publication/succession.js + 2 modules
var succession = __webpack_require__("src/guards/publication/succession.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
// EXTERNAL MODULE: ./build/src/commands/lock.js
var lock = __webpack_require__("src/commands/lock.js");
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("node:crypto");
// EXTERNAL MODULE: ./build/src/commands/write-json.js
var write_json = __webpack_require__("src/commands/write-json.js");
;// CONCATENATED MODULE: ./build/src/commands/publish/promote.js







const COPY = `${write_json/* TEMPORARY */.G}copy-`;
/**
 * Copies a generation under its root through a hidden name, verifies the copy, gives it its own name and makes it
 * current. Gives the file that changed while it was copied, if one did. Unless it succeeds, it leaves nothing behind.
 */ async function promote(promotion) {
    const { root, generation, files, assertLocked } = promotion;
    const generations = external_node_path_.join(root, publication_generation/* GENERATIONS */.gL);
    const copy = external_node_path_.join(generations, `${COPY}${(0,external_node_crypto_.randomUUID)()}`);
    const home = external_node_path_.join(generations, generation.value.generation_id);
    try {
        await copyFiles(generation.folder.root, copy, [
            publication_generation/* MANIFEST */.e0,
            ...files.map(({ name })=>name)
        ]);
        const changed = await (0,publication_namesake/* firstDifference */.a)(folder/* Folder */.vd.at(copy), generation, files);
        assertLocked();
        if (changed !== undefined) return changed;
        external_node_fs_.renameSync(copy, home);
        try {
            flush(generations);
            writePointer(promotion);
        } catch (error) {
            // Left in place, it would use up its id without ever having been current.
            external_node_fs_.renameSync(home, copy);
            throw error;
        }
        return undefined;
    } finally{
        external_node_fs_.rmSync(copy, {
            recursive: true,
            force: true
        });
    }
}
/** The one rename that makes a generation current. */ function writePointer({ root, generation }) {
    (0,write_json/* writeJson */.n)(external_node_path_.join(root, publication_generation/* POINTER */.C7), {
        generation_id: generation.value.generation_id,
        manifest_sha256: generation.sha256
    });
}
/** Removes what a killed publish left. Needs the lock, under which nobody else can be writing these. */ function sweep(root) {
    removeFrom(root, (name)=>name.startsWith(write_json/* TEMPORARY */.G) && name.endsWith(publication_generation/* POINTER */.C7));
    removeFrom(external_node_path_.join(root, publication_generation/* GENERATIONS */.gL), (name)=>name.startsWith(COPY));
}
function removeFrom(folder, isLeftover) {
    const names = external_node_fs_.existsSync(folder) ? external_node_fs_.readdirSync(folder) : [];
    for (const name of names.filter(isLeftover))external_node_fs_.rmSync(external_node_path_.join(folder, name), {
        recursive: true,
        force: true
    });
}
async function copyFiles(from, to, names) {
    const folders = new Set();
    for (const name of names){
        const target = external_node_path_.join(to, name);
        folders.add(external_node_path_.dirname(target));
        external_node_fs_.mkdirSync(external_node_path_.dirname(target), {
            recursive: true
        });
        await external_node_fs_.promises.copyFile(external_node_path_.join(from, name), target, external_node_fs_.constants.COPYFILE_FICLONE);
        flush(target);
    }
    folders.forEach(flush);
}
/** So that a power cut cannot leave current.json pointing at data that never reached the disk. */ function flush(location) {
    // Windows flushes only what is open for writing, and no folder at all.
    if (process.platform === 'win32') return;
    const descriptor = external_node_fs_.openSync(location, 'r');
    try {
        external_node_fs_.fsyncSync(descriptor);
    } finally{
        external_node_fs_.closeSync(descriptor);
    }
}

;// CONCATENATED MODULE: ./build/src/commands/publish/publish.js












/**
 * Gates a staged generation, and promotes it if the gate accepts. Killed at any point, it leaves a whole one current.
 */ async function publishGeneration(request, tools) {
    const { publication, from, dryRun } = request;
    const root = locateRoot(publication, tools.checkout);
    const { generation, problems: unread, label } = readStaged(from, tools.checkout);
    const id = generation?.value.generation_id ?? null;
    const target = {
        publish_target: root,
        staging_path: label,
        intended_promoted_path: id && external_node_path_.posix.join(root, publication_generation/* GENERATIONS */.gL, id),
        promotion_status: 'staged'
    };
    const attempt = ({ state, problems })=>({
            status: {
                name: publication.name,
                root,
                generation: id,
                state,
                counts: generation?.value.counts ?? null
            },
            problems: problems.map((found)=>(0,publication_generation/* withTarget */.yY)(found, target)),
            files: generation?.value.files.length ?? 0
        });
    if (!generation) return attempt({
        state: 'rejected',
        problems: unread
    });
    const location = external_node_path_.join(tools.checkout.files.root, root);
    if (generation.folder.nameWithin(location) !== undefined) throw new usage_error/* UsageError */.e(`${from} holds the root of ${publication.name}. Stage the generation in a folder of its own.`);
    /** Without the lock, it is a dry run. */ const gateAndPromote = async (assertLocked)=>{
        const { files, problems, standing } = await publish_gate(generation, root, publication, tools);
        if (!request.accepts(attempt({
            state: 'rejected',
            problems
        }))) return {
            state: 'rejected',
            problems
        };
        if (standing === 'current') return {
            state: 'unchanged',
            problems
        };
        if (!assertLocked) return {
            state: 'would-promote',
            problems
        };
        assertLocked();
        sweep(location);
        const promotion = {
            root: location,
            generation,
            files,
            assertLocked
        };
        if (standing === 'installed') writePointer(promotion);
        const changed = standing === 'new' ? await promote(promotion) : undefined;
        if (changed === undefined) return {
            state: 'promoted',
            problems
        };
        const message = `${generation.folder.nameOf(changed)} changed while it was being published`;
        return {
            state: 'rejected',
            problems: [
                ...problems,
                (0,problem/* problem */.C)('publish/mixed', message)
            ]
        };
    };
    try {
        return attempt(await (dryRun ? gateAndPromote() : (0,lock/* withLock */.k)(location, gateAndPromote)));
    } catch (error) {
        return attempt({
            state: 'rejected',
            problems: [
                storageProblem(error, root)
            ]
        });
    }
}
async function publish_gate(staged, root, publication, tools) {
    const { checkout } = tools;
    const { files, problems: own } = await (0,gate/* inspect */.N)(staged, publication, tools);
    const current = (0,publication_generation/* readCurrent */.cA)(checkout.files, root);
    const namesake = (0,publication_generation/* readPublished */.Dn)(checkout.files, root, staged.value.generation_id);
    const isCurrent = current?.generation?.sha256 === staged.sha256 && current.problems.length === 0;
    const problems = [
        ...own,
        ...(0,bounds/* judgeBounds */.f)(staged, publication, checkout),
        ...namesake ? await (0,publication_namesake/* judgeNamesake */.T)(namesake, staged, files) : [],
        ...isCurrent ? [] : await (0,succession/* judgeSuccession */.R)({
            staged,
            files,
            current,
            root
        }, publication, tools)
    ];
    if (isCurrent) return {
        files,
        problems,
        standing: 'current'
    };
    return {
        files,
        problems,
        standing: namesake ? 'installed' : 'new'
    };
}
/** Nothing is written through a link that leaves the checkout. */ function locateRoot({ root: written, placeOf }, checkout) {
    const root = checkout.locate(written, placeOf('root'));
    let existing = external_node_path_.join(checkout.files.root, root, publication_generation/* GENERATIONS */.gL);
    while(!external_node_fs_.existsSync(existing))existing = external_node_path_.dirname(existing);
    if (checkout.files.nameWithin(external_node_fs_.realpathSync.native(existing)) !== undefined) return root;
    throw new usage_error/* UsageError */.e(`${written} leads out of the checkout.`, placeOf('root'));
}
function readStaged(from, checkout) {
    const location = external_node_path_.resolve(checkout.cwd, from);
    const label = checkout.files.nameWithin(location) ?? location.replaceAll('\\', '/');
    const isFolder = external_node_fs_.existsSync(location) && external_node_fs_.statSync(location).isDirectory();
    return {
        label,
        ...isFolder ? (0,publication_generation/* readGeneration */.Z7)(folder/* Folder */.vd.at(location, label)) : {
            problems: [
                (0,folder/* missing */.LO)(label, 'is not a folder')
            ]
        }
    };
}
function storageProblem(error, root) {
    const details = {
        storage_kind: 'filesystem',
        storage_location: root,
        operation: 'write'
    };
    if (error instanceof lock/* LockBusy */.h) {
        return (0,problem/* problem */.C)('system/locked', `${root} is locked: ${error.message}`, {
            details: {
                ...details,
                retryable: true
            }
        });
    }
    if (!(0,folder/* isSystemError */.Or)(error)) throw error;
    return (0,problem/* problem */.C)('system/unwritable', `${root} could not be written (${(0,folder/* errorCode */.CA)(error)})`, {
        details: {
            ...details,
            retryable: (0,folder/* errorCode */.CA)(error) === 'ENOSPC'
        }
    });
}

;// CONCATENATED MODULE: ./build/src/commands/publish/job.js




function publishJob({ name, from, dryRun = false }) {
    const asChecked = ({ status, problems, files })=>({
            contributions: [
                {
                    guard: 'publication',
                    appliesTo: [
                        name
                    ],
                    result: {
                        checked: files,
                        subjects: [
                            {
                                name,
                                problems
                            }
                        ],
                        publications: [
                            status
                        ]
                    }
                }
            ]
        });
    return {
        command: 'publish',
        async run (session, { publications }, preview) {
            const publication = publications.find((one)=>one.name === name);
            if (!publication) {
                const names = publications.map((one)=>one.name);
                throw new usage_error/* UsageError */.e(`The policy has no publication named "${name}".${(0,util_text/* suggestion */.h)(name, names)}`);
            }
            const tools = {
                checkout: session.checkout,
                now: session.now,
                ...(0,run_guards/* readingTools */.W)(session)
            };
            // Waivers have their say before anything is promoted, and fail-on has none.
            const accepts = (attempt)=>preview(asChecked(attempt)).verdict !== 'stop';
            return asChecked(await publishGeneration({
                publication,
                from,
                dryRun,
                accepts
            }, tools));
        }
    };
}


/***/ }),

/***/ "src/commands/replay/index.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ describeRule),
  e: () => (/* binding */ replay),
  replayPolicy: () => (/* binding */ replayPolicy)
});

// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/guards/freshness/eras.js
var eras = __webpack_require__("src/guards/freshness/eras.js");
// EXTERNAL MODULE: ./build/src/policy/band.js
var policy_band = __webpack_require__("src/policy/band.js");
// EXTERNAL MODULE: ./build/src/policy/subjects.js
var subjects = __webpack_require__("src/policy/subjects.js");
// EXTERNAL MODULE: ./build/src/profile/profiler.js + 2 modules
var profiler = __webpack_require__("src/profile/profiler.js");
// EXTERNAL MODULE: ./build/src/series/eras.js
var series_eras = __webpack_require__("src/series/eras.js");
// EXTERNAL MODULE: ./build/src/series/facet-files.js + 2 modules
var facet_files = __webpack_require__("src/series/facet-files.js");
// EXTERNAL MODULE: ./build/src/series/history.js + 7 modules
var series_history = __webpack_require__("src/series/history.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: ./build/src/commands/load-policy.js
var load_policy = __webpack_require__("src/commands/load-policy.js");
// EXTERNAL MODULE: ./build/src/commands/with-history.js
var with_history = __webpack_require__("src/commands/with-history.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
;// CONCATENATED MODULE: ./build/src/commands/replay/not-replayed.js
// The rules that history alone cannot answer.

/** Why a whole facet cannot be replayed, if it cannot. */ function obstacleTo(found, repository) {
    if (found.unavailable !== undefined) return found.unavailable;
    if (found.facet.dated) return 'its paths change with the day';
    if (found.parts.some((part)=>part.repository !== repository)) return 'it lies in a submodule (replay it there)';
    return undefined;
}
function rulesLeftOut({ facets, stages, upstreams, publications, waivers }) {
    const ofFacets = facets.flatMap(({ name, heartbeat, uncommitted, records, optional })=>thoseSet(name, {
            heartbeat,
            uncommitted,
            optional,
            'records.max-age': records && records.maxAge
        }));
    const sections = {
        stages: stages?.expected.length,
        upstreams: upstreams.length,
        publications: publications.length,
        waivers: waivers.length
    };
    return [
        ...ofFacets,
        ...thoseSet('policy', sections)
    ];
}
function thoseSet(subject, rules) {
    const names = Object.keys(rules).filter((name)=>rules[name]);
    return names.length > 0 ? [
        {
            subject,
            rule: (0,util_text/* listed */.KE)(names)
        }
    ] : [];
}

;// CONCATENATED MODULE: ./build/src/commands/replay/index.js












function replayPolicy(invocation, window) {
    return (0,with_history/* withHistory */.$)(invocation, async (session)=>replay(session, (0,subjects/* selectSubjects */.Y)(await (0,load_policy/* loadPolicy */.tb)(session), session.settings.get('subjects')), window));
}
/** When the policy would have stopped the line. It asks the guards' own checks about each state of the branch. */ async function replay(session, policy, { since, until = session.now }) {
    const { checkout, settings, now } = session;
    if (since !== undefined && since >= until) throw new usage_error/* UsageError */.e('--since must lie before --until.');
    if (policy.facets.length === 0) {
        throw new usage_error/* UsageError */.e('There is nothing to replay: the policy has no facets. Run "stopline init", or give --facets.');
    }
    session.onProgress?.('Replaying history');
    const repository = await session.repository();
    const skipped = [];
    const skip = (subject, why)=>skipped.push({
            subject,
            rule: `everything, since ${why}`
        });
    const subjects = (await (0,facet_files/* findFacetFiles */.yS)(policy.facets, checkout, session.repository)).flatMap((found)=>{
        const obstacle = obstacleTo(found, repository);
        if (obstacle !== undefined) skip(found.facet.name, obstacle);
        if (obstacle !== undefined || found.unavailable !== undefined) return [];
        return found.parts.map((part)=>({
                ...found,
                part
            }));
    });
    const parts = subjects.map(({ part })=>part);
    const history = await series_history/* History */.B.open(parts, {
        checkout,
        profiler: new profiler/* Profiler */.U(),
        now
    });
    await (0,with_history/* readSteps */.I)(history, parts.map((part)=>history.of(part)));
    const facets = [];
    for (const { facet, scope, part } of subjects){
        const band = (0,policy_band/* resolveBand */.f)(settings, policy, facet.maxAge);
        const { whole, files } = (0,eras/* freshnessEras */.D)(facet, history.of(part), scope, band);
        if (!whole[0]) {
            skip(facet.name, 'it never had a file for each of its paths');
            continue;
        }
        const spans = await (0,series_eras/* spansOf */.L)([
            whole,
            ...files
        ], history, since ?? -Infinity, until);
        const stops = spans.filter(({ problem })=>problem.severity === 'error');
        facets.push({
            name: facet.name,
            rule: describeRule(facet.schedule ?? band.ms),
            begins: whole[0].from,
            files: facet.each ? part.files.filter(({ isCommitted })=>isCommitted).length : undefined,
            episodes: (0,series_eras/* joined */.o)(stops, ({ subject })=>subject).map(({ subject, file, from, to })=>({
                    facet: subject,
                    file: file && checkout.relative(file),
                    from,
                    to: to <= until ? to : null
                }))
        });
    }
    return {
        since: since ?? Math.min(until, ...facets.map(({ begins })=>begins)),
        until,
        facets,
        skipped: [
            ...skipped,
            ...rulesLeftOut(policy)
        ]
    };
}
function describeRule(rule) {
    return typeof rule === 'number' ? (0,time/* formatDuration */.a3)(rule) : `${rule.cron} ${rule.timezone} + ${(0,time/* formatDuration */.a3)(rule.grace)}`;
}


/***/ }),

/***/ "src/commands/run/stage-report.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ addCounters),
/* harmony export */   addToStageReport: () => (/* binding */ addToStageReport),
/* harmony export */   n: () => (/* binding */ readStageReport)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var _formats_contract_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/contract.js");
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/documents.js");
/* harmony import */ var _schemas_contracts_generated_cjs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/schemas/contracts.generated.cjs");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _write_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/commands/write-json.js");
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/commands/run/variables.js");








const WORST_FIRST = [
    'error',
    'partial_success',
    'empty_success',
    'success',
    'skipped'
];
/** No file is no report. One that cannot be understood fails its stage, since it may have held an error. */ function readStageReport(file) {
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file)) return {};
    const { value: document, problem } = (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_3__.readLooseJson)(file);
    const problems = problem ? [
        problem
    ] : (0,_formats_contract_js__WEBPACK_IMPORTED_MODULE_2__/* .checkContract */ .n)(document, _schemas_contracts_generated_cjs__WEBPACK_IMPORTED_MODULE_4__/* .stageReport */ .X0, 'stage_report');
    if (document && problems.length === 0) return document.value;
    return {
        errors: problems.map(({ kind, message })=>({
                subtype: kind,
                // The file's own name is a temporary one that its writer never saw.
                message: message.replace(node_path__WEBPACK_IMPORTED_MODULE_1__.basename(file), `The report in ${_variables_js__WEBPACK_IMPORTED_MODULE_6__/* .REPORT_VARIABLE */ .C}`),
                details: {
                    artifact_family: 'stage_report'
                }
            }))
    };
}
function addToStageReport(file, report) {
    (0,_write_json_js__WEBPACK_IMPORTED_MODULE_5__/* .writeJson */ .n)(file, combine(readStageReport(file), report));
}
/** A stage that reports twice has said both things. A mistake in the later report is kept, for the reader to refuse. */ function combine(a, b) {
    const rank = ({ status })=>status === undefined ? Infinity : WORST_FIRST.indexOf(status);
    return {
        ...b,
        status: rank(a) < rank(b) ? a.status : b.status,
        counters: addCounters([
            a.counters ?? {},
            b.counters ?? {}
        ]),
        inputs: [
            ...a.inputs ?? [],
            ...b.inputs ?? []
        ],
        outputs: [
            ...a.outputs ?? [],
            ...b.outputs ?? []
        ],
        reason_codes: [
            ...a.reason_codes ?? [],
            ...b.reason_codes ?? []
        ],
        warnings: [
            ...a.warnings ?? [],
            ...b.warnings ?? []
        ],
        errors: [
            ...a.errors ?? [],
            ...b.errors ?? []
        ]
    };
}
function addCounters(all) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .totals */ .Sd)(all.flatMap((counters)=>Object.entries(counters)));
}


/***/ }),

/***/ "src/commands/session.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ Session)
/* harmony export */ });
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/git/repository.js");
/* harmony import */ var _git_unavailable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/git/unavailable.js");
/* harmony import */ var _sources_checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/sources/checkout.js");



/** One look at one checkout, at one instant. */ class Session {
    invocation;
    settings;
    checkout;
    now;
    onProgress;
    opened;
    constructor(invocation){
        this.invocation = invocation;
        this.settings = invocation.settings;
        this.checkout = _sources_checkout_js__WEBPACK_IMPORTED_MODULE_2__.Checkout.around(invocation.directory);
        this.now = invocation.settings.now;
        this.onProgress = invocation.onProgress;
    }
    /** Runs `work`, and then removes whatever history was fetched for it. */ static async during(invocation, work) {
        const session = new Session(invocation);
        try {
            return await work(session);
        } finally{
            await session.opened?.then((repository)=>repository.close(), _git_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .causeOf */ .r);
        }
    }
    /** Rejects with HistoryUnavailable if there is none. */ repository = ()=>{
        const { settings, credential, onProgress } = this.invocation;
        const fetch = settings.get('fetch-history') ?? true;
        return this.opened ??= _git_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .Repository */ .LN.open(this.checkout.files.root, {
            env: settings.env,
            fetch,
            credential,
            onProgress
        });
    };
    async repositoryIfAny() {
        return this.repository().catch((error)=>void (0,_git_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .causeOf */ .r)(error));
    }
}


/***/ }),

/***/ "src/commands/with-history.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ withHistory),
/* harmony export */   I: () => (/* binding */ readSteps)
/* harmony export */ });
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/git/git.js");
/* harmony import */ var _git_unavailable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/git/unavailable.js");
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/commands/session.js");




/** For a command that would be a guess without history, and is refused then. */ function withHistory(invocation, work) {
    invocation.settings.validate();
    return _session_js__WEBPACK_IMPORTED_MODULE_3__/* .Session */ .N.during(invocation, work).catch((error)=>{
        throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`This needs the repository's history, and ${(0,_git_unavailable_js__WEBPACK_IMPORTED_MODULE_2__/* .causeOf */ .r)(error)}.`);
    });
}
/** Reads every step since then, or throws HistoryUnavailable. */ async function readSteps(history, pasts, since = -Infinity) {
    for (const { part } of pasts)await part.repository.store.reachEverything();
    await history.answer(pasts, (past)=>past.reach(since));
    const failure = pasts.find((past)=>past.failure !== undefined)?.failure;
    if (failure !== undefined) throw new _git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .HistoryUnavailable */ .jm(failure);
}


/***/ }),

/***/ "src/commands/write-json.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ TEMPORARY),
/* harmony export */   n: () => (/* binding */ writeJson)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");


/** What Stopline leaves behind if it is killed starts with this, and no pattern takes it for data. */ const TEMPORARY = '.stopline-';
/** Replaces a file with one rename, so that a reader sees all of the old content or all of the new. */ function writeJson(target, value) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(target);
    const temporary = node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, `${TEMPORARY}write-${process.pid}-${node_path__WEBPACK_IMPORTED_MODULE_1__.basename(target)}`);
    node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(folder, {
        recursive: true
    });
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(temporary, `${JSON.stringify(value, null, 2)}\n`, {
            flush: true
        });
        node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync(temporary, target);
    } finally{
        node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(temporary, {
            force: true
        });
    }
}


/***/ })

};
