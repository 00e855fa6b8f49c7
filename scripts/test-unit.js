// Runs the tests that need no server and no build, with coverage. Arguments go to jest.
import { installPackages, JEST, run } from './setup.js';

installPackages();
const args = [...JEST, ...process.argv.slice(2), '--coverage', '--selectProjects', 'unit'];
process.exitCode = run(process.execPath, args) ? 0 : 1;
