// Finds the releases of one name, in all the clusters that its profiles go to.
import { DEFAULT_NAMESPACE } from '../bundle/names.js';
import { CONFIG_FILES } from '../config/file-names.js';
import { hasStatus, ignoring } from '../kube/api-error.js';
import { contextsOf } from '../kube/config/kubeconfig.js';
import type { Target } from '../plan/target.js';
import { fits } from '../storage/find-release.js';
import type { Ledger } from '../storage/ledger/format.js';
import { groupBy, once } from '../system/collections.js';
import { quietly, type Context } from '../system/context.js';
import { asWaybillError, badInput, type WaybillError } from '../system/errors.js';
import { findFile } from '../system/files.js';
import { byText, toJson } from '../system/json.js';
import type { ProfileHome } from '../trust/provenance.js';
import type { Clusters } from './clusters.js';
import { onlyProfile, type Options } from './options.js';

/** A release with its ledger, the `error` of looking for one, or with neither a profile that is not deployed. */
export interface FoundProfile {
  context?: string;
  profile?: string;
  namespace?: string;
  target?: Target;
  ledger?: Ledger;
  error?: WaybillError;
  /** The kubeconfig lacks its context. */
  isOutOfReach?: boolean;
}

export interface FoundProfiles {
  /** In the order of promotion. */
  found: FoundProfile[];
  homes: ProfileHome[];
}

/**
 * It starts in the given contexts, or else the current one. The ledgers there say where the other profiles are. If there
 * is none, the config in the working directory may.
 */
export async function findProfiles(options: Options, clusters: Clusters, context: Context): Promise<FoundProfiles> {
  const { namespace } = options;
  const profile = onlyProfile(options.profiles);
  const search: Search = (where) => searchIn(where, options.name ?? '', clusters, context);
  const first = (await Promise.all(clusters.starts.map((each) => search({ context: each, namespace })))).flat();
  const followsContexts = clusters.given.length === 0 && !(options.targetDir ?? options.k0sctl ?? options.hosts[0]);
  const recorded = homesIn(first);
  const homes = recorded.length === 0 && followsContexts ? await homesInConfig(options, context) : recorded;

  const isWanted = (name: string | undefined) => !name || (profile ?? name) === name;
  const knownContexts = once(() => contextsOf(options, context));
  const followed = homes
    .filter((home) => isWanted(home.name) && (namespace ?? home.namespace) === home.namespace)
    .map((home) =>
      followsContexts && home.context !== undefined
        ? searchInOwnContext(home, knownContexts().includes(home.context), first, search)
        : searchInNamespace(home, clusters.starts, first, search),
    );
  const all = [
    ...(await Promise.all(followed)).flat(),
    ...first.flatMap((each) => asProfilesIfFailed(each, homes, followsContexts)),
  ];
  const wanted = withoutRepeats(all).filter((each) => isWanted(each.profile));
  const lasting = wanted.filter(({ ledger }) => !ledger?.preview);
  const rankOf = (each: FoundProfile) => homes.findIndex(({ name }) => name === each.profile) + 1 || Infinity;
  const found = (lasting.some(({ ledger }) => ledger) ? lasting : wanted).sort((a, b) => rankOf(a) - rankOf(b) || 0);
  return { found, homes };
}

type Search = (where: FoundProfile) => Promise<FoundProfile[]>;

async function searchInOwnContext(
  { name: profile, namespace, context = '' }: ProfileHome,
  isKnown: boolean,
  first: FoundProfile[],
  search: Search,
): Promise<FoundProfile[]> {
  const where = { context, namespace, profile };
  const isFound = first.some((each) => each.profile === profile);
  if (!isKnown) return isFound ? [] : [{ ...where, error: lacking(context), isOutOfReach: true }];
  const there = await search(where);
  return there.length > 0 ? there : [where];
}

