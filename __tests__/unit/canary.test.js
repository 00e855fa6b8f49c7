import { selects } from '../../src/kube/labels.js';
import { keyOf, refOf } from '../../src/kube/object.js';
import { releaseOf } from '../../src/plan/release.js';
import { copyOfPolicy, copyOfService } from '../../src/rollout/canary/copies.js';
import { canaryOf, changedDeployments } from '../../src/rollout/canary/objects.js';
import { keepingOverride, overridePatch, withoutOverride } from '../../src/rollout/canary/override.js';
import { chooseResume } from '../../src/rollout/canary/resume.js';
import { whyNoRoom } from '../../src/rollout/canary/room.js';
import { unmetConditions } from '../../src/rollout/canary/routes.js';
import { canarySchema } from '../../src/rollout/canary/schema.js';
import { canarySize, selectionAt, weightBeside } from '../../src/rollout/canary/shares.js';
import { sendsTo, weightsPatch } from '../../src/rollout/canary/weights.js';
import { mergePatch } from '../../src/system/json.js';
import { claim, deployment, object, service, surroundings, template } from '../support/objects.js';

const release = releaseOf('shop', 'default', 'home');
const app = { name: 'web', release };
const inHome = (each) => ({ ...each, metadata: { ...each.metadata, namespace: 'home' } });
const web = inHome(service('web'));
const GATEWAY_API = 'gateway.networking.k8s.io/v1';
const routeWith = (...backendRefs) =>
  inHome(object(GATEWAY_API, 'HTTPRoute', 'web', { spec: { rules: [{ backendRefs }] } }));

test.each([
  [[10, 50], true],
  [[0, 'pause', 100], true],
  [[10, { weight: 50, soak: '10m' }, 'pause'], true],
  [[], false],
  [[50, 'pause', 10], false],
  [[10, { weight: 10 }], false],
  [[101], false],
  [[{ soak: '1m' }], false],
  [['wait'], false],
])('the steps %j are valid: %p', (steps, isValid) => {
  expect(canarySchema.safeParse({ steps }).success).toBe(isValid);
});

describe('a canary', () => {
  function canaryAmong(found, spec) {
    const live = inHome(deployment('web', 'web:1', spec));
    const objects = [{ ref: refOf(live), key: keyOf(refOf(live)), live, restarts: true, dryRun: { after: live } }];
    const [changing, around] = [{ ...app, objects, extras: [] }, surroundings({ deployments: [live], ...found })];
    return canaryOf(changedDeployments(changing, around), changing, around, {});
  }

  test.each([
    [1, 10, 1],
    [10, 10, 1],
    [11, 10, 2],
    [100, 7, 7],
    [3, 100, 3],
    [4, 0, 1],
  ])('of %i replicas at %i percent has %i', (replicas, percent, size) => {
    expect(canarySize(replicas, percent)).toBe(size);
  });

  test.each([{ replicas: 0 }, { paused: true }])('is not made for %j', (spec) => {
    expect(canaryAmong({}, spec).canary.deployments).toEqual([]);
  });

  test("behind a route has the app's labels, and a Service for its pods alone", () => {
    const { canary } = canaryAmong({ services: [web], routes: [routeWith({ name: 'web' })] });
    const { labels } = canary.deployments[0].object.spec.template.metadata;
    const [{ metadata, spec }] = canary.companions;
    expect(labels).toEqual({ app: 'web', 'waybill/canary': 'web' });
    expect([labels, { app: 'web' }].map((each) => selects({ matchLabels: spec.selector }, each))).toEqual([
      true,
      false,
    ]);
    expect(canary.routes.map(({ backends }) => backends)).toEqual([{ [keyOf(refOf(web))]: metadata.name }]);
  });

  test('leaves a Service alone that also sends to other pods, and says why its route gets no weights', () => {
    const status = { conditions: [{ type: 'Ready', status: 'True' }] };
    const other = inHome(
      object('v1', 'Pod', 'other', { metadata: { labels: { app: 'web' } }, spec: { restartPolicy: 'Always' }, status }),
    );
    const { canary, obstacles } = canaryAmong({ services: [web], routes: [routeWith({ name: 'web' })], pods: [other] });
    expect([canary.routes, obstacles.map(({ why }) => why)]).toEqual([
      [],
      [expect.stringContaining('also sends to pod other'), expect.stringContaining('cannot be kept from the canary')],
    ]);
  });

  test.each([
    [0, {}, 'stable'],
    [10, {}, 'all'],
    [100, {}, 'canary'],
    [10, { isRouted: true }, 'stable'],
    [100, { isRouted: true }, 'canary'],
    [100, { hasOtherPorts: true }, 'stable'],
    [100, { canNarrow: false }, 'all'],
  ])('at %i percent has a Service with %j select %s pods', (percent, facts, selection) => {
    expect(selectionAt(percent, { canNarrow: true, ...facts })).toBe(selection);
  });

  test.each([
    [10, 2, 1, 0],
    [50, 2, 1, 25],
    [60, 10, 6, 36],
  ])(
    'keeps %i percent beside %i stable pods with %i of its own by a weight of %i',
    (percent, stable, canary, weight) => {
      expect(weightBeside(percent, { stable, canary })).toBe(weight);
    },
  );
});

