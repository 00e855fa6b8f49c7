import path from 'node:path';
import type { StepOptions } from '../../config/steps.js';
import { bareApis } from '../../kube/facts/built-in.js';
import { annotationOf, HELM_HOOK } from '../../kube/object.js';
import { cached, unique } from '../../system/collections.js';
import { statOf, writeTree } from '../../system/files.js';
import { at, parseJson, stringAt, type JsonObject } from '../../system/json.js';
import { decodeText } from '../../system/text.js';
import { installedApis } from '../chart-apis.js';
import { readOutput, type Resource } from '../resource.js';
import type { Findings, StepContext } from '../step.js';
import type { Tree } from '../tree.js';
import { apiArguments, narrowingTemplate, questionsOf } from './capabilities.js';
import type { Chart } from './chart.js';
import type { Helm } from './program.js';
import type { ChartSources } from './template-sources.js';
import { valueArguments } from './value-arguments.js';
import { variabilityOf, type Variability } from './variability.js';

export interface ChartResource extends Resource {
  /** Its template, as Helm names it: `chart/charts/subchart/templates/x.yaml`. */
  template: string;
}

/** What one run of `helm template` has printed. */
export interface Printed {
  /** The text of each document, without those of crds/. */
  parts: string[];
  notes: string;
  kubeVersion: string;
  apiVersions: string[];
}

/** The same with its objects. */
export interface Output extends Printed {
  resources: ChartResource[];
  metadata: JsonObject;
}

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
  before: ChartResource[];
  after: ChartResource[];
}

export interface Templater extends Variability {
  /** The first run. */
  install: () => Promise<Printed>;
  template: (...flags: string[]) => Promise<Printed>;
  /** Parses a run. What several runs have printed alike is parsed once, so no object may be changed in place. */
  read: (printed: Printed, onlyTemplates?: string[]) => Output;
  /** What the chart may ask about APIs, and those that the bundle itself installs. */
  questions: string[];
  installed: string[];
  findings: Findings;
  /** How an install differs from one that it is given if the chart is told of other APIs. */
  compareWith: (install: Printed, apis: string[]) => Promise<Difference>;
}

/** Prepares a chart for rendering with the step's options, as often as it takes. */
export async function templater(
  { chart, templates, others }: ChartSources & { chart: Chart },
  options: StepOptions<'helm'>,
  scratch: string,
  helm: Helm,
  context: StepContext,
): Promise<Templater> {
  const { app } = context;
  const { tree } = chart;
  const { namespace = app.namespace, kubeVersion = context.profile.kubeVersion } = options;
  writeTree(chart.folder, [[PROBE, probe(Boolean(statOf(path.join(chart.folder, 'templates/NOTES.txt'))))]]);
  const releaseName =
    options.releaseName ?? (app.deployer.name === 'helm' ? app.deployer.options.releaseName : undefined);
  const values = await valueArguments(options, scratch, context);
  const args = [
    ...['template', releaseName ?? app.name, chart.folder, `--namespace=${namespace}`],
    ...(kubeVersion ? [`--kube-version=${kubeVersion}`] : []),
    ...values.args,
  ];

  const questions = questionsOf(templates, [textOfFiles(tree, /(^|\/)values\.yaml$/), values.text].join('\n'));
  const served = [...(context.profile.facts?.apis ?? bareApis(kubeVersion)), ...(options.apiVersions ?? [])];
  const crdText = () => textOfFiles(tree, /(^|\/)crds\//);
  const { installed, guesses } = await installedApis(questions ?? [], served, crdText, context);
  const narrowing = questions && narrowingTemplate(templates);
  if (narrowing) writeTree(chart.folder, [narrowing]);
  const run = async (apis: string[], flags: string[]) =>
    partsOf(await helm('helm template', [...args, ...(questions ? apiArguments(apis, questions) : []), ...flags]));
  const apis = unique([...served, ...installed]);
  const parsed = new Map<string, ChartResource[]>();
  const parse = (part: string) => cached(parsed, part, () => resourcesOf(part, chart, context));
  const withFacts = (parts: string[]) => ({ parts, ...factsOf(parts.filter(isProbe).flatMap(parse)) });
  const setsFile = values.args.some((flag) => flag.startsWith('--set-file'));
  // The files in crds/ are no templates, and can be megabytes. Only the first run prints them.
  let crds: string[] = [];

  return {
    ...(setsFile ? { isRandom: true, testsPhase: true } : variabilityOf(templates, [values.text, ...others])),
    questions: questions ?? [],
    installed,
    findings: { guesses, secretValues: values.secretValues },
    async install() {
      const parts = await run(apis, ['--include-crds']);
      crds = parts.filter(isInCrds);
      return withFacts(parts.filter((part) => !isInCrds(part)));
    },
    template: async (...flags) => withFacts(await run(apis, flags)),
    read(printed, onlyTemplates) {
      const isWanted = (part: string) => onlyTemplates?.includes(templateOf(part)) ?? !isProbe(part);
      const resources = [...crds, ...printed.parts].filter(isWanted).flatMap(parse);
      return { ...printed, metadata: chart.metadata, resources: resources.map((resource) => ({ ...resource })) };
    },
    async compareWith({ parts: before }, otherApis) {
      const after = await run(otherApis, []);
      const quiet = { ...context, emit: () => undefined };
      const only = (parts: string[], others: Set<string>) =>
        parts
          .filter((part) => !others.has(part) && !isProbe(part))
          .flatMap((part) => parsed.get(part) ?? resourcesOf(part, chart, quiet));
      return { before: only(before, new Set(after)), after: only(after, new Set(before)) };
    },
  };
}

const textOfFiles = (tree: Tree, names: RegExp) =>
  [...tree].flatMap(([name, content]) => (names.test(name) ? decodeText(content) : [])).join('\n');

const partsOf = (text: string) => text.split(/^---\n(?=# Source: )/m).filter(Boolean);
const templateOf = (part: string) => /^# Source: (.*)/.exec(part)?.[1] ?? '';
const isProbe = (part: string) => templateOf(part).endsWith(PROBE);
const isInCrds = (part: string) => /(^|\/)crds\//.test(templateOf(part)) && !templateOf(part).includes('/templates/');

function resourcesOf(part: string, chart: Chart, context: StepContext): ChartResource[] {
  const template = templateOf(part);
  return readOutput(part, 'helm', placeOfTemplate(chart, template, context), context).map((resource) => {
    const role = isInCrds(part) ? 'crd' : annotationOf(resource.object, HELM_HOOK) ? 'hook' : undefined;
    return { ...resource, template, role };
  });
}

function factsOf([probed]: ChartResource[]): Omit<Printed, 'parts'> {
  const facts = parseJson(Buffer.from(stringAt(probed?.object, 'data', 'facts') ?? '', 'base64'));
  return {
    notes: stringAt(facts, 'notes') ?? '',
    kubeVersion: stringAt(facts, 'kubeVersion') ?? '',
    apiVersions: [at(facts, 'apiVersions')].flat().filter((each) => typeof each === 'string'),
  };
}
