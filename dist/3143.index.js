export const id = 3143;
export const ids = [3143];
export const modules = {

/***/ 70492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ traitsOf),
/* harmony export */   b: () => (/* binding */ buildBundle)
/* harmony export */ });
/* harmony import */ var _kube_object_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34374);
/* harmony import */ var _kube_yaml_write_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25694);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72368);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52494);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97277);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29207);
/* harmony import */ var _system_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11381);
/* harmony import */ var _archive_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72358);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13492);
/* harmony import */ var _transform_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(93400);
/* harmony import */ var _waybill_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(80342);











const TRAITS = ['role', 'when', 'generated', 'ignore', 'secret', 'placeholders', 'onlyPlaceholders'];
const traitsOf = (file) => Object.fromEntries(TRAITS.map((trait) => [trait, file[trait]]));
/** Lays out rendered apps as a bundle, which still lacks its provenance. */
function buildBundle(name, rendered) {
    const apps = Object.values(rendered).flatMap((profile) => Object.values(profile.apps));
    if (apps.reduce((sum, app) => sum + app.objects.length + app.files.length, 0) > _system_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.objects) {
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`The bundle would have more than ${_system_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.objects} objects and files. Split it.`);
    }
    let size = 0;
    const files = new Map();
    const taken = new Set();
    const profiles = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .mapValues */ .LG)(rendered, ({ apps, ...settings }, profile) => ({
        ...settings,
        apps: (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .mapValues */ .LG)(apps, ({ objects, files: plain, ...app }, appName) => {
            const folder = `${(0,_names_js__WEBPACK_IMPORTED_MODULE_7__/* .safeFileName */ .Tx)(profile)}/${(0,_names_js__WEBPACK_IMPORTED_MODULE_7__/* .safeFileName */ .Tx)(appName)}`;
            const entries = [...objectFiles(objects), ...plain].map(({ content, ...file }) => {
                // Tools that read the folder take every .yaml file, so the variant for a first install has another ending.
                const path = `${folder}/${file.path}${file.when === 'install' ? '.install' : ''}`;
                if (taken.has(path.toLowerCase()))
                    throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`Two files of app "${appName}" would be ${path}, if case is ignored. Rename one.`);
                taken.add(path.toLowerCase());
                files.set(path, content);
                // What is written has to be readable: an archive adds a header and padding to each file, and the waybill an entry.
                if ((size += content.length + 2048) > _system_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.unpackedBundleBytes)
                    throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)((0,_archive_js__WEBPACK_IMPORTED_MODULE_6__/* .tooLarge */ .g$)().message);
                return { ...file, path, sha256: (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(content) };
            });
            return { ...app, files: entries.sort((a, b) => (0,_system_json_js__WEBPACK_IMPORTED_MODULE_4__/* .byText */ .z4)(a.path, b.path)) };
        }),
    }));
    return (0,_transform_js__WEBPACK_IMPORTED_MODULE_8__/* .assemble */ .f)({ format: (0,_waybill_js__WEBPACK_IMPORTED_MODULE_9__/* .formatFor */ .Bm)(profiles), name, profiles }, files);
}
function objectFiles(objects) {
    const stem = ({ ref }) => [ref.kind.toLowerCase(), ref.namespace, ref.name].filter(Boolean).join('_');
    const identity = ({ ref, role }) => `${(0,_kube_object_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(ref)} ${role ?? ''}`;
    return [...(0,_system_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(objects, stem)].flatMap(([name, namesakes]) => {
        const shared = new Set(namesakes.map(identity)).size > 1;
        return namesakes.map((each) => {
            const path = `${(0,_names_js__WEBPACK_IMPORTED_MODULE_7__/* .safeFileName */ .Tx)(name, shared ? identity(each) : undefined)}.yaml`;
            return { path, content: Buffer.from((0,_kube_yaml_write_js__WEBPACK_IMPORTED_MODULE_1__/* .writeYaml */ .Vd)(each.object)), object: each.ref, ...traitsOf(each) };
        });
    });
}


/***/ }),

/***/ 30358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Vc: () => (/* binding */ inputsOf),
  FB: () => (/* binding */ overridesOf),
  Ik: () => (/* binding */ redirectedProfiles)
});

// EXTERNAL MODULE: ./src/kube/object.ts
var object = __webpack_require__(34374);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/context.ts
var system_context = __webpack_require__(7510);
// EXTERNAL MODULE: ./src/system/words.ts
var words = __webpack_require__(80684);
;// CONCATENATED MODULE: ./src/render/checks/namespaces.ts




/** Whoever gives --namespace may expect all objects to follow it. Those that name their own do not. */
function warnOfOtherNamespaces({ namespace, apps }, context) {
    const refs = Object.values(apps).flatMap((app) => app.objects.map(({ ref }) => ({ ref, within: ref.namespace ?? namespace })));
    for (const [other, group] of (0,collections/* groupBy */.$z)(refs, ({ within }) => within)) {
        if (other === namespace)
            continue;
        (0,system_context/* warn */.R8)(context, `--namespace ${namespace} does not move what names namespace ${other}: ${(0,words/* some */.zN)((0,collections/* unique */.Am)(group.map(({ ref }) => (0,object/* describeRef */.Ro)(ref))), 3)}. ` +
            'A deploy writes there, and needs --adopt for what exists already. For a throwaway copy, use --preview.');
    }
}

;// CONCATENATED MODULE: ./src/commands/render-inputs.ts


/** What the provenance says was asked for. Of `--set` it has only the keys. */
function inputsOf(source, images, { name, namespace, profiles, valuesFiles: values = [], setValues = [], literalValues = [], }) {
    const keys = [...setValues, ...literalValues].map((pair) => pair.split('=')[0] ?? '');
    return {
        source,
        name,
        namespace,
        profiles,
        values,
        set: keys,
        images: images.map((image) => `${image.name}=${image.ref}`),
    };
}
function overridesOf({ name, namespace, profiles }, images, command) {
    return {
        name,
        namespace,
        profiles,
        images: Object.fromEntries(images.map((each) => [each.name, each.ref])),
        command,
    };
}
/** The profiles that `--namespace` has given another namespace than their config does, with a warning where objects stay behind. */
function redirectedProfiles({ namespace }, project, rendered, context) {
    const names = project.profiles.flatMap(({ name, configuredNamespace }) => namespace && namespace !== configuredNamespace ? name : []);
    for (const profile of Object.values((0,collections/* pick */.Up)(rendered, (name) => names.includes(name))))
        warnOfOtherNamespaces(profile, context);
    return (0,collections/* unlessEmpty */.A5)(names);
}


/***/ }),

/***/ 91731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FC: () => (/* binding */ fetchChart),
  qb: () => (/* binding */ pullChart),
  dU: () => (/* binding */ unpackChart)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/kube/yaml/read.ts + 2 modules
var read = __webpack_require__(48108);
// EXTERNAL MODULE: ./src/system/errors.ts + 1 modules
var errors = __webpack_require__(52494);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/render/tree.ts
var render_tree = __webpack_require__(72190);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/context.ts
var context = __webpack_require__(7510);
;// CONCATENATED MODULE: ./src/render/helm/dependencies.ts








const repositoryOf = (dependency) => (0,json/* stringAt */.bX)(dependency, 'repository') ?? '';
function listIn(folder, names, key) {
    const files = names.map((name) => external_node_path_default().join(folder, name)).filter((file) => (0,system_files/* statOf */._N)(file));
    return files.flatMap((file) => (0,json/* objectsAt */.yR)((0,read/* readYaml */.g)((0,external_node_fs_.readFileSync)(file), file)[0]?.value, key));
}
/** Copies a chart and builds its dependencies there. The copy mirrors the chart's whole path, so `file://../x` holds. */
async function copyWithDependencies(source, build, done = new Set()) {
    const copy = external_node_path_default().join(build.scratch, 'mirror', source.replace(':', ''));
    if (done.has(source))
        return copy;
    done.add(source);
    await build.context.reads.note('path', build.context.sources.relative(source));
    const tree = (0,render_tree/* readTree */.Zc)(source);
    (0,system_files/* writeTree */.WM)(copy, tree);
    const wanted = listIn(source, ['Chart.yaml', 'requirements.yaml'], 'dependencies').filter(repositoryOf);
    const locked = listIn(source, ['Chart.lock', 'requirements.lock'], 'dependencies').filter(repositoryOf);
    const isVendored = (dependency) => {
        const [name = '', version = ''] = [(0,json/* stringAt */.bX)(dependency, 'name'), (0,json/* stringAt */.bX)(dependency, 'version')];
        const isPackaged = tree.has(`charts/${name}-${version}.tgz`) && !repositoryOf(dependency).startsWith('file://');
        return isPackaged || tree.has(`charts/${name}/Chart.yaml`);
    };
    if ((locked.length > 0 ? locked : wanted).every(isVendored))
        return copy;
    for (const repository of wanted.map(repositoryOf).filter((each) => each.startsWith('file://'))) {
        const local = external_node_path_default().resolve(source, repository.slice('file://'.length));
        if ((0,system_files/* findFile */.qE)(local, ['Chart.yaml']))
            await copyWithDependencies(local, build, done);
    }
    const remote = wanted.map(repositoryOf).filter((each) => !each.startsWith('file://'));
    if (remote.length > 0 && locked.length === 0) {
        build.context.reads.cannotKnow('a chart has no Chart.lock');
        const message = 'The chart has no Chart.lock, so its dependencies can change between renders. Commit one.';
        (0,context/* warn */.R8)(build.context, message, { file: build.context.sources.shown(external_node_path_default().join(source, 'Chart.yaml')) });
    }
    const args = ['dependency', 'build', copy, ...(build.plainHttp ? ['--plain-http'] : [])];
    await build.helm("Building the chart's dependencies", args, await repositorySettings(remote, build));
    return copy;
}
/** Helm builds only from repositories that were added. It gets a list of just these, with the user's credentials. */
async function repositorySettings(repositories, { scratch, helm }) {
    const usersFile = (await helm('helm env', ['env', 'HELM_REPOSITORY_CONFIG'])).trim();
    const known = listIn(external_node_path_default().dirname(usersFile), [external_node_path_default().basename(usersFile)], 'repositories');
    const bare = (url = '') => url.replace(/\/$/, '');
    const entries = (0,collections/* unique */.Am)(repositories.map(bare)).flatMap((url, index) => {
        const entry = known.find((each) => bare((0,json/* stringAt */.bX)(each, 'url')) === url || each.name === url.replace(/^(@|alias:)/, ''));
        return entry ?? (/^https?:/.test(url) ? { name: `repository-${index}`, url } : []);
    });
    (0,system_files/* writeTree */.WM)(scratch, [['repositories.yaml', (0,json/* toJson */.aB)({ apiVersion: 'v1', repositories: (0,collections/* unique */.Am)(entries) })]]);
    return {
        HELM_REPOSITORY_CONFIG: external_node_path_default().join(scratch, 'repositories.yaml'),
        HELM_REPOSITORY_CACHE: external_node_path_default().join(scratch, 'indexes'),
    };
}

;// CONCATENATED MODULE: ./src/render/helm/chart.ts









async function fetchChart(options, scratch, helm, context) {
    const copy = await copyChart(options, scratch, helm, context);
    const metadata = (0,read/* readYaml */.g)((0,system_files/* readInput */.R5)(context, external_node_path_default().join(copy.folder, 'Chart.yaml')), `${copy.local ?? copy.uri}/Chart.yaml`)[0]?.value;
    return { ...copy, metadata: (0,json/* isObject */.Gv)(metadata) ? metadata : {} };
}
async function copyChart(options, scratch, helm, context) {
    const { chart, repo, version } = options;
    if (repo !== undefined || /^(oci|https?):\/\//.test(chart)) {
        if (!/^v?\d+\.\d+\.\d+([-+][\w.+-]+)?$/.test(version ?? '') && !chart.includes('@sha256:'))
            context.reads.cannotKnow(`the chart ${chart} has no exact version`);
        const { file, uri } = await pullChart(options, scratch, helm);
        return fromArchive(file, uri, scratch, context);
    }
    const target = context.sources.resolve(chart);
    await context.reads.note('path', chart);
    const local = context.sources.shown(target);
    if ((0,system_files/* statOf */._N)(target)?.isFile())
        return fromArchive(target, `file:${local}`, scratch, context);
    if (!(0,system_files/* findFile */.qE)(target, ['Chart.yaml'])) {
        throw (0,errors/* badInput */.AN)(`${local} has no Chart.yaml. Check the path, or add "repo" for a chart in a repository.`, context.place);
    }
    const folder = await copyWithDependencies(target, { scratch, helm, context, plainHttp: options.plainHttp });
    return { folder, uri: `file:${local}`, digest: (0,render_tree/* digestOfTree */.q8)((0,render_tree/* readTree */.Zc)(target)), local };
}
/** Downloads a chart's archive from a repository or a registry. */
async function pullChart({ chart, repo, version, plainHttp }, scratch, helm) {
    const destination = external_node_path_default().join(scratch, 'download');
    (0,external_node_fs_.mkdirSync)(destination);
    const uri = repo === undefined ? chart : `${repo.replace(/\/$/, '')}/${chart}`;
    const source = repo === undefined || repo.startsWith('oci://') ? [uri] : [chart, `--repo=${repo}`];
    const flags = [...(version ? [`--version=${version}`] : []), ...(plainHttp ? ['--plain-http'] : [])];
    await helm(`Fetching the chart ${chart}`, ['pull', ...source, ...flags, '--destination', destination], {
        HELM_REPOSITORY_CACHE: external_node_path_default().join(scratch, 'indexes'),
    });
    return { file: external_node_path_default().join(destination, (0,external_node_fs_.readdirSync)(destination)[0] ?? ''), uri: uri.replace(/\/\/[^/]*@/, '//') };
}
async function fromArchive(file, uri, scratch, context) {
    const archive = (0,system_files/* readInput */.R5)(context, file);
    const folder = external_node_path_default().join(scratch, 'chart');
    (0,system_files/* writeTree */.WM)(folder, await unpackChart(archive, uri, context));
    return { folder, uri, digest: (0,hash/* digestOf */.ol)(archive) };
}
/** A packaged chart has one folder, named for the chart. */
async function unpackChart(archive, what, { place }) {
    const tree = await (0,render_tree/* unpackTree */.FL)(archive, what, place);
    const top = [...tree.keys()].find((name) => /^[^/]+\/Chart\.yaml$/.test(name));
    if (!top)
        throw (0,errors/* badInput */.AN)(`${what} is not a packaged chart: it has no Chart.yaml.`, place);
    return (0,render_tree/* subtree */.dY)(tree, external_node_path_default().posix.dirname(top));
}


/***/ }),

/***/ 62496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ helmWithoutCluster),
  _: () => (/* binding */ offlineHelm)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/programs.ts + 1 modules
var programs = __webpack_require__(4140);
// EXTERNAL MODULE: ./src/render/input-copy.ts
var input_copy = __webpack_require__(92584);
;// CONCATENATED MODULE: ./src/render/helm/quoted-input.ts
const QUOTE_IT = 'A value was probably read as YAML. Pass it through "quote" in the template.';
const ESCAPE_IT = 'With --set, a comma starts another key. Write \\, for a comma in a value, or use --set-literal.';
/**
 * The errors of Helm's YAML and --set parsers that quote a piece of their input. That can be any part of a secret value,
 * which no search for the whole value finds. Each pattern has the piece after its first group.
 */
const QUOTING_ERRORS = [
    [/(unknown anchor ').*(?=' referenced)/g, QUOTE_IT],
    [/(anchor ').*(?=' value contains itself)/g, QUOTE_IT],
    [/(cannot (?:decode|unmarshal) !!\w+ `)[^]*?(?=` (?:as a|into) )/g, QUOTE_IT],
    [/(invalid map key: |unsupported map key of type: ).*/g, QUOTE_IT],
    [/(failed parsing --set[\w-]* data: [^"\n]*").*(?=")/g, ESCAPE_IT],
];
/** Helm's error without those pieces, and with what to do instead. */
function withoutQuotedInput(stderr) {
    const found = QUOTING_ERRORS.filter(([pattern]) => stderr.search(pattern) >= 0);
    const hidden = found.reduce((text, [pattern]) => text.replace(pattern, '$1***'), stderr);
    return [hidden, ...new Set(found.map(([, remedy]) => remedy))].join('\n');
}

;// CONCATENATED MODULE: ./src/render/helm/program.ts





/** Helm with no way to a cluster, and with its caches in `folder`. */
async function offlineHelm(folder, context) {
    const { app } = context;
    const version = app.deployer.name === 'helm' ? app.deployer.options.version : undefined;
    return helmWithoutCluster(await (0,input_copy/* useTool */.M)('helm', context, version), folder, context);
}
function helmWithoutCluster(program, folder, context) {
    const { place } = context;
    (0,files/* writeTree */.WM)(folder, [['no-cluster', '']]);
    const inherited = Object.entries((0,programs/* inheritedEnvironment */.aJ)(context.env)).filter(([name]) => {
        return !/^(HELM_KUBE|HELM_NAMESPACE|HELM_DEBUG|KUBERNETES_SERVICE_)/.test(name);
    });
    const own = { KUBECONFIG: external_node_path_default().join(folder, 'no-cluster'), KUBECACHEDIR: external_node_path_default().join(folder, 'discovery') };
    return async (what, args, more) => {
        const result = await (0,programs/* run */.eF)(context, program, args, {
            ...context.limits,
            env: { ...Object.fromEntries(inherited), ...own, ...more },
        });
        if (result.code === 0)
            return result.stdout.toString();
        const stderr = withoutQuotedInput(result.stderr.replace(/\n+Use --debug flag.*/, ''));
        throw (0,programs/* programError */.bu)(what, { ...result, stderr }, args[0] === 'template' ? 'render-failed' : 'program-failed', place);
    };
}


/***/ }),

/***/ 70704:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ ImageReplacer),
/* harmony export */   s: () => (/* binding */ parseReplacement)
/* harmony export */ });
/* harmony import */ var _kube_images_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70523);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52494);
/* harmony import */ var _system_image_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20958);
/* harmony import */ var _system_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80684);




/** `NAME=REF`, or a `REF` alone, which replaces the images of its own name. */
function parseReplacement(text) {
    const [name = '', ...rest] = text.split('=').map((part) => part.trim());
    const image = (0,_system_image_name_js__WEBPACK_IMPORTED_MODULE_3__/* .parseImage */ .z)(name);
    return rest.length === 0 && image && image.name !== name
        ? { name: image.name, ref: name }
        : { name, ref: rest.join('=') };
}
/** Replaces images, and remembers which replacements matched. Of several that match, the last wins. */
class ImageReplacer {
    offered = new Set();
    matched = new Set();
    seen = new Set();
    /** Returns the function that applies these replacements. */
    using(replacements) {
        const rules = replacements.map((replacement) => {
            const { name, ref } = replacement;
            if (!name || !(0,_system_image_name_js__WEBPACK_IMPORTED_MODULE_3__/* .parseImage */ .z)(ref)) {
                throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`"${name}=${ref}" is not an image replacement. Write NAME=REF, like web=ghcr.io/org/web:1.2.`);
            }
            this.offered.add(replacement);
            return { name, ref, wanted: replacement.exact ? undefined : (0,_system_image_name_js__WEBPACK_IMPORTED_MODULE_3__/* .parseImage */ .z)(name) };
        });
        const replace = (text) => {
            const image = (0,_system_image_name_js__WEBPACK_IMPORTED_MODULE_3__/* .parseImage */ .z)(text);
            this.seen.add(image?.name ?? text);
            const hits = rules.filter(({ name, wanted }) => name === text || (image && wanted && matches(wanted, image)));
            for (const { name } of [...hits, ...rules.filter(({ ref }) => ref === text)])
                this.matched.add(name);
            return hits.at(-1)?.ref ?? text;
        };
        return (object) => (0,_kube_images_js__WEBPACK_IMPORTED_MODULE_0__/* .mapImages */ .Di)(object, replace);
    }
    /** A script may have put a replacement's reference into a plain file. */
    noteUsesIn(text) {
        for (const { name, ref } of this.offered)
            if (text.includes(ref))
                this.matched.add(name);
    }
    /** A name that matches nothing is nearly always a typo, after which the old image would be deployed. */
    checkAllMatched() {
        const idle = [...this.offered].find(({ name, optional }) => !optional && !this.matched.has(name));
        if (idle)
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`No image is named "${idle.name}". ${(0,_system_words_js__WEBPACK_IMPORTED_MODULE_2__/* .suggest */ .ZA)(idle.name, [...this.seen].sort())}`);
    }
}
function matches(wanted, image) {
    const fits = (part) => (wanted[part] ?? image[part]) === image[part];
    return fits('registry') && fits('repository') && fits('tag') && fits('digest');
}


/***/ }),

/***/ 92584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ useTool),
/* harmony export */   c: () => (/* binding */ withInputCopy)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4140);
/* harmony import */ var _system_redact_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78068);
/* harmony import */ var _system_temp_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77299);
/* harmony import */ var _system_tools_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33286);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93017);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72190);









