export const id = 4467;
export const ids = [4467];
export const modules = {

/***/ 71029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/bundle/app.ts
var app = __webpack_require__(23603);
// EXTERNAL MODULE: ./src/bundle/bundle.ts + 1 modules
var bundle_bundle = __webpack_require__(31970);
// EXTERNAL MODULE: ./src/release/desired.ts
var release_desired = __webpack_require__(6471);
// EXTERNAL MODULE: ./src/bundle/installation.ts
var installation = __webpack_require__(74462);
// EXTERNAL MODULE: ./src/bundle/waybill.ts
var waybill = __webpack_require__(80342);
// EXTERNAL MODULE: ./src/kube/comparable.ts
var comparable = __webpack_require__(39217);
// EXTERNAL MODULE: ./src/kube/object.ts
var object = __webpack_require__(34374);
// EXTERNAL MODULE: ./src/kube/secrets.ts
var secrets = __webpack_require__(44540);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/release/decide/installations.ts
var installations = __webpack_require__(13359);
// EXTERNAL MODULE: ./src/release/decide/machines.ts
var machines = __webpack_require__(57138);
// EXTERNAL MODULE: ./src/release/decide/objects.ts
var objects = __webpack_require__(14062);
// EXTERNAL MODULE: ./src/release/report.ts + 1 modules
var report = __webpack_require__(98656);
// EXTERNAL MODULE: ./src/release/diff/objects.ts
var diff_objects = __webpack_require__(49601);
;// CONCATENATED MODULE: ./src/release/diff/bundles.ts













/** What differs between the apps of two bundles. It needs no cluster. */
function diffBundles(before, after) {
    const [old, fresh] = [index(before), index(after)];
    const changes = (0,collections/* unique */.Am)([...fresh.keys(), ...old.keys()]).flatMap((key) => changeBetween(old.get(key), fresh.get(key)) ?? []);
    const counts = (0,report/* countChanges */.xS)(changes, fresh.size - changes.filter(({ action }) => action !== 'delete').length);
    const operations = after.flatMap((app) => operationsBetween(before.find(({ name }) => name === app.name), app));
    return { changed: changes.length + operations.length > 0, counts, changes, operations };
}
/** Another deployer, and the commands that were added or removed. */
function operationsBetween(old, fresh) {
    const deployer = (0,installations/* deployStep */.c7)((0,installation/* installationOf */.oJ)(fresh), old ? [(0,installation/* installationOf */.oJ)(old)] : []);
    const commandsOf = (app) => ['before', 'after']
        .flatMap((when) => (app ? (0,installations/* commandSteps */.H$)(app.name, app.entry, when) : []))
        .flatMap((step) => (0,report/* operationOf */.zI)(step) ?? []);
    const onlyIn = (these, those, verb) => these
        .filter((each) => !those.some((other) => (0,json/* sameJson */.Vk)(other, each)))
        .map((each) => ({ ...each, description: `${verb} ${each.description}` }));
    const [earlier, later] = [commandsOf(old), commandsOf(fresh)];
    const change = deployer.action === 'change' ? (0,report/* operationOf */.zI)(deployer) : undefined;
    return [...(change ? [change] : []), ...onlyIn(earlier, later, 'remove'), ...onlyIn(later, earlier, 'add')];
}
function index(apps) {
    const sides = apps.flatMap((app) => {
        return (0,waybill/* filesIn */.nG)(app.entry, 'upgrade').flatMap((file) => {
            const isShipped = file.object ?? app.entry.deployer.name === 'files';
            return isShipped ? { app, file, ref: file.object ?? (0,machines/* fileRef */.M)(app.name, (0,waybill/* ownPath */.O4)(file)) } : [];
        });
    });
    return new Map(sides.map((side) => [`${(0,object/* keyOf */.TN)(side.ref)} ${side.file.role === 'hook'}`, side]));
}
function changeBetween(old, fresh) {
    const side = fresh ?? old;
    if (!side || old?.file.sha256 === fresh?.file.sha256)
        return undefined;
    const action = !old ? 'create' : fresh ? 'update' : 'delete';
    const change = { app: side.app.name, action, object: side.ref };
    if ([old, fresh].some((each) => each && !(0,bundle_bundle/* isReadable */.hS)(each.app.bundle, each.file))) {
        return { ...change, reason: action === 'update' ? 'sealed anew: only its key tells whether it changed' : 'sealed' };
    }
    if (!side.file.object) {
        const [before, after] = [old, fresh].map((each) => each && (0,bundle_bundle/* readContent */.c_)(each.app.bundle, each.file));
        return before && after?.equals(before)
            ? undefined
            : { ...change, ...(0,diff_objects/* diffFiles */.p)(before, after, old?.file.secret ?? fresh?.file.secret) };
    }
    const generated = old && fresh ? (fresh.file.generated ?? []) : [];
    const [before, after] = [old, fresh].map((each) => each && withoutKeys((0,bundle_bundle/* readObject */.Ag)(each.app.bundle, each.file), generated));
    if (before && after && (0,json/* sameJson */.Vk)((0,comparable/* comparable */.Z)(before), (0,comparable/* comparable */.Z)(after)))
        return undefined;
    const consequences = before && after && (0,objects/* consequencesOf */.W$)(before, after);
    return { ...change, ...consequences, ...(0,diff_objects/* describeChange */.u)(before, after, old?.file.secret ?? fresh?.file.secret) };
}
/** Generated keys differ between any two renders, and a deploy leaves them as they are. */
function withoutKeys(object, keys) {
    return keys.length > 0 ? { ...(0,json/* without */.FF)(object, 'stringData'), data: (0,json/* without */.FF)((0,secrets/* secretData */.rl)(object), ...keys) } : object;
}

// EXTERNAL MODULE: ./src/release/runner.ts + 6 modules
var runner = __webpack_require__(27583);
// EXTERNAL MODULE: ./src/commands/connect.ts + 52 modules
var connect = __webpack_require__(88496);
// EXTERNAL MODULE: ./src/commands/open-bundle.ts + 1 modules
var open_bundle = __webpack_require__(20446);
// EXTERNAL MODULE: ./src/commands/review.ts
var review = __webpack_require__(44368);
;// CONCATENATED MODULE: ./src/commands/diff.ts








async function main(request, context) {
    const { unsealKeys, failOnChange } = request;
    const manifests = await (0,open_bundle/* openManifests */.de)(request.bundle, request.store, context);
    const { bundle, ref } = manifests ?? (await (0,open_bundle/* openBundle */.hk)(request.bundle.ref, request.store, context));
    const release = (0,connect/* releaseOfBundle */.Ho)(bundle, manifests ? [] : request.bundle.profiles);
    const desired = (0,release_desired/* desiredFromBundle */.jj)(bundle, ref, release.profile, request.apps);
    if (request.against === undefined) {
        await (0,open_bundle/* unsealApps */.zO)(desired.apps, unsealKeys, context);
        const data = await (0,connect/* withTarget */.yY)(release, request.target, context, async (target) => (0,review/* comparisonOf */.jb)(await (0,runner/* makePlan */.Cs)(desired, target), target));
        return { type: 'compared', data, failOnChange };
    }
    const { name, profile, namespace } = release;
    const other = await (0,open_bundle/* openBundle */.hk)(request.against, request.store, context);
    const before = counterparts(other.bundle, profile, request.apps);
    if (unsealKeys.length > 0)
        await (0,open_bundle/* unsealApps */.zO)([...desired.apps, ...before], unsealKeys, context);
    const data = {
        name,
        profile,
        namespace,
        digest: bundle.digest,
        ref,
        against: other.ref,
        ...diffBundles(before, desired.apps),
    };
    return { type: 'compared', data, failOnChange };
}
/** The other bundle's apps in the same profile, or in its only one. */
function counterparts(bundle, profile, chosen) {
    const [name] = (0,bundle_bundle/* chooseProfile */.tk)(bundle, Object.keys(bundle.waybill.profiles).length > 1 ? profile : undefined);
    return (0,app/* appsOf */.OC)(bundle, name).filter((app) => chosen.length === 0 || chosen.includes(app.name));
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

/***/ 49601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ diffFiles),
/* harmony export */   u: () => (/* binding */ describeChange)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76563);
/* harmony import */ var _kube_comparable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39217);
/* harmony import */ var _kube_images_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70523);
/* harmony import */ var _kube_marks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15735);
/* harmony import */ var _kube_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44540);
/* harmony import */ var _kube_yaml_write_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25694);
/* harmony import */ var _system_redact_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78068);







