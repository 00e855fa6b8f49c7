import { unique } from '../system/collections.js';
import { objectAt, objectsAt, walkObjects, type JsonObject } from '../system/json.js';
import { CRD } from './kinds.js';
import { groupKind, type KubeObject } from './object.js';

export const CONTAINER_LISTS = ['initContainers', 'containers', 'ephemeralContainers'];

/** Calls `change` with each image of each pod spec, wherever in the object it stands, and writes back what it returns. */
export function mapImages(object: KubeObject, change: (image: string) => string): void {
  const update = (holder: JsonObject | undefined, key: string) => {
    const image = holder?.[key];
    if (holder && typeof image === 'string' && image) holder[key] = change(image);
  };
  // A CRD describes pod specs and holds none.
  walkObjects(groupKind(object) === CRD ? null : object, (spec) => {
    for (const list of CONTAINER_LISTS) if (spec[list]) for (const each of objectsAt(spec, list)) update(each, 'image');
    if (spec.volumes) for (const volume of objectsAt(spec, 'volumes')) update(objectAt(volume, 'image'), 'reference');
  });
}

export function imagesOf(objects: KubeObject[]): string[] {
  const images: string[] = [];
  for (const object of objects) mapImages(object, (image) => (images.push(image), image));
  return unique(images).sort();
}
