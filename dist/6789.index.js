export const id = 6789;
export const ids = [6789,7843];
export const modules = {

/***/ 67843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  deployBundle: () => (/* binding */ deployBundle),
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/release/commands.ts
var commands = __webpack_require__(7379);
// EXTERNAL MODULE: ./src/release/installations.ts
var installations = __webpack_require__(90252);
// EXTERNAL MODULE: ./src/release/ledger/revisions.ts
var revisions = __webpack_require__(58533);
// EXTERNAL MODULE: ./src/release/shipment.ts
var release_shipment = __webpack_require__(6967);
// EXTERNAL MODULE: ./src/system/context.ts
var context = __webpack_require__(7510);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/github.ts
var github = __webpack_require__(35722);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
;// CONCATENATED MODULE: ./src/trust/deployments.ts





/** The records of this repository in GitHub's Deployments API, where each profile is an environment. */
class Deployments {
    context;
    github;
    route;
    constructor(token, context) {
        this.context = context;
        const repository = context.env.GITHUB_REPOSITORY;
        if (!repository || !token)
            throw (0,errors/* badInput */.AN)('GitHub deployments need a token, and GITHUB_REPOSITORY set to OWNER/NAME.');
        this.github = new github/* GitHub */.gq(context, token);
        this.route = `/repos/${repository}/deployments`;
    }
    /** Refuses a digest that has never been deployed to `profile` with success. A later deploy there does not undo that. */
    async require(profile, { digest, apps }) {
        const covers = (deployment) => {
            const payload = typeof deployment.payload === 'string' ? (0,json/* parseJson */.qF)(deployment.payload) : deployment.payload;
            const recorded = [(0,json.at)(payload, 'apps') ?? []].flat();
            const hasApps = recorded.length === 0 || (apps.length > 0 && apps.every((app) => recorded.includes(app)));
            return (0,json/* stringAt */.bX)(payload, 'digest') === digest && hasApps;
        };
        try {
            for await (const deployment of this.github.list(`${this.route}?environment=${encodeURIComponent(profile)}`)) {
                if (!covers(deployment))
                    continue;
                for await (const { state } of this.github.list(`${this.route}/${(0,json/* numberAt */.tk)(deployment, 'id') ?? 0}/statuses`)) {
                    if (state === 'success')
                        return;
                }
            }
        }
        catch (error) {
            throw explained(error, 'read');
        }
        throw (0,errors/* refusal */.x5)(`Bundle ${(0,hash/* shortDigest */.VK)(digest)} has no successful deployment to ${profile}. Deploy it there first, with "record-deployment".`);
    }
    /** Records that a deploy begins, so that a missing permission shows before it. The result records how it ended. */
    async begin(profile, deployed, commit) {
        const { env } = this.context;
        const body = {
            ref: commit ?? env.GITHUB_SHA,
            task: 'deploy:waybill',
            environment: profile,
            description: `${deployed.name} ${(0,hash/* shortDigest */.VK)(deployed.digest)}`,
            payload: { ...deployed },
            // By default GitHub merges the default branch into the ref, and waits for all checks, this job among them.
            auto_merge: false,
            required_contexts: [],
        };
        const created = await this.github.request('POST', this.route, body).catch((error) => {
            throw explained(error, 'write');
        });
        return async (succeeded) => {
            const status = { state: succeeded ? 'success' : 'failure', log_url: (0,github/* currentRun */.xh)(env)?.url };
            await this.github
                .request('POST', `${this.route}/${(0,json/* numberAt */.tk)(created, 'id') ?? 0}/statuses`, status)
                .catch((error) => {
                (0,context/* warn */.R8)(this.context, `The outcome could not be recorded on GitHub: ${(0,errors/* messageOf */.bD)(error)}`);
            });
        };
    }
}
function explained(error, access) {
    const isDenied = error instanceof github/* GitHubError */.y_ && (error.lacksPermission || error.status === 404);
    return isDenied
        ? (0,errors/* badInput */.AN)(`The token may not ${access} deployments. Give the job the permission "deployments: ${access}".`)
        : error;
}

// EXTERNAL MODULE: ./src/trust/provenance.ts
var provenance = __webpack_require__(23443);
// EXTERNAL MODULE: ./src/commands/open-bundle.ts
var open_bundle = __webpack_require__(19269);
// EXTERNAL MODULE: ./src/commands/restore.ts + 1 modules
var restore = __webpack_require__(91314);
// EXTERNAL MODULE: ./src/commands/site.ts + 18 modules
var site = __webpack_require__(70927);
;// CONCATENATED MODULE: ./src/commands/deploy.ts











async function main(options, context) {
    const manifests = await (0,open_bundle/* openManifests */.de)(options, context);
    if (manifests)
        return deployBundle(manifests, { ...options, profile: [] }, context);
    return deployBundle(await (0,open_bundle/* openTrustedBundle */.iO)(options.bundle, options, context), options, context);
}
async function deployBundle({ bundle, ref, signer }, options, context) {
    const release = (0,site/* releaseOfBundle */.H)(bundle, options);
    const shipment = (0,release_shipment/* shipmentOf */.gk)(bundle, ref, release.profile, options.app);
    (0,commands/* requireLeaveForCommands */.io)(shipment.apps, options['allow-commands']);
    if (options['target-dir'] === undefined)
        await (0,installations/* requireTools */.PA)(shipment.apps.map(installations/* installationOf */.oJ), context);
    await (0,open_bundle/* unsealApps */.zO)(shipment.apps, options, context);
    const report = await onGitHub(shipment, release, options, context, () => (0,site/* withSite */.i)(release, options, context, ({ locked }) => locked(async (site) => {
        const first = await site.deploy(shipment);
        return first.outcome === 'failed' && options['rollback-on-failure']
            ? withRollback(first, options, site)
            : first;
    })));
    return { type: 'deployed', data: { ...report, signer } };
}
/** Runs a deploy only after those that it requires, and records it, as far as the options ask for either. */
async function onGitHub({ bundle }, release, options, context, deploy) {
    const { 'require-deployed': required, 'record-deployment': records } = options;
    if (required.length === 0 && !records)
        return deploy();
    const deployments = new Deployments(options.token, context);
    const deployed = { name: release.name, digest: bundle.digest, apps: options.app };
    for (const profile of required)
        await deployments.require(profile, deployed);
    if (!records)
        return deploy();
    const { repository, commit } = (0,provenance/* readRecord */.aE)(bundle).origin;
    const isOwnCommit = repository?.toLowerCase().endsWith(`/${context.env.GITHUB_REPOSITORY?.toLowerCase() ?? ''}`);
    const end = await deployments.begin(release.profile, deployed, isOwnCommit ? commit : undefined);
    let report;
    try {
        return (report = await deploy());
    }
    finally {
        await end(report?.outcome === 'succeeded');
    }
}
/** Restores the last good revision under the same lock. Whatever comes of that, the first failure is still reported. */
async function withRollback(report, options, site) {
    const good = (0,revisions/* lastGood */.mC)(site.revisions());
    if (!good) {
        (0,context/* warn */.R8)(site.context, 'There is no good revision to roll back to, so the failed one stays.');
        return report;
    }
    (0,context/* info */.pq)(site.context, `Revision ${report.revision} failed. Rolling back to revision ${good.revision}.`);
    try {
        return { ...report, rollback: await (0,restore/* restore */.P)(good, options, site) };
    }
    catch (error) {
        const problems = [
            ...report.problems,
            { message: 'The rollback could not start.' },
            ...(0,errors/* asWaybillError */.d_)(error).problems,
        ];
        return { ...report, problems };
    }
}


/***/ }),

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
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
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
// EXTERNAL MODULE: ./src/render/project.ts + 36 modules
var render_project = __webpack_require__(37952);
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
// EXTERNAL MODULE: ./src/commands/open-bundle.ts
var open_bundle = __webpack_require__(19269);
// EXTERNAL MODULE: ./src/commands/render-inputs.ts
var render_inputs = __webpack_require__(76052);
;// CONCATENATED MODULE: ./src/commands/draft.ts




















