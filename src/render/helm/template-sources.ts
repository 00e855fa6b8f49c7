import { parseJson, stringAt } from '../../system/json.js';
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

/** A text that a template looks for in a value, as with `replace` or `trimSuffix`. */
export interface Searched {
  text: string;
  where: 'inside' | 'start' | 'end';
}

const SEARCH = /\b(replace|contains|split\w*|(?:trim|has)(?:Prefix|Suffix)|trimAll) +("(?:[^"\\\n]|\\.)+")/g;

/** The texts that the templates may look for in a value. No probe would have them by chance. */
export function searchedIn(templates: Templates): Searched[] {
  const calls = [...templates.values()].flatMap(({ code }) => [...code.matchAll(SEARCH)]);
  return calls.flatMap(([, name = '', literal = '']): Searched[] => {
    const text = stringAt(parseJson(literal));
    if (!text) return [];
    const atBothEnds = (char: string) => (['start', 'end'] as const).map((where) => ({ text: char, where }));
    if (name === 'trimAll') return Array.from(text).flatMap(atBothEnds);
    return [{ text, where: name.endsWith('Prefix') ? 'start' : name.endsWith('Suffix') ? 'end' : 'inside' }];
  });
}
