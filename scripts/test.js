// Sets everything up and runs the tests. Arguments go to jest.
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { ROOT, which } from './programs.js';
import { installPackages, installPrograms, JEST, run } from './setup.js';

installPackages();
const notInstalled = installPrograms();

const report = path.join(ROOT, '.build/jest.json');
mkdirSync(path.dirname(report), { recursive: true });
rmSync(report, { force: true });
// The tests, and the commands that they run in their own process, get the Action's version of Node. The CLI as a
// process gets the one on PATH, which in CI is the oldest that it supports.
const node = which('node24') ?? process.execPath;
const passed = run(node, [...JEST, ...process.argv.slice(2), '--json', `--outputFile=${report}`]);

const { testResults, ...counts } = JSON.parse(readFileSync(report, 'utf8'));
const titles = testResults.flatMap(({ assertionResults }) => assertionResults.map(({ title }) => title));
for (const line of [...notInstalled, ...new Set(titles.filter((title) => title.startsWith('Skipped ')))])
  console.log(line);
const skipped = counts.numPendingTests > 0 ? `, ${counts.numPendingTests} skipped` : '';
console.log(
  `${counts.numPassedTests} passed, ${counts.numFailedTests + counts.numRuntimeErrorTestSuites} failed${skipped}`,
);
process.exitCode = passed ? 0 : 1;
