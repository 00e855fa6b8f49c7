import { readFileSync } from 'node:fs';
import { isLoopback } from '../clients/http/proxy.js';
import type { Connection } from '../kube/config/kubeconfig.js';
import { sha256 } from '../system/hash.js';
import { toJson } from '../system/json.js';

/**
 * Tells clusters apart before a release has a ledger there, with no right to read anything. A tunnel gets another port
 * each time, so on loopback the certificate authority alone counts.
 */
export function identityOf({ cluster }: Connection): string {
  const server = new URL(cluster.server);
  const authority = cluster['certificate-authority-data'] ?? readIfNamed(cluster['certificate-authority']);
  const host = authority && isLoopback(server) ? 'loopback' : server.host;
  return sha256(
    toJson([
      host,
      server.pathname.replace(/\/$/, ''),
      Buffer.from(authority ?? '', 'base64')
        .toString()
        .replace(/\s/g, ''),
    ]),
  );
}

const readIfNamed = (file: string | undefined) => file && readFileSync(file, 'base64');
