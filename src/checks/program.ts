// A `run` check: any program that reads objects from its standard input, and fails if it objects.
import path from 'node:path';
import { withHiddenValues } from '../kube/secrets.js';
import { writeYamlStream } from '../kube/yaml/write.js';
import type { Context } from '../system/context.js';
import { badInput, type Place } from '../system/errors.js';
import { findProgram, inheritedEnvironment, programError, run } from '../system/programs.js';
import { redact } from '../system/redact.js';
import type { BundledObject, Outcome } from './finding.js';

const TIMEOUT = 5 * 60_000;

export interface ProgramCheck {
  run: string[];
  /** Where it runs. */
  folder: string;
  place?: Place;
}

export async function checkWithProgram(
  { run: [name = '', ...args], folder, place }: ProgramCheck,
  profile: string,
  objects: BundledObject[],
  context: Context,
): Promise<Outcome> {
  const isFile = /[\\/]/.test(name);
  const program = findProgram(context.env, isFile ? path.resolve(folder, name) : name);
  if (!program) {
    const remedy = isFile
      ? 'is not an executable file. Check its path and mode.'
      : `is not on PATH. Install it, or write ./${name} for a file.`;
    throw badInput(`The check's program ${name} ${remedy}`, place);
  }
  const result = await run(context, program, args, {
    cwd: folder,
    env: { ...inheritedEnvironment(context.env), WAYBILL_PROFILE: profile },
    input: writeYamlStream(objects.map(({ object, isSecret }) => withHiddenValues(object, isSecret))),
    timeout: TIMEOUT,
  });
  const shown = [name, ...args].join(' ');
  const outcome = { name: shown, objects: objects.length, remarks: [] };
  if (result.code === 0) return outcome;
  const printed = redact(result.stdout.toString());
  const { problems } = programError(`The check ${name}`, result, 'check-failed', place, printed);
  return { ...outcome, remarks: problems.map(({ message }) => ({ level: 'error', message, place })) };
}
