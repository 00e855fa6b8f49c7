import { readFileSync, statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import tar from 'tar-stream';
import { configMap, secret } from '../support/objects.js';
import { Workspace } from '../support/workspace.js';

const OBJECT = 'default/shop/configmap_default_a.yaml';
const space = new Workspace({ 'src/a.yaml': configMap('a') });
let digest;
beforeAll(async () => ({ digest } = await space.ok('render src --name shop --to out/ --to shop.tgz')));

/** The bundle as an archive, with other contents for some names, and more entries. */
async function repacked(changes, ...more) {
  const archive = tar.pack();
  const files = {
    ...Object.fromEntries(space.list('out').map((name) => [name, space.read(`out/${name}`)])),
    ...changes,
  };
  for (const [name, content] of Object.entries(files)) if (content !== null) archive.entry({ name }, content);
  for (const header of more) archive.entry(header, '');
  archive.finalize();
  return gzipSync(await buffer(archive));
}

test('a folder, an archive and an archive made by tar hold the same bundle', async () => {
  await space.exec('tar', ['-czf', 'again.tgz', '-C', 'out', '.']);
  for (const ref of ['out', 'shop.tgz', 'again.tgz'])
    expect((await space.ok(`inspect ${ref}#${digest}`)).digest).toBe(digest);
});

test.each([
  ['cut short', () => readFileSync(space.path('shop.tgz')).subarray(0, -9), /cut short/],
  ['with a changed file', () => repacked({ [OBJECT]: 'kind: Pod' }), /configmap_default_a.yaml does not match/],
  ['without a file', () => repacked({ [OBJECT]: null }), /is missing/],
  ['with an added file', () => repacked({ 'default/shop/more.yaml': 'a' }), /does not list default\/shop\/more.yaml/],
  [
    'with a changed waybill',
    () => repacked({ 'waybill.json': `${space.read('out/waybill.json')} ` }),
    /describes another bundle/,
  ],
  ['with a link', () => repacked({}, { name: 'link', type: 'symlink', linkname: 'waybill.json' }), /is a link/],
  ['with a path that escapes', () => repacked({}, { name: '../outside' }), /escapes/],
  ['with an entry twice', () => repacked({}, { name: OBJECT }), /appears twice/],
  [
    'of a newer format',
    () => repacked({ 'waybill.json': '{"format": 99}' }),
    /upgrade Waybill from \S+ to \d\S+ or later/,
  ],
])('a bundle %s is refused with exit code 4, before any cluster is asked', async (_, make, message) => {
  expect(await space.write({ 'bad.tgz': await make() }).fails(4, 'deploy bad.tgz')).toMatch(message);
});

test('a digest that differs from its pin is refused', async () => {
  expect(await space.fails(4, `deploy shop.tgz#sha256:${'0'.repeat(64)}`)).toContain(`digest is ${digest}`);
});

test('rendering again replaces a folder whole, and a bundle with Secrets is for its owner alone', async () => {
  const other = new Workspace({ 'a.yaml': configMap('a') });
  await other.ok('render --to out/');
  await other.write({ 'a.yaml': secret('b', { key: 'value' }) }).ok('render --to out/ --to shop.tgz');
  expect(other.list('out')).toEqual(['default/shop/secret_default_b.yaml', 'provenance.json', 'waybill.json']);
  expect(statSync(other.path('shop.tgz')).mode & 0o777).toBe(0o600);
});

test('a write that fails leaves no partial bundle', async () => {
  const other = new Workspace({ 'a.yaml': configMap('a') });
  const { code, stderr } = await other.spawn('sh', [
    '-c',
    `trap '' XFSZ; ulimit -f 0; exec "$@"`,
    'sh',
    ...other.command('render'),
  ]).done;
  expect([code, stderr]).toEqual([1, expect.stringContaining('Cannot write shop.waybill.tgz')]);
  expect(other.list()).toEqual(['a.yaml']);
});
