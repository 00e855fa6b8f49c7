// The objects that make up an app's canary.
import { slug } from '../../bundle/names.js';
import { comparable } from '../../kube/comparable.js';
import { CANARY_LABEL, selects, withOwnership } from '../../kube/labels.js';
import { groupKind, keyOf, refOf, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { podLabelsOf } from '../../kube/pod-config.js';
import { isPaused } from '../../kube/restart.js';
import type { ChangingApp, ObjectChange } from '../../plan/change.js';
import { objectAfter, type Surroundings } from '../../plan/observation.js';
import { groupBy, pick } from '../../system/collections.js';
import {
  at,
  clone,
  numberAt,
  objectAt,
  objectsAt,
  stringAt,
  walkObjects,
  without,
  type JsonObject,
} from '../../system/json.js';
import { suppliesFor, type Supplies } from '../supplies/plan.js';
import { temporaryName } from '../temporary/plan.js';
import { relabelled } from './labels.js';
import { servicesOf } from './weights.js';

export interface Canary {
  deployments: CanaryDeployment[];
  /** Copies of the Services and NetworkPolicies that do not select the canary's pods. */
  companions: KubeObject[];
  /** Each with the name of the canary's Service for each Service that it sends to. */
  routes: { ref: ObjectRef; backends: Record<string, string> }[];
}

export interface CanaryDeployment {
  stable: ObjectChange;
  supplies: Supplies;
  /** It has no replicas yet, and still names the app's own ConfigMaps and Secrets. */
  object: KubeObject;
  /** The stable Deployment has an HPA, and no labels keep the canary behind its Services and out of that HPA's sight. */
  sharesAutoscaler: boolean;
}

type RunningDeployment = ObjectChange & { live: KubeObject };

/** The running Deployments whose pods a deploy replaces. */
export function changedDeployments({ objects }: ChangingApp): RunningDeployment[] {
  return objects.filter((change): change is RunningDeployment => {
    const { ref, live, restarts } = change;
    if (!restarts || !live || groupKind(ref) !== 'Deployment.apps') return false;
    const after = objectAfter(change);
    return !isPaused(after) && [live, after].every((each) => numberAt(each, 'spec', 'replicas') !== 0);
  });
}

/** Its strategy says that two versions must not run at once. */
export const runsAlone = (changed: RunningDeployment) =>
  stringAt(objectAfter(changed), 'spec', 'strategy', 'type') === 'Recreate';

export const canarySize = (replicas: number, percent: number) => Math.max(1, Math.ceil((replicas * percent) / 100));

export function canaryOf(app: ChangingApp): Canary {
  const { surroundings } = app;
  const parts = changedDeployments(app).flatMap((each) =>
    surroundings && !runsAlone(each) ? partFor(each, surroundings, app) : [],
  );
  const services = new Map(parts.flatMap((part) => part.services.map((each) => [keyOf(refOf(each)), each] as const)));
  const routes = groupBy(
    parts.flatMap((part) => part.routes),
    ({ ref }) => keyOf(ref),
  );
  return {
    deployments: parts.map(({ deployment }) => deployment),
    companions: [...services.values(), ...parts.flatMap(({ policies }) => policies)],
    routes: [...routes.values()].map((same) => ({
      ref: same[0].ref,
      backends: Object.fromEntries(same.map(({ stable, canary }) => [stable, canary])),
    })),
  };
}

const selectorOf = (service: KubeObject) => ({ matchLabels: objectAt(service, 'spec', 'selector') ?? {} });

function partFor(changed: RunningDeployment, surroundings: Surroundings, app: ChangingApp) {
  const { release } = app;
  const { live, dryRun } = changed;
  const after = objectAfter(changed);
  const beside = (objects: KubeObject[]) =>
    objects.filter(({ metadata }) => metadata.namespace === live.metadata.namespace);
  const own = { [CANARY_LABEL]: slug(live.metadata.name, 63) };
  const copy = (original: KubeObject, name: string, spec: JsonObject): KubeObject => {
    const { apiVersion, kind, metadata } = comparable(original);
    const annotations = pick(metadata.annotations ?? {}, (key) => key.startsWith('prometheus.io/'));
    const labels = { ...metadata.labels, ...own };
    return withOwnership(
      { apiVersion, kind, metadata: { name, namespace: metadata.namespace, labels, annotations }, spec },
      release,
    );
  };
  const nameFor = (name: string) => temporaryName(name, 'canary', release, app.name);

  const behind = beside(surroundings.services).filter(
    (service) =>
      Object.keys(selectorOf(service).matchLabels).length > 0 && selects(selectorOf(service), podLabelsOf(live)),
  );
  const routesTo = ({ metadata }: KubeObject) =>
    beside(surroundings.routes).filter((route) => servicesOf(route).includes(metadata.name));
  const routed = behind.filter((service) => routesTo(service).length > 0);
  // The Services stay as they are for now, also if the deploy will give them another selector.
  const wanted = behind.reduce(
    (labels, service) => ({ ...labels, ...selectorOf(service).matchLabels }),
    podLabelsOf(after),
  );
  const autoscaled = dryRun?.isAutoscaled ? objectAt(live, 'spec', 'selector') : undefined;
  const policies = beside(surroundings.policies);
  const labels = relabelled(wanted, {
    staying: behind.filter((service) => !routed.includes(service)).map(selectorOf),
    routed: routed.map(selectorOf),
    autoscaled,
    policies: policies.flatMap((policy) =>
      holdersOfPodSelectors(policy).map((each) => objectAt(each, 'podSelector') ?? {}),
    ),
  });

  const left = behind.filter((service) => !selects(selectorOf(service), labels));
  // Several Deployments may be behind one Service, so each Service's copy selects by a label of its own.
  const labelFor = ({ metadata }: KubeObject) => ({ [`waybill/${nameFor(metadata.name)}`]: 'true' });
  const all = left.reduce((sum, service) => ({ ...sum, ...labelFor(service) }), { ...labels, ...own });
  const template = objectAt(after, 'spec', 'template');
  const object = copy(after, nameFor(live.metadata.name), {
    ...without(objectAt(after, 'spec') ?? {}, 'replicas'),
    selector: { matchLabels: own },
    template: { ...template, metadata: { ...objectAt(template, 'metadata'), labels: all } },
  });

  return {
    deployment: {
      stable: changed,
      object,
      supplies: suppliesFor(object, 'canary', app),
      sharesAutoscaler: autoscaled !== undefined && selects(autoscaled, labels),
    },
    services: left.map((service) =>
      copy(service, nameFor(service.metadata.name), {
        selector: labelFor(service),
        ports: objectsAt(service, 'spec', 'ports').map((port) => without(port, 'nodePort')),
        ...(at(service, 'spec', 'clusterIP') === 'None' && { clusterIP: 'None' }),
      }),
    ),
    // Policies only add up, so a copy that names the canary gives it what the original no longer does.
    policies: policies.flatMap((policy) => {
      const spec = clone(objectAt(policy, 'spec') ?? {});
      const isLost = (selector: JsonObject = {}) => selects(selector, wanted) && !selects(selector, labels);
      const holders = holdersOfPodSelectors(spec).filter((each) => isLost(objectAt(each, 'podSelector')));
      for (const holder of holders) holder.podSelector = { matchLabels: own };
      return holders.length > 0 ? copy(policy, nameFor(`${policy.metadata.name}-${live.metadata.name}`), spec) : [];
    }),
    routes: routed.flatMap((service) => {
      const { name } = service.metadata;
      return routesTo(service).map((route) => ({ ref: refOf(route), stable: name, canary: nameFor(name) }));
    }),
  };
}

function holdersOfPodSelectors(policy: JsonObject): JsonObject[] {
  const holders: JsonObject[] = [];
  walkObjects(policy, (holder) => void (objectAt(holder, 'podSelector') && holders.push(holder)));
  return holders;
}
