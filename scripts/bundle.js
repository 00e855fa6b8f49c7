// Builds dist/ from src/. With --check it only compares, and fails if dist/ is not what src/ builds to.
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { build, filesBelow } from './build.js';
import { BUILD, ROOT } from './programs.js';

const dist = path.join(ROOT, 'dist');
await build();

if (process.argv.includes('--check')) {
  const differs = (name) => {
    const [built, committed] = [BUILD, dist].map((folder) => path.join(folder, name));
    return !existsSync(built) || !existsSync(committed) || !readFileSync(built).equals(readFileSync(committed));
  };
  const stale = [...new Set([...filesBelow(BUILD), ...filesBelow(dist)])].filter(differs);
  if (stale.length > 0) {
    console.error(`dist/ does not match src/: ${stale.join(', ')}. Run "npm run bundle" and commit the result.`);
    process.exitCode = 1;
  }
} else {
  rmSync(dist, { recursive: true, force: true });
  cpSync(BUILD, dist, { recursive: true });
}
