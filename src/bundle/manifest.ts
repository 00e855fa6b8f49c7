import { isBuiltIn, isJob, removesItself, type Located } from '../kube/kinds.js';
import { withOwnership, type Owner } from '../kube/labels.js';
import { sentObject, type KubeObject } from '../kube/object.js';
import { withDataAlone } from '../kube/secrets.js';
import type { JsonObject } from '../system/json.js';
import type { FileEntry } from './waybill.js';

/** One object of a bundle, as a deployer needs it. An observed object and a change are both manifests. */
export interface Manifest extends Readonly<Located> {
  readonly file: FileEntry;
  /** The object with its placeholders filled in. It parses the file on first use, which an untouched object is spared. */
  readonly source: () => KubeObject;
  /** Values that are taken from the live object, as a merge patch. */
  readonly fromLive?: JsonObject;
  /** Only its metadata, unless more was needed. */
  readonly live?: KubeObject;
  /** The plan has it applied. A tool that takes all objects at once gets the others too. */
  readonly write?: boolean;
  /** The server rejects it until the deploy has written these objects, such as its CRD or a quota. They are given by key. */
  readonly enabledBy?: string[];
  /** The source empties a map, which the first apply removes altogether. */
  readonly needsSecondApply?: true;
}

export const objectOf = ({ source, ref, fromLive }: Manifest) => sentObject(source(), ref, fromLive);

export function asSource(object: KubeObject, file: FileEntry, release: Owner): KubeObject {
  // The server folds stringData into data, and then no manager owns those keys and none is ever removed.
  const plain = withDataAlone(object);
  // Hooks are in no inventory, and a chart's crds/ are shared by all its releases.
  return file.role === undefined ? withOwnership(plain, release) : plain;
}

/** Whether an object removes itself once it has finished. Of the built-in kinds only a Job can, so no other is parsed. */
export function isShortLived({ ref, source, write }: Manifest): boolean {
  return (isJob(ref) || (write === true && !isBuiltIn(ref))) && removesItself(source());
}
