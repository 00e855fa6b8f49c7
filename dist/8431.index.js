export const id = 8431;
export const ids = [8431];
export const modules = {

/***/ 52838:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ renderDraft)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/bundle/build.ts
var build = __webpack_require__(70492);
// EXTERNAL MODULE: ./src/system/context.ts
var system_context = __webpack_require__(7510);
// EXTERNAL MODULE: ./src/system/errors.ts + 1 modules
var errors = __webpack_require__(52494);
;// CONCATENATED MODULE: ./src/config/chart-values.ts


/** Lays values from the command line over those of every chart. */
function overrideChartValues(project, files, set) {
    if (files.length === 0 && set.length === 0)
        return;
    const apps = project.profiles
        .flatMap((profile) => profile.apps)
        .filter(({ steps }) => steps.some(({ name }) => name === 'helm'));
    if (apps.length === 0)
        throw (0,errors/* badInput */.AN)('--values and --set are for charts, and this source has none. Remove them.');
    if (set.some((pair) => !pair.includes('=')))
        throw (0,errors/* badInput */.AN)('--set takes KEY=VALUE.');
    for (const app of apps)
        app.chartOverrides = { files: files.map((file) => (0,system_context/* shownPath */.pS)({ cwd: app.folder }, file)), set };
}

// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/words.ts
var words = __webpack_require__(80684);
;// CONCATENATED MODULE: ./src/config/local-sources.ts





/** Puts working folders in the place of fetched sources. Each is `DIR`, `APP=DIR`, or `APP/N=DIR` for the Nth from 0. */
function useLocalSources(project, given, context) {
    const fetching = project.profiles.flatMap(({ apps }) => apps).filter(({ fetch }) => fetch?.length);
    const names = (0,collections/* unique */.Am)(fetching.map(({ name }) => name));
    for (const text of given) {
        const [, name, position, location = text] = /^([a-z0-9-]+)(?:\/(\d+))?=(.+)$/.exec(text) ?? [];
        const folder = external_node_path_default().resolve(context.cwd, location);
        if (!(0,files/* statOf */._N)(folder)?.isDirectory())
            throw (0,errors/* badInput */.AN)(`${location} is not a folder. Check --local.`);
        if (names.length === 0)
            throw (0,errors/* badInput */.AN)('--local replaces what an app fetches, and no app fetches anything. Remove it.');
        if (name === undefined && names.length > 1)
            throw (0,errors/* badInput */.AN)(`Several apps fetch sources. Write --local APP=DIR, with one of ${(0,words/* some */.zN)(names)}.`);
        if (name !== undefined && !names.includes(name))
            throw (0,errors/* badInput */.AN)(`No app "${name}" fetches sources. ${(0,words/* suggest */.ZA)(name, names)}`);
        for (const app of fetching.filter((each) => (name ?? each.name) === each.name)) {
            const all = app.fetch ?? [];
            const remote = all.filter((each) => each.name !== 'inline');
            const [replaced, other] = position === undefined ? (remote.length > 0 ? remote : all) : all.slice(Number(position)).slice(0, 1);
            if (!replaced || other)
                throw (0,errors/* badInput */.AN)(`App "${app.name}" has ${(0,words/* count */.U9)(all.length, 'source')}. Write --local ${app.name}/N=DIR, counting from 0.`);
            // The folder may stand for the whole repository, or for the part of it that the app fetches.
            const part = 'path' in replaced.options && replaced.name !== 'folder'
                ? external_node_path_default().join(folder, replaced.options.path ?? '')
                : folder;
            const options = { path: (0,files/* statOf */._N)(part)?.isDirectory() ? part : folder, into: replaced.options.into };
            app.fetch = all.map((each) => (each === replaced ? { name: 'folder', options } : each));
        }
    }
}

// EXTERNAL MODULE: ./src/config/source.ts + 5 modules
var config_source = __webpack_require__(70402);
// EXTERNAL MODULE: ./src/config/documents.ts
var documents = __webpack_require__(39040);
// EXTERNAL MODULE: ./src/system/image-name.ts
var image_name = __webpack_require__(20958);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
;// CONCATENATED MODULE: ./src/render/build-artifacts.ts






