import { desiredFromBundle } from '../../../src/release/desired.js';
import { summarisePlan } from '../../../src/release/report.js';
import { runWithRollback } from '../../../src/release/rollback-on-failure.js';
import { makePlan, runDeletion, runRevision } from '../../../src/release/runner.js';
import { desiredByDelete, desiredByRollback } from '../../../src/release/stored.js';
import { cached } from '../../../src/system/collections.js';
import { WaybillError } from '../../../src/system/errors.js';
import { configMap } from '../objects.js';
import { memoryBundle, MemoryCluster, release } from './memory-target.js';
import { isInner, stateOf } from './operations.js';

const asResult = (error) => (error instanceof WaybillError ? { error } : Promise.reject(error));

/** The commands, as `src/commands/` puts them together, on a cluster in memory. */
export class MemoryWorld {
  extra = 'extra';
  cluster = new MemoryCluster();
  #previewed;
  #bundles = new Map();

  snapshot() {
    return Object.fromEntries([...this.cluster.objects.values()].map((each) => [each.metadata.name, stateOf(each)]));
  }

  edit(name, value) {
    const live = this.#find(name) ?? configMap(name, {}, { namespace: isInner(name) ? this.extra : release.namespace });
    this.cluster.put({ ...live, data: { ...live.data, value } });
  }

  keep(name) {
    const [live, addedByHand] = [this.#find(name), { 'waybill/keep': 'true' }];
    this.cluster.put({
      ...live,
      addedByHand,
      metadata: { ...live.metadata, annotations: { ...live.metadata.annotations, ...addedByHand } },
    });
  }

  remove(name) {
    this.cluster.objects.delete(`ConfigMap/${this.#find(name).metadata.namespace}/${name}`);
  }

  async preview(command) {
    this.#previewed = this.plan(command);
    return this.#previewed.then(([{ plan }]) => summarisePlan(plan), asResult);
  }

  /** Runs the plan that was last shown. Planning is pure, so making it again would only take time. */
  async run(command) {
    this.cluster.writesLeft = command.killAt ?? Infinity;
    const result = await this.#run(command).catch(asResult);
    return this.cluster.writesLeft < 0 ? { killed: true } : result;
  }

  async plan({ type, apps, only, paused, pruneNamespace }) {
    const target = this.cluster.target({ pruneKinds: pruneNamespace ? ['Namespace'] : [] });
    if (type === 'deploy') {
      const bundle = cached(this.#bundles, apps, () => memoryBundle(apps, `sha256:${this.#bundles.size}`, paused));
      return [await makePlan(desiredFromBundle(bundle, 'ref', 'default', only ? [only] : []), target), target];
    }
    const named = only ? [only] : [];
    const desired = type === 'delete' ? desiredByDelete(named, target) : desiredByRollback({ apps: named }, target);
    return [await makePlan(await desired, target), target];
  }

  async #run(command) {
    const [planned, target] = await this.#previewed;
    if (command.type === 'delete' && !command.only) return runDeletion(planned, target);
    if (command.rollbackOnFailure) return runWithRollback(planned, target, async () => undefined);
    return (await runRevision(planned, target)).report;
  }

  #find(name) {
    return [...this.cluster.objects.values()].find(({ metadata }) => metadata.name === name);
  }
}
