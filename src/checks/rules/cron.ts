// A CronJob's schedule, as the server's parser reads it. The common cron libraries accept more, such as L, # and seconds.

const FIELDS = [
  { name: 'minute', least: 0, most: 59, words: [] },
  { name: 'hour', least: 0, most: 23, words: [] },
  { name: 'day of the month', least: 1, most: 31, words: [] },
  { name: 'month', least: 1, most: 12, words: 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ') },
  { name: 'day of the week', least: 0, most: 6, words: 'sun mon tue wed thu fri sat'.split(' ') },
];

const SHORTHAND =
  /^@(yearly|annually|monthly|weekly|daily|midnight|hourly|every [+-]?(0|((\d+\.?\d*|\.\d+)([nuµμm]?s|m|h))+))$/;

/** What is wrong with a schedule, if anything. */
export function scheduleFault(schedule: string): string | undefined {
  const text = schedule.replace(/^(CRON_)?TZ=\S* +/, '');
  if (text.startsWith('@'))
    return SHORTHAND.test(text) ? undefined : 'Use @hourly, @daily, @weekly, @monthly, @yearly or five fields.';
  const parts = text.trim().split(/\s+/);
  if (parts.length !== FIELDS.length) return `Give five fields: ${FIELDS.map(({ name }) => name).join(', ')}.`;
  const wrong = FIELDS.find((field, index) =>
    parts[index]?.split(',').some((range) => range && !isRange(range, field)),
  );
  return wrong && `The ${wrong.name} must be *, or numbers and rising ranges from ${wrong.least} to ${wrong.most}.`;
}

function isRange(range: string, { least, most, words }: (typeof FIELDS)[number]): boolean {
  const [span = '', step = '1', ...more] = range.split('/');
  if (more.length > 0 || !/^\+?0*[1-9]\d*$/.test(step)) return false;
  const ends = span.split('-');
  if (ends[0] === '*' || ends[0] === '?') return true;
  const [from = NaN, to = from] = ends.map((end) => {
    const position = words.indexOf(end.toLowerCase());
    return position >= 0 ? position + least : /^\+?\d+$/.test(end) ? Number(end) : NaN;
  });
  return ends.length <= 2 && least <= from && from <= to && to <= most;
}
