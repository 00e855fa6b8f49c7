import path from 'node:path';
import type { StepOptions } from '../../config/steps.js';
import { annotationOf } from '../../kube/object.js';
import { writeYaml } from '../../kube/yaml/write.js';
import { statOf, writeTree } from '../../system/files.js';
import { at, parseJson, stringAt, type JsonObject } from '../../system/json.js';
import { CREDENTIAL_NAME } from '../../system/redact.js';
import { decodeText } from '../../system/text.js';
import { readOutput, type Piece } from '../piece.js';
import { taint } from '../secrets.js';
import type { StepContext } from '../step.js';
import { readSourceFile, valuesOf } from '../values.js';
import type { Chart } from './chart.js';
import type { Helm } from './program.js';

export const HOOK = 'helm.sh/hook';

export interface ChartPiece extends Piece {
  /** Its template, as Helm names it: `chart/charts/subchart/templates/x.yaml`. */
  template: string;
}

/** One run of `helm template`. */
export interface Output {
  text: string;
  pieces: ChartPiece[];
  notes: string;
  metadata: JsonObject;
  kubeVersion: string;
  apiVersions: string[];
}

export type Template = (...flags: string[]) => Promise<Output>;

/** Helm renders top-level templates last, in reverse order of name, so this one cannot disturb the chart's own. */
const PROBE = 'templates/0000-waybill-probe.yaml';

/** `helm template` prints neither the notes nor the capabilities, so a template of ours does. */
function probe(hasNotes: boolean): string {
  const notes = hasNotes ? '(include (print .Template.BasePath "/NOTES.txt") .)' : '""';
  const facts = `dict "notes" ${notes} "kubeVersion" .Capabilities.KubeVersion.Version "apiVersions" .Capabilities.APIVersions`;
  return `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: waybill-probe\ndata:\n  facts: "{{ ${facts} | toJson | b64enc }}"\n`;
}

export function placeOfTemplate(chart: Chart, template: string, context: StepContext) {
  const file = chart.local && path.posix.join(chart.local, template.slice(template.indexOf('/') + 1));
  return file && statOf(path.resolve(context.cwd, file)) ? { file } : { file: template };
}

/** Prepares a chart for rendering with the step's options, as often as it takes. */
export async function templater(
  chart: Chart,
  options: StepOptions<'helm'>,
  scratch: string,
  helm: Helm,
  context: StepContext,
): Promise<Template> {
  const { app } = context;
  const { namespace = app.namespace, kubeVersion = context.profile.kubeVersion } = options;
  writeTree(chart.folder, [[PROBE, probe(Boolean(statOf(path.join(chart.folder, 'templates/NOTES.txt'))))]]);
  const releaseName =
    options.releaseName ?? (app.deployer.name === 'helm' ? app.deployer.options.releaseName : undefined);
  const args = [
    ...['template', releaseName ?? app.name, chart.folder, `--namespace=${namespace}`, '--include-crds'],
    ...(kubeVersion ? [`--kube-version=${kubeVersion}`] : []),
    ...(options.apiVersions ?? []).map((version) => `--api-versions=${version}`),
    ...(await valueArguments(options, scratch, context)),
  ];
  return async (...flags) => parseOutput(await helm('helm template', [...args, ...flags]), chart, context);
}

/** Helm merges the layers itself, because a null in one of them has to reach the chart's defaults. */
async function valueArguments(options: StepOptions<'helm'>, scratch: string, context: StepContext): Promise<string[]> {
  const { valuesFiles = [], values = {}, set = [] } = options;
  const chartOverrides = context.secretInputs.value(context.app.chartOverrides ?? { files: [], set: [], literal: [] });
  if (options.schemas) await valuesOf({ ...options, valuesFiles: [...valuesFiles, ...chartOverrides.files] }, context);
  const read = async (file: string) => {
    const bytes = await readSourceFile(file, context);
    // Helm 4 fails on UTF-16.
    const { text, lossy } = decodeText(bytes);
    return [path.basename(file), lossy ? bytes : text] as const;
  };
  const inline = [values as JsonObject, ...context.decrypted].map((layer) => ['values', writeYaml(layer)] as const);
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
    ...chartOverrides.set.flatMap((pairs) => [...pairs.matchAll(/([^=,]+)=((?:\\.|[^,])*)/gs)]),
    ...chartOverrides.literal.flatMap((pair) => [...pair.matchAll(/^([^=]+)=(.*)/gs)]),
  ];
  for (const [, key = '', value = ''] of given) {
    if (CREDENTIAL_NAME.test(key) && !/existing/i.test(key)) taint(value, context);
  }
  return [
    ...files.map(([name]) => `--values=${path.join(scratch, name)}`),
    ...[...set, ...chartOverrides.set].map((pair) => `--set=${pair}`),
    ...chartOverrides.literal.map((pair) => `--set-literal=${pair}`),
  ];
}

function parseOutput(text: string, chart: Chart, context: StepContext): Output {
  const all = text.split(/^---\n(?=# Source: )/m).flatMap((part) => {
    const template = /^# Source: (.*)/.exec(part)?.[1] ?? '';
    const inCrds = /(^|\/)crds\//.test(template) && !template.includes('/templates/');
    return readOutput(part, 'helm', placeOfTemplate(chart, template, context), context).map((piece): ChartPiece => {
      return { ...piece, template, role: inCrds ? 'crd' : annotationOf(piece.object, HOOK) ? 'hook' : undefined };
    });
  });
  const isProbe = ({ template }: ChartPiece) => template.endsWith(PROBE);
  const facts = parseJson(Buffer.from(stringAt(all.find(isProbe)?.object, 'data', 'facts') ?? '', 'base64'));
  return {
    text,
    pieces: all.filter((piece) => !isProbe(piece)),
    notes: stringAt(facts, 'notes') ?? '',
    metadata: chart.metadata,
    kubeVersion: stringAt(facts, 'kubeVersion') ?? '',
    apiVersions: [at(facts, 'apiVersions')].flat().filter((each) => typeof each === 'string'),
  };
}
