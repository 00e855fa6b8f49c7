// All input of an app's steps passes through here.
//
// In values, a supplied secret becomes a marker: a word that no escaping changes, and that shows where a template has
// put the value. Anywhere else its placeholder stays, as in a manifest. Further renders get other texts for both.
import type { Document } from 'yaml';
import { nameOf } from '../../checks/consistency.js';
import { doubleQuoted } from '../../kube/yaml/write.js';
import type { Searched } from '../../render/helm/template-sources.js';
import type { Resource } from '../../render/resource.js';
import { cached } from '../../system/collections.js';
import type { Place } from '../../system/errors.js';
import { sha256 } from '../../system/hash.js';
import { canonicalJson, mapStrings } from '../../system/json.js';
import { decodeText } from '../../system/text.js';
import { renamePlaceholders, type Holder } from '../slots.js';
import { isSupplied, nameOfSecret, placeholderFor, SECRET_REFERENCE } from '../syntax.js';
import { throughBase64, toBase64 } from '../text/base64.js';
import { hasCollection, hasStructuredName, parseEmbedded, splitScalars } from '../text/embedded.js';
import { codecOf } from '../text/encodings.js';
import { manifestParts } from '../text/manifest-rule.js';
import { idsIn, isFixed, writeParts, type Hole, type Part } from '../text/parts.js';
import type { Encoding } from '../text/schema.js';

/** A value as a template gets it: that of a placeholder, after the encodings for the text that it was written into. */
export interface ValueSource extends Hole {
  encodings: Encoding[];
}

/** A render with another harmless text for each supplied secret. A `long` one shows `trunc`, and `digits` show `int`. */
export type SecretVariant = 'long' | 'short' | 'digits';

/** Longer than what `trunc` is used to cut, and than the 72 bytes that bcrypt takes. */
export const PADDING = 'Xy'.repeat(152);

/** A key and its value in Helm's `--set`, and in its `--set-literal`. */
export const SET_PAIR = /([^=,]+)=((?:\\.|[^,])*)/gs;
export const LITERAL_PAIR = /^([^=]+)=(.*)/gs;

/** What the first render has found out, and the probing renders need. */
interface Notes {
  /** By id, with the first place at which a file has it. */
  seen: Map<string, Place | undefined>;
  /** By marker. */
  sources: Map<string, ValueSource>;
  /** The generated passwords by id. A probe can take the place of one only if its chart looks it up. */
  drawn: Map<string, { isLookedUp: boolean }>;
  /** Texts that the templates look for in a value. */
  searched: Searched[];
}

export class SecretInputs {
  /** By the number of markers, which only grows. */
  private readonly patterns = new Map<number, RegExp>();

  constructor(
    private readonly isEnabled: boolean,
    private readonly variant?: SecretVariant,
    /** In a probing render: the text that takes the place of each of some markers. */
    readonly probes?: Map<string, string>,
    readonly notes: Notes = { seen: new Map(), sources: new Map(), drawn: new Map(), searched: [] },
  ) {}

  probing(probes: Map<string, string>): SecretInputs {
    return new SecretInputs(this.isEnabled, undefined, probes, this.notes);
  }

  markerOf(source: ValueSource): string {
    const hash = sha256(canonicalJson(source));
    // No shorter than the placeholder, for a chart that asks for a minimal length.
    const word = `${hash.slice(0, Math.max(13, source.id.length))}K`;
    const others = {
      long: `Wx${word}${PADDING}`,
      short: `Wx${word}`,
      digits: `1${hash.replace(/\D/g, '').slice(0, 8)}`,
    };
    const marker = this.variant && isSupplied(source.id) ? others[this.variant] : `wX${word}`;
    this.notes.sources.set(marker, source);
    return marker;
  }

  /** A text with each marker in it, at any depth of base64, replaced. */
  replaceMarkers(text: string, change: (marker: string, isInBase64: boolean) => string): string {
    const { sources } = this.notes;
    if (sources.size === 0) return text;
    const longestFirst = () => new RegExp([...sources.keys()].sort((a, b) => b.length - a.length).join('|'), 'g');
    const markers = cached(this.patterns, sources.size, longestFirst);
    return throughBase64(text, (each) => each.replace(markers, (marker) => change(marker, each !== text)));
  }

  withProbes(text: string, escape = (probe: string) => probe): string {
    const { probes } = this;
    if (!probes) return text;
    return this.replaceMarkers(text, (marker, isInBase64) => {
      const probe = probes.get(marker) ?? marker;
      return isInBase64 ? probe : escape(probe);
    });
  }

  /** Helm's `--set`, which takes a character as it is after a backslash. */
  setFlag(pairs: string): string {
    const escape = (probe: string) => probe.replace(/\W/gu, '\\$&');
    const pair = (_: string, key: string, value: string) => `${key}=${this.value(value, key, escape)}`;
    return this.text(pairs.replace(SET_PAIR, pair));
  }

