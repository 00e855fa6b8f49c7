export const id = 4537;
export const ids = [4537];
export const modules = {

/***/ 22351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ checkoutOf)
/* harmony export */ });
/* unused harmony export webUrl */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72368);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4140);



const checkouts = new Map();
/** The git working tree that a folder lies in. */
function checkoutOf(folder, context) {
    return (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .PO)(checkouts, folder, async () => {
        const [up, remote] = await Promise.all([
            (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)(context, 'git', ['rev-parse', '--show-cdup'], folder),
            (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)(context, 'git', ['config', '--local', '--get', 'remote.origin.url'], folder),
        ]);
        return up === undefined ? undefined : { root: node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(folder, up), repository: remote && webUrl(remote) };
    });
}
/** One spelling for the HTTPS and SSH addresses of a repository. Undefined for a local path. */
function webUrl(remote) {
    const scp = /^(?:[^@/]+@)?([^:/\\]{2,}):(?!\/\/)\/?(.+)$/.exec(remote);
    const address = scp ? `ssh://${scp[1] ?? ''}/${scp[2] ?? ''}` : remote;
    const url = URL.canParse(address) ? new URL(address) : undefined;
    if (!url?.hostname)
        return undefined;
    return `https://${url.protocol === 'https:' ? url.host : url.hostname}${url.pathname.replace(/(\.git)?\/*$/, '')}`;
}


/***/ }),

/***/ 86428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bundleManifests: () => (/* binding */ bundleManifests)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/bundle/build.ts
var build = __webpack_require__(70492);
// EXTERNAL MODULE: ./src/bundle/names.ts
var names = __webpack_require__(13492);
// EXTERNAL MODULE: ./src/system/context.ts
var system_context = __webpack_require__(7510);
// EXTERNAL MODULE: ./src/system/errors.ts + 1 modules
var errors = __webpack_require__(52494);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/system/words.ts
var words = __webpack_require__(80684);
// EXTERNAL MODULE: ./src/config/source.ts + 5 modules
var source = __webpack_require__(70402);
;// CONCATENATED MODULE: ./src/config/prerendered.ts






/** A project for manifests that were rendered elsewhere. Of a config it takes only how to deploy. */
async function readPrerendered(manifest, config, overrides, context) {
    const place = { file: (0,system_context/* shownPath */.pS)(context, manifest) };
    const steps = [{ name: 'manifests', options: { paths: [manifest] }, place }];
    const plain = { folder: context.cwd, needs: [], steps, place };
    if (config === undefined) {
        const { name = '', namespace = names/* DEFAULT_NAMESPACE */.oQ, profiles: [profile = names/* DEFAULT_PROFILE */.KG], } = overrides;
        if (!names/* profileNameSchema */.mT.safeParse(profile).success)
            throw (0,errors/* badInput */.AN)(`"${profile}" cannot be a profile. Use letters, digits and hyphens.`);
        const app = { ...plain, name, namespace, deployer: { name: 'apply', options: {} } };
        return { name, profiles: [{ name: profile, namespace, images: {}, apps: [app] }] };
    }
    const { name, profiles } = await (0,source/* readSource */.o)(config, { ...overrides, deployerOnly: true }, context);
    const [profile, other] = profiles;
    if (!profile || other)
        throw (0,errors/* badInput */.AN)(`The config has several profiles. Choose one with --profile: ${(0,words/* some */.zN)(profiles.map((each) => each.name))}.`);
    const [first] = profile.apps;
    if (!first ||
        profile.apps.some((each) => !(0,json/* sameJson */.Vk)([each.deployer, each.namespace], [first.deployer, first.namespace]))) {
        throw (0,errors/* badInput */.AN)('The config does not name one deployer and namespace for everything. Render it, or leave out --config.', { file: (0,system_context/* shownPath */.pS)(context, config) });
    }
    const commands = (when) => profile.apps.flatMap((app) => app[when] ?? []);
    const { namespace, deployer, health } = first;
    const app = {
        ...plain,
        name: first.name,
        namespace,
        deployer,
        health,
        before: commands('before'),
        after: commands('after'),
    };
    return { name, profiles: [{ name: profile.name, namespace: profile.namespace, images: {}, apps: [app] }] };
}

// EXTERNAL MODULE: ./src/render/project.ts + 37 modules
var render_project = __webpack_require__(77539);
// EXTERNAL MODULE: ./src/trust/origin.ts
var origin = __webpack_require__(37006);
// EXTERNAL MODULE: ./src/trust/provenance.ts
var provenance = __webpack_require__(23443);
// EXTERNAL MODULE: ./src/commands/render-inputs.ts + 1 modules
var render_inputs = __webpack_require__(30358);
;// CONCATENATED MODULE: ./src/commands/manifests.ts







