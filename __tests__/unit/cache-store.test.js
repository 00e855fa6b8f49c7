import { utimesSync } from 'node:fs';
import { CacheStore } from '../../src/render/cache/store.js';
import { Workspace } from '../support/workspace.js';

test('the cache keeps the entries that were used last, within its size', () => {
  const space = new Workspace();
  const store = new CacheStore(space.dir);
  const [a, b, c] = [...'abc'].map((char) => char.repeat(64));
  for (const [age, key] of [a, b, c].entries()) {
    store.put(key, { text: 'x'.repeat(1000), large: 2n ** 60n });
    utimesSync(space.path(key), age, age);
  }
  expect(store.get(a).large).toBe(2n ** 60n);
  store.trim(2500);
  expect(space.list()).toEqual([a, c]);
});
