import { sign, X509Certificate } from 'node:crypto';
import http from 'node:http';
import { makeCertificates } from './cluster/certificates.js';
import { LOGIN } from './registry.js';
import { listen } from './servers.js';

/** A token service for a real registry, which grants any scope to `LOGIN`. `auth` is the registry's configuration for it. */
export async function startTokenService(space) {
  const { cert, key } = makeCertificates(space.root).serving;
  const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  const server = http.createServer((request, response) => {
    if (request.headers.authorization !== `Basic ${btoa(`${LOGIN.username}:${LOGIN.password}`)}`)
      return response.writeHead(401).end();
    const query = new URL(request.url, service.url).searchParams;
    const [type, name, actions] = query.get('scope').split(':');
    const now = Math.floor(Date.now() / 1000);
    const header = { alg: 'ES256', typ: 'JWT', x5c: [new X509Certificate(cert).raw.toString('base64')] };
    const claims = {
      iss: 'test',
      aud: query.get('service'),
      nbf: now - 60,
      exp: now + 600,
      access: [{ type, name, actions: actions.split(',') }],
    };
    const body = `${encode(header)}.${encode(claims)}`;
    response.end(
      JSON.stringify({
        token: `${body}.${sign('sha256', Buffer.from(body), { key, dsaEncoding: 'ieee-p1363' }).toString('base64url')}`,
      }),
    );
  });
  const service = await listen(server);
  return {
    ...service,
    auth: {
      token: { realm: service.url, service: 'registry', issuer: 'test', rootcertbundle: space.path('../ca.crt') },
    },
  };
}
