// CRDs, webhooks and aggregated APIs.
import { objectAt, objectsAt, stringAt, type JsonPath } from '../../system/json.js';
import { portNumber } from './formats.js';
import {
  among,
  between,
  distinctBy,
  each,
  exactlyOne,
  required,
  shaped,
  when,
  type Format,
  type Rule,
  type Rules,
} from './rule.js';

/** The name has to be these fields of the spec, joined by a dot. */
const namedAfter =
  (...paths: JsonPath[]): Rule =>
  (object, report) => {
    const parts = paths.map((path) => stringAt(object, 'spec', ...path));
    if (parts.every(Boolean) && parts.join('.') !== stringAt(object, 'metadata', 'name'))
      report(['metadata', 'name'], `must be "${parts.join('.')}", to agree with the spec.`);
  };

const storesOneVersion: Rule = (spec, report) => {
  const versions = objectsAt(spec, 'versions');
  if (versions.length > 0 && versions.filter(({ storage }) => storage === true).length !== 1)
    report(['versions'], 'must have exactly one version with storage: true.');
};

/** Outside its alternatives, a CRD's schema has to give every field a type. */
const isStructural = (path: JsonPath) =>
  !path.some((key, index) => key === 'not' || (typeof key === 'number' && /Of$/.test(String(path[index - 1]))));

const QUALIFIED: Format = {
  test: (text) => text.split('.').length >= 3,
  description: 'a name of at least three parts, such as check.example.com',
};

const webhook = [
  shaped(QUALIFIED, 'name'),
  between(1, 30, 'timeoutSeconds'),
  among('sideEffects', 'None', 'NoneOnDryRun'),
];
const clientConfig = [exactlyOne(['url', 'service'], ['caBundle'])];
const resourceRule = [
  required('apiGroups', 'apiVersions', 'operations', 'resources'),
  among('scope', 'Cluster', 'Namespaced', '*'),
];

export const EXTENSION_RULES: Rules = {
  'apiextensions.v1.CustomResourceDefinition': [namedAfter(['names', 'plural'], ['group'])],
  'apiextensions.v1.CustomResourceDefinitionSpec': [
    among('scope', 'Namespaced', 'Cluster'),
    storesOneVersion,
    distinctBy('name', 'versions'),
    each('versions', required('schema')),
  ],
  'apiextensions.v1.CustomResourceValidation': [required('openAPIV3Schema')],
  'apiextensions.v1.JSONSchemaProps': [
    among('type', 'object', 'array', 'string', 'integer', 'number', 'boolean'),
    when(({ type }) => type === 'array', required('items')),
    when(
      (schema, { path }) =>
        !schema['x-kubernetes-int-or-string'] && !schema['x-kubernetes-preserve-unknown-fields'] && isStructural(path),
      required('type'),
    ),
  ],
  'apiextensions.v1.CustomResourceColumnDefinition': [among('type', 'string', 'integer', 'number', 'boolean', 'date')],
  'admissionregistration.v1.MutatingWebhook': [...webhook, among('reinvocationPolicy', 'Never', 'IfNeeded')],
  'admissionregistration.v1.ValidatingWebhook': webhook,
  'admissionregistration.v1.WebhookClientConfig': clientConfig,
  'admissionregistration.v1.ServiceReference': [portNumber('port')],
  'admissionregistration.v1.RuleWithOperations': resourceRule,
  'admissionregistration.v1.NamedRuleWithOperations': resourceRule,
  'apiregistration.v1.APIService': [namedAfter(['version'], ['group'])],
  'apiregistration.v1.APIServiceSpec': [
    required('version'),
    when((spec) => objectAt(spec, 'service'), required('group')),
    between(1, 20000, 'groupPriorityMinimum'),
    between(1, 1000, 'versionPriority'),
  ],
  'apiregistration.v1.ServiceReference': [required('name', 'namespace'), portNumber('port')],
};
