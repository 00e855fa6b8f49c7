import type { StepChoice, StepName, StepOptions } from '../../config/steps.js';
import type { Piece } from '../piece.js';
import type { RenderStep, StepContext } from '../step.js';
import { helm } from './helm.js';
import { kustomize } from './kustomize.js';
import { manifests } from './manifests.js';

const STEPS: { [N in StepName]: RenderStep<StepOptions<N>> } = { manifests, kustomize, helm };

export function runStep({ name, options }: StepChoice, pieces: Piece[], context: StepContext): Promise<Piece[]> {
  return (STEPS[name] as RenderStep<typeof options>)(options, pieces, context);
}
