import { randomUUID } from 'node:crypto';
import path from 'node:path';
import type { StepOptions } from '../../config/steps.js';
import { toPosix } from '../../system/context.js';
import { badInput } from '../../system/errors.js';
import { parseJson, stringAt, toJson } from '../../system/json.js';
import { ask, findProgram, inheritedEnvironment, programError, run } from '../../system/programs.js';
import { pipeThrough } from '../filter.js';
import { withInputCopy } from '../input-copy.js';
import type { StepRunner, StepContext } from '../step.js';
import { valuesOf } from '../values.js';

const SANDBOX = [
  ...['--network=none', '--cap-drop=all', '--security-opt=no-new-privileges', '--user=65534:65534'],
  ...['--read-only', '--tmpfs=/tmp'],
  // The output is manifests, Secrets among them, which a log driver would keep or send on.
  '--log-driver=none',
];
const MOUNT = '/inputs';

export const containerStep: StepRunner<StepOptions<'container'>> = async (options, resources, context) => {
  const engine = await findEngine(options.engine, context);
  const { id, dependency } = await provideImage(engine, options.image, context);
  const values = await valuesOf(options, context);
  // Under Actions Runner Controller the engine runs in another container, which shares only the runner's work folder.
  const parent = context.env.RUNNER_TEMP || undefined;
  return withInputCopy([], { ...options, parent }, context, async (copy) => {
    const name = `waybill-${randomUUID()}`;
    const inside = (file: string) => path.posix.join(MOUNT, toPosix(path.relative(copy.root, file)));
    const variables = { ...copy.declared, WAYBILL_VALUES: inside(copy.write('values.json', toJson(values))) };
    const args = [
      ...['run', '--rm', '--interactive', `--name=${name}`, '--pull=never', ...SANDBOX],
      ...[`--volume=${copy.root}:${MOUNT}:ro,z`, `--workdir=${inside(copy.cwd)}`],
      // Podman would pass on the proxy variables, which can hold credentials.
      ...(path.basename(engine).startsWith('podman') ? ['--http-proxy=false'] : []),
      // Only the names, so that the values stay out of the process list.
      ...Object.keys(variables).map((variable) => `--env=${variable}`),
      ...(options.entrypoint ? [`--entrypoint=${options.entrypoint}`] : []),
      ...[id, ...(options.args ?? [])],
    ];
    const env = { ...inheritedEnvironment(context.env), ...variables };
    // Stopping the client does not stop the container.
    const stopWith = [engine, 'kill', name];
    const start = (input: string) => run(context, engine, args, { input, env, stopWith, ...context.limits });
    const result = await pipeThrough({ name: options.image, options, values, run: start }, resources, context);
    return { resources: result, dependencies: [dependency] };
  });
};

async function findEngine(wanted: string | undefined, context: StepContext): Promise<string> {
  const [docker, podman] = ['docker', 'podman'].map((name) =>
    (wanted ?? name) === name ? findProgram(context.env, name) : undefined,
  );
  const isRunning = async (client: string) =>
    (await ask(context, client, ['version', '--format={{.Server.Version}}'])) !== undefined;
  const engine = docker && (!podman || (await isRunning(docker))) ? docker : podman;
  if (!engine)
    throw badInput(`A container step needs ${wanted ?? 'Docker or Podman'} on PATH. Install it.`, context.place);
  return engine;
}

/** The image's id, so that exactly that one runs, and its digest for the provenance. */
async function provideImage(engine: string, image: string, context: StepContext) {
  const inspect = async () => parseJson((await ask(context, engine, ['image', 'inspect', image])) ?? '');
  let facts = await inspect();
  if (!facts) {
    const pulled = await run(context, engine, ['pull', '--quiet', image], context.limits);
    if (pulled.code !== 0) throw programError(`Pulling ${image}`, pulled, 'program-failed', context.place);
    facts = await inspect();
  }
  await context.reads.note('image', `${path.basename(engine)} ${image}`);
  const id = stringAt(facts, 0, 'Id') ?? image;
  const digest =
    /sha256:(\w+)$/.exec(image)?.[1] ?? (stringAt(facts, 0, 'RepoDigests', 0) ?? id).replace(/.*sha256:/, '');
  return { id, dependency: { uri: `oci://${image}`, digest: { sha256: digest } } };
}
