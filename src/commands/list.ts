import { hasStatus } from '../kube/api-error.js';
import type { Target } from '../plan/target.js';
import { activeFreezes } from '../storage/ledger/freezes.js';
import { runningApps } from '../storage/ledger/revisions.js';
import type { Context } from '../system/context.js';
import { failure, messageOf } from '../system/errors.js';
import { byText } from '../system/json.js';
import { Connector } from './connect.js';
import type { Options } from './options.js';
import type { ListedRelease, Result } from './results.js';

export async function listCommand(options: Options, context: Context): Promise<Result> {
  const { namespace } = options;
  await using connector = new Connector(options, context);
  const releases = await connector.releases();
  const found = await releases.list(namespace).catch((error: unknown) => {
    if (namespace ?? !hasStatus(error, 403)) throw error;
    throw failure('forbidden', 'These credentials may not list the whole cluster. Give --namespace.', error);
  });
  const sorted = found.toSorted((a, b) => byText(a.owner, b.owner));
  const listed = await Promise.all(sorted.map((release) => describe(releases.targetOf(release))));
  return { type: 'list', data: { namespace, releases: listed } };
}

/** One ledger that cannot be read does not hide the others. */
async function describe({
  release: { name, profile, namespace },
  ledger: store,
  context,
}: Target): Promise<ListedRelease> {
  try {
    const ledger = await store.readForDisplay();
    const { revision, outcome, time, actor } = ledger.revisions.at(-1) ?? {};
    const [apps, pendingOrFailed] = [runningApps(ledger), ledger.pendingOrFailed].map((each) =>
      Object.keys(each).sort(),
    );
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
      unsettled: pendingOrFailed,
      freezes,
      preview: ledger.preview,
    };
  } catch (error) {
    context.signal.throwIfAborted();
    return { name, profile, namespace, problem: messageOf(error) };
  }
}
