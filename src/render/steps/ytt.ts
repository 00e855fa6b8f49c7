import type { StepOptions } from '../../config/steps.js';
import { writeYaml, writeYamlStream } from '../../kube/yaml/write.js';
import { Handover } from '../handover.js';
import { useTool, withInputCopy } from '../input-copy.js';
import { readOutput } from '../resource.js';
import type { StepRunner } from '../step.js';
import { valuesOf } from '../values.js';

/** The objects so far are ytt's first file, so that its overlays apply to them. */
export const yttStep: StepRunner<StepOptions<'ytt'>> = async (options, resources, context) => {
  const [tool, values] = [await useTool('ytt', context), await valuesOf(options, context)];
  return withInputCopy(options.paths, options, context, async (copy) => {
    const handover = new Handover();
    const args = [
      ...(resources.length > 0 ? ['--file=-'] : []),
      ...options.paths.map((path) => `--file=${copy.pathOf(path)}`),
      ...(Object.keys(values).length > 0 ? [`--data-values-file=${copy.write('values.yaml', writeYaml(values))}`] : []),
      ...(options.ignoreUnknownComments ? ['--ignore-unknown-comments'] : []),
      ...(options.strict ? ['--strict'] : []),
      ...(options.fileMarks ?? []).map((mark) => `--file-mark=${mark}`),
    ];
    const output = await copy.run(tool.path, args, { input: writeYamlStream(handover.give(resources)) });
    return {
      resources: handover.takeBack(readOutput(output, 'ytt', context.place, context)),
      tools: { ytt: tool.version },
    };
  });
};
