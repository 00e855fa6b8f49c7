import type { JsonPath } from '../system/json.js';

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
