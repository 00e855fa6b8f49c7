import type { Overrides } from '../config/model.js';
import type { Replacement } from '../render/images.js';
import type { JsonObject } from '../system/json.js';
import type { SourceRequest } from './requests.js';

type Naming = Pick<SourceRequest, 'name' | 'namespace' | 'profiles'>;

/** What the provenance says was asked for. Of `--set` it has only the keys. */
export function inputsOf(
  source: string,
  images: Replacement[],
  { name, namespace, profiles, valuesFiles: values = [], setValues = [] }: Naming & Partial<SourceRequest>,
): JsonObject {
  const keys = setValues.map((pair) => pair.split('=')[0] ?? '');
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
