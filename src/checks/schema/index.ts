import { isBuiltIn } from '../../kube/kinds.js';
import type { KubeObject } from '../../kube/object.js';
import { OBJECT_META } from '../../kube/openapi.js';
import { without } from '../../system/json.js';
import type { Catalog } from '../../kube/facts/catalog.js';
import type { Finding } from '../finding.js';
import { DNS_NAME } from '../rules/formats.js';
import { builtInDialect } from './built-in.js';
import { customDialect, type CustomOptions } from './custom.js';
import { checkUnknownKind } from './kinds.js';
import { checkValue } from './walk.js';

/** All that an object's schema and the server's rules say against it. Undefined if its kind has no schema. */
export function checkAgainstSchema(
  object: KubeObject,
  catalog: Catalog,
  matches: CustomOptions['matches'],
): Finding[] | undefined {
  const known = catalog.lookup(object);
  if (!known) {
    const finding = checkUnknownKind(object, catalog);
    return finding && [finding];
  }
  if (!known.schema) return undefined;
  const builtIn = builtInDialect(object, catalog);
  if (isBuiltIn(object)) return checkValue(object, known.schema, [], builtIn);

  const custom = customDialect({ fit: 'exact', isMutated: catalog.isMutated(object), matches });
  const name = DNS_NAME.test(object.metadata.name)
    ? []
    : [{ path: ['metadata', 'name'], what: `must be ${DNS_NAME.description}.` }];
  return [
    ...name,
    ...checkValue(object.metadata, { $ref: OBJECT_META }, ['metadata'], builtIn),
    ...checkValue({ ...without(object, 'metadata'), metadata: {} }, known.schema, [], custom),
  ];
}
