// Output that the docs show. A test makes it again and compares, and with RECORD=1 writes it into the page.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { ROOT } from '../../scripts/programs.js';
import { readProjectFile } from './project.js';

/** Runs a shell's command line on a terminal. Returns its exit code, and what is on the screen in the end. */
export async function onTerminal(space, line) {
  const env = { TERM: 'xterm', NO_COLOR: '1', SHELL: '/bin/sh' };
  const { code, stdout } = await space.spawn('script', ['-qec', line, '/dev/null'], { env }).done;
  const screen = [];
  const ERASE_LINES = new RegExp(`${String.fromCharCode(27)}\\[(\\d+)F.\\[J`);
  for (const [index, part] of stdout.replaceAll('\r', '').split(ERASE_LINES).entries()) {
    if (index % 2 === 1) screen.splice(-Number(part));
    else screen.push(...(part.match(/.*\n/g) ?? []));
  }
  return { code, screen: screen.join('') };
}

/** Without what differs from run to run: times, hashes, pods' names, the kubelet's events and turns of state, padding and line breaks. */
const steady = (text) =>
  text
    .replace(/\d{4}-\d\d-\d\dT[\d:]+Z/g, 'TIME')
    .replace(
      /^( {4}(Scheduled|Pull\w+|Created|Started|Failed\w*|BackOff|Unhealthy): |\w+: Warning about Pod ).*\n/gm,
      '',
    )
    .replace(/is in CrashLoopBackOff: it /g, '')
    .replace(/ErrImagePull/g, 'ImagePullBackOff')
    .replace(/\bnode [\d.]+/g, 'node VERSION')
    .replace(/\b[\d.]+s\b/g, 'SECONDS')
    .replace(/-[a-z0-9]{8,10}-[a-z0-9]{5}\b/g, '-POD')
    .replace(/\b[0-9a-f]{7,64}\b/g, 'HASH')
    .replace(/\s+/g, ' ');

/** Expects a page to be `current`, apart from what differs from run to run. */
export async function expectPage(name, current) {
  const filepath = path.join(ROOT, name);
  const formatted = await format(current, { ...(await resolveConfig(filepath)), filepath });
  if (process.env.RECORD) writeFileSync(filepath, formatted);
  expect(steady(readProjectFile(name))).toBe(steady(formatted));
}