/** The images in the output of `skaffold build --file-output`. A build often makes more than one render uses. */
function readBuildArtifacts(given, context) {
    const file = external_node_path_default().resolve(context.cwd, given);
    const [document] = (0,documents/* readConfigDocuments */.bm)(file, context);
    const builds = (0,json.at)(document?.value, 'builds');
    if (!document || (builds !== null && !Array.isArray(builds))) {
        throw (0,errors/* badInput */.AN)('This is not a list of built images. It needs {"builds": [{"imageName": …, "tag": …}]}.', {
            file: (0,system_context/* shownPath */.pS)(context, file),
        });
    }
    return (builds ?? []).map((build, index) => {
        // An unused image is no error, so a mangled name would leave the old image in place unnoticed.
        const [name = '', ref = ''] = ['imageName', 'tag'].map((field) => {
            const text = (0,json/* stringAt */.bX)(build, field)?.trim() ?? '';
            if ((0,image_name/* parseImage */.z)(text))
                return text;
            throw (0,errors/* badInput */.AN)(`builds[${index}].${field} must be an image. Correct it.`, document.placeOf(['builds', index, field]));
        });
        return { name, ref, optional: true };
    });
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
;// CONCATENATED MODULE: ./src/render/cache/store.ts





const MOST_BYTES = 256 * 2 ** 20;
const ENTRY = /^[0-9a-f]{64}(\.|$)/;
/** Values by key in a folder. A cache that cannot be read or written costs only time, so no fault here is an error. */
class CacheStore {
    folder;
    hasChanged = false;
    constructor(folder) {
        this.folder = folder;
    }
    get(key) {
        try {
            const file = external_node_path_default().join(this.folder, key);
            const content = (0,external_node_fs_.readFileSync)(file, 'utf8');
            if ((0,hash/* sha256 */.sc)(key + content.slice(64)) !== content.slice(0, 64))
                return undefined;
            (0,external_node_fs_.utimesSync)(file, new Date(), new Date());
            return (0,json/* decodeJson */.xO)(content.slice(64));
        }
        catch {
            return undefined;
        }
    }
    put(key, value) {
        const text = (0,json/* encodeJson */.Pr)(value);
        const draft = external_node_path_default().join(this.folder, `${key}.${(0,external_node_crypto_.randomUUID)()}`);
        try {
            (0,external_node_fs_.mkdirSync)(this.folder, { recursive: true, mode: 0o700 });
            (0,external_node_fs_.writeFileSync)(draft, (0,hash/* sha256 */.sc)(key + text) + text, { mode: 0o600 });
            (0,external_node_fs_.renameSync)(draft, external_node_path_default().join(this.folder, key));
            this.hasChanged = true;
        }
        catch {
            // The next render does the work again.
        }
    }
    /** Removes the entries that were used longest ago, until the rest fit. */
    trim(mostBytes = MOST_BYTES) {
        try {
            const files = (0,external_node_fs_.readdirSync)(this.folder)
                .filter((name) => ENTRY.test(name))
                .map((name) => external_node_path_default().join(this.folder, name));
            let size = 0;
            for (const { file, stats } of files
                .map((file) => ({ file, stats: (0,external_node_fs_.statSync)(file) }))
                .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
                if ((size += stats.size) > mostBytes)
                    (0,external_node_fs_.rmSync)(file);
            }
        }
        catch {
            // Another render is trimming too.
        }
    }
}

// EXTERNAL MODULE: ./src/render/images.ts
var render_images = __webpack_require__(70704);
// EXTERNAL MODULE: ./src/render/pin-images.ts
var pin_images = __webpack_require__(79466);
// EXTERNAL MODULE: ./src/render/project.ts + 37 modules
var render_project = __webpack_require__(77539);
// EXTERNAL MODULE: ./src/bundle/bundle.ts + 1 modules
var bundle_bundle = __webpack_require__(31970);
// EXTERNAL MODULE: ./src/bundle/transform.ts
var transform = __webpack_require__(93400);
// EXTERNAL MODULE: ./src/bundle/waybill.ts
var waybill = __webpack_require__(80342);
// EXTERNAL MODULE: ./src/kube/images.ts
var kube_images = __webpack_require__(70523);
// EXTERNAL MODULE: ./src/kube/object.ts
var kube_object = __webpack_require__(34374);
// EXTERNAL MODULE: ./src/kube/secrets.ts
var secrets = __webpack_require__(44540);
// EXTERNAL MODULE: ./src/kube/yaml/write.ts
var write = __webpack_require__(25694);
;// CONCATENATED MODULE: ./src/render/swap-images.ts











/** An earlier render with other images, and only the given profiles if there are any. Sealed files stay as they are. */
async function swapImages(parent, images, only, context) {
    const profiles = only.length > 0 ? Object.fromEntries(only.map((name) => (0,bundle_bundle/* chooseProfile */.tk)(parent, name))) : parent.waybill.profiles;
    const closed = Object.values(profiles)
        .flatMap(waybill/* filesOf */.R8)
        .flatMap(({ sealed, object }) => (sealed && object && !(0,secrets/* isSecret */.$f)(object) ? (0,kube_object/* describeRef */.Ro)(object) : []));
    if (closed.length > 0)
        (0,system_context/* warn */.R8)(context, `No image is replaced in what is sealed: ${(0,words/* some */.zN)((0,collections/* unique */.Am)(closed))}.`);
    const replacer = new render_images/* ImageReplacer */.W();
    const replace = replacer.using(images);
    const bundle = await (0,transform/* transformBundle */.D)({ ...parent, waybill: { ...parent.waybill, profiles } }, ({ app, file }) => {
        if (file === app.files[0])
            app.images = [];
        if (!file.object || file.sealed)
            return undefined;
        const object = (0,bundle_bundle/* readObject */.Ag)(parent, file);
        replace(object);
        if (!file.secret)
            app.images = (0,collections/* unique */.Am)([...app.images, ...(0,kube_images/* imagesOf */.IC)([object])]).sort();
        return Buffer.from((0,write/* writeYaml */.V)(object));
    });
    replacer.checkAllMatched();
    return bundle;
}

// EXTERNAL MODULE: ./src/stores/index.ts + 7 modules
var stores = __webpack_require__(99286);
// EXTERNAL MODULE: ./src/trust/origin.ts
var trust_origin = __webpack_require__(37006);
// EXTERNAL MODULE: ./src/trust/provenance.ts
var provenance = __webpack_require__(23443);
// EXTERNAL MODULE: ./src/commands/open-bundle.ts + 1 modules
var open_bundle = __webpack_require__(20446);
// EXTERNAL MODULE: ./src/commands/render-inputs.ts
var render_inputs = __webpack_require__(76052);
;// CONCATENATED MODULE: ./src/commands/draft.ts




















/** Renders sources, or swaps the images of an earlier bundle. */
async function renderDraft(request, outer) {
    const { path: source = '.', buildArtifacts: builds } = request;
    const images = [...(builds ? readBuildArtifacts(builds, outer) : []), ...request.images.map(render_images/* parseReplacement */.s)];
    const render = (await (0,stores/* namesBundle */.P6)(source, outer)) ? fromParent : fromSources;
    return request.strict
        ? strictly(outer, (context) => render(source, images, request, context))
        : render(source, images, request, outer);
}
/** Fails with the warnings too, in one report with any errors. */
async function strictly(context, task) {
    const warnings = [];
    const emit = (event) => event.type === 'warning'
        ? warnings.push({ message: event.message, place: event.place, code: 'strict-warning' })
        : context.emit(event);
    const result = await task({ ...context, emit }).catch((error) => {
        const { code, problems } = (0,errors/* asWaybillError */.d_)(error);
        throw new errors/* WaybillError */.Pz(code, (0,errors/* distinct */.dM)([...problems, ...warnings]), error);
    });
    if (warnings.length > 0)
        throw new errors/* WaybillError */.Pz('strict-warning', (0,errors/* distinct */.dM)(warnings));
    return result;
}
async function fromSources(given, images, request, context) {
    if ((0,open_bundle/* policyOf */.US)(request.store.policy, context))
        throw (0,errors/* badInput */.AN)('A policy verifies an earlier bundle, and this source is none. Remove it.');
    const source = external_node_path_default().resolve(context.cwd, given);
    const shown = (0,system_context/* shownPath */.pS)(context, source);
    const project = await (0,config_source/* readSource */.o)(source, (0,render_inputs/* overridesOf */.F)(request, images, request.command), context);
    overrideChartValues(project, request.valuesFiles.map((file) => external_node_path_default().resolve(context.cwd, file)), request.setValues);
    useLocalSources(project, request.localFolders, context);
    const cache = request.useCache
        ? await context.openCache?.([shown, project.name, ...request.profiles].join(' '))
        : undefined;
    const store = cache && new CacheStore(cache.folder);
    const [origin, { profiles, ...used }] = await Promise.all([
        (0,trust_origin/* findOrigin */.Ub)((0,files/* statOf */._N)(source)?.isDirectory() ? source : external_node_path_default().dirname(source), context),
        (0,render_project/* renderProject */.C)(project, { images, pinImages: request.pinImages, store }, (0,open_bundle/* storeContext */.H$)(request.store, context)),
    ]);
    if (store?.hasChanged) {
        store.trim();
        await cache?.save?.();
    }
    const secrets = Object.fromEntries(project.profiles.map((profile) => [profile.name, profile.secrets]));
    return {
        bundle: (0,build/* buildBundle */.b)(project.name, profiles),
        facts: { origin, inputs: (0,render_inputs/* inputsOf */.V)(shown, images, request), ...used },
        secrets,
    };
}
/** The new bundle's sources are still its parent's commit. Only the run that made it is another. */
async function fromParent(given, images, request, context) {
    if (request.name ?? request.namespace ?? request.valuesFiles[0] ?? request.setValues[0]) {
        throw (0,errors/* badInput */.AN)("Only an earlier bundle's images can be changed. For another name, namespace or values, render its sources.");
    }
    const { bundle: parent, ref } = await (0,open_bundle/* openTrustedBundle */.iO)(given, request.store, context);
    let bundle = await swapImages(parent, images, request.profiles, context);
    if (request.pinImages) {
        const used = Object.values(bundle.waybill.profiles).flatMap(({ apps }) => Object.values(apps).flatMap((app) => app.images));
        bundle = await swapImages(bundle, await (0,pin_images/* pinsFor */.G)((0,collections/* unique */.Am)(used), (0,open_bundle/* storeContext */.H$)(request.store, context)), [], context);
    }
    const record = (0,provenance/* readRecord */.aE)(parent);
    const { workflow, run, actor } = await (0,trust_origin/* findOrigin */.Ub)(context.cwd, context);
    const facts = {
        origin: { ...record.origin, workflow, run, actor, parent: parent.digest },
        inputs: (0,render_inputs/* inputsOf */.V)(ref, images, request),
        dependencies: [{ uri: ref, name: 'parent', digest: { sha256: parent.digest.replace('sha256:', '') } }],
        cached: [],
    };
    return {
        bundle,
        facts,
        secrets: Object.fromEntries(record.plaintextSecrets.map((profile) => [profile, 'plaintext'])),
    };
}


/***/ }),

