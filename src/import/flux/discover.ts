// Follows a cluster's folder to all its Kustomizations and HelmReleases.
import path, { posix } from 'node:path';
import { asAppName } from '../../bundle/names.js';
import { parseDocument } from '../../config/documents.js';
import { describeRef, groupKind, refOf } from '../../kube/object.js';
import { quietly, toPosix } from '../../system/context.js';
import { asWaybillError, badInput, combined, describePlace, WaybillError } from '../../system/errors.js';
import { at, sameJson, stringAt, toJson } from '../../system/json.js';
import { Importer, withWayOut } from '../gitops/importer.js';
import { build, type Built } from './build.js';
import { describeReference, NotFound, referenceTo, type Entry } from './catalog.js';
import { isKustomization, isRelease, kustomizationSchema, type FluxReference } from './schema.js';
import { BOOTSTRAP, type SourceLookup } from './sources.js';

/** A Kustomization or a HelmRelease. */
export interface Unit {
  entry: Entry;
  reference: FluxReference;
  /** The Kustomization that holds it. */
  parent?: Unit;
  built?: Built;
  /** It is suspended, or below something that is. */
  isSuspended: boolean;
}

export async function discover(folder: string, lookup: SourceLookup, importer: Importer): Promise<Unit[]> {
  const units = new Map<string, Unit>();
  const add = (entry: Entry, parent?: Unit): Unit[] => {
    const reference = referenceTo(entry.value);
    const known = units.get(describeReference(reference));
    if (known?.parent && !sameJson(at(known.entry.value, 'spec'), at(entry.value, 'spec')))
      throw badInput(
        `${describeReference(reference)} is also defined in ${describePlace(known.entry.placeOf())}. Remove one of them.`,
        entry.placeOf(),
      );
    if (known) return [];
    const unit = {
      entry,
      reference,
      parent,
      isSuspended: at(entry.value, 'spec', 'suspend') === true || (parent?.isSuspended ?? false),
    };
    units.set(describeReference(reference), unit);
    return isKustomization(entry.value) && !importer.isLeftOut(asAppName(reference.name)) ? [unit] : [];
  };

  let waiting = add(await rootOf(folder, lookup, importer));
  for (let isLastTry = false; waiting.length > 0;) {
    const attempts = waiting.map(async (unit) => {
      const kustomization = parseDocument(kustomizationSchema, unit.entry);
      unit.built = await build(kustomization, unit.entry.placeOf(), lookup, importer, isLastTry);
    });
    const outcomes = await Promise.allSettled(attempts);
    const errors = outcomes.map((each) => (each.status === 'rejected' ? asWaybillError(each.reason) : undefined));
    const isStuck: boolean = waiting.every(({ built }) => !built);
    const isFinal = (error: WaybillError) => !(error instanceof NotFound) || (isStuck && isLastTry);
    const final = waiting.flatMap(({ reference }, index) => {
      const error = errors[index];
      return error && isFinal(error) ? withWayOut(asAppName(reference.name), error) : [];
    });
    const error = combined(final);
    if (error) throw error;

    waiting = waiting.flatMap((unit) =>
      unit.built ? entriesOf(unit.entry, unit.built, lookup).flatMap((entry) => add(entry, unit)) : unit,
    );
    isLastTry = isStuck;
  }
  return [...units.values()];
}

/** Notes all that a Kustomization holds, and returns the Kustomizations and HelmReleases among it. */
function entriesOf(
  entry: Entry,
  { resources, secretValues, dependencies, placeOfObject }: Built,
  { catalog }: SourceLookup,
): Entry[] {
  const entries = resources.map(({ object }): Entry => {
    if (groupKind(object) === 'ResourceSet.fluxcd.controlplane.io')
      throw badInput(
        `${describeRef(refOf(object))} makes objects from templates, which is not supported. Write them out.`,
        placeOfObject(object)(),
      );
    const text = toJson(object);
    return {
      value: object,
      placeOf: (path) => placeOfObject(object)(path),
      secretValues: secretValues.filter((secret) => text.includes(toJson(secret).slice(1, -1))),
      dependencies: [...entry.dependencies, ...dependencies],
    };
  });
  for (const each of entries) catalog.add(each);
  return entries.filter(({ value }) => isKustomization(value) || isRelease(value));
}

/** The Kustomization that `flux bootstrap` has written for the folder, or else one like it. */
async function rootOf(folder: string, lookup: SourceLookup, importer: Importer): Promise<Entry> {
  const { folders, context } = lookup;
  const given = toPosix(path.relative(folders.checkout.root, folder)) || '.';
  const metadata = { name: BOOTSTRAP.name, namespace: BOOTSTRAP.namespace };
  const value = {
    apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
    kind: 'Kustomization',
    metadata,
    spec: { path: given, sourceRef: BOOTSTRAP },
  };
  const usual: Entry = { value, placeOf: () => importer.place, secretValues: [], dependencies: [] };
  const quiet = { ...lookup, context: quietly(context) };
  const built = await build(parseDocument(kustomizationSchema, usual), importer.place, quiet, importer, true);
  // This also notes its own variables, which may be in the folder.
  const entries = entriesOf(usual, built, lookup);
  const isRoot = (each: Entry) =>
    isKustomization(each.value) &&
    stringAt(each.value, 'spec', 'sourceRef', 'name') === BOOTSTRAP.name &&
    posix.join('/', stringAt(each.value, 'spec', 'path') ?? '', '/') === posix.join('/', given, '/');
  return entries.find(isRoot) ?? usual;
}
