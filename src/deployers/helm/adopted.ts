// `helm uninstall` deletes what its record lists, whoever owns that by now. So an object that is adopted from a Helm
// release is commented out in each revision of that release, from where undoing the takeover brings it back.

import { objectRefSchema } from '../../bundle/waybill.js';
import { cascadesOnDelete, holds } from '../../kube/kinds.js';
import { keyOf, refOf, type KubeObject, type ObjectRef } from '../../kube/object.js';
import type { HelmReleaseName } from '../../kube/ownership.js';
import { unlessEmpty } from '../../system/collections.js';
import { objectsAt, parseJson, stringAt, toJson, type JsonObject } from '../../system/json.js';
import type { ClusterContext } from '../deployer.js';
import { editRecord, eventsIn, listRecords, objectsIn } from './records.js';

/** Starts a line at the top of a manifest, which names one adopted object. */
const ADOPTED = '# Adopted by Waybill: ';
/** Starts each line of a document that Helm must not see. */
const COMMENTED = '#waybill# ';
/** Helm keeps a hook whose event it does not know, and never runs it. */
const OFF = 'waybill-off-';

export function takeFromHelmRelease(release: HelmReleaseName, refs: ObjectRef[], cluster: ClusterContext) {
  return changeAdopted(release, (adopted) => [...adopted, ...refs], cluster);
}

export function returnToHelmRelease(release: HelmReleaseName, refs: ObjectRef[], cluster: ClusterContext) {
  const keys = new Set(refs.map(keyOf));
  return changeAdopted(release, (adopted) => adopted.filter((each) => !keys.has(keyOf(each))), cluster);
}

async function changeAdopted(
  { name, namespace }: HelmReleaseName,
  change: (adopted: ObjectRef[]) => ObjectRef[],
  { release, client }: ClusterContext,
): Promise<void> {
  const records = await listRecords(name, namespace, release, client);
  await Promise.all(
    records.map((record) => editRecord(record, (content) => withAdopted(content, change, namespace), client)),
  );
}

function withAdopted(
  content: JsonObject,
  change: (adopted: ObjectRef[]) => ObjectRef[],
  namespace: string,
): JsonObject {
  const lines = (stringAt(content, 'manifest') ?? '').split(/^/m);
  const before = lines.flatMap((line) =>
    line.startsWith(ADOPTED) ? objectRefSchema.parse(parseJson(line.slice(ADOPTED.length))) : [],
  );
  const adopted = new Map(change(before).map((ref) => [keyOf(ref), ref]));
  if (before.length + adopted.size === 0) return content;

  // A Namespace or CRD of the release would take an adopted object along.
  const endangers = (object: KubeObject) =>
    [object.metadata.namespace || namespace, undefined].some((each) =>
      adopted.has(keyOf({ ...refOf(object), namespace: each })),
    ) ||
    (cascadesOnDelete(object) && [...adopted.values()].some((ref) => holds(object, ref)));
  const original = lines.flatMap((line) =>
    line.startsWith(ADOPTED) ? [] : line.startsWith(COMMENTED) ? line.slice(COMMENTED.length) : line,
  );
  const documents = original
    .join('')
    .split(/^(?=---)/m)
    .map((text) => (objectsIn(text).some(endangers) ? text.replace(/^(?!---)(?=.)/gm, COMMENTED) : text));
  const header = [...adopted.values()].map((ref) => `${ADOPTED}${toJson(ref)}\n`);
  const hooks = objectsAt(content, 'hooks').map((hook) => withDeleteEvents(hook, adopted.size > 0 ? OFF : ''));
  return { ...content, manifest: [...header, ...documents].join(''), hooks: unlessEmpty(hooks) };
}

/** An uninstall Job may delete anything that its chart has made. */
function withDeleteEvents(hook: JsonObject, prefix: string): JsonObject {
  const events = eventsIn(hook).map((event) => event.replace(OFF, ''));
  return { ...hook, events: events.map((event) => (event.endsWith('-delete') ? prefix + event : event)) };
}
