// Whether a deploy has a canary, and its steps.
import type { BundledApp } from '../../bundle/app.js';
import { objectOf } from '../../bundle/manifest.js';
import { describeRef, refOf } from '../../kube/object.js';
import type { ChangingApp, StepBase } from '../../plan/change.js';
import type { Desired } from '../../plan/desired.js';
import type { TemporaryObject } from '../../storage/ledger/format.js';
import { some } from '../../system/words.js';
import type { Hook } from '../hooks/plan.js';
import { suppliesFor, temporaryOfSupplies } from '../supplies/plan.js';
import { testsFor, type PlannedCheck } from '../verify/plan.js';
import { soakOf, type Verification } from '../verify/schema.js';
import { canaryOf, changedDeployments, runsAlone, type Canary } from './objects.js';

export interface CanaryPhase {
  readonly type: 'canary';
  readonly steps: readonly CanaryStep[];
  readonly canary: Canary;
}

/** One step waits for health, runs the `checks` and watches for `soak`. */
export interface CanaryStep extends StepBase {
  readonly type: 'canary';
  readonly percent: number;
  readonly soak?: string;
  readonly checks: PlannedCheck[];
  readonly canary: Canary;
}

/** A rollback is for an emergency, and a preview has no traffic. */
export const mayHaveCanary = ({ entry }: BundledApp, { action, preview }: Desired) =>
  entry.canary !== undefined && action === 'deploy' && !preview;

export function planCanary(
  app: ChangingApp,
  verifications: Verification[],
  tests: Hook[],
  desired: Desired,
): { canary?: CanaryPhase; warnings: string[] } {
  if (!mayHaveCanary(app.bundled, desired)) return { warnings: [] };
  const alone = changedDeployments(app)
    .filter(runsAlone)
    .map(({ ref }) => describeRef(ref));
  const warnings =
    alone.length > 0 ? [`No canary for ${some(alone)}: the strategy Recreate allows one version at a time.`] : [];
  const canary = canaryOf(app);
  if (canary.deployments.length === 0) return { warnings };

  const { steps: percents = [], soak = soakOf(verifications) } = app.bundled.entry.canary ?? {};
  const supplied = (test: Hook) => ({ ...test, supplies: suppliesFor(objectOf(test.manifest), 'canary', app) });
  const checks = verifications.map((check) => ({ check, tests: testsFor(check, tests).map(supplied) }));
  const isCausedBySecret = canary.deployments.every(({ stable }) => stable.isCausedBySecret) || undefined;
  const steps = percents.map((percent): CanaryStep => ({
    type: 'canary',
    app: app.name,
    percent,
    soak,
    checks,
    canary,
    isCausedBySecret,
  }));
  return { canary: { type: 'canary', steps, canary }, warnings };
}

export function temporaryOfCanary(app: string, { canary, steps }: CanaryPhase): TemporaryObject[] {
  const { deployments, companions, routes } = canary;
  const tests = steps[0]?.checks.flatMap((check) => check.tests) ?? [];
  const objects = [...deployments.map(({ object }) => object), ...companions];
  return [
    ...[...deployments, ...tests].flatMap(({ supplies }) => temporaryOfSupplies(app, supplies)),
    ...objects.map((object): TemporaryObject => ({ app, ref: refOf(object), role: 'canary' })),
    ...routes.map(({ ref }): TemporaryObject => ({ app, ref, role: 'route' })),
  ];
}

export function describeCanaryStep({ percent, canary: { deployments, routes }, soak, checks }: CanaryStep): string {
  const parts = [
    `${percent}% of ${some(deployments.map(({ stable }) => describeRef(stable.ref)))}`,
    routes.length > 0 && `by the weights of ${some(routes.map(({ ref }) => describeRef(ref)))}`,
    soak && `for ${soak}`,
    checks.some(({ check }) => !check.soak) && 'verified',
  ];
  const isSeenByHpa = deployments.some(({ sharesAutoscaler }) => sharesAutoscaler);
  return parts.filter(Boolean).join(', ') + (isSeenByHpa ? " (the HPA sees the canary's pods too)" : '');
}
