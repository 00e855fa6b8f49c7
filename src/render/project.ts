import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { RenderedApp, RenderedProfile } from '../bundle/build.js';
import { DEFAULT_NAMESPACE } from '../bundle/names.js';
import type { Profile, Project } from '../config/model.js';
import { offlineScopes } from '../kube/kinds.js';
import { refOf, type ObjectRef } from '../kube/object.js';
import type { Context } from '../system/context.js';
import { allOrProblems, WaybillError } from '../system/errors.js';
import { renderApp, type AppOutput } from './app.js';
import { findDuplicates, findRepeatedEntries } from './checks.js';
import { ImageReplacer, imagesOf, type Replacement } from './images.js';
import type { Piece } from './piece.js';

/** Renders every app of every profile. It reports all problems that it can find, not only the first. */
export async function renderProject(project: Project, images: Replacement[], context: Context) {
  const limit = pLimit(availableParallelism() + 1);
  const replacer = new ImageReplacer();
  const profiles = await allOrProblems(
    project.profiles.map(async (profile) => {
      const configured = Object.entries(profile.images).map(([name, ref]) => ({ name, ref }));
      const replace = replacer.using([...configured, ...images]);
      const outputs = await allOrProblems(profile.apps.map((app) => limit(() => renderApp(app, context))));
      for (const { pieces } of outputs) for (const { object } of pieces) replace(object);
      return [profile.name, finishProfile(profile, outputs)] as const;
    }),
  );
  replacer.checkAllMatched();
  return Object.fromEntries(profiles);
}

function finishProfile(profile: Profile, outputs: AppOutput[]): RenderedProfile {
  const isNamespaced = offlineScopes(outputs.flatMap(({ pieces }) => pieces.map(({ object }) => object)));
  const placed = outputs.map((output) => {
    const { app, pieces } = output;
    return { ...output, located: pieces.map((piece) => locate(piece, app.namespace, isNamespaced(piece.object))) };
  });
  const problems = [
    ...findDuplicates(placed.flatMap(({ located }) => located.map(({ piece, likely }) => ({ piece, ref: likely })))),
    ...outputs.flatMap(({ pieces }) => pieces.flatMap(findRepeatedEntries)),
  ];
  if (problems.length > 0) throw new WaybillError('input', problems);

  const apps = placed.map(({ app, tools, located }): [string, RenderedApp] => {
    const { namespace, needs, deployer, health } = app;
    const objects = located.map(({ piece, ref }) => ({ ...piece, ref }));
    const images = imagesOf(objects.map(({ object }) => object));
    return [app.name, { namespace, needs: needs.toSorted(), deployer, health, tools, images, objects, files: [] }];
  });
  return { namespace: profile.namespace, apps: Object.fromEntries(apps) };
}

/**
 * Gives an object the app's namespace, so that its file says where it goes. Where only the cluster knows whether
 * the kind has namespaces, the deploy decides; `likely` is the identity if it has.
 */
function locate(piece: Piece, appNamespace: string, isNamespaced: boolean | undefined) {
  const { metadata } = piece.object;
  if (isNamespaced === false) delete metadata.namespace;
  if (isNamespaced && appNamespace !== DEFAULT_NAMESPACE) metadata.namespace ??= appNamespace;
  const written = refOf(piece.object);
  const likely: ObjectRef = isNamespaced === false ? written : { namespace: appNamespace, ...written };
  return { piece, ref: isNamespaced ? likely : written, likely };
}
