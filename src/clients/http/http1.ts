import http from 'node:http';
import https from 'node:https';
import { pipeline, type Readable } from 'node:stream';
import type { ConnectionOptions } from 'node:tls';
import { createGunzip } from 'node:zlib';
import type { Environment } from '../../system/context.js';
import { codeOf, WaybillError } from '../../system/errors.js';
import { secureContextOf } from './authorities.js';

export interface HttpRequest {
  method: string;
  url: URL;
  headers: Record<string, string | string[]>;
  body?: string | Uint8Array;
  agent: http.Agent;
  tls?: ConnectionOptions;
  signal: AbortSignal;
  /** How long the connection may stay silent. */
  idleTimeout: number;
}

export interface HttpResponse {
  status: number;
  headers: http.IncomingHttpHeaders;
  body: Readable;
}

/** Google's Artifact Registry sends more than the 16 KiB that Node allows. */
const HEADER_BYTES = 2 ** 20;

/** An agent that keeps its connections alive, through a proxy if one is given. */
export async function agentFor(url: URL, proxy: string | undefined, env: Environment): Promise<http.Agent> {
  const options = { keepAlive: true };
  if (!proxy) return url.protocol === 'https:' ? new https.Agent(options) : new http.Agent(options);
  if (proxy.startsWith('socks')) {
    const { SocksProxyAgent } = await import('socks-proxy-agent');
    // Go lets a SOCKS5 proxy resolve the name, which this library spells socks5h.
    return new SocksProxyAgent(proxy.replace(/^socks5:/, 'socks5h:'), options);
  }
  const { HttpsProxyAgent } = await import('https-proxy-agent');
  const secureContext = proxy.startsWith('https:') ? secureContextOf(env) : undefined;
  return new HttpsProxyAgent(proxy, { ...options, secureContext });
}

/** Sends one request, with no retry and no redirect, and resolves when the headers have arrived. */
export function send({ url, body, tls, idleTimeout, headers, ...options }: HttpRequest): Promise<HttpResponse> {
  return new Promise((resolve, reject) => {
    const length = body === undefined ? {} : { 'content-length': String(Buffer.byteLength(body)) };
    const request = (url.protocol === 'https:' ? https : http).request(url, {
      ...tls,
      ...options,
      headers: { ...headers, ...length },
      timeout: idleTimeout,
      maxHeaderSize: HEADER_BYTES,
    });
    request.on('timeout', () => {
      request.destroy(noAnswer());
      // What silenced this connection has likely silenced the idle ones too, and each would cost a retry.
      for (const socket of Object.values(options.agent.freeSockets).flat()) socket?.destroy();
    });
    request.on('error', reject).end(body);
    request.on('response', (response) => {
      const zipped = headers['accept-encoding'] === 'gzip' && response.headers['content-encoding'] === 'gzip';
      const stream = zipped ? pipeline(response, createGunzip(), () => undefined) : response;
      resolve({ status: response.statusCode ?? 0, headers: response.headers, body: stream });
    });
  });
}

export const noAnswer = () => Object.assign(new Error('no answer in time'), { code: 'ETIMEDOUT' });

/** Whether another try could help: not after a bad certificate, a mismatch of protocols or an unknown name. */
export function isRetryable(error: unknown): boolean {
  if (error instanceof WaybillError) return false;
  return !/CERT|SELF_SIGNED|UNABLE_TO_|ERR_SSL|ERR_OSSL|ERR_TLS|ERR_INVALID|EPROTO$|ENOTFOUND/.test(
    codeOf(error) ?? '',
  );
}

/** The pause that a `Retry-After` header asks for, in milliseconds and at most a minute. */
export function retryAfter(headers: http.IncomingHttpHeaders): number | undefined {
  const value = headers['retry-after'];
  if (!value) return undefined;
  const ms = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.min(Math.max(ms, 0), 60_000);
}
