// Charts that do to a password what real ones do, and values that are hard on them.
import fc from 'fast-check';
import { AWKWARD } from './properties.js';

const EDITS = [
  '',
  '',
  '| trim',
  '| trimSuffix "\\n"',
  '| trimSuffix "/"',
  '| trimAll "\\""',
  `| replace "'" "''"`,
  '| replace "$" "$$"',
  '| replace "\\\\" "\\\\\\\\" | replace "\\"" "\\\\\\""',
  '| replace "\\\\n" "\\n"',
  '| urlquery',
  '| urlquery | replace "+" "%20"',
  '| html',
  '| js',
  '| b64enc',
  '| printf "app:%s" | b64enc',
  '| printf "postgres://app:%s@db/shop"',
  '| quote',
  '| squote',
  '| toJson',
  '| toRawJson',
  '| printf "%q"',
];

/** Each takes a key and an expression. These pass any value on. */
const SOUND = [
  (key, value) => ({ data: `${key}: {{ ${value} | b64enc | quote }}` }),
  (key, value) => ({ stringData: `${key}: {{ ${value} | quote }}` }),
  (key, value) => ({ data: `${key}.toml: {{ printf "a = 1\\npassword = %s\\n" (${value} | quote) | b64enc }}` }),
  (key, value) => ({ data: `${key}.json: {{ dict "db" (dict "password" (${value})) | toJson | b64enc }}` }),
  (key, value) => ({ stringData: `${key}.py: |\n  DB = {"password": {{ ${value} | quote }}}\n  DEBUG = False` }),
];

/** These fail on some values, or misread them, or leave the quoting to a library. */
const FRAGILE = [
  (key, value) => ({ stringData: `${key}: {{ ${value} }}` }),
  (key, value) => ({ stringData: `${key}: "{{ ${value} }}"` }),
  (key, value) => ({ stringData: `${key}: {{ ${value} | squote }}` }),
  (key, value) => ({ stringData: `${key}: {{ ${value} | toJson }}` }),
  (key, value) => ({ stringData: `${key}: {{ tpl (${value}) $ | quote }}` }),
  (key, value) => ({ stringData: `${key}.sql: |\n  CREATE USER a PASSWORD '{{ ${value} }}';` }),
  (key, value) => ({ stringData: `${key}.pem: |\n  {{- ${value} | nindent 4 }}` }),
  (key, value) => ({ stringData: `${key}.yaml: |\n  password: {{ ${value} | toYaml }}` }),
  (key, value) => ({
    stringData: `${key}.yaml: |\n  {{- dict "db" (dict "p" (${value}) "z" 1) | toYaml | nindent 4 }}`,
  }),
  (key, value) => ({ data: `${key}.yaml: {{ dict "db" (list (dict "p" (${value}))) | toYaml | indent 2 | b64enc }}` }),
  (key, value) => ({ data: `${key}.yaml: {{ dict "password" (${value}) | toYaml | b64enc }}` }),
];

function secretWith(fields) {
  const made = fields.map(([place, edit], index) => place(`k${index}`, `.Values.password ${edit}`));
  const section = (name) => {
    const lines = made.flatMap((each) => each[name] ?? []);
    return lines.length > 0 ? `${name}:\n${lines.join('\n').replace(/^/gm, '  ')}\n` : '';
  };
  // `helm template` trims the end of its whole output, which `helm install` does not, so no value comes last.
  return `apiVersion: v1\nkind: Secret\nmetadata: {name: s}\n${section('data')}${section('stringData')}type: Opaque\n`;
}

const fieldIn = (places) => fc.tuple(fc.constantFrom(...places), fc.constantFrom(...EDITS));
const sound = fc.array(fieldIn(SOUND), { minLength: 1, maxLength: 4 });

/** A Secret's template. One that `isSound` has no reason to refuse a value. */
export const secretTemplate = fc.oneof(
  { weight: 1, arbitrary: sound.map((fields) => ({ text: secretWith(fields), isSound: true })) },
  {
    weight: 2,
    arbitrary: fc.tuple(sound, fieldIn(FRAGILE)).map(([fields, last]) => ({ text: secretWith([...fields, last]) })),
  },
);

const WORDS = ['true', '1e3', '0x1F', '12:30', '2001-02-03', '~', '<<', '\\n', '%41', 'a long line of several words '];
const textOf = (unit) => fc.array(unit, { minLength: 1, maxLength: 12 }).map((parts) => parts.join(''));
const printable = fc.integer({ min: 32, max: 126 }).map((code) => String.fromCharCode(code));

/** Anything that a variable can hold, but for the characters that came after Unicode 15, which Go does not know. */
const anyCharacter = fc
  .oneof(
    fc.integer({ min: 1, max: 0xff }),
    fc.integer({ min: 0x100, max: 0x7ff }),
    fc.constantFrom(0x200b, 0x2029, 0x3000, 0x4e00, 0xe000, 0xfeff, 0xffff, 0x1f680, 0xe0041),
  )
  .map((code) => String.fromCodePoint(code));

export const anyPassword = fc.oneof(
  textOf(printable),
  textOf(fc.oneof(printable, fc.constantFrom(...WORDS, '\n', ' '))),
  textOf(fc.oneof(printable, fc.constantFrom(...AWKWARD))),
  textOf(fc.oneof(printable, anyCharacter)),
  fc.constantFrom(...WORDS),
);
