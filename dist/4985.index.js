export const id = 4985;
export const ids = [4985];
export const modules = {

/***/ 84985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diffLive: () => (/* binding */ diffLive)
/* harmony export */ });
/* harmony import */ var _kube_object_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34374);
/* harmony import */ var _kube_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44540);
/* harmony import */ var _release_changes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20316);
/* harmony import */ var _release_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83873);
/* harmony import */ var _release_plan_item_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28110);
/* harmony import */ var _release_plan_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21374);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29207);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61351);








/** What a deploy would do, from the same plan that a deploy makes. */
async function diffLive(shipment, target) {
    const ledger = await _release_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .Ledger */ .O.read(target.release, target.client);
    const plan = await (0,_release_plan_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .makePlan */ .C)(shipment, ledger.data, target);
    const items = plan.apps.flatMap((app) => app.items);
    const pruned = await Promise.all(plan.leftovers.map(async (leftover) => {
        const change = (0,_release_changes_js__WEBPACK_IMPORTED_MODULE_7__/* .changeOfLeftover */ .Z)(leftover);
        if (!change || change.action === 'keep' || !leftover.resource)
            return change ?? [];
        const live = await target.client.get((0,_release_plan_item_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(leftover, leftover.resource));
        (0,_kube_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .hideSecretValues */ .jw)(live);
        return { ...change, ...(0,_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .describeChange */ .u)(live, undefined, leftover.entry.secret) };
    }));
    const wasSecret = new Set(ledger.data.inventory.filter(({ secret }) => secret).map(({ ref }) => (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(ref)));
    const applied = items.flatMap((item) => {
        const change = (0,_release_changes_js__WEBPACK_IMPORTED_MODULE_7__/* .changeOfItem */ .N)(item);
        return change
            ? {
                ...change,
                ...(0,_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .describeChange */ .u)(item.live, afterDeploy(item), item.file.secret ?? wasSecret.has((0,_kube_object_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(item.ref))),
            }
            : [];
    });
    return { changes: [...applied, ...pruned.flat()], unchanged: items.length - applied.length };
}
/** Where the server could not be asked, the object laid over the live one is the nearest thing. */
function afterDeploy(item) {
    return item.preview ?? (0,_system_json_js__WEBPACK_IMPORTED_MODULE_5__/* .mergePatch */ .bW)(item.live, (0,_release_plan_item_js__WEBPACK_IMPORTED_MODULE_3__/* .desiredOf */ .OO)(item));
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
