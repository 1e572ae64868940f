export const id = "shared-series";
export const ids = ["shared-series"];
export const modules = {

/***/ "src/series/earlier.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ Earlier)
/* harmony export */ });
/**
 * The versions before one version, newest first, read only as far as they are asked for. Before the first version of a
 * dated file come the first versions of the earlier files in its family.
 */ class Earlier {
    present;
    past;
    known = [];
    rest;
    constructor(present, past){
        this.present = present;
        this.past = past;
        this.rest = versionsBefore(present, past);
    }
    get time() {
        return this.present.commit.time;
    }
    get isWaiting() {
        return this.past.isWaiting;
    }
    profileOf(version) {
        return this.past.profileOf(version);
    }
    /** 0 is the previous version, and -1 the present one. */ at(index) {
        while(this.known.length <= index){
            const next = this.rest.next();
            if (next.done) break;
            this.known.push(next.value);
        }
        return index < 0 ? this.present : this.known[index];
    }
    /** The first that passes a test, or else the oldest. */ indexWhere(test) {
        for(let index = 0;; index++){
            const version = this.at(index);
            if (!version) return Math.max(0, index - 1);
            if (test(version, index)) return index;
        }
    }
}
function* versionsBefore(present, past) {
    let oldest = present;
    let hasPassed = false;
    if (!startsInFamily(present)) {
        for (const version of past.versionsOf(present.series, present.step.index)){
            if (hasPassed) yield oldest = version;
            hasPassed ||= version === present;
            if (startsInFamily(oldest)) break;
        }
    }
    while(startsInFamily(oldest)){
        const { follows, step } = oldest;
        let first;
        for (first of past.versionsOf(follows.series, step.index + 1))if (first.replaces.length === 0) break;
        if (!first || first.replaces.length > 0) return;
        yield oldest = first;
    }
}
function startsInFamily(version) {
    return version.follows?.isFamily === true;
}


/***/ }),

/***/ "src/series/eras.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ spansOf),
/* harmony export */   o: () => (/* binding */ joined)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/collections.js");

/**
 * When each alarm began and ended. One that is on at `since` is followed back to its start.
 * @param runs For each thing that is judged, its eras, oldest first.
 */ async function spansOf(runs, history, since, until) {
    const all = runs.map((eras)=>{
        const end = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .firstIndexWhere */ .wE)(eras, ({ from })=>from > until);
        const start = Math.max(0, (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .firstIndexWhere */ .wE)(eras, ({ from })=>from > since) - 1);
        return {
            eras,
            start,
            end,
            step: 1,
            spans: []
        };
    });
    for(let open = all; open.length > 0;){
        const stretches = open.flatMap((run)=>run.eras.slice(run.start, run.end).map((era, index)=>({
                    run,
                    era,
                    index
                })));
        const isAsBefore = await history.answer(stretches, ({ era, index })=>index > 0 && era.isAsBefore?.());
        const kept = stretches.filter((_, index)=>!isAsBefore[index]);
        const judged = await history.answer([
            ...kept.entries()
        ], ([index, { run, era }])=>{
            const next = kept[index + 1]?.run === run ? kept[index + 1]?.era : run.eras[run.end];
            return spansIn(era, next?.from ?? Infinity, until);
        });
        for (const [index, { run }] of kept.entries())for (const span of judged[index] ?? [])run.spans.push(span);
        open = open.filter(({ eras, start, spans })=>{
            const begins = eras[start]?.from ?? Infinity;
            const ongoing = joined(spans).filter(({ from, to })=>from <= begins && to > since);
            return start > 0 && ongoing.length > 0;
        });
        for (const run of open)[run.end, run.start] = [
            run.start,
            Math.max(0, run.start - (run.step *= 4))
        ];
    }
    return joined(all.flatMap(({ spans })=>spans)).filter(({ from, to })=>from < until && to > since);
}
function spansIn({ from, judge }, end, horizon) {
    const spans = [];
    for(let [start, now] = [
        from,
        from
    ]; start < end && start <= horizon; now = start + 1){
        const { alarms, until } = judge(now);
        const to = Math.min(Math.max(until, now), end);
        for (const alarm of alarms)spans.push({
            ...alarm,
            from: start,
            to
        });
        start = to;
    }
    return spans;
}
/** Joins the spans of one alarm where one begins as another ends. Oldest first. */ function joined(spans, keyOf = alarmKey) {
    const latest = new Map();
    const all = [];
    for (const span of spans.filter(({ from, to })=>from < to).sort((a, b)=>a.from - b.from)){
        const before = latest.get(keyOf(span));
        if (before && span.from <= before.to) {
            before.to = Math.max(before.to, span.to);
        } else {
            const copy = {
                ...span
            };
            all.push(copy);
            latest.set(keyOf(span), copy);
        }
    }
    return all;
}
function alarmKey({ subject, file, problem: { kind, severity } }) {
    return [
        subject,
        file,
        kind,
        severity
    ].join('\0');
}


