// Runs all tests with long random searches and every variant, and each command as a process. Arguments go to jest.
import { run } from './setup.js';

const settings = {
  SEED: String(1 + Math.floor(Math.random() * 1_000_000)),
  RUNS: '5000',
  SEQUENCES: '20000',
  CLUSTER_SEQUENCES: '60',
  PAIRS: '2000',
  ROLLBACKS: '200',
  KILLS: '200',
  UPGRADES: 'all',
  VARIANTS: '1',
  PROCESSES: '1',
};
const env = Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, process.env[name] ?? value]));
console.log(`To repeat this run: SEED=${env.SEED} npm run test:long`);
process.exitCode = run(process.execPath, ['scripts/test.js', ...process.argv.slice(2)], { env }) ? 0 : 1;
