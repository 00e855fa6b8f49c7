import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { sha256 } from '../../system/hash.js';
import { decodeJson, encodeJson } from '../../system/json.js';
import { replacePath } from '../../system/temp.js';

const MOST_BYTES = 256 * 2 ** 20;
/** An entry, or the draft of one that a killed render has left. */
const ENTRY = /^\.?[0-9a-f]{64}(\.|$)/;

/** Values by key in a folder. A cache that cannot be read or written costs only time, so no fault here is an error. */
export class CacheStore {
  hasChanged = false;

  constructor(private readonly folder: string) {}

  get(key: string): unknown {
    try {
      const file = path.join(this.folder, key);
      const content = readFileSync(file, 'utf8');
      if (sha256(key + content.slice(64)) !== content.slice(0, 64)) return undefined;
      utimesSync(file, new Date(), new Date());
      return decodeJson(content.slice(64));
    } catch {
      return undefined;
    }
  }

  put(key: string, value: unknown): void {
    const text = encodeJson(value);
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      replacePath(path.join(this.folder, key), (draft) =>
        writeFileSync(draft, sha256(key + text) + text, { mode: 0o600 }),
      );
      this.hasChanged = true;
    } catch {
      // The next render does the work again.
    }
  }

  /** Removes the entries that were used longest ago, until the rest fit. */
  trim(mostBytes = MOST_BYTES): void {
    try {
      const files = readdirSync(this.folder)
        .filter((name) => ENTRY.test(name))
        .map((name) => path.join(this.folder, name));
      let size = 0;
      for (const { file, stats } of files
        .map((file) => ({ file, stats: statSync(file) }))
        .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
        if ((size += stats.size) > mostBytes) rmSync(file);
      }
    } catch {
      // Another render is trimming too.
    }
  }
}
