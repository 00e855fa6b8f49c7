// A tool says little of what it wrote, so its objects are read back afterwards.
import { objectOf, type Manifest } from '../bundle/manifest.js';
import { ApiError, naming } from '../kube/api-error.js';
import type { Client } from '../kube/client.js';
import { comparable } from '../kube/comparable.js';
import { fingerprintOf } from '../kube/drift.js';
import { ignoredFieldsPatch, mayHaveIgnoredFields } from '../kube/ignored-fields.js';
import { inheritFields } from '../kube/inherit-fields.js';
import { addressOf, readMetadata } from '../kube/locate.js';
import { keyOf, type KubeObject } from '../kube/object.js';
import { hideSecretValues } from '../kube/secrets.js';
import { isBusy } from '../kube/transport.js';
import { asWaybillError, settle } from '../system/errors.js';
import { mergePatch, sameJson } from '../system/json.js';
import { makeRoom } from './apply.js';
import { ignoreRulesOf, type AppContext, type AppliedObject, type ApplyResult, type Writer } from './deployer.js';
import { awaitKinds, servedNow, type Served } from './kinds.js';

/** Runs a tool, and returns what it wrote, also if it failed. */
export async function runAndReadBack(
  manifests: Manifest[],
  writer: Writer,
  app: AppContext,
  run: () => Promise<void>,
): Promise<ApplyResult> {
  try {
    await makeRoom(manifests, writer, app);
    await run();
    const found = await readBack(await awaitKinds(manifests, app), app);
    const { values, error } = await settle(
      found.map(({ manifest, live }) => confirm(manifest, live, writer, app).catch(naming(manifest.ref))),
    );
    if (error) throw error;
    return { objects: values };
  } catch (error) {
    const changed = await changedSince(manifests, app).catch(() => undefined);
    return { objects: changed ?? [], isIncomplete: !changed, error: asWaybillError(error) };
  }
}

async function readBack(manifests: Served[], { client }: AppContext) {
  const found = await readMetadata(manifests, client);
  return manifests.flatMap((manifest) => {
    const live = found.get(keyOf(manifest.ref));
    return live ? { manifest, live } : [];
  });
}

/** The objects that a failed tool got to. */
async function changedSince(manifests: Manifest[], app: AppContext): Promise<AppliedObject[]> {
  const found = await readBack(
    await servedNow(
      manifests.filter(({ write }) => write),
      app,
    ),
    app,
  );
  return found
    .filter(({ manifest, live }) => !manifest.live || fingerprintOf(manifest.live) !== fingerprintOf(live))
    .map(({ manifest: { file, ref, resource }, live }) => ({
      file,
      ref,
      resource,
      live,
      writtenAt: performance.now(),
    }));
}

/**
 * Leaves a written object as a server-side apply would have, which the next dry run relies on. Someone may have edited
 * it since the tool wrote it, so it only counts as verified by the server's answer to an apply of our own.
 */
async function confirm(
  manifest: Served,
  found: KubeObject,
  writer: Writer,
  { client }: AppContext,
): Promise<AppliedObject> {
  const { file, ref, resource, write } = manifest;
  if (!write) return { file, ref, resource, live: found };
  const address = addressOf(manifest, resource);
  const live = (await inheritFields(found, address, writer.manager, client)) ?? found;
  const result = { file, ref, resource, live, writtenAt: performance.now(), isVerified: true };
  if (writer.hasLastWord) return result;

  const sent = await withLiveIgnoredFields(manifest, writer, client);
  const desired = writer.adapt?.(sent, live, file.role) ?? sent;
  const options = { manager: writer.manager, force: true };
  // A client-side merge knows only its last success. It leaves what a failed deploy or another deployer added.
  const reapplies = (manifest.needsSecondApply ?? !writer.serverSide) && manifest.live !== undefined;
  try {
    if (manifest.needsSecondApply && !writer.serverSide) await client.apply(address, desired, options);
    if (reapplies) return { ...result, live: await client.apply(address, desired, options) };
    const [now, wanted] = await Promise.all([
      client.get(address),
      client.apply(address, desired, { ...options, dryRun: true }),
    ]);
    return { ...result, live: now ?? live, isVerified: now && sameJson(comparable(now), comparable(wanted)) };
  } catch (error) {
    if (!(error instanceof ApiError) || isBusy(error) || (reapplies && !error.breaksSchema)) throw error;
    // What server-side apply cannot represent, no later dry run can judge either.
    return { ...result, isVerified: error.breaksSchema };
  }
}

/** A hook or a controller may have filled a field while the tool ran. */
async function withLiveIgnoredFields(manifest: Served, writer: Writer, client: Client): Promise<KubeObject> {
  const { ref, source, resource } = manifest;
  const rules = ignoreRulesOf(manifest, writer);
  const live = mayHaveIgnoredFields(ref, source, rules) ? await client.get(addressOf(manifest, resource)) : undefined;
  hideSecretValues(live);
  return mergePatch(objectOf(manifest), (live && ignoredFieldsPatch(source(), live, rules)) ?? {}) as KubeObject;
}
