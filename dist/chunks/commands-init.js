export const id = "commands-init";
export const ids = ["commands-init"];
export const modules = {

/***/ "src/commands/init/index.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  initialise: () => (/* binding */ initialise)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("node:fs");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/policy/assemble.js + 3 modules
var assemble = __webpack_require__("src/policy/assemble.js");
// EXTERNAL MODULE: ./build/src/policy/policy-file.js
var policy_file = __webpack_require__("src/policy/policy-file.js");
// EXTERNAL MODULE: ./build/src/policy/settings.js
var settings = __webpack_require__("src/policy/settings.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var util_time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: ./build/src/commands/load-policy.js
var load_policy = __webpack_require__("src/commands/load-policy.js");
// EXTERNAL MODULE: ./build/src/commands/replay/index.js + 1 modules
var replay = __webpack_require__("src/commands/replay/index.js");
// EXTERNAL MODULE: ./build/src/commands/with-history.js
var with_history = __webpack_require__("src/commands/with-history.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/profile/profiler.js + 2 modules
var profiler = __webpack_require__("src/profile/profiler.js");
// EXTERNAL MODULE: ./build/src/series/facet-files.js + 2 modules
var facet_files = __webpack_require__("src/series/facet-files.js");
// EXTERNAL MODULE: ./build/src/series/history.js + 7 modules
var series_history = __webpack_require__("src/series/history.js");
// EXTERNAL MODULE: ./build/src/series/version.js
var series_version = __webpack_require__("src/series/version.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var util_collections = __webpack_require__("src/util/collections.js");
;// CONCATENATED MODULE: ./build/src/commands/init/activity.js







const AUTOMATION = /\[bot\]|\b(bot|actions?|automated|automation|ci|cron|scraper|flat-data)\b/i;
/** These tend a project, and deliver no data. */ const CARETAKERS = /dependabot|renovate|pre-commit|imgbot|allcontributors|weblate|crowdin/i;
/** Long enough to see a monthly feed across an outage. */ const LOOKBACK = 3 * 365 * util_time/* DAY */.d_;
/** The recent series of each wanted file, as committed. */ async function readActivity(checkout, repository, matches, isCode, now) {
    const part = await (0,facet_files/* committedPart */.cn)({
        repository,
        prefix: '',
        roots: [
            ''
        ],
        matches,
        planOf: ()=>({})
    });
    const history = await series_history/* History */.B.open([
        part
    ], {
        checkout,
        profiler: new profiler/* Profiler */.U(),
        now
    });
    const past = history.of(part);
    await (0,with_history/* readSteps */.I)(history, [
        past
    ], now - LOOKBACK);
    const present = new Map(part.files.map(({ path })=>[
            past.timeline.seriesAt(path),
            path
        ]));
    const withCode = new Set(past.timeline.steps.filter(({ commit })=>[
            ...commit.diff.keys()
        ].some((path)=>isCode(path))));
    const versions = past.timeline.all.versions.filter((version)=>version.commit.time <= now && !(0,series_version/* isEmpty */.Im)(version));
    return (0,util_collections/* groupBy */.$z)(versions, ({ series })=>series).map((own)=>({
            file: present.get(own[0].series) ?? own[0].path,
            exists: present.has(own[0].series),
            touches: own.map(({ commit, step, blob })=>({
                    time: commit.time,
                    blob,
                    byAutomation: isAutomated(commit),
                    withCode: withCode.has(step)
                })),
            born: own.find(({ replaces })=>replaces.length === 0)?.commit.time
        }));
}
function isAutomated({ author: { name, email } }) {
    return AUTOMATION.test(`${name} ${email}`) && !CARETAKERS.test(`${name} ${email}`);
}
function timesOf(activities) {
    return activities.flatMap(({ touches })=>touches.map(({ time })=>time));
}
function lastChangeOf(activities) {
    return timesOf(activities).reduce((latest, time)=>Math.max(latest, time), -Infinity);
}

// EXTERNAL MODULE: ./build/src/commands/init/addresses.js
var addresses = __webpack_require__("src/commands/init/addresses.js");
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__("yaml/dist/index.js");
;// CONCATENATED MODULE: ./build/src/commands/init/yaml-lines.js

const LONGEST_LINE = 100;
function section(key, lines) {
    return lines.length > 0 ? [
        `${key}:`,
        ...indented(lines)
    ] : [];
}
function entry(key, items, isAlwaysList = false) {
    if (items.length === 0) return [];
    const line = `${key}: ${inline(items.length > 1 || isAlwaysList ? items : items[0])}`;
    if (line.length <= LONGEST_LINE || items.length === 1) return [
        line
    ];
    const rows = [];
    for (const item of items.map((text)=>`${inline([
            text
        ]).slice(1, -1)},`)){
        const row = rows.pop();
        if (row === undefined) rows.push(item);
        else rows.push(...row.length + item.length < LONGEST_LINE ? [
            `${row} ${item}`
        ] : [
            row,
            item
        ]);
    }
    return [
        `${key}: [`,
        ...indented(rows),
        '  ]'
    ];
}
function indented(lines) {
    return lines.map((line)=>`  ${line}`);
}
function inline(value) {
    return (0,dist/* stringify */.As)(value, {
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

;// CONCATENATED MODULE: ./build/src/commands/init/policy-text.js





const MOST_LEFT_OUT = 8;
const TOO_FEW_RUNS = 'Too few runs to learn a band from. Add a max-age unless the default suits it.';
/** The policy as YAML, with the evidence for each figure in a comment. */ function policyText({ facets, rare, retired, upstreams, unverifiable, stages }, now) {
    const origin = `Proposed by "stopline init" from the history up to ${(0,util_time/* formatDay */.im)(now)}.`;
    const unverified = `Not verified, since not every file in it has a hash: ${(0,util_text/* listed */.KE)(unverifiable)}`;
    return (0,util_text/* paragraphs */.qN)([
        [
            `# yaml-language-server: $schema=${addresses/* SCHEMA_URL */.c}`,
            comment(`${origin} Try any change with "stopline replay".`)
        ],
        section('facets', facets.flatMap(facetLines)),
        leftOut('Too few changes to learn a band from. To watch one, add it as a facet with a max-age.', rare),
        leftOut('Silent for over a year, so taken as retired. If one should still change, it is broken.', retired),
        section('upstreams', upstreams.flatMap(upstreamLines)),
        unverifiable.length > 0 ? [
            comment(unverified)
        ] : [],
        stageLines(stages)
    ]);
}
function facetLines({ name, paths, exclude, each, cadence, schedule, stamps }) {
    return [
        comment(evidenceFor(cadence)),
        `${inline(name)}:`,
        ...indented([
            ...entry('paths', paths),
            ...entry('exclude', exclude),
            ...each ? [
                'each: true'
            ] : [],
            ...stamps ? [
                stampLine(stamps)
            ] : [],
            schedule ? `schedule: ${inline({
                cron: schedule.cron,
                grace: duration(schedule.grace)
            })} # UTC; list holidays under except` : `max-age: ${duration(cadence.band)}`
        ])
    ];
}
function stampLine({ fields, areIgnored }) {
    const line = `ignore-fields: ${inline(fields)}`;
    return areIgnored ? `${line} # the time of each run, which would hide a freeze` : comment(`The time of each run would hide a freeze. This history is too large to learn with ${line}`);
}
function leftOut(reason, activities) {
    if (activities.length === 0) return [];
    const lines = activities.slice(0, MOST_LEFT_OUT).map((activity)=>{
        const { file, touches, stamps } = activity;
        const apart = stamps?.areIgnored ? ` apart from ${(0,util_text/* listed */.KE)(stamps.fields)}` : '';
        return `${file}: ${(0,util_text/* counted */.hS)(touches.length, 'change')}${apart}, the last on ${(0,util_time/* formatDay */.im)(lastChangeOf([
            activity
        ]))}`;
    });
    const more = activities.length - lines.length;
    return [
        reason,
        ...indented(more > 0 ? [
            ...lines,
            `and ${(0,util_text/* counted */.hS)(more, 'more file')}`
        ] : lines)
    ].map(comment);
}
function upstreamLines(upstream) {
    const { name, runRecords, manifests, stages, versions, cadence } = upstream;
    return [
        ...runRecords.length > 0 ? [
            comment(cadence ? evidenceFor(cadence) : TOO_FEW_RUNS)
        ] : [],
        `${inline(name)}:`,
        ...indented([
            ...entry('run-records', runRecords),
            ...entry('manifests', manifests),
            ...entry('expected-stages', stages, true),
            ...cadence ? [
                `max-age: ${duration(cadence.band)}`
            ] : [],
            ...Object.keys(versions).length > 0 ? [
                `schema-versions: ${inline(versions)}`
            ] : []
        ])
    ];
}
function stageLines([first, ...others]) {
    if (!first) return [];
    const { expected, ...declared } = first;
    return [
        comment('Written out, so that a stage that vanishes from the workflow is missed.'),
        ...section('stages', [
            ...entry('expected', expected, true),
            `declared: ${inline(declared)}`
        ]),
        ...others.map(({ file, expected: its })=>comment(`Also scheduled: ${file}, with ${(0,util_text/* listed */.KE)(its, 10)}. It would need a policy file of its own.`))
    ];
}
function evidenceFor({ deliveries, last, usualGap, longestGap, outages }) {
    const changes = `${(0,util_text/* counted */.hS)(deliveries.length, 'change')} since ${(0,util_time/* formatDay */.im)(deliveries[0] ?? last)}`;
    const rhythm = `${changes}, usually ${roughly(usualGap)} apart and at most ${roughly(longestGap)}.`;
    const longestFirst = outages.toSorted((a, b)=>b - a).map(roughly);
    return outages.length > 0 ? `${rhythm} Left out as outages: ${(0,util_text/* listed */.KE)(longestFirst, 3)}.` : rhythm;
}
function roughly(gap) {
    const unit = gap > 5 * util_time/* DAY */.d_ ? util_time/* DAY */.d_ : util_time/* HOUR */.dp;
    return (0,util_time/* formatDuration */.a3)(Math.round(gap / unit) * unit);
}
function duration(ms) {
    return ms % util_time/* DAY */.d_ === 0 ? `${ms / util_time/* DAY */.d_}d` : `${ms / util_time/* HOUR */.dp}h`;
}

// EXTERNAL MODULE: ./build/src/sources/pattern.js
var pattern = __webpack_require__("src/sources/pattern.js");
// EXTERNAL MODULE: ./build/src/util/statistics.js
var statistics = __webpack_require__("src/util/statistics.js");
;// CONCATENATED MODULE: ./build/src/commands/init/cadence.js


const YEAR = 365 * util_time/* DAY */.d_;
const FEWEST_GAPS = 4;
/** A feed that changes rarely is judged by at least this many gaps, however far back they lie. */ const GAPS_WANTED = 8;
/** GitHub delays and drops scheduled runs, so even the busiest feed gets this long. */ const SHORTEST_BAND = 12 * util_time/* HOUR */.dp;
const MARGIN = 1.25;
/** How many false alarms a year a feed of random gaps is allowed. */ const ALARMS_A_YEAR = 0.2;
/** Changes within an hour of each other are one delivery. Oldest first. */ function deliveriesOf(times) {
    const kept = [];
    for (const time of times.toSorted((a, b)=>a - b))if (time - (kept.at(-1) ?? -Infinity) >= util_time/* HOUR */.dp * 0.9) kept.push(time);
    return kept;
}
/** Proposes a band from a feed's recent gaps. Undefined if it has too few. */ function learnCadence(times) {
    const all = deliveriesOf(times);
    const last = all.at(-1) ?? 0;
    const deliveries = all.filter((time, index)=>time >= last - YEAR || index >= all.length - 1 - GAPS_WANTED);
    const gaps = (0,statistics/* gapsBetween */.O)(deliveries);
    if (gaps.length < FEWEST_GAPS) return undefined;
    const ceiling = outageThreshold(gaps);
    const normal = gaps.filter((gap)=>gap <= ceiling);
    // Changes in one sitting, as when a scraper is being written, are no rhythm.
    if (normal.length < FEWEST_GAPS || normal.length < gaps.length && sum(normal) < util_time/* DAY */.d_) return undefined;
    const [usualGap, longestGap] = [
        (0,statistics/* quantile */.Y)(normal, 0.5),
        (0,statistics/* quantile */.Y)(normal, 1)
    ];
    // One missed delivery, even next to a weekend, is ordinary for any real feed, whether or not this history shows one.
    const oneMissed = (0,statistics/* quantile */.Y)(normal, 0.85) + usualGap * 1.1;
    const isRegular = normal.filter((gap)=>Math.abs(gap - usualGap) <= usualGap / 5).length >= normal.length * 0.7;
    const byChance = isRegular ? 0 : longestByChance(normal);
    return {
        band: roundUp(Math.max(longestGap * MARGIN, oneMissed, byChance, SHORTEST_BAND)),
        deliveries,
        last,
        usualGap,
        meanGap: sum(normal) / normal.length,
        longestGap,
        outages: gaps.filter((gap)=>gap > ceiling)
    };
}
/**
 * A long gap that recurs, such as a weekend, is rhythm. An outage is more than twice as long as the gaps that recur:
 * as the sixth longest in a long history, and the second longest in a short one.
 */ function outageThreshold(gaps) {
    const weeks = sum(gaps) / (7 * util_time/* DAY */.d_);
    const rank = Math.max(2, Math.min(6, Math.ceil(gaps.length / 4), Math.floor(weeks / 2)));
    const recurring = gaps.toSorted((a, b)=>b - a)[rank - 1] ?? 0;
    // If the last two gaps are both long, the feed has slowed down.
    const lately = Math.min(...gaps.slice(-2));
    // Where gaps scatter on both sides of the usual one, a long one proves less.
    const usual = (0,statistics/* quantile */.Y)(gaps, 0.5);
    const scatter = Math.min(usual - (0,statistics/* quantile */.Y)(gaps, 0.25), (0,statistics/* quantile */.Y)(gaps, 0.75) - usual);
    return Math.max(2 * recurring, 2 * lately, usual + 15 * scatter);
}
/** An irregular feed will beat its longest gap so far. This extends its longest gaps as an exponential tail. */ function longestByChance(gaps) {
    const count = Math.min(20, Math.ceil(gaps.length / 2));
    const longest = gaps.toSorted((a, b)=>b - a);
    const start = longest[count] ?? 0;
    const meanExcess = sum(longest.slice(0, count)) / count - start;
    const timesAYear = count * YEAR / sum(gaps);
    const doubt = 1 + 1 / count;
    return start + doubt * meanExcess * Math.log(timesAYear / ALARMS_A_YEAR);
}
function sum(values) {
    return values.reduce((total, value)=>total + value, 0);
}
function roundUp(duration) {
    const unit = duration > 3 * util_time/* DAY */.d_ ? util_time/* DAY */.d_ : util_time/* HOUR */.dp;
    return Math.ceil(duration / unit) * unit;
}

;// CONCATENATED MODULE: ./build/src/commands/init/globs.js


const NUMBER = /\d(?:[\d_:.T-]*\d)?/g;
const globs_YEAR = /(?<!\d)(19|20)\d\d/;
function isDated(file) {
    return globs_YEAR.test(file);
}
/**
 * `data/2026/06-10.json` gives a glob that also matches the other days. Only digits vary, so `latest.json` stays out,
 * and none before the date, so `station-7/2026-06-10.json` stays apart from the other stations.
 */ function seriesGlob(file) {
    const escaped = file.replace(/[[\](){}]/g, '\\$&');
    const date = escaped.search(globs_YEAR);
    return escaped.replace(NUMBER, (digits, start)=>start + digits.length > date ? '[0-9]*' : digits);
}
/** The files of the same type in the same folder, or in any folder of the same series. */ function folderGlob(file) {
    const folder = external_node_path_.posix.dirname(file);
    return seriesGlob(folder === '.' ? '' : `${folder}/`) + `*${external_node_path_.posix.extname(file).replace(/^\.\d+$/, '')}`;
}
function matcherOf(glob) {
    return (0,pattern/* createPattern */.lu)(glob, '', glob).matches;
}
/** The shortest way to name these files and no others: one by one, or as a glob with exceptions. */ function shortestNaming(files, tracked) {
    const listing = {
        paths: files,
        exclude: []
    };
    const [first] = files;
    if (first === undefined || files.length <= 4) return listing;
    const own = new Set(files);
    const inAnyFolder = external_node_path_.posix.join(seriesGlob(external_node_path_.posix.dirname(external_node_path_.posix.dirname(first))), '*', external_node_path_.posix.basename(first));
    const globbed = [
        folderGlob(first),
        seriesGlob(first),
        inAnyFolder
    ].flatMap((glob)=>{
        const matches = matcherOf(glob);
        const exclude = files.every(matches) ? tracked.filter((file)=>matches(file) && !own.has(file)) : files;
        return exclude.length * 2 < files.length ? [
            {
                paths: [
                    glob
                ],
                exclude
            }
        ] : [];
    });
    return globbed.sort((a, b)=>a.exclude.length - b.exclude.length)[0] ?? listing;
}

;// CONCATENATED MODULE: ./build/src/commands/init/collections.js





/** With more series than this in each dated folder, the folder is the snapshot. */ const MOST_SERIES = 6;
/** `loose` are the files that belong to none. */ function findCollections(activities) {
    const collections = [];
    let loose = activities;
    const collect = (globOf, membersOf)=>{
        const found = (0,util_collections/* groupBy */.$z)(loose, ({ file })=>globOf(file)).map((family)=>({
                glob: globOf(family[0].file),
                members: membersOf(family)
            })).filter(({ members })=>members.some(({ exists })=>exists));
        const taken = new Set(found.flatMap(({ members })=>members));
        collections.push(...found);
        loose = loose.filter((activity)=>!taken.has(activity));
    };
    collect(folderGlob, (family)=>isOneHeap(family) ? itemsOf(family) : []);
    collect(seriesGlob, (family)=>isPartitioned(family) ? family : itemsOf(family));
    collect(folderGlob, itemsOf);
    return {
        collections,
        loose
    };
}
/** What a collection's glob matches besides its members, with a whole series as one glob. */ function exceptionsTo({ glob, members }, activities) {
    const own = new Set(members);
    const ownSeries = new Set(members.map(({ file })=>seriesGlob(file)));
    const matches = matcherOf(glob);
    const others = activities.filter((activity)=>activity.exists && !own.has(activity) && matches(activity.file));
    return (0,util_collections/* groupBy */.$z)(others, ({ file })=>seriesGlob(file)).flatMap((series)=>{
        const whole = seriesGlob(series[0].file);
        return series.length > 1 && !ownSeries.has(whole) ? [
            whole
        ] : series.map(({ file })=>file);
    });
}
/** Several series may share a folder. But among slugs and hashes, a few names will look like a series by chance. */ function isOneHeap(family) {
    const series = (0,util_collections/* groupBy */.$z)(family, ({ file })=>seriesGlob(file));
    const strays = series.filter(({ length })=>length <= FEWEST_GAPS).flat();
    const isSnapshot = series.length > MOST_SERIES && family.every(({ file })=>isDated(file.replace(/[^/]*$/, '')));
    return isSnapshot || strays.length * 3 > family.length;
}
/** Files that are named after their period, where each takes over from the one before. The next may be yet to come. */ function isPartitioned(family) {
    const year = (0,util_time/* formatDay */.im)(lastChangeOf(family)).slice(0, 4);
    const isCurrent = family.length > 1 || family.some(({ file })=>file.includes(year));
    return isCurrent && family.every(({ file })=>isDated(file)) && livingOf(family).length <= 1 && hasRhythm(family);
}
/** The family without its busy files, such as an index, if the rest come and go. */ function itemsOf(family) {
    const deliveries = deliveriesOf(timesOf(family)).length;
    const items = family.filter((activity)=>deliveriesOf(timesOf([
            activity
        ])).length <= Math.max(1, deliveries / 2));
    const births = deliveriesOf(items.flatMap(({ born })=>born ?? []));
    // Feeds that were added one by one and all live on are no items.
    return births.length > FEWEST_GAPS && livingOf(items).length * 2 <= items.length ? items : [];
}
/** The files that were still keeping a rhythm of their own when the family last changed. */ function livingOf(family) {
    const end = lastChangeOf(family);
    return family.filter((activity)=>{
        const cadence = activity.exists ? learnCadence(timesOf([
            activity
        ])) : undefined;
        return cadence !== undefined && cadence.last + cadence.band >= end;
    });
}
function hasRhythm(family) {
    return learnCadence(timesOf(family)) !== undefined;
}

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__("node:path/posix");
;// CONCATENATED MODULE: ./build/src/commands/init/kinship.js


const MANY = 5;
const SPREAD = 1.5;
/** The files that can share a facet and its band. */ function groupAlike(files) {
    // Among many files, some have had no long gap by luck. Their pace is steadier than their bands.
    return byPlace(files).flatMap((siblings)=>tiers(siblings, siblings.length < MANY ? 'band' : 'meanGap'));
}
/** Files in one folder, or of one name in many folders side by side. They must also ignore the same fields. */ function byPlace(files) {
    const within = (some, placeOf)=>(0,util_collections/* groupBy */.$z)(some, ({ activity: { file, stamps } })=>JSON.stringify([
                placeOf(file),
                stamps
            ]));
    const namesakes = within(files, (file)=>`${(0,posix_.dirname)((0,posix_.dirname)(file))}/*/${(0,posix_.basename)(file)}`);
    const others = namesakes.filter(({ length })=>length < MANY).flat();
    return [
        ...namesakes.filter(({ length })=>length >= MANY),
        ...within(others, posix_.dirname)
    ];
}
/** Groups of a like measure. A group stretches further rather than part two files that are next to the same. */ function tiers(files, measure) {
    const groups = [];
    let previous = 0;
    for (const file of files.toSorted((a, b)=>a.cadence[measure] - b.cadence[measure])){
        const own = file.cadence[measure];
        const spread = own <= previous * 1.1 ? 2 * SPREAD : SPREAD;
        const group = groups.at(-1);
        if (group && own <= group[0].cadence[measure] * spread) group.push(file);
        else groups.push([
            file
        ]);
        previous = own;
    }
    return groups;
}

// EXTERNAL MODULE: ./build/src/policy/due-times.js
var due_times = __webpack_require__("src/policy/due-times.js");
;// CONCATENATED MODULE: ./build/src/commands/init/weekly.js



const WEEK = 7 * util_time/* DAY */.d_;
/** A shorter history is unlikely to show whether the feed rests on holidays. */ const FEWEST_WEEKS = 7;
const FEWEST_WEEKS_IF_WEEKLY = 12;
/** A feed is due this long before it usually comes, since data that comes before its due time does not count for it. */ const HEAD_START = 2;
const QUIET_HOURS = 8;
/**
 * A schedule, if deliveries plainly keep to certain days of the week and a schedule would notice a freeze clearly
 * sooner than the band. Outages say nothing about the rhythm.
 */ function findSchedule({ deliveries, outages, band }) {
    const steps = deliveries.slice(1).map((to, index)=>({
            from: deliveries[index] ?? to,
            to
        })).filter(({ from, to })=>outages.every((outage)=>to - from < outage));
    const weeks = sum(steps.map(({ from, to })=>to - from)) / WEEK;
    const hour = dueHour(deliveries);
    if (weeks < FEWEST_WEEKS || hour === undefined) return undefined;
    const inDueDays = steps.map(({ to })=>to - hour * util_time/* HOUR */.dp);
    const weekdays = weekdaysOf(inDueDays, weeks);
    if (weekdays.length === 0 || weekdays.length === 7) return undefined;
    const draft = (0,due_times/* createSchedule */.s)({
        cron: `0 ${hour} * * ${asCronList(weekdays)}`,
        timezone: 'UTC',
        except: []
    }, 0);
    let next = -Infinity;
    const waits = steps.map(({ from, to })=>{
        // Asking a cron line is slow, and a day's deliveries all wait for the same time.
        if (from >= next) next = draft.nextDue(from);
        return {
            from,
            due: next,
            to
        };
    });
    const latest = Math.max(0, ...waits.map(({ due, to })=>to - due));
    const isWeekly = weekdays.length === 1;
    // A weekly feed that has ever slipped by a day will one day slip by a week, and is better served by its band.
    if (isWeekly && (latest > util_time/* DAY */.d_ || weeks < FEWEST_WEEKS_IF_WEEKLY)) return undefined;
    const grace = roundUp(Math.max(latest * MARGIN, isWeekly ? 2 * util_time/* DAY */.d_ : 12 * util_time/* HOUR */.dp));
    const usualWait = sum(waits.map(({ from, due })=>due - from)) / waits.length + grace;
    return usualWait < band * 0.8 ? {
        ...draft,
        grace
    } : undefined;
}
/** The days of the week that nearly always have a delivery. None, unless the other days nearly never do. */ function weekdaysOf(times, weeks) {
    const days = [
        ...new Set(times.map((time)=>Math.floor(time / util_time/* DAY */.d_)))
    ].map((day)=>new Date(day * util_time/* DAY */.d_).getUTCDay());
    const shares = [
        0,
        1,
        2,
        3,
        4,
        5,
        6
    ].map((weekday)=>days.filter((day)=>day === weekday).length / weeks);
    const isPlain = shares.every((share)=>share >= 0.75 || share <= 0.15);
    return isPlain ? shares.flatMap((share, weekday)=>share >= 0.75 ? [
            weekday
        ] : []) : [];
}
/** The hour, in UTC, shortly before the end of the longest part of the day in which next to nothing comes. */ function dueHour(deliveries) {
    const hours = Array.from({
        length: 24
    }, (_, hour)=>hour);
    const counts = hours.map((hour)=>deliveries.filter((time)=>new Date(time).getUTCHours() === hour).length);
    const isBusy = (hour)=>(counts[(hour + 24) % 24] ?? 0) > deliveries.length * 0.02;
    const quietBefore = (hour)=>hours.findIndex((back)=>isBusy(hour - back - 1));
    const [start] = hours.filter(isBusy).sort((a, b)=>quietBefore(b) - quietBefore(a));
    return start !== undefined && quietBefore(start) >= QUIET_HOURS ? (start - HEAD_START + 24) % 24 : undefined;
}
function asCronList(weekdays) {
    const [first = 0, last = 0] = [
        weekdays[0],
        weekdays.at(-1)
    ];
    return weekdays.length > 2 && last - first + 1 === weekdays.length ? `${first}-${last}` : weekdays.join();
}

;// CONCATENATED MODULE: ./build/src/commands/init/feeds.js








const RETIRED_AFTER = 365 * util_time/* DAY */.d_;
/** Sorts data files into feeds, so that no busy file can hide a slower one. */ async function findFeeds(data, tracked, stamps) {
    const activities = await stamps.seeThrough(data);
    const { collections, loose } = findCollections(activities);
    const wholes = await stamps.seeThrough(collections.map(asOneFile));
    const candidates = [
        ...wholes,
        ...loose.filter(({ exists })=>exists)
    ];
    const cadences = new Map(candidates.map((activity)=>[
            activity,
            learnCadence(timesOf([
                activity
            ]))
        ]));
    const learnt = [
        ...cadences
    ].flatMap(([activity, cadence])=>cadence ? [
            {
                activity,
                cadence
            }
        ] : []);
    const end = learnt.reduce((latest, { cadence })=>Math.max(latest, cadence.last), 0);
    const isRetired = ({ cadence })=>end - cadence.last > Math.max(RETIRED_AFTER, 3 * cadence.band);
    const feeds = [];
    const singles = [];
    for (const one of learnt.filter((candidate)=>!isRetired(candidate))){
        const collection = collections[wholes.indexOf(one.activity)];
        if (!collection) singles.push(one);
        else feeds.push({
            ...rhythmOf([
                one
            ]),
            ...naming(collection, activities),
            each: false
        });
    }
    for (const group of groupAlike(singles)){
        const files = group.map(({ activity })=>activity.file).sort();
        feeds.push({
            ...rhythmOf(group),
            ...shortestNaming(files, tracked),
            files,
            each: files.length > 1
        });
    }
    return {
        feeds,
        rare: candidates.filter((activity)=>!cadences.get(activity)),
        retired: learnt.filter(isRetired).map(({ activity })=>activity)
    };
}
/** As for the guard, a copy of what the collection already holds is no change. */ function asOneFile({ glob, members }) {
    const oldestFirst = members.flatMap(({ touches })=>touches).sort((a, b)=>a.time - b.time);
    const isSnapshots = members.every(({ touches })=>touches.length === 1);
    const touches = isSnapshots ? (0,util_collections/* uniqueBy */.pD)(oldestFirst, ({ blob })=>blob) : oldestFirst;
    return {
        file: glob,
        exists: true,
        touches: touches.reverse()
    };
}
function naming(collection, activities) {
    const files = collection.members.filter(({ exists })=>exists).map(({ file })=>file);
    return {
        paths: [
            collection.glob
        ],
        exclude: exceptionsTo(collection, activities),
        files
    };
}
/** The loosest band of the group, and a schedule only if all of it keeps one. */ function rhythmOf(group) {
    const { activity, cadence } = group.reduce((a, b)=>b.cadence.band > a.cadence.band ? b : a);
    const deliveries = group.map((one)=>new Set(one.cadence.deliveries));
    const shared = cadence.deliveries.filter((time)=>deliveries.every((own)=>own.has(time)));
    const isInStep = shared.length >= cadence.deliveries.length * 0.9;
    const schedule = isInStep ? findSchedule({
        ...cadence,
        deliveries: shared
    }) : undefined;
    return {
        cadence,
        schedule,
        stamps: activity.stamps
    };
}

;// CONCATENATED MODULE: ./build/src/commands/init/file-roles.js
// Tells a pipeline's data from what people write: by a file's name, and by who changes it and how.





const CODE = [
    /\.([cm]?[jt]sx?|py|ipynb|r|rmd|qmd|jl|rb|go|rs|java|kt|scala|c|h|cc|cpp|cs|php|pl|lua|swift|exs?)$/i,
    /\.(sh|bash|ps1|bat|sql|s?css|vue|svelte|astro|toml|ini|cfg|lock|mk|nix|tf|gradle)$/i,
    /(^|\/)(makefile|dockerfile|justfile|gemfile|pipfile)$/i
];
const PROJECT_FILES = [
    /(^|\/)(\.|node_modules\/)/,
    /(^|\/)(readme[^/]*|(licen[cs]e|changelog|contributing|citation|notice|codeowners)(\.(md|rst|txt|cff))?)$/i,
    /(^|\/)(package(-lock)?|[jt]sconfig[^/]*|composer|renovate|[^/]*\.schema)\.json$/,
    /(^|\/)(stopline|action|mkdocs|dbt_project|environment|pnpm-lock|(docker-)?compose|_config)\.ya?ml$/,
    /(^|\/)(requirements[^/]*\.txt|go\.(mod|sum)|pom\.xml)$/
];
const SAMPLES = /(^|\/)(vendor|tests?|__tests__|testdata|fixtures|examples?)\//i;
/** Data only where a machine is seen to write them. */ const SELDOM_DATA = [
    SAMPLES,
    /\.(md|mdx|rst|adoc|log)$/i,
    /(^|[/._-])(config|settings|locales?|i18n)([/._-]|$)/i
];
/** Data if they change like clockwork. */ const SOMETIMES_DATA = [
    /\.(html?|svg|png|jpe?g|gif|ya?ml)$/i
];
const FEWEST_TICKS = 8;
/** Nobody edits a data file by hand this often, apart from code. */ const MANY_CHANGES = 20;
const isAny = (patterns, file)=>patterns.some((pattern)=>pattern.test(file));
function isCode(file) {
    return isAny(CODE, file);
}
function isSample(file) {
    return SAMPLES.test(file);
}
function couldBeData(file) {
    return !isCode(file) && !isAny(PROJECT_FILES, file);
}
/** @param nameOf A file's path below the working directory, since the folders above it say nothing about it. */ function keepPipelineData(activities, nameOf) {
    const hasAutomation = activities.some(({ touches })=>touches.some(({ byAutomation })=>byAutomation));
    const isData = (file, changes)=>{
        const mostly = (test)=>changes.filter(test).length * 2 >= changes.length;
        if (mostly(({ byAutomation })=>byAutomation)) return true;
        if (isAny(SELDOM_DATA, nameOf(file))) return false;
        // A first commit often holds everything.
        if (changes.length > 1 && mostly(({ withCode })=>withCode)) return false;
        if (isClockwork(changes)) return true;
        return !isAny(SOMETIMES_DATA, file) && (!hasAutomation || changes.length >= MANY_CHANGES);
    };
    // A file that was written once has no habits. Its neighbours of the same sort do, together.
    const writtenOnce = activities.filter(({ touches })=>touches.length === 1);
    const neighbours = (0,util_collections/* groupBy */.$z)(writtenOnce, ({ file })=>folderGlob(file));
    const touchesOf = (set)=>set.flatMap(({ touches })=>touches);
    const kept = new Set(neighbours.filter((set)=>isData(set[0].file, touchesOf(set))).flat());
    return activities.filter((activity)=>{
        const { file, touches, born } = activity;
        if (touches.length === 1) return kept.has(activity) || touches.some(({ byAutomation })=>byAutomation);
        // The commit that adds a file is often a person's, made along with the code.
        const later = touches.filter(({ time }, index)=>index === 0 || time !== born);
        return isData(file, later);
    });
}
/** Whether most changes come at the time of day of the one before, or soon after it, as a scheduler makes them. */ function isClockwork(changes) {
    const gaps = (0,statistics/* gapsBetween */.O)(deliveriesOf(changes.map(({ time })=>time)));
    const isOnTheDay = (gap)=>Math.abs(gap - Math.round(gap / util_time/* DAY */.d_) * util_time/* DAY */.d_) <= 1.5 * util_time/* HOUR */.dp;
    const ticks = gaps.filter((gap)=>isOnTheDay(gap) || gap < util_time/* DAY */.d_ / 2 + util_time/* HOUR */.dp);
    return ticks.length >= FEWEST_TICKS && ticks.length >= gaps.length * 0.75;
}

;// CONCATENATED MODULE: ./build/src/commands/init/names.js


/** Words that could name any data. */ const VAGUE = /^(data(sets?)?|latest|current|index|all|out(puts?)?|raw|files?|results?|public|static|docs|src|year|month|day)$/;
const PACES = [
    [
        2 * util_time/* HOUR */.dp,
        'hourly'
    ],
    [
        18 * util_time/* HOUR */.dp,
        'frequent'
    ],
    [
        2 * util_time/* DAY */.d_,
        'daily'
    ],
    [
        5 * util_time/* DAY */.d_,
        'occasional'
    ],
    [
        10 * util_time/* DAY */.d_,
        'weekly'
    ],
    [
        20 * util_time/* DAY */.d_,
        'fortnightly'
    ],
    [
        45 * util_time/* DAY */.d_,
        'monthly'
    ],
    [
        120 * util_time/* DAY */.d_,
        'quarterly'
    ]
];
/** Hands out names, each once. */ class Names {
    taken = new Set();
    /** Names each feed after its files, else its folder, else its pace. Feeds that would share a name say more. */ forFeeds(feeds) {
        const choices = feeds.map(choicesFor);
        const isOwn = (name)=>choices.filter((others)=>others.includes(name)).length === 1;
        return feeds.map((feed, index)=>{
            const own = choices[index] ?? [];
            return {
                ...feed,
                name: this.take(own.find(isOwn) ?? own.at(-1) ?? 'data')
            };
        });
    }
    take(wanted) {
        let name = wanted;
        for(let number = 2; this.taken.has(name); number++)name = `${wanted}-${number}`;
        this.taken.add(name);
        return name;
    }
}
function choicesFor({ files, cadence }) {
    const stem = sharedWords(files.map((file)=>external_node_path_.posix.basename(file).replace(/(?<=.)\..*/, '')));
    const folders = external_node_path_.posix.dirname(files[0] ?? '').split('/');
    const folder = folders.filter((name)=>files.every((file)=>file.includes(`${name}/`))).map((name)=>sharedWords([
            name
        ])).findLast(Boolean);
    const pace = PACES.find(([longestGap])=>cadence.meanGap <= longestGap)?.[1] ?? 'yearly';
    const joined = (...parts)=>[
            ...new Set(parts)
        ].filter(Boolean).join('-');
    const subject = stem || folder;
    return [
        subject ?? pace,
        joined(folder, stem),
        joined(subject, pace)
    ].filter(Boolean);
}
/** The telling words that all these texts have. */ function sharedWords(texts) {
    const wordsOf = (text)=>text.toLowerCase().split(/[^\p{L}\p{M}\d]+/u);
    const [first = [], ...others] = texts.map(wordsOf);
    const isTelling = (word)=>/^\p{L}/u.test(word) && !VAGUE.test(word);
    return first.filter((word)=>isTelling(word) && others.every((words)=>words.includes(word))).join('-');
}

// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
;// CONCATENATED MODULE: ./build/src/profile/fingerprint.js

/**
 * A hash of a file's content without what is ignored, or undefined if it does not parse. Its packing, the order of
 * keys and the layout of the text do not count.
 */ async function fingerprint(source, fields, lines = []) {
    return (await new profiler/* Profiler */.U().profileOne({
        source,
        plan: {
            digest: true,
            ignore: {
                fields,
                lines
            }
        }
    })).digest;
}

// EXTERNAL MODULE: ./build/src/util/instants.js
var instants = __webpack_require__("src/util/instants.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
;// CONCATENATED MODULE: ./build/src/commands/init/stamps.js







const SAMPLED = 3;
/** Wide enough for a date alone, and for local time without a zone. */ const NEAR = 1.25 * util_time/* DAY */.d_;
/** With more, the keys are data: a map from names to times. */ const MOST_FIELDS = 4;
/** What init may read to compare versions, in bytes. The replay that follows reads as much again. */ const BUDGET = 256 * 2 ** 20;
const LEAST_COST = 8 * 2 ** 10;
const LARGEST_SAMPLE = 16 * 2 ** 20;
/** Finds the fields that merely tell when a run happened. They would keep a frozen source looking fresh for ever. */ class StampFinder {
    store;
    budget = BUDGET;
    constructor(store){
        this.store = store;
    }
    /** The same activities, less the touches that changed nothing but stamps. */ async seeThrough(activities) {
        const suspects = new Set(activities.filter(({ file, exists, touches })=>exists && (0,formats/* hasFields */.s6)(file) && touches.length > FEWEST_GAPS));
        await this.store.readBlobs(new Set([
            ...suspects
        ].flatMap(({ touches })=>blobsOf(touches.slice(0, 1)))));
        const seen = [];
        for (const activity of activities)seen.push(suspects.has(activity) ? await this.withoutStamps(activity) : activity);
        return seen;
    }
    async withoutStamps(activity) {
        const { file, touches } = activity;
        const { fields, size } = await this.sample(file, touches.slice(0, SAMPLED));
        if (fields.length === 0 || fields.length > MOST_FIELDS) return activity;
        const cost = touches.length * Math.max(size, LEAST_COST);
        if (cost > this.budget) return {
            ...activity,
            stamps: {
                fields,
                areIgnored: false
            }
        };
        this.budget -= cost;
        await this.store.readBlobs(new Set(blobsOf(touches)));
        const prints = [];
        for (const { blob } of touches)prints.push(await fingerprint({
            ...await this.store.readBlob(blob),
            file
        }, fields));
        const real = touches.filter((_, index)=>prints[index] === undefined || prints[index] !== prints[index + 1]);
        return {
            ...activity,
            touches: real,
            stamps: {
                fields,
                areIgnored: true
            }
        };
    }
    /** The fields in which every value, in each of these versions, is close to the time of its commit. */ async sample(file, touches) {
        const verdicts = new Map();
        const passing = ()=>[
                ...verdicts
            ].filter(([, isStamp])=>isStamp).map(([field])=>field);
        let size = 0;
        for (const { blob, time } of touches){
            const source = {
                ...await this.store.readBlob(blob),
                file
            };
            size = Math.max(size, source.size);
            if (size > LARGEST_SAMPLE) return {
                fields: [],
                size
            };
            const rule = eachField((field, value)=>{
                if (verdicts.get(field) !== false) verdicts.set(field, isNear(value, time));
            });
            await new profiler/* Profiler */.U().profileOne({
                source,
                plan: {
                    rules: [
                        rule
                    ]
                }
            });
            if (passing().length === 0) break;
        }
        return {
            fields: passing(),
            size
        };
    }
}
function blobsOf(touches) {
    return touches.map(({ blob })=>blob);
}
function isNear(value, time) {
    const instant = (0,instants/* readInstant */.W)(value);
    return typeof instant === 'number' && Math.abs(instant - time) <= NEAR;
}
/** Visits each cell under its column's name, and each value at any depth under its key. */ function eachField(visit) {
    const walk = (value, field)=>{
        if (Array.isArray(value)) for (const item of value)walk(item, field);
        else if ((0,values/* isObject */.Gv)(value)) for (const [key, inner] of Object.entries(value))walk(inner, key);
        else if (field) visit(field, value);
    };
    return ({ fields: { table } })=>({
            take (record) {
                if (table) table.columns.forEach((column, index)=>walk(record[index], column));
                else walk(record);
            }
        });
}

// EXTERNAL MODULE: ./build/src/findings/own-commands.js
var own_commands = __webpack_require__("src/findings/own-commands.js");
// EXTERNAL MODULE: ./build/src/findings/record-parts.js
var record_parts = __webpack_require__("src/findings/record-parts.js");
// EXTERNAL MODULE: ./build/src/formats/text-file.js
var text_file = __webpack_require__("src/formats/text-file.js");
// EXTERNAL MODULE: ./build/src/policy/cursor.js
var cursor = __webpack_require__("src/policy/cursor.js");
// EXTERNAL MODULE: ./build/src/policy/sections/upstream.js
var upstream = __webpack_require__("src/policy/sections/upstream.js");
// EXTERNAL MODULE: ./build/src/upstreams/evidence.js + 1 modules
var evidence = __webpack_require__("src/upstreams/evidence.js");
// EXTERNAL MODULE: ./build/src/upstreams/load-runs.js
var load_runs = __webpack_require__("src/upstreams/load-runs.js");
// EXTERNAL MODULE: ./build/src/upstreams/read-manifest.js + 1 modules
var read_manifest = __webpack_require__("src/upstreams/read-manifest.js");
// EXTERNAL MODULE: ./build/src/upstreams/tools/index.js + 8 modules
var tools = __webpack_require__("src/upstreams/tools/index.js");
;// CONCATENATED MODULE: ./build/src/commands/init/upstreams.js












const LARGEST = 8 * 2 ** 20;
const EVIDENCE_NAMES = /\.(jsonl?|ndjson|ya?ml|txt|md5|sha\d+)$|sums?$/i;
/** Parsing every data file to find out that it is none of these would take far longer. */ const MARKERS = /"(run_record_version|manifest_version|dbt_schema_version|schemaURL|eventTime|resources)"|^resources:|^\\?([0-9a-f]{32,}\s|\w+ ?\(.+\) ?= )/im;
const MOST_STAGES = 30;
/** Finds run records and manifests by their markers. */ function findUpstreams(tracked, checkout, now) {
    const upstreamOf = (runs, manifests)=>{
        const written = (patterns)=>patterns.map((pattern)=>checkout.relative(pattern));
        return (0,upstream/* readUpstream */._6)('found', {
            'run-records': written(runs),
            manifests: written(manifests)
        }, new cursor/* Cursor */.b(now));
    };
    const blank = upstreamOf([], [
        '*'
    ]);
    const roles = new Map(tracked.map((file)=>[
            file,
            roleOf(file, checkout, blank)
        ]));
    const having = (role)=>tracked.filter((file)=>roles.get(file) === role);
    const producers = (0,util_collections/* groupBy */.$z)(having('run'), (file)=>seriesGlob(external_node_path_.posix.dirname(file)));
    const manifests = having('manifest');
    // With one producer the manifests are surely its own. With several, nothing says whose they are.
    const sets = producers.length === 1 ? [
        {
            runs: producers.flat(),
            manifests
        }
    ] : [
        ...producers.map((runs)=>({
                runs,
                manifests: []
            })),
        {
            runs: [],
            manifests
        }
    ];
    const upstreams = sets.filter((set)=>set.runs.length + set.manifests.length > 0).map((set)=>{
        const patterns = namingOf(set.runs, tracked);
        const upstream = upstreamOf(patterns, namingOf(set.manifests, tracked));
        const matchers = patterns.map(matcherOf);
        return {
            runRecords: upstream.runRecords,
            manifests: upstream.manifests,
            ...contractOf(new evidence.UpstreamEvidence(upstream, checkout), set.manifests),
            isRunRecord: (file)=>matchers.some((matches)=>matches(file))
        };
    });
    return {
        upstreams,
        unverifiable: having('unverifiable'),
        isEvidence: (file)=>roles.get(file) !== undefined
    };
}
function roleOf(file, checkout, blank) {
    const text = EVIDENCE_NAMES.test(file) ? (0,text_file/* readText */.y)(checkout.files, file, LARGEST).value : undefined;
    if (!text || !MARKERS.test(text.text)) return undefined;
    const value = (0,load_runs/* parseRecords */.Q)(text).value?.[0]?.value;
    if ((0,own_commands/* isOwnRecord */.a)(value)) return undefined;
    const isDbtGraph = /(^|\/)(manifest|catalog)\.json$/.test(file);
    if (!isDbtGraph && tools/* RUN_FORMATS */.p.some((format)=>format.recognises(value, blank))) return 'run';
    const { entries } = (0,read_manifest/* readManifest */.W)(text, blank).manifest;
    if (entries.length === 0) return undefined;
    return entries.every(({ hash })=>hash) ? 'manifest' : 'unverifiable';
}
/** The stages of the newest run, and every version that the evidence declares. */ function contractOf(evidence, manifests) {
    // dbt's tests and hooks come and go with its models.
    const stages = evidence.runs.runs.flatMap((run)=>run.stages).filter(({ result, name })=>result !== 'skipped' && !/^(test|operation)\./.test(name));
    for (const file of manifests)evidence.manifests.get(file);
    const seen = evidence.inputs.flatMap(({ versions })=>Object.entries(versions));
    return {
        stages: [
            ...new Set(stages.map(({ name })=>name))
        ].slice(0, MOST_STAGES),
        versions: (0,record_parts/* versionsByFamily */.r1)(seen.filter(([family])=>!family.startsWith('dbt_')))
    };
}
/** The widest globs that match these files and no others, so that tomorrow's file is matched too. */ function namingOf(files, tracked) {
    const own = new Set(files);
    const isExact = (glob)=>tracked.filter(matcherOf(glob)).every((file)=>own.has(file));
    const fallingBack = (some, [globOf, ...narrower])=>{
        if (!globOf) return some;
        return (0,util_collections/* groupBy */.$z)(some, globOf).flatMap((set)=>{
            const glob = globOf(set[0]);
            return isExact(glob) ? glob : fallingBack(set, narrower);
        });
    };
    return fallingBack(files, [
        widestGlob,
        seriesGlob
    ]);
}
function widestGlob(file) {
    if (file.endsWith('.manifest.json')) return folderGlob(file).replace(/\.json$/, '.manifest.json');
    const name = external_node_path_.posix.basename(file);
    // A name that a tool gives, such as SHA256SUMS, stays as it is.
    if (/^(datapackage|run_results|sources)\.|sums?(\.txt)?$/i.test(name)) return seriesGlob(file.slice(0, -name.length)) + name;
    return file === name ? seriesGlob(file) : folderGlob(file);
}

// EXTERNAL MODULE: ./build/src/formats/documents.js
var documents = __webpack_require__("src/formats/documents.js");
;// CONCATENATED MODULE: ./build/src/commands/init/workflows.js


/** Scheduled work that tends the repository, or guards it, and delivers no data. */ const CHORES = /\/stopline[@/]|^(github\/codeql-action|actions\/stale|ossf\/scorecard-action|dessant\/lock-threads)\b/;
const COMMITS = /git (commit|push)|auto-commit|add-and-commit|create-pull-request|githubocto\/flat/;
/** The jobs of each scheduled workflow, or the step ids of its only job. Those that commit come first. */ function findStages(tracked, checkout) {
    const found = tracked.filter((file)=>/^\.github\/workflows\/[^/]+\.ya?ml$/.test(file)).flatMap((file)=>{
        const workflow = (0,documents/* readDocument */.u)(checkout.files, file).value?.value;
        const jobs = (0,values/* valueAt */.fK)(workflow, '/jobs');
        if ((0,values/* valueAt */.fK)(workflow, '/on/schedule') === undefined || !(0,values/* isObject */.Gv)(jobs)) return [];
        const table = tableOf(Object.entries(jobs).filter(([, job])=>!isChoreJob(job)));
        if (table.expected.length === 0) return [];
        return {
            stages: {
                file,
                ...table
            },
            commits: COMMITS.test(JSON.stringify(jobs))
        };
    });
    return found.sort((a, b)=>Number(b.commits) - Number(a.commits)).map(({ stages })=>stages);
}
function tableOf(jobs) {
    const [only] = jobs.length === 1 ? jobs : [];
    const ids = stepsOf(only?.[1]).filter((step)=>!isChore(step)).map((step)=>(0,values/* valueAt */.fK)(step, '/id')).filter((id)=>typeof id === 'string');
    return only && ids.length > 0 ? {
        at: `/jobs/${only[0]}/steps`,
        name: 'id',
        expected: ids
    } : {
        at: '/jobs',
        expected: jobs.map(([name])=>name)
    };
}
function isChoreJob(job) {
    const steps = stepsOf(job);
    const doesMore = steps.some((step)=>(0,values/* valueAt */.fK)(step, '/run') !== undefined) || COMMITS.test(JSON.stringify(steps));
    return isChore(job) || steps.some(isChore) && !doesMore;
}
function isChore(jobOrStep) {
    const uses = (0,values/* valueAt */.fK)(jobOrStep, '/uses');
    return typeof uses === 'string' && CHORES.test(uses);
}
function stepsOf(job) {
    return (0,values/* toList */.st)((0,values/* valueAt */.fK)(job, '/steps'));
}

;// CONCATENATED MODULE: ./build/src/commands/init/propose.js









async function propose(checkout, repository, now) {
    const here = checkout.locate('.');
    const relative = (file)=>here === '' ? file : file.slice(here.length + 1);
    const isWanted = (file)=>(0,pattern/* isWithin */.UO)(file, here) && couldBeData(relative(file));
    const tracked = [
        ...await repository.tree()
    ].filter(([, { type }])=>type === 'file').map(([file])=>file);
    const activities = await readActivity(checkout, repository, isWanted, isCode, now);
    const documents = tracked.filter((file)=>isWanted(file) && !isSample(relative(file)));
    const { upstreams, unverifiable, isEvidence } = findUpstreams(documents, checkout, now);
    // Evidence changes with every run, and says nothing about whether the data does.
    const others = activities.filter(({ file })=>!isEvidence(file));
    const data = keepPipelineData(others, relative);
    const { feeds, rare, retired } = await findFeeds(data, tracked, new StampFinder(repository.store));
    // A policy refuses a path that starts with "!", which would look like a negation.
    const written = (file)=>checkout.relative(file).replace(/^!/, './!');
    const renamed = (activity)=>({
            ...activity,
            file: written(activity.file)
        });
    const names = new Names();
    return {
        facets: names.forFeeds(feeds.map((feed)=>({
                ...feed,
                paths: feed.paths.map(written),
                exclude: feed.exclude.map(written)
            }))),
        rare: rare.map(renamed),
        retired: retired.map(renamed),
        upstreams: upstreams.map((upstream)=>({
                ...upstream,
                name: names.take(upstream.runRecords.length > 0 ? 'pipeline' : 'manifests'),
                cadence: learnCadence(timesOf(activities.filter(({ file })=>upstream.isRunRecord(file))))
            })),
        unverifiable: unverifiable.map(written),
        stages: findStages(tracked, checkout).map((stages)=>({
                ...stages,
                file: written(stages.file)
            }))
    };
}

;// CONCATENATED MODULE: ./build/src/commands/init/index.js













/** Learns a policy from the repository and writes it, unless there is one. */ function initialise(invocation) {
    return (0,with_history/* withHistory */.$)(invocation, async (session)=>{
        const { checkout, now } = session;
        const [existing] = (0,load_policy/* existingPolicies */.OJ)(session);
        if (existing !== undefined) {
            throw new usage_error/* UsageError */.e(`${existing} exists, and init never overwrites a policy. To see a fresh proposal, give --config another name.`);
        }
        session.onProgress?.('Reading history');
        const proposal = await propose(checkout, await session.repository(), now);
        const [file = ''] = (0,load_policy/* policyCandidates */.Lz)(session);
        const text = policyText(proposal, now);
        const policy = await (0,assemble/* assemblePolicy */.F)((0,policy_file.parsePolicyFile)(text, file, now), new settings/* Settings */.w({}), now);
        const lastYear = policy.facets.length > 0 ? await (0,replay/* replay */.e)(session, policy, {
            since: now - 365 * util_time/* DAY */.d_
        }) : undefined;
        const target = external_node_path_.resolve(checkout.files.root, file);
        try {
            external_node_fs_.mkdirSync(external_node_path_.dirname(target), {
                recursive: true
            });
            external_node_fs_.writeFileSync(target, text, {
                flag: 'wx'
            });
        } catch (error) {
            throw new usage_error/* UsageError */.e(`${file} could not be written (${(0,folder/* errorCode */.CA)(error)}).`);
        }
        return {
            file,
            proposal,
            lastYear
        };
    });
}


/***/ })

};
