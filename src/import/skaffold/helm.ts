import path from 'node:path';
import type { RenderStep } from '../../config/model.js';
import { badInput, type Place } from '../../system/errors.js';
import { readInput } from '../../system/files.js';
import { byText, describePath, leavesOf, stringAt, toJson, type JsonObject, type JsonPath } from '../../system/json.js';
import { decodeText } from '../../system/text.js';
import type { SkaffoldConfig, SkaffoldRelease } from './schema.js';
import type { SkaffoldTemplates, TemplateReading } from './templates.js';

/** A Skaffold release as a `helm` step. */
export function stepOfRelease(
  release: SkaffoldRelease,
  folder: string,
  place: Place,
  { templates, overrides, context }: TemplateReading,
): RenderStep {
  const expand = (text: string) => templates.expand(text, place);
  const maybe = (text: string | undefined) => (text && expand(text)) || undefined;
  const chart = maybe(release.chartPath ?? release.remoteChart);
  if (!chart) throw badInput(`Release "${release.name}" has no chart. Give chartPath or remoteChart.`, place);
  if (release.remoteChart && !release.repo && !chart.includes('://')) {
    throw badInput(
      `The remoteChart ${chart} relies on "helm repo add". Give the chart's name, and its address as "repo".`,
      place,
    );
  }
  const fileText = (file: string) => decodeText(readInput(context, path.resolve(folder, file)));
  const set = [
    ...pairsOf(release.setValues),
    ...Object.entries(release.setFiles ?? {}).map(([key, file]) => [key, fileText(file).replace(/[\\,{]/g, '\\$&')]),
    ...imageOverrides(release, templates, place),
    // An image without a digest leaves the "@" of "{{.IMAGE_TAG}}@{{.IMAGE_DIGEST}}" hanging.
    ...pairsOf(release.setValueTemplates).map(([key, value]) => [expand(key), expand(value).replace(/@$/, '')]),
  ];
  const options = {
    chart,
    repo: maybe(release.repo),
    version: release.remoteChart ? maybe(release.version) : undefined,
    releaseName: expand(release.name),
    namespace: overrides.namespace ? undefined : maybe(release.namespace),
    valuesFiles: release.valuesFiles?.map(expand),
    values: release.overrides,
    set: set.map((pair) => pair.join('=')),
  };
  return { name: 'helm', options, place };
}

/** Nested values as pairs for `--set`, sorted as Skaffold passes them. */
function pairsOf(values: Record<string, unknown> = {}): [string, string][] {
  return leavesOf(values as JsonObject)
    .map(([leaf, where]): [string, string] => [describePath(where), stringAt(leaf) ?? toJson(leaf)])
    .sort(([a], [b]) => byText(a, b));
}

/** The old schemas' way to hand a built image to a chart. */
function imageOverrides(
  { artifactImageOverrides, imageStrategy }: SkaffoldRelease,
  templates: SkaffoldTemplates,
  place: Place,
) {
  return pairsOf(artifactImageOverrides).flatMap(([key, name]) => {
    const image = templates.partsOf(name, place);
    if (!imageStrategy?.helm) return [[key, image.IMAGE_FULLY_QUALIFIED]];
    const { explicitRegistry } = imageStrategy.helm;
    return [
      ...(explicitRegistry ? [[`${key}.registry`, image.IMAGE_DOMAIN]] : []),
      [`${key}.repository`, explicitRegistry ? image.IMAGE_REPO_NO_DOMAIN : image.IMAGE_REPO],
      [`${key}.tag`, [image.IMAGE_TAG, image.IMAGE_DIGEST].filter(Boolean).join('@')],
    ];
  });
}

export interface ReleaseInConfig {
  release: SkaffoldRelease;
  path: JsonPath;
}

const listedIn = (config: SkaffoldConfig, section: 'manifests' | 'deploy'): ReleaseInConfig[] =>
  (config[section]?.helm?.releases ?? []).map((release, index) => ({
    release,
    path: [section, 'helm', 'releases', index],
  }));

/**
 * A `deploy.helm` installs the releases under `manifests`, and without one those are only rendered. `skaffold fix` lists
 * each in both places, where that under `manifests` counts.
 */
export function releasesOf(config: SkaffoldConfig): Record<'installed' | 'rendered', ReleaseInConfig[]> {
  const inManifests = listedIn(config, 'manifests');
  if (!config.deploy?.helm) return { installed: [], rendered: inManifests };
  const others = listedIn(config, 'deploy').filter(
    ({ release }) => !inManifests.some((each) => each.release.name === release.name),
  );
  return { installed: [...inManifests, ...others], rendered: [] };
}
