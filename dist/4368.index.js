export const id = 4368;
export const ids = [4368];
export const modules = {

/***/ 44368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ refuseUnapproved),
/* harmony export */   jb: () => (/* binding */ comparisonOf),
/* harmony export */   md: () => (/* binding */ dryRunOf)
/* harmony export */ });
/* harmony import */ var _release_plan_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92054);
/* harmony import */ var _release_runner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27583);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52494);



/** A plan as a reviewer sees it. */
async function comparisonOf(planned, target) {
    const { name, profile, namespace } = target.release;
    const { action, digest, ref, restores } = planned.plan;
    const summary = await (await Promise.all(/* import() */[__webpack_require__.e(6563), __webpack_require__.e(4974)]).then(__webpack_require__.bind(__webpack_require__, 24974))).describePlan(planned, target);
    const bundle = action === 'delete' ? {} : { digest, ref };
    return { name, profile, namespace, action, ...bundle, restores, plan: (0,_release_plan_value_js__WEBPACK_IMPORTED_MODULE_0__/* .planValue */ .D)(planned.plan), ...summary };
}
/** The result of `--dry-run`. */
async function dryRunOf(desired, target) {
    return { type: 'compared', data: await comparisonOf(await (0,_release_runner_js__WEBPACK_IMPORTED_MODULE_1__/* .makePlan */ .Cs)(desired, target), target), failOnChange: false };
}
/** The result to end with if a plan is not the approved one. */
async function refuseUnapproved(planned, approved, target) {
    if (approved === undefined || approved.trim() === (0,_release_plan_value_js__WEBPACK_IMPORTED_MODULE_0__/* .planValue */ .D)(planned.plan))
        return undefined;
    const comparison = await comparisonOf(planned, target);
    const error = (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .refusal */ .x5)('plan-changed', 'The plan is not the one that was approved, so nothing was changed. The bundle, the target or a live object is another. ' +
        `Review the new plan, and run it with --plan ${comparison.plan ?? ''}.`);
    return { type: 'compared', data: { ...comparison, error: (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorJson */ .dF)(error) }, failOnChange: false };
}


/***/ }),

/***/ 57138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ fileRef),
/* harmony export */   u: () => (/* binding */ decideForMachines)
/* harmony export */ });
/* harmony import */ var _bundle_app_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23603);
/* harmony import */ var _bundle_installation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74462);
/* harmony import */ var _bundle_waybill_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80342);
/* harmony import */ var _kube_marks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15735);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72368);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52494);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97277);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29207);
/* harmony import */ var _desired_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6471);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(49390);
/* harmony import */ var _installations_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13359);











const fileRef = (app, path) => ({
    apiVersion: 'waybill/v1',
    kind: 'File',
    name: `${app}/${path}`,
});
function decideForMachines(inputs, { folders, recovered }) {
    const { desired, ledger } = inputs;
    const entries = new Map(ledger.inventory.map((entry) => [entry.ref.name, entry]));
    const steps = folders.flatMap((folder) => {
        const app = folder.wanted && desired.apps.find(({ name }) => name === folder.installation.app);
        const own = app ? placingSteps(folder, app, entries, inputs) : removingSteps(folder, entries, inputs);
        return own.map((step) => ({
            ...step,
            host: folder.isRemote ? folder.machine : undefined,
            folder: folder.path,
        }));
    });
    const mentioned = new Set(steps.flatMap((step) => ('ref' in step ? step.ref.name : [])));
    const forgotten = ledger.inventory
        .filter(({ app, ref }) => (0,_desired_js__WEBPACK_IMPORTED_MODULE_7__/* .inScope */ .SB)(desired.scope, app) && !mentioned.has(ref.name))
        .map((entry) => ({ type: 'removal', action: 'forget', app: entry.app, ref: entry.ref, entry }));
    const working = new Set((0,_plan_js__WEBPACK_IMPORTED_MODULE_9__/* .stepsOf */ .B_)(steps, 'deployer').map(({ installation }) => (0,_bundle_installation_js__WEBPACK_IMPORTED_MODULE_1__/* .installationKey */ .Wc)(installation)));
    const apps = desired.apps.map((app) => {
        const installation = (0,_bundle_installation_js__WEBPACK_IMPORTED_MODULE_1__/* .installationOf */ .oJ)(app);
        const hasWork = working.has((0,_bundle_installation_js__WEBPACK_IMPORTED_MODULE_1__/* .installationKey */ .Wc)(installation));
        return {
            name: app.name,
            digest: app.bundle.digest,
            hash: (0,_bundle_app_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOfApp */ .H_)(app.entry, app.entry.files),
            installation,
            hasWork,
        };
    });
    return { apps, steps: [...steps, ...forgotten], recovered: { inventory: [], installations: recovered } };
}
function placingSteps(folder, { name, entry }, entries, inputs) {
    const { owner, finished, link, installation } = folder;
    const isOurs = owner === inputs.release.owner;
    if (!isOurs && owner !== undefined && !(owner && inputs.options.adopt)) {
        const whose = owner
            ? `belongs to release ${(0,_kube_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .describeOwner */ .$S)(owner)}`
            : 'has a "current" or "revisions" that Waybill did not make';
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .failure */ .V2)('owned-by-other', `${folder.path} on ${folder.machine} ${whose}. Give the app another "path".`);
    }
    const secret = new Set(entry.files.filter(_bundle_waybill_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsSecret */ .hK).map(_bundle_waybill_js__WEBPACK_IMPORTED_MODULE_2__/* .ownPath */ .O4));
    const files = fileSteps(folder, secret, entries);
    if (isOurs && finished === (0,_bundle_app_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOfApp */ .H_)(entry, entry.files) && files.every(({ action }) => action === 'unchanged'))
        return files;
    const known = inputs.ledger.installations.filter(({ app }) => app === name);
    const takeover = owner && !isOurs ? { previous: (0,_system_json_js__WEBPACK_IMPORTED_MODULE_6__/* .toJson */ .aB)({ owner, link, finished }) } : undefined;
    return [
        ...(0,_installations_js__WEBPACK_IMPORTED_MODULE_8__/* .commandSteps */ .H$)(name, entry, 'before'),
        (0,_installations_js__WEBPACK_IMPORTED_MODULE_8__/* .deployStep */ .c7)(installation, known, takeover),
        ...files,
        ...(0,_installations_js__WEBPACK_IMPORTED_MODULE_8__/* .commandSteps */ .H$)(name, entry, 'after'),
    ];
}
function removingSteps(folder, entries, { desired, ledger, release }) {
    const recorded = ledger.installations.find((each) => (0,_bundle_installation_js__WEBPACK_IMPORTED_MODULE_1__/* .installationKey */ .Wc)(each) === (0,_bundle_installation_js__WEBPACK_IMPORTED_MODULE_1__/* .installationKey */ .Wc)(folder.installation));
    const step = (0,_installations_js__WEBPACK_IMPORTED_MODULE_8__/* .retirementStep */ .u8)(recorded ?? folder.installation, desired);
    const files = folder.owner === release.owner && step.action !== 'handBack' ? fileSteps(folder, new Set(), entries) : [];
    return [step, ...files];
}
function fileSteps({ installation: { app }, files, wanted }, secretPaths, entries) {
    return (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .unique */ .Am)([...(wanted?.keys() ?? []), ...files.keys()]).map((path) => {
        const [ref, before, after] = [fileRef(app, path), files.get(path), wanted?.get(path)];
        const entry = entries.get(ref.name);
        const secret = secretPaths.has(path) || undefined;
        // Nobody knows what is in a file that someone else put there.
        const expects = before && expectationOf(before, !entry || Boolean(secret ?? entry.secret));
        if (!after) {
            const reason = entry ? undefined : 'added by hand';
            return {
                type: 'removal',
                action: 'delete',
                app,
                ref,
                entry: entry ?? { app, ref, secret: true },
                expects,
                reason,
            };
        }
        const step = { type: 'object', app, ref, secret, expects, write: true };
        if (!before?.content.equals(after.content))
            return { ...step, action: before ? 'update' : 'create' };
        return before.mode === after.mode
            ? { ...step, action: 'unchanged', write: false }
            : { ...step, action: 'update', reason: 'its mode differs' };
    });
}
/** Of a secret file only the time of its last write is used, so that no guess at its content can be tested. */
function expectationOf({ content, mode, modified }, isSecret) {
    return (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .sc)((0,_system_json_js__WEBPACK_IMPORTED_MODULE_6__/* .toJson */ .aB)([mode, isSecret ? modified : (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .sc)(content)])).slice(0, 32);
}


