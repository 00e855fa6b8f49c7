import { prefixed, WaybillError } from '../system/errors.js';
import { objectsAt, parseJson, stringAt } from '../system/json.js';
import { redact } from '../system/redact.js';
import { some } from '../system/words.js';
import { describeRef, type ObjectRef } from './object.js';

/** An answer of the API server that is not a success. */
export class ApiError extends WaybillError {
  readonly reason: string;
  /** The kind of the object that the error is about, which need not be the one in the request. */
  readonly about: string;
  readonly causes: { field: string; message: string }[];
  /** The server's own words, for matching. `message` is what may be shown. */
  private readonly said: string;

  constructor(
    readonly status: number,
    body: string,
  ) {
    const answer = parseJson(body);
    const said =
      stringAt(answer, 'message') ?? `the server answered ${status} ${redact(body.trim()).slice(0, 200)}`.trim();
    super(status === 403 ? 'forbidden' : 'cluster-error', { message: redact(said) });
    this.said = said;
    this.reason = stringAt(answer, 'reason') ?? '';
    this.about = stringAt(answer, 'details', 'kind') ?? '';
    this.causes = objectsAt(answer, 'details', 'causes').map((cause) => ({
      field: stringAt(cause, 'field') ?? '',
      message: redact(stringAt(cause, 'message') ?? ''),
    }));
  }

  says(pattern: RegExp): boolean {
    return pattern.test(this.said);
  }

  /** For finding a name in what the server said. They are not redacted, and never shown. */
  get words(): string[] {
    return this.said.split(/[\s"'/,]+/);
  }

  /** Server-side apply reports an object that does not fit its schema as an internal error. */
  get breaksSchema(): boolean {
    return this.says(/failed to create typed (patch|live) object/);
  }

  /** Server-side apply converts an object to each version that its `managedFields` name, which may be gone or lack a field. */
  get hasOldVersion(): boolean {
    const pattern = /field not declared in schema|failed to prune fields|convert CR to an invalid group\/version/;
    return this.status === 500 && !this.breaksSchema && this.says(pattern);
  }

  get webhookIsDown(): boolean {
    return this.says(WEBHOOK_IS_DOWN);
  }
}

export const WEBHOOK_IS_DOWN = /failed calling webhook|conversion webhook for .* failed/;

export function hasStatus(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** A `catch` handler that turns the given statuses into undefined. */
export function ignoring(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (!hasStatus(error, ...statuses)) throw error;
    return undefined;
  };
}

/** A Warning header, as of Pod Security or a deprecation. */
export const describeWarning = (refs: ObjectRef[], text: string) =>
  `The cluster warns of ${some(refs.map(describeRef), 3)}: ${text}`;

/** A `catch` handler that says which object an error of the server is about. */
export function naming(ref: ObjectRef): (error: unknown) => never {
  return (error) => {
    throw error instanceof ApiError ? prefixed(describeRef(ref), error) : error;
  };
}
