export const id = "shared-reporters";
export const ids = ["shared-reporters"];
export const modules = {

/***/ "src/reporters/html/filters.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NN: function() { return /* binding */ FILTER_SCRIPT; },
/* harmony export */   SC: function() { return /* binding */ FILTERS; },
/* harmony export */   v2: function() { return /* binding */ filterable; }
/* harmony export */ });
/* harmony import */ var _findings_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/groups.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/reporters/phrases.js");
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/reporters/safe-text.js");
// A list of cards that a form narrows down. Findings and incidents share it.




const FILTERS = {
    whose: {
        label: 'Whose problem',
        of: (found)=>_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .PARTIES */ .FL[(0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .partyOf */ .MS)(found)]
    },
    class: {
        label: 'Class',
        of: (found)=>found.severity === 'error' ? found.class : ''
    },
    group: {
        label: 'Group',
        of: ({ kind })=>(0,_findings_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(kind)
    }
};
/** A form is hidden until this runs, so that the page is whole without it. */ const FILTER_SCRIPT = `
for (const form of document.forms) {
  form.hidden = false;
  form.addEventListener('change', () => {
    const cards = [...form.parentElement.querySelectorAll('article')];
    for (const card of cards) card.hidden = [...form.elements].some(({ name, value }) => value && card.dataset[name] !== value);
    form.nextElementSibling.textContent = 'Showing ' + cards.filter((card) => !card.hidden).length + ' of ' + cards.length + '.';
  });
}
`;
function filterable(noun, items, filters, card) {
    const selects = Object.entries(filters).flatMap(([name, { label, of }])=>{
        const values = [
            ...new Set(items.map(of))
        ].filter(Boolean).map(_safe_text_js__WEBPACK_IMPORTED_MODULE_3__/* .html */ .qy);
        const options = values.map((value)=>`<option value="${value}">${value}</option>`).join('');
        return options && `<label>${label}<select name="${name}"><option value="">All</option>${options}</select></label>`;
    });
    const cards = items.map((item)=>{
        const { tone, body } = card(item);
        const data = Object.entries(filters).map(([name, { of }])=>`data-${name}="${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_3__/* .html */ .qy)(of(item))}"`);
        return `<article class="card edge ${tone}" ${data.join(' ')}>\n${body}\n</article>`;
    });
    const form = `<form hidden autocomplete="off" aria-label="Filter the ${noun}s">${selects.join('')}</form>`;
    return `<div>${items.length > 1 ? form : ''}
<p class="soft" role="status">${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(items.length, noun)}.</p>
${cards.join('\n')}</div>`;
}


/***/ }),

/***/ "src/reporters/html/findings.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: function() { return /* binding */ historyLine; },
/* harmony export */   L: function() { return /* binding */ findingCards; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/reporters/history.js");
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/reporters/phrases.js");
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/reporters/safe-text.js");
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/reporters/html/filters.js");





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
function findingCards(causes) {
    return (0,_filters_js__WEBPACK_IMPORTED_MODULE_3__/* .filterable */ .v2)('finding', causes, _filters_js__WEBPACK_IMPORTED_MODULE_3__/* .FILTERS */ .SC, (cause)=>{
        const { tone, label } = SEVERITIES[cause.severity];
        const facts = [
            `This is ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .whose */ .vU)(cause)}`,
            (0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .titleOf */ .Gg)(cause),
            (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(cause)
        ].filter(Boolean);
        const body = `<div class="row"><h3>${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .qy)(cause.subject)}</h3><span class="state">${label}</span></div>
<p>${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .qy)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .sentenceOf */ .$N)(cause))}</p>${historyLine(cause)}
${cause.waiver ? '' : remedyLines(cause)}
<p class="soft">${facts.map(_safe_text_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .qy).join(' \u00b7 ')}</p>`;
        return {
            tone,
            body
        };
    });
}
function remedyLines(cause) {
    const [advice, command] = (0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .remedyOf */ .SM)([
        cause
    ]);
    return `<p><b>What to do:</b> ${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .qy)(advice)}</p>${command ? `<pre>${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .qy)(command)}</pre>` : ''}`;
}
function historyLine(found) {
    const link = (label, url)=>`<a href="${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .qy)(url)}">${(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .qy)(label)}</a>`;
    const sentences = (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .o)(found, {
        text: _safe_text_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .qy,
        link
    });
    return sentences && `<p>${sentences}</p>`;
}


/***/ }),