/***/ 40051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ rollOut),
/* harmony export */   W: () => (/* binding */ checkRollout)
/* harmony export */ });
/* harmony import */ var _bundle_installation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74462);
/* harmony import */ var _deployers_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81454);
/* harmony import */ var _release_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7379);
/* harmony import */ var _release_rollback_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57105);
/* harmony import */ var _release_runner_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27583);
/* harmony import */ var _connect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88496);
/* harmony import */ var _open_bundle_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20446);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44368);
// What `deploy` and `run` share.








/** All that can fail without the target, so that it does before the lock is taken. */
async function checkRollout({ apps }, request, context) {
    (0,_release_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .assertCommandsAllowed */ .P)(apps, request.allowCommands);
    if (request.target.targetDir === undefined)
        await (0,_deployers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .assertToolsPresent */ .p)(apps.map(_bundle_installation_js__WEBPACK_IMPORTED_MODULE_0__/* .installationOf */ .oJ), context);
    await (0,_open_bundle_js__WEBPACK_IMPORTED_MODULE_6__/* .unsealApps */ .zO)(apps, request.unsealKeys, context);
}
function rollOut(desired, release, request, context) {
    return (0,_connect_js__WEBPACK_IMPORTED_MODULE_5__/* .withTarget */ .yY)(release, request.target, context, (target) => target.withLock(async (locked) => {
        const planned = await (0,_release_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .makePlan */ .Cs)(desired, locked);
        const refused = await (0,_review_js__WEBPACK_IMPORTED_MODULE_7__/* .refuseUnapproved */ .Bg)(planned, request.plan, locked);
        if (refused)
            return refused;
        const data = request.rollbackOnFailure
            ? await (0,_release_rollback_js__WEBPACK_IMPORTED_MODULE_3__/* .runWithRollback */ .A)(planned, locked, (earlier) => (0,_open_bundle_js__WEBPACK_IMPORTED_MODULE_6__/* .openCopies */ .Ku)(earlier, request, locked.context))
            : (await (0,_release_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runRevision */ .fg)(planned, locked)).report;
        return { type: 'deployed', data };
    }));
}