/***/ }),

/***/ "src/series/facet-files.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RT: () => (/* binding */ addWorkingTree),
  cn: () => (/* binding */ committedPart),
  yS: () => (/* binding */ findFacetFiles),
  oy: () => (/* binding */ isDeleted)
});

// EXTERNAL MODULE: ./build/src/git/repository.js + 5 modules
var repository = __webpack_require__("src/git/repository.js");
// EXTERNAL MODULE: ./build/src/git/unavailable.js
var unavailable = __webpack_require__("src/git/unavailable.js");
// EXTERNAL MODULE: ./build/src/git/working-tree.js
var working_tree = __webpack_require__("src/git/working-tree.js");
// EXTERNAL MODULE: ./build/src/sources/pattern.js
var sources_pattern = __webpack_require__("src/sources/pattern.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/sources/bytes.js
var bytes = __webpack_require__("src/sources/bytes.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
;// CONCATENATED MODULE: ./build/src/series/links.js



const MAX_HOPS = 40;
/**
 * Where a path leads once the committed links along it are followed, or undefined if that is out of the repository.
 * It asks git, since a sparse checkout has no links on disk and Windows has them as text files.
 */ async function followLinks(repository, start) {
    const tree = await repository.tree();
    let current = start;
    for(let hop = 0; hop < MAX_HOPS && current !== undefined; hop++){
        const parts = current.split('/');
        const link = parts.map((_, index)=>parts.slice(0, index + 1).join('/')).find((prefix)=>tree.get(prefix)?.type === 'link');
        const id = link === undefined ? undefined : tree.get(link)?.id;
        if (link === undefined || id === undefined) return current;
        const blob = await repository.store.readBlob(id);
        const target = (0,bytes/* readBytes */.io)(blob.path, blob.start, blob.size).toString();
        current = (0,folder/* joinWithin */.Uo)(external_node_path_.posix.dirname(link), target + current.slice(link.length));
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/src/series/facet-scope.js


async function scopeOf(facet, checkout, repository) {
    const tree = await repository.tree();
    const exists = (file)=>tree.has(file) || checkout.files.kindOf(file) !== undefined;
    const excluded = facet.exclude.map((text)=>checkout.pattern(text, facet.placeOf('exclude'), exists));
    const isExcluded = (file)=>excluded.some(({ matches })=>matches(file));
    const schema = facet.records && facet.records.schema && checkout.locate(facet.records.schema, facet.placeOf('records', 'schema'));
    const isAboutData = (file, pattern)=>(0,sources_pattern/* isHousekeeping */.WR)(file, pattern) || isSidecar(file, pattern) || file === schema;
    const admits = (pattern, file)=>pattern.matches(file) && !isAboutData(file, pattern) && !isExcluded(file);
    const links = [
        ...tree
    ].filter(([, { type }])=>type === 'link').map(([file])=>file);
    const linkTo = new Map();
    const linked = [];
    const groups = [];
    for (const text of facet.paths){
        const { base, glob } = checkout.pattern(text, facet.placeOf('paths'), exists);
        const patterns = [
            (0,sources_pattern/* createPattern */.lu)(text, await followLinks(repository, base) ?? base, glob)
        ];
        if (!glob && patterns[0]) linkTo.set(patterns[0].base, base);
        // The list grows while it is read, since a linked folder may hold more links.
        for (const pattern of patterns){
            for (const link of links.filter((file)=>admits(pattern, file))){
                const target = await followLinks(repository, link);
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
        // A glob that takes a name so unlikely, at any depth, takes everything.
        excludes: (folder)=>isExcluded(folder) || isExcluded(`${folder}/\0/\0`),
        subjectOf: (file)=>`${facet.name}:${checkout.relative(linkTo.get(file) ?? file)}`
    };
}
/** What `stopline manifest` writes beside a file is new on every run, and would keep frozen data fresh. */ function isSidecar(file, { text }) {
    return /\.\w+\.manifest\.json$/.test(file) && !text.endsWith('.manifest.json');
}
/** Whether a pattern names this folder or something in it, or only could match below it, or neither. */ function reachInto(patterns, folder) {
    if (patterns.some(({ base })=>(0,sources_pattern/* isWithin */.UO)(base, folder))) return 'named';
    const goesDeep = ({ glob })=>!glob || /\/|\*\*/.test(glob);
    return patterns.some((pattern)=>(0,sources_pattern/* isWithin */.UO)(folder, pattern.base) && goesDeep(pattern)) ? 'possible' : undefined;
}

// EXTERNAL MODULE: ./build/src/series/plan.js
var plan = __webpack_require__("src/series/plan.js");
;// CONCATENATED MODULE: ./build/src/series/facet-files.js







/** Finds the files of every facet, asking each repository once how its working tree differs. */ async function findFacetFiles(facets, checkout, open) {
    const found = [];
    for (const facet of facets){
        try {
            const repository = await open();
            const scope = await scopeOf(facet, checkout, repository);
            found.push({
                facet,
                scope,
                parts: await partsOf(facet, scope, repository, '')
            });
        } catch (error) {
            found.push({
                facet,
                unavailable: (0,unavailable/* causeOf */.r)(error),
                isUnborn: error instanceof repository/* NoCommits */.I7
            });
        }
    }
    const parts = found.flatMap((entry)=>entry.unavailable === undefined ? entry.parts : []);
    for (const repository of new Set(parts.map((part)=>part.repository))){
        const own = parts.filter((part)=>part.repository === repository);
        await addWorkingTree(repository, own, checkout);
    }
    return found;
}
async function partsOf(facet, scope, repository, prefix) {
    const bases = scope.patterns.map(({ base })=>base);
    const roots = bases.flatMap((base)=>{
        if (base.startsWith(prefix)) return [
            base.slice(prefix.length)
        ];
        return (0,sources_pattern/* isWithin */.UO)(prefix.slice(0, -1), base) ? [
            ''
        ] : [];
    });
    const matches = (path)=>scope.matches(prefix + path);
    const own = await committedPart({
        repository,
        prefix,
        roots,
        matches,
        planOf: (0,plan/* plansFor */.i)(facet)
    });
    const submodules = [
        ...await repository.tree()
    ].flatMap(([path, { type }])=>type === 'submodule' ? path : []);
    const parts = [
        own
    ];
    for (const folder of submodules.filter((path)=>!scope.excludes(prefix + path))){
        const reach = reachInto(scope.patterns, prefix + folder);
        try {
            if (reach) parts.push(...await partsOf(facet, scope, await repository.submodule(folder), `${prefix}${folder}/`));
        } catch (error) {
            // A broad pattern need not mean a submodule that nobody checks out, such as a site's theme. Leaving it out can
            // only make a facet older, but under `each` it would hide files.
            if (reach === 'named' || facet.each || own.files.length === 0) throw error;
            (0,unavailable/* causeOf */.r)(error);
        }
    }
    // Git refuses a path inside a submodule.
    own.roots = roots.filter((root)=>!submodules.some((folder)=>(0,sources_pattern/* isWithin */.UO)(root, folder)));
    return parts.filter((part)=>part.roots.length > 0);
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
        (0,working_tree/* uncommittedChanges */.D)(repository, roots),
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
        files.sort((a, b)=>(0,util_text/* byText */.z4)(a.path, b.path));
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


/***/ }),

/***/ "src/series/history.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ History)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__("p-limit/index.js");
// EXTERNAL MODULE: ./build/src/git/commit-log.js + 2 modules
var commit_log = __webpack_require__("src/git/commit-log.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/git/unavailable.js
var unavailable = __webpack_require__("src/git/unavailable.js");
;// CONCATENATED MODULE: ./build/src/series/past.js

/**
 * The versions that are known so far.
 * @returns Whether they ran out before `since`.
 */ function* knownVersions({ versions }, asOf, since = -Infinity) {
    for(let index = (0,collections/* firstIndexWhere */.wE)(versions, ({ step })=>step.index >= asOf); index < versions.length; index++){
        const version = versions[index];
        if (version.step.landedAt < since) return false;
        if (asOf <= (version.joinedAt ?? Infinity)) yield version;
    }
    return true;
}

// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
;// CONCATENATED MODULE: ./build/src/series/dated.js
// Dates in file names, which make files a family: 2026-06-09.json, dt=2026-06-09/part.parquet, 2026/06/prices.csv.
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
const BEFORE = String.raw`\d\d?[-_.]\d\d?[-_.]|(?:\d\d?[-_. ]?)?(?<![a-z])${MONTH_NAME}[-_. ]?(?:\d\d?[-_. ])?`;
const COMPACT = String.raw`(?:0[1-9]|1[0-2])(?:(?:0[1-9]|[12]\d|3[01])(?:\d\d){0,3})?`;
const AFTER = String.raw`(?:[-_./T: ]|/[a-z]+=|[-_]?[WQ])(?:\d\d?|\d{4}|\d{6})(?!\d)|[-_./ ]${MONTH_NAME}(?![a-z])`;
const DATE = new RegExp(String.raw`(?<!\d)(?:(${BEFORE})?((?:19[7-9]|20[0-6])\d)(${COMPACT})?(?!\d)((?:${AFTER})*)|(1\d{9})(?:\d{3})?(?!\d))`, 'gi');
function dateOf(path) {
    if (!/\d{4}/.test(path)) return undefined;
    // In 2026/prices-2026-06-09.csv, the last date says most.
    const found = [
        ...path.matchAll(DATE)
    ].at(-1);
    if (!found) return undefined;
    const family = path.replace(DATE, '*');
    const [, before = '', year, compact = '', after = '', epoch] = found;
    if (epoch) return {
        family,
        time: Number(epoch) * 1000,
        period: 'day'
    };
    const [month, day] = before ? leadingParts(before) : trailingParts(compact + after);
    const period = day ? 'day' : month ? 'month' : 'year';
    return {
        family,
        time: Date.UTC(Number(year), (month ?? 1) - 1, day ?? 1),
        period
    };
}
/** The month and the day of `09-06-` or `9 Jun `. Two numbers are day first unless that is impossible. */ function leadingParts(text) {
    const [first, second] = text.match(/\d+/g)?.map(Number) ?? [];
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

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
;// CONCATENATED MODULE: ./build/src/series/neighbours.js




const BY_FAMILY = (path)=>dateOf(path)?.family;
const BY_NUMBERS = (path)=>path.replace(/\d+/g, '0');
const BY_EXTENSION = (path)=>external_node_path_.posix.extname(path);
/** A changing set of files, which can say which one comes before a new one. */ class Neighbours {
    grouping;
    /** Each group's files by their ranks, in order. */ groups = new Map();
    constructor(grouping, paths){
        this.grouping = grouping;
        for (const path of paths)this.groupOf(path)?.push(rankOf(path));
        for (const group of this.groups.values())group.sort(util_text/* byText */.z4);
    }
    add(path) {
        const group = this.groupOf(path);
        group?.splice(placeIn(group, path), 0, rankOf(path));
    }
    remove(path) {
        const group = this.groupOf(path);
        group?.splice(placeIn(group, path), 1);
    }
    before(path) {
        const group = this.groupOf(path);
        const rank = group?.[placeIn(group, path) - 1];
        return rank?.slice(rank.indexOf('\0') + 1);
    }
    groupOf(path) {
        const key = this.grouping(path);
        if (key === undefined) return undefined;
        if (!this.groups.has(key)) this.groups.set(key, []);
        return this.groups.get(key);
    }
}
/** Sorts by date, and then 9 before 10. The path itself follows a NUL. */ function rankOf(path) {
    const order = `${Math.max(0, dateOf(path)?.time ?? 0)}/${path}`;
    return `${order.replace(/\d+/g, (digits)=>digits.padStart(20, '0'))}\0${path}`;
}
function placeIn(group, path) {
    const rank = rankOf(path);
    return (0,collections/* firstIndexWhere */.wE)(group, (other)=>other >= rank);
}

;// CONCATENATED MODULE: ./build/src/series/holdings.js

/** Sorting all the files again is quicker than this many changes to their order. */ const MOST_UPDATES = 1000;
/** The files that a facet has at the point that the walk has reached, and those that will be moved into it. */ class Holdings {
    files = new Map();
    blobs = {
        inside: new Map(),
        outside: new Map()
    };
    orders = new Map();
    updates = 0;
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
            if (this.files.size === 0 || grouping(path) === undefined) continue;
            const order = this.orders.get(grouping) ?? new Neighbours(grouping, this.files.keys());
            this.orders.set(grouping, order);
            this.updates = 0;
            const before = order.before(path);
            if (before !== undefined) return this.files.get(before);
        }
        return undefined;
    }
    count({ blob, joinedAt }, by) {
        const counts = joinedAt === undefined ? this.blobs.inside : this.blobs.outside;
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
    const earlier = commit.parents.flatMap(({ diff })=>diff.get(path)?.before ?? []);
    return {
        path,
        blob: after,
        commit,
        replaces: earlier.map((blob)=>({
                path,
                blob
            }))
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
        external_node_path_.posix.basename,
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

;// CONCATENATED MODULE: ./build/src/series/timeline.js







/** A file that is deleted and comes back within this time goes on with its series. */ const LONGEST_ABSENCE = 30 * time/* DAY */.d_;
/**
 * The one walk through history. It goes back from the working tree along first parents, only as far as it is asked to,
 * and gives each of a facet's files its series of versions.
 */ class Timeline {
    walk;
    /** The steps that touched the facet, newest first. */ steps = [];
    /** The versions of all its files. */ all = {
        versions: []
    };
    /** Every step that landed after this time is known. */ reached = Infinity;
    /** Why history ended before its first commit. */ failure;
    series = new Map();
    holdings = new Holdings();
    /** The series that began at each path, in case the file had been there before. */ begun = new Map();
    next;
    index = 0;
    constructor(walk){
        this.walk = walk;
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
    /** Takes the step from the working tree to HEAD, which needs nothing from git. */ static async start(walk) {
        const timeline = new Timeline(walk);
        await timeline.undo(walk.start);
        return timeline;
    }
    /** The series of a file in the working tree, or at HEAD. */ seriesAt(path) {
        return this.series.get(path);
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
            if (!(error instanceof commit_log/* NotAtHand */.E)) await this.cut((0,unavailable/* causeOf */.r)(error));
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
        const sources = new Set(origins.flatMap(({ movedFrom })=>movedFrom ?? []));
        const deleted = gone.filter(({ path })=>!sources.has(path));
        const elsewhere = deleted.length > 0 ? await blobsAddedBy(commit, log) : undefined;
        const step = this.stepAt(commit);
        const files = origins.map((origin)=>({
                origin,
                held: this.takeBack(origin, step)
            }));
        for (const change of deleted)this.bringBack(change, step, !elsewhere?.has(change.before));
        for (const { origin, held } of files)for (const written of origin.written)this.record(written, held, step);
        if (step.versions.length + step.moves.length > 0) this.steps.push(step);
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
            moves: []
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
    bringBack({ path, before: blob = '' }, step, isDeletion) {
        const later = this.begun.get(path);
        const series = later && step.landedAt >= (later.endsAt ?? Infinity) ? later : {
            versions: []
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
            isDeletion
        });
    }
    record(written, { series, joinedAt }, step) {
        const { path, blob, commit, replaces } = written;
        const earlier = replaces.length === 0 && this.holdings.predecessorOf(path, this.walk.pairsLoosely(path));
        const family = earlier && dateOf(path)?.family;
        const follows = earlier ? {
            ...earlier,
            isFamily: family !== undefined && family === dateOf(earlier.path)?.family
        } : undefined;
        const isCopy = this.holdings.has(blob, joinedAt !== undefined);
        const version = {
            path,
            blob,
            commit,
            replaces,
            series,
            step,
            follows,
            isCopy,
            joinedAt
        };
        for (const line of [
            series,
            this.all,
            step
        ])line.versions.push(version);
    }
    /** Ends the walk early. What the files held there is known, and not since when. */ async cut(cause) {
        const { log, start } = this.walk;
        const unknown = {
            ...start,
            id: this.next ?? '',
            time: Math.min(this.reached, start.time)
        };
        const commit = await log.peek(unknown.id).catch((error)=>((0,unavailable/* causeOf */.r)(error), unknown));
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



/** Past versions are put on disk in batches of about this many bytes. */ const BATCH_BYTES = 256 * 2 ** 20;
/** The past of a facet in one repository. It notes what checks ask for, and reads that when it is told to. */ class FacetPast {
    part;
    timeline;
    reading;
    wantedSince = Infinity;
    wanted = new Map();
    profiles = new Map();
    onDisk;
    largest = 2 ** 20;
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
            files: files.flatMap(({ path, blob })=>blob ? {
                    path,
                    blob
                } : []),
            matches,
            pairsLoosely: (path)=>planOf(path).digest === true
        });
        return new FacetPast(part, timeline, reading);
    }
    get isWaiting() {
        return this.reading.check.isWaiting;
    }
    get failure() {
        return this.timeline.failure;
    }
    *versionsOf(line, asOf, since = -Infinity) {
        if (yield* knownVersions(line, asOf, since)) this.reach(Math.max(since, line.endsAt ?? -Infinity));
    }
    /** Asks for every step since then. */ reach(since) {
        const { reached } = this.timeline;
        if (reached < since || reached === -Infinity) return;
        this.wantedSince = Math.min(this.wantedSince, since);
        this.reading.check.isWaiting = true;
    }
    profileOf(content) {
        const key = keyOf(content);
        const profile = this.profiles.get(key);
        if (profile) return profile;
        this.wanted.set(key, content);
        this.reading.check.isWaiting = true;
        return undefined;
    }
    /** Spares reading a file again that was profiled with at least this facet's plan. */ remember(content, profile) {
        this.profiles.set(keyOf(content), profile);
        this.largest = Math.max(this.largest, profile.size);
    }
    /** Reads what was asked for, or some more of it. Says whether there is anything new. */ async read(mayFetch) {
        const [since, contents] = [
            this.wantedSince,
            [
                ...this.wanted.values()
            ]
        ];
        this.wantedSince = Infinity;
        this.wanted.clear();
        const known = this.profiles.size;
        const hasMore = since < Infinity && await this.timeline.extend(since, mayFetch);
        const inGit = await this.readFromDisk(contents);
        const { store } = this.part.repository;
        while(inGit.length > 0 && (mayFetch || !store.isBorrowing))await this.readFromGit(await this.nextBatch(inGit));
        return hasMore || this.profiles.size > known;
    }
    /** Gives the rest. */ async readFromDisk(contents) {
        if (contents.length === 0) return [];
        const { files, prefix } = this.part;
        const onDisk = this.onDisk ??= new Map(files.map(({ path, blob })=>[
                path,
                blob
            ]));
        const open = ({ path, blob })=>onDisk.get(path) === blob ? this.reading.checkout.files.open(prefix + path).value : undefined;
        const sources = contents.map((content)=>({
                content,
                source: open(content)
            }));
        await this.profile(sources.flatMap(({ content, source })=>source ? {
                content,
                source
            } : []));
        return sources.flatMap(({ content, source })=>source ? [] : content);
    }
    /** A blob that is still on the remote is taken to be as large as the largest so far. */ async nextBatch(contents) {
        if (contents.length * this.largest <= BATCH_BYTES) return contents.splice(0);
        const candidates = contents.slice(-50_000).reverse();
        const sizes = await this.part.repository.store.sizesOf(candidates.map(({ blob })=>blob));
        let bytes = 0;
        const fitting = candidates.findIndex(({ blob })=>(bytes += sizes.get(blob) ?? this.largest) > BATCH_BYTES);
        return contents.splice(-(fitting < 0 ? candidates.length : fitting + 1));
    }
    readFromGit(contents) {
        const { repository, prefix } = this.part;
        const ids = contents.map(({ blob })=>blob);
        return repository.store.withBlobs(ids, async (blobs, whyMissing = 'git does not have it')=>{
            const absence = (0,unavailable/* historyProblem */.c)('An earlier version could not be read', whyMissing);
            const present = contents.flatMap((content)=>{
                const blob = blobs.get(content.blob);
                if (!blob) this.remember(content, {
                    format: '',
                    size: 0,
                    absence,
                    problems: []
                });
                return blob ? {
                    content,
                    source: {
                        ...blob,
                        file: prefix + content.path
                    }
                } : [];
            });
            await this.profile(present);
        });
    }
    async profile(items) {
        const { planOf } = this.part;
        const requests = items.map(({ content, source })=>({
                source,
                blob: content.blob,
                plan: planOf(content.path)
            }));
        const profiles = await this.reading.profiler.profile(requests);
        items.forEach(({ content }, index)=>this.remember(content, profiles[index]));
    }
}
function keyOf({ path, blob }) {
    return blob + path;
}

;// CONCATENATED MODULE: ./build/src/series/history.js




/** The first page of history holds about this many changes, even if every commit changes every file. */ const FIRST_CHANGES = 200_000;
/** The past of every facet, which `check`, `replay` and `init` all judge. It is read as checks ask for it. */ class History {
    pasts = new Map();
    inTurn = (0,p_limit/* default */.A)(1);
    check = {
        isWaiting: false
    };
    /** @param parts All that will be asked about, so that each repository's commits are read once for them. */ static async open(parts, tools) {
        const history = new History();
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
    /**
   * Runs a pure check on each item until it asks for nothing new. What all of them ask for is read together.
   * @param mayFetch False keeps to what the clone has. A check may then see less than there is.
   */ answer(items, check, mayFetch = true) {
        return this.inTurn(async ()=>{
            const answers = [];
            for(let open = [
                ...items.keys()
            ]; open.length > 0;){
                open = open.filter((index)=>{
                    this.check.isWaiting = false;
                    answers[index] = check(items[index]);
                    return this.check.isWaiting;
                });
                let hasNews = false;
                if (open.length > 0) for (const past of this.pasts.values())hasNews = await past.read(mayFetch) || hasNews;
                if (!hasNews) break;
            }
            return answers;
        });
    }
}
function logOf(parts) {
    const [{ repository }] = parts;
    const files = parts.reduce((sum, part)=>sum + part.files.length, 1);
    const firstPage = Math.max(3, Math.min(32, Math.floor(FIRST_CHANGES / files)));
    return new commit_log/* CommitLog */.W(repository, parts.flatMap(({ roots })=>roots), firstPage);
}


/***/ }),

/***/ "src/series/plan.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ ignoresParts),
/* harmony export */   i: () => (/* binding */ plansFor)
/* harmony export */ });
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/index.js");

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
    return (path)=>({
            at: at && (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFields */ .s6)(path) ? at : undefined,
            digest: ignore !== undefined || (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isPacked */ .lS)(path),
            ignore
        });
}


/***/ }),

/***/ "src/series/version.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   Pz: () => (/* binding */ WORKING_TREE),
/* harmony export */   Vx: () => (/* binding */ HEAD)
/* harmony export */ });
const WORKING_TREE = 0;
const HEAD = 1;
const EMPTY_BLOBS = [
    'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391',
    '473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813'
];
function isEmpty({ blob }) {
    return EMPTY_BLOBS.includes(blob);
}


/***/ })

};
