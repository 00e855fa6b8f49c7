import { hasStatus } from '../../kube/api-error.js';
import type { Client } from '../../kube/client.js';
import { NAMESPACES } from '../../kube/discovery.js';
import { info } from '../../system/context.js';
import { failure } from '../../system/errors.js';
import type { Cluster } from './access.js';

/** Creates a namespace without marks: releases share it, and none of them ever deletes it. False if it was there. */
export async function createNamespace(name: string, { client, context }: Cluster): Promise<boolean> {
  try {
    await client.create({ resource: NAMESPACES }, { apiVersion: 'v1', kind: 'Namespace', metadata: { name } });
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
