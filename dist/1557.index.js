export const id = 1557;
export const ids = [1557];
export const modules = {

/***/ 91557:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compilePattern: () => (/* binding */ compilePattern),
/* harmony export */   matches: () => (/* binding */ matches)
/* harmony export */ });
/* harmony import */ var re2js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2856);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72368);
// Regular expressions as Kubernetes reads them. JavaScript's differ in syntax, and some take exponential time.


const compiled = new Map();
const compilePattern = (pattern) => (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(compiled, pattern, () => re2js__WEBPACK_IMPORTED_MODULE_1__/* .RE2JS */ .L3.compile(pattern));
/** Undefined if the pattern cannot be read. */
function matches(pattern, text) {
    try {
        return compilePattern(pattern).matcher(text).find();
    }
    catch {
        return undefined;
    }
}


/***/ })

};
