export const id = 7843;
export const ids = [7843];
export const modules = {

/***/ 67843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  deployBundle: () => (/* binding */ deployBundle),
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/release/commands.ts
var commands = __webpack_require__(7379);
// EXTERNAL MODULE: ./src/release/installations.ts
var installations = __webpack_require__(90252);
// EXTERNAL MODULE: ./src/release/ledger/revisions.ts
var revisions = __webpack_require__(58533);
// EXTERNAL MODULE: ./src/release/shipment.ts
var release_shipment = __webpack_require__(6967);
// EXTERNAL MODULE: ./src/system/context.ts
var context = __webpack_require__(7510);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/github.ts
var github = __webpack_require__(35722);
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
        const covers = (deployment) => {
            const payload = typeof deployment.payload === 'string' ? (0,json/* parseJson */.qF)(deployment.payload) : deployment.payload;
            const recorded = [(0,json.at)(payload, 'apps') ?? []].flat();
            const hasApps = recorded.length === 0 || (apps.length > 0 && apps.every((app) => recorded.includes(app)));
            return (0,json/* stringAt */.bX)(payload, 'digest') === digest && hasApps;
        };
        try {
            for await (const deployment of this.github.list(`${this.route}?environment=${encodeURIComponent(profile)}`)) {
                if (!covers(deployment))
                    continue;
                for await (const { state } of this.github.list(`${this.route}/${(0,json/* numberAt */.tk)(deployment, 'id') ?? 0}/statuses`)) {
                    if (state === 'success')
                        return;
                }
            }
        }
        catch (error) {
            throw explained(error, 'read');
        }
        throw (0,errors/* refusal */.x5)(`Bundle ${(0,hash/* shortDigest */.VK)(digest)} has no successful deployment to ${profile}. Deploy it there first, with "record-deployment".`);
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

// EXTERNAL MODULE: ./src/trust/provenance.ts
var provenance = __webpack_require__(23443);
// EXTERNAL MODULE: ./src/commands/open-bundle.ts
var open_bundle = __webpack_require__(19269);
// EXTERNAL MODULE: ./src/commands/restore.ts + 1 modules
var restore = __webpack_require__(91314);
// EXTERNAL MODULE: ./src/commands/site.ts + 18 modules
var site = __webpack_require__(70927);
;// CONCATENATED MODULE: ./src/commands/deploy.ts











async function main(options, context) {
    const manifests = await (0,open_bundle/* openManifests */.de)(options, context);
    if (manifests)
        return deployBundle(manifests, { ...options, profile: [] }, context);
    return deployBundle(await (0,open_bundle/* openTrustedBundle */.iO)(options.bundle, options, context), options, context);
}
async function deployBundle({ bundle, ref, signer }, options, context) {
    const release = (0,site/* releaseOfBundle */.H)(bundle, options);
    const shipment = (0,release_shipment/* shipmentOf */.gk)(bundle, ref, release.profile, options.app);
    (0,commands/* requireLeaveForCommands */.io)(shipment.apps, options['allow-commands']);
    if (options['target-dir'] === undefined)
        await (0,installations/* requireTools */.PA)(shipment.apps.map(installations/* installationOf */.oJ), context);
    await (0,open_bundle/* unsealApps */.zO)(shipment.apps, options, context);
    const report = await onGitHub(shipment, release, options, context, () => (0,site/* withSite */.i)(release, options, context, ({ locked }) => locked(async (site) => {
        const first = await site.deploy(shipment);
        return first.outcome === 'failed' && options['rollback-on-failure']
            ? withRollback(first, options, site)
            : first;
    })));
    return { type: 'deployed', data: { ...report, signer } };
}
/** Runs a deploy only after those that it requires, and records it, as far as the options ask for either. */
async function onGitHub({ bundle }, release, options, context, deploy) {
    const { 'require-deployed': required, 'record-deployment': records } = options;
    if (required.length === 0 && !records)
        return deploy();
    const deployments = new Deployments(options.token, context);
    const deployed = { name: release.name, digest: bundle.digest, apps: options.app };
    for (const profile of required)
        await deployments.require(profile, deployed);
    if (!records)
        return deploy();
    const { repository, commit } = (0,provenance/* readRecord */.aE)(bundle).origin;
    const isOwnCommit = repository?.toLowerCase().endsWith(`/${context.env.GITHUB_REPOSITORY?.toLowerCase() ?? ''}`);
    const end = await deployments.begin(release.profile, deployed, isOwnCommit ? commit : undefined);
    let report;
    try {
        return (report = await deploy());
    }
    finally {
        await end(report?.outcome === 'succeeded');
    }
}
/** Restores the last good revision under the same lock. Whatever comes of that, the first failure is still reported. */
async function withRollback(report, options, site) {
    const good = (0,revisions/* lastGood */.mC)(site.revisions());
    if (!good) {
        (0,context/* warn */.R8)(site.context, 'There is no good revision to roll back to, so the failed one stays.');
        return report;
    }
    (0,context/* info */.pq)(site.context, `Revision ${report.revision} failed. Rolling back to revision ${good.revision}.`);
    try {
        return { ...report, rollback: await (0,restore/* restore */.P)(good, options, site) };
    }
    catch (error) {
        const problems = [
            ...report.problems,
            { message: 'The rollback could not start.' },
            ...(0,errors/* asWaybillError */.d_)(error).problems,
        ];
        return { ...report, problems };
    }
}


/***/ }),

/***/ 91314:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ restore)
});

// EXTERNAL MODULE: ./src/release/commands.ts
var commands = __webpack_require__(7379);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/release/shipment.ts
var shipment = __webpack_require__(6967);
;// CONCATENATED MODULE: ./src/release/restore.ts


/** What a revision ran, from the ledger's own copies. */
async function shipmentFromLedger(revision, release, read) {
    const bundles = new Map();
    const load = (digest) => (0,collections/* cached */.PO)(bundles, digest, () => read(digest));
    const apps = Object.entries(revision.apps).map(async ([name, digest]) => (0,shipment/* shippedApp */.F5)(await load(digest), release.profile, name));
    const [bundle, ...shipped] = await Promise.all([load(revision.digest), ...apps]);
    return { bundle, ref: revision.ref, apps: shipped, partial: false, restores: revision.revision };
}

// EXTERNAL MODULE: ./src/trust/policy.ts
var trust_policy = __webpack_require__(99742);
// EXTERNAL MODULE: ./src/commands/open-bundle.ts
var open_bundle = __webpack_require__(19269);
;// CONCATENATED MODULE: ./src/commands/restore.ts





/** Deploys an earlier revision from the ledger's copies, which are verified like any other bundle. */
async function restore(revision, options, site) {
    const { context } = site;
    const policy = (0,open_bundle/* policyOf */.US)(options, context);
    const shipment = await shipmentFromLedger(revision, site.release, site.load);
    const bundles = (0,collections/* unique */.Am)([shipment.bundle, ...shipment.apps.map(({ bundle }) => bundle)]);
    const [signer] = await Promise.all(bundles.map((bundle) => (0,trust_policy/* enforce */.F)(policy, bundle, context)));
    (0,commands/* requireLeaveForCommands */.io)(shipment.apps, options['allow-commands']);
    await (0,open_bundle/* unsealApps */.zO)(shipment.apps, options, context);
    return { ...(await site.deploy(shipment)), signer };
}


/***/ })

};
