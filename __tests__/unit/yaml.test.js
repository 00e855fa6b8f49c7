import fc from 'fast-check';
import { readYaml } from '../../src/kube/yaml/read.js';
import { writeYaml } from '../../src/kube/yaml/write.js';
import { toJson } from '../../src/system/json.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const read = (text) => readYaml(text, 'in.yaml').map(({ value }) => value);
const plain = (value) => JSON.parse(toJson(value));
const HEAD = 'apiVersion: example.com/v1\nkind: Sample\nmetadata: {name: sample}\n';

test.each([
  ['0755', 493],
  ['0o17', 15],
  ['098', 98],
  ['-0x10', -16],
  ['2_500', 2500],
  ['2e2', 200],
  ['7e81234', '7e81234'],
  ['3.20', 3.2],
  ['80:80', '80:80'],
  ['2030-05-06', '2030-05-06'],
  ['No', false],
  ['oN', 'oN'],
  ['9223372036854775807', 9223372036854775807n],
])('the scalar %s is read as Kubernetes reads it', (text, value) => {
  expect(read(`key: ${text}`)[0].key).toBe(value);
});

test('a repeated key keeps its last value, with a warning at its line', () => {
  const warnings = [];
  const [{ value }] = readYaml('# one\n---\na: 1\na: 2\n', 'in.yaml', (warning) => warnings.push(warning));
  expect(value.a).toBe(2);
  expect(warnings).toEqual([
    { message: expect.stringContaining('"a" is repeated'), place: { file: 'in.yaml', line: 4 } },
  ]);
});

test('a rare line break that Kubernetes would refuse stays a character', () => {
  expect(read('# a\u2028b\nkey: |\n  x \u2028 y\u0085z\n')).toEqual([{ key: 'x \u2028 y\u0085z\n' }]);
});

test('a key named __proto__ is a key like any other', () => {
  expect(writeYaml(read('__proto__: {a: 1}')[0])).toBe('__proto__:\n  a: 1\n');
});

test.each([
  ['a: 1\n---\nb: [1, 2\nc: hunter2\n', /in\.yaml:4: This is not valid YAML/],
  ['a:\n\tb: hunter2\n', /in\.yaml:2: .*Tabs/],
  ['a: 1\nb: *hunter2\n', /in\.yaml:2: This alias has no anchor/],
  ['a: 1\nb: {{ hunter2 }}\n', /in\.yaml:2: .*template/],
  ['a: |hunter2\n', /in\.yaml:1: This is not valid YAML/],
  ['a: .inf\n', /in\.yaml:1: .*quote it/],
  [Buffer.from('a: 1\nb: caf\xe9\n', 'latin1'), /in\.yaml:2: .*Save the file as UTF-8/],
  [Buffer.from('a: 1\n', 'utf16le'), /in\.yaml: .*no byte order mark. Save the file as UTF-8/],
  [Buffer.from('\xff\xfe\0\0a\0\0\0', 'latin1'), /in\.yaml: .*Save the file as UTF-8/],
  [`a: ${'['.repeat(300)}${']'.repeat(300)}`, /nested more than 200 deep/],
  [
    Array.from({ length: 30 }, (_, n) => `k${n}: &k${n} [${n ? `*k${n - 1}, *k${n - 1}` : 1}]`).join('\n'),
    /Aliases expand/,
  ],
])('bad input %# is refused at its line, without quoting it', (text, message) => {
  expect(() => read(text)).toThrow(message);
  expect(() => read(text)).not.toThrow(/hunter2/);
});

