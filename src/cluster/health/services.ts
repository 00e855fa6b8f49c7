// A Service that had ready endpoints before the deploy has to have some afterwards.
import { ENDPOINT_SLICES, PODS, SERVICES } from '../../kube/discovery.js';
import { selects } from '../../kube/labels.js';
import { describeRef, groupKind, keyOf, labelOf, refOf, type KubeObject } from '../../kube/object.js';
import { containersOf, podLabelsOf, podSpecOf } from '../../kube/pod-config.js';
import { sendsTo } from '../../rollout/canary/weights.js';
import { unique } from '../../system/collections.js';
import { at, objectAt, objectsAt, sameJson, stringAt, type JsonObject } from '../../system/json.js';
import type { Observer } from './observer.js';
import { HAS_PODS, isReady } from './pods.js';

/** An object that the deploy changes. */
export interface Update {
  before: KubeObject;
  after: KubeObject;
}

export const isService = (object: KubeObject) => groupKind(object) === 'Service';

export function selectsPodsOf(service: KubeObject, owner: KubeObject): boolean {
  const matchLabels = objectAt(service, 'spec', 'selector');
  const isNear = HAS_PODS.includes(owner.kind) && owner.metadata.namespace === service.metadata.namespace;
  return isNear && matchLabels !== undefined && selects({ matchLabels }, podLabelsOf(owner));
}

/** Whether an update can take a Service's endpoints away, other than by making its pods unready. */
function mayCutTraffic({ before, after }: Update): boolean {
  // A DaemonSet that no node fits any more is ready, with no pods.
  if (before.kind === 'DaemonSet') return !sameJson(at(before, 'spec', 'template'), at(after, 'spec', 'template'));
  const wiringOf = (object: KubeObject) =>
    isService(object)
      ? [at(object, 'spec', 'selector'), at(object, 'spec', 'ports')]
      : [podLabelsOf(object), objectsAt(podSpecOf(object), 'containers').map(({ ports }) => ports)];
  return (isService(before) || HAS_PODS.includes(before.kind)) && !sameJson(wiringOf(before), wiringOf(after));
}

/** What one app's deploy may do to Services. */
export interface Rewiring {
  app: string;
  updates: Update[];
  /** The keys of those that its last deploy, which failed, may have cut off. */
  cutOff: string[];
}

/** The Services that had ready endpoints when the deploy began, and that it may cut off from their pods. */
export class ServicesBefore {
  private constructor(
    private readonly byApp: Map<string, KubeObject[]>,
    private readonly leaving: KubeObject[],
    private readonly observer: Observer,
  ) {}

  /** `leaving` are the objects that the deploy removes or scales to zero. */
  static async read(rewirings: Rewiring[], leaving: KubeObject[], observer: Observer): Promise<ServicesBefore> {
    const readNamespace = async (namespace: string) => {
      const [services, slices] = [observer.all(SERVICES, namespace), observer.all(ENDPOINT_SLICES, namespace)];
      await Promise.all([services.listed, slices.listed]);
      const error = services.error ?? slices.error;
      if (error) return (observer.skip(`Services in namespace ${namespace} keep their endpoints`, error), []);
      services.follow();
      slices.follow();
      const pods = await podsIn(namespace, observer);
      return services.all().map((service) => ({ service, slices, pods }));
    };
    const pairs = rewirings.map(async ({ app, updates, cutOff }) => {
      const cutting = updates.filter(mayCutTraffic).map(({ before }) => before);
      const namespaces = unique(
        [...cutting.map((each) => keyOf(refOf(each))), ...cutOff].map((key) => key.split('/')[1] ?? ''),
      );
      const atRisk = (await Promise.all(namespaces.map(readNamespace)))
        .flat()
        .filter(({ service, slices, pods = [] }) => {
          const isRewired = cutting.some((each) => concerns(each, service));
          // The slices may be behind a pod that has just become ready.
          const serves = () =>
            hasReadyEndpoints(service, slices.all()) || pods.some((pod) => isReady(pod) && mayBeEndpoint(service, pod));
          return cutOff.includes(keyOf(refOf(service))) || (isRewired && serves());
        });
      return [app, atRisk.map(({ service }) => service)] as const;
    });
    return new ServicesBefore(new Map(await Promise.all(pairs)), leaving, observer);
  }

