export const id = 927;
export const ids = [927];
export const modules = {

/***/ 27380:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ withFleet),
  y: () => (/* binding */ withTarget)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/kube/client.ts
var kube_client = __webpack_require__(31934);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./src/system/context.ts
var system_context = __webpack_require__(7510);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/system/redact.ts
var redact = __webpack_require__(87872);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/system/words.ts
var words = __webpack_require__(80684);
// EXTERNAL MODULE: ./src/kube/yaml/read.ts + 2 modules
var read = __webpack_require__(48108);
;// CONCATENATED MODULE: ./src/kube/config/kubeconfig.ts











/** kubectl treats an empty or null field as an absent one. */
const optional = (type) => schemas/* preprocess */.vkY((value) => (value === null || value === '' ? undefined : value), type.optional());
const kubeconfig_text = optional(schemas/* string */.YjP());
const clusterSchema = schemas/* looseObject */._H3({
    server: kubeconfig_text,
    'certificate-authority': kubeconfig_text,
    'certificate-authority-data': kubeconfig_text,
    'insecure-skip-tls-verify': optional(schemas/* boolean */.zMY()),
    'disable-compression': optional(schemas/* boolean */.zMY()),
    'tls-server-name': kubeconfig_text,
    'proxy-url': kubeconfig_text,
    extensions: optional(schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), extension: schemas/* unknown */.L5J() }))),
});
const execSchema = schemas/* looseObject */._H3({
    apiVersion: kubeconfig_text,
    command: schemas/* string */.YjP(),
    args: optional(schemas/* array */.YOg(schemas/* string */.YjP())),
    env: optional(schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), value: schemas/* string */.YjP() }))),
    installHint: kubeconfig_text,
    provideClusterInfo: optional(schemas/* boolean */.zMY()),
});
const userSchema = schemas/* looseObject */._H3({
    token: kubeconfig_text,
    tokenFile: kubeconfig_text,
    username: kubeconfig_text,
    password: kubeconfig_text,
    'client-certificate': kubeconfig_text,
    'client-certificate-data': kubeconfig_text,
    'client-key': kubeconfig_text,
    'client-key-data': kubeconfig_text,
    as: kubeconfig_text,
    'as-uid': kubeconfig_text,
    'as-groups': optional(schemas/* array */.YOg(schemas/* string */.YjP())),
    'as-user-extra': optional(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP()))),
    exec: optional(execSchema),
    'auth-provider': optional(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), config: optional(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())) })),
});
const kubeconfig_name = coerce/* string */.Yj();
const fileSchema = schemas/* object */.Ikc({
    'current-context': optional(kubeconfig_name),
    clusters: optional(schemas/* array */.YOg(schemas/* object */.Ikc({ name: kubeconfig_name, cluster: optional(clusterSchema) }))),
    users: optional(schemas/* array */.YOg(schemas/* object */.Ikc({ name: kubeconfig_name, user: optional(userSchema) }))),
    contexts: optional(schemas/* array */.YOg(schemas/* object */.Ikc({ name: kubeconfig_name, context: schemas/* object */.Ikc({ cluster: kubeconfig_name, user: optional(kubeconfig_name) }) }))),
});
const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';
/** Finds the cluster and the credentials as kubectl does: where several files define a name, the first wins. */
function loadConnection(options, context) {
    const files = options.kubeconfig ? [readGiven(options.kubeconfig, context)] : readAmbient(context);
    const contexts = files.flatMap((file) => file.contexts ?? []);
    const wanted = options.context ?? files.find((file) => file['current-context'])?.['current-context'];
    const names = contexts.map((each) => each.name);
    if (wanted === undefined) {
        if (names.length > 0)
            throw (0,errors/* badInput */.AN)(`The kubeconfig has no current context. Give --context: ${names.join(', ')}.`);
        return inCluster(context);
    }
    const chosen = contexts.find((each) => each.name === wanted)?.context;
    if (!chosen)
        throw (0,errors/* badInput */.AN)(`The kubeconfig has no context "${wanted}". ${(0,words/* suggest */.ZA)(wanted, names)}`);
    const cluster = files.flatMap((file) => clusterIn(file, chosen.cluster))[0];
    const user = chosen.user === undefined ? {} : files.flatMap((file) => userIn(file, chosen.user))[0];
    if (!cluster?.server)
        throw (0,errors/* badInput */.AN)(`The kubeconfig has no server for cluster "${chosen.cluster}". Add it.`);
    if (!user)
        throw (0,errors/* badInput */.AN)(`The kubeconfig has no user "${chosen.user ?? ''}", which context "${wanted}" names. Add it.`);
    const server = cluster.server.includes('://') ? cluster.server : `https://${cluster.server}`;
    if (!URL.canParse(server))
        throw (0,errors/* badInput */.AN)(`The server of cluster "${chosen.cluster}" in the kubeconfig is not a URL.`);
    return { cluster: { ...cluster, server }, user };
}
function clusterIn({ clusters, folder }, wanted) {
    const found = clusters?.find((each) => each.name === wanted)?.cluster;
    return found ? [{ ...found, 'certificate-authority': beside(folder, found['certificate-authority']) }] : [];
}
function userIn({ users, folder }, wanted) {
    const entry = users?.find((each) => each.name === wanted);
    if (!entry)
        return [];
    const user = { ...entry.user };
    for (const key of ['tokenFile', 'client-certificate', 'client-key'])
        user[key] = beside(folder, user[key]);
    if (user.exec && /[\\/]/.test(user.exec.command)) {
        user.exec = { ...user.exec, command: external_node_path_default().resolve(folder, user.exec.command) };
    }
    return [user];
}
const beside = (folder, file) => file && external_node_path_default().resolve(folder, file);
function readGiven(given, context) {
    const isPlain = (content) => /\bclusters["']?\s*:/.test(content);
    const file = external_node_path_default().resolve(context.cwd, given);
    if (!given.includes('\n') && (0,files/* statOf */._N)(file))
        return readFile(file, context);
    const content = (0,system_text/* plainOrBase64 */.N)(given, isPlain);
    if (isPlain(content))
        return parse(content, 'kubeconfig', context.cwd, context);
    const shown = /^[\w./\\:~ -]{1,200}$/.test(given) && /[./\\]/.test(given) ? ` "${given}"` : '';
    throw (0,errors/* badInput */.AN)(`The kubeconfig${shown} is neither an existing file nor a kubeconfig's text, plain or in base64.`);
}
function readAmbient(context) {
    const listed = context.env.KUBECONFIG?.split((external_node_path_default()).delimiter).filter(Boolean) ?? [];
    const paths = listed.length > 0 ? listed : [external_node_path_default().join(context.env.HOME ?? (0,external_node_os_.homedir)(), '.kube', 'config')];
    const existing = paths.map((file) => external_node_path_default().resolve(context.cwd, file)).filter((file) => (0,files/* statOf */._N)(file));
    return existing.map((file) => readFile(file, context));
}
function readFile(file, context) {
    return parse((0,files/* readInput */.R5)(context, file), (0,system_context/* shownPath */.pS)(context, file), external_node_path_default().dirname(file), context);
}
function parse(content, shown, folder, context) {
    const [document] = (0,read/* readYaml */.g)(content, shown);
    const { data, error } = fileSchema.safeParse(document?.value ?? {});
    if (error) {
        const where = (error.issues[0]?.path ?? []);
        const message = `${(0,json/* describePath */.NH)(where) || 'The kubeconfig'} is not valid. ${error.issues[0]?.message ?? ''}.`;
        throw (0,errors/* badInput */.AN)(message, document?.placeOf(where));
    }
    for (const { user } of data.users ?? []) {
        const provided = user?.['auth-provider']?.config ?? {};
        for (const value of [user?.token, user?.password, user?.['client-key-data'], provided['id-token']]) {
            if (!value)
                continue;
            (0,redact/* registerSecret */.cl)(value);
            context.emit({ type: 'mask', value });
        }
    }
    return { ...data, folder };
}
function inCluster({ env }) {
    const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = env;
    if (!host || !port || !(0,files/* statOf */._N)(`${SERVICE_ACCOUNT}/token`)) {
        throw (0,errors/* badInput */.AN)('There is no cluster to talk to. Give a kubeconfig, or set KUBECONFIG to an existing file.');
    }
    const server = `https://${host.includes(':') ? `[${host}]` : host}:${port}`;
    return {
        cluster: { server, 'certificate-authority': `${SERVICE_ACCOUNT}/ca.crt` },
        user: { tokenFile: `${SERVICE_ACCOUNT}/token` },
    };
}

// EXTERNAL MODULE: ./src/machines/host.ts
var host = __webpack_require__(21174);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/system/cancellation.ts
var cancellation = __webpack_require__(18478);
// EXTERNAL MODULE: ./src/system/proxy.ts
var proxy = __webpack_require__(35853);
// EXTERNAL MODULE: ./src/machines/machine.ts + 1 modules
var machine = __webpack_require__(40622);
;// CONCATENATED MODULE: ./src/machines/k0s-api.ts






/** sudo's own PATH often lacks the folder that k0s is installed in. */
const KUBECONFIG = `
PATH=$PATH:/usr/local/bin
k0s kubectl --data-dir "$1" config view --raw --flatten --minify`;
/**
 * Reaches a k0s cluster as `k0s kubectl` does on a controller: with its credentials, which stay in memory, and
 * through an SSH tunnel.
 */
async function withControllersApi(controller, context, task) {
    const text = await controller.sh(KUBECONFIG, [controller.folder], {
        urgent: true,
        what: 'Without a kubeconfig, k0s kubectl',
    });
    const { cluster, user } = loadConnection({ kubeconfig: text.toString() }, context);
    if (!controller.isRemote)
        return task({ cluster, user });
    const server = new URL(cluster.server);
    const port = await freePort();
    // It outlasts a cancellation, which still has to be recorded.
    const tunnel = (0,cancellation/* newController */.L3)();
    try {
        await new Promise((opened, failed) => {
            const answer = (line) => Promise.resolve(void (line === 'open' && opened(undefined)));
            const sshFlags = ['-L', `127.0.0.1:${port}:${server.hostname}:${server.port || '443'}`];
            // It ends with its stdin, and so with this process, also one that is killed.
            controller
                .with({ signal: tunnel.signal })
                .sh('echo open; cat >/dev/null', [], { urgent: true, answer, sshFlags })
                .then(opened, failed);
        });
        const name = cluster['tls-server-name'] ?? (0,proxy/* bareHost */.n0)(server);
        return await task({ cluster: { ...cluster, server: `https://127.0.0.1:${port}`, 'tls-server-name': name }, user });
    }
    finally {
        tunnel.abort();
    }
}
async function freePort() {
    const server = (0,external_node_net_.createServer)().listen(0, '127.0.0.1');
    await (0,external_node_events_.once)(server, 'listening');
    const { port } = server.address();
    await (0,external_node_events_.once)(server.close(), 'close');
    return port;
}

// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/schema.ts
var schema = __webpack_require__(8254);
;// CONCATENATED MODULE: ./src/machines/k0sctl.ts












const K0S_DATA_FOLDER = '/var/lib/k0s';
const connection = {
    address: host/* addressSchema */.oL,
    user: host/* userSchema */.vJ.nullish(),
    port: host/* portSchema */.lu.nullish(),
    keyPath: schemas/* string */.YjP().nullish(),
};
const sshSchema = schemas/* object */.Ikc({ ...connection, bastion: schemas/* object */.Ikc(connection).nullish() });
const hostSchema = schemas/* object */.Ikc({
    role: schemas/* enum */.k5n(['controller', 'controller+worker', 'single', 'worker']),
    dataDir: schemas/* string */.YjP().nullish(),
    installFlags: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
    reset: schemas/* boolean */.zMY().nullish(),
    ssh: sshSchema.nullish(),
    openSSH: sshSchema.nullish(),
    localhost: schemas/* object */.Ikc({ enabled: schemas/* boolean */.zMY().nullish() }).nullish(),
});
const k0sctl_clusterSchema = schemas/* object */.Ikc({ spec: schemas/* object */.Ikc({ hosts: schemas/* array */.YOg(hostSchema) }) });
/** The controllers of a `k0sctl.yaml`, each with its data folder. */
function readControllers(given, context) {
    const file = external_node_path_default().resolve(context.cwd, given);
    const shown = (0,system_context/* shownPath */.pS)(context, file);
    const text = substitute((0,system_text/* decodeText */.g)((0,files/* readInput */.R5)(context, file)).text, context.env);
    const document = (0,read/* readYaml */.g)(text, shown).find(({ value }) => (0,json/* stringAt */.bX)(value, 'kind')?.toLowerCase() === 'cluster');
    if (!document)
        throw (0,errors/* badInput */.AN)('This is no k0sctl config: it has no "kind: Cluster".', { file: shown });
    const { data, error } = k0sctl_clusterSchema.safeParse(document.value);
    if (error)
        throw new errors/* WaybillError */.Pz('input', (0,schema/* schemaProblems */.Ic)(error, document.value, document.placeOf));
    const hostOf = ({ address, user, port, keyPath, bastion }, usualUser) => {
        const expanded = keyPath?.replace(/^~(?=[\\/])/, () => context.env.HOME ?? (0,external_node_os_.homedir)());
        const keyFile = expanded && [context.cwd, external_node_path_default().dirname(file)].map((base) => external_node_path_default().resolve(base, expanded)).find(files/* statOf */._N);
        return {
            address,
            user: user ?? usualUser,
            port: port ?? undefined,
            keyFile,
            bastion: bastion ? hostOf(bastion, usualUser) : undefined,
        };
    };
    const controllers = data.spec.hosts.flatMap(({ role, reset, ssh, openSSH, localhost, dataDir, installFlags }, index) => {
        if (role === 'worker' || reset)
            return [];
        const folder = dataDir || /--data-dir[= ]+["']?([^\s"']+)/.exec(installFlags?.join(' ') ?? '')?.[1] || K0S_DATA_FOLDER;
        const host = ssh ? hostOf(ssh, 'root') : openSSH ? hostOf(openSSH) : undefined;
        if (host ?? localhost?.enabled)
            return [{ host, folder }];
        throw (0,errors/* badInput */.AN)('This controller has no "ssh", "openSSH" or "localhost". Add one.', document.placeOf(['spec', 'hosts', index]));
    });
    if (controllers.length === 0)
        throw (0,errors/* badInput */.AN)('The cluster has no controller. Check the roles.', document.placeOf(['spec', 'hosts']));
    return controllers;
}
/** `$NAME`, `${NAME}`, `${NAME:-default}` and its kin, and `$$` for a dollar, as k0sctl has them. */
function substitute(text, env) {
    const pattern = /\$(?:\$|([A-Za-z_]\w*)|\{([A-Za-z_]\w*)(?:(:?)([-=+])([^}\n]*))?\})/g;
    return text.replace(pattern, (_, bare, braced, colon, operator, word) => {
        const name = bare ?? braced;
        if (name === undefined)
            return '$';
        const value = (0,collections/* own */.ZV)(env, name);
        const isSet = colon ? Boolean(value) : value !== undefined;
        const other = () => substitute(word ?? '', env);
        return operator === '+' ? (isSet ? other() : '') : isSet ? (value ?? '') : other();
    });
}

// EXTERNAL MODULE: ./src/bundle/names.ts
var names = __webpack_require__(13492);
// EXTERNAL MODULE: ./src/kube/api-error.ts
var api_error = __webpack_require__(94662);
// EXTERNAL MODULE: ./src/kube/discovery.ts
var discovery = __webpack_require__(26147);
// EXTERNAL MODULE: ./src/kube/marks.ts
var marks = __webpack_require__(15735);
// EXTERNAL MODULE: ./src/kube/object.ts
var object = __webpack_require__(34374);
// EXTERNAL MODULE: ./src/release/release.ts
var release = __webpack_require__(46672);
// EXTERNAL MODULE: ./src/release/ledger/ledger.ts + 1 modules
var ledger = __webpack_require__(83873);
;// CONCATENATED MODULE: ./src/release/ledger/find.ts









const fits = (wanted) => (release) => ['name', 'namespace', 'profile'].every((field) => (wanted[field] ?? release[field]) === release[field]);
/** The release of a cluster that a name means. */
async function findRelease({ namespace = names/* DEFAULT_NAMESPACE */.oQ, ...rest }, client) {
    const wanted = { ...rest, namespace };
    const here = await listReleases(client, namespace);
    const known = here.some(fits(wanted)) ? here : ((await listReleases(client).catch((0,api_error/* ignoring */.O_)(403))) ?? here);
    return chooseRelease(wanted, known, `namespace ${namespace}`);
}
/** The profile may be left out where there is only one. `where` names the place that was searched. */
function chooseRelease(wanted, known, where) {
    const { name, profile } = wanted;
    const [found, ...others] = known.filter(fits(wanted));
    if (found && others.length === 0)
        return found;
    if (found) {
        const profiles = [found, ...others].map((each) => each.profile).join(', ');
        throw (0,errors/* badInput */.AN)(`There are several profiles of "${name}" in ${where}. Choose one with --profile: ${profiles}.`);
    }
    const near = known.some(fits({ name })) ? known.filter(fits({ name })) : known;
    const hint = near.length > 0 ? ` There is ${(0,words/* some */.zN)(near.map(({ owner }) => (0,release/* describeOwner */.$S)(owner)))}.` : '';
    const what = `"${name}"${profile ? ` with profile ${profile}` : ''}`;
    throw (0,errors/* badInput */.AN)(`There is no release ${what} in ${where}. Check the name, --namespace and --profile.${hint}`);
}
async function listReleases(client, namespace) {
    const { items } = await client.list({ resource: discovery/* SECRETS */.cW, namespace }, { labelSelector: ledger/* LEDGER_LABEL */.f, metadataOnly: true });
    return items.flatMap((head) => {
        const [home, name, profile] = (0,object/* annotationOf */.lW)(head, marks/* OWNER_ANNOTATION */.WM)?.split('/') ?? [];
        return home && name && profile && home === head.metadata.namespace ? [(0,release/* releaseOf */.l7)(name, profile, home)] : [];
    });
}

// EXTERNAL MODULE: ./src/release/machines/ledger.ts
var machines_ledger = __webpack_require__(26379);
// EXTERNAL MODULE: ./src/commands/options.ts + 1 modules
var commands_options = __webpack_require__(25835);
;// CONCATENATED MODULE: ./src/commands/connect.ts











/** Connects to the cluster for one release: the given one, or else the one that the options name. */
function withTarget(given, options, context, task) {
    const folder = options['data-dir'] ?? K0S_DATA_FOLDER;
    const destinations = [
        ...(options.k0sctl ? readControllers(options.k0sctl, context) : []),
        ...options.host.map((text) => ({ host: (0,host/* parseHost */.o6)(text), folder })),
    ];
    return (0,machine/* withMachines */.ln)(destinations, sshOptions(options), context, (controllers) => {
        const connect = async (connection) => {
            const client = kube_client/* Client */.K.connect(connection, context);
            try {
                const release = given ?? (await findRelease(wantedRelease(options), client));
                return await task({ release, options: releaseOptions(options), client, controllers, context });
            }
            finally {
                await client.transport.close();
            }
        };
        // With controllers at hand, a kubeconfig that merely lies in the home folder is not taken for their cluster's.
        const [first] = (options.kubeconfig ?? options.context ?? context.env.KUBECONFIG) ? [] : controllers;
        return first ? withControllersApi(first, context, connect) : connect(loadConnection(options, context));
    });
}
/** The same for a release of plain files. */
function withFleet(given, options, context, task) {
    const { 'target-dir': folder = '', host: hosts } = options;
    if (options.k0sctl ?? options.kubeconfig)
        throw (0,errors/* badInput */.AN)('--target-dir is for plain files, which need no cluster. Give one or the other.');
    if (hosts.length > 0 && !folder.startsWith('/'))
        throw (0,errors/* badInput */.AN)(`On a host, --target-dir has to be absolute, and ${folder} is not.`);
    const destinations = hosts.length > 0
        ? hosts.map((text) => ({ host: (0,host/* parseHost */.o6)(text), folder }))
        : [{ folder: external_node_path_default().resolve(context.cwd, folder) }];
    return (0,machine/* withMachines */.ln)(destinations, sshOptions(options), context, async (machines) => {
        const release = given ?? chooseRelease(wantedRelease(options), await (0,machines_ledger/* releasesOn */.wy)(machines), folder);
        return task({ release, options: releaseOptions(options), machines, context });
    });
}
const sshOptions = (options) => ({ key: options['ssh-key'], knownHosts: options['known-hosts'] });
const wantedRelease = (options) => ({
    name: options.name ?? '',
    namespace: options.namespace,
    profile: (0,commands_options/* onlyProfile */.eg)(options),
});
function releaseOptions(options) {
    return {
        timeout: options.timeout,
        wait: !options['no-wait'],
        grace: options.grace,
        lockTimeout: options['lock-timeout'] ?? options.timeout,
        lockTtl: Math.max(options['lock-ttl'], 1000),
        historyLimit: options['history-limit'],
        adopt: options.adopt,
        pruneKinds: options['prune-kind'],
    };
}


/***/ }),

/***/ 70927:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ releaseOfBundle),
  i: () => (/* binding */ withSite)
});

// EXTERNAL MODULE: ./src/bundle/bundle.ts + 1 modules
var bundle_bundle = __webpack_require__(31970);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/system/context.ts
var system_context = __webpack_require__(7510);
// EXTERNAL MODULE: ./src/system/graph.ts
var system_graph = __webpack_require__(66465);
// EXTERNAL MODULE: ./src/system/time.ts
var time = __webpack_require__(66388);
// EXTERNAL MODULE: ./src/release/commands.ts
var commands = __webpack_require__(7379);
// EXTERNAL MODULE: ./src/deployers/index.ts + 9 modules
var deployers = __webpack_require__(3386);
// EXTERNAL MODULE: ./src/deployers/tool.ts
var tool = __webpack_require__(10431);
// EXTERNAL MODULE: ./src/kube/api-error.ts
var api_error = __webpack_require__(94662);
// EXTERNAL MODULE: ./src/kube/object.ts
var kube_object = __webpack_require__(34374);
// EXTERNAL MODULE: ./src/release/field-managers.ts
var field_managers = __webpack_require__(21878);
// EXTERNAL MODULE: ./src/release/plan/item.ts
var plan_item = __webpack_require__(28110);
// EXTERNAL MODULE: ./src/release/plan/survey.ts
var survey = __webpack_require__(35031);
// EXTERNAL MODULE: ./src/release/prepare.ts
var prepare = __webpack_require__(43862);
;// CONCATENATED MODULE: ./src/release/deliver.ts










/** Hands one app to its deployer. */
async function deliver(app, liveValues, work) {
    const { installation, writer, items, extras } = app;
    const deployer = (0,deployers/* deployerOf */.q)(installation);
    const written = items.filter(({ write }) => write);
    // Read as late as possible: the apps that this one needed may have taken minutes, in which an HPA has moved on.
    const mayHaveLiveValues = ({ file, live }) => file.generated ?? live?.metadata.generation;
    const toRead = deployer.isIndirect
        ? [...items, ...extras].filter(mayHaveLiveValues)
        : written.filter(({ fromLive }) => fromLive);
    await Promise.all(toRead.map((item) => liveValues.read(item)));
    await (0,errors/* allOrProblems */.Xd)(written.map((item) => (0,prepare/* prepare */.i)(item, writer.manager, work)));
    const existed = new Set(written.filter(({ live, action }) => live && action !== 'recreate'));
    await deployer.apply(installation, app, work);
    if (deployer.isIndirect)
        await takeStock(app, existed, work);
    for (const { ref, overwritten } of written.filter((item) => item.overwritten.length > 0)) {
        (0,system_context/* warn */.R8)(work.context, `${(0,kube_object/* describeRef */.Ro)(ref)} had been edited by hand. Restored: ${overwritten.join(', ')}.`);
    }
}
/** Learns what a tool wrote, and leaves each object as a server-side apply would have, which the next dry run relies on. */
async function takeStock({ items, writer }, existed, work) {
    const { client } = work;
    await (0,tool/* awaitKinds */.EN)(items, work);
    await (0,survey/* survey */.F)(items, client);
    await Promise.all(items.map(async (item) => {
        if (item.write)
            item.writtenAt = performance.now();
        if (!item.live || !item.resource)
            return;
        const address = (0,plan_item/* addressOf */.ci)(item, item.resource);
        const live = (item.live = await (0,field_managers/* inheritFields */.p)(item.live, address, writer.manager, client));
        if (writer.serverSide || writer.hasLastWord || !existed.has(item))
            return;
        // A client-side merge knows only its last success. It leaves what a failed deploy or another deployer added.
        const desired = writer.adapt?.((0,plan_item/* desiredOf */.OO)(item), live, item.file.role) ?? (0,plan_item/* desiredOf */.OO)(item);
        item.live = await client
            .apply(address, desired, { manager: writer.manager, force: true })
            .catch((error) => {
            if (error instanceof api_error/* ApiError */.hD && error.breaksSchema)
                return live;
            throw error;
        });
    }));
}

// EXTERNAL MODULE: ./src/kube/discovery.ts
var discovery = __webpack_require__(26147);
// EXTERNAL MODULE: ./src/kube/informer.ts
var kube_informer = __webpack_require__(80775);
// EXTERNAL MODULE: ./src/kube/marks.ts
var marks = __webpack_require__(15735);
// EXTERNAL MODULE: ./src/system/cancellation.ts
var cancellation = __webpack_require__(18478);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
;// CONCATENATED MODULE: ./src/release/health/observer.ts






/** Timers such as the grace period are looked at this often when nothing happens. */
const TICK = 250;
/** Changes that arrive together are judged together. */
const BATCH = 10;
/** The watches of one deploy: one per kind and namespace, shared by all apps. */
class Observer {
    target;
    informers = new Map();
    byOwner = new Map();
    stop;
    client;
    wakers = [];
    timer;
    soon = false;
    constructor(target) {
        this.target = target;
        this.stop = (0,cancellation/* newController */.L3)(target.context.signal);
        this.client = target.client.with({ signal: this.stop.signal });
    }
    /** The release's own objects in a scope. */
    owned(scope) {
        return this.informer(scope, `${marks/* RELEASE_LABEL */.l5}=${this.target.release.id}`);
    }
    children = (kind, { metadata: { namespace, uid = '' } }) => {
        const informer = this.informer({ resource: kind === 'Pod' ? discovery/* PODS */.Dp : discovery/* REPLICA_SETS */.t4, namespace });
        informer.follow();
        const ownerOf = (child) => (0,json/* stringAt */.bX)(child.metadata, 'ownerReferences', 0, 'uid') ?? '';
        const children = (0,collections/* cached */.PO)(this.byOwner, informer, () => (0,collections/* groupBy */.$z)(informer.all(), ownerOf)).get(uid) ?? [];
        return children.filter(({ metadata }) => !metadata.deletionTimestamp);
    };
    /** Resolves when the pods of a namespace are known, or known to be unreadable. */
    async podsListed(namespace) {
        await Promise.all([discovery/* PODS */.Dp, discovery/* REPLICA_SETS */.t4].map((resource) => this.informer({ resource, namespace }).listed));
    }
    /** Resolves after the next change, or the next tick. */
    async next() {
        this.timer ??= setTimeout(this.wake, TICK);
        await new Promise((resolve) => this.wakers.push(resolve));
        this.stop.signal.throwIfAborted();
    }
    close() {
        this.stop.abort();
        this.wake();
    }
    informer(scope, selector) {
        const key = [scope.resource.apiVersion, scope.resource.plural, scope.namespace, selector].join(' ');
        return (0,collections/* cached */.PO)(this.informers, key, () => {
            const informer = new kube_informer/* Informer */.n(this.client, scope, selector, () => this.changed(informer));
            return informer;
        });
    }
    changed(informer) {
        this.byOwner.delete(informer);
        if (this.soon)
            return;
        this.soon = true;
        clearTimeout(this.timer);
        this.timer = setTimeout(this.wake, BATCH);
    }
    wake = () => {
        clearTimeout(this.timer);
        this.timer = undefined;
        this.soon = false;
        for (const wake of this.wakers.splice(0))
            wake();
    };
}

// EXTERNAL MODULE: ./src/release/patience.ts
var patience = __webpack_require__(84550);
// EXTERNAL MODULE: ./src/kube/kinds.ts
var kinds = __webpack_require__(13154);
// EXTERNAL MODULE: ./src/system/redact.ts
var redact = __webpack_require__(87872);
// EXTERNAL MODULE: ./src/release/health/verdict.ts
var health_verdict = __webpack_require__(43905);
;// CONCATENATED MODULE: ./src/release/health/workloads.ts


