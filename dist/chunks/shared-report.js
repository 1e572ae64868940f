export const id = "shared-report";
export const ids = ["shared-report"];
export const modules = {

/***/ "src/reporters/causes.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: function() { return /* binding */ membersOf; },
/* harmony export */   z: function() { return /* binding */ byCause; }
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/time.js");



/** Where nothing says when files went wrong, it takes this many with one kind of fault to suggest one cause. */ const FEWEST_UNDATED = 11;
const MOST_NAMED = 5;
/** One finding for the files of a facet that went wrong together. Errors still come first. */ function byCause({ findings, facets }) {
    const all = findings.flatMap((finding)=>[
            finding,
            ...finding.leftOut ?? []
        ]);
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(all, (finding)=>keyOf(finding) ?? finding).flatMap((members)=>{
        const files = [
            ...new Set(members.map(fileOf))
        ];
        return files.length < (onsetOf(members[0]) ? 2 : FEWEST_UNDATED) ? members : merge(members, files, facets);
    });
}
function membersOf(cause) {
    return cause.members ?? [
        cause
    ];
}
/** The file that a finding is about. One about a file's age lies in the policy, and names the file in its subject. */ function fileOf({ guard, subject, partOf, file }) {
    if (partOf !== undefined) return subject.slice(partOf.length + 1);
    return guard === 'content' ? file : undefined;
}
function keyOf(finding) {
    const { subject, partOf = subject, guard, kind, severity, remedy, waiver } = finding;
    if (fileOf(finding) === undefined) return undefined;
    const commit = finding.history?.firstBad?.commit;
    return [
        partOf,
        guard,
        kind,
        severity,
        remedy,
        waiver?.until,
        waiver?.reason,
        commit,
        onsetOf(finding)
    ].join('\0');
}
/** What became of the files and when, if that is known. */ function onsetOf({ guard, history }) {
    if (history?.firstBad) return 'went wrong in one commit';
    if (!history?.lastGood) return undefined;
    return guard === 'freshness' ? `stopped on ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDay */ .im)(history.lastGood.time)}` : 'went wrong together';
}
function merge(members, files, facets) {
    const [first] = members;
    const subject = first.partOf ?? first.subject;
    // A facet that has an age of its own lists only its late files, so their number says nothing about the rest.
    const rows = facets.filter(({ name, partOf })=>(partOf ?? name) === subject);
    const isAll = rows.length === files.length && rows.every(({ partOf })=>partOf !== undefined);
    const what = `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(files.length, 'file')} of ${subject} ${onsetOf(first) ?? 'have the same kind of fault'}`;
    const lead = isAll ? `all ${what}` : `${what}: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(files.map(String), MOST_NAMED)}`;
    // The cause came after the last version that any of them had right.
    const { history } = members.reduce((a, b)=>lastGoodTime(b) > lastGoodTime(a) ? b : a);
    return {
        ...first,
        subject,
        partOf: undefined,
        message: `${lead}. For example, ${example(first)}`,
        history,
        members
    };
}
function lastGoodTime({ history }) {
    return history?.lastGood?.time ?? -Infinity;
}
function example({ message }) {
    return message.replace(/^The /, 'the ');
}


/***/ }),

/***/ "src/reporters/columns.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: function() { return /* binding */ columns; }
/* harmony export */ });
/* harmony import */ var cli_table3__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("cli-table3/index.js");

const NO_LINES = Object.fromEntries('top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid middle'.split(' ').map((part)=>[
        part,
        ''
    ]));
/** Rows as aligned, indented lines. Cells may be coloured. */ function columns(rows) {
    if (rows.length === 0) return [];
    const table = new cli_table3__WEBPACK_IMPORTED_MODULE_0__({
        chars: NO_LINES,
        style: {
            'padding-left': 2,
            'padding-right': 0,
            head: [],
            border: []
        }
    });
    table.push(...rows);
    return table.toString().split('\n').map((line)=>line.trimEnd());
}


