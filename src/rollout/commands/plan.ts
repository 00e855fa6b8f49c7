// The `before` and `after` commands of apps.
import { commandsOf, type BundledApp } from '../../bundle/app.js';
import type { AppCommand } from '../../bundle/waybill.js';
import type { StepBase } from '../../plan/change.js';
import type { Desired } from '../../plan/desired.js';
import type { Release } from '../../plan/release.js';
import { refusal } from '../../system/errors.js';
import { toJson } from '../../system/json.js';
import { indent } from '../../system/words.js';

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

export interface CommandsPhase {
  readonly type: 'commands';
  readonly steps: readonly CommandStep[];
}

export interface CommandStep extends StepBase {
  readonly type: 'command';
  readonly when: 'before' | 'after';
  readonly command: AppCommand;
}

export function commandSteps({ name, entry }: BundledApp, when: CommandStep['when'], desired?: Desired): CommandStep[] {
  const commands = desired?.skipCommands ? [] : (entry[when] ?? []);
  return commands.map((command) => ({ type: 'command', app: name, when, command }));
}

export function describeCommandStep({ when, command: { run, os } }: CommandStep): string {
  const words = run.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : toJson(word)));
  return `${when}: ${words.join(' ')}${os ? ` (on ${os.join(', ')})` : ''}`;
}