/** What programs need to run at all. None of them is a credential. */
const BASICS = ['PATH', 'Path', 'PATHEXT', 'SystemRoot'];
function withInputCopy(own, options, context, task) {
    const { sources } = context;
    return (0,_system_temp_js__WEBPACK_IMPORTED_MODULE_5__/* .withTempFolder */ .J)(async (folder) => {
        const patterns = [...own, ...(options.inputs ?? [])];
        const files = patterns.flatMap((pattern) => sources.match(pattern, context.place).paths);
        for (const pattern of patterns)
            await context.reads.note('path', pattern);
        const depth = Math.max(0, ...files.map((file) => sources
            .relative(file)
            .split('/')
            .filter((part) => part === '..').length));
        const root = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, 'inputs');
        const cwd = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, ...sources.folder.split((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep)).slice(depth ? -depth : Infinity));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(cwd, { recursive: true });
        for (const file of files)
            copy(file, node_path__WEBPACK_IMPORTED_MODULE_1___default().join(cwd, sources.relative(file)), context);
        const declared = await declaredVariables(options.env ?? [], context);
        const basics = Object.entries((0,_system_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .inheritedEnvironment */ .aJ)(context.env)).filter(([name]) => BASICS.includes(name));
        const env = {
            ...Object.fromEntries(basics),
            HOME: folder,
            TMPDIR: folder,
            TEMP: folder,
            LANG: 'C.UTF-8',
            TZ: 'UTC',
            ...declared,
        };
        const shown = sources.shown(sources.resolve('.'));
        const attempt = async (program, args, more) => {
            const result = await (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .run */ .eF)(context, program, args, {
                cwd,
                ...context.limits,
                ...more,
                env: { ...env, ...more?.env },
            });
            return {
                ...result,
                stderr: result.stderr
                    .replaceAll(`file://${cwd}`, cwd)
                    .replaceAll(cwd + (node_path__WEBPACK_IMPORTED_MODULE_1___default().sep), shown === '.' ? '' : `${shown}/`),
            };
        };
        return task({
            root,
            cwd,
            declared,
            pathOf: (given) => sources.relative(sources.resolve(given)),
            write: (name, content) => ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeTree */ .WM)(root, [[`.waybill/${name}`, content]], 0o644),
                node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, '.waybill', name)),
            attempt,
            async run(program, args, more) {
                const result = await attempt(program, args, more);
                if (result.code !== 0)
                    throw (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .programError */ .bu)(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(program), result, 'render-failed', context.place);
                return result.stdout;
            },
        });
    });
}
/** The copies are readable by all, for a container's user. The folder above them is not. */
function copy(source, target, { secretInputs }) {
    const isFolder = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(source)?.isDirectory();
    const tree = isFolder ? (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .readTree */ .Zc)(source) : new Map([['', (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(source)]]);
    if (isFolder)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(target, { recursive: true });
    (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeTree */ .WM)(target, [...tree].map(([name, content]) => [name, secretInputs.file(content)]));
    for (const name of tree.keys())
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(target, name), ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(source, name))?.mode ?? 0) & 0o100 ? 0o755 : 0o644);
}
async function declaredVariables(names, context) {
    const declared = Object.entries((0,_system_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .inheritedEnvironment */ .aJ)(context.env)).filter(([name]) => names.includes(name));
    for (const name of names)
        await context.reads.note('env', name);
    for (const [name, value] of declared)
        if (_system_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .CREDENTIAL_NAME */ .MQ.test(name))
            (0,_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .taint */ .HU)(value, context);
    return { ...Object.fromEntries(declared), WAYBILL_PROFILE: context.profile.name };
}
/** The path of a templater, whose version is recorded. */
async function useTool(name, context, version) {
    const tool = await (0,_system_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .findTool */ .SG)(name, { version, neededBy: `App "${context.app.name}"`, place: context.place }, context);
    context.tools[name] = tool.version;
    await context.reads.note('tool', name);
    return tool.path;
}


/***/ }),

/***/ 79466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ pinsFor)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70370);
/* harmony import */ var _clients_oci_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13579);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52494);
/* harmony import */ var _system_image_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20958);




const CONCURRENT = 8;
/** Replacements that add to each image the digest that its tag has now. The tag stays, for people. */
async function pinsFor(images, context) {
    const limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A)(CONCURRENT);
    const pins = images.map((text) => limit(async () => {
        const image = (0,_system_image_name_js__WEBPACK_IMPORTED_MODULE_3__/* .parseImage */ .z)(text);
        if (!image)
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`"${text}" is not an image, so it cannot be pinned. Replace it with --image.`);
        return image.digest
            ? []
            : { name: text, ref: `${text}@${await new _clients_oci_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .Repository */ .L(image, 'pull', context).resolve()}`, exact: true };
    }));
    return (await (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .allOrProblems */ .Xd)(pins)).flat();
}


/***/ }),

/***/ 38945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ renderProject)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/bundle/deployers.ts
var deployers = __webpack_require__(62209);
// EXTERNAL MODULE: ./src/bundle/names.ts
var names = __webpack_require__(13492);
// EXTERNAL MODULE: ./src/config/built-images.ts
var built_images = __webpack_require__(19089);
// EXTERNAL MODULE: ./src/kube/images.ts
var kube_images = __webpack_require__(70523);
// EXTERNAL MODULE: ./src/kube/kinds.ts
var kube_kinds = __webpack_require__(13154);
// EXTERNAL MODULE: ./src/kube/object.ts
var kube_object = __webpack_require__(34374);
// EXTERNAL MODULE: ./src/system/errors.ts + 1 modules
var system_errors = __webpack_require__(52494);
// EXTERNAL MODULE: ./src/system/image-name.ts
var image_name = __webpack_require__(20958);
// EXTERNAL MODULE: ./src/system/redact.ts + 1 modules
var redact = __webpack_require__(78068);
// EXTERNAL MODULE: ./src/system/schema.ts
var schema = __webpack_require__(8254);
// EXTERNAL MODULE: ./src/system/temp.ts
var temp = __webpack_require__(77299);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/system/time.ts
var time = __webpack_require__(66388);
// EXTERNAL MODULE: ./src/kube/pod-config.ts
var pod_config = __webpack_require__(29493);
// EXTERNAL MODULE: ./src/kube/secrets.ts
var kube_secrets = __webpack_require__(44540);
;// CONCATENATED MODULE: ./src/render/open-checksums.ts





const labelOf = ({ object }) => `${object.kind}/${object.metadata.name}`;
/** Lists on each object its checksums of generated keys and of supplied secrets, with what each of them covers. */
function listOpenChecksums(pieces, ofSupplied) {
    const configs = pieces.filter(({ object }) => (0,pod_config/* isPodConfig */.II)(object));
    for (const piece of pieces) {
        const random = piece.checksums?.filter(({ isRandom }) => isRandom).map(({ path }) => path) ?? [];
        const supplied = ofSupplied?.get(piece)?.filter((path) => !random.some((each) => (0,json/* sameJson */.Vk)(each, path))) ?? [];
        const open = [...random, ...supplied].map((path) => {
            return { path, covers: (0,collections/* unique */.Am)(coveredBy(path, piece, configs).map(labelOf)).sort() };
        });
        if (open.length > 0)
            piece.object = (0,kube_object/* withMetadata */.Uz)(piece.object, 'annotations', { [kube_object/* OPEN_CHECKSUMS */.k2]: (0,json/* toJson */.aB)(open) });
    }
}
/** The objects of the templates that a checksum names. Where it names none, a restart too many is the lesser harm. */
function coveredBy(path, piece, configs) {
    const named = piece.checksums?.find((each) => (0,json/* sameJson */.Vk)(each.path, path))?.templates ?? [];
    const fromNamed = configs.filter(({ template }) => template && named.includes(template));
    if (fromNamed.length > 0)
        return fromNamed;
    const isOfSecrets = /secret/i.test(String(path.at(-1)));
    const candidates = configs.filter(({ object }) => !isOfSecrets || (0,kube_secrets/* isSecret */.$f)(object));
    const usedLabels = (0,pod_config/* configUsedBy */.nu)(piece.object, undefined).map(({ kind, name }) => `${kind}/${name}`);
    const used = candidates.filter((each) => usedLabels.includes(labelOf(each)));
    const isOpen = ({ generated, placeholders }) => generated ?? placeholders;
    return used.some(isOpen) ? used : [...used, ...configs.filter(isOpen)];
}

// EXTERNAL MODULE: ./src/bundle/placeholders/slots.ts
var placeholders_slots = __webpack_require__(13442);
// EXTERNAL MODULE: ./src/bundle/placeholders/syntax.ts
var syntax = __webpack_require__(14528);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/bundle/placeholders/text.ts
var placeholders_text = __webpack_require__(63780);
// EXTERNAL MODULE: ./src/config/secret-references.ts
var secret_references = __webpack_require__(19955);
// EXTERNAL MODULE: ./src/system/context.ts
var system_context = __webpack_require__(7510);
// EXTERNAL MODULE: ./src/system/words.ts
var words = __webpack_require__(80684);
;// CONCATENATED MODULE: ./src/render/checks/consistency.ts





const nameOf = ({ object }) => `${object.kind} "${object.metadata.name}"`;
/** Objects that are defined twice, each with both of its places. */
function findDuplicates(pieces) {
    const first = new Map();
    return pieces.flatMap(({ piece, ref }) => {
        // Charts run a hook before the plain object of the same name exists.
        const identity = `${(0,kube_object/* keyOf */.TN)(ref)} ${piece.role === 'hook'}`;
        const keys = (piece.when ? [piece.when] : ['install', 'upgrade']).map((phase) => `${identity} ${phase}`);
        const earlier = keys.map((key) => first.get(key)).find(Boolean);
        for (const key of keys)
            if (!first.has(key))
                first.set(key, piece);
        if (!earlier)
            return [];
        const message = `${nameOf(piece)} is also defined in ${(0,system_errors/* describePlace */.df)(earlier.placeOf())}. Remove one of them.`;
        return [{ message, place: piece.placeOf() }];
    });
}
const portOf = (field) => (port) => {
    return `port ${(0,json/* toJson */.aB)(port[field] ?? null)}/${typeof port.protocol === 'string' ? port.protocol : 'TCP'}`;
};
const variableOf = (variable) => `env ${(0,json/* toJson */.aB)(variable.name ?? null)}`;
/** Repeated `env` names and ports. Server-side apply refuses them, with a message that names no file. */
function findRepeatedEntries(piece) {
    const problems = [];
    const check = (holder, path, list, describe) => {
        const names = (0,json/* objectsAt */.yR)(holder, list).map(describe);
        for (const [index, name] of names.entries()) {
            if (names.indexOf(name) === index)
                continue;
            const message = `${nameOf(piece)} lists ${name} twice, which server-side apply rejects. Remove one of them.`;
            problems.push({ message, place: piece.placeOf([...path, list, index]) });
        }
    };
    const { object } = piece;
    if (!(0,kube_kinds/* isBuiltIn */.qi)(object) || object.kind === 'CustomResourceDefinition')
        return [];
    (0,json/* walkObjects */.k3)(object, (holder, path) => {
        if ((0,kube_object/* groupKind */.KH)(object) === 'Service' && path.join() === 'spec')
            check(holder, path, 'ports', portOf('port'));
        if (!kube_images/* CONTAINER_LISTS */.MI.includes(String(path.at(-2))))
            return;
        check(holder, path, 'env', variableOf);
        check(holder, path, 'ports', portOf('containerPort'));
    });
    return problems;
}
/** A release has one ledger, which is either in a cluster or on machines. */
function checkOneKindOfTarget({ name, apps }) {
    const [files, other] = [true, false].map((wanted) => apps.find(({ deployer }) => (deployer.name === 'files') === wanted));
    if (!files || !other)
        return [];
    const message = `Profile ${name} has files for machines in app "${files.name}", and objects for a cluster in "${other.name}". Give each a profile of its own.`;
    return [{ message, place: files.place }];
}

;// CONCATENATED MODULE: ./src/render/placeholders/slips.ts
// Warns of supplied secrets that will not arrive where they were meant to.







