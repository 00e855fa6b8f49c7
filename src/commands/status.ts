import type { Target } from '../plan/target.js';
import { isBehind, shownVersion } from '../plan/view/overview.js';
import { isWell, statusOf } from '../plan/view/status.js';
import { findTarget } from '../storage/find-release.js';
import type { Ledger } from '../storage/ledger/format.js';
import { activeFreezes } from '../storage/ledger/freezes.js';
import { assertKnownApps, latestNumber, runningApps } from '../storage/ledger/revisions.js';
import { unique } from '../system/collections.js';
import type { Context } from '../system/context.js';
import { combined, messageOf } from '../system/errors.js';
import { Clusters } from './clusters.js';
import { releaseQueryOf } from './connect.js';
import { findProfiles, type FoundProfile, type FoundProfiles } from './find-profiles.js';
import type { Options } from './options.js';
import type { Overview, ProfileStatus, Result, Status } from './results.js';

export async function statusCommand(options: Options, context: Context): Promise<Result> {
  await using clusters = new Clusters(options, context);
  const profiles = await findProfiles(options, clusters, context);
  const { found } = profiles;
  const { apps, exitCode: failIfUnhealthy } = options;
  const ledgers = found.flatMap(({ ledger }) => ledger ?? []);
  // Credentials for one cluster are no reason to report on the others.
  const [first, second] = found.filter(({ ledger, error, isOutOfReach }) => ledger ?? (error && !isOutOfReach));
  if (ledgers.length === 0) {
    const error = combined(found.flatMap((each) => each.error ?? []));
    if (error) throw error;
  } else assertKnownApps(apps, unique(ledgers.flatMap((ledger) => Object.keys(runningApps(ledger)))));

  if (first && (second ?? clusters.given.length > 1))
    return { type: 'overview', data: await overviewOf(profiles, options), failIfUnhealthy };
  const target =
    first?.target ?? (await findTarget(releaseQueryOf(options), await clusters.releasesIn(clusters.starts[0])));
  const ledger = first?.ledger ?? (await target.ledger.readForDisplay());
  return { type: 'status', data: await statusIn(target, ledger, apps), failIfUnhealthy };
}

async function statusIn(target: Target, ledger: Ledger, wanted: string[]): Promise<Status> {
  const { name, profile, namespace } = target.release;
  const chosen = Object.keys(runningApps(ledger)).filter((app) => wanted.length === 0 || wanted.includes(app));
  const now = new Date();
  const apps = statusOf(ledger, chosen, await target.survey(ledger, chosen), now);
  return {
    ...{ name, profile, namespace, revision: latestNumber(ledger) },
    healthy: apps.every(isWell),
    freezes: activeFreezes(ledger, now.toISOString()).filter(({ app }) => !app || chosen.includes(app)),
    apps,
  };
}

async function overviewOf({ found, homes }: FoundProfiles, { name = '', apps }: Options): Promise<Overview> {
  /** Those that a profile comes `after` or, if the config gives no order, the one that it lists before it. */
  const earlierThan = ({ profile }: FoundProfile) => {
    const index = homes.findIndex((home) => home.name === profile);
    const names = homes[index]?.after ?? [homes[index - 1]?.name];
    return found.filter((each) => each.profile !== undefined && names.includes(each.profile));
  };
  const profiles = await Promise.all(found.map((each) => columnOf(each, earlierThan(each), apps)));
  return { name, healthy: profiles.every(({ healthy }) => healthy), profiles };
}

async function columnOf(found: FoundProfile, earlier: FoundProfile[], wanted: string[]): Promise<ProfileStatus> {
  const { context, profile, namespace, target, ledger, error } = found;
  const empty = { name: profile ?? context ?? 'current context', context, namespace, apps: [] };
  if (!target || !ledger) return { ...empty, healthy: !error, problem: error?.message };
  try {
    const { revision, healthy, freezes, apps } = await statusIn(target, ledger, wanted);
    const tests = earlier.flatMap((other) =>
      other.ledger ? { ...other, isAheadIn: isBehind(ledger, other.ledger) } : [],
    );
    const cells = apps.map((app) => ({
      ...app,
      version: shownVersion(app),
      behind: tests.find(({ isAheadIn }) => isAheadIn(app.name))?.profile,
    }));
    return { ...empty, repository: ledger.repository, revision, healthy, freezes, apps: cells };
  } catch (thrown) {
    target.context.signal.throwIfAborted();
    return { ...empty, healthy: false, problem: messageOf(thrown) };
  }
}