const workloads_status = (object, field) => (0,json/* numberAt */.tk)(object, 'status', field) ?? 0;
const replicas = (object) => (0,json/* numberAt */.tk)(object, 'spec', 'replicas') ?? 1;
const isObserved = (object) => workloads_status(object, 'observedGeneration') >= (object.metadata.generation ?? 0);
const updatesOnDelete = (object) => (0,json/* stringAt */.bX)(object, 'spec', 'updateStrategy', 'type') === 'OnDelete';
/** Waiting, if fewer than `wanted` pods are counted in a field of the status. */
function workloads_short(object, field, wanted, what) {
    return workloads_status(object, field) < wanted ? (0,health_verdict/* waiting */.eg)(`${workloads_status(object, field)} of ${wanted} pods ${what}`) : undefined;
}
function deployment(object) {
    const wanted = replicas(object);
    if ((0,json.at)(object, 'spec', 'paused') === true || wanted === 0)
        return health_verdict/* READY */.yE;
    if (!isObserved(object))
        return health_verdict/* UNOBSERVED */.Ug;
    const old = workloads_status(object, 'replicas') - workloads_status(object, 'updatedReplicas');
    const verdict = workloads_short(object, 'updatedReplicas', wanted, 'updated') ??
        (old > 0
            ? (0,health_verdict/* waiting */.eg)(`${old} of the old pods still running`)
            : workloads_short(object, 'availableReplicas', wanted, 'available'));
    if (!verdict)
        return health_verdict/* READY */.yE;
    const [progress, blocked] = [(0,health_verdict/* conditionOf */.rI)(object, 'Progressing'), (0,health_verdict/* conditionOf */.rI)(object, 'ReplicaFailure')];
    const cause = blocked?.status === 'True' ? ` (${blocked.text})` : '';
    return progress?.reason === 'ProgressDeadlineExceeded'
        ? (0,health_verdict/* stalled */.O0)(progress.text + cause)
        : (0,health_verdict/* waiting */.eg)(verdict.detail + cause);
}
function statefulSet(object) {
    const wanted = replicas(object);
    const rolled = wanted - ((0,json/* numberAt */.tk)(object, 'spec', 'updateStrategy', 'rollingUpdate', 'partition') ?? 0);
    if (updatesOnDelete(object) || rolled <= 0)
        return health_verdict/* READY */.yE;
    if (!isObserved(object))
        return health_verdict/* UNOBSERVED */.Ug;
    return (workloads_short(object, 'updatedReplicas', rolled, 'updated') ?? workloads_short(object, 'readyReplicas', wanted, 'ready') ?? health_verdict/* READY */.yE);
}
function daemonSet(object) {
    const wanted = workloads_status(object, 'desiredNumberScheduled');
    if (updatesOnDelete(object))
        return health_verdict/* READY */.yE;
    if (!isObserved(object))
        return health_verdict/* UNOBSERVED */.Ug;
    return (workloads_short(object, 'updatedNumberScheduled', wanted, 'updated') ??
        workloads_short(object, 'numberAvailable', wanted, 'available') ??
        health_verdict/* READY */.yE);
}
function replicaSet(object) {
    return isObserved(object) ? (workloads_short(object, 'availableReplicas', replicas(object), 'available') ?? health_verdict/* READY */.yE) : health_verdict/* UNOBSERVED */.Ug;
}
function job(object) {
    const failure = [(0,health_verdict/* conditionOf */.rI)(object, 'Failed'), (0,health_verdict/* conditionOf */.rI)(object, 'FailureTarget')].find((each) => each?.status === 'True');
    if (failure)
        return (0,health_verdict/* failed */.gz)(failure.text);
    const isIdle = (0,json.at)(object, 'spec', 'suspend') === true || (0,json/* numberAt */.tk)(object, 'spec', 'parallelism') === 0;
    return isIdle || (0,health_verdict/* conditionOf */.rI)(object, 'Complete')?.status === 'True' ? health_verdict/* READY */.yE : (0,health_verdict/* waiting */.eg)('not complete yet');
}
function workloads_pod(object) {
    const phase = (0,json/* stringAt */.bX)(object, 'status', 'phase') ?? 'Pending';
    if (phase === 'Failed')
        return (0,health_verdict/* failed */.gz)('the pod failed');
    return phase === 'Succeeded' || (0,health_verdict/* conditionOf */.rI)(object, 'Ready')?.status === 'True'
        ? health_verdict/* READY */.yE
        : (0,health_verdict/* waiting */.eg)(`${phase}, not ready`);
}
/** The built-in kinds that are waited for. A claim is not: it may bind only for a pod, and that pod is waited for. */
const WORKLOADS = new Map([
    ['Deployment.apps', deployment],
    ['StatefulSet.apps', statefulSet],
    ['DaemonSet.apps', daemonSet],
    ['ReplicaSet.apps', replicaSet],
    ['ReplicationController', replicaSet],
    ['Job.batch', job],
    ['Pod', workloads_pod],
]);

;// CONCATENATED MODULE: ./src/release/health/judge.ts







/** How to tell whether an object is ready. Undefined if it is ready once it exists. */
function judgeFor(ref, health) {
    if (health === false)
        return undefined;
    const named = (0,collections/* own */.ZV)(health?.conditions, `${ref.kind}/${ref.name}`) ?? (0,collections/* own */.ZV)(health?.conditions, ref.kind);
    if (named)
        return (object) => byCondition(object, named) ?? (0,health_verdict/* waiting */.eg)(`no ${named} condition yet`);
    if ((0,kube_object/* groupKind */.KH)(ref) === 'Rollout.argoproj.io')
        return argoRollout;
    return (0,kinds/* isBuiltIn */.qi)(ref) ? WORKLOADS.get((0,kube_object/* groupKind */.KH)(ref)) : byConvention;
}
/** Argo Rollouts writes the generation as text, and its old versions wrote a hash, which is behind nothing. */
function isBehind(object, observed) {
    return observed !== undefined && observed !== null && Number(observed) < (object.metadata.generation ?? 0);
}
function byCondition(object, type) {
    const observed = (0,json.at)(object, 'status', 'observedGeneration');
    const [condition, stall] = [(0,health_verdict/* conditionOf */.rI)(object, type), (0,health_verdict/* conditionOf */.rI)(object, 'Stalled')];
    if (isBehind(object, observed))
        return health_verdict/* UNOBSERVED */.Ug;
    if (stall?.status === 'True' && !isBehind(object, stall.observedGeneration))
        return (0,health_verdict/* stalled */.O0)(stall.text);
    if (!condition)
        return undefined;
    if (isBehind(object, condition.observedGeneration))
        return health_verdict/* UNOBSERVED */.Ug;
    if (condition.status !== 'True')
        return (0,health_verdict/* waiting */.eg)(`${type} is ${condition.status ?? 'Unknown'}${condition.text && ` (${condition.text})`}`);
    // With no generation on it, the condition may be about the previous spec.
    return (observed ?? condition.observedGeneration) === undefined && object.metadata.generation !== 1
        ? health_verdict/* PRESUMED */.cT
        : health_verdict/* READY */.yE;
}
function byConvention(object) {
    if ((0,json.at)(object, 'spec', 'suspend') === true || (0,json.at)(object, 'spec', 'paused') === true)
        return health_verdict/* READY */.yE;
    const verdict = byCondition(object, 'Ready') ?? (object.status ? health_verdict/* READY */.yE : health_verdict/* PRESUMED */.cT);
    const isReconciling = (0,health_verdict/* conditionOf */.rI)(object, 'Reconciling')?.status === 'True';
    return isReconciling && verdict.state === 'ready' ? (0,health_verdict/* waiting */.eg)('still reconciling') : verdict;
}
function argoRollout(object) {
    const observed = (0,json.at)(object, 'status', 'observedGeneration');
    if (observed === undefined || isBehind(object, observed))
        return health_verdict/* UNOBSERVED */.Ug;
    const phase = (0,json/* stringAt */.bX)(object, 'status', 'phase') ?? 'Progressing';
    const detail = (0,redact/* redact */.E$)([phase, (0,json/* stringAt */.bX)(object, 'status', 'message')].filter(Boolean).join(': '));
    if (phase === 'Degraded')
        return (0,health_verdict/* stalled */.O0)(detail);
    return phase === 'Healthy' || (phase === 'Paused' && !resumesByItself(object)) ? health_verdict/* READY */.yE : (0,health_verdict/* waiting */.eg)(detail);
}
/** A pause with no end waits for a person to promote the rollout, and that is as far as a deploy can bring it. */
function resumesByItself(rollout) {
    const reasons = (0,json/* objectsAt */.yR)(rollout, 'status', 'pauseConditions').map(({ reason }) => (0,json/* stringAt */.bX)(reason));
    if ((0,json.at)(rollout, 'spec', 'paused') === true || reasons.some((reason) => reason?.startsWith('Inconclusive')))
        return false;
    const blueGreen = (0,json.at)(rollout, 'spec', 'strategy', 'blueGreen');
    if (blueGreen)
        return (0,json.at)(blueGreen, 'autoPromotionEnabled') !== false;
    const step = (0,json/* numberAt */.tk)(rollout, 'status', 'currentStepIndex') ?? 0;
    return (0,json.at)(rollout, 'spec', 'strategy', 'canary', 'steps', step, 'pause', 'duration') !== undefined;
}

// EXTERNAL MODULE: ./src/system/words.ts
var words = __webpack_require__(80684);
// EXTERNAL MODULE: ./src/release/health/pods.ts
var pods = __webpack_require__(96110);
;// CONCATENATED MODULE: ./src/release/health/diagnosis.ts





const EVENT_LINES = 8;
const LOG_LINES = 20;
/** The latest events of an object and, for a pod, its last log lines. What cannot be read is left out. */
async function diagnose(object, patient) {
    const client = patient.with({ attempts: 2, idleTimeout: 5000 });
    const sections = await Promise.allSettled([eventsOf(object, client), logOf(object, client)]);
    const texts = sections.map((section) => (section.status === 'fulfilled' ? section.value : ''));
    return (0,redact/* redact */.E$)(texts.filter(Boolean).join(''));
}
const section = (title, text) => text && `\n${(0,words/* indent */.pZ)(`${title}:\n${(0,words/* indent */.pZ)(text)}`)}`;
async function eventsOf({ kind, metadata }, client) {
    const scope = { resource: discovery/* EVENTS */.qY, namespace: metadata.namespace };
    const { items } = await client.list(scope, { fieldSelector: `involvedObject.uid=${metadata.uid ?? ''}` });
    const timeOf = (event) => (0,json/* stringAt */.bX)(event, 'lastTimestamp') ?? (0,json/* stringAt */.bX)(event, 'eventTime') ?? '';
    const latest = items.sort((a, b) => (0,json/* byText */.z4)(timeOf(a), timeOf(b))).slice(-EVENT_LINES);
    const lines = latest.map((event) => `${(0,json/* stringAt */.bX)(event, 'reason') ?? ''}: ${(0,json/* stringAt */.bX)(event, 'message') ?? ''}`);
    return section(`Events of ${kind} ${metadata.name}`, lines.join('\n'));
}
async function logOf(pod, client) {
    const status = (0,pods/* containerStatuses */.up)(pod).find((each) => each.ready !== true && (0,json/* numberAt */.tk)(each, 'state', 'terminated', 'exitCode') !== 0);
    const container = (0,json/* stringAt */.bX)(status, 'name');
    if (pod.kind !== 'Pod' || !container)
        return '';
    const previous = (0,json/* stringAt */.bX)(status, 'state', 'waiting', 'reason') === 'CrashLoopBackOff';
    const query = { container, previous: String(previous), tailLines: String(LOG_LINES) };
    const log = await client.podLog({ resource: discovery/* PODS */.Dp, ...pod.metadata }, query);
    // Cut only after redacting, or half a secret could remain.
    const lines = (0,redact/* redact */.E$)(log).trimEnd().split('\n');
    return section(`Last log lines of container ${container}`, lines.map((line) => line.slice(0, 500)).join('\n'));
}

;// CONCATENATED MODULE: ./src/release/health/tracker.ts









/** How long a controller is given to write a first status, or to withdraw an old one. */
const SETTLE = 2000;
/** Most waits are over before this, and then cost no watch of pods. */
const LOOK_CLOSER_AFTER = 1000;
const HAS_PODS = [
    'Deployment',
    'StatefulSet',
    'DaemonSet',
    'ReplicaSet',
    'ReplicationController',
    'Job',
    'Pod',
    'Rollout',
];
/** Follows one object until it is ready or has failed. */
class Tracker {
    item;
    address;
    judge;
    observer;
    work;
    start = performance.now();
    troubledSince = new Map();
    stalledSince;
    polledAt = this.start;
    latest;
    culprit;
    constructor(item, address, judge, observer, work) {
        this.item = item;
        this.address = address;
        this.judge = judge;
        this.observer = observer;
        this.work = work;
    }
    /** One of ready, waiting and failed. */
    async check() {
        const informer = this.observer.owned(this.address);
        await informer.listed;
        const watched = informer.error ? undefined : informer.get(this.address.namespace, this.address.name);
        if (watched)
            this.latest = watched;
        else if (!(await this.poll()))
            return this.vanished();
        const verdict = await this.weigh();
        if (verdict.state === 'waiting')
            informer.follow();
        return verdict;
    }
    /** The events and log lines that tell why it is not ready. */
    async explain() {
        if (!this.latest)
            return '';
        await this.observer.podsListed(this.address.namespace);
        const unready = this.pods(this.latest).findLast((pod) => workloads_pod(pod).state !== 'ready');
        return diagnose(this.culprit ?? unready ?? this.latest, this.work.client);
    }
    /** For an object that no watch shows. False if it does not exist. */
    async poll() {
        if (performance.now() - this.polledAt < LOOK_CLOSER_AFTER)
            return true;
        this.polledAt = performance.now();
        this.latest = await this.work.client.get(this.address);
        return this.latest !== undefined;
    }
    vanished() {
        const cleansUp = (0,json.at)(this.item.source(), 'spec', 'ttlSecondsAfterFinished') !== undefined;
        return cleansUp ? health_verdict/* READY */.yE : (0,health_verdict/* failed */.gz)('it was deleted during the deploy');
    }
    async weigh() {
        const { latest, item } = this;
        const { uid, generation = 0 } = item.live?.metadata ?? {};
        // A watch can lag behind our own write, and what it shows until then is the old generation's health.
        if (!latest || latest.metadata.uid !== uid || (latest.metadata.generation ?? 0) < generation)
            return health_verdict/* UNOBSERVED */.Ug;
        const verdict = this.judge(latest);
        const now = performance.now();
        this.stalledSince = verdict.state === 'stalled' ? (this.stalledSince ?? now) : undefined;
        if (this.stalledSince !== undefined)
            return (now - this.stalledSince > SETTLE ? health_verdict/* failed */.gz : health_verdict/* waiting */.eg)(verdict.detail);
        if (verdict.state === 'presumed') {
            const isFresh = item.action !== 'unchanged' && now - (item.writtenAt ?? 0) < SETTLE;
            return isFresh && this.address.resource.hasStatus ? (0,health_verdict/* waiting */.eg)(verdict.detail) : health_verdict/* READY */.yE;
        }
        if (verdict.state !== 'waiting' || verdict === health_verdict/* UNOBSERVED */.Ug || now - this.start < LOOK_CLOSER_AFTER)
            return verdict;
        if (latest.kind === 'StatefulSet')
            await this.unblock(latest);
        return this.podVerdict(latest) ?? verdict;
    }
    pods(workload) {
        return HAS_PODS.includes(workload.kind) ? (0,pods/* currentPods */.Qc)(workload, this.observer.children) : [];
    }
    podVerdict(workload) {
        let verdict;
        for (const pod of this.pods(workload)) {
            const trouble = (0,pods/* troubleOf */.LH)(pod);
            // A Job retries its crashes up to its own backoffLimit.
            if (!trouble || (workload.kind === 'Job' && trouble.reason === 'CrashLoopBackOff'))
                continue;
            const since = (0,collections/* cached */.PO)(this.troubledSince, pod.metadata.uid ?? '', () => performance.now());
            const detail = `container ${trouble.container} of pod ${pod.metadata.name} is in ${trouble.reason}`;
            verdict = (0,health_verdict/* waiting */.eg)(detail);
            if (performance.now() - since < this.work.options.grace)
                continue;
            this.culprit = pod;
            return (0,health_verdict/* failed */.gz)(trouble.message ? `${detail}: ${trouble.message}` : detail);
        }
        return verdict;
    }
    /** A StatefulSet waits for ever on a broken pod of an earlier template, even after the template has been fixed. */
    async unblock(set) {
        if ((0,json.at)(set, 'spec', 'updateStrategy', 'rollingUpdate', 'partition'))
            return;
        for (const pod of this.observer.children('Pod', set)) {
            const isOutdated = (0,pods/* revisionHashOf */.nD)(pod) !== (0,json/* stringAt */.bX)(set, 'status', 'updateRevision');
            if (!isOutdated || !(0,pods/* troubleOf */.LH)(pod))
                continue;
            await this.work.client.delete({ resource: discovery/* PODS */.Dp, ...pod.metadata }, { uid: pod.metadata.uid }).then(() => (0,system_context/* info */.pq)(this.work.context, `Deleted the broken pod ${pod.metadata.name}, which held up ${(0,kube_object/* describeRef */.Ro)(this.item.ref)}.`), () => undefined);
            // Marked in our copy, so that it is tried once.
            pod.metadata.deletionTimestamp = new Date().toISOString();
        }
    }
}

;// CONCATENATED MODULE: ./src/release/health/wait.ts






const QUIET_START = 1000;
const MOST_EXPLAINED = 5;
/** Waits until every object of an app is ready, the unchanged ones too. It fails as soon as one has failed. */
async function waitUntilHealthy(items, health, observer, work) {
    const start = performance.now();
    let trackers = items.flatMap((item) => {
        const judge = judgeFor(item.ref, health);
        return judge && item.resource ? [new Tracker(item, (0,plan_item/* addressOf */.ci)(item, item.resource), judge, observer, work)] : [];
    });
    const total = trackers.length;
    for (;;) {
        const checked = await Promise.all(trackers.map(async (tracker) => ({ tracker, ...(await tracker.check()) })));
        const open = checked.filter(({ state }) => state !== 'ready');
        const [first] = open;
        if (!first)
            return;
        const failed = open.filter(({ state }) => state === 'failed');
        if (failed.length > 0 || (0,patience/* timeLeft */.f$)(work) === 0) {
            const problems = (failed.length > 0 ? failed : open).map(async ({ tracker, detail }, index) => {
                const name = (0,kube_object/* describeRef */.Ro)(tracker.item.ref);
                const lead = failed.length > 0 ? `${name} failed: ${detail}` : (0,patience/* timedOut */.iU)(work, `${name}: ${detail}`).message;
                return { message: lead + (index < MOST_EXPLAINED ? await tracker.explain() : '') };
            });
            throw new errors/* WaybillError */.Pz('failed', await Promise.all(problems));
        }
        if (performance.now() - start > QUIET_START) {
            (0,patience/* showProgress */.Rh)(work, `${total - open.length} of ${total} ready, waiting for ${(0,kube_object/* describeRef */.Ro)(first.tracker.item.ref)}: ${first.detail}`);
        }
        trackers = open.map(({ tracker }) => tracker);
        await observer.next();
    }
}

;// CONCATENATED MODULE: ./src/release/apps.ts









const isHealthy = ({ outcome }) => outcome === 'deployed' || outcome === 'unchanged';
const hasWork = (app) => app.stale || app.items.some(({ write }) => write);
/** Deploys apps in the order of their needs. When one fails, its dependants are skipped and the rest finish. */
async function deployApps(plan, target) {
    const apps = new Map(plan.apps.map((app) => [app.name, app]));
    const observer = new Observer(target);
    const graph = new Map(plan.apps.map(({ name, entry }) => [name, entry.needs]));
    const results = await (0,system_graph/* runGraph */.C3)(graph, async (name, needed) => {
        const app = apps.get(name);
        return app && deployApp(app, needed.find((each) => each && !isHealthy(each))?.name, plan, observer, target);
    }).finally(() => observer.close());
    return results.filter((result) => result !== undefined);
}
async function deployApp(app, blocker, plan, observer, target) {
    const { context, options } = target;
    const { name, entry } = app;
    const start = performance.now();
    const result = (outcome, problems = []) => {
        const seconds = Math.round((performance.now() - start) / 100) / 10;
        return { name, deployer: entry.deployer.name, needs: entry.needs, outcome, seconds, problems };
    };
    if (context.signal.aborted)
        return result('skipped');
    if (blocker !== undefined) {
        (0,system_context/* info */.pq)(context, `${name}: skipped, because it needs ${blocker}.`);
        return result('skipped');
    }
    const work = (0,patience/* startWork */.CB)(target, name);
    try {
        if (hasWork(app)) {
            await (0,commands/* runCommands */.aK)(app, 'before', work);
            await deliver(app, plan.liveValues, work);
        }
        if (options.wait)
            await waitUntilHealthy(app.items, entry.health, observer, work);
        if (!hasWork(app))
            return result('unchanged');
        await (0,commands/* runCommands */.aK)(app, 'after', work);
        (0,system_context/* info */.pq)(context, `${name}: ${options.wait ? 'ready' : 'applied'} after ${(0,time/* formatDuration */.a3)(performance.now() - start)}.`);
        return result('deployed');
    }
    catch (error) {
        const { problems } = (0,errors/* asWaybillError */.d_)(error);
        const isOwn = !target.client.signal.aborted;
        if (isOwn)
            (0,system_context/* info */.pq)(context, `${name}: failed.`);
        return result('failed', isOwn ? problems.map(({ message }) => ({ message: `${name}: ${message}` })) : []);
    }
    finally {
        (0,patience/* showProgress */.Rh)(work);
    }
}

// EXTERNAL MODULE: ./src/release/changes.ts
var release_changes = __webpack_require__(20316);
// EXTERNAL MODULE: ./src/release/installations.ts
var release_installations = __webpack_require__(90252);
// EXTERNAL MODULE: ./src/release/ledger/revisions.ts
var revisions = __webpack_require__(58533);
;// CONCATENATED MODULE: ./src/release/ledger/record.ts






/**
 * Records a pending revision before anything else is written. The inventory becomes the union of old and new, so
 * whatever a killed deploy leaves behind, the next one finds.
 */
async function recordIntent(plan, { ledger, client, context }) {
    const { shipment, apps } = plan;
    const { data } = ledger;
    for (const bundle of (0,collections/* unique */.Am)([shipment.bundle, ...apps.map((app) => app.bundle)]))
        await ledger.store(bundle, client);
    const revision = (0,revisions/* addRevision */.By)(data, shipment, context.env);
    const installations = [...data.installations, ...apps.map(({ installation }) => installation)];
    data.installations = [...new Map(installations.map((each) => [(0,release_installations/* installationKey */.Wc)(each), each])).values()];
    for (const app of apps.filter(hasWork))
        delete (0,collections/* own */.ZV)(data.apps, app.name)?.hash;
    updateInventory(data, plan, ({ app, ref, file }, entry) => Object.assign(entry ?? { app, ref }, file.secret && { secret: true }));
    await ledger.save(client);
    return revision;
}
async function recordOutcome(revision, plan, ending, session) {
    const { ledger, closing, options } = session;
    const { data } = ledger;
    const { outcome, error, pruned } = ending;
    Object.assign(revision, { outcome, error });
    const healthy = new Set(ending.apps.filter(isHealthy).map(({ name }) => name));
    for (const { name, bundle, hash } of plan.apps)
        if (healthy.has(name))
            data.apps[name] = { digest: bundle.digest, hash };
    updateInventory(data, plan, ({ app, ref, hash, file: { secret }, live, write, writtenAt }, entry) => {
        const isCurrent = live && (!write || writtenAt !== undefined);
        return isCurrent ? { app, ref, hash, stamp: (0,survey/* stampOf */.Z)(live), secret } : (entry ?? { app, ref, secret });
    });
    if (pruned) {
        const gone = new Set(pruned.filter(({ fate }) => fate !== 'keep').map(({ entry }) => entry));
        data.inventory = data.inventory.filter((entry) => !gone.has(entry));
        data.installations = data.installations.filter((each) => !plan.retired.includes(each));
        data.apps = Object.fromEntries(Object.entries(data.apps).filter(([name]) => Object.hasOwn(revision.apps, name)));
    }
    (0,revisions/* trim */.Bq)(data, options.historyLimit);
    await ledger.save(closing);
    if (outcome !== 'interrupted')
        await ledger.sweep(closing);
}
function updateInventory(data, plan, entryFor) {
    const entries = new Map(data.inventory.map((entry) => [(0,kube_object/* keyOf */.TN)(entry.ref), entry]));
    for (const item of plan.apps.flatMap(({ items }) => items)) {
        const key = (0,kube_object/* keyOf */.TN)(item.ref);
        entries.set(key, entryFor(item, entries.get(key)));
    }
    data.inventory = [...entries.values()];
}

// EXTERNAL MODULE: ./src/release/namespaces.ts
var namespaces = __webpack_require__(89657);
// EXTERNAL MODULE: ./src/release/plan/leftovers.ts
var plan_leftovers = __webpack_require__(76537);
// EXTERNAL MODULE: ./src/release/plan/plan.ts + 3 modules
var plan_plan = __webpack_require__(21374);
;// CONCATENATED MODULE: ./src/release/prune.ts











/**
 * Deletes the leftovers whose fate that is. An app goes before the apps that it needs, and namespaces and CRDs go
 * last, because they take everything in them along.
 */
async function prune({ leftovers, retired, staying }, target) {
    const { installations } = target.ledger.data;
    const doomed = leftovers.filter(({ fate }) => fate === 'delete');
    const isContainer = ({ ref }) => /^(Namespace$|CustomResourceDefinition\.)/.test((0,kube_object/* groupKind */.KH)(ref));
    const byApp = (0,collections/* groupBy */.$z)(doomed.filter((each) => !isContainer(each)), ({ entry }) => entry.app);
    const names = (0,collections/* unique */.Am)([...byApp.keys(), ...installations.map(({ app }) => app)]);
    const dependants = (name) => installations.filter(({ needs }) => needs.includes(name)).map(({ app }) => app);
    const problems = [];
    await (0,system_graph/* runGraph */.C3)(new Map(names.map((name) => [name, dependants(name)])), async (name, before) => {
        if (!before.every(Boolean))
            return false;
        const work = (0,patience/* startWork */.CB)(target, name);
        try {
            const own = byApp.get(name) ?? [];
            for (const installation of retired.filter(({ app }) => app === name)) {
                const deployer = (0,deployers/* deployerOf */.q)(installation);
                if (staying.includes(name) || !deployer.uninstall)
                    await deployer.forget?.(installation, work);
                else
                    await uninstall(installation, leftovers, own, work);
            }
            await deleteInWaves(own, work);
            return true;
        }
        catch (error) {
            problems.push(...(0,errors/* asWaybillError */.d_)(error).problems);
            return false;
        }
        finally {
            (0,patience/* showProgress */.Rh)(work);
        }
    });
    target.context.signal.throwIfAborted();
    if (problems.length > 0)
        throw new errors/* WaybillError */.Pz('failed', problems);
    await deleteInWaves(doomed.filter(isContainer), (0,patience/* startWork */.CB)(target, target.release.name));
}
async function uninstall(installation, leftovers, doomed, work) {
    const others = leftovers.filter((each) => each.entry.app === installation.app && !doomed.includes(each));
    await (0,release_installations/* spare */.iC)(others.map((object) => ({ object, entry: object.entry })), [installation], work);
    await (0,deployers/* deployerOf */.q)(installation).uninstall?.(installation, doomed.map(({ ref }) => ref), work);
}
async function deleteInWaves(doomed, work) {
    for (const wave of (0,kinds/* inWaves */.Id)(doomed, ({ ref }) => ref).reverse()) {
        await (0,errors/* allOrProblems */.Xd)(wave.map((leftover) => deleteObject(leftover, work)));
    }
}
async function deleteObject(leftover, work) {
    const { ref, resource, live } = leftover;
    if (!resource || !live)
        return;
    const address = (0,plan_item/* addressOf */.ci)(leftover, resource);
    await work.client.delete(address, { uid: live.metadata.uid }).catch((error) => {
        throw error instanceof api_error/* ApiError */.hD ? (0,errors/* failure */.V2)(`Cannot delete ${(0,kube_object/* describeRef */.Ro)(ref)}: ${error.message}`) : error;
    });
    // The operator that has to run a custom resource's finalizer may be next.
    if (work.options.wait && !(0,kinds/* isBuiltIn */.qi)(ref) && live.metadata.finalizers)
        await (0,patience/* waitUntilGone */.Ly)(address, live.metadata.uid, work);
}
function reportKept(leftovers, { context }) {
    for (const { fate, ref, reason } of leftovers) {
        if (fate === 'keep')
            (0,system_context/* info */.pq)(context, `Kept ${(0,kube_object/* describeRef */.Ro)(ref)}: ${reason ?? ''}.`);
    }
}

// EXTERNAL MODULE: ./src/release/report.ts
var report = __webpack_require__(89823);
;// CONCATENATED MODULE: ./src/release/deploy.ts












/** Makes one revision. Until the intent is recorded a failure throws; from then on it is part of the report. */
async function deployShipment(shipment, session) {
    const { context, ledger, release } = session;
    const plan = await (0,plan_plan/* makePlan */.C)(shipment, ledger.data, session);
    await (0,release_installations/* requireTools */.PA)([
        ...plan.apps.map(({ installation }) => installation),
        ...(0,release_installations/* toUninstall */.M_)(plan.retired.filter(({ app }) => !plan.apps.some(({ name }) => name === app))),
    ], context);
    (0,release_installations/* requireHosts */.NX)([...plan.apps.map(({ installation }) => installation), ...plan.retired], session);
    const revision = await recordIntent(plan, session);
    (0,report/* announce */.iP)(release, revision, context);
    const problems = [];
    let apps = [];
    let pruned;
    try {
        await Promise.all(plan.newNamespaces.map((name) => (0,namespaces/* createNamespace */.Y)(name, session)));
        await spareLeaving(plan, ledger.data, session);
        apps = await deployApps(plan, session);
        problems.push(...apps.flatMap((app) => app.problems));
        context.signal.throwIfAborted();
        if (problems.length === 0)
            pruned = await pruneAfter(plan, session);
    }
    catch (error) {
        problems.push(...(0,errors/* asWaybillError */.d_)(error).problems);
    }
    const ending = { ...(0,revisions/* endingOf */.z6)(pruned !== undefined, problems, context.signal), apps, pruned };
    await recordOutcome(revision, plan, ending, session).catch((0,report/* noteUnrecorded */.sy)(problems, context));
    const items = plan.apps.flatMap((app) => app.items);
    const written = items.filter(({ writtenAt }) => writtenAt !== undefined);
    const changes = [...written.map(release_changes/* changeOfItem */.N), ...(pruned ?? []).map(release_changes/* changeOfLeftover */.Z)].filter((each) => each !== undefined);
    const unchanged = items.filter(({ action }) => action === 'unchanged').length;
    return (0,report/* reportOf */.EI)(release, revision, {
        apps: apps.map((app) => (0,json/* without */.FF)(app, 'problems')),
        changes,
        unchanged,
        problems,
    });
}
/** Looks at the leftovers again, because the deploy may have taken minutes in which one was adopted or marked. */
async function pruneAfter({ inScope, apps, retired }, session) {
    const leftovers = await (0,plan_leftovers/* findLeftovers */.Q)(inScope, apps.flatMap(({ items }) => items), session);
    await prune({ leftovers, retired, staying: apps.map(({ name }) => name) }, session);
    reportKept(leftovers, session);
    return leftovers;
}
/** Keeps each tool from deleting what is no longer its app's. */
function spareLeaving({ apps, leftovers, retired }, { inventory, installations }, session) {
    const isUninstalled = (app) => retired.some((each) => each.app === app) && !apps.some(({ name }) => name === app);
    const dropped = leftovers
        .filter(({ entry }) => !isUninstalled(entry.app))
        .map((object) => ({ object, entry: object.entry }));
    return (0,release_installations/* spare */.iC)([
        ...dropped,
        ...(0,release_installations/* movedObjects */.Mn)(apps.flatMap(({ items }) => items), inventory),
    ], installations, session);
}

