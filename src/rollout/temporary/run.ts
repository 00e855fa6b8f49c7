// Keeps track of the objects that a revision makes for its own use, and removes them.
import type { Cluster } from '../../cluster/access.js';
import { hasEnded } from '../../cluster/health/workloads.js';
import type { Client } from '../../kube/client.js';
import { isOwnedByRelease } from '../../kube/labels.js';
import { readLive } from '../../kube/locate.js';
import { annotationOf, describeRef, keyOf, type ObjectRef } from '../../kube/object.js';
import type { ObservedTemporary } from '../../plan/observation.js';
import { operationsOf, type Plan } from '../../plan/plan.js';
import type { StepResult } from '../../plan/results.js';
import type { TemporaryObject } from '../../storage/ledger/format.js';
import { ofType } from '../../system/collections.js';
import { info, warn } from '../../system/context.js';
import { messageOf } from '../../system/errors.js';
import { restoreRoute } from '../canary/routes.js';
import { BEFORE_CANARY } from '../canary/weights.js';
import type { CleanupPhase, PlannedTemporary } from './plan.js';

type Role = TemporaryObject['role'];

export class Temporaries {
  /** The keys of those that exist, or may. */
  private readonly present: Set<string>;

  private readonly planned: readonly PlannedTemporary[];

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
    return steps.map((step) => ({ step, outcome: this.present.has(keyOf(step.entry.ref)) ? 'failed' : 'done' }));
  }

  /** What cannot be removed stays in the ledger for the next deploy. So does a canary that a route still sends to. */
  async remove(entries: TemporaryObject[]): Promise<void> {
    const routes = entries.filter(({ role }) => role === 'route');
    await Promise.all(routes.map((each) => this.removeOne(each)));
    const isInUse = ({ app, role }: TemporaryObject) =>
      (role === 'canary' || role === 'copy') && this.of(app, 'route').length > 0;
    await Promise.all(entries.flatMap((each) => (routes.includes(each) || isInUse(each) ? [] : this.removeOne(each))));
  }

  private async removeOne({ app, ref, role }: TemporaryObject): Promise<void> {
    const { context, release, closing: client = this.cluster.client } = this.cluster;
    try {
      if (role === 'route') await restoreRoute(ref, { ...this.cluster, client });
      else {
        const found = await readLive(ref, client, { metadataOnly: true });
        if (found && isOwnedByRelease(found.live, release))
          await client.delete(found.address, { uid: found.live.metadata.uid });
      }
      this.forget([ref]);
    } catch (error) {
      const what = `${role === 'route' ? "the canary's weights from " : ''}${describeRef(ref)}`;
      if (!context.signal.aborted)
        warn(context, `${app}: could not remove ${what}, which the next deploy will try again: ${messageOf(error)}`);
    }
  }
}

export async function findTemporary(entries: TemporaryObject[], client: Client): Promise<ObservedTemporary[]> {
  const found = entries.map(async (entry): Promise<ObservedTemporary[]> => {
    const isHook = entry.role === 'hook' || entry.role === 'tool-hook';
    const live = (await readLive(entry.ref, client, { metadataOnly: !isHook }))?.live;
    if (!live || (entry.role === 'route' && annotationOf(live, BEFORE_CANARY) === undefined)) return [];
    return [{ entry, isRunning: isHook && !hasEnded(live) }];
  });
  return (await Promise.all(found)).flat();
}
