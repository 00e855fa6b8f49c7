import { startApiProxy } from '../api-proxy.js';
import { configMap } from '../objects.js';
import { eventually } from '../servers.js';
import { api, cluster, Stage } from '../stage.js';
import { isInner, NAMES, stateOf } from './operations.js';

/** The built program on the real control plane, with every app under one deployer. */
export class ClusterWorld {
  stage = new Stage();
  extra = `${this.stage.namespace}-extra`;
  #bundles = new Map();

  static async start(deployer) {
    const world = Object.assign(new ClusterWorld(), { deployer });
    world.stage.everyApp = { deploy: { [deployer]: {} } };
    await world.stage.createNamespace();
    return world;
  }

  async snapshot() {
    // After a kill, a namespace may still be on its way out.
    await eventually(async () => (await api.get(this.#url('extra')))?.status.phase !== 'Terminating');
    await this.stage.jobsEnded();
    const all = await Promise.all(NAMES.map(async (name) => [name, await api.get(this.#url(name))]));
    return Object.fromEntries(all.flatMap(([name, live]) => (live ? [[name, stateOf(live)]] : [])));
  }

  async temporaries() {
    const lists = await Promise.all(['configmaps', 'deployments', 'jobs'].map((plural) => this.stage.names(plural)));
    return lists.flat().filter((name) => !NAMES.includes(name));
  }

  async edit(name, value) {
    const url = this.#url(name);
    await ((await api.get(url))
      ? api.patch(url, { data: { value } })
      : api.post(url.replace(/\/[^/]+$/, ''), configMap(name, { value })));
  }

  keep(name) {
    return api.patch(this.#url(name), { metadata: { annotations: { 'waybill/keep': 'true' } } });
  }

  remove(name) {
    return api.delete(this.#url(name));
  }

  async freeze(app, isFrozen) {
    const [command, ...args] = isFrozen ? ['freeze', '--reason', 'No'] : ['unfreeze'];
    return (await this.stage.run(this.stage.release(command, '--app', app, ...args))).code === 0;
  }

  async runTogether(commands) {
    await this.#argumentsOf(commands[0]);
    return Promise.all(commands.map((command) => this.run(command)));
  }

  async preview(command) {
    const [name, ...args] = await this.#argumentsOf(command);
    return (await this.stage.run(name === 'deploy' ? ['diff', ...args] : [name, ...args, '--dry-run'])).json;
  }

  async run(command, plan) {
    const args = [
      ...(await this.#argumentsOf(command)),
      ...['--lock-ttl', '2s', '--timeout', '1m', ...(plan ? ['--plan', plan] : [])],
      ...(command.type === 'delete' ? [] : ['--allow-commands', '--history-limit', '4', '--grace', '1s']),
      ...(command.rollbackOnFailure ? ['--rollback-on-failure'] : []),
    ];
    if (!command.killAt) return (await this.stage.run(args)).json;
    let writes = 0;
    const proxy = await startApiProxy(cluster, (request) => {
      if (!request.writes || request.url.includes('/leases') || ++writes <= command.killAt) return undefined;
      victim.child.kill('SIGKILL');
      return { reset: true };
    });
    const victim = this.stage.startProcess(args, this.stage.using({ cluster: { server: proxy.server } }));
    const { code, json } = await victim.done;
    await proxy.close();
    return code === null ? { killed: true } : json;
  }

  async #argumentsOf({ type, apps, only, pruneNamespace }) {
    const flags = [
      '--json',
      ...(only ? ['--app', only] : []),
      ...(pruneNamespace ? ['--prune-kind', 'Namespace'] : []),
    ];
    if (type !== 'deploy') return this.stage.release(type, ...flags);
    if (!this.#bundles.has(apps)) this.#bundles.set(apps, await this.stage.bundle(apps));
    return ['deploy', this.#bundles.get(apps), ...flags];
  }

  #url(name) {
    if (name === 'extra') return `/api/v1/namespaces/${this.extra}`;
    if (name === 'web') return this.stage.url('deployments/web');
    return `/api/v1/namespaces/${isInner(name) ? this.extra : this.stage.namespace}/configmaps/${name}`;
  }
}
