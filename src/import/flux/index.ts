// Flux's Kustomizations and HelmReleases, as apps.
import path from 'node:path';
import { asAppName } from '../../bundle/names.js';
import { readYaml } from '../../kube/yaml/read.js';
import { listItems, type Resource } from '../../render/resource.js';
import { findManifests, Sources } from '../../render/sources.js';
import type { Tree } from '../../render/tree.js';
import { groupBy, unique } from '../../system/collections.js';
import { info, shownPath, warn, type Context } from '../../system/context.js';
import { allOrProblems, badInput } from '../../system/errors.js';
import { readInput, statOf } from '../../system/files.js';
import { at, canonicalJson, objectsAt, stringAt, type JsonPath } from '../../system/json.js';
import { some } from '../../system/words.js';
import { Importer, withWayOut, type Imported } from '../gitops/importer.js';
import type { ImportOptions } from '../schema.js';
import { FluxObjects, type Entry } from './catalog.js';
import { decryptTree } from './decrypt.js';
import { discover, type Unit } from './discover.js';
import { belongsToFlux, kustomizationDraft } from './kustomization.js';
import { needsFinder } from './order.js';
import { releaseDraft } from './release.js';
import { isRelease } from './schema.js';

/** The charts that install Flux itself. */
const FLUX_CHARTS = /(^|\/)(flux2(-sync)?|flux-operator|flux-instance)$/;

export async function importFlux(options: ImportOptions<'flux'>, importer: Importer): Promise<Imported> {
  const { folders, context, place } = importer;
  const folder = path.resolve(folders.folder, options.path);
  if (!statOf(folder)?.isDirectory())
    throw badInput(`There is no folder ${shownPath(context, folder)}. Check the path.`, place);
  const lookup = { catalog: await existingObjects(options.existing ?? [], importer), folders, context };
  const units = await discover(folder, lookup, importer);
  const nameOf = namerOf(units);

  const isFluxItself = ({ entry: { value } }: Unit) =>
    [stringAt(value, 'spec', 'chart', 'spec', 'chart'), stringAt(value, 'spec', 'chartRef', 'name')].some((chart) =>
      FLUX_CHARTS.test(chart ?? ''),
    );
  const wanted = units.filter((unit) => !importer.isLeftOut(nameOf(unit)) && !isFluxItself(unit));
  const objects = plainObjects(wanted);
  const deployed = wanted.filter((unit) => isRelease(unit.entry.value) || objects.get(unit)?.length);
  const [active, suspended] = [
    deployed.filter((unit) => !unit.isSuspended),
    deployed.filter((unit) => unit.isSuspended),
  ];
  if (deployed.length === 0)
    throw badInput(`${options.path} has nothing but Flux's own objects. Check the path.`, place);

  const needsOf = needsFinder(units, active, objects);
  const apps = await allOrProblems(
    active.map(async (unit) => {
      const { entry, built } = unit;
      const name = nameOf(unit);
      try {
        assertNoExpressions(name, entry, importer);
        const draft = built
          ? kustomizationDraft(name, entry, built, objects.get(unit) ?? [], importer)
          : await releaseDraft(name, entry, lookup, importer);
        return importer.appOf(draft, needsOf(unit).map(nameOf));
      } catch (error) {
        throw withWayOut(name, error);
      }
    }),
  );
  report(units, active, suspended.map(nameOf), context);
  return {
    apps,
    paused: suspended.map(nameOf),
    names: units.flatMap((unit) => [nameOf(unit), asAppName(unit.reference.name)]),
  };
}

/** Flux's CEL expressions decide when something is ready, and Waybill does not evaluate them. */
function assertNoExpressions(name: string, { value, placeOf }: Entry, importer: Importer): void {
  const gated = objectsAt(value, 'spec', 'dependsOn').findIndex(({ readyExpr }) => readyExpr);
  const refuse = (field: string, setting: string, ...within: JsonPath) =>
    badInput(
      `${field} is not supported. Give the app a "${setting}" of its own in waybill.yaml, which takes its place.`,
      placeOf(['spec', ...within, field]),
    );
  if (at(value, 'spec', 'healthCheckExprs', 0) && !importer.overrides(name, 'health'))
    throw refuse('healthCheckExprs', 'health');
  if (gated >= 0 && !importer.overrides(name, 'needs')) throw refuse('readyExpr', 'needs', 'dependsOn', gated);
}

async function existingObjects(patterns: string[], { folders, context, place }: Importer): Promise<FluxObjects> {
  const sources = new Sources(folders.folder, undefined, context);
  const files = patterns.flatMap((pattern) => findManifests(pattern, sources, place));
  const tree: Tree = new Map(files.map((file) => [shownPath(context, file), readInput(context, file)]));
  const { secretValues } = await decryptTree(tree, (name) => name, context);
  const catalog = new FluxObjects();
  for (const [name, content] of tree)
    for (const document of readYaml(content, name).flatMap(listItems))
      catalog.add({ ...document, secretValues, dependencies: [] });
  return catalog;
}

/** An app has its object's name. Namesakes of one kind get their namespace too, and a HelmRelease wins over a Kustomization. */
function namerOf(units: Unit[]): (unit: Unit) => string {
  const namesakes = groupBy(units, ({ reference }) => reference.name);
  return ({ reference: { kind, name, namespace } }) => {
    const others = namesakes.get(name)?.map(({ reference }) => reference) ?? [];
    const prefix = others.some((other) => other.kind === kind && other.namespace !== namespace) ? `${namespace}-` : '';
    const suffix = kind === 'Kustomization' && others.some((other) => other.kind !== kind) ? '-manifests' : '';
    return asAppName(prefix + name + suffix);
  };
}

/** What each Kustomization deploys itself. An object that several have alike, as a Namespace often is, is the first one's. */
function plainObjects(units: Unit[]): Map<Unit, Resource[]> {
  const seen = new Set<string>();
  const isFirst = ({ object }: Resource) => {
    const text = canonicalJson(object);
    if (seen.has(text)) return false;
    seen.add(text);
    return true;
  };
  return new Map(
    units.map((unit) => [
      unit,
      unit.built?.resources.filter(({ object }) => !belongsToFlux(object)).filter(isFirst) ?? [],
    ]),
  );
}

function report(units: Unit[], active: Unit[], suspended: string[], context: Context): void {
  if (suspended.length > 0)
    info(context, `Skipped, because suspended: ${some(suspended, 20)}. A deploy leaves those as they are.`);
  const kinds = units.flatMap(
    ({ built }) =>
      built?.resources.flatMap(({ object }) =>
        /^(notification|image)\.toolkit\.fluxcd\.io\//.test(object.apiVersion) ? object.kind : [],
      ) ?? [],
  );
  if (kinds.length > 0) info(context, `Not deployed, because only Flux reads them: ${some(unique(kinds).sort(), 10)}.`);
  const [tenant] = active.filter(({ entry }) => at(entry.value, 'spec', 'serviceAccountName'));
  if (tenant)
    warn(
      context,
      'serviceAccountName is not applied: a deploy has the rights of its kubeconfig.',
      tenant.entry.placeOf(['spec', 'serviceAccountName']),
    );
}