/***/ }),

/***/ 38431:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/release/desired.ts
var release_desired = __webpack_require__(6471);
// EXTERNAL MODULE: ./src/system/errors.ts + 1 modules
var errors = __webpack_require__(52494);
// EXTERNAL MODULE: ./src/bundle/bundle.ts + 1 modules
var bundle_bundle = __webpack_require__(31970);
// EXTERNAL MODULE: ./src/kube/discovery.ts
var discovery = __webpack_require__(26147);
// EXTERNAL MODULE: ./src/kube/informer.ts
var kube_informer = __webpack_require__(80775);
// EXTERNAL MODULE: ./src/kube/object.ts
var kube_object = __webpack_require__(34374);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/context.ts
var system_context = __webpack_require__(7510);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/system/redact.ts + 1 modules
var redact = __webpack_require__(78068);
// EXTERNAL MODULE: ./src/system/time.ts
var time = __webpack_require__(66388);
// EXTERNAL MODULE: ./src/targets/cluster/health/pods.ts
var pods = __webpack_require__(67416);
;// CONCATENATED MODULE: ./src/targets/cluster/tail.ts











/** A deploy's own output is not repeated from the start of time. */
const EARLIER_LINES = '20';
/** Shows the logs of the pods of some apps' workloads, also of those that start later, until the signal aborts. */
async function tailLogs(apps, { client, context }) {
    const workloads = apps.flatMap(({ entry, bundle }) => entry.files.flatMap((file) => file.object && !file.role
        ? [{ object: (0,bundle_bundle/* readObject */.Ag)(bundle, file), namespace: file.object.namespace ?? entry.namespace }]
        : []));
    const followed = new Set();
    const follow = (pod) => {
        for (const status of (0,pods/* containerStatuses */.up)(pod).filter((each) => !(0,json.at)(each, 'state', 'waiting'))) {
            const container = (0,json/* stringAt */.bX)(status, 'name') ?? '';
            const key = (0,json/* toJson */.aB)([pod.metadata.uid, container, status.restartCount]);
            if (followed.has(key))
                continue;
            followed.add(key);
            const source = `${pod.metadata.name}/${container}`;
            const query = { container, follow: 'true', tailLines: EARLIER_LINES };
            const show = (line) => context.emit({ type: 'output', source, line: (0,redact/* redact */.E$)(line) });
            client.followLog({ resource: discovery/* PODS */.Dp, ...pod.metadata }, query, show).catch((error) => {
                if (!context.signal.aborted)
                    (0,system_context/* warn */.R8)(context, `Cannot follow the log of ${source}: ${(0,errors/* messageOf */.bD)(error)}`);
            });
        }
    };
    (0,system_context/* info */.pq)(context, "Following the pods' logs. Press Ctrl-C to stop.");
    for (const [namespace, group] of (0,collections/* groupBy */.$z)(workloads, (each) => each.namespace)) {
        const informer = new kube_informer/* Informer */.n(client, { resource: discovery/* PODS */.Dp, namespace }, {}, (changed) => {
            for (const pod of changed ? [changed] : informer.all())
                if (group.some(({ object }) => makes(object, pod)))
                    follow(pod);
            if (informer.error && !context.signal.aborted)
                (0,system_context/* warn */.R8)(context, `Cannot follow the pods of ${namespace}: ${(0,errors/* messageOf */.bD)(informer.error)}`);
        });
        await informer.listed;
        if (informer.error)
            (0,system_context/* warn */.R8)(context, `Cannot list the pods of ${namespace}: ${(0,errors/* messageOf */.bD)(informer.error)}`);
        informer.follow();
    }
    await (0,time/* sleep */.yy)(2 ** 31 - 1, context.signal).catch(() => undefined);
}
/** Whether a pod is an object itself, or has the labels of its template. */
function makes(object, pod) {
    const { name } = object.metadata;
    if (object.kind === 'Pod')
        return name === pod.metadata.name;
    if (object.kind === 'Job')
        return (0,kube_object/* labelOf */.Wy)(pod, 'job-name') === name;
    if (object.kind === 'CronJob')
        return (0,kube_object/* labelOf */.Wy)(pod, 'job-name')?.replace(/-\d+$/, '') === name;
    const labels = Object.entries((0,json/* objectAt */.lJ)(object, 'spec', 'template', 'metadata', 'labels') ?? {});
    return labels.length > 0 && labels.every(([key, value]) => (0,kube_object/* labelOf */.Wy)(pod, key) === value);
}

