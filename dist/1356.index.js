export const id = 1356;
export const ids = [1356];
export const modules = {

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


/***/ }),

/***/ 51356:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _release_ledger_revisions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58533);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76578);
/* harmony import */ var _restore_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91314);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70927);




async function main(options, context) {
    const wanted = { revision: options['to-revision'], digest: options['to-digest'] };
    if (wanted.revision && wanted.digest)
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)('Give either --to-revision or --to-digest.');
    const data = await (0,_site_js__WEBPACK_IMPORTED_MODULE_3__/* .withSite */ .i)(undefined, options, context, ({ locked }) => locked((site) => (0,_restore_js__WEBPACK_IMPORTED_MODULE_2__/* .restore */ .P)((0,_release_ledger_revisions_js__WEBPACK_IMPORTED_MODULE_0__/* .chooseRevision */ .Ne)(site.revisions(), wanted), options, site)));
    return { type: 'deployed', data };
}


/***/ })

};
