// Takes a chart's generated passwords out of its output, so that each cluster draws its own.
import { createHash } from 'node:crypto';
import { nameOf } from '../../checks/consistency.js';
import { secretData } from '../../kube/secrets.js';
import { isRandomChecksum, secretKeyAt, type RandomSample } from '../../render/helm/variance.js';
import { mayHaveMarker, type Resource } from '../../render/resource.js';
import type { StepContext } from '../../render/step.js';
import { unlessEmpty } from '../../system/collections.js';
import { warn } from '../../system/context.js';
import { at, describePath, mapStrings, sameJson, stringAt, toJson, type JsonPath } from '../../system/json.js';
import { drawnId } from '../drawn.js';
import { fromBase64, textsIn, throughBase64 } from '../text/base64.js';
import { PADDING } from './inputs.js';
import { isRefusedByBcrypt } from './variants.js';

/** A generated key, with the value that it has in each of two renders. */
interface Drawn {
  id: string;
  first: string;
  second: string;
  /** The chart takes it from `lookup` if that finds it. */
  isLookedUp: boolean;
}

/** The same with its marker. */
type Replaced = Drawn & { marker: string };

export interface Sampled {
  samples: RandomSample[];
  /** It may repeat the values of the first render. */
  upgrade?: Resource[];
  /** An upgrade in which `lookup` finds the first render, with each of its texts changed. */
  lookingUp?: (change: (text: string) => string) => Promise<Resource[]>;
}

export const valueOfKey = ({ object }: Resource, key: string) =>
  fromBase64(stringAt(secretData(object), key) ?? '') ?? '';

/** Changes the first render of each sample, unless the config keeps generated passwords in the bundle. */
export async function drawKeysAtDeploy(sampled: Sampled, context: StepContext): Promise<void> {
  const { samples, upgrade = [] } = sampled;
  const { secretInputs, profile } = context;
  const found = profile.secrets?.drawAtDeploy === false ? [] : plainKeys(sampled);
  if (found.length === 0) return;
  const keys = found.map((key) => ({ ...key, marker: secretInputs.markerOf({ id: key.id, encodings: [] }) }));
  const obstacle = findObstacle(samples, keys, await hashesOfOthers(sampled, keys));
  if (obstacle) {
    const field = `${describePath(obstacle.path)} of ${nameOf(obstacle.resource)}`;
    const remedy = 'Supply them, or accept this with "secrets: {drawAtDeploy: false}".';
    const message = `The chart's generated passwords stay in the bundle, because ${field} may be made of one. ${remedy}`;
    return warn(context, message, obstacle.resource.placeOf());
  }
  for (const { id, isLookedUp } of keys) secretInputs.notes.drawn.set(id, { isLookedUp });
  for (const resource of [...samples.map(({ first }) => first), ...upgrade.filter(mayHaveMarker)])
    resource.object = mapStrings(resource.object, (text) => replaced(text, keys, 'first'));
  for (const { first, second } of samples) {
    second.object = mapStrings(second.object, (text) => replaced(text, keys, 'second'));
    // A key such as a URL follows the password in it, and so need not keep its live value.
    const follows = (key: string) => {
      const text = valueOfKey(first, key);
      const holdsKey = ({ marker }: Replaced) => text !== marker && textsIn(text).some((each) => each.includes(marker));
      return keys.some(holdsKey) && text === valueOfKey(second, key);
    };
    first.generated = unlessEmpty(first.generated?.filter((key) => !follows(key)) ?? []);
  }
}

function plainKeys({ samples, lookingUp }: Sampled): Drawn[] {
  const all = samples.flatMap((sample) => {
    const { name, namespace = '' } = sample.first.object.metadata;
    return (sample.first.generated ?? []).flatMap((key) => {
      const [first, second] = [valueOfKey(sample.first, key), valueOfKey(sample.second, key)];
      const id = drawnId(`${namespace}/${name}/${key}`, first, second);
      const isLookedUp = lookingUp !== undefined && valueOfKey(sample.informed ?? sample.first, key) === first;
      return id ? { id, first, second, isLookedUp } : [];
    });
  });
  const holds = (key: Drawn, other: Drawn) =>
    key.first !== other.first && textsIn(key.first).some((text) => text.includes(other.first));
  return all.filter(
    (key) => all.find(({ first }) => first === key.first) === key && !all.some((other) => holds(key, other)),
  );
}

function replaced(text: string, keys: Replaced[], render: 'first' | 'second'): string {
  return throughBase64(text, (each) => keys.reduce((result, key) => result.split(key[render]).join(key.marker), each));
}

const SALTED_HASH = /\$(2[abxy]|apr1|argon2\w*|[156])\$/;

/** Whether no salted hash is made of a key. bcrypt refuses a long password, which shows where it is given one. */
async function hashesOfOthers({ samples, lookingUp }: Sampled, keys: Drawn[]): Promise<boolean> {
  const hashes = samples.flatMap(({ first, informed, paths }) =>
    paths.flatMap((path) => {
      const text = stringAt(first.object, ...path) ?? '';
      return SALTED_HASH.test(textsIn(text).join('\n')) ? { isKept: text === stringAt(informed?.object, ...path) } : [];
    }),
  );
  if (hashes.length === 0) return true;
  if (!lookingUp || hashes.some(({ isKept }) => isKept) || keys.some(({ isLookedUp }) => !isLookedUp)) return false;
  const longer = keys.map((key) => ({ ...key, marker: key.first + PADDING }));
  const resources = await lookingUp((text) => replaced(text, longer, 'first')).catch(() => undefined);
  return resources !== undefined && !isRefusedByBcrypt(toJson(resources.map(({ object }) => object)));
}

/** A field that is made of a generated key in a way that no deploy could repeat. */
function findObstacle(samples: RandomSample[], keys: Replaced[], mayHaveHashes: boolean) {
  const digests = keys.flatMap(({ first }) =>
    ['sha1', 'sha256', 'sha512'].map((algorithm) => createHash(algorithm).update(first).digest('hex').slice(0, 10)),
  );
  for (const { first, second, informed, paths } of samples) {
    const isObstacle = (path: JsonPath) => {
      const [text = '', other = ''] = [first, second].map(({ object }) => stringAt(object, ...path));
      const readings = textsIn(text).join('\n');
      if (SALTED_HASH.test(readings)) return !mayHaveHashes;
      if (digests.some((digest) => readings.includes(digest))) return true;
      // Only a value can be a placeholder.
      const isName = path.at(-1) === 'name' || path.at(-2) === 'labels';
      if (isName && replaced(text, keys, 'first') !== text) return true;
      const isExplained =
        replaced(text, keys, 'first') === replaced(other, keys, 'second') ||
        first.generated?.includes(secretKeyAt(first, path) ?? '') === true ||
        readings.includes('-----BEGIN ');
      // What is new again although the chart has found its keys is not made of them.
      return !isExplained && (!informed || sameJson(at(informed.object, ...path), at(first.object, ...path)));
    };
    const path = paths.find((each) => !isRandomChecksum(first, each) && isObstacle(each));
    if (path) return { resource: first, path };
  }
  return undefined;
}
