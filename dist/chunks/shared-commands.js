export const id = "shared-commands";
export const ids = ["shared-commands"];
export const modules = {

/***/ "src/commands/init/activity.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EX: function() { return /* binding */ readActivity; },
/* harmony export */   SG: function() { return /* binding */ rhythmOf; },
/* harmony export */   g3: function() { return /* binding */ commitsOf; },
/* harmony export */   kV: function() { return /* binding */ lastChangeOf; }
/* harmony export */ });
/* harmony import */ var _series_facet_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/series/facet-files.js");
/* harmony import */ var _series_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/series/history.js");
/* harmony import */ var _series_rhythm_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/series/rhythm.js");
/* harmony import */ var _series_version_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/series/version.js");
/* harmony import */ var _sources_pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/sources/pattern.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _check_run_guards_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/commands/check/run-guards.js");
/* harmony import */ var _with_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/commands/with-history.js");








/** Every file below the working directory, as committed. Only those that are wanted get their versions. */ async function readActivity(session, isWanted) {
    const { checkout, now } = session;
    const repository = await session.repository();
    const here = checkout.locate('.');
    const below = (path)=>here === '' ? path : path.slice(here.length + 1);
    const matches = (path)=>(0,_sources_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(path, here) && isWanted(below(path));
    const part = await (0,_series_facet_files_js__WEBPACK_IMPORTED_MODULE_0__/* .committedPart */ .cn)({
        repository,
        prefix: '',
        roots: [
            ''
        ],
        matches,
        planOf: ()=>({})
    });
    const history = await _series_history_js__WEBPACK_IMPORTED_MODULE_1__/* .History */ .B.open([
        part
    ], {
        ...(0,_check_run_guards_js__WEBPACK_IMPORTED_MODULE_5__/* .readingTools */ .W)(session),
        checkout,
        now
    });
    const past = history.of(part);
    await (0,_with_history_js__WEBPACK_IMPORTED_MODULE_6__/* .readSteps */ .I$)(history, [
        past
    ], now - _series_rhythm_js__WEBPACK_IMPORTED_MODULE_2__/* .LONGEST_LEARNING_TIME */ .qI);
    const { timeline } = past;
    const activity = (path, exists, versions)=>({
            file: below(path),
            exists,
            isDated: past.dateOf(path) !== undefined,
            versions: versions.filter(({ commit })=>commit.time <= now)
        });
    const present = [
        ...await repository.tree()
    ].filter(([path, { type }])=>type === 'file' && (0,_sources_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(path, here)).map(([path])=>activity(path, true, matches(path) ? timeline.seriesAt(path).versions : []));
    const deleted = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .uniqueBy */ .pD)(timeline.all.versions, ({ series })=>series).filter(({ series, path })=>series.deletedAt !== undefined && matches(path)).map(({ series, path })=>activity(path, false, series.versions));
    return [
        ...present,
        ...deleted
    ];
}
/** One version for each commit that brought content to any of these files, newest first. */ function deliveriesTo(activities) {
    const versions = activities.flatMap((activity)=>activity.versions.filter((version)=>!(0,_series_version_js__WEBPACK_IMPORTED_MODULE_3__/* .isEmpty */ .Im)(version)));
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .uniqueBy */ .pD)(versions, ({ commit })=>commit.id).sort((a, b)=>b.commit.time - a.commit.time);
}
function commitsOf(activities) {
    return deliveriesTo(activities).map(({ commit })=>commit);
}
function rhythmOf(activities) {
    return (0,_series_rhythm_js__WEBPACK_IMPORTED_MODULE_2__/* .learnRhythm */ .jN)(deliveriesTo(activities).map(_series_rhythm_js__WEBPACK_IMPORTED_MODULE_2__/* .deliveryOf */ .A9));
}
function lastChangeOf(activities) {
    return activities.reduce((latest, { versions })=>Math.max(latest, versions[0]?.commit.time ?? latest), -Infinity);
}


/***/ }),

/***/ "src/commands/init/addresses.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: function() { return /* binding */ SCHEMA_URL; },
/* harmony export */   h: function() { return /* binding */ ACTION; }
/* harmony export */ });
/* harmony import */ var _findings_version_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/version.js");

/** Where the Action is published. OWNER stands for the account that hosts it. */ const REPOSITORY = 'OWNER/stopline';
const TAG = `v${parseInt(_findings_version_js__WEBPACK_IMPORTED_MODULE_0__/* .VERSION */ .x)}`;
const SCHEMA_URL = `https://raw.githubusercontent.com/${REPOSITORY}/${TAG}/schemas/policy.schema.json`;
const ACTION = `${REPOSITORY}@${TAG}`;


/***/ }),

/***/ "src/commands/init/globs.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AA: function() { return /* binding */ globbed; },
/* harmony export */   EB: function() { return /* binding */ anyOf; },
/* harmony export */   Ke: function() { return /* binding */ matcherOf; },
/* harmony export */   Me: function() { return /* binding */ seriesGlob; },
/* harmony export */   Mk: function() { return /* binding */ escaped; },
/* harmony export */   eu: function() { return /* binding */ literal; },
/* harmony export */   j0: function() { return /* binding */ folderGlob; },
/* harmony export */   je: function() { return /* binding */ extensionOf; },
/* harmony export */   vv: function() { return /* binding */ coverOf; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:path");
/* harmony import */ var _sources_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/sources/pattern.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/collections.js");



const NUMBER = /\d(?:[\d_:.T-]*\d)?/g;
const YEAR = /(?<!\d)(19|20)\d\d/;
/** More files than this are worth a glob. */ const FEW = 2;
function escaped(name) {
    return name.replace(/[[\](){}]/g, '\\$&');
}
/**
 * `data/2026/06-10.json` gives a glob that also matches the other days. Only digits vary, so `latest.json` stays out,
 * and none before the date, so `station-7/2026-06-10.json` stays apart from the other stations.
 */ function seriesGlob(file) {
    const text = escaped(file);
    const date = text.search(YEAR);
    return text.replace(NUMBER, (digits, start)=>start + digits.length > date ? '[0-9]*' : digits);
}
/** With its dot, or nothing. */ function extensionOf(file) {
    return /(?<=[^/])\.[a-z][a-z\d]*(\.gz)?$/i.exec(file)?.[0] ?? '';
}
/** The files of the same type in the same folder, or in any folder of the same series. */ function folderGlob(file) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file);
    return `${seriesGlob(folder === '.' ? '' : `${folder}/`)}*${extensionOf(file)}`;
}
/** `a`, or `{a,b}`. */ function anyOf(choices) {
    const distinct = [
        ...new Set(choices)
    ].sort();
    return distinct.length > 1 ? `{${distinct.join()}}` : distinct.join();
}
function matcherOf(glob) {
    return (0,_sources_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .createPattern */ .lu)(glob, '', glob).matches;
}
/** Few paths that cover these files and none of those to keep: whole folders, then globs, then names. */ function coverOf(files, keep) {
    const kept = new Set(keep.flatMap(_sources_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersDownTo */ .PA));
    const tops = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(files, (file)=>(0,_sources_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersDownTo */ .PA)(file).find((folder)=>!kept.has(folder)));
    const folders = tops.filter(({ length })=>length > 1);
    const loose = tops.filter(({ length })=>length === 1).flat();
    return [
        ...folders.flatMap(([file])=>(0,_sources_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersDownTo */ .PA)(file).find((folder)=>!kept.has(folder)) ?? []),
        ...globbed(loose, keep, [
            folderGlob,
            seriesGlob
        ], FEW)
    ].sort();
}
/** Names each set of more than `few` files by the first kind of glob that matches none of the others. */ function globbed(files, others, kinds, few = 0) {
    const [globOf, ...narrower] = kinds;
    if (!globOf) return files;
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(files, globOf).flatMap((set)=>{
        const glob = globOf(set[0]);
        if (set.length <= few) return set;
        return others.some(matcherOf(glob)) ? globbed(set, others, narrower, few) : glob;
    });
}
/** A policy refuses a path that starts with "!", which would look like a negation. */ function literal(text) {
    return text.replace(/^!/, './!');
}


/***/ }),

/***/ "src/commands/init/policy-text.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: function() { return /* binding */ policyText; },
/* harmony export */   l: function() { return /* binding */ describeLeftOut; }
/* harmony export */ });
/* harmony import */ var _guards_freshness_learnt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/guards/freshness/learnt.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _activity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/commands/init/activity.js");
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/commands/init/addresses.js");
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/commands/init/globs.js");
/* harmony import */ var _yaml_lines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/commands/init/yaml-lines.js");







const MOST_LINES = 50;
/** With more upstreams or workflows than this, the tightest layout has them all on one line. */ const MOST_BLOCKS = 8;
/** The policy as YAML, with the evidence in comments. It fits on a screen. */ function policyText({ facets, rare, retired, upstreams, unverifiable, stages }, now) {
    const origin = `Proposed by "stopline init" from the history up to ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDay */ .im)(now)}.`;
    const note = (why, items)=>items.length > 0 ? [
            (0,_yaml_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .comment */ .Im)(`${why}: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(items, 3)}.`)
        ] : [];
    const facetBlocks = facets.map(facetBlock);
    const textIn = (ofFacets, ofOthers)=>(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)([
            [
                `# yaml-language-server: $schema=${_addresses_js__WEBPACK_IMPORTED_MODULE_6__/* .SCHEMA_URL */ .c}`,
                (0,_yaml_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .comment */ .Im)(`${origin} Try any change with "stopline replay".`)
            ],
            section('facets', facetBlocks, ofFacets),
            [
                ...note('Not watched, with too few changes to learn a limit from', rare.map(describeLeftOut)),
                ...note('Not watched, since it stopped while other data went on', retired.map(describeLeftOut)),
                ...note('Not verified, since not every file in it has a hash', unverifiable)
            ],
            section('upstreams', upstreams.map(upstreamBlock), ofOthers),
            stageLines(stages.map(stagesBlock), ofOthers)
        ]);
    const texts = _yaml_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .LAYOUTS */ .my.flatMap((first, index)=>_yaml_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .LAYOUTS */ .my.slice(index).map((second)=>textIn(first, second)));
    return texts.find((text)=>text.split('\n').length - 1 <= MOST_LINES) ?? textIn('blocks', 'blocks');
}
function describeLeftOut({ paths, feeds }) {
    return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(paths, 2)} (last changed on ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDay */ .im)((0,_activity_js__WEBPACK_IMPORTED_MODULE_3__/* .lastChangeOf */ .kV)(feeds))})`;
}
function section(key, blocks, layout) {
    if (blocks.length === 0) return [];
    if (layout !== 'blocks' || blocks.length <= MOST_BLOCKS) return [
        `${key}:`,
        ...(0,_yaml_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .indented */ .gu)(blocks.flatMap((block)=>(0,_yaml_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .blockLines */ .B4)(block, layout)))
    ];
    const named = blocks.flatMap((block)=>block.name === undefined ? [] : [
            [
                block.name,
                (0,_yaml_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .valueOf */ .RP)(block)
            ]
        ]);
    return [
        `${key}: ${(0,_yaml_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .inline */ .mG)(named.length > 0 ? Object.fromEntries(named) : blocks.map(_yaml_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .valueOf */ .RP))}`
    ];
}
function facetBlock({ name, paths, files, feeds, excluded, dead, areFinite, excused }) {
    const rhythm = (0,_activity_js__WEBPACK_IMPORTED_MODULE_3__/* .rhythmOf */ .SG)(feeds);
    const limit = rhythm ? `The limit is ${(0,_guards_freshness_learnt_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRhythm */ .G)(rhythm)}` : 'The default age limit holds until there is more history';
    const reasons = [
        dead.length > 0 && `Dead, and would keep the line red: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(dead, 3)}.`,
        excluded.length > 0 && `${dead.length > 0 ? 'The others' : 'These'} are not delivered by a job, or belong to another facet.`
    ];
    return {
        name,
        why: `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(files.length, 'file')}. ${limit}.`,
        keys: {
            paths: oneOrMore(paths.map(_globs_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .eu)),
            exclude: oneOrMore([
                ...dead,
                ...excluded
            ].map(_globs_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .eu)),
            'max-age': 'auto',
            each: areFinite ? false : undefined,
            records: excused === 'parse' ? false : excused && {
                baseline: [
                    excused
                ]
            }
        },
        notes: {
            each: areFinite ? 'Its files end one by one, so only the facet as a whole has a clock.' : undefined,
            exclude: reasons.filter(Boolean).join(' '),
            records: excused === 'parse' ? 'These files have never been in the format that their names say.' : excused && `They have had ${excused} for over a month. Remove this line to be stopped by it.`
        }
    };
}
function upstreamBlock({ name, runRecords, manifests, stages, versions, rhythm }) {
    return {
        name,
        keys: {
            'run-records': oneOrMore(runRecords),
            manifests: oneOrMore(manifests),
            'expected-stages': stages,
            'max-age': rhythm && `${Math.ceil(rhythm.limit / _util_time_js__WEBPACK_IMPORTED_MODULE_2__/* .HOUR */ .dp)}h`,
            'schema-versions': versions
        },
        why: rhythm && `The limit is ${(0,_guards_freshness_learnt_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRhythm */ .G)(rhythm)}.`
    };
}
function stagesBlock({ file, at, expected, maySkip }) {
    return {
        keys: {
            declared: {
                file,
                at
            },
            expected,
            'may-skip': maySkip
        }
    };
}
function stageLines(blocks, layout) {
    const [only, second] = blocks;
    if (!only) return [];
    return [
        (0,_yaml_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .comment */ .Im)('What writes the data. If one of these is deleted, renamed or switched off, the line stops.'),
        ...second ? section('stages', blocks, layout) : [
            'stages:',
            ...(0,_yaml_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .indented */ .gu)((0,_yaml_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .keyLines */ .rg)(only, layout))
        ]
    ];
}
function oneOrMore(items) {
    return items.length === 1 ? items.join() : items;
}


/***/ }),

/***/ "src/commands/init/yaml-lines.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B4: function() { return /* binding */ blockLines; },
/* harmony export */   Im: function() { return /* binding */ comment; },
/* harmony export */   RP: function() { return /* binding */ valueOf; },
/* harmony export */   gu: function() { return /* binding */ indented; },
/* harmony export */   mG: function() { return /* binding */ inline; },
/* harmony export */   my: function() { return /* binding */ LAYOUTS; },
/* harmony export */   rg: function() { return /* binding */ keyLines; }
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("yaml/dist/index.js");

const LONGEST_LINE = 120;
/** From the easiest to read to the fewest lines: long lists wrapped, a line for each key, and a line for each block. */ const LAYOUTS = [
    'wrapped',
    'keys',
    'blocks'
];
function blockLines(block, layout) {
    const { name, why, notes = {} } = block;
    const label = name === undefined ? '-' : `${inline(name)}:`;
    if (layout === 'blocks') {
        const comments = [
            why,
            ...Object.values(notes)
        ].filter(Boolean).join(' ');
        return [
            ...comments ? [
                comment(comments)
            ] : [],
            `${label} ${inline(valueOf(block))}`
        ];
    }
    const [first = '', ...rest] = keyLines(block, layout);
    const body = name === undefined ? [
        `- ${first}`,
        ...indented(rest)
    ] : [
        label,
        ...indented([
            first,
            ...rest
        ])
    ];
    return [
        ...why ? [
            comment(why)
        ] : [],
        ...body
    ];
}
function keyLines(block, layout) {
    return Object.entries(valueOf(block)).flatMap(([key, value])=>{
        const note = block.notes?.[key];
        const line = `${key}: ${inline(value)}`;
        const isLong = layout === 'wrapped' && line.length > LONGEST_LINE - 8 && Array.isArray(value);
        return [
            ...note ? [
                comment(note)
            ] : [],
            ...isLong ? [
                `${key}:`,
                ...indented(value.map((item)=>`- ${inline(item)}`))
            ] : [
                line
            ]
        ];
    });
}
function valueOf({ keys }) {
    const isEmpty = (value)=>value === undefined || value instanceof Object && Object.keys(value).length === 0;
    return Object.fromEntries(Object.entries(keys).filter(([, value])=>!isEmpty(value)));
}
function indented(lines) {
    return lines.map((line)=>`  ${line}`);
}
function inline(value) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(value, {
        collectionStyle: 'flow',
        flowCollectionPadding: false,
        lineWidth: 0,
        blockQuote: false,
        singleQuote: true,
        doubleQuotedAsJSON: true
    }).trim();
}
/** A line break in a file's name would end the comment, and what follows would be policy. */ function comment(text) {
    return `# ${text.replace(/\p{Cc}/gu, '?')}`;
}


