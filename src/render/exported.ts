import { OWNERSHIP_KEYS } from '../kube/labels.js';
import { annotationOf, groupKind, SERVER_FIELDS, type KubeObject } from '../kube/object.js';
import { at, isObject, objectAt, parseJson, walkObjects, without, type JsonObject } from '../system/json.js';

const OF_LIVE_OBJECTS = [...SERVER_FIELDS, 'deletionTimestamp', 'deletionGracePeriodSeconds'];

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

/** Labels and annotations that describe one copy of an object in one cluster. */
const SERVER_METADATA = [
  LAST_APPLIED,
  ...OWNERSHIP_KEYS,
  ...['stack', 'stack-checksum', 'last-applied-configuration'].map((name) => `k0s.k0sproject.io/${name}`),
  'deployment.kubernetes.io/revision',
  'deprecated.daemonset.template.generation',
  'pv.kubernetes.io/bind-completed',
  'pv.kubernetes.io/bound-by-controller',
  'volume.kubernetes.io/selected-node',
];

const JOB_UID_LABELS = ['controller-uid', 'batch.kubernetes.io/controller-uid'];

/** An object without what a cluster added to it, so that an export with `kubectl get -o yaml` deploys anywhere. */
export function withoutServerFields(source: KubeObject): KubeObject {
  const object: KubeObject = { ...without(source, 'status'), metadata: without(source.metadata, ...OF_LIVE_OBJECTS) };
  const { metadata } = object;
  if (source.metadata.uid ?? source.metadata.resourceVersion) dropAllocations(object);
  for (const field of ['labels', 'annotations'] as const) {
    const rest = without(metadata[field] ?? {}, ...SERVER_METADATA);
    metadata[field] = Object.keys(rest).length > 0 ? rest : undefined;
  }
  if (!metadata.namespace) metadata.namespace = undefined;
  // Go writes an unset time as null, in every pod template too.
  walkObjects(
    groupKind(object).startsWith('CustomResourceDefinition.') ? null : object.spec,
    ({ metadata: nested }) => {
      if (isObject(nested) && nested.creationTimestamp === null) delete nested.creationTimestamp;
    },
  );
  object.metadata = Object.fromEntries(
    Object.entries(metadata).filter(([, value]) => value !== undefined),
  ) as typeof metadata;
  return object;
}

/** Removes what the exporting cluster allocated, which another cluster would refuse or, for owners, delete. */
function dropAllocations(object: KubeObject): void {
  delete object.metadata.ownerReferences;
  const spec = objectAt(object, 'spec') ?? {};
  const kind = groupKind(object);
  const wasAskedFor = at(parseJson(annotationOf(object, LAST_APPLIED) ?? ''), 'spec', 'clusterIP');
  if (kind === 'Service' && spec.clusterIP !== 'None' && !wasAskedFor) {
    object.spec = without(spec, 'clusterIP', 'clusterIPs');
  } else if (kind === 'PersistentVolumeClaim' && annotationOf(object, 'pv.kubernetes.io/bound-by-controller')) {
    object.spec = without(spec, 'volumeName');
  } else if (kind === 'Job.batch' && spec.manualSelector !== true) {
    object.spec = without(spec, 'selector');
    const holders: JsonObject[] = [object.metadata, objectAt(spec, 'template', 'metadata') ?? {}];
    for (const holder of holders) holder.labels = without(objectAt(holder, 'labels') ?? {}, ...JOB_UID_LABELS);
  }
}
