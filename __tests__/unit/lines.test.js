import { Readable } from 'node:stream';
import fc from 'fast-check';
import { readLines } from '../../src/system/lines.js';

async function linesIn(chunks) {
  const lines = [];
  for await (const line of readLines(Readable.from(chunks))) lines.push(line);
  return lines;
}

test('a line ends at LF, CRLF or CR and nowhere else, however its bytes arrive', async () => {
  const bytes = Buffer.from('a\u2028b\r\n\n😀\u2029\u0085\rlast');
  const property = fc.asyncProperty(fc.uniqueArray(fc.integer({ min: 1, max: bytes.length - 1 })), async (cuts) => {
    const starts = [0, ...cuts.sort((a, b) => a - b)];
    const chunks = starts.map((start, index) => bytes.subarray(start, starts[index + 1]));
    expect(await linesIn(chunks)).toEqual(['a\u2028b', '', '😀\u2029\u0085', 'last']);
  });
  await fc.assert(property, { seed: 1 });
});

test("a stream's error is thrown", async () => {
  async function* broken() {
    yield 'a\n';
    throw new Error('reset');
  }
  await expect(linesIn(broken())).rejects.toThrow('reset');
});
