export const id = 3050;
export const ids = [3050];
export const modules = {

/***/ 30689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ describeBundle)
/* harmony export */ });
/* harmony import */ var _bundle_app_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23603);
/* harmony import */ var _bundle_waybill_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80342);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72368);
/* harmony import */ var _trust_provenance_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23443);




function describeBundle(bundle, ref, signer) {
    const profiles = Object.entries(bundle.waybill.profiles).map(([name, profile]) => ({
        name,
        namespace: profile.namespace,
        partial: profile.partial,
        preview: profile.preview,
        apps: Object.entries(profile.apps).map(([appName, app]) => {
            const { namespace, deployer, needs, images } = app;
            const objects = (0,_bundle_waybill_js__WEBPACK_IMPORTED_MODULE_1__/* .filesIn */ .nG)(app, 'upgrade').flatMap(({ object }) => object ?? []);
            return {
                name: appName,
                namespace,
                deployer: deployer.name,
                needs,
                images,
                objects,
                supplied: (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessEmpty */ .A5)((0,_bundle_app_js__WEBPACK_IMPORTED_MODULE_0__/* .suppliedTo */ .Sl)([app])),
                sealed: app.files.filter(({ sealed }) => sealed).length,
            };
        }),
    }));
    const provenance = (0,_trust_provenance_js__WEBPACK_IMPORTED_MODULE_2__/* .readRecord */ .aE)(bundle);
    const rankOf = (profile) => provenance.promotionOrder?.indexOf(profile) ?? 0;
    return {
        name: bundle.waybill.name,
        digest: bundle.digest,
        ref,
        profiles: profiles.sort((a, b) => rankOf(a.name) - rankOf(b.name)),
        provenance,
        signed: bundle.files.has(_bundle_waybill_js__WEBPACK_IMPORTED_MODULE_1__/* .SIGNATURE_FILE */ .I9),
        signer,
    };
}


/***/ }),

/***/ 63050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _stores_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99286);
/* harmony import */ var _stores_reference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26763);
/* harmony import */ var _trust_provenance_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23443);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30689);
/* harmony import */ var _open_bundle_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19269);





async function main(request, context) {
    const destinations = request.to.map(_stores_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDestination */ .G2);
    const { bundle, signer } = await (0,_open_bundle_js__WEBPACK_IMPORTED_MODULE_4__/* .openTrustedBundle */ .iO)(request.ref, request.store, context);
    const plaintext = request.plaintextSecrets
        ? Object.keys(bundle.waybill.profiles)
        : (0,_trust_provenance_js__WEBPACK_IMPORTED_MODULE_2__/* .readRecord */ .aE)(bundle).plaintextSecrets;
    const refs = await (0,_stores_index_js__WEBPACK_IMPORTED_MODULE_0__/* .publish */ .mk)(bundle, destinations, plaintext, (0,_open_bundle_js__WEBPACK_IMPORTED_MODULE_4__/* .storeContext */ .H$)(request.store, context));
    return { type: 'published', data: { ...(0,_describe_js__WEBPACK_IMPORTED_MODULE_3__/* .describeBundle */ .w)(bundle, refs[0] ?? '', signer), refs } };
}


/***/ })

};
