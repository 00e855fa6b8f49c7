import { apiOfKind, groupsMutatedBy, minorOf, splitApi, type Facts, type KindFacts } from './format.js';
import { groupKind, groupOf, versionOfApi, type KubeObject, type ObjectRef } from '../object.js';
import type { Schema } from '../openapi.js';
import { own } from '../../system/collections.js';
import { BUILT_IN_FACTS } from './built-in.js';
import { kindsDefinedBy } from './crds.js';

type Kind = Pick<ObjectRef, 'apiVersion' | 'kind'>;

/** How well a schema describes the cluster: it is the cluster's own, it may be older, or it is known to be older. */
export type Fit = 'exact' | 'maybe-older' | 'older';

/** The kinds that the cluster will have once a profile is deployed, as far as a render knows. */
export class Catalog {
  readonly types: Record<string, Schema>;
  /** Of the built-in kinds. */
  readonly fit: Fit;
  /** The cluster's minor version, if it is known. */
  readonly minor?: number;
  private readonly defined: Map<string, () => KindFacts>;
  private readonly kinds: Facts['kinds'];
  private readonly mutatedGroups: string[];

  constructor(objects: KubeObject[], { facts, kubeVersion }: { facts?: Facts; kubeVersion?: string }) {
    // The facts of an old cluster have no schemas.
    const described = facts && Object.keys(facts.types).length > 0 ? facts : undefined;
    const webhooks = objects.filter(
      (each) => groupKind(each) === 'MutatingWebhookConfiguration.admissionregistration.k8s.io',
    );
    this.minor = kubeVersion === undefined ? undefined : minorOf(kubeVersion);
    this.fit = described ? 'exact' : (this.minor ?? 0) > minorOf(BUILT_IN_FACTS.version) ? 'older' : 'maybe-older';
    this.types = (described ?? BUILT_IN_FACTS).types;
    this.kinds = described?.kinds ?? { ...facts?.kinds, ...BUILT_IN_FACTS.kinds };
    this.defined = kindsDefinedBy(objects);
    this.mutatedGroups = [...(facts?.mutatedGroups ?? []), ...groupsMutatedBy(webhooks)];
  }

  /** The bundle's CRDs win, because a deploy updates them first. */
  lookup(kind: Kind): KindFacts | undefined {
    return this.defined.get(apiOfKind(kind))?.() ?? own(this.kinds, apiOfKind(kind));
  }

  all(): Kind[] {
    return [...this.defined.keys(), ...Object.keys(this.kinds)]
      .map(splitApi)
      .map(({ apiVersion, kind = '' }) => ({ apiVersion, kind }));
  }

  versionsOf(wanted: Kind): string[] {
    const same = this.all().filter((each) => groupKind(each) === groupKind(wanted));
    return same.map(({ apiVersion }) => versionOfApi(apiVersion));
  }

  /** Whether a webhook may complete objects of a kind before the server validates them. */
  isMutated({ apiVersion }: Kind): boolean {
    return this.mutatedGroups.some((group) => group === '*' || group === groupOf(apiVersion));
  }
}
