import path from 'node:path';
import { slug } from '../bundle/names.js';
import { checkoutOf } from '../clients/git/checkout.js';
import { isWithin, type Context } from '../system/context.js';
import { statOf } from '../system/files.js';

/** Words that name a folder or file in thousands of projects. */
const COMMON =
  /^\.?(all|apps?|base|charts?|config|deploy(ments?)?|dev(elopment)?|envs?|helm|infra|install|k8s|kube(rnetes)?|kustomize|manifests?|overlays?|prod(uction)?|rendered|resources|skaffold|staging|test|ya?ml|kubernetes-manifests)$/i;

/**
 * The repository's name and the source's path in it. Two releases with one name would prune each other, so outside
 * a repository the name goes up the path until it has a word that is not a common one.
 */
export async function defaultName(source: string, context: Context): Promise<string> {
  const isFolder = statOf(source)?.isDirectory();
  const stem = isFolder ? source : source.replace(/\.(ya?ml|json)$|(-v?\d+\.\d+\.\d+[^/\\]*)?\.tgz$/i, '');
  const repository = await repositoryOf(isFolder ? source : path.dirname(source), context);
  if (repository) return slug(`${repository.name}/${path.relative(repository.root, stem).replaceAll(path.sep, '/')}`);
  const parts = stem.split(path.sep);
  const distinctive = parts.findLastIndex((part) => !COMMON.test(part));
  return slug(parts.slice(Math.max(distinctive, 0)).join('/'));
}

async function repositoryOf(folder: string, context: Context): Promise<{ name: string; root: string } | undefined> {
  const { GITHUB_WORKSPACE: workspace, GITHUB_REPOSITORY: ownRepository } = context.env;
  const checkout = await checkoutOf(folder, context);
  if (checkout?.repository) return { name: path.posix.basename(checkout.repository), root: checkout.root };
  if (workspace && ownRepository && isWithin(workspace, folder)) {
    return { name: path.posix.basename(ownRepository), root: workspace };
  }
  return checkout && { name: path.basename(checkout.root), root: checkout.root };
}
