export const id = 5849;
export const ids = [5849];
export const modules = {

/***/ 67843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/release/desired.ts
var release_desired = __webpack_require__(6471);
// EXTERNAL MODULE: ./src/clients/github.ts
var github = __webpack_require__(80705);
// EXTERNAL MODULE: ./src/system/context.ts
var context = __webpack_require__(7510);
// EXTERNAL MODULE: ./src/system/errors.ts + 1 modules
var errors = __webpack_require__(52494);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
;// CONCATENATED MODULE: ./src/trust/deployments.ts





/** The records of this repository in GitHub's Deployments API, where each profile is an environment. */
class Deployments {
    context;
    github;
    route;
    constructor(token, context) {
        this.context = context;
        const repository = context.env.GITHUB_REPOSITORY;
        if (!repository || !token)
            throw (0,errors/* badInput */.AN)('GitHub deployments need a token, and GITHUB_REPOSITORY set to OWNER/NAME.');
        this.github = new github/* GitHub */.gq(context, token);
        this.route = `/repos/${repository}/deployments`;
    }
    /** Refuses a digest that has never been deployed to `profile` with success. A later deploy there does not undo that. */
    async require(profile, { digest, apps }) {
        let wasUnchecked = false;
        const covers = (payload) => {
            const recorded = [(0,json.at)(payload, 'apps') ?? []].flat();
            const hasApps = recorded.length === 0 || (apps.length > 0 && apps.every((app) => recorded.includes(app)));
            return (0,json/* stringAt */.bX)(payload, 'digest') === digest && hasApps;
        };
        try {
            for await (const deployment of this.github.list(`${this.route}?environment=${encodeURIComponent(profile)}`)) {
                const payload = typeof deployment.payload === 'string' ? (0,json/* parseJson */.qF)(deployment.payload) : deployment.payload;
                if (!covers(payload))
                    continue;
                for await (const { state } of this.github.list(`${this.route}/${(0,json/* numberAt */.tk)(deployment, 'id') ?? 0}/statuses`)) {
                    if (state !== 'success')
                        continue;
                    if ((0,json.at)(payload, 'unchecked') !== true)
                        return;
                    wasUnchecked = true;
                }
            }
        }
        catch (error) {
            throw explained(error, 'read');
        }
        const reason = wasUnchecked
            ? `was deployed to ${profile} only with "no-wait", so its health was never checked. Deploy it there again without that.`
            : `has no successful deployment to ${profile}. Deploy it there first, with "record-deployment".`;
        throw (0,errors/* refusal */.x5)('not-deployed', `Bundle ${(0,hash/* shortDigest */.VK)(digest)} ${reason}`);
    }
    /** Records that a deploy begins, so that a missing permission shows before it. The result records how it ended. */
    async begin(profile, deployed, commit) {
        const { env } = this.context;
        const body = {
            ref: commit ?? env.GITHUB_SHA,
            task: 'deploy:waybill',
            environment: profile,
            description: `${deployed.name} ${(0,hash/* shortDigest */.VK)(deployed.digest)}`,
            payload: { ...deployed },
            // By default GitHub merges the default branch into the ref, and waits for all checks, this job among them.
            auto_merge: false,
            required_contexts: [],
        };
        const created = await this.github.request('POST', this.route, body).catch((error) => {
            throw explained(error, 'write');
        });
        return async (succeeded) => {
            const status = { state: succeeded ? 'success' : 'failure', log_url: (0,github/* currentRun */.xh)(env)?.url };
            await this.github
                .request('POST', `${this.route}/${(0,json/* numberAt */.tk)(created, 'id') ?? 0}/statuses`, status)
                .catch((error) => {
                (0,context/* warn */.R8)(this.context, `The outcome could not be recorded on GitHub: ${(0,errors/* messageOf */.bD)(error)}`);
            });
        };
    }
}
function explained(error, access) {
    const isDenied = error instanceof github/* GitHubError */.y_ && (error.lacksPermission || error.status === 404);
    return isDenied
        ? (0,errors/* badInput */.AN)(`The token may not ${access} deployments. Give the job the permission "deployments: ${access}".`)
        : error;
}

// EXTERNAL MODULE: ./src/commands/connect.ts + 52 modules
var connect = __webpack_require__(88496);
// EXTERNAL MODULE: ./src/commands/open-bundle.ts + 1 modules
var open_bundle = __webpack_require__(20446);
// EXTERNAL MODULE: ./src/commands/rollout.ts
var rollout = __webpack_require__(40051);
;// CONCATENATED MODULE: ./src/commands/deploy.ts





async function main(request, context) {
    const manifests = await (0,open_bundle/* openManifests */.de)(request.bundle, request.store, context);
    const { bundle, ref, signer } = manifests ?? (await (0,open_bundle/* openTrustedBundle */.iO)(request.bundle.ref, request.store, context));
    const release = (0,connect/* releaseOfBundle */.Ho)(bundle, manifests ? [] : request.bundle.profiles);
    const desired = (0,release_desired/* desiredFromBundle */.jj)(bundle, ref, release.profile, request.apps);
    await (0,rollout/* checkRollout */.W)(desired, request, context);
    const result = await onGitHub(desired, release, request, context, () => (0,rollout/* rollOut */.O)(desired, release, request, context));
    return result.type === 'deployed' ? { ...result, data: { ...result.data, signer } } : result;
}
/** Runs a deploy only after those that it requires, and records it, as far as the request asks for either. */
async function onGitHub({ digest, origin }, release, request, context, deploy) {
    const { requireDeployed, recordDeployment } = request;
    if (requireDeployed.length === 0 && !recordDeployment)
        return deploy();
    const deployments = new Deployments(request.store.token, context);
    const deployed = {
        name: release.name,
        digest,
        apps: request.apps,
        unchecked: !request.target.options.wait || undefined,
    };
    for (const profile of requireDeployed)
        await deployments.require(profile, deployed);
    if (!recordDeployment)
        return deploy();
    const isOwnCommit = origin.repository
        ?.toLowerCase()
        .endsWith(`/${context.env.GITHUB_REPOSITORY?.toLowerCase() ?? ''}`);
    const end = await deployments.begin(release.profile, deployed, isOwnCommit ? origin.commit : undefined);
    let result;
    try {
        return (result = await deploy());
    }
    finally {
        await end(result?.type === 'deployed' && result.data.outcome === 'succeeded');
    }
}


/***/ }),