  literalFlag(pair: string): string {
    return pair.replace(LITERAL_PAIR, (_, key: string, value: string) => `${key}=${this.value(value, key)}`);
  }

  /** A step with all its options. */
  step<Step extends { options: object }>(step: Step): Step {
    if (!this.isEnabled) return step;
    const options = mapStrings(step.options, (text, path) => {
      if (path[0] === 'values') return this.value(text, String(path.at(-1)));
      return path[0] === 'set' ? this.setFlag(text) : this.text(text);
    });
    return { ...step, options };
  }

  /** A file that may hold values, as YAML or JSON. One with objects or with templates is any other `file`. */
  valuesFile(content: Buffer, shown?: string): Buffer {
    const text = this.isEnabled ? decodeText(content) : '';
    const documents = text.includes('${secret:') && !text.includes('\ufffd') ? parseEmbedded(text) : undefined;
    const isObject = (document: Document) =>
      hasCollection(document) && document.has('kind') && document.has('apiVersion');
    if (!documents || documents.some(isObject)) return this.file(content, shown);
    this.note(text, shown);
    const parts = splitScalars(text, documents, ({ value, key, source }) => {
      const marked = this.value(value, key);
      // Later lines keep their numbers.
      return marked === value ? undefined : [doubleQuoted(marked), source.replace(/[^\n]/g, '')];
    });
    return Buffer.from(writeParts(parts));
  }

  /** A template, a program or a manifest. */
  file(content: Buffer, shown?: string): Buffer {
    if (!this.isEnabled) return content;
    // Only a file in UTF-16 is decoded. Any other keeps each of its bytes, line ends too.
    const isWide = !content.includes('${secret:');
    const text = isWide ? decodeText(content) : content.toString('latin1');
    const changed = this.text(text, shown);
    return changed === text ? content : Buffer.from(changed, isWide ? 'utf8' : 'latin1');
  }

  text(text: string, file?: string): string {
    if (!this.isEnabled) return text;
    this.note(text, file);
    return text.replace(SECRET_REFERENCE, (_, name: string, raw?: string) =>
      placeholderFor(this.varied(`secret:${name}`), Boolean(raw)),
    );
  }

  /** An earlier step may have brought a placeholder in, and encoded it. */
  resources(resources: Resource[]): Resource[] {
    if (!this.isEnabled) return resources;
    const { seen } = this.notes;
    const rename = (hole: Hole) => (seen.set(hole.id, seen.get(hole.id)), { ...hole, id: this.varied(hole.id) });
    return resources.map((resource) => ({
      ...resource,
      object: renamePlaceholders(resource.object, isSupplied, rename),
    }));
  }

  private varied(id: string): string {
    return this.variant ? `probed:${nameOfSecret(id)}${this.variant === 'long' ? PADDING : ''}` : id;
  }

  private note(text: string, file?: string): void {
    const { seen } = this.notes;
    for (const { 1: name = '', index } of text.matchAll(SECRET_REFERENCE)) {
      const place = file ? { file, line: text.slice(0, index).split('\n').length } : undefined;
      seen.set(`secret:${name}`, seen.get(`secret:${name}`) ?? place);
    }
  }

  private value(text: string, name: string, escape?: (probe: string) => string): string {
    if (!this.isEnabled) return text;
    // A value that is named like YAML may only become that once a chart has evaluated it.
    const field = { name: hasStructuredName(name) && !parseEmbedded(text) ? '' : name, isSetting: true };
    const parts = manifestParts(text, field, isSupplied);
    if (!parts) return text;
    for (const id of idsIn(parts)) this.notes.seen.set(id, this.notes.seen.get(id));
    return this.withProbes(this.withMarkers(parts, []), escape);
  }

  /** Each marker takes over the encodings around it, which `outer` lists from the inside out. */
  private withMarkers(parts: Part[], outer: Encoding[]): string {
    const write = (part: Part): string => {
      if (isFixed(part)) return part;
      if ('id' in part) return this.markerOf({ ...part, encodings: outer });
      const under = (encoding: Encoding) => this.withMarkers(part.parts, [encoding, ...outer]);
      if (part.encoding === 'base64') return toBase64(this.withMarkers(part.parts, []));
      if (part.encoding === 'plain' && part.parts.length > 1) {
        const text = under({ type: 'harmless', allows: '~=+/@:%' });
        return codecOf('plain').write(text, '') === text ? text : doubleQuoted(under('json'));
      }
      return part.encoding === 'quoted' ? doubleQuoted(under('json')) : under(part.encoding);
    };
    return parts.map(write).join('');
  }
}

export const holderOf = (resource: Resource): Holder => ({ name: nameOf(resource), placeOf: resource.placeOf });
