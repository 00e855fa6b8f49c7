export const id = 3639;
export const ids = [3639];
export const modules = {

/***/ 23603:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H_: () => (/* binding */ hashOfApp),
/* harmony export */   Kf: () => (/* binding */ commandsOf),
/* harmony export */   OC: () => (/* binding */ appsOf),
/* harmony export */   QY: () => (/* binding */ hashOfFile),
/* harmony export */   Sl: () => (/* binding */ suppliedTo),
/* harmony export */   X3: () => (/* binding */ versionOfApp),
/* harmony export */   _S: () => (/* binding */ isHashOf)
/* harmony export */ });
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72368);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52494);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97277);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29207);
/* harmony import */ var _system_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80684);
/* harmony import */ var _bundle_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31970);
/* harmony import */ var _deployers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62209);
/* harmony import */ var _placeholders_syntax_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14528);
/* harmony import */ var _waybill_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80342);









/** The apps of a profile that were asked for, or all. */
function appsOf(bundle, profile, chosen = []) {
    const { apps } = (0,_bundle_js__WEBPACK_IMPORTED_MODULE_4__/* .chooseProfile */ .tk)(bundle, profile)[1];
    (0,_bundle_js__WEBPACK_IMPORTED_MODULE_4__/* .assertHasProfiles */ .Jj)(bundle, [profile]);
    return (chosen.length > 0 ? (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(chosen) : Object.keys(apps)).map((name) => {
        const entry = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .own */ .ZV)(apps, name);
        if (!entry)
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .badInput */ .AN)(`The bundle has no app "${name}". ${(0,_system_words_js__WEBPACK_IMPORTED_MODULE_3__/* .suggest */ .ZA)(name, Object.keys(apps))}`);
        return { name, entry, bundle: bundle.parts?.get(name) ?? bundle };
    });
}
/** A hash of everything that an app's deployer is given. */
function hashOfApp({ deployer, namespace, before, after }, files) {
    return (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalJson */ .dj)([deployer, namespace, before, after, files.map((file) => [(0,_waybill_js__WEBPACK_IMPORTED_MODULE_6__/* .ownPath */ .O4)(file), file.sha256])])).slice(0, 16);
}
/** Tells an app's versions apart, whatever else their bundles hold. */
const versionOfApp = ({ entry }) => hashOfApp(entry, entry.files);
/** The names of the secrets that a deploy of some apps has to be given. */
function suppliedTo(apps) {
    const ids = apps.flatMap(({ files }) => files.flatMap(({ placeholders = [] }) => placeholders));
    return (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(ids.filter(_placeholders_syntax_js__WEBPACK_IMPORTED_MODULE_8__/* .isSupplied */ .DO).map(_placeholders_syntax_js__WEBPACK_IMPORTED_MODULE_8__/* .nameOfSecret */ .XQ)).sort();
}
const commandsOf = ({ before = [], after = [] }) => [...before, ...after];
/** A hash of one object as one deployer writes it. */
const hashOfFile = ({ deployer }, file) => hashUnder(deployer.name, file);
/** Whether a hash is that of a file, under any deployer. */
const isHashOf = (hash, file) => Object.keys(_deployers_js__WEBPACK_IMPORTED_MODULE_5__/* .DEPLOYER_OPTIONS */ .q2).some((deployer) => hash?.startsWith(hashUnder(deployer, file)));
function hashUnder(deployer, file) {
    return (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)([file.sha256, deployer, ...(file.ignore ?? [])].join(' ')).slice(0, 16);
}


/***/ }),

/***/ 72358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ addEntry),
/* harmony export */   g$: () => (/* binding */ tooLarge),
/* harmony export */   l1: () => (/* binding */ unpack),
/* harmony export */   qq: () => (/* binding */ pack)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52494);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29207);
/* harmony import */ var _system_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11381);
/* harmony import */ var _system_tar_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58514);
/* harmony import */ var _system_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80684);
/* harmony import */ var _bundle_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31970);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13492);








/** A gzipped tar of the files, with no time or owner in it. */
async function pack(files) {
    const sorted = [...files].sort(([a], [b]) => (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .byText */ .z4)(a, b));
    const archive = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(await (0,_system_tar_js__WEBPACK_IMPORTED_MODULE_4__/* .tarOf */ .$t)(sorted.map(([name, content]) => ({ name, content, mode: 0o644 }))));
    if (archive.length <= _system_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.packedBundleBytes)
        return archive;
    throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`The packed bundle is over the limit of ${(0,_system_words_js__WEBPACK_IMPORTED_MODULE_5__/* .megabytes */ .ix)(_system_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.packedBundleBytes)}. Split it.`);
}
/** The files of an archive, in memory. Nothing is ever extracted to disk. */
async function unpack(archive) {
    const files = new Map();
    try {
        for (const { name, isFile, content } of await (0,_system_tar_js__WEBPACK_IMPORTED_MODULE_4__/* .tarEntries */ .O_)(archive))
            addEntry(files, name, isFile, content);
    }
    catch (error) {
        if (error instanceof _system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WaybillError */ .Pz)
            throw error;
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'ERR_BUFFER_TOO_LARGE'
            ? tooLarge()
            : (0,_bundle_js__WEBPACK_IMPORTED_MODULE_6__/* .damaged */ .qM)('the archive is cut short or is not a .tgz file');
    }
    return files;
}
function addEntry(files, path, isFile, content) {
    if (!(0,_names_js__WEBPACK_IMPORTED_MODULE_7__/* .isSafePath */ .pL)(path))
        throw (0,_bundle_js__WEBPACK_IMPORTED_MODULE_6__/* .damaged */ .qM)(`the entry ${path} escapes its folder`);
    if (!isFile)
        throw (0,_bundle_js__WEBPACK_IMPORTED_MODULE_6__/* .damaged */ .qM)(`the entry ${path} is a link or a special file`);
    if (files.has(path))
        throw (0,_bundle_js__WEBPACK_IMPORTED_MODULE_6__/* .damaged */ .qM)(`the entry ${path} appears twice`);
    if (files.size >= _system_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.bundleFiles)
        throw tooLarge();
    files.set(path, content);
}
function tooLarge() {
    const { unpackedBundleBytes, bundleFiles } = _system_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b;
    return (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .refusal */ .x5)('bundle-too-large', `The bundle is over the limit of ${(0,_system_words_js__WEBPACK_IMPORTED_MODULE_5__/* .megabytes */ .ix)(unpackedBundleBytes)} or ${bundleFiles} files. Split it.`);
}