/***/ 40051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ rollOut),
/* harmony export */   W: () => (/* binding */ checkRollout)
/* harmony export */ });
/* harmony import */ var _bundle_installation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74462);
/* harmony import */ var _deployers_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81454);
/* harmony import */ var _release_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7379);
/* harmony import */ var _release_rollback_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57105);
/* harmony import */ var _release_runner_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27583);
/* harmony import */ var _connect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88496);
/* harmony import */ var _open_bundle_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20446);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44368);
// What `deploy` and `run` share.








/** All that can fail without the target, so that it does before the lock is taken. */
async function checkRollout({ apps }, request, context) {
    (0,_release_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .assertCommandsAllowed */ .P)(apps, request.allowCommands);
    if (request.target.targetDir === undefined)
        await (0,_deployers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .assertToolsPresent */ .p)(apps.map(_bundle_installation_js__WEBPACK_IMPORTED_MODULE_0__/* .installationOf */ .oJ), context);
    await (0,_open_bundle_js__WEBPACK_IMPORTED_MODULE_6__/* .unsealApps */ .zO)(apps, request.unsealKeys, context);
}
function rollOut(desired, release, request, context) {
    return (0,_connect_js__WEBPACK_IMPORTED_MODULE_5__/* .withTarget */ .yY)(release, request.target, context, (target) => target.withLock(async (locked) => {
        const planned = await (0,_release_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .makePlan */ .Cs)(desired, locked);
        const refused = await (0,_review_js__WEBPACK_IMPORTED_MODULE_7__/* .refuseUnapproved */ .Bg)(planned, request.plan, locked);
        if (refused)
            return refused;
        const data = request.rollbackOnFailure
            ? await (0,_release_rollback_js__WEBPACK_IMPORTED_MODULE_3__/* .runWithRollback */ .A)(planned, locked, (earlier) => (0,_open_bundle_js__WEBPACK_IMPORTED_MODULE_6__/* .openCopies */ .Ku)(earlier, request, locked.context))
            : (await (0,_release_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runRevision */ .fg)(planned, locked)).report;
        return { type: 'deployed', data };
    }));
}


/***/ }),

/***/ 57105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ desiredByRollback),
  A: () => (/* binding */ runWithRollback)
});

// EXTERNAL MODULE: ./src/bundle/app.ts
var app = __webpack_require__(23603);
// EXTERNAL MODULE: ./src/bundle/bundle.ts + 1 modules
var bundle_bundle = __webpack_require__(31970);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/context.ts
var system_context = __webpack_require__(7510);
// EXTERNAL MODULE: ./src/system/debug.ts
var debug = __webpack_require__(95666);
// EXTERNAL MODULE: ./src/system/errors.ts + 1 modules
var errors = __webpack_require__(52494);
// EXTERNAL MODULE: ./src/trust/provenance.ts
var provenance = __webpack_require__(23443);
// EXTERNAL MODULE: ./src/kube/object.ts
var object = __webpack_require__(34374);
// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
// EXTERNAL MODULE: ./src/release/desired.ts
var desired = __webpack_require__(6471);
// EXTERNAL MODULE: ./src/release/ledger/revisions.ts
var ledger_revisions = __webpack_require__(58533);
// EXTERNAL MODULE: ./src/release/plan.ts
var release_plan = __webpack_require__(49390);
;// CONCATENATED MODULE: ./src/release/decide/rollback.ts
// Which version of which app a rollback means.







