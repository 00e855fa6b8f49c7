// The only registry that the node reaches. It answers for every name with busybox and `entrypoint.sh`.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, copyFileSync, mkdirSync, symlinkSync } from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { which } from '../../../../scripts/programs.js';
import { listen } from '../../servers.js';

const OCI = 'application/vnd.oci.image';

function layerFrom(folder) {
  const busybox = (...args) => execFileSync(which('busybox'), args, { maxBuffer: Infinity });
  for (const name of ['bin', 'etc', 'tmp']) mkdirSync(path.join(folder, name), { recursive: true });
  chmodSync(path.join(folder, 'tmp'), 0o1777);
  copyFileSync(which('busybox'), path.join(folder, 'bin/busybox'));
  copyFileSync(path.join(import.meta.dirname, 'entrypoint.sh'), path.join(folder, 'entrypoint.sh'));
  const programs = busybox('--list').toString().match(/.+/g);
  for (const name of programs.filter((each) => each !== 'busybox'))
    symlinkSync('busybox', path.join(folder, 'bin', name));
  return busybox('tar', '-C', folder, '-c', '.');
}

/** A tag with `missing` in it is not found. Returns the registry's URL. */
export async function startImageRegistry(folder) {
  const blobs = new Map();
  const store = (type, content) => {
    const bytes = Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content));
    const descriptor = {
      mediaType: `${OCI}.${type}`,
      digest: `sha256:${createHash('sha256').update(bytes).digest('hex')}`,
      size: bytes.length,
    };
    blobs.set(descriptor.digest, { ...descriptor, bytes });
    return descriptor;
  };
  const layer = store('layer.v1.tar', layerFrom(folder));
  const manifestOf = (name, tag) => {
    const Entrypoint = name === 'pause' ? ['sleep', 'inf'] : ['sh', '/entrypoint.sh'];
    const config = store('config.v1+json', {
      os: 'linux',
      architecture: process.arch === 'x64' ? 'amd64' : process.arch,
      config: { Entrypoint, Env: ['PATH=/bin', `IMAGE_NAME=${name}`, `IMAGE_TAG=${tag}`] },
      rootfs: { type: 'layers', diff_ids: [layer.digest] },
    });
    return store('manifest.v1+json', {
      schemaVersion: 2,
      mediaType: `${OCI}.manifest.v1+json`,
      config,
      layers: [layer],
    });
  };

  const server = http.createServer(({ url }, response) => {
    const [name, , reference] = url.split('?')[0].split('/').slice(-3);
    const isTag = !reference.includes(':') && !reference.includes('missing');
    const blob = blobs.get(isTag ? manifestOf(name, reference).digest : reference);
    if (!blob) return response.writeHead(404).end();
    const headers = {
      'content-type': blob.mediaType,
      'content-length': blob.size,
      'docker-content-digest': blob.digest,
    };
    response.writeHead(200, headers).end(blob.bytes);
  });
  return (await listen(server)).url;
}
