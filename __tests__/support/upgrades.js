// Upgrades of something that works, each good or broken by construction. The tests and the benchmark run them.
import { configMap, LISTENS, scripted, service } from './objects.js';

const SERVE = 'echo ok > /tmp/index.html; exec httpd -f -p 8080 -h /tmp';
const PROBED = { readinessProbe: LISTENS };
const DEAD = { livenessProbe: { tcpSocket: { port: 9 }, periodSeconds: 1, failureThreshold: 2 } };
const SHARED = { volumes: [{ name: 'state', emptyDir: {} }] };
const STATE = { volumeMounts: [{ name: 'state', mountPath: '/state' }] };
/** Fails the first time that it runs in a pod. */
const FAIL_ONCE = '[ -e /state/tried ] || { touch /state/tried; exit 1; }';

const helper = (name, script, more) => ({ name, image: 'web:1', command: ['sh', '-c', script], ...more });
const sidecar = (script, more) => ({ initContainers: [helper('proxy', script, { restartPolicy: 'Always', ...more })] });
const web = (script, container, pod, spec) => scripted('Deployment', 'web', script, { container, ...pod }, spec);
const working = (kind) =>
  scripted(kind, 'web', SERVE, { container: PROBED }, kind === 'StatefulSet' ? { replicas: 2 } : {});

const good = (name, after, more) => ({ name, isGood: true, after: [after].flat(), ...more });
/** `cause` is what the first line of the error has to say. It `needsTime` if it is slow to show that. */
const broken = (name, after, cause, more) => ({ name, isGood: false, after: [after].flat(), cause, ...more });
const QUICK = { isQuick: true };

const readsMode = web(`[ "$key" = fine ] || exit 3; ${SERVE}`, {
  ...PROBED,
  envFrom: [{ configMapRef: { name: 'mode' } }],
});
const fronted = (spec) => ({ ...service('web'), spec: { ...service('web').spec, ...spec } });
const database = scripted('Deployment', 'db', `sleep 20; ${SERVE}`, { container: PROBED });

const DEPLOYMENT = [
  good('a new version', web(`: 2; ${SERVE}`, PROBED)),
  good('a new version with no probe', web(`: 2; ${SERVE}`)),
  good(
    '20 s to start, with a startup probe',
    web(`sleep 20; ${SERVE}`, { ...PROBED, startupProbe: { ...LISTENS, failureThreshold: 60 } }),
  ),
  good('one crash, and then it runs', web(`${FAIL_ONCE}; ${SERVE}`, STATE, SHARED), QUICK),
  good(
    'an init container that succeeds on a retry',
    web(SERVE, PROBED, { ...SHARED, initContainers: [helper('setup', FAIL_ONCE, STATE)] }),
  ),
  good(
    'its liveness probe fails while it starts',
    web(`sleep 4; ${SERVE}`, { ...PROBED, livenessProbe: { ...LISTENS, failureThreshold: 20 } }),
  ),
  good(
    'it hangs once, until its liveness probe has it restarted',
    web(
      `[ -e /state/tried ] || { touch /state/tried; exec sleep inf; }; ${SERVE}`,
      { ...STATE, livenessProbe: { ...LISTENS, failureThreshold: 5 } },
      SHARED,
    ),
    QUICK,
  ),
  good('a new sidecar', web(SERVE, PROBED, sidecar('sleep inf'))),
  good('it exits until its database is up, after 20 s', [
    database,
    service('db'),
    web(`nc -w 1 db 80 < /dev/null || exit 1; ${SERVE}`, PROBED),
  ]),
  good('scaled to zero behind its Service', [web(SERVE, PROBED, {}, { replicas: 0 }), service('web')], {
    before: [working('Deployment'), service('web')],
  }),
  broken('it exits at once', web('exit 1', PROBED), /exited with code 1/),
  broken('it exits after 2 s, with no probe', web('sleep 2; exit 4'), /exited with code 4/, QUICK),
  broken('it is ready, and exits after 6 s', web('httpd -p 8080; sleep 6; exit 5', PROBED), /exited with code 5/),
  broken(
    'it is ready, and then not any more',
    web('timeout 5 httpd -f -p 8080; sleep inf', PROBED),
    /Readiness probe failed: .*refused/,
  ),
  broken(
    'it runs out of memory',
    web('sleep 2; exec tail /dev/zero', { resources: { limits: { memory: '24Mi' } } }),
    /out of memory \(OOMKilled, with a limit of 24Mi\)/,
    QUICK,
  ),
  broken(
    'its readiness probe gets a 404',
    web(SERVE, { readinessProbe: { httpGet: { port: 8080, path: '/gone' }, periodSeconds: 1 } }),
    /Readiness probe failed: .*statuscode: 404/,
    QUICK,
  ),
  broken(
    'its liveness probe has the wrong port',
    web(SERVE, { ...PROBED, livenessProbe: { tcpSocket: { port: 9 }, periodSeconds: 1 } }),
    /Liveness probe failed: .*:9: .*refused/,
    QUICK,
  ),
  broken(
    'its liveness probe fails, and takes 15 s to give up',
    web(SERVE, { livenessProbe: { tcpSocket: { port: 9 }, periodSeconds: 3, failureThreshold: 5 } }),
    /Liveness probe failed/,
    QUICK,
  ),
  broken(
    'its liveness probe gives up, and it takes 15 s to stop',
    web(SERVE, DEAD, { terminationGracePeriodSeconds: 15 }),
    /Liveness probe failed/,
    { ...QUICK, needsTime: '60s' },
  ),
  broken(
    "its sidecar's liveness probe gives up, and that takes 15 s to stop",
    web(SERVE, PROBED, { ...sidecar('sleep inf', DEAD), terminationGracePeriodSeconds: 15 }),
    /Liveness probe failed/,
    { needsTime: '60s' },
  ),
  broken(
    "its liveness probe fails, with Kubernetes' default times",
    web(SERVE, { livenessProbe: { tcpSocket: { port: 9 } } }, { terminationGracePeriodSeconds: 30 }),
    /Liveness probe failed/,
    { needsTime: '150s' },
  ),
  broken(
    'its sidecar exits after 3 s',
    web(SERVE, PROBED, sidecar('sleep 3; exit 6')),
    /container proxy .*exited with code 6/,
  ),
  broken(
    'its init container fails',
    web(SERVE, PROBED, { initContainers: [helper('setup', 'exit 7')] }),
    /container setup .*exited with code 7/,
  ),
  broken(
    'its image does not exist',
    web(SERVE, { image: 'web:missing' }),
    /(ErrImagePull|ImagePullBackOff).*web:missing/,
  ),
  broken('its image has an invalid name', web(SERVE, { image: 'Web::1' }), /InvalidImageName/),
  broken('its command does not exist', web('', { command: ['nothing'] }), /"nothing": executable file not found/),
  broken(
    'its Secret does not exist',
    web(SERVE, { envFrom: [{ secretRef: { name: 'absent' } }] }),
    /secret "absent" not found/,
  ),
  broken(
    'its volume does not exist',
    web(SERVE, STATE, { volumes: [{ name: 'state', configMap: { name: 'absent' } }] }),
    /FailedMount.*"absent" not found/,
  ),
  broken('it fits no node', web(SERVE, { resources: { requests: { memory: '900Gi' } } }), /Insufficient memory/),
  broken(
    'only its ConfigMap changes, to a bad value',
    [readsMode, configMap('mode', { key: 'typo' })],
    /exited with code 3/,
    {
      before: [readsMode, configMap('mode', { key: 'fine' })],
    },
  ),
  broken(
    "a typo in its Service's selector",
    [working('Deployment'), fronted({ selector: { app: 'wbe' } })],
    /no pod has the labels of its selector, app=wbe/,
    {
      before: [working('Deployment'), service('web')],
      ...QUICK,
    },
  ),
];