/** The rollback that the command means. Paused apps are left alone. */
function chooseRollback(ledger, wanted, paused) {
    const { revisions } = ledger;
    const named = namedRevision(revisions, wanted);
    if (named)
        return rollbackTo(named, named.revision, paused);
    const latest = revisions.at(-1);
    // A rollback that did not finish is tried again.
    if (latest?.restores !== undefined && latest.outcome !== 'succeeded')
        return rollbackTo(latest, latest.restores, [...paused, ...(latest.leftAlone ?? [])]);
    const found = (0,ledger_revisions/* previousGood */.Dp)(revisions);
    if (found)
        return rollbackTo(found, found.revision, [...paused, ...appsAlreadyAt(found, ledger)]);
    const only = appsWithOpenTakeovers(ledger).filter((app) => !paused.includes(app) && !(0,ledger_revisions/* lastGoodFor */.hJ)(app, revisions));
    if (latest && only.length > 0)
        return { digest: latest.digest, ref: latest.ref, restores: 0, apps: {}, scope: { only } };
    throw notFound('There is nothing to roll back to: no earlier good revision differs from the latest.', revisions);
}
function rollbackTo({ digest, ref, apps }, restores, except) {
    return { digest, ref, restores, apps: (0,json/* without */.FF)(apps, ...except), scope: { except } };
}
/** The apps that the revisions since then have not changed. Undoing those revisions is no reason to touch them. */
function appsAlreadyAt(revision, ledger) {
    const [running, latest] = [(0,ledger_revisions/* runningApps */.Og)(ledger), ledger.revisions.at(-1)?.apps];
    return Object.entries(revision.apps).flatMap(([app, digest]) => {
        const hasFailedSince = (0,collections/* own */.ZV)(ledger.unsettled, app) && !revision.unsettled?.includes(app);
        return (0,collections/* own */.ZV)(running, app) === digest && (0,collections/* own */.ZV)(latest, app) === digest && !hasFailedSince ? app : [];
    });
}
function namedRevision(revisions, wanted) {
    if (wanted.revision !== undefined) {
        const found = revisions.find(({ revision }) => revision === wanted.revision);
        if (!found)
            throw notFound(`There is no revision ${wanted.revision}.`, revisions);
        return found;
    }
    if (wanted.digest === undefined)
        return undefined;
    const prefix = `sha256:${wanted.digest.replace('sha256:', '')}`;
    const matching = revisions.filter(({ digest, restores }) => digest.startsWith(prefix) && restores !== 0);
    const found = matching.findLast(ledger_revisions/* isGood */.Kg) ?? matching.at(-1);
    if (!found)
        throw notFound(`No revision has the digest ${wanted.digest}.`, revisions);
    if (matching.some(({ digest }) => digest !== found.digest))
        throw (0,errors/* badInput */.AN)('Several digests start so. Give more of it.');
    return found;
}
function notFound(what, revisions) {
    const known = revisions.map(({ revision }) => revision).join(', ');
    return new errors/* WaybillError */.Pz('revision-not-found', {
        message: `${what} The ledger has revisions ${known}: see "history".`,
    });
}
function appsWithOpenTakeovers({ inventory, installations }) {
    return (0,collections/* unique */.Am)([...inventory, ...installations].flatMap(({ app, takeover }) => (takeover && !takeover.confirmed ? app : [])));
}
/**
 * What `--rollback-on-failure` does after a failed plan, or why it does nothing. Only the plan's own apps go back, each
 * to its last good version. One that has none goes back to what it took over, or else stays as it is.
 */
