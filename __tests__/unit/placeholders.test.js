import fc from 'fast-check';
import { parse } from 'yaml';
import { draw, drawnId } from '../../src/secrets/drawn.js';
import { valuesIn } from '../../src/secrets/text.js';
import { parseText, writeParts } from '../../src/secrets/text.js';
import { awkwardValue, SEARCH } from '../support/properties.js';

const A = '${secret:A}';
const base64 = (text) => Buffer.from(text).toString('base64');
const plain = (text) => Buffer.from(text, 'base64').toString();
const partsOf = (text, name = 'key') => parseText(text, name, (id) => /^secret:[AB]$/.test(id));
const fill = (text, name, value) => writeParts(partsOf(text, name), () => value);
const between = (start, end) => (text) => text.slice(start.length, text.length - end.length);
const yaml = (text) => parse(text, { version: '1.1' });

describe.each([
  ['a whole value', 'config.yaml', A, (text) => text],
  ['a URL', 'url', `postgres://app:${A}@db/shop`, between('postgres://app:', '@db/shop')],
  ['an encoded query', 'url', 'http://x/?p=%24%7Bsecret%3AA%7D&q', (text) => new URL(text).searchParams.get('p')],
  ['a properties file', 'a.properties', `password: ${A}\n`, between('password: ', '\n')],
  ['a script', '0', `curl -H 'Token: ${A}' x\n`, between("curl -H 'Token: ", "' x\n")],
  ['base64', 'key', base64(`app:${A}`), (text) => plain(text).slice(4)],
  ['base64 in lines', 'key', base64(`app:${A}`).replace(/.{8}/g, '$&\n'), (text) => plain(text).slice(4)],
  ['JSON', 'key', `{\n\t"a": ["x ${A}"]}`, (text) => JSON.parse(text).a[0].slice(2)],
  ['JSON, without quotes', 'a.json', `{"a":${A},"b":1}`, (text) => JSON.parse(text).a],
  [
    'base64 in JSON',
    '.dockerconfigjson',
    `{"auth":"${base64(`me:${A}`)}"}`,
    (text) => plain(JSON.parse(text).auth).slice(3),
  ],
  ['JSON in base64', 'key', base64(`{"a":"${A}"}`), (text) => JSON.parse(plain(text)).a],
  ['YAML, without quotes', 'key', `a:\n  b: ${A} # note\n  c: 1\n`, (text) => yaml(text).a.b],
  ['YAML, in single quotes', 'key', `a: 'it''s ${A}'`, (text) => yaml(text).a.slice(5)],
  ['YAML, in a flow list', 'a.yml', `a: [x, ${A}]`, (text) => yaml(text).a[1]],
  ['YAML, in a block', 'a.yaml', `a: |\n  x=${A}\n\nb: 1\n`, (text) => yaml(text).b && yaml(text).a.slice(2, -1)],
  ['YAML with CRLF', 'a.yaml', `a: ${A}\r\nb: 1\r\n`, (text) => yaml(text).b && yaml(text).a],
  ['JSON in YAML', 'a.yaml', `a: '{"b": "${A}"}'`, (text) => JSON.parse(yaml(text).a).b],
])('a secret in %s', (_, name, template, read) => {
  test('reaches its reader exactly, and can be read back', () => {
    const holds = (value) => {
      const text = fill(template, name, value);
      expect(read(text)).toBe(value);
      expect(valuesIn(text, partsOf(template, name))).toEqual([['secret:A', value]]);
    };
    fc.assert(fc.property(awkwardValue, holds), { ...SEARCH, numRuns: Math.ceil(SEARCH.numRuns / 3) });
  });
});

test('a placeholder in a comment stays, where a line break in its value would end the comment', () => {
  expect(fill(`# ${A}\na: ${A}\n`, 'a.yaml', 'x\ny')).toBe(`# ${A}\na: "x\\ny"\n`);
});

test.each([
  ['s3cret', 's3cret'],
  ['7Kd0', '7Kd0'],
  ['pg://app:x@db/shop', 'pg://app:x@db/shop'],
  ...['off', '1e3', '22:22', '0o17', '2030-01-01T00:00:00Z', 'a:', 'a b'].map((value) => [value, `"${value}"`]),
])('%s is written into YAML without quotes as %s, as a template would have', (value, written) => {
  expect(fill(`a: ${A}\n`, 'a.yaml', value)).toBe(`a: ${written}\n`);
});

test('text that only looks like a placeholder is left alone', () => {
  expect(partsOf('${secret:C} ${secret:ns/name:key} ${env:A} c2hvcnQgdGV4dCBvbmx5')).toBeUndefined();
});

test('one line that may be YAML takes a value only if both readings agree', () => {
  expect(fill(`Authorization: Bearer ${A}`, 'header', 'a.b-c~')).toBe('Authorization: Bearer a.b-c~');
  for (const value of ['a #b', 'a: b', '*a', 'a\nb', '123', 'no'])
    expect(() => fill(`password: ${A}`, 'config', value)).toThrow(/If that is YAML/);
});

test('JSON or YAML that cannot be read is refused', () => {
  expect(() => partsOf(`{"a": "${A}`)).toThrow(/cannot be read as either/);
  expect(() => partsOf(`a: [${A}`, 'a.yaml')).toThrow(/cannot be read as either/);
});

test.each([
  [
    'me:pw@db',
    [
      ['secret:A', 'me'],
      ['secret:B', 'pw'],
    ],
  ],
  ['me:p:w@db', undefined],
  ['me:pw@other', undefined],
])('two secrets are read back from %s only if there is one way', (text, expected) => {
  expect(valuesIn(text, partsOf(`${A}:\${secret:B}@db`))).toEqual(expected);
});

test.each([
  ['aB3dE6gH9j', 'KlMnOpQrSt', /^[A-Za-z]{10}$/],
  ['aBcdEfgHij', 'KlMnOpQrSt', /^[A-Za-z]{10}$/],
  ['12345678', '87654321', /^\d{8}$/],
  ['0123abcd', 'ffee0011', /^[0-9a-f]{8}$/],
  ['x123abcd', 'ffee0011', /^[a-z]{8}$/],
  [base64('aB3dE6gH9j'), base64('KlMnOpQrSt'), /^[A-Za-z0-9+/]{14}==$/],
  ['0b0e2f7c-1111-4222-8333-444455556666', 'ab0e2f7c-1111-4222-8333-44445555aaaa', /^[0-9a-f-]{36}$/],
])('a key that was %s and %s is drawn in that shape', (first, second, shape) => {
  const id = drawnId('db/password', first, second);
  expect(draw(id)).toMatch(shape);
  expect(draw(id)).not.toBe(draw(id));
});

test.each([
  ['aB3d', 'KlMn'],
  ['adminB3dE6', 'adminKlMnO'],
  ['a_3@E6gH9j', 'K_Mn@pQrSt'],
  ['aB3dE6gH9j', 'KlMnOpQrStU'],
])('a key that was %s and %s is no plain random text', (first, second) => {
  expect(drawnId('db/password', first, second)).toBeUndefined();
});
