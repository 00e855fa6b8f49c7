import type { StepChoice, StepName, StepOptions } from '../../config/steps.js';
import type { Resource } from '../resource.js';
import type { StepContext, StepOutput, StepRunner } from '../step.js';

/** A step is loaded when an app has it. */
const STEPS: { [N in StepName]: () => Promise<StepRunner<StepOptions<N>>> } = {
  manifests: async () => (await import('./manifests.js')).manifestsStep,
  kustomize: async () => (await import('./kustomize.js')).kustomizeStep,
  helm: async () => (await import('./helm.js')).helmStep,
  script: async () => (await import('./script.js')).scriptStep,
  command: async () => (await import('./command.js')).commandStep,
  container: async () => (await import('./container.js')).containerStep,
  ytt: async () => (await import('./ytt.js')).yttStep,
  kpt: async () => (await import('./kpt.js')).kptStep,
  jsonnet: async () => (await import('./jsonnet.js')).jsonnetStep,
  cue: async () => (await import('./cue.js')).cueStep,
  helmfile: async () => (await import('./helmfile.js')).helmfileStep,
  sops: async () => (await import('./sops.js')).sopsStep,
  kbld: async () => (await import('./kbld.js')).kbldStep,
};

export async function runStep(
  { name, options }: StepChoice,
  resources: Resource[],
  context: StepContext,
): Promise<StepOutput> {
  const step = (await STEPS[name]()) as StepRunner<typeof options>;
  return step(options, resources, context);
}
