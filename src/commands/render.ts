import path from 'node:path';
import { buildBundle } from '../bundle/build.js';
import type { Bundle } from '../bundle/bundle.js';
import { overrideChartValues } from '../config/chart-values.js';
import type { Overrides, SecretsPolicy } from '../config/model.js';
import { readSource } from '../config/source.js';
import { readBuildArtifacts } from '../render/build-artifacts.js';
import { parseReplacement, type Replacement } from '../render/images.js';
import { renderProject } from '../render/project.js';
import { swapImages } from '../render/swap-images.js';
import { namesBundle, publish } from '../stores/index.js';
import { parseReference } from '../stores/reference.js';
import { shownPath, type Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { statOf } from '../system/files.js';
import { findOrigin, type Origin } from '../trust/origin.js';
import { addProvenance, readRecord, type Dependency } from '../trust/provenance.js';
import { signerFor } from '../trust/sign.js';
import { describeBundle } from './describe.js';
import { openTrustedBundle, policyOf, storeContext } from './open-bundle.js';
import type { Options } from './options.js';
import type { Result } from './results.js';
import { protectSecrets } from './sealing.js';

export async function main(options: Options, context: Context): Promise<Result> {
  const named = options.to.map(parseReference);
  const sign = signerFor({ key: options['sign-key'], keyless: options.keyless, token: options.token }, context);
  const bundle = await renderBundle(options, context, protectSecrets);
  await sign?.(bundle);
  const { name } = bundle.waybill;
  const usual = parseReference(context.host === 'action' ? `artifact://${name}` : `${name}.waybill.tgz`);
  const refs = await publish(
    bundle,
    named.length > 0 ? named : [usual],
    readRecord(bundle).plaintextSecrets,
    storeContext(options, context),
  );
  return { type: 'published', data: { ...describeBundle(bundle, refs[0] ?? ''), refs } };
}

/** A bundle before its Secrets are sealed and its provenance is written. */
interface Draft {
  bundle: Bundle;
  source: string;
  origin: Origin;
  dependencies: Dependency[];
  secrets: Record<string, SecretsPolicy | undefined>;
}

export async function renderBundle(
  options: Options,
  context: Context,
  protect?: typeof protectSecrets,
): Promise<Bundle> {
  const { name, namespace, profile: profiles, source = '.', 'build-artifacts': builds } = options;
  const images = [...(builds ? readBuildArtifacts(builds, context) : []), ...options.image.map(parseReplacement)];
  const draft = (await namesBundle(source, context))
    ? await fromParent(source, images, options, context)
    : await fromSources(path.resolve(context.cwd, source), { name, namespace, profiles }, images, options, context);
  const { bundle, plaintextSecrets } = (await protect?.(draft.bundle, draft.secrets, options)) ?? {
    ...draft,
    plaintextSecrets: [],
  };
  const inputs = {
    ...{ source: draft.source, name, namespace, profiles, values: options.values },
    images: images.map((image) => `${image.name}=${image.ref}`),
    set: options.set.map((pair) => pair.split('=')[0] ?? ''),
  };
  addProvenance(
    bundle,
    { origin: draft.origin, inputs, dependencies: draft.dependencies, plaintextSecrets },
    context.env,
  );
  return bundle;
}

async function fromSources(
  source: string,
  overrides: Overrides,
  images: Replacement[],
  options: Options,
  context: Context,
): Promise<Draft> {
  if (policyOf(options, context))
    throw badInput('A policy verifies an earlier bundle, and this source is none. Remove it.');
  const project = await readSource(source, overrides, context);
  overrideChartValues(
    project,
    options.values.map((file) => path.resolve(context.cwd, file)),
    options.set,
  );
  const [origin, { profiles, dependencies }] = await Promise.all([
    findOrigin(statOf(source)?.isDirectory() ? source : path.dirname(source), context),
    renderProject(project, images, context),
  ]);
  const secrets = Object.fromEntries(project.profiles.map((profile) => [profile.name, profile.secrets]));
  return {
    bundle: buildBundle(project.name, profiles),
    source: shownPath(context, source),
    origin,
    dependencies,
    secrets,
  };
}

/** The new bundle's sources are still its parent's commit. Only the run that made it is another. */
async function fromParent(given: string, images: Replacement[], options: Options, context: Context): Promise<Draft> {
  if (options.name ?? options.namespace ?? options.values[0] ?? options.set[0]) {
    throw badInput(
      "Only an earlier bundle's images can be changed. For another name, namespace or values, render its sources.",
    );
  }
  const { bundle: parent, ref } = await openTrustedBundle(given, options, context);
  const record = readRecord(parent);
  const { workflow, run, actor } = await findOrigin(context.cwd, context);
  return {
    bundle: await swapImages(parent, images, options.profile, context),
    source: ref,
    origin: { ...record.origin, workflow, run, actor, parent: parent.digest },
    dependencies: [{ uri: ref, name: 'parent', digest: { sha256: parent.digest.replace('sha256:', '') } }],
    secrets: Object.fromEntries(record.plaintextSecrets.map((profile) => [profile, 'plaintext'])),
  };
}