/***/ }),

/***/ "src/commands/is-running.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: function() { return /* binding */ isRunning; }
/* harmony export */ });
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/sources/folder.js");

/** Whether another process on this machine has this id. In a container, every run may get the id of the one before. */ function isRunning(pid) {
    try {
        return pid !== process.pid && process.kill(pid, 0);
    } catch (error) {
        // It exists, and belongs to another user.
        return (0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_0__/* .errorCode */ .CA)(error) === 'EPERM';
    }
}


/***/ }),

/***/ "src/commands/lock.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: function() { return /* binding */ LockBusy; },
/* harmony export */   k: function() { return /* binding */ withLock; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:fs");
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("node:os");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("node:path");
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("node:timers/promises");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _is_running_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/commands/is-running.js");
/* harmony import */ var _write_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/commands/write-file.js");








const PREFIX = `${_write_file_js__WEBPACK_IMPORTED_MODULE_7__/* .TEMPORARY */ .G2}lock-`;
const HOST = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(node_os__WEBPACK_IMPORTED_MODULE_2__.hostname()).digest('hex').slice(0, 12);
/** A process id proves nothing on another machine, or once it is reused. So an owner also keeps touching its claim. */ const HEARTBEAT = 5000;
const LONGEST_SILENCE = _util_time_js__WEBPACK_IMPORTED_MODULE_5__/* .MINUTE */ .pY;
const held = new Set();
class LockBusy extends Error {
}
/**
 * Runs `work` while no other process does so for this folder. Each contender files a claim and then looks for others':
 * whoever finds none that is alive has the lock. A dead owner's claim is simply passed over, so there is no moment of
 * takeover in which two could win. Lock libraries judge an owner by a timer alone, and so make every rerun wait.
 * @param work Gets a function that throws if the lock was lost, as it is when the process is suspended for long.
 */ async function withLock(folder, work, patience = 10 * _util_time_js__WEBPACK_IMPORTED_MODULE_5__/* .MINUTE */ .pY) {
    (0,_write_file_js__WEBPACK_IMPORTED_MODULE_7__/* .makeFolder */ .fc)(folder);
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
    return host !== HOST || held.has(claim) || (0,_is_running_js__WEBPACK_IMPORTED_MODULE_6__/* .isRunning */ .W)(Number(pid));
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

/***/ "src/commands/manifest.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MANIFEST_SUFFIX: function() { return /* binding */ MANIFEST_SUFFIX; },
/* harmony export */   writeManifest: function() { return /* binding */ writeManifest; }
/* harmony export */ });
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _findings_version_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/findings/version.js");
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/documents.js");
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/index.js");
/* harmony import */ var _guards_content_whole_file_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/guards/content/whole-file-rules.js");
/* harmony import */ var _profile_profiler_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/profile/profiler.js");
/* harmony import */ var _profile_rulebook_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/profile/rulebook.js");
/* harmony import */ var _schemas_contracts_generated_cjs__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/schemas/contracts.generated.cjs");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _write_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/commands/write-file.js");











const MANIFEST_SUFFIX = '.manifest.json';
/** Writes a full native manifest beside a data file. A damaged file gets none, since the manifest would call it valid. */ async function writeManifest(written, options, { checkout, now }) {
    const { family = 'data', schemaVersion = '1', timeField, at, runId, input = [] } = options;
    const file = checkout.locate(written);
    const dataPath = checkout.relative(file);
    const manifest = dataPath + MANIFEST_SUFFIX;
    const { value: source, problem: unopened } = checkout.files.open(file);
    if (unopened) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${unopened.message}.`);
    if (timeField !== undefined && !(0,_formats_index_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFields */ .s6)(file)) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${dataPath} has no records with fields, so it has no time field.`);
    const inputs = [
        ...new Set(input.map((name)=>checkout.locate(name)))
    ].map((name)=>{
        if (name === file + MANIFEST_SUFFIX) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`--input: ${manifest} cannot be made from itself.`);
        return linkTo(name, checkout);
    });
    const rules = timeField === undefined ? [] : [
        await new _profile_rulebook_js__WEBPACK_IMPORTED_MODULE_5__/* .RuleMaker */ .x().make({
            timestamp: timeField
        })
    ];
    const profile = await new _profile_profiler_js__WEBPACK_IMPORTED_MODULE_4__/* .Profiler */ .U().profileOne({
        source,
        plan: {
            hash: {
                algorithm: 'sha256'
            },
            rules,
            at
        }
    });
    const { hash, count = null, timeRange, absence, unread, problems } = profile;
    if (unread && (timeField ?? at)) return {
        manifest,
        problems: [
            (0,_guards_content_whole_file_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesUnchecked */ .O6)(file, unread)
        ]
    };
    if (absence) return {
        manifest,
        problems: [
            absence
        ]
    };
    if (problems.length > 0) return {
        manifest,
        problems
    };
    try {
        (0,_write_file_js__WEBPACK_IMPORTED_MODULE_8__/* .writeJson */ .GF)(checkout.files.pathOf(file + MANIFEST_SUFFIX), {
            manifest_version: 1,
            artifact_family: family,
            artifact_kind: (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_2__/* .formatOf */ .be)(file).records ? profile.format : 'file',
            schema_version_emitted: schemaVersion,
            producer: 'stopline',
            producer_version: _findings_version_js__WEBPACK_IMPORTED_MODULE_9__/* .VERSION */ .x,
            run_id: runId ?? null,
            created_at: (0,_util_time_js__WEBPACK_IMPORTED_MODULE_7__/* .formatInstant */ .r4)(now),
            data_path: dataPath,
            manifest_path: manifest,
            byte_size: source.size,
            counts: {
                records_total: count,
                records_valid: count,
                records_invalid: count === null ? null : 0,
                records_dropped: count === null ? null : 0
            },
            time_range: {
                field: timeField ?? null,
                min_ts: timeRange ? (0,_util_time_js__WEBPACK_IMPORTED_MODULE_7__/* .formatInstant */ .r4)(timeRange.min) : null,
                max_ts: timeRange ? (0,_util_time_js__WEBPACK_IMPORTED_MODULE_7__/* .formatInstant */ .r4)(timeRange.max) : null
            },
            hashes: {
                data_hash: hash,
                hash_alg: 'sha256',
                canonicalization: 'none'
            },
            inputs,
            integrity: {
                complete: true,
                validation_status: 'valid'
            }
        });
    } catch (error) {
        throw (0,_write_file_js__WEBPACK_IMPORTED_MODULE_8__/* .notWritten */ .xc)(manifest, error);
    }
    return {
        manifest,
        problems: []
    };
}
/** What an input's manifest declares now, so that `check` can tell when it no longer does. */ function linkTo(file, checkout) {
    const name = checkout.relative(file);
    const { value: document, problem: unread } = (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocument */ .u)(checkout.files, file);
    if (unread?.class === 'INPUT_MISSING') throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`--input: ${unread.message}.`);
    if (!document || !_schemas_contracts_generated_cjs__WEBPACK_IMPORTED_MODULE_6__.manifest(document.value)) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`--input: ${name} is not a native manifest. Name a file such as FILE${MANIFEST_SUFFIX}.`);
    return {
        path: name,
        data_hash: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_10__/* .valueAt */ .fK)(document.value, '/hashes/data_hash'),
        schema_version_emitted: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_10__/* .valueAt */ .fK)(document.value, '/schema_version_emitted')
    };
}


/***/ }),

/***/ "src/commands/publish/job.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publishJob: function() { return /* binding */ publishJob; },
  rollbackJob: function() { return /* binding */ rollbackJob; }
});

