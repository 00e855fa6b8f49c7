// What can be said of a helmfile without running helmfile: where it is, and which environments it seems to declare.
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { shownPath, type Context } from '../../system/context.js';
import { badInput } from '../../system/errors.js';
import { readInput, statOf } from '../../system/files.js';
import { at, objectAt } from '../../system/json.js';
import { decodeText } from '../../system/text.js';
import { documentsIfAny } from '../../config/documents.js';

const USUAL_NAMES = ['helmfile.yaml', 'helmfile.yaml.gotmpl', 'helmfile.yml', 'helmfile.yml.gotmpl', 'helmfile.d'];

/** The helmfile in a folder. */
export function findHelmfile(folder: string, context: Context): string | undefined {
  if (path.basename(folder) === 'helmfile.d') return folder;
  const [found, other] = USUAL_NAMES.map((name) => path.join(folder, name)).filter((file) => statOf(file));
  if (found && other)
    throw badInput(
      `There is both ${shownPath(context, found)} and ${shownPath(context, other)}. Name the one to render.`,
    );
  return found;
}

/** The helmfile under a usual name that a file is, or is part of. Both paths have forward slashes. */
export function helmfileAround(file: string): string | undefined {
  const parts = file.split('/');
  const index = parts.findLastIndex((part) => USUAL_NAMES.includes(part));
  return index < 0 ? undefined : parts.slice(0, index + 1).join('/');
}

/** Under another name, a helmfile is known by a key that only it has at the top, where an object has its `kind`. */
export function isHelmfile(file: string, text: string): boolean {
  const hasOwnKey = /^(releases|helmfiles):/m.test(text) && !/^["']?kind["']?:/m.test(text);
  return USUAL_NAMES.includes(path.basename(file).toLowerCase()) || hasOwnKey;
}

/** The files of a `helmfile.d` in the order in which they are deployed, or else the one file. */
export function stateFilesOf(source: string, context: Context): string[] {
  if (!statOf(source)?.isDirectory()) return [source];
  const names = globSync('*.{yaml,yml}{,.gotmpl}', { cwd: source }).sort();
  if (names.length === 0) throw badInput(`${shownPath(context, source)} holds no helmfile. Check the path.`);
  return names.map((name) => path.join(source, name));
}

export const textOf = (file: string, context: Context) =>
  statOf(file)?.isFile() ? decodeText(readInput(context, file)) : '';

/** The lines below each of a text's top-level keys of that name. A template is no YAML yet, so this goes by indentation. */
function blocksOf(text: string, key: string): string[][] {
  const blocks = text.matchAll(
    new RegExp(`^${key}:[ \\t]*(?:#.*)?\\r?\\n((?:(?:[ \\t#-].*|\\{\\{.*)?(?:\\r?\\n|$))*)`, 'gm'),
  );
  return [...blocks].map(([, block = '']) => (block.split(/^---/m)[0] ?? '').split(/\r?\n/));
}

/**
 * The environments that a helmfile and the files that it includes write out. helmfile lists them too, but only once it
 * has rendered one of them.
 */
export function writtenEnvironments(file: string, context: Context, seen = new Set<string>()): string[] {
  if (seen.has(file)) return [];
  seen.add(file);
  const text = textOf(file, context);
  const documents = documentsIfAny(file, context).map(({ value }) => value);
  const parsed = documents.flatMap((value) => Object.keys(objectAt(value, 'environments') ?? {}));
  const scanned = blocksOf(text, 'environments').flatMap((lines) => {
    const indent = lines.map((line) => /^( +)[^\s#]/.exec(line)?.[1]).find(Boolean) ?? '';
    return lines.flatMap((line) => new RegExp(`^${indent}["']?(\\w[\\w.-]*)["']?:`).exec(line)?.[1] ?? []);
  });
  const included = ['bases', 'helmfiles'].flatMap((key) => [
    ...blocksOf(text, key).flatMap((lines) =>
      lines.flatMap((line) => /^\s*- +(?:path: +)?["']?([^\s"']+)/.exec(line)?.[1] ?? []),
    ),
    ...(new RegExp(`^${key}: *\\[(.*)\\]`, 'm').exec(text)?.[1]?.match(/[^\s"',]+/g) ?? []),
    ...documents.flatMap((value) => [at(value, key)].flat().filter((each) => typeof each === 'string')),
  ]);
  const files = included
    .filter((each) => !/\{\{|::|:\/\//.test(each))
    .flatMap((pattern) => globSync(pattern, { cwd: path.dirname(file), absolute: true, expandDirectories: false }));
  return [...parsed, ...scanned, ...files.flatMap((each) => writtenEnvironments(each, context, seen))];
}

/** Where a helmfile names a release, as far as its text shows. */
export function lineOfRelease(text: string, name: string): number | undefined {
  const lines = text.split('\n');
  const start = Math.max(
    0,
    lines.findIndex((line) => line.startsWith('releases:')),
  );
  const names = (line: string) => /\bname["']?: *["']?([\w.-]+)["']?\s*([,}#]|$)/.exec(line)?.[1] === name;
  const index = lines.findIndex((line, position) => position >= start && names(line));
  return index < 0 ? undefined : index + 1;
}
