export const id = 3937;
export const ids = [3937];
export const modules = {

/***/ 42027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _release_desired_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6471);
/* harmony import */ var _release_runner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27583);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52494);
/* harmony import */ var _connect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88496);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44368);





function main(request, context) {
    return (0,_connect_js__WEBPACK_IMPORTED_MODULE_3__/* .withTarget */ .yY)(request.release, request.target, context, async (target) => {
        if (request.dryRun)
            return (0,_review_js__WEBPACK_IMPORTED_MODULE_4__/* .dryRunOf */ .md)(_release_desired_js__WEBPACK_IMPORTED_MODULE_0__/* .DELETION */ .pv, target);
        return target.withLock(async (locked) => {
            const planned = await (0,_release_runner_js__WEBPACK_IMPORTED_MODULE_1__/* .makePlan */ .Cs)(_release_desired_js__WEBPACK_IMPORTED_MODULE_0__/* .DELETION */ .pv, locked);
            const refused = await (0,_review_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseUnapproved */ .Bg)(planned, request.plan, locked);
            if (refused)
                return refused;
            const { name, profile, namespace } = target.release;
            const { problems, ...summary } = await (0,_release_runner_js__WEBPACK_IMPORTED_MODULE_1__/* .runDeletion */ .st)(planned, locked);
            const error = problems[0] && (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorJson */ .dF)(new _system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WaybillError */ .Pz(problems[0].code ?? 'prune-failed', problems));
            return { type: 'deleted', data: { name, profile, namespace, ...summary, error } };
        });
    });
}


/***/ }),

/***/ 49567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92857);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
