// Finds what the cluster would reject in the objects of a profile, without asking it.
import type { App, Profile } from '../config/model.js';
import { isBuiltIn } from '../kube/kinds.js';
import type { KubeObject } from '../kube/object.js';
import type { Problem } from '../system/errors.js';
import { describePath } from '../system/json.js';
import { redact } from '../system/redact.js';
import { Catalog } from '../kube/facts/catalog.js';
import type { Resource } from '../render/resource.js';
import { nameOf } from './consistency.js';
import type { Finding } from './finding.js';
import { checkObject } from './objects.js';
import { referenceChecker } from './references.js';
import { checkAgainstSchema } from './schema/index.js';
import { isDeployed, isSent } from './sent.js';

export interface Validation {
  errors: Problem[];
  warnings: Problem[];
  /** The objects whose kind has no schema. */
  unchecked: KubeObject[];
}

/** `apps` have their resources as their deployers get them. */
export async function validate(
  apps: { app: App; resources: Resource[] }[],
  profile: Pick<Profile, 'facts' | 'kubeVersion'>,
): Promise<Validation> {
  const all = apps
    .filter(({ app }) => app.deployer.name !== 'files')
    .flatMap(({ app, resources }) =>
      resources.filter(isSent).map((resource) => ({
        app,
        resource,
        object: resource.object,
        namespace: resource.object.metadata.namespace ?? app.namespace,
      })),
    );
  const objects = all.map(({ object }) => object);
  const catalog = new Catalog(objects, profile);
  const checkReferences = referenceChecker(all);
  // The library takes time to load, and only custom kinds have patterns.
  const matches = objects.every(isBuiltIn) ? () => undefined : (await import('./patterns.js')).matches;

  const result: Validation = { errors: [], warnings: [], unchecked: [] };
  for (const placed of all.filter(({ app }) => app.validate !== false)) {
    const { resource, object } = placed;
    const findings = checkAgainstSchema(object, catalog, matches);
    if (!findings) result.unchecked.push(object);
    for (const finding of distinctFindings(
      [...(findings ?? []), ...checkReferences(placed)],
      resource,
      profile.kubeVersion,
    )) {
      const text = `${describePath(finding.path)} ${finding.what}`;
      const problem = {
        message: `${nameOf(resource)}: ${resource.secret ? redact(text) : text}`,
        place: resource.placeOf(finding.path),
      };
      (stopsDeploy(finding, resource) ? result.errors : result.warnings).push(problem);
    }
  }
  return result;
}

/** Preflight does not see hooks or kapp's versioned objects, and their tools let unknown fields pass. */
function stopsDeploy({ isDoubtful, isUnknownField }: Finding, { role, object }: Resource): boolean {
  if (!isDeployed({ role, object })) return false;
  return !isDoubtful && !(isUnknownField && (role === 'hook' || role === 'config'));
}

/** One finding for each field, and none where `checkObject` has one. */
function distinctFindings(findings: Finding[], resource: Resource, kubeVersion: string | undefined): Finding[] {
  if (findings.length === 0) return [];
  const seen = new Set(checkObject(resource.object, kubeVersion).map(({ path }) => describePath(path)));
  return findings.filter(({ path }) => !seen.has(describePath(path)) && seen.add(describePath(path)));
}
