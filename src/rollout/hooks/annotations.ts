// What the hook annotations of Waybill, Argo CD and Helm mean.
import { annotationOf, groupKind, HELM_HOOK, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { own, pick } from '../../system/collections.js';

export const HOOK = 'waybill/hook';
const ARGO_HOOK = 'argocd.argoproj.io/hook';
const ARGO_WAVE = 'argocd.argoproj.io/sync-wave';

export type HookTime = 'before' | 'after' | 'failure' | 'test';
export type HookOperation = 'install' | 'upgrade' | 'rollback' | 'delete';

/** When the hooks of one event run, and in which operations. A test is part of none. */
interface Meaning {
  time: HookTime;
  operations: HookOperation[];
}

const TEST: Meaning = { time: 'test', operations: [] };
const inDeploy = (time: HookTime): Meaning => ({ time, operations: ['install', 'upgrade'] });
const HELM_EVENTS = (['install', 'upgrade', 'rollback', 'delete'] as const).flatMap(
  (operation): [string, Meaning][] => [
    [`pre-${operation}`, { time: 'before', operations: [operation] }],
    [`post-${operation}`, { time: 'after', operations: [operation] }],
  ],
);

/** Each annotation with its events, in lower case. Of several on one object, the first counts. */
const MEANINGS = new Map<string, Record<string, Meaning>>([
  [
    HOOK,
    {
      before: inDeploy('before'),
      after: inDeploy('after'),
      rollback: { time: 'before', operations: ['rollback'] },
      test: TEST,
    },
  ],
  [
    ARGO_HOOK,
    {
      presync: inDeploy('before'),
      sync: inDeploy('before'),
      postsync: inDeploy('after'),
      syncfail: inDeploy('failure'),
    },
  ],
  [HELM_HOOK, { ...Object.fromEntries(HELM_EVENTS), test: TEST, 'test-success': TEST }],
]);

export const OWN_EVENTS = Object.keys(MEANINGS.get(HOOK) ?? {});

/** The annotation that makes an object a hook. */
export function hookAnnotationOf(object: KubeObject): string | undefined {
  // Helm 2's mark for a CRD is still on many, and asks for nothing but that the CRD is created.
  return [...MEANINGS.keys()].find((key) => !['', 'crd-install'].includes(annotationOf(object, key)?.trim() ?? ''));
}

/** The words of an annotation that is a list. */
export function listedIn(object: KubeObject, annotation: string): string[] {
  return (annotationOf(object, annotation) ?? '')
    .split(',')
    .map((word) => word.trim())
    .filter(Boolean);
}

/** An event that Waybill does not know has only its name. */
export interface HookEvent extends Partial<Meaning> {
  /** As the annotation has it. */
  name: string;
}

/** The events of a hook: those of one operation, or all. */
export function eventsOf(object: KubeObject, operation?: HookOperation): HookEvent[] {
  const annotation = hookAnnotationOf(object) ?? '';
  return listedIn(object, annotation)
    .map((name): HookEvent => ({ name, ...own(MEANINGS.get(annotation), name.toLowerCase()) }))
    .filter(({ operations }) => !operation || operations?.includes(operation));
}

/** A hook without Argo CD's annotations, which mean nothing to Helm. */
export function asHelmSeesIt(object: KubeObject): KubeObject {
  const annotations = pick(object.metadata.annotations ?? {}, (key) => key.startsWith('helm.sh/'));
  return HELM_HOOK in annotations ? { ...object, metadata: { ...object.metadata, annotations } } : object;
}

export const isTest = (object: KubeObject) => eventsOf(object).some(({ time }) => time === 'test');

const eventsOfDeploy = (object: KubeObject) => [...eventsOf(object, 'install'), ...eventsOf(object, 'upgrade')];

/** Whether a hook is for an install or an upgrade, and not only for a test, a rollback or a delete. */
export const runsInDeploy = (object: KubeObject) => eventsOfDeploy(object).length > 0;

/** Whether a hook runs when a deploy goes well. Helm's annotation decides, whatever Argo CD is told. */
export const runsInGoodDeploy = (object: KubeObject) =>
  eventsOfDeploy(asHelmSeesIt(object)).some(({ time }) => time !== 'failure');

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