/***/ }),

/***/ "src/reporters/facets.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L4: function() { return /* binding */ sharedLimit; },
/* harmony export */   LF: function() { return /* binding */ limitOf; },
/* harmony export */   Zw: function() { return /* binding */ facetRows; },
/* harmony export */   cq: function() { return /* binding */ stateOf; },
/* harmony export */   hy: function() { return /* binding */ ageOf; },
/* harmony export */   kV: function() { return /* binding */ lastChangeOf; }
/* harmony export */ });
/* harmony import */ var _findings_age_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/age-limit.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/reporters/phrases.js");
// How every reporter orders and describes facets.





const MOST_ALIKE = 5;
/** Data that has an error is not called fresh, however new it is. */ function stateOf({ state, hasError }) {
    return hasError && (state === 'fresh' || state === 'aging') ? 'broken' : state;
}
/** The rows of a table, worst first. Many files of a facet that are in one state share the row of the oldest. */ function facetRows(facets) {
    const keyOf = (facet)=>{
        const stoppedOn = facet.state === 'stale' && facet.changedAt !== null && (0,_util_time_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDay */ .im)(facet.changedAt);
        return facet.partOf === undefined ? facet : [
            facet.partOf,
            stateOf(facet),
            stoppedOn
        ].join('\0');
    };
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(worstFirst(facets), keyOf).flatMap((alike)=>{
        if (alike.length <= MOST_ALIKE) return alike.map((facet)=>({
                ...facet,
                label: facet.name
            }));
        const oldest = alike.reduce((a, b)=>(b.age ?? 0) > (a.age ?? 0) ? b : a);
        return {
            ...oldest,
            label: `${oldest.partOf ?? ''} (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(alike.length, 'file')})`
        };
    });
}
/** The limit, if several rows all have the same one. It is then said once, and has no column. */ function sharedLimit(rows) {
    const [limit, ...others] = new Set(rows.map(limitOf));
    return rows.length > 2 && others.length === 0 ? limit : undefined;
}
/** What needs a look comes first, so that a table that is cut short loses only healthy rows. */ function worstFirst(facets) {
    return [
        'broken',
        'stale',
        'unknown',
        'aging',
        'fresh'
    ].flatMap((state)=>facets.filter((facet)=>stateOf(facet) === state));
}
function ageOf({ age, heartbeatAt }) {
    const heartbeat = heartbeatAt === undefined ? '' : ', with a heartbeat';
    if (age === null) return `unknown${heartbeat}`;
    return `${age < 0 ? 'in the future' : (0,_util_time_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(age)}${heartbeat}`;
}
function limitOf({ ageLimit, schedule }) {
    return schedule ? `${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(ageLimit.ms)}, by the schedule ${schedule}` : (0,_findings_age_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .describeAgeLimit */ .c)(ageLimit);
}
function lastChangeOf({ changedAt }) {
    return changedAt === null ? '' : (0,_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .minuteOf */ .iA)(changedAt);
}


/***/ }),

/***/ "src/reporters/history.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: function() { return /* binding */ shortId; },
/* harmony export */   o: function() { return /* binding */ historyOf; }
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/reporters/safe-text.js");



