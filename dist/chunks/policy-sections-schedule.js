export const id = "policy-sections-schedule";
export const ids = ["policy-sections-schedule"];
export const modules = {

/***/ "src/policy/sections/schedule.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readSchedule: function() { return /* binding */ readSchedule; }
/* harmony export */ });
/* harmony import */ var cron_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("cron-parser/dist/index.js");
/* harmony import */ var luxon__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("luxon/build/es6/luxon.mjs");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/time.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _due_times_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/policy/due-times.js");





const DEFAULT_GRACE = 6 * _util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR */ .dp;
function readSchedule({ cron, timezone = 'UTC', grace, except }, here) {
    if (timezone !== 'UTC' && !luxon__WEBPACK_IMPORTED_MODULE_3__.IANAZone.isValidZone(timezone)) {
        here.at('timezone').refuse(`"${timezone}" is not a time zone. Use an IANA name, such as America/New_York.`);
    }
    // The parser would pad a short line, read a sixth field as seconds, and pick H at random.
    if (!/^(@\w+|(\S+\s+){4}\S+)$/.test(cron.trim()) || /\bH\b/.test(cron)) {
        here.at('cron').refuse(`"${cron}" is not a cron line of five fields: minute, hour, day, month and weekday.`);
    }
    try {
        cron_parser__WEBPACK_IMPORTED_MODULE_0__.CronExpressionParser.parse((0,_due_times_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutOverlaps */ .RR)(cron.trim()), {
            tz: timezone
        }).next();
    } catch (error) {
        here.at('cron').refuse(`"${cron}" is not a valid cron line: ${error.message}.`);
    }
    const graceMs = here.at('grace').duration(grace, {
        allowZero: true
    }) ?? DEFAULT_GRACE;
    const days = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_4__/* .toList */ .st)(except).map((day, index)=>here.at('except', index).day(day));
    return (0,_due_times_js__WEBPACK_IMPORTED_MODULE_2__/* .createSchedule */ .sF)({
        cron: cron.trim(),
        timezone,
        except: days
    }, graceMs);
}


/***/ })

};
