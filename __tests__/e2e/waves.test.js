import { readFileSync } from 'node:fs';
import { runWorkflow } from '../support/act.js';
import { apiClient } from '../support/cluster/api.js';
import { startControlPlane } from '../support/cluster/index.js';
import { deploymentRoutes } from '../support/deployments.js';
import { startGitHub } from '../support/github-api.js';
import { config, deployment, hookJob, plainApp } from '../support/objects.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';

const PROFILES = ['staging', 'production-eu', 'production-us', 'production-asia'];

clusterSuite('the waves example under act, with two control planes', ['act', 'node24'], () => {
  let second;
  beforeAll(async () => (second = await startControlPlane({ simulatedPods: true })), 120_000);
  afterAll(() => second?.stop());

  /** Staging and the first production profile are on one control plane, and the others on the second. */
  async function release(smokeTestIn) {
    const stage = new Stage();
    const namespaceOf = (profile) => `${stage.namespace}-${profile}`;
    const profileOf = (name) => ({
      namespace: namespaceOf(name),
      apps: { web: { render: plainApp(`${name}.yaml`).render } },
    });
    stage.write({
      // act has no environments, so the last job's secret gets a name of its own.
      'waves.yml': readFileSync('examples/workflows/waves.yml', 'utf8').replace(
        /secrets.KUBECONFIG(?= }}\n$)/,
        'secrets.SECOND',
      ),
      'deploy/waybill.yaml': config({
        apps: { web: plainApp('staging.yaml', { verify: [{ job: 'smoke' }] }) },
        profiles: Object.fromEntries(PROFILES.map((name) => [name, profileOf(name)])),
      }),
      ...Object.fromEntries(
        PROFILES.map((name) => [
          `deploy/${name}.yaml`,
          [deployment('web'), hookJob('smoke', 'test', smokeTestIn[name])],
        ]),
      ),
    });
    const records = [];
    const github = await startGitHub(deploymentRoutes(records), { 'test-token': true });
    const [KUBECONFIG, SECOND] = [cluster, second].map(({ kubeconfig }) => readFileSync(kubeconfig, 'base64'));
    const options = { secrets: { KUBECONFIG, SECOND }, variables: { GITHUB_API_URL: github.url } };
    const { code, output } = await runWorkflow(stage, 'waves.yml', options).finally(github.close);

    const secondApi = apiClient(second);
    const runningOn = async (client) => {
      const found = await Promise.all(
        PROFILES.map((name) => client.get(`/apis/apps/v1/namespaces/${namespaceOf(name)}/deployments/web`)),
      );
      return PROFILES.filter((_, index) => found[index]);
    };
    const running = await Promise.all([api, secondApi].map(runningOn)).finally(() => secondApi.close());
    const states = Object.fromEntries(records.map(({ environment, statuses }) => [environment, statuses[0].state]));
    return { code, output, running, states, digests: new Set(records.map(({ payload }) => payload.digest)).size };
  }

  test.concurrent('takes one digest everywhere', async () => {
    expect(await release({})).toEqual({
      ...{ code: 0, output: expect.any(String), digests: 1 },
      running: [PROFILES.slice(0, 2), PROFILES.slice(2)],
      states: Object.fromEntries(PROFILES.map((name) => [name, 'success'])),
    });
  });

  test.concurrent('stops after a failed verification in the first production cluster', async () => {
    expect(await release({ 'production-eu': 'task:crash' })).toEqual({
      ...{ code: 1, output: expect.stringMatching(/production-eu\/smoke failed/), digests: 1 },
      running: [PROFILES.slice(0, 2), []],
      states: { staging: 'success', 'production-eu': 'failure' },
    });
  });
});
