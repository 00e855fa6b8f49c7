import type { JsonPath } from '../system/json.js';
import type { KubeObject } from '../kube/object.js';
import type { Place, Problem } from '../system/errors.js';

/** Something that is wrong with an object. It never quotes a value that could be secret. */
export interface Finding {
  path: JsonPath;
  /** Goes on from the field's name: `must be a number.` */
  what: string;
  /** The server may accept the object all the same, so this is only a warning. */
  isDoubtful?: boolean;
  /** A client that does not ask for strict validation gets it past the server. */
  isUnknownField?: boolean;
}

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
