// Asks the server what applying an object would do.
import { objectOf, type Manifest } from '../../bundle/manifest.js';
import type { Writer } from '../../deployers/deployer.js';
import { ApiError, hasStatus } from '../../kube/api-error.js';
import type { Address, Client } from '../../kube/client.js';
import { comparable } from '../../kube/comparable.js';
import { hasEarlierManagers, strategyPatch, withoutEarlierFields } from '../../kube/field-managers.js';
import { addressOf } from '../../kube/locate.js';
import type { KubeObject } from '../../kube/object.js';
import { isBusy } from '../../kube/transport.js';
import type { DryRun, Rejection } from '../../plan/observation.js';
import { mergePatch, mergePatchBetween, sameJson } from '../../system/json.js';

export interface Question {
  /** With the whole live object, if there is one. */
  manifest: Manifest;
  writer: Writer;
  /** Its content is what the ledger last applied, so it is only written if it has drifted. */
  isKnown: boolean;
  /** An existing namespace, in which an object for a missing one can be validated. */
  standIn: string;
}

export type Answer = Pick<DryRun, 'after' | 'conflicts' | 'rejection' | 'isReplacedByTool'>;

const IMMUTABLE = /immutable|may not (be )?change|cannot change|updates? to .* (is|are) forbidden/;

/** A `catch` handler that hands back the server's refusal, and throws anything else. */
export function refusalOf(error: unknown): ApiError {
  if (!(error instanceof ApiError) || isBusy(error)) throw error;
  return error;
}

export async function dryRun(question: Question, client: Client): Promise<Answer> {
  const { manifest, writer } = question;
  const { live, resource, ref, file } = manifest;
  if (resource?.apiVersion !== ref.apiVersion || live?.metadata.deletionTimestamp) return { conflicts: [] };
  const address = addressOf(manifest, resource);
  const desired = writer.adapt?.(objectOf(manifest), live, file.role) ?? objectOf(manifest);
  if (live) return tryUpdate(question, live, address, desired, client);
  const error = await tryCreate(address, desired, writer, client);
  if (error?.about !== 'namespaces') return { conflicts: [], rejection: error && rejectionOf(error) };

  const moved = { ...desired, metadata: { ...desired.metadata, namespace: question.standIn } };
  const elsewhere = await client
    .with({ onWarning: undefined })
    .create({ resource, namespace: question.standIn }, moved, { dryRun: true })
    .then(() => undefined, refusalOf);
  // Quotas, rights, webhooks and policies are the stand-in's own, and say nothing about the object.
  const isInvalid =
    elsewhere && [400, 422].includes(elsewhere.status) && !elsewhere.says(/admission webhook|AdmissionPolicy/);
  return { conflicts: [], rejection: rejectionOf(isInvalid ? elsewhere : error) };
}

/** A create costs the server far less than an apply. Where it is refused, the apply's own verdict counts. */
async function tryCreate(
  address: Address,
  desired: KubeObject,
  writer: Writer,
  client: Client,
): Promise<ApiError | undefined> {
  const first = await client.create(address, desired, { dryRun: true }).then(() => undefined, refusalOf);
  if (!first || first.status === 404) return first;
  const options = { manager: writer.manager, force: true, dryRun: true };
  const second = await client.apply(address, desired, options).then(() => undefined, refusalOf);
  return second && !isOnlyForApply(second, writer) ? second : undefined;
}

/** A client-side tool accepts repeated list entries, which only server-side apply cannot represent. */
const isOnlyForApply = (error: ApiError, writer: Writer) =>
  error.breaksSchema && !writer.serverSide && error.says(/duplicate entries/);

async function tryUpdate(
  { writer, isKnown }: Question,
  live: KubeObject,
  address: Address,
  desired: KubeObject,
  client: Client,
): Promise<Answer> {
  const { manager } = writer;
  const apply = (force: boolean) => client.apply(address, desired, { manager, force, dryRun: true }).catch(refusalOf);
  // A first try without force makes the server name the fields that someone else has changed.
  const first = await apply(false);
  const conflicts = hasStatus(first, 409)
    ? first.causes.map(({ field, message }) => `${field} (by ${/"(.*?)"/.exec(message)?.[1] ?? 'another manager'})`)
    : [];
  const answer = hasStatus(first, 409) ? await apply(true) : first;
  const inherits = hasEarlierManagers(live, manager);

  if (!(answer instanceof ApiError)) {
    const isWritten = !isKnown || !sameJson(comparable(live), comparable(answer));
    const stripped = inherits && isWritten ? withoutEarlierFields(answer, manager) : answer;
    const after = sameJson(comparable(stripped), comparable(answer))
      ? answer
      : await withDefaults(live, stripped, address, client);
    return { conflicts, after, isReplacedByTool: writer.replaces?.(desired) === 'always' };
  }
  if (isOnlyForApply(answer, writer)) return { conflicts };
  if (answer.status !== 422 || (await refusalToCreate(address, desired, client)))
    return { conflicts, rejection: rejectionOf(answer) };
  if (writer.replaces?.(desired)) return { conflicts, isReplacedByTool: true };
  if (answer.says(IMMUTABLE)) return { conflicts, rejection: rejectionOf(answer, 'immutable') };
  const strategy = strategyPatch(desired, live);
  if (!inherits && !strategy) return { conflicts, rejection: rejectionOf(answer, 'update-only') };
  // The fields that made the dry run fail are gone by the time of the real apply.
  const expected = mergePatch(mergePatch(withoutEarlierFields(live), strategy ?? {}), desired) as KubeObject;
  return { conflicts, after: await withDefaults(live, expected, address, client) };
}

/** A client-side apply also owns the fields that the server filled in. When they are removed, it fills them in again. */
async function withDefaults(
  live: KubeObject,
  expected: KubeObject,
  address: Address,
  client: Client,
): Promise<KubeObject> {
  const patch = mergePatchBetween(comparable(live), comparable(expected));
  const answer = await client.mergePatch(address, patch, { dryRun: true }).catch(refusalOf);
  return answer instanceof ApiError ? expected : answer;
}

/** The server validates a new object before it finds that the name is taken. */
export async function refusalToCreate(
  address: Address,
  desired: KubeObject,
  client: Client,
): Promise<ApiError | undefined> {
  const error = await client.create(address, desired, { dryRun: true }).then(() => undefined, refusalOf);
  return error?.status === 409 || error?.says(/already allocated|exceeded quota/) ? undefined : error;
}

function rejectionOf(error: ApiError, cause = causeOf(error)): Rejection {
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
