import path from 'node:path';
import type { StepOptions } from '../../config/steps.js';
import { toJson } from '../../system/json.js';
import { combine, Handover, objectsWithin } from '../handover.js';
import { useTool, withInputCopy } from '../input-copy.js';
import { readOutput } from '../piece.js';
import type { RenderStep } from '../step.js';
import { valuesOf } from '../values.js';

/** The program reads `std.extVar('values')`, `'profile'` and `'objects'`. */
export const jsonnet: RenderStep<StepOptions<'jsonnet'>> = async (options, pieces, context) => {
  const { libraries = [], output = 'add' } = options;
  const [program, values] = [await useTool('jsonnet', context), await valuesOf(options, context)];
  return withInputCopy([path.dirname(options.path), ...libraries], options, context, async (copy) => {
    const handover = new Handover();
    const args = [
      ...libraries.flatMap((library) => ['--jpath', copy.pathOf(library)]),
      ...['--ext-code-file', `values=${copy.write('values.json', toJson(values))}`],
      ...['--ext-code-file', `objects=${copy.write('objects.json', toJson(handover.give(pieces)))}`],
      ...['--ext-str', `profile=${context.profile.name}`, '--', copy.pathOf(options.path)],
    ];
    const result = readOutput(await copy.run(program, args), 'jsonnet', context.place, context, objectsWithin);
    return combine(pieces, handover.takeBack(result), output, context);
  });
};
