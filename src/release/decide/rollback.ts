// Which version of which app a rollback means.
import { own, unique } from '../../system/collections.js';
import { badInput } from '../../system/errors.js';
import { without } from '../../system/json.js';
import type { Desired, Scope } from '../desired.js';
import type { Ledger, Revision } from '../ledger/format.js';
import {
  appHistories,
  assertKnownApps,
  isGood,
  lastGoodFor,
  previousGood,
  previousVersion,
  refOfDigest,
  revisionNotFound,
  revisionNumbered,
  runningApps,
  type AppRevision,
} from '../ledger/revisions.js';

export interface Rollback extends Pick<Desired, 'digest' | 'ref' | 'restoresByApp' | 'warnings'> {
  /** 0 is the time before the first revision. */
  restores: number;
  /** The digest of each app in the scope. One that is not here is removed. */
  apps: Record<string, string>;
  scope: Scope;
  created?: string[];
}

export interface WantedRevision {
  revision?: number;
  /** The start of a digest. */
  digest?: string;
  /** Only these go back. */
  apps?: string[];
}

/** The rollback that the command means. Paused apps are left alone. */
export function chooseRollback(ledger: Ledger, wanted: WantedRevision, paused: string[]): Rollback {
  const { revisions } = ledger;
  if (wanted.apps?.length) return rollbackOfApps(ledger, unique(wanted.apps), wanted);
  const named = namedRevision(revisions, wanted);
  if (named) return rollbackTo(named, named.revision, paused);

  const latest = revisions.at(-1);
  // A rollback that did not finish is tried again.
  if (latest?.restores !== undefined && latest.outcome !== 'succeeded')
    return rollbackTo(latest, latest.restores, [...paused, ...(latest.leftAlone ?? [])]);
  const found = previousGood(revisions);
  if (found && latest) {
    const { restores = Infinity } = latest;
    const further = previousGood(revisions.filter(({ revision }) => revision <= restores));
    return {
      ...rollbackTo(found, found.revision, [...paused, ...appsAlreadyAt(found, ledger)]),
      warnings: found.revision > restores ? [returnWarning('the release', found, latest, further)] : [],
    };
  }
  const only = appsWithOpenTakeovers(ledger).filter((app) => !paused.includes(app) && !lastGoodFor(app, revisions));
  if (latest && only.length > 0)
    return { digest: latest.digest, ref: latest.ref, restores: 0, apps: {}, scope: { only } };
  throw revisionNotFound(
    'There is nothing to roll back to: no earlier good revision differs from the latest.',
    revisions,
  );
}

function returnWarning(subject: string, target: Revision, rollback: Revision, further: Revision | undefined): string {
  const advice = further
    ? `To go further back instead, pass --to-revision ${further.revision}.`
    : 'The ledger has nothing further back.';
  return `This returns ${subject} to revision ${target.revision}, which the rollback in revision ${rollback.revision} had just abandoned. ${advice}`;
}

/** Where one app goes back to. With no digest it is removed. */
interface AppTarget {
  app: string;
  restores: number;
  digest?: string;
  warning?: string;
}

function rollbackOfApps(ledger: Ledger, only: string[], wanted: WantedRevision): Rollback {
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

function rollbackTo({ digest, ref, apps }: Revision, restores: number, except: string[]): Rollback {
  return { digest, ref, restores, apps: without(apps, ...except), scope: { except } };
}

/** The apps that the revisions since then have not changed. Undoing those revisions is no reason to touch them. */
function appsAlreadyAt(revision: Revision, ledger: Ledger): string[] {
  const [running, latest] = [runningApps(ledger), ledger.revisions.at(-1)?.apps];
  return Object.entries(revision.apps).flatMap(([app, digest]) => {
    const hasFailedSince = own(ledger.unsettled, app) && !revision.unsettled?.includes(app);
    return own(running, app) === digest && own(latest, app) === digest && !hasFailedSince ? app : [];
  });
}

function namedRevision(revisions: Revision[], wanted: WantedRevision, app?: string): Revision | undefined {
  if (wanted.revision !== undefined) return revisionNumbered(wanted.revision, revisions);
  if (wanted.digest === undefined) return undefined;
  const prefix = `sha256:${wanted.digest.replace('sha256:', '')}`;
  const digestOf = ({ apps, digest }: Revision) =>
    app ? own(apps, app) : Object.values(apps).find((each) => each === digest);
  const matching = revisions.filter((each) => digestOf(each)?.startsWith(prefix) && each.restores !== 0);
  const found = matching.findLast(isGood) ?? matching.at(-1);
  if (!found) throw revisionNotFound(`No revision has the digest ${wanted.digest}.`, revisions);
  if (matching.some((each) => digestOf(each) !== digestOf(found)))
    throw badInput('Several digests start so. Give more of it.');
  return found;
}

export function appsWithOpenTakeovers({ inventory, installations }: Ledger): string[] {
  return unique(
    [...inventory, ...installations].flatMap(({ app, takeover }) => (takeover && !takeover.confirmed ? app : [])),
  );
}
