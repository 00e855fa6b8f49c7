// Installs what the tests need, and changes nothing outside the checkout: even the download caches are in .tools/.
// It uses nothing but Node, because it runs before "npm ci".
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { CONDA, DEBIAN, PATH, ROOT, TOOLS, which } from './programs.js';

export const JEST = ['--experimental-vm-modules', '--no-warnings', 'node_modules/jest/bin/jest.js'];
const CACHE = path.join(TOOLS, 'cache');

export function run(program, args, { env, cwd = ROOT } = {}) {
  const options = { cwd, stdio: 'inherit', env: { ...process.env, PATH, ...env } };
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
  const install = () => run('npm', ['ci', '--no-audit', '--no-fund', '--loglevel=error', `--cache=${CACHE}/npm`]);
  if (!installOnce(path.join(ROOT, 'node_modules'), lockfile, install)) throw new Error('"npm ci" failed.');
}

/** Returns why some programs could not be installed. */
export function installPrograms() {
  return [...installFromConda(Object.keys(CONDA)), ...unpackFromDebian()];
}

/** Installs some of the prefixes in `CONDA`, and returns why any could not be installed. */
export function installFromConda(names) {
  const conda = ['micromamba', 'mamba', 'conda'].find(which);
  const env = {
    MAMBA_ROOT_PREFIX: path.join(CACHE, 'conda'),
    CONDA_PKGS_DIRS: path.join(CACHE, 'conda/pkgs'),
    XDG_CACHE_HOME: CACHE,
    // Each prefix gets listed in ~/.conda/environments.txt, so the home is another. The user's settings still apply.
    HOME: CACHE,
    CONDARC: process.env.CONDARC ?? ['.mambarc', '.condarc'].map((name) => path.join(homedir(), name)).find(existsSync),
  };
  return names.flatMap((name) => {
    const packages = CONDA[name];
    const prefix = path.join(TOOLS, name);
    const install = () => {
      if (!conda) return false;
      console.log(`Installing ${packages.join(', ')} from conda-forge`);
      rmSync(prefix, { recursive: true, force: true });
      const channel = ['--override-channels', '-c', 'conda-forge'];
      return run(conda, ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...packages], { env });
    };
    if (installOnce(prefix, packages.join(), install)) return [];
    return `Could not install ${packages.join(', ')}: ${conda ? `${conda} failed` : 'micromamba is not on PATH'}.`;
  });
}

/** apt gets package lists of its own, so it needs no root and the system's stay as they are. */
export function unpackFromDebian() {
  const [prefix, state] = [path.join(TOOLS, 'debian'), path.join(CACHE, 'apt')];
  const downloads = path.join(state, 'downloads');
  const settings = [`Dir::State::lists=${state}/lists`, `Dir::Cache=${state}`, 'APT::Sandbox::User=root'];
  const apt = (...args) => {
    const options = ['-qq', '--config-file', path.join(state, 'apt.conf'), ...settings.flatMap((each) => ['-o', each])];
    return run('apt-get', [...options, ...args], { cwd: downloads });
  };
  const unpack = () => {
    if (!which('apt-get')) return false;
    console.log(`Unpacking ${DEBIAN.join(', ')} from Debian's packages`);
    for (const folder of [prefix, downloads]) rmSync(folder, { recursive: true, force: true });
    for (const folder of [prefix, downloads, `${state}/lists/partial`]) mkdirSync(folder, { recursive: true });
    // The system's hooks around an update write to its own folders.
    const hooks = ['Pre-Invoke', 'Post-Invoke', 'Post-Invoke-Success'];
    writeFileSync(path.join(state, 'apt.conf'), hooks.map((hook) => `#clear APT::Update::${hook};\n`).join(''));
    if (!apt('update') || !apt('download', ...DEBIAN)) return false;
    return readdirSync(downloads).every((file) => run('dpkg-deb', ['--extract', path.join(downloads, file), prefix]));
  };
  if (installOnce(prefix, DEBIAN.join(), unpack)) return [];
  return [`Could not unpack ${DEBIAN.join(', ')}, which takes apt-get and dpkg-deb. Put those programs on PATH.`];
}

if (process.argv[1] === import.meta.filename) {
  installPackages();
  installPrograms().forEach((reason) => console.error(reason));
}
