export const id = "guards-content";
export const ids = ["guards-content"];
export const modules = {

/***/ "src/guards/content/index.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  content: function() { return /* binding */ content; }
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/git/unavailable.js
var unavailable = __webpack_require__("src/git/unavailable.js");
// EXTERNAL MODULE: ./build/src/policy/record-rules.js
var record_rules = __webpack_require__("src/policy/record-rules.js");
// EXTERNAL MODULE: ./build/src/profile/profile.js
var profile = __webpack_require__("src/profile/profile.js");
// EXTERNAL MODULE: ./build/src/series/facet-files.js
var facet_files = __webpack_require__("src/series/facet-files.js");
// EXTERNAL MODULE: ./build/src/series/history.js + 10 modules
var series_history = __webpack_require__("src/series/history.js");
// EXTERNAL MODULE: ./build/src/series/plan.js
var plan = __webpack_require__("src/series/plan.js");
// EXTERNAL MODULE: ./build/src/sources/limits.js
var limits = __webpack_require__("src/sources/limits.js");
// EXTERNAL MODULE: ./build/src/util/once.js
var once = __webpack_require__("src/util/once.js");
// EXTERNAL MODULE: ./build/src/util/promises.js
var promises = __webpack_require__("src/util/promises.js");
// EXTERNAL MODULE: ./build/src/util/statistics.js
var statistics = __webpack_require__("src/util/statistics.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/guards/guard.js
var guard = __webpack_require__("src/guards/guard.js");
;// CONCATENATED MODULE: ./build/src/guards/content/unmet-ignores.js


/** A mistyped name ignores nothing, and the timestamp that it meant would keep a frozen facet fresh for ever. */ function judgeIgnores(facet, profiles) {
    const isWhole = profiles.every(({ unmet, problems, ragged })=>unmet && (ragged ?? !problems.some(({ kind })=>kind.startsWith('parse/'))));
    if (!isWhole || profiles.every(({ count })=>count === 0)) return [];
    const lists = [
        {
            key: 'ignore-fields',
            part: 'fields',
            written: facet.ignoreFields,
            what: ''
        },
        {
            key: 'ignore-lines',
            part: 'lines',
            written: facet.ignoreLines.map(({ source })=>source),
            what: 'a line that matches '
        }
    ];
    return lists.flatMap(({ key, part, written, what })=>{
        const absent = written.filter((entry)=>profiles.every(({ unmet })=>unmet?.[part].includes(entry)));
        if (absent.length === 0) return [];
        const message = `No file of ${facet.name} has ${what}${(0,util_text/* listed */.KE)(absent)}, which ${key} names`;
        const severity = absent.length < written.length ? 'notice' : 'error';
        return [
            (0,problem/* problem */.CC)('input/nothing-to-ignore', message, {
                ...facet.placeOf(key),
                severity
            })
        ];
    });
}

// EXTERNAL MODULE: ./build/src/guards/content/whole-file-rules.js + 1 modules
var whole_file_rules = __webpack_require__("src/guards/content/whole-file-rules.js");
// EXTERNAL MODULE: ./build/src/guards/content/working-tree.js
var working_tree = __webpack_require__("src/guards/content/working-tree.js");
;// CONCATENATED MODULE: ./build/src/guards/content/index.js
















/** Each file of a facet is what its name promises, keeps its shape, and follows the record rules. */ const content = {
    id: 'content',
    subjects: ({ policy })=>policy.facets.filter(({ records })=>records).map(({ name })=>name),
    async plan (context) {
        const plans = [];
        let files = 0;
        for (const found of (await context.facetFiles())){
            const { facet } = found;
            if (!facet.records || (0,facet_files/* isEmptyRemainder */.Jc)(found)) continue;
            files += (0,statistics/* sum */.cz)((0,facet_files/* partsIn */.gw)([
                found
            ]).map((part)=>part.files.length));
            plans.push(files > limits/* LIMITS */.b.files ? stopped(facet, tooMany(facet)) : await planFacet(found, facet.records, context));
        }
        return (0,guard/* planAll */.n)(plans, (results)=>({
                checked: (0,statistics/* sum */.cz)(results.map(({ checked })=>checked)),
                unread: (0,statistics/* sum */.cz)(results.map(({ unread })=>unread)),
                subjects: results.flatMap(({ subjects })=>subjects)
            }));
    }
};
async function planFacet(found, rules, context) {
    const { facet } = found;
    const { name, optional, owner } = facet;
    const subject = {
        name,
        optional,
        owner
    };
    const compiled = await context.rulebook.compile(rules, facet.placeOf('records', 'schema'));
    if (found.unavailable !== undefined) {
        const unknown = (0,unavailable/* historyProblem */.cW)(`The files of ${name} are unknown`, found.unavailable, facet.placeOf());
        return stopped(facet, found.isUnborn ? nothingToRead(facet, 'file') : unknown, 'freshness');
    }
    const known = found.parts.flatMap((part)=>part.files);
    const present = known.filter((file)=>!(0,facet_files/* isDeleted */.oy)(file));
    if (known.length === 0 && found.ignored.length > 0) return stopped(facet, (0,facet_files/* ignoredProblem */.AV)('input/missing', facet, found.ignored), 'freshness');
    if (present.length === 0) {
        const isSeenByFreshness = known.length === 0 || context.countsUncommitted(facet);
        return stopped(facet, nothingToRead(facet, 'file'), isSeenByFreshness ? 'freshness' : undefined);
    }
    const ruled = new Set((0,whole_file_rules/* ruledAmong */.pZ)(present, rules));
    const problems = (0,record_rules/* hasRules */.w0)(rules) && ruled.size === 0 ? [
        nothingToRead(facet, 'file with records for its rules')
    ] : [];
    const unmet = (0,plan/* ignoresParts */.c)(facet);
    const withoutRules = (0,once/* memoised */.Q)((plan)=>({
            ...plan,
            unmet
        }));
    const withRules = (0,once/* memoised */.Q)((plan)=>({
            ...plan,
            unmet,
            rules: compiled
        }));
    const elsewhere = [];
    const history = await context.history();
    const open = context.checkout.files.opener();
    const parts = found.parts.map((part)=>{
        const files = [];
        for (const one of part.files.filter((file)=>!(0,facet_files/* isDeleted */.oy)(file))){
            const { file, path, blob } = one;
            const { value: source, problem: unopened } = open(file);
            const isRuled = ruled.has(one);
            const plan = (isRuled ? withRules : withoutRules)(part.planOf(path));
            if (source) files.push({
                file,
                path,
                blob,
                source,
                plan,
                isRuled
            });
            else if (unopened.kind === 'input/missing') elsewhere.push(one);
            else problems.push(unopened);
        }
        return {
            files,
            tools: {
                past: history.of(part),
                history,
                now: context.now
            }
        };
    });
    const files = parts.flatMap((part)=>part.files);
    // The others are measured a few thousand at a time, when their turn comes.
    const requests = files.length <= series_history/* FILES_AT_ONCE */.A ? files : files.filter(({ source })=>(0,profile/* isWorthKeeping */.o)(source));
    return {
        requests,
        readAhead: ()=>(0,promises/* allOf */.b)(parts.map((part)=>(0,working_tree/* readAhead */.Ek)(part.files, part.tools))),
        async judge (profileOf) {
            const planned = new Set(requests);
            const measure = async (some)=>{
                const lateProfileOf = await context.profiler.lookUp(some.filter((file)=>!planned.has(file)));
                return some.map((file)=>(planned.has(file) ? profileOf : lateProfileOf)(file));
            };
            const [byPart, vanished] = await Promise.all([
                Promise.all(parts.map((part)=>(0,working_tree/* judgeWorkingTree */.LE)(part.files, measure, rules, part.tools))),
                Promise.all(parts.map(({ tools })=>(0,working_tree/* findVanished */.iw)(facet, rules, tools)))
            ]);
            const profiled = byPart.flat();
            const isNeeded = (isRuled)=>isRuled && (0,record_rules/* hasRules */.w0)(rules);
            const absent = profiled.filter(({ profile })=>profile.absence);
            const lacking = (isForRules)=>[
                    ...absent.flatMap(({ given, profile })=>isNeeded(given.isRuled) === isForRules && profile.absence || []),
                    ...notCheckedOut(facet, elsewhere.filter((file)=>isNeeded(ruled.has(file)) === isForRules))
                ];
            const unread = profiled.filter(({ profile })=>profile.unread);
            const withRecords = profiled.filter(({ given })=>given.isRuled);
            const bodies = facet.each ? withRecords.map((file)=>[
                    file
                ]) : [
                withRecords
            ];
            const judged = [
                ...problems,
                ...lacking(true),
                ...elsewhere.length === 0 && unmet ? judgeIgnores(facet, profiled.map(({ profile })=>profile)) : [],
                ...unread.filter(({ given })=>isNeeded(given.isRuled)).map(({ file, profile })=>(0,whole_file_rules/* rulesUnchecked */.O6)(file, profile.unread ?? '')),
                ...notRead(facet, unread.filter(({ given })=>!isNeeded(given.isRuled))),
                ...byPart.flatMap((own, index)=>[
                        ...own.flatMap((file)=>file.problems),
                        ...vanished[index] ?? []
                    ]),
                ...bodies.flatMap((body)=>(0,whole_file_rules/* judgeWholeFiles */.Gh)(body, rules, context.now))
            ];
            return {
                checked: files.length,
                unread: unread.length + elsewhere.length + absent.length,
                subjects: [
                    {
                        ...subject,
                        problems: judged,
                        subjectOf: found.scope.subjectOf
                    },
                    {
                        ...subject,
                        problems: lacking(false),
                        mayLackData: true
                    }
                ]
            };
        }
    };
}
function stopped({ name, optional, owner }, cause, coveredBy) {
    const subjects = [
        {
            name,
            optional,
            owner,
            problems: [
                cause
            ],
            coveredBy
        }
    ];
    return {
        requests: [],
        judge: ()=>({
                checked: 0,
                unread: 0,
                subjects
            })
    };
}
function tooMany({ name, placeOf }) {
    const message = `With ${name}, there are more files to read than the limit of ${(0,util_text/* formatNumber */.ZV)(limits/* LIMITS */.b.files)}`;
    const remedy = 'Check the facets in separate runs, with --subjects, or set records: false for the largest.';
    return (0,problem/* problem */.CC)('unsupported/too-large', message, {
        ...placeOf(),
        remedy
    });
}
function notRead({ name, placeOf }, files) {
    if (files.length === 0) return [];
    const reasons = (0,util_text/* listed */.KE)(files.map(({ file, profile })=>`${file} (${profile.unread ?? ''})`));
    return [
        (0,problem/* problem */.CC)('input/unchecked', `Only the bytes were checked in ${(0,util_text/* counted */.hS)(files.length, 'file')} of ${name}: ${reasons}`, {
            ...placeOf(),
            severity: 'notice',
            remedy: 'To have their records checked too, split the data into smaller files.',
            details: {
                total: files.length,
                expected_path: files[0]?.file
            }
        })
    ];
}
function notCheckedOut({ name, placeOf }, files) {
    if (files.length === 0) return [];
    return [
        (0,problem/* problem */.CC)('input/missing', `The sparse checkout leaves out ${(0,util_text/* counted */.hS)(files.length, 'data file')} of ${name}`, {
            ...placeOf(),
            remedy: "Add the facet's paths to sparse-checkout.",
            details: {
                expected_path: files[0]?.file
            }
        })
    ];
}
function nothingToRead({ name, paths, placeOf }, what) {
    return (0,problem/* problem */.CC)('input/missing', `${name} has no ${what}`, {
        ...placeOf(),
        details: {
            expected_path: paths.join(', ')
        }
    });
}


/***/ })

};
