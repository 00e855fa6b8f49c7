// Argo CD's Applications and ApplicationSets, as apps.
import { parseDocument } from '../../config/documents.js';
import { describeRef, refOf, type KubeObject } from '../../kube/object.js';
import type { YamlDocument } from '../../kube/yaml/read.js';
import type { Resource } from '../../render/resource.js';
import { waveOf } from '../../rollout/hooks/annotations.js';
import { unique } from '../../system/collections.js';
import { badInput, combined, describePlace, WaybillError } from '../../system/errors.js';
import { at, canonicalJson, sameJson, stringAt } from '../../system/json.js';
import { some } from '../../system/words.js';
import type { Dependency } from '../../trust/provenance.js';
import { Importer, withWayOut, type AppDraft, type Imported } from '../gitops/importer.js';
import type { ImportOptions } from '../schema.js';
import { applicationsOf, type Member } from './application-set.js';
import { appNameOf, draftOf, narrowed } from './application.js';
import { clusterAt, clustersOf, describeCluster, IN_CLUSTER, isChosen, type RegisteredCluster } from './clusters.js';
import { documentsAt, mayHoldApplications } from './files.js';
import { partsOf, withNeeds, type Turn } from './order.js';
import { headSchema, isApplicationOrSet, isArgoCdObject, type ApplicationDestination } from './schema.js';

/** An Application or an ApplicationSet, with what reading it has shown. */
interface Found {
  member: Member;
  isFromFile: boolean;
  children: Member[];
  /** For an Application of the chosen destination: its apps. */
  own: Turn[];
  destination?: ApplicationDestination;
  error?: WaybillError;
}

/** Whether the Applications for a destination become apps. */
type Choice = (destination: ApplicationDestination, clusters: RegisteredCluster[]) => boolean;

const titleOf = (member: YamlDocument) => `${stringAt(member.value, 'kind') ?? ''} ${appNameOf(member)}`;
/** Clusters that each have an Argo CD of their own may have Applications of one name. */
const idOf = (member: YamlDocument) =>
  `${titleOf(member)} ${canonicalJson(at(member.value, 'spec', 'destination') ?? {})}`;

const membersAmong = (documents: YamlDocument[], dependencies: Dependency[] = []): Member[] =>
  documents
    .filter(({ value }) => isApplicationOrSet(value))
    .map((each) => ({ ...each, wave: waveOf(each.value as KubeObject), dependencies }));

/** The clusters that the Applications in some paths are for. It reads only the sources that may hold more of them. */
export async function destinationsIn(paths: string[], importer: Importer): Promise<string[]> {
  const { reached, clustersIn } = await readAll({ paths }, () => false, importer);
  return clustersIn(reached.filter(({ children }) => children.length === 0));
}

async function readAll(options: ImportOptions<'argocd'>, wants: Choice, importer: Importer) {
  const documents = await documentsAt(options.paths, importer);
  const roots = membersAmong(documents);
  const clusters = clustersOf(options.clusters ?? [], documents, importer.context);
  const all = await findAll(roots, (member) => read(member, clusters, wants, importer));
  const { turns, reached } = treeOf(roots, all);
  const clustersIn = (found: Found[]) =>
    unique(
      found.flatMap(({ destination }) => (destination ? describeCluster(clusterAt(destination, clusters)) : [])),
    ).sort();
  return { turns, reached, clustersIn };
}

export async function importArgoCd(options: ImportOptions<'argocd'>, importer: Importer): Promise<Imported> {
  const { place } = importer;
  const wants: Choice = (destination, clusters) => isChosen(destination, clusters, options.destination);
  const { turns, reached, clustersIn } = await readAll(options, wants, importer);
  if (reached.length === 0)
    throw badInput(`There is no Application or ApplicationSet in ${some(options.paths)}. Check the paths.`, place);
  const error = combined(reached.flatMap((found) => found.error ?? []));
  if (error) throw error;

  const used = clustersIn(reached.filter(({ own }) => own.length > 0));
  if (used.length > 1)
    throw badInput(
      `These Applications are for several clusters, and a profile is for one. Set "destination" to one of: ${some(used, 20)}.`,
      place,
    );
  if (used.length === 0)
    throw badInput(
      `No Application has objects for this destination. The Applications are for: ${some(clustersIn(reached), 20) || 'none'}. Check "destination" and "clusters".`,
      place,
    );
  const apps = withNeeds(turns).map(({ draft, needs }) => importer.appOf(draft, needs));
  return { apps, paused: [], names: unique(reached.map(({ member }) => appNameOf(member))) };
}

