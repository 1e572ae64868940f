export const id = "small-semver-2";
export const ids = ["small-semver-2"];
export const modules = {

/***/ "semver/ranges/valid.js":
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {



const Range = __webpack_require__("semver/classes/range.js")
const validRange = (range, options) => {
  try {
    // Return '*' instead of '' so that truthiness works.
    // This will throw if it's invalid anyway
    return new Range(range, options).range || '*'
  } catch (er) {
    return null
  }
}
module.exports = validRange


/***/ })

};
