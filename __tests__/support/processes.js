import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

/** `running`, `paused` or `gone`. It shares no code with the product. */
export function stateOf(pid) {
  const state = /^State:\s+(\w)/m.exec(read(pid, 'status'))?.[1] ?? 'Z';
  return { Z: 'gone', X: 'gone', T: 'paused' }[state] ?? 'running';
}

export const hasWatchdog = (parent) =>
  readdirSync('/proc').some(
    (pid) => read(pid, 'cmdline').includes('--watchdog') && read(pid, 'status').includes(`PPid:\t${parent}\n`),
  );

/** A variable for one run of Waybill, and a way to find the processes that have inherited it. */
export function tracer() {
  const env = { TEST_TRACER: randomUUID() };
  const find = () =>
    readdirSync('/proc')
      .filter((pid) => /^\d+$/.test(pid) && read(pid, 'environ').includes(env.TEST_TRACER))
      .map((pid) => ({ pid: Number(pid), name: read(pid, 'comm').trim(), state: stateOf(pid) }))
      .filter(({ state }) => state !== 'gone');
  return { env, find };
}
