// A HelmRelease as an app with the `helm` deployer.
import { pointerSchema } from '../../bundle/waybill.js';
import { mergeValues } from '../../config/app-values.js';
import { parseDocument } from '../../config/documents.js';
import { describeRef, refOf } from '../../kube/object.js';
import { readYaml } from '../../kube/yaml/read.js';
import type { Resource } from '../../render/resource.js';
import { isTask, isTest } from '../../rollout/hooks/annotations.js';
import { canBeSecret, hidden } from '../../secrets/render/taint.js';
import { own, unique, unlessEmpty } from '../../system/collections.js';
import { warn, type Context } from '../../system/context.js';
import { badInput, type Place } from '../../system/errors.js';
import { sha256 } from '../../system/hash.js';
import { isObject, leavesOf, stringAt, type Json, type JsonObject } from '../../system/json.js';
import { longest } from '../../system/time.js';
import { parameterValue, mergedValues, withParameters, type Parameter } from '../gitops/helm-values.js';
import { Importer, withWayOut, type AppDraft } from '../gitops/importer.js';
import { withCommonMetadata } from './build.js';
import { beside, dataOf, describeReference, type Entry } from './catalog.js';
import { chartOf } from './chart.js';
import { isKustomization, isRelease, releaseSchema, type HelmRelease, type Kustomization } from './schema.js';
import type { SourceLookup } from './sources.js';

export async function releaseDraft(
  name: string,
  entry: Entry,
  lookup: SourceLookup,
  importer: Importer,
): Promise<AppDraft> {
  const release = parseDocument(releaseSchema, entry);
  const { metadata, spec } = release;
  const { install = {}, upgrade = {}, commonMetadata } = spec;
  const place = entry.placeOf();
  if (Boolean(install.disableHooks) !== Boolean(upgrade.disableHooks))
    throw badInput(
      'disableHooks for only one of install and upgrade is not supported. Set it for both, or for neither.',
      place,
    );
  const namespace = spec.targetNamespace || metadata.namespace;
  const storage = spec.storageNamespace || metadata.namespace;
  const { chart, dependencies } = await chartOf(release, place, lookup);
  const { secretValues, ...values } = valuesOfRelease(release, place, lookup);
  const postRenderers = (spec.postRenderers ?? []).flatMap(({ kustomize: { patches, images } = {} }) =>
    patches?.length || images?.length ? { kustomize: { patches, with: { images } } } : [],
  );
  const helm = {
    releaseName: releaseNameOf(release),
    previousNamespace: storage === namespace ? undefined : storage,
    skipCrds: (install.crds ? install.crds === 'Skip' : install.skipCRDs) || undefined,
  };
  const settings = {
    namespace,
    render: [{ helm: { ...chart, ...values } }, ...postRenderers],
    deploy: { helm },
    hooks: install.disableHooks ? 'drop' : undefined,
    timeout: longest([spec.timeout, install.timeout, upgrade.timeout]),
    health: upgrade.disableWait ? false : undefined,
    ignore: importer.overrides(name, 'ignore')
      ? undefined
      : unlessEmpty(ignoreRules(spec.driftDetection?.ignore, place)),
  };
  const apply = (resources: Resource[]) => {
    const stray = resources.find(({ object }) => isKustomization(object) || isRelease(object));
    if (stray)
      throw withWayOut(
        name,
        badInput(`A chart that renders ${describeRef(refOf(stray.object))} is not supported.`, place),
      );
    return resources.map((resource) => withCommonMetadata(resource, commonMetadata));
  };
  const draft: AppDraft = {
    ...{ name, settings, place },
    secretValues: [...secretValues, ...entry.secretValues],
    rollbackOnFailure: rollsBack(upgrade.remediation),
    prepared: {
      helmFlags: install.disableSchemaValidation || upgrade.disableSchemaValidation ? ['--skip-schema-validation'] : [],
      dependencies: unique([...entry.dependencies, ...dependencies]),
      finish: { basis: commonMetadata, apply },
    },
  };
  // Flux passes a chart that has no tests, where a check of Waybill's needs one.
  const mayTest = spec.test?.enable && !spec.test.ignoreFailures && !install.disableHooks;
  const hasTests = mayTest && (await importer.render(draft)).some(({ object }) => isTest(object) && isTask(object));
  return hasTests ? { ...draft, settings: { ...settings, verify: ['helmTests'] } } : draft;
}

