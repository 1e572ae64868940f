export const id = "reporters-explain";
export const ids = ["reporters-explain"];
export const modules = {

/***/ "src/reporters/explain.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   explain: function() { return /* binding */ explain; }
/* harmony export */ });
/* harmony import */ var _findings_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/classes.js");
/* harmony import */ var _findings_groups_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/groups.js");
/* harmony import */ var _findings_kinds_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/findings/kinds/index.js");
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/reporters/columns.js");
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/reporters/phrases.js");







const ALL_KINDS = Object.keys(_findings_kinds_index_js__WEBPACK_IMPORTED_MODULE_2__/* .KINDS */ .GW).sort(_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .byText */ .z4);
/** What a class, a group or a kind means. Without one, a list of them all. */ function explain(topic) {
    return `${linesFor(topic?.trim()).join('\n')}\n`;
}
function linesFor(topic) {
    if (!topic) return overview();
    const [upper, lower] = [
        topic.toUpperCase().replace(/[- ]/g, '_'),
        topic.toLowerCase()
    ];
    if ((0,_findings_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isErrorClass */ .dD)(upper)) return aboutClass(upper);
    if ((0,_findings_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .isGroup */ .IZ)(lower)) return aboutGroup(lower);
    const info = (0,_findings_kinds_index_js__WEBPACK_IMPORTED_MODULE_2__/* .kindInfo */ .PQ)(lower);
    if (!(0,_findings_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .isKind */ .VF)(lower) || !info) throw unknownTopic(topic);
    return [
        `${lower} (${(0,_findings_kinds_index_js__WEBPACK_IMPORTED_MODULE_2__/* .classOf */ .Kl)(lower)}, ${partyIn((0,_findings_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(lower))} problem)`,
        ...about(info)
    ];
}
function overview() {
    return [
        'Classes',
        ...(0,_columns_js__WEBPACK_IMPORTED_MODULE_5__/* .columns */ .Y)(_findings_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .CLASSES */ .Nv.map((name)=>[
                name,
                _findings_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .CLASS_INFO */ .yc[name].meaning
            ])),
        '',
        'Groups, and whose problem each is',
        ...(0,_columns_js__WEBPACK_IMPORTED_MODULE_5__/* .columns */ .Y)(_findings_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .GROUPS */ .fd.map((group)=>[
                group,
                partyIn(group),
                _findings_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .GROUP_INFO */ .JO[group].meaning
            ]))
    ];
}
function aboutClass(name) {
    const info = _findings_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .CLASS_INFO */ .yc[name];
    const kinds = kindsWhere((kind)=>(0,_findings_kinds_index_js__WEBPACK_IMPORTED_MODULE_2__/* .classOf */ .Kl)(kind) === name);
    return [
        name,
        ...about(info),
        `Its details: ${info.details.join(', ')}`,
        '',
        'Kinds',
        ...kinds
    ];
}
function aboutGroup(group) {
    const kinds = kindsWhere((kind)=>(0,_findings_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(kind) === group);
    return [
        `${group} (${partyIn(group)} problem)`,
        '',
        _findings_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .GROUP_INFO */ .JO[group].meaning,
        '',
        ...kinds
    ];
}
function about({ meaning, causes, remedy }) {
    return [
        '',
        meaning,
        '',
        `Usual causes: ${causes}`,
        `Remedy: ${remedy}`
    ];
}
function kindsWhere(test) {
    return (0,_columns_js__WEBPACK_IMPORTED_MODULE_5__/* .columns */ .Y)(ALL_KINDS.filter(test).map((kind)=>[
            kind,
            (0,_findings_kinds_index_js__WEBPACK_IMPORTED_MODULE_2__/* .kindInfo */ .PQ)(kind)?.meaning ?? ''
        ]));
}
function partyIn(group) {
    return _phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .PARTIES */ .FL[_findings_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .GROUP_INFO */ .JO[group].party];
}
function unknownTopic(topic) {
    const lower = topic.toLowerCase();
    const near = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .suggestion */ .h)(topic, [
        ..._findings_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .CLASSES */ .Nv,
        ..._findings_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .GROUPS */ .fd,
        ...ALL_KINDS
    ]);
    // Without a near miss, the suggestion would only be the start of a long list.
    const hint = near.includes('?') ? near : ' "stopline explain" lists them.';
    const own = (0,_findings_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .isKind */ .VF)(lower) ? ` If a producer raised it, see "stopline explain ${(0,_findings_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(lower)}".` : '';
    return new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e(`"${topic}" is not one of Stopline's classes, groups or kinds.${hint}${own}`);
}


/***/ })

};
