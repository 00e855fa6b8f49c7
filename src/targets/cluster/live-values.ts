import { ignoring } from '../../kube/api-error.js';
import type { Client } from '../../kube/client.js';
import { AUTOSCALERS } from '../../kube/discovery.js';
import { groupKind, keyOf, refOf, type KubeObject } from '../../kube/object.js';
import { hideSecretValues } from '../../kube/secrets.js';
import { addressOf, desiredOf, type Item } from '../../release/plan/item.js';
import { cached } from '../../system/collections.js';
import { at, numberAt, objectsAt, stringAt, type JsonObject } from '../../system/json.js';

const AUTOSCALER = groupKind(AUTOSCALERS);

/** Finds the values that a deploy must leave as they are: generated Secret keys, and replicas that an HPA sets. */
export class LiveValues {
  private readonly autoscalers = new Map<string, Promise<KubeObject[] | undefined>>();
  private readonly shipped: Map<string, Item>;

  /** `leaving` are the keys of the objects that this deploy prunes. */
  constructor(
    items: Item[],
    private readonly leaving: Set<string>,
    private readonly client: Client,
  ) {
    this.shipped = new Map(
      items.filter(({ ref }) => groupKind(ref) === AUTOSCALER).map((each) => [keyOf(each.ref), each]),
    );
  }

  /** Reads the whole live object, and sets the item's `fromLive`. */
  async read(item: Item): Promise<void> {
    const live = item.resource && (await this.client.get(addressOf(item, item.resource)));
    hideSecretValues(live);
    item.live = live;
    item.fromLive = live && (generatedKeys(item, live) ?? (await this.replicas(item, live)));
  }

  /** The live count is sent rather than none, because the last owner to drop the field resets it to 1. */
  private async replicas(item: Item, live: KubeObject): Promise<JsonObject | undefined> {
    const replicas = numberAt(live, 'spec', 'replicas');
    // An HPA neither scales to zero nor back from it, so zero on either side is someone's decision.
    if (!replicas || numberAt(item.source(), 'spec', 'replicas') === 0) return undefined;
    return (await this.isAutoscaled(item, live)) ? { spec: { replicas } } : undefined;
  }

  private async isAutoscaled({ ref }: Item, live: KubeObject): Promise<boolean> {
    const { namespace = '' } = ref;
    const existing = await cached(this.autoscalers, namespace, async () => {
      return (await this.client.list({ resource: AUTOSCALERS, namespace }).catch(ignoring(403, 404)))?.items;
    });
    const staying = existing?.filter(
      (each) => !this.leaving.has(keyOf(refOf(each))) && !this.shipped.has(keyOf(refOf(each))),
    );
    const shipped = [...this.shipped.values()].filter((each) => each.ref.namespace === namespace).map(desiredOf);
    const targets = (autoscaler: KubeObject) => {
      const target = (field: string) => stringAt(autoscaler, 'spec', 'scaleTargetRef', field);
      return target('kind') === ref.kind && target('name') === ref.name;
    };
    if ([...shipped, ...(staying ?? [])].some(targets)) return true;
    // Without the right to list HPAs, the mark that their controller leaves has to do.
    const scaledByController = ({ manager, subresource }: JsonObject) =>
      manager === 'kube-controller-manager' && subresource === 'scale';
    return !existing && objectsAt(live.metadata, 'managedFields').some(scaledByController);
  }
}

function generatedKeys({ file }: Item, live: KubeObject): JsonObject | undefined {
  const present = file.generated?.filter((key) => at(live, 'data', key) !== undefined);
  return present && { data: Object.fromEntries(present.map((key) => [key, at(live, 'data', key)])) };
}