/***/ }),

/***/ 31970:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nQ: () => (/* binding */ DESCRIBING_FILES),
  Jj: () => (/* binding */ assertHasProfiles),
  Hv: () => (/* binding */ assertPinned),
  Jp: () => (/* binding */ checkBundle),
  tk: () => (/* binding */ chooseProfile),
  qM: () => (/* binding */ damaged),
  _s: () => (/* binding */ filesForProfile),
  Lw: () => (/* binding */ isExposed),
  hS: () => (/* binding */ isReadable),
  of: () => (/* binding */ plainSecrets),
  c_: () => (/* binding */ readContent),
  Ag: () => (/* binding */ readObject),
  F9: () => (/* binding */ storedContent)
});

// EXTERNAL MODULE: ./src/kube/secrets.ts
var secrets = __webpack_require__(44540);
// EXTERNAL MODULE: ./src/kube/yaml/read.ts + 2 modules
var read = __webpack_require__(48108);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/system/limits.ts
var limits = __webpack_require__(11381);
// EXTERNAL MODULE: ./src/kube/yaml/scalars.ts
var scalars = __webpack_require__(9788);
// EXTERNAL MODULE: ./src/kube/yaml/write.ts
var write = __webpack_require__(25694);
;// CONCATENATED MODULE: ./src/kube/yaml/written.ts




const QUOTED = /^"(?:[^"\\]|\\.)*"/;
/**
 * Reads what `writeYaml` wrote, many times faster than a parser for all of YAML. The result counts only if writing it
 * gives the same text again, so it cannot be wrong. Undefined for any other text.
 */
function readWritten(text) {
    const lines = text.split('\n');
    let row = 0;
    const literal = (margin, isEnded) => {
        const prefix = ' '.repeat(margin);
        const own = [];
        for (let line; row < lines.length - 1 && ((line = lines[row] ?? '') === '' || line.startsWith(prefix)); row++)
            own.push(line.slice(margin));
        return own.join('\n') + (isEnded ? '\n' : '');
    };
    /** The value that ends the current line. */
    const scalar = (word, margin) => {
        row++;
        if (word === '|' || word === '|-')
            return literal(margin, word === '|');
        return '"[{'.includes(word.charAt(0)) ? JSON.parse(word) : (0,scalars/* resolvePlain */.R)(word);
    };
    /** Whether a line is indented by `margin`, and no more. */
    const isAt = (margin) => lines[row]?.search(/[^ ]/) === margin;
    /** The value that starts in the current line, at `margin`. */
    const value = (margin, depth) => {
        if (depth > limits/* LIMITS */.b.nestingDepth)
            throw new RangeError('too deep');
        const rest = () => (lines[row] ?? '').slice(margin);
        if (rest().startsWith('- ')) {
            const items = [];
            do
                items.push(value(margin + 2, depth + 1));
            while (isAt(margin) && rest().startsWith('- '));
            return items;
        }
        if (keyLength(rest()) < 0)
            return scalar(rest(), margin);
        const map = {};
        do {
            const line = rest();
            const length = keyLength(line);
            const key = line.startsWith('"') ? String(JSON.parse(line.slice(0, length))) : line.slice(0, length);
            if (line.length > length + 1)
                (0,json/* put */.yJ)(map, key, scalar(line.slice(length + 2), margin + 2));
            else
                (0,json/* put */.yJ)(map, key, (row++, value(isAt(margin) ? margin : margin + 2, depth + 1)));
        } while (isAt(margin));
        return map;
    };
    try {
        const result = value(0, 0);
        return (0,write/* writeYaml */.Vd)(result) === text ? result : undefined;
    }
    catch {
        return undefined;
    }
}
/** Negative if the line is not an entry of a map. */
function keyLength(line) {
    if (!line.startsWith('"'))
        return line.search(/:( |$)/);
    const length = QUOTED.exec(line)?.[0].length ?? 0;
    return line[length] === ':' ? length : -1;
}

// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/errors.ts + 1 modules
var errors = __webpack_require__(52494);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/words.ts
var words = __webpack_require__(80684);
// EXTERNAL MODULE: ./src/bundle/waybill.ts
var bundle_waybill = __webpack_require__(80342);
;// CONCATENATED MODULE: ./src/bundle/bundle.ts