// EXTERNAL MODULE: ./src/release/ledger/ledger.ts + 1 modules
var ledger_ledger = __webpack_require__(83873);
// EXTERNAL MODULE: ./src/deployers/files.ts
var files = __webpack_require__(15954);
// EXTERNAL MODULE: ./src/release/shipment.ts
var release_shipment = __webpack_require__(6967);
// EXTERNAL MODULE: ./src/release/machines/plan.ts
var plan = __webpack_require__(67869);
;// CONCATENATED MODULE: ./src/release/machines/deploy.ts











const COMMAND = `
cd "$1"
systems=$2
shift 2
case " $systems " in "  " | *" $(uname -s | tr A-Z a-z) "*) exec env "$@" </dev/null ;; esac`;
/** Makes one revision on machines: one after the other, and no further than the first failure. */
async function deployFiles(shipment, session) {
    const { context, ledger, release } = session;
    const placements = await (0,plan/* planPlacements */.yn)(shipment, ledger.data, session);
    const revision = await deploy_recordIntent(shipment, session);
    (0,report/* announce */.iP)(release, revision, context);
    const problems = [];
    const done = new Map();
    let current;
    try {
        // Apps are removed only once every machine has the others.
        for (current of [...placements.filter(({ app }) => app), ...placements.filter(({ app }) => !app)]) {
            const start = performance.now();
            if (!current.app)
                await current.folder.remove(release.owner);
            else if (current.hasWork)
                await place(current, current.app, revision.revision, session);
            done.set(current, performance.now() - start);
        }
    }
    catch (error) {
        problems.push(...(0,errors/* asWaybillError */.d_)(error).problems.map(({ message }) => ({ message: `${current?.name ?? ''}: ${message}` })));
    }
    Object.assign(revision, (0,revisions/* endingOf */.z6)(problems.length === 0, problems, context.signal));
    await deploy_recordOutcome(shipment, revision, session).catch((0,report/* noteUnrecorded */.sy)(problems, context));
    const apps = shipment.apps.map(({ name, entry }) => {
        const own = placements.filter(({ app }) => app?.name === name);
        const time = own.reduce((sum, each) => sum + (done.get(each) ?? 0), 0);
        const unfinished = current?.name === name ? 'failed' : 'skipped';
        const outcome = !own.every((each) => done.has(each))
            ? unfinished
            : own.some(({ hasWork }) => hasWork)
                ? 'deployed'
                : 'unchanged';
        return { name, deployer: 'files', needs: entry.needs, outcome, seconds: Math.round(time / 100) / 10 };
    });
    const changes = [...done.keys()].flatMap((each) => each.changes);
    return (0,report/* reportOf */.EI)(release, revision, { apps, changes, unchanged: (0,plan/* countUnchanged */.JI)(placements), problems });
}
async function place({ folder, wanted, hash = '' }, app, revision, session) {
    const { release, options, context } = session;
    const name = await folder.upload(wanted, revision, release.owner);
    const variables = Object.entries((0,commands/* commandVariables */.L0)(app, release)).map((pair) => pair.join('='));
    const runAll = async (when) => {
        for (const { run, os = [] } of app.entry[when] ?? []) {
            const how = {
                showAs: `${app.name}: ${when}`,
                what: `The ${when} command ${run[0] ?? ''}`,
                timeout: options.timeout,
            };
            await folder.machine.sh(COMMAND, [`${folder.path}/revisions/${name}`, os.join(' '), ...variables, ...run], how);
        }
    };
    await runAll('before');
    await folder.switchTo(name);
    await runAll('after');
    await folder.finish(hash, options.historyLimit);
    (0,system_context/* info */.pq)(context, `${app.name}: in place on ${folder.machine.name}.`);
}
async function deploy_recordIntent(shipment, { ledger, machines, context }) {
    const { data } = ledger;
    for (const bundle of (0,collections/* unique */.Am)([shipment.bundle, ...shipment.apps.map((app) => app.bundle)]))
        await ledger.store(bundle, machines);
    const revision = (0,revisions/* addRevision */.By)(data, shipment, context.env);
    const installations = [...data.installations, ...shipment.apps.map(release_installations/* installationOf */.oJ)];
    data.installations = [...new Map(installations.map((each) => [(0,files/* folderOf */.yS)(each), each])).values()];
    const known = new Set(data.inventory.map((entry) => (0,json/* toJson */.aB)(entry)));
    data.inventory.push(...shipment.apps.flatMap(plan/* fileEntriesOf */.Y3).filter((entry) => !known.has((0,json/* toJson */.aB)(entry))));
    await ledger.save(machines);
    return revision;
}
async function deploy_recordOutcome(shipment, revision, { ledger, closing, options }) {
    const { data } = ledger;
    if (revision.outcome === 'succeeded') {
        const decidesAbout = (0,release_shipment/* scopeOf */.Od)(shipment);
        data.apps = (0,collections/* mapValues */.LG)(revision.apps, (digest) => ({ digest }));
        data.installations = [
            ...data.installations.filter(({ app }) => !decidesAbout(app)),
            ...shipment.apps.map(release_installations/* installationOf */.oJ),
        ];
        data.inventory = [
            ...data.inventory.filter(({ app }) => !decidesAbout(app)),
            ...shipment.apps.flatMap(plan/* fileEntriesOf */.Y3),
        ];
    }
    (0,revisions/* trim */.Bq)(data, options.historyLimit);
    await ledger.save(closing);
    if (revision.outcome !== 'interrupted')
        await ledger.sweep(closing);
}
/** Removes a release's apps from every machine, and then its ledger. */
async function removeFiles(session) {
    const { ledger, machines, release } = session;
    const placements = await (0,plan/* surveyMachines */.Dt)(ledger.data.installations.map((installation) => ({ installation })), session);
    for (const { folder } of placements)
        await folder.remove(release.owner);
    await ledger.erase(machines);
    return placements.flatMap(({ changes }) => changes);
}

// EXTERNAL MODULE: ./src/release/machines/ledger.ts
var machines_ledger = __webpack_require__(26379);
// EXTERNAL MODULE: ./src/machines/machine.ts + 1 modules
var machine = __webpack_require__(40622);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/system/github.ts
var github = __webpack_require__(35722);
// EXTERNAL MODULE: ./src/trust/origin.ts
var origin = __webpack_require__(37006);
// EXTERNAL MODULE: ./src/release/release.ts
var release_release = __webpack_require__(46672);
;// CONCATENATED MODULE: ./src/release/lock/lock.ts








const POLL_INTERVAL = 400;
/** Of the five seconds after a cancellation, this much may go to recording it and freeing the lock. */
const CLOSING_TIME = 4000;
/** A signal that aborts a moment after `signal`. */
function closingSignal(signal) {
    const late = (0,cancellation/* newController */.L3)();
    signal.addEventListener('abort', () => setTimeout(() => late.abort(signal.reason), CLOSING_TIME).unref());
    return late.signal;
}
/**
 * A release's lock. A waiter takes it over once it has stood unchanged for its whole duration, as timed by the
 * waiter alone, so that no two clocks are ever compared.
 */
class Lock {
    store;
    errand;
    own;
    held;
    lease;
    renewedAt = 0;
    renewal;
    timer;
    lost = false;
    constructor(store, errand) {
        this.store = store;
        this.errand = errand;
        const { context, options } = errand;
        const since = new Date().toISOString().replace(/\.\d+/, '');
        const holder = `${(0,origin/* currentActor */.H)(context.env)} (${(0,github/* currentRun */.xh)(context.env)?.url ?? `process ${process.pid}`}, started ${since})`;
        this.own = { identity: (0,external_node_crypto_.randomUUID)(), holder, seconds: Math.ceil(options.lockTtl / 1000) };
        this.held = (0,cancellation/* newController */.L3)(context.signal);
    }
    /** Aborts when the command is cancelled or the lock is lost. */
    get signal() {
        return this.held.signal;
    }
    async acquire() {
        const { context, options, release } = this.errand;
        const start = performance.now();
        let seen = { version: '', since: start, holder: '', alive: false };
        for (let other = await this.claim(); other !== 'ours';) {
            const now = performance.now();
            const { version = '', holder = '', seconds = 0 } = other ?? {};
            if (other && holder !== seen.holder)
                (0,system_context/* info */.pq)(context, `Waiting for the lock, which is held by ${holder}.`);
            if (other && version !== seen.version)
                seen = { version, since: now, holder, alive: seen.version !== '' };
            const expired = other && now - seen.since > seconds * 1000;
            if (expired)
                (0,system_context/* info */.pq)(context, `The lock of ${holder} has expired. Taking it over.`);
            if (!other || expired) {
                other = await this.claim(other);
                continue;
            }
            if (seen.alive && now - start > options.lockTimeout) {
                const waited = (0,time/* formatDuration */.a3)(options.lockTimeout);
                throw (0,errors/* failure */.V2)(`Release ${(0,release_release/* describeOwner */.$S)(release.owner)} is still locked by ${holder} after ${waited}. Wait for it, or raise --lock-timeout.`);
            }
            await (0,time/* sleep */.yy)(POLL_INTERVAL * (0.5 + Math.random()), context.signal);
            other = await this.store.read();
        }
        this.timer = setInterval(() => void this.renew(), options.lockTtl / 4).unref();
    }
    /** Called before every write. After a pause in which the lock could have expired, it asks the target first. */
    confirm = async () => {
        while (!this.lost && performance.now() - this.renewedAt > this.errand.options.lockTtl * 0.75) {
            await this.renew();
            this.signal.throwIfAborted();
        }
        if (this.lost)
            this.signal.throwIfAborted();
    };
    /** Frees the lock if it is ours, as it may be after a cancellation even when the answer to our claim never came. */
    async release(store) {
        const { context } = this.errand;
        const wasAcquired = this.timer !== undefined;
        if (!wasAcquired && !context.signal.aborted)
            return;
        clearInterval(this.timer);
        await this.renewal;
        try {
            const lease = this.lost ? undefined : (this.lease ?? (await store.read()));
            if (lease?.identity === this.own.identity)
                await store.remove(lease);
        }
        catch (error) {
            if (wasAcquired)
                (0,system_context/* warn */.R8)(context, `The lock could not be freed, and will expire by itself: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    /** If someone else was first, the result is what stands there now. */
    async claim(previous) {
        const sentAt = performance.now();
        this.lease = undefined;
        const current = await this.store.write(this.own, previous);
        if (current?.identity !== this.own.identity)
            return current;
        this.lease = current;
        this.renewedAt = sentAt;
        return 'ours';
    }
    renew() {
        return (this.renewal ??= this.renewOnce().finally(() => (this.renewal = undefined)));
    }
    async renewOnce() {
        if (this.signal.aborted)
            return;
        let reason;
        try {
            const other = await this.claim(this.lease);
            if (other === 'ours')
                return;
            reason = other ? `it is now held by ${other.holder}` : 'it was taken or deleted';
        }
        catch (error) {
            if (this.errand.context.signal.aborted)
                return;
            reason = `it could not be renewed (${(0,errors/* messageOf */.bD)(error)})`;
        }
        this.lost = true;
        clearInterval(this.timer);
        this.held.abort((0,errors/* failure */.V2)(`Stopped, because the release's lock was lost: ${reason}. Deploy again to converge.`));
    }
}

;// CONCATENATED MODULE: ./src/release/lock/on-machine.ts


/** The file with the highest number is the lock, and an empty one is a free lock. */
const LATEST = `latest() { n=$(ls "$1" 2>/dev/null | grep -x '[0-9]*' | sort -n | tail -n 1); n=\${n:-0}; }`;
const SHOW = 'latest "$1"; echo "$n"; cat "$1/$n" 2>/dev/null || :';
/** Of several links to one name, only one can be made. */
const WRITE = `
latest "$1"
if [ "$n" = "$2" ] || { [ -z "$2" ] && [ ! -s "$1/$n" ]; }; then
  mkdir -p "$1"
  printf %s "$3" >"$1/.$$"
  if ln "$1/.$$" "$1/$((n + 1))" 2>/dev/null; then rm -f "$1/$n"; fi
  rm -f "$1/.$$"
fi`;
/** A lock in a folder of a machine. */
function machineLease(machine, folder) {
    const run = async (script, ...args) => {
        const output = await machine.sh(`${LATEST}\n${script}\n${SHOW}`, [folder, ...args], { urgent: true });
        const [version = '', text = ''] = output.toString().split('\n');
        const claim = (0,json/* parseJson */.qF)(text);
        const [identity = '', holder = 'another deploy'] = ['identity', 'holder'].map((field) => (0,json/* stringAt */.bX)(claim, field));
        return text ? { identity, holder, seconds: (0,json/* numberAt */.tk)(claim, 'seconds') ?? 0, version } : undefined;
    };
    return {
        read: () => run(''),
        write: (claim, over) => run(WRITE, over?.version ?? '', (0,json/* toJson */.aB)(claim)),
        remove: async ({ version }) => void (await run(WRITE, version, '')),
    };
}

;// CONCATENATED MODULE: ./src/release/machines/session.ts







/** Takes the lock on every machine, reads the ledger, runs `task` and frees the locks. */
async function withLocks(fleet, task) {
    const { release, context, machines } = fleet;
    const late = closingSignal(context.signal);
    const leaseOn = (machine) => machineLease(machine, `${(0,machines_ledger/* homeOn */.zA)(machine, release)}/lock`);
    // Two deploys that take the locks in the same order cannot each end up waiting for the other.
    const locks = machines
        .toSorted((a, b) => (0,json/* byText */.z4)(a.name, b.name))
        .map((machine) => ({ machine, lock: new Lock(leaseOn(machine), fleet) }));
    try {
        for (const { lock } of locks)
            await lock.acquire();
        const held = (0,cancellation/* newController */.L3)(context.signal);
        for (const { lock } of locks)
            lock.signal.addEventListener('abort', () => held.abort(lock.signal.reason));
        const guard = async () => void (await Promise.all(locks.map(({ lock }) => lock.confirm())));
        const guarded = machines.map((each) => each.with({ signal: held.signal, guard }));
        const ledger = await machines_ledger/* MachineLedger */.dZ.read(release, guarded);
        (0,revisions/* closeAbandoned */.Nw)(ledger.data);
        const closing = machines.map((each) => each.with({ signal: late, guard }));
        return await task({ ...fleet, machines: guarded, context: { ...context, signal: held.signal }, ledger, closing });
    }
    finally {
        await Promise.all(locks.map(({ lock, machine }) => lock.release(leaseOn(machine.with({ signal: late })))));
    }
}

;// CONCATENATED MODULE: ./src/release/remove.ts








/** Deletes a release's objects and then its ledger. What is kept loses its marks, so that any release can have it. */
async function removeRelease(session) {
    const { ledger, client, release } = session;
    await (0,release_installations/* requireTools */.PA)((0,release_installations/* toUninstall */.M_)(ledger.data.installations), session.context);
    (0,release_installations/* requireHosts */.NX)(ledger.data.installations, session);
    const leftovers = await (0,plan_leftovers/* findLeftovers */.Q)(ledger.data.inventory, [], session);
    const isHome = ({ ref }) => (0,kube_object/* groupKind */.KH)(ref) === 'Namespace' && ref.name === release.namespace;
    // If this stops half-way, the next deploy must not take any app for intact.
    for (const app of Object.values(ledger.data.apps))
        delete app.hash;
    await ledger.save(client);
    await prune({ leftovers: leftovers.filter((each) => !isHome(each)), retired: ledger.data.installations, staying: [] }, session);
    const unmarked = { metadata: { labels: { [marks/* RELEASE_LABEL */.l5]: null }, annotations: { [marks/* OWNER_ANNOTATION */.WM]: null } } };
    await Promise.all(leftovers.map(async (each) => {
        if (each.fate !== 'keep' || !each.resource)
            return;
        await client.mergePatch((0,plan_item/* addressOf */.ci)(each, each.resource), unmarked).catch((0,api_error/* ignoring */.O_)(404));
    }));
    reportKept(leftovers, session);
    await ledger.erase(client);
    await prune({ leftovers: leftovers.filter(isHome), retired: [], staying: [] }, session);
    return leftovers.map(release_changes/* changeOfLeftover */.Z).filter((change) => change !== undefined);
}

// EXTERNAL MODULE: ./src/kube/client.ts
var client = __webpack_require__(31934);
;// CONCATENATED MODULE: ./src/release/lock/in-cluster.ts







const HOLDER = 'waybill/holder';
/** A Lease in the release's home namespace, which is created if it is missing. */
function clusterLease(target, client) {
    const { namespace, id } = target.release;
    const address = { resource: discovery/* LEASES */.g2, namespace, name: `waybill.${id}` };
    const create = async (lease) => {
        try {
            return await client.create(address, lease, { whole: true });
        }
        catch (error) {
            if (!(0,api_error/* hasStatus */.Ro)(error, 404))
                throw error;
            if (error.about !== 'namespaces')
                throw (0,errors/* failure */.V2)("The kubeconfig's server has no Lease API. Check its URL.");
            await (0,namespaces/* createNamespace */.Y)(namespace, target);
            return client.create(address, lease, { whole: true });
        }
    };
    return {
        read: async () => leaseOf(await client.get(address)),
        async write({ identity, holder, seconds }, over) {
            const [uid, resourceVersion] = over?.version.split(' ') ?? [];
            const lease = {
                apiVersion: discovery/* LEASES */.g2.apiVersion,
                kind: discovery/* LEASES */.g2.kind,
                metadata: { name: address.name, uid, resourceVersion, annotations: { [HOLDER]: holder } },
                spec: {
                    holderIdentity: identity,
                    leaseDurationSeconds: seconds,
                    renewTime: new Date().toISOString().replace('Z', '000Z'),
                },
            };
            const written = await (over ? client.update(address, lease) : create(lease)).catch((0,api_error/* ignoring */.O_)(404, 409));
            // A retry conflicts with its own first try, if only the answer to that was lost.
            return leaseOf(written ?? (await client.get(address)));
        },
        remove: ({ version }) => client.delete(address, { resourceVersion: version.split(' ')[1] }),
    };
}
function leaseOf(object) {
    return (object && {
        identity: (0,json/* stringAt */.bX)(object, 'spec', 'holderIdentity') ?? '',
        holder: (0,kube_object/* annotationOf */.lW)(object, HOLDER) ?? 'another deploy',
        seconds: (0,json/* numberAt */.tk)(object, 'spec', 'leaseDurationSeconds') ?? 0,
        version: `${object.metadata.uid ?? ''} ${object.metadata.resourceVersion ?? ''}`,
    });
}

;// CONCATENATED MODULE: ./src/release/session.ts






/** Takes the release's lock, reads its ledger, runs `task` and frees the lock. */
async function withLock(target, task) {
    const { client, context, release } = target;
    const lock = new Lock(clusterLease(target, client.with({ urgent: true })), target);
    const closing = client.with({ signal: closingSignal(context.signal), urgent: true });
    try {
        await lock.acquire().catch(explainRights(release.namespace));
        const guarded = client.with({ signal: lock.signal, guard: lock.confirm });
        const ledger = await ledger_ledger/* Ledger */.O.read(release, guarded).catch(explainRights(release.namespace));
        (0,revisions/* closeAbandoned */.Nw)(ledger.data);
        const controllers = target.controllers.map((each) => each.with({ signal: lock.signal, guard: lock.confirm }));
        const locked = { client: guarded, controllers, context: { ...context, signal: lock.signal } };
        return await task({ ...target, ...locked, ledger, closing: closing.with({ guard: lock.confirm }) });
    }
    finally {
        await lock.release(clusterLease(target, closing));
    }
}
const explainRights = (namespace) => (error) => {
    if (!(0,api_error/* hasStatus */.Ro)(error, 403) || error.says(/being terminated/))
        throw error;
    throw (0,errors/* failure */.V2)(`Waybill keeps its lock and ledger in namespace ${namespace}, and needs Leases and Secrets there: ${error.message}`);
};

// EXTERNAL MODULE: ./src/commands/connect.ts + 4 modules
var connect = __webpack_require__(27380);
// EXTERNAL MODULE: ./src/commands/options.ts + 1 modules
var commands_options = __webpack_require__(25835);
;// CONCATENATED MODULE: ./src/commands/site.ts











function releaseOfBundle(bundle, options) {
    const [profile, { namespace }] = (0,bundle_bundle/* chooseProfile */.tk)(bundle, (0,commands_options/* onlyProfile */.eg)(options));
    return (0,release_release/* releaseOf */.l7)(bundle.waybill.name, profile, namespace);
}
/** Connects to the site of one release: the given one, or else the one that the options name. */
function withSite(given, options, context, task) {
    return options['target-dir'] === undefined
        ? (0,connect/* withTarget */.y)(given, options, context, (target) => task(clusterSite(target)))
        : (0,connect/* withFleet */.x)(given, options, context, (fleet) => task(machineSite(fleet)));
}
function clusterSite(target) {
    return {
        release: target.release,
        revisions: async () => (await ledger_ledger/* Ledger */.O.read(target.release, target.client)).data.revisions,
        diff: async (shipment) => (await Promise.all(/* import() */[__webpack_require__.e(6563), __webpack_require__.e(4985)]).then(__webpack_require__.bind(__webpack_require__, 84985))).diffLive(shipment, target),
        locked: (task) => withLock(target, (session) => task({
            ...session,
            revisions: () => session.ledger.data.revisions,
            load: (digest) => session.ledger.load(digest, session.client),
            deploy: (shipment) => deployShipment(shipment, session),
            remove: () => removeRelease(session),
        })),
    };
}
function machineSite(fleet) {
    return {
        release: fleet.release,
        revisions: async () => (await machines_ledger/* MachineLedger */.dZ.read(fleet.release, fleet.machines)).data.revisions,
        diff: async (shipment) => (await Promise.all(/* import() */[__webpack_require__.e(6563), __webpack_require__.e(5193)]).then(__webpack_require__.bind(__webpack_require__, 75193))).diffMachines(shipment, fleet),
        locked: (task) => withLocks(fleet, (session) => task({
            ...session,
            revisions: () => session.ledger.data.revisions,
            load: (digest) => session.ledger.load(digest, session.machines),
            deploy: (shipment) => deployFiles(shipment, session),
            remove: () => removeFiles(session),
        })),
    };
}


/***/ }),

/***/ 82257:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bb: () => (/* binding */ apply),
/* harmony export */   JU: () => (/* binding */ applyItems),
/* harmony export */   Q0: () => (/* binding */ awaitedKind)
/* harmony export */ });
/* harmony import */ var _kube_api_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94662);
/* harmony import */ var _kube_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13154);
/* harmony import */ var _kube_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34374);
/* harmony import */ var _release_health_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43905);
/* harmony import */ var _release_patience_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84550);
/* harmony import */ var _release_plan_item_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28110);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76578);







const FIELD_MANAGER = 'waybill';
const apply = {
    writer: () => ({ manager: FIELD_MANAGER, serverSide: true }),
    apply: (_, { items }, work) => applyItems(items, FIELD_MANAGER, work),
};
/** Applies the items that need it, wave by wave, and each wave concurrently. */
async function applyItems(items, manager, work) {
    const written = items.filter(({ write }) => write);
    for (const wave of (0,_kube_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .inWaves */ .Id)(written, ({ ref }) => ref)) {
        await (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .allOrProblems */ .Xd)(wave.map((item) => applyItem(item, manager, work)));
    }
}
async function applyItem(item, manager, work) {
    await (0,_release_patience_js__WEBPACK_IMPORTED_MODULE_4__/* .persist */ .Zr)(work, async () => {
        const resource = await awaitedKind(item, work);
        if (typeof resource === 'string')
            return resource;
        try {
            item.live = await work.client.apply((0,_release_plan_item_js__WEBPACK_IMPORTED_MODULE_5__/* .addressOf */ .ci)(item, resource), (0,_release_plan_item_js__WEBPACK_IMPORTED_MODULE_5__/* .desiredOf */ .OO)(item), {
                manager,
                force: true,
                metadataOnly: true,
            });
            item.writtenAt = performance.now();
            return undefined;
        }
        catch (error) {
            if (!(error instanceof _kube_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD))
                throw error;
            // Another app may be about to supply a namespace, a role or a service account, or to start a webhook.
            const isEarly = error.webhookIsDown || error.status === 404 || error.says(/serviceaccount ".*" not found/);
            if (isEarly)
                return `the cluster to accept ${(0,_kube_object_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRef */ .Ro)(item.ref)}: ${error.message}`;
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .failure */ .V2)(`The cluster rejected ${(0,_kube_object_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRef */ .Ro)(item.ref)}: ${error.message}`);
        }
    });
    if ((0,_kube_object_js__WEBPACK_IMPORTED_MODULE_2__/* .groupKind */ .KH)(item.ref) === _kube_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CRD */ .mm)
        await waitUntilEstablished(item, work);
}
/** The item's resource once the cluster serves it, or else what to wait for. */
async function awaitedKind(item, { client }) {
    const { apiVersion, kind } = item.ref;
    const found = await client.discovery.refresh(item.ref);
    if (found === 'absent')
        return `the cluster to serve ${kind} in ${apiVersion}. Check that some app installs its CRD.`;
    if (found === 'unavailable')
        return `the API ${apiVersion} to become available.`;
    item.resource = found;
    item.ref = (0,_release_plan_item_js__WEBPACK_IMPORTED_MODULE_5__/* .scoped */ .P1)(item.ref, found);
    return found;
}
function waitUntilEstablished(crd, work) {
    const isEstablished = () => (0,_release_health_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .conditionOf */ .rI)(crd.live, 'Established')?.status === 'True';
    return (0,_release_patience_js__WEBPACK_IMPORTED_MODULE_4__/* .persist */ .Zr)(work, async () => {
        if (!isEstablished() && crd.resource)
            crd.live = await work.client.get((0,_release_plan_item_js__WEBPACK_IMPORTED_MODULE_5__/* .addressOf */ .ci)(crd, crd.resource));
        const names = (0,_release_health_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .conditionOf */ .rI)(crd.live, 'NamesAccepted');
        if (names?.status === 'False')
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .failure */ .V2)(`The cluster does not accept ${(0,_kube_object_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRef */ .Ro)(crd.ref)}: ${names.text}`);
        return isEstablished() ? undefined : `${(0,_kube_object_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRef */ .Ro)(crd.ref)} to be established.`;
    });
}


/***/ }),

/***/ 15954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cz: () => (/* binding */ filesToPlace),
/* harmony export */   yG: () => (/* binding */ AppFolder),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31970);
/* harmony import */ var _bundle_waybill_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80342);
/* harmony import */ var _machines_machine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40622);
/* harmony import */ var _system_redact_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87872);
/* harmony import */ var _system_tar_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58514);





const READ = `
[ -e "$1/.waybill-owner" ] || [ -e "$1/current" ] || [ -L "$1/current" ] || [ -e "$1/revisions" ] || exit 0
printf '%s\\n' "$(cat "$1/.waybill-owner" 2>/dev/null)" "$(cat "$1/.waybill-finished" 2>/dev/null)"
if [ -e "$1/.waybill-owner" ] && [ -d "$1/current/." ]; then COPYFILE_DISABLE=1 tar -cf - -C "$1/current/." .; fi`;
const UPLOAD = `${_machines_machine_js__WEBPACK_IMPORTED_MODULE_2__/* .RECEIVE */ .KR}
mkdir -p "$1"
printf %s "$3" >"$1/.waybill-owner"
mkdir -p "$1/revisions"
cd "$1/revisions"
rm -rf .draft .draft.tar
trap 'rm -rf .draft .draft.tar' EXIT
(umask 077; receive .draft.tar "$4")
mkdir .draft
tar -xpmof .draft.tar -C .draft
rm -f ../.waybill-finished
name=$2
while [ -e "$name" ]; do name=$name+; done
mv .draft "$name"
printf %s "$name"`;
/** A rename replaces the link in one step. The flag that keeps mv from following the old one differs on BSD. */
const SWITCH = `
cd "$1"
rm -f .next
ln -s "revisions/$2" .next
mv -fT .next current 2>/dev/null || mv -fh .next current`;
const FINISH = `
cd "$1"
printf %s "$2" >.waybill-finished
current=$(readlink current)
ls revisions | sort -rn | tail -n +"$(($3 + 1))" | while IFS= read -r name; do
  [ "revisions/$name" = "$current" ] || rm -rf "revisions/$name"
done`;
/** Whatever else someone keeps in the folder stays. */
const REMOVE = `
[ "$(cat "$1/.waybill-owner" 2>/dev/null)" = "$2" ] || exit 0
rm -rf "$1/current" "$1/.next" "$1/revisions" "$1/.waybill-finished"
rm -f "$1/.waybill-owner"
rmdir "$1" 2>/dev/null || :`;
function folderOf({ app, deployer }) {
    return (deployer.name === 'files' ? deployer.options.path : undefined) ?? app;
}
/** An app's files as they should lie on a machine. */
function filesToPlace({ entry, bundle }) {
    const mode = entry.deployer.name === 'files' ? entry.deployer.options.mode : undefined;
    return new Map((0,_bundle_waybill_js__WEBPACK_IMPORTED_MODULE_1__/* .filesIn */ .nG)(entry, 'upgrade').map((file) => {
        const content = (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_0__/* .readContent */ .c_)(bundle, file);
        if (file.object)
            (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_0__/* .readObject */ .Ag)(bundle, file);
        else if (file.secret)
            (0,_system_redact_js__WEBPACK_IMPORTED_MODULE_3__/* .registerSecret */ .cl)(content.toString());
        return [(0,_bundle_waybill_js__WEBPACK_IMPORTED_MODULE_1__/* .ownPath */ .O4)(file), { content, mode: mode ? parseInt(mode, 8) : (0,_bundle_waybill_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsSecret */ .hK)(file) ? 0o600 : 0o644 }];
    }));
}
/** One app's folder on one machine: a folder per revision, and a link named `current` to one of them. */
class AppFolder {
    machine;
    path;
    constructor(machine, name) {
        this.machine = machine;
        this.path = `${machine.folder}/${name}`;
    }
    async read() {
        const output = await this.machine.sh(READ, [this.path], { what: 'Reading the files' });
        const files = new Map();
        if (output.length === 0)
            return { files };
        const start = output.indexOf('\n', output.indexOf('\n') + 1) + 1;
        const [owner, finished] = output.subarray(0, start).toString().split('\n');
        if (start < output.length) {
            for (const { name, content, mode } of await (0,_system_tar_js__WEBPACK_IMPORTED_MODULE_4__/* .tarEntries */ .O_)(output.subarray(start)))
                files.set(name, { content, mode });
        }
        return { owner, finished, files };
    }
    /** Returns the name of the revision's folder, which exists only once it is whole. */
    async upload(files, revision, owner) {
        const input = await (0,_system_tar_js__WEBPACK_IMPORTED_MODULE_4__/* .tarOf */ .$t)([...files].map(([name, file]) => ({ name, ...file })));
        const args = [this.path, String(revision), owner, String(input.length)];
        return (await this.machine.sh(UPLOAD, args, { input, what: 'Copying the files' })).toString();
    }
    async switchTo(revision) {
        await this.machine.sh(SWITCH, [this.path, revision], { what: 'Switching the link' });
    }
    /** Notes that the app is done, and keeps only its newest revisions. */
    async finish(hash, kept) {
        await this.machine.sh(FINISH, [this.path, hash, String(kept)], { what: 'Removing old revisions' });
    }
    async remove(owner) {
        await this.machine.sh(REMOVE, [this.path, owner], { what: 'Removing the files' });
    }
}