/***/ }),

/***/ 58533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dp: () => (/* binding */ previousGood),
/* harmony export */   Kg: () => (/* binding */ isGood),
/* harmony export */   Og: () => (/* binding */ runningApps),
/* harmony export */   hJ: () => (/* binding */ lastGoodFor)
/* harmony export */ });
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72368);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29207);
// Questions about a ledger's history.


const isGood = ({ outcome, applied }) => outcome === 'succeeded' || applied === true;
/** The digest that each app was last given. */
function runningApps({ apps, unsettled }) {
    return { ...(0,_system_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(apps, ({ digest }) => digest), ...unsettled };
}
/** The last good revision in which an app was healthy, or did not exist. */
function lastGoodFor(app, revisions) {
    return revisions.findLast((each) => isGood(each) && !each.unsettled?.includes(app));
}
/**
 * The last good revision that ran something else than the latest. One that left an app failed only counts while that
 * app still has the same version, so that a rollback never brings a failure back.
 */
function previousGood(revisions) {
    const latest = revisions.at(-1)?.apps;
    return revisions.findLast((each) => {
        const bringsFailureBack = each.unsettled?.some((app) => (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(each.apps, app) !== (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(latest, app));
        return isGood(each) && each.restores !== 0 && !bringsFailureBack && !(0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .Vk)(each.apps, latest);
    });
}


/***/ }),

/***/ 98656:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xS: () => (/* binding */ countChanges),
  zI: () => (/* binding */ operationOf),
  fS: () => (/* binding */ summarise),
  aC: () => (/* binding */ summarisePlan)
});

// EXTERNAL MODULE: ./src/system/words.ts
var words = __webpack_require__(80684);
// EXTERNAL MODULE: ./src/bundle/installation.ts
var bundle_installation = __webpack_require__(74462);
// EXTERNAL MODULE: ./src/kube/object.ts
var object = __webpack_require__(34374);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
;// CONCATENATED MODULE: ./src/release/describe-operation.ts



/** One line for a hook, a command, a namespace or a deployer. Undefined if there is nothing to tell. */
function describeOperation(step) {
    switch (step.type) {
        case 'hook':
            return `${(0,object/* describeRef */.Ro)(step.ref)} (${step.events.join(', ')})`;
        case 'command': {
            const { run, os } = step.command;
            const words = run.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : (0,json/* toJson */.aB)(word)));
            return `${step.when}: ${words.join(' ')}${os ? ` (on ${os.join(', ')})` : ''}`;
        }
        case 'namespace':
            return `create ${step.name}`;
        case 'deployer':
            return describeDeployerStep(step);
    }
}
/** A deployer that keeps no record does nothing but its objects' steps. */
function describeDeployerStep({ action, installation, before }) {
    const record = (0,bundle_installation/* recordOf */.zv)(installation);
    if (before)
        return `change from ${describeDeployer(before)} to ${describeDeployer(installation)}`;
    if (!record)
        return action === 'uninstall' ? 'remove the app' : undefined;
    const verbs = {
        run: 'update',
        change: 'update',
        takeover: 'take over',
        uninstall: 'remove',
        forget: 'remove',
        handBack: 'hand back',
    };
    return `${verbs[action]} ${record}`;
}
function describeDeployer(installation) {
    const { name, options } = installation.deployer;
    const shown = (0,json/* toJson */.aB)(options);
    return `${(0,bundle_installation/* recordOf */.zv)(installation) ?? name}${shown === '{}' ? '' : ` ${shown}`}`;
}

