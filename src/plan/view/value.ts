import { comparable } from '../../kube/comparable.js';
import { keyOf, type KubeObject } from '../../kube/object.js';
import { isSecret } from '../../kube/secrets.js';
import { sha256 } from '../../system/hash.js';
import { canonicalJson, mergePatch, objectsAt } from '../../system/json.js';
import { isChange, type Plan, type Step } from '../plan.js';

/**
 * The short value that `--plan` holds a deploy to. It covers the target, the bundles, and each change with the live
 * object that it expects. The base revision is left out, so that another app's deploy does not void an approval.
 */
export function planValue({ target, owner, action, apps, steps }: Plan): string {
  const bundles = apps.map(({ name, digest }) => `${name} ${digest}`).sort();
  const changes = steps
    .flatMap(withoutOpenValues)
    .filter(isChange)
    .map((step) => canonicalJson([step.type, step.app, step.host, ...detailsOf(step)]));
  return sha256(canonicalJson([target, owner, action, bundles, changes.sort()])).slice(0, 24);
}

/** A review without the supplied secrets has to give the same value as the deploy that rotates one. */
function withoutOpenValues(step: Step): Step[] {
  if (!step.isForOpenValues) return [step];
  return step.type === 'object' && step.takeover ? [{ ...step, action: 'takeover' }] : [];
}

function detailsOf(step: Step): unknown[] {
  switch (step.type) {
    case 'object':
      return [step.action, keyOf(step.ref), step.expects, ...(step.resize?.claims ?? []), ...(step.takesAlong ?? [])];
    case 'removal':
      return [step.action, keyOf(step.ref), step.expects, step.takesAlong];
    case 'hook':
      return [keyOf(step.ref), step.events];
    // Which Deployments take part is in their own steps, and a new value of a supplied secret may add one.
    case 'canary':
      return [step.percent];
    case 'verify':
      return [step.check];
    case 'cleanup':
      return [keyOf(step.entry.ref)];
    case 'command':
      return [step.when, step.command];
    case 'deployer':
      return [step.action, step.installation.deployer, step.before?.deployer, step.previous];
    case 'record':
      return [step.helmRelease, step.refs.map(keyOf)];
    case 'namespace':
      return [step.name];
  }
}

/**
 * Changes when a live object is edited, but not with its status or with the replicas that an HPA sets. A hash of
 * secret values would let anyone test guesses, so of a secret object only the server's count of edits is used.
 */
export function expectationOf(live: KubeObject, { secret = false, isAutoscaled = false }): string {
  const { uid, resourceVersion, generation } = live.metadata;
  const hash = (...parts: unknown[]) => sha256(canonicalJson([uid, ...parts])).slice(0, 32);
  if (!secret && !isSecret(live))
    return hash(mergePatch(comparable(live), isAutoscaled ? { spec: { replicas: null } } : {}));
  if (!generation) return hash(resourceVersion);
  const edits = objectsAt(live.metadata, 'managedFields').filter(({ subresource }) => !subresource);
  return hash(
    isAutoscaled || generation,
    edits.map(({ manager, time }) => [manager, time]),
  );
}
