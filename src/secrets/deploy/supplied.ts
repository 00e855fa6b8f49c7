// The secrets that a deploy takes from its environment.
import { SECRET_VARIABLE } from '../syntax.js';
import type { ObjectRef } from '../../kube/object.js';
import type { Environment } from '../../system/context.js';
import { WaybillError } from '../../system/errors.js';
import { registerSecret } from '../../system/redact.js';

/** A secret that the bundle needs and the environment does not have. */
export interface Unsupplied {
  secret: string;
  /** The objects or files that hold it. */
  objects: ObjectRef[];
  /** Its value could be read back from what runs now. */
  isLive: boolean;
}

/** By name. From then on they are hidden from all output. A runner passes a secret that it does not have as empty. */
export function suppliedValues(env: Environment): Map<string, string> {
  const values = new Map<string, string>();
  for (const [variable, value] of Object.entries(env)) {
    if (!variable.startsWith(SECRET_VARIABLE) || !value) continue;
    registerSecret(value);
    values.set(variable.slice(SECRET_VARIABLE.length), value);
  }
  return values;
}

export function assertNoneMissing(names: string[], detail = ''): void {
  if (names.length === 0) return;
  const variables = names.map((name) => SECRET_VARIABLE + name).join(', ');
  const message = `Nothing was changed, because these are unset or empty${detail}: ${variables}. Give them to this step as environment variables.`;
  throw new WaybillError('secret-missing', [{ message }]);
}
