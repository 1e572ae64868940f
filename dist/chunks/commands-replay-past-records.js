export const id = "commands-replay-past-records";
export const ids = ["commands-replay-past-records"];
export const modules = {

/***/ "src/commands/replay/past-records.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withPastRecords: function() { return /* binding */ withPastRecords; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var _formats_text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/text-file.js");
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/git/git.js");
/* harmony import */ var _guards_run_record_rhythm_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/guards/run-record/rhythm.js");
/* harmony import */ var _series_version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/series/version.js");
/* harmony import */ var _sources_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/sources/limits.js");
/* harmony import */ var _upstreams_load_runs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/upstreams/load-runs.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _check_run_guards_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/commands/check/run-guards.js");
/* harmony import */ var _with_history_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/commands/with-history.js");










/** Files are parsed again rather than more than this many bytes of them kept. */ const PARSED_BYTES = 64 * 2 ** 20;
/** Has every record that an upstream's files hold or ever held at hand, for as long as `use` runs. */ async function withPastRecords(upstream, session, use) {
    const { checkout, repositories, now } = session;
    const parts = await (0,_guards_run_record_rhythm_js__WEBPACK_IMPORTED_MODULE_3__/* .recordParts */ .qV)(upstream, repositories, now);
    const history = await (0,_with_history_js__WEBPACK_IMPORTED_MODULE_8__/* .readHistory */ .Lu)(parts, {
        ...(0,_check_run_guards_js__WEBPACK_IMPORTED_MODULE_7__/* .readingTools */ .W)(session),
        checkout,
        now
    });
    const pasts = parts.map((part)=>history.of(part));
    // Records that no repository holds, as from an artifact, still have the dates of their runs.
    const onDisk = upstream.runRecords.flatMap((text)=>checkout.list(checkout.pattern(text, upstream.placeOf('run-records')))).map((file)=>({
            file,
            landedAt: now,
            opened: checkout.files.open(file)
        }));
    await withCommitted(pasts, (committed)=>{
        const parse = parser(upstream);
        const files = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)([
            ...committed,
            ...onDisk
        ], ({ file })=>file);
        return use(files.flatMap((contents)=>recordsIn(contents, parse, upstream)), pasts[0]);
    });
}
/** Each file's contents are oldest first. */ async function withCommitted([past, ...others], use) {
    if (!past) return use([]);
    const { repository, prefix } = past.part;
    const steps = past.timeline.steps.filter(({ index })=>index !== _series_version_js__WEBPACK_IMPORTED_MODULE_4__/* .WORKING_TREE */ .Pz).reverse();
    const ids = steps.flatMap(({ versions })=>versions.map(({ blob })=>blob));
    await repository.store.withBlobs(ids, async (blobs, whyMissing)=>{
        if (whyMissing) throw new _git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .HistoryUnavailable */ .jm(whyMissing);
        const own = steps.flatMap(({ landedAt, moves, versions })=>[
                ...moves.flatMap(({ from })=>from === undefined ? [] : {
                        file: prefix + from,
                        landedAt
                    }),
                ...versions.toReversed().map(({ path, blob })=>{
                    const file = prefix + path;
                    return {
                        file,
                        landedAt,
                        opened: {
                            value: {
                                ...blobs.get(blob),
                                file
                            }
                        }
                    };
                })
            ]);
        await withCommitted(others, (rest)=>use([
                ...own,
                ...rest
            ]));
    });
}
/** A record that stays from one version of a file to the next, as when lines are appended, is one record. */ function recordsIn(contents, parse, upstream) {
    const all = [];
    let held = new Map();
    let newest = -Infinity;
    for (const content of contents){
        const { landedAt } = content;
        const [before, newestBefore] = [
            held,
            newest
        ];
        held = new Map();
        for (const [index, single] of parse(content).entries()){
            const text = JSON.stringify(single.records[0]?.document.value ?? single.problem?.message ?? null);
            const key = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex');
            let record = held.get(key) ?? before.get(key);
            if (!record) {
                const [run] = (0,_upstreams_load_runs_js__WEBPACK_IMPORTED_MODULE_6__/* .readRuns */ .xx)([
                    single
                ], upstream).runs;
                const from = run && run.time > newestBefore ? Math.min(run.time, landedAt) : landedAt;
                const stages = run ? JSON.stringify(run.stages.map(({ name })=>name).sort()) : '';
                newest = Math.max(newest, Math.min(run?.time ?? newest, landedAt));
                all.push(record = {
                    from,
                    landedAt,
                    goneAt: Infinity,
                    stages,
                    read: ()=>parse(content)[index]
                });
            }
            held.set(key, record);
        }
        for (const [key, record] of before)if (!held.has(key)) record.goneAt = landedAt;
    }
    return all;
}
/** Gives each record of a file as a file of its own. */ function parser(upstream) {
    const parsed = new Map();
    let bytes = 0;
    return (content)=>{
        const { file, opened } = content;
        const known = parsed.get(content);
        if (known || !opened) return known ?? [];
        for (const [oldest] of parsed){
            if (bytes <= PARSED_BYTES) break;
            bytes -= oldest.opened?.value?.size ?? 0;
            parsed.delete(oldest);
        }
        const whole = (0,_upstreams_load_runs_js__WEBPACK_IMPORTED_MODULE_6__/* .recordFileOf */ .fQ)(file, opened.problem ? opened : (0,_formats_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readSource */ .o)(opened.value, _sources_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.evidenceBytes), upstream);
        const singles = whole.records.flatMap(({ document, format })=>format ? {
                input: whole.input,
                records: [
                    {
                        document: {
                            ...document,
                            placeOf: ()=>({
                                    file
                                })
                        },
                        format
                    }
                ]
            } : []);
        const all = whole.problem ? [
            ...singles,
            {
                ...whole,
                records: []
            }
        ] : singles;
        parsed.set(content, all);
        bytes += opened.value?.size ?? 0;
        return all;
    };
}


/***/ })

};
