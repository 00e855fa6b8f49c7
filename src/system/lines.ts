import { on } from 'node:events';
import type { Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';

/** The lines of a stream. From Node 24 on, `readline` also cuts at U+2028 and U+2029, which JSON and secrets may hold. */
export async function* readLines(stream: Readable): AsyncGenerator<string> {
  const decoder = new StringDecoder();
  let [rest, endedInReturn] = ['', false];
  for await (const [chunk] of on(stream, 'data', { close: ['end', 'close'] })) {
    const text = decoder.write(chunk as Buffer | string);
    const lines = (endedInReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
    endedInReturn = text.endsWith('\r');
    lines[0] = rest + (lines[0] ?? '');
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest) yield rest;
}
