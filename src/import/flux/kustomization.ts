// The plain objects of a Kustomization, as an app.
import path from 'node:path';
import { parseDocument } from '../../config/documents.js';
import { annotationOf, labelOf, type KubeObject } from '../../kube/object.js';
import { writeYamlStream } from '../../kube/yaml/write.js';
import type { Resource } from '../../render/resource.js';
import { unique, unlessEmpty } from '../../system/collections.js';
import { without, type JsonPath } from '../../system/json.js';
import { Importer, marked, type AppDraft } from '../gitops/importer.js';
import type { Built } from './build.js';
import type { Entry } from './catalog.js';
import { ignoreRules } from './release.js';
import { isFluxObject, kustomizationSchema } from './schema.js';

const MARKS = 'kustomize.toolkit.fluxcd.io';

const markOf = (object: KubeObject, name: string) =>
  (annotationOf(object, `${MARKS}/${name}`) ?? labelOf(object, `${MARKS}/${name}`))?.toLowerCase();

/** Flux's own objects, and the components that `flux install` makes. A user's PodMonitor for Flux has no instance. */
export const belongsToFlux = (object: KubeObject) =>
  isFluxObject(object) ||
  (labelOf(object, 'app.kubernetes.io/part-of') === 'flux' &&
    labelOf(object, 'app.kubernetes.io/instance') !== undefined);

export function kustomizationDraft(
  name: string,
  entry: Entry,
  built: Built,
  resources: Resource[],
  importer: Importer,
): AppDraft {
  const { spec } = parseDocument(kustomizationSchema, entry);
  const place = entry.placeOf();
  const keep = spec.prune === false || spec.deletionPolicy === 'Orphan';
  const objects = resources.map(({ object }) =>
    marked(object, { keep, recreate: spec.force === true || markOf(object, 'force') === 'enabled' }),
  );
  // Flux creates these at most, and leaves them as they are from then on.
  const untouched = objects
    .filter(
      (object) =>
        markOf(object, 'reconcile') === 'disabled' || ['ignore', 'ifnotpresent'].includes(markOf(object, 'ssa') ?? ''),
    )
    .map((object) => ({
      kind: object.kind,
      name: object.metadata.name,
      paths: Object.keys(without(object, 'apiVersion', 'kind', 'metadata')).map((key) => `/${key}`),
    }))
    .filter(({ paths }) => paths.length > 0);

  const { folders } = importer;
  const root = folders.write(name, new Map([['objects.yaml', Buffer.from(writeYamlStream(objects))]]));
  const settings = {
    render: [{ manifests: { paths: [folders.stepPath(path.join(root, 'objects.yaml'))] } }],
    deploy: { apply: {} },
    // Flux knows no hooks outside of a chart.
    hooks: 'apply',
    namespace: spec.targetNamespace || undefined,
    timeout: spec.timeout,
    ignore: importer.overrides(name, 'ignore') ? undefined : unlessEmpty(ignoreRules(spec.ignore, place)),
  };
  const apply = (all: Resource[]) =>
    all.map((resource) => ({
      ...resource,
      placeOf: (within?: JsonPath) => built.placeOfObject(resource.object)(within),
    }));
  const dependencies = unique([...entry.dependencies, ...built.dependencies]);
  return {
    name,
    settings,
    place,
    secretValues: built.secretValues,
    prepared: { tools: built.tools, dependencies, ignore: untouched, finish: { basis: null, apply } },
  };
}
