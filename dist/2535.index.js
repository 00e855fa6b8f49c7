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


/***/ }),

/***/ 7510:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   d7: () => (/* binding */ toPosix),
/* harmony export */   pS: () => (/* binding */ shownPath),
/* harmony export */   pq: () => (/* binding */ info)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

function info(context, message) {
    context.emit({ type: 'info', message });
}
function warn(context, message, place) {
    context.emit({ type: 'warning', message, place });
}
/** A path as messages show it: relative where it lies below the working directory, with forward slashes. */
function shownPath(context, file) {
    return isWithin(context.cwd, file) ? toPosix(node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(context.cwd, file)) || '.' : file;
}
function isWithin(folder, file) {
    const relative = node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(folder, file);
    return relative !== '..' && !relative.startsWith(`..${(node_path__WEBPACK_IMPORTED_MODULE_0___default().sep)}`) && !node_path__WEBPACK_IMPORTED_MODULE_0___default().isAbsolute(relative);
}
function toPosix(file) {
    return file.split((node_path__WEBPACK_IMPORTED_MODULE_0___default().sep)).join('/');
}


/***/ }),

/***/ 31650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R5: () => (/* binding */ readInput),
/* harmony export */   WM: () => (/* binding */ writeTree),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   pP: () => (/* binding */ fileReason),
/* harmony export */   qE: () => (/* binding */ findFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7510);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52494);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11381);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80684);






const REASONS = {
    ENOENT: 'it does not exist. Check the path.',
    ENOTDIR: 'part of its path is not a folder. Check the path.',
    EISDIR: 'it is a folder, and a file is needed.',
    EACCES: 'permission was denied. Check its owner and mode.',
    EPERM: 'permission was denied. Check its owner and mode.',
    EROFS: 'the file system is read-only. Choose another place.',
    ENOSPC: 'the disk is full. Free some space.',
};
/** Why a file operation failed, as the end of a sentence. */
function fileReason(error) {
    return REASONS[(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error);
}
function statOf(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
    }
    catch (error) {
        if (['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'].includes((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) ?? ''))
            return undefined;
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)(`Cannot read ${file}: ${fileReason(error)}`, undefined, error);
    }
}
/** The first of `names` that is a file in `folder`. */
function findFile(folder, names) {
    return names.map((name) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name)).find((file) => statOf(file)?.isFile());
}
/** Reads a file that the user named. */
function readInput(context, file, limit = _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.sourceFileBytes) {
    const shown = (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .shownPath */ .pS)(context, file);
    if ((statOf(file)?.size ?? 0) > limit)
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)(`${shown} is over the limit of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .megabytes */ .ix)(limit)}. Split it.`);
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
    }
    catch (error) {
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)(`Cannot read ${shown}: ${fileReason(error)}`, undefined, error);
    }
}
/** Writes files below a folder, by default for this user alone. */
function writeTree(folder, files, mode = 0o600) {
    const made = new Set();
    for (const [name, content] of files) {
        const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name);
        const parent = node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file);
        if (!made.has(parent))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(parent, { recursive: true });
        made.add(parent);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content, { mode });
    }
}


/***/ }),

/***/ 11381:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
/** Bounds far above real use. Past them, input is refused before it can exhaust memory or time. */
const LIMITS = {
    sourceFileBytes: 64 * 2 ** 20,
    packedBundleBytes: 256 * 2 ** 20,
    unpackedBundleBytes: 512 * 2 ** 20,
    bundleFiles: 200_000,
    objects: 100_000,
    /** Lines and commas of one YAML document, whose syntax tree takes hundreds of bytes for each. */
    documentEntries: 1_000_000,
    nestingDepth: 200,
    /** Values that aliases may add to one YAML file. */
    aliasExpansion: 1_000_000,
};


/***/ })

};
