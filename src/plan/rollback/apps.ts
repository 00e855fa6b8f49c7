// Which version a rollback of single apps means.
import { own, unique } from '../../system/collections.js';
import { badInput } from '../../system/errors.js';
import type { Ledger } from '../../storage/ledger/format.js';
import {
  appHistories,
  assertKnownApps,
  isGood,
  previousVersion,
  refOfDigest,
  revisionNotFound,
  runningApps,
  type AppRevision,
} from '../../storage/ledger/revisions.js';
import { appsWithOpenTakeovers, namedRevision, returnWarning, type Rollback, type WantedRevision } from './choice.js';

/** Where one app goes back to. With no digest it is removed. */
interface AppTarget {
  app: string;
  restores: number;
  digest?: string;
  warning?: string;
}

export function rollbackOfApps(ledger: Ledger, only: string[], wanted: WantedRevision): Rollback {
  const { revisions } = ledger;
  const histories = appHistories(revisions);
  assertKnownApps(only, unique([...Object.keys(runningApps(ledger)), ...histories.keys()]));
  const targets = only.map((app): AppTarget => {
    const named = namedRevision(revisions, wanted, app);
    if (!named) return defaultTarget(app, histories.get(app) ?? [], ledger);
    const digest = own(named.apps, app);
    if (digest) return { app, digest, restores: named.revision };
    throw badInput(
      `App "${app}" did not exist in revision ${named.revision}. To remove it, use "delete --app ${app}".`,
    );
  });
  return { ...rollbackOfTargets(targets, ledger), warnings: targets.flatMap(({ warning }) => warning ?? []) };
}

function defaultTarget(app: string, history: AppRevision[], ledger: Ledger): AppTarget {
  const latest = history.at(-1);
  // A rollback that did not finish is tried again.
  if (latest?.restores !== undefined && !latest.succeeded)
    return { app, digest: own(latest.in.apps, app), restores: latest.restores };
  const found = previousVersion(history);
  if (found && latest) {
    const { restores = Infinity } = latest;
    const further = previousVersion([...history.filter((each) => each.in.revision <= restores), latest]);
    const warning = found.in.revision > restores ? returnWarning(app, found.in, latest.in, further?.in) : undefined;
    return { app, digest: own(found.in.apps, app), restores: found.in.revision, warning };
  }
  if (appsWithOpenTakeovers(ledger).includes(app) && !history.some((each) => each.succeeded && isGood(each.in)))
    return { app, restores: 0 };
  throw revisionNotFound(
    `There is nothing to roll ${app} back to: it has no earlier good version that differs from its latest.`,
    history.map((each) => each.in),
  );
}

/** The rollback is named after the newest revision that any of its apps goes back to. */
export function rollbackOfTargets(targets: AppTarget[], { revisions }: Ledger): Rollback {
  const restores = Math.max(...targets.map((each) => each.restores));
  const digest =
    targets.find((each) => each.restores === restores && each.digest)?.digest ??
    (revisions.find(({ revision }) => revision === restores) ?? revisions.at(-1))?.digest ??
    '';
  return {
    digest,
    ref: refOfDigest(digest, revisions),
    restores,
    restoresByApp: Object.fromEntries(targets.map((each) => [each.app, each.restores])),
    apps: Object.fromEntries(targets.flatMap((each) => (each.digest ? [[each.app, each.digest]] : []))),
    scope: { only: targets.map(({ app }) => app) },
  };
}