/** Credentials for a few namespaces have not seen it in a list of the whole cluster. */
async function searchInNamespace(
  { name: profile, namespace }: ProfileHome,
  contexts: (string | undefined)[],
  first: FoundProfile[],
  search: Search,
): Promise<FoundProfile[]> {
  if (first.some((each) => each.profile === profile)) return [];
  const answering = contexts.filter((context) => !first.some((each) => each.error && each.context === context));
  const found = await Promise.all(answering.map((context) => search({ context, namespace, profile })));
  return found.flat().filter(({ ledger }) => ledger);
}

/** A cluster that has failed stands for the profiles that go there. */
function asProfilesIfFailed(found: FoundProfile, homes: ProfileHome[], followsContexts: boolean): FoundProfile[] {
  if (!found.error || found.profile || homes.length === 0) return [found];
  if (followsContexts) return homes.every((home) => home.context) ? [] : [found];
  const missed = homes.filter((home) => home.context && home.context === found.context);
  return missed.length > 0 ? missed.map(({ name, namespace }) => ({ ...found, profile: name, namespace })) : [found];
}

const lacking = (context: string) => badInput(`The kubeconfig has no context "${context}". Add it, or give --context.`);

async function searchIn(
  where: FoundProfile,
  name: string,
  clusters: Clusters,
  context: Context,
): Promise<FoundProfile[]> {
  const failed = (found: FoundProfile) => (error: unknown) => {
    context.signal.throwIfAborted();
    return [{ ...found, error: asWaybillError(error) }];
  };
  const search = async () => {
    const listed = await clusters.list(where.context, where.namespace).catch((error: unknown) => {
      if (where.namespace !== undefined || !hasStatus(error, 403)) throw error;
      return clusters.list(where.context, DEFAULT_NAMESPACE).catch(ignoring(403));
    });
    const releases = await clusters.releasesIn(where.context);
    const namesakes = (listed ?? []).filter(fits({ name, profile: where.profile }));
    const reads = namesakes.map((release): Promise<FoundProfile[]> => {
      const found = {
        ...where,
        profile: release.profile,
        namespace: release.namespace,
        target: releases.targetOf(release),
      };
      return found.target.ledger.readForDisplay().then((ledger) => [{ ...found, ledger }], failed(found));
    });
    return (await Promise.all(reads)).flat();
  };
  return search().catch(failed(where));
}

/** What the latest deploy knew, and then the profiles of which only earlier ones did. */
function homesIn(found: FoundProfile[]): ProfileHome[] {
  const renderedAt = ({ revisions }: Ledger) =>
    revisions.findLast(({ restores }) => restores === undefined)?.rendered ?? '';
  const ledgers = found.flatMap(({ ledger }) => (ledger && !ledger.preview ? ledger : []));
  const homes = ledgers.sort((a, b) => byText(renderedAt(b), renderedAt(a))).flatMap((ledger) => ledger.homes ?? []);
  return [...groupBy(homes, ({ name }) => name).values()].map(([latest]) => latest);
}

async function homesInConfig({ name }: Options, context: Context): Promise<ProfileHome[]> {
  const file = findFile(context.cwd, CONFIG_FILES);
  if (!file) return [];
  const { readConfig } = await import('../config/waybill-yaml.js');
  const overrides = { profiles: [], images: {}, command: 'deploy' as const, deployerOnly: true };
  // Nobody has asked about this file, so a fault in it is not reported here.
  const project = await readConfig(file, overrides, quietly(context)).catch(() => undefined);
  return (project?.name === name ? project?.homes : undefined) ?? [];
}

/** Two contexts may lead to one cluster. */
function withoutRepeats(found: FoundProfile[]): FoundProfile[] {
  const identityOf = ({ context, profile, namespace, ledger }: FoundProfile) =>
    toJson([profile, namespace, ledger ? [ledger.revisions[0]?.revision, ledger.revisions[0]?.time] : context]);
  return [...groupBy(found, identityOf).values()].map(([first]) => first);
}
