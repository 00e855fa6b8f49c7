// Which of a repository's sources become apps. Many repositories offer several ways to install one thing.
import { posix } from 'node:path';
import { DEFAULT_NAMESPACE } from '../../bundle/names.js';
import { imagesOf } from '../../kube/images.js';
import { groupKind, type KubeObject } from '../../kube/object.js';
import { parseImage } from '../../system/image-name.js';
import { stageOf } from './environments.js';
import { isExample, type FoundSource } from './survey.js';

/** A source with what a trial render of each of its variants gave. */
export interface Candidate extends FoundSource {
  name: string;
  objects: KubeObject[];
  /** Why one of its variants does not render. */
  fault?: string;
}

const SERVERS = ['Deployment', 'StatefulSet', 'DaemonSet', 'Rollout'];
const PREFERRED: FoundSource['type'][] = ['chart', 'kustomization', 'manifests'];

export const pathOf = ({ folder, variants: [first, second], type }: FoundSource) =>
  type === 'chart' || !second ? (first?.path ?? folder) : commonPath(first?.path ?? '', second.path);

const commonPath = (a: string, b: string) =>
  a
    .split('/')
    .map((part, index) => (part === b.split('/')[index] ? part : '*'))
    .join('/');

const serversOf = ({ objects }: Candidate) => objects.filter(({ kind }) => SERVERS.includes(kind));
const repositoriesOf = (objects: KubeObject[]) =>
  imagesOf(objects).flatMap((image) => parseImage(image)?.repository ?? []);
const describe = ({ kind, metadata }: KubeObject) => `${kind} "${metadata.name}"`;

/** The reason for each candidate that is left out. */
export function chooseSources(candidates: Candidate[], project: string): Map<Candidate, string> {
  const reasons = new Map<Candidate, string>();
  const hasOthers = candidates.some(({ folder, fault }) => !fault && !isExample(folder));
  for (const candidate of candidates) {
    if (hasOthers && isExample(candidate.folder))
      reasons.set(candidate, 'Its folder is named like that of an example.');
    else if (candidate.fault) reasons.set(candidate, `It does not render: ${candidate.fault}`);
  }

  const stages = ({ variants }: Candidate) =>
    variants.filter(({ environment = '' }) => stageOf(environment) >= 0).length;
  const ranked = candidates
    .filter((candidate) => !reasons.has(candidate))
    .sort(
      (a, b) =>
        stages(b) - stages(a) ||
        PREFERRED.indexOf(a.type) - PREFERRED.indexOf(b.type) ||
        b.objects.length - a.objects.length,
    );
  const chosen: Candidate[] = [];
  for (const candidate of ranked) {
    const reason = chosen.map((other) => overlap(candidate, other, project)).find(Boolean);
    if (reason) reasons.set(candidate, reason);
    else chosen.push(candidate);
  }

  // A folder with the namespace and roles of its neighbours is of no use without them.
  for (const candidate of chosen.filter((each) => each.type === 'manifests' && serversOf(each).length === 0)) {
    const parent = posix.dirname(candidate.folder);
    const neighbours = ranked.filter(
      (each) => each.type === 'manifests' && posix.dirname(each.folder) === parent && serversOf(each).length > 0,
    );
    if (parent !== '.' && neighbours[0] && neighbours.every((each) => reasons.has(each)))
      reasons.set(candidate, `This source seems to belong with ${pathOf(neighbours[0])}, which is left out.`);
  }
  return reasons;
}

function overlap(candidate: Candidate, other: Candidate, project: string): string | undefined {
  const where = `app "${other.name}" (${pathOf(other)})`;
  const isSame = (a: KubeObject, b: KubeObject) => {
    if (a.metadata.name !== b.metadata.name || groupKind(a) !== groupKind(b)) return false;
    // An object that names no namespace may get the other's from the profile.
    const namespaces = [a, b].map(({ metadata }) => metadata.namespace ?? DEFAULT_NAMESPACE);
    return namespaces[0] === namespaces[1] || namespaces.includes(DEFAULT_NAMESPACE);
  };
  const shared = candidate.objects.find((object) => other.objects.some((each) => isSame(object, each)));
  if (shared) return `This source has ${describe(shared)}, as ${where} does.`;

  if (arePeers(candidate, other)) return undefined;
  const namesake = serversOf(candidate).find((object) =>
    serversOf(other).some((each) => describe(each) === describe(object)),
  );
  if (namesake) return `This source has ${describe(namesake)}, as ${where} does in another namespace.`;
  // Many apps run nginx, so only the project's own image counts.
  const image = sharedImages(candidate, other).find((name) =>
    [project, candidate.chartName, other.chartName].includes(name),
  );
  return (
    image &&
    `This source runs the image ${image}, as ${where} does, so it looks like another way to install the same thing.`
  );
}

/** Laid out alike, as the services of a monorepo are. */
function arePeers(a: Candidate, b: Candidate): boolean {
  const depthOf = ({ variants }: Candidate) => variants[0]?.path.split('/').length;
  return a.type === b.type && depthOf(a) === depthOf(b);
}

/** Only beside a Service, because a worker often runs the image of its server. */
function sharedImages(a: Candidate, b: Candidate): string[] {
  const served = (each: Candidate) =>
    each.objects.some(({ kind }) => kind === 'Service') ? repositoriesOf(serversOf(each)) : [];
  return served(a).flatMap((name) => (served(b).includes(name) ? posix.basename(name) : []));
}

/** Of the chosen ones, those that may still be two ways to install one thing. */
export function possibleDuplicates(chosen: Candidate[]): string[] {
  return chosen.flatMap((candidate, index) => {
    const other = chosen
      .slice(0, index)
      .find((each) => !arePeers(candidate, each) && sharedImages(candidate, each).length > 0);
    return other
      ? `Apps "${other.name}" and "${candidate.name}" both serve the image ${sharedImages(candidate, other)[0] ?? ''}. If they install the same thing, remove one.`
      : [];
  });
}
