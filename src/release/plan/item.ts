import { readObject } from '../../bundle/bundle.js';
import { holdsSecret, type FileEntry } from '../../bundle/waybill.js';
import type { Address } from '../../kube/client.js';
import type { Resource } from '../../kube/discovery.js';
import type { KubeObject, ObjectRef } from '../../kube/object.js';
import { isSecret, secretData } from '../../kube/secrets.js';
import { once } from '../../system/collections.js';
import { sha256 } from '../../system/hash.js';
import { mergePatch, without, type JsonObject } from '../../system/json.js';
import { withMarks, type Release } from '../release.js';
import type { ShippedApp } from '../shipment.js';

/** Something that can be looked up in the cluster. */
export interface Located {
  ref: ObjectRef;
  /** Its kind, in any version that the cluster serves. */
  resource?: Resource;
  /** Only the metadata, until the object has been examined. */
  live?: KubeObject;
}

/** One object of a shipment, and all that a deploy learns about it. */
export interface Item extends Located {
  app: string;
  file: FileEntry;
  hash: string;
  /** Parses the file on first use, which an untouched object never comes to. */
  source: () => KubeObject;
  /** Values that are taken from the live object, as a merge patch. */
  fromLive?: JsonObject;
  action: 'create' | 'update' | 'recreate' | 'unchanged';
  /** It has to be applied. That also holds for some unchanged objects, whose fields have to become ours. */
  write: boolean;
  /** What the server would make of it. */
  preview?: KubeObject;
  /** Our fields that someone had edited. */
  overwritten: string[];
  /** When this deploy applied it. `live` is then the result. */
  writtenAt?: number;
}

export function itemOf(app: ShippedApp, file: FileEntry, ref: ObjectRef, release: Release): Item {
  const source = once(() => {
    const object = readObject(app.bundle, file);
    // The server folds stringData into data, and then no manager owns those keys and none is ever removed.
    const plain =
      isSecret(ref) && object.stringData ? { ...without(object, 'stringData'), data: secretData(object) } : object;
    // Hooks are Helm's, and a chart's crds/ are shared by all its releases.
    return file.role === undefined ? withMarks(plain, release) : plain;
  });
  // Reading a Secret hides its values, which has to precede any output from a pod or a tool.
  if (holdsSecret(file)) source();
  const hash = sha256(`${file.sha256} ${app.entry.deployer.name}`).slice(0, 16);
  return { app: app.name, file, ref, hash, source, action: 'unchanged', write: false, overwritten: [] };
}

/** The object as it is sent to the cluster. */
export function desiredOf({ source, ref, fromLive }: Item): KubeObject {
  const object = { ...source(), metadata: { ...source().metadata, namespace: ref.namespace } };
  return fromLive ? (mergePatch(object, fromLive) as KubeObject) : object;
}

export function addressOf({ ref: { namespace, name } }: Located, resource: Resource): Address {
  return { resource, namespace, name };
}

/** Gives an identity a namespace if its kind has them, and takes it away if not. */
export function scoped(ref: ObjectRef, resource: Resource | undefined, fallback?: string): ObjectRef {
  return resource?.namespaced === false ? without(ref, 'namespace') : { ...ref, namespace: ref.namespace ?? fallback };
}
