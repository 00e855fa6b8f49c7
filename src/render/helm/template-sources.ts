import type { StepContext } from '../step.js';
import type { Tree } from '../tree.js';
import { unpackChart } from './chart.js';

/** Each template by the name that Helm gives it. Its `code` is its `text` without comments and plain text. */
export type Templates = Map<string, { text: string; code: string }>;

export async function templatesOf(tree: Tree, name: string, context: StepContext): Promise<Templates> {
  const templates: Templates = new Map();
  for (const [file, content] of tree) {
    if (/(^|\/)charts\/[^/]+\.tgz$/.test(file)) {
      const subchart = `${name}/${file.replace(/(-v?\d+\.\d+\.\d+[^/]*)?\.tgz$/, '')}`;
      const nested = await templatesOf(await unpackChart(content, file, context), subchart, context);
      for (const entry of nested) templates.set(...entry);
    } else if (/(^|\/)templates\//.test(file)) {
      const text = content.toString();
      const actions = text.replace(/\{\{-? *\/\*[^]*?\*\/ *-?\}\}/g, '').match(/\{\{[^]*?\}\}/g);
      templates.set(`${name}/${file}`, { text, code: actions?.join('\n') ?? '' });
    }
  }
  return templates;
}