const DESCRIBING_FILES = [bundle_waybill/* WAYBILL_FILE */.eW, bundle_waybill/* PROVENANCE_FILE */.LP, bundle_waybill/* SIGNATURE_FILE */.I9];
const damaged = (what) => (0,errors/* refusal */.x5)('bundle-damaged', `The bundle is damaged or was altered: ${what}. Fetch or render it again.`);
/** Checks files against their waybill and the pin. They need not include those of the profiles that it `lacks`. */
function checkBundle(files, { pin, lacks, parsed } = {}) {
    const table = files.get(bundle_waybill/* WAYBILL_FILE */.eW);
    if (!table)
        throw (0,errors/* refusal */.x5)('bundle-damaged', `This is not a bundle: it has no ${bundle_waybill/* WAYBILL_FILE */.eW}. Make one with "render".`);
    const digest = (0,hash/* digestOf */.ol)(table);
    assertPinned(digest, pin);
    const waybill = parsed ?? (0,bundle_waybill/* parseWaybill */.gQ)(table);
    const entries = Object.entries(waybill.profiles).flatMap(([name, each]) => {
        return lacks?.includes(name) ? [] : (0,bundle_waybill/* filesOf */.R8)(each);
    });
    for (const { path, sha256: expected } of entries) {
        const content = files.get(path);
        if (!content)
            throw damaged(`${path} is missing`);
        if ((0,hash/* sha256 */.sc)(content) !== expected)
            throw damaged(`${path} does not match its hash in the waybill`);
    }
    const listed = new Set([...DESCRIBING_FILES, ...entries.map(({ path }) => path)]);
    const strangers = [...files.keys()].filter((path) => !listed.has(path));
    if (strangers.length > 0)
        throw damaged(`the waybill does not list ${(0,words/* some */.zN)(strangers)}`);
    const subject = (0,json/* stringAt */.bX)((0,json/* parseJson */.qF)(files.get(bundle_waybill/* PROVENANCE_FILE */.LP) ?? ''), 'subject', 0, 'digest', 'sha256');
    if (`sha256:${subject ?? ''}` !== digest)
        throw damaged(`${bundle_waybill/* PROVENANCE_FILE */.LP} is missing or describes another bundle`);
    return { waybill, digest, files, lacks };
}
/** The profile that was asked for, or the only one. */
function chooseProfile({ waybill }, wanted) {
    const names = Object.keys(waybill.profiles);
    const name = wanted ?? (names.length === 1 ? names[0] : undefined);
    if (name === undefined)
        throw (0,errors/* badInput */.AN)(`The bundle has several profiles. Choose one with --profile: ${names.join(', ')}.`);
    const profile = (0,collections/* own */.ZV)(waybill.profiles, name);
    if (!profile)
        throw (0,errors/* badInput */.AN)(`The bundle has no profile "${name}". ${(0,words/* suggest */.ZA)(name, names)}`);
    return [name, profile];
}
function assertHasProfiles({ lacks = [], deployedFrom }, wanted) {
    const lacking = wanted.find((name) => lacks.includes(name));
    if (lacking === undefined)
        return;
    throw (0,errors/* badInput */.AN)(`The ledger does not have profile ${lacking} of this bundle. It never keeps another profile's Secrets in the clear, ` +
        `and the first release of Waybill kept no other profile. Use the bundle's store${deployedFrom ? `, ${deployedFrom}` : ''}, ` +
        'or take the other profiles alone with "render --profile".');
}
function assertPinned(digest, pin) {
    if (!pin || pin === digest)
        return;
    throw (0,errors/* refusal */.x5)('pin-mismatch', `The bundle's digest is ${digest}, but the reference pins ${pin}. It was replaced, or the pin is wrong.`);
}
/** What it takes to check and deploy one profile. */
function filesForProfile(bundle, profile) {
    const kept = new Set([...DESCRIBING_FILES, ...(0,bundle_waybill/* filesOf */.R8)(chooseProfile(bundle, profile)[1]).map(({ path }) => path)]);
    return new Map([...bundle.files].filter(([path]) => kept.has(path)));
}
function storedContent(bundle, file) {
    const content = bundle.files.get(file.path);
    if (!content)
        throw damaged(`${file.path} is missing`);
    return content;
}
const isReadable = (bundle, file) => !file.sealed || Boolean(bundle.opened?.has(file.path));
function readContent(bundle, file) {
    if (!isReadable(bundle, file))
        throw (0,errors/* badInput */.AN)(`${file.path} is sealed. Give its key with --unseal-key.`);
    return bundle.opened?.get(file.path) ?? storedContent(bundle, file);
}
/** The object in a file. From then on, a Secret's values are hidden from all output. */
function readObject(bundle, file) {
    const content = readContent(bundle, file);
    const written = readWritten(content.toString());
    const [value, ...others] = written ? [written] : (0,read/* readYaml */.g)(content, file.path).map((document) => document.value);
    const field = (...path) => (0,json/* stringAt */.bX)(value, ...path);
    const { apiVersion, kind, name, namespace } = file.object ?? {};
    const matches = field('apiVersion') === apiVersion && field('kind') === kind && field('metadata', 'name') === name;
    if (others.length > 0 || !matches || (field('metadata', 'namespace') ?? namespace) !== namespace) {
        throw damaged(`${file.path} does not hold the object that the waybill names`);
    }
    (file.secret ? secrets/* hideAllValues */.cM : secrets/* hideSecretValues */.jw)(value);
    return value;
}
/** Whether a file holds secret data in the clear. */
function isExposed(bundle, file) {
    if (file.onlyPlaceholders)
        return false;
    if (file.sealed ?? file.secret)
        return !file.sealed;
    return file.object !== undefined && (0,secrets/* isSecret */.$f)(file.object) && (0,secrets/* hasSecretContent */.E9)(readObject(bundle, file));
}
function plainSecrets(bundle, profile) {
    return (0,bundle_waybill/* filesOf */.R8)(profile).filter((file) => isExposed(bundle, file));
}


/***/ }),

/***/ 90439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ unseal),
/* harmony export */   u: () => (/* binding */ sealBundle)
/* harmony export */ });
/* harmony import */ var _kube_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44540);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52494);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29207);
/* harmony import */ var _system_redact_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78068);
/* harmony import */ var _system_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80684);
/* harmony import */ var _bundle_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31970);
/* harmony import */ var _placeholders_syntax_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14528);
/* harmony import */ var _transform_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93400);
/* harmony import */ var _waybill_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80342);