// EXTERNAL MODULE: ./src/release/plan.ts
var release_plan = __webpack_require__(49390);
// EXTERNAL MODULE: ./src/release/results.ts
var results = __webpack_require__(21539);
;// CONCATENATED MODULE: ./src/release/report.ts




/** A plan reads as if every step had been done, so a diff and a deploy's report cannot word it differently. */
function summarisePlan(plan, detailsOf = () => undefined) {
    const summary = summarise(plan, plan.steps.map(results/* done */.Vw), detailsOf);
    return { ...summary, operations: summary.operations.map((each) => ({ ...each, outcome: undefined })) };
}
function summarise(plan, results, detailsOf = () => undefined) {
    const resultOf = new Map(results.map((result) => [result.step, result]));
    const changes = [];
    const operations = [];
    for (const step of plan.steps) {
        const result = resultOf.get(step);
        if (!result)
            continue;
        if (step.type === 'object' || step.type === 'removal') {
            const change = changeOf(step, result);
            if (change)
                changes.push({ ...change, ...detailsOf(step) });
        }
        else {
            const operation = operationOf(step);
            if (operation)
                operations.push({ ...operation, ...detailsOf(step), outcome: result.outcome === 'done' ? 'done' : 'failed' });
        }
    }
    const unchanged = (0,release_plan/* stepsOf */.B_)(plan.steps, 'object').filter(({ action }) => action === 'unchanged').length;
    const changed = results.some(hasChanged);
    return { changed, counts: countChanges(changes, unchanged), changes, operations };
}
/** A hook or command that has failed may still have done something. */
function hasChanged({ step, outcome }) {
    const isAboutObject = step.type === 'object' || step.type === 'removal';
    return (0,release_plan/* isChange */.Xb)(step) && (!isAboutObject || ['done', 'removed', 'terminating'].includes(outcome));
}
function changeOf(step, { outcome, ref = step.ref, reason }) {
    const { app, host, action } = step;
    if (action === 'unchanged' || action === 'forget' || outcome === 'failed' || outcome === 'forgotten')
        return undefined;
    const change = { app, action, object: ref, host };
    if (outcome === 'removed')
        return { ...change, action: 'delete', reason: 'it was not created again' };
    if (outcome !== 'done')
        return { ...change, action: outcome === 'kept' ? 'keep' : outcome, reason };
    const takenFrom = step.takeover && (step.takeover.from ?? 'no release');
    if (step.type === 'removal')
        return {
            ...change,
            takenFrom,
            reason: step.takesAlong ? `takes along ${(0,words/* some */.zN)(step.takesAlong, 20)}` : (reason ?? step.reason),
        };
    const { overwritten, secretKeys, restarts, resize } = step;
    return { ...change, reason: step.reason, takenFrom, overwritten, secretKeys, restarts, grows: resize?.claims };
}
function operationOf(step) {
    const { app, type, host } = step;
    const description = describeOperation(step);
    return description
        ? { app, type, description, host, object: step.type === 'hook' ? step.ref : undefined }
        : undefined;
}
function countChanges(changes, unchanged) {
    const of = (...actions) => changes.filter(({ action }) => actions.includes(action)).length;
    const rare = Object.entries({ takenOver: of('takeover'), released: of('release'), terminating: of('terminating') });
    return {
        created: of('create'),
        updated: of('update', 'recreate'),
        unchanged,
        pruned: of('delete'),
        kept: of('keep'),
        ...Object.fromEntries(rare.filter(([, n]) => n > 0)),
    };
}


/***/ }),

/***/ 27583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Cs: () => (/* binding */ makePlan),
  st: () => (/* binding */ runDeletion),
  fg: () => (/* binding */ runRevision)
});

// EXTERNAL MODULE: ./src/kube/marks.ts
var marks = __webpack_require__(15735);
// EXTERNAL MODULE: ./src/kube/object.ts
var kube_object = __webpack_require__(34374);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/context.ts
var system_context = __webpack_require__(7510);
// EXTERNAL MODULE: ./src/system/debug.ts
var debug = __webpack_require__(95666);
// EXTERNAL MODULE: ./src/system/errors.ts + 1 modules
var system_errors = __webpack_require__(52494);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/words.ts
var words = __webpack_require__(80684);
// EXTERNAL MODULE: ./src/trust/origin.ts
var origin = __webpack_require__(37006);
// EXTERNAL MODULE: ./src/release/desired.ts
var desired = __webpack_require__(6471);
// EXTERNAL MODULE: ./src/release/ledger/revisions.ts
var ledger_revisions = __webpack_require__(58533);
// EXTERNAL MODULE: ./src/bundle/app.ts
var bundle_app = __webpack_require__(23603);
// EXTERNAL MODULE: ./src/bundle/installation.ts
var bundle_installation = __webpack_require__(74462);
// EXTERNAL MODULE: ./src/release/decide/installations.ts
var decide_installations = __webpack_require__(13359);
// EXTERNAL MODULE: ./src/release/decide/objects.ts
var objects = __webpack_require__(14062);
// EXTERNAL MODULE: ./src/release/decide/ownership.ts
var ownership = __webpack_require__(81163);
// EXTERNAL MODULE: ./src/kube/kinds.ts
var kinds = __webpack_require__(13154);
// EXTERNAL MODULE: ./src/release/decide/containers.ts
var containers = __webpack_require__(72460);
;// CONCATENATED MODULE: ./src/release/decide/preflight.ts






