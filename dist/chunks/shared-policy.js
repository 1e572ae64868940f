export const id = "shared-policy";
export const ids = ["shared-policy"];
export const modules = {

/***/ "src/policy/assemble.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ SETTINGS_UPSTREAM),
  F: () => (/* binding */ assemblePolicy)
});

// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: ./build/src/policy/cursor.js
var cursor = __webpack_require__("src/policy/cursor.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/policy/record-rules.js
var record_rules = __webpack_require__("src/policy/record-rules.js");
;// CONCATENATED MODULE: ./build/src/policy/sections/facet.js



async function readFacet(name, entry, here) {
    const written = typeof entry === 'string' || Array.isArray(entry) ? {
        paths: entry
    } : entry;
    const maxAge = here.at('max-age').duration(written['max-age']);
    const warnAge = here.at('warn-age').duration(written['warn-age']);
    if (written.schedule && maxAge) here.at('schedule').refuse('Give a schedule or a max-age, not both.');
    if (warnAge && maxAge && warnAge >= maxAge) here.at('warn-age').refuse('It must be shorter than max-age.');
    const paths = here.paths(written.paths);
    const exclude = here.paths(written.exclude);
    if ([
        ...paths,
        ...exclude
    ].some((path)=>path.startsWith('!'))) {
        here.at('paths').refuse('A path cannot start with "!". List what to leave out under exclude, without it.');
    }
    const rules = written.records ?? true;
    return {
        name,
        placeOf: here.placeOf,
        paths,
        dated: (0,values/* toList */.st)(written.paths).some((path)=>path.match(cursor/* DATE_PLACEHOLDER */.$)),
        exclude,
        each: written.each ?? false,
        maxAge,
        warnAge,
        schedule: written.schedule && (await Promise.all(/* import() */[__webpack_require__.e("library-cron-parser"), __webpack_require__.e("library-luxon"), __webpack_require__.e("shared-policy"), __webpack_require__.e("policy-sections-schedule")]).then(__webpack_require__.bind(__webpack_require__, "src/policy/sections/schedule.js"))).readSchedule(written.schedule, here.at('schedule')),
        heartbeat: written.heartbeat,
        ignoreFields: (0,values/* toList */.st)(written['ignore-fields']),
        ignoreLines: (0,values/* toList */.st)(written['ignore-lines']).map((text, index)=>readPattern(text, here.at('ignore-lines', index))),
        owner: written.owner,
        optional: written.optional ?? false,
        uncommitted: written.uncommitted,
        records: rules && (0,record_rules/* readRecordRules */.pp)(rules === true ? {} : rules, here.at('records'))
    };
}
function readPattern(text, here) {
    try {
        return new RegExp(text);
    } catch (error) {
        return here.refuse(`${error.message}.`);
    }
}

;// CONCATENATED MODULE: ./build/src/policy/sections/publication.js


const DEFAULT_IDENTITY = [
    'source_digest',
    'normalized_digest',
    'config_fingerprint',
    'schema_version'
];
function readPublication(name, written, here) {
    const drift = Object.entries(written.drift ?? {});
    const files = Object.entries(written.files ?? {});
    return {
        name,
        placeOf: here.placeOf,
        root: here.path(written.root),
        require: (0,values/* toList */.st)(written.require ?? DEFAULT_IDENTITY),
        maxFailed: written['max-failed'] ?? 0,
        drift: new Map(drift.map(([number, share])=>[
                number,
                here.at('drift', number).share(share)
            ])),
        golden: written.golden && here.path(written.golden),
        limits: new Map(Object.entries(written.limits ?? {})),
        files: new Map(files.map(([file, rules])=>[
                here.path(file),
                (0,record_rules/* readRecordRules */.pp)(rules, here.at('files', file))
            ])),
        references: (written.references ?? []).map(({ from, to })=>({
                from: (0,record_rules/* readFieldReference */.cV)(from, here),
                to: (0,record_rules/* readFieldReference */.cV)(to, here)
            }))
    };
}

// EXTERNAL MODULE: ./build/src/policy/sections/upstream.js
var sections_upstream = __webpack_require__("src/policy/sections/upstream.js");
// EXTERNAL MODULE: ./build/src/findings/groups.js
var groups = __webpack_require__("src/findings/groups.js");
;// CONCATENATED MODULE: ./build/src/policy/sections/waiver.js


function readWaiver({ subject, kind, until, reason }, here) {
    if (kind !== undefined && !(0,groups/* isGroup */.IZ)(kind) && !(0,groups/* isKind */.VF)(kind)) {
        here.at('kind').refuse(`"${kind}" is neither a kind nor a group.${(0,util_text/* suggestion */.h)(kind.replace(/\/.*/, ''), groups/* GROUPS */.fd)}`);
    }
    return {
        subject,
        kind,
        until: here.at('until').day(until),
        reason: reason.trim(),
        place: here.placeOf()
    };
}

;// CONCATENATED MODULE: ./build/src/policy/assemble.js








/** The name of the upstream that the `run-records` and `manifests` settings make. */ const SETTINGS_UPSTREAM = 'upstream';
/** Puts the policy file, if there is one, and the settings together. */ async function assemblePolicy(file, settings, now) {
    const nowhere = new cursor/* Cursor */.b(now);
    const { written, top } = file ?? {
        written: {},
        top: nowhere
    };
    const section = async (key, entries = {}, read)=>{
        // One by one, so that the first mistake in the file is the one that is told.
        const subjects = [];
        for (const [name, entry] of Object.entries(entries))subjects.push(await read(name, entry, top.at(key, name)));
        return subjects;
    };
    const stages = readStages({
        written,
        top
    }, settings, nowhere);
    const policy = {
        maxAge: top.at('max-age').duration(written['max-age']),
        staleOnPullRequest: written['stale-on-pull-request'] ?? 'stop',
        facets: [
            ...await section('facets', written.facets, readFacet),
            ...await facetsOf(settings, nowhere)
        ],
        stages,
        upstreams: [
            ...await section('upstreams', written.upstreams, async (name, entry, here)=>(0,sections_upstream/* readUpstream */._6)(name, entry, here, await (0,sections_upstream/* readVersions */.q2)(entry['schema-versions']))),
            ...upstreamsOf(settings, stages, nowhere)
        ],
        publications: await section('publications', written.publications, readPublication),
        waivers: (written.waivers ?? []).map((waiver, index)=>readWaiver(waiver, top.at('waivers', index))),
        watchdog: written.watchdog && {
            workflow: written.watchdog.workflow,
            branch: written.watchdog.branch,
            maxFailures: written.watchdog['max-failures'] ?? 3,
            maxSuccessAge: top.at('watchdog', 'max-success-age').duration(written.watchdog['max-success-age']) ?? 24 * time/* HOUR */.dp
        },
        placeOf: top.placeOf
    };
    checkNames(policy);
    checkHeartbeats(policy);
    return policy;
}
function readStages({ written: { stages = {} }, top }, settings, nowhere) {
    const table = stages.declared;
    const declared = settings.get('declared-stages') ?? (table && {
        at: '',
        name: 'name',
        ...table,
        file: top.path(table.file)
    });
    const results = settings.get('stage-results');
    const given = settings.get('expected-stages');
    const expected = given ?? stages.expected;
    if (expected) {
        return {
            ...(0,sections_upstream/* readExpectation */.fV)(expected, stages['may-skip'], given ? nowhere : top.at('stages', 'expected')),
            declared,
            results
        };
    }
    if (!declared && !results) return undefined;
    throw new usage_error/* UsageError */.e(`${results ? 'stage-results has' : 'The declared stages have'} nothing to be compared with. ` + 'Write out the stages that must exist, in expected-stages or under stages.expected.', table && top.placeOf('stages', 'declared'));
}
function facetsOf(settings, nowhere) {
    return Promise.all((settings.get('facets') ?? []).map((entry)=>{
        const [, name = entry, path = entry] = /^([^=/]+?)\s*=\s*(.+)$/.exec(entry) ?? [];
        return readFacet(name, path, nowhere);
    }));
}
function upstreamsOf(settings, stages, nowhere) {
    const runRecords = settings.get('run-records');
    const manifests = settings.get('manifests');
    if (!runRecords && !manifests) return [];
    const upstream = (0,sections_upstream/* readUpstream */._6)(SETTINGS_UPSTREAM, {
        'run-records': runRecords,
        manifests
    }, nowhere);
    return [
        runRecords && stages ? {
            ...upstream,
            stages
        } : upstream
    ];
}
function checkNames({ facets, upstreams, publications }) {
    const seen = new Set();
    for (const { name, placeOf } of [
        ...facets,
        ...upstreams,
        ...publications
    ]){
        if (seen.has(name)) {
            throw new usage_error/* UsageError */.e(`The name "${name}" is used twice. Each facet, upstream and publication needs its own.`, placeOf());
        }
        seen.add(name);
    }
}
function checkHeartbeats({ facets, upstreams }) {
    const names = upstreams.filter(({ runRecords })=>runRecords.length > 0).map(({ name })=>name);
    for (const { heartbeat, placeOf } of facets){
        if (heartbeat && !names.includes(heartbeat.upstream)) {
            const reason = `The heartbeat needs an upstream named "${heartbeat.upstream}" that has run-records.`;
            throw new usage_error/* UsageError */.e(reason + (0,util_text/* suggestion */.h)(heartbeat.upstream, names), placeOf('heartbeat', 'upstream'));
        }
    }
}


/***/ }),

