import { ignoring } from '../../kube/api-error.js';
import { CRD, definedKind, inWaves } from '../../kube/kinds.js';
import { annotationOf, describeRef, groupKind, keyOf, labelOf, refOf, type KubeObject } from '../../kube/object.js';
import { readYaml } from '../../kube/yaml/read.js';
import { addressOf, desiredOf, type Item } from '../../release/plan/item.js';
import { survey } from '../../release/plan/survey.js';
import { describeOwner, type Target } from '../../release/release.js';
import { unique } from '../../system/collections.js';
import { allOrProblems, failure } from '../../system/errors.js';
import { parseJson, sameJson, toJson } from '../../system/json.js';
import { some } from '../../system/words.js';
import { awaitedKind } from '../apply.js';
import type { Deployer, InstallationOf } from '../deployer.js';
import { retryUntil, type AppContext } from '../retry.js';
import { awaitKinds, withToolsNotes } from '../tool.js';
import { readStack, removeStack, writeStack, type Stack } from './stack.js';

const STACK_LABEL = 'k0s.k0sproject.io/stack';
const LAST_APPLIED = 'k0s.k0sproject.io/last-applied-configuration';

const stackOf = ({ app, deployer }: InstallationOf<'k0s'>) => deployer.options.stack ?? app;

export const k0s: Deployer<'k0s'> = {
  isIndirect: true,
  usesHosts: true,
  record: (installation) => `k0s stack ${stackOf(installation)}`,

  writer: () => ({
    manager: 'k0s',
    serverSide: false,
    adapt: (desired, live) =>
      withToolsNotes(desired, live, /^k0s\.k0sproject\.io\/(stack.*|last-applied-configuration)$/),
  }),

  async state(installation, target) {
    const stacks = await stacksOf(stackOf(installation), target);
    const [first] = stacks;
    if (stacks.length > 0 && !stacks.some(Boolean)) return 'absent';
    const isSettled = (stack?: Stack) =>
      stack?.isIntact && stack.text === first?.text && stack.owner === target.release.owner;
    return stacks.every(isSettled) ? 'installed' : 'unsettled';
  },

  async apply(installation, { items }, work) {
    const name = stackOf(installation);
    // k0s gives up on a stack after a few tries, so a kind from another app has to be there before it is written.
    const defined = new Set(items.filter(({ ref }) => groupKind(ref) === CRD).map((crd) => definedKind(crd.source())));
    await awaitKinds(
      items.filter(({ ref }) => !defined.has(groupKind(ref))),
      work,
    );
    const objects = inWaves(items, ({ ref }) => ref)
      .flat()
      .map(desiredOf);
    if (objects.length === 0)
      throw failure('preflight-failed', `The stack ${name} would be empty. Remove the app instead.`);

    await disown(name, await stacksOf(name, work), objects, work);
    for (const controller of work.controllers) await writeStack(controller, name, work.release.owner, objects);
    await waitUntilApplied(items, work);
  },

  async forget(installation, work) {
    const name = stackOf(installation);
    const stacks = await Promise.all(work.controllers.map((controller) => readStack(controller, name)));
    const ours = stacks.map((stack) => (stack?.owner === work.release.owner ? stack : undefined));
    await disown(name, ours, [], work);
    for (const controller of work.controllers.filter((_, index) => ours[index])) await removeStack(controller, name);
  },
};

/** The stack on each controller. It fails if one of them is not ours. */
function stacksOf(name: string, { controllers, release, options }: Target): Promise<(Stack | undefined)[]> {
  return allOrProblems(
    controllers.map(async (controller) => {
      const stack = await readStack(controller, name);
      if (!stack || stack.owner === release.owner || (stack.owner && options.adopt)) return stack;
      const whose = stack.owner ? `belongs to release ${describeOwner(stack.owner)}` : 'was not written by Waybill';
      throw failure(
        'owned-by-other',
        `The stack ${name} on ${controller.name} ${whose}. Give the app another "stack".`,
      );
    }),
  );
}

/**
 * k0s deletes whatever has a stack's label and is not in the stack, at once and volume claims too. Objects that leave
 * therefore lose the label first, and only the prune deletes.
 */
async function disown(
  name: string,
  stacks: (Stack | undefined)[],
  staying: KubeObject[],
  { client }: AppContext,
): Promise<void> {
  const keys = new Set(staying.map((object) => keyOf(refOf(object))));
  const texts = unique(stacks.flatMap((stack) => stack?.text ?? []));
  const objects = texts.flatMap((text) => readYaml(text, `stack ${name}`).map(({ value }) => value as KubeObject));
  const leaving = objects.map(refOf).filter((ref) => !keys.has(keyOf(ref)));
  await Promise.all(
    leaving.map(async (ref) => {
      const resource = await client.discovery.anyVersion(ref);
      if (typeof resource === 'string') return;
      const address = addressOf({ ref }, resource);
      if (labelOf(await client.get(address, { metadataOnly: true }), STACK_LABEL) !== name) return;
      await client.mergePatch(address, { metadata: { labels: { [STACK_LABEL]: null } } }).catch(ignoring(404));
    }),
  );
}

/** k0s reports nothing, but it notes on each object what it last applied. */
async function waitUntilApplied(items: Item[], work: AppContext): Promise<void> {
  const isApplied = (item: Item) =>
    sameJson(parseJson(annotationOf(item.live, LAST_APPLIED) ?? ''), parseJson(toJson(desiredOf(item))));
  let open = items;
  await retryUntil(work, async () => {
    await Promise.all(open.map((item) => awaitedKind(item, work)));
    await survey(open, work.client);
    open = open.filter((item) => !item.resource || !isApplied(item));
    const names = some(
      open.map(({ ref }) => describeRef(ref)),
      3,
    );
    return open.length > 0
      ? `k0s to apply ${names}. Only its own log on the leading controller says why it does not.`
      : undefined;
  });
}
