import type { BundledApp } from '../../bundle/app.js';
import { readObject } from '../../bundle/bundle.js';
import { holdsSecret, type FileEntry } from '../../bundle/waybill.js';
import type { Manifest } from '../../deployers/deployer.js';
import { isJob, removesItself } from '../../kube/jobs.js';
import { isBuiltIn } from '../../kube/kinds.js';
import { withMarks, type Owner } from '../../kube/marks.js';
import type { KubeObject } from '../../kube/object.js';
import { withDataAlone } from '../../kube/secrets.js';
import type { ObservedObject } from '../../release/observation.js';
import { once } from '../../system/collections.js';

/** The object in a file, with the release's marks. */
function readSource({ bundle }: BundledApp, file: FileEntry, release: Owner): KubeObject {
  return asSource(readObject(bundle, file), file, release);
}

export function asSource(object: KubeObject, file: FileEntry, release: Owner): KubeObject {
  // The server folds stringData into data, and then no manager owns those keys and none is ever removed.
  const plain = withDataAlone(object);
  // Hooks are Helm's, and a chart's crds/ are shared by all its releases.
  return file.role === undefined ? withMarks(plain, release) : plain;
}

/** Reading a Secret hides its values, which has to precede any output from a server, a pod or a tool. */
export function hideSecretsOf({ bundle }: BundledApp, files: FileEntry[]): void {
  for (const file of files) if (file.object && holdsSecret(file)) readObject(bundle, file);
}

export function manifestOf(
  app: BundledApp,
  { file, ref, resource, live, dryRun, source: changed }: ObservedObject,
  release: Owner,
  write = false,
): Manifest {
  const source = once(() => dryRun?.source ?? changed ?? readSource(app, file, release));
  return { file, ref, resource, live, source, fromLive: dryRun?.fromLive, write };
}

/** Whether an object removes itself once it has finished. Of the built-in kinds only a Job can, so no other is parsed. */
export function isShortLived({ ref, source, write }: Manifest): boolean {
  return (isJob(ref) || (write && !isBuiltIn(ref))) && removesItself(source());
}