describe('room for a canary', () => {
  const HOST = 'kubernetes.io/hostname';
  const apart = (term) => ({
    affinity: {
      podAntiAffinity: {
        requiredDuringSchedulingIgnoredDuringExecution: [
          { topologyKey: HOST, labelSelector: { matchLabels: { app: 'web' } }, ...term },
        ],
      },
    },
  });
  const node = (name, spec) => object('v1', 'Node', name, { metadata: { labels: { [HOST]: name } }, spec });
  const pods = [inHome(object('v1', 'Pod', 'p', { metadata: { labels: { app: 'web' } }, spec: { nodeName: 'a' } }))];
  const [full, roomy] = [['a'], ['a', 'b']].map((names) => ({ pods, nodes: names.map((name) => node(name)) }));
  const tainted = { pods, nodes: [node('a'), node('b', { taints: [{ key: 'gpu', effect: 'NoSchedule' }] })] };
  const NO_SURGE = { rollingUpdate: { maxSurge: 0, maxUnavailable: 1 } };
  const volume = { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] };
  const quota = (hard, used) => ({ quotas: [inHome(object('v1', 'ResourceQuota', 'q', { status: { hard, used } }))] });
  const cpu = { container: { resources: { requests: { cpu: '300m' } } } };

  test.each([
    ['Recreate', { type: 'Recreate' }, {}, {}, /Recreate/],
    ['anti-affinity on full nodes', NO_SURGE, apart(), full, /anti-affinity leaves room for 0/],
    ['anti-affinity with a free node', NO_SURGE, apart(), roomy, undefined],
    ['anti-affinity with a tainted node', NO_SURGE, apart(), tainted, /anti-affinity/],
    ['a tolerated taint', NO_SURGE, { ...apart(), tolerations: [{ operator: 'Exists' }] }, tainted, undefined],
    ['anti-affinity within one version', NO_SURGE, apart({ matchLabelKeys: ['pod-template-hash'] }), full, undefined],
    ['anti-affinity with no list of nodes', NO_SURGE, apart(), {}, /maxSurge of 0/],
    ['one free node that the rollout needs', {}, apart(), roomy, /room for 1 more pod, and it would need 2/],
    ['a host port', NO_SURGE, { container: { ports: [{ hostPort: 80 }] } }, full, /host port/],
    ['a ReadWriteOnce claim', NO_SURGE, volume, { claims: [inHome(claim('data'))] }, /claim data is ReadWriteOnce/],
    ['a full quota of pods', NO_SURGE, {}, quota({ pods: '1' }, { pods: '1' }), /quota q has too little pods/],
    ['too little CPU', {}, cpu, quota({ 'requests.cpu': '1' }, { 'requests.cpu': '500m' }), /requests.cpu/],
    ['enough CPU', {}, cpu, quota({ cpu: '1' }, { cpu: '400m' }), undefined],
  ])('with %s', (_, strategy, pod, found, why) => {
    const planned = inHome(deployment('web', '', { strategy, template: template('web', 'web:1', pod) }));
    const lack = whyNoRoom({ deployment: planned, replicas: 1, size: 1, earlier: 0 }, surroundings(found));
    expect(lack).toEqual(why && expect.stringMatching(why));
  });
});

describe("a canary's copies", () => {
  test('of a Service has its settings, but no address and no name in DNS', () => {
    const annotations = { 'example.com/h2': 'true', 'external-dns.alpha.kubernetes.io/hostname': 'shop.test' };
    const spec = {
      type: 'LoadBalancer',
      clusterIP: '10.0.0.1',
      externalTrafficPolicy: 'Local',
      sessionAffinity: 'ClientIP',
    };
    const copy = copyOfService(
      mergePatch(web, { metadata: { annotations }, spec }),
      [{ port: 80, nodePort: 30080 }],
      app,
    );
    expect(Object.keys(copy.metadata.annotations).filter((key) => key in annotations)).toEqual(['example.com/h2']);
    expect(copy.spec).toEqual({
      selector: { app: 'web', 'waybill/canary': 'web' },
      ports: [{ port: 80 }],
      sessionAffinity: 'ClientIP',
    });
  });

  const { name } = copyOfService(web, [], app).metadata;
  const target = (each, kind = 'Service') => ({ kind, name: each });
  test.each([
    [
      { targetRefs: [target('web'), target('db')], tls: true },
      { targetRefs: [target(name)], tls: true },
    ],
    [{ targetRef: target('web') }, { targetRef: target(name) }],
    [{ to: [target('web')] }, { to: [target(name)] }],
    [{ host: 'web.home.svc.cluster.local' }, { host: `${name}.home.svc.cluster.local` }],
    [{ host: 'web.far' }, undefined],
    [{ targetRefs: [target('web', 'HTTPRoute')] }, undefined],
  ])('of a policy with %j', (spec, copied) => {
    expect(copyOfPolicy(inHome(object(GATEWAY_API, 'AnyPolicy', 'p', { spec })), [web], app)?.spec).toEqual(copied);
  });
});