/** Manifests that were rendered elsewhere, as a bundle with its provenance. */
async function bundleManifests(request, context) {
    const source = external_node_path_default().resolve(context.cwd, request.ref);
    const config = request.config && external_node_path_default().resolve(context.cwd, request.config);
    const project = await readPrerendered(source, config, (0,render_inputs/* overridesOf */.FB)(request, [], 'deploy'), context);
    const { profiles, ...used } = await (0,render_project/* renderProject */.C)(project, { images: [], pinImages: false }, context);
    const bundle = (0,build/* buildBundle */.b)(project.name, profiles);
    const facts = {
        origin: await (0,origin/* findOrigin */.Ub)(external_node_path_default().dirname(source), context),
        inputs: (0,render_inputs/* inputsOf */.Vc)(request.ref, [], request),
        redirected: (0,render_inputs/* redirectedProfiles */.Ik)(request, project, profiles, context),
        ...used,
    };
    (0,provenance/* addProvenance */.Vj)(bundle, { ...facts, plaintextSecrets: [] }, context.env);
    return bundle;
}


/***/ }),

/***/ 70523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Di: () => (/* binding */ mapImages),
/* harmony export */   IC: () => (/* binding */ imagesOf),
/* harmony export */   MI: () => (/* binding */ CONTAINER_LISTS)
/* harmony export */ });
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72368);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29207);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13154);
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34374);




const CONTAINER_LISTS = ['initContainers', 'containers', 'ephemeralContainers'];
/** Calls `change` with each image of each pod spec, wherever in the object it stands, and writes back what it returns. */
function mapImages(object, change) {
    const update = (holder, key) => {
        const image = holder?.[key];
        if (holder && typeof image === 'string' && image)
            holder[key] = change(image);
    };
    // A CRD describes pod specs and holds none.
    (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .walkObjects */ .k3)((0,_object_js__WEBPACK_IMPORTED_MODULE_2__/* .groupKind */ .KH)(object) === _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CRD */ .mm ? null : object, (spec) => {
        for (const list of CONTAINER_LISTS)
            for (const container of (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(spec, list))
                update(container, 'image');
        for (const volume of (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(spec, 'volumes'))
            update((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectAt */ .lJ)(volume, 'image'), 'reference');
    });
}
function imagesOf(objects) {
    const images = [];
    for (const object of objects)
        mapImages(object, (image) => (images.push(image), image));
    return (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(images).sort();
}


/***/ }),

/***/ 13154:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IV: () => (/* binding */ definedKind),
/* harmony export */   Id: () => (/* binding */ inWaves),
/* harmony export */   mm: () => (/* binding */ CRD),
/* harmony export */   nh: () => (/* binding */ offlineScopes),
/* harmony export */   qi: () => (/* binding */ isBuiltIn)
/* harmony export */ });
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29207);
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34374);


