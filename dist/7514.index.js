export const id = 7514;
export const ids = [7514];
export const modules = {

/***/ 37514:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98995);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_module__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76578);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29207);





/** Module hooks for TypeScript files, whose types are gone by now. They may be imported as `./x`, `./x.js` or `./x.ts`. */
const HOOKS = `
export async function resolve(specifier, context, next) {
  const others = /^\\.\\.?\\//.test(specifier) ? [specifier.replace(/(\\.js)?$/, '.ts'), specifier + '/index.ts'] : [];
  try { return await next(specifier); } catch (error) {
    for (const other of others) try { return await next(other); } catch {}
    throw error;
  }
}
export const load = (url, context, next) => next(url, /\\.m?ts$/.test(url) ? { ...context, format: 'module' } : context);`;
/** Blocking, so that `helm` and `kustomize` are plain functions to a script. A pipe may be set not to block. */
function whenReady(io) {
    for (;;) {
        try {
            return io();
        }
        catch (error) {
            if ((0,_system_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) !== 'EAGAIN')
                throw error;
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
        }
    }
}
function receive() {
    const chunks = [];
    for (let size = -1; size !== 0 && chunks.at(-1)?.at(-1) !== 0x0a;) {
        const chunk = Buffer.alloc(65536);
        size = whenReady(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(0, chunk));
        chunks.push(chunk.subarray(0, size));
    }
    return (0,_system_json_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeJson */ .xO)(Buffer.concat(chunks).toString());
}
/** Runs a script in this process, and talks to the render that started it. Returns the exit code. */
async function main() {
    const { marker, file, ...given } = receive();
    const ask = (message) => {
        const line = Buffer.from(`\n${marker}${(0,_system_json_js__WEBPACK_IMPORTED_MODULE_4__/* .encodeJson */ .Pr)(message)}\n`);
        for (let sent = 0; sent < line.length;)
            sent += whenReady(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeSync)(1, line, sent));
        const { objects, error } = receive();
        if (error !== undefined)
            throw new Error(error);
        return objects;
    };
    const context = {
        ...given,
        helm: (chart, values, options) => ask({ type: 'helm', options: { ...options, chart, values } }),
        kustomize: (path) => ask({ type: 'kustomize', options: { path } }),
        warn: (message) => void ask({ type: 'warn', message, stack: new Error().stack ?? '' }),
    };
    try {
        (0,node_module__WEBPACK_IMPORTED_MODULE_1__.register)(`data:text/javascript,${encodeURIComponent(HOOKS)}`);
        const module = (await import(/* webpackIgnore: true */ (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(file).href));
        if (typeof module.default !== 'function')
            throw new Error('The script must export a function as its default.');
        ask({ type: 'result', result: await module.default(context) });
        return 0;
    }
    catch (error) {
        const remedy = ['ENOENT', 'ERR_MODULE_NOT_FOUND'].includes((0,_system_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) ?? '')
            ? ' A script sees only its "inputs". Add it there.'
            : '';
        ask({
            type: 'error',
            message: (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error) + remedy,
            stack: error instanceof Error ? (error.stack ?? '') : '',
        });
        return 1;
    }
}


/***/ }),

/***/ 76578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   AN: () => (/* binding */ badInput),
/* harmony export */   BJ: () => (/* binding */ describeProblem),
/* harmony export */   Pz: () => (/* binding */ WaybillError),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   Xd: () => (/* binding */ allOrProblems),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   d_: () => (/* binding */ asWaybillError),
/* harmony export */   dc: () => (/* binding */ EXIT),
/* harmony export */   df: () => (/* binding */ describePlace),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
const EXIT = { done: 0, failed: 1, input: 2, changed: 3, refused: 4 };
/** An error that a user can act on. It may carry several problems, so that one run reports them all. */
class WaybillError extends Error {
    kind;
    problems;
    constructor(kind, problems) {
        const list = [problems].flat();
        super(list.map(describeProblem).join('\n'));
        this.kind = kind;
        this.problems = list;
    }
}
const badInput = (message, place) => new WaybillError('input', { message, place });
const failure = (message) => new WaybillError('failed', { message });
const refusal = (message) => new WaybillError('refused', { message });
function describePlace({ file, line }) {
    return line === undefined ? file : `${file}:${line}`;
}
function describeProblem({ message, place }) {
    return place ? `${describePlace(place)}: ${message}` : message;
}
function messageOf(error) {
    if (error instanceof AggregateError && !error.message)
        return error.errors.map(messageOf).join('; ');
    return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}
/** The `code` of a system error, such as `ENOENT`. */
function codeOf(error) {
    return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}
function asWaybillError(error) {
    return error instanceof WaybillError ? error : failure(messageOf(error));
}
/** Runs every task, then fails with the problems of all that failed. */
async function allOrProblems(tasks) {
    const settled = await Promise.allSettled(tasks);
    const errors = settled.flatMap((each) => (each.status === 'rejected' ? [asWaybillError(each.reason)] : []));
    if (errors[0])
        throw new WaybillError(errors[0].kind, distinct(errors.flatMap((error) => error.problems)));
    return settled.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
}
function distinct(problems) {
    return [...new Map(problems.map((problem) => [describeProblem(problem), problem])).values()];
}


