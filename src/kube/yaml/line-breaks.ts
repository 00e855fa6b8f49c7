// Kubernetes and its tools read and write YAML 1.1, which has three more line breaks than our parsers know: U+0085, which
// counts as a line feed, and U+2028 and U+2029, which stay in the text.
import { visit, type Scalar } from 'yaml';
import { parseJson } from '../../system/json.js';
import { parseSyntax, type Syntax } from './syntax.js';

const RARE_BREAK = /[\u0085\u2028\u2029]/;
const ANY_BREAK = /[\n\u0085\u2028\u2029]/g;

/** In JSON, and in a document that Kubernetes would refuse because of them, they are characters like any other. */
export function parseWithRareBreaks(source: string): Syntax {
  if (!RARE_BREAK.test(source) || parseJson(source.replace(/^---/, '')) !== undefined) return parseSyntax(source);
  const { document, text: withLineFeeds, error } = parseSyntax(source.replace(ANY_BREAK, '\n'));
  if (error) return parseSyntax(source);
  const text = withBreaksOf(source, withLineFeeds);
  visit(document, {
    Scalar(_, node) {
      const written = text.slice(node.range?.[0], node.range?.[1]);
      if (/[\u2028\u2029]/.test(written)) node.source = textOf(node, written.replaceAll('\u0085', '\n'));
    },
  });
  return { document, text };
}

/** A text with the line breaks of another, in their order. */
function withBreaksOf(original: string, text: string): string {
  const breaks = original.matchAll(ANY_BREAK);
  return text.replace(/\n/g, () => breaks.next().value?.[0] ?? '\n');
}

function textOf({ type, source = '' }: Scalar, written: string): string {
  if (type === 'BLOCK_FOLDED') return source;
  // The first line is the block's header.
  if (type === 'BLOCK_LITERAL') return withBreaksOf(written.slice(written.search(ANY_BREAK) + 1), source);
  const unfolded = written.replace(/[ \t\n\u2028\u2029]+/g, (space) =>
    RARE_BREAK.test(space) ? breaksIn(space) : space,
  );
  return String(parseSyntax(`- ${unfolded}`).document.get(0));
}

/** Of such space, all breaks stay but a leading line feed. Our parser drops one from each row of line feeds. */
const breaksIn = (space: string) => space.replace(/[ \t]/g, '').replace(/^\n/, '').replace(/\n+/g, '$&\n ');
