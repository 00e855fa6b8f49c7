import type { RenderedProfile } from '../bundle/build.js';
import type { Overrides, Project } from '../config/model.js';
import { warnOfOtherNamespaces } from '../render/checks/namespaces.js';
import type { Replacement } from '../render/images.js';
import { pick, unlessEmpty } from '../system/collections.js';
import type { Context } from '../system/context.js';
import type { JsonObject } from '../system/json.js';
import type { SourceRequest } from './requests.js';

type Naming = Pick<SourceRequest, 'name' | 'namespace' | 'profiles'>;

/** What the provenance says was asked for. Of `--set` it has only the keys. */
export function inputsOf(
  source: string,
  images: Replacement[],
  {
    name,
    namespace,
    profiles,
    valuesFiles: values = [],
    setValues = [],
    literalValues = [],
  }: Naming & Partial<SourceRequest>,
): JsonObject {
  const keys = [...setValues, ...literalValues].map((pair) => pair.split('=')[0] ?? '');
  return {
    source,
    name,
    namespace,
    profiles,
    values,
    set: keys,
    images: images.map((image) => `${image.name}=${image.ref}`),
  };
}

export function overridesOf(
  { name, namespace, profiles }: Naming,
  images: Replacement[],
  command: Overrides['command'],
): Overrides {
  return {
    name,
    namespace,
    profiles,
    images: Object.fromEntries(images.map((each) => [each.name, each.ref])),
    command,
  };
}

/** The profiles that `--namespace` has given another namespace than their config does, with a warning where objects stay behind. */
export function redirectedProfiles(
  { namespace }: Naming,
  project: Project,
  rendered: Record<string, RenderedProfile>,
  context: Context,
): string[] | undefined {
  const names = project.profiles.flatMap(({ name, configuredNamespace }) =>
    namespace && namespace !== configuredNamespace ? name : [],
  );
  for (const profile of Object.values(pick(rendered, (name) => names.includes(name))))
    warnOfOtherNamespaces(profile, context);
  return unlessEmpty(names);
}
