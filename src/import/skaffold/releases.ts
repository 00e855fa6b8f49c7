import type { JsonPath } from '../../system/json.js';
import type { SkaffoldConfig, SkaffoldRelease } from './schema.js';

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
