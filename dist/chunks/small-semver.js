export const id = "small-semver";
export const ids = ["small-semver"];
export const modules = {

/***/ "semver/functions/satisfies.js":
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {



const Range = __webpack_require__("semver/classes/range.js")
const satisfies = (version, range, options) => {
  try {
    range = new Range(range, options)
  } catch (er) {
    return false
  }
  return range.test(version)
}
module.exports = satisfies


/***/ })

};
