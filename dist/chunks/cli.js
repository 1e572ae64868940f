export const id = "cli";
export const ids = ["cli"];
export const modules = {

/***/ "src/cli/index.js":
/***/ ((__unused_webpack___webpack_module__, __unused_webpack___webpack_exports__, __webpack_require__) => {


// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__("commander/esm.mjs");
// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/findings/verdict.js
var verdict = __webpack_require__("src/findings/verdict.js");
// EXTERNAL MODULE: ./build/src/findings/version.js
var version = __webpack_require__("src/findings/version.js");
// EXTERNAL MODULE: ./build/src/git/leftovers.js
var leftovers = __webpack_require__("src/git/leftovers.js");
// EXTERNAL MODULE: ./build/src/profile/unexpected.js
var unexpected = __webpack_require__("src/profile/unexpected.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
// EXTERNAL MODULE: ./build/src/reporters/index.js
var reporters = __webpack_require__("src/reporters/index.js");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/policy/band.js
var band = __webpack_require__("src/policy/band.js");
// EXTERNAL MODULE: ./build/src/policy/setting-values.js
var setting_values = __webpack_require__("src/policy/setting-values.js");
// EXTERNAL MODULE: ./build/src/policy/settings.js
var settings = __webpack_require__("src/policy/settings.js");
// EXTERNAL MODULE: ./build/src/reporters/safe-text.js
var safe_text = __webpack_require__("src/reporters/safe-text.js");
;// CONCATENATED MODULE: ./build/src/cli/terminal.js

/** Work that ends sooner than this shows no progress. */ const PATIENCE = 400;
function hasColour() {
    const { NO_COLOR, FORCE_COLOR = '0', TERM } = process.env;
    return !NO_COLOR && (FORCE_COLOR !== '0' || process.stdout.isTTY && TERM !== 'dumb');
}
function print(text) {
    process.stdout.write(text);
}
function complain(message) {
    process.stderr.write(`stopline: ${(0,safe_text/* plain */.pj)(message)}\n`);
}
/** Shows what slow work is doing, on stderr and in a terminal only. */ async function withProgress(work) {
    if (!process.stderr.isTTY) return work();
    const { default: yoctoSpinner } = await __webpack_require__.e(/* import() */ "small-yocto-spinner").then(__webpack_require__.bind(__webpack_require__, "yocto-spinner/index.js"));
    const spinner = yoctoSpinner({
        text: 'Working'
    });
    const timer = setTimeout(()=>spinner.start(), PATIENCE);
    try {
        return await work((activity)=>spinner.text = (0,safe_text/* plain */.pj)(activity));
    } finally{
        clearTimeout(timer);
        spinner.stop();
    }
}

;// CONCATENATED MODULE: ./build/src/cli/options.js






const FLAGS = {
    config: [
        '<file>',
        'the policy file (default: stopline.yml or .github/stopline.yml)'
    ],
    now: [
        '<timestamp>',
        'the clock, for tests and replays'
    ],
    facets: [
        '<list>',
        'paths or globs to watch, each alone or as name=path'
    ],
    'max-age': [
        '<duration>',
        'the default band (default: 48h)'
    ],
    uncommitted: [
        '[boolean]',
        'count new content in the working tree as changed now'
    ],
    'expected-stages': [
        '<list>',
        'the stages that must exist, written out'
    ],
    'declared-stages': [
        '<list>',
        'the stages that the pipeline says it has'
    ],
    'stage-results': [
        '<json>',
        'toJSON(needs) or toJSON(steps)'
    ],
    'run-records': [
        '<list>',
        "globs of an upstream's run records"
    ],
    manifests: [
        '<list>',
        "globs of an upstream's manifests"
    ],
    guards: [
        '<list>',
        'run only these guards'
    ],
    subjects: [
        '<list>',
        'check only these facets, upstreams and publications'
    ],
    'fail-on': [
        '<level>',
        'error, warning or never (default: error)'
    ],
    'fetch-history': [
        '[boolean]',
        'fetch what a shallow clone lacks (default: true)'
    ],
    'record-to': [
        '<file>',
        'where to write the run record'
    ]
};
const ALL_FLAGS = Object.keys(FLAGS);
/** Adds a command with the options that all share, the settings that it reads, and examples in its help. */ function addCommand(program, { usage, description, settings = [], examples }) {
    const command = program.command(usage).description(description).option('-C <dir>', 'run as if started in this folder');
    for (const name of new Set([
        'config',
        'now',
        ...settings
    ])){
        const [argument, help] = FLAGS[name];
        const option = new esm/* Option */.c$(`--${name} ${argument}`, help);
        command.addOption(argument === '<list>' ? option.argParser(appendTo) : option);
    }
    return command.addHelpText('after', `\nExamples:\n${examples.map((example)=>`  stopline ${example}`).join('\n')}`);
}
/** A list that is given twice grows. Dropping the first would leave something unchecked without a word. */ function appendTo(more, earlier = '') {
    return earlier.trim() && more.trim() ? JSON.stringify([
        earlier,
        more
    ].flatMap(setting_values/* parseList */.E1)) : earlier + more;
}
function formatOption(formats) {
    return new esm/* Option */.c$('--format <format>', 'how to print the report').choices(formats).default('text');
}
function invocationOf(command) {
    const given = command.opts();
    const flags = Object.fromEntries(ALL_FLAGS.map((name)=>[
            name,
            given[new esm/* Option */.c$(`--${name}`).attributeName()]?.toString()
        ]));
    const folders = [
        command.parent?.opts().C,
        given.C
    ].filter((folder)=>typeof folder === 'string');
    return {
        directory: external_node_path_.resolve(...folders),
        settings: new settings/* Settings */.w(process.env, {
            flags
        })
    };
}
function mentionOverrides(settings) {
    for (const line of [
        ...settings.overrides(),
        ...(0,band/* hoursOverride */.y)(settings)
    ])complain(line);
}

;// CONCATENATED MODULE: ./build/src/cli/report.js



/** Runs a job and prints its report. The format never changes the exit code. */ async function runAndReport(command, job) {
    const { execute } = await Promise.all(/* import() */[__webpack_require__.e("library-picomatch"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("small-fdir"), __webpack_require__.e("small-p-limit"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-git"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-reporters"), __webpack_require__.e("shared-sources"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/execute.js"));
    const invocation = invocationOf(command);
    const { report, refusal, exitCode } = await withProgress((onProgress)=>execute({
            ...invocation,
            onProgress
        }, ()=>job));
    mentionOverrides(invocation.settings);
    if (refusal) throw refusal;
    process.exitCode = exitCode;
    print(await reporters/* REPORTERS */.P[command.opts().format](report, {
        colour: hasColour()
    }));
}

;// CONCATENATED MODULE: ./build/src/cli/commands/check.js



function addCheck(program) {
    addCommand(program, {
        usage: 'check',
        description: 'Run the guards. Exits with 0 to pass or warn, 1 to stop, and 2 on bad usage or policy.',
        settings: ALL_FLAGS,
        examples: [
            'check',
            'check --facets data/issues,data/pulls --max-age 48h',
            'check --run-records target/run_results.json --expected-stages orders',
            'check --manifests SHA256SUMS --format json'
        ]
    }).addOption(formatOption(Object.keys(reporters/* REPORTERS */.P))).action(async (_options, command)=>{
        const { checkJob } = await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-picomatch"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("small-p-limit"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-git"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-profile"), __webpack_require__.e("shared-series"), __webpack_require__.e("shared-sources"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/check/job.js"));
        await runAndReport(command, checkJob());
    });
}

;// CONCATENATED MODULE: ./build/src/cli/commands/explain.js


function addExplain(program) {
    addCommand(program, {
        usage: 'explain [topic]',
        description: 'Say what a kind, a group or a class means, its usual causes, and the remedy.',
        examples: [
            'explain freshness/stale',
            'explain INTEGRITY_MISMATCH',
            'explain'
        ]
    }).action(async (topic)=>{
        const { explain } = await Promise.all(/* import() */[__webpack_require__.e("library-cli-table3"), __webpack_require__.e("small-colors-colors"), __webpack_require__.e("shared-reporters"), __webpack_require__.e("shared-util"), __webpack_require__.e("reporters-explain")]).then(__webpack_require__.bind(__webpack_require__, "src/reporters/explain.js"));
        print(explain(topic));
    });
}

;// CONCATENATED MODULE: ./build/src/cli/commands/init.js


function addInit(program) {
    addCommand(program, {
        usage: 'init',
        description: "Propose a stopline.yml from the repository's history and files. It never overwrites one.",
        settings: [
            'fetch-history'
        ],
        examples: [
            'init',
            'init --config .github/stopline.yml'
        ]
    }).action(async (_options, command)=>{
        const { initialise } = await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-picomatch"), __webpack_require__.e("library-semver"), __webpack_require__.e("library-cron-parser"), __webpack_require__.e("library-yaml"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("library-luxon"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-semver"), __webpack_require__.e("small-fdir"), __webpack_require__.e("small-p-limit"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-schema-policy"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-git"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-profile"), __webpack_require__.e("shared-series"), __webpack_require__.e("shared-sources"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util"), __webpack_require__.e("commands-init")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/init/index.js"));
        const { summariseInit } = await Promise.all(/* import() */[__webpack_require__.e("library-cli-table3"), __webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-picomatch"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("small-colors-colors"), __webpack_require__.e("small-fdir"), __webpack_require__.e("small-p-limit"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-git"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-profile"), __webpack_require__.e("shared-reporters"), __webpack_require__.e("shared-series"), __webpack_require__.e("shared-sources"), __webpack_require__.e("shared-util"), __webpack_require__.e("cli-init-summary")]).then(__webpack_require__.bind(__webpack_require__, "src/cli/init-summary.js"));
        const done = await withProgress((onProgress)=>initialise({
                ...invocationOf(command),
                onProgress
            }));
        print(summariseInit(done));
    });
}

// EXTERNAL MODULE: ./build/src/commands/run/variables.js
var variables = __webpack_require__("src/commands/run/variables.js");
;// CONCATENATED MODULE: ./build/src/cli/commands/manifest.js






function addManifest(program) {
    addCommand(program, {
        usage: 'manifest <file...>',
        description: 'Write FILE.manifest.json beside each data file. It exits with 1 if a file does not parse.',
        examples: [
            'manifest data/events.jsonl',
            'manifest data/*.csv --family prices --schema-version prices.v2 --time-field date'
        ]
    }).option('--family <name>', 'the artifact family (default: data)', requireText).option('--schema-version <version>', "the version of the data's schema (default: 1)", requireText).option('--time-field <field>', 'the field that gives the time range', requireText).option('--at <pointer>', 'where the records are in a JSON document, as in /items', requirePointer).option('--run-id <id>', `the run that made the files (default: ${variables/* RUN_ID_VARIABLE */.D}, which "stopline run" sets)`, requireText).action(async (files, options, command)=>{
        const { MANIFEST_SUFFIX, writeManifest } = await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-profile"), __webpack_require__.e("shared-sources"), __webpack_require__.e("shared-util"), __webpack_require__.e("commands-manifest")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/manifest.js"));
        const { Checkout } = await Promise.all(/* import() */[__webpack_require__.e("library-picomatch"), __webpack_require__.e("small-fdir"), __webpack_require__.e("shared-sources")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/checkout.js"));
        const { directory, settings } = invocationOf(command);
        const context = {
            checkout: Checkout.around(directory),
            now: settings.now
        };
        const runId = options.runId ?? settings.env[variables/* RUN_ID_VARIABLE */.D];
        // A shell's glob takes in the manifests from last time.
        const dataFiles = files.filter((name)=>!name.endsWith(MANIFEST_SUFFIX));
        if (dataFiles.length === 0) throw new usage_error/* UsageError */.e('Name the data files, not their manifests.');
        for (const file of dataFiles){
            const { manifest, problems } = await withProgress((onProgress)=>{
                onProgress?.(`Reading ${file}`);
                return writeManifest(file, {
                    ...options,
                    runId
                }, context);
            });
            for (const { class: errorClass, kind, message } of problems)complain(`${errorClass} ${kind}: ${message}. It gets no manifest.`);
            if (problems.length > 0) process.exitCode = 1;
            else print(`${(0,safe_text/* plain */.pj)(manifest)}\n`);
        }
    });
}
/** An unset variable in a script gives an empty argument, and a manifest that check would refuse. */ function requireText(text) {
    if (text.trim() === '') throw new esm/* InvalidArgumentError */.Di('It cannot be empty.');
    return text;
}
function requirePointer(text) {
    if (!text.startsWith('/')) throw new esm/* InvalidArgumentError */.Di('A JSON pointer starts with a slash.');
    return text;
}

;// CONCATENATED MODULE: ./build/src/cli/commands/publish.js


function addPublish(program) {
    addCommand(program, {
        usage: 'publish <name>',
        description: 'Gate a staged generation of a publication, and then promote it whole.',
        settings: [
            'record-to',
            'fail-on'
        ],
        examples: [
            'publish corpus --from staging/g42 --dry-run',
            'publish corpus --from staging/g42 --record-to publish-run.json'
        ]
    }).requiredOption('--from <dir>', 'the folder that holds generation.json and its files').option('--dry-run', 'gate it, and promote nothing').addOption(formatOption([
        'text',
        'json'
    ])).action(async (name, { from, dryRun }, command)=>{
        const { publishJob } = await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-picomatch"), __webpack_require__.e("library-yaml"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-p-limit"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-git"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-profile"), __webpack_require__.e("shared-series"), __webpack_require__.e("shared-sources"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/publish/job.js"));
        await runAndReport(command, publishJob({
            name,
            from,
            dryRun
        }));
    });
}

// EXTERNAL MODULE: ./build/src/policy/time.js
var time = __webpack_require__("src/policy/time.js");
;// CONCATENATED MODULE: ./build/src/cli/commands/replay.js




function addReplay(program) {
    addCommand(program, {
        usage: 'replay',
        description: "Show when the policy's freshness rules would have stopped the line.",
        settings: [
            'facets',
            'max-age',
            'subjects',
            'fetch-history'
        ],
        examples: [
            'replay --since 2026-01-01',
            'replay --facets data/prices.csv --max-age 10d --format json'
        ]
    }).option('--since <date>', 'the start of the window (default: the start of history)', time/* requireInstant */.rL).option('--until <date>', 'its end (default: now)', time/* requireInstant */.rL).addOption(formatOption([
        'text',
        'json'
    ])).action(async ({ since, until, format }, command)=>{
        const { replayPolicy } = await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-picomatch"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("small-fdir"), __webpack_require__.e("small-p-limit"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-git"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-profile"), __webpack_require__.e("shared-series"), __webpack_require__.e("shared-sources"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/replay/index.js"));
        const { replayToJson, replayToText } = await Promise.all(/* import() */[__webpack_require__.e("library-cli-table3"), __webpack_require__.e("small-colors-colors"), __webpack_require__.e("small-picocolors"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-reporters"), __webpack_require__.e("shared-util"), __webpack_require__.e("reporters-replay")]).then(__webpack_require__.bind(__webpack_require__, "src/reporters/replay.js"));
        const invocation = invocationOf(command);
        mentionOverrides(invocation.settings);
        const replay = await withProgress((onProgress)=>replayPolicy({
                ...invocation,
                onProgress
            }, {
                since,
                until
            }));
        print(format === 'json' ? (0,safe_text/* json */.Pq)(replayToJson(replay)) : replayToText(replay, {
            colour: hasColour()
        }));
    });
}

// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
;// CONCATENATED MODULE: ./build/src/cli/commands/run.js




function addRun(program) {
    addCommand(program, {
        usage: 'run [command...]',
        description: "Run a stage, with no shell, and add it to a run record. It exits with the command's code.",
        settings: [
            'record-to'
        ],
        examples: [
            'run --record-to runs/latest.json --stage fetch -- python fetch.py',
            'run --record-to runs/latest.json --finish'
        ]
    }).option('--stage <name>', 'the name of the stage').option('--finish', 'close the record').passThroughOptions().action(async (argv, { stage, finish }, command)=>{
        const invocation = invocationOf(command);
        const written = invocation.settings.get('record-to');
        if (written === undefined) throw new usage_error/* UsageError */.e('run needs --record-to FILE.');
        const isWellFormed = finish ? stage === undefined && argv.length === 0 : stage?.trim() && argv[0];
        if (!isWellFormed) throw new usage_error/* UsageError */.e('Give --stage NAME and a command after "--", or --finish alone.');
        const { finishRun, recorderFor, runStage } = await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-picomatch"), __webpack_require__.e("library-yaml"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-fdir"), __webpack_require__.e("small-p-limit"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-git"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-sources"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util"), __webpack_require__.e("commands-run-run")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/run/run.js"));
        const recorder = await recorderFor(invocation, written);
        if (stage === undefined) {
            const { status, stages } = await finishRun(recorder);
            complain(`${written} is finished: ${status}, with ${(0,util_text/* counted */.hS)(stages.length, 'stage')}`);
            return;
        }
        const { code, signal, errors } = await runStage(recorder, stage, argv);
        for (const error of errors)complain(`the stage ${stage} failed, as ${error}`);
        process.exitCode = code;
        // Whoever waits for this process learns of the signal as if it had started the command itself.
        // SIGUSR1 would start Node's debugger instead, so the exit code stands for it.
        if (signal && signal !== 'SIGUSR1') process.kill(process.pid, signal);
    });
}

;// CONCATENATED MODULE: ./build/src/cli/index.js















const program = new esm/* Command */.uB('stopline').description('Stops a data pipeline that is green while broken.').version(version/* VERSION */.x).option('-C <dir>', 'run as if started in this folder').enablePositionalOptions().exitOverride().addHelpText('after', '\nStart with "stopline init", then "stopline check". Each command has its own --help, with examples.');
for (const add of [
    addCheck,
    addInit,
    addReplay,
    addExplain,
    addRun,
    addManifest,
    addPublish
])add(program);
(0,leftovers/* cleanUpOnSignals */.B)();
// A reader such as `head` may leave early. The verdict still decides the exit code.
process.stdout.on('error', (error)=>{
    if ((0,folder/* errorCode */.CA)(error) !== 'EPIPE') fail(error);
});
function fail(error) {
    if (error instanceof esm/* CommanderError */.b7) {
        process.exitCode = error.exitCode === 0 ? 0 : verdict/* EXIT_USAGE */.Ri;
    } else if (error instanceof usage_error/* UsageError */.e) {
        complain(error.message);
        process.exitCode = verdict/* EXIT_USAGE */.Ri;
    } else {
        if (process.env.STOPLINE_DEBUG) throw error;
        const { message, remedy } = (0,unexpected/* unexpectedProblem */.j)(error, 'Stopline');
        complain(`${message}. ${remedy}`);
        process.exitCode = 1;
    }
}
// A top-level await would make the bundler wrap every module in a function, which Node then reads twice.
program.parseAsync().catch(fail);


/***/ })

};
