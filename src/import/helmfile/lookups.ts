// helmfile does not say what it got from a secret store, and a template can move that anywhere or change it. So where a
// release may use a store, each part of its values is secret that neither its files nor their variables spell out.
// The same holds anywhere for a value that is named like a credential, which `exec` or any variable may have given.
import path from 'node:path';
import { globSync } from 'tinyglobby';
import type { HelmfileRelease, State } from './state.js';
import { once, unique } from '../../system/collections.js';
import type { Context } from '../../system/context.js';
import { inheritedEnvironment } from '../../system/programs.js';
import { textOf } from './files.js';
import { isCredentialName } from '../../system/credentials.js';

const ADDRESS = /ref\+\w+:\/\/[^\s"']*/g;
const LOOKUP = /ref\+\w+:\/\/|\b(fetchSecretValue|expandSecretRefs)\b/;
const FILE_NAME = /readFile\s+"([^"]+)"|(?<![\w.*/-])([\w.*/-]+\.(?:ya?ml|json|gotmpl|tpl))\b/g;
const WORD = /[\p{L}\p{N}]+/gu;
/** A longer word is a token, and no value with a unit or a prefix. */
const LONGEST_JOINED = 64;

/** The files of one environment's helmfiles, as they are written. */
export class WrittenSources {
  private readonly texts = new Map<string, string>();
  private readonly wordsOfFiles = once(() => this.readWords([]));
  private readonly wordsWithVariables = once(() =>
    this.readWords(Object.entries(inheritedEnvironment(this.context.env))),
  );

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

  /** Finds what is secret in a release's values. `unused` are the values files that only other releases have. */
  finderFor(unused: string[]): (key: string, value: string) => string[] {
    const texts = [...this.texts].flatMap(([file, text]) => (unused.includes(file) ? [] : text));
    const mayUseStore = [...texts, ...this.hidden].some((text) => LOOKUP.test(text));
    return (key, value) => {
      const isCredential = isCredentialName(key);
      if (!isCredential && !mayUseStore) return [];
      const words = isCredential ? this.wordsOfFiles() : this.wordsWithVariables();
      const parts = value.split('\n').flatMap((line) => unwrittenPartOf(line, words) ?? []);
      return parts.length > 0 ? [value, ...parts] : [];
    };
  }

  private read(file: string, root: string): void {
    if (this.texts.has(file)) return;
    const text = textOf(file, this.context);
    this.texts.set(file, text);
    for (const named of filesNamedIn(text, [path.dirname(file), root])) this.read(named, root);
  }

  /** The words of the files, and of those `available` variables that the files name. */
  private readWords(available: [string, string][]): Set<string> {
    const written = [...this.texts.values()].join('\n').replace(ADDRESS, '');
    const variables = available.flatMap(([name, value]) => (written.includes(`"${name}"`) ? value : []));
    // The letter of an escape such as \n is no part of the next word.
    const unescaped = written.replace(/\\[nrt]/g, ' ');
    return new Set([written, unescaped, ...variables, ...this.names].join('\n').toLowerCase().match(WORD));
  }
}

/** A line from its first to its last word that is not among `written`. */
function unwrittenPartOf(line: string, written: Set<string>): string | undefined {
  const unwritten = [...line.matchAll(WORD)].filter(([word]) => !isWritten(word.toLowerCase(), written));
  const [first, last] = [unwritten[0], unwritten.at(-1)];
  return first && last && line.slice(first.index, last.index + last[0].length);
}

/** A template may join two words, as in `{{ .Values.size }}Gi`. */
function isWritten(word: string, written: Set<string>): boolean {
  if (written.has(word)) return true;
  const cuts = Array.from({ length: word.length > LONGEST_JOINED ? 0 : word.length }, (_, index) => index);
  return cuts.some((cut) => written.has(word.slice(0, cut)) && written.has(word.slice(cut)));
}

export function valuesFilesOf({ values = [], valuesPathPrefix = '' }: HelmfileRelease, state: State): string[] {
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