/***/ }),

/***/ 3386:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ deployerOf)
});

// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/deployers/apply.ts
var apply = __webpack_require__(82257);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/kube/object.ts
var kube_object = __webpack_require__(34374);
// EXTERNAL MODULE: ./src/kube/yaml/read.ts + 2 modules
var read = __webpack_require__(48108);
// EXTERNAL MODULE: ./src/kube/yaml/write.ts
var write = __webpack_require__(25694);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/system/tools.ts
var tools = __webpack_require__(33286);
// EXTERNAL MODULE: ./src/deployers/tool.ts
var tool = __webpack_require__(10431);
// EXTERNAL MODULE: ./src/bundle/bundle.ts + 1 modules
var bundle_bundle = __webpack_require__(31970);
// EXTERNAL MODULE: ./src/bundle/deployers.ts
var deployers = __webpack_require__(62209);
// EXTERNAL MODULE: ./src/bundle/waybill.ts
var waybill = __webpack_require__(80342);
// EXTERNAL MODULE: ./src/release/plan/item.ts
var plan_item = __webpack_require__(28110);
;// CONCATENATED MODULE: ./src/deployers/helm/frozen-chart.ts





/** What `.Files.Get` returns is not templated again. */
const EMIT_OBJECTS = '{{- range $path, $_ := .Files.Glob "frozen/*" }}\n---\n{{ $.Files.Get $path }}\n{{- end }}\n';
/** The files of a chart that has the original's metadata, and whose only template emits the rendered objects. */
function frozenChart({ name, bundle, files, items, extras }) {
    const plain = (wanted) => {
        const file = files.find((each) => !each.object && `/${(0,waybill/* ownPath */.O4)(each)}`.replace(/\.install$/, '').endsWith(`/${wanted}`));
        return file && (0,bundle_bundle/* readContent */.c_)(bundle, file);
    };
    const notes = plain(deployers/* NOTES_FILE */.j3);
    const objects = [...items, ...extras].filter(({ file }) => file.role !== 'crd');
    const chart = {
        'Chart.yaml': plain(deployers/* CHART_FILE */.G1) ?? (0,write/* writeYaml */.V)({ apiVersion: 'v2', name, version: '0.0.0' }),
        'templates/frozen.yaml': EMIT_OBJECTS,
        ...(notes && { 'notes.txt': notes, 'templates/NOTES.txt': '{{ .Files.Get "notes.txt" }}' }),
        ...Object.fromEntries(objects.map((item, index) => [`frozen/${String(index).padStart(6, '0')}.yaml`, (0,write/* writeYaml */.V)((0,plan_item/* desiredOf */.OO)(item))])),
    };
    return Object.entries(chart).map(([path, content]) => [`chart/${path}`, content]);
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/kube/discovery.ts
var discovery = __webpack_require__(26147);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
;// CONCATENATED MODULE: ./src/deployers/helm/records.ts







/** Labels on the Helm revisions that we make. Helm copies them to later ones, so the second says which we meant. */
const DEPLOYED_BY = 'waybill/deployed-by';
const MADE_AS = 'waybill/helm-revision';
const gathering = new WeakMap();
/** A namespace's records by release. All who ask in the same moment share one list, as the apps of a plan do. */
function recordsIn(namespace, client) {
    const lists = gathering.get(client) ?? new Map();
    gathering.set(client, lists);
    return (0,collections/* cached */.PO)(lists, namespace, async () => {
        await (0,promises_.setImmediate)();
        lists.delete(namespace);
        const { items } = await client.list({ resource: discovery/* SECRETS */.cW, namespace }, { labelSelector: 'owner=helm', metadataOnly: true });
        return (0,collections/* groupBy */.$z)(items, (secret) => (0,kube_object/* labelOf */.Wy)(secret, 'name') ?? '');
    });
}
/** Oldest first. */
async function listRecords(name, namespace, release, client) {
    const scope = { resource: discovery/* SECRETS */.cW, namespace };
    const items = (await recordsIn(namespace, client)).get(name) ?? [];
    const records = items.map((secret) => ({
        address: { ...scope, name: secret.metadata.name },
        revision: Number((0,kube_object/* labelOf */.Wy)(secret, 'version')),
        status: (0,kube_object/* labelOf */.Wy)(secret, 'status') ?? 'unknown',
        deployedBy: (0,kube_object/* labelOf */.Wy)(secret, DEPLOYED_BY),
        isOurs: (0,kube_object/* labelOf */.Wy)(secret, DEPLOYED_BY) === release.id && (0,kube_object/* labelOf */.Wy)(secret, MADE_AS) === (0,kube_object/* labelOf */.Wy)(secret, 'version'),
    }));
    return records.sort((a, b) => a.revision - b.revision);
}
/** Rewrites a revision, which is JSON, gzipped, and in base64 twice. */
async function editRecord({ address }, edit, client) {
    const secret = await client.get(address);
    if (!secret)
        return;
    const encoded = Buffer.from((0,json/* stringAt */.bX)(secret, 'data', 'release') ?? '', 'base64').toString();
    const content = (0,json/* parseJson */.qF)((0,external_node_zlib_.gunzipSync)(Buffer.from(encoded, 'base64')));
    if (!(0,json/* isObject */.Gv)(content))
        throw (0,errors/* failure */.V2)(`Helm's record ${address.name} is damaged. Delete that Secret.`);
    const edited = edit(content);
    const release = Buffer.from((0,external_node_zlib_.gzipSync)((0,json/* toJson */.aB)(edited)).toString('base64')).toString('base64');
    const labels = { status: (0,json/* stringAt */.bX)(edited, 'info', 'status') };
    await client.mergePatch(address, { metadata: { labels }, data: { release } });
}

// EXTERNAL MODULE: ./src/release/patience.ts
var patience = __webpack_require__(84550);
// EXTERNAL MODULE: ./src/system/context.ts
var context = __webpack_require__(7510);
;// CONCATENATED MODULE: ./src/deployers/helm/recovery.ts






const isUnderWay = ({ status }) => status.startsWith('pending-') || status === 'uninstalling';
/** Whether we began an install that never finished. Helm would upgrade that, and the install hooks would never run. */
function isAbortedInstall(records) {
    return (records[0]?.revision === 1 &&
        records.every(({ isOurs, status }) => isOurs && ['pending-install', 'failed'].includes(status)));
}
/** Clears what a killed or failed deploy of ours left in Helm's way. Returns the records that remain. */
async function recover(records, hooks, work) {
    const last = records.at(-1);
    if (!last?.isOurs || last.status === 'deployed')
        return records;
    await Promise.all(hooks.map((hook) => deleteStaleHook(hook, work)));
    if (isUnderWay(last))
        (0,context/* info */.pq)(work.context, `${work.app}: recovering the Helm release, which an interrupted deploy left ${last.status}.`);
    if (isAbortedInstall(records)) {
        await Promise.all(records.map(({ address }) => work.client.delete(address)));
        return [];
    }
    const ending = { status: 'failed', description: 'Interrupted' };
    if (isUnderWay(last))
        await editRecord(last, (content) => ({ ...content, info: { ...(0,json/* objectAt */.lJ)(content, 'info'), ...ending } }), work.client);
    return records;
}
/** A hook that Helm deletes only afterwards is still there, and Helm would fail to create it again. */
async function deleteStaleHook(hook, work) {
    const policy = (0,kube_object/* annotationOf */.lW)(hook.source(), 'helm.sh/hook-delete-policy') ?? '';
    if (!hook.resource || !policy.includes('hook-succeeded') || policy.includes('before-hook-creation'))
        return;
    const address = (0,plan_item/* addressOf */.ci)(hook, hook.resource);
    const uid = (await work.client.get(address, { metadataOnly: true }))?.metadata.uid;
    if (!uid)
        return;
    await work.client.delete(address, { uid });
    await (0,patience/* waitUntilGone */.Ly)(address, uid, work);
}

;// CONCATENATED MODULE: ./src/deployers/helm/index.ts












const MANAGER = 'helm';
const nameOf = ({ app, deployer }) => deployer.options.releaseName ?? app;
const describe = (installation) => `Helm release ${installation.namespace}/${nameOf(installation)}`;
function recordsOf(installation, { release, client }) {
    return listRecords(nameOf(installation), installation.namespace, release, client);
}
/** The records of a release, if we have deployed it. One that we only meant to take over is not ours to remove. */
async function ownRecords(installation, target) {
    const records = await recordsOf(installation, target);
    return records.at(-1)?.deployedBy === target.release.id ? records : [];
}
const helm = {
    hasTool: true,
    isIndirect: true,
    spare: { 'helm.sh/resource-policy': 'keep' },
    record: describe,
    // Whether Helm applies server-side depends on its version, and a diff runs without Helm.
    writer: (installation) => ({
        manager: MANAGER,
        serverSide: false,
        adapt(desired, _, role) {
            if (role === 'crd')
                return desired;
            const release = {
                'meta.helm.sh/release-name': nameOf(installation),
                'meta.helm.sh/release-namespace': installation.namespace,
            };
            return (0,kube_object/* withMetadata */.Uz)((0,kube_object/* withMetadata */.Uz)(desired, 'labels', { 'app.kubernetes.io/managed-by': 'Helm' }), 'annotations', release);
        },
    }),
    async state(installation, target) {
        const records = await recordsOf(installation, target);
        const last = records.at(-1);
        if (!last || last.status === 'uninstalled' || isAbortedInstall(records))
            return 'absent';
        if (isUnderWay(last) && !last.isOurs) {
            throw (0,errors/* failure */.V2)(`${describe(installation)} is ${last.status}, and no deploy of this release started that. Wait for it or, if it is dead, run "helm rollback".`);
        }
        if ((last.deployedBy ?? target.release.id) !== target.release.id && !target.options.adopt) {
            throw (0,errors/* failure */.V2)(`${describe(installation)} belongs to release ${last.deployedBy ?? ''}. Give it another releaseName, or take it over with --adopt.`);
        }
        return last.status === 'deployed' && last.isOurs ? 'installed' : 'unsettled';
    },
    async apply(installation, delivery, work) {
        const { serverSide = true, flags = [] } = installation.deployer.options;
        // Helm itself never upgrades what is in crds/.
        await (0,apply/* applyItems */.JU)(delivery.items.filter(({ file }) => file.role === 'crd'), MANAGER, work);
        await (0,tool/* supplyKinds */.x2)(delivery.items.filter(({ file }) => file.role !== 'crd'), MANAGER, work);
        const isHelm4 = (0,tools/* majorOf */.Ds)((await (0,tool/* toolOf */.wS)(installation, work.context)).version) >= 4;
        const args = async (folder) => {
            const records = await recover(await recordsOf(installation, work), delivery.extras, work);
            return [
                ...[
                    'upgrade',
                    nameOf(installation),
                    external_node_path_default().join(folder, 'chart'),
                    '--install',
                    `--namespace=${installation.namespace}`,
                ],
                // Ownership was checked before anything was written, and the values of a plain install must not live on.
                ...['--take-ownership', '--reset-values', `--timeout=${(0,tool/* secondsLeft */.Li)(work)}`],
                `--labels=${DEPLOYED_BY}=${work.release.id},${MADE_AS}=${(records.at(-1)?.revision ?? 0) + 1}`,
                ...(!isHelm4 ? [] : serverSide ? ['--server-side=true', '--force-conflicts'] : ['--server-side=false']),
                ...flags,
            ];
        };
        await (0,tool/* runTool */.qI)(installation, { args, files: frozenChart(delivery) }, work);
    },
    /** Helm deletes whatever its last manifest lists, so that is first cut down to what may go. */
    async uninstall(installation, doomed, work) {
        const last = (await ownRecords(installation, work)).at(-1);
        if (!last)
            return;
        const keys = new Set(doomed.map(kube_object/* keyOf */.TN));
        const isDoomed = (object) => [(0,kube_object/* refOf */.H8)(object), { namespace: installation.namespace, ...(0,kube_object/* refOf */.H8)(object) }].some((ref) => keys.has((0,kube_object/* keyOf */.TN)(ref)));
        const cutDown = (content) => {
            const objects = (0,read/* readYaml */.g)((0,json/* stringAt */.bX)(content, 'manifest') ?? '', describe(installation)).map(({ value }) => value);
            return { ...content, manifest: (0,write/* writeYamlStream */.N)(objects.filter(isDoomed)) };
        };
        await editRecord(last, cutDown, work.client);
        const noHooks = installation.deployer.options.flags?.filter((flag) => flag.startsWith('--no-hooks')) ?? [];
        const args = () => [
            'uninstall',
            nameOf(installation),
            `--namespace=${installation.namespace}`,
            `--timeout=${(0,tool/* secondsLeft */.Li)(work)}`,
            ...noHooks,
        ];
        await (0,tool/* runTool */.qI)(installation, { args }, work);
    },
    async forget(installation, work) {
        for (const { address } of await ownRecords(installation, work))
            await work.client.delete(address);
    },
};

// EXTERNAL MODULE: ./src/kube/api-error.ts
var api_error = __webpack_require__(94662);
// EXTERNAL MODULE: ./src/kube/kinds.ts
var kinds = __webpack_require__(13154);
// EXTERNAL MODULE: ./src/release/plan/survey.ts
var survey = __webpack_require__(35031);
// EXTERNAL MODULE: ./src/release/release.ts
var release_release = __webpack_require__(46672);
// EXTERNAL MODULE: ./src/system/words.ts
var words = __webpack_require__(80684);
// EXTERNAL MODULE: ./src/machines/machine.ts + 1 modules
var machine = __webpack_require__(40622);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
;// CONCATENATED MODULE: ./src/deployers/k0s/stack.ts



/** A stack is one file, so that one rename replaces all of it. Beside it stands its owner, in a file that k0s does not read. */
const READ = `
stack=$1/manifests/$2
[ -d "$1/manifests" ] || { echo "$1/manifests does not exist. Check the host and its data folder." >&2; exit 1; }
[ -n "$(ls -A "$stack" 2>/dev/null)" ] || exit 0
printf '%s\\n' "$(cat "$stack/.waybill-owner" 2>/dev/null)"
cat "$stack/waybill.yaml" 2>/dev/null || :`;
/** k0s takes any new folder for a stack, and prunes by it at once. So a new one is made elsewhere and moved in whole. */
const WRITE = `${machine/* RECEIVE */.KR}
umask 077
stack=$1/manifests/$2
draft=$1/.waybill-$2
rm -rf "$draft"
mkdir "$draft"
trap 'rm -rf "$draft"' EXIT
receive "$draft/waybill.yaml" "$4"
printf %s "$3" >"$draft/.waybill-owner"
if [ -d "$stack" ]; then
  mv -f "$draft/.waybill-owner" "$stack/.waybill-owner"
  mv -f "$draft/waybill.yaml" "$stack/.waybill-draft"
  mv -f "$stack/.waybill-draft" "$stack/waybill.yaml"
else
  mv "$draft" "$stack"
fi`;
const REMOVE = 'rm -f "$1/manifests/$2/waybill.yaml"; rm -rf "$1/manifests/$2"';
const heading = (body) => `# Written by Waybill. Edits are overwritten. ${(0,hash/* sha256 */.sc)(body)}\n`;
async function readStack(controller, name) {
    const output = (await controller.sh(READ, [controller.folder, name], { what: 'Reading the stack' })).toString();
    if (!output)
        return undefined;
    const [, owner = '', first = '', body = ''] = /^([^\n]*)\n([^\n]*\n?)(.*)$/s.exec(output) ?? [];
    return { owner, text: first + body, isIntact: first === heading(body) };
}
async function writeStack(controller, name, owner, objects) {
    const body = (0,write/* writeYamlStream */.N)(objects);
    const input = Buffer.from(heading(body) + body);
    await controller.sh(WRITE, [controller.folder, name, owner, String(input.length)], {
        input,
        what: 'Writing the stack',
    });
}
async function removeStack(controller, name) {
    await controller.sh(REMOVE, [controller.folder, name], { what: 'Removing the stack' });
}

;// CONCATENATED MODULE: ./src/deployers/k0s/index.ts















const STACK_LABEL = 'k0s.k0sproject.io/stack';
const LAST_APPLIED = 'k0s.k0sproject.io/last-applied-configuration';
const stackOf = ({ app, deployer }) => deployer.options.stack ?? app;
const k0s = {
    isIndirect: true,
    usesHosts: true,
    record: (installation) => `k0s stack ${stackOf(installation)}`,
    writer: () => ({
        manager: 'k0s',
        serverSide: false,
        adapt: (desired, live) => (0,tool/* withToolsNotes */.Z6)(desired, live, /^k0s\.k0sproject\.io\/(stack.*|last-applied-configuration)$/),
    }),
    async state(installation, target) {
        const stacks = await stacksOf(stackOf(installation), target);
        const [first] = stacks;
        if (stacks.length > 0 && !stacks.some(Boolean))
            return 'absent';
        const isSettled = (stack) => stack?.isIntact && stack.text === first?.text && stack.owner === target.release.owner;
        return stacks.every(isSettled) ? 'installed' : 'unsettled';
    },
    async apply(installation, { items }, work) {
        const name = stackOf(installation);
        // k0s gives up on a stack after a few tries, so a kind from another app has to be there before it is written.
        const defined = new Set(items.filter(({ ref }) => (0,kube_object/* groupKind */.KH)(ref) === kinds/* CRD */.mm).map((crd) => (0,kinds/* definedKind */.IV)(crd.source())));
        await (0,tool/* awaitKinds */.EN)(items.filter(({ ref }) => !defined.has((0,kube_object/* groupKind */.KH)(ref))), work);
        const objects = (0,kinds/* inWaves */.Id)(items, ({ ref }) => ref)
            .flat()
            .map(plan_item/* desiredOf */.OO);
        if (objects.length === 0)
            throw (0,errors/* failure */.V2)(`The stack ${name} would be empty. Remove the app instead.`);
        await disown(name, await stacksOf(name, work), objects, work);
        for (const controller of work.controllers)
            await writeStack(controller, name, work.release.owner, objects);
        await waitUntilApplied(items, work);
    },
    async forget(installation, work) {
        const name = stackOf(installation);
        const stacks = await Promise.all(work.controllers.map((controller) => readStack(controller, name)));
        const ours = stacks.map((stack) => (stack?.owner === work.release.owner ? stack : undefined));
        await disown(name, ours, [], work);
        for (const controller of work.controllers.filter((_, index) => ours[index]))
            await removeStack(controller, name);
    },
};
/** The stack on each controller. It fails if one of them is not ours. */
function stacksOf(name, { controllers, release, options }) {
    return (0,errors/* allOrProblems */.Xd)(controllers.map(async (controller) => {
        const stack = await readStack(controller, name);
        if (!stack || stack.owner === release.owner || (stack.owner && options.adopt))
            return stack;
        const whose = stack.owner ? `belongs to release ${(0,release_release/* describeOwner */.$S)(stack.owner)}` : 'was not written by Waybill';
        throw (0,errors/* failure */.V2)(`The stack ${name} on ${controller.name} ${whose}. Give the app another "stack".`);
    }));
}
/**
 * k0s deletes whatever has a stack's label and is not in the stack, at once and volume claims too. Objects that leave
 * therefore lose the label first, and only the prune deletes.
 */
async function disown(name, stacks, staying, { client }) {
    const keys = new Set(staying.map((object) => (0,kube_object/* keyOf */.TN)((0,kube_object/* refOf */.H8)(object))));
    const texts = (0,collections/* unique */.Am)(stacks.flatMap((stack) => stack?.text ?? []));
    const objects = texts.flatMap((text) => (0,read/* readYaml */.g)(text, `stack ${name}`).map(({ value }) => value));
    const leaving = objects.map(kube_object/* refOf */.H8).filter((ref) => !keys.has((0,kube_object/* keyOf */.TN)(ref)));
    await Promise.all(leaving.map(async (ref) => {
        const resource = await client.discovery.anyVersion(ref);
        if (typeof resource === 'string')
            return;
        const address = (0,plan_item/* addressOf */.ci)({ ref }, resource);
        if ((0,kube_object/* labelOf */.Wy)(await client.get(address, { metadataOnly: true }), STACK_LABEL) !== name)
            return;
        await client.mergePatch(address, { metadata: { labels: { [STACK_LABEL]: null } } }).catch((0,api_error/* ignoring */.O_)(404));
    }));
}
/** k0s reports nothing, but it notes on each object what it last applied. */
async function waitUntilApplied(items, work) {
    const isApplied = (item) => (0,json/* sameJson */.Vk)((0,json/* parseJson */.qF)((0,kube_object/* annotationOf */.lW)(item.live, LAST_APPLIED) ?? ''), (0,json/* parseJson */.qF)((0,json/* toJson */.aB)((0,plan_item/* desiredOf */.OO)(item))));
    let open = items;
    await (0,patience/* persist */.Zr)(work, async () => {
        await Promise.all(open.map((item) => (0,apply/* awaitedKind */.Q0)(item, work)));
        await (0,survey/* survey */.F)(open, work.client);
        open = open.filter((item) => !item.resource || !isApplied(item));
        const names = (0,words/* some */.zN)(open.map(({ ref }) => (0,kube_object/* describeRef */.Ro)(ref)), 3);
        return open.length > 0
            ? `k0s to apply ${names}. Only its own log on the leading controller says why it does not.`
            : undefined;
    });
}

;// CONCATENATED MODULE: ./src/deployers/kapp.ts






const kapp_MANAGER = 'kapp';
const APP_LABEL = 'kapp.k14s.io/app';
const appName = ({ app, deployer }) => deployer.options.app ?? app;
const homeOf = ({ namespace, deployer }) => deployer.options.appNamespace ?? namespace;
const identity = (installation) => [
    `--app=${appName(installation)}`,
    `--namespace=${homeOf(installation)}`,
    ...[installation.deployer.options.previousApp ?? []].flat().map((name) => `--prev-app=${name}`),
    '--yes',
];
/** kapp puts its labels into selectors and pod templates too. */
function withKappsLabels(desired, live) {
    const adapted = (0,json/* clone */.o8)((0,tool/* withToolsNotes */.Z6)(desired, live, /^kapp\.k14s\.io\/(app|association|identity|original.*|nonce)$/));
    (0,json/* walkObjects */.k3)(live?.spec, (labels, path) => {
        const holder = (0,json.at)(adapted.spec, ...path);
        for (const key of [APP_LABEL, 'kapp.k14s.io/association'])
            if (labels[key] && (0,json/* isObject */.Gv)(holder))
                (0,json/* put */.yJ)(holder, key, labels[key]);
    });
    return adapted;
}
const kapp = {
    hasTool: true,
    isIndirect: true,
    spare: { 'kapp.k14s.io/delete-strategy': 'orphan' },
    noHandover: 'kapp puts its own label into selectors, which cannot be changed afterwards',
    writer: ({ deployer }) => ({
        manager: kapp_MANAGER,
        serverSide: false,
        hasLastWord: true,
        adapt: withKappsLabels,
        replaces: (desired) => {
            const strategy = (0,kube_object/* annotationOf */.lW)(desired, 'kapp.k14s.io/update-strategy') ?? deployer.options.rawOptions?.join() ?? '';
            return /fallback-on-replace|always-replace|^skip$/.test(strategy);
        },
    }),
    record: (installation) => `kapp app ${homeOf(installation)}/${appName(installation)}`,
    async apply(installation, { items, extras }, work) {
        await (0,tool/* supplyKinds */.x2)(items, kapp_MANAGER, work);
        const { intoNs, rawOptions = [] } = installation.deployer.options;
        const objects = [...items, ...extras].map(plan_item/* desiredOf */.OO);
        const isOrdered = objects.some((object) => Object.keys(object.metadata.annotations ?? {}).some((key) => key.startsWith('kapp.k14s.io/change-rule')));
        // kapp refuses the objects of its other apps, which is right unless they are this release's anyway.
        const labelled = items.flatMap(({ live }) => (live && (0,kube_object/* labelOf */.Wy)(live, APP_LABEL) ? [live] : []));
        const mayOverride = labelled.length > 0 && (work.options.adopt || labelled.every((live) => (0,release_release/* isMarked */.rZ)(live, work.release)));
        const args = () => [
            ...[
                'deploy',
                ...identity(installation),
                '--file=-',
                `--wait=${isOrdered}`,
                `--wait-timeout=${(0,tool/* secondsLeft */.Li)(work)}`,
                '--tty',
            ],
            ...(intoNs ? [`--into-ns=${intoNs}`] : []),
            ...(mayOverride ? ['--dangerous-override-ownership-of-existing-resources'] : []),
            ...rawOptions,
        ];
        await (0,tool/* runTool */.qI)(installation, { args, input: (0,write/* writeYamlStream */.N)(objects) }, work);
    },
    async uninstall(installation, _, work) {
        await (0,tool/* runTool */.qI)(installation, {
            args: () => [
                'delete',
                ...identity(installation),
                `--wait=${work.options.wait}`,
                '--tty',
                ...(installation.deployer.options.deleteOptions ?? []),
            ],
        }, work);
    },
};

;// CONCATENATED MODULE: ./src/deployers/kpt.ts






const kpt_MANAGER = 'kpt';
const RESOURCE_GROUP = { apiVersion: 'kpt.dev/v1alpha1', kind: 'ResourceGroup' };
function inventoryOf({ app, deployer }) {
    if (!deployer.options.inventory)
        throw (0,errors/* refusal */.x5)(`App "${app}" has no kpt inventory in the bundle. Render it again.`);
    return deployer.options.inventory;
}
/** kpt cannot be told not to wait, only to give up at once, and then exits with 3. Health is the release layer's job. */
function isOnlyUnready(code, output) {
    return (code === 3 &&
        /^apply result: .* 0 skipped, 0 failed/m.test(output) &&
        !/^prune result: .* [1-9]\d* failed/m.test(output));
}
const kpt = {
    hasTool: true,
    isIndirect: true,
    spare: { 'cli-utils.sigs.k8s.io/on-remove': 'keep' },
    writer: () => ({
        manager: kpt_MANAGER,
        serverSide: true,
        adapt: (desired, live) => (0,tool/* withToolsNotes */.Z6)(desired, live, /^config\.k8s\.io\/owning-inventory$|^(internal\.)?config\.kubernetes\.io\//),
    }),
    record: (installation) => `kpt inventory ${inventoryOf(installation).id}`,
    async apply(installation, { items }, work) {
        await (0,tool/* supplyKinds */.x2)(items, kpt_MANAGER, work);
        const { name, namespace, id } = inventoryOf(installation);
        const objects = items.map(plan_item/* desiredOf */.OO);
        const isOrdered = objects.some((object) => (0,kube_object/* annotationOf */.lW)(object, 'config.kubernetes.io/depends-on'));
        const kptfile = { apiVersion: 'kpt.dev/v1', kind: 'Kptfile', metadata: { name: installation.app } };
        const group = {
            ...RESOURCE_GROUP,
            metadata: { name, namespace, labels: { 'cli-utils.sigs.k8s.io/inventory-id': id } },
        };
        const files = [
            ['package/Kptfile', (0,write/* writeYaml */.V)(kptfile)],
            ['package/resourcegroup.yaml', (0,write/* writeYaml */.V)(group)],
            ['package/objects.yaml', (0,write/* writeYamlStream */.N)(objects)],
        ];
        const args = (folder) => [
            ...['live', 'apply', external_node_path_default().join(folder, 'package'), '--install-resource-group', '--inventory-policy=force-adopt'],
            ...['--server-side', '--force-conflicts', `--field-manager=${kpt_MANAGER}`],
            ...[`--reconcile-timeout=${isOrdered ? (0,tool/* secondsLeft */.Li)(work) : '1ms'}`, `--prune-timeout=${(0,tool/* secondsLeft */.Li)(work)}`],
            ...(installation.deployer.options.flags ?? []),
        ];
        await (0,tool/* runTool */.qI)(installation, { args, files, excuses: isOnlyUnready }, work);
    },
    async forget(installation, { client }) {
        const resource = await client.discovery.refresh(RESOURCE_GROUP);
        if (typeof resource !== 'string')
            await client.delete({ resource, ...inventoryOf(installation) });
    },
};

;// CONCATENATED MODULE: ./src/deployers/kubectl.ts






const managerOf = (serverSide) => (serverSide ? 'kubectl' : 'kubectl-client-side-apply');
const kubectl = {
    hasTool: true,
    isIndirect: true,
    writer: ({ deployer }) => ({
        manager: managerOf((0,deployers/* appliesServerSide */.tP)(deployer)),
        serverSide: (0,deployers/* appliesServerSide */.tP)(deployer),
        adapt: (desired, live) => (0,tool/* withToolsNotes */.Z6)(desired, (0,deployers/* appliesServerSide */.tP)(deployer) ? undefined : live, /last-applied-configuration$/),
    }),
    async apply(installation, { items }, work) {
        const { deployer } = installation;
        const flags = (deployer.options.flags ?? []).filter((flag) => !/^--(server-side|force-conflicts)/.test(flag));
        const applyAll = async (objects, serverSide) => {
            if (objects.length === 0)
                return;
            const mode = serverSide ? ['--server-side', '--force-conflicts'] : [];
            const input = (0,json/* toJson */.aB)({ apiVersion: 'v1', kind: 'List', items: objects });
            await (0,tool/* runTool */.qI)(installation, { args: () => ['apply', '--filename=-', ...mode, ...flags], input }, work);
        };
        const isServerSide = (object) => (0,deployers/* appliesServerSide */.tP)(deployer) || !(0,kube_object/* fitsAnnotation */.UB)(object);
        // kubectl applies in the order given, so one run does for all waves up to one with a kind that is not served yet.
        const waves = (0,kinds/* inWaves */.Id)(items.filter(({ write }) => write), ({ ref }) => ref);
        const late = waves.findIndex((wave) => wave.some(({ ref, resource }) => resource?.apiVersion !== ref.apiVersion));
        for (const batch of late < 0 ? [waves] : [waves.slice(0, late), waves.slice(late)]) {
            await (0,tool/* awaitKinds */.EN)(batch.flat(), work);
            const objects = batch.flat().map(plan_item/* desiredOf */.OO);
            await applyAll(objects.filter(isServerSide), true);
            await applyAll(objects.filter((object) => !isServerSide(object)), false);
        }
    },
};

;// CONCATENATED MODULE: ./src/deployers/index.ts







const DEPLOYERS = { apply: apply/* apply */.Bb, helm: helm, kubectl: kubectl, kpt: kpt, kapp: kapp, k0s: k0s };
function deployerOf({ deployer }) {
    if (deployer.name === 'files')
        throw (0,errors/* badInput */.AN)('The bundle holds files for machines. Say where they go with --target-dir.');
    return DEPLOYERS[deployer.name];
}


/***/ }),

