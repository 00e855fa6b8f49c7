import path from 'node:path';
import { stringify } from 'yaml';
import { asProfileName, DEFAULT_PROFILE, slug } from '../../bundle/names.js';
import { unique } from '../../system/collections.js';
import { shownPath, type Context } from '../../system/context.js';
import { badInput } from '../../system/errors.js';
import { findFile } from '../../system/files.js';
import { at, isObject, objectAt, sameJson, type JsonObject } from '../../system/json.js';
import { defaultName } from '../default-name.js';
import { SKAFFOLD_FILES } from '../skaffold/load.js';
import { convertSkaffold } from './from-skaffold.js';
import { surveyRepository, type Finding } from './survey.js';

const SCHEMA = 'https://raw.githubusercontent.com/org/waybill/v1/schema/waybill.schema.json';

/** A `waybill.yaml` for what a folder holds, and the images that its sources say they build. */
export async function proposeConfig(root: string, context: Context): Promise<{ text: string; built: string[] }> {
  const name = await defaultName(root, context);
  const skaffold = findFile(root, SKAFFOLD_FILES);
  const { variants, built } = skaffold
    ? await convertSkaffold(skaffold, name, context)
    : { variants: variantsOf(surveyRepository(root, context), name), built: [] };
  const [first = {}] = variants.values();
  if (Object.keys(objectAt(first, 'apps') ?? {}).length === 0) {
    throw badInput(
      `${shownPath(context, root)} has no chart, kustomization, skaffold.yaml or manifests. Run init in a repository that has.`,
    );
  }
  const patches = [...variants].map(
    ([profile, variant]) => [asProfileName(profile), patchBetween(first, variant)] as const,
  );
  const profiles = patches.some(([profile]) => profile !== DEFAULT_PROFILE) ? Object.fromEntries(patches) : undefined;
  const config = {
    apiVersion: 'waybill/v1',
    kind: 'Config',
    name,
    secrets: { drawAtDeploy: true },
    ...first,
    profiles,
  };
  // The config is read as Kubernetes reads YAML, where a bare "on" is no text.
  return {
    text: `# yaml-language-server: $schema=${SCHEMA}\n${stringify(config, { version: '1.1', aliasDuplicateObjects: false })}`,
    built,
  };
}

/** The whole config for each environment that any app tells apart. */
function variantsOf(findings: Finding[], project: string): Map<string, JsonObject> {
  const lastPart = ({ folder }: Finding) => (folder === '.' ? project : path.posix.basename(folder));
  const nameOf = (finding: Finding) => {
    const namesakes = findings.filter((each) => slug(lastPart(each)) === slug(lastPart(finding)));
    const twins = findings.filter(({ folder }) => folder === finding.folder);
    const position = twins.indexOf(finding) > 0 ? `-${twins.indexOf(finding) + 1}` : '';
    return slug((namesakes.length > 1 && finding.folder !== '.' ? finding.folder : lastPart(finding)) + position);
  };
  const environments = unique(findings.flatMap(({ variants }) => [...variants.keys()]));
  return new Map(
    (environments.length > 0 ? environments : [DEFAULT_PROFILE]).map((environment) => {
      const apps = findings.flatMap((each) => {
        const app = each.variants.get(environment)?.app ?? each.usual;
        return app ? [[nameOf(each), app] as const] : [];
      });
      const namespace = findings.map(({ variants }) => variants.get(environment)?.namespace).find(Boolean);
      return [environment, { ...(namespace && { namespace }), apps: Object.fromEntries(apps) }];
    }),
  );
}

/** The JSON merge patch that turns one map into another. */
function patchBetween(from: JsonObject, to: JsonObject): JsonObject {
  const changed = unique([...Object.keys(from), ...Object.keys(to)]).filter(
    (key) => !sameJson(at(from, key), at(to, key)),
  );
  return Object.fromEntries(
    changed.map((key) => {
      const [old, fresh = null] = [at(from, key), at(to, key)];
      return [key, isObject(old) && isObject(fresh) ? patchBetween(old, fresh) : fresh];
    }),
  );
}
