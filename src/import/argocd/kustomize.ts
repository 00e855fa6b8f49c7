import path, { posix } from 'node:path';
import { KUSTOMIZATION_FILES } from '../../config/file-names.js';
import { mapValues } from '../../system/collections.js';
import { badInput } from '../../system/errors.js';
import { statOf } from '../../system/files.js';
import { objectAt, objectsAt, sameJson, type JsonObject } from '../../system/json.js';
import { extended, filesOfKustomization, mergedByName, readKustomization } from '../gitops/kustomization.js';
import type { ApplicationSource } from './schema.js';
import type { SourceLocation, SourceContext } from './source-context.js';

type Options = NonNullable<ApplicationSource['kustomize']>;

export function kustomizeStepOf(
  { kustomize = {} }: ApplicationSource,
  { files, folder }: SourceLocation,
  context: SourceContext,
): object {
  const { folders, place, application } = context;
  const written = readKustomization(folder, folders);
  if (!written) throw badInput(`${folders.shown(folder)} has no kustomization.yaml. Check the path.`, place);
  const edited = editedBy(kustomize, written, folder, context);
  const tree = filesOfKustomization(folder, edited, files, place);
  const root = sameJson(edited, written) ? files.root : folders.write(application.metadata.name, tree);
  // Both are settings of an Argo CD, which has to have them on for a kustomization that needs them.
  const enableHelm = [...tree].some(
    ([name, content]) => KUSTOMIZATION_FILES.includes(posix.basename(name)) && content.includes('helmCharts'),
  );
  const built = path.join(root, path.relative(files.root, folder));
  return {
    kustomize: {
      path: folders.stepPath(built),
      alone: true,
      loadFromAnywhere: true,
      enableHelm: enableHelm || undefined,
    },
  };
}

/** What `kustomize edit` would make of a kustomization. */
function editedBy(options: Options, written: JsonObject, folder: string, { expand }: SourceContext): JsonObject {
  const { namePrefix, nameSuffix, namespace, commonLabels = {}, commonAnnotations = {}, components = [] } = options;
  const withPairs = (field: string, pairs: JsonObject) =>
    Object.keys(pairs).length > 0 ? { [field]: { ...objectAt(written, field), ...pairs } } : {};
  const pairs = mapValues(commonLabels, expand);
  const ownLabels = Object.keys(pairs).length > 0 ? [{ pairs, includeTemplates: options.labelIncludeTemplates }] : [];
  const images = (options.images ?? []).map((image) => imageOf(expand(image)));
  const isUsed = (component: string) =>
    !(options.ignoreMissingComponents && !statOf(path.join(folder, component))) &&
    ![written.components].flat().includes(component);
  return {
    ...written,
    ...Object.fromEntries(Object.entries({ namePrefix, nameSuffix, namespace }).filter(([, value]) => value)),
    images: mergedByName(objectsAt(written, 'images'), images, keepingStars),
    replicas: mergedByName(objectsAt(written, 'replicas'), options.replicas ?? [], (_, fresh) => fresh),
    ...(options.labelWithoutSelector ? extended(written, 'labels', ownLabels) : withPairs('commonLabels', pairs)),
    ...withPairs(
      'commonAnnotations',
      options.commonAnnotationsEnvsubst ? mapValues(commonAnnotations, expand) : commonAnnotations,
    ),
    ...extended(written, 'patches', options.patches),
    ...extended(written, 'components', components.filter(isUsed)),
  };
}

/** `[NAME=]IMAGE[:TAG][@DIGEST]`. */
function imageOf(text: string): JsonObject {
  const [, name, image, newTag, digest] = /^(?:([^=]*)=)?(.*?)(?::([^:/@]+))?(?:@(.+))?$/s.exec(text) ?? [];
  return { name: name ?? image, newName: name === undefined ? undefined : image, newTag, digest };
}

/** A `*` keeps what the kustomization has. */
const keepingStars = (old: JsonObject, fresh: JsonObject) =>
  mapValues(fresh, (value, key) => (value === '*' ? old[key] : value));
