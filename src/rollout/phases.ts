// The steps around an app's deploy: hooks, a canary and verification.
import type { BundledApp } from '../bundle/app.js';
import { soakOf, type Verification } from './verify/schema.js';
import { isTask } from './hooks/annotations.js';
import { isJob } from '../kube/jobs.js';
import { annotationOf, describeRef, HELM_HOOK, refOf, type KubeObject } from '../kube/object.js';
import { unlessEmpty } from '../system/collections.js';
import { sha256 } from '../system/hash.js';
import { canonicalJson } from '../system/json.js';
import { some } from '../system/words.js';
import { canaryOf, changedDeployments, runsAlone, type Canary } from './canary/objects.js';
import type { Desired } from '../plan/desired.js';
import type { TemporaryObject } from '../storage/ledger/format.js';
import type { ObservedHook } from '../plan/observation.js';
import { forOpenValues, type CanaryStep, type HookStep, type VerifyStep } from '../plan/plan.js';
import { suppliesFor, type SupplyingApp } from './supplies/plan.js';
import type { Inputs } from '../plan/decide/inputs.js';

export const hookSteps = (app: string, hooks: ObservedHook[]) =>
  hooks.map(({ ref, events, when }): HookStep => ({ type: 'hook', app, ref, events, when }));

/** A rollback is for an emergency, and a preview has no traffic. */
export const mayHaveCanary = ({ entry }: BundledApp, { action, preview }: Desired) =>
  entry.canary !== undefined && action === 'deploy' && !preview;

/** A preview's queries would be about another environment. */
function checksOf({ entry: { verify = [] } }: BundledApp, { action, preview }: Desired): Verification[] {
  return action === 'deploy' ? verify.filter(({ prometheus }) => !(preview && prometheus)) : [];
}

/** What the ledger says of an app that has passed its checks. */
export const hashOfChecks = ({ entry: { verify } }: BundledApp) => verify && sha256(canonicalJson(verify)).slice(0, 16);

/** The tests of a `job` or `helmTests` check, in order. */
export function testsFor({ job, helmTests }: Verification, tests: ObservedHook[] = []): ObservedHook[] {
  const isHelms = ({ source }: ObservedHook) => annotationOf(source, HELM_HOOK) !== undefined;
  if (helmTests) return tests.filter(isHelms);
  // What is marked as a test and is no task, such as a ConfigMap, is there for the tasks.
  return job === undefined ? [] : tests.filter(({ ref }) => !isTask(ref) || (isJob(ref) && ref.name === job));
}

export interface Rollout {
  hooks: HookStep[];
  canary: CanaryStep[];
  verify: VerifyStep[];
  /** All that these steps may make. */
  temporary: TemporaryObject[];
  warnings: string[];
}

export function rolloutOf(
  bundled: BundledApp,
  app: SupplyingApp,
  { hasWork, isVerified }: { hasWork: boolean; isVerified: boolean },
  { desired, options }: Inputs,
): Rollout {
  const { name, entry } = bundled;
  const { observed } = app;
  const hooks = hasWork ? observed.hooks.filter(({ when }) => !(when && desired.skipCommands)) : [];
  const due = hasWork || !isVerified ? checksOf(bundled, desired) : [];
  const possible = hasWork && mayHaveCanary(bundled, desired) ? canaryOf(app) : undefined;
  const wanted = possible?.deployments.length ? possible : undefined;
  const [checks, canary] = options.wait ? [due, wanted] : [[], undefined];

  const tests = checks.flatMap((check) => testsFor(check, observed.tests));
  const sourcesOf = (some: ObservedHook[]) => some.flatMap(({ source }) => source ?? []);
  const copiesFor = (users: KubeObject[], purpose: 'hook' | 'canary') =>
    users.flatMap((user) => suppliesFor(user, purpose, app).copies.map(({ ref }) => ref));
  const early = sourcesOf(hooks.filter(({ when }) => when === 'before' || when === 'failure'));
  const tried = canary ? [...canary.deployments.map(({ object }) => object), ...sourcesOf(tests)] : [];
  const as = (role: TemporaryObject['role'], refs: TemporaryObject['ref'][]) =>
    refs.map((ref) => ({ app: name, ref, role }));
  const tasks = (some: ObservedHook[]) => some.map(({ ref }) => ref).filter(isTask);
  const temporary = [
    ...as('hook', tasks(hooks.filter(({ when }) => when))),
    ...as('tool-hook', tasks(hooks.filter(({ when }) => !when))),
    ...as('test', tasks(tests)),
    ...as('copy', [...copiesFor(early, 'hook'), ...copiesFor(tried, 'canary')]),
    ...as(
      'canary',
      [...(canary?.deployments.map(({ object }) => object) ?? []), ...(canary?.companions ?? [])].map(refOf),
    ),
    ...as('route', canary?.routes.map(({ ref }) => ref) ?? []),
  ];

  const skipped = [wanted && !canary && 'canary', due.length > checks.length && 'verify'].filter(Boolean);
  const alone = possible
    ? changedDeployments(app)
        .filter(runsAlone)
        .map(({ ref }) => describeRef(ref))
    : [];
  const warnings = [
    ...(skipped.length > 0 ? [`${name} goes without its ${skipped.join(' and ')}, because of --no-wait.`] : []),
    ...(alone.length > 0 ? [`No canary for ${some(alone)}: the strategy Recreate allows one version at a time.`] : []),
  ];
  const soak = entry.canary?.soak ?? soakOf(checks);
  return {
    hooks: hookSteps(name, hooks),
    canary: canary
      ? (entry.canary?.steps ?? []).map((percent) => canaryStep(canary, { app: name, percent, soak, checks }))
      : [],
    verify: checks.map((check) => ({
      type: 'verify',
      app: name,
      check,
      tests: unlessEmpty(tasks(testsFor(check, observed.tests))),
    })),
    temporary,
    warnings,
  };
}

function canaryStep(
  { deployments, routes }: Canary,
  given: Pick<CanaryStep, 'app' | 'percent' | 'soak' | 'checks'>,
): CanaryStep {
  const step: CanaryStep = {
    ...given,
    type: 'canary',
    deployments: deployments.map(({ stable }) => stable.ref),
    routes: routes.map(({ ref }) => ref),
    sharesAutoscaler: deployments.some(({ sharesAutoscaler }) => sharesAutoscaler) || undefined,
  };
  return deployments.every(({ stable }) => stable.isForOpenValues) ? forOpenValues(step) : step;
}