// EXTERNAL MODULE: ./src/trust/provenance.ts
var provenance = __webpack_require__(23443);
// EXTERNAL MODULE: ./src/commands/connect.ts + 52 modules
var connect = __webpack_require__(88496);
// EXTERNAL MODULE: ./src/commands/draft.ts + 5 modules
var draft = __webpack_require__(52838);
// EXTERNAL MODULE: ./src/commands/rollout.ts
var rollout = __webpack_require__(40051);
;// CONCATENATED MODULE: ./src/commands/run.ts







async function main(request, context) {
    if (request.tail && (context.host === 'action' || request.target.targetDir))
        throw (0,errors/* badInput */.AN)('--tail follows pods from a terminal. Remove it here.');
    // The bundle goes to no store, so nothing in it is sealed.
    const { bundle, facts } = await (0,draft/* renderDraft */.W)({ ...request.source, store: request.store, command: 'run' }, context);
    (0,provenance/* addProvenance */.Vj)(bundle, { ...facts, plaintextSecrets: [] }, context.env);
    const ref = `${request.source.path ?? '.'}#${bundle.digest}`;
    const release = (0,connect/* releaseOfBundle */.Ho)(bundle, []);
    const desired = (0,release_desired/* desiredFromBundle */.jj)(bundle, ref, release.profile, request.apps);
    await (0,rollout/* checkRollout */.W)(desired, request, context);
    const result = await (0,rollout/* rollOut */.O)(desired, release, request, context);
    if (!request.tail || result.type !== 'deployed' || result.data.outcome !== 'succeeded')
        return result;
    return {
        ...result,
        afterwards: () => (0,connect/* withCluster */.Bq)(release, request.target, context, (cluster) => tailLogs(desired.apps, cluster)),
    };
}


