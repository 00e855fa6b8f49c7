import { readFileSync } from 'node:fs';
import { safeFileName } from '../../src/bundle/names.js';
import { chooseArtifact, uniqueName } from '../../src/stores/artifact/names.js';
import { formatReference, parseReference } from '../../src/stores/reference.js';
import { webUrl } from '../../src/clients/git/checkout.js';
import { parseImage } from '../../src/system/image-name.js';
import { proxyFor } from '../../src/clients/http/proxy.js';
import { redact, registerSecret } from '../../src/system/redact.js';
import { parseDuration } from '../../src/system/time.js';
import { VERSION } from '../../src/system/version.js';

const digest = (char) => `sha256:${char.repeat(64)}`;

test('the version is that of the package', () => {
  expect(VERSION).toBe(JSON.parse(readFileSync('package.json')).version);
});

test.each([
  'shop.waybill.tgz',
  'C:\\out\\shop #1\\',
  `out/shop/#${digest('a')}`,
  'artifact://shop',
  'release://shop?namespace=shop&profile=eu.1&revision=7&context=staging',
  `artifact://shop?run=12&repo=org/app#${digest('b')}`,
])('the reference %s prints as it was parsed', (text) => {
  expect(formatReference(parseReference(text))).toBe(text);
});

test.each([
  ['', /empty/],
  ['shop.tgz#sha256:abc', /not a whole digest/],
  ['artefact://shop', /Did you mean "artifact"/],
  ['artifact://shop?rum=1', /Did you mean "run"/],
  ['artifact://shop?run=1&repo=org/..', /not valid/],
])('the reference "%s" is refused', (text, message) => {
  expect(() => parseReference(text)).toThrow(message);
});

test.each([
  ['web', { registry: 'docker.io', repository: 'library/web', tag: undefined }],
  ['org/web:1', { registry: 'docker.io', repository: 'org/web', tag: '1' }],
  ['localhost:5000/web', { registry: 'localhost:5000', repository: 'web', tag: undefined }],
  [`r.io:443/a/b:1@${digest('c')}`, { name: 'r.io:443/a/b', tag: '1', digest: digest('c') }],
])('the image %s is split as a runtime would', (text, parts) => {
  expect(parseImage(text)).toMatchObject(parts);
});

test.each(['', 'web:', 'Web', 'web@', 'web@sha256:', 'a b', 'r.io//web'])('"%s" is not an image', (text) => {
  expect(parseImage(text)).toBeUndefined();
});

test.each([
  ['https://a.example.com', 'example.com', false],
  ['https://example.com', '.example.com', true],
  ['https://notexample.com', 'example.com', true],
  ['https://example.com:6443', 'other, example.com:6443', false],
  ['https://example.com', 'example.com:6443', true],
  ['https://192.0.2.7', '192.0.2.0/24', false],
  ['https://[2001:db8::1]', '2001:db8::/32', false],
  ['https://example.com', '*', false],
  ['https://127.0.0.1', '', false],
])('%s with NO_PROXY=%s is proxied: %s', (url, exceptions, proxied) => {
  const env = { https_proxy: 'proxy:3128', NO_PROXY: exceptions };
  expect(proxyFor(new URL(url), env)).toBe(proxied ? 'http://proxy:3128' : undefined);
});

test('durations are read with units, or as seconds', () => {
  expect(['90', '1h30m', '1.5s', '0', '5 m', '-1s'].map(parseDuration)).toEqual([
    90e3,
    5400e3,
    1500,
    undefined,
    undefined,
    undefined,
  ]);
});

test('every address of a repository has one spelling, without credentials', () => {
  const remotes = ['git@host.io:org/app.git', 'ssh://git@host.io:22/org/app', 'https://me:token@host.io/org/app.git/'];
  expect(new Set(remotes.map(webUrl))).toEqual(new Set(['https://host.io/org/app']));
});

test('file names are portable and stay distinct', () => {
  const names = ['system:view', 'system-view', 'System-View', 'con', 'a.', 'x'.repeat(300)].map((name) =>
    safeFileName(name),
  );
  expect(new Set(names).size).toBe(6);
  for (const name of names) expect(name).toMatch(/^(?!con$)[a-z0-9~_-]{1,110}$/);
});

test('secrets are hidden whole, encoded, line by line and where they overlap', () => {
  ['first-value', 'value-second', 'user: admin\npassword: "s3cret-inside"'].forEach(registerSecret);
  const text = `a first-value-second b ${btoa('first-value')} c s3cret-inside admin`;
  expect(redact(text)).toBe('a *** b *** c *** admin');
});

describe('artifacts of one run', () => {
  const listed = (...uploads) =>
    uploads.map(([char, attempt], id) => ({ id, name: uniqueName('shop', digest(char), attempt) }));

  test('never share a name', () => {
    const [first, second] = listed(['a', 1], ['a', 1]);
    expect(first.name).not.toBe(second.name);
  });

  test('are found by their pin, or else from the latest attempt', () => {
    const artifacts = listed(['a', 1], ['b', 2]);
    expect([digest('a'), undefined].map((pin) => chooseArtifact(artifacts, 'shop', pin, 'here').id)).toEqual([0, 1]);
  });

  test('are not guessed at when one attempt rendered two', () => {
    expect(() => chooseArtifact(listed(['a', 1], ['b', 1]), 'shop', undefined, 'here')).toThrow(/several different/);
  });
});