const PRIVATE_KEY = /AGE-SECRET-KEY-[A-Z0-9-]+/g;
/** Encrypts each profile's Secrets and marked files to that profile's recipients, each as a file that `age` opens. */
async function sealBundle(bundle, recipientsOf) {
    if (Object.keys(bundle.waybill.profiles).every((profile) => recipientsOf(profile).length === 0))
        return bundle;
    const { Encrypter } = await __webpack_require__.e(/* import() */ 6662).then(__webpack_require__.bind(__webpack_require__, 86662));
    const encrypterFor = (profile) => {
        const encrypter = new Encrypter();
        try {
            for (const recipient of recipientsOf(profile))
                encrypter.addRecipient(recipient);
        }
        catch (error) {
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`A key to seal profile "${profile}" to is not an age public key. Give one that starts with age1.`, undefined, error);
        }
        return encrypter;
    };
    Object.keys(bundle.waybill.profiles).forEach(encrypterFor);
    return (0,_transform_js__WEBPACK_IMPORTED_MODULE_6__/* .transformBundle */ .D)(bundle, async ({ profile, file }) => {
        if (recipientsOf(profile).length === 0 || !isWorthSealing(bundle, file))
            return undefined;
        const sealed = await encrypterFor(profile).encrypt((0,_bundle_js__WEBPACK_IMPORTED_MODULE_5__/* .storedContent */ .F9)(bundle, file));
        Object.assign(file, { path: file.path + _waybill_js__WEBPACK_IMPORTED_MODULE_7__/* .SEALED_ENDING */ .rJ, sealed: true });
        return Buffer.from(sealed);
    });
}
/** The text around a Secret's placeholders needs no sealing. It is sealed all the same where there is a key for that. */
function isWorthSealing(bundle, file) {
    if (file.sealed || !file.onlyPlaceholders || !file.object || !(0,_kube_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecret */ .$f)(file.object))
        return (0,_bundle_js__WEBPACK_IMPORTED_MODULE_5__/* .isExposed */ .Lw)(bundle, file);
    const secret = (0,_bundle_js__WEBPACK_IMPORTED_MODULE_5__/* .readObject */ .Ag)(bundle, file);
    const values = Object.values({ ...(0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(secret, 'data'), ...(0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(secret, 'stringData') });
    return values.some((value) => value && !(0,_placeholders_syntax_js__WEBPACK_IMPORTED_MODULE_8__/* .wholePlaceholder */ .lK)(value));
}
/** Opens sealed files, in memory. `keys` is text that holds private age keys. */
async function unseal(bundle, files, keys) {
    const sealed = files.filter((file) => file.sealed && !bundle.opened?.has(file.path));
    if (sealed.length === 0)
        return;
    const identities = keys.match(PRIVATE_KEY) ?? [];
    const paths = (list) => (0,_system_words_js__WEBPACK_IMPORTED_MODULE_4__/* .some */ .zN)(list.map(({ path }) => path), 3);
    if (identities.length === 0) {
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`The bundle has sealed files: ${paths(sealed)}. Give this profile's private age key with --unseal-key.`);
    }
    const { Decrypter } = await __webpack_require__.e(/* import() */ 6662).then(__webpack_require__.bind(__webpack_require__, 86662));
    const decrypter = new Decrypter();
    try {
        for (const identity of identities) {
            (0,_system_redact_js__WEBPACK_IMPORTED_MODULE_3__/* .registerSecret */ .cl)(identity);
            decrypter.addIdentity(identity);
        }
    }
    catch (error) {
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)('The key to unseal with is damaged. Copy it again, whole.', undefined, error);
    }
    const opened = (bundle.opened ??= new Map());
    for (const file of sealed) {
        const content = await decrypter.decrypt((0,_bundle_js__WEBPACK_IMPORTED_MODULE_5__/* .storedContent */ .F9)(bundle, file)).catch((error) => {
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .refusal */ .x5)('unseal-failed', `The key does not open ${file.path}. Give the key that this profile was sealed to.`, error);
        });
        opened.set(file.path, Buffer.from(content));
    }
}


/***/ }),

/***/ 93400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ transformBundle),
/* harmony export */   f: () => (/* binding */ assemble)
/* harmony export */ });
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29207);
/* harmony import */ var _bundle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31970);
/* harmony import */ var _waybill_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80342);




/** A waybill and its files as a bundle, which still lacks its provenance. */
function assemble(waybill, files) {
    const table = Buffer.from(`${(0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(waybill, 2)}\n`);
    return { waybill, digest: (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(table), files: files.set(_waybill_js__WEBPACK_IMPORTED_MODULE_3__/* .WAYBILL_FILE */ .eW, table) };
}
/** A new bundle with some files replaced. `change` returns the new content, if any, and may edit the slot's entries. */
async function transformBundle(bundle, change) {
    (0,_bundle_js__WEBPACK_IMPORTED_MODULE_2__/* .assertHasProfiles */ .Jj)(bundle, Object.keys(bundle.waybill.profiles));
    const waybill = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_1__/* .clone */ .o8)(bundle.waybill);
    const files = new Map();
    for (const [profile, { apps }] of Object.entries(waybill.profiles)) {
        for (const app of Object.values(apps)) {
            for (const file of app.files) {
                const before = (0,_bundle_js__WEBPACK_IMPORTED_MODULE_2__/* .storedContent */ .F9)(bundle, file);
                const after = await change({ profile, app, file });
                if (after)
                    file.sha256 = (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(after);
                files.set(file.path, after ?? before);
            }
        }
    }
    return assemble({ ...waybill, format: (0,_waybill_js__WEBPACK_IMPORTED_MODULE_3__/* .formatFor */ .Bm)(waybill.profiles) }, files);
}


/***/ }),

