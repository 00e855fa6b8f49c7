import type { StepChoice, StepName, StepOptions } from '../../config/steps.js';
import type { Piece } from '../piece.js';
import type { RenderStep, StepContext } from '../step.js';

/** A step is loaded when an app has it. */
const STEPS: { [N in StepName]: () => Promise<Record<N, RenderStep<StepOptions<N>>>> } = {
  manifests: () => import('./manifests.js'),
  kustomize: () => import('./kustomize.js'),
  helm: () => import('./helm.js'),
  script: () => import('./script.js'),
  command: () => import('./command.js'),
  container: () => import('./container.js'),
  ytt: () => import('./ytt.js'),
  kpt: () => import('./kpt.js'),
  jsonnet: () => import('./jsonnet.js'),
  cue: () => import('./cue.js'),
  helmfile: () => import('./helmfile.js'),
  sops: () => import('./sops.js'),
  kbld: () => import('./kbld.js'),
};

export async function runStep({ name, options }: StepChoice, pieces: Piece[], context: StepContext): Promise<Piece[]> {
  const module = (await STEPS[name]()) as Record<StepName, RenderStep<typeof options>>;
  return module[name](options, pieces, context);
}
