// A plan is immutable. The executor runs it, and all that is shown or recorded of a revision is derived from it.
import type { BundledApp } from '../bundle/app.js';
import type { Installation } from '../bundle/installation.js';
import type { Health } from '../bundle/waybill.js';
import type { CanaryPhase, CanaryStep } from '../rollout/canary/plan.js';
import type { CommandsPhase, CommandStep } from '../rollout/commands/plan.js';
import type { EarlierHooksPhase, HooksPhase, HookStep } from '../rollout/hooks/plan.js';
import type { CleanupPhase, CleanupStep, PlannedTemporary } from '../rollout/temporary/plan.js';
import type { VerifyPhase, VerifyStep } from '../rollout/verify/plan.js';
import type { LiveBefore } from '../secrets/deploy/fill.js';
import type { AppChange, Commit, ConfigChange, InventoryEntry } from '../storage/ledger/format.js';
import { ofType } from '../system/collections.js';
import type { ProfileHome } from '../trust/provenance.js';
import type { Change } from './change.js';
import type { Desired } from './desired.js';
import {
  isRetirement,
  type ApplyPhase,
  type DeployerStep,
  type EarlyPrunePhase,
  type FolderPhase,
  type HelmRecordsPhase,
  type HelmRecordStep,
  type NamespacesPhase,
  type NamespaceStep,
  type ProtectPhase,
  type PrunePhase,
  type ReadyPhase,
  type StablePhase,
  type WavePhase,
} from './phase.js';
import type { Times } from './release.js';

type Intention = Pick<
  Desired,
  | 'action'
  | 'digest'
  | 'ref'
  | 'scope'
  | 'restores'
  | 'restoresByApp'
  | 'skipCommands'
  | 'overrides'
  | 'origin'
  | 'resumes'
>;

export interface Plan extends Readonly<Intention>, Decision {
  /** The target's identity and the release's owner. */
  readonly target: string;
  readonly owner: string;
  /** The latest revision of the ledger that it was decided from, or 0. */
  readonly base: number;
  /** What the bundle says of when it was rendered and, in a deploy, of where its profiles go. */
  readonly rendered?: string;
  readonly homes?: ProfileHome[];
  readonly removedApps: readonly string[];
  /** For what belongs to no app's deploy, such as the prune. */
  readonly times: Times;
  /** A rollback that is right to change nothing: it has stopped a deploy in time, or keeps a supplied secret's value. */
  readonly mayChangeNothing?: boolean;
  /** For the rollback of a failed deploy, which gives what that has taken over its own secrets back. */
  readonly liveBefore?: LiveBefore;
}

/** The part of a plan that depends on the kind of target. */
export interface Decision {
  /** One for each object or file. The phases that carry them out refer to the same values. */
  readonly changes: readonly Change[];
  /** These run in order, before any app. */
  readonly setup: readonly (CleanupPhase | NamespacesPhase | HelmRecordsPhase | ProtectPhase | EarlyPrunePhase)[];
  readonly apps: readonly PlannedApp[];
  /** These run in order, once every app is healthy. */
  readonly teardown: readonly (CleanupPhase | PrunePhase | FolderPhase)[];
  /** What the ledger will say of the changes to its apps' ConfigMaps and Secrets. */
  readonly configChanges?: readonly ConfigChange[];
  /** What it may make for its own use, and what earlier deploys of its apps have left of that. */
  readonly temporary?: readonly PlannedTemporary[];
  readonly warnings?: readonly string[];
  /** What has the release's ownership labels although its ledger is gone. It goes back into the ledger. */
  readonly recovered: {
    readonly inventory: readonly InventoryEntry[];
    readonly installations: readonly Installation[];
  };
}

export interface PlannedApp {
  readonly name: string;
  readonly bundled: BundledApp;
  readonly phases: readonly AppPhase[];
  readonly times: Times;
  /** The hooks that run if one of the phases fails. */
  readonly onFailure?: HooksPhase;
  readonly digest: string;
  readonly hash: string;
  readonly installation: Installation;
  /** Its deployer and its commands run. */
  readonly hasWork: boolean;
  /** Whatever its files say, it comes to the same in the target as the version that runs. */
  readonly keepsVersion?: boolean;
  /** Its needs, and the apps that write what it restarts for. */
  readonly waitsFor?: readonly string[];
  /** What its history will say of it. */
  readonly change: AppChange;
  readonly commit?: Commit;
  /** The hash of the checks that it will have passed. */
  readonly verified?: string;
  readonly health?: Health;
  /** The keys of the Services that an earlier, failed deploy may have left without endpoints. */
  readonly cutOff?: string[];
}

export type AppPhase =
  | EarlierHooksPhase
  | CommandsPhase
  | HooksPhase
  | CanaryPhase
  | ApplyPhase
  | WavePhase
  | ReadyPhase
  | VerifyPhase
  | StablePhase
  | FolderPhase;

/** A step that changes no object of the release by itself. */
export type Operation =
  HelmRecordStep | HookStep | CommandStep | DeployerStep | NamespaceStep | CanaryStep | VerifyStep | CleanupStep;

/** One line of a plan, which gets one result. */
export type Step = Change | Operation;

export function operationsOf({ setup, apps, teardown }: Plan): Operation[] {
  const phases = [...setup, ...apps.flatMap((app) => [...app.phases, app.onFailure]), ...teardown];
  return phases.flatMap<Operation>((phase) => phase?.steps ?? []);
}

export const stepsOf = (plan: Plan): Step[] => [...plan.changes, ...operationsOf(plan)];

export const retirementsOf = (plan: Plan) => ofType(operationsOf(plan), 'deployer').filter(isRetirement);

/** Whether a step changes the target, and so needs a review. */
export function needsReview(step: Step): boolean {
  if (step.type === 'namespace') return !step.isShipped;
  return !('action' in step) || !['unchanged', 'keep', 'terminating', 'forget', 'run'].includes(step.action);
}
