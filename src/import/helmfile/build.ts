import { DEFAULT_PROFILE } from '../../bundle/names.js';
import { cached, unique } from '../../system/collections.js';
import { shownPath, type Context } from '../../system/context.js';
import { badInput } from '../../system/errors.js';
import { at, objectsAt, stringAt } from '../../system/json.js';
import { textOf, writtenEnvironments } from './files.js';
import type { Programs } from './program.js';
import { environmentsOf, splitStates, type BuiltState } from './state.js';

type Build = (file: string, environment: string) => Promise<BuiltState[]>;

/** Runs `helmfile build`, once for each file and environment. */
export function builder(programs: Programs, namespace: string | undefined, context: Context): Build {
  const builds = new Map<string, Promise<BuiltState[]>>();
  const build: Build = async (file, environment) => {
    const { stdout, calls } = await programs.helmfile({ file, environment, namespace }, ['build']);
    const states = splitStates(stdout);
    // helmfile decrypts these with the Helm that the file names, out of the recorder's sight.
    const hasSecrets = states.some(({ value }) => at(value, 'environments', environment, 'secrets', 0));
    if (hasSecrets && !calls.some(({ decrypted }) => decrypted) && /^helmBinary:/m.test(textOf(file, context)))
      throw badInput("With helmBinary, an environment's secrets cannot be told from its other values. Remove it.", {
        file: shownPath(context, file),
      });
    for (const repository of states.flatMap(({ value }) => objectsAt(value, 'repositories')))
      programs.secrets.add(stringAt(repository, 'password') ?? '');
    return states;
  };
  return (file, environment) => cached(builds, `${environment} ${file}`, () => build(file, environment));
}

/** A template can make up environments. helmfile shows those once it has rendered any. */
export async function declaredEnvironments(files: string[], build: Build, context: Context): Promise<string[]> {
  const written = unique(files.flatMap((file) => writtenEnvironments(file, context)));
  const shown: string[] = [];
  for (const file of files) {
    // A failure is reported when its environment is rendered.
    const states = await build(file, written[0] ?? DEFAULT_PROFILE).catch(() => []);
    shown.push(...states.flatMap(environmentsOf));
  }
  const all = unique([...written, ...shown]);
  return all.length > 0 ? all : [DEFAULT_PROFILE];
}
