import { z } from 'zod';
import { strict, type Chosen } from '../system/schema.js';

const path = z.string().min(1, 'Give a path.');

/** The options of each render step. */
export const STEP_OPTIONS = {
  manifests: strict({
    paths: z.array(path).min(1, 'Give at least one path.').describe('Files, folders (read recursively) or globs.'),
  }).describe('Adds the objects in YAML or JSON files.'),

  kustomize: strict({
    path: path.describe('The folder of a kustomization.'),
  }).describe('Adds what `kustomize build` makes, or else `kubectl kustomize`.'),
};

export type StepChoice = Chosen<typeof STEP_OPTIONS>;
export type StepName = StepChoice['name'];
export type StepOptions<N extends StepName> = Extract<StepChoice, { name: N }>['options'];
