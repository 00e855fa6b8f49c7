export const id = 1952;
export const ids = [1952];
export const modules = {

/***/ 13492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dt: () => (/* binding */ asProfileName),
/* harmony export */   Jq: () => (/* binding */ nameSchema),
/* harmony export */   KG: () => (/* binding */ DEFAULT_PROFILE),
/* harmony export */   Tx: () => (/* binding */ safeFileName),
/* harmony export */   mT: () => (/* binding */ profileNameSchema),
/* harmony export */   oQ: () => (/* binding */ DEFAULT_NAMESPACE),
/* harmony export */   pL: () => (/* binding */ isSafePath),
/* harmony export */   yR: () => (/* binding */ slug)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92857);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);


const LABEL = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/;
/** The name of a bundle, an app or a namespace. */
const nameSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .regex(LABEL, 'Use up to 63 lower-case letters, digits and hyphens, with a letter or digit at each end.');
const profileNameSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .regex(/^[A-Za-z0-9][\w.+-]{0,62}$/, 'Use up to 63 letters, digits and "-_.+", starting with a letter or digit.');
const DEFAULT_PROFILE = 'default';
const DEFAULT_NAMESPACE = 'default';
/** Any text as a valid name. Text that is too long ends in a hash of itself, so that it stays distinct. */
function slug(text, longest = 53) {
    const trim = (value) => value.replace(/^-+|-+$/g, '');
    const name = trim(text.toLowerCase().replace(/[^a-z0-9]+/g, '-'));
    if (name && name.length <= longest)
        return name;
    return trim(`${trim(name.slice(0, longest - 9))}-${(0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(text).slice(0, 8)}`);
}
/** Another tool's name for a profile, changed only if it has to be. */
const asProfileName = (text) => (profileNameSchema.safeParse(text).success ? text : slug(text));
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/;
/** A file name that is valid on Linux, macOS and Windows, and distinct from that of any other text on all three. */
function safeFileName(text, identity) {
    const safe = text.toLowerCase().replace(/[^a-z0-9._-]/g, '-');
    const asItIs = safe === text && safe.length <= 100 && !safe.endsWith('.') && !RESERVED_ON_WINDOWS.test(safe);
    if (asItIs && identity === undefined)
        return safe;
    return `${safe.slice(0, 90).replace(/\./g, '-')}~${(0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(identity ?? text).slice(0, 10)}`;
}
/** Whether a path stays below the folder that it is joined to, on every system. */
function isSafePath(path) {
    return !/[\\:\p{Cc}]/u.test(path) && path.split('/').every((part) => !/^(\.{0,2}|\.git)$/i.test(part));
}


/***/ }),

/***/ 25835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lw: () => (/* binding */ OPTIONS),
  TM: () => (/* binding */ OPTION_NAMES),
  eg: () => (/* binding */ onlyProfile),
  Tt: () => (/* binding */ readOptions)
});

// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/time.ts
var time = __webpack_require__(66388);
// EXTERNAL MODULE: ./src/system/words.ts
var words = __webpack_require__(80684);
;// CONCATENATED MODULE: ./src/commands/option-types.ts



function option_types_text(value, about, extras = {}) {
    return { value, about, ...extras, read: (given) => given[0] };
}
function list(value, about, repeats, extras = {}) {
    return { value, about, repeats, ...extras, read: (given) => given };
}
/** An option that has to pass `parse`. `expected` says what would. */
function parsed(value, about, expected, parse) {
    const read = ([given], name) => {
        const result = given === undefined ? undefined : parse(given);
        if (given !== undefined && result === undefined)
            throw (0,errors/* badInput */.AN)(`${name} cannot be "${given}". Give ${expected}.`);
        return result;
    };
    return { value, about, read };
}
function withDefault(option, fallback) {
    const read = (given, name) => option.read(given.length > 0 ? given : [fallback], name);
    return { ...option, about: `${option.about} The default is ${fallback}.`, read };
}
function flag(about) {
    const parse = (given) => (/^(true|false)$/i.test(given) ? given.toLowerCase() === 'true' : undefined);
    const { read } = parsed('', about, 'true or false', parse);
    return { about, read: (given, name) => read(given, name) ?? false };
}
function duration(about) {
    return parsed('TIME', about, 'a time such as 90s, 5m or 1h30m', time/* parseDuration */.E9);
}
function count(about) {
    return parsed('N', about, 'a whole number from 1', (given) => /^[1-9]\d{0,8}$/.test(given) ? Number(given) : undefined);
}
function matching(value, about, pattern, expected) {
    return parsed(value, about, expected, (given) => (pattern.test(given) ? given : undefined));
}
function choices(value, about, known) {
    const read = (given, name) => given.map((each) => {
        const found = known.find((choice) => choice.toLowerCase() === each.toLowerCase());
        if (!found)
            throw (0,errors/* badInput */.AN)(`${name} cannot be "${each}". ${(0,words/* suggest */.ZA)(each, known)}`);
        return found;
    });
    return { value, about, repeats: 'words', read };
}
function choice(about, known) {
    const { read } = choices('', about, known);
    return { value: known.join('|'), about, read: (given, name) => read(given, name)[0] };
}

;// CONCATENATED MODULE: ./src/commands/options.ts


