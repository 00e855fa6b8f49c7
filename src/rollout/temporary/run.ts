// Keeps track of the objects that a revision makes for its own use, and removes them.
import type { Cluster } from '../../cluster/access.js';
import { hasEnded } from '../../cluster/health/workloads.js';
import type { Client } from '../../kube/client.js';
import { isDeployment } from '../../kube/kinds.js';
import { isOwnedByRelease } from '../../kube/labels.js';
import { readLive } from '../../kube/locate.js';
import { annotationOf, describeRef, keyOf, type KubeObject, type ObjectRef } from '../../kube/object.js';
import type { ObservedTemporary } from '../../plan/observation.js';
import { operationsOf, type Plan } from '../../plan/plan.js';
import type { StepResult } from '../../plan/results.js';
import type { TemporaryObject } from '../../storage/ledger/format.js';
import { ofType } from '../../system/collections.js';
import { info, warn } from '../../system/context.js';
import { failure, messageOf, settle } from '../../system/errors.js';
import { drained, untilCanaryPodsEnd } from '../canary/drain.js';
import { BEFORE_CANARY, isOverride, servesStable } from '../canary/override.js';
import { undoOverride } from '../canary/routes.js';
import { describeTemporary, type CleanupPhase, type PlannedTemporary } from './plan.js';

type Role = TemporaryObject['role'];

export class Temporaries {
  /** The keys of those that exist, or may. */
  private readonly present: Set<string>;

  private readonly planned: readonly PlannedTemporary[];
  private lastUndone = -Infinity;

  constructor(
    private readonly plan: Plan,
    private readonly cluster: Cluster,
  ) {
    this.planned = plan.temporary ?? [];
    const cleanups = ofType(operationsOf(plan), 'cleanup');
    this.present = new Set(
      [...this.planned.filter(({ found }) => found), ...cleanups].map(({ entry }) => keyOf(entry.ref)),
    );
  }

  /** It is called before the write, whose answer may never come. */
  note(refs: ObjectRef[]): void {
    for (const ref of refs) this.present.add(keyOf(ref));
  }

  forget(refs: ObjectRef[]): void {
    for (const ref of refs) this.present.delete(keyOf(ref));
  }

  /** The keys of those that the ledger need not list any more. */
  gone(): string[] {
    return this.planned.map(({ entry }) => keyOf(entry.ref)).filter((key) => !this.present.has(key));
  }

  of(app: string, ...roles: Role[]): TemporaryObject[] {
    const isWanted = (each: TemporaryObject) => each.app === app && roles.includes(each.role);
    return this.planned.map(({ entry }) => entry).filter((each) => isWanted(each) && this.present.has(keyOf(each.ref)));
  }

  hadRunningHook(app: string): boolean {
    return this.planned.some(({ entry, found }) => found?.isRunning && entry.app === app);
  }

  /** Removes what earlier deploys have left. A hook that still runs is cut short only if its app is deleted. */
  async cleanUp({ steps: due, isLast }: CleanupPhase): Promise<StepResult[]> {
    const hooks = this.planned.flatMap(({ entry, found }) =>
      found?.isRunning && isLast && !this.plan.removedApps.includes(entry.app) ? entry : [],
    );
    const running =
      due.length > 0 ? (await findTemporary(hooks, this.cluster.client)).filter(({ isRunning }) => isRunning) : [];
    for (const { entry } of running)
      info(
        this.cluster.context,
        `${entry.app}: ${describeRef(entry.ref)} is still running, and stays until the next deploy.`,
      );
    const steps = due.filter(({ app }) => !running.some(({ entry }) => entry.app === app));
    await this.remove(steps.map(({ entry }) => entry));
    // A Service that selects one ReplicaSet would lose its pods to the deploy.
    if (!isLast) this.assertGone(steps.flatMap(({ entry }) => (entry.role === 'override' ? entry : [])));
    return steps.map((step) => ({ step, outcome: this.present.has(keyOf(step.entry.ref)) ? 'failed' : 'done' }));
  }

  /** Undoes the overrides of an app's canary, or those that are `due`. It throws if it cannot. */
  async restore(app: string, isDue: (live: KubeObject) => boolean = () => true): Promise<void> {
    const entries = this.of(app, 'route', 'override');
    const { error } = await settle(entries.map((entry) => this.undo(entry, this.cluster, isDue)));
    if (error) throw error;
  }

  /**
   * Requests leave a canary before its pods go, and a Service that was kept from those opens only then. What cannot be
   * removed stays in the ledger for the next deploy. So does a canary that may still get requests.
   */
  async remove(entries: TemporaryObject[]): Promise<void> {
    const cluster = { ...this.cluster, client: this.cluster.closing ?? this.cluster.client };
    const stuck = new Set<string>();
    const forEach = (chosen: TemporaryObject[], action: (entry: TemporaryObject) => Promise<unknown>) =>
      Promise.all(
        chosen.map((entry) =>
          action(entry).catch((error: unknown) => {
            if (entry.role !== 'copy') stuck.add(entry.app);
            const text = `could not remove ${describeTemporary(entry)}, which the next deploy will try again`;
            if (!cluster.context.signal.aborted) warn(cluster.context, `${entry.app}: ${text}: ${messageOf(error)}`);
          }),
        ),
      );
    const overrides = () =>
      entries.filter((each) => isOverride(each) && this.present.has(keyOf(each.ref)) && !stuck.has(each.app));
    await forEach(overrides(), (entry) => this.undo(entry, cluster, (live) => !servesStable(live)));

    const isInUse = ({ app, role }: TemporaryObject) =>
      (role === 'canary' || role === 'copy') && (stuck.has(app) || this.of(app, 'route').length > 0);
    const objects = entries.filter((each) => !isOverride(each) && !isInUse(each));
    if (objects.some(({ role }) => role === 'canary')) await drained(this.lastUndone, cluster);
    await forEach(objects, (entry) => this.delete(entry, cluster));

    await forEach(overrides(), (entry) => this.undo(entry, cluster, () => true));
  }

  private async undo({ ref }: TemporaryObject, cluster: Cluster, isDue: (live: KubeObject) => boolean): Promise<void> {
    if (!(await undoOverride(ref, cluster, isDue))) return;
    this.forget([ref]);
    this.lastUndone = performance.now();
  }

  private async delete(entry: TemporaryObject, cluster: Cluster): Promise<void> {
    const [{ ref, role }, { client, release }] = [entry, cluster];
    const found = await readLive(ref, client, { metadataOnly: true });
    if (found && isOwnedByRelease(found.live, release))
      await client.delete(found.address, { uid: found.live.metadata.uid });
    if (role === 'canary' && isDeployment(ref)) await untilCanaryPodsEnd(entry, cluster);
    this.forget([ref]);
  }

  private assertGone(entries: TemporaryObject[]): void {
    const left = entries.find(({ ref }) => this.present.has(keyOf(ref)));
    if (left)
      throw failure(
        'cluster-error',
        `${left.app}: its deploy cannot begin without removing ${describeTemporary(left)}.`,
      );
  }
}

export async function findTemporary(entries: TemporaryObject[], client: Client): Promise<ObservedTemporary[]> {
  const found = entries.map(async (entry): Promise<ObservedTemporary[]> => {
    const isHook = entry.role === 'hook' || entry.role === 'tool-hook';
    const live = (await readLive(entry.ref, client, { metadataOnly: !isHook }))?.live;
    if (!live || (isOverride(entry) && annotationOf(live, BEFORE_CANARY) === undefined)) return [];
    return [{ entry, isRunning: isHook && !hasEnded(live) }];
  });
  return (await Promise.all(found)).flat();
}
