export const id = 288;
export const ids = [288];
export const modules = {

/***/ 10288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fetchSources: () => (/* binding */ fetchSources)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/clients/git/remote.ts
var remote = __webpack_require__(77001);
// EXTERNAL MODULE: ./src/clients/http/fetch.ts
var fetch = __webpack_require__(44197);
// EXTERNAL MODULE: ./src/system/context.ts
var system_context = __webpack_require__(7510);
// EXTERNAL MODULE: ./src/system/errors.ts + 1 modules
var errors = __webpack_require__(52494);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/hash.ts
var system_hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/temp.ts
var temp = __webpack_require__(77299);
// EXTERNAL MODULE: ./src/system/tools.ts
var tools = __webpack_require__(33286);
// EXTERNAL MODULE: ./src/render/helm/chart.ts + 1 modules
var chart = __webpack_require__(91731);
// EXTERNAL MODULE: ./src/render/helm/program.ts + 1 modules
var helm_program = __webpack_require__(62496);
// EXTERNAL MODULE: ./src/render/tree.ts
var render_tree = __webpack_require__(72190);
// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(51306);
// EXTERNAL MODULE: ./src/system/limits.ts
var limits = __webpack_require__(11381);
// EXTERNAL MODULE: ./src/system/tar.ts
var tar = __webpack_require__(58514);
;// CONCATENATED MODULE: ./src/render/fetch/archive.ts





const isTar = (bytes) => (0,tar/* isGzip */.bf)(bytes) || bytes.subarray(257, 262).toString() === 'ustar';
const isZip = (bytes) => bytes.subarray(0, 4).toString('latin1') === 'PK\x03\x04';
/** The files of a tar or zip archive. Anything else is one file with the given name. */
async function asTree(content, name, place) {
    if (isTar(content))
        return (0,render_tree/* unpackTree */.FL)(content, name, place);
    if (!isZip(content))
        return new Map([[(0,render_tree/* escapesFolder */.dv)(name) ? 'file' : name, content]]);
    let size = 0;
    const filter = (entry) => {
        if ((0,render_tree/* escapesFolder */.dv)(entry.name))
            throw new Error(`its entry ${entry.name} escapes the folder`);
        if ((size += entry.originalSize) > limits/* LIMITS */.b.unpackedBundleBytes)
            throw new Error('it is too large');
        return !entry.name.endsWith('/');
    };
    try {
        return new Map(Object.entries((0,esm/* unzipSync */.AO)(content, { filter })).map(([path, bytes]) => [path, Buffer.from(bytes)]));
    }
    catch (error) {
        throw (0,errors/* badInput */.AN)(`${name} is not a usable zip archive: ${(0,errors/* messageOf */.bD)(error)}.`, place, error);
    }
}

// EXTERNAL MODULE: ./src/clients/oci/repository.ts + 2 modules
var oci_repository = __webpack_require__(13579);
// EXTERNAL MODULE: ./src/system/image-name.ts
var image_name = __webpack_require__(20958);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
;// CONCATENATED MODULE: ./src/render/fetch/oci.ts






/** The files of an artifact or image, with its layers laid over each other. */
async function pullFiles({ image: text, plainHttp }, context) {
    const image = (0,image_name/* parseImage */.z)(text);
    if (!image)
        throw (0,errors/* badInput */.AN)(`"${text}" is not an image. Give registry/name:tag.`);
    const repository = new oci_repository/* Repository */.L(image, 'pull', { ...context, plainHttp: plainHttp ?? context.plainHttp });
    const { digest, manifest } = await repository.manifest();
    // Of an index, always the same platform, so that every machine renders the same.
    const platforms = (0,json/* objectsAt */.yR)(manifest, 'manifests');
    const chosen = (0,json/* stringAt */.bX)(platforms.find((each) => (0,json/* stringAt */.bX)(each, 'platform', 'architecture') === 'amd64') ?? platforms[0], 'digest');
    const layers = (0,json/* objectsAt */.yR)(chosen ? (await repository.manifest(chosen)).manifest : manifest, 'layers');
    const tree = new Map();
    for (const [index, layer] of layers.entries()) {
        const title = (0,json/* stringAt */.bX)(layer, 'annotations', 'org.opencontainers.image.title') ?? `layer-${index}.yaml`;
        layOver(tree, await asTree(await repository.blob((0,json/* stringAt */.bX)(layer, 'digest') ?? ''), title));
    }
    return { tree, digest };
}
/** In a layer, `.wh.NAME` deletes NAME from the layers below, and `.wh..wh..opq` all of its folder. */
function layOver(tree, layer) {
    const isWhiteout = (name) => external_node_path_default().posix.basename(name).startsWith('.wh.');
    for (const whiteout of [...layer.keys()].filter(isWhiteout)) {
        const gone = whiteout.replace(/(^|\/)\.wh\.\.wh\.\.opq$/, '').replace(/(^|\/)\.wh\.([^/]*)$/, '$1$2');
        for (const name of tree.keys())
            if (!gone || name === gone || name.startsWith(`${gone}/`))
                tree.delete(name);
    }
    for (const [name, content] of layer)
        if (!isWhiteout(name))
            tree.set(name, content);
}

;// CONCATENATED MODULE: ./src/render/fetch/index.ts














const cleanPath = (given = '') => external_node_path_default().posix.normalize(`/${given}/`).slice(1, -1);
/** Fetches an app's sources into a folder. It happens on every render, so a ref that has moved is never missed. */
async function fetchSources(app, folder, context) {
    const dependencies = [];
    for (const source of app.fetch ?? []) {
        const { tree, dependency } = await fetchOne(source, app, context);
        if (tree.size === 0)
            throw (0,errors/* badInput */.AN)(`The ${source.name} source of app "${app.name}" has no files. Check its path.`, app.place);
        (0,files/* writeTree */.WM)(external_node_path_default().join(folder, source.options.into ?? '.'), tree);
        if (dependency)
            dependencies.push(dependency);
    }
    (0,files/* writeTree */.WM)(folder, Object.entries(app.inlineFiles ?? {}));
    return dependencies;
}
async function fetchOne({ name, options }, app, context) {
    switch (name) {
        case 'git':
            return fromGit(options, context);
        case 'http':
            return fromWeb(options, app, context);
        case 'oci': {
            const { tree, digest } = await pullFiles(options, context);
            return {
                tree: (0,render_tree/* subtree */.dY)(tree, cleanPath(options.path)),
                dependency: { uri: `oci://${options.image}`, digest: { sha256: digest.slice(7) } },
            };
        }
        case 'helm':
            return fromChartRepository(options, app, context);
        case 'inline':
            return { tree: new Map(Object.entries(options.files).map(([file, text]) => [file, Buffer.from(text)])) };
        case 'folder': {
            const local = external_node_path_default().resolve(app.folder, options.path);
            return { tree: (0,files/* statOf */._N)(local)?.isDirectory() ? (0,render_tree/* readTree */.Zc)(local) : new Map() };
        }
    }
}
function fromGit({ url, ref = 'HEAD', path: folder }, context) {
    return remote/* GitRemote */.Xd.open(url, context, async (remote) => {
        const commit = await remote.fetch(ref);
        const entries = await remote.read(commit, cleanPath(folder));
        const usable = entries.filter((entry) => entry.isFile && entry.path && !(0,render_tree/* escapesFolder */.dv)(entry.path));
        const left = entries.find((entry) => !usable.includes(entry));
        if (left)
            (0,system_context/* warn */.R8)(context, `Links and submodules of ${url}, such as ${left.path}, are left out.`);
        return {
            tree: new Map(usable.map((entry) => [entry.path, entry.content])),
            dependency: { uri: `git+${url}@${ref}`, digest: { gitCommit: commit } },
        };
    });
}
async function fromWeb(options, { place }, context) {
    const url = new URL(options.url);
    // A query or a user part may be a credential.
    const uri = url.origin + url.pathname;
    const { status, body } = await (0,fetch/* fetchUrl */.Q)(context, url);
    if (status !== 200)
        throw (0,errors/* failure */.V2)('service-failed', `${uri} answered ${status}. Check the address.`);
    const hash = (0,system_hash/* sha256 */.sc)(body);
    if (!options.sha256)
        (0,system_context/* warn */.R8)(context, `${uri} is fetched unchecked. Add "sha256: ${hash}".`, place);
    else if (options.sha256.toLowerCase() !== hash)
        throw (0,errors/* badInput */.AN)(`${uri} has the sha256 ${hash}, and not the one in the config. Find out why before you update it.`, place);
    const tree = await asTree(body, external_node_path_default().posix.basename(url.pathname) || 'download.yaml', place);
    return { tree: (0,render_tree/* subtree */.dY)(tree, cleanPath(options.path)), dependency: { uri, digest: { sha256: hash } } };
}
async function fromChartRepository(options, app, context) {
    const { path: program } = await (0,tools/* findTool */.SG)('helm', { neededBy: `App "${app.name}"`, place: app.place }, context);
    return (0,temp/* withTempFolder */.J)(async (scratch) => {
        const helm = (0,helm_program/* helmWithoutCluster */.z)(program, scratch, { ...context, place: app.place });
        const { file, uri } = await (0,chart/* pullChart */.qb)(options, scratch, helm);
        const archive = (0,files/* readInput */.R5)(context, file);
        return { tree: await (0,chart/* unpackChart */.dU)(archive, uri, app), dependency: { uri, digest: { sha256: (0,system_hash/* sha256 */.sc)(archive) } } };
    });
}


/***/ })

};
