// Which objects an apply leaves until the rest of their app is written.
import type { Manifest } from '../bundle/manifest.js';
import type { ApiError } from '../kube/api-error.js';
import { CRD, definedKind } from '../kube/kinds.js';
import { selects } from '../kube/labels.js';
import { groupKind, keyOf } from '../kube/object.js';
import { configUsedBy, podLabelsOf, podSpecOf } from '../kube/pod-config.js';
import { objectAt, objectsAt, stringAt, type JsonObject } from '../system/json.js';

/** Whether an object has to wait for a later wave of its own app, which then must not wait for it. */
export function waitsForOwnApp(manifest: Manifest, error: ApiError, all: Manifest[], later: Manifest[]): boolean {
  if (error.webhookIsDown) return failingWebhooks(manifest, error, all).length > 0;
  return later.some(({ ref }) => manifest.enabledBy?.includes(keyOf(ref)));
}

/** The `clientConfig` of each of an app's webhooks that an error names. */
function failingWebhooks({ ref }: Manifest, error: ApiError, all: Manifest[]): JsonObject[] {
  return all.flatMap(({ ref: other, source }): JsonObject[] => {
    const isConverter = groupKind(other) === CRD && error.says(/conversion webhook/);
    if (isConverter && definedKind(source()) === groupKind(ref))
      return [objectAt(source(), 'spec', 'conversion', 'webhook', 'clientConfig') ?? {}];
    const webhooks = other.kind.endsWith('WebhookConfiguration') ? objectsAt(source(), 'webhooks') : [];
    const named = webhooks.filter((each) => error.words.includes(stringAt(each, 'name') ?? ''));
    return named.map((each) => objectAt(each, 'clientConfig') ?? {});
  });
}

export interface HeldBack {
  manifest: Manifest;
  error?: ApiError;
}

/** A workload waits with its ConfigMap or Secret, or its pods would read the old one. One that may serve the webhook cannot. */
export function waitsForConfig({ ref, source }: Manifest, held: HeldBack[], all: Manifest[]): boolean {
  const mayServe = (webhook: JsonObject) => {
    const name = stringAt(webhook, 'service', 'name');
    const service = all.find((each) => groupKind(each.ref) === 'Service' && each.ref.name === name)?.source();
    return selects({ matchLabels: objectAt(service, 'spec', 'selector') }, podLabelsOf(source()));
  };
  const uses = (config: Manifest) =>
    configUsedBy(podSpecOf(source()), ref.namespace).some((each) => keyOf(each) === keyOf(config.ref));
  const webhooks = held.flatMap(({ manifest, error }) => (error ? failingWebhooks(manifest, error, all) : []));
  return held.some(({ manifest }) => uses(manifest)) && !webhooks.some(mayServe);
}
