import { hasStatus } from '../kube/api-error.js';
import type { Target } from '../plan/target.js';
import { statusOf, WORST_FIRST } from '../plan/view/status.js';
import { activeFreezes } from '../storage/ledger/freezes.js';
import { runningApps } from '../storage/ledger/revisions.js';
import { unlessEmpty } from '../system/collections.js';
import type { Context } from '../system/context.js';
import { failure, messageOf } from '../system/errors.js';
import { byText } from '../system/json.js';
import { Clusters } from './clusters.js';
import type { Options } from './options.js';
import type { ListedRelease, Listing, Result } from './results.js';

export async function listCommand(options: Options, context: Context): Promise<Result> {
  const { namespace } = options;
  await using clusters = new Clusters(options, context);
  const unread: Listing['unread'] = [];
  const lists = clusters.starts.map(async (name) => {
    try {
      const listed = await listIn(name, namespace, clusters);
      return clusters.starts.length > 1 ? listed.map((each) => ({ context: name, ...each })) : listed;
    } catch (error) {
      context.signal.throwIfAborted();
      unread.push({ context: name, problem: messageOf(error) });
      if (unread.length === clusters.starts.length) throw error;
      return [];
    }
  });
  const releases = (await Promise.all(lists)).flat();
  return { type: 'list', data: { namespace, releases, unread: unlessEmpty(unread) } };
}

async function listIn(name: string | undefined, namespace: string | undefined, clusters: Clusters) {
  const found = await clusters.list(name, namespace).catch((error: unknown) => {
    if (namespace ?? !hasStatus(error, 403)) throw error;
    throw failure('forbidden', 'These credentials may not list the whole cluster. Give --namespace.', error);
  });
  const releases = await clusters.releasesIn(name);
  const sorted = found.toSorted((a, b) => byText(a.owner, b.owner));
  return Promise.all(sorted.map((release) => describe(releases.targetOf(release))));
}

/** One ledger that cannot be read does not hide the others. */
async function describe(target: Target): Promise<ListedRelease> {
  const { name, profile, namespace } = target.release;
  try {
    const ledger = await target.ledger.readForDisplay();
    const { revision, outcome, time, actor } = ledger.revisions.at(-1) ?? {};
    const apps = Object.keys(runningApps(ledger)).sort();
    const statuses = statusOf(ledger, apps, await target.survey(ledger, apps), new Date());
    const health = WORST_FIRST.find((each) => statuses.some((app) => app.health === each));
    const worst = statuses.flatMap((app) => (app.health === health && health !== 'healthy' ? app.name : []));
    const freezes = activeFreezes(ledger, new Date().toISOString());
    return {
      name,
      profile,
      namespace,
      revision,
      outcome,
      time,
      actor,
      apps,
      health,
      notHealthy: unlessEmpty(worst),
      unsettled: Object.keys(ledger.pendingOrFailed).sort(),
      freezes,
      preview: ledger.preview,
    };
  } catch (error) {
    target.context.signal.throwIfAborted();
    return { name, profile, namespace, problem: messageOf(error) };
  }
}