/***/ 80705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UM: () => (/* binding */ currentEvent),
/* harmony export */   bQ: () => (/* binding */ isForksRun),
/* harmony export */   gq: () => (/* binding */ GitHub),
/* harmony export */   xh: () => (/* binding */ currentRun),
/* harmony export */   y_: () => (/* binding */ GitHubError)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52494);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29207);
/* harmony import */ var _system_redact_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78068);
/* harmony import */ var _http_fetch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44197);





function currentRun(env) {
    const { GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: id } = env;
    if (!repository || !id)
        return undefined;
    const server = env.GITHUB_SERVER_URL || 'https://github.com';
    const attempt = Number(env.GITHUB_RUN_ATTEMPT) || 1;
    return { server, repository, id, attempt, url: `${server}/${repository}/actions/runs/${id}/attempts/${attempt}` };
}
/** The payload of the event that started this run. */
function currentEvent({ GITHUB_EVENT_PATH: file }) {
    return file && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)) : undefined;
}
/** Whether this run is for a pull request from a fork. */
function isForksRun(env) {
    const request = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__.at)(currentEvent(env), 'pull_request');
    return (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__.at)(request, 'head', 'repo', 'id') !== (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__.at)(request, 'base', 'repo', 'id');
}
class GitHubError extends _system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WaybillError */ .Pz {
    status;
    said;
    constructor(status, said) {
        super('service-failed', { message: `GitHub answered ${status}: ${said}` });
        this.status = status;
        this.said = said;
    }
    /** GitHub answers 403 both for a missing permission and for a spent rate limit. */
    get lacksPermission() {
        return this.status === 403 && !/rate limit/i.test(this.said);
    }
}
/** GitHub's REST API. */
class GitHub {
    context;
    token;
    base;
    constructor(context, token) {
        this.context = context;
        this.token = token;
        this.base = (context.env.GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, '');
        (0,_system_redact_js__WEBPACK_IMPORTED_MODULE_3__/* .registerSecret */ .cl)(token);
    }
    async request(method, route, body) {
        return (await this.call(method, this.base + route, body)).data;
    }
    /** The items of every page of a list. `key` names the field that holds them, where the page is not an array. */
    async *list(route, key) {
        let url = `${this.base}${route}${route.includes('?') ? '&' : '?'}per_page=100`;
        while (url && new URL(url).origin === new URL(this.base).origin) {
            const { data, link } = await this.call('GET', url);
            yield* key === undefined ? (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(data) : (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(data, key);
            url = /<([^>]+)>;\s*rel="next"/.exec(link)?.[1];
        }
    }
    async call(method, url, body) {
        const headers = {
            accept: 'application/vnd.github+json',
            authorization: `Bearer ${this.token}`,
            'content-type': 'application/json',
            'x-github-api-version': '2022-11-28',
        };
        const response = await (0,_http_fetch_js__WEBPACK_IMPORTED_MODULE_4__/* .fetchUrl */ .Q)(this.context, url, { method, headers, body: body && (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .aB)(body) });
        const data = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(response.body);
        if (response.status >= 300)
            throw new GitHubError(response.status, (0,_system_redact_js__WEBPACK_IMPORTED_MODULE_3__/* .redact */ .E$)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(data, 'message') ?? 'no reason'));
        return { data, link: String(response.headers.link ?? '') };
    }
}


/***/ }),

/***/ 44197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ fetchUrl)
/* harmony export */ });
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72368);
/* harmony import */ var _system_debug_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95666);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52494);
/* harmony import */ var _system_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11381);
/* harmony import */ var _system_streams_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35420);
/* harmony import */ var _system_time_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66388);
/* harmony import */ var _system_version_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97697);
/* harmony import */ var _http1_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98654);
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6189);