/** Reads the roots, then what those hold, and so on. What an Application renders wins over a file, as in Argo CD. */
async function findAll(
  roots: Member[],
  readOne: (member: Member) => Promise<Partial<Found>>,
): Promise<Map<string, Found>> {
  const all = new Map<string, Found>();
  for (let members = roots; members.length > 0;) {
    const isFromFile = members === roots;
    const fresh = members.flatMap((member) => {
      const known = all.get(idOf(member));
      if (known && sameJson(at(known.member.value, 'spec'), at(member.value, 'spec'))) return [];
      if (known && (isFromFile || !known.isFromFile))
        throw badInput(
          `${titleOf(member)} is also defined in ${describePlace(known.member.placeOf())}. Rename one, or name fewer "paths".`,
          member.placeOf(),
        );
      const found: Found = { member, isFromFile, children: [], own: [] };
      all.set(idOf(member), found);
      return found;
    });
    const reads = fresh.map(async (found) => {
      const result = await readOne(found.member).catch((error: unknown) => ({
        error: withWayOut(appNameOf(found.member), error),
      }));
      return Object.assign(found, result).children;
    });
    members = (await Promise.all(reads)).flat();
  }
  return all;
}

async function read(
  member: Member,
  clusters: RegisteredCluster[],
  wants: Choice,
  importer: Importer,
): Promise<Partial<Found>> {
  if (importer.isLeftOut(appNameOf(member))) return {};
  if (at(member.value, 'kind') === 'ApplicationSet')
    return { children: await applicationsOf(member, clusters, importer) };

  const { destination } = parseDocument(headSchema, member).spec;
  const isWanted = wants(destination, clusters);
  const isBesideArgoCd = clusterAt(destination, clusters).server === IN_CLUSTER.server;
  const isParent = isBesideArgoCd && (await mayHoldApplications(member, isWanted, importer));
  if (!isWanted && !isParent) return { destination };
  const draft = await draftOf(member, importer);
  if (!isParent)
    return { destination, own: [{ wave: 0, draft: narrowed(draft, null, (all) => withoutApplications(draft, all)) }] };

  const resources = await importer.render(draft);
  const documents = resources.map(({ object, placeOf }) => ({ value: object, placeOf }));
  const children = membersAmong(documents, draft.prepared?.dependencies);
  return {
    destination,
    children,
    own: isWanted
      ? partsOf(
          draft,
          resources,
          children.map(({ wave }) => wave),
        )
      : [],
  };
}

/** An Application that was deployed as an object would sync itself. */
function withoutApplications({ name, place }: AppDraft, resources: Resource[]): Resource[] {
  const stray = resources.find(({ object }) => isApplicationOrSet(object));
  if (!stray) return resources.filter(({ object }) => !isArgoCdObject(object));
  const message = `App "${name}" renders ${describeRef(refOf(stray.object))}, which was not looked for. An app of apps needs Argo CD's own cluster and namespace as its destination.`;
  throw withWayOut(name, badInput(message, place));
}

/** Each Application once, below the one that holds it. One may hold itself. */
function treeOf(roots: Member[], all: Map<string, Found>): { turns: Turn[]; reached: Found[] } {
  const reached = new Set<Found>();
  const turnsOf = (members: Member[]): Turn[] =>
    members.flatMap((member) => {
      const found = all.get(idOf(member));
      if (!found || reached.has(found)) return [];
      reached.add(found);
      return { wave: member.wave, members: [...found.own, ...turnsOf(found.children)] };
    });
  const held = new Set([...all].flatMap(([id, { children }]) => children.map(idOf).filter((child) => child !== id)));
  const turns = [...turnsOf(roots.filter((root) => !held.has(idOf(root)))), ...turnsOf(roots)];
  return { turns, reached: [...reached] };
}
