// Kubernetes' functions for IP addresses and ranges.
import { BlockList, isIP, SocketAddress } from 'node:net';
import { celFunc, celMethod, type CelInput, type CelValue } from '@bufbuild/cel';
import { BOOL, DYN, MAP, opaqueType, STRING } from './values.js';

/** A single address is a range of the full length. */
interface Range {
  address: string;
  family: 'ipv4' | 'ipv6';
  length: number;
}

const IP = opaqueType<Range>('IP address', ({ address }) => address);
const CIDR = opaqueType<Range>('CIDR', ({ address, length }) => `${address}/${length}`);

/** Kubernetes takes no zone, and no IPv4 address written as IPv6. */
function parseIp(text: string): Range | undefined {
  if (!isIP(text) || text.includes('%')) return undefined;
  const family = isIP(text) === 4 ? 'ipv4' : 'ipv6';
  const { address } = new SocketAddress({ address: text, family });
  return /^::ffff:.*\./.test(address) ? undefined : { address, family, length: family === 'ipv4' ? 32 : 128 };
}

function parseCidr(text: string): Range | undefined {
  const [, address = '', length] = /^(.*)\/(0|[1-9]\d*)$/.exec(text) ?? [];
  const ip = parseIp(address);
  return ip && Number(length) <= ip.length ? { ...ip, length: Number(length) } : undefined;
}

function fail(text: string, what: string): never {
  throw new Error(`"${text}" is no ${what}`);
}

const toIp = (value: CelValue) =>
  typeof value === 'string' ? (parseIp(value) ?? fail(value, 'IP address')) : IP.unwrap(value);
const toCidr = (value: CelValue) =>
  typeof value === 'string' ? (parseCidr(value) ?? fail(value, 'CIDR')) : CIDR.unwrap(value);

function contains(outer: Range, inner: Range): boolean {
  const list = new BlockList();
  list.addSubnet(outer.address, outer.length, outer.family);
  return outer.family === inner.family && outer.length <= inner.length && list.check(inner.address, inner.family);
}

const within =
  (...ranges: string[]) =>
  (ip: Range) =>
    ranges.some((range) => contains(toCidr(range), ip));
const [UNSPECIFIED, LOOPBACK, LINK_LOCAL] = [
  ['0.0.0.0/32', '::/128'],
  ['127.0.0.0/8', '::1/128'],
  ['169.254.0.0/16', 'fe80::/10'],
] as const;
const isSpecial = within(...UNSPECIFIED, ...LOOPBACK, ...LINK_LOCAL, '224.0.0.0/4', 'ff00::/8', '255.255.255.255/32');

const OF_IP: Record<string, (ip: Range) => CelInput> = {
  family: ({ family }) => (family === 'ipv4' ? 4n : 6n),
  isUnspecified: within(...UNSPECIFIED),
  isLoopback: within(...LOOPBACK),
  isLinkLocalUnicast: within(...LINK_LOCAL),
  isGlobalUnicast: (ip) => !isSpecial(ip),
};

export const ADDRESS_FUNCTIONS = [
  celFunc('isIP', [STRING], BOOL, (text) => parseIp(text) !== undefined),
  celFunc('isCIDR', [STRING], BOOL, (text) => parseCidr(text) !== undefined),
  celFunc('ip', [STRING], MAP, (text) => IP.wrap(toIp(text))),
  celFunc('cidr', [STRING], MAP, (text) => CIDR.wrap(toCidr(text))),
  celFunc('ip.isCanonical', [STRING], BOOL, (text) => toIp(text).address === text),
  celFunc('string', [MAP], STRING, (value) =>
    IP.has(value) ? toIp(value).address : `${toCidr(value).address}/${toCidr(value).length}`,
  ),
  ...Object.entries(OF_IP).map(([name, apply]) =>
    celMethod(name, MAP, [], DYN, function () {
      return apply(toIp(this));
    }),
  ),
  celMethod('containsIP', MAP, [DYN], BOOL, function (ip) {
    return contains(toCidr(this), toIp(ip));
  }),
  celMethod('containsCIDR', MAP, [DYN], BOOL, function (range) {
    return contains(toCidr(this), toCidr(range));
  }),
  celMethod('ip', MAP, [], MAP, function () {
    return IP.wrap(toIp(toCidr(this).address));
  }),
  celMethod('prefixLength', MAP, [], DYN, function () {
    return BigInt(toCidr(this).length);
  }),
];
