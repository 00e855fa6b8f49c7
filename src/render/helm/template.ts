import path from 'node:path';
import type { StepOptions } from '../../config/steps.js';
import { annotationOf } from '../../kube/object.js';
import { writeYaml } from '../../kube/yaml/write.js';
import { readInput, statOf, writeTree } from '../../system/files.js';
import { at, parseJson, stringAt, type JsonObject } from '../../system/json.js';
import { registerSecret } from '../../system/redact.js';
import { decodeText } from '../../system/text.js';
import { readOutput, type Piece } from '../piece.js';
import type { StepContext } from '../step.js';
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
export function templater(
  chart: Chart,
  options: StepOptions<'helm'>,
  scratch: string,
  helm: Helm,
  context: StepContext,
): Template {
  const { app } = context;
  writeTree(chart.folder, [[PROBE, probe(Boolean(statOf(path.join(chart.folder, 'templates/NOTES.txt'))))]]);
  const releaseName =
    options.releaseName ?? (app.deployer.name === 'helm' ? app.deployer.options.releaseName : undefined);
  const args = [
    ...['template', releaseName ?? app.name, chart.folder, `--namespace=${app.namespace}`, '--include-crds'],
    ...(options.kubeVersion ? [`--kube-version=${options.kubeVersion}`] : []),
    ...(options.apiVersions ?? []).map((version) => `--api-versions=${version}`),
    ...valueArguments(options, scratch, context),
  ];
  return async (...flags) => parseOutput(await helm('helm template', [...args, ...flags]), chart, context);
}

function valueArguments(
  { valuesFiles = [], values, set = [] }: StepOptions<'helm'>,
  scratch: string,
  context: StepContext,
) {
  const { folder, chartOverrides = { files: [], set: [] } } = context.app;
  const read = (file: string) => {
    const bytes = readInput(context, path.resolve(folder, file));
    // Helm 4 fails on UTF-16.
    const { text, lossy } = decodeText(bytes);
    return [path.basename(file), lossy ? bytes : text] as const;
  };
  const layers = [
    ...valuesFiles.map(read),
    ...(values ? [['values', writeYaml(values as JsonObject)] as const] : []),
    ...chartOverrides.files.map(read),
  ];
  // Copies, because Helm cuts a path at each comma. They keep their names for its messages.
  const files = layers.map(
    ([name, content], index) => [`values/${index}/${name.replaceAll(',', '_')}`, content] as const,
  );
  writeTree(scratch, files);
  const pairs = [...set, ...chartOverrides.set];
  for (const pair of pairs)
    registerSecret(/^[^=]*(?:password|passwd|token|secretkey|apikey)=(.*)$/is.exec(pair)?.[1] ?? '');
  return [...files.map(([name]) => `--values=${path.join(scratch, name)}`), ...pairs.map((pair) => `--set=${pair}`)];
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