/***/ "src/reporters/html/page.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  toHtml: function() { return /* binding */ toHtml; }
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("node:crypto");
// EXTERNAL MODULE: ./build/src/reporters/causes.js
var reporters_causes = __webpack_require__("src/reporters/causes.js");
// EXTERNAL MODULE: ./build/src/reporters/history.js
var reporters_history = __webpack_require__("src/reporters/history.js");
// EXTERNAL MODULE: ./build/src/reporters/phrases.js + 1 modules
var phrases = __webpack_require__("src/reporters/phrases.js");
// EXTERNAL MODULE: ./build/src/reporters/reconciliation.js
var reconciliation = __webpack_require__("src/reporters/reconciliation.js");
// EXTERNAL MODULE: ./build/src/reporters/safe-text.js
var safe_text = __webpack_require__("src/reporters/safe-text.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
;// CONCATENATED MODULE: ./build/src/reporters/html/age.js
// A page is read long after it was made. Only the reader's clock can tell how long.


/** A page that is made daily is not old yet if a run comes late, and is once a run is missed. */ const LONG_AGO = 36 * time/* HOUR */.dp;
/** It has no words until it is true, since some mail programs show what is hidden. */ function ageNotice(madeAt) {
    return `<div id="old" class="card edge warn" role="alert" data-made="${madeAt}" data-when="${(0,phrases/* minuteOf */.iA)(madeAt)}" hidden><p class="answer"></p><p></p></div>`;
}
const AGE_SCRIPT = `
function judgeAge() {
  const notice = document.getElementById('old');
  const [heading, details] = notice.children;
  const age = Date.now() - notice.dataset.made;
  if (age < ${LONG_AGO}) return;
  const hours = Math.floor(age / ${time/* HOUR */.dp});
  const ago = hours < 72 ? hours + ' hours ago' : Math.floor(hours / 24) + ' days ago';
  const text = 'It was made ' + ago + ', at ' + notice.dataset.when + '. It shows the data as it was then, and not as it is today.';
  if (details.textContent === text) return;
  heading.textContent = '! This page is old';
  details.textContent = text;
  notice.hidden = false;
  document.querySelector('header').classList.add('past');
}
judgeAge();
setInterval(judgeAge, ${time/* MINUTE */.pY});
`;

// EXTERNAL MODULE: ./build/src/reporters/html/filters.js
var filters = __webpack_require__("src/reporters/html/filters.js");
// EXTERNAL MODULE: ./build/src/reporters/html/findings.js
var findings = __webpack_require__("src/reporters/html/findings.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/reporters/facets.js
var reporters_facets = __webpack_require__("src/reporters/facets.js");
// EXTERNAL MODULE: ./build/src/reporters/html/plain-words.js
var plain_words = __webpack_require__("src/reporters/html/plain-words.js");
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
    broken: {
        tone: 'bad',
        label: '\u2717 Broken'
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
    const rows = (0,reporters_facets/* facetRows */.Zw)(facets);
    const items = rows.slice(0, MOST_FACETS).map(facetItem);
    const rest = rows.length > MOST_FACETS ? `<p>And ${(0,util_text/* formatNumber */.ZV)(rows.length - MOST_FACETS)} more.</p>` : '';
    return `<p class="soft">Each bar is the time since the data last changed. The upright mark is its limit.</p>
<div class="card">${items.join('\n')}${rest}</div>`;
}
function facetItem(facet) {
    const { label: name, age, ageLimit, changedAt, owner } = facet;
    const { tone, label } = FACET_STATES[(0,reporters_facets/* stateOf */.cq)(facet)];
    const facts = [
        `Age: ${(0,plain_words/* speltOut */.TE)((0,reporters_facets/* ageOf */.hy)(facet))}`,
        `Limit: ${(0,plain_words/* speltOut */.TE)((0,time/* formatDuration */.a3)(ageLimit.ms))}`,
        changedAt === null ? '' : `Last change: ${(0,reporters_facets/* lastChangeOf */.kV)(facet)}`,
        owner ? `Owner: ${owner}` : ''
    ];
    return `<div class="item ${tone}"><div class="row"><h3>${(0,safe_text/* html */.qy)(name)}</h3><span class="state">${label}</span></div>
${age === null ? '' : gauge(age, ageLimit.ms)}<p class="soft">${facts.filter(Boolean).map(safe_text/* html */.qy).join(' \u00b7 ')}</p></div>`;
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

// EXTERNAL MODULE: ./build/src/util/statistics.js
var statistics = __webpack_require__("src/util/statistics.js");
;// CONCATENATED MODULE: ./build/src/reporters/html/reconciliation.js




const CLOSURES = {
    COMPLETE: 'Complete',
    PARTIAL: 'Partial'
};
/** A bar whose parts are the table's rows, and a sum that is written out. */ function reconciliationCard({ name, state, ok, total, shares, note, correction }, { owners }) {
    const owner = owners?.get(name);
    const parts = shares.flatMap(({ fate, count })=>count ? [
            {
                fate,
                count
            }
        ] : []);
    const together = (0,statistics/* sum */.cz)(parts.map(({ count })=>count));
    const isCounted = shares.some(({ count })=>count !== null);
    return `<section class="card ${ok ? 'good' : 'warn'}">
<div class="row"><h3>${(0,safe_text/* html */.qy)(name)}</h3><span class="state">${ok ? '\u2713' : '!'} ${(0,safe_text/* html */.qy)(CLOSURES[state] ?? state)}</span></div>
${correction ? `<p>${(0,safe_text/* html */.qy)(correction)}</p>` : ''}
<p>${total === null ? 'How many items came in is unknown' : `${(0,util_text/* counted */.hS)(total, 'item')} came in`}.</p>
${parts.length > 0 ? bar(parts) : ''}
<table><thead><tr><th scope="col">Outcome</th><th scope="col">Items</th><th scope="col">Share</th></tr></thead>
<tbody>${shares.map((share)=>shareRow(share, together)).join('\n')}</tbody></table>
${isCounted ? `<p><b>Together:</b> ${addition(parts, together, total)}.</p>` : ''}
${note ? `<p>${(0,safe_text/* html */.qy)(note)}</p>` : ''}
${owner ? `<p class="soft">Owner: ${(0,safe_text/* html */.qy)(owner)}</p>` : ''}
</section>`;
}
/** One lost item in a million must still show. */ function bar(parts) {
    const columns = parts.map(({ count })=>`minmax(4px,${count}fr)`).join(' ');
    const fills = parts.map(({ fate })=>`<span class="fill ${fate}"></span>`).join('');
    return `<div class="bar" aria-hidden="true" style="grid-template-columns:${columns}">${fills}</div>`;
}
function shareRow(share, together) {
    const { fate, label, count } = share;
    const why = fate === 'lost' && count ? 'These vanished without a record' : (0,reconciliation/* reasonsOf */.zM)(share);
    const heading = `<span class="swatch fill ${fate}"></span>${label}${why && `<span class="soft">${(0,safe_text/* html */.qy)(why)}</span>`}`;
    const percentage = count === null || together === 0 ? '' : percentageOf(count, together);
    return `<tr><th scope="row">${heading}</th><td>${(0,reconciliation/* known */.eO)(count)}</td><td>${percentage}</td></tr>`;
}
/** Rounding never turns some into none, or most into all. */ function percentageOf(count, together) {
    const rounded = Math.round(count / together * 1000) / 1000;
    if (rounded === 0 && count > 0) return '&lt;0.1%';
    return rounded === 1 && count < together ? '&gt;99.9%' : (0,util_text/* formatShare */.T1)(rounded);
}
function addition(parts, together, total) {
    const terms = parts.length > 1 ? `${parts.map(({ count })=>(0,util_text/* formatNumber */.ZV)(count)).join(' + ')} = ` : '';
    const result = `${terms}${(0,util_text/* formatNumber */.ZV)(together)}`;
    if (total === null) return result;
    return `${result}, which is ${together === total ? 'what' : `not the ${(0,util_text/* formatNumber */.ZV)(total)} that`} came in`;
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
.title { font-size: 1.4rem; margin: 0 0 .35rem; }
.question { font-size: 1.1rem; font-weight: 500; margin: 0; color: var(--soft); }
a { color: var(--blue); }
h2 { font-size: 1.25rem; margin: 2rem 0 .5rem; }
h3 { font-size: 1rem; margin: 0; }
p { margin: .35rem 0; }
pre { margin: .35rem 0; padding: .5rem; white-space: pre-wrap; background: var(--page); border-radius: .3rem; user-select: all; }
ul { margin: .35rem 0; padding-left: 1.25rem; }
.card { background: var(--card); border: 1px solid var(--line); border-radius: .5rem; padding: .85rem 1rem; margin: .6rem 0; }
.good { --tone: var(--good); } .warn { --tone: var(--warn); } .bad { --tone: var(--bad); } .info { --tone: var(--blue); }
header.past { --tone: var(--soft); }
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
form { display: grid; grid-template-columns: repeat(auto-fill, minmax(max(8rem, 30%), 1fr)); gap: .5rem 1rem; }
label { display: grid; font-size: .9rem; color: var(--soft); }
select { font: inherit; font-size: 1rem; padding: .4rem; width: 100%; min-width: 0; color: var(--ink); background: var(--card); border: 1px solid var(--soft); border-radius: .3rem; }
:focus-visible { outline: 3px solid var(--blue); outline-offset: 2px; }
@media (max-width: 26rem) { main { padding: .5rem; } .card { padding: .7rem; } table { font-size: .9rem; } th, td { padding-inline: .2rem; } }
[hidden] { display: none !important; }
`;

// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
;// CONCATENATED MODULE: ./build/src/reporters/html/summary.js
// The top of the page: the answer, what is wrong, and who should act.







const MOST_LISTED = 8;
function answerCard(report, causes) {
    const { tone, short, long } = answerOf(report, causes);
    const ran = report.guards.filter(({ status, checked })=>status !== 'skipped' && checked > 0);
    const topics = ran.map(({ id })=>plain_words/* CHECKED */.kK[id]);
    const scope = topics.length > 0 ? ` Checked: ${(0,util_text/* listed */.KE)(topics, Infinity)}.` : '';
    const question = 'Can I trust this data today?';
    const heading = report.title ? `<h1 class="title">${(0,safe_text/* html */.qy)(report.title)}</h1><p class="question">${question}</p>` : `<h1 class="question">${question}</h1>`;
    return `<header class="card edge ${tone}">${heading}<p class="answer">${short}</p>
<p>${(0,safe_text/* html */.qy)(long)}</p><p class="soft">As of ${(0,phrases/* minuteOf */.iA)(report.now)}.${(0,safe_text/* html */.qy)(scope)}</p></header>`;
}
function answerOf({ verdict, passed }, findings) {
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
    const troubles = (0,collections/* uniqueBy */.pD)(findings, ({ subject, kind })=>`${subject}\0${(0,plain_words/* gistOf */.vs)(kind)}`).map((first)=>`<b>${(0,safe_text/* html */.qy)(first.subject)}</b>: ${(0,plain_words/* gistOf */.vs)(first.kind)}.<span class="soft">${(0,safe_text/* html */.qy)((0,phrases/* sentenceOf */.$N)(first))}</span>`);
    const rest = troubles.length - MOST_LISTED;
    return list(rest > 0 ? [
        ...troubles.slice(0, MOST_LISTED),
        `And ${rest} more, under Every finding.`
    ] : troubles);
}
function actorsCard(findings) {
    const actorOf = (finding)=>finding.owner ?? plain_words/* ACTORS */.RX[(0,phrases/* partyOf */.MS)(finding)];
    return list((0,collections/* groupBy */.$z)(findings, actorOf).map((own)=>`<b>${(0,safe_text/* html */.qy)(actorOf(own[0]))}</b> should look at ${(0,safe_text/* html */.qy)(subjectsOf(own))}.`));
}
function waiversCard(waivers) {
    return list(waivers.map((waiver)=>(0,safe_text/* html */.qy)(`${waiver.subject}, until ${waiver.until} (${(0,phrases/* waiverState */.Of)(waiver)}): ${waiver.reason}`)));
}
function acceptancesCard(acceptances) {
    return list(acceptances.map((one)=>{
        const note = (0,phrases/* acceptanceNote */._j)(one);
        return (0,safe_text/* html */.qy)(`${one.path}, on ${(0,time/* formatDay */.im)(one.time)} (${(0,reporters_history/* shortId */.m)(one.commit)})${note && `, ${note}`}`);
    }));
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
const SCRIPT = AGE_SCRIPT + filters/* FILTER_SCRIPT */.NN;
/** One self-contained page for someone who is not an engineer. It loads nothing. */ function toHtml(report, extension) {
    const { title, facets, stages, waivers, acceptances, now, commit } = report;
    const causes = (0,reporters_causes/* byCause */.z)(report);
    const serious = causes.filter(({ severity })=>severity !== 'notice');
    const accounts = (0,reconciliation/* reconciliations */.NQ)(report).map((one)=>reconciliationCard(one, report));
    const script = (0,external_node_crypto_.createHash)('sha256').update(SCRIPT).digest('base64');
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${script}'">
<link rel="icon" href="data:,">
<style>${STYLE}</style>${extension?.head ?? ''}
<title>${(0,safe_text/* html */.qy)(title ?? 'Data')}${extension ? ': status at' : ' report for'} ${(0,phrases/* minuteOf */.iA)(now)}</title>
</head>
<body>
<main>
${ageNotice(now)}
${answerCard(report, causes)}${extension?.links ?? ''}
${section('What is missing or wrong?', serious, troublesCard)}
${section('Who should act?', serious, actorsCard)}
${section('What came in, and what became of it?', accounts.length > 0 || extension ? accounts : [
        NOT_COUNTED
    ], (cards)=>cards.join('\n'))}
${section('How old is the data?', facets, facetsCard)}
${section('Are all the steps there, and did they run?', stages, stagesCard)}
${section('Agreed exceptions', waivers, waiversCard)}
${section('Changes that were accepted', acceptances, acceptancesCard)}
${section('Every finding', causes, findings/* findingCards */.L)}
${extension?.sections ?? ''}
<p class="soft">Made by Stopline at ${(0,phrases/* minuteOf */.iA)(now)}${commit ? `, for the commit ${(0,reporters_history/* shortId */.m)(commit)}` : ''}.</p>
</main>
<script>${SCRIPT}</script>
</body>
</html>
`;
}
function section(title, items, render) {
    return items.length > 0 ? `<h2>${title}</h2>\n${render(items)}` : '';
}


/***/ }),

/***/ "src/reporters/html/plain-words.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RX: function() { return /* binding */ ACTORS; },
/* harmony export */   TE: function() { return /* binding */ speltOut; },
/* harmony export */   kK: function() { return /* binding */ CHECKED; },
/* harmony export */   vs: function() { return /* binding */ gistOf; }
/* harmony export */ });
/* harmony import */ var _findings_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/groups.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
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
    'integrity/emptied': 'The records are gone',
    'integrity/shrunk': 'Many records are gone',
    'integrity/grown': 'There are far more records than usual',
    'integrity/rewritten': 'Old records were changed',
    'parse/html': 'A web page was saved in place of data',
    'system/model-error': 'A step that uses a model failed',
    'input/vanished': 'Files are gone',
    'input/partial': 'The data may be incomplete',
    'input/unchecked': 'Something could not be checked',
    'structure/policy': 'The checks are not set up correctly'
};
function gistOf(kind) {
    return BY_KIND[kind] ?? BY_GROUP[(0,_findings_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(kind)];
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
    content: 'what its files hold',
    'run-record': 'the latest run',
    manifest: 'that the files are whole',
    ledger: 'what became of each item',
    publication: 'what is published',
    policy: 'the settings of these checks',
    watchdog: 'the recent runs',
    quarantine: 'the files that were set aside'
};
const UNITS = {
    d: 'day',
    h: 'hour',
    m: 'minute',
    s: 'second'
};
/** `5d 10h` as `5 days 10 hours`. */ function speltOut(duration) {
    return duration.replace(/\b(\d+)([dhms])\b/g, (_, amount, unit)=>(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(Number(amount), UNITS[unit] ?? unit));
}


/***/ }),

