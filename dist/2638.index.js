export const id = 2638;
export const ids = [2638];
export const modules = {

/***/ 62638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70927);

function main(options, context) {
    return (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .withSite */ .i)(undefined, options, context, async ({ release, revisions }) => {
        const { name, profile, namespace } = release;
        return { type: 'history', data: { name, profile, namespace, revisions: await revisions() } };
    });
}


/***/ })

};
