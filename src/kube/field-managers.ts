import { at, objectsAt, stringAt, type JsonObject, type JsonPath } from '../system/json.js';
import { hasField } from './field-sets.js';
import { groupOf, type KubeObject } from './object.js';

export const managedFieldsOf = (live: KubeObject | undefined) => objectsAt(live?.metadata, 'managedFields');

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

/** These also write to their own custom resources, so they count as deploy tools only when an object is taken over. */
const FOREIGN_TOOLS = /^(argocd-(application-)?controller|kustomize-controller|helm-controller|Terraform|pulumi-.*)$/;
export const isForeignTool = (entry: JsonObject) => FOREIGN_TOOLS.test(stringAt(entry, 'manager') ?? '');

/** `kubectl edit`, `patch`, `set`, `label` and the like. */
export const isByHand = (entry: JsonObject) =>
  !entry.subresource && !isDeployTool(entry) && stringAt(entry, 'manager')?.startsWith('kubectl') === true;

/** Whether another deploy tool, or a client-side apply, owns fields of the object. */
export function hasEarlierManagers(live: KubeObject, manager: string): boolean {
  const entries = managedFieldsOf(live).filter(isDeployTool);
  return entries.some((entry) => entry.manager !== manager || entry.operation !== 'Apply');
}

/** Who has set a field: a deploy tool, someone else, or both. */
export function ownersOfField(live: KubeObject, path: JsonPath): { deployTool: boolean; other: boolean } {
  const owners = managedFieldsOf(live).filter(
    ({ fieldsV1 }) => at(fieldsV1, `f:${path[0] ?? ''}`) && hasField(fieldsV1, live, path),
  );
  return { deployTool: owners.some(isDeployTool), other: !owners.every(isDeployTool) };
}

/** Whether a deploy tool wrote a label, and not a controller that copied it from another object. */
export function hasDeployedLabel(live: KubeObject, label: string): boolean {
  const entries = managedFieldsOf(live).filter(isDeployTool);
  return entries.some((entry) => at(entry, 'fieldsV1', 'f:metadata', 'f:labels', `f:${label}`));
}

/** The server's default `rollingUpdate` has no owner, so no apply removes it, and it is invalid with any other strategy. */
export function strategyPatch(desired: KubeObject, live: KubeObject): JsonObject | undefined {
  const field = desired.kind === 'Deployment' ? 'strategy' : 'updateStrategy';
  const type = stringAt(desired, 'spec', field, 'type') ?? 'RollingUpdate';
  const isStuck =
    groupOf(desired.apiVersion) === 'apps' && type !== 'RollingUpdate' && at(live, 'spec', field, 'rollingUpdate');
  return isStuck ? { spec: { [field]: { type, rollingUpdate: null } } } : undefined;
}
