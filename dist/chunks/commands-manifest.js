export const id = "commands-manifest";
export const ids = ["commands-manifest"];
export const modules = {

/***/ "src/commands/manifest.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MANIFEST_SUFFIX: () => (/* binding */ MANIFEST_SUFFIX),
/* harmony export */   writeManifest: () => (/* binding */ writeManifest)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:path");
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _findings_version_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/findings/version.js");
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/index.js");
/* harmony import */ var _guards_content_whole_file_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/guards/content/whole-file-rules.js");
/* harmony import */ var _profile_profiler_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/profile/profiler.js");
/* harmony import */ var _profile_rulebook_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/profile/rulebook.js");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _write_json_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/commands/write-json.js");










const MANIFEST_SUFFIX = '.manifest.json';
/** Writes a full native manifest beside a data file. A damaged file gets none, since the manifest would call it valid. */ async function writeManifest(written, options, { checkout, now }) {
    const { family = 'data', schemaVersion = '1', timeField, at, runId } = options;
    const file = checkout.locate(written);
    const dataPath = checkout.relative(file);
    const manifest = dataPath + MANIFEST_SUFFIX;
    const { value: source, problem: unopened } = checkout.files.open(file);
    if (unopened) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${unopened.message}.`);
    if (timeField !== undefined && !(0,_formats_index_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFields */ .s6)(file)) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${dataPath} has no records with fields, so it has no time field.`);
    const rules = timeField === undefined ? [] : [
        await new _profile_rulebook_js__WEBPACK_IMPORTED_MODULE_5__/* .RuleMaker */ .x().make({
            timestamp: timeField
        })
    ];
    const profile = await new _profile_profiler_js__WEBPACK_IMPORTED_MODULE_4__/* .Profiler */ .U().profileOne({
        source,
        plan: {
            hash: {
                algorithm: 'sha256'
            },
            rules,
            at
        }
    });
    const { hash, count = null, timeRange, absence, unread, problems } = profile;
    if (unread && (timeField ?? at)) return {
        manifest,
        problems: [
            (0,_guards_content_whole_file_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesUnchecked */ .O6)(file, unread)
        ]
    };
    if (absence) return {
        manifest,
        problems: [
            absence
        ]
    };
    if (problems.length > 0) return {
        manifest,
        problems
    };
    try {
        (0,_write_json_js__WEBPACK_IMPORTED_MODULE_8__/* .writeJson */ .n)(node_path__WEBPACK_IMPORTED_MODULE_0__.join(checkout.files.root, file + MANIFEST_SUFFIX), {
            manifest_version: 1,
            artifact_family: family,
            artifact_kind: (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_2__/* .formatOf */ .be)(file).records ? profile.format : 'file',
            schema_version_emitted: schemaVersion,
            producer: 'stopline',
            producer_version: _findings_version_js__WEBPACK_IMPORTED_MODULE_9__/* .VERSION */ .x,
            run_id: runId ?? null,
            created_at: (0,_util_time_js__WEBPACK_IMPORTED_MODULE_7__/* .formatInstant */ .r4)(now),
            data_path: dataPath,
            manifest_path: manifest,
            byte_size: source.size,
            counts: {
                records_total: count,
                records_valid: count,
                records_invalid: count === null ? null : 0,
                records_dropped: count === null ? null : 0
            },
            time_range: {
                field: timeField ?? null,
                min_ts: timeRange ? (0,_util_time_js__WEBPACK_IMPORTED_MODULE_7__/* .formatInstant */ .r4)(timeRange.min) : null,
                max_ts: timeRange ? (0,_util_time_js__WEBPACK_IMPORTED_MODULE_7__/* .formatInstant */ .r4)(timeRange.max) : null
            },
            hashes: {
                data_hash: hash,
                hash_alg: 'sha256',
                canonicalization: 'none'
            },
            inputs: [],
            integrity: {
                complete: true,
                validation_status: 'valid'
            }
        });
    } catch (error) {
        throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${manifest} could not be written (${(0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .errorCode */ .CA)(error)}).`);
    }
    return {
        manifest,
        problems: []
    };
}


/***/ })

};