/***/ }),

/***/ 57105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ desiredByRollback),
  A: () => (/* binding */ runWithRollback)
});

// EXTERNAL MODULE: ./src/bundle/app.ts
var app = __webpack_require__(23603);
// EXTERNAL MODULE: ./src/bundle/bundle.ts + 1 modules
var bundle_bundle = __webpack_require__(31970);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/context.ts
var system_context = __webpack_require__(7510);
// EXTERNAL MODULE: ./src/system/debug.ts
var debug = __webpack_require__(95666);
// EXTERNAL MODULE: ./src/system/errors.ts + 1 modules
var errors = __webpack_require__(52494);
// EXTERNAL MODULE: ./src/trust/provenance.ts
var provenance = __webpack_require__(23443);
// EXTERNAL MODULE: ./src/kube/object.ts
var object = __webpack_require__(34374);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/release/desired.ts
var desired = __webpack_require__(6471);
// EXTERNAL MODULE: ./src/release/ledger/revisions.ts
var ledger_revisions = __webpack_require__(58533);
// EXTERNAL MODULE: ./src/release/plan.ts
var release_plan = __webpack_require__(49390);
;// CONCATENATED MODULE: ./src/release/decide/rollback.ts
// Which version of which app a rollback means.







/** The rollback that the command means. Paused apps are left alone. */
function chooseRollback(ledger, wanted, paused) {
    const { revisions } = ledger;
    const named = namedRevision(revisions, wanted);
    if (named)
        return rollbackTo(named, named.revision, paused);
    const latest = revisions.at(-1);
    // A rollback that did not finish is tried again.
    if (latest?.restores !== undefined && latest.outcome !== 'succeeded')
        return rollbackTo(latest, latest.restores, [...paused, ...(latest.leftAlone ?? [])]);
    const found = (0,ledger_revisions/* previousGood */.Dp)(revisions);
    if (found)
        return rollbackTo(found, found.revision, [...paused, ...appsAlreadyAt(found, ledger)]);
    const only = appsWithOpenTakeovers(ledger).filter((app) => !paused.includes(app) && !(0,ledger_revisions/* lastGoodFor */.hJ)(app, revisions));
    if (latest && only.length > 0)
        return { digest: latest.digest, ref: latest.ref, restores: 0, apps: {}, scope: { only } };
    throw notFound('There is nothing to roll back to: no earlier good revision differs from the latest.', revisions);
}
function rollbackTo({ digest, ref, apps }, restores, except) {
    return { digest, ref, restores, apps: (0,json/* without */.FF)(apps, ...except), scope: { except } };
}
/** The apps that the revisions since then have not changed. Undoing those revisions is no reason to touch them. */
function appsAlreadyAt(revision, ledger) {
    const [running, latest] = [(0,ledger_revisions/* runningApps */.Og)(ledger), ledger.revisions.at(-1)?.apps];
    return Object.entries(revision.apps).flatMap(([app, digest]) => {
        const hasFailedSince = (0,collections/* own */.ZV)(ledger.unsettled, app) && !revision.unsettled?.includes(app);
        return (0,collections/* own */.ZV)(running, app) === digest && (0,collections/* own */.ZV)(latest, app) === digest && !hasFailedSince ? app : [];
    });
}
function namedRevision(revisions, wanted) {
    if (wanted.revision !== undefined) {
        const found = revisions.find(({ revision }) => revision === wanted.revision);
        if (!found)
            throw notFound(`There is no revision ${wanted.revision}.`, revisions);
        return found;
    }
    if (wanted.digest === undefined)
        return undefined;
    const prefix = `sha256:${wanted.digest.replace('sha256:', '')}`;
    const matching = revisions.filter(({ digest, restores }) => digest.startsWith(prefix) && restores !== 0);
    const found = matching.findLast(ledger_revisions/* isGood */.Kg) ?? matching.at(-1);
    if (!found)
        throw notFound(`No revision has the digest ${wanted.digest}.`, revisions);
    if (matching.some(({ digest }) => digest !== found.digest))
        throw (0,errors/* badInput */.AN)('Several digests start so. Give more of it.');
    return found;
}
function notFound(what, revisions) {
    const known = revisions.map(({ revision }) => revision).join(', ');
    return new errors/* WaybillError */.Pz('revision-not-found', {
        message: `${what} The ledger has revisions ${known}: see "history".`,
    });
}
function appsWithOpenTakeovers({ inventory, installations }) {
    return (0,collections/* unique */.Am)([...inventory, ...installations].flatMap(({ app, takeover }) => (takeover && !takeover.confirmed ? app : [])));
}
/**
 * What `--rollback-on-failure` does after a failed plan, or why it does nothing. Only the plan's own apps go back, each
 * to its last good version. One that has none goes back to what it took over, or else stays as it is.
 */
