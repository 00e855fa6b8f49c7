// A plan is immutable, serialisable data. It holds no client, closure or secret value.
import type { Installation } from '../bundle/installation.js';
import type { Verification } from '../rollout/verify/schema.js';
import type { AppCommand, Health } from '../bundle/waybill.js';
import type { HookTime } from '../rollout/hooks/annotations.js';
import type { HelmReleaseName } from '../kube/marks.js';
import type { ObjectRef } from '../kube/object.js';
import type { Desired } from './desired.js';
import type { AppChange, Commit, ConfigChange, InventoryEntry, TemporaryObject } from '../storage/ledger/format.js';
import type { Resize } from './observation.js';

type Intention = Pick<
  Desired,
  'action' | 'digest' | 'ref' | 'scope' | 'restores' | 'restoresByApp' | 'skipCommands' | 'overrides' | 'origin'
>;

export interface Plan extends Readonly<Intention> {
  /** The target's identity and the release's owner. */
  readonly target: string;
  readonly owner: string;
  /** The latest revision of the ledger that it was decided from, or 0. */
  readonly base: number;
  readonly apps: readonly PlannedApp[];
  readonly removedApps: readonly string[];
  readonly steps: readonly Step[];
  /** What the ledger will say of the changes to its apps' ConfigMaps and Secrets. */
  readonly configChanges?: readonly ConfigChange[];
  /** What it may make for its own use, and what earlier deploys of its apps have left of that. */
  readonly temporary?: readonly TemporaryObject[];
  readonly warnings?: readonly string[];
  /** What has the release's marks although its ledger is gone. It goes back into the ledger. */
  readonly recovered: {
    readonly inventory: readonly InventoryEntry[];
    readonly installations: readonly Installation[];
  };
}

export interface PlannedApp {
  readonly name: string;
  readonly digest: string;
  readonly hash: string;
  readonly installation: Installation;
  /** Its deployer and its commands run. */
  readonly hasWork: boolean;
  /** Its needs, and the apps that write what it restarts for. */
  readonly waitsFor?: readonly string[];
  /** What its history will say of it. */
  readonly change: AppChange;
  readonly commit?: Commit;
  /** The hash of the checks that it will have passed. */
  readonly verified?: string;
  readonly health?: Health;
}

export type Step = ObjectStep | RemovalStep | Operation;

/** A step that changes no object of the release by itself. */
export type Operation =
  HelmRecordStep | HookStep | CommandStep | DeployerStep | NamespaceStep | CanaryStep | VerifyStep | CleanupStep;

interface StepBase {
  readonly app: string;
  /** On machines: the machine, if it is remote, and the app's folder on it. */
  readonly host?: string;
  readonly folder?: string;
  /** It is there only because of values that the bundle leaves open, which a review need not know. */
  readonly isForOpenValues?: true;
}

/** What goes with an object that is deleted, recreated or scaled down. */
export interface Cascade {
  /** All that is deleted with it, as users read it. */
  readonly takesAlong?: string[];
  /** Of those, the names of a StatefulSet's claims, which Waybill deletes itself. */
  readonly claimsToDelete?: string[];
  /** The claims that Kubernetes would delete with a StatefulSet, and that are taken from it first. */
  readonly keeps?: string[];
}

interface AboutObject extends StepBase, Cascade {
  /** A plain file has the kind `File`. */
  readonly ref: ObjectRef;
  /** Stands for the live object that the step expects. It is not derived from any secret value. */
  readonly expects?: string;
  readonly reason?: string;
  /** The object is not ours yet, and what it is now is kept so that a rollback can restore it. */
  readonly takeover?: { readonly from?: string; readonly viaTool?: true };
}

