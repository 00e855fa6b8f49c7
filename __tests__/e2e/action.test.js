import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { runWorkflow } from '../support/act.js';
import { startControlPlane } from '../support/cluster/index.js';
import { configMap, deployment, secret } from '../support/objects.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';
import { CORPUS } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const KUBECONFIG = cluster.kubeconfig && readFileSync(cluster.kubeconfig, 'base64');

test.each([
  [{ mode: 'deplyo' }, /Did you mean "deploy"/],
  [{ mode: 'deploy', bundle: '' }, /needs the input "bundle"/],
  [{ mode: 'deploy', bundle: 'x', timeout: 'soon' }, /The input "timeout" cannot be "soon"/],
  [{ mode: 'deploy', bundle: 'x', 'no-wait': 'yes' }, /Give true or false/],
  [{ mode: 'render', secrets: 'plain' }, /cannot be "plain"/],
])('the inputs %j are refused', async (inputs, message) => {
  expect(await new Workspace().action(inputs)).toMatchObject({ code: 2, stdout: expect.stringMatching(message) });
});

test('an error is an annotation on its file and line, and is in the summary', async () => {
  const { code, stdout, summary } = await new Workspace({ 'k8s/a.yaml': '# a\nkind: Pod\n' }).action({
    mode: 'render',
    source: 'k8s',
  });
  expect(code).toBe(2);
  expect(stdout).toMatch(/^::error file=k8s\/a\.yaml,line=2::/m);
  expect(summary).toContain('This Pod has no "apiVersion"');
});

clusterSuite('the Action', [], () => {
  test('takes the kubeconfig as text, masks it, and gives outputs and a summary', async () => {
    const stage = new Stage({}, { KUBECONFIG: undefined });
    const bundle = await stage.bundle([configMap('a'), deployment('web', 'web:slow')]);
    const { code, stdout, outputs, summary } = await stage.action({
      mode: 'deploy',
      bundle,
      kubeconfig: atob(KUBECONFIG),
    });
    expect(code).toBe(0);
    expect(outputs).toMatchObject({
      created: '2',
      updated: '0',
      changed: 'true',
      revision: '1',
      bundle: `${bundle}#${outputs.digest}`,
    });
    expect(JSON.parse(readFileSync(outputs['result-file'])).counts.created).toBe(2);
    expect(stdout).toContain(`::add-mask::${cluster.token}`);
    expect(stdout.replace(/^::add-mask::.*$/gm, '') + summary).not.toContain(cluster.token);
    expect(stdout).toMatch(/web: 0 of 1 ready, waiting for Deployment/);
    expect(summary).toMatch(/Deployed shop: 2 created/);
  });

  test("users' text stays text in the log and the summary", async () => {
    const stage = new Stage();
    const hostile = '::error::x\n##[warning]y\n\x1b[31mz\n```\n</details><script>@team';
    const failing = deployment('web', 'web:crash');
    failing.spec.template.spec.containers[0].env = [{ name: 'LOG', value: hostile }];
    const { stdout, summary } = await stage.action({
      mode: 'deploy',
      bundle: await stage.bundle([failing]),
      grace: '1s',
    });
    expect(stdout.match(/^\s*::(error|warning)/gm)).toHaveLength(1);
    expect(stdout + summary).not.toContain('\x1b');
    expect(stdout).not.toContain('##[');
    expect(summary).toMatch(/^````text\n[^]*<script>@team\n````$/m);
  });
});

const workflow = (render, ...steps) => ({
  on: 'push',
  jobs: {
    render: {
      'runs-on': 'ubuntu-latest',
      outputs: { bundle: '${{ steps.render.outputs.bundle }}' },
      steps: [
        { uses: 'actions/checkout@v5' },
        { id: 'render', uses: 'org/waybill@v1', with: { mode: 'render', ...render } },
        ...steps,
      ],
    },
    deploy: {
      needs: 'render',
      'runs-on': 'ubuntu-latest',
      steps: [
        { run: 'test -z "$(ls -A)"' },
        {
          uses: 'org/waybill@v1',
          with: {
            mode: 'deploy',
            bundle: '${{ needs.render.outputs.bundle }}',
            kubeconfig: '${{ secrets.KUBECONFIG }}',
          },
        },
      ],
    },
  },
});

clusterSuite('workflows under act', ['act', 'node24'], () => {
  test('the example renders in one job and deploys both profiles from others', async () => {
    const stage = new Stage();
    cpSync('examples/shop', stage.path('deploy'), { recursive: true });
    const { code, output } = await runWorkflow(stage, path.resolve('examples/workflows/deploy.yml'), {
      secrets: { KUBECONFIG },
    });
    expect({ code, output }).toMatchObject({ code: 0 });
    const commit = (await stage.exec('git', ['rev-parse', 'HEAD'])).trim();
    for (const namespace of ['shop-staging', 'shop']) {
      const { spec, status } = await api.get(`/apis/apps/v1/namespaces/${namespace}/deployments/web`);
      expect([spec.template.spec.containers[0].image, status.availableReplicas]).toEqual([
        `ghcr.io/org/web:${commit}`,
        2,
      ]);
    }
    const { revisions } = await stage.ok('history shop --namespace shop');
    expect(revisions).toMatchObject([{ commit, run: expect.stringContaining('/org/shop/actions/runs/') }]);
  });

  test('rendering three times in one run does not collide, and the pin finds the right one', async () => {
    const stage = new Stage({ 'k8s/all.yaml': [deployment('web'), secret('db', { key: 'value' })] });
    const render = { source: 'k8s', namespace: stage.namespace, secrets: 'plaintext' };
    const again = (images) => ({ uses: 'org/waybill@v1', with: { mode: 'render', ...render, images } });
    stage.write({ 'flow.yml': workflow({ ...render, images: 'web=web:2' }, again('web=web:2'), again('web=web:3')) });
    const { code, output } = await runWorkflow(stage, 'flow.yml', { secrets: { KUBECONFIG } });
    expect({ code, output }).toMatchObject({ code: 0 });
    expect((await stage.get('deployments/web')).spec.template.spec.containers[0].image).toBe('web:2');
  });
});

clusterSuite('a real application under act', ['act', 'node24', 'kustomize', 'corpus'], () => {
  // Its probes need its own images, so its pods are simulated.
  let simulated;
  beforeAll(async () => void (simulated = await startControlPlane({ simulatedPods: true })));
  afterAll(() => simulated?.stop());

  test('boutique is rendered with one image replaced, and a job with no checkout waits until it is ready', async () => {
    const stage = new Stage({}, { KUBECONFIG: simulated.kubeconfig });
    const source = path.resolve(CORPUS, 'boutique/kubernetes-manifests');
    stage.write({
      'flow.yml': workflow({ source, namespace: stage.namespace, images: 'frontend=ghcr.io/org/frontend:slow' }),
    });
    const secrets = { KUBECONFIG: stage.read(simulated.kubeconfig) };
    const { code, output } = await runWorkflow(stage, 'flow.yml', { secrets });
    expect({ code, output }).toMatchObject({ code: 0, output: expect.stringContaining('33 created') });
    const { spec, status } = JSON.parse(await stage.kubectl('get deployment frontend -o json'));
    expect([spec.template.spec.containers[0].image, status.availableReplicas]).toEqual([
      'ghcr.io/org/frontend:slow',
      1,
    ]);
  });
});