/** Fails with everything that the server rejects and that this deploy will not put right on its way. */
function preflight(all, observation, inputs) {
    const written = all.filter(({ step }) => step.write).map(({ object }) => object);
    const changingKinds = new Set(written.flatMap(({ ref, dryRun }) => (dryRun && (0,kube_object/* groupKind */.KH)(ref) === kinds/* CRD */.mm ? (0,kinds/* definedKind */.IV)(dryRun.source) : [])));
    const shippedNamespaces = written.flatMap(({ ref }) => ((0,kube_object/* groupKind */.KH)(ref) === 'Namespace' ? ref.name : []));
    const namespaces = new Set([...observation.missingNamespaces, ...shippedNamespaces, inputs.release.namespace]);
    const names = new Set([...namespaces, ...written.map(({ ref }) => ref.name)]);
    const isPremature = ({ cause, words }, namespace = '') => cause === 'early' ||
        (cause === 'no-namespace'
            ? namespaces.has(namespace)
            : cause === 'missing' && words.some((word) => names.has(word)));
    const problems = all.flatMap(({ object: { ref, resource, live, dryRun }, step }) => {
        if ((0,kinds/* isBuiltIn */.qi)(ref) && resource?.apiVersion !== ref.apiVersion) {
            const remedy = resource ? `Use ${resource.apiVersion}.` : 'Check the kind and its apiVersion.';
            return { message: `${(0,kube_object/* describeRef */.Ro)(ref)}: this cluster has no ${ref.kind} in ${ref.apiVersion}. ${remedy}` };
        }
        if (step.hasFinished)
            return [];
        const volumes = dryRun && step.write && !live?.metadata.deletionTimestamp ? volumeProblems((0,kube_object/* describeRef */.Ro)(ref), dryRun, inputs) : [];
        if (volumes.length > 0)
            return volumes;
        if (step.action === 'recreate')
            return (0,containers/* isContainer */.u_)(ref) && !live?.metadata.deletionTimestamp ? lossByRecreating(step, observation) : [];
        const rejection = dryRun?.rejection;
        if (!rejection || changingKinds.has((0,kube_object/* groupKind */.KH)(ref)) || isPremature(rejection, ref.namespace))
            return [];
        return describeRejection((0,kube_object/* describeRef */.Ro)(ref), rejection, inputs);
    });
    if (problems.length === 0)
        return;
    const lead = `The cluster would reject ${problems.length === 1 ? 'an object' : `${problems.length} objects`}, so nothing was changed.`;
    throw new system_errors/* WaybillError */.Pz('preflight-failed', [{ message: lead }, ...problems]);
}
/** A rollback is not refused for a size that it cannot bring back. It restores all the rest. */
function volumeProblems(name, { shrinking = [], resize }, { desired }) {
    const shrinks = (desired.action === 'rollback' ? [] : shrinking).map(({ name: template, from, to }) => `${name} would shrink "${template}" from ${from} to ${to}, which no claim can. Set it to ${from}, or move the data to a new StatefulSet.`);
    const [refusal] = resize?.refusals ?? [];
    const remedy = "The claims must be bound, their StorageClass needs allowVolumeExpansion, and the deploy's credentials must be able to list and patch them.";
    const growths = refusal === undefined ? [] : [`${name} cannot grow its claims. ${refusal.replace(/\.?$/, '.')} ${remedy}`];
    return [...shrinks, ...growths].map((message) => ({ message, code: 'immutable-field' }));
}
function lossByRecreating({ ref }, { contents }) {
    const held = (0,collections/* own */.ZV)(contents, (0,kube_object/* keyOf */.TN)(ref)) ?? '';
    if (typeof held === 'object' && !held[0])
        return [];
    const what = typeof held === 'object' && held[0] ? (0,kube_object/* describeRef */.Ro)((0,kube_object/* refOf */.H8)(held[0])) : 'whatever it holds';
    const message = `${(0,kube_object/* describeRef */.Ro)(ref)} cannot be changed in place, and recreating it would delete ${what}. Remove what it holds first.`;
    return [{ message, code: 'immutable-field' }];
}
function describeRejection(name, { cause, text }, { desired }) {
    if (cause !== 'immutable') {
        const remedy = cause === 'no-namespace' ? " Add a Namespace object for it, or make it the app's namespace." : '';
        return { message: `${name}: ${text}${remedy}` };
    }
    const how = desired.action === 'rollback' ? 'Delete it, or annotate the live object' : 'Rename it, or annotate it';
    const message = `${name} cannot be changed in place. ${text} ${how} with ${marks/* RECREATE */.kt}: "true" to have it deleted and created again.`;
    return { message, code: 'immutable-field' };
}

// EXTERNAL MODULE: ./src/release/decide/removals.ts
var decide_removals = __webpack_require__(38705);
;// CONCATENATED MODULE: ./src/release/decide/cluster.ts









