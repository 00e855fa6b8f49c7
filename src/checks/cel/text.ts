// Kubernetes' functions for regular expressions and URLs.
import { celFunc, celMethod, type CelInput } from '@bufbuild/cel';
import { unique } from '../../system/collections.js';
import { compilePattern } from '../patterns.js';
import { BOOL, DYN, INT, LIST, MAP, opaqueType, STRING } from './values.js';

/** A negative limit is none. */
function findAll(text: string, pattern: string, limit = -1): string[] {
  const matcher = compilePattern(pattern).matcher(text);
  const found: string[] = [];
  while (found.length !== limit && matcher.find()) found.push(matcher.group() ?? '');
  return found;
}

interface Url {
  text: string;
  scheme: string;
  host: string;
  path: string;
  query: string;
}

const URL_VALUE = opaqueType<Url>('URL', ({ text }) => text);

/** An absolute URL or an absolute path. JavaScript's own reader would drop a default port, and add a slash. */
function parseUrl(text: string): Url | undefined {
  const parts = /^(?:([a-z][a-z\d+.-]*):|(?=\/))(?:\/\/(?:[^/?#]*@)?([^/?#]*))?([^?#]*)(?:\?([^#]*))?/i.exec(text);
  const [, scheme = '', host = '', path = '', query = ''] = parts ?? [];
  const isHost = /^(\[[^\]]*\]|[^\s:[\]]*)(:\d*)?$/.test(host);
  if (!parts || !isHost || /\p{Cc}/u.test(text) || /%(?![\da-f]{2})/i.test(path)) return undefined;
  return { text, scheme: scheme.toLowerCase(), host, path: path.startsWith('/') ? path : '', query };
}

const URL_PARTS: Record<string, (url: Url) => CelInput> = {
  getScheme: ({ scheme }) => scheme,
  getHost: ({ host }) => host,
  getHostname: ({ host }) => host.replace(/:\d*$/, '').replace(/^\[(.*)\]$/, '$1'),
  getPort: ({ host }) => /:(\d*)$/.exec(host)?.[1] ?? '',
  getEscapedPath: ({ path }) => path.replace(/[^%]+/g, encodeURI),
  getQuery({ query }) {
    const values = new URLSearchParams(query);
    return new Map(unique(values.keys()).map((key) => [key, values.getAll(key)]));
  },
};

export const TEXT_FUNCTIONS = [
  celFunc('matches', [STRING, STRING], BOOL, (text, pattern) => findAll(text, pattern, 1).length > 0),
  celMethod('matches', STRING, [STRING], BOOL, function (pattern) {
    return findAll(this, pattern, 1).length > 0;
  }),
  celMethod('find', STRING, [STRING], STRING, function (pattern) {
    return findAll(this, pattern, 1)[0] ?? '';
  }),
  celMethod('findAll', STRING, [STRING], LIST, function (pattern) {
    return findAll(this, pattern);
  }),
  celMethod('findAll', STRING, [STRING, INT], LIST, function (pattern, limit) {
    return findAll(this, pattern, Number(limit));
  }),
  celFunc('isURL', [STRING], BOOL, (text) => parseUrl(text) !== undefined),
  celFunc('url', [STRING], MAP, (text) => {
    const url = parseUrl(text);
    if (!url) throw new Error('the text is not a URL');
    return URL_VALUE.wrap(url);
  }),
  ...Object.entries(URL_PARTS).map(([name, part]) =>
    celMethod(name, MAP, [], DYN, function () {
      return part(URL_VALUE.unwrap(this));
    }),
  ),
];
