// Asks the server what applying an object would do.
import { objectOf } from '../../bundle/manifest.js';
import type { Writer } from '../../deployers/deployer.js';
import type { ApiError } from '../../kube/api-error.js';
import type { Address, Client } from '../../kube/client.js';
import { addressOf } from '../../kube/locate.js';
import type { KubeObject } from '../../kube/object.js';
import { refusalOf } from '../../kube/transport.js';
import { dryRunUpdate } from './dry-run-update.js';
import { isOnlyForApply, rejectionOf, type Answer, type Question } from './refusals.js';

export async function dryRun(question: Question, client: Client): Promise<Answer> {
  const { manifest, writer } = question;
  const { live, resource, ref, file } = manifest;
  if (resource?.apiVersion !== ref.apiVersion || live?.metadata.deletionTimestamp) return { conflicts: [] };
  const address = addressOf(manifest, resource);
  const desired = writer.adapt?.(objectOf(manifest), live, file.role) ?? objectOf(manifest);
  if (live) return dryRunUpdate({ ...question, live, address, desired, client });
  const error = await tryCreate(address, desired, writer, client);
  if (error?.status === 403 && (await question.isReadOnly?.())) return { conflicts: [], wasForbidden: true };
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
