export const id = 4974;
export const ids = [4974];
export const modules = {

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
        return object ? (0,_kube_yaml_write_js__WEBPACK_IMPORTED_MODULE_4__/* .writeYaml */ .Vd)((0,_kube_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .withHiddenValues */ .VV)(object, secret, other && { other, side })) : '';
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

/***/ 24974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describePlan: () => (/* binding */ describePlan)
/* harmony export */ });
/* harmony import */ var _bundle_app_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23603);
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31970);
/* harmony import */ var _bundle_waybill_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80342);
/* harmony import */ var _kube_marks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15735);
/* harmony import */ var _kube_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34374);
/* harmony import */ var _kube_original_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68958);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(72368);
/* harmony import */ var _decide_objects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14062);
/* harmony import */ var _ledger_revisions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58533);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(49390);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98656);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(94420);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(49601);
// The diffs of a plan's steps. They are made only to be shown, so a deploy does not pay for them.













async function describePlan(planned, target) {
    const { plan, observation } = planned;
    if (observation.type === 'machines')
        return (0,_report_js__WEBPACK_IMPORTED_MODULE_8__/* .summarisePlan */ .aC)(plan, fileDetails(planned, observation));
    const [ofObject, ofHook] = [await objectDetails(planned, observation, target), await hookDetails(planned, target)];
    return (0,_report_js__WEBPACK_IMPORTED_MODULE_8__/* .summarisePlan */ .aC)(plan, (step) => (step.type === 'hook' ? ofHook(step) : ofObject(step)));
}
async function objectDetails({ plan, ledger }, observation, target) {
    const objects = new Map(observation.apps.flatMap((app) => app.objects).map((each) => [(0,_kube_object_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(each.ref), each]));
    const leftovers = new Map(observation.leftovers.map((each) => [each.entry, each]));
    const entries = [...ledger.inventory, ...plan.recovered.inventory];
    const wasSecret = new Set(entries.filter(({ secret }) => secret).map(({ ref }) => (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(ref)));
    const released = (0,_plan_js__WEBPACK_IMPORTED_MODULE_11__/* .stepsOf */ .B_)(plan.steps, 'removal').filter(({ action }) => action === 'release');
    const originals = await target.ledger.loadOriginals(released.map(({ entry }) => entry));
    return (step) => {
        if (step.type === 'removal') {
            const live = leftovers.get(step.entry)?.live;
            if (step.action === 'delete')
                return (0,_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .describeChange */ .u)(live, undefined, step.entry.secret);
            const original = originals.get((0,_kube_object_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(step.ref));
            return step.action === 'release'
                ? (0,_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .describeChange */ .u)(live, original && (0,_kube_original_js__WEBPACK_IMPORTED_MODULE_5__/* .completed */ .s)(original, live), step.entry.secret, _kube_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .MARKS */ .j7)
                : undefined;
        }
        const object = step.type === 'object' && step.action !== 'takeover' ? objects.get((0,_kube_object_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(step.ref)) : undefined;
        if (step.type !== 'object' || !object?.dryRun)
            return undefined;
        const { ref, live, dryRun } = object;
        const hidden = step.takeover && live ? (0,_decide_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .takeoverMarks */ .gi)(live, dryRun) : [];
        const after = live ? (0,_decide_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .objectAfter */ ._k)(object, dryRun) : (0,_kube_object_js__WEBPACK_IMPORTED_MODULE_4__/* .sentObject */ .ui)(dryRun.source, ref);
        return (0,_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .describeChange */ .u)(live, after, step.secret ?? wasSecret.has((0,_kube_object_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(ref)), hidden);
    };
}
/** A hook is shown against the one in the bundle that its app runs now, because the live one is often deleted. */
async function hookDetails({ plan, desired, ledger }, target) {
    const running = (0,_ledger_revisions_js__WEBPACK_IMPORTED_MODULE_7__/* .runningApps */ .Og)(ledger);
    const bundles = new Map();
    const load = (digest) => target.ledger.loadBundle(digest).catch(_target_js__WEBPACK_IMPORTED_MODULE_9__/* .unlessDamaged */ .A);
    const previous = new Map();
    for (const app of (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_12__/* .unique */ .Am)((0,_plan_js__WEBPACK_IMPORTED_MODULE_11__/* .stepsOf */ .B_)(plan.steps, 'hook').map((step) => step.app))) {
        const digest = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_12__/* .own */ .ZV)(running, app);
        const bundle = digest === undefined ? undefined : await (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_12__/* .cached */ .PO)(bundles, digest, () => load(digest));
        previous.set(app, bundle && (0,_bundle_app_js__WEBPACK_IMPORTED_MODULE_0__/* .appsOf */ .OC)(bundle, target.release.profile, [app])[0]);
    }
    return ({ app, ref, events }) => {
        const when = events.some((event) => event.endsWith('-install')) ? 'install' : 'upgrade';
        const [before, after] = [previous.get(app), desired.apps.find(({ name }) => name === app)].map((each) => hookIn(each, ref, when));
        return after && (0,_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .describeChange */ .u)(before?.object, after.object, before?.secret ?? after.secret);
    };
}
function hookIn(app, ref, phase) {
    const file = app &&
        (0,_bundle_waybill_js__WEBPACK_IMPORTED_MODULE_2__/* .filesIn */ .nG)(app.entry, phase).find(({ role, object }) => role === 'hook' && object?.kind === ref.kind && object.name === ref.name);
    return file && (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__/* .isReadable */ .hS)(app.bundle, file)
        ? { object: (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__/* .readObject */ .Ag)(app.bundle, file), secret: file.secret }
        : undefined;
}
function fileDetails({ ledger }, { folders }) {
    const entries = new Map(ledger.inventory.map((entry) => [entry.ref.name, entry]));
    return (step) => {
        if ((step.type !== 'object' && step.type !== 'removal') || step.reason)
            return undefined;
        const folder = folders.find(({ machine, path }) => path === step.folder && machine === (step.host ?? machine));
        const path = step.ref.name.slice(step.app.length + 1);
        const [before, after] = [folder?.files.get(path)?.content, folder?.wanted?.get(path)?.content];
        const entry = entries.get(step.ref.name);
        // Nobody knows what is in a file that the ledger does not list.
        const isUnknown = before !== undefined && !entry;
        return (0,_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .diffFiles */ .p)(before, after, isUnknown || (entry?.secret ?? (step.type === 'object' && step.secret)));
    };
}


/***/ })

};
