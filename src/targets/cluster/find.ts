import { DEFAULT_NAMESPACE } from '../../bundle/names.js';
import { ignoring } from '../../kube/api-error.js';
import type { Client } from '../../kube/client.js';
import { SECRETS } from '../../kube/discovery.js';
import { LEDGER_LABEL, OWNER_ANNOTATION } from '../../kube/marks.js';
import { annotationOf } from '../../kube/object.js';
import { releaseOf, type Release } from '../../release/release.js';
import { chooseRelease, fits, type Wanted } from '../choose-release.js';

/** The release of a cluster that a name means. */
export async function findRelease(
  { namespace = DEFAULT_NAMESPACE, ...rest }: Wanted,
  client: Client,
): Promise<Release> {
  const wanted = { ...rest, namespace };
  const here = await listReleases(client, namespace);
  const known = here.some(fits(wanted)) ? here : ((await listReleases(client).catch(ignoring(403))) ?? here);
  return chooseRelease(wanted, known, `namespace ${namespace}`);
}

async function listReleases(client: Client, namespace?: string): Promise<Release[]> {
  const { items } = await client.list(
    { resource: SECRETS, namespace },
    { labelSelector: LEDGER_LABEL, metadataOnly: true },
  );
  return items.flatMap((head) => {
    const [home, name, profile] = annotationOf(head, OWNER_ANNOTATION)?.split('/') ?? [];
    return home && name && profile && home === head.metadata.namespace ? [releaseOf(name, profile, home)] : [];
  });
}
