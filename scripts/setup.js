// Installs what the tests need. It uses nothing but Node, because it runs before "npm ci".
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { CONDA, DEBIAN, PATH, ROOT, TOOLS, which } from './programs.js';

export function run(program, args, env = {}) {
  const options = { cwd: ROOT, stdio: 'inherit', env: { ...process.env, PATH, ...env } };
  return (
    spawnSync(program, args, { ...options, shell: process.platform === 'win32' && program === 'npm' }).status === 0
  );
}

/** Runs `install` unless `folder` was already installed from the same `wanted`. */
function installOnce(folder, wanted, install) {
  const stamp = path.join(folder, '.installed');
  const hash = createHash('sha256').update(wanted).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return true;
  if (!install()) return false;
  writeFileSync(stamp, hash);
  return true;
}

export function installPackages() {
  const lockfile = readFileSync(path.join(ROOT, 'package-lock.json'));
  const install = () => run('npm', ['ci', '--no-audit', '--no-fund', '--loglevel=error']);
  if (!installOnce(path.join(ROOT, 'node_modules'), lockfile, install)) throw new Error('"npm ci" failed.');
}

/** Returns why some programs could not be installed. */
export function installPrograms() {
  return [...installFromConda(), ...installFromDebian()];
}

function installFromConda() {
  const conda = ['micromamba', 'mamba', 'conda'].find(which);
  return Object.entries(CONDA).flatMap(([name, packages]) => {
    const prefix = path.join(TOOLS, name);
    const install = () => {
      if (!conda) return false;
      console.log(`Installing ${packages.join(', ')} from conda-forge`);
      rmSync(prefix, { recursive: true, force: true });
      return run(conda, [
        'create',
        '--yes',
        '--quiet',
        '--prefix',
        prefix,
        '--override-channels',
        '-c',
        'conda-forge',
        ...packages,
      ]);
    };
    if (installOnce(prefix, packages.join(), install)) return [];
    return `Could not install ${packages.join(', ')}: ${conda ? `${conda} failed` : 'micromamba is not on PATH'}.`;
  });
}

function installFromDebian() {
  const packages = Object.entries(DEBIAN).flatMap(([program, name]) => (which(program) ? [] : name));
  if (packages.length === 0) return [];
  const [program, ...prefix] = process.getuid?.() === 0 ? ['apt-get'] : ['sudo', '--non-interactive', 'apt-get'];
  const apt = (...args) => run(program, [...prefix, '-qq', '--yes', ...args], { DEBIAN_FRONTEND: 'noninteractive' });
  if (which('apt-get') && apt('update') && apt('install', '--no-install-recommends', ...packages)) return [];
  return [`Could not install ${packages.join(', ')}: that takes apt-get, and root or sudo without a password.`];
}
