import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { apiClient } from '../__tests__/support/cluster/api.js';
import { kubeconfigFor, startControlPlane } from '../__tests__/support/cluster/index.js';
import { NAMESPACE, write } from './fleet.js';
import { timed } from './process.js';
import { startCounter, startDelay } from './proxy.js';

export async function withFolder(task) {
  const folder = mkdtempSync(path.join(tmpdir(), 'bench-'));
  try {
    return await task(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Gives `task` a fresh control plane, and a function that times one deploy to it and checks the result. */
export async function withControlPlane(tool, { controllers = false }, task) {
  const cluster = await startControlPlane({ simulatedPods: controllers });
  const api = apiClient(cluster);
  try {
    await api.post('/api/v1/namespaces', { metadata: { name: NAMESPACE } });
    return await withFolder((cwd) => {
      /** It goes through a proxy if it is `counted`, or has a `roundTrip` in milliseconds. */
      const deploy = async (apps, { roundTrip, counted, time = timed, command = tool.command } = {}) => {
        await tool.prepare(cwd, apps);
        const proxy = counted
          ? await startCounter(cluster)
          : roundTrip
            ? await startDelay(cluster, roundTrip)
            : undefined;
        const kubeconfig = kubeconfigFor(cluster, { cluster: { server: proxy?.server ?? cluster.server } });
        kubeconfig.contexts[0].context.namespace = NAMESPACE;
        write(cwd, { kubeconfig: JSON.stringify(kubeconfig) });
        const options = { cwd, env: { KUBECONFIG: path.join(cwd, 'kubeconfig') }, codes: tool.codes };
        const result = await time(command, options).finally(() => proxy?.close());
        const endedAt = performance.now();
        await checkHolds(api, Object.values(apps).flat());
        return { ...result, endedAt, requests: proxy?.requests };
      };
      return task(deploy, api);
    });
  } finally {
    api.close();
    await cluster.stop();
  }
}

/** Fails unless the cluster has every object, and each workload with its image. */
async function checkHolds(api, objects) {
  const describe = (kind, { metadata, spec }) =>
    `${kind} ${metadata.name} ${spec?.template?.spec?.containers?.[0].image ?? ''}`;
  const live = new Set();
  for (const [apiVersion, kind] of new Map(objects.map((each) => [each.kind, [each.apiVersion, each.kind]])).values()) {
    const base = `/${apiVersion.includes('/') ? 'apis' : 'api'}/${apiVersion}`;
    const resource = (await api.get(base))?.resources.find((each) => each.kind === kind && !each.name.includes('/'));
    for (const item of resource ? (await api.get(`${base}/${resource.name}`)).items : [])
      live.add(describe(kind, item));
  }
  const missing = objects.map((object) => describe(object.kind, object)).filter((each) => !live.has(each));
  if (missing.length > 0) throw new Error(`The cluster lacks ${missing.length} objects, such as ${missing[0]}`);
}
