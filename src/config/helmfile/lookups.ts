// helmfile does not say what it got from a secret store, and a template can move that anywhere or change it. So where a
// release may use a store, each part of its values is secret that neither its files nor their variables spell out.
import path from 'node:path';
import { globSync } from 'tinyglobby';
import type { Release, State } from './state.js';
import { once, unique } from '../../system/collections.js';
import type { Context } from '../../system/context.js';
import { inheritedEnvironment } from '../../system/programs.js';
import { textOf } from './files.js';

const ADDRESS = /ref\+\w+:\/\/[^\s"']*/g;
const LOOKUP = /ref\+\w+:\/\/|\b(fetchSecretValue|expandSecretRefs)\b/;
const FILE_NAME = /readFile\s+"([^"]+)"|(?<![\w.*/-])([\w.*/-]+\.(?:ya?ml|json|gotmpl|tpl))\b/g;
const WORD = /[\p{L}\p{N}]+/gu;
/** A longer word is a token, and no value with a unit or a prefix. */
const LONGEST_JOINED = 64;

/** The files of one environment's helmfiles, as they are written. */
export class WrittenSources {
  private readonly texts = new Map<string, string>();
  private readonly words = once(() => this.readWords());

  /** `names` are what helmfile itself gives to templates. `hidden` are texts that may hold an address too. */
  constructor(
    states: State[],
    private readonly names: string[],
    private readonly hidden: string[],
    private readonly context: Context,
  ) {
    for (const state of states) {
      const folder = path.dirname(state.file);
      const valuesFiles = state.releases.flatMap((release) => valuesFilesOf(release, state));
      // Only the rendered helmfile has the names that a template makes.
      for (const file of [state.file, ...valuesFiles, ...filesNamedIn(state.text, [folder])]) this.read(file, folder);
    }
  }

  /** Undefined if no store can have reached a release. `unused` are the values files that only other releases have. */
  finderFor(unused: string[]): ((value: string) => string[]) | undefined {
    const texts = [...this.texts].flatMap(([file, text]) => (unused.includes(file) ? [] : text));
    if (![...texts, ...this.hidden].some((text) => LOOKUP.test(text))) return undefined;
    return (value) => {
      const parts = value.split('\n').flatMap((line) => this.unwrittenPartOf(line) ?? []);
      return parts.length > 0 ? [value, ...parts] : [];
    };
  }

  private read(file: string, root: string): void {
    if (this.texts.has(file)) return;
    const text = textOf(file, this.context);
    this.texts.set(file, text);
    for (const named of filesNamedIn(text, [path.dirname(file), root])) this.read(named, root);
  }

  private readWords(): Set<string> {
    const written = [...this.texts.values()].join('\n').replace(ADDRESS, '');
    const variables = Object.entries(inheritedEnvironment(this.context.env)).flatMap(([name, value]) =>
      written.includes(`"${name}"`) ? value : [],
    );
    // The letter of an escape such as \n is no part of the next word.
    const unescaped = written.replace(/\\[nrt]/g, ' ');
    return new Set([written, unescaped, ...variables, ...this.names].join('\n').toLowerCase().match(WORD));
  }

  /** A line from its first to its last word that is not written anywhere. */
  private unwrittenPartOf(line: string): string | undefined {
    const unwritten = [...line.matchAll(WORD)].filter(([word]) => !this.isWritten(word.toLowerCase()));
    const [first, last] = [unwritten[0], unwritten.at(-1)];
    return first && last && line.slice(first.index, last.index + last[0].length);
  }

  /** A template may join two words, as in `{{ .Values.size }}Gi`. */
  private isWritten(word: string): boolean {
    const words = this.words();
    if (words.has(word)) return true;
    const cuts = Array.from({ length: word.length > LONGEST_JOINED ? 0 : word.length }, (_, index) => index);
    return cuts.some((cut) => words.has(word.slice(0, cut)) && words.has(word.slice(cut)));
  }
}

export function valuesFilesOf({ values = [], valuesPathPrefix = '' }: Release, state: State): string[] {
  return values.flatMap((each) =>
    typeof each === 'string' ? path.resolve(path.dirname(state.file), valuesPathPrefix + each) : [],
  );
}

function filesNamedIn(text: string, folders: string[]): string[] {
  const names = unique(
    [...text.replace(ADDRESS, '').matchAll(FILE_NAME)].map(([, read, listed]) => read ?? listed ?? ''),
  );
  return unique(folders).flatMap((cwd) =>
    names.flatMap((name) =>
      name.includes('*')
        ? globSync(name, { cwd, absolute: true, deep: name.split('/').length })
        : path.resolve(cwd, name),
    ),
  );
}
