import { cpSync, readFileSync } from 'node:fs';
import { parse, stringify } from 'yaml';
import { runWorkflow } from '../support/act.js';
import { decoded } from '../support/secrets.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';

clusterSuite('the regions example', ['act', 'node24', 'helm'], () => {
  test.concurrent('under act gives each environment its own password and domain from one render', async () => {
    // act has no environments, so each profile's secret gets a name of its own.
    const workflow = readFileSync('examples/workflows/regions.yml', 'utf8').replace(
      'secrets.DB_PASSWORD',
      'secrets[matrix.profile]',
    );
    const stage = new Stage({ 'regions.yml': workflow });
    cpSync('examples/regions', stage.path('deploy'), { recursive: true });
    const passwords = { staging: 'Xy7,Zq9=abc-one', production: 'p"w$&é-two', 'production-eu': "it's three" };
    const KUBECONFIG = readFileSync(cluster.kubeconfig, 'base64');
    const { code, output } = await runWorkflow(stage, 'regions.yml', { secrets: { KUBECONFIG, ...passwords } });
    expect({ code, output }).toMatchObject({ code: 0 });

    const found = Object.keys(passwords).map(async (profile) => {
      const [secret, settings] = await Promise.all(
        ['secrets', 'configmaps'].map((kind) => api.get(`/api/v1/namespaces/portal-${profile}/${kind}/web`)),
      );
      return [decoded(secret.data.DB_PASSWORD), settings.data.HOST];
    });
    expect(await Promise.all(found)).toEqual([
      [passwords.staging, 'www.staging.example.com'],
      [passwords.production, 'www.example.com'],
      [passwords['production-eu'], 'www.eu.example.com'],
    ]);
  });

  test.concurrent(
    'outputs its profiles in the order of promotion, also when it is read back or rendered again',
    async () => {
      const stage = new Stage();
      cpSync('examples/regions', stage.dir, { recursive: true });
      const { profiles, ...rest } = parse(stage.read('waybill.yaml'));
      stage.write({
        'waybill.yaml': stringify({ ...rest, profiles: Object.fromEntries(Object.entries(profiles).reverse()) }),
      });
      const steps = [
        { mode: 'render', to: 'one.tgz' },
        { mode: 'inspect', bundle: 'one.tgz' },
        { mode: 'render', source: 'one.tgz', images: 'nginx=nginx:2', to: 'two.tgz' },
      ];
      for (const inputs of steps)
        expect((await stage.action(inputs)).outputs.profiles).toBe('["staging","production","production-eu"]');
    },
  );
});