/***/ "src/reporters/markdown-blocks.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OV: function() { return /* binding */ shellBlock; },
/* harmony export */   Qq: function() { return /* binding */ text; },
/* harmony export */   Uj: function() { return /* binding */ fit; },
/* harmony export */   dJ: function() { return /* binding */ titled; },
/* harmony export */   tp: function() { return /* binding */ table; }
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/reporters/phrases.js");
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/reporters/safe-text.js");
// The parts that Markdown reports are built from. Each bounds what it takes, and keeps strangers' text as text.



const MOST_ROWS = 50;
const LONGEST_TEXT = 600;
function titled(title, blocks) {
    return blocks.length > 0 ? [
        `### ${title}`,
        ...blocks
    ] : [];
}
function table(head, rows, cellsOf) {
    if (rows.length === 0) return [];
    const lines = [
        head,
        head.map(()=>':--'),
        ...rows.slice(0, MOST_ROWS).map(cellsOf)
    ];
    return [
        lines.map((cells)=>`| ${cells.join(' | ')} |`).join('\n'),
        ...rows.length > MOST_ROWS ? [
            `And ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(rows.length - MOST_ROWS, 'more row')}.`
        ] : []
    ];
}
function text(untrusted) {
    return (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)(untrusted, LONGEST_TEXT));
}
/** To be copied, so nothing in it is escaped. Only a line that starts with backticks could end the block. */ function shellBlock(command) {
    return [
        '```sh',
        (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(command),
        '```'
    ].join('\n');
}
/** Cuts Markdown at a line's end, to fit a limit in bytes. */ function fit(document, limit) {
    const bytes = Buffer.from(document);
    const notice = '\n\nThe rest is cut off here. The JSON report has it all.\n';
    if (bytes.length <= limit) return document;
    return bytes.toString('utf8', 0, bytes.lastIndexOf('\n', limit - notice.length)) + notice;
}


/***/ }),

