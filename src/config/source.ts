import path from 'node:path';
import { DEFAULT_NAMESPACE, DEFAULT_PROFILE } from '../bundle/names.js';
import { shownPath, type Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { findFile, readInput, statOf } from '../system/files.js';
import { decodeText } from '../system/text.js';
import { defaultName } from './default-name.js';
import type { App, Overrides, Project, Step } from './model.js';
import { CONFIG_FILES, narrow, readConfig } from './waybill-yaml.js';

export const KUSTOMIZATION_FILES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

/** Reads a config or, without one, makes a project of one app from whatever the path holds. */
export async function readSource(source: string, overrides: Overrides, context: Context): Promise<Project> {
  const stats = statOf(source);
  if (!stats)
    throw badInput(`The source ${shownPath(context, source)} does not exist. Check the path and the checkout.`);
  const file = stats.isDirectory() ? findFile(source, [...CONFIG_FILES, ...KUSTOMIZATION_FILES]) : source;
  if (file && isConfig(file, context)) return readConfig(file, overrides, context);

  const isKustomization = file && KUSTOMIZATION_FILES.includes(path.basename(file));
  const target = isKustomization ? path.dirname(file) : source;
  const step: Step = isKustomization
    ? { name: 'kustomize', options: { path: target } }
    : { name: 'manifests', options: { paths: [target] } };
  const name = overrides.name ?? (await defaultName(target, context));
  const namespace = overrides.namespace ?? DEFAULT_NAMESPACE;
  const app: App = {
    name,
    folder: context.cwd,
    namespace,
    needs: [],
    steps: [step],
    deployer: { name: 'apply', options: {} },
    place: { file: shownPath(context, target) },
  };
  return {
    name,
    profiles: narrow([{ name: DEFAULT_PROFILE, namespace, images: {}, apps: [app] }], overrides.profiles),
  };
}

function isConfig(file: string, context: Context): boolean {
  if (CONFIG_FILES.includes(path.basename(file).toLowerCase())) return true;
  if (!statOf(file)?.isFile()) return false;
  const { text } = decodeText(readInput(context, file));
  return /^(apiVersion: *["']?|[{\t ]*"apiVersion": *")waybill\//m.test(text);
}
