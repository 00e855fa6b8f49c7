import path from 'node:path';
import { asProfileName, DEFAULT_PROFILE } from '../../bundle/names.js';
import { defaultName } from '../../config/default-name.js';
import type { Overrides, Profile, Project } from '../../config/model.js';
import { cached, unique } from '../../system/collections.js';
import { info, shownPath, type Context } from '../../system/context.js';
import { badInput, WaybillError } from '../../system/errors.js';
import { at, objectsAt, stringAt } from '../../system/json.js';
import { suggest } from '../../system/words.js';
import { stateFilesOf, textOf, writtenEnvironments } from './files.js';
import { profileOf } from './profile.js';
import { preparePrograms, type Programs } from './program.js';
import { resolver, type ResolvedState } from './resolve.js';
import { environmentsOf, splitStates, type BuiltState } from './state.js';

/** Reads a helmfile through the real helmfile: each release is an app, and each environment a profile. */
export async function readHelmfile(
  source: string,
  scratch: string,
  overrides: Overrides,
  context: Context,
): Promise<Project> {
  const place = { file: shownPath(context, source) };
  const root = path.dirname(source);
  const files = stateFilesOf(source, context);
  const programs = await preparePrograms(path.join(scratch, '.helmfile'), place, context);
  const resolve = resolver(programs, root, context);
  const { namespace } = overrides;

  const build = builder(programs, namespace, context);
  const declared = () => declaredEnvironments(files, build, context);

  const isChosen = overrides.profiles.length > 0;
  const environments = isChosen ? unique(overrides.profiles) : await declared();
  const profiles: Profile[] = [];
  for (const environment of environments) {
    const states: ResolvedState[] = [];
    try {
      for (const file of files) {
        const built = await build(file, environment);
        // A preview's values templates see its namespace, unless the helmfile has one of its own, which helmfile insists on.
        const preview = built.some(({ value }) => stringAt(value, 'namespace')) ? undefined : overrides.preview;
        states.push(...(await resolve({ file, environment, namespace: preview ?? namespace }, built)));
      }
    } catch (error) {
      throw isChosen || environments.length === 1 ? error : withRemedy(error, environment);
    }
    if (states.some(({ releases }) => releases.length > 0)) profiles.push(profileOf(environment, states, overrides));
    else if (isChosen) throw nothingIn(environment, await declared(), place);
    else
      info(
        context,
        `Environment ${environment} installs no release, so there is no profile ${asProfileName(environment)}.`,
      );
  }
  if (profiles.length === 0)
    throw badInput('The helmfile installs no release in any environment. Check its releases.', place);
  const named = /^helmfile\.(d|ya?ml)\b/.test(path.basename(source)) ? root : source.replace(/\.gotmpl$/, '');
  return { name: overrides.name ?? (await defaultName(named, context)), profiles };
}

/** helmfile's users name one environment at a time, and may not have what the others need. */
function withRemedy(error: unknown, environment: string): unknown {
  if (!(error instanceof WaybillError) || error.code !== 'render-failed') return error;
  const remedy = `Every environment is rendered. To go without ${environment}, name the others with --profile.`;
  return new WaybillError(
    error.code,
    error.problems.map((each) => ({ ...each, message: `${each.message}\n${remedy}` })),
    error,
  );
}

function nothingIn(environment: string, declared: string[], place: { file: string }): WaybillError {
  return declared.includes(environment) || environment === DEFAULT_PROFILE
    ? badInput(
        `Environment ${environment} installs no release. Choose another, or remove what is deployed with "waybill delete".`,
        place,
      )
    : badInput(`There is no environment "${environment}". ${suggest(environment, declared)}`, place);
}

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
async function declaredEnvironments(files: string[], build: Build, context: Context): Promise<string[]> {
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