const ATTEMPTS = 5;
const REDIRECTS = 10;
const agents = new Map();
/** A request to a web service, with retries and redirects. Credentials never follow a redirect to another origin. */
async function fetchUrl(context, address, request = {}) {
    let url = new URL(address);
    const headers = { 'user-agent': `waybill/${_system_version_js__WEBPACK_IMPORTED_MODULE_7__/* .VERSION */ .x}`, ...request.headers };
    for (let hop = 0; hop < REDIRECTS; hop++) {
        const response = await withRetries(context, url, { ...request, headers });
        const { location } = response.headers;
        if (!location || ![301, 302, 303, 307, 308].includes(response.status))
            return response;
        const next = new URL(location, url);
        if (url.protocol === 'https:' && next.protocol !== 'https:' && !(0,_proxy_js__WEBPACK_IMPORTED_MODULE_6__/* .isLoopback */ .U9)(next)) {
            throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)('service-failed', `${url.host} redirects to plain HTTP at ${next.host}, which is not followed.`);
        }
        if (next.origin !== url.origin && request.bodyIsSecret)
            return response;
        if (next.origin !== url.origin)
            delete headers.authorization;
        url = next;
    }
    throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)('service-failed', `${url.host} redirected more than ${REDIRECTS} times.`);
}
async function withRetries(context, url, request) {
    const { method = 'GET', headers = {}, body } = request;
    const { signal } = context;
    const proxy = (0,_proxy_js__WEBPACK_IMPORTED_MODULE_6__/* .proxyFor */ .iJ)(url, context.env);
    const agent = await (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .PO)(agents, `${url.protocol}${proxy ?? ''}`, () => (0,_http1_js__WEBPACK_IMPORTED_MODULE_5__/* .agentFor */ .Pf)(url, proxy));
    for (let attempt = 1;; attempt++) {
        let pause = (0,_system_time_js__WEBPACK_IMPORTED_MODULE_4__/* .backoff */ .JN)(attempt + 1);
        try {
            // A query may be a signature that grants access.
            const describe = () => `${method} ${url.origin}${url.pathname}`;
            const sent = (0,_http1_js__WEBPACK_IMPORTED_MODULE_5__/* .send */ .tN)({ method, url, headers, body, agent, signal, idleTimeout: 60_000 });
            const response = await (0,_system_debug_js__WEBPACK_IMPORTED_MODULE_0__/* .traceRequest */ .nA)(context, describe, sent);
            const whole = { ...response, url, body: await (0,_system_streams_js__WEBPACK_IMPORTED_MODULE_3__/* .readBody */ .x)(response.body, _system_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.packedBundleBytes) };
            const busy = whole.status === 429 || whole.status >= 500 || (whole.status === 403 && whole.headers['retry-after']);
            if (!busy || attempt === ATTEMPTS)
                return whole;
            pause = (0,_http1_js__WEBPACK_IMPORTED_MODULE_5__/* .retryAfter */ .P9)(whole.headers) ?? pause;
        }
        catch (error) {
            signal.throwIfAborted();
            if (attempt === ATTEMPTS || !(0,_http1_js__WEBPACK_IMPORTED_MODULE_5__/* .isPassingFault */ .Ev)(error))
                throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)('service-failed', `Cannot reach ${url.host}: ${(0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`, error);
        }
        await (0,_system_time_js__WEBPACK_IMPORTED_MODULE_4__/* .sleep */ .yy)(pause, signal);
    }
}


/***/ }),

/***/ 98654:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ isPassingFault),
/* harmony export */   P9: () => (/* binding */ retryAfter),
/* harmony export */   Pf: () => (/* binding */ agentFor),
/* harmony export */   qE: () => (/* binding */ noAnswer),
/* harmony export */   tN: () => (/* binding */ send)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52494);





/** An agent that keeps its connections alive, through a proxy if one is given. */
async function agentFor(url, proxy) {
    const options = { keepAlive: true };
    if (!proxy)
        return url.protocol === 'https:' ? new (node_https__WEBPACK_IMPORTED_MODULE_1___default().Agent)(options) : new (node_http__WEBPACK_IMPORTED_MODULE_0___default().Agent)(options);
    if (proxy.startsWith('socks')) {
        const { SocksProxyAgent } = await Promise.all(/* import() */[__webpack_require__.e(7171), __webpack_require__.e(3357)]).then(__webpack_require__.t.bind(__webpack_require__, 53357, 23));
        // Go lets a SOCKS5 proxy resolve the name, which this library spells socks5h.
        return new SocksProxyAgent(proxy.replace(/^socks5:/, 'socks5h:'), options);
    }
    const { HttpsProxyAgent } = await Promise.all(/* import() */[__webpack_require__.e(7171), __webpack_require__.e(3669)]).then(__webpack_require__.t.bind(__webpack_require__, 3669, 23));
    return new HttpsProxyAgent(proxy, options);
}
/** Sends one request, with no retry and no redirect, and resolves when the headers have arrived. */
function send({ url, body, tls, idleTimeout, headers, ...options }) {
    return new Promise((resolve, reject) => {
        const length = body === undefined ? {} : { 'content-length': String(Buffer.byteLength(body)) };
        const request = (url.protocol === 'https:' ? (node_https__WEBPACK_IMPORTED_MODULE_1___default()) : (node_http__WEBPACK_IMPORTED_MODULE_0___default())).request(url, {
            ...tls,
            ...options,
            headers: { ...headers, ...length },
            timeout: idleTimeout,
        });
        request.on('timeout', () => {
            request.destroy(noAnswer());
            // What silenced this connection has likely silenced the idle ones too, and each would cost a retry.
            for (const socket of Object.values(options.agent.freeSockets).flat())
                socket?.destroy();
        });
        request.on('error', reject).end(body);
        request.on('response', (response) => {
            const zipped = headers['accept-encoding'] === 'gzip' && response.headers['content-encoding'] === 'gzip';
            const stream = zipped ? (0,node_stream__WEBPACK_IMPORTED_MODULE_2__.pipeline)(response, (0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.createGunzip)(), () => undefined) : response;
            resolve({ status: response.statusCode ?? 0, headers: response.headers, body: stream });
        });
    });
}
const noAnswer = () => Object.assign(new Error('no answer in time'), { code: 'ETIMEDOUT' });
/** Whether another try could help: not after a bad certificate, a mismatch of protocols or an unknown name. */
function isPassingFault(error) {
    if (error instanceof _system_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .WaybillError */ .Pz)
        return false;
    return !/CERT|SELF_SIGNED|UNABLE_TO_|ERR_SSL|ERR_OSSL|ERR_TLS|ERR_INVALID|EPROTO$|ENOTFOUND/.test((0,_system_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) ?? '');
}
/** The pause that a `Retry-After` header asks for, in milliseconds and at most a minute. */
function retryAfter(headers) {
    const value = headers['retry-after'];
    if (!value)
        return undefined;
    const ms = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
    return Number.isNaN(ms) ? undefined : Math.min(Math.max(ms, 0), 60_000);
}


/***/ }),

/***/ 6189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   iJ: () => (/* binding */ proxyFor),
/* harmony export */   n0: () => (/* binding */ bareHost)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);