function rollbackAfterFailure(ledger, plan, results) {
    const running = (0,ledger_revisions/* runningApps */.Og)(ledger);
    const touched = new Set(results.apps.flatMap(({ name, outcome, touched }) => (touched || outcome === 'unchanged' ? name : [])));
    for (const { app, movedFrom } of (0,release_plan/* stepsOf */.B_)(plan.steps, 'object'))
        if (movedFrom && touched.has(app) && (0,desired/* inScope */.SB)(plan.scope, movedFrom))
            touched.add(movedFrom);
    const takingOver = appsWithOpenTakeovers(ledger);
    const candidates = (0,collections/* unique */.Am)([...plan.apps.map(({ name }) => name), ...touched]);
    const goodOf = new Map(candidates.map((app) => [app, (0,ledger_revisions/* lastGoodFor */.hJ)(app, ledger.revisions)]));
    const only = candidates.filter((app) => {
        const good = goodOf.get(app);
        if (!good)
            return takingOver.includes(app);
        return touched.has(app) || (0,collections/* own */.ZV)(ledger.unsettled, app) !== undefined || (0,collections/* own */.ZV)(running, app) !== (0,collections/* own */.ZV)(good.apps, app);
    });
    if (![...goodOf.values()].some(Boolean) && only.length === 0)
        return 'There is no good revision to roll back to, so the failed one stays.';
    if (only.length === 0)
        return 'The failed deploy changed no app, so there is nothing to roll back.';
    const newest = ledger.revisions.findLast((revision) => only.some((app) => goodOf.get(app) === revision));
    const { digest, ref } = newest ?? plan;
    const apps = Object.assign({}, ...only.map((app) => (0,collections/* pick */.Up)(goodOf.get(app)?.apps ?? {}, (name) => name === app)));
    const created = (0,release_plan/* stepsOf */.B_)(plan.steps, 'object').flatMap(({ action, ref }) => (action === 'create' ? (0,object/* keyOf */.TN)(ref) : []));
    return { digest, ref, restores: newest?.revision ?? 0, apps, scope: { only }, created };
}

