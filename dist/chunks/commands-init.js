export const id = "commands-init";
export const ids = ["commands-init"];
export const modules = {

/***/ "src/commands/init/index.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  initialise: function() { return /* binding */ initialise; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/commands/load-policy.js
var load_policy = __webpack_require__("src/commands/load-policy.js");
// EXTERNAL MODULE: ./build/src/commands/with-history.js
var with_history = __webpack_require__("src/commands/with-history.js");
// EXTERNAL MODULE: ./build/src/commands/write-file.js
var write_file = __webpack_require__("src/commands/write-file.js");
// EXTERNAL MODULE: ./build/src/commands/init/policy-text.js
var policy_text = __webpack_require__("src/commands/init/policy-text.js");
// EXTERNAL MODULE: ./build/src/sources/pattern.js
var sources_pattern = __webpack_require__("src/sources/pattern.js");
// EXTERNAL MODULE: ./build/src/commands/init/activity.js
var activity = __webpack_require__("src/commands/init/activity.js");
// EXTERNAL MODULE: ./build/src/series/rhythm.js
var rhythm = __webpack_require__("src/series/rhythm.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/util/statistics.js
var statistics = __webpack_require__("src/util/statistics.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: ./build/src/series/unclear-dates.js
var unclear_dates = __webpack_require__("src/series/unclear-dates.js");
// EXTERNAL MODULE: ./build/src/commands/init/globs.js
var globs = __webpack_require__("src/commands/init/globs.js");
;// CONCATENATED MODULE: ./build/src/commands/init/places.js
// Where the data lies, as folders and globs that will also match tomorrow's files.






/** With more folders than this, a facet names them by one glob. */ const MOST_PATHS = 4;
const FEWEST_ITEMS = 20;
/** A folder's name that changes from item to item, as in `items/7f/`, `items/2041/` or `items/id=7/`. */ const VARYING = /^([\da-f]{1,2}|\d+|.*=.*)$/i;
function findPlaces(feeds) {
    // Items have no clocks of their own, so a busy file beside them would hide that no more of them come.
    const ofItems = (0,collections/* groupBy */.$z)(feeds, ({ file })=>homeOf(file)).filter(isFolderOfItems);
    const items = new Set(ofItems.flat());
    const others = (0,collections/* groupBy */.$z)(feeds.filter((feed)=>!items.has(feed)), ({ file })=>homeOf(file).split('/', 1).join() || `/${(0,globs/* extensionOf */.je)(file)}`);
    return [
        ...ofItems,
        ...others
    ].filter((place)=>place.some(({ exists })=>exists));
}
/** The paths of a facet. Each must go on matching a file, so the fewer and the wider they are, the better. */ function pathsOf(places, all) {
    const filesOf = (place)=>place.filter(({ exists })=>exists).map(({ file })=>file);
    const isAtTop = (place)=>homeOf(place[0].file) === '';
    const atTop = places.filter(isAtTop).flatMap(filesOf);
    const folders = places.filter((place)=>!isAtTop(place)).map(filesOf);
    const paths = folders.length > MOST_PATHS ? [
        acrossFolders(folders.flat())
    ] : folders.map((own)=>inFolder(own, all));
    return [
        ...new Set(paths.filter((one)=>!paths.some((other)=>other !== one && (0,sources_pattern/* isWithin */.UO)(one, other)))),
        ...atTop.length > 0 ? [
            atTheTop(atTop)
        ] : []
    ];
}
/** A file's folder, without the part that changes with the date or the item. */ function homeOf(file) {
    const folders = file.split('/').slice(0, -1);
    const end = folders.findIndex((name, depth)=>(0,unclear_dates/* mayBeDated */.HZ)(name) || depth > 0 && VARYING.test(name));
    return folders.slice(0, end < 0 ? undefined : end).join('/');
}
/** It was written once, and shares no clock with others. A date beside a title or an id makes no family. */ function isItem({ versions }) {
    return versions.length === 1 && (versions[0]?.family?.versions.length ?? 1) === 1;
}
function isFolderOfItems(feeds) {
    const items = feeds.filter((feed)=>isItem(feed) && homeOf(feed.file));
    return items.length >= Math.max(FEWEST_ITEMS, feeds.length / 2) && (0,activity/* rhythmOf */.SG)(items) !== undefined;
}
/** The highest folder that holds nothing but data, or else these types of file in the folder that they share. */ function inFolder(files, all) {
    const own = new Set(files);
    const homes = [
        ...new Set(files.map(homeOf))
    ];
    const shared = (0,sources_pattern/* foldersDownTo */.PA)(homes[0] ?? '').filter((folder)=>homes.every((home)=>(0,sources_pattern/* isWithin */.UO)(home, folder)));
    const isOtherFile = ({ file, role }, folder)=>role === 'feed' ? !own.has(file) && folder !== shared.at(-1) : role !== 'still' && !(0,sources_pattern/* isNote */.p0)(file);
    const pure = shared.find((folder)=>!all.some((other)=>other.exists && (0,sources_pattern/* isWithin */.UO)(other.file, folder) && isOtherFile(other, folder)));
    if (pure !== undefined) return pure;
    const folder = shared.at(-1) ?? '';
    const isFlat = files.every((file)=>external_node_path_.posix.dirname(file) === folder);
    return `${(0,globs/* escaped */.Mk)(folder)}/${isFlat ? '' : '**/'}${typesOf(files)}`;
}
function acrossFolders(files) {
    const depths = new Set(files.map((file)=>file.split('/').length));
    return `*/${depths.size === 1 && depths.has(2) ? '' : '**/'}${typesOf(files)}`;
}
/** At the top, data lies among code. Dated files there are often moved into a folder for their year. */ function atTheTop(files) {
    const filed = files.filter((file)=>file.includes('/'));
    if (filed.length === 0) return typesOf(files);
    const names = new Set(files.map((file)=>(0,globs/* seriesGlob */.Me)(external_node_path_.posix.basename(file))));
    if (names.size === 1 && files.every((file)=>(0,unclear_dates/* mayBeDated */.HZ)(external_node_path_.posix.basename(file)))) return `**/${[
        ...names
    ].join()}`;
    const folders = (0,globs/* anyOf */.EB)(filed.map((file)=>(0,globs/* seriesGlob */.Me)(file.split('/', 1).join())));
    return filed.length < files.length ? `{${folders}/**/,}${typesOf(files)}` : `${folders}/**/${typesOf(files)}`;
}
/** `*.{csv,json}`. A file without an extension goes by its name. */ function typesOf(files) {
    const extensions = files.map(globs/* extensionOf */.je).filter(Boolean);
    const bare = files.filter((file)=>!(0,globs/* extensionOf */.je)(file)).map((file)=>(0,globs/* seriesGlob */.Me)(external_node_path_.posix.basename(file)));
    if (new Set(bare).size > MOST_PATHS) return '*';
    const typed = extensions.length > 0 ? [
        `*.${(0,globs/* anyOf */.EB)(extensions.map((extension)=>extension.slice(1)))}`
    ] : [];
    return (0,globs/* anyOf */.EB)([
        ...typed,
        ...bare
    ]);
}

;// CONCATENATED MODULE: ./build/src/commands/init/facets.js
// Sorts the places of the data into a few facets, one for each job that can stop by itself.






const MOST_FACETS = 5;
/** On so many different days, files must have begun and ended: if they are most of the files, and if not. */ const FEWEST_ENDED = {
    most: 5,
    some: 20
};
const FAR_MORE = 2;
/** What has been silent for this long, while other data flowed, was more likely given up than broken. */ const GIVEN_UP_AFTER = 60 * time/* DAY */.d_;
/** Until a limit can be learnt the default age limit holds, which suits only a feed that comes at least daily. */ const LONGEST_EARLY_GAP = 1.5 * time/* DAY */.d_;
function draftFacets(all) {
    const feeds = all.filter(({ role })=>role === 'feed');
    const newest = (0,activity/* lastChangeOf */.kV)(feeds);
    const places = findPlaces(feeds);
    const groups = [
        ...places.filter(standsAlone).map((place)=>[
                place
            ]),
        ...byJob(places.filter((place)=>!standsAlone(place)))
    ];
    const retired = groups.filter((group)=>isGivenUp(group.flat(), newest));
    const rare = groups.filter((group)=>!retired.includes(group) && !canBeJudged(group.flat()));
    const live = groups.filter((group)=>!retired.includes(group) && !rare.includes(group));
    if (live.length > MOST_FACETS) live.push(live.splice(MOST_FACETS - 1).flat());
    const draftOf = (group)=>({
            paths: pathsOf(group, all),
            feeds: group.flat()
        });
    return {
        drafts: live.map(draftOf),
        rare: rare.map(draftOf),
        retired: retired.map(draftOf)
    };
}
/** @param newest When any data last came. */ function isGivenUp(feeds, newest) {
    const silence = newest - (0,activity/* lastChangeOf */.kV)(feeds);
    return silence > GIVEN_UP_AFTER && silence > 2 * ((0,activity/* rhythmOf */.SG)(feeds)?.limit ?? 180 * time/* DAY */.d_);
}
/** Whether a facet's files are kept up for a while and then left, and one that is late has only ended too. */ function hasOnlyEnded(feeds, late) {
    const newest = (0,activity/* lastChangeOf */.kV)(feeds);
    const lives = feeds.filter(({ versions })=>versions.length >= rhythm/* FEWEST_FOR_WARNING */.uY && !versions[0]?.family);
    // A file that came at odd times may only be quiet.
    const ended = lives.filter((one)=>{
        const rhythm = (0,activity/* rhythmOf */.SG)([
            one
        ]);
        return rhythm?.isClockwork && newest - (0,activity/* lastChangeOf */.kV)([
            one
        ]) > rhythm.limit;
    });
    const dayOf = ({ versions }, at)=>Math.floor((versions.at(at)?.commit.time ?? 0) / time/* DAY */.d_);
    const days = Math.min(...[
        0,
        -1
    ].map((at)=>new Set(ended.map((one)=>dayOf(one, at))).size));
    if (days < (ended.length * 2 > lives.length ? FEWEST_ENDED.most : FEWEST_ENDED.some)) return false;
    const lengthOf = (one)=>dayOf(one, 0) - dayOf(one, -1);
    const usual = (0,statistics/* quantile */.YV)(ended.map(lengthOf), 0.5);
    const lasting = lives.filter((one)=>lengthOf(one) > usual * FAR_MORE);
    if (lasting.length * 2 > lives.length) return false;
    const isLate = ({ file })=>late.has(file);
    // Far more files than ever stop on one day when their job dies.
    const [most = [], next = []] = (0,collections/* groupBy */.$z)(ended, (one)=>dayOf(one, 0)).sort((a, b)=>b.length - a.length);
    if (most.length > next.length * FAR_MORE && most.some(isLate)) return false;
    // An index outlives the files that it lists, or at least those that began with it.
    const hasIndex = (files)=>{
        const [oldest, second] = files.toSorted((a, b)=>lengthOf(b) - lengthOf(a));
        return oldest && isLate(oldest) && lengthOf(oldest) > Math.max(usual, second ? lengthOf(second) : 0) * FAR_MORE;
    };
    const outset = lives.reduce((first, one)=>Math.min(first, dayOf(one, -1)), Infinity);
    if (hasIndex(ended) || hasIndex(ended.filter((one)=>dayOf(one, -1) === outset))) return false;
    // Files that were there at the outset were meant to last.
    return ended.some((one)=>dayOf(one, -1) > outset && isLate(one));
}
/**
 * A place that comes at odd times, in the commits of a busier one, is a quiet source of the same job. In a facet of its
 * own, its silence would be taken for an outage. Busiest first.
 */ function byJob(places) {
    const groups = [];
    const measured = places.map((place)=>({
            place,
            commits: (0,activity/* commitsOf */.g3)(place).map(({ id })=>id)
        }));
    for (const { place, commits } of measured.sort((a, b)=>b.commits.length - a.commits.length)){
        const host = groups.find((group)=>commits.filter((id)=>group.commits.has(id)).length * 2 >= commits.length);
        if (!host) groups.push({
            places: [
                place
            ],
            commits: new Set(commits)
        });
        else host.places.push(place);
        for (const id of commits)host?.commits.add(id);
    }
    return groups.map((group)=>group.places);
}
/** Steady items, which have no clock but their facet's. */ function standsAlone(place) {
    const isItems = place.filter(isItem).length * 2 > place.length;
    return isItems && (0,activity/* rhythmOf */.SG)(place)?.isClockwork === true;
}
function canBeJudged(feeds) {
    const gaps = (0,statistics/* gapsBetween */.O6)((0,activity/* commitsOf */.g3)(feeds).map(({ time })=>time));
    return (0,activity/* rhythmOf */.SG)(feeds) !== undefined || gaps.length > 1 && gaps.every((gap)=>gap <= LONGEST_EARLY_GAP);
}

// EXTERNAL MODULE: ./build/src/sources/code.js
var code = __webpack_require__("src/sources/code.js");
// EXTERNAL MODULE: ./build/src/git/authors.js
var authors = __webpack_require__("src/git/authors.js");
;// CONCATENATED MODULE: ./build/src/commands/init/producers.js
// Tells the commits of a scheduled job from those of people. Many jobs commit under their owner's name.





/** These tend a project, and deliver no data. */ const CARETAKERS = /dependabot|renovate|pre-commit|imgbot|allcontributors|weblate|crowdin/i;
/** What GitHub's editor proposes. */ const WEB_EDIT = /^(Add files via upload|(Update|Create) \S+\.\w+)( \(#\d+\))?$/;
const TIMESTAMP = /\d{4}-\d\d-\d\d|\d\d:\d\d/;
const CALENDAR_WORDS = /\b(mon|tue|wed|thu|fri|sat|sun|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*/g;
const FEWEST_STAMPED = 3;
const FEWEST_ON_SCHEDULE = 5;
/** Nobody writes the same message this often. */ const MANY_ALIKE = 20;
/** The ids of the commits that a job made. */ function madeByJobs(commits) {
    const candidates = commits.filter((commit)=>!CARETAKERS.test(authorOf(commit)));
    const others = candidates.filter((commit)=>!isByAutomation(commit) && !changesCode(commit));
    const routines = (0,collections/* groupBy */.$z)(others, (commit)=>`${authorOf(commit)} ${openingOf(commit)}`).filter(isRoutine);
    const known = new Set(routines.flat());
    // Some jobs word each message anew.
    const onTheClock = (0,collections/* groupBy */.$z)(others.filter((commit)=>!known.has(commit)), authorOf).filter((own)=>own.length >= MANY_ALIKE && isOnSchedule(own, 0.9));
    return new Set([
        candidates.filter(isByAutomation),
        ...routines,
        ...onTheClock
    ].flat().map(({ id })=>id));
}
function changesCode({ diff }) {
    for (const path of diff.keys())if ((0,code/* isCode */._)(path) || path.startsWith('.github/')) return true;
    return false;
}
function subjectOf({ message }) {
    return message.split('\n', 1).join();
}
/** The first words of a message, which a job repeats while the dates and counts in it change. */ function openingOf(commit) {
    return wordsOf(subjectOf(commit)).slice(0, 2).join(' ');
}
function wordsOf(text) {
    return text.toLowerCase().replace(CALENDAR_WORDS, '').match(/\p{L}{2,}/gu) ?? [];
}
function authorOf({ author: { name, email } }) {
    return `${name} ${email}`;
}
function isByAutomation(commit) {
    return (0,authors/* isAutomation */.e)(authorOf(commit));
}
function isRoutine(commits) {
    const subjects = commits.map(subjectOf);
    return subjects.filter((subject)=>TIMESTAMP.test(subject)).length >= Math.max(FEWEST_STAMPED, commits.length / 2) || subjects.filter((subject)=>!WEB_EDIT.test(subject)).length >= MANY_ALIKE || isOnSchedule(commits, 0.75);
}
/** Whether a share of the commits come at the time of day of the one before, or soon after it, as a scheduler's do. */ function isOnSchedule(commits, share) {
    const gaps = (0,statistics/* gapsBetween */.O6)(commits.map(({ time })=>time)).filter((gap)=>gap > time/* HOUR */.dp / 2);
    const isOnTheDay = (gap)=>Math.abs(gap - Math.round(gap / time/* DAY */.d_) * time/* DAY */.d_) <= 1.5 * time/* HOUR */.dp;
    const onTime = gaps.filter((gap)=>isOnTheDay(gap) || gap < time/* DAY */.d_ / 2 + time/* HOUR */.dp);
    return onTime.length >= Math.max(FEWEST_ON_SCHEDULE, gaps.length * share);
}

;// CONCATENATED MODULE: ./build/src/commands/init/file-roles.js
// Tells a pipeline's data from the rest of a repository: by a file's name, and by who changes it.






const PROJECT_FILES = [
    /(^|\/)(\.|node_modules\/)/,
    /(^|\/)(licen[cs]e|changelog|contributing|citation|notice|codeowners)(\.(md|rst|txt|cff))?$/i,
    /(^|\/)(package(-lock)?|[jt]sconfig[^/]*|composer|renovate|deno|import_map|[^/]*\.schema)\.json$/,
    /(^|\/)(stopline|action|mkdocs|dbt_project|environment|pnpm-lock|(docker-)?compose|_config)\.ya?ml$/,
    /(^|\/)(([^/]*[-_])?requirements[^/]*\.txt|go\.(mod|sum)|pom\.xml)$/
];
/** What a glob at the top would take for data, once somebody adds it. */ const LATER_PROJECT_FILES = new Map([
    [
        '.json',
        '{.*,package,package-lock,[jt]sconfig*,renovate}.json'
    ],
    [
        '.txt',
        '*requirements*.txt'
    ],
    [
        '.yml',
        '{.*,action,mkdocs,*compose}.yml'
    ],
    [
        '.yaml',
        '{.*,action,pnpm-lock,*compose}.yaml'
    ]
]);
const SAMPLES = /(^|\/)(vendor|tests?|__tests__|testdata|fixtures|examples?)\//i;
const PROSE_AND_SETTINGS = /\.(md|mdx|rst|adoc|html?|ya?ml)$|(^|[/._-])(config|settings|locales?|i18n)([/._-]|$)/i;
const METADATA = /(^|\/)(meta(dat[a-z]+)?|datapackage|codemeta|zenodo|sitemap|last[-_]?(updated?|run|modified)|timestamp)(\/|\.\w+$|$)/i;
const TABLES = /\.([ct]sv|jsonl|ndjson|parquet)(\.gz)?$/i;
const PICTURES = /\.(svg|png|jpe?g|gif|webp|pdf)$/i;
const PAGES = /\.html?$/i;
const SITE_PARTS = /\.s?css$|(^|\/)index\.html?$/i;
/** With more, the metadata is what the job collects. */ const MOST_METADATA = 10;
function couldBeData(file) {
    return !(0,code/* isCode */._)(file) && !(0,sources_pattern/* isNote */.p0)(file) && !PROJECT_FILES.some((pattern)=>pattern.test(file));
}
function laterProjectFiles(data) {
    const atTop = new Set(data.filter((file)=>!file.includes('/')).map(globs/* extensionOf */.je));
    return (0,collections/* filterMap */.x1)(atTop, (extension)=>LATER_PROJECT_FILES.get(extension));
}
function isSample(file) {
    return SAMPLES.test(file);
}
function withRoles(activities, isEvidence) {
    const byJobs = madeByJobs((0,activity/* commitsOf */.g3)(activities));
    const roleOf = ({ file, isDated, versions })=>{
        // Run records and manifests change with every run, and say nothing about whether the data does.
        if (!couldBeData(file) || isEvidence(file)) return 'project';
        // The commit that adds a file is often a person's, made along with the code.
        const delivered = versions.filter(({ commit })=>byJobs.has(commit.id));
        const edited = versions.filter(({ commit, replaces })=>!byJobs.has(commit.id) && replaces.length > 0);
        if (delivered.length > Number(isSample(file)) && (delivered.length >= edited.length || delivered[0] === versions[0])) return 'feed';
        if (isSample(file) || PROSE_AND_SETTINGS.test(file) && !isDated) return 'project';
        return edited.length > 1 ? 'handmade' : 'still';
    };
    const files = activities.map((activity)=>({
            ...activity,
            role: roleOf(activity)
        }));
    if (!files.some(({ role, exists })=>exists && role === 'feed')) for (const one of keptUpByHand(files))one.role = 'feed';
    for (const one of byProducts(files))one.role = 'by-product';
    return files;
}
/** Where no job is to be seen, the data is whatever keeps changing apart from the code. */ function keptUpByHand(files) {
    const apart = files.filter(({ role, versions })=>role !== 'project' && versions.filter(({ commit })=>!changesCode(commit)).length * 2 > versions.length);
    return (0,activity/* rhythmOf */.SG)(apart) ? apart : [];
}
/** A job that makes nothing else delivers these as its data. */ function byProducts(files) {
    const topOf = (file)=>file.slice(0, file.indexOf('/') + 1);
    const sites = new Set(files.filter(({ file })=>SITE_PARTS.test(file)).map(({ file })=>topOf(file)));
    const feeds = files.filter(({ role })=>role === 'feed');
    const hasLittleMetadata = feeds.filter(({ file })=>METADATA.test(file)).length <= MOST_METADATA;
    const isSuspect = ({ file, isDated })=>file.endsWith('.log') || hasLittleMetadata && METADATA.test(file) && !TABLES.test(file) || PICTURES.test(file) && !isDated || (PAGES.test(file) || !/\.[^/]+$/.test(file)) && sites.has(topOf(file));
    const ofData = new Set((0,activity/* commitsOf */.g3)(feeds.filter((feed)=>!isSuspect(feed))).map(({ id })=>id));
    const suspects = feeds.filter(isSuspect);
    return (0,activity/* commitsOf */.g3)(suspects).some(({ id })=>ofData.has(id)) ? suspects : [];
}

;// CONCATENATED MODULE: ./build/src/commands/init/names.js



/** Hands out names, each once. */ class Names {
    taken = new Set();
    /** After its folder, else the words that its files share, else their type. */ ofFacet({ feeds }) {
        const files = feeds.filter(({ exists })=>exists).map(({ file })=>file);
        const homes = files.map((file)=>homeOf(file).split('/'));
        const folders = (homes[0] ?? []).filter((name, depth)=>homes.every((home)=>home[depth] === name));
        const stem = sharedWords(files.map((file)=>external_node_path_.posix.basename(file, (0,globs/* extensionOf */.je)(file))));
        const types = sharedWords(files.map(globs/* extensionOf */.je));
        return this.take(...folders.reverse().map((name)=>sharedWords([
                name
            ])), stem, 'data', types, 'other');
    }
    /** The first of these that is free, or else the last with a number. */ take(...choices) {
        let name = choices.find((choice)=>choice !== '' && !this.taken.has(choice));
        for(let number = 2; name === undefined || this.taken.has(name); number++)name = `${choices.at(-1)}-${number}`;
        this.taken.add(name);
        return name;
    }
}
function sharedWords(texts) {
    const wordsOf = (text)=>text.toLowerCase().split(/[^\p{L}\p{M}\d]+/u);
    const [first = [], ...others] = texts.map(wordsOf);
    return first.filter((word)=>/^\p{L}./u.test(word) && others.every((words)=>words.includes(word))).join('-');
}

// EXTERNAL MODULE: ./build/src/guards/stages/workflow-table.js
var workflow_table = __webpack_require__("src/guards/stages/workflow-table.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
;// CONCATENATED MODULE: ./build/src/commands/init/steps.js
// What a workflow's step does, as far as its text shows.

const STOPLINE = /\/stopline[@/]|\bstopline\S* (check|quarantine)\b/i;
const SETUP_ACTION = /^actions\/(checkout|cache|(up|down)load-|configure-|deploy-)|setup|install|cache|toolchain|login|keepalive|changed-files/i;
const COMMIT_ACTION = /auto-commit|add-and-commit|create-pull-request|github-push-action|^actions-js\/push|\/commit@/i;
/** It stages what it fetches, and commits that when the job ends. */ const FLAT = /^githubocto\/flat@/;
const SETUP_NAME = /^(install|set ?up)\b(?!.*(\band\b|&))/i;
const GIT_COMMIT = /\bgit(\s+-[cC]\s+("[^"\n]*"|'[^'\n]*'|[^\s"'])+|\s+--\S+)*\s+commit\b/;
/** Commands that bring no data: git, the shell's own, those that only show something, and installers. */ const IDLE = [
    /^(git|gh pr|echo|printf|cd|pwd|ls|date|set|exit|true|test|sleep|chmod|mkdir|source|fi|done|break|for)(\s|$)/,
    /^([[\](){}]|$)/,
    /^(cat|wc|head|tail|grep|du|tree|diff|cut|tr)(\s[^>]*)?$/,
    /^(sudo )?(apt(-get)?|brew|pip3?|python3? -m (pip|venv)|uv (pip|venv|sync)|(npm|yarn|pnpm) (ci|i|install))(\s|$)/,
    /^(\S+ ){1,2}install(\s|$)| --version$|^yarn$/
];
/** Output that goes to the runner, or nowhere. */ const NOT_TO_A_FILE = /[\d&]?>>? *("?\$\{?GITHUB_\w+\}?"?|\/dev\/null|&\d)/g;
const BEFORE_COMMAND = /^((if|elif|while|until|then|else|do|export|!|\w+=\S*)(\s+|$))+/;
function textAt(step, key) {
    const value = (0,values/* valueAt */.fK)(step, `/${key}`);
    return typeof value === 'string' ? value : '';
}
function usesStopline(jobOrStep) {
    return STOPLINE.test(`${textAt(jobOrStep, 'uses')} ${textAt(jobOrStep, 'run')}`);
}
function commits(step) {
    return GIT_COMMIT.test(scriptOf(step)) || COMMIT_ACTION.test(textAt(step, 'uses'));
}
function commitsAtEndOfJob(step) {
    return FLAT.test(textAt(step, 'uses'));
}
/** Whether it may fetch or change data. What follows its commit, if it makes one, does not count. */ function doesWork(step) {
    const uses = textAt(step, 'uses');
    if (usesStopline(step) || SETUP_NAME.test(textAt(step, 'name')) && !commits(step)) return false;
    if (uses !== '') return !SETUP_ACTION.test(uses) && !commits(step);
    const [script = ''] = scriptOf(step).split(GIT_COMMIT, 1);
    return commandsIn(script).some((command)=>!IDLE.some((pattern)=>pattern.test(command)));
}
/** The same, or it writes a file with `echo`, which is mostly a note or a key and sometimes data. */ function mayWrite(step) {
    return doesWork(step) || commandsIn(scriptOf(step)).some((command)=>/^(echo|printf)\s.*>/.test(command));
}
/** Less its comments, and with a plain word for each expression and sum. */ function scriptOf(step) {
    return textAt(step, 'run').replace(/^[ \t]*#.*/gm, '').replaceAll('\\\n', ' ').replace(/\$\{\{.*?\}\}|\$\(\(.*?\)\)/g, '_');
}
/** Those in a pipe or a substitution too. */ function commandsIn(script) {
    const inner = [];
    const outer = script.replace(NOT_TO_A_FILE, '').replace(/\$\([^()]*\)|`[^`\n]*`/g, (text)=>{
        inner.push(text.replace(/^\$\(|^`|.$/g, ''));
        return '_';
    });
    return [
        outer,
        ...inner
    ].join('\n').replace(/"[^"\n]*"|'[^'\n]*'/g, '_').replace(/ #.*/g, '').split(/[\n;|]|&&/).map((command)=>command.trim().replace(BEFORE_COMMAND, ''));
}

;// CONCATENATED MODULE: ./build/src/commands/init/stages.js



/** The steps that do the work of a workflow's only job. With several jobs, the jobs and their named steps. */ function stagesOf({ file, jobs }) {
    const [only] = jobs.length === 1 ? jobs : [];
    const steps = workOf(only?.[1]);
    if (only && steps.length > 0) {
        const maySkip = steps.filter(({ step })=>textAt(step, 'id') !== '' && isConditional(step));
        return {
            file,
            at: `/jobs/${only[0]}/steps`,
            expected: steps.map(nameOf),
            maySkip: maySkip.map(nameOf)
        };
    }
    const expected = jobs.flatMap(([name, job])=>{
        const own = workOf(job);
        return [
            name,
            ...(0,workflow_table/* stepsOf */.B_)(job).length > 1 ? own.map((one)=>`${name}/${one.name}`) : []
        ];
    });
    return {
        file,
        at: '/jobs',
        expected,
        maySkip: jobs.filter(([, job])=>isConditional(job)).map(([name])=>name)
    };
}
function workOf(job) {
    const steps = (0,workflow_table/* stepsOf */.B_)(job);
    const names = (0,workflow_table/* namesOfSteps */.Bi)(steps);
    // What follows the commit, such as a message to a chat, writes no data.
    const commit = steps.findLastIndex(commits);
    const end = steps.slice(0, commit + 1).some(doesWork) ? commit : Infinity;
    return steps.flatMap((step, index)=>{
        const [name] = names[index] ?? [];
        const counts = textAt(step, 'id') === '' ? doesWork(step) && index <= end : doesWork(step) || commits(step);
        const onlyAfterFailure = /^(?!.*success\(\)).*(?<!! *)failure\(\)/.test(textAt(step, 'if'));
        return name && counts && !(0,workflow_table/* isSwitchedOff */.r5)(step) && !onlyAfterFailure ? {
            step,
            name
        } : [];
    });
}
function nameOf({ name }) {
    return name;
}
function isConditional(item) {
    return (0,values/* valueAt */.fK)(item, '/if') !== undefined;
}

// EXTERNAL MODULE: ./build/src/findings/own-commands.js
var own_commands = __webpack_require__("src/findings/own-commands.js");
// EXTERNAL MODULE: ./build/src/findings/run-record.js
var run_record = __webpack_require__("src/findings/run-record.js");
// EXTERNAL MODULE: ./build/src/formats/text-file.js
var text_file = __webpack_require__("src/formats/text-file.js");
// EXTERNAL MODULE: ./build/src/policy/sections/upstream.js
var upstream = __webpack_require__("src/policy/sections/upstream.js");
// EXTERNAL MODULE: ./build/src/upstreams/evidence.js
var evidence = __webpack_require__("src/upstreams/evidence.js");
// EXTERNAL MODULE: ./build/src/upstreams/load-runs.js + 1 modules
var load_runs = __webpack_require__("src/upstreams/load-runs.js");
// EXTERNAL MODULE: ./build/src/upstreams/tools/index.js + 9 modules
var tools = __webpack_require__("src/upstreams/tools/index.js");
// EXTERNAL MODULE: ./build/src/commands/manifest.js
var manifest = __webpack_require__("src/commands/manifest.js");
;// CONCATENATED MODULE: ./build/src/commands/init/upstreams.js











const LARGEST = 8 * 2 ** 20;
const EVIDENCE_NAMES = /\.(jsonl?|ndjson|ya?ml|txt|md5|sha\d+)$|sums?$/i;
/** Parsing every data file to find out that it is none of these would take far longer. */ const MARKERS = /"(run_record_version|manifest_version|dbt_schema_version|schemaURL|eventTime|resources)"|^resources:|^\\?([0-9a-f]{32,}\s|\w+ ?\(.+\) ?= )/im;
const HAS_ID = /(?<![a-z\d])(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{7,}(?![a-z\d])/i;
const MOST_STAGES = 30;
/** Finds run records and manifests by their markers. */ function findUpstreams(tracked, checkout, now) {
    const upstreamOf = (runs, manifests)=>{
        const written = (patterns)=>patterns.map((pattern)=>checkout.relative(pattern));
        return (0,upstream/* defaultUpstream */.$6)(now, {
            'run-records': written(runs),
            manifests: written(manifests)
        });
    };
    const blank = (0,upstream/* defaultUpstream */.$6)(now);
    const roles = new Map(tracked.map((file)=>[
            file,
            roleOf(file, checkout, blank)
        ]));
    const having = (role)=>tracked.filter((file)=>roles.get(file) === role);
    const withIds = [
        ...new Set(having('run').map(globOverIds))
    ].filter((glob)=>glob.includes('*'));
    const overIds = (file)=>withIds.find((glob)=>(0,globs/* matcherOf */.Ke)(glob)(file));
    const producers = (0,collections/* groupBy */.$z)(having('run'), (file)=>external_node_path_.posix.dirname(overIds(file) ?? (0,globs/* seriesGlob */.Me)(file)));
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
        const patterns = [
            ...new Set((0,collections/* filterMap */.x1)(set.runs, overIds)),
            ...namingOf(set.runs.filter((file)=>!overIds(file)), tracked)
        ];
        const upstream = upstreamOf(patterns, namingOf(set.manifests, tracked));
        const matchers = patterns.map(globs/* matcherOf */.Ke);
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
    const value = (0,load_runs/* parseRecords */.Q4)(text).value?.[0]?.value;
    if ((0,own_commands/* isOwnRecord */.a)(value)) return undefined;
    const isDbtGraph = /(^|\/)(manifest|catalog)\.json$/.test(file);
    if (!isDbtGraph && tools/* RUN_FORMATS */.p.some((format)=>format.recognises(value, blank))) return 'run';
    const entries = new evidence.UpstreamEvidence(blank, checkout).manifests.get(file)?.entries ?? [];
    if (entries.length === 0) return undefined;
    return entries.every(({ hash, folder })=>hash ?? folder) ? 'manifest' : 'unverifiable';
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
        versions: (0,run_record/* versionsByFamily */.r1)(seen.filter(([family])=>!family.startsWith('dbt_')))
    };
}
/** The widest globs that match these files and no others, so that tomorrow's file is matched too. */ function namingOf(files, tracked) {
    const own = new Set(files);
    const others = tracked.filter((file)=>!own.has(file));
    return (0,globs/* globbed */.AA)(files, others, [
        widestGlob,
        globs/* seriesGlob */.Me
    ]);
}
/** A run may have a folder that is named by its id. */ function globOverIds(file) {
    return (0,globs/* escaped */.Mk)(file).replace(/[^/]+(?=\/)/g, (folder)=>HAS_ID.test(folder) ? '*' : folder);
}
function widestGlob(file) {
    if (file.endsWith(manifest.MANIFEST_SUFFIX)) return (0,globs/* folderGlob */.j0)(file).replace(/\.json$/, manifest.MANIFEST_SUFFIX);
    const name = external_node_path_.posix.basename(file);
    // A name that a tool gives, such as SHA256SUMS, stays as it is.
    if (/^(datapackage|run_results|sources)\.|sums?(\.txt)?$/i.test(name)) return (0,globs/* seriesGlob */.Me)(file.slice(0, -name.length)) + name;
    return file === name ? (0,globs/* seriesGlob */.Me)(file) : (0,globs/* folderGlob */.j0)(file);
}

// EXTERNAL MODULE: ./build/src/formats/documents.js
var documents = __webpack_require__("src/formats/documents.js");
;// CONCATENATED MODULE: ./build/src/commands/init/workflows.js





/** Scheduled work that tends the repository, and delivers no data. */ const CHORES = /^(github\/codeql-action|actions\/stale|ossf\/scorecard-action|dessant\/lock-threads)\b/;
function readWorkflows(checkout) {
    return checkout.list((0,sources_pattern/* createPattern */.lu)('', '.github/workflows', '*.{yml,yaml}')).map((file)=>{
        const value = (0,documents/* readDocument */.u)(checkout.files, file).value?.value;
        return {
            file,
            value,
            jobs: jobsOf(value).filter(([, job])=>isWorker(job))
        };
    });
}
function hasStopline(workflow) {
    return stoplineSteps(workflow).length > 0;
}
function givesFacets(workflow) {
    return stoplineSteps(workflow).some((step)=>(0,values/* valueAt */.fK)(step, '/with/facets') !== undefined);
}
/** A job that calls one of Stopline's workflows counts as a step. */ function stoplineSteps({ value }) {
    return jobsOf(value).flatMap(([, job])=>[
            job,
            ...(0,workflow_table/* stepsOf */.B_)(job)
        ].filter(usesStopline));
}
function jobsOf(workflow) {
    const jobs = (0,values/* valueAt */.fK)(workflow, '/jobs');
    return (0,values/* isObject */.Gv)(jobs) ? Object.entries(jobs) : [];
}
function isWorker(job) {
    const steps = (0,workflow_table/* stepsOf */.B_)(job);
    if ((0,workflow_table/* isSwitchedOff */.r5)(job) || usesStopline(job)) return false;
    if (steps.length === 0) return !CHORES.test(textAt(job, 'uses'));
    return steps.some(commits) || steps.some(doesWork) && !steps.some((step)=>CHORES.test(textAt(step, 'uses')));
}

// EXTERNAL MODULE: ./node_modules/cron-parser/dist/index.js
var dist = __webpack_require__("cron-parser/dist/index.js");
// EXTERNAL MODULE: ./build/src/policy/due-times.js
var due_times = __webpack_require__("src/policy/due-times.js");
// EXTERNAL MODULE: ./build/src/util/once.js
var once = __webpack_require__("src/util/once.js");
;// CONCATENATED MODULE: ./build/src/commands/init/writers.js
// Finds the workflows that really write the data.















/** In a script, or in the name of an action that is not known. */ const MAY_COMMIT = /\b(commit|push)\b|update_file|to_another_repo/i;
/** A rare job of such a name commits to the data, and delivers none. */ const CLEAN_UP = /clean|prune|purge|squash|tidy/i;
const LARGEST_SCRIPT = 2 ** 20;
const RECENT_COMMITS = 30;
/**
 * A workflow writes the data if it commits, and two of these hold: it has the words of the data's commits, it names the
 * data, and it runs often enough. Failing that, the scheduled ones with the most evidence are taken. Busiest first.
 * @param facets The feeds of each.
 * @param tracked Every file of the repository.
 */ function writersAmong(all, facets, tracked, checkout) {
    const feeds = facets.flat();
    const openings = [
        ...facets,
        ...feeds.filter(isBusy).map((feed)=>[
                feed
            ])
    ].flatMap(usualOpening);
    const scripts = (0,collections/* groupBy */.$z)(tracked.filter(code/* isCode */._), (file)=>external_node_path_.posix.basename(file));
    const usualGapOf = (0,once/* memoised */.Q)((some)=>(0,activity/* rhythmOf */.SG)(some)?.usualGap ?? 0);
    const candidateOf = (workflow)=>{
        const steps = workflow.jobs.flatMap(([, job])=>(0,workflow_table/* stepsOf */.B_)(job));
        const text = textOfSteps(steps, scripts, checkout);
        const tokens = new Set(text.split(/[^\p{L}\p{N}._-]+/u));
        const words = ` ${wordsOf(text).join(' ')} `;
        const named = feeds.filter(({ file })=>tokens.has(external_node_path_.posix.basename(file)));
        const runsADay = (0,statistics/* sum */.cz)([
            workflow,
            ...all.filter((other)=>calls(other, workflow))
        ].map(scheduledRunsADay));
        const keepsUpWith = (some)=>runsADay * usualGapOf(some) >= time/* DAY */.d_ / 2;
        const hasCommitWords = steps.some(commitsAtEndOfJob) || openings.some((opening)=>words.includes(` ${opening} `));
        const namesData = named.length > 0 || feeds.some(({ file })=>tokens.has(homeOf(file).split('/').at(-1) || '/'));
        const runsOftenEnough = facets.some(keepsUpWith) || named.length > 0 && keepsUpWith(named);
        const mayCommit = steps.some((step)=>commits(step) || commitsAtEndOfJob(step)) || MAY_COMMIT.test(text);
        const isCleanUp = !runsOftenEnough && facets.length > 0 && CLEAN_UP.test(`${workflow.file} ${textAt(workflow.value, 'name')}`);
        const signs = [
            hasCommitWords,
            namesData,
            runsOftenEnough
        ].filter(Boolean).length;
        return {
            workflow,
            runsADay,
            writes: mayCommit && !isCleanUp,
            runsOftenEnough,
            signs
        };
    };
    const candidates = all.filter(({ jobs })=>jobs.length > 0).map(candidateOf);
    const scheduled = candidates.filter(({ runsADay })=>runsADay > 0).sort((a, b)=>b.runsADay - a.runsADay);
    const bestFirst = [
        scheduled.filter(({ writes, signs })=>writes && signs >= 2),
        scheduled.filter(({ writes, runsOftenEnough, signs })=>runsOftenEnough && (writes || signs >= 2)),
        candidates.filter(({ runsADay, writes, signs })=>runsADay === 0 && writes && signs >= 2),
        ...facets.length === 0 ? [
            scheduled.filter(({ writes })=>writes),
            scheduled.slice(0, 1)
        ] : []
    ];
    return (bestFirst.find(({ length })=>length > 0) ?? []).map(({ workflow })=>workflow);
}
/** With the text of each script that they name. */ function textOfSteps(steps, scriptsByName, { files }) {
    const own = steps.flatMap((step)=>[
            textAt(step, 'run'),
            textAt(step, 'uses'),
            ...inputsOf(step)
        ]).join('\n');
    const called = scriptsByName.filter(([file])=>own.includes(external_node_path_.posix.basename(file))).flat();
    return [
        own,
        ...called.map((file)=>(0,text_file/* readText */.y)(files, file, LARGEST_SCRIPT).value?.text)
    ].join('\n');
}
function calls({ jobs }, { file }) {
    return jobs.some(([, job])=>textAt(job, 'uses') === `./${file}`);
}
function inputsOf(step) {
    const inputs = (0,values/* valueAt */.fK)(step, '/with');
    return (0,values/* isObject */.Gv)(inputs) ? Object.values(inputs).filter((value)=>typeof value === 'string') : [];
}
function isBusy({ versions }) {
    return versions.length >= RECENT_COMMITS / 3;
}
/** How most of the recent commits to these files begin. */ function usualOpening(feeds) {
    const openings = (0,activity/* commitsOf */.g3)(feeds).slice(0, RECENT_COMMITS).map(openingOf);
    const usual = (0,collections/* groupBy */.$z)(openings, String).find(({ length })=>length * 2 >= openings.length)?.[0];
    return usual?.includes(' ') ? [
        usual
    ] : [];
}
function scheduledRunsADay({ value }) {
    return (0,statistics/* sum */.cz)((0,values/* toList */.st)((0,values/* valueAt */.fK)(value, '/on/schedule')).map((entry)=>runsOf(textAt(entry, 'cron'))));
}
function runsOf(cron) {
    try {
        const { minute, hour, dayOfMonth, month, dayOfWeek } = dist.CronExpressionParser.parse((0,due_times/* withoutOverlaps */.RR)(cron)).fields;
        const days = Math.min(dayOfMonth.values.length / 31, dayOfWeek.values.length / 7, 1);
        return minute.values.length * hour.values.length * days * month.values.length / 12;
    } catch  {
        // GitHub never runs a line that does not parse.
        return 0;
    }
}

;// CONCATENATED MODULE: ./build/src/commands/init/propose.js











async function propose(session) {
    const { checkout, now } = session;
    const here = checkout.locate('.');
    const fromRoot = (file)=>external_node_path_.posix.join(here, file);
    const activities = await (0,activity/* readActivity */.EX)(session, couldBeData);
    const documents = activities.filter(({ file, exists })=>exists && couldBeData(file) && !isSample(file));
    const { upstreams, unverifiable, isEvidence } = findUpstreams(documents.map(({ file })=>fromRoot(file)), checkout, now);
    const all = withRoles(activities, (file)=>isEvidence(fromRoot(file)));
    const { drafts, rare, retired } = draftFacets(all);
    const names = new Names();
    const facetOf = (draft)=>{
        const patterns = draft.paths.map((text)=>checkout.pattern(text));
        const ofOthers = new Set(drafts.filter((other)=>other !== draft).flatMap(({ feeds })=>feeds));
        const matched = all.filter(({ file, exists })=>{
            const name = fromRoot(file);
            return exists && patterns.some((pattern)=>pattern.matches(name) && !(0,sources_pattern/* isHousekeeping */.WR)(name, pattern));
        });
        const isOwn = (one)=>(one.role === 'feed' || one.role === 'still') && !ofOthers.has(one);
        const files = matched.filter(isOwn);
        const later = laterProjectFiles(namesOf(files));
        const others = namesOf(matched.filter((one)=>!isOwn(one))).filter((file)=>!later.some((glob)=>(0,globs/* matcherOf */.Ke)(glob)(file)));
        const excluded = [
            ...(0,globs/* coverOf */.vv)(others, namesOf(files)),
            ...later
        ];
        return {
            ...draft,
            name: names.ofFacet(draft),
            files,
            excluded,
            dead: []
        };
    };
    const tracked = [
        ...(await (await session.repository()).tree()).keys()
    ];
    const workflows = readWorkflows(checkout);
    const writers = writersAmong(workflows, drafts.map(({ feeds })=>feeds), tracked, checkout);
    return {
        facets: drafts.map(facetOf),
        rare,
        retired,
        upstreams: upstreams.map((upstream)=>({
                ...upstream,
                name: names.take(upstream.runRecords.length > 0 ? 'pipeline' : 'manifests'),
                rhythm: (0,activity/* rhythmOf */.SG)(activities.filter(({ file })=>upstream.isRunRecord(fromRoot(file))))
            })),
        unverifiable: unverifiable.map((file)=>checkout.relative(file)),
        stages: writers.map(stagesOf).map((stages)=>({
                ...stages,
                file: checkout.relative(stages.file)
            })),
        writers,
        workflows,
        tracked
    };
}
function namesOf(files) {
    return files.map(({ file })=>file);
}

// EXTERNAL MODULE: ./build/src/series/version.js
var version = __webpack_require__("src/series/version.js");
// EXTERNAL MODULE: ./build/src/commands/replay/index.js + 4 modules
var replay = __webpack_require__("src/commands/replay/index.js");
;// CONCATENATED MODULE: ./build/src/commands/init/recent-past.js





/** The spans to replay, in days. The first that is cheap enough is taken. */ const SPANS = [
    365,
    90,
    30
];
const SHORTEST_SPAN = 7;
const BUDGET = 48 * 2 ** 20;
/** Judging a version costs as much as reading this many bytes, however small it is. */ const LEAST_COST = 12 * 2 ** 10;
/** Replays the last year, or less of it where that would take long. */ async function replayRecentPast(session, policy, facets) {
    const { now } = session;
    const files = facets.flatMap((facet)=>facet.files);
    const { store } = await session.repository();
    const sizes = await store.sizesOf(new Set(files.flatMap(({ versions })=>versions[0]?.blob ?? [])));
    // A replay judges every version, and reads about one of each file a day.
    const reads = files.flatMap(({ versions })=>{
        const size = sizes.get(versions[0]?.blob ?? '') ?? 0;
        const read = new Set((0,collections/* uniqueBy */.pD)(versions, version/* landingDay */.y3));
        return versions.map((version)=>({
                step: version.step,
                cost: LEAST_COST + (read.has(version) ? size : 0)
            }));
    });
    const costOf = (days)=>(0,statistics/* sum */.cz)(reads.filter(({ step })=>step.landedAt >= now - days * time/* DAY */.d_).map(({ cost })=>cost));
    return (0,replay/* replay */.e)(session, policy, {
        since: now - (SPANS.find((days)=>costOf(days) <= BUDGET) ?? SHORTEST_SPAN) * time/* DAY */.d_
    });
}

// EXTERNAL MODULE: ./build/src/policy/assemble.js + 2 modules
var assemble = __webpack_require__("src/policy/assemble.js");
// EXTERNAL MODULE: ./build/src/policy/policy-file.js
var policy_file = __webpack_require__("src/policy/policy-file.js");
// EXTERNAL MODULE: ./build/src/policy/settings.js
var settings = __webpack_require__("src/policy/settings.js");
// EXTERNAL MODULE: ./build/src/commands/check/run-guards.js + 1 modules
var run_guards = __webpack_require__("src/commands/check/run-guards.js");
;// CONCATENATED MODULE: ./build/src/commands/init/still-wanted.js

/**
 * Tells a source that is failing from one that was given up: a workflow, or the path of a script, still has a word of
 * the file's name that no live file has.
 */ function stillWanted(live, scripts, workflows) {
    const common = new Set(live.flatMap((other)=>wordsIn(other.file)));
    const texts = [
        ...scripts.filter(code/* isCode */._),
        ...workflows.map(({ jobs })=>JSON.stringify(jobs))
    ];
    const inUse = new Set(texts.flatMap(wordsIn));
    return (file)=>wordsIn(file.replace(/\.[^/]*$/, '')).some((word)=>!common.has(word) && inUse.has(word));
}
/** Whole names, since `feed_research` is not `feed_news`. */ function wordsIn(text) {
    return text.toLowerCase().match(/[\w-]{4,}/g) ?? [];
}

;// CONCATENATED MODULE: ./build/src/commands/init/verify.js
// Runs the real guards on a proposal, and takes out what would keep it red for ever.













/** A file that has been broken for this long, while other data went on, is not going to be mended. */ const ABANDONED_AFTER = 30 * time/* DAY */.d_;
/** What nobody has missed for this long is no outage, even if its script is still there. */ const LONGEST_OUTAGE = 180 * time/* DAY */.d_;
const HOLDS_NO_DATA = /^parse\/|^(input\/missing|integrity\/emptied|structure\/shape-lost)$/;
/** Leaving files out changes what the rest are compared with, so the guards are asked again. */ const MOST_ROUNDS = 6;
/** Each says whether it changed anything. */ const MENDS = [
    letFilesEnd,
    leaveOutDead,
    excuseOldFaults
];
/** Mends the proposal. The failures that are left are real. */ async function verify(session, proposal, file) {
    const { now } = session;
    for(let round = 1;; round++){
        const written = (0,policy_file.parsePolicyFile)((0,policy_text/* policyText */.M)(proposal, now), file, now);
        const policy = await (0,assemble/* assemblePolicy */.F)(written, new settings.Settings({}), now);
        const isEmpty = proposal.facets.length + proposal.upstreams.length + proposal.stages.length === 0;
        const failures = isEmpty ? [] : await failuresOf(session, policy);
        if (round === MOST_ROUNDS || !MENDS.some((mend)=>mend(proposal, failures, session))) return {
            policy,
            failures
        };
    }
}
async function failuresOf(session, policy) {
    const { contributions } = await (0,run_guards/* runGuards */.o)(session, policy);
    return contributions.flatMap(({ guard, result })=>(result?.subjects ?? []).flatMap(({ name, partOf, problems })=>problems.filter(({ severity })=>severity === 'error').map((problem)=>({
                    subject: partOf ?? name,
                    guard,
                    problem
                }))));
}
/** Files may end one by one in a way that `check` has not learnt. */ function letFilesEnd({ facets }, failures, { checkout }) {
    const finite = facets.filter(({ name, feeds })=>{
        const own = failures.filter(({ subject, guard })=>subject === name && guard === 'freshness');
        const late = new Set(own.map(({ problem: { file } })=>file && checkout.relative(file)));
        return late.size > 0 && hasOnlyEnded(feeds, late);
    });
    for (const facet of finite)facet.areFinite = true;
    return finite.length > 0;
}
function leaveOutDead({ facets, tracked, writers }, failures, { checkout }) {
    const feeds = facets.flatMap((facet)=>facet.feeds);
    const newest = (0,activity/* lastChangeOf */.kV)(feeds);
    const live = feeds.filter((feed)=>newest - (0,activity/* lastChangeOf */.kV)([
            feed
        ]) <= ABANDONED_AFTER);
    const wanted = (0,once/* once */.O)(()=>stillWanted(live, tracked, writers));
    const deadOf = (facet)=>{
        const byName = new Map(facet.files.map((one)=>[
                one.file,
                one
            ]));
        return failures.flatMap(({ subject, guard, problem: { kind, file, history } })=>{
            const one = subject === facet.name && file !== undefined ? byName.get(checkout.relative(file)) : undefined;
            if (!one) return [];
            const [last] = one.versions;
            if (guard === 'content') {
                const isFinished = last?.series.followedAt !== undefined;
                // A job may go on writing a file that has long held no data.
                const emptiedAt = HOLDS_NO_DATA.test(kind) && history?.lastGood ? history.firstBad?.time : undefined;
                const brokenAt = Math.min((0,activity/* lastChangeOf */.kV)([
                    one
                ]), emptiedAt ?? Infinity);
                return isFinished || newest - brokenAt > ABANDONED_AFTER ? one : [];
            }
            const family = last?.family ? facet.files.filter(({ versions })=>versions[0]?.family === last.family) : [
                one
            ];
            if (!isGivenUp(family, newest)) return [];
            const isOutage = newest - (0,activity/* lastChangeOf */.kV)(family) < LONGEST_OUTAGE && wanted()(one.file);
            return isOutage ? [] : family;
        });
    };
    let hasChanged = false;
    for (const facet of facets){
        const dead = new Set(deadOf(facet));
        const files = facet.files.filter((one)=>!dead.has(one));
        if (dead.size === 0 || files.length === 0) continue;
        facet.dead.push(...(0,globs/* coverOf */.vv)(namesOf([
            ...dead
        ]), namesOf(files)));
        facet.files = files;
        facet.feeds = facet.feeds.filter((one)=>!dead.has(one));
        hasChanged = true;
    }
    return hasChanged;
}
/**
 * A live file that never parsed, or that lost a field long ago, is in no outage. It stays watched, in a facet that does
 * without that one check.
 */ function excuseOldFaults({ facets }, failures, { checkout, now }) {
    for (const facet of facets){
        const byName = new Map(facet.files.map((one)=>[
                one.file,
                one
            ]));
        const old = failures.flatMap(({ subject, guard, problem: { kind, file, history } })=>{
            const one = subject === facet.name && guard === 'content' && file && byName.get(checkout.relative(file));
            if (!one) return [];
            if (kind.startsWith('parse/') && !history?.lastGood) return one.versions.length >= rhythm/* FEWEST_FOR_WARNING */.uY ? {
                one,
                kind: 'parse'
            } : [];
            return kind.startsWith('field/') && now - (history?.firstBad?.time ?? now) > ABANDONED_AFTER ? {
                one,
                kind
            } : [];
        });
        const [first] = old;
        if (!first || facet.excused !== undefined) continue;
        const odd = new Set(old.filter(({ kind })=>kind === first.kind).map(({ one })=>one));
        const files = facet.files.filter((one)=>!odd.has(one));
        if (files.some(({ role })=>role === 'feed')) {
            const paths = (0,globs/* coverOf */.vv)(namesOf([
                ...odd
            ]), namesOf(files));
            const name = `${facet.name}-${first.kind === 'parse' ? 'unparsed' : first.kind.replace(/.*\//, '')}`;
            facets.push({
                name,
                paths,
                files: [
                    ...odd
                ],
                feeds: [
                    ...odd
                ],
                excluded: [],
                dead: [],
                excused: first.kind
            });
            facet.excluded.push(...paths);
            facet.files = files;
            facet.feeds = facet.feeds.filter((one)=>!odd.has(one));
        } else facet.excused = first.kind;
        return true;
    }
    return false;
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__("node:buffer");
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("node:fs");
// EXTERNAL MODULE: ./build/src/commands/init/addresses.js
var addresses = __webpack_require__("src/commands/init/addresses.js");
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__("node:util");
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__("yaml/dist/index.js");
// EXTERNAL MODULE: ./build/src/util/yaml.js
var yaml = __webpack_require__("src/util/yaml.js");
;// CONCATENATED MODULE: ./build/src/commands/init/insert.js
// Adds lines to a YAML file, and leaves every byte of the rest as it is.



/**
 * Undefined where the list or map is not written as a block, or the result would mean anything else than intended.
 * @param keys Where the list or map is.
 * @param after The index of the item to follow. A negative one counts from the end.
 * @param lines The new item, not indented.
 */ function insertItem(text, keys, after, lines) {
    const document = (0,yaml_dist/* parseDocument */.Tp)(text, {
        merge: true
    });
    const collection = document.getIn(keys, true);
    if (!(0,yaml_dist/* isCollection */.P3)(collection) || collection.flow || !collection.range) return undefined;
    const item = collection.items.at(after);
    const last = (0,yaml_dist/* isPair */.tO)(item) ? item.value : item;
    if (!(0,yaml_dist/* isNode */.Ll)(last) || !last.range) return undefined;
    const [start] = collection.range;
    const indent = start - text.lastIndexOf('\n', start) - 1;
    const end = endOfItem(text, last.range[1], indent);
    const newline = text.includes('\r\n') ? '\r\n' : '\n';
    const isSpaced = new RegExp(String.raw`\n\s*\n {${indent}}\S`).test(text.slice(start, collection.range[1]));
    const placed = [
        ...isSpaced ? [
            ''
        ] : [],
        ...lines.map((line)=>' '.repeat(indent) + line)
    ];
    const edited = text.slice(0, end) + placed.map((line)=>newline + line).join('') + text.slice(end);
    const added = (0,yaml_dist/* parseDocument */.Tp)(lines.join('\n')).contents;
    if (!(0,yaml_dist/* isCollection */.P3)(added)) return undefined;
    collection.items.splice(collection.items.indexOf(item) + 1, 0, ...added.items);
    const result = (0,yaml/* parseYaml */.h)(edited);
    return 'value' in result && (0,external_node_util_.isDeepStrictEqual)(result.value, (0,yaml_dist/* parse */.qg)(String(document), {
        merge: true
    })) ? edited : undefined;
}
/** The end of an item's last line. Blank lines after it, and comments that are not indented, belong to the next. */ function endOfItem(text, offset, indent) {
    const rest = /^[^\r\n]*/.exec(text.slice(offset))?.[0] ?? '';
    const lines = text.slice(0, text[offset - 1] === '\n' ? offset : offset + rest.length).split(/(?=\r?\n)(?<!\r)/);
    const isOfNext = new RegExp(String.raw`^\s*$|^\r?\n {0,${indent}}#`);
    while(lines.length > 1 && isOfNext.test(lines.at(-1) ?? ''))lines.pop();
    return lines.join('').length;
}

;// CONCATENATED MODULE: ./build/src/commands/init/placement.js
// Where Stopline belongs in a workflow that writes data.



const DESPITE_FAILURE = /\balways\(\)|! *cancelled\(\)|(?<!! *)\bfailure\(\)/;
function placementsIn({ jobs }) {
    const placements = jobs.flatMap(([name, job])=>placementIn(name, (0,workflow_table/* stepsOf */.B_)(job)) ?? []);
    return placements.length > 0 ? placements : [
        {
            kind: 'job'
        }
    ];
}
function placementIn(job, all) {
    const steps = all.map((step)=>(0,workflow_table/* isSwitchedOff */.r5)(step) ? {} : step);
    if (!steps.some(checksOutHere)) return undefined;
    const flat = steps.findLastIndex(commitsAtEndOfJob);
    const commit = steps.findIndex(commits);
    if (commit < 0 && flat < 0) return undefined;
    const before = steps.slice(0, commit < 0 ? undefined : commit);
    const [lastCommit, lastWork] = [
        steps.findLastIndex(commits),
        steps.findLastIndex(doesWork)
    ];
    const isInOne = commit >= 0 && doesWork(steps[commit]);
    if (!isInOne && !(commit < lastWork && lastWork <= lastCommit)) {
        const work = before.findLastIndex(mayWrite);
        const isAlways = DESPITE_FAILURE.test(textAt(steps[commit], 'if'));
        return {
            kind: 'quarantine',
            job,
            after: work < 0 ? commit - 1 : work,
            isAlways,
            hasLaterWork: commit >= 0 && lastWork > lastCommit
        };
    }
    const push = steps.findLastIndex((step)=>/\bgit push\b/.test(textAt(step, 'run')));
    return {
        kind: 'check',
        job,
        after: Math.max(lastCommit, push)
    };
}
function checksOutHere(step) {
    const isElsewhere = (0,values/* valueAt */.fK)(step, '/with/path') ?? (0,values/* valueAt */.fK)(step, '/with/repository');
    return textAt(step, 'uses').startsWith('actions/checkout@') && isElsewhere === undefined;
}

// EXTERNAL MODULE: ./build/src/commands/init/yaml-lines.js
var yaml_lines = __webpack_require__("src/commands/init/yaml-lines.js");
;// CONCATENATED MODULE: ./build/src/commands/init/workflow-edits.js
// The change that puts Stopline into the user's own workflows.







const OWN_WORKFLOW = '.github/workflows/stopline.yml';
/** Two jobs of a run cannot upload under one name. */ const UPLOAD = [
    '- name: Keep what was set aside',
    "  if: always() && steps.stopline.outputs.quarantine != ''",
    '  uses: actions/upload-artifact@v7',
    '  with:',
    '    name: quarantine-${{ github.job }}-${{ strategy.job-index }}',
    '    path: ${{ steps.stopline.outputs.quarantine }}',
    '    if-no-files-found: ignore'
];
/**
 * None for a workflow that has Stopline already.
 * @param inputs What the Action needs to find the policy.
 */ function workflowEdits(writers, all, inputs, checkout) {
    if (writers.length > 0) return writers.filter((one)=>!hasStopline(one)).map((one)=>editOf(one, inputs, checkout));
    if (all.some((one)=>hasStopline(one) || one.file === OWN_WORKFLOW)) return [];
    const lines = [
        'name: Stopline',
        'on:',
        ...(0,yaml_lines/* indented */.gu)([
            'schedule:',
            "  - cron: '23 */6 * * *'",
            'workflow_dispatch:'
        ]),
        'jobs:',
        ...(0,yaml_lines/* indented */.gu)(checkJob([], inputs))
    ];
    return [
        {
            file: OWN_WORKFLOW,
            kind: 'workflow',
            before: '',
            after: `${lines.join('\n')}\n`,
            lines
        }
    ];
}
function editOf(workflow, inputs, { files }) {
    const { file, jobs } = workflow;
    const location = files.pathOf(file);
    const bytes = external_node_fs_.readFileSync(location);
    const before = bytes.toString();
    const edit = {
        file,
        kind: 'quarantine',
        before,
        lines: []
    };
    if ((0,external_node_buffer_.isUtf8)(bytes) && external_node_fs_.lstatSync(location).isFile()) edit.after = before;
    const add = (keys, after, lines)=>{
        edit.after &&= insertItem(edit.after, keys, after, lines);
        edit.lines.push(...lines);
    };
    for (const placement of placementsIn(workflow)){
        if (placement.kind !== 'quarantine') edit.kind = placement.kind;
        if (placement.kind === 'job') {
            add([
                'jobs'
            ], -1, checkJob(jobs.map(([name])=>name), inputs));
            continue;
        }
        const steps = [
            'jobs',
            placement.job,
            'steps'
        ];
        const isQuarantine = placement.kind === 'quarantine';
        add(steps, placement.after, stoplineStep(isQuarantine ? {
            mode: 'quarantine',
            ...inputs
        } : inputs, placement.isAlways));
        if (isQuarantine) add(steps, -1, UPLOAD);
        edit.hasLaterWork ||= placement.hasLaterWork;
    }
    return edit;
}
function stoplineStep(inputs, isAlways = false) {
    const lines = Object.entries(inputs).map(([key, value])=>`${key}: ${(0,yaml_lines/* inline */.mG)(value)}`);
    return [
        '- id: stopline',
        ...(0,yaml_lines/* indented */.gu)([
            ...isAlways ? [
                'if: always()'
            ] : [],
            `uses: ${addresses/* ACTION */.h}`,
            ...lines.length > 0 ? [
                'with:',
                ...(0,yaml_lines/* indented */.gu)(lines)
            ] : []
        ])
    ];
}
/** After other jobs it checks out the branch, since the run's own commit is older than what they pushed. */ function checkJob(needs, inputs) {
    const isLast = needs.length > 0;
    return [
        'stopline:',
        ...(0,yaml_lines/* indented */.gu)([
            ...isLast ? [
                `needs: ${(0,yaml_lines/* inline */.mG)(needs)}`,
                'if: ${{ !cancelled() }}'
            ] : [],
            'runs-on: ubuntu-latest',
            'permissions:',
            '  contents: read',
            'steps:',
            '  - uses: actions/checkout@v7',
            ...isLast ? [
                '    with:',
                '      ref: ${{ github.ref }}'
            ] : [],
            ...(0,yaml_lines/* indented */.gu)(stoplineStep(inputs))
        ])
    ];
}

;// CONCATENATED MODULE: ./build/src/commands/init/index.js











/** Learns a policy from the repository and writes it, unless there is one. `workflow` also changes the workflows. */ function initialise(invocation, { workflow = false } = {}) {
    return (0,with_history/* withHistory */.$k)(invocation, async (session)=>{
        const { checkout } = session;
        const [existing] = (0,load_policy/* existingPolicies */.OJ)(session);
        if (existing !== undefined && !workflow) {
            throw new usage_error/* UsageError */.e(`${existing} exists, and init never overwrites a policy. To see a fresh proposal, give --config another name. ` + 'To add Stopline to the workflow, give --workflow.');
        }
        // A workflow is not pointed at a policy that has a mistake.
        if (existing !== undefined) await (0,load_policy/* loadPolicy */.tb)(session);
        session.onProgress?.('Reading history');
        const proposal = await propose(session);
        const file = existing ?? (0,load_policy/* policyCandidates */.Lz)(session)[0] ?? '';
        const written = existing === undefined ? await writePolicy(session, proposal, file) : undefined;
        const { facets, upstreams, stages, writers, workflows } = proposal;
        const checksNothing = written !== undefined && facets.length + upstreams.length + stages.length === 0;
        const edits = checksNothing ? [] : workflowEdits(writers, workflows, inputsFor(session, file), checkout);
        if (workflow) {
            for (const edit of edits)if (edit.after !== undefined) write(checkout, edit.file, edit.after);
        }
        const withFacets = written && facets.length > 0 ? workflows.filter(givesFacets).map((one)=>one.file) : [];
        return {
            file,
            written,
            edits,
            areApplied: workflow,
            withFacets
        };
    });
}
async function writePolicy(session, proposal, file) {
    const { policy, failures } = await verify(session, proposal, file);
    const past = policy.facets.length > 0 ? await replayRecentPast(session, policy, proposal.facets) : undefined;
    write(session.checkout, file, (0,policy_text/* policyText */.M)(proposal, session.now));
    return {
        proposal,
        failures,
        past
    };
}
function inputsFor({ checkout, settings }, file) {
    const here = checkout.locate('.');
    return {
        ...here !== '' && {
            'working-directory': here
        },
        ...settings.get('config') !== undefined && {
            config: checkout.relative(file)
        }
    };
}
function write({ files }, file, text) {
    try {
        (0,write_file/* writeWhole */.f8)(external_node_path_.resolve(files.root, file), text);
    } catch (error) {
        throw (0,write_file/* notWritten */.xc)(file, error);
    }
}


/***/ })

};
