import path from 'node:path';
import type { StepOptions } from '../../config/steps.js';
import { keepingRandomSecrets } from '../../secrets/render/random-secrets.js';
import { objectsAt, parseJson, stringAt } from '../../system/json.js';
import { inheritedEnvironment } from '../../system/programs.js';
import { useTool, withInputCopy } from '../input-copy.js';
import { readOutput, type Resource } from '../resource.js';
import type { StepRunner } from '../step.js';

/** Where Helm finds its logins, plugins and certificate authorities. */
const HELM_SETTINGS =
  /^(HOME|DOCKER_CONFIG|XDG_\w+_HOME|HELM_(\w+_HOME|PLUGINS|REGISTRY_CONFIG)|(HTTPS?|NO)_PROXY|SSL_CERT_(FILE|DIR))$/i;

/** Each release is rendered on its own, because Helm's output does not say which namespace it is for. */
export const helmfileStep: StepRunner<StepOptions<'helmfile'>> = async (options, resources, context) => {
  const [tool, helm] = [await useTool('helmfile', context), await useTool('helm', context)];
  context.reads.cannotKnow('a helmfile can read anything');
  return withInputCopy([path.dirname(options.path)], options, context, async (copy) => {
    const settings = Object.entries(inheritedEnvironment(context.env)).filter(([name]) => HELM_SETTINGS.test(name));
    const env = {
      ...Object.fromEntries(settings),
      KUBECONFIG: copy.write('no-cluster', ''),
      HELMFILE_UPGRADE_NOTICE_DISABLED: '1',
    };
    const common = [
      `--file=${copy.pathOf(options.path)}`,
      `--environment=${options.environment ?? 'default'}`,
      `--helm-binary=${helm.path}`,
    ];
    const { kubeVersion, facts } = context.profile;
    const capabilities = [
      ...(kubeVersion ? [`--kube-version=${kubeVersion}`] : []),
      ...(facts ? [`--args=--api-versions=${facts.apis.join()}`] : []),
    ];
    const selectors = (options.selectors ?? []).map((selector) => `--selector=${selector}`);
    const listed = objectsAt(
      parseJson(
        await copy.run(tool.path, [...common, ...selectors, 'list', '--output=json', '--skip-charts'], { env }),
      ),
    );
    const rendered: Resource[] = [];
    for (const release of listed.filter(({ enabled, installed }) => enabled !== false && installed !== false)) {
      const [name = '', namespace] = [stringAt(release, 'name'), stringAt(release, 'namespace')];
      const which = namespace
        ? [`--selector=name=${name},namespace=${namespace}`]
        : [`--selector=name=${name}`, `--namespace=${context.app.namespace}`];
      const args = [...common, ...which, 'template', '--include-crds', '--skip-needs', ...capabilities];
      const render = async () =>
        readOutput(await copy.run(tool.path, args, { env }), 'helmfile', context.place, context);
      for (const resource of await keepingRandomSecrets(render, context)) {
        if (namespace) resource.object.metadata.namespace ??= namespace;
        rendered.push(resource);
      }
    }
    return { resources: [...resources, ...rendered], tools: { helmfile: tool.version, helm: helm.version } };
  });
};
