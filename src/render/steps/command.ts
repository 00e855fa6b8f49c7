import path from 'node:path';
import type { StepOptions } from '../../config/steps.js';
import { badInput } from '../../system/errors.js';
import { toJson } from '../../system/json.js';
import { findProgram } from '../../system/programs.js';
import { pipeThrough } from '../filter.js';
import { withInputCopy } from '../input-copy.js';
import type { StepRunner } from '../step.js';
import { valuesOf } from '../values.js';

export const commandStep: StepRunner<StepOptions<'command'>> = async (options, resources, context) => {
  const [name = '', ...args] = options.run;
  const isOwnFile = /[\\/]/.test(name) && !path.isAbsolute(name);
  const installed = isOwnFile ? undefined : findProgram(context.env, name);
  if (!isOwnFile && !installed)
    throw badInput(`The program ${name} is not on PATH. Install it, or write ./${name} for a file.`, context.place);
  if (installed) await context.reads.note('program', name);
  const values = await valuesOf(options, context);
  return withInputCopy(isOwnFile ? [name] : [], options, context, async (copy) => {
    const env = { WAYBILL_VALUES: copy.write('values.json', toJson(values)) };
    const run = (input: string) =>
      copy.attempt(installed ?? path.join(copy.cwd, copy.pathOf(name)), args, { input, env });
    return { resources: await pipeThrough({ name, options, values, run }, resources, context) };
  });
};
