import { isReadable, readContent, readObject } from '../../bundle/bundle.js';
import { filesIn, ownPath, type FileEntry } from '../../bundle/waybill.js';
import { comparable } from '../../kube/comparable.js';
import { keyOf, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { secretData } from '../../kube/secrets.js';
import { unique } from '../../system/collections.js';
import { sameJson, without } from '../../system/json.js';
import { fileRef, type Change } from '../report.js';
import type { ShippedApp } from '../shipment.js';
import type { Differences } from './live.js';
import { describeChange, diffFiles } from './objects.js';

interface Side {
  app: ShippedApp;
  file: FileEntry;
  ref: ObjectRef;
}

/** What differs between the apps of two bundles. It needs no cluster. */
export function diffBundles(before: ShippedApp[], after: ShippedApp[]): Differences {
  const [old, fresh] = [index(before), index(after)];
  const changes = unique([...fresh.keys(), ...old.keys()]).flatMap(
    (key) => changeBetween(old.get(key), fresh.get(key)) ?? [],
  );
  return { changes, unchanged: fresh.size - changes.filter(({ action }) => action !== 'delete').length };
}

function index(apps: ShippedApp[]): Map<string, Side> {
  const sides = apps.flatMap((app) => {
    return filesIn(app.entry, 'upgrade').flatMap((file) => {
      const isShipped = file.object ?? app.entry.deployer.name === 'files';
      return isShipped ? { app, file, ref: file.object ?? fileRef(`${app.name}/${ownPath(file)}`) } : [];
    });
  });
  return new Map(sides.map((side) => [`${keyOf(side.ref)} ${side.file.role === 'hook'}`, side]));
}

function changeBetween(old: Side | undefined, fresh: Side | undefined): Change | undefined {
  const side = fresh ?? old;
  if (!side || old?.file.sha256 === fresh?.file.sha256) return undefined;
  const action = !old ? 'create' : fresh ? 'update' : 'delete';
  const change = { app: side.app.name, action, object: side.ref } as const;
  if ([old, fresh].some((each) => each && !isReadable(each.app.bundle, each.file))) {
    return { ...change, reason: action === 'update' ? 'sealed anew: only its key tells whether it changed' : 'sealed' };
  }
  if (!side.file.object) {
    const [before, after] = [old, fresh].map((each) => each && readContent(each.app.bundle, each.file));
    return before && after?.equals(before)
      ? undefined
      : { ...change, ...diffFiles(before, after, old?.file.secret ?? fresh?.file.secret) };
  }
  const generated = old && fresh ? (fresh.file.generated ?? []) : [];
  const [before, after] = [old, fresh].map(
    (each) => each && withoutKeys(readObject(each.app.bundle, each.file), generated),
  );
  if (before && after && sameJson(comparable(before), comparable(after))) return undefined;
  return { ...change, ...describeChange(before, after, old?.file.secret ?? fresh?.file.secret) };
}

/** Generated keys differ between any two renders, and a deploy leaves them as they are. */
function withoutKeys(object: KubeObject, keys: string[]): KubeObject {
  return keys.length > 0 ? { ...without(object, 'stringData'), data: without(secretData(object), ...keys) } : object;
}