/***/ "src/policy/band.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ resolveBand),
/* harmony export */   y: () => (/* binding */ hoursOverride)
/* harmony export */ });
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/time.js");


const DEFAULT_BAND = 48 * _util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR */ .dp;
const HOURS_VARIABLE = 'WATCHDOG_MAX_CORPUS_AGE_HOURS';
/**
 * The one place that decides how old data may be. It reads the environment on every call and nothing keeps its answer,
 * so the guard, the watchdog, replay and the library cannot drift apart.
 */ function resolveBand(settings, policy, own) {
    const given = settings.layers('max-age');
    if (policy.watchdog && given.input !== undefined) {
        throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e("The max-age input cannot be used with a policy that has a watchdog, which cannot see another workflow's inputs. " + 'Set max-age in the policy file, or STOPLINE_MAX_AGE for both workflows.', {
            input: 'max-age'
        });
    }
    const hours = bandFromHours(settings.env[HOURS_VARIABLE]?.trim());
    if (own !== undefined) return {
        ms: own,
        from: 'facet'
    };
    if (given.flag !== undefined) return {
        ms: given.flag,
        from: 'flag'
    };
    if (given.env !== undefined) return {
        ms: given.env,
        from: 'env'
    };
    if (hours !== undefined) return {
        ms: hours,
        from: 'env'
    };
    if (given.input !== undefined) return {
        ms: given.input,
        from: 'input'
    };
    if (policy.maxAge !== undefined) return {
        ms: policy.maxAge,
        from: 'file'
    };
    return {
        ms: DEFAULT_BAND,
        from: 'default'
    };
}
function bandFromHours(text) {
    if (!text) return undefined;
    if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text) * _util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR */ .dp;
    throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${HOURS_VARIABLE}: "${text}" is not a positive number of hours.`);
}
/** The log's line for the band's second variable, when that is the one in force. */ function hoursOverride(settings) {
    const { flag, env } = settings.layers('max-age');
    const inForce = flag === undefined && env === undefined && settings.env[HOURS_VARIABLE]?.trim();
    return inForce ? [
        `max-age is set by ${HOURS_VARIABLE} in the environment`
    ] : [];
}


/***/ }),

/***/ "src/policy/cursor.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ DATE_PLACEHOLDER),
/* harmony export */   b: () => (/* binding */ Cursor)
/* harmony export */ });
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/policy/time.js");




const DATE_PLACEHOLDER = /\{(today|yesterday)\}/g;
/** A position in the policy file. It reads the values written there, and blames its line for a bad one. */ class Cursor {
    now;
    locate;
    keys;
    constructor(now, locate = ()=>undefined, keys = []){
        this.now = now;
        this.locate = locate;
        this.keys = keys;
    }
    placeOf = (...keys)=>this.locate(...this.keys, ...keys);
    at(...keys) {
        return new Cursor(this.now, this.locate, [
            ...this.keys,
            ...keys
        ]);
    }
    refuse(reason) {
        throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(this.keys.length > 0 ? `${this.keys.join('.')}: ${reason}` : reason, this.placeOf());
    }
    duration(written, options) {
        return written === undefined ? undefined : this.blaming(()=>(0,_time_js__WEBPACK_IMPORTED_MODULE_2__/* .parseDuration */ .E9)(written, options));
    }
    day(written) {
        const day = (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDay */ .im)(this.blaming(()=>(0,_time_js__WEBPACK_IMPORTED_MODULE_2__/* .requireInstant */ .rL)(written.replace(/^(\d{4})[/.](\d\d)[/.]/, '$1-$2-'))));
        // A timestamp with an offset stands for the day that it shows, not for its day in UTC.
        return /^\d{4}-\d\d-\d\d/.exec(written)?.[0] ?? day;
    }
    share(written) {
        const percent = written === 0 ? '0' : /^(\d*\.?\d+) ?%$/.exec(String(written).trim())?.[1];
        return percent === undefined ? this.refuse('Write a percentage with its sign, such as 20%.') : Number(percent) / 100;
    }
    /** Fills in the dates, and takes a backslash as a separator unless it escapes a bracket. */ path(written) {
        return written.trim().replace(DATE_PLACEHOLDER, (_, day)=>(0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDay */ .im)(day === 'today' ? this.now : this.now - _util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY */ .d_)).replace(/\\(?![[\](){}])/g, '/');
    }
    paths(written) {
        return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toList */ .st)(written).map((path)=>this.path(path));
    }
    blaming(read) {
        try {
            return read();
        } catch (error) {
            if (error instanceof _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e) this.refuse(error.reason);
            throw error;
        }
    }
}


/***/ }),

/***/ "src/policy/due-times.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ createSchedule)
/* harmony export */ });
/* unused harmony export nextDue */
/* harmony import */ var cron_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("cron-parser/dist/index.js");
/* harmony import */ var luxon__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("luxon/build/es6/luxon.mjs");


function createSchedule(timetable, grace) {
    return {
        ...timetable,
        grace,
        nextDue: (after)=>nextDue(after, timetable)
    };
}
/** For each day that a schedule leaves out, the first due time after it, once that is known. */ const resumptions = new WeakMap();
function nextDue(after, schedule) {
    const { cron, timezone, except } = schedule;
    const resumesAt = resumptions.get(schedule) ?? new Map(except.map((day)=>[
            day,
            undefined
        ]));
    resumptions.set(schedule, resumesAt);
    const times = cron_parser__WEBPACK_IMPORTED_MODULE_0__.CronExpressionParser.parse(cron, {
        currentDate: after,
        tz: timezone
    });
    const isHourly = times.fields.hour.values.length === 24;
    const skipped = [];
    let found;
    while(found === undefined){
        // Naming a locale spares luxon a slow first call to Intl.
        const due = luxon__WEBPACK_IMPORTED_MODULE_1__.DateTime.fromMillis(times.next().getTime(), {
            zone: timezone,
            locale: 'en-US'
        });
        const day = due.toISODate() ?? '';
        if (resumesAt.has(day)) {
            skipped.push(day);
            found = resumesAt.get(day);
            times.reset(new Date(Math.max(due.toMillis(), due.endOf('day').toMillis() - 999)));
        } else if (isHourly || !isRepeat(due)) found = due.toMillis();
    }
    for (const day of skipped)resumesAt.set(day, found);
    return found;
}
/** When clocks go back, an hour comes twice. A job that is set for a time in it runs once. */ function isRepeat(time) {
    return time.getPossibleOffsets().some((other)=>other.toMillis() < time.toMillis());
}


/***/ }),

/***/ "src/policy/policy-file.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parsePolicyFile: () => (/* binding */ parsePolicyFile)
/* harmony export */ });
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _schemas_policy_generated_cjs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/schemas/policy.generated.cjs");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _util_violations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/violations.js");
/* harmony import */ var _util_yaml_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/yaml.js");
/* harmony import */ var _cursor_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/policy/cursor.js");







/** Parses and validates a policy's text. Throws a UsageError, with the line, at the first mistake. */ function parsePolicyFile(text, file, now) {
    const yaml = (0,_util_yaml_js__WEBPACK_IMPORTED_MODULE_4__/* .parseYaml */ .h)(text);
    if ('error' in yaml) {
        const { error, line } = yaml;
        throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`This is not valid YAML: ${error}${yamlHint(error, text, line)}`, {
            file,
            line
        });
    }
    const top = new _cursor_js__WEBPACK_IMPORTED_MODULE_5__/* .Cursor */ .b(now, (...keys)=>({
            file,
            line: yaml.lineOf(keys)
        }));
    const written = yaml.value ?? {};
    const { /* validatePolicy */ "t": validatePolicy } = _schemas_policy_generated_cjs__WEBPACK_IMPORTED_MODULE_1__;
    if (validatePolicy(written)) return {
        written,
        top
    };
    // A mistyped key also shows as a missing one, and the typo is the better thing to hear about.
    const errors = (0,_util_violations_js__WEBPACK_IMPORTED_MODULE_3__/* .causesOf */ .c)(validatePolicy.errors);
    const first = errors.find(({ keyword })=>keyword === 'additionalProperties') ?? errors[0];
    return first ? refuse(first, top) : top.refuse('The policy is not valid.');
}
function refuse(error, top) {
    const here = top.at(...(0,_util_values_js__WEBPACK_IMPORTED_MODULE_6__/* .pointerKeys */ .mP)(error.instancePath));
    if (error.keyword === 'additionalProperties') {
        const key = error.params.additionalProperty;
        const { properties } = error.parentSchema;
        const known = Object.keys(properties).filter((name)=>name !== '$schema');
        return here.at(key).refuse(`This key is not known.${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(key, known)}`);
    }
    if (error.keyword === 'required' || error.keyword === 'dependencies') return here.refuse(`The key "${error.params.missingProperty}" is missing.`);
    return here.refuse(`${error.instancePath ? 'It' : 'The policy'} ${(0,_util_violations_js__WEBPACK_IMPORTED_MODULE_3__/* .demandOf */ .t)(error)}.`);
}
function yamlHint(error, text, line) {
    // Too many aliases are real aliases, which quotes would not mend.
    if (error.includes('Excessive')) return '';
    const startsWithSign = /(^\s*-|:|\[|,)\s*[*@{]/.test(text.split('\n', line).at(-1) ?? '');
    return startsWithSign ? '. Put quotes around a value that starts with *, @ or {.' : '';
}


/***/ }),

/***/ "src/policy/record-rules.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vr: () => (/* binding */ reviewRecordRules),
/* harmony export */   cV: () => (/* binding */ readFieldReference),
/* harmony export */   pp: () => (/* binding */ readRecordRules),
/* harmony export */   w0: () => (/* binding */ hasRules)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/values.js");


function rule(key, parts = {}) {
    return {
        key,
        read: (written)=>written,
        ...parts
    };
}
/** Each key under `records`: how it is read, and how a pull request can weaken it. */ const RULES = {
    at: rule('at'),
    schema: rule('schema', {
        read: (written, here)=>here.path(written)
    }),
    id: rule('id', {
        read: (written)=>(0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toList */ .st)(written)
    }),
    timestamp: rule('timestamp'),
    maxAge: rule('max-age', {
        needs: [
            'timestamp',
            'a timestamp field'
        ],
        read: (written, here)=>here.duration(written),
        review: (entry, key, was, is)=>entry.widened(key, was, is)
    }),
    order: rule('order'),
    minCount: rule('min-count', {
        review: (entry, key, was, is)=>entry.lowered(key, was, is)
    }),
    maxShrink: rule('max-shrink', {
        read: (written, here)=>here.share(written),
        review: (entry, key, was, is)=>entry.raised(key, was, is, _util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatShare */ .T1)
    }),
    keepShape: rule('keep-shape', {
        review (entry, key, was, is) {
            if (was && is === undefined) entry.note(key, `${key} is removed`);
            entry.switchedOn(key, was === false, is === false, 'false');
        }
    }),
    digest: rule('digest', {
        needs: [
            'id',
            'an id field'
        ]
    }),
    vector: rule('vector'),
    span: rule('span', {
        read: (written, here)=>({
                ...written,
                in: readFieldReference(written.in, here)
            })
    })
};
const ENTRIES = Object.entries(RULES);
function readRecordRules(written, here) {
    const given = ENTRIES.filter(([, { key }])=>written[key] !== undefined);
    return Object.fromEntries(given.map(([name, one])=>{
        if (one.needs && !written[one.needs[0]]) here.at(one.key).refuse(`It needs ${one.needs[1]}.`);
        return [
            name,
            one.read(written[one.key], here.at(one.key))
        ];
    }));
}
function reviewRecordRules(entry, was, is) {
    for (const [name, one] of ENTRIES){
        if (one.review) one.review(entry, one.key, was[name], is[name]);
        else entry.dropped(one.key, was[name], is[name]);
    }
}
function readFieldReference(written, here) {
    const mark = written.indexOf('#');
    return {
        file: here.path(written.slice(0, mark)),
        field: written.slice(mark + 1)
    };
}
/** Whether the policy asks something of the records themselves, beyond that they parse and keep their shape. */ function hasRules(rules) {
    return Object.entries(rules).some(([name, value])=>name !== 'keepShape' && value !== undefined);
}


/***/ }),

/***/ "src/policy/sections/upstream.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _6: () => (/* binding */ readUpstream),
/* harmony export */   fV: () => (/* binding */ readExpectation),
/* harmony export */   q2: () => (/* binding */ readVersions)
/* harmony export */ });
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _record_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/policy/record-rules.js");


const NEED_RUNS = [
    'expected-stages',
    'max-age',
    'seams',
    'reconcile'
];
const NEED_MANIFESTS = [
    'covers',
    'records'
];
function readUpstream(name, written, here, schemaVersions = new Map()) {
    const runRecords = here.paths(written['run-records']);
    const manifests = here.paths(written.manifests);
    const refuseAny = (keys, reason)=>{
        for (const key of keys)if (key in written) here.at(key).refuse(reason);
    };
    if (runRecords.length === 0) refuseAny(NEED_RUNS, 'It applies to a run, and this upstream has no run-records.');
    if (runRecords.length + manifests.length === 0) {
        refuseAny(NEED_MANIFESTS, 'It needs manifests, or run-records that name them.');
        if (!written.ledger) here.refuse('There is nothing to check. Give run-records, manifests or a ledger.');
    }
    if (written.fields?.run) checkRunFields(written.fields.run, here.at('fields', 'run'));
    const path = (text)=>text && here.path(text);
    return {
        name,
        placeOf: here.placeOf,
        runRecords,
        manifests,
        covers: here.paths(written.covers),
        root: path(written.root),
        stages: readExpectation(written['expected-stages'] ?? [], written['may-skip'], here.at('expected-stages')),
        maxAge: here.at('max-age').duration(written['max-age']),
        optional: written.optional ?? false,
        allowEmpty: written['allow-empty'] ?? false,
        allowPartial: written['allow-partial'] ?? false,
        strict: written.strict ?? false,
        schemaVersions,
        seams: here.paths(written.seams),
        reconcile: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toList */ .st)(written.reconcile).map((sum, index)=>readEquation(sum, here.at('reconcile', index))),
        fields: written.fields ?? {},
        records: (0,_record_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .readRecordRules */ .pp)(written.records ?? {}, here.at('records')),
        ledger: written.ledger && {
            outcomes: here.path(written.ledger.outcomes),
            selection: path(written.ledger.selection),
            summary: path(written.ledger.summary)
        }
    };
}
function readExpectation(expected, maySkip, list) {
    return {
        expected: [
            ...new Set(expected)
        ],
        maySkip: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toList */ .st)(maySkip),
        placeOfStage: (stage)=>list.placeOf(expected.indexOf(stage))
    };
}
/** One version that is not a range stands for a list of one. */ async function readVersions(written) {
    if (!written) return new Map();
    const { default: validRange } = await Promise.all(/* import() */[__webpack_require__.e("library-semver"), __webpack_require__.e("small-semver-2")]).then(__webpack_require__.t.bind(__webpack_require__, "semver/ranges/valid.js", 19));
    return new Map(Object.entries(written).map(([family, accepted])=>[
            family,
            typeof accepted === 'string' && validRange(accepted) ? accepted : (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toList */ .st)(accepted)
        ]));
}
function readEquation(written, here) {
    const sides = written.split(/==?/).map((side)=>side.split('+').map((term)=>term.trim()));
    const [left, right] = sides;
    if (left && right && sides.length === 2 && sides.flat().every((term)=>/^\S+$/.test(term))) return {
        left,
        right
    };
    return here.refuse('Write a sum of counters on each side of one "=", such as input = filtered + successful.');
}
function checkRunFields(fields, here) {
    const has = (key)=>fields[key] !== undefined;
    if (!has('completed-at') && !has('created-at')) here.refuse('A run must be dated: give completed-at or created-at.');
    if (has('stage') && has('stages')) here.refuse('Give stage or stages, not both.');
    if (!has('status') && !has('stages') && !has('stage-status')) {
        here.refuse('Nothing says whether the run succeeded: give status or stages.');
    }
}


/***/ }),

/***/ "src/policy/setting-values.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ parseList),
/* harmony export */   gV: () => (/* binding */ parseStageResults),
/* harmony export */   yG: () => (/* binding */ parseBoolean),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/values.js");



function parseBoolean(text) {
    if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
    throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`"${text}" is neither true nor false.`);
}
function oneOf(words) {
    return (text)=>{
        const word = words.find((known)=>known === text.toLowerCase());
        if (word === undefined) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`"${text}" is not known.${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(text, words)}`);
        return word;
    };
}
/** Split at newlines and commas, though not at the commas in a glob's braces; or a JSON array. */ function parseList(text) {
    const items = /^\[\s*["\]]/.test(text) ? jsonList(text) : text.split(/\r?\n/).flatMap(splitAtCommas);
    const list = items.map((item)=>item.trim()).filter(Boolean);
    if (list.length === 0) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e('The list is empty.');
    return [
        ...new Set(list)
    ];
}
function splitAtCommas(line) {
    const items = [];
    let depth = 0;
    for (const piece of line.split(',')){
        items.push(depth > 0 ? [
            items.pop(),
            piece
        ].join() : piece);
        depth += piece.split('{').length - piece.split('}').length;
    }
    return items;
}
function jsonList(text) {
    const list = json(text);
    if (Array.isArray(list) && list.every((item)=>typeof item === 'string')) return list;
    throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e('It starts like a JSON array, but is not an array of strings.');
}
function json(text) {
    try {
        return JSON.parse(text);
    } catch  {
        return undefined;
    }
}
const STAGE_RESULTS = new Map([
    [
        'success',
        'success'
    ],
    [
        'skipped',
        'skipped'
    ],
    [
        'failure',
        'failed'
    ],
    [
        'cancelled',
        'cancelled'
    ],
    [
        'pending',
        'pending'
    ],
    [
        '',
        'pending'
    ]
]);
/** Reads `toJSON(needs)` or `toJSON(steps)`. The text holds jobs' outputs, so no error quotes it. */ function parseStageResults(text) {
    const context = json(text);
    if (!(0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(context)) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e('It is not a JSON object. Pass ${{ toJSON(needs) }} or ${{ toJSON(steps) }}.');
    return new Map(Object.entries(context).map(([name, stage])=>{
        // A step's conclusion is "success" under continue-on-error. Its outcome tells the truth.
        const result = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(stage) && STAGE_RESULTS.get(stage.outcome ?? stage.result ?? '');
        if (!result) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${name} needs a result or outcome of success, failure, cancelled or skipped.`);
        return [
            name,
            result
        ];
    }));
}


