// Node trusts only the certificate authorities that it ships with. Helm and kubectl take the system's, and so does Waybill.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import tls from 'node:tls';
import { cached, unique } from '../../system/collections.js';
import type { Environment } from '../../system/context.js';
import { codeOf } from '../../system/errors.js';
import { perCommand } from '../../system/per-command.js';

/** Where Linux distributions keep their bundle. The first that exists counts. */
const SYSTEM_FILES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/ca-bundle.pem',
  '/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem',
  '/etc/ssl/cert.pem',
];
const SYSTEM_FOLDERS = ['/etc/ssl/certs', '/etc/pki/tls/certs'];

/** Node has these from versions 22.19 and 24.5 on. */
const newer: Partial<{
  getCACertificates: (type: 'system') => string[];
  setDefaultCACertificates: (all: string[]) => void;
}> &
  typeof tls = tls;

export const UNKNOWN_AUTHORITY =
  "Add its certificate authority to the system's trust store, or name a PEM file with it in SSL_CERT_FILE.";

export const isUnknownAuthority = (error: unknown) =>
  /SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/.test(codeOf(error) ?? '');

/** As in Go, a file or folder that cannot be read adds nothing. */
function orNothing<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

const certificatesIn = (file: string) =>
  orNothing(
    () =>
      readFileSync(file, 'latin1')
        .replaceAll('\r', '')
        .match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [],
  );

function authoritiesOf({ SSL_CERT_FILE, SSL_CERT_DIR, NODE_EXTRA_CA_CERTS }: Environment): string[] {
  const bundle =
    (SSL_CERT_FILE ? [SSL_CERT_FILE] : SYSTEM_FILES).map(certificatesIn).find((found) => found.length > 0) ?? [];
  const folders = SSL_CERT_DIR ? SSL_CERT_DIR.split(path.delimiter) : SYSTEM_FOLDERS;
  const files = folders.flatMap((folder) =>
    orNothing(() => readdirSync(folder).map((name) => path.join(folder, name))),
  );
  // macOS and Windows keep theirs in no file.
  const native = process.platform === 'linux' ? [] : (newer.getCACertificates?.('system') ?? []);
  const extra = NODE_EXTRA_CA_CERTS ? [NODE_EXTRA_CA_CERTS] : [];
  return unique([...tls.rootCertificates, ...bundle, ...native, ...[...files, ...extra].flatMap(certificatesIn)]);
}

const lists = perCommand(() => new Map<Environment, string[]>());
const contexts = perCommand(() => new Map<Environment, tls.SecureContext>());

export const trustedAuthorities = (env: Environment) => cached(lists(), env, () => authoritiesOf(env));

export const secureContextOf = (env: Environment) =>
  cached(contexts(), env, () => tls.createSecureContext({ ca: trustedAuthorities(env) }));

const shared = perCommand(() => new Set<Environment>());

/** Has the libraries that open their own connections trust the same, where Node can. It takes 40 ms, so it waits until one is used. */
export function shareAuthorities(env: Environment): void {
  if (shared().has(env)) return;
  shared().add(env);
  try {
    newer.setDefaultCACertificates?.(trustedAuthorities(env));
  } catch {
    // One damaged certificate makes it refuse them all, and Node's own stay.
  }
}
