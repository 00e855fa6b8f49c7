import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { RenderedApp, RenderedFile, RenderedProfile } from '../bundle/build.js';
import { appliesServerSide, DEPLOYER_OPTIONS, NOTES_FILE, type DeployerChoice } from '../bundle/deployers.js';
import { DEFAULT_NAMESPACE } from '../bundle/names.js';
import type { App, Profile, Project } from '../config/model.js';
import { offlineScopes } from '../kube/kinds.js';
import { refOf, type ObjectRef } from '../kube/object.js';
import { warn, type Context } from '../system/context.js';
import { allOrProblems, WaybillError, type Problem } from '../system/errors.js';
import { redact } from '../system/redact.js';
import { schemaProblems } from '../system/schema.js';
import type { Dependency } from '../trust/provenance.js';
import { renderApp, type AppOutput } from './app.js';
import { findDuplicates, findRepeatedEntries } from './checks.js';
import { fitToDeployer, redirectedNamespace } from './for-deployer.js';
import { ImageReplacer, imagesOf, type Replacement } from './images.js';
import type { Piece } from './piece.js';
import { markSecret } from './secrets.js';

export interface Rendering {
  profiles: Record<string, RenderedProfile>;
  dependencies: Dependency[];
}

/** Renders every app of every profile. It reports all problems that it can find, not only the first. */
export async function renderProject(project: Project, images: Replacement[], context: Context): Promise<Rendering> {
  const limit = pLimit(availableParallelism() + 1);
  const replacer = new ImageReplacer();
  const rendered = await allOrProblems(
    project.profiles.map(async (profile) => {
      const configured = Object.entries(profile.images).map(([name, ref]) => ({ name, ref }));
      const replace = replacer.using([...configured, ...images]);
      const outputs = await allOrProblems(profile.apps.map((app) => limit(() => renderApp(app, context))));
      for (const { pieces } of outputs) for (const { object } of pieces) replace(object);
      return { profile, outputs };
    }),
  );
  replacer.checkAllMatched();
  const profiles = rendered.map(
    ({ profile, outputs }) => [profile.name, finishProfile(project, profile, outputs, context)] as const,
  );
  const dependencies = rendered.flatMap(({ outputs }) => outputs.flatMap((output) => output.dependencies));
  return { profiles: Object.fromEntries(profiles), dependencies };
}

function finishProfile(project: Project, profile: Profile, outputs: AppOutput[], context: Context): RenderedProfile {
  markSecret(
    profile,
    outputs.flatMap(({ pieces }) => pieces),
    outputs.flatMap(({ files }) => files),
  );
  const isNamespaced = offlineScopes(outputs.flatMap(({ pieces }) => pieces.map(({ object }) => object)));
  const placed = outputs.map((output) => {
    const { app } = output;
    const [deployer, pieces] = fitToDeployer(app, output.pieces, `${project.name}-${profile.name}`, context);
    return {
      ...output,
      deployer,
      pieces,
      located: pieces.map((piece) => locate(piece, app, isNamespaced(piece.object))),
    };
  });
  const problems = [
    ...findDuplicates(placed.flatMap(({ located }) => located.map(({ piece, likely }) => ({ piece, ref: likely })))),
    ...placed.flatMap(({ app, deployer, pieces }) => checkForDeployer(app, deployer, pieces, context)),
  ];
  if (problems.length > 0) throw new WaybillError('input', problems);

  const apps = placed.map(({ app, deployer, tools, located, files }): [string, RenderedApp] => {
    const { namespace, needs, health } = app;
    const objects = located.map(({ piece, ref }) => ({ ...piece, ref }));
    const images = imagesOf(objects.filter(({ secret }) => !secret).map(({ object }) => object));
    return [
      app.name,
      {
        namespace,
        needs: needs.toSorted(),
        deployer,
        health,
        tools,
        images,
        objects,
        files: files.map(withoutSecrets),
      },
    ];
  });
  return { namespace: profile.namespace, apps: Object.fromEntries(apps) };
}

/** Some charts print their passwords in their notes. */
function withoutSecrets(file: RenderedFile): RenderedFile {
  return file.path === NOTES_FILE ? { ...file, content: Buffer.from(redact(file.content.toString())) } : file;
}

function checkForDeployer(app: App, deployer: DeployerChoice, pieces: Piece[], context: Context): Problem[] {
  // Some options were only now filled in, from names and from the objects.
  const { error } = DEPLOYER_OPTIONS[deployer.name].safeParse(deployer.options);
  const invalid = error ? schemaProblems(error, deployer.options, () => app.place) : [];
  const repeated = pieces.flatMap(findRepeatedEntries);
  if (appliesServerSide(deployer)) return [...invalid, ...repeated];
  for (const { message, place } of repeated) warn(context, message, place);
  return invalid;
}

/**
 * Gives an object the app's namespace, so that its file says where it goes. Where only the cluster knows whether
 * the kind has namespaces, the deploy decides; `likely` is the identity if it has.
 */
function locate(piece: Piece, app: App, isNamespaced: boolean | undefined) {
  const { metadata } = piece.object;
  const given = metadata.namespace ?? app.namespace;
  const namespace = redirectedNamespace(app.deployer, given);
  if (isNamespaced === false) delete metadata.namespace;
  else if (namespace !== given || (isNamespaced && namespace !== DEFAULT_NAMESPACE)) metadata.namespace = namespace;
  const written = refOf(piece.object);
  const likely: ObjectRef = isNamespaced === false ? written : { namespace, ...written };
  return { piece, ref: isNamespaced ? likely : written, likely };
}
