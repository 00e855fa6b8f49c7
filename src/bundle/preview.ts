// Turns a profile into a throwaway release that writes to one namespace and nowhere else.
import { imagesOf } from '../kube/images.js';
import { offlineScopes } from '../kube/kinds.js';
import { describeRef, groupKind, groupOf, keyOf, refOf, type KubeObject, type ObjectRef } from '../kube/object.js';
import { groupBy, unique } from '../system/collections.js';
import { warn, type Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { at, objectsAt, stringAt, toJson, without } from '../system/json.js';
import { some } from '../system/words.js';
import { appsOf, type BundledApp } from './app.js';
import { buildBundle, traitsOf, type RenderedApp, type RenderedObject, type RenderedProfile } from './build.js';
import { chooseProfile, readContent, readObject, type Bundle } from './bundle.js';
import type { DeployerChoice } from './deployers.js';
import { ownPath } from './waybill.js';

export interface Preview {
  namespace: string;
  /** By profile: the namespaces that the config had named, if the bundle was already rendered for the new one. */
  replaced?: Map<string, string[]>;
}

/** A bundle of some profiles as previews, which still lacks its provenance. Sealed files have to be open. */
export function asPreview(bundle: Bundle, profiles: string[], preview: Preview, context: Context): Bundle {
  const moved = profiles.map((name) => [name, previewOf(bundle, name, preview, context)] as const);
  return buildBundle(bundle.waybill.name, Object.fromEntries(moved));
}

function previewOf(
  bundle: Bundle,
  profile: string,
  { namespace, replaced }: Preview,
  context: Context,
): RenderedProfile {
  const settings = chooseProfile(bundle, profile)[1];
  const apps = appsOf(bundle, profile).map((app) => ({ name: app.name, ...asRendered(app) }));
  const all = apps.flatMap(({ objects }) => objects);
  const isNamespaced = offlineScopes(all.map(({ object }) => object));
  const former = unique([
    ...[settings, ...apps, ...all.map(({ ref }) => ref)].flatMap((each) => each.namespace ?? []),
    ...(replaced?.get(profile) ?? []),
  ]).filter((each) => each !== namespace);

  const moved = apps.flatMap(({ name, ...app }): [string, RenderedApp][] => {
    const objects = app.objects
      .filter(({ object }) => isNamespaced(object) !== false)
      .map((each) => moveObject(each, isNamespaced(each.object), namespace, former));
    const images = imagesOf(objects.filter(({ secret }) => !secret).map(({ object }) => object));
    const deployer = confined(name, app.deployer);
    return objects.length > 0 ? [[name, { ...app, namespace, deployer, images, objects }]] : [];
  });
  if (moved.length === 0)
    throw badInput(`Profile ${profile} has no namespaced object, so a preview of it would be empty.`);
  const staying = moved.flatMap(([, { objects }]) => objects);
  assertNoNamesakes(staying, all);
  warnOfFormerServices(staying, former, context);
  warnOfSharedHosts(staying, namespace, context);
  const leftOut = [
    ...(settings.preview?.leftOut ?? []),
    ...all.flatMap(({ object, ref }) => (isNamespaced(object) === false ? ref : [])),
  ];
  const distinct = [...new Map(leftOut.map((ref) => [keyOf(ref), ref])).values()];
  return { ...settings, namespace, preview: { leftOut: distinct }, apps: Object.fromEntries(moved) };
}

function asRendered({ entry, bundle }: BundledApp): RenderedApp {
  const objects = entry.files.flatMap((file) =>
    file.object ? { object: readObject(bundle, file), ref: file.object, ...traitsOf(file) } : [],
  );
  const files = entry.files.flatMap((file) => {
    const { object, when } = file;
    const path = when === 'install' ? ownPath(file).replace(/\.install$/, '') : ownPath(file);
    return object ? [] : { path, content: readContent(bundle, file), ...traitsOf(file) };
  });
  return { ...entry, objects, files };
}

/** kpt installs a CRD, and a k0s stack has one name for the whole cluster, so Waybill applies their objects itself. */
function confined(app: string, deployer: DeployerChoice): DeployerChoice {
  if (deployer.name === 'files')
    throw badInput(`App "${app}" is for machines, and a preview is a namespace. Use another --target-dir for it.`);
  if (deployer.name === 'kpt' || deployer.name === 'k0s') return { name: 'apply', options: {} };
  if (deployer.name !== 'kapp') return deployer;
  return { ...deployer, options: without(deployer.options, 'appNamespace', 'intoNs', 'mapNs') };
}

/** An object of an unknown kind that names no namespace gets its app's at the deploy, if its kind has them. */
function moveObject(each: RenderedObject, isNamespaced: boolean | undefined, namespace: string, former: string[]) {
  const { object } = each;
  if (isNamespaced ?? object.metadata.namespace) object.metadata.namespace = namespace;
  if (groupKind(object) === 'RoleBinding.rbac.authorization.k8s.io') moveSubjects(object, namespace, former);
  return { ...each, ref: refOf(object) };
}

/** A subject names a namespace in a field, or within the name of a service account's user or group. */
function moveSubjects(binding: KubeObject, namespace: string, former: string[]): void {
  for (const subject of objectsAt(binding, 'subjects')) {
    if (former.includes(stringAt(subject, 'namespace') ?? '')) subject.namespace = namespace;
    const [, prefix, named = '', rest] =
      /^(system:serviceaccounts?:)([^:]+)(.*)$/.exec(stringAt(subject, 'name') ?? '') ?? [];
    if (former.includes(named)) subject.name = `${prefix ?? ''}${namespace}${rest ?? ''}`;
  }
}

function assertNoNamesakes(moved: RenderedObject[], before: RenderedObject[]): void {
  const origins = new Map<KubeObject, ObjectRef>(before.map(({ object, ref }) => [object, ref]));
  const deployed = moved.filter(({ ref }) => groupOf(ref.apiVersion) !== 'kapp.k14s.io');
  const identity = ({ ref, role }: RenderedObject) => `${keyOf(without(ref, 'namespace'))} ${role === 'hook'}`;
  for (const namesakes of groupBy(deployed, identity).values()) {
    const [first, second] = unique(namesakes.map(({ object, ref }) => describeRef(origins.get(object) ?? ref)));
    if (second)
      throw badInput(
        `${first ?? ''} and ${second} would be one object in a preview. Rename one, or leave its app out with "render --app".`,
      );
  }
}

/** Only a render can change what a text means, so such a preview still talks to the other environment. */
function warnOfFormerServices(objects: RenderedObject[], former: string[], context: Context): void {
  const texts = objects.map(({ object, ref }) => ({ ref, text: toJson(object) }));
  for (const namespace of former) {
    const names = unique(
      texts.flatMap(({ ref, text }) => (text.includes(`.${namespace}.svc`) ? describeRef(ref) : [])),
    );
    if (names.length > 0)
      warn(context, `The preview still names a Service of namespace ${namespace}, in ${some(names)}.`);
  }
}

/** An ingress controller merges the rules for one host from all namespaces. */
function warnOfSharedHosts(objects: RenderedObject[], namespace: string, context: Context): void {
  const hostsOf = (object: KubeObject) => {
    if (groupKind(object) === 'Ingress.networking.k8s.io')
      return objectsAt(object, 'spec', 'rules').map(({ host }) => host);
    return groupOf(object.apiVersion) === 'gateway.networking.k8s.io' ? [at(object, 'spec', 'hostnames')].flat() : [];
  };
  const hosts = objects.flatMap(({ object }) => hostsOf(object)).filter((host) => typeof host === 'string');
  const shared = unique(hosts.filter((host) => !host.includes(namespace)));
  if (shared.length > 0)
    warn(
      context,
      `The preview claims ${some(shared)}, and may get another environment's requests. Put "${namespace}" into its host names.`,
    );
}
