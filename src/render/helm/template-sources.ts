import type { StepContext } from '../step.js';
import type { Tree } from '../tree.js';
import { unpackChart } from './chart.js';

/** Each template by the name that Helm gives it. Its `code` is its `text` without comments and plain text. */
export type Templates = Map<string, { text: string; code: string }>;

export interface ChartSources {
  templates: Templates;
  /** The other files that hold something like an action, also those of packaged subcharts. */
  others: string[];
}

export async function sourcesOf(tree: Tree, name: string, context: StepContext): Promise<ChartSources> {
  const sources: ChartSources = { templates: new Map(), others: [] };
  for (const [file, content] of tree) {
    if (/(^|\/)charts\/[^/]+\.tgz$/.test(file)) {
      const subchart = `${name}/${file.replace(/(-v?\d+\.\d+\.\d+[^/]*)?\.tgz$/, '')}`;
      const nested = await sourcesOf(await unpackChart(content, file, context), subchart, context);
      for (const entry of nested.templates) sources.templates.set(...entry);
      sources.others.push(...nested.others);
    } else if (/(^|\/)templates\//.test(file)) {
      const text = content.toString();
      const actions = text.replace(/\{\{-? *\/\*[^]*?\*\/ *-?\}\}/g, '').match(/\{\{[^]*?\}\}/g);
      sources.templates.set(`${name}/${file}`, { text, code: actions?.join('\n') ?? '' });
    } else if (content.includes('{{') && !/(^|\/)(README|CHANGELOG)[^/]*$/.test(file)) {
      sources.others.push(content.toString());
    }
  }
  return sources;
}
