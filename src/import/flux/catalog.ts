// The objects that Flux would find in its cluster.
import type { YamlDocument } from '../../kube/yaml/read.js';
import { mapValues } from '../../system/collections.js';
import { WaybillError, type Place } from '../../system/errors.js';
import { at, objectAt, objectsAt, stringAt, toJson, type Json } from '../../system/json.js';
import { decodeText } from '../../system/text.js';
import type { Dependency } from '../../trust/provenance.js';
import { isFluxObject, type FluxReference } from './schema.js';

/** One of them. */
export interface Entry extends YamlDocument {
  /** Texts in it that sops has decrypted. */
  secretValues: string[];
  /** What was fetched to find it. */
  dependencies: Dependency[];
}

export const describeReference = ({ kind, name, namespace }: FluxReference) => `${kind} ${namespace}/${name}`;

export const referenceTo = (value: unknown): FluxReference => ({
  kind: stringAt(value, 'kind') ?? '',
  name: stringAt(value, 'metadata', 'name') ?? '',
  namespace: stringAt(value, 'metadata', 'namespace') ?? 'default',
});

/** A reference that names no namespace is to its holder's. */
export const beside = (
  holder: { metadata: { namespace: string } },
  given: Omit<FluxReference, 'namespace'> & { namespace?: string },
): FluxReference => ({
  kind: given.kind,
  name: given.name,
  namespace: given.namespace || holder.metadata.namespace,
});

/** Something that an object refers to has not been seen. Another Kustomization may yet hold it. */
export class NotFound extends WaybillError {
  constructor(reference: FluxReference, place: Place) {
    const message = `${describeReference(reference)} is not among the objects of this cluster's folder. If only the cluster has it, write it into a file, and list that under "existing".`;
    super('invalid-source', { message, place });
  }
}

export class FluxObjects {
  private readonly entries = new Map<string, Entry>();

  add(entry: Entry): void {
    const { value } = entry;
    if (!isFluxObject(value) && stringAt(value, 'apiVersion') !== 'v1') return;
    const reference = referenceTo(value);
    this.entries.set(describeReference(reference), entry);
    for (const { name } of reference.kind === 'ArtifactGenerator' ? objectsAt(value, 'spec', 'artifacts') : [])
      this.entries.set(
        describeReference({ ...reference, kind: 'ExternalArtifact', name: stringAt(name) ?? '' }),
        entry,
      );
  }

  /** For an ExternalArtifact, it is the ArtifactGenerator that makes it. */
  find(reference: FluxReference): Entry | undefined {
    return this.entries.get(describeReference(reference));
  }

  get(reference: FluxReference, place: Place): Entry {
    const entry = this.find(reference);
    if (!entry) throw new NotFound(reference, place);
    return entry;
  }
}

/** The keys of a ConfigMap or a Secret, and those of their values that are secret. */
export function dataOf({ value, secretValues }: Entry): { data: Record<string, string>; secretValues: string[] } {
  const isSecretObject = at(value, 'kind') === 'Secret';
  const textOf = (each: Json | undefined) => stringAt(each) ?? toJson(each ?? '');
  const decoded = (each: Json | undefined) =>
    isSecretObject && !textOf(each).includes('${secret:')
      ? decodeText(Buffer.from(textOf(each), 'base64'))
      : textOf(each);
  const data = {
    ...mapValues(objectAt(value, 'data') ?? {}, decoded),
    ...mapValues(objectAt(value, 'stringData') ?? {}, textOf),
  };
  const isSecretText = (text: string) => isSecretObject || secretValues.some((secret) => text.includes(secret));
  return { data, secretValues: Object.values(data).filter(isSecretText) };
}
