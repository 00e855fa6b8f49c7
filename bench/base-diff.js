// The diff of a pull request that changes one of many Argo CD Applications.
import { application, importing } from '../__tests__/support/gitops.js';
import { withFolder } from './control-plane.js';
import { appObjects, asYaml, fleet, write } from './fleet.js';
import { timed, waybill } from './process.js';

const APPLICATIONS = 300;

const COMMIT = 'git add . && git -c user.name=bench -c user.email=bench@example.com commit -qm change';
const LOOP = `
  git worktree add -q ../base HEAD^
  for app in apps/*; do kustomize build $app; done > ../after.yaml
  cd ../base
  for app in apps/*; do kustomize build $app; done > ../before.yaml
  diff ../before.yaml ../after.yaml || true`;

export const baseDiff = {
  tools: {
    Waybill: { command: waybill('diff', '--base', 'HEAD^') },
    'kustomize loop': { command: ['sh', '-ec', LOOP] },
  },
  run: ({ command }) =>
    withFolder(async (home) => {
      const options = { cwd: `${home}/fleet`, env: { HOME: home } };
      const sources = Object.entries(fleet(APPLICATIONS)).flatMap(([name, objects]) => [
        [`argocd/${name}.yaml`, asYaml([application(name, `apps/${name}`)])],
        [`apps/${name}/objects.yaml`, asYaml(objects)],
        [`apps/${name}/kustomization.yaml`, 'resources: [objects.yaml]\n'],
      ]);
      const config = JSON.stringify(importing('argocd', { paths: ['argocd/'] })['waybill.yaml']);
      write(options.cwd, { ...Object.fromEntries(sources), 'waybill.yaml': config });
      await timed(['sh', '-ec', `git init -q --initial-branch=main && ${COMMIT}`], options);
      write(options.cwd, { 'apps/app-0/objects.yaml': asYaml(appObjects('app-0', '2')) });
      await timed(['sh', '-ec', COMMIT], options);

      const result = await timed(command, options);
      if (!result.stdout.includes('registry.test/app-0:2')) throw new Error('The diff lacks the change');
      return { [`Diff of ${APPLICATIONS} Applications with one changed, cold`]: result };
    }),
};
