import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { ENTRY, PATH, which } from '../scripts/programs.js';

export const waybill = (...args) => [process.execPath, ENTRY, ...args];
/** A peer that takes longer than this counts as failed. */
const LONGEST = 300_000;

/** Times a whole process, which has to exit with one of `codes`. */
export async function timed([program, ...args], { cwd, env, codes = [0] }) {
  const start = performance.now();
  const options = { cwd, env: { PATH, HOME: cwd, ...env }, stdio: ['ignore', 'pipe', 'pipe'], timeout: LONGEST };
  const child = spawn(path.isAbsolute(program) ? program : which(program), args, options);
  const [[code], stdout, stderr] = await Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  if (!codes.includes(code)) throw new Error(`${program} exited with ${code}: ${stderr.trim().slice(-300)}`);
  return { seconds: (performance.now() - start) / 1000, stdout, stderr };
}

/** Times Waybill, and adds its peak memory. */
export async function timedWithMemory(command, options) {
  const report = `process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;
  const result = await timed(command.toSpliced(1, 0, `--import=data:text/javascript,${report}`), options);
  return { ...result, megabytes: Number(/^peak (\d+)$/m.exec(result.stderr)[1]) / 1000 };
}