suite('against kubectl', ['kubectl'], () => {
  const space = new Workspace();
  const sample = (spec) => ({ apiVersion: 'example.com/v1', kind: 'Sample', metadata: { name: 'sample' }, spec });

  test.each([
    ['brackets closed at the margin', '  a:\n    b: [\n  "x", it\'s, # ]\n{c: d}\n]\n    c: 1\n'],
    ['a quoted string continued at the margin', "  a:\n    b: \"one\ntwo\n\n  three\"\n    c: 'it''s\nso'\n"],
    ['a comment with no space before it', '  a: "x"#c\n  b: [1]#c\n'],
    [
      'a comment with no space after its sign, above a value',
      '  a: &a\n#c\n    x\n  b:\n  -\n#c\n#d\n    x\n  - z\n  c: |\n    x:\n    #c\n      y\n  d:\n#c\n    x\n    y\n  e: 1\n',
    ],
    ['an escaped apostrophe', '  a: "it\\\'s"\n'],
    ['tags', '  a: !x 1\n  b: !!str 1\n  c: !!float 1\n  d: !!int "1"\n  e: !!set {a}\n  f: !!binary eWVz\n'],
    ['keys that are not strings', '  a: &a 1\n  *a: x\n  yes: x\n  0x10: x\n  1.50: x\n  1e10: x\n  0.00001: x\n'],
    ['merges', '  a: &a {x: 1, z: 1}\n  b: &b {x: 2, w: 2}\n  c: {z: 0, <<: [*a, *b], w: 3}\n  d: {"<<": 1}\n'],
    ['rare line breaks in quotes', '  a: "x \u2028  y\u0085 z\u0085\u0085 \\L w"\n  b: \'\u2029   x\u2028\u2028 \'\n'],
    ['rare line breaks in plain text', '  a: x \u2028    y\u0085    z\n  b: 1\u2029\n  c: [x\u2028   y]\n'],
    [
      'rare line breaks in a block',
      '  a: |\n    x \u2028     y\u0085    z\u2029\n    w\n  b: |2\n      x\u2028    y\n',
    ],
    ['block scalars', '  a: >\n    x\n     y\n\n    z\n  b: |+\n    x\n\n  c: |2\n      x\n  d: |\n    end'],
  ])('%s', async (_, body) => {
    const text = `${HEAD}spec:\n${body}`;
    expect(plain(read(text))).toEqual(await space.asKubectlReads(text));
  });

  test('rare line breaks are characters in JSON', async () => {
    const text = JSON.stringify(sample({ a: 'x \u2028 y\u0085z' }));
    expect(plain(read(text))).toEqual(await space.asKubectlReads(text));
  });

  test('what kubectl writes with rare line breaks is read as kubectl reads it', async () => {
    const unit = fc.constantFrom(..."aa  \n'\u0085\u2028\u2029");
    const texts = fc.sample(fc.string({ unit, maxLength: 8 }), { seed: 3, numRuns: 400 });
    const args = ['patch', '--local', '-f', '-', '--type=merge', '-p', '{}', '-o', 'yaml'];
    const written = await space.exec('kubectl', args, { input: writeYaml(sample(texts)) });
    expect(written).toMatch(/\u2028 {2}/);
    expect(plain(read(written))).toEqual(await space.asKubectlReads(written));
  });

  test('anything that looks like a number is read alike', async () => {
    const unit = fc.constantFrom(...'0011789._eE+-xob:', '0x', '0o', '0b');
    const scalars = fc.sample(fc.string({ unit, minLength: 1, maxLength: 6 }), { seed: 1, numRuns: 6000 });
    const text = `${HEAD}spec:\n${scalars
      .filter((each) => !/:$|^-$/.test(each))
      .map((each) => `- ${each}\n`)
      .join('')}`;
    expect(plain(read(text))).toEqual(plain(await space.asKubectlReads(text)));
  });

  test('what is written means the same to kubectl and to us', async () => {
    const tricky = fc.constantFrom(
      ...' \n\n\t\r:#-"\'\\{[a1.e\u0085\u2028\u007f\ufeffé😀',
      '---',
      'yes',
      'null',
      '<<',
      '0644',
      '...',
    );
    const text = fc.oneof(fc.string({ unit: tricky, maxLength: 6 }), fc.string(), fc.constant('k'.repeat(1100)));
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        text,
        fc.oneof(fc.integer(), fc.boolean(), fc.constantFrom(null, 1e21, 1e-7, 0.5)),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(text, tie('value'), { maxKeys: 3 }),
      ),
    }));
    const original = plain(sample(fc.sample(value, { seed: 2, numRuns: 2000 })));
    const written = writeYaml(original);
    expect(plain(read(written))).toEqual([original]);
    expect(await space.asKubectlReads(written)).toEqual([original]);
  });
});

describe('aliases', () => {
  const nested = (n) => `a${n + 1}: &a${n + 1} ${'['.repeat(150)}*a${n}${']'.repeat(150)}\n`;

  test.each([
    ['a long text', `a: &a ${'x'.repeat(1e6)}\nb: [${Array(5000).fill('*a')}]`, /Aliases expand to more than 16/],
    [
      'a long key',
      `a: &a {? ${'x'.repeat(1e6)} : 1}\nb: [${Array(5000).fill('*a')}]`,
      /Aliases expand to more than 16/,
    ],
    ['depth', `a0: &a0 x\n${nested(0)}${nested(1)}`, /nested more than 200/],
  ])('that multiply %s are refused at their place', (_, text, message) => {
    const problem = { message: expect.stringMatching(message), place: { file: 'a.yaml', line: expect.any(Number) } };
    expect(() => readYaml(text, 'a.yaml')).toThrow(
      expect.objectContaining({ problems: [expect.objectContaining(problem)] }),
    );
  });

  test('may stand for null, and for a large value a few times', () => {
    const large = 'x'.repeat(1e6);
    const [{ value }] = readYaml(`a: &a\nb: *a\nc: &c ${large}\nd: [*c, *c]`, 'a.yaml');
    expect(value).toEqual({ a: null, b: null, c: large, d: [large, large] });
  });
});
