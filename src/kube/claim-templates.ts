// The sizes of a StatefulSet's volumeClaimTemplates, which the server lets nobody change.
import { at, mergePatch, objectsAt, stringAt, type Json, type JsonObject } from '../system/json.js';
import { groupKind, type KubeObject } from './object.js';
import { exceeds } from './quantity.js';

export interface SizeChange {
  /** Of the template or the claim. */
  name: string;
  from: string;
  to: string;
}

export const grows = ({ from, to }: SizeChange) => exceeds(to, from);
export const shrinks = ({ from, to }: SizeChange) => exceeds(from, to);

export function sizeOf(claim: JsonObject | undefined): string {
  const size = at(claim, 'spec', 'resources', 'requests', 'storage');
  return typeof size === 'object' || size === undefined ? '' : String(size);
}

/** The merge patch that gives a claim or a template a size. */
export const sizePatch = (storage: string) => ({ spec: { resources: { requests: { storage } } } });

const templatesOf = (set: KubeObject) =>
  groupKind(set) === 'StatefulSet.apps' ? objectsAt(set, 'spec', 'volumeClaimTemplates') : [];
const nameOf = (template: JsonObject) => stringAt(template, 'metadata', 'name') ?? '';

export const templateNamesOf = (set: KubeObject) => templatesOf(set).map(nameOf);

export function sizeChanges(live: KubeObject, desired: KubeObject): SizeChange[] {
  return templatesOf(desired)
    .map((template) => {
      const name = nameOf(template);
      return { name, from: sizeOf(templatesOf(live).find((each) => nameOf(each) === name)), to: sizeOf(template) };
    })
    .filter((change) => grows(change) || shrinks(change));
}

/** The merge patch that gives a StatefulSet's templates the sizes on one side of some changes. */
export function templatesPatch(set: KubeObject, changes: SizeChange[], side: 'from' | 'to'): JsonObject {
  const resized = (template: JsonObject): Json => {
    const change = changes.find(({ name }) => name === nameOf(template));
    return (change && mergePatch(template, sizePatch(change[side]))) ?? template;
  };
  return changes.length > 0 ? { spec: { volumeClaimTemplates: templatesOf(set).map(resized) } } : {};
}

/** The controller names each claim after its template, its StatefulSet and its pod's number. */
export function isClaimOf(claim: string, template: string, set: string): boolean {
  const prefix = `${template}-${set}-`;
  return claim.startsWith(prefix) && /^\d+$/.test(claim.slice(prefix.length));
}
