import { leavesOf, stringAt, toJson, type Json, type JsonObject } from '../../system/json.js';
import type { Dependency } from '../../trust/provenance.js';
import { SourceFolders } from '../gitops/source-folders.js';
import type { RegisteredCluster } from './clusters.js';
import type { Fill } from './templates.js';

export interface Generating {
  isGo: boolean;
  fill: Fill;
  clusters: RegisteredCluster[];
  folders: SourceFolders;
  /** It collects what the git generators have fetched. */
  dependencies: Dependency[];
}

/** Parameters by their dotted names, as texts. */
export function flattened(parameters: JsonObject): JsonObject {
  const textOf = (leaf: Json) => (leaf === null ? '<nil>' : (stringAt(leaf) ?? toJson(leaf)));
  return Object.fromEntries(leavesOf(parameters).map(([leaf, path]) => [path.join('.'), textOf(leaf)]));
}