const MOST_COMMITS = 3;
const MOST_FILES = 3;
function shortId(commit) {
    return commit.slice(0, 7);
}
/** When it went wrong and what changed then, in sentences that are safe to show. Empty if neither is known. */ function historyOf({ history }, { text, link } = {
    text: _safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj
}) {
    if (!history) return '';
    const { lastGood, firstBad, suspects, repositoryUrl } = history;
    const id = (commit)=>link && repositoryUrl ? link(shortId(commit), `${repositoryUrl}/commit/${commit}`) : shortId(commit);
    const when = (label, mark)=>mark ? [
            `${label} on ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDay */ .im)(mark.time)} (${id(mark.commit)}).`
        ] : [];
    const changes = suspects?.commits.map(({ commit, files })=>`${id(commit)} (${text((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(files, MOST_FILES))})`);
    const why = changes?.length ? [
        `Code changed in ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(changes, MOST_COMMITS)}.`
    ] : withoutSuspects(suspects);
    return [
        ...when('Last good', lastGood),
        ...when('First bad', firstBad),
        ...why
    ].join(' ');
}
function withoutSuspects(suspects) {
    if (!suspects?.isComplete) return [];
    return suspects.isCodeHere ? [
        'In that time no code changed, so look at the source.'
    ] : [
        'In that time no code changed here, so look at the source, or at the repository that writes this data.'
    ];
}


/***/ }),

/***/ "src/reporters/json.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   historyToJson: function() { return /* binding */ historyToJson; },
/* harmony export */   toJson: function() { return /* binding */ toJson; }
/* harmony export */ });
/* harmony import */ var _findings_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/groups.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/reporters/phrases.js");




function toJson(report) {
    const { verdict, now, commit, guards, facets, stages, ledgers, publications, waivers, passed, findings } = report;
    const { quarantine } = report;
    const instant = (time)=>time === null || time === undefined ? null : (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatInstant */ .r4)(time);
    const hours = (ms)=>Math.round(ms / _util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR */ .dp * 100) / 100;
    return {
        version: 1,
        verdict,
        now: (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatInstant */ .r4)(now),
        commit,
        guards,
        facets: facets.map((facet)=>({
                name: facet.name,
                state: facet.state,
                changed_at: instant(facet.changedAt),
                commit: facet.commit,
                age_hours: facet.age === null ? null : hours(facet.age),
                max_age_hours: hours(facet.ageLimit.ms),
                max_age_from: facet.ageLimit.from,
                schedule: facet.schedule ?? null,
                heartbeat_at: instant(facet.heartbeatAt),
                owner: facet.owner ?? null
            })),
        stages: stages.map((stage)=>({
                ...stage,
                upstream: stage.upstream ?? null
            })),
        ledgers: ledgers.map((ledger)=>({
                ...ledger,
                reasons: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .totals */ .Sd)(ledger.reasons.map(({ reason, count })=>[
                        reason,
                        count
                    ]))
            })),
        publications,
        waivers: waivers.map((waiver)=>({
                ...waiver,
                kind: waiver.kind ?? null
            })),
        acceptances: report.acceptances.map(({ path, commit, time, matchesFile })=>({
                path,
                commit,
                accepted_at: (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatInstant */ .r4)(time),
                matches_file: matchesFile
            })),
        passed,
        ...quarantine && {
            quarantine: {
                folder: quarantine.folder,
                safe: quarantine.isSafe,
                files: quarantine.files
            }
        },
        counts: {
            classes: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .totals */ .Sd)(findings.map((finding)=>[
                    finding.class,
                    1
                ])),
            groups: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .totals */ .Sd)(findings.map(({ kind })=>[
                    (0,_findings_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(kind),
                    1
                ])),
            kinds: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .totals */ .Sd)(findings.map(({ kind })=>[
                    kind,
                    1
                ]))
        },
        findings: findings.map((finding)=>({
                class: finding.class,
                kind: finding.kind,
                severity: finding.severity,
                guard: finding.guard,
                subject: finding.subject,
                message: finding.message,
                remedy: (0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .remedyOf */ .SM)([
                    finding
                ]).join(' '),
                file: finding.file ?? null,
                line: finding.line ?? null,
                whose: (0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .partyOf */ .MS)(finding),
                owner: finding.owner ?? null,
                waiver: finding.waiver ? {
                    until: finding.waiver.until,
                    reason: finding.waiver.reason
                } : null,
                details: finding.details,
                history: finding.history ? historyToJson(finding.history) : null
            }))
    };
}
function historyToJson({ lastGood, firstBad, suspects } = {}) {
    return {
        last_good_commit: lastGood?.commit ?? null,
        first_bad_commit: firstBad?.commit ?? null,
        suspects: suspects?.commits ?? [],
        suspects_complete: suspects?.isComplete ?? false
    };
}


