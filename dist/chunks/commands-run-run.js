export const id = "commands-run-run";
export const ids = ["commands-run-run"];
export const modules = {

/***/ "src/commands/run/run.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  finishRun: function() { return /* binding */ finishRun; },
  recorderFor: function() { return /* binding */ recorderFor; },
  runStage: function() { return /* binding */ runStage; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("node:fs");
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__("node:os");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/findings/groups.js
var groups = __webpack_require__("src/findings/groups.js");
// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/commands/is-running.js
var is_running = __webpack_require__("src/commands/is-running.js");
// EXTERNAL MODULE: ./build/src/commands/origin.js
var origin = __webpack_require__("src/commands/origin.js");
// EXTERNAL MODULE: ./build/src/commands/session.js + 1 modules
var session = __webpack_require__("src/commands/session.js");
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__("node:url");
// EXTERNAL MODULE: ./build/src/findings/run-record.js
var run_record = __webpack_require__("src/findings/run-record.js");
// EXTERNAL MODULE: ./build/src/sources/checkout.js
var sources_checkout = __webpack_require__("src/sources/checkout.js");
;// CONCATENATED MODULE: ./build/src/commands/run/claims.js
// What a stage says that it read and wrote, held against the disk.





/** The report as it may be recorded, and the required files that it claimed in vain. */ function checkClaims(report, cwd) {
    const checkout = sources_checkout.Checkout.around(cwd);
    const absent = [];
    const isAbsent = ({ path: written, required = true })=>{
        if (!written || (0,run_record/* isAddress */.PW)(written) || exists(written, checkout)) return false;
        if (required) absent.push(written);
        return true;
    };
    const inputs = report.inputs?.map((input)=>withRelativePaths(input, checkout)).map((input)=>(input.resolution ?? 'present') === 'present' && isAbsent(input) ? {
            ...input,
            resolution: 'missing'
        } : input);
    const outputs = report.outputs?.map((output)=>withRelativePaths(output, checkout)).map((output)=>(output.promotion_status ?? 'promoted') === 'promoted' && isAbsent(output) ? {
            ...output,
            promotion_status: 'not_written'
        } : output);
    return {
        report: {
            ...report,
            inputs,
            outputs
        },
        absent
    };
}
function exists(written, checkout) {
    const location = external_node_path_.resolve(checkout.cwd, written);
    if (external_node_fs_.existsSync(location)) return true;
    const isGlob = /[*?[{]/.test(written) && checkout.files.nameWithin(location) !== undefined;
    return isGlob && checkout.list(checkout.pattern(written)).length > 0;
}
/** An absolute path means nothing in another clone. */ function withRelativePaths(item, checkout) {
    const relative = (written = null)=>{
        const local = written && fromFileUrl(written);
        const name = local && external_node_path_.isAbsolute(local) ? checkout.files.nameWithin(local) : undefined;
        return name === undefined ? local : checkout.relative(name);
    };
    return {
        ...item,
        path: relative(item.path),
        manifest_path: relative(item.manifest_path)
    };
}
function fromFileUrl(written) {
    try {
        return (0,external_node_url_.fileURLToPath)(written);
    } catch  {
        return written;
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__("node:child_process");
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__("node:events");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
;// CONCATENATED MODULE: ./build/src/commands/run/command.js




const FORWARDED = [
    'SIGINT',
    'SIGTERM',
    'SIGHUP',
    'SIGQUIT',
    'SIGUSR1',
    'SIGUSR2'
];
/** Starts a command with no shell, shares its streams, and passes signals on to it. */ async function runCommand(command, cwd, env) {
    const [program = '', ...args] = command;
    let child;
    const forward = (signal)=>child?.kill(signal);
    for (const signal of FORWARDED)process.on(signal, forward);
    try {
        child = (0,external_node_child_process_.spawn)(program, args, {
            cwd,
            env,
            stdio: 'inherit'
        });
        const [code, signal] = await (0,external_node_events_.once)(child, 'exit');
        if (signal) return {
            code: 128 + external_node_os_.constants.signals[signal],
            signal,
            failure: `It was ended by ${signal}`
        };
        return {
            code,
            isPlainExit: true,
            failure: code === 0 ? undefined : `It exited with code ${code}`
        };
    } catch (error) {
        const cause = (0,folder/* errorCode */.CA)(error);
        return {
            code: cause === 'ENOENT' ? 127 : 126,
            failure: `Its command could not be started (${cause})`
        };
    } finally{
        for (const signal of FORWARDED)process.off(signal, forward);
    }
}

// EXTERNAL MODULE: ./build/src/findings/own-commands.js
var own_commands = __webpack_require__("src/findings/own-commands.js");
// EXTERNAL MODULE: ./build/src/formats/documents.js
var documents = __webpack_require__("src/formats/documents.js");
// EXTERNAL MODULE: ./build/src/schemas/contracts.generated.cjs
var contracts_generated = __webpack_require__("src/schemas/contracts.generated.cjs");
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/commands/lock.js
var lock = __webpack_require__("src/commands/lock.js");
// EXTERNAL MODULE: ./build/src/commands/write-file.js
var write_file = __webpack_require__("src/commands/write-file.js");
;// CONCATENATED MODULE: ./build/src/commands/run/record-file.js










/** Reads, changes and replaces the record under its folder's lock, since stages may run side by side. */ async function updateRecord({ file, settings }, change) {
    try {
        return await (0,lock/* withLock */.k)(external_node_path_.dirname(file), ()=>{
            const record = change(readRecording(file), (0,time/* formatInstant */.r4)(settings.now));
            (0,write_file/* writeJson */.GF)(file, record);
            return record;
        });
    } catch (error) {
        if (error instanceof lock/* LockBusy */.h) throw new usage_error/* UsageError */.e(`${file} is locked: ${error.message}.`);
        throw (0,write_file/* notWritten */.xc)(file, error);
    }
}
function readRecording(file) {
    if (!external_node_fs_.existsSync(file) || external_node_fs_.statSync(file).size === 0) return undefined;
    const value = (0,documents.readLooseJson)(file).value?.value;
    // With `STOPLINE_RECORD_TO` set, a plain check may have come first. The next check would replace its record too.
    if ((0,own_commands/* isOwnRecord */.a)(value)) return undefined;
    const { runRecord, strictRunRecord } = contracts_generated;
    if ((0,values/* valueAt */.fK)(value, '/entrypoint') === own_commands/* RUN_ENTRYPOINT */.V && runRecord(value) && strictRunRecord(value)) return value;
    throw new usage_error/* UsageError */.e(`${file} exists and is not a record of "stopline run", so it is left alone.`);
}

// EXTERNAL MODULE: ./build/src/findings/classes.js
var classes = __webpack_require__("src/findings/classes.js");
// EXTERNAL MODULE: ./build/src/findings/details.js
var details = __webpack_require__("src/findings/details.js");
// EXTERNAL MODULE: ./build/src/findings/kinds/index.js + 9 modules
var kinds = __webpack_require__("src/findings/kinds/index.js");
// EXTERNAL MODULE: ./build/src/upstreams/tools/native-errors.js
var native_errors = __webpack_require__("src/upstreams/tools/native-errors.js");
;// CONCATENATED MODULE: ./build/src/commands/run/recorded-errors.js
// Turns what a stage said of its failure into errors that keep the run record's contract.





function recordedErrors(report, stage, now, failure) {
    return errorsOf(report, failure).map((error, index)=>toRecorded(error, stage, index, now));
}
/** A failure that the stage did not explain is an error all the same. */ function errorsOf({ errors = [], status }, failure) {
    if (errors.length > 0) return errors;
    if (failure !== undefined) return [
        {
            message: failure
        }
    ];
    return status === 'error' ? [
        {
            message: 'It reported that it failed'
        }
    ] : [];
}
function toRecorded(error, stage, index, now) {
    const subtype = kindOf(error);
    const type = error.type ?? (0,kinds/* classOf */.Kl)(subtype);
    return {
        error_id: `${stage}-e${index + 1}`,
        type,
        subtype,
        stage,
        message: error.message,
        details: {
            ...(0,details/* completeDetails */.A)({
                class: type,
                message: error.message,
                details: error.details ?? {}
            }, stage),
            ...type === 'INPUT_MISSING' && {
                resolution: 'missing'
            }
        },
        evidence: error.evidence?.length ? error.evidence : [
            {
                kind: 'stage_log',
                path: null
            }
        ],
        remediation_hint: error.remediation_hint ?? remedyOf(subtype) ?? classes/* CLASS_INFO */.yc[type].remedy,
        severity: error.severity ?? 'error',
        recorded_at: now
    };
}
function kindOf({ type, subtype }) {
    if ((0,groups/* isKind */.VF)(subtype)) return subtype;
    return type ? native_errors/* PLAIN_KINDS */.D[type] : 'mapper/unclassified';
}
/** A stage's `internal/\u2026` is a bug of its own, which Stopline's remedy would send to the wrong people. */ function remedyOf(kind) {
    return (0,groups/* groupOf */.F8)(kind) === 'internal' ? "Read the stage's log, and fix the bug in it." : (0,kinds/* kindInfo */.PQ)(kind)?.remedy;
}

// EXTERNAL MODULE: ./build/src/util/statistics.js
var statistics = __webpack_require__("src/util/statistics.js");
// EXTERNAL MODULE: ./build/src/commands/run/stage-report.js
var stage_report = __webpack_require__("src/commands/run/stage-report.js");
;// CONCATENATED MODULE: ./build/src/commands/run/summarise.js



/** Works out the run's own status, counters and versions from its stages. */ function summarise(record) {
    const { stages, inputs, outputs, errors, warnings } = record;
    const counters = (0,stage_report/* addCounters */.Z)([
        run_record/* ZERO_COUNTERS */.ty,
        ...stages.map((stage)=>balanced(stage.counters))
    ]);
    return {
        ...record,
        status: statusOf(record),
        counters: {
            ...counters,
            artifacts_written: Math.max(counters.artifacts_written ?? 0, outputs.length),
            errors_count: errors.length,
            warnings_count: warnings.length
        },
        reason_codes: [
            ...new Set(stages.flatMap(({ reason_codes = [] })=>reason_codes))
        ],
        schema_versions: {
            read: versionsOf(inputs),
            written: versionsOf(outputs)
        }
    };
}
function statusOf({ stages, outputs, errors, completed_at }) {
    const says = (status)=>stages.some(({ result })=>result === status);
    if (errors.length > 0) return 'error';
    if (completed_at === null || says('partial_success')) return 'partial_success';
    const isBusy = ({ stage, status, result, counters })=>status === 'success' && result !== 'empty_success' && (outputs.some((output)=>output.stage === stage && output.promotion_status === 'promoted') || Boolean(balanced(counters).records_processed));
    return says('empty_success') && !stages.some(isBusy) ? 'empty_success' : 'success';
}
/**
 * A stage that counts only one side of "seen = processed + skipped + \u2026" claims nothing about the other, which follows.
 */ function balanced(counters) {
    const filled = {
        ...counters
    };
    for (const thing of [
        'files',
        'records'
    ]){
        const setAside = (0,statistics/* sum */.cz)(run_record/* UNPROCESSED */.mX.map((fate)=>counters[`${thing}_${fate}`] ?? 0));
        const seen = filled[`${thing}_seen`] ??= (counters[`${thing}_processed`] ?? 0) + setAside;
        filled[`${thing}_processed`] ??= Math.max(0, seen - setAside);
    }
    return filled;
}
function versionsOf(artifacts) {
    const seen = artifacts.flatMap(({ artifact_family: family, schema_version: version })=>family === null || version === null ? [] : [
            [
                family,
                version
            ]
        ]);
    return (0,run_record/* versionsByFamily */.r1)(seen);
}

;// CONCATENATED MODULE: ./build/src/commands/run/recording.js
// How a run record changes as stages start and end. Nothing here touches a file.




function newRecording(runId, now, { project, environment }) {
    return {
        run_record_version: 1,
        run_id: runId,
        created_at: now,
        completed_at: null,
        status: 'partial_success',
        project: {
            project_id: project,
            project_name: project
        },
        entrypoint: own_commands/* RUN_ENTRYPOINT */.V,
        stages: [],
        inputs: [],
        outputs: [],
        schema_versions: {
            read: {},
            written: {}
        },
        counters: {
            ...run_record/* ZERO_COUNTERS */.ty
        },
        reason_codes: [],
        errors: [],
        warnings: [],
        environment
    };
}
/** A retry replaces all that the stage gave before. */ function startStage(record, started) {
    const others = (items = [])=>items.filter((item)=>item.stage !== started.stage);
    const { stages, inputs, outputs, errors, warnings, running } = record;
    const kept = {
        stages: others(stages),
        inputs: others(inputs),
        outputs: others(outputs),
        errors: others(errors),
        warnings: others(warnings)
    };
    return summarise({
        ...record,
        ...kept,
        running: [
            ...others(running),
            started
        ]
    });
}
/** @param failure How the command failed, if it did. */ function endStage(record, stage, now, report, failure) {
    const errors = recordedErrors(report, stage, now, failure);
    const warnings = (report.warnings ?? []).map(({ type, message = type }, index)=>({
            warning_id: `${stage}-w${index + 1}`,
            type,
            stage,
            message,
            recorded_at: now
        }));
    const inputs = (0,run_record/* withMissingInputs */.Es)((report.inputs ?? []).map((input)=>({
            resolution: 'present',
            ...input,
            ...(0,run_record/* artifact */.dj)(input)
        })), errors);
    const promotion = errors.length > 0 ? 'staged' : 'promoted';
    const outputs = (report.outputs ?? []).map((output)=>({
            promotion_status: promotion,
            ...output,
            ...(0,run_record/* artifact */.dj)(output)
        }));
    const unlessFailed = report.status === 'skipped' ? 'skipped' : 'success';
    const ended = {
        stage,
        status: errors.length > 0 ? 'error' : unlessFailed,
        result: report.status === 'skipped' ? undefined : report.status,
        started_at: record.running?.find((started)=>started.stage === stage)?.started_at ?? now,
        completed_at: now,
        counters: report.counters ?? {},
        reason_codes: report.reason_codes,
        model_id: report.model_id,
        prompt_hash: report.prompt_hash,
        warnings: warnings.map(({ warning_id })=>warning_id),
        errors: errors.map(({ error_id })=>error_id),
        evidence: []
    };
    return summarise({
        ...record,
        running: record.running?.filter((started)=>started.stage !== stage),
        stages: [
            ...record.stages,
            ended
        ],
        inputs: [
            ...record.inputs,
            ...inputs.map((input)=>({
                    ...input,
                    stage
                }))
        ],
        outputs: [
            ...record.outputs,
            ...outputs.map((output)=>({
                    ...output,
                    stage
                }))
        ],
        errors: [
            ...record.errors,
            ...errors
        ],
        warnings: [
            ...record.warnings,
            ...warnings
        ]
    });
}
/** A stage that started and never ended was killed, and a finish does not make it a success. */ function finish(record, now) {
    const killed = {
        errors: [
            {
                subtype: 'stage/unfinished',
                message: 'It started and never ended'
            }
        ]
    };
    const ended = (record.running ?? []).reduce((current, { stage })=>endStage(current, stage, now, killed), record);
    return summarise({
        ...ended,
        running: undefined,
        completed_at: now
    });
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("node:crypto");
;// CONCATENATED MODULE: ./build/src/commands/run/run-identity.js
// Which run a stage belongs to. An unfinished record may be what a killed run left, and must not count for the next.



const LONGEST_PAUSE = time/* DAY */.d_;
function continues(record, stage, now, origin) {
    if (record.completed_at !== null || !isSameWorkflowRun(record, origin)) return false;
    if (isKnownToGoOn(record, origin)) return true;
    // The sign of a new run is a stage that comes round again and is no retry.
    const [first] = [
        ...record.stages,
        ...record.running ?? []
    ].sort((a, b)=>Date.parse(a.started_at) - Date.parse(b.started_at));
    const hasPassed = record.stages.some((ended)=>ended.stage === stage && ended.status !== 'error');
    return first?.stage !== stage && !hasPassed && abandonedAt(record, now, origin) === undefined;
}
/** When the last thing happened in a run that has long stood still. */ function abandonedAt(record, now, origin) {
    const times = [
        record.created_at,
        ...record.stages.flatMap(({ completed_at })=>completed_at ?? []),
        ...(record.running ?? []).map(({ started_at })=>started_at)
    ];
    const last = Math.max(...times.map(Date.parse));
    return Date.parse(now) - last > LONGEST_PAUSE && !isKnownToGoOn(record, origin) ? (0,time/* formatInstant */.r4)(last) : undefined;
}
/** Outside a workflow nothing names the run. */ function isKnownToGoOn({ running = [] }, { runId }) {
    return runId !== undefined || running.some(({ pid })=>(0,is_running/* isRunning */.W)(pid));
}
function isSameWorkflowRun(record, { runId }) {
    return runId === undefined || record.run_id.startsWith(`${runId}-`);
}
function newRunId(now, { runId = now.replace(/[-:]|\.\d+/g, '') }) {
    return `${runId}-${(0,external_node_crypto_.randomUUID)().slice(0, 8)}`;
}

// EXTERNAL MODULE: ./build/src/commands/run/variables.js
var variables = __webpack_require__("src/commands/run/variables.js");
;// CONCATENATED MODULE: ./build/src/commands/run/run.js















async function recorderFor(invocation, file) {
    const { directory, settings } = invocation;
    return {
        file: external_node_path_.resolve(directory, file),
        cwd: directory,
        settings,
        origin: await session/* Session */.N.during(invocation, origin/* describeOrigin */.u)
    };
}
/**
 * Runs one stage, and adds it to the record. The code is the command's, or 1 if it exited with 0 and reported errors.
 */ async function runStage(recorder, stage, command, onFailure) {
    const { cwd, settings, origin } = recorder;
    const { run_id: runId } = await updateRecord(recorder, (record, now)=>{
        const run = record && continues(record, stage, now, origin) ? record : newRecording(newRunId(now, origin), now, origin);
        if (run.running?.some((started)=>started.stage === stage && (0,is_running/* isRunning */.W)(started.pid))) throw new usage_error/* UsageError */.e(`The stage ${stage} is already running. Stages side by side need names of their own. If it was killed, close the run with --finish.`);
        return startStage(run, {
            stage,
            started_at: now,
            pid: process.pid
        });
    });
    const scratch = external_node_fs_.mkdtempSync(external_node_path_.join(external_node_os_.tmpdir(), 'stopline-'));
    try {
        const reportFile = external_node_path_.join(scratch, 'stage-report.json');
        const ending = await runCommand(command, cwd, {
            ...settings.env,
            [variables/* REPORT_VARIABLE */.C]: reportFile,
            [variables/* RUN_ID_VARIABLE */.D]: runId
        });
        const { report, absent } = checkClaims((0,stage_report/* readStageReport */.n)(reportFile), cwd);
        const isOwn = (started)=>started.stage === stage && started.pid === process.pid;
        const { errors } = await updateRecord(recorder, (record, now)=>{
            if (record?.run_id !== runId || !record.running?.some(isOwn)) {
                throw new usage_error/* UsageError */.e(`${recorder.file} was finished or replaced while the stage ${stage} ran, so its result is not recorded.`);
            }
            return endStage(record, stage, now, onFailure ? classified(report, ending, onFailure) : report, ending.failure);
        });
        const own = errors.filter((error)=>error.stage === stage).map(({ type, subtype, message })=>`${type} ${subtype}: ${message}`);
        return {
            ...ending,
            code: ending.code === 0 && own.length > 0 ? 1 : ending.code,
            errors: own,
            absent
        };
    } finally{
        external_node_fs_.rmSync(scratch, {
            recursive: true,
            force: true
        });
    }
}
/** A command that was killed, or never started, has not failed in the way that its stage is known to. */ function classified(report, { failure, isPlainExit }, as) {
    if (failure === undefined || !isPlainExit) return report;
    const errors = report.errors?.length ? report.errors : [
        {
            message: failure
        }
    ];
    const hasClass = ({ type, subtype })=>type ?? ((0,groups/* isKind */.VF)(subtype) && subtype !== 'mapper/unclassified');
    return {
        ...report,
        errors: errors.map((error)=>hasClass(error) ? error : {
                ...error,
                subtype: undefined,
                ...as
            })
    };
}
/** Closes the record. A finished one stays as it is: finishing it again must not make an old run look new. */ async function finishRun(recorder) {
    const finished = await updateRecord(recorder, (record, now)=>{
        if (!record) throw new usage_error/* UsageError */.e(`${recorder.file} holds no run to finish. Run a stage first.`);
        if (record.completed_at !== null) return record;
        if (!isSameWorkflowRun(record, recorder.origin)) {
            throw new usage_error/* UsageError */.e(`${recorder.file} holds an unfinished run of another workflow run, and no stage of this one.`);
        }
        return finish(record, abandonedAt(record, now, recorder.origin) ?? now);
    });
    return {
        ...finished,
        isEarlier: !isSameWorkflowRun(finished, recorder.origin)
    };
}


/***/ })

};
