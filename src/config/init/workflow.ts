import { stringify } from 'yaml';
import { DEFAULT_PROFILE, slug } from '../../bundle/names.js';
import { printable, some } from '../../system/words.js';
import type { Profile, Project } from '../model.js';

const ACTION = 'org/waybill@v1';
/** Environments in the order in which a change usually passes through them. */
const STAGES = [/^(dev|local|default)/, /^(test|qa)/, /^(stag|pre|uat)/, /^prod/];

const stageOf = (profile: string) => STAGES.findIndex((pattern) => pattern.test(profile.toLowerCase()));

/** A workflow that renders once, shows the diff on pull requests, and deploys the profiles one after the other. */
export function proposeWorkflow({ profiles }: Project, source: string, branch: string, built: string[]): string {
  // A profile that is not named like an environment may be a mere variant, which nobody wants deployed on every push.
  const staged = profiles.filter(({ name }) => stageOf(name) >= 0).sort((a, b) => stageOf(a.name) - stageOf(b.name));
  const chosen = staged.length > 0 ? staged : profiles.slice(0, 1);
  const runner = { 'runs-on': 'ubuntu-latest' };
  const step = (mode: string, { name }: Profile, more?: object) => ({
    uses: ACTION,
    with: {
      mode,
      bundle: '${{ needs.render.outputs.bundle }}',
      profile: name,
      kubeconfig: '${{ secrets.KUBECONFIG }}',
      ...more,
    },
  });
  const idOf = ({ name }: Profile) => `deploy-${slug(name)}`;
  const deploys = chosen.map((profile, index) => {
    const job = {
      if: "github.event_name == 'push'",
      needs: ['render', ...chosen.slice(0, index).slice(-1).map(idOf)],
      ...runner,
      environment: profile.name === DEFAULT_PROFILE ? 'production' : profile.name,
      concurrency: idOf(profile),
      steps: [
        step('deploy', profile, {
          'skip-older': true,
          ...(profile.apps.some(({ before, after }) => before ?? after) && { 'allow-commands': true }),
        }),
      ],
    };
    return [idOf(profile), job] as const;
  });
  const jobs = {
    render: {
      ...runner,
      permissions: { contents: 'read' },
      outputs: { bundle: '${{ steps.render.outputs.bundle }}' },
      steps: [
        { uses: 'actions/checkout@v5', with: { 'persist-credentials': false } },
        { id: 'render', uses: ACTION, with: { mode: 'render', source } },
      ],
    },
    diff: {
      // A fork's run gets no secrets.
      if: 'github.event.pull_request.head.repo.full_name == github.repository',
      needs: 'render',
      ...runner,
      environment: 'review',
      permissions: { 'pull-requests': 'write' },
      steps: chosen.slice(-1).map((profile) => step('diff', profile)),
    },
    ...Object.fromEntries(deploys),
  };
  const workflow = { name: 'Waybill', on: { push: { branches: [branch] }, pull_request: {} }, permissions: {}, jobs };
  return `${nextSteps(built)
    .map((line) => `# ${line}\n`)
    .join('')}${stringify(workflow, { lineWidth: 0 })}`;
}

export function nextSteps(built: string[]): string[] {
  const names = some(built.map((name) => printable(name).replaceAll('\n', ' ')));
  return [
    'Add the secret KUBECONFIG to each environment that the workflow names.',
    `Give the render step the images that you build${names && ` (${names})`}, as "images: NAME=REF".`,
  ];
}
