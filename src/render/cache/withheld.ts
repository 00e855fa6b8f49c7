// The cache holds no secret value. A chart's are left out of its entry, and come from one new run of Helm.
import { NOTES_FILE } from '../../bundle/deployers.js';
import { CRD } from '../../kube/kinds.js';
import { DEFERRED_CHECKSUMS, groupKind, keyOf, refOf, type KubeObject } from '../../kube/object.js';
import { hasSecretContent, isSecret } from '../../kube/secrets.js';
import type { ResourcesAndFiles } from '../../secrets/render/taint.js';
import { wholePlaceholder } from '../../secrets/syntax.js';
import { textsIn } from '../../secrets/text/base64.js';
import { unlessEmpty } from '../../system/collections.js';
import {
  at,
  clone,
  leavesOf,
  mapLeaves,
  putAt,
  sameJson,
  toJson,
  without,
  type Json,
  type JsonPath,
} from '../../system/json.js';
import { redact } from '../../system/redact.js';
import type { Resource } from '../resource.js';
import type { AppOutput } from '../run-steps.js';

/** A resource that has null in place of each value at `withheld`. */
export type WithheldResource = Resource & { withheld?: JsonPath[] };

const holdsSecretValues = ({ object, onlyPlaceholders }: Resource) =>
  !onlyPlaceholders &&
  isSecret(object) &&
  hasSecretContent(mapLeaves(object, (leaf) => (wholePlaceholder(leaf) ? null : leaf)) as KubeObject);

/** An app's output as it may be cached. Undefined if its secret values cannot be left out and found again. */
export function withoutSecretValues({
  app,
  resources,
  files,
}: AppOutput): (ResourcesAndFiles & { resources: WithheldResource[] }) | undefined {
  if ([...resources, ...files].some(({ secret, onlyPlaceholders }) => secret && !onlyPlaceholders)) return undefined;
  if (!resources.some(({ object, placeholders }) => placeholders ?? isSecret(object))) return { resources, files };
  // Some charts print their passwords in their notes. The bundle hides them in the same way.
  const hidden = files.map((file) =>
    file.path === NOTES_FILE ? { ...file, content: Buffer.from(redact(file.content.toString())) } : file,
  );
  if (!resources.some(holdsSecretValues)) return { resources, files: hidden };

  const isOneChart = app.steps.length === 1 && app.steps[0]?.name === 'helm';
  if (!isOneChart) return undefined;
  const marked = resources.map((resource) => ({ ...resource, withheld: unlessEmpty(pathsToWithhold(resource)) }));
  if (!marked.every((resource) => canBeRestored(resource, marked))) return undefined;
  const blanked = marked.map((resource) => withValues(resource, () => null));
  return blanked.some(holdsSecretValues) ? undefined : { resources: blanked, files: hidden };
}

/** A Secret's values, and all that may repeat one or be made of one. They all come from the same run, and so fit together. */
function pathsToWithhold(resource: Resource): JsonPath[] {
  const { object, onlyPlaceholders, random = [], checksums = [] } = resource;
  const paths = [...random, ...checksums.flatMap(({ path, isRandom }) => (isRandom ? [] : [path]))];
  if (onlyPlaceholders || groupKind(object) === CRD) return paths;
  const isKnown = (path: JsonPath) => paths.some((each) => sameJson(each, path.slice(0, each.length)));
  const isData = ([field]: JsonPath) => isSecret(object) && (field === 'data' || field === 'stringData');
  const repeatsSecret = (leaf: Json) => typeof leaf === 'string' && redact(leaf) !== leaf;
  const withoutNames = {
    ...without(object, 'apiVersion', 'kind'),
    metadata: without(object.metadata, 'name', 'namespace'),
  };
  for (const [leaf, path] of leavesOf(withoutNames)) {
    // That annotation is ours, and holds only names.
    if (path.at(-1) === DEFERRED_CHECKSUMS || wholePlaceholder(leaf)) continue;
    if (leaf && (isData(path) || repeatsSecret(leaf)) && !isKnown(path)) paths.push(path);
  }
  return paths;
}

/** The new run is a first install, finds an object by its name, and leaves no password for the deploy to draw. */
function canBeRestored(resource: WithheldResource, all: WithheldResource[]): boolean {
  const { withheld, object } = resource;
  if (!withheld) return true;
  const [installed, another] = all.filter((each) => each.when !== 'upgrade' && isSame(each, resource));
  const isAlike = (path: JsonPath) =>
    at(object, ...path) !== undefined && sameJson(at(object, ...path), at(installed?.object, ...path));
  const hasDrawn = (path: JsonPath) =>
    textsIn(toJson(at(object, ...path) ?? null)).some((text) => text.includes('${drawn:'));
  const hasRandomName = withheld.some((path) => sameJson(path, ['metadata', 'name']));
  return !another && !hasRandomName && !withheld.some(hasDrawn) && withheld.every(isAlike);
}

/** Fills in what was withheld. Undefined if the new run lacks any of it. */
export function restored(resources: WithheldResource[], fresh: Resource[]): Resource[] | undefined {
  const valueOf = (resource: Resource, path: JsonPath) =>
    at(fresh.find((each) => isSame(each, resource))?.object, ...path);
  const isComplete = resources.every((resource) =>
    (resource.withheld ?? []).every((path) => valueOf(resource, path) !== undefined),
  );
  if (!isComplete) return undefined;
  return resources.map((resource) =>
    without(
      withValues(resource, (path) => valueOf(resource, path)),
      'withheld',
    ),
  );
}

function withValues(resource: WithheldResource, valueAt: (path: JsonPath) => Json | undefined): WithheldResource {
  if (!resource.withheld) return resource;
  const object = clone(resource.object);
  for (const path of resource.withheld) putAt(object, path, clone(valueAt(path)));
  return { ...resource, object };
}

const isSame = (a: Resource, b: Resource) =>
  a.template === b.template && keyOf(refOf(a.object)) === keyOf(refOf(b.object));
