export const id = 5526;
export const ids = [5526];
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

/***/ 85526:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _bundle_app_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23603);
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31970);
/* harmony import */ var _bundle_waybill_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80342);
/* harmony import */ var _kube_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13154);
/* harmony import */ var _kube_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34374);
/* harmony import */ var _kube_secrets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44540);
/* harmony import */ var _kube_yaml_write_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25694);
/* harmony import */ var _system_context_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7510);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52494);
/* harmony import */ var _system_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(80684);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(30689);
/* harmony import */ var _from_options_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(19351);
/* harmony import */ var _open_bundle_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(19269);













async function main(request, context) {
    if (request.showSecrets && context.host === 'action')
        throw (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .badInput */ .AN)('The Action never shows Secret values. Remove show-secrets.');
    const { bundle, ref, signer, profile } = await (0,_open_bundle_js__WEBPACK_IMPORTED_MODULE_12__/* .openBundle */ .hk)(request.ref, request.store, context);
    const data = { ...narrowed(bundle, ref, request), signer };
    if (!request.objects)
        return { type: 'described', data };
    const apps = (0,_bundle_app_js__WEBPACK_IMPORTED_MODULE_0__/* .appsOf */ .OC)(bundle, (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__/* .chooseProfile */ .tk)(bundle, (0,_from_options_js__WEBPACK_IMPORTED_MODULE_11__/* .onlyProfile */ .eg)(request.profiles) ?? profile)[0], request.apps);
    if (request.unsealKeys.length > 0)
        await (0,_open_bundle_js__WEBPACK_IMPORTED_MODULE_12__/* .unsealApps */ .zO)(apps, request.unsealKeys, context);
    const files = apps.flatMap((app) => (0,_bundle_waybill_js__WEBPACK_IMPORTED_MODULE_2__/* .filesIn */ .nG)(app.entry, 'upgrade').flatMap((file) => (file.object ? { file, ref: file.object, from: app.bundle } : [])));
    const hides = ({ file }) => !request.showSecrets && (0,_bundle_waybill_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsSecret */ .hK)(file);
    if (files.some(hides))
        (0,_system_context_js__WEBPACK_IMPORTED_MODULE_7__/* .info */ .pq)(context, 'Secret values are hidden. --show-secrets shows them.');
    const documents = (0,_kube_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .inWaves */ .Id)(files, (each) => each.ref)
        .flat()
        .map((each) => {
        if (!(0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__/* .isReadable */ .hS)(each.from, each.file))
            return `---\n# ${(0,_system_words_js__WEBPACK_IMPORTED_MODULE_9__/* .printable */ .g$)((0,_kube_object_js__WEBPACK_IMPORTED_MODULE_4__/* .describeRef */ .Ro)(each.ref)).replaceAll('\n', ' ')} is sealed.\n`;
        const object = (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__/* .readObject */ .Ag)(each.from, each.file);
        return (0,_kube_yaml_write_js__WEBPACK_IMPORTED_MODULE_6__/* .writeYamlStream */ .N7)([hides(each) ? (0,_kube_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .withHiddenValues */ .VV)(object, each.file.secret ?? false) : object]);
    });
    return { type: 'objects', data: { ...data, yaml: documents.join('') } };
}
function narrowed(bundle, ref, request) {
    const whole = (0,_describe_js__WEBPACK_IMPORTED_MODULE_10__/* .describeBundle */ .w)(bundle, ref);
    const wanted = request.profiles.map((name) => (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__/* .chooseProfile */ .tk)(bundle, name)[0]);
    const profiles = whole.profiles.filter(({ name }) => wanted.length === 0 || wanted.includes(name));
    return {
        ...whole,
        profiles: profiles.map((profile) => {
            const names = (0,_bundle_app_js__WEBPACK_IMPORTED_MODULE_0__/* .appsOf */ .OC)({ ...bundle, lacks: undefined }, profile.name, request.apps).map(({ name }) => name);
            return { ...profile, apps: profile.apps.filter(({ name }) => names.includes(name)) };
        }),
    };
}


/***/ }),

/***/ 13154:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IV: () => (/* binding */ definedKind),
/* harmony export */   Id: () => (/* binding */ inWaves),
/* harmony export */   mm: () => (/* binding */ CRD),
/* harmony export */   nh: () => (/* binding */ offlineScopes),
/* harmony export */   qi: () => (/* binding */ isBuiltIn)
/* harmony export */ });
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29207);
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34374);


