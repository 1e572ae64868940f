export const id = "reporters-html-page";
export const ids = ["reporters-html-page"];
export const modules = {

/***/ "src/reporters/html/page.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  toHtml: () => (/* binding */ toHtml)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("node:crypto");
// EXTERNAL MODULE: ./build/src/reporters/phrases.js
var phrases = __webpack_require__("src/reporters/phrases.js");
// EXTERNAL MODULE: ./build/src/reporters/reconciliation.js
var reconciliation = __webpack_require__("src/reporters/reconciliation.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/reporters/safe-text.js
var safe_text = __webpack_require__("src/reporters/safe-text.js");
;// CONCATENATED MODULE: ./build/src/reporters/html/accounts.js



const CLOSURES = {
    COMPLETE: 'Complete',
    PARTIAL: 'Partial'
};
/** A bar whose parts are the table's rows, and a sum that is written out. */ function reconciliationCard({ name, state, ok, total, shares, note }) {
    const parts = shares.flatMap(({ fate, count })=>count ? [
            {
                fate,
                count
            }
        ] : []);
    const sum = parts.reduce((all, { count })=>all + count, 0);
    const isCounted = shares.some(({ count })=>count !== null);
    return `<section class="card ${ok ? 'good' : 'warn'}">
<div class="row"><h3>${(0,safe_text/* html */.qy)(name)}</h3><span class="state">${ok ? '\u2713' : '!'} ${(0,safe_text/* html */.qy)(CLOSURES[state] ?? state)}</span></div>
<p>${total === null ? 'How many items came in is unknown' : `${(0,util_text/* counted */.hS)(total, 'item')} came in`}.</p>
${parts.length > 0 ? bar(parts) : ''}
<table><thead><tr><th scope="col">Outcome</th><th scope="col">Items</th><th scope="col">Share</th></tr></thead>
<tbody>${shares.map((share)=>shareRow(share, sum)).join('\n')}</tbody></table>
${isCounted ? `<p><b>Together:</b> ${addition(parts, sum, total)}.</p>` : ''}
${note ? `<p>${(0,safe_text/* html */.qy)(note)}</p>` : ''}
</section>`;
}
/** One lost item in a million must still show. */ function bar(parts) {
    const columns = parts.map(({ count })=>`minmax(4px,${count}fr)`).join(' ');
    const fills = parts.map(({ fate })=>`<span class="fill ${fate}"></span>`).join('');
    return `<div class="bar" aria-hidden="true" style="grid-template-columns:${columns}">${fills}</div>`;
}
function shareRow(share, sum) {
    const { fate, label, count } = share;
    const why = fate === 'lost' && count ? 'These vanished without a record' : (0,reconciliation/* reasonsOf */.zM)(share);
    const heading = `<span class="swatch fill ${fate}"></span>${label}${why && `<span class="soft">${(0,safe_text/* html */.qy)(why)}</span>`}`;
    const percentage = count === null || sum === 0 ? '' : percentageOf(count, sum);
    return `<tr><th scope="row">${heading}</th><td>${(0,reconciliation/* known */.eO)(count)}</td><td>${percentage}</td></tr>`;
}
/** Rounding never turns some into none, or most into all. */ function percentageOf(count, sum) {
    const rounded = Math.round(count / sum * 1000) / 1000;
    if (rounded === 0 && count > 0) return '&lt;0.1%';
    return rounded === 1 && count < sum ? '&gt;99.9%' : (0,util_text/* formatShare */.T1)(rounded);
}
function addition(parts, sum, total) {
    const terms = parts.length > 1 ? `${parts.map(({ count })=>(0,util_text/* formatNumber */.ZV)(count)).join(' + ')} = ` : '';
    const result = `${terms}${(0,util_text/* formatNumber */.ZV)(sum)}`;
    if (total === null) return result;
    return `${result}, which is ${sum === total ? 'what' : `not the ${(0,util_text/* formatNumber */.ZV)(total)} that`} came in`;
}

// EXTERNAL MODULE: ./build/src/findings/groups.js
var groups = __webpack_require__("src/findings/groups.js");
// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
;// CONCATENATED MODULE: ./build/src/reporters/html/findings.js





const SEVERITIES = {
    error: {
        tone: 'bad',
        label: '\u2717 Must be fixed'
    },
    warning: {
        tone: 'warn',
        label: '! Warning'
    },
    notice: {
        tone: 'info',
        label: 'i For your information'
    }
};
const FILTERS = {
    whose: {
        label: 'Whose problem',
        of: (finding)=>phrases/* PARTIES */.FL[(0,phrases/* partyOf */.MS)(finding)]
    },
    class: {
        label: 'Class',
        of: (finding)=>finding.class
    },
    group: {
        label: 'Group',
        of: ({ kind })=>(0,groups/* groupOf */.F8)(kind)
    }
};
/** The form is hidden until this runs, so that the page is whole without it. */ const FILTER_SCRIPT = `
const form = document.querySelector('form');
if (form) {
  form.hidden = false;
  form.addEventListener('change', () => {
    const cards = [...document.querySelectorAll('article')];
    for (const card of cards) card.hidden = [...form.elements].some(({ name, value }) => value && card.dataset[name] !== value);
    document.getElementById('shown').textContent = 'Showing ' + cards.filter((card) => !card.hidden).length + ' of ' + cards.length + '.';
  });
}
`;
function findingsSection(findings) {
    if (findings.length === 0) return '';
    const selects = Object.entries(FILTERS).map(([name, { label, of }])=>{
        const options = [
            ...new Set(findings.map(of))
        ].map((value)=>`<option>${(0,safe_text/* html */.qy)(value)}</option>`);
        return `<label>${label}<select name="${name}"><option value="">All</option>${options.join('')}</select></label>`;
    });
    return `<h2>Every finding</h2>
<form hidden aria-label="Filter the findings">${selects.join('')}</form>
<p id="shown" class="soft" role="status">${(0,util_text/* counted */.hS)(findings.length, 'finding')}.</p>
${findings.map(card).join('\n')}`;
}
function card(finding) {
    const { tone, label } = SEVERITIES[finding.severity];
    const data = Object.entries(FILTERS).map(([name, { of }])=>`data-${name}="${(0,safe_text/* html */.qy)(of(finding))}"`);
    const facts = [
        `This is ${(0,phrases/* whose */.vU)(finding)}`,
        (0,phrases/* titleOf */.Gg)(finding),
        (0,problem/* formatPlace */.d)(finding)
    ].filter(Boolean);
    return `<article class="card edge ${tone}" ${data.join(' ')}>
<div class="row"><h3>${(0,safe_text/* html */.qy)(finding.subject)}</h3><span class="state">${label}</span></div>
<p>${(0,safe_text/* html */.qy)((0,phrases/* sentenceOf */.$N)(finding))}</p>
${finding.waiver ? '' : `<p><b>What to do:</b> ${(0,safe_text/* html */.qy)(finding.remedy)}</p>`}
<p class="soft">${facts.map(safe_text/* html */.qy).join(' \u00b7 ')}</p>
</article>`;
}

// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: ./build/src/reporters/facets.js
var reporters_facets = __webpack_require__("src/reporters/facets.js");
;// CONCATENATED MODULE: ./build/src/reporters/html/plain-words.js
// A finding's message is for whoever fixes it. These words are for whoever only uses the data.


const BY_GROUP = {
    parse: 'A file cannot be read',
    structure: 'A file is not laid out as it should be',
    field: 'Information is missing',
    type: 'Some values are of the wrong sort',
    code: 'Some values are not allowed',
    unsupported: 'A file is in a form that cannot be checked',
    integrity: 'The data is not what it should be',
    closure: 'The items do not add up',
    input: 'Something that is needed is missing',
    freshness: 'The data is not known to be up to date',
    stage: 'A step is missing or did not succeed',
    publish: 'The data was not published properly',
    source: 'The program that reads the data broke',
    mapper: 'A step broke',
    system: 'Something could not be read or saved',
    sender: 'The data could not be delivered',
    internal: 'The check itself broke'
};
const BY_KIND = {
    'freshness/stale': 'The data is out of date',
    'freshness/aging': 'The data is getting old',
    'closure/dropped': 'Some items vanished without a record',
    'closure/doubled': 'Some items were counted twice',
    'closure/not-complete': 'It is said to be complete, and is not',
    'input/partial': 'The data may be incomplete',
    'input/unchecked': 'Something could not be checked',
    'structure/policy': 'The checks are not set up correctly'
};
function gistOf(kind) {
    return BY_KIND[kind] ?? BY_GROUP[(0,groups/* groupOf */.F8)(kind)];
}
const ACTORS = {
    data: 'Whoever supplies or produces the data',
    pipeline: 'Whoever runs the pipeline',
    service: 'Whoever looks after the storage or the outside service',
    stopline: "Stopline's maintainers"
};
/** What each check looks at. */ const CHECKED = {
    stages: "the pipeline's steps",
    freshness: "the data's age",
    content: 'the form of its files',
    'run-record': 'the latest run',
    manifest: 'that the files are whole',
    ledger: 'what became of each item',
    publication: 'what is published',
    policy: 'the settings of these checks',
    watchdog: 'the recent runs'
};
const UNITS = {
    d: 'day',
    h: 'hour',
    m: 'minute',
    s: 'second'
};
/** `5d 10h` as `5 days 10 hours`. */ function speltOut(duration) {
    return duration.replace(/\b(\d+)([dhms])\b/g, (_, amount, unit)=>(0,util_text/* counted */.hS)(Number(amount), UNITS[unit] ?? unit));
}

;// CONCATENATED MODULE: ./build/src/reporters/html/measures.js






const MOST_FACETS = 500;
const FACET_STATES = {
    fresh: {
        tone: 'good',
        label: '\u2713 Up to date'
    },
    aging: {
        tone: 'warn',
        label: '! Getting old'
    },
    stale: {
        tone: 'bad',
        label: '\u2717 Out of date'
    },
    unknown: {
        tone: 'bad',
        label: '? Age unknown'
    }
};
const STAGE_STATES = {
    declared: 'Is there',
    success: 'Succeeded',
    skipped: 'Skipped',
    failed: 'Failed',
    cancelled: 'Cancelled',
    pending: 'Did not finish',
    missing: 'Missing'
};
function facetsCard(facets) {
    const items = (0,reporters_facets/* worstFirst */.md)(facets).slice(0, MOST_FACETS).map(facetItem);
    const rest = facets.length > MOST_FACETS ? `<p>And ${(0,util_text/* formatNumber */.ZV)(facets.length - MOST_FACETS)} more.</p>` : '';
    return `<p class="soft">Each bar is the time since the data last changed. The upright mark is its limit.</p>
<div class="card">${items.join('\n')}${rest}</div>`;
}
function facetItem(facet) {
    const { name, state, age, band, changedAt, owner } = facet;
    const { tone, label } = FACET_STATES[state];
    const facts = [
        `Age: ${speltOut((0,reporters_facets/* ageOf */.hy)(facet))}`,
        `Limit: ${speltOut((0,time/* formatDuration */.a3)(band.ms))}`,
        changedAt === null ? '' : `Last change: ${(0,reporters_facets/* lastChangeOf */.kV)(facet)}`,
        owner ? `Owner: ${owner}` : ''
    ];
    return `<div class="item ${tone}"><div class="row"><h3>${(0,safe_text/* html */.qy)(name)}</h3><span class="state">${label}</span></div>
${age === null ? '' : gauge(age, band.ms)}<p class="soft">${facts.filter(Boolean).map(safe_text/* html */.qy).join(' \u00b7 ')}</p></div>`;
}
function gauge(age, limit) {
    const at = (duration)=>(0,util_text/* formatShare */.T1)(Math.max(0, duration) / (Math.max(age, limit) * 1.05));
    return `<div class="gauge" aria-hidden="true"><b style="width:${at(age)}"></b><i style="left:${at(limit)}"></i></div>`;
}
function stagesCard(stages) {
    const items = stages.map((stage)=>{
        const state = `<span class="state">${stage.ok ? '\u2713' : '\u2717'} ${STAGE_STATES[stage.state]}</span>`;
        return `<div class="item row ${stage.ok ? 'good' : 'bad'}"><span>${(0,safe_text/* html */.qy)((0,phrases/* stageName */.CT)(stage))}</span>${state}</div>`;
    });
    return `<div class="card">${items.join('\n')}</div>`;
}

;// CONCATENATED MODULE: ./build/src/reporters/html/style.js
/** No state is told by colour alone: each has a word or a sign, and each outcome a pattern. */ const STYLE = `
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1b1f24; --soft: #555f6b; --line: #d5dae1;
  --good: #11693a; --warn: #855a00; --bad: #b3261e; --blue: #2359b8; --grey: #66707c; }
@media (prefers-color-scheme: dark) { :root { --page: #101317; --card: #1a1f26; --ink: #e8ecf1; --soft: #a7b1bd; --line: #39424e;
  --good: #5fd08c; --warn: #f0bb4f; --bad: #ff8d84; --blue: #86b2ff; --grey: #9aa5b1; } }
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 54rem; margin: 0 auto; padding: 1rem; }
h1 { font-size: 1.1rem; font-weight: 500; margin: 0; color: var(--soft); }
h2 { font-size: 1.25rem; margin: 2rem 0 .5rem; }
h3 { font-size: 1rem; margin: 0; }
p { margin: .35rem 0; }
ul { margin: .35rem 0; padding-left: 1.25rem; }
.card { background: var(--card); border: 1px solid var(--line); border-radius: .5rem; padding: .85rem 1rem; margin: .6rem 0; }
.good { --tone: var(--good); } .warn { --tone: var(--warn); } .bad { --tone: var(--bad); } .info { --tone: var(--blue); }
.edge { border-left: .4rem solid var(--tone); }
.answer { font-size: 1.75rem; font-weight: 700; line-height: 1.2; color: var(--tone); }
.state { font-weight: 600; color: var(--tone); }
.soft { color: var(--soft); font-size: .9rem; }
.row { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; }
.item + .item { border-top: 1px solid var(--line); margin-top: .6rem; padding-top: .6rem; }
.bar { display: grid; gap: 1px; height: 2rem; margin: .6rem 0; }
.gauge { position: relative; height: .7rem; margin: .4rem 0; background: var(--page); border: 1px solid var(--line); }
.gauge > b { display: block; height: 100%; background: var(--tone); }
.gauge > i { position: absolute; top: -.3rem; bottom: -.3rem; border-left: 3px solid var(--ink); }
.swatch { display: inline-block; width: 1.4rem; height: 1rem; margin-right: .5rem; vertical-align: -.15rem; }
.fill { border: 1px solid var(--fill); print-color-adjust: exact; }
.kept { --fill: var(--good); background: var(--fill); }
.duplicate { --fill: var(--blue); background: repeating-linear-gradient(90deg, var(--fill) 0 3px, var(--card) 3px 6px); }
.filtered { --fill: var(--grey); background: repeating-linear-gradient(0deg, var(--fill) 0 2px, var(--card) 2px 5px); }
.unsupported { --fill: var(--warn); background: radial-gradient(var(--fill) 40%, var(--card) 45%) 0 0 / 6px 6px; }
.failed { --fill: var(--bad); background: repeating-linear-gradient(45deg, var(--fill) 0 4px, var(--card) 4px 7px); }
.lost { --fill: var(--bad); border-style: dashed; border-width: 2px; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .3rem .4rem; border-top: 1px solid var(--line); text-align: left; font-weight: 400; vertical-align: top; }
td { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
thead th { font-weight: 600; border: 0; white-space: nowrap; } thead th + th { text-align: right; }
li + li { margin-top: .35rem; }
li .soft { display: block; }
th .soft { display: block; margin-left: 1.9rem; }
form { display: flex; flex-wrap: wrap; gap: .5rem 1rem; }
label { display: grid; font-size: .9rem; color: var(--soft); }
select { font: inherit; font-size: 1rem; padding: .4rem; max-width: 100%; color: var(--ink); background: var(--card); border: 1px solid var(--soft); border-radius: .3rem; }
:focus-visible { outline: 3px solid var(--blue); outline-offset: 2px; }
@media (max-width: 26rem) { main { padding: .5rem; } .card { padding: .7rem; } table { font-size: .9rem; } th, td { padding-inline: .2rem; } }
[hidden] { display: none !important; }
`;

// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
;// CONCATENATED MODULE: ./build/src/reporters/html/summary.js
// The top of the page: the answer, what is wrong, and who should act.





const MOST_LISTED = 8;
function answerCard(report) {
    const { tone, short, long } = answerOf(report);
    const ran = report.guards.filter(({ status, checked })=>status !== 'skipped' && checked > 0);
    const topics = ran.map(({ id })=>CHECKED[id]);
    const scope = topics.length > 0 ? ` Checked: ${(0,util_text/* listed */.KE)(topics, Infinity)}.` : '';
    return `<header class="card edge ${tone}"><h1>Can I trust this data today?</h1><p class="answer">${short}</p>
<p>${(0,safe_text/* html */.qy)(long)}</p><p class="soft">As of ${(0,phrases/* minuteOf */.iA)(report.now)}.${(0,safe_text/* html */.qy)(scope)}</p></header>`;
}
function answerOf({ verdict, findings, passed }) {
    const errors = findings.filter(({ severity })=>severity === 'error');
    const warnings = findings.filter(({ severity })=>severity === 'warning');
    const waived = findings.filter(({ waiver })=>waiver);
    const until = `until ${(0,util_text/* counted */.hS)(errors.length, 'problem is', 'problems are')} fixed`;
    if (verdict === 'stop' && passed.length === 0) return {
        tone: 'bad',
        short: '\u2717 No',
        long: `Do not rely on it ${until}.`
    };
    if (verdict === 'stop') {
        const long = `Do not rely on ${subjectsOf(errors)} ${until}. These passed: ${(0,util_text/* listed */.KE)(passed, MOST_LISTED)}.`;
        return {
            tone: 'bad',
            short: '\u2717 No, not all of it',
            long
        };
    }
    if (verdict === 'warn') {
        const long = `No check failed, but see the ${(0,util_text/* counted */.hS)(warnings.length, 'warning')} about ${subjectsOf(warnings)}.`;
        return {
            tone: 'warn',
            short: '! Yes, with care',
            long
        };
    }
    if (waived.length > 0) {
        const long = `Known problems in ${subjectsOf(waived)} are accepted for now.`;
        return {
            tone: 'warn',
            short: '! Yes, with agreed exceptions',
            long
        };
    }
    return {
        tone: 'good',
        short: '\u2713 Yes',
        long: 'It passed every check that was asked for.'
    };
}
/** One line for each thing that is wrong with a subject, however many findings say so. */ function troublesCard(findings) {
    const troubles = (0,collections/* uniqueBy */.pD)(findings, ({ subject, kind })=>`${subject}\0${gistOf(kind)}`).map((first)=>`<b>${(0,safe_text/* html */.qy)(first.subject)}</b>: ${gistOf(first.kind)}.<span class="soft">${(0,safe_text/* html */.qy)((0,phrases/* sentenceOf */.$N)(first))}</span>`);
    const rest = troubles.length - MOST_LISTED;
    return list(rest > 0 ? [
        ...troubles.slice(0, MOST_LISTED),
        `And ${rest} more, under Every finding.`
    ] : troubles);
}
function actorsCard(findings) {
    const actorOf = (finding)=>finding.owner ?? ACTORS[(0,phrases/* partyOf */.MS)(finding)];
    return list((0,collections/* groupBy */.$z)(findings, actorOf).map((own)=>`<b>${(0,safe_text/* html */.qy)(actorOf(own[0]))}</b> should look at ${(0,safe_text/* html */.qy)(subjectsOf(own))}.`));
}
function waiversCard(waivers) {
    return list(waivers.map((waiver)=>(0,safe_text/* html */.qy)(`${waiver.subject}, until ${waiver.until} (${(0,phrases/* waiverState */.Of)(waiver)}): ${waiver.reason}`)));
}
function subjectsOf(findings) {
    return (0,util_text/* listed */.KE)([
        ...new Set(findings.map(({ subject })=>subject))
    ]);
}
function list(items) {
    return `<div class="card"><ul>${items.map((item)=>`<li>${item}</li>`).join('')}</ul></div>`;
}

;// CONCATENATED MODULE: ./build/src/reporters/html/page.js








const NOT_COUNTED = '<p>Unknown. No ledger of the items was checked, so they were not counted.</p>';
/** One self-contained page for someone who is not an engineer. It loads nothing. */ function toHtml(report) {
    const { findings, facets, stages, waivers, now, commit } = report;
    const serious = findings.filter(({ severity })=>severity !== 'notice');
    const script = (0,external_node_crypto_.createHash)('sha256').update(FILTER_SCRIPT).digest('base64');
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${script}'">
<title>Data report for ${(0,phrases/* minuteOf */.iA)(now)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${answerCard(report)}
${section('What is missing or wrong?', serious, troublesCard)}
${section('Who should act?', serious, actorsCard)}
<h2>What came in, and what became of it?</h2>
${(0,reconciliation/* reconciliations */.NQ)(report).map(reconciliationCard).join('\n') || NOT_COUNTED}
${section('How old is the data?', facets, facetsCard)}
${section('Are all the steps there, and did they run?', stages, stagesCard)}
${section('Agreed exceptions', waivers, waiversCard)}
${findingsSection(findings)}
<p class="soft">Made by Stopline at ${(0,phrases/* minuteOf */.iA)(now)}${commit ? `, for the commit ${commit.slice(0, 7)}` : ''}.</p>
</main>
<script>${FILTER_SCRIPT}</script>
</body>
</html>
`;
}
function section(title, items, render) {
    return items.length > 0 ? `<h2>${title}</h2>\n${render(items)}` : '';
}


/***/ })

};
