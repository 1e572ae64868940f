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
// EXTERNAL MODULE: ./build/src/series/facet-files.js
var facet_files = __webpack_require__("src/series/facet-files.js");
// EXTERNAL MODULE: ./build/src/series/plan.js
var plan = __webpack_require__("src/series/plan.js");
// EXTERNAL MODULE: ./build/src/series/version.js
var version = __webpack_require__("src/series/version.js");
// EXTERNAL MODULE: ./build/src/util/once.js
var once = __webpack_require__("src/util/once.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/guards/guard.js
var guard = __webpack_require__("src/guards/guard.js");
// EXTERNAL MODULE: ./build/src/guards/content/baseline/checks/index.js + 15 modules
var checks = __webpack_require__("src/guards/content/baseline/checks/index.js");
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
            (0,problem/* problem */.C)('input/nothing-to-ignore', message, {
                ...facet.placeOf(key),
                severity
            })
        ];
    });
}

// EXTERNAL MODULE: ./build/src/guards/content/vanished.js
var content_vanished = __webpack_require__("src/guards/content/vanished.js");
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
        for (const found of (await context.facetFiles())){
            if (found.facet.records) plans.push(await planFacet(found, found.facet.records, context));
        }
        return (0,guard/* planAll */.n)(plans, (results)=>({
                checked: results.reduce((sum, { checked })=>sum + checked, 0),
                unread: results.reduce((sum, { unread })=>sum + unread, 0),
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
    const stopped = (cause, coveredBy)=>({
            requests: [],
            judge: ()=>({
                    checked: 0,
                    unread: 0,
                    subjects: [
                        {
                            ...subject,
                            problems: [
                                cause
                            ],
                            coveredBy
                        }
                    ]
                })
        });
    if (found.unavailable !== undefined) {
        const unknown = (0,unavailable/* historyProblem */.c)(`The files of ${name} are unknown`, found.unavailable, facet.placeOf());
        return stopped(found.isUnborn ? nothingToRead(facet, 'file') : unknown, 'freshness');
    }
    const known = found.parts.flatMap((part)=>part.files.map((file)=>({
                ...file,
                part
            })));
    const present = known.filter((file)=>!(0,facet_files/* isDeleted */.oy)(file));
    if (known.length === 0 && found.ignored.length > 0) return stopped((0,facet_files/* ignoredProblem */.AV)('input/missing', facet, found.ignored), 'freshness');
    if (present.length === 0) {
        const isSeenByFreshness = known.length === 0 || context.countsUncommitted(facet);
        return stopped(nothingToRead(facet, 'file'), isSeenByFreshness ? 'freshness' : undefined);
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
    const files = [];
    const elsewhere = [];
    for (const file of present){
        const { value: source, problem: unopened } = context.checkout.files.open(file.file);
        const isRuled = ruled.has(file);
        const plan = (isRuled ? withRules : withoutRules)(file.part.planOf(file.path));
        if (source) files.push({
            ...file,
            isRuled,
            request: {
                source,
                blob: file.blob,
                plan
            }
        });
        else if (unopened.kind === 'input/missing') elsewhere.push(file);
        else problems.push(unopened);
    }
    return {
        requests: files.map(({ request })=>request),
        async judge (profileOf) {
            const profiled = files.map((file)=>({
                    ...file,
                    profile: profileOf(file.request)
                }));
            const isNeeded = (file)=>file.isRuled && (0,record_rules/* hasRules */.w0)(rules);
            const lacking = (isForRules)=>[
                    ...profiled.flatMap((file)=>isNeeded(file) === isForRules && file.profile.absence || []),
                    ...notCheckedOut(facet, elsewhere.filter((file)=>isNeeded({
                            isRuled: ruled.has(file)
                        }) === isForRules))
                ];
            const unread = profiled.filter(({ profile })=>profile.unread);
            const judged = [
                ...problems,
                ...lacking(true),
                ...elsewhere.length === 0 && unmet ? judgeIgnores(facet, profiled.map(({ profile })=>profile)) : [],
                ...unread.filter(isNeeded).map(({ file, profile })=>(0,whole_file_rules/* rulesUnchecked */.O6)(file, profile.unread ?? '')),
                ...notRead(facet, unread.filter((file)=>!isNeeded(file))),
                ...await judgeFiles(profiled, found, rules, context)
            ];
            return {
                checked: files.length,
                unread: unread.length + elsewhere.length + profiled.filter(({ profile })=>profile.absence).length,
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
async function judgeFiles(files, found, rules, context) {
    const { facet, parts } = found;
    const { now } = context;
    const ruled = files.filter(({ isRuled })=>isRuled);
    const bodies = facet.each ? ruled.map((file)=>[
            file
        ]) : [
        ruled
    ];
    const history = await context.history();
    const problems = await Promise.all(parts.flatMap((part)=>{
        const past = history.of(part);
        const own = files.filter((file)=>file.part === part);
        const vanished = history.answer((0,checks/* isBaselineOn */.P)(rules, 'input/vanished') ? [
            past
        ] : [], ()=>(0,content_vanished/* judgeVanished */.a)(facet.name, past, version/* WORKING_TREE */.Pz, now).map(({ problem: gone, paths })=>({
                    ...gone,
                    ...gone.file ? {
                        file: part.prefix + gone.file
                    } : facet.placeOf(),
                    vanished: paths.map((path)=>part.prefix + path)
                })));
        return [
            (0,working_tree/* judgeWorkingTree */.L)(own, rules, past, history, now),
            vanished.then((all)=>all.flat())
        ];
    }));
    return [
        ...problems,
        ...bodies.map((body)=>(0,whole_file_rules/* judgeWholeFiles */.Gh)(body, rules, now))
    ].flat();
}
function notRead({ name, placeOf }, files) {
    if (files.length === 0) return [];
    const reasons = (0,util_text/* listed */.KE)(files.map(({ file, profile })=>`${file} (${profile.unread ?? ''})`));
    return [
        (0,problem/* problem */.C)('input/unchecked', `Only the bytes were checked in ${(0,util_text/* counted */.hS)(files.length, 'file')} of ${name}: ${reasons}`, {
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
        (0,problem/* problem */.C)('input/missing', `The sparse checkout leaves out ${(0,util_text/* counted */.hS)(files.length, 'data file')} of ${name}`, {
            ...placeOf(),
            remedy: "Add the facet's paths to sparse-checkout.",
            details: {
                expected_path: files[0]?.file
            }
        })
    ];
}
function nothingToRead({ name, paths, placeOf }, what) {
    return (0,problem/* problem */.C)('input/missing', `${name} has no ${what}`, {
        ...placeOf(),
        details: {
            expected_path: paths.join(', ')
        }
    });
}


/***/ })

};
