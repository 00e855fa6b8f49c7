import type { StepOptions } from '../../config/steps.js';
import { writeYaml, writeYamlStream } from '../../kube/yaml/write.js';
import { Handover } from '../handover.js';
import { useTool, withInputCopy } from '../input-copy.js';
import { readOutput } from '../piece.js';
import type { RenderStep } from '../step.js';
import { valuesOf } from '../values.js';

/** The objects so far are ytt's first file, so that its overlays apply to them. */
export const ytt: RenderStep<StepOptions<'ytt'>> = async (options, pieces, context) => {
  const [program, values] = [await useTool('ytt', context), await valuesOf(options, context)];
  return withInputCopy(options.paths, options, context, async (copy) => {
    const handover = new Handover();
    const args = [
      ...(pieces.length > 0 ? ['--file=-'] : []),
      ...options.paths.map((path) => `--file=${copy.pathOf(path)}`),
      ...(Object.keys(values).length > 0 ? [`--data-values-file=${copy.write('values.yaml', writeYaml(values))}`] : []),
      ...(options.ignoreUnknownComments ? ['--ignore-unknown-comments'] : []),
      ...(options.strict ? ['--strict'] : []),
      ...(options.fileMarks ?? []).map((mark) => `--file-mark=${mark}`),
    ];
    const output = await copy.run(program, args, { input: writeYamlStream(handover.give(pieces)) });
    return handover.takeBack(readOutput(output, 'ytt', context.place, context));
  });
};
