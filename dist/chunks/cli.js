export const id = "cli";
export const ids = ["cli"];
export const modules = {

/***/ "src/cli/index.js":
/***/ (function(__unused_webpack___webpack_module__, __unused_webpack___webpack_exports__, __webpack_require__) {


// EXTERNAL MODULE: ./build/src/git/leftovers.js
var leftovers = __webpack_require__("src/git/leftovers.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
// EXTERNAL MODULE: ./build/src/util/v8.js
var v8 = __webpack_require__("src/util/v8.js");
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__("commander/esm.mjs");
// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/findings/verdict.js
var verdict = __webpack_require__("src/findings/verdict.js");
// EXTERNAL MODULE: ./build/src/findings/version.js
var version = __webpack_require__("src/findings/version.js");
// EXTERNAL MODULE: ./build/src/profile/unexpected.js
var unexpected = __webpack_require__("src/profile/unexpected.js");
// EXTERNAL MODULE: ./build/src/reporters/index.js
var reporters = __webpack_require__("src/reporters/index.js");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/policy/age-limit.js
var age_limit = __webpack_require__("src/policy/age-limit.js");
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
        'how old data may be, or auto to learn that from history (default: 48h)'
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
    root: [
        '<folder>',
        'where the paths inside those run records and manifests start'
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
    ],
    to: [
        '<dir>',
        'the folder for the files that are set aside, which git must not commit'
    ],
    tolerate: [
        '<duration>',
        'only warn while the last good version of such a file is younger than this'
    ]
};
const ALL_FLAGS = Object.keys(FLAGS);
const CHECK_FLAGS = ALL_FLAGS.filter((name)=>name !== 'to' && name !== 'tolerate');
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
        settings: new settings.Settings(process.env, {
            flags
        })
    };
}
function mentionOverrides(settings) {
    for (const line of (0,age_limit/* describeOverrides */.D)(settings))complain(line);
}

;// CONCATENATED MODULE: ./build/src/cli/report.js



/**
 * Runs a job and prints its report. The format never changes the exit code.
 * @param amend For a command that has more to say than its report.
 */ async function runAndReport(command, job, amend = (text)=>text) {
    const { execute } = await Promise.all(/* import() */[__webpack_require__.e("library-picomatch"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("small-p-limit"), __webpack_require__.e("shared-check")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/execute.js"));
    const invocation = invocationOf(command);
    const { report, refusal, exitCode } = await withProgress((onProgress)=>execute({
            ...invocation,
            onProgress
        }, ()=>job));
    mentionOverrides(invocation.settings);
    if (refusal) throw refusal;
    process.exitCode = exitCode;
    print(amend(await reporters/* REPORTERS */.P[command.opts().format](report, {
        colour: hasColour()
    })));
}

;// CONCATENATED MODULE: ./build/src/cli/commands/check.js



function addCheck(program) {
    addCommand(program, {
        usage: 'check',
        description: 'Run the guards. Exits with 0 to pass or warn, 1 to stop, and 2 on bad usage or policy.',
        settings: CHECK_FLAGS,
        examples: [
            'check',
            'check --facets data/issues,data/pulls --max-age 48h',
            'check --run-records target/run_results.json --expected-stages orders',
            'check --manifests SHA256SUMS --format json'
        ]
    }).addOption(formatOption(Object.keys(reporters/* REPORTERS */.P))).action(async (_options, command)=>{
        const { checkJob } = await Promise.all(/* import() */[__webpack_require__.e("library-picomatch"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("small-p-limit"), __webpack_require__.e("small-quickselect"), __webpack_require__.e("shared-check")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/check/job.js"));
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
        const { explain } = await Promise.all(/* import() */[__webpack_require__.e("library-cli-table3"), __webpack_require__.e("small-colors-colors"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-report"), __webpack_require__.e("reporters-explain")]).then(__webpack_require__.bind(__webpack_require__, "src/reporters/explain.js"));
        print(explain(topic));
    });
}

// EXTERNAL MODULE: ./build/src/commands/run/variables.js
var variables = __webpack_require__("src/commands/run/variables.js");
;// CONCATENATED MODULE: ./build/src/cli/commands/generation.js





function addGeneration(program) {
    addCommand(program, {
        usage: 'generation <dir>',
        description: 'Write DIR/generation.json from the files and the ledger there. It exits with 1 if they are damaged.',
        examples: [
            'generation staging/g42 --source inbox --identity config_fingerprint=v7 --identity schema_version=1',
            'generation staging --id g43 --support documents.jsonl --metric recall=0.91'
        ]
    }).option('--id <id>', "default: the folder's name if it holds a digit, or else the time").option('--run-id <id>', `the run that built it (default: ${variables/* RUN_ID_VARIABLE */.D}, or else the id)`).option('--ledger <glob>', 'the file of outcomes (default: outcomes.* or ledger.*)', collect).option('--selection <glob>', 'the file of selected items (default: selection.*)', collect).option('--support <glob>', 'files whose records are not output', collect).option('--source <path>', 'a file or folder to hash as source_digest', collect).option('--identity <field=value>', 'an identity field, such as embedding.model=e5', collectIdentity).option('--metric <name=number>', 'a metric', collectMetric).option('--supersedes <id>', 'the generation that this one corrects').option('--reason <text>', 'why it does').action(async (folder, { metric: metrics, ...options }, command)=>{
        const { writeGeneration } = await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-picomatch"), __webpack_require__.e("library-yaml"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-ignore"), __webpack_require__.e("small-quickselect"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/publish/write-generation.js"));
        const { directory, settings } = invocationOf(command);
        const runId = options.runId ?? settings.env[variables/* RUN_ID_VARIABLE */.D];
        const context = {
            directory,
            now: settings.now
        };
        const { manifest, value, problems } = await writeGeneration(folder, {
            ...options,
            metrics,
            runId
        }, context);
        for (const { class: errorClass, kind, message } of problems)complain(`${errorClass} ${kind}: ${message}.`);
        if (value) print(`${(0,safe_text/* plain */.pj)(manifest)}\n`);
        else {
            complain(`${manifest} was not written.`);
            process.exitCode = 1;
        }
    });
}
function collect(text, earlier = []) {
    return [
        ...earlier,
        text
    ];
}
function collectIdentity(text, earlier = {}) {
    const [field, value] = splitPair(text);
    const [, part] = /^embedding\.(.+)$/.exec(field) ?? [];
    if (part === undefined) return {
        ...earlier,
        [field]: value
    };
    const embedding = Object.assign({}, earlier.embedding, {
        [part]: part === 'dimensions' ? toNumber(value) : value
    });
    return {
        ...earlier,
        embedding
    };
}
function collectMetric(text, earlier = {}) {
    const [name, value] = splitPair(text);
    return {
        ...earlier,
        [name]: toNumber(value)
    };
}
function splitPair(text) {
    const [, name, value] = /^([^=]+)=(.*\S.*)$/s.exec(text) ?? [];
    if (name === undefined || value === undefined) throw new esm/* InvalidArgumentError */.Di('Write it as name=value.');
    return [
        name.trim(),
        value
    ];
}
function toNumber(text) {
    if (!Number.isFinite(Number(text))) throw new esm/* InvalidArgumentError */.Di(`${text} is not a number.`);
    return Number(text);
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
            'init --workflow',
            'init --config .github/stopline.yml'
        ]
    }).option('--workflow', 'also add Stopline to the workflows that write the data').action(async (options, command)=>{
        const { initialise } = await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-picomatch"), __webpack_require__.e("library-semver"), __webpack_require__.e("library-cron-parser"), __webpack_require__.e("library-yaml"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("library-luxon"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-ignore"), __webpack_require__.e("small-semver"), __webpack_require__.e("small-p-limit"), __webpack_require__.e("small-quickselect"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-schema-policy"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-series"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util"), __webpack_require__.e("commands-init")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/init/index.js"));
        const { summariseInit } = await Promise.all(/* import() */[__webpack_require__.e("library-cli-table3"), __webpack_require__.e("library-picomatch"), __webpack_require__.e("library-yaml"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("library-diff"), __webpack_require__.e("small-colors-colors"), __webpack_require__.e("small-p-limit"), __webpack_require__.e("small-quickselect"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-report"), __webpack_require__.e("cli-init-summary")]).then(__webpack_require__.bind(__webpack_require__, "src/cli/init-summary.js"));
        const done = await withProgress((onProgress)=>initialise({
                ...invocationOf(command),
                onProgress
            }, options));
        print(summariseInit(done));
    });
}

;// CONCATENATED MODULE: ./build/src/cli/commands/manifest.js






function addManifest(program) {
    addCommand(program, {
        usage: 'manifest <file...>',
        description: 'Write FILE.manifest.json beside each data file. It exits with 1 if a file does not parse.',
        examples: [
            'manifest data/events.jsonl',
            'manifest data/*.csv --family prices --schema-version prices.v2 --time-field date',
            'manifest index.jsonl --input events.jsonl.manifest.json'
        ]
    }).option('--family <name>', 'the artifact family (default: data)', requireText).option('--schema-version <version>', "the version of the data's schema (default: 1)", requireText).option('--time-field <field>', 'the field that gives the time range', requireText).option('--at <pointer>', 'where the records are in a JSON document, as in /items', requirePointer).option('--input <manifest>', 'the manifest of a file that the data was made from; give it once for each', (text, earlier)=>[
            ...earlier ?? [],
            requireText(text)
        ]).option('--run-id <id>', `the run that made the files (default: ${variables/* RUN_ID_VARIABLE */.D}, which "stopline run" sets)`, requireText).action(async (files, options, command)=>{
        const { MANIFEST_SUFFIX, writeManifest } = await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-yaml"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-quickselect"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/manifest.js"));
        const { Checkout } = await Promise.all(/* import() */[__webpack_require__.e("library-picomatch"), __webpack_require__.e("shared-check")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/checkout.js"));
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
        description: 'Check what a publication needs, gate a staged generation, and promote it whole.',
        settings: CHECK_FLAGS.filter((name)=>![
                'guards',
                'subjects',
                'uncommitted'
            ].includes(name)),
        examples: [
            'publish corpus --from staging/g42 --dry-run',
            'publish corpus --from staging/g42 --record-to publish-run.json'
        ]
    }).requiredOption('--from <dir>', 'the folder that holds generation.json and its files').option('--dry-run', 'gate it, and promote nothing').addOption(formatOption([
        'text',
        'json'
    ])).action(async (name, { from, dryRun }, command)=>{
        const { publishJob } = await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-picomatch"), __webpack_require__.e("library-yaml"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-ignore"), __webpack_require__.e("small-p-limit"), __webpack_require__.e("small-quickselect"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/publish/job.js"));
        await runAndReport(command, publishJob({
            name,
            from,
            dryRun
        }));
    });
}

;// CONCATENATED MODULE: ./build/src/cli/commands/quarantine.js



function addQuarantine(program) {
    addCommand(program, {
        usage: 'quarantine',
        description: 'Set bad uncommitted files aside. Exits with 3 to stop if the rest is safe to commit, and 1 if not.',
        settings: [
            'to',
            'tolerate',
            ...CHECK_FLAGS.filter((name)=>name !== 'uncommitted')
        ],
        examples: [
            'quarantine --to ../held',
            'quarantine --to ../held --facets data --tolerate 6h'
        ]
    }).addOption(formatOption(Object.keys(reporters/* REPORTERS */.P))).action(async (_options, command)=>{
        const { quarantineJob } = await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-picomatch"), __webpack_require__.e("library-semver"), __webpack_require__.e("library-yaml"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-ignore"), __webpack_require__.e("small-semver"), __webpack_require__.e("small-p-limit"), __webpack_require__.e("small-quickselect"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/quarantine/job.js"));
        await runAndReport(command, quarantineJob());
    });
}

// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/findings/classes.js
var classes = __webpack_require__("src/findings/classes.js");
// EXTERNAL MODULE: ./build/src/findings/groups.js
var groups = __webpack_require__("src/findings/groups.js");
// EXTERNAL MODULE: ./build/src/findings/kinds/index.js + 9 modules
var kinds = __webpack_require__("src/findings/kinds/index.js");
;// CONCATENATED MODULE: ./build/src/findings/topics.js





/** The class, group or kind that a word names, in any letter case. A producer may have kinds of its own. */ function requireTopic(word) {
    const topics = [
        ...classes/* CLASSES */.Nv,
        ...groups/* GROUPS */.fd,
        ...Object.keys(kinds/* KINDS */.GW)
    ];
    const topic = topics.find((known)=>known.toLowerCase() === word.toLowerCase());
    const hint = (0,util_text/* suggestion */.h)(word, topics);
    if (topic !== undefined || (0,groups/* isKind */.VF)(word) && !/Did you mean/.test(hint)) return topic ?? word;
    throw new usage_error/* UsageError */.e(`"${word}" is not a class, a group or a kind.${hint}`);
}
/** A warning has no class. */ function isAbout({ class: errorClass, kind, severity }, topic) {
    return topic === kind || topic === (0,groups/* groupOf */.F8)(kind) || topic === errorClass && severity === 'error';
}

// EXTERNAL MODULE: ./build/src/policy/time.js
var time = __webpack_require__("src/policy/time.js");
;// CONCATENATED MODULE: ./build/src/cli/commands/replay.js





function addReplay(program) {
    addCommand(program, {
        usage: 'replay',
        description: 'Show when the policy would have stopped the line, or warned.',
        settings: [
            'facets',
            'max-age',
            'subjects',
            'guards',
            'fetch-history'
        ],
        examples: [
            'replay --since 2026-01-01',
            'replay --since 90d --kind integrity/shrunk --every-version',
            'replay --facets data/prices.csv --max-age 10d --format json'
        ]
    }).option('--since <date>', 'the start of the window, as a date or a duration (default: all of history)').option('--until <date>', 'its end (default: now)', time/* requireInstant */.rL).option('--kind <name>', 'only the incidents of this class, group or kind', requireTopic).option('--every-version', 'read every version, not one a day and those whose size jumps').addOption(formatOption([
        'text',
        'json'
    ])).action(async ({ format, kind, since, ...rest }, command)=>{
        const { replayPolicy } = await Promise.all(/* import() */[__webpack_require__.e("library-picomatch"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("small-p-limit"), __webpack_require__.e("small-quickselect"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-series")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/replay/index.js"));
        const { replayToJson, replayToText } = await Promise.all(/* import() */[__webpack_require__.e("library-cli-table3"), __webpack_require__.e("small-colors-colors"), __webpack_require__.e("small-picocolors"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-report"), __webpack_require__.e("shared-reporters")]).then(__webpack_require__.bind(__webpack_require__, "src/reporters/replay.js"));
        const invocation = invocationOf(command);
        mentionOverrides(invocation.settings);
        const options = {
            ...rest,
            since: since === undefined ? undefined : (0,time/* parseSince */.m1)(since, invocation.settings.now)
        };
        const all = await withProgress((onProgress)=>replayPolicy({
                ...invocation,
                onProgress
            }, options));
        const replay = {
            ...all,
            incidents: all.incidents.filter((incident)=>kind === undefined || isAbout(incident, kind))
        };
        print(format === 'json' ? (0,safe_text/* json */.Pq)(replayToJson(replay)) : replayToText(replay, {
            colour: hasColour()
        }));
    });
}

;// CONCATENATED MODULE: ./build/src/cli/commands/rollback.js


function addRollback(program) {
    addCommand(program, {
        usage: 'rollback <name>',
        description: "Publish an earlier generation's files again, as a correction of the current one.",
        settings: [
            'record-to',
            'fail-on'
        ],
        examples: [
            'rollback corpus --to g41 --reason "The chunker broke"'
        ]
    }).requiredOption('--to <id>', 'the generation to go back to').requiredOption('--reason <text>', 'why, for the record').option('--dry-run', 'verify that generation, and promote nothing').addOption(formatOption([
        'text',
        'json'
    ])).action(async (name, options, command)=>{
        const { rollbackJob } = await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-picomatch"), __webpack_require__.e("library-yaml"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-ignore"), __webpack_require__.e("small-p-limit"), __webpack_require__.e("small-quickselect"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/publish/job.js"));
        await runAndReport(command, rollbackJob({
            ...options,
            name
        }));
    });
}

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
            'run --record-to runs/latest.json --stage summarise --on-failure MODEL_FAILURE -- python summarise.py',
            'run --record-to runs/latest.json --finish'
        ]
    }).option('--stage <name>', 'the name of the stage').option('--on-failure <class|kind>', 'what a non-zero exit means, if the stage does not say', readClassification).option('--finish', 'close the record').passThroughOptions().action(async (argv, { stage, finish, onFailure }, command)=>{
        const invocation = invocationOf(command);
        const written = invocation.settings.get('record-to');
        if (written === undefined) throw new usage_error/* UsageError */.e('run needs --record-to FILE.');
        const isWellFormed = finish ? stage === undefined && !onFailure && argv.length === 0 : stage?.trim() && argv[0];
        if (!isWellFormed) throw new usage_error/* UsageError */.e('Give --stage NAME and a command after "--", or --finish alone.');
        const { finishRun, recorderFor, runStage } = await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-picomatch"), __webpack_require__.e("library-yaml"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-p-limit"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util"), __webpack_require__.e("commands-run-run")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/run/run.js"));
        const recorder = await recorderFor(invocation, written);
        if (stage === undefined) {
            const { status, stages, isEarlier } = await finishRun(recorder);
            if (isEarlier) complain(`this workflow run recorded no stage, so ${written} still holds an earlier run`);
            else complain(`${written} is finished: ${status}, with ${(0,util_text/* counted */.hS)(stages.length, 'stage')}`);
            return;
        }
        const { code, signal, errors, absent } = await runStage(recorder, stage, argv, onFailure);
        if (absent.length > 0) complain(`the stage ${stage} names what does not exist, so check will stop: ${(0,util_text/* listed */.KE)(absent)}`);
        for (const error of errors)complain(`the stage ${stage} failed, as ${error}`);
        process.exitCode = code;
        // Whoever waits for this process learns of the signal as if it had started the command itself.
        // SIGUSR1 would start Node's debugger instead, so the exit code stands for it.
        if (signal && signal !== 'SIGUSR1') process.kill(process.pid, signal);
    });
}
function readClassification(word) {
    const [type, subtype] = [
        word.toUpperCase(),
        word.toLowerCase()
    ];
    if ((0,classes/* isErrorClass */.dD)(type)) return {
        type
    };
    if ((0,groups/* isKind */.VF)(subtype)) return {
        subtype
    };
    throw new esm/* InvalidArgumentError */.Di(`Give a class (${classes/* CLASSES */.Nv.join(', ')}), or a kind such as system/database. "stopline explain" lists the groups of kinds.`);
}

;// CONCATENATED MODULE: ./build/src/cli/commands/status.js





function addStatus(program) {
    addCommand(program, {
        usage: 'status',
        description: 'Write a status page, a badge and the incidents to a folder. Exits with 0 whatever the verdict.',
        settings: CHECK_FLAGS.filter((name)=>name !== 'fail-on'),
        examples: [
            'status --out site',
            'status --facets data --out site --since 2026-01-01'
        ]
    }).requiredOption('--out <dir>', 'the folder for index.html, badge.svg and status.json').option('--since <date>', 'the start of the history, as a date or a duration (default: 90d)').addOption(formatOption([
        'text',
        'json'
    ])).action(async ({ out, since, format }, command)=>{
        const { statusJob } = await Promise.all(/* import() */[__webpack_require__.e("library-anafanafo"), __webpack_require__.e("library-cli-table3"), __webpack_require__.e("library-picomatch"), __webpack_require__.e("library-exodus-bytes"), __webpack_require__.e("library-badge-maker"), __webpack_require__.e("library-d3-array"), __webpack_require__.e("library-d3-scale"), __webpack_require__.e("small-colors-colors"), __webpack_require__.e("small-binary-search"), __webpack_require__.e("small-picocolors"), __webpack_require__.e("small-p-limit"), __webpack_require__.e("small-quickselect"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-findings"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-report"), __webpack_require__.e("shared-reporters"), __webpack_require__.e("shared-series")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/status/job.js"));
        let [asJson, note] = [
            '',
            ''
        ];
        const onWritten = (status, folder)=>{
            const past = status.history_unavailable === null ? (0,util_text/* counted */.hS)(status.incidents.length, 'incident') : 'no history';
            note = (0,safe_text/* plain */.pj)(`Wrote the status page, with ${past}, to ${external_node_path_.join(folder, 'index.html')}`);
            asJson = (0,safe_text/* json */.Pq)(status);
        };
        await runAndReport(command, statusJob({
            out,
            since,
            onWritten
        }), (text)=>format === 'json' ? asJson : `${text}\n${note}\n`);
    });
}

;// CONCATENATED MODULE: ./build/src/cli/main.js

















/** Runs the command that the arguments name, and sets the exit code. */ async function main(args) {
    const program = new esm/* Command */.uB('stopline').description('Stops a data pipeline that is green while broken.').version(version/* VERSION */.x).option('-C <dir>', 'run as if started in this folder').enablePositionalOptions().exitOverride().addHelpText('after', '\nStart with "stopline init", then "stopline check". Each command has its own --help, with examples.');
    for (const add of [
        addCheck,
        addQuarantine,
        addInit,
        addReplay,
        addStatus,
        addExplain,
        addRun,
        addManifest,
        addGeneration,
        addPublish,
        addRollback
    ])add(program);
    await program.parseAsync(args, {
        from: 'user'
    }).catch(fail);
}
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

;// CONCATENATED MODULE: ./build/src/cli/index.js





(0,leftovers/* cleanUpOnSignals */.B)();
(0,v8/* tuneV8 */.H)();
// A reader such as `head` may leave early. The verdict still decides the exit code.
process.stdout.on('error', (error)=>{
    if ((0,folder/* errorCode */.CA)(error) === 'EPIPE') return;
    complain(`The output could not be written (${(0,folder/* errorCode */.CA)(error)}).`);
    process.exitCode = 1;
});
// A top-level await would make the bundler wrap every module in a function, which Node then reads twice.
void main(process.argv.slice(2));


/***/ })

};
