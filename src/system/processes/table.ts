// Lists running processes. Node has no call for that, and each system has its own way.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

/** Each program gets a random mark in this variable, which its children inherit. A nested Waybill appends its own. */
export const MARKS_VARIABLE = 'WAYBILL_PROCESS_MARKS';

export interface ProcessEntry {
  pid: number;
  parent: number;
  group?: number;
  marks: string[];
}

/** When this process started: on Linux in ticks since boot, and elsewhere in milliseconds since 1970. */
export const ownStart = () =>
  process.platform === 'linux' ? readStat('self').started : Math.floor(performance.timeOrigin);

let waybillStart: number | undefined;

/** For the watchdog, which may be younger than a program that it has to find. */
export function setWaybillStart(start: number): void {
  waybillStart = start;
}

/** Linux and Windows leave out what is older than Waybill, and so cannot be anything that it has started. */
export function listProcesses(): ProcessEntry[] {
  const since = (waybillStart ??= ownStart());
  if (process.platform === 'linux') return listFromProc(since);
  return process.platform === 'win32' ? listFromPowerShell(since) : listFromPs();
}

const MARKS_ENTRY = new RegExp(`(?:^|[\\0 ])${MARKS_VARIABLE}=([\\w,-]+)`);
const marksIn = (environment: string) => MARKS_ENTRY.exec(environment)?.[1]?.split(',') ?? [];

/** Empty for a process that has just ended, or that is another user's. */
function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

function readStat(pid: string) {
  const text = readProc(pid, 'stat');
  // The name stands in brackets, and may itself hold spaces and brackets.
  const fields = text.slice(text.lastIndexOf(')') + 2).split(' ');
  return { state: fields[0], parent: Number(fields[1]), group: Number(fields[2]), started: Number(fields[19]) };
}

function listFromProc(since: number): ProcessEntry[] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      const { state, parent, group, started } = readStat(pid);
      const isCandidate = started >= since && state !== 'Z';
      return isCandidate ? { pid: Number(pid), parent, group, marks: marksIn(readProc(pid, 'environ')) } : [];
    });
}

/** Nothing if the program is missing or fails. A program that we started is then still known by its own id. */
function linesOf(program: string, args: string[]): string[] {
  try {
    const options = { encoding: 'latin1', maxBuffer: 2 ** 28, timeout: 10_000, windowsHide: true } as const;
    return execFileSync(program, args, { ...options, stdio: ['ignore', 'pipe', 'ignore'] }).split('\n');
  } catch {
    return [];
  }
}

/** With `e`, ps prints each process's environment after its command. */
export function listFromPs(): ProcessEntry[] {
  return linesOf('/bin/ps', ['axeww', '-o', 'pid=,ppid=,pgid=,stat=,command=']).flatMap((line) => {
    const [, pid, parent, group] = /^ *(\d+) +(\d+) +(\d+) +[^Z ]/.exec(line) ?? [];
    return pid ? { pid: Number(pid), parent: Number(parent), group: Number(group), marks: marksIn(line) } : [];
  });
}

/** Windows does not show a process's environment, but it keeps the id of a parent that has ended. */
function listFromPowerShell(since: number): ProcessEntry[] {
  const script = [
    `$since = [DateTimeOffset]::FromUnixTimeMilliseconds(${since}).LocalDateTime;`,
    'Get-CimInstance Win32_Process | Where-Object { $_.CreationDate -ge $since } |',
    "ForEach-Object { '{0} {1}' -f $_.ProcessId, $_.ParentProcessId }",
  ];
  return linesOf('powershell.exe', ['-NoProfile', '-NonInteractive', '-Command', script.join(' ')]).flatMap((line) => {
    const [, pid, parent] = /^(\d+) (\d+)/.exec(line) ?? [];
    return pid ? { pid: Number(pid), parent: Number(parent), marks: [] } : [];
  });
}
