import { readPolicies } from '../../src/checks/policy/documents.js';
import { checkPolicies } from '../../src/checks/policy/index.js';
import { Catalog } from '../../src/kube/facts/catalog.js';
import { object } from './objects.js';

const ADMISSION = 'admissionregistration.k8s.io/v1';

export const rule = (resources, more) => ({
  apiGroups: ['*'],
  apiVersions: ['*'],
  operations: ['CREATE', 'UPDATE'],
  resources,
  ...more,
});

/** A policy and its binding. Validations may be given as bare expressions. */
export function policy(name, { resources = ['*'], validations = ['false'], binding, ...spec } = {}) {
  return [
    object(ADMISSION, 'ValidatingAdmissionPolicy', name, {
      spec: {
        matchConstraints: { resourceRules: [rule(resources)] },
        validations: validations.map((each) => (typeof each === 'string' ? { expression: each } : each)),
        ...spec,
      },
    }),
    object(ADMISSION, 'ValidatingAdmissionPolicyBinding', name, {
      spec: { policyName: name, validationActions: ['Deny'], ...binding },
    }),
  ];
}

/** Gives a function that lists what some policies say about a bundle's objects. */
export function judgeBy(documents, namespace = 'shop') {
  const set = readPolicies(documents.map((each) => ({ object: each })));
  return (objects) => {
    const bundled = objects.map((each) => ({
      object: each,
      app: 'web',
      namespace: each.metadata.namespace ?? namespace,
      isSecret: each.kind === 'Secret' || each.metadata.labels?.secret !== undefined,
      isDeployed: true,
      place: () => undefined,
    }));
    return checkPolicies(set, bundled, new Catalog(objects, {})).flatMap(({ remarks }) => remarks);
  };
}
