// Runs Waybill and its peers side by side: npm run bench -- [--runs N] [--alone] [SCENARIO… | verdicts]
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { which } from '../scripts/programs.js';
import { installPackages, installPrograms } from '../scripts/setup.js';
import { median, NODE, timed } from './process.js';

installPackages();
installPrograms().forEach((reason) => console.error(reason));
if (!process.env.WAYBILL_ENTRY) await (await import('../scripts/build.js')).build();
const { SCENARIOS } = await import('./scenarios.js');
const { printVerdicts } = await import('./verdicts.js');

const options = { runs: { type: 'string', default: '3' }, alone: { type: 'boolean' } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
if (positionals.join() === 'verdicts') {
  await printVerdicts(values);
  process.exit();
}
const unknown = positionals.find((name) => !(name in SCENARIOS));
if (unknown)
  throw new Error(
    `There is no scenario ${unknown}. Use one of ${Object.keys(SCENARIOS).join(', ')}, or verdicts alone.`,
  );

const show = (seconds) => `${seconds.toPrecision(seconds < 1 ? 2 : 3)} s`;

/** Every run's measurements, by row and then by tool. */
const rows = new Map();
const medianOf = (runs, field) => median(runs.map((run) => run[field]));
const fastestPeer = (row) =>
  Math.min(...[...row].flatMap(([tool, runs]) => (tool === 'Waybill' ? [] : medianOf(runs, 'seconds'))));

for (const name of positionals.length > 0 ? positionals : Object.keys(SCENARIOS)) {
  const { tools, run, skipped, mostRuns = Infinity } = SCENARIOS[name];
  if (skipped) {
    console.error(`${name}: skipped, because ${skipped}.`);
    continue;
  }
  let entrants = Object.entries(tools).filter(
    ([tool, { program }]) => tool === 'Waybill' || (!values.alone && (!program || which(program))),
  );
  for (let round = 1; round <= Math.min(Number(values.runs), mostRuns); round++) {
    const own = new Set();
    for (const entrant of entrants) {
      const [tool, definition] = entrant;
      try {
        for (const [title, result] of Object.entries(await run(definition))) {
          if (!rows.has(title)) rows.set(title, new Map());
          const row = rows.get(title);
          own.add(row.set(tool, [...(row.get(tool) ?? []), result]));
          console.error(`${title}: ${tool} ${show(result.seconds)}`);
        }
      } catch (error) {
        if (tool === 'Waybill') throw error;
        console.error(`${name}: ${tool} failed. ${error.message}`);
        entrants = entrants.filter((each) => each !== entrant);
      }
    }
    // Only the fastest peer decides a ratio, so one that is far behind in every row is not run again.
    const contends = (tool) => [...own].some((row) => medianOf(row.get(tool), 'seconds') <= 1.5 * fastestPeer(row));
    entrants = entrants.filter(([tool]) => tool === 'Waybill' || contends(tool));
  }
}

const nodeVersion = (await timed([NODE, '--version'], { cwd: '.' })).stdout.trim();
console.log(
  `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${nodeVersion}\n`,
);
console.log('| Case | Waybill | Peers | Times as fast as the fastest |\n| --- | --- | --- | --- |');
for (const [title, row] of rows) {
  const runs = row.get('Waybill');
  const seconds = medianOf(runs, 'seconds');
  const counts = Object.entries({ requests: 'requests', roundTrips: 'round trips', megabytes: 'MB' })
    .filter(([field]) => runs[0][field])
    .map(([field, unit]) => `${Math.round(medianOf(runs, field))} ${unit}`);
  const own = [show(seconds), ...counts];
  const peers = [...row]
    .filter(([tool]) => tool !== 'Waybill')
    .map(([tool, each]) => [tool, medianOf(each, 'seconds')]);
  const listed = peers.sort((a, b) => a[1] - b[1]).map(([tool, time]) => `${tool} ${show(time)}`);
  console.log(
    `| ${title} | ${own.join(', ')} | ${listed.join(', ')} | ${peers.length > 0 ? (fastestPeer(row) / seconds).toFixed(1) : ''} |`,
  );
}
