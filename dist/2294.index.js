export const id = 2294;
export const ids = [2294];
export const modules = {

/***/ 92294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkValues: () => (/* binding */ checkValues)
/* harmony export */ });
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42463);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(ajv__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var ajv_errors__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73966);
/* harmony import */ var ajv_errors__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ajv_errors__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52210);
/* harmony import */ var ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52494);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29207);





/** Checks values against each schema. A schema's `errorMessage` takes the place of the findings below it. */
function checkValues(values, schemas, placeOf, context) {
    const errors = [];
    for (const schema of schemas) {
        const validate = compile(schema);
        validate((0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .aB)(values)));
        const problems = (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)((validate.errors ?? []).filter(({ keyword }) => keyword !== 'if').map((error) => problemOf(error, placeOf)));
        if (schema.level !== 'warning')
            errors.push(...problems);
        else
            for (const problem of problems)
                context.emit({ type: 'warning', ...problem });
    }
    if (errors.length > 0)
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WaybillError */ .Pz('invalid-source', errors);
}
function compile({ document, path }) {
    const schema = document?.value;
    if (!(0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(schema))
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)('A JSON Schema must be a map.', { file: path });
    const ajv = new (/20(19|20)/.test((0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(schema, '$schema') ?? '') ? ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_3__.Ajv2020 : ajv__WEBPACK_IMPORTED_MODULE_4__.Ajv)({
        allErrors: true,
        strict: false,
        logger: false,
    });
    ajv_errors__WEBPACK_IMPORTED_MODULE_0___default()["default"](ajv);
    try {
        return ajv.compile((0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)(schema, '$schema'));
    }
    catch (error) {
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`This is not a valid JSON Schema: ${(0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}.`, document?.placeOf(), error);
    }
}
function problemOf({ instancePath, keyword, message = '', params }, placeOf) {
    const keys = instancePath
        .split('/')
        .slice(1)
        .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    const path = keys.map((key) => (/^\d+$/.test(key) ? Number(key) : key));
    if (keyword === 'errorMessage')
        return { message, place: placeOf(path) };
    const extra = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(params, 'additionalProperty');
    const name = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .describePath */ .NH)(['values', ...path]);
    if (extra)
        return { message: `${name} has the unknown key "${extra}". Remove it.`, place: placeOf([...path, extra]) };
    return {
        message: `${name} ${message}${keyword === 'enum' ? `: ${(0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .aB)(params.allowedValues)}` : ''}.`,
        place: placeOf(path),
    };
}


/***/ })

};
