import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { which } from '../../../scripts/programs.js';

/** Writes `NAME.crt` and `NAME.key` for an authority, a server and a cluster administrator, and returns their text. */
export function makeCertificates(folder) {
  const make = (name, subject, ...options) => {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', `${name}.key`];
    const args = ['req', '-x509', ...key, '-out', `${name}.crt`, '-subj', subject, '-days', '2', ...options];
    execFileSync(which('openssl'), args, { cwd: folder, stdio: 'pipe' });
    const read = (ending) => readFileSync(path.join(folder, `${name}.${ending}`), 'utf8');
    return { cert: read('crt'), key: read('key') };
  };
  const signed = ['-CA', 'ca.crt', '-CAkey', 'ca.key', '-addext', 'basicConstraints=CA:FALSE'];
  return {
    ca: make('ca', '/CN=test-ca').cert,
    serving: make(
      'server',
      '/CN=server',
      ...signed,
      '-addext',
      'subjectAltName=IP:127.0.0.1,IP:10.96.0.1,DNS:cluster.test',
    ),
    admin: make('admin', '/O=system:masters/CN=admin', ...signed),
  };
}
