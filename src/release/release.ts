import { slug } from '../bundle/names.js';
import { Machine } from '../clients/ssh/machine.js';
import type { Client } from '../kube/client.js';
import { OWNER_ANNOTATION, RELEASE_LABEL } from '../kube/marks.js';
import { annotationOf, labelOf, withMetadata, type KubeObject } from '../kube/object.js';
import type { Context } from '../system/context.js';
import { sha256 } from '../system/hash.js';

/** What a cluster runs of one bundle name and profile, in one home namespace. */
export interface Release {
  name: string;
  profile: string;
  namespace: string;
  /** The same as a label value and as part of an object's name. */
  id: string;
  /** `namespace/name/profile`. */
  owner: string;
}

export function releaseOf(name: string, profile: string, namespace: string): Release {
  const owner = `${namespace}/${name}/${profile}`;
  return { name, profile, namespace, owner, id: `${slug(`${name}-${profile}`, 50)}-${sha256(owner).slice(0, 10)}` };
}

export function describeOwner(owner: string): string {
  const [namespace, name, profile] = owner.split('/');
  return profile === undefined ? owner : `"${name ?? ''}" (profile ${profile}, namespace ${namespace ?? ''})`;
}

export function withMarks(object: KubeObject, release: Release): KubeObject {
  const labelled = withMetadata(object, 'labels', { [RELEASE_LABEL]: release.id });
  return withMetadata(labelled, 'annotations', { [OWNER_ANNOTATION]: release.owner });
}

/** Whether an object has both of the release's marks. Taking either off disowns it. */
export function isMarked(live: KubeObject, release: Release): boolean {
  return labelOf(live, RELEASE_LABEL) === release.id && annotationOf(live, OWNER_ANNOTATION) === release.owner;
}

export interface RevisionOptions {
  /** For each app, in milliseconds, like the other times. */
  timeout: number;
  wait: boolean;
  /** How long a failing pod has to recover. */
  grace: number;
  lockTimeout: number;
  lockTtl: number;
  historyLimit: number;
  adopt: boolean;
  /** Protected kinds that may be deleted after all. */
  pruneKinds: string[];
}

/** One command's work on one release. */
export interface Errand {
  release: Release;
  options: RevisionOptions;
  context: Context;
}

/** The same with access to its cluster. */
export interface Target extends Errand {
  client: Client;
  /** The cluster's controllers, if it is k0s and they were named. */
  controllers: Machine[];
}