/***/ "src/reporters/markdown.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   facetTable: function() { return /* binding */ facetTable; },
/* harmony export */   findingBlocks: function() { return /* binding */ findingBlocks; },
/* harmony export */   toMarkdown: function() { return /* binding */ toMarkdown; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/reporters/causes.js");
/* harmony import */ var _facets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/reporters/facets.js");
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/reporters/history.js");
/* harmony import */ var _markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/reporters/markdown-blocks.js");
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/reporters/phrases.js");
/* harmony import */ var _reconciliation_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/reporters/reconciliation.js");










/** A summary is for a glance. The JSON report has everything. */ const MOST_KINDS = 12;
const MOST_OF_A_KIND = 10;
const VERDICTS = {
    stop: '\ud83d\uded1 Stopline stopped the line',
    warn: '\u26a0\ufe0f Stopline has warnings',
    pass: '\u2705 Stopline passed'
};
const SEVERITIES = {
    error: '\ud83d\uded1',
    warning: '\u26a0\ufe0f',
    notice: '\u2139\ufe0f'
};
const LINE_BREAK = '  \n';
/** The job summary. What to do comes first, and the evidence after it. */ function toMarkdown(report) {
    const sections = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)((0,_causes_js__WEBPACK_IMPORTED_MODULE_3__/* .byCause */ .z)(report), headingOf);
    const blocks = [
        `## ${VERDICTS[report.verdict]}`,
        [
            `${(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .headline */ .Pl)(report).replace(/^./, (letter)=>letter.toUpperCase()))}.`,
            ...(0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .commitAdvice */ .yG)(report)
        ].join(' '),
        ...sections.flatMap((own)=>(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .titled */ .dJ)(headingOf(own[0]), findingBlocks(own))),
        ...(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .titled */ .dJ)('Facets', facetTable(report)),
        ...(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .titled */ .dJ)('Stages', stageTable(report)),
        ...(0,_reconciliation_js__WEBPACK_IMPORTED_MODULE_8__/* .reconciliations */ .NQ)(report).slice(0, MOST_KINDS).flatMap(reconciliationBlocks),
        ...(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .titled */ .dJ)('Waivers', waiverTable(report)),
        ...(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .titled */ .dJ)('Accepted lately', acceptanceTable(report)),
        footer(report)
    ];
    return `${blocks.join('\n\n')}\n`;
}
function headingOf(finding) {
    return ({
        error: finding.class,
        warning: 'Warnings',
        notice: 'Notices'
    })[finding.severity];
}
/** A paragraph for each kind: what is wrong, what to do, and whose problem it is. */ function findingBlocks(findings) {
    const kinds = (0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .byRemedy */ .eQ)(findings);
    const blocks = kinds.slice(0, MOST_KINDS).map((alike)=>{
        const [first] = alike;
        const more = alike.length - MOST_OF_A_KIND;
        const [advice, command] = first.waiver ? [] : (0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .remedyOf */ .SM)(alike);
        const lines = [
            ...alike.slice(0, MOST_OF_A_KIND).map(findingLine),
            ...more > 0 ? [
                `And ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(more)} more like these.`
            ] : [],
            ...advice ? [
                `*What to do:* ${(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)(advice)}`
            ] : []
        ];
        const label = `<sub>${(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)(first.kind)} \u00b7 ${(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .whose */ .vU)(first))}</sub>`;
        return lines.join(LINE_BREAK) + (command ? `\n\n${(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .shellBlock */ .OV)(command)}\n\n` : LINE_BREAK) + label;
    });
    const rest = kinds.slice(MOST_KINDS).flat().length;
    return rest > 0 ? [
        ...blocks,
        `And ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(rest, 'more finding')}. The JSON report has them.`
    ] : blocks;
}
function findingLine(finding) {
    const [lead = '', ...more] = (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .sentenceOf */ .$N)(finding)).split(/(?<=\.) /);
    const place = finding.file ? [
        `<code>${(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(finding))}</code>`
    ] : [];
    const history = (0,_history_js__WEBPACK_IMPORTED_MODULE_5__/* .historyOf */ .o)(finding, {
        text: _markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq,
        link: (label, url)=>`[${label}](${url})`
    });
    const line = [
        SEVERITIES[finding.severity],
        `**${lead.trim()}**`,
        ...more,
        ...place
    ].join(' ');
    return history ? line + LINE_BREAK + history : line;
}
function facetTable({ facets, findings }, owner = _markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq) {
    const hasOwners = facets.some((facet)=>facet.owner);
    const ages = findings.filter(({ guard })=>guard === 'freshness');
    const rows = (0,_facets_js__WEBPACK_IMPORTED_MODULE_4__/* .facetRows */ .Zw)(facets);
    const limit = (0,_facets_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedLimit */ .L4)(rows);
    const stateCell = (facet)=>{
        const state = (0,_facets_js__WEBPACK_IMPORTED_MODULE_4__/* .stateOf */ .cq)(facet);
        return state === 'fresh' ? '\u2705 fresh' : badState(state, facet.name, state === 'broken' ? [] : ages);
    };
    const blocks = (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .table */ .tp)([
        'Facet',
        'State',
        'Age',
        ...limit ? [] : [
            'Limit'
        ],
        'Last change',
        ...hasOwners ? [
            'Owner'
        ] : []
    ], rows, (facet)=>[
            (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)(facet.label),
            stateCell(facet),
            (0,_facets_js__WEBPACK_IMPORTED_MODULE_4__/* .ageOf */ .hy)(facet),
            ...limit ? [] : [
                (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)((0,_facets_js__WEBPACK_IMPORTED_MODULE_4__/* .limitOf */ .LF)(facet))
            ],
            (0,_facets_js__WEBPACK_IMPORTED_MODULE_4__/* .lastChangeOf */ .kV)(facet),
            ...hasOwners ? [
                owner(facet.owner ?? '')
            ] : []
        ]);
    return limit ? [
        ...blocks,
        `The limit for each is ${(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)(limit)}.`
    ] : blocks;
}
function stageTable({ stages, findings }) {
    return (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .table */ .tp)([
        'Stage',
        'State'
    ], (0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .badFirst */ .iN)(stages), (stage)=>[
            (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .stageName */ .CT)(stage)),
            stage.ok ? `\u2705 ${stage.state}` : badState(stage.state, stage.upstream ?? stage.name, findings)
        ]);
}
/** The stop sign is kept for what stops the line, which a waived or optional subject does not. Errors come first. */ function badState(state, subject, findings) {
    const worst = findings.find((finding)=>finding.subject === subject);
    return `${SEVERITIES[worst?.severity ?? 'error']} ${state}${worst?.waiver ? ', waived' : ''}`;
}
function reconciliationBlocks({ name, state, ok, total, shares, note, correction }) {
    const rows = [
        ...shares.map((share)=>[
                share.label,
                (0,_reconciliation_js__WEBPACK_IMPORTED_MODULE_8__/* .known */ .eO)(share.count),
                (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)((0,_reconciliation_js__WEBPACK_IMPORTED_MODULE_8__/* .reasonsOf */ .zM)(share))
            ]),
        [
            '**Came in**',
            `**${(0,_reconciliation_js__WEBPACK_IMPORTED_MODULE_8__/* .known */ .eO)(total)}**`,
            ''
        ]
    ];
    return (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .titled */ .dJ)(`${ok ? '\u2705' : '\u26a0\ufe0f'} ${(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)(`${name}: ${state}`)}`, [
        ...correction ? [
            (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)(correction)
        ] : [],
        ...(0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .table */ .tp)([
            'Outcome',
            'Items',
            'Reasons'
        ], rows, (cells)=>cells),
        ...note ? [
            note
        ] : []
    ]);
}
function waiverTable({ waivers }) {
    return (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .table */ .tp)([
        'Subject',
        'Kind',
        'Until',
        'State',
        'Reason'
    ], waivers, (waiver)=>[
            (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)(waiver.subject),
            (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)(waiver.kind ?? 'any'),
            waiver.until,
            (0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .waiverState */ .Of)(waiver),
            (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)(waiver.reason)
        ]);
}
function acceptanceTable({ acceptances }) {
    return (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .table */ .tp)([
        'Path',
        'On',
        'Commit'
    ], acceptances, (one)=>[
            (0,_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)(one.path) + (one.matchesFile ? '' : ` \u26a0\ufe0f ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .acceptanceNote */ ._j)(one)}`),
            (0,_util_time_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDay */ .im)(one.time),
            (0,_history_js__WEBPACK_IMPORTED_MODULE_5__/* .shortId */ .m)(one.commit)
        ]);
}
function footer({ guards, now, commit }) {
    const ran = guards.filter(({ status })=>status !== 'skipped').map(({ id, checked })=>`${id} (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(checked)})`);
    return `<sub>Checked ${commit ? `${(0,_history_js__WEBPACK_IMPORTED_MODULE_5__/* .shortId */ .m)(commit)} ` : ''}at ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .minuteOf */ .iA)(now)}: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(ran, 9)}.</sub>`;
}


