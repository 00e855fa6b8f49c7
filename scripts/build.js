// Compiles src/ to .build/modules/, and bundles those into .build/dist/, which "npm run bundle" copies to dist/.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { BUILD, MODULES, ROOT } from './programs.js';

const STAMP = `${BUILD}.sha256`;

/** The files below a folder, relative to it and in order. */
export function filesBelow(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)))
    .sort();
}

function hashOfInputs() {
  const sources = filesBelow(path.join(ROOT, 'src')).map((name) => `src/${name}`);
  const hash = createHash('sha256');
  for (const name of [...sources, 'package.json', 'package-lock.json', 'tsconfig.json', 'scripts/build.js'])
    hash.update(`${name}\0`).update(readFileSync(path.join(ROOT, name)));
  return hash.digest('hex');
}

/** ncc minifies only its entry. Node reads all of a chunk on every start, comments too. Names stay, for stack traces. */
async function minified(code) {
  const { minify } = await import('@swc/core');
  const mangle = { keep_fnames: true, keep_classnames: true };
  return (await minify(code.toString(), { module: true, compress: false, mangle, format: { asciiOnly: true } })).code;
}

async function writeModules() {
  const { transform } = await import('@swc/core');
  const jsc = {
    parser: { syntax: 'typescript' },
    transform: { verbatimModuleSyntax: true },
    target: 'es2022',
    experimental: { keepImportAttributes: true },
  };
  for (const name of filesBelow(path.join(ROOT, 'src'))) {
    const source = readFileSync(path.join(ROOT, 'src', name), 'utf8');
    const file = path.join(MODULES, name.replace(/\.ts$/, '.js'));
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, name.endsWith('.ts') ? (await transform(source, { jsc })).code : source);
  }
}

/**
 * `@actions/core` brings an HTTP client for tokens that we never ask it for, which is 400 KB to load at every start.
 * The bundler leaves that out of a copy that is declared free of side effects. The other libraries keep the original.
 */
function copyActionsCore() {
  const [original, copy] = [ROOT, MODULES].map((folder) => path.join(folder, 'node_modules/@actions/core'));
  cpSync(original, copy, { recursive: true });
  const manifest = JSON.parse(readFileSync(path.join(copy, 'package.json'), 'utf8'));
  writeFileSync(path.join(copy, 'package.json'), JSON.stringify({ ...manifest, sideEffects: false }));
}

/** Does nothing if no input has changed since the last build. */
export async function build() {
  const hash = hashOfInputs();
  if (existsSync(BUILD) && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash) return;
  console.error('Building src/');
  for (const stale of [STAMP, BUILD, MODULES]) rmSync(stale, { recursive: true, force: true });
  await writeModules();
  copyActionsCore();
  const { default: ncc } = await import('@vercel/ncc');
  const options = {
    cache: false,
    minify: true,
    quiet: true,
    target: 'es2022',
    license: 'licenses.txt',
  };
  const { code, assets } = await ncc(path.join(MODULES, 'index.js'), options);
  for (const [name, { source }] of Object.entries({ ...assets, 'index.js': { source: code } })) {
    mkdirSync(path.dirname(path.join(BUILD, name)), { recursive: true });
    const content = name.endsWith('.index.js') ? await minified(source) : source;
    writeFileSync(path.join(BUILD, name), content, { mode: name === 'index.js' ? 0o755 : 0o644 });
  }
  writeFileSync(STAMP, hash);
}

if (process.argv[1] === import.meta.filename) await build();
