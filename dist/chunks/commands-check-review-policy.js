export const id = "commands-check-review-policy";
export const ids = ["commands-check-review-policy"];
export const modules = {

/***/ "src/commands/check/review-policy.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reviewPolicy: function() { return /* binding */ reviewPolicy; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/formats/text-file.js
var text_file = __webpack_require__("src/formats/text-file.js");
// EXTERNAL MODULE: ./build/src/git/repository.js + 3 modules
var repository = __webpack_require__("src/git/repository.js");
// EXTERNAL MODULE: ./build/src/git/unavailable.js
var unavailable = __webpack_require__("src/git/unavailable.js");
// EXTERNAL MODULE: ./build/src/policy/age-limit.js
var age_limit = __webpack_require__("src/policy/age-limit.js");
// EXTERNAL MODULE: ./build/src/policy/assemble.js + 2 modules
var policy_assemble = __webpack_require__("src/policy/assemble.js");
// EXTERNAL MODULE: ./build/src/policy/policy-file.js
var policy_file = __webpack_require__("src/policy/policy-file.js");
// EXTERNAL MODULE: ./build/src/policy/settings.js
var settings = __webpack_require__("src/policy/settings.js");
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__("node:util");
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: ./build/src/policy/needs.js
var needs = __webpack_require__("src/policy/needs.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
;// CONCATENATED MODULE: ./build/src/policy/weakening/review.js



/** Compares the old and the new value of the keys in one section of a policy, and notes those that now demand less. */ class Review {
    label;
    placeOf;
    report;
    keys;
    constructor(label, placeOf, report, keys = []){
        this.label = label;
        this.placeOf = placeOf;
        this.report = report;
        this.keys = keys;
    }
    under(...keys) {
        return new Review(this.label, this.placeOf, this.report, [
            ...this.keys,
            ...keys
        ]);
    }
    note(key, change) {
        this.report(`${this.label} is weakened by this pull request: ${change}`, this.placeOf(...this.keys, key));
    }
    /** For a rule that cannot be ranked: any change may have weakened it. */ dropped(key, was, is) {
        if (was !== undefined && !(0,external_node_util_.isDeepStrictEqual)(was, is)) this.say(key, is === undefined ? 'is removed' : 'is changed');
    }
    /** For a key that points somewhere else than its default does. */ changed(key, was, is) {
        if (was !== is) this.say(key, 'is changed');
    }
    switchedOn(key, was, is, value = 'true') {
        if (is && !was) this.say(key, `is now ${value}`);
    }
    switchedOff(key, was, is) {
        if (was && !is) this.say(key, 'is removed');
    }
    lost(key, was, is) {
        const gone = was.filter((item)=>!is.includes(item));
        if (gone.length > 0) this.say(key, `loses ${(0,util_text/* listed */.KE)(gone)}`);
    }
    gained(key, was, is) {
        const added = is.filter((item)=>!was.includes(item));
        if (added.length > 0) this.say(key, `gains ${(0,util_text/* listed */.KE)(added)}`);
    }
    raised(key, was, is, format = String) {
        if (was === undefined || is === undefined) this.dropped(key, was, is);
        else if (is > was) this.say(key, `goes from ${format(was)} to ${format(is)}`);
    }
    lowered(key, was, is) {
        this.raised(key, was && -was, is && -is, (limit)=>String(-limit));
    }
    widened(key, was, is) {
        this.raised(key, was, is, time/* formatDuration */.a3);
    }
    say(key, change) {
        this.note(key, `${[
            ...this.keys,
            key
        ].join('.')} ${change}`);
    }
}

// EXTERNAL MODULE: ./build/src/policy/record-rules.js
var record_rules = __webpack_require__("src/policy/record-rules.js");
;// CONCATENATED MODULE: ./build/src/policy/weakening/sections.js
// For each section of a policy, the changes that make it demand less.


function reviewStages(entry, key, was, is) {
    for (const stage of was?.expected ?? []){
        if (!is?.expected.includes(stage)) entry.note(key, `the stage ${stage} is no longer expected`);
    }
    entry.gained('may-skip', was?.maySkip ?? [], is?.maySkip ?? []);
}
function reviewFacet(entry, was, is) {
    entry.lost('paths', was.paths, is.paths);
    // A facet is as fresh as its newest file, so a busy path can hide a frozen one.
    if (!is.each && was.paths.every((path)=>is.paths.includes(path))) entry.gained('paths', was.paths, is.paths);
    entry.gained('exclude', was.exclude, is.exclude);
    entry.lost('ignore-fields', was.ignoreFields, is.ignoreFields);
    entry.lost('ignore-lines', was.ignoreLines.map(String), is.ignoreLines.map(String));
    if (is.each === false) entry.switchedOn('each', was.each === false, true, 'false');
    else entry.switchedOff('each', was.each === true, is.each === true);
    entry.switchedOff('together', was.together, is.together);
    entry.widened('warn-age', was.warnAge, is.warnAge);
    entry.switchedOn('optional', was.optional, is.optional);
    entry.switchedOn('heartbeat', Boolean(was.heartbeat), Boolean(is.heartbeat), 'set');
    if (is.heartbeat) entry.dropped('heartbeat', was.heartbeat, is.heartbeat);
    reviewSchedule(entry, was.schedule, is.schedule);
    entry.switchedOn('records', !was.records, !is.records, 'false, which turns the content guard off');
    if (was.records && is.records) (0,record_rules/* reviewRecordRules */.Vr)(entry.under('records'), was.records, is.records);
}
function reviewUpstream(entry, was, is) {
    entry.lost('run-records', was.runRecords, is.runRecords);
    // Only the newest run is judged, so another job's records can hide this one's.
    if (was.runRecords.length > 0 && was.runRecords.every((path)=>is.runRecords.includes(path))) entry.gained('run-records', was.runRecords, is.runRecords);
    entry.lost('manifests', was.manifests, is.manifests);
    entry.changed('root', was.root, is.root);
    entry.lost('covers', was.covers, is.covers);
    reviewStages(entry, 'expected-stages', was.stages, is.stages);
    entry.switchedOn('optional', was.optional, is.optional);
    entry.switchedOn('allow-empty', was.allowEmpty, is.allowEmpty);
    entry.switchedOn('allow-partial', was.allowPartial, is.allowPartial);
    entry.switchedOff('strict', was.strict, is.strict);
    if (is.seams.length === 0) entry.lost('seams', was.seams, []);
    else if (was.seams.length > 0) entry.gained('seams', was.seams, is.seams);
    const sums = ({ reconcile })=>reconcile.map(({ left, right })=>`${left.join(' + ')} = ${right.join(' + ')}`);
    entry.lost('reconcile', sums(was), sums(is));
    entry.raised('max-failed', was.maxFailed, is.maxFailed);
    reviewLimits(entry, was.limits, is.limits);
    if (is.promptHashes.length === 0) entry.lost('prompt-hash', was.promptHashes, []);
    else if (was.promptHashes.length > 0) entry.gained('prompt-hash', was.promptHashes, is.promptHashes);
    reviewVersions(entry.under('schema-versions'), was.schemaVersions, is.schemaVersions);
    reviewFields(entry.under('fields'), was.fields, is.fields);
    for (const key of [
        'outcomes',
        'selection',
        'summary'
    ])entry.under('ledger').dropped(key, was.ledger?.[key], is.ledger?.[key]);
    (0,record_rules/* reviewRecordRules */.Vr)(entry.under('records'), was.records, is.records);
}
function reviewPublication(entry, was, is) {
    // What lies inside the root is not needed, so moving the root can take a facet out of the gate.
    entry.dropped('root', was.root, is.root);
    entry.widened('max-age', was.maxAge, is.maxAge);
    if (was.keep === undefined) entry.switchedOn('keep', false, is.keep !== undefined, 'set, which deletes generations');
    else entry.lowered('keep', was.keep, is.keep ?? Infinity);
    entry.lost('require', was.require, is.require);
    entry.raised('max-failed', was.maxFailed, is.maxFailed);
    entry.dropped('golden', was.golden, is.golden);
    const references = (publication)=>publication.references.map(({ from, to })=>`${from.file}#${from.field} to ${to.file}#${to.field}`);
    entry.lost('references', references(was), references(is));
    for (const [name, share] of was.drift)entry.under('drift').raised(name, share, is.drift.get(name), util_text/* formatShare */.T1);
    const mayEmpty = ({ drift })=>(drift.get('emitted') ?? drift.get('counts.emitted') ?? 0) >= 1;
    if (!was.drift.has('emitted')) entry.under('drift').switchedOn('emitted', mayEmpty(was), mayEmpty(is), 'set so that a generation may be empty');
    reviewLimits(entry, was.limits, is.limits);
    for (const [file, rules] of was.files)(0,record_rules/* reviewRecordRules */.Vr)(entry.under('files', file), rules, is.files.get(file) ?? {});
}
function reviewWatchdog(entry, was, is) {
    entry.dropped('workflow', was.workflow, is.workflow);
    entry.changed('branch', was.branch, is.branch);
    entry.raised('max-failures', was.maxFailures, is.maxFailures);
    entry.widened('max-success-age', was.maxSuccessAge, is.maxSuccessAge);
}
function reviewSchedule(facet, was, is) {
    const timesOf = (schedule)=>schedule && [
            schedule.cron,
            schedule.timezone
        ];
    facet.switchedOn('schedule', Boolean(was), Boolean(is), 'set, in place of max-age');
    facet.dropped('schedule', timesOf(was), timesOf(is));
    if (!was || !is) return;
    facet.under('schedule').widened('grace', was.grace, is.grace);
    facet.under('schedule').gained('except', was.except, is.except);
}
function reviewLimits(entry, was, is) {
    for (const [name, { min, max }] of was){
        entry.under('limits', name).lowered('min', min, is.get(name)?.min);
        entry.under('limits', name).raised('max', max, is.get(name)?.max);
    }
}
function reviewVersions(entry, was, is) {
    for (const [family, before] of was){
        const after = is.get(family);
        if (Array.isArray(before) && Array.isArray(after)) entry.gained(family, before.map(String), after.map(String));
        else entry.dropped(family, before, after);
    }
}
function reviewFields(entry, was, is) {
    const successWords = ({ run })=>run?.statuses?.success?.map(String) ?? [];
    if (was.run) entry.under('run', 'statuses').gained('success', successWords(was), successWords(is));
    for (const key of [
        'hash',
        'count',
        'bytes'
    ]){
        entry.under('manifest').dropped(key, was.manifest?.[key], is.manifest?.[key]);
    }
}

;// CONCATENATED MODULE: ./build/src/policy/weakening/find.js






/**
 * Every way in which `after` demands less than `before`. Without this, one commit could delete a stage and stop expecting it.
 */ function findWeakenings(before, after, ageLimitOf) {
    const found = [];
    function review(subject, placeOf, label = subject) {
        const report = (message, place)=>found.push({
                subject,
                problem: (0,problem/* problem */.CC)('input/policy-weakened', message, place)
            });
        return new Review(label, placeOf, report);
    }
    /** Notes the subjects that are gone, and pairs up the rest. */ function survivors(noun, old, current) {
        return old.flatMap((was)=>{
            const is = current.find(({ name })=>name === was.name);
            if (!is) review(was.name, after.placeOf, 'The policy').note(`${noun}s`, `the ${noun} ${was.name} is removed`);
            return is ? [
                {
                    was,
                    is,
                    entry: review(was.name, is.placeOf)
                }
            ] : [];
        });
    }
    /** A subject with no age limit of its own follows the default, whose change is noted once. */ function reviewOwnAgeLimit(entry, was, is) {
        if (was ?? is) reviewAgeLimit(entry, ageLimitOf(before, was), ageLimitOf(after, is));
    }
    reviewTop(review('policy', after.placeOf, 'The policy'), before, after, ageLimitOf);
    for (const { was, is, entry } of survivors('facet', before.facets, after.facets)){
        if (!was.schedule && !is.schedule) reviewOwnAgeLimit(entry, was.maxAge, is.maxAge);
        reviewFacet(entry, was, is);
    }
    for (const { was, is, entry } of survivors('upstream', before.upstreams, after.upstreams)){
        reviewOwnAgeLimit(entry, was.maxAge, is.maxAge);
        reviewUpstream(entry, was, is);
    }
    for (const { was, is, entry } of survivors('publication', before.publications, after.publications)){
        // A subject that is removed altogether is noted once, as that.
        const stillThere = [
            ...(0,needs/* neededNames */.kZ)(after, {}),
            ...after.publications.map(({ name })=>name)
        ];
        const needed = (0,needs/* neededNames */.kZ)(before, was).filter((name)=>stillThere.includes(name));
        entry.lost('needs', needed, (0,needs/* neededNames */.kZ)(after, is));
        reviewPublication(entry, was, is);
    }
    for (const waiver of after.waivers){
        if (before.waivers.some((old)=>includes(old, waiver))) continue;
        review(waiver.subject, ()=>waiver.place).note('', `a waiver is added or extended, until ${waiver.until}`);
    }
    return found;
}
/** A learnt limit may be any length, so going over to one is noted. Leaving it takes the files' own limits away. */ function reviewAgeLimit(entry, was, is) {
    if (!was.isAuto && !is.isAuto) entry.widened('max-age', was.ms, is.ms);
    else if (!was.isAuto) entry.note('max-age', `max-age goes from ${(0,time/* formatDuration */.a3)(was.ms)} to auto`);
    else if (!is.isAuto) entry.note('max-age', `max-age goes from auto to ${(0,time/* formatDuration */.a3)(is.ms)}`);
}
function reviewTop(top, before, after, ageLimitOf) {
    const warns = ({ staleOnPullRequest })=>staleOnPullRequest === 'warn';
    reviewAgeLimit(top, ageLimitOf(before), ageLimitOf(after));
    top.switchedOn('stale-on-pull-request', warns(before), warns(after), 'warn');
    for (const was of before.stages){
        const is = successorOf(was, before.stages, after.stages);
        reviewStages(top.under('stages'), 'expected', was, is);
        top.under('stages').dropped('declared', was.declared, is?.declared);
    }
    top.switchedOff('watchdog', Boolean(before.watchdog), Boolean(after.watchdog));
    if (before.watchdog && after.watchdog) reviewWatchdog(top.under('watchdog'), before.watchdog, after.watchdog);
}
/** The entry with the same table, or else a new one that expects some of the same stages. */ function successorOf(was, old, current) {
    const hasTableOf = (one)=>(other)=>(0,external_node_util_.isDeepStrictEqual)(one.declared, other.declared);
    const sharesStage = ({ expected })=>expected.some((stage)=>was.expected.includes(stage));
    const same = current.filter(hasTableOf(was));
    return same.find(sharesStage) ?? same[0] ?? current.find((is)=>!old.some(hasTableOf(is)) && sharesStage(is));
}
function includes(old, { subject, kind, until }) {
    const coversKind = old.kind === undefined || old.kind === kind || kind?.startsWith(`${old.kind}/`) === true;
    return old.subject === subject && coversKind && old.until >= until;
}

// EXTERNAL MODULE: ./build/src/sources/limits.js
var limits = __webpack_require__("src/sources/limits.js");
// EXTERNAL MODULE: ./build/src/commands/load-policy.js
var load_policy = __webpack_require__("src/commands/load-policy.js");
// EXTERNAL MODULE: ./build/src/git/git.js + 1 modules
var git = __webpack_require__("src/git/git.js");
// EXTERNAL MODULE: ./build/src/reporters/history.js
var reporters_history = __webpack_require__("src/reporters/history.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/commands/check/acceptances.js
var acceptances = __webpack_require__("src/commands/check/acceptances.js");
;// CONCATENATED MODULE: ./build/src/commands/check/review-acceptances.js






const REMEDY = 'Have a reviewer confirm that the change to those files is meant. If not, take the line out of the commit.';
/** Warns of each commit of a pull request that accepts a change. Throws HistoryUnavailable. */ async function reviewAcceptances(repository, base, head) {
    const { store } = repository;
    if (head === repository.head || (await repository.parentsOfHead()).includes(head)) await store.reachBehind(repository.head);
    else await store.reachAncestors(head);
    const range = [
        head,
        `^${base}`
    ];
    const reader = ()=>store.reachCommit(base);
    const read = async ()=>(0,acceptances/* readAcceptances */.$o)(await reader(), range);
    while(store.view.boundary.size > 0){
        const own = (0,git/* linesOf */.Dx)(await (await reader()).text([
            'rev-list',
            ...range,
            '--'
        ]));
        const cut = own.find((commit)=>store.view.boundary.has(commit));
        if (cut === undefined) break;
        await store.reachBehind(cut);
    }
    if ((await read()).length === 0) return [];
    // Where the base's past is cut off, its own old commits would pass for the pull request's.
    await store.reachAncestors(base);
    return (0,collections/* groupBy */.$z)(await read(), ({ commit })=>commit.id).map((own)=>{
        const { id } = own[0].commit;
        const paths = own.map(({ text })=>text);
        const message = `The checks are weakened by this pull request: its commit ${(0,reporters_history/* shortId */.m)(id)} accepts a change to ${(0,util_text/* listed */.KE)(paths)}`;
        return (0,problem/* problem */.CC)('input/policy-weakened', message, {
            remedy: REMEDY,
            details: {
                commit: id
            }
        });
    });
}

;// CONCATENATED MODULE: ./build/src/commands/check/review-policy.js














/** Warns of each way in which a pull request demands less than its base: by its policy file, or by its commits. */ async function reviewPolicy(session, pullRequest) {
    const current = await (0,load_policy/* readPolicyFile */.BK)(session);
    const subjects = [];
    const unreviewed = (message, severity)=>{
        const remedy = 'Have a reviewer read the changes to the policy, and any Stopline-Accept lines in the commits.';
        const found = (0,problem/* problem */.CC)('input/unchecked', message, {
            ...current?.top.placeOf(),
            severity,
            remedy
        });
        subjects.push({
            name: 'policy',
            problems: [
                found
            ]
        });
    };
    let unread = "The policy was not compared with the base branch's";
    try {
        const base = await baseOf(session, pullRequest);
        try {
            subjects.push(...await weakenedSubjects(await policyAt(base, session), current, session.now));
        } catch (error) {
            if (!(error instanceof usage_error/* UsageError */.e)) throw error;
            unreviewed(`${unread}: that one is not valid`, 'notice');
        }
        unread = "The pull request's commits were not searched for acceptances";
        subjects.push({
            name: 'policy',
            problems: await reviewAcceptances(await session.repository(), base, pullRequest.head)
        });
    } catch (error) {
        unreviewed(`${unread}: ${(0,unavailable/* causeOf */.rl)(error)}`, current ? 'warning' : 'notice');
    }
    return {
        guard: 'policy',
        appliesTo: [],
        result: {
            checked: current ? 1 : 0,
            subjects
        }
    };
}
async function weakenedSubjects(base, current, now) {
    if (!base) return [];
    // Only the two files are compared. The settings of this run would hide a change by overriding it in both.
    const none = new settings.Settings({});
    const assemble = (file)=>(0,policy_assemble/* assemblePolicy */.F)(file && withoutOrphanTable(file), none, now);
    const after = current ? await assemble(current) : {
        ...await assemble(),
        placeOf: ()=>base.top.placeOf()
    };
    const weakenings = findWeakenings(await assemble(base), after, (policy, own)=>(0,age_limit/* resolveAgeLimit */.l)(none, policy, own));
    return weakenings.map(({ subject, problem: found })=>({
            name: subject,
            problems: [
                found
            ]
        }));
}
/** A file may declare a table and leave the expected stages to a setting. By itself it then expects none. */ function withoutOrphanTable({ written, top }) {
    const { stages } = written;
    return {
        top,
        written: stages && !Array.isArray(stages) ? {
            ...written,
            stages: {
                expected: [],
                ...stages
            }
        } : written
    };
}
/** The event's base can be older than what the pull request was merged into, and would blame it for others' changes. */ async function baseOf(session, { base, head }) {
    const [first, second] = await (await session.repository()).parentsOfHead();
    return first && second === head ? first : base;
}
async function policyAt(commit, session) {
    const { store } = await session.repository();
    const candidates = (0,load_policy/* policyCandidates */.Lz)(session).filter((file)=>!external_node_path_.isAbsolute(file));
    if (candidates.length === 0) return undefined;
    const tree = await (0,repository/* listTree */.nT)(await store.reachCommit(commit), commit, candidates);
    for (const file of candidates){
        const id = tree.get(file)?.id;
        if (id === undefined) continue;
        const text = (0,text_file/* readSource */.o)({
            ...await store.readBlob(id),
            file
        }, limits/* LIMITS */.b.yamlBytes).value?.text;
        if (text !== undefined) return (0,policy_file.parsePolicyFile)(text, file, session.now);
    }
    return undefined;
}


/***/ })

};
