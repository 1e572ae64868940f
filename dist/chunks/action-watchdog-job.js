export const id = "action-watchdog-job";
export const ids = ["action-watchdog-job"];
export const modules = {

/***/ "src/action/watchdog/job.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  watchdogJob: function() { return /* binding */ watchdogJob; }
});

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 3 modules
var github = __webpack_require__("@actions/github/lib/github.js");
// EXTERNAL MODULE: ./build/src/commands/check/run-guards.js + 1 modules
var run_guards = __webpack_require__("src/commands/check/run-guards.js");
// EXTERNAL MODULE: ./build/src/commands/soften.js
var soften = __webpack_require__("src/commands/soften.js");
// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/action/api.js
var action_api = __webpack_require__("src/action/api.js");
// EXTERNAL MODULE: ./build/src/action/event.js
var action_event = __webpack_require__("src/action/event.js");
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("node:crypto");
// EXTERNAL MODULE: ./build/src/findings/groups.js
var groups = __webpack_require__("src/findings/groups.js");
// EXTERNAL MODULE: ./build/src/reporters/causes.js
var causes = __webpack_require__("src/reporters/causes.js");
// EXTERNAL MODULE: ./build/src/reporters/markdown-blocks.js
var markdown_blocks = __webpack_require__("src/reporters/markdown-blocks.js");
// EXTERNAL MODULE: ./build/src/reporters/markdown.js
var markdown = __webpack_require__("src/reporters/markdown.js");
// EXTERNAL MODULE: ./build/src/reporters/phrases.js + 1 modules
var phrases = __webpack_require__("src/reporters/phrases.js");
// EXTERNAL MODULE: ./build/src/reporters/safe-text.js
var safe_text = __webpack_require__("src/reporters/safe-text.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
;// CONCATENATED MODULE: ./build/src/action/watchdog/alarm.js








/** GitHub refuses more than 65,536 characters. */ const LONGEST_BODY = 60_000;
const AXES = [
    {
        name: 'Runs',
        trouble: 'the workflow is not succeeding',
        has: ({ guard })=>guard === 'watchdog'
    },
    {
        name: 'Age',
        trouble: 'data is not fresh',
        has: isAboutAge
    },
    {
        name: 'Content',
        trouble: 'data is broken',
        has: (one)=>one.guard === 'content' && !isAboutAge(one)
    }
];
function isAboutAge({ guard, kind }) {
    return guard === 'content' ? (0,groups/* groupOf */.F8)(kind) === 'freshness' : guard !== 'watchdog';
}
/** Starts the issue's body. `key` tells one repository's watchdogs apart. */ function markerOf(key) {
    return `<!-- stopline-watchdog ${digest(key)} `;
}
/** Undefined if nothing is wrong. */ function composeAlarm(report, key, link) {
    const breaches = report.findings.filter(({ severity, kind })=>severity === 'error' && kind !== 'system/github-api');
    if (breaches.length === 0) return undefined;
    const axes = AXES.map((axis)=>({
            ...axis,
            findings: breaches.filter(axis.has)
        })).filter(({ findings })=>findings.length > 0).map((axis)=>({
            ...axis,
            causes: (0,causes/* byCause */.z)({
                ...report,
                findings: axis.findings
            })
        }));
    const fingerprint = fingerprintOf(breaches);
    const sections = axes.flatMap(({ name, findings, causes })=>{
        const subjects = new Set(findings.map(({ subject })=>subject));
        const facets = report.facets.filter((facet)=>facet.hasError && (subjects.has(facet.name) || subjects.has(facet.partOf ?? '')));
        return [
            `## ${name}`,
            ...(0,markdown.facetTable)({
                facets,
                findings
            }, mention),
            ...(0,markdown.findingBlocks)(causes)
        ];
    });
    const blocks = [
        `${markerOf(key)}${fingerprint} -->`,
        ...sections,
        `<sub>As of ${(0,phrases/* minuteOf */.iA)(report.now)}, from [this run](${link}). The watchdog keeps this issue up to date, and closes it on recovery.</sub>`
    ];
    const owners = [
        ...new Set(breaches.flatMap(({ owner })=>owner ?? []))
    ].map(mention);
    const news = [
        'What is wrong has changed. It is now:',
        axes.map(({ name, findings })=>`- ${name}: ${subjectsOf(findings)}`).join('\n'),
        ...owners.length > 0 ? [
            `Owners: ${(0,util_text/* listed */.KE)(owners, 20)}`
        ] : []
    ];
    return {
        title: `Stopline: ${(0,util_text/* listed */.KE)(axes.map(({ trouble })=>trouble))}`,
        body: (0,markdown_blocks/* fit */.Uj)(blocks.join('\n\n'), LONGEST_BODY),
        fingerprint,
        news: news.join('\n\n')
    };
}
/** The body of the issue once it is closed. What is waived or optional has not recovered, so it is named. */ function composeAllClear(report, link) {
    const when = `${(0,phrases/* minuteOf */.iA)(report.now)}, in [this run](${link})`;
    const remaining = (0,causes/* byCause */.z)(report).filter(({ severity, waiver })=>severity === 'warning' || waiver);
    if (remaining.length === 0) return `Recovered. Nothing was wrong at ${when}.`;
    const blocks = [
        `Nothing raised the alarm at ${when}. These are waived, or only warn:`,
        ...(0,markdown.findingBlocks)(remaining)
    ];
    return (0,markdown_blocks/* fit */.Uj)(blocks.join('\n\n'), LONGEST_BODY);
}
function fingerprintOf(breaches) {
    // A workflow that keeps failing soon has no recent success either, which is no news.
    const wrong = breaches.map(({ subject, kind })=>`${subject}\0${kind === 'stage/no-recent-success' ? 'stage/failing-runs' : kind}`);
    return digest([
        ...new Set(wrong)
    ].sort(util_text/* byText */.z4).join('\n'));
}
function subjectsOf(findings) {
    return (0,util_text/* listed */.KE)([
        ...new Set(findings.map(({ subject })=>(0,safe_text/* markdown */.wD)(subject)))
    ], 10);
}
/** An owner in the policy is the one thing that may mention somebody. */ function mention(owner) {
    return /^@[\w-]+(\/[\w.-]+)?(,? +@[\w-]+(\/[\w.-]+)?)*$/.test(owner) ? owner : (0,safe_text/* markdown */.wD)(owner);
}
function digest(text) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('hex').slice(0, 16);
}