function decideForCluster(given, observation) {
    const { desired, release, options } = given;
    const ledger = { ...given.ledger, inventory: [...given.ledger.inventory, ...observation.recovered] };
    const inputs = { ...given, ledger };
    const entries = new Map(ledger.inventory.map((entry) => [(0,kube_object/* keyOf */.TN)(entry.ref), entry]));
    const observedApps = new Map(observation.apps.map((app) => [app.name, app]));
    const apps = desired.apps.flatMap((app) => {
        const observed = observedApps.get(app.name);
        if (!observed)
            return [];
        const decided = observed.objects.map((object) => ({
            object,
            step: (0,objects/* objectStep */.YP)(observed, object, entries.get((0,kube_object/* keyOf */.TN)(object.ref)), inputs),
        }));
        return { app, observed, decided, objects: observed.objects, record: (0,bundle_installation/* recordOf */.zv)((0,bundle_installation/* installationOf */.oJ)(app)) };
    });
    if (!options.adopt)
        (0,ownership/* assertNoForeignObjects */.cN)(apps, release);
    preflight(apps.flatMap(({ decided }) => decided), observation, inputs);
    const removals = (0,decide_removals/* removalSteps */.On)(observation, apps.flatMap(({ decided }) => decided.map(({ object: { ref, live }, step }) => ({ ref, live, isChanging: step.write }))), inputs);
    const installations = (0,collections/* groupBy */.$z)(ledger.installations, ({ app }) => app);
    const planned = apps.map(({ app, observed, decided }) => planApp(app, observed, decided.map(({ step }) => step), installations.get(app.name) ?? [], inputs));
    const retirements = (0,decide_installations/* retiredBy */.Ty)(desired, ledger.installations).flatMap((installation) => {
        const step = (0,decide_installations/* retirementStep */.u8)(installation, desired);
        const hooks = step.action === 'uninstall' ? (0,collections/* own */.ZV)(observation.removalHooks, (0,bundle_installation/* installationKey */.Wc)(installation)) : undefined;
        return [step, ...hookSteps(step.app, hooks ?? [])];
    });
    return {
        apps: planned.map(({ app }) => app),
        steps: [...namespaceSteps(observation), ...planned.flatMap(({ steps }) => steps), ...retirements, ...removals],
        recovered: { inventory: observation.recovered, installations: [] },
    };
}
function planApp({ name, entry, bundle }, observed, objects, known, { ledger }) {
    const installation = (0,bundle_installation/* installationOf */.oJ)({ name, entry, bundle });
    const hash = (0,bundle_app/* hashOfApp */.H_)(entry, observed.files);
    const hasWork = observed.state !== 'installed' || (0,collections/* own */.ZV)(ledger.apps, name)?.hash !== hash || objects.some(({ write }) => write);
    const app = { name, digest: bundle.digest, hash, installation, hasWork };
    if (!hasWork)
        return { app, steps: objects };
    const steps = [
        ...(0,decide_installations/* commandSteps */.H$)(name, entry, 'before'),
        (0,decide_installations/* deployStep */.c7)(installation, known, isOurs(installation, ledger.installations) ? undefined : observed.foreignRecord),
        ...hookSteps(name, observed.hooks),
        ...objects,
        ...(0,decide_installations/* commandSteps */.H$)(name, entry, 'after'),
    ];
    return { app, steps };
}
/** Whether a tool's record has become the release's. Someone who then runs the tool by hand does not undo that. */
function isOurs(installation, known) {
    if (!(0,bundle_installation/* recordOf */.zv)(installation))
        return true;
    const same = known.find((each) => (0,bundle_installation/* installationKey */.Wc)(each) === (0,bundle_installation/* installationKey */.Wc)(installation));
    return same !== undefined && (!same.takeover || same.takeover.confirmed === true);
}
const hookSteps = (app, hooks) => hooks.map((hook) => ({ type: 'hook', app, ...hook }));
/** A namespace that the bundle ships has a step of its own. */
function namespaceSteps({ missingNamespaces, apps }) {
    const isShipped = (name) => apps.some(({ objects }) => objects.some(({ ref }) => (0,kube_object/* groupKind */.KH)(ref) === 'Namespace' && ref.name === name));
    return missingNamespaces.filter((name) => !isShipped(name)).map((name) => ({ type: 'namespace', app: '', name }));
}

// EXTERNAL MODULE: ./src/release/decide/machines.ts
var machines = __webpack_require__(57138);
;// CONCATENATED MODULE: ./src/release/decide/index.ts




/** Decides every step of a revision, and throws if it should not start. It reads nothing but its arguments. */
function decide(inputs, observation) {
    const { action, digest, ref, scope, restores, origin, apps } = inputs.desired;
    const staying = new Set(apps.map(({ name }) => name));
    const { revisions } = inputs.ledger;
    return {
        ...{ action, digest, ref, scope, restores, origin: { repository: origin.repository, commit: origin.commit } },
        target: observation.identity,
        owner: inputs.release.owner,
        removedApps: Object.keys((0,ledger_revisions/* runningApps */.Og)(inputs.ledger)).filter((app) => (0,desired/* inScope */.SB)(scope, app) && !staying.has(app)),
        base: revisions.at(-1)?.revision ?? 0,
        ...(observation.type === 'cluster'
            ? decideForCluster(inputs, observation)
            : (0,machines/* decideForMachines */.u)(inputs, observation)),
    };
}

// EXTERNAL MODULE: ./src/release/ledger/format.ts + 1 modules
var format = __webpack_require__(63653);
// EXTERNAL MODULE: ./src/release/plan.ts
var release_plan = __webpack_require__(49390);
;// CONCATENATED MODULE: ./src/release/ledger/intent.ts







/**
 * Records a pending revision before anything else is written. The inventory becomes the union of old and new, and
 * each app with work counts as unsettled, so whatever a killed deploy leaves behind, the next one finds.
 */
