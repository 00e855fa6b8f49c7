import type { Manifest } from '../../bundle/manifest.js';
import { ignoreRulesOf, type Writer } from '../../deployers/deployer.js';
import { ignoring } from '../../kube/api-error.js';
import { shrinks, sizeChanges, templatesPatch } from '../../kube/claim-templates.js';
import type { Client } from '../../kube/client.js';
import { AUTOSCALERS } from '../../kube/discovery.js';
import { managedFieldsOf } from '../../kube/field-managers.js';
import { ignoredFields, ignoredFieldsPatch } from '../../kube/ignored-fields.js';
import type { Located } from '../../kube/kinds.js';
import { addressOf } from '../../kube/locate.js';
import { groupKind, keyOf, refOf, type KubeObject } from '../../kube/object.js';
import { isPaused, mayBePaused, noRestartPatch } from '../../kube/restart.js';
import { hideSecretValues } from '../../kube/secrets.js';
import type { DryRun } from '../../plan/observation.js';
import { cached } from '../../system/collections.js';
import {
  at,
  mergePatch,
  mergePatchBetween,
  numberAt,
  stringAt,
  type Json,
  type JsonObject,
} from '../../system/json.js';

const SCALABLE = ['Deployment.apps', 'StatefulSet.apps'];

/** Reads whole objects, and the HPAs that may scale them. */
export class LiveReads {
  private readonly autoscalers = new Map<string, Promise<KubeObject[] | undefined>>();
  private readonly prefetched = new Map<string, Promise<KubeObject | undefined>>();

  constructor(private readonly client: Client) {}

  /** Starts the reads for an object that is going to be asked for. A failure shows then. */
  prefetch(located: Located): void {
    const reads: Promise<unknown>[] = [cached(this.prefetched, keyOf(located.ref), () => this.get(located))];
    if (SCALABLE.includes(groupKind(located.ref))) reads.push(this.autoscalersIn(located.ref.namespace ?? ''));
    void Promise.allSettled(reads);
  }

  object(located: Located): Promise<KubeObject | undefined> {
    const early = this.prefetched.get(keyOf(located.ref));
    this.prefetched.delete(keyOf(located.ref));
    return early ?? this.get(located);
  }

  /** Undefined if they may not be listed. */
  autoscalersIn(namespace: string): Promise<KubeObject[] | undefined> {
    return cached(this.autoscalers, namespace, async () => {
      return (await this.client.list({ resource: AUTOSCALERS, namespace }).catch(ignoring(403, 404)))?.items;
    });
  }

  private async get(located: Located): Promise<KubeObject | undefined> {
    return located.resource && this.client.get(addressOf(located, located.resource));
  }
}

type LiveObject = Pick<Manifest, 'live' | 'fromLive'> & Pick<DryRun, 'isAutoscaled' | 'shrinking' | 'ignoredLivePaths'>;

/** Finds the values that a deploy must leave as they are: generated keys, their checksums, an HPA's replicas, ignored fields and grown volumes. */
export class LiveValues {
  private readonly shipped: Manifest[];
  private readonly replaced: Set<string>;

  /** `leaving` are the keys of the objects that this deploy prunes. */
  constructor(
    manifests: Manifest[],
    leaving: string[],
    private readonly reads: LiveReads,
  ) {
    this.shipped = manifests.filter(({ ref }) => groupKind(ref) === groupKind(AUTOSCALERS));
    this.replaced = new Set([...leaving, ...this.shipped.map(({ ref }) => keyOf(ref))]);
  }

  /** The whole live object, and whether an HPA scales it now or will after this deploy. */
  async readWhole(located: Located): Promise<{ live?: KubeObject; isAutoscaled?: boolean }> {
    const live = await this.reads.object(located);
    hideSecretValues(live);
    if (!live || !numberAt(live, 'spec', 'replicas')) return { live };
    return { live, isAutoscaled: await this.isAutoscaled(live, () => true) };
  }

  /** The same, with the values of it that stay. */
  async read(manifest: Manifest, writer: Writer): Promise<LiveObject> {
    const { live, isAutoscaled } = await this.readWhole(manifest);
    if (!live) return {};
    const [source, rules] = [manifest.source(), ignoreRulesOf(manifest, writer)];
    const patches = [
      generatedKeys(manifest, live),
      noRestartPatch(source, live),
      isPaused(live) && !mayBePaused(source, rules.ignore) ? { spec: { paused: false } } : undefined,
      isAutoscaled ? await this.replicas(manifest, live) : undefined,
      ignoredFieldsPatch(source, live, rules),
    ].filter((patch) => patch !== undefined);
    const desired = patches.reduce<Json | undefined>(mergePatch, source) as KubeObject;
    // No claim can shrink. Whether asking for that is an error is for the plan to say.
    const shrinking = sizeChanges(live, desired).filter(shrinks);
    const sent = mergePatch(desired, templatesPatch(desired, shrinking, 'from')) as KubeObject;
    const fromLive = patches.length + shrinking.length > 0 ? mergePatchBetween(source, sent) : undefined;
    const ignoredLivePaths = ignoredFields(source, live, rules).map(({ livePath }) => livePath);
    return { live, isAutoscaled, fromLive, shrinking, ignoredLivePaths };
  }

  /** The live count is sent rather than none, because the last owner to drop the field resets it to 1. */
  private async replicas({ source }: Manifest, live: KubeObject): Promise<JsonObject | undefined> {
    // An HPA neither scales to zero nor back from it, so zero on either side is someone's decision.
    if (numberAt(source(), 'spec', 'replicas') === 0) return undefined;
    const stays = (autoscaler: KubeObject) => !this.replaced.has(keyOf(refOf(autoscaler)));
    return (await this.isAutoscaled(live, stays))
      ? { spec: { replicas: numberAt(live, 'spec', 'replicas') } }
      : undefined;
  }

  /** By a shipped HPA, or by a live one that `counts`. */
  private async isAutoscaled(live: KubeObject, counts: (autoscaler: KubeObject) => boolean): Promise<boolean> {
    const { namespace = '' } = live.metadata;
    const existing = await this.reads.autoscalersIn(namespace);
    const shipped = this.shipped.filter(({ ref }) => ref.namespace === namespace).map(({ source }) => source());
    if ([...shipped, ...(existing?.filter(counts) ?? [])].some((each) => scales(each, live))) return true;
    // Without the right to list HPAs, the mark that their controller leaves has to do.
    const scaledByController = ({ manager, subresource }: JsonObject) =>
      manager === 'kube-controller-manager' && subresource === 'scale';
    return !existing && managedFieldsOf(live).some(scaledByController);
  }
}

export function scales(autoscaler: KubeObject, { kind, metadata }: KubeObject): boolean {
  const target = (field: string) => stringAt(autoscaler, 'spec', 'scaleTargetRef', field);
  return target('kind') === kind && target('name') === metadata.name;
}

function generatedKeys({ file }: Manifest, live: KubeObject): JsonObject | undefined {
  const present = file.generated?.filter((key) => at(live, 'data', key) !== undefined);
  return present && { data: Object.fromEntries(present.map((key) => [key, at(live, 'data', key)])) };
}