// EXTERNAL MODULE: ./build/src/findings/classes.js
var classes = __webpack_require__("src/findings/classes.js");
// EXTERNAL MODULE: ./build/src/findings/report.js
var report = __webpack_require__("src/findings/report.js");
// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/commands/check/run-guards.js + 1 modules
var run_guards = __webpack_require__("src/commands/check/run-guards.js");
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("node:fs");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/guards/publication/generation.js
var publication_generation = __webpack_require__("src/guards/publication/generation.js");
// EXTERNAL MODULE: ./build/src/guards/publication/published.js
var published = __webpack_require__("src/guards/publication/published.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
// EXTERNAL MODULE: ./build/src/commands/lock.js
var lock = __webpack_require__("src/commands/lock.js");
// EXTERNAL MODULE: ./build/src/commands/write-file.js
var write_file = __webpack_require__("src/commands/write-file.js");
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("node:crypto");
// EXTERNAL MODULE: ./build/src/guards/publication/namesake.js
var publication_namesake = __webpack_require__("src/guards/publication/namesake.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
;// CONCATENATED MODULE: ./build/src/commands/publish/promote.js









const COPY = `${write_file/* TEMPORARY */.G2}copy-`;
const PRUNED = `${write_file/* TEMPORARY */.G2}pruned-`;
/**
 * Copies a generation under its root through a hidden name, verifies the copy, gives it its own name and makes it
 * current. Gives the file that changed while it was copied, if one did. Unless it succeeds, it leaves nothing behind.
 */ async function promote(root, candidate, assertLocked) {
    const { generation, files, manifest } = candidate;
    const generations = external_node_path_.join(root, published/* GENERATIONS */.gL);
    const copy = external_node_path_.join(generations, `${COPY}${(0,external_node_crypto_.randomUUID)()}`);
    const home = external_node_path_.join(generations, generation.value.generation_id);
    try {
        const names = files.map(({ name })=>name);
        await copyFiles(generation.folder.root, copy, manifest === undefined ? [
            publication_generation/* MANIFEST */.e0,
            ...names
        ] : names);
        if (manifest !== undefined) {
            external_node_fs_.writeFileSync(external_node_path_.join(copy, publication_generation/* MANIFEST */.e0), manifest, {
                flush: true
            });
            (0,write_file/* flush */.bX)(copy);
        }
        const changed = await (0,publication_namesake/* firstDifference */.a)(folder/* Folder */.vd.at(copy), generation, files);
        assertLocked();
        if (changed !== undefined) return changed;
        external_node_fs_.renameSync(copy, home);
        try {
            (0,write_file/* flush */.bX)(generations);
            writePointer(root, candidate);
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
/** The one rename that makes a generation current. */ function writePointer(root, { generation, sourceSince }) {
    (0,write_file/* writeJson */.GF)(external_node_path_.join(root, published/* POINTER */.C7), {
        generation_id: generation.value.generation_id,
        manifest_sha256: generation.sha256,
        source_unchanged_since: sourceSince === undefined ? undefined : (0,time/* formatInstant */.r4)(sourceSince)
    });
}
/** Leaves the current generation and the newest others. Each goes through a hidden name, so none is seen in part. */ function prune(files, root, { keep, currentId, assertLocked }) {
    const current = external_node_fs_.realpathSync.native(external_node_path_.join(files.root, root, published/* GENERATIONS */.gL, currentId));
    const surplus = (0,published/* listPublished */.B6)(files, root).filter(({ folder })=>folder.nameWithin(current) === undefined).slice(keep - 1);
    // The new current.json must be on the disk before what the old one named is gone.
    if (surplus.length > 0) (0,write_file/* flush */.bX)(files.pathOf(root));
    for (const { folder } of surplus.reverse()){
        const hidden = external_node_path_.join(external_node_path_.dirname(folder.root), `${PRUNED}${(0,external_node_crypto_.randomUUID)()}`);
        assertLocked();
        external_node_fs_.renameSync(folder.root, hidden);
        external_node_fs_.rmSync(hidden, {
            recursive: true
        });
    }
}
/** Removes what a killed publish left. Needs the lock, under which nobody else can be writing these. */ function sweep(root) {
    removeFrom(root, (name)=>name.startsWith(write_file/* TEMPORARY */.G2) && name.endsWith(published/* POINTER */.C7));
    removeFrom(external_node_path_.join(root, published/* GENERATIONS */.gL), (name)=>name.startsWith(COPY) || name.startsWith(PRUNED));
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
        (0,write_file/* makeFolder */.fc)(external_node_path_.dirname(target));
        await external_node_fs_.promises.copyFile(external_node_path_.join(from, name), target, external_node_fs_.constants.COPYFILE_FICLONE);
        (0,write_file/* flush */.bX)(target);
    }
    folders.forEach(write_file/* flush */.bX);
}

;// CONCATENATED MODULE: ./build/src/commands/publish/attempt.js










/** Gates under the lock, and promotes if that is accepted. Killed at any point, it leaves a whole generation current. */ async function attemptPromotion(target, request) {
    const { publication, root, checkout } = target;
    const location = checkout.files.pathOf(root);
    let generation = request.staged;
    const attempt = (state, problems)=>{
        const details = {
            publish_target: root,
            staging_path: request.label ?? generation?.folder.label,
            intended_promoted_path: generation ? external_node_path_.posix.join(root, published/* GENERATIONS */.gL, generation.value.generation_id) : null,
            promotion_status: 'staged'
        };
        return {
            status: {
                name: publication.name,
                root,
                state,
                ...(0,publication_generation/* describe */.q0)(generation)
            },
            problems: problems.map((found)=>(0,publication_generation/* withTarget */.yY)(found, details)),
            files: generation?.value.files.length ?? 0
        };
    };
    /** Without the lock, it is a dry run. */ const gateAndPromote = async (assertLocked)=>{
        const { candidate, problems } = await request.gate();
        generation = candidate?.generation;
        const rejected = attempt('rejected', problems);
        if (!candidate || !request.accepts(rejected)) return rejected;
        const { standing } = candidate;
        if (!assertLocked) return attempt(standing === 'current' ? 'unchanged' : 'would-promote', problems);
        assertLocked();
        sweep(location);
        if (standing === 'installed') writePointer(location, candidate);
        const changed = standing === 'new' ? await promote(location, candidate, assertLocked) : undefined;
        if (changed !== undefined) {
            const message = `${candidate.generation.folder.nameOf(changed)} changed while it was being published`;
            return attempt('rejected', [
                ...problems,
                (0,problem/* problem */.CC)('publish/mixed', message)
            ]);
        }
        const unpruned = pruneOrWarn(target, candidate.generation, assertLocked);
        return attempt(standing === 'current' ? 'unchanged' : 'promoted', [
            ...problems,
            ...unpruned
        ]);
    };
    try {
        return await (request.dryRun ? gateAndPromote() : (0,lock/* withLock */.k)(location, gateAndPromote));
    } catch (error) {
        return attempt('rejected', [
            storageProblem(error, root)
        ]);
    }
}
/** The generation is current by now, whatever becomes of the old ones. */ function pruneOrWarn({ publication, root, checkout }, current, assertLocked) {
    const { keep } = publication;
    try {
        if (keep !== undefined) prune(checkout.files, root, {
            keep,
            currentId: current.value.generation_id,
            assertLocked
        });
        return [];
    } catch (error) {
        const found = storageProblem(error, root);
        return [
            {
                ...found,
                severity: 'warning',
                message: `Old generations were not removed: ${found.message}`
            }
        ];
    }
}
/** Nothing is written through a link that leaves the checkout. */ function locateRoot({ root: written, placeOf }, checkout) {
    const root = checkout.locate(written, placeOf('root'));
    let existing = external_node_path_.join(checkout.files.root, root, published/* GENERATIONS */.gL);
    while(!external_node_fs_.existsSync(existing))existing = external_node_path_.dirname(existing);
    if (checkout.files.nameWithin(external_node_fs_.realpathSync.native(existing)) !== undefined) return root;
    throw new usage_error/* UsageError */.e(`${written} leads out of the checkout.`, placeOf('root'));
}
function storageProblem(error, root) {
    if (error instanceof lock/* LockBusy */.h) {
        return (0,problem/* problem */.CC)('system/locked', `${root} is locked: ${error.message}`, {
            details: (0,write_file/* writeDetails */.Aw)(root, true)
        });
    }
    if (!(0,folder/* isSystemError */.Or)(error)) throw error;
    return (0,problem/* problem */.CC)('system/unwritable', `${root} could not be written (${(0,folder/* errorCode */.CA)(error)})`, {
        details: (0,write_file/* writeDetails */.Aw)(root, (0,folder/* errorCode */.CA)(error) === 'ENOSPC')
    });
}

// EXTERNAL MODULE: ./build/src/guards/ledger/locate.js
var locate = __webpack_require__("src/guards/ledger/locate.js");
// EXTERNAL MODULE: ./build/src/policy/needs.js
var needs = __webpack_require__("src/policy/needs.js");
// EXTERNAL MODULE: ./build/src/policy/sections/stages.js
var sections_stages = __webpack_require__("src/policy/sections/stages.js");
// EXTERNAL MODULE: ./build/src/sources/pattern.js
var sources_pattern = __webpack_require__("src/sources/pattern.js");
;// CONCATENATED MODULE: ./build/src/commands/publish/needs.js






/** What lies inside a publication's root. A promotion is the cure for it, so it cannot hold one up. */ class OwnFiles {
    root;
    checkout;
    names;
    constructor(root, checkout){
        this.root = root;
        this.checkout = checkout;
        // A root such as `.` holds the whole pipeline, and not all of that is the publication.
        const holdsAll = (0,sources_pattern/* isWithin */.UO)(checkout.locate('.'), root);
        this.names = holdsAll ? [
            published/* POINTER */.C7,
            published/* GENERATIONS */.gL
        ].map((name)=>external_node_path_.posix.join(root, name)) : [
            root
        ];
    }
    holds = (file)=>this.names.some((name)=>(0,sources_pattern/* isWithin */.UO)(file, name));
    /** Whether a path or a glob means nothing else. */ covers(written, placeOf) {
        const pattern = this.checkout.pattern(written, placeOf());
        if (this.holds(pattern.base)) return true;
        const files = (0,sources_pattern/* isWithin */.UO)(this.root, pattern.base) ? this.checkout.list(pattern) : [];
        return files.length > 0 && files.every(this.holds);
    }
}
/**
 * The part of the policy that must hold before a generation is promoted. Undefined if there is none.
 * @param staged The generation's folder, if there is one.
 */ function neededPolicy(policy, publication, { root, checkout, staged }) {
    const names = (0,needs/* neededNames */.kZ)(policy, publication);
    const isNeeded = ({ name })=>names.includes(name);
    const own = new OwnFiles(root, checkout);
    const staging = staged && checkout.files.nameWithin(staged.root);
    const facets = policy.facets.filter(isNeeded).flatMap((facet)=>facetOutside(facet, own, staging));
    const upstreams = policy.upstreams.filter(isNeeded).flatMap((upstream)=>upstreamOutside(upstream, own, staged !== undefined));
    const publications = policy.publications.filter(isNeeded);
    // Expected stages alone are answered by the results that another step is given.
    const stages = policy.stages.filter((entry)=>names.includes(needs/* STAGES */.an) && ((0,sections_stages/* hasTableOrResults */.i)(entry) || publication.needs));
    const isEmpty = stages.length + facets.length + upstreams.length + publications.length === 0;
    return isEmpty ? undefined : {
        ...policy,
        facets,
        upstreams,
        publications,
        stages
    };
}
function facetOutside(facet, own, staging) {
    const paths = facet.paths.filter((written)=>!own.covers(written, facet.placeOf));
    const { checkout } = own;
    const patterns = paths.map((written)=>checkout.pattern(written, facet.placeOf()));
    const leftOut = staging !== undefined && hidesSource(staging, patterns, own) ? [
        ...own.names,
        staging
    ] : own.names;
    const exclude = [
        ...facet.exclude,
        ...leftOut.map((name)=>checkout.relative(name))
    ];
    // The run that publishes has often just fetched its source, and commits both together.
    return paths.length > 0 ? [
        {
            ...facet,
            paths,
            exclude,
            uncommitted: facet.uncommitted ?? true
        }
    ] : [];
}
/** The staged folder is always new, so beside a source in one facet it would keep that source fresh. */ function hidesSource(staging, patterns, { checkout, holds }) {
    if (patterns.some(({ base })=>(0,sources_pattern/* isWithin */.UO)(base, staging))) return false;
    const isSource = (file)=>!(0,sources_pattern/* isWithin */.UO)(file, staging) && !holds(file);
    const around = patterns.filter(({ base })=>(0,sources_pattern/* isWithin */.UO)(staging, base));
    return around.length > 0 && around.every((pattern)=>checkout.list(pattern).some(isSource));
}
function upstreamOutside(upstream, own, isStaged) {
    const isOutside = (written)=>!own.covers(written, upstream.placeOf);
    const isAtHand = (written)=>written === undefined || isOutside(written) || isStaged && (0,locate/* intoCurrent */.K)(own.checkout.locate(written))?.root === own.root;
    const { outcomes, selection, summary } = upstream.ledger ?? {};
    const ledger = [
        outcomes,
        selection,
        summary
    ].every(isAtHand) ? upstream.ledger : undefined;
    const [runRecords, manifests] = [
        upstream.runRecords.filter(isOutside),
        upstream.manifests.filter(isOutside)
    ];
    const hasEvidence = runRecords.length + manifests.length > 0;
    if (!hasEvidence && !ledger) return [];
    const stages = runRecords.length > 0 ? upstream.stages : {
        ...upstream.stages,
        expected: []
    };
    const covers = hasEvidence ? upstream.covers.filter(isOutside) : [];
    return [
        {
            ...upstream,
            runRecords,
            manifests,
            covers,
            stages,
            ledger
        }
    ];
}

// EXTERNAL MODULE: ./build/src/guards/publication/age.js
var age = __webpack_require__("src/guards/publication/age.js");
// EXTERNAL MODULE: ./build/src/guards/publication/gate.js + 1 modules
var gate = __webpack_require__("src/guards/publication/gate.js");
// EXTERNAL MODULE: ./build/src/guards/publication/history.js + 1 modules
var publication_history = __webpack_require__("src/guards/publication/history.js");
;// CONCATENATED MODULE: ./build/src/commands/publish/rollback.js









/** Leaves room in a generation's id for what a rollback adds. */ const LONGEST_STEM = 180;
/** A generation is never edited, and current.json never goes back. So the old files become a new correction. */ async function gateRollback(to, reason, target) {
    const { publication, root, checkout } = target;
    const current = (0,published/* readCurrent */.cA)(checkout.files, root);
    const restored = await alreadyRestored(to, current, target);
    if (restored) return restored;
    const { generation: old, problems: unread } = (0,published/* isFolderName */.OB)(to) && (0,published/* readPublished */.Dn)(checkout.files, root, to) || {
        problems: [
            absent(to, target)
        ]
    };
    if (!old) return {
        problems: unread
    };
    const { files, problems: own } = await (0,gate/* inspect */.Nn)(old, publication, target);
    const problems = [
        ...(0,published/* judgeFolderName */.RL)(old, to),
        ...current?.id === to ? current.problems : [],
        ...own,
        // History that is out of reach must not hold up a repair.
        ...(await (0,publication_history/* judgeHistory */.C)(old, target)).filter(({ kind })=>kind === 'publish/edited')
    ];
    if ((0,problem/* hasError */.JD)(problems)) return {
        candidate: {
            generation: old,
            files,
            standing: 'installed'
        },
        problems
    };
    const { generation, manifest } = correctionOf(old, current, reason, target.now);
    const namesake = (0,published/* readPublished */.Dn)(checkout.files, root, generation.value.generation_id);
    const sourceSince = (0,age/* sourceUnchangedSince */.NY)(generation, current, {
        files: checkout.files,
        root
    });
    return {
        candidate: {
            generation,
            manifest,
            files,
            sourceSince,
            standing: namesake ? 'installed' : 'new'
        },
        problems: [
            ...problems,
            ...namesake ? await (0,publication_namesake/* judgeNamesake */.T)(namesake, generation, files) : []
        ]
    };
}
/** Set if the current generation is sound, and is that one or a rollback to it. */ async function alreadyRestored(to, current, target) {
    const generation = current?.problems.length === 0 ? current.generation : undefined;
    if (!generation || ![
        generation.value.generation_id,
        generation.value.restores?.generation_id
    ].includes(to)) return undefined;
    const { files, problems } = await (0,gate/* inspect */.Nn)(generation, target.publication, target);
    const isUnsound = (0,problem/* hasError */.JD)(problems) || (await (0,publication_history/* judgeHistory */.C)(generation, target)).some((found)=>found.class === 'PUBLISH_FAILURE');
    return isUnsound ? undefined : {
        candidate: {
            generation,
            files,
            standing: 'current'
        },
        problems
    };
}
function correctionOf(old, current, reason, now) {
    const { generation_id: oldId, files } = old.value;
    const createdAt = Math.max(now, current?.generation?.createdAt ?? now);
    const correction = {
        created_at: new Date(createdAt).toISOString(),
        supersedes: current?.id ?? oldId,
        reason,
        restores: {
            generation_id: oldId,
            created_at: (0,time/* formatInstant */.r4)((0,age/* builtAt */.Qu)(old))
        }
    };
    // No id may come twice with other content, even after the first was pruned.
    const suffix = sha256(JSON.stringify(correction)).slice(0, 8);
    const value = {
        ...old.value,
        generation_id: `${oldId.replace(/-rollback-\w{8}$/, '').slice(0, LONGEST_STEM)}-rollback-${suffix}`,
        files: files.map((file)=>({
                ...file,
                generation_id: undefined
            })),
        ...correction
    };
    const manifest = `${JSON.stringify(value, null, 2)}\n`;
    return {
        generation: {
            ...old,
            value,
            sha256: sha256(manifest),
            createdAt
        },
        manifest
    };
}
function absent(id, { publication, root, checkout }) {
    const ids = (0,published/* listPublished */.B6)(checkout.files, root).map(({ value })=>value.generation_id);
    const others = ids.length > 0 ? `It has ${(0,util_text/* listed */.KE)(ids)}` : 'It has none';
    return (0,problem/* problem */.CC)('publish/missing-file', `${publication.name} has no generation ${id}. ${others}`, {
        ...publication.placeOf('root'),
        remedy: 'Name a generation that is there, or restore the folder from git first.'
    });
}
function sha256(text) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('hex');
}

// EXTERNAL MODULE: ./build/src/guards/publication/bounds.js + 1 modules
var bounds = __webpack_require__("src/guards/publication/bounds.js");
// EXTERNAL MODULE: ./build/src/guards/publication/succession.js + 2 modules
var succession = __webpack_require__("src/guards/publication/succession.js");
;// CONCATENATED MODULE: ./build/src/commands/publish/staged.js











/** @param from The staged folder, from the working directory. It is only read. */ function readStaged(from, { checkout, root, publication }) {
    const location = external_node_path_.resolve(checkout.cwd, from);
    const label = checkout.files.nameWithin(location) ?? location.replaceAll('\\', '/');
    if (!external_node_fs_.existsSync(location) || !external_node_fs_.statSync(location).isDirectory()) return {
        label,
        problems: [
            (0,folder/* missing */.LO)(label, 'is not a folder')
        ]
    };
    const loaded = (0,publication_generation/* readGeneration */.Z7)(folder/* Folder */.vd.at(location, label));
    if (loaded.generation?.folder.nameWithin(checkout.files.pathOf(root)) !== undefined) throw new usage_error/* UsageError */.e(`${from} holds the root of ${publication.name}. Stage the generation in a folder of its own.`);
    return {
        label,
        ...loaded
    };
}
async function gateStaged(staged, target) {
    const { publication, root, checkout, now } = target;
    const { files, problems: own } = await (0,gate/* inspect */.Nn)(staged, publication, {
        ...target,
        isStaged: true
    });
    const current = (0,published/* readCurrent */.cA)(checkout.files, root);
    const namesake = (0,published/* readPublished */.Dn)(checkout.files, root, staged.value.generation_id);
    const isCurrent = current?.generation?.sha256 === staged.sha256 && current.problems.length === 0;
    const sourceSince = isCurrent ? undefined : (0,age/* sourceUnchangedSince */.NY)(staged, current, {
        files: checkout.files,
        root
    });
    const problems = [
        ...own,
        ...(0,bounds/* judgeBounds */.f)(staged, publication, checkout),
        ...namesake ? await (0,publication_namesake/* judgeNamesake */.T)(namesake, staged, files) : [],
        ...isCurrent ? [] : await (0,succession/* judgeSuccession */.R)({
            staged,
            files,
            current,
            root
        }, publication, target),
        ...(0,age/* judgeSource */.rl)(staged, sourceSince, publication, now)
    ];
    const standing = isCurrent ? 'current' : namesake ? 'installed' : 'new';
    return {
        candidate: {
            generation: staged,
            files,
            sourceSince,
            standing
        },
        problems
    };
}

;// CONCATENATED MODULE: ./build/src/commands/publish/job.js









const NOTHING_CHECKED = {
    contributions: []
};
function publishJob({ name, from, dryRun = false }) {
    return {
        command: 'publish',
        async run (session, policy, preview) {
            const target = targetOf(name, session, policy);
            const { publication, root, checkout } = target;
            const { generation, problems, label } = readStaged(from, target);
            const staged = generation && {
                root,
                folder: generation.folder
            };
            const needed = neededPolicy(policy, publication, {
                root,
                checkout,
                staged: staged?.folder
            });
            // The settings guards and subjects narrow a check. They have no say in what a publication needs.
            const guarded = needed ? await (0,run_guards/* runGuards */.o)(session, policy, report/* GUARD_IDS */.XM, {
                policy: needed,
                staged
            }) : NOTHING_CHECKED;
            const attempt = await attemptPromotion(target, {
                label,
                staged: generation,
                dryRun: dryRun || !generation,
                gate: async ()=>generation ? gateStaged(generation, target) : {
                        problems
                    },
                accepts: unlessStopped(guarded, preview)
            });
            return withAttempt(guarded, attempt);
        }
    };
}
/** It needs nothing, since it is what one does while the pipeline is broken. */ function rollbackJob(request) {
    const { name, to, reason, dryRun = false } = request;
    return {
        command: 'rollback',
        async run (session, policy, preview) {
            if (typeof to !== 'string' || typeof reason !== 'string' || !to.trim() || !reason.trim()) throw new usage_error/* UsageError */.e('A rollback needs the id of the generation to go back to, and a reason.');
            const target = targetOf(name, session, policy);
            const attempt = await attemptPromotion(target, {
                // Taking the lock would create the root.
                dryRun: dryRun || target.checkout.files.kindOf(target.root) === undefined,
                gate: ()=>gateRollback(to.trim(), reason.trim(), target),
                accepts: unlessStopped(NOTHING_CHECKED, preview)
            });
            return withAttempt(NOTHING_CHECKED, attempt);
        }
    };
}
function targetOf(name, session, policy) {
    const { checkout, now, holderOf } = session;
    const publication = publicationNamed(name, policy);
    return {
        publication,
        root: locateRoot(publication, checkout),
        checkout,
        now,
        holderOf,
        ...(0,run_guards/* readingTools */.W)(session)
    };
}
function publicationNamed(name, { publications }) {
    const publication = publications.find((one)=>one.name === name);
    if (publication) return publication;
    const names = publications.map((one)=>one.name);
    throw new usage_error/* UsageError */.e(`The policy has no publication named "${name}".${(0,util_text/* suggestion */.h)(name, names)}`);
}
/** Waivers have their say before anything is promoted, and fail-on has none. */ function unlessStopped(guarded, preview) {
    return (attempt)=>preview(withAttempt(guarded, attempt)).verdict !== 'stop';
}
/** The attempt joins the publication guard's part, which is about the other publications that it needs. */ function withAttempt({ contributions, ...rest }, { status, problems, files }) {
    const { appliesTo = [], result } = contributions.find(({ guard })=>guard === 'publication') ?? {};
    // The ledger guard may have read the staged generation's own ledger. Nothing softens these classes.
    const told = contributions.flatMap((one)=>one.guard === 'ledger' ? one.result?.subjects ?? [] : []).flatMap((subject)=>subject.problems).filter((found)=>!classes/* CLASS_INFO */.yc[found.class].excusable);
    const isUntold = ({ kind, message })=>!told.some((one)=>one.kind === kind && one.message === message);
    return {
        ...rest,
        contributions: [
            ...contributions.filter((one)=>one.result && one.guard !== 'publication'),
            {
                guard: 'publication',
                appliesTo: status.state === 'rejected' ? appliesTo : [
                    ...appliesTo,
                    status.name
                ],
                result: {
                    checked: files + (result?.checked ?? 0),
                    subjects: [
                        ...result?.subjects ?? [],
                        {
                            name: status.name,
                            problems: problems.filter(isUntold)
                        }
                    ],
                    publications: [
                        status
                    ]
                }
            }
        ]
    };
}


/***/ }),

/***/ "src/commands/publish/write-generation.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   writeGeneration: function() { return /* binding */ writeGeneration; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:fs");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("node:path");
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _formats_contract_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/formats/contract.js");
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/formats/documents.js");
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/formats/index.js");
/* harmony import */ var _guards_content_whole_file_rules_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/guards/content/whole-file-rules.js");
/* harmony import */ var _guards_ledger_reader_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/guards/ledger/reader.js");
/* harmony import */ var _guards_publication_counts_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("src/guards/publication/counts.js");
/* harmony import */ var _guards_publication_file_rules_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("src/guards/publication/file-rules.js");
/* harmony import */ var _guards_publication_files_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__("src/guards/publication/files.js");
/* harmony import */ var _guards_publication_gate_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__("src/guards/publication/gate.js");
/* harmony import */ var _guards_publication_generation_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__("src/guards/publication/generation.js");
/* harmony import */ var _guards_publication_ledger_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__("src/guards/publication/ledger.js");
/* harmony import */ var _profile_profiler_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__("src/profile/profiler.js");
/* harmony import */ var _schemas_contracts_generated_cjs__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__("src/schemas/contracts.generated.cjs");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _util_statistics_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__("src/util/statistics.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _write_file_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__("src/commands/write-file.js");























const SHA256 = {
    algorithm: 'sha256'
};
const USUAL_NAMES = {
    ledger: /^(outcomes|ledger)\./i,
    selection: /^selection\./i,
    support: /^(summary\.json$|readme)/i
};
const ROLES = [
    'ledger',
    'selection',
    'support'
];
/** Writes generation.json into a staged folder. A folder with a damaged file or a false ledger gets none. */ async function writeGeneration(written, options, { directory, now }) {
    const folder = folderAt(written, directory);
    const manifest = folder.nameOf(_guards_publication_generation_js__WEBPACK_IMPORTED_MODULE_14__/* .MANIFEST */ .e0);
    const files = filesOf(folder, options);
    const profiler = new _profile_profiler_js__WEBPACK_IMPORTED_MODULE_16__/* .Profiler */ .U();
    const { ledger, problems: unaccounted } = await (0,_guards_publication_ledger_js__WEBPACK_IMPORTED_MODULE_15__/* .openLedger */ .a)(files, profiler);
    if (!ledger) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e(`${written} has no ledger to take the counts from. Add outcomes.jsonl, or name its file with --ledger.`);
    const profiles = await profiler.profile(files.map(({ source, role })=>({
            source,
            plan: {
                hash: SHA256,
                rules: role === 'ledger' ? [
                    ledger.rule
                ] : [],
                bytesOnly: (0,_guards_publication_gate_js__WEBPACK_IMPORTED_MODULE_13__/* .isFreeText */ .ik)(source.file, role)
            }
        })));
    const measured = files.map((file, index)=>({
            ...file,
            profile: profiles[index]
        }));
    const problems = [
        ...measured.flatMap(faultsOf),
        ...unaccounted()
    ];
    if ((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .hasError */ .JD)(problems)) return {
        manifest,
        problems
    };
    const listings = measured.map(({ name, role, profile: { hash = '', count, isCountLoose } })=>{
        const records = (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_7__/* .formatOf */ .be)(name).isCountRequired ?? !isCountLoose ? count : undefined;
        return {
            path: name,
            sha256: hash,
            records,
            role
        };
    });
    const outputs = listings.filter(({ role })=>role === 'output');
    const id = options.id ?? defaultId(folder, now);
    const value = {
        generation_version: 1,
        generation_id: id,
        run_id: options.runId ?? id,
        created_at: (0,_util_time_js__WEBPACK_IMPORTED_MODULE_19__/* .formatInstant */ .r4)(now),
        counts: {
            ...(0,_guards_publication_counts_js__WEBPACK_IMPORTED_MODULE_10__/* .countsOf */ .mQ)(ledger),
            emitted: (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_21__/* .sum */ .cz)(outputs.map(({ records = 0 })=>records))
        },
        identity: {
            source_digest: options.source && await digestOfSources(options.source, directory, profiler),
            normalized_digest: digestOf(outputs),
            ...options.identity
        },
        metrics: options.metrics,
        files: listings,
        supersedes: options.supersedes,
        reason: options.reason
    };
    // A retried job must give the very same generation, or publish would take it for an edit.
    const earlier = (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .readDocument */ .u)(folder, _guards_publication_generation_js__WEBPACK_IMPORTED_MODULE_14__/* .MANIFEST */ .e0).value?.value;
    const createdAt = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_22__/* .valueAt */ .fK)(earlier, '/created_at');
    if (typeof createdAt === 'string' && JSON.stringify({
        ...value,
        created_at: createdAt
    }) === JSON.stringify(earlier)) value.created_at = createdAt;
    const document = {
        file: manifest,
        value,
        placeOf: ()=>({
                file: manifest,
                line: 1
            })
    };
    const [invalid] = (0,_formats_contract_js__WEBPACK_IMPORTED_MODULE_5__/* .checkContract */ .n)(document, _schemas_contracts_generated_cjs__WEBPACK_IMPORTED_MODULE_17__.generation, 'generation');
    if (invalid) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e(`${invalid.message}. It was not written.`);
    try {
        (0,_write_file_js__WEBPACK_IMPORTED_MODULE_20__/* .writeJson */ .GF)(folder.pathOf(_guards_publication_generation_js__WEBPACK_IMPORTED_MODULE_14__/* .MANIFEST */ .e0), value);
    } catch (error) {
        throw (0,_write_file_js__WEBPACK_IMPORTED_MODULE_20__/* .notWritten */ .xc)(manifest, error);
    }
    return {
        manifest,
        value,
        problems
    };
}
function folderAt(written, directory) {
    const location = node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(directory, written);
    if (node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(location) && node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(location).isDirectory()) return _sources_folder_js__WEBPACK_IMPORTED_MODULE_18__/* .Folder */ .vd.at(location, written);
    throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e(`${written} is not a folder.`);
}
function filesOf(folder, options) {
    const names = (0,_guards_publication_files_js__WEBPACK_IMPORTED_MODULE_12__/* .namesIn */ .wX)(folder).filter((name)=>name !== _guards_publication_generation_js__WEBPACK_IMPORTED_MODULE_14__/* .MANIFEST */ .e0 && !name.startsWith(_write_file_js__WEBPACK_IMPORTED_MODULE_20__/* .TEMPORARY */ .G2));
    const unmatched = ROLES.flatMap((role)=>options[role] ?? []).find((text)=>!names.some((name)=>(0,_guards_publication_file_rules_js__WEBPACK_IMPORTED_MODULE_11__/* .means */ .pG)(text, name)));
    if (unmatched !== undefined) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e(`${unmatched} matches no file in ${folder.label}.`);
    const roleOf = (name)=>ROLES.find((role)=>options[role]?.some((text)=>(0,_guards_publication_file_rules_js__WEBPACK_IMPORTED_MODULE_11__/* .means */ .pG)(text, name))) ?? ROLES.find((role)=>(role === 'support' || !options[role]) && USUAL_NAMES[role].test(name));
    return names.map((name)=>({
            name,
            source: open(folder, name),
            role: roleOf(name) ?? 'output'
        }));
}
function open(folder, name) {
    const { value: source, problem: unopened } = folder.open(name);
    if (unopened) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e(`${unopened.message}.`);
    return source;
}
function faultsOf({ source: { file }, role, profile }) {
    if (role !== 'ledger') return profile.absence ? [
        profile.absence
    ] : profile.problems;
    return (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_7__/* .hasFields */ .s6)(file) ? (0,_guards_ledger_reader_js__WEBPACK_IMPORTED_MODULE_9__/* .problemsOfLedgerFile */ .X)(file, profile) : [
        (0,_guards_content_whole_file_rules_js__WEBPACK_IMPORTED_MODULE_8__/* .noRecordsToRule */ .JL)(file)
    ];
}
/** A folder such as `g42` is named for its generation. One such as `staging` is used again and again. */ function defaultId({ root }, now) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_2__.basename(root);
    return /\d/.test(name) ? name : (0,_util_time_js__WEBPACK_IMPORTED_MODULE_19__/* .formatInstant */ .r4)(now).replace(/[-:]/g, '');
}
async function digestOfSources(sources, directory, profiler) {
    const files = sources.flatMap((written)=>{
        const location = node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(directory, written);
        if (!node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(location)) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e(`The source ${written} does not exist.`);
        const real = node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(location);
        const isFolder = node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(real).isDirectory();
        const folder = isFolder ? new _sources_folder_js__WEBPACK_IMPORTED_MODULE_18__/* .Folder */ .vd(real, written) : new _sources_folder_js__WEBPACK_IMPORTED_MODULE_18__/* .Folder */ .vd(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(real), node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(written));
        const names = isFolder ? (0,_guards_publication_files_js__WEBPACK_IMPORTED_MODULE_12__/* .namesIn */ .wX)(folder).filter((name)=>!/(^|\/)\.git(\/|$)/.test(name)) : [
            node_path__WEBPACK_IMPORTED_MODULE_2__.basename(real)
        ];
        return names.map((name)=>({
                name,
                source: open(folder, name)
            }));
    });
    const profiles = await profiler.profile(files.map(({ source })=>({
            source,
            plan: {
                hash: SHA256,
                bytesOnly: true
            }
        })));
    const absence = profiles.find((profile)=>profile.absence)?.absence;
    if (absence) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e(`${absence.message}.`);
    return digestOf(files.map(({ name }, index)=>({
            path: name,
            sha256: profiles[index]?.hash ?? ''
        })));
}
function digestOf(files) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const { path: name, sha256 } of files)hash.update(`${sha256}  ${name}\n`);
    return hash.digest('hex');
}