const ofKind = (kind, spec) => {
  const next = (script, container, more) => scripted(kind, 'web', script, { container }, { ...spec, ...more });
  return [
    good('a new version', next(`: 2; ${SERVE}`, PROBED), kind === 'StatefulSet' && QUICK),
    broken(
      'it exits after 3 s, with no probe',
      next('sleep 3; exit 1'),
      /exited with code 1/,
      kind === 'DaemonSet' && QUICK,
    ),
    broken('it never gets ready', next('sleep inf', PROBED), /Readiness probe failed/),
    broken(
      'it exits after 13 s, within its minReadySeconds',
      next('sleep 13; exit 2', {}, { minReadySeconds: 20 }),
      /exited with code 2/,
      { needsTime: '90s' },
    ),
  ];
};

const task = (script, pod, spec) => scripted('Job', 'task-2', script, pod, spec);
const JOB = [
  good('it succeeds', task('true')),
  good(
    'it succeeds on a retry',
    task(FAIL_ONCE, { ...SHARED, container: STATE, restartPolicy: 'OnFailure' }, { backoffLimit: 3 }),
    QUICK,
  ),
  good('it succeeds beside a sidecar', task('sleep 2', sidecar('sleep inf'))),
  broken(
    'it fails each time',
    task('exit 8', sidecar('sleep inf'), { backoffLimit: 1 }),
    /BackoffLimitExceeded.*container main .*exited with code 8/,
  ),
  broken(
    'it runs out of memory',
    task('sleep 1; exec tail /dev/zero', { container: { resources: { limits: { memory: '24Mi' } } } }),
    /OOMKilled, with a limit of 24Mi/,
  ),
  broken('it runs past its deadline', task('sleep inf', {}, { activeDeadlineSeconds: 5 }), /DeadlineExceeded/),
];

const titled = (kind, before, upgrades) =>
  upgrades.map((each) => ({ before: [before], ...each, name: `${kind}: ${each.name}` }));

export const UPGRADES = [
  ...titled('Deployment', working('Deployment'), DEPLOYMENT),
  ...titled('StatefulSet', working('StatefulSet'), ofKind('StatefulSet', { replicas: 2 })),
  ...titled('DaemonSet', working('DaemonSet'), ofKind('DaemonSet')),
  ...titled('Job', scripted('Job', 'task-1', 'true'), JOB),
];
