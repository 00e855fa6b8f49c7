import fc from 'fast-check';
import { parse } from 'yaml';
import { draw, drawnId } from '../../src/secrets/drawn.js';
import { alignedWith } from '../../src/secrets/deploy/earlier-text.js';
import { format2Parts } from '../../src/secrets/text/format-2.js';
import { fieldAt, manifestParts } from '../../src/secrets/text/manifest-rule.js';
import { valuesIn, writeParts } from '../../src/secrets/text/parts.js';
import { awkwardValue, SEARCH } from '../support/properties.js';

const A = '${secret:A}';
const base64 = (text) => Buffer.from(text).toString('base64');
const plain = (text) => Buffer.from(text, 'base64').toString();
const isKnown = (id) => /^secret:[AB]$/.test(id);
const partsOf = (text, name = 'key') => manifestParts(text, fieldAt([name].flat()), isKnown);
const fill = (text, name, value) => writeParts(partsOf(text, name), () => value);
const between = (start, end) => (text) => text.slice(start.length, text.length - end.length);
const yaml = (text) => parse(text, { version: '1.1' });
const ENV = ['spec', 'containers', 0, 'env', 0, 'value'];
const ARGUMENT = ['spec', 'containers', 0, 'args', 1];
/** What Kubernetes makes of a container's variable. */
const expanded = (text) => text.replace(/\$(\$|\(\w*\))/g, (_, what) => (what === '$' ? '$' : 'a variable'));

