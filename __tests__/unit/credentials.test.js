import fc from 'fast-check';
import { credentialsIn, isCredentialName } from '../../src/system/credentials.ts';
import { PrefixTree } from '../../src/system/prefix-tree.ts';
import { redact, registerSecret } from '../../src/system/redact.ts';
import { SEARCH } from '../support/properties.js';

test.each([
  'DB_PASS',
  'dbPass',
  'db.pass',
  'PGPASSWORD',
  'MYSQL_PWD',
  'PASSWORD_2',
  'GPG_PASSPHRASE',
  'auth.apiKey',
  'SECRET_KEY_BASE',
  'NPM_TOKEN',
  'EXISTING_DB_PASSWORD',
])('%s is named like a credential', (name) => expect(isCredentialName(name)).toBe(true));

test.each([
  'PWD',
  'OLDPWD',
  'BYPASS',
  'compass',
  'SECRET_NAME',
  'PASSWORD_FILE',
  'tolerations[0].key',
  'auth.existingSecret',
])('%s is not', (name) => expect(isCredentialName(name)).toBe(false));

test.each([
  ['postgres://app:Hunter2Hunter2@db/shop', ['app:Hunter2Hunter2@', 'Hunter2Hunter2']],
  ['redis://:p@ss#word9@cache:6379', [':p@ss#word9@', 'p@ss#word9']],
  // By itself, a plain word would make every object with that word a secret.
  ['postgres://postgres:postgres@db', ['postgres:postgres@']],
  ...[
    'https://host:8080?to=a@b',
    'ssh://git@host:22/a',
    'oci://host:5000/a@sha256:1',
    'a://u:${secret:A}@db',
    'a://u:$(A)@db',
  ].map((text) => [text, []]),
])('under any name, %s has the secrets %j', (value, secrets) => expect(credentialsIn('URL', value)).toEqual(secrets));

test("a URL's password is hidden although nobody has registered it, and a registered one also by itself", () => {
  expect(redact('dial amqp://app:never-seen@queue failed')).toBe('dial amqp://app:***@queue failed');
  registerSecret('postgres://app:Inside%2Fthe-url@db');
  expect(redact('wrong password Inside/the-url')).toBe('wrong password ***');
});

test('the prefix tree finds what trying every key finds', () => {
  const text = (minLength) => fc.string({ unit: fc.constantFrom('a', 'b'), minLength, maxLength: 8 });
  const property = fc.property(
    fc.array(fc.tuple(text(1), fc.boolean())),
    text(0),
    fc.nat(3),
    (entries, searched, start) => {
      const tree = new PrefixTree();
      for (const [key, counts] of entries) tree.update(key, () => counts);
      const ends = [...new Map(entries)].flatMap(([key, counts]) =>
        counts && searched.startsWith(key, start) ? start + key.length : [],
      );
      expect(tree.longestAt(searched, start, Boolean)).toBe(ends.length > 0 ? Math.max(...ends) : undefined);
    },
  );
  fc.assert(property, SEARCH);
});
