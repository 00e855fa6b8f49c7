export interface DocumentText {
  text: string;
  /** The line of the file on which the chunk starts. */
  line: number;
}

/** The documents of a file. Like kubectl, it cuts at `---` lines before parsing, and reads JSON values in a row. */
export function splitDocuments(text: string): DocumentText[] {
  const chunks: DocumentText[] = [];
  let line = 1;
  for (const part of cutAtMarkers(text).flatMap(splitJsonStream)) {
    chunks.push({ text: part.replace(/^---#/, '--- #'), line });
    line += countLines(part);
  }
  return chunks;
}

function cutAtMarkers(text: string): string[] {
  const starts = [0, ...Array.from(text.matchAll(/\n---(?=[ \t\n#]|$)/g), ({ index }) => index + 1)];
  return starts.map((start, index) => text.slice(start, starts[index + 1]));
}

export function countLines(text: string): number {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}

function splitJsonStream(text: string): string[] {
  const parts: string[] = [];
  const opening = /\s*\{\s*"/y;
  let start = 0;
  while (opening.test(text)) {
    const end = endOfFlow(text, text.indexOf('{', start));
    if (end === undefined) break;
    opening.lastIndex = end;
    if (!opening.test(text)) break;
    parts.push(text.slice(start, end));
    opening.lastIndex = start = end;
  }
  return [...parts, text.slice(start)];
}

/** The offset just after the bracketed collection or quoted string that opens at `start`. */
export function endOfFlow(text: string, start: number): number | undefined {
  let depth = 0;
  /** Only at the start of a value is a quote more than a character. */
  let atValue = true;
  for (let at = start; at < text.length; at++) {
    const char = text.charAt(at);
    if (atValue && (char === '"' || char === "'")) at = closingQuote(text, at);
    else if (char === '#' && /\s/.test(text.charAt(at - 1))) {
      at = text.indexOf('\n', at);
      if (at < 0) return undefined;
      continue;
    } else if (char === '[' || char === '{') depth++;
    else if (char === ']' || char === '}') depth--;
    if (depth === 0) return at < text.length ? at + 1 : undefined;
    if (!' \t\n'.includes(char)) atValue = '[{,:'.includes(char);
  }
  return undefined;
}

function closingQuote(text: string, start: number): number {
  const quote = text[start];
  for (let at = start + 1; at < text.length; at++) {
    if (quote === '"' ? text[at] === '\\' : text.startsWith("''", at)) at++;
    else if (text[at] === quote) return at;
  }
  return text.length;
}