describe.each([
  ['a whole value', 'config.yaml', A, (text) => text],
  ['a URL', 'url', `postgres://app:${A}@db/shop`, (text) => decodeURIComponent(new URL(text).password)],
  ['a value on a line of its own', 'tls.key', `${A}\n`, between('', '\n')],
  ['a variable', ENV, `Bearer ${A}`, (text) => expanded(text).slice(7)],
  ['JSON in a variable', ENV, `{"a": "${A}"}`, (text) => JSON.parse(expanded(text)).a],
  ['an option', ARGUMENT, `--password=${A}`, (text) => expanded(text).slice(11)],
  ['an encoded query', 'url', 'http://x/?p=%24%7Bsecret%3AA%7D&q', (text) => new URL(text).searchParams.get('p')],
  ['base64', 'key', base64(`app:${A}`), (text) => plain(text).slice(4)],
  [
    'base64 in lines',
    'key',
    base64(`${'a'.repeat(99)}:${A}`).replace(/.{70}/g, '$&\n'),
    (text) => plain(text).slice(100),
  ],
  [
    'base64 before a line break',
    'key',
    `${base64(`app:${A}`)}\n`,
    (text) => text.endsWith('\n') && plain(text).slice(4),
  ],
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
  ['YAML, in single quotes', 'a.yaml', `a: 'my ${A}'`, (text) => yaml(text).a.slice(3)],
  ['YAML, in a flow list', 'a.yml', `a: [x, ${A}]`, (text) => yaml(text).a[1]],
  ['YAML, in a block', 'a.yaml', `a: |\n  ${A}\n\nb: 1\n`, (text) => yaml(text).b && yaml(text).a.slice(0, -1)],
  ['YAML with CRLF', 'a.yaml', `a: ${A}\r\nb: 1\r\n`, (text) => yaml(text).b && yaml(text).a],
  ['JSON in YAML', 'a.yaml', `a: '{"b": "${A}"}'`, (text) => JSON.parse(yaml(text).a).b],
])('a secret in %s', (_, name, template, read) => {
  test('reaches its reader exactly, and can be read back', () => {
    const holds = (value) => {
      const text = fill(template, name, value);
      expect(read(text)).toBe(value);
      expect(valuesIn(text, partsOf(template, name))).toEqual([['secret:A', value]]);
    };
    fc.assert(
      fc.property(
        awkwardValue.filter((value) => !/%[a12]{2}/.test(value)),
        holds,
      ),
      { ...SEARCH, numRuns: Math.ceil(SEARCH.numRuns / 3) },
    );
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

describe.each([
  ['headers', 'headers.conf', `Accept: text/plain\nAuthorization: Bearer ${A}\n`],
  ['lines that may be YAML', 'config', `user: app\npassword: ${A}\n`],
  ['a script', 'run.sh', `PASSWORD='${A}'`],
  ['a script in YAML', 'a.yaml', `run: |\n  PASSWORD='${A}'\n`],
  ['a command', ARGUMENT, `echo ${A}`],
  ['a variable with several settings', ENV, `Server=db;Password=${A};`],
  ['TOML', 'app.toml', `password = "${A}"\n`],
  ['XML', 'app.xml', `<password>${A}</password>`],
])('the unknown syntax of %s', (_, name, template) => {
  test('takes a harmless value as it is', () => {
    for (const value of ['abcDEF123456', 'eyJ0.eyJz-_9.c2ln', 'ab+c/d==', '123456']) {
      const text = fill(template, name, value);
      // Only the YAML around the script is written anew.
      if (name === 'a.yaml') expect(yaml(text).run).toBe(`PASSWORD='${value}'\n`);
      else expect(text).toBe(template.replace(A, value));
    }
  });

  test('refuses any other without showing it, unless the placeholder is raw', () => {
    for (const char of ' \n"\'\\$`#;&<|*%é') {
      const value = `canary${char}x`;
      expect(() => fill(template, name, value)).toThrow(/^(?![^]*canary).*could break.*\$\{secret:A\|raw\}/);
      expect(fill(template.replace(A, '${secret:A|raw}'), name, value)).toBe(template.split(A).join(value));
    }
  });
});

test.each([
  [`db:5432:shop:app:${A}\n`, 'a:b'],
  [`app:${A}@tcp(db)/shop`, 'a@b'],
  [`https://x/?token=${A}`, 'a+b'],
])('a delimiter of %j is not harmless in it', (template, value) => {
  expect(() => fill(template, 'key', value)).toThrow(/could break/);
});

test.each([
  [`pg://app:${A}@db`, 'p%40ss', /may be percent-encoded already/],
  [`pg://${A}@db`, 'app:password', /may be a user and a password/],
])('a value that %s would encode twice is refused', (template, value, message) => {
  expect(() => fill(template, 'url', value)).toThrow(message);
});

describe('a bundle of format 2', () => {
  const fillOld = (text, name, value) => writeParts(format2Parts(text, name, isKnown), () => value);

  test.each([
    [`pg://app:${A}@db`, 'url', 'p%40ss', 'pg://app:p%40ss@db'],
    [`PASSWORD='${A}'`, 'a.sh', 'a b', "PASSWORD='a b'"],
    [`a: 1\nb: ${A}\n`, 'config', 'a b', 'a: 1\nb: "a b"\n'],
  ])('fills %j as its release did', (text, name, value, expected) => {
    expect(fillOld(text, name, value)).toBe(expected);
  });

  test('takes a value into one line that may be YAML only if both readings agree', () => {
    expect(fillOld(`Authorization: Bearer ${A}`, 'header', 'a.b-c~')).toBe('Authorization: Bearer a.b-c~');
    for (const value of ['a #b', 'a: b', '*a', 'a\nb', '123', 'no'])
      expect(() => fillOld(`password: ${A}`, 'config', value)).toThrow(/if this line is YAML/);
  });
});

test.each([
  ['key', A, 'two\nlines', 'new'],
  ['url', `pg://app:${A}@new/shop`, 'pg://app:o@ld@new/shop?x', 'pg://app:new@new/shop?x'],
  ['url', `pg://app:${A}@new/shop`, 'pg://app:old@earlier/db', 'pg://app:new@earlier/db'],
  [
    'a.json',
    `{"host":"new","password":"${A}"}`,
    '{"host":"earlier","password":"old","x":1}',
    '{"host":"earlier","password":"new","x":1}',
  ],
  [
    'a.json',
    `{"password":"${A}","host":"new"}`,
    '{"password":"old","host":"earlier"}',
    '{"password":"new","host":"earlier"}',
  ],
  [
    'a.yaml',
    `a:\n  password: x\nb:\n  password: ${A}\n`,
    'z: 1\na:\n  password: y\nb:\n  password: old\n',
    'z: 1\na:\n  password: y\nb:\n  password: new\n',
  ],
  ['a.yaml', `url: pg://app:${A}@new\n`, "url: 'pg://app:old@earlier'\n", 'url: pg://app:new@earlier\n'],
  ['a.yaml', `a:\n  password: x\nb:\n  password: ${A}\n`, 'a:\n  password: y\n', undefined],
  ['url', `pg://db?password=${A}`, 'pg://db?password=old&ssl=1', undefined],
  ['a.env', `HOST=new\nPASSWORD=${A}\n`, 'HOST=earlier\nOLD_PASSWORD=x\n', undefined],
])('the secret of %s %j is found in the earlier text %j', (name, template, earlier, expected) => {
  const parts = alignedWith(earlier, partsOf(template, name));
  expect(parts && writeParts(parts, () => 'new')).toBe(expected);
});

test('JSON or YAML that cannot be read is refused', () => {
  expect(() => partsOf(`{"a": "${A}`, 'a.json')).toThrow(/cannot be read as either/);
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