/***/ 10431:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DC: () => (/* binding */ kubeconfigOf),
/* harmony export */   EN: () => (/* binding */ awaitKinds),
/* harmony export */   Li: () => (/* binding */ secondsLeft),
/* harmony export */   Z6: () => (/* binding */ withToolsNotes),
/* harmony export */   qI: () => (/* binding */ runTool),
/* harmony export */   wS: () => (/* binding */ toolOf),
/* harmony export */   x2: () => (/* binding */ supplyKinds)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kube_api_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94662);
/* harmony import */ var _kube_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13154);
/* harmony import */ var _kube_object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34374);
/* harmony import */ var _release_patience_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84550);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72368);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31650);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29207);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99784);
/* harmony import */ var _system_temp_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77299);
/* harmony import */ var _system_tools_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(33286);
/* harmony import */ var _apply_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(82257);












/** The program of an app's deployer, which has the deployer's name. */
function toolOf({ app, deployer, tools }, context) {
    const version = ('version' in deployer.options ? deployer.options.version : undefined) ?? (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .own */ .ZV)(tools, deployer.name);
    return (0,_system_tools_js__WEBPACK_IMPORTED_MODULE_9__/* .findTool */ .SG)(deployer.name, { version, neededBy: `App "${app}"` }, context);
}
/** Variables with which a tool would choose another cluster, namespace or store than the deploy's. */
const REDIRECTS = /^(HELM_(KUBE|NAMESPACE|DRIVER|DEBUG)|KAPP_|KUBECTL_|KUBERC$)/;
/** A tool gets this long past the app's deadline to report its own timeout. */
const OVERTIME = 5000;
const secondsLeft = (work) => `${Math.max(1, Math.ceil((0,_release_patience_js__WEBPACK_IMPORTED_MODULE_4__/* .timeLeft */ .f$)(work) / 1000))}s`;
/** Runs a deployer's tool against the deploy's own cluster and credentials, and again while a webhook or kind is not there yet. */
async function runTool(installation, invocation, work) {
    const { name } = installation.deployer;
    const tool = await toolOf(installation, work.context);
    await (0,_system_temp_js__WEBPACK_IMPORTED_MODULE_8__/* .withTempFolder */ .J)(async (folder) => {
        (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .writeTree */ .WM)(folder, [['kubeconfig', kubeconfigOf(work, installation.namespace)], ...(invocation.files ?? [])]);
        const inherited = Object.entries((0,_system_programs_js__WEBPACK_IMPORTED_MODULE_7__/* .inheritedEnvironment */ .aJ)(work.context.env)).filter(([variable]) => !REDIRECTS.test(variable));
        const env = {
            ...Object.fromEntries(inherited),
            KUBECONFIG: node_path__WEBPACK_IMPORTED_MODULE_0___default().join(folder, 'kubeconfig'),
            KUBERC: 'off',
            NO_COLOR: '1',
        };
        await (0,_release_patience_js__WEBPACK_IMPORTED_MODULE_4__/* .persist */ .Zr)(work, async () => {
            await work.client.confirmWritable();
            const options = {
                env,
                input: invocation.input,
                showAs: `${work.app}: ${name}`,
                timeout: (0,_release_patience_js__WEBPACK_IMPORTED_MODULE_4__/* .timeLeft */ .f$)(work) + OVERTIME,
            };
            const result = await (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_7__/* .run */ .eF)(work.context, tool.path, await invocation.args(folder), options);
            const output = result.stdout.toString() + result.stderr;
            if (result.code === 0 || invocation.excuses?.(result.code, output))
                return undefined;
            if (_kube_api_error_js__WEBPACK_IMPORTED_MODULE_1__/* .WEBHOOK_IS_DOWN */ .IB.test(output))
                return 'a webhook to start serving.';
            if (output.includes('no matches for kind'))
                return `${name} to find a kind that has just been installed.`;
            throw (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_7__/* .programError */ .bu)(name, result);
        });
    });
}
function kubeconfigOf({ client }, namespace) {
    const { cluster, user } = client.transport.connection;
    return (0,_system_json_js__WEBPACK_IMPORTED_MODULE_6__/* .toJson */ .aB)({
        apiVersion: 'v1',
        kind: 'Config',
        'current-context': 'waybill',
        contexts: [{ name: 'waybill', context: { cluster: 'waybill', user: 'waybill', namespace } }],
        clusters: [{ name: 'waybill', cluster }],
        users: [{ name: 'waybill', user }],
    });
}
/** A tool fails on a kind that the cluster does not serve. The app's own CRDs are applied first, and others waited for. */
async function supplyKinds(items, manager, work) {
    const unserved = items.filter(({ ref, resource }) => resource?.apiVersion !== ref.apiVersion);
    const kinds = new Set(unserved.map(({ ref }) => (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_3__/* .groupKind */ .KH)(ref)));
    const isNeeded = ({ ref, write, source }) => (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_3__/* .groupKind */ .KH)(ref) === _kube_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .CRD */ .mm && write && kinds.has((0,_kube_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .definedKind */ .IV)(source()));
    await (0,_apply_js__WEBPACK_IMPORTED_MODULE_10__/* .applyItems */ .JU)(items.filter(isNeeded), manager, work);
    await awaitKinds(unserved, work);
}
async function awaitKinds(items, work) {
    const served = async (item) => {
        const found = await (0,_apply_js__WEBPACK_IMPORTED_MODULE_10__/* .awaitedKind */ .Q0)(item, work);
        return typeof found === 'string' ? found : undefined;
    };
    await Promise.all(items.map((item) => (0,_release_patience_js__WEBPACK_IMPORTED_MODULE_4__/* .persist */ .Zr)(work, () => served(item))));
}
/** Copies to `desired` the labels and annotations of `live` that a tool keeps there for itself. */
function withToolsNotes(desired, live, pattern) {
    const metadata = { ...desired.metadata };
    for (const field of ['labels', 'annotations']) {
        const notes = Object.entries(live?.metadata[field] ?? {}).filter(([key]) => pattern.test(key));
        if (notes.length > 0)
            metadata[field] = { ...metadata[field], ...Object.fromEntries(notes) };
    }
    return { ...desired, metadata };
}


/***/ }),

/***/ 94662:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IB: () => (/* binding */ WEBHOOK_IS_DOWN),
/* harmony export */   O_: () => (/* binding */ ignoring),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   hD: () => (/* binding */ ApiError)
/* harmony export */ });
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29207);
/* harmony import */ var _system_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87872);


/** An answer of the API server that is not a success. */
class ApiError extends Error {
    status;
    reason;
    /** The kind of the object that the error is about, which need not be the one in the request. */
    about;
    causes;
    /** The server's own words, for matching. `message` is what may be shown. */
    said;
    constructor(status, body) {
        const answer = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(body);
        const said = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(answer, 'message') ?? `the server answered ${status} ${body.trim().slice(0, 200)}`.trim();
        super((0,_system_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)(said));
        this.status = status;
        this.said = said;
        this.reason = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(answer, 'reason') ?? '';
        this.about = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(answer, 'details', 'kind') ?? '';
        this.causes = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(answer, 'details', 'causes').map((cause) => ({
            field: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(cause, 'field') ?? '',
            message: (0,_system_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(cause, 'message') ?? ''),
        }));
    }
    says(pattern) {
        return pattern.test(this.said);
    }
    mentions(name) {
        return this.said.split(/[\s"'/,]+/).includes(name);
    }
    /** Server-side apply reports an object that does not fit its schema as an internal error. */
    get breaksSchema() {
        return this.says(/failed to create typed (patch|live) object/);
    }
    get webhookIsDown() {
        return this.says(WEBHOOK_IS_DOWN);
    }
}
const WEBHOOK_IS_DOWN = /failed calling webhook|conversion webhook for .* failed/;
function hasStatus(error, ...statuses) {
    return error instanceof ApiError && statuses.includes(error.status);
}
/** A `catch` handler that turns the given statuses into undefined. */
function ignoring(...statuses) {
    return (error) => {
        if (!hasStatus(error, ...statuses))
            throw error;
        return undefined;
    };
}


/***/ }),

/***/ 31934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ Client)
/* harmony export */ });
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76578);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29207);
/* harmony import */ var _api_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94662);
/* harmony import */ var _discovery_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26147);
/* harmony import */ var _transport_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93575);






const partial = (kind) => `application/json;as=${kind};g=meta.k8s.io;v=v1,application/json`;
const METADATA = partial('PartialObjectMetadata');
const PAGE = '2000';
const WATCH_SECONDS = 60;
/** The verbs of the Kubernetes API. */
class Client {
    transport;
    discovery;
    defaults;
    constructor(transport, discovery, defaults) {
        this.transport = transport;
        this.discovery = discovery;
        this.defaults = defaults;
    }
    static connect(connection, context) {
        const discovery = new _discovery_js__WEBPACK_IMPORTED_MODULE_4__/* .Discovery */ .TB((path, attempts) => client.json({ method: 'GET', path, attempts }));
        const client = new Client(new _transport_js__WEBPACK_IMPORTED_MODULE_5__/* .Transport */ .o(connection, context), discovery, { signal: context.signal });
        return client;
    }
    get signal() {
        return this.defaults.signal;
    }
    /** A client on the same connections, with another signal, guard or patience. */
    with(changes) {
        return new Client(this.transport, this.discovery, { ...this.defaults, ...changes });
    }
    /** Fails if a write would be refused now. It is for writes that another program makes. */
    async confirmWritable() {
        await this.defaults.guard?.();
    }
    get(address, { metadataOnly } = {}) {
        const accept = metadataOnly ? METADATA : undefined;
        return this.object(address.resource, { method: 'GET', path: pathOf(address), accept }).catch((0,_api_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoring */ .O_)(404));
    }
    async list(scope, options = {}) {
        const { metadataOnly, ...selectors } = options;
        const accept = metadataOnly ? partial('PartialObjectMetadataList') : undefined;
        const items = [];
        for (let next;;) {
            const query = { ...selectors, limit: PAGE, continue: next };
            const page = await this.json({ method: 'GET', path: collectionPath(scope), query, accept });
            for (const item of (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(page, 'items'))
                items.push(typed(item, scope.resource));
            next = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(page, 'metadata', 'continue');
            if (!next)
                return { items, resourceVersion: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(page, 'metadata', 'resourceVersion') ?? '' };
        }
    }
    apply(address, object, { manager, force, dryRun, metadataOnly }) {
        const query = { fieldManager: manager, force: String(force), fieldValidation: 'Strict', ...dry(dryRun) };
        const request = { path: pathOf(address), query, contentType: 'application/apply-patch+yaml', body: asYaml(object) };
        return this.object(address.resource, { method: 'PATCH', accept: metadataOnly ? METADATA : undefined, ...request });
    }
    /** Only the result's metadata is sent back, unless it is asked for `whole`. */
    create(scope, object, { dryRun = false, whole = false } = {}) {
        return this.object(scope.resource, {
            method: 'POST',
            path: collectionPath(scope),
            query: { fieldValidation: 'Strict', ...dry(dryRun) },
            accept: whole ? undefined : METADATA,
            body: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .aB)(object),
        });
    }
    /** Replaces an object, unless it has changed since the `resourceVersion` in `object`. */
    update(address, object) {
        return this.object(address.resource, { method: 'PUT', path: pathOf(address), body: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .aB)(object) });
    }
    mergePatch(address, patch, manager) {
        const request = { path: pathOf(address), contentType: 'application/merge-patch+json', body: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .aB)(patch) };
        return this.object(address.resource, { method: 'PATCH', query: { fieldManager: manager }, ...request });
    }
    /** Deletes an object and its dependents. One that is gone, or no longer meets the preconditions, is no error. */
    async delete(address, preconditions) {
        const body = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .aB)({ propagationPolicy: 'Background', preconditions });
        await this.json({ method: 'DELETE', path: pathOf(address), body }).catch((error) => {
            if (!(0,_api_error_js__WEBPACK_IMPORTED_MODULE_3__/* .hasStatus */ .Ro)(error, 404, 409))
                throw error;
        });
    }
    async podLog(address, query) {
        const request = { method: 'GET', path: `${pathOf(address)}/log`, accept: '*/*', query };
        return (await this.transport.request({ ...this.defaults, ...request, guard: undefined })).body.toString();
    }
    /** Hands over each line of a container's log, until that ends. */
    async followLog(address, query, onLine) {
        const request = { method: 'GET', path: `${pathOf(address)}/log`, accept: '*/*', query, idleTimeout: 0 };
        const { body } = await this.transport.stream({ signal: this.signal, ...request });
        for await (const line of (0,node_readline__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input: body }))
            onLine(line);
    }
    /** The changes after `resourceVersion`, until the server or the network ends the watch. */
    async *watch(scope, resourceVersion, labelSelector) {
        const timeoutSeconds = String(WATCH_SECONDS);
        const query = { watch: 'true', allowWatchBookmarks: 'true', resourceVersion, labelSelector, timeoutSeconds };
        const request = {
            method: 'GET',
            path: collectionPath(scope),
            query,
            idleTimeout: (WATCH_SECONDS + 10) * 1000,
        };
        const { body } = await this.transport.stream({ signal: this.signal, ...request });
        try {
            for await (const line of (0,node_readline__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input: body })) {
                const event = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(line);
                if (event)
                    yield event;
            }
        }
        catch {
            // A dropped connection ends the watch like a timeout does, and the caller resumes it.
        }
        finally {
            body.destroy();
        }
    }
    async object(resource, request) {
        return typed((await this.json(request)), resource);
    }
    async json(request) {
        const guard = request.method === 'GET' || request.query?.dryRun ? undefined : this.defaults.guard;
        const attempts = request.attempts ?? this.defaults.attempts;
        const { json: answer } = await this.transport.request({ ...this.defaults, ...request, guard, attempts });
        if (answer === undefined)
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)("The kubeconfig's server did not answer as Kubernetes does. Check its URL.");
        return answer;
    }
}
const dry = (dryRun) => (dryRun ? { dryRun: 'All' } : {});
/** Items of lists and metadata-only answers do not name their own kind. */
function typed(item, { apiVersion, kind }) {
    return Object.assign(item, { apiVersion, kind });
}
/** The server reads an apply patch as YAML, which forbids or folds some characters that JSON leaves unescaped. */
function asYaml(object) {
    const escape = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .aB)(object).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escape);
}
function collectionPath({ resource, namespace }) {
    const within = resource.namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : '';
    return `${(0,_discovery_js__WEBPACK_IMPORTED_MODULE_4__/* .apiPath */ .So)(resource.apiVersion)}${within}/${resource.plural}`;
}
function pathOf(address) {
    return `${collectionPath(address)}/${encodeURIComponent(address.name)}`;
}


/***/ }),

/***/ 39217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ comparable)
/* harmony export */ });
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29207);

const SERVER_FIELDS = ['uid', 'resourceVersion', 'generation', 'creationTimestamp', 'managedFields', 'selfLink'];
/** What deploy tools and controllers note on an object for themselves. Some of it is a copy of the object, secrets and all. */
const BOOKKEEPING = /^(kubectl\.kubernetes\.io\/last-applied-configuration|deployment\.kubernetes\.io\/revision|deprecated\.daemonset\.template\.generation|meta\.helm\.sh\/.*|config\.k8s\.io\/owning-inventory|(internal\.)?config\.kubernetes\.io\/.*|k0s\.k0sproject\.io\/(stack.*|last-applied-configuration)|kapp\.k14s\.io\/(app|association|identity|original.*))$/;
/** An object without what changes by itself, for comparing and showing. */
function comparable(object, alsoWithout = []) {
    const metadata = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .without */ .FF)(object.metadata, ...SERVER_FIELDS);
    const clean = (notes = {}) => {
        const kept = Object.entries(notes).filter(([key]) => !BOOKKEEPING.test(key) && !alsoWithout.includes(key));
        return kept.length > 0 ? Object.fromEntries(kept) : undefined;
    };
    return {
        ...(0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .without */ .FF)(object, 'status'),
        metadata: { ...metadata, labels: clean(metadata.labels), annotations: clean(metadata.annotations) },
    };
}


/***/ }),

/***/ 26147:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dp: () => (/* binding */ PODS),
/* harmony export */   So: () => (/* binding */ apiPath),
/* harmony export */   TB: () => (/* binding */ Discovery),
/* harmony export */   cW: () => (/* binding */ SECRETS),
/* harmony export */   dK: () => (/* binding */ NAMESPACES),
/* harmony export */   g2: () => (/* binding */ LEASES),
/* harmony export */   hR: () => (/* binding */ AUTOSCALERS),
/* harmony export */   qY: () => (/* binding */ EVENTS),
/* harmony export */   t4: () => (/* binding */ REPLICA_SETS)
/* harmony export */ });
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72368);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29207);
/* harmony import */ var _api_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94662);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13154);
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34374);





const builtIn = (apiVersion, kind, namespaced = true) => {
    return { apiVersion, kind, plural: `${kind.toLowerCase()}s`, namespaced };
};
const NAMESPACES = builtIn('v1', 'Namespace', false);
const SECRETS = builtIn('v1', 'Secret');
const PODS = builtIn('v1', 'Pod');
const EVENTS = builtIn('v1', 'Event');
const REPLICA_SETS = builtIn('apps/v1', 'ReplicaSet');
const AUTOSCALERS = builtIn('autoscaling/v2', 'HorizontalPodAutoscaler');
const LEASES = builtIn('coordination.k8s.io/v1', 'Lease');
const apiPath = (apiVersion) => `/${apiVersion.includes('/') ? 'apis' : 'api'}/${apiVersion}`;
/** Asks only about the API versions in use, each once, so that a broken API elsewhere in the cluster has no effect. */
class Discovery {
    get;
    versions = new Map();
    askedAt = new Map();
    constructor(get) {
        this.get = get;
    }
    async lookup(kind) {
        const resources = await (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .cached */ .PO)(this.versions, kind.apiVersion, () => this.fetch(kind));
        return resources === 'unavailable' ? resources : (resources.find((each) => each.kind === kind.kind) ?? 'absent');
    }
    /** Like `lookup`, but a kind that was missing is asked about again. Callers that wait together share the question. */
    async refresh(kind) {
        const known = await this.lookup(kind);
        if (typeof known !== 'string')
            return known;
        if (performance.now() - (this.askedAt.get(kind.apiVersion) ?? 0) > 50)
            this.versions.delete(kind.apiVersion);
        return this.lookup(kind);
    }
    /** The kind in the given version or, if that is not served, in any other. */
    async anyVersion(kind) {
        let found = await this.lookup(kind);
        const group = (0,_object_js__WEBPACK_IMPORTED_MODULE_3__/* .groupOf */ .F8)(kind.apiVersion);
        if (found !== 'absent' || !group)
            return found;
        const listing = await this.get(`/apis/${group}`).catch((error) => {
            if ((0,_api_error_js__WEBPACK_IMPORTED_MODULE_1__/* .hasStatus */ .Ro)(error, 404))
                return null;
            throw error;
        });
        for (const version of (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(listing, 'versions')) {
            if (found === 'absent')
                found = await this.lookup({ ...kind, apiVersion: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(version, 'groupVersion') ?? '' });
        }
        return found;
    }
    async fetch(kind) {
        const { apiVersion } = kind;
        this.askedAt.set(apiVersion, Infinity);
        try {
            const entries = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(await this.get(apiPath(apiVersion), (0,_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .isBuiltIn */ .qi)(kind) ? undefined : 5), 'resources');
            const names = entries.map((entry) => (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(entry, 'name') ?? '');
            const resources = entries.map((entry, index) => ({
                apiVersion,
                kind: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(entry, 'kind') ?? '',
                plural: names[index] ?? '',
                namespaced: entry.namespaced === true,
                hasStatus: names.includes(`${names[index] ?? ''}/status`),
            }));
            return resources.filter(({ plural }) => !plural.includes('/'));
        }
        catch (error) {
            if ((0,_api_error_js__WEBPACK_IMPORTED_MODULE_1__/* .hasStatus */ .Ro)(error, 404))
                return [];
            if (error instanceof _api_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ApiError */ .hD && error.status >= 500 && !(0,_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .isBuiltIn */ .qi)(kind))
                return 'unavailable';
            throw error;
        }
        finally {
            this.askedAt.set(apiVersion, performance.now());
        }
    }
}


/***/ }),

/***/ 80775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ Informer)
/* harmony export */ });
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29207);
/* harmony import */ var _system_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66388);
/* harmony import */ var _api_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94662);



const POLL_INTERVAL = 1000;
/** Keeps a copy of the objects in a scope up to date, until the client's signal aborts. */
class Informer {
    client;
    scope;
    labelSelector;
    onChange;
    objects = new Map();
    /** Why the copy cannot be kept. It is then empty or stale. */
    error;
    /** Resolves after the first list, or when that has failed. */
    listed;
    following = false;
    resourceVersion = '';
    constructor(client, scope, labelSelector, onChange) {
        this.client = client;
        this.scope = scope;
        this.labelSelector = labelSelector;
        this.onChange = onChange;
        this.listed = this.list().catch((error) => void (this.error = error));
    }
    get(namespace, name) {
        return this.objects.get(`${namespace ?? ''}/${name}`);
    }
    all() {
        return [...this.objects.values()];
    }
    /** Starts the watch. When the first list already shows everything ready, none is needed. */
    follow() {
        if (this.following)
            return;
        this.following = true;
        this.listed
            .then(() => (this.error ? undefined : this.keepUp()))
            .catch((error) => {
            this.error = error;
            this.onChange();
        });
    }
    async list() {
        const { items, resourceVersion } = await this.client.list(this.scope, { labelSelector: this.labelSelector });
        this.objects = new Map(items.map((item) => [slot(item), slim(item)]));
        this.resourceVersion = resourceVersion;
        this.onChange();
    }
    async keepUp() {
        for (let quiet = 0;; quiet++) {
            try {
                if (await this.watchOnce())
                    quiet = 0;
            }
            catch (error) {
                if (!(0,_api_error_js__WEBPACK_IMPORTED_MODULE_2__/* .hasStatus */ .Ro)(error, 410, 403, 405))
                    throw error;
                // Without the right to watch, listing now and then is the next best thing.
                if (error.status !== 410)
                    await (0,_system_time_js__WEBPACK_IMPORTED_MODULE_1__/* .sleep */ .yy)(POLL_INTERVAL, this.client.signal);
                await this.list();
            }
            await (0,_system_time_js__WEBPACK_IMPORTED_MODULE_1__/* .sleep */ .yy)((0,_system_time_js__WEBPACK_IMPORTED_MODULE_1__/* .backoff */ .JN)(quiet), this.client.signal);
        }
    }
    /** Whether the watch delivered anything. */
    async watchOnce() {
        const from = this.resourceVersion;
        for await (const { type, object } of this.client.watch(this.scope, from, this.labelSelector)) {
            if (type === 'ERROR') {
                if ((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .numberAt */ .tk)(object, 'code') === 410)
                    await this.list();
                break;
            }
            this.resourceVersion = object.metadata.resourceVersion ?? this.resourceVersion;
            if (type === 'BOOKMARK')
                continue;
            if (type === 'DELETED')
                this.objects.delete(slot(object));
            else
                this.objects.set(slot(object), slim(object));
            this.onChange(object);
        }
        return this.resourceVersion !== from;
    }
}
const slot = ({ metadata }) => `${metadata.namespace ?? ''}/${metadata.name}`;
function slim(object) {
    object.metadata.managedFields = undefined;
    return object;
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

/***/ 93575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ Transport),
  A: () => (/* binding */ isBusy)
});

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/http.ts
var http = __webpack_require__(73757);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http2"
var external_node_http2_ = __webpack_require__(32467);
var external_node_http2_default = /*#__PURE__*/__webpack_require__.n(external_node_http2_);
// EXTERNAL MODULE: external "node:tls"
var external_node_tls_ = __webpack_require__(41692);
// EXTERNAL MODULE: ./src/system/cancellation.ts
var cancellation = __webpack_require__(18478);
// EXTERNAL MODULE: ./src/system/proxy.ts
var proxy = __webpack_require__(35853);
;// CONCATENATED MODULE: ./src/system/http2.ts






/** The default of 64 KiB would make a large answer cost a round trip for each such part. */
const WINDOW = 8 * 2 ** 20;
/** Many requests at once over one connection, which spares both sides a TLS handshake for each. */
class Http2Connection {
    server;
    tls;
    session;
    isOpening = false;
    constructor(server, tls) {
        this.server = server;
        this.tls = tls;
    }
    /** Sends one request, with no retry, and gives its whole answer, still zipped. Undefined if the server does not speak HTTP/2. */
    async send({ method, url, headers, body, signal, idleTimeout, }) {
        const opening = (this.session ??= this.open(idleTimeout));
        const session = await (this.isOpening ? (0,cancellation/* orAbort */.KP)(opening, signal) : opening);
        if (!session)
            return undefined;
        signal.throwIfAborted();
        return new Promise((resolve, reject) => {
            const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
            const target = { ':method': method, ':path': url.pathname + url.search };
            const stream = session.request({ ...headers, ...length, ...target }, { endStream: body === undefined });
            const cancel = () => stream.close((external_node_http2_default()).constants.NGHTTP2_CANCEL);
            const chunks = [];
            let answer;
            signal.addEventListener('abort', cancel);
            // A connection that has gone silent would swallow every retry too.
            stream.setTimeout(idleTimeout, () => session.destroy((0,http/* noAnswer */.qE)()));
            stream
                .on('error', reject)
                .on('response', (given) => (answer = given))
                .on('data', (chunk) => chunks.push(chunk));
            stream.on('close', () => {
                signal.removeEventListener('abort', cancel);
                // A stream that was cut off ends like a complete one, and only its code tells.
                if (!answer || stream.rstCode)
                    return reject(new Error('the connection was closed'));
                resolve({ status: answer[':status'] ?? 0, headers: answer, body: Buffer.concat(chunks) });
            });
            if (body !== undefined)
                stream.end(body);
        });
    }
    /** Lets the requests under way end, or with `now` cuts them off. */
    close(now = false) {
        this.session?.then((session) => (now ? session?.destroy() : session?.close())).catch(() => undefined);
    }
    async open(timeout) {
        const address = { host: (0,proxy/* bareHost */.n0)(this.server), port: Number(this.server.port || 443) };
        const socket = (0,external_node_tls_.connect)({ ...this.tls, ...address, ALPNProtocols: ['h2', 'http/1.1'] });
        const timer = setTimeout(() => socket.destroy((0,http/* noAnswer */.qE)()), timeout);
        this.isOpening = true;
        try {
            await (0,external_node_events_.once)(socket.setNoDelay(), 'secureConnect');
        }
        catch (error) {
            this.session = undefined;
            throw error;
        }
        finally {
            this.isOpening = false;
            clearTimeout(timer);
        }
        if (socket.alpnProtocol !== 'h2')
            return void socket.destroy();
        const opening = this.session;
        const forget = () => void (this.session === opening && (this.session = undefined));
        const settings = { initialWindowSize: WINDOW, enablePush: false };
        const session = external_node_http2_default().connect(this.server.origin, {
            createConnection: () => socket,
            settings,
            maxSessionMemory: 256,
        });
        return session
            .on('connect', () => session.setLocalWindowSize(WINDOW))
            .on('goaway', forget)
            .on('error', forget)
            .on('close', forget);
    }
}

// EXTERNAL MODULE: ./src/system/json.ts
var system_json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/system/limits.ts
var limits = __webpack_require__(11381);
// EXTERNAL MODULE: ./src/system/time.ts
var time = __webpack_require__(66388);
// EXTERNAL MODULE: ./src/system/version.ts
var version = __webpack_require__(97697);
// EXTERNAL MODULE: ./src/kube/api-error.ts
var api_error = __webpack_require__(94662);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/system/redact.ts
var redact = __webpack_require__(87872);
;// CONCATENATED MODULE: ./src/kube/config/credentials.ts