  /** Those that an app has to answer for. */
  of(app: string): KubeObject[] {
    return (this.byApp.get(app) ?? []).filter((before) => {
      const { namespace, name } = before.metadata;
      const service = this.observer.all(SERVICES, namespace).get(namespace, name) ?? before;
      return !this.leaving.some((each) => concerns(each, service));
    });
  }

  /** A Service that a route sends to, and that the prune is about to delete. */
  leavingBackendOf(route: KubeObject): KubeObject | undefined {
    return this.leaving.find((each) => sendsTo(route, each));
  }

  /** Undefined if it still has endpoints, or no longer gets them from pods. */
  async faultOf({ metadata: { namespace, name } }: KubeObject): Promise<TrafficFault | undefined> {
    const service = this.observer.all(SERVICES, namespace).get(namespace, name);
    const selector = objectAt(service, 'spec', 'selector');
    if (!service || !selector || at(service, 'spec', 'type') === 'ExternalName') return undefined;
    const all = await podsIn(namespace, this.observer);
    // On a busy cluster, the slices go on listing pods that the Service has lost.
    const isCurrent = (name: string) =>
      !all || all.some((pod) => pod.metadata.name === name && mayBeEndpoint(service, pod));
    if (hasReadyEndpoints(service, this.observer.all(ENDPOINT_SLICES, namespace).all(), isCurrent)) return undefined;

    const lead = `${describeRef(refOf(service))} had ready endpoints, and has none now`;
    if (!all) return { text: lead, mayPass: true };
    const pods = all.filter((pod) => selectsPodsOf(service, pod));
    const labels = Object.entries(selector).map(([key, value]) => `${key}=${stringAt(value) ?? ''}`);
    if (pods.length === 0) return { text: `${lead}: no pod has the labels of its selector, ${labels.join(',')}` };
    if (!pods.some((pod) => mayBeEndpoint(service, pod)))
      return { text: `${lead}: its pods have no port with the name of its targetPort` };
    return { text: `${lead}: none of its pods is ready`, mayPass: true };
  }
}

/** Whether an object is a Service itself, or has its pods. */
const concerns = (object: KubeObject, service: KubeObject) =>
  keyOf(refOf(object)) === keyOf(refOf(service)) || selectsPodsOf(service, object);

/** Those that are not being deleted. Undefined if they may not be listed. */
async function podsIn(namespace: string | undefined, observer: Observer): Promise<KubeObject[] | undefined> {
  if (await observer.podsListed(namespace)) return undefined;
  const pods = observer.all(PODS, namespace);
  pods.follow();
  return pods.all().filter(({ metadata }) => !metadata.deletionTimestamp);
}

/** Whether a Service selects a pod, and finds one of its target ports there. */
function mayBeEndpoint(service: KubeObject, pod: KubeObject): boolean {
  const names = containersOf(pod.spec)
    .flatMap((container) => objectsAt(container, 'ports'))
    .map(({ name }) => name);
  const targets = objectsAt(service, 'spec', 'ports').map(({ targetPort }) => targetPort);
  const hasPort =
    targets.length === 0 || targets.some((target) => typeof target !== 'string' || names.includes(target));
  return hasPort && selectsPodsOf(service, pod);
}

/** An endpoint that is a pod counts only if that pod `isCurrent`. */
export function hasReadyEndpoints(
  service: KubeObject,
  slices: KubeObject[],
  isCurrent: (pod: string) => boolean = () => true,
): boolean {
  const counts = (endpoint: JsonObject) =>
    at(endpoint, 'conditions', 'ready') !== false &&
    (at(endpoint, 'targetRef', 'kind') !== 'Pod' || isCurrent(stringAt(endpoint, 'targetRef', 'name') ?? ''));
  // A pod that lacks the named target port is listed all the same, in a slice with no port.
  const needsPort = objectsAt(service, 'spec', 'ports').length > 0;
  return slices.some(
    (slice) =>
      labelOf(slice, 'kubernetes.io/service-name') === service.metadata.name &&
      (!needsPort || objectsAt(slice, 'ports').length > 0) &&
      objectsAt(slice, 'endpoints').some(counts),
  );
}

export interface TrafficFault {
  text: string;
  /** Something outside the deploy may still mend it, so it has the grace. */
  mayPass?: boolean;
}