/** A secret that reaches nothing was most likely given under a key that the chart does not have. */
function warnOfUnusedSecrets(rendered, context) {
    const whole = rendered.filter(({ profile }) => !profile.partial);
    const all = rendered.flatMap(({ outputs }) => outputs).flatMap(({ pieces, files }) => [...pieces, ...files]);
    const used = all.flatMap(({ placeholders = [] }) => placeholders.map(syntax/* nameOfSecret */.XQ));
    const unused = (0,collections/* unique */.Am)(whole.flatMap(({ profile }) => profile.secrets?.supplied ?? [])).filter((name) => !used.includes(name));
    if (unused.length > 0)
        (0,system_context/* warn */.R8)(context, `No object or file gets ${(0,words/* some */.zN)(unused)} of secrets.supplied. Check the keys of the values, or remove it from the list.`);
}
/** Such as `${secret: NAME}`, `${secrets:NAME}` or GitHub's `${{ secrets.NAME }}`. */
const ALMOST_A_REFERENCE = /\$\{\{? *secrets? *[:.] *([\w-]+) *\}/gi;
/** Other programs have a syntax like ours, so only what spells a listed name counts. */
function warnOfMisspeltSecrets(piece, supplied, context) {
    const simplified = (name = '') => name.toUpperCase().replaceAll('-', '_');
    (0,json/* mapLeaves */.Lh)(piece.object, (leaf, path) => {
        const matches = typeof leaf === 'string' ? (0,placeholders_text/* textsIn */.Ej)(leaf).flatMap((text) => [...text.matchAll(ALMOST_A_REFERENCE)]) : [];
        for (const [written, name] of matches) {
            const meant = supplied.find((each) => each === name) ?? supplied.find((each) => simplified(each) === simplified(name));
            const correct = meant && (0,syntax/* placeholderFor */.fr)(`secret:${meant}`);
            if (correct && correct !== written)
                (0,system_context/* warn */.R8)(context, `${nameOf(piece)} has a misspelt secret in ${(0,json/* describePath */.NH)(path)}, which is deployed as text. Write ${correct}.`, piece.placeOf(path));
        }
        return leaf;
    });
}

;// CONCATENATED MODULE: ./src/render/placeholders/mark.ts













const holderOf = (piece) => ({ name: nameOf(piece), placeOf: piece.placeOf });
/** A chart's notes are shown, so nothing is filled into them. */
const mayHoldPlaceholders = ({ path }) => path !== deployers/* NOTES_FILE */.j3;
/** It has to follow `markSecret`, because what that has marked is secret as it is. */
function markPlaceholders({ pieces, files }, context) {
    const { supplied, drawAtDeploy } = context.profile.secrets ?? {};
    if (!supplied && !drawAtDeploy)
        return;
    const isKnown = (id) => syntax/* PLACEHOLDER_ID */.oe.test(id) && Boolean((0,syntax/* isSupplied */.DO)(id) ? supplied : drawAtDeploy);
    for (const piece of pieces) {
        const holder = holderOf(piece);
        if (supplied)
            assertNoneInIdentity(piece);
        piece.object = (0,placeholders_slots/* withReadablePlaceholders */.Jh)(piece.object, isKnown, holder);
        const slots = (0,placeholders_slots/* slotsOf */.nK)(piece.object, isKnown, holder);
        assertListed(slots, holder, context);
        if (supplied)
            warnOfMisspeltSecrets(piece, supplied, context);
        if (slots.length === 0)
            continue;
        const outside = slots.filter(({ path }) => !(0,kube_secrets/* isSecret */.$f)(piece.object) || path[0] !== 'stringData');
        const isHarmless = !piece.secret && !((0,kube_secrets/* isSecret */.$f)(piece.object) && holdsOwnSecret(piece.object, slots, context.taints));
        piece.placeholders = (0,placeholders_slots/* idsOf */.UX)(slots);
        piece.onlyPlaceholders = isHarmless || undefined;
        if (!outside[0])
            continue;
        piece.secret = true;
        const fields = (0,words/* some */.zN)(outside.map(({ path }) => (0,json/* describePath */.NH)(path)));
        const consequence = 'Waybill treats it as secret, but whoever may read it in the cluster sees the value. Move the value to a Secret.';
        (0,system_context/* warn */.R8)(context, `${holder.name} has ${describeIds((0,placeholders_slots/* idsOf */.UX)(outside))} in ${fields}. ${consequence}`, piece.placeOf(outside[0].path));
    }
    for (const file of files.filter(mayHoldPlaceholders)) {
        const holder = {
            name: `App "${context.app.name}"`,
            placeOf: () => context.app.place ?? { file: file.path },
        };
        const slots = (0,placeholders_slots/* slotsOf */.nK)({ [file.path]: file.content.toString() }, isKnown, holder);
        if (slots.length === 0)
            continue;
        assertListed(slots, holder, context);
        Object.assign(file, { placeholders: (0,placeholders_slots/* idsOf */.UX)(slots), onlyPlaceholders: !file.secret || undefined, secret: true });
    }
}
function describeIds(ids) {
    const names = ids.filter(syntax/* isSupplied */.DO).map(syntax/* nameOfSecret */.XQ);
    return names.length > 0 ? `the secret ${(0,words/* some */.zN)(names)}` : 'a generated password';
}
function assertListed(slots, holder, { profile, secretInputs }) {
    const supplied = profile.secrets?.supplied ?? [];
    for (const { path, parts } of slots) {
        const unknown = (0,placeholders_text/* idsIn */.Sd)(parts).find((id) => (0,syntax/* isSupplied */.DO)(id) && !supplied.includes((0,syntax/* nameOfSecret */.XQ)(id)));
        if (unknown)
            throw (0,system_errors/* badInput */.AN)((0,secret_references/* describeUnknownSecret */.o)((0,syntax/* nameOfSecret */.XQ)(unknown), supplied), secretInputs.seen.get(unknown) ?? holder.placeOf?.(path));
    }
}
function assertNoneInIdentity(piece) {
    const { name, namespace } = piece.object.metadata;
    const texts = [name, namespace];
    (0,json/* walkObjects */.k3)(piece.object, (object) => texts.push(...Object.keys(object)));
    if (texts.some((text) => text && /\$\{secret:\w+\}/.test(text)))
        throw (0,system_errors/* badInput */.AN)(`${nameOf(piece)} has a secret in its name or in a key. Only a value can be secret.`, piece.placeOf());
}
/** Keys that say who connects to what. Charts put them beside the password. */
const HARMLESS_KEY = /(^|[-_.])(user(-?name)?|host(-?name)?|port|database|db-?name|type|provider)$/i;
/** Stands for a placeholder while the text around it is searched. */
const HOLE = '\0';
/** Whether a Secret with placeholders has a secret value of its own too. */
function holdsOwnSecret(secret, slots, taints) {
    const isTainted = (text) => [...taints].some((form) => text.includes(form));
    return Object.entries((0,kube_secrets/* secretData */.rl)(secret)).some(([key, value]) => {
        const text = typeof value === 'string' ? Buffer.from(value, 'base64').toString() : '';
        const slot = slots.find(({ path }) => path[0] === 'stringData' && path[1] === key);
        if (!slot)
            return Boolean(value) && (!HARMLESS_KEY.test(key) || isTainted(text));
        return isTainted(text) || hasCredential(text);
    });
}
/** A password that is written out in a URL, in a setting that is named like a credential, or as a private key. */
function hasCredential(text) {
    const rest = text.replace(/\$\{\w+:\w+\}|%24%7B\w+%3A\w+%7D/g, HOLE);
    const settings = [...rest.matchAll(/(?<![\w.-])([\w.-]+)["']?[ \t]*[:=][ \t]*["']?([^\s"',;&]+)/g)];
    const isWrittenOut = ([, name = '', value = '']) => redact/* CREDENTIAL_NAME */.MQ.test(name) && !value.includes(HOLE) && !/^(true|false|null|[|>{[].*)$/.test(value);
    return settings.some(isWrittenOut) || /:\/\/[^\s/:@]*:[^\s/@\0]+@|PRIVATE KEY-----/.test(rest);
}

;// CONCATENATED MODULE: ./src/render/placeholders/inputs.ts





/**
 * All input of an app's steps passes through here. It notes the supplied secrets in it and, in a run that probes what
 * becomes of them, gives them another text.
 */
class SecretInputs {
    isEnabled;
    probe;
    /** By id, with the first place at which a file has it. */
    seen = new Map();
    constructor(isEnabled, probe = syntax/* placeholderFor */.fr) {
        this.isEnabled = isEnabled;
        this.probe = probe;
    }
    text(text, file) {
        if (!this.isEnabled)
            return text;
        return text.replace(syntax/* SECRET_REFERENCE */.v8, (_, name, offset) => {
            const id = `secret:${name}`;
            if (!this.seen.get(id))
                this.seen.set(id, file ? { file, line: text.slice(0, offset).split('\n').length } : undefined);
            return this.probe(id);
        });
    }
    value(value) {
        return this.isEnabled
            ? (0,json/* mapLeaves */.Lh)(value, (leaf) => (typeof leaf === 'string' ? this.text(leaf) : leaf))
            : value;
    }
    file(content, shown) {
        if (!this.isEnabled)
            return content;
        // Only a file in UTF-16 is decoded. Any other keeps each of its bytes, line ends too.
        const isWide = !content.includes('${secret:');
        const text = isWide ? (0,system_text/* decodeText */.g)(content).text : content.toString('latin1');
        const changed = this.text(text, shown);
        return changed === text ? content : Buffer.from(changed, isWide ? 'utf8' : 'latin1');
    }
    /** An earlier step may have brought a placeholder in, and encoded it. */
    pieces(pieces) {
        if (!this.isEnabled)
            return pieces;
        return pieces.map((piece) => {
            const slots = (0,placeholders_slots/* slotsOf */.nK)(piece.object, syntax/* isSupplied */.DO, holderOf(piece));
            for (const id of (0,placeholders_slots/* idsOf */.UX)(slots))
                this.seen.set(id, this.seen.get(id));
            return this.probe === syntax/* placeholderFor */.fr
                ? piece
                : { ...piece, object: (0,placeholders_slots/* fillSlots */.Hv)(piece.object, slots, this.probe, holderOf(piece)) };
        });
    }
}

// EXTERNAL MODULE: ./src/kube/checksums.ts
var kube_checksums = __webpack_require__(29273);
;// CONCATENATED MODULE: ./src/render/helm/variance.ts



const slotOf = ({ template, object }) => `${template} ${object.kind}`;
/** Finds a piece's counterpart in another render: by name or, since names can be random, by position in its template. */
function counterparts(from, to) {
    const [ours, theirs] = [(0,collections/* groupBy */.$z)(from.pieces, slotOf), (0,collections/* groupBy */.$z)(to.pieces, slotOf)];
    return (piece) => {
        const [siblings = [], candidates = []] = [ours, theirs].map((slots) => slots.get(slotOf(piece)));
        const { name, namespace } = piece.object.metadata;
        const namesake = candidates.find(({ object: { metadata } }) => metadata.name === name && metadata.namespace === namespace);
        return namesake ?? (siblings.length === candidates.length ? candidates[siblings.indexOf(piece)] : undefined);
    };
}
function samplesOf(install, again, mirrored) {
    const [secondOf, informedOf] = [counterparts(install, again), mirrored && counterparts(install, mirrored)];
    return install.pieces.flatMap((first) => {
        const second = secondOf(first);
        const paths = second ? (0,json/* differences */.tX)(first.object, second.object) : [];
        return second && paths.length > 0 ? { first, second, informed: informedOf?.(first), paths } : [];
    });
}
const isRandomChecksum = ({ checksums = [] }, path) => checksums.some((each) => each.isRandom && (0,json/* sameJson */.Vk)(each.path, path));
/** Where each object still gets another value with every render, and a deploy does not keep the live one. */
function looseParts(samples) {
    const pairs = samples.map(({ first, second }) => {
        const isKept = (path) => isRandomChecksum(first, path) || first.generated?.includes(secretKeyAt(first, path) ?? '');
        return [first, (0,json/* differences */.tX)(first.object, second.object).filter((path) => !isKept(path))];
    });
    return new Map(pairs);
}
/** The key of a Secret's value that a path leads to. */
function secretKeyAt({ object }, [field, key]) {
    return (0,kube_secrets/* isSecret */.$f)(object) && (field === 'data' || field === 'stringData') && typeof key === 'string' ? key : undefined;
}
/** Of a Secret's random keys, those that the chart keeps once the Secret exists, or then no longer renders at all. */
function preservedKeys(piece, random, again) {
    const keys = random.flatMap((path) => secretKeyAt(piece, path) ?? []);
    const [before, after] = [(0,kube_secrets/* secretData */.rl)(piece.object), again && (0,kube_secrets/* secretData */.rl)(again.object)];
    return keys.filter((key) => !after || (0,json.at)(after, key) === (0,json.at)(before, key)).sort();
}
/** Gives an upgrade the random values of the install, so that only real differences remain between the two. */
function alignUpgrade(install, upgrade, samples) {
    const counterpart = counterparts(install, upgrade);
    for (const { first: piece, paths } of samples) {
        const twin = counterpart(piece);
        if (!twin)
            continue;
        twin.generated = piece.generated;
        twin.checksums = piece.checksums;
        for (const path of paths) {
            const [holder, key] = [(0,json.at)(twin.object, ...path.slice(0, -1)), path.at(-1)];
            if (key !== undefined && (0,json.at)(holder, key) !== undefined)
                (0,json/* put */.yJ)(holder, key, (0,json.at)(piece.object, ...path));
        }
    }
}

;// CONCATENATED MODULE: ./src/render/placeholders/probe.ts
// Checks that a supplied secret reaches an app's output unchanged. The steps run again with another text in its
// place, and the two outputs may differ in nothing but that text.









/** Longer than what `trunc` is used to cut, and than the 72 bytes that bcrypt takes. */
const PADDING = `_${'Xy'.repeat(150)}`;
const LONG_PROBE = (id) => (0,syntax/* placeholderFor */.fr)(`probed:${(0,syntax/* nameOfSecret */.XQ)(id)}${PADDING}`);
/** For a chart whose schema limits the length of a password. */
const SHORT_PROBE = (id) => (0,syntax/* placeholderFor */.fr)(`probed:${(0,syntax/* nameOfSecret */.XQ)(id)}`);
/** What Helm's `htpasswd` and `bcrypt` print for the long probe. Their salt makes any other result look random. */
const BCRYPT_REFUSAL = 'failed to encrypt string with bcrypt';
const REMEDY = 'Only a render could do that, and the value arrives at deploy. Pass it on as it is, or supply the result as a secret of its own.';
/** Returns the checksum annotations that depend on a secret. `render` runs the steps again. */
async function probeSecrets(output, ids, render, { signal }) {
    const subject = ids.length > 1 ? `one of the secrets ${(0,words/* some */.zN)(ids.map(syntax/* nameOfSecret */.XQ))}` : `the secret ${(0,syntax/* nameOfSecret */.XQ)(ids[0] ?? '')}`;
    const probed = await render(LONG_PROBE)
        .catch(() => (signal.throwIfAborted(), render(SHORT_PROBE)))
        .catch((error) => {
        throw (0,system_errors/* prefixed */.gV)(`App "${output.app.name}" fails with another value for ${subject}`, error);
    });
    const [items, others] = [itemsOf(output), itemsOf(probed)];
    if (items.length !== others.length)
        throw (0,system_errors/* badInput */.AN)(`What app "${output.app.name}" renders depends on the value of ${subject}. ${REMEDY}`, output.app.place);
    const checksums = new Map();
    const suspects = items.flatMap((item, index) => {
        const { piece, value } = item;
        const other = others[index]?.value;
        const [paths, ofChecksums] = [(0,json/* differences */.tX)(value, other), (0,kube_checksums/* checksumPaths */.s)(value)];
        const isChecksum = (path) => ofChecksums.some((each) => (0,json/* sameJson */.Vk)(each, path));
        if (piece)
            checksums.set(piece, paths.filter(isChecksum));
        return paths.flatMap((path) => isChecksum(path) ? [] : { item, index, path, isHashed: isRefusedByBcrypt((0,json/* stringAt */.bX)(other, ...path)) });
    });
    const unexplained = suspects.filter(({ item: { piece }, path, isHashed }) => isHashed || !piece?.generated?.includes(secretKeyAt(piece, path) ?? ''));
    if (unexplained.length === 0)
        return checksums;
    // What also differs between two runs with the same input is random.
    const again = itemsOf(await render());
    const isRandom = ({ item, index, path }) => (0,json/* differences */.tX)(item.value, again[index]?.value).some((each) => (0,json/* sameJson */.Vk)(each, path));
    const problems = unexplained
        .filter((suspect) => suspect.isHashed || !isRandom(suspect))
        .map(({ item, path }) => ({
        message: `${item.name} changes ${subject} beyond recognition in ${(0,json/* describePath */.NH)(path)}. ${REMEDY}`,
        place: item.placeOf(path),
    }));
    if (problems.length > 0)
        throw new system_errors/* WaybillError */.Pz('invalid-source', problems);
    return checksums;
}
function isRefusedByBcrypt(text = '') {
    return (0,placeholders_text/* textsIn */.Ej)(text).some((each) => each.includes(BCRYPT_REFUSAL));
}
const isProbe = (id) => (0,syntax/* isSupplied */.DO)(id) || id.startsWith('probed:');
const asPlaceholder = (id) => (0,syntax/* placeholderFor */.fr)(`secret:${(0,syntax/* nameOfSecret */.XQ)(id).replace(PADDING, '')}`);
function itemsOf({ app, pieces, files }) {
    const normalised = (value, name) => (0,placeholders_slots/* fillSlots */.Hv)(value, (0,placeholders_slots/* slotsOf */.nK)(value, isProbe, { name }), asPlaceholder, { name });
    const objects = pieces.map((piece) => {
        const holder = holderOf(piece);
        const value = normalised((0,placeholders_slots/* withReadablePlaceholders */.Jh)(piece.object, isProbe, holder), holder.name);
        return { name: holder.name, value, placeOf: piece.placeOf, piece };
    });
    const name = `App "${app.name}"`;
    const plain = files.filter(mayHoldPlaceholders).map(({ path, content }) => ({
        name,
        value: normalised({ [path]: content.toString() }, name),
        placeOf: () => app.place,
    }));
    return [...objects, ...plain];
}

// EXTERNAL MODULE: ./src/render/secrets.ts
var secrets = __webpack_require__(93017);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/system/programs.ts + 1 modules
var programs = __webpack_require__(4140);
// EXTERNAL MODULE: ./src/kube/yaml/read.ts + 2 modules
var read = __webpack_require__(48108);
// EXTERNAL MODULE: ./src/kube/yaml/write.ts
var write = __webpack_require__(25694);
;// CONCATENATED MODULE: ./src/render/handover.ts



const TAG = 'internal.waybill/piece';
/** Notes that KRM tools make for themselves while they work. */
const TRANSIENT = /^(internal\.waybill\/piece|internal\.config\.(kubernetes|k8s)\.io\/.*|config\.kubernetes\.io\/(path|index)|config\.k8s\.io\/id)$/;
/** Hands objects to another program, and knows them again afterwards. */
class Handover {
    given = [];
    /** A hook, a generated key, a secret or a random checksum has to stay one if it is renamed, so those are tagged. */
    give(pieces) {
        return pieces.map((piece) => {
            const index = this.given.push(piece) - 1;
            return (piece.role ?? piece.generated ?? piece.secret ?? piece.checksums?.find(({ isRandom }) => isRandom))
                ? (0,kube_object/* withMetadata */.Uz)(piece.object, 'annotations', { [TAG]: `piece-${index}` })
                : piece.object;
        });
    }
    takeBack(pieces) {
        const byKey = new Map(this.given.map((piece) => [(0,kube_object/* keyOf */.TN)((0,kube_object/* refOf */.H8)(piece.object)), piece]));
        return pieces.map((piece) => {
            const earlier = this.given[Number((0,kube_object/* annotationOf */.lW)(piece.object, TAG)?.slice('piece-'.length))] ??
                byKey.get((0,kube_object/* keyOf */.TN)((0,kube_object/* refOf */.H8)(piece.object)));
            (0,json/* walkObjects */.k3)(piece.object, (holder) => {
                const transient = Object.keys((0,json/* isObject */.Gv)(holder.annotations) ? holder.annotations : {}).filter((key) => TRANSIENT.test(key));
                if (transient.length === 0 || !(0,json/* isObject */.Gv)(holder.annotations))
                    return;
                holder.annotations = (0,json/* without */.FF)(holder.annotations, ...transient);
                if (Object.keys(holder.annotations).length === 0)
                    delete holder.annotations;
            });
            return { ...piece, ...earlier, object: piece.object };
        });
    }
}
/** The objects after a step that either adds its result to those so far, or replaces them. */
function combine(before, result, output, context) {
    if (output === 'add')
        return [...before, ...result];
    const kinds = new Set(result.map(({ object }) => object.kind));
    if (output === undefined && before.length > 0 && !before.some(({ object }) => kinds.has(object.kind))) {
        (0,system_context/* warn */.R8)(context, 'This step returns none of the objects that it was given. Set its "output" to add or replace.', context.place);
    }
    return result;
}
/** The objects anywhere in a value, as Jsonnet and CUE programs nest them in maps and lists. */
function objectsWithin(value) {
    if ((0,json/* isObject */.Gv)(value) && 'kind' in value && ('apiVersion' in value || 'metadata' in value))
        return [value];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(objectsWithin) : [];
}

// EXTERNAL MODULE: ./src/bundle/waybill.ts
var waybill = __webpack_require__(80342);
// EXTERNAL MODULE: ./src/kube/marks.ts
var marks = __webpack_require__(15735);
;// CONCATENATED MODULE: ./src/render/exported.ts



const SERVER_FIELDS = [
    'uid',
    'resourceVersion',
    'generation',
    'creationTimestamp',
    'deletionTimestamp',
    'deletionGracePeriodSeconds',
    'managedFields',
    'selfLink',
];
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
/** Labels and annotations that describe one copy of an object in one cluster. */
const SERVER_NOTES = [
    LAST_APPLIED,
    ...marks/* MARKS */.j7,
    ...['stack', 'stack-checksum', 'last-applied-configuration'].map((name) => `k0s.k0sproject.io/${name}`),
    'deployment.kubernetes.io/revision',
    'deprecated.daemonset.template.generation',
    'pv.kubernetes.io/bind-completed',
    'pv.kubernetes.io/bound-by-controller',
    'volume.kubernetes.io/selected-node',
];
const JOB_UID_LABELS = ['controller-uid', 'batch.kubernetes.io/controller-uid'];
/** An object without what a cluster added to it, so that an export with `kubectl get -o yaml` deploys anywhere. */
function withoutServerFields(source) {
    const object = { ...(0,json/* without */.FF)(source, 'status'), metadata: (0,json/* without */.FF)(source.metadata, ...SERVER_FIELDS) };
    const { metadata } = object;
    if (source.metadata.uid ?? source.metadata.resourceVersion)
        dropAllocations(object);
    for (const field of ['labels', 'annotations']) {
        const rest = (0,json/* without */.FF)(metadata[field] ?? {}, ...SERVER_NOTES);
        metadata[field] = Object.keys(rest).length > 0 ? rest : undefined;
    }
    if (!metadata.namespace)
        metadata.namespace = undefined;
    // Go writes an unset time as null, in every pod template too.
    (0,json/* walkObjects */.k3)((0,kube_object/* groupKind */.KH)(object).startsWith('CustomResourceDefinition.') ? null : object.spec, ({ metadata: nested }) => {
        if ((0,json/* isObject */.Gv)(nested) && nested.creationTimestamp === null)
            delete nested.creationTimestamp;
    });
    object.metadata = Object.fromEntries(Object.entries(metadata).filter(([, value]) => value !== undefined));
    return object;
}
/** Removes what the exporting cluster allocated, which another cluster would refuse or, for owners, delete. */
function dropAllocations(object) {
    delete object.metadata.ownerReferences;
    const spec = (0,json/* objectAt */.lJ)(object, 'spec') ?? {};
    const kind = (0,kube_object/* groupKind */.KH)(object);
    const wasAskedFor = (0,json.at)((0,json/* parseJson */.qF)((0,kube_object/* annotationOf */.lW)(object, LAST_APPLIED) ?? ''), 'spec', 'clusterIP');
    if (kind === 'Service' && spec.clusterIP !== 'None' && !wasAskedFor) {
        object.spec = (0,json/* without */.FF)(spec, 'clusterIP', 'clusterIPs');
    }
    else if (kind === 'PersistentVolumeClaim' && (0,kube_object/* annotationOf */.lW)(object, 'pv.kubernetes.io/bound-by-controller')) {
        object.spec = (0,json/* without */.FF)(spec, 'volumeName');
    }
    else if (kind === 'Job.batch' && spec.manualSelector !== true) {
        object.spec = (0,json/* without */.FF)(spec, 'selector');
        const holders = [object.metadata, (0,json/* objectAt */.lJ)(spec, 'template', 'metadata') ?? {}];
        for (const holder of holders)
            holder.labels = (0,json/* without */.FF)((0,json/* objectAt */.lJ)(holder, 'labels') ?? {}, ...JOB_UID_LABELS);
    }
}

;// CONCATENATED MODULE: ./src/render/piece.ts








/** The objects in a file. */
function readPieces(content, file, context) {
    return toPieces((0,read/* readYaml */.g)(content, file, (problem) => context.emit({ type: 'warning', ...problem })));
}
/** The objects in a program's output. Its lines are those of no file, so all are put down to `place`. `pick` finds nested ones. */
function readOutput(output, program, place, context, pick) {
    const reworded = (problem) => {
        return { message: `In line ${problem.place?.line ?? 1} of the output of ${program}: ${problem.message}`, place };
    };
    try {
        const documents = (0,read/* readYaml */.g)(output, program, (problem) => context.emit({ type: 'warning', ...reworded(problem) }));
        return toPieces(pick ? documents.map((each) => ({ ...each, value: pick(each.value) })) : documents).map((piece) => ({ ...piece, placeOf: () => place }));
    }
    catch (error) {
        throw error instanceof system_errors/* WaybillError */.Pz ? new system_errors/* WaybillError */.Pz(error.code, error.problems.map(reworded), error) : error;
    }
}
/** Checks that each document is an object or a list of objects. */
function toPieces(documents) {
    const problems = [];
    const pieces = documents.flatMap(listItems).flatMap(({ value, placeOf }) => {
        (0,kube_secrets/* hideSecretValues */.jw)(value);
        nameKappConfig(value);
        const fault = findFault(value);
        if (fault)
            problems.push({ message: fault.message, place: placeOf(fault.path) });
        return fault ? [] : [{ object: withoutServerFields(value), placeOf }];
    });
    if (problems.length > 0)
        throw new system_errors/* WaybillError */.Pz('invalid-source', problems);
    return pieces;
}
const CARVEL = /^((kapp|kbld)\.k14s\.io|imgpkg\.carvel\.dev)\//;
/** The Config documents of kapp and its kin have no name, and a bundle's files need one. */
function nameKappConfig(value) {
    if (!(0,json/* isObject */.Gv)(value) || !CARVEL.test((0,json/* stringAt */.bX)(value, 'apiVersion') ?? '') || value.metadata)
        return;
    value.metadata = { name: `config-${(0,hash/* sha256 */.sc)((0,json/* canonicalJson */.dj)(value)).slice(0, 10)}` };
}
function listItems({ value, placeOf }) {
    const kind = (0,json/* stringAt */.bX)(value, 'kind') ?? '';
    const items = Array.isArray(value) ? value : (0,json.at)(value, 'items');
    const isList = kind === 'List' || (kind.endsWith('List') && items !== undefined) || Array.isArray(value);
    if (!isList || !(Array.isArray(items) || items === null || items === undefined))
        return [{ value, placeOf }];
    // The items of a typed list, as the API server sends it, leave their kind to the list.
    const implied = kind.length > 4 ? { apiVersion: (0,json.at)(value, 'apiVersion'), kind: kind.slice(0, -4) } : {};
    return (items ?? []).flatMap((item, index) => {
        const path = Array.isArray(value) ? [index] : ['items', index];
        const whole = (0,json/* isObject */.Gv)(item) ? { ...implied, ...item } : item;
        return item === null ? [] : listItems({ value: whole, placeOf: (rest = []) => placeOf([...path, ...rest]) });
    });
}
function findFault(value) {
    if (!(0,json/* isObject */.Gv)(value) || (!value.kind && !value.apiVersion)) {
        const message = 'This is not a Kubernetes object: it has no "kind". Add one, or move it out of the rendered paths.';
        return { message, path: [] };
    }
    if ((0,json.at)(value, 'sops', 'mac'))
        return { message: 'This file is encrypted. Read it with a "sops" step.', path: ['sops'] };
    const subject = typeof value.kind === 'string' && value.kind ? `This ${value.kind}` : 'This object';
    for (const path of [['kind'], ['apiVersion'], ['metadata', 'name'], ['metadata', 'namespace']]) {
        const found = (0,json.at)(value, ...path) ?? '';
        const name = path.join('.');
        if (typeof found !== 'string')
            return { message: `${subject}'s ${name} must be text. Quote it.`, path };
        if (found || name === 'metadata.namespace')
            continue;
        const remedy = (0,json.at)(value, 'metadata', 'generateName') ? 'A generateName cannot be tracked, so add one.' : 'Add one.';
        return { message: `${subject} has no "${name}". ${remedy}`, path: [] };
    }
    for (const field of ['labels', 'annotations']) {
        const path = ['metadata', field];
        if (!(0,json/* isObject */.Gv)((0,json.at)(value, ...path) ?? {}))
            return { message: `${subject}'s ${field} must be a map.`, path };
    }
    const issue = waybill/* objectRefSchema */.C.safeParse((0,kube_object/* refOf */.H8)(value)).error?.issues[0];
    if (!issue)
        return undefined;
    const field = String(issue.path[0]);
    const path = field.startsWith('name') ? ['metadata', field] : [field];
    return { message: `${subject}'s ${field} is not valid. ${issue.message}`, path };
}

;// CONCATENATED MODULE: ./src/render/filter.ts









/** Pipes the objects so far through a program, as a YAML stream or as a KRM function's `ResourceList`. */
async function pipeThrough({ name, options, values, run }, pieces, context) {
    const handover = new Handover();
    const items = handover.give(pieces);
    const isKrm = options.protocol === 'krm';
    const data = (0,collections/* mapValues */.LG)(values, (value) => (typeof value === 'string' ? value : (0,json/* toJson */.aB)(value)));
    const functionConfig = options.config ?? {
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: { name: 'values' },
        data,
    };
    const result = await run(isKrm
        ? (0,write/* writeYaml */.Vd)({ apiVersion: 'config.kubernetes.io/v1', kind: 'ResourceList', items, functionConfig })
        : (0,write/* writeYamlStream */.N7)(items));
    if (isKrm)
        reportResults(name, result.stdout, pieces, context);
    if (result.code !== 0)
        throw (0,programs/* programError */.bu)(name, result, 'render-failed', context.place);
    return combine(pieces, handover.takeBack(readOutput(result.stdout, name, context.place, context)), options.output, context);
}
function reportResults(name, stdout, pieces, context) {
    let list;
    try {
        list = (0,read/* readYaml */.g)(stdout, name)[0]?.value;
    }
    catch {
        // Reading it as objects says what is wrong with it.
    }
    const errors = [];
    for (const result of (0,json/* objectsAt */.yR)(list, 'results')) {
        const [kind, objectName] = ['kind', 'name'].map((field) => (0,json/* stringAt */.bX)(result, 'resourceRef', field));
        const about = [kind && `${kind} "${objectName ?? ''}"`, (0,json/* stringAt */.bX)(result, 'field', 'path')]
            .filter(Boolean)
            .join(', ');
        const message = (0,redact/* redact */.E$)([name, about, (0,json/* stringAt */.bX)(result, 'message')].filter(Boolean).join(': '));
        const place = pieces.find(({ object }) => object.kind === kind && object.metadata.name === objectName)?.placeOf() ??
            context.place;
        const severity = (0,json/* stringAt */.bX)(result, 'severity') ?? 'error';
        if (severity === 'error')
            errors.push({ message, place });
        else
            context.emit(severity === 'warning' ? { type: 'warning', message, place } : { type: 'info', message });
    }
    if (errors.length > 0)
        throw new system_errors/* WaybillError */.Pz('render-failed', errors);
}

// EXTERNAL MODULE: ./src/render/input-copy.ts
var input_copy = __webpack_require__(92584);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
;// CONCATENATED MODULE: ./src/render/values.ts




/** A file that a step names, noted as read. */
async function readSourceFile(given, context) {
    await context.reads.note('path', given);
    const file = context.sources.resolve(given);
    return context.secretInputs.file((0,system_files/* readInput */.R5)(context, file), context.sources.shown(file));
}
async function readDocuments(given, context) {
    const shown = context.sources.shown(context.sources.resolve(given));
    return (0,read/* readYaml */.g)(await readSourceFile(given, context), shown, (problem) => context.emit({ type: 'warning', ...problem }));
}
/** A step's values, merged and checked against its schemas. */
async function valuesOf({ valuesFiles = [], values = {}, schemas = [] }, context) {
    const fromFiles = (await Promise.all(valuesFiles.map((file) => readDocuments(file, context)))).flat();
    const stray = fromFiles.find(({ value }) => !(0,json/* isObject */.Gv)(value));
    if (stray)
        throw (0,system_errors/* badInput */.AN)('Values must be a map.', stray.placeOf());
    const inConfig = [values, ...context.decrypted].map((value) => ({
        value,
        placeOf: () => context.place,
    }));
    const layers = [...fromFiles, ...inConfig];
    const merged = layers.reduce((all, { value }) => (0,json/* mergePatch */.bW)(all, value), {});
    if (schemas.length > 0) {
        const placeOf = (path) => (path.length > 0 ? layers.findLast(({ value }) => (0,json.at)(value, ...path) !== undefined) : layers[0])?.placeOf(path);
        const read = await Promise.all(schemas.map(async ({ path, level }) => ({ level, document: (await readDocuments(path, context))[0], path })));
        (await Promise.all(/* import() */[__webpack_require__.e(7271), __webpack_require__.e(2294)]).then(__webpack_require__.bind(__webpack_require__, 92294))).checkValues(merged, read, placeOf, context);
    }
    return merged;
}

;// CONCATENATED MODULE: ./src/render/steps/command.ts







const command = async (options, pieces, context) => {
    const [name = '', ...args] = options.run;
    const isOwnFile = /[\\/]/.test(name) && !external_node_path_default().isAbsolute(name);
    const installed = isOwnFile ? undefined : (0,programs/* findProgram */.Kp)(context.env, name);
    if (!isOwnFile && !installed)
        throw (0,system_errors/* badInput */.AN)(`The program ${name} is not on PATH. Install it, or write ./${name} for a file.`, context.place);
    if (installed)
        await context.reads.note('program', name);
    const values = await valuesOf(options, context);
    return (0,input_copy/* withInputCopy */.c)(isOwnFile ? [name] : [], options, context, (copy) => {
        const env = { WAYBILL_VALUES: copy.write('values.json', (0,json/* toJson */.aB)(values)) };
        const run = (input) => copy.attempt(installed ?? external_node_path_default().join(copy.cwd, copy.pathOf(name)), args, { input, env });
        return pipeThrough({ name, options, values, run }, pieces, context);
    });
};

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/render/steps/container.ts









const SANDBOX = [
    ...['--network=none', '--cap-drop=all', '--security-opt=no-new-privileges', '--user=65534:65534'],
    ...['--read-only', '--tmpfs=/tmp'],
    // The output is manifests, Secrets among them, which a log driver would keep or send on.
    '--log-driver=none',
];
const MOUNT = '/inputs';
const container = async (options, pieces, context) => {
    const engine = await findEngine(options.engine, context);
    const id = await provideImage(engine, options.image, context);
    const values = await valuesOf(options, context);
    return (0,input_copy/* withInputCopy */.c)([], options, context, async (copy) => {
        const name = `waybill-${(0,external_node_crypto_.randomUUID)()}`;
        const inside = (file) => external_node_path_default().posix.join(MOUNT, (0,system_context/* toPosix */.d7)(external_node_path_default().relative(copy.root, file)));
        const variables = { ...copy.declared, WAYBILL_VALUES: inside(copy.write('values.json', (0,json/* toJson */.aB)(values))) };
        const args = [
            ...['run', '--rm', '--interactive', `--name=${name}`, '--pull=never', ...SANDBOX],
            ...[`--volume=${copy.root}:${MOUNT}:ro,z`, `--workdir=${inside(copy.cwd)}`],
            // Podman would pass on the proxy variables, which can hold credentials.
            ...(external_node_path_default().basename(engine).startsWith('podman') ? ['--http-proxy=false'] : []),
            // Only the names, so that the values stay out of the process list.
            ...Object.keys(variables).map((variable) => `--env=${variable}`),
            ...(options.entrypoint ? [`--entrypoint=${options.entrypoint}`] : []),
            ...[id, ...(options.args ?? [])],
        ];
        const env = { ...(0,programs/* inheritedEnvironment */.aJ)(context.env), ...variables };
        // Stopping the client does not stop the container.
        const stopWith = [engine, 'kill', name];
        const start = (input) => (0,programs/* run */.eF)(context, engine, args, { input, env, stopWith, ...context.limits });
        return pipeThrough({ name: options.image, options, values, run: start }, pieces, context);
    });
};
async function findEngine(wanted, context) {
    const [docker, podman] = ['docker', 'podman'].map((name) => (wanted ?? name) === name ? (0,programs/* findProgram */.Kp)(context.env, name) : undefined);
    const isRunning = async (client) => (await (0,programs/* ask */.kA)(context, client, ['version', '--format={{.Server.Version}}'])) !== undefined;
    const engine = docker && (!podman || (await isRunning(docker))) ? docker : podman;
    if (!engine)
        throw (0,system_errors/* badInput */.AN)(`A container step needs ${wanted ?? 'Docker or Podman'} on PATH. Install it.`, context.place);
    return engine;
}
/** Records the image's digest, and returns its id, so that exactly that one runs. */
async function provideImage(engine, image, context) {
    const inspect = async () => (0,json/* parseJson */.qF)((await (0,programs/* ask */.kA)(context, engine, ['image', 'inspect', image])) ?? '');
    let facts = await inspect();
    if (!facts) {
        const pulled = await (0,programs/* run */.eF)(context, engine, ['pull', '--quiet', image], context.limits);
        if (pulled.code !== 0)
            throw (0,programs/* programError */.bu)(`Pulling ${image}`, pulled, 'program-failed', context.place);
        facts = await inspect();
    }
    await context.reads.note('image', `${external_node_path_default().basename(engine)} ${image}`);
    const id = (0,json/* stringAt */.bX)(facts, 0, 'Id') ?? image;
    const digest = /sha256:(\w+)$/.exec(image)?.[1] ?? ((0,json/* stringAt */.bX)(facts, 0, 'RepoDigests', 0) ?? id).replace(/.*sha256:/, '');
    context.dependencies.push({ uri: `oci://${image}`, digest: { sha256: digest } });
    return id;
}

;// CONCATENATED MODULE: ./src/render/steps/cue.ts







/** The values are unified with the field `values`. A program that replaces the objects so far finds them in `input`. */
const cue = async (options, pieces, context) => {
    const { sources } = context;
    const { valuesAt = 'values', output = 'add' } = options;
    const [program, values] = [await (0,input_copy/* useTool */.M)('cue', context), await valuesOf(options, context)];
    const module = moduleOf(sources.resolve(options.path));
    return (0,input_copy/* withInputCopy */.c)([module ? sources.relative(module) : options.path], options, context, async (copy) => {
        const handover = new Handover();
        const nested = valuesAt
            .split('.')
            .filter(Boolean)
            .reduceRight((inner, field) => ({ [field]: inner }), values);
        const data = {
            ...(Object.keys(values).length > 0 && nested),
            ...(output === 'replace' && { input: handover.give(pieces) }),
        };
        const args = [
            'export',
            ...(options.files?.map((file) => `./${external_node_path_default().posix.normalize(file)}`) ?? ['.']),
            copy.write('data.json', (0,json/* toJson */.aB)(data)),
            '--out=json',
            ...(options.expression ? [`--expression=${options.expression}`] : []),
        ];
        const exported = await copy.run(program, args, { cwd: external_node_path_default().join(copy.cwd, copy.pathOf(options.path)) });
        const isOurs = (key) => !options.expression && (key === 'input' || key === valuesAt) && Object.hasOwn(data, key);
        const result = readOutput(exported, 'cue', context.place, context, (value) => {
            return objectsWithin(Object.keys(value ?? {}).some(isOurs)
                ? { ...value, input: undefined, [valuesAt]: undefined }
                : value);
        });
        return combine(pieces, handover.takeBack(result), output, context);
    });
};
function moduleOf(folder) {
    if ((0,system_files/* statOf */._N)(external_node_path_default().join(folder, 'cue.mod')))
        return folder;
    return external_node_path_default().dirname(folder) === folder ? undefined : moduleOf(external_node_path_default().dirname(folder));
}

// EXTERNAL MODULE: ./src/render/tree.ts
var render_tree = __webpack_require__(72190);
// EXTERNAL MODULE: ./src/render/helm/chart.ts + 1 modules
var helm_chart = __webpack_require__(91731);
;// CONCATENATED MODULE: ./src/render/helm/checksums.ts





/** Notes each checksum annotation with the templates that its line names, as in `include (print $.Template.BasePath "/secret.yaml")`. */
function noteChecksums(piece, templates) {
    const base = piece.template.slice(0, piece.template.lastIndexOf('/templates/') + '/templates'.length);
    const checksums = (0,kube_checksums/* checksumPaths */.s)(piece.object).map((where) => {
        const files = lineOf(String(where.at(-1)), piece, templates).match(/(?<=")\/[^"]+(?=")/g) ?? [];
        return { path: where, templates: files.map((file) => external_node_path_default().posix.join(base, file)), isRandom: false };
    });
    piece.checksums = (0,collections/* unlessEmpty */.A5)(checksums);
}
function lineOf(annotation, { template }, templates) {
    const lines = templates.get(template)?.text.split('\n') ?? [];
    return lines.filter((line) => line.replace(/["']/g, '').includes(`${annotation}:`)).join('\n');
}
/** A chart that writes this wants a restart at every deploy. */
const ALWAYS_NEW = /\b(rand[A-Z]\w*|now|uuidv4)\b/;
/** Marks the checksums that are random because a ConfigMap or Secret of the chart is. */
function markRandomChecksums(samples, templates) {
    if (!samples.some(({ first }) => (0,pod_config/* isPodConfig */.II)(first.object)))
        return;
    for (const { first, paths } of samples) {
        for (const checksum of first.checksums ?? []) {
            const isOnPurpose = ALWAYS_NEW.test(lineOf(String(checksum.path.at(-1)), first, templates));
            checksum.isRandom = !isOnPurpose && paths.some((each) => (0,json/* sameJson */.Vk)(each, checksum.path));
        }
    }
}
/** Keeps them out of the digest. An object has this value until something that its checksum covers changes. */
function fixRandomChecksums(samples) {
    for (const { first } of samples)
        for (const { path: where, isRandom } of first.checksums ?? [])
            if (isRandom)
                (0,json/* putAt */.Hq)(first.object, where, 'initial');
}

;// CONCATENATED MODULE: ./src/render/helm/template.ts










const HOOK = 'helm.sh/hook';
/** Helm renders top-level templates last, in reverse order of name, so this one cannot disturb the chart's own. */
const PROBE = 'templates/0000-waybill-probe.yaml';
/** `helm template` prints neither the notes nor the capabilities, so a template of ours does. */
function probe(hasNotes) {
    const notes = hasNotes ? '(include (print .Template.BasePath "/NOTES.txt") .)' : '""';
    const facts = `dict "notes" ${notes} "kubeVersion" .Capabilities.KubeVersion.Version "apiVersions" .Capabilities.APIVersions`;
    return `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: waybill-probe\ndata:\n  facts: "{{ ${facts} | toJson | b64enc }}"\n`;
}
function placeOfTemplate(chart, template, context) {
    const file = chart.local && external_node_path_default().posix.join(chart.local, template.slice(template.indexOf('/') + 1));
    return file && (0,system_files/* statOf */._N)(external_node_path_default().resolve(context.cwd, file)) ? { file } : { file: template };
}
/** Prepares a chart for rendering with the step's options, as often as it takes. */
async function templater(chart, options, scratch, helm, context) {
    const { app } = context;
    const { namespace = app.namespace, kubeVersion = context.profile.kubeVersion } = options;
    (0,system_files/* writeTree */.WM)(chart.folder, [[PROBE, probe(Boolean((0,system_files/* statOf */._N)(external_node_path_default().join(chart.folder, 'templates/NOTES.txt'))))]]);
    const releaseName = options.releaseName ?? (app.deployer.name === 'helm' ? app.deployer.options.releaseName : undefined);
    const args = [
        ...['template', releaseName ?? app.name, chart.folder, `--namespace=${namespace}`, '--include-crds'],
        ...(kubeVersion ? [`--kube-version=${kubeVersion}`] : []),
        ...(options.apiVersions ?? []).map((version) => `--api-versions=${version}`),
        ...(await valueArguments(options, scratch, context)),
    ];
    return async (...flags) => parseOutput(await helm('helm template', [...args, ...flags]), chart, context);
}
/** Helm merges the layers itself, because a null in one of them has to reach the chart's defaults. */
async function valueArguments(options, scratch, context) {
    const { valuesFiles = [], values = {}, set = [] } = options;
    const chartOverrides = context.secretInputs.value(context.app.chartOverrides ?? { files: [], set: [], literal: [] });
    if (options.schemas)
        await valuesOf({ ...options, valuesFiles: [...valuesFiles, ...chartOverrides.files] }, context);
    const read = async (file) => {
        const bytes = await readSourceFile(file, context);
        // Helm 4 fails on UTF-16.
        const { text, lossy } = (0,system_text/* decodeText */.g)(bytes);
        return [external_node_path_default().basename(file), lossy ? bytes : text];
    };
    const inline = [values, ...context.decrypted].map((layer) => ['values', (0,write/* writeYaml */.Vd)(layer)]);
    const layers = [
        ...(await Promise.all(valuesFiles.map(read))),
        ...inline,
        ...(await Promise.all(chartOverrides.files.map(read))),
    ];
    // Copies, because Helm cuts a path at each comma. They keep their names for its messages.
    const files = layers.map(([name, content], index) => [`values/${index}/${name.replaceAll(',', '_')}`, content]);
    (0,system_files/* writeTree */.WM)(scratch, files);
    const given = [
        ...chartOverrides.set.flatMap((pairs) => [...pairs.matchAll(/([^=,]+)=((?:\\.|[^,])*)/gs)]),
        ...chartOverrides.literal.flatMap((pair) => [...pair.matchAll(/^([^=]+)=(.*)/gs)]),
    ];
    for (const [, key = '', value = ''] of given) {
        if (redact/* CREDENTIAL_NAME */.MQ.test(key) && !/existing/i.test(key))
            (0,secrets/* taint */.HU)(value, context);
    }
    return [
        ...files.map(([name]) => `--values=${external_node_path_default().join(scratch, name)}`),
        ...[...set, ...chartOverrides.set].map((pair) => `--set=${pair}`),
        ...chartOverrides.literal.map((pair) => `--set-literal=${pair}`),
    ];
}
function parseOutput(text, chart, context) {
    const all = text.split(/^---\n(?=# Source: )/m).flatMap((part) => {
        const template = /^# Source: (.*)/.exec(part)?.[1] ?? '';
        const inCrds = /(^|\/)crds\//.test(template) && !template.includes('/templates/');
        return readOutput(part, 'helm', placeOfTemplate(chart, template, context), context).map((piece) => {
            return { ...piece, template, role: inCrds ? 'crd' : (0,kube_object/* annotationOf */.lW)(piece.object, HOOK) ? 'hook' : undefined };
        });
    });
    const isProbe = ({ template }) => template.endsWith(PROBE);
    const facts = (0,json/* parseJson */.qF)(Buffer.from((0,json/* stringAt */.bX)(all.find(isProbe)?.object, 'data', 'facts') ?? '', 'base64'));
    return {
        text,
        pieces: all.filter((piece) => !isProbe(piece)),
        notes: (0,json/* stringAt */.bX)(facts, 'notes') ?? '',
        metadata: chart.metadata,
        kubeVersion: (0,json/* stringAt */.bX)(facts, 'kubeVersion') ?? '',
        apiVersions: [(0,json.at)(facts, 'apiVersions')].flat().filter((each) => typeof each === 'string'),
    };
}

;// CONCATENATED MODULE: ./src/render/helm/cluster-lookups.ts








const usesLookup = (templates) => [...templates.values()].some(({ code }) => /\blookup\b/.test(code));
/** Warns of everything that a render without a cluster cannot know, each with its templates and the remedy. */
function warnOfClusterLookups({ chart, templates, install, loose, lookedUp, hasApiVersions }, context) {
    const say = (template, message) => (0,system_context/* warn */.R8)(context, message, placeOfTemplate(chart, template, context));
    for (const [piece, paths] of loose) {
        if (paths.length === 0)
            continue;
        const remedy = paths.some((each) => secretKeyAt(piece, each))
            ? 'Set it in the values, or list the key under the app\'s "generated" to keep its live value.'
            : 'Set what it comes from in the values, or accept that each new bundle changes it.';
        // A random name would make it another warning in each profile.
        const subject = paths.some((each) => (0,json/* sameJson */.Vk)(each, ['metadata', 'name']))
            ? `A ${piece.object.kind}`
            : nameOf(piece);
        say(piece.template, `${subject} gets another ${(0,words/* some */.zN)(paths.map(json/* describePath */.NH))} with every render. ${remedy}`);
    }
    const rendered = new Set(install.pieces.map(({ template }) => template));
    const warnOf = (pattern, message, isRelevant = (name) => rendered.has(name) || isHelper(name)) => {
        const [first, ...others] = [...templates].flatMap(([name, { code }]) => pattern.test(code) && isRelevant(name) ? name : []);
        if (first)
            say(first, others.length > 0 ? `${message} The same holds for ${(0,words/* some */.zN)(others)}.` : message);
    };
    for (const kind of (0,collections/* unique */.Am)(lookedUp)) {
        const pattern = new RegExp(kind ? `\\blookup\\s+(\\S+\\s+"${kind}"|[^"\\s]|\\S+\\s+[^"\\s])` : '\\blookup\\b');
        warnOf(pattern, `"lookup" finds no ${kind || 'object'} at render, where there is no cluster. Give what it looks for in the values.`, () => true);
    }
    warnOf(/\.Release\.Revision\b/, '.Release.Revision is always 1 at render. Use a value that changes with each release instead.');
    if (hasApiVersions)
        return;
    warnOf(/\.Capabilities\.APIVersions\b/, '.Capabilities.APIVersions has only built-in APIs at render. List the cluster\'s under "apiVersions", or give an empty list.');
}
const isHelper = (template) => external_node_path_default().posix.basename(template).startsWith('_');

// EXTERNAL MODULE: ./src/bundle/placeholders/drawn.ts
var drawn = __webpack_require__(66427);
;// CONCATENATED MODULE: ./src/render/helm/drawn-keys.ts
// Takes a chart's generated passwords out of its output, so that each cluster draws its own.









const drawn_keys_valueOf = ({ object }, key) => (0,placeholders_text/* fromBase64 */.Ey)((0,json/* stringAt */.bX)((0,kube_secrets/* secretData */.rl)(object), key) ?? '') ?? '';
/** `upgrade` may repeat the values of the first render. With an obstacle, nothing is changed. */
function drawKeysAtDeploy(samples, upgrade) {
    const keys = plainKeys(samples);
    const obstacle = keys.length > 0 ? findObstacle(samples, keys) : undefined;
    if (keys.length === 0 || obstacle)
        return obstacle;
    for (const piece of [...samples.map(({ first }) => first), ...upgrade])
        piece.object = replacedIn(piece.object, keys, 'first');
    for (const { first, second } of samples) {
        second.object = replacedIn(second.object, keys, 'second');
        // A key such as a URL follows the password in it, and so need not keep its live value.
        const follows = (text) => !(0,syntax/* wholePlaceholder */.lK)(text) &&
            (0,placeholders_text/* textsIn */.Ej)(text).some((each) => keys.some(({ placeholder }) => each.includes(placeholder)));
        first.generated = (0,collections/* unlessEmpty */.A5)(first.generated?.filter((key) => !follows(drawn_keys_valueOf(first, key)) || drawn_keys_valueOf(first, key) !== drawn_keys_valueOf(second, key)) ??
            []);
    }
    return undefined;
}
function plainKeys(samples) {
    const all = samples.flatMap((sample) => {
        const { name, namespace = '' } = sample.first.object.metadata;
        return (sample.first.generated ?? []).flatMap((key) => {
            const [first, second] = [drawn_keys_valueOf(sample.first, key), drawn_keys_valueOf(sample.second, key)];
            const id = (0,drawn/* drawnId */.y)(`${namespace}/${name}/${key}`, first, second);
            return id ? { placeholder: (0,syntax/* placeholderFor */.fr)(id), first, second } : [];
        });
    });
    const holds = (key, other) => key.first !== other.first && (0,placeholders_text/* textsIn */.Ej)(key.first).some((text) => text.includes(other.first));
    return all.filter((key) => all.find(({ first }) => first === key.first) === key && !all.some((other) => holds(key, other)));
}
function replaced(text, keys, render) {
    return (0,placeholders_text/* throughBase64 */.zX)(text, (each) => keys.reduce((result, key) => result.split(key[render]).join(key.placeholder), each));
}
function replacedIn(object, keys, render) {
    return (0,json/* mapLeaves */.Lh)(object, (leaf) => (typeof leaf === 'string' ? replaced(leaf, keys, render) : leaf));
}
const SALTED_HASH = /\$(2[abxy]|apr1|argon2\w*|[156])\$/;
function findObstacle(samples, keys) {
    const digests = keys.flatMap(({ first }) => ['sha1', 'sha256', 'sha512'].map((algorithm) => (0,external_node_crypto_.createHash)(algorithm).update(first).digest('hex').slice(0, 10)));
    for (const { first, second, informed, paths } of samples) {
        const isObstacle = (path) => {
            const [text = '', other = ''] = [first, second].map(({ object }) => (0,json/* stringAt */.bX)(object, ...path));
            const readings = (0,placeholders_text/* textsIn */.Ej)(text).join('\n');
            if (SALTED_HASH.test(readings) || digests.some((digest) => readings.includes(digest)))
                return true;
            const isExplained = replaced(text, keys, 'first') === replaced(other, keys, 'second') ||
                first.generated?.includes(secretKeyAt(first, path) ?? '') === true ||
                readings.includes('-----BEGIN ');
            // What is new again although the chart has found its keys is not made of them.
            return !isExplained && (!informed || (0,json/* sameJson */.Vk)((0,json.at)(informed.object, ...path), (0,json.at)(first.object, ...path)));
        };
        const path = paths.find((each) => !isRandomChecksum(first, each) && isObstacle(each));
        if (path)
            return { piece: first, field: `${(0,json/* describePath */.NH)(path)} of ${nameOf(first)}` };
    }
    return undefined;
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
;// CONCATENATED MODULE: ./src/render/helm/mirror-api.ts










/** Kinds that charts look up, or render only on upgrade, without having rendered them on install. */
const COMMON = 'v1:Secret v1:ConfigMap v1:Namespace v1:Node v1:Pod v1:Service v1:ServiceAccount v1:PersistentVolumeClaim batch/v1:Job apps/v1:Deployment apps/v1:StatefulSet';
const pluralOf = ({ kind }) => `${kind.toLowerCase()}s`;
/**
 * Runs `task` while a small API on loopback plays a cluster that holds the objects of a first render. It can only be
 * read, and only below a random path, because it serves that render's Secrets.
 */
async function withMirrorApi(first, { namespace, scratch, moreKinds }, task) {
    const objects = first.pieces.map(({ object }) => asStored(object, namespace));
    const common = COMMON.split(' ').map((each) => ({
        apiVersion: each.split(':')[0] ?? '',
        kind: each.split(':')[1] ?? '',
    }));
    // A version with no kind at all counts as a failed discovery.
    const declared = first.apiVersions.map((each) => {
        const [, apiVersion = each, kind = 'Placeholder'] = /^(.*)\/([A-Z]\w*)$/.exec(each) ?? [];
        return { apiVersion, kind };
    });
    const kinds = (0,collections/* groupBy */.$z)([...objects, ...moreKinds, ...common, ...declared], ({ apiVersion }) => apiVersion);
    const isNamespaced = (0,kube_kinds/* offlineScopes */.nh)(objects);
    const lookups = [];
    const answer = (route) => {
        if (route === '/version')
            return versionInfo(first.kubeVersion);
        if (route === '/api')
            return { kind: 'APIVersions', versions: ['v1'] };
        if (route === '/apis')
            return groupList([...kinds.keys()]);
        const [, core, grouped, within, plural, name] = /^\/(?:api\/(v1)|apis\/([^/]+\/[^/]+))(?:\/namespaces\/([^/]+)(?=\/))?(?:\/([^/]+))?(?:\/([^/]+))?$/.exec(route) ?? [];
        const apiVersion = core ?? grouped ?? '';
        const served = [...new Map(kinds.get(apiVersion)?.map((each) => [each.kind, each])).values()];
        if (plural === undefined) {
            const resources = served.map((each) => ({
                name: pluralOf(each),
                kind: each.kind,
                namespaced: isNamespaced(each) ?? true,
                verbs: ['get', 'list'],
            }));
            return { kind: 'APIResourceList', groupVersion: apiVersion, resources };
        }
        const kind = served.find((each) => pluralOf(each) === plural)?.kind ?? '';
        lookups.push({ kind, name });
        const items = objects.filter((each) => each.kind === kind && (within ?? each.metadata.namespace) === each.metadata.namespace);
        return name === undefined
            ? { apiVersion, kind: `${kind}List`, items }
            : items.find((each) => each.metadata.name === name);
    };
    const prefix = `/${(0,external_node_crypto_.randomUUID)()}`;
    const server = (0,external_node_http_.createServer)((request, response) => {
        const route = (request.url ?? '').split('?')[0] ?? '';
        const body = request.method === 'GET' && route.startsWith(prefix) ? answer(route.slice(prefix.length)) : undefined;
        const notFound = { apiVersion: 'v1', kind: 'Status', status: 'Failure', reason: 'NotFound', code: 404 };
        response.writeHead(body ? 200 : 404, { 'content-type': 'application/json' }).end((0,json/* toJson */.aB)(body ?? notFound));
    });
    await (0,external_node_events_.once)(server.listen(0, '127.0.0.1'), 'listening');
    try {
        const cluster = { server: `http://127.0.0.1:${server.address().port}${prefix}` };
        const contexts = [{ name: 'mirror', context: { cluster: 'mirror' } }];
        (0,system_files/* writeTree */.WM)(scratch, [
            ['mirror-api', (0,json/* toJson */.aB)({ 'current-context': 'mirror', contexts, clusters: [{ name: 'mirror', cluster }] })],
        ]);
        return { result: await task(external_node_path_default().join(scratch, 'mirror-api')), lookups };
    }
    finally {
        server.close().closeAllConnections();
    }
}
function asStored(object, namespace) {
    const stored = { ...object, metadata: { ...object.metadata, namespace: object.metadata.namespace ?? namespace } };
    return (0,kube_secrets/* isSecret */.$f)(object) ? { ...(0,json/* without */.FF)(stored, 'stringData'), data: (0,kube_secrets/* secretData */.rl)(object) } : stored;
}
function versionInfo(gitVersion) {
    const [major, minor] = gitVersion.replace(/^v/, '').split('.');
    return { major, minor, gitVersion };
}
function groupList(apiVersions) {
    const groups = [...(0,collections/* groupBy */.$z)((0,collections/* unique */.Am)(apiVersions).filter(kube_object/* groupOf */.F8), kube_object/* groupOf */.F8)].map(([name, members]) => {
        const versions = members.map((groupVersion) => ({ groupVersion, version: groupVersion.slice(name.length + 1) }));
        return { name, versions, preferredVersion: versions[0] };
    });
    return { kind: 'APIGroupList', groups };
}

// EXTERNAL MODULE: ./src/render/helm/program.ts + 1 modules
var program = __webpack_require__(62496);
;// CONCATENATED MODULE: ./src/render/helm/template-sources.ts

async function templatesOf(tree, name, context) {
    const templates = new Map();
    for (const [file, content] of tree) {
        if (/(^|\/)charts\/[^/]+\.tgz$/.test(file)) {
            const subchart = `${name}/${file.replace(/(-v?\d+\.\d+\.\d+[^/]*)?\.tgz$/, '')}`;
            const nested = await templatesOf(await (0,helm_chart/* unpackChart */.dU)(content, file, context), subchart, context);
            for (const entry of nested)
                templates.set(...entry);
        }
        else if (/(^|\/)templates\//.test(file)) {
            const text = content.toString();
            const actions = text.replace(/\{\{-? *\/\*[^]*?\*\/ *-?\}\}/g, '').match(/\{\{[^]*?\}\}/g);
            templates.set(`${name}/${file}`, { text, code: actions?.join('\n') ?? '' });
        }
    }
    return templates;
}

;// CONCATENATED MODULE: ./src/render/helm/test-names.ts




const isTest = ({ object }) => /^(\s*test[\w-]*\s*,?)+$/.test((0,kube_object/* annotationOf */.lW)(object, HOOK) ?? '');
const wordsOf = ({ object }) => object.metadata.name.split(/([-.])/);
/** Gives test hooks a fixed word in place of each random one in their names, also where they name each other. */
function fixTestNames(samples) {
    const tests = samples.filter(({ first }) => isTest(first));
    const fixed = new Map();
    for (const [position, { first, second }] of tests.entries()) {
        const others = wordsOf(second);
        for (const [index, word] of wordsOf(first).entries()) {
            const other = others[index] ?? word;
            if (word === other || fixed.has(word))
                continue;
            const stable = (0,hash/* sha256 */.sc)(`${first.template} ${position} ${index}`).slice(0, word.length);
            fixed.set(word, stable).set(other, stable);
        }
    }
    for (const { first, second, paths } of tests) {
        const random = paths.map(String);
        for (const piece of [first, second]) {
            piece.object = (0,json/* mapLeaves */.Lh)(piece.object, (leaf, path) => typeof leaf === 'string' && random.includes(String(path))
                ? leaf.replace(/[A-Za-z0-9]+/g, (word) => fixed.get(word) ?? word)
                : leaf);
        }
    }
}

;// CONCATENATED MODULE: ./src/render/helm/render-chart.ts


















const AS_UPGRADE = '--is-upgrade';
/** Renders a chart for a first install and for an upgrade, and finds the Secret keys that it would preserve. */
function renderChart(options, context) {
    return (0,temp/* withTempFolder */.J)(async (scratch) => {
        const helm = await (0,program/* offlineHelm */._)(scratch, context);
        const chart = await (0,helm_chart/* fetchChart */.FC)(options, scratch, helm, context);
        const tree = (0,render_tree/* readTree */.Zc)(chart.folder);
        for (const [file, content] of tree) {
            const given = context.secretInputs.file(content);
            if (given !== content)
                (0,system_files/* writeTree */.WM)(chart.folder, [[file, given]]);
        }
        const template = await templater(chart, options, scratch, helm, context);
        // Some charts refuse to upgrade when `lookup` does not find their passwords.
        const [install, offline] = await Promise.all([template(), template(AS_UPGRADE).catch(() => undefined)]);
        const [name = '', version] = ['name', 'version'].map((field) => (0,json/* stringAt */.bX)(install.metadata, field));
        context.dependencies.push({
            uri: chart.uri,
            name,
            digest: { sha256: chart.digest.slice(7) },
            annotations: { version },
        });
        const templates = await templatesOf(tree, name, context);
        const [again, mirrored] = await Promise.all([
            offline?.text === install.text ? undefined : template(),
            usesLookup(templates)
                ? renderAgainstItself(install, offline, template, { scratch, namespace: options.namespace ?? context.app.namespace }, context)
                : undefined,
        ]);
        const upgrade = offline ?? mirrored?.result ?? (await template(AS_UPGRADE));
        for (const piece of [...install.pieces, ...upgrade.pieces])
            noteChecksums(piece, templates);
        const samples = again ? samplesOf(install, again, mirrored?.result) : [];
        markGenerated(install, upgrade, mirrored?.result ?? upgrade, samples, context.app);
        markRandomChecksums(samples, templates);
        fixTestNames(samples);
        if (context.profile.secrets?.drawAtDeploy)
            leaveToDeploy(samples, upgrade, chart, context);
        alignUpgrade(install, upgrade, samples);
        const ownSecrets = install.pieces
            .filter(({ object }) => (0,kube_secrets/* isSecret */.$f)(object))
            .map(({ object }) => object.metadata.name);
        const others = mirrored?.lookups.filter((each) => each.kind !== 'Secret' || !ownSecrets.includes(each.name ?? ''));
        const lookedUp = others?.map(({ kind }) => kind) ?? [''];
        warnOfClusterLookups({
            chart,
            templates,
            install,
            loose: looseParts(samples),
            lookedUp,
            hasApiVersions: options.apiVersions !== undefined,
        }, context);
        for (const { object } of options.namespace ? [...install.pieces, ...upgrade.pieces] : [])
            object.metadata.namespace ??= options.namespace;
        return { install, upgrade };
    });
}
/** An upgrade in which `lookup` finds the objects of the install. */
async function renderAgainstItself(install, upgrade, template, where, context) {
    const flags = [AS_UPGRADE, '--dry-run=server', '--take-ownership', '--disable-openapi-validation'];
    const moreKinds = upgrade?.pieces.map(({ object }) => object) ?? [];
    try {
        return await withMirrorApi(install, { ...where, moreKinds }, (kubeconfig) => {
            return template(...flags, `--kubeconfig=${kubeconfig}`);
        });
    }
    catch (error) {
        context.signal.throwIfAborted();
        (0,system_context/* warn */.R8)(context, `Cannot tell which Secret keys the chart preserves. List them under the app's "generated". ${(0,system_errors/* messageOf */.bD)(error)}`, context.place);
        return undefined;
    }
}
function leaveToDeploy(samples, upgrade, chart, context) {
    const obstacle = drawKeysAtDeploy(samples, upgrade.pieces);
    fixRandomChecksums(samples);
    if (!obstacle)
        return;
    (0,system_context/* warn */.R8)(context, `The chart's generated passwords stay in the bundle, because ${obstacle.field} may be made of one. Seal the bundle, or supply them.`, placeOfTemplate(chart, obstacle.piece.template, context));
}
/** Marks the random keys that the chart preserves, and those that the app lists. */
function markGenerated(install, upgrade, informed, samples, app) {
    const counterpart = counterparts(install, informed);
    for (const { first: piece, paths } of samples) {
        const again = counterpart(piece);
        const preserved = preservedKeys(piece, paths, again);
        const listed = (0,collections/* own */.ZV)(app.generated, piece.object.metadata.name)?.filter((key) => paths.some((path) => secretKeyAt(piece, path) === key));
        piece.generated = (0,collections/* unlessEmpty */.A5)((0,collections/* unique */.Am)([...preserved, ...(listed ?? [])]).sort());
        // The chart left this out only because it found it. Left out of the bundle, it would be pruned.
        if (preserved.length > 0 && !again && upgrade === informed && piece.role !== 'hook')
            upgrade.pieces.push(piece);
    }
}

;// CONCATENATED MODULE: ./src/render/steps/helm.ts




const helm = async (options, pieces, context) => {
    const output = await chartOutput(options, context);
    // The first chart of an app gives the Helm release its name and version.
    if (context.app.deployer.name === 'helm' && !context.files.has(deployers/* CHART_FILE */.G1)) {
        context.files.set(deployers/* CHART_FILE */.G1, Buffer.from((0,write/* writeYaml */.Vd)((0,json/* without */.FF)(output.metadata, 'dependencies'))));
        if (output.notes.trim())
            context.files.set(deployers/* NOTES_FILE */.j3, Buffer.from(output.notes));
    }
    return [...pieces, ...output.pieces];
};
/** A chart's output in the current phase. Both phases are rendered at once, so that they share their random values. */
async function chartOutput(options, context) {
    const outputs = await context.remember(`helm ${(0,json/* canonicalJson */.dj)(options)}`, () => renderChart(options, context));
    const essence = ({ pieces, notes }) => [notes, pieces.map(({ object }) => object)];
    if (!(0,json/* sameJson */.Vk)(essence(outputs.install), essence(outputs.upgrade)))
        context.dependsOnPhase();
    const output = outputs[context.phase];
    return {
        ...output,
        pieces: output.pieces.map((piece) => ({ ...piece, object: (0,json/* clone */.o8)(piece.object) })),
    };
}

;// CONCATENATED MODULE: ./src/render/steps/helmfile.ts







/** Where Helm finds its logins and plugins. */
const HELM_SETTINGS = /^(HOME|DOCKER_CONFIG|XDG_\w+_HOME|HELM_(\w+_HOME|PLUGINS|REGISTRY_CONFIG)|(HTTPS?|NO)_PROXY)$/i;
/** Each release is rendered on its own, because Helm's output does not say which namespace it is for. */
const helmfile = async (options, pieces, context) => {
    const [program, helm] = [await (0,input_copy/* useTool */.M)('helmfile', context), await (0,input_copy/* useTool */.M)('helm', context)];
    context.reads.cannotKnow('a helmfile can read anything');
    return (0,input_copy/* withInputCopy */.c)([external_node_path_default().dirname(options.path)], options, context, async (copy) => {
        const settings = Object.entries((0,programs/* inheritedEnvironment */.aJ)(context.env)).filter(([name]) => HELM_SETTINGS.test(name));
        const env = {
            ...Object.fromEntries(settings),
            KUBECONFIG: copy.write('no-cluster', ''),
            HELMFILE_UPGRADE_NOTICE_DISABLED: '1',
        };
        const common = [
            `--file=${copy.pathOf(options.path)}`,
            `--environment=${options.environment ?? 'default'}`,
            `--helm-binary=${helm}`,
        ];
        const selectors = (options.selectors ?? []).map((selector) => `--selector=${selector}`);
        const listed = (0,json/* objectsAt */.yR)((0,json/* parseJson */.qF)(await copy.run(program, [...common, ...selectors, 'list', '--output=json', '--skip-charts'], { env })));
        const rendered = [];
        for (const release of listed.filter(({ enabled, installed }) => enabled !== false && installed !== false)) {
            const [name = '', namespace] = [(0,json/* stringAt */.bX)(release, 'name'), (0,json/* stringAt */.bX)(release, 'namespace')];
            const which = namespace
                ? [`--selector=name=${name},namespace=${namespace}`]
                : [`--selector=name=${name}`, `--namespace=${context.app.namespace}`];
            const version = context.profile.kubeVersion ? [`--kube-version=${context.profile.kubeVersion}`] : [];
            const output = await copy.run(program, [...common, ...which, 'template', '--include-crds', '--skip-needs', ...version], { env });
            for (const piece of readOutput(output, 'helmfile', context.place, context)) {
                if (namespace)
                    piece.object.metadata.namespace ??= namespace;
                rendered.push({ ...piece, role: (0,kube_object/* annotationOf */.lW)(piece.object, HOOK) ? 'hook' : undefined });
            }
        }
        return [...pieces, ...rendered];
    });
};

;// CONCATENATED MODULE: ./src/render/steps/jsonnet.ts






/** The program reads `std.extVar('values')`, `'profile'` and `'objects'`. */
const jsonnet = async (options, pieces, context) => {
    const { libraries = [], output = 'add' } = options;
    const [program, values] = [await (0,input_copy/* useTool */.M)('jsonnet', context), await valuesOf(options, context)];
    return (0,input_copy/* withInputCopy */.c)([external_node_path_default().dirname(options.path), ...libraries], options, context, async (copy) => {
        const handover = new Handover();
        const args = [
            ...libraries.flatMap((library) => ['--jpath', copy.pathOf(library)]),
            ...['--ext-code-file', `values=${copy.write('values.json', (0,json/* toJson */.aB)(values))}`],
            ...['--ext-code-file', `objects=${copy.write('objects.json', (0,json/* toJson */.aB)(handover.give(pieces)))}`],
            ...['--ext-str', `profile=${context.profile.name}`, '--', copy.pathOf(options.path)],
        ];
        const result = readOutput(await copy.run(program, args), 'jsonnet', context.place, context, objectsWithin);
        return combine(pieces, handover.takeBack(result), output, context);
    });
};

// EXTERNAL MODULE: ./src/render/images.ts
var render_images = __webpack_require__(70704);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/config/skaffold/load.ts + 2 modules
var load = __webpack_require__(17381);
// EXTERNAL MODULE: ./src/config/source.ts + 5 modules
var source = __webpack_require__(70402);
// EXTERNAL MODULE: ./src/config/waybill-yaml.ts + 4 modules
var waybill_yaml = __webpack_require__(92086);
;// CONCATENATED MODULE: ./src/render/manifest-files.ts








const isManifest = (name) => (/\.(ya?ml|json)$/i.test(name) && ![...waybill_yaml/* CONFIG_FILES */.n0, ...load/* SKAFFOLD_FILES */.L4].includes(name)) || name === 'Kptfile';
/** The manifests that a file, a folder or a glob stands for. */
function findManifests(pattern, sources, place) {
    const { paths, isGlob } = sources.match(pattern, place);
    return paths.flatMap((match) => {
        if ((0,system_files/* statOf */._N)(match)?.isDirectory())
            return filesBelow(match, sources, new Set());
        return !isGlob || isManifest(external_node_path_default().basename(match)) ? [match] : [];
    });
}
/** Follows links, and leaves out hidden entries, installed packages and bundles that were rendered into the folder. */
function filesBelow(folder, sources, visited) {
    const real = (0,external_node_fs_.realpathSync)(folder);
    const names = visited.has(real) ? [] : (0,external_node_fs_.readdirSync)(folder).sort();
    visited.add(real);
    if (names.includes(waybill/* WAYBILL_FILE */.eW))
        return [];
    const recipe = names.find((name) => source/* KUSTOMIZATION_FILES */.C.includes(name) || name === 'Chart.yaml');
    if (recipe) {
        const step = recipe === 'Chart.yaml' ? 'helm' : 'kustomize';
        const message = `This folder is not plain manifests. Render it on its own, or with a "${step}" step in waybill.yaml.`;
        throw (0,system_errors/* badInput */.AN)(message, { file: sources.shown(external_node_path_default().join(folder, recipe)) });
    }
    return names.flatMap((name) => {
        const file = external_node_path_default().join(folder, name);
        if (name.startsWith('.') || name === 'node_modules')
            return [];
        return (0,system_files/* statOf */._N)(file)?.isDirectory() ? filesBelow(file, sources, visited) : isManifest(name) ? [file] : [];
    });
}

;// CONCATENATED MODULE: ./src/render/steps/manifests.ts






const manifests = async ({ paths }, pieces, context) => {
    const { sources, app } = context;
    const found = (0,collections/* unique */.Am)(paths.flatMap((pattern) => findManifests(pattern, sources, context.place)));
    for (const pattern of paths)
        await context.reads.note('manifests', pattern);
    // A Kptfile matters only for the inventory that it may name.
    const files = found.filter((file) => app.deployer.name === 'kpt' || external_node_path_default().basename(file) !== 'Kptfile');
    const read = (file) => readPieces((0,system_files/* readInput */.R5)(context, file), sources.shown(file), context);
    return [...pieces, ...(await (0,system_errors/* allOrProblems */.Xd)(files.map((file) => Promise.resolve(file).then(read)))).flat()];
};

;// CONCATENATED MODULE: ./src/render/steps/kbld.ts




const isLock = (value) => /^(kbld\.k14s\.io|imgpkg\.carvel\.dev)\//.test((0,json/* stringAt */.bX)(value, 'apiVersion') ?? '');
/** Replaces images as kbld's and imgpkg's lock files say, whether those are among the paths or among the objects so far. */
const kbld = async ({ paths = [] }, before, context) => {
    const all = paths.length > 0 ? await manifests({ paths }, before, context) : before;
    const replacements = all.filter(({ object }) => isLock(object)).flatMap(replacementsIn);
    const pieces = all.filter(({ object }) => !isLock(object));
    const replace = new render_images/* ImageReplacer */.W().using(replacements);
    for (const { object } of pieces)
        replace(object);
    return pieces;
};
function replacementsIn({ object, placeOf }) {
    const field = ['sources', 'destinations', 'searchRules', 'keys'].find((each) => object[each]);
    if (field)
        throw (0,system_errors/* badInput */.AN)(`The field "${field}" of kbld's config is not supported. Build first, and pass --image.`, placeOf([field]));
    const overrides = (0,json/* objectsAt */.yR)(object, 'overrides').map((each) => [
        each.image ?? each.imageRepo,
        each.newImage,
        each.image,
    ]);
    const locked = (0,json/* objectsAt */.yR)(object, 'images').map((each) => [
        (0,json.at)(each, 'annotations', 'kbld.carvel.dev/id'),
        each.image,
        true,
    ]);
    return [...overrides, ...locked].flatMap(([name, ref, exact]) => typeof name === 'string' && typeof ref === 'string' ? [{ name, ref, exact: Boolean(exact) }] : []);
}

;// CONCATENATED MODULE: ./src/render/for-deployer.ts










/** Settles what depends on an app's deployer: what is a hook, what is the tool's own config, and the tool's identity. */
function fitToDeployer(app, rendered, release, context) {
    const { deployer } = app;
    const pieces = withGeneratedKeys(app, deployer.name === 'helm' ? rendered : withoutHelmRoles(app, rendered, context));
    switch (deployer.name) {
        case 'helm':
            return [deployer, forHelm(app, deployer.options, pieces)];
        case 'kpt': {
            const inventory = deployer.options.inventory ?? inventoryOf(app, pieces, release);
            return [
                { ...deployer, options: { ...deployer.options, inventory } },
                pieces.filter((piece) => !isKptsOwn(piece)),
            ];
        }
        case 'kapp':
            return [deployer, pieces.map((piece) => (isKappsOwn(piece) ? { ...piece, role: 'config' } : piece))];
        case 'k0s':
            pieces.forEach(checkFitsK0s);
            return [deployer, pieces];
        default:
            return [deployer, pieces];
    }
}
/** k0s copies each object into an annotation, and would fail at that without telling anyone. */
function checkFitsK0s(piece) {
    if ((0,kube_object/* fitsAnnotation */.UB)(piece.object))
        return;
    throw (0,system_errors/* badInput */.AN)(`${nameOf(piece)} is too large for k0s, which takes 250 kB. Put it into an app with another deployer.`, piece.placeOf());
}
function forHelm(app, { skipCrds }, pieces) {
    return pieces.flatMap((piece) => {
        if (piece.role === 'crd')
            return skipCrds ? [] : [piece];
        if (!(0,kube_object/* annotationOf */.lW)(piece.object, HOOK))
            return [{ ...piece, role: undefined }];
        return app.hooks === undefined ? [{ ...piece, role: 'hook' }] : hookAsPlain(app, piece);
    });
}
function withoutHelmRoles(app, pieces, context) {
    const hooks = pieces.filter(({ role }) => role === 'hook');
    if (hooks[0] && app.hooks === undefined) {
        const message = `The chart has hooks, which only the helm deployer runs: ${(0,words/* some */.zN)(hooks.map(nameOf))}. Use that deployer, or give app "${app.name}" "hooks: drop" or "hooks: apply".`;
        throw (0,system_errors/* badInput */.AN)(message, hooks[0].placeOf());
    }
    const unfit = app.hooks === 'apply' ? hooks.filter((hook) => hookAsPlain(app, hook).length === 0) : [];
    if (unfit[0])
        (0,system_context/* warn */.R8)(context, `Left out, because they are hooks for a test, rollback or delete: ${(0,words/* some */.zN)(unfit.map(nameOf))}.`, unfit[0].placeOf());
    return pieces.flatMap((piece) => (piece.role === 'hook' ? hookAsPlain(app, piece) : { ...piece, role: undefined }));
}
/** A hook that cleans up before a delete must not run at every deploy, so only those for install and upgrade are applied. */
function hookAsPlain(app, hook) {
    return app.hooks === 'apply' && /install|upgrade/.test((0,kube_object/* annotationOf */.lW)(hook.object, HOOK) ?? '')
        ? [{ ...hook, role: undefined }]
        : [];
}
function withGeneratedKeys({ generated = {}, name: app, place }, pieces) {
    const secrets = pieces.filter(({ object }) => (0,kube_secrets/* isSecret */.$f)(object)).map(({ object }) => object);
    for (const [name, keys] of Object.entries(generated)) {
        const named = secrets.filter(({ metadata }) => metadata.name === name);
        const names = secrets.map(({ metadata }) => metadata.name);
        if (named.length === 0)
            throw (0,system_errors/* badInput */.AN)(`App "${app}" has no Secret "${name}" for "generated". ${(0,words/* suggest */.ZA)(name, names)}`, place);
        const known = named.flatMap((secret) => Object.keys((0,kube_secrets/* secretData */.rl)(secret)));
        const unknown = keys.find((key) => !known.includes(key));
        if (unknown !== undefined)
            throw (0,system_errors/* badInput */.AN)(`Secret "${name}" has no key "${unknown}" for "generated". ${(0,words/* suggest */.ZA)(unknown, known)}`, place);
    }
    return pieces.map((piece) => {
        const listed = (0,kube_secrets/* isSecret */.$f)(piece.object) ? (0,collections/* own */.ZV)(generated, piece.object.metadata.name) : undefined;
        return listed ? { ...piece, generated: (0,collections/* unique */.Am)([...(piece.generated ?? []), ...listed]).sort() } : piece;
    });
}
function isKptsOwn({ object }) {
    return ((0,kube_object/* groupOf */.F8)(object.apiVersion) === 'kpt.dev' ||
        ((0,kube_object/* annotationOf */.lW)(object, 'config.kubernetes.io/local-config') ?? 'false') !== 'false');
}
/** The package's own inventory, from its ResourceGroup or Kptfile, or else one that every bundle of this app shares. */
function inventoryOf(app, pieces, release) {
    const find = (kind) => pieces.find(({ object }) => (0,kube_object/* groupKind */.KH)(object) === `${kind}.kpt.dev`)?.object;
    const [group, kptfile] = [find('ResourceGroup'), find('Kptfile')];
    const field = (name) => (0,json/* stringAt */.bX)(group, 'metadata', name) ?? (0,json/* stringAt */.bX)(kptfile, 'inventory', name);
    const name = field('name') ?? (0,names/* slug */.yR)(`${release}-${app.name}`, 63);
    const id = (0,kube_object/* labelOf */.Wy)(group, 'cli-utils.sigs.k8s.io/inventory-id') ?? (0,json/* stringAt */.bX)(kptfile, 'inventory', 'inventoryID');
    return { name, namespace: field('namespace') ?? app.namespace, id: id ?? name };
}
/** kapp's config, and objects that it renames or does not create, which therefore only kapp can follow. */
function isKappsOwn({ object }) {
    const isManaged = ['versioned', 'exists', 'noop'].some((name) => (0,kube_object/* annotationOf */.lW)(object, `kapp.k14s.io/${name}`) !== undefined);
    return isManaged || (0,kube_object/* groupOf */.F8)(object.apiVersion) === 'kapp.k14s.io';
}
/** The namespace that a deployer's options move an object to. It is settled at render, so that the ledger knows it. */
function redirectedNamespace({ name, options }, namespace) {
    if (name !== 'kapp')
        return namespace;
    return options.intoNs ?? options.mapNs?.find((pair) => pair.startsWith(`${namespace}=`))?.split('=')[1] ?? namespace;
}

;// CONCATENATED MODULE: ./src/render/steps/kpt.ts









/** What kpt needs to reach a container engine. */
const ENGINE_SETTINGS = /^(KPT_|DOCKER_|CONTAINERS_|XDG_RUNTIME_DIR$|HOME$)/;
/** Runs the package's pipeline on a copy, with the objects so far as one more of its files. */
const kpt = async (options, pieces, context) => {
    const program = await (0,input_copy/* useTool */.M)('kpt', context);
    return (0,input_copy/* withInputCopy */.c)([options.path], options, context, async (copy) => {
        const folder = external_node_path_default().join(copy.cwd, copy.pathOf(options.path));
        const kptfiles = [...(0,render_tree/* readTree */.Zc)(folder)].filter(([name]) => external_node_path_default().posix.basename(name) === 'Kptfile');
        if (kptfiles.some(([, content]) => /\bexec"?:|\bimage"?:(?!.*@sha256:)/.test(content.toString()))) {
            context.reads.cannotKnow('a function of its Kptfile is a program, or an image without a digest');
        }
        const handover = new Handover();
        if (pieces.length > 0 && !options.alone)
            (0,system_files/* writeTree */.WM)(folder, [['waybill-objects.yaml', (0,write/* writeYamlStream */.N7)(handover.give(pieces))]]);
        const env = Object.fromEntries(Object.entries((0,programs/* inheritedEnvironment */.aJ)(context.env)).filter(([name]) => ENGINE_SETTINGS.test(name)));
        const output = await copy.run(program, ['fn', 'render', '.', '--output=unwrap', ...(options.allowExec ? ['--allow-exec'] : [])], { env, cwd: folder });
        const rendered = handover.takeBack(readOutput(output, 'kpt', context.place, context));
        // The kpt deployer reads its inventory from these, and then drops them.
        const kept = rendered.filter((piece) => context.app.deployer.name === 'kpt' || !isKptsOwn(piece));
        return options.alone ? [...pieces, ...kept] : kept;
    });
};

// EXTERNAL MODULE: ./src/system/tools.ts
var tools = __webpack_require__(33286);
;// CONCATENATED MODULE: ./src/render/placeholders/inflated-charts.ts
// kustomize gives the values of its `helmCharts` straight to Helm. A script in Helm's place passes them through
// `SecretInputs`, as all other input is.




const SCRIPT = `#!/bin/sh
set -e
here=$(dirname "$0")
previous=
for argument; do
  shift
  if [ "$previous" = -f ] || [ "$previous" = --values ]; then
    cat "$argument" >> "$here/seen"
    copy=$(mktemp "$here/values.XXXXXX")
    LC_ALL=C sed -f "$here/probe.sed" "$argument" > "$copy"
    argument=$copy
  fi
  set -- "$@" "$argument"
  previous=$argument
done
exec helm "$@"
`;
/** Gives `build` the flags with which kustomize inflates charts. */
function inflatingCharts({ profile, secretInputs }, build) {
    const names = profile.secrets?.supplied ?? [];
    if (names.length === 0 || process.platform === 'win32')
        return build(['--enable-helm']);
    return (0,temp/* withTempFolder */.J)(async (folder) => {
        const edits = names.map((name) => `s/[$]{secret:${name}}/${secretInputs.probe(`secret:${name}`)}/g\n`);
        (0,system_files/* writeTree */.WM)(folder, Object.entries({ helm: SCRIPT, 'probe.sed': edits.join(''), seen: '' }), 0o700);
        const result = await build(['--enable-helm', `--helm-command=${external_node_path_default().join(folder, 'helm')}`]);
        secretInputs.file((0,external_node_fs_.readFileSync)(external_node_path_default().join(folder, 'seen')));
        return result;
    });
}

;// CONCATENATED MODULE: ./src/render/steps/kustomize.ts













const kustomize = async (options, before, context) => {
    const found = options.path === undefined ? undefined : await findKustomization(options.path, context);
    const own = found && { ...found, isComponent: found.isComponent && !options.alone };
    const pieces = own && !own.isComponent ? [...before, ...(await build(own.folder, own.place, options, context))] : before;
    if (!own?.isComponent && !options.patches && !options.with)
        return pieces;
    const patches = (options.patches ?? []).map(async ({ path: file, ...patch }) => {
        return file === undefined ? patch : { ...patch, patch: (0,system_text/* decodeText */.g)(await readSourceFile(file, context)).text };
    });
    const kustomization = {
        ...options.with,
        resources: ['objects.yaml'],
        patches: await Promise.all(patches),
    };
    return (0,temp/* withTempFolder */.J)(async (folder) => {
        const handover = new Handover();
        const components = own?.isComponent ? [external_node_path_default().relative(folder, own.folder)] : undefined;
        (0,system_files/* writeTree */.WM)(folder, [
            ['objects.yaml', (0,write/* writeYamlStream */.N7)(handover.give(pieces))],
            ['kustomization.yaml', (0,write/* writeYaml */.Vd)({ ...kustomization, components })],
        ]);
        return handover.takeBack(await build(folder, context.place, options, context));
    });
};
async function findKustomization(given, context) {
    const { sources } = context;
    const name = source/* KUSTOMIZATION_FILES */.C.includes(external_node_path_default().basename(given)) ? external_node_path_default().dirname(given) : given;
    const folder = sources.resolve(name);
    const file = (0,system_files/* findFile */.qE)(folder, source/* KUSTOMIZATION_FILES */.C);
    if (!file)
        throw (0,system_errors/* badInput */.AN)(`${sources.shown(folder)} has no kustomization.yaml. Check the path.`, context.place);
    await context.reads.note('kustomization', name);
    const isComponent = /^\s*"?kind"?: *["']?Component\b/m.test((0,system_text/* decodeText */.g)((0,system_files/* readInput */.R5)(context, file)).text);
    return { folder, isComponent, place: { file: sources.shown(file) } };
}
async function build(folder, place, options, context) {
    const standalone = (0,programs/* findProgram */.Kp)(context.env, 'kustomize');
    const program = standalone ?? (0,programs/* findProgram */.Kp)(context.env, 'kubectl');
    if (!program)
        throw (0,system_errors/* badInput */.AN)('A kustomization needs kustomize or kubectl on PATH. Install one.', context.place);
    for (const name of standalone ? ['kustomize'] : ['kustomize', 'kubectl'])
        await context.reads.note('tool', name);
    context.tools.kustomize = await (standalone
        ? (0,tools/* versionOf */.E4)('kustomize', context)
        : (0,tools/* versionOf */.E4)('kubectl', context, 'Kustomize'));
    const args = [standalone ? 'build' : 'kustomize', folder];
    if (options.loadFromAnywhere)
        args.push('--load-restrictor=LoadRestrictionsNone');
    const runWith = (flags) => (0,programs/* run */.eF)(context, program, [...args, ...flags], context.limits);
    const result = await (options.enableHelm ? inflatingCharts(context, runWith) : runWith([]));
    if (result.code !== 0)
        throw (0,programs/* programError */.bu)('kustomize', result, 'render-failed', place);
    return readOutput(result.stdout, 'kustomize', place, context);
}

// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./src/config/steps.ts
var steps = __webpack_require__(29009);
// EXTERNAL MODULE: ./src/render/script/protocol.ts
var protocol = __webpack_require__(37304);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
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
            throw (0,system_errors/* badInput */.AN)(`Syntax error: ${(0,system_errors/* messageOf */.bD)(error).replace(/\.? \(\d+:\d+\)$/, '')}.`, placeOf(external_node_path_default().resolve(file), (0,json/* numberAt */.tk)(error, 'loc', 'line')), error);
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

;// CONCATENATED MODULE: ./src/render/steps/script.ts




















const script = async (options, pieces, context) => {
    const values = await valuesOf(options, context);
    const place = { file: context.sources.shown(context.sources.resolve(options.path)) };
    const handover = new Handover();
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
        throw (0,system_errors/* badInput */.AN)('The script must return a list of objects, or {objects, files}.', place);
    for (const [name, content] of Object.entries(files ?? {}))
        context.files.set(checkedPath(name, place), Buffer.from(textOf(name, content)));
    if (!objects)
        return pieces;
    const returned = toPieces([
        { value: [objects].flat(Infinity).filter(Boolean), placeOf: () => place },
    ]);
    return combine(pieces, handover.takeBack(returned), options.output, context);
};
function checkedPath(name, place) {
    if (!(0,names/* isSafePath */.pL)(name) || /[<>"|?*]/.test(name))
        throw (0,system_errors/* badInput */.AN)(`"${name}" cannot be a file of the bundle. Use a plain relative path.`, place);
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
            error: (0,system_errors/* messageOf */.bD)(error),
        })));
    };
    const result = await copy.attempt(process.execPath, ['--no-warnings', process.argv[1] ?? '', protocol/* HOST_ARGUMENT */.R], {
        input: `${(0,json/* encodeJson */.Pr)(start)}\n`,
        answer,
    });
    if (ending?.type === 'error')
        throw (0,system_errors/* badInput */.AN)((0,redact/* redact */.E$)(ending.message).replaceAll(copy.cwd + (external_node_path_default()).sep, ''), placeIn(ending.stack));
    if (!ending)
        throw (0,programs/* programError */.bu)('The script', result, 'render-failed', place);
    return ending.result;
}
async function call(name, options, context) {
    const { data, error } = steps/* STEP_OPTIONS */.Sf[name].safeParse(options);
    if (error)
        throw new system_errors/* WaybillError */.Pz('invalid-source', (0,schema/* schemaProblems */.Ic)(error, options, () => undefined));
    return (0,json/* isObject */.Gv)(data) && 'chart' in data
        ? (await chartOutput(data, context)).pieces
        : kustomize(data, [], context);
}

;// CONCATENATED MODULE: ./src/render/steps/sops.ts














/** sops gets whatever its key services need, and none of the job's own tokens. */
const JOB_TOKENS = /^(ACTIONS_|GITHUB_TOKEN$|GH_TOKEN$)/;
const ENCRYPTED = /\.sops(\.ya?ml)$/;
const IDENTITY = ['apiVersion', 'kind', 'metadata', 'type'];
const sops = async (options, pieces, outer) => {
    const { paths = [], valuesFiles = [], inPlace = [], ageKeyFile } = options;
    const context = ageKeyFile
        ? { ...outer, env: { ...outer.env, SOPS_AGE_KEY_FILE: outer.sources.resolve(ageKeyFile) } }
        : outer;
    context.reads.cannotKnow('it holds what sops decrypted');
    for (const file of valuesFiles) {
        context.decrypted.push(...(await decrypt(context.sources.resolve(file), [], context)).documents
            .map(({ value }) => value)
            .filter(json/* isObject */.Gv));
    }
    for (const given of inPlace)
        await decryptInPlace(given, context);
    const added = [];
    for (const file of paths.flatMap((pattern) => findManifests(pattern, context.sources, context.place))) {
        added.push(...toPieces((await decrypt(file, IDENTITY, context)).documents));
    }
    for (const piece of added.filter(({ object }) => !(0,kube_secrets/* isSecret */.$f)(object))) {
        piece.secret = true;
        (0,kube_secrets/* hideAllValues */.cM)(piece.object);
    }
    return [...pieces, ...added];
};
/** Only the private copy of what was fetched is ever written to. */
async function decryptInPlace(given, context) {
    const { sources } = context;
    const target = sources.resolve(given);
    if (!sources.isFetched(target))
        throw (0,system_errors/* badInput */.AN)(`${given} was not fetched. Decrypt it with "paths" or "valuesFiles".`, context.place);
    const files = (0,system_files/* statOf */._N)(target)?.isDirectory() ? (0,dist/* globSync */.AZ)('**', { cwd: target, absolute: true, dot: true }) : [target];
    for (const file of files.filter((each) => ENCRYPTED.test(each))) {
        const { text } = await decrypt(external_node_path_default().resolve(file), IDENTITY, context);
        (0,external_node_fs_.writeFileSync)(file.replace(ENCRYPTED, '$1'), text, { mode: 0o600 });
        (0,external_node_fs_.rmSync)(file);
    }
}
/** Every value that was encrypted is tainted, apart from those under the `open` keys. */
async function decrypt(file, open, context) {
    const place = { file: context.sources.shown(file) };
    const encrypted = await readDocuments(file, context);
    const env = Object.fromEntries(Object.entries((0,programs/* inheritedEnvironment */.aJ)(context.env)).filter(([name]) => !JOB_TOKENS.test(name)));
    const result = await (0,programs/* run */.eF)(context, await (0,input_copy/* useTool */.M)('sops', context), ['--decrypt', file], { env, ...context.limits });
    if (result.code !== 0)
        throw (0,programs/* programError */.bu)('sops', result, 'render-failed', place);
    const documents = (0,read/* readYaml */.g)(result.stdout, place.file).map(({ value }, index) => {
        (0,json/* mapLeaves */.Lh)(value, (leaf, path) => {
            const wasEncrypted = (0,json/* stringAt */.bX)(encrypted[index]?.value, ...path)?.startsWith('ENC[') && !open.includes(String(path[0]));
            if (wasEncrypted && typeof leaf !== 'object' && typeof leaf !== 'boolean')
                (0,secrets/* taint */.HU)(String(leaf), context);
            return leaf;
        });
        return { value, placeOf: encrypted[index]?.placeOf ?? (() => place) };
    });
    return { documents, text: result.stdout };
}

;// CONCATENATED MODULE: ./src/render/steps/ytt.ts





/** The objects so far are ytt's first file, so that its overlays apply to them. */
const ytt = async (options, pieces, context) => {
    const [program, values] = [await (0,input_copy/* useTool */.M)('ytt', context), await valuesOf(options, context)];
    return (0,input_copy/* withInputCopy */.c)(options.paths, options, context, async (copy) => {
        const handover = new Handover();
        const args = [
            ...(pieces.length > 0 ? ['--file=-'] : []),
            ...options.paths.map((path) => `--file=${copy.pathOf(path)}`),
            ...(Object.keys(values).length > 0 ? [`--data-values-file=${copy.write('values.yaml', (0,write/* writeYaml */.Vd)(values))}`] : []),
            ...(options.ignoreUnknownComments ? ['--ignore-unknown-comments'] : []),
            ...(options.strict ? ['--strict'] : []),
            ...(options.fileMarks ?? []).map((mark) => `--file-mark=${mark}`),
        ];
        const output = await copy.run(program, args, { input: (0,write/* writeYamlStream */.N7)(handover.give(pieces)) });
        return handover.takeBack(readOutput(output, 'ytt', context.place, context));
    });
};

;// CONCATENATED MODULE: ./src/render/steps/index.ts













const STEPS = {
    manifests: manifests,
    kustomize: kustomize,
    helm: helm,
    script: script,
    command: command,
    container: container,
    ytt: ytt,
    kpt: kpt,
    jsonnet: jsonnet,
    cue: cue,
    helmfile: helmfile,
    sops: sops,
    kbld: kbld,
};
function runStep({ name, options }, pieces, context) {
    return STEPS[name](options, pieces, context);
}

;// CONCATENATED MODULE: ./src/render/app.ts











const DEFAULT_LIMITS = { timeout: '5m', maxOutputMiB: 256 };
/** An app's output, with all that it leaves open for the deploy. */
async function renderApp(context) {
    const inputs = new SecretInputs(context.profile.secrets?.supplied !== undefined);
    const output = await renderPhases(context, inputs);
    const quiet = { ...context, emit: (event) => event.type === 'debug' && context.emit(event) };
    const again = (probe) => renderPhases(quiet, new SecretInputs(true, probe));
    const checksums = inputs.seen.size > 0 ? await probeSecrets(output, [...inputs.seen.keys()], again, context) : undefined;
    listOpenChecksums(output.pieces, checksums);
    return output;
}
/** Runs an app's steps: once, or once for a first install and once for an upgrade if a chart tells them apart. */
async function renderPhases(context, secretInputs) {
    const { app } = context;
    const memory = new Map();
    const phases = new Set(['install']);
    const used = { tools: {}, dependencies: [] };
    const shared = {
        ...context,
        ...used,
        taints: new Set(),
        secretInputs,
        dependsOnPhase: () => void phases.add('upgrade'),
        remember: (key, work) => (0,collections/* cached */.PO)(memory, key, work),
    };
    for (const value of app.secretValues ?? [])
        (0,secrets/* taint */.HU)(value, shared);
    const install = await runSteps({ ...shared, phase: 'install' });
    const upgrade = phases.has('upgrade') ? await runSteps({ ...shared, phase: 'upgrade' }) : undefined;
    if (install.pieces.length === 0 && (install.files.length === 0 || app.deployer.name === 'helm')) {
        throw (0,system_errors/* badInput */.AN)(`App "${app.name}" renders no objects, and deploying that would prune it. Check its paths.`, app.place);
    }
    if (!upgrade)
        return { app, ...used, ...install };
    const pieces = mergePhases(install.pieces, upgrade.pieces, ({ object }) => (0,json/* canonicalJson */.dj)(object));
    const files = mergePhases(install.files, upgrade.files, ({ path, content }) => path + (0,hash/* sha256 */.sc)(content));
    return { app, ...used, pieces, files };
}
async function runSteps(context) {
    const { app, secretInputs } = context;
    const files = new Map();
    const decrypted = [];
    let pieces = [];
    for (const step of app.steps) {
        const { timeout, maxOutputMiB } = { ...DEFAULT_LIMITS, ...step.options };
        const limits = { timeout: (0,time/* parseDuration */.E9)(timeout) ?? 0, outputLimit: maxOutputMiB * 2 ** 20 };
        // kustomize changes no value, but it puts a hash of each into names.
        const given = step.name === 'kustomize' ? step : secretInputs.value(step);
        pieces = await runStep(given, secretInputs.pieces(pieces), {
            ...context,
            files,
            decrypted,
            limits,
            place: step.place ?? app.place ?? { file: '.' },
        });
    }
    const output = { pieces, files: [...files].map(([path, content]) => ({ path, content })) };
    (0,secrets/* markSecret */.Wg)(output, context.profile, context.taints);
    markPlaceholders(output, context);
    return output;
}
/** What both phases have, once, and the rest marked with its phase. */
function mergePhases(install, upgrade, contentOf) {
    const [installed, upgraded] = [new Set(install.map(contentOf)), new Set(upgrade.map(contentOf))];
    return [
        ...install.map((item) => (upgraded.has(contentOf(item)) ? item : { ...item, when: 'install' })),
        ...upgrade.filter((item) => !installed.has(contentOf(item))).map((item) => ({ ...item, when: 'upgrade' })),
    ];
}

// EXTERNAL MODULE: ./src/system/version.ts
var version = __webpack_require__(97697);
;// CONCATENATED MODULE: ./src/render/cache/cached-app.ts





/** An app's output from the cache if everything that it read is unchanged, and otherwise from `render`. */
async function throughCache(request, render, context) {
    const { app, reads, store } = request;
    const key = keyOf(request, context);
    const entry = store.get(key);
    // An earlier version has cached some malformed Secrets, which a render now refuses.
    if (entry && !holdsSecrets(entry) && (await reads.stillHold(entry.reads))) {
        for (const warning of entry.warnings)
            context.emit({ type: 'warning', ...warning });
        const pieces = entry.pieces.map(({ place, ...piece }) => ({ ...piece, placeOf: () => place }));
        const files = entry.files.map((file) => ({ ...file, content: Buffer.from(file.content, 'base64') }));
        return { app, pieces, files, tools: entry.tools, dependencies: entry.dependencies, cached: true };
    }
    const warnings = [];
    const output = await render({
        ...context,
        emit: (event) => (event.type === 'warning' && warnings.push(event), context.emit(event)),
    });
    const reason = reads.unknown ?? (holdsSecrets(output) ? 'it holds secret values' : undefined);
    if (reason)
        (0,system_context/* info */.pq)(context, `${app.name}: not cached, because ${reason}.`);
    else {
        const pieces = output.pieces.map(({ placeOf, ...piece }) => ({ ...piece, place: placeOf() }));
        const files = output.files.map((file) => ({ ...file, content: file.content.toString('base64') }));
        store.put(key, {
            reads: reads.list,
            warnings,
            pieces,
            files,
            tools: output.tools,
            dependencies: output.dependencies,
        });
    }
    return output;
}
/** Of all that decides an app's output, the part that is known before its steps run. */
function keyOf({ app, profile, images }, context) {
    const steps = app.steps.map(({ name, options }) => [name, options]);
    const seesImages = app.steps.some(({ name }) => name === 'script');
    const where = [(0,system_context/* shownPath */.pS)(context, app.folder), process.platform, process.versions.node.split('.')[0]];
    const settings = [profile.name, profile.kubeVersion, profile.secrets, seesImages && images];
    return (0,hash/* sha256 */.sc)((0,json/* canonicalJson */.dj)([version/* VERSION */.x, where, settings, { ...app, steps, folder: null, place: null }]));
}
function holdsSecrets({ pieces, files }) {
    const hasData = ({ object }) => (0,kube_secrets/* isSecret */.$f)(object) && (0,kube_secrets/* hasSecretContent */.E9)(object);
    return [...pieces, ...files].some(({ secret }) => secret) || pieces.some(hasData);
}

;// CONCATENATED MODULE: ./src/render/cache/kustomization.ts






const RESOURCES = ['resources', 'bases', 'components'];
const PLUGINS = ['generators', 'transformers', 'validators'];
/**
 * Follows a kustomization's references, also out of its folder. Any text in it that names a file counts as one.
 * That finds a few too many, and none too few in fields that kustomize adds later.
 */
function closureOf(root) {
    const closure = { files: new Map() };
    const visited = new Set();
    const add = (file) => closure.files.set(file, closure.files.get(file) ?? (0,external_node_fs_.readFileSync)(file));
    const valuesIn = (file) => (0,read/* readYaml */.g)(add(file).get(file) ?? '', file).map(({ value }) => value);
    const follow = (value, folder) => {
        for (const target of namesIn(value).map((name) => external_node_path_default().resolve(folder, name))) {
            if (isFile(target))
                add(target);
            else if (source/* KUSTOMIZATION_FILES */.C.some((name) => isFile(external_node_path_default().join(target, name))))
                visit(target);
        }
    };
    const visit = (folder) => {
        if (visited.has(folder))
            return;
        visited.add(folder);
        for (const value of source/* KUSTOMIZATION_FILES */.C.flatMap((name) => (0,system_files/* findFile */.qE)(folder, [name]) ?? []).flatMap(valuesIn)) {
            follow(value, folder);
            const listed = (fields) => fields.flatMap((field) => [(0,json.at)(value, field)].flat()).filter((each) => typeof each === 'string');
            const remote = listed(RESOURCES).find((entry) => !(0,system_files/* statOf */._N)(external_node_path_default().resolve(folder, entry)) && !/[?&](ref|version)=[0-9a-f]{40}(&|$)/.test(entry));
            if (remote)
                closure.unknown = `the remote base ${remote.replace(/\/\/[^/]*@/, '//')} is not pinned to a commit`;
            if ((0,json.at)(value, 'helmCharts') ?? (0,json.at)(value, 'helmChartInflationGenerator'))
                closure.unknown = 'a kustomization inflates charts';
            for (const file of listed(PLUGINS).map((entry) => external_node_path_default().resolve(folder, entry))) {
                const configs = isFile(file) ? valuesIn(file) : [null];
                if (configs.some((config) => (0,json/* stringAt */.bX)(config, 'apiVersion') !== 'builtin'))
                    closure.unknown = 'a kustomization uses a plugin';
                follow(configs, folder);
            }
        }
    };
    try {
        visit(root);
    }
    catch {
        closure.unknown = 'a kustomization could not be followed';
    }
    return closure;
}
function isFile(file) {
    try {
        return (0,system_files/* statOf */._N)(file)?.isFile() ?? false;
    }
    catch {
        return false;
    }
}
/** Every text in a value that could be a path, also after the `KEY=` of a generator's file. */
function namesIn(value) {
    const names = [];
    (0,json/* mapLeaves */.Lh)(value, (leaf) => {
        const text = typeof leaf === 'object' ? '' : String(leaf);
        if (text && !/[\n\0]/.test(text))
            names.push(text, text.slice(text.indexOf('=') + 1));
        return leaf;
    });
    return names;
}

;// CONCATENATED MODULE: ./src/render/cache/reads.ts









const hashOf = (file) => (0,system_files/* statOf */._N)(file)?.isDirectory() ? (0,render_tree/* digestOfTree */.q8)((0,render_tree/* readTree */.Zc)(file)) : (0,hash/* sha256 */.sc)((0,external_node_fs_.readFileSync)(file));
const listing = (files, { sources }) => files.map((file) => `${sources.relative(file)} ${hashOf(file)}`).join('\n');
/** Each kind of input, as it is now. A list of files has their names, so that an added or renamed one shows. */
const PROBES = {
    path: (pattern, reads) => listing(reads.sources.match(pattern).paths, reads),
    manifests: (pattern, reads) => listing(findManifests(pattern, reads.sources), reads),
    kustomization(given, reads) {
        const folder = reads.sources.resolve(given);
        const { files, unknown } = closureOf(folder);
        if (unknown)
            reads.cannotKnow(unknown);
        return (0,render_tree/* digestOfTree */.q8)(new Map([...files].map(([file, content]) => [external_node_path_default().relative(folder, file), content])));
    },
    env: (name, _, { env }) => JSON.stringify([env[name]]),
    tool: (name, _, context) => (0,tools/* versionText */.KA)(name, context),
    program: (name, _, { env }) => hashOf((0,programs/* findProgram */.Kp)(env, name) ?? name),
    /** The subject is the engine and the image. */
    image: async (subject, _, context) => (await (0,programs/* ask */.kA)(context, subject.split(' ')[0] ?? '', [
        'image',
        'inspect',
        '--format={{.Id}}',
        subject.split(' ')[1] ?? '',
    ])) ?? '',
};
/** All that one app's render reads. Its result can be used again for as long as each of them looks the same. */
class Reads {
    sources;
    context;
    isWanted;
    list = [];
    /** Why the list is not the whole truth. */
    unknown;
    constructor(sources, context, isWanted) {
        this.sources = sources;
        this.context = context;
        this.isWanted = isWanted;
    }
    /** Called before the thing is used, so that a change in between makes a miss and never a stale hit. */
    async note(kind, subject) {
        if (!this.isWanted || this.list.some((each) => each[0] === kind && each[1] === subject))
            return;
        this.list.push([kind, subject, await this.look(kind, subject)]);
    }
    cannotKnow(reason) {
        this.unknown ??= reason;
    }
    async stillHold(reads) {
        for (const [kind, subject, seen] of reads)
            if ((await this.look(kind, subject)) !== seen)
                return false;
        return true;
    }
    async look(kind, subject) {
        try {
            return (0,hash/* sha256 */.sc)(await PROBES[kind](subject, this, this.context));
        }
        catch {
            // The step itself reports what is wrong.
            return 'unreadable';
        }
    }
}

;// CONCATENATED MODULE: ./src/render/checks/removed-apis.ts
/** From Kubernetes' deprecation guide: the minor version that stopped serving each API, and what took its place. */
const REMOVED = [
    [16, 'extensions/v1beta1 apps/v1beta1 apps/v1beta2', 'Deployment DaemonSet ReplicaSet StatefulSet', 'apps/v1'],
    [16, 'extensions/v1beta1', 'NetworkPolicy', 'networking.k8s.io/v1'],
    [16, 'extensions/v1beta1', 'PodSecurityPolicy'],
    [22, 'extensions/v1beta1 networking.k8s.io/v1beta1', 'Ingress IngressClass', 'networking.k8s.io/v1'],
    [
        22,
        'admissionregistration.k8s.io/v1beta1',
        'MutatingWebhookConfiguration ValidatingWebhookConfiguration',
        'admissionregistration.k8s.io/v1',
    ],
    [22, 'apiextensions.k8s.io/v1beta1', 'CustomResourceDefinition', 'apiextensions.k8s.io/v1'],
    [22, 'apiregistration.k8s.io/v1beta1', 'APIService', 'apiregistration.k8s.io/v1'],
    [22, 'certificates.k8s.io/v1beta1', 'CertificateSigningRequest', 'certificates.k8s.io/v1'],
    [22, 'coordination.k8s.io/v1beta1', 'Lease', 'coordination.k8s.io/v1'],
    [
        22,
        'rbac.authorization.k8s.io/v1beta1',
        'ClusterRole ClusterRoleBinding Role RoleBinding',
        'rbac.authorization.k8s.io/v1',
    ],
    [22, 'scheduling.k8s.io/v1beta1', 'PriorityClass', 'scheduling.k8s.io/v1'],
    [22, 'storage.k8s.io/v1beta1', 'CSIDriver CSINode StorageClass VolumeAttachment', 'storage.k8s.io/v1'],
    [25, 'batch/v1beta1', 'CronJob', 'batch/v1'],
    [25, 'discovery.k8s.io/v1beta1', 'EndpointSlice', 'discovery.k8s.io/v1'],
    [25, 'autoscaling/v2beta1', 'HorizontalPodAutoscaler', 'autoscaling/v2'],
    [25, 'policy/v1beta1', 'PodDisruptionBudget', 'policy/v1'],
    [25, 'policy/v1beta1', 'PodSecurityPolicy'],
    [25, 'node.k8s.io/v1beta1', 'RuntimeClass', 'node.k8s.io/v1'],
    [26, 'autoscaling/v2beta2', 'HorizontalPodAutoscaler', 'autoscaling/v2'],
    [
        26,
        'flowcontrol.apiserver.k8s.io/v1beta1',
        'FlowSchema PriorityLevelConfiguration',
        'flowcontrol.apiserver.k8s.io/v1',
    ],
    [27, 'storage.k8s.io/v1beta1', 'CSIStorageCapacity', 'storage.k8s.io/v1'],
    [
        29,
        'flowcontrol.apiserver.k8s.io/v1beta2',
        'FlowSchema PriorityLevelConfiguration',
        'flowcontrol.apiserver.k8s.io/v1',
    ],
    [
        32,
        'flowcontrol.apiserver.k8s.io/v1beta3',
        'FlowSchema PriorityLevelConfiguration',
        'flowcontrol.apiserver.k8s.io/v1',
    ],
];
/** What is wrong with an object's API in a version of Kubernetes, if it has been removed by then. */
function removedApi({ apiVersion, kind }, kubeVersion) {
    const row = REMOVED.find(([, versions, kinds]) => versions.split(' ').includes(apiVersion) && kinds.split(' ').includes(kind));
    if (!row || row[0] > Number(kubeVersion.split('.')[1]))
        return undefined;
    return `uses ${apiVersion}, which Kubernetes 1.${row[0]} removed. ${row[3] ? `Use ${row[3]}.` : 'Remove it.'}`;
}

;// CONCATENATED MODULE: ./src/render/checks/objects.ts







/** What the API server would reject, as far as that can be told without one. No value is quoted. */
function checkObject(piece, kubeVersion) {
    const { object } = piece;
    const removed = kubeVersion && removedApi(object, kubeVersion);
    const findings = [
        ...checkName(object),
        ...checkFields(object),
        ...checkSize(object),
        ...(removed ? [[['apiVersion'], removed]] : []),
    ];
    return findings.map(([path, what]) => ({ message: `${nameOf(piece)} ${what}`, place: piece.placeOf(path) }));
}
const PART = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
const SUBDOMAIN = new RegExp(`^${PART}(\\.${PART})*$`);
const LONGEST_NAMES = { Namespace: 63, Service: 63, Job: 63, CronJob: 52 };
/** Kinds that take almost any name. */
const FREE_NAMES = /^(rbac\.authorization|certificates)\.k8s\.io$|IPAddress|PodDisruptionBudget|CSIDriver|APIService/;
function checkName(object) {
    const { kind, metadata: { name }, } = object;
    // An aggregated API may have rules of its own, and cannot be told from a custom resource.
    if (!(0,kube_kinds/* isBuiltIn */.qi)(object) || FREE_NAMES.test((0,kube_object/* groupOf */.F8)(object.apiVersion)) || FREE_NAMES.test(kind))
        return [];
    const [longest, allowsDots] = [LONGEST_NAMES[kind] ?? 253, kind !== 'Namespace' && kind !== 'Service'];
    if (name.length <= longest && SUBDOMAIN.test(name) && (allowsDots || !name.includes('.')))
        return [];
    return [
        [
            ['metadata', 'name'],
            `has an invalid name. Use up to ${longest} lower-case letters, digits${allowsDots ? ', dots' : ''} and hyphens.`,
        ],
    ];
}
const LABEL_TEXT = /^([A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?)?$/;
function isKey(key) {
    const [, prefix, name = ''] = /^(?:(.*)\/)?(.*)$/s.exec(key) ?? [];
    return (name !== '' &&
        LABEL_TEXT.test(name) &&
        (prefix === undefined || (prefix.length <= 253 && SUBDOMAIN.test(prefix.toLowerCase()))));
}
/** Labels and annotations, and other places where an unquoted number or `yes` is the commonest mistake. */
function checkFields(object) {
    const findings = [];
    const needText = (...path) => {
        const isText = typeof ((0,json.at)(object, ...path) ?? '') === 'string';
        if (!isText)
            findings.push([path, `needs text at ${(0,json/* describePath */.NH)(path)}. Quote the value.`]);
        return isText;
    };
    const checkMap = (path, field) => {
        for (const [key, value] of Object.entries((0,json/* objectAt */.lJ)(object, ...path, field) ?? {})) {
            const isValid = (field === 'data' || field === 'stringData' || isKey(key)) &&
                (!field.endsWith('abels') || typeof value !== 'string' || LABEL_TEXT.test(value));
            if (needText(...path, field, key) && !isValid) {
                findings.push([
                    [...path, field, key],
                    `has the invalid entry "${key}" in ${field}. Use up to 63 letters, digits and "-_.", with a letter or digit at each end.`,
                ]);
            }
        }
    };
    for (const field of ['labels', 'annotations'])
        checkMap(['metadata'], field);
    const holdsData = (0,kube_secrets/* isSecret */.$f)(object) || (0,kube_object/* groupKind */.KH)(object) === 'ConfigMap';
    for (const field of holdsData ? ['data', 'stringData'] : []) {
        if ((0,json/* isObject */.Gv)(object[field] ?? {}))
            checkMap([], field);
        else
            findings.push([[field], `needs a map at ${field}. Write KEY: VALUE there, with a space after the colon.`]);
    }
    if (!(0,kube_kinds/* isBuiltIn */.qi)(object) || (0,kube_object/* groupKind */.KH)(object) === kube_kinds/* CRD */.mm)
        return findings;
    (0,json/* walkObjects */.k3)(object.spec, (holder, path) => {
        for (const field of path.at(-1) === 'metadata' ? ['labels', 'annotations'] : ['matchLabels', 'nodeSelector'])
            checkMap(path, field);
        if (!kube_images/* CONTAINER_LISTS */.MI.includes(String(path.at(-2))))
            return;
        (0,json/* objectsAt */.yR)(holder, 'env').forEach((_, index) => needText(...path, 'env', index, 'value'));
        for (const list of ['command', 'args'])
            if (Array.isArray(holder[list]))
                holder[list].forEach((_, index) => needText(...path, list, index));
    }, ['spec']);
    return findings;
}
function checkSize(object) {
    const total = (map, encoding) => {
        return Object.values(map ?? {}).reduce((sum, value) => sum + (typeof value === 'string' ? Buffer.byteLength(value, encoding) : 0), 0);
    };
    const configured = (0,kube_object/* groupKind */.KH)(object) === 'ConfigMap'
        ? total((0,json/* objectAt */.lJ)(object, 'data')) + total((0,json/* objectAt */.lJ)(object, 'binaryData'), 'base64')
        : 0;
    if (((0,kube_secrets/* isSecret */.$f)(object) ? total((0,kube_secrets/* secretData */.rl)(object), 'base64') : configured) > 2 ** 20)
        return [[[], 'holds more than 1 MiB of data. Split it.']];
    if (total(object.metadata.annotations) > 2 ** 18)
        return [[['metadata', 'annotations'], 'has more than 256 KiB of annotations. Move them to a ConfigMap.']];
    return Buffer.byteLength((0,json/* toJson */.aB)(object)) > 3 * 2 ** 20
        ? [[[], 'is over the 3 MiB that an API server accepts. Split it.']]
        : [];
}

;// CONCATENATED MODULE: ./src/render/sources.ts





/** Where an app's paths lead: into what it fetched if that has them, and otherwise to the config's folder. */
class Sources {
    folder;
    fetched;
    context;
    constructor(folder, fetched, context) {
        this.folder = folder;
        this.fetched = fetched;
        this.context = context;
    }
    resolve(given) {
        const inFetched = this.fetched && external_node_path_default().resolve(this.fetched, given);
        return inFetched && this.isFetched(inFetched) && (0,system_files/* statOf */._N)(inFetched) ? inFetched : external_node_path_default().resolve(this.folder, given);
    }
    /** The existing files and folders that a path or glob names. `isGlob` says which of the two it was. */
    match(pattern, place) {
        const target = this.resolve(pattern);
        if ((0,system_files/* statOf */._N)(target))
            return { paths: [target], isGlob: false };
        const roots = (0,dist/* isDynamicPattern */.ey)(pattern) ? [this.fetched ?? [], this.folder].flat() : [];
        const found = roots.map((cwd) => (0,dist/* globSync */.AZ)(pattern, { cwd, absolute: true, onlyFiles: false, expandDirectories: false }));
        const paths = found.find((each) => each.length > 0);
        if (!paths)
            throw (0,system_errors/* badInput */.AN)(`Nothing is at ${this.shown(target)}. Check the path.`, place);
        return { paths: paths.map((each) => external_node_path_default().resolve(each)).sort(), isGlob: true };
    }
    /** The path that `resolve` turns into this one. */
    relative(file) {
        return (0,system_context/* toPosix */.d7)(external_node_path_default().relative(this.fetched && this.isFetched(file) ? this.fetched : this.folder, file)) || '.';
    }
    shown(file) {
        return this.isFetched(file) ? `(fetched)/${this.relative(file)}` : (0,system_context/* shownPath */.pS)(this.context, file);
    }
    isFetched(file) {
        return this.fetched !== undefined && (0,system_context/* isWithin */.UO)(this.fetched, file);
    }
}

;// CONCATENATED MODULE: ./src/render/app-output.ts









/** One app's checked output: its sources are fetched, and then its steps run unless the cache has their result. */
async function appOutput(request, context) {
    if (!request.app.fetch?.length)
        return fromSources(request, undefined, context);
    const { fetchSources } = await Promise.all(/* import() */[__webpack_require__.e(1306), __webpack_require__.e(288)]).then(__webpack_require__.bind(__webpack_require__, 10288));
    return (0,temp/* withTempFolder */.J)(async (folder) => {
        const fetched = await fetchSources(request.app, folder, context);
        const output = await fromSources(request, folder, context);
        return { ...output, dependencies: [...fetched, ...output.dependencies] };
    });
}
function fromSources(request, fetched, context) {
    const { app, profile, images } = request;
    const store = app.cache === false ? undefined : request.store;
    const sources = new Sources(app.folder, fetched, context);
    const reads = new Reads(sources, context, store !== undefined);
    const render = async (inner) => validated(await renderApp({ ...inner, app, profile, images, sources, reads }), profile, inner);
    return store ? throughCache({ ...request, reads, store }, render, context) : render(context);
}
function validated(output, { kubeVersion }, context) {
    const { app, pieces } = output;
    const problems = pieces.flatMap((piece) => checkObject(piece, kubeVersion));
    const repeated = pieces.flatMap(findRepeatedEntries);
    if ((0,deployers/* appliesServerSide */.tP)(app.deployer))
        problems.push(...repeated);
    else
        for (const problem of repeated)
            context.emit({ type: 'warning', ...problem });
    if (problems.length > 0)
        throw new system_errors/* WaybillError */.Pz('invalid-source', problems);
    return output;
}

// EXTERNAL MODULE: ./src/system/wildcard.ts
var wildcard = __webpack_require__(72255);
;// CONCATENATED MODULE: ./src/render/ignore.ts





const matches = ({ kind, name = '*' }, ref) => kind === ref.kind && (0,wildcard/* fitsPattern */.j)(ref.name, name);
/** The paths of an object that its app's `ignore` names. */
function ignoredPaths({ ignore = [] }, ref) {
    const named = ignore.filter((rule) => matches(rule, ref)).flatMap((rule) => rule.paths);
    // A live Secret has all its keys in data.
    const paths = (0,collections/* unique */.Am)(named.map((path) => ((0,kube_secrets/* isSecret */.$f)(ref) ? path.replace(/^\/stringData(?=\/|$)/, '/data') : path)));
    return paths.length > 0 ? paths.sort() : undefined;
}
/** It is no error, because another profile may have the object. */
function warnOfIdleRules(app, refs, context) {
    for (const rule of app.ignore ?? []) {
        if (refs.some((ref) => matches(rule, ref)))
            continue;
        const wanted = `${rule.kind}/${rule.name ?? '*'}`;
        const known = (0,collections/* unique */.Am)(refs.map(({ kind, name }) => `${kind}/${rule.name === undefined ? '*' : name}`));
        (0,system_context/* warn */.R8)(context, `App "${app.name}" has no ${wanted} for its "ignore" to apply to. ${(0,words/* suggest */.ZA)(wanted, known)}`, app.place);
    }
}

// EXTERNAL MODULE: ./src/render/pin-images.ts
var pin_images = __webpack_require__(79466);
;// CONCATENATED MODULE: ./src/render/project.ts




















/** Renders every app of every profile. It reports all problems that it can find, not only the first. */
async function renderProject(project, request, context) {
    const limit = (0,p_limit/* default */.A)((0,external_node_os_.availableParallelism)() + 1);
    const replacer = new render_images/* ImageReplacer */.W();
    const rendered = await (0,system_errors/* allOrProblems */.Xd)(project.profiles.map(async (profile) => {
        const replacements = [
            ...Object.entries(profile.images).map(([name, ref]) => ({ name, ref, optional: profile.partial })),
            ...request.images,
        ].map((each) => ({ ...each, ...(profile.built?.includes(each.name) && { optional: true }) }));
        const replace = replacer.using(replacements);
        const images = Object.fromEntries(replacements.map(({ name, ref }) => [name, ref]));
        const outputs = await (0,system_errors/* allOrProblems */.Xd)(profile.apps.map((app) => limit(() => appOutput({ app, profile, images, store: request.store }, context))));
        const objects = outputs.flatMap(({ pieces }) => pieces.map(({ object }) => object));
        checkBuiltImages(objects, profile, replacements);
        objects.forEach(replace);
        for (const { content } of outputs.flatMap(({ files }) => files))
            replacer.noteUsesIn(content.toString());
        return { profile, outputs };
    }));
    replacer.checkAllMatched();
    warnOfUnusedSecrets(rendered, context);
    const toPin = rendered.flatMap(({ profile, outputs }) => outputs.filter(({ app }) => request.pinImages || (app.pinImages ?? profile.pinImages)));
    const objects = toPin.flatMap(({ pieces }) => pieces.map(({ object }) => object));
    objects.forEach(new render_images/* ImageReplacer */.W().using(await (0,pin_images/* pinsFor */.G)((0,kube_images/* imagesOf */.IC)(objects), context)));
    return {
        profiles: Object.fromEntries(rendered.map(({ profile, outputs }) => [profile.name, finishProfile(project, profile, outputs, context)])),
        dependencies: rendered.flatMap(({ outputs }) => outputs.flatMap((output) => output.dependencies)),
        cached: rendered.flatMap(({ profile, outputs }) => outputs.filter(({ cached }) => cached).map(({ app }) => `${profile.name}/${app.name}`)),
    };
}
/** An image that is built and then not replaced would be pulled under its bare name, from whoever owns that. */
function checkBuiltImages(objects, { built = [] }, replacements) {
    const idle = built.filter((name) => !replacements.some((each) => each.name === name));
    if (idle.length === 0)
        return;
    const isGiven = (text) => replacements.some(({ ref }) => ref === text);
    const used = (0,kube_images/* imagesOf */.IC)(objects)
        .filter((text) => !isGiven(text))
        .map(image_name/* parseImage */.z);
    const untagged = idle.filter((name) => used.some((image) => image?.name === name && !image.digest));
    if (untagged.length > 0)
        throw (0,built_images/* untaggedImages */.U)(untagged);
}
function finishProfile(project, profile, outputs, context) {
    if (!profile.partial)
        (0,secrets/* checkSecretPatterns */.Ql)(outputs, profile);
    const isNamespaced = (0,kube_kinds/* offlineScopes */.nh)(outputs.flatMap(({ pieces }) => pieces.map(({ object }) => object)));
    const placed = outputs.map((output) => {
        const { app } = output;
        const [deployer, pieces] = fitToDeployer(app, output.pieces, `${project.name}-${profile.name}`, context);
        return {
            ...output,
            deployer,
            pieces,
            located: pieces.map((piece) => locate(piece, app, isNamespaced(piece.object))),
        };
    });
    const problems = [
        ...findDuplicates(placed.flatMap(({ located }) => located.map(({ piece, likely }) => ({ piece, ref: likely })))),
        ...placed.flatMap(({ app, deployer }) => checkOptions(app, deployer)),
        ...checkOneKindOfTarget(profile),
    ];
    if (problems.length > 0)
        throw new system_errors/* WaybillError */.Pz('invalid-source', problems);
    const apps = placed.map(({ app, deployer, tools, located, files }) => {
        const { namespace, needs, health } = app;
        const [before, after] = [app.before, app.after].map((commands) => (commands?.length ? commands : undefined));
        const objects = located.map(({ piece, ref }) => ({ ...piece, ref, ignore: ignoredPaths(app, ref) }));
        warnOfIdleRules(app, located.map(({ ref }) => ref), context);
        const images = (0,kube_images/* imagesOf */.IC)(objects.filter(({ secret }) => !secret).map(({ object }) => object));
        return [
            app.name,
            {
                namespace,
                needs: needs.toSorted(),
                deployer,
                health,
                restartOnChange: app.restartOnChange || undefined,
                before,
                after,
                tools,
                images,
                objects,
                files: files.map(withoutSecrets),
            },
        ];
    });
    const paused = profile.paused?.length ? profile.paused.toSorted() : undefined;
    return { namespace: profile.namespace, paused, partial: profile.partial, apps: Object.fromEntries(apps) };
}
/** Some charts print their passwords in their notes. */
function withoutSecrets(file) {
    return file.path === deployers/* NOTES_FILE */.j3
        ? { ...file, secret: undefined, content: Buffer.from((0,redact/* redact */.E$)(file.content.toString())) }
        : file;
}
/** Some options were only now filled in, from names and from the objects. */
function checkOptions(app, deployer) {
    const { error } = deployers/* DEPLOYER_OPTIONS */.q2[deployer.name].safeParse(deployer.options);
    return error ? (0,schema/* schemaProblems */.Ic)(error, deployer.options, () => app.place) : [];
}
/**
 * Gives an object the app's namespace, so that its file says where it goes. Where only the cluster knows whether
 * the kind has namespaces, the deploy decides; `likely` is the identity if it has.
 */
function locate(piece, app, isNamespaced) {
    const { metadata } = piece.object;
    const given = metadata.namespace ?? app.namespace;
    const namespace = redirectedNamespace(app.deployer, given);
    if (isNamespaced === false)
        delete metadata.namespace;
    else if (namespace !== given || (isNamespaced && namespace !== names/* DEFAULT_NAMESPACE */.oQ))
        metadata.namespace = namespace;
    const written = (0,kube_object/* refOf */.H8)(piece.object);
    const likely = isNamespaced === false ? written : { namespace, ...written };
    return { piece, ref: isNamespaced ? likely : written, likely };
}


/***/ }),

/***/ 93017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HU: () => (/* binding */ taint),
/* harmony export */   Ql: () => (/* binding */ checkSecretPatterns),
/* harmony export */   Wg: () => (/* binding */ markSecret)
/* harmony export */ });
/* harmony import */ var _bundle_placeholders_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14528);
/* harmony import */ var _kube_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44540);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52494);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29207);
/* harmony import */ var _system_redact_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78068);
/* harmony import */ var _system_wildcard_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72255);