const CRD = 'CustomResourceDefinition.apiextensions.k8s.io';
/** The API groups of Kubernetes itself, each with its kinds that belong to no namespace. */
const CLUSTER_SCOPED = new Map(Object.entries({
    '': 'ComponentStatus Namespace Node PersistentVolume',
    'admissionregistration.k8s.io': 'MutatingAdmissionPolicy MutatingAdmissionPolicyBinding MutatingWebhookConfiguration ' +
        'ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration',
    'apiextensions.k8s.io': 'CustomResourceDefinition',
    'apiregistration.k8s.io': 'APIService',
    apps: '',
    autoscaling: '',
    batch: '',
    'certificates.k8s.io': 'CertificateSigningRequest ClusterTrustBundle',
    'coordination.k8s.io': '',
    'discovery.k8s.io': '',
    'events.k8s.io': '',
    extensions: 'PodSecurityPolicy',
    'flowcontrol.apiserver.k8s.io': 'FlowSchema PriorityLevelConfiguration',
    'networking.k8s.io': 'IPAddress IngressClass ServiceCIDR',
    'node.k8s.io': 'RuntimeClass',
    policy: 'PodSecurityPolicy',
    'rbac.authorization.k8s.io': 'ClusterRole ClusterRoleBinding',
    'resource.k8s.io': 'DeviceClass DeviceTaintRule ResourceSlice',
    'scheduling.k8s.io': 'PriorityClass',
    'storage.k8s.io': 'CSIDriver CSINode StorageClass VolumeAttachment VolumeAttributesClass',
}).map(([group, kinds]) => [group, kinds.split(' ')]));
const isBuiltIn = ({ apiVersion }) => CLUSTER_SCOPED.has((0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(apiVersion));
/** The group and kind that a CRD defines, as `groupKind` spells it. */
function definedKind(crd) {
    return `${(0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(crd, 'spec', 'names', 'kind') ?? ''}.${(0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(crd, 'spec', 'group') ?? ''}`;
}
/** Tells without a cluster whether a kind is namespaced. Undefined for a custom kind whose CRD is not among `objects`. */
function offlineScopes(objects) {
    const crds = objects.filter((object) => (0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .groupKind */ .KH)(object) === CRD);
    const custom = new Map(crds.map((crd) => [definedKind(crd), (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(crd, 'spec', 'scope') !== 'Cluster']));
    return (kind) => {
        const clusterScoped = CLUSTER_SCOPED.get((0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(kind.apiVersion));
        return clusterScoped ? !clusterScoped.includes(kind.kind) : custom.get((0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .groupKind */ .KH)(kind));
    };
}
/** Built-in kinds that are not plain configuration, by the wave in which they are applied. */
const WAVES = new Map(Object.entries({
    0: 'Namespace CustomResourceDefinition',
    // Only someone who holds a role's rights may bind it, and the server checks that against the existing role.
    2: 'RoleBinding ClusterRoleBinding',
    3: 'Pod ReplicationController ReplicaSet Deployment StatefulSet DaemonSet Job CronJob',
    5: 'HorizontalPodAutoscaler',
    6: 'APIService MutatingWebhookConfiguration ValidatingWebhookConfiguration MutatingAdmissionPolicyBinding ValidatingAdmissionPolicyBinding',
}).flatMap(([wave, kinds]) => kinds.split(' ').map((kind) => [kind, Number(wave)])));
const CONFIGURATION = 1;
const CUSTOM = 4;
/** Objects in the order in which they are applied. Those of one wave do not depend on each other. */
function inWaves(items, kindOf) {
    const waves = [[], [], [], [], [], [], []];
    for (const item of items) {
        const kind = kindOf(item);
        waves[isBuiltIn(kind) ? (WAVES.get(kind.kind) ?? CONFIGURATION) : CUSTOM]?.push(item);
    }
    return waves.filter((wave) => wave.length > 0);
}


/***/ }),

/***/ 15735:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ hasUserMark),
/* harmony export */   $S: () => (/* binding */ describeOwner),
/* harmony export */   Hd: () => (/* binding */ RECORD_LABEL),
/* harmony export */   PD: () => (/* binding */ marksPatch),
/* harmony export */   T$: () => (/* binding */ withMarks),
/* harmony export */   WM: () => (/* binding */ OWNER_ANNOTATION),
/* harmony export */   fn: () => (/* binding */ LEDGER_LABEL),
/* harmony export */   hN: () => (/* binding */ describeOtherRelease),
/* harmony export */   j7: () => (/* binding */ MARKS),
/* harmony export */   k9: () => (/* binding */ KEEP),
/* harmony export */   kt: () => (/* binding */ RECREATE),
/* harmony export */   l5: () => (/* binding */ RELEASE_LABEL),
/* harmony export */   rZ: () => (/* binding */ isMarked)
/* harmony export */ });
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34374);

