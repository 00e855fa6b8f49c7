import { readFileSync } from 'node:fs';
import { which } from '../../scripts/programs.js';

export const IMAGE = 'docker.io/library/busybox:1.37';

/** Gives a workspace a Podman with storage of its own, in which `IMAGE` is made from this machine's busybox. */
export async function withPodman(space) {
  space.write({
    '../podman/containers.conf': `
[engine]
runtime="runc"
conmon_path=["${which('conmon')}"]
tmp_dir="${space.path('../podman/tmp')}"
lock_type="file"
events_logger="none"
[engine.runtimes]
runc=["${which('runc')}"]
[network]
network_config_dir="${space.path('../podman/networks')}"
[containers]
default_ulimits=["nofile=1024:1024","nproc=1024:1024"]
`,
    '../home/.config/containers/policy.json': { default: [{ type: 'insecureAcceptAnything' }] },
    '../podman/storage.conf': `[storage]\ndriver="vfs"\ngraphroot="${space.path('../podman/graph')}"\nrunroot="${space.path('../podman/run')}"\n`,
    '../podman/image/bin/busybox': readFileSync(which('busybox')),
    // A Docker client would look for its engine, and this test is about Podman.
    '../podman/bin/docker': '#!/bin/sh\nexit 1\n',
  });
  // As root, Podman also writes to fixed paths below /run and /var. Those are then mounts that only it sees.
  space.write({ '../podman/root/run/.keep': '', '../podman/root/var/tmp/.keep': '' });
  const binds = ['/run', '/var'].map((folder) => `mount -n --bind ${space.path('../podman/root')}${folder} ${folder}`);
  const mounts = `${binds.join(' && ')} && exec "$0" "$@"`;
  if (process.getuid() === 0)
    space.write({
      '../podman/bin/podman': `#!/bin/sh\nexec unshare --mount sh -c '${mounts}' ${which('podman')} "$@"`,
    });
  Object.assign(space.env, {
    CONTAINERS_CONF: space.path('../podman/containers.conf'),
    CONTAINERS_STORAGE_CONF: space.path('../podman/storage.conf'),
    PATH: `${space.path('../podman/bin')}:${space.env.PATH}`,
  });
  const script =
    'chmod 755 busybox && for name in sh cat sed ls id touch sleep grep; do ln -s busybox $name; done && tar -cf ../../image.tar -C .. .';
  await space.exec('sh', ['-c', script], { cwd: '../podman/image/bin' });
  await space.exec('podman', ['import', '--quiet', '--change=ENV PATH=/bin', '../podman/image.tar', IMAGE]);
  return space;
}
