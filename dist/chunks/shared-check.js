export const id = "shared-check";
export const ids = ["shared-check"];
export const modules = {

/***/ "src/commands/assemble-report.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   uR: function() { return /* binding */ contributionOf; },
/* harmony export */   xr: function() { return /* binding */ assembleReport; }
/* harmony export */ });
/* unused harmony export MOST_FINDINGS_OF_A_KIND */
/* harmony import */ var _findings_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/verdict.js");
/* harmony import */ var _policy_assemble_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/policy/assemble.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _soften_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/commands/soften.js");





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
    const alike = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(entries, ({ whole, finding: { guard, kind, severity } })=>[
            whole,
            guard,
            kind,
            severity
        ].join());
    const findings = alike.flatMap((group)=>capped(group.map(({ finding })=>finding)));
    const results = softened.flatMap(({ result })=>result ?? []);
    return {
        verdict: (0,_findings_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictOf */ .Vj)(findings),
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
        facets: facetsOf(results, entries),
        stages: results.flatMap(({ stages = [] })=>stages),
        ledgers: results.flatMap(({ ledgers = [] })=>ledgers),
        publications: results.flatMap(({ publications = [] })=>publications),
        inputs: frame.inputs ?? [],
        acceptances: results.flatMap(({ acceptances = [] })=>acceptances),
        waivers: frame.policy.waivers.map((waiver)=>{
            const { subject, kind, until, reason } = waiver;
            const waived = entries.filter(({ finding })=>finding.waiver === waiver).length;
            return {
                subject,
                kind,
                until,
                reason,
                expired: (0,_soften_js__WEBPACK_IMPORTED_MODULE_3__/* .hasEnded */ .hY)(waiver, frame.now),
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
        const partOf = whole === subject.name ? undefined : whole;
        return subject.problems.map((found)=>({
                whole,
                part: found.file && subject.subjectOf?.(found.file),
                finding: {
                    ...(0,_soften_js__WEBPACK_IMPORTED_MODULE_3__/* .soften */ .yP)(found, subject, guard, leniency),
                    partOf
                }
            }));
    });
    return {
        ...contribution,
        entries,
        status: STATUSES[(0,_findings_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictOf */ .Vj)(entries.map(({ finding })=>finding))]
    };
}
function facetsOf(results, entries) {
    const errors = entries.filter(({ finding })=>finding.severity === 'error');
    const stopped = new Set(errors.flatMap(({ whole, part, finding })=>[
            whole,
            part,
            finding.subject
        ]));
    return results.flatMap(({ facets = [], subjects })=>{
        const wholes = new Map(subjects.map(({ name, partOf })=>[
                name,
                partOf === name ? undefined : partOf
            ]));
        return facets.map((facet)=>({
                ...facet,
                partOf: wholes.get(facet.name),
                hasError: stopped.has(facet.name)
            }));
    });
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
    const isLost = result?.stages?.some(({ ok, upstream })=>!ok && upstream === _policy_assemble_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_UPSTREAM */ .i) ?? false;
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
    const distinct = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .uniqueBy */ .pD)(findings, ({ message, file, line })=>[
            message,
            file,
            line
        ].join('\0'));
    const kept = distinct.slice(0, MOST_FINDINGS_OF_A_KIND);
    const last = kept.at(-1);
    if (!last || kept.length === distinct.length) return kept;
    const message = `${last.message}. There are ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(distinct.length)} findings like this, and the rest are left out`;
    const details = {
        ...last.details,
        total_findings: distinct.length
    };
    return kept.with(-1, {
        ...last,
        message,
        details,
        leftOut: distinct.slice(kept.length)
    });
}


/***/ }),

/***/ "src/commands/check/acceptances.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: function() { return /* binding */ readAcceptances; },
/* harmony export */   Sb: function() { return /* binding */ sayWhereToAccept; },
/* harmony export */   o2: function() { return /* binding */ recentAcceptances; }
/* harmony export */ });
/* harmony import */ var _git_changed_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/git/changed-files.js");
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/git/git.js");
/* harmony import */ var _git_page_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/git/page.js");
/* harmony import */ var _git_unavailable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/git/unavailable.js");
/* harmony import */ var _series_acceptances_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/series/acceptances.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/util/time.js");







const RECENTLY = 14 * _util_time_js__WEBPACK_IMPORTED_MODULE_5__/* .DAY */ .d_;
const MOST_SHOWN = 50;
const MOST_COMMITS_READ = 1000;
/** Newest first, in the commits that some revisions take in. */ async function readAcceptances(git, tips, flags = []) {
    const search = [
        '--fixed-strings',
        '--regexp-ignore-case',
        `--grep=${_series_acceptances_js__WEBPACK_IMPORTED_MODULE_4__/* .ACCEPT_TRAILER */ .p}:`
    ];
    return (await (0,_git_page_js__WEBPACK_IMPORTED_MODULE_2__/* .readLog */ .x)(git, (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .asLines */ .Ih)(tips), [
        ...search,
        ...flags
    ])).flatMap(_series_acceptances_js__WEBPACK_IMPORTED_MODULE_4__/* .acceptancesIn */ .C);
}
/** In as much history as the guards needed. It fetches nothing. */ async function recentAcceptances(pasts, now) {
    const found = [];
    const hasSeenNone = ({ timeline })=>timeline.reached < now - RECENTLY && timeline.acceptances.length === 0;
    const unsure = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(pasts, ({ part })=>part.repository).filter((own)=>!own.some(hasSeenNone));
    for (const own of unsure)found.push(...await recentIn(own[0].part.repository, own, now).catch(_git_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .doWithout */ .kb) ?? []);
    return found.sort((a, b)=>b.time - a.time);
}
/** A commit accepts only the files of its own repository, so the remedy names one that lies inside the checkout. */ function sayWhereToAccept(results, parts) {
    const innermostFirst = [
        ...new Set(parts.map(({ prefix })=>prefix))
    ].sort((a, b)=>b.length - a.length);
    for (const subject of results.flatMap(({ subjects })=>subjects)){
        for (const found of subject.problems){
            const file = found.vanished?.[0] ?? subject.file ?? found.file;
            const folder = found.accept && innermostFirst.find((prefix)=>file?.startsWith(prefix));
            if (!folder) continue;
            found.acceptIn = folder.slice(0, -1);
            found.remedy += ` Commits for this data belong in the repository at ${found.acceptIn}.`;
        }
    }
}
async function recentIn(repository, pasts, now) {
    const { reader } = repository.store.view;
    const since = (time)=>`--max-age=${Math.max(0, Math.floor(time / 1000))}`;
    const recent = (await readAcceptances(reader, [
        repository.head
    ], [
        since(now - RECENTLY)
    ])).slice(0, MOST_SHOWN);
    if (recent.length === 0) return [];
    const paths = [
        ...(await repository.tree()).keys(),
        ...pasts.flatMap(({ part })=>part.files.map(({ path })=>path))
    ];
    const unmatched = new Set(recent.filter(({ matches })=>!paths.some((path)=>matches(path, 'deletion'))));
    if (unmatched.size > 0) {
        // What is accepted may be that a file is gone.
        const range = [
            `--max-count=${MOST_COMMITS_READ}`,
            since(now - 4 * RECENTLY),
            repository.head
        ];
        const edges = (await (0,_git_changed_files_js__WEBPACK_IMPORTED_MODULE_0__/* .firstParents */ .g)(reader, range)).map(({ edge })=>edge);
        await (0,_git_changed_files_js__WEBPACK_IMPORTED_MODULE_0__/* .eachChangedFile */ .G)(reader, edges, [
            '--diff-filter=D'
        ], (file)=>{
            for (const acceptance of unmatched)if (acceptance.matches(file, 'deletion')) unmatched.delete(acceptance);
        });
    }
    return recent.map((one)=>({
            path: one.text,
            commit: one.commit.id,
            time: one.commit.time,
            matchesFile: !unmatched.has(one)
        }));
}


/***/ }),

/***/ "src/commands/check/job.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkJob: function() { return /* binding */ checkJob; }
/* harmony export */ });
/* harmony import */ var _run_guards_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/commands/check/run-guards.js");

function checkJob({ guards, pullRequest } = {}) {
    return {
        command: 'check',
        async run (session, policy) {
            const checked = await (0,_run_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .runGuards */ .o)(session, policy, guards);
            if (pullRequest) {
                const { reviewPolicy } = await Promise.all(/* import() */[__webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv"), __webpack_require__.e("shared-schema-policy"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-cli"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-report"), __webpack_require__.e("shared-util"), __webpack_require__.e("commands-check-review-policy")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/check/review-policy.js"));
                checked.contributions.push(await reviewPolicy(session, pullRequest));
            }
            return checked;
        }
    };
}


/***/ }),

/***/ "src/commands/check/run-guards.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: function() { return /* binding */ readingTools; },
  o: function() { return /* binding */ runGuards; }
});

// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/guards/guard.js
var guard = __webpack_require__("src/guards/guard.js");
;// CONCATENATED MODULE: ./build/src/guards/index.js
const GUARDS = [
    {
        id: 'stages',
        sections: [
            'stages',
            'upstreams'
        ],
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-yaml"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util"), __webpack_require__.e("guards-stages")]).then(__webpack_require__.bind(__webpack_require__, "src/guards/stages/index.js"))).stages
    },
    {
        id: 'freshness',
        sections: [
            'facets'
        ],
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e("shared-facets"), __webpack_require__.e("guards-freshness")]).then(__webpack_require__.bind(__webpack_require__, "src/guards/freshness/index.js"))).freshness
    },
    {
        id: 'content',
        sections: [
            'facets'
        ],
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e("shared-facets"), __webpack_require__.e("guards-content")]).then(__webpack_require__.bind(__webpack_require__, "src/guards/content/index.js"))).content
    },
    {
        id: 'run-record',
        sections: [
            'upstreams'
        ],
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-semver"), __webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-ignore"), __webpack_require__.e("small-semver"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/guards/run-record/index.js"))).runRecord
    },
    {
        id: 'manifest',
        sections: [
            'upstreams'
        ],
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-semver"), __webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-ignore"), __webpack_require__.e("small-semver"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util"), __webpack_require__.e("guards-manifest")]).then(__webpack_require__.bind(__webpack_require__, "src/guards/manifest/index.js"))).manifest
    },
    {
        id: 'ledger',
        sections: [
            'upstreams'
        ],
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-cli"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-util"), __webpack_require__.e("guards-ledger")]).then(__webpack_require__.bind(__webpack_require__, "src/guards/ledger/index.js"))).ledger
    },
    {
        id: 'publication',
        sections: [
            'publications'
        ],
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-ignore"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-cli"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-guards"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util"), __webpack_require__.e("guards-publication")]).then(__webpack_require__.bind(__webpack_require__, "src/guards/publication/index.js"))).publication
    }
];
/** Every guard, in the report's order. One that the policy has no use for has no subjects. */ async function loadGuards(policy) {
    const guards = [];
    for (const { id, sections, load } of GUARDS){
        const isUsed = sections.some((section)=>policy[section].length > 0);
        guards.push(isUsed ? await load() : {
            id,
            subjects: ()=>[],
            run: ()=>({
                    checked: 0,
                    subjects: []
                })
        });
    }
    return guards;
}

// EXTERNAL MODULE: ./build/src/policy/age-limit.js
var age_limit = __webpack_require__("src/policy/age-limit.js");
// EXTERNAL MODULE: ./build/src/policy/subjects.js
var subjects = __webpack_require__("src/policy/subjects.js");
// EXTERNAL MODULE: ./build/src/profile/profiler.js + 2 modules
var profiler = __webpack_require__("src/profile/profiler.js");
// EXTERNAL MODULE: ./build/src/profile/rulebook.js + 7 modules
var rulebook = __webpack_require__("src/profile/rulebook.js");
// EXTERNAL MODULE: ./build/src/profile/unexpected.js
var unexpected = __webpack_require__("src/profile/unexpected.js");
// EXTERNAL MODULE: ./build/src/series/facet-files.js
var facet_files = __webpack_require__("src/series/facet-files.js");
// EXTERNAL MODULE: ./build/src/series/history.js + 10 modules
var series_history = __webpack_require__("src/series/history.js");
// EXTERNAL MODULE: ./build/src/util/once.js
var once = __webpack_require__("src/util/once.js");
// EXTERNAL MODULE: ./build/src/commands/run/variables.js
var variables = __webpack_require__("src/commands/run/variables.js");
// EXTERNAL MODULE: ./build/src/commands/check/acceptances.js
var acceptances = __webpack_require__("src/commands/check/acceptances.js");
// EXTERNAL MODULE: ./build/src/commands/check/suspects.js
var suspects = __webpack_require__("src/commands/check/suspects.js");
;// CONCATENATED MODULE: ./build/src/commands/check/run-guards.js














/**
 * Asks the chosen guards what they need, makes one pass over the files, and lets each guard judge. Throws a UsageError
 * if none of them has anything to check.
 * @param scope The part of the policy to check. Default: what the `subjects` setting names.
 */ async function runGuards(session, policy, chosen = session.settings.get('guards'), scope = {
    policy: (0,subjects/* selectSubjects */.Y)(policy, session.settings.get('subjects'))
}) {
    const upstreams = policy.upstreams.map((whole)=>scope.policy.upstreams.find(({ name })=>name === whole.name) ?? whole);
    const evidence = await evidenceOf(upstreams, session);
    const context = createContext(session, scope, evidence);
    // Git works while the guards load. Those that need the files hear of a failure.
    const needsFiles = chosen?.some((id)=>id === 'freshness' || id === 'content') ?? true;
    if (needsFiles) context.facetFiles().catch(()=>undefined);
    const plans = [];
    for (const guard of (await loadGuards(context.policy)))plans.push(await planGuard(guard, chosen?.includes(guard.id) ?? true, context, session));
    const contributions = await carryOut((0,guard/* planAll */.n)(plans, (all)=>all), context.profiler);
    if (contributions.every(({ result })=>!result)) {
        const naming = policy.placeOf()?.file ? 'Add facets to the policy.' : 'Name the data with --facets (the facets input), or run "stopline init" to write a policy.';
        const isChosenAway = contributions.some(({ appliesTo })=>appliesTo.length > 0);
        const advice = isChosenAway ? 'The chosen guards apply to none of the chosen subjects.' : naming;
        throw new usage_error/* UsageError */.e(`There is nothing to check. ${advice}`, policy.placeOf());
    }
    await addHistory(contributions, context, session);
    return {
        context,
        contributions,
        inputs: [
            ...evidence.values()
        ].flatMap(({ inputs })=>inputs)
    };
}
/** Nothing is left running when it ends. */ async function carryOut({ requests, readAhead, judge }, profiler) {
    const readingAhead = readAhead?.();
    try {
        return await judge(await profiler.lookUp(requests));
    } finally{
        await readingAhead;
    }
}
/** What the commits say about the facets, beside their data: which of them changed code, and which accepted a change. */ async function addHistory(contributions, context, session) {
    const ofFacets = contributions.filter(({ guard })=>guard === 'freshness' || guard === 'content');
    const results = ofFacets.flatMap(({ result })=>result ?? []);
    if (!results[0]) return;
    // Whatever kept the files from being found is a finding of those guards.
    const parts = await context.facetFiles().then(facet_files/* partsIn */.gw, ()=>[]);
    const pasts = await context.history().then((history)=>parts.map((part)=>history.of(part)), ()=>[]);
    results[0].acceptances = await (0,acceptances/* recentAcceptances */.o2)(pasts, context.now);
    (0,acceptances/* sayWhereToAccept */.Sb)(results, parts);
    await (0,suspects/* addSuspects */.w)(results.flatMap(suspects/* datedProblems */.t), parts, session.settings.env);
}
async function evidenceOf(upstreams, { checkout, settings }) {
    if (upstreams.length === 0) return new Map();
    const { UpstreamEvidence } = await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-semver"), __webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv"), __webpack_require__.e("small-ignore"), __webpack_require__.e("small-semver"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-upstreams"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/upstreams/evidence.js"));
    return new Map(upstreams.map((upstream)=>[
            upstream.name,
            new UpstreamEvidence(upstream, checkout, settings.env[variables/* RUN_ID_VARIABLE */.D])
        ]));
}
function createContext(session, { policy, staged }, evidence) {
    const { settings, checkout, now, repository, repositories, holderOf } = session;
    const tools = readingTools(session);
    const facetFiles = (0,once/* once */.O)(()=>(0,facet_files/* findFacetFiles */.yS)(policy.facets, repositories));
    return {
        policy,
        staged,
        now,
        checkout,
        repository,
        holderOf,
        repositories,
        ageLimit: (own)=>(0,age_limit/* resolveAgeLimit */.l)(settings, policy, own),
        countsUncommitted: (facet)=>facet.uncommitted ?? settings.get('uncommitted') ?? false,
        facetFiles,
        history: (0,once/* once */.O)(async ()=>series_history/* History */.B.open((0,facet_files/* partsIn */.gw)(await facetFiles()), {
                ...tools,
                checkout,
                now,
                mayForget: true
            })),
        evidence: (name)=>evidence.get(name),
        ...tools
    };
}
const profilerOf = (0,once/* memoised */.Q)(({ settings, onProgress })=>new profiler/* Profiler */.U({
        onProgress,
        isDebug: Boolean(settings.env.STOPLINE_DEBUG)
    }), new WeakMap());
/** A command that both checks and replays measures each version once. */ function readingTools(session) {
    const profiler = profilerOf(session);
    return {
        profiler,
        rulebook: new rulebook/* Rulebook */.K(session.checkout, profiler)
    };
}
/** A guard that breaks stops the line for all its subjects, and leaves the other guards to finish. */ async function planGuard(guard, isChosen, context, { settings }) {
    let appliesTo = (0,subjects/* allSubjects */.B)(context.policy).map(({ name })=>name);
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
        if (error instanceof usage_error/* UsageError */.e || settings.env.STOPLINE_DEBUG) throw error;
        const problems = [
            (0,unexpected/* unexpectedProblem */.j)(error, `The ${guard.id} guard`)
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
        const { judge, ...work } = 'plan' in guard ? await guard.plan(context) : {
            requests: [],
            judge: ()=>guard.run(context)
        };
        return {
            ...work,
            judge: (profileOf)=>Promise.resolve(profileOf).then(judge).catch(broken).then(contribution)
        };
    } catch (error) {
        return settled(broken(error));
    }
}


/***/ }),

/***/ "src/commands/check/suspects.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: function() { return /* binding */ datedProblems; },
/* harmony export */   w: function() { return /* binding */ addSuspects; }
/* harmony export */ });
/* harmony import */ var _git_blobs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/git/blobs.js");
/* harmony import */ var _git_changed_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/git/changed-files.js");
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/git/git.js");
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/git/remote.js");
/* harmony import */ var _git_unavailable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/git/unavailable.js");
/* harmony import */ var _sources_code_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/sources/code.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_once_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/util/once.js");








const MOST_STRETCHES = 50;
const MOST_COMMITS_READ = 200;
const MOST_SUSPECTS = 10;
const MOST_FILES = 20;
/** Pipelines also write their data in these languages. */ const DUMP = /\.([jt]s|sql|toml|ini)$/i;
/**
 * Adds the commits that changed code to each that knows its last good version. Errors go first, and then the order
 * given decides which are past the limit. It fetches nothing.
 */ async function addSuspects(dated, parts, env) {
    const errorsFirst = dated.toSorted((a, b)=>rank(a) - rank(b)).flatMap(withStretch);
    const stretches = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(errorsFirst, ({ stretch })=>JSON.stringify(stretch)).slice(0, MOST_STRETCHES);
    const repositories = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(parts, ({ repository })=>repository);
    const pageOf = (0,_util_once_js__WEBPACK_IMPORTED_MODULE_6__/* .memoised */ .Q)(({ repository, prefix })=>(0,_git_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .pageOnGitHub */ .Mn)(repository.git, env, prefix === ''));
    for (const alike of stretches){
        const traced = await trace(alike[0].stretch, repositories, pageOf).catch(_git_unavailable_js__WEBPACK_IMPORTED_MODULE_4__/* .doWithout */ .kb);
        for (const { found } of alike)found.history = {
            ...found.history,
            ...traced
        };
    }
}
function rank({ found }) {
    return Number(found.severity !== 'error');
}
function withStretch({ found, dueAt: otherwise }) {
    const { lastGood, firstBad, dueAt = otherwise } = found.history ?? {};
    return lastGood ? [
        {
            found,
            stretch: {
                after: lastGood.commit,
                firstBad: firstBad?.commit,
                dueAt
            }
        }
    ] : [];
}
function datedProblems({ subjects, facets = [] }) {
    const ages = new Map(facets.map((facet)=>[
            facet.name,
            facet
        ]));
    return subjects.flatMap(({ name, problems })=>problems.map((found)=>({
                found,
                dueAt: deadlineOf(ages.get(name))
            })));
}
function deadlineOf(facet) {
    return facet?.changedAt ? facet.changedAt + facet.ageLimit.ms : undefined;
}
async function trace(stretch, repositories, pageOf) {
    const ends = [
        ...new Set([
            stretch.after,
            stretch.firstBad ?? stretch.after
        ])
    ];
    for (const parts of repositories){
        const [{ repository }] = parts;
        if (repositories.length > 1 && (await (0,_git_blobs_js__WEBPACK_IMPORTED_MODULE_0__/* .sizesIn */ .Ae)(repository.store.view.reader, ends)).size < ends.length) continue;
        const repositoryUrl = await pageOf(parts[0]);
        return {
            suspects: await suspectsIn(stretch, parts, repositories.flat()),
            repositoryUrl
        };
    }
    return undefined;
}
async function suspectsIn(stretch, parts, all) {
    const [{ repository, prefix }] = parts;
    const { reader, boundary } = repository.store.view;
    const { after, firstBad, dueAt = Infinity } = stretch;
    const tree = await repository.tree();
    const isData = (file)=>parts.some(({ matches })=>matches(file));
    const isSuspect = (file)=>{
        if (tree.get(file)?.type === 'submodule') return !all.some((part)=>part.prefix === `${prefix}${file}/`);
        return (0,_sources_code_js__WEBPACK_IMPORTED_MODULE_7__/* .isCodeOrSetup */ .o)(file) && (!isData(file) || (0,_sources_code_js__WEBPACK_IMPORTED_MODULE_7__/* .isCode */ ._)(file) && !DUMP.test(file));
    };
    // A merge counts as one change, made when it reached the branch.
    const last = firstBad ?? repository.head;
    const since = after === last ? [] : await (0,_git_changed_files_js__WEBPACK_IMPORTED_MODULE_1__/* .firstParents */ .g)(reader, [
        `${after}..${last}`
    ]);
    const newest = since.findIndex(({ time })=>time <= dueAt);
    const within = newest < 0 ? [] : since.slice(newest).map(({ edge })=>edge);
    const read = within.slice(0, MOST_COMMITS_READ).filter(([commit])=>!boundary.has(commit));
    let isComplete = read.length === within.length && !since.some(({ edge: [commit] })=>boundary.has(commit));
    const changed = new Map();
    await (0,_git_changed_files_js__WEBPACK_IMPORTED_MODULE_1__/* .eachChangedFile */ .G)(reader, read, [], (file, commit)=>{
        if (isSuspect(file)) changed.set(commit, [
            ...changed.get(commit) ?? [],
            file
        ].slice(0, MOST_FILES));
        else if (DUMP.test(file)) isComplete = false;
    });
    if (firstBad === undefined && dueAt === Infinity && (await uncommittedFiles(repository)).some(isSuspect)) isComplete = false;
    return {
        commits: [
            ...changed
        ].slice(0, MOST_SUSPECTS).map(([commit, files])=>({
                commit,
                files
            })),
        isComplete: isComplete && changed.size <= MOST_SUSPECTS,
        isCodeHere: [
            ...tree.keys()
        ].some(isSuspect)
    };
}
async function uncommittedFiles({ git }) {
    const status = await git.text([
        'status',
        '--porcelain',
        '-z',
        '--no-renames',
        '--ignore-submodules=all',
        '-uno'
    ]);
    return (0,_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(status, '\0').map((entry)=>entry.slice(3));
}


/***/ }),

/***/ "src/commands/execute.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  execute: function() { return /* binding */ execute; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/findings/verdict.js
var verdict = __webpack_require__("src/findings/verdict.js");
// EXTERNAL MODULE: ./build/src/commands/assemble-report.js
var assemble_report = __webpack_require__("src/commands/assemble-report.js");
// EXTERNAL MODULE: ./build/src/policy/subjects.js
var subjects = __webpack_require__("src/policy/subjects.js");
;// CONCATENATED MODULE: ./build/src/commands/label-report.js

/** Adds the policy's own words to a report: its title, who owns each subject, and what reason codes mean. */ function labelReport(report, policy) {
    const { title, reasonLabels, upstreams, stages } = policy;
    const owners = new Map((0,subjects/* allSubjects */.B)(policy).flatMap(({ name, owner })=>owner ? [
            [
                name,
                owner
            ]
        ] : []));
    // A stage may share its name with a facet.
    const ownerOfStage = (stage)=>{
        const own = stages.find(({ expected })=>expected.includes(stage));
        const upstream = upstreams.find((one)=>one.name === stage || one.stages.expected.includes(stage));
        return own ? own.owner : upstream?.owner ?? (stages.length === 1 ? stages[0]?.owner : undefined);
    };
    const ownerOf = ({ guard, subject })=>guard === 'stages' ? ownerOfStage(subject) : owners.get(subject);
    return {
        ...report,
        title,
        reasonLabels,
        owners,
        findings: report.findings.map((finding)=>({
                ...finding,
                owner: finding.owner ?? ownerOf(finding)
            }))
    };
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
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/commands/origin.js
var origin = __webpack_require__("src/commands/origin.js");
// EXTERNAL MODULE: ./build/src/commands/run/variables.js
var variables = __webpack_require__("src/commands/run/variables.js");
// EXTERNAL MODULE: ./build/src/commands/write-file.js
var write_file = __webpack_require__("src/commands/write-file.js");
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
    /** A record of `stopline run` has one writer. It is no mistake that a stage of it, or the environment, names it. */ async refuseToOverwriteAnother(settings) {
        const { target } = this;
        if (target === undefined || !external_node_fs_.existsSync(target)) return;
        const { readLooseJson } = await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-yaml"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/documents.js"));
        const stats = external_node_fs_.statSync(target);
        const value = stats.isFile() ? readLooseJson(target).value?.value : undefined;
        if (stats.isFile() && (stats.size === 0 || (0,own_commands/* isOwnRecord */.a)(value))) return;
        const isMeantForRunCommand = isFromEnvironment(settings) || (0,values/* valueAt */.fK)(value, '/run_id') === settings.env[variables/* RUN_ID_VARIABLE */.D];
        if ((0,values/* valueAt */.fK)(value, '/entrypoint') === own_commands/* RUN_ENTRYPOINT */.V && isMeantForRunCommand) this.target = this.spare;
        else this.refuse("exists and is not one of Stopline's own records, so it is left alone.");
    }
    /**
   * Among an upstream's records, Stopline's own would always be the newest, and would hide that the upstream has
   * stopped. The environment may name such a place for `stopline run`.
   */ refuseToPassForUpstream({ checkout, settings }, { upstreams }) {
        const name = this.target && checkout.files.nameWithin(this.target);
        const reader = name && upstreams.find(({ runRecords })=>runRecords.some((text)=>checkout.pattern(text).matches(name)));
        if (!reader) return;
        if (isFromEnvironment(settings)) this.target = this.spare;
        else this.refuse(`matches the run-records of ${reader.name}, and would pass for its newest run. Write it elsewhere.`);
    }
    async learnOrigin(session) {
        if (this.target !== undefined) this.origin = await (0,origin/* describeOrigin */.u)(session);
    }
    /** Gives the problem if it could not be written. */ write(report) {
        const { target } = this;
        if (target === undefined) return undefined;
        try {
            (0,write_file/* writeJson */.GF)(target, (0,run_record/* toRunRecord */.U)(report, this.command, this.origin));
            return undefined;
        } catch (error) {
            this.target = target === this.spare ? undefined : this.spare;
            const message = `The run record ${target} could not be written (${(0,folder/* errorCode */.CA)(error)})`;
            return (0,problem/* problem */.CC)('system/unwritable', message, {
                details: (0,write_file/* writeDetails */.Aw)(target)
            });
        }
    }
    refuse(reason) {
        const { target = '' } = this;
        this.target = this.spare;
        throw new usage_error/* UsageError */.e(`record-to: ${target} ${reason}`);
    }
}
function isFromEnvironment(settings) {
    const { flag, env } = settings.layers('record-to');
    return flag === undefined && env !== undefined;
}

// EXTERNAL MODULE: ./build/src/commands/session.js + 1 modules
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
    const { flag, env, input } = settings.layers('record-to');
    // Under `stopline run`, the variable names the record that it keeps.
    const written = flag ?? (settings.env[variables/* REPORT_VARIABLE */.C] ? undefined : env) ?? input;
    const record = new OwnRecord(written === undefined ? spareRecord : external_node_path_.resolve(directory, written), spareRecord);
    const handOver = async (execution)=>{
        const file = settings.env[variables/* REPORT_VARIABLE */.C];
        if (file) await (await Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv"), __webpack_require__.e("shared-schema-contracts"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-commands"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-util"), __webpack_require__.e("commands-run-own-stage")]).then(__webpack_require__.bind(__webpack_require__, "src/commands/run/own-stage.js"))).reportAsStage(file, execution, record.command, directory);
        return execution;
    };
    try {
        await record.refuseToOverwriteAnother(settings);
        settings.validate();
        const job = await chooseJob();
        record.command = job.command;
        const report = await session/* Session */.N.during(invocation, (session)=>runJob(job, session, record));
        const code = (0,verdict/* exitCode */.I$)(report.verdict, settings.get('fail-on'));
        return await handOver({
            report,
            record: record.target,
            exitCode: job.exitCode?.(report) ?? (code !== 0 && report.quarantine?.isSafe ? verdict/* EXIT_SAFE_TO_COMMIT */.vk : code)
        });
    } catch (refusal) {
        if (!(refusal instanceof usage_error/* UsageError */.e)) throw refusal;
        const report = reportOf(refusal, clockOf(settings));
        record.write(report);
        return handOver({
            report,
            record: record.target,
            refusal,
            exitCode: verdict/* EXIT_USAGE */.Ri
        });
    }
}
async function runJob(job, session, record) {
    // Git works while the policy is read. A failure is heard of below.
    session.repository().then((repository)=>repository.tree()).catch(()=>undefined);
    const policy = await (0,load_policy/* loadPolicy */.tb)(session);
    record.refuseToPassForUpstream(session, policy);
    const learning = record.learnOrigin(session);
    learning.catch(()=>undefined);
    // Any other command changes the working tree that the record describes.
    if (job.command !== 'check') await learning;
    const commit = (await session.repositoryIfAny())?.head ?? null;
    const isPullRequest = PULL_REQUEST_EVENTS.includes(session.settings.env.GITHUB_EVENT_NAME ?? '');
    const assemble = ({ contributions, inputs, quarantine })=>({
            ...labelReport((0,assemble_report/* assembleReport */.xr)(contributions, {
                policy,
                now: session.now,
                commit,
                isPullRequest,
                inputs
            }), policy),
            quarantine
        });
    const checked = await job.run(session, policy, assemble).finally(()=>learning);
    const report = assemble(checked);
    const unwritten = record.write(report);
    if (!unwritten) return report;
    // What was found, and perhaps promoted, must still be told.
    const amended = assemble({
        ...checked,
        contributions: [
            ...checked.contributions,
            (0,assemble_report/* contributionOf */.uR)('policy', 'record-to', [
                unwritten
            ])
        ]
    });
    record.write(amended);
    return amended;
}
function reportOf({ message, place, input }, now) {
    const refused = (0,problem/* problem */.CC)('structure/policy', message, {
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
    return (0,assemble_report/* assembleReport */.xr)([
        (0,assemble_report/* contributionOf */.uR)('policy', 'policy', [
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

/***/ "src/commands/load-policy.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BK: function() { return /* binding */ readPolicyFile; },
/* harmony export */   Lz: function() { return /* binding */ policyCandidates; },
/* harmony export */   OJ: function() { return /* binding */ existingPolicies; },
/* harmony export */   tb: function() { return /* binding */ loadPolicy; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _formats_text_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/text-file.js");
/* harmony import */ var _policy_age_limit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/policy/age-limit.js");
/* harmony import */ var _policy_assemble_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/policy/assemble.js");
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
    const { parsePolicyFile } = await Promise.all(/* import() */[__webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv"), __webpack_require__.e("shared-schema-policy"), __webpack_require__.e("shared-cli"), __webpack_require__.e("shared-policy"), __webpack_require__.e("shared-util")]).then(__webpack_require__.bind(__webpack_require__, "src/policy/policy-file.js"));
    return {
        ...parsePolicyFile(value.text, file, session.now),
        file
    };
}
/** The policy file and the settings together. Every mistake in either comes out here, before anything is checked. */ async function loadPolicy(session) {
    const { settings, checkout, now } = session;
    const file = await readPolicyFile(session);
    const policy = await (0,_policy_assemble_js__WEBPACK_IMPORTED_MODULE_5__/* .assemblePolicy */ .F)(file, settings, now);
    (0,_policy_age_limit_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveAgeLimit */ .l)(settings, policy);
    for (const { declared: table, placeOf } of policy.stages){
        const place = placeOf('declared', 'file');
        if (!table || Array.isArray(table) || checkout.locate(table.file, place) !== file?.file) continue;
        throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e('The table of declared stages cannot be in the policy file: one edit would remove a stage from both lists.', place);
    }
    return policy;
}


/***/ }),

/***/ "src/commands/origin.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: function() { return /* binding */ BARE_ENVIRONMENT; },
/* harmony export */   u: function() { return /* binding */ describeOrigin; }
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

/***/ "src/commands/session.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: function() { return /* binding */ Session; }
});

// EXTERNAL MODULE: ./build/src/sources/pattern.js
var pattern = __webpack_require__("src/sources/pattern.js");
// EXTERNAL MODULE: ./build/src/git/git.js + 1 modules
var git = __webpack_require__("src/git/git.js");
// EXTERNAL MODULE: ./build/src/git/repository.js + 3 modules
var repository = __webpack_require__("src/git/repository.js");
;// CONCATENATED MODULE: ./build/src/git/repositories.js



/** The checkout's own repository, and those inside it: second checkouts, worktrees and submodules. Each opens once. */ class Repositories {
    checkout;
    opened = new Map();
    subfolders = new Map();
    options;
    constructor(checkout, options){
        this.checkout = checkout;
        this.options = {
            silentServers: new Set(),
            ...options
        };
    }
    /** Rejects with HistoryUnavailable if no history holds this name, which need not exist. */ async holding(name) {
        const folder = this.checkout.repositoryAround(name);
        const repository = await this.at(folder);
        const prefix = folder && `${folder}/`;
        const path = name.slice(prefix.length);
        const tree = await repository.tree();
        const submodule = (0,pattern/* foldersDownTo */.PA)(path).find((above)=>tree.get(above)?.type === 'submodule');
        if (submodule === undefined) return {
            repository,
            prefix,
            path
        };
        throw new git/* HistoryUnavailable */.jm(`the submodule ${prefix}${submodule} is not checked out (set submodules: true on actions/checkout)`);
    }
    async reach(name) {
        try {
            return {
                name,
                holder: await this.holding(name)
            };
        } catch (failure) {
            if (failure instanceof git/* HistoryUnavailable */.jm) return {
                name,
                failure
            };
            throw failure;
        }
    }
    /** The pattern's base, and then each repository below it that may hold a match, checked out or not. */ async reachedBy(pattern, skips) {
        const enters = (folder)=>pattern.mayHold(folder) && !skips(folder);
        const names = new Set([
            pattern.base,
            ...this.checkoutsBelow(pattern.base, enters)
        ]);
        const found = [];
        // The set grows while it is read, since a submodule may have its own.
        for (const name of names){
            const reached = await this.reach(name);
            found.push(reached);
            if (!reached.holder) continue;
            const { repository, prefix } = reached.holder;
            for (const path of (await repository.pathsOf('submodule')))if (enters(prefix + path)) names.add(prefix + path);
        }
        return found;
    }
    /** The repository whose root is this folder. Rejects with HistoryUnavailable if there is none. */ at(folder) {
        const opened = this.opened.get(folder) ?? repository/* Repository */.LN.open(this.checkout.files.pathOf(folder), this.options);
        this.opened.set(folder, opened);
        return opened;
    }
    async close() {
        for (const opened of (await Promise.allSettled(this.opened.values())))if (opened.status === 'fulfilled') await opened.value.close();
    }
    /** The disk is asked, since git says nothing of a checkout in a folder that it ignores. */ checkoutsBelow(folder, enters) {
        const { checkout } = this;
        const own = this.subfolders.get(folder) ?? (checkout.files.entriesOf(folder) ?? []).flatMap(({ name, isFolder })=>isFolder ? name : []);
        this.subfolders.set(folder, own);
        return own.filter(enters).flatMap((name)=>[
                ...checkout.isRepository(name) ? [
                    name
                ] : [],
                ...this.checkoutsBelow(name, enters)
            ]);
    }
}

// EXTERNAL MODULE: ./build/src/git/unavailable.js
var unavailable = __webpack_require__("src/git/unavailable.js");
// EXTERNAL MODULE: ./build/src/sources/checkout.js
var checkout = __webpack_require__("src/sources/checkout.js");
;// CONCATENATED MODULE: ./build/src/commands/session.js



/** One look at one checkout, at one instant. */ class Session {
    settings;
    checkout;
    now;
    onProgress;
    repositories;
    constructor({ directory, settings, credential, onProgress }){
        this.settings = settings;
        this.checkout = checkout.Checkout.around(directory);
        this.now = settings.now;
        this.onProgress = onProgress;
        const fetch = settings.get('fetch-history') ?? true;
        this.repositories = new Repositories(this.checkout, {
            env: settings.env,
            fetch,
            credential,
            onProgress
        });
    }
    /** Runs `work`, and then removes whatever history was fetched for it. */ static async during(invocation, work) {
        const session = new Session(invocation);
        try {
            return await work(session);
        } finally{
            await session.repositories.close();
        }
    }
    /** The checkout's own. Rejects with HistoryUnavailable if there is none. */ repository = ()=>this.repositories.at('');
    /** Takes a name from the checkout's root. Rejects with HistoryUnavailable if no history holds it. */ holderOf = (name)=>this.repositories.holding(name);
    async repositoryIfAny() {
        return this.repository().catch(unavailable/* doWithout */.kb);
    }
}


/***/ }),

/***/ "src/commands/soften.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q5: function() { return /* binding */ NOT_FETCHED; },
/* harmony export */   hY: function() { return /* binding */ hasEnded; },
/* harmony export */   yP: function() { return /* binding */ soften; }
/* harmony export */ });
/* harmony import */ var _findings_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/classes.js");
/* harmony import */ var _findings_details_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/details.js");
/* harmony import */ var _findings_groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/findings/groups.js");
/* harmony import */ var _findings_kinds_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/findings/kinds/index.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/time.js");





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
        details: (0,_findings_details_js__WEBPACK_IMPORTED_MODULE_1__/* .completeDetails */ .A)(found, subject.name)
    };
    if (found.severity === 'notice') return finding;
    if (subject.mayLackData && NOT_FETCHED.includes(found.kind)) return {
        ...finding,
        severity: 'notice'
    };
    const { excusable } = _findings_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .CLASS_INFO */ .yc[found.class];
    const covering = (0,_findings_kinds_index_js__WEBPACK_IMPORTED_MODULE_3__/* .kindInfo */ .PQ)(found.kind)?.waivable ?? excusable ? policy.waivers.filter((waiver)=>covers(waiver, found, subject)) : [];
    const waiver = covering.find((candidate)=>!hasEnded(candidate, now));
    if (waiver) return {
        ...finding,
        severity: 'notice',
        waiver
    };
    if (covering[0]) finding.message += `. Its waiver ended on ${covering[0].until}`;
    // A pull request did not make the data old, but it may well be what made a facet vanish.
    const isOldData = (0,_findings_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupOf */ .F8)(found.kind) === 'freshness' && found.kind !== 'freshness/missing';
    const isTolerated = subject.optional === true || isOldData && isPullRequest && policy.staleOnPullRequest === 'warn';
    return excusable && isTolerated ? {
        ...finding,
        severity: 'warning'
    } : finding;
}
function covers({ subject, kind }, found, { name, partOf, subjectOf }) {
    return [
        name,
        partOf,
        found.file && subjectOf?.(found.file)
    ].includes(subject) && (kind === undefined || kind === found.kind || kind === (0,_findings_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupOf */ .F8)(found.kind));
}
function hasEnded({ until }, now) {
    return (0,_util_time_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDay */ .im)(now) > until;
}


/***/ }),

/***/ "src/commands/write-file.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aw: function() { return /* binding */ writeDetails; },
/* harmony export */   G2: function() { return /* binding */ TEMPORARY; },
/* harmony export */   GF: function() { return /* binding */ writeJson; },
/* harmony export */   bX: function() { return /* binding */ flush; },
/* harmony export */   f8: function() { return /* binding */ writeWhole; },
/* harmony export */   fc: function() { return /* binding */ makeFolder; },
/* harmony export */   xc: function() { return /* binding */ notWritten; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/sources/folder.js");




/** What Stopline leaves behind if it is killed starts with this, and no pattern takes it for data. */ const TEMPORARY = '.stopline-';
function writeJson(target, value) {
    writeWhole(target, `${JSON.stringify(value, null, 2)}\n`);
}
/** Replaces a file with one rename, so that a reader sees all of the old content or all of the new. */ function writeWhole(target, text) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(target);
    const temporary = node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, `${TEMPORARY}write-${process.pid}-${node_path__WEBPACK_IMPORTED_MODULE_1__.basename(target)}`);
    makeFolder(folder);
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(temporary, text, {
            flush: true
        });
        node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync(temporary, target);
    } finally{
        node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(temporary, {
            force: true
        });
    }
}
/** Makes a folder and those above it. Node's own recursion never ends where mkdir keeps giving ENOENT, as under /proc. */ function makeFolder(folder) {
    const parent = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(folder);
    if (parent !== folder && !node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(parent)) makeFolder(parent);
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(folder);
    } catch (error) {
        if (!node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(folder) || !node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(folder).isDirectory()) throw error;
    }
}
/** So that a power cut cannot undo a write that a later step relies on. */ function flush(location) {
    // Windows flushes only what is open for writing, and no folder at all.
    if (process.platform === 'win32') return;
    const descriptor = node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync(location, 'r');
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.fsyncSync(descriptor);
    } finally{
        node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync(descriptor);
    }
}
/** For a catch block, in a command whose only work is to write this. An error that is not the system's is thrown again. */ function notWritten(what, error) {
    if (!(0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .isSystemError */ .Or)(error)) throw error;
    return new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`${what} could not be written (${(0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .errorCode */ .CA)(error)}).`);
}
/** What a STORAGE_UNAVAILABLE finding must say about a write. */ function writeDetails(location, retryable = false) {
    return {
        storage_kind: 'filesystem',
        storage_location: location,
        operation: 'write',
        retryable
    };
}


/***/ }),

/***/ "src/findings/own-commands.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ RUN_ENTRYPOINT; },
/* harmony export */   a: function() { return /* binding */ isOwnRecord; }
/* harmony export */ });
const OWN_COMMANDS = [
    'check',
    'watchdog',
    'publish',
    'quarantine',
    'rollback'
];
/** Of a record that `stopline run` keeps for a pipeline. */ const RUN_ENTRYPOINT = 'stopline run';
/** Whether a record is one that Stopline wrote about its own work, as opposed to a pipeline's. */ function isOwnRecord(value) {
    const entrypoint = value?.entrypoint;
    return OWN_COMMANDS.some((command)=>entrypoint === `stopline ${command}`);
}


/***/ }),

/***/ "src/findings/run-record.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Es: function() { return /* binding */ withMissingInputs; },
/* harmony export */   PW: function() { return /* binding */ isAddress; },
/* harmony export */   dj: function() { return /* binding */ artifact; },
/* harmony export */   lF: function() { return /* binding */ isVersion; },
/* harmony export */   mX: function() { return /* binding */ UNPROCESSED; },
/* harmony export */   qz: function() { return /* binding */ needsMissingInput; },
/* harmony export */   r1: function() { return /* binding */ versionsByFamily; },
/* harmony export */   ty: function() { return /* binding */ ZERO_COUNTERS; }
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/values.js");
// A run record as Stopline writes it: the full contract of schemas/run-record.schema.json.


function isVersion(value) {
    return typeof value === 'string' || typeof value === 'number';
}
/** What may become of an item that is seen and not processed. Each ends a counter's name, as in `records_failed`. */ const UNPROCESSED = [
    'skipped',
    'failed',
    'filtered',
    'deduplicated'
];
/** The counters that every full record has. */ const ZERO_COUNTERS = {
    files_seen: 0,
    files_processed: 0,
    files_skipped: 0,
    records_seen: 0,
    records_processed: 0,
    records_skipped: 0,
    artifacts_written: 0,
    errors_count: 0,
    warnings_count: 0
};
function artifact(known) {
    const { path = null } = known;
    return {
        name: path,
        artifact_family: null,
        path,
        manifest_path: null,
        data_hash: null,
        schema_version: null,
        required: true,
        ...known
    };
}
/** Whether the contract asks this error to come with an `inputs` entry that is `missing`. */ function needsMissingInput({ type, subtype }) {
    return type === 'INPUT_MISSING' && (typeof subtype !== 'string' || subtype.startsWith('input/'));
}
/** The inputs, with an entry added for each error about a missing one that they do not show. */ function withMissingInputs(inputs, errors) {
    const all = [
        ...inputs
    ];
    const shown = new Set(inputs.filter(({ resolution })=>resolution === 'missing').map(({ path })=>path));
    for (const { details } of errors.filter(needsMissingInput)){
        const path = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(details.expected_path) ?? (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(details.expected_manifest_path) ?? null;
        if (!shown.has(path)) all.push({
            ...artifact({
                name: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(details.input_name) ?? null,
                path
            }),
            resolution: 'missing'
        });
        shown.add(path);
    }
    return all;
}
/** The distinct versions of each family, as `schema_versions` holds them. */ function versionsByFamily(seen) {
    const families = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(seen, ([family])=>family);
    return Object.fromEntries(families.map((pairs)=>[
            pairs[0][0],
            [
                ...new Set(pairs.map(([, version])=>version))
            ]
        ]));
}
/** Whether the path of an input or output is no file's: `s3://bucket/key`, or `postgres:orders`, but not `day-12:00.json`. */ function isAddress(written) {
    return /^(?!file:)([a-z][\w+.-]+:\/\/|[a-z][\w+]+:(?!\d))/i.test(written);
}


/***/ }),

/***/ "src/findings/tally.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ Tally; }
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/problem.js");


const SAMPLES = 5;
const DESCRIPTIONS = 3;
/** Gathers a file's bad records into one problem for each kind, with a total and the first few lines. */ class Tally {
    entries = new Map();
    /** @param what What is wrong, in words that quote nothing from the record. */ add(kind, position, what) {
        const entry = this.entries.get(kind) ?? {
            total: 0,
            positions: [],
            descriptions: []
        };
        this.entries.set(kind, entry);
        if (entry.descriptions.length < DESCRIPTIONS && !entry.descriptions.includes(what)) entry.descriptions.push(what);
        if (entry.last === position || entry.positions.includes(position)) return;
        entry.last = position;
        entry.total++;
        // A rule that needs the rest of a column reports a record late.
        if (position < (entry.positions[SAMPLES - 1] ?? Infinity)) entry.positions = [
            ...entry.positions,
            position
        ].sort((a, b)=>a - b).slice(0, SAMPLES);
    }
    /** Adds what another tally has counted. */ absorb(other) {
        for (const [kind, entry] of other.entries){
            const { total = 0, positions = [], descriptions = [] } = this.entries.get(kind) ?? {};
            this.entries.set(kind, {
                total: total + entry.total,
                positions: [
                    ...positions,
                    ...entry.positions
                ].sort((a, b)=>a - b).slice(0, SAMPLES),
                descriptions: [
                    ...new Set([
                        ...descriptions,
                        ...entry.descriptions
                    ])
                ].slice(0, DESCRIPTIONS)
            });
        }
    }
    get positions() {
        return [
            ...this.entries.values()
        ].flatMap(({ positions })=>positions);
    }
    problems(file, lineOf = Math.floor) {
        return [
            ...this.entries
        ].map(([kind, entry])=>{
            const lines = [
                ...new Set(entry.positions.map(lineOf))
            ];
            return (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)(kind, `${file}: ${describe(entry, 'line', lines)}`, {
                file,
                line: lines[0],
                details: {
                    total: entry.total,
                    sample_evidence: lines.map((line)=>`${file}:${line}`)
                }
            });
        });
    }
    /** For a format that has no lines, where positions are the records' own numbers. */ problemsByNumber(file) {
        return [
            ...this.entries
        ].map(([kind, entry])=>(0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)(kind, `${file}: ${describe(entry, 'row', entry.positions)}`, {
                file,
                line: 1,
                details: {
                    total: entry.total,
                    sample_evidence: entry.positions.map((row)=>`${file}#${row}`)
                }
            }));
    }
}
function describe({ total, descriptions }, unit, places) {
    const where = `${unit}${places.length > 1 ? 's' : ''} ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(places)}`;
    const extent = total === 1 ? where : `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(total, 'record')}, ${total > SAMPLES ? 'first ' : ''}on ${where}`;
    return `${descriptions.join('; ')} (${extent})`;
}


/***/ }),

/***/ "src/formats/error-messages.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: function() { return /* binding */ isErrorTitle; },
/* harmony export */   J: function() { return /* binding */ ERROR_KEY; },
/* harmony export */   Pw: function() { return /* binding */ ANY_COMPLAINT; },
/* harmony export */   Wp: function() { return /* binding */ LONGEST_ERROR_TEXT; },
/* harmony export */   Y5: function() { return /* binding */ isErrorMessage; },
/* harmony export */   x4: function() { return /* binding */ TRACEBACK; }
/* harmony export */ });
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _pages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/pages.js");
// What a server or a script that failed gives in place of data, told by its words alone.


const LONGEST_ERROR_TEXT = 1024;
/** In lower case. */ const ERROR_KEY = /error|^(message|msg|detail|fault|exception|reason|status|code|success|info|information|note)s?$/;
const REFUSAL = String.raw`bad (?:request|gateway)|unauthorized|forbidden|not found|too many requests|internal server error|service (?:temporarily )?unavailable|gateway time-?out|access denied`;
const STATUS_LINE = String.raw`(?:(?:error|http)\W*)?(?:[45]\d\d\W+)?(?:${REFUSAL})\W*`;
const ERROR_TEXT = new RegExp(String.raw`^(?:${STATUS_LINE}|error code: \d+)$`, 'i');
const ERROR_TITLE = new RegExp(String.raw`<title>\s*(?:${STATUS_LINE}|just a moment\W*|attention required! \| cloudflare|[^<]* \| 5\d\d: [^<]*)</title>`, 'i');
const COMPLAINT = new RegExp(String.raw`^(?:${STATUS_LINE}|error)$|rate[ -]?limit|(?:limit|quota)\b.{0,30}\b(?:exceeded|reached)|(?:invalid|bad|expired) (?:api[ _-]?key|token|credentials)`, 'i');
/** In a file that should not hold JSON at all, fewer words will do. */ const ANY_COMPLAINT = new RegExp(`${REFUSAL}|limit|quota|invalid|error|credentials`, 'i');
/** Only another traceback may follow Python's. Other words make it a report of a bug. */ const TRACEBACK = /^Traceback \(most recent call last\):\r?\n(?: .*\r?\n)+.*[\r\n]{0,4}(?:$|During handling|The above exception)/;
const MAY_BE_REPLY = /"(?:errors?|message|msg|detail|status|note|information)"/i;
/** Whether a text is all one error, or a page has the title of an error or of a check for robots. */ function isErrorMessage(head, complaint = COMPLAINT) {
    if ((0,_pages_js__WEBPACK_IMPORTED_MODULE_0__/* .isWholePage */ .Jx)(head)) return hasErrorTitle(head);
    if (head.length > LONGEST_ERROR_TEXT) return false;
    const text = head.trim();
    return text.startsWith('{') ? MAY_BE_REPLY.test(text) && isErrorReply(text, complaint) : ERROR_TEXT.test(text);
}
/** Whether a line of a list is that part of an error page, as where the lists of several sources are joined. */ function isErrorTitle(line) {
    return line.endsWith('>') && /^\s*<.*\b[45]\d\d\b/.test(line) && hasErrorTitle(line);
}
function hasErrorTitle(text) {
    return ERROR_TITLE.test(/<title>[^<]{0,200}<\/title>/i.exec(text.slice(0, _pages_js__WEBPACK_IMPORTED_MODULE_0__/* .HEAD_LENGTH */ .Gu))?.[0] ?? '');
}
/** A record that only has a field for its error has more keys of other kinds. */ function isErrorReply(text, complaint) {
    let reply;
    try {
        reply = JSON.parse(text);
    } catch  {
        return false;
    }
    const members = Object.entries(reply).filter(([, value])=>value !== null);
    const aboutError = members.filter(([key])=>ERROR_KEY.test(key.toLowerCase()));
    const complains = ([key, value])=>/^errors?$/i.test(key) ? saysSomething(value) : typeof value === 'string' && complaint.test(value);
    // A report lists its errors beside what it checked.
    const own = members.some(([key])=>/^errors$/i.test(key)) ? members.length + 1 : members.length;
    return aboutError.length * 2 >= own && aboutError.some(complains);
}
function saysSomething(error) {
    if (typeof error === 'string') return !/^(none|ok|false|0)?$/i.test(error);
    return error === true || (Array.isArray(error) || (0,_util_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(error)) && Object.values(error).some(Boolean);
}


/***/ }),

/***/ "src/formats/fields.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GB: function() { return /* binding */ tableFields; },
/* harmony export */   HJ: function() { return /* binding */ twinsOf; },
/* harmony export */   Lm: function() { return /* binding */ spellsNull; },
/* harmony export */   TN: function() { return /* binding */ keyOf; },
/* harmony export */   Tf: function() { return /* binding */ columnsNamed; },
/* harmony export */   W0: function() { return /* binding */ isAbsent; },
/* harmony export */   qN: function() { return /* binding */ columnKey; },
/* harmony export */   yX: function() { return /* binding */ jsonFields; }
/* harmony export */ });
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/values.js");

/**
 * @param reread Gives a record with its long whole numbers as text. As doubles, 64-bit ids that lie close
 * together would be one id.
 */ function jsonFields(reread = (record)=>record) {
    return {
        getter: (name)=>{
            const keys = name.split('.');
            // A key may itself hold a dot, and then it wins over the path.
            const get = (record)=>(0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(record) && Object.hasOwn(record, name) ? record[name] : keys.reduce(_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .ownValue */ .eC, record);
            return (record)=>{
                const value = get(record);
                return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER ? get(reread(record)) : value;
            };
        }
    };
}
/** Pairs records with a second parse of them, which is only made if a twin is asked for. */ function twinsOf(records, parseAgain) {
    let twins;
    return (record)=>(twins ??= new Map(parseAgain().map((twin, index)=>[
                records[index],
                twin
            ]))).get(record);
}
function tableFields(table) {
    return {
        table,
        getter: (name)=>{
            const [index = -1] = columnsNamed(table.columns, name);
            return (record)=>record[index];
        }
    };
}
function columnKey(name) {
    return name.trim().toLowerCase();
}
/**
 * The positions of the columns with this name, whatever their case and outer spaces, unless one is spelt exactly so.
 */ function columnsNamed(columns, name) {
    const where = (same)=>columns.flatMap((column, index)=>same(column) ? [
                index
            ] : []);
    const exact = where((column)=>column === name);
    return exact.length > 0 ? exact : where((column)=>columnKey(column) === columnKey(name));
}
function isAbsent(value) {
    return value === undefined || value === null || typeof value === 'string' && value.trim() === '';
}
const NULLS = new Set(String.raw`NA <NA> NaN nan NULL null \N`.split(' '));
/** How R, pandas and databases write null in a format that has only text. */ function spellsNull(value) {
    return typeof value === 'string' && value.length <= 6 && NULLS.has(value.trim());
}
/**
 * A value as a key in an index. The number 7 and the text "7" are the same id, since a table cannot tell them apart.
 */ function keyOf(value) {
    if (typeof value === 'string') return value.trim();
    return typeof value === 'number' ? String(value) : JSON.stringify(value);
}


/***/ }),

/***/ "src/formats/format.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: function() { return /* binding */ TooLarge; },
/* harmony export */   P: function() { return /* binding */ Refusal; }
/* harmony export */ });
/** The file as a whole is damaged, or is something else than its name says. */ class Refusal extends Error {
    problem;
    constructor(problem){
        super(problem.message), this.problem = problem;
    }
}
/** The file is past what its reader can take, so only its bytes are checked. The message says why. */ class TooLarge extends Error {
}


/***/ }),

/***/ "src/formats/head.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: function() { return /* binding */ extensionOf; },
/* harmony export */   n: function() { return /* binding */ openHead; }
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("@exodus/bytes/fallback/encoding.js");
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/format.js");
/* harmony import */ var _pages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/pages.js");
/* harmony import */ var _sniff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/sniff.js");




/** Opens a file whose first bytes say what it is. It refuses one that is empty or blank. */ async function openHead(input) {
    const { size, read } = await input.ranges();
    const bytes = read(0, Math.min(size, _pages_js__WEBPACK_IMPORTED_MODULE_1__/* .HEAD_LENGTH */ .Gu));
    const text = (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_3__/* .legacyHookDecode */ .Jv)(bytes);
    if (size === bytes.length && text.trim() === '') throw new _format_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P((0,_sniff_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyFile */ .sX)(input.file));
    return {
        size,
        read,
        bytes,
        text
    };
}
/** A file's format is asked for many times in a row. */ let latest = {
    file: '',
    extension: ''
};
/** In lower case, and without a `.gz` that was unpacked. */ function extensionOf(file) {
    if (file !== latest.file) latest = {
        file,
        extension: /\.(\w+?)(?:\.gz)?$/i.exec(file)?.[1]?.toLowerCase() ?? ''
    };
    return latest.extension;
}


/***/ }),

/***/ "src/formats/index.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WV: function() { return /* binding */ isGzipped; },
/* harmony export */   be: function() { return /* binding */ formatOf; },
/* harmony export */   lS: function() { return /* binding */ isPacked; },
/* harmony export */   s6: function() { return /* binding */ hasFields; }
/* harmony export */ });
/* harmony import */ var _util_once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/once.js");
/* harmony import */ var _head_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/head.js");


const PLAIN = {
    records: 'fields',
    isCountRequired: true
};
const ARCHIVES = 'zip xlsx xlsm docx pptx ods odt odp kmz epub jar npz';
const OTHERS = 'html htm xhtml png jpg jpeg gif webp avif heic bmp ico tif tiff svg pdf mp3 mp4 m4a mov ogg wav flac webm mkv ' + 'woff woff2 ttf otf tar tgz zst xz bz2 7z rar lz4 xls doc ppt feather arrow avro';
// prettier-ignore
const TEXT = {
    name: 'text',
    extensions: '',
    records: 'lines',
    takesMarkup: true,
    load: (0,_util_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(()=>__webpack_require__.e(/* import() */ "shared-readers").then(__webpack_require__.bind(__webpack_require__, "src/formats/text.js")))
};
// prettier-ignore
const FORMATS = [
    {
        name: 'json',
        extensions: 'json geojson',
        ...PLAIN,
        load: (0,_util_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(()=>Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("shared-readers"), __webpack_require__.e("formats-json")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/json.js")))
    },
    {
        name: 'jsonl',
        extensions: 'jsonl ndjson',
        ...PLAIN,
        isLineByLine: true,
        load: (0,_util_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(()=>Promise.all(/* import() */[__webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("shared-readers")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/jsonl.js")))
    },
    {
        name: 'csv',
        extensions: 'csv',
        ...PLAIN,
        isLineByLine: true,
        load: (0,_util_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(()=>Promise.all(/* import() */[__webpack_require__.e("library-papaparse"), __webpack_require__.e("shared-readers")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/table.js")))
    },
    {
        name: 'tsv',
        extensions: 'tsv',
        ...PLAIN,
        isLineByLine: true,
        load: (0,_util_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(()=>Promise.all(/* import() */[__webpack_require__.e("library-papaparse"), __webpack_require__.e("shared-readers")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/table.js")))
    },
    {
        name: 'parquet',
        extensions: 'parquet geoparquet',
        records: 'fields',
        isColumnar: true,
        isPacked: true,
        load: (0,_util_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(()=>Promise.all(/* import() */[__webpack_require__.e("library-fzstd"), __webpack_require__.e("library-hyparquet-compressors"), __webpack_require__.e("library-hyparquet"), __webpack_require__.e("library-zstddec"), __webpack_require__.e("small-hysnappy"), __webpack_require__.e("shared-cli"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("formats-parquet")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/parquet.js")))
    },
    {
        name: 'sqlite',
        extensions: 'sqlite sqlite3 db db3 gpkg mbtiles',
        records: 'fields',
        isPacked: true,
        load: (0,_util_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(()=>Promise.all(/* import() */[__webpack_require__.e("library-sql-js"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("formats-sqlite")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/sqlite.js")))
    },
    {
        name: 'xml',
        extensions: 'xml rss atom xmltv rdf kml gpx opml',
        records: 'fields',
        takesMarkup: true,
        hasOnlyText: true,
        load: (0,_util_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(()=>Promise.all(/* import() */[__webpack_require__.e("library-saxes"), __webpack_require__.e("library-entities"), __webpack_require__.e("small-xmlchars"), __webpack_require__.e("shared-readers"), __webpack_require__.e("formats-xml")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/xml.js")))
    },
    {
        name: 'yaml',
        extensions: 'yml yaml',
        records: 'fields',
        load: (0,_util_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(()=>Promise.all(/* import() */[__webpack_require__.e("library-js-yaml"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-util"), __webpack_require__.e("formats-yaml")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/yaml.js")))
    },
    {
        name: 'zip',
        extensions: ARCHIVES,
        records: 'members',
        isPacked: true,
        load: (0,_util_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(()=>Promise.all(/* import() */[__webpack_require__.e("library-yauzl"), __webpack_require__.e("small-pend"), __webpack_require__.e("shared-readers"), __webpack_require__.e("formats-zip")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/zip.js")))
    },
    {
        name: 'binary',
        extensions: OTHERS,
        takesMarkup: true,
        load: (0,_util_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(()=>Promise.all(/* import() */[__webpack_require__.e("library-file-type"), __webpack_require__.e("library-strtok3"), __webpack_require__.e("small-debug"), __webpack_require__.e("small-ms"), __webpack_require__.e("shared-readers"), __webpack_require__.e("formats-binary")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/binary.js")))
    },
    TEXT
];
const BY_NAME = new Map(FORMATS.map((format)=>[
        format.name,
        format
    ]));
const BY_EXTENSION = new Map(FORMATS.flatMap((format)=>format.extensions.split(' ').map((one)=>[
            one,
            format
        ])));
/** The format that a layout declares, or else that the file's name promises. Any other file is text. */ function formatOf(file, layout) {
    const declared = layout?.format === undefined ? undefined : BY_NAME.get(layout.format);
    return declared ?? BY_EXTENSION.get((0,_head_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .j)(file)) ?? TEXT;
}
function hasFields(file, layout) {
    return formatOf(file, layout).records === 'fields';
}
function isGzipped(file) {
    return /\.gz$/i.test(file);
}
function isPacked(file) {
    return isGzipped(file) || formatOf(file).isPacked === true;
}


/***/ }),

/***/ "src/formats/input.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: function() { return /* binding */ lfsPointerIn; },
/* harmony export */   z: function() { return /* binding */ FileInput; }
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:stream");
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("@exodus/bytes/fallback/encoding.api.js");
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("@exodus/bytes/fallback/encoding.js");
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _sources_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/sources/bytes.js");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _sources_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/sources/limits.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/formats/format.js");
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/formats/index.js");
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/formats/refusals.js");
/* harmony import */ var _sniff_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/formats/sniff.js");











/** Text is handed on in pieces that stay in the young generation of the heap, where they are cheap to free. */ const PIECE = 64 * 1024;
const SUSPECT_BYTES = 2 ** 20;
const HEAD_BYTES = 1024;
/** A stored file as every reader gets it: unpacked, decoded, and refused if it is a web page in place of data. */ class FileInput {
    bytes;
    at;
    wanted;
    isMeasured;
    file;
    format;
    layout;
    /** Whether some bytes were not text in the encoding that it was last read in. */ isGarbled = false;
    /** Sees the bytes of each piece of text before that is handed on. */ onPiece;
    expanded;
    constructor(bytes, layout, at, wanted = 'all', isMeasured = false){
        this.bytes = bytes;
        this.at = at;
        this.wanted = wanted;
        this.isMeasured = isMeasured;
        this.file = bytes.source.file;
        this.format = (0,_index_js__WEBPACK_IMPORTED_MODULE_7__/* .formatOf */ .be)(this.file, layout);
        this.layout = {
            ...layout,
            format: this.format.name
        };
    }
    text = (options)=>this.decoded(this.layout.encoding ?? options?.encoding, options?.onHead);
    whole = async (limit)=>{
        const chunks = [];
        let size = 0;
        for await (const chunk of this.unpacked()){
            if (size === 0) this.refusePage(chunk.toString('utf8', 0, HEAD_BYTES));
            chunks.push(chunk);
            size += chunk.length;
            if (size > limit || !(0,_index_js__WEBPACK_IMPORTED_MODULE_7__/* .isGzipped */ .WV)(this.file) && this.bytes.source.size > limit) throw new _format_js__WEBPACK_IMPORTED_MODULE_6__/* .TooLarge */ .M(`it is larger than the limit of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .formatSize */ .Xq)(limit)} for its format`);
        }
        return Buffer.concat(chunks);
    };
    ranges = async ()=>{
        const { bytes } = this;
        if ((0,_index_js__WEBPACK_IMPORTED_MODULE_7__/* .isGzipped */ .WV)(this.file)) {
            const all = await (this.expanded ??= this.whole(_sources_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.gzipBytes));
            return {
                size: all.length,
                read: (start, end)=>all.subarray(start, end)
            };
        }
        if (!this.format.takesMarkup) this.refusePage(bytes.range(0, HEAD_BYTES).toString());
        return {
            size: bytes.source.size,
            read: (start, end)=>bytes.range(start, end)
        };
    };
    unpacked() {
        return (0,_index_js__WEBPACK_IMPORTED_MODULE_7__/* .isGzipped */ .WV)(this.file) ? this.gunzipped() : this.bytes.chunks();
    }
    /** Parsing takes far longer than unpacking, so what looks like a bomb is first unpacked to its end with no parsing. */ async *gunzipped(isTrial = false) {
        const { source } = this.bytes;
        const { file, size } = source;
        if (size === 0) throw new _format_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P((0,_sniff_js__WEBPACK_IMPORTED_MODULE_9__/* .emptyFile */ .sX)(file));
        const limit = Math.max(_sources_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.gzipBytes, size * _sources_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.gzipRatio);
        const { createGunzip } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, "node:zlib", 19));
        const gunzip = createGunzip({
            chunkSize: isTrial ? SUSPECT_BYTES : PIECE
        });
        let expanded = 0;
        let isTried = isTrial;
        try {
            // An error at either end comes out of the loop.
            for await (const chunk of (0,node_stream__WEBPACK_IMPORTED_MODULE_0__.pipeline)(isTrial ? (0,_sources_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .chunksOf */ .U_)(source) : this.bytes.chunks(), gunzip, ()=>undefined)){
                expanded += chunk.length;
                if (expanded > limit) throw new _format_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P((0,_sources_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .tooLarge */ .g)(`What ${file} expands to`, limit, {
                    file,
                    line: 1
                }));
                if (!isTried && expanded > Math.max(SUSPECT_BYTES, gunzip.bytesWritten * _sources_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.gzipRatio)) {
                    isTried = true;
                    await this.gunzipped(true).next();
                }
                if (!isTrial) yield chunk;
            }
        } catch (error) {
            if ((0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .isSystemError */ .Or)(error) || error instanceof _format_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P) throw error;
            throw (0,_refusals_js__WEBPACK_IMPORTED_MODULE_8__/* .refusal */ .x5)('parse/gzip', file, 'is not whole gzip data');
        }
    }
    async *decoded(encoding, onHead) {
        let decoder;
        let isFirst = true;
        let holdsReplacement = false;
        this.isGarbled = false;
        const checked = (text, chunk)=>{
            if (isFirst) this.refusePage(text);
            if (isFirst) onHead?.(text);
            isFirst = false;
            if (holdsReplacement || !text.includes('\ufffd')) return text;
            // Sound text may itself hold the character that stands for lost bytes.
            holdsReplacement = chunk?.includes('\ufffd') ?? false;
            this.isGarbled ||= !holdsReplacement;
            return text;
        };
        for await (const chunk of this.unpacked()){
            decoder ??= await this.decoderFor((0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_10__/* .getBOMEncoding */ .s)(chunk), encoding);
            for(let start = 0; start < chunk.length; start += PIECE){
                const piece = chunk.subarray(start, start + PIECE);
                this.onPiece?.(piece);
                const text = decoder.write(piece);
                if (text) yield checked(text, chunk);
            }
        }
        const last = decoder?.end();
        if (last) yield checked(last);
    }
    async decoderFor(marked, declared = 'utf-8') {
        if (marked ?? /^utf[-_]?8([-_]sig)?$/i.test(declared)) {
            // Node's own TextDecoder makes strings that parse far more slowly.
            const decoder = new _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_11__/* .TextDecoder */ .Ay(marked ?? 'utf-8');
            return {
                write: (bytes)=>decoder.decode(bytes, {
                        stream: true
                    }),
                end: ()=>decoder.decode()
            };
        }
        // Its Node entry does not load from the bundle.
        const { default: iconv } = await __webpack_require__.e(/* import() */ "library-iconv-lite").then(__webpack_require__.bind(__webpack_require__, "iconv-lite/dist/lib/index-web.js"));
        if (iconv.encodingExists(declared)) return iconv.getDecoder(declared);
        const { file } = this;
        const message = `${file} is stated to have an encoding that is not known. Known ones include utf-8, latin1, windows-1252 and cp932`;
        throw new _format_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)('unsupported/format', message, {
            file,
            line: 1
        }));
    }
    refusePage(head) {
        const page = this.format.takesMarkup ? undefined : (0,_sniff_js__WEBPACK_IMPORTED_MODULE_9__/* .asWebPage */ .cI)(head, this.file);
        if (page) throw new _format_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P(page);
    }
}
function lfsPointerIn(bytes) {
    const { file, size } = bytes.source;
    return size < HEAD_BYTES ? (0,_sniff_js__WEBPACK_IMPORTED_MODULE_9__/* .asLfsPointer */ .nV)(bytes.range(0, size).toString(), file) : undefined;
}


/***/ }),

/***/ "src/formats/pages.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gu: function() { return /* binding */ HEAD_LENGTH; },
/* harmony export */   Ij: function() { return /* binding */ asHtml; },
/* harmony export */   JJ: function() { return /* binding */ asWholePage; },
/* harmony export */   Jx: function() { return /* binding */ isWholePage; }
/* harmony export */ });
/* harmony import */ var _sniff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/sniff.js");

/** White space, comments and an XML declaration say nothing about what follows them. */ const PREAMBLE = /^(?:\s|<!--[^]*?-->|<\?[^]*?\?>|<!doctype (?!html)[^>]*>)*/i;
const WHOLE_PAGE = /^<(!doctype\s+html|html|head|body)[\s>]/i;
/** What a storage service answers in place of a file. */ const ERROR_REPLY = /^<Error>\s*<Code>/;
const HEAD_LENGTH = 16_384;
/** For formats that may themselves start with a tag, as Markdown and XML do. A fragment of HTML is no page. */ function asWholePage(head, file) {
    const start = afterPreamble(head);
    return WHOLE_PAGE.test(start) || ERROR_REPLY.test(start) ? (0,_sniff_js__WEBPACK_IMPORTED_MODULE_0__/* .asWebPage */ .cI)('<html>', file) : undefined;
}
/** A page or a fragment of one. Other XML is no page. */ function asHtml(head, file) {
    const start = afterPreamble(head);
    return asWholePage(head, file) ?? (/^<[!?]/.test(start) ? undefined : (0,_sniff_js__WEBPACK_IMPORTED_MODULE_0__/* .asWebPage */ .cI)(start, file));
}
function isWholePage(head) {
    return WHOLE_PAGE.test(afterPreamble(head));
}
function afterPreamble(head) {
    return head.slice(0, HEAD_LENGTH).replace(PREAMBLE, '');
}


/***/ }),

/***/ "src/formats/refusals.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ot: function() { return /* binding */ tooMany; },
/* harmony export */   Ye: function() { return /* binding */ classified; },
/* harmony export */   x5: function() { return /* binding */ refusal; },
/* harmony export */   xu: function() { return /* binding */ tooBig; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/format.js");




function refusal(kind, file, why, line = 1) {
    return new _format_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)(kind, `${file} ${why}`, {
        file,
        line
    }));
}
/** A library's own words may quote the data, so they give way to `ours`. What the system or a reader threw stays. */ function classified(error, ours) {
    return error instanceof _format_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P || error instanceof _format_js__WEBPACK_IMPORTED_MODULE_3__/* .TooLarge */ .M || (0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .isSystemError */ .Or)(error) ? error : ours;
}
function tooMany(what, limit) {
    return new _format_js__WEBPACK_IMPORTED_MODULE_3__/* .TooLarge */ .M(`it has more than ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(limit)} ${what}`);
}
function tooBig(what, limit) {
    return new _format_js__WEBPACK_IMPORTED_MODULE_3__/* .TooLarge */ .M(`${what} is larger than ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatSize */ .Xq)(limit)}`);
}


/***/ }),

/***/ "src/formats/sniff.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b6: function() { return /* binding */ textOf; },
/* harmony export */   cI: function() { return /* binding */ asWebPage; },
/* harmony export */   nV: function() { return /* binding */ asLfsPointer; },
/* harmony export */   sX: function() { return /* binding */ emptyFile; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/format.js");


const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n/;
/** Not every word in angle brackets is a tag: some tables of prices start with `<TICKER>,<DATE>`. */ const MARKUP = /^\s*<(!doctype|!--|\?xml|a href|(html|head|body|title|meta|link|style|script|div|span|table|center|h\d|br|p|pre|error)[\s/>])/i;
/* eslint-disable no-control-regex -- Control characters are what gives these away. */ const BINARIES = [
    [
        /^\x1f\ufffd/,
        'gzip data, and was expected to be text'
    ],
    [
        /^PK\x03\x04/,
        'a zip archive or a workbook, not text'
    ],
    [
        /^[^\n]*\n?\0/,
        'binary data, or text in UTF-16 or UTF-32, not text in UTF-8'
    ]
];
/* eslint-enable no-control-regex */ const BINARY_REMEDY = 'Have the producer write text in UTF-8. If it gzips that, once, the name must end in .gz.';
/** What stands in for a file whose content was never fetched. */ function asLfsPointer(head, file) {
    if (!LFS_POINTER.test(head)) return undefined;
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('input/lfs-pointer', `${file} is a Git LFS pointer, not the data`, {
        file,
        line: 1,
        details: {
            expected_path: file
        }
    });
}
/** What stands in for data after a request went wrong. */ function asWebPage(head, file) {
    return MARKUP.test(head) ? (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('parse/html', `${file} is an HTML or XML page, not data`, {
        file,
        line: 1
    }) : undefined;
}
function emptyFile(file) {
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('parse/empty', `${file} is empty`, {
        file,
        line: 1
    });
}
/** A file's text, refused if it is not text at all, or not in the encoding that it was read in. */ function textOf(input, kind) {
    const { file } = input;
    return input.text({
        onHead (head) {
            const [, what] = BINARIES.find(([sign])=>sign.test(head)) ?? [];
            if (what) throw new _format_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)(kind, `${file} is ${what}`, {
                file,
                line: 1,
                remedy: BINARY_REMEDY
            }));
        }
    });
}


/***/ }),

/***/ "src/formats/text-file.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: function() { return /* binding */ readSource; },
/* harmony export */   y: function() { return /* binding */ readText; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("@exodus/bytes/fallback/encoding.js");
/* harmony import */ var _sources_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/sources/bytes.js");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _sources_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/sources/limits.js");





/** Reads a small file whole. */ function readText(folder, name, limit = _sources_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.evidenceBytes) {
    const opened = folder.open(name);
    return opened.problem ? opened : readSource(opened.value, limit);
}
function readSource({ file, path, start, size }, limit) {
    if (size > limit) return {
        problem: (0,_sources_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .tooLarge */ .g)(file, limit, {
            file
        })
    };
    try {
        const bytes = (0,_sources_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .readBytes */ .io)(path, start, size);
        return {
            value: {
                file,
                text: (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_4__/* .legacyHookDecode */ .Jv)(bytes),
                sha256: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(bytes).digest('hex')
            }
        };
    } catch (error) {
        return {
            problem: (0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadable */ .O$)(file, error)
        };
    }
}


/***/ }),

/***/ "src/git/blobs.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: function() { return /* binding */ sizesIn; },
/* harmony export */   Tk: function() { return /* binding */ presentIn; },
/* harmony export */   sf: function() { return /* binding */ spoolBlobs; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var _sources_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/sources/bytes.js");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/git/git.js");




const HELD_BYTES = 8 * 2 ** 20;
const HEADER = 128;
/** Git dies when a partial clone is asked for an object that it lacks. This is the one question that it answers. */ async function presentIn(git, ids) {
    if (ids.length === 0) return [];
    const flags = [
        '--objects',
        '--no-object-names',
        '--missing=allow-any',
        '--ignore-missing',
        '--stdin'
    ];
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(await git.text([
        'rev-list',
        ...flags
    ], {
        input: (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .asLines */ .Ih)(ids)
    }));
}
async function sizesIn(git, ids) {
    if (ids.length === 0) return new Map();
    const answers = await git.text([
        'cat-file',
        '--batch-check',
        '--buffer'
    ], {
        input: (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .asLines */ .Ih)(ids)
    });
    return new Map([
        ...answers.matchAll(/^(\w+) \w+ (\d+)$/gm)
    ].map(([, id = '', size])=>[
            id,
            Number(size)
        ]));
}
/**
 * Copies blobs into one file with a single call, so that past versions of any size can be streamed.
 * @param found Takes each blob that was copied whole, even if this throws HistoryUnavailable for the others.
 */ async function spoolBlobs(git, ids, path, found) {
    let descriptor;
    try {
        descriptor = node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync(path, 'a+');
        for(let rest = ids; rest.length > 0;){
            const start = node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync(descriptor).size;
            const failure = await git.run([
                'cat-file',
                '--batch',
                '--buffer'
            ], {
                input: (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .asLines */ .Ih)(rest),
                output: descriptor
            }).catch((error)=>error);
            const answered = indexSpool(path, start, node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync(descriptor).size, found);
            if (!failure) return;
            // A damaged object ends the call, which goes on behind it.
            if (!isDamage(failure)) throw failure;
            rest = rest.slice(answered + 1);
        }
    } catch (error) {
        if (!(0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .isSystemError */ .Or)(error)) throw error;
        throw new _git_js__WEBPACK_IMPORTED_MODULE_3__/* .HistoryUnavailable */ .jm(`past versions could not be written to a temporary file (${(0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .errorCode */ .CA)(error)})`);
    } finally{
        if (descriptor !== undefined) node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync(descriptor);
    }
}
/** Notes where each blob lies, from `offset` on, and counts the whole answers. */ function indexSpool(path, offset, end, found) {
    // Opening the file again for each of many small blobs would take longer than parsing them.
    const all = end <= HELD_BYTES ? (0,_sources_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .readBytes */ .io)(path, 0, end) : undefined;
    for(let answered = 0;; answered++){
        const text = all?.toString('latin1', offset, offset + HEADER) ?? (0,_sources_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .readBytes */ .io)(path, offset, HEADER).toString('latin1');
        const [header, id = '', written] = /^(\w+) (?:missing|\w+ (\d+))\n/.exec(text) ?? [];
        if (!header) return answered;
        const [start, size] = [
            offset + header.length,
            Number(written)
        ];
        offset = written === undefined ? start : start + size + 1;
        if (offset > end) return answered;
        if (written !== undefined) found.set(id, {
            path,
            start,
            size,
            bytes: all?.subarray(start, start + size)
        });
    }
}
function isDamage(error) {
    return error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailed */ .SX && /corrupt|inflate|unpack|unable to stream/.test(error.ending.stderr);
}


/***/ }),

/***/ "src/git/changed-files.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: function() { return /* binding */ eachChangedFile; },
/* harmony export */   g: function() { return /* binding */ firstParents; }
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/git/git.js");

const NAMES = [
    'diff-tree',
    '--stdin',
    '-r',
    '-z',
    '--name-only',
    '--root',
    '--always',
    '--no-renames'
];
/** The branch's own commits in a range, newest first, each with its first parent. */ async function firstParents(git, range) {
    const listing = await git.text([
        'rev-list',
        '--first-parent',
        '--timestamp',
        '--parents',
        ...range,
        '--'
    ]);
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(listing).map((line)=>{
        const [seconds, commit = '', parent] = line.split(' ');
        return {
            time: Number(seconds) * 1000,
            edge: [
                commit,
                parent
            ]
        };
    });
}
/** Hands over each path that a commit changed, as it comes. A change of mode counts, and so does a submodule's. */ async function eachChangedFile(git, edges, flags, take) {
    if (edges.length === 0) return;
    let next = 0;
    await git.eachField([
        ...NAMES,
        ...flags
    ], {
        input: (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .asLines */ .Ih)(edges.map((edge)=>edge.join(' ').trim()))
    }, (field)=>{
        if (field === edges[next]?.[0]) next++;
        else take(field, edges[next - 1][0]);
    });
}


/***/ }),

/***/ "src/git/commit-log.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E_: function() { return /* binding */ NotAtHand; },
/* harmony export */   WN: function() { return /* binding */ CommitLog; },
/* harmony export */   em: function() { return /* binding */ PAGE_CHANGES; }
/* harmony export */ });
/* harmony import */ var _sources_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/sources/limits.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _diffs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/git/diffs.js");
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/git/git.js");
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/git/page.js");





const LONGEST_PAGE = 8192;
/** A page holds about this many changes at most, so that little is read in vain where each commit changes many files. */ const PAGE_CHANGES = 200_000;
/** The clone ends here, and the caller did not want more fetched. */ class NotAtHand extends _git_js__WEBPACK_IMPORTED_MODULE_3__/* .HistoryUnavailable */ .jm {
}
/** A repository's commits, with what they changed below some paths. They are read ahead, in pages that grow. */ class CommitLog {
    repository;
    firstPageSize;
    /** Whether to fetch what lies behind the end of a shallow clone. */ mayFetch = true;
    paths;
    commits = new Map();
    arrivalsAndDepartures = new Map();
    /** Those that were read since git was last asked what commits added or deleted. */ unasked = [];
    page;
    size;
    changes = 0;
    constructor(repository, paths, firstPageSize = 16){
        this.repository = repository;
        this.firstPageSize = firstPageSize;
        this.paths = [
            ...paths
        ];
        this.size = firstPageSize;
    }
    /** Throws HistoryUnavailable if its parents are out of reach. */ async commit(id) {
        const { store } = this.repository;
        if (store.view.boundary.has(id)) {
            if (!this.mayFetch) throw new NotAtHand('the clone is shallow');
            await store.reachBehind(id);
        }
        return this.peek(id);
    }
    /** Never fetches, so the commit may be marked `isBoundary`. */ async peek(id) {
        const { store } = this.repository;
        const known = this.commits.get(id);
        if (known && (!known.isBoundary || store.view.boundary.has(id))) return known;
        if (this.changes > _sources_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.changes) throw new _git_js__WEBPACK_IMPORTED_MODULE_3__/* .HistoryUnavailable */ .jm(tooManyChanges());
        this.page = await (0,_page_js__WEBPACK_IMPORTED_MODULE_4__/* .readPage */ .S)(store, {
            tips: [
                id
            ],
            paths: this.paths,
            size: this.size
        });
        let changes = 0;
        for (const commit of this.page.commits.values()){
            changes += commit.diff.size;
            if (!this.commits.has(commit.id)) this.changes += commit.diff.size;
            this.commits.set(commit.id, commit);
            this.unasked.push(commit);
        }
        // A search usually ends soon, and sometimes has far to go.
        if (this.page.commits.size === this.size) this.size = Math.min(LONGEST_PAGE, Math.ceil(this.size * Math.min(8, PAGE_CHANGES / changes)));
        const read = this.commits.get(id);
        if (!read) throw new _git_js__WEBPACK_IMPORTED_MODULE_3__/* .HistoryUnavailable */ .jm(`git does not have the commit ${id}`);
        return read;
    }
    /** From now on, the diffs cover this path too. */ follow(path) {
        if (this.page?.covers(path)) return;
        this.paths.push(path.replace(/\/.*/s, ''));
        this.commits.clear();
        this.unasked = [];
        this.changes = 0;
        this.page = undefined;
        this.size = this.firstPageSize;
    }
    /**
   * The files that a commit added or deleted anywhere in the repository. A move shows only without the paths, so this
   * asks git again, once for all the commits that were read ahead.
   */ async addedAndDeleted(commit, side) {
        const parent = commit.parents[side];
        if (!parent) return _diffs_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_CHANGES */ .e;
        if (this.paths.every((path)=>path === '')) return parent.diff;
        const key = [
            commit.id,
            parent.id
        ].join();
        if (!this.arrivalsAndDepartures.has(key)) {
            const edges = [
                commit,
                ...this.unasked.splice(0)
            ].flatMap(({ id, parents })=>parents.filter(({ diff })=>addsOrDeletes(diff)).map((other)=>[
                        id,
                        other.id
                    ]));
            const unread = edges.filter((edge)=>!this.arrivalsAndDepartures.has(edge.join()));
            const diffs = await (0,_diffs_js__WEBPACK_IMPORTED_MODULE_2__/* .readDiffs */ .h)(this.repository.store.view.reader, unread, [
                '--diff-filter=AD'
            ]);
            unread.forEach((edge, index)=>this.arrivalsAndDepartures.set(edge.join(), diffs[index] ?? _diffs_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_CHANGES */ .e));
        }
        return this.arrivalsAndDepartures.get(key) ?? _diffs_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_CHANGES */ .e;
    }
}
function addsOrDeletes(diff) {
    for (const { before, after } of diff.values())if (!before || !after) return true;
    return false;
}
function tooManyChanges() {
    return `the history has more changes than the limit of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(_sources_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.changes)}, so check fewer files in one run`;
}


/***/ }),

/***/ "src/git/diffs.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: function() { return /* binding */ NO_CHANGES; },
/* harmony export */   h: function() { return /* binding */ readDiffs; }
/* harmony export */ });
/* harmony import */ var _sources_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/sources/names.js");
/* harmony import */ var _util_promises_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/promises.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/git/git.js");




const NO_CHANGES = new Map();
const DIFF_TREE = [
    'diff-tree',
    '--stdin',
    '-r',
    '-z',
    '--raw',
    '--root',
    '--always',
    '--no-renames',
    '--no-abbrev'
];
/** Git compares on one core, so more edges than this are shared between two calls. */ const WORTH_HALVING = 1000;
/** The diff of each edge. A change of mode alone is left out. */ async function readDiffs(git, edges, flags) {
    const half = edges.length > WORTH_HALVING ? edges.length >> 1 : 0;
    const parts = [
        edges.slice(0, half),
        edges.slice(half)
    ].filter(({ length })=>length > 0);
    return (await (0,_util_promises_js__WEBPACK_IMPORTED_MODULE_3__/* .allOf */ .b)(parts.map((part)=>compare(git, part, flags)))).flat();
}
async function compare(git, edges, flags) {
    const input = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .asLines */ .Ih)(edges.map((edge)=>edge.join(' ').trim()));
    const diffs = [];
    const latest = new Map();
    let entry;
    await git.eachField([
        ...DIFF_TREE,
        ...flags
    ], {
        input,
        encoding: 'latin1'
    }, (field)=>{
        if (entry) {
            const path = (0,_sources_names_js__WEBPACK_IMPORTED_MODULE_0__/* .nameFromBytes */ .Dj)(field);
            const change = changeOf(entry, path, latest.get(path));
            latest.set(change.path, change);
            if (change.before !== change.after) (diffs[diffs.length - 1] ??= new Map()).set(change.path, change);
            entry = undefined;
        } else if (field.startsWith(':')) entry = field;
        else diffs.push(undefined);
    });
    return diffs.map((diff)=>diff ?? NO_CHANGES);
}
/**
 * @param entry As in ":100644 100644 BEFORE AFTER M".
 * @param later The same file's next change. Sharing its texts halves the memory that a long history takes.
 */ function changeOf(entry, path, later) {
    const length = (entry.length - 18) / 2;
    const before = entry.startsWith('100', 1) ? entry.slice(15, 15 + length) : undefined;
    const after = entry.startsWith('100', 8) ? entry.slice(16 + length, -2) : undefined;
    return {
        path: later?.path ?? (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .detached */ .ht)(path),
        before: before && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .detached */ .ht)(before),
        after: after === later?.before ? later?.before : after && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .detached */ .ht)(after)
    };
}


/***/ }),

/***/ "src/git/page.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ readPage; },
/* harmony export */   x: function() { return /* binding */ readLog; }
/* harmony export */ });
/* harmony import */ var _sources_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/sources/pattern.js");
/* harmony import */ var _diffs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/git/diffs.js");
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/git/git.js");



/** Two calls, which no `log.*` or `diff.*` setting can change. */ async function readPage(store, request) {
    const { tips, paths, size } = request;
    // Another guard may deepen the clone meanwhile, so the boundary is taken together with the reader that it belongs to.
    const { reader, boundary } = store.view;
    const flags = size ? [
        `--max-count=${size}`
    ] : [];
    const entries = await readLog(reader, (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .asLines */ .Ih)(tips), flags);
    const edges = [];
    for (const { id, parents } of entries){
        if (boundary.has(id)) continue;
        if (parents.length === 0) edges.push([
            id
        ]);
        for (const parent of parents)edges.push([
            id,
            parent
        ]);
    }
    const specs = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .pathspecs */ .YO)(paths);
    const diffs = await (0,_diffs_js__WEBPACK_IMPORTED_MODULE_1__/* .readDiffs */ .h)(reader, edges, [
        '--',
        ...specs
    ]);
    const commits = new Map();
    let next = 0;
    const nextDiff = ()=>diffs[next++] ?? _diffs_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_CHANGES */ .e;
    for (const { id, time, author, message, parents: ids } of entries){
        const isBoundary = boundary.has(id);
        const parents = isBoundary ? [] : ids.map((parent)=>({
                id: parent,
                diff: nextDiff()
            }));
        const diff = parents[0]?.diff ?? (isBoundary ? _diffs_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_CHANGES */ .e : nextDiff());
        commits.set(id, {
            id,
            time,
            author,
            message,
            isBoundary,
            parents,
            diff
        });
    }
    return {
        commits,
        covers: (path)=>specs.length === 0 || specs.some((spec)=>(0,_sources_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)(path, spec))
    };
}
const LOG = [
    'log',
    '-z',
    '--no-show-signature',
    '--no-follow',
    '--no-notes',
    '--no-use-mailmap',
    '--encoding=UTF-8'
];
/** Git refuses a value of these that it does not know, even where a flag overrides it. */ const LOG_SETTINGS = [
    [
        'log.date',
        'default'
    ],
    [
        'format.pretty',
        'medium'
    ]
];
const LATEST_DATE = 8.64e15;
async function readLog(git, tips, flags, date = '%cI') {
    if (tips === '') return [];
    // No field can hold a NUL: git ends a message at the first one.
    const placeholders = [
        '%H',
        '%P',
        date,
        '%ct',
        '%an',
        '%ae',
        '%B'
    ];
    const args = [
        ...LOG,
        `--format=${placeholders.join('%x00')}`,
        ...flags,
        '--stdin',
        '--'
    ];
    const entries = [];
    const fields = [];
    try {
        await git.eachField(args, {
            input: tips,
            config: LOG_SETTINGS
        }, (field)=>{
            if (fields.push(field) < placeholders.length) return;
            const [id = '', parents = '', iso = '', seconds = '', name = '', email = '', message = ''] = fields.splice(0);
            const time = commitTime(iso, seconds);
            entries.push({
                id,
                parents: parents ? parents.split(' ') : [],
                time,
                author: {
                    name,
                    email
                },
                message: message.trimEnd()
            });
        });
    } catch (error) {
        // Git dies rather than print a local time before 1970, as for a date of zero in an American zone.
        if (date && error instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitFailed */ .SX && error.message.includes('Timestamp')) return readLog(git, tips, flags, '');
        throw error;
    }
    return entries;
}
/** Git also prints dates that ISO 8601 does not allow, such as a zone of +51:80 or a year of five digits. */ function commitTime(iso, seconds) {
    const time = /^\d{4}-.*(Z|[+-]\d\d:\d\d)$/.test(iso) ? Date.parse(iso) : NaN;
    return Number.isNaN(time) ? Math.min(Number(seconds) * 1000 || 0, LATEST_DATE) : time;
}


/***/ }),

/***/ "src/git/remote.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mn: function() { return /* binding */ pageOnGitHub; },
/* harmony export */   Q1: function() { return /* binding */ routesToRemote; },
/* harmony export */   f5: function() { return /* binding */ settingsOf; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:path");
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:util");
/* harmony import */ var _util_once_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/once.js");
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/git/git.js");
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/git/unavailable.js");





/** Settings that a fetch needs and that a side repository would not inherit. */ const TRANSPORT_SETTINGS = String.raw`^(http\.|credential\.|url\..*\.insteadof$|core\.sshcommand$)`;
/**
 * The routes to try, in order. A runner has no SSH key, so an SSH address on the workflow's own server has a second
 * route, over HTTPS with the token. That is how actions/checkout clones such a submodule.
 */ async function routesToRemote(checkout, side, credential) {
    const [{ address: written, transport }, shared] = await Promise.all([
        remoteOf(checkout),
        settingsOf(side, TRANSPORT_SETTINGS)
    ]);
    if (written === undefined) throw new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .HistoryUnavailable */ .jm('the clone is shallow or partial, and has no remote to fetch from');
    const url = /^[^/]*:/.test(written) ? written : node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(checkout.folder, written);
    // What the side repository sees by itself is left out, since a header that is sent twice is refused.
    const lacking = transport.filter((setting)=>!shared.some((other)=>(0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(setting, other)));
    const common = [
        [
            'remote.origin.promisor',
            'true'
        ],
        [
            'remote.origin.partialclonefilter',
            'blob:none'
        ],
        // Before version 2, a server gives out only the commits that a ref names.
        [
            'protocol.version',
            '2'
        ],
        // Only a pack that is kept shows its progress.
        [
            'fetch.unpackLimit',
            '1'
        ],
        // Ends a fetch that outlives a Stopline that was killed outright.
        [
            'http.lowSpeedLimit',
            '1'
        ],
        [
            'http.lowSpeedTime',
            '60'
        ],
        ...lacking.map(({ key, value })=>[
                key,
                value
            ])
    ];
    const routeTo = async (address)=>({
            server: /^(\w+:\/\/[^/]*|[^/]*:)/.exec(address)?.[0] ?? address,
            config: [
                [
                    'remote.origin.url',
                    address
                ],
                ...common,
                ...await tokenHeader(checkout, address, credential)
            ]
        });
    const web = credential && webAddress(url, credential.server);
    return Promise.all((web ? [
        url,
        web
    ] : [
        url
    ]).map(routeTo));
}
/**
 * Where people can see a checkout's repository, if that is on GitHub. It holds no credential.
 * @param mayBeWorkflows Whether to take it for the workflow's repository, where its remote names no server.
 */ async function pageOnGitHub(checkout, env, mayBeWorkflows) {
    const { GITHUB_SERVER_URL: server = 'https://github.com', GITHUB_REPOSITORY: own } = env;
    if (!URL.canParse(server)) return undefined;
    const written = (await remoteOf(checkout)).address ?? '';
    const address = webAddress(written, server) ?? written;
    const remote = URL.canParse(address) ? new URL(address) : undefined;
    const { origin } = new URL(server);
    const named = remote?.origin === origin ? remote.pathname.replace(/^\/|(\.git)?\/?$/g, '') : undefined;
    const name = named ?? (mayBeWorkflows && /^(file:|[^:]*$)/.test(written) ? own : undefined);
    return name && /^[\w.-]+\/[\w.-]+$/.test(name) ? `${origin}/${name}` : undefined;
}
const remoteOf = (0,_util_once_js__WEBPACK_IMPORTED_MODULE_4__/* .memoised */ .Q)(async (checkout)=>{
    const settings = await settingsOf(checkout, String.raw`^remote\..*\.url$|${TRANSPORT_SETTINGS}`);
    const urls = settings.filter(({ key })=>key.startsWith('remote.'));
    return {
        address: (urls.find(({ key })=>key === 'remote.origin.url') ?? urls[0])?.value,
        transport: settings.filter((setting)=>!urls.includes(setting))
    };
}, new WeakMap());
async function tokenHeader(checkout, url, credential) {
    if (!credential || !isOn(credential.server, url) || await sendsCredential(checkout, url)) return [];
    const basic = Buffer.from(`x-access-token:${credential.token}`).toString('base64');
    return [
        [
            `http.${new URL(url).origin}/.extraheader`,
            `AUTHORIZATION: basic ${basic}`
        ]
    ];
}
/** The same repository on `server`, if `url` is an SSH address on that host. */ function webAddress(url, server) {
    const ssh = /^ssh:\/\/(?:[^@/]+@)?([^:/]+)(?::\d+)?\/(.+)$/.exec(url);
    const [, host, repository] = ssh ?? /^(?:[^@/]+@)?([^:/]+):(?!\/\/)\/?(.+)$/.exec(url) ?? [];
    if (!repository || !URL.canParse(server)) return undefined;
    const { hostname, origin } = new URL(server);
    return host?.toLowerCase() === hostname ? `${origin}/${repository}` : undefined;
}
async function sendsCredential(checkout, url) {
    const header = await checkout.textIfAny([
        'config',
        '--get-urlmatch',
        'http.extraheader',
        url
    ]);
    return /^authorization:/i.test(header ?? '');
}
function isOn(server, url) {
    if (!URL.canParse(server) || !URL.canParse(url)) return false;
    const remote = new URL(url);
    return remote.protocol.startsWith('http') && remote.origin === new URL(server).origin && !remote.password;
}
async function settingsOf(git, pattern) {
    const listing = await git.text([
        'config',
        '-z',
        '--show-scope',
        '--get-regexp',
        pattern
    ]).catch(_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .doWithout */ .kb);
    const fields = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(listing ?? '', '\0');
    return fields.flatMap((scope, index)=>{
        const [key = '', ...value] = fields[index + 1]?.split('\n') ?? [];
        return index % 2 === 0 ? [
            {
                scope,
                key,
                value: value.length > 0 ? value.join('\n') : 'true'
            }
        ] : [];
    });
}


/***/ }),

/***/ "src/git/repository.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I7: function() { return /* binding */ NoCommits; },
  LN: function() { return /* binding */ Repository; },
  nT: function() { return /* binding */ listTree; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("node:fs");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/sources/names.js
var names = __webpack_require__("src/sources/names.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/git/git.js + 1 modules
var git_git = __webpack_require__("src/git/git.js");
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__("node:os");
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__("p-limit/index.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
// EXTERNAL MODULE: ./build/src/git/blobs.js
var git_blobs = __webpack_require__("src/git/blobs.js");
// EXTERNAL MODULE: ./build/src/git/leftovers.js
var leftovers = __webpack_require__("src/git/leftovers.js");
// EXTERNAL MODULE: ./build/src/git/remote.js
var remote = __webpack_require__("src/git/remote.js");
;// CONCATENATED MODULE: ./build/src/git/side-repository.js




const FETCH = [
    'fetch',
    '--progress',
    '--no-tags',
    '--no-write-fetch-head',
    '--filter=blob:none',
    '--stdin'
];
const SILENCE_LIMIT = 50_000;
const DROPPED = /early EOF|RPC failed|timed out|reset by peer|error: (5\d\d|429)|hung up|Empty reply|transfer closed|(Recv|Send) failure|unexpected (disconnect|eof)|non-properly terminated|SSL_ERROR_SYSCALL|not closed cleanly|Broken pipe|bytes of .* (were received|are still expected)|expected (flush|response end)|Could not read from remote/i;
const REFUSED = /Permission denied|Host key verification|not appear to be a git|not found|Connection refused|not our ref/i;
const UNAUTHORIZED = /could not read (Username|Password)|Authentication failed/;
const LACKING = /(?:not our ref|unadvertised object) ([0-9a-f]{40,64})/;
const INCOMPLETE = 'the clone is shallow or partial, and';
const NO_CREDENTIAL = 'git fetch failed: the remote wants a credential, and neither the checkout nor the token input has one that it takes';
/** The remote answers, but does not have this object. */ class NotOnRemote extends git_git/* HistoryUnavailable */.jm {
    id;
    constructor(message, id){
        super(message), this.id = id;
    }
}
/** A temporary repository that takes what a checkout lacks, so that the user's `.git` stays byte for byte the same. */ class SideRepository {
    checkout;
    /** Sees the checkout's objects too. The fetcher must not: it would take their absent parents for granted. */ reader;
    fetcher;
    /** Those that have not failed. */ routes;
    failure = '';
    constructor(checkout, folder, objects){
        this.checkout = checkout;
        this.fetcher = checkout.elsewhere(folder, {
            GIT_DIR: folder
        });
        const borrowed = `"${objects.replace(/["\\]/g, '\\$&')}"`;
        this.reader = checkout.elsewhere(folder, {
            GIT_DIR: folder,
            GIT_ALTERNATE_OBJECT_DIRECTORIES: borrowed
        });
    }
    static async create(checkout, layout, scratch) {
        const folder = external_node_path_.join(scratch, 'side.git');
        const format = layout.head.length === 64 ? 'sha256' : 'sha1';
        await checkout.elsewhere(scratch).text([
            'init',
            '--quiet',
            '--bare',
            '--template=',
            `--object-format=${format}`,
            folder
        ]);
        return new SideRepository(checkout, folder, layout.objects);
    }
    get shallowFile() {
        return external_node_path_.join(this.fetcher.folder, 'shallow');
    }
    /** Fetches commits without their blobs, or blobs that are named. A route that has failed is not tried again. */ async fetch(wanted, flags, options, extra = []) {
        const { credential, silentServers } = options;
        let { silenceLimit = SILENCE_LIMIT } = options;
        const [routes, { default: pRetry }] = await Promise.all([
            this.routes ?? (0,remote/* routesToRemote */.Q1)(this.checkout, this.fetcher, credential),
            __webpack_require__.e(/* import() */ "small-is-network-error").then(__webpack_require__.bind(__webpack_require__, "p-retry/index.js"))
        ]);
        this.routes = routes;
        for (const { server, config } of [
            ...routes
        ]){
            const silence = {
                limit: silenceLimit,
                progress: ()=>this.bytesReceived()
            };
            const call = {
                config: [
                    ...config,
                    ...extra
                ],
                input: (0,git_git/* asLines */.Ih)(wanted),
                silence
            };
            try {
                if (silentServers?.has(server)) throw new git_git/* GitFailed */.SX(FETCH, {
                    code: null,
                    stderr: '',
                    wasSilent: true
                });
                await pRetry(()=>this.fetcher.run([
                        ...FETCH,
                        ...flags,
                        'origin'
                    ], call), {
                    retries: 2,
                    shouldRetry: ({ error })=>wasDropped(error)
                });
                return;
            } catch (error) {
                if (!(error instanceof git_git/* GitFailed */.SX)) throw error;
                this.failure = UNAUTHORIZED.test(error.message) ? NO_CREDENTIAL : error.message;
                const lacking = LACKING.exec(error.ending.stderr)?.[1];
                if (lacking) throw new NotOnRemote(`${INCOMPLETE} ${this.failure}`, lacking);
                routes.shift();
                if (error.ending.wasSilent) {
                    silentServers?.add(server);
                    // The next route gets what is left of the minute.
                    silenceLimit /= 5;
                }
            }
        }
        throw new git_git/* HistoryUnavailable */.jm(`${INCOMPLETE} ${this.failure}`);
    }
    /** Git reports no progress until the first object is whole, which for a large blob can take minutes. */ bytesReceived() {
        const packs = external_node_path_.join(this.fetcher.folder, 'objects', 'pack');
        const sizeOf = (name)=>external_node_fs_.statSync(external_node_path_.join(packs, name), {
                throwIfNoEntry: false
            })?.size ?? 0;
        return external_node_fs_.existsSync(packs) ? external_node_fs_.readdirSync(packs).reduce((bytes, name)=>bytes + sizeOf(name), 0) : 0;
    }
}
function wasDropped(error) {
    if (!(error instanceof git_git/* GitFailed */.SX) || error.ending.wasSilent) return false;
    return DROPPED.test(error.ending.stderr) && !REFUSED.test(error.ending.stderr);
}

// EXTERNAL MODULE: ./build/src/git/unavailable.js
var unavailable = __webpack_require__("src/git/unavailable.js");
;// CONCATENATED MODULE: ./build/src/git/view.js


async function viewOf(reader, head, shallowFile) {
    if (!external_node_fs_.existsSync(shallowFile)) return {
        reader,
        boundary: new Set()
    };
    // The file itself also lists the ends of other branches, which the remote may have lost.
    const ends = await reader.text([
        'rev-list',
        '--max-parents=0',
        '--format=raw',
        '--encoding=none',
        head,
        '--'
    ]);
    // A true first commit ends history too. Only the raw commit, which names the hidden parents, tells them apart.
    const cut = [
        ...ends.matchAll(/(?:^|\n)commit (\w+)\ntree \w+\nparent /g)
    ].map(([, id = ''])=>id);
    return {
        reader,
        boundary: new Set(cut)
    };
}
/**
 * A clone without trees would fetch them one by one. It is read as if it were shallow, and ended at the newest commits
 * that came from its remote.
 * @param shallowFile A temporary file to list those in.
 */ async function treelessViewOf(checkout, head, shallowFile) {
    const listing = await checkout.text([
        'rev-list',
        '--exclude-promisor-objects',
        '--parents',
        head,
        '--'
    ]);
    const local = (0,git_git/* linesOf */.Dx)(listing).map((line)=>line.split(' '));
    const isLocal = new Set(local.map(([id])=>id));
    external_node_fs_.writeFileSync(shallowFile, (0,git_git/* asLines */.Ih)([
        head,
        ...local.flat()
    ].filter((id)=>!isLocal.has(id))));
    return viewOf(checkout.with({
        GIT_SHALLOW_FILE: shallowFile
    }), head, shallowFile);
}

;// CONCATENATED MODULE: ./build/src/git/object-store.js












/** Git's own number for "all of it". */ const EVERYTHING = 2 ** 31 - 1;
const DEPTHS = [
    64,
    1024,
    EVERYTHING
];
const NO_NEGOTIATION = [
    [
        'fetch.negotiationAlgorithm',
        'noop'
    ]
];
/** The commits and blobs of a checkout. What a shallow or partial clone lacks is fetched into a side repository. */ class ObjectStore {
    checkout;
    layout;
    options;
    view;
    clonedBoundary = [];
    isPartial = false;
    depth = 0;
    scratch;
    spools = 0;
    side;
    blobs = new Map();
    /** The objects that the remote does not have. */ lacking = new Map();
    inTurn = (0,p_limit/* default */.A)(1);
    constructor(checkout, layout, options){
        this.checkout = checkout;
        this.layout = layout;
        this.options = options;
        this.view = {
            reader: checkout,
            boundary: new Set()
        };
    }
    static async open(checkout, layout, options) {
        const store = new ObjectStore(checkout, layout, options);
        const packs = external_node_path_.join(layout.objects, 'pack');
        store.isPartial = external_node_fs_.existsSync(packs) && external_node_fs_.readdirSync(packs).some((name)=>name.endsWith('.promisor'));
        const filters = store.isPartial ? await (0,remote/* settingsOf */.f5)(checkout, String.raw`^remote\..*\.partialclonefilter$`) : [];
        try {
            store.view = filters.some(({ value })=>value.includes('tree:')) ? await treelessViewOf(checkout, layout.head, external_node_path_.join(store.scratchFolder(), 'shallow')) : await viewOf(checkout, layout.head, layout.shallow);
        } catch (error) {
            store.close();
            throw error;
        }
        store.clonedBoundary = [
            ...store.view.boundary
        ];
        return store;
    }
    /** Whether old blobs may be on the remote only. */ get isBorrowing() {
        return this.isPartial || this.side !== undefined;
    }
    /** Fetches more history, in growing steps, until the parents of `commit` are at hand. */ reachBehind(commit) {
        return this.inTurn(async ()=>{
            while(this.view.boundary.has(commit))await this.deepen(DEPTHS.find((depth)=>depth > this.depth));
        });
    }
    reachEverything() {
        return this.inTurn(async ()=>{
            while(this.view.boundary.size > 0)await this.deepen(this.depth < EVERYTHING ? EVERYTHING : undefined);
        });
    }
    /** The sizes of those blobs that are at hand. Nothing is fetched. */ async sizesOf(ids) {
        return (0,git_blobs/* sizesIn */.Ae)(...await this.readerFor([
            ...new Set(ids)
        ]));
    }
    /** Has blobs on disk for as long as `use` runs. */ async withBlobs(ids, use) {
        const { blobs, whyMissing, remove } = await this.spool(ids);
        try {
            return await use(blobs, whyMissing);
        } finally{
            remove();
        }
    }
    /** Puts blobs on disk, until they are removed or the store is closed. Those that are absent are fetched in one go. */ async spool(wanted) {
        const ids = [
            ...new Set(wanted)
        ];
        const blobs = new Map();
        let file;
        const remove = ()=>{
            if (file) external_node_fs_.rmSync(file, {
                force: true,
                maxRetries: 3
            });
        };
        if (ids.length === 0) return {
            blobs,
            remove
        };
        let cause = this.isBorrowing ? await this.inTurn(()=>this.fetchBlobs(ids)).catch(unavailable/* causeOf */.rl) : undefined;
        try {
            file = external_node_path_.join(this.scratchFolder(), `blobs-${this.spools++}`);
            await (0,git_blobs/* spoolBlobs */.sf)(...await this.readerFor(ids), file, blobs);
        } catch (error) {
            cause ??= (0,unavailable/* causeOf */.rl)(error);
        }
        const missing = ids.find((id)=>!blobs.has(id));
        return {
            blobs,
            remove,
            whyMissing: missing && (cause ?? `git does not have the object ${missing}`)
        };
    }
    /** One small blob, which stays on disk until the store is closed. Throws HistoryUnavailable if it cannot be had. */ async readBlob(id) {
        const { blobs, whyMissing } = await this.spool(this.blobs.has(id) ? [] : [
            id
        ]);
        const blob = blobs.get(id) ?? this.blobs.get(id);
        if (!blob) throw new git_git/* HistoryUnavailable */.jm(whyMissing);
        this.blobs.set(id, blob);
        return blob;
    }
    /**
   * A git that can read this commit's tree. It may lie outside the checkout's history, as a pull request's base does.
   */ reachCommit(commit) {
        return this.inTurn(async ()=>{
            if (!this.isBorrowing && (await (0,git_blobs/* sizesIn */.Ae)(this.checkout, [
                commit
            ])).size > 0) return this.checkout;
            const { reader } = await this.openSide();
            if ((await (0,git_blobs/* sizesIn */.Ae)(reader, [
                commit
            ])).size === 0) await this.fetch([
                commit
            ], [
                '--depth=1'
            ], NO_NEGOTIATION);
            return reader;
        });
    }
    /** Fetches all that came before a commit, unless the checkout has it. Ask `reachCommit` for the git that reads it. */ reachAncestors(commit) {
        return this.inTurn(async ()=>{
            if (this.clonedBoundary.length === 0 && await this.isCloned(commit)) return;
            const side = await this.fetch([
                commit
            ], [
                `--depth=${EVERYTHING}`
            ]);
            this.view = await viewOf(side.reader, this.layout.head, side.shallowFile);
        });
    }
    close() {
        if (!this.scratch) return;
        removeFolder(this.scratch.folder);
        this.scratch.release();
    }
    async isCloned(commit) {
        return (await (0,git_blobs/* sizesIn */.Ae)(this.checkout, this.isPartial ? await (0,git_blobs/* presentIn */.Tk)(this.checkout, [
            commit
        ]) : [
            commit
        ])).size > 0;
    }
    async deepen(depth) {
        if (depth === undefined) throw new git_git/* HistoryUnavailable */.jm('the remote is itself a shallow clone');
        this.options.onProgress?.(depth === EVERYTHING ? 'Fetching all history' : `Fetching ${depth} commits of history`);
        // The boundary commits are on the remote even where HEAD, made earlier in the job, is not.
        const refspecs = this.clonedBoundary.map((commit)=>`${commit}:refs/boundary/${commit}`);
        const side = await this.fetch(refspecs, [
            `--depth=${depth}`
        ]);
        this.depth = depth;
        this.view = await viewOf(side.reader, this.layout.head, side.shallowFile);
    }
    /** Gives the cause if the remote lacks some. It refuses a whole batch for one such blob, so the rest is asked again. */ async fetchBlobs(ids) {
        const atHand = await this.sizesOf(ids);
        for(;;){
            const absent = ids.filter((id)=>!atHand.has(id) && !this.lacking.has(id));
            try {
                if (absent.length > 0) await this.fetch(absent, [], NO_NEGOTIATION);
                return ids.map((id)=>this.lacking.get(id)).find(Boolean)?.message;
            } catch (error) {
                if (!(error instanceof NotOnRemote && absent.includes(error.id))) throw error;
                this.lacking.set(error.id, error);
            }
        }
    }
    /** A git that sees every object at hand, and the ids that it may be asked for. */ async readerFor(ids) {
        if (this.side) return [
            this.side.reader,
            ids
        ];
        return [
            this.checkout,
            this.isPartial ? await (0,git_blobs/* presentIn */.Tk)(this.checkout, ids) : ids
        ];
    }
    async fetch(wanted, flags, extra) {
        if (!this.options.fetch) throw new git_git/* HistoryUnavailable */.jm('the clone is shallow or partial, and fetch-history is false');
        const side = await this.openSide();
        await side.fetch(wanted, flags, this.options, extra);
        return side;
    }
    async openSide() {
        return this.side ??= await SideRepository.create(this.checkout, this.layout, this.scratchFolder());
    }
    scratchFolder() {
        if (this.scratch) return this.scratch.folder;
        const { RUNNER_TEMP } = this.options.env;
        try {
            const folder = external_node_fs_.mkdtempSync(external_node_path_.resolve(RUNNER_TEMP?.length ? RUNNER_TEMP : external_node_os_.tmpdir(), 'stopline-'));
            this.scratch = {
                folder,
                release: (0,leftovers/* atExit */.s)(()=>removeFolder(folder))
            };
            return folder;
        } catch (error) {
            throw new git_git/* HistoryUnavailable */.jm(`no temporary folder could be made (${(0,folder/* errorCode */.CA)(error)})`);
        }
    }
}
function removeFolder(folder) {
    external_node_fs_.rmSync(folder, {
        recursive: true,
        force: true,
        maxRetries: 3
    });
}

;// CONCATENATED MODULE: ./build/src/git/repository.js






const ENTRY_TYPES = {
    '120000': 'link',
    '160000': 'submodule'
};
/** A git repository as of its HEAD, read only. */ class Repository {
    git;
    head;
    store;
    visibleParents;
    headTree;
    headParents;
    byType = new Map();
    constructor(/** Runs in the working tree. */ git, head, store, visibleParents){
        this.git = git;
        this.head = head;
        this.store = store;
        this.visibleParents = visibleParents;
    }
    /** Throws HistoryUnavailable, naming the cause, if `root` has no history. */ static async open(root, options) {
        if (!external_node_fs_.existsSync(external_node_path_.join(root, '.git'))) {
            throw new git_git/* HistoryUnavailable */.jm('this is not a git repository (is the working directory inside the checkout? Without git 2.18 or later, actions/checkout downloads the files alone)');
        }
        const git = new git_git/* Git */.TU(root, options.env, {
            // Git does not look for a repository that is named. So it neither passes over a broken `.git` for the one around
            // it, nor refuses one that another user owns, as in a container. Before 2.38, `-c safe.directory` is ignored.
            GIT_DIR: external_node_path_.join(root, '.git'),
            GIT_WORK_TREE: root,
            // Older versions ignore GIT_NO_LAZY_FETCH, and would fetch what a partial clone lacks into it.
            GIT_ALLOW_PROTOCOL: 'none'
        });
        const paths = [
            '--git-path',
            'objects',
            '--git-path',
            'shallow'
        ];
        const answer = await git.text([
            'rev-parse',
            ...paths,
            '--revs-only',
            'HEAD',
            'HEAD^@'
        ]);
        const [objects = '', shallow = '', head, ...parents] = (0,git_git/* linesOf */.Dx)(answer);
        if (!head) throw new NoCommits('the repository has no commit yet');
        const layout = {
            head,
            objects: external_node_path_.resolve(root, objects),
            shallow: external_node_path_.resolve(root, shallow)
        };
        return new Repository(git, head, await ObjectStore.open(git, layout, options), parents);
    }
    /** Every path at HEAD. A sparse checkout has them all here, if not on disk. */ tree() {
        return this.headTree ??= listTree(this.git, this.head, [
            ''
        ]);
    }
    async pathsOf(type) {
        const tree = await this.tree();
        if (!this.byType.has(type)) {
            const paths = [];
            for (const [path, entry] of tree)if (entry.type === type) paths.push(path);
            this.byType.set(type, paths);
        }
        return this.byType.get(type) ?? [];
    }
    /** How many commits came after this one. */ async commitsSince(commit) {
        if (commit === this.head) return 0;
        return Number(await this.store.view.reader.text([
            'rev-list',
            '--count',
            `${commit}..${this.head}`,
            '--'
        ]));
    }
    /** Where a shallow clone hides them, they are read from the commit itself. */ parentsOfHead() {
        if (this.visibleParents.length > 0) return Promise.resolve(this.visibleParents);
        this.headParents ??= this.git.text([
            'cat-file',
            'commit',
            this.head
        ]).then((commit)=>{
            const header = commit.slice(0, commit.indexOf('\nauthor '));
            return [
                ...header.matchAll(/^parent (\w+)$/gm)
            ].map(([, id = ''])=>id);
        });
        return this.headParents;
    }
    async close() {
        this.store.close();
        await Promise.allSettled([
            this.headTree
        ]);
    }
}
/** A repository before its first commit: there is nothing to be out of reach. */ class NoCommits extends git_git/* HistoryUnavailable */.jm {
}
async function listTree(git, commit, paths) {
    const tree = new Map();
    await git.eachField([
        'ls-tree',
        '-r',
        '-z',
        '--full-tree',
        commit,
        '--',
        ...(0,git_git/* pathspecs */.YO)(paths)
    ], {
        encoding: 'latin1'
    }, (entry)=>{
        const tab = entry.indexOf('\t');
        const id = (0,util_text/* detached */.ht)(entry.slice(entry.lastIndexOf(' ', tab) + 1, tab));
        tree.set((0,util_text/* detached */.ht)((0,names/* nameFromBytes */.Dj)(entry.slice(tab + 1))), {
            type: ENTRY_TYPES[entry.slice(0, 6)] ?? 'file',
            id
        });
    });
    return tree;
}


/***/ }),

/***/ "src/git/working-tree.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: function() { return /* binding */ uncommittedChanges; },
/* harmony export */   e: function() { return /* binding */ ignoredFiles; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _sources_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/sources/names.js");
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/git/git.js");




const STATUS = [
    'status',
    '--porcelain',
    '-z',
    '--untracked-files=all',
    '--no-renames',
    '--ignore-submodules=all'
];
/** Git would also compress a file of over 512 MiB, which takes ten times as long as hashing it. */ const ONLY_HASH = [
    [
        'core.bigFileThreshold',
        '3g'
    ]
];
/** A file that vanishes ends the call that hashes it, and the rest of its batch is asked for again. */ const BATCH = 4096;
const FAILED_ON_A_FILE = /could not open|Unable to (hash|add)/;
/** How the files on disk differ from HEAD, as if they were the next commit. Ignored files would not be in it. */ async function uncommittedChanges(repository, paths) {
    const { git } = repository;
    const touched = new Set();
    const [tree] = await Promise.all([
        repository.tree(),
        git.eachField([
            ...STATUS,
            '--',
            ...(0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .pathspecs */ .YO)(paths)
        ], {
            encoding: 'latin1',
            config: ONLY_HASH
        }, (entry)=>touched.add(entry.slice(3)))
    ]);
    const changes = new Map();
    const names = [
        ...touched
    ];
    for(let start = 0; start < names.length; start += BATCH){
        for (const [name, { after, unreadable }] of (await hashFiles(git, names.slice(start, start + BATCH)))){
            const path = (0,_sources_names_js__WEBPACK_IMPORTED_MODULE_2__/* .nameFromBytes */ .Dj)(name);
            const committed = tree.get(path);
            const before = committed?.type === 'file' ? committed.id : undefined;
            if (unreadable) changes.set(path, {
                path,
                before,
                after: before,
                unreadable
            });
            else if (before !== after) changes.set(path, {
                path,
                before,
                after
            });
        }
    }
    return changes;
}
/** The files on disk that git has been told to leave out. */ async function ignoredFiles({ git }, paths) {
    const args = [
        'ls-files',
        '-z',
        '--others',
        '--ignored',
        '--exclude-standard',
        '--',
        ...(0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .pathspecs */ .YO)(paths)
    ];
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)((0,_sources_names_js__WEBPACK_IMPORTED_MODULE_2__/* .nameFromBytes */ .Dj)(await git.text(args, {
        encoding: 'latin1'
    })), '\0').filter((name)=>!name.endsWith('/'));
}
async function hashFiles(git, names) {
    const found = new Map();
    for(let rest = names; rest.length > 0;){
        const readable = rest.filter((name)=>{
            const obstacle = obstacleAt(git.folder, name);
            found.set(name, obstacle ?? {});
            return !obstacle;
        });
        const ids = await hashUntilFailure(git, readable);
        readable.slice(0, ids.length).forEach((name, index)=>found.set(name, {
                after: ids[index]
            }));
        const failed = readable[ids.length];
        if (failed) found.set(failed, obstacleAt(git.folder, failed) ?? {
            unreadable: 'EIO'
        });
        rest = readable.slice(ids.length + 1);
    }
    return found;
}
async function hashUntilFailure(git, names) {
    if (names.length === 0) return [];
    let ids = '';
    const input = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .asLines */ .Ih)(names.map(quoted));
    try {
        await git.run([
            'hash-object',
            '--stdin-paths'
        ], {
            input,
            encoding: 'latin1',
            config: ONLY_HASH,
            output: (text)=>ids += text
        });
    } catch (error) {
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailed */ .SX && FAILED_ON_A_FILE.test(error.ending.stderr))) throw error;
    }
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(ids);
}
/** What there is to say of a path that cannot be hashed. */ function obstacleAt(folder, name) {
    const file = Buffer.concat([
        Buffer.from(`${folder}/`),
        Buffer.from(name, 'latin1')
    ]);
    try {
        if (!node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync(file, {
            throwIfNoEntry: false
        })?.isFile()) return {};
        node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK);
        return undefined;
    } catch (error) {
        const code = (0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .errorCode */ .CA)(error);
        return [
            'ENOENT',
            'ENOTDIR',
            'ELOOP'
        ].includes(code) ? {} : {
            unreadable: code
        };
    }
}
/** Git reads a line that starts with a quote as a C string, which lets a name hold a line break. */ function quoted(name) {
    return `"${name.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r')}"`;
}


/***/ }),

/***/ "src/guards/guard.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: function() { return /* binding */ planAll; }
/* harmony export */ });
/* harmony import */ var _util_promises_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/promises.js");

/** Several plans as one, whose results are put together by `join`. */ function planAll(plans, join) {
    return {
        requests: plans.flatMap(({ requests })=>requests),
        readAhead: ()=>Promise.allSettled(plans.map(async ({ readAhead })=>readAhead?.())),
        judge: async (profileOf)=>join(await (0,_util_promises_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .b)(plans.map(async ({ judge })=>judge(profileOf))))
    };
}


/***/ }),

/***/ "src/policy/assemble.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: function() { return /* binding */ SETTINGS_UPSTREAM; },
  F: function() { return /* binding */ assemblePolicy; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: ./build/src/policy/cursor.js
var cursor = __webpack_require__("src/policy/cursor.js");
// EXTERNAL MODULE: ./build/src/policy/needs.js
var needs = __webpack_require__("src/policy/needs.js");
// EXTERNAL MODULE: ./build/src/policy/sections/facet.js
var sections_facet = __webpack_require__("src/policy/sections/facet.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/policy/record-rules.js
var record_rules = __webpack_require__("src/policy/record-rules.js");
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
        owner: written.owner,
        root: here.path(written.root),
        needs: written.needs === undefined ? undefined : (0,values/* toList */.st)(written.needs),
        maxAge: here.at('max-age').duration(written['max-age']),
        keep: written.keep,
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
                (0,record_rules/* readRulesWithoutBaseline */.BT)(rules, here.at('files', file))
            ])),
        references: (written.references ?? []).map(({ from, to })=>({
                from: (0,record_rules/* readFieldReference */.cV)(from, here),
                to: (0,record_rules/* readFieldReference */.cV)(to, here)
            }))
    };
}

// EXTERNAL MODULE: ./build/src/policy/sections/stages.js
var sections_stages = __webpack_require__("src/policy/sections/stages.js");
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

// EXTERNAL MODULE: ./build/src/policy/subjects.js
var subjects = __webpack_require__("src/policy/subjects.js");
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
    const stages = (0,sections_stages/* readStages */.R)({
        written,
        top
    }, settings, nowhere);
    const root = makesUpstream(settings) ? undefined : settings.get('root');
    const policy = {
        title: written.title,
        reasonLabels: new Map(Object.entries(written['reason-labels'] ?? {})),
        maxAge: top.at('max-age').maxAge(written['max-age']),
        staleOnPullRequest: written['stale-on-pull-request'] ?? 'stop',
        facets: await section('facets', written.facets, sections_facet/* readFacet */.U),
        stages: stages.all,
        upstreams: [
            ...await section('upstreams', written.upstreams, async (name, entry, here)=>(0,sections_upstream/* readUpstream */._6)(name, {
                    root,
                    ...entry
                }, here, await (0,sections_upstream/* readVersions */.q2)(entry['schema-versions']))),
            ...makesUpstream(settings) ? [
                upstreamOf(settings, stages.own, nowhere)
            ] : []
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
    policy.facets.push(...await addedFacets(settings, policy, nowhere));
    if (root !== undefined && Object.values(written.upstreams ?? {}).every((entry)=>entry.root !== undefined)) {
        throw new usage_error/* UsageError */.e('The setting root goes with the settings run-records and manifests, or with an upstream that has no root of its own.', {
            input: 'root'
        });
    }
    checkNames(policy);
    checkHeartbeats(policy);
    (0,needs/* checkNeeds */.Q1)(policy);
    return policy;
}
/** A workflow often still names a folder, such as `data`, after which `init` has since named a facet of the policy. */ async function addedFacets(settings, policy, nowhere) {
    const normalised = (path)=>external_node_path_.posix.join(nowhere.path(path), '/');
    const added = [];
    for (const entry of settings.get('facets') ?? []){
        const [, name = entry, path = entry] = /^([^=/]+?)\s*=\s*(.+)$/.exec(entry) ?? [];
        const namesake = policy.facets.find((facet)=>facet.name === name);
        const own = namesake?.paths.map(normalised) ?? [];
        if (own.includes(normalised(path))) continue;
        const isTaken = (0,subjects/* allSubjects */.B)(policy).some((subject)=>subject.name === entry);
        const facet = await (0,sections_facet/* readFacet */.U)(isTaken ? `./${entry}` : name, path, nowhere);
        const isWider = namesake && own.some((inner)=>inner.startsWith(normalised(path)));
        added.push(isWider ? {
            ...facet,
            exclude: [
                ...namesake.paths,
                ...namesake.exclude
            ],
            isRemainder: true
        } : facet);
    }
    return added;
}
function makesUpstream(settings) {
    return (settings.get('run-records') ?? settings.get('manifests')) !== undefined;
}
function upstreamOf(settings, stages, nowhere) {
    const runRecords = settings.get('run-records');
    const written = {
        'run-records': runRecords,
        manifests: settings.get('manifests'),
        root: settings.get('root')
    };
    const upstream = (0,sections_upstream/* readUpstream */._6)(SETTINGS_UPSTREAM, written, nowhere);
    return runRecords && stages ? {
        ...upstream,
        stages,
        owner: stages.owner
    } : upstream;
}
function checkNames(policy) {
    const seen = new Set();
    for (const { name, placeOf } of (0,subjects/* allSubjects */.B)(policy)){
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

/***/ "src/policy/cursor.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ DATE_PLACEHOLDER; },
/* harmony export */   b: function() { return /* binding */ Cursor; }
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
    maxAge(written) {
        return written === undefined ? undefined : this.blaming(()=>(0,_time_js__WEBPACK_IMPORTED_MODULE_2__/* .parseMaxAge */ .pq)(written));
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

/***/ "src/policy/needs.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q1: function() { return /* binding */ checkNeeds; },
/* harmony export */   an: function() { return /* binding */ STAGES; },
/* harmony export */   kZ: function() { return /* binding */ neededNames; }
/* harmony export */ });
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");


/** How `needs` names the pipeline's own stages. */ const STAGES = 'stages';
/** What `publish` checks first: what `needs` lists, or else every facet and upstream, and the stages. */ function neededNames(policy, { needs }) {
    return needs ?? [
        ...[
            ...policy.facets,
            ...policy.upstreams
        ].map(({ name })=>name),
        ...policy.stages.length > 0 ? [
            STAGES
        ] : []
    ];
}
function checkNeeds(policy) {
    for (const { name: own, needs = [], placeOf } of policy.publications){
        const others = policy.publications.map(({ name })=>name).filter((name)=>name !== own);
        const known = [
            ...neededNames(policy, {}),
            ...others
        ];
        const unknown = needs.find((name)=>!known.includes(name));
        if (unknown === undefined) continue;
        const reason = `${own} needs "${unknown}", and the policy has no such facet, upstream, stages or other publication.`;
        throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(reason + (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(unknown, known), placeOf('needs', needs.indexOf(unknown)));
    }
}


/***/ }),

/***/ "src/policy/record-rules.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BT: function() { return /* binding */ readRulesWithoutBaseline; },
/* harmony export */   Vr: function() { return /* binding */ reviewRecordRules; },
/* harmony export */   cV: function() { return /* binding */ readFieldReference; },
/* harmony export */   pp: function() { return /* binding */ readRecordRules; },
/* harmony export */   w0: function() { return /* binding */ hasRules; }
/* harmony export */ });
/* harmony import */ var _findings_kinds_baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/kinds/baseline.js");
/* harmony import */ var _util_iso_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/iso.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/values.js");





function rule(key, parts = {}) {
    return {
        key,
        read: (written)=>written,
        ...parts
    };
}
/** Each key under `records`: how it is read, and how a pull request can weaken it. */ const RULES = {
    at: rule('at'),
    encoding: rule('encoding'),
    delimiter: rule('delimiter', {
        read: (written)=>/^(tab|\\t)$/i.test(written) ? '\t' : written
    }),
    headerRow: rule('header-row', {
        // The rows above the header are not checked.
        review (entry, key, was, is) {
            if (was === undefined && (is ?? 0) > 1) entry.note(key, `${key} is now ${is}`);
            entry.dropped(key, was, is);
        }
    }),
    dateOrder: rule('date-order', {
        read: (written)=>written === 'day-first' ? 'dayFirst' : 'monthFirst'
    }),
    schema: rule('schema', {
        read: (written, here)=>here.path(written)
    }),
    id: rule('id', {
        read: (written)=>(0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .toList */ .st)(written)
    }),
    notNull: rule('not-null', {
        read: (written)=>(0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .toList */ .st)(written),
        review: (entry, key, was = [], is = [])=>entry.lost(key, was, is)
    }),
    range: rule('range', {
        read: (written, here)=>Object.entries(written).map(([field, ends])=>readRange(field, ends, here.at(field))),
        review (entry, key, was = [], is = []) {
            for (const before of was)reviewRange(entry.under(key, before.field), before, is.find(({ field })=>field === before.field));
        }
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
        review: (entry, key, was, is)=>entry.raised(key, was, is, _util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatShare */ .T1)
    }),
    keepShape: rule('keep-shape', {
        review (entry, key, was, is) {
            if (was && is === undefined) entry.note(key, `${key} is removed`);
            entry.switchedOn(key, was === false, is === false, 'false');
        }
    }),
    baseline: rule('baseline', {
        read (written, here) {
            if (typeof written === 'boolean') return written;
            const kinds = Object.keys(_findings_kinds_baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .BASELINE_KINDS */ .Y);
            const unknown = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .toList */ .st)(written).find((kind)=>!kinds.includes(kind));
            return unknown === undefined ? (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .toList */ .st)(written) : here.refuse(`"${unknown}" is not a kind of baseline check.${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(unknown, kinds)}`);
        },
        review (entry, key, was, is) {
            entry.switchedOn(key, was === false, is === false, 'false');
            if (was !== false && Array.isArray(is)) entry.gained(key, Array.isArray(was) ? was : [], is);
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
/** For the files of an upstream or a publication, which have no baseline. */ function readRulesWithoutBaseline(written, here) {
    if (written.baseline) here.at('baseline').refuse('Only a facet has baseline checks. Add a facet for these files.');
    return readRecordRules(written, here);
}
function reviewRecordRules(entry, was, is) {
    for (const [name, one] of ENTRIES){
        if (one.review) one.review(entry, one.key, was[name], is[name]);
        else entry.dropped(one.key, was[name], is[name]);
    }
}
function readRange(field, ends, here) {
    const isOfDates = Object.values(ends).some((end)=>typeof end === 'string');
    const [min, max] = [
        'min',
        'max'
    ].map((side)=>{
        const end = ends[side];
        if (end === undefined || !isOfDates) return end;
        const instant = typeof end === 'string' ? (0,_util_iso_js__WEBPACK_IMPORTED_MODULE_1__/* .parseInstant */ .n)(end) : undefined;
        if (instant === undefined) return here.at(side).refuse('Write numbers with no quotes, or dates such as 2026-06-10.');
        // A last day counts to its end.
        return side === 'max' && !String(end).includes(':') ? instant + _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_ - 1 : instant;
    });
    if ((min ?? max) === undefined) here.refuse('It needs min, max or both.');
    if ((min ?? -Infinity) > (max ?? Infinity)) here.refuse('Its min is above its max.');
    return {
        field,
        min,
        max,
        isOfDates
    };
}
function reviewRange(entry, was, is) {
    const format = was.isOfDates ? _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .formatInstant */ .r4 : String;
    const negated = (end)=>end && -end;
    entry.raised('min', negated(was.min), negated(is?.min), (end)=>format(-end));
    entry.raised('max', was.max, is?.max, format);
}
function readFieldReference(written, here) {
    const mark = written.indexOf('#');
    return {
        file: here.path(written.slice(0, mark)),
        field: written.slice(mark + 1)
    };
}
const NO_DEMANDS = [
    'keepShape',
    'baseline',
    'encoding',
    'delimiter',
    'headerRow',
    'dateOrder'
];
/** Whether the policy asks something of the records themselves, beyond that they parse and keep their shape. */ function hasRules(rules) {
    return Object.entries(rules).some(([name, value])=>!NO_DEMANDS.includes(name) && value !== undefined);
}


/***/ }),

/***/ "src/policy/sections/facet.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ readFacet; }
/* harmony export */ });
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _cursor_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/policy/cursor.js");
/* harmony import */ var _record_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/policy/record-rules.js");



async function readFacet(name, entry, here) {
    const written = typeof entry === 'string' || Array.isArray(entry) ? {
        paths: entry
    } : entry;
    const maxAge = here.at('max-age').maxAge(written['max-age']);
    const warnAge = here.at('warn-age').duration(written['warn-age']);
    if (written.schedule && maxAge) here.at('schedule').refuse('Give a schedule or a max-age, not both.');
    if (warnAge && typeof maxAge === 'number' && warnAge >= maxAge) here.at('warn-age').refuse('It must be shorter than max-age.');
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
        dated: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toList */ .st)(written.paths).some((path)=>path.match(_cursor_js__WEBPACK_IMPORTED_MODULE_0__/* .DATE_PLACEHOLDER */ .$)),
        exclude,
        each: written.each,
        together: written.together ?? false,
        maxAge,
        warnAge,
        schedule: written.schedule && (await Promise.all(/* import() */[__webpack_require__.e("library-cron-parser"), __webpack_require__.e("library-luxon"), __webpack_require__.e("shared-policy"), __webpack_require__.e("policy-sections-schedule")]).then(__webpack_require__.bind(__webpack_require__, "src/policy/sections/schedule.js"))).readSchedule(written.schedule, here.at('schedule')),
        heartbeat: written.heartbeat,
        ignoreFields: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toList */ .st)(written['ignore-fields']),
        ignoreLines: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toList */ .st)(written['ignore-lines']).map((text, index)=>readPattern(text, here.at('ignore-lines', index))),
        owner: written.owner,
        optional: written.optional ?? false,
        uncommitted: written.uncommitted,
        records: rules && (0,_record_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .readRecordRules */ .pp)(rules === true ? {} : rules, here.at('records'))
    };
}
function readPattern(text, here) {
    try {
        return new RegExp(text);
    } catch (error) {
        return here.refuse(`${error.message}.`);
    }
}


/***/ }),

/***/ "src/policy/sections/stages.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: function() { return /* binding */ readStages; },
/* harmony export */   i: function() { return /* binding */ hasTableOrResults; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:path");
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _upstream_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/policy/sections/upstream.js");



/** `own` is the entry that the settings are about: those of the workflow that is running. */ function readStages({ written: { stages = {} }, top }, settings, nowhere) {
    if (!Array.isArray(stages)) {
        const own = readEntry(stages, top.at('stages'), nowhere, settings);
        return {
            all: own ? [
                own
            ] : [],
            own
        };
    }
    const index = runningEntry(stages, settings);
    const all = stages.map((entry, place)=>{
        const here = top.at('stages', place);
        const read = readEntry(entry, here, nowhere, place === index ? settings : undefined);
        return read ?? here.refuse('The key "expected" is missing.');
    });
    if (index >= 0) return {
        all,
        own: all[index]
    };
    const own = readEntry({}, nowhere, nowhere, settings);
    return {
        all: own ? [
            ...all,
            own
        ] : all,
        own
    };
}
function readEntry(entry, here, nowhere, settings) {
    const table = entry.declared;
    const declared = settings?.get('declared-stages') ?? (table && {
        at: '',
        ...table,
        file: here.path(table.file)
    });
    const results = settings?.get('stage-results');
    const given = settings?.get('expected-stages');
    const expected = given ?? entry.expected;
    if (expected) {
        const expectation = (0,_upstream_js__WEBPACK_IMPORTED_MODULE_2__/* .readExpectation */ .fV)(expected, entry['may-skip'], given ? nowhere : here.at('expected'));
        return {
            ...expectation,
            owner: entry.owner,
            declared,
            results,
            placeOf: here.placeOf
        };
    }
    if (!declared && !results) return undefined;
    throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${results ? 'stage-results has' : 'The declared stages have'} nothing to be compared with. ` + 'Write out the stages that must exist, in expected-stages or under stages.expected.', table && here.placeOf('declared'));
}
/** Of the entries for the running workflow, or else of all, the one that shares most names with the settings. */ function runningEntry(entries, settings) {
    const results = settings.get('stage-results');
    const [expected, declared] = [
        settings.get('expected-stages'),
        settings.get('declared-stages')
    ];
    if (!results && !expected && !declared) return -1;
    const names = new Set([
        ...results?.keys() ?? [],
        ...expected ?? [],
        ...declared ?? []
    ]);
    const workflow = /\/\.github\/workflows\/([^@]+)@/.exec(settings.env.GITHUB_WORKFLOW_REF ?? '')?.[1];
    const scores = entries.map((entry)=>{
        const isRunning = entry.declared !== undefined && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(entry.declared.file) === workflow;
        const shared = (entry.expected ?? []).filter((name)=>names.has(name)).length;
        return isRunning ? names.size + 1 + shared : shared;
    });
    const best = Math.max(...scores);
    return best > 0 ? scores.indexOf(best) : -1;
}
/** Whether there is a table or a set of results to compare the expectation with. */ function hasTableOrResults({ declared, results }) {
    return declared !== undefined || results !== undefined;
}


/***/ }),

/***/ "src/policy/sections/upstream.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: function() { return /* binding */ defaultUpstream; },
/* harmony export */   _6: function() { return /* binding */ readUpstream; },
/* harmony export */   fV: function() { return /* binding */ readExpectation; },
/* harmony export */   q2: function() { return /* binding */ readVersions; }
/* harmony export */ });
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _cursor_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/policy/cursor.js");
/* harmony import */ var _record_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/policy/record-rules.js");



const NEED_RUNS = [
    'expected-stages',
    'max-age',
    'seams',
    'reconcile',
    'max-failed',
    'limits',
    'prompt-hash'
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
        owner: written.owner,
        runRecords,
        manifests,
        covers: here.paths(written.covers),
        root: path(written.root),
        stages: readExpectation(written['expected-stages'] ?? [], written['may-skip'], here.at('expected-stages')),
        maxAge: here.at('max-age').maxAge(written['max-age']),
        optional: written.optional ?? false,
        allowEmpty: written['allow-empty'] ?? false,
        allowPartial: written['allow-partial'] ?? false,
        strict: written.strict ?? false,
        schemaVersions,
        seams: here.paths(written.seams),
        reconcile: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toList */ .st)(written.reconcile).map((sum, index)=>readEquation(sum, here.at('reconcile', index))),
        maxFailed: written['max-failed'],
        limits: new Map(Object.entries(written.limits ?? {})),
        promptHashes: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toList */ .st)(written['prompt-hash']),
        fields: written.fields ?? {},
        records: (0,_record_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .readRulesWithoutBaseline */ .BT)(written.records ?? {}, here.at('records')),
        ledger: written.ledger && {
            outcomes: here.path(written.ledger.outcomes),
            selection: path(written.ledger.selection),
            summary: path(written.ledger.summary)
        }
    };
}
/** For reading files that no policy names. */ function defaultUpstream(now, written = {
    manifests: '*'
}) {
    return readUpstream('found', written, new _cursor_js__WEBPACK_IMPORTED_MODULE_0__/* .Cursor */ .b(now));
}
function readExpectation(expected, maySkip, list) {
    return {
        expected: [
            ...new Set(expected)
        ],
        maySkip: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toList */ .st)(maySkip),
        placeOfStage: (stage)=>list.placeOf(expected.indexOf(stage))
    };
}
/** One version that is not a range stands for a list of one. */ async function readVersions(written) {
    if (!written) return new Map();
    const { default: validRange } = await Promise.all(/* import() */[__webpack_require__.e("library-semver"), __webpack_require__.e("small-semver-2")]).then(__webpack_require__.t.bind(__webpack_require__, "semver/ranges/valid.js", 19));
    return new Map(Object.entries(written).map(([family, accepted])=>[
            family,
            typeof accepted === 'string' && validRange(accepted) ? accepted : (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toList */ .st)(accepted)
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

/***/ "src/policy/subjects.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ allSubjects; },
/* harmony export */   Y: function() { return /* binding */ selectSubjects; }
/* harmony export */ });
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _sections_stages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/policy/sections/stages.js");



function allSubjects({ facets, upstreams, publications }) {
    return [
        ...facets,
        ...upstreams,
        ...publications
    ];
}
/** The policy, cut down to the facets, upstreams and publications that the `subjects` setting names. */ function selectSubjects(policy, subjects) {
    if (!subjects) return policy;
    const known = allSubjects(policy).map(({ name })=>name);
    const unknown = subjects.find((name)=>!known.includes(name));
    if (unknown !== undefined) {
        throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`subjects: No facet, upstream or publication is named "${unknown}".${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(unknown, known)}`);
    }
    const chosen = ({ name })=>subjects.includes(name);
    // An expectation that only an upstream's run can answer is left out along with that upstream.
    const isLeftOut = (stages)=>policy.upstreams.some((upstream)=>upstream.stages === stages && !chosen(upstream));
    return {
        ...policy,
        stages: policy.stages.filter((stages)=>(0,_sections_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .hasTableOrResults */ .i)(stages) || !isLeftOut(stages)),
        facets: policy.facets.filter(chosen),
        upstreams: policy.upstreams.filter(chosen),
        publications: policy.publications.filter(chosen)
    };
}


/***/ }),

/***/ "src/profile/contents.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dq: function() { return /* binding */ MAX_FIELDS; },
/* harmony export */   aN: function() { return /* binding */ highestKnown; },
/* harmony export */   bp: function() { return /* binding */ SAMPLE_SIZE; },
/* harmony export */   lG: function() { return /* binding */ RECORD_HASHES; },
/* harmony export */   tF: function() { return /* binding */ isDeep; },
/* harmony export */   ui: function() { return /* binding */ keptShare; }
/* harmony export */ });
// What a version holds, in numbers. It is bounded in size, and has no text from a record's values.
const MAX_FIELDS = 200;
/** Such a field is kept only while there is room, and its loss does not make a profile `isCut`. */ function isDeep(name) {
    return name.split('.', 4).length > 3;
}
/** Up to twice this many records, their repeats are counted exactly. */ const RECORD_HASHES = 32_768;
/** Of a list's sample, this many are looked for in a later version. */ const SAMPLE_SIZE = 64;
/** How much of one version's records a later one still has, by their samples. It is NaN if they cannot tell. */ function keptShare(earlier, later) {
    const { sample } = later;
    const highest = highestKnown(later);
    let [comparable, kept, at] = [
        0,
        0,
        0
    ];
    for (const hash of earlier.sample){
        if (hash > highest || comparable === SAMPLE_SIZE) break;
        while((sample[at] ?? Infinity) < hash)at++;
        comparable++;
        if (sample[at] === hash) kept++;
    }
    return kept / comparable;
}
/** Up to this hash, a sample has every record of its list. */ function highestKnown({ sample, distinct = 0 }) {
    return sample.length < distinct ? sample.at(-1) ?? 0 : Infinity;
}


/***/ }),

/***/ "src/profile/hashing.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OD: function() { return /* binding */ bareSha256; },
/* harmony export */   OP: function() { return /* binding */ Hasher; },
/* harmony export */   TM: function() { return /* binding */ ALGORITHMS; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");

/** By the length of their digests in hex. */ const ALGORITHMS = new Map([
    [
        32,
        'md5'
    ],
    [
        40,
        'sha1'
    ],
    [
        56,
        'sha224'
    ],
    [
        64,
        'sha256'
    ],
    [
        96,
        'sha384'
    ],
    [
        128,
        'sha512'
    ]
]);
class Hasher {
    method;
    hash;
    /** A carriage return at a chunk's end waits to see whether a line feed follows. */ held = '';
    hex;
    constructor(method){
        this.method = method;
        this.hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(method.algorithm);
    }
    update(chunk) {
        if (!this.method.lineEnding) {
            this.hash.update(chunk);
            return;
        }
        const text = this.held + chunk.toString('latin1');
        this.held = text.endsWith('\r') ? '\r' : '';
        this.hash.update(text.slice(0, text.length - this.held.length).replace(/\r?\n/g, this.method.lineEnding), 'latin1');
    }
    digest() {
        return this.hex ??= this.hash.update(this.held).digest('hex');
    }
}
/** A SHA-256 as Stopline computes it: lower case, with no prefix. */ function bareSha256(written) {
    return written.toLowerCase().replace(/^sha256:/, '');
}


/***/ }),

/***/ "src/profile/key-index.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ Repeats; },
/* harmony export */   u: function() { return /* binding */ KeyIndex; }
/* harmony export */ });
/* harmony import */ var _util_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/hash.js");

/** Many small tables, so that growing one never doubles the whole. */ const SHARDS = 256;
/** A slot holds two hash words and the value plus one. */ const SLOT = 3;
const MAX_LOAD = 0.75;
/**
 * Maps strings to 32-bit numbers in 16 to 32 bytes for each, however long they are, by keeping a 72-bit hash in place
 * of the string. Among 100 million keys, the chance that any two are taken for the same is about one in a million.
 * A `Map` needs several times the memory, and throws at 2^24 keys.
 */ class KeyIndex {
    size = 0;
    shards = [];
    hash = new Int32Array(_util_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .HASH_WORDS */ .Vj);
    get(key) {
        const { hash } = this;
        (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashText */ .qj)(key, hash, 0);
        return this.shardOf(hash[2]).get(hash[0], hash[1]);
    }
    /** Stores the value unless the key is known, and gives what the key had before. */ add(key, value) {
        (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashText */ .qj)(key, this.hash, 0);
        return this.addHashed(this.hash, 0, value);
    }
    /** The same, for a key whose hash is in `words`. */ addHashed(words, at, value) {
        const known = this.shardOf(words[at + 2]).add(words[at], words[at + 1], value);
        if (known === undefined) this.size++;
        return known;
    }
    shardOf(word = 0) {
        return this.shards[word & SHARDS - 1] ??= new Shard();
    }
}
const BATCH = 4096;
/**
 * Finds the keys that came before. It looks them up in batches: a large index lies outside the processor's cache, and
 * look-ups that follow one another closely wait for memory together.
 */ class Repeats {
    onRepeat;
    seen = new KeyIndex();
    hashes = new Int32Array(BATCH * _util_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .HASH_WORDS */ .Vj);
    positions = [];
    waiting = 0;
    constructor(onRepeat){
        this.onRepeat = onRepeat;
    }
    take(key, position) {
        (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashText */ .qj)(key, this.hashes, this.waiting * _util_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .HASH_WORDS */ .Vj);
        this.positions[this.waiting] = position;
        if (++this.waiting === BATCH) this.flush();
    }
    /** Reports the repeats that are still waiting. */ flush() {
        for(let index = 0; index < this.waiting; index++){
            if (this.seen.addHashed(this.hashes, index * _util_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .HASH_WORDS */ .Vj, 0) !== undefined) this.onRepeat(this.positions[index] ?? 0);
        }
        this.waiting = 0;
    }
}
/** A hash table with linear probing. */ class Shard {
    capacity = 4;
    used = 0;
    slots = new Int32Array(this.capacity * SLOT);
    get(high = 0, low = 0) {
        return this.valueAt(this.find(high, low));
    }
    add(high = 0, low = 0, value = 0) {
        const at = this.find(high, low);
        const known = this.valueAt(at);
        if (known !== undefined) return known;
        this.fill(at, high, low, value + 1);
        if (++this.used > this.capacity * MAX_LOAD) this.grow();
        return undefined;
    }
    /** The slot that holds this hash, or the free one where it belongs. */ find(high, low) {
        const { slots, capacity } = this;
        for(let slot = low;; slot = slot + 1 | 0){
            const at = (slot & capacity - 1) * SLOT;
            if (slots[at + 2] === 0 || slots[at] === high && slots[at + 1] === low) return at;
        }
    }
    valueAt(at) {
        const stored = this.slots[at + 2] ?? 0;
        return stored === 0 ? undefined : (stored >>> 0) - 1;
    }
    fill(at, high, low, stored) {
        this.slots[at] = high;
        this.slots[at + 1] = low;
        this.slots[at + 2] = stored;
    }
    grow() {
        const old = this.slots;
        this.capacity *= 2;
        this.slots = new Int32Array(this.capacity * SLOT);
        for(let from = 0; from < old.length; from += SLOT){
            const high = old[from] ?? 0;
            const low = old[from + 1] ?? 0;
            const stored = old[from + 2] ?? 0;
            if (stored !== 0) this.fill(this.find(high, low), high, low, stored);
        }
    }
}


/***/ }),

/***/ "src/profile/measurement.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: function() { return /* binding */ Measurement; }
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/findings/tally.js
var tally = __webpack_require__("src/findings/tally.js");
// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
// EXTERNAL MODULE: ./build/src/util/once.js
var once = __webpack_require__("src/util/once.js");
// EXTERNAL MODULE: ./build/src/util/hash.js
var util_hash = __webpack_require__("src/util/hash.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var util_values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/profile/contents.js
var contents = __webpack_require__("src/profile/contents.js");
// EXTERNAL MODULE: ./build/src/formats/fields.js
var fields = __webpack_require__("src/formats/fields.js");
;// CONCATENATED MODULE: ./build/src/profile/metrics/ignored.js



/** Tells what is ignored. A `trail` is the end of the dotted path to an object, as long as any name needs. */ class Ignored {
    ignore;
    names;
    reach;
    constructor(ignore){
        this.ignore = ignore;
        this.names = ignore.fields.map((name)=>({
                lastKey: name.slice(name.lastIndexOf('.') + 1),
                ending: `.${name}`
            }));
        this.reach = Math.max(0, ...ignore.fields.map((name)=>name.lastIndexOf('.') + 1));
    }
    trailTo(pointer) {
        return this.reach === 0 ? '' : (0,util_values/* pointerKeys */.mP)(pointer).reduce((trail, key)=>this.below(trail, key), '');
    }
    below(trail, key) {
        return this.reach === 0 ? '' : `${trail}.${key}`.slice(-this.reach);
    }
    hasKey(trail, key) {
        for (const { lastKey, ending } of this.names){
            if (key.endsWith(lastKey) && `${trail}.${key}`.endsWith(ending)) return true;
        }
        return false;
    }
    hasColumn(column) {
        return this.ignore.fields.some((name)=>(0,fields/* columnKey */.qN)(name) === (0,fields/* columnKey */.qN)(column));
    }
    hasLine(record) {
        return typeof record === 'string' && this.ignore.lines.some((pattern)=>pattern.test(record));
    }
    /**
   * Spells out all that is not ignored in a value, whatever the order of its keys, and says whether it left anything
   * out. It has a stack of its own, since JSON can nest deeper than calls can.
   */ spell(value, trail, write) {
        const values = [
            value
        ];
        const trails = [
            trail
        ];
        let hasLeftOut = false;
        while(values.length > 0){
            const next = values.pop();
            const here = trails.pop() ?? '';
            if (Array.isArray(next)) {
                write(`[${next.length}`);
                for (const item of next){
                    values.push(item);
                    trails.push(here);
                }
            } else if ((0,util_values/* isObject */.Gv)(next)) {
                for (const key of Object.keys(next).sort(util_text/* byText */.z4)){
                    if (this.hasKey(here, key)) {
                        hasLeftOut = true;
                        continue;
                    }
                    write(`.${key}`);
                    values.push(next[key]);
                    trails.push(this.below(here, key));
                }
                write('}');
            } else write(typeof next === 'string' ? `"${next}` : String(next));
        }
        return hasLeftOut;
    }
}
function unmetIgnoredMetric({ fields, lines }) {
    const named = (name)=>new Ignored({
            fields: [
                name
            ],
            lines: []
        });
    const matching = (source)=>new Ignored({
            fields: [],
            lines: lines.filter((line)=>line.source === source)
        });
    const notAmong = (columns, names)=>names.filter((name)=>!columns.some((column)=>named(name).hasColumn(column)));
    return {
        start: ()=>({
                fields: [
                    ...new Set(fields)
                ],
                lines: lines.map(({ source })=>source)
            }),
        add (unmet, { list, records }) {
            if (list.fields.table) {
                unmet.fields = notAmong(list.fields.table.columns, unmet.fields);
                return;
            }
            unmet.lines = unmet.lines.filter((source)=>{
                const ignored = matching(source);
                return !records.some((record)=>ignored.hasLine(record));
            });
            unmet.fields = unmet.fields.filter((name)=>{
                const ignored = named(name);
                const trail = ignored.trailTo(list.path);
                return !records.some((record)=>ignored.spell(record, trail, ()=>{}));
            });
        },
        merge: (earlier, later)=>({
                fields: earlier.fields.filter((name)=>later.fields.includes(name)),
                lines: earlier.lines.filter((source)=>later.lines.includes(source))
            }),
        end: (unmet, { columns = [] })=>({
                fields: notAmong(columns.map(({ name })=>name), unmet.fields),
                lines: unmet.lines
            })
    };
}

;// CONCATENATED MODULE: ./build/src/profile/metrics/maps.js

const MANY_KEYS = 100;
/** A record in a list may be as wide as a table. */ const MANY_KEYS_IN_RECORD = 1000;
const SHARED_KEYS = 0.6;
/** Two parts of a document share a key easily, such as the attributes of XML that was turned into JSON. */ const SHARED_KEYS_OF_TWO = 0.75;
/** Whether an object's keys are ids rather than the names of fields. */ function isMap(object, keys) {
    return keys.length > MANY_KEYS || hasIds(object, keys) || holdsLikeObjects(object, keys);
}
/** The same for an item of a list, where `{home: {...}, away: {...}}` is likelier to be a record. */ function isMapItem(object, keys) {
    return keys.length > MANY_KEYS_IN_RECORD || hasIds(object, keys);
}
function hasIds(object, keys) {
    for (const key of keys){
        if (!hasDigit(key) || !((0,util_values/* isObject */.Gv)(object[key]) || /^\d|\d{3}/.test(key))) return false;
    }
    return true;
}
function hasDigit(key) {
    for(let index = 0; index < key.length; index++){
        const unit = key.charCodeAt(index);
        if (unit >= 0x30 && unit <= 0x39) return true;
    }
    return false;
}
function holdsLikeObjects(object, keys) {
    for (const key of keys)if (object[key] !== null && !(0,util_values/* isObject */.Gv)(object[key])) return false;
    const values = Object.values(object).filter(util_values/* isObject */.Gv);
    if (values.length < 2 || areColumns(values)) return false;
    const uses = new Map();
    for (const value of values)for (const key of Object.keys(value))uses.set(key, (uses.get(key) ?? 0) + 1);
    let all = 0;
    let shared = 0;
    for (const count of uses.values()){
        all += count;
        if (count > values.length / 2) shared += count;
    }
    return shared >= (values.length === 2 ? SHARED_KEYS_OF_TWO : SHARED_KEYS) * all;
}
/**
 * pandas writes a table as an object for each column, with the numbers or the times of the rows for keys. Series of one
 * type, such as the years of each country, are records.
 */ function areColumns(objects) {
    const isText = new Set();
    for (const object of objects){
        const [key = ''] = Object.keys(object);
        if (!/^(\d{1,3}|\d{10,})$/.test(key) || (0,util_values/* isObject */.Gv)(object[key])) return false;
        isText.add(typeof object[key] === 'string');
    }
    return isText.size > 1;
}

// EXTERNAL MODULE: ./node_modules/quickselect/index.js
var quickselect = __webpack_require__("quickselect/index.js");
;// CONCATENATED MODULE: ./build/src/profile/metrics/sketch.js

const [LOWEST, HIGHEST] = [
    -(2 ** 31),
    2 ** 31 - 1
];
/** It is never written to, since a table grows before it is over half full. */ const NO_SLOTS = new Int32Array(1);
function startSketch(size) {
    return {
        size,
        slots: NO_SLOTS,
        used: 0,
        ceiling: HIGHEST
    };
}
function isExact(sketch) {
    return sketch.ceiling === HIGHEST;
}
function addHash(sketch, hash) {
    if (hash > sketch.ceiling) return;
    const stored = hash || 1;
    const at = slotFor(sketch.slots, stored);
    if (sketch.slots[at] === stored) return;
    if (sketch.used === 2 * sketch.size) {
        const kept = lowestUnsorted(sketch, sketch.size);
        sketch.ceiling = kept.at(-1) ?? HIGHEST;
        refill(sketch, sketch.slots.fill(0), new Int32Array(kept));
        addHash(sketch, hash);
    } else if (2 * (sketch.used + 1) > sketch.slots.length) {
        refill(sketch, new Int32Array(4 * sketch.slots.length), sketch.slots);
        addHash(sketch, hash);
    } else {
        sketch.slots[at] = stored;
        sketch.used++;
    }
}
function mergeSketch(into, { slots, ceiling }) {
    into.ceiling = Math.min(into.ceiling, ceiling);
    for (const hash of slots)if (hash !== 0) addHash(into, hash);
}
function lowestHashes(sketch, count) {
    const lowest = lowestUnsorted(sketch, count);
    return lowest.length < 2 ? lowest : Array.from(new Int32Array(lowest).sort());
}
/** The highest of them is the last. */ function lowestUnsorted({ slots }, count) {
    const found = [];
    for(let at = 0; at < slots.length; at++){
        const hash = slots[at] ?? 0;
        if (hash !== 0) found.push(hash);
    }
    const length = Math.min(count, found.length);
    if (length > 0) (0,quickselect/* default */.A)(found, length - 1);
    found.length = length;
    return found;
}
/** @param added How many hashes were added, which no estimate may pass. */ function countDistinct(sketch, added) {
    if (isExact(sketch)) return sketch.used;
    const share = ((lowestUnsorted(sketch, sketch.size).at(-1) ?? HIGHEST) - LOWEST + 1) / 2 ** 32;
    return Math.min(added, Math.round((sketch.size - 1) / share));
}
/** The slot that holds a hash, or the free one where it belongs. */ function slotFor(slots, hash) {
    const last = slots.length - 1;
    let at = hash & last;
    while(slots[at] !== 0 && slots[at] !== hash)at = at + 1 & last;
    return at;
}
function refill(sketch, slots, hashes) {
    sketch.slots = slots;
    sketch.used = 0;
    for (const hash of hashes){
        if (hash === 0) continue;
        slots[slotFor(slots, hash)] = hash;
        sketch.used++;
    }
}

;// CONCATENATED MODULE: ./build/src/profile/metrics/tallies.js
// The running counts behind a profile. They are plain data, and give the same result however the records were split.





/** More names are followed than are reported, since only the end shows which of them matter. */ const MAX_FOLLOWED = 2000;
const MAX_INNER = 100;
const TYPES = [
    'number',
    'numeral',
    'time',
    'boolean',
    'text',
    'list',
    'object'
];
const SUMS = [
    ...TYPES,
    'present',
    'garbled',
    'accented',
    'sum',
    'zeros'
];
/** The name under which times are pooled when too many fields or lines have them. */ const OTHER_TIMES = '*';
function startList(path, kind) {
    const records = startSketch(contents/* RECORD_HASHES */.lG);
    return {
        path,
        kind,
        count: 0,
        innerItems: 0,
        high: 0,
        low: 0,
        records,
        header: '',
        fields: new Map(),
        times: new Map(),
        inner: undefined,
        isCut: false
    };
}
/** An empty tally for later records, which leaves out the hashes that are already too high for `list`. */ function startAfter(list) {
    const next = startList(list.path, list.kind);
    next.records.ceiling = list.records.ceiling;
    for (const [name, { values }] of list.fields)if (!isExact(values)) fieldOf(next, name).values.ceiling = values.ceiling;
    return next;
}
function fieldOf({ fields }, name) {
    let field = fields.get(name);
    if (field) return field;
    // A sum that began as a whole number would have V8 compile its users again at the first fraction.
    // prettier-ignore
    field = {
        present: 0,
        number: 0,
        numeral: 0,
        time: 0,
        boolean: 0,
        text: 0,
        list: 0,
        object: 0,
        garbled: 0,
        accented: 0,
        sum: -0,
        zeros: 0,
        least: Infinity,
        greatest: -Infinity,
        earliest: Infinity,
        latest: -Infinity,
        readings: undefined,
        values: startSketch(1024)
    };
    fields.set(name, field);
    return field;
}
/** Past the limit it gives a list that nothing keeps. */ function innerOf(list, path) {
    const all = list.inner ??= new Map();
    const inner = all.get(path) ?? startList(path, 'list');
    if (all.size < MAX_INNER) all.set(path, inner);
    return inner;
}
function timesOf(times, name) {
    let tally = times.get(name);
    if (!tally) times.set(name, tally = {
        high: 0,
        low: 0,
        min: Infinity,
        max: -Infinity,
        readings: undefined
    });
    return tally;
}
function addTerm(sum, high, low) {
    sum.high = sum.high + (0,util_hash/* hashPair */.Fm)(high, low) | 0;
    sum.low = sum.low + (0,util_hash/* hashPair */.Fm)(low, ~high) | 0;
}
function mergeList(into, other) {
    into.count += other.count;
    into.innerItems += other.innerItems;
    into.isCut ||= other.isCut;
    mergeSum(into, other);
    mergeSketch(into.records, other.records);
    for (const [name, field] of other.fields)mergeField(fieldOf(into, name), field);
    for (const [name, times] of other.times)mergeTimes(timesOf(into.times, name), times);
    for (const [path, inner] of other.inner ?? [])mergeList(innerOf(into, path), inner);
    forgetNames(into);
}
function mergeSum(into, other) {
    into.high = into.high + other.high | 0;
    into.low = into.low + other.low | 0;
}
function mergeField(into, other) {
    for (const key of SUMS)into[key] += other[key];
    into.least = Math.min(into.least, other.least);
    into.greatest = Math.max(into.greatest, other.greatest);
    into.earliest = Math.min(into.earliest, other.earliest);
    into.latest = Math.max(into.latest, other.latest);
    mergeSketch(into.values, other.values);
    mergeReadings(into, other);
}
function mergeReadings(into, { readings }) {
    if (readings) addReadings(into, readings.dayFirst, readings.monthFirst);
}
function addReadings(field, dayFirst, monthFirst) {
    const { readings = {
        dayFirst,
        monthFirst
    } } = field;
    field.readings = {
        dayFirst: spanOf(readings.dayFirst, dayFirst),
        monthFirst: spanOf(readings.monthFirst, monthFirst)
    };
}
function spanOf(one, other) {
    return {
        min: Math.min(one.min, other.min),
        max: Math.max(one.max, other.max)
    };
}
function mergeTimes(into, other) {
    mergeSum(into, other);
    Object.assign(into, spanOf(into, other));
    mergeReadings(into, other);
}
/** The span of some times. If dates such as 03/04/2026 fit both ways of reading, the second way gives a rival. */ function spanOfTimes({ min, max, readings }) {
    if (!readings) return {
        min,
        max
    };
    const [dayFirst, monthFirst] = [
        spanOf({
            min,
            max
        }, readings.dayFirst),
        spanOf({
            min,
            max
        }, readings.monthFirst)
    ];
    if (Number.isNaN(dayFirst.min)) return monthFirst;
    return Number.isNaN(monthFirst.min) ? dayFirst : {
        ...dayFirst,
        rival: monthFirst
    };
}
/** Short names without digits come first, since the others are more often deep, or made from data. */ function byPlainness(a, b) {
    return Number(hasDigit(a)) - Number(hasDigit(b)) || a.length - b.length || (0,util_text/* byText */.z4)(a, b);
}
/**
 * Bounds the names that a list follows. A name that is dropped and comes back is dropped again, so the order of the
 * records does not decide which are left. Until the end, there is room for twice as many, to spare sorting.
 */ function forgetNames(list, room = 2) {
    const surplus = (names)=>names.size > room * MAX_FOLLOWED ? [
            ...names.keys()
        ].sort(byPlainness).slice(MAX_FOLLOWED) : [];
    for (const name of surplus(list.fields)){
        list.fields.delete(name);
        list.isCut = true;
    }
    if (list.times.size > MAX_FOLLOWED) timesOf(list.times, OTHER_TIMES);
    poolTimes(list.times, surplus(list.times));
    list.inner?.forEach((inner)=>forgetNames(inner, room));
}
function poolTimes(times, names) {
    for (const name of names){
        mergeTimes(timesOf(times, OTHER_TIMES), timesOf(times, name));
        times.delete(name);
    }
}
/** Most fields of most small files have the same few counts, and a facet may have 100,000 such files. */ const LONE_TYPES = TYPES.map((type)=>Object.freeze({
        [type]: 1
    }));
function fieldProfile(name, field, count) {
    const { number, numeral, time, boolean, text, list, object } = field;
    const { present, garbled, accented, least, greatest, sum, zeros } = field;
    const counts = [
        number,
        numeral,
        time,
        boolean,
        text,
        list,
        object
    ];
    const filled = number + numeral + time + boolean + text + list + object;
    const types = (filled === 1 ? LONE_TYPES[counts.indexOf(1)] : undefined) ?? typesOf(counts);
    const distinct = countDistinct(field.values, filled);
    const numbers = least <= greatest ? {
        min: least + 0,
        max: greatest + 0,
        sum: sum + 0,
        zeros
    } : undefined;
    return {
        name,
        count,
        present,
        filled,
        types,
        distinct,
        garbled,
        accented,
        numbers,
        times: timesIn(field)
    };
}
/** @param counts In the order of TYPES. */ function typesOf(counts) {
    const types = {};
    TYPES.forEach((type, index)=>{
        if (counts[index]) types[type] = counts[index];
    });
    return types;
}
/** Dates such as 03/04/2026 count if only one way of reading fits them all. */ function timesIn({ earliest, latest, readings }) {
    if (!readings) return earliest <= latest ? {
        min: earliest,
        max: latest
    } : undefined;
    const plain = {
        min: earliest,
        max: latest
    };
    const [reading, rival] = Object.values(readings).filter(({ min })=>!Number.isNaN(min));
    const times = reading && !rival ? spanOf(plain, reading) : plain;
    return times.min <= times.max ? times : undefined;
}

;// CONCATENATED MODULE: ./build/src/profile/metrics/places.js



const FIELD_DEPTH = 6;
const MAX_NAME = 200;
/** A wider array is likelier to be a series, such as the hours of a day. */ const WIDEST_TUPLE = 20;
const NO_KEYS = [];
/** The places in one list's records, each with the field that its values count for. */ class Places {
    list;
    top = startPlace('', 0, 0);
    size = 0;
    tuples = undefined;
    constructor(list){
        this.list = list;
        this.top.owner = {
            list,
            depth: 0,
            nameLength: 0
        };
    }
    /** The place of a record that is itself a value. */ wholeRecord() {
        if (!this.top.items) {
            this.top.items = startPlace('', 0, 0);
            this.top.items.field = fieldOf(this.list, '');
            this.top.items.isOwnField = true;
        }
        return this.top.items;
    }
    childOf(parent, key, index) {
        const likely = parent.order[index];
        if (likely?.ownKey === key) return likely;
        if (!parent.children) [parent.children, parent.order] = [
            new Map(),
            []
        ];
        let place = parent.children.get(key);
        if (!place) {
            const { owner } = parent;
            place = placeBelow(parent, key, (0,util_hash/* hashOf */.qQ)(key));
            place.ownKey = key;
            if (owner) place.field = fieldOf(owner.list, place.name.slice(owner.nameLength));
            if (owner && place.depth - owner.depth < FIELD_DEPTH) place.owner = owner;
            place.isOwnField = owner?.list === this.list;
            parent.children.set(key, place);
            this.size++;
        }
        return parent.order[index] = place;
    }
    itemsOf(parent) {
        if (parent.items) return parent.items;
        const items = parent.items = placeBelow(parent, '*', 0);
        if (parent.isOwnField) items.innerPath = `${this.list.path}/*${parent.name && (0,util_values/* pointerTo */.xH)(parent.name)}`;
        return items;
    }
    /** The inner list that an object at this place is a record of. */ innerAt(place) {
        const { innerPath, depth, name } = place;
        if (innerPath === undefined) return undefined;
        return (place.owner ??= {
            list: innerOf(this.list, innerPath),
            depth,
            nameLength: name.length + 1
        }).list;
    }
    /** A record that is a short array of values has a field for each position. Another width may mean other fields. */ tupleAt(place, items) {
        const { length } = items;
        if (place !== this.top.items || length < 2 || length > WIDEST_TUPLE || (0,util_values/* isObject */.Gv)(items[0])) return undefined;
        const known = (this.tuples ??= new Map()).get(length);
        if (known) return known;
        const list = innerOf(this.list, `${this.list.path}/[${length}]`);
        const places = items.map((_, index)=>startPlace(String(index + 1), 1, 0));
        for (const one of places)one.field = fieldOf(list, one.name);
        this.tuples.set(length, {
            list,
            places
        });
        return {
            list,
            places
        };
    }
}
function placeBelow(parent, key, hash) {
    return startPlace((parent.depth === 0 ? key : `${parent.name}.${key}`).slice(0, MAX_NAME), parent.depth + 1, hash);
}
function startPlace(name, depth, key) {
    return {
        name,
        depth,
        ownKey: '',
        key,
        owner: undefined,
        isOwnField: false,
        innerPath: undefined,
        isIgnored: false,
        field: undefined,
        times: undefined,
        children: undefined,
        order: NO_KEYS,
        items: undefined,
        lastHigh: 0,
        lastLow: 0,
        lastTime: undefined
    };
}

// EXTERNAL MODULE: ./build/src/profile/metrics/spelling.js
var spelling = __webpack_require__("src/profile/metrics/spelling.js");
;// CONCATENATED MODULE: ./build/src/profile/metrics/record-walk.js









const DOCUMENT_DEPTH = 6;
const CALL_DEPTH = 64;
const MAX_PLACES = 10_000;
/** Keys at the top of a reply that change with every request, and say nothing about the data. */ const ABOUT_THE_REQUEST = /^(\/_?meta(data)?|\/\w*header)?\/((took|qtime|(generation|execution|processing|query|search)_?time)(_?ms)?|(request|trace|correlation)[-_]?id)$/i;
/** What stands in a hash for a value that has no text. */ const [NULL, TRUE, FALSE, NUMBER, TIME, LIST, OBJECT] = [
    1,
    2,
    3,
    4,
    5,
    6,
    7
];
const words = new Int32Array(util_hash/* HASH_WORDS */.Vj);
const record_walk_double = new Float64Array(1);
const doubleWords = new Int32Array(record_walk_double.buffer);
/**
 * The one walk over a list's records, which counts their fields and hashes them. A visit leaves its value's hashes in
 * `high` and `low`, without times and what is ignored, and in `whole`, with them.
 */ class RecordWalk {
    list;
    conventions;
    trail;
    counts;
    high = 0;
    low = 0;
    whole = 0;
    places;
    decimalMark = undefined;
    ignored;
    /** @param counts Whether the list is part of the digest. */ constructor(list, conventions, trail, counts = true){
        this.list = list;
        this.conventions = conventions;
        this.trail = trail;
        this.counts = counts;
        this.ignored = conventions.ignored;
        this.places = new Places(list);
    }
    rows(table, rows) {
        this.decimalMark = table.decimalMark;
        this.eachRow(rows, this.columnsOf(table), placeBelow(this.places.top, '', 0));
        forgetNames(this.list);
    }
    items(records) {
        for (const record of records){
            const counts = this.counts && !this.ignored.hasLine(record);
            if (typeof record === 'string') this.line(record, this.places.wholeRecord(), counts);
            else this.record(record, this.trail, counts);
            this.endRecord(counts);
        }
        forgetNames(this.list);
    }
    /** Walks a document, and gives the lists and maps in it, with the list of one that holds all else. */ static document(document, conventions) {
        const keys = Object.keys(document);
        if (isMap(document, keys)) return [
            new RecordWalk(startList('', 'map'), conventions, '').entries(document, keys)
        ];
        const walk = new RecordWalk(startList('', 'document'), conventions, '');
        const lists = [
            walk.list
        ];
        const whole = walk.members(document, walk.places.top, '', '', true, lists);
        walk.list.count = 1;
        addHash(walk.list.records, whole);
        return lists;
    }
    members(object, parent, path, trail, isCounted, lists) {
        let whole = 0;
        for (const key of Object.keys(object)){
            const value = object[key];
            const pointer = path + (0,util_values/* pointerTo */.xH)(key);
            const place = placeBelow(parent, key, (0,util_hash/* hashOf */.qQ)(pointer));
            const counts = isCounted && !this.ignored.hasKey(trail, key) && !ABOUT_THE_REQUEST.test(pointer);
            const below = this.ignored.below(trail, key);
            const keys = (0,util_values/* isObject */.Gv)(value) && place.depth <= DOCUMENT_DEPTH ? Object.keys(value) : undefined;
            if (keys && !isMap(value, keys)) {
                whole = whole + this.members(value, place, pointer, below, counts, lists) | 0;
                continue;
            }
            place.field = fieldOf(this.list, place.name);
            if (keys || Array.isArray(value)) {
                const list = startList(pointer, keys ? 'map' : 'list');
                const walk = new RecordWalk(list, this.conventions, below, counts);
                if (keys) walk.entries(value, keys);
                else walk.items(value);
                lists.push(list);
                this.high = list.high;
                this.low = list.low;
                this.whole = (0,util_hash/* hashPair */.Fm)(list.high, list.count);
                this.countNested(place, keys ? 'object' : 'list', list.count);
            } else if (typeof value === 'string') this.line(value, place, counts);
            else this.visit(value, place, below, counts);
            if (counts) addTerm(this.list, (0,util_hash/* hashPair */.Fm)(place.key, this.high), this.low);
            whole = whole + (0,util_hash/* hashPair */.Fm)(place.key, this.whole) | 0;
        }
        return whole;
    }
    entries(map, keys) {
        for (const key of keys){
            const counts = this.counts && !this.ignored.hasKey(this.trail, key);
            this.record(map[key], this.ignored.below(this.trail, key), counts);
            (0,util_hash/* hashText */.qj)(key, words, 0);
            this.whole = (0,util_hash/* hashPair */.Fm)(words[2] ?? 0, this.whole);
            this.high = (0,util_hash/* hashPair */.Fm)(words[0] ?? 0, this.high);
            this.low = (0,util_hash/* hashPair */.Fm)(words[1] ?? 0, this.low);
            this.endRecord(counts);
        }
        return this.list;
    }
    columnsOf(table) {
        const columns = [];
        const uses = new Map();
        const counted = [];
        for (const written of table.columns){
            const name = written.trim();
            const earlier = uses.get(name) ?? 0;
            uses.set(name, earlier + 1);
            const place = placeBelow(this.places.top, name, (0,util_hash/* hashOf */.qQ)(name) ^ earlier);
            if (earlier === 0 && columns.length < contents/* MAX_FIELDS */.Dq) place.field = fieldOf(this.list, place.name);
            place.isIgnored = this.ignored.hasColumn(name);
            if (!place.isIgnored) counted.push(name);
            columns.push(place);
        }
        this.list.header = JSON.stringify(counted.sort(util_text/* byText */.z4));
        this.list.isCut ||= columns.length > contents/* MAX_FIELDS */.Dq;
        return columns;
    }
    eachRow(rows, columns, beyond) {
        for (const cells of rows){
            let high = 0;
            let low = 0;
            let whole = 0;
            for(let index = 0; index < cells.length; index++){
                const place = columns[index] ?? beyond;
                const cell = cells[index];
                if (typeof cell === 'string') this.text(cell, place, !place.isIgnored, true);
                else this.visit(cell, place, '', !place.isIgnored);
                const key = place === beyond ? index : place.key;
                whole = whole + under(key, this.whole) | 0;
                if (place.isIgnored) continue;
                high = high + under(key, this.high) | 0;
                low = low + under(key, this.low) | 0;
            }
            this.leave(high, low, whole);
            this.endRecord(true);
        }
    }
    record(record, trail, counts) {
        const keys = (0,util_values/* isObject */.Gv)(record) ? Object.keys(record) : undefined;
        if (keys && (keys.length === 0 || !isMapItem(record, keys))) {
            this.object(record, keys, false, this.places.top, trail, counts);
        } else this.visit(record, this.places.wholeRecord(), trail, counts);
    }
    line(line, place, counts) {
        this.text(line, place, counts, false);
        const cut = counts && this.high !== TIME ? (0,spelling/* cutTimes */.dT)((0,spelling/* withoutAges */.nA)(line), this.conventions.dateOrder) : undefined;
        if (!cut) return;
        const { high, low } = this;
        this.standFor(cut.rest);
        const tally = timesOf(this.list.times, `:line ${(0,util_hash/* toHex */.nj)([
            this.high,
            this.low
        ])}`);
        addTerm(tally, high, low);
        for (const time of cut.times)widen(tally, time);
    }
    endRecord(counts) {
        this.countRecord(this.list);
        if (counts) addTerm(this.list, this.high, this.low);
        if (this.places.size < MAX_PLACES) return;
        forgetNames(this.list);
        this.places = new Places(this.list);
    }
    countRecord(list) {
        list.count++;
        addHash(list.records, this.whole);
    }
    visit(value, place, trail, counts) {
        if (typeof value === 'string') this.text(value, place, counts, false);
        else if (typeof value === 'number' && Number.isFinite(value)) this.number(value, place, counts);
        else if (typeof value !== 'object' || value === null) this.constant(value, place);
        else if (place.depth > CALL_DEPTH) this.farDown(value, trail);
        else if (Array.isArray(value)) {
            this.array(value, place, trail, counts);
            this.list.innerItems += value.length;
            this.countNested(place, 'list', value.some((item)=>item !== null && item !== '') ? value.length : 0);
        } else {
            const keys = Object.keys(value);
            const inner = this.places.innerAt(place);
            const hasIds = (inner ? isMapItem : isMap)(value, keys);
            this.object(value, keys, hasIds, place, trail, counts);
            if (inner) this.countRecord(inner);
            if (hasIds && keys.length > 1) this.list.innerItems += keys.length;
            this.countNested(place, 'object', keys.length);
        }
    }
    object(object, keys, hasIds, parent, trail, counts) {
        let high = OBJECT;
        let low = OBJECT;
        let whole = OBJECT;
        for(let index = 0; index < keys.length; index++){
            const key = keys[index];
            const value = object[key];
            const place = hasIds ? this.places.itemsOf(parent) : this.places.childOf(parent, key, index);
            const isCounted = counts && !this.ignored.hasKey(trail, key);
            this.visit(value, place, typeof value === 'object' ? this.ignored.below(trail, key) : '', isCounted);
            const hash = hasIds ? (0,util_hash/* hashOf */.qQ)(key) : place.key;
            whole = whole + under(hash, this.whole) | 0;
            if (!isCounted) continue;
            high = high + under(hash, this.high) | 0;
            low = low + under(hash, this.low) | 0;
        }
        this.leave(high, low, whole);
    }
    /** Objects in an array are records, whose order does not count. Other values may mean what their position says. */ array(items, parent, trail, counts) {
        const place = this.places.itemsOf(parent);
        const tuple = this.places.tupleAt(parent, items);
        let high = LIST;
        let low = LIST;
        let whole = LIST;
        for(let index = 0; index < items.length; index++){
            this.visit(items[index], tuple?.places[index] ?? place, trail, counts);
            const position = (0,util_values/* isObject */.Gv)(items[index]) ? -1 : index;
            high = high + under(position, this.high) | 0;
            low = low + under(position, this.low) | 0;
            whole = whole + under(position, this.whole) | 0;
        }
        this.leave(high, low, whole);
        if (tuple) this.countRecord(tuple.list);
    }
    farDown(value, trail) {
        this.leave(0, 0, 0);
        this.ignored.spell(value, trail, (token)=>{
            (0,util_hash/* hashText */.qj)(token, words, 0);
            this.leave((0,util_hash/* hashPair */.Fm)(this.high, words[0] ?? 0), (0,util_hash/* hashPair */.Fm)(this.low, words[1] ?? 0), (0,util_hash/* hashPair */.Fm)(this.whole, words[2] ?? 0));
        });
    }
    text(raw, place, counts, isCell) {
        const isAscii = (0,util_hash/* hashText */.qj)(raw, words, 0);
        this.leave(words[0] ?? 0, words[1] ?? 0, words[2] ?? 0);
        const { field } = place;
        const text = (0,spelling/* trimmed */.dE)(raw);
        if (field) field.present++;
        if ((0,spelling/* isPlaceholder */.wK)(text)) return;
        if (field) addHash(field.values, this.whole);
        const number = (0,spelling/* spelledNumber */.rd)(text, this.decimalMark);
        if (!Number.isNaN(number)) {
            if (field) countNumber(field, number, !isCell);
            if (counts) this.maybeTime(number, place);
            return;
        }
        if (this.high !== place.lastHigh || this.low !== place.lastLow) {
            place.lastHigh = this.high;
            place.lastLow = this.low;
            place.lastTime = (0,spelling/* spelledTime */.dC)(text, this.conventions.dateOrder);
        }
        const time = place.lastTime;
        const mayBeStamp = time ?? (0,spelling/* timeOfDay */.rb)(text);
        if (mayBeStamp === undefined) {
            // Where a URL is all there is, as in a playlist, to renew its signature is the producer's job.
            const isDetail = place.depth > 0 && this.list.kind !== 'document';
            const lasting = (0,spelling/* withoutAges */.nA)(isDetail ? (0,spelling/* withoutSignatures */.Ap)(raw) : raw);
            if (lasting.length < raw.length) this.standFor(lasting);
        } else if (counts) this.setAside(mayBeStamp, place);
        if (!field) return;
        if (time !== undefined) countTime(field, time);
        else if (isCell && isBoolean(text)) field.boolean++;
        else countText(field, isAscii ? 'plain' : (0,spelling/* lettersOf */.bi)(text));
    }
    number(value, place, counts) {
        record_walk_double[0] = value + 0;
        const hash = (0,util_hash/* hashPair */.Fm)(doubleWords[0] ?? 0, doubleWords[1] ?? 0);
        this.leave(hash, (0,util_hash/* hashPair */.Fm)((doubleWords[1] ?? 0) ^ NUMBER, doubleWords[0] ?? 0), hash);
        if (counts) this.maybeTime(value, place);
        if (!place.field) return;
        place.field.present++;
        addHash(place.field.values, hash);
        countNumber(place.field, value);
    }
    constant(value, { field }) {
        const isFilled = typeof value === 'boolean';
        const hash = (0,util_hash/* hashPair */.Fm)(isFilled ? value ? TRUE : FALSE : NULL, 0);
        this.leave(hash, hash, hash);
        if (field) field.present++;
        if (!field || !isFilled) return;
        field.boolean++;
        addHash(field.values, hash);
    }
    countNested({ field }, type, size) {
        if (field) field.present++;
        if (!field || size === 0) return;
        field[type]++;
        addHash(field.values, this.whole);
    }
    maybeTime(number, place) {
        const time = (0,spelling/* numberAsTime */.HV)(number);
        if (!Number.isNaN(time)) this.setAside(time, place);
    }
    /** Moves the value that was just hashed from the rest of the digest to its times. */ setAside(time, place) {
        place.times ??= timesOf(this.list.times, `:${place.name}`);
        addTerm(place.times, this.high, this.low);
        widen(place.times, time);
        this.high = this.low = TIME;
    }
    /** Has a part of the text that was just hashed count in its place, in the digest alone. */ standFor(part) {
        (0,util_hash/* hashText */.qj)(part, words, 0);
        this.leave(words[0] ?? 0, words[1] ?? 0, this.whole);
    }
    leave(high, low, whole) {
        this.high = high;
        this.low = low;
        this.whole = whole;
    }
}
/** A value's hash under its key. Both are mixed already, so this does half the work of hashPair. */ function under(key, hash) {
    return (0,util_hash/* avalanche */.mZ)(Math.imul(key, 0x9e3779b1) + hash | 0);
}
function isBoolean(text) {
    if (text.length === 4) return text === 'true' || text === 'True' || text === 'TRUE';
    return text.length === 5 && (text === 'false' || text === 'False' || text === 'FALSE');
}
function countNumber(field, value, isNumeral = false) {
    if (isNumeral) field.numeral++;
    else field.number++;
    if (!Number.isFinite(value)) return;
    field.sum += value;
    field.zeros += Number(value === 0);
    if (value < field.least) field.least = value;
    if (value > field.greatest) field.greatest = value;
}
/** 03/04/2026 is a time as much as 13/04/2026 is, or a column would change its type twice a month. */ function countTime(field, time) {
    field.time++;
    if (typeof time !== 'number') {
        addReadings(field, {
            min: time.dayFirst,
            max: time.dayFirst
        }, {
            min: time.monthFirst,
            max: time.monthFirst
        });
        return;
    }
    field.earliest = Math.min(field.earliest, time);
    field.latest = Math.max(field.latest, time);
}
function countText(field, letters) {
    field.text++;
    if (letters !== 'plain') field[letters]++;
}
function widen(tally, time) {
    if (typeof time !== 'number') {
        addReadings(tally, {
            min: time.dayFirst,
            max: time.dayFirst
        }, {
            min: time.monthFirst,
            max: time.monthFirst
        });
        return;
    }
    tally.min = Math.min(tally.min, time);
    tally.max = Math.max(tally.max, time);
}

;// CONCATENATED MODULE: ./build/src/profile/metrics/contents.js










const MAX_LISTS = 50;
const FEWEST_INNER = 20;
const MAX_TIMES = 64;
/** A long list keeps more hashes, to be comparable with a version of which only some records were read. */ const LONGEST_SAMPLE = 2048;
/** Not a path. Lines that start with `#` wait here until the end tells whether they were records or comments. */ const HASH_LINES = '#';
const isHashLine = (record)=>typeof record === 'string' && (0,spelling/* trimmed */.dE)(record).startsWith('#');
const contents_words = new Int32Array(util_hash/* HASH_WORDS */.Vj);
function contentsMetric(ignore, dateOrder) {
    const ignored = new Ignored(ignore);
    const conventions = {
        ignored,
        dateOrder
    };
    // V8 drops the code that it compiled for a class whenever a full collection finds no object of it.
    const latest = {};
    const walkOf = (list)=>latest.walk = new RecordWalk(list, conventions, ignored.trailTo(list.path));
    /** The lists that the reader gave, and those that are inside a document. */ function settle({ lists, lone }, { outline, count }) {
        const top = lists.get('');
        let inside = [];
        if (top && lone) {
            const isAll = top.count === 0;
            if (isAll && (outline === 'object' || lone.isContentOnly) && (0,util_values/* isObject */.Gv)(lone.record)) {
                const [document, ...others] = RecordWalk.document(lone.record, conventions);
                lists.set('', document);
                inside = others;
            } else walkOf(top).items(isAll && lone.isContentOnly && Array.isArray(lone.record) ? lone.record : [
                lone.record
            ]);
        }
        const hashLines = lists.get(HASH_LINES);
        if (top && hashLines) {
            const { high, low, times } = hashLines;
            mergeList(top, count === top.count ? {
                ...startList('', 'lines'),
                high,
                low,
                times
            } : hashLines);
            lists.delete(HASH_LINES);
        }
        if (top && outline === 'value') top.kind = 'document';
        if (top && outline === 'lines') top.kind = 'lines';
        return {
            given: [
                ...lists.values()
            ],
            inside
        };
    }
    return {
        start: ()=>({
                lists: new Map()
            }),
        startAfter: ({ lists })=>({
                lists: new Map([
                    ...lists
                ].map(([path, list])=>[
                        path,
                        startAfter(list)
                    ]))
            }),
        add (state, { list: { path, fields, role }, records }) {
            if (role === 'records') return;
            const list = listAt(state, path, fields.table ? 'table' : 'list');
            if (fields.table) walkOf(list).rows(fields.table, records);
            else if (path === '' && records.some(isHashLine)) {
                walkOf(listAt(state, HASH_LINES, 'list')).items(records.filter(isHashLine));
                walkOf(list).items(records.filter((record)=>!isHashLine(record)));
            } else if (path === '' && records.length === 1 && !state.lone) {
                state.lone = {
                    record: records[0],
                    isContentOnly: role === 'content'
                };
            } else walkOf(list).items(records);
        },
        merge (earlier, later) {
            for (const [path, list] of later.lists){
                const before = earlier.lists.get(path);
                if (before) mergeList(before, list);
                else earlier.lists.set(path, list);
            }
            if (earlier.lone && later.lone) walkOf(listAt(earlier, '', 'list')).items([
                later.lone.record
            ]);
            earlier.lone ??= later.lone;
            return earlier;
        },
        end (state, reading) {
            const { given, inside } = settle(state, reading);
            const lists = [
                ...given,
                ...inside
            ].sort((a, b)=>byPlainness(a.path, b.path));
            for (const list of lists)forgetNames(list, 1);
            const digest = reading.digest === undefined ? {
                rest: restOf(given),
                times: contents_timesIn(lists)
            } : {
                rest: reading.digest,
                times: []
            };
            if (reading.outline === 'page') return {
                lists: [],
                isCut: false,
                digest
            };
            if (reading.columns) {
                const count = reading.count ?? 0;
                const fields = reading.columns.slice(0, contents/* MAX_FIELDS */.Dq).map((column)=>statedField(column, count));
                const isCut = reading.columns.length > contents/* MAX_FIELDS */.Dq;
                const rows = lists.filter((list)=>list.count > 0).map(listProfile);
                return {
                    lists: [
                        {
                            path: '',
                            kind: 'table',
                            count,
                            sample: [],
                            fields
                        }
                    ],
                    inner: rows.length > 0 ? rows : undefined,
                    isCut,
                    digest
                };
            }
            const isCut = lists.length > MAX_LISTS || lists.some(isTooWide);
            return {
                lists: lists.slice(0, MAX_LISTS).map(listProfile),
                inner: contents_innerOf(lists),
                isCut,
                digest
            };
        }
    };
}
function isTooWide({ isCut, fields }) {
    return isCut || fields.size > contents/* MAX_FIELDS */.Dq && [
        ...fields.keys()
    ].filter((name)=>!(0,contents/* isDeep */.tF)(name)).length > contents/* MAX_FIELDS */.Dq;
}
function listAt({ lists }, path, kind) {
    const list = lists.get(path) ?? startList(path, kind);
    lists.set(path, list);
    return list;
}
/** Fewer inner records than that are a detail of their list, such as the few tags that some posts have. */ function contents_innerOf(lists) {
    const found = [];
    for (const { inner, count: parents } of lists){
        for (const one of inner?.values() ?? []){
            if (!isTooWide(one) && one.count >= Math.max(parents, FEWEST_INNER)) found.push({
                ...listProfile(one),
                parents
            });
        }
    }
    return found.length > 0 ? found.sort((a, b)=>byPlainness(a.path, b.path)).slice(0, MAX_LISTS) : undefined;
}
function listProfile({ path, kind, count, innerItems, records, fields }) {
    const tallyOf = (name)=>fields.get(name);
    let kept = [
        ...fields.keys()
    ];
    if (kept.length > contents/* MAX_FIELDS */.Dq) {
        const rank = (0,once/* memoised */.Q)((name)=>2 * Number((0,contents/* isDeep */.tF)(name)) + Number(tallyOf(name).present <= count / 2));
        kept = kept.sort((a, b)=>rank(a) - rank(b) || byPlainness(a, b)).slice(0, contents/* MAX_FIELDS */.Dq);
    }
    if (kind !== 'table') kept.sort();
    return {
        path: (0,util_text/* detached */.ht)(path),
        kind,
        count,
        distinct: countDistinct(records, count),
        innerItems,
        sample: lowestHashes(records, Math.max(contents/* SAMPLE_SIZE */.bp, Math.min(LONGEST_SAMPLE, Math.floor(count / contents/* SAMPLE_SIZE */.bp)))),
        fields: kept.map((name)=>fieldProfile(kind === 'table' ? (0,util_text/* detached */.ht)(name) : name, tallyOf(name), count))
    };
}
function statedField({ name, type, nulls = 0, min, max }, count) {
    const filled = count - nulls;
    const field = {
        name,
        count,
        present: count,
        filled,
        types: filled > 0 ? {
            [type]: filled
        } : {},
        garbled: 0,
        accented: 0
    };
    if (min !== undefined && max !== undefined) field[type === 'time' ? 'times' : 'numbers'] = {
        min,
        max
    };
    return field;
}
function restOf(lists) {
    if (lists.length === 0) return undefined;
    const sum = {
        high: 0,
        low: 0
    };
    for (const { path, header, high, low } of lists){
        (0,util_hash/* hashText */.qj)(`${path}\n${header}`, contents_words, 0);
        addTerm(sum, (0,util_hash/* hashPair */.Fm)(contents_words[0] ?? 0, high), (0,util_hash/* hashPair */.Fm)(contents_words[1] ?? 0, low));
    }
    return (0,util_hash/* toHex */.nj)([
        sum.high,
        sum.low
    ]);
}
/** Where there are too many, the latest keep their own names, since a stamp of the run is among them. */ function contents_timesIn(lists) {
    const times = new Map();
    const pooled = [];
    for (const list of lists){
        for (const [name, tally] of list.times){
            const full = list.path + (name === OTHER_TIMES ? ' others' : name);
            times.set(full, tally);
            if (name === OTHER_TIMES) pooled.push(full);
        }
    }
    poolTimes(times, pooled);
    if (times.size > MAX_TIMES) {
        const latestOf = (name)=>spanOfTimes(timesOf(times, name)).max || 0;
        const named = [
            ...times.keys()
        ].filter((name)=>name !== OTHER_TIMES);
        poolTimes(times, named.sort((a, b)=>latestOf(b) - latestOf(a) || (0,util_text/* byText */.z4)(a, b)).slice(MAX_TIMES - 1));
    }
    return [
        ...times
    ].map(([name, tally])=>({
            name: (0,util_text/* detached */.ht)(name),
            digest: (0,util_hash/* toHex */.nj)([
                tally.high,
                tally.low
            ]),
            ...spanOfTimes(tally)
        })).sort((a, b)=>(0,util_text/* byText */.z4)(a.name, b.name));
}

;// CONCATENATED MODULE: ./build/src/profile/metrics/digest.js



const BASE = 0x2c9277b5;
const token = new Int32Array(util_hash/* HASH_WORDS */.Vj);
const written = new Int32Array(util_hash/* HASH_WORDS */.Vj);
/**
 * A hash of a file's records in their order, less what is ignored. The order of keys and the layout do not count. It is
 * undefined if some of the file does not parse, or if its format has no records.
 */ function digestMetric(ignore) {
    const ignored = new Ignored(ignore);
    return {
        start: ()=>new Map(),
        add (runs, { list, records }) {
            if (list.role === 'records') return;
            const columns = list.fields.table?.columns;
            const kept = columns?.map((name, index)=>({
                    name: name.trim(),
                    index
                })).filter(({ name })=>!ignored.hasColumn(name)).sort((a, b)=>(0,util_text/* byText */.z4)(a.name, b.name));
            const run = runs.get(list.path) ?? {
                header: kept?.map(({ name })=>name) ?? [],
                words: [
                    0,
                    0,
                    0
                ],
                shift: 1
            };
            runs.set(list.path, run);
            const trail = ignored.trailTo(list.path);
            for (const record of records){
                if (ignored.hasLine(record)) continue;
                written.fill(0);
                if (columns && kept) {
                    const cells = record;
                    for (const { index } of kept)writeCell(cells[index]);
                    for(let index = columns.length; index < cells.length; index++)writeCell(cells[index]);
                } else ignored.spell(record, trail, write);
                append(run, written, BASE);
            }
        },
        merge (earlier, later) {
            for (const [path, run] of later){
                const before = earlier.get(path);
                if (before) append(before, run.words, run.shift);
                else earlier.set(path, run);
            }
            return earlier;
        },
        end (runs, { digest, problems }) {
            if (problems.length > 0) return undefined;
            if (digest !== undefined || runs.size === 0) return digest;
            written.fill(0);
            for (const path of [
                ...runs.keys()
            ].sort(util_text/* byText */.z4))write(JSON.stringify([
                path,
                runs.get(path)
            ]));
            return (0,util_hash/* toHex */.nj)(written);
        }
    };
}
function write(text) {
    (0,util_hash/* hashText */.qj)(text, token, 0);
    for(let at = 0; at < util_hash/* HASH_WORDS */.Vj; at++)written[at] = (0,util_hash/* hashPair */.Fm)(written[at] ?? 0, token[at] ?? 0);
}
function writeCell(cell) {
    write(typeof cell === 'string' ? cell : JSON.stringify(cell ?? null));
}
function append(run, words, shift) {
    for(let at = 0; at < util_hash/* HASH_WORDS */.Vj; at++)run.words[at] = Math.imul(run.words[at] ?? 0, shift) + (words[at] ?? 0) | 0;
    run.shift = Math.imul(run.shift, shift);
}

;// CONCATENATED MODULE: ./build/src/profile/metrics/index.js




const NOTHING = {
    fields: [],
    lines: []
};
/** Each gives its metric if a plan asks for it. The result goes into the profile under the same name. */ const METRICS = {
    contents: ({ contents, ignore = NOTHING, dateOrder })=>contents ? contentsMetric(ignore, dateOrder) : undefined,
    digest: ({ digest, ignore = NOTHING })=>digest ? digestMetric(ignore) : undefined,
    unmet: ({ unmet, ignore = NOTHING })=>unmet ? unmetIgnoredMetric(ignore) : undefined
};
const metricsOf = (0,once/* memoised */.Q)((plan)=>Object.entries(METRICS).flatMap(([name, create])=>{
        const metric = create(plan);
        return metric ? [
            {
                name,
                metric
            }
        ] : [];
    }), new WeakMap());

;// CONCATENATED MODULE: ./build/src/profile/measurement.js




/** The kinds that come from comparing text, which letters that were lost in decoding can cause. */ const ABOUT_TEXT = [
    'field/missing',
    'code/not-allowed',
    'integrity/digest',
    'integrity/order',
    'integrity/span'
];
/** One plan's rules and metrics at work on one file. If one of them throws, no other plan is affected. */ class Measurement {
    file;
    plan;
    tally = new tally/* Tally */.F();
    runs = new Map();
    metrics;
    crash;
    /** @param starts For a later run of records: what `nextStarts` gave. */ constructor(file, plan, starts){
        this.file = file;
        this.plan = plan;
        this.metrics = metricsOf(plan).map(({ name, metric }, index)=>({
                name,
                metric,
                state: starts?.[index] ?? metric.start()
            }));
    }
    get hasCrashed() {
        return this.crash !== undefined;
    }
    /** Throws what a rule or a metric threw. */ get states() {
        if (this.crash) throw this.crash.error;
        return this.metrics.map(({ state })=>state);
    }
    nextStarts() {
        return this.metrics.map(({ metric, state })=>metric.startAfter?.(state));
    }
    take(batch) {
        this.applyRules(batch);
        this.attempt(()=>this.metrics.forEach(({ metric, state })=>metric.add(state, batch)));
    }
    applyRules({ list, records, positions }, applies = ()=>true) {
        if (list.role === 'content') return;
        this.attempt(()=>{
            const sinks = this.runsOver(list).flatMap(({ rule, run })=>run.take && applies(rule) ? [
                    run.take
                ] : []);
            if (sinks.length === 0) return;
            // Record by record, so that the lines in a finding are in order whichever rule found them.
            for(let index = 0; index < records.length; index++)for (const sink of sinks)sink(records[index], positions[index] ?? 0);
        });
    }
    /** Adds the metrics' states for the next run of records, which was measured apart. */ merge(later) {
        this.attempt(()=>{
            const states = later();
            this.metrics.forEach((one, index)=>one.state = one.metric.merge(one.state, states[index]));
        });
    }
    /** Throws what a rule or a metric threw. */ end(reading, input) {
        const { states, tally, file } = this;
        const { outline, count, plainCount, ragged, isErrorMessage, isTraceback, locate, hasNoLines } = reading;
        const times = [];
        const concluded = [
            ...this.runs.values()
        ].flat().flatMap(({ run })=>run.end?.({
                count,
                times
            }) ?? []);
        const { positions } = tally;
        const broken = hasNoLines ? tally.problemsByNumber(file) : tally.problems(file, positions.length > 0 ? locate?.(positions) : undefined);
        const measured = {};
        this.metrics.forEach(({ name, metric }, index)=>measured[name] = metric.end(states[index], reading));
        return {
            outline,
            count,
            plainCount,
            ragged,
            isErrorMessage,
            isTraceback,
            isCountLoose: this.isCountLoose(reading, input),
            problems: withEncoding([
                ...reading.problems,
                ...broken,
                ...concluded
            ], input, count !== undefined),
            ...measured,
            ...rangeOf(times, count)
        };
    }
    isCountLoose({ outline }, { format, at }) {
        if (format.isCountRequired ?? at) return false;
        const [list, another] = this.runs.keys();
        return format.records !== 'fields' || another !== undefined || outline === 'object' && !list?.path;
    }
    runsOver(list) {
        const { file, tally, plan } = this;
        const start = (rule)=>rule({
                file,
                fields: list.fields,
                tally,
                hasOnlyText: (0,formats/* formatOf */.be)(file, plan.layout).hasOnlyText
            });
        const runs = this.runs.get(list) ?? plan.rules?.map((rule)=>({
                rule,
                run: start(rule)
            })) ?? [];
        this.runs.set(list, runs);
        return runs;
    }
    attempt(work) {
        try {
            if (!this.crash) work();
        } catch (error) {
            this.crash = {
                error
            };
        }
    }
}
function rangeOf(times, count) {
    const read = times.reduce((sum, one)=>sum + one.read, 0);
    if (read === 0) return times.length > 0 && count === 0 ? {
        timeRange: null
    } : {};
    const range = {
        min: Math.min(...times.map(({ min })=>min)),
        max: Math.max(...times.map(({ max })=>max))
    };
    return {
        timeRange: read === count ? range : undefined,
        newestTime: range.max
    };
}
/** Bytes that could not be decoded stop a file whose encoding is stated. Otherwise they only explain other problems. */ function withEncoding(problems, { file, isGarbled, layout }, isText) {
    if (!isGarbled || !isText) return problems;
    if (layout.encoding !== undefined) {
        const message = `${file} has bytes that are not ${layout.encoding}, which is its stated encoding`;
        const others = problems.filter(({ kind })=>kind !== 'parse/encoding');
        return [
            (0,problem/* problem */.CC)('parse/encoding', message, {
                file,
                line: 1
            }),
            ...others
        ];
    }
    const cause = 'Some of its text is not UTF-8, which may be the cause: set encoding under records';
    return problems.map((found)=>ABOUT_TEXT.includes(found.kind) ? {
            ...found,
            message: `${found.message}. ${cause}`
        } : found);
}


/***/ }),

/***/ "src/profile/metrics/spelling.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: function() { return /* binding */ withoutSignatures; },
/* harmony export */   HV: function() { return /* binding */ numberAsTime; },
/* harmony export */   bi: function() { return /* binding */ lettersOf; },
/* harmony export */   dC: function() { return /* binding */ spelledTime; },
/* harmony export */   dE: function() { return /* binding */ trimmed; },
/* harmony export */   dT: function() { return /* binding */ cutTimes; },
/* harmony export */   nA: function() { return /* binding */ withoutAges; },
/* harmony export */   rb: function() { return /* binding */ timeOfDay; },
/* harmony export */   rd: function() { return /* binding */ spelledNumber; },
/* harmony export */   wK: function() { return /* binding */ isPlaceholder; }
/* harmony export */ });
/* harmony import */ var _util_instants_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/instants.js");
/* harmony import */ var _util_iso_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/iso.js");
/* harmony import */ var _util_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/numbers.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/time.js");
// What a text spells. These run on every cell, so each turns most texts away before it tries a regular expression.





const [SPACE, PLUS, MINUS, POINT, ZERO, NINE, COLON] = [
    0x20,
    0x2b,
    0x2d,
    0x2e,
    0x30,
    0x39,
    0x3a
];
const isDigit = (unit)=>unit >= ZERO && unit <= NINE;
/** In these spellings only: "Na" is sodium, "Nan" is a name, and "none" is often one choice among others. */ const PLACEHOLDERS = new Set(String.raw`NaN nan NAN NaT null Null NULL nil None N/A n/a NA #N/A <NA> <nil> (null) \N undefined - --`.split(' '));
const STARTS_PLACEHOLDER = initialsOf(PLACEHOLDERS);
const STARTS_TIME = initialsOf('0123456789adfjmnostwADFJMNOSTW');
function initialsOf(texts) {
    const initials = new Uint8Array(128);
    for (const text of texts)initials[text.charCodeAt(0)] = 1;
    return initials;
}
function trimmed(text) {
    if (text === '') return text;
    const first = text.charCodeAt(0);
    return first <= SPACE || first === 0xa0 || text.charCodeAt(text.length - 1) <= SPACE ? text.trim() : text;
}
function isPlaceholder(text) {
    if (text === '') return true;
    return text.length <= 9 && STARTS_PLACEHOLDER[text.charCodeAt(0) & 0x7f] === 1 && PLACEHOLDERS.has(text);
}
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({
    length: EXACT_DIGITS + 1
}, (_, power)=>Number(`1e${power}`));
/** The number that a text spells, or NaN. It is Infinity for a number whose size is not known, such as `1,234` with no `mark`. */ function spelledNumber(text, mark) {
    const first = text.charCodeAt(0);
    if (first > NINE && first !== 0x2212) return NaN;
    let whole = 0;
    let digits = 0;
    let point = -1;
    for(let index = first === MINUS || first === PLUS ? 1 : 0; index < text.length; index++){
        const unit = text.charCodeAt(index);
        if (isDigit(unit)) {
            whole = whole * 10 + (unit - ZERO);
            digits++;
        } else if (unit === POINT && point < 0 && mark !== ',') point = digits;
        else if (unit === POINT && point >= 0 && digits - point !== 3) return NaN;
        else return unit === MINUS || text.length > 40 ? NaN : unusualNumber(text, mark);
    }
    if (digits === 0) return NaN;
    if (digits > EXACT_DIGITS) return Number(text);
    const size = point < 0 ? whole : whole / (POWERS_OF_TEN[digits - point] ?? 1);
    return first === MINUS ? -size : size;
}
function unusualNumber(text, mark) {
    if (/[^\d\s.,'e+\u2212-]/i.test(text)) return NaN;
    const number = (0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .readNumber */ .kz)(text, mark);
    return number === 'ambiguous' ? Infinity : number ?? NaN;
}
/** The time in this century that a number could be, as epoch time in any unit or as 20260601, or else NaN. */ function numberAsTime(value) {
    if (!(value > 2e7)) return NaN;
    for(let perSecond = 1; perSecond <= 1e9; perSecond *= 1000){
        if (value >= 1e9 * perSecond && value < 4e9 * perSecond) return Math.round(value / perSecond * 1000);
    }
    const day = value < 1e8 ? value : Math.floor(value / (value < 1e12 ? 1e4 : 1e6));
    if (day < 2e7 || day >= 2.1e7 || day % 1e4 > 1231 || day % 100 > 31 || !Number.isInteger(value)) return NaN;
    const time = readSlowly(String(value).replace(/^\d{8}(?=\d)/, '$&T'));
    return typeof time === 'number' ? time : NaN;
}
const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?`;
const WEEKDAY = String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:19|20)\d\d`;
const ZONE = String.raw`(?: ?(?:Z|UTC|GMT)\b)?(?: ?[+-]\d\d:?\d\d)?`;
const CLOCK = String.raw`\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?(?: ?[ap]m\b)?${ZONE}`;
const DATES = [
    String.raw`${YEAR}\u5e74\d\d?\u6708\d\d?\u65e5`,
    String.raw`${YEAR}[-/.]\d\d?[-/.]\d\d?`,
    String.raw`\d\d?[-/.]\d\d?[-/.]${YEAR}`,
    `${DAY}[ -]${MONTH}[ -]${YEAR}`,
    `${MONTH} ${DAY},? ${YEAR}`
];
const TIMES = [
    String.raw`${YEAR}-\d\d-\d\d[-_]\d\d-\d\d-\d\d`,
    `(?:${DATES.join('|')})(?:(?:T|,? {1,2}(?:at )?)${CLOCK})?`,
    `${MONTH} {1,2}${DAY} ${CLOCK}(?: [a-z]{3,4})? ${YEAR}`,
    String.raw`${YEAR}\d{4}[T_-]\d{6}Z?`,
    String.raw`${YEAR}\.\d{4}\.\d{4}(?:\.\d\d)?`,
    String.raw`\d\d?:\d\d(?::\d\d)?,? ${YEAR}-\d\d-\d\d`
].join('|');
/** XMLTV writes its times as 20260601060000 +0000. */ const STARTS_WITH_TIME = new RegExp(String.raw`^(?:${WEEKDAY}(?:${TIMES})(?!\d)|\d{14} [+-]\d{4}$)`, 'i');
const TIME_IN_LINE = new RegExp(String.raw`(?<![a-z\d])(?:${WEEKDAY}(?:${TIMES})|[12]\d{7,13})(?!\d)`, 'gi');
/** Its offset is not known, and a few hours do not matter here. */ const ZONE_NAME = /(?<=:\d\d(?: ?[AaPp][Mm])?) (?!UTC|GMT)[A-Z]{2,3}T\b/;
/** Spellings that stamps and file names have, and how to make them plain. */ const RESPELLINGS = [
    [
        ZONE_NAME,
        ''
    ],
    [
        /(?<=^\d{4}-\d\d-\d\d)[-_](\d\d)-(\d\d)-(\d\d)$/,
        'T$1:$2:$3'
    ],
    [
        /^(\d{8})[_-](?=\d{6})/,
        '$1T'
    ],
    [
        /^(\d{4})\.(\d{4})\.(\d{4})(\.\d\d)?$/,
        '$1$2T$3'
    ],
    [
        /^(\d{4})\u5e74(\d\d?)\u6708(\d\d?)\u65e5/,
        '$1-$2-$3'
    ],
    [
        /^(\d\d?:\d\d(?::\d\d)?),? (\d{4}-\d\d-\d\d)$/,
        '$2 $1'
    ]
];
const TIME_OF_DAY = /^(\d\d):(\d\d)(?::\d\d(?:\.\d+)?)?$/;
/** The time that a whole text spells. */ function spelledTime(text, order) {
    if (text.length < 8 || text.length > 80) return undefined;
    const plain = text.charCodeAt(4) === MINUS && text.charCodeAt(7) === MINUS ? (0,_util_iso_js__WEBPACK_IMPORTED_MODULE_1__/* .parseInstant */ .n)(text) : undefined;
    return plain ?? (mayStartTime(text) && hasYear(text) && STARTS_WITH_TIME.test(text) ? readSlowly(text, order) : undefined);
}
/** In milliseconds since midnight, for a text such as `06:30:00`. */ function timeOfDay(text) {
    if (text.length < 5 || text.charCodeAt(2) !== COLON) return undefined;
    const [, hours, minutes] = TIME_OF_DAY.exec(text) ?? [];
    return Number(hours) < 24 ? Number(hours) * _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .HOUR */ .dp + Number(minutes) * _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY : undefined;
}
/** A line without the times in it, and those times. It is undefined if the line has none. */ function cutTimes(line, order) {
    if (!hasYear(line) && !/1\d{9}/.test(line)) return undefined;
    const times = [];
    const rest = line.replace(TIME_IN_LINE, (text)=>{
        const time = /^\d+$/.test(text) ? numberAsTime(Number(text)) : spelledTime(text, order);
        if (time === undefined || Number.isNaN(time)) return text;
        times.push(time);
        return '\0';
    });
    return times.length > 0 ? {
        rest,
        times
    } : undefined;
}
const AGE = /\b(?:\d+|an?) ?(?:(?:sec(?:ond)?|min(?:ute)?|hour|hr|day|week|month|year)s?|[smhdwy]) ago\b/gi;
const SIGNATURE = /(?<=[?&;](?:expires?|exp|signature|sig|token|policy|hmac|s[et]|o[eh]|x-(?:amz|goog)-[a-z-]+)=)[^&\s"')]+/gi;
/** An age such as `3 days ago` changes while the data does not. */ function withoutAges(text) {
    return text.length > 5 && text.includes('ago') ? text.replace(AGE, '') : text;
}
/** So do the signature and the expiry in a URL. */ function withoutSignatures(text) {
    return text.length > 20 && text.includes('?') ? text.replace(SIGNATURE, '') : text;
}
/** With a digit, or the first letter of a month or a weekday. */ function mayStartTime(text) {
    return STARTS_TIME[text.charCodeAt(0) & 0x7f] === 1;
}
function hasYear(text) {
    for(let index = text.length - 4; index >= 0; index--){
        const unit = text.charCodeAt(index);
        if (unit !== ZERO + 1 && unit !== ZERO + 2) continue;
        const isCentury = text.charCodeAt(index + 1) === (unit === ZERO + 1 ? NINE : ZERO);
        if (isCentury && isDigit(text.charCodeAt(index + 2)) && isDigit(text.charCodeAt(index + 3))) return true;
    }
    return false;
}
/** A table repeats its dates, and an unusual spelling takes microseconds to read. */ const remembered = new Map();
function readSlowly(text, order) {
    const key = order ? order + text : text;
    const known = remembered.get(key);
    if (known !== undefined || remembered.has(key)) return known;
    if (remembered.size >= 50_000) remembered.clear();
    const plain = RESPELLINGS.reduce((spelt, [from, to])=>spelt.replace(from, to), text);
    const time = (0,_util_instants_js__WEBPACK_IMPORTED_MODULE_0__/* .readInstant */ .W)(plain, order) ?? (order && (0,_util_instants_js__WEBPACK_IMPORTED_MODULE_0__/* .readInstant */ .W)(plain));
    remembered.set((0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .detached */ .ht)(key), time);
    return time;
}
/** What a byte that continues a character of UTF-8 looks like in Latin-1 or Windows-1252. */ const TRAILING = '[\\x80-\\xbf\u20ac\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u0160\u2039\u0152\u017d\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u02dc\u2122\u0161\u203a\u0153\u017e\u0178]';
/** Cyrillic in UTF-8 that was read as Windows-1251, and the other way round as Latin-1. */ const CYRILLIC = '(?:[\u0420\u0421][\u00b0-\u00bb\u0402\u0403\u0405\u0406\u0409\u040a\u040c\u040b\u040f\u0452\u0453\u0455\u0456\u0457\u0458\u0459\u045a\u045c\u045b\u045f\u0454\u0491\u201a\u201e\u2026\u2020\u2021\u20ac\u2030\u2039\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u2122\u203a]){3}|[\u00e0-\u00f6\u00f8-\u00ff]{5}';
/** Other pairs count only in a run, since sound text has them too: \u201eSpa\u00df\u201c, \u00ab caf\u00e9 \u00bb. */ const GARBLED = new RegExp(`\\ufffd|[\u00c2\u00c3\u00c4\u00c5]${TRAILING}|\u00e2[\u20ac\u201a\u201e\\x80-\\x84]${TRAILING}|\u00f0[\u0178\\x9f]|\u00ef\u00bb\u00bf|\u00ef\u00bf\u00bd|(?:[\u00ce-\u00db]${TRAILING}|[\u00e0-\u00ed]${TRAILING}{2}){2}|${CYRILLIC}`);
/** Much English text has nothing beyond ASCII but its dashes and quotes. */ const MAY_BE_LETTER = /[\x80-\u1fff\u2070-\uffff]/;
function lettersOf(text) {
    if (!MAY_BE_LETTER.test(text)) return 'plain';
    if (GARBLED.test(text)) return 'garbled';
    return /[^\P{L}a-zA-Z]|\p{L}\p{M}/u.test(text) ? 'accented' : 'plain';
}


/***/ }),

/***/ "src/profile/pass.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: function() { return /* binding */ profileFile; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var _formats_error_messages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/error-messages.js");
/* harmony import */ var _formats_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/format.js");
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/index.js");
/* harmony import */ var _formats_input_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/formats/input.js");
/* harmony import */ var _sources_bytes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/sources/bytes.js");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _hashing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/profile/hashing.js");
/* harmony import */ var _measurement_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/profile/measurement.js");
/* harmony import */ var _threads_blocks_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/profile/threads/blocks.js");











/** Reads one file, and gives a profile for each plan. Plans that agree on its layout and on `at` share one parse. */ async function profileFile(source, plans, tools) {
    const { file, size } = source;
    const framed = (plan, found, hash)=>({
            format: (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_3__/* .formatOf */ .be)(file, plan.layout).name,
            size,
            hash,
            absence: undefined,
            problems: [],
            ...found
        });
    const absent = (absence)=>plans.map((plan)=>framed(plan, {
                absence,
                problems: []
            }));
    const hashers = new Map();
    for (const { hash } of plans)if (hash) hashers.set(JSON.stringify(hash), new _hashing_js__WEBPACK_IMPORTED_MODULE_7__/* .Hasher */ .OP(hash));
    const hashAll = (chunk)=>hashers.forEach((hasher)=>hasher.update(chunk));
    const bytes = new _sources_bytes_js__WEBPACK_IMPORTED_MODULE_5__/* .StoredBytes */ .ZA(source, hashers.size > 0 ? hashAll : undefined);
    const found = new Map();
    try {
        const pointer = (0,_formats_input_js__WEBPACK_IMPORTED_MODULE_4__/* .lfsPointerIn */ .A)(bytes);
        if (pointer) return absent(pointer);
        const parsed = plans.filter(({ bytesOnly })=>!bytesOnly);
        for (const alike of (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(parsed, (plan)=>parsed.length > 1 && wayOfReading(file, plan))){
            const results = await parse(bytes, alike, tools);
            alike.forEach((plan, index)=>found.set(plan, results[index]));
        }
        await bytes.finish();
    } catch (error) {
        if (!(0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .isSystemError */ .Or)(error)) throw error;
        return absent((0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .unreadable */ .O$)(file, error));
    }
    const hashOf = ({ hash })=>hash && hashers.get(JSON.stringify(hash))?.digest();
    return plans.map((plan)=>framed(plan, found.get(plan), hashOf(plan)));
}
/** A columnar file has one digest when all its columns are read, and another when they are not. */ function wayOfReading(file, plan) {
    const { name, isColumnar } = (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_3__/* .formatOf */ .be)(file, plan.layout);
    return JSON.stringify([
        {
            ...plan.layout,
            format: name
        },
        plan.at,
        isColumnar && wantedBy([
            plan
        ]) === 'all'
    ]);
}
async function parse(bytes, plans, { crashed, pool, beginnings }) {
    const { source } = bytes;
    const input = new _formats_input_js__WEBPACK_IMPORTED_MODULE_4__/* .FileInput */ .z(bytes, plans[0].layout, plans[0].at, wantedBy(plans), plans.some(isMeasured));
    const measurements = plans.map((plan)=>new _measurement_js__WEBPACK_IMPORTED_MODULE_8__/* .Measurement */ .D(source.file, plan));
    const failed = (error)=>{
        if ((0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .isSystemError */ .Or)(error)) throw error;
        if (error instanceof _formats_format_js__WEBPACK_IMPORTED_MODULE_2__/* .TooLarge */ .M) return {
            unread: error.message,
            problems: []
        };
        return {
            problems: [
                error instanceof _formats_format_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P ? error.problem : crashed(error, source.file)
            ]
        };
    };
    let reading;
    try {
        reading = await ((0,_threads_blocks_js__WEBPACK_IMPORTED_MODULE_9__/* .isReadInBlocks */ .We)(source, plans) ? (0,_threads_blocks_js__WEBPACK_IMPORTED_MODULE_9__/* .readInBlocks */ .gR)(input, measurements, {
            pool: (0,_threads_blocks_js__WEBPACK_IMPORTED_MODULE_9__/* .isSharedInBlocks */ .XT)(source, plans) ? pool : undefined,
            beginnings
        }) : read(input, measurements));
    } catch (error) {
        const found = failed(error);
        return plans.map(()=>found);
    }
    if (source.size <= _formats_error_messages_js__WEBPACK_IMPORTED_MODULE_1__/* .LONGEST_ERROR_TEXT */ .Wp) reading.isErrorMessage ??= (0,_formats_error_messages_js__WEBPACK_IMPORTED_MODULE_1__/* .isErrorMessage */ .Y5)(String(bytes.range(0, source.size)));
    return measurements.map((measurement)=>{
        try {
            return measurement.end(reading, input);
        } catch (error) {
            return failed(error);
        }
    });
}
async function read(input, measurements) {
    const batches = (await input.format.load()).read(input);
    let hasContent = false;
    let next = await batches.next();
    for(; !next.done; next = await batches.next()){
        const { list } = next.value;
        for (const measurement of measurements)measurement.take(next.value);
        hasContent ||= list.role !== 'records';
    }
    const reading = next.value;
    const lacksDigest = !hasContent && !reading.digest && input.isMeasured;
    return lacksDigest ? {
        ...reading,
        digest: await digestOfBytes(input)
    } : reading;
}
function isMeasured({ digest, contents }) {
    return digest === true || contents === true;
}
async function digestOfBytes(input) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for await (const chunk of input.unpacked())hash.update(chunk);
    return hash.digest('hex');
}
/** The fields that the plans look at. To leave some out, or to look for them, takes them all. */ function wantedBy(plans) {
    const rules = plans.flatMap((plan)=>plan.rules ?? []);
    if (rules.some(({ reads })=>!reads) || plans.some(({ ignore })=>ignore?.fields.length)) return 'all';
    return [
        ...new Set(rules.flatMap(({ reads })=>reads ?? []))
    ];
}


/***/ }),

/***/ "src/profile/profile.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: function() { return /* binding */ isWorthKeeping; },
/* harmony export */   v: function() { return /* binding */ layoutUnder; }
/* harmony export */ });
/** How the policy says that a file is read, over what its manifest declares. */ function layoutUnder({ encoding, delimiter, headerRow }, declared) {
    if ((encoding ?? delimiter ?? headerRow) === undefined) return declared;
    return {
        ...declared,
        ...encoding && {
            encoding
        },
        ...delimiter && {
            delimiter
        },
        ...headerRow !== undefined && {
            headerRows: headerRow === 0 ? [] : [
                headerRow
            ]
        }
    };
}
/** Whether a profile is worth its memory for the rest of a check. Those of small files may be very many. */ function isWorthKeeping({ size }) {
    return size >= 2 ** 16;
}


/***/ }),

/***/ "src/profile/profiler.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: function() { return /* binding */ Profiler; }
});

// EXTERNAL MODULE: ./build/src/formats/head.js
var head = __webpack_require__("src/formats/head.js");
// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/util/once.js
var once = __webpack_require__("src/util/once.js");
// EXTERNAL MODULE: ./build/src/profile/pass.js
var pass = __webpack_require__("src/profile/pass.js");
// EXTERNAL MODULE: ./build/src/profile/profile.js
var profile_profile = __webpack_require__("src/profile/profile.js");
// EXTERNAL MODULE: ./build/src/profile/threads/beginnings.js
var beginnings = __webpack_require__("src/profile/threads/beginnings.js");
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__("node:timers/promises");
// EXTERNAL MODULE: ./build/src/util/statistics.js
var statistics = __webpack_require__("src/util/statistics.js");
// EXTERNAL MODULE: ./build/src/profile/threads/blocks.js
var blocks = __webpack_require__("src/profile/threads/blocks.js");
// EXTERNAL MODULE: ./build/src/profile/threads/tasks.js
var tasks = __webpack_require__("src/profile/threads/tasks.js");
;// CONCATENATED MODULE: ./build/src/profile/threads/files.js





const MIB = 2 ** 20;
/** Less than this is read before a worker has started. */ const WORTH_SHARING = 32 * MIB;
/** Small files go to a worker together. */ const TASK_BYTES = MIB;
/** A document takes several times its size in memory, so larger ones are parsed one at a time. */ const LARGEST_PARSED = 32 * MIB;
/** In milliseconds. */ const LONGEST_DEAF = 2;
/** Does all the jobs, with the pool's help if there is enough to do. Those that must stay here keep their order. */ async function shareFiles(jobs, pool, doHere) {
    const movable = jobs.filter(mayMove);
    const isWorthIt = movable.length > 1 && (0,statistics/* sum */.cz)(movable.map(({ source })=>source.size)) > (pool.isStarted ? 2 * TASK_BYTES : WORTH_SHARING);
    const shared = new Set(isWorthIt ? movable : []);
    await inTurn(jobs.filter((job)=>!shared.has(job)), doHere);
    if (!isWorthIt) return;
    const groups = (0,collections/* packed */.xc)(movable, ({ source })=>source.size, TASK_BYTES);
    const returned = [];
    const delegate = async ()=>{
        for(let group; group = groups.pop();){
            const results = await pool.run({
                files: group.map(({ source, plans })=>({
                        source: {
                            ...source,
                            bytes: undefined
                        },
                        plans: (0,tasks/* allPortable */.lj)(plans)
                    }))
            });
            if (results) results.forEach((profiles, index)=>group[index]?.finish(profiles));
            else for (const job of group)returned.push(job);
        }
    };
    const delegated = Array.from({
        length: Math.min(pool.capacity, groups.length - 1)
    }, delegate);
    for(let group; group = groups.pop();)await inTurn(group, doHere);
    await Promise.all(delegated);
    await inTurn(returned, doHere);
}
/** Reading small files never waits, so without a pause now and then, neither workers nor git would be heard. */ async function inTurn(jobs, doHere) {
    let heardAt = -Infinity;
    for (const job of jobs){
        if (Date.now() - heardAt > LONGEST_DEAF) {
            await (0,promises_.setImmediate)();
            heardAt = Date.now();
        }
        await doHere(job);
    }
}
function mayMove({ source, plans }) {
    const isLight = source.size <= LARGEST_PARSED || plans.every(({ bytesOnly })=>bytesOnly);
    return source.path !== '' && isLight && (0,tasks/* arePortable */.Yo)(plans) && !(0,blocks/* isSharedInBlocks */.XT)(source, plans);
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__("node:os");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__("node:url");
// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __webpack_require__("node:worker_threads");
;// CONCATENATED MODULE: ./build/src/profile/threads/pool.js




/** Each holds a heap of its own, and more would only wait for the main thread. */ const MOST_WORKERS = 3;
/** One at work and one waiting, so that a worker is never idle while the main thread is busy. */ const TASKS_PER_WORKER = 2;
/** Workers outlast their work by this many milliseconds, since a file's earlier versions tend to follow it. */ const LINGER = 2000;
/**
 * Worker threads, which start when they are first needed. A worker that cannot start, dies, or meets anything
 * unexpected gives no result, and the main thread does that task itself. So threads cannot change a report.
 */ class Pool {
    size = Math.min((0,external_node_os_.availableParallelism)() - 1, MOST_WORKERS);
    capacity = this.size * TASKS_PER_WORKER;
    started;
    users = 0;
    timer;
    get isStarted() {
        return this.started !== undefined;
    }
    get hasRoom() {
        return [
            ...this.members
        ].some(({ isUp, waiting })=>isUp && waiting.length < TASKS_PER_WORKER);
    }
    /** Gives every worker a task whose result is not needed, so that it loads what later tasks will use. */ warmUp(task) {
        for (const member of this.members)void send(member, task);
    }
    async run(task) {
        const [idlest] = [
            ...this.members
        ].sort((a, b)=>a.waiting.length - b.waiting.length);
        return idlest && await send(idlest, task);
    }
    /** Workers keep the process alive only while some work is going on. */ async during(work) {
        this.users++;
        clearTimeout(this.timer);
        for (const { worker } of this.started ?? [])worker.ref();
        try {
            await work();
        } finally{
            if (--this.users === 0 && this.started) {
                for (const { worker } of this.started)worker.unref();
                this.timer = setTimeout(()=>this.close(), LINGER).unref();
            }
        }
    }
    close() {
        for (const { worker } of this.started ?? [])void worker.terminate();
        this.started = undefined;
    }
    get members() {
        return this.started ??= new Set(Array.from({
            length: this.size
        }, ()=>this.start()));
    }
    start() {
        // Its entry lies beside those of the three fronts.
        const entry = external_node_path_.resolve((0,external_node_url_.fileURLToPath)(import.meta.url), '..', '..', 'worker', 'index.js');
        const member = {
            worker: new external_node_worker_threads_.Worker(entry, {
                execArgv: []
            }),
            isUp: false,
            waiting: []
        };
        const answer = (result)=>member.waiting.shift()?.(result);
        const leave = ()=>{
            this.started?.delete(member);
            while(member.waiting.length > 0)answer();
        };
        member.worker.once('message', ()=>member.isUp = true).on('message', answer).on('messageerror', ()=>answer()).on('error', leave).on('exit', leave);
        return member;
    }
}
function send({ worker, waiting }, task) {
    worker.postMessage(task);
    return new Promise((resolve)=>waiting.push(resolve));
}

// EXTERNAL MODULE: ./build/src/profile/unexpected.js
var unexpected = __webpack_require__("src/profile/unexpected.js");
;// CONCATENATED MODULE: ./build/src/profile/profiler.js











/** Goes before a file's name while it is read, so that the name can be told apart in a message, and replaced. */ const NAME_MARK = '\uffff';
/** Measures versions. It reads a file once for all the requests in a call, and a blob once for each plan. */ class Profiler {
    options;
    known = new Map();
    pool = new Pool();
    beginnings = new beginnings/* Beginnings */.P();
    planNumbers = new Map();
    /** The same for plans that ask the same. Undefined if that cannot be told. */ numberOf = (0,once/* memoised */.Q)((plan)=>{
        const plain = (0,tasks/* portable */.Oj)(plan);
        if (!plain) return undefined;
        const text = JSON.stringify([
            {
                ...plain,
                unmet: undefined
            },
            plan.unmet ?? false,
            plan.ignore?.lines.map(String)
        ]);
        if (!this.planNumbers.has(text)) this.planNumbers.set(text, this.planNumbers.size);
        return this.planNumbers.get(text);
    }, new WeakMap());
    constructor(options = {}){
        this.options = options;
    }
    /** Answers the requests in their order. */ async profile(requests) {
        const planned = new Map();
        const open = [];
        const answers = requests.map((request)=>{
            const key = this.cacheKey(request);
            const earlier = key && (this.known.get(key) ?? planned.get(key));
            if (earlier) return earlier;
            const answer = {
                name: NAME_MARK + request.source.file
            };
            open.push({
                request,
                answer
            });
            if (key) planned.set(key, answer);
            return answer;
        });
        const byFile = (0,collections/* groupBy */.$z)(open, ({ request: { source } })=>`${source.size} ${source.start} ${source.path}\0${source.file}`);
        await this.run(byFile.map((own)=>({
                source: {
                    ...own[0].request.source,
                    file: own[0].answer.name
                },
                plans: own.map(({ request })=>request.plan),
                finish: (profiles)=>own.forEach(({ answer }, index)=>answer.profile = profiles[index])
            })));
        for (const [key, answer] of planned)if (!isUnreadable(answer)) this.known.set(key, answer);
        const profiles = [];
        for (const [index, request] of requests.entries()){
            const answer = answers[index];
            const { file } = request.source;
            // That one copy cannot be read says nothing about the others.
            const isOthers = isUnreadable(answer) && answer.name !== NAME_MARK + file;
            profiles.push(isOthers ? await this.profileOne(request) : renamed(answer.profile, answer.name, file));
        }
        return profiles;
    }
    async profileOne(request) {
        const [profile] = await this.profile([
            request
        ]);
        return profile;
    }
    /** The same as `profile`, with the answers looked up by request. */ async lookUp(requests) {
        const profiles = await this.profile(requests);
        const byRequest = new Map(requests.map((request, index)=>[
                request,
                profiles[index]
            ]));
        return (request)=>byRequest.get(request);
    }
    forgetSmallFiles() {
        this.known = new Map([
            ...this.known
        ].filter(([, { profile }])=>profile && (0,profile_profile/* isWorthKeeping */.o)(profile)));
    }
    /** The size tells a file in the working tree from the blob that git's filters made of it, such as an LFS pointer. */ cacheKey({ blob, source: { file, size }, plan }) {
        const number = blob ? this.numberOf(plan) : undefined;
        return number === undefined ? undefined : `${blob} ${size} ${(0,head/* extensionOf */.j)(file)} ${+(0,formats/* isGzipped */.WV)(file)} ${number}`;
    }
    async run(jobs) {
        const { onProgress, isDebug } = this.options;
        const { pool, beginnings } = this;
        const crashed = (error, file)=>{
            if (isDebug) throw error;
            return {
                ...(0,unexpected/* unexpectedProblem */.j)(error, `The check of ${file}`),
                file,
                line: 1
            };
        };
        await pool.during(()=>shareFiles(jobs, pool, async ({ source, plans, finish })=>{
                onProgress?.(`Reading ${source.file.slice(NAME_MARK.length)}`);
                finish(await (0,pass/* profileFile */.a)(source, plans, {
                    crashed,
                    pool,
                    beginnings
                }));
            }));
    }
}
function isUnreadable({ profile }) {
    return profile?.absence?.kind === 'system/unreadable';
}
function renamed(profile, name, file) {
    const { absence, unread, problems } = profile;
    if (!absence && unread === undefined && problems.length === 0) return profile;
    const inText = (value)=>{
        if (Array.isArray(value)) return value.map(inText);
        return typeof value === 'string' ? value.split(name).join(file) : value;
    };
    const inValues = (object)=>Object.fromEntries(Object.entries(object).map(([key, value])=>[
                key,
                inText(value)
            ]));
    const inProblem = (found)=>({
            ...inValues(found),
            details: inValues(found.details)
        });
    return {
        ...profile,
        absence: absence && inProblem(absence),
        unread: inText(unread),
        problems: problems.map(inProblem)
    };
}


/***/ }),

/***/ "src/profile/rulebook.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: function() { return /* binding */ RuleMaker; },
  K: function() { return /* binding */ Rulebook; }
});

// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
// EXTERNAL MODULE: ./build/src/formats/fields.js
var formats_fields = __webpack_require__("src/formats/fields.js");
// EXTERNAL MODULE: ./build/src/profile/rules/rule.js
var rule = __webpack_require__("src/profile/rules/rule.js");
;// CONCATENATED MODULE: ./build/src/profile/rules/not-null.js


const NOT_AVAILABLE = /^#?n\/a$/i;
function notNullRule(field) {
    return (0,rule/* overColumns */.G1)([
        field
    ], ({ fields, tally, hasOnlyText })=>{
        const get = fields.getter(field);
        const isText = fields.table !== undefined || hasOnlyText === true;
        const refuse = (position)=>tally.add('field/missing', position, `${field} is absent, empty or null`);
        // NA is R's null, and among other codes of two letters it is Namibia or North America.
        const doubtful = [];
        let hasCodes = false;
        return {
            take (record, position) {
                const value = get(record);
                if ((0,formats_fields/* isAbsent */.W0)(value) || Number.isNaN(value)) refuse(position);
                else if (!isText || typeof value !== 'string') return;
                else if (value === 'NA') doubtful.push(position);
                else if ((0,formats_fields/* spellsNull */.Lm)(value) || NOT_AVAILABLE.test(value)) refuse(position);
                else hasCodes ||= value.length === 2 && /^[A-Z]+$/.test(value);
            },
            end () {
                if (!hasCodes) doubtful.forEach(refuse);
                return [];
            }
        };
    });
}

// EXTERNAL MODULE: ./build/src/findings/tally.js
var findings_tally = __webpack_require__("src/findings/tally.js");
// EXTERNAL MODULE: ./build/src/util/instants.js
var instants = __webpack_require__("src/util/instants.js");
// EXTERNAL MODULE: ./build/src/util/numbers.js
var numbers = __webpack_require__("src/util/numbers.js");
;// CONCATENATED MODULE: ./build/src/profile/rules/date-order.js

const DATE_ORDERS = [
    'dayFirst',
    'monthFirst'
];
function unreadableDate(field, value, stated) {
    if (/^[3-5]\d{4}([.,]\d+)?$/.test(String(value))) return `${field} looks like a spreadsheet's serial number, not a date`;
    if ((0,instants/* readInstant */.W)(value, stated === 'monthFirst' ? 'dayFirst' : 'monthFirst') === undefined) return `${field} is not a date with a four-digit year, a timestamp or an epoch time`;
    return `${field} is a date only with date-order: ${stated === 'monthFirst' ? 'day-first' : 'month-first'}`;
}
/**
 * Settles whether a column of dates such as 03/04/2026 has the day or the month first. One date that is only possible
 * one way, such as 25/04/2026, proves it for the column. Without one, nothing is guessed.
 */ class DateOrderProof {
    firstSeen;
    ruledOutAt = {};
    take({ dayFirst, monthFirst }, position) {
        this.firstSeen ??= position;
        if (Number.isNaN(dayFirst)) this.ruledOutAt.dayFirst ??= position;
        if (Number.isNaN(monthFirst)) this.ruledOutAt.monthFirst ??= position;
    }
    /** The order that holds. If there is none, the tally hears why. */ conclude(field, tally) {
        const { dayFirst, monthFirst } = this.ruledOutAt;
        if (this.firstSeen === undefined) return 'dayFirst';
        if (dayFirst === undefined !== (monthFirst === undefined)) return dayFirst === undefined ? 'dayFirst' : 'monthFirst';
        const what = dayFirst === undefined ? 'is ambiguous: the day or the month could be first. Set date-order to day-first or month-first' : 'has the day first in some records and the month in others';
        tally.add('type/timestamp', Math.max(this.firstSeen, dayFirst ?? 0, monthFirst ?? 0), `${field} ${what}`);
        return undefined;
    }
}

// EXTERNAL MODULE: ./build/src/profile/rules/decimal-mark.js
var decimal_mark = __webpack_require__("src/profile/rules/decimal-mark.js");
;// CONCATENATED MODULE: ./build/src/profile/rules/order.js






/** Numbers compare as numbers, dates as instants, and other text by code unit. */ function orderRule(field, stated) {
    return (0,rule/* overFields */.Q0)([
        field
    ], ({ fields, tally })=>{
        const proof = new DateOrderProof();
        // Which way round the dates are may only show at the end, so the sequence is judged both ways.
        const decreases = {
            dayFirst: new findings_tally/* Tally */.F(),
            monthFirst: new findings_tally/* Tally */.F()
        };
        let last;
        const column = new decimal_mark/* NumberColumn */.o((value)=>value, fields.table?.decimalMark);
        const { take, flush } = (0,decimal_mark/* onceSettled */.N)([
            column
        ], (value, position)=>{
            const key = keyFor(value, column, stated);
            if (typeof key === 'string') {
                tally.add('type/mismatch', position, `${field} ${key}`);
            } else if (last && !isComparable(key, last)) {
                tally.add('type/mismatch', position, `${field} is a number or a date in some records, and text in others`);
            } else {
                if (typeof key.rank === 'object') proof.take(key.rank, position);
                for (const order of DATE_ORDERS){
                    if (last && isLower(key, last, order)) decreases[order].add('integrity/order', position, `${field} is lower than in the record before`);
                }
                last = key;
            }
        });
        return {
            take: ([value], position)=>take(value, position),
            end () {
                flush();
                const order = proof.conclude(field, tally);
                if (order) tally.absorb(decreases[order]);
                return [];
            }
        };
    });
}
/** A value's place in an order, or what keeps it from having one. */ function keyFor(value, column, stated) {
    if (typeof value === 'number') return {
        type: 'number',
        text: '',
        rank: value
    };
    if (typeof value !== 'string') return 'must be a number, a date or text';
    const number = /^-?\d{16,99}$/.test(value) ? BigInt(value) : column.read(value);
    if (number === 'ambiguous') return numbers/* AMBIGUOUS_NUMBER */.DT;
    if (number !== undefined) return {
        type: 'digits',
        text: value,
        rank: number
    };
    const instant = (0,instants/* readInstant */.W)(value, stated);
    return {
        type: instant === undefined ? 'text' : 'date',
        text: value,
        rank: instant
    };
}
/** In a column of codes, some look like numbers. A placeholder among real numbers or dates is a fault. */ function isComparable(a, b) {
    return a.type === 'text' === (b.type === 'text') || a.type === 'digits' || b.type === 'digits';
}
function isLower(key, last, order) {
    const [rank, lastRank] = [
        key.rank,
        last.rank
    ].map((one)=>typeof one === 'object' ? one[order] : one);
    return rank === undefined || lastRank === undefined ? key.text < last.text : rank < lastRank;
}

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
;// CONCATENATED MODULE: ./build/src/profile/rules/range.js









/** A value that is null has no size, so it is left to `not-null`. */ function rangeRule(range, dateOrder) {
    const { field } = range;
    return (0,rule/* overColumns */.G1)([
        field
    ], (context)=>{
        const { file, fields, hasOnlyText } = context;
        const get = fields.getter(field);
        const isText = fields.table !== undefined || hasOnlyText === true;
        const judge = range.isOfDates ? overDates(range, context, dateOrder) : overNumbers(range, context);
        let isFound;
        return {
            take (record, position) {
                const value = get(record);
                isFound ||= value !== undefined;
                const isNull = (0,formats_fields/* isAbsent */.W0)(value) || Number.isNaN(value) || isText && (0,formats_fields/* spellsNull */.Lm)(value);
                if (!isNull) judge.take(value, position);
            },
            end () {
                judge.flush();
                if (isFound !== false) return [];
                return [
                    (0,problem/* problem */.CC)('field/missing', `${file} has no record with a field named ${field}`, {
                        file,
                        line: 1
                    })
                ];
            }
        };
    });
}
function overNumbers(range, { fields, tally }) {
    const column = new decimal_mark/* NumberColumn */.o((value)=>value, fields.table?.decimalMark);
    return (0,decimal_mark/* onceSettled */.N)([
        column
    ], (value, position)=>{
        const number = typeof value === 'string' ? column.read(value) : value;
        if (typeof number === 'number') compare(number, range, tally, position);
        else tally.add('type/mismatch', position, `${range.field} ${number === 'ambiguous' ? numbers/* AMBIGUOUS_NUMBER */.DT : 'must be a number'}`);
    });
}
function overDates(range, { tally }, stated) {
    const proof = new DateOrderProof();
    const outside = {
        dayFirst: new findings_tally/* Tally */.F(),
        monthFirst: new findings_tally/* Tally */.F()
    };
    return {
        take (value, position) {
            const instant = (0,instants/* readInstant */.W)(value, stated);
            if (instant === undefined) tally.add('type/timestamp', position, unreadableDate(range.field, value, stated));
            else if (typeof instant === 'number') compare(instant, range, tally, position);
            else {
                proof.take(instant, position);
                for (const order of DATE_ORDERS)compare(instant[order], range, outside[order], position);
            }
        },
        flush () {
            const order = proof.conclude(range.field, tally);
            if (order) tally.absorb(outside[order]);
        }
    };
}
function compare(value, range, tally, position) {
    const { field, min = -Infinity, max = Infinity, isOfDates } = range;
    if (!(value < min || value > max)) return;
    const [side, limit] = value < min ? [
        'least',
        min
    ] : [
        'most',
        max
    ];
    tally.add('code/not-allowed', position, `${field} must be at ${side} ${isOfDates ? (0,time/* formatInstant */.r4)(limit) : limit}`);
}

// EXTERNAL MODULE: ./build/src/profile/profile.js
var profile_profile = __webpack_require__("src/profile/profile.js");
;// CONCATENATED MODULE: ./build/src/profile/rules/span.js



/** Each prepares a text to be cut at offsets in its unit. A cut past the end gives nothing. */ const SLICERS = {
    'utf-16': (text)=>(start, end)=>end <= text.length ? text.slice(start, end) : undefined,
    bytes: (text)=>{
        const bytes = Buffer.from(text);
        return (start, end)=>end <= bytes.length ? bytes.toString('utf8', start, end) : undefined;
    },
    'code-points': (text)=>{
        if (!/[\ud800-\udfff]/.test(text)) return SLICERS['utf-16'](text);
        const points = Array.from(text);
        return (start, end)=>end <= points.length ? points.slice(start, end).join('') : undefined;
    }
};
/** @param textOf The text of the record with this id, in the file that the spans point into. */ function spanRule(span, textOf) {
    const malformed = `${span.start} and ${span.end} must be whole numbers from 0, and ${span.text} must be text`;
    const dangling = `${span.by} names no record of ${span.in.file} that has a ${span.in.field}`;
    const misplaced = `${span.text} is not what lies between its offsets`;
    return (0,rule/* overFields */.Q0)([
        span.start,
        span.end,
        span.by
    ], ({ fields, tally })=>{
        // White space is a span like any other, so the text does not count as absent when it is blank.
        const quoted = fields.getter(span.text);
        // Spans come document by document, so preparing one at a time is enough.
        let current;
        return {
            take ([from, to, by], position, record) {
                const [start, end] = [
                    from,
                    to
                ].map((offset)=>fields.table ? Number(offset) : offset);
                const text = quoted(record);
                if (!isOffset(start) || !isOffset(end) || typeof text !== 'string') {
                    tally.add('type/mismatch', position, malformed);
                    return;
                }
                const id = (0,formats_fields/* keyOf */.TN)(by);
                if (current?.id !== id) current = {
                    id,
                    text: textOf(id),
                    slices: {}
                };
                const { text: whole, slices } = current;
                if (whole === undefined) {
                    tally.add('integrity/reference', position, dangling);
                    return;
                }
                const fits = (unit)=>start <= end && (slices[unit] ??= SLICERS[unit](whole))(start, end) === text;
                if (fits(span.unit)) return;
                const other = Object.keys(SLICERS).find(fits);
                tally.add('integrity/span', position, other ? `the offsets count ${other}, not ${span.unit}` : misplaced);
            }
        };
    });
}
function isOffset(value) {
    return Number.isInteger(value) && value >= 0;
}
/** Spans may come in any order, so the texts that they point into are held in memory, off the heap. */ async function prepareSpan(span, target, profiler) {
    const { opened, rules = {} } = target(span.in.file);
    const texts = new Map();
    const collect = ({ fields })=>{
        const [id, text] = [
            fields.getter(rules.id?.[0] ?? 'id'),
            fields.getter(span.in.field)
        ];
        return {
            take (record) {
                const [key, value] = [
                    id(record),
                    text(record)
                ];
                if (key !== undefined && typeof value === 'string') texts.set((0,formats_fields/* keyOf */.TN)(key), Buffer.from(value));
            }
        };
    };
    const profile = opened.value && await profiler.profileOne({
        source: opened.value,
        plan: {
            rules: [
                collect
            ],
            at: rules.at,
            layout: (0,profile_profile/* layoutUnder */.v)(rules)
        }
    });
    const obstacle = opened.problem ?? profile?.absence ?? profile?.problems[0];
    return obstacle ? ()=>({
            end: ()=>[
                    obstacle
                ]
        }) : spanRule(span, (id)=>texts.get(id)?.toString());
}

;// CONCATENATED MODULE: ./build/src/profile/rules/timestamp.js



function timestampRule(field, stated) {
    return (0,rule/* overFields */.Q0)([
        field
    ], ({ tally })=>{
        const proof = new DateOrderProof();
        const ranges = {
            dayFirst: new Range(),
            monthFirst: new Range()
        };
        let read = 0;
        return {
            take ([value], position) {
                const instant = (0,instants/* readInstant */.W)(value, stated);
                if (instant === undefined) {
                    tally.add('type/timestamp', position, unreadableDate(field, value, stated));
                    return;
                }
                read++;
                if (typeof instant !== 'number') proof.take(instant, position);
                ranges.dayFirst.add(typeof instant === 'number' ? instant : instant.dayFirst);
                ranges.monthFirst.add(typeof instant === 'number' ? instant : instant.monthFirst);
            },
            end ({ times }) {
                const order = proof.conclude(field, tally);
                if (order) times.push({
                    read,
                    min: ranges[order].min,
                    max: ranges[order].max
                });
                return [];
            }
        };
    });
}
class Range {
    min = Infinity;
    max = -Infinity;
    add(instant) {
        if (instant < this.min) this.min = instant;
        if (instant > this.max) this.max = instant;
    }
}

// EXTERNAL MODULE: ./build/src/profile/rules/unique.js
var unique = __webpack_require__("src/profile/rules/unique.js");
;// CONCATENATED MODULE: ./build/src/profile/rules/vector.js

function vectorRule({ field, dimensions }) {
    return (0,rule/* overFields */.Q0)([
        field
    ], ({ fields, tally })=>({
            take ([value], position) {
                const vector = fields.table ? fromCell(value) : value;
                if (!Array.isArray(vector)) tally.add('type/mismatch', position, `${field} must be a list of numbers`);
                else if (vector.length !== dimensions) tally.add('integrity/vector', position, `${field} has ${vector.length} dimensions, not ${dimensions}`);
                else if (!vector.every(Number.isFinite)) tally.add('integrity/vector', position, `${field} holds something other than finite numbers`);
            }
        }));
}
function fromCell(cell) {
    const inside = /^\s*\[(.*)\]\s*$/s.exec(cell)?.[1];
    const items = inside?.trim().split(/\s*,\s*|\s+/);
    return items?.map((item)=>item === '' ? NaN : Number(item));
}

;// CONCATENATED MODULE: ./build/src/profile/rulebook.js








/** Turns the policy's rules about single records into rules that a pass can apply. */ class Rulebook {
    checkout;
    profiler;
    maker = new RuleMaker();
    constructor(checkout, profiler){
        this.checkout = checkout;
        this.profiler = profiler;
    }
    async compile({ schema, id, timestamp, order, digest, vector, span, notNull = [], range = [], dateOrder }, place, target = (file)=>({
            opened: this.checkout.files.open(this.checkout.locate(file, place))
        })) {
        const { checkout, maker, profiler } = this;
        const recipes = [
            schema && {
                schema: checkout.locate(schema, place),
                root: checkout.files.root
            },
            id && {
                id
            },
            timestamp && {
                timestamp,
                dateOrder
            },
            order && {
                order,
                dateOrder
            },
            digest && {
                digest,
                id: id ?? []
            },
            vector && {
                vector
            },
            ...notNull.map((field)=>({
                    notNull: field
                })),
            ...range.map((one)=>({
                    range: one,
                    dateOrder
                }))
        ].filter((recipe)=>typeof recipe === 'object');
        const rules = await Promise.all(recipes.map((recipe)=>maker.make(recipe, place)));
        return span ? [
            ...rules,
            await prepareSpan(span, target, profiler)
        ] : rules;
    }
    /** For a Table Schema that a manifest declares. */ tableSchema(tableSchema, isLaterPart) {
        return this.maker.make({
            tableSchema,
            isLaterPart
        });
    }
}
/** Makes each rule once, however many files it serves. */ class RuleMaker {
    made = new Map();
    make(recipe, place) {
        const key = JSON.stringify(recipe);
        const rule = this.made.get(key) ?? ruleOf(recipe, place).then((plain)=>Object.assign(plain, {
                recipe
            }));
        this.made.set(key, rule);
        return rule;
    }
}
async function ruleOf(recipe, place) {
    const reading = (reads, rule)=>Object.assign(rule, {
            reads
        });
    const stateless = (rule)=>Object.assign(rule, {
            isStateless: true
        });
    if ('schema' in recipe) {
        const { loadSchemaRule } = await Promise.all(/* import() */[__webpack_require__.e("library-ajv"), __webpack_require__.e("library-jsonc-parser"), __webpack_require__.e("library-fast-uri"), __webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv-formats"), __webpack_require__.e("small-ajv-formats-2"), __webpack_require__.e("small-ajv"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-readers"), __webpack_require__.e("shared-profile"), __webpack_require__.e("shared-util"), __webpack_require__.e("profile-rules-schema")]).then(__webpack_require__.bind(__webpack_require__, "src/profile/rules/schema.js"));
        return loadSchemaRule(new folder/* Folder */.vd(recipe.root), recipe.schema, place);
    }
    if ('tableSchema' in recipe) {
        const { readTableSchema, tableSchemaRule } = await Promise.all(/* import() */[__webpack_require__.e("small-ajv-formats"), __webpack_require__.e("shared-profile")]).then(__webpack_require__.bind(__webpack_require__, "src/profile/rules/table-schema.js"));
        return tableSchemaRule(readTableSchema(recipe.tableSchema), recipe.isLaterPart);
    }
    if ('digest' in recipe) return reading([
        recipe.digest,
        ...recipe.id
    ], (0,unique/* digestRule */.ZT)(recipe.digest, recipe.id));
    if ('id' in recipe) return reading(recipe.id, (0,unique/* idRule */.MM)(recipe.id));
    if ('timestamp' in recipe) return reading([
        recipe.timestamp
    ], timestampRule(recipe.timestamp, recipe.dateOrder));
    if ('order' in recipe) return reading([
        recipe.order
    ], orderRule(recipe.order, recipe.dateOrder));
    if ('notNull' in recipe) return reading([
        recipe.notNull
    ], notNullRule(recipe.notNull));
    if ('range' in recipe) return reading([
        recipe.range.field
    ], rangeRule(recipe.range, recipe.dateOrder));
    return stateless(reading([
        recipe.vector.field
    ], vectorRule(recipe.vector)));
}


/***/ }),

/***/ "src/profile/rules/decimal-mark.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: function() { return /* binding */ onceSettled; },
/* harmony export */   o: function() { return /* binding */ NumberColumn; }
/* harmony export */ });
/* harmony import */ var _util_numbers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/numbers.js");

const MOST_WAITING = 5000;
/** Reads the numbers of one column. `25.000` is twenty-five thousand if the column also holds `1.234,5`. */ class NumberColumn {
    get;
    usual;
    shown;
    /** The mark by which a cell that reads either way has been read. */ assumed;
    /** @param usual The mark of the table's other numbers, for a column that shows none. */ constructor(get, usual){
        this.get = get;
        this.usual = usual;
    }
    get isSettled() {
        return (this.shown ?? this.assumed) !== undefined;
    }
    /** @returns Whether the record's cell can only be read once more of the column is known. */ learnFrom(record) {
        const cell = this.get(record);
        if (typeof cell !== 'string' || this.shown === '.' && isPlain(cell)) return false;
        const mark = (0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .markShownBy */ .E9)(cell);
        if (mark) this.shown = (this.shown ?? mark) === mark ? mark : 'both';
        return !this.isSettled && (0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .readsEitherWay */ .Gt)(cell);
    }
    read(cell) {
        const { shown, assumed } = this;
        if (!(0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .readsEitherWay */ .Gt)(cell)) return assumed && shown !== assumed && ((0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .markShownBy */ .E9)(cell) ?? assumed) !== assumed ? 'ambiguous' : (0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .readNumber */ .kz)(cell);
        if (shown === 'both') return 'ambiguous';
        this.assumed ??= shown ?? this.usual ?? (cell.includes('.') ? '.' : undefined);
        return (0,_util_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .readNumber */ .kz)(cell, this.assumed);
    }
}
function isPlain(cell) {
    return !cell.includes(',') && !cell.includes('.', cell.indexOf('.') + 1);
}
/** Hands records on in order, and holds them back while a later one may still settle how their numbers are read. */ function onceSettled(columns, take) {
    const waiting = [];
    const open = new Set();
    const flush = ()=>{
        for (const [record, position] of waiting.splice(0))take(record, position);
        open.clear();
    };
    return {
        flush,
        take (record, position) {
            for (const column of columns)if (column.learnFrom(record)) open.add(column);
            if (open.size === 0) {
                take(record, position);
                return;
            }
            waiting.push([
                record,
                position
            ]);
            if (waiting.length >= MOST_WAITING || [
                ...open
            ].every(({ isSettled })=>isSettled)) flush();
        }
    };
}


/***/ }),

/***/ "src/profile/rules/rule.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G1: function() { return /* binding */ overColumns; },
/* harmony export */   Q0: function() { return /* binding */ overFields; },
/* harmony export */   kR: function() { return /* binding */ unusableColumn; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _formats_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/fields.js");


/** A rule over named fields. A table that lacks one of the columns gets one problem, and is not read. */ function overColumns(names, start) {
    return (context)=>{
        const { table } = context.fields;
        const unusable = names.flatMap((name)=>{
            const found = table && (0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .columnsNamed */ .Tf)(table.columns, name).length;
            return !table || found === 1 ? [] : [
                unusableColumn(context.file, table, name, found)
            ];
        });
        return unusable.length > 0 ? {
            end: ()=>unusable
        } : start(context);
    };
}
/** The same, for fields that each record needs. One that lacks any is tallied, and `start` sees only the others. */ function overFields(names, start) {
    return overColumns(names, (context)=>{
        const { fields, tally } = context;
        const getters = names.map(fields.getter);
        const { take, end } = start(context);
        return {
            end,
            take (record, position) {
                const values = new Array(getters.length);
                let index = 0;
                for (const get of getters){
                    const value = get(record);
                    if ((0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .isAbsent */ .W0)(value)) {
                        tally.add('field/missing', position, `${names[index] ?? ''} is absent or empty`);
                        return;
                    }
                    values[index++] = value;
                }
                take(values, position, record);
            }
        };
    });
}
/** @param found How many of the table's columns have that name. */ function unusableColumn(file, { line }, name, found = 0) {
    const message = `${file} has ${found === 0 ? 'no column' : 'more than one column'} named ${name}`;
    const remedy = `Have the producer write the column. If line ${line} is not the header, or is split wrongly, set header-row or delimiter under records.`;
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('field/missing', message, {
        file,
        line,
        ...found === 0 && {
            remedy
        }
    });
}


/***/ }),

/***/ "src/profile/rules/unique.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MM: function() { return /* binding */ idRule; },
/* harmony export */   TH: function() { return /* binding */ idOf; },
/* harmony export */   ZT: function() { return /* binding */ digestRule; }
/* harmony export */ });
/* harmony import */ var _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _key_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/profile/key-index.js");
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/profile/rules/rule.js");



function idOf(values) {
    return values.length === 1 ? (0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(values[0]) : JSON.stringify(values.map(_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN));
}
function idRule(fields) {
    const what = `the same ${fields.join(' and ')} as an earlier record`;
    const lost = `${fields.join(' and ')} has letters that are not UTF-8, and without them it is like an earlier one`;
    return (0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .overFields */ .Q0)(fields, ({ tally })=>{
        const repeats = new _key_index_js__WEBPACK_IMPORTED_MODULE_1__/* .Repeats */ .$((position)=>tally.add('integrity/duplicate-id', position, what));
        // Ids that lost letters in decoding may have differed in just those.
        const garbled = new _key_index_js__WEBPACK_IMPORTED_MODULE_1__/* .Repeats */ .$((position)=>tally.add('parse/encoding', position, lost));
        return {
            take (values, position) {
                const id = idOf(values);
                (id.includes('\ufffd') ? garbled : repeats).take(id, position);
            },
            end () {
                repeats.flush();
                garbled.flush();
                return [];
            }
        };
    });
}
/** Ids are unique already, so they map one to one to digests if no digest comes with two of them. */ function digestRule(field, idFields) {
    return (0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .overFields */ .Q0)([
        field,
        ...idFields
    ], ({ tally })=>{
        const [digests, pairs] = [
            new _key_index_js__WEBPACK_IMPORTED_MODULE_1__/* .KeyIndex */ .u(),
            new _key_index_js__WEBPACK_IMPORTED_MODULE_1__/* .KeyIndex */ .u()
        ];
        return {
            take (values, position) {
                const isNewPair = pairs.add(idOf(values), 0) === undefined;
                if (isNewPair && digests.add((0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(values[0]), 0) !== undefined) tally.add('integrity/digest', position, `the same ${field} as a record with another id`);
            }
        };
    });
}


/***/ }),

/***/ "src/profile/sample.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YG: function() { return /* binding */ isWorthSampling; },
/* harmony export */   uV: function() { return /* binding */ sampleOf; },
/* harmony export */   uy: function() { return /* binding */ extrapolated; },
/* harmony export */   xT: function() { return /* binding */ isEnoughBeside; }
/* harmony export */ });
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/index.js");
/* harmony import */ var _sources_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/sources/bytes.js");
/* harmony import */ var _contents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/profile/contents.js");
// A sample stands in for a large past version, as long as it only serves to show that nothing is wrong.



const WORTH_SAMPLING = 8 * 2 ** 20;
const FEWEST_RUNS = 512;
const RUN_BYTES = 2048;
/** The first run is longer, since it has to show where a table's header is. */ const HEAD_BYTES = 2 ** 14;
/** A thinner sample would share too few records with the hashes that a later version's profile keeps. */ const LONGEST_STRIDE = 2 ** 16;
const LINE_FEED = 0x0a;
/** A count that is estimated cannot tell on which side of a limit a larger change lies. */ const MOST_CHANGE = 0.15;
/** A table that keeps more of its records than this may still be judged as one that only grew. */ const NEARLY_ALL = 0.8;
/** Rules and digests need every record. */ function isWorthSampling({ file, size }, { contents, digest, rules, layout }) {
    return size >= WORTH_SAMPLING && contents === true && !digest && !rules?.length && (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_0__/* .formatOf */ .be)(file, layout).isLineByLine === true;
}
/** Runs of whole lines from all over a file. The versions of a file that grows at its end mostly give the same runs. */ function sampleOf(source) {
    const { path, start, size } = source;
    const stride = Math.min(LONGEST_STRIDE, 2 ** Math.floor(Math.log2(size / FEWEST_RUNS)));
    const bytesAt = (offset)=>(0,_sources_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .readBytes */ .io)(path, start + offset, stride);
    const runs = [
        firstRun(bytesAt(0))
    ];
    // Each run is copied, so that the bytes around it can be freed.
    for(let offset = stride; offset < size - stride; offset += stride)runs.push(Buffer.from(innerRun(bytesAt(offset))));
    const bytes = Buffer.concat([
        ...runs,
        lastRun(bytesAt(size - stride))
    ]);
    return {
        file: source.file,
        path: '',
        start: 0,
        size: bytes.length,
        bytes
    };
}
function firstRun(bytes) {
    return bytes.subarray(0, bytes.lastIndexOf(LINE_FEED, HEAD_BYTES) + 1);
}
function innerRun(bytes) {
    const start = bytes.indexOf(LINE_FEED) + 1;
    return bytes.subarray(start, bytes.indexOf(LINE_FEED, start + RUN_BYTES) + 1);
}
/** It often has the newest dates. */ function lastRun(bytes) {
    return bytes.subarray(bytes.lastIndexOf(LINE_FEED, -RUN_BYTES) + 1 || bytes.length);
}
/** What the profile of a sample suggests about all `size` bytes. */ function extrapolated(sample, size) {
    const { contents } = sample;
    const scaled = (count = 0)=>Math.round(count * size / sample.size);
    const fieldOf = ({ count, present, filled, types, distinct = 0, numbers, ...rest })=>({
            ...rest,
            count: scaled(count),
            present: scaled(present),
            filled: scaled(filled),
            types: Object.fromEntries(Object.entries(types).map(([type, values])=>[
                    type,
                    scaled(values)
                ])),
            // Values that already repeat in a sample hardly get more.
            distinct: distinct * 2 > filled ? scaled(distinct) : distinct,
            garbled: scaled(rest.garbled),
            accented: scaled(rest.accented),
            numbers: numbers && {
                ...numbers,
                sum: (numbers.sum ?? 0) * size / sample.size,
                zeros: scaled(numbers.zeros)
            }
        });
    const listOf = (list)=>({
            ...list,
            count: scaled(list.count),
            distinct: scaled(list.distinct),
            innerItems: scaled(list.innerItems),
            parents: list.parents && scaled(list.parents),
            fields: list.fields.map(fieldOf)
        });
    return {
        ...sample,
        isEstimate: true,
        size,
        count: scaled(sample.count),
        contents: contents && {
            ...contents,
            lists: contents.lists.map(listOf),
            inner: contents.inner?.map(listOf)
        }
    };
}
/**
 * Whether an estimate will do beside a later version: some of its records are gone there. Where a table may only have
 * grown, its new records are judged, and that takes exact counts.
 */ function isEnoughBeside(estimate, later) {
    const [before, after] = [
        estimate,
        later
    ].map(({ contents })=>contents?.lists[0]);
    if (!before || !after || estimate.problems.length > 0) return false;
    // A row's hash depends on the names of its columns, and a sample may not have shown the header.
    const [columns, laterColumns] = [
        before,
        after
    ].map(({ fields })=>fields.map(({ name })=>name).join());
    if (after.kind === 'table' && columns !== laterColumns) return false;
    if (!(Math.abs(after.count / before.count - 1) < MOST_CHANGE)) return false;
    // An empty field may have had a few values, which no sample shows.
    if (after.fields.some(({ filled })=>filled === 0)) return false;
    return (0,_contents_js__WEBPACK_IMPORTED_MODULE_2__/* .keptShare */ .ui)(before, after) < (hasNewFlaws(before, after) ? NEARLY_ALL : 1);
}
/** Whether a field has gaps, or a type, that the sample did not show. */ function hasNewFlaws(sampled, later) {
    const byName = new Map(sampled.fields.map((field)=>[
            field.name,
            field
        ]));
    return later.fields.some(({ name, count, filled, types })=>{
        const old = byName.get(name);
        if (!old) return false;
        return old.filled === old.count && filled < count || Object.keys(types).some((type)=>!(type in old.types));
    });
}


/***/ }),

/***/ "src/profile/threads/beginnings.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: function() { return /* binding */ Beginnings; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:v8");


const MOST_BYTES = 32 * 2 ** 20;
/**
 * What was measured in blocks, by a hash of all the bytes up to each block's end. The versions of a file that grows at
 * its end begin alike, so that part is parsed once for all of them.
 */ class Beginnings {
    extracts = new Map();
    files = new Set();
    bytes = 0;
    lastFile;
    /** It is not for plans that have rules. */ follow(file, layout, plans) {
        // A file that fills the cache by itself keeps its beginning for its next version.
        if (file !== this.lastFile) this.makeRoom();
        this.lastFile = file;
        const asked = plans.map(({ contents = false, digest = false, unmet = false, ignore, dateOrder })=>[
                [
                    contents,
                    digest,
                    unmet,
                    dateOrder
                ],
                [
                    ignore?.fields,
                    ignore?.lines.map(String)
                ]
            ]);
        const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify([
            layout,
            asked
        ]));
        const isFirstVersion = !this.files.has(file);
        this.files.add(file);
        let blocks = 0;
        let beginsAnew = false;
        return {
            see (piece) {
                if (!beginsAnew) hash.update(`${piece.length} `).update(piece);
            },
            slot: ()=>{
                if (beginsAnew) return undefined;
                const key = hash.update('.').copy().digest('base64');
                const stored = this.extracts.get(key);
                // Such a file is not worth following. The first block shows nothing, since a table's is never kept.
                beginsAnew = ++blocks === 2 && !stored && !isFirstVersion;
                if (beginsAnew) this.makeRoom();
                return {
                    known: stored && (0,node_v8__WEBPACK_IMPORTED_MODULE_1__.deserialize)(stored),
                    keep: (extract)=>this.keep(key, extract)
                };
            }
        };
    }
    makeRoom() {
        if (this.bytes <= MOST_BYTES) return;
        this.extracts.clear();
        this.bytes = 0;
    }
    keep(key, extract) {
        if (this.bytes > MOST_BYTES || this.extracts.has(key)) return;
        const stored = (0,node_v8__WEBPACK_IMPORTED_MODULE_1__.serialize)(extract);
        this.extracts.set(key, stored);
        this.bytes += stored.length;
    }
}


/***/ }),

/***/ "src/profile/threads/blocks.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   We: function() { return /* binding */ isReadInBlocks; },
/* harmony export */   XT: function() { return /* binding */ isSharedInBlocks; },
/* harmony export */   gR: function() { return /* binding */ readInBlocks; }
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:timers/promises");
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/index.js");
/* harmony import */ var _measurement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/profile/measurement.js");
/* harmony import */ var _tasks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/profile/threads/tasks.js");




/** Larger blocks would outlive the young generation of the heap while they wait. */ const SHARED_BLOCK = 2 ** 18;
/** One piece of text, so that little of a small file has to be parsed again when it has grown. */ const SMALL_BLOCK = 48 * 1024;
/** Less than this is read before a worker has started and warmed up. */ const WORTH_SHARING = 16 * 2 ** 20;
/** A smaller file has too few blocks for its versions to share many. */ const WORTH_CUTTING = 384 * 1024;
const USUAL_GZIP_RATIO = 8;
const sizeOf = ({ file, size })=>size * ((0,_formats_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isGzipped */ .WV)(file) ? USUAL_GZIP_RATIO : 1);
const haveRules = (plans)=>plans.some(({ rules })=>rules?.length);
function isSharedInBlocks(source, plans) {
    return sizeOf(source) > WORTH_SHARING && isReadInBlocks(source, plans);
}
/** This does not depend on there being threads, so metrics add up their numbers in the same order on any machine. */ function isReadInBlocks(source, plans) {
    if (sizeOf(source) <= WORTH_CUTTING) return false;
    const isCut = ({ name, isLineByLine })=>haveRules(plans) ? name === 'jsonl' : isLineByLine;
    return plans.some(({ layout, bytesOnly })=>!bytesOnly && isCut((0,_formats_index_js__WEBPACK_IMPORTED_MODULE_1__/* .formatOf */ .be)(source.file, layout))) && (0,_tasks_js__WEBPACK_IMPORTED_MODULE_3__/* .arePortable */ .Yo)(plans);
}
/** Hands blocks of a file to whichever thread is free. Rules that compare records still see them all, in order. */ async function readInBlocks(input, measurements, { pool, beginnings }) {
    const { file, layout } = input;
    const { piecesOf, open } = (await input.format.load()).blocks;
    const reader = open(file, layout);
    const plans = measurements.map(({ plan })=>plan);
    const comparing = plans.flatMap(({ rules = [] })=>rules).filter(({ isStateless })=>!isStateless);
    const task = {
        layout,
        plans: (0,_tasks_js__WEBPACK_IMPORTED_MODULE_3__/* .allPortable */ .lj)(plans),
        fields: [
            ...new Set(comparing.flatMap(({ reads })=>reads ?? []))
        ]
    };
    const queue = [];
    const follower = haveRules(plans) ? undefined : beginnings?.follow(file, layout, plans);
    input.onPiece = follower?.see;
    const nextStarts = ()=>measurements.map((measurement)=>measurement.nextStarts());
    function parseHere(block, slot) {
        const { seam, lines } = reader;
        let count = 0;
        const parts = measurements.map((whole)=>new _measurement_js__WEBPACK_IMPORTED_MODULE_2__/* .Measurement */ .D(file, {
                ...whole.plan,
                rules: []
            }, whole.nextStarts()));
        for (const batch of reader.write(block)){
            for (const measurement of measurements)measurement.applyRules(batch);
            for (const part of parts)part.take(batch);
            count += batch.records.length;
        }
        if (seam && seam === reader.seam && reader.isPlain && !parts.some(({ hasCrashed })=>hasCrashed)) slot?.keep({
            lines: reader.lines - lines,
            count,
            positions: [],
            columns: [],
            states: parts.map(({ states })=>states)
        });
        measurements.forEach((measurement, index)=>measurement.merge(()=>parts[index]?.states ?? []));
    }
    function takeExtract(extract, slot) {
        slot?.keep(extract);
        const batch = batchOf(extract, task.fields, reader.list, reader.lines);
        reader.skip(extract.lines, extract.count);
        measurements.forEach((measurement, index)=>{
            measurement.applyRules(batch, ({ isStateless })=>!isStateless);
            measurement.merge(()=>extract.states[index] ?? []);
        });
    }
    async function drain(left) {
        for(let next; queue.length > left && (next = queue.shift());){
            const extract = next.seam === reader.seam ? next.slot?.known ?? await next.extract : undefined;
            if (extract) takeExtract(extract, next.slot);
            else parseHere(next.block, next.slot);
        }
    }
    pool?.warmUp({
        ...task,
        block: [],
        starts: []
    });
    for await (const block of blocksOf(piecesOf(input), pool ? SHARED_BLOCK : SMALL_BLOCK)){
        // Lets the workers' answers be heard.
        if (pool) await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
        const { seam } = reader;
        const slot = follower?.slot();
        const isShared = seam && !slot?.known && pool?.hasRoom;
        const extract = isShared ? pool.run({
            ...task,
            block,
            seam,
            starts: nextStarts()
        }) : undefined;
        queue.push({
            block,
            seam,
            slot,
            extract
        });
        await drain(seam ? 3 * (pool?.capacity ?? 0) : 0);
    }
    await drain(0);
    const last = reader.end();
    let next = last.next();
    for(; !next.done; next = last.next())for (const measurement of measurements)measurement.take(next.value);
    return next.value;
}
/** A block ends where a line does, if its last piece has such a place. */ async function* blocksOf(pieces, least) {
    let block = [];
    let length = 0;
    for await (const piece of pieces){
        length += piece.length;
        if (length < least) {
            block.push(piece);
            continue;
        }
        const end = piece.lastIndexOf('\n') + 1 || piece.length;
        yield [
            ...block,
            piece.slice(0, end)
        ];
        [block, length] = [
            end < piece.length ? [
                piece.slice(end)
            ] : [],
            0
        ];
    }
    yield block;
}
function batchOf({ positions, columns }, fields, list, lines) {
    const records = positions.map((_, row)=>{
        const record = {};
        fields.forEach((name, column)=>record[name] = columns[column]?.[row]);
        return record;
    });
    return {
        list,
        records,
        positions: positions.map((position)=>lines + position)
    };
}


/***/ }),

/***/ "src/profile/threads/tasks.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oj: function() { return /* binding */ portable; },
/* harmony export */   Yo: function() { return /* binding */ arePortable; },
/* harmony export */   lj: function() { return /* binding */ allPortable; }
/* harmony export */ });
/* harmony import */ var _util_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/once.js");

/** Undefined if one of its rules depends on more than its recipe. */ const portable = (0,_util_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoised */ .Q)(({ rules = [], ...rest })=>{
    const recipes = rules.flatMap(({ recipe })=>recipe ?? []);
    return recipes.length === rules.length ? {
        ...rest,
        recipes
    } : undefined;
}, new WeakMap());
function arePortable(plans) {
    return plans.every((plan)=>portable(plan));
}
function allPortable(plans) {
    return plans.flatMap((plan)=>portable(plan) ?? []);
}


/***/ }),

/***/ "src/reporters/run-record.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ toRunRecord; },
/* harmony export */   _: function() { return /* binding */ filesSetAside; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _findings_run_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/run-record.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/time.js");



const STAGE_STATUSES = {
    passed: 'success',
    warned: 'success',
    failed: 'error',
    skipped: 'skipped'
};
/** Stopline's own run, in the full contract that it demands of others. Each guard is a stage. */ function toRunRecord(report, command, { runId, environment }) {
    const now = (0,_util_time_js__WEBPACK_IMPORTED_MODULE_2__/* .formatInstant */ .r4)(report.now);
    const promotes = command === 'publish' || command === 'rollback';
    const stageOf = (guard)=>promotes && guard === 'publication' ? 'publish' : guard;
    const having = (severity)=>report.findings.filter((finding)=>finding.severity === severity);
    const errors = having('error').map((finding, index)=>({
            error_id: `e${index + 1}`,
            type: finding.class,
            subtype: finding.kind,
            stage: stageOf(finding.guard),
            message: finding.message,
            details: finding.details,
            evidence: [
                {
                    kind: finding.file ? 'file' : 'setting',
                    path: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(finding) || null
                }
            ],
            remediation_hint: finding.remedy,
            severity: 'error',
            recorded_at: now
        }));
    const warnings = having('warning').map(({ kind, guard, message }, index)=>({
            warning_id: `w${index + 1}`,
            type: kind,
            stage: stageOf(guard),
            message,
            recorded_at: now
        }));
    const inputs = report.inputs.map((input)=>inputOf(input, errors.length > 0));
    const outputs = promotes ? report.publications.map(outputOf) : quarantinedOutputs(report);
    const read = inputs.filter(({ resolution })=>resolution === 'present').length;
    return {
        run_record_version: 1,
        run_id: runId ?? now,
        created_at: now,
        completed_at: now,
        status: errors.length > 0 ? 'error' : 'success',
        project: {
            project_id: 'stopline',
            project_name: 'Stopline'
        },
        entrypoint: `stopline ${command}`,
        stages: report.guards.map(({ id, status, checked })=>({
                stage: stageOf(id),
                status: STAGE_STATUSES[status],
                started_at: now,
                completed_at: now,
                counters: {
                    checked
                },
                warnings: warnings.filter(({ stage })=>stage === stageOf(id)).map(({ warning_id })=>warning_id),
                errors: errors.filter(({ stage })=>stage === stageOf(id)).map(({ error_id })=>error_id),
                evidence: []
            })),
        inputs: (0,_findings_run_record_js__WEBPACK_IMPORTED_MODULE_1__/* .withMissingInputs */ .Es)(inputs, errors),
        outputs,
        schema_versions: {
            read: versionsSeen(report),
            written: {
                run_record: 1
            }
        },
        counters: {
            ..._findings_run_record_js__WEBPACK_IMPORTED_MODULE_1__/* .ZERO_COUNTERS */ .ty,
            files_seen: read,
            files_processed: read,
            artifacts_written: report.publications.filter(({ state })=>state === 'promoted').length,
            errors_count: errors.length,
            warnings_count: warnings.length
        },
        reason_codes: [],
        errors,
        warnings,
        environment
    };
}
/** By family: those that the files declare, and any other that was refused. */ function versionsSeen({ inputs, findings }) {
    const refused = findings.filter(({ kind })=>kind === 'unsupported/version').flatMap(({ details: { artifact_family: family, schema_version_seen: version } })=>typeof family === 'string' && (0,_findings_run_record_js__WEBPACK_IMPORTED_MODULE_1__/* .isVersion */ .lF)(version) ? [
            [
                family,
                version
            ]
        ] : []);
    return (0,_findings_run_record_js__WEBPACK_IMPORTED_MODULE_1__/* .versionsByFamily */ .r1)([
        ...inputs.flatMap(({ versions })=>Object.entries(versions)),
        ...refused
    ]);
}
function inputOf(input, hasStopped) {
    const { upstream, family, path, present, required, hash = null, versions, runId } = input;
    return {
        ...(0,_findings_run_record_js__WEBPACK_IMPORTED_MODULE_1__/* .artifact */ .dj)({
            name: upstream,
            artifact_family: family,
            path,
            manifest_path: family === 'manifest' ? path : null,
            data_hash: hash,
            schema_version: versions[family] ?? null,
            // What a passing run did without, by a waiver or a choice of guards, it did not require.
            required: required && (present || hasStopped)
        }),
        run_id: runId,
        resolution: present ? 'present' : 'missing'
    };
}
function outputOf({ name, root, generation, state }) {
    return {
        ...(0,_findings_run_record_js__WEBPACK_IMPORTED_MODULE_1__/* .artifact */ .dj)({
            name,
            artifact_family: 'generation',
            path: generation && `${root}/generations/${generation}`,
            required: state !== 'would-promote'
        }),
        promotion_status: state === 'promoted' || state === 'unchanged' ? 'promoted' : 'staged'
    };
}
function filesSetAside({ quarantine }) {
    return (quarantine?.files ?? []).flatMap(({ file, copy })=>copy === null ? [] : file);
}
function quarantinedOutputs(report) {
    // What a run that only warned did without, it did not require.
    const required = report.verdict === 'stop';
    return filesSetAside(report).map((path)=>({
            ...(0,_findings_run_record_js__WEBPACK_IMPORTED_MODULE_1__/* .artifact */ .dj)({
                path,
                required
            }),
            promotion_status: 'quarantined'
        }));
}


/***/ }),

/***/ "src/series/acceptances.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: function() { return /* binding */ acceptancesIn; },
/* harmony export */   p: function() { return /* binding */ ACCEPT_TRAILER; }
/* harmony export */ });
/* harmony import */ var _sources_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/sources/pattern.js");

const ACCEPT_TRAILER = 'Stopline-Accept';
const LINE = /^[ \t]*Stopline-Accept:[ \t]*(\S.*?)[ \t\r]*$/gim;
function acceptancesIn(commit) {
    if (commit.message.search(LINE) < 0) return [];
    return [
        ...commit.message.matchAll(LINE)
    ].map(([, text = ''])=>{
        const [, deleted] = /^(.+?) +\(deleted\)$/i.exec(text) ?? [];
        const written = (deleted ?? text).replace(/^(["'`])(.*)\1$/, '$2').replace(/^\.?\/|\/$/g, '').replace(/^\.$/, '');
        const { folder, glob } = (0,_sources_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .splitGlob */ .VK)(written);
        const patterns = [
            (0,_sources_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .createPattern */ .lu)(text, written),
            (0,_sources_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .createPattern */ .lu)(text, folder.replaceAll('\\', '/'), glob)
        ];
        const matches = (path, change)=>(deleted === undefined || change === 'deletion') && patterns.some((pattern)=>pattern.matches(path));
        return {
            commit,
            text,
            matches
        };
    });
}


/***/ }),

/***/ "src/series/dated.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   He: function() { return /* binding */ isOfItsTime; },
/* harmony export */   Id: function() { return /* binding */ patternOf; },
/* harmony export */   Pn: function() { return /* binding */ MONTH_NAME; },
/* harmony export */   Q$: function() { return /* binding */ dateOf; },
/* harmony export */   UX: function() { return /* binding */ YEAR; },
/* harmony export */   kk: function() { return /* binding */ UUID; },
/* harmony export */   l7: function() { return /* binding */ DIGIT_FIRST; },
/* harmony export */   rI: function() { return /* binding */ familyGlob; },
/* harmony export */   vf: function() { return /* binding */ TOLERANCES; },
/* harmony export */   yV: function() { return /* binding */ monthNamed; }
/* harmony export */ });
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/time.js");
// Dates in file names, which make files a family: 2026-06-09.json, dt=2026-06-09/part.parquet, 2026/06/prices.csv.

const TOLERANCES = {
    /** A file for a month is written until that ends, and one for a day may be completed as late. */ id: 35 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_,
    /** Ids such as 2026-001 and 2026-0610 count up through the year, much as its days do. */ counter: 3 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_
};
const MONTHS = [
    'jan',
    'feb',
    'mar',
    'apr',
    'may',
    'jun',
    'jul',
    'aug',
    'sep',
    'oct',
    'nov',
    'dec'
];
const MONTH_NAME = '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';
const WEEKDAY = '(?:(?:mon|fri|sun)(?:day)?|tue(?:sday)?|wed(?:nesday)?|thu(?:rsday)?|sat(?:urday)?)';
const BEFORE = String.raw`\d\d?[-_.]\d\d?[-_.]|[0-3]\d[0-3]\d(?=20[23]\d(?!\d))|(?:\d\d?[-_. ]?)?(?<![a-z])${MONTH_NAME}[-_. ]?(?:\d\d?,?[-_. ])?`;
const COMPACT = String.raw`(?:0[1-9]|1[0-2])(?:(?:0[1-9]|[12]\d|3[01])(?:\d\d){0,3})?`;
const AFTER = String.raw`(?:[-_.T: \u5e74\u6708]|/(?!\d+(?!T\d)[a-z])|/[a-z]+=|[-_]?[WQ])(?:\d\d?|\d{4}|\d{6})(?!\d)|[-_.]\d{3}(?=Z)|[-_./ ]${MONTH_NAME}(?![a-z])|[-_. ]${WEEKDAY}(?![a-z])`;
const YEAR = String.raw`(?:19[7-9]|20[0-6])\d`;
const EPOCH = String.raw`1\d{9}`;
const DATE = new RegExp(String.raw`(?<!\d)(?:(${BEFORE})?(${YEAR})(${COMPACT})?(?!\d)((?:${AFTER})*)|(${EPOCH})(?:\d{3})?(?!\d))`, 'gi');
const DIGIT_FIRST = '[0-9]*';
const LIKE_A_COUNTER = new RegExp(String.raw`^\D(?!${YEAR})\d{4}`);
const MAY_BE_DATED = new RegExp(String.raw`(?<!\d)(?:(?:\d{4})?${YEAR}|${EPOCH})`);
const NUMBER_OR_MONTH = new RegExp(String.raw`\d+|(?<![a-z])${MONTH_NAME}(?![a-z])`, 'gi');
const UUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
/** Spark, DuckDB and Arrow give each file of a table a name that is never used again. */ const PART_ID = new RegExp(String.raw`${UUID}|(?<![^-_./])(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{8,}(?=[-_.])`, 'g');
const TABLE_PART = /=[^/]*\/|(?:^|\/)part-[^/]*$|\.parquet$/;
function dateOf(written) {
    if (!MAY_BE_DATED.test(written)) return undefined;
    const path = withoutPartId(written);
    // In 2026/prices-2026-06-09.csv, the last date says most.
    const found = [
        ...path.matchAll(DATE)
    ].at(-1);
    if (!found) return undefined;
    const family = path.replace(DATE, '*');
    const glob = path.replace(DATE, (date)=>date.replace(/[^/]+/g, (part)=>/^\d/.test(part) ? DIGIT_FIRST : '*'));
    const [, before = '', year, compact = '', after = '', epoch] = found;
    if (epoch) return {
        family,
        glob,
        time: Number(epoch) * 1000,
        period: 'day'
    };
    const [month, day] = before ? leadingParts(before) : trailingParts(compact + after);
    const period = day ? 'day' : month ? 'month' : 'year';
    const mayBe = !before && !compact && LIKE_A_COUNTER.test(after) ? 'counter' : undefined;
    return {
        family,
        glob,
        time: Date.UTC(Number(year), (month ?? 1) - 1, day ?? 1),
        period,
        mayBe
    };
}
/** A lone number that looks like a year may be an id, or the year that a table is about. */ function isOfItsTime({ period, time, mayBe }, writtenAt) {
    if (mayBe) return Math.abs(writtenAt - time) <= TOLERANCES[mayBe];
    return period !== 'year' || Math.abs(new Date(time).getUTCFullYear() - new Date(writtenAt).getUTCFullYear()) <= 1;
}
/** Matches a path whatever its dates and the id of its part are. */ function familyGlob({ path, dated }) {
    return dated?.glob ?? withoutPartId(path);
}
/** What the names of one run have in common, whatever their numbers and months. */ function patternOf(name) {
    return name.replace(NUMBER_OR_MONTH, '*');
}
function withoutPartId(path) {
    return TABLE_PART.test(path) ? path.replace(/[^/]*$/, (name)=>name.replace(PART_ID, '*')) : path;
}
/** The month and the day of `09-06-` or `9 Jun `. Two numbers are day first unless that is impossible. */ function leadingParts(text) {
    const [first, second] = text.match(/\d\d?/g)?.map(Number) ?? [];
    const name = /[a-z]{3}/i.exec(text)?.[0];
    if (name) return [
        monthNamed(name),
        first
    ];
    return second !== undefined && second > 12 ? [
        first,
        second
    ] : [
        second,
        first
    ];
}
/** The month and the day of `0609`, `/06/2026-06-09` or `/month=6/day=9`. A week or a quarter gives its first day. */ function trailingParts(text) {
    const [, unit, count] = /^[-_]?([WQ])(\d+)/i.exec(text) ?? [];
    if (unit) return /w/i.test(unit) ? [
        1,
        Number(count) * 7 - 6
    ] : [
        Number(count) * 3 - 2
    ];
    const last = text.replace(/^.*\/(?:[a-z]+=)?(?:19|20)\d\d(?=\D?\d\d)/i, '').replace(/[a-z]+=/gi, '');
    return last.match(/\d\d?|[a-z]{3,}/gi)?.map((part)=>/\d/.test(part) ? Number(part) : monthNamed(part)) ?? [];
}
function monthNamed(name) {
    return MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1;
}


/***/ }),

/***/ "src/series/facet-files.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AV: function() { return /* binding */ ignoredProblem; },
/* harmony export */   Jc: function() { return /* binding */ isEmptyRemainder; },
/* harmony export */   RT: function() { return /* binding */ addWorkingTree; },
/* harmony export */   cn: function() { return /* binding */ committedPart; },
/* harmony export */   gw: function() { return /* binding */ partsIn; },
/* harmony export */   oy: function() { return /* binding */ isDeleted; },
/* harmony export */   yS: function() { return /* binding */ findFacetFiles; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/git/repository.js");
/* harmony import */ var _git_unavailable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/git/unavailable.js");
/* harmony import */ var _git_working_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/git/working-tree.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _facet_scope_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/series/facet-scope.js");
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/series/plan.js");








/** Finds the files of every facet, asking each repository once how its working tree differs. */ async function findFacetFiles(facets, repositories) {
    const { checkout } = repositories;
    const found = [];
    for (const facet of facets){
        try {
            const scope = await (0,_facet_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .scopeOf */ .O)(facet, repositories);
            found.push({
                facet,
                scope,
                parts: await partsOf(facet, scope, checkout),
                ignored: []
            });
        } catch (error) {
            found.push({
                facet,
                unavailable: (0,_git_unavailable_js__WEBPACK_IMPORTED_MODULE_2__/* .causeOf */ .rl)(error),
                isUnborn: error instanceof _git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .NoCommits */ .I7
            });
        }
    }
    for (const own of (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(partsIn(found), ({ repository })=>repository))await addWorkingTree(own[0].repository, own, checkout);
    for (const entry of found)if (entry.unavailable === undefined) entry.ignored = await ignoredIn(entry.scope, entry.parts);
    return found;
}
function partsIn(facets) {
    return facets.flatMap((found)=>found.unavailable === undefined ? found.parts : []);
}
async function partsOf(facet, scope, checkout) {
    for (const [{ name, failure }, ...below] of scope.reached){
        // A workspace may be no more than a folder of checkouts.
        const isBare = failure instanceof _git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .NoCommits */ .I7 || !checkout.isRepository(checkout.repositoryAround(name));
        if (failure && !(isBare && below.length > 0)) throw failure;
    }
    const holders = scope.reached.flat().flatMap(({ holder })=>holder ?? []);
    const parts = [];
    for (const own of (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(holders, ({ repository })=>repository)){
        const [{ repository, prefix }] = own;
        const inner = [
            ...new Set(holders.map((other)=>other.prefix))
        ].filter((other)=>other.length > prefix.length);
        const matches = (path)=>{
            const file = prefix + path;
            return scope.matches(file) && !inner.some((folder)=>file.startsWith(folder));
        };
        const roots = own.map(({ path })=>path);
        parts.push(await committedPart({
            repository,
            prefix,
            roots,
            matches,
            planOf: (0,_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .plansFor */ .i)(facet)
        }));
    }
    // A broad pattern need not mean a submodule that nobody checks out, such as a site's theme. Leaving it out can only
    // make a facet older, but under `each` it would hide files.
    const failure = scope.reached.flatMap(([, ...below])=>below).find((inner)=>inner.failure)?.failure;
    if (failure && (facet.each || parts.every(({ files })=>files.length === 0))) throw failure;
    return parts;
}
async function ignoredIn({ demands }, parts) {
    const unmet = demands.filter(({ matches })=>!parts.some(({ files })=>files.some(({ file })=>matches(file))));
    if (unmet.length === 0) return [];
    const ignored = parts.map(async ({ repository, prefix, roots })=>(await (0,_git_working_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoredFiles */ .e)(repository, roots)).map((path)=>prefix + path));
    return (await Promise.all(ignored)).flat().filter((file)=>unmet.some(({ matches })=>matches(file)));
}
function ignoredProblem(kind, facet, ignored) {
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)(kind, `Git ignores ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(ignored, 3)}, so it has no history to measure ${facet.name} by`, {
        ...facet.placeOf(),
        remedy: 'Take the data out of .gitignore and commit it. "git check-ignore -v FILE" shows the line that ignores it.',
        details: {
            expected_path: facet.paths.join(', ')
        }
    });
}
/** Some files of a repository, as HEAD has them. */ async function committedPart(scope) {
    const files = [];
    for (const [path, { type, id }] of (await scope.repository.tree()))if (type === 'file' && scope.matches(path)) files.push({
        file: scope.prefix + path,
        path,
        isCommitted: true,
        blob: id
    });
    return {
        ...scope,
        files,
        changes: []
    };
}
async function addWorkingTree(repository, parts, checkout) {
    const roots = parts.flatMap((part)=>part.roots);
    const [diff, tree] = await Promise.all([
        (0,_git_working_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .uncommittedChanges */ .D)(repository, roots),
        repository.tree()
    ]);
    for (const part of parts){
        const { files, prefix, matches } = part;
        const own = [
            ...diff.values()
        ].filter(({ path })=>matches(path));
        // A file that cannot be read is there, and brings nothing new.
        part.changes = own.filter(({ unreadable })=>!unreadable);
        for (const file of files)if (diff.has(file.path)) file.blob = diff.get(file.path)?.after;
        const added = own.filter(({ before })=>!before);
        if (added.length === 0) continue;
        for (const { path, after } of added)files.push({
            file: prefix + path,
            path,
            isCommitted: false,
            blob: after
        });
        files.sort((a, b)=>(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .byText */ .z4)(a.path, b.path));
        const blobs = new Set(added.map(({ after })=>after));
        for (const [path, { id }] of tree)if (blobs.has(id) && !matches(path) && !checkout.files.kindOf(prefix + path)) part.changes.push({
            path,
            before: id
        });
    }
}
function isDeleted({ isCommitted, blob }) {
    return isCommitted && blob === undefined;
}
/** The policy's own facets may leave nothing of a folder, and that is no fault. */ function isEmptyRemainder(found) {
    return found.facet.isRemainder === true && partsIn([
        found
    ]).every(({ files })=>files.every(isDeleted));
}


/***/ }),

/***/ "src/series/facet-scope.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: function() { return /* binding */ scopeOf; }
});

// EXTERNAL MODULE: ./build/src/sources/pattern.js
var sources_pattern = __webpack_require__("src/sources/pattern.js");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/sources/bytes.js
var bytes = __webpack_require__("src/sources/bytes.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
// EXTERNAL MODULE: ./build/src/sources/names.js
var names = __webpack_require__("src/sources/names.js");
;// CONCATENATED MODULE: ./build/src/series/links.js





const MAX_HOPS = 40;
/**
 * Where a name leads once the committed links along it are followed, or undefined if that is out of the checkout.
 * It asks git, since a sparse checkout has no links on disk and Windows has them as text files.
 */ async function followLinks(repositories, start) {
    let current = start;
    for(let hop = 0; hop < MAX_HOPS && current !== undefined; hop++){
        const { holder } = await repositories.reach(current);
        if (!holder) return current;
        const { repository, prefix, path } = holder;
        const tree = await repository.tree();
        const link = (0,sources_pattern/* foldersDownTo */.PA)(path).find((above)=>tree.get(above)?.type === 'link');
        const id = link === undefined ? undefined : tree.get(link)?.id;
        if (link === undefined || id === undefined) return current;
        const blob = await repository.store.readBlob(id);
        const target = (0,names/* nameFromBytes */.Dj)((0,bytes/* readBytes */.io)(blob.path, blob.start, blob.size).toString('latin1'));
        current = (0,folder/* joinWithin */.Uo)(external_node_path_.posix.dirname(prefix + link), target + path.slice(link.length));
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/src/series/facet-scope.js


async function scopeOf(facet, repositories) {
    const { checkout } = repositories;
    const isExcluded = excluder(await Promise.all(facet.exclude.map((text)=>patternOf(text, facet.placeOf('exclude'), repositories))));
    // A glob that takes a name so unlikely takes everything.
    const skips = (folder)=>isExcluded(`${folder}/\0`);
    const schema = facet.records && facet.records.schema && checkout.locate(facet.records.schema, facet.placeOf('records', 'schema'));
    const isAboutData = (file, pattern)=>(0,sources_pattern/* isHousekeeping */.WR)(file, pattern) || isSidecar(file, pattern) || file === schema;
    const admits = (pattern, file)=>pattern.matches(file) && !isAboutData(file, pattern) && !isExcluded(file);
    const reached = [];
    const linkTo = new Map();
    const linked = [];
    const groups = [];
    for (const text of facet.paths){
        const { base, glob } = await patternOf(text, facet.placeOf('paths'), repositories);
        const patterns = [
            (0,sources_pattern/* createPattern */.lu)(text, await followLinks(repositories, base) ?? base, glob)
        ];
        if (!glob && patterns[0]) linkTo.set(patterns[0].base, base);
        // The list grows while it is read, since a linked folder may hold more links.
        for (const pattern of patterns){
            const own = await repositories.reachedBy(pattern, skips);
            reached.push(own);
            for (const link of (await linksIn(own)).filter((file)=>admits(pattern, file))){
                const target = await followLinks(repositories, link);
                if (target !== undefined && isExcluded(target)) continue;
                linked.push({
                    text: checkout.relative(link),
                    matches: (file)=>target !== undefined && (0,sources_pattern/* isWithin */.UO)(file, target)
                });
                if (target === undefined || patterns.some(({ matches })=>matches(target))) continue;
                patterns.push((0,sources_pattern/* createPattern */.lu)(text, target));
                linkTo.set(target, link);
            }
        }
        groups.push({
            text,
            patterns
        });
    }
    const patterns = groups.flatMap((group)=>group.patterns);
    const anyOf = (some)=>(file)=>some.some((pattern)=>admits(pattern, file));
    return {
        demands: [
            ...groups.map(({ text, patterns })=>({
                    text,
                    matches: anyOf(patterns)
                })),
            ...facet.each ? linked : []
        ],
        patterns,
        matches: anyOf(patterns),
        reached,
        subjectOf: (file)=>`${facet.name}:${checkout.relative(linkTo.get(file) ?? file)}`
    };
}
/** What `stopline manifest` writes beside a file is new on every run, and would keep frozen data fresh. */ function isSidecar(file, { text }) {
    return /\.\w+\.manifest\.json$/.test(file) && !text.endsWith('.manifest.json');
}
/** What a sparse checkout leaves out exists all the same. */ async function patternOf(text, place, repositories) {
    const { checkout } = repositories;
    const { holder } = await repositories.reach(checkout.locate(text, place));
    const tree = await holder?.repository.tree();
    return checkout.pattern(text, place, (name)=>{
        if (checkout.files.kindOf(name)) return true;
        if (!holder || !name.startsWith(holder.prefix)) return false;
        const path = name.slice(holder.prefix.length);
        if (!name.includes('*')) {
            for (const file of tree?.keys() ?? [])if ((0,sources_pattern/* isWithin */.UO)(file, path)) return true;
        }
        return tree?.has(path) ?? false;
    });
}
/** A pattern that matches a folder leaves out all that is in it. */ function excluder(patterns) {
    const folders = new Map([
        [
            '',
            false
        ]
    ]);
    return function isExcluded(name) {
        if (patterns.length === 0) return false;
        const folder = name.slice(0, Math.max(0, name.lastIndexOf('/')));
        if (!folders.has(folder)) folders.set(folder, isExcluded(folder));
        return folders.get(folder) === true || patterns.some(({ matches })=>matches(name));
    };
}
async function linksIn(reached) {
    const links = reached.map(async ({ holder })=>holder ? (await holder.repository.pathsOf('link')).map((path)=>holder.prefix + path) : []);
    return (await Promise.all(links)).flat();
}


/***/ }),

/***/ "src/series/history.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: function() { return /* binding */ FILES_AT_ONCE; },
  B: function() { return /* binding */ History; }
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__("node:timers/promises");
// EXTERNAL MODULE: ./build/src/git/commit-log.js
var commit_log = __webpack_require__("src/git/commit-log.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/util/once.js
var once = __webpack_require__("src/util/once.js");
// EXTERNAL MODULE: ./build/src/util/statistics.js
var statistics = __webpack_require__("src/util/statistics.js");
// EXTERNAL MODULE: ./build/src/profile/profile.js
var profile = __webpack_require__("src/profile/profile.js");
// EXTERNAL MODULE: ./build/src/profile/sample.js
var profile_sample = __webpack_require__("src/profile/sample.js");
// EXTERNAL MODULE: ./build/src/series/past.js
var past = __webpack_require__("src/series/past.js");
// EXTERNAL MODULE: ./build/src/git/unavailable.js
var unavailable = __webpack_require__("src/git/unavailable.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var util_time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: ./build/src/series/acceptances.js
var series_acceptances = __webpack_require__("src/series/acceptances.js");
// EXTERNAL MODULE: ./build/src/series/dated.js
var series_dated = __webpack_require__("src/series/dated.js");
;// CONCATENATED MODULE: ./build/src/series/numbered.js
// Snapshots that have a number in place of a date, such as snapshot_58.json or run-58/prices.csv.

/** Items with ids may come one by one as well, so it takes a word to tell a snapshot. */ const NUMBERED = /((?:^|[^a-z])(?:(?:snapshot|snap|run|dump|export|backup|crawl|scrape)[-_= ]?|snapshots[-_/]))(\d+)(?![-_.]?\d|[a-z])/i;
const WRITINGS_JUDGED = 7;
/** By its name alone. A date beside the number makes the family instead, and the number itself may look like a year. */ function numberedOf(path) {
    const [, , number] = NUMBERED.exec(path) ?? [];
    if (number === undefined) return undefined;
    const family = path.replace(NUMBERED, '$1*');
    if ((0,series_dated/* dateOf */.Q$)(family) || ((0,series_dated/* dateOf */.Q$)(path)?.period ?? 'year') !== 'year') return undefined;
    return {
        family,
        glob: path.replace(NUMBERED, `$1${series_dated/* DIGIT_FIRST */.l7}`),
        time: Number(number),
        period: 'run'
    };
}
/** Most commits bring the next number, and nothing else of the run. Shards come together, or are written again. */ const areSnapshots = (writings, reached)=>{
    if (writings.length < WRITINGS_JUDGED && reached > -Infinity) return undefined;
    const numbers = writings.slice(0, WRITINGS_JUDGED).map(onlyNumberOf);
    const inTurn = numbers.filter((number, index)=>number > (numbers.slice(index + 1).find(Number.isFinite) ?? NaN));
    return inTurn.length > 0 && inTurn.length * 2 >= numbers.length - 1;
};
/** NaN unless the commit only added the files of one number. */ function onlyNumberOf({ added, rewritten }) {
    const [number = NaN, ...others] = new Set(added.map((path)=>numberedOf(path)?.time));
    return rewritten.length + others.length === 0 ? number : NaN;
}

;// CONCATENATED MODULE: ./build/src/series/run-history.js
// Asks history about a run of names before the walk meets its files, so that all their versions are taken alike.





/** How far back each round reads. Most runs are settled by the first. */ const DAYS_READ = [
    2,
    8,
    20,
    40,
    80,
    160,
    400
];
/** What the first parents of a commit wrote. Each is read once, however many pruned runs the walk asks about. */ class RunHistory {
    /** By the pattern of the names, newest first. */ writings = new Map();
    /** By the ids of the commits, counted from the newest. */ places = new Map();
    oldest;
    /** The patterns whose runs pass their tests at a commit, which is no newer than any that was asked about before. */ async passing(tests, from, log) {
        const start = this.places.get(from.id) ?? this.take(from);
        const passed = new Set();
        const open = new Map(tests);
        for (const days of DAYS_READ){
            if (open.size === 0) break;
            const since = from.time - days * util_time/* DAY */.d_;
            const reached = await this.readBack(since, log) && days !== DAYS_READ.at(-1) ? since : -Infinity;
            for (const [pattern, test] of open){
                const writings = this.writings.get(pattern)?.filter(({ place, time })=>place >= start && time >= since);
                const verdict = test(writings ?? [], reached);
                if (verdict) passed.add(pattern);
                if (verdict !== undefined) open.delete(pattern);
            }
        }
        return passed;
    }
    /** Says whether history goes on before that time. */ async readBack(since, log) {
        while(this.oldest && this.oldest.time >= since){
            const parent = await parentOf(this.oldest, log);
            if (!parent) return false;
            this.take(parent);
        }
        return true;
    }
    take(commit) {
        const { id, time, diff } = commit;
        const place = this.places.size;
        const written = [
            ...diff.values()
        ].filter(({ after })=>after);
        for (const [pattern, run] of (0,collections/* groupsByKey */.d1)(written, ({ path })=>(0,series_dated/* patternOf */.Id)(path))){
            const added = run.filter(({ before })=>!before).map(({ path })=>path);
            const rewritten = run.filter(({ before })=>before).map(({ path })=>path);
            (0,collections/* addTo */.DN)(this.writings, pattern, {
                place,
                time,
                added,
                rewritten
            });
        }
        this.places.set(id, place);
        this.oldest = commit;
        return place;
    }
}
/** Where history is out of reach, the walk itself will say so. */ async function parentOf({ parents: [parent] }, log) {
    try {
        return parent && await log.commit(parent.id);
    } catch (error) {
        if (error instanceof commit_log/* NotAtHand */.E_) throw error;
        (0,unavailable/* doWithout */.kb)(error);
        return undefined;
    }
}

// EXTERNAL MODULE: ./build/src/series/unclear-dates.js
var unclear_dates = __webpack_require__("src/series/unclear-dates.js");
;// CONCATENATED MODULE: ./build/src/series/dated-names.js







const HASH = new RegExp(String.raw`${series_dated/* UUID */.kk}|(?<![a-z\d])(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{7,}(?![a-z\d])`, 'g');
/** A job is run twice on some days, and the folder of a month comes round again. */ const MOST_OVERLAPS = 0.1;
/** With fewer families than this for each day, they are periods, and not single files. */ const MOST_FAMILIES = 0.7;
const FEWEST_RUNS = 7;
/** The share of days that have a run, weekends aside. */ const DAILY = 0.68;
/** A number after a word, as in `ep12`, or in the name of a post. */ const OF_ITEMS = /\*.*[a-z](?<!run|build|job)[-_]?\*|\.mdx?$/i;
/** A run of years may begin before those that are read as dates. */ const EARLY_YEAR = /(?<!\d)1[7-9]\d\d(?!\d)/;
/** How many years from now the last of them may be. Calendars are written ahead. */ const [YEARS_BEHIND, YEARS_AHEAD] = [
    3,
    10
];
/** The dates and families of a facet's files, where it takes the other names to tell them. */ class DatedNames {
    /** By the pattern of the names. */ readers = new Map();
    /** Those that history has yet to bear out. */ untested = new Map();
    history = new RunHistory();
    /** The families in which more changes than the date: a run's number or hash, or a folder for the month. */ wide = new Set();
    constructor(paths, now){
        this.meet(paths, now);
        this.findIds(paths, now);
        const members = (0,collections/* filterMap */.x1)(paths, (path)=>{
            const narrow = this.narrowDateOf(path);
            return narrow && narrow.period !== 'run' ? {
                narrow: narrow.family,
                wide: this.widened(path, narrow)
            } : undefined;
        });
        for (const alike of (0,collections/* groupBy */.$z)(members, ({ wide })=>wide.family))if (alike.every(namesItsMonth) || areInTurn(alike)) this.wide.add(alike[0].wide.family);
    }
    /** Settles the dates of names that are like none so far, as those of a feed that was pruned away are. */ meet(paths, now) {
        const doubtful = paths.filter((path)=>(0,unclear_dates/* mayHaveUnclearDate */._M)(path) || numberedOf(path));
        for (const run of (0,collections/* groupBy */.$z)(doubtful, series_dated/* patternOf */.Id)){
            const pattern = (0,series_dated/* patternOf */.Id)(run[0]);
            if (this.readers.has(pattern)) continue;
            const reading = (0,unclear_dates/* bestReading */.JM)(run, now);
            if (reading) {
                this.readers.set(pattern, (path)=>(0,unclear_dates/* dateBy */.Ij)(path, reading));
                if (reading.mayBe) this.untested.set(pattern, (0,unclear_dates/* testOf */.kT)(reading));
            } else if (run.every(numberedOf)) {
                this.readers.set(pattern, (path)=>numberedOf(path) ?? (0,series_dated/* dateOf */.Q$)(path));
                this.untested.set(pattern, areSnapshots);
            } else this.readers.set(pattern, series_dated/* dateOf */.Q$);
        }
    }
    /** Drops each new reading that the history up to a commit speaks against. */ async verify(commit, log) {
        if (this.untested.size === 0) return;
        const passed = await this.history.passing(this.untested, commit, log);
        for (const pattern of this.untested.keys())if (!passed.has(pattern)) this.readers.set(pattern, series_dated/* dateOf */.Q$);
        this.untested.clear();
    }
    dateOf = (path)=>this.readers.size + this.wide.size > 0 ? this.settled(path) : (0,series_dated/* dateOf */.Q$)(path);
    settled = (0,once/* memoised */.Q)((path)=>{
        const dated = this.narrowDateOf(path);
        const wide = dated && this.wide.size > 0 ? this.widened(path, dated) : undefined;
        return wide && this.wide.has(wide.family) ? wide : dated;
    });
    /** Ids that count up pass through the numbers of years. */ findIds(paths, now) {
        const isOfYear = (path)=>(0,series_dated/* dateOf */.Q$)(path)?.period === 'year';
        const patterns = new Set(paths.filter(isOfYear).map(series_dated/* patternOf */.Id));
        if (patterns.size === 0) return;
        for (const [pattern, run] of (0,collections/* groupsByKey */.d1)(paths, series_dated/* patternOf */.Id)){
            if (!patterns.has(pattern) || (this.readers.get(pattern) ?? series_dated/* dateOf */.Q$) !== series_dated/* dateOf */.Q$) continue;
            if (areIds(run, now)) this.readers.set(pattern, (path)=>isOfYear(path) ? undefined : (0,series_dated/* dateOf */.Q$)(path));
        }
    }
    widened(path, narrow) {
        // Digits in a hash may have been taken for the date.
        const plain = path.replace(HASH, '*');
        const dated = plain === path ? narrow : this.narrowDateOf(plain) ?? narrow;
        const starred = (name)=>(0,series_dated/* patternOf */.Id)(name).replace(/\*+/g, '*');
        return {
            ...dated,
            family: starred(dated.family),
            glob: dated.glob.split(series_dated/* DIGIT_FIRST */.l7).map(starred).join(series_dated/* DIGIT_FIRST */.l7).replace(/\*+/g, '*')
        };
    }
    narrowDateOf(path) {
        const read = this.readers.size > 0 ? this.readers.get((0,series_dated/* patternOf */.Id)(path)) : undefined;
        return (read ?? series_dated/* dateOf */.Q$)(path);
    }
}
/** Whether a run with some numbers of years counts on far into the future, or is mostly of other numbers. */ function areIds(run, now) {
    const ahead = (0,collections/* filterMap */.x1)(run, series_dated/* dateOf */.Q$).map(({ time })=>(time - now) / (365 * util_time/* DAY */.d_)).sort((a, b)=>a - b);
    const years = (0,collections/* firstIndexWhere */.wE)(ahead, (one)=>one > YEARS_AHEAD);
    const [first = 0, latest = -Infinity, next] = [
        ahead[0],
        ahead[years - 1],
        ahead[years]
    ];
    // A year that was mistyped lies far from the others, which have all begun and leave few gaps, unlike postcodes.
    const areYears = latest <= 0 && latest - first < years * 2;
    if (next !== undefined && !areYears) return true;
    const early = latest > -YEARS_BEHIND ? run.filter((path)=>!(0,series_dated/* dateOf */.Q$)(path) && EARLY_YEAR.test(path)) : [];
    return (years + early.length) * 2 < run.length;
}
/** As in `06/2026-06-09.csv`. After pruning, no other month may be left to show that the folder changes. */ function namesItsMonth({ narrow, wide }) {
    const folder = /(?:^|\/)([^/*]+)\/[^/]*\*[^/]*$/.exec(narrow)?.[1] ?? '';
    return (0,series_dated/* patternOf */.Id)(folder) === '*' && (Number(folder) || (0,series_dated/* monthNamed */.yV)(folder)) === new Date(wide.time).getUTCMonth() + 1;
}
/** Whether several families each take over from the last. Those of stations come side by side, or again and again. */ function areInTurn(members) {
    const days = (0,collections/* groupBy */.$z)(members.sort((a, b)=>a.wide.time - b.wide.time), ({ wide })=>wide.time);
    const familiesByDay = days.map((day)=>new Set(day.map(({ narrow })=>narrow)));
    const lengths = new Map();
    let returns = 0;
    familiesByDay.forEach((families, index)=>{
        for (const family of families){
            if (lengths.has(family) && !familiesByDay[index - 1]?.has(family)) returns++;
            lengths.set(family, (lengths.get(family) ?? 0) + 1);
        }
    });
    const shared = familiesByDay.filter(({ size })=>size > 1);
    if (lengths.size < 2 || shared.some((families)=>[
            ...families
        ].some((one)=>lengths.get(one) !== 1))) return false;
    if (returns + shared.length > days.length * MOST_OVERLAPS) return false;
    // A number that is new with each file is a run's where they come daily. Otherwise it is an item's.
    const { time, family } = members[0].wide;
    const span = ((members.at(-1)?.wide.time ?? time) - time) / util_time/* DAY */.d_ + 1;
    const isDaily = days.length >= FEWEST_RUNS && days.length >= span * DAILY;
    return lengths.size < days.length * MOST_FAMILIES || isDaily && !OF_ITEMS.test(family);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
;// CONCATENATED MODULE: ./build/src/series/neighbours.js



const BY_FAMILY = (path, dateOf)=>dateOf(path)?.family;
const BY_NUMBERS = (path)=>path.replace(/\d+/g, '0');
const BY_EXTENSION = (path)=>external_node_path_.posix.extname(path);
/** A changing set of files, which can say which one comes before a new one. */ class Neighbours {
    grouping;
    dateOf;
    /** Each group's files by their ranks, in order. */ groups = new Map();
    constructor(grouping, dateOf, paths){
        this.grouping = grouping;
        this.dateOf = dateOf;
        for (const path of paths)this.groupOf(path)?.push(this.rankOf(path));
        for (const group of this.groups.values())group.sort(util_text/* byText */.z4);
    }
    add(path) {
        const group = this.groupOf(path);
        group?.splice(this.placeIn(group, path), 0, this.rankOf(path));
    }
    remove(path) {
        const group = this.groupOf(path);
        group?.splice(this.placeIn(group, path), 1);
    }
    before(path) {
        const group = this.groupOf(path);
        const rank = group?.[this.placeIn(group, path) - 1];
        return rank?.slice(rank.indexOf('\0') + 1);
    }
    /** Whether any file comes after this one, which need not be in the set. */ hasLater(path) {
        return (this.groupOf(path)?.at(-1) ?? '') > this.rankOf(path);
    }
    groupOf(path) {
        const key = this.grouping(path, this.dateOf);
        if (key === undefined) return undefined;
        if (!this.groups.has(key)) this.groups.set(key, []);
        return this.groups.get(key);
    }
    /** Sorts by date, and then 9 before 10. The path itself follows a NUL. */ rankOf(path) {
        const order = `${Math.max(0, this.dateOf(path)?.time ?? 0)}/${path}`;
        return `${order.replace(/\d+/g, (digits)=>digits.padStart(20, '0'))}\0${path}`;
    }
    placeIn(group, path) {
        const rank = this.rankOf(path);
        return (0,collections/* firstIndexWhere */.wE)(group, (other)=>other >= rank);
    }
}

;// CONCATENATED MODULE: ./build/src/series/holdings.js

/** Sorting all the files again is quicker than this many changes to their order. */ const MOST_UPDATES = 1000;
/** The files that a facet has at the point that the walk has reached, and those that will be moved into it. */ class Holdings {
    dateOf;
    files = new Map();
    blobs = {
        inside: new Map(),
        outside: new Map()
    };
    orders = new Map();
    updates = 0;
    /** How many are inside the facet. */ size = 0;
    constructor(dateOf){
        this.dateOf = dateOf;
    }
    get(path) {
        return this.files.get(path);
    }
    all() {
        return this.files.values();
    }
    put(held) {
        this.files.set(held.path, held);
        this.count(held, 1);
        for (const order of this.ordersToUpdate())order.add(held.path);
    }
    take(held) {
        this.files.delete(held.path);
        this.count(held, -1);
        for (const order of this.ordersToUpdate())order.remove(held.path);
    }
    replace(held, blob) {
        this.count(held, -1);
        held.blob = blob;
        this.count(held, 1);
    }
    /** Files outside the facet count only for one that is outside too. */ has(blob, isOutside) {
        return this.blobs.inside.has(blob) || isOutside && this.blobs.outside.has(blob);
    }
    /**
   * The file before a new one in its dated family.
   * @param isLoose Failing that, the one before it whose name differs only in its numbers, or has the same extension.
   */ predecessorOf(path, isLoose) {
        for (const grouping of isLoose ? [
            BY_FAMILY,
            BY_NUMBERS,
            BY_EXTENSION
        ] : [
            BY_FAMILY
        ]){
            if (this.files.size === 0 || grouping(path, this.dateOf) === undefined) continue;
            const before = this.orderBy(grouping).before(path);
            if (before !== undefined) return this.files.get(before);
        }
        return undefined;
    }
    hasSuccessorOf(path) {
        return /\d/.test(path) && this.orderBy(this.dateOf(path) ? BY_FAMILY : BY_NUMBERS).hasLater(path);
    }
    orderBy(grouping) {
        const order = this.orders.get(grouping) ?? new Neighbours(grouping, this.dateOf, this.files.keys());
        this.orders.set(grouping, order);
        this.updates = 0;
        return order;
    }
    count({ blob, joinedAt }, by) {
        const counts = joinedAt === undefined ? this.blobs.inside : this.blobs.outside;
        if (joinedAt === undefined) this.size += by;
        const count = (counts.get(blob) ?? 0) + by;
        if (count > 0) counts.set(blob, count);
        else counts.delete(blob);
    }
    ordersToUpdate() {
        if (++this.updates > MOST_UPDATES) this.orders.clear();
        return this.orders.values();
    }
}

// EXTERNAL MODULE: ./build/src/series/version.js
var version = __webpack_require__("src/series/version.js");
;// CONCATENATED MODULE: ./build/src/series/origins.js
// Where the content that a commit brought to the branch was written: there, under another name, or on a merged branch.




const MOST_MERGED = 250;
const NOTHING = [];
/** @param changes Files that the commit has, and that its first parent does not have like that. */ async function originsOf(commit, changes, log) {
    const moves = await movesIn(commit, 0, changes, log);
    const origins = changes.map((change)=>({
            change,
            movedFrom: moves.get(change.path),
            written: []
        }));
    const changed = origins.filter(({ movedFrom })=>movedFrom === undefined);
    if (commit.parents.length > 1) await traceMerge(commit, changed, log);
    else for (const origin of changed)origin.written = [
        writtenBy(commit, origin.change)
    ];
    return origins;
}
/** The blobs that a commit put under a new name, anywhere in the repository. */ async function blobsAddedBy(commit, log) {
    const changes = [
        ...(await addedAndDeleted(commit, 0, log)).values()
    ];
    return new Set(changes.filter(({ before })=>!before).map(({ after })=>after));
}
/** The commits that a merge brought in, as far as they are at hand. */ async function mergedBy(merge, log) {
    if (merge.parents.length < 2) return [];
    const isOnMainline = mainlineBelow(merge, log);
    const ids = new Set(merge.parents.slice(1).map(({ id })=>id));
    const merged = [];
    try {
        for (const id of ids){
            if (merged.length >= MOST_MERGED || await isOnMainline(id)) continue;
            const commit = await log.peek(id);
            merged.push(commit);
            for (const parent of commit.parents)ids.add(parent.id);
        }
    } catch (error) {
        (0,unavailable/* doWithout */.kb)(error);
    }
    return merged;
}
/** Follows each file down the first parent that has it unchanged, as `git log` does, until it meets the branch itself. */ async function traceMerge(merge, origins, log) {
    const isOnMainline = mainlineBelow(merge, log);
    const trails = [
        [
            merge.id,
            new Map(origins.map((origin)=>[
                    origin.change.path,
                    origin
                ]))
        ]
    ];
    for (const [start, trail] of trails){
        let hasMet = false;
        for(let id = start; id !== undefined && trail.size > 0;){
            if (!hasMet && id !== merge.id && await isOnMainline(id)) {
                hasMet = true;
                for (const [path, origin] of trail)if (origin.written.length > 0) finish(trail, path, origin);
                if (trail.size === 0) break;
            }
            const commit = await log.commit(id);
            const branches = await passThrough(commit, trail, hasMet, log);
            for (const [side, { id: parent }] of commit.parents.entries()){
                const branch = branches[side];
                if (side > 0 && branch?.size) trails.push([
                    parent,
                    branch
                ]);
            }
            for (const [path, origin] of branches[0] ?? [])trail.set(path, origin);
            id = commit.parents[0]?.id;
        }
    }
}
function finish(trail, path, origin) {
    trail.delete(path);
    if (!origin.change.before && path !== origin.change.path) origin.movedFrom = path;
}
/** Takes the files that a commit changed off a trail, and gives for each parent those that go on there. */ async function passThrough(commit, trail, isMainline, log) {
    const touched = [
        ...commit.diff.values()
    ].filter(({ path })=>trail.has(path));
    if (touched.length === 0) return [];
    const sideWithout = ({ path })=>commit.parents.findIndex(({ diff })=>!diff.has(path));
    const own = touched.filter((change)=>sideWithout(change) < 0);
    const moves = [];
    for (const side of commit.parents.keys())moves.push(await movesIn(commit, side, own, log));
    const branches = commit.parents.map(()=>new Map());
    for (const change of touched){
        const { path } = change;
        const origin = trail.get(path);
        trail.delete(path);
        const [unchanged, moved] = [
            sideWithout(change),
            moves.findIndex((found)=>found.has(path))
        ];
        if (unchanged >= 0) branches[unchanged]?.set(path, origin);
        else if (moved >= 0) branches[moved]?.set(moves[moved]?.get(path) ?? path, origin);
        else {
            origin.written.push(writtenBy(commit, change));
            const isWhole = isMainline || commit.parents.length === 1 && change.before === origin.change.before;
            const older = commit.parents.findLastIndex(({ diff })=>diff.get(path)?.before);
            if (!isWhole) branches[older]?.set(path, origin);
        }
    }
    return branches;
}
/** Tells whether a commit is among a merge's first parents. They are read only as far back as the commit's date. */ function mainlineBelow(merge, log) {
    let oldest = merge.parents[0]?.id;
    const known = new Set([
        oldest
    ]);
    return async (id)=>{
        const { time } = await log.peek(id);
        while(!known.has(id) && oldest !== undefined && (await log.peek(oldest)).time >= time){
            oldest = (await log.commit(oldest)).parents[0]?.id;
            known.add(oldest);
        }
        return known.has(id);
    };
}
function writtenBy(commit, { path, after = '' }) {
    const earlier = (0,collections/* filterMap */.x1)(commit.parents, ({ diff })=>diff.get(path)?.before);
    return {
        path,
        blob: after,
        commit,
        replaces: earlier.length > 0 ? earlier.map((blob)=>({
                path,
                blob
            })) : NOTHING
    };
}
/** For each new file that is an exact move, the path that it had in one parent. Among twins, the name decides. */ async function movesIn(commit, side, changes, log) {
    const moves = new Map();
    const diff = commit.parents[side]?.diff;
    const added = changes.filter(({ path, after = '' })=>diff && !diff.get(path)?.before && !(0,version/* isEmpty */.Im)({
            path,
            blob: after
        }));
    if (added.length === 0) return moves;
    const deleted = [
        ...(await addedAndDeleted(commit, side, log)).values()
    ].filter(({ after })=>!after);
    const taken = new Set();
    for (const nameOf of [
        (path)=>external_node_path_.posix.basename(path),
        ()=>''
    ]){
        const keyOf = (path, blob = '')=>`${blob}/${nameOf(path)}`;
        const free = deleted.filter(({ path })=>!taken.has(path)).reverse();
        const groups = (0,collections/* groupBy */.$z)(free, ({ path, before })=>keyOf(path, before));
        const sources = new Map(groups.map((group)=>[
                keyOf(group[0].path, group[0].before),
                group
            ]));
        for (const { path, after } of added){
            const source = moves.has(path) ? undefined : sources.get(keyOf(path, after))?.pop()?.path;
            if (source === undefined) continue;
            moves.set(path, source);
            taken.add(source);
            log.follow(source);
        }
    }
    return moves;
}
/** The working tree's own diff already has the deletions that matter. */ function addedAndDeleted(commit, side, log) {
    return commit.id === '' ? Promise.resolve(commit.diff) : log.addedAndDeleted(commit, side);
}

// EXTERNAL MODULE: ./build/src/series/pages.js
var pages = __webpack_require__("src/series/pages.js");
;// CONCATENATED MODULE: ./build/src/series/timeline.js











/** A file that is deleted and comes back within this time goes on with its series. */ const LONGEST_ABSENCE = 30 * util_time/* DAY */.d_;
/**
 * The one walk through history. It goes back from the working tree along first parents, only as far as it is asked to,
 * and gives each of a facet's files its series of versions.
 */ class Timeline {
    walk;
    /** The steps that touched the facet or accepted something, newest first. */ steps = [];
    /** The versions of all its files. */ all = {
        versions: []
    };
    acceptances = [];
    /** Every step that landed after this time is known. */ reached = Infinity;
    /** Why history ended before its first commit. */ failure;
    names;
    series = new Map();
    families = new Map();
    holdings;
    /** The series that began at each path, in case the file had been there before. */ begun = new Map();
    next;
    index = 0;
    constructor(walk){
        this.walk = walk;
        const deleted = (0,collections/* filterMap */.x1)(walk.start.diff.values(), ({ path, after })=>after ? undefined : path);
        this.names = new DatedNames([
            ...walk.files.map(({ path })=>path),
            ...deleted
        ], walk.start.time);
        this.holdings = new Holdings(this.names.dateOf);
        for (const { path, blob } of walk.files){
            const series = {
                versions: []
            };
            this.series.set(path, series);
            this.holdings.put({
                path,
                blob,
                series
            });
        }
    }
    /** Takes the step from the working tree to HEAD, which needs git only for names that leave a doubt. */ static async start(walk) {
        const timeline = new Timeline(walk);
        walk.log.mayFetch = true;
        await timeline.undo(walk.start);
        return timeline;
    }
    /** The series of a file in the working tree, or at HEAD. */ seriesAt(path) {
        return this.series.get(path);
    }
    /** The versions of a dated family's files. */ familyLine(family) {
        const line = this.families.get(family) ?? {
            versions: []
        };
        this.families.set(family, line);
        return line;
    }
    /** Reads a few times as far as it has so far, and no further than `since`. Says whether it got anywhere. */ async extend(since, mayFetch = true) {
        const { log } = this.walk;
        const { index, reached } = this;
        try {
            while(this.next !== undefined && this.reached >= since && this.index < index * 4 + 3){
                this.reached = Math.min(this.reached, (await log.peek(this.next)).time);
                // What was read may be enough, and then nothing needs to be fetched.
                log.mayFetch = mayFetch && this.index === index;
                if (this.reached >= since) await this.undo(await log.commit(this.next));
            }
        } catch (error) {
            if (!(error instanceof commit_log/* NotAtHand */.E_)) await this.cut((0,unavailable/* causeOf */.rl)(error));
        }
        return this.index > index || this.reached < reached;
    }
    /** Takes the walk from a commit to its first parent. Nothing changes until all that it needs has been read. */ async undo(commit) {
        const { log, matches } = this.walk;
        const [arrived, gone] = [
            [],
            []
        ];
        for (const change of commit.diff.values()){
            if (change.after ? this.holdings.get(change.path) : matches(change.path)) (change.after ? arrived : gone).push(change);
        }
        const origins = arrived.length > 0 ? await originsOf(commit, arrived, log) : [];
        const sources = new Set((0,collections/* filterMap */.x1)(origins, ({ movedFrom })=>movedFrom));
        const deleted = gone.filter(({ path })=>!sources.has(path));
        const elsewhere = deleted.length > 0 ? await blobsAddedBy(commit, log) : undefined;
        const acceptances = [
            commit,
            ...await mergedBy(commit, log)
        ].flatMap(series_acceptances/* acceptancesIn */.C);
        const deletedPaths = deleted.map(({ path })=>path);
        this.names.meet(deletedPaths, commit.time);
        await this.names.verify(commit, log);
        const step = this.stepAt(commit);
        const pruned = new Set(deleted.filter(({ path })=>this.holdings.hasSuccessorOf(path)));
        const spare = (0,pages/* sparePages */.EV)(deletedPaths, this.holdings);
        const lastPages = origins.map(({ change })=>(0,pages/* lastPageNumber */.T8)(change.path, this.holdings));
        const files = origins.map((origin)=>({
                origin,
                held: this.takeBack(origin, step)
            }));
        for (const change of deleted)this.bringBack(change, step, {
            isDeletion: !elsewhere?.has(change.before),
            hasSuccessor: pruned.has(change),
            isSparePage: spare.has(change.path)
        });
        for (const [index, { origin, held }] of files.entries())for (const written of origin.written)this.record(written, held, step, lastPages[index]);
        for (const acceptance of acceptances)this.acceptances.push({
            ...acceptance,
            step
        });
        if (step.versions.length + step.moves.length + acceptances.length > 0) this.steps.push(step);
        this.next = commit.parents[0]?.id;
        if (this.next === undefined) this.reached = -Infinity;
    }
    stepAt(commit) {
        // A commit's date may lie after its child's.
        return {
            index: this.index++,
            commit,
            landedAt: Math.min(this.reached, commit.time),
            versions: [],
            moves: [],
            files: this.holdings.size
        };
    }
    /** Puts a file back as the parent has it, and gives it as it was after the step. */ takeBack({ change: { path, before }, movedFrom, written }, step) {
        const held = this.holdings.get(path);
        if (before) {
            this.holdings.replace(held, before);
            return held;
        }
        const { series } = held;
        const to = held.joinedAt === undefined ? path : undefined;
        this.holdings.take(held);
        // A file that was edited and moved on a merged branch may still be at its old place here.
        const source = movedFrom !== undefined && !this.holdings.get(movedFrom) ? movedFrom : undefined;
        const from = source !== undefined && this.walk.matches(source) ? source : undefined;
        if (source === undefined) {
            series.endsAt = step.landedAt - LONGEST_ABSENCE;
            this.begun.set(path, series);
        } else {
            const blob = step.commit.diff.get(source)?.before ?? written.at(-1)?.replaces[0]?.blob ?? held.blob;
            const joinedAt = from === undefined ? held.joinedAt ?? step.index : undefined;
            this.holdings.put({
                path: source,
                blob,
                series,
                joinedAt
            });
            if (step.index === version/* WORKING_TREE */.Pz) this.series.set(source, series);
        }
        if (from ?? to) step.moves.push({
            series,
            from,
            to
        });
        return held;
    }
    bringBack({ path, before: blob = '' }, step, how) {
        const later = this.begun.get(path);
        const series = later && step.landedAt >= (later.endsAt ?? Infinity) ? later : {
            versions: [],
            deletedAt: step.index
        };
        this.begun.delete(path);
        series.endsAt = undefined;
        if (step.index === version/* WORKING_TREE */.Pz) this.series.set(path, series);
        this.holdings.put({
            path,
            blob,
            series
        });
        step.moves.push({
            series,
            from: path,
            ...how
        });
    }
    record(written, { series, joinedAt }, step, lastPage) {
        const { path, blob, commit, replaces } = written;
        const named = this.names.dateOf(path);
        const isOfFamily = named !== undefined && (0,series_dated/* isOfItsTime */.He)(named, commit.time);
        const dated = isOfFamily || !named?.mayBe ? named : undefined;
        const isLoose = replaces.length === 0 && this.walk.pairsLoosely(path);
        const earlier = replaces.length === 0 && (dated ?? isLoose) && this.holdings.predecessorOf(path, isLoose);
        const follows = earlier ? {
            isFamily: dated !== undefined && dated.family === this.names.dateOf(earlier.path)?.family,
            ...earlier
        } : undefined;
        if (follows?.isFamily) follows.series.followedAt = step.index;
        const family = isOfFamily ? this.familyLine(named.family) : undefined;
        const isCopy = this.holdings.has(blob, joinedAt !== undefined);
        const version = {
            path,
            blob,
            commit,
            replaces,
            series,
            step,
            follows,
            dated,
            family,
            isCopy,
            joinedAt,
            lastPage
        };
        // An array that is pushed to makes room for 16 more, and most of a large facet's series are short.
        if (series.versions.length < 2) series.versions = series.versions.concat(version);
        else series.versions.push(version);
        for (const line of [
            this.all,
            step,
            family
        ])line?.versions.push(version);
    }
    /** Ends the walk early. What the files held there is known, and not since when. */ async cut(cause) {
        const { log, start } = this.walk;
        const unknown = {
            ...start,
            id: this.next ?? '',
            time: Math.min(this.reached, start.time)
        };
        const commit = await log.peek(unknown.id).catch(unavailable/* doWithout */.kb) ?? unknown;
        const step = this.stepAt(commit);
        for (const held of this.holdings.all()){
            const { path, blob, series, joinedAt } = held;
            const version = {
                path,
                blob,
                commit,
                replaces: [],
                series,
                step,
                dated: this.names.dateOf(path),
                isCopy: false,
                joinedAt,
                isUndated: true
            };
            for (const line of [
                series,
                this.all
            ])line.versions.push(version);
        }
        Object.assign(this, {
            failure: cause,
            next: undefined,
            reached: -Infinity
        });
    }
}

;// CONCATENATED MODULE: ./build/src/series/facet-past.js





const UNKNOWN_SIZE = 2 ** 20;
/** The past of a facet in one repository. It notes what checks ask for. */ class FacetPast {
    part;
    timeline;
    reading;
    wantedSince = Infinity;
    wanted = new Map();
    /** By path and then by blob, since joining the two for each look-up takes long. */ profiles = new Map();
    onDisk;
    largest;
    constructor(part, timeline, reading){
        this.part = part;
        this.timeline = timeline;
        this.reading = reading;
    }
    static async open(part, reading) {
        const { repository, files, changes, matches, planOf } = part;
        const diff = new Map(changes.map((change)=>[
                change.path,
                change
            ]));
        const parents = [
            {
                id: repository.head,
                diff
            }
        ];
        const timeline = await Timeline.start({
            log: reading.log,
            start: {
                id: '',
                time: reading.now,
                isBoundary: false,
                parents,
                diff,
                author: {
                    name: '',
                    email: ''
                },
                message: ''
            },
            files: (0,collections/* filterMap */.x1)(files, ({ path, blob })=>blob ? {
                    path,
                    blob
                } : undefined),
            matches,
            pairsLoosely: (path)=>planOf(path).digest === true
        });
        return new FacetPast(part, timeline, reading);
    }
    get isWaiting() {
        return this.reading.check.isWaiting;
    }
    get acceptances() {
        return this.timeline.acceptances;
    }
    get dateOf() {
        return this.timeline.names.dateOf;
    }
    get failure() {
        return this.timeline.failure;
    }
    versionsOf(line, asOf, since = -Infinity) {
        return (0,past/* knownVersions */.J)(line, asOf, since, this);
    }
    *stepsOf(asOf, since) {
        const { steps } = this.timeline;
        for(let index = (0,collections/* firstIndexWhere */.wE)(steps, (step)=>step.index >= asOf); index < steps.length; index++){
            const step = steps[index];
            if (step.landedAt < since) return;
            yield step;
        }
        this.reach(since);
    }
    /** Asks for every step since then. */ reach(since) {
        const { reached } = this.timeline;
        if (reached < since || reached === -Infinity) return;
        this.wantedSince = Math.min(this.wantedSince, since);
        this.reading.check.isWaiting = true;
    }
    profileOf(content, later) {
        const profile = this.known(content);
        if (profile && (!profile.isEstimate || later && (0,profile_sample/* isEnoughBeside */.xT)(profile, later))) return profile;
        this.want(content, later !== undefined && !profile);
        return undefined;
    }
    /** Asks for its profile or, if it is large, an estimate. */ readAhead(content) {
        if (!this.known(content)) this.want(content, true);
    }
    forgetSmallFiles() {
        this.profiles = new Map([
            ...this.profiles
        ].filter(([, versions])=>[
                ...versions.values()
            ].some(profile/* isWorthKeeping */.o)));
    }
    /** Spares reading a file again that was profiled with at least this facet's plan. */ remember({ path, blob }, profile) {
        this.profiles.set(path, (this.profiles.get(path) ?? new Map()).set(blob, profile));
        this.largest = Math.max(this.largest ?? 0, profile.size);
    }
    /** Walks on towards what was asked for. Says whether it got anywhere. */ async extend(mayFetch) {
        const since = this.wantedSince;
        this.wantedSince = Infinity;
        return since < Infinity && this.timeline.extend(since, mayFetch);
    }
    /** Hands over the versions that were asked for. */ takeWanted() {
        const contents = [
            ...this.wanted.values()
        ].filter((content)=>!this.isExact(content));
        this.wanted.clear();
        const { files, prefix, planOf } = this.part;
        return contents.map((content)=>{
            const { path, blob, mayEstimate } = content;
            const file = prefix + path;
            const isOnDisk = (this.onDisk ??= new Map(files.map((one)=>[
                    one.path,
                    one.blob
                ]))).get(path) === blob;
            const source = isOnDisk ? this.reading.checkout.files.open(file).value : undefined;
            const take = (profile)=>this.remember(content, profile);
            return {
                file,
                blob,
                plan: planOf(path),
                source,
                likelySize: this.largest ?? UNKNOWN_SIZE,
                mayEstimate: mayEstimate && !source,
                take
            };
        });
    }
    want({ path, blob }, mayEstimate) {
        const key = blob + path;
        if (!mayEstimate || !this.wanted.has(key)) this.wanted.set(key, {
            path,
            blob,
            mayEstimate
        });
        this.reading.check.isWaiting = true;
    }
    isExact(content) {
        const profile = this.known(content);
        return profile !== undefined && !profile.isEstimate;
    }
    known({ path, blob }) {
        return this.profiles.get(path)?.get(blob);
    }
}

;// CONCATENATED MODULE: ./build/src/series/question.js
/** What a check is asked about, and the steps by which `History` gets its answers. */ /**
 * @param flag Is set when a check asks for something that has not been read.
 * @param outcome Is told when every item has its answer.
 */ function questionOf({ items, prepare, check, mayFetch = true }, flag, outcome) {
    const answers = [];
    let open = [];
    let taken = 0;
    const question = {
        mayFetch,
        reject: outcome.reject,
        async takeTurn (most) {
            const ready = await prepare(items.slice(taken, taken + most));
            open = ready.map((item)=>({
                    item,
                    index: taken++
                }));
            question.isOpen = true;
        },
        ask () {
            open = open.filter(({ item, index })=>{
                flag.isWaiting = false;
                answers[index] = check(item);
                return flag.isWaiting;
            });
            question.isOpen = open.length > 0;
            if (!question.isOpen && taken === items.length) outcome.resolve(answers);
        },
        giveUp () {
            open = [];
            question.ask();
        }
    };
    return question;
}

// EXTERNAL MODULE: ./build/src/util/promises.js
var promises = __webpack_require__("src/util/promises.js");
;// CONCATENATED MODULE: ./build/src/series/version-reader.js





/** Past versions are put on disk in batches of about this many bytes, one ahead of the one that is being read. */ const BATCH_BYTES = 64 * 2 ** 20;
/** What it takes to keep track of a version, however small it is. */ const LEAST_BYTES = 1024;
/** Profiles versions from one repository, with one fetch and one call of git for a whole batch. */ class VersionReader {
    store;
    profiler;
    /** The last batch that gave estimates stays on disk, in case those will not do. */ kept;
    constructor(store, profiler){
        this.store = store;
        this.profiler = profiler;
    }
    /** Says whether it had anything to read. */ async read(wanted, mayFetch) {
        const { store, kept } = this;
        const rest = await this.profileThoseIn(kept, wanted);
        const inGit = mayFetch || !store.isBorrowing ? rest : [];
        const hasNews = rest.length < wanted.length || inGit.length > 0;
        const batches = await batchesOf(inGit, store);
        const spoolFor = (batch = [])=>store.spool(batch.map(({ blob })=>blob));
        let spool = await spoolFor(batches[0]);
        for (const [index, batch] of batches.entries()){
            const next = spoolFor(batches[index + 1]);
            await (0,promises/* allOf */.b)([
                this.readBatch(batch, spool),
                next
            ]);
            spool = await next;
        }
        return hasNews;
    }
    async readBatch(batch, spool) {
        const { store } = this;
        try {
            const missing = await this.profileThoseIn(spool, batch);
            if (missing.length === 0) return;
            // No setting can bring back what a whole clone lacks.
            const severity = store.isBorrowing ? 'error' : 'warning';
            const absence = {
                ...(0,unavailable/* historyProblem */.cW)('An earlier version could not be read', spool.whyMissing ?? ''),
                severity
            };
            for (const { take } of missing)take({
                format: '',
                size: 0,
                absence,
                problems: []
            });
        } finally{
            if (spool !== this.kept) spool.remove();
        }
    }
    /** Reads those that are in the working tree or in a spool, and gives the others. */ async profileThoseIn(spool, wanted) {
        const others = [];
        const jobs = (0,collections/* filterMap */.x1)(wanted, (one)=>{
            const { file, blob, plan, mayEstimate, take } = one;
            const spooled = spool?.blobs.get(blob);
            const source = one.source ?? (spooled && {
                file,
                ...spooled
            });
            if (!source) {
                others.push(one);
                return undefined;
            }
            if (!mayEstimate || !(0,profile_sample/* isWorthSampling */.YG)(source, plan)) return {
                source,
                blob,
                plan,
                take
            };
            if (this.kept !== spool) this.kept?.remove();
            this.kept = spool;
            return {
                source: (0,profile_sample/* sampleOf */.uV)(source),
                plan,
                take: (sample)=>take((0,profile_sample/* extrapolated */.uy)(sample, source.size))
            };
        });
        const profiles = jobs.length > 0 ? await this.profiler.profile(jobs) : [];
        jobs.forEach(({ take }, index)=>take(profiles[index]));
        return others;
    }
}
async function batchesOf(wanted, store) {
    const mayBeLarge = (0,statistics/* sum */.cz)(wanted.map(({ likelySize })=>likelySize)) > BATCH_BYTES;
    const sizes = mayBeLarge && wanted.length > 1 ? await store.sizesOf(wanted.map(({ blob })=>blob)) : undefined;
    return (0,collections/* packed */.xc)(wanted, ({ blob, likelySize })=>LEAST_BYTES + (sizes?.get(blob) ?? likelySize), BATCH_BYTES);
}

;// CONCATENATED MODULE: ./build/src/series/history.js








/** The commits of so few files cost less to read than a second call of git does. */ const FEW_FILES = 8;
/** A check of many files judges this many at a time, and then forgets what it measured about the small ones. */ const FILES_AT_ONCE = 4000;
/** The past of every facet, which `check`, `replay` and `init` all judge. It is read as checks ask for it. */ class History {
    tools;
    pasts = new Map();
    questions = new Set();
    readerOf = (0,once/* memoised */.Q)(({ store })=>new VersionReader(store, this.tools.profiler));
    isRunning = false;
    check = {
        isWaiting: false
    };
    constructor(tools){
        this.tools = tools;
    }
    /** @param parts All that will be asked about, so that each repository's commits are read once for them. */ static async open(parts, tools) {
        const history = new History(tools);
        for (const own of (0,collections/* groupBy */.$z)(parts, ({ repository })=>repository)){
            const reading = {
                ...tools,
                log: logOf(own),
                check: history.check
            };
            for (const part of own)history.pasts.set(part, await FacetPast.open(part, reading));
        }
        return history;
    }
    of(part) {
        return this.pasts.get(part);
    }
    /** Runs a pure check on each item until it asks for nothing new. What all the checks of all guards ask for is read together. */ answer(items, check, mayFetch = true) {
        return this.ask({
            items,
            prepare: (some)=>some,
            check,
            mayFetch
        });
    }
    ask(asking) {
        return new Promise((resolve, reject)=>{
            const ending = (settle)=>(outcome)=>{
                    this.questions.delete(question);
                    settle(outcome);
                };
            const question = questionOf(asking, this.check, {
                resolve: ending(resolve),
                reject: ending(reject)
            });
            this.questions.add(question);
            if (!this.isRunning) void this.run();
        });
    }
    async run() {
        for(this.isRunning = true; this.questions.size > 0;){
            // Other guards get to ask their questions before anything is read.
            await (0,promises_.setImmediate)();
            const mayFetch = [
                ...this.questions
            ].some((question)=>question.mayFetch);
            const current = [
                ...this.questions
            ].filter((question)=>question.mayFetch === mayFetch);
            await this.giveTurns(current);
            await this.each(current, (question)=>question.ask());
            const waiting = current.filter((question)=>this.questions.has(question) && question.isOpen);
            try {
                if (waiting.length > 0 && !await this.read(mayFetch)) for (const one of waiting)one.giveUp();
            } catch (error) {
                for (const one of waiting)one.reject(error);
            }
        }
        this.isRunning = false;
    }
    /** Questions go on to their next items together, so that those about the same files share what is read. */ async giveTurns(questions) {
        const isTurnOver = !questions.some(({ isOpen })=>isOpen);
        if (isTurnOver && questions.some(({ isOpen })=>isOpen === false)) {
            this.tools.profiler.forgetSmallFiles();
            for (const past of this.pasts.values())past.forgetSmallFiles();
        }
        await this.each(questions.filter(({ isOpen })=>isTurnOver || isOpen === undefined), (question)=>question.takeTurn(this.tools.mayForget ? FILES_AT_ONCE : Infinity));
    }
    /** A check that throws fails only its own question. */ async each(questions, step) {
        for (const question of questions){
            try {
                if (this.questions.has(question)) await step(question);
            } catch (error) {
                question.reject(error);
            }
        }
    }
    /** Says whether there is anything new. Versions wait for the walk, which tends to show more that are wanted. */ async read(mayFetch) {
        let hasNews = false;
        for (const past of this.pasts.values())hasNews = await past.extend(mayFetch) || hasNews;
        if (hasNews) return true;
        for (const pasts of (0,collections/* groupBy */.$z)([
            ...this.pasts.values()
        ], ({ part })=>part.repository)){
            const wanted = pasts.flatMap((past)=>past.takeWanted());
            hasNews = await this.readerOf(pasts[0].part.repository).read(wanted, mayFetch) || hasNews;
        }
        return hasNews;
    }
}
/** Commits that were read with all their changes serve every later history, as when `init` tries its policy. */ const wholeLogs = new WeakMap();
function logOf(parts) {
    const [{ repository }] = parts;
    const files = 1 + (0,statistics/* sum */.cz)(parts.map((part)=>part.files.length));
    const firstPage = files <= FEW_FILES ? 256 : Math.max(3, Math.min(32, Math.floor(commit_log/* PAGE_CHANGES */.em / files)));
    const roots = parts.flatMap((part)=>part.roots);
    const log = wholeLogs.get(repository) ?? new commit_log/* CommitLog */.WN(repository, roots, firstPage);
    if (roots.includes('')) wholeLogs.set(repository, log);
    return log;
}


/***/ }),

/***/ "src/series/pages.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EV: function() { return /* binding */ sparePages; },
/* harmony export */   NW: function() { return /* binding */ MANY_PAGES; },
/* harmony export */   T8: function() { return /* binding */ lastPageNumber; },
/* harmony export */   yp: function() { return /* binding */ isPage; }
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/collections.js");
// One list that is cut into numbered files, such as page-1.json and page-2.json. Its last page is as long as is left over.

const PAGE = /(?<=(?:^|[^a-z])(?:page|pg|chunk|sitemap)s?[-_=/]?)\d{1,4}(?=(?:\.[a-z]+)+$)/i;
/** With this many pages for each that is lost, no more than a quarter of the records are. */ const MANY_PAGES = 4;
function isPage(path) {
    return PAGE.test(path);
}
/** A page's number, if the page before it is among the files, and the one after it is not. */ function lastPageNumber(path, files) {
    return isPage(path) && files.get(turned(path, -1)) && !files.get(turned(path, 1)) ? numberOf(path) : undefined;
}
/** Of some deleted files, the last few pages of a list, which needs fewer when it gets a little shorter. */ function sparePages(deleted, left) {
    const runs = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(deleted.filter(isPage), (path)=>path.replace(PAGE, ''));
    const areSpare = (run)=>{
        const last = run.reduce((one, other)=>numberOf(other) > numberOf(one) ? other : one);
        return run.length * MANY_PAGES <= numberOf(last) && left.get(turned(last, -run.length)) && !left.get(turned(last, 1));
    };
    return new Set(runs.filter(areSpare).flat());
}
function numberOf(page) {
    return Number(PAGE.exec(page)?.[0]);
}
/** A number keeps its width only where it has a zero in front. */ function turned(page, by) {
    return page.replace(PAGE, (digits)=>String(Number(digits) + by).padStart(/^0./.test(digits) ? digits.length : 0, '0'));
}


/***/ }),

/***/ "src/series/past.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: function() { return /* binding */ knownVersions; }
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/collections.js");

/**
 * The versions that are known so far.
 * @param walk Is asked to go further if they run out before `since`.
 */ function* knownVersions({ versions, endsAt = -Infinity }, asOf, since = -Infinity, walk) {
    for(let index = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .firstIndexWhere */ .wE)(versions, ({ step })=>step.index >= asOf); index < versions.length; index++){
        const version = versions[index];
        if (version.step.landedAt < since) return;
        if (asOf <= (version.joinedAt ?? Infinity)) yield version;
    }
    walk?.reach(Math.max(since, endsAt));
}


/***/ }),

/***/ "src/series/plan.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: function() { return /* binding */ ignoresParts; },
/* harmony export */   i: function() { return /* binding */ plansFor; }
/* harmony export */ });
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/index.js");
/* harmony import */ var _profile_profile_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/profile/profile.js");
/* harmony import */ var _util_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/once.js");



function ignoresParts({ ignoreFields, ignoreLines }) {
    return ignoreFields.length + ignoreLines.length > 0;
}
/**
 * What is measured about every version of a facet's files, for all the checks that look at their past. A file has a
 * digest where other bytes may hold the same content: it is packed, or parts of it are to be ignored.
 */ function plansFor(facet) {
    const { records, ignoreFields: fields, ignoreLines: lines } = facet;
    const ignore = ignoresParts(facet) ? {
        fields,
        lines
    } : undefined;
    const at = records ? records.at : undefined;
    const contents = Boolean(records && (records.baseline !== false || records.keepShape));
    const layout = records ? (0,_profile_profile_js__WEBPACK_IMPORTED_MODULE_1__/* .layoutUnder */ .v)(records) : undefined;
    const dateOrder = records ? records.dateOrder : undefined;
    // Files share these few objects, so that what follows from a plan is worked out once.
    const planWith = (0,_util_once_js__WEBPACK_IMPORTED_MODULE_2__/* .memoised */ .Q)((place)=>(0,_util_once_js__WEBPACK_IMPORTED_MODULE_2__/* .memoised */ .Q)((digest)=>({
                contents,
                layout,
                at: place,
                digest,
                ignore,
                dateOrder
            })));
    return (path)=>planWith(at && (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFields */ .s6)(path) ? at : undefined)(ignore !== undefined || (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isPacked */ .lS)(path));
}


/***/ }),

/***/ "src/series/unclear-dates.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HZ: function() { return /* binding */ mayBeDated; },
/* harmony export */   Ij: function() { return /* binding */ dateBy; },
/* harmony export */   JM: function() { return /* binding */ bestReading; },
/* harmony export */   _M: function() { return /* binding */ mayHaveUnclearDate; },
/* harmony export */   kT: function() { return /* binding */ testOf; }
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _dated_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/series/dated.js");
// Dates that one name does not settle. 06-09-2026 is in June or in September, and 260609 may be an id.



const RECENT = 2 * 365 * _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
/** A file that is written again on this many days is a live one, and was not just corrected. */ const LIVE_DAYS = 4;
const TIME = String.raw`(?:\d{4}|\d{6})?`;
const MONTH_BELOW_YEAR = String.raw`(0[1-9]|1[0-2])(?=\D*$)(?<=(?<!\d)(${_dated_js__WEBPACK_IMPORTED_MODULE_1__/* .YEAR */ .UX})/[a-z][^\d/]*\d\d)`;
const apart = (year)=>[
        '-',
        '_',
        '\\.'
    ].map((sign)=>String.raw`(\d\d?)${sign}(\d\d?)${sign}(${year})`);
/** The more usual order comes first. */ const READINGS = [
    ...readings([
        ...apart(_dated_js__WEBPACK_IMPORTED_MODULE_1__/* .YEAR */ .UX),
        String.raw`(\d\d)(\d\d)(20[23]\d)${TIME}`
    ], 'dmy mdy'),
    ...readings([
        ...apart('\\d\\d'),
        String.raw`(\d\d)(\d\d)(\d\d)${TIME}`
    ], 'ymd dmy mdy', 'id'),
    ...readings([
        String.raw`(\d\d?)[-_. ]?(${_dated_js__WEBPACK_IMPORTED_MODULE_1__/* .MONTH_NAME */ .Pn})[-_. ]?(\d\d)`
    ], 'dmy ymd', 'id'),
    ...readings([
        String.raw`(?<![a-z])(${_dated_js__WEBPACK_IMPORTED_MODULE_1__/* .MONTH_NAME */ .Pn})[-_. ]?(\d\d?)[-_. ](\d\d)`
    ], 'mdy', 'id'),
    ...readings([
        String.raw`(\d\d)[-_.](${_dated_js__WEBPACK_IMPORTED_MODULE_1__/* .YEAR */ .UX})`
    ], 'my', 'id'),
    ...readings([
        String.raw`(${_dated_js__WEBPACK_IMPORTED_MODULE_1__/* .YEAR */ .UX})[-_./]?(\d{3})`
    ], 'yj', 'counter'),
    // As in 2026/prices_02.csv.
    {
        pattern: new RegExp(MONTH_BELOW_YEAR, 'gi'),
        order: 'my',
        mayBe: 'id',
        needsProof: true
    }
];
const ANY = new RegExp([
    ...new Set(READINGS.map(({ pattern })=>pattern.source))
].join('|'), 'i');
function readings(sources, orders, mayBe) {
    return sources.flatMap((source)=>{
        const pattern = new RegExp(String.raw`(?<!\d|${_dated_js__WEBPACK_IMPORTED_MODULE_1__/* .YEAR */ .UX}[-_.])${source}(?!\d)`, 'gi');
        return orders.split(' ').map((order)=>({
                pattern,
                order,
                mayBe
            }));
    });
}
function mayHaveUnclearDate(path) {
    return ANY.test(path);
}
/** By its name alone. */ function mayBeDated(path) {
    return (0,_dated_js__WEBPACK_IMPORTED_MODULE_1__/* .dateOf */ .Q$)(path) !== undefined || mayHaveUnclearDate(path);
}
/** The one that makes recent dates of most names in a run, and then the one that puts them closest to today. */ function bestReading(run, now) {
    const fits = READINGS.filter((reading)=>isOpenTo(run[0], reading)).flatMap((reading)=>{
        const all = run.map((path)=>timeOf(path, reading)).filter((time)=>!Number.isNaN(time));
        const recent = all.filter((time)=>time >= now - RECENT && time <= now + _dated_js__WEBPACK_IMPORTED_MODULE_1__/* .TOLERANCES */ .vf.id);
        if (all.length * 2 <= run.length || reading.mayBe && recent.length === 0) return [];
        const times = (recent.length > 0 ? recent : all).sort((a, b)=>a - b);
        const [oldest = 0, newest = 0] = [
            times[0],
            times.at(-1)
        ];
        return {
            reading,
            all: all.length,
            recent: recent.length,
            distance: newest - oldest + 2 * Math.abs(now - newest)
        };
    });
    return fits.sort((a, b)=>b.recent - a.recent || b.all - a.all || a.distance - b.distance)[0]?.reading;
}
function dateBy(path, reading) {
    const time = timeOf(path, reading);
    if (Number.isNaN(time)) return (0,_dated_js__WEBPACK_IMPORTED_MODULE_1__/* .dateOf */ .Q$)(path);
    const clear = new Date(time).toISOString().slice(0, reading.order === 'my' ? 7 : 10);
    const [written = ''] = path.match(reading.pattern) ?? [];
    const plain = written.includes('/') ? clear.replace('-', '/') : clear;
    const dated = (0,_dated_js__WEBPACK_IMPORTED_MODULE_1__/* .dateOf */ .Q$)(path.replace(reading.pattern, (found)=>found === written ? plain : found));
    return dated && {
        ...dated,
        mayBe: reading.mayBe
    };
}
/**
 * Whether history bears a reading out. Dated files are added in turn, each near its date. Where none are, and a file is
 * live or was written long before its date, the numbers are ids.
 */ function testOf(reading) {
    return (writings, reached)=>{
        const births = [];
        const daysWritten = new Map();
        const horizon = ()=>((births.at(-1) ?? writings[0])?.time ?? -Infinity) - _dated_js__WEBPACK_IMPORTED_MODULE_1__/* .TOLERANCES */ .vf.id;
        let hasIds = false;
        for (const { time, added, rewritten } of writings){
            if (time < horizon()) break;
            const dates = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .filterMap */ .x1)(added, (path)=>dateBy(path, reading)).filter((dated)=>(0,_dated_js__WEBPACK_IMPORTED_MODULE_1__/* .isOfItsTime */ .He)(dated, time));
            if (reading.needsProof && added.length > 0 && dates.length === 0) return false;
            const date = dates.reduce((latest, dated)=>Math.max(latest, dated.time), 0);
            if (dates.length > 0) {
                if (births.some((later)=>later.date > date && later.time - time >= (later.date - date) / 2)) return true;
                births.push({
                    time,
                    date
                });
            }
            for (const path of rewritten){
                const days = (daysWritten.get(path) ?? new Set()).add(Math.floor(time / _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_));
                daysWritten.set(path, days);
                hasIds ||= days.size >= LIVE_DAYS || timeOf(path, reading) > time + _dated_js__WEBPACK_IMPORTED_MODULE_1__/* .TOLERANCES */ .vf.id;
            }
        }
        return reached <= horizon() ? !hasIds && !reading.needsProof : undefined;
    };
}
/** Within or beside a clear date, the numbers are a time of day or an id. */ function isOpenTo(path, { pattern, mayBe }) {
    const at = path.search(pattern);
    if (at < 0) return false;
    const start = path.lastIndexOf('/', at) + 1;
    const own = (0,_dated_js__WEBPACK_IMPORTED_MODULE_1__/* .dateOf */ .Q$)(mayBe ? path.slice(start) : path.slice(start).replace(pattern, '*'));
    return (own?.period ?? 'year') === 'year' && (0,_dated_js__WEBPACK_IMPORTED_MODULE_1__/* .dateOf */ .Q$)(path.slice(0, start))?.period !== 'day';
}
/** NaN if there is no such day, or it is not in the year that a folder above it names. */ function timeOf(path, { pattern, order }) {
    const [found] = path.matchAll(pattern);
    const [year, month, day = '1', dayOfYear] = [
        'y',
        'm',
        'd',
        'j'
    ].map((part)=>order.includes(part) ? found?.[order.indexOf(part) + 1] : undefined);
    if (year === undefined || year.length < 2) return NaN;
    const monthIndex = month ? (Number(month) || (0,_dated_js__WEBPACK_IMPORTED_MODULE_1__/* .monthNamed */ .yV)(month)) - 1 : 0;
    const date = new Date(Date.UTC(Number(year.padStart(4, '20')), monthIndex, Number(dayOfYear ?? day)));
    const isReal = dayOfYear ? date.getUTCFullYear() === Number(year) : date.getUTCMonth() === monthIndex;
    const above = (0,_dated_js__WEBPACK_IMPORTED_MODULE_1__/* .dateOf */ .Q$)(path.slice(0, found?.index));
    return isReal && new Date(above?.time ?? date).getUTCFullYear() === date.getUTCFullYear() ? date.getTime() : NaN;
}


/***/ }),

/***/ "src/series/version.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: function() { return /* binding */ markOf; },
/* harmony export */   Im: function() { return /* binding */ isEmpty; },
/* harmony export */   Pz: function() { return /* binding */ WORKING_TREE; },
/* harmony export */   Vx: function() { return /* binding */ HEAD; },
/* harmony export */   y3: function() { return /* binding */ landingDay; }
/* harmony export */ });
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/time.js");

const WORKING_TREE = 0;
const HEAD = 1;
function markOf({ commit: { id, time } }) {
    return id === '' ? undefined : {
        commit: id,
        time
    };
}
/** The day on which it reached the branch, counted from 1970 in UTC. */ function landingDay({ step }) {
    return Math.floor(step.landedAt / _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_);
}
const EMPTY_BLOBS = [
    'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391',
    '473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813'
];
function isEmpty({ blob }) {
    return EMPTY_BLOBS.includes(blob);
}


/***/ }),

/***/ "src/sources/bytes.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U_: function() { return /* binding */ chunksOf; },
/* harmony export */   ZA: function() { return /* binding */ StoredBytes; },
/* harmony export */   io: function() { return /* binding */ readBytes; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/sources/names.js");


const CHUNK = 2 ** 20;
/** Opening a stream costs more than reading a small file does. */ function chunksOf({ path, start, size }) {
    if (size <= CHUNK) return [
        readBytes(path, start, size)
    ];
    return node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream((0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .systemPath */ .BX)(path), {
        start,
        end: start + size - 1,
        highWaterMark: CHUNK
    });
}
function readBytes(path, start, size) {
    const descriptor = node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync((0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .systemPath */ .BX)(path), 'r');
    try {
        const bytes = Buffer.allocUnsafe(size);
        return bytes.subarray(0, node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync(descriptor, bytes, 0, size, start));
    } finally{
        node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync(descriptor);
    }
}
/** A source's bytes for any number of readers. An observer, such as a hash, sees each byte once as they go by. */ class StoredBytes {
    source;
    observe;
    whole;
    observed = 0;
    constructor(source, observe){
        this.source = source;
        this.observe = observe;
        this.whole = source.bytes;
    }
    get isHeld() {
        return this.whole !== undefined || this.source.size <= CHUNK;
    }
    range(from, to) {
        const { path, start, size } = this.source;
        if (this.isHeld) return (this.whole ??= readBytes(path, start, size)).subarray(from, to);
        return readBytes(path, start + from, Math.max(0, Math.min(to, size) - from));
    }
    chunks() {
        return this.isHeld && !this.observe ? [
            this.range(0, this.source.size)
        ] : this.observedFrom(0);
    }
    async *observedFrom(from) {
        const { start, size } = this.source;
        let offset = from;
        for await (const chunk of this.isHeld ? [
            this.range(from, size)
        ] : chunksOf({
            ...this.source,
            start: start + from,
            size: size - from
        })){
            if (offset + chunk.length > this.observed) this.observe?.(chunk.subarray(this.observed - offset));
            offset += chunk.length;
            this.observed = Math.max(this.observed, offset);
            yield chunk;
        }
    }
    /** Shows the observer the bytes that no reader took. */ async finish() {
        if (!this.observe || this.observed >= this.source.size) return;
        const rest = this.observedFrom(this.observed);
        while(!(await rest.next()).done);
    }
}


/***/ }),

/***/ "src/sources/checkout.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Checkout: function() { return /* binding */ Checkout; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/sources/pattern.js");






/** The files on disk, read only. Names start at the repository's root; the policy's paths at the working directory. */ class Checkout {
    cwd;
    files;
    /** Both are real paths. */ constructor(root, cwd){
        this.cwd = cwd;
        this.files = new _folder_js__WEBPACK_IMPORTED_MODULE_4__/* .Folder */ .vd(root);
    }
    /** The checkout around a directory: up to the nearest `.git`, or the directory itself if there is none. */ static around(directory) {
        if (!node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(directory, {
            throwIfNoEntry: false
        })?.isDirectory()) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`${directory} is not a folder.`);
        const cwd = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(directory);
        for(let root = cwd;; root = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(root)){
            if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, '.git'))) return new Checkout(root, cwd);
            if (root === node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(root)) return new Checkout(cwd, cwd);
        }
    }
    /** The name of a path that the user gave. One outside the checkout is refused. */ locate(written, place) {
        const name = this.files.nameWithin(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(this.cwd, written));
        if (name === undefined) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`${written} is outside the checkout.`, place);
        return name;
    }
    /** The nearest folder with a `.git`, at or above a name. With none, it is the checkout's root, whose name is empty. */ repositoryAround(name) {
        return (0,_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersDownTo */ .PA)(name).findLast((folder)=>this.isRepository(folder)) ?? '';
    }
    /** A link to a repository is none, since it may lead out of the checkout. */ isRepository(folder) {
        const location = this.files.pathOf(folder);
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(location, '.git')) && node_path__WEBPACK_IMPORTED_MODULE_1__.relative(location, this.files.realPathOf(folder)) === '';
    }
    /** A name as the policy would write it. */ relative(file) {
        return node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(`/${this.locate('.')}`, `/${file}`) || '.';
    }
    /** A path that exists is never read as a glob, so `x[1].csv` means that file, and `x[1]/*.csv` looks in that folder. */ pattern(text, place, exists = (file)=>this.files.kindOf(file) !== undefined) {
        const literal = this.locate(text, place);
        if (exists(literal)) return (0,_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .createPattern */ .lu)(text, literal);
        const known = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersDownTo */ .PA)(text).findLast((head)=>{
            const name = this.files.nameWithin(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(this.cwd, head));
            return (0,_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .splitGlob */ .VK)(head).glob !== undefined && name !== undefined && exists(name);
        });
        const head = known === undefined ? '' : `${known}/`;
        const { folder, glob } = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .splitGlob */ .VK)(text.slice(head.length));
        return (0,_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .createPattern */ .lu)(text, this.locate(head + folder, place), glob);
    }
    /**
   * The files on disk that match, in order. Links are listed and not followed; opening one decides if it may be read.
   * A folder that may hold a match and cannot be read is listed too, and opening it says why.
   */ list(pattern) {
        const { base, glob, matches, mayHold } = pattern;
        if (this.files.kindOf(base) === 'file') return glob === undefined ? [
            base
        ] : [];
        const below = (folder)=>this.files.entriesOf(folder)?.flatMap(({ name, isFolder })=>{
                if (isFolder) return mayHold(name) ? below(name) : [];
                return matches(name) && !(0,_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .isHousekeeping */ .WR)(name, pattern) ? name : [];
            }) ?? [
                folder
            ];
        return below(base).sort(_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .byText */ .z4);
    }
}


/***/ }),

/***/ "src/sources/code.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: function() { return /* binding */ isCode; },
/* harmony export */   o: function() { return /* binding */ isCodeOrSetup; }
/* harmony export */ });
// Tells by its name whether a file is part of a pipeline, as against its data.
const CODE = [
    /\.([cm]?[jt]sx?|py|ipynb|r|rmd|qmd|jl|rb|go|rs|java|kt|scala|c|h|cc|cpp|cs|php|pl|lua|swift|exs?)$/i,
    /\.(sh|bash|ps1|bat|sql|s?css|vue|svelte|astro|toml|ini|cfg|lock|mk|nix|tf|gradle)$/i,
    /(^|\/)(makefile|dockerfile|justfile|gemfile|pipfile)$/i
];
/** What decides how code runs: workflows, the versions of libraries, and settings. */ const SETUP = [
    /^\.github\/(workflows|actions|scripts)\//,
    /(^|\/)(package(-lock)?\.json|composer\.json|requirements[^/]*\.txt|go\.(mod|sum)|pom\.xml)$/,
    /(^|\/)(action|dbt_project|dvc|environment|params|pipeline|pnpm-lock|(docker-)?compose)\.ya?ml$/,
    // At the root, YAML describes the pipeline, and a lower-case name with no ending is a script, such as ./scrape.
    /^(?!stopline\.)[^/]+\.ya?ml$|^([a-z][a-z\d_-]*|Snakefile)$/,
    /(^|\/)(\.nvmrc|\.(python|node|ruby)-version|\.tool-versions)$/,
    /(^|[/._-])(config|settings)([/._-]|$)/i,
    /(^|\/)(bin|scripts?)\/|\.(jq|awk|sed|xslt?)$/i
];
function isCode(file) {
    return CODE.some((pattern)=>pattern.test(file));
}
/** Whether a change to this file can change what a pipeline writes. The path starts at the repository's root. */ function isCodeOrSetup(file) {
    return isCode(file) || SETUP.some((pattern)=>pattern.test(file));
}


/***/ }),

/***/ "src/sources/limits.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ LIMITS; },
/* harmony export */   g: function() { return /* binding */ tooLarge; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");


const MIB = 2 ** 20;
/** Input past one of these is refused. docs/limits.md states them, and a test keeps the two in step. */ const LIMITS = {
    /** The policy, and any other YAML: its parser needs far more time and memory for each byte than JSON's. */ yamlBytes: 1 * MIB,
    /** A run record, a manifest, a checksum list, a table of stages or a schema. */ evidenceBytes: 64 * MIB,
    jsonBytes: 128 * MIB,
    recordBytes: 16 * MIB,
    nesting: 500,
    /** Objects and lists in one JSON document. Three bytes of text make one, and it takes twenty times that in memory. */ containers: 10_000_000,
    /** Gzip may always expand to `gzipBytes`, and beyond that to `gzipRatio` times its size. */ gzipBytes: 256 * MIB,
    gzipRatio: 200,
    /** Those whose content is checked, in all facets together. Each takes about 3 KB. */ files: 500_000,
    /** The changes to files that are read from one repository's history. Each takes about half a KB. */ changes: 3_000_000,
    /** Past these, a data file is not refused: it gets only the checks on its bytes. */ yamlDataBytes: 8 * MIB,
    /** The values that the aliases of one YAML file stand for. */ yamlAliasedValues: 5_000_000,
    xmlBytes: 256 * MIB,
    /** In one record, or outside all records. */ xmlElements: 1_000_000,
    /** Different paths from the root to an element. */ xmlPaths: 100_000,
    sqliteBytes: 512 * MIB,
    /** Defaults, and damaged pages that point to one another, can make a small database give rows without end. */ sqliteRatio: 200,
    zipMembers: 500_000,
    parquetFooterBytes: 32 * MIB,
    /** Of the columns that are read, in one row group, once unpacked. */ parquetGroupBytes: 512 * MIB,
    parquetGroupValues: 32_000_000
};
function tooLarge(what, limit, place) {
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('unsupported/too-large', `${what} is larger than the limit of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatSize */ .Xq)(limit)}`, place);
}


/***/ }),

/***/ "src/sources/pattern.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PA: function() { return /* binding */ foldersDownTo; },
/* harmony export */   UO: function() { return /* binding */ isWithin; },
/* harmony export */   VK: function() { return /* binding */ splitGlob; },
/* harmony export */   WR: function() { return /* binding */ isHousekeeping; },
/* harmony export */   lu: function() { return /* binding */ createPattern; },
/* harmony export */   p0: function() { return /* binding */ isNote; }
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("picomatch/index.js");

const README = /readme(([._-][^/]*)?\.(md|mdx|markdown|[qr]md|rst|txt|adoc|rdoc|org|html?|pdf|rtf|docx?))?/;
const TOOL_FILE = /\.git[^./]*(\.(ya?ml|toml))?|\.stopline-[^/]*/;
const HOUSEKEEPING = new RegExp(`(^|/)(${README.source}|${TOOL_FILE.source})$`, 'i');
/** A file that is about the data, and is not data. */ function isNote(file) {
    return HOUSEKEEPING.test(file);
}
/** A pattern takes a note only by naming it in full. */ function isHousekeeping(file, pattern) {
    return file !== pattern.base && isNote(file);
}
function isWithin(file, folder) {
    return folder === '' || file.startsWith(folder) && (file.length === folder.length || file[folder.length] === '/');
}
/** A path matches itself and everything below it. A glob means what picomatch says. */ function createPattern(text, base, glob) {
    if (glob === undefined) {
        const matches = (file)=>isWithin(file, base);
        return {
            text,
            base,
            matches,
            mayHold: matches
        };
    }
    const offset = base === '' ? 0 : base.length + 1;
    const matchesBelow = matcherOf(glob.replace(/\/$/, '/**/*'));
    const mayHoldBelow = folderMatcherOf(glob);
    return {
        text,
        base,
        glob,
        matches: (file)=>file.length > offset && isWithin(file, base) && matchesBelow(file.slice(offset)),
        mayHold: (folder)=>folder === base || isWithin(folder, base) && mayHoldBelow(folder.slice(offset))
    };
}
/** Parentheses that offer no choice are part of a name, as in `prices (1).csv`. The flag lets `**` cross a line break. */ function matcherOf(glob) {
    const escaped = glob.replace(/(?<![?*+@!\\])\(([^()|\\]*)\)/g, '\\($1\\)');
    return picomatch__WEBPACK_IMPORTED_MODULE_0__(escaped, {
        dot: true,
        windows: false,
        posix: true,
        flags: 's'
    });
}
function folderMatcherOf(glob) {
    const levels = glob.split('/');
    // From a `**`, or a choice that spans folders, any depth may follow.
    const open = levels.findIndex((level)=>/^$|\*\*|\{[^}]*$|\([^)]*$|\{.*\{|\(.*\(/.test(level));
    const fixed = levels.slice(0, open).map(matcherOf);
    return (folder)=>folder.split('/').every((name, depth)=>fixed[depth]?.(name) ?? open >= 0);
}
/** Splits a glob into the folder before its first special character, and the rest. */ function splitGlob(text) {
    const { isGlob, prefix, base, glob } = picomatch__WEBPACK_IMPORTED_MODULE_0__.scan(text, {
        nonegate: true
    });
    const folder = (isGlob ? prefix + base : text).replace(/\\(?=[[\](){}])/g, '');
    return isGlob ? {
        folder,
        glob
    } : {
        folder
    };
}
/** The folders on the way to a name, from the top, and then the name itself. */ function foldersDownTo(name) {
    return name === '' ? [] : name.split('/').map((_, index, parts)=>parts.slice(0, index + 1).join('/'));
}


/***/ }),

/***/ "src/util/collections.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: function() { return /* binding */ groupBy; },
/* harmony export */   DN: function() { return /* binding */ addTo; },
/* harmony export */   Pl: function() { return /* binding */ firstIndexBetween; },
/* harmony export */   Sd: function() { return /* binding */ totals; },
/* harmony export */   d1: function() { return /* binding */ groupsByKey; },
/* harmony export */   pD: function() { return /* binding */ uniqueBy; },
/* harmony export */   wE: function() { return /* binding */ firstIndexWhere; },
/* harmony export */   x1: function() { return /* binding */ filterMap; },
/* harmony export */   xc: function() { return /* binding */ packed; },
/* harmony export */   y1: function() { return /* binding */ range; }
/* harmony export */ });
/** Items that share a key, in the order in which each key first came. */ function groupBy(items, keyOf) {
    return [
        ...groupsByKey(items, keyOf).values()
    ];
}
/** Node 20 has no `Map.groupBy`. */ function groupsByKey(items, keyOf) {
    const groups = new Map();
    for (const item of items)addTo(groups, keyOf(item), item);
    return groups;
}
function addTo(groups, key, item) {
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [
        item
    ]);
}
/** What `change` gives for each item, where it gives anything. `flatMap` does the same, several times more slowly. */ function filterMap(items, change) {
    const kept = [];
    for (const item of items){
        const changed = change(item);
        if (changed !== undefined) kept.push(changed);
    }
    return kept;
}
/** The first item with each key. */ function uniqueBy(items, keyOf) {
    return groupBy(items, keyOf).map(([first])=>first);
}
/** The sum of the counts under each key. */ function totals(entries) {
    const sums = new Map();
    for (const [key, count] of entries)sums.set(key, (sums.get(key) ?? 0) + count);
    return Object.fromEntries(sums);
}
/** By halving, in a list where the test fails up to some item and holds from there on. The length if it never does. */ function firstIndexWhere(items, test) {
    return firstIndexBetween(0, items.length, (index)=>test(items[index]));
}
/** The same by index. It is `end` if the test holds nowhere before it. */ function firstIndexBetween(start, end, test) {
    let [low, high] = [
        start,
        end
    ];
    while(low < high){
        const middle = low + high >>> 1;
        if (test(middle)) high = middle;
        else low = middle + 1;
    }
    return low;
}
/** So many whole numbers in a row. */ function range(start, length) {
    return Array.from({
        length
    }, (_, offset)=>start + offset);
}
/** Runs of items in their order, each of which ends once its sizes add up to `enough`. */ function packed(items, sizeOf, enough) {
    const runs = [];
    let size = Infinity;
    for (const item of items){
        if (size >= enough) {
            runs.push([]);
            size = 0;
        }
        runs.at(-1)?.push(item);
        size += sizeOf(item);
    }
    return runs;
}


/***/ }),

/***/ "src/util/hash.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fm: function() { return /* binding */ hashPair; },
/* harmony export */   Vj: function() { return /* binding */ HASH_WORDS; },
/* harmony export */   mZ: function() { return /* binding */ avalanche; },
/* harmony export */   nj: function() { return /* binding */ toHex; },
/* harmony export */   qQ: function() { return /* binding */ hashOf; },
/* harmony export */   qj: function() { return /* binding */ hashText; }
/* harmony export */ });
// These hashes are fast and well mixed, and no defence against an adversary.
const { imul } = Math;
/** The 32-bit words of a text's hash. */ const HASH_WORDS = 3;
/**
 * Writes a text's hash into `words`, from `at` on.
 * @returns Whether the text is all ASCII, which saves some callers a second look at it.
 */ function hashText(text, words, at) {
    const { length } = text;
    let a = 0x243f6a88 ^ imul(length, 0x27d4eb2f);
    let b = 0x13198a2e ^ imul(length, 0x165667b1);
    let c = 0x299f31d0 ^ imul(length, 0x7feb352d);
    let bits = 0;
    for(let index = 0; index < length; index += 2){
        const pair = text.charCodeAt(index) | (index + 1 < length ? text.charCodeAt(index + 1) << 16 : 0);
        bits |= pair;
        a = imul(a ^ pair, 0x9e3779b1);
        b = imul(b ^ pair, 0x85ebca77);
        c = imul(c ^ pair, 0xc2b2ae3d);
        a ^= a >>> 15;
        b ^= b >>> 13;
        c ^= c >>> 16;
    }
    words[at] = avalanche(a);
    words[at + 1] = avalanche(b);
    words[at + 2] = avalanche(c);
    return (bits & 0xff80ff80) === 0;
}
const scratch = new Int32Array(HASH_WORDS);
/** One word of a text's hash. */ function hashOf(text) {
    hashText(text, scratch, 0);
    return scratch[2] ?? 0;
}
/** Spreads each bit of a word over all of them. No two words give the same result. */ function avalanche(word) {
    const mixed = imul(word ^ word >>> 16, 0x7feb352d);
    return mixed ^ mixed >>> 15;
}
/** One word for two, whose order counts. Sums of these do not depend on the order of their terms. */ function hashPair(first, second) {
    return avalanche(imul(avalanche(first ^ 0x243f6a88), 0x9e3779b1) + second | 0);
}
const hexBytes = Buffer.alloc(4 * HASH_WORDS);
/** Of at most HASH_WORDS words. */ function toHex(words) {
    let end = 0;
    for (const word of words)end = hexBytes.writeInt32BE(word, end);
    return hexBytes.toString('hex', 0, end);
}


/***/ }),

/***/ "src/util/instants.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: function() { return /* binding */ readInstant; }
/* harmony export */ });
/* harmony import */ var _iso_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/iso.js");

const CLOCK = /(?:T|:|,? +(?:at )?)(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?([ap]m)? ?(?:Z|UTC|GMT)?([+-]\d\d(?::?\d\d)?)?/i;
/** JavaScript and Go follow a zone's offset with its name. */ const ZONE_NAME = /(?<=[+-]\d{4}) (\(.*\)|[A-Z]{3,5})$/;
const NAMED_MONTHS = [
    /^(?<day>\d\d?) (?<month>[a-z]+) (?<year>\d{4})$/i,
    /^(?<month>[a-z]+) (?:(?<day>\d\d?) )?(?<year>\d{4})$/i,
    /^(?<year>\d{4}) (?<month>[a-z]+) (?<day>\d\d?)$/i
];
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
/** A record's timestamp, in any common spelling. Without a zone it is UTC; a month or a year is its first instant. */ function readInstant(value, order) {
    if (typeof value === 'number') return fromNumber(value);
    if (typeof value !== 'string') return undefined;
    const text = value.trim();
    return /^\d+(\.\d+)?$/.test(text) ? fromNumber(Number(text)) : (0,_iso_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInstant */ .n)(text) ?? fromSpelling(text, order);
}
/** Each unit of epoch time has a range of its own for the years 1973 to 5138, so the size tells them apart. */ function fromNumber(value) {
    const digits = String(value);
    if (/^[12]\d{3}$/.test(digits)) return Date.UTC(value, 0);
    // As epoch time, 202606101000 would be in 1976.
    if (/^(?:19|20)\d{6}(\d{4}|\d{6})?$/.test(digits)) return (0,_iso_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInstant */ .n)(digits.replace(/(?<=^\d{8})(?=\d)/, 'T'));
    const perSecond = [
        1,
        1e3,
        1e6,
        1e9
    ].find((unit)=>value >= 1e8 * unit && value < 1e11 * unit);
    return perSecond && Math.round(value * 1000 / perSecond);
}
function fromSpelling(whole, order) {
    if (whole.length > 100) return undefined;
    const text = whole.replace(ZONE_NAME, '');
    const [clock = '', hour = '0', minute = '00', second = '00', half, zone = ''] = CLOCK.exec(text) ?? [];
    const hours = half ? Number(hour) % 12 + (/p/i.test(half) ? 12 : 0) : Number(hour);
    const pad = (part)=>String(part).padStart(2, '0');
    const at = (year, month, day)=>(0,_iso_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInstant */ .n)(`${year}-${pad(month)}-${pad(day)}T${pad(hours)}:${minute}:${second}${zone}`);
    // C's asctime puts the clock before the year.
    const date = text.replace(clock, /\s$/.test(clock) ? ' ' : '');
    const [, year, month, day = '1'] = /^(\d{4})[-/.](\d\d?)(?:[-/.](\d\d?))?$/.exec(date) ?? [];
    if (year && month) return at(year, month, day);
    const [, first, middle, last] = /^(\d\d?)(?:[-/]|\. ?)(\d\d?)(?:[-/]|\. ?)(\d{4})$/.exec(date) ?? [];
    if (first && middle && last) {
        const [dayFirst, monthFirst] = [
            at(last, middle, first),
            at(last, first, middle)
        ];
        // The countries that write dates with dots all put the day first.
        const known = order ?? (date.includes('.') ? 'dayFirst' : undefined);
        if (known) return ({
            dayFirst,
            monthFirst
        })[known];
        return dayFirst === monthFirst ? dayFirst : {
            dayFirst: dayFirst ?? NaN,
            monthFirst: monthFirst ?? NaN
        };
    }
    const words = date.replace(/^(mon|tue|wed|thu|fri|sat|sun)\w*,? /i, '').replace(/(?<=\d)(st|nd|rd|th)\b/i, '').replace(/\bsept\b/i, 'Sep').replace(/[-/.,\s]+/g, ' ');
    const named = NAMED_MONTHS.map((pattern)=>pattern.exec(words)?.groups).find(Boolean);
    const name = named?.month?.toLowerCase();
    const index = MONTHS.findIndex((full)=>name === full || name === full.slice(0, 3));
    return named?.year && index >= 0 ? at(named.year, index + 1, named.day ?? 1) : undefined;
}


/***/ }),

/***/ "src/util/numbers.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: function() { return /* binding */ AMBIGUOUS_NUMBER; },
/* harmony export */   E9: function() { return /* binding */ markShownBy; },
/* harmony export */   Gt: function() { return /* binding */ readsEitherWay; },
/* harmony export */   kz: function() { return /* binding */ readNumber; }
/* harmony export */ });
const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const POINT_DECIMAL = /^[+-]?[1-9]\d{0,2}([,'\u2019\s]\d{3})+(\.\d+)?$/;
const COMMA_DECIMAL = /^[+-]?((\d+|[1-9]\d{0,2}([.'\u2019\s]\d{3})+)(,\d+)?|\d,\d+e[+-]?\d+)$/i;
const EITHER_WAY = /^\s*[+\u2212-]?[1-9]\d{0,2}[.,]\d{3}\s*$/;
const AMBIGUOUS_NUMBER = 'is ambiguous: its column does not show whether a point or a comma marks decimals';
/**
 * A cell's number as a spreadsheet may have written it.
 * @param mark Settles `1.234` and `1,234`. Without it the first has decimals, and the second is ambiguous.
 */ function readNumber(cell, mark) {
    if (mark !== ',' && PLAIN.test(cell)) return Number(cell);
    const text = cell.trim().replace(/^\u2212/, '-');
    if (readsEitherWay(text)) {
        if (mark) return Number(text.includes(mark) ? text.replace(',', '.') : text.replace(/[.,]/, ''));
        if (text.includes(',')) return 'ambiguous';
    }
    if (PLAIN.test(text)) return Number(text);
    if (POINT_DECIMAL.test(text)) return Number(text.replace(/[,'\u2019\s]/g, ''));
    return COMMA_DECIMAL.test(text) ? Number(text.replace(/[.'\u2019\s]/g, '').replace(',', '.')) : undefined;
}
function hasMark(cell) {
    return cell.includes('.') || cell.includes(',');
}
function readsEitherWay(cell) {
    return hasMark(cell) && EITHER_WAY.test(cell);
}
/** The decimal mark that a cell proves, as `0,5` and `1.000.000` both prove the comma. */ function markShownBy(cell) {
    if (!hasMark(cell) || readsEitherWay(cell) || readNumber(cell) === undefined) return undefined;
    const last = Math.max(cell.lastIndexOf('.'), cell.lastIndexOf(','));
    const mark = cell[last];
    if (cell.indexOf(mark) === last) return mark;
    return mark === '.' ? ',' : '.';
}


/***/ }),

/***/ "src/util/promises.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ allOf; }
/* harmony export */ });
/** As `Promise.all`, but nothing is left running when it fails, so the caller may remove what the work reads from. */ async function allOf(work) {
    await Promise.allSettled(work);
    return Promise.all(work);
}


/***/ })

};
