// One Application as an app.
import { asAppName } from '../../bundle/names.js';
import { pointerSchema } from '../../bundle/waybill.js';
import { parseDocument } from '../../config/documents.js';
import { keyOf, refOf } from '../../kube/object.js';
import type { YamlDocument } from '../../kube/yaml/read.js';
import type { Resource } from '../../render/resource.js';
import { hookAnnotationOf, listedIn } from '../../rollout/hooks/annotations.js';
import { unique, unlessEmpty } from '../../system/collections.js';
import { badInput } from '../../system/errors.js';
import { mergePatch, stringAt, without } from '../../system/json.js';
import { Importer, marked, type AppDraft } from '../gitops/importer.js';
import type { Member } from './application-set.js';
import { applicationSchema, type Application } from './schema.js';
import { renderStepsOf } from './sources.js';

export const appNameOf = ({ value }: YamlDocument) => asAppName(stringAt(value, 'metadata', 'name') ?? '');

const SYNC_OPTIONS = 'argocd.argoproj.io/sync-options';

export async function draftOf(member: Member, importer: Importer): Promise<AppDraft> {
  const name = appNameOf(member);
  // With steps from the config, the sources are not read, and so may be of a kind that is not supported.
  const hasOwnSteps = importer.overrides(name, 'render');
  const value = hasOwnSteps ? mergePatch(member.value, { spec: { source: null, sources: null } }) : member.value;
  const application = parseDocument(applicationSchema, { ...member, value: value ?? null });
  const { destination, syncPolicy = {} } = application.spec;
  const { syncOptions = [], automated, managedNamespaceMetadata } = syncPolicy;
  const { steps, dependencies, helmFlags, skipCrds, hasSeveral } = await renderStepsOf(application, member, importer);
  if (steps.length === 0 && !hasOwnSteps)
    throw badInput(
      'No source of this Application has manifests, and deploying that would prune it. Check its path.',
      member.placeOf(['spec']),
    );
  const namespace = destination.namespace || undefined;
  const ownNamespace = namespace && managedNamespaceMetadata && syncOptions.includes('CreateNamespace=true');
  const basis = {
    ...{ skipCrds, hasSeveral, syncOptions },
    isKept: automated?.prune === false || syncOptions.some((each) => /^(Prune|Delete)=(false|confirm)$/.test(each)),
    namespace: ownNamespace ? { name: namespace, ...managedNamespaceMetadata } : undefined,
  };
  const place = member.placeOf();

  const apply = (rendered: Resource[]): Resource[] => {
    // Argo CD renders a chart as for an install every time, and so never loses what only an install has.
    const installed = rendered.flatMap((each) => (each.when === 'upgrade' ? [] : without(each, 'when')));
    const identity = ({ object }: Resource) => keyOf({ namespace, ...refOf(object) });
    // Of several sources that have one object, the last wins.
    const distinct = hasSeveral ? [...new Map(installed.map((each) => [identity(each), each])).values()] : installed;
    const resources = distinct
      .filter(({ role }) => role !== 'crd' || !skipCrds)
      .map((resource) => {
        const { object } = resource;
        const recreate = [...syncOptions, ...listedIn(object, SYNC_OPTIONS)].includes('Force=true');
        // A hook has a delete policy of its own.
        return hookAnnotationOf(object)
          ? resource
          : { ...resource, object: marked(object, { keep: basis.isKept, recreate }) };
      });
    const hasIt = resources.some(({ object }) => object.kind === 'Namespace' && object.metadata.name === namespace);
    if (!basis.namespace || hasIt) return resources;
    return [
      { object: { apiVersion: 'v1', kind: 'Namespace', metadata: basis.namespace }, placeOf: () => place },
      ...resources,
    ];
  };
  const settings = {
    namespace,
    render: steps,
    // Argo CD keeps no Helm release, and runs a chart's hooks as its own.
    deploy: { apply: {} },
    hooks: 'run',
    validate: syncOptions.includes('Validate=false') ? false : undefined,
    ignore: importer.overrides(name, 'ignore') ? undefined : ignoreRulesOf(application, member),
  };
  const prepared = {
    helmFlags,
    dependencies: unique([...member.dependencies, ...dependencies]),
    finish: { basis, apply },
  };
  return { name, settings, place, prepared };
}

/** The same app with only some of its objects. `basis` has to say which. */
export function narrowed(draft: AppDraft, basis: unknown, choose: (resources: Resource[]) => Resource[]): AppDraft {
  const { finish } = draft.prepared ?? {};
  const apply = (resources: Resource[]) => choose(finish?.apply(resources) ?? resources);
  return { ...draft, prepared: { ...draft.prepared, finish: { basis: [finish?.basis, basis], apply } } };
}

function ignoreRulesOf({ spec: { ignoreDifferences = [], destination } }: Application, { placeOf }: YamlDocument) {
  const rules = ignoreDifferences.flatMap((rule, index) => {
    const refuse = (field: string, what: string) =>
      badInput(
        `${what} is not supported. Give the app an "ignore" of its own in waybill.yaml, which takes the place of ignoreDifferences.`,
        placeOf(['spec', 'ignoreDifferences', index, field]),
      );
    if (rule.managedFieldsManagers?.length) throw refuse('managedFieldsManagers', 'managedFieldsManagers');
    if (rule.namespace && rule.namespace !== destination.namespace)
      throw refuse('namespace', "A rule for another namespace than the app's");
    const converted = (rule.jqPathExpressions ?? []).map((expression) => {
      const pointer = pointerOf(expression);
      if (!pointer) throw refuse('jqPathExpressions', `"${expression}" is more than a path, and`);
      return pointer;
    });
    const all = [...(rule.jsonPointers ?? []), ...converted].filter((each) => !/^\/status(\/|$)/.test(each));
    const stray = all.find((each) => !pointerSchema.safeParse(each).success);
    if (stray !== undefined) throw refuse('jsonPointers', `Ignoring ${stray}`);
    return all.length > 0 ? { kind: rule.kind, name: rule.name || undefined, paths: all } : [];
  });
  return unlessEmpty(rules);
}

/** A jq expression such as `.webhooks[]?.clientConfig.caBundle` as a JSON pointer, if it is nothing but a path. */
function pointerOf(expression: string): string | undefined {
  const text = expression.replace(/\s*\|\s*(?=\.)/g, '').trim();
  const parts = [...text.matchAll(/(?:\.([A-Za-z_]\w*)|\."([^"\\]+)"|\.?\[(?:"([^"\\]+)"|(\d*))\])\??/gy)];
  if (parts.map(([part]) => part).join('') !== text) return undefined;
  const keys = parts.map(([, name, quoted, bracketed, index]) => name ?? quoted ?? bracketed ?? (index || '*'));
  return keys.map((key) => `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}
