import { BlockList, isIP } from 'node:net';
import type { Environment } from '../../system/context.js';

export const bareHost = (url: URL) => url.hostname.replace(/^\[|\]$/g, '');

export function isLoopback(url: URL): boolean {
  const host = bareHost(url);
  return host === 'localhost' || host === '::1' || (isIP(host) === 4 && host.startsWith('127.'));
}

/** The proxy that the environment names for a URL, by the rules of Go programs such as kubectl. */
export function proxyFor(url: URL, env: Environment): string | undefined {
  const variable = (name: string) => env[name] || env[name.toLowerCase()];
  const proxy = variable(url.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY');
  if (!proxy || isLoopback(url)) return undefined;
  const exceptions = (variable('NO_PROXY') ?? '').toLowerCase().split(',');
  if (exceptions.some((entry) => excepts(entry.trim(), url))) return undefined;
  return proxy.includes('://') ? proxy : `http://${proxy}`;
}

function excepts(entry: string, url: URL): boolean {
  const host = bareHost(url);
  if (entry === '*') return true;
  if (entry.includes('/')) return inRange(entry, host);
  const [, name = entry, port] = isIP(entry) ? [] : (/^\[?(.*?)\]?:(\d+)$/.exec(entry) ?? []);
  if (!name || (port && port !== (url.port || (url.protocol === 'https:' ? '443' : '80')))) return false;
  const domain = name.replace(/^\*\./, '.');
  return domain.startsWith('.') ? host.endsWith(domain) : host === domain || host.endsWith(`.${domain}`);
}

function inRange(range: string, host: string): boolean {
  const [network = '', bits] = range.split('/');
  const version = isIP(network);
  if (!version || version !== isIP(host) || !(Number(bits) <= (version === 4 ? 32 : 128))) return false;
  const family = version === 4 ? 'ipv4' : 'ipv6';
  const list = new BlockList();
  list.addSubnet(network, Number(bits), family);
  return list.check(host, family);
}