/** Selects the objects of one release. */
const RELEASE_LABEL = 'waybill/release';
/** Names that release for people: `namespace/name/profile`. */
const OWNER_ANNOTATION = 'waybill/owner';
/** What a deploy adds to an object's own metadata. */
const MARKS = [RELEASE_LABEL, OWNER_ANNOTATION];
/** Set by users, as a label or an annotation. */
const KEEP = 'waybill/keep';
const RECREATE = 'waybill/recreate';
/** On each release's head Secret, with the bundle's name. */
const LEDGER_LABEL = 'waybill/ledger';
/** On the ConfigMap that shows a release to those who may not read Secrets, with the bundle's name. */
const RECORD_LABEL = 'waybill/record';
function describeOwner(owner) {
    const [namespace, name, profile] = owner.split('/');
    return profile === undefined ? owner : `"${name ?? ''}" (profile ${profile}, namespace ${namespace ?? ''})`;
}
/** A release's id is of no use to a reader, because no command takes it. */
function describeOtherRelease(owner) {
    return owner === undefined ? 'another Waybill release (see "list")' : `release ${describeOwner(owner)}`;
}
function withMarks(object, release) {
    const labelled = (0,_object_js__WEBPACK_IMPORTED_MODULE_0__/* .withMetadata */ .Uz)(object, 'labels', { [RELEASE_LABEL]: release.id });
    return (0,_object_js__WEBPACK_IMPORTED_MODULE_0__/* .withMetadata */ .Uz)(labelled, 'annotations', { [OWNER_ANNOTATION]: release.owner });
}
/** The merge patch that sets a release's marks or, without one, removes them. */
function marksPatch(release) {
    const { id = null, owner = null } = release ?? {};
    return { metadata: { labels: { [RELEASE_LABEL]: id }, annotations: { [OWNER_ANNOTATION]: owner } } };
}
/** Whether an object has both of the release's marks. Taking either off disowns it. */
function isMarked(live, release) {
    return (0,_object_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(live, RELEASE_LABEL) === release.id && (0,_object_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(live, OWNER_ANNOTATION) === release.owner;
}
/** Whether a user has set a mark such as `waybill/keep`. */
const hasUserMark = (object, mark) => ((0,_object_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(object, mark) ?? (0,_object_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(object, mark) ?? 'false') !== 'false';


/***/ }),

/***/ 66465:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C3: () => (/* binding */ runGraph),
/* harmony export */   mJ: () => (/* binding */ orderOf),
/* harmony export */   xJ: () => (/* binding */ sortGraph)
/* harmony export */ });
/** The names with each one after all that it needs, or the first cycle, closed by its first name. */
function sortGraph(graph) {
    const done = new Set();
    const trail = [];
    const visit = (name) => {
        if (done.has(name) || !graph.has(name))
            return undefined;
        if (trail.includes(name))
            return [...trail.slice(trail.indexOf(name)), name];
        trail.push(name);
        for (const need of graph.get(name) ?? []) {
            const cycle = visit(need);
            if (cycle)
                return cycle;
        }
        done.add(name);
        trail.pop();
        return undefined;
    };
    for (const name of graph.keys()) {
        const cycle = visit(name);
        if (cycle)
            return { cycle };
    }
    return { order: [...done] };
}
/** The names in order, or as given where needs from different bundles happen to form a cycle. */
function orderOf(graph) {
    const sorted = sortGraph(graph);
    return 'order' in sorted ? sorted.order : [...graph.keys()];
}
/** Runs each task as soon as those that it needs have ended, and hands it their results. */
function runGraph(graph, task) {
    const started = new Map();
    for (const name of orderOf(graph)) {
        const needed = (graph.get(name) ?? []).flatMap((need) => started.get(need) ?? []);
        started.set(name, Promise.all(needed).then((results) => task(name, results)));
    }
    return Promise.all(started.values());
}


/***/ }),

/***/ 37006:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ currentActor),
/* harmony export */   Ub: () => (/* binding */ findOrigin),
/* harmony export */   t_: () => (/* binding */ currentAuthor)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _clients_git_checkout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22351);
/* harmony import */ var _clients_github_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80705);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72368);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4140);





/** Who is running this command and, on GitHub, the address of the run. */
const currentAuthor = (env) => ({ actor: currentActor(env), run: (0,_clients_github_js__WEBPACK_IMPORTED_MODULE_2__/* .currentRun */ .xh)(env)?.url });
function currentActor(env) {
    const named = env.GITHUB_TRIGGERING_ACTOR || env.GITHUB_ACTOR || env.USER || env.USERNAME;
    try {
        return named || (0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().username;
    }
    catch {
        // Containers often run with a user id that has no name.
        return 'unknown';
    }
}
const ANCESTORS = 20;
/** The raw format names a commit's parents even in a shallow clone, which lacks them. */
function commitIn(log) {
    const seconds = /^committer .* (\d{1,11}) [+-]\d+$/m.exec(log)?.[1];
    return {
        commit: /^commit (\w+)/.exec(log)?.[1],
        committed: seconds && new Date(Number(seconds) * 1000).toISOString(),
        ancestors: (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessEmpty */ .A5)((0,_system_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...log.matchAll(/^parent (\w{12})/gm)].map(([, id = '']) => id))),
    };
}
/** Asks git about the folder of the sources, because a job may have checked out another commit than the one that started it. */
async function findOrigin(folder, context) {
    const { env } = context;
    const run = (0,_clients_github_js__WEBPACK_IMPORTED_MODULE_2__/* .currentRun */ .xh)(env);
    const git = (...args) => (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .ask */ .kA)(context, 'git', args, folder);
    const [checkout, log, branch, changes] = await Promise.all([
        (0,_clients_git_checkout_js__WEBPACK_IMPORTED_MODULE_1__/* .checkoutOf */ .o)(folder, context),
        git('rev-list', '--format=raw', `--max-count=${ANCESTORS}`, 'HEAD', '--'),
        git('symbolic-ref', '--quiet', 'HEAD'),
        git('--no-optional-locks', 'status', '--porcelain', '--', ':/', ':(top,exclude)*.waybill.tgz'),
    ]);
    return {
        repository: checkout?.repository ?? (run && `${run.server}/${run.repository}`),
        ...(log ? commitIn(log) : { commit: env.GITHUB_SHA }),
        ref: branch ?? env.GITHUB_REF,
        dirty: changes === undefined ? undefined : changes !== '',
        workflow: env.GITHUB_WORKFLOW_REF || env.GITHUB_WORKFLOW,
        run: run?.url,
        actor: currentActor(env),
    };
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
