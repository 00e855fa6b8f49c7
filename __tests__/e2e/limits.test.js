import { randomBytes } from 'node:crypto';
import { truncateSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { configMap } from '../support/objects.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

/** Runs the CLI with 30 s of processor time and a heap of 256 MB, either of which kills it when it runs out. */
function capped(space, args) {
  const env = { NODE_OPTIONS: '--max-old-space-size=256' };
  return space.spawn('sh', ['-c', 'ulimit -t 30; exec "$@"', '-', ...space.command(args)], { env }).done;
}

const aliases = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);

test.each([
  [
    'nesting',
    () => `a: ${'['.repeat(100_000)}${']'.repeat(100_000)}`,
    /a.yaml:1: Values are nested more than 200 deep/,
  ],
  [
    'alias expansion',
    () => ['a0: &a0 x', ...aliases].join('\n'),
    /a.yaml:\d+: Aliases expand to more than 1000000 values/,
  ],
  [
    'object count',
    () => `${JSON.stringify(configMap('a'))}\n---\n`.repeat(100_001),
    /a.yaml: The file has more than 100000 documents/,
  ],
  ['document size', () => `a: [${'1,'.repeat(20_000_000)}]`, /a.yaml:1: This document has more than 1000000/],
])('a source past the limit of %s is refused', async (_, text, message) => {
  expect(await capped(new Workspace({ 'a.yaml': text() }), 'render a.yaml')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});

test.each([
  ['render a.yaml', 65, /a.yaml is over the limit of 64 MiB/],
  ['inspect a.tgz', 257, /a.tgz is over the limit of 256 MiB/],
])('%s refuses a file of %d MiB', async (args, size, message) => {
  const file = args.split(' ')[1];
  const space = new Workspace({ [file]: '' });
  truncateSync(space.path(file), size * 2 ** 20);
  expect(await capped(space, args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

test('a small archive that unpacks to 10 GiB is refused', async () => {
  const space = new Workspace({ 'a.tgz': Buffer.concat(Array(640).fill(gzipSync(Buffer.alloc(16 * 2 ** 20)))) });
  expect(await capped(space, 'inspect a.tgz')).toMatchObject({
    code: 4,
    stderr: expect.stringMatching(/over the limit of 512 MiB/),
  });
});

suite('writing a bundle', ['unshare', 'mount'], () => {
  const large = () =>
    new Workspace({ 'a.yaml': configMap('a', { key: randomBytes(100_000).toString('hex') }), 'disk/.keep': '' });

  test.each([
    ['size=32k', 'out.tgz', /the disk is full/],
    ['size=32k', 'out/', /the disk is full/],
    ['ro', 'out.tgz', /read-only/],
  ])('to a file system with %s leaves no %s', async (mount, name, message) => {
    const space = large();
    const script = `mount -n -t tmpfs -o ${mount} none disk && { "$@"; echo "$? $(ls -A disk)"; }`;
    const args = [
      '--mount',
      ...(process.getuid() ? ['--map-root-user'] : []),
      'sh',
      '-c',
      script,
      '-',
      ...space.command(`render a.yaml --to disk/${name}`),
    ];
    expect(await space.spawn('unshare', args).done).toMatchObject({
      stdout: '1 \n',
      stderr: expect.stringMatching(message),
    });
  });

  test.each(['out.tgz', 'out/'])('and being killed half-way leaves the earlier %s whole', async (name) => {
    const space = large();
    const { digest } = await space.ok(`render a.yaml --to ${name}`);
    space.write({
      'a.yaml': configMap('b'),
      'kill.cjs': `const fs = require('node:fs'), write = fs.writeFileSync;
        fs.writeFileSync = (file, data) => (write(file, data.slice(0, 20)), process.kill(process.pid, 'SIGKILL'));
        require('node:module').syncBuiltinESMExports();`,
    });
    const { code } = await space.run(`render a.yaml --no-cache --to ${name}`, {
      env: { NODE_OPTIONS: '--require ./kill.cjs' },
    });
    expect([code, (await space.ok(['inspect', name])).digest]).toEqual([null, digest]);
  });
});
