import { randomBytes } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { buildBundle } from '../../src/bundle/build.js';
import { compacted } from '../../src/storage/ledger/encoding.js';
import { emptyLedger } from '../../src/storage/ledger/format.js';
import { parseLedger } from '../../src/storage/ledger/encoding.js';
import { mapValues } from '../../src/system/collections.js';
import { Copies } from '../../src/storage/copies/index.js';
import { addProvenance } from '../../src/trust/provenance.js';

const noise = (bytes) => randomBytes(bytes / 2).toString('hex');

/** Profiles of one app with plain files. A file whose name starts with "secret" is one. */
function bundleOf(profiles) {
  const appOf = (files) => ({
    ...{ namespace: 'n', needs: [], deployer: { name: 'files', options: {} }, images: [], tools: {}, objects: [] },
    files: Object.entries(files).map(([path, text]) => ({
      path,
      content: Buffer.from(text),
      secret: path.startsWith('secret') || undefined,
    })),
  });
  const bundle = buildBundle(
    'shop',
    mapValues(profiles, (files) => ({ namespace: 'n', apps: { web: appOf(files) } })),
  );
  addProvenance(bundle, { origin: {}, inputs: {}, dependencies: [], cached: [], plaintextSecrets: [] }, {});
  return bundle;
}

function memoryCopies() {
  const packs = new Map();
  let ids = 0;
  const store = {
    verify: async (pack) => (packs.has(pack.id) ? pack : undefined),
    read: async ({ id }, open) => packs.get(id) && open(packs.get(id)),
    write: async (bytes) => (packs.set(String(++ids), bytes), { id: String(ids), chunks: 1, fingerprint: '' }),
  };
  const world = {
    packs,
    ledger: emptyLedger(),
    size: () => [...packs.values()].reduce((sum, { length }) => sum + length, 0),
    add: async (bundle) => void (world.ledger = await new Copies(store, 'staging').add(world.ledger, bundle)),
    load: ({ digest }, all) => new Copies(store, 'staging').load(world.ledger, digest, all),
  };
  return world;
}

test('copies grow with the files that change, and each is read back whole', async () => {
  const world = memoryCopies();
  const files = Object.fromEntries(Array.from({ length: 120 }, (_, n) => [`file-${n}`, noise(2000)]));
  const bundles = [];
  for (let n = 0; n <= 30; n++)
    bundles.push(bundleOf({ staging: Object.assign(files, { [`file-${n}`]: noise(2000) }) }));
  await world.add(bundles[0]);
  const first = world.size();
  for (const bundle of bundles) await world.add(bundle);
  expect(world.size() - first).toBeLessThan(first * 1.5);
  expect(Math.max(...Object.values(world.ledger.bundles).map(({ uses = [] }) => uses.length))).toBe(24);
  for (const bundle of [bundles[0], bundles[1], bundles[30]]) {
    const { files: loaded } = await world.load(bundle);
    expect([...bundle.files].filter(([path, content]) => !loaded.get(path)?.equals(content))).toEqual([]);
  }
});

test.each([
  [2000, 0],
  [100_000, 1],
])('with %d bytes in common, the second of two copies uses %d packs of the first', async (bytes, packs) => {
  const [world, same] = [memoryCopies(), noise(bytes)];
  for (const version of ['1', '2']) await world.add(bundleOf({ staging: { same, version } }));
  expect(Object.values(world.ledger.bundles)[1].uses ?? []).toHaveLength(packs);
});

test('a copy whose shared pack is gone is refused, and is whole again once its bundle is added', async () => {
  const [world, same] = [memoryCopies(), noise(100_000)];
  const bundles = ['1', '2'].map((version) => bundleOf({ staging: { same, version } }));
  for (const bundle of bundles) await world.add(bundle);
  world.packs.delete('1');
  await expect(world.load(bundles[1])).rejects.toMatchObject({ code: 'ledger-copy-damaged' });
  await world.add(bundles[1]);
  expect((await world.load(bundles[1])).digest).toBe(bundles[1].digest);
});

test('other profiles are kept, but never their Secrets in the clear', async () => {
  const world = memoryCopies();
  const bundle = bundleOf({ staging: { secret: 'ours' }, eu: { plain: 'eu' }, us: { plain: 'us', secret: 'theirs' } });
  await world.add(bundle);
  const { files, lacks } = await world.load(bundle, 'all');
  expect([files.get('eu/web/plain').toString(), lacks]).toEqual(['eu', ['us']]);
  expect([...world.packs.values()].filter((bytes) => gunzipSync(bytes).includes('theirs'))).toEqual([]);
});

test('a revision is stored without the apps that it has from the one before, and read with them', () => {
  const revision = (number, apps, leftAlone) => ({
    ...{ revision: number, outcome: 'succeeded', digest: 'A', ref: '', time: '', changes: [] },
    ...{ apps, leftAlone },
  });
  const revisions = [
    revision(1, { a: 'A', b: 'A', c: 'A', d: 'A' }),
    revision(5, { a: 'B', b: 'A', c: 'X' }, ['b', 'c']),
    revision(6, { a: 'B', b: 'C', c: 'X' }, ['a', 'c']),
  ];
  const stored = compacted({ ...emptyLedger(), revisions });
  expect(stored.revisions[2].apps).toEqual({ b: 'C' });
  expect(parseLedger(JSON.parse(JSON.stringify(stored)), 'It').revisions).toEqual(revisions);
});
