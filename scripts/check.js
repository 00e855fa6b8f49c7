// The checks that need no build. They expect what setup.js installs.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './programs.js';
import { run } from './setup.js';

const workflows = ['.github/workflows', 'examples/workflows'].flatMap((folder) => {
  return readdirSync(path.join(ROOT, folder)).map((name) => path.join(folder, name));
});
const checks = {
  'ESLint, Prettier and tsc': ['npm', ['run', '--silent', 'lint']],
  actionlint: ['actionlint', workflows],
  zizmor: ['zizmor', ['--offline', '--quiet', '--no-progress', '--config', '.github/zizmor.yml', ...workflows]],
  'generated files': [process.execPath, ['scripts/generate.js', '--check']],
};
for (const [name, [program, args]] of Object.entries(checks)) {
  const passed = run(program, args);
  console.log(`${passed ? 'ok' : 'FAILED'}: ${name}`);
  if (!passed) process.exitCode = 1;
}
