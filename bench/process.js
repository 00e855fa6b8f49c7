import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { ENTRY, PATH, which } from '../scripts/programs.js';

/** The version that runs the Action. */
export const NODE = which('node24') ?? process.execPath;

export const waybill = (...args) => [NODE, ENTRY, ...args];
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** A peer that takes longer than this counts as failed. */
const LONGEST = 300_000;

/** Times a whole process, which has to exit with one of `codes`. */
export async function timed([program, ...args], { cwd, env, codes = [0], onStart, longest = LONGEST }) {
  const start = performance.now();
  const options = { cwd, env: { PATH, HOME: cwd, ...env }, stdio: ['ignore', 'pipe', 'pipe'], timeout: longest };
  const child = spawn(path.isAbsolute(program) ? program : which(program), args, options);
  onStart?.(child.pid);
  const [[code], stdout, stderr] = await Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  if (!codes.includes(code)) throw new Error(`${program} exited with ${code}: ${stderr.trim().slice(-300)}`);
  return { seconds: (performance.now() - start) / 1000, code, stdout, stderr };
}

/** Times Waybill, and adds its peak memory. */
export async function timedWithMemory(command, options) {
  const report = `process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;
  const result = await timed(command.toSpliced(1, 0, `--import=data:text/javascript,${report}`), options);
  return { ...result, megabytes: Number(/^peak (\d+)$/m.exec(result.stderr)[1]) / 1000 };
}

/** The resident memory of a process and all its descendants, in kB. Pages that they share count once for each. */
function memoryOfTree(pid) {
  try {
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    const own = Number(/^VmRSS:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);
    return children.reduce((sum, child) => sum + memoryOfTree(child), own);
  } catch {
    return 0;
  }
}

/** Times a program, and adds the peak memory of it and its children, sampled ten times a second. It needs Linux. */
export async function timedWithChildren(command, options) {
  let [peak, timer] = [0, undefined];
  const onStart = (pid) => (timer = setInterval(() => (peak = Math.max(peak, memoryOfTree(pid))), 100));
  const result = await timed(command, { ...options, onStart }).finally(() => clearInterval(timer));
  return { ...result, megabytes: peak / 1000 };
}
