// What a chart may ask `.Capabilities.APIVersions`. Helm does not tell, so it is read from the chart's text.
import { isBuiltIn } from '../../kube/kinds.js';
import { unique } from '../../system/collections.js';
import type { Templates } from './template-sources.js';

const API = /(?<![\w./-])[a-z][a-z0-9.-]*\/v\d+(?:(?:alpha|beta)\d+)?(?:\/[A-Z]\w*)?(?![\w.-])/g;
const PLAIN_QUESTION = /\.APIVersions\.Has\s+["`]([\w./-]+)["`]/g;
const OBJECT_HEAD = /^apiVersion: *["']?([\w./-]+)["']? *\r?\nkind: *["']?(\w+)/gm;

const askedIn = (code: string) => [...code.matchAll(PLAIN_QUESTION)].map(([, api = '']) => api);

/** The APIs that a chart's templates ask about by name. */
export const plainQuestionsOf = (templates: Templates) => [...templates.values()].flatMap(({ code }) => askedIn(code));

/** Undefined if the chart never asks. `values` is the text of its own values and of those that it is given. */
export function questionsOf(templates: Templates, values: string): string[] | undefined {
  const all = [...templates.values()];
  // Values may be templates too.
  const code = [...all.map((each) => each.code), ...(values.match(/\{\{.*?\}\}/g) ?? [])].join('\n');
  if (!/\bAPIVersions\b/.test(code)) return undefined;
  const plain = askedIn(code);
  if (!/\bAPIVersions\b/.test(code.replace(PLAIN_QUESTION, ''))) return unique(plain).sort();

  // It asks through a helper or a variable, so every API that it names counts.
  const heads = all.flatMap(({ text }) => [...text.matchAll(OBJECT_HEAD)]);
  const rendered = heads.flatMap(([, apiVersion = '', kind = '']) =>
    isBuiltIn({ apiVersion }) ? [] : [apiVersion, `${apiVersion}/${kind}`],
  );
  const settings = values.replace(/^\s*#.*/gm, '');
  return unique([...plain, ...rendered, ...(code.match(API) ?? []), ...(settings.match(API) ?? [])]).sort();
}
