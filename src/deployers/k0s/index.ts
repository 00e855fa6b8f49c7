import { assertStackIsApplied, k0sStackOf } from '../../bundle/installation.js';
import { objectOf, type Manifest } from '../../bundle/manifest.js';
import { ignoring } from '../../kube/api-error.js';
import { CRD, definedKind, inWaves } from '../../kube/kinds.js';
import { describeOwner } from '../../kube/labels.js';
import { addressOf, readMetadata } from '../../kube/locate.js';
import { annotationOf, describeRef, groupKind, keyOf, labelOf, refOf, type KubeObject } from '../../kube/object.js';
import { readYaml } from '../../kube/yaml/read.js';
import { unique } from '../../system/collections.js';
import { allOrProblems, failure } from '../../system/errors.js';
import { parseJson, sameJson, toJson } from '../../system/json.js';
import { some } from '../../system/words.js';
import type { AppContext, ClusterContext, Deployer, Writer } from '../deployer.js';
import { awaitKinds, servedNow } from '../kinds.js';
import { runAndReadBack } from '../read-back.js';
import { retryUntil } from '../retry.js';
import { withToolMetadata } from '../tool.js';
import { readStack, removeStack, writeStack, type Stack } from './stack.js';

const STACK_LABEL = 'k0s.k0sproject.io/stack';
const LAST_APPLIED = 'k0s.k0sproject.io/last-applied-configuration';

const WRITER: Writer = {
  manager: 'k0s',
  serverSide: false,
  adapt: (desired, live) =>
    withToolMetadata(desired, live, /^k0s\.k0sproject\.io\/(stack.*|last-applied-configuration)$/),
};

export const k0s: Deployer<'k0s'> = {
  isIndirect: true,
  usesHosts: true,
  writer: () => WRITER,

  async inspect(installation, cluster) {
    const stacks = await stacksOf(k0sStackOf(installation), cluster);
    const [first] = stacks;
    if (stacks.length > 0 && !stacks.some(Boolean)) return { state: 'absent' };
    const isInstalled = (stack?: Stack) =>
      stack?.isIntact && stack.text === first?.text && stack.owner === cluster.release.owner;
    return { state: stacks.every(isInstalled) ? 'installed' : 'pending-or-failed' };
  },

  apply: (installation, { objects }, app) =>
    runAndReadBack(objects, WRITER, app, () => deployStack(k0sStackOf(installation), objects, app)),

  async forget(installation, app) {
    const name = k0sStackOf(installation);
    const stacks = await Promise.all(app.controllers.map((controller) => readStack(controller, name)));
    const ours = stacks.map((stack) => (stack?.owner === app.release.owner ? stack : undefined));
    await disown(name, ours, [], app);
    for (const controller of app.controllers.filter((_, index) => ours[index])) await removeStack(controller, name);
  },

  // With its stack gone, k0s would delete an object that had the label again.
  labelsNotRestored: [STACK_LABEL],
};

async function deployStack(name: string, manifests: Manifest[], app: AppContext): Promise<void> {
  assertStackIsApplied(name);
  // k0s gives up on a stack after a few tries, so a kind from another app has to be there before it is written.
  const defined = new Set(
    manifests.filter(({ ref }) => groupKind(ref) === CRD).map((crd) => definedKind(crd.source())),
  );
  const resolved = await Promise.all(
    manifests.map(async (each) => (defined.has(groupKind(each.ref)) ? [each] : awaitKinds([each], app))),
  );
  const objects = inWaves(resolved.flat(), ({ ref }) => ref)
    .flat()
    .map(objectOf);
  if (objects.length === 0)
    throw failure('preflight-failed', `The stack ${name} would be empty. Remove the app instead.`);

  await disown(name, await stacksOf(name, app), objects, app);
  await haveK0sPatch(manifests, app);
  for (const controller of app.controllers) await writeStack(controller, name, app.release.owner, objects);
  await waitUntilApplied(resolved.flat(), app);
}

/**
 * k0s replaces an object that it has never applied, which the server refuses for a Job or a bound claim. With a last
 * state, it patches. An object that the plan found missing may have been created for a hook since.
 */
async function haveK0sPatch(manifests: Manifest[], { client }: AppContext): Promise<void> {
  const isNewToK0s = (live?: KubeObject) => annotationOf(live, LAST_APPLIED) === undefined;
  const unknown = manifests.filter(({ live }) => isNewToK0s(live));
  const found = await readMetadata(unknown, client);
  const patch = { metadata: { annotations: { [LAST_APPLIED]: '{}' } } };
  const patches = unknown.map(async ({ ref, resource }) => {
    const live = found.get(keyOf(ref));
    if (resource && live && isNewToK0s(live))
      await client.mergePatch(addressOf({ ref }, resource), patch, { manager: WRITER.manager }).catch(ignoring(404));
  });
  await Promise.all(patches);
}

/** The stack on each controller. It fails if one of them is not ours. */
function stacksOf(name: string, { controllers, release, options }: ClusterContext): Promise<(Stack | undefined)[]> {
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
async function waitUntilApplied(manifests: Manifest[], app: AppContext): Promise<void> {
  let open = manifests;
  await retryUntil(app, async () => {
    const served = await servedNow(open, app);
    const found = await readMetadata(served, app.client);
    const isApplied = (each: Manifest) =>
      sameJson(
        parseJson(annotationOf(found.get(keyOf(each.ref)), LAST_APPLIED) ?? ''),
        parseJson(toJson(objectOf(each))),
      );
    const applied = new Set(served.filter(isApplied).map(({ file }) => file));
    open = open.filter(({ file }) => !applied.has(file));
    const names = some(
      open.map(({ ref }) => describeRef(ref)),
      3,
    );
    return open.length > 0
      ? `k0s to apply ${names}. Only its own log on the leading controller says why it does not.`
      : undefined;
  });
}
