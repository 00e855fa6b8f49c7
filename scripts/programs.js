// The real programs that the tests run, and where each comes from.
import { accessSync, constants } from 'node:fs';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '..');
export const TOOLS = path.join(ROOT, '.tools');

/** Public manifests, which are not part of this project. Their tests and benchmarks run where they lie beside it. */
export const CORPUS = process.env.WAYBILL_CORPUS ?? path.join(ROOT, '../shared/corpus');

/** conda-forge packages by prefix. Only `main` goes on PATH: the others hold a second version of a program. */
export const CONDA = {
  main: [
    'kubernetes-server=1.34',
    'kubernetes-client=1.34',
    'etcd',
    'openssl',
    'kustomize',
    'kubernetes-helm=4.2',
    'act=0.2.87',
    'actionlint',
    'zizmor',
    'cosign',
    'oras',
    'age',
    'helmfile',
    'go-sops',
    'cue',
  ],
  helm3: ['kubernetes-helm=3.19'],
  node24: ['nodejs=24'],
};

/** Debian packages by the program that they bring. */
export const DEBIAN = {
  git: 'git',
  zip: 'zip',
  jsonnet: 'jsonnet',
  podman: 'podman',
  runc: 'runc',
  busybox: 'busybox-static',
  'docker-registry': 'docker-registry',
  htpasswd: 'apache2-utils',
  ssh: 'openssh-client',
  sshd: 'openssh-server',
};

export const PATH = [path.join(TOOLS, 'main/bin'), process.env.PATH, '/usr/sbin'].join(path.delimiter);

const SECOND_VERSIONS = { helm3: 'helm3/bin/helm', node24: 'node24/bin/node' };

export function which(program) {
  const second = SECOND_VERSIONS[program];
  const candidates = second
    ? [path.join(TOOLS, second)]
    : PATH.split(path.delimiter).map((folder) => path.join(folder, program));
  return candidates.find((file) => {
    try {
      accessSync(file, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}
