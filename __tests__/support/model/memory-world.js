import { setImmediate } from 'node:timers/promises';
import { lockScopeOf } from '../../../src/plan/decide/overlap.js';
import { desiredFromBundle } from '../../../src/plan/desired.js';
import { withFreeze } from '../../../src/storage/ledger/freezes.js';
import { runningApps } from '../../../src/storage/ledger/revisions.js';
import { begin, startRevision } from '../../../src/plan/run/start.js';
import { summarisePlan } from '../../../src/plan/view/report.js';
import { runWithRollback } from '../../../src/plan/run/rollback-on-failure.js';
import { makePlan } from '../../../src/plan/run/make-plan.js';
import { runDeletion, runRevision } from '../../../src/plan/run/revision.js';
import { desiredByDelete, desiredByRollback } from '../../../src/plan/run/stored.js';
import { cached } from '../../../src/system/collections.js';
import { WaybillError } from '../../../src/system/errors.js';
import { configMap } from '../objects.js';
import { memoryBundle, MemoryCluster, release } from './memory-target.js';
import { isInner, NAMES, stateOf } from './operations.js';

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

  temporaries() {
    return Object.keys(this.snapshot()).filter((name) => !NAMES.includes(name));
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

  /** False if the release has no such app. */
  freeze(app, isFrozen) {
    const { ledger } = this.cluster;
    const freeze = isFrozen ? { reason: 'No', actor: 'tester', time: '' } : undefined;
    if (isFrozen && !runningApps(ledger)[app]) return false;
    this.cluster.ledger = withFreeze(ledger, [app], { time: '', ...freeze });
    return true;
  }

  runTogether(commands, pauses) {
    this.cluster.writesLeft = Infinity;
    let turn = 0;
    const pause = async () => {
      for (let left = pauses[turn++ % pauses.length]; left > 0; left--) await setImmediate();
    };
    const run = async (command) => {
      const desired = this.#desiredBy(command);
      const started = await startRevision(this.cluster.target({}, pause), {
        scope: lockScopeOf(desired),
        desire: () => desired,
      });
      return this.#execute(command, started).finally(started[Symbol.asyncDispose]);
    };
    return Promise.all(commands.map((command) => run(command).catch(asResult)));
  }

  async preview(command) {
    this.#previewed = this.plan(command);
    return this.#previewed.then(([{ plan }]) => summarisePlan(plan), asResult);
  }

  /** Runs the plan that was last shown. Planning is pure, so making it again would only take time. */
  async run(command) {
    this.cluster.writesLeft = command.killAt ?? Infinity;
    const result = await this.#previewed
      .then(async (made) => this.#execute(command, await begin(...made)))
      .catch(asResult);
    return this.cluster.writesLeft < 0 ? { killed: true } : result;
  }

  #desiredBy({ apps, only, paused }) {
    const bundle = cached(this.#bundles, apps, () => memoryBundle(apps, `sha256:${this.#bundles.size}`, paused));
    return desiredFromBundle(bundle, 'ref', 'default', only ? [only] : []);
  }

  async plan(command) {
    const { type, only, revision, pruneNamespace } = command;
    const target = this.cluster.target({ pruneKinds: pruneNamespace ? ['Namespace'] : [] });
    if (type === 'deploy') return [await makePlan(this.#desiredBy(command), target), target];
    const named = only ? [only] : [];
    const desired =
      type === 'delete' ? desiredByDelete(named, target) : desiredByRollback({ apps: named, revision }, target);
    return [await makePlan(await desired, target), target];
  }

  async #execute(command, started) {
    if (command.type === 'delete' && !command.only) return runDeletion(started);
    if (command.rollbackOnFailure) return runWithRollback(started, true, async () => undefined);
    return (await runRevision(started)).report;
  }

  #find(name) {
    return [...this.cluster.objects.values()].find(({ metadata }) => metadata.name === name);
  }
}
