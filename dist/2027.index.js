export const id = 2027;
export const ids = [2027];
export const modules = {

/***/ 42027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _release_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89823);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70927);


function main(options, context) {
    return (0,_site_js__WEBPACK_IMPORTED_MODULE_1__/* .withSite */ .i)(undefined, options, context, async (site) => {
        const { name, profile, namespace } = site.release;
        const changes = await site.locked(({ remove }) => remove());
        return { type: 'deleted', data: { name, profile, namespace, counts: (0,_release_report_js__WEBPACK_IMPORTED_MODULE_0__/* .countChanges */ .xS)(changes, 0), changes } };
    });
}


/***/ })

};
