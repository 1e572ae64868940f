export const id = "guards-manifest";
export const ids = ["guards-manifest"];
export const modules = {

/***/ "src/guards/manifest/index.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  manifest: function() { return /* binding */ manifest; }
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/policy/record-rules.js
var record_rules = __webpack_require__("src/policy/record-rules.js");
// EXTERNAL MODULE: ./build/src/upstreams/evidence.js
var upstreams_evidence = __webpack_require__("src/upstreams/evidence.js");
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
        (0,problem/* problem */.CC)('integrity/chain', message, {
            ...place(),
            details
        })
    ];
}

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
            (0,problem/* problem */.CC)('input/missing', `No file matches ${text}, which covers names`, {
                ...place,
                details
            })
        ];
        return files.filter((file)=>!accounted.has(file)).map((file)=>{
            const unopened = checkout.files.open(file).problem;
            if (unopened?.kind === 'system/unreadable') return unopened;
            return (0,problem/* problem */.CC)('input/no-manifest', `No manifest lists ${file}`, {
                file,
                line: 1,
                details: {
                    expected_path: file
                }
            });
        });
    });
}

// EXTERNAL MODULE: ./build/src/guards/content/whole-file-rules.js + 1 modules
var whole_file_rules = __webpack_require__("src/guards/content/whole-file-rules.js");
// EXTERNAL MODULE: ./build/src/git/unavailable.js
var unavailable = __webpack_require__("src/git/unavailable.js");
// EXTERNAL MODULE: ./build/src/profile/profile.js
var profile = __webpack_require__("src/profile/profile.js");
// EXTERNAL MODULE: ./build/src/series/facet-files.js
var facet_files = __webpack_require__("src/series/facet-files.js");
// EXTERNAL MODULE: ./build/src/series/history.js + 10 modules
var series_history = __webpack_require__("src/series/history.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/guards/content/baseline/index.js + 3 modules
var baseline = __webpack_require__("src/guards/content/baseline/index.js");
// EXTERNAL MODULE: ./build/src/guards/content/working-tree.js
var working_tree = __webpack_require__("src/guards/content/working-tree.js");
;// CONCATENATED MODULE: ./build/src/guards/manifest/earlier-versions.js







/** Applies an upstream's `keep-shape` and `max-shrink` to the files that its manifests list. It has no other baseline. */ async function compareWithEarlier(files, upstream, context) {
    const { records: rules } = upstream;
    const listed = new Map(files.filter(({ profile })=>profile.count !== undefined).map((file)=>[
            file.file,
            file
        ]));
    if (listed.size === 0 || !rules.keepShape && rules.maxShrink === undefined) return [];
    const problems = [];
    for (const own of (0,collections/* groupBy */.$z)([
        ...listed.keys()
    ], (file)=>context.checkout.repositoryAround(file))){
        try {
            const { repository, prefix } = await context.holderOf(own[0]);
            const roots = new Set(own.map((file)=>file.slice(prefix.length)));
            const part = await (0,facet_files/* committedPart */.cn)({
                repository,
                prefix,
                roots: [
                    ...roots
                ],
                matches: (path)=>roots.has(path),
                planOf: (path)=>({
                        layout: (0,profile/* layoutUnder */.v)(rules, listed.get(prefix + path)?.layout),
                        at: rules.at,
                        contents: rules.keepShape
                    })
            });
            await (0,facet_files/* addWorkingTree */.RT)(repository, [
                part
            ], context.checkout);
            const history = await series_history/* History */.B.open([
                part
            ], context);
            // What is wrong with a file by itself is told along with its manifest.
            const measure = (some)=>some.map(({ file })=>({
                        ...listed.get(file).profile,
                        problems: []
                    }));
            const tools = {
                past: history.of(part),
                history,
                now: context.now
            };
            const judged = await (0,working_tree/* judgeWorkingTree */.LE)(part.files, measure, {
                ...rules,
                baseline: false
            }, tools);
            problems.push(judged.flatMap((file)=>file.problems));
        } catch (error) {
            problems.push([
                (0,baseline/* notCompared */.vK)((0,unavailable/* causeOf */.rl)(error), upstream.placeOf('records'))
            ]);
        }
    }
    return problems.flat();
}

// EXTERNAL MODULE: ./build/src/upstreams/tools/dvc-hashes.js
var dvc_hashes = __webpack_require__("src/upstreams/tools/dvc-hashes.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
;// CONCATENATED MODULE: ./build/src/guards/manifest/folders.js




/** Verifies each folder that has one hash for all its files. A file that could not be read has a finding of its own. */ async function verifyFolders(entries, profileOf) {
    const found = [];
    for (const members of (0,collections/* groupBy */.$z)(entries, ({ entry })=>entry.folder)){
        const [{ entry, manifest }] = members;
        if (!entry.folder) continue;
        const { name, names, hash, declaredFiles = names.length, place } = entry.folder;
        const requests = members.flatMap((member)=>member.requests).filter((request)=>!profileOf(request).absence);
        if (requests.length < names.length) continue;
        const files = [];
        for (const [index, request] of requests.entries()){
            const md5 = hash.isDos2Unix ? await (0,dvc_hashes/* dos2UnixMd5 */.fB)(request.source) : profileOf(request).hash;
            files.push({
                name: names[index] ?? '',
                md5: md5 ?? ''
            });
        }
        const observed = (0,dvc_hashes/* folderHash */.Lr)(files);
        if (observed === hash.hex) continue;
        const why = declaredFiles === names.length ? '' : `: it has ${(0,util_text/* counted */.hS)(names.length, 'file')}, not ${(0,util_text/* formatNumber */.ZV)(declaredFiles)}`;
        const details = {
            manifest_path: manifest,
            observed_hash: observed,
            declared_hash: hash.hex,
            observed_counts: {
                files: names.length
            },
            declared_counts: {
                files: declaredFiles
            }
        };
        const message = `The folder ${name} does not have the hash that ${manifest} declares${why}`;
        found.push((0,problem/* problem */.CC)('integrity/hash', message, {
            ...place(),
            details
        }));
    }
    return found;
}

// EXTERNAL MODULE: ./build/src/guards/manifest/verify.js + 2 modules
var verify = __webpack_require__("src/guards/manifest/verify.js");
;// CONCATENATED MODULE: ./build/src/guards/manifest/entries.js






/** Holds the files that an upstream's manifests list to those manifests, and to its record rules. */ async function judgeEntries(entries, profileOf, upstream, context) {
    const { records: rules } = upstream;
    const found = [];
    const ruled = [];
    for (const { entry, manifest, requests, isRuled } of entries){
        const parts = requests.map((request)=>({
                source: request.source,
                profile: profileOf(request)
            }));
        if (parts.length > 0) found.push(await (0,verify/* verifyEntry */.i)(entry, manifest, parts));
        for (const { source, profile } of parts){
            const listed = {
                file: source.file,
                profile,
                layout: entry.layout
            };
            if (isRuled) ruled.push(listed);
            found.push(judgeUnread(listed, entry.count !== undefined, isRuled && (0,record_rules/* hasRules */.w0)(rules)));
        }
    }
    found.push(await verifyFolders(entries, profileOf));
    found.push((0,whole_file_rules/* judgeWholeFiles */.Gh)(ruled, rules, context.now), await compareWithEarlier(ruled, upstream, context));
    return found.flat();
}
function judgeUnread({ file, profile }, hasCount, isRuled) {
    const { unread, format, outline } = profile;
    const unchecked = (message)=>[
            (0,problem/* problem */.CC)('input/unchecked', message, {
                file,
                line: 1
            })
        ];
    if (unread) return isRuled ? [
        (0,whole_file_rules/* rulesUnchecked */.O6)(file, unread)
    ] : unchecked(`Only the bytes of ${file} were checked: ${unread}`);
    return format === 'text' && outline === 'bytes' && hasCount ? unchecked(`${file} is not text, so its count was not checked`) : [];
}

// EXTERNAL MODULE: ./build/src/upstreams/versions.js
var versions = __webpack_require__("src/upstreams/versions.js");
;// CONCATENATED MODULE: ./build/src/guards/manifest/families.js



/** A family under `schema-versions` that nothing has is a rule that cannot fail. Ask once all manifests are read. */ function judgeFamilies({ upstream, runs: { runs, problems, inputs }, manifests }) {
    // A run that failed, is not over or had nothing to do need not have written every family.
    const isWhole = runs.every(({ status, isComplete, isUnderWay })=>isComplete && !isUnderWay && status !== 'error' && status !== 'empty_success');
    if (upstream.schemaVersions.size === 0 || problems.length > 0 || !isWhole) return [];
    const seen = new Set([
        ...[
            ...inputs,
            ...manifests.inputs
        ].flatMap(({ versions })=>Object.keys(versions)),
        ...runs.flatMap(({ families = [] })=>families)
    ]);
    const unnamed = manifests.inputs.flatMap(({ path, present })=>present ? manifests.get(path)?.entries ?? [] : []).flatMap(({ schema, place })=>schema && !schema.family ? {
            ...schema,
            place
        } : []);
    // Data with no family is of any that accepts its version.
    const hasUnnamed = (family)=>(0,versions/* isFamilyOfData */.uK)(family) && unnamed.some(({ version, place })=>(0,versions/* checkVersion */.ps)(upstream, family, version, place).length === 0);
    const known = seen.size > 0 ? `It has ${(0,util_text/* listed */.KE)([
        ...seen
    ], 10)}` : 'It declares no versions';
    return [
        ...upstream.schemaVersions.keys()
    ].filter((family)=>!seen.has(family) && !hasUnnamed(family)).map((family)=>(0,problem/* problem */.CC)('structure/unknown-family', `Nothing from ${upstream.name} has the family ${family}, which schema-versions lists. ${known}`, {
            ...upstream.placeOf('schema-versions', family),
            details: {
                artifact_family: family,
                schema_version_supported: upstream.schemaVersions.get(family)
            }
        }));
}

// EXTERNAL MODULE: ./build/src/guards/manifest/gather.js
var gather = __webpack_require__("src/guards/manifest/gather.js");
// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
// EXTERNAL MODULE: ./build/src/util/once.js
var once = __webpack_require__("src/util/once.js");
;// CONCATENATED MODULE: ./build/src/guards/manifest/foreign-keys.js

/**
 * Reads the files that an entry's foreign keys lead to, and gives a rule for each key.
 * @param partsOf How to read each part of an entry's file that could be opened.
 * @param unchecked Takes each key whose target cannot be read.
 */ async function prepareForeignKeys({ tableSchema = {}, foreignKeys = [] }, partsOf, profiler, unchecked) {
    const rules = [];
    for (const { fields, target, targetFields } of foreignKeys){
        const { ForeignKey } = await Promise.all(/* import() */[__webpack_require__.e("small-ajv-formats"), __webpack_require__.e("shared-profile"), __webpack_require__.e("profile-rules-foreign-key")]).then(__webpack_require__.bind(__webpack_require__, "src/profile/rules/foreign-key.js"));
        const key = new ForeignKey();
        const columns = {
            tableSchema: target.tableSchema ?? {},
            fields: targetFields
        };
        const parts = partsOf(target).filter(({ source, plan })=>(0,formats/* hasFields */.s6)(source.file, plan.layout));
        const profiles = await profiler.profile(parts.map(({ source, plan }, index)=>({
                source,
                plan: {
                    ...plan,
                    rules: [
                        key.collector(columns, index > 0)
                    ]
                }
            })));
        const where = `${targetFields.join(' and ')} in ${target.paths.join(', ')}`;
        if (profiles.filter(({ count })=>count !== undefined).length < target.paths.length) unchecked.push('a foreign key whose target cannot be read');
        else rules.push((isLaterPart)=>key.rule({
                tableSchema,
                fields
            }, where, isLaterPart));
    }
    return rules;
}

;// CONCATENATED MODULE: ./build/src/guards/manifest/plan.js










/** Opens the manifests' files, works out what to ask of each, and says what cannot be verified. */ async function planManifests(found, evidence, { checkout, rulebook, profiler }) {
    const { records, placeOf } = evidence.upstream;
    const entries = [];
    const problems = [];
    // Compiling can mean reading a file, and entries differ only in their time field.
    const rulesWith = (0,once/* memoised */.Q)((timestamp)=>rulebook.compile({
            ...records,
            timestamp
        }, placeOf('records', 'schema')));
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
        const open = (entry)=>openEntry(entry, manifest, evidence, checkout);
        const readAll = (entry)=>open(entry).sources.map((source)=>({
                    source,
                    plan: readingOf(source, entry, records)
                }));
        problems.push(manifest.problems);
        for (const entry of manifest.entries.filter(({ isSealed })=>!isSealed)){
            const { sources, obstacles, isFolder } = open(entry);
            if (isFolder) unchecked.push('the content of a folder');
            else problems.push(obstacles);
            if (obstacles.length > 0) continue;
            const withFields = sources.every((source)=>(0,formats/* hasFields */.s6)(source.file, layoutOf(source, entry)));
            const isRuled = withFields || ruled.has(entry);
            const timestamp = records.timestamp ?? (withFields ? entry.timeRange?.field : undefined);
            const written = isRuled ? {
                ...records,
                timestamp
            } : {};
            const ownRules = await rulesWith(written.timestamp);
            // A hash that is malformed has a finding of its own.
            if (!entry.hash && !entry.folder && manifest.problems.length === 0) unchecked.push('a hash, since none is declared');
            unchecked.push(...unreadClaims(entry, sources, withFields, timestamp));
            const tableSchema = withFields ? entry.tableSchema : undefined;
            const keys = tableSchema ? await prepareForeignKeys(entry, readAll, profiler, unchecked) : [];
            const requests = [];
            for (const source of sources){
                const isLaterPart = requests.length > 0;
                const rules = [
                    ...isRuled ? ownRules : [],
                    ...tableSchema ? [
                        await rulebook.tableSchema(tableSchema, isLaterPart)
                    ] : [],
                    ...keys.map((ruleFor)=>ruleFor(isLaterPart))
                ];
                requests.push(requestFor(source, entry, written, rules));
            }
            entries.push({
                entry,
                manifest: manifest.file,
                requests,
                isRuled
            });
        }
        problems.push(judgeUnchecked(manifest, unchecked));
    }
    return {
        entries,
        problems: problems.flat()
    };
}
/** What an entry declares, and its file's format gives no means to verify. */ function unreadClaims(entry, sources, withFields, timestamp) {
    const hasRecords = sources.every((source)=>(0,formats/* formatOf */.be)(source.file, layoutOf(source, entry)).records);
    return [
        entry.count !== undefined && !hasRecords && 'a count, in a format without records',
        entry.timeRange && !(withFields && timestamp) && 'a time range, with no timestamp field to read',
        entry.tableSchema && !withFields && 'a schema, in a format without fields'
    ].filter((claim)=>typeof claim === 'string');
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
function readingOf(source, entry, written) {
    return {
        layout: (0,profile/* layoutUnder */.v)(written, layoutOf(source, entry)),
        at: written.at ?? entry.at
    };
}
/** A file is parsed only if its manifest, a count or a rule needs that. */ function requestFor(source, entry, written, rules) {
    const needsRecords = entry.isParsed === true || entry.count !== undefined || (0,record_rules/* hasRules */.w0)(written) || written.keepShape;
    const records = {
        rules,
        ...readingOf(source, entry, written)
    };
    return {
        source,
        plan: {
            hash: (entry.hash ?? entry.folder?.hash)?.method,
            ...needsRecords ? records : {
                bytesOnly: true,
                layout: entry.layout
            }
        }
    };
}
function judgeUnchecked({ file, entries, problems }, unchecked) {
    const place = {
        file,
        line: 1
    };
    if (unchecked.length + entries.length + problems.length === 0) return [
        (0,problem/* problem */.CC)('structure/empty-manifest', `${file} lists no file, so it verifies nothing`, place)
    ];
    if (unchecked.length === 0) return [];
    const kinds = (0,collections/* groupBy */.$z)(unchecked, (what)=>what).map((all)=>`${all[0]} (${(0,util_text/* counted */.hS)(all.length, 'entry', 'entries')})`);
    return [
        (0,problem/* problem */.CC)('input/unchecked', `Left unchecked in ${file}: ${(0,util_text/* listed */.KE)(kinds, kinds.length)}`, place)
    ];
}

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
    return policy.upstreams.filter(({ name, manifests, covers, records, schemaVersions })=>manifests.length + covers.length > 0 || schemaVersions.size > 0 || (0,record_rules/* hasRules */.w0)(records) || evidence(name).runs.runs.some((run)=>(0,upstreams_evidence/* manifestsNamedBy */.F)(run).length > 0));
}
async function planUpstream(upstream, context) {
    const evidence = context.evidence(upstream.name);
    const { found, problems: unfound } = (0,gather/* gatherManifests */.c)(evidence);
    const { entries, problems: unopened } = await planManifests(found, evidence, context);
    const problems = [
        ...unfound,
        ...unopened,
        ...judgeChains(found, evidence),
        ...judgeCoverage(found, evidence, context.checkout)
    ];
    const isStopped = (0,problem/* hasError */.JD)(problems);
    if ((0,record_rules/* hasRules */.w0)(upstream.records) && !isStopped && !entries.some(({ isRuled })=>isRuled)) {
        const message = `${upstream.name} has record rules, and its manifests list no file with records that they apply to`;
        problems.push((0,problem/* problem */.CC)('input/missing', message, upstream.placeOf('records')));
    }
    if (!isStopped) problems.push(...judgeFamilies(evidence));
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


/***/ })

};
