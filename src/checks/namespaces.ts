import type { RenderedProfile } from '../bundle/build.js';
import { describeRef } from '../kube/object.js';
import { groupBy, unique } from '../system/collections.js';
import { warn, type Context } from '../system/context.js';
import { some } from '../system/words.js';

/** Whoever gives --namespace may expect all objects to follow it. Those that name their own do not. */
export function warnOfOtherNamespaces({ namespace, apps }: RenderedProfile, context: Context): void {
  const refs = Object.values(apps).flatMap((app) =>
    app.objects.map(({ ref }) => ({ ref, within: ref.namespace ?? namespace })),
  );
  for (const [other, group] of groupBy(refs, ({ within }) => within)) {
    if (other === namespace) continue;
    warn(
      context,
      `--namespace ${namespace} does not move what names namespace ${other}: ${some(unique(group.map(({ ref }) => describeRef(ref))), 3)}. ` +
        'A deploy writes there, and needs --adopt for what exists already. For a throwaway copy, use --preview.',
    );
  }
}
