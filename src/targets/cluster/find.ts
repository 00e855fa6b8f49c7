import { DEFAULT_NAMESPACE } from '../../bundle/names.js';
import { ignoring } from '../../kube/api-error.js';
import type { Client } from '../../kube/client.js';
import { SECRETS } from '../../kube/discovery.js';
import { OWNER_ANNOTATION } from '../../kube/marks.js';
import { annotationOf } from '../../kube/object.js';
import { describeOwner, releaseOf, type Release } from '../../release/release.js';
import { badInput, WaybillError } from '../../system/errors.js';
import { some } from '../../system/words.js';
import { LEDGER_LABEL } from './ledger-store.js';

interface Wanted {
  name: string;
  namespace?: string;
  profile?: string;
}

const fits = (wanted: Wanted) => (release: Release) =>
  (['name', 'namespace', 'profile'] as const).every((field) => (wanted[field] ?? release[field]) === release[field]);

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

/** The profile may be left out where there is only one. `where` names the place that was searched. */
export function chooseRelease(wanted: Wanted, known: Release[], where: string): Release {
  const { name, profile } = wanted;
  const [found, ...others] = known.filter(fits(wanted));
  if (found && others.length === 0) return found;
  if (found) {
    const profiles = [found, ...others].map((each) => each.profile).join(', ');
    throw badInput(`There are several profiles of "${name}" in ${where}. Choose one with --profile: ${profiles}.`);
  }
  const near = known.some(fits({ name })) ? known.filter(fits({ name })) : known;
  const hint = near.length > 0 ? ` There is ${some(near.map(({ owner }) => describeOwner(owner)))}.` : '';
  const what = `"${name}"${profile ? ` with profile ${profile}` : ''}`;
  const message = `There is no release ${what} in ${where}. Check the name, --namespace and --profile.${hint}`;
  throw new WaybillError('release-not-found', { message });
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
