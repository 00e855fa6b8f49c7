// Writes a value for the syntax around its placeholder, or refuses one that would not arrive as it is.
import { resolvePlain } from '../../kube/yaml/scalars.js';
import { doubleQuoted } from '../../kube/yaml/write.js';
import { badInput } from '../../system/errors.js';
import { parseJson, stringAt } from '../../system/json.js';
import { describeId, isSupplied, placeholderFor } from '../syntax.js';
import { fromBase64, toBase64 } from './base64.js';
import { describeLimits, escaped, unescaped } from './escaping.js';
import type { Encoding, EncodingName } from './schema.js';

interface Codec {
  /** `id` is for the error. */
  write: (value: string, id: string) => string;
  /** A value that may give this text. */
  read: (text: string) => string | undefined;
}

/** It never shows the value, or which of its characters is the cause. */
function unfit(id: string, reason: string, remedy: string): never {
  const ofGenerated = 'Change the live password, or set secrets.drawAtDeploy to false.';
  throw badInput(`The value of ${describeId(id)} ${reason}. ${isSupplied(id) ? remedy : ofGenerated}`);
}

const asIs = (text: string) => text;
const rawOf = (id: string) => placeholderFor(id, true);

const percentEncoded = (text: string) =>
  encodeURIComponent(text).replace(/[!'()*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);

const percentDecoded = (text: string) =>
  /^[\w.~%-]+$/.test(text) ? (new URLSearchParams(`v=${text}`).get('v') ?? undefined) : undefined;

function loginOf(value: string, id: string): string {
  if (isSupplied(id) && /%[0-9a-f]{2}/i.test(value))
    unfit(id, 'may be percent-encoded already', `Supply it percent-encoded, and write ${rawOf(id)}.`);
  return percentEncoded(value);
}

/** YAML's versions disagree on numbers and dates, so one that starts with a digit needs a letter that those never have. */
function isTextToAnyParser(text: string): boolean {
  const mayBeNumber = /^\d[^g-np-su-wy]*$/i.test(text);
  return /^[A-Za-z0-9][\w./@:+=?&-]*(?<!:)$/.test(text) && !mayBeNumber && resolvePlain(text) === text;
}

const unquoted = (text: string) => stringAt(parseJson(text));

const CODECS: Record<EncodingName, Codec> = {
  base64: { write: toBase64, read: fromBase64 },
  url: { write: percentEncoded, read: percentDecoded },
  /** A URL's user or password. */
  login: { write: loginOf, read: percentDecoded },
  /** All that stands before a URL's `@`. */
  userinfo: {
    write: (value, id) =>
      value.includes(':')
        ? unfit(id, 'may be a user and a password', `Supply each alone, or both percent-encoded as ${rawOf(id)}.`)
        : loginOf(value, id),
    read: percentDecoded,
  },
  /** The placeholder was written into a Secret's `data` as it is. */
  unencoded: {
    write: (value, id) =>
      /^[\t\n\r -~]{6,}$/.test(fromBase64(value) ?? '')
        ? unfit(id, 'may be base64 already', `If it is, write ${rawOf(id)}. If not, move the key to stringData.`)
        : value,
    read: asIs,
  },
  /** In a container's `env`, `command` and `args`, Kubernetes expands `$(NAME)` and makes `$` of `$$`. */
  env: {
    write: (value) => value.replace(/\$(?=[$(]|$)/g, () => '$$'),
    read: (text) => text.replaceAll('$$', '$'),
  },
  /** A part of a string in double quotes. */
  json: { write: (value) => doubleQuoted(value).slice(1, -1), read: (text) => unquoted(`"${text}"`) },
  /** A whole string of JSON or YAML. */
  quoted: { write: doubleQuoted, read: unquoted },
  /** A string of YAML that had no quotes, and gets them only if it needs them. */
  plain: {
    write: (value) => (isTextToAnyParser(value) ? value : doubleQuoted(value)),
    read: (text) => (text.startsWith('"') ? unquoted(text) : text),
  },
  /** In bundles of format 2: the same in one line that may not be YAML at all. */
  bare: {
    write: (value, id) =>
      /^[\s!"#%&'*,>?@[\]`{|}-]|[^\P{C}]|:\s|\s#|[:\s]$/u.test(value) || resolvePlain(value) !== value
        ? unfit(id, 'needs quotes if this line is YAML', 'End the key in .yaml if it is, and render again.')
        : value,
    read: asIs,
  },
};

function isHarmless(value: string, allows: string): boolean {
  const others = value.replace(/[\w.-]/g, '');
  // At an end these mean something to YAML or to a shell.
  return Array.from(others).every((char) => allows.includes(char)) && !/^[~@:]|:$/.test(value);
}

export function codecOf(encoding: Encoding): Codec {
  if (typeof encoding === 'string') return CODECS[encoding];
  if (encoding.type === 'harmless') {
    const remedy = (id: string) => `Give it a field of its own, or supply it escaped and write ${rawOf(id)}.`;
    return {
      write: (value, id) =>
        isHarmless(value, encoding.allows)
          ? value
          : unfit(id, 'has characters that could break the text around it, whose syntax is unknown', remedy(id)),
      read: asIs,
    };
  }
  const limits = () => describeLimits(encoding).join(', ') || 'some invisible characters';
  return {
    write: (value, id) =>
      escaped(encoding, value) ??
      unfit(
        id,
        `would not get through a template that uses it, which fails on or misreads these: ${limits()}`,
        'Choose another value, or have the template quote or encode it.',
      ),
    read: (text) => unescaped(encoding, text),
  };
}
