import { isIP } from 'node:net';
import { isLabelKey, LABEL_TEXT, SUBDOMAIN } from '../objects.js';
import { between, shaped, type Format, type Rule } from './rule.js';

export const DNS_LABEL: Format = {
  test: (text) => text.length <= 63 && SUBDOMAIN.test(text) && !text.includes('.'),
  description: 'up to 63 lower-case letters, digits and hyphens',
};

export const DNS_NAME: Format = {
  test: (text) => text.length <= 253 && SUBDOMAIN.test(text),
  description: 'up to 253 lower-case letters, digits, dots and hyphens',
};

export const HOST: Format = {
  test: (text) => DNS_NAME.test(text.replace(/^\*\./, '')) && !isIP(text),
  description: 'a host name in lower case, with no scheme or port',
};

export const PORT_NAME: Format = {
  test: (text) => text.length <= 15 && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(text) && /[a-z]/.test(text),
  description: 'a port name: up to 15 lower-case letters, digits and hyphens, with at least one letter',
};

export const LABEL_KEY: Format = { test: isLabelKey, description: 'the key of a label, such as example.com/tier' };

export const LABEL_VALUE: Format = {
  test: (text) => LABEL_TEXT.test(text),
  description: 'up to 63 letters, digits and "-_.", with a letter or digit at each end',
};

export const DATA_KEY: Format = {
  test: (text) => /^[\w.-]{1,253}$/.test(text) && text !== '.' && !text.startsWith('..'),
  description: 'made of letters, digits and "-_."',
};

export const RELATIVE_PATH: Format = {
  test: (text) => !text.startsWith('/') && !text.split('/').includes('..'),
  description: 'a relative path without ".."',
};

export const ABSOLUTE_PATH: Format = { test: (text) => text.startsWith('/'), description: 'a path that starts with /' };

/** Older servers accept leading zeros. */
const isAddress = (text: string) => isIP(text.replace(/\b0+(?=\d)/g, '')) > 0;

export const ADDRESS: Format = { test: isAddress, description: 'an IP address' };

export const CIDR: Format = {
  test: (text) => isAddress(/^(.*)\/\d+$/.exec(text)?.[1] ?? ''),
  description: 'a range of addresses, such as 10.0.0.0/8',
};

export const PERCENTAGE: Format = {
  test: (text) => /^\d+%$/.test(text),
  description: 'a number without quotes, or a percentage such as 25%',
};

export const portNumber = (...fields: string[]) => between(1, 65535, ...fields);
/** Zero stands for none. */
export const optionalPortNumber = (...fields: string[]) => between(0, 65535, ...fields);

const PORT_REFERENCE: Format = { ...PORT_NAME, description: `a number without quotes, or ${PORT_NAME.description}` };
export const portOrName = (field: string, range = portNumber): Rule[] => [range(field), shaped(PORT_REFERENCE, field)];
