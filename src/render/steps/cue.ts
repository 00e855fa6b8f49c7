import path from 'node:path';
import type { StepOptions } from '../../config/steps.js';
import { statOf } from '../../system/files.js';
import { toJson, type JsonObject } from '../../system/json.js';
import { combine, Handover, objectsWithin } from '../handover.js';
import { useTool, withInputCopy } from '../input-copy.js';
import { readOutput } from '../resource.js';
import type { StepRunner } from '../step.js';
import { valuesOf } from '../values.js';

/** The values are unified with the field `values`. A program that replaces the objects so far finds them in `input`. */
export const cueStep: StepRunner<StepOptions<'cue'>> = async (options, resources, context) => {
  const { sources } = context;
  const { valuesAt = 'values', output = 'add' } = options;
  const [tool, values] = [await useTool('cue', context), await valuesOf(options, context)];
  const module = moduleOf(sources.resolve(options.path));
  return withInputCopy([module ? sources.relative(module) : options.path], options, context, async (copy) => {
    const handover = new Handover();
    const nested = valuesAt
      .split('.')
      .filter(Boolean)
      .reduceRight<JsonObject>((inner, field) => ({ [field]: inner }), values);
    const data = {
      ...(Object.keys(values).length > 0 && nested),
      ...(output === 'replace' && { input: handover.give(resources) }),
    };
    const args = [
      'export',
      ...(options.files?.map((file) => `./${path.posix.normalize(file)}`) ?? ['.']),
      copy.write('data.json', toJson(data)),
      '--out=json',
      ...(options.expression ? [`--expression=${options.expression}`] : []),
    ];
    const exported = await copy.run(tool.path, args, { cwd: path.join(copy.cwd, copy.pathOf(options.path)) });
    const isOurs = (key: string) =>
      !options.expression && (key === 'input' || key === valuesAt) && Object.hasOwn(data, key);
    const result = readOutput(exported, 'cue', context.place, context, (value) => {
      return objectsWithin(
        Object.keys(value ?? {}).some(isOurs)
          ? { ...(value as JsonObject), input: undefined, [valuesAt]: undefined }
          : value,
      );
    });
    return { resources: combine(resources, handover.takeBack(result), output, context), tools: { cue: tool.version } };
  });
};

function moduleOf(folder: string): string | undefined {
  if (statOf(path.join(folder, 'cue.mod'))) return folder;
  return path.dirname(folder) === folder ? undefined : moduleOf(path.dirname(folder));
}