/***/ }),

/***/ "src/policy/settings.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ SETTING_NAMES),
/* harmony export */   w: () => (/* binding */ Settings)
/* harmony export */ });
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/findings/report.js");
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _findings_verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/findings/verdict.js");
/* harmony import */ var _setting_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/policy/setting-values.js");
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/policy/time.js");





const PARSERS = {
    config: String,
    facets: _setting_values_js__WEBPACK_IMPORTED_MODULE_1__/* .parseList */ .E1,
    'max-age': (text)=>(0,_time_js__WEBPACK_IMPORTED_MODULE_2__/* .parseDuration */ .E9)(text),
    uncommitted: _setting_values_js__WEBPACK_IMPORTED_MODULE_1__/* .parseBoolean */ .yG,
    'expected-stages': _setting_values_js__WEBPACK_IMPORTED_MODULE_1__/* .parseList */ .E1,
    'declared-stages': _setting_values_js__WEBPACK_IMPORTED_MODULE_1__/* .parseList */ .E1,
    'stage-results': _setting_values_js__WEBPACK_IMPORTED_MODULE_1__/* .parseStageResults */ .gV,
    'run-records': _setting_values_js__WEBPACK_IMPORTED_MODULE_1__/* .parseList */ .E1,
    manifests: _setting_values_js__WEBPACK_IMPORTED_MODULE_1__/* .parseList */ .E1,
    guards: (text)=>(0,_setting_values_js__WEBPACK_IMPORTED_MODULE_1__/* .parseList */ .E1)(text).map((0,_setting_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(_findings_report_js__WEBPACK_IMPORTED_MODULE_3__/* .GUARD_IDS */ .XM)),
    subjects: _setting_values_js__WEBPACK_IMPORTED_MODULE_1__/* .parseList */ .E1,
    'fail-on': (0,_setting_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(_findings_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .FAIL_ON */ .d$),
    now: _time_js__WEBPACK_IMPORTED_MODULE_2__/* .requireInstant */ .rL,
    'fetch-history': _setting_values_js__WEBPACK_IMPORTED_MODULE_1__/* .parseBoolean */ .yG,
    'record-to': String,
    token: String,
    'working-directory': String,
    'check-run': _setting_values_js__WEBPACK_IMPORTED_MODULE_1__/* .parseBoolean */ .yG,
    mode: (0,_setting_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)([
        'check',
        'watchdog',
        'publish'
    ]),
    publication: String,
    from: String
};
const SETTING_NAMES = Object.keys(PARSERS);
/** The settings as they stand now: a flag, else the environment, else the Action's input. Nothing is cached. */ class Settings {
    env;
    given;
    constructor(env, given = {}){
        this.env = env;
        this.given = given;
    }
    get(name) {
        const { flag, env, input } = this.layers(name);
        return flag ?? env ?? input;
    }
    /** A malformed value is refused even where another overrides it. */ layers(name) {
        return {
            flag: parse(name, `--${name}`, this.given.flags?.[name]),
            env: parse(name, variableOf(name), this.env[variableOf(name)]),
            input: parse(name, `The input ${name}`, this.given.inputs?.[name], {
                input: name
            })
        };
    }
    /** Throws a UsageError at the first malformed value, used or not. */ validate() {
        for (const name of SETTING_NAMES)this.layers(name);
    }
    /** A line for the log about each setting that the environment decides. */ overrides() {
        return SETTING_NAMES.filter((name)=>{
            const { flag, env } = this.layers(name);
            return flag === undefined && env !== undefined;
        }).map((name)=>`${name} is set by ${variableOf(name)} in the environment`);
    }
    get now() {
        return this.get('now') ?? Date.now();
    }
}
function variableOf(name) {
    return `STOPLINE_${name.toUpperCase().replaceAll('-', '_')}`;
}
function parse(name, label, text = '', origin) {
    try {
        return text.trim() ? PARSERS[name](text.trim()) : undefined;
    } catch (error) {
        throw error instanceof _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e ? new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${label}: ${error.reason}`, origin) : error;
    }
}


/***/ }),

/***/ "src/policy/subjects.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ selectSubjects)
/* harmony export */ });
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");


/** The policy, cut down to the facets, upstreams and publications that the `subjects` setting names. */ function selectSubjects(policy, subjects) {
    if (!subjects) return policy;
    const known = [
        ...policy.facets,
        ...policy.upstreams,
        ...policy.publications
    ].map(({ name })=>name);
    const unknown = subjects.find((name)=>!known.includes(name));
    if (unknown !== undefined) {
        throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`subjects: No facet, upstream or publication is named "${unknown}".${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(unknown, known)}`);
    }
    const chosen = ({ name })=>subjects.includes(name);
    // An expectation that only an upstream's run can answer is left out along with that upstream.
    const { stages } = policy;
    const isLeftOut = policy.upstreams.some((upstream)=>upstream.stages === stages && !chosen(upstream));
    return {
        ...policy,
        stages: isLeftOut && !stages?.declared && !stages?.results ? undefined : stages,
        facets: policy.facets.filter(chosen),
        upstreams: policy.upstreams.filter(chosen),
        publications: policy.publications.filter(chosen)
    };
}


/***/ }),

/***/ "src/policy/time.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ parseDuration),
/* harmony export */   lO: () => (/* binding */ CLOCK_TOLERANCE),
/* harmony export */   rL: () => (/* binding */ requireInstant)
/* harmony export */ });
/* harmony import */ var ms__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("ms/index.js");
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _util_iso_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/iso.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/time.js");




const DBT_DURATION = /^\{\s*"?count"?\s*:\s*([\d.]+)\s*,\s*"?period"?\s*:\s*"?(\w+)"?\s*\}$/i;
const ISO_DURATION = /^P(?:([\d.]+)Y)?(?:([\d.]+)M)?(?:([\d.]+)W)?(?:([\d.]+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?$/i;
const ISO_UNITS = [
    365 * _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_,
    30 * _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_,
    7 * _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_,
    _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_,
    _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .HOUR */ .dp,
    _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY,
    1000
];
/** `48h`, `48 hours`, `PT48H`, or dbt's `{count: 48, period: hour}`. */ function parseDuration(written, { allowZero = false } = {}) {
    const text = typeof written === 'object' ? `${written.count} ${written.period}` : String(written).trim();
    if (/^[\d.]+$/.test(text)) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${text} needs a unit, as in ${text}h or ${text}d.`);
    const length = lengthOf(text.replace(DBT_DURATION, '$1 $2'));
    if (!Number.isFinite(length)) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`"${text}" is not a duration. Write it like 90m, 48h, 3d or 2w.`);
    if (length < 0 || length === 0 && !allowZero) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`"${text}" must be longer than zero.`);
    return length;
}
function lengthOf(text) {
    const iso = ISO_DURATION.exec(text.replace(',', '.'));
    if (iso && /\d/.test(text)) return ISO_UNITS.reduce((sum, unit, index)=>sum + unit * Number(iso[index + 1] ?? 0), 0);
    // Reports write `1d 12h`, so people copy that into policies.
    const parts = text.split(/(?<=[a-z])\s*(?=\d)/i);
    return parts.reduce((sum, part)=>sum + (/[a-z]$/i.test(part) ? ms__WEBPACK_IMPORTED_MODULE_0__(part) : NaN), 0);
}
function requireInstant(text) {
    const instant = (0,_util_iso_js__WEBPACK_IMPORTED_MODULE_2__/* .parseInstant */ .n)(text);
    if (instant === undefined) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`"${text}" is not a date. Write it like 2026-05-17 or 2026-05-17T08:00:00Z.`);
    return instant;
}
/** Clocks differ. A date further ahead than this is wrong, and would keep data fresh for as long as it lies ahead. */ const CLOCK_TOLERANCE = 15 * _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY;


/***/ })

};