function recordIntent(ledger, plan, intent) {
    const running = (0,ledger_revisions/* runningApps */.Og)(ledger);
    const changing = {
        ...(0,collections/* pick */.Up)(running, (app) => plan.removedApps.includes(app)),
        ...Object.fromEntries(plan.apps.filter(({ hasWork }) => hasWork).map(({ name, digest }) => [name, digest])),
    };
    // Whoever left a revision pending no longer holds the lock.
    const closed = ledger.revisions.map((each) => each.outcome === 'pending' ? { ...each, outcome: 'interrupted' } : each);
    return (0,format/* withFormat */.AS)({
        ...ledger,
        repository: (plan.action === 'deploy' ? plan.origin.repository : undefined) ?? ledger.repository,
        revisions: plan.action === 'delete' ? closed : [...closed, pendingRevision(ledger, plan, intent)],
        apps: (0,collections/* mapValues */.LG)(ledger.apps, (last, app) => ((0,collections/* own */.ZV)(changing, app) ? { digest: last.digest } : last)),
        unsettled: { ...ledger.unsettled, ...changing },
        installations: intendedInstallations(ledger, plan),
        inventory: intendedInventory(ledger, plan, intent.originals),
        bundles: { ...ledger.bundles, ...intent.bundles },
    });
}
function pendingRevision(ledger, plan, { author }) {
    const others = (0,collections/* pick */.Up)((0,ledger_revisions/* runningApps */.Og)(ledger), (app) => !(0,desired/* inScope */.SB)(plan.scope, app));
    const leftAlone = Object.keys(others);
    const unsettled = leftAlone.filter((app) => (0,collections/* own */.ZV)(ledger.unsettled, app));
    return {
        revision: plan.base + 1,
        outcome: 'pending',
        digest: plan.digest,
        ref: plan.ref,
        apps: { ...others, ...Object.fromEntries(plan.apps.map(({ name, digest }) => [name, digest])) },
        leftAlone: leftAlone.length > 0 ? leftAlone : undefined,
        unsettled: unsettled.length > 0 ? unsettled : undefined,
        restores: plan.restores,
        commit: plan.origin.commit,
        ...author,
    };
}
function intendedInstallations(ledger, plan) {
    const known = [
        ...ledger.installations,
        ...plan.recovered.installations.map((each) => ({ ...each, recovered: true })),
    ];
    const all = new Map(known.map((each) => [(0,bundle_installation/* installationKey */.Wc)(each), each]));
    const taken = (0,release_plan/* stepsOf */.B_)(plan.steps, 'deployer').filter(({ action }) => action === 'takeover');
    for (const { name, installation } of plan.apps) {
        const [key, step] = [(0,bundle_installation/* installationKey */.Wc)(installation), taken.find(({ app }) => app === name)];
        const takeover = step ? { revision: plan.base + 1, previous: step.previous } : all.get(key)?.takeover;
        all.set(key, { ...installation, takeover, recovered: all.get(key)?.recovered });
    }
    return [...all.values()];
}
function intendedInventory(ledger, plan, originals) {
    const entries = new Map([...ledger.inventory, ...plan.recovered.inventory].map((each) => [(0,kube_object/* keyOf */.TN)(each.ref), each]));
    // What comes with a tool's record is in no inventory yet.
    for (const { action, entry } of (0,release_plan/* stepsOf */.B_)(plan.steps, 'removal'))
        if (action !== 'forget' && !entries.has((0,kube_object/* keyOf */.TN)(entry.ref)))
            entries.set((0,kube_object/* keyOf */.TN)(entry.ref), entry);
    for (const step of plan.steps) {
        if (!(step.type === 'object' && step.write) && !(step.type === 'removal' && step.takeover))
            continue;
        const key = (0,kube_object/* keyOf */.TN)(step.ref);
        const entry = entries.get(key) ?? { app: step.app, ref: step.ref };
        const original = step.takeover && (0,collections/* own */.ZV)(originals, key);
        const recreated = step.action === 'recreate' || undefined;
        entries.set(key, {
            ...entry,
            wasKept: entry.wasKept ?? (step.type === 'object' ? step.dropsKeepMark : undefined),
            movingTo: entry.app === step.app ? entry.movingTo : step.app,
            secret: entry.secret ?? (step.type === 'object' ? step.secret : undefined),
            takeover: original
                ? { revision: plan.base + 1, original, viaTool: step.takeover.viaTool, recreated }
                : entry.takeover,
        });
    }
    return [...entries.values()];
}

// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/release/results.ts
var release_results = __webpack_require__(21539);
;// CONCATENATED MODULE: ./src/release/ledger/outcome.ts







