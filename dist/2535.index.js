export const id = 2535;
export const ids = [2535];
export const modules = {

/***/ 92535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var age_encryption__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86662);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _system_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7510);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52494);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31650);






async function main(request, context) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_2___default().resolve(context.cwd, request.folder);
    const pair = (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.generateKeyPairSync)('ec', {
        namedCurve: 'P-256',
        publicKeyEncoding: { type: 'spki', format: 'pem' },
        privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
    });
    const identity = await (0,age_encryption__WEBPACK_IMPORTED_MODULE_0__/* .generateIdentity */ .Cc)();
    const recipient = await (0,age_encryption__WEBPACK_IMPORTED_MODULE_0__/* .identityToRecipient */ .RE)(identity);
    const secret = { 'signing.key': pair.privateKey, 'sealing.key': `# public key: ${recipient}\n${identity}\n` };
    const open = { 'signing.pub': pair.publicKey, 'sealing.pub': `${recipient}\n` };
    const shown = (name) => (0,_system_context_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(context, node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, name));
    const taken = Object.keys({ ...secret, ...open }).find((name) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, name)));
    if (taken)
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .badInput */ .AN)(`${shown(taken)} exists, and keys are never overwritten. Choose another folder.`);
    try {
        (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .writeTree */ .WM)(folder, Object.entries(secret));
        (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .writeTree */ .WM)(folder, Object.entries(open), 0o644);
    }
    catch (error) {
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .failure */ .V2)('write-failed', `Cannot write to ${shown('.')}: ${(0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .fileReason */ .pP)(error)}`, error);
    }
    const signing = {
        privateKeyFile: shown('signing.key'),
        publicKeyFile: shown('signing.pub'),
        publicKey: pair.publicKey,
    };
    const sealing = { privateKeyFile: shown('sealing.key'), publicKeyFile: shown('sealing.pub'), publicKey: recipient };
    return { type: 'keys', data: { signing, sealing } };
}


/***/ })

};