/** Token files are rotated in place. client-go reads them again after a minute too. */
const TOKEN_FILE_LIFETIME = 60_000;
/** Hands out the credential of a connection, and renews it when it expires or the server rejects it. */
class Credentials {
    connection;
    context;
    latest;
    constructor(connection, context) {
        this.connection = connection;
        this.context = context;
    }
    get renewable() {
        return Boolean(this.connection.user.exec ?? this.connection.user.tokenFile);
    }
    /** Concurrent requests that found the same credential `rejected` share one renewal. */
    async get(rejected) {
        const known = (this.latest ??= this.load());
        const credential = await known;
        if (credential !== rejected && credential.expires > Date.now())
            return credential;
        if (this.latest === known)
            this.latest = this.load();
        return this.latest;
    }
    async load() {
        const { user } = this.connection;
        const fromFile = user.tokenFile && (0,files/* readInput */.R5)(this.context, user.tokenFile).toString();
        let token = (fromFile ?? user.token ?? providedToken(user))?.trim();
        let expires = user.tokenFile ? Date.now() + TOKEN_FILE_LIFETIME : Infinity;
        const tls = {
            ...this.serverTrust(),
            cert: this.pem(user['client-certificate-data'], user['client-certificate']),
            key: this.pem(user['client-key-data'], user['client-key']),
        };
        if (user.exec && !token && !tls.cert) {
            const status = await this.runPlugin(user.exec, tls.ca);
            token = status('token');
            tls.cert = status('clientCertificateData');
            tls.key = status('clientKeyData');
            expires = Date.parse(status('expirationTimestamp') ?? '') || Infinity;
            if (!token && !tls.cert)
                throw (0,errors/* failure */.V2)(`${user.exec.command} printed no ExecCredential with a token or certificate.`);
        }
        const headers = impersonation(user);
        const basic = user.username && Buffer.from(`${user.username}:${user.password ?? ''}`).toString('base64');
        if (token)
            (0,redact/* registerSecret */.cl)(token);
        if (token || basic)
            headers.authorization = token ? `Bearer ${token}` : `Basic ${basic ?? ''}`;
        return { headers, tls, expires };
    }
    pem(data, file) {
        return data ? Buffer.from(data, 'base64').toString() : file && (0,files/* readInput */.R5)(this.context, file).toString();
    }
    serverTrust() {
        const { cluster } = this.connection;
        const name = cluster['tls-server-name'] ?? (0,proxy/* bareHost */.n0)(new URL(cluster.server));
        const ca = this.pem(cluster['certificate-authority-data'], cluster['certificate-authority']);
        // Go trusts any certificate of the list, where OpenSSL by default wants the chain to reach a self-signed one.
        const trust = { ca, allowPartialTrustChain: true, rejectUnauthorized: !cluster['insecure-skip-tls-verify'] };
        // Through a proxy, Node would check the certificate of a server with an IP address against "localhost".
        const identity = (0,external_node_net_.isIP)(name)
            ? { checkServerIdentity: (_, certificate) => (0,external_node_tls_.checkServerIdentity)(name, certificate) }
            : { servername: name };
        return { ...trust, ...identity };
    }
    async runPlugin(plugin, ca) {
        const { command, apiVersion = 'client.authentication.k8s.io/v1beta1' } = plugin;
        const program = (0,programs/* findProgram */.Kp)(this.context.env, command);
        if (!program)
            throw (0,errors/* badInput */.AN)(`The kubeconfig needs the program ${command}. ${plugin.installHint ?? 'Install it.'}`);
        const { server, extensions, ...cluster } = this.connection.cluster;
        const about = {
            server,
            'tls-server-name': cluster['tls-server-name'],
            'insecure-skip-tls-verify': cluster['insecure-skip-tls-verify'],
            'proxy-url': cluster['proxy-url'],
            'certificate-authority-data': ca && Buffer.from(ca).toString('base64'),
            config: extensions?.find(({ name }) => name === 'client.authentication.k8s.io/exec')?.extension,
        };
        const spec = { interactive: false, cluster: plugin.provideClusterInfo ? about : undefined };
        const env = {
            ...(0,programs/* inheritedEnvironment */.aJ)(this.context.env),
            ...Object.fromEntries((plugin.env ?? []).map(({ name, value }) => [name, value])),
            KUBERNETES_EXEC_INFO: (0,system_json/* toJson */.aB)({ apiVersion, kind: 'ExecCredential', spec }),
        };
        const result = await (0,programs/* run */.eF)(this.context, program, plugin.args ?? [], { env, timeout: 300_000 });
        if (result.code !== 0)
            throw (0,programs/* programError */.bu)(`The kubeconfig's credential plugin ${command}`, result);
        const answer = (0,system_json/* parseJson */.qF)(result.stdout);
        return (field) => (0,system_json/* stringAt */.bX)(answer, 'status', field);
    }
}
function providedToken({ 'auth-provider': provider }) {
    const token = provider?.config?.['id-token'];
    if (!provider || token)
        return token;
    throw (0,errors/* badInput */.AN)(`The kubeconfig's auth-provider "${provider.name}" is not supported. Use its exec plugin instead.`);
}
function impersonation(user) {
    const headers = {};
    if (user.as)
        headers['impersonate-user'] = user.as;
    if (user['as-uid'])
        headers['impersonate-uid'] = user['as-uid'];
    if (user['as-groups']?.length)
        headers['impersonate-group'] = user['as-groups'];
    for (const [key, values] of Object.entries(user['as-user-extra'] ?? {})) {
        headers[`impersonate-extra-${encodeURIComponent(key)}`] = values;
    }
    return headers;
}

;// CONCATENATED MODULE: ./src/kube/transport.ts












const MOST_CONCURRENT = 48;
const LEAST_CONCURRENT = 4;
/** With `backoff`, about half a minute: an API server that restarts is back by then. */
const ATTEMPTS = 24;
/** A server that has never answered is more likely misnamed than restarting. */
const FIRST_CONTACT_ATTEMPTS = 6;
/** The API server ends every request but a watch after a minute. */
const IDLE_TIMEOUT = 70_000;
/** The connections to one API server: authentication, retries, and concurrency that yields to back-pressure. */
class Transport {
    connection;
    server;
    credentials;
    queue = (0,p_limit/* default */.A)(MOST_CONCURRENT);
    agent;
    /** A client certificate belongs to a connection, so another credential gets another one. */
    shared;
    proxy;
    answered = false;
    constructor(connection, context) {
        this.connection = connection;
        this.server = new URL(connection.cluster.server);
        this.credentials = new Credentials(connection, context);
        this.proxy = connection.cluster['proxy-url'] ?? (0,proxy/* proxyFor */.iJ)(this.server, context.env);
    }
    /** A successful answer, with its value if it is JSON. */
    request(request) {
        const attempt = async (message, credential) => {
            const { status, headers, body } = await this.sendWhole(message, credential);
            const json = (0,system_json/* parseJson */.qF)(body);
            // A proxy can end an HTTP/2 stream early and call that no error.
            const isCut = json === undefined &&
                headers['content-type']?.startsWith('application/json') &&
                (status < 300 || body.length > 0);
            this.answered = true;
            if (isCut)
                throw new Error('its answer was cut off');
            return { status, headers, body, json };
        };
        const task = () => this.retrying(request, attempt);
        return request.urgent ? task() : this.queue(task);
    }
    /** A successful answer whose body is still arriving. It has a connection of its own, because a server allows only so many requests on one. */
    stream(request) {
        return this.retrying(request, (message) => this.sendAlone(message));
    }
    async close() {
        this.shared?.connection.close(true);
        (await this.agent)?.destroy();
    }
    async retrying(request, sendOnce) {
        const { signal, attempts = ATTEMPTS } = request;
        let rejected;
        for (let attempt = 1;; attempt++) {
            signal.throwIfAborted();
            const credential = await this.credentials.get(rejected);
            await request.guard?.();
            let pause = (0,time/* backoff */.JN)(attempt - 1);
            try {
                const response = await sendOnce(this.messageOf(request, credential), credential);
                this.observe(response.status);
                if (response.status < 300)
                    return response;
                pause = (0,http/* retryAfter */.P9)(response.headers) ?? pause;
                const { status, body } = response;
                throw new api_error/* ApiError */.hD(status, (Buffer.isBuffer(body) ? body : await (0,http/* readBody */.x8)(body)).toString());
            }
            catch (error) {
                signal.throwIfAborted();
                if (!(error instanceof api_error/* ApiError */.hD)) {
                    const allowed = this.answered ? attempts : (0,errors/* codeOf */.$N)(error) === 'ETIMEDOUT' ? 2 : FIRST_CONTACT_ATTEMPTS;
                    if (!(0,http/* isPassingFault */.Ev)(error) || attempt >= allowed)
                        throw this.unreachable(error);
                }
                else if (error.status === 401) {
                    if (rejected || !this.credentials.renewable)
                        throw this.unauthorized();
                    rejected = credential;
                }
                else if (!isBusy(error) || attempt >= attempts)
                    throw error;
            }
            await (0,time/* sleep */.yy)(pause, signal);
        }
    }
    async sendWhole(message, credential) {
        const answer = await this.sharedFor(credential)?.send(message);
        if (answer?.headers['content-encoding'] === 'gzip')
            return { ...answer, body: (0,external_node_zlib_.gunzipSync)(answer.body, { maxOutputLength: limits/* LIMITS */.b.unpackedBundleBytes }) };
        if (answer)
            return answer;
        const response = await this.sendAlone(message);
        return { ...response, body: await (0,http/* readBody */.x8)(response.body) };
    }
    async sendAlone(message) {
        return (0,http/* send */.tN)({ ...message, agent: await (this.agent ??= (0,http/* agentFor */.Pf)(this.server, this.proxy)) });
    }
    sharedFor(credential) {
        if (this.proxy || this.server.protocol !== 'https:')
            return undefined;
        if (this.shared?.credential !== credential) {
            this.shared?.connection.close();
            this.shared = { credential, connection: new Http2Connection(this.server, credential.tls) };
        }
        return this.shared.connection;
    }
    messageOf(request, credential) {
        const { cluster } = this.connection;
        const url = new URL(this.server.pathname.replace(/\/$/, '') + request.path, this.server.origin);
        for (const [name, value] of Object.entries(request.query ?? {})) {
            if (value !== undefined)
                url.searchParams.set(name, value);
        }
        return {
            method: request.method,
            url,
            headers: {
                ...credential.headers,
                accept: request.accept ?? 'application/json',
                'accept-encoding': cluster['disable-compression'] || request.query?.watch ? 'identity' : 'gzip',
                'content-type': request.contentType ?? 'application/json',
                'user-agent': `waybill/${version/* VERSION */.x}`,
            },
            body: request.body,
            tls: credential.tls,
            signal: request.signal,
            idleTimeout: request.idleTimeout ?? (this.answered ? IDLE_TIMEOUT : 15_000),
        };
    }
    observe(status) {
        this.answered = true;
        const { concurrency } = this.queue;
        if (status === 429)
            this.queue.concurrency = Math.max(LEAST_CONCURRENT, Math.floor(concurrency * 0.75));
        else if (concurrency < MOST_CONCURRENT)
            this.queue.concurrency = concurrency + 1;
    }
    unreachable(error) {
        if (error instanceof errors/* WaybillError */.Pz)
            return error;
        const remedy = (0,http/* isPassingFault */.Ev)(error)
            ? 'the network and any proxy'
            : 'its certificate authority and tls-server-name';
        return (0,errors/* failure */.V2)(`Cannot reach the cluster at ${this.server.origin}: ${(0,errors/* messageOf */.bD)(error).trim()}. Check the kubeconfig's server, ${remedy}.`);
    }
    unauthorized() {
        return (0,errors/* failure */.V2)(`The cluster at ${this.server.origin} does not accept the kubeconfig's credentials. Renew them.`);
    }
}
/** Whether the server could not answer, as opposed to answering no with a 5xx status. */
function isBusy(error) {
    return error.status === 429 || (error.status >= 500 && !error.breaksSchema && !error.webhookIsDown);
}


/***/ }),

/***/ 20316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ changeOfItem),
/* harmony export */   Z: () => (/* binding */ changeOfLeftover)
/* harmony export */ });
function changeOfItem({ app, action, ref, overwritten }) {
    if (action === 'unchanged')
        return undefined;
    return { app, action, object: ref, ...(overwritten.length > 0 && { overwritten }) };
}
function changeOfLeftover({ entry, fate, ref, reason }) {
    return fate === 'forget' ? undefined : { app: entry.app, action: fate, object: ref, reason };
}


/***/ }),

/***/ 7379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L0: () => (/* binding */ commandVariables),
/* harmony export */   aK: () => (/* binding */ runCommands),
/* harmony export */   io: () => (/* binding */ requireLeaveForCommands)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _deployers_tool_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10431);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76578);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99784);
/* harmony import */ var _system_temp_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77299);
/* harmony import */ var _system_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80684);
/* harmony import */ var _patience_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84550);








/** Refuses, before anything has changed, a bundle that would run programs without leave. */
function requireLeaveForCommands(apps, isAllowed) {
    const commands = apps.flatMap(({ name, entry }) => [...(entry.before ?? []), ...(entry.after ?? [])].map(({ run }) => `${name}: ${run.join(' ')}`));
    if (commands.length === 0 || isAllowed)
        return;
    throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .refusal */ .x5)(`The bundle runs commands. Review them, and pass --allow-commands:\n${(0,_system_words_js__WEBPACK_IMPORTED_MODULE_6__/* .indent */ .pZ)(commands.join('\n'))}`);
}
/** What a command is told about the deploy. */
function commandVariables({ name, entry, bundle }, release) {
    return {
        WAYBILL_NAME: release.name,
        WAYBILL_PROFILE: release.profile,
        WAYBILL_APP: name,
        WAYBILL_NAMESPACE: entry.namespace,
        WAYBILL_DIGEST: bundle.digest,
    };
}
/** Runs an app's commands on this machine, with the deploy's own cluster as their kubeconfig. */
async function runCommands(app, when, work) {
    const { context } = work;
    const system = process.platform === 'win32' ? 'windows' : process.platform;
    for (const command of app.entry[when] ?? []) {
        if (command.os && !command.os.some((each) => each === system))
            continue;
        const [name = '', ...args] = command.run;
        const program = (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .Kp)(context.env, name);
        if (!program)
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .failure */ .V2)(`The ${when} command needs ${name}, which is not on PATH. Install it.`);
        await work.client.confirmWritable();
        await (0,_system_temp_js__WEBPACK_IMPORTED_MODULE_5__/* .withTempFolder */ .J)(async (folder) => {
            (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeTree */ .WM)(folder, [['kubeconfig', (0,_deployers_tool_js__WEBPACK_IMPORTED_MODULE_1__/* .kubeconfigOf */ .DC)(work, app.entry.namespace)]]);
            const own = { ...commandVariables(app, work.release), KUBECONFIG: node_path__WEBPACK_IMPORTED_MODULE_0___default().join(folder, 'kubeconfig') };
            const options = {
                env: { ...(0,_system_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .inheritedEnvironment */ .aJ)(context.env), ...own },
                showAs: `${app.name}: ${when}`,
                timeout: (0,_patience_js__WEBPACK_IMPORTED_MODULE_7__/* .timeLeft */ .f$)(work),
            };
            const result = await (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .run */ .eF)(context, program, args, options);
            if (result.code !== 0)
                throw (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .programError */ .bu)(`The ${when} command ${name}`, result);
        });
    }
}


/***/ }),

/***/ 21878:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ inheritFields),
/* harmony export */   r: () => (/* binding */ hasEarlierManagers)
/* harmony export */ });
/* harmony import */ var _kube_api_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94662);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29207);


/** The field managers of tools that deploy whole objects. Those of controllers and of hand edits are not among them. */
const DEPLOY_TOOLS = [
    'waybill',
    'kubectl',
    'kubectl-client-side-apply',
    'before-first-apply',
    'helm',
    'kpt',
    'kapp',
    'k0s',
];
const isDeployTool = (entry) => !entry.subresource && DEPLOY_TOOLS.includes((0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(entry, 'manager') ?? '');
/** Whether another deploy tool, or a client-side apply, owns fields of the object. */
function hasEarlierManagers(live, manager) {
    const entries = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(live.metadata, 'managedFields').filter(isDeployTool);
    return entries.some((entry) => entry.manager !== manager || entry.operation !== 'Apply');
}
/**
 * Hands the fields of every deploy tool to one manager's server-side apply. A field stays for as long as anyone
 * owns it, so without this a field that `kubectl apply` once set could never be removed from the source.
 */
async function inheritFields(live, address, manager, client) {
    for (let current = live, tries = 1; current; tries++) {
        if (!hasEarlierManagers(current, manager))
            return current;
        const entries = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(current.metadata, 'managedFields');
        const inherited = entries.filter(isDeployTool);
        const fieldsV1 = inherited.map((entry) => entry.fieldsV1).reduce(_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mergePatch */ .bW);
        const heir = { ...inherited[0], manager, operation: 'Apply', fieldsV1 };
        const managedFields = [heir, ...entries.filter((entry) => !isDeployTool(entry))];
        const { resourceVersion } = current.metadata;
        try {
            return await client.mergePatch(address, { metadata: { resourceVersion, managedFields } });
        }
        catch (error) {
            if (!(0,_kube_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasStatus */ .Ro)(error, 404, 409) || tries === 10)
                throw error;
            current = await client.get(address, { metadataOnly: true });
        }
    }
    return undefined;
}


/***/ }),

/***/ 96110:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LH: () => (/* binding */ troubleOf),
/* harmony export */   Qc: () => (/* binding */ currentPods),
/* harmony export */   nD: () => (/* binding */ revisionHashOf),
/* harmony export */   up: () => (/* binding */ containerStatuses)
/* harmony export */ });
/* harmony import */ var _kube_object_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34374);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29207);
/* harmony import */ var _system_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87872);



const REASONS = new Set([
    'CrashLoopBackOff',
    'CreateContainerConfigError',
    'CreateContainerError',
    'ErrImageNeverPull',
    'ErrImagePull',
    'ImagePullBackOff',
    'InvalidImageName',
    'RunContainerError',
]);
function containerStatuses(pod) {
    return [...(0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(pod, 'status', 'initContainerStatuses'), ...(0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(pod, 'status', 'containerStatuses')];
}
function troubleOf(pod) {
    for (const status of containerStatuses(pod)) {
        const reason = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(status, 'state', 'waiting', 'reason') ?? '';
        const message = (0,_system_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E$)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(status, 'state', 'waiting', 'message') ?? '');
        if (REASONS.has(reason))
            return { container: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(status, 'name') ?? '', reason, message };
    }
    return undefined;
}
const REVISION = 'deployment.kubernetes.io/revision';
const revisionHashOf = (pod) => (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(pod, 'controller-revision-hash');
/** The pods of a workload's current template. The crashes of older ones are often what the deploy is about to fix. */
function currentPods(workload, children) {
    const own = () => children('Pod', workload);
    const podsOfSets = (isCurrent) => {
        return children('ReplicaSet', workload)
            .filter(isCurrent)
            .flatMap((set) => children('Pod', set));
    };
    switch (workload.kind) {
        case 'Pod':
            return [workload];
        case 'Deployment':
            return podsOfSets((set) => (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(set, REVISION) === (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(workload, REVISION));
        case 'Rollout':
            return podsOfSets((set) => (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(set, 'rollouts-pod-template-hash') === (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(workload, 'status', 'currentPodHash'));
        case 'StatefulSet':
            return own().filter((pod) => revisionHashOf(pod) === (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(workload, 'status', 'updateRevision'));
        case 'DaemonSet': {
            const generation = (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(workload, 'deprecated.daemonset.template.generation');
            return own().filter((pod) => (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(pod, 'pod-template-generation') === generation);
        }
        default:
            return own();
    }
}


/***/ }),

/***/ 43905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O0: () => (/* binding */ stalled),
/* harmony export */   Ug: () => (/* binding */ UNOBSERVED),
/* harmony export */   cT: () => (/* binding */ PRESUMED),
/* harmony export */   eg: () => (/* binding */ waiting),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   rI: () => (/* binding */ conditionOf),
/* harmony export */   yE: () => (/* binding */ READY)
/* harmony export */ });
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29207);
/* harmony import */ var _system_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87872);


const READY = { state: 'ready', detail: '' };
const PRESUMED = { state: 'presumed', detail: 'no status yet' };
const waiting = (detail) => ({ state: 'waiting', detail });
const stalled = (detail) => ({ state: 'stalled', detail });
const failed = (detail) => ({ state: 'failed', detail });
const UNOBSERVED = waiting('its controller has not seen this change yet');
function conditionOf(object, type) {
    const found = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(object, 'status', 'conditions').find((condition) => condition.type === type);
    if (!found)
        return undefined;
    const reason = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(found, 'reason');
    const text = (0,_system_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)([reason, (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(found, 'message')].filter(Boolean).join(': '));
    return { status: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(found, 'status'), reason, text, observedGeneration: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .numberAt */ .tk)(found, 'observedGeneration') };
}


/***/ }),

/***/ 90252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M_: () => (/* binding */ toUninstall),
/* harmony export */   Mn: () => (/* binding */ movedObjects),
/* harmony export */   NX: () => (/* binding */ requireHosts),
/* harmony export */   PA: () => (/* binding */ requireTools),
/* harmony export */   Wc: () => (/* binding */ installationKey),
/* harmony export */   _e: () => (/* binding */ checkInstallations),
/* harmony export */   iC: () => (/* binding */ spare),
/* harmony export */   oJ: () => (/* binding */ installationOf)
/* harmony export */ });
/* harmony import */ var _deployers_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3386);
/* harmony import */ var _deployers_tool_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10431);
/* harmony import */ var _kube_api_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94662);
/* harmony import */ var _kube_marks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15735);
/* harmony import */ var _kube_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34374);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72368);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76578);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28110);








function installationOf({ name, entry: { namespace, needs, deployer, tools } }) {
    return { app: name, namespace, needs, deployer, tools };
}
/** Two installations with one key are the same to their deployer. */
function installationKey(installation) {
    return (0,_deployers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deployerOf */ .q)(installation).record?.(installation) ?? `app ${installation.app}`;
}
/** Fails, with all that are missing, unless every deployer's tool is there. */
async function requireTools(installations, context) {
    const needing = installations.filter((each) => (0,_deployers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deployerOf */ .q)(each).hasTool);
    const distinct = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(needing, ({ deployer, tools }) => JSON.stringify([deployer.name, tools, 'version' in deployer.options && deployer.options.version]));
    await (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .allOrProblems */ .Xd)([...distinct.values()].map(([first]) => (0,_deployers_tool_js__WEBPACK_IMPORTED_MODULE_1__/* .toolOf */ .wS)(first, context)));
}
/** Fails unless the hosts are known, if an app needs them. */
function requireHosts(installations, { controllers }) {
    const needing = installations.find((each) => (0,_deployers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deployerOf */ .q)(each).usesHosts);
    if (needing && controllers.length === 0)
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .badInput */ .AN)(`App "${needing.app}" is a k0s stack. Name the controllers with --k0sctl or --host.`);
}
/** Those of the installations that only their tool can remove. */
const toUninstall = (installations) => installations.filter((each) => (0,_deployers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deployerOf */ .q)(each).uninstall);
/** Refuses two apps with one record, and a change of deployer that would not keep the app's objects. */
function checkInstallations(current, retired) {
    for (const [key, [first, second]] of (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(current, installationKey)) {
        if (second)
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .badInput */ .AN)(`Apps "${first.app}" and "${second.app}" are both the ${key}. Give one another name.`);
    }
    for (const before of retired) {
        const after = current.find(({ app }) => app === before.app);
        const reason = after && ((0,_deployers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deployerOf */ .q)(before).noHandover ?? (0,_deployers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deployerOf */ .q)(after).noHandover);
        if (!reason)
            continue;
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .failure */ .V2)(`App "${before.app}" cannot go from ${describe(before)} to ${describe(after)} in place, because ${reason}. ` +
            'Deploy a bundle without the app first, which deletes its objects, and then this one.');
    }
}
const describe = (installation) => (0,_deployers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deployerOf */ .q)(installation).record?.(installation) ?? installation.deployer.name;
/**
 * A tool deletes what leaves its app, at once and by its own rules. It is told to spare those objects, so that only
 * the prune deletes: after a success, and never what has moved to another app or is protected.
 */
async function spare(leaving, installations, { client }) {
    const byApp = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(installations, ({ app }) => app);
    await Promise.all(leaving.map(async ({ object, entry }) => {
        const wanted = byApp.get(entry.app)?.flatMap((each) => Object.entries((0,_deployers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deployerOf */ .q)(each).spare ?? {})) ?? [];
        const missing = wanted.filter(([key, value]) => (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_4__/* .annotationOf */ .lW)(object.live, key) !== value);
        if (!object.live || !object.resource || missing.length === 0)
            return;
        const annotations = { ...Object.fromEntries(missing), [_kube_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .SPARED */ .ic]: 'true' };
        await client
            .mergePatch((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_6__/* .addressOf */ .ci)(object, object.resource), { metadata: { annotations } }, 'waybill-prune')
            .catch((0,_kube_api_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoring */ .O_)(404));
    }));
}
/** The objects that the inventory has under another app than the one that now wants them. */
function movedObjects(items, inventory) {
    const entries = new Map(inventory.map((entry) => [(0,_kube_object_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(entry.ref), entry]));
    return items.flatMap((object) => {
        const entry = entries.get((0,_kube_object_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(object.ref));
        return entry && entry.app !== object.app ? [{ object, entry }] : [];
    });
}


/***/ }),

/***/ 38418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ openCopy),
/* harmony export */   br: () => (/* binding */ packCopy),
/* harmony export */   yK: () => (/* binding */ signatureOf)
/* harmony export */ });
/* harmony import */ var _bundle_archive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72358);
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31970);
/* harmony import */ var _bundle_waybill_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80342);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76578);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97277);





/** A ledger keeps the release's profile of each bundle, for rollbacks. */
function packCopy(bundle, { profile }) {
    return (0,_bundle_archive_js__WEBPACK_IMPORTED_MODULE_0__/* .pack */ .qq)((0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__/* .filesForProfile */ ._s)(bundle, profile));
}
/** A stored copy, checked like a bundle from any other store. */
async function openCopy(bytes, digest, { profile }) {
    if (bytes?.length)
        return (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__/* .checkBundle */ .Jp)(await (0,_bundle_archive_js__WEBPACK_IMPORTED_MODULE_0__/* .unpack */ .l1)(bytes), { pin: digest, profile });
    throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .refusal */ .x5)(`The ledger's copy of bundle ${(0,_system_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .shortDigest */ .VK)(digest)} is missing or altered. Deploy that bundle from its store.`);
}
/** Tells apart copies of one digest that are signed differently. */
function signatureOf(bundle) {
    const signed = bundle.files.get(_bundle_waybill_js__WEBPACK_IMPORTED_MODULE_2__/* .SIGNATURE_FILE */ .I9);
    return signed && (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(signed).slice(0, 16);
}


/***/ }),

/***/ 44108:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ blobSchema),
/* harmony export */   Hg: () => (/* binding */ emptyLedger),
/* harmony export */   h8: () => (/* binding */ parseLedger)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92857);
/* harmony import */ var _bundle_waybill_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80342);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76578);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29207);




const LEDGER_FORMAT = 1;
const text = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional();
/** Bytes that are spread over Secrets. */
const blobSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), chunks: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() });
const revisionSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    revision: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    outcome: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['pending', 'succeeded', 'failed', 'interrupted']),
    digest: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    ref: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The digest that each app was to run. They differ after a deploy of some apps alone. */
    apps: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    restores: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    commit: text,
    actor: text,
    run: text,
    time: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    error: text,
});
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    app: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    ref: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ apiVersion: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), namespace: text }),
    /** Of what was last applied. */
    hash: text,
    /** Of the live object's metadata just after that. */
    stamp: text,
    /** Its values must not be shown, although it is no Secret. */
    secret: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(true).optional(),
});
/** One app under one deployer, which may keep a record of its own, such as a Helm release. */
const installationSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    app: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    namespace: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    needs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    deployer: _bundle_waybill_js__WEBPACK_IMPORTED_MODULE_0__/* .deployerSchema */ .U,
    tools: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
});
const ledgerSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(LEDGER_FORMAT),
    repository: text,
    /** Oldest first. */
    revisions: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(revisionSchema),
    /** What each app last ran successfully. It has a `hash` only while no later deploy has touched the app. */
    apps: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ digest: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), hash: text })),
    installations: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(installationSchema),
    /** Every object that the release may have in the cluster. */
    inventory: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(entrySchema),
    /** The stored bundles by digest, each with a hash of its signature. */
    bundles: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), blobSchema.extend({ signature: text })),
});
function emptyLedger() {
    return { format: LEDGER_FORMAT, revisions: [], apps: {}, installations: [], inventory: [], bundles: {} };
}
/** `where` names the ledger in errors. */
function parseLedger(json, where) {
    if (((0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .numberAt */ .tk)(json, 'format') ?? 0) > LEDGER_FORMAT)
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)(`${where} has a newer format: upgrade Waybill.`);
    const { data } = ledgerSchema.safeParse(json);
    if (data)
        return data;
    throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)(`${where} is damaged. Restore it, or delete it and deploy again, which loses the history and no object.`);
}


/***/ }),

/***/ 83873:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ LEDGER_LABEL),
  O: () => (/* binding */ Ledger)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/kube/api-error.ts
var api_error = __webpack_require__(94662);
// EXTERNAL MODULE: ./src/kube/discovery.ts
var discovery = __webpack_require__(26147);
// EXTERNAL MODULE: ./src/kube/marks.ts
var marks = __webpack_require__(15735);
// EXTERNAL MODULE: ./src/kube/object.ts
var object = __webpack_require__(34374);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/json.ts
var system_json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/system/limits.ts
var limits = __webpack_require__(11381);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
;// CONCATENATED MODULE: ./src/release/ledger/blobs.ts




