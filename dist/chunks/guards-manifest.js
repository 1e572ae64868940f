export const id = "guards-manifest";
export const ids = ["guards-manifest"];
export const modules = {

/***/ "src/guards/manifest/index.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  manifest: () => (/* binding */ manifest)
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/policy/record-rules.js
var record_rules = __webpack_require__("src/policy/record-rules.js");
// EXTERNAL MODULE: ./build/src/upstreams/evidence.js + 1 modules
var upstreams_evidence = __webpack_require__("src/upstreams/evidence.js");
// EXTERNAL MODULE: ./build/src/guards/content/whole-file-rules.js + 2 modules
var whole_file_rules = __webpack_require__("src/guards/content/whole-file-rules.js");
// EXTERNAL MODULE: ./build/src/guards/guard.js
var guard = __webpack_require__("src/guards/guard.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
;// CONCATENATED MODULE: ./build/src/guards/manifest/chains.js



/**
 * Follows each manifest's inputs, and theirs in turn. Each must still declare the hash that it had when it was used.
 */ function judgeChains(start, { manifests }) {
    const problems = [];
    const chain = new Set(start);
    for (const manifest of chain){
        for (const link of manifest.inputs){
            const file = manifests.locate(link.path, manifest);
            const input = file === undefined ? undefined : manifests.get(file);
            if (input) {
                chain.add(input);
                problems.push(...judgeLink(manifest, link, input));
            } else if (file === undefined) {
                problems.push({
                    ...(0,folder/* outside */.qY)(link.path),
                    ...link.place()
                });
            } else if (link.isOptional) {
                manifests.excuse(file);
            } else {
                const message = `${manifest.file} was made from ${file}, which does not exist`;
                problems.push(manifests.missing(file, message, link.place()));
            }
        }
    }
    const reached = [
        ...chain
    ].slice(start.length);
    return [
        ...problems,
        ...reached.flatMap((input)=>input.problems)
    ];
}
function judgeLink({ file }, { hash, place }, input) {
    const hashes = input.entries.flatMap((entry)=>entry.hash?.hex ?? []);
    const isUnreadable = hashes.length === 0 && input.problems.length > 0;
    if (hash === undefined || hashes.includes(hash) || isUnreadable) return [];
    const details = {
        manifest_path: input.file,
        observed_hash: hashes[0],
        declared_hash: hash
    };
    const message = `${file} was made from another version of what ${input.file} describes`;
    return [
        (0,problem/* problem */.C)('integrity/chain', message, {
            ...place(),
            details
        })
    ];
}

// EXTERNAL MODULE: ./build/src/sources/checkout.js
var checkout = __webpack_require__("src/sources/checkout.js");
;// CONCATENATED MODULE: ./build/src/guards/manifest/coverage.js



/** Each file under `covers` is in some manifest. */ function judgeCoverage(found, { upstream, manifests }, checkout) {
    if (upstream.covers.length === 0) return [];
    const accounted = new Set(found.flatMap((manifest)=>[
            manifest.file,
            ...manifests.entriesOf(manifest).keys()
        ]));
    const place = upstream.placeOf('covers');
    return upstream.covers.flatMap((text)=>{
        const files = checkout.list(checkout.pattern(text, place));
        const details = {
            expected_path: text
        };
        if (files.length === 0) return [
            (0,problem/* problem */.C)('input/missing', `No file matches ${text}, which covers names`, {
                ...place,
                details
            })
        ];
        return files.filter((file)=>!accounted.has(file)).map((file)=>(0,problem/* problem */.C)('input/no-manifest', `No manifest lists ${file}`, {
                file,
                line: 1,
                details: {
                    expected_path: file
                }
            }));
    });
}

;// CONCATENATED MODULE: ./build/src/guards/manifest/gather.js


/** The manifests to verify: those that the policy matches, and those that the newest run's outputs name. */ function gatherManifests(evidence) {
    const { upstream, manifests } = evidence;
    const found = new Set();
    const problems = [];
    const take = (file, otherwise, place)=>{
        const manifest = manifests.get(file);
        if (manifest) found.add(manifest);
        else problems.push(manifests.missing(file, otherwise, place()));
    };
    const inPolicy = ()=>upstream.placeOf('manifests');
    for (const { text, files } of manifests.matches){
        if (files.length === 0) problems.push(manifests.missing(text, `No manifest matches ${text}`, inPolicy()));
        for (const file of files)take(file, `The manifest ${file} is not a file`, inPolicy);
    }
    for (const { written, place } of evidence.runs.runs.flatMap(upstreams_evidence/* manifestsNamedBy */.F)){
        const file = manifests.locate(written);
        if (file === undefined) problems.push({
            ...(0,folder/* outside */.qY)(written),
            ...place()
        });
        else take(file, `The manifest ${file}, which the newest run names, does not exist`, place);
    }
    return {
        found: [
            ...found
        ],
        problems
    };
}

// EXTERNAL MODULE: ./build/src/git/unavailable.js
var unavailable = __webpack_require__("src/git/unavailable.js");
// EXTERNAL MODULE: ./build/src/series/facet-files.js + 2 modules
var facet_files = __webpack_require__("src/series/facet-files.js");
// EXTERNAL MODULE: ./build/src/series/history.js + 7 modules
var series_history = __webpack_require__("src/series/history.js");
// EXTERNAL MODULE: ./build/src/guards/content/against-past.js
var against_past = __webpack_require__("src/guards/content/against-past.js");
;// CONCATENATED MODULE: ./build/src/guards/manifest/pasts.js




/** Applies an upstream's `keep-shape` and `max-shrink` to the files that its manifests list. */ async function comparePasts(files, upstream, context) {
    const { records: rules } = upstream;
    const listed = new Map(files.filter(({ profile })=>profile.count !== undefined).map((file)=>[
            file.file,
            file
        ]));
    if (listed.size === 0 || !rules.keepShape && rules.maxShrink === undefined) return [];
    try {
        const repository = await context.repository();
        const part = await (0,facet_files/* committedPart */.cn)({
            repository,
            prefix: '',
            roots: [
                ...listed.keys()
            ],
            matches: (path)=>listed.has(path),
            planOf: (path)=>({
                    layout: listed.get(path)?.layout,
                    at: rules.at
                })
        });
        await (0,facet_files/* addWorkingTree */.RT)(repository, [
            part
        ], context.checkout);
        const history = await series_history/* History */.B.open([
            part
        ], context);
        const since = context.now - context.band(upstream.maxAge).ms;
        const found = await history.answer(part.files.filter(({ blob })=>blob), ({ path })=>(0,against_past/* judgeAgainstPast */.Vx)(listed.get(path), path, history.of(part), rules, since));
        return found.flat();
    } catch (error) {
        return [
            (0,unavailable/* historyProblem */.c)(against_past/* NOT_COMPARED */.SD, (0,unavailable/* causeOf */.r)(error), upstream.placeOf('records'))
        ];
    }
}

// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
;// CONCATENATED MODULE: ./build/src/guards/manifest/plan.js







/** Opens the manifests' files, works out what to ask of each, and says what cannot be verified. */ async function planManifests(found, evidence, { checkout, rulebook }) {
    const { records, placeOf } = evidence.upstream;
    const entries = [];
    const problems = [];
    // Compiling can mean reading a file, and entries differ only in their time field.
    const compiled = new Map();
    const declared = found.flatMap((manifest)=>manifest.entries);
    const files = declared.map((entry)=>({
            entry,
            file: entry.paths[0] ?? '',
            layout: entry.layout
        }));
    const ruled = new Set((0,whole_file_rules/* ruledAmong */.pZ)(files, records).map(({ entry })=>entry));
    for (const manifest of found){
        const unchecked = [
            ...manifest.unchecked
        ];
        problems.push(manifest.problems);
        for (const entry of manifest.entries.filter(({ isSealed })=>!isSealed)){
            const { sources, obstacles, isFolder } = openEntry(entry, manifest, evidence, checkout);
            if (isFolder) unchecked.push('the content of a folder');
            else problems.push(obstacles);
            if (obstacles.length > 0) continue;
            const isDated = sources.every((source)=>(0,formats/* hasFields */.s6)(source.file, layoutOf(source, entry)));
            const hasRecords = sources.every((source)=>(0,formats/* formatOf */.be)(source.file, layoutOf(source, entry)).records);
            const isRuled = isDated || ruled.has(entry);
            const written = isRuled ? {
                ...records,
                timestamp: records.timestamp ?? (isDated ? entry.timeRange?.field : undefined)
            } : {};
            const { timestamp } = written;
            const rules = compiled.get(timestamp) ?? await rulebook.compile({
                ...records,
                timestamp
            }, placeOf('records', 'schema'));
            compiled.set(timestamp, rules);
            // A hash that is malformed has a finding of its own.
            if (!entry.hash && manifest.problems.length === 0) unchecked.push('a hash, since none is declared');
            if (entry.count !== undefined && !hasRecords) unchecked.push('a count, in a format without records');
            if (entry.timeRange && !(isDated && timestamp)) unchecked.push('a time range, with no timestamp field to read');
            const requests = sources.map((source)=>requestFor(source, entry, written, isRuled ? rules : []));
            entries.push({
                entry,
                manifest: manifest.file,
                requests,
                isRuled
            });
        }
        problems.push(warnOfUnchecked(manifest, unchecked));
    }
    return {
        entries,
        problems: problems.flat()
    };
}
function openEntry(entry, manifest, { manifests }, { files }) {
    const opened = entry.paths.map((written)=>{
        const name = manifests.locate(written, manifest);
        return name === undefined ? {
            problem: (0,folder/* outside */.qY)(written)
        } : {
            ...files.open(name),
            name
        };
    });
    const isFolder = opened.every(({ problem: found, name = '' })=>found?.kind === 'input/missing' && entry.mayBeFolder && files.kindOf(name) === 'folder');
    const obstacles = opened.flatMap((part)=>part.problem ?? []).map((found)=>{
        const expected = found.class === 'INPUT_MISSING' ? {
            expected_manifest_path: manifest.file
        } : {};
        return {
            ...found,
            ...entry.place(),
            details: {
                ...found.details,
                ...expected
            }
        };
    });
    return {
        sources: opened.flatMap((part)=>part.value ?? []),
        obstacles,
        isFolder
    };
}
/**
 * A file of no bytes may be declared empty whatever its format. Read as JSONL it has no records, and rules still apply.
 */ function layoutOf({ file, size }, { count, layout }) {
    return size === 0 && count === 0 && !(0,formats/* isGzipped */.WV)(file) ? {
        format: 'jsonl'
    } : layout;
}
/** A file is parsed only if a count or a rule needs that. */ function requestFor(source, entry, written, rules) {
    const needsRecords = entry.count !== undefined || (0,record_rules/* hasRules */.w0)(written) || written.keepShape;
    const records = {
        rules,
        layout: layoutOf(source, entry),
        at: written.at ?? entry.at
    };
    return {
        source,
        plan: {
            hash: entry.hash?.method,
            ...needsRecords ? records : {
                depth: 'bytes',
                layout: entry.layout
            }
        }
    };
}
function warnOfUnchecked({ file, entries, problems }, unchecked) {
    const warning = (message)=>[
            (0,problem/* problem */.C)('input/unchecked', message, {
                file,
                line: 1
            })
        ];
    if (unchecked.length === 0) return entries.length + problems.length === 0 ? warning(`${file} declares nothing to verify`) : [];
    const kinds = (0,collections/* groupBy */.$z)(unchecked, (what)=>what).map((all)=>`${all[0]} (${(0,util_text/* counted */.hS)(all.length, 'entry', 'entries')})`);
    return warning(`Left unchecked in ${file}: ${(0,util_text/* listed */.KE)(kinds, kinds.length)}`);
}

// EXTERNAL MODULE: ./build/src/guards/manifest/verify.js + 2 modules
var verify = __webpack_require__("src/guards/manifest/verify.js");
;// CONCATENATED MODULE: ./build/src/guards/manifest/index.js











/** Each manifest is there, has a version that is accepted, and matches its data. */ const manifest = {
    id: 'manifest',
    subjects: (context)=>withManifests(context).map(({ name })=>name),
    async plan (context) {
        const plans = [];
        for (const upstream of withManifests(context))plans.push(await planUpstream(upstream, context));
        return (0,guard/* planAll */.n)(plans, (subjects)=>({
                checked: plans.flatMap(({ requests })=>requests).length,
                subjects
            }));
    }
};
function withManifests({ policy, evidence }) {
    return policy.upstreams.filter(({ name, manifests, covers, records })=>manifests.length + covers.length > 0 || (0,record_rules/* hasRules */.w0)(records) || evidence(name).runs.runs.some((run)=>(0,upstreams_evidence/* manifestsNamedBy */.F)(run).length > 0));
}
async function planUpstream(upstream, context) {
    const evidence = context.evidence(upstream.name);
    const { found, problems: unfound } = gatherManifests(evidence);
    const { entries, problems: unopened } = await planManifests(found, evidence, context);
    const problems = [
        ...unfound,
        ...unopened,
        ...judgeChains(found, evidence),
        ...judgeCoverage(found, evidence, context.checkout)
    ];
    const isStopped = problems.some(({ severity })=>severity === 'error');
    if ((0,record_rules/* hasRules */.w0)(upstream.records) && !isStopped && !entries.some(({ isRuled })=>isRuled)) {
        const message = `${upstream.name} has record rules, and its manifests list no file with records that they apply to`;
        problems.push((0,problem/* problem */.C)('input/missing', message, upstream.placeOf('records')));
    }
    return {
        requests: entries.flatMap(({ requests })=>requests),
        async judge (profileOf) {
            const { name, optional } = upstream;
            return {
                name,
                optional,
                problems: [
                    ...problems,
                    ...await judgeEntries(entries, profileOf, upstream, context)
                ]
            };
        }
    };
}
async function judgeEntries(entries, profileOf, upstream, context) {
    const { records: rules } = upstream;
    const found = [];
    const ruled = [];
    for (const { entry, manifest: listedIn, requests, isRuled } of entries){
        const parts = requests.map((request)=>({
                source: request.source,
                profile: profileOf(request)
            }));
        if (parts.length > 0) found.push(await (0,verify/* verifyEntry */.i)(entry, listedIn, parts));
        for (const { source: { file }, profile } of parts){
            if (isRuled) ruled.push({
                file,
                profile,
                layout: entry.layout
            });
            if (profile.format === 'text' && profile.outline === 'bytes' && entry.count !== undefined) found.push([
                (0,problem/* problem */.C)('input/unchecked', `${file} is not text, so its count was not checked`, {
                    file,
                    line: 1
                })
            ]);
            if (!profile.unread) continue;
            const message = `Only the bytes of ${file} were checked: ${profile.unread}`;
            found.push([
                isRuled && (0,record_rules/* hasRules */.w0)(rules) ? (0,whole_file_rules/* rulesUnchecked */.O6)(file, profile.unread) : (0,problem/* problem */.C)('input/unchecked', message, {
                    file,
                    line: 1
                })
            ]);
        }
    }
    found.push((0,whole_file_rules/* judgeWholeFiles */.Gh)(ruled, rules, context.now), await comparePasts(ruled, upstream, context));
    return found.flat();
}


/***/ })

};