/***/ }),

/***/ "src/reporters/replay.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: function() { return /* binding */ incidentToJson; },
/* harmony export */   replayToJson: function() { return /* binding */ replayToJson; },
/* harmony export */   replayToText: function() { return /* binding */ replayToText; }
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("picocolors/picocolors.js");
/* harmony import */ var _findings_replay_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/findings/replay.js");
/* harmony import */ var _util_statistics_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/util/statistics.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/reporters/columns.js");
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/reporters/phrases.js");
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/reporters/safe-text.js");








const CELLS = 48;
const MOST_ROWS = 60;
function replayToJson(replay) {
    const episodes = replay.facets.flatMap((facet)=>facet.episodes).sort((a, b)=>a.from - b.from);
    return {
        version: 1,
        since: (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatInstant */ .r4)(replay.since),
        until: (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatInstant */ .r4)(replay.until),
        episodes: episodes.map(({ facet, from, to })=>({
                facet,
                stale_from: (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatInstant */ .r4)(from),
                stale_until: to === null ? null : (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatInstant */ .r4)(to)
            })),
        incidents: replay.incidents.map(incidentToJson),
        versions_skipped: replay.versionsSkipped,
        not_replayed: replay.skipped
    };
}
function incidentToJson(incident) {
    const { subject, guard, kind, severity, message, files, from, to, history } = incident;
    return {
        subject,
        guard,
        class: incident.class,
        kind,
        severity,
        message,
        files,
        from: (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatInstant */ .r4)(from),
        until: to === null ? null : (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatInstant */ .r4)(to),
        last_good_commit: history?.lastGood?.commit ?? null,
        first_bad_commit: history?.firstBad?.commit ?? null
    };
}
/** A timeline for each facet, and then the incidents themselves. */ function replayToText(replay, { colour = false } = {}) {
    const colours = picocolors__WEBPACK_IMPORTED_MODULE_4__.createColors(colour);
    const { bold, dim } = colours;
    const { since, until, incidents, versionsSkipped, skipped } = replay;
    const facets = [
        ...replay.facets,
        ...replay.upstreams
    ].map((facet)=>{
        const own = incidents.filter(({ subject })=>subject === facet.name);
        return {
            ...facet,
            incidents: own,
            stops: (0,_findings_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .stopsOf */ .l)(own)
        };
    });
    const table = (head, rows, total, rest)=>[
            ...total > 0 ? (0,_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .columns */ .Y)([
                head.map((cell)=>dim(cell)),
                ...rows
            ]) : [],
            ...total > rows.length ? [
                dim(`  and ${total - rows.length} ${rest}; --format json has them all`)
            ] : []
        ];
    const heading = replay.upstreams.length > 0 ? 'Subject' : 'Facet';
    const axis = (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDay */ .im)(since) + (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDay */ .im)(until).padStart(CELLS - 10);
    const timelines = facets.toSorted((a, b)=>Number(b.stops.length > 0) - Number(a.stops.length > 0)).slice(0, MOST_ROWS).map((facet)=>[
            (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)(facet.name),
            (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)(facet.rule),
            timelineOf(facet, replay, colours),
            tallyOf(facet, replay)
        ]);
    const listing = incidents.slice(-MOST_ROWS).map((incident)=>[
            (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)(incident.subject),
            incident.severity === 'error' ? incident.kind : `${incident.kind} (warning)`,
            (0,_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .minuteOf */ .iA)(incident.from),
            incident.to === null ? `${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(until - incident.from)} so far` : (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(incident.to - incident.from),
            (0,_safe_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)(filesOf(incident, replay))
        ]);
    const warnings = incidents.filter(({ severity })=>severity === 'warning').length;
    const counts = [
        (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)((0,_findings_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .stopsOf */ .l)(incidents).length, 'stop'),
        ...warnings > 0 ? [
            (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(warnings, 'warning')
        ] : []
    ];
    const sampled = `Of files that changed several times a day, ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(versionsSkipped, 'version')} of about the same size went unread. --every-version reads them all.`;
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)([
        [
            `${bold((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(counts))} from ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDay */ .im)(since)} to ${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDay */ .im)(until)}`
        ],
        table([
            heading,
            'Limit',
            axis,
            ''
        ], timelines, facets.length, 'more facets'),
        table([
            heading,
            'Kind',
            'From',
            'For',
            'Files'
        ], listing, incidents.length, 'earlier'),
        [
            ...versionsSkipped > 0 ? [
                sampled
            ] : [],
            ...skipped.map(({ subject, rule })=>(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)(`Not replayed for ${subject}: ${rule}.`))
        ]
    ]);
}
function timelineOf({ begins, incidents }, { since, until }, { red, yellow, green }) {
    const step = (until - since) / CELLS;
    const cells = Array.from({
        length: CELLS
    }, (_, index)=>{
        const [start, end] = [
            since + index * step,
            since + (index + 1) * step
        ];
        const during = incidents.filter(({ from, to })=>from < end && (to ?? until) > start);
        if (during.length > 0) return during.some(({ severity })=>severity === 'error') ? red('\u2588') : yellow('\u2592');
        return begins < end ? green('\u2500') : ' ';
    });
    return cells.join('');
}
function tallyOf({ stops }, { since, until }) {
    if (stops.length === 0) return 'no stops';
    const stopped = (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_7__/* .sum */ .cz)(stops.map(({ from, to })=>(to ?? until) - Math.max(from, since)));
    return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(stops.length, 'stop')}, ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatShare */ .T1)(stopped / (until - since))} of the time`;
}
function filesOf({ subject, files }, { facets }) {
    const total = facets.find(({ name })=>name === subject)?.files;
    return files.length > 1 && files.length === total ? `all ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(total, 'file')}` : (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(files, 2);
}


/***/ }),

/***/ "src/reporters/status/index.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: function() { return /* binding */ MARK; },
  z: function() { return /* binding */ toSite; }
});

// EXTERNAL MODULE: ./build/src/reporters/html/page.js + 5 modules
var page = __webpack_require__("src/reporters/html/page.js");
// EXTERNAL MODULE: ./build/src/reporters/safe-text.js
var safe_text = __webpack_require__("src/reporters/safe-text.js");
// EXTERNAL MODULE: ./node_modules/badge-maker/lib/index.js + 5 modules
var lib = __webpack_require__("badge-maker/lib/index.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var util_time = __webpack_require__("src/util/time.js");
;// CONCATENATED MODULE: ./build/src/reporters/status/badge.js



const LOOKS = {
    pass: {
        word: 'passed',
        color: '#11693a'
    },
    warn: {
        word: 'warning',
        color: '#855a00'
    },
    waived: {
        word: 'waived',
        color: '#855a00'
    },
    stop: {
        word: 'stopped',
        color: '#b3261e'
    }
};
/** A picture cannot tell how old it is, so it carries its date. */ function toBadge({ title = 'data', verdict, findings, now }) {
    const { word, color } = LOOKS[verdict === 'pass' && findings.some(({ waiver })=>waiver) ? 'waived' : verdict];
    // XML has no way to write these.
    const label = (0,safe_text/* plain */.pj)(title).replace(/[\ufffe\uffff]/g, '\ufffd');
    return (0,lib/* makeBadge */.O)({
        label,
        message: `${word} ${(0,util_time/* formatDay */.im)(now)}`,
        color
    });
}

// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/reporters/html/filters.js
var filters = __webpack_require__("src/reporters/html/filters.js");
// EXTERNAL MODULE: ./build/src/reporters/html/findings.js
var findings = __webpack_require__("src/reporters/html/findings.js");
// EXTERNAL MODULE: ./build/src/reporters/html/plain-words.js
var plain_words = __webpack_require__("src/reporters/html/plain-words.js");
// EXTERNAL MODULE: ./build/src/reporters/phrases.js + 1 modules
var phrases = __webpack_require__("src/reporters/phrases.js");
;// CONCATENATED MODULE: ./build/src/reporters/status/incidents.js








const MOST_LISTED = 1000;
const MOST_FILES = 5;
const COUNTED = {
    ...filters/* FILTERS */.SC,
    kind: {
        label: 'Kind',
        of: ({ kind })=>kind
    }
};
const INCIDENT_FILTERS = {
    ...COUNTED,
    subject: {
        label: 'Subject',
        of: ({ subject })=>subject
    },
    state: {
        label: 'State',
        of: ({ to })=>to === null ? 'not over' : 'over'
    }
};
/** Those that are not over come first, and then the newest. */ function incidentsSection({ report, past: { replay } }) {
    if (!replay) return '';
    const heading = '<h2 id="incidents">What went wrong, and when?</h2>';
    const all = replay.incidents.toSorted((a, b)=>Number(b.to === null) - Number(a.to === null) || b.from - a.from);
    if (all.length === 0) return `${heading}\n<p>No incident was found in this history.</p>`;
    const rest = all.length - MOST_LISTED;
    return `${heading}
