import { readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { glob, isDynamicPattern } from 'tinyglobby';
import { WAYBILL_FILE } from '../../bundle/waybill.js';
import { KUSTOMIZATION_FILES } from '../../config/source.js';
import type { StepOptions } from '../../config/steps.js';
import { CONFIG_FILES } from '../../config/waybill-yaml.js';
import { unique } from '../../system/collections.js';
import { shownPath } from '../../system/context.js';
import { allOrProblems, badInput } from '../../system/errors.js';
import { readInput, statOf } from '../../system/files.js';
import { readPieces } from '../piece.js';
import type { RenderStep, StepContext } from '../step.js';

const MANIFEST = /\.(ya?ml|json)$/i;

export const manifests: RenderStep<StepOptions<'manifests'>> = async ({ paths }, pieces, context) => {
  const files = unique((await allOrProblems(paths.map((each) => findManifests(each, context)))).flat());
  const read = (file: string) => readPieces(readInput(context, file), shownPath(context, file), context);
  return [...pieces, ...(await allOrProblems(files.map((file) => Promise.resolve(file).then(read)))).flat()];
};

async function findManifests(pattern: string, context: StepContext): Promise<string[]> {
  const { folder } = context.app;
  const target = path.resolve(folder, pattern);
  const isGlob = !statOf(target) && isDynamicPattern(pattern);
  const options = { cwd: folder, absolute: true, onlyFiles: false, expandDirectories: false };
  const matches = isGlob ? (await glob(pattern, options)).map((match) => path.resolve(match)).sort() : [target];
  if (!matches.some((match) => statOf(match))) {
    throw badInput(`Nothing is at ${shownPath(context, target)}. Check the path.`, context.place);
  }
  return matches.flatMap((match) => {
    if (statOf(match)?.isDirectory()) return filesBelow(match, context, new Set());
    return !isGlob || isManifest(path.basename(match)) ? [match] : [];
  });
}

const isManifest = (name: string) => MANIFEST.test(name) && !CONFIG_FILES.includes(name);

/** Follows links, and leaves out hidden entries, installed packages and bundles that were rendered into the folder. */
function filesBelow(folder: string, context: StepContext, visited: Set<string>): string[] {
  const real = realpathSync(folder);
  const names = visited.has(real) ? [] : readdirSync(folder).sort();
  visited.add(real);
  if (names.includes(WAYBILL_FILE)) return [];
  const recipe = names.find((name) => KUSTOMIZATION_FILES.includes(name) || name === 'Chart.yaml');
  if (recipe) {
    const step = recipe === 'Chart.yaml' ? 'helm' : 'kustomize';
    const message = `This folder is not plain manifests. Render it on its own, or with a "${step}" step in waybill.yaml.`;
    throw badInput(message, { file: shownPath(context, path.join(folder, recipe)) });
  }
  return names.flatMap((name) => {
    const file = path.join(folder, name);
    if (name.startsWith('.') || name === 'node_modules') return [];
    return statOf(file)?.isDirectory()
      ? filesBelow(file, context, visited)
      : isManifest(name) || (name === 'Kptfile' && context.app.deployer.name === 'kpt')
        ? [file]
        : [];
  });
}
