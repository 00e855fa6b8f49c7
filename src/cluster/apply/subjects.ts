// What an app's health check waits for.
import type { AppliedObject, Manifest } from '../../deployers/deployer.js';
import { keyOf, type ObjectRef } from '../../kube/object.js';
import { mayBePaused } from '../../kube/restart.js';
import { isChange, stepsOf } from '../../plan/plan.js';
import type { Observer } from '../health/observer.js';
import type { Subject } from '../health/tracker.js';
import type { Verdict } from '../health/verdict.js';
import type { AppJob } from './deployer.js';

/** A Job that removes itself may be gone by the time its deployer ends. Only a watch from before shows how it ended. */
export async function watchFromNow(manifests: Manifest[], observer: Observer): Promise<void> {
  for (const { ref, resource } of manifests) {
    const informer = resource && observer.owned({ resource, namespace: ref.namespace });
    await informer?.listed;
    informer?.follow();
  }
}

export function subjectsOf(
  { objects, steps }: AppJob,
  applied: AppliedObject[],
  onReady: (ref: ObjectRef, verdict: Verdict) => void,
): Subject[] {
  const byFile = new Map(applied.map((each) => [each.file, each]));
  const actions = new Map(
    stepsOf(steps, 'object').flatMap((step) => (isChange(step) ? [[keyOf(step.ref), step.action]] : [])),
  );
  return objects.map((manifest) => {
    const key = keyOf(manifest.ref);
    const [written, action] = [byFile.get(manifest.file), actions.get(key)];
    const { ref, resource } = written ?? manifest;
    const replaces = action === 'recreate' ? manifest.live?.metadata.uid : undefined;
    return {
      ...{ ref, resource, source: manifest.source, isWritten: manifest.write, replaces },
      live: written?.live ?? (replaces ? undefined : manifest.live),
      mayBePaused: () => mayBePaused(manifest.source(), manifest.file.ignore),
      changedAt: action && written?.writtenAt,
      onReady: (verdict) => onReady(manifest.ref, verdict),
    };
  });
}
