import fc from 'fast-check';

/** A short search. `RUNS` and `SEED` make a longer or another search. */
export const SEARCH = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 100) };
/** jest's own limit on a test's time would end a long search. */
export const SEARCH_TIMEOUT = 180_000 + SEARCH.numRuns * 100;

const TOKENS = [
  ...':/@#?&=%.-_[]{}"\'\\*!|>,$ \n\t\0é',
  '..',
  '://',
  '{{',
  '}}',
  '${',
  '__proto__',
  'null',
  '---\n',
  '- ',
  '\ud800',
];

export const AWKWARD = [
  ...`"',\n\r\t$&#:@%\\{}[]*|= é日😀\u2028\u0085`,
  '$&',
  '$$',
  '{{ x }}',
  '${secret:A}',
  ': ',
  ' #',
  '---\n',
  'no',
  '12',
];

/** A secret's value that would break most ways of pasting it into a text. */
export const awkwardValue = fc.array(fc.constantFrom('a', ...AWKWARD), { minLength: 1 }).map((parts) => parts.join(''));

/** One of some valid texts, with parts cut out, put in, or repeated thousands of times. */
export function mangledText(texts) {
  const edit = fc.record({
    at: fc.nat(),
    cut: fc.nat(6),
    token: fc.constantFrom('', 'a', '0', ...TOKENS),
    times: fc.constantFrom(1, 1, 1, 2, 5000),
  });
  return fc.tuple(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: 4 })).map(([text, edits]) =>
    edits.reduce((result, { at, cut, token, times }) => {
      const start = at % (result.length + 1);
      return result.slice(0, start) + token.repeat(times) + result.slice(start + cut);
    }, text),
  );
}

function pathsOf(value, path = []) {
  const children = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  return children.flatMap((key) => [[...path, key], ...pathsOf(value[key], [...path, key])]);
}

/** A valid document as JSON, with some of its values replaced by others of any type. */
export function mangledData(document) {
  const other = fc.oneof(
    fc.constantFrom(undefined, null, '', [], {}, [null], 0, true, 'constructor', '__proto__', '..', '/'),
    fc.jsonValue({ maxDepth: 2 }),
    mangledText(['a']),
  );
  const edits = fc.array(fc.tuple(fc.constantFrom(...pathsOf(document)), other), { minLength: 1, maxLength: 2 });
  return edits.map((all) => {
    const copy = JSON.parse(JSON.stringify(document));
    for (const [path, value] of all.toSorted((a, b) => b[0].length - a[0].length))
      path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
    return JSON.stringify(copy, null, 1);
  });
}
