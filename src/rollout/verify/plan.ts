// Which checks a deploy runs.
import type { BundledApp } from '../../bundle/app.js';
import { isJob } from '../../kube/kinds.js';
import { annotationOf, describeRef, HELM_HOOK } from '../../kube/object.js';
import type { ChangingApp, StepBase } from '../../plan/change.js';
import type { Desired } from '../../plan/desired.js';
import type { TemporaryObject } from '../../storage/ledger/format.js';
import { sha256 } from '../../system/hash.js';
import { canonicalJson } from '../../system/json.js';
import { some } from '../../system/words.js';
import { isTask } from '../hooks/annotations.js';
import type { Hook } from '../hooks/plan.js';
import { describeCheck, type Verification } from './schema.js';

/** One entry of `verify`, with the tests that it runs, in order. */
export interface PlannedCheck {
  readonly check: Verification;
  readonly tests: Hook[];
}

export interface VerifyStep extends StepBase, PlannedCheck {
  readonly type: 'verify';
}

export interface VerifyPhase {
  readonly type: 'verify';
  readonly steps: readonly VerifyStep[];
}

/** A preview's queries would be about another environment. */
export function checksOf({ entry: { verify = [] } }: BundledApp, { action, preview }: Desired): Verification[] {
  return action === 'deploy' ? verify.filter(({ prometheus }) => !(preview && prometheus)) : [];
}

/** What the ledger says of an app that has passed its checks. */
export const hashOfChecks = ({ entry: { verify } }: BundledApp) => verify && sha256(canonicalJson(verify)).slice(0, 16);

export function verifyPhase({ name }: ChangingApp, checks: Verification[], tests: Hook[]): VerifyPhase {
  return {
    type: 'verify',
    steps: checks.map((check) => ({ type: 'verify', app: name, check, tests: testsFor(check, tests) })),
  };
}

export function testsFor({ job, helmTests }: Verification, tests: Hook[]): Hook[] {
  if (helmTests) return tests.filter(({ manifest }) => annotationOf(manifest.source(), HELM_HOOK) !== undefined);
  // What is marked as a test and is no task, such as a ConfigMap, is there for the tasks.
  return job === undefined ? [] : tests.filter(({ ref }) => !isTask(ref) || (isJob(ref) && ref.name === job));
}

const tasksOf = ({ tests }: PlannedCheck) => tests.map(({ ref }) => ref).filter(isTask);

export const temporaryOfChecks = ({ steps }: VerifyPhase) =>
  steps.flatMap((step) => tasksOf(step).map((ref): TemporaryObject => ({ app: step.app, ref, role: 'test' })));

export function describeVerifyStep(step: VerifyStep): string {
  return describeCheck(step.check) + (step.check.helmTests ? `: ${some(tasksOf(step).map(describeRef))}` : '');
}
