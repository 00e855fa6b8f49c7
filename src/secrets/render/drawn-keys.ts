// Takes a chart's generated passwords out of its output, so that each cluster draws its own.
import { createHash } from 'node:crypto';
import { drawnId } from '../drawn.js';
import { placeholderFor, wholePlaceholder } from '../syntax.js';
import { fromBase64, textsIn, throughBase64 } from '../text.js';
import type { KubeObject } from '../../kube/object.js';
import { secretData } from '../../kube/secrets.js';
import { unlessEmpty } from '../../system/collections.js';
import { at, describePath, mapLeaves, sameJson, stringAt, type JsonPath } from '../../system/json.js';
import { nameOf } from '../../checks/consistency.js';
import type { ChartResource } from '../../render/helm/template.js';
import { isRandomChecksum, secretKeyAt, type RandomSample } from '../../render/helm/variance.js';

/** A generated key, with the value that it has in each of two renders. */
interface Drawn {
  placeholder: string;
  first: string;
  second: string;
}

/** A field that is made of a generated key in a way that no deploy could repeat. */
export interface Obstacle {
  resource: ChartResource;
  field: string;
}

const valueOf = ({ object }: ChartResource, key: string) => fromBase64(stringAt(secretData(object), key) ?? '') ?? '';

/** `upgrade` may repeat the values of the first render. With an obstacle, nothing is changed. */
export function drawKeysAtDeploy(samples: RandomSample[], upgrade: ChartResource[]): Obstacle | undefined {
  const keys = plainKeys(samples);
  const obstacle = keys.length > 0 ? findObstacle(samples, keys) : undefined;
  if (keys.length === 0 || obstacle) return obstacle;

  for (const resource of [...samples.map(({ first }) => first), ...upgrade])
    resource.object = replacedIn(resource.object, keys, 'first');
  for (const { first, second } of samples) {
    second.object = replacedIn(second.object, keys, 'second');
    // A key such as a URL follows the password in it, and so need not keep its live value.
    const follows = (text: string) =>
      !wholePlaceholder(text) &&
      textsIn(text).some((each) => keys.some(({ placeholder }) => each.includes(placeholder)));
    first.generated = unlessEmpty(
      first.generated?.filter((key) => !follows(valueOf(first, key)) || valueOf(first, key) !== valueOf(second, key)) ??
        [],
    );
  }
  return undefined;
}

function plainKeys(samples: RandomSample[]): Drawn[] {
  const all = samples.flatMap((sample) => {
    const { name, namespace = '' } = sample.first.object.metadata;
    return (sample.first.generated ?? []).flatMap((key) => {
      const [first, second] = [valueOf(sample.first, key), valueOf(sample.second, key)];
      const id = drawnId(`${namespace}/${name}/${key}`, first, second);
      return id ? { placeholder: placeholderFor(id), first, second } : [];
    });
  });
  const holds = (key: Drawn, other: Drawn) =>
    key.first !== other.first && textsIn(key.first).some((text) => text.includes(other.first));
  return all.filter(
    (key) => all.find(({ first }) => first === key.first) === key && !all.some((other) => holds(key, other)),
  );
}

function replaced(text: string, keys: Drawn[], render: 'first' | 'second'): string {
  return throughBase64(text, (each) =>
    keys.reduce((result, key) => result.split(key[render]).join(key.placeholder), each),
  );
}

function replacedIn(object: KubeObject, keys: Drawn[], render: 'first' | 'second'): KubeObject {
  return mapLeaves(object, (leaf) => (typeof leaf === 'string' ? replaced(leaf, keys, render) : leaf)) as KubeObject;
}

const SALTED_HASH = /\$(2[abxy]|apr1|argon2\w*|[156])\$/;

function findObstacle(samples: RandomSample[], keys: Drawn[]): Obstacle | undefined {
  const digests = keys.flatMap(({ first }) =>
    ['sha1', 'sha256', 'sha512'].map((algorithm) => createHash(algorithm).update(first).digest('hex').slice(0, 10)),
  );
  for (const { first, second, informed, paths } of samples) {
    const isObstacle = (path: JsonPath) => {
      const [text = '', other = ''] = [first, second].map(({ object }) => stringAt(object, ...path));
      const readings = textsIn(text).join('\n');
      if (SALTED_HASH.test(readings) || digests.some((digest) => readings.includes(digest))) return true;
      const isExplained =
        replaced(text, keys, 'first') === replaced(other, keys, 'second') ||
        first.generated?.includes(secretKeyAt(first, path) ?? '') === true ||
        readings.includes('-----BEGIN ');
      // What is new again although the chart has found its keys is not made of them.
      return !isExplained && (!informed || sameJson(at(informed.object, ...path), at(first.object, ...path)));
    };
    const path = paths.find((each) => !isRandomChecksum(first, each) && isObstacle(each));
    if (path) return { resource: first, field: `${describePath(path)} of ${nameOf(first)}` };
  }
  return undefined;
}
