import { apiOfKind, splitApi, type KindFacts } from './format.js';
import { CRD } from '../kinds.js';
import { groupKind, type KubeObject } from '../object.js';
import { reduceKind } from '../openapi.js';
import { once, unique } from '../../system/collections.js';
import { objectAt, objectsAt, stringAt } from '../../system/json.js';

/** The kinds that the CRDs among some objects define, by `group/version/Kind`. Few are ever looked at, so each is read on demand. */
export function kindsDefinedBy(objects: KubeObject[]): Map<string, () => KindFacts> {
  const crds = objects.filter((object) => groupKind(object) === CRD);
  const kinds = crds.flatMap(({ spec }) => {
    const text = (...path: string[]) => stringAt(spec, ...path) ?? '';
    const served = objectsAt(spec, 'versions').filter((version) => version.served === true);
    return served.map((version) => {
      const source = objectAt(version, 'schema', 'openAPIV3Schema');
      const apiVersion = `${text('group')}/${stringAt(version, 'name') ?? ''}`;
      const facts = once(() => ({
        resource: text('names', 'plural'),
        namespaced: text('scope') !== 'Cluster',
        schema: source && reduceKind(source),
      }));
      return [apiOfKind({ apiVersion, kind: text('names', 'kind') }), facts] as const;
    });
  });
  return new Map(kinds);
}

/** The same as a chart would see them. */
export const apisDefinedBy = (objects: KubeObject[]) =>
  unique([...kindsDefinedBy(objects).keys()].flatMap((api) => [splitApi(api).apiVersion, api])).sort();
