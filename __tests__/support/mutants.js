// The slips that people make in manifests, made at random.
const isMap = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Every place in a value, as its holder's path and its key. */
function placesIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [];
  const keys = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
  return keys.flatMap((key) => [{ path, key, value: value[key] }, ...placesIn(value[key], [...path, key])]);
}

function misspelt(word, pick) {
  const at = pick([...word].map((letter, index) => index));
  const [before, letter, after] = [word.slice(0, at), word[at], word.slice(at + 1)];
  const otherCase = letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase();
  return before + pick(['', letter + letter, otherCase, 'x']) + after;
}

function ofAnotherType(value, pick) {
  if (Array.isArray(value)) return pick([value[0] ?? {}, 'text']);
  if (isMap(value)) return pick([[value], 'text']);
  if (typeof value === 'string') return pick([80, true, [value], { value }]);
  return pick([String(value), 'eighty', [value], 1.5]);
}

/** Each says which places it can spoil, and how. */
const SLIPS = {
  typo: {
    fits: ({ key }) => typeof key === 'string' && key !== '',
    make(holder, key, pick) {
      const value = holder[key];
      delete holder[key];
      holder[misspelt(key, pick)] = value;
    },
  },
  'wrong type': { fits: () => true, make: (holder, key, pick) => (holder[key] = ofAnotherType(holder[key], pick)) },
  'dropped field': { fits: ({ key }) => typeof key === 'string', make: (holder, key) => delete holder[key] },
  // Enums are capitalised words.
  'bad enum': {
    fits: ({ value }) => typeof value === 'string' && /^[A-Z][A-Za-z]+$/.test(value),
    make: (holder, key, pick) =>
      (holder[key] = pick([misspelt(holder[key], pick), holder[key].toLowerCase(), 'Maybe'])),
  },
  'bad value': {
    fits: ({ value }) => typeof value === 'number' || (typeof value === 'string' && /^\S{1,60}$/.test(value)),
    make(holder, key, pick) {
      const value = holder[key];
      holder[key] = pick(typeof value === 'number' ? [-1, 0, 70000] : [misspelt(value, pick), '', `${value}_x`]);
    },
  },
};

/** An object with one slip in it, or undefined if the chosen one fits nowhere. Its kind and address stay. */
export function mutantOf(original, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const slip = pick(Object.keys(SLIPS));
  const isAddress = ({ path, key }) =>
    /^(apiVersion|kind|metadata(\.name|\.namespace)?)$/.test([...path, key].join('.'));
  const place = pick(placesIn(original).filter((each) => !isAddress(each) && SLIPS[slip].fits(each)));
  if (!place) return undefined;
  const object = structuredClone(original);
  SLIPS[slip].make(
    place.path.reduce((value, key) => value[key], object),
    place.key,
    pick,
  );
  return { object, slip, where: [...place.path, place.key].join('.') };
}