const bareHost = (url) => url.hostname.replace(/^\[|\]$/g, '');
function isLoopback(url) {
    const host = bareHost(url);
    return host === 'localhost' || host === '::1' || ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host) === 4 && host.startsWith('127.'));
}
/** The proxy that the environment names for a URL, by the rules of Go programs such as kubectl. */
function proxyFor(url, env) {
    const variable = (name) => env[name] || env[name.toLowerCase()];
    const proxy = variable(url.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY');
    if (!proxy || isLoopback(url))
        return undefined;
    const exceptions = (variable('NO_PROXY') ?? '').toLowerCase().split(',');
    if (exceptions.some((entry) => excepts(entry.trim(), url)))
        return undefined;
    return proxy.includes('://') ? proxy : `http://${proxy}`;
}
function excepts(entry, url) {
    const host = bareHost(url);
    if (entry === '*')
        return true;
    if (entry.includes('/'))
        return inRange(entry, host);
    const [, name = entry, port] = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(entry) ? [] : (/^\[?(.*?)\]?:(\d+)$/.exec(entry) ?? []);
    if (!name || (port && port !== (url.port || (url.protocol === 'https:' ? '443' : '80'))))
        return false;
    const domain = name.replace(/^\*\./, '.');
    return domain.startsWith('.') ? host.endsWith(domain) : host === domain || host.endsWith(`.${domain}`);
}
function inRange(range, host) {
    const [network = '', bits] = range.split('/');
    const version = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(network);
    if (!version || version !== (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host) || !(Number(bits) <= (version === 4 ? 32 : 128)))
        return false;
    const family = version === 4 ? 'ipv4' : 'ipv6';
    const list = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    list.addSubnet(network, Number(bits), family);
    return list.check(host, family);
}


/***/ }),

/***/ 7379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ commandVariables),
/* harmony export */   P: () => (/* binding */ assertCommandsAllowed)
/* harmony export */ });
/* harmony import */ var _bundle_app_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23603);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52494);
/* harmony import */ var _system_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80684);
// The `before` and `after` commands of apps.



/** Refuses, before anything has changed, apps that run programs, unless the user allows that. */
function assertCommandsAllowed(apps, isAllowed, alternative = '') {
    const commands = apps.flatMap(({ name, entry }) => (0,_bundle_app_js__WEBPACK_IMPORTED_MODULE_0__/* .commandsOf */ .Kf)(entry).map(({ run }) => `${name}: ${run.join(' ')}`));
    if (commands.length === 0 || isAllowed)
        return;
    throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .refusal */ .x5)('commands-not-allowed', `The bundle runs commands. Review them, and pass --allow-commands${alternative}:\n${(0,_system_words_js__WEBPACK_IMPORTED_MODULE_2__/* .indent */ .pZ)(commands.join('\n'))}`);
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


/***/ }),

/***/ 30272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ keyText)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52494);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36290);




const isKeyText = (text) => /-----BEGIN |AGE-SECRET-KEY-/.test(text);
/** The text of keys that were given as text, plain or in base64, or as paths on lines of their own. */
function keyText(given, option, context) {
    const texts = given.flatMap((value) => {
        const inline = (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plainOrBase64 */ .N)(value, isKeyText);
        if (isKeyText(inline))
            return inline;
        const files = value.split('\n').flatMap((line) => (line.trim() ? node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(context.cwd, line.trim()) : []));
        // What is not a path may be a mangled key, so it is not shown.
        if (!files.every((file) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(file)))
            throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`${option} is neither an existing file nor the text of a key.`);
        return files.map((file) => (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g)((0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readInput */ .R5)(context, file)).text);
    });
    return texts.join('\n');
}


/***/ }),

/***/ 35420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ tooMuchSent),
/* harmony export */   x: () => (/* binding */ readBody)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52494);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11381);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80684);



const tooMuchSent = (limit) => (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)('limit-exceeded', `The server sent more than the limit of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .megabytes */ .ix)(limit)}.`);
async function readBody(body, limit = _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.unpackedBundleBytes) {
    const chunks = [];
    let size = 0;
    for await (const chunk of body) {
        size += chunk.length;
        if (size > limit)
            throw tooMuchSent(limit);
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}


/***/ }),

/***/ 58514:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ tarOf),
/* harmony export */   O_: () => (/* binding */ tarEntries),
/* harmony export */   bf: () => (/* binding */ isGzip)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var tar_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56118);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11381);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35420);




const isGzip = (bytes) => bytes[0] === 0x1f && bytes[1] === 0x8b;
/** Everything but the folders of a tar archive, gzipped or not: some browsers unzip a download and keep its name. */
function tarEntries(archive) {
    return new Promise((resolve, reject) => {
        const found = [];
        const entries = tar_stream__WEBPACK_IMPORTED_MODULE_1__.extract()
            .on('error', reject)
            .on('finish', () => resolve(found));
        entries.on('entry', ({ name, type, mode, mtime }, stream, next) => {
            const chunks = [];
            stream.on('error', reject).on('data', (chunk) => chunks.push(chunk));
            stream.on('end', () => {
                const entry = {
                    name: name.replace(/^(\.\/)+/, ''),
                    isFile: type === 'file',
                    content: Buffer.concat(chunks),
                    mode: mode & 0o777,
                    modified: mtime.getTime(),
                };
                if (type !== 'directory')
                    found.push(entry);
                next(found.length > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.bundleFiles ? tooManyEntries() : undefined);
            });
        });
        entries.end(isGzip(archive) ? (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(archive, { maxOutputLength: _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.unpackedBundleBytes }) : archive);
    });
}
const tooManyEntries = () => Object.assign(new Error(`it has more than ${_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.bundleFiles} files`), { code: 'ERR_BUFFER_TOO_LARGE' });
/** A tar archive with no time or owner in it. */
function tarOf(files) {
    const archive = tar_stream__WEBPACK_IMPORTED_MODULE_1__.pack();
    for (const { name, mode, content } of files)
        archive.entry({ name, mode, mtime: new Date(0) }, content);
    archive.finalize();
    return (0,_streams_js__WEBPACK_IMPORTED_MODULE_3__/* .readBody */ .x)(archive, Infinity);
}


/***/ }),

