import path from 'node:path';
import type { StepOptions } from '../../config/steps.js';
import { writeYaml } from '../../kube/yaml/write.js';
import { LITERAL_PAIR, SET_PAIR } from '../../secrets/render/inputs.js';
import { hidden } from '../../secrets/render/taint.js';
import { credentialsIn } from '../../system/credentials.js';
import { writeTree } from '../../system/files.js';
import type { JsonObject } from '../../system/json.js';
import { decodeText } from '../../system/text.js';
import type { StepContext } from '../step.js';
import { presentFiles, readSourceFile, valuesOf } from '../values.js';

/**
 * A step's values as Helm's arguments, and all their text. Helm merges the layers itself, because a null in one of them
 * has to reach the chart's defaults.
 */
export async function valueArguments(options: StepOptions<'helm'>, scratch: string, context: StepContext) {
  const { values = {}, set = [] } = options;
  const valuesFiles = await presentFiles(options.valuesFiles, context);
  const chartOverrides = context.app.chartOverrides ?? { files: [], set: [], literal: [] };
  const { secretInputs } = context;
  if (options.schemas) await valuesOf({ ...options, valuesFiles: [...valuesFiles, ...chartOverrides.files] }, context);
  const read = async (file: string) => {
    const bytes = await readSourceFile(file, context, 'valuesFile');
    // Helm 4 fails on UTF-16.
    const text = decodeText(bytes);
    return [path.basename(file), text.includes('\ufffd') ? bytes : text] as const;
  };
  const inline = [values as JsonObject, ...context.earlier.decrypted].map(
    (layer) => ['values', writeYaml(layer)] as const,
  );
  const layers = [
    ...(await Promise.all(valuesFiles.map(read))),
    ...inline,
    ...(await Promise.all(chartOverrides.files.map(read))),
  ];
  // Copies, because Helm cuts a path at each comma. They keep their names for its messages.
  const files = layers.map(
    ([name, content], index) => [`values/${index}/${name.replaceAll(',', '_')}`, content] as const,
  );
  writeTree(scratch, files);
  const given = [
    ...chartOverrides.set.flatMap((pairs) => [...pairs.matchAll(SET_PAIR)]),
    ...chartOverrides.literal.flatMap((pair) => [...pair.matchAll(LITERAL_PAIR)]),
  ];
  const secretValues = hidden(given.flatMap(([, key = '', value = '']) => credentialsIn(key, value)));
  // Helm lets --set-string and its kin win over --set, wherever they stand.
  const isOverridden = (flag: string) => given.some(([, key]) => flag.split('=')[1] === key);
  const prepared = context.app.prepared?.helmFlags?.filter((flag) => !isOverridden(flag)) ?? [];
  const args = [
    ...files.map(([name]) => `--values=${path.join(scratch, name)}`),
    ...[...set, ...chartOverrides.set.map((pairs) => secretInputs.setFlag(pairs))].map((pair) => `--set=${pair}`),
    ...prepared.map((flag) => secretInputs.text(flag)),
    ...chartOverrides.literal.map((pair) => `--set-literal=${secretInputs.literalFlag(pair)}`),
  ];
  const text = [
    ...layers.map(([, content]) => content.toString()),
    ...set,
    ...prepared,
    ...chartOverrides.set,
    ...chartOverrides.literal,
  ].join('\n');
  return { args, text, secretValues };
}
