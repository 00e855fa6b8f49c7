// What the checks of a config are given, and what they say.
import type { KubeObject } from '../kube/object.js';
import type { Place, Problem } from '../system/errors.js';

/** An object of a finished bundle. */
export interface BundledObject {
  object: KubeObject;
  app: string;
  /** Its own, or else its app's. */
  namespace: string;
  isSecret: boolean;
  /** A hook for tests or for deletion is not. */
  isDeployed: boolean;
  place: () => Place | undefined;
}

export interface Remark extends Problem {
  level: 'error' | 'warning' | 'info';
}

/** Of one policy or one program. It has passed if it has no remarks. */
export interface Outcome {
  name: string;
  /** How many it has looked at. */
  objects: number;
  remarks: Remark[];
}
