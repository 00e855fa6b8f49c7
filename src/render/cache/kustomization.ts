import { readFileSync, type Stats } from 'node:fs';
import path from 'node:path';
import { KUSTOMIZATION_FILES } from '../../config/file-names.js';
import { readYaml } from '../../kube/yaml/read.js';
import { unique } from '../../system/collections.js';
import { findFile, statOf } from '../../system/files.js';
import { at, leavesOf, stringAt, type Json } from '../../system/json.js';
import { withoutCredentials } from '../../system/redact.js';

/** What a kustomization reads, and why that is not all, if it is not. */
export interface Closure {
  files: Map<string, Buffer>;
  unknown?: string;
}

/** A step may name the file, or its folder. */
export const folderOfKustomization = (given: string) =>
  KUSTOMIZATION_FILES.includes(path.basename(given)) ? path.dirname(given) : given;

const RESOURCES = ['resources', 'bases', 'components'];
const PLUGINS = ['generators', 'transformers', 'validators'];

/**
 * Follows a kustomization's references, also out of its folder. Any text in it that names a file counts as one.
 * That finds a few too many, and none too few in fields that kustomize adds later. `edited` takes the place of
 * the root's own file.
 */
export function closureOf(root: string, edited?: Json): Closure {
  const closure: Closure = { files: new Map() };
  const visited = new Set<string>();
  const add = (file: string) => closure.files.set(file, closure.files.get(file) ?? readFileSync(file));
  const valuesIn = (file: string) => readYaml(add(file).get(file) ?? '', file).map(({ value }) => value);

  const follow = (value: Json, folder: string) => {
    for (const target of unique(namesIn(value)).map((name) => path.resolve(folder, name))) {
      const stats = statIfAny(target);
      if (stats?.isFile()) add(target);
      else if (stats && KUSTOMIZATION_FILES.some((name) => isFile(path.join(target, name)))) visit(target);
    }
  };
  const visit = (folder: string) => {
    if (visited.has(folder)) return;
    visited.add(folder);
    const written = KUSTOMIZATION_FILES.flatMap((name) => findFile(folder, [name]) ?? []).flatMap(valuesIn);
    for (const value of folder === root && edited ? [edited] : written) {
      follow(value, folder);
      const listed = (fields: string[]) =>
        fields.flatMap((field) => [at(value, field)].flat()).filter((each) => typeof each === 'string');
      const remote = listed(RESOURCES).find(
        (entry) => !statOf(path.resolve(folder, entry)) && !/[?&](ref|version)=[0-9a-f]{40}(&|$)/.test(entry),
      );
      if (remote) closure.unknown = `the remote base ${withoutCredentials(remote)} is not pinned to a commit`;
      if (at(value, 'helmCharts') ?? at(value, 'helmChartInflationGenerator'))
        closure.unknown = 'a kustomization inflates charts';
      for (const file of listed(PLUGINS).map((entry) => path.resolve(folder, entry))) {
        const configs = isFile(file) ? valuesIn(file) : [null];
        if (configs.some((config) => stringAt(config, 'apiVersion') !== 'builtin'))
          closure.unknown = 'a kustomization uses a plugin';
        follow(configs, folder);
      }
    }
  };
  try {
    visit(root);
  } catch {
    closure.unknown = 'a kustomization could not be followed';
  }
  return closure;
}

const isFile = (file: string) => statIfAny(file)?.isFile() ?? false;

/** A text that only looks like a path may lead where nobody may look. */
function statIfAny(file: string): Stats | undefined {
  try {
    return statOf(file);
  } catch {
    return undefined;
  }
}

/** Every text in a value that could be a path, also after the `KEY=` of a generator's file. */
function namesIn(value: Json): string[] {
  return leavesOf(value).flatMap(([leaf]) => {
    const text = typeof leaf === 'object' ? '' : String(leaf);
    return text && !/[\n\0]/.test(text) ? [text, text.slice(text.indexOf('=') + 1)] : [];
  });
}
