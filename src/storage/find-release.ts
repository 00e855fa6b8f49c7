import { lastingNameOf } from '../bundle/installation.js';
import { DEFAULT_NAMESPACE } from '../bundle/names.js';
import { ignoring } from '../kube/api-error.js';
import { describeOwner } from '../kube/labels.js';
import { runningApps } from './ledger/revisions.js';
import { asArguments, type Release } from '../plan/release.js';
import type { Target } from '../plan/target.js';
import { own, unique } from '../system/collections.js';
import { badInput, ReleaseElsewhere, WaybillError } from '../system/errors.js';
import { some } from '../system/words.js';

export interface ReleaseQuery {
  name: string;
  namespace?: string;
  profile?: string;
  /** The command changes nothing, so it may go by the name alone. */
  onlyReads?: boolean;
}

/** The releases of one cluster, or of one folder on machines. */
export interface Releases {
  /** The folder. A cluster has none, and has namespaces. */
  folder?: string;
  /** Those with a ledger in a namespace, or in any. */
  list(namespace?: string): Promise<Release[]>;
  targetOf(release: Release): Target;
}

/** So many ledgers are read to explain a name that is no release's. */
const MOST_SEARCHED = 30;

export const fits = (wanted: Partial<ReleaseQuery>) => (release: Release) =>
  (['name', 'namespace', 'profile'] as const).every((field) => (wanted[field] ?? release[field]) === release[field]);

export const findTarget = async (query: ReleaseQuery, releases: Releases) =>
  releases.targetOf(await findRelease(query, releases));

/** The release that a name means. The profile may be left out where there is only one. */
async function findRelease(given: ReleaseQuery, releases: Releases): Promise<Release> {
  const namespace = given.namespace ?? (releases.folder ? undefined : DEFAULT_NAMESPACE);
  const { name, profile } = given;
  const where = releases.folder ?? `namespace ${namespace ?? ''}`;
  const here = await releases.list(namespace);
  const [found, ...others] = here.filter(fits({ name, profile }));
  if (found && others.length === 0) return found;
  if (found) {
    const profiles = [found, ...others].map((each) => each.profile).join(', ');
    throw badInput(`There are several profiles of "${name}" in ${where}. Choose one with --profile: ${profiles}.`);
  }
  const all = (await releases.list().catch(ignoring(403))) ?? here;
  const known = [...here, ...all.filter((each) => !here.some(({ owner }) => owner === each.owner))];
  const what = `"${name}"${profile ? ` with profile ${profile}` : ''}`;
  const [only, second] = known.filter(fits({ name, profile }));
  if (only && !second) {
    if (given.onlyReads && given.namespace === undefined) return only;
    throw new ReleaseElsewhere(
      `There is no release ${what} in ${where}. It is in namespace ${only.namespace}.`,
      only.namespace,
    );
  }
  const message = `There is no release ${what} in ${where}. ${await adviceOn(name, known, releases)}`;
  throw new WaybillError('release-not-found', { message });
}

/** The release itself or, if it has no ledger, its namesake in another namespace that has one of `apps` (`namespace/name`). */
export async function findByApps(release: Release, apps: string[], releases: Releases): Promise<Release> {
  const namesakesIn = async (namespace?: string) =>
    (await releases.list(namespace).catch(ignoring(403)))?.filter(
      fits({ name: release.name, profile: release.profile }),
    );
  if ((await namesakesIn(release.namespace))?.length) return release;
  const likely = unique([...apps.map((app) => app.replace(/\/.*/, '')), DEFAULT_NAMESPACE]);
  const namesakes = (await namesakesIn()) ?? (await Promise.all(likely.map(namesakesIn))).flatMap((each) => each ?? []);
  for (const other of namesakes) {
    const ledger = await releases.targetOf(other).ledger.readForDisplay();
    const names = ledger.installations.map((each) => `${each.namespace}/${lastingNameOf(each)}`);
    if (names.some((name) => apps.includes(name))) return other;
  }
  return release;
}

async function adviceOn(name: string, known: Release[], releases: Releases): Promise<string> {
  const namesakes = known.filter(fits({ name }));
  const searched = namesakes.length > 0 ? [] : known.slice(0, MOST_SEARCHED);
  const ledgers = await Promise.allSettled(searched.map((each) => releases.targetOf(each).ledger.readForDisplay()));
  const holders = searched.filter((_, index) => {
    const ledger = ledgers[index];
    return ledger?.status === 'fulfilled' && own(runningApps(ledger.value), name);
  });
  const [holder] = holders;
  if (holder) {
    const ways = holders.map((each) => `"${asArguments(each)} --app ${name}"`);
    return `"${name}" is an app of ${holder.name}. Write ${ways.slice(0, 3).join(' or ')}.`;
  }
  const near = (namesakes.length > 0 ? namesakes : known).map(({ owner }) => describeOwner(owner));
  return `Check the name, --namespace and --profile.${near.length > 0 ? ` There is ${some(near)}.` : ''}`;
}
