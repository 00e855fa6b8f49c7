export const id = 4954;
export const ids = [4954];
export const modules = {

/***/ 64954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  script: () => (/* binding */ script)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./src/bundle/names.ts
var names = __webpack_require__(13492);
// EXTERNAL MODULE: ./src/config/steps.ts
var steps = __webpack_require__(29009);
// EXTERNAL MODULE: ./src/kube/yaml/write.ts
var write = __webpack_require__(25694);
// EXTERNAL MODULE: ./src/system/context.ts
var system_context = __webpack_require__(7510);
// EXTERNAL MODULE: ./src/system/errors.ts + 1 modules
var errors = __webpack_require__(52494);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/system/programs.ts + 1 modules
var programs = __webpack_require__(4140);
// EXTERNAL MODULE: ./src/system/redact.ts + 1 modules
var redact = __webpack_require__(78068);
// EXTERNAL MODULE: ./src/system/schema.ts
var schema = __webpack_require__(8254);
// EXTERNAL MODULE: ./src/render/handover.ts
var render_handover = __webpack_require__(73361);
// EXTERNAL MODULE: ./src/render/input-copy.ts
var input_copy = __webpack_require__(92584);
// EXTERNAL MODULE: ./src/render/piece.ts + 1 modules
var piece = __webpack_require__(61690);
// EXTERNAL MODULE: ./src/render/script/protocol.ts
var protocol = __webpack_require__(37304);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
;// CONCATENATED MODULE: ./src/render/script/strip-types.ts






/**
 * Turns the TypeScript files below a folder into JavaScript in place. Every line stays where it was, so errors point
 * to the script's own. JavaScript files pass through too, because Node gives no line for a module's syntax error.
 */
async function stripTypes(root, placeOf) {
    const { transform } = await __webpack_require__.e(/* import() */ 2413).then(__webpack_require__.bind(__webpack_require__, 62413));
    for (const file of (0,dist/* globSync */.AZ)('**/*.{ts,mts,js,mjs}', {
        cwd: root,
        absolute: true,
        dot: true,
        ignore: ['**/node_modules', '**/*.d.ts'],
    })) {
        const isTyped = file.endsWith('ts');
        const { text } = (0,system_text/* decodeText */.g)((0,external_node_fs_.readFileSync)(file));
        try {
            const { code } = transform(text, { transforms: isTyped ? ['typescript'] : [], disableESTransforms: true });
            (0,external_node_fs_.writeFileSync)(file, isTyped ? code : text);
        }
        catch (rough) {
            const error = (await exactError(text, isTyped)) ?? rough;
            throw (0,errors/* badInput */.AN)(`Syntax error: ${(0,errors/* messageOf */.bD)(error).replace(/\.? \(\d+:\d+\)$/, '')}.`, placeOf(external_node_path_default().resolve(file), (0,json/* numberAt */.tk)(error, 'loc', 'line')), error);
        }
    }
}
/** Sucrase puts an error anywhere in an arrow function down to that function's first line. */
async function exactError(text, isTyped) {
    const { parse } = await __webpack_require__.e(/* import() */ 5429).then(__webpack_require__.bind(__webpack_require__, 5429));
    try {
        parse(text, { sourceType: 'module', plugins: isTyped ? ['typescript'] : [] });
        return undefined;
    }
    catch (error) {
        return error;
    }
}

// EXTERNAL MODULE: ./src/render/values.ts
var render_values = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/render/steps/helm.ts + 13 modules
var helm = __webpack_require__(1137);
// EXTERNAL MODULE: ./src/render/steps/kustomize.ts + 1 modules
var kustomize = __webpack_require__(25845);
;// CONCATENATED MODULE: ./src/render/steps/script.ts




















const script = async (options, pieces, context) => {
    const values = await (0,render_values/* valuesOf */.sm)(options, context);
    const place = { file: context.sources.shown(context.sources.resolve(options.path)) };
    const handover = new render_handover/* Handover */.wK();
    const result = await (0,input_copy/* withInputCopy */.c)([options.path], options, context, (copy) => {
        const { profile, app, images } = context;
        const file = external_node_path_default().join(copy.cwd, copy.pathOf(options.path));
        const start = {
            marker: (0,external_node_crypto_.randomUUID)(),
            file,
            values,
            profile: profile.name,
            namespace: app.namespace,
            images,
            objects: handover.give(pieces),
        };
        return converse(start, { copy, handover, place }, context);
    });
    const [objects, files] = Array.isArray(result) ? [result] : [(0,json.at)(result, 'objects'), (0,json/* objectAt */.lJ)(result, 'files')];
    if (!objects && !files)
        throw (0,errors/* badInput */.AN)('The script must return a list of objects, or {objects, files}.', place);
    for (const [name, content] of Object.entries(files ?? {}))
        context.files.set(checkedPath(name, place), Buffer.from(textOf(name, content)));
    if (!objects)
        return pieces;
    const returned = (0,piece/* toPieces */.Dy)([
        { value: [objects].flat(Infinity).filter(Boolean), placeOf: () => place },
    ]);
    return (0,render_handover/* combine */.kg)(pieces, handover.takeBack(returned), options.output, context);
};
function checkedPath(name, place) {
    if (!(0,names/* isSafePath */.pL)(name) || /[<>"|?*]/.test(name))
        throw (0,errors/* badInput */.AN)(`"${name}" cannot be a file of the bundle. Use a plain relative path.`, place);
    return name;
}
/** Data is written in the format of the file's name. */
function textOf(name, content = null) {
    return typeof content === 'string'
        ? content
        : name.endsWith('.json')
            ? `${(0,json/* toJson */.aB)(content, 2)}\n`
            : (0,write/* writeYaml */.Vd)(content);
}
/** Runs the script in a process of its own, answers its calls, and returns its result. */
async function converse(start, { copy, handover, place }, context) {
    const { sources } = context;
    const placeOf = (file, line) => ({
        file: sources.shown(sources.resolve(external_node_path_default().relative(copy.cwd, file))),
        line,
    });
    const placeIn = (stack) => {
        const frames = [...stack.matchAll(/(file:\/\/\S+?):(\d+):\d+/g)];
        const [, url, line] = frames.find(([, each]) => each?.startsWith((0,external_node_url_.pathToFileURL)(copy.root).href) && !each.includes('/node_modules/')) ??
            [];
        return url ? placeOf((0,external_node_url_.fileURLToPath)(url), Number(line)) : place;
    };
    await stripTypes(copy.root, placeOf);
    let ending;
    const handle = async (message) => {
        if (message.type === 'warn')
            (0,system_context/* warn */.R8)(context, (0,redact/* redact */.E$)(message.message), placeIn(message.stack));
        else if (message.type === 'error' || message.type === 'result')
            ending = message;
        else
            return { objects: handover.give(await call(message.type, message.options, context)) };
        return {};
    };
    const answer = async (line) => {
        if (!line.startsWith(start.marker))
            return undefined;
        return (0,json/* encodeJson */.Pr)(await handle((0,json/* decodeJson */.xO)(line.slice(start.marker.length))).catch((error) => ({
            error: (0,errors/* messageOf */.bD)(error),
        })));
    };
    const result = await copy.attempt(process.execPath, ['--no-warnings', process.argv[1] ?? '', protocol/* HOST_ARGUMENT */.R], {
        input: `${(0,json/* encodeJson */.Pr)(start)}\n`,
        answer,
    });
    if (ending?.type === 'error')
        throw (0,errors/* badInput */.AN)((0,redact/* redact */.E$)(ending.message).replaceAll(copy.cwd + (external_node_path_default()).sep, ''), placeIn(ending.stack));
    if (!ending)
        throw (0,programs/* programError */.bu)('The script', result, 'render-failed', place);
    return ending.result;
}
async function call(name, options, context) {
    const { data, error } = steps/* STEP_OPTIONS */.Sf[name].safeParse(options);
    if (error)
        throw new errors/* WaybillError */.Pz('invalid-source', (0,schema/* schemaProblems */.Ic)(error, options, () => undefined));
    return (0,json/* isObject */.Gv)(data) && 'chart' in data
        ? (await (0,helm.chartOutput)(data, context)).pieces
        : (0,kustomize/* kustomize */.E)(data, [], context);
}


/***/ })

};