/** An object or file that the release wants. `takeover` only adds marks: one that changes more is an `update`. */
export interface ObjectStep extends AboutObject {
  readonly type: 'object';
  readonly action: 'create' | 'update' | 'recreate' | 'takeover' | 'unchanged';
  /** It has to be applied. That also holds for some unchanged objects, whose fields have to become its deployer's. */
  readonly write: boolean;
  /** What the inventory will say of it. The stamp is that of an object that needs no write. */
  readonly hash?: string;
  readonly stamp?: string;
  readonly forStatus?: Pick<InventoryEntry, 'fields' | 'open' | 'mayBeGone'>;
  readonly secret?: true;
  readonly movedFrom?: string;
  /** Our fields that someone had edited. */
  readonly overwritten?: string[];
  /** Keys of a Secret that get another value or are removed. */
  readonly secretKeys?: string[];
  /** Its pods are replaced. */
  readonly restarts?: true;
  /** It is a Deployment that was paused. */
  readonly resumes?: true;
  /** The workloads that use a key which it changes, and keep their pods. */
  readonly notRestarted?: ObjectRef[];
  readonly dropsKeepMark?: true;
  /** A StatefulSet's claims grow. In an `update` it is then replaced, while its pods keep running. */
  readonly resize?: Resize;
  /** It has run and removed itself. Its deployer is not given it, because a tool would create it again. */
  readonly hasFinished?: true;
}

/**
 * An object or file that its app no longer has. `release` restores what was there before a takeover. `terminating`:
 * it is already being deleted. `forget`: it is gone or no longer ours, and only leaves the inventory.
 */
export interface RemovalStep extends AboutObject {
  readonly type: 'removal';
  readonly action: 'delete' | 'keep' | 'release' | 'terminating' | 'forget';
  readonly entry: InventoryEntry;
}

export interface HookStep extends StepBase {
  readonly type: 'hook';
  readonly ref: ObjectRef;
  readonly events: string[];
  /** Undefined if the app's tool runs it. */
  readonly when?: HookTime;
}

/** One step of a canary. It waits for health, runs the `checks` and watches for `soak`. */
export interface CanaryStep extends StepBase {
  readonly type: 'canary';
  readonly percent: number;
  readonly soak?: string;
  readonly checks: Verification[];
  /** The stable Deployments, and the routes whose weights set the share. */
  readonly deployments: ObjectRef[];
  readonly routes: ObjectRef[];
  /** The HPA of a stable Deployment also sees the canary's pods. */
  readonly sharesAutoscaler?: true;
}

export interface VerifyStep extends StepBase {
  readonly type: 'verify';
  readonly check: Verification;
  /** The Jobs and Pods that it runs. */
  readonly tests?: ObjectRef[];
}

/** Removes what an earlier deploy has left: before the apps are deployed, or with the prune. */
export interface CleanupStep extends StepBase {
  readonly type: 'cleanup';
  readonly entry: TemporaryObject;
  readonly when: 'first' | 'last';
}

export interface CommandStep extends StepBase {
  readonly type: 'command';
  readonly when: 'before' | 'after';
  readonly command: AppCommand;
}

/**
 * What happens to an installation. `run`, `change` and `takeover` deploy the app: as before, with another deployer or
 * other options, or into a record that someone else made. `uninstall` removes the app, `forget` only the record that
 * it has left, and `handBack` undoes a takeover.
 */
export interface DeployerStep extends StepBase {
  readonly type: 'deployer';
  readonly action: 'run' | 'change' | 'takeover' | 'uninstall' | 'forget' | 'handBack';
  readonly installation: Installation;
  /** What a `change` replaces. */
  readonly before?: Installation;
  /** What the deployer needs to hand a record back. */
  readonly previous?: string;
}

/** Takes adopted objects out of the record of the Helm release that had them, so that Helm can no longer delete them. */
export interface HelmRecordStep extends StepBase {
  readonly type: 'record';
  readonly helmRelease: HelmReleaseName;
  readonly refs: ObjectRef[];
}

export interface NamespaceStep extends StepBase {
  readonly type: 'namespace';
  readonly name: string;
}

export function stepsOf<T extends Step['type']>(steps: readonly Step[], type: T): Extract<Step, { type: T }>[] {
  return steps.filter((step): step is Extract<Step, { type: T }> => step.type === type);
}

export const forOpenValues = <T extends Step>(step: T): T => ({ ...step, isForOpenValues: true });

/** Whether a step ends an installation, which happens in the prune. */
export const isRetirement = (step: Step): step is DeployerStep =>
  step.type === 'deployer' && ['uninstall', 'forget', 'handBack'].includes(step.action);

/** Whether a step changes the target, and so needs a review. */
export function isChange(step: Step): boolean {
  return !('action' in step) || !['unchanged', 'keep', 'terminating', 'forget', 'run'].includes(step.action);
}
