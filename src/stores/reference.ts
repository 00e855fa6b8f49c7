import { nameSchema } from '../bundle/names.js';
import { badInput } from '../system/errors.js';
import { DIGEST } from '../system/hash.js';
import { suggest } from '../system/words.js';

export interface FileLocation {
  store: 'file';
  path: string;
}

export interface ArtifactLocation {
  store: 'artifact';
  name: string;
  run?: string;
  repo?: string;
}

export type Location = FileLocation | ArtifactLocation;
export type Reference = Location & { pin?: string };

const SCHEMES = ['artifact'];

export function parseReference(given: string): Reference {
  const [, text = '', pin] = /^(.*?)(?:#(sha256:.*))?$/s.exec(given.trim()) ?? [];
  if (pin !== undefined && !DIGEST.test(pin)) {
    throw badInput(
      `The pin of ${withoutCredentials(text)} is not a whole digest. It needs 64 hex digits after "sha256:".`,
    );
  }
  if (!text) throw badInput('The bundle reference is empty. Check that the render job sets its output.');
  return { ...parseLocation(text), ...(pin && { pin }) };
}

function parseLocation(text: string): Location {
  const [, scheme, rest = ''] = /^([a-z][a-z0-9+.-]+):\/\/(.*)$/is.exec(text) ?? [];
  if (scheme === undefined) return { store: 'file', path: text };
  if (scheme === 'artifact') return parseArtifact(rest);
  throw badInput(`There is no store for ${scheme}:// references. ${suggest(scheme, SCHEMES)}`);
}

function parseArtifact(text: string): ArtifactLocation {
  const [name, { run, repo }] = splitQuery(text, ['run', 'repo']);
  const isValid =
    nameSchema.safeParse(name).success && /^\d+$/.test(run ?? '0') && /^[\w-]+\/(?!\.+$)[\w.-]+$/.test(repo ?? 'a/b');
  if (!isValid || (repo && !run)) {
    throw badInput(`artifact://${text} is not valid. Write artifact://name or artifact://name?run=123&repo=org/app.`);
  }
  return { store: 'artifact', name, ...(run && { run }), ...(repo && { repo }) };
}

function splitQuery(text: string, known: string[]): [string, Record<string, string | undefined>] {
  const [, base = '', query = ''] = /^([^?]*)\??(.*)$/s.exec(text) ?? [];
  // A plus is itself in a branch name, and only forms spell a space that way.
  const parameters = Object.fromEntries(new URLSearchParams(query.replaceAll('+', '%2B')));
  const unknown = Object.keys(parameters).find((key) => !known.includes(key));
  if (unknown !== undefined) throw badInput(`The reference has no parameter "${unknown}". ${suggest(unknown, known)}`);
  return [base, parameters];
}

function joinQuery(base: string, parameters: Record<string, string | undefined>): string {
  const encode = (value: string) => encodeURIComponent(value).replaceAll('%2F', '/');
  const pairs = Object.entries(parameters).flatMap(([key, value]) => (value ? [`${key}=${encode(value)}`] : []));
  return pairs.length > 0 ? `${base}?${pairs.join('&')}` : base;
}

const withoutCredentials = (text: string) => text.replace(/\/\/[^/]*@/, '//');

export function formatReference(reference: Reference): string {
  return formatLocation(reference) + (reference.pin ? `#${reference.pin}` : '');
}

function formatLocation(location: Location): string {
  switch (location.store) {
    case 'file':
      return location.path;
    case 'artifact':
      return joinQuery(`artifact://${location.name}`, { run: location.run, repo: location.repo });
  }
}
