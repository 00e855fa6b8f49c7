// References that lead nowhere. The server accepts them, and the bundle itself shows that they are wrong.
import { isBuiltIn } from '../kube/kinds.js';
import { selects } from '../kube/labels.js';
import { groupKind, type KubeObject } from '../kube/object.js';
import { containersOf } from '../kube/pod-config.js';
import { groupBy, unique } from '../system/collections.js';
import { at, objectAt, objectsAt, stringAt, walkObjects, type JsonObject, type JsonPath } from '../system/json.js';
import { suggest } from '../system/words.js';
import type { Finding } from './finding.js';
import { entriesAt, textAt } from './rules/rule.js';

export interface LocatedResource {
  object: KubeObject;
  namespace: string;
}

const TEMPLATE_PATHS: Record<string, JsonPath | undefined> = {
  Pod: [],
  CronJob: ['spec', 'jobTemplate', 'spec', 'template'],
};

/** Also that of a custom kind, such as a Rollout. */
function podOf(object: KubeObject): JsonObject | undefined {
  const pod = objectAt(
    object,
    ...((isBuiltIn(object) ? TEMPLATE_PATHS[object.kind] : undefined) ?? ['spec', 'template']),
  );
  return at(pod, 'spec', 'containers') ? pod : undefined;
}

/** Ports of the sidecars that Linkerd, Istio and Dapr add to pods. */
const INJECTED_PORT = /^(linkerd-|dapr-|http-envoy-prom$)/;

/** Returns the check for the objects of one profile. */
export function referenceChecker(all: LocatedResource[]): (placed: LocatedResource) => Finding[] {
  const byName = groupBy(all, ({ object, namespace }) => `${groupKind(object)}/${namespace}/${object.metadata.name}`);
  const pods = groupBy(
    all.filter(({ object }) => podOf(object)),
    ({ namespace }) => namespace,
  );
  return ({ object, namespace }) => {
    // An install and an upgrade may each have their own version of an object.
    const find = (kind: string, name: string | undefined) =>
      byName.get(`${kind}/${namespace}/${name ?? ''}`)?.map((each) => each.object) ?? [];
    const kind = groupKind(object);
    if (kind === 'Service') return checkTargetPorts(object, pods.get(namespace) ?? []);
    if (kind === 'Ingress.networking.k8s.io') return checkBackends(object, (name) => find('Service', name));
    return podOf(object) ? checkConfigKeys(object, (name) => find('ConfigMap', name)) : [];
  };
}

const slip = (path: JsonPath, what: string, given: string, known: string[]): Finding => {
  return { path, what: `${what} ${suggest(given, unique(known))}`, isDoubtful: true };
};

function checkTargetPorts(service: KubeObject, workloads: LocatedResource[]): Finding[] {
  const spec = objectAt(service, 'spec') ?? {};
  const matchLabels = objectAt(spec, 'selector') ?? {};
  const named = entriesAt(spec, 'ports').filter(([port]) => textAt(port, 'targetPort'));
  if (named.length === 0 || Object.keys(matchLabels).length === 0) return [];
  const selected = workloads
    .map(({ object }) => podOf(object))
    .filter((pod) => selects({ matchLabels }, objectAt(pod, 'metadata', 'labels') ?? {}));
  const containers = selected.flatMap((pod) => containersOf(at(pod, 'spec')));
  const names = containers.flatMap((each) => objectsAt(each, 'ports')).flatMap((port) => stringAt(port, 'name') ?? []);
  return named.flatMap(([port, index]) => {
    const name = stringAt(port, 'targetPort') ?? '';
    if (selected.length === 0 || names.includes(name) || INJECTED_PORT.test(name)) return [];
    return slip(
      ['spec', 'ports', index, 'targetPort'],
      'names no port of the pods that the Service selects.',
      name,
      names,
    );
  });
}

function checkBackends(ingress: KubeObject, servicesNamed: (name?: string) => KubeObject[]): Finding[] {
  const findings: Finding[] = [];
  walkObjects(ingress, (backend, path) => {
    const services = path.at(-1) === 'service' ? servicesNamed(stringAt(backend, 'name')) : [];
    const ports = services.flatMap((service) => objectsAt(service, 'spec', 'ports'));
    const [name, number] = [textAt(backend, 'port', 'name'), at(backend, 'port', 'number')];
    // AWS's load balancer controller takes this name to mean that an annotation has the target.
    if (ports.length === 0 || name === 'use-annotation' || services.some((each) => at(each, 'spec', 'externalName')))
      return;
    if (!(name ?? number) || ports.some((port) => (name ? port.name === name : port.port === number))) return;
    const known = ports.flatMap((port) =>
      [port.name, port.port].filter((each) => typeof each !== 'object' && each).map(String),
    );
    const what = `is not a port of Service "${stringAt(backend, 'name') ?? ''}". Use one of: ${unique(known).join(', ')}.`;
    findings.push({ path: [...path, 'port'], what, isDoubtful: true });
  });
  return findings;
}

function checkConfigKeys(workload: KubeObject, configMapsNamed: (name?: string) => KubeObject[]): Finding[] {
  const findings: Finding[] = [];
  walkObjects(workload, (use, path) => {
    if (!['configMapKeyRef', 'configMap'].includes(String(path.at(-1))) || use.optional === true) return;
    const name = stringAt(use, 'name');
    const keys = configMapsNamed(name).flatMap((each) =>
      Object.keys({ ...objectAt(each, 'data'), ...objectAt(each, 'binaryData') }),
    );
    // An empty one is there for something else to fill.
    if (keys.length === 0) return;
    const holders = [
      [use, path] as const,
      ...entriesAt(use, 'items').map(([item, index]) => [item, [...path, 'items', index]] as const),
    ];
    for (const [holder, holderPath] of holders) {
      const key = textAt(holder, 'key');
      if (key && !keys.includes(key))
        findings.push(slip([...holderPath, 'key'], `is not a key of ConfigMap "${name ?? ''}".`, key, keys));
    }
  });
  return findings;
}
