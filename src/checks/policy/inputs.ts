// What a policy's expressions can read.
import { celMap, isCelError, type CelMap, type CelResult, type CelValue } from '@bufbuild/cel';
import { groupOf, versionOfApi, type KubeObject } from '../../kube/object.js';
import { cached, own } from '../../system/collections.js';
import type { JsonObject } from '../../system/json.js';
import { unknown, type CelInputs } from '../cel/index.js';
import { fromJson, lazyMap } from '../cel/values.js';
import type { AdmissionPolicy } from './documents.js';
import { NAME_LABEL, type Creation } from './match.js';

/** A map of which a render knows only some fields. */
function partlyKnown(known: Record<string, CelValue>, what: string): CelValue {
  return lazyMap(
    (field) => own(known, field) ?? unknown(what),
    () => unknown(what),
  );
}

function requestOf({ object, resources, namespace }: Creation, version: string): CelValue {
  const group = groupOf(object.apiVersion);
  const sent = { group, version: versionOfApi(object.apiVersion) };
  const [resource] = resources;
  const known: JsonObject = {
    operation: 'CREATE',
    name: object.metadata.name,
    namespace: namespace?.name ?? (object.kind === 'Namespace' ? object.metadata.name : undefined),
    kind: { group, version, kind: object.kind },
    resource: { group, version, resource },
    requestKind: { ...sent, kind: object.kind },
    requestResource: { ...sent, resource },
    dryRun: false,
    options: { apiVersion: 'meta.k8s.io/v1', kind: 'CreateOptions' },
  };
  return celMap(new Map([...(fromJson(known) as CelMap), ['userInfo', partlyKnown({}, 'who deploys')]]));
}

function namespaceOf({ namespace }: Creation): CelValue {
  if (!namespace) return null;
  const { name, object } = namespace;
  if (object) return fromJson(object);
  const what = `namespace "${name}", which is not in the bundle`;
  const metadata = partlyKnown({ name, labels: partlyKnown({ [NAME_LABEL]: name }, what) }, what);
  return partlyKnown({ metadata }, what);
}

/** What expressions can read of one object. `admitted` is the object as the server has it by the time of admission. */
export function subjectOf(creation: Creation, admitted: KubeObject) {
  return {
    admitted,
    request: requestOf(creation, versionOfApi(admitted.apiVersion)),
    namespaceObject: namespaceOf(creation),
  };
}

export type AdmittedObject = ReturnType<typeof subjectOf>;

/** A variable is worked out when it is first read, and sees those before it. */
export function inputsFor(
  policy: AdmissionPolicy,
  subject: AdmittedObject,
  parameters: KubeObject | undefined,
): CelInputs {
  const { request, namespaceObject } = subject;
  const [object, params] = [fromJson(subject.admitted), fromJson(parameters)];
  const values = new Map<string, CelResult>();
  const withFirst = (count: number): CelInputs => {
    const valueOf = (name: string) => {
      const index = policy.variables.findIndex((each) => each.name === name);
      const expression = index < count ? policy.variables[index]?.expression : undefined;
      const value = expression && cached(values, name, () => expression(withFirst(index)));
      if (isCelError(value)) throw value;
      return value;
    };
    const variables = lazyMap(valueOf, () => unknown('how the variables are listed'));
    return { object, oldObject: null, params, request, namespaceObject, variables };
  };
  return withFirst(policy.variables.length);
}
