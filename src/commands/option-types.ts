import { badInput } from '../system/errors.js';
import { parseDuration, parsePeriod, parseWait } from '../system/time.js';
import { suggest } from '../system/words.js';

/** An option of the CLI and the same input of the Action. */
export interface Option<T> {
  about: string;
  /** Stands for the value in help texts. A flag has none. */
  value?: string;
  /** It may be given several times, or on several lines of an input. `words` may also be separated by commas, `texts` span lines, and `literals` are never trimmed. */
  repeats?: 'lines' | 'words' | 'texts' | 'literals';
  /** The values that it takes, where they can be listed. */
  choices?: readonly string[];
  /** The one letter that the CLI also takes for it. */
  short?: string;
  /** The input's name, where it is not the option's. */
  input?: string;
  /** An environment variable that the CLI falls back on, which keeps a credential out of the process list. */
  variable?: string;
  /** Makes the value of what was given, which may be nothing. `name` is how the user wrote the option. */
  read: (given: string[], name: string) => T;
}

type Extras = Pick<Option<unknown>, 'input' | 'variable'>;

export function text(value: string, about: string, extras: Extras = {}): Option<string | undefined> {
  return { value, about, ...extras, read: (given) => given[0] };
}

export function list(
  value: string,
  about: string,
  repeats: Option<unknown>['repeats'],
  extras: Extras = {},
): Option<string[]> {
  return { value, about, repeats, ...extras, read: (given) => given };
}

/** An option that has to pass `parse`. `expected` says what would. */
function parsed<T>(
  value: string,
  about: string,
  expected: string,
  parse: (text: string) => T | undefined,
): Option<T | undefined> {
  const read = ([given]: string[], name: string) => {
    const result = given === undefined ? undefined : parse(given);
    if (given !== undefined && result === undefined) throw badInput(`${name} cannot be "${given}". Give ${expected}.`);
    return result;
  };
  return { value, about, read };
}

export function withDefault<T>(option: Option<T | undefined>, fallback: string): Option<T> {
  const read = (given: string[], name: string) => option.read(given.length > 0 ? given : [fallback], name) as T;
  return { ...option, about: `${option.about} The default is ${fallback}.`, read };
}

export function flag(about: string): Option<boolean> {
  const parse = (given: string) => (/^(true|false)$/i.test(given) ? given.toLowerCase() === 'true' : undefined);
  const { read } = parsed('', about, 'true or false', parse);
  return { about, read: (given, name) => read(given, name) ?? false };
}

export function duration(about: string) {
  return parsed('TIME', about, 'a time such as 90s, 5m or 1h30m', parseDuration);
}

/** A time that may be zero. */
export function wait(about: string) {
  return parsed('TIME', about, 'a time such as 0s, 30s or 2m', parseWait);
}

/** A time that no timer has to wait for. */
export function period(about: string) {
  return parsed('TIME', about, 'a time such as 30m, 2h or 3d', parsePeriod);
}

export function wholeNumber(about: string) {
  return parsed('N', about, 'a whole number from 1', (given) =>
    /^[1-9]\d{0,8}$/.test(given) ? Number(given) : undefined,
  );
}

export function matching(value: string, about: string, pattern: RegExp, expected: string) {
  return parsed(value, about, expected, (given) => (pattern.test(given) ? given : undefined));
}

export function choices<const T extends string>(value: string, about: string, known: readonly T[]): Option<T[]> {
  const read = (given: string[], name: string) =>
    given.map((each) => {
      const found = known.find((choice) => choice.toLowerCase() === each.toLowerCase());
      if (!found) throw badInput(`${name} cannot be "${each}". ${suggest(each, known)}`);
      return found;
    });
  return { value, about, repeats: 'words', choices: known, read };
}

export function choice<const T extends string>(about: string, known: readonly T[]): Option<T | undefined> {
  const { read } = choices('', about, known);
  return { value: known.join('|'), about, choices: known, read: (given, name) => read(given, name)[0] };
}