/***/ }),

/***/ "src/reporters/phrases.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FL: function() { return /* binding */ PARTIES; },
  _j: function() { return /* binding */ acceptanceNote; },
  GU: function() { return /* binding */ alertOf; },
  iN: function() { return /* binding */ badFirst; },
  eQ: function() { return /* binding */ byRemedy; },
  yG: function() { return /* binding */ commitAdvice; },
  Pl: function() { return /* binding */ headline; },
  iA: function() { return /* binding */ minuteOf; },
  MS: function() { return /* binding */ partyOf; },
  SM: function() { return /* binding */ remedyOf; },
  $N: function() { return /* binding */ sentenceOf; },
  vI: function() { return /* binding */ shortened; },
  CT: function() { return /* binding */ stageName; },
  Gg: function() { return /* binding */ titleOf; },
  Of: function() { return /* binding */ waiverState; },
  vU: function() { return /* binding */ whose; }
});

// EXTERNAL MODULE: ./build/src/findings/groups.js
var groups = __webpack_require__("src/findings/groups.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var util_time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/util/glob-over.js
var glob_over = __webpack_require__("src/util/glob-over.js");
;// CONCATENATED MODULE: ./build/src/reporters/accept-command.js



const MOST_LINES = 8;
/** The command must fit in one part of an annotation. */ const LONGEST_PATHS = 600;
const PLAIN = /^[\p{L}\d_-]+([./][\p{L}\d_-]+)*$/u;
/** What a report cannot show as it is, or a commit message would not keep. */ const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffd]|#(?=#\[)|^[\s"'`]|\s$/gu;
/**
 * The command that accepts a change to these paths. It takes in other files only if their names would not fit.
 * @param isDeletion Whether the files are gone. A glob must then not accept the files that are left.
 * @param repository The folder of the repository that holds them, if it is not the checkout's own.
 */ function acceptCommand(paths, isDeletion = false, repository) {
    const folders = (0,collections/* groupBy */.$z)(paths, (path)=>[
            external_node_path_.posix.dirname(path),
            external_node_path_.posix.extname(path)
        ].join('\0'));
    const fits = (lines)=>lines.length <= MOST_LINES && lines.join('').length <= LONGEST_PATHS;
    const lines = [
        paths,
        folders.flatMap(choiceOf),
        folders.map(glob_over/* globOver */.B)
    ].find(fits) ?? [
        (0,glob_over/* globOver */.B)(paths)
    ];
    const messages = lines.map((line)=>{
        const scope = isDeletion && line.includes('*') ? ' (deleted)' : '';
        return ` -m ${quoted(`Stopline-Accept: ${printable(line)}${scope}`)}`;
    });
    const where = repository === undefined ? '' : ` -C ${PLAIN.test(repository) ? repository : quoted(repository)}`;
    // Without --only, it would also commit whatever is staged.
    return `git${where} commit --allow-empty -m 'Accept the change'${messages.join('')} --only`;
}
function quoted(text) {
    return `'${text.replaceAll("'", `'\\''`)}'`;
}
/** A `?` stands for each sign that cannot be typed. That makes a glob, in which brackets would not be part of the name. */ function printable(path) {
    const typed = path.replace(UNPRINTABLE, '?');
    return typed === path ? path : typed.replace(/[[\]{}()!\\]/g, '?');
}
/** `data/{a,b}.json`, for files of one folder and ending. Those with signs in their names are written out. */ function choiceOf(paths) {
    const isPlain = (path)=>PLAIN.test(path);
    const [first, ...more] = paths.filter(isPlain).map((path)=>external_node_path_.posix.parse(path));
    if (!first || more.length === 0) return paths;
    const names = [
        first,
        ...more
    ].map(({ name })=>name);
    return [
        external_node_path_.posix.join(first.dir, `{${names.join()}}${first.ext}`),
        ...paths.filter((path)=>!isPlain(path))
    ];
}

// EXTERNAL MODULE: ./build/src/reporters/causes.js
var causes = __webpack_require__("src/reporters/causes.js");
;// CONCATENATED MODULE: ./build/src/reporters/phrases.js
// The words that the terminal, the job summary and the HTML report share.






const LONGEST_ALERT = 240;
const PARTIES = {
    data: "the data's",
    pipeline: "the pipeline's",
    service: "a service's",
    stopline: "Stopline's"
};
function partyOf({ kind, party }) {
    return party ?? groups/* GROUP_INFO */.JO[(0,groups/* groupOf */.F8)(kind)].party;
}
/** `the pipeline's problem, owned by @acme/data`. */ function whose(finding) {
    return `${PARTIES[partyOf(finding)]} problem${finding.owner ? `, owned by ${finding.owner}` : ''}`;
}
/** Only an error is of one of the six classes. */ function titleOf(finding) {
    return finding.severity === 'error' ? `${finding.class} ${finding.kind}` : finding.kind;
}
/** What to do about some findings that share a remedy. If they may be meant, it ends in the command that accepts them. */ function remedyOf(alike) {
    const [{ remedy, kind, acceptIn }] = alike;
    const paths = [
        ...new Set(alike.flatMap(causes/* membersOf */.l).flatMap(({ accept })=>accept ?? []))
    ];
    if (paths.length === 0) return [
        remedy
    ];
    const when = (0,groups/* groupOf */.F8)(kind) === 'freshness' ? 'If it has ended for good' : 'If the change is meant';
    return [
        `${remedy} ${when}, run:`,
        acceptCommand(paths, kind === 'input/vanished', acceptIn)
    ];
}
/** The message as a sentence, with the waiver that let it through. */ function sentenceOf({ message, waiver }) {
    const sentence = (text)=>/[.?!]$/.test(text) ? text : `${text}.`;
    return sentence(message) + (waiver ? ` Waived until ${waiver.until}: ${sentence(waiver.reason)}` : '');
}
/** `2 errors and 1 warning in prices and issues`, or what was checked if there are none. */ function headline(report) {
    const { findings, guards } = report;
    const serious = (0,causes/* byCause */.z)(report).filter(({ severity })=>severity !== 'notice');
    if (serious.length === 0) {
        const waived = findings.filter(({ waiver })=>waiver).length;
        const ran = guards.filter(({ status })=>status !== 'skipped').map(({ id })=>id);
        return `nothing stops the line. Checked: ${(0,util_text/* listed */.KE)(ran, 9)}${waived > 0 ? `. ${(0,util_text/* counted */.hS)(waived, 'finding')} waived` : ''}`;
    }
    const counts = [
        'error',
        'warning'
    ].flatMap((severity)=>{
        const total = serious.filter((finding)=>finding.severity === severity).length;
        return total > 0 ? [
            (0,util_text/* counted */.hS)(total, severity)
        ] : [];
    });
    const named = new Set(serious.map(({ subject })=>subject));
    const subjects = serious.map(({ subject, partOf })=>partOf !== undefined && named.has(partOf) ? partOf : subject);
    return `${(0,util_text/* listed */.KE)(counts)} in ${(0,util_text/* listed */.KE)([
        ...new Set(subjects)
    ], 4)}`;
}
/** The headline with the first cause, for someone who sees nothing else of the report. */ function alertOf(report) {
    const [first] = (0,causes/* byCause */.z)(report);
    const cause = first && first.severity !== 'notice' ? `: ${sentenceOf(first)}` : '.';
    return [
        shortened(headline(report) + cause, LONGEST_ALERT),
        ...commitAdvice(report)
    ].join(' ');
}
/** What a stop means for the commit that follows quarantine. Any other report has nothing to say of that. */ function commitAdvice({ quarantine, verdict }) {
    if (!quarantine || verdict !== 'stop') return [];
    return [
        quarantine.isSafe ? 'What is left is safe to commit.' : 'It is not safe to commit.'
    ];
}
function shortened(text, longest) {
    return text.length > longest ? `${text.slice(0, longest)}\u2026` : text;
}
function minuteOf(time) {
    return `${(0,util_time/* formatInstant */.r4)(time).slice(0, 16).replace('T', ' ')} UTC`;
}
function waiverState({ expired, waived }) {
    if (expired) return 'ended';
    return waived > 0 ? `covers ${(0,util_text/* counted */.hS)(waived, 'finding')}` : 'covers nothing now';
}
function acceptanceNote({ matchesFile }) {
    return matchesFile ? '' : "matches no file: a path starts at the repository's root";
}
/** `ingest: fetch` for an upstream's stage. */ function stageName({ name, upstream }) {
    return upstream ? `${upstream}: ${name}` : name;
}
/** So that a table that is cut short loses only healthy stages. */ function badFirst(stages) {
    return stages.toSorted((a, b)=>Number(a.ok) - Number(b.ok));
}
/** Findings that can share one heading and one remedy. */ function byRemedy(findings) {
    return (0,collections/* groupBy */.$z)(findings, ({ severity, kind, remedy, owner })=>[
            severity,
            kind,
            remedy,
            owner
        ].join());
}