function releaseNameOf({ metadata, spec }: HelmRelease): string {
  const name = spec.releaseName || (spec.targetNamespace ? `${spec.targetNamespace}-${metadata.name}` : metadata.name);
  return name.length <= 53 ? name : `${name.slice(0, 40)}-${sha256(name).slice(0, 12)}`;
}

function rollsBack({ retries = 0, remediateLastFailure = retries !== 0, strategy }: JsonObject = {}): true | undefined {
  return (remediateLastFailure === true && strategy !== 'uninstall') || undefined;
}

/** The rules of drift detection, as an app's `ignore`. */
export function ignoreRules(rules: Kustomization['spec']['ignore'] = [], place: Place) {
  return rules.map(({ paths, target = {} }) => {
    const [kind = '*', name] = ['kind', 'name'].map((key) => stringAt(target, key)?.replaceAll('.*', '*'));
    const isPlain = /^[\w*.:-]*$/.test(kind + (name ?? '')) && !target.labelSelector && !target.annotationSelector;
    if (isPlain && paths.every((each) => pointerSchema.safeParse(each).success)) return { kind, name, paths };
    throw badInput(
      'An ignore rule with a selector, or for a whole object, is not supported. Give the app an "ignore" of its own in waybill.yaml.',
      place,
    );
  });
}

function valuesOfRelease(release: HelmRelease, place: Place, { catalog, context }: SourceLookup) {
  const layers: JsonObject[] = [];
  const parameters: Parameter[] = [];
  const secretValues: string[] = [];
  for (const { valuesKey = 'values.yaml', targetPath, optional, literal, ...given } of release.spec.valuesFrom ?? []) {
    const reference = beside(release, given);
    const entry = optional ? catalog.find(reference) : catalog.get(reference, place);
    const found = entry && dataOf(entry);
    const text = own(found?.data, valuesKey);
    const lack = `${describeReference(reference)} ${entry ? `has no key ${valuesKey}` : 'is not among the files'}`;
    if (text === undefined && !optional) throw badInput(`${lack}. Check valuesKey.`, place);
    if (!entry)
      warn(context, `${lack}, so its values are left out. If the cluster has it, list it under "existing".`, place);
    if (text === undefined) continue;

    const value = targetPath
      ? valueAtPath(text, literal)
      : valuesInKey(text, `${valuesKey} of ${describeReference(reference)}`, context);
    if (targetPath) parameters.push({ name: targetPath, value });
    else layers.push(value as JsonObject);
    if (found?.secretValues.includes(text))
      secretValues.push(...leavesOf(value).flatMap(([leaf]) => (canBeSecret(leaf) ? String(leaf) : [])));
  }
  const values = [...layers, release.spec.values ?? {}].reduce(mergeValues, {});
  return { ...withParameters(values, parameters), secretValues: hidden(secretValues) };
}

function valueAtPath(text: string, isLiteral = false): Json {
  if (isLiteral) return text;
  const isQuoted = /^(["']).*\1$/s.test(text);
  return parameterValue(isQuoted ? text.replace(/^["']+|["']+$/g, '') : text, isQuoted);
}

function valuesInKey(text: string, shown: string, { leavesEncrypted }: Context): JsonObject {
  const documents = readYaml(text, shown);
  // With no key to decrypt them, all that is known of some values is a stand-in.
  const isStandIn = leavesEncrypted && !isObject(documents[0]?.value ?? {});
  return isStandIn ? {} : mergedValues(documents);
}
