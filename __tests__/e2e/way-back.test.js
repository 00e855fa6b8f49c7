// Draws a bad version and a moment, and rolls back from there while requests come in through a real Gateway.
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { DEPLOYERS } from '../support/deployers.js';
import { claim, configMap, crd, httpRoute, LISTENS, object, scripted, service } from '../support/objects.js';
import { SEARCH } from '../support/properties.js';
import { eventually } from '../support/servers.js';
import { api, clusterSuite } from '../support/stage.js';
import { isPresent } from '../support/suites.js';

const ROLLBACKS = Number(process.env.ROLLBACKS ?? 6);
const MOST_REQUESTS = 1500;
const installed = DEPLOYERS.filter(({ programs }) => programs.every(isPresent));

const story = fc.record({
  change: fc.constantFrom('image', 'config', 'volume', 'CRD', 'hook', 'kind of workload'),
  failure: fc.constantFrom('none', 'crash', 'never ready', 'no node', 'migration', 'check'),
  ending: fc.constantFrom('its end', 'the rollback', 'SIGTERM', 'SIGKILL'),
  moment: fc.constantFrom(0, 100, 300, 700, 1500, 3000, 5000, 8000),
  kind: fc.constantFrom('Deployment', 'StatefulSet'),
  hasCanary: fc.boolean(),
  deployer: fc.constantFrom(...installed),
});

const DATA = { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] };
const MOUNT = { volumeMounts: [{ name: 'data', mountPath: '/data' }] };

/** Its pods answer with their image's tag, their config, and what the first of them has written to the volume. */
function webOf(kind, tag, failure) {
  const start = { crash: 'exit 1', 'never ready': 'sleep inf' }[failure] ?? 'true';
  const script = `${start}; cd /dev/shm; ln -s $(cat /proc/sys/kernel/random/uuid) /data/id
    echo $IMAGE_TAG $key $(readlink /data/id) >index.html; exec httpd -f -p 8080`;
  const container = {
    ...{ ...MOUNT, image: `web:${tag}`, readinessProbe: LISTENS, envFrom: [{ configMapRef: { name: 'settings' } }] },
    // A pod has to serve until the Gateway has heard that it is going.
    lifecycle: { preStop: { sleep: { seconds: 4 } } },
  };
  const nodeSelector = failure === 'no node' ? { disk: 'none' } : undefined;
  return scripted(
    kind,
    'web',
    script,
    { ...DATA, container, nodeSelector, terminationGracePeriodSeconds: 5 },
    { replicas: 2 },
  );
}

/** It refuses a schema that is newer than its own. */
function migrationOf(schema, fails) {
  const script = `${fails ? 'exit 1;' : ''} [ 0$(cat /data/schema) -le ${schema} ] && sleep 1 && echo ${schema} >/data/schema`;
  const migration = scripted('Job', 'migrate', script, { ...DATA, container: MOUNT });
  migration.metadata.annotations = { 'helm.sh/hook': 'post-install,pre-upgrade' };
  return migration;
}

function widgetsOf(group, versions, fields) {
  const properties = Object.fromEntries(fields.map((name) => [name, { type: 'string' }]));
  return crd(group, 'Widget', {
    versions,
    schema: { type: 'object', properties: { spec: { type: 'object', properties } } },
  });
}

function appOf(stage, { change, failure, kind, hasCanary, deployer }, isNew) {
  const has = (what) => isNew && (change === what || failure === what);
  const otherKind = kind === 'Deployment' ? 'StatefulSet' : 'Deployment';
  const web = webOf(has('kind of workload') ? otherKind : kind, isNew && !has('config') ? 2 : 1, isNew && failure);
  const objects = [
    ...[
      web,
      service('web'),
      httpRoute('web', stage.host),
      configMap('settings', { key: has('config') ? 'new' : 'old' }),
    ],
    claim('data', has('volume') ? '2Gi' : '1Gi', stage.namespace),
  ];
  if (change === 'CRD')
    objects.push(
      isNew ? widgetsOf(stage.group, ['v2', 'v1'], ['size', 'backup']) : widgetsOf(stage.group, ['v1'], ['size']),
    );
  if (change === 'hook' || failure === 'migration') objects.push(migrationOf(isNew ? 2 : 1, has('migration')));
  const check = scripted('Job', 'check', 'exit 1');
  check.metadata.annotations = { 'waybill/hook': 'test' };
  return {
    web: {
      objects: has('check') ? [...objects, check] : objects,
      hooks: deployer.name === 'helm' ? undefined : 'run',
      canary: isNew && hasCanary && web.kind === 'Deployment' ? { steps: [50], soak: '1s' } : undefined,
      verify: has('check') ? [{ job: 'check' }] : undefined,
    },
  };
}