const NAME = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/;
const NAME_RULE = 'up to 63 lower-case letters, digits and hyphens, with a letter or digit at each end';
/** Every option, defined once for the CLI, the Action and the reference. */
const OPTIONS = {
    source: option_types_text('SOURCE', 'A config, a folder, a file or an earlier bundle. The default is the working directory.'),
    bundle: option_types_text('REF', "The bundle's reference. End it in `#sha256:…` to pin it."),
    name: matching('NAME', 'The name of the bundle and its release. With it, `deploy` and `diff` take plain manifests.', NAME, NAME_RULE),
    namespace: matching('NS', "The release's home namespace, and the default for its apps.", NAME, NAME_RULE),
    profile: list('PROFILE', 'The profile to use. `render` takes several, and by default renders all.', 'words'),
    image: list('NAME=REF', 'Replaces every image of that name.', 'words', { input: 'images' }),
    'build-artifacts': option_types_text('FILE', 'Takes image replacements from the output of `skaffold build --file-output`. Unused ones are no error.'),
    'pin-images': flag('Adds to every image the digest that its tag has now.'),
    strict: flag('Makes every warning of the render an error.'),
    'no-cache': flag('Neither reads nor writes the render cache.'),
    values: list('FILE', 'A values file for every chart, over those in the config.', 'lines'),
    set: list('KEY=VALUE', 'A value for every chart, as with Helm. Only its key goes into the provenance.', 'lines'),
    local: list('DIR', 'A working folder in place of what an app fetches. Among several, write `APP=DIR` or `APP/N=DIR`.', 'lines'),
    config: option_types_text('FILE', 'Takes `REF` for manifests that are already rendered, and this config for how to deploy them.'),
    to: list('REF', 'Where the bundle goes. `render` defaults to a file in the CLI and an artifact in the Action.', 'lines'),
    secrets: choice('Lets Secrets go to a remote store in the clear.', ['plaintext']),
    'retention-days': count("How long a workflow artifact is kept. The default is the repository's setting."),
    token: option_types_text('TOKEN', 'A GitHub token, for artifacts of other runs, GHCR, git on GitHub, attestations, deployments and comments.', { variable: 'GITHUB_TOKEN' }),
    'tool-mirror': matching('URL', 'The Action installs a missing tool from `URL/HOST/PATH` and not from `https://HOST/PATH`.', /^https?:\/\/\S+$/, 'a URL'),
    'plain-http': flag('Reaches OCI registries without TLS, which is otherwise only done on loopback.'),
    'sign-key': option_types_text('KEY', "Signs the bundle with this P-256 private key: a PEM file's path, or its text.", {
        variable: 'WAYBILL_SIGN_KEY',
    }),
    keyless: flag('Signs the bundle as this workflow. In a public repository that writes to a public log.'),
    'seal-to': list('KEY', 'Encrypts Secrets to this age public key. `PROFILE=KEY` does so for one profile.', 'words'),
    'unseal-key': list('KEY', "Opens sealed files with this age private key: a file's path, or its text.", 'texts', {
        variable: 'WAYBILL_UNSEAL_KEY',
    }),
    'verify-key': list('KEY', "Accepts a signature by this public key: a PEM file's path, or its text.", 'texts'),
    'signer-repo': matching('OWNER/NAME', 'Accepts a keyless signature from a run in this repository.', /^[\w-]+\/[\w.-]+$/, 'OWNER/NAME'),
    'signer-workflow': option_types_text('FILE', 'Only from this workflow. For a reusable one, write `OWNER/NAME/.github/workflows/FILE[@REF]`.'),
    'signer-ref': matching('REF', 'Only from a run for this ref. `*` matches within a part of it, and `**` across parts.', /^refs\//, 'a whole ref, such as refs/heads/main'),
    'trusted-root': option_types_text('FILE', "Sigstore's trusted roots, as `gh attestation trusted-root` prints them. Verification is then offline."),
    'allow-unverified': flag('Accepts a bundle from a remote store with neither a pin nor a policy.'),
    'require-deployed': list('PROFILE', 'Refuses a digest that has no successful GitHub deployment for this profile.', 'words'),
    'record-deployment': flag('Records the deploy and its digest as a GitHub deployment, with the profile as its environment.'),
    folder: option_types_text('FOLDER', 'Where the keys go, or what `init` looks at. The default is the working directory.'),
    kubeconfig: option_types_text('FILE', "A kubeconfig's path or its text, plain or in base64. The default is kubectl's."),
    context: option_types_text('NAME', 'The context of the kubeconfig. The default is its current one.'),
    host: list('HOST', 'A machine for `files`, or a controller for `k0s`, as `[USER@]HOST[:PORT]`.', 'words', {
        input: 'hosts',
    }),
    k0sctl: option_types_text('FILE', 'A `k0sctl.yaml`, whose controllers are the hosts.'),
    'data-dir': matching('DIR', "k0s's data folder on each `--host`. The default is `/var/lib/k0s`.", /^\//, 'an absolute path'),
    'target-dir': option_types_text('DIR', 'Where `files` puts apps and their ledger: on each host, or without any on this machine.'),
    'ssh-key': option_types_text('KEY', "The private key for SSH: a file's path, or its text. The default is ssh's own.", {
        variable: 'WAYBILL_SSH_KEY',
    }),
    'known-hosts': option_types_text('FILE', "The hosts' public keys: a file's path, or its text. The default is ssh's own."),
    'allow-commands': flag("Runs the bundle's `before` and `after` commands. Without it, a bundle that has any is refused."),
    tail: flag("Follows the pods' logs after the deploy, until it is interrupted. Only the CLI accepts it."),
    app: list('APP', 'Only this app. The others are left alone.', 'words'),
    'no-wait': flag('Does not wait for workloads to be ready.'),
    timeout: withDefault(duration('How long each app may take.'), '5m'),
    grace: withDefault(duration('How long a crashing or unpullable pod has to recover.'), '15s'),
    'rollback-on-failure': flag('Restores the last good revision if the deploy fails. The command still fails.'),
    adopt: flag('Takes over objects of other releases, or a release deployed from another repository.'),
    'prune-kind': choices('KIND', 'Also deletes objects of this protected kind: `Namespace`, `CustomResourceDefinition` or `PersistentVolumeClaim`.', ['Namespace', 'CustomResourceDefinition', 'PersistentVolumeClaim']),
    'history-limit': withDefault(count('How many revisions the ledger keeps.'), '10'),
    'lock-timeout': duration('How long to wait for another deploy of the release. The default is the timeout.'),
    'lock-ttl': withDefault(duration('How long the lock outlives this process if it is killed.'), '15s'),
    'to-revision': count('The revision to restore.'),
    'to-digest': matching('DIGEST', 'The digest to restore, or its start.', /^(sha256:)?[0-9a-f]{6,64}$/, 'at least 6 hex digits'),
    against: option_types_text('REF', 'Compares with this bundle and not with a cluster.'),
    'exit-code': flag('Exits with 3 if anything would change.'),
    'no-comment': flag('Keeps the Action from commenting on the pull request.'),
    objects: flag("Prints the bundle's objects as one YAML stream, with Secret values hidden."),
    'show-secrets': flag('Shows Secret values in `--objects`. Only the CLI accepts it.'),
};
const OPTION_NAMES = Object.keys(OPTIONS);
const SEPARATORS = { words: /[\r\n,]/, lines: /[\r\n]/, texts: undefined };
/** Parses what the user gave, once, at the edge. `spell` gives an option's name as the user would write it. */
function readOptions(given, spell) {
    const values = OPTION_NAMES.map((name) => {
        const { repeats, read } = OPTIONS[name];
        const texts = given[name] ?? [];
        if (!repeats && texts.length > 1)
            throw (0,errors/* badInput */.AN)(`${spell(name)} is given ${texts.length} times. Give it once.`);
        const separator = repeats && SEPARATORS[repeats];
        const parts = separator && texts.flatMap((each) => each.split(separator)).map((part) => part.trim());
        const listed = parts ? parts.filter((part) => part && !part.startsWith('#')) : texts;
        return [name, read(listed, spell(name))];
    });
    return Object.fromEntries(values);
}
function onlyProfile({ profile }) {
    if (profile.length > 1)
        throw (0,errors/* badInput */.AN)('This command works on one profile. Give only one.');
    return profile[0];
}


/***/ }),

/***/ 75396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ exitCodeOf),
/* harmony export */   G: () => (/* binding */ problemsOf)
/* harmony export */ });
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76578);

function problemsOf(result) {
    return result.type === 'deployed' ? [...result.data.problems, ...(result.data.rollback?.problems ?? [])] : [];
}
function exitCodeOf(result) {
    if (result.type === 'compared' && result.failOnChange && result.data.changed)
        return _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT */ .dc.changed;
    return problemsOf(result).length > 0 ? _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT */ .dc.failed : _system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT */ .dc.done;
}


/***/ }),

/***/ 83902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lo: () => (/* binding */ COMMANDS),
/* harmony export */   Zv: () => (/* binding */ findCommand),
/* harmony export */   cz: () => (/* binding */ optionsOf),
/* harmony export */   nZ: () => (/* binding */ COMMAND_NAMES)
/* harmony export */ });
const SOURCES = [
    'name',
    'namespace',
    'profile',
    'image',
    'build-artifacts',
    'pin-images',
    'values',
    'set',
    'local',
    'strict',
    'no-cache',
];
const POLICY = ['verify-key', 'signer-repo', 'signer-workflow', 'signer-ref', 'trusted-root'];
const FETCH = [...POLICY, 'allow-unverified', 'token', 'plain-http'];
const CLUSTER = [
    'kubeconfig',
    'context',
    'host',
    'k0sctl',
    'data-dir',
    'target-dir',
    'ssh-key',
    'known-hosts',
];
const MANIFESTS = ['name', 'namespace', 'config'];
const RELEASE = ['namespace', 'profile', ...CLUSTER];
const REMOVE = ['no-wait', 'timeout', 'prune-kind', 'lock-timeout', 'lock-ttl', 'tool-mirror'];
const REVISE = [...REMOVE, 'grace', 'adopt', 'history-limit', 'unseal-key', 'allow-commands'];
const DEPLOY = ['app', ...CLUSTER, 'rollback-on-failure', ...REVISE];
/** The CLI's subcommands, which are also the Action's modes. */
const COMMANDS = {
    render: {
        about: 'Renders sources into a bundle.',
        argument: 'source',
        required: [],
        options: [...SOURCES, 'to', 'secrets', 'seal-to', 'sign-key', 'keyless', 'retention-days', 'tool-mirror', ...FETCH],
        example: 'waybill render deploy --image web=ghcr.io/org/web:1.4.0 --to shop.waybill.tgz',
        load: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(6118), __webpack_require__.e(1895), __webpack_require__.e(8901), __webpack_require__.e(3418), __webpack_require__.e(9269), __webpack_require__.e(402), __webpack_require__.e(7690), __webpack_require__.e(3116)]).then(__webpack_require__.bind(__webpack_require__, 97741)),
    },
    deploy: {
        about: 'Verifies a bundle and deploys it through its deployers.',
        argument: 'bundle',
        required: ['bundle'],
        options: ['profile', ...DEPLOY, 'require-deployed', 'record-deployment', ...MANIFESTS, ...FETCH],
        example: 'waybill deploy shop.waybill.tgz --profile staging',
        load: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(6118), __webpack_require__.e(8901), __webpack_require__.e(3418), __webpack_require__.e(9269), __webpack_require__.e(927), __webpack_require__.e(7843)]).then(__webpack_require__.bind(__webpack_require__, 67843)),
    },
    diff: {
        about: 'Shows what a deploy would change, in the cluster or against another bundle.',
        argument: 'bundle',
        required: ['bundle'],
        options: [
            'profile',
            'app',
            'against',
            'exit-code',
            'no-comment',
            ...CLUSTER,
            'adopt',
            'prune-kind',
            'unseal-key',
            ...MANIFESTS,
            ...FETCH,
        ],
        example: 'waybill diff shop.waybill.tgz --profile production --exit-code',
        load: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(6118), __webpack_require__.e(6563), __webpack_require__.e(8901), __webpack_require__.e(3418), __webpack_require__.e(9269), __webpack_require__.e(927), __webpack_require__.e(4033)]).then(__webpack_require__.bind(__webpack_require__, 64033)),
    },
    inspect: {
        about: 'Verifies and describes a bundle.',
        argument: 'bundle',
        required: ['bundle'],
        options: ['profile', 'app', 'objects', 'show-secrets', 'unseal-key', ...FETCH],
        example: 'waybill inspect shop.waybill.tgz --profile staging --objects',
        load: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(6118), __webpack_require__.e(8901), __webpack_require__.e(3418), __webpack_require__.e(9269), __webpack_require__.e(5526)]).then(__webpack_require__.bind(__webpack_require__, 85526)),
    },
    promote: {
        about: 'Verifies a bundle and copies it to another store or tag, with its digest and signature.',
        argument: 'bundle',
        required: ['bundle', 'to'],
        options: ['to', 'secrets', 'retention-days', ...FETCH],
        example: 'waybill promote shop.waybill.tgz --to oci://ghcr.io/org/shop:v1.4.0',
        load: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(6118), __webpack_require__.e(8901), __webpack_require__.e(3418), __webpack_require__.e(9269), __webpack_require__.e(3050)]).then(__webpack_require__.bind(__webpack_require__, 63050)),
    },
    history: {
        about: "Lists a release's revisions.",
        argument: 'name',
        required: ['name'],
        options: RELEASE,
        example: 'waybill history shop --namespace shop',
        load: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(6118), __webpack_require__.e(8901), __webpack_require__.e(3418), __webpack_require__.e(927), __webpack_require__.e(2638)]).then(__webpack_require__.bind(__webpack_require__, 62638)),
    },
    rollback: {
        about: "Deploys an earlier revision again, from the ledger's own copy.",
        argument: 'name',
        required: ['name'],
        options: ['to-revision', 'to-digest', ...RELEASE, ...REVISE, ...POLICY],
        example: 'waybill rollback shop --namespace shop --to-revision 7',
        load: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(6118), __webpack_require__.e(8901), __webpack_require__.e(3418), __webpack_require__.e(9269), __webpack_require__.e(927), __webpack_require__.e(1356)]).then(__webpack_require__.bind(__webpack_require__, 51356)),
    },
    delete: {
        about: "Removes a release's objects and its ledger.",
        argument: 'name',
        required: ['name'],
        options: [...RELEASE, ...REMOVE],
        example: 'waybill delete shop --namespace preview-42',
        load: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(6118), __webpack_require__.e(8901), __webpack_require__.e(3418), __webpack_require__.e(927), __webpack_require__.e(2027)]).then(__webpack_require__.bind(__webpack_require__, 42027)),
    },
    run: {
        about: "Renders and deploys in one go, for a developer's machine.",
        argument: 'source',
        required: [],
        options: [...SOURCES, ...DEPLOY, 'tail', 'token', 'plain-http'],
        example: 'waybill run deploy --profile staging',
        load: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(6118), __webpack_require__.e(1895), __webpack_require__.e(8901), __webpack_require__.e(3418), __webpack_require__.e(9269), __webpack_require__.e(927), __webpack_require__.e(402), __webpack_require__.e(7690), __webpack_require__.e(6789)]).then(__webpack_require__.bind(__webpack_require__, 46789)),
    },
    init: {
        about: 'Writes a `waybill.yaml` and a workflow for what a repository holds. It overwrites nothing.',
        argument: 'folder',
        required: [],
        options: [],
        example: 'waybill init',
        load: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(1895), __webpack_require__.e(8901), __webpack_require__.e(402), __webpack_require__.e(3977)]).then(__webpack_require__.bind(__webpack_require__, 32625)),
    },
    keygen: {
        about: 'Makes a pair of keys for signing and a pair for sealing.',
        argument: 'folder',
        required: [],
        options: [],
        example: 'waybill keygen ~/keys/production',
        load: () => Promise.all(/* import() */[__webpack_require__.e(6662), __webpack_require__.e(2535)]).then(__webpack_require__.bind(__webpack_require__, 92535)),
    },
};
const COMMAND_NAMES = Object.keys(COMMANDS);
function findCommand(name) {
    return Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
}
function optionsOf({ argument, options }) {
    return argument ? [argument, ...options] : options;
}