function rollbackAfterFailure(ledger, plan, results) {
    const running = (0,ledger_revisions/* runningApps */.Og)(ledger);
    const touched = new Set(results.apps.flatMap(({ name, outcome, touched }) => (touched || outcome === 'unchanged' ? name : [])));
    for (const { app, movedFrom } of (0,release_plan/* stepsOf */.B_)(plan.steps, 'object'))
        if (movedFrom && touched.has(app) && (0,desired/* inScope */.SB)(plan.scope, movedFrom))
            touched.add(movedFrom);
    const takingOver = appsWithOpenTakeovers(ledger);
    const candidates = (0,collections/* unique */.Am)([...plan.apps.map(({ name }) => name), ...touched]);
    const goodOf = new Map(candidates.map((app) => [app, (0,ledger_revisions/* lastGoodFor */.hJ)(app, ledger.revisions)]));
    const only = candidates.filter((app) => {
        const good = goodOf.get(app);
        if (!good)
            return takingOver.includes(app);
        return touched.has(app) || (0,collections/* own */.ZV)(ledger.unsettled, app) !== undefined || (0,collections/* own */.ZV)(running, app) !== (0,collections/* own */.ZV)(good.apps, app);
    });
    if (![...goodOf.values()].some(Boolean) && only.length === 0)
        return 'There is no good revision to roll back to, so the failed one stays.';
    if (only.length === 0)
        return 'The failed deploy changed no app, so there is nothing to roll back.';
    const newest = ledger.revisions.findLast((revision) => only.some((app) => goodOf.get(app) === revision));
    const { digest, ref } = newest ?? plan;
    const apps = Object.assign({}, ...only.map((app) => (0,collections/* pick */.Up)(goodOf.get(app)?.apps ?? {}, (name) => name === app)));
    const created = (0,release_plan/* stepsOf */.B_)(plan.steps, 'object').flatMap(({ action, ref }) => (action === 'create' ? (0,object/* keyOf */.TN)(ref) : []));
    return { digest, ref, restores: newest?.revision ?? 0, apps, scope: { only }, created };
}

// EXTERNAL MODULE: ./src/release/results.ts
var release_results = __webpack_require__(21539);
// EXTERNAL MODULE: ./src/release/runner.ts + 6 modules
var runner = __webpack_require__(27583);
// EXTERNAL MODULE: ./src/release/target.ts
var release_target = __webpack_require__(94420);
;// CONCATENATED MODULE: ./src/release/rollback.ts
// A rollback is a deploy from the ledger's own copies.













/** What the `rollback` command wants. The apps that the latest deploy had paused stay as they are. */
async function desiredByRollback(wanted, target) {
    const ledger = await target.ledger.read();
    const load = loaderFor(target);
    const latest = ledger.revisions.findLast(({ restores }) => restores === undefined);
    const bundle = latest && (await load(latest.digest).catch(release_target/* unlessDamaged */.A));
    const paused = (bundle && (0,bundle_bundle/* chooseProfile */.tk)(bundle, target.release.profile)[1].paused) ?? [];
    return desiredOf(chooseRollback(ledger, wanted, paused), target, load);
}
/**
 * Runs a plan and, if an app fails, rolls the plan's apps back under the same lock. `open` verifies and unseals what the
 * rollback deploys, and returns its signer. Whatever comes of the rollback, the first failure is still reported.
 */
async function runWithRollback(planned, target, open) {
    const { context } = target;
    const { report, results } = await (0,runner/* runRevision */.fg)(planned, target);
    if (report.outcome !== 'failed')
        return report;
    const rollback = report.apps.every(release_results/* isHealthy */.Wr)
        ? 'Every app is healthy, so nothing is rolled back.'
        : rollbackAfterFailure(await target.ledger.read(), planned.plan, results);
    if (typeof rollback === 'string')
        return ((0,system_context/* warn */.R8)(context, rollback), report);
    const goal = rollback.restores > 0 ? `revision ${rollback.restores}` : 'what was there before';
    (0,system_context/* info */.pq)(context, `Revision ${report.revision} failed. Rolling back to ${goal}.`);
    try {
        const desired = await desiredOf(rollback, target, loaderFor(target));
        const signer = await open(desired);
        const second = await (0,runner/* runRevision */.fg)(await (0,runner/* makePlan */.Cs)(desired, target), target);
        return { ...report, rollback: { ...second.report, signer } };
    }
    catch (error) {
        (0,debug/* debugError */.AO)(context, error);
        const lead = { message: 'The rollback could not start.', code: 'rollback-failed' };
        return { ...report, problems: [...report.problems, lead, ...(0,errors/* asWaybillError */.d_)(error).problems] };
    }
}
function loaderFor({ ledger }) {
    const bundles = new Map();
    return (digest) => (0,collections/* cached */.PO)(bundles, digest, () => ledger.loadBundle(digest));
}
async function desiredOf({ apps, ...rollback }, target, load) {
    const loadApps = async (digests) => {
        const all = Object.entries(digests).map(async ([name, digest]) => (0,app/* appsOf */.OC)(await load(digest), target.release.profile, [name]));
        return (await Promise.all(all)).flat();
    };
    const leftAlone = (0,collections/* pick */.Up)((0,ledger_revisions/* runningApps */.Og)(await target.ledger.read()), (app) => !(0,desired/* inScope */.SB)(rollback.scope, app));
    const [bundle, restored, others] = await Promise.all([
        rollback.restores > 0 ? load(rollback.digest) : undefined,
        loadApps(apps),
        loadApps(leftAlone),
    ]);
    return {
        ...rollback,
        action: 'rollback',
        bundle,
        origin: bundle ? (0,provenance/* readRecord */.aE)(bundle).origin : {},
        apps: restored,
        others,
    };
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
