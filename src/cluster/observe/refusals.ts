// What a dry run is asked, and how the server's refusals are read.
import type { Manifest } from '../../bundle/manifest.js';
import type { Writer } from '../../deployers/deployer.js';
import type { ApiError } from '../../kube/api-error.js';
import type { Address, Client } from '../../kube/client.js';
import type { KubeObject } from '../../kube/object.js';
import { refusalOf } from '../../kube/transport.js';
import type { DryRun, Rejection } from '../../plan/observation.js';

export interface Question {
  /** With the whole live object, if there is one. */
  manifest: Manifest;
  writer: Writer;
  /** Its source is the one that was last applied. */
  isKnown: boolean;
  /** No deploy of this release has applied it yet. */
  isTakeover: boolean;
  /** Whether nobody has edited the object since. */
  isAsDeployed: (live: KubeObject) => boolean;
  /** Reads the source that was last applied. */
  earlier: () => Promise<KubeObject | undefined>;
  /** An existing namespace, in which an object for a missing one can be validated. */
  standIn: string;
  /** Whether the credentials cannot deploy at all, so that a dry run which they are forbidden says nothing. */
  isReadOnly?: () => Promise<boolean>;
}

export type Answer = Pick<
  DryRun,
  'after' | 'taken' | 'blocking' | 'conflicts' | 'rejection' | 'isReplacedByTool' | 'wasForbidden'
> &
  Pick<Manifest, 'needsSecondApply'>;

export const IMMUTABLE = /immutable|may not (be )?change|cannot change|updates? to .* (is|are) forbidden/;

/** A client-side tool accepts repeated list entries, which only server-side apply cannot represent. */
export const isOnlyForApply = (error: ApiError, writer: Writer) =>
  error.breaksSchema && !writer.serverSide && error.says(/duplicate entries/);

/** The server validates a new object before it finds that the name is taken. */
export async function refusalToCreate(
  address: Address,
  desired: KubeObject,
  client: Client,
): Promise<ApiError | undefined> {
  const error = await client.create(address, desired, { dryRun: true }).then(() => undefined, refusalOf);
  return error?.status === 409 || error?.says(/already allocated|exceeded quota/) ? undefined : error;
}

export function rejectionOf(error: ApiError, cause = causeOf(error)): Rejection {
  const causes = error.causes.filter(({ field }) => field).map(({ field, message }) => `${field}: ${message}`);
  // For a pod template the server quotes the whole of it.
  const shorten = (text: string) => (text.length > 500 ? `${text.slice(0, 150)} … ${text.slice(-300)}` : text);
  const brief = (text: string) => shorten(text.replace(/Invalid value: [^"]?.{120,}: (?=field is immutable)/s, ''));
  const text = (causes.length > 0 ? causes : [error.message]).map(brief).join('; ').replace(/\.?$/, '.');
  return { cause, text, words: error.words };
}

function causeOf(error: ApiError): Rejection['cause'] {
  if (error.status === 404) return error.about === 'namespaces' ? 'no-namespace' : 'early';
  if (error.webhookIsDown || error.says(/does not support dry run/)) return 'early';
  return error.says(/not found|was found|does not exist/) ? 'missing' : 'invalid';
}