/***/ }),

/***/ "src/reporters/reconciliation.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NQ: function() { return /* binding */ reconciliations; },
/* harmony export */   eO: function() { return /* binding */ known; },
/* harmony export */   zM: function() { return /* binding */ reasonsOf; }
/* harmony export */ });
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/report.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/text.js");
// Ledgers and generations count items in their own words. Reporters show both in these.


const OUTCOME_SHARES = {
    NORMALIZED: {
        label: 'Processed',
        fate: 'kept'
    },
    DUPLICATE: {
        label: 'Duplicate',
        fate: 'duplicate'
    },
    NOT_RELEVANT: {
        label: 'Not relevant',
        fate: 'filtered'
    },
    UNSUPPORTED: {
        label: 'Unsupported',
        fate: 'unsupported'
    },
    ERROR: {
        label: 'Failed',
        fate: 'failed'
    }
};
const PUBLICATION_STATES = {
    current: 'is current and whole',
    broken: 'is not sound',
    promoted: 'was promoted',
    unchanged: 'was already current',
    'would-promote': 'would be promoted',
    rejected: 'was not promoted'
};
function reconciliations({ ledgers, publications, reasonLabels }) {
    return [
        ...ledgers.map((ledger)=>ofLedger(ledger, reasonLabels)),
        ...publications.map(ofPublication)
    ];
}
function ofLedger(ledger, labels) {
    const { name, closure, selected, counts, unaccounted, reasons, gaps } = ledger;
    const shares = _findings_report_js__WEBPACK_IMPORTED_MODULE_1__/* .OUTCOMES */ .im.map((outcome)=>({
            ...OUTCOME_SHARES[outcome],
            count: counts?.[outcome] ?? null,
            reasons: reasons.filter((entry)=>entry.outcome === outcome).map(({ reason, count })=>({
                    reason: labels?.get(reason) ?? reason,
                    count
                }))
        }));
    const stretches = gaps.map(([from, to])=>from === to ? from : `${from}-${to}`);
    return {
        name,
        state: closure,
        ok: closure === 'COMPLETE',
        total: selected,
        shares: [
            ...shares,
            {
                label: 'No outcome',
                fate: 'lost',
                count: unaccounted,
                reasons: []
            }
        ],
        note: gaps.length > 0 ? `Positions with no outcome include ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(stretches, 20)}.` : undefined
    };
}
function ofPublication({ name, generation, state, counts, correction }) {
    const share = (label, fate, count)=>({
            label,
            fate,
            count: count ?? null,
            reasons: []
        });
    return {
        name,
        state: `${generation ?? 'the generation'} ${PUBLICATION_STATES[state]}`,
        ok: state !== 'broken' && state !== 'rejected',
        total: counts?.input ?? null,
        shares: [
            share('Processed', 'kept', counts?.successful),
            share('Duplicate', 'duplicate', counts?.deduplicated),
            share('Not relevant', 'filtered', counts?.filtered),
            share('Failed', 'failed', counts?.failed)
        ],
        note: counts ? `It declares ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(counts.emitted, 'record')} of output.` : undefined,
        correction: correction && `It corrects ${correction.supersedes}: ${correction.reason}`
    };
}
function reasonsOf({ reasons }) {
    const tallies = reasons.map(({ reason, count })=>`${reason} (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(count)})`);
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(tallies, 8);
}
function known(count) {
    return count === null ? 'unknown' : (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(count);
}


/***/ }),

