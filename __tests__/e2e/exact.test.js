import fc from 'fast-check';
import { DEPLOYERS } from '../support/deployers.js';
import { configMap } from '../support/objects.js';
import { SEARCH } from '../support/properties.js';
import { api, clusterSuite, Stage } from '../support/stage.js';
import { isPresent } from '../support/suites.js';
import { pairs } from '../support/versions.js';

const PER_DEPLOY = 20;
const ROUNDS = Math.ceil(Number(process.env.PAIRS ?? 60) / PER_DEPLOY);
const installed = DEPLOYERS.filter(({ programs }) => programs.every(isPresent));

const named = (object, name) => ({
  ...structuredClone(object),
  metadata: { ...structuredClone(object.metadata), name },
});
const urlOf = (stage, { plural, first }, name) =>
  stage.url(name ? `${plural}/${name}` : plural, first.apiVersion === 'v1' ? null : first.apiVersion);

/** Makes each field of the spec that of another version, as `kubectl edit` would. Not every such edit is allowed. */
async function editByHand(stage, pair) {
  if (!pair.edit.spec) return;
  const url = `${urlOf(stage, pair, pair.name)}?fieldManager=kubectl-edit`;
  await api.patch(url, { spec: pair.edit.spec }).catch((error) => expect(error.message).toMatch(/is invalid/));
}

function applyAs(manager, stage, pair) {
  if (manager.includes('client-side')) return api.post(`${urlOf(stage, pair)}?fieldManager=${manager}`, pair.first);
  return api.apply(`${urlOf(stage, pair, pair.name)}?fieldManager=${manager}&force=true`, pair.first);
}

/** What is done before and after the first version is deployed. One that is `isLate` is not part of that deploy. */
const PASTS = {
  deployed: {},
  'taken over': { before: (stage, pair) => applyAs(pair.tool, stage, pair) },
  'taken over late': { before: (stage, pair) => applyAs(pair.tool, stage, pair), isLate: true },
  'created by a tool': { before: (stage, pair) => applyAs('unknown-client-side', stage, pair) },
  shared: { after: (stage, pair) => applyAs('unknown', stage, pair) },
  edited: { after: editByHand },
};

/** What differs between any two objects, or between deployers. */
const OWN_KEYS =
  /^(waybill\/(release|owner)|meta\.helm\.sh|app\.kubernetes\.io\/managed-by|.*controller-uid|.*last-applied|.*k0s|kapp|(internal\.)?config\.k|deployment\.kubernetes|deprecated\.daemonset|nodePort$)/;
const isEmpty = (value) => typeof value === 'object' && Object.keys(value ?? {}).length === 0;

function essence({ metadata: { name, labels, annotations }, ...rest }) {
  const kept = (key, value) => {
    if (OWN_KEYS.test(key) || key === 'status' || (/^(labels|annotations)$/.test(key) && isEmpty(value)))
      return undefined;
    return /^clusterIPs?$/.test(key) ? String(value).replace(/[\d.]+/, 'allocated') : value;
  };
  return JSON.parse(JSON.stringify({ name, labels, annotations, ...rest }), kept);
}

clusterSuite('the past does not show', [], () => {
  const rounds = Array.from({ length: ROUNDS }, (_, round) => ({ round, ...installed[round % installed.length] }));
  test.concurrent.each(rounds)('in round $round, under $title', async ({ round, newStage }) => {
    const drawn = fc.sample(pairs, { seed: SEARCH.seed * 100_000 + round, numRuns: PER_DEPLOY }).map((pair, index) => {
      const name = `${pair.past.replaceAll(' ', '-')}-${index}`;
      return { ...pair, ...PASTS[pair.past], name, first: named(pair.first, name), second: named(pair.second, name) };
    });
    const [stage, fresh] = [await newStage(), new Stage()];
    const settings = (objects) => ({
      web: { objects: [configMap('always'), ...objects], validate: false, timeout: '90s' },
    });
    const firsts = drawn.flatMap(({ first, isLate }) => (isLate ? [] : first));
    const seconds = settings(drawn.map(({ second }) => second));

    await stage.createNamespace();
    await Promise.all(drawn.map((pair) => pair.before?.(stage, pair)));
    await stage.deploy(settings(firsts), '--no-wait');
    await Promise.all(drawn.map((pair) => pair.after?.(stage, pair)));
    const bundle = await stage.bundle(seconds);
    await Promise.all([stage.ok(['deploy', bundle, '--no-wait']), fresh.deploy(seconds, '--no-wait')]);

    const read = (from) => Promise.all(drawn.map((pair) => api.get(urlOf(from, pair, pair.name)).then(essence)));
    expect(await read(stage)).toEqual(await read(fresh));
    const [diff, status] = await Promise.all([stage.ok(['diff', bundle]), stage.ok(stage.release('status'))]);
    expect([diff.changes, status.apps[0].drift]).toEqual([[], []]);
  });
});
