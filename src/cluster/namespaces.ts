import { hasStatus, ignoring } from '../kube/api-error.js';
import type { Client } from '../kube/client.js';
import { NAMESPACES } from '../kube/discovery.js';
import { annotationOf, labelOf } from '../kube/object.js';
import { info } from '../system/context.js';
import { deadlineIn, timeUntil } from '../system/time.js';
import { failure } from '../system/errors.js';
import { sleep } from '../system/time.js';
import type { Cluster } from './access.js';

const PREVIEW_LABEL = 'waybill/preview';
/** It counts only while the namespace has no release, as after a first deploy that was refused. */
const EXPIRES = 'waybill/expires';

/**
 * Creates a namespace without a release's ownership labels: releases share it, and it is deleted only if it was made for a preview.
 * False if it was there.
 */
export async function createNamespace(name: string, { client, context, options }: Cluster): Promise<boolean> {
  const { preview } = options;
  const ofPreview = preview && { labels: { [PREVIEW_LABEL]: 'true' }, annotations: { [EXPIRES]: preview.expires } };
  try {
    await client.create(
      { resource: NAMESPACES },
      { apiVersion: 'v1', kind: 'Namespace', metadata: { name, ...ofPreview } },
    );
    info(context, `Created namespace ${name}.`);
    return true;
  } catch (error) {
    if (hasStatus(error, 403))
      throw failure('forbidden', `Namespace ${name} does not exist, and these credentials may not create it.`, error);
    if (!hasStatus(error, 409)) throw error;
    return false;
  }
}

/** Someone who may not read a namespace is taken to have been given it. */
export async function isMissingNamespace(name: string, client: Client): Promise<boolean> {
  try {
    return !(await client.get({ resource: NAMESPACES, name }, { metadataOnly: true }));
  } catch (error) {
    if (hasStatus(error, 403)) return false;
    throw error;
  }
}

export interface PreviewNamespace {
  name: string;
  uid?: string;
  expires?: string;
}

/** The namespaces that were made for previews: one by name, or all. Someone who may not read them finds none. */
export async function previewNamespaces(name: string | undefined, client: Client): Promise<PreviewNamespace[]> {
  const all = () => client.list({ resource: NAMESPACES }, { labelSelector: PREVIEW_LABEL }).then(({ items }) => items);
  const found = await (name ? client.get({ resource: NAMESPACES, name }) : all()).catch(ignoring(403));
  return [found ?? []]
    .flat()
    .filter((each) => labelOf(each, PREVIEW_LABEL) === 'true')
    .map((each) => ({ name: each.metadata.name, uid: each.metadata.uid, expires: annotationOf(each, EXPIRES) }));
}

export async function deleteNamespace(
  { name, uid }: PreviewNamespace,
  { client, context, options }: Omit<Cluster, 'release'>,
) {
  const address = { resource: NAMESPACES, name };
  const deadline = deadlineIn(options.timeout);
  await client.delete(address, { uid });
  while (options.wait && (await client.get(address, { metadataOnly: true }))?.metadata.uid === uid) {
    if (timeUntil(deadline) === 0)
      throw failure('timeout', `Namespace ${name} is still being deleted. Look for finalizers on what it holds.`);
    await sleep(500, context.signal);
  }
}
