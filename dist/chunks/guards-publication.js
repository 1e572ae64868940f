export const id = "guards-publication";
export const ids = ["guards-publication"];
export const modules = {

/***/ "src/guards/publication/index.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   publication: function() { return /* binding */ publication; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _util_statistics_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/util/statistics.js");
/* harmony import */ var _guard_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/guards/guard.js");
/* harmony import */ var _age_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/guards/publication/age.js");
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/guards/publication/gate.js");
/* harmony import */ var _generation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/guards/publication/generation.js");
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/guards/publication/history.js");
/* harmony import */ var _published_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/guards/publication/published.js");








/** What is current is whole, unmixed, unedited and recent enough. */ const publication = {
    id: 'publication',
    subjects: ({ policy })=>policy.publications.map(({ name })=>name),
    async plan (context) {
        const plans = [];
        for (const one of context.policy.publications)plans.push(await planVerification(one, context));
        return (0,_guard_js__WEBPACK_IMPORTED_MODULE_6__/* .planAll */ .n)(plans, (verified)=>({
                checked: (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_7__/* .sum */ .cz)(verified.map(({ files })=>files)),
                subjects: verified.map(({ status, problems })=>({
                        name: status.name,
                        problems
                    })),
                publications: verified.map(({ status })=>status)
            }));
    }
};
async function planVerification(policy, context) {
    const { name, placeOf } = policy;
    const root = context.checkout.locate(policy.root, placeOf('root'));
    const current = (0,_published_js__WEBPACK_IMPORTED_MODULE_5__/* .readCurrent */ .cA)(context.checkout.files, root) ?? {
        problems: [
            {
                ...(0,_published_js__WEBPACK_IMPORTED_MODULE_5__/* .noGeneration */ .ue)(name, root),
                ...placeOf('root')
            }
        ]
    };
    const { generation, problems: unread } = current;
    const inspection = generation && await (0,_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .planInspection */ .w7)(generation, policy, context);
    return {
        requests: inspection?.requests ?? [],
        async judge (profileOf) {
            const inspected = await inspection?.judge(profileOf);
            const history = generation ? await (0,_history_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeHistory */ .C)(generation, context) : [];
            const problems = [
                ...unread,
                ...inspected?.problems ?? [],
                ...history,
                ...ageOf(current, root, policy, context)
            ];
            return {
                ...statusOf(name, root, generation, problems),
                files: inspected?.files.length ?? 0
            };
        }
    };
}
function statusOf(name, root, generation, problems) {
    const state = (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .hasError */ .JD)(problems) ? 'broken' : 'current';
    return {
        status: {
            name,
            root,
            state,
            ...(0,_generation_js__WEBPACK_IMPORTED_MODULE_3__/* .describe */ .q0)(generation)
        },
        problems: problems.map((found)=>(0,_generation_js__WEBPACK_IMPORTED_MODULE_3__/* .withTarget */ .yY)(found, {
                publish_target: root,
                intended_promoted_path: generation?.folder.label,
                promotion_status: 'promoted'
            }))
    };
}
function ageOf(current, root, policy, { checkout, now }) {
    const { generation } = current;
    if (!generation || policy.maxAge === undefined) return [];
    const stale = (0,_age_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeAge */ .nK)(generation, policy, now);
    if (stale.length > 0) return stale;
    const since = (0,_age_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceUnchangedSince */ .NY)(generation, current, {
        files: checkout.files,
        root
    });
    return (0,_age_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeSource */ .rl)(generation, since, policy, now);
}


/***/ })

};