;// CONCATENATED MODULE: ./build/src/action/watchdog/issue.js

const WORKFLOW_BOT = 'github-actions[bot]';
/** A try whose answer was lost may have worked, and a second would then post twice. */ const NO_RETRIES = 0;
/** The open issues that this watchdog wrote, oldest first. Search lags behind, so the list itself is read. */ async function findIssues(api, marker) {
    const open = await api.call((octokit, repo)=>octokit.paginate(octokit.rest.issues.listForRepo, {
            ...repo,
            state: 'open',
            per_page: 100
        }));
    const marked = open.flatMap(({ number, body, user, pull_request })=>{
        const markerLine = body?.split(/\r?\n/).find((line)=>line.startsWith(marker));
        return markerLine && user && !pull_request ? {
            number,
            markerLine,
            author: user.login
        } : [];
    });
    // Anyone can open an issue with the marker in it, and would then own the alarm.
    const self = marked.some(({ author })=>author !== WORKFLOW_BOT) ? await loginOfToken(api) : undefined;
    return marked.filter(({ author })=>author === WORKFLOW_BOT || author === self).sort((a, b)=>a.number - b.number);
}
/** REST names a person's token, and only GraphQL names an app's. */ async function loginOfToken(api) {
    const unlessTransient = (error)=>{
        if ((0,action_api/* apiFailure */.t)(error).isTransient) throw error;
        return undefined;
    };
    const person = await api.call(({ rest })=>rest.users.getAuthenticated()).catch(unlessTransient);
    if (person) return person.data.login;
    const app = await api.call(({ graphql })=>graphql('{ viewer { login } }')).catch(unlessTransient);
    return app && `${app.viewer.login.replace(/\[bot\]$/, '')}[bot]`;
}
/** Opens the issue, or edits it in silence. It comments only when other things are wrong than before. */ async function raise(api, { title, body, fingerprint, news }, issue) {
    if (!issue) {
        await api.call(({ rest }, repo)=>rest.issues.create({
                ...repo,
                title,
                body
            }), NO_RETRIES);
        return;
    }
    // The comment goes first: once the body has the new fingerprint, no later run would make up for a lost one.
    if (!issue.markerLine.includes(` ${fingerprint} `)) {
        const comment = {
            issue_number: issue.number,
            body: news
        };
        await api.call(({ rest }, repo)=>rest.issues.createComment({
                ...repo,
                ...comment
            }), NO_RETRIES);
    }
    await api.call(({ rest }, repo)=>rest.issues.update({
            ...repo,
            issue_number: issue.number,
            title,
            body
        }));
}
async function issue_close(api, { number, markerLine }, why) {
    const closed = {
        state: 'closed',
        state_reason: 'completed',
        body: `${markerLine}\n\n${why}`
    };
    await api.call(({ rest }, repo)=>rest.issues.update({
            ...repo,
            issue_number: number,
            ...closed
        }));
}

// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
;// CONCATENATED MODULE: ./build/src/action/watchdog/runs.js



const PER_PAGE = 100;
/** GitHub gives no more than this many runs for a filtered query. */ const MOST_RUNS = 1000;
/** Whether the watched workflow runs and succeeds, on one branch. Rejects with ApiFailure. */ async function judgeRuns(api, watchdog, now, placeOf) {
    const { maxFailures, maxSuccessAge } = watchdog;
    const workflow = watchdog.workflow.replace(/^.*\//, '');
    const branch = watchdog.branch ?? (await api.call(({ rest }, repo)=>rest.repos.get(repo))).data.default_branch;
    const { data } = await api.call(({ rest }, repo)=>rest.actions.getWorkflow({
            ...repo,
            workflow_id: workflow
        }));
    const { state } = data;
    const runs = await listRuns(api, workflow, branch);
    const found = [];
    const add = (kind, key, message)=>found.push((0,problem/* problem */.CC)(kind, message, placeOf('watchdog', key)));
    const where = `${workflow} on ${branch}`;
    if (state !== 'active') add('stage/workflow-disabled', 'workflow', `${workflow} is not active: its state is ${state}`);
    if (runs.length === 0) {
        add('stage/no-runs', 'branch', `${where} has no completed run`);
        return found;
    }
    const success = runs.find(({ isSuccess })=>isSuccess);
    const streak = success ? runs.indexOf(success) : runs.length;
    if (streak >= maxFailures) {
        const failures = `${(0,util_text/* counted */.hS)(streak, 'run')} in a row without success`;
        add('stage/failing-runs', 'max-failures', `${where} has had ${failures}; the alarm is at ${maxFailures}`);
    }
    if (!success || now - success.ended > maxSuccessAge) {
        const last = success ? `last succeeded ${(0,time/* formatDuration */.a3)(now - success.ended)} ago` : `has no success in its last ${(0,util_text/* counted */.hS)(runs.length, 'run')}`;
        const limit = (0,time/* formatDuration */.a3)(maxSuccessAge);
        add('stage/no-recent-success', 'max-success-age', `${where} ${last}; the limit is ${limit}`);
    }
    return found;
}
/**
 * Newest first, as far back as the last success. A filtered list comes from a search index that can lag by days, so it
 * only adds what lies too far back in the whole list.
 */ async function listRuns(api, workflow, branch) {
    const { runs, isCut } = await readRuns(api, workflow, branch, {});
    if (!isCut) return runs;
    const oldest = runs.at(-1)?.started ?? Infinity;
    const indexed = await readRuns(api, workflow, branch, {
        branch,
        status: 'completed'
    });
    return [
        ...runs,
        ...indexed.runs.filter(({ started })=>started < oldest)
    ];
}
/** `isCut` says that the list goes on, and that no success was reached. */ async function readRuns(api, workflow, branch, filter) {
    const runs = [];
    let isCut = true;
    for(let page = 1; page * PER_PAGE <= MOST_RUNS && isCut; page++){
        const query = {
            workflow_id: workflow,
            ...filter,
            per_page: PER_PAGE,
            page
        };
        const { data, headers } = await api.call(({ rest }, repo)=>rest.actions.listWorkflowRuns({
                ...repo,
                ...query
            }));
        for (const run of data.workflow_runs){
            // A pull request from a fork's branch of the same name is listed under that name too.
            if (run.head_branch !== branch || run.status !== 'completed' || run.event.startsWith('pull_request')) continue;
            runs.push({
                isSuccess: run.conclusion === 'success',
                started: Date.parse(run.run_started_at ?? run.created_at),
                ended: Date.parse(run.updated_at)
            });
        }
        isCut = Boolean(headers.link?.includes('rel="next"')) && !runs.some(({ isSuccess })=>isSuccess);
    }
    return {
        runs: runs.sort((a, b)=>b.started - a.started),
        isCut
    };
}

;// CONCATENATED MODULE: ./build/src/action/watchdog/job.js










const WAIT = 'This is an outage or a rate limit, and the next run tries again. Nothing needs to be changed.';
/** Keeps the runs and the data apart: a pipeline can be green over bad data, and red over good data. */ function watchdogJob() {
    return {
        command: 'watchdog',
        async run (session, policy, preview) {
            const workflow = policy.watchdog?.workflow;
            const hasFacets = policy.facets.length > 0;
            if (workflow === undefined && !hasFacets) {
                const reason = 'There is nothing to watch. Give the policy facets, or a watchdog with a workflow.';
                throw new usage_error/* UsageError */.e(reason, policy.placeOf());
            }
            const api = new action_api/* Api */.j(session.settings.get('token'));
            const data = hasFacets ? await watchData(session, policy) : {
                contributions: []
            };
            const withData = (problems)=>{
                const result = {
                    checked: workflow ? 1 : 0,
                    subjects: [
                        {
                            name: workflow ?? 'watchdog',
                            problems
                        }
                    ]
                };
                const own = {
                    guard: 'watchdog',
                    appliesTo: [],
                    result
                };
                return {
                    ...data,
                    contributions: [
                        ...data.contributions,
                        own
                    ]
                };
            };
            const ofRuns = await watchRuns(api, policy, session.now);
            const ofIssue = await keepIssue(api, preview(withData(ofRuns)), keyOf(session));
            return withData([
                ...ofRuns,
                ...ofIssue
            ]);
        }
    };
}
async function watchData(session, policy) {
    const checked = await (0,run_guards/* runGuards */.o)(session, policy, [
        'freshness',
        'content'
    ]);
    const content = checked.contributions.find(({ guard })=>guard === 'content');
    // A watchdog's checkout may leave the data out. The freshness guard says if it is missing from git too.
    for (const subject of content?.result?.subjects ?? []){
        subject.problems = subject.problems.map((found)=>found.severity === 'error' && soften/* NOT_FETCHED */.Q5.includes(found.kind) ? {
                ...found,
                severity: 'warning'
            } : found);
    }
    return checked;
}
async function watchRuns(api, { watchdog, placeOf }, now) {
    if (watchdog?.workflow === undefined) return [];
    const { workflow } = watchdog;
    return judgeRuns(api, {
        ...watchdog,
        workflow
    }, now, placeOf).catch((error)=>[
            {
                ...unread(`runs of ${workflow}`, error),
                ...placeOf('watchdog', 'workflow')
            }
        ]);
}
/**
 * Tells one repository's watchdogs apart, so that none closes another's alarm. What is watched is no part of it:
 * correcting a mistyped path or branch must close the alarm that it raised.
 */ function keyOf({ checkout, settings }) {
    const scope = [
        checkout.locate('.'),
        settings.get('config'),
        settings.get('subjects')
    ];
    return JSON.stringify([
        (0,action_event/* workflowFile */.EY)(),
        github/* context */._.job,
        ...scope
    ]);
}
/** Brings the standing issue in line with the report, and gives what went wrong in doing so. */ async function keepIssue(api, report, key) {
    const issues = await findIssues(api, markerOf(key)).catch(action_api/* apiFailure */.t);
    if (!Array.isArray(issues)) return [
        unread('issues', issues)
    ];
    const [standing, ...copies] = issues;
    // With one axis unread, an issue that stands can be neither closed nor corrected.
    if (standing && report.findings.some(({ kind })=>kind === 'system/github-api')) return [];
    try {
        const alarm = composeAlarm(report, key, (0,action_event/* linkToRun */.Tx)());
        if (alarm) await raise(api, alarm, standing);
        else if (standing) await issue_close(api, standing, composeAllClear(report, (0,action_event/* linkToRun */.Tx)()));
        if (standing) for (const copy of copies)await issue_close(api, copy, `Duplicate of #${standing.number}`);
        return [];
    } catch (error) {
        const { message, isTransient } = (0,action_api/* apiFailure */.t)(error);
        const details = {
            publish_target: 'issue',
            promotion_status: 'not_written'
        };
        return [
            (0,problem/* problem */.CC)('sender/github-api', `The watchdog's issue could not be written: ${message}`, {
                details,
                remedy: isTransient ? WAIT : undefined
            })
        ];
    }
}
function unread(what, error) {
    const { message, isTransient } = (0,action_api/* apiFailure */.t)(error);
    const details = {
        storage_kind: 'github_api',
        storage_location: what,
        operation: 'read',
        retryable: isTransient
    };
    return (0,problem/* problem */.CC)('system/github-api', `The ${what} could not be read: ${message}`, {
        details,
        remedy: isTransient ? WAIT : undefined
    });
}


/***/ })

};