/***/ }),

/***/ 15735:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WM: () => (/* binding */ OWNER_ANNOTATION),
/* harmony export */   ic: () => (/* binding */ SPARED),
/* harmony export */   j7: () => (/* binding */ MARKS),
/* harmony export */   k9: () => (/* binding */ KEEP),
/* harmony export */   kt: () => (/* binding */ RECREATE),
/* harmony export */   l5: () => (/* binding */ RELEASE_LABEL)
/* harmony export */ });
/** Selects the objects of one release. */
const RELEASE_LABEL = 'waybill/release';
/** Names that release for people: `namespace/name/profile`. */
const OWNER_ANNOTATION = 'waybill/owner';
/** What a deploy adds to an object's own metadata. */
const MARKS = [RELEASE_LABEL, OWNER_ANNOTATION];
/** Set by users, as a label or an annotation. */
const KEEP = 'waybill/keep';
const RECREATE = 'waybill/recreate';
/** On an object that has a tool's own annotation against deletion only because we put it there. */
const SPARED = 'waybill/spared';


/***/ }),

/***/ 34374:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ groupOf),
/* harmony export */   H8: () => (/* binding */ refOf),
/* harmony export */   KH: () => (/* binding */ groupKind),
/* harmony export */   Ro: () => (/* binding */ describeRef),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   UB: () => (/* binding */ fitsAnnotation),
/* harmony export */   Uz: () => (/* binding */ withMetadata),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   lW: () => (/* binding */ annotationOf)
/* harmony export */ });
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29207);

function refOf({ apiVersion, kind, metadata: { name, namespace } }) {
    return namespace ? { apiVersion, kind, name, namespace } : { apiVersion, kind, name };
}
function groupOf(apiVersion) {
    return apiVersion.includes('/') ? apiVersion.slice(0, apiVersion.indexOf('/')) : '';
}
/** `Deployment.apps`, or `Secret` in the core group. */
function groupKind({ apiVersion, kind }) {
    const group = groupOf(apiVersion);
    return group ? `${kind}.${group}` : kind;
}
/** An object's identity. It leaves out the API version, which is only a view of the object. */
function keyOf(ref) {
    return `${groupKind(ref)}/${ref.namespace ?? ''}/${ref.name}`;
}
function describeRef({ kind, name, namespace }) {
    return `${kind} ${namespace ? `${namespace}/` : ''}${name}`;
}
const labelOf = (object, name) => (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(object, 'metadata', 'labels', name);
const annotationOf = (object, name) => (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(object, 'metadata', 'annotations', name);
/** A copy of an object with more labels or annotations. */
function withMetadata(object, field, values) {
    return { ...object, metadata: { ...object.metadata, [field]: { ...object.metadata[field], ...values } } };
}
/** A client-side apply copies the object into an annotation, and all annotations together may take 256 KiB. */
const fitsAnnotation = (object) => Buffer.byteLength((0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .aB)(object)) <= 250_000;


/***/ }),

/***/ 21174:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ys: () => (/* binding */ describeHost),
/* harmony export */   lu: () => (/* binding */ portSchema),
/* harmony export */   o6: () => (/* binding */ parseHost),
/* harmony export */   oL: () => (/* binding */ addressSchema),
/* harmony export */   vJ: () => (/* binding */ userSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92857);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49567);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76578);


/** Nothing that ssh could take for an option, or a shell for more than a word. */
const addressSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[\w:][\w.:-]*$/, 'Give a host name or an IP address.');
const userSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\w[\w.@-]*$/, "Give a user's name.");
const portSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai().int().min(1).max(65535);
/** `[USER@]HOST[:PORT]`, with an IPv6 address in brackets if it has a port. */
function parseHost(text) {
    const [, user, bracketed, plain, port] = /^(?:([\w.@-]+)@)?(?:\[([\w:.]+)\]|([\w.-]+|\w*:\w*:[\w:.]*))(?::(\d+))?$/.exec(text) ?? [];
    const schema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ address: addressSchema, user: userSchema.optional(), port: portSchema.optional() });
    const { data } = schema.safeParse({ address: bracketed ?? plain, user, port });
    if (!data)
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .badInput */ .AN)(`"${text}" is not a host. Write [USER@]HOST[:PORT].`);
    return data;
}
function describeHost({ address, port }) {
    const name = address.includes(':') ? `[${address}]` : address;
    return port ? `${name}:${port}` : name;
}


/***/ }),

/***/ 40622:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  KR: () => (/* binding */ RECEIVE),
  ln: () => (/* binding */ withMachines)
});

// UNUSED EXPORTS: Machine

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/system/temp.ts
var temp = __webpack_require__(77299);
// EXTERNAL MODULE: ./src/machines/host.ts
var machines_host = __webpack_require__(21174);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/system/context.ts
var context = __webpack_require__(7510);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/redact.ts
var redact = __webpack_require__(87872);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/trust/keys.ts
var keys = __webpack_require__(6188);
;// CONCATENATED MODULE: ./src/machines/ssh.ts









