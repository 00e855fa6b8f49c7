export const id = 5193;
export const ids = [5193];
export const modules = {

/***/ 75193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diffMachines: () => (/* binding */ diffMachines)
/* harmony export */ });
/* harmony import */ var _release_machines_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26379);
/* harmony import */ var _release_machines_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67869);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61351);



/** What a deploy would change on each machine. */
async function diffMachines(shipment, fleet) {
    const { data } = await _release_machines_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .MachineLedger */ .dZ.read(fleet.release, fleet.machines);
    const placements = await (0,_release_machines_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .planPlacements */ .yn)(shipment, data, fleet);
    const entries = [...data.inventory, ...shipment.apps.flatMap(_release_machines_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .fileEntriesOf */ .Y3)];
    const namesOf = (list) => new Set(list.map(({ ref }) => ref.name));
    const [known, secret] = [namesOf(entries), namesOf(entries.filter((entry) => entry.secret))];
    const changes = placements.flatMap(({ name, changes, shelf, wanted }) => changes.map((change) => {
        const file = change.object.name.slice(name.length + 1);
        const [before, after] = [shelf.files.get(file)?.content, wanted.get(file)?.content];
        if (before && after?.equals(before))
            return { ...change, reason: 'its mode differs' };
        // Nobody knows what is in a file that someone else put there.
        if (!known.has(change.object.name))
            return { ...change, reason: 'added by hand' };
        return { ...change, ...(0,_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .diffFiles */ .p)(before, after, secret.has(change.object.name)) };
    }));
    return { changes, unchanged: (0,_release_machines_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .countUnchanged */ .JI)(placements) };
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
