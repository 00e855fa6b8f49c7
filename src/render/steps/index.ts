import type { StepChoice, StepName, StepOptions } from '../../config/steps.js';
import type { Piece } from '../piece.js';
import type { RenderStep, StepContext } from '../step.js';
import { command } from './command.js';
import { container } from './container.js';
import { cue } from './cue.js';
import { helmfile } from './helmfile.js';
import { jsonnet } from './jsonnet.js';
import { kbld } from './kbld.js';
import { kpt } from './kpt.js';
import { kustomize } from './kustomize.js';
import { manifests } from './manifests.js';
import { sops } from './sops.js';
import { ytt } from './ytt.js';

const STEPS: { [N in StepName]: RenderStep<StepOptions<N>> } = {
  manifests,
  kustomize,
  // These two load the built-in facts, which a deploy of plain manifests has no use for.
  helm: async (...args) => (await import('./helm.js')).helm(...args),
  script: async (...args) => (await import('./script.js')).script(...args),
  command,
  container,
  ytt,
  kpt,
  jsonnet,
  cue,
  helmfile,
  sops,
  kbld,
};

export function runStep({ name, options }: StepChoice, pieces: Piece[], context: StepContext): Promise<Piece[]> {
  return (STEPS[name] as RenderStep<typeof options>)(options, pieces, context);
}
