import { nameOf } from '../../checks/consistency.js';
import type { Resource } from '../../render/resource.js';
import type { Place } from '../../system/errors.js';
import { mapLeaves, type Json } from '../../system/json.js';
import { decodeText } from '../../system/text.js';
import { fillSlots, idsOf, slotsOf, type Holder } from '../slots.js';
import { isSupplied, placeholderFor, SECRET_REFERENCE } from '../syntax.js';

/** What a run puts in the place of a supplied secret's placeholder. */
export type Probe = (id: string) => string;

/**
 * All input of an app's steps passes through here. It notes the supplied secrets in it and, in a run that probes what
 * becomes of them, gives them another text.
 */
export class SecretInputs {
  /** By id, with the first place at which a file has it. */
  readonly seen = new Map<string, Place | undefined>();

  constructor(
    private readonly isEnabled: boolean,
    readonly probe: Probe = placeholderFor,
  ) {}

  text(text: string, file?: string): string {
    if (!this.isEnabled) return text;
    return text.replace(SECRET_REFERENCE, (_, name: string, offset: number) => {
      const id = `secret:${name}`;
      if (!this.seen.get(id))
        this.seen.set(id, file ? { file, line: text.slice(0, offset).split('\n').length } : undefined);
      return this.probe(id);
    });
  }

  value<T>(value: T): T {
    return this.isEnabled
      ? (mapLeaves(value as Json, (leaf) => (typeof leaf === 'string' ? this.text(leaf) : leaf)) as T)
      : value;
  }

  file(content: Buffer, shown?: string): Buffer {
    if (!this.isEnabled) return content;
    // Only a file in UTF-16 is decoded. Any other keeps each of its bytes, line ends too.
    const isWide = !content.includes('${secret:');
    const text = isWide ? decodeText(content) : content.toString('latin1');
    const changed = this.text(text, shown);
    return changed === text ? content : Buffer.from(changed, isWide ? 'utf8' : 'latin1');
  }

  /** An earlier step may have brought a placeholder in, and encoded it. */
  resources(resources: Resource[]): Resource[] {
    if (!this.isEnabled) return resources;
    return resources.map((resource) => {
      const slots = slotsOf(resource.object, isSupplied, holderOf(resource));
      for (const id of idsOf(slots)) this.seen.set(id, this.seen.get(id));
      return this.probe === placeholderFor
        ? resource
        : { ...resource, object: fillSlots(resource.object, slots, this.probe, holderOf(resource)) };
    });
  }
}

export const holderOf = (resource: Resource): Holder => ({ name: nameOf(resource), placeOf: resource.placeOf });
