import type { BundledApp } from '../bundle/app.js';
import { readObject } from '../bundle/bundle.js';
import { type FileEntry } from '../bundle/waybill.js';
import type { Manifest } from '../deployers/deployer.js';
import { listedIn } from '../rollout/hooks/annotations.js';
import { isJob, removesItself } from '../kube/jobs.js';
import { isBuiltIn } from '../kube/kinds.js';
import { withMarks, type Owner } from '../kube/marks.js';
import { annotationOf, HELM_HOOK, withMetadata, type KubeObject } from '../kube/object.js';
import { withDataAlone } from '../kube/secrets.js';
import type { ObservedObject } from '../plan/observation.js';
import { once } from '../system/collections.js';

/** The object in a file, with the release's marks. */
function readSource({ bundle }: BundledApp, file: FileEntry, release: Owner): KubeObject {
  return asSource(readObject(bundle, file), file, release);
}

export function asSource(object: KubeObject, file: FileEntry, release: Owner): KubeObject {
  // The server folds stringData into data, and then no manager owns those keys and none is ever removed.
  const plain = withDataAlone(object);
  // Hooks are in no inventory, and a chart's crds/ are shared by all its releases.
  return file.role === undefined ? withMarks(plain, release) : plain;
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

/** What an app's tool gets beside the objects. Where Waybill runs the hooks, Helm keeps only their other events. */
export function extrasForTool(app: BundledApp, extras: ObservedObject[], release: Owner): Manifest[] {
  const { deployer, hooks } = app.entry;
  return extras.flatMap((extra): Manifest | [] => {
    const manifest = manifestOf(app, extra, release);
    if (extra.file.role !== 'hook') return manifest;
    if (deployer.name !== 'helm' || annotationOf(manifest.source(), HELM_HOOK) === undefined) return [];
    if (!hooks) return manifest;
    const events = listedIn(manifest.source(), HELM_HOOK).filter((event) => !/-(install|upgrade)$/i.test(event));
    const source = withMetadata(manifest.source(), 'annotations', { [HELM_HOOK]: events.join(',') });
    return events.length > 0 ? { ...manifest, source: () => source } : [];
  });
}

/** Whether an object removes itself once it has finished. Of the built-in kinds only a Job can, so no other is parsed. */
export function isShortLived({ ref, source, write }: Manifest): boolean {
  return (isJob(ref) || (write && !isBuiltIn(ref))) && removesItself(source());
}