/***/ }),

/***/ "src/commands/quarantine/job.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  quarantineJob: function() { return /* binding */ quarantineJob; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/series/facet-files.js
var facet_files = __webpack_require__("src/series/facet-files.js");
// EXTERNAL MODULE: ./build/src/commands/check/run-guards.js + 1 modules
var run_guards = __webpack_require__("src/commands/check/run-guards.js");
// EXTERNAL MODULE: ./build/src/findings/groups.js
var groups = __webpack_require__("src/findings/groups.js");
// EXTERNAL MODULE: ./build/src/commands/soften.js
var soften = __webpack_require__("src/commands/soften.js");
;// CONCATENATED MODULE: ./build/src/commands/quarantine/blame.js
// Which files an error is about, and whether the rest may be committed in spite of it.



const MISSING = [
    'input/missing',
    'freshness/missing'
];
const ABOUT_SPANS = [
    'integrity/span',
    'integrity/reference'
];
function faultsIn(contributions, policy, now) {
    // On a pull request old data only warns, but it holds no file either way.
    const leniency = {
        policy,
        now,
        isPullRequest: false
    };
    return contributions.flatMap(({ guard, result })=>(result?.subjects ?? []).flatMap((subject)=>subject.problems.filter((found)=>(0,soften/* soften */.yP)(found, subject, guard, leniency).severity === 'error').map((found)=>({
                    guard,
                    subject,
                    problem: found
                }))));
}
/** The uncommitted files, and the deletions, without which this fault would not be. */ function culpritsOf(fault, { ofFacets }, facets) {
    const { guard, problem } = fault;
    if (isUnchecked(fault)) return [];
    const isGone = (file)=>ofFacets.get(file)?.isDeleted === true;
    if (problem.vanished) return problem.vanished.filter(isGone);
    if (MISSING.includes(problem.kind)) {
        const facet = facetOf(fault, facets);
        const missed = facet ? lastOfTheirPaths(facet) : [
            String(problem.details.expected_path)
        ];
        return missed.filter(isGone);
    }
    const isAboutContent = (guard === 'content' || guard === 'manifest') && (0,groups/* groupOf */.F8)(problem.kind) !== 'freshness';
    const changed = [
        problem.file,
        documentsOf(fault, facets)
    ].find((file)=>file !== undefined && ofFacets.has(file));
    return isAboutContent && changed !== undefined ? [
        changed
    ] : [];
}
function facetOf({ subject }, facets) {
    return facets.find(({ facet: { name } })=>name === (subject.partOf ?? subject.name));
}
/** Spans that have not changed go wrong when the file that they point into does. */ function documentsOf(fault, facets) {
    const { records } = facetOf(fault, facets)?.facet ?? {};
    return records && ABOUT_SPANS.includes(fault.problem.kind) ? records.span?.in.file : undefined;
}
/** The files of each path of a facet that has none left. */ function lastOfTheirPaths(found) {
    if (found.unavailable !== undefined) return [];
    const files = found.parts.flatMap((part)=>part.files);
    return found.scope.demands.flatMap(({ matches })=>{
        const own = files.filter(({ file })=>matches(file));
        return own.every(facet_files/* isDeleted */.oy) ? own.map(({ file })=>file) : [];
    });
}
/** Whether an upstream's run record or manifests only miss what was taken from them. */ function followsFromHolding({ guard, problem }, isHeld) {
    if (guard !== 'run-record' && guard !== 'manifest') return false;
    const { manifest_path: manifest, expected_manifest_path: expectedManifest, expected_path: file } = problem.details;
    const about = {
        'integrity/other-run': manifest,
        'input/no-manifest': expectedManifest ?? file,
        'input/missing': file
    }[problem.kind];
    return typeof about === 'string' && isHeld(about);
}
/** Whether a commit would leave this fault no worse than it is: old data, or a bad version that is committed already. */ function isHarmless(fault, changes, facets) {
    const { guard, problem } = fault;
    if (isUnchecked(fault)) return false;
    const isCommittedData = (file)=>!changes.ofFacets.has(file) && facets.some((found)=>'scope' in found && found.scope.matches(file));
    const documents = documentsOf(fault, facets);
    if (guard === 'freshness' || guard === 'content') return documents === undefined || isCommittedData(documents);
    const isManifestNew = changes.ofManifests.has(String(problem.details.manifest_path));
    return guard === 'manifest' && !isManifestNew && problem.file !== undefined && isCommittedData(problem.file);
}
/** It says nothing against a file, and nothing for it. */ function isUnchecked({ problem: { kind } }) {
    return [
        'system',
        'internal'
    ].includes((0,groups/* groupOf */.F8)(kind)) || kind === 'structure/outside-checkout';
}

