import path from 'node:path';
import { nameOf } from '../../checks/consistency.js';
import { unique } from '../../system/collections.js';
import { warn } from '../../system/context.js';
import { describePath, sameJson, type JsonPath } from '../../system/json.js';
import { some } from '../../system/words.js';
import type { Resource } from '../resource.js';
import type { StepContext } from '../step.js';
import type { Chart } from './chart.js';
import type { Templates } from './template-sources.js';
import { placeOfTemplate, type Output } from './template.js';
import { secretKeyAt } from './variance.js';

export const usesLookup = (templates: Templates) => [...templates.values()].some(({ code }) => /\blookup\b/.test(code));

export interface LookupEvidence {
  chart: Chart;
  templates: Templates;
  install: Output;
  /** The random values that a deploy does not keep. */
  loose: Map<Resource, JsonPath[]>;
  /** The kinds that were looked up for another purpose than keeping a Secret. An empty name stands for any. */
  lookedUp: string[];
}

/** Warns of everything that a render without a cluster cannot know, each with its templates and the remedy. */
export function warnOfClusterLookups(
  { chart, templates, install, loose, lookedUp }: LookupEvidence,
  context: StepContext,
) {
  const say = (template: string, message: string) => warn(context, message, placeOfTemplate(chart, template, context));
  for (const [resource, paths] of loose) {
    if (paths.length === 0) continue;
    const remedy = paths.some((each) => secretKeyAt(resource, each))
      ? 'Set it in the values, or list the key under the app\'s "generated" to keep its live value.'
      : 'Set what it comes from in the values, or accept that each new bundle changes it.';
    // A random name would make it another warning in each profile.
    const subject = paths.some((each) => sameJson(each, ['metadata', 'name']))
      ? `A ${resource.object.kind}`
      : nameOf(resource);
    say(
      resource.template ?? '',
      `${subject} gets a new value for ${some(paths.map(describePath))} with every render. ${remedy}`,
    );
  }

  const rendered = new Set(install.resources.map(({ template }) => template));
  const warnOf = (
    pattern: RegExp,
    message: string,
    isRelevant = (name: string) => rendered.has(name) || isHelper(name),
  ) => {
    const [first, ...others] = [...templates].flatMap(([name, { code }]) =>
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
}

const isHelper = (template: string) => path.posix.basename(template).startsWith('_');