<div class="card counts">${Object.values(COUNTED).map((filter)=>countsBy(filter, all)).join('\n')}</div>
${(0,filters/* filterable */.v2)('incident', all.slice(0, MOST_LISTED), INCIDENT_FILTERS, (incident)=>card(incident, report))}
${rest > 0 ? `<p>And ${(0,util_text/* formatNumber */.ZV)(rest)} earlier, which are in status.json.</p>` : ''}`;
}
function countsBy({ label, of }, incidents) {
    const rows = (0,collections/* groupBy */.$z)(incidents, of).sort((a, b)=>b.length - a.length).map((own)=>`<tr><th scope="row">${(0,safe_text/* html */.qy)(of(own[0]) || 'none (warnings)')}</th><td>${(0,util_text/* formatNumber */.ZV)(own.length)}</td></tr>`);
    return `<table><thead><tr><th scope="col">${label}</th><th scope="col">Incidents</th></tr></thead><tbody>${rows.join('')}</tbody></table>`;
}
function card(incident, { owners, now }) {
    const { subject, severity, kind, files, message, from, to } = incident;
    const [tone, word] = severity === 'error' ? [
        'bad',
        '\u2717 Stopped'
    ] : [
        'warn',
        '! Warned'
    ];
    const length = (0,plain_words/* speltOut */.TE)((0,util_time/* formatDuration */.a3)((to ?? now) - from));
    const span = to === null ? `Since ${timeOf(from)}, and not over` : `From ${timeOf(from)} to ${timeOf(to)}`;
    const isNamed = files.length <= 1 && files.every((file)=>message.includes(file));
    const facts = [
        `This ${to === null ? 'is' : 'was'} ${(0,phrases/* whose */.vU)({
            ...incident,
            owner: owners?.get(subject)
        })}`,
        (0,phrases/* titleOf */.Gg)(incident),
        ...isNamed ? [] : [
            `${(0,util_text/* counted */.hS)(files.length, 'file')}: ${(0,util_text/* listed */.KE)(files, MOST_FILES)}`
        ]
    ];
    const body = `<div class="row"><h3>${(0,safe_text/* html */.qy)(subject)}: ${(0,plain_words/* gistOf */.vs)(kind)}</h3><span class="state">${word} for ${length}${to === null ? ' so far' : ''}</span></div>
