// Asks the server what it would take to give a StatefulSet larger volumeClaimTemplates.
import { objectOf } from '../../bundle/manifest.js';
import { ApiError } from '../../kube/api-error.js';
import {
  grows,
  isClaimOf,
  sizeChanges,
  sizeOf,
  sizePatch,
  templatesPatch,
  type SizeChange,
} from '../../kube/claim-templates.js';
import type { Client } from '../../kube/client.js';
import { CLAIMS } from '../../kube/discovery.js';
import { addressOf } from '../../kube/locate.js';
import type { KubeObject } from '../../kube/object.js';
import { refusalOf } from '../../kube/transport.js';
import type { DryRun } from '../../plan/observation.js';
import { mergePatch, mergePatchBetween } from '../../system/json.js';
import { dryRun } from './dry-run.js';
import { refusalToCreate, type Answer, type Question } from './refusals.js';

/** A dry run for any object. For a StatefulSet that grows, it is made with the live sizes, and the claims get their own. */
export async function dryRunWithResize(question: Question, client: Client): Promise<Answer & Pick<DryRun, 'resize'>> {
  const { manifest } = question;
  const { live, resource } = manifest;
  const templates = live && !live.metadata.deletionTimestamp ? sizeChanges(live, objectOf(manifest)).filter(grows) : [];
  if (!live || !resource || templates.length === 0) return dryRun(question, client);

  const desired = objectOf(manifest);
  const unresized = mergePatch(desired, templatesPatch(desired, templates, 'from')) as KubeObject;
  const fromLive = mergePatchBetween(manifest.source(), unresized);
  const [answer, { claims, refusals }, notCreated] = await Promise.all([
    dryRun({ ...question, manifest: { ...manifest, fromLive } }, client),
    claimsToGrow(live, templates, client),
    refusalToCreate(addressOf(manifest, resource), desired, client),
  ]);
  const after = answer.after && (mergePatch(answer.after, templatesPatch(answer.after, templates, 'to')) as KubeObject);
  const all = [
    ...refusals,
    ...(notCreated ? [`The StatefulSet could not be created again: ${notCreated.message}`] : []),
  ];
  return { ...answer, after, resize: { templates, claims, refusals: answer.wasForbidden ? [] : all } };
}

/** Also those of pods that were scaled away, which come back with the next scale-up. */
async function claimsToGrow(set: KubeObject, templates: SizeChange[], client: Client) {
  const scope = { resource: CLAIMS, namespace: set.metadata.namespace };
  const list = await client.list(scope).catch(refusalOf);
  if (list instanceof ApiError) return { claims: [], refusals: [list.message] };
  const claims = templates.flatMap(({ name, to }) =>
    list.items
      .filter(({ metadata }) => isClaimOf(metadata.name, name, set.metadata.name) && !metadata.deletionTimestamp)
      .map((claim) => ({ name: claim.metadata.name, from: sizeOf(claim), to }))
      .filter(grows),
  );
  // The server knows whether a claim is bound and its class can expand, and what a quota allows.
  const refusals = claims.map(async ({ name, to }) => {
    const answer = await client.mergePatch({ ...scope, name }, sizePatch(to), { dryRun: true }).catch(refusalOf);
    if (!(answer instanceof ApiError)) return [];
    return answer.says(/for bound claims/) ? `Claim ${name} is not bound yet.` : answer.message;
  });
  return { claims, refusals: (await Promise.all(refusals)).flat() };
}
