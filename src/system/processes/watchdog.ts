// A process of its own, for what Waybill cannot do once it is killed or frozen: it pauses programs whose write permit
// has run out, and kills all of them when its stdin ends.
import { readLines } from '../lines.js';
import { timeUntil } from '../time.js';
import type { Order, Watched } from './protocol.js';
import { setWaybillStart } from './table.js';
import { killTrees, pauseTrees, runStopCommands, signalTrees } from './tree.js';

/** A timer for each deadline would be late after the machine has slept. */
const CHECK_INTERVAL = 25;

export async function runWatchdog(waybillStart: number, stdout: NodeJS.WritableStream): Promise<number> {
  setWaybillStart(waybillStart);
  // Whoever signals all of a job's processes must not end this one before Waybill.
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => undefined);
  const watched = new Map<string, Watched>();
  const paused = new Set<string>();
  const check = () => {
    const isDue = ({ pauseAt }: Watched) => pauseAt !== undefined && timeUntil(pauseAt) === 0;
    const toPause = [...watched.values()].filter((each) => isDue(each) && !paused.has(each.mark));
    const toResume = [...watched.values()].filter((each) => !isDue(each) && paused.has(each.mark));
    pauseTrees(toPause);
    for (const { mark } of toPause) paused.add(mark);
    if (toResume.length > 0) signalTrees(toResume, 'SIGCONT');
    for (const { mark } of toResume) paused.delete(mark);
  };
  const timer = setInterval(check, CHECK_INTERVAL);
  stdout.on('error', () => undefined).write('ready\n');

  try {
    for await (const line of readLines(process.stdin)) {
      const order = JSON.parse(line) as Order;
      for (const mark of 'forget' in order ? order.forget : []) watched.delete(mark);
      for (const each of 'watch' in order ? order.watch : []) {
        const hasJustStarted = each.pid !== undefined && watched.get(each.mark)?.pid === undefined;
        if (hasJustStarted && paused.has(each.mark)) pauseTrees([each]);
        watched.set(each.mark, each);
      }
    }
  } catch {
    // Waybill died in the middle of a line.
  }
  clearInterval(timer);
  const all = [...watched.values()];
  runStopCommands(all);
  killTrees(all);
  runStopCommands(all);
  return 0;
}