/** Records how a revision ended, from its results alone. `before` is the ledger as it was before the intent. */
function recordOutcome({ before, pending }, plan, results, ending) {
    const resultOf = new Map(results.steps.map((result) => [result.step, result]));
    const isGood = ending.outcome === 'succeeded' || ending.applied === true;
    const unfinished = new Set(plan.steps.filter((step) => isPruning(step) && !hasEnded(resultOf.get(step))).map(({ app }) => app));
    const retired = new Set(plan.steps
        .filter(release_plan/* isRetirement */.E2)
        .flatMap(({ app, installation }) => (unfinished.has(app) ? [] : (0,bundle_installation/* installationKey */.Wc)(installation))));
    const deployed = new Set(plan.apps.map(({ installation }) => (0,bundle_installation/* installationKey */.Wc)(installation)));
    const installations = pending.installations
        .filter((each) => !retired.has((0,bundle_installation/* installationKey */.Wc)(each)))
        .map((each) => (isGood && deployed.has((0,bundle_installation/* installationKey */.Wc)(each)) ? confirmed(each) : each));
    return (0,format/* withFormat */.AS)({
        ...pending,
        revisions: pending.revisions.map((each) => (each.outcome === 'pending' ? { ...each, ...ending } : each)),
        ...settledApps(before, pending, plan, results, isGood ? plan.removedApps.filter((app) => !unfinished.has(app)) : []),
        installations,
        inventory: forgetUnfinished(settledInventory(pending, plan, resultOf, isGood), results),
    });
}
const isPruning = (step) => step.type === 'removal' || (0,release_plan/* isRetirement */.E2)(step);
const hasEnded = (result) => result !== undefined && result.outcome !== 'failed';
/** A healthy app is settled at its new digest, a removed one is gone, and one that was never touched is as it was. */
function settledApps(before, pending, plan, results, gone) {
    const reported = new Map(results.apps.map((app) => [app.name, app]));
    const healthy = plan.apps.filter(({ name }) => (0,release_results/* isHealthy */.Wr)(reported.get(name) ?? { outcome: 'skipped' }));
    const pruned = new Set(results.steps.map(({ step }) => step.app));
    const untouched = new Set([
        ...plan.apps.map(({ name }) => name).filter((name) => !reported.get(name)?.touched),
        ...plan.removedApps.filter((app) => !pruned.has(app)),
    ]);
    const undone = (now, then) => (0,json/* without */.FF)({ ...(0,collections/* pick */.Up)(now, (app) => !untouched.has(app)), ...(0,collections/* pick */.Up)(then, (app) => untouched.has(app)) }, ...gone);
    return {
        apps: {
            ...undone(pending.apps, before.apps),
            ...Object.fromEntries(healthy.map(({ name, digest, hash }) => [name, { digest, hash }])),
        },
        unsettled: (0,json/* without */.FF)(undone(pending.unsettled, before.unsettled), ...healthy.map(({ name }) => name)),
    };
}
function settledInventory(pending, plan, resultOf, isGood) {
    const entries = new Map(pending.inventory.map((entry) => [(0,kube_object/* keyOf */.TN)(entry.ref), entry]));
    // A file has one entry and a step on each machine, so it is settled only when all of them are.
    const wanted = (0,collections/* groupBy */.$z)((0,release_plan/* stepsOf */.B_)(plan.steps, 'object'), ({ ref }) => (0,kube_object/* keyOf */.TN)(ref));
    for (const [key, steps] of (0,collections/* groupBy */.$z)((0,release_plan/* stepsOf */.B_)(plan.steps, 'removal'), ({ entry }) => (0,kube_object/* keyOf */.TN)(entry.ref))) {
        const outcomes = steps.map((step) => (step.action === 'keep' ? 'kept' : resultOf.get(step)?.outcome));
        const entry = entries.get(key);
        if (wanted.has(key) || !entry)
            continue;
        if (outcomes.every((each) => each === 'done' || each === 'forgotten'))
            entries.delete(key);
        else if (isGood && entry.takeover?.viaTool && steps[0].action !== 'release')
            entries.set(key, confirmed(entry));
    }
    const isCurrent = (step) => !step.write || resultOf.get(step)?.outcome === 'done';
    for (const [key, steps] of wanted) {
        if (!steps.every(isCurrent))
            continue;
        const [step] = steps;
        const { app, hash, secret } = step;
        const result = resultOf.get(step);
        const ref = result?.ref ?? step.ref;
        const { takeover, wasKept, recovered } = entries.get(key) ?? {};
        const entry = {
            app,
            ref,
            hash,
            stamp: step.write ? result?.stamp : step.stamp,
            secret,
            takeover,
            recovered,
        };
        if (result?.ref)
            entries.delete(key);
        entries.set((0,kube_object/* keyOf */.TN)(ref), isGood ? confirmed(entry) : { ...entry, wasKept });
    }
    return [...entries.values()];
}
/** A Job that is gone counts as done by its hash. One that may have failed loses that, so that it runs again. */
function forgetUnfinished(inventory, { apps }) {
    const keys = new Set(apps.flatMap(({ unfinished = [] }) => unfinished));
    return inventory.map((entry) => (keys.has((0,kube_object/* keyOf */.TN)(entry.ref)) ? (0,json/* without */.FF)(entry, 'hash', 'stamp') : entry));
}
function confirmed(each) {
    return each.takeover ? { ...each, takeover: { ...each.takeover, confirmed: true } } : each;
}

;// CONCATENATED MODULE: ./src/release/ledger/trim.ts




/** Drops the oldest revisions, their bundles, and the takeovers that no rollback can reach back before. */
function trim(ledger, limit) {
    const revisions = revisionsToKeep(ledger, limit);
    const used = new Set([
        ...revisions.flatMap(({ digest, apps }) => [digest, ...Object.values(apps)]),
        ...Object.values(ledger.apps).map(({ digest }) => digest),
        ...Object.values(ledger.unsettled),
    ]);
    const oldest = revisions[0]?.revision ?? 0;
    const expire = (each) => each.takeover?.confirmed && each.takeover.revision <= oldest ? (0,json/* without */.FF)(each, 'takeover') : each;
    return (0,format/* withFormat */.AS)({
        ...ledger,
        revisions,
        installations: ledger.installations.map(expire),
        inventory: ledger.inventory.map(expire),
        bundles: (0,collections/* pick */.Up)(ledger.bundles, (digest) => used.has(digest)),
    });
}
/** The revisions that stay: at most `limit`, but always the latest and each app's last good one. */
function revisionsToKeep({ revisions }, limit) {
    const lastGood = revisions.findLast(ledger_revisions/* isGood */.Kg);
    const forUnsettled = (lastGood?.unsettled ?? []).map((app) => (0,ledger_revisions/* lastGoodFor */.hJ)(app, revisions));
    const kept = new Set([revisions.at(-1), lastGood, ...forUnsettled].filter(Boolean));
    for (const each of [(0,ledger_revisions/* previousGood */.Dp)(revisions), ...revisions.toReversed()])
        if (each && kept.size < limit)
            kept.add(each);
    return revisions.filter((each) => kept.has(each));
}

// EXTERNAL MODULE: ./src/release/report.ts + 1 modules
var report = __webpack_require__(98656);
;// CONCATENATED MODULE: ./src/release/runner.ts
// Observe, decide, execute, record: one revision, on any target.


















