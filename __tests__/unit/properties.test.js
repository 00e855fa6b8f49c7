import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { pack, unpack } from '../../src/bundle/archive.js';
import { checkBundle } from '../../src/bundle/bundle.js';
import { isSafePath } from '../../src/bundle/names.js';
import { readPlain } from '../../src/kube/yaml/plain.js';
import { Reader } from '../../src/kube/yaml/reader.js';
import { splitDocuments } from '../../src/kube/yaml/split.js';
import { writeYaml } from '../../src/kube/yaml/write.js';
import { formatReference, parseReference } from '../../src/stores/reference.js';
import { canonicalJson } from '../../src/system/json.js';
import { sampleBundle } from '../support/sample-bundle.js';
import { mangledText, SEARCH_TIMEOUT, SEARCH } from '../support/properties.js';

const holds = (name, ...property) => test(name, () => fc.assert(fc.asyncProperty(...property), SEARCH), SEARCH_TIMEOUT);
const asText = (files) => [...files].map(([name, content]) => `${name} ${content.toString('hex')}`).sort();

const fileName = fc
  .array(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 60 }), { minLength: 1, maxLength: 4 })
  .map((parts) => parts.join('/'));
holds(
  'unpacking what was packed gives the same files',
  fc.array(fc.tuple(fileName.filter(isSafePath), fc.uint8Array({ maxLength: 1100, size: 'max' }))),
  async (entries) => {
    const files = new Map(entries.map(([name, bytes]) => [name, Buffer.from(bytes)]));
    expect(asText(await unpack(await pack(files)))).toEqual(asText(files));
  },
);

const word = fc.stringMatching(/^[a-z][a-z0-9]{0,8}$/);
const digest = fc.stringMatching(/^sha256:[0-9a-f]{64}$/);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const location = fc.oneof(
  fc.record({ store: fc.constant('file'), path: fc.stringMatching(/^[\w.][\w ./#?-]{0,20}\w$/) }),
  fc.record({
    store: fc.constant('artifact'),
    name: word,
    run: fc.nat().map(String),
    repo: maybe(word.map((name) => `org/${name}`)),
  }),
  fc.record({
    store: fc.constant('git'),
    url: fc.constantFrom('https://host/org/repo.git', 'ssh://git@host:2222/repo', 'file:///srv/repo'),
    ref: maybe(fc.stringMatching(/^\w[\w/+@-]{0,12}$/)),
    path: maybe(fileName.filter((name) => isSafePath(name) && name.isWellFormed())),
  }),
  fc
    .tuple(fc.constantFrom('ghcr.io', 'localhost:5000'), word, maybe(word), maybe(digest))
    .map(([registry, repository, tag, digest]) => ({
      store: 'oci',
      image: { name: `${registry}/${repository}`, registry, repository, tag, digest },
    })),
);
holds('a reference is read back as it was printed', location, maybe(digest), async (where, pin) => {
  expect(canonicalJson(parseReference(formatReference({ ...where, pin })))).toBe(canonicalJson({ ...where, pin }));
});

const damage = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 255 })), { maxLength: 3 });
holds(
  'a damaged bundle is refused, or has the same waybill and files',
  damage,
  maybe(fc.nat()),
  fc.boolean(),
  async (flips, cut, inside) => {
    const { files, digest: pin } = sampleBundle();
    const archive = await pack(files);
    const bytes = inside ? gunzipSync(archive) : archive;
    for (const [at, bits] of flips) bytes[at % bytes.length] ^= bits;
    const damaged = bytes.subarray(0, cut && cut % bytes.length);
    const result = await unpack(inside ? gzipSync(damaged) : damaged)
      .then((read) => checkBundle(read, { pin }))
      .catch((error) => error);
    // Only a signature protects the provenance from a change that was zipped again.
    const covered = (all) => asText(all).filter((line) => !inside || !line.startsWith('provenance.json'));
    expect(result.files ? covered(result.files) : result.kind).toEqual(result.files ? covered(files) : 'refused');
  },
);

const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  mangledText(['a: b\n- c\n\n  d\n', 'key']).filter((each) => each.length < 900),
);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    text,
    fc.integer(),
    fc.boolean(),
    fc.constant(null),
    fc.array(tie('value')),
    fc.dictionary(text, tie('value')),
  ),
}));
const readFully = (text, keysAsText = false) => {
  const warn = ({ message }) => {
    throw new Error(message);
  };
  return new Reader(
    { text, line: 1 },
    { file: 'a', lossy: false, warn, aliased: { values: 0, characters: 0 }, keysAsText },
  ).read();
};

holds(
  "the fast reader reads all that a bundle's files hold, as the general one does",
  fc.dictionary(word, value, { minKeys: 1 }),
  async (object) => {
    const written = writeYaml(object);
    fc.pre(!/"<<"|^[ -]*\? |\ufffd|^ *(\t| ---)|[|>][-+]?\d|\\\n\n/m.test(written));
    expect([canonicalJson(readPlain(written)), canonicalJson(readFully(written))]).toEqual([
      canonicalJson(object),
      canonicalJson(object),
    ]);
  },
);

const INDENTS = ['', '', '', '  ', '  ', '  ', ' ', '   ', '    ', '      ', '\t', '  \t'];
const LEADS = [
  '',
  '',
  '',
  'a: ',
  'b: ',
  'c:',
  '- ',
  '- ',
  '- d: ',
  '- - ',
  '"e": ',
  '1.50: ',
  'on: ',
  '? ',
  ': ',
  'f :\t',
];
const RESTS = [
  ...[
    '',
    '',
    '',
    'x',
    'x y',
    'yes',
    '0644',
    '~',
    'x # y',
    '# x',
    'x: y',
    'x:y',
    'x ',
    '-',
    '-x',
    '?x',
    ':x',
    'x\ty',
    '%x',
    '@x',
  ],
  ...['|', '|-', '|+', '>', '>-', '>+', '|2', '>1-', '| # x', '...', '---', '&x y', '*x', '!x y', '<<: {}', '.inf'],
  ...['"x"', '"x', 'x"', '"x\\', '"\\n\\ \\u00e9\\x41"', '"x"#y', "'x''y'", "'x", "x'", '"', "'"],
  ...[
    '[]',
    '{}',
    '[x, 1]',
    '[x: y]',
    '{x: y, z}',
    '{"x":1}',
    '{x:1}',
    '[',
    ']',
    '{',
    '}',
    'x,',
    '[x,]',
    '{{ x }}',
    '[-]',
  ],
];
const line = fc.tuple(...[INDENTS, LEADS, RESTS].map((parts) => fc.constantFrom(...parts)));
const nearlyYaml = fc.oneof(
  fc.array(line, { minLength: 1, maxLength: 5 }).map((lines) => lines.map((parts) => parts.join('')).join('\n')),
  mangledText(['a:\n  - b: "x\n      y"\n    c: >\n      x\n\n       y\nd: |\n  x\ne: [x, {y: 1}]\nf: x\n  y\n']),
);

holds(
  'whatever the fast reader accepts, the general one reads alike and without a warning',
  fc.array(nearlyYaml, { minLength: 8, maxLength: 8 }),
  fc.boolean(),
  async (texts, keysAsText) => {
    for (const { text } of texts.flatMap(splitDocuments)) {
      const fast = readPlain(text, { keysAsText });
      if (fast !== undefined)
        expect([text, canonicalJson(fast)]).toEqual([text, canonicalJson(readFully(text, keysAsText))]);
    }
  },
);
