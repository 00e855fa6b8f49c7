// Sets everything up and runs the tests. Arguments go to jest.
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './programs.js';
import { installPackages, installPrograms, JEST, run } from './setup.js';

installPackages();
const notInstalled = installPrograms();

const report = path.join(ROOT, '.build/jest.json');
mkdirSync(path.dirname(report), { recursive: true });
rmSync(report, { force: true });
const passed = run(process.execPath, [...JEST, ...process.argv.slice(2), '--json', `--outputFile=${report}`]);

const { testResults, ...counts } = JSON.parse(readFileSync(report, 'utf8'));
const titles = testResults.flatMap(({ assertionResults }) => assertionResults.map(({ title }) => title));
for (const line of [...notInstalled, ...new Set(titles.filter((title) => title.startsWith('Skipped ')))])
  console.log(line);
const skipped = counts.numPendingTests > 0 ? `, ${counts.numPendingTests} skipped` : '';
console.log(
  `${counts.numPassedTests} passed, ${counts.numFailedTests + counts.numRuntimeErrorTestSuites} failed${skipped}`,
);
process.exitCode = passed ? 0 : 1;