/** Renders sources, or swaps the images of an earlier bundle. */
async function renderDraft(options, outer) {
    const { source = '.', 'build-artifacts': builds } = options;
    const images = [...(builds ? readBuildArtifacts(builds, outer) : []), ...options.image.map(render_images/* parseReplacement */.s)];
    const render = (await (0,stores/* namesBundle */.P6)(source, outer)) ? fromParent : fromSources;
    return options.strict
        ? strictly(outer, (context) => render(source, images, options, context))
        : render(source, images, options, outer);
}
/** Fails with the warnings too, in one report with any errors. */
async function strictly(context, task) {
    const warnings = [];
    const emit = (event) => event.type === 'warning' ? warnings.push({ message: event.message, place: event.place }) : context.emit(event);
    const result = await task({ ...context, emit }).catch((error) => {
        const { kind, problems } = (0,errors/* asWaybillError */.d_)(error);
        throw new errors/* WaybillError */.Pz(kind, (0,errors/* distinct */.dM)([...problems, ...warnings]));
    });
    if (warnings.length > 0)
        throw new errors/* WaybillError */.Pz('input', (0,errors/* distinct */.dM)(warnings));
    return result;
}
async function fromSources(given, images, options, context) {
    if ((0,open_bundle/* policyOf */.US)(options, context))
        throw (0,errors/* badInput */.AN)('A policy verifies an earlier bundle, and this source is none. Remove it.');
    const source = external_node_path_default().resolve(context.cwd, given);
    const shown = (0,system_context/* shownPath */.pS)(context, source);
    const project = await (0,config_source/* readSource */.o)(source, (0,render_inputs/* overridesOf */.F)(options, images, options.command), context);
    overrideChartValues(project, options.values.map((file) => external_node_path_default().resolve(context.cwd, file)), options.set);
    useLocalSources(project, options.local, context);
    const cache = options['no-cache']
        ? undefined
        : await context.openCache?.([shown, project.name, ...options.profile].join(' '));
    const store = cache && new CacheStore(cache.folder);
    const [origin, { profiles, ...used }] = await Promise.all([
        (0,trust_origin/* findOrigin */.U)((0,files/* statOf */._N)(source)?.isDirectory() ? source : external_node_path_default().dirname(source), context),
        (0,render_project/* renderProject */.C)(project, { images, pinImages: options['pin-images'], store }, (0,open_bundle/* storeContext */.H$)(options, context)),
    ]);
    if (store?.hasChanged) {
        store.trim();
        await cache?.save?.();
    }
    const secrets = Object.fromEntries(project.profiles.map((profile) => [profile.name, profile.secrets]));
    return {
        bundle: (0,build/* buildBundle */.b)(project.name, profiles),
        facts: { origin, inputs: (0,render_inputs/* inputsOf */.V)(shown, images, options), ...used },
        secrets,
    };
}
/** The new bundle's sources are still its parent's commit. Only the run that made it is another. */
async function fromParent(given, images, options, context) {
    if (options.name ?? options.namespace ?? options.values[0] ?? options.set[0]) {
        throw (0,errors/* badInput */.AN)("Only an earlier bundle's images can be changed. For another name, namespace or values, render its sources.");
    }
    const { bundle: parent, ref } = await (0,open_bundle/* openTrustedBundle */.iO)(given, options, context);
    let bundle = await swapImages(parent, images, options.profile, context);
    if (options['pin-images']) {
        const used = Object.values(bundle.waybill.profiles).flatMap(({ apps }) => Object.values(apps).flatMap((app) => app.images));
        bundle = await swapImages(bundle, await (0,pin_images/* pinsFor */.G)((0,collections/* unique */.Am)(used), (0,open_bundle/* storeContext */.H$)(options, context)), [], context);
    }
    const record = (0,provenance/* readRecord */.aE)(parent);
    const { workflow, run, actor } = await (0,trust_origin/* findOrigin */.U)(context.cwd, context);
    const facts = {
        origin: { ...record.origin, workflow, run, actor, parent: parent.digest },
        inputs: (0,render_inputs/* inputsOf */.V)(ref, images, options),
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

/***/ 91314:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ restore)
});