/** A Secret holds at most 1 MiB. */
const CHUNK_BYTES = 900 * 1024;
const CHUNK_LABEL = 'waybill/chunk-of';
const idOf = (bytes) => (0,hash/* sha256 */.sc)(bytes).slice(0, 24);
/** Byte strings of any size in a release's home namespace. Their Secrets are named by content, and never change. */
class Blobs {
    release;
    existing;
    constructor(release) {
        this.release = release;
    }
    async has(blob, client) {
        const existing = await this.list(client);
        return this.namesOf(blob).every((name) => existing.has(name));
    }
    async write(bytes, client) {
        const blob = { id: idOf(bytes), chunks: Math.ceil(bytes.length / CHUNK_BYTES) };
        const existing = await this.list(client);
        const writes = this.namesOf(blob).map(async (name, index) => {
            if (existing.has(name))
                return;
            const metadata = { name, labels: { [CHUNK_LABEL]: this.release.id } };
            const data = { chunk: bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES).toString('base64') };
            const secret = { apiVersion: 'v1', kind: 'Secret', type: 'waybill/chunk', immutable: true, metadata, data };
            await client.create(this.address(name), secret).catch((0,api_error/* ignoring */.O_)(409));
            existing.add(name);
        });
        await Promise.all(writes);
        return blob;
    }
    /** Undefined if a part is missing or changed. */
    async read(blob, client) {
        const secrets = await Promise.all(this.namesOf(blob).map((name) => client.get(this.address(name))));
        const bytes = Buffer.concat(secrets.map((secret) => Buffer.from((0,system_json/* stringAt */.bX)(secret, 'data', 'chunk') ?? '', 'base64')));
        return idOf(bytes) === blob.id ? bytes : undefined;
    }
    /** Deletes all others, including what a killed deploy wrote and never recorded. */
    async keepOnly(blobs, client) {
        const existing = await this.list(client);
        const kept = new Set(blobs.flatMap((blob) => this.namesOf(blob)));
        const unused = [...existing].filter((name) => !kept.has(name));
        for (const name of unused)
            existing.delete(name);
        await Promise.all(unused.map((name) => client.delete(this.address(name))));
    }
    list(client) {
        const options = { labelSelector: `${CHUNK_LABEL}=${this.release.id}`, metadataOnly: true };
        return (this.existing ??= client
            .list({ resource: discovery/* SECRETS */.cW, namespace: this.release.namespace }, options)
            .then(({ items }) => new Set(items.map(({ metadata }) => metadata.name))));
    }
    namesOf({ id, chunks }) {
        return Array.from({ length: chunks }, (_, index) => `waybill.${this.release.id}.${id}.${index}`);
    }
    address(name) {
        return { resource: discovery/* SECRETS */.cW, namespace: this.release.namespace, name };
    }
}

// EXTERNAL MODULE: ./src/release/ledger/copies.ts
var copies = __webpack_require__(38418);
// EXTERNAL MODULE: ./src/release/ledger/format.ts
var format = __webpack_require__(44108);
;// CONCATENATED MODULE: ./src/release/ledger/ledger.ts












/** On each release's head Secret, with the bundle's name. */
const LEDGER_LABEL = 'waybill/ledger';
const WRITE_ID = 'waybill/write';
/** A release's ledger. One head Secret decides everything, and is only ever replaced if it is as it was read. */
class Ledger {
    release;
    data = (0,format/* emptyLedger */.Hg)();
    head;
    /** Where the data stands when it is too large for the head. */
    overflow;
    /** Our writes. One whose answer never came may yet have replaced the head. */
    writes = new Set();
    blobs;
    address;
    constructor(release) {
        this.release = release;
        this.blobs = new Blobs(release);
        this.address = { resource: discovery/* SECRETS */.cW, namespace: release.namespace, name: `waybill.${release.id}` };
    }
    static async read(release, client) {
        const ledger = new Ledger(release);
        ledger.head = await client.get(ledger.address);
        if (ledger.head)
            ledger.data = await ledger.decode(client);
        return ledger;
    }
    async save(client) {
        const bytes = (0,external_node_zlib_.gzipSync)((0,system_json/* toJson */.aB)(this.data));
        this.overflow = bytes.length > CHUNK_BYTES ? await this.blobs.write(bytes, client) : undefined;
        const [key, content] = this.overflow ? ['overflow', Buffer.from((0,system_json/* toJson */.aB)(this.overflow))] : ['ledger', bytes];
        const id = (0,external_node_crypto_.randomUUID)();
        this.writes.add(id);
        while ((0,object/* annotationOf */.lW)(this.head, WRITE_ID) !== id) {
            const { uid, resourceVersion } = this.head?.metadata ?? {};
            const labels = { [LEDGER_LABEL]: this.release.name };
            const annotations = { [marks/* OWNER_ANNOTATION */.WM]: this.release.owner, [WRITE_ID]: id };
            const metadata = { name: this.address.name, uid, resourceVersion, labels, annotations };
            const data = { [key]: content.toString('base64') };
            const secret = { apiVersion: 'v1', kind: 'Secret', type: 'waybill/ledger', metadata, data };
            const write = this.head ? client.update(this.address, secret) : client.create(this.address, secret);
            const current = (await write.catch((0,api_error/* ignoring */.O_)(404, 409))) ?? (await client.get(this.address));
            const writer = (0,object/* annotationOf */.lW)(current, WRITE_ID) ?? '';
            if (!current || !(this.writes.has(writer) || writer === (0,object/* annotationOf */.lW)(this.head, WRITE_ID))) {
                throw (0,errors/* failure */.V2)('Stopped, because someone else changed the ledger during this deploy. Deploy again to converge.');
            }
            this.head = current;
        }
    }
    /** Keeps the profile's part of a bundle for rollbacks, once per digest. A signed copy replaces any other. */
    async store(bundle, client) {
        const signature = (0,copies/* signatureOf */.yK)(bundle);
        const stored = this.data.bundles[bundle.digest];
        if (stored && (signature ?? stored.signature) === stored.signature && (await this.blobs.has(stored, client)))
            return;
        const blob = await this.blobs.write(await (0,copies/* packCopy */.br)(bundle, this.release), client);
        this.data.bundles[bundle.digest] = { ...blob, signature };
    }
    /** A stored bundle, checked like one from any other store. */
    async load(digest, client) {
        const stored = this.data.bundles[digest];
        const bytes = stored && (await this.blobs.read(stored, client));
        return (0,copies/* openCopy */.G)(bytes, digest, this.release);
    }
    /** Deletes the chunks that the saved ledger no longer names. */
    sweep(client) {
        return this.blobs.keepOnly([...Object.values(this.data.bundles), ...(this.overflow ? [this.overflow] : [])], client);
    }
    /** The head goes last, so that a delete that was killed can be run again. */
    async erase(client) {
        this.data = (0,format/* emptyLedger */.Hg)();
        await this.save(client);
        await this.sweep(client);
        await client.delete(this.address);
    }
    get exists() {
        return this.head !== undefined;
    }
    async decode(client) {
        const field = (key) => Buffer.from((0,system_json/* stringAt */.bX)(this.head, 'data', key) ?? '', 'base64');
        const where = `The ledger in Secret ${this.release.namespace}/${this.address.name}`;
        this.overflow = format/* blobSchema */.$V.safeParse((0,system_json/* parseJson */.qF)(field('overflow'))).data;
        const json = (0,system_json/* parseJson */.qF)(unzip(this.overflow ? await this.blobs.read(this.overflow, client) : field('ledger')));
        return (0,format/* parseLedger */.h8)(json, where);
    }
}
function unzip(bytes) {
    try {
        return (0,external_node_zlib_.gunzipSync)(bytes ?? '', { maxOutputLength: limits/* LIMITS */.b.unpackedBundleBytes });
    }
    catch {
        return '';
    }
}


/***/ }),

/***/ 58533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ trim),
/* harmony export */   By: () => (/* binding */ addRevision),
/* harmony export */   Ne: () => (/* binding */ chooseRevision),
/* harmony export */   Nw: () => (/* binding */ closeAbandoned),
/* harmony export */   mC: () => (/* binding */ lastGood),
/* harmony export */   z6: () => (/* binding */ endingOf)
/* harmony export */ });
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76578);
/* harmony import */ var _system_github_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35722);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29207);
/* harmony import */ var _trust_origin_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37006);
/* harmony import */ var _trust_provenance_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23443);
/* harmony import */ var _shipment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6967);






const isGood = ({ outcome }) => outcome === 'succeeded';
const lastGood = (revisions) => revisions.findLast(isGood);
/** The last good revision that ran something else than the latest. A rollback that did not finish is tried again. */
function previousGood(revisions) {
    const latest = revisions.at(-1);
    const unfinished = latest && !isGood(latest) && revisions.find(({ revision }) => revision === latest.restores);
    return unfinished || revisions.findLast((each) => isGood(each) && !(0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .Vk)(each.apps, latest?.apps));
}
/** The revision that a rollback restores: by number, by the start of a digest, or else the previous good one. */
function chooseRevision(revisions, wanted) {
    const known = `The ledger has revisions ${revisions.map(({ revision }) => revision).join(', ')}: see "history".`;
    if (wanted.revision !== undefined) {
        const found = revisions.find(({ revision }) => revision === wanted.revision);
        if (!found)
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .badInput */ .AN)(`There is no revision ${wanted.revision}. ${known}`);
        return found;
    }
    if (wanted.digest !== undefined) {
        const prefix = `sha256:${wanted.digest.replace('sha256:', '')}`;
        const matching = revisions.filter(({ digest }) => digest.startsWith(prefix));
        const found = lastGood(matching) ?? matching.at(-1);
        if (!found)
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .badInput */ .AN)(`No revision has the digest ${wanted.digest}. ${known}`);
        if (matching.some(({ digest }) => digest !== found.digest))
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .badInput */ .AN)('Several digests start so. Give more of it.');
        return found;
    }
    const found = previousGood(revisions);
    if (!found)
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .badInput */ .AN)(`There is nothing to roll back to: no earlier good revision differs from the latest. ${known}`);
    return found;
}
/** Drops the oldest revisions and their bundles, but never the last good one or the one that a rollback would restore. */
function trim(ledger, limit) {
    const { revisions } = ledger;
    const kept = new Set([revisions.at(-1), lastGood(revisions)].filter(Boolean));
    for (const each of [previousGood(revisions), ...revisions.toReversed()])
        if (each && kept.size < limit)
            kept.add(each);
    ledger.revisions = revisions.filter((each) => kept.has(each));
    const used = new Set([
        ...ledger.revisions.flatMap(({ digest, apps }) => [digest, ...Object.values(apps)]),
        ...Object.values(ledger.apps).map(({ digest }) => digest),
    ]);
    ledger.bundles = Object.fromEntries(Object.entries(ledger.bundles).filter(([digest]) => used.has(digest)));
}
/** Adds the pending revision for a shipment. */
function addRevision(data, shipment, env) {
    const { origin } = (0,_trust_provenance_js__WEBPACK_IMPORTED_MODULE_4__/* .readRecord */ .aE)(shipment.bundle);
    const decidesAbout = (0,_shipment_js__WEBPACK_IMPORTED_MODULE_5__/* .scopeOf */ .Od)(shipment);
    const others = Object.entries(data.apps).flatMap(([name, { digest }]) => decidesAbout(name) ? [] : [[name, digest]]);
    const revision = {
        revision: (data.revisions.at(-1)?.revision ?? 0) + 1,
        outcome: 'pending',
        digest: shipment.bundle.digest,
        ref: shipment.ref,
        apps: Object.fromEntries([...others, ...shipment.apps.map(({ name, bundle }) => [name, bundle.digest])]),
        restores: shipment.restores,
        commit: origin.commit,
        actor: (0,_trust_origin_js__WEBPACK_IMPORTED_MODULE_3__/* .currentActor */ .H)(env),
        run: (0,_system_github_js__WEBPACK_IMPORTED_MODULE_1__/* .currentRun */ .xh)(env)?.url,
        time: new Date().toISOString(),
    };
    data.revisions.push(revision);
    if (shipment.restores === undefined)
        data.repository = origin.repository ?? data.repository;
    return revision;
}
/** Whoever left a revision pending no longer holds the lock. */
function closeAbandoned({ revisions }) {
    for (const revision of revisions)
        if (revision.outcome === 'pending')
            revision.outcome = 'interrupted';
}
/** How a revision ended. `isWhole` says that it got to its last step. */
function endingOf(isWhole, problems, signal) {
    const outcome = isWhole ? 'succeeded' : signal.aborted ? 'interrupted' : 'failed';
    return { outcome, error: problems[0]?.message.split('\n')[0]?.slice(0, 300) };
}


/***/ }),

/***/ 26379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dZ: () => (/* binding */ MachineLedger),
/* harmony export */   wy: () => (/* binding */ releasesOn),
/* harmony export */   zA: () => (/* binding */ homeOn)
/* harmony export */ });
/* harmony import */ var _machines_machine_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40622);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72368);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76578);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29207);
/* harmony import */ var _ledger_copies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38418);
/* harmony import */ var _ledger_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44108);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46672);







const HOME = '.waybill';
const READ = 'cat "$1" 2>/dev/null || [ ! -e "$1" ]';
const LIST = 'for file in "$1"/*/ledger.json; do [ ! -e "$file" ] || basename "$(dirname "$file")"; done';
const WRITE = `${_machines_machine_js__WEBPACK_IMPORTED_MODULE_0__/* .RECEIVE */ .KR}
umask 077
mkdir -p "$1"
receive "$1/.draft" "$3"
mv -f "$1/.draft" "$1/$2"`;
const SWEEP = `
cd "$1"
shift
for file in *.tgz; do
  case " $* " in *" $file "*) ;; *) rm -f "$file" ;; esac
done`;
function homeOn(machine, { owner }) {
    return `${machine.folder}/${HOME}/${owner.replaceAll('/', '@')}`;
}
/** The releases that have a ledger on any of the machines. */
async function releasesOn(machines) {
    const listings = await (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .allOrProblems */ .Xd)(machines.map((each) => each.sh(LIST, [`${each.folder}/${HOME}`])));
    return (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(listings.flatMap((listing) => listing.toString().split('\n'))).flatMap((line) => {
        const [namespace, name, profile] = line.split('@');
        return namespace && name && profile ? [(0,_release_js__WEBPACK_IMPORTED_MODULE_5__/* .releaseOf */ .l7)(name, profile, namespace)] : [];
    });
}
const copyName = (digest) => `${digest.replace('sha256:', '')}.tgz`;
/** A release's ledger on machines. Each has all of it, so that any can be lost or added. */
class MachineLedger {
    data;
    release;
    constructor(data, release) {
        this.data = data;
        this.release = release;
    }
    /** The one that has got furthest. */
    static async read(release, machines) {
        const all = await (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .allOrProblems */ .Xd)(machines.map(async (machine) => {
            const file = `${homeOn(machine, release)}/ledger.json`;
            const text = await machine.sh(READ, [file], { what: 'Reading the ledger' });
            return text.length > 0 ? (0,_ledger_format_js__WEBPACK_IMPORTED_MODULE_4__/* .parseLedger */ .h8)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(text), `The ledger ${file} on ${machine.name}`) : (0,_ledger_format_js__WEBPACK_IMPORTED_MODULE_4__/* .emptyLedger */ .Hg)();
        }));
        const progress = ({ revisions }) => (revisions.at(-1)?.revision ?? 0) - (revisions.at(-1)?.outcome === 'pending' ? 0.5 : 0);
        return new MachineLedger(all.sort((a, b) => progress(b) - progress(a))[0] ?? (0,_ledger_format_js__WEBPACK_IMPORTED_MODULE_4__/* .emptyLedger */ .Hg)(), release);
    }
    async save(machines) {
        await this.write('ledger.json', Buffer.from((0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .aB)(this.data)), machines);
    }
    /** Keeps a bundle for rollbacks. An unsigned copy never replaces a signed one. */
    async store(bundle, machines) {
        const signature = (0,_ledger_copies_js__WEBPACK_IMPORTED_MODULE_3__/* .signatureOf */ .yK)(bundle);
        if (!signature && this.data.bundles[bundle.digest]?.signature)
            return;
        await this.write(copyName(bundle.digest), await (0,_ledger_copies_js__WEBPACK_IMPORTED_MODULE_3__/* .packCopy */ .br)(bundle, this.release), machines);
        this.data.bundles[bundle.digest] = { id: copyName(bundle.digest), chunks: 1, signature };
    }
    async load(digest, machines) {
        let bytes;
        for (const machine of machines) {
            if (!bytes?.length)
                bytes = await machine.sh(READ, [`${homeOn(machine, this.release)}/${copyName(digest)}`]);
        }
        return (0,_ledger_copies_js__WEBPACK_IMPORTED_MODULE_3__/* .openCopy */ .G)(bytes, digest, this.release);
    }
    /** Deletes the copies that the ledger no longer names. */
    async sweep(machines) {
        const kept = Object.keys(this.data.bundles).map(copyName);
        await (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .allOrProblems */ .Xd)(machines.map((each) => each.sh(SWEEP, [homeOn(each, this.release), ...kept])));
    }
    /** The lock's folder stays, because others may be waiting for it. */
    async erase(machines) {
        await (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .allOrProblems */ .Xd)(machines.map((each) => each.sh('rm -f "$1"/*.tgz "$1/.draft" "$1/ledger.json"', [homeOn(each, this.release)])));
    }
    async write(name, input, machines) {
        const options = { input, what: 'Writing the ledger' };
        await (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .allOrProblems */ .Xd)(machines.map((each) => each.sh(WRITE, [homeOn(each, this.release), name, String(input.length)], options)));
    }
}


/***/ }),

/***/ 67869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dt: () => (/* binding */ surveyMachines),
/* harmony export */   JI: () => (/* binding */ countUnchanged),
/* harmony export */   Y3: () => (/* binding */ fileEntriesOf),
/* harmony export */   yn: () => (/* binding */ planPlacements)
/* harmony export */ });
/* harmony import */ var _bundle_waybill_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80342);
/* harmony import */ var _deployers_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15954);
/* harmony import */ var _machines_machine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40622);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72368);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76578);
/* harmony import */ var _system_graph_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(66465);
/* harmony import */ var _installations_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90252);
/* harmony import */ var _plan_ownership_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59516);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(46672);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89823);
/* harmony import */ var _shipment_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6967);











/** What each machine has and what it should have, machine by machine and with apps in the order of their needs. */
async function planPlacements(shipment, ledger, fleet) {
    if (!fleet.options.adopt)
        (0,_plan_ownership_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseOtherRepository */ .l)(shipment, ledger, fleet.release);
    const other = shipment.apps.find(({ entry }) => entry.deployer.name !== 'files');
    if (other)
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)(`App "${other.name}" is for a cluster, and --target-dir is for plain files. Remove it, or choose another profile.`);
    const byFolder = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(shipment.apps, (app) => (0,_deployers_files_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)((0,_installations_js__WEBPACK_IMPORTED_MODULE_4__/* .installationOf */ .oJ)(app)));
    for (const [folder, [first, second]] of byFolder) {
        if (second)
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)(`Apps "${first.name}" and "${second.name}" both have the path ${folder}. Give one another.`);
    }
    const decidesAbout = (0,_shipment_js__WEBPACK_IMPORTED_MODULE_8__/* .scopeOf */ .Od)(shipment);
    const retired = ledger.installations.filter((each) => decidesAbout(each.app) && !byFolder.has((0,_deployers_files_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(each)));
    const order = (0,_system_graph_js__WEBPACK_IMPORTED_MODULE_10__/* .orderOf */ .mJ)(new Map(shipment.apps.map(({ name, entry }) => [name, entry.needs])));
    const apps = shipment.apps.toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
    const wanted = apps.map((app) => ({ installation: (0,_installations_js__WEBPACK_IMPORTED_MODULE_4__/* .installationOf */ .oJ)(app), app, files: (0,_deployers_files_js__WEBPACK_IMPORTED_MODULE_1__/* .filesToPlace */ .cz)(app) }));
    return surveyMachines([...wanted, ...retired.map((installation) => ({ installation }))], fleet);
}
function surveyMachines(all, { machines, release, options }) {
    const look = async (machine, { installation, app, files: wanted = new Map() }) => {
        const [name, folder] = [installation.app, new _deployers_files_js__WEBPACK_IMPORTED_MODULE_1__/* .AppFolder */ .yG(machine, (0,_deployers_files_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(installation))];
        const found = await folder.read();
        const isOurs = found.owner === release.owner;
        if (app && !isOurs && found.owner !== undefined && !(found.owner && options.adopt)) {
            const whose = found.owner
                ? `belongs to release ${(0,_release_js__WEBPACK_IMPORTED_MODULE_6__/* .describeOwner */ .$S)(found.owner)}`
                : 'has a "current" or "revisions" that Waybill did not make';
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .failure */ .V2)(`${folder.path} on ${machine.name} ${whose}. Give the app another "path".`);
        }
        const shelf = (app ?? isOurs) ? found : { files: new Map() };
        const changes = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)([...wanted.keys(), ...shelf.files.keys()]).flatMap((file) => {
            const [before, after] = [shelf.files.get(file), wanted.get(file)];
            if (before && after?.content.equals(before.content) && before.mode === after.mode)
                return [];
            const action = !before ? 'create' : after ? 'update' : 'delete';
            return [
                { app: name, action, object: (0,_report_js__WEBPACK_IMPORTED_MODULE_7__/* .fileRef */ .M9)(`${name}/${file}`), ...(machine.isRemote && { host: machine.name }) },
            ];
        });
        const hash = app && (0,_shipment_js__WEBPACK_IMPORTED_MODULE_8__/* .hashOfApp */ .H_)(app.entry, app.entry.files);
        return {
            name,
            folder,
            app,
            hash,
            wanted,
            shelf,
            changes,
            hasWork: changes.length > 0 || shelf.finished !== hash || !isOurs,
        };
    };
    return (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .allOrProblems */ .Xd)(machines.flatMap((machine) => all.map((each) => look(machine, each))));
}
function countUnchanged(placements) {
    return placements.reduce((sum, { wanted, changes }) => sum + wanted.size - changes.filter(({ action }) => action !== 'delete').length, 0);
}
/** The inventory entries of an app's files. */
function fileEntriesOf({ name, entry }) {
    return entry.files.map((file) => ({
        app: name,
        ref: (0,_report_js__WEBPACK_IMPORTED_MODULE_7__/* .fileRef */ .M9)(`${name}/${(0,_bundle_waybill_js__WEBPACK_IMPORTED_MODULE_0__/* .ownPath */ .O4)(file)}`),
        secret: (0,_bundle_waybill_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsSecret */ .hK)(file) || undefined,
    }));
}


/***/ }),

/***/ 89657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ createNamespace),
/* harmony export */   m: () => (/* binding */ isMissingNamespace)
/* harmony export */ });
/* harmony import */ var _kube_api_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94662);
/* harmony import */ var _kube_discovery_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26147);
/* harmony import */ var _system_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7510);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76578);




/** Creates a namespace without marks: releases share it, and none of them ever deletes it. */
async function createNamespace(name, { client, context }) {
    try {
        await client.create({ resource: _kube_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .NAMESPACES */ .dK }, { apiVersion: 'v1', kind: 'Namespace', metadata: { name } });
        (0,_system_context_js__WEBPACK_IMPORTED_MODULE_2__/* .info */ .pq)(context, `Created namespace ${name}.`);
    }
    catch (error) {
        if ((0,_kube_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasStatus */ .Ro)(error, 403))
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .failure */ .V2)(`Namespace ${name} does not exist, and these credentials may not create it.`);
        if (!(0,_kube_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasStatus */ .Ro)(error, 409))
            throw error;
    }
}
/** Someone who may not read a namespace is taken to have been given it. */
async function isMissingNamespace(name, client) {
    try {
        return !(await client.get({ resource: _kube_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .NAMESPACES */ .dK, name }, { metadataOnly: true }));
    }
    catch (error) {
        if ((0,_kube_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasStatus */ .Ro)(error, 403))
            return false;
        throw error;
    }
}


/***/ }),

/***/ 84550:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ startWork),
/* harmony export */   Ly: () => (/* binding */ waitUntilGone),
/* harmony export */   Rh: () => (/* binding */ showProgress),
/* harmony export */   Zr: () => (/* binding */ persist),
/* harmony export */   f$: () => (/* binding */ timeLeft),
/* harmony export */   iU: () => (/* binding */ timedOut)
/* harmony export */ });
/* harmony import */ var _kube_object_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34374);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76578);
/* harmony import */ var _system_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66388);



function startWork(target, app) {
    return { ...target, app, deadline: performance.now() + target.options.timeout };
}
const timeLeft = ({ deadline }) => Math.max(0, deadline - performance.now());
function showProgress({ context, app }, message) {
    context.emit({ type: 'progress', topic: app, message });
}
function timedOut({ options }, waitingFor) {
    return (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)(`Timed out after ${(0,_system_time_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(options.timeout)} waiting for ${waitingFor}`);
}
/** Repeats `attempt` until it no longer returns what it is waiting for, or the app's time is up. */
async function persist(work, attempt) {
    for (let tries = 0;; tries++) {
        const waitingFor = await attempt();
        if (waitingFor === undefined)
            return;
        if (timeLeft(work) === 0)
            throw timedOut(work, waitingFor);
        if (tries >= 3)
            showProgress(work, `waiting for ${waitingFor}`);
        await (0,_system_time_js__WEBPACK_IMPORTED_MODULE_2__/* .sleep */ .yy)(Math.min((0,_system_time_js__WEBPACK_IMPORTED_MODULE_2__/* .backoff */ .JN)(tries, 1000), timeLeft(work)), work.context.signal);
    }
}
function waitUntilGone(address, uid, work) {
    return persist(work, async () => {
        const live = await work.client.get(address, { metadataOnly: true });
        if (!live || live.metadata.uid !== uid)
            return undefined;
        const finalizers = Array.isArray(live.metadata.finalizers) ? live.metadata.finalizers.map(String) : [];
        const held = finalizers.length > 0 ? ` Its finalizers are ${finalizers.join(', ')}.` : '';
        return `${(0,_kube_object_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRef */ .Ro)({ ...address.resource, ...address })} to be deleted.${held}`;
    });
}


/***/ }),

/***/ 28110:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OO: () => (/* binding */ desiredOf),
/* harmony export */   P1: () => (/* binding */ scoped),
/* harmony export */   Tu: () => (/* binding */ itemOf),
/* harmony export */   ci: () => (/* binding */ addressOf)
/* harmony export */ });
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31970);
/* harmony import */ var _bundle_waybill_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80342);
/* harmony import */ var _kube_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44540);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72368);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97277);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29207);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46672);







function itemOf(app, file, ref, release) {
    const source = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .once */ .Oo)(() => {
        const object = (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_0__/* .readObject */ .Ag)(app.bundle, file);
        // The server folds stringData into data, and then no manager owns those keys and none is ever removed.
        const plain = (0,_kube_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecret */ .$f)(ref) && object.stringData ? { ...(0,_system_json_js__WEBPACK_IMPORTED_MODULE_4__/* .without */ .FF)(object, 'stringData'), data: (0,_kube_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .secretData */ .rl)(object) } : object;
        // Hooks are Helm's, and a chart's crds/ are shared by all its releases.
        return file.role === undefined ? (0,_release_js__WEBPACK_IMPORTED_MODULE_5__/* .withMarks */ .T$)(plain, release) : plain;
    });
    // Reading a Secret hides its values, which has to precede any output from a pod or a tool.
    if ((0,_bundle_waybill_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsSecret */ .hK)(file))
        source();
    const hash = (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(`${file.sha256} ${app.entry.deployer.name}`).slice(0, 16);
    return { app: app.name, file, ref, hash, source, action: 'unchanged', write: false, overwritten: [] };
}
/** The object as it is sent to the cluster. */
function desiredOf({ source, ref, fromLive }) {
    const object = { ...source(), metadata: { ...source().metadata, namespace: ref.namespace } };
    return fromLive ? (0,_system_json_js__WEBPACK_IMPORTED_MODULE_4__/* .mergePatch */ .bW)(object, fromLive) : object;
}
function addressOf({ ref: { namespace, name } }, resource) {
    return { resource, namespace, name };
}
/** Gives an identity a namespace if its kind has them, and takes it away if not. */
function scoped(ref, resource, fallback) {
    return resource?.namespaced === false ? (0,_system_json_js__WEBPACK_IMPORTED_MODULE_4__/* .without */ .FF)(ref, 'namespace') : { ...ref, namespace: ref.namespace ?? fallback };
}


/***/ }),

/***/ 76537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ findLeftovers)
/* harmony export */ });
/* harmony import */ var _kube_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13154);
/* harmony import */ var _kube_marks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15735);
/* harmony import */ var _kube_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34374);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46672);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28110);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35031);






/** Deleting one of these deletes data. */
const PROTECTED_KINDS = new Map([
    ['Namespace', 'Namespace'],
    [_kube_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CRD */ .mm, 'CustomResourceDefinition'],
    ['PersistentVolumeClaim', 'PersistentVolumeClaim'],
]);
/** Decides, from the live objects, what becomes of the entries that are not among `wanted`. */
async function findLeftovers(entries, wanted, target) {
    const keys = new Set(wanted.map(({ ref }) => (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(ref)));
    const unwanted = entries.filter(({ ref }) => !keys.has((0,_kube_object_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(ref)));
    const leftovers = await Promise.all(unwanted.map((entry) => locate(entry, target.client)));
    await (0,_survey_js__WEBPACK_IMPORTED_MODULE_5__/* .survey */ .F)(leftovers, target.client);
    // One object can be served by two API groups, and an entry made before its kind was known has a namespace too many.
    const uids = new Set(wanted.map(({ live }) => live?.metadata.uid));
    const occupied = new Set(wanted.map(({ ref }) => ref.namespace));
    for (const leftover of leftovers) {
        const { live, ref } = leftover;
        if (!live || !(0,_release_js__WEBPACK_IMPORTED_MODULE_3__/* .isMarked */ .rZ)(live, target.release) || keys.has((0,_kube_object_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(ref)) || uids.has(live.metadata.uid))
            continue;
        const inUse = (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_2__/* .groupKind */ .KH)(ref) === 'Namespace' &&
            wanted.length > 0 &&
            (occupied.has(ref.name) || ref.name === target.release.namespace);
        leftover.reason = inUse ? 'the release still uses it' : protection(live, target.options.pruneKinds);
        leftover.fate = leftover.reason ? 'keep' : 'delete';
    }
    return leftovers;
}
async function locate(entry, client) {
    const found = await client.discovery.anyVersion(entry.ref);
    if (found === 'unavailable')
        return { entry, ref: entry.ref, fate: 'keep', reason: 'its API is unavailable' };
    const resource = found === 'absent' ? undefined : found;
    return { entry, ref: (0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .scoped */ .P1)(entry.ref, resource), resource, fate: 'forget' };
}
function protection(live, pruneKinds) {
    if (((0,_kube_object_js__WEBPACK_IMPORTED_MODULE_2__/* .annotationOf */ .lW)(live, _kube_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .KEEP */ .k9) ?? (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(live, _kube_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .KEEP */ .k9) ?? 'false') !== 'false')
        return `it is marked ${_kube_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .KEEP */ .k9}`;
    if (!(0,_kube_object_js__WEBPACK_IMPORTED_MODULE_2__/* .annotationOf */ .lW)(live, _kube_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .SPARED */ .ic) && (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_2__/* .annotationOf */ .lW)(live, 'helm.sh/resource-policy')?.trim().toLowerCase() === 'keep') {
        return 'it is marked helm.sh/resource-policy: keep';
    }
    const kind = PROTECTED_KINDS.get((0,_kube_object_js__WEBPACK_IMPORTED_MODULE_2__/* .groupKind */ .KH)(live));
    return kind && !pruneKinds.includes(kind) ? `deleting it needs --prune-kind ${kind}` : undefined;
}


/***/ }),

/***/ 59516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ refuseOtherRepository),
/* harmony export */   z: () => (/* binding */ refuseForeignObjects)
/* harmony export */ });
/* harmony import */ var _kube_marks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15735);
/* harmony import */ var _kube_object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34374);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72368);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76578);
/* harmony import */ var _system_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80684);
/* harmony import */ var _trust_provenance_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23443);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46672);