/***/ 23443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   To: () => (/* binding */ PREDICATE_TYPE),
/* harmony export */   Vj: () => (/* binding */ addProvenance),
/* harmony export */   aE: () => (/* binding */ readRecord)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92857);
/* harmony import */ var _bundle_waybill_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80342);
/* harmony import */ var _clients_github_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80705);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29207);
/* harmony import */ var _system_version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97697);





const PREDICATE_TYPE = 'https://slsa.dev/provenance/v1';
const text = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional();
/** What a chart was told about an API, where the opposite would have changed its output. */
const answerSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    chart: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    api: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    served: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    /** The objects that only the opposite answer gives, if that is known. There is no name where a later step may change it. */
    otherwise: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), name: text })).optional(),
});
/** A policy or a program, and how many objects it has looked at. */
const passedSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ check: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['policy', 'run']), name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), objects: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() });
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    version: text,
    time: text,
    origin: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        repository: text,
        commit: text,
        committed: text,
        ancestors: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
        ref: text,
        dirty: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
        workflow: text,
        run: text,
        actor: text,
        parent: text,
    })
        .default({}),
    inputs: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).default({}),
    tools: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).default({}),
    /** The apps that came from the render cache, each as `profile/app`. */
    cached: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).default([]),
    /** The profiles whose Secrets may be stored in the clear. */
    plaintextSecrets: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).default([]),
    /** The profiles whose namespace the command line chose over the config's. */
    redirected: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
    /** The config's profiles, each behind those that it comes `after`. */
    promotionOrder: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
    /** By `profile/app`. */
    apiAnswers: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(answerSchema)).optional(),
    /** The checks that have passed, by profile. */
    checks: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(passedSchema)).optional(),
    /** Where the checks' programs ran, relative to the working directory. */
    checksFolder: text,
});
/** Adds the in-toto statement to a bundle. It is the only file that holds a time, a commit or a run. */
function addProvenance(bundle, { dependencies, ...facts }, env) {
    const { origin } = facts;
    const apps = Object.values(bundle.waybill.profiles).flatMap((profile) => Object.values(profile.apps));
    const tools = {
        node: process.versions.node,
        ...Object.fromEntries(apps.flatMap((app) => Object.entries(app.tools))),
    };
    const record = { version: _system_version_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x, time: new Date().toISOString(), ...facts, tools };
    const uri = origin.repository && `git+${origin.repository}${origin.ref ? `@${origin.ref}` : ''}`;
    const source = origin.commit ? [{ uri, digest: { gitCommit: origin.commit } }] : [];
    const { builder, internalParameters, ...definition } = workflowBuild(env) ?? LOCAL_BUILD;
    const statement = {
        _type: 'https://in-toto.io/Statement/v1',
        subject: [{ name: _bundle_waybill_js__WEBPACK_IMPORTED_MODULE_0__/* .WAYBILL_FILE */ .eW, digest: { sha256: bundle.digest.replace('sha256:', '') } }],
        predicateType: PREDICATE_TYPE,
        predicate: {
            buildDefinition: {
                ...definition,
                internalParameters: { ...internalParameters, waybill: record },
                resolvedDependencies: [...source, ...new Map(dependencies.map((each) => [(0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .aB)(each), each])).values()],
            },
            runDetails: { builder: { id: builder }, metadata: { invocationId: origin.run, finishedOn: record.time } },
        },
    };
    bundle.files.set(_bundle_waybill_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVENANCE_FILE */ .LP, Buffer.from(`${(0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .aB)(statement, 2)}\n`));
}
const LOCAL_BUILD = {
    buildType: 'urn:waybill:build-type:local:v1',
    externalParameters: {},
    internalParameters: {},
    builder: 'urn:waybill:builder:local',
};
/** The fields of GitHub's build type for workflows. */
function workflowBuild(env) {
    const run = (0,_clients_github_js__WEBPACK_IMPORTED_MODULE_1__/* .currentRun */ .xh)(env);
    if (!run)
        return undefined;
    const workflow = env.GITHUB_WORKFLOW_REF ?? '';
    const [, path, ref = env.GITHUB_REF] = /^[^/]+\/[^/]+\/([^@]+)@(.+)$/.exec(workflow) ?? [];
    return {
        buildType: 'https://actions.github.io/buildtypes/workflow/v1',
        externalParameters: { workflow: { ref, repository: `${run.server}/${run.repository}`, path } },
        internalParameters: {
            github: {
                event_name: env.GITHUB_EVENT_NAME,
                repository_id: env.GITHUB_REPOSITORY_ID,
                repository_owner_id: env.GITHUB_REPOSITORY_OWNER_ID,
                runner_environment: env.RUNNER_ENVIRONMENT,
            },
        },
        builder: `${run.server}/${workflow || run.repository}`,
    };
}
const records = new WeakMap();
/** A bundle's own account of its render. Only a signature's certificate proves any of it. */
function readRecord(bundle) {
    const file = bundle.files.get(_bundle_waybill_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVENANCE_FILE */ .LP) ?? Buffer.alloc(0);
    const parse = () => recordSchema.safeParse((0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__.at)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(file), 'predicate', 'buildDefinition', 'internalParameters', 'waybill')).data;
    const record = records.get(file) ?? parse() ?? recordSchema.parse({});
    records.set(file, record);
    return record;
}


/***/ })

};