// EXTERNAL MODULE: ./src/release/commands.ts
var commands = __webpack_require__(7379);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/release/shipment.ts
var shipment = __webpack_require__(6967);
;// CONCATENATED MODULE: ./src/release/restore.ts


/** What a revision ran, from the ledger's own copies. */
async function shipmentFromLedger(revision, release, read) {
    const bundles = new Map();
    const load = (digest) => (0,collections/* cached */.PO)(bundles, digest, () => read(digest));
    const apps = Object.entries(revision.apps).map(async ([name, digest]) => (0,shipment/* shippedApp */.F5)(await load(digest), release.profile, name));
    const [bundle, ...shipped] = await Promise.all([load(revision.digest), ...apps]);
    return { bundle, ref: revision.ref, apps: shipped, partial: false, restores: revision.revision };
}

// EXTERNAL MODULE: ./src/trust/policy.ts
var trust_policy = __webpack_require__(99742);
// EXTERNAL MODULE: ./src/commands/open-bundle.ts
var open_bundle = __webpack_require__(19269);
;// CONCATENATED MODULE: ./src/commands/restore.ts





/** Deploys an earlier revision from the ledger's copies, which are verified like any other bundle. */
async function restore(revision, options, site) {
    const { context } = site;
    const policy = (0,open_bundle/* policyOf */.US)(options, context);
    const shipment = await shipmentFromLedger(revision, site.release, site.load);
    const bundles = (0,collections/* unique */.Am)([shipment.bundle, ...shipment.apps.map(({ bundle }) => bundle)]);
    const [signer] = await Promise.all(bundles.map((bundle) => (0,trust_policy/* enforce */.F)(policy, bundle, context)));
    (0,commands/* requireLeaveForCommands */.io)(shipment.apps, options['allow-commands']);
    await (0,open_bundle/* unsealApps */.zO)(shipment.apps, options, context);
    return { ...(await site.deploy(shipment)), signer };
}


