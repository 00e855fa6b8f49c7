import path from 'node:path';
import { unique } from '../../system/collections.js';
import { warn } from '../../system/context.js';
import { describePath, type JsonPath } from '../../system/json.js';
import { some } from '../../system/words.js';
import type { StepContext } from '../step.js';
import type { Tree } from '../tree.js';
import { unpackChart, type Chart } from './chart.js';
import { placeOfTemplate, type ChartPiece, type Output } from './template.js';
import { secretKeyAt } from './variance.js';

/** The code of each template, without its comments and plain text, by the name that Helm gives it. */
export type Templates = Map<string, string>;

export async function templatesOf(tree: Tree, name: string, context: StepContext): Promise<Templates> {
  const templates: Templates = new Map();
  for (const [file, content] of tree) {
    if (/(^|\/)charts\/[^/]+\.tgz$/.test(file)) {
      const subchart = `${name}/${file.replace(/(-v?\d+\.\d+\.\d+[^/]*)?\.tgz$/, '')}`;
      const nested = await templatesOf(await unpackChart(content, file, context), subchart, context);
      for (const entry of nested) templates.set(...entry);
    } else if (/(^|\/)templates\//.test(file)) {
      const actions = content
        .toString()
        .replace(/\{\{-? *\/\*[^]*?\*\/ *-?\}\}/g, '')
        .match(/\{\{[^]*?\}\}/g);
      templates.set(`${name}/${file}`, actions?.join('\n') ?? '');
    }
  }
  return templates;
}

export const usesLookup = (templates: Templates) => [...templates.values()].some((code) => /\blookup\b/.test(code));

export interface Findings {
  chart: Chart;
  templates: Templates;
  install: Output;
  random: Map<ChartPiece, JsonPath[]>;
  /** The kinds that were looked up for another purpose than keeping a Secret. An empty name stands for any. */
  lookedUp: string[];
  hasApiVersions: boolean;
}

/** Warns of everything that a render without a cluster cannot know, each with its templates and the remedy. */
export function warnOfClusterLookups(
  { chart, templates, install, random, lookedUp, hasApiVersions }: Findings,
  context: StepContext,
) {
  const say = (template: string, message: string) => warn(context, message, placeOfTemplate(chart, template, context));
  for (const [piece, paths] of random) {
    const loose = paths.filter((each) => !piece.generated?.includes(secretKeyAt(piece, each) ?? ''));
    if (loose.length === 0) continue;
    const remedy = loose.some((each) => secretKeyAt(piece, each))
      ? 'Set it in the values, or list the key under the app\'s "generated" to keep its live value.'
      : 'Set what it comes from in the values, or accept that each new bundle changes it.';
    say(
      piece.template,
      `${piece.object.kind} "${piece.object.metadata.name}" gets another ${some(loose.map(describePath))} with every render. ${remedy}`,
    );
  }

  const rendered = new Set(install.pieces.map(({ template }) => template));
  const warnOf = (
    pattern: RegExp,
    message: string,
    isRelevant = (name: string) => rendered.has(name) || isHelper(name),
  ) => {
    const [first, ...others] = [...templates].flatMap(([name, code]) =>
      pattern.test(code) && isRelevant(name) ? name : [],
    );
    if (first) say(first, others.length > 0 ? `${message} The same holds for ${some(others)}.` : message);
  };
  for (const kind of unique(lookedUp)) {
    const pattern = new RegExp(kind ? `\\blookup\\s+(\\S+\\s+"${kind}"|[^"\\s]|\\S+\\s+[^"\\s])` : '\\blookup\\b');
    warnOf(
      pattern,
      `"lookup" finds no ${kind || 'object'} at render, where there is no cluster. Give what it looks for in the values.`,
      () => true,
    );
  }
  warnOf(
    /\.Release\.Revision\b/,
    '.Release.Revision is always 1 at render. Use a value that changes with each release instead.',
  );
  if (hasApiVersions) return;
  warnOf(
    /\.Capabilities\.APIVersions\b/,
    '.Capabilities.APIVersions has only built-in APIs at render. List the cluster\'s under "apiVersions", or give an empty list.',
  );
}

const isHelper = (template: string) => path.posix.basename(template).startsWith('_');
