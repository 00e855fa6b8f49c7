// What an app's health check waits for.
import type { Manifest } from '../../bundle/manifest.js';
import type { AppliedObject } from '../../deployers/deployer.js';
import type { ObjectRef } from '../../kube/object.js';
import { mayBePaused } from '../../kube/restart.js';
import type { ObjectChange } from '../../plan/change.js';
import type { Observer } from '../health/observer.js';
import type { Subject } from '../health/tracker.js';
import type { Verdict } from '../health/verdict.js';

/** A Job that removes itself may be gone by the time its deployer ends. Only a watch from before shows how it ended. */
export async function watchFromNow(manifests: Manifest[], observer: Observer): Promise<void> {
  for (const { ref, resource } of manifests) {
    const informer = resource && observer.owned({ resource, namespace: ref.namespace });
    await informer?.listed;
    informer?.follow();
  }
}

export function subjectsOf(
  changes: ObjectChange[],
  applied: AppliedObject[],
  onReady: (ref: ObjectRef, verdict: Verdict) => void,
): Subject[] {
  const byFile = new Map(applied.map((each) => [each.file, each]));
  return changes.map((change) => {
    const { file, source, action } = change;
    const written = byFile.get(file);
    const { ref, resource } = written ?? change;
    const replaces = action === 'recreate' ? change.live?.metadata.uid : undefined;
    return {
      ...{ ref, resource, source, isWritten: change.write, replaces },
      live: written?.live ?? (replaces ? undefined : change.live),
      mayBePaused: () => mayBePaused(source(), file.ignore),
      changedAt: action === 'unchanged' ? undefined : written?.writtenAt,
      onReady: (verdict) => onReady(change.ref, verdict),
    };
  });
}
