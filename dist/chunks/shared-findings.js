export const id = "shared-findings";
export const ids = ["shared-findings"];
export const modules = {

/***/ "src/findings/replay.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: function() { return /* binding */ stopsOf; }
/* harmony export */ });
/** Incidents that overlap stop the line once. Oldest first. */ function stopsOf(incidents) {
    const stops = [];
    for (const incident of incidents.filter(({ severity })=>severity === 'error').sort((a, b)=>a.from - b.from)){
        const { from, to } = incident;
        const last = stops.at(-1);
        if (last && from <= (last.to ?? Infinity)) {
            last.to = last.to === null || to === null ? null : Math.max(last.to, to);
            last.incidents.push(incident);
        } else {
            stops.push({
                from,
                to,
                incidents: [
                    incident
                ]
            });
        }
    }
    return stops;
}


/***/ })

};