/***/ "src/reporters/text.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toText: function() { return /* binding */ toText; }
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("picocolors/picocolors.js");
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/reporters/causes.js");
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/reporters/columns.js");
/* harmony import */ var _facets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/reporters/facets.js");
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/reporters/history.js");
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/reporters/phrases.js");
/* harmony import */ var _reconciliation_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/reporters/reconciliation.js");
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("src/reporters/safe-text.js");











const MOST_ROWS = 40;
const MOST_OF_A_KIND = 20;
/** The report for a terminal or a log. */ function toText(report, { colour = false } = {}) {
    const colours = picocolors__WEBPACK_IMPORTED_MODULE_9__.createColors(colour);
    const { bold, red, yellow, green } = colours;
    const paint = {
        stop: red,
        warn: yellow,
        pass: green
    }[report.verdict];
    const stages = (0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .badFirst */ .iN)(report.stages).map((stage)=>[
            `${mark(stage.ok, colours)} ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .stageName */ .CT)(stage))}`,
            stage.state
        ]);
    const waivers = report.waivers.map((waiver)=>[
            (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)(waiver.subject),
            waiver.until,
            (0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .waiverState */ .Of)(waiver),
            (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)(waiver.reason)
        ]);
    const acceptances = report.acceptances.map((one)=>[
            (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)(one.path),
            (0,_util_time_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDay */ .im)(one.time),
            (0,_history_js__WEBPACK_IMPORTED_MODULE_6__/* .shortId */ .m)(one.commit),
            yellow((0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .acceptanceNote */ ._j)(one))
        ]);
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)([
        [
            `${paint(bold(report.verdict.toUpperCase()))}  ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .headline */ .Pl)(report))}`
        ],
        facetTable(report, colours),
        table([
            'Stage',
            'State'
        ], stages, colours),
        ...(0,_reconciliation_js__WEBPACK_IMPORTED_MODULE_8__/* .reconciliations */ .NQ)(report).map((one)=>reconciliationLines(one, colours)),
        table([
            'Waiver',
            'Until',
            'State',
            'Reason'
        ], waivers, colours),
        table([
            'Accepted',
            'On',
            'Commit',
            ''
        ], acceptances, colours),
        ...(0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .byRemedy */ .eQ)((0,_causes_js__WEBPACK_IMPORTED_MODULE_3__/* .byCause */ .z)(report)).map((alike)=>describe(alike, colours)),
        (0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .commitAdvice */ .yG)(report)
    ]);
}
function facetTable({ facets }, colours) {
    const rows = (0,_facets_js__WEBPACK_IMPORTED_MODULE_5__/* .facetRows */ .Zw)(facets);
    const limit = (0,_facets_js__WEBPACK_IMPORTED_MODULE_5__/* .sharedLimit */ .L4)(rows);
    const cells = rows.map((row)=>{
        const state = (0,_facets_js__WEBPACK_IMPORTED_MODULE_5__/* .stateOf */ .cq)(row);
        const sign = state === 'aging' ? colours.yellow('!') : mark(state === 'fresh', colours);
        return [
            `${sign} ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)(row.label)}`,
            state,
            (0,_facets_js__WEBPACK_IMPORTED_MODULE_5__/* .ageOf */ .hy)(row),
            ...limit ? [] : [
                (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)((0,_facets_js__WEBPACK_IMPORTED_MODULE_5__/* .limitOf */ .LF)(row))
            ]
        ];
    });
    const lines = table([
        'Facet',
        'State',
        'Age',
        ...limit ? [] : [
            'Limit'
        ]
    ], cells, colours);
    return limit ? [
        ...lines,
        colours.dim(`  The limit for each is ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)(limit)}.`)
    ] : lines;
}
function mark(ok, { green, red }) {
    return ok ? green('\u2713') : red('\u2717');
}
function table(head, rows, { dim }) {
    if (rows.length === 0) return [];
    const lines = (0,_columns_js__WEBPACK_IMPORTED_MODULE_4__/* .columns */ .Y)([
        head.map((cell)=>dim(cell)),
        ...rows.slice(0, MOST_ROWS)
    ]);
    return rows.length > MOST_ROWS ? [
        ...lines,
        dim(`  and ${rows.length - MOST_ROWS} more`)
    ] : lines;
}
function reconciliationLines(reconciliation, colours) {
    const { name, state, ok, total, shares, note, correction } = reconciliation;
    const rows = shares.map((share)=>[
            `  ${share.label}`,
            (0,_reconciliation_js__WEBPACK_IMPORTED_MODULE_8__/* .known */ .eO)(share.count),
            colours.dim((0,_safe_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)((0,_reconciliation_js__WEBPACK_IMPORTED_MODULE_8__/* .reasonsOf */ .zM)(share)))
        ]);
    return [
        `  ${mark(ok, colours)} ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)(`${name}: ${state}`)}`,
        ...correction ? [
            `    ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)(correction)}`
        ] : [],
        ...(0,_columns_js__WEBPACK_IMPORTED_MODULE_4__/* .columns */ .Y)([
            [
                '  Came in',
                (0,_reconciliation_js__WEBPACK_IMPORTED_MODULE_8__/* .known */ .eO)(total),
                ''
            ],
            ...rows
        ]),
        ...note ? [
            `    ${note}`
        ] : []
    ];
}
function describe(alike, { bold, red, yellow, blue, dim }) {
    const [first] = alike;
    const paint = {
        error: red,
        warning: yellow,
        notice: blue
    }[first.severity];
    const lines = [
        `${paint(bold(first.severity))} ${bold((0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .titleOf */ .Gg)(first))} ${dim(`(${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .whose */ .vU)(first))})`)}`
    ];
    for (const [index, cause] of alike.slice(0, MOST_OF_A_KIND).entries()){
        const [place, history] = [
            (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(cause),
            (0,_history_js__WEBPACK_IMPORTED_MODULE_6__/* .historyOf */ .o)(cause)
        ];
        lines.push(`  ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .sentenceOf */ .$N)(cause))}`);
        if (history) lines.push(`    ${history}`);
        if (place && place !== (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(alike[index - 1] ?? {})) lines.push(dim(`    at ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)(place)}`));
    }
    const more = alike.length - MOST_OF_A_KIND;
    if (more > 0) lines.push(`  And ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(more, 'more finding')} like these. The JSON report has them.`);
    const [advice, command] = first.waiver ? [] : (0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .remedyOf */ .SM)(alike);
    if (advice) lines.push(`  ${bold('Fix:')} ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)(advice)}`);
    if (command) lines.push(`    ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)(command)}`);
    return lines;
}


/***/ })

};