/** These come first in the config, where ssh takes the first value that it finds, also for a bastion. */
const ALWAYS = [
    'BatchMode yes',
    'StrictHostKeyChecking yes',
    'NoHostAuthenticationForLocalhost no',
    'UpdateHostKeys no',
    // A connection that someone else has opened was checked by other rules.
    'ControlPath none',
    'ConnectTimeout 20',
    'ServerAliveInterval 10',
    'ServerAliveCountMax 3',
    'ExitOnForwardFailure yes',
    'RequestTTY no',
    'RemoteCommand none',
    'ForwardAgent no',
    'LogLevel ERROR',
];
/** Writes credentials into `folder`, and returns how to start the system's ssh for a host. */
function sshLauncher({ key, knownHosts }, folder, context) {
    const program = (0,programs/* findProgram */.Kp)(context.env, 'ssh');
    if (!program)
        throw (0,errors/* badInput */.AN)('A host is reached with ssh, which is not on PATH. Install OpenSSH.');
    const put = (name, text) => ((0,files/* writeTree */.WM)(folder, [[name, text]]), external_node_path_default().join(folder, name));
    // ssh refuses a key that others may read, that has carriage returns or that lacks its last line break.
    const tidy = (text) => `${text.replace(/^[ \t]+|[ \t\r]+$/gm, '').trim()}\n`;
    const keyContent = key && (0,keys/* keyText */.Pu)([key], '--ssh-key', context);
    if (keyContent)
        (0,redact/* registerSecret */.cl)(keyContent);
    const ownKey = keyContent && put('key', tidy(keyContent));
    const hostKeys = knownHosts && put('known_hosts', tidy(knownHostsText(knownHosts, context)));
    let configs = 0;
    return (host) => {
        const { address, user, port, bastion } = host;
        const identities = [ownKey, host.keyFile, bastion?.keyFile].flatMap((file) => file ? `IdentityFile ${quoted(file)}` : []);
        const lines = [
            ...ALWAYS,
            ...(hostKeys ? [`UserKnownHostsFile ${quoted(hostKeys)}`, 'GlobalKnownHostsFile none'] : []),
            ...identities,
            ...(ownKey ? ['IdentitiesOnly yes'] : []),
            'Include ~/.ssh/config /etc/ssh/ssh_config',
        ];
        const jump = bastion ? ['-J', `${bastion.user ? `${bastion.user}@` : ''}${(0,machines_host/* describeHost */.Ys)(bastion)}`] : [];
        const login = [...(user ? ['-l', user] : []), ...(port ? ['-p', String(port)] : [])];
        return [program, '-F', put(`config-${configs++}`, lines.join('\n')), ...jump, ...login, address];
    };
}
function knownHostsText(given, context) {
    const file = external_node_path_default().resolve(context.cwd, given);
    if (!given.includes('\n') && (0,files/* statOf */._N)(file))
        return (0,system_text/* decodeText */.g)((0,files/* readInput */.R5)(context, file)).text;
    if (/ AAAA/.test(given))
        return given;
    throw (0,errors/* badInput */.AN)('--known-hosts is neither an existing file nor lines of a known_hosts file.');
}
function quoted(file) {
    if (/["\n]|\$\{/.test(file))
        throw (0,errors/* badInput */.AN)(`ssh cannot be given the path ${file}. Move the file.`);
    return `"${(0,context/* toPosix */.d7)(file).replaceAll('%', '%%')}"`;
}

;// CONCATENATED MODULE: ./src/machines/machine.ts







/**
 * The only text that a login shell ever parses, and the same in every shell. The script and its arguments follow as
 * the first line of stdin.
 */
const BOOTSTRAP = 'IFS= read -r line && eval "$(printf %b "$line")"';
/** Stands before a script's own output, because a login may print a greeting. */
const START = 'waybill-output\n';
/** sshd drops connections beyond ten that have not logged in yet. */
const CONCURRENT = 4;
/** Stores stdin in a file, and fails unless all of it came: a connection that is cut just looks like its end. */
const RECEIVE = `receive() { cat >"$1"; [ "$(($(wc -c <"$1")))" = "$2" ] || { rm -f "$1"; echo 'The copy was cut short.' >&2; exit 1; }; }`;
const NEEDS_SUDO = `
folder=$1
while [ ! -e "$folder" ]; do folder=$(dirname "$folder"); done
[ -w "$folder" ] || echo sudo`;
/** A POSIX shell on a host or on this machine, with the rights to write one folder. */
class Machine {
    name;
    folder;
    shared;
    context;
    guard;
    constructor(name, folder, shared, context, guard) {
        this.name = name;
        this.folder = folder;
        this.shared = shared;
        this.context = context;
        this.guard = guard;
    }
    static at({ host, folder }, launcher, context) {
        return new Machine(host ? (0,machines_host/* describeHost */.Ys)(host) : 'this machine', folder, { launcher, limit: (0,p_limit/* default */.A)(CONCURRENT) }, context);
    }
    get isRemote() {
        return this.shared.launcher !== undefined;
    }
    /** The same machine with another signal, and a guard that may refuse each script. */
    with({ signal, guard }) {
        return new Machine(this.name, this.folder, this.shared, { ...this.context, signal }, guard);
    }
    /** Runs a script, which has to succeed, and returns its output. The arguments are data to it. */
    async sh(script, args, options = {}) {
        const { shared } = this;
        shared.needsSudo ??= this.start(NEEDS_SUDO, [this.folder], false, {}).then((said) => said.length > 0);
        const sudo = await shared.needsSudo;
        if (options.urgent)
            return this.start(script, args, sudo, options);
        return shared.limit(async () => (await this.guard?.(), this.start(script, args, sudo, options)));
    }
    async start(script, args, sudo, options) {
        const { input = Buffer.alloc(0), what = 'A script', sshFlags = [], showAs } = options;
        const words = args.map((arg) => `'${arg.replaceAll("'", `'\\''`)}'`);
        const whole = `set -eu; umask 022; set -- ${words.join(' ')}; ${showAs ? '' : `printf '${START}'`}\n${script}`;
        const line = whole.replaceAll('\\', '\\\\').replaceAll('\n', '\\n');
        const shell = [...(sudo ? ['sudo', '-n'] : []), 'sh', '-c'];
        const { launcher } = this.shared;
        const [program = '', ...rest] = launcher
            ? [launcher[0], ...sshFlags, ...launcher.slice(1), `${shell.join(' ')} '${BOOTSTRAP}'`]
            : [...shell, BOOTSTRAP];
        const result = await (0,programs/* run */.eF)(this.context, program, rest, {
            ...options,
            input: Buffer.concat([Buffer.from(`${line}\n`), input]),
        });
        if (result.code !== 0)
            throw this.errorFor(result, what);
        return result.stdout.subarray(result.stdout.indexOf(START) + START.length);
    }
    errorFor(result, what) {
        const { name, folder } = this;
        const said = result.stderr;
        if (/IDENTIFICATION HAS CHANGED/.test(said)) {
            return (0,errors/* failure */.V2)(`The host key of ${name}, or of its bastion, has changed. Find out why before you update --known-hosts.`);
        }
        if (/Host key verification failed/.test(said)) {
            return (0,errors/* failure */.V2)(`The host key of ${name}, or of its bastion, is not known. Check it, and give it with --known-hosts.`);
        }
        if (/Permission denied \(/.test(said))
            return (0,errors/* failure */.V2)(`${name} does not accept the SSH key. Check the user and --ssh-key.`);
        if (/^sudo: |sudo: (command )?not found/m.test(said)) {
            return (0,errors/* failure */.V2)(`The user may not write ${folder} on ${name}, and has no sudo without a password. Give it one of the two.`);
        }
        if (this.isRemote && result.code === 255)
            return (0,errors/* failure */.V2)(`The connection to ${name} failed: ${said || 'it was closed'}`);
        return (0,programs/* programError */.bu)(`${what} on ${name}`, result);
    }
}
/** Runs `task` with a shell on each machine. Keys are in a private folder for just that long. */
function withMachines(destinations, ssh, context, task) {
    if (destinations.length === 0)
        return task([]);
    return (0,temp/* withTempFolder */.J)((folder) => {
        const launcher = (0,collections/* once */.Oo)(() => sshLauncher(ssh, folder, context));
        const machines = destinations.map((each) => Machine.at(each, each.host && launcher()(each.host), context));
        const twice = [...(0,collections/* groupBy */.$z)(machines, ({ name }) => name).values()].find((group) => group.length > 1);
        if (twice)
            throw (0,errors/* badInput */.AN)(`The host ${twice[0].name} is given twice. Remove one.`);
        return task(machines);
    });
}


/***/ }),

/***/ 46672:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $S: () => (/* binding */ describeOwner),
/* harmony export */   T$: () => (/* binding */ withMarks),
/* harmony export */   l7: () => (/* binding */ releaseOf),
/* harmony export */   rZ: () => (/* binding */ isMarked)
/* harmony export */ });
/* harmony import */ var _bundle_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13492);
/* harmony import */ var _kube_marks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15735);
/* harmony import */ var _kube_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34374);
/* harmony import */ var _machines_machine_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40622);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97277);





function releaseOf(name, profile, namespace) {
    const owner = `${namespace}/${name}/${profile}`;
    return { name, profile, namespace, owner, id: `${(0,_bundle_names_js__WEBPACK_IMPORTED_MODULE_0__/* .slug */ .yR)(`${name}-${profile}`, 50)}-${(0,_system_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(owner).slice(0, 10)}` };
}
function describeOwner(owner) {
    const [namespace, name, profile] = owner.split('/');
    return profile === undefined ? owner : `"${name ?? ''}" (profile ${profile}, namespace ${namespace ?? ''})`;
}
function withMarks(object, release) {
    const labelled = (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_2__/* .withMetadata */ .Uz)(object, 'labels', { [_kube_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .RELEASE_LABEL */ .l5]: release.id });
    return (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_2__/* .withMetadata */ .Uz)(labelled, 'annotations', { [_kube_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .OWNER_ANNOTATION */ .WM]: release.owner });
}
/** Whether an object has both of the release's marks. Taking either off disowns it. */
function isMarked(live, release) {
    return (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(live, _kube_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .RELEASE_LABEL */ .l5) === release.id && (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_2__/* .annotationOf */ .lW)(live, _kube_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .OWNER_ANNOTATION */ .WM) === release.owner;
}


/***/ }),

/***/ 89823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EI: () => (/* binding */ reportOf),
/* harmony export */   M9: () => (/* binding */ fileRef),
/* harmony export */   iP: () => (/* binding */ announce),
/* harmony export */   sy: () => (/* binding */ noteUnrecorded),
/* harmony export */   wv: () => (/* binding */ describeCounts),
/* harmony export */   xS: () => (/* binding */ countChanges)
/* harmony export */ });
/* harmony import */ var _system_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7510);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76578);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97277);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46672);




function countChanges(changes, unchanged) {
    const of = (...actions) => changes.filter(({ action }) => actions.includes(action)).length;
    return {
        created: of('create'),
        updated: of('update', 'recreate'),
        unchanged,
        pruned: of('delete'),
        kept: of('keep'),
    };
}
function describeCounts(counts) {
    const parts = Object.entries(counts).filter(([, n]) => n > 0);
    return parts.map(([what, n]) => `${n} ${what}`).join(', ') || 'no objects';
}
function announce(release, { digest, revision }, context) {
    (0,_system_context_js__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq)(context, `Deploying ${(0,_system_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .shortDigest */ .VK)(digest)} as revision ${revision} of ${(0,_release_js__WEBPACK_IMPORTED_MODULE_3__/* .describeOwner */ .$S)(release.owner)}.`);
}
/** A `catch` handler for the last write of a deploy. */
const noteUnrecorded = (problems, context) => (fault) => {
    problems.push(...(0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .asWaybillError */ .d_)(fault).problems);
    if (!context.signal.aborted)
        (0,_system_context_js__WEBPACK_IMPORTED_MODULE_0__/* .warn */ .R8)(context, 'The outcome could not be recorded. The next deploy will set that right.');
};
function reportOf({ name, profile, namespace }, { digest, ref, revision, restores, outcome }, { apps, changes, unchanged, problems }) {
    return {
        ...{ name, profile, namespace, digest, ref, revision, restores },
        outcome: outcome === 'interrupted' ? outcome : problems.length > 0 ? 'failed' : 'succeeded',
        counts: countChanges(changes, unchanged),
        apps,
        changes,
        problems: (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(problems),
    };
}
const fileRef = (name) => ({ apiVersion: 'waybill/v1', kind: 'File', name });


/***/ }),

/***/ 18478:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KP: () => (/* binding */ orAbort),
/* harmony export */   L3: () => (/* binding */ newController),
/* harmony export */   dJ: () => (/* binding */ cancelOnSignals)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76578);


/** A runner kills a cancelled step a few seconds after its first signal. Exiting first runs our exit handlers. */
const LAST_RESORT = 4800;
/** A signal that aborts on SIGINT, SIGTERM or SIGHUP. */
function cancelOnSignals() {
    const controller = newController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(name, () => {
            controller.abort((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)(`Interrupted by ${name}.`));
            setTimeout(() => process.exit(_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT */ .dc.failed), LAST_RESORT).unref();
        });
    }
    return controller.signal;
}
/** A controller that any number of requests may listen to. It also aborts when `parent` does. */
function newController(parent) {
    const controller = new AbortController();
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, controller.signal);
    if (parent?.aborted)
        controller.abort(parent.reason);
    parent?.addEventListener('abort', () => controller.abort(parent.reason), { signal: controller.signal });
    return controller;
}
/** The outcome of `promise`, or the signal's reason if it aborts first. */
async function orAbort(promise, signal) {
    const ended = new AbortController();
    const aborted = new Promise((_, reject) => {
        const fail = () => reject(signal.reason);
        if (signal.aborted)
            fail();
        signal.addEventListener('abort', fail, { signal: ended.signal });
    });
    try {
        return await Promise.race([promise, aborted]);
    }
    finally {
        ended.abort();
    }
}


/***/ }),

/***/ 72368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   LG: () => (/* binding */ mapValues),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   PO: () => (/* binding */ cached),
/* harmony export */   ZV: () => (/* binding */ own)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
function unique(items) {
    return [...new Set(items)];
}
function mapValues(record, change) {
    return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}
/** A record's own entry. Indexing would find `constructor` in every record. */
function own(record, key) {
    return record && Object.hasOwn(record, key) ? record[key] : undefined;
}
/** The entry of a map, made on first use. */
function cached(map, key, make) {
    if (!map.has(key))
        map.set(key, make());
    return map.get(key);
}
function once(make) {
    const results = new Map();
    return () => cached(results, 0, make);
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
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76578);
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
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)(`Cannot read ${file}: ${fileReason(error)}`);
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
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)(`Cannot read ${shown}: ${fileReason(error)}`);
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

/***/ 97277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dh: () => (/* binding */ DIGEST),
/* harmony export */   VK: () => (/* binding */ shortDigest),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   sc: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function sha256(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest('hex');
}
function digestOf(data) {
    return `sha256:${sha256(data)}`;
}
const DIGEST = /^sha256:[0-9a-f]{64}$/;
/** The twelve characters by which people tell digests apart. */
function shortDigest(digest) {
    return digest.replace('sha256:', '').slice(0, 12);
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


/***/ }),

/***/ 99784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   aJ: () => (/* binding */ inheritedEnvironment),
/* harmony export */   bu: () => (/* binding */ programError),
/* harmony export */   eF: () => (/* binding */ run),
/* harmony export */   kA: () => (/* binding */ ask)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76578);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11381);
/* harmony import */ var _redact_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87872);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66388);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(80684);









const STDERR_KEPT = 64 * 1024;
/** How long a program has between SIGTERM and SIGKILL. A cancelled deploy must end within five seconds. */
const GRACE = 1500;
/** The full path of a program on the context's PATH. */
function findProgram(env, name) {
    const endings = process.platform === 'win32' ? ['.exe', '.com', ''] : [''];
    const folders = /[\\/]/.test(name) ? [''] : (env.PATH ?? env.Path ?? '').split((node_path__WEBPACK_IMPORTED_MODULE_2___default().delimiter)).filter(Boolean);
    return folders.flatMap((folder) => endings.map((ending) => node_path__WEBPACK_IMPORTED_MODULE_2___default().resolve(folder, name + ending))).find(isExecutable);
}
function isExecutable(file) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file).isFile();
    }
    catch {
        return false;
    }
}
function inheritedEnvironment(env) {
    const kept = Object.entries(env).filter(([name, value]) => value !== undefined && !/^(INPUT_|WAYBILL_(SIGN|UNSEAL|SSH)_KEY$)/.test(name));
    return Object.fromEntries(kept);
}
/** Asks a program a quick question, such as its version. Undefined if it is missing or fails. */
async function ask(context, program, args, cwd = context.cwd) {
    const file = findProgram(context.env, program);
    if (!file)
        return undefined;
    const options = { cwd, env: inheritedEnvironment(context.env), silent: true, ignoreReturnCode: true };
    const { getExecOutput } = await __webpack_require__.e(/* import() */ 1955).then(__webpack_require__.bind(__webpack_require__, 41955));
    const result = await getExecOutput(`"${file}"`, args, options).catch(() => undefined);
    return result?.exitCode === 0 ? result.stdout.trim() : undefined;
}
/** Runs a program with no shell. It is stopped on cancellation and at its limits, which `@actions/exec` cannot do. */
function run(context, program, args, options = {}) {
    const { timeout, showAs, answer, outputLimit = _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.unpackedBundleBytes } = options;
    const name = node_path__WEBPACK_IMPORTED_MODULE_2___default().basename(program);
    return new Promise((resolve, reject) => {
        context.signal.throwIfAborted();
        const env = options.env ?? inheritedEnvironment(context.env);
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { cwd: options.cwd ?? context.cwd, env, windowsHide: true });
        const stdout = [];
        let [size, stderr] = [0, ''];
        let stopped;
        const stop = (reason) => {
            stopped ??= reason;
            child.kill();
            setTimeout(() => {
                child.kill('SIGKILL');
                // Its own children may keep the pipes open.
                child.stdout.destroy();
                child.stderr.destroy();
            }, GRACE).unref();
        };
        const cancel = () => stop(context.signal.reason);
        const expire = () => stop((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .failure */ .V2)(`${name} did not finish within ${(0,_time_js__WEBPACK_IMPORTED_MODULE_7__/* .formatDuration */ .a3)(timeout ?? 0)} and was stopped.`));
        const timer = timeout === undefined ? undefined : setTimeout(expire, timeout);
        context.signal.addEventListener('abort', cancel);
        child.stdout.on('data', (chunk) => {
            size += chunk.length;
            if (size <= outputLimit)
                stdout.push(chunk);
            else if (!stopped)
                stop((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .failure */ .V2)(`${name} wrote more than ${(0,_words_js__WEBPACK_IMPORTED_MODULE_8__/* .megabytes */ .ix)(outputLimit)} and was stopped.`));
        });
        child.stderr.setEncoding('utf8').on('data', (chunk) => (stderr = (stderr + chunk).slice(-STDERR_KEPT)));
        for (const input of showAs === undefined ? [] : [child.stdout, child.stderr]) {
            (0,node_readline__WEBPACK_IMPORTED_MODULE_3__.createInterface)({ input }).on('line', (line) => {
                if (line.trim())
                    context.emit({ type: 'output', source: showAs ?? name, line: (0,_redact_js__WEBPACK_IMPORTED_MODULE_6__/* .redact */ .E$)(line) });
            });
        }
        // A program may exit without reading its input. Its exit code tells whether that was a failure.
        child.stdin.on('error', () => undefined).write(options.input ?? '');
        if (!answer)
            child.stdin.end();
        else
            (0,node_readline__WEBPACK_IMPORTED_MODULE_3__.createInterface)({ input: child.stdout }).on('line', (line) => void answer(line).then((reply) => reply && child.stdin.write(`${reply}\n`), stop));
        child.on('error', (error) => (stopped ??= (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .failure */ .V2)(`Cannot run ${name}: ${error.message}`)));
        child.on('close', (code) => {
            clearTimeout(timer);
            context.signal.removeEventListener('abort', cancel);
            if (stopped)
                reject(stopped);
            else
                resolve({ code: code ?? 1, stdout: Buffer.concat(stdout), stderr: (0,_redact_js__WEBPACK_IMPORTED_MODULE_6__/* .redact */ .E$)(stderr).trim() });
        });
    });
}
/** The error for a program that exited with a failure. It shows stderr and never stdout, which holds manifests. */
function programError(what, result, kind = 'failed', place) {
    const said = result.stderr.split('\n').slice(-40).join('\n');
    const message = `${what} failed with exit code ${result.code}${said ? `:\n${(0,_words_js__WEBPACK_IMPORTED_MODULE_8__/* .indent */ .pZ)(said)}` : '.'}`;
    return new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .WaybillError */ .Pz(kind, { message, place });
}


/***/ }),

/***/ 87872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E$: () => (/* binding */ redact),
/* harmony export */   MQ: () => (/* binding */ CREDENTIAL_NAME),
/* harmony export */   cl: () => (/* binding */ registerSecret)
/* harmony export */ });
/** Values this short occur in any text, and hiding them would say more about them than it hides. */
const SHORTEST = 4;
/** Lines and tokens of a longer secret are hidden on their own, because tools quote them on their own. */
const SHORTEST_PART = 8;
/** Secret values by their first characters, so that the cost of redacting does not grow with their number. */
const byPrefix = new Map();
/** From now on `redact` hides this value: plain, in base64, quoted, and line by line. */
function registerSecret(value) {
    const plain = value.trim();
    if (plain.length < SHORTEST)
        return;
    const lines = plain.split(/\r?\n/).map((line) => line.trim());
    const parts = [...lines, ...lines.map(assignedValue)].filter((part) => part.length >= SHORTEST_PART);
    for (const form of [plain, base64(value), base64(plain), JSON.stringify(plain).slice(1, -1), ...parts]) {
        const prefix = form.slice(0, SHORTEST);
        byPrefix.set(prefix, (byPrefix.get(prefix) ?? new Set()).add(form));
    }
}
const base64 = (text) => Buffer.from(text).toString('base64');
/** `hunter2` of `password: "hunter2"`, where the name says that it is a credential. */
function assignedValue(line) {
    const [, name = '', value = ''] = /^([^:=]{1,80})[:=](.*)$/.exec(line) ?? [];
    return /pass|secret|token|key|auth/i.test(name) ? value.trim().replace(/^["']|["'],?$/g, '') : '';
}
/** Hides every registered secret. All text from a server, a tool or a pod passes through here where it enters. */
function redact(text) {
    if (byPrefix.size === 0)
        return text;
    let result = '';
    let shownFrom = 0;
    for (let at = 0; at <= text.length - SHORTEST; at++) {
        for (const secret of byPrefix.get(text.slice(at, at + SHORTEST)) ?? []) {
            if (!text.startsWith(secret, at))
                continue;
            if (at >= shownFrom)
                result += `${text.slice(shownFrom, at)}***`;
            shownFrom = Math.max(shownFrom, at + secret.length);
        }
    }
    return result + text.slice(shownFrom);
}
/** Names of variables and values that hold a credential. */
const CREDENTIAL_NAME = /(password|passwd|token|secret|secret_?key|access_?key|api_?key|private_?key|credentials?)$/i;


/***/ }),

/***/ 77299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ withTempFolder),
/* harmony export */   c: () => (/* binding */ removingAfter)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



const pending = new Set();
/** Runs `task`, then removes `target`, also when the process exits in the middle. */
async function removingAfter(target, task) {
    if (pending.size === 0)
        process.once('exit', removePending);
    pending.add(target);
    try {
        return await task();
    }
    finally {
        remove(target);
        pending.delete(target);
        if (pending.size === 0)
            process.off('exit', removePending);
    }
}
/** Runs `task` with a folder that only this user can enter. */
function withTempFolder(task) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'waybill-')));
    return removingAfter(folder, () => task(folder));
}
function remove(target) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(target, { recursive: true, force: true, maxRetries: 3 });
}
function removePending() {
    pending.forEach(remove);
}


/***/ }),

/***/ 36290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ plainOrBase64),
/* harmony export */   g: () => (/* binding */ decodeText)
/* harmony export */ });
/** Text as any editor or shell saves it, with LF line ends and no byte order marks. */
function decodeText(bytes) {
    const { text, lossy } = decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    // Files joined with `cat` have a mark at the start of each part, and `copy` on Windows ends its result with Ctrl-Z.
    const joined = text.replace(/\r\n?/g, '\n').replace(/(^|\n)\ufeff+/g, '$1');
    return { text: joined.endsWith('\x1a') ? joined.slice(0, -1) : joined, lossy };
}
/** The encoding shows in the mark or, without one, in the zero bytes of the first character, which is ASCII. */
function decode(bytes) {
    const head = bytes.subarray(0, 4).toString('hex');
    if (/^(fffe0000|..000000)/.test(head))
        return decodeUtf32(bytes, (at) => bytes.readUInt32LE(at));
    if (/^(0000feff|000000..)/.test(head))
        return decodeUtf32(bytes, (at) => bytes.readUInt32BE(at));
    const encoding = /^(fffe|..00)/.test(head) ? 'utf-16le' : /^(feff|00..)/.test(head) ? 'utf-16be' : 'utf-8';
    try {
        return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), lossy: false };
    }
    catch {
        return { text: new TextDecoder(encoding).decode(bytes), lossy: true };
    }
}
function decodeUtf32(bytes, read) {
    let text = '';
    for (let at = 0; at + 4 <= bytes.length; at += 4) {
        const point = read(at);
        text += point > 0x10ffff ? '\ufffd' : String.fromCodePoint(point);
    }
    return { text, lossy: text.includes('\ufffd') };
}
/** Content given inline, which may be wrapped in base64. `isPlain` recognises the unwrapped form. */
function plainOrBase64(text, isPlain) {
    return isPlain(text) ? text : decodeText(Buffer.from(text, 'base64')).text;
}


/***/ }),

/***/ 66388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ parseDuration),
/* harmony export */   JN: () => (/* binding */ backoff),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   yy: () => (/* binding */ sleep)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const UNITS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
/** A timer set for longer than this fires at once. */
const LONGEST = 2 ** 31 - 1;
/** Milliseconds of `90s`, `5m`, `1h30m` or a bare number of seconds. Undefined if it is none of them, or zero. */
function parseDuration(text) {
    const spelled = /^\d+(\.\d+)?$/.test(text) ? `${text}s` : text;
    if (!/^(\d+(\.\d+)?(ms|s|m|h))+$/.test(spelled))
        return undefined;
    const parts = [...spelled.matchAll(/([\d.]+)(ms|s|m|h)/g)];
    const total = parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNITS[unit] ?? 0), 0);
    return total >= 1 ? Math.min(Math.round(total), LONGEST) : undefined;
}
function formatDuration(ms) {
    if (ms < 59_950)
        return `${Number((ms / 1000).toFixed(1))}s`;
    const seconds = Math.round(ms / 1000);
    return `${Math.floor(seconds / 60)}m${seconds % 60 ? `${seconds % 60}s` : ''}`;
}
/** Waits, or throws the signal's reason as soon as it aborts. */
async function sleep(ms, signal) {
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(ms, undefined, { signal }).catch(() => {
        signal.throwIfAborted();
    });
}
/** The pause before retry number `attempt` (from 0). It is jittered, so that concurrent retries spread out. */
function backoff(attempt, longest = 2000) {
    return Math.min(longest, 50 * 2 ** attempt) * (0.5 + Math.random() / 2);
}


/***/ }),

/***/ 80684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   ZA: () => (/* binding */ suggest),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   ix: () => (/* binding */ megabytes),
/* harmony export */   pZ: () => (/* binding */ indent),
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

function count(n, noun) {
    return `${n} ${noun}${n === 1 ? '' : 's'}`;
}
/** "a, b, c and 4 more". */
function some(items, most = 5) {
    const shown = items.slice(0, most).join(', ');
    return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
/** The remedy for a name that is not among the known ones. */
function suggest(word, known) {
    const gap = (other) => (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word.toLowerCase(), other.toLowerCase());
    const nearest = [...known].sort((a, b) => gap(a) - gap(b))[0];
    if (nearest === undefined)
        return 'There are none.';
    return gap(nearest) <= Math.max(2, word.length / 3)
        ? `Did you mean "${nearest}"?`
        : `Use one of: ${some(known, 20)}.`;
}
function megabytes(bytes) {
    return `${Math.round(bytes / 2 ** 20)} MiB`;
}
/** Text in which control characters, which could move a terminal's cursor or reorder a line, are visible instead. */
function printable(text) {
    return text
        .replace(/\r\n/g, '\n')
        .replace(/(?![\n\t])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
function indent(text, by = '  ') {
    return text.replace(/^(?=.)/gm, by);
}


/***/ }),

/***/ 6188:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $k: () => (/* binding */ readPrivateKey),
/* harmony export */   $z: () => (/* binding */ hintOf),
/* harmony export */   Pu: () => (/* binding */ keyText),
/* harmony export */   eK: () => (/* binding */ readPublicKeys)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76578);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _system_redact_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87872);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36290);






const isKeyText = (text) => /-----BEGIN |AGE-SECRET-KEY-/.test(text);
/** The text of keys that were given as text, plain or in base64, or as paths on lines of their own. */
function keyText(given, option, context) {
    const texts = given.flatMap((value) => {
        const inline = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plainOrBase64 */ .N)(value, isKeyText);
        if (isKeyText(inline))
            return inline;
        const files = value.split('\n').flatMap((line) => (line.trim() ? node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(context.cwd, line.trim()) : []));
        // What is not a path may be a mangled key, so it is not shown.
        if (!files.every((file) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(file)))
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`${option} is neither an existing file nor the text of a key.`);
        return files.map((file) => (0,_system_text_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g)((0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readInput */ .R5)(context, file)).text);
    });
    return texts.join('\n');
}
/** The PEM blocks of a text, also where a secret store has joined or indented their lines. */
function pemBlocks(text) {
    return [...text.matchAll(/-----BEGIN ([A-Z ]+)-----([^]*?)-----END \1-----/g)].map(([, label = '', body = '']) => {
        const lines = body.replace(/\\n|\s/g, '').match(/.{1,64}/g) ?? [];
        return { label, pem: [`-----BEGIN ${label}-----`, ...lines, `-----END ${label}-----\n`].join('\n') };
    });
}
function p256(read, option, what) {
    try {
        const key = read();
        if (key.asymmetricKeyDetails?.namedCurve === 'prime256v1')
            return key;
    }
    catch {
        // The reason is the same for the user: it is not the kind of key that is needed.
    }
    throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`${option} needs ${what} for P-256, in PEM. "waybill keygen" makes a pair.`);
}
function readPrivateKey(given, context) {
    const pem = pemBlocks(keyText([given], '--sign-key', context)).find(({ label }) => label.includes('PRIVATE'))?.pem ?? '';
    (0,_system_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .registerSecret */ .cl)(pem.split('\n').slice(1, -2).join('\n'));
    return p256(() => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)(pem), '--sign-key', 'a private key without a password');
}
function readPublicKeys(given, context) {
    return given.flatMap((value) => {
        const blocks = pemBlocks(keyText([value], '--verify-key', context));
        if (blocks.some(({ label }) => label.includes('PRIVATE'))) {
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)('--verify-key was given a private key, which a deploy should never hold. Give the public one.');
        }
        return (blocks.length > 0 ? blocks : [{ pem: '' }]).map(({ pem }) => p256(() => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)(pem), '--verify-key', 'a public key'));
    });
}
/** How Sigstore names a public key. */
function hintOf(publicKey) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
        .update(publicKey.export({ type: 'spki', format: 'der' }))
        .digest('base64');
}


/***/ }),

/***/ 41738:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ title),
/* harmony export */   t: () => (/* binding */ table)
/* harmony export */ });
const title = (text, tone = 'plain') => ({ type: 'title', text, tone });
/** A table of at most `most` rows, which says what it leaves out and has no empty column. None if there are no rows. */
function table(columns, rows, most = 100) {
    const rest = rows.length > most ? [{ type: 'line', text: `${rows.length - most} more rows are in the JSON result.` }] : [];
    const shown = rows.slice(0, most);
    const used = (row) => row.filter((_, index) => shown.some((each) => each[index]));
    return rows.length > 0 ? [{ type: 'table', columns: used(columns), rows: shown.map(used) }, ...rest] : [];
}


/***/ }),

/***/ 51015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ viewOf)
});

// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/words.ts
var words = __webpack_require__(80684);
// EXTERNAL MODULE: ./src/views/blocks.ts
var blocks = __webpack_require__(41738);
;// CONCATENATED MODULE: ./src/views/bundle.ts



function bundleView(heading, bundle, refs) {
    const { origin, tools, time, cached } = bundle.provenance;
    const apps = bundle.profiles.flatMap((profile) => profile.apps.map((app) => ({ ...app, profile: profile.name })));
    const objects = apps.reduce((sum, app) => sum + app.objects.length, 0);
    const versions = Object.entries(tools).map(([tool, version]) => `${tool} ${version}`);
    return [
        (0,blocks/* title */.D)(`${heading} ${bundle.name}: ${(0,words/* count */.U9)(objects, 'object')} in ${(0,words/* count */.U9)(bundle.profiles.length, 'profile')}`, 'good'),
        {
            type: 'facts',
            facts: [
                ['Digest', bundle.digest],
                ...refs.map((ref) => ['Reference', ref]),
                bundle.signer
                    ? ['Signed by', bundle.signer]
                    : ['Signed', bundle.signed ? 'yes, and only a policy can tell by whom' : undefined],
                ['Parent', origin.parent],
                ['Repository', origin.repository],
                ['Commit', origin.commit && `${origin.commit}${origin.dirty ? ', with uncommitted changes' : ''}`],
                ['Rendered', time && `${time.replace(/\.\d+/, '')} by ${origin.actor ?? 'unknown'}`],
                ['Run', origin.run],
                ['Tools', versions.join(', ')],
                ['From cache', (0,words/* some */.zN)(cached)],
            ],
        },
        ...(0,blocks/* table */.t)(['Profile', 'App', 'Namespace', 'Deployer', 'Objects', 'Sealed', 'Needs'], apps.map((app) => [
            app.profile,
            app.name,
            app.namespace,
            app.deployer,
            String(app.objects.length),
            app.sealed ? String(app.sealed) : '',
            app.needs.join(', '),
        ])),
        ...(0,blocks/* table */.t)(['Image'], (0,collections/* unique */.Am)(apps.flatMap(({ images }) => images))
            .sort()
            .map((image) => [image])),
    ];
}

// EXTERNAL MODULE: ./src/kube/object.ts
var kube_object = __webpack_require__(34374);
// EXTERNAL MODULE: ./src/release/report.ts
var release_report = __webpack_require__(89823);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
;// CONCATENATED MODULE: ./src/views/release.ts






const nameOf = ({ name, profile }) => (profile === 'default' ? name : `${name} (${profile})`);
const TONES = {
    deployed: 'good',
    unchanged: 'plain',
    failed: 'bad',
    skipped: 'plain',
};
/** What a reviewer must not miss comes first. */
const WEIGHT = ['delete', 'recreate', 'update', 'create', 'keep'];
const weighed = (changes) => changes.toSorted((a, b) => WEIGHT.indexOf(a.action) - WEIGHT.indexOf(b.action));
const subjectOf = ({ object, host }) => (0,kube_object/* describeRef */.Ro)(object) + (host ? ` on ${host}` : '');
function changeTable(changes) {
    const note = ({ reason, overwritten }) => reason ?? (overwritten ? `hand edits: ${overwritten.join(', ')}` : '');
    const rows = weighed(changes).map((change) => [change.action, subjectOf(change), change.app, note(change)]);
    return (0,blocks/* table */.t)(['Change', 'Object', 'App', 'Note'], rows, 40);
}
/** One row for each change of image, however many objects it is in. */
function imageTable(changes) {
    const all = changes.flatMap(({ object, images = [] }) => images.map(({ from = 'none', to = 'none' }) => ({ from, to, object })));
    const rows = [...(0,collections/* groupBy */.$z)(all, ({ from, to }) => `${from} ${to}`).values()].map((group) => {
        return [
            group[0].from,
            group[0].to,
            (0,words/* some */.zN)(group.map(({ object }) => (0,kube_object/* describeRef */.Ro)(object)), 2),
        ];
    });
    return (0,blocks/* table */.t)(['Image', 'Becomes', 'In'], rows, 20);
}
function deployView(report) {
    const { name, namespace, profile, outcome, restores, apps } = report;
    const good = outcome === 'succeeded';
    const done = restores === undefined ? `Deployed ${nameOf(report)}` : `Rolled ${nameOf(report)} back to revision ${restores}`;
    const notDone = `The ${restores === undefined ? 'deploy' : 'rollback'} of ${nameOf(report)} ${outcome === 'failed' ? 'failed' : 'was interrupted'}`;
    const troubledFirst = apps.toSorted((a, b) => Number(b.outcome === 'failed') - Number(a.outcome === 'failed'));
    const uses = (deployer) => apps.some((app) => app.deployer === deployer);
    const where = uses('files')
        ? '--target-dir DIR --host HOST'
        : `--namespace ${namespace}${uses('k0s') ? ' --k0sctl FILE' : ''}`;
    const command = `waybill rollback ${name} --profile ${profile} ${where}`;
    const canRollBack = report.revision > 1 && restores === undefined && !report.rollback;
    return [
        (0,blocks/* title */.D)(`${good ? done : notDone}: ${(0,release_report/* describeCounts */.wv)(report.counts)}`, good ? 'good' : 'bad'),
        {
            type: 'facts',
            facts: [
                ['Revision', `${report.revision}, in namespace ${namespace}`],
                ['Bundle', report.ref],
                ['Signed by', report.signer],
            ],
        },
        ...(0,blocks/* table */.t)(['App', 'Deployer', 'Outcome', 'Time'], troubledFirst.map((app) => [app.name, app.deployer, app.outcome, `${app.seconds}s`])),
        { type: 'graph', nodes: apps.map((app) => ({ name: app.name, after: app.needs, tone: TONES[app.outcome] })) },
        ...changeTable(report.changes),
        ...(canRollBack ? [{ type: 'command', title: 'To roll back', command }] : []),
        ...(report.rollback ? deployView(report.rollback) : []),
    ];
}
function diffView(comparison) {
    const { changed, changes, against, counts } = comparison;
    const planned = [`${counts.created} to create`, `${counts.updated} to update`, `${counts.pruned} to delete`];
    const diffs = weighed(changes).flatMap((change) => {
        return change.diff ? [{ type: 'diff', title: `${change.action} ${subjectOf(change)}`, diff: change.diff }] : [];
    });
    return [
        (0,blocks/* title */.D)(`${nameOf(comparison)}: ${changed ? planned.join(', ') : 'no changes'}, ${counts.unchanged} unchanged`, changed ? 'plain' : 'good'),
        ...imageTable(changes),
        ...changeTable(changes),
        {
            type: 'facts',
            facts: [
                ['Bundle', comparison.ref],
                ['Against', against ?? `the cluster, namespace ${comparison.namespace}`],
            ],
        },
        ...diffs,
    ];
}
function historyView(history) {
    const rows = history.revisions.map(({ revision, time, outcome, digest, commit, actor, restores, apps, error }) => {
        const isMixed = Object.values(apps).some((each) => each !== digest);
        const notes = [restores && `rollback to ${restores}`, isMixed && 'some apps only', error].filter(Boolean);
        const when = time.replace(/\.\d+/, '');
        return [
            String(revision),
            when,
            outcome,
            (0,hash/* shortDigest */.VK)(digest),
            commit?.slice(0, 7) ?? '',
            actor ?? '',
            notes.join('; '),
        ];
    });
    return [
        (0,blocks/* title */.D)(`History of ${nameOf(history)} in namespace ${history.namespace}`),
        ...(0,blocks/* table */.t)(['Revision', 'Time', 'Outcome', 'Digest', 'Commit', 'Actor', 'Note'], rows, Infinity),
    ];
}
function deleteView(deleted) {
    return [
        (0,blocks/* title */.D)(`Deleted ${nameOf(deleted)}: ${(0,release_report/* describeCounts */.wv)(deleted.counts)}`, 'good'),
        ...changeTable(deleted.changes),
    ];
}

;// CONCATENATED MODULE: ./src/views/setup.ts


function setupView({ name, apps, profiles, written, kept, next }) {
    const facts = [
        ['Apps', (0,words/* some */.zN)(apps, 20)],
        ['Profiles', (0,words/* some */.zN)(profiles, 20)],
        ['Wrote', written.join(', ')],
        ['Kept as it was', kept.join(', ')],
    ];
    return [
        (0,blocks/* title */.D)(written.length > 0 ? `Set up ${name}` : `${name} is set up already`, 'good'),
        { type: 'facts', facts },
        ...next.map((text) => ({ type: 'line', text })),
        { type: 'command', title: 'To try it', command: 'waybill render' },
    ];
}
function keysView({ signing, sealing }) {
    const rows = [
        [signing.privateKeyFile, 'secret', 'render --sign-key'],
        [signing.publicKeyFile, 'public', 'deploy --verify-key'],
        [sealing.privateKeyFile, 'secret', 'deploy --unseal-key'],
        [sealing.publicKeyFile, 'public', `render --seal-to ${sealing.publicKey}`],
    ];
    return [
        (0,blocks/* title */.D)('Made two pairs of keys. Keep the secret ones out of git.', 'good'),
        ...(0,blocks/* table */.t)(['File', 'Is', 'For'], rows),
    ];
}

;// CONCATENATED MODULE: ./src/views/index.ts



/** What people are told about a result, in the terminal and in the job summary alike. */
function viewOf({ type, data }) {
    switch (type) {
        case 'published':
            return bundleView('Stored', data, data.refs);
        case 'described':
        case 'objects':
            return bundleView('Bundle', data, [data.ref]);
        case 'deployed':
            return deployView(data);
        case 'compared':
            return diffView(data);
        case 'keys':
            return keysView(data);
        case 'initialised':
            return setupView(data);
        case 'history':
            return historyView(data);
        case 'deleted':
            return deleteView(data);
    }
}


/***/ }),

/***/ 69279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ progressFilter)
/* harmony export */ });
/** How often a log repeats what one topic is waiting for, at the most and at the least. */
const FASTEST = 3000;
const SLOWEST = 30_000;
/** Picks the progress events that deserve a line in a log, where no line can be redrawn. */
function progressFilter() {
    const shown = new Map();
    return (topic, message) => {
        const last = shown.get(topic);
        const now = performance.now();
        if (message === undefined || (last && now - last.at < (last.message === message ? SLOWEST : FASTEST)))
            return false;
        shown.set(topic, { message, at: now });
        return true;
    };
}


/***/ }),

/***/ 15655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   d$: () => (/* binding */ uncoloured),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   qY: () => (/* binding */ coloured),
/* harmony export */   tJ: () => (/* binding */ inert)
/* harmony export */ });
/* harmony import */ var _system_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80684);

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
const coloured = (style, text) => `\x1b[${CODES[style]}m${text}\x1b[0m`;
const uncoloured = (_, text) => text;
/** Text for a terminal or a log, where a runner takes a line that starts with `::`, or holds `##[`, for a command. */
function inert(text) {
    return (0,_system_words_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text)
        .replace(/^([^\S\n]*)::/gm, '$1\\::')
        .replaceAll('##[', '##\\[');
}
const oneLine = (text) => inert(text.replace(/\s*\n\s*/g, ' '));
const TONES = { good: 'green', bad: 'red', plain: 'bold' };
const DIFF_STYLES = { '+': 'green', '-': 'red', '@': 'cyan' };
function asText(blocks, paint) {
    return `${blocks
        .map((block) => blockText(block, paint))
        .filter(Boolean)
        .join('\n\n')}\n`;
}
function blockText(block, paint) {
    switch (block.type) {
        case 'title':
            return paint(TONES[block.tone], oneLine(block.text));
        case 'line':
            return oneLine(block.text);
        case 'facts':
            return aligned(block.facts.flatMap(([label, value]) => (value ? [[label, value]] : []))).join('\n');
        case 'table': {
            const [head = '', ...rows] = aligned([block.columns.map((name) => name.toUpperCase()), ...block.rows]);
            return [paint('dim', head), ...rows].join('\n');
        }
        case 'diff': {
            const lines = inert(block.diff).split('\n');
            const painted = lines.map((line) => line[0] && DIFF_STYLES[line[0]] ? paint(DIFF_STYLES[line[0]] ?? 'dim', line) : line);
            return [paint('bold', oneLine(block.title)), ...painted].join('\n');
        }
        case 'command':
            return `${paint('dim', `${block.title}:`)} ${oneLine(block.command)}`;
        case 'problem':
        case 'graph':
            return '';
    }
}
function aligned(rows) {
    const cells = rows.map((row) => row.map(oneLine));
    const widths = (cells[0] ?? []).map((_, index) => Math.max(...cells.map((row) => row[index]?.length ?? 0)));
    return cells.map((row) => row
        .map((cell, index) => cell.padEnd(widths[index] ?? 0))
        .join('  ')
        .trimEnd());
}


/***/ })

};
