import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import jsonPatch from 'fast-json-patch';
import { parseAllDocuments } from 'yaml';

const [STACK, CHECKSUM, LAST_APPLIED] = ['stack', 'stack-checksum', 'last-applied-configuration'].map(
  (name) => `k0s.k0sproject.io/${name}`,
);

const withoutVersion = (url) => url.replace(/\/v\d\w*\//, '/');

/** The merge patch from one value to another. */
function patchBetween(old, fresh) {
  const isMap = (value) => value?.constructor === Object;
  if (!isMap(old) || !isMap(fresh)) return fresh;
  const changed = Object.keys(fresh).filter((key) => jsonPatch.compare([old[key]], [fresh[key]]).length > 0);
  const removed = Object.keys(old).filter((key) => !(key in fresh));
  return Object.fromEntries([
    ...removed.map((key) => [key, null]),
    ...changed.map((key) => [key, patchBetween(old[key], fresh[key])]),
  ]);
}

/**
 * A stand-in for k0s's manifest deployer, by the rules of its source: each folder is a stack of its `*.yaml` files,
 * an object is patched only when its checksum differs, and whatever has the stack's label and is not in it is
 * deleted. `seen` lists every state of every stack, and `errors` what could not be applied.
 */
export function startK0s(api, folder) {
  const [seen, errors, states, collections] = [[], [], new Map(), new Set()];
  // Other tests' stand-ins share the cluster, and have stacks of the same name.
  const applied = new Set();

  const collectionOf = async ({ apiVersion, kind, metadata }) => {
    const base = apiVersion.includes('/') ? `/apis/${apiVersion}` : `/api/${apiVersion}`;
    const resource = (await api.get(base))?.resources.find((each) => each.kind === kind && !each.name.includes('/'));
    if (!resource) throw new Error(`no matches for kind ${kind}`);
    return `${base}${resource.namespaced ? `/namespaces/${metadata.namespace}` : ''}/${resource.name}`;
  };

  const applyObject = async (stack, object) => {
    const collection = await collectionOf(object);
    const url = `${collection}/${object.metadata.name}`;
    const text = JSON.stringify(object);
    const notes = { [CHECKSUM]: createHash('md5').update(text).digest('hex'), [LAST_APPLIED]: text };
    const { labels, annotations } = object.metadata;
    const metadata = {
      ...object.metadata,
      labels: { ...labels, [STACK]: stack },
      annotations: { ...annotations, ...notes },
    };
    const live = await api.get(url);
    const last = live?.metadata.annotations?.[LAST_APPLIED];
    const manager = '?fieldManager=k0s';
    collections.add(collection);
    applied.add(url);
    if (!live) await api.post(collection + manager, { ...object, metadata });
    else if (live.metadata.annotations?.[CHECKSUM] === notes[CHECKSUM]) return url;
    else if (last) await api.patch(url + manager, patchBetween(JSON.parse(last), { ...object, metadata }));
    else
      await api.put(url + manager, {
        ...object,
        metadata: { ...metadata, resourceVersion: live.metadata.resourceVersion },
      });
    if (!live && object.kind === 'CustomResourceDefinition') await sleep(1000);
    return url;
  };

  const applyStack = async (stack, text) => {
    const objects = parseAllDocuments(text).flatMap((document) => document.toJS() ?? []);
    seen.push({ stack, names: objects.map(({ metadata }) => metadata.name) });
    const kept = [];
    for (const object of objects.toSorted((a, b) => !b.metadata.namespace - !a.metadata.namespace))
      kept.push(withoutVersion(await applyObject(stack, object)));
    for (const collection of collections) {
      for (const { metadata } of (await api.get(`${collection}?labelSelector=${STACK}%3D${stack}`))?.items ?? []) {
        const url = `${collection}/${metadata.name}`;
        if (!kept.includes(withoutVersion(url)) && (metadata.namespace || applied.has(url))) await api.delete(url);
      }
    }
  };

  const look = async () => {
    for (const stack of new Set([...readdirSync(folder), ...states.keys()])) {
      const here = path.join(folder, stack);
      const files = existsSync(here) ? readdirSync(here).filter((name) => name.endsWith('.yaml')) : [];
      const text = files.map((name) => readFileSync(path.join(here, name), 'utf8')).join('\n---\n');
      // A file that is written again is an event, also with the same content.
      const state = text + files.map((name) => statSync(path.join(here, name)).mtimeMs);
      if (states.get(stack) === state) continue;
      states.set(stack, state);
      await applyStack(stack, text).catch((error) => errors.push(error.message));
    }
  };

  let running = true;
  const done = (async () => {
    // A stack can go away while it is being read.
    while (running) await Promise.all([look().catch(() => {}), sleep(50)]);
  })();
  return { seen, errors, stop: () => ((running = false), done) };
}