const SHORTEST_TAINT = 4;
/** From now on the value is hidden from output, and whatever it ends up in is secret. */
function taint(value, { taints }) {
    if ((0,_bundle_placeholders_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .wholePlaceholder */ .lK)(value))
        return;
    (0,_system_redact_js__WEBPACK_IMPORTED_MODULE_3__/* .registerSecret */ .cl)(value);
    if (value.length < SHORTEST_TAINT)
        return;
    for (const form of [
        value,
        JSON.stringify(value).slice(1, -1),
        Buffer.from(value).toString('base64').replace(/=+$/, ''),
    ])
        taints.add(form);
}
const patternsOf = ({ secrets }) => secrets?.include ?? [];
function named(pattern, { pieces, files }) {
    const isNamed = ({ object: { kind, metadata } }) => [kind, `${kind}/${metadata.name}`].some((name) => (0,_system_wildcard_js__WEBPACK_IMPORTED_MODULE_5__/* .fitsPattern */ .j)(name, pattern));
    return [...pieces.filter(isNamed), ...files.filter(({ path }) => (0,_system_wildcard_js__WEBPACK_IMPORTED_MODULE_5__/* .fitsPattern */ .j)(path, pattern))];
}
/** Marks what the profile's `secrets.include` names, and what holds a tainted value. */
function markSecret(output, profile, taints) {
    const isTainted = (text) => [...taints].some((form) => text.includes(form));
    const tainted = [
        ...output.pieces.filter(({ object }) => taints.size > 0 && isTainted((0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .aB)((0,_kube_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecret */ .$f)(object) ? object.metadata : object))),
        ...output.files.filter(({ content }) => isTainted(content.toString())),
    ];
    for (const each of [...tainted, ...patternsOf(profile).flatMap((pattern) => named(pattern, output))]) {
        each.secret = true;
        if ('object' in each)
            (0,_kube_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .hideAllValues */ .cM)(each.object);
        else
            (0,_system_redact_js__WEBPACK_IMPORTED_MODULE_3__/* .registerSecret */ .cl)(each.content.toString());
    }
}
/** A pattern that names nothing would leave something unprotected. */
function checkSecretPatterns(outputs, profile) {
    const idle = patternsOf(profile).find((pattern) => outputs.every((output) => named(pattern, output).length === 0));
    if (idle !== undefined)
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`"${idle}" of secrets.include matches nothing in profile ${profile.name}. Write Kind, Kind/name or a file's path.`);
}


