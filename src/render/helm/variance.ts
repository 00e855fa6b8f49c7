import { annotationOf, HELM_HOOK } from '../../kube/object.js';
import { isSecret, secretData } from '../../kube/secrets.js';
import { groupBy, unlessEmpty } from '../../system/collections.js';
import { sha256 } from '../../system/hash.js';
import {
  at,
  clone,
  differences,
  mapStrings,
  put,
  sameJson,
  type JsonObject,
  type JsonPath,
} from '../../system/json.js';
import type { Resource } from '../resource.js';
import type { Output } from './template.js';

type Rendered = { resources: Resource[] };

const slotOf = ({ template = '', object }: Resource) => `${template} ${object.kind}`;

/** Finds a resource's counterpart in another render: by name or, since names can be random, by position in its template. */
export function counterparts(from: Rendered, to: Rendered): (resource: Resource) => Resource | undefined {
  const [ours, theirs] = [groupBy(from.resources, slotOf), groupBy(to.resources, slotOf)];
  return (resource) => {
    const [siblings = [], candidates = []] = [ours, theirs].map((slots): Resource[] | undefined =>
      slots.get(slotOf(resource)),
    );
    const { name, namespace } = resource.object.metadata;
    const namesake = candidates.find(
      ({ object: { metadata } }) => metadata.name === name && metadata.namespace === namespace,
    );
    return namesake ?? (siblings.length === candidates.length ? candidates[siblings.indexOf(resource)] : undefined);
  };
}

/** An object that differs between two renders with the same inputs. */
export interface RandomSample {
  first: Resource;
  second: Resource;
  /** The same object from an upgrade in which `lookup` has found the first render. */
  informed?: Resource;
  /** Where the two differed as Helm gave them. */
  paths: JsonPath[];
}

export function samplesOf(install: Rendered, again: Rendered, mirrored: Rendered | undefined): RandomSample[] {
  const [secondOf, informedOf] = [counterparts(install, again), mirrored && counterparts(install, mirrored)];
  return install.resources.flatMap((first) => {
    const second = secondOf(first);
    const paths = second ? differences(first.object, second.object) : [];
    return second && paths.length > 0 ? { first, second, informed: informedOf?.(first), paths } : [];
  });
}

export const isRandomChecksum = ({ checksums = [] }: Resource, path: JsonPath) =>
  checksums.some((each) => each.isRandom && sameJson(each.path, path));

/** Where each object still gets another value with every render, and a deploy does not keep the live one. */
export function looseParts(samples: RandomSample[]): Map<Resource, JsonPath[]> {
  const pairs = samples.map(({ first, second }) => {
    const isKept = (path: JsonPath) =>
      isRandomChecksum(first, path) || first.generated?.includes(secretKeyAt(first, path) ?? '');
    return [first, differences(first.object, second.object).filter((path) => !isKept(path))] as const;
  });
  return new Map(pairs);
}

/** Notes on each object where it still differs from its second sample. Its checksums have been fixed by now. */
export function noteRandomPaths(samples: RandomSample[]): void {
  for (const { first, second } of samples) {
    const paths = differences(first.object, second.object);
    first.random = unlessEmpty(paths.filter((path) => !isRandomChecksum(first, path)));
  }
}

/** The key of a Secret's value that a path leads to. */
export function secretKeyAt({ object }: Resource, [field, key]: JsonPath): string | undefined {
  return isSecret(object) && (field === 'data' || field === 'stringData') && typeof key === 'string' ? key : undefined;
}

/** Of a Secret's random keys, those that the chart keeps once the Secret exists, or then no longer renders at all. */
export function preservedKeys(resource: Resource, random: JsonPath[], again: Resource | undefined): string[] {
  const keys = random.flatMap((path) => secretKeyAt(resource, path) ?? []);
  const [before, after] = [secretData(resource.object), again && secretData(again.object)];
  return keys.filter((key) => !after || at(after, key) === at(before, key)).sort();
}

/** Gives an upgrade the random values of the install, so that only real differences remain between the two. */
export function alignUpgrade(install: Output, upgrade: Output, samples: RandomSample[]): void {
  const counterpart = counterparts(install, upgrade);
  for (const { first: resource, paths } of samples) {
    const twin = counterpart(resource);
    if (!twin) continue;
    twin.generated = resource.generated;
    twin.checksums = resource.checksums;
    twin.random = resource.random;
    twin.object = clone(twin.object);
    for (const path of paths) {
      const [holder, key] = [at(twin.object, ...path.slice(0, -1)), path.at(-1)];
      if (key !== undefined && at(holder, key) !== undefined)
        put(holder as JsonObject, key, at(resource.object, ...path));
    }
  }
}

const isTest = ({ object }: Resource) => /^(\s*test[\w-]*\s*,?)+$/.test(annotationOf(object, HELM_HOOK) ?? '');
const wordsOf = ({ object }: Resource) => object.metadata.name.split(/([-.])/);

/** Gives test hooks a fixed word in place of each random one in their names, also where they name each other. */
export function fixTestNames(samples: RandomSample[]): void {
  const tests = samples.filter(({ first }) => isTest(first));
  const fixed = new Map<string, string>();
  for (const [position, { first, second }] of tests.entries()) {
    const others = wordsOf(second);
    for (const [index, word] of wordsOf(first).entries()) {
      const other = others[index] ?? word;
      if (word === other || fixed.has(word)) continue;
      const stable = sha256(`${first.template ?? ''} ${position} ${index}`).slice(0, word.length);
      fixed.set(word, stable).set(other, stable);
    }
  }
  for (const { first, second, paths } of tests) {
    const random = paths.map(String);
    for (const resource of [first, second]) {
      resource.object = mapStrings(resource.object, (text, path) =>
        random.includes(String(path)) ? text.replace(/[A-Za-z0-9]+/g, (word) => fixed.get(word) ?? word) : text,
      );
    }
  }
}
