import { configMap, failing, secret } from '../support/objects.js';
import { cluster, clusterSuite, Stage } from '../support/stage.js';

clusterSuite('errors and --debug', ['helm'], () => {
  test.concurrent('show each request, each program and the stack, and no secret', async () => {
    const stage = new Stage({
      'chart/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0',
      'chart/templates/a.yaml': JSON.stringify(secret('db', { key: '{{ .Values.word }}' })),
      '../login': `#!/bin/sh\necho '{"apiVersion":"client.authentication.k8s.io/v1","kind":"ExecCredential","status":{"token":"${cluster.token}"}}'`,
    });
    const exec = {
      apiVersion: 'client.authentication.k8s.io/v1',
      interactiveMode: 'Never',
      command: stage.path('../login'),
      args: ['canary-argument'],
    };
    const { env } = stage.using({ user: { exec } });
    const good = await stage.run(
      `run chart --name shop --namespace ${stage.namespace} --set word=canary-value --debug`,
      { env },
    );
    expect(good).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(
        /debug: run \S+helm template[^]*debug: POST \S+\/leases\S* 201 in \d+ ms[^]*debug: run \S+helm upgrade/,
      ),
    });

    const bundle = await stage.bundle({ web: failing([configMap('a')]) });
    const bad = await stage.action({ mode: 'deploy', bundle, 'allow-commands': true }, { ...env, RUNNER_DEBUG: '1' });
    expect(bad.stdout).toMatch(/debug: WaybillError: program-failed: web: The after command.*\n {4}at [^]*caused by/);
    expect(good.output + bad.output).not.toMatch(new RegExp(`canary|Y2FuYXJ5|${cluster.token}`));
    expect((await stage.run(stage.release('history'))).stderr).toBe('');
  });

  test.concurrent('an error has its code in --json, and its cause in --debug', async () => {
    const stage = new Stage();
    const bundle = await stage.bundle([configMap('a')]);
    const codeOf = async (args, options) => (await stage.run([...args, '--json'], options)).json.error.code;
    expect(await codeOf(['deploy', `${bundle}#sha256:${'0'.repeat(64)}`])).toBe('pin-mismatch');
    expect(await codeOf(stage.release('history'))).toBe('release-not-found');
    expect(await codeOf(['deploy', bundle], stage.using({ user: { token: 'wrong-token' } }))).toBe('unauthorized');
    const closed = stage.using({ cluster: { server: 'https://127.0.0.1:1' } });
    const { json, stderr } = await stage.run(['deploy', bundle, '--json', '--debug'], closed);
    expect([json.error.code, stderr]).toEqual([
      'cluster-unreachable',
      expect.stringMatching(/caused by .*ECONNREFUSED/),
    ]);
  });
});