// EXTERNAL MODULE: ./build/src/git/unavailable.js
var unavailable = __webpack_require__("src/git/unavailable.js");
// EXTERNAL MODULE: ./build/src/git/working-tree.js
var working_tree = __webpack_require__("src/git/working-tree.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/guards/manifest/gather.js
var gather = __webpack_require__("src/guards/manifest/gather.js");
// EXTERNAL MODULE: ./build/src/policy/sections/upstream.js
var upstream = __webpack_require__("src/policy/sections/upstream.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
// EXTERNAL MODULE: ./build/src/sources/pattern.js
var pattern = __webpack_require__("src/sources/pattern.js");
// EXTERNAL MODULE: ./build/src/upstreams/load-manifests.js + 2 modules
var load_manifests = __webpack_require__("src/upstreams/load-manifests.js");
// EXTERNAL MODULE: ./build/src/upstreams/tools/checksums.js
var checksums = __webpack_require__("src/upstreams/tools/checksums.js");
// EXTERNAL MODULE: ./build/src/commands/manifest.js
var manifest = __webpack_require__("src/commands/manifest.js");
;// CONCATENATED MODULE: ./build/src/commands/quarantine/listings.js
// The manifests that would be false if a file were held and they were committed.








/** What a manifest beside a file adds to that file's name. These count even if they were deleted. */ const BESIDE = [
    manifest.MANIFEST_SUFFIX,
    '.sha256'
];
const DATA_PACKAGE = /(^|\/)datapackage\.(json|ya?ml)$/;
/** The files that each manifest describes: the policy's manifests, and any that lie beside or above these files. */ function listingsOf(files, context) {
    const beside = files.flatMap((file)=>BESIDE.map((suffix)=>[
                file + suffix,
                [
                    file
                ]
            ]));
    const listings = new Map();
    for (const [manifest, listed] of [
        ...beside,
        ...namedByPolicy(context),
        ...foundAbove(files, context)
    ])listings.set(manifest, [
        ...listings.get(manifest) ?? [],
        ...listed
    ]);
    return listings;
}
function namedByPolicy({ policy, evidence }) {
    return policy.upstreams.flatMap(({ name })=>{
        const upstream = evidence(name);
        return (0,gather/* gatherManifests */.c)(upstream).found.map((manifest)=>{
            return [
                manifest.file,
                [
                    ...upstream.manifests.entriesOf(manifest).keys()
                ].flatMap((file)=>file ?? [])
            ];
        });
    });
}
/** Checksum lists and data packages, by their usual names. */ function foundAbove(files, { checkout, now }) {
    const manifests = new load_manifests/* Manifests */.H((0,upstream/* defaultUpstream */.$6)(now), checkout, ()=>[]);
    const folders = new Set([
        '',
        ...files.flatMap((file)=>(0,pattern/* foldersDownTo */.PA)(file).slice(0, -1))
    ]);
    return [
        ...folders
    ].flatMap((folder)=>checkout.files.entriesOf(folder) ?? []).filter(({ name })=>checksums/* CHECKSUM_NAMES */.XD.test(name) || DATA_PACKAGE.test(name)).map(({ name })=>{
        const claims = manifests.get(name)?.entries.filter(({ hash, size, count })=>(hash ?? size ?? count) !== undefined);
        // With no policy to say where its paths start, they may start wherever it was written from.
        const bases = [
            external_node_path_.posix.dirname(name),
            checkout.repositoryAround(name),
            checkout.locate('.')
        ];
        const paths = (claims ?? []).flatMap((entry)=>entry.paths);
        return [
            name,
            [
                ...new Set(bases)
            ].flatMap((base)=>paths.flatMap((path)=>(0,folder/* joinWithin */.Uo)(base, path) ?? []))
        ];
    });
}

;// CONCATENATED MODULE: ./build/src/commands/quarantine/changes.js




const NO_CHANGES = {
    ofFacets: new Map(),
    ofManifests: new Map(),
    tiesOf: ()=>[]
};
async function findChanges(context) {
    const ofFacets = new Map();
    const ties = new Map();
    const tie = (files)=>{
        for (const file of files)ties.set(file, [
            ...ties.get(file) ?? [],
            files
        ]);
    };
    for (const found of (await context.facetFiles())){
        if (found.unavailable !== undefined) continue;
        const changed = found.parts.flatMap((part)=>changedIn(part).map((one)=>({
                    ...one,
                    part
                })));
        for (const one of changed)ofFacets.set(one.file, one);
        if (found.facet.together) tie(changed.map(({ file })=>file));
    }
    const listings = listingsOf([
        ...ofFacets.keys()
    ], context);
    const ofManifests = await changedAmong([
        ...listings.keys()
    ], context);
    for (const manifest of ofManifests.keys())tie([
        manifest,
        ...(listings.get(manifest) ?? []).filter((file)=>ofFacets.has(file))
    ]);
    return {
        ofFacets,
        ofManifests,
        tiesOf: (file)=>ties.get(file) ?? []
    };
}
/** These files, and all that cannot be committed without them. */ function tiedTo(files, { tiesOf }) {
    const tied = new Set(files);
    const ties = new Set(files.flatMap(tiesOf));
    // The set grows while it is read.
    for (const tie of ties){
        for (const file of tie){
            tied.add(file);
            for (const more of tiesOf(file))ties.add(more);
        }
    }
    return tied;
}
function changedOf(files, { ofFacets, ofManifests }) {
    return [
        ...files
    ].flatMap((file)=>ofFacets.get(file) ?? ofManifests.get(file) ?? []);
}
function changedIn({ changes, matches, prefix, repository }) {
    return changes.filter(({ path })=>matches(path)).map(({ path, before, after })=>({
            file: prefix + path,
            path,
            repository,
            isCommitted: before !== undefined,
            isDeleted: after === undefined
        }));
}
async function changedAmong(files, { holderOf }) {
    const located = [];
    for (const file of files){
        // What no repository holds is not about to be committed.
        const holder = await holderOf(file).catch(unavailable/* doWithout */.kb);
        if (holder) located.push({
            file,
            path: holder.path,
            repository: holder.repository
        });
    }
    const changed = new Map();
    for (const own of (0,collections/* groupBy */.$z)(located, ({ repository })=>repository)){
        const diff = await (0,working_tree/* uncommittedChanges */.D)(own[0].repository, own.map(({ path })=>path));
        for (const one of own){
            const change = diff.get(one.path);
            const isDeleted = change?.after === undefined && !change?.unreadable;
            if (change) changed.set(one.file, {
                ...one,
                isCommitted: change.before !== undefined,
                isDeleted
            });
        }
    }
    return changed;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("node:crypto");
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("node:fs");
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__("node:stream/promises");
// EXTERNAL MODULE: ./build/src/git/git.js + 1 modules
var git_git = __webpack_require__("src/git/git.js");
// EXTERNAL MODULE: ./build/src/sources/checkout.js
var checkout = __webpack_require__("src/sources/checkout.js");
// EXTERNAL MODULE: ./build/src/commands/write-file.js
var write_file = __webpack_require__("src/commands/write-file.js");
;// CONCATENATED MODULE: ./build/src/commands/quarantine/folder.js










/** Why a file must be left as it is. The message is safe to show. */ class Obstacle extends Error {
}
/** The folder that keeps what was set aside. Nothing in it is ever replaced. */ class QuarantineFolder {
    root;
    env;
    /** @param root A real path, which need not exist yet. */ constructor(root, env){
        this.root = root;
        this.env = env;
    }
    /** Throws a UsageError if git would commit what is put there. */ static async at(location, env) {
        const existing = nearestFolder(location);
        const root = external_node_path_.join(external_node_fs_.realpathSync.native(existing), external_node_path_.relative(existing, location));
        const folder = new QuarantineFolder(root, env);
        if ((await folder.committableAmong([
            'data'
        ])).size === 0) return folder;
        throw new usage_error/* UsageError */.e(`Git would commit the files that are set aside in ${location}. Choose a folder outside the repository, or add it to .gitignore.`);
    }
    /** The files whose copies git would not ignore. A `!` line in .gitignore can make that true of only some. */ async committableAmong(files) {
        const copies = files.flatMap((file)=>{
            const target = external_node_path_.join(this.root, file);
            const { files: around } = checkout.Checkout.around(nearestFolder(external_node_path_.dirname(target)));
            const name = around.nameWithin(target);
            return name !== undefined && around.kindOf('.git') ? {
                file,
                root: around.root,
                name: `./${name}`
            } : [];
        });
        const committable = new Set();
        for (const own of (0,collections/* groupBy */.$z)(copies, ({ root })=>root)){
            const ignored = await this.ignoredAmong(own[0].root, own.map(({ name })=>name));
            for (const { file, name } of own)if (!ignored.has(name)) committable.add(file);
        }
        return committable;
    }
    /** Copies `source` to the file's own path, or beside an earlier copy that differs. Gives the verified copy's name. */ async keep(file, source) {
        const { dir, name, ext } = external_node_path_.posix.parse(file);
        refuseLinks(this.root, dir);
        const folder = external_node_path_.join(this.root, dir);
        (0,write_file/* makeFolder */.fc)(folder);
        const draft = external_node_path_.join(folder, `${write_file/* TEMPORARY */.G2}copy-${process.pid}`);
        try {
            external_node_fs_.rmSync(draft, {
                force: true
            });
            await external_node_fs_.promises.copyFile(source, draft, external_node_fs_.constants.COPYFILE_EXCL);
            (0,write_file/* flush */.bX)(draft);
            const hash = await sha256Of(source);
            for (const candidate of [
                file,
                external_node_path_.posix.join(dir, `${name}.${hash.slice(0, 12)}${ext}`)
            ]){
                const target = external_node_path_.join(this.root, candidate);
                const earlier = external_node_fs_.lstatSync(target, {
                    throwIfNoEntry: false
                });
                if (earlier && !(earlier.isFile() && await sha256Of(target) === hash)) continue;
                if (earlier) return candidate;
                if (await sha256Of(draft) !== hash) throw new Obstacle('its copy differs from it');
                // Unlike a rename, this fails if another process has taken the name.
                external_node_fs_.linkSync(draft, target);
                (0,write_file/* flush */.bX)(folder);
                return candidate;
            }
            throw new Obstacle('other files have the names for its copy');
        } finally{
            external_node_fs_.rmSync(draft, {
                force: true
            });
        }
    }
    async ignoredAmong(root, names) {
        // check-ignore refuses literal pathspecs, and takes no name for a pattern.
        const own = {
            GIT_DIR: external_node_path_.join(root, '.git'),
            GIT_WORK_TREE: root,
            GIT_LITERAL_PATHSPECS: '0'
        };
        try {
            const input = (0,git_git/* asFields */.qI)(names);
            const ignored = await new git_git/* Git */.TU(root, this.env, own).text([
                'check-ignore',
                '-z',
                '--stdin'
            ], {
                input
            });
            return new Set((0,git_git/* linesOf */.Dx)(ignored, '\0'));
        } catch (error) {
            // It also fails when it ignores none of them.
            if (error instanceof git_git/* GitFailed */.SX) return new Set();
            throw error;
        }
    }
}
/** Throws an Obstacle if a name, or a folder on the way to it, is a link. */ function refuseLinks(root, name) {
    for (const part of (0,pattern/* foldersDownTo */.PA)(name)){
        const location = external_node_path_.join(root, part);
        if (external_node_fs_.lstatSync(location, {
            throwIfNoEntry: false
        })?.isSymbolicLink()) throw new Obstacle(`${location} is a link`);
    }
}
function nearestFolder(location) {
    const isFolder = external_node_fs_.existsSync(location) && external_node_fs_.statSync(location).isDirectory();
    return isFolder || location === external_node_path_.dirname(location) ? location : nearestFolder(external_node_path_.dirname(location));
}
async function sha256Of(location) {
    const hash = (0,external_node_crypto_.createHash)('sha256');
    await (0,promises_.pipeline)(external_node_fs_.createReadStream(location), hash);
    return hash.digest('hex');
}

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/series/version.js
var version = __webpack_require__("src/series/version.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
;// CONCATENATED MODULE: ./build/src/commands/quarantine/staging.js
// The only calls that make git write in the user's repository.




async function stagedIn({ git, head }, paths) {
    const args = [
        'diff-index',
        '--cached',
        '--raw',
        '-z',
        '--no-renames',
        head,
        '--',
        ...(0,git_git/* pathspecs */.YO)(paths)
    ];
    const fields = (0,git_git/* linesOf */.Dx)(await git.text(args), '\0');
    const staged = new Map();
    for(let index = 0; index < fields.length; index += 2){
        const [oldMode = '', mode = '', oldId = '', id] = (fields[index] ?? '').slice(1).split(' ');
        const blob = mode.startsWith('100') ? id : undefined;
        staged.set(fields[index + 1] ?? '', {
            blob,
            committed: `${oldMode} ${oldId}`
        });
    }
    return staged;
}
async function unstage({ git }, entries) {
    const input = (0,git_git/* asFields */.qI)(entries.map(([name, { committed }])=>`${committed}\t${name}`));
    if (input) await git.run([
        'update-index',
        '-z',
        '--index-info'
    ], {
        input
    });
}
/** Stages some files as the working tree has them. */ async function stage({ git }, paths) {
    await git.run([
        'update-index',
        '--add',
        '--remove',
        '-z',
        '--stdin'
    ], {
        input: (0,git_git/* asFields */.qI)(paths)
    });
}
/**
 * Lends `work` the index's versions of some files as a checkout would write them: filtered, with their line endings and
 * modes. They lie in the working tree, so that one rename puts each in place, and in a folder that git ignores.
 */ async function withCheckedOut({ git }, paths, work) {
    const scratch = external_node_path_.join(git.folder, `${write_file/* TEMPORARY */.G2}checkout`);
    const prefix = `${external_node_path_.basename(scratch)}/${process.pid}/`;
    const sweep = ()=>{
        // The ignore file goes last, so that git sees nothing here after a kill.
        if (external_node_fs_.lstatSync(scratch, {
            throwIfNoEntry: false
        })?.isDirectory()) {
            for (const name of external_node_fs_.readdirSync(scratch))if (name !== '.gitignore') external_node_fs_.rmSync(external_node_path_.join(scratch, name), {
                recursive: true,
                force: true
            });
        }
        external_node_fs_.rmSync(scratch, {
            recursive: true,
            force: true
        });
    };
    try {
        sweep();
        if (paths.length > 0) {
            external_node_fs_.mkdirSync(scratch);
            external_node_fs_.writeFileSync(external_node_path_.join(scratch, '.gitignore'), '*\n');
            await git.run([
                'checkout-index',
                `--prefix=${prefix}`,
                '-z',
                '--stdin'
            ], {
                input: (0,git_git/* asFields */.qI)(paths)
            });
        }
        return await work((name)=>external_node_path_.join(git.folder, prefix, name));
    } finally{
        sweep();
    }
}

;// CONCATENATED MODULE: ./build/src/commands/quarantine/hold.js












/** Takes versions out of the working tree and the index, each only once its copy is safe. */ class Hold {
    folder;
    /** The files that are as they were committed again. */ held = new Map();
    /** What could not be done. With any of these, a commit is not safe. */ failures = [];
    notices = [];
    constructor(folder){
        this.folder = folder;
    }
    /** Copies the files, and puts back what was committed. A file that fails is left as it is. */ async putBack(files) {
        const committable = await this.folder.committableAmong(files.map(({ file })=>file));
        for (const own of (0,collections/* groupBy */.$z)(files, ({ repository })=>repository)){
            const [{ repository }] = own;
            await this.attempt(own, async ()=>{
                const copied = [];
                for (const one of own){
                    await this.attempt([
                        one
                    ], async ()=>{
                        if (committable.has(one.file)) throw new Obstacle('git would commit its copy');
                        copied.push(await this.copy(one));
                    });
                }
                if (copied.length === 0) return;
                await unstage(repository, await this.keepStaged(repository, copied));
                const committed = copied.filter(({ isCommitted })=>isCommitted);
                await withCheckedOut(repository, pathsOf(committed), async (locationOf)=>{
                    for (const one of copied)await this.attempt([
                        one
                    ], ()=>this.replace(one, locationOf(one.path)));
                });
            });
        }
    }
    /** Only the working tree was checked. So where the index has a third version of a file, that one is set aside. */ async stageWhatWasChecked(parts) {
        for (const own of (0,collections/* groupBy */.$z)(parts, ({ repository })=>repository)){
            const [{ repository, prefix }] = own;
            const checked = new Map(own.flatMap(({ files })=>files.map(({ path: name, blob })=>[
                        name,
                        blob
                    ])));
            const staged = await stagedIn(repository, own.flatMap(({ roots })=>roots));
            const others = [
                ...staged
            ].filter(([name, { blob }])=>blob && blob !== checked.get(name) && own.some(({ matches })=>matches(name))).map(([name])=>({
                    file: prefix + name,
                    path: name,
                    repository
                }));
            if (others.length === 0) continue;
            await this.attempt(others, async ()=>{
                await this.keepStaged(repository, others);
                await stage(repository, pathsOf(others));
            });
        }
    }
    async copy(one) {
        refuseLinks(one.repository.git.folder, one.path);
        const stats = external_node_fs_.lstatSync(locationOf(one), {
            throwIfNoEntry: false
        });
        if (!stats && !one.isDeleted) throw new Obstacle('it cannot be found by that name');
        if (stats && !stats.isFile()) throw new Obstacle('something other than a file has its name');
        return {
            ...one,
            stats,
            copy: stats ? await this.folder.keep(one.file, locationOf(one)) : null
        };
    }
    /** Copies the staged versions that the working tree does not have. Gives all that is staged of these files. */ async keepStaged(repository, files) {
        const all = await stagedIn(repository, pathsOf(files));
        const staged = files.flatMap((one)=>{
            const entry = all.get(one.path);
            return entry ? {
                ...one,
                ...entry
            } : [];
        });
        if (staged.length === 0) return [];
        const onDisk = await (0,working_tree/* uncommittedChanges */.D)(repository, pathsOf(staged));
        const lone = staged.filter(({ path: name, blob })=>blob && blob !== onDisk.get(name)?.after && !(0,version/* isEmpty */.Im)({
                path: name,
                blob
            }));
        if ((await this.folder.committableAmong(lone.map(({ file })=>file))).size > 0) throw new Obstacle('git would commit its copy');
        await withCheckedOut(repository, pathsOf(lone), async (stagedAt)=>{
            for (const { file, path: name } of lone){
                const copy = external_node_path_.join(this.folder.root, await this.folder.keep(file, stagedAt(name)));
                const message = `The staged version of ${file} was not the one that was checked, so it was moved to ${copy}`;
                this.notices.push((0,problem/* problem */.CC)('input/quarantined', message, {
                    remedy: 'Stage the files after this step.'
                }));
            }
        });
        return staged.map((one)=>[
                one.path,
                one
            ]);
    }
    replace(one, committed) {
        const { file, stats, copy } = one;
        const location = locationOf(one);
        const now = external_node_fs_.lstatSync(location, {
            throwIfNoEntry: false
        });
        if (now?.ino !== stats?.ino || now?.size !== stats?.size || now?.mtimeMs !== stats?.mtimeMs) throw new Obstacle('it is still being written');
        if (one.isCommitted) {
            (0,write_file/* makeFolder */.fc)(external_node_path_.dirname(location));
            external_node_fs_.renameSync(committed, location);
        } else external_node_fs_.rmSync(location);
        this.held.set(file, {
            file,
            copy
        });
    }
    async attempt(files, work) {
        try {
            await work();
        } catch (error) {
            const isTold = error instanceof Obstacle || error instanceof git_git/* HistoryUnavailable */.jm;
            if (!isTold && !(0,folder/* isSystemError */.Or)(error)) throw error;
            const { root } = this.folder;
            const names = (0,util_text/* listed */.KE)(files.map(({ file })=>file));
            const message = `${names} could not be set aside in ${root}: ${isTold ? error.message : (0,folder/* errorCode */.CA)(error)}`;
            this.failures.push((0,problem/* problem */.CC)('system/not-quarantined', message, {
                details: (0,write_file/* writeDetails */.Aw)(root)
            }));
        }
    }
}
function locationOf({ repository, path: name }) {
    return external_node_path_.join(repository.git.folder, name);
}
function pathsOf(files) {
    return files.map(({ path: name })=>name);
}

// EXTERNAL MODULE: ./build/src/series/earlier.js
var earlier = __webpack_require__("src/series/earlier.js");
// EXTERNAL MODULE: ./build/src/util/once.js
var once = __webpack_require__("src/util/once.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
;// CONCATENATED MODULE: ./build/src/commands/quarantine/last-good.js
// The committed version that stands in for one that is held.




/** When each of some changed files was last committed. For a new snapshot, that is the one before it. */ async function lastCommitted(files, { ofFacets }, context) {
    const changed = files.flatMap((file)=>ofFacets.get(file) ?? []);
    const versions = await lastVersions(changed, context);
    return new Map(changed.map(({ file }, index)=>[
            file,
            versions[index]?.isUndated ? undefined : versions[index]?.commit.time
        ]));
}
/** The files that were deleted to make way for some new ones, such as the snapshot before. They hold the last good data. */ async function deletedPredecessors(files, { ofFacets }, context) {
    if (![
        ...ofFacets.values()
    ].some(({ isDeleted })=>isDeleted)) return [];
    const added = files.flatMap((file)=>ofFacets.get(file) ?? []).filter(({ isCommitted })=>!isCommitted);
    const versions = await lastVersions(added, context);
    return added.flatMap(({ part }, index)=>versions[index] ? part.prefix + versions[index].path : []).filter((file)=>ofFacets.get(file)?.isDeleted);
}
async function lastVersions(changed, context) {
    const history = await context.history();
    return history.answer(changed, ({ part, path, isDeleted })=>(isDeleted ? lastBeforeDeletion : previous)(path, history.of(part)));
}
function previous(path, past) {
    const [present] = past.versionsOf(past.timeline.seriesAt(path), version/* WORKING_TREE */.Pz);
    return present && new earlier/* Earlier */.b(present, past, version/* WORKING_TREE */.Pz).at(0);
}
const deletionsIn = (0,once/* memoised */.Q)((past)=>{
    const [step] = past.stepsOf(version/* WORKING_TREE */.Pz, -Infinity);
    return new Map(step?.moves.map(({ from, series })=>[
            from,
            series
        ]));
}, new WeakMap());
function lastBeforeDeletion(path, past) {
    const series = deletionsIn(past).get(path);
    const [last] = series ? past.versionsOf(series, version/* HEAD */.Vx) : [];
    return last;
}
/** A held file's problem only warns while the last good version is young enough. With none, it stops the line. */ function tolerated(found, committedAt, limit, now) {
    const lastGood = committedAt.reduce((oldest, time = -Infinity)=>Math.min(oldest, time), found.history?.lastGood?.time ?? Infinity);
    const age = Math.max(0, now - lastGood);
    if (age >= limit) return found;
    const note = `The last good version is ${(0,time/* formatDuration */.a3)(age)} old, and ${(0,time/* formatDuration */.a3)(limit)} is tolerated`;
    return {
        ...found,
        severity: 'warning',
        message: `${found.message}. ${note}`
    };
}

;// CONCATENATED MODULE: ./build/src/commands/quarantine/outcome.js
// What a quarantine reports once nothing more can be held.




/** @param cured The faults of the versions that are held. */ function outcomeOf(last, hold, cured) {
    const { checked, context, facets, faults, changes } = last;
    const isHeld = heldTest(hold, context);
    const consequences = new Set(faults.filter((fault)=>followsFromHolding(fault, isHeld)));
    const isSafe = hold.failures.length === 0 && facets.every(({ unavailable })=>unavailable === undefined) && !missesAllData(last, hold) && faults.every((fault)=>consequences.has(fault) || isHarmless(fault, changes, facets));
    if (cured.every((fault)=>fault.problem.severity === 'warning')) for (const fault of consequences)fault.problem.severity = 'warning';
    // The version that was put back may have the same fault, which is then told once.
    const standing = new Set(faults.map(keyOf));
    const gone = cured.filter((fault)=>!standing.has(keyOf(fault)));
    const [folder, files] = [
        hold.folder.root,
        [
            ...hold.held.values()
        ].sort((a, b)=>(0,util_text/* byText */.z4)(a.file, b.file))
    ];
    const problems = [
        ...hold.failures,
        ...noticesOf(files, folder),
        ...hold.notices
    ];
    const result = {
        checked: files.length,
        subjects: [
            {
                name: 'quarantine',
                problems
            }
        ]
    };
    return {
        ...checked,
        contributions: [
            ...withFaults(checked.contributions, gone),
            {
                guard: 'quarantine',
                appliesTo: [],
                result
            }
        ],
        quarantine: {
            folder,
            isSafe,
            files
        }
    };
}
/** As where the one facet's path is mistyped. The data is then somewhere else, and unchecked. */ function missesAllData({ facets, faults }, { held }) {
    return faults.length > 0 && held.size === 0 && facets.length > 0 && (0,facet_files/* partsIn */.gw)(facets).every(({ files })=>files.length === 0);
}
function keyOf({ guard, subject, problem: { kind, file, vanished } }) {
    return JSON.stringify([
        guard,
        subject.name,
        kind,
        file,
        vanished
    ]);
}
/** A finding names what is missing by its path, or by the policy's glob that matches nothing. */ function heldTest({ held }, { checkout, policy }) {
    const globs = new Set(policy.upstreams.flatMap(({ manifests, covers })=>[
            ...manifests,
            ...covers
        ]));
    return (text)=>held.has(text) || globs.has(text) && [
            ...held.keys()
        ].some(checkout.pattern(text).matches);
}
function withFaults(contributions, faults) {
    return contributions.map(({ result, ...contribution })=>{
        const earlier = faults.filter(({ guard })=>guard === contribution.guard).map(({ subject, problem: found })=>({
                ...subject,
                problems: [
                    found
                ]
            }));
        return {
            ...contribution,
            result: result && {
                ...result,
                subjects: [
                    ...earlier,
                    ...result.subjects
                ]
            }
        };
    });
}
function noticesOf(files, folder) {
    const setAside = files.flatMap(({ file, copy })=>copy === null ? [] : copy === file ? file : `${file} (as ${copy})`);
    const back = files.flatMap(({ file, copy })=>copy === null ? file : []);
    const notices = [
        setAside.length > 0 && (0,problem/* problem */.CC)('input/quarantined', `Set aside ${(0,util_text/* counted */.hS)(setAside.length, 'file')} in ${folder}: ${(0,util_text/* listed */.KE)(setAside)}`),
        back.length > 0 && (0,problem/* problem */.CC)('input/quarantined', `Put back ${(0,util_text/* counted */.hS)(back.length, 'deleted file')}: ${(0,util_text/* listed */.KE)(back)}`, {
            remedy: 'Find out why the producer deleted what it did not replace.'
        })
    ];
    return notices.filter((notice)=>notice !== false);
}

;// CONCATENATED MODULE: ./build/src/commands/quarantine/job.js










/** @param spareFolder Where files go if `to` is unset. */ function quarantineJob(spareFolder) {
    return {
        command: 'quarantine',
        async run (session, policy) {
            const { settings, checkout } = session;
            const to = settings.get('to') ?? spareFolder;
            if (to === undefined) throw new usage_error/* UsageError */.e('Name a folder outside the repository for the files that are set aside, such as --to ../held.');
            const folder = await QuarantineFolder.at(external_node_path_.resolve(checkout.cwd, to), settings.env);
            const facets = policy.facets.map((facet)=>({
                    ...facet,
                    uncommitted: true
                }));
            return quarantine(session, {
                ...policy,
                facets
            }, new Hold(folder));
        }
    };
}
/** Judges the working tree and puts back what is bad, until what is left has been judged as it stands. */ async function quarantine(session, policy, hold) {
    const { now, settings } = session;
    const limit = settings.get('tolerate');
    const cured = [];
    for(;;){
        const { context, ...checked } = await (0,run_guards/* runGuards */.o)(session, policy);
        const facets = await context.facetFiles();
        const faults = faultsIn(checked.contributions, policy, now);
        const changes = faults.length > 0 ? await findChanges(context) : NO_CHANGES;
        // A file that git normalises can differ from HEAD even when it is put back.
        for (const file of hold.held.keys())for (const some of [
            changes.ofFacets,
            changes.ofManifests
        ])some.delete(file);
        const blamed = faults.map((fault)=>({
                fault,
                files: culpritsOf(fault, changes, facets)
            })).filter(({ files })=>files.length > 0);
        if (blamed.length === 0 || hold.failures.length > 0) {
            // After a failure, what was checked may be bad.
            if (hold.failures.length === 0) await hold.stageWhatWasChecked((0,facet_files/* partsIn */.gw)(facets));
            return outcomeOf({
                checked,
                context,
                facets,
                faults,
                changes
            }, hold, cured);
        }
        const culprits = [
            ...new Set(blamed.flatMap(({ files })=>files))
        ];
        const committedAt = limit === undefined ? undefined : await lastCommitted(culprits, changes, context);
        const companions = tiedTo([
            ...culprits,
            ...await deletedPredecessors(culprits, changes, context)
        ], changes);
        for (const file of culprits)companions.delete(file);
        // The bad files go last. If this is cut short, they lead the next run to the files that are tied to them.
        await hold.putBack(changedOf(companions, changes));
        if (hold.failures.length === 0) await hold.putBack(changedOf(culprits, changes));
        for (const { fault, files } of blamed.filter((one)=>one.files.every((file)=>hold.held.has(file)))){
            const times = files.map((file)=>committedAt?.get(file));
            cured.push({
                ...fault,
                problem: tolerated(fault.problem, times, limit ?? 0, now)
            });
        }
    }
}


/***/ }),

/***/ "src/commands/replay/index.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: function() { return /* binding */ replay; },
  replayPolicy: function() { return /* binding */ replayPolicy; }
});

// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
// EXTERNAL MODULE: ./build/src/git/unavailable.js
var unavailable = __webpack_require__("src/git/unavailable.js");
// EXTERNAL MODULE: ./build/src/guards/content/eras.js
var content_eras = __webpack_require__("src/guards/content/eras.js");
// EXTERNAL MODULE: ./build/src/guards/content/whole-file-rules.js + 1 modules
var whole_file_rules = __webpack_require__("src/guards/content/whole-file-rules.js");
// EXTERNAL MODULE: ./build/src/guards/freshness/eras.js
var eras = __webpack_require__("src/guards/freshness/eras.js");
// EXTERNAL MODULE: ./build/src/policy/age-limit.js
var age_limit = __webpack_require__("src/policy/age-limit.js");
// EXTERNAL MODULE: ./build/src/policy/record-rules.js
var record_rules = __webpack_require__("src/policy/record-rules.js");
// EXTERNAL MODULE: ./build/src/policy/subjects.js
var subjects = __webpack_require__("src/policy/subjects.js");
// EXTERNAL MODULE: ./build/src/series/eras.js
var series_eras = __webpack_require__("src/series/eras.js");
// EXTERNAL MODULE: ./build/src/series/facet-files.js
var facet_files = __webpack_require__("src/series/facet-files.js");
// EXTERNAL MODULE: ./build/src/series/file-states.js
var file_states = __webpack_require__("src/series/file-states.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: ./build/src/commands/check/run-guards.js + 1 modules
var run_guards = __webpack_require__("src/commands/check/run-guards.js");
// EXTERNAL MODULE: ./build/src/commands/load-policy.js
var load_policy = __webpack_require__("src/commands/load-policy.js");
// EXTERNAL MODULE: ./build/src/commands/with-history.js
var with_history = __webpack_require__("src/commands/with-history.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
;// CONCATENATED MODULE: ./build/src/commands/replay/incidents.js



const MOST_FILES = 1000;
/**
 * Files that went wrong together, and recovered together, are one incident.
 * @param pasts Those of the facet, if the subject is one.
 */ function incidentsOf(subject, guard, spans, until, pasts = []) {
    const serious = acrossSnapshots(spans.filter(({ problem })=>problem.severity !== 'notice'), pasts);
    return (0,collections/* groupBy */.$z)(serious, ({ from, to, problem })=>[
            from,
            to,
            problem.kind,
            problem.severity
        ].join()).map((together)=>{
        const [{ from, to, problem }] = together;
        const files = new Set();
        for (const span of together){
            for (const file of span.files){
                if (files.size >= MOST_FILES) break;
                files.add(file);
            }
        }
        const { kind, severity, message, history, party } = problem;
        return {
            subject,
            guard,
            class: problem.class,
            kind,
            severity,
            message,
            history,
            party,
            files: [
                ...files
            ].sort(util_text/* byText */.z4),
            from,
            to: to <= until ? to : null
        };
    });
}
/** A fault that goes on from one dated file to the next is one fault. */ function acrossSnapshots(spans, pasts) {
    const familyOf = ({ problem: { file = '' } })=>{
        const past = pasts.findLast(({ part })=>file.startsWith(part.prefix));
        const dated = past?.dateOf(file.slice(past.part.prefix.length));
        return past && dated && past.part.prefix + dated.family;
    };
    const keyOf = (span)=>[
            familyOf(span) ?? span.problem.file,
            span.problem.kind,
            span.problem.severity
        ].join('\0');
    return (0,collections/* groupBy */.$z)(spans, keyOf).flatMap((alike)=>alike.some(familyOf) ? (0,series_eras/* joined */.oR)(alike, keyOf).map((whole)=>{
            const parts = alike.filter(({ from })=>whole.from <= from && from < whole.to);
            return {
                ...whole,
                files: parts.sort((a, b)=>b.from - a.from).flatMap(({ files })=>[
                        ...files
                    ])
            };
        }) : alike);
}

;// CONCATENATED MODULE: ./build/src/commands/replay/not-replayed.js
// The rules that history alone cannot answer.


function rulesLeftOut({ facets, stages, upstreams, publications, waivers }) {
    const ofFacets = facets.flatMap(({ name, heartbeat, uncommitted, records, optional })=>thoseSet(name, {
            heartbeat,
            uncommitted,
            optional,
            'records.max-age': records && records.maxAge,
            'records.span': records && records.span
        }));
    const ofUpstreams = upstreams.flatMap(({ name, optional, manifests, covers, records, ledger })=>thoseSet(name, {
            optional,
            manifests: manifests.length,
            covers: covers.length,
            records: (0,record_rules/* hasRules */.w0)(records),
            ledger
        }));
    const sections = {
        stages: stages.length,
        publications: publications.length,
        waivers: waivers.length
    };
    return [
        ...ofFacets,
        ...ofUpstreams,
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

;// CONCATENATED MODULE: ./build/src/commands/replay/record-counts.js


/**
 * How many records a facet had, at `since` and after each change. Of a dated family only the newest file counts. These
 * are the profiles that the content checks have read. Empty if none of its files has records.
 */ async function recordCounts(parts, history, since) {
    const changes = parts.flatMap(({ past, states })=>states.flatMap((own)=>changesOf(own, since)).map((change)=>({
                ...change,
                past
            }))).sort((a, b)=>a.time - b.time);
    const counts = await history.answer(changes, ({ past, content })=>content && countOf(past.profileOf(content)));
    if (!counts.some(Boolean)) return [];
    const held = new Map();
    const totals = new Map();
    let [total, unknown] = [
        0,
        0
    ];
    for (const [index, { time, series }] of changes.entries()){
        const [before, after] = [
            held.get(series),
            counts[index]
        ];
        held.set(series, after);
        total += (after ?? 0) - (before ?? 0);
        unknown += Number(after === null) - Number(before === null);
        totals.set(time, unknown > 0 ? null : total);
    }
    return [
        ...totals
    ].map(([time, count])=>({
            time,
            count
        }));
}
/** A version that does not parse has no records. One that cannot be had has an unknown number. */ function countOf(profile) {
    return !profile || profile.absence ? null : profile.count ?? 0;
}
/** One file's changes, beginning with what it held at `since`. */ function changesOf(states, since) {
    const read = states.filter(({ version, delivered })=>!(delivered && version?.isSkipped));
    const start = Math.max(0, (0,collections/* firstIndexWhere */.wE)(read, ({ step })=>step.landedAt > since) - 1);
    return read.slice(start).map(({ step, series, path, version })=>{
        const isFollowed = step.index <= (series.followedAt ?? -1);
        const content = path && version && !isFollowed && (0,formats/* formatOf */.be)(path).records ? {
            path,
            blob: version.blob
        } : undefined;
        return {
            time: Math.max(since, step.landedAt),
            series,
            content
        };
    });
}

// EXTERNAL MODULE: ./build/src/series/version.js
var series_version = __webpack_require__("src/series/version.js");
;// CONCATENATED MODULE: ./build/src/commands/replay/sampling.js


/** A version whose size differs by this factor from the one before it may be a fault, or its cure. */ const JUMP = 1.15;
/** Small steps add up, and would look like a jump between the two versions that are read. */ const DRIFT = 1.4;
/**
 * Marks the versions that a quick replay does not read: all but a file's last of each day, and those around a jump in
 * its size. Gives how many of them landed since a time.
 */ async function skipWithinDays({ timeline, part }, since) {
    const isSameDay = (version, other)=>other && (0,series_version/* landingDay */.y3)(version) === (0,series_version/* landingDay */.y3)(other);
    const busy = (0,collections/* groupBy */.$z)(timeline.all.versions, ({ series })=>series).filter((own)=>own.some((version, index)=>isSameDay(version, own[index - 1])));
    const sizes = await part.repository.store.sizesOf(new Set(busy.flatMap((own)=>own.map(({ blob })=>blob))));
    const jumps = (a, b, factor = JUMP)=>{
        const [one = 0, other = one] = [
            a && sizes.get(a.blob),
            b && sizes.get(b.blob)
        ];
        return !b || Math.max(one, other) > Math.min(one, other) * factor;
    };
    let skipped = 0;
    for (const own of busy){
        let read;
        for (const [index, version] of own.entries()){
            const [newer, older] = [
                own[index - 1],
                own[index + 1]
            ];
            if (!isSameDay(version, newer) || jumps(version, newer) || jumps(version, older) || jumps(version, read, DRIFT)) {
                read = version;
                continue;
            }
            version.isSkipped = true;
            if (version.step.landedAt >= since) skipped++;
        }
    }
    return skipped;
}

;// CONCATENATED MODULE: ./build/src/commands/replay/index.js




















function replayPolicy(invocation, options) {
    return (0,with_history/* withHistory */.$k)(invocation, async (session)=>replay(session, (0,subjects/* selectSubjects */.Y)(await (0,load_policy/* loadPolicy */.tb)(session), session.settings.get('subjects')), options));
}
/** When the policy would have stopped the line. It asks the guards' own checks about each state of the branch. */ async function replay(session, policy, { since, until = session.now, everyVersion, countRecords }) {
    const { checkout, settings, now } = session;
    if (since !== undefined && since >= until) throw new usage_error/* UsageError */.e(`--since must lie ${until === session.now ? 'in the past' : 'before --until'}.`);
    const recorded = policy.upstreams.filter(({ runRecords })=>runRecords.length > 0);
    if (policy.facets.length + recorded.length === 0) {
        throw new usage_error/* UsageError */.e('There is nothing to replay: the policy has no facets and no run records. Run "stopline init", or give --facets.');
    }
    session.onProgress?.('Replaying history');
    const skipped = [];
    const skip = (subject, why)=>skipped.push({
            subject,
            rule: `everything, since ${why}`
        });
    const all = (await (0,facet_files/* findFacetFiles */.yS)(policy.facets, session.repositories)).filter((found)=>!(0,facet_files/* isEmptyRemainder */.Jc)(found));
    const subjects = all.flatMap((found)=>{
        if (found.unavailable !== undefined) skip(found.facet.name, found.unavailable);
        else if (found.facet.dated) skip(found.facet.name, 'its paths change with the day');
        else return found;
        return [];
    });
    // Outside any repository there is nothing to replay, unless run records tell their own past.
    if (subjects.length + recorded.length === 0 && all.every(({ unavailable })=>unavailable)) await session.repository();
    const { profiler, rulebook } = (0,run_guards/* readingTools */.W)(session);
    for (const { facet, parts } of subjects)for (const part of parts)await addRules(facet, part, rulebook);
    const history = await (0,with_history/* readHistory */.Lu)(subjects.flatMap(({ parts })=>parts), {
        checkout,
        profiler,
        now
    });
    const isChosen = (guard)=>settings.get('guards')?.includes(guard) ?? true;
    const spansFor = (eras)=>(0,series_eras/* spansOf */.Ly)(eras, history, since ?? -Infinity, until);
    const facets = [];
    const incidents = [];
    let versionsSkipped = 0;
    for (const { facet, scope, parts } of subjects){
        const { name, records } = facet;
        const ageLimit = (0,age_limit/* resolveAgeLimit */.l)(settings, policy, facet.maxAge);
        const replayed = parts.map((part)=>({
                facet,
                scope,
                past: history.of(part),
                ageLimit
            }));
        const pasts = replayed.map(({ past })=>past);
        const whole = (0,eras/* facetEras */.Np)(replayed);
        if (!whole[0]) {
            skip(name, 'it never had a file for each of its paths');
            continue;
        }
        if (records && !everyVersion) for (const past of pasts)versionsSkipped += await skipWithinDays(past, since ?? -Infinity);
        const held = replayed.map((own)=>({
                ...own,
                states: (0,file_states/* statesOfFiles */.R)(own.past.timeline)
            }));
        if (records && isChosen('content')) {
            const eras = held.flatMap(({ past, states })=>(0,content_eras/* contentEras */.r)(name, records, past, states));
            incidents.push(incidentsOf(name, 'content', await spansFor(eras), until, pasts));
        }
        const hasAge = isChosen('freshness') && !facet.isRemainder;
        const ages = hasAge ? await spansFor([
            whole
        ]) : [];
        if (hasAge) ages.push(...(0,eras/* ownSpans */.w7)(await spansFor(held.flatMap((own)=>(0,eras/* fileEras */.kz)(own, own.states))), ages));
        incidents.push(incidentsOf(name, 'freshness', ages, until, pasts));
        const stale = ages.filter(({ problem })=>problem.severity === 'error');
        facets.push({
            name,
            rule: facet.isRemainder ? 'none' : describeRule(facet.schedule ?? ageLimit),
            begins: whole[0].from,
            files: parts.flatMap(({ files })=>files).filter(({ isCommitted })=>isCommitted).length,
            records: countRecords && records ? await recordCounts(held, history, since ?? -Infinity) : undefined,
            episodes: (0,series_eras/* joined */.oR)(stale, ({ subject })=>subject).map(({ subject, from, to })=>({
                    facet: subject,
                    from,
                    to: to <= until ? to : null
                }))
        });
    }
    const upstreams = [];
    for (const upstream of isChosen('run-record') ? recorded : []){
        const { name } = upstream;
        const ageLimit = (own)=>(0,age_limit/* resolveAgeLimit */.l)(settings, policy, own);
        const { runEras } = await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-semver"), __webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-ignore"), __webpack_require__.e("small-semver"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util"), __webpack_require__.e("guards-run-record-eras")]).then(__webpack_require__.bind(__webpack_require__, "src/guards/run-record/eras.js"));
        const { withPastRecords } = await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-semver"), __webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-ignore"), __webpack_require__.e("small-semver"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util"), __webpack_require__.e("commands-replay-past-records")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/replay/past-records.js"));
        await withPastRecords(upstream, session, async (records, past)=>{
            const eras = runEras(records, upstream, {
                checkout,
                ageLimit,
                past
            });
            if (!eras[0]) return void skip(name, 'it has no run record');
            upstreams.push({
                name,
                rule: describeRule(ageLimit(upstream.maxAge)),
                begins: eras[0].from
            });
            incidents.push(incidentsOf(name, 'run-record', await spansFor([
                eras
            ]), until));
        }).catch((error)=>skip(name, (0,unavailable/* causeOf */.rl)(error)));
    }
    return {
        since: since ?? Math.min(until, ...[
            ...facets,
            ...upstreams
        ].map(({ begins })=>begins)),
        until,
        facets,
        upstreams,
        incidents: incidents.flat().sort((a, b)=>a.from - b.from),
        versionsSkipped,
        skipped: [
            ...skipped,
            ...rulesLeftOut(policy)
        ]
    };
}
/** `check` holds only the present version to the record rules. A replay holds each. */ async function addRules({ records, placeOf }, part, rulebook) {
    if (!records || !(0,record_rules/* hasRules */.w0)(records)) return;
    // The file that a span points into is only at hand as it is now.
    const rules = await rulebook.compile({
        ...records,
        span: undefined
    }, placeOf('records', 'schema'));
    const ruled = new Set((0,whole_file_rules/* ruledAmong */.pZ)(part.files, records).map(({ file })=>(0,formats/* formatOf */.be)(file).records));
    const { planOf } = part;
    part.planOf = (path)=>({
            ...planOf(path),
            rules: ruled.has((0,formats/* formatOf */.be)(path).records) ? rules : undefined
        });
}
function describeRule(rule) {
    if ('cron' in rule) return `${rule.cron} ${rule.timezone} + ${(0,time/* formatDuration */.a3)(rule.grace)}`;
    return rule.isAuto ? 'auto' : (0,time/* formatDuration */.a3)(rule.ms);
}


/***/ }),

/***/ "src/commands/run/stage-report.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: function() { return /* binding */ addCounters; },
/* harmony export */   addToStageReport: function() { return /* binding */ addToStageReport; },
/* harmony export */   n: function() { return /* binding */ readStageReport; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var _formats_contract_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/contract.js");
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/documents.js");
/* harmony import */ var _schemas_contracts_generated_cjs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/schemas/contracts.generated.cjs");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _write_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/commands/write-file.js");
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
    ] : (0,_formats_contract_js__WEBPACK_IMPORTED_MODULE_2__/* .checkContract */ .n)(document, _schemas_contracts_generated_cjs__WEBPACK_IMPORTED_MODULE_4__.stageReport, 'stage_report');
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
    (0,_write_file_js__WEBPACK_IMPORTED_MODULE_5__/* .writeJson */ .GF)(file, combine(readStageReport(file), report));
}
/** A stage that reports twice has said both things. A mistake in the later report is kept, for the reader to refuse. */ function combine(a, b) {
    const rank = ({ status })=>status === undefined ? Infinity : WORST_FIRST.indexOf(status);
    return {
        ...b,
        model_id: b.model_id ?? a.model_id,
        prompt_hash: b.prompt_hash ?? a.prompt_hash,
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

/***/ "src/commands/status/job.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  statusJob: function() { return /* binding */ statusJob; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/policy/subjects.js
var subjects = __webpack_require__("src/policy/subjects.js");
// EXTERNAL MODULE: ./build/src/policy/time.js
var time = __webpack_require__("src/policy/time.js");
// EXTERNAL MODULE: ./build/src/reporters/status/index.js + 7 modules
var reporters_status = __webpack_require__("src/reporters/status/index.js");
// EXTERNAL MODULE: ./build/src/reporters/status/json.js
var json = __webpack_require__("src/reporters/status/json.js");
// EXTERNAL MODULE: ./build/src/git/remote.js
var remote = __webpack_require__("src/git/remote.js");
// EXTERNAL MODULE: ./build/src/git/unavailable.js
var unavailable = __webpack_require__("src/git/unavailable.js");
// EXTERNAL MODULE: ./build/src/series/facet-files.js
var facet_files = __webpack_require__("src/series/facet-files.js");
// EXTERNAL MODULE: ./build/src/util/once.js
var once = __webpack_require__("src/util/once.js");
// EXTERNAL MODULE: ./build/src/commands/check/suspects.js
var suspects = __webpack_require__("src/commands/check/suspects.js");
// EXTERNAL MODULE: ./build/src/commands/replay/index.js + 4 modules
var replay = __webpack_require__("src/commands/replay/index.js");
;// CONCATENATED MODULE: ./build/src/commands/status/past.js






const FACET_GUARDS = [
    'freshness',
    'content'
];
/** The replay, or why there is none. */ async function pastOf(session, policy, since) {
    if (policy.facets.length === 0 && policy.upstreams.every(({ runRecords })=>runRecords.length === 0)) return {
        unavailable: 'the policy has no facets and no run records'
    };
    try {
        const past = await (0,replay/* replay */.e)(session, policy, {
            since,
            countRecords: true
        });
        await linkCommits(past.incidents, session);
        await nameSuspects(past.incidents, policy, session);
        // A day that no guard looked at is not a day without incident.
        const leftOut = FACET_GUARDS.filter((guard)=>session.settings.get('guards')?.includes(guard) === false);
        if (leftOut.length === FACET_GUARDS.length) past.facets = [];
        past.skipped.push(...leftOut.map((guard)=>({
                subject: 'policy',
                rule: `the ${guard} guard`
            })));
        if (past.facets.length + past.upstreams.length > 0) return {
            replay: past
        };
        const reasons = past.skipped.map(({ rule })=>/^everything, since (.*)/s.exec(rule)?.[1] ?? `it leaves out ${rule}`);
        return {
            unavailable: [
                ...new Set(reasons)
            ].join('; ') || 'no guard that judges the past was chosen'
        };
    } catch (error) {
        return {
            unavailable: (0,unavailable/* causeOf */.rl)(error)
        };
    }
}
/** Only so many are traced, so the newest go first. */ async function nameSuspects(incidents, { facets }, session) {
    const dated = incidents.filter(({ history })=>history?.lastGood).map((found)=>({
            found,
            dueAt: found.history?.firstBad ? undefined : found.from
        }));
    if (dated.length === 0) return;
    await (0,suspects/* addSuspects */.w)(dated.reverse(), (0,facet_files/* partsIn */.gw)(await (0,facet_files/* findFacetFiles */.yS)(facets, session.repositories)), session.settings.env);
}
async function linkCommits(incidents, session) {
    const own = await session.repositoryIfAny();
    const pageOf = (0,once/* memoised */.Q)((repository)=>(0,remote/* pageOnGitHub */.Mn)(repository.git, session.settings.env, repository === own));
    for (const incident of incidents){
        const [file] = incident.files;
        if (!incident.history || file === undefined) continue;
        const holder = await session.holderOf(file).catch(unavailable/* doWithout */.kb);
        if (holder) incident.history = {
            ...incident.history,
            repositoryUrl: await pageOf(holder.repository)
        };
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("node:fs");
// EXTERNAL MODULE: ./build/src/series/facet-scope.js + 1 modules
var facet_scope = __webpack_require__("src/series/facet-scope.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var sources_folder = __webpack_require__("src/sources/folder.js");
// EXTERNAL MODULE: ./build/src/commands/write-file.js
var write_file = __webpack_require__("src/commands/write-file.js");
;// CONCATENATED MODULE: ./build/src/commands/status/site-folder.js








/** A page that is committed among the data is new every time, and would keep frozen data fresh. */ async function refuseToPassForData(files, session, { facets }) {
    const names = files.flatMap((file)=>session.checkout.files.nameWithin(file) ?? []);
    for (const facet of names.length > 0 ? facets : []){
        const scope = await (0,facet_scope/* scopeOf */.O)(facet, session.repositories).catch(unavailable/* doWithout */.kb);
        const taken = scope && names.find(scope.matches);
        if (taken === undefined) continue;
        throw new usage_error/* UsageError */.e(`out: ${taken} would be a file of the facet ${facet.name}, and would keep it fresh. ` + 'Choose another folder, or exclude this one from the facet.', {
            input: 'out'
        });
    }
}
/** Writes all of the files, or none if any would replace something that `status` did not write. */ function writeSite(folder, site) {
    const files = Object.entries(site).map(([name, text])=>({
            file: external_node_path_.join(folder, name),
            text
        }));
    const refusal = (reason)=>new usage_error/* UsageError */.e(`out: ${reason}`, {
            input: 'out'
        });
    try {
        const foreign = files.find(({ file })=>!isReplaceable(file));
        if (foreign) throw refusal(`${foreign.file} was not written by "stopline status", so it is left alone. Choose another folder.`);
        for (const { file, text } of files)(0,write_file/* writeWhole */.f8)(file, text);
    } catch (error) {
        throw (0,sources_folder/* isSystemError */.Or)(error) ? refusal(`The folder ${folder} could not be written (${(0,sources_folder/* errorCode */.CA)(error)}).`) : error;
    }
}
function isReplaceable(file) {
    const stats = external_node_fs_.lstatSync(file, {
        throwIfNoEntry: false
    });
    if (!stats) return true;
    return stats.isFile() && (stats.size === 0 || reporters_status/* MARK */.M.test(external_node_fs_.readFileSync(file, 'latin1')));
}

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/policy/sections/stages.js
var sections_stages = __webpack_require__("src/policy/sections/stages.js");
// EXTERNAL MODULE: ./build/src/commands/assemble-report.js
var assemble_report = __webpack_require__("src/commands/assemble-report.js");
// EXTERNAL MODULE: ./build/src/commands/check/run-guards.js + 1 modules
var run_guards = __webpack_require__("src/commands/check/run-guards.js");
;// CONCATENATED MODULE: ./build/src/commands/status/today.js




/** As `check`, but what that refuses as unanswerable becomes a finding, since an old page would go on saying "Yes". */ async function checkToday(session, policy) {
    const { facets, upstreams, publications, stages, placeOf } = policy;
    const answered = stages.filter((entry)=>(0,sections_stages/* hasTableOrResults */.i)(entry) || upstreams.some((one)=>one.stages === entry));
    if (placeOf() && answered.length + facets.length + upstreams.length + publications.length === 0) {
        const empty = (0,problem/* problem */.CC)('structure/policy', 'There is nothing to check: the policy has no facets', placeOf());
        return {
            contributions: [
                (0,assemble_report/* contributionOf */.uR)('policy', 'policy', [
                    empty
                ])
            ]
        };
    }
    if (answered.length === stages.length) return (0,run_guards/* runGuards */.o)(session, policy);
    const checked = await (0,run_guards/* runGuards */.o)(session, {
        ...policy,
        stages: answered
    });
    const unchecked = (0,problem/* problem */.CC)('input/unchecked', "The stages were not checked: only the pipeline's own run has their results", {
        ...placeOf('stages'),
        severity: 'notice',
        remedy: 'To show them here, give stages.declared in the policy, or run records.'
    });
    return {
        ...checked,
        contributions: [
            ...checked.contributions,
            (0,assemble_report/* contributionOf */.uR)('policy', 'stages', [
                unchecked
            ])
        ]
    };
}

;// CONCATENATED MODULE: ./build/src/commands/status/job.js









/** Checks the present, replays the past, and writes both to a folder. Its verdict fails nothing. */ function statusJob({ out, since: written = '90d', onWritten }) {
    return {
        command: 'check',
        exitCode: ()=>0,
        async run (session, whole, preview) {
            if (!out?.trim()) throw new usage_error/* UsageError */.e('out: Name the folder to write to.', {
                input: 'out'
            });
            const since = (0,time/* parseSince */.m1)(written, session.now);
            if (since >= session.now) throw new usage_error/* UsageError */.e(`since: "${written}" does not lie in the past.`, {
                input: 'since'
            });
            const policy = (0,subjects/* selectSubjects */.Y)(whole, session.settings.get('subjects'));
            const checked = await checkToday(session, whole);
            const status = {
                report: preview(checked),
                subjects: [
                    ...policy.facets.map(({ name })=>({
                            name,
                            sort: 'facet'
                        })),
                    ...policy.upstreams.map(({ name })=>({
                            name,
                            sort: 'upstream'
                        }))
                ],
                past: await pastOf(session, policy, since),
                since
            };
            const [folder, site] = [
                external_node_path_.resolve(session.checkout.cwd, out),
                (0,reporters_status/* toSite */.z)(status)
            ];
            await refuseToPassForData(Object.keys(site).map((name)=>external_node_path_.join(folder, name)), session, whole);
            writeSite(folder, site);
            onWritten?.((0,json/* statusToJson */.s)(status), folder);
            return checked;
        }
    };
}


/***/ }),

/***/ "src/commands/with-history.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $k: function() { return /* binding */ withHistory; },
/* harmony export */   I$: function() { return /* binding */ readSteps; },
/* harmony export */   Lu: function() { return /* binding */ readHistory; }
/* harmony export */ });
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/git/git.js");
/* harmony import */ var _git_unavailable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/git/unavailable.js");
/* harmony import */ var _series_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/series/history.js");
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/commands/session.js");





/** For a command that would be a guess without history, and is refused then. */ function withHistory(invocation, work) {
    invocation.settings.validate();
    return _session_js__WEBPACK_IMPORTED_MODULE_4__/* .Session */ .N.during(invocation, work).catch((error)=>{
        throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`This needs the repository's history, and ${(0,_git_unavailable_js__WEBPACK_IMPORTED_MODULE_2__/* .causeOf */ .rl)(error)}.`);
    });
}
/** Reads every step since then, or throws HistoryUnavailable. */ async function readSteps(history, pasts, since = -Infinity) {
    for (const { part } of pasts)await part.repository.store.reachEverything();
    await history.answer(pasts, (past)=>past.reach(since));
    const failure = pasts.find((past)=>past.failure !== undefined)?.failure;
    if (failure !== undefined) throw new _git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .HistoryUnavailable */ .jm(failure);
}
/** The whole past of some parts. Throws HistoryUnavailable if it cannot be had. */ async function readHistory(parts, tools) {
    const history = await _series_history_js__WEBPACK_IMPORTED_MODULE_3__/* .History */ .B.open(parts, tools);
    await readSteps(history, parts.map((part)=>history.of(part)));
    return history;
}


/***/ })

};
