// The `before` and `after` commands of apps.
import { commandsOf, type BundledApp } from '../../bundle/app.js';
import { refusal } from '../../system/errors.js';
import { indent } from '../../system/words.js';
import type { Release } from '../../plan/release.js';

/** Refuses, before anything has changed, apps that run programs, unless the user allows that. */
export function assertCommandsAllowed(apps: BundledApp[], isAllowed: boolean, alternative = ''): void {
  const commands = apps.flatMap(({ name, entry }) => commandsOf(entry).map(({ run }) => `${name}: ${run.join(' ')}`));
  if (commands.length === 0 || isAllowed) return;
  throw refusal(
    'commands-not-allowed',
    `The bundle runs commands. Review them, and pass --allow-commands${alternative}:\n${indent(commands.join('\n'))}`,
  );
}

/** What a command is told about the deploy. */
export function commandVariables({ name, entry, bundle }: BundledApp, release: Release): Record<string, string> {
  return {
    WAYBILL_NAME: release.name,
    WAYBILL_PROFILE: release.profile,
    WAYBILL_APP: name,
    WAYBILL_NAMESPACE: entry.namespace,
    WAYBILL_DIGEST: bundle.digest,
  };
}