/** Asks ten times a second. `stop` returns the answers. */
function startRequests(stage) {
  const answers = [];
  const timer = setInterval(() => answers.length < MOST_REQUESTS && answers.push(stage.visit().catch(String)), 100);
  return {
    latest: (count) => Promise.all(answers.slice(-count)),
    stop: () => (clearInterval(timer), Promise.all(answers)),
  };
}

/** Another team uses the field that the new schema has, if that has arrived. */
async function useNewField(stage) {
  const theirs = object(`${stage.group}/v2`, 'Widget', 'theirs', { spec: { backup: 'nightly' } });
  return api.post(stage.url('widgets', theirs.apiVersion), theirs).catch(() => undefined);
}

clusterSuite('a rollback brings the old version back and fails no request', [], () => {
  const stories = fc.sample(story, { seed: SEARCH.seed, numRuns: ROLLBACKS, unbiased: true });
  test.concurrent.each(stories)(
    '$#: $kind with a new $change, failure: $failure, ended by $ending at $moment ms, canary: $hasCanary, under $deployer.title',
    async (drawn) => {
      const { ending, moment, deployer } = drawn;
      const stage = await deployer.newStage();
      await stage.provideVolumes(true);
      await stage.deploy(appOf(stage, drawn, false), '--timeout', '90s');
      const old = await eventually(async () => /^1 old \S+$/.exec(await stage.visit())?.[0]);

      const bad = await stage.bundle(appOf(stage, drawn, true));
      const deploy = stage.startProcess(['deploy', bad, '--grace', '2s', '--timeout', '20s', '--lock-ttl', '4s']);
      await eventually(() => deploy.seen.stderr.includes('as revision 2') || deploy.child.exitCode !== null);
      expect(deploy.seen.stderr).toContain('as revision 2');
      await (ending === 'its end' ? deploy.done : sleep(moment));
      if (ending.startsWith('SIG')) deploy.child.kill(ending);
      if (ending !== 'the rollback') await deploy.done;
      const theirs = drawn.change === 'CRD' && (await useNewField(stage));

      const requests = startRequests(stage);
      const rollback = await stage.run(stage.release('rollback', '--app', 'web', '--timeout', '90s'));
      const isOldAlone = async () => {
        const latest = await requests.latest(15);
        return latest.length === 15 && latest.every((answer) => answer === old);
      };
      const isBack = await eventually(isOldAlone).catch(() => false);
      const failed = (await requests.stop()).filter((answer) => !/^[12] (old|new) /.test(answer));

      const said = `${(await deploy.done).output}\n${rollback.output}`;
      const isNeedless = /Revision 2 ended before it had changed web/.test(rollback.output);
      expect({
        isBack,
        failed,
        said: isBack && !failed.length && (rollback.code === 0 || isNeedless) ? '' : said,
      }).toEqual({
        isBack: true,
        failed: [],
        said: '',
      });
      const [{ outcome, health, reasons, canary }] = (await stage.ok(stage.release('status'))).apps;
      expect([outcome, health, reasons, canary]).toEqual(['succeeded', 'healthy', [], undefined]);
      expect(await stage.marked('deployments', 'statefulsets')).toEqual([`${drawn.kind.toLowerCase()}s/web`]);
      if (theirs) expect((await stage.get('widgets/theirs', theirs.apiVersion)).spec).toEqual(theirs.spec);
      await stage.removePods();
    },
    300_000,
  );
});
