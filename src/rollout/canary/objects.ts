// The objects that make up an app's canary.
import { isReady } from '../../cluster/health/pods.js';
import { selectsPodsOf } from '../../cluster/health/services.js';
import { isDeployment, replicasOf } from '../../kube/kinds.js';
import { TEMPLATE_HASH } from '../../kube/labels.js';
import { describeRef, keyOf, labelOf, ownersOf, refOf, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { podLabelsOf } from '../../kube/pod-config.js';
import { isPaused } from '../../kube/restart.js';
import type { ChangingApp, ObjectChange } from '../../plan/change.js';
import { objectAfter, type Surroundings } from '../../plan/observation.js';
import { groupBy, own } from '../../system/collections.js';
import { at, mergePatch, objectAt, objectsAt } from '../../system/json.js';
import { suppliesFor, type Supplies } from '../supplies/plan.js';
import { canaryCopyOf, canaryLabelOf, canaryNameOf, copyOfPolicy, copyOfService } from './copies.js';
import type { CanaryService } from './shares.js';
import { sendsTo } from './weights.js';

export interface Canary {
  deployments: CanaryDeployment[];
  /** Copies of Services, and of the policies that name those. */
  companions: KubeObject[];
  /** Each with the name of the canary's Service for the key of each Service that it sends to. */
  routes: { ref: ObjectRef; backends: Record<string, string> }[];
}

export interface CanaryDeployment {
  stable: ObjectChange;
  /** Those of the stable Deployment, when the plan was made. */
  replicas: number;
  supplies: Supplies;
  /** Each step sets its replicas. It still names the app's own ConfigMaps and Secrets. */
  object: KubeObject;
  services: CanaryService[];
}

/** A running Deployment whose pods a deploy replaces, or gives other config. */
export interface ChangedDeployment {
  change: ObjectChange;
  live: KubeObject;
  /** The canary that an earlier deploy has left of it. */
  earlier?: KubeObject;
}

const find = (objects: KubeObject[], ref: ObjectRef) => objects.find((each) => keyOf(refOf(each)) === keyOf(ref));

export function changedDeployments(app: ChangingApp, { deployments }: Surroundings): ChangedDeployment[] {
  const withOtherConfig = new Set(app.objects.flatMap(({ notRestarted = [] }) => notRestarted.map(keyOf)));
  return app.objects.flatMap((change) => {
    const { ref, key, restarts } = change;
    if (!isDeployment(ref) || !(restarts ?? withOtherConfig.has(key))) return [];
    const [live, after] = [find(deployments, ref), objectAfter(change)];
    if (!live || isPaused(after) || [live, after].some((each) => replicasOf(each) === 0)) return [];
    return { change, live, earlier: find(deployments, { ...ref, name: canaryNameOf(ref.name, app) }) };
  });
}

interface Wishes {
  /** It gets Services of its own also without a route, so that tests or people can reach it. */
  isReachedDirectly: boolean;
  /** The pods that a paused deploy has left go on running. */
  isResumed: boolean;
}

/** `obstacles` says for each Service or route that cannot be used to give the canary its share why that is. */
export function canaryOf(changed: ChangedDeployment[], app: ChangingApp, surroundings: Surroundings, wishes: Wishes) {
  const fronts = surroundings.services.flatMap((service) => {
    const behind = changed.filter(({ live }) => selectsPodsOf(service, live));
    return behind[0] ? { behind, ...frontOf(service, behind[0].live, app, surroundings) } : [];
  });
  const copied = fronts.filter(({ service }) => service.isRouted || wishes.isReachedDirectly);
  const originals = copied.map(({ live }) => live);
  const backends = fronts.flatMap(({ routes, service: { ref } }) =>
    routes.map((route) => ({ route: refOf(route), backend: [keyOf(ref), canaryNameOf(ref.name, app)] as const })),
  );
  const canary: Canary = {
    deployments: changed.map((each) => {
      const inFront = fronts.filter(({ behind }) => behind.includes(each));
      return {
        stable: each.change,
        replicas: replicasOf(each.live),
        services: inFront.map(({ service }) => service),
        ...deploymentFor(
          each,
          inFront.map(({ live }) => live),
          app,
          wishes,
        ),
      };
    }),
    companions: [
      ...copied.map(({ live, ports }) => copyOfService(live, ports, app)),
      ...surroundings.policies.flatMap((policy) => copyOfPolicy(policy, originals, app) ?? []),
    ],
    routes: [...groupBy(backends, ({ route }) => keyOf(route)).values()].map((same) => ({
      ref: same[0].route,
      backends: Object.fromEntries(same.map(({ backend }) => backend)),
    })),
  };
  return { canary, obstacles: fronts.flatMap(({ obstacles }) => obstacles) };
}

/** A Service in front of a Deployment, with the routes to it that can be given weights. */
function frontOf(live: KubeObject, deployment: KubeObject, app: ChangingApp, surroundings: Surroundings) {
  const { offLimits, unlisted } = surroundings;
  const ref = refOf(live);
  const others = surroundings.pods.filter(
    (pod) => selectsPodsOf(live, pod) && isServing(pod) && !isPodOf(refOf(deployment), pod),
  );
  const whyNotNarrowed =
    own(offLimits, keyOf(ref)) ??
    (unlisted.some(({ kind }) => kind === 'Pod') ? 'its pods may not be listed' : undefined) ??
    (others[0] && `it also sends to pod ${others[0].metadata.name}, which is not of ${describeRef(refOf(deployment))}`);

  const allRoutes = surroundings.routes.filter((route) => sendsTo(route, live));
  const whyNoWeights = (route: KubeObject) =>
    own(offLimits, keyOf(refOf(route))) ?? (whyNotNarrowed && `${describeRef(ref)} cannot be kept from the canary`);
  const routes = allRoutes.filter((route) => !whyNoWeights(route));

  const change = app.objects.find(({ key }) => key === keyOf(ref));
  const newPorts = change?.write ? objectsAt(objectAfter(change), 'spec', 'ports') : [];
  const ports = objectsAt(live, 'spec', 'ports').map(
    (old) => newPorts.find(({ port, protocol }) => port === old.port && protocol === old.protocol) ?? old,
  );
  const hasOtherPorts = ports.some(
    ({ targetPort }, index) => targetPort !== at(live, 'spec', 'ports', index, 'targetPort'),
  );
  return {
    live,
    ports,
    routes,
    service: { ref, canNarrow: !whyNotNarrowed, isRouted: routes.length > 0, hasOtherPorts, otherPods: others.length },
    obstacles: [
      ...(whyNotNarrowed ? [{ ref, why: whyNotNarrowed }] : []),
      ...allRoutes.flatMap((route) => {
        const why = whyNoWeights(route);
        return why ? { ref: refOf(route), why } : [];
      }),
    ],
  };
}

/** A hook's or a test's pod often has the app's labels, and is soon gone. */
const isServing = (pod: KubeObject) =>
  isReady(pod) && !pod.metadata.deletionTimestamp && at(pod, 'spec', 'restartPolicy') === 'Always';

export const isPodOf = (deployment: ObjectRef, pod: KubeObject) =>
  ownersOf(pod).some(({ name }) => name === `${deployment.name}-${labelOf(pod, TEMPLATE_HASH) ?? ''}`);

function deploymentFor(
  { change, earlier }: ChangedDeployment,
  services: KubeObject[],
  app: ChangingApp,
  wishes: Wishes,
) {
  if (wishes.isResumed && earlier) {
    const object = canaryCopyOf(objectAfter(change), objectAt(earlier, 'spec') ?? {}, app);
    return { object, supplies: { early: [], copies: [] } };
  }
  const after = objectAfter(change);
  // The Services stay as they are for now, also if the deploy will give them another selector.
  const selected = services.reduce(
    (labels, service) => ({ ...labels, ...objectAt(service, 'spec', 'selector') }),
    podLabelsOf(after),
  );
  const labels = { ...selected, ...canaryLabelOf(app) };
  const template = mergePatch(at(after, 'spec', 'template'), { metadata: { labels } });
  const object = canaryCopyOf(after, { ...objectAt(after, 'spec'), selector: { matchLabels: labels }, template }, app);
  return { object, supplies: suppliesFor(object, 'canary', app) };
}
