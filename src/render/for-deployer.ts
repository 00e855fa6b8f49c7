import { gzipSync } from 'node:zlib';
import type { DeployerChoice, OptionsOf } from '../bundle/deployers.js';
import { assertStackIsApplied, k0sStackOf } from '../bundle/installation.js';
import { slug } from '../bundle/names.js';
import { nameOf } from '../checks/consistency.js';
import type { App } from '../config/model.js';
import { annotationOf, fitsAnnotation, groupKind, groupOf, labelOf } from '../kube/object.js';
import { isSecret, secretData } from '../kube/secrets.js';
import { writeYamlStream } from '../kube/yaml/write.js';
import { settleOtherHooks, takeOwnHooks } from '../rollout/hooks/render.js';
import { own, unique } from '../system/collections.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { stringAt, toJson } from '../system/json.js';
import { suggest } from '../system/words.js';
import type { Resource } from './resource.js';

/** Settles what depends on an app's deployer: what is a hook, what is the tool's own config, and the tool's identity. */
export function fitToDeployer(
  app: App,
  rendered: Resource[],
  release: string,
  context: Context,
): [DeployerChoice, Resource[]] {
  const { hooks, rest } = takeOwnHooks(app, rendered, release, context);
  const plain = settleOtherHooks(app, rest, context);
  const all = withGeneratedKeys(app, [...hooks, ...plain]);
  if (app.deployer.name === 'helm') checkFitsHelm(app, all);
  const [deployer, resources] = fitToTool(app, all.slice(hooks.length), release);
  return [deployer, [...resources, ...all.slice(0, hooks.length)]];
}

function fitToTool(app: App, resources: Resource[], release: string): [DeployerChoice, Resource[]] {
  const { deployer } = app;
  switch (deployer.name) {
    case 'helm':
      return [deployer, resources.filter(({ role }) => role !== 'crd' || !deployer.options.skipCrds)];
    case 'kpt': {
      const inventory = deployer.options.inventory ?? inventoryOf(app, resources, release);
      return [
        { ...deployer, options: { ...deployer.options, inventory } },
        resources.filter((resource) => !isKptsOwn(resource)),
      ];
    }
    case 'kapp':
      return [
        deployer,
        resources.map((resource) => (isKappsOwn(resource) ? { ...resource, role: 'config' } : resource)),
      ];
    case 'k0s':
      assertStackIsApplied(k0sStackOf({ app: app.name, deployer }), app.place);
      resources.forEach(checkFitsK0s);
      return [deployer, resources];
    default:
      return [deployer, resources];
  }
}

/** A Secret holds 1 MiB, and Helm's record is gzipped and in base64. A little is left for the chart's metadata. */
const HELM_RECORD_BYTES = 0.75 * 2 ** 20 - 2048;

function checkFitsHelm({ name, place }: App, resources: Resource[]): void {
  const objects = resources.flatMap(({ role, when, object }) => (role === 'crd' || when === 'install' ? [] : object));
  const json = toJson(objects);
  // Writing YAML and packing it as hard as Helm does takes time, so only a release that comes near is measured.
  if (json.length < HELM_RECORD_BYTES / 2 || gzipSync(json, { level: 1 }).length < HELM_RECORD_BYTES / 2) return;
  if (gzipSync(toJson(writeYamlStream(objects)), { level: 9 }).length <= HELM_RECORD_BYTES) return;
  throw badInput(
    `App "${name}" is too large for Helm's record, which takes 1 MiB when packed. Split it, or give it "deploy: {apply: {}}".`,
    place,
  );
}

/** k0s copies each object into an annotation, and would fail at that without telling anyone. */
function checkFitsK0s(resource: Resource): void {
  if (fitsAnnotation(resource.object)) return;
  throw badInput(
    `${nameOf(resource)} is too large for k0s, which takes 250 kB. Put it into an app with another deployer.`,
    resource.placeOf(),
  );
}

function withGeneratedKeys({ generated = {}, name: app, place }: App, resources: Resource[]): Resource[] {
  const secrets = resources.filter(({ object }) => isSecret(object)).map(({ object }) => object);
  for (const [name, keys] of Object.entries(generated)) {
    const named = secrets.filter(({ metadata }) => metadata.name === name);
    const names = secrets.map(({ metadata }) => metadata.name);
    if (named.length === 0)
      throw badInput(`App "${app}" has no Secret "${name}" for "generated". ${suggest(name, names)}`, place);
    const known = named.flatMap((secret) => Object.keys(secretData(secret)));
    const unknown = keys.find((key) => !known.includes(key));
    if (unknown !== undefined)
      throw badInput(`Secret "${name}" has no key "${unknown}" for "generated". ${suggest(unknown, known)}`, place);
  }
  return resources.map((resource) => {
    const listed = isSecret(resource.object) ? own(generated, resource.object.metadata.name) : undefined;
    return listed ? { ...resource, generated: unique([...(resource.generated ?? []), ...listed]).sort() } : resource;
  });
}

export function isKptsOwn({ object }: Resource): boolean {
  return (
    groupOf(object.apiVersion) === 'kpt.dev' ||
    (annotationOf(object, 'config.kubernetes.io/local-config') ?? 'false') !== 'false'
  );
}

/** The package's own inventory, from its ResourceGroup or Kptfile, or else one that every bundle of this app shares. */
function inventoryOf(app: App, resources: Resource[], release: string): NonNullable<OptionsOf<'kpt'>['inventory']> {
  const find = (kind: string) => resources.find(({ object }) => groupKind(object) === `${kind}.kpt.dev`)?.object;
  const [group, kptfile] = [find('ResourceGroup'), find('Kptfile')];
  const field = (name: string) => stringAt(group, 'metadata', name) ?? stringAt(kptfile, 'inventory', name);
  const name = field('name') ?? slug(`${release}-${app.name}`, 63);
  const id = labelOf(group, 'cli-utils.sigs.k8s.io/inventory-id') ?? stringAt(kptfile, 'inventory', 'inventoryID');
  return { name, namespace: field('namespace') ?? app.namespace, id: id ?? name };
}

/** kapp's config, and objects that it renames or does not create, which therefore only kapp can follow. */
function isKappsOwn({ object }: Resource): boolean {
  const isManaged = ['versioned', 'exists', 'noop'].some(
    (name) => annotationOf(object, `kapp.k14s.io/${name}`) !== undefined,
  );
  return isManaged || groupOf(object.apiVersion) === 'kapp.k14s.io';
}

/** The namespace that a deployer's options move an object to. It is settled at render, so that the ledger knows it. */
export function redirectedNamespace({ name, options }: DeployerChoice, namespace: string): string {
  if (name !== 'kapp') return namespace;
  return options.intoNs ?? options.mapNs?.find((pair) => pair.startsWith(`${namespace}=`))?.split('=')[1] ?? namespace;
}
