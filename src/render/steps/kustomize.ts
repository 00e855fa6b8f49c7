import path from 'node:path';
import { KUSTOMIZATION_FILES } from '../../config/source.js';
import type { StepOptions } from '../../config/steps.js';
import { shownPath } from '../../system/context.js';
import { badInput } from '../../system/errors.js';
import { findFile } from '../../system/files.js';
import { findProgram, programError, run } from '../../system/programs.js';
import { versionOf } from '../../system/tools.js';
import { readOutput } from '../piece.js';
import type { RenderStep, StepContext } from '../step.js';

export const kustomize: RenderStep<StepOptions<'kustomize'>> = async (options, pieces, context) => {
  const target = path.resolve(context.app.folder, options.path);
  const folder = KUSTOMIZATION_FILES.includes(path.basename(target)) ? path.dirname(target) : target;
  const file = findFile(folder, KUSTOMIZATION_FILES);
  if (!file) throw badInput(`${shownPath(context, folder)} has no kustomization.yaml. Check the path.`, context.place);
  const place = { file: shownPath(context, file) };
  const [program, verb] = await findKustomize(context);
  const result = await run(context, program, [verb, folder]);
  if (result.code !== 0) throw programError('kustomize', result, 'input', place);
  return [...pieces, ...readOutput(result.stdout, 'kustomize', place, context)];
};

async function findKustomize(context: StepContext): Promise<[program: string, verb: string]> {
  const standalone = findProgram(context.env, 'kustomize');
  const program = standalone ?? findProgram(context.env, 'kubectl');
  if (!program) throw badInput('A kustomization needs kustomize or kubectl on PATH. Install one.', context.place);
  const args = standalone ? ['version'] : ['version', '--client'];
  context.tools.kustomize = await versionOf(context, program, args, standalone ? '' : 'Kustomize');
  return [program, standalone ? 'build' : 'kustomize'];
}
