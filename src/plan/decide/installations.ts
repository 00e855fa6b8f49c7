// The steps about an app as a whole: its deployer.
import { commandsOf, hashOfApp, versionOfApp, type BundledApp } from '../../bundle/app.js';
import { describeRecordOf, installationKey, installationOf, type Installation } from '../../bundle/installation.js';
import type { FileEntry } from '../../bundle/waybill.js';
import { isPodConfig } from '../../kube/pod-config.js';
import { commitOf } from '../../storage/ledger/commits.js';
import type { AppChange, Ledger, LedgerInstallation } from '../../storage/ledger/format.js';
import { groupBy, own, unique, unlessEmpty } from '../../system/collections.js';
import { badInput, failure } from '../../system/errors.js';
import { sameJson } from '../../system/json.js';
import { some } from '../../system/words.js';
import { readRecord } from '../../trust/provenance.js';
import { inScope, type Desired } from '../desired.js';
import type { DeployerStep } from '../phase.js';
import type { AppPhase, PlannedApp } from '../plan.js';
import { timesOf } from '../release.js';
import { isUndone, retiredBy, type Inputs } from '../scope.js';

/** Refuses two apps with one record, and a change of deployer that would not keep the app's objects. */
export function assertInstallable(desired: Desired, installations: Installation[]): void {
  const current = desired.apps.map(installationOf);
  const leftAlone = installations.filter(({ app }) => !inScope(desired.scope, app));
  for (const [first, second] of groupBy([...current, ...leftAlone], installationKey).values()) {
    if (!second) continue;
    const remedy = leftAlone.includes(second) ? ', or deploy all apps if one is the other renamed' : '';
    throw badInput(
      `Apps "${first.app}" and "${second.app}" are both the ${describeRecordOf(first) ?? 'same app'}. Give one another name${remedy}.`,
    );
  }
  for (const before of retiredBy(desired, installations)) {
    const after = current.find(({ app }) => app === before.app);
    if (!after || ![before, after].some(({ deployer }) => deployer.name === 'kapp')) continue;
    const [from, to] = [before, after].map((each) => describeRecordOf(each) ?? each.deployer.name);
    throw failure(
      'deployer-change',
      `App "${before.app}" cannot go from ${from ?? ''} to ${to ?? ''} in place, because kapp puts its own label into selectors, ` +
        'which cannot be changed afterwards. Deploy a bundle without the app first, which deletes its objects, and then this one.',
    );
  }
}

/** The step that deploys an app. `known` are its installations in the ledger. */
export function deployStep(
  installation: Installation,
  known: Installation[],
  takeover?: { previous?: string },
): DeployerStep {
  const step = { type: 'deployer', app: installation.app, installation } as const;
  if (takeover) return { ...step, action: 'takeover', previous: takeover.previous };
  const isSame = (each: Installation) =>
    sameJson(each.deployer, installation.deployer) && installationKey(each) === installationKey(installation);
  const before = known.findLast((each) => !isSame(each));
  return before ? { ...step, action: 'change', before } : { ...step, action: 'run' };
}

export function retirementStep({ takeover, ...installation }: LedgerInstallation, desired: Desired): DeployerStep {
  const step = { type: 'deployer', app: installation.app, installation } as const;
  if (isUndone({ app: installation.app, takeover }, desired))
    return { ...step, action: 'unadopt', previous: takeover?.previous };
  return { ...step, action: desired.apps.some(({ name }) => name === installation.app) ? 'forget' : 'uninstall' };
}

/** Its deployer, its commands, and the files that are applied without being compared. */
function settingsOf({ entry }: BundledApp): string {
  const isConfigHook = ({ role, object, generated }: FileEntry) =>
    role === 'hook' && object && isPodConfig(object) && !generated;
  return hashOfApp(
    entry,
    entry.files.filter((file) => file.role === 'config' || isConfigHook(file)),
  );
}

/** Whether an app comes to the version that it runs. `keepsObjects` says that of its objects or files. */
export function keepsVersion(app: BundledApp, keepsObjects: boolean, ledger: Ledger): boolean {
  const failed = own(ledger.pendingOrFailed, app.name);
  if (failed) return failed === app.bundle.digest;
  const isRunning = ({ app: name, stoppedEarly }: AppChange) => name === app.name && !stoppedEarly;
  const running = () => ledger.revisions.findLast(({ changes }) => changes.some(isRunning))?.changes.find(isRunning);
  return keepsObjects && running()?.settings === settingsOf(app);
}

export function plannedApp(
  app: BundledApp,
  hash: string,
  hasWork: boolean,
  phases: AppPhase[],
  { desired, options }: Inputs,
): PlannedApp {
  const { name, entry, bundle } = app;
  const commit = commitOf(readRecord(bundle).origin);
  const change = {
    app: name,
    version: versionOfApp(app),
    settings: settingsOf(app),
    images: unlessEmpty(entry.images),
    commit: commit?.id,
    hasCommands: commandsOf(entry).length > 0 || undefined,
    isSealed: entry.files.some(({ sealed }) => sealed) || undefined,
  };
  return {
    name,
    bundled: app,
    phases,
    times: timesOf(desired, options, entry),
    digest: bundle.digest,
    hash,
    installation: installationOf(app),
    hasWork,
    change,
    commit,
    // The ledger needs only what `status` does.
    health: entry.health && entry.health.conditions && { conditions: entry.health.conditions },
  };
}

/** Refuses to delete an app that another one needs. */
export function assertNotNeeded({ action, scope }: Desired, installations: Installation[]): void {
  const staying = action === 'delete' ? installations.filter(({ app }) => !inScope(scope, app)) : [];
  const needed = staying.flatMap(({ needs }) => needs).find((app) => inScope(scope, app));
  if (needed === undefined) return;
  const names = some(unique(staying.flatMap(({ app, needs }) => (needs.includes(needed) ? app : []))));
  throw failure(
    'app-needed',
    `App "${needed}" is needed by ${names}. Delete those with it, or first deploy them without that need.`,
  );
}
