// How Skaffold lays a profile's fields over its config.
import { mapValues } from '../../system/collections.js';
import { at, isObject, objectAt, stringAt, without, type Json, type JsonObject } from '../../system/json.js';

/** Only these are merged field by field. Any other map, such as `deploy.kubectl`, is replaced whole. */
const MERGED = [
  '',
  '/build',
  '/build/hooks',
  '/manifests',
  '/manifests/hooks',
  '/deploy',
  '/deploy/logs',
  '/resourceSelector',
];
/** Of any other field, Skaffold takes an empty value for a missing one. */
const MAY_BE_EMPTY = ['/deploy/statusCheck', '/manifests/transform', '/manifests/validate'];

export function overlayProfile(config: JsonObject, profile: JsonObject): JsonObject {
  const merged = overlay(config, profile, '') as JsonObject;
  const isOld = stringAt(config, 'apiVersion')?.startsWith('skaffold/v2beta');
  const deploy = objectAt(profile, 'deploy');
  if (!isOld || !deploy || !(deploy.kubectl ?? deploy.kustomize)) return merged;
  return {
    ...merged,
    deploy: overlayOldDeployers(objectAt(config, 'deploy') ?? {}, deploy, objectAt(merged, 'deploy') ?? {}),
  };
}

function overlay(base: Json | undefined, over: Json | undefined, pointer: string): Json | undefined {
  const isEmpty = !over || (Array.isArray(over) && over.length === 0);
  if (over === null || over === undefined || (isEmpty && !MAY_BE_EMPTY.includes(pointer))) return base;
  if (!isObject(over) || !isObject(base) || !MERGED.includes(pointer)) return over;
  return { ...base, ...mapValues(over, (value, key) => overlay(at(base, key), value, `${pointer}/${key}`)) };
}

/**
 * Skaffold upgrades an old config first. That moves the sources out of `deploy.kubectl` and `deploy.kustomize`, and makes
 * one deployer of what remains. So either one in a profile replaces the settings of both, and the sources stay.
 */
function overlayOldDeployers(base: JsonObject, over: JsonObject, merged: JsonObject): JsonObject {
  const manifests = [over, base].map((each) => at(each, 'kubectl', 'manifests')).find((list) => at(list, 0));
  const kustomize = objectAt(base, 'kustomize');
  return {
    ...merged,
    kubectl: (over.kubectl ?? manifests) && { ...objectAt(over, 'kubectl'), manifests },
    kustomize: over.kustomize ?? (kustomize && without(kustomize, 'defaultNamespace', 'flags', 'hooks')),
  };
}