<p class="soft">${span}.</p>
<p><b>At the start:</b> ${(0,safe_text/* html */.qy)((0,phrases/* sentenceOf */.$N)(incident))}</p>${(0,findings/* historyLine */.J)(incident)}
<p class="soft">${facts.map(safe_text/* html */.qy).join(' \u00b7 ')}</p>`;
    return {
        tone,
        body
    };
}
function timeOf(time) {
    return `<time datetime="${(0,util_time/* formatInstant */.r4)(time)}">${(0,phrases/* minuteOf */.iA)(time)}</time>`;
}

// EXTERNAL MODULE: ./build/src/reporters/status/json.js
var json = __webpack_require__("src/reporters/status/json.js");
;// CONCATENATED MODULE: ./build/src/reporters/status/style.js
/** A day's state shows in the height of its bar, and an incident's severity in the pattern of its band. */ const STYLE = `
nav { display: flex; gap: 1.25rem; } nav a { padding: .25rem 0; }
time { white-space: nowrap; }
.plot { margin: .5rem 0 .25rem; padding-left: var(--gutter); font-size: .8rem; color: var(--soft); font-variant-numeric: tabular-nums; }
.strip { display: flex; align-items: flex-end; gap: 1px; height: 1.75rem; }
.strip > i { flex: 1; background: var(--tone); forced-color-adjust: none; print-color-adjust: exact; }
.strip > .bad { height: 100%; } .strip > .warn { height: 62%; } .strip > .good { height: 28%; }
.strip > .none { --tone: var(--grey); height: 1px; }
.key { display: flex; flex-wrap: wrap; gap: 0 1.1rem; }
.key .strip { display: inline-flex; width: .45rem; height: 1.1rem; margin-right: .35rem; }
.chart { position: relative; height: 6rem; margin-top: 1rem; }
.chart > * { position: absolute; }
.chart > svg { width: 100%; height: 100%; overflow: visible; pointer-events: none; }
.chart path { fill: none; stroke: var(--ink); stroke-width: 2; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
.rule { width: 100%; border-top: 1px solid var(--line); }
.rule > span { position: absolute; right: 100%; padding-right: .7ch; white-space: nowrap; transform: translateY(-50%); }
.mark { height: 100%; min-width: 4px; opacity: .5; border-left: 1px solid var(--tone); forced-color-adjust: none; print-color-adjust: exact; }
.mark.bad { background: repeating-linear-gradient(45deg, var(--tone) 0 2px, transparent 2px 6px); }
.mark.warn { background: radial-gradient(var(--tone) 30%, transparent 35%) 0 0 / 5px 5px; }
.axis { position: relative; height: 1.6rem; }
.axis > span { position: absolute; bottom: 0; white-space: nowrap; transform: translateX(-50%); }
.axis > span::before { content: ''; position: absolute; left: 50%; bottom: 100%; height: .3rem; border-left: 1px solid var(--soft); }
@media (max-width: 30rem) { .strip { gap: 0; } }
.counts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr)); gap: .75rem 2rem; align-items: start; font-size: .9rem; }
`;

// EXTERNAL MODULE: ./build/src/findings/verdict.js
var findings_verdict = __webpack_require__("src/findings/verdict.js");
// EXTERNAL MODULE: ./node_modules/d3-scale/dist/d3-scale.mjs
var d3_scale = __webpack_require__("d3-scale/dist/d3-scale.mjs");
;// CONCATENATED MODULE: ./build/src/reporters/status/calendar.js
// The days that every strip and chart of a page share.


/** Beyond this, a cell would be under two pixels wide on a phone, so each stands for several days. */ const MOST_CELLS = 120;
const MOST_LABELS = 3;
function calendarOf(since, until) {
    const first = Math.floor(since / util_time/* DAY */.d_) * util_time/* DAY */.d_;
    const days = Array.from({
        length: Math.floor((until - first) / util_time/* DAY */.d_) + 1
    }, (_, index)=>first + index * util_time/* DAY */.d_);
    const scale = (0,d3_scale/* scaleUtc */.Pp)([
        first,
        first + days.length * util_time/* DAY */.d_
    ], [
        0,
        100
    ]).clamp(true);
    const x = (time)=>Number(scale(time).toFixed(2));
    const label = scale.tickFormat(5, labelFormat(days.length));
    // A label near an end would stick out of the card.
    const fitting = scale.ticks(5).filter((tick)=>+tick % util_time/* DAY */.d_ === 0 && x(+tick) > 5 && x(+tick) < 92);
    const ticks = fitting.filter((_, index)=>index % Math.ceil(fitting.length / MOST_LABELS) === 0);
    const axis = ticks.map((tick)=>`<span style="left:${x(+tick)}%">${label(tick)}</span>`).join('');
    return {
        since,
        until,
        days,
        daysPerCell: Math.ceil(days.length / MOST_CELLS),
        x,
        axis
    };
}
function labelFormat(days) {
    if (days > 1500) return '%Y';
    return days > 180 ? '%b %Y' : '%-d %b';
}

;// CONCATENATED MODULE: ./build/src/reporters/status/chart.js
// Only the line is SVG, and it stretches. The labels are HTML, so that they keep their size on a phone.





/** Slices of the width, to each percent. What happens within one cannot be seen. */ const SLICES = 4;
function chartOf(records, incidents, { x, until }) {
    const points = (0,collections/* groupBy */.$z)(records, ({ time })=>Math.floor(x(time) * SLICES)).flatMap(outline);
    const counts = points.flatMap(({ count })=>count ?? []);
    if (counts.length === 0) return undefined;
    const [least, most] = [
        Math.min(...counts),
        Math.max(...counts)
    ];
    const scale = (0,d3_scale/* scaleLinear */.m4)(least < most ? [
        least,
        most
    ] : [
        0,
        most || 1
    ], [
        100,
        0
    ]).nice(3);
    const y = (count)=>Number(scale(count).toFixed(2));
    const ticks = scale.ticks(3).filter(Number.isInteger);
    const line = points.map(({ time, count }, index)=>{
        if (count === null) return '';
        const start = typeof points[index - 1]?.count === 'number' ? `V${y(count)}` : `M${x(time)} ${y(count)}`;
        return `${start}H${x(points[index + 1]?.time ?? until)}`;
    });
    const rules = ticks.map((tick)=>`<div class="rule" style="top:${y(tick)}%"><span>${(0,util_text/* formatNumber */.ZV)(tick)}</span></div>`);
    const marks = incidents.map(({ from, to, severity, kind })=>{
        const style = `left:${x(from)}%;width:${(x(to ?? until) - x(from)).toFixed(2)}%`;
        const title = `${(0,safe_text/* html */.qy)(kind)} from ${(0,phrases/* minuteOf */.iA)(from)}`;
        return `<div class="mark ${severity === 'error' ? 'bad' : 'warn'}" style="${style}" title="${title}"></div>`;
    });
    const latest = points.at(-1)?.count ?? null;
    const range = least < most ? `, and between ${(0,util_text/* formatNumber */.ZV)(least)} and ${(0,util_text/* formatNumber */.ZV)(most)} in this time` : '';
    return {
        figure: `<div class="chart" aria-hidden="true">${rules.join('')}${marks.join('')}<svg viewBox="0 0 100 100" preserveAspectRatio="none"><path d="${line.join('')}"/></svg></div>`,
        summary: `${latest === null ? 'An unknown number of records' : (0,util_text/* counted */.hS)(latest, 'record')} now${range}.`,
        gutter: Math.max(...ticks.map((tick)=>(0,util_text/* formatNumber */.ZV)(tick).length))
    };
}
/** The lowest, the highest and the last, so that one bad hour in a year still shows. */ function outline(slice) {
    const known = slice.filter(({ count })=>count !== null).sort((a, b)=>(a.count ?? 0) - (b.count ?? 0));
    return slice.filter((point)=>[
            known[0],
            known.at(-1),
            slice.at(-1)
        ].includes(point));
}

;// CONCATENATED MODULE: ./build/src/reporters/status/strip.js


/** Worst first. A cell's height tells them apart without colour. */ const DAY_STATES = {
    bad: 'stopped',
    warn: 'with a warning',
    good: 'without incident',
    none: 'not known'
};
const WORST_FIRST = Object.keys(DAY_STATES);
/** The worst that happened on each day. Nothing is known from before a subject `begins`. */ function dayStates(incidents, begins, { days }) {
    const states = days.map((day)=>day + util_time/* DAY */.d_ > begins ? 'good' : 'none');
    const offset = (time)=>Math.max(0, (time - (days[0] ?? 0)) / util_time/* DAY */.d_);
    for (const [severity, state] of [
        [
            'warning',
            'warn'
        ],
        [
            'error',
            'bad'
        ]
    ]){
        for (const { from, to } of incidents.filter((incident)=>incident.severity === severity))states.fill(state, Math.floor(offset(from)), Math.ceil(offset(to ?? Infinity)));
    }
    return states;
}
/** `3 days stopped and 88 days without incident`. */ function tallyOf(states) {
    const parts = WORST_FIRST.flatMap((state)=>{
        const count = states.filter((own)=>own === state).length;
        return count > 0 ? `${(0,util_text/* counted */.hS)(count, 'day')} ${DAY_STATES[state]}` : [];
    });
    return (0,util_text/* listed */.KE)(parts);
}
function strip(states, { days, daysPerCell }) {
    const cells = days.flatMap((day, index)=>{
        if (index % daysPerCell !== 0) return [];
        const own = states.slice(index, index + daysPerCell);
        const state = WORST_FIRST.find((worst)=>own.includes(worst)) ?? 'none';
        const when = (0,util_time/* formatDay */.im)(day) + (own.length > 1 ? ` to ${(0,util_time/* formatDay */.im)(day + (own.length - 1) * util_time/* DAY */.d_)}` : '');
        const width = daysPerCell > 1 ? ` style="flex:${own.length}"` : '';
        return `<i class="${state}" title="${when}: ${DAY_STATES[state]}"${width}></i>`;
    });
    return `<div class="strip" aria-hidden="true">${cells.join('')}</div>`;
}

;// CONCATENATED MODULE: ./build/src/reporters/status/subjects.js
// A card for each facet and upstream, with its days and its records.








const MOST_CARDS = 200;
const HEADING = '<h2 id="history">How has it been?</h2>';
const STATES_NOW = [
    {
        tone: 'bad',
        label: '\u2717 Stopped now'
    },
    {
        tone: 'warn',
        label: '! Has a warning now'
    },
    {
        tone: 'warn',
        label: '! Has an agreed exception'
    },
    {
        tone: 'good',
        label: '\u2713 Passes now'
    },
    {
        tone: 'info',
        label: '? Not known to pass now'
    }
];
function historySection(status) {
    const { report, past } = status;
    const { replay, unavailable } = past;
    if (!replay) return `${HEADING}\n<p>There is no history to show: ${(0,safe_text/* html */.qy)(unavailable)}.</p>`;
    const subjects = subjectsOf(status, replay);
    // Years from before there was any data would squeeze the rest.
    const earliest = subjects.reduce((time, { begins = time })=>Math.min(time, begins), replay.until - 90 * util_time/* DAY */.d_);
    const calendar = calendarOf(Math.max(replay.since, earliest), replay.until);
    const charted = subjects.slice(0, MOST_CARDS).map((subject)=>({
            ...subject,
            chart: chartOf(subject.records ?? [], subject.incidents, calendar)
        }));
    const cards = charted.map((subject)=>subjects_card(subject, report, calendar));
    // One gutter for all, so that a day lies at the same place in every card.
    const gutter = Math.max(0, ...charted.map(({ chart })=>chart ? chart.gutter + 1 : 0));
    const key = Object.entries(DAY_STATES).map(([state, words])=>`<span><span class="strip"><i class="${state}"></i></span>${words}</span>`);
    const notes = [
        subjects.length > MOST_CARDS && `And ${(0,util_text/* formatNumber */.ZV)(subjects.length - MOST_CARDS)} more.`,
        !subjects.some(({ sort })=>sort === 'facet') && 'The policy has no facets, so there are no records to chart.',
        replay.versionsSkipped > 0 && 'Of a file that changed several times a day, not every version was read.',
        ...replay.skipped.map(({ subject, rule })=>`For ${subject === 'policy' ? 'the policy' : subject}, this history leaves out ${rule}.`)
    ];
    const cell = calendar.daysPerCell > 1 ? `the worst of ${calendar.daysPerCell} days` : 'a day';
    return `${HEADING}
