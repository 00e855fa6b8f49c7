import path from 'node:path';
import type { StepOptions } from '../../config/steps.js';
import { looksLikeFacts } from '../../config/facts-file.js';
import { unique } from '../../system/collections.js';
import { allOrProblems } from '../../system/errors.js';
import { readInput } from '../../system/files.js';
import { findManifests } from '../sources.js';
import { readResources } from '../resource.js';
import type { StepRunner } from '../step.js';

export const manifestsStep: StepRunner<StepOptions<'manifests'>> = async ({ paths }, resources, context) => {
  const { sources, app } = context;
  const found = unique(paths.flatMap((pattern) => findManifests(pattern, sources, context.place)));
  for (const pattern of paths) await context.reads.note('manifests', pattern);
  // A Kptfile matters only for the inventory that it may name.
  const files = found.filter((file) => app.deployer.name === 'kpt' || path.basename(file) !== 'Kptfile');
  const read = (file: string) => {
    const content = readInput(context, file);
    return looksLikeFacts(content) ? [] : readResources(content, sources.shown(file), context);
  };
  return {
    resources: [...resources, ...(await allOrProblems(files.map((file) => Promise.resolve(file).then(read)))).flat()],
  };
};
