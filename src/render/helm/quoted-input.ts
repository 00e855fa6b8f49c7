const QUOTE_IT = 'A value was probably read as YAML. Pass it through "quote" in the template.';
const ESCAPE_IT = 'With --set, a comma starts another key. Write \\, for a comma in a value, or use --set-literal.';

/**
 * The errors of Helm's YAML and --set parsers that quote a piece of their input. That can be any part of a secret value,
 * which no search for the whole value finds. Each pattern has the piece after its first group.
 */
const QUOTING_ERRORS: [pattern: RegExp, remedy: string][] = [
  [/(unknown anchor ').*(?=' referenced)/g, QUOTE_IT],
  [/(anchor ').*(?=' value contains itself)/g, QUOTE_IT],
  [/(cannot (?:decode|unmarshal) !!\w+ `)[^]*?(?=` (?:as a|into) )/g, QUOTE_IT],
  [/(invalid map key: |unsupported map key of type: ).*/g, QUOTE_IT],
  [/(failed parsing --set[\w-]* data: [^"\n]*").*(?=")/g, ESCAPE_IT],
];

/** Helm's error without those pieces, and with what to do instead. */
export function withoutQuotedInput(stderr: string): string {
  const found = QUOTING_ERRORS.filter(([pattern]) => stderr.search(pattern) >= 0);
  const hidden = found.reduce((text, [pattern]) => text.replace(pattern, '$1***'), stderr);
  return [hidden, ...new Set(found.map(([, remedy]) => remedy))].join('\n');
}
