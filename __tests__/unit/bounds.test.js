import { truncateSync } from 'node:fs';
import http2 from 'node:http2';
import { setImmediate } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { Http2Connection } from '../../src/clients/http/http2.js';
import { capacityOf, Turns } from '../../src/deployers/turns.js';
import { readTree } from '../../src/render/tree.js';
import { makeCertificates } from '../support/cluster/certificates.js';
import { listen } from '../support/servers.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const GiB = 2 ** 30;

test.each([
  [2, 7 * GiB, { working: 4, waiting: 14 }],
  [64, 256 * GiB, { working: 6, waiting: 12 }],
  [4, GiB / 2, { working: 1, waiting: 3 }],
  [1, GiB / 16, { working: 1, waiting: 1 }],
])('%d processors and %d bytes have room for %o tools', (processors, memory, capacity) => {
  expect(capacityOf(processors, memory)).toEqual(capacity);
});

test('tools that wait for hooks are bounded, and never keep the others from their turn', async () => {
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick', 'queueMicrotask'] });
  const turns = new Turns({ working: 1, waiting: 2 });
  const started = [];
  const start = (name, mayWait, outcome) => void turns.take(mayWait, () => (started.push(name), outcome));
  for (const name of ['a', 'b', 'c']) start(name, true, new Promise(() => {}));
  for (const name of ['x', 'y']) start(name, false, Promise.resolve());
  await setImmediate();
  await jest.advanceTimersByTimeAsync(60_000).finally(() => jest.useRealTimers());
  expect(started.sort()).toEqual(['a', 'b', 'x', 'y']);
});

test('a folder over the limit is refused before it is read', () => {
  const space = new Workspace({ 'chart/a': '', 'chart/b': '' });
  for (const name of ['a', 'b']) truncateSync(space.path(`chart/${name}`), 300 * 2 ** 20);
  expect(() => readTree(space.path('chart'))).toThrow(/chart holds more than the limit of 512 MiB/);
});

suite('an HTTP/2 answer', ['openssl'], () => {
  test('that never ends is cut off at the limit', async () => {
    const { ca, serving } = makeCertificates(new Workspace().dir);
    const endless = (stream) =>
      stream.write(Buffer.alloc(2 ** 16), (error) => error || stream.closed || endless(stream));
    const server = http2
      .createSecureServer(serving)
      .on('stream', (stream) => (stream.on('error', () => {}).respond(), endless(stream)));
    const { url, close } = await listen(server, 'https');
    const connection = new Http2Connection(new URL(url), { ca }, 2 ** 20);
    const request = {
      method: 'GET',
      url: new URL(url),
      headers: {},
      signal: new AbortController().signal,
      idleTimeout: 60_000,
    };
    await expect(connection.send(request).finally(() => (connection.close(true), close()))).rejects.toThrow(
      /more than the limit of 1 MiB/,
    );
  });
});