/** Works out what a revision would do, and throws if it should not start. It writes nothing. */
async function makePlan(desired, target) {
    const { release, options, context } = target;
    const ledger = await target.ledger.read();
    const inputs = { desired, ledger, release, options };
    (0,format/* assertUnderstood */.ip)(ledger, desired.scope);
    (0,ownership/* assertSameRepository */.n7)(inputs);
    (0,decide_installations/* assertInstallable */.QW)(desired, ledger.installations);
    const { observation, executor } = await target.observe(desired, ledger);
    const plan = decide(inputs, observation);
    const { inventory, installations } = plan.recovered;
    const found = [...inventory.map(({ ref }) => (0,kube_object/* describeRef */.Ro)(ref)), ...installations.map(({ app }) => `folder ${app}`)];
    if (found.length > 0) {
        const lost = `Release ${(0,marks/* describeOwner */.$S)(release.owner)} has no ledger, so its history is lost.`;
        (0,system_context/* warn */.R8)(context, `${lost} A deploy takes what has its marks back into the inventory: ${(0,words/* some */.zN)(found)}.`);
    }
    return { plan, desired, ledger, observation, executor: executor(plan) };
}
/** Makes one revision, under the lock. Until the intent is recorded a failure throws; from then on it is reported. */
async function runRevision(planned, target) {
    const { plan } = planned;
    const { release, context } = target;
    const revision = plan.base + 1;
    const pending = await begin(planned, target);
    const what = plan.restores === 0 ? 'Undoing the takeover' : `Deploying ${(0,hash/* shortDigest */.VK)(plan.digest)}`;
    (0,system_context/* info */.pq)(context, `${what} as revision ${revision} of ${(0,marks/* describeOwner */.$S)(release.owner)}.`);
    const { results, ending } = await execute(planned, target);
    const ledger = trim(recordOutcome({ before: planned.ledger, pending }, plan, results, ending), target.options.historyLimit);
    const errors = [...results.errors];
    await target.ledger.close(ledger).catch((error) => {
        errors.push((0,system_errors/* asWaybillError */.d_)(error));
        if (!context.signal.aborted)
            (0,system_context/* warn */.R8)(context, 'The outcome could not be recorded. The next deploy will set that right.');
    });
    const reported = new Map(results.apps.map((app) => [app.name, app]));
    const apps = plan.apps.map(({ name, installation: { deployer, needs } }) => {
        const { outcome = 'skipped', seconds = 0 } = reported.get(name) ?? {};
        return { name, deployer: deployer.name, needs, outcome, seconds };
    });
    const report = {
        ...{ name: release.name, profile: release.profile, namespace: release.namespace },
        ...{ digest: plan.digest, ref: plan.ref, revision, restores: plan.restores },
        outcome: ending.outcome === 'succeeded' && errors.length > 0 ? 'failed' : ending.outcome,
        apps,
        ...conclude(plan, { ...results, errors }, target),
    };
    return { report, results };
}
/** Removes a release's objects and then its ledger, under the lock. After a failure the ledger stays, for another try. */
async function runDeletion(planned, target) {
    const { plan, executor } = planned;
    const pending = await begin(planned, target);
    const { results, ending } = await execute(planned, target);
    const finish = async () => {
        if (ending.outcome !== 'succeeded')
            return void (await target.ledger.close(recordOutcome({ before: planned.ledger, pending }, plan, results, ending)));
        await target.ledger.erase();
        return executor.finishDeletion?.(results);
    };
    const last = await finish().catch((error) => ({ errors: [(0,system_errors/* asWaybillError */.d_)(error)] }));
    return conclude(plan, (0,release_results/* joinResults */.FU)(results, last ?? {}), target);
}
/** Stores what a rollback will need, and records the intent. */
async function begin({ plan, desired, ledger, executor }, target) {
    const originals = await executor.prepare();
    const bundles = {};
    for (const bundle of (0,collections/* unique */.Am)([desired.bundle, ...desired.apps.map((app) => app.bundle)]))
        if (bundle)
            bundles[bundle.digest] = await target.ledger.saveBundle(bundle, (0,collections/* own */.ZV)(ledger.bundles, bundle.digest));
    const author = { ...(0,origin/* currentAuthor */.t_)(target.context.env), time: new Date().toISOString() };
    const pending = recordIntent(ledger, plan, { bundles, originals, author });
    await target.ledger.save(pending);
    return pending;
}
/** Deploys the apps, and prunes only if all of them became healthy. */
async function execute({ plan, executor }, { context: { signal } }) {
    const deployed = await executor.apply();
    const isApplied = deployed.errors.length === 0 && deployed.apps.filter(release_results/* isHealthy */.Wr).length === plan.apps.length;
    const isPruned = isApplied && !signal.aborted;
    const all = (0,release_results/* joinResults */.FU)(deployed, isPruned ? await executor.prune() : {});
    if (isPruned && all.errors.length === 0)
        return { results: all, ending: { outcome: 'succeeded' } };
    const results = (0,release_results/* joinResults */.FU)(all, { errors: signal.aborted ? [(0,system_errors/* asWaybillError */.d_)(signal.reason)] : [] });
    const error = results.errors[0]?.problems[0]?.message.split('\n')[0]?.slice(0, 300);
    return {
        results,
        ending: { outcome: signal.aborted ? 'interrupted' : 'failed', applied: isApplied || undefined, error },
    };
}
/** Sums up the results, and logs what a user should not miss in them. */
function conclude(plan, { steps, errors }, { context }) {
    const summary = (0,report/* summarise */.fS)(plan, steps);
    for (const { action, object, reason = '', overwritten } of summary.changes) {
        const name = (0,kube_object/* describeRef */.Ro)(object);
        if (overwritten)
            (0,system_context/* warn */.R8)(context, `${name} had been edited by hand. Restored: ${overwritten.join(', ')}.`);
        if (action === 'keep')
            (0,system_context/* info */.pq)(context, `Kept ${name}: ${reason}.`);
        if (action === 'terminating')
            (0,system_context/* info */.pq)(context, `${name} is not gone yet: ${reason}.`);
    }
    for (const { step } of steps)
        if (step.type === 'object' && step.action === 'unchanged' && step.reason)
            (0,system_context/* warn */.R8)(context, `${(0,kube_object/* describeRef */.Ro)(step.ref)}: ${step.reason}.`);
    for (const error of errors)
        (0,debug/* debugError */.AO)(context, error);
    return { ...summary, problems: (0,system_errors/* distinct */.dM)(errors.flatMap(({ problems }) => problems)) };
}


/***/ })

};
