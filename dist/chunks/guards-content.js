export const id = "guards-content";
export const ids = ["guards-content"];
export const modules = {

/***/ "src/guards/content/index.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  content: () => (/* binding */ content)
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
// EXTERNAL MODULE: ./build/src/git/unavailable.js
var unavailable = __webpack_require__("src/git/unavailable.js");
// EXTERNAL MODULE: ./build/src/policy/record-rules.js
var record_rules = __webpack_require__("src/policy/record-rules.js");
// EXTERNAL MODULE: ./build/src/series/facet-files.js + 2 modules
var facet_files = __webpack_require__("src/series/facet-files.js");
// EXTERNAL MODULE: ./build/src/series/plan.js
var plan = __webpack_require__("src/series/plan.js");
// EXTERNAL MODULE: ./build/src/series/version.js
var version = __webpack_require__("src/series/version.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/guards/guard.js
var guard = __webpack_require__("src/guards/guard.js");
// EXTERNAL MODULE: ./build/src/guards/content/against-past.js
var against_past = __webpack_require__("src/guards/content/against-past.js");
// EXTERNAL MODULE: ./build/src/formats/head.js
var head = __webpack_require__("src/formats/head.js");
// EXTERNAL MODULE: ./build/src/series/earlier.js
var series_earlier = __webpack_require__("src/series/earlier.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
;// CONCATENATED MODULE: ./build/src/guards/content/page.js



/** These names promise plain text, so a new file that is a web page is not believed at first. */ const PLAIN_TEXT = /^(txt|text|list|lst|md|log|dat|m3u8?|ics)$/;
const TIME_TO_BELIEVE = 14 * time/* DAY */.d_;
const LOOKS_BACK = [
    0,
    7 * time/* DAY */.d_,
    60 * time/* DAY */.d_,
    370 * time/* DAY */.d_
];
function isPageAsText({ format, outline }) {
    return format === 'text' && outline === 'page';
}
/** What is wrong with a text file that is a web page, which is nothing if it always was one. */ function judgePage(profile, present, past, now) {
    const earlier = new series_earlier/* Earlier */.b(present, past);
    const versions = LOOKS_BACK.flatMap((age)=>earlier.at(earlier.indexWhere(({ commit })=>earlier.time - commit.time >= age)) ?? []);
    const others = profile.problems.filter(({ kind })=>kind !== 'parse/html');
    if (versions.length === 0) {
        const until = PLAIN_TEXT.test((0,head/* extensionOf */.j)(present.path)) ? earlier.time + TIME_TO_BELIEVE : -Infinity;
        if (present.isUndated) return {
            problems: profile.problems,
            until: Infinity
        };
        return now <= until ? {
            problems: profile.problems,
            until
        } : {
            problems: others,
            until: Infinity
        };
    }
    const alwaysWas = !past.isWaiting && versions.map((version)=>past.profileOf(version)).every((before)=>before?.outline === 'page');
    return {
        problems: alwaysWas ? others : profile.problems,
        until: Infinity
    };
}

;// CONCATENATED MODULE: ./build/src/guards/content/unmet-ignores.js


/** A mistyped name ignores nothing, and the timestamp that it meant would keep a frozen facet fresh for ever. */ function judgeIgnores(facet, profiles) {
    const isWhole = profiles.every(({ unmet, problems })=>unmet && !problems.some(({ kind })=>kind.startsWith('parse/')));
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

// EXTERNAL MODULE: ./build/src/guards/content/whole-file-rules.js + 2 modules
var whole_file_rules = __webpack_require__("src/guards/content/whole-file-rules.js");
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
    if (present.length === 0) return stopped(nothingToRead(facet, 'file'), known.length === 0 ? 'freshness' : undefined);
    const ruled = new Set((0,whole_file_rules/* ruledAmong */.pZ)(present, rules));
    const problems = (0,record_rules/* hasRules */.w0)(rules) && ruled.size === 0 ? [
        nothingToRead(facet, 'file with records for its rules')
    ] : [];
    const unmet = (0,plan/* ignoresParts */.c)(facet);
    const files = [];
    const elsewhere = [];
    for (const file of present){
        const { value: source, problem: unopened } = context.checkout.files.open(file.file);
        const isRuled = ruled.has(file);
        const plan = {
            ...file.part.planOf(file.path),
            unmet,
            rules: isRuled ? compiled : undefined
        };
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
                ...await judgeFiles(profiled, facet, rules, context)
            ];
            return {
                checked: files.length,
                unread: unread.length + elsewhere.length + profiled.filter(({ profile })=>profile.absence).length,
                subjects: [
                    {
                        ...subject,
                        problems: judged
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
async function judgeFiles(files, facet, written, context) {
    const { now, band } = context;
    const ruled = files.filter(({ isRuled })=>isRuled);
    const bodies = facet.each ? ruled.map((file)=>[
            file
        ]) : [
        ruled
    ];
    const rules = {
        ...written,
        keepShape: written.keepShape ?? written.schema === undefined
    };
    const since = now - band(facet.maxAge).ms;
    const history = await context.history();
    for (const { part, path, blob, profile } of files){
        // What is measured in a columnar file depends on the columns that its rules had read.
        if (blob && !profile.absence && !(0,formats/* formatOf */.be)(path).isColumnar) history.of(part).remember({
            path,
            blob
        }, profile);
    }
    const found = await history.answer(files, (file)=>{
        const { part, path, blob, profile, isRuled } = file;
        const past = history.of(part);
        if (!blob) return profile.problems;
        if (!isPageAsText(profile)) return [
            ...profile.problems,
            ...isRuled ? (0,against_past/* judgeAgainstPast */.Vx)(file, path, past, rules, since) : []
        ];
        const [present] = past.versionsOf(past.timeline.seriesAt(path), version/* WORKING_TREE */.Pz);
        return present ? judgePage(profile, present, past, now).problems : profile.problems;
    });
    return [
        ...found,
        ...bodies.map((body)=>(0,whole_file_rules/* judgeWholeFiles */.Gh)(body, written, now))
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
