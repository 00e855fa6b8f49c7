export const id = 4033;
export const ids = [4033];
export const modules = {

/***/ 64033:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/bundle/bundle.ts + 1 modules
var bundle_bundle = __webpack_require__(31970);
// EXTERNAL MODULE: ./src/bundle/waybill.ts
var waybill = __webpack_require__(80342);
// EXTERNAL MODULE: ./src/kube/comparable.ts
var comparable = __webpack_require__(39217);
// EXTERNAL MODULE: ./src/kube/object.ts
var object = __webpack_require__(34374);
// EXTERNAL MODULE: ./src/kube/secrets.ts
var secrets = __webpack_require__(44540);
// EXTERNAL MODULE: ./src/release/report.ts
var report = __webpack_require__(89823);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/diff/objects.ts
var objects = __webpack_require__(61351);
;// CONCATENATED MODULE: ./src/diff/bundles.ts









/** What differs between the apps of two bundles. It needs no cluster. */
function diffBundles(before, after) {
    const [old, fresh] = [index(before), index(after)];
    const changes = (0,collections/* unique */.Am)([...fresh.keys(), ...old.keys()]).flatMap((key) => changeBetween(old.get(key), fresh.get(key)) ?? []);
    return { changes, unchanged: fresh.size - changes.filter(({ action }) => action !== 'delete').length };
}
function index(apps) {
    const sides = apps.flatMap((app) => {
        return (0,waybill/* filesIn */.nG)(app.entry, 'upgrade').flatMap((file) => {
            const isShipped = file.object ?? app.entry.deployer.name === 'files';
            return isShipped ? { app, file, ref: file.object ?? (0,report/* fileRef */.M9)(`${app.name}/${(0,waybill/* ownPath */.O4)(file)}`) } : [];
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
            : { ...change, ...(0,objects/* diffFiles */.p)(before, after, old?.file.secret ?? fresh?.file.secret) };
    }
    const generated = old && fresh ? (fresh.file.generated ?? []) : [];
    const [before, after] = [old, fresh].map((each) => each && withoutKeys((0,bundle_bundle/* readObject */.Ag)(each.app.bundle, each.file), generated));
    if (before && after && (0,json/* sameJson */.Vk)((0,comparable/* comparable */.Z)(before), (0,comparable/* comparable */.Z)(after)))
        return undefined;
    return { ...change, ...(0,objects/* describeChange */.u)(before, after, old?.file.secret ?? fresh?.file.secret) };
}
/** Generated keys differ between any two renders, and a deploy leaves them as they are. */
function withoutKeys(object, keys) {
    return keys.length > 0 ? { ...(0,json/* without */.FF)(object, 'stringData'), data: (0,json/* without */.FF)((0,secrets/* secretData */.rl)(object), ...keys) } : object;
}

// EXTERNAL MODULE: ./src/release/shipment.ts
var release_shipment = __webpack_require__(6967);
// EXTERNAL MODULE: ./src/commands/open-bundle.ts
var open_bundle = __webpack_require__(19269);
// EXTERNAL MODULE: ./src/commands/site.ts + 18 modules
var site = __webpack_require__(70927);
;// CONCATENATED MODULE: ./src/commands/diff.ts






async function main(options, context) {
    const manifests = await (0,open_bundle/* openManifests */.de)(options, context);
    const { bundle, ref } = manifests ?? (await (0,open_bundle/* openBundle */.hk)(options.bundle, options, context));
    const release = (0,site/* releaseOfBundle */.H)(bundle, manifests ? { ...options, profile: [] } : options);
    const { name, profile, namespace } = release;
    const shipment = (0,release_shipment/* shipmentOf */.gk)(bundle, ref, profile, options.app);
    const other = options.against === undefined ? undefined : await (0,open_bundle/* openBundle */.hk)(options.against, options, context);
    const before = other && counterparts(other.bundle, profile, options.app);
    if (!before || options['unseal-key'].length > 0)
        await (0,open_bundle/* unsealApps */.zO)([...shipment.apps, ...(before ?? [])], options, context);
    const { changes, unchanged } = before
        ? diffBundles(before, shipment.apps)
        : await (0,site/* withSite */.i)(release, options, context, ({ diff }) => diff(shipment));
    const changed = changes.some(({ action }) => action !== 'keep');
    const counts = (0,report/* countChanges */.xS)(changes, unchanged);
    const data = { name, profile, namespace, digest: bundle.digest, ref, against: other?.ref, changed, counts, changes };
    return { type: 'compared', data, failOnChange: options['exit-code'] };
}
/** The other bundle's apps in the same profile, or in its only one. */
function counterparts(bundle, profile, chosen) {
    const [name] = (0,bundle_bundle/* chooseProfile */.tk)(bundle, Object.keys(bundle.waybill.profiles).length > 1 ? profile : undefined);
    return (0,release_shipment/* shipmentOf */.gk)(bundle, '', name, []).apps.filter((app) => chosen.length === 0 || chosen.includes(app.name));
}


/***/ }),

/***/ 61351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ diffFiles),
/* harmony export */   u: () => (/* binding */ describeChange)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76563);
/* harmony import */ var _kube_comparable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39217);
/* harmony import */ var _kube_images_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70523);
/* harmony import */ var _kube_marks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15735);
/* harmony import */ var _kube_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44540);
/* harmony import */ var _kube_yaml_write_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25694);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29207);
/* harmony import */ var _system_redact_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87872);








