export const id = "reporters-sarif";
export const ids = ["reporters-sarif"];
export const modules = {

/***/ "src/reporters/sarif.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toSarif: function() { return /* binding */ toSarif; }
/* harmony export */ });
/* harmony import */ var _findings_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/classes.js");
/* harmony import */ var _findings_kinds_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/kinds/index.js");
/* harmony import */ var _findings_version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/findings/version.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/reporters/phrases.js");





const LEVELS = {
    error: 'error',
    warning: 'warning',
    notice: 'note'
};
/** SARIF 2.1.0. A kind is a rule. */ function toSarif(report) {
    // Code scanning ignores `suppressions`, and would raise an alert for what is waived.
    const findings = report.findings.filter(({ waiver })=>!waiver);
    const rules = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .uniqueBy */ .pD)(findings, ({ kind })=>kind).map((first)=>{
        const { meaning, causes, remedy } = (0,_findings_kinds_index_js__WEBPACK_IMPORTED_MODULE_1__/* .kindInfo */ .PQ)(first.kind) ?? _findings_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .CLASS_INFO */ .yc[first.class];
        return {
            id: first.kind,
            shortDescription: {
                text: meaning
            },
            fullDescription: {
                text: `${meaning} Usual causes: ${causes}`
            },
            help: {
                text: remedy
            },
            properties: {
                tags: [
                    first.class
                ]
            }
        };
    });
    const results = findings.map((finding)=>({
            ruleId: finding.kind,
            ruleIndex: rules.findIndex(({ id })=>id === finding.kind),
            level: LEVELS[finding.severity],
            // In a SARIF message, square brackets make a link and braces a placeholder.
            message: {
                text: `${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .sentenceOf */ .$N)(finding)} ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .remedyOf */ .SM)([
                    finding
                ]).join(' ')}`.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&')
            },
            locations: [
                {
                    physicalLocation: locationOf(finding),
                    logicalLocations: [
                        {
                            name: finding.subject
                        }
                    ]
                }
            ],
            properties: {
                class: finding.class,
                guard: finding.guard,
                details: finding.details
            }
        }));
    return {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: {
                    driver: {
                        name: 'Stopline',
                        semanticVersion: _findings_version_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x,
                        rules
                    }
                },
                results
            }
        ]
    };
}
/** Code scanning refuses a result with no file, so one that has none lies at the repository's root. */ function locationOf({ file = '.', line = 1 }) {
    // A name in a manifest can hold half a surrogate pair, at which encodeURIComponent throws.
    const wellFormed = Buffer.from(file).toString();
    return {
        artifactLocation: {
            uri: wellFormed.split('/').map(encodeURIComponent).join('/')
        },
        region: {
            startLine: line
        }
    };
}


/***/ })

};
