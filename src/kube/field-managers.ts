import { at, isObject, objectsAt, stringAt, type JsonObject, type JsonPath } from '../system/json.js';
import { hasField, withoutFields } from './field-sets.js';
import { groupOf, type KubeObject } from './object.js';

/** The field managers of tools that deploy whole objects. Those of controllers and of hand edits are not among them. */
const DEPLOY_TOOLS = [
  'waybill',
  'kubectl',
  'kubectl-client-side-apply',
  'before-first-apply',
  'helm',
  'kpt',
  'kapp',
  'k0s',
];

export const isDeployTool = (entry: JsonObject) =>
  !entry.subresource && DEPLOY_TOOLS.includes(stringAt(entry, 'manager') ?? '');

/** Whether another deploy tool, or a client-side apply, owns fields of the object. */
export function hasEarlierManagers(live: KubeObject, manager: string): boolean {
  const entries = objectsAt(live.metadata, 'managedFields').filter(isDeployTool);
  return entries.some((entry) => entry.manager !== manager || entry.operation !== 'Apply');
}

/** Who has set a field: a deploy tool, someone else, or both. */
export function ownersOfField(live: KubeObject, path: JsonPath): { deployTool: boolean; other: boolean } {
  const owners = objectsAt(live.metadata, 'managedFields').filter(
    ({ fieldsV1 }) => at(fieldsV1, `f:${path[0] ?? ''}`) && hasField(fieldsV1, live, path),
  );
  return { deployTool: owners.some(isDeployTool), other: !owners.every(isDeployTool) };
}

/** Whether a deploy tool wrote a label, and not a controller that copied it from another object. */
export function hasDeployedLabel(live: KubeObject, label: string): boolean {
  const entries = objectsAt(live.metadata, 'managedFields').filter(isDeployTool);
  return entries.some((entry) => at(entry, 'fieldsV1', 'f:metadata', 'f:labels', `f:${label}`));
}

/**
 * An object without the fields that only earlier deploy tools own. `inheritFields` and the next apply remove those.
 * Without a `manager` whose apply keeps its own, those of every deploy tool go.
 */
export function withoutEarlierFields(object: KubeObject, manager?: string): KubeObject {
  const entries = objectsAt(object.metadata, 'managedFields');
  const isEarlier = (entry: JsonObject) =>
    isDeployTool(entry) && (entry.manager !== manager || entry.operation !== 'Apply');
  const setsOf = (some: JsonObject[]) => some.map(({ fieldsV1 }) => fieldsV1).filter(isObject);
  return withoutFields(
    object,
    setsOf(entries.filter(isEarlier)),
    setsOf(entries.filter((entry) => !isEarlier(entry))),
  ) as KubeObject;
}

/** The server's default `rollingUpdate` has no owner, so no apply removes it, and it is invalid with any other strategy. */
export function strategyPatch(desired: KubeObject, live: KubeObject): JsonObject | undefined {
  const field = desired.kind === 'Deployment' ? 'strategy' : 'updateStrategy';
  const type = stringAt(desired, 'spec', field, 'type') ?? 'RollingUpdate';
  const isStuck =
    groupOf(desired.apiVersion) === 'apps' && type !== 'RollingUpdate' && at(live, 'spec', field, 'rollingUpdate');
  return isStuck ? { spec: { [field]: { type, rollingUpdate: null } } } : undefined;
}
