import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isSafePath } from '../../bundle/names.js';
import { STEP_OPTIONS, type StepOptions } from '../../config/steps.js';
import { writeYaml } from '../../kube/yaml/write.js';
import { warn } from '../../system/context.js';
import { badInput, messageOf, WaybillError, type Place } from '../../system/errors.js';
import { at, decodeJson, encodeJson, isObject, objectAt, toJson, type Json } from '../../system/json.js';
import { programError } from '../../system/programs.js';
import { redact } from '../../system/redact.js';
import { schemaProblems } from '../../system/schema.js';
import { combine, Handover } from '../handover.js';
import { withInputCopy, type InputCopy } from '../input-copy.js';
import { toResources } from '../resource.js';
import { HOST_ARGUMENT, type Message, type Reply, type Start } from '../script/protocol.js';
import { stripTypes } from '../script/strip-types.js';
import { joinFindings, type StepContext, type StepOutput, type StepRunner } from '../step.js';
import { valuesOf } from '../values.js';
import { chartOutput } from './helm.js';
import { kustomizeStep } from './kustomize.js';

export const scriptStep: StepRunner<StepOptions<'script'>> = async (options, resources, context) => {
  const values = await valuesOf(options, context);
  const place = { file: context.sources.shown(context.sources.resolve(options.path)) };
  const handover = new Handover();
  const { result, findings } = await withInputCopy([options.path], options, context, (copy) => {
    const { profile, app, images } = context;
    const file = path.join(copy.cwd, copy.pathOf(options.path));
    const start = {
      marker: randomUUID(),
      file,
      values,
      profile: profile.name,
      namespace: app.namespace,
      images,
      objects: handover.give(resources),
    };
    return converse(start, { copy, handover, place }, context);
  });

  const [objects, files] = Array.isArray(result) ? [result] : [at(result, 'objects'), objectAt(result, 'files')];
  if (!objects && !files) throw badInput('The script must return a list of objects, or {objects, files}.', place);
  const contents = Object.entries(files ?? {}).map(
    ([name, content]) => [checkedPath(name, place), Buffer.from(textOf(name, content))] as const,
  );
  const output = { ...findings, files: new Map(contents) };
  if (!objects) return { ...output, resources };
  const returned = toResources([
    { value: ([objects] as unknown[]).flat(Infinity).filter(Boolean) as Json[], placeOf: () => place },
  ]);
  return { ...output, resources: combine(resources, handover.takeBack(returned), options.output, context) };
};

function checkedPath(name: string, place: Place): string {
  if (!isSafePath(name) || /[<>"|?*]/.test(name))
    throw badInput(`"${name}" cannot be a file of the bundle. Use a plain relative path.`, place);
  return name;
}

/** Data is written in the format of the file's name. */
function textOf(name: string, content: Json = null): string {
  return typeof content === 'string'
    ? content
    : name.endsWith('.json')
      ? `${toJson(content, 2)}\n`
      : writeYaml(content);
}

/** Runs the script in a process of its own, answers its calls, and returns its result. */
async function converse(
  start: Start,
  { copy, handover, place }: { copy: InputCopy; handover: Handover; place: Place },
  context: StepContext,
) {
  const { sources } = context;
  const placeOf = (file: string, line?: number) => ({
    file: sources.shown(sources.resolve(path.relative(copy.cwd, file))),
    line,
  });
  const placeIn = (stack: string) => {
    const frames = [...stack.matchAll(/(file:\/\/\S+?):(\d+):\d+/g)];
    const [, url, line] =
      frames.find(([, each]) => each?.startsWith(pathToFileURL(copy.root).href) && !each.includes('/node_modules/')) ??
      [];
    return url ? placeOf(fileURLToPath(url), Number(line)) : place;
  };
  await stripTypes(copy.root, placeOf);

  let ending: Extract<Message, { type: 'error' | 'result' }> | undefined;
  const called: StepOutput[] = [];
  const handle = async (message: Message): Promise<Reply> => {
    if (message.type === 'warn') warn(context, redact(message.message), placeIn(message.stack));
    else if (message.type === 'error' || message.type === 'result') ending = message;
    else {
      const output = await call(message.type, message.options, context);
      called.push(output);
      return { objects: handover.give(output.resources) };
    }
    return {};
  };
  const answer = async (line: string) => {
    if (!line.startsWith(start.marker)) return undefined;
    return encodeJson(
      await handle(decodeJson(line.slice(start.marker.length)) as Message).catch((error: unknown) => ({
        error: messageOf(error),
      })),
    );
  };
  const result = await copy.attempt(process.execPath, ['--no-warnings', context.entry, HOST_ARGUMENT], {
    input: `${encodeJson(start)}\n`,
    answer,
  });
  if (ending?.type === 'error')
    throw badInput(redact(ending.message).replaceAll(copy.cwd + path.sep, ''), placeIn(ending.stack));
  if (!ending) throw programError('The script', result, 'render-failed', place);
  return { result: ending.result, findings: joinFindings(called) };
}

async function call(name: 'helm' | 'kustomize', options: Json, context: StepContext): Promise<StepOutput> {
  const { data, error } = STEP_OPTIONS[name].safeParse(options);
  if (error)
    throw new WaybillError(
      'invalid-source',
      schemaProblems(error, options, () => undefined),
    );
  return isObject(data) && 'chart' in data
    ? chartOutput(data as StepOptions<'helm'>, context)
    : kustomizeStep(data, [], context);
}
