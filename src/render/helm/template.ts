import path from 'node:path';
import type { StepOptions } from '../../config/steps.js';
import { annotationOf, HELM_HOOK } from '../../kube/object.js';
import { unique } from '../../system/collections.js';
import { statOf, writeTree } from '../../system/files.js';
import { at, parseJson, stringAt, type JsonObject } from '../../system/json.js';
import { decodeText } from '../../system/text.js';
import { bareApis } from '../facts/bare-cluster.js';
import { readOutput, type Piece } from '../piece.js';
import type { StepContext } from '../step.js';
import type { Tree } from '../tree.js';
import { apiArguments, narrowingTemplate } from './capabilities.js';
import type { Chart } from './chart.js';
import type { Helm } from './program.js';
import { questionsOf } from './questions.js';
import type { Templates } from './template-sources.js';
import { valueArguments } from './value-arguments.js';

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

/** The objects of the templates whose text differs between two runs. */
export interface Difference {
  before: ChartPiece[];
  after: ChartPiece[];
}

export interface Templater {
  template: Template;
  /** What the chart may ask about APIs, and those that the bundle itself installs. */
  questions: string[];
  installed: string[];
  /** How an install differs from one that it is given if the chart is told of other APIs. */
  compareWith: (install: Output, apis: string[]) => Promise<Difference>;
}

/** Prepares a chart for rendering with the step's options, as often as it takes. */
export async function templater(
  { chart, tree, templates }: { chart: Chart; tree: Tree; templates: Templates },
  options: StepOptions<'helm'>,
  scratch: string,
  helm: Helm,
  context: StepContext,
): Promise<Templater> {
  const { app } = context;
  const { namespace = app.namespace, kubeVersion = context.profile.kubeVersion } = options;
  writeTree(chart.folder, [[PROBE, probe(Boolean(statOf(path.join(chart.folder, 'templates/NOTES.txt'))))]]);
  const releaseName =
    options.releaseName ?? (app.deployer.name === 'helm' ? app.deployer.options.releaseName : undefined);
  const values = await valueArguments(options, scratch, context);
  const args = [
    ...['template', releaseName ?? app.name, chart.folder, `--namespace=${namespace}`, '--include-crds'],
    ...(kubeVersion ? [`--kube-version=${kubeVersion}`] : []),
    ...values.args,
  ];

  const questions = questionsOf(templates, [textOfFiles(tree, /(^|\/)values\.yaml$/), values.text].join('\n'));
  const served = [...(context.profile.facts?.apis ?? bareApis(kubeVersion)), ...(options.apiVersions ?? [])];
  const installed = await context.chartApis.installedFor(
    questions ?? [],
    served,
    () => textOfFiles(tree, /(^|\/)crds\//),
    async () => {
      await context.reads.note('neededApis', '');
      return context.reads.neededApis();
    },
  );
  const narrowing = questions && narrowingTemplate(templates);
  if (narrowing) writeTree(chart.folder, [narrowing]);
  const run = (apis: string[], flags: string[]) =>
    helm('helm template', [...args, ...(questions ? apiArguments(apis, questions) : []), ...flags]);

  return {
    questions: questions ?? [],
    installed,
    template: async (...flags) => parseOutput(await run(unique([...served, ...installed]), flags), chart, context),
    async compareWith(install, apis) {
      const [before, after] = [partsOf(install.text), partsOf(await run(apis, []))];
      const quiet = { ...context, emit: () => undefined };
      const only = (parts: string[], others: Set<string>) =>
        parts
          .filter((part) => !others.has(part))
          .flatMap((part) => piecesOf(part, chart, quiet))
          .filter((piece) => !isProbe(piece));
      return { before: only(before, new Set(after)), after: only(after, new Set(before)) };
    },
  };
}

const textOfFiles = (tree: Tree, names: RegExp) =>
  [...tree].flatMap(([name, content]) => (names.test(name) ? decodeText(content).text : [])).join('\n');

const partsOf = (text: string) => text.split(/^---\n(?=# Source: )/m);
const isProbe = ({ template }: ChartPiece) => template.endsWith(PROBE);

function piecesOf(part: string, chart: Chart, context: StepContext): ChartPiece[] {
  const template = /^# Source: (.*)/.exec(part)?.[1] ?? '';
  const inCrds = /(^|\/)crds\//.test(template) && !template.includes('/templates/');
  return readOutput(part, 'helm', placeOfTemplate(chart, template, context), context).map((piece) => {
    return { ...piece, template, role: inCrds ? 'crd' : annotationOf(piece.object, HELM_HOOK) ? 'hook' : undefined };
  });
}

function parseOutput(text: string, chart: Chart, context: StepContext): Output {
  const all = partsOf(text).flatMap((part) => piecesOf(part, chart, context));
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
