import { readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { WAYBILL_FILE } from '../bundle/waybill.js';
import { SKAFFOLD_FILES } from '../import/skaffold/files.js';
import { KUSTOMIZATION_FILES } from '../import/source.js';
import { CONFIG_FILES } from '../config/waybill-yaml.js';
import { badInput, type Place } from '../system/errors.js';
import { statOf } from '../system/files.js';
import type { Sources } from './sources.js';

const isManifest = (name: string) =>
  (/\.(ya?ml|json)$/i.test(name) && ![...CONFIG_FILES, ...SKAFFOLD_FILES].includes(name)) || name === 'Kptfile';

/** The manifests that a file, a folder or a glob stands for. */
export function findManifests(pattern: string, sources: Sources, place?: Place): string[] {
  const { paths, isGlob } = sources.match(pattern, place);
  return paths.flatMap((match) => {
    if (statOf(match)?.isDirectory()) return filesBelow(match, sources, new Set());
    return !isGlob || isManifest(path.basename(match)) ? [match] : [];
  });
}

/** Follows links, and leaves out hidden entries, installed packages and bundles that were rendered into the folder. */
function filesBelow(folder: string, sources: Sources, visited: Set<string>): string[] {
  const real = realpathSync(folder);
  const names = visited.has(real) ? [] : readdirSync(folder).sort();
  visited.add(real);
  if (names.includes(WAYBILL_FILE)) return [];
  const recipe = names.find((name) => KUSTOMIZATION_FILES.includes(name) || name === 'Chart.yaml');
  if (recipe) {
    const step = recipe === 'Chart.yaml' ? 'helm' : 'kustomize';
    const message = `This folder is not plain manifests. Render it on its own, or with a "${step}" step in waybill.yaml.`;
    throw badInput(message, { file: sources.shown(path.join(folder, recipe)) });
  }
  return names.flatMap((name) => {
    const file = path.join(folder, name);
    if (name.startsWith('.') || name === 'node_modules') return [];
    return statOf(file)?.isDirectory() ? filesBelow(file, sources, visited) : isManifest(name) ? [file] : [];
  });
}
