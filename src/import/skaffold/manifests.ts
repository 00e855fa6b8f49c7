import { globSync } from 'tinyglobby';
import { badInput } from '../../system/errors.js';
import { joinFlags } from '../../config/documents.js';
import type { App, RenderStep } from '../../config/model.js';
import { stepOfRelease } from './helm.js';
import type { Module } from './load.js';
import { releasesOf } from './helm.js';
import type { TemplateReading, SkaffoldTemplates } from './templates.js';

/** Where Skaffold looks when a config names no manifests. */
const USUAL = 'k8s/*.yaml';

/** The steps for all of a config that Helm does not install, and what has to be fetched for them. */
export function manifestSteps(module: Module, reading: TemplateReading): Pick<App, 'steps' | 'fetch'> {
  const { config, folder, placeOf } = module;
  const { manifests = {}, deploy = {} } = config;
  const packages = [...(manifests.kpt ?? []), ...(deploy.kpt?.dir && !config.manifests ? [deploy.kpt.dir] : [])];
  const { rendered } = releasesOf(config);
  const flags = (rendered.length > 0 && manifests.helm?.flags) || {};
  const [templateFlag] = joinFlags(flags.template).filter((flag) => !/^--(include-crds|skip-tests)$/.test(flag));
  if (templateFlag) {
    throw badInput(
      `The flag ${templateFlag} of helm template is not supported. Remove it.`,
      placeOf(['manifests', 'helm', 'flags']),
    );
  }

  const steps: RenderStep[] = [
    // A kpt step takes in the objects so far, which Skaffold never hands to a package.
    ...packages.map((each): RenderStep => ({
      name: 'kpt',
      options: { path: each, alone: true },
      place: placeOf(['manifests', 'kpt']),
    })),
    ...kustomizeSteps(module, reading.templates),
    ...rendered.map(({ release, path }) => stepOfRelease(release, folder, placeOf(path), reading)),
  ];
  const named = [...(manifests.rawYaml ?? []), ...(deploy.kubectl?.manifests ?? [])];
  const hasNone = steps.length + named.length === 0 && !deploy.helm && !manifests.helm;
  const raw = hasNone && globSync(USUAL, { cwd: folder }).length > 0 ? [USUAL] : named;
  const place = placeOf(manifests.rawYaml ? ['manifests', 'rawYaml'] : ['deploy', 'kubectl', 'manifests']);
  const urls = raw.filter((each) => each.includes('://'));
  const foreign = urls.find((url) => !/^https?:/.test(url));
  if (foreign) throw badInput(`The manifest ${foreign} is not supported. Download it before the render.`, place);
  const into = (url: string) => `.downloads/${urls.indexOf(url)}`;
  const paths = raw.map((each) => (urls.includes(each) ? into(each) : each));
  return {
    steps: paths.length > 0 ? [...steps, { name: 'manifests', options: { paths }, place }] : steps,
    fetch: urls.map((url) => ({ name: 'http', options: { url, into: into(url) } })),
  };
}

function kustomizeSteps({ config, placeOf }: Module, templates: SkaffoldTemplates): RenderStep[] {
  return (['manifests', 'deploy'] as const).flatMap((section) => {
    const kustomize = config[section]?.kustomize;
    const place = placeOf([section, 'kustomize']);
    const flags = joinFlags(kustomize?.buildArgs);
    const loadsAnywhere = (flag: string) => /^--load[-_]restrictor=(LoadRestrictionsNone|none)$/.test(flag);
    const other = flags.find((flag) => flag !== '--enable-helm' && !loadsAnywhere(flag));
    if (other)
      throw badInput(`${other} of buildArgs is not supported. Only --enable-helm and --load-restrictor are.`, place);
    const options = {
      enableHelm: flags.includes('--enable-helm'),
      loadFromAnywhere: flags.some(loadsAnywhere),
      alone: true,
    };
    const paths = kustomize?.paths?.length ? kustomize.paths : kustomize ? ['.'] : [];
    return paths.map((each): RenderStep => ({
      name: 'kustomize',
      options: { ...options, path: templates.expand(each, place) },
      place,
    }));
  });
}
