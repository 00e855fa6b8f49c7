import { appsOf } from '../../bundle/app.js';
import { chooseProfile, type Bundle } from '../../bundle/bundle.js';
import { asPreview } from '../../bundle/preview/index.js';
import type { Release } from '../../plan/release.js';
import type { Context } from '../../system/context.js';
import { addProvenance, readRecord } from '../../trust/provenance.js';
import { releaseOfBundle, unsealApps } from './bundle.js';
import { unbundledIn } from '../../trust/provenance.js';

/** A bundle and its release or, with `--preview`, the same moved to that namespace. The bundle has been verified by then. */
export async function orPreview(
  bundle: Bundle,
  release: Release,
  { preview: namespace, unsealKeys }: { preview?: string; unsealKeys: string[] },
  context: Context,
): Promise<{ bundle: Bundle; release: Release }> {
  const { profile } = release;
  const isAlready = release.namespace === namespace && chooseProfile(bundle, profile)[1].preview;
  if (namespace === undefined || isAlready) return { bundle, release };
  await unsealApps(appsOf(bundle, profile), unsealKeys, context);
  const moved = asPreview(bundle, [profile], { namespace }, context);
  const { apiAnswers, origin: parent } = readRecord(bundle);
  const origin = { ...parent, parent: bundle.digest };
  const facts = { origin, inputs: { preview: namespace }, dependencies: [], cached: [], plaintextSecrets: [] };
  addProvenance(moved, { ...facts, apiAnswers, unbundled: unbundledIn(moved, [bundle]) }, context.env);
  return { bundle: moved, release: releaseOfBundle(moved, []) };
}
