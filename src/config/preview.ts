import type { Project } from './model.js';

/** Gives every app and chart one namespace, so that templates see it. Returns those that it replaces, by profile. */
export function moveToNamespace({ profiles }: Project, namespace: string): Map<string, string[]> {
  const replaced = new Map<string, string[]>();
  for (const profile of profiles) {
    const charts = profile.apps
      .flatMap(({ steps }) => steps)
      .flatMap((step) => (step.name === 'helm' ? step.options : []));
    const holders = [profile, ...profile.apps, ...charts.filter((options) => options.namespace)];
    replaced.set(
      profile.name,
      holders.flatMap((each) => each.namespace ?? []),
    );
    for (const each of holders) each.namespace = namespace;
  }
  return replaced;
}
