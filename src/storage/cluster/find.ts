import { ignoring } from '../../kube/api-error.js';
import type { Client } from '../../kube/client.js';
import { CONFIG_MAPS, SECRETS } from '../../kube/discovery.js';
import type { ApiResource } from '../../kube/kinds.js';
import { LEDGER_LABEL, OWNER_ANNOTATION, RECORD_LABEL } from '../../kube/labels.js';
import { annotationOf } from '../../kube/object.js';
import { releaseNamed, type Release } from '../../plan/release.js';

/** The releases of a namespace, or of all. Someone who may not read Secrets finds those that have a public record. */
export async function listReleases(client: Client, namespace?: string): Promise<Release[]> {
  const list = (resource: ApiResource, labelSelector: string) =>
    client.list({ resource, namespace }, { labelSelector, metadataOnly: true });
  const { items } = (await list(SECRETS, LEDGER_LABEL).catch(ignoring(403))) ?? (await list(CONFIG_MAPS, RECORD_LABEL));
  return items.flatMap((head) => {
    const release = releaseNamed(annotationOf(head, OWNER_ANNOTATION));
    return release && release.namespace === head.metadata.namespace ? [release] : [];
  });
}
