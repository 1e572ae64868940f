export const id = "shared-series";
export const ids = ["shared-series"];
export const modules = {

/***/ "src/series/file-states.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: function() { return /* binding */ statesOfFiles; }
/* harmony export */ });
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/series/version.js");

/**
 * For each file that a facet ever had, oldest first, the steps at which what is said of it may change: it changed or
 * moved, a commit accepted it, or the next file of its family came. All of the history must have been read.
 */ function statesOfFiles({ steps, acceptances }) {
    const files = new Map();
    for (const step of steps.filter(({ index })=>index !== _version_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKING_TREE */ .Pz).reverse()){
        const touch = (series)=>{
            const states = files.get(series) ?? [];
            files.set(series, states);
            if (states.at(-1)?.step !== step) states.push({
                ...states.at(-1),
                step,
                series,
                delivered: []
            });
            return states.at(-1);
        };
        for (const version of step.versions.toReversed())Object.assign(touch(version.series), {
            version
        }).delivered?.push(version);
        for (const { series, to } of step.moves)Object.assign(touch(series), {
            path: to,
            delivered: undefined
        });
        for (const { follows } of step.versions)if (follows?.isFamily) touch(follows.series).delivered = undefined;
        for (const { matches } of acceptances.filter((acceptance)=>acceptance.step === step)){
            const accepted = [
                ...files
            ].filter(([, states])=>matches(states.at(-1)?.path ?? '\0'));
            for (const [series] of accepted)touch(series).delivered = undefined;
        }
    }
    return [
        ...files.values()
    ];
}


/***/ })

};
