import { readdirSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/programs.js';
import { ERROR_CODES } from '../../src/system/error-codes.js';
import { EXIT } from '../../src/system/errors.js';
import { troubleshootingLinks } from '../../src/views/blocks.js';
import { readProjectFile } from '../support/project.js';

const page = readProjectFile('docs/troubleshooting.md');
const source = readdirSync(path.join(ROOT, 'src'), { recursive: true })
  .filter((name) => name.endsWith('.ts') && !name.endsWith('error-codes.ts'))
  .map((name) => readProjectFile(`src/${name}`))
  .join('\n');

test('the page has a section for each error code, under its exit code, and for no other', () => {
  const documented = page.split(/^## /m).flatMap((part) => {
    const exit = /^.*exit code (\d)/.exec(part)?.[1];
    return [...part.matchAll(/^### `(.*)`\n\n[^#]/gm)].map(([, code]) => `${code} ${exit}`);
  });
  const defined = Object.entries(ERROR_CODES).flatMap(([kind, codes]) => codes.map((code) => `${code} ${EXIT[kind]}`));
  expect(documented.toSorted()).toEqual(defined.toSorted());
});

test('each code is one that the source raises', () => {
  const codes = Object.values(ERROR_CODES).flat();
  expect(codes.filter((code) => !source.includes(`'${code}'`))).toEqual([]);
});

test('each message that the page quotes is in the source', () => {
  const quotes = [...page.matchAll(/^- `(.*?)`:/gm)].flatMap(([, quote]) => quote.split('…'));
  expect(quotes.length).toBeGreaterThan(10);
  expect(quotes.filter((quote) => !source.includes(quote))).toEqual([]);
});

test('a failure links once to the section of each of its codes, but not for plain bad input', () => {
  const codes = ['unhealthy', 'invalid-source', 'unhealthy', 'invalid-input', 'timeout', undefined];
  const links = troubleshootingLinks(codes.map((code) => ({ message: 'text', code })));
  expect(links.map(({ url }) => url.replace(/.*\/docs\//, ''))).toEqual([
    'troubleshooting.md#unhealthy',
    'troubleshooting.md#timeout',
  ]);
});