/** Two repositories that happen to use one name would prune each other's objects. */
function refuseOtherRepository(shipment, ledger, release) {
    const { repository } = (0,_trust_provenance_js__WEBPACK_IMPORTED_MODULE_4__/* .readRecord */ .aE)(shipment.bundle).origin;
    if (!repository || !ledger.repository || shipment.restores !== undefined)
        return;
    if (repository.toLowerCase() === ledger.repository.toLowerCase())
        return;
    throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .failure */ .V2)(`Release ${(0,_release_js__WEBPACK_IMPORTED_MODULE_5__/* .describeOwner */ .$S)(release.owner)} is deployed from ${ledger.repository}, and this bundle is from ${repository}. ` +
        'Give the bundle another name, or take the release over with --adopt.');
}
/** Refuses objects of other releases, Helm's and kpt's included. `record` is the one that the app itself becomes. */
function refuseForeignObjects(apps, release) {
    const foreign = apps.flatMap(({ items, record }) => items.flatMap(({ ref, live }) => {
        const owner = live && otherOwner(live, release, record);
        return owner ? [{ ref, owner }] : [];
    }));
    const problems = [...(0,_system_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(foreign, ({ owner }) => owner)].map(([owner, group]) => {
        const objects = `${(0,_system_words_js__WEBPACK_IMPORTED_MODULE_3__/* .some */ .zN)(group.map(({ ref }) => (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_1__/* .describeRef */ .Ro)(ref)))} ${group.length > 1 ? 'belong' : 'belongs'}`;
        return { message: `${objects} to ${owner}. Rename or remove what is duplicated, or take it over with --adopt.` };
    });
    if (problems.length > 0)
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WaybillError */ .Pz('failed', problems);
}
function otherOwner(live, release, record) {
    const [id, owner] = [(0,_kube_object_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(live, _kube_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .RELEASE_LABEL */ .l5), (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(live, _kube_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .OWNER_ANNOTATION */ .WM)];
    if (owner !== undefined && owner !== release.owner)
        return `release ${(0,_release_js__WEBPACK_IMPORTED_MODULE_5__/* .describeOwner */ .$S)(owner)}`;
    if (id !== undefined && id !== release.id)
        return `release ${id}`;
    const kept = toolRecordOf(live);
    return (id ?? owner) === undefined && kept !== record ? kept : undefined;
}
/** The Helm release or kpt inventory that an object says it is part of, named as those deployers name theirs. */
function toolRecordOf(live) {
    const [name, namespace = ''] = ['name', 'namespace'].map((field) => (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(live, `meta.helm.sh/release-${field}`));
    const inventory = (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(live, 'config.k8s.io/owning-inventory');
    return name ? `Helm release ${namespace}/${name}` : inventory && `kpt inventory ${inventory}`;
}


/***/ }),

/***/ 21374:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ makePlan)
});

// EXTERNAL MODULE: ./src/bundle/bundle.ts + 1 modules
var bundle = __webpack_require__(31970);
// EXTERNAL MODULE: ./src/bundle/waybill.ts
var waybill = __webpack_require__(80342);
// EXTERNAL MODULE: ./src/deployers/index.ts + 9 modules
var deployers = __webpack_require__(3386);
// EXTERNAL MODULE: ./src/kube/object.ts
var object = __webpack_require__(34374);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/release/installations.ts
var installations = __webpack_require__(90252);
// EXTERNAL MODULE: ./src/release/namespaces.ts
var namespaces = __webpack_require__(89657);
// EXTERNAL MODULE: ./src/release/shipment.ts
var release_shipment = __webpack_require__(6967);
// EXTERNAL MODULE: ./src/kube/api-error.ts
var api_error = __webpack_require__(94662);
// EXTERNAL MODULE: ./src/kube/comparable.ts
var comparable = __webpack_require__(39217);
// EXTERNAL MODULE: ./src/kube/marks.ts
var marks = __webpack_require__(15735);
// EXTERNAL MODULE: ./src/kube/transport.ts + 2 modules
var transport = __webpack_require__(93575);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/release/field-managers.ts
var field_managers = __webpack_require__(21878);
// EXTERNAL MODULE: ./src/release/prepare.ts
var prepare = __webpack_require__(43862);
// EXTERNAL MODULE: ./src/release/plan/item.ts
var plan_item = __webpack_require__(28110);
;// CONCATENATED MODULE: ./src/release/plan/examine.ts









const IMMUTABLE = /immutable|may not (be )?change|cannot change|updates? to .* (is|are) forbidden/;
/**
 * Asks the server, in a dry run, what applying an item would do, and notes that in the item. `known` says that its
 * content is what the ledger last applied.
 */
async function examine(item, known, writer, client) {
    const { live, resource } = item;
    item.action = !live ? 'create' : live.metadata.deletionTimestamp ? 'recreate' : 'update';
    item.write = true;
    if (resource?.apiVersion !== item.ref.apiVersion || item.action === 'recreate')
        return undefined;
    const address = (0,plan_item/* addressOf */.ci)(item, resource);
    const desired = writer.adapt?.((0,plan_item/* desiredOf */.OO)(item), live, item.file.role) ?? (0,plan_item/* desiredOf */.OO)(item);
    try {
        if (!live && (await isPlainlyAccepted(address, desired, client)))
            return undefined;
        const preview = await dryRun(item, address, desired, writer.manager, client);
        if (!live)
            return undefined;
        item.preview = preview;
        if ((0,json/* sameJson */.Vk)((0,comparable/* comparable */.Z)(live), (0,comparable/* comparable */.Z)(preview)))
            Object.assign(item, { action: 'unchanged', write: !known });
        return undefined;
    }
    catch (error) {
        if (!(error instanceof api_error/* ApiError */.hD) || (0,transport/* isBusy */.A)(error))
            throw error;
        // A client-side tool accepts repeated list entries, which only server-side apply cannot represent.
        if (error.breaksSchema && !writer.serverSide && error.says(/duplicate entries/))
            return undefined;
        if (!live || error.status !== 422 || !(await couldCreate(address, desired, client))) {
            return { item, error, immutable: false };
        }
        if (writer.replaces?.(desired))
            return undefined;
        const immutable = error.says(IMMUTABLE);
        // Fields that the dry run keeps are gone by the time of the real apply.
        if (!immutable && ((0,field_managers/* hasEarlierManagers */.r)(live, writer.manager) || (0,prepare/* strategyPatch */.s)(desired, live)))
            return undefined;
        if (((0,object/* annotationOf */.lW)(desired, marks/* RECREATE */.kt) ?? (0,object/* labelOf */.Wy)(desired, marks/* RECREATE */.kt) ?? 'false') === 'false')
            return { item, error, immutable };
        item.action = 'recreate';
        return undefined;
    }
}
/** A create costs the server far less than an apply. Where it is refused, the apply's own verdict counts. */
function isPlainlyAccepted(address, desired, client) {
    return client.create(address, desired, { dryRun: true }).then(Boolean, (error) => {
        if (!(error instanceof api_error/* ApiError */.hD) || (0,transport/* isBusy */.A)(error) || error.status === 404)
            throw error;
        return false;
    });
}
/** A first try without force makes the server name the fields that someone else has changed. */
async function dryRun(item, address, desired, manager, client) {
    try {
        return await client.apply(address, desired, { manager, force: !item.live, dryRun: true });
    }
    catch (error) {
        if (!(0,api_error/* hasStatus */.Ro)(error, 409))
            throw error;
        item.overwritten = error.causes.map(({ field, message }) => `${field} (by ${/"(.*?)"/.exec(message)?.[1] ?? 'another manager'})`);
        return client.apply(address, desired, { manager, force: true, dryRun: true });
    }
}
/** The server validates a new object before it finds that the name is taken. */
async function couldCreate(address, desired, client) {
    try {
        return Boolean(await client.create(address, desired, { dryRun: true }));
    }
    catch (error) {
        if (!(error instanceof api_error/* ApiError */.hD))
            throw error;
        return error.status === 409 || error.says(/already allocated|exceeded quota/);
    }
}

// EXTERNAL MODULE: ./src/release/plan/leftovers.ts
var plan_leftovers = __webpack_require__(76537);
// EXTERNAL MODULE: ./src/kube/discovery.ts
var discovery = __webpack_require__(26147);
// EXTERNAL MODULE: ./src/kube/secrets.ts
var secrets = __webpack_require__(44540);
;// CONCATENATED MODULE: ./src/release/plan/live-values.ts







const AUTOSCALER = (0,object/* groupKind */.KH)(discovery/* AUTOSCALERS */.hR);
/** Finds the values that a deploy must leave as they are: generated Secret keys, and replicas that an HPA sets. */
class LiveValues {
    leaving;
    client;
    autoscalers = new Map();
    shipped;
    /** `leaving` are the keys of the objects that this deploy prunes. */
    constructor(items, leaving, client) {
        this.leaving = leaving;
        this.client = client;
        this.shipped = new Map(items.filter(({ ref }) => (0,object/* groupKind */.KH)(ref) === AUTOSCALER).map((each) => [(0,object/* keyOf */.TN)(each.ref), each]));
    }
    /** Reads the whole live object, and sets the item's `fromLive`. */
    async read(item) {
        const live = item.resource && (await this.client.get((0,plan_item/* addressOf */.ci)(item, item.resource)));
        (0,secrets/* hideSecretValues */.jw)(live);
        item.live = live;
        item.fromLive = live && (generatedKeys(item, live) ?? (await this.replicas(item, live)));
    }
    /** The live count is sent rather than none, because the last owner to drop the field resets it to 1. */
    async replicas(item, live) {
        const replicas = (0,json/* numberAt */.tk)(live, 'spec', 'replicas');
        // An HPA neither scales to zero nor back from it, so zero on either side is someone's decision.
        if (!replicas || (0,json/* numberAt */.tk)(item.source(), 'spec', 'replicas') === 0)
            return undefined;
        return (await this.isAutoscaled(item, live)) ? { spec: { replicas } } : undefined;
    }
    async isAutoscaled({ ref }, live) {
        const { namespace = '' } = ref;
        const existing = await (0,collections/* cached */.PO)(this.autoscalers, namespace, async () => {
            return (await this.client.list({ resource: discovery/* AUTOSCALERS */.hR, namespace }).catch((0,api_error/* ignoring */.O_)(403, 404)))?.items;
        });
        const staying = existing?.filter((each) => !this.leaving.has((0,object/* keyOf */.TN)((0,object/* refOf */.H8)(each))) && !this.shipped.has((0,object/* keyOf */.TN)((0,object/* refOf */.H8)(each))));
        const shipped = [...this.shipped.values()].filter((each) => each.ref.namespace === namespace).map(plan_item/* desiredOf */.OO);
        const targets = (autoscaler) => {
            const target = (field) => (0,json/* stringAt */.bX)(autoscaler, 'spec', 'scaleTargetRef', field);
            return target('kind') === ref.kind && target('name') === ref.name;
        };
        if ([...shipped, ...(staying ?? [])].some(targets))
            return true;
        // Without the right to list HPAs, the mark that their controller leaves has to do.
        const scaledByController = ({ manager, subresource }) => manager === 'kube-controller-manager' && subresource === 'scale';
        return !existing && (0,json/* objectsAt */.yR)(live.metadata, 'managedFields').some(scaledByController);
    }
}
function generatedKeys({ file }, live) {
    const present = file.generated?.filter((key) => (0,json.at)(live, 'data', key) !== undefined);
    return present && { data: Object.fromEntries(present.map((key) => [key, (0,json.at)(live, 'data', key)])) };
}

// EXTERNAL MODULE: ./src/release/plan/ownership.ts
var ownership = __webpack_require__(59516);
// EXTERNAL MODULE: ./src/kube/kinds.ts
var kinds = __webpack_require__(13154);
;// CONCATENATED MODULE: ./src/release/plan/preflight.ts




/** Fails with everything that the server rejects and that this deploy will not put right on its way. */
function preflight(items, rejections, newNamespaces) {
    const written = items.filter(({ write }) => write);
    const changingKinds = new Set(written.filter(({ ref }) => (0,object/* groupKind */.KH)(ref) === kinds/* CRD */.mm).map((crd) => (0,kinds/* definedKind */.IV)(crd.source())));
    const coming = new Set([
        ...newNamespaces.map((name) => `Namespace/${name}`),
        ...written.map(({ ref }) => `${ref.kind}/${ref.name}`),
    ]);
    const final = rejections.filter(({ item, error }) => {
        return !changingKinds.has((0,object/* groupKind */.KH)(item.ref)) && !isPremature(item, error, coming);
    });
    const unserved = items.filter(({ ref, resource }) => (0,kinds/* isBuiltIn */.qi)(ref) && resource?.apiVersion !== ref.apiVersion);
    const messages = [
        ...unserved.map(({ ref, resource }) => {
            const remedy = resource ? `Use ${resource.apiVersion}.` : 'Check the kind and its apiVersion.';
            return `${(0,object/* describeRef */.Ro)(ref)}: this cluster has no ${ref.kind} in ${ref.apiVersion}. ${remedy}`;
        }),
        ...final.map(describeRejection),
    ];
    if (messages.length === 0)
        return;
    const lead = `The cluster would reject ${messages.length === 1 ? 'an object' : `${messages.length} objects`}, so nothing was changed.`;
    throw new errors/* WaybillError */.Pz('failed', [lead, ...messages].map((message) => ({ message })));
}
/** Whether the rejection is only for want of something that does not exist or answer yet. */
function isPremature({ ref }, error, coming) {
    if (error.webhookIsDown || error.says(/does not support dry run/))
        return true;
    if (error.status === 404 && error.about === 'namespaces')
        return coming.has(`Namespace/${ref.namespace ?? ''}`);
    if (error.status === 404)
        return true;
    const names = [...coming].map((each) => each.slice(each.indexOf('/') + 1));
    return error.says(/not found|was found|does not exist/) && names.some((name) => error.mentions(name));
}
function describeRejection({ item: { ref }, error, immutable }) {
    const causes = error.causes.filter(({ field }) => field).map(({ field, message }) => `${field}: ${message}`);
    // For a pod template the server quotes the whole of it.
    const shorten = (text) => (text.length > 500 ? `${text.slice(0, 150)} … ${text.slice(-300)}` : text);
    const brief = (text) => shorten(text.replace(/Invalid value: [^"]?.{120,}: (?=field is immutable)/s, ''));
    const reason = (causes.length > 0 ? causes : [error.message]).map(brief).join('; ').replace(/\.?$/, '.');
    if (immutable) {
        return `${(0,object/* describeRef */.Ro)(ref)} cannot be changed in place. ${reason} Rename it, or annotate it with ${marks/* RECREATE */.kt}: "true" to have it deleted and created again.`;
    }
    const remedy = error.about === 'namespaces' ? " Add a Namespace object for it, or make it the app's namespace." : '';
    return `${(0,object/* describeRef */.Ro)(ref)}: ${reason}${remedy}`;
}

// EXTERNAL MODULE: ./src/release/plan/survey.ts
var survey = __webpack_require__(35031);
;// CONCATENATED MODULE: ./src/release/plan/plan.ts
















/** Works out what a deploy would change, and fails if it should not start. It writes nothing. */
async function makePlan(shipment, ledger, target) {
    const { client, options, release } = target;
    if (!options.adopt)
        (0,ownership/* refuseOtherRepository */.l)(shipment, ledger, release);
    const retired = retiredBy(shipment, ledger);
    const apps = await Promise.all(shipment.apps.map((app) => planApp(app, ledger, target)));
    settleDuplicates(apps, shipment);
    const items = apps.flatMap((app) => app.items);
    await (0,survey/* survey */.F)(items, client);
    if (!options.adopt) {
        const owned = apps.map(({ items, installation }) => ({
            items,
            record: (0,deployers/* deployerOf */.q)(installation).record?.(installation),
        }));
        (0,ownership/* refuseForeignObjects */.z)(owned, release);
    }
    const inScope = entriesInScope(shipment, ledger, release.profile);
    const [leftovers, newNamespaces] = await Promise.all([
        (0,plan_leftovers/* findLeftovers */.Q)(inScope, items, target),
        missingNamespaces(apps, target),
    ]);
    const liveValues = new LiveValues(items, new Set(leftovers.map(({ ref }) => (0,object/* keyOf */.TN)(ref))), client);
    preflight(items, await examineChanged(apps, ledger, liveValues, target), [...newNamespaces, release.namespace]);
    return { shipment, apps, inScope, leftovers, retired, newNamespaces, liveValues };
}
function retiredBy(shipment, ledger) {
    const current = shipment.apps.map(installations/* installationOf */.oJ);
    const [keys, decidesAbout] = [new Set(current.map(installations/* installationKey */.Wc)), (0,release_shipment/* scopeOf */.Od)(shipment)];
    const retired = ledger.installations.filter((each) => decidesAbout(each.app) && !keys.has((0,installations/* installationKey */.Wc)(each)));
    (0,installations/* checkInstallations */._e)(current, retired);
    return retired;
}
async function planApp(app, ledger, target) {
    const { name, entry } = app;
    const installation = (0,installations/* installationOf */.oJ)(app);
    const deployer = (0,deployers/* deployerOf */.q)(installation);
    const last = (0,collections/* own */.ZV)(ledger.apps, name);
    const state = (await deployer.state?.(installation, target)) ?? (last ? 'installed' : 'absent');
    const files = (0,waybill/* filesIn */.nG)(entry, state === 'absent' ? 'install' : 'upgrade');
    const all = await Promise.all(files.map(async (file) => {
        if (!file.object)
            return [];
        const found = file.role === 'config' ? 'absent' : await target.client.discovery.anyVersion(file.object);
        const resource = typeof found === 'string' ? undefined : found;
        const ref = file.role === 'config' ? file.object : (0,plan_item/* scoped */.P1)(file.object, resource, entry.namespace);
        return [{ ...(0,plan_item/* itemOf */.Tu)(app, file, ref, target.release), resource }];
    }));
    const isOwned = ({ file }) => file.role === undefined || file.role === 'crd';
    const hash = (0,release_shipment/* hashOfApp */.H_)(entry, files);
    return {
        ...app,
        installation,
        files,
        writer: deployer.writer(installation),
        items: all.flat().filter(isOwned),
        extras: all.flat().filter((item) => !isOwned(item)),
        hash,
        stale: state !== 'installed' || last?.hash !== hash,
    };
}
/** After an object has moved between apps, a mix of bundles can hold it twice. The shipment's own bundle has it then. */
function settleDuplicates(apps, { bundle }) {
    const claims = apps.flatMap((app) => app.items.map((item) => ({ app, item })));
    for (const rivals of (0,collections/* groupBy */.$z)(claims, ({ item }) => (0,object/* keyOf */.TN)(item.ref)).values()) {
        const winner = rivals.find(({ app }) => app.bundle === bundle) ?? rivals[0];
        for (const { app, item } of rivals.filter((rival) => rival !== winner)) {
            if (app.bundle === winner.app.bundle) {
                throw (0,errors/* badInput */.AN)(`${(0,object/* describeRef */.Ro)(item.ref)} is both ${winner.item.file.path} and ${item.file.path} of the bundle. Remove one from the sources.`);
            }
            app.items = app.items.filter((each) => each !== item);
        }
    }
}
/** A deploy of some apps leaves the others' objects alone, and also those that the bundle has moved to the others. */
function entriesInScope(shipment, ledger, profile) {
    const decidesAbout = (0,release_shipment/* scopeOf */.Od)(shipment);
    const others = Object.entries((0,bundle/* chooseProfile */.tk)(shipment.bundle, profile)[1].apps).filter(([name]) => !decidesAbout(name));
    const refs = others.flatMap(([, { files, namespace }]) => files.flatMap(({ object }) => (object ? [object, { namespace, ...object }] : [])));
    const claimed = new Set(refs.map(object/* keyOf */.TN));
    return ledger.inventory.filter(({ app, ref }) => decidesAbout(app) && !claimed.has((0,object/* keyOf */.TN)(ref)));
}
async function missingNamespaces(apps, { client, release }) {
    const seen = new Set(apps.flatMap(({ items }) => items.map(({ live }) => live?.metadata.namespace)));
    const unseen = (0,collections/* unique */.Am)(apps.map(({ entry }) => entry.namespace)).filter((name) => name !== release.namespace && !seen.has(name));
    const missing = await Promise.all(unseen.map((name) => (0,namespaces/* isMissingNamespace */.m)(name, client)));
    return unseen.filter((_, index) => missing[index]);
}
/** An object is passed over when neither its file nor its live metadata has changed since it was last applied. */
async function examineChanged(apps, ledger, liveValues, { client }) {
    const entries = new Map(ledger.inventory.map((entry) => [(0,object/* keyOf */.TN)(entry.ref), entry]));
    const tasks = apps.flatMap(({ items, writer }) => items.map(async (item) => {
        const entry = entries.get((0,object/* keyOf */.TN)(item.ref));
        const known = entry?.hash === item.hash;
        if (known && item.live && entry.stamp === (0,survey/* stampOf */.Z)(item.live))
            return undefined;
        if (item.live)
            await liveValues.read(item);
        const rejection = await examine(item, known, writer, client);
        if (!entry?.hash)
            item.overwritten = [];
        else if (known && item.action === 'update' && item.overwritten.length === 0)
            item.overwritten = ['fields that were removed'];
        return rejection;
    }));
    return (await Promise.all(tasks)).filter((rejection) => rejection !== undefined);
}


/***/ }),

/***/ 35031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ survey),
/* harmony export */   Z: () => (/* binding */ stampOf)
/* harmony export */ });
/* harmony import */ var _kube_api_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94662);
/* harmony import */ var _kube_object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34374);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72368);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76578);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97277);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29207);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28110);







/** Up to this many single reads, or lists of single namespaces, are cheaper than one list of everything around them. */
const FEW = 3;
const METADATA = { metadataOnly: true };
/** Sets `live` to each object's metadata, with one list per kind where that is allowed. */
async function survey(wanted, client) {
    const kinds = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(wanted, ({ ref }) => (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_1__/* .groupKind */ .KH)(ref)).values();
    await Promise.all([...kinds].map(async (ofKind) => {
        const { resource } = ofKind[0];
        if (!resource)
            return;
        const namespaces = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(ofKind, ({ ref }) => ref.namespace ?? '');
        if (namespaces.size > FEW && (await fromList(ofKind, resource, undefined, client)))
            return;
        await Promise.all([...namespaces].map(([namespace, group]) => inNamespace(group, resource, namespace, client)));
    }));
}
async function inNamespace(group, resource, namespace, client) {
    if (group.length > FEW && (await fromList(group, resource, namespace, client)))
        return;
    await Promise.all(group.map(async (each) => {
        each.live = await client.get((0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .addressOf */ .ci)(each, resource), METADATA).catch((error) => {
            if (!(0,_kube_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasStatus */ .Ro)(error, 403))
                throw error;
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .failure */ .V2)(`Cannot read ${(0,_kube_object_js__WEBPACK_IMPORTED_MODULE_1__/* .describeRef */ .Ro)(each.ref)}. Give the deploy's credentials that right: ${error.message}`);
        });
    }));
}
async function fromList(group, resource, namespace, client) {
    const list = await client.list({ resource, namespace }, METADATA).catch((0,_kube_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoring */ .O_)(403, 404, 405));
    const live = new Map(list?.items.map((item) => [(0,_kube_object_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)((0,_kube_object_js__WEBPACK_IMPORTED_MODULE_1__/* .refOf */ .H8)(item)), item]));
    for (const each of group)
        each.live = live.get((0,_kube_object_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(each.ref));
    return list !== undefined;
}
/**
 * Changes with every edit of an object, and can be had from its metadata alone. Where there is a generation, the
 * resource version is left out, because it also changes with each report of status.
 */
function stampOf(live) {
    const { uid, resourceVersion, generation, labels, annotations = {}, deletionTimestamp } = live.metadata;
    if (!generation)
        return (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(`${uid ?? ''} ${resourceVersion ?? ''}`).slice(0, 16);
    const fields = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_4__/* .objectsAt */ .yR)(live.metadata, 'managedFields').filter(({ subresource }) => subresource !== 'status');
    const notes = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_4__/* .without */ .FF)(annotations, 'deployment.kubernetes.io/revision');
    return (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_4__/* .canonicalJson */ .dj)([uid, generation, deletionTimestamp, labels, notes, fields])).slice(0, 16);
}


/***/ }),

/***/ 43862:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ prepare),
/* harmony export */   s: () => (/* binding */ strategyPatch)
/* harmony export */ });
/* harmony import */ var _kube_object_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34374);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29207);
/* harmony import */ var _field_managers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21878);
/* harmony import */ var _patience_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84550);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28110);





/** Clears the way for an apply that would otherwise fail, or leave old fields behind. */
async function prepare(item, manager, work) {
    const { live, resource } = item;
    if (!live || !resource)
        return;
    const address = (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_4__/* .addressOf */ .ci)(item, resource);
    if (item.action === 'recreate') {
        await work.client.delete(address, { uid: live.metadata.uid });
        await (0,_patience_js__WEBPACK_IMPORTED_MODULE_3__/* .waitUntilGone */ .Ly)(address, live.metadata.uid, work);
        return;
    }
    const patch = strategyPatch((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_4__/* .desiredOf */ .OO)(item), live);
    await (0,_field_managers_js__WEBPACK_IMPORTED_MODULE_2__/* .inheritFields */ .p)(patch ? await work.client.mergePatch(address, patch, manager) : live, address, manager, work.client);
}
/** The server's default `rollingUpdate` has no owner, so no apply removes it, and it is invalid with any other strategy. */
function strategyPatch(desired, live) {
    const field = desired.kind === 'Deployment' ? 'strategy' : 'updateStrategy';
    const type = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(desired, 'spec', field, 'type') ?? 'RollingUpdate';
    const isStuck = (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(desired.apiVersion) === 'apps' && type !== 'RollingUpdate' && (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__.at)(live, 'spec', field, 'rollingUpdate');
    return isStuck ? { spec: { [field]: { type, rollingUpdate: null } } } : undefined;
}


/***/ }),

/***/ 6967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F5: () => (/* binding */ shippedApp),
/* harmony export */   H_: () => (/* binding */ hashOfApp),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   gk: () => (/* binding */ shipmentOf)
/* harmony export */ });
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31970);
/* harmony import */ var _bundle_waybill_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80342);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72368);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76578);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97277);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29207);
/* harmony import */ var _system_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80684);







function shippedApp(bundle, profile, name) {
    const { apps } = (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_0__/* .chooseProfile */ .tk)(bundle, profile)[1];
    const entry = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .own */ .ZV)(apps, name);
    if (!entry)
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`The bundle has no app "${name}". ${(0,_system_words_js__WEBPACK_IMPORTED_MODULE_5__/* .suggest */ .ZA)(name, Object.keys(apps))}`);
    return { name, entry, bundle };
}
/** The apps of a profile that were asked for, or all. */
function shipmentOf(bundle, ref, profile, chosen) {
    const names = chosen.length > 0 ? (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(chosen) : Object.keys((0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_0__/* .chooseProfile */ .tk)(bundle, profile)[1].apps);
    return {
        bundle,
        ref,
        partial: chosen.length > 0,
        paused: (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_0__/* .chooseProfile */ .tk)(bundle, profile)[1].paused,
        apps: names.map((name) => shippedApp(bundle, profile, name)),
    };
}
/** Tells whether the shipment decides about an app, by deploying it or by lacking it. */
function scopeOf({ apps, partial, paused = [] }) {
    const shipped = new Set(apps.map(({ name }) => name));
    return (app) => shipped.has(app) || (!partial && !paused.includes(app));
}
/** Of everything that an app's deployer is given. */
function hashOfApp({ deployer, namespace, before, after }, files) {
    return (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_4__/* .canonicalJson */ .dj)([deployer, namespace, before, after, files.map((file) => [(0,_bundle_waybill_js__WEBPACK_IMPORTED_MODULE_1__/* .ownPath */ .O4)(file), file.sha256])])).slice(0, 16);
}


/***/ }),

/***/ 82005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ checkoutOf)
/* harmony export */ });
/* unused harmony export webUrl */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72368);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99784);



const checkouts = new Map();
/** The git working tree that a folder lies in. */
function checkoutOf(folder, context) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .PO)(checkouts, folder, async () => {
        const [up, remote] = await Promise.all([
            (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)(context, 'git', ['rev-parse', '--show-cdup'], folder),
            (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)(context, 'git', ['config', '--local', '--get', 'remote.origin.url'], folder),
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
/* harmony export */   U: () => (/* binding */ findOrigin)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82005);
/* harmony import */ var _system_github_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35722);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99784);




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
/** Asks git about the folder of the sources, because a job may have checked out another commit than the one that started it. */
async function findOrigin(folder, context) {
    const { env } = context;
    const run = (0,_system_github_js__WEBPACK_IMPORTED_MODULE_2__/* .currentRun */ .xh)(env);
    const git = (...args) => (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .ask */ .kA)(context, 'git', args, folder);
    const [checkout, commit, branch, changes] = await Promise.all([
        (0,_system_git_js__WEBPACK_IMPORTED_MODULE_1__/* .checkoutOf */ .o)(folder, context),
        git('rev-parse', 'HEAD'),
        git('symbolic-ref', '--quiet', 'HEAD'),
        git('--no-optional-locks', 'status', '--porcelain', '--', ':/', ':(top,exclude)*.waybill.tgz'),
    ]);
    return {
        repository: checkout?.repository ?? (run && `${run.server}/${run.repository}`),
        commit: commit ?? env.GITHUB_SHA,
        ref: branch ?? env.GITHUB_REF,
        dirty: changes === undefined ? undefined : changes !== '',
        workflow: env.GITHUB_WORKFLOW_REF || env.GITHUB_WORKFLOW,
        run: run?.url,
        actor: currentActor(env),
    };
}


/***/ })

};
