import type { Traits } from '../bundle/build.js';
import { objectRefSchema } from '../bundle/waybill.js';
import { refOf, type KubeObject } from '../kube/object.js';
import { hideSecretValues } from '../kube/secrets.js';
import { readYaml, type YamlDocument } from '../kube/yaml/read.js';
import { nameHook } from '../rollout/hooks/generated-names.js';
import type { MarkedField } from '../secrets/render/markers.js';
import type { Context } from '../system/context.js';
import { WaybillError, type Place, type Problem } from '../system/errors.js';
import { sha256 } from '../system/hash.js';
import { at, canonicalJson, isObject, stringAt, type Json, type JsonObject, type JsonPath } from '../system/json.js';
import { withoutServerFields } from './exported.js';

/** An object on its way through the render steps. */
export interface Resource extends Omit<Traits, 'ignore'> {
  object: KubeObject;
  placeOf: (path?: JsonPath) => Place;
  /** For a chart's object: its template, as Helm names it. */
  template?: string;
  /** For a chart's object: where it still has another value with every render. */
  random?: JsonPath[];
  /** The fields in which a template has put the value of a placeholder, until its encodings are known. */
  marked?: MarkedField[];
  /** What may be a checksum, each with the templates that it is made of, as far as its own says. */
  checksums?: { path: JsonPath; templates: string[]; isRandom: boolean }[];
}

/** A chart's crds/ holds no templates, so no value reaches those files, which can be megabytes. */
export const mayHaveMarker = ({ role }: Resource) => role !== 'crd';

/** The objects in a file. */
export function readResources(content: Uint8Array | string, file: string, context: Context): Resource[] {
  return toResources(readYaml(content, file, (problem) => context.emit({ type: 'warning', ...problem })));
}

/** The objects in a program's output. Its lines are those of no file, so all are put down to `place`. `pick` finds nested ones. */
export function readOutput(
  output: Uint8Array | string,
  program: string,
  place: Place,
  context: Context,
  pick?: (value: Json) => Json[],
): Resource[] {
  const reworded = (problem: Problem) => {
    return { message: `In line ${problem.place?.line ?? 1} of the output of ${program}: ${problem.message}`, place };
  };
  try {
    const documents = readYaml(output, program, (problem) => context.emit({ type: 'warning', ...reworded(problem) }));
    return toResources(pick ? documents.map((each) => ({ ...each, value: pick(each.value) })) : documents).map(
      (resource) => ({ ...resource, placeOf: () => place }),
    );
  } catch (error) {
    throw error instanceof WaybillError ? new WaybillError(error.code, error.problems.map(reworded), error) : error;
  }
}

/** Checks that each document is an object or a list of objects. */
export function toResources(documents: YamlDocument[]): Resource[] {
  const problems: Problem[] = [];
  const resources = documents.flatMap(listItems).flatMap(({ value, placeOf }) => {
    hideSecretValues(value);
    nameKappConfig(value);
    nameHook(value);
    const fault = findFault(value);
    if (fault) problems.push({ message: fault.message, place: placeOf(fault.path) });
    return fault ? [] : [{ object: withoutServerFields(value as KubeObject), placeOf }];
  });
  if (problems.length > 0) throw new WaybillError('invalid-source', problems);
  return resources;
}

const CARVEL = /^((kapp|kbld)\.k14s\.io|imgpkg\.carvel\.dev)\//;

/** The Config documents of kapp and its kin have no name, and a bundle's files need one. */
function nameKappConfig(value: Json): void {
  if (!isObject(value) || !CARVEL.test(stringAt(value, 'apiVersion') ?? '') || value.metadata) return;
  value.metadata = { name: `config-${sha256(canonicalJson(value)).slice(0, 10)}` };
}

/** The items of a list, or else the document itself. */
export function listItems({ value, placeOf }: YamlDocument): YamlDocument[] {
  const kind = stringAt(value, 'kind') ?? '';
  const items = Array.isArray(value) ? value : at(value, 'items');
  const isList = kind === 'List' || (kind.endsWith('List') && items !== undefined) || Array.isArray(value);
  if (!isList || !(Array.isArray(items) || items === null || items === undefined)) return [{ value, placeOf }];
  // The items of a typed list, as the API server sends it, leave their kind to the list.
  const implied: JsonObject = kind.length > 4 ? { apiVersion: at(value, 'apiVersion'), kind: kind.slice(0, -4) } : {};
  return (items ?? []).flatMap((item, index) => {
    const path = Array.isArray(value) ? [index] : ['items', index];
    const whole = isObject(item) ? { ...implied, ...item } : item;
    return item === null ? [] : listItems({ value: whole, placeOf: (rest = []) => placeOf([...path, ...rest]) });
  });
}

function findFault(value: Json): { message: string; path: JsonPath } | undefined {
  if (!isObject(value) || (!value.kind && !value.apiVersion)) {
    const message = 'This is not a Kubernetes object: it has no "kind". Add one, or move it out of the rendered paths.';
    return { message, path: [] };
  }
  if (at(value, 'sops', 'mac'))
    return { message: 'This file is encrypted. Read it with a "sops" step.', path: ['sops'] };
  const subject = typeof value.kind === 'string' && value.kind ? `This ${value.kind}` : 'This object';
  for (const path of [['kind'], ['apiVersion'], ['metadata', 'name'], ['metadata', 'namespace']]) {
    const found = at(value, ...path) ?? '';
    const name = path.join('.');
    if (typeof found !== 'string') return { message: `${subject}'s ${name} must be text. Quote it.`, path };
    if (found || name === 'metadata.namespace') continue;
    const remedy = at(value, 'metadata', 'generateName')
      ? 'Only a hook may go by a generateName, so add one.'
      : 'Add one.';
    return { message: `${subject} has no "${name}". ${remedy}`, path: [] };
  }
  for (const field of ['labels', 'annotations']) {
    const path = ['metadata', field];
    if (!isObject(at(value, ...path) ?? {})) return { message: `${subject}'s ${field} must be a map.`, path };
  }
  const issue = objectRefSchema.safeParse(refOf(value as KubeObject)).error?.issues[0];
  if (!issue) return undefined;
  const field = String(issue.path[0]);
  const path = field.startsWith('name') ? ['metadata', field] : [field];
  return { message: `${subject}'s ${field} is not valid. ${issue.message}`, path };
}
