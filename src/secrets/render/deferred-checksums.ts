import type { DeferredChecksum } from '../../kube/restart.js';
import { DEFERRED_CHECKSUMS, withMetadata } from '../../kube/object.js';
import { configUsedBy, isPodConfig } from '../../kube/pod-config.js';
import { isSecret } from '../../kube/secrets.js';
import { unique } from '../../system/collections.js';
import { sameJson, toJson, type JsonPath } from '../../system/json.js';
import type { Resource } from '../../render/resource.js';

const labelOf = ({ object }: Resource) => `${object.kind}/${object.metadata.name}`;

/** Lists on each object its checksums of generated keys and of supplied secrets, with what each of them covers. */
export function listDeferredChecksums(resources: Resource[], ofSupplied?: Map<Resource, JsonPath[]>): void {
  const configs = resources.filter(({ object }) => isPodConfig(object));
  for (const resource of resources) {
    const random = resource.checksums?.filter(({ isRandom }) => isRandom).map(({ path }) => path) ?? [];
    const supplied = ofSupplied?.get(resource)?.filter((path) => !random.some((each) => sameJson(each, path))) ?? [];
    const open = [...random, ...supplied].map((path): DeferredChecksum => {
      return { path, covers: unique(coveredBy(path, resource, configs).map(labelOf)).sort() };
    });
    if (open.length > 0)
      resource.object = withMetadata(resource.object, 'annotations', { [DEFERRED_CHECKSUMS]: toJson(open) });
  }
}

/** The objects of the templates that a checksum names. Where it names none, a restart too many is the lesser harm. */
function coveredBy(path: JsonPath, resource: Resource, configs: Resource[]): Resource[] {
  const named = resource.checksums?.find((each) => sameJson(each.path, path))?.templates ?? [];
  const fromNamed = configs.filter(({ template }) => template && named.includes(template));
  if (fromNamed.length > 0) return fromNamed;

  const isOfSecrets = /secret/i.test(String(path.at(-1)));
  const candidates = configs.filter(({ object }) => !isOfSecrets || isSecret(object));
  const usedLabels = configUsedBy(resource.object, undefined).map(({ kind, name }) => `${kind}/${name}`);
  const used = candidates.filter((each) => usedLabels.includes(labelOf(each)));
  const isOpen = ({ generated, placeholders }: Resource) => generated ?? placeholders;
  return used.some(isOpen) ? used : [...used, ...configs.filter(isOpen)];
}
