import { DEFAULT_NAMESPACE } from '../../bundle/names.js';
import { ignoring } from '../../kube/api-error.js';
import type { Client } from '../../kube/client.js';
import { SECRETS } from '../../kube/discovery.js';
import { OWNER_ANNOTATION } from '../../kube/marks.js';
import { annotationOf } from '../../kube/object.js';
import { badInput } from '../../system/errors.js';
import { some } from '../../system/words.js';
import { describeOwner, releaseOf, type Release } from '../release.js';
import { LEDGER_LABEL } from './ledger.js';

/** The release that a name means. The profile may be left out where the namespace has only one. */
export async function findRelease(wanted: { name: string; namespace?: string; profile?: string }, client: Client) {
  const { name, profile, namespace = DEFAULT_NAMESPACE } = wanted;
  const here = await listReleases(client, namespace);
  const [found, ...others] = here.filter((each) => each.name === name && (profile ?? each.profile) === each.profile);
  if (found && others.length === 0) return found;
  if (found) {
    const profiles = [found, ...others].map((each) => each.profile).join(', ');
    throw badInput(`Namespace ${namespace} has several profiles of "${name}". Choose one with --profile: ${profiles}.`);
  }
  const all = (await listReleases(client).catch(ignoring(403))) ?? here;
  const near = all.some((each) => each.name === name) ? all.filter((each) => each.name === name) : all;
  const known = near.length > 0 ? ` There is ${some(near.map(({ owner }) => describeOwner(owner)))}.` : '';
  const what = `"${name}"${profile ? ` with profile ${profile}` : ''}`;
  throw badInput(
    `There is no release ${what} in namespace ${namespace}. Check the name, --namespace and --profile.${known}`,
  );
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
