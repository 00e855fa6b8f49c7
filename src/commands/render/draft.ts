import path from 'node:path';
import { buildBundle } from '../../bundle/build.js';
import type { Bundle } from '../../bundle/bundle.js';
import { asPreview } from '../../bundle/preview/index.js';
import { withOnlyApps } from '../../bundle/transform.js';
import { filesOf, type ProfileEntry } from '../../bundle/waybill.js';
import type { SecretsPolicy } from '../../config/model.js';
import { type Replacement } from '../../render/images.js';
import { renderProject } from '../../render/project.js';
import { swapImages } from '../../render/swap-images.js';
import { isSupplied } from '../../secrets/syntax.js';
import { namesBundle } from '../../stores/index.js';
import { own, unique, unlessEmpty } from '../../system/collections.js';
import { shownPath, type Context } from '../../system/context.js';
import { asWaybillError, badInput, distinct, WaybillError, type Problem } from '../../system/errors.js';
import { statOf } from '../../system/files.js';
import { tempFolder } from '../../system/temp.js';
import { findOrigin } from '../../trust/origin.js';
import { readRecord, unbundledIn, type RenderFacts } from '../../trust/provenance.js';
import { openTrustedBundle, storeContext } from '../open/bundle.js';
import type { Options } from '../options.js';
import { configuredChecks, runKeptChecks } from './checks.js';
import { assertOptionsFit, inputsOf, redirectedProfiles } from './inputs.js';
import { readProject, replacementsOf, withCache, type SourceRequest } from './project.js';

/** A bundle before its Secrets are sealed and its provenance is written. */
export interface Draft {
  bundle: Bundle;
  facts: Omit<RenderFacts, 'plaintextSecrets'>;
  secrets: Record<string, SecretsPolicy | undefined>;
}

/** Renders sources, or swaps the images of an earlier bundle. */
export async function renderDraft(options: Options, command: 'render' | 'run', outer: Context): Promise<Draft> {
  const { source = '.' } = options;
  const images = replacementsOf(options, outer);
  const isBundle = await namesBundle(source, outer);
  assertOptionsFit(options, command, isBundle);
  // `run` renders the other apps too, so that an object that has moved to one of them is not pruned.
  const request = { ...options, command, renderedApps: command === 'run' ? [] : options.apps };
  const render = (context: Context) => (isBundle ? fromParent : fromSources)(source, images, request, context);
  return options.strict ? strictly(outer, render) : render(outer);
}

/** Fails with the warnings too, in one report with any errors. */
async function strictly<T>(context: Context, task: (context: Context) => Promise<T>): Promise<T> {
  const warnings: Problem[] = [];
  const emit: Context['emit'] = (event) =>
    event.type === 'warning'
      ? warnings.push({ message: event.message, place: event.place, code: 'strict-warning' })
      : context.emit(event);
  const result = await task({ ...context, emit }).catch((error: unknown) => {
    const { code, problems } = asWaybillError(error);
    throw new WaybillError(code, distinct([...problems, ...warnings]), error);
  });
  if (warnings.length > 0) throw new WaybillError('strict-warning', distinct(warnings));
  return result;
}

async function fromSources(
  given: string,
  images: Replacement[],
  request: SourceRequest,
  context: Context,
): Promise<Draft> {
  const source = path.resolve(context.cwd, given);
  const shown = shownPath(context, source);
  using scratch = tempFolder(context.tmp);
  const { project, preview } = await readProject(source, images, request, scratch.path, context);
  const checks = await configuredChecks(project.profiles, context);
  const [origin, { profiles, ...used }] = await Promise.all([
    findOrigin(statOf(source)?.isDirectory() ? source : path.dirname(source), context),
    withCache(source, project, request, context, (store) =>
      renderProject(
        project,
        { images, pinImages: request.pinImages, store, withSchemas: true },
        storeContext(request, context),
      ),
    ),
  ]);
  const secrets = Object.fromEntries(project.profiles.map((profile) => [profile.name, profile.secrets]));
  const built = buildBundle(project.name, checks?.keptIn(profiles) ?? profiles);
  const bundle = preview ? asPreview(built, Object.keys(profiles), preview, context) : built;
  const redirected = redirectedProfiles(request, project, profiles, context);
  return {
    bundle,
    facts: {
      origin,
      inputs: inputsOf(shown, images, request),
      redirected,
      drawnByDefault: drawnByDefault(bundle, secrets),
      promotionOrder: project.promotionOrder,
      homes: preview ? undefined : project.homes,
      ...used,
      ...(await checks?.run(bundle, profiles)),
    },
    secrets,
  };
}

function drawnByDefault({ waybill }: Bundle, secrets: Draft['secrets']): string[] | undefined {
  const draws = (profile: ProfileEntry) =>
    filesOf(profile).some(({ placeholders }) => placeholders?.some((id) => !isSupplied(id)));
  const profiles = Object.entries(waybill.profiles).filter(([name]) => own(secrets, name)?.drawAtDeploy === undefined);
  return unlessEmpty(profiles.flatMap(([name, profile]) => (draws(profile) ? name : [])));
}

/** The new bundle's sources are still its parent's commit. Only the run that made it is another. */
async function fromParent(
  given: string,
  images: Replacement[],
  request: SourceRequest,
  context: Context,
): Promise<Draft> {
  const { bundle: parent, ref } = await openTrustedBundle(given, request, context);
  const chosen = request.renderedApps.length > 0 ? withOnlyApps(parent, request.renderedApps) : parent;
  let bundle = await swapImages(chosen, images, request.profiles);
  if (request.pinImages) {
    const { pinsFor } = await import('../../render/pin-images.js');
    const used = Object.values(bundle.waybill.profiles).flatMap(({ apps }) =>
      Object.values(apps).flatMap((app) => app.images),
    );
    bundle = await swapImages(bundle, await pinsFor(unique(used), storeContext(request, context)), []);
  }
  if (request.preview) bundle = previewOfParent(bundle, request.preview, context);
  const record = readRecord(parent);
  const { workflow, run, actor } = await findOrigin(context.cwd, context);
  const facts = {
    origin: { ...record.origin, workflow, run, actor, parent: parent.digest },
    inputs: inputsOf(ref, images, request),
    dependencies: [{ uri: ref, name: 'parent', digest: { sha256: parent.digest.replace('sha256:', '') } }],
    cached: [],
    apiAnswers: record.apiAnswers,
    unbundled: unbundledIn(bundle, [parent]),
    redirected: record.redirected,
    drawnByDefault: record.drawnByDefault?.filter((name) => own(bundle.waybill.profiles, name)),
    promotionOrder: record.promotionOrder,
    homes: record.homes,
    ...(await runKeptChecks(bundle, record, request, context)),
  };
  return {
    bundle,
    facts,
    secrets: Object.fromEntries(record.plaintextSecrets.map((profile) => [profile, { plaintext: true }])),
  };
}

function previewOfParent(bundle: Bundle, namespace: string, context: Context): Bundle {
  const { profiles } = bundle.waybill;
  if (Object.values(profiles).some((profile) => filesOf(profile).some(({ sealed }) => sealed)))
    throw badInput('A render cannot move sealed files. Give --preview to the deploy, which has their key.');
  return asPreview(bundle, Object.keys(profiles), { namespace }, context);
}
