// Runs the tests that need no server and no build, with coverage. Arguments go to jest.
import { installPackages, JEST, run } from './setup.js';

installPackages();
// The random searches are shorter than in "npm test", to keep this quick enough to run after every edit.
const { RUNS = '100', SEQUENCES = '400' } = process.env;
const args = [...JEST, ...process.argv.slice(2), '--coverage', '--selectProjects', 'unit'];
process.exitCode = run(process.execPath, args, { env: { RUNS, SEQUENCES } }) ? 0 : 1;