const CRD = 'CustomResourceDefinition.apiextensions.k8s.io';
/** The API groups of Kubernetes itself, each with its kinds that belong to no namespace. */
const CLUSTER_SCOPED = new Map(Object.entries({
    '': 'ComponentStatus Namespace Node PersistentVolume',
    'admissionregistration.k8s.io': 'MutatingAdmissionPolicy MutatingAdmissionPolicyBinding MutatingWebhookConfiguration ' +
        'ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration',
    'apiextensions.k8s.io': 'CustomResourceDefinition',
    'apiregistration.k8s.io': 'APIService',
    apps: '',
    'authentication.k8s.io': 'SelfSubjectReview TokenReview',
    'authorization.k8s.io': 'SelfSubjectAccessReview SelfSubjectRulesReview SubjectAccessReview',
    autoscaling: '',
    batch: '',
    'certificates.k8s.io': 'CertificateSigningRequest ClusterTrustBundle',
    'coordination.k8s.io': '',
    'discovery.k8s.io': '',
    'events.k8s.io': '',
    extensions: 'PodSecurityPolicy',
    'flowcontrol.apiserver.k8s.io': 'FlowSchema PriorityLevelConfiguration',
    'networking.k8s.io': 'IPAddress IngressClass ServiceCIDR',
    'node.k8s.io': 'RuntimeClass',
    policy: 'PodSecurityPolicy',
    'rbac.authorization.k8s.io': 'ClusterRole ClusterRoleBinding',
    'resource.k8s.io': 'DeviceClass DeviceTaintRule ResourceSlice',
    'scheduling.k8s.io': 'PriorityClass',
    'storage.k8s.io': 'CSIDriver CSINode StorageClass VolumeAttachment VolumeAttributesClass',
}).map(([group, kinds]) => [group, kinds.split(' ')]));
const isBuiltIn = ({ apiVersion }) => CLUSTER_SCOPED.has((0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(apiVersion));
/** The group and kind that a CRD defines, as `groupKind` spells it. */
function definedKind(crd) {
    return `${(0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(crd, 'spec', 'names', 'kind') ?? ''}.${(0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(crd, 'spec', 'group') ?? ''}`;
}
/** Tells without a cluster whether a kind is namespaced. Undefined for a custom kind whose CRD is not among `objects`. */
function offlineScopes(objects) {
    const crds = objects.filter((object) => (0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .groupKind */ .KH)(object) === CRD);
    const custom = new Map(crds.map((crd) => [definedKind(crd), (0,_system_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(crd, 'spec', 'scope') !== 'Cluster']));
    return (kind) => {
        const clusterScoped = CLUSTER_SCOPED.get((0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(kind.apiVersion));
        return clusterScoped ? !clusterScoped.includes(kind.kind) : custom.get((0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .groupKind */ .KH)(kind));
    };
}
/** Built-in kinds that are not plain configuration, by the wave in which they are applied. */
const WAVES = new Map(Object.entries({
    0: 'Namespace CustomResourceDefinition',
    // Only someone who holds a role's rights may bind it, and the server checks that against the existing role.
    2: 'RoleBinding ClusterRoleBinding',
    3: 'Pod ReplicationController ReplicaSet Deployment StatefulSet DaemonSet Job CronJob',
    5: 'HorizontalPodAutoscaler',
    6: 'APIService MutatingWebhookConfiguration ValidatingWebhookConfiguration MutatingAdmissionPolicyBinding ValidatingAdmissionPolicyBinding',
}).flatMap(([wave, kinds]) => kinds.split(' ').map((kind) => [kind, Number(wave)])));
const CONFIGURATION = 1;
const CUSTOM = 4;
/** Objects in the order in which they are applied. Those of one wave do not depend on each other. */
function inWaves(items, kindOf) {
    const waves = [[], [], [], [], [], [], []];
    for (const item of items) {
        const kind = kindOf(item);
        waves[isBuiltIn(kind) ? (WAVES.get(kind.kind) ?? CONFIGURATION) : CUSTOM]?.push(item);
    }
    return waves.filter((wave) => wave.length > 0);
}


/***/ })

};
