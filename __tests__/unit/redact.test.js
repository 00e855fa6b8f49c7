import fc from 'fast-check';
import { stringify } from 'yaml';
import { hideAllValues, withHiddenValues } from '../../src/kube/secrets.js';
import { redact, redactDistinctive, registerSecret } from '../../src/system/redact.js';
import { configMap, object, secret } from '../support/objects.js';
import { SEARCH, SEARCH_TIMEOUT } from '../support/properties.js';

const hex = (number, digits) => number.toString(16).padStart(digits, '0');
const asUnits = (char) => `\\u${hex(char.charCodeAt(0), 4)}`;
const bytesOf = (text) => [...Buffer.from(text)];

/** How tools and servers quote text. */
const QUOTING = {
  json: (text) => JSON.stringify(text),
  goJson: (text) => JSON.stringify(text).replace(/[<>&\u2028\u2029]/g, asUnits),
  asciiJson: (text) => JSON.stringify(text).replace(/[^ -~]/g, asUnits),
  goQuote: (text) =>
    `"${text.replace(/["\\]/g, '\\$&').replace(/[^ -~]/gu, (char) => `\\U${hex(char.codePointAt(0), 8)}`)}"`,
  protobuf: (text) =>
    bytesOf(text)
      .map((byte) =>
        byte > 126 || [34, 92].includes(byte) ? `\\${byte.toString(8).padStart(3, '0')}` : String.fromCharCode(byte),
      )
      .join(''),
  yamlSingle: (text) => `'${text.replaceAll("'", "''")}'`,
  yamlDouble: (text) =>
    stringify(text, { defaultStringType: 'QUOTE_DOUBLE', lineWidth: 0, doubleQuotedMinMultiLineLength: Infinity }),
  shell: (text) => `'${text.replaceAll("'", "'\\''")}'`,
  urlPath: (text) => encodeURIComponent(text),
  urlQuery: (text) => new URLSearchParams({ q: text }).toString(),
  html: (text) => text.replace(/&/g, '&amp;').replace(/[<>"']/g, (char) => `&#${char.charCodeAt(0)};`),
  goBytes: (text) =>
    `[]byte{${bytesOf(text)
      .map((byte) => `0x${byte.toString(16)}`)
      .join(', ')}}`,
  goByteList: (text) => `[${bytesOf(text).join(' ')}]`,
};

const awkward = fc.string({ unit: fc.constantFrom(...'&"\'\\<>%+ \n\t=:/un02é€😀'), maxLength: 12 });
let count = 0;

test(
  'a secret is hidden under any three layers of quoting, and the text around it stays',
  () => {
    const layers = fc.array(fc.constantFrom(...Object.keys(QUOTING)), { maxLength: 3 });
    const property = fc.property(awkward, layers, (middle, names) => {
      // Its ends are too short to be hidden as lines of their own.
      const value = `Q${(count++).toString(36)}${middle}Zz`.padStart(4, 'Q');
      const quoted = (text) => names.reduce((inner, name) => QUOTING[name](inner), `before(${text})after`);
      registerSecret(value);
      const [start, end] = redact(quoted(value)).split('***');
      // Nothing of the value is left if the rest is the same for any other.
      expect([quoted('#').startsWith(start), quoted('#').endsWith(end)]).toEqual([true, true]);
      expect(quoted('#').length - start.length - end.length).toBeLessThan(quoted('##').length - quoted('').length);
    });
    fc.assert(property, SEARCH);
  },
  SEARCH_TIMEOUT,
);

test.each(['', 'a', 'me:', 'user:'])('a secret is hidden inside base64, after "%s"', (prefix) => {
  registerSecret('embedded-password');
  expect(redact(btoa(`${prefix}embedded-password@host`))).toMatch(/^.{0,7}\*\*\*.{0,10}$/);
});

describe('our own output', () => {
  beforeAll(() => ['admin', 'production', 'Xy7&Zq9=abc', 'system:masters'].forEach(registerSecret));

  test('keeps words that a secret happens to be', () => {
    expect(redactDistinctive('cluster-admin in production, Xy7%26Zq9%3Dabc')).toBe('cluster-admin in production, ***');
    const grant = object('rbac.authorization.k8s.io/v1', 'RoleBinding', 'admin', {
      roleRef: { name: 'cluster-admin' },
      subjects: [{ name: 'system:masters' }],
    });
    expect(withHiddenValues(grant, false)).toEqual(grant);
  });

  test('keeps the ordinary lines of a secret file, and the ordinary fields of a secret object', () => {
    const key = 'MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcw';
    registerSecret(`{\n  "type": "prometheus",\n  "password": "s3cret-inside"\n}\n${key}`);
    hideAllValues(object('v1', 'Pod', 'a', { spec: { dnsPolicy: 'ClusterFirst' } }));
    const text = `"type": "prometheus", ClusterFirst s3cret-inside ${key}`;
    expect([redactDistinctive(text), redact(text)]).toEqual([
      '"type": "prometheus", ClusterFirst *** ***',
      '*** *** *** ***',
    ]);
  });

  test.each([
    [
      "a Secret's values and not its keys",
      secret('a', { 'admin-password': 'admin' }),
      false,
      { data: { 'admin-password': '(hidden)' } },
    ],
    ['a Secret of the wrong shape', secret('a', 'pin:12'), false, { stringData: '(hidden)' }],
    [
      'a misspelt field',
      object('v1', 'Secret', 'a', { stringdata: { a: 'b' } }),
      false,
      { stringdata: { a: '(hidden)' } },
    ],
    [
      'a value that got elsewhere',
      configMap('a', { url: 'db://admin:Xy7&Zq9=abc@db' }),
      false,
      { data: { url: 'db://admin:(hidden)@db' } },
    ],
    [
      'the labels and annotations of what is treated as a Secret',
      configMap('a', { a: 'b' }, { labels: { pin: '12' }, annotations: { note: '34' } }),
      true,
      { metadata: { name: 'a', labels: { pin: '(hidden)' }, annotations: { note: '(hidden)' } } },
    ],
  ])('hides %s', (_, given, treatedAsSecret, shown) => {
    expect(withHiddenValues(given, treatedAsSecret)).toMatchObject(shown);
  });
});
