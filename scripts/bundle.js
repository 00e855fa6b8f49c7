// Builds dist/ from src/. With --check it only compares, and fails if dist/ is not what src/ builds to.
import ncc from '@vercel/ncc';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const root = path.resolve(import.meta.dirname, '..');
const dist = path.join(root, 'dist');

const options = { cache: false, minify: true, quiet: true, target: 'es2022', license: 'licenses.txt' };
const { code, assets } = await ncc(path.join(root, 'src/index.ts'), options);
const files = new Map([['index.js', code], ...Object.entries(assets).map(([name, { source }]) => [name, source])]);

if (process.argv.includes('--check')) {
  const differs = (name) => {
    const file = path.join(dist, name);
    return !files.has(name) || !existsSync(file) || !readFileSync(file).equals(Buffer.from(files.get(name)));
  };
  const stale = [...new Set([...files.keys(), ...readdirSync(dist)])].filter(differs);
  if (stale.length > 0) {
    console.error(`dist/ does not match src/: ${stale.join(', ')}. Run "npm run bundle" and commit the result.`);
    process.exitCode = 1;
  }
} else {
  rmSync(dist, { recursive: true, force: true });
  for (const [name, content] of files) {
    mkdirSync(path.dirname(path.join(dist, name)), { recursive: true });
    writeFileSync(path.join(dist, name), content, { mode: name === 'index.js' ? 0o755 : 0o644 });
  }
}