describe("a route's weights", () => {
  const weighted = (route, percent) => mergePatch(route, weightsPatch(route, { [keyOf(refOf(web))]: 'new' }, percent));
  const weightsOf = ({ spec }) =>
    Object.fromEntries(spec.rules[0].backendRefs.map(({ name, weight }) => [name, weight]));

  test('keep the shares of other backends, at each step, and are undone', () => {
    const route = routeWith({ name: 'web', weight: 30 }, { name: 'old', weight: 10 });
    const second = weighted(weighted(route, 10), 50);
    expect([weightsOf(weighted(route, 10)), weightsOf(second)]).toEqual([
      { web: 270, new: 30, old: 100 },
      { web: 150, new: 150, old: 100 },
    ]);
    expect(withoutOverride(second)).toEqual({
      ...route,
      metadata: { ...route.metadata, annotations: {}, managedFields: [] },
    });
  });

  test('stay within what the API allows', () => {
    const route = routeWith({ name: 'web', weight: 999_999 }, { name: 'old', weight: 1_000_000 });
    expect(weightsOf(weighted(route, 10))).toEqual({ web: 899_999, new: 100_000, old: 1_000_000 });
  });

  test('that someone has replaced since are left as they are', () => {
    const edited = { ...weighted(routeWith({ name: 'web' }), 10), spec: routeWith({ name: 'maintenance' }).spec };
    expect(withoutOverride(edited).spec).toEqual(edited.spec);
  });

  test.each([
    [{}, true],
    [{ namespace: 'home' }, true],
    [{ weight: 0 }, false],
    [{ namespace: 'far' }, false],
    [{ kind: 'Bucket' }, false],
  ])('are for a backend with %j: %p', (backend, expected) => {
    expect(sendsTo(routeWith({ name: 'web', ...backend }), web)).toBe(expected);
  });

  const reported = (...conditions) =>
    object(GATEWAY_API, 'HTTPRoute', 'web', {
      metadata: { generation: 2 },
      spec: { parentRefs: [{ name: 'edge' }] },
      status: { parents: [{ parentRef: { name: 'edge' }, conditions }] },
    });
  const condition = (type, status = 'True', observedGeneration = 2) => ({
    type,
    status,
    observedGeneration,
    reason: 'Why',
  });
  test.each([
    ['both conditions', [condition('Accepted'), condition('ResolvedRefs')], []],
    ['silence', [], ['Accepted', 'ResolvedRefs']],
    [
      'an earlier generation',
      [condition('Accepted', 'True', 1), condition('ResolvedRefs', 'True', 1)],
      ['Accepted', 'ResolvedRefs'],
    ],
    ['no word on the backends', [condition('Accepted')], ['ResolvedRefs']],
    ['a missing backend', [condition('Accepted'), condition('ResolvedRefs', 'False')], ['ResolvedRefs']],
  ])('are in doubt after %s', (_, conditions, doubts) => {
    expect(unmetConditions(reported(...conditions), reported()).map(({ type }) => type)).toEqual(doubts);
  });
});

test("a Service's selector is kept through a deploy, and comes back whole", () => {
  const narrow = (live, labels) =>
    mergePatch(live, overridePatch(live, { app: 'web', ...labels }, Object.keys(labels)));
  const green = narrow(narrow(web, { 'pod-template-hash': 'a' }), { 'waybill/canary': 'web' });
  const kept = keepingOverride(web, green);
  expect([kept.spec.selector, withoutOverride(kept).spec]).toEqual([{ app: 'web', 'waybill/canary': 'web' }, web.spec]);
});

describe('a resume', () => {
  const pause = (name, revision, digest) => ({
    app: name,
    revision,
    step: 2,
    digest: `sha256:${digest}`,
    scope: { except: [] },
  });
  const ledger = (...paused) => ({ paused, revisions: [] });

  test('takes the named app past its pause, and leaves the others of its deploy at theirs', () => {
    const { resumes } = chooseResume(ledger(pause('a', 4, 'aaa'), pause('b', 4, 'aaa')), { apps: ['a'] });
    expect(resumes).toEqual({ revision: 4, steps: { a: 3, b: 2 } });
  });

  test.each([
    [[], { apps: [] }, /No canary is paused/],
    [[pause('a', 4, 'aaa')], { apps: ['b'] }, /No canary of app "b" is paused.*a with aaa/],
    [[pause('a', 4, 'aaa')], { apps: [], digest: 'bbb' }, /with the digest bbb/],
    [[pause('a', 4, 'aaa'), pause('b', 5, 'bbb')], { apps: [] }, /Several deploys are paused/],
  ])('among %j refuses %j', (paused, wanted, message) => {
    expect(() => chooseResume(ledger(...paused), wanted)).toThrow(message);
  });
});
