// JSON or YAML that has placeholders, with the place of each of its scalars.
import { isCollection, isMap, isPair, isScalar, parseAllDocuments, visit, type Document } from 'yaml';
import { badInput } from '../../system/errors.js';
import type { Part } from './parts.js';

/** These stand for the `${`, `:` and `}` of a placeholder, which would end an unquoted value in `{…}` or `[…]`. */
const masked = (text: string) => text.replace(/\$\{(\w+):(\w+(?:\|raw)?)\}/g, '\ue000\ue001$1\ue002$2\ue003');
const unmasked = (text: string) => text.replace(/\ue000\ue001(\w+)\ue002([\w|]+)\ue003/g, '$${$1:$2}');

/** Undefined if the text cannot be read. */
export function parseEmbedded(text: string): Document[] | undefined {
  const documents = parseAllDocuments(masked(text), { schema: 'failsafe', uniqueKeys: false, logLevel: 'silent' });
  return documents.some(({ errors }) => errors.length > 0) ? undefined : documents;
}

export const hasStructuredName = (name: string) => /\.(ya?ml|json|dockerconfigjson|dockercfg)$/i.test(name);

export const unreadable = () =>
  badInput(
    'The text should be JSON or YAML, but cannot be read as either, so a value cannot be escaped for it. Correct its syntax.',
  );

export const hasCollection = ({ contents }: Document) => isCollection(contents);

/** A line of a script such as `curl -H 'Token: x'` is a map too, but its key is no word. */
export function looksLikeYaml({ contents }: Document): boolean {
  if (!isMap(contents)) return isCollection(contents);
  return contents.items.every(({ key }) => isScalar(key) && /^[\w./<-]+$/.test(String(key.value)));
}

export interface EmbeddedScalar {
  value: string;
  /** The key that it is the value of, if any. */
  key: string;
  /** As it is written. */
  source: string;
  needsNoQuotes: boolean;
}

/** A text with each scalar as the parts that `partOf` gives, if that gives any. */
export function splitScalars(
  text: string,
  documents: Document[],
  partOf: (scalar: EmbeddedScalar) => Part[] | undefined,
): Part[] {
  const parts: Part[] = [];
  let end = 0;
  for (const document of documents) {
    visit(document, {
      Scalar(_, { value, range, type }, above) {
        if (!range) return;
        const holder = above.at(-1);
        // A block scalar takes the line break behind it along.
        const last = text[range[1] - 1] === '\n' ? range[1] - 1 : range[1];
        const inner = partOf({
          value: unmasked(String(value)),
          key: isPair(holder) && isScalar(holder.key) ? String(holder.key.value) : '',
          source: text.slice(range[0], last),
          needsNoQuotes: type === 'PLAIN' && !above.some((node) => isCollection(node) && node.flow),
        });
        if (!inner) return;
        parts.push(text.slice(end, range[0]), ...inner);
        end = last;
      },
    });
  }
  return [...parts, text.slice(end)].filter((part) => part !== '');
}