/***/ }),

/***/ 72190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FL: () => (/* binding */ unpackTree),
/* harmony export */   Zc: () => (/* binding */ readTree),
/* harmony export */   dY: () => (/* binding */ subtree),
/* harmony export */   dv: () => (/* binding */ escapesFolder),
/* harmony export */   q8: () => (/* binding */ digestOfTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52494);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97277);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29207);
/* harmony import */ var _system_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11381);
/* harmony import */ var _system_tar_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58514);
/* harmony import */ var _system_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(80684);









/** The files below a folder, with links followed. It leaves out `.git`, and bundles that were rendered into it. */
function readTree(root) {
    const files = [];
    let [bytes, entries] = [0, 0];
    const tooLarge = (limit) => (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`The folder ${root} holds more than the limit of ${limit}. Name a folder with only the sources in it.`);
    const visit = (prefix, above) => {
        const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, prefix);
        const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder);
        for (const name of above.includes(real) ? [] : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)) {
            const stats = name === '.git' || name.endsWith('.waybill.tgz') ? undefined : (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name));
            // Folders count too, because links can make a few of them into very many.
            if (++entries > _system_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b.bundleFiles)
                throw tooLarge(`${_system_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b.bundleFiles} files`);
            if (stats?.isFile() && (bytes += stats.size) > _system_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b.unpackedBundleBytes)
                throw tooLarge((0,_system_words_js__WEBPACK_IMPORTED_MODULE_8__/* .megabytes */ .ix)(_system_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b.unpackedBundleBytes));
            if (stats?.isDirectory())
                visit(`${prefix}${name}/`, [...above, real]);
            else if (stats?.isFile())
                files.push(prefix + name);
        }
    };
    visit('', []);
    return new Map(files.map((name) => [name, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, name))]));
}
const escapesFolder = (name) => /^[\\/]|^[a-z]:|(^|[\\/])\.\.([\\/]|$)/i.test(name);
/** The regular files of a tar archive. `what` names it in errors. */
async function unpackTree(archive, what, place) {
    const tree = new Map();
    try {
        for (const { name, isFile, content } of await (0,_system_tar_js__WEBPACK_IMPORTED_MODULE_7__/* .tarEntries */ .O_)(archive)) {
            if (escapesFolder(name))
                throw new Error(`its entry ${name} escapes the folder`);
            if (isFile)
                tree.set(name, content);
        }
    }
    catch (error) {
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`${what} is not a usable .tgz archive: ${(0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}.`, place, error);
    }
    return tree;
}
/** What lies below a folder of a tree, with paths from there. */
function subtree(tree, folder) {
    const prefix = folder && `${folder}/`;
    return new Map([...tree].flatMap(([name, content]) => (name.startsWith(prefix) ? [[name.slice(prefix.length), content]] : [])));
}
function digestOfTree(tree) {
    const lines = [...tree].sort(([a], [b]) => (0,_system_json_js__WEBPACK_IMPORTED_MODULE_5__/* .byText */ .z4)(a, b)).map(([name, content]) => `${(0,_system_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(content)}  ${name}\n`);
    return (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .digestOf */ .ol)(lines.join(''));
}


/***/ }),

/***/ 72255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ fitsPattern)
/* harmony export */ });
/** Whether the whole text fits a pattern, in which `*` stands for anything but a slash, and `**` for anything. */
function fitsPattern(text, pattern) {
    const parts = pattern.split(/(\*+)/).map((part) => {
        return part.startsWith('*') ? (part.length > 1 ? '.*' : '[^/]*') : part.replace(/\W/g, '\\$&');
    });
    return new RegExp(`^${parts.join('')}$`, 's').test(text);
}


/***/ })

};
