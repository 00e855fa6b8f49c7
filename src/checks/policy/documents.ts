// ValidatingAdmissionPolicies and their bindings, as their files have them.
import * as z from 'zod';
import { groupKind, type KubeObject } from '../../kube/object.js';
import { messageOf, WaybillError, type Place, type Problem } from '../../system/errors.js';
import { describePath, mergePatch, type JsonObject, type JsonPath } from '../../system/json.js';
import { schemaProblems } from '../../system/schema.js';
import { suggest } from '../../system/words.js';
import { Catalog } from '../../kube/facts/catalog.js';
import { compile, type Expression } from '../cel/index.js';
import { checkAgainstSchema } from '../schema/index.js';

export const POLICY = 'ValidatingAdmissionPolicy.admissionregistration.k8s.io';
export const BINDING = 'ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io';

/** An earlier bundle has its policies' documents, and not their files. */
export interface PolicyDocument {
  object: KubeObject;
  placeOf?: (path?: JsonPath) => Place;
}

const list = <T extends z.ZodType>(item: T) => z.array(item).default([]);
const selector = z.custom<JsonObject>().optional();
const names = z.array(z.string()).min(1, 'Give at least one.');

const rule = z.object({
  apiGroups: names,
  apiVersions: names,
  resources: names,
  operations: names,
  resourceNames: list(z.string()),
  scope: z.enum(['*', 'Cluster', 'Namespaced']).default('*'),
});

const matchSchema = z.object({
  resourceRules: list(rule),
  excludeResourceRules: list(rule),
  namespaceSelector: selector,
  objectSelector: selector,
  matchPolicy: z.enum(['Equivalent', 'Exact']).default('Equivalent'),
});

const compiled = z.string().transform((source, context): Expression => {
  try {
    return compile(source);
  } catch (error) {
    context.addIssue(`Waybill cannot evaluate this expression: ${messageOf(error)}.`);
    return z.NEVER;
  }
});
const named = z.object({ name: z.string(), expression: compiled });

const policySchema = z.object({
  matchConstraints: matchSchema.refine(({ resourceRules }) => resourceRules.length > 0, 'Give resourceRules.'),
  paramKind: z
    .object({ apiVersion: z.string(), kind: z.string() })
    .refine((kind) => groupKind(kind) !== 'Secret', 'A bundle carries its policies in the clear. Use a ConfigMap.')
    .optional(),
  failurePolicy: z.enum(['Fail', 'Ignore']).default('Fail'),
  matchConditions: list(named),
  variables: list(named),
  validations: list(
    z.object({ expression: compiled, message: z.string().optional(), messageExpression: compiled.optional() }),
  ),
});

const bindingSchema = z.object({
  policyName: z.string(),
  validationActions: z.array(z.enum(['Deny', 'Warn', 'Audit'])).min(1, 'Give Deny, Warn or Audit.'),
  matchResources: matchSchema.optional(),
  paramRef: z
    .object({
      name: z.string().optional(),
      namespace: z.string().optional(),
      selector,
      parameterNotFoundAction: z.enum(['Allow', 'Deny']).default('Deny'),
    })
    .refine((ref) => Boolean(ref.name) !== Boolean(ref.selector), 'Give either name or selector.')
    .optional(),
});

export type MatchRule = z.infer<typeof rule>;
export type MatchResources = z.infer<typeof matchSchema>;
export type Binding = z.infer<typeof bindingSchema> & { name: string; place?: Place };
export type AdmissionPolicy = z.infer<typeof policySchema> & { name: string; place?: Place; bindings: Binding[] };

export interface PolicySet {
  policies: AdmissionPolicy[];
  /** Every other document. */
  parameters: KubeObject[];
}

/** Fails with all that is wrong in the documents. */
export function readPolicies(documents: PolicyDocument[]): PolicySet {
  const problems: Problem[] = [];
  const all = <T extends object>(kind: string, schema: z.ZodType<T>) =>
    documents.filter(({ object }) => groupKind(object) === kind).flatMap((each) => readSpec(each, schema, problems));
  const [policies, bindings] = [all(POLICY, policySchema), all(BINDING, bindingSchema)];
  const parameters = documents.filter(({ object }) => ![POLICY, BINDING].includes(groupKind(object)));
  if (problems.length === 0) problems.push(...findSlips(policies, bindings, parameters));
  if (problems.length > 0) throw new WaybillError('invalid-source', problems);
  return {
    policies: policies.map((each) => ({
      ...each,
      bindings: bindings.filter(({ policyName }) => policyName === each.name),
    })),
    parameters: parameters.map(({ object }) => object),
  };
}

/** The server's schema finds misspelt fields. Each would switch a part of the policy off without a word. */
function readSpec<T extends object>({ object, placeOf }: PolicyDocument, schema: z.ZodType<T>, problems: Problem[]) {
  const { name } = object.metadata;
  const current = { ...object, apiVersion: 'admissionregistration.k8s.io/v1' };
  const findings = checkAgainstSchema(current, new Catalog([], {}), () => undefined) ?? [];
  const input = mergePatch({}, object);
  const { data, error } = z.object({ spec: schema }).safeParse(input);
  const found = findings.map(({ path, what }) => ({
    message: `${describePath(path)} ${what}`,
    place: placeOf?.(path),
  }));
  const all = error && found.length === 0 ? schemaProblems(error, input, (path) => placeOf?.(path)) : found;
  problems.push(...all.map((each) => ({ ...each, message: `${object.kind} "${name}": ${each.message}` })));
  return data ? [{ ...data.spec, name, place: placeOf?.() }] : [];
}

function findSlips(
  policies: Omit<AdmissionPolicy, 'bindings'>[],
  bindings: Binding[],
  others: PolicyDocument[],
): Problem[] {
  const known = policies.map(({ name }) => name);
  const repeated = policies.filter(({ name }, index) => known.indexOf(name) < index);
  const loose = bindings.filter(({ policyName }) => !known.includes(policyName));
  const secrets = others.filter(({ object }) => groupKind(object) === 'Secret');
  return [
    ...repeated.map(({ name, place }) => ({ message: `There are two policies named "${name}". Rename one.`, place })),
    ...loose.map(({ name, policyName, place }) => ({
      message: `The policy "${policyName}" of binding "${name}" is in none of the check's files. ${suggest(policyName, known)}`,
      place,
    })),
    ...secrets.map(({ placeOf }) => ({
      message: 'A bundle carries its policies in the clear. Move this Secret out of their files.',
      place: placeOf?.(),
    })),
  ];
}
