import path from 'node:path';
import type { YamlDocument } from '../../kube/yaml/read.js';
import { warn, type Context } from '../../system/context.js';
import { badInput } from '../../system/errors.js';
import { parseDocument } from '../../config/documents.js';
import { fetchSchema, type FetchChoice } from '../../config/fetch.js';
import type { AppReferences } from './references.js';
import type { AppFetch } from './schema.js';

/** Where an App's fetches go. What its templates get inline lies beside that, so that no templater takes it for a source. */
export const SOURCE_FOLDER = 'source';

/** An App's fetches, laid out as the controller does: one alone is the root, and several are `0`, `1` and so on. */
export function fetchesOf(
  all: AppFetch[],
  references: AppReferences,
  document: YamlDocument,
  context: Context,
): FetchChoice[] {
  return all.map((fetch, index) => {
    const place = document.placeOf(['spec', 'fetch', index]);
    const into = path.posix.join(SOURCE_FOLDER, fetch.path ?? (all.length > 1 ? String(index) : ''));
    const { git, http, helmChart, image, imgpkgBundle, inline } = fetch;
    if ((git ?? http ?? helmChart?.repository ?? image ?? imgpkgBundle)?.secretRef) {
      warn(
        context,
        "The secretRef of a fetch is not used. This machine's own logins for git, Helm and registries are.",
        place,
      );
    }
    const choice = {
      ...(inline && { inline: { files: references.inline(inline, place), into } }),
      // The controller clones, so its branches are those of "origin".
      ...(git && { git: { url: git.url, ref: git.ref?.replace(/^origin\//, ''), path: relative(git.subPath), into } }),
      ...(http && { http: { url: http.url, sha256: http.sha256, path: relative(http.subPath), into } }),
      ...(helmChart && {
        helm: { chart: helmChart.name, repo: helmChart.repository.url, version: helmChart.version, into },
      }),
      ...(image && { oci: { image: image.url, path: relative(image.subPath), into } }),
      ...(imgpkgBundle && { oci: { image: imgpkgBundle.image, into } }),
    };
    if (Object.keys(choice).length !== 1) throw badInput('Give exactly one way to fetch.', place);
    return parseDocument(fetchSchema, { value: choice, placeOf: () => place });
  });
}

const relative = (given: string | undefined) => given?.replace(/^\/+/, '');
