import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { pack, unpack } from '../../src/bundle/archive.js';
import { checkBundle } from '../../src/bundle/bundle.js';
import { isSafePath } from '../../src/bundle/names.js';
import { readYaml } from '../../src/kube/yaml/read.js';
import { writeYaml } from '../../src/kube/yaml/write.js';
import { readWritten } from '../../src/kube/yaml/written.js';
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
holds(
  "the fast reader reads all that a bundle's files hold, as the general one does",
  fc.dictionary(word, value, { minKeys: 1 }),
  async (object) => {
    const written = writeYaml(object);
    fc.pre(!/^[ -]*\? /m.test(written));
    expect([canonicalJson(readWritten(written)), canonicalJson(readYaml(written, 'a')[0].value)]).toEqual([
      canonicalJson(object),
      canonicalJson(object),
    ]);
  },
);