// EXTERNAL MODULE: ./src/release/results.ts
var release_results = __webpack_require__(21539);
// EXTERNAL MODULE: ./src/release/runner.ts + 6 modules
var runner = __webpack_require__(27583);
// EXTERNAL MODULE: ./src/release/target.ts
var release_target = __webpack_require__(94420);
;// CONCATENATED MODULE: ./src/release/rollback.ts
// A rollback is a deploy from the ledger's own copies.













/** What the `rollback` command wants. The apps that the latest deploy had paused stay as they are. */
async function desiredByRollback(wanted, target) {
    const ledger = await target.ledger.read();
    const load = loaderFor(target);
    const latest = ledger.revisions.findLast(({ restores }) => restores === undefined);
    const bundle = latest && (await load(latest.digest).catch(release_target/* unlessDamaged */.A));
    const paused = (bundle && (0,bundle_bundle/* chooseProfile */.tk)(bundle, target.release.profile)[1].paused) ?? [];
    return desiredOf(chooseRollback(ledger, wanted, paused), target, load);
}
/**
 * Runs a plan and, if an app fails, rolls the plan's apps back under the same lock. `open` verifies and unseals what the
 * rollback deploys, and returns its signer. Whatever comes of the rollback, the first failure is still reported.
 */
async function runWithRollback(planned, target, open) {
    const { context } = target;
    const { report, results } = await (0,runner/* runRevision */.fg)(planned, target);
    if (report.outcome !== 'failed')
        return report;
    const rollback = report.apps.every(release_results/* isHealthy */.Wr)
        ? 'Every app is healthy, so nothing is rolled back.'
        : rollbackAfterFailure(await target.ledger.read(), planned.plan, results);
    if (typeof rollback === 'string')
        return ((0,system_context/* warn */.R8)(context, rollback), report);
    const goal = rollback.restores > 0 ? `revision ${rollback.restores}` : 'what was there before';
    (0,system_context/* info */.pq)(context, `Revision ${report.revision} failed. Rolling back to ${goal}.`);
    try {
        const desired = await desiredOf(rollback, target, loaderFor(target));
        const signer = await open(desired);
        const second = await (0,runner/* runRevision */.fg)(await (0,runner/* makePlan */.Cs)(desired, target), target);
        return { ...report, rollback: { ...second.report, signer } };
    }
    catch (error) {
        (0,debug/* debugError */.AO)(context, error);
        const lead = { message: 'The rollback could not start.', code: 'rollback-failed' };
        return { ...report, problems: [...report.problems, lead, ...(0,errors/* asWaybillError */.d_)(error).problems] };
    }
}
function loaderFor({ ledger }) {
    const bundles = new Map();
    return (digest) => (0,collections/* cached */.PO)(bundles, digest, () => ledger.loadBundle(digest));
}
async function desiredOf({ apps, ...rollback }, target, load) {
    const loadApps = async (digests) => {
        const all = Object.entries(digests).map(async ([name, digest]) => (0,app/* appsOf */.OC)(await load(digest), target.release.profile, [name]));
        return (await Promise.all(all)).flat();
    };
    const leftAlone = (0,collections/* pick */.Up)((0,ledger_revisions/* runningApps */.Og)(await target.ledger.read()), (app) => !(0,desired/* inScope */.SB)(rollback.scope, app));
    const [bundle, restored, others] = await Promise.all([
        rollback.restores > 0 ? load(rollback.digest) : undefined,
        loadApps(apps),
        loadApps(leftAlone),
    ]);
    return {
        ...rollback,
        action: 'rollback',
        bundle,
        origin: bundle ? (0,provenance/* readRecord */.aE)(bundle).origin : {},
        apps: restored,
        others,
    };
}


/***/ })

};
