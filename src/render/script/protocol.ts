import type { KubeObject } from '../../kube/object.js';
import type { Json, JsonObject } from '../../system/json.js';

/** With this argument, the entry point runs one script. */
export const HOST_ARGUMENT = '--script-host';

/** The first line on the script's stdin. Each of its messages is a line on stdout that starts with `marker`. */
export interface Start {
  marker: string;
  file: string;
  values: JsonObject;
  profile: string;
  namespace: string;
  images: Record<string, string>;
  objects: KubeObject[];
}

export type Message =
  | { type: 'helm' | 'kustomize'; options: JsonObject }
  | { type: 'warn'; message: string; stack: string }
  | { type: 'error'; message: string; stack: string }
  | { type: 'result'; result: Json };

/** The answer to each message. */
export interface Reply {
  objects?: KubeObject[];
  error?: string;
}
