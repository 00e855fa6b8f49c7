// What the hook annotations of Waybill, Argo CD and Helm mean.
import { annotationOf, groupKind, HELM_HOOK, type KubeObject, type ObjectRef } from '../../kube/object.js';

export const HOOK = 'waybill/hook';
const ARGO_HOOK = 'argocd.argoproj.io/hook';
const ARGO_WAVE = 'argocd.argoproj.io/sync-wave';

export type HookTime = 'before' | 'after' | 'failure' | 'test';
type Operation = 'install' | 'upgrade';

/** Each annotation with the events that Waybill runs, in lower case. Of several on one object, the first counts. */
const TIMES = new Map<string, Record<string, HookTime>>([
  [HOOK, { before: 'before', after: 'after', test: 'test' }],
  [ARGO_HOOK, { presync: 'before', sync: 'before', postsync: 'after', syncfail: 'failure' }],
  [
    HELM_HOOK,
    {
      ...{ 'pre-install': 'before', 'pre-upgrade': 'before', 'post-install': 'after', 'post-upgrade': 'after' },
      ...{ test: 'test', 'test-success': 'test' },
    },
  ],
]);

/** The annotation that makes an object a hook. */
export function hookAnnotationOf(object: KubeObject): string | undefined {
  // Helm 2's mark for a CRD is still on many, and asks for nothing but that the CRD is created.
  return [...TIMES.keys()].find((key) => !['', 'crd-install'].includes(annotationOf(object, key)?.trim() ?? ''));
}

/** The words of an annotation that is a list. */
export function listedIn(object: KubeObject, annotation: string): string[] {
  return (annotationOf(object, annotation) ?? '')
    .split(',')
    .map((word) => word.trim())
    .filter(Boolean);
}

export interface HookEvent {
  /** As the annotation has it. */
  name: string;
  /** Undefined if Waybill does not run it. */
  time?: HookTime;
}

/** The events of a hook: those of one operation, or all. */
export function eventsOf(object: KubeObject, operation?: Operation): HookEvent[] {
  const annotation = hookAnnotationOf(object) ?? '';
  const times = new Map(Object.entries(TIMES.get(annotation) ?? {}));
  const other = operation && (operation === 'install' ? '-upgrade' : '-install');
  return listedIn(object, annotation)
    .filter((name) => !other || !name.toLowerCase().endsWith(other))
    .map((name) => ({ name, time: times.get(name.toLowerCase()) }));
}

export const isTest = (object: KubeObject) => eventsOf(object).some(({ time }) => time === 'test');

/** Whether a hook is for an install or an upgrade, and not only for a test, a rollback or a delete. */
export const runsInDeploy = (object: KubeObject) => eventsOf(object).some(({ time }) => time && time !== 'test');

/** Whether a hook runs when a deploy goes well. Helm's annotation decides, whatever Argo CD is told. */
export function runsInGoodDeploy(object: KubeObject): boolean {
  const helmEvents = annotationOf(object, HELM_HOOK);
  if (helmEvents) return /install|upgrade/i.test(helmEvents);
  return eventsOf(object).some(({ time }) => time === 'before' || time === 'after');
}

/** Argo CD runs it among the waves of the plain objects, after all PreSync hooks. */
export const isSyncHook = (object: KubeObject) => eventsOf(object).some(({ name }) => name.toLowerCase() === 'sync');

/** Argo CD's wave, or else Helm's weight. Both tools take what is no whole number for 0. */
export function waveOf(object: KubeObject): number {
  const waves = [ARGO_WAVE, 'helm.sh/hook-weight'].map((key) => Number(annotationOf(object, key)));
  return waves.find(Number.isInteger) ?? 0;
}

/** Whether a hook runs to an end. Any other, such as a ConfigMap, only has to exist. */
export const isTask = (ref: Pick<ObjectRef, 'apiVersion' | 'kind'>) =>
  ['Job.batch', 'Pod', 'Workflow.argoproj.io'].includes(groupKind(ref));

/** Without a policy, Helm and Argo CD keep a hook until it runs again, and a task of our own goes once it succeeds. */
export function isDeletedAfter(object: KubeObject, outcome: 'succeeded' | 'failed'): boolean {
  const policies = [ARGO_HOOK, HELM_HOOK].flatMap((hook) => listedIn(object, `${hook}-delete-policy`));
  if (policies.length === 0) return outcome === 'succeeded' && hookAnnotationOf(object) === HOOK && isTask(object);
  return policies.some((policy) => policy.toLowerCase().replace('-', '') === `hook${outcome}`);
}
