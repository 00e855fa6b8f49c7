import { isCollection, isScalar, parseDocument, visit, type Document, type YAMLError } from 'yaml';
import { endOfFlow } from './split.js';

export interface Syntax {
  document: Document.Parsed;
  /** The text that the document's offsets refer to. It has the same lines as the text that was given. */
  text: string;
  error?: YAMLError;
}

/** Each repair parses the document again, so their number is bounded. */
const MOST_REPAIRS = 200;

/** Parses one document with every scalar left as text, and accepts what go-yaml accepts against the specification. */
export function parseSyntax(source: string): Syntax {
  let text = source.endsWith('\n') ? source : `${source}\n`;
  for (let repairs = 0; ; repairs++) {
    const document = parseDocument(text, {
      schema: 'failsafe',
      uniqueKeys: false,
      prettyErrors: false,
      resolveKnownTags: false,
      logLevel: 'error',
    });
    const error = document.errors.find((each) => !each.message.startsWith('Comments must be separated'));
    const syntax = { document, text, error };
    const repaired = repairs < MOST_REPAIRS ? (spaceComments(syntax) ?? (error && repair(syntax, error))) : undefined;
    if (repaired === undefined) return syntax;
    text = repaired;
  }
}

const TIGHT_COMMENT = /^( *#)(?=\S)/gm;

/** After a line such as `#note`, the parser lets a value on a line of its own run on into the next keys. */
function spaceComments({ document, text }: Syntax): string | undefined {
  if (text.search(TIGHT_COMMENT) < 0) return undefined;
  let previousEnd = 0;
  let repaired: string | undefined;
  visit(document, {
    Scalar(_, { range }) {
      const [start = 0, end = 0] = range ?? [];
      const before = text.slice(previousEnd, start);
      const spaced = text.slice(start, end).includes('\n') ? before.replace(TIGHT_COMMENT, '$1 ') : before;
      if (spaced !== before) repaired = text.slice(0, previousEnd) + spaced + text.slice(start);
      previousEnd = Math.max(previousEnd, end);
      return repaired === undefined ? undefined : visit.BREAK;
    },
  });
  return repaired;
}

function repair(syntax: Syntax, error: YAMLError): string | undefined {
  const { text } = syntax;
  const at = error.pos[0];
  if (error.code === 'BAD_DQ_ESCAPE' && text.startsWith("\\'", at)) return text.slice(0, at) + text.slice(at + 1);
  const aliasKey = /\*[\w-]+(?=:\s)/y;
  aliasKey.lastIndex = at;
  if (aliasKey.test(text)) return `${text.slice(0, aliasKey.lastIndex)} ${text.slice(aliasKey.lastIndex)}`;
  const start = endsEarly(syntax);
  return start === undefined ? undefined : indentContinuation(text, start);
}

/** The start of the first bracketed or quoted value that the parser cut short at a line with too little indentation. */
function endsEarly({ document, text }: Syntax): number | undefined {
  let found: number | undefined;
  visit(document, (_, node) => {
    const enclosed = isScalar(node) ? node.type?.startsWith('QUOTE') : isCollection(node) && node.flow;
    if (!enclosed || !(isScalar(node) || isCollection(node)) || !node.range) return undefined;
    if (endOfFlow(text, node.range[0]) === node.range[1]) return visit.SKIP;
    found = node.range[0];
    return visit.BREAK;
  });
  return found;
}

/** Inside brackets and quotes, a line's leading space means nothing, and go-yaml asks for none. */
function indentContinuation(text: string, start: number): string | undefined {
  const end = endOfFlow(text, start);
  if (end === undefined || !/^[ \t]*(#|\n)/.test(text.slice(end, end + 200))) return undefined;
  const margin = ' '.repeat(start - text.lastIndexOf('\n', start));
  const indented = text.slice(start, end).replace(/\n[ \t]*/g, `\n${margin}`);
  const repaired = text.slice(0, start) + indented + text.slice(end);
  return repaired === text ? undefined : repaired;
}
