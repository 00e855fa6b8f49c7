// The parameters that an ApplicationSet's generators give.
import { mergeValues } from '../../config/app-values.js';
import { parseDocument } from '../../config/documents.js';
import { selects } from '../../kube/labels.js';
import { readYaml, type YamlDocument } from '../../kube/yaml/read.js';
import { groupBy } from '../../system/collections.js';
import { allOrProblems, badInput, describePlace, type Place } from '../../system/errors.js';
import { at, canonicalJson, mergePatch, objectAt, objectsAt, type Json, type JsonObject } from '../../system/json.js';
import { IN_CLUSTER, type RegisteredCluster } from './clusters.js';
import { gitParameters } from './git-generator.js';
import { flattened, type Generating } from './parameters.js';
import { generatorSchema } from './schema.js';
import { normalized } from './templates.js';

/** `outer` has the parameters of the first generator of a matrix that this one is in. */
export async function generate(document: YamlDocument, how: Generating, outer: JsonObject = {}): Promise<JsonObject[]> {
  const place = document.placeOf();
  const { selector, ...kinds } = parseDocument(generatorSchema, document);
  if (Object.keys(kinds).length !== 1) throw badInput('Give exactly one generator here.', place);
  const { list, clusters, git, matrix, merge } = kinds;
  const childOf = (kind: string, value: Json, index: number): YamlDocument => ({
    value,
    placeOf: (path = []) => document.placeOf([kind, 'generators', index, ...path]),
  });
  const shaped = (all: JsonObject[]) => (how.isGo ? all : all.map(flattened));

  let all: JsonObject[] = [];
  if (list) {
    const written = readYaml(list.elementsYaml ?? '', `elementsYaml of ${describePlace(place)}`);
    all = shaped([...(list.elements ?? []), ...objectsAt(written[0]?.value)]);
  }
  if (clusters) {
    all = await withValues(shaped(clusterParameters(clusters.selector, how.clusters)), clusters.values, outer, how);
    if (clusters.flatList) all = [{ clusters: all }];
  }
  if (git) all = await withValues(await gitParameters(git, place, how), git.values, outer, how);
  if (matrix)
    all = await multiplied(
      matrix.generators.map((each, index) => childOf('matrix', each, index)),
      how,
      outer,
    );
  if (merge) {
    const children = merge.generators.map((each, index) => generate(childOf('merge', each, index), how, outer));
    all = mergedByKeys(await allOrProblems(children), merge.mergeKeys, place);
  }
  return selector ? all.filter((parameters) => selects(selector, flattened(parameters))) : all;
}

/** Argo CD's own cluster has no Secret and so no labels, unless it was given one. */
function clusterParameters(selector: JsonObject = {}, known: RegisteredCluster[]): JsonObject[] {
  const isOpen = Object.values(selector).every((part) => Object.keys(part ?? {}).length === 0);
  const hasOwn = known.some(({ server }) => server === IN_CLUSTER.server);
  const chosen =
    isOpen && !hasOwn ? [...known, IN_CLUSTER] : known.filter(({ labels = {} }) => selects(selector, labels));
  return chosen.map(({ name, server, project = '', labels = {}, annotations = {} }) => ({
    ...{ name, nameNormalized: normalized(name), server, project },
    metadata: { labels, annotations },
  }));
}

/** A generator's `values` are templates themselves. */
async function withValues(
  all: JsonObject[],
  values: JsonObject | undefined,
  outer: JsonObject,
  { fill, isGo }: Generating,
) {
  if (!values) return all;
  const filled = await fill(all.map((own) => ({ value: { values }, parameters: { ...own, ...outer } })));
  return all.map((own, index) => {
    const more = objectAt(filled, index) ?? {};
    return { ...own, ...(isGo ? more : flattened(more)) };
  });
}

async function multiplied([first, second]: YamlDocument[], how: Generating, outer: JsonObject): Promise<JsonObject[]> {
  if (!first || !second) return [];
  const rows = await generate(first, how, outer);
  // These wait for their own generator's parameters.
  const deferred = ['git', 'clusters']
    .map((kind) => [kind, at(second.value, kind, 'values')] as const)
    .filter(([, values]) => values);
  const withOwnValues = (value: Json, keep: boolean) =>
    mergePatch(value, Object.fromEntries(deferred.map(([kind, values]) => [kind, { values: keep ? values : null }]))) ??
    null;
  const filled = await how.fill(rows.map((parameters) => ({ value: withOwnValues(second.value, false), parameters })));
  const products = rows.map(async (row, index) => {
    const columns = await generate({ ...second, value: withOwnValues(filled[index] ?? null, true) }, how, {
      ...outer,
      ...row,
    });
    return columns.map((column) => {
      const clash = how.isGo ? undefined : Object.keys(column).find((key) => key in row && row[key] !== column[key]);
      if (clash !== undefined)
        throw badInput(
          `Both generators of this matrix set "${clash}". Rename one, as with pathParamPrefix.`,
          second.placeOf(),
        );
      return mergeValues(column, row);
    });
  });
  return (await allOrProblems(products)).flat();
}

function mergedByKeys(lists: JsonObject[][], keys: string[], place: Place): JsonObject[] {
  const keyOfParameters = (parameters: JsonObject) => canonicalJson(keys.map((key) => at(parameters, key) ?? null));
  const [base, ...overrides] = lists.map((list) => groupBy(list, keyOfParameters));
  const repeated = [base, ...overrides].flatMap((groups) => [...(groups ?? [])]).find(([, group]) => group.length > 1);
  if (repeated)
    throw badInput(
      `A generator of this merge gives ${repeated[0]} twice for ${keys.join(', ')}. Choose mergeKeys that are unique.`,
      place,
    );
  return [...(base ?? [])].map(([key, [parameters]]) =>
    overrides.flatMap((groups) => groups.get(key) ?? []).reduce(mergeValues, parameters),
  );
}