/** Finding the shortest diff of two unrelated texts takes quadratic time. Past this many edits, all lines are shown. */
const MOST_EDITS = 4000;
/** The hunks of a unified diff. */
function diffText(before, after) {
    const patch = before && after
        ? (0,diff__WEBPACK_IMPORTED_MODULE_7__/* .structuredPatch */ .YB)('', '', before, after, '', '', { context: 3, maxEditLength: MOST_EDITS })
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
    return (0,_system_redact_js__WEBPACK_IMPORTED_MODULE_6__/* .redact */ .E$)(hunks.join('\n'));
}
/** What may be shown of a change to an object. */
function describeChange(before, after, secret = false) {
    const [old = [], fresh = []] = before && after && !secret ? [before, after].map((object) => (0,_kube_images_js__WEBPACK_IMPORTED_MODULE_1__/* .imagesOf */ .IC)([(0,_kube_comparable_js__WEBPACK_IMPORTED_MODULE_0__/* .comparable */ .Z)(object)]).map(_system_redact_js__WEBPACK_IMPORTED_MODULE_6__/* .redact */ .E$)) : [];
    const [dropped, added] = [old.filter((each) => !fresh.includes(each)), fresh.filter((each) => !old.includes(each))];
    const images = Array.from({ length: Math.max(dropped.length, added.length) }, (_, index) => ({
        from: dropped[index],
        to: added[index],
    }));
    return { diff: diffObjects(before, after, secret), ...(images.length > 0 && { images }) };
}
/** A diff of two states of an object. The values of a Secret, or of a `secret` object, show only as changed or not. */
function diffObjects(before, after, secret) {
    // Our marks are shown only where they are the change, as when an object is adopted.
    const [old, fresh] = [before, after].map((object) => object && (0,_kube_comparable_js__WEBPACK_IMPORTED_MODULE_0__/* .comparable */ .Z)(object, before && after ? [] : _kube_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .MARKS */ .j7));
    const show = (object, other, side) => {
        return object ? (0,_kube_yaml_write_js__WEBPACK_IMPORTED_MODULE_4__/* .writeYaml */ .V)(secret || (0,_kube_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .isSecret */ .$f)(object) ? masked(object, other, side) : object) : '';
    };
    return diffText(show(old, fresh, 'before'), show(fresh, old, 'after'));
}
function masked(object, other, side) {
    const others = other && (0,_kube_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .secretPart */ .K2)(other);
    return (0,_kube_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .withHiddenValues */ .VV)(object, (value, path) => ((0,_system_json_js__WEBPACK_IMPORTED_MODULE_5__.at)(others, ...path) ?? value) === value ? '(hidden)' : `(hidden, ${side} the change)`);
}
/** What may be shown of a change to a plain file. */
function diffFiles(before, after, secret = false) {
    if (secret)
        return { reason: 'secret, so not shown' };
    if (before?.includes(0) || after?.includes(0))
        return { reason: 'not text' };
    return { diff: diffText(before?.toString() ?? '', after?.toString() ?? '') };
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


/***/ })

};
