import { readSync, writeSync } from 'node:fs';
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { codeOf, messageOf } from '../../system/errors.js';
import { decodeJson, encodeJson, type Json, type JsonObject } from '../../system/json.js';
import type { Message, Reply, Start } from './protocol.js';

/** Module hooks for TypeScript files, whose types are gone by now. They may be imported as `./x`, `./x.js` or `./x.ts`. */
const HOOKS = `
export async function resolve(specifier, context, next) {
  const others = /^\\.\\.?\\//.test(specifier) ? [specifier.replace(/(\\.js)?$/, '.ts'), specifier + '/index.ts'] : [];
  try { return await next(specifier); } catch (error) {
    for (const other of others) try { return await next(other); } catch {}
    throw error;
  }
}
export const load = (url, context, next) => next(url, /\\.m?ts$/.test(url) ? { ...context, format: 'module' } : context);`;

/** Blocking, so that `helm` and `kustomize` are plain functions to a script. A pipe may be set not to block. */
function whenReady(io: () => number): number {
  for (;;) {
    try {
      return io();
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

function receive(): unknown {
  const chunks: Buffer[] = [];
  for (let size = -1; size !== 0 && chunks.at(-1)?.at(-1) !== 0x0a;) {
    const chunk = Buffer.alloc(65536);
    size = whenReady(() => readSync(0, chunk));
    chunks.push(chunk.subarray(0, size));
  }
  return decodeJson(Buffer.concat(chunks).toString());
}

/** Runs a script in this process, and talks to the render that started it. Returns the exit code. */
export async function hostScript(): Promise<number> {
  const { marker, file, ...given } = receive() as Start;
  const ask = (message: Message) => {
    const line = Buffer.from(`\n${marker}${encodeJson(message)}\n`);
    for (let sent = 0; sent < line.length;) sent += whenReady(() => writeSync(1, line, sent));
    const { objects, error } = receive() as Reply;
    if (error !== undefined) throw new Error(error);
    return objects;
  };
  const context = {
    ...given,
    helm: (chart: string, values?: JsonObject, options?: JsonObject) =>
      ask({ type: 'helm', options: { ...options, chart, values } }),
    kustomize: (path: string) => ask({ type: 'kustomize', options: { path } }),
    warn: (message: string) => void ask({ type: 'warn', message, stack: new Error().stack ?? '' }),
  };
  try {
    register(`data:text/javascript,${encodeURIComponent(HOOKS)}`);
    const module = (await import(/* webpackIgnore: true */ pathToFileURL(file).href)) as { default?: unknown };
    if (typeof module.default !== 'function') throw new Error('The script must export a function as its default.');
    ask({ type: 'result', result: await (module.default as (given: typeof context) => Promise<Json>)(context) });
    return 0;
  } catch (error) {
    const remedy = ['ENOENT', 'ERR_MODULE_NOT_FOUND'].includes(codeOf(error) ?? '')
      ? ' A script sees only its "inputs". Add it there.'
      : '';
    ask({
      type: 'error',
      message: messageOf(error) + remedy,
      stack: error instanceof Error ? (error.stack ?? '') : '',
    });
    return 1;
  }
}
