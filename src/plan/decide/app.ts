// The phases of one app in a cluster.
import { hashOfApp } from '../../bundle/app.js';
import { installationKey, installationOf, recordOf, type Installation } from '../../bundle/installation.js';
import { planCanary, temporaryOfCanary } from '../../rollout/canary/plan.js';
import { commandSteps, type CommandStep } from '../../rollout/commands/plan.js';
import type { HookTime } from '../../rollout/hooks/annotations.js';
import {
  earlierHooksPhase,
  extrasForTool,
  followsHelm,
  hooksOf,
  hooksPhase,
  temporaryOfHooks,
} from '../../rollout/hooks/plan.js';
import { byWaves, hasSyncWaves } from '../../rollout/hooks/sync-waves.js';
import { checksOf, hashOfChecks, temporaryOfChecks, verifyPhase } from '../../rollout/verify/plan.js';
import type { Ledger, LedgerInstallation, TemporaryObject } from '../../storage/ledger/format.js';
import { own } from '../../system/collections.js';
import { causedBySecret, type ChangingApp } from '../change.js';
import type { ApplyPhase } from '../phase.js';
import type { AppPhase, PlannedApp } from '../plan.js';
import type { Restarts } from '../restarts/restarts.js';
import type { Inputs } from '../scope.js';
import { deployStep, keepsVersion, plannedApp } from './installations.js';

interface AppPlan {
  app: PlannedApp;
  /** All that its phases may make for their own use. */
  temporary: TemporaryObject[];
  warnings: string[];
}

export function planApp(app: ChangingApp, losesObjects: boolean, inputs: Inputs, restarts?: Restarts): AppPlan {
  const { ledger, desired, options } = inputs;
  const { name, bundled } = app;
  const hash = hashOfApp(bundled.entry, app.files);
  const { hasWork, isOnlyForSecrets } = workOf(app, hash, inputs, restarts);
  const checksHash = hashOfChecks(bundled);
  const isVerified = own(ledger.apps, name)?.verified === checksHash;

  const { hooks, tests } = hooksOf(app, desired);
  const dueHooks = hasWork && !desired.skipCommands ? hooks : [];
  const dueChecks = hasWork || !isVerified ? checksOf(bundled, desired) : [];
  const checks = options.wait ? dueChecks : [];
  const { canary: dueCanary, warnings } = hasWork ? planCanary(app, checks, tests, desired) : { warnings: [] };
  const canary = options.wait ? dueCanary : undefined;

  const flagged = <P extends AppPhase>(phase: P, isFlagged = isOnlyForSecrets): P =>
    isFlagged ? { ...phase, steps: phase.steps.map(causedBySecret) } : phase;
  const hooksAt = (when: HookTime) => flagged(hooksPhase(app, dueHooks, when));
  const commandsAt = (when: CommandStep['when']) =>
    flagged({ type: 'commands', steps: hasWork ? commandSteps(bundled, when, desired) : [] });
  const [before, after, onFailure] = [hooksAt('before'), hooksAt('after'), hooksAt('failure')];
  const apply = flagged(applyPhase(app, hasWork, ledger));
  const verify = flagged(verifyPhase(app, checks, tests), isOnlyForSecrets && isVerified);
  const hookSteps = [...before.steps, ...after.steps, ...onFailure.steps];

  // A rollback is for an emergency, so no wave holds back another.
  const isInWaves = hasWork && desired.action === 'deploy' && hasSyncWaves(bundled.entry);
  const { first, applying, last } = isInWaves
    ? byWaves(before, apply, options.wait)
    : { first: before, applying: [apply], last: [] };

  // A chart's pods may need its `post-install` hook in order to become ready.
  const afterApply: AppPhase[] = followsHelm(bundled.entry)
    ? [after, { type: 'ready', steps: [], waits: options.wait }]
    : [{ type: 'ready', steps: [], waits: options.wait || last.length + after.steps.length > 0 }, ...last, after];
  const phases: AppPhase[] = [
    earlierHooksPhase(hookSteps, hasWork, desired),
    // What comes before the canary has run before the pause.
    ...(own(desired.resumes?.steps, name) === undefined ? [commandsAt('before'), first] : []),
    ...(canary ? [flagged(canary)] : []),
    ...applying,
    ...afterApply,
    commandsAt('after'),
    verify,
    { type: 'stable', steps: [] },
  ];

  const skipped = [dueCanary && !canary && 'canary', dueChecks.length > checks.length && 'verify'].filter(Boolean);
  if (skipped.length > 0) warnings.unshift(`${name} goes without its ${skipped.join(' and ')}, because of --no-wait.`);
  const planned = plannedApp(bundled, hash, hasWork, phases, inputs);
  const keepsObjects = !losesObjects && app.objects.every(({ keepsSource }) => keepsSource);
  return {
    app: {
      ...planned,
      change: { ...planned.change, isUnchecked: !options.wait || undefined },
      keepsVersion: hasWork && keepsVersion(bundled, keepsObjects, ledger),
      onFailure,
      waitsFor: restarts?.waitsOf(name),
      verified: checks.length > 0 || (isVerified && !hasWork) ? checksHash : undefined,
      cutOff: ledger.cutOff?.flatMap((each) => (each.app === name ? each.service : [])),
    },
    temporary: [
      ...temporaryOfHooks(hookSteps),
      ...temporaryOfChecks(verify),
      ...(canary ? temporaryOfCanary(name, canary) : []),
    ],
    warnings,
  };
}

/** Whether an app's deployer has to run, and whether that is only because a supplied secret may have a new value. */
function workOf(app: ChangingApp, hash: string, { ledger }: Inputs, restarts?: Restarts) {
  const { name, state, objects } = app;
  const hasChanged =
    own(ledger.apps, name)?.hash !== hash ||
    state !== 'installed' ||
    objects.some(({ write, isCausedBySecret }) => write && !isCausedBySecret);
  // A hook may hold a secret too. What a tool renames, as kapp does a versioned Secret, only that tool can compare.
  const mayRotate =
    restarts?.fresh.some((change) => change.app === name) === true ||
    app.extras.some(({ file, suppliedPaths = [] }) => file.role === 'config' && suppliedPaths.length > 0);
  return { hasWork: hasChanged || mayRotate || objects.some(({ write }) => write), isOnlyForSecrets: !hasChanged };
}

function applyPhase(app: ChangingApp, hasWork: boolean, { installations }: Ledger): ApplyPhase {
  const { name, bundled, objects: changes, files } = app;
  const hasHooks = app.extras.some(({ file }) => file.role === 'hook');
  if (!hasWork) return { type: 'apply', steps: [], changes, files, extras: [], hasHooks };
  const installation = installationOf(bundled);
  const known = installations.filter((each) => each.app === name);
  const deploy = deployStep(installation, known, isOurs(installation, installations) ? undefined : app.foreignRecord);
  return { type: 'apply', steps: [deploy], changes, files, extras: extrasForTool(bundled, app.extras), hasHooks };
}

/** Whether a tool's record has become the release's. Someone who then runs the tool by hand does not undo that. */
function isOurs(installation: Installation, known: LedgerInstallation[]): boolean {
  if (!recordOf(installation)) return true;
  const same = known.find((each) => installationKey(each) === installationKey(installation));
  return same !== undefined && (!same.takeover || same.takeover.confirmed === true);
}
