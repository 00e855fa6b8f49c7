import type { RenderedProfile } from '../bundle/build.js';
import type { Overrides, Project } from '../config/model.js';
import { warnOfOtherNamespaces } from '../checks/namespaces.js';
import type { Replacement } from '../render/images.js';
import { parseReference } from '../stores/reference.js';
import { pick, unlessEmpty } from '../system/collections.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import type { JsonObject } from '../system/json.js';
import type { SourceRequest, StoreAccess } from './requests.js';

type Naming = Pick<SourceRequest, 'name' | 'namespace' | 'profiles'>;

/** What the provenance says was asked for. Of `--set` it has only the keys. */
export function inputsOf(
  source: string,
  images: Replacement[],
  {
    name,
    namespace,
    profiles,
    valuesFiles: values = [],
    setValues = [],
    literalValues = [],
  }: Naming & Partial<SourceRequest>,
): JsonObject {
  const keys = [...setValues, ...literalValues].map((pair) => pair.split('=')[0] ?? '');
  return {
    source,
    name,
    namespace,
    profiles,
    values,
    set: keys,
    images: images.map((image) => `${image.name}=${image.ref}`),
  };
}

export function overridesOf(
  { name, namespace, profiles }: Naming,
  images: Replacement[],
  command: Overrides['command'],
): Overrides {
  return {
    name,
    namespace,
    profiles,
    images: Object.fromEntries(images.map((each) => [each.name, each.ref])),
    command,
  };
}

/** The profiles that `--namespace` has given another namespace than their config does, with a warning where objects stay behind. */
export function redirectedProfiles(
  { namespace }: Naming,
  project: Project,
  rendered: Record<string, RenderedProfile>,
  context: Context,
): string[] | undefined {
  const names = project.profiles.flatMap(({ name, configuredNamespace }) =>
    namespace && namespace !== configuredNamespace ? name : [],
  );
  for (const profile of Object.values(pick(rendered, (name) => names.includes(name))))
    warnOfOtherNamespaces(profile, context);
  return unlessEmpty(names);
}

/** Refuses an option that would do nothing for this kind of source. `run` has some of them for its deploy. */
export function assertOptionsFit(
  request: SourceRequest & Pick<Overrides, 'command'> & { store: StoreAccess },
  isBundle: boolean,
): void {
  const { policy, target, allowUnverified } = request.store;
  const refuse = (options: Record<string, unknown>, reason: string) => {
    const given = Object.keys(options).filter((name) => [options[name]].flat().some(Boolean));
    if (given.length > 0) throw badInput(`${reason} Remove ${given.map((name) => `--${name}`).join(', ')}.`);
  };
  const isRender = request.command === 'render';
  if (isBundle) {
    const forSources = {
      name: request.name,
      namespace: request.namespace,
      cluster: request.factsFile,
      values: request.valuesFiles,
      set: request.setValues,
      'set-literal': request.literalValues,
      local: request.localFolders,
      'no-cache': !request.useCache,
    };
    refuse(forSources, "Only an earlier bundle's images can be changed. For anything else, render its sources.");
  } else {
    const forSignatures = {
      'verify-key': policy.verifyKeys,
      'signer-repo': policy.signerRepo,
      'signer-workflow': policy.signerWorkflow,
      'signer-ref': policy.signerRef,
      'trusted-root': policy.trustedRoot,
      'allow-unverified': allowUnverified,
    };
    refuse(forSignatures, 'This source is not a bundle, so it has no signature to verify.');
    if (isRender && request.commands)
      throw badInput(`A render of sources always runs their checks. Remove --${request.commands}-commands.`);
  }
  if (!isRender || parseReference(request.path ?? '.').store === 'release') return;
  const forTargets = {
    kubeconfig: target.kubeconfig,
    context: target.context,
    host: target.hosts,
    'target-dir': target.targetDir,
    k0sctl: target.k0sctl,
    'data-dir': target.dataDir,
    'known-hosts': target.ssh.knownHosts,
  };
  refuse(forTargets, 'A render contacts no cluster or host, unless its source is a release:// address.');
}
