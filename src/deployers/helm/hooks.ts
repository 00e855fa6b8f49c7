import type { InstallationOf } from '../../bundle/installation.js';
import type { Manifest, ToolHook } from '../../bundle/manifest.js';
import { HELM_HOOK } from '../../kube/object.js';
import { listedIn } from '../../rollout/hooks/annotations.js';
import { at, objectsAt, stringAt, type JsonObject } from '../../system/json.js';
import type { ApplyResult } from '../deployer.js';

type Helm = InstallationOf<'helm'>;

export const noHooksFlags = ({ deployer }: Helm) =>
  deployer.options.flags?.filter((flag) => flag.startsWith('--no-hooks')) ?? [];

/** Those of some hooks that Helm runs before or after an operation. */
function running(hooks: ToolHook[], operation: string, installation: Helm): ToolHook[] {
  if (/^--no-hooks(=(1|t|true))?$/i.test(noHooksFlags(installation).at(-1) ?? '')) return [];
  return hooks
    .map(({ ref, events }) => ({
      ref,
      events: [`pre-${operation}`, `post-${operation}`].filter((each) => events.includes(each)),
    }))
    .filter(({ events }) => events.length > 0);
}

export function hooksOfDeploy(installation: Helm, extras: Manifest[], isInstall: boolean): ToolHook[] {
  const hooks = extras.map(({ ref, source }) => ({
    ref,
    events: listedIn(source(), HELM_HOOK).map((event) => event.toLowerCase()),
  }));
  return running(hooks, isInstall ? 'install' : 'upgrade', installation);
}

/** `record` is the content of the release's last revision, which is where Helm takes them from. */
export function hooksOfUninstall(installation: Helm, record: JsonObject | undefined): ToolHook[] {
  const hooks = objectsAt(record, 'hooks').map((hook) => {
    const [kind = '', name = '', manifest = ''] = ['kind', 'name', 'manifest'].map((field) => stringAt(hook, field));
    const apiVersion = /^apiVersion: *"?([\w./-]+)/m.exec(manifest)?.[1] ?? 'v1';
    const events = [at(hook, 'events')].flat().flatMap((event) => stringAt(event) ?? []);
    return { ref: { apiVersion, kind, name }, events };
  });
  return running(hooks, 'delete', installation);
}

export function hooksStarted(record: JsonObject | undefined): ApplyResult['hooks'] {
  return objectsAt(record, 'hooks').flatMap((hook) => {
    const [kind = '', name = ''] = ['kind', 'name'].map((field) => stringAt(hook, field));
    const phase = stringAt(hook, 'last_run', 'phase');
    return phase ? { kind, name, succeeded: phase === 'Succeeded' } : [];
  });
}

/** A record's hooks, none of which runs at one event. */
export const withoutEvent = (record: JsonObject | undefined, event: string) =>
  objectsAt(record, 'hooks').map((hook) => ({
    ...hook,
    events: [hook.events ?? []].flat().filter((each) => each !== event),
  }));