/***/ }),

/***/ 29207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   Lh: () => (/* binding */ mapLeaves),
/* harmony export */   NH: () => (/* binding */ describePath),
/* harmony export */   Pr: () => (/* binding */ encodeJson),
/* harmony export */   Vk: () => (/* binding */ sameJson),
/* harmony export */   aB: () => (/* binding */ toJson),
/* harmony export */   at: () => (/* binding */ at),
/* harmony export */   bW: () => (/* binding */ mergePatch),
/* harmony export */   bX: () => (/* binding */ stringAt),
/* harmony export */   dj: () => (/* binding */ canonicalJson),
/* harmony export */   k3: () => (/* binding */ walkObjects),
/* harmony export */   lJ: () => (/* binding */ objectAt),
/* harmony export */   o8: () => (/* binding */ clone),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   tk: () => (/* binding */ numberAt),
/* harmony export */   xO: () => (/* binding */ decodeJson),
/* harmony export */   yJ: () => (/* binding */ put),
/* harmony export */   yR: () => (/* binding */ objectsAt),
/* harmony export */   z4: () => (/* binding */ byText)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** The value at a path, or undefined where the path leads nowhere. */
function at(value, ...path) {
    let current = value;
    for (const key of path) {
        if (typeof current !== 'object' || current === null || !Object.hasOwn(current, key))
            return undefined;
        current = current[key];
    }
    return current;
}
function stringAt(value, ...path) {
    const found = at(value, ...path);
    return typeof found === 'string' ? found : undefined;
}
function numberAt(value, ...path) {
    const found = at(value, ...path);
    return typeof found === 'number' ? found : undefined;
}
function objectAt(value, ...path) {
    const found = at(value, ...path);
    return isObject(found) ? found : undefined;
}
function objectsAt(value, ...path) {
    const found = at(value, ...path);
    return Array.isArray(found) ? found.filter(isObject) : [];
}
/** Sets a key of any name. Plain assignment would take `__proto__` for the prototype. */
function put(object, key, value) {
    if (key !== '__proto__')
        object[key] = value;
    else
        Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}
function without(object, ...keys) {
    return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}
function clone(value) {
    if (Array.isArray(value))
        return value.map(clone);
    if (!isObject(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, clone(each)]));
}
const byText = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
/** `JSON.stringify` that writes bigints as numbers. */
function toJson(value, indent) {
    try {
        return JSON.stringify(value, null, indent);
    }
    catch {
        const tag = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
        return JSON.stringify(value, (_, each) => (typeof each === 'bigint' ? `${tag}${each}` : each), indent) //
            .replace(new RegExp(`"${tag}(-?\\d+)"`, 'g'), '$1');
    }
}
/** JSON that is the same for equal values, whatever the order of their keys. */
function canonicalJson(value, indent) {
    return toJson(sortKeys(value), indent);
}
function sortKeys(value) {
    if (Array.isArray(value))
        return value.map(sortKeys);
    if (!isObject(value))
        return value;
    const keys = Object.keys(value).sort(byText);
    return Object.fromEntries(keys.map((key) => [key, sortKeys(value[key])]));
}
function sameJson(a, b) {
    return a === b || canonicalJson(a) === canonicalJson(b);
}
function parseJson(text) {
    try {
        return JSON.parse(text.toString());
    }
    catch {
        return undefined;
    }
}
const BIGINT = '\0bigint';
/** JSON for our own use, from which `decodeJson` gets bigints back. */
function encodeJson(value) {
    return JSON.stringify(value, (_, each) => (typeof each === 'bigint' ? { [BIGINT]: String(each) } : each));
}
function decodeJson(text) {
    const revive = (_, each) => isObject(each) && typeof each[BIGINT] === 'string' ? BigInt(each[BIGINT]) : each;
    return JSON.parse(text, text.includes('\\u0000bigint') ? revive : undefined);
}
/** RFC 7386: objects merge, null removes, and anything else replaces. */
function mergePatch(target, patch) {
    if (!isObject(patch))
        return patch;
    const base = isObject(target) ? target : {};
    const result = without(base, ...Object.keys(patch).filter((key) => patch[key] === null));
    for (const [key, value] of Object.entries(patch)) {
        if (value !== null)
            put(result, key, mergePatch(at(base, key), value));
    }
    return result;
}
/** Calls `visit` on every object in a value, outermost first. */
function walkObjects(value, visit, path = []) {
    if (typeof value !== 'object' || value === null)
        return;
    if (isObject(value))
        visit(value, path);
    for (const [key, each] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
        if (typeof each === 'object')
            walkObjects(each, visit, [...path, key]);
    }
}
/** A copy of a value with each scalar in it changed. */
function mapLeaves(value, change, path = []) {
    if (Array.isArray(value))
        return value.map((item, index) => mapLeaves(item, change, [...path, index]));
    if (!isObject(value))
        return change(value, path);
    const entries = Object.entries(value).map(([key, each]) => [key, each === undefined ? each : mapLeaves(each, change, [...path, key])]);
    return Object.fromEntries(entries);
}
function describePath(path) {
    return path
        .map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key)}`))
        .join('');
}


/***/ })

};
