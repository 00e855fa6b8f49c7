import path from 'node:path';
import { buildBundle } from '../../bundle/build.js';
import type { Bundle } from '../../bundle/bundle.js';
import { readPrerendered } from '../../config/prerendered.js';
import { renderProject } from '../../render/project.js';
import { warn, type Context } from '../../system/context.js';
import { findOrigin } from '../../trust/origin.js';
import { addProvenance } from '../../trust/provenance.js';
import type { Options } from '../options.js';
import { inputsOf, overridesOf, redirectedProfiles } from '../render/inputs.js';

/** Manifests that were rendered elsewhere, as a bundle with its provenance. */
export async function bundleManifests(given: string, options: Options, context: Context): Promise<Bundle> {
  const source = path.resolve(context.cwd, given);
  const config = options.config && path.resolve(context.cwd, options.config);
  const project = await readPrerendered(source, config, overridesOf(options, [], 'deploy'), context);
  const [check] = project.profiles.flatMap(({ checks = [] }) => checks);
  if (check)
    warn(context, 'Only a render runs checks. To have them, render the manifests and deploy that bundle.', check.place);
  const { profiles, ...used } = await renderProject(
    project,
    { images: [], pinImages: false, withSchemas: false },
    context,
  );
  const bundle = buildBundle(project.name, profiles);
  const facts = {
    origin: await findOrigin(path.dirname(source), context),
    inputs: inputsOf(given, [], options),
    redirected: redirectedProfiles(options, project, profiles, context),
    ...used,
  };
  addProvenance(bundle, { ...facts, plaintextSecrets: [] }, context.env);
  return bundle;
}
