// The generated fleet, and the forms in which each tool takes a set of objects.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';

export const NAMESPACE = 'fleet';

export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
}

export const asYaml = (objects) =>
  objects.map((object) => `---\n${stringify(object, { aliasDuplicateObjects: false })}`).join('');

/** One app's five objects. */
export function appObjects(name, tag = '1') {
  const labels = { app: name };
  const object = (apiVersion, kind, rest) => ({ apiVersion, kind, metadata: { name, labels }, ...rest });
  const container = {
    name: 'main',
    image: `registry.test/${name}:${tag}`,
    ports: [{ containerPort: 8080 }],
    envFrom: [{ configMapRef: { name } }],
    resources: { requests: { cpu: '10m', memory: '16Mi' } },
  };
  const template = { metadata: { labels }, spec: { serviceAccountName: name, containers: [container] } };
  return [
    object('v1', 'ServiceAccount'),
    object('v1', 'ConfigMap', { data: { NAME: name, LOG_LEVEL: 'info' } }),
    object('v1', 'Service', { spec: { selector: labels, ports: [{ port: 80, targetPort: 8080 }] } }),
    object('apps/v1', 'Deployment', { spec: { replicas: 1, selector: { matchLabels: labels }, template } }),
    object('networking.k8s.io/v1', 'NetworkPolicy', {
      spec: { podSelector: { matchLabels: labels }, ingress: [{ ports: [{ port: 8080 }] }] },
    }),
  ];
}

/** The objects of `size` apps, by app. The first app's image has `tag`. */
export function fleet(size, tag) {
  return Object.fromEntries(
    Array.from({ length: size }, (_, n) => [`app-${n}`, appObjects(`app-${n}`, n === 0 ? tag : '1')]),
  );
}

/** A fleet that passes the example policies. */
export function compliantFleet(size) {
  const apps = fleet(size);
  for (const [name, objects] of Object.entries(apps)) {
    const [container] = objects.find(({ kind }) => kind === 'Deployment').spec.template.spec.containers;
    container.image = `ghcr.io/org/${name}:1`;
    container.resources.limits = { cpu: '100m', memory: '64Mi' };
  }
  return apps;
}

/** A Waybill config and its sources, with one app per entry and each app a kustomization or a plain file. */
export function waybillProject(apps, step = 'manifests', settings = {}, fields = {}) {
  const options = (name) => (step === 'manifests' ? { paths: [`${name}/objects.yaml`] } : { path: name });
  const configs = Object.keys(apps).map((name) => [name, { render: [{ [step]: options(name) }], ...settings }]);
  const sources = Object.entries(apps).flatMap(([name, objects]) => [
    [`${name}/objects.yaml`, asYaml(objects)],
    [`${name}/kustomization.yaml`, 'resources: [objects.yaml]\n'],
  ]);
  const config = {
    apiVersion: 'waybill/v1',
    kind: 'Config',
    name: 'fleet',
    namespace: NAMESPACE,
    ...fields,
    apps: Object.fromEntries(configs),
  };
  return { 'waybill.yaml': stringify(config), ...Object.fromEntries(sources) };
}
