import type { StepOptions } from '../config/steps.js';
import { readYaml } from '../kube/yaml/read.js';
import { writeYaml, writeYamlStream } from '../kube/yaml/write.js';
import { mapValues } from '../system/collections.js';
import { WaybillError, type Problem } from '../system/errors.js';
import { objectsAt, stringAt, toJson, type Json, type JsonObject } from '../system/json.js';
import { programError, type RunResult } from '../system/programs.js';
import { redact } from '../system/redact.js';
import { combine, Handover } from './handover.js';
import { readOutput, type Resource } from './resource.js';
import type { StepContext } from './step.js';

export interface Filter {
  name: string;
  options: Pick<StepOptions<'command'>, 'protocol' | 'config' | 'output'>;
  values: JsonObject;
  run: (input: string) => Promise<RunResult>;
}

/** Pipes the objects so far through a program, as a YAML stream or as a KRM function's `ResourceList`. */
export async function pipeThrough(
  { name, options, values, run }: Filter,
  resources: Resource[],
  context: StepContext,
): Promise<Resource[]> {
  const handover = new Handover();
  const items = handover.give(resources);
  const isKrm = options.protocol === 'krm';
  const data = mapValues(values, (value) => (typeof value === 'string' ? value : toJson(value)));
  const functionConfig = (options.config as JsonObject | undefined) ?? {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: 'values' },
    data,
  };
  const result = await run(
    isKrm
      ? writeYaml({ apiVersion: 'config.kubernetes.io/v1', kind: 'ResourceList', items, functionConfig })
      : writeYamlStream(items),
  );
  if (isKrm) reportResults(name, result.stdout, resources, context);
  if (result.code !== 0) {
    // What it writes to stdout is its product, and is shown only if stderr gives no reason.
    const printed = result.stderr ? '' : messagesIn(result.stdout);
    throw programError(name, result, 'render-failed', context.place, printed);
  }
  return combine(
    resources,
    handover.takeBack(readOutput(result.stdout, name, context.place, context)),
    options.output,
    context,
  );
}

const OBJECT_KEY = /(^|[\s{,])["']?(apiVersion|kind)["']?\s*:/;
/** A line of an object: indented, punctuation, a field that opens a map or a list, or one of an object's own fields. */
const OBJECT_LINE = /^([\s#{}[\]"'-]|[\w.-]+:\s*($|[{[|>&*!])|(apiVersion|kind|type|immutable|data|stringData):)/;

/** What a program has printed beside objects. Those may hold secrets that no one has seen yet. */
function messagesIn(stdout: Buffer): string {
  const lines = stdout
    .toString()
    .split(/^---.*$/m)
    .flatMap((part) => {
      const hasObject = OBJECT_KEY.test(part);
      return part.split(/\r?\n/).filter((line) => !hasObject || !(OBJECT_LINE.test(line) || OBJECT_KEY.test(line)));
    });
  return redact(lines.filter((line) => line.trim()).join('\n'));
}

function reportResults(name: string, stdout: Buffer, resources: Resource[], context: StepContext): void {
  let list: Json | undefined;
  try {
    list = readYaml(stdout, name)[0]?.value;
  } catch {
    // Reading it as objects says what is wrong with it.
  }
  const errors: Problem[] = [];
  for (const result of objectsAt(list, 'results')) {
    const [kind, objectName] = ['kind', 'name'].map((field) => stringAt(result, 'resourceRef', field));
    const about = [kind && `${kind} "${objectName ?? ''}"`, stringAt(result, 'field', 'path')]
      .filter(Boolean)
      .join(', ');
    const message = redact([name, about, stringAt(result, 'message')].filter(Boolean).join(': '));
    const place =
      resources.find(({ object }) => object.kind === kind && object.metadata.name === objectName)?.placeOf() ??
      context.place;
    const severity = stringAt(result, 'severity') ?? 'error';
    if (severity === 'error') errors.push({ message, place });
    else context.emit(severity === 'warning' ? { type: 'warning', message, place } : { type: 'info', message });
  }
  if (errors.length > 0) throw new WaybillError('render-failed', errors);
}