/** Finding the shortest diff of two unrelated texts takes quadratic time. Past this many edits, all lines are shown. */
const MOST_EDITS = 4000;
/** The hunks of a unified diff. */
function diffText(before, after) {
    const patch = before && after
        ? (0,diff__WEBPACK_IMPORTED_MODULE_6__/* .structuredPatch */ .YB)('', '', before, after, '', '', { context: 3, maxEditLength: MOST_EDITS })
        : undefined;
    const lines = (text) => (text ? text.replace(/\n$/, '').split('\n') : []);
    const [old, fresh] = [lines(before), lines(after)];
    const whole = {
        oldStart: Math.min(old.length, 1),
        oldLines: old.length,
        newStart: Math.min(fresh.length, 1),
        newLines: fresh.length,
        lines: [...old.map((line) => `-${line}`), ...fresh.map((line) => `+${line}`)],
    };
    const hunks = (patch?.hunks ?? [whole]).map((hunk) => {
        return [`@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`, ...hunk.lines].join('\n');
    });
    return hunks.join('\n');
}
/** What may be shown of a change to an object, without the labels and annotations in `ignored`. */
function describeChange(before, after, secret = false, ignored = []) {
    const [old = [], fresh = []] = before && after && !secret
        ? [before, after].map((object) => (0,_kube_images_js__WEBPACK_IMPORTED_MODULE_1__/* .imagesOf */ .IC)([(0,_kube_comparable_js__WEBPACK_IMPORTED_MODULE_0__/* .comparable */ .Z)(object)]).map((image) => (0,_system_redact_js__WEBPACK_IMPORTED_MODULE_5__/* .redactDistinctive */ .MU)(image)))
        : [];
    const [dropped, added] = [old.filter((each) => !fresh.includes(each)), fresh.filter((each) => !old.includes(each))];
    const images = Array.from({ length: Math.max(dropped.length, added.length) }, (_, index) => ({
        from: dropped[index],
        to: added[index],
    }));
    return { diff: diffObjects(before, after, secret, ignored) || undefined, ...(images.length > 0 && { images }) };
}
/** A diff of two states of an object. The values of a Secret, or of a `secret` object, show only as changed or not. */
function diffObjects(before, after, secret, ignored) {
    // Our marks are shown only where they are the change, as when someone has removed them.
    const [old, fresh] = [before, after].map((object) => object && (0,_kube_comparable_js__WEBPACK_IMPORTED_MODULE_0__/* .comparable */ .Z)(object, before && after ? ignored : _kube_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .MARKS */ .j7));
    const show = (object, other, side) => {
        return object ? (0,_kube_yaml_write_js__WEBPACK_IMPORTED_MODULE_4__/* .writeYaml */ .V)((0,_kube_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .withHiddenValues */ .VV)(object, secret, other && { other, side })) : '';
    };
    return diffText(show(old, fresh, 'before'), show(fresh, old, 'after'));
}
/** What may be shown of a change to a plain file. */
function diffFiles(before, after, secret = false) {
    if (secret)
        return { reason: 'secret, so not shown' };
    if (before?.includes(0) || after?.includes(0))
        return { reason: 'not text' };
    return { diff: (0,_system_redact_js__WEBPACK_IMPORTED_MODULE_5__/* .redactDistinctive */ .MU)(diffText(before?.toString() ?? '', after?.toString() ?? '')) };
}


/***/ }),

/***/ 49567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92857);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