/***/ }),

/***/ 46789:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/release/shipment.ts
var release_shipment = __webpack_require__(6967);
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
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/system/redact.ts
var redact = __webpack_require__(87872);
// EXTERNAL MODULE: ./src/system/time.ts
var time = __webpack_require__(66388);
// EXTERNAL MODULE: ./src/release/health/pods.ts
var pods = __webpack_require__(96110);
;// CONCATENATED MODULE: ./src/release/tail.ts











/** A deploy's own output is not repeated from the start of time. */
const EARLIER_LINES = '20';
/** Shows the logs of the pods of a shipment's workloads, also of those that start later, until the signal aborts. */
async function tailLogs({ apps }, { client, context }) {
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
        const informer = new kube_informer/* Informer */.n(client, { resource: discovery/* PODS */.Dp, namespace }, undefined, (changed) => {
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
// EXTERNAL MODULE: ./src/commands/connect.ts + 4 modules
var connect = __webpack_require__(27380);
// EXTERNAL MODULE: ./src/commands/deploy.ts + 1 modules
var deploy = __webpack_require__(67843);
// EXTERNAL MODULE: ./src/commands/draft.ts + 5 modules
var draft = __webpack_require__(52838);
// EXTERNAL MODULE: ./src/commands/site.ts + 18 modules
var site = __webpack_require__(70927);
;// CONCATENATED MODULE: ./src/commands/run.ts








async function main(options, context) {
    if (options.tail && (context.host === 'action' || options['target-dir']))
        throw (0,errors/* badInput */.AN)('--tail follows pods from a terminal. Remove it here.');
    // The bundle goes to no store, so nothing in it is sealed.
    const { bundle, facts } = await (0,draft/* renderDraft */.W)({ ...options, command: 'run' }, context);
    (0,provenance/* addProvenance */.Vj)(bundle, { ...facts, plaintextSecrets: [] }, context.env);
    const [ref, chosen] = [`${options.source ?? '.'}#${bundle.digest}`, { ...options, profile: [] }];
    const result = await (0,deploy.deployBundle)({ bundle, ref }, chosen, context);
    if (!options.tail || result.data.outcome !== 'succeeded')
        return result;
    const release = (0,site/* releaseOfBundle */.H)(bundle, chosen);
    const shipment = (0,release_shipment/* shipmentOf */.gk)(bundle, ref, release.profile, options.app);
    return { ...result, afterwards: () => (0,connect/* withTarget */.y)(release, chosen, context, (target) => tailLogs(shipment, target)) };
}


/***/ })

};