<p class="soft">From ${(0,util_time/* formatDay */.im)(calendar.since)} to ${(0,util_time/* formatDay */.im)(calendar.until)}, in UTC, judged by today's policy. Each bar is ${cell}. The line is the number of records, and shaded bands are incidents.</p>
<p class="soft key">${key.join('')}</p>
<div style="--gutter:${gutter}ch">${cards.join('\n')}</div>
${notes.flatMap((note)=>note ? `<p class="soft">${(0,safe_text/* html */.qy)(note)}</p>` : []).join('\n')}`;
}
/** Those that need a look come first. */ function subjectsOf({ report, subjects }, replay) {
    const byName = (items, nameOf)=>new Map((0,collections/* groupBy */.$z)(items, nameOf).map((own)=>[
                nameOf(own[0]),
                own
            ]));
    const replayed = new Map([
        ...replay.facets,
        ...replay.upstreams
    ].map((one)=>[
            one.name,
            one
        ]));
    const incidents = byName(replay.incidents, ({ subject })=>subject);
    const findings = byName(report.findings.filter(({ guard })=>guard !== 'stages'), ({ partOf, subject })=>partOf ?? subject);
    const passed = new Set(report.passed);
    const rank = ({ state })=>STATES_NOW.indexOf(state);
    return subjects.map(({ name, sort })=>{
        const own = findings.get(name) ?? [];
        const state = stateNow(own, passed.has(name));
        return {
            ...replayed.get(name),
            name,
            sort,
            incidents: incidents.get(name) ?? [],
            findings: own,
            state
        };
    }).sort((a, b)=>rank(a) - rank(b) || b.incidents.length - a.incidents.length);
}
function stateNow(findings, hasPassed) {
    const [stopped, warned, waived, passes, unknown] = STATES_NOW;
    const verdict = (0,findings_verdict/* verdictOf */.Vj)(findings);
    if (verdict !== 'pass') return verdict === 'stop' ? stopped : warned;
    if (findings.some(({ waiver })=>waiver)) return waived;
    return hasPassed ? passes : unknown;
}
function subjects_card(subject, { owners, now }, calendar) {
    const { name, sort, begins = Infinity, chart, incidents, findings, state } = subject;
    // Today's report knows more than a replay can.
    const today = findings.map(({ severity })=>({
            severity,
            from: now,
            to: null
        }));
    const states = dayStates([
        ...incidents,
        ...today
    ], begins, calendar);
    const owner = owners?.get(name);
    const facts = [
        `${incidents.length > 0 ? `${(0,util_text/* counted */.hS)(incidents.length, 'incident')}: ` : ''}${tallyOf(states)}.`,
        chart?.summary,
        owner && `Owner: ${(0,safe_text/* html */.qy)(owner)}`
    ];
    return `<section class="card subject"><div class="row ${state.tone}"><h3>${(0,safe_text/* html */.qy)(name)}${sort === 'upstream' ? ' <span class="soft">upstream</span>' : ''}</h3><span class="state">${state.label}</span></div>
<div class="plot">${strip(states, calendar)}${chart?.figure ?? ''}<div class="axis" aria-hidden="true">${calendar.axis}</div></div>
<p class="soft">${facts.filter(Boolean).join('<br>')}</p></section>`;
}

;// CONCATENATED MODULE: ./build/src/reporters/status/index.js







/** What each file of the site has, and a page that only speaks of Stopline does not. */ const MARK = new RegExp(`(<meta name="generator" content="|"generator": ?"|<!-- )${json/* GENERATOR */._}`);
/** The files of the site, by name. */ function toSite(status) {
    const incidents = incidentsSection(status);
    const links = [
        '<a href="#history">History</a>',
        ...incidents ? [
            '<a href="#incidents">Incidents</a>'
        ] : []
    ];
    return {
        'status.json': (0,safe_text/* json */.Pq)((0,json/* statusToJson */.s)(status)),
        'badge.svg': `${toBadge(status.report).replace('>', `><!-- ${json/* GENERATOR */._} -->`)}\n`,
        'index.html': (0,page.toHtml)(status.report, {
            head: `\n<meta name="generator" content="${json/* GENERATOR */._}">\n<style>${STYLE}</style>`,
            links: `\n<nav aria-label="On this page">${links.join('')}</nav>`,
            sections: `${historySection(status)}\n${incidents}`
        })
    };
}


/***/ }),

/***/ "src/reporters/status/json.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: function() { return /* binding */ GENERATOR; },
/* harmony export */   s: function() { return /* binding */ statusToJson; }
/* harmony export */ });
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/reporters/json.js");
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/reporters/phrases.js");
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/reporters/replay.js");




const GENERATOR = 'Stopline status page';
function statusToJson({ report, since, past: { replay, unavailable } }) {
    return {
        generator: GENERATOR,
        title: report.title ?? null,
        ...(0,_json_js__WEBPACK_IMPORTED_MODULE_1__.toJson)(report),
        since: (0,_util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .formatInstant */ .r4)(since),
        incidents: (replay?.incidents ?? []).map((incident)=>({
                ...(0,_replay_js__WEBPACK_IMPORTED_MODULE_3__/* .incidentToJson */ .o)(incident),
                ...(0,_json_js__WEBPACK_IMPORTED_MODULE_1__.historyToJson)(incident.history),
                whose: (0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .partyOf */ .MS)(incident),
                owner: report.owners?.get(incident.subject) ?? null
            })),
        history_unavailable: unavailable ?? null,
        not_replayed: replay?.skipped ?? []
    };
}


/***/ })

};
