import path from 'node:path';
import { buildBundle } from '../bundle/build.js';
import type { Bundle } from '../bundle/bundle.js';
import { overrideChartValues } from '../config/chart-values.js';
import { readSource } from '../config/source.js';
import { parseReplacement } from '../render/images.js';
import { renderProject } from '../render/project.js';
import { publish } from '../stores/index.js';
import { parseReference } from '../stores/reference.js';
import { shownPath, type Context } from '../system/context.js';
import { statOf } from '../system/files.js';
import { findOrigin } from '../trust/origin.js';
import { addProvenance, readRecord } from '../trust/provenance.js';
import { describeBundle } from './describe.js';
import { storeContext } from './open-bundle.js';
import type { Options } from './options.js';
import type { Result } from './results.js';

export async function main(options: Options, context: Context): Promise<Result> {
  const named = options.to.map(parseReference);
  const bundle = await renderBundle(options, context);
  const { name } = bundle.waybill;
  const usual = parseReference(context.host === 'action' ? `artifact://${name}` : `${name}.waybill.tgz`);
  const destinations = named.length > 0 ? named : [usual];
  const refs = await publish(bundle, destinations, readRecord(bundle).plaintextSecrets, storeContext(options, context));
  return { type: 'published', data: { ...describeBundle(bundle, refs[0] ?? ''), refs } };
}

export async function renderBundle(options: Options, context: Context): Promise<Bundle> {
  const { name, namespace, profile: profiles, image: images } = options;
  const source = path.resolve(context.cwd, options.source ?? '.');
  const project = await readSource(source, { name, namespace, profiles }, context);
  overrideChartValues(
    project,
    options.values.map((file) => path.resolve(context.cwd, file)),
    options.set,
  );
  const [origin, { profiles: rendered, dependencies }] = await Promise.all([
    findOrigin(statOf(source)?.isDirectory() ? source : path.dirname(source), context),
    renderProject(project, images.map(parseReplacement), context),
  ]);
  const bundle = buildBundle(project.name, rendered);
  const inputs = {
    source: shownPath(context, source),
    name,
    namespace,
    profiles,
    images,
    values: options.values,
    set: options.set.map((pair) => pair.split('=')[0] ?? ''),
  };
  const plaintext = project.profiles.filter(({ secrets }) => (options.secrets ?? secrets) === 'plaintext');
  addProvenance(
    bundle,
    { origin, inputs, dependencies, plaintextSecrets: plaintext.map((each) => each.name) },
    context.env,
  );
  return bundle;
}
