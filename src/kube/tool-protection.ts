// Helm, kpt and kapp delete what leaves their app, at once and by their own rules. Each honours an annotation against
// that. Waybill sets it for as long as the tool could delete the object, so that only the prune deletes.
import { own } from '../system/collections.js';
import { at, type JsonObject } from '../system/json.js';
import { managedFieldsOf } from './field-managers.js';
import { annotationOf, type KubeObject } from './object.js';

/** Says which of those annotations are ours and not the user's, as `APP=ANNOTATION` separated by spaces. */
export const PROTECTIONS = 'waybill/spared';
export const PROTECTION_MANAGER = 'waybill-prune';
export const HELM_POLICY = 'helm.sh/resource-policy';

const ANNOTATIONS: Record<string, [key: string, value: string]> = {
  helm: [HELM_POLICY, 'keep'],
  kpt: ['cli-utils.sigs.k8s.io/on-remove', 'keep'],
  kapp: ['kapp.k14s.io/delete-strategy', 'orphan'],
};

export const deletesByItself = (deployer: string) => Object.hasOwn(ANNOTATIONS, deployer);

export interface Protection {
  /** The app whose tool is held off. Undefined for the value `true`, which the first release writes. */
  app?: string;
  key: string;
}

export function protectionsOf(live: KubeObject | undefined): Protection[] {
  const noted = annotationOf(live, PROTECTIONS);
  if (noted === 'true') {
    // That value stayed when a later deploy made the annotation the user's. Then another manager owns it too.
    const others = managedFieldsOf(live).filter(({ manager }) => manager !== PROTECTION_MANAGER);
    const isShared = (key: string) =>
      others.some((each) => at(each, 'fieldsV1', 'f:metadata', 'f:annotations', `f:${key}`));
    return Object.values(ANNOTATIONS).flatMap(([key, value]) =>
      annotationOf(live, key) === value && !isShared(key) ? { key } : [],
    );
  }
  return (noted?.split(' ') ?? []).map((word) => {
    const [app = '', key = ''] = word.split('=');
    return { app: app || undefined, key };
  });
}

const spell = (all: Protection[]) => all.map(({ app = '', key }) => `${app}=${key}`).join(' ') || null;

/** The annotations that hold off an app's tools, or undefined if the object has them. */
export function protectingAnnotations(live: KubeObject, app: string, deployers: string[]): JsonObject | undefined {
  const present = protectionsOf(live);
  const missing = deployers
    .flatMap((name) => [own(ANNOTATIONS, name)].filter((pair) => pair !== undefined))
    .filter(([key, value]) => {
      const ours = present.filter((each) => each.key === key);
      return annotationOf(live, key) !== value || (ours.length > 0 && !ours.some((each) => each.app === app));
    });
  if (missing.length === 0) return undefined;
  return {
    ...Object.fromEntries(missing),
    [PROTECTIONS]: spell([...present, ...missing.map(([key]) => ({ app, key }))]),
  };
}

/**
 * The merge patch that ends the protections for which `isOver` holds, or undefined if there are none. An annotation
 * that `desired` has is the user's from now on: it stays, and is no longer noted as ours.
 */
export function unprotectingPatch(
  live: KubeObject,
  isOver: (protection: Protection) => boolean,
  desired?: KubeObject,
): JsonObject | undefined {
  const present = protectionsOf(live);
  const isUsers = ({ key }: Protection) => annotationOf(desired, key) !== undefined;
  const remaining = present.filter((each) => !isOver(each) && !isUsers(each));
  if (annotationOf(live, PROTECTIONS) === undefined || (remaining.length > 0 && remaining.length === present.length))
    return undefined;
  const removed = present.filter((each) => !isUsers(each) && !remaining.some(({ key }) => key === each.key));
  const annotations = { ...Object.fromEntries(removed.map(({ key }) => [key, null])), [PROTECTIONS]: spell(remaining) };
  // While our manager shares an annotation with the user, dropping it from the source would not remove it.
  const managers = managedFieldsOf(live).filter(({ manager }) => manager !== PROTECTION_MANAGER);
  const { resourceVersion } = live.metadata;
  const givesUp = present.some(isUsers) && managers.length > 0;
  return { metadata: { annotations, resourceVersion, ...(givesUp && { managedFields: managers }) } };
}
