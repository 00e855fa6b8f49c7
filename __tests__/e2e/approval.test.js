import { readFileSync } from 'node:fs';
import { runWorkflow } from '../support/act.js';
import { startControlPlane } from '../support/cluster/index.js';
import { autoscaler, configMap, deployment, secret } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { cluster, clusterSuite, Stage } from '../support/stage.js';

const planOf = async (stage, bundle, ...args) => (await stage.ok(['diff', bundle, ...args])).plan;

clusterSuite('an approved plan', [], () => {
  const version = (n) => ({
    web: [
      deployment('web', `web:${n}`),
      autoscaler('web'),
      secret('db', { key: `canary-${n}` }),
      configMap('same'),
      configMap(`only-${n}`),
    ],
    other: [configMap('other', { key: n })],
  });

  test.concurrent("outlasts status, scaling, edits outside it and another app's deploy", async () => {
    const stage = new Stage();
    await stage.deploy(version('1'));
    const bundle = await stage.bundle(version('2'));
    const plan = await planOf(stage, bundle, '--app', 'web');
    await stage.kubectl('scale deployment web --replicas=3');
    await eventually(async () => (await stage.get('deployments/web')).status.availableReplicas === 3);
    await stage.kubectl('annotate configmap same note=new');
    await stage.ok(['deploy', bundle, '--app', 'other']);
    await stage.ok(['deploy', bundle, '--app', 'web', '--plan', plan]);
    expect((await stage.get('deployments/web')).spec).toMatchObject({
      replicas: 3,
      template: { spec: { containers: [{ image: 'web:2' }] } },
    });
  });

  test.concurrent('is void after an edit to anything that it changes, or for another bundle', async () => {
    const stage = new Stage();
    await stage.deploy(version('1'));
    const bundle = await stage.bundle(version('2'));
    let plan = await planOf(stage, bundle);
    expect((await stage.run(['deploy', await stage.bundle(version('3')), '--plan', plan])).code).toBe(4);
    for (const edit of [
      () => stage.kubectl('set image deployment/web main=web:hotfix'),
      () => stage.patch('secrets/db', { stringData: { key: 'canary-rotated' } }),
      () => stage.patch('configmaps/only-1', { data: { key: 'precious' } }),
      () => stage.patch('configmaps/same', { data: { key: 'drift' } }),
    ]) {
      await edit();
      const { code, outputs, summary, output } = await stage.action({ mode: 'deploy', bundle, plan });
      expect([code, outputs.plan === plan]).toEqual([4, false]);
      expect(summary).toMatch(/The plan has changed[^]*image: web:hotfix/);
      expect(summary + output).not.toMatch(/canary|Y2FuYXJ5/);
      ({ plan } = outputs);
    }
    expect(await stage.outcomes()).toEqual(['succeeded']);
    expect((await stage.ok(['deploy', bundle, '--plan', plan])).revision).toBe(2);
  });

  test.concurrent('is void in another cluster', async () => {
    const stage = new Stage();
    const bundle = await stage.bundle([configMap('a')]);
    const plan = await planOf(stage, bundle);
    const other = await startControlPlane();
    const { code } = await stage
      .run(['deploy', bundle, '--plan', plan, '--kubeconfig', other.kubeconfig])
      .finally(other.stop);
    expect(code).toBe(4);
    await stage.ok(['deploy', bundle, '--plan', plan]);
  });

  test.concurrent('is made by --dry-run with no lock and no write', async () => {
    const stage = new Stage();
    for (const n of ['1', '2']) await stage.deploy(version(n), '--no-wait');
    const before = (await stage.get('secrets')).items;
    expect((await stage.run(stage.release('rollback', '--dry-run'))).stdout).toMatch(
      /^Rolling other, web of shop back to revision 1: 1 to create, 3 to update, 1 to delete/,
    );
    expect((await stage.run(stage.release('delete', '--dry-run'))).stdout).toMatch(/^Deleting shop: .* 6 to delete/);
    expect((await stage.get('secrets')).items).toEqual(before);
  });
});

clusterSuite('the approval example under act', ['act', 'node24'], () => {
  test('plans in one job, and deploys that plan in the next', async () => {
    const stage = new Stage({
      'deploy/web.yaml': deployment('web', 'nginx:1'),
      'approve.yml': readFileSync('examples/workflows/approve.yml', 'utf8'),
    });
    const apps = { web: { render: [{ manifests: { paths: ['web.yaml'] } }] } };
    stage.write({
      'deploy/waybill.yaml': {
        apiVersion: 'waybill/v1',
        kind: 'Config',
        name: 'shop',
        namespace: stage.namespace,
        apps,
        profiles: { production: {} },
      },
    });
    const { code, output } = await runWorkflow(stage, 'approve.yml', {
      secrets: { KUBECONFIG: readFileSync(cluster.kubeconfig, 'base64') },
    });
    expect({ code, output }).toMatchObject({
      code: 0,
      output: expect.stringMatching(/Plan +[0-9a-f]{24}[^]*Deployed shop/),
    });
    expect(await stage.names('deployments')).toEqual(['web']);
  });
});
