import { freezeHistoryOf, historyOf } from '../plan/view/history.js';
import { findTarget } from '../storage/find-release.js';
import type { Context } from '../system/context.js';
import { Clusters } from './clusters.js';
import { releaseQueryOf } from './connect.js';
import { findProfiles } from './find-profiles.js';
import type { Options } from './options.js';
import type { Result } from './results.js';

export async function historyCommand(options: Options, context: Context): Promise<Result> {
  await using clusters = new Clusters(options, context);
  const target =
    (await inContextOfProfile(options, clusters, context)) ??
    (await findTarget({ ...releaseQueryOf(options), onlyReads: true }, await clusters.releasesIn(undefined)));
  const { name, profile, namespace } = target.release;
  const ledger = await target.ledger.readForDisplay();
  const [revisions, freezes] = [historyOf(ledger, options.apps), freezeHistoryOf(ledger, options.apps)];
  return { type: 'history', data: { name, profile, namespace, repository: ledger.repository, revisions, freezes } };
}

/** The release that `status` shows for a profile. */
async function inContextOfProfile(options: Options, clusters: Clusters, context: Context) {
  if (options.profiles.length === 0 || clusters.given.length > 0) return undefined;
  const [only, second] = (await findProfiles(options, clusters, context)).found;
  if (only?.error && !second) throw only.error;
  return second ? undefined : only?.target;
}
