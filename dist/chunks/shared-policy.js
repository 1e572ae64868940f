export const id = "shared-policy";
export const ids = ["shared-policy"];
export const modules = {

/***/ "src/policy/due-times.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RR: function() { return /* binding */ withoutOverlaps; },
/* harmony export */   sF: function() { return /* binding */ createSchedule; }
/* harmony export */ });
/* unused harmony export nextDue */
/* harmony import */ var cron_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("cron-parser/dist/index.js");
/* harmony import */ var luxon__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("luxon/build/es6/luxon.mjs");
/* harmony import */ var _util_once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/once.js");



function createSchedule(timetable, grace) {
    const parsable = {
        ...timetable,
        cron: withoutOverlaps(timetable.cron)
    };
    return {
        ...timetable,
        grace,
        nextDue: (after)=>nextDue(after, parsable)
    };
}
const CRON_FIELDS = [
    'minute',
    'hour',
    'dayOfMonth',
    'month',
    'dayOfWeek'
];
/** Cron takes a value that a list gives twice, as in `0-6,6-12`. The parser refuses it, so each list is spelled out. */ function withoutOverlaps(cron) {
    const spellOut = (list, at)=>{
        const field = CRON_FIELDS[at];
        if (!field || !list.includes(',') || list.includes('#')) return list;
        const values = list.split(',').flatMap((item)=>{
            const alone = CRON_FIELDS.map((other)=>other === field ? item || ',' : '*').join(' ');
            return [
                ...cron_parser__WEBPACK_IMPORTED_MODULE_0__.CronExpressionParser.parse(alone).fields[field].values
            ];
        });
        // Sunday is both 0 and 7.
        return [
            ...new Set(values.map((value)=>field === 'dayOfWeek' && value === 7 ? 0 : value))
        ].join();
    };
    return cron.split(/\s+/).map(spellOut).join(' ');
}
/** For each day that a schedule leaves out, the first due time after it, once that is known. */ const resumptionsOf = (0,_util_once_js__WEBPACK_IMPORTED_MODULE_1__/* .memoised */ .Q)(({ except })=>new Map(except.map((day)=>[
            day,
            undefined
        ])), new WeakMap());
function nextDue(after, schedule) {
    const { cron, timezone } = schedule;
    const resumesAt = resumptionsOf(schedule);
    const times = cron_parser__WEBPACK_IMPORTED_MODULE_0__.CronExpressionParser.parse(cron, {
        currentDate: after,
        tz: timezone
    });
    const isHourly = times.fields.hour.values.length === 24;
    const skipped = [];
    let found;
    while(found === undefined){
        // Naming a locale spares luxon a slow first call to Intl.
        const due = luxon__WEBPACK_IMPORTED_MODULE_2__.DateTime.fromMillis(times.next().getTime(), {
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
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parsePolicyFile: function() { return /* binding */ parsePolicyFile; }
/* harmony export */ });
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _schemas_policy_generated_cjs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/schemas/policy.generated.cjs");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _util_violations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/violations.js");
/* harmony import */ var _util_yaml_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/yaml.js");
/* harmony import */ var _cursor_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/policy/cursor.js");
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/policy/settings.js");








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
    const here = top.at(...(0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .pointerKeys */ .mP)(error.instancePath));
    if (error.keyword === 'additionalProperties') {
        const key = error.params.additionalProperty;
        const { properties } = error.parentSchema;
        const known = Object.keys(properties).filter((name)=>name !== '$schema');
        const isSetting = error.instancePath === '' && _settings_js__WEBPACK_IMPORTED_MODULE_6__/* .SETTING_NAMES */ .O.some((name)=>name === key);
        const hint = isSetting ? ' Give it as an input of the Action, or as a flag of the CLI.' : (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(key, known);
        return here.at(key).refuse(`This key is not known.${hint}`);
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


/***/ })

};
