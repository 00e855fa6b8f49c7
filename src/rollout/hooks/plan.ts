// The hooks and tests that Waybill runs itself.
import { objectOf } from '../../deployers/deployer.js';
import { eventsOf, isSyncHook, isTask, waveOf, type HookTime } from './annotations.js';
import { inWaves } from '../../kube/kinds.js';
import type { Inputs } from '../../plan/decide/inputs.js';
import type { AppInBundle, ObservedHook } from '../../plan/observation.js';
import { own } from '../../system/collections.js';
import { byText } from '../../system/json.js';
import { manifestOf } from '../../cluster/manifests.js';

/** It needs the app's placeholders filled in. */
export function withOwnHooks<T extends AppInBundle>(app: T, inputs: Inputs): T {
  const { bundled } = app;
  if (!bundled.entry.hooks && !bundled.entry.verify) return app;
  const all = app.extras
    .filter(({ file }) => file.role === 'hook')
    .map((each) => ({ ref: each.ref, source: objectOf(manifestOf(bundled, each, inputs.release)) }))
    .sort((a, b) => byText(a.ref.name, b.ref.name));
  const ordered = inWaves(all, ({ ref }) => ref)
    .flat()
    .sort(
      (a, b) =>
        Number(isSyncHook(a.source)) - Number(isSyncHook(b.source)) ||
        waveOf(a.source) - waveOf(b.source) ||
        Number(isTask(a.ref)) - Number(isTask(b.ref)),
    );
  const operation = isInstall(app, inputs) ? 'install' : 'upgrade';
  const due = (when: HookTime) =>
    ordered.flatMap((hook): ObservedHook | [] => {
      const events = eventsOf(hook.source, operation).flatMap(({ name, time }) => (time === when ? name : []));
      return events.length > 0 ? { ...hook, when, events } : [];
    });
  const hooks = bundled.entry.hooks ? (['before', 'after', 'failure'] as const).flatMap(due) : [];
  return { ...app, hooks: [...app.hooks, ...hooks], tests: due('test') };
}

/** An install is not over until its hooks have succeeded, whatever the record of the app's tool says by then. */
function isInstall({ name, state, foreignRecord }: AppInBundle, { ledger }: Inputs): boolean {
  const wasTakenOver = foreignRecord ?? ledger.installations.find(({ app }) => app === name)?.takeover;
  return state === 'absent' || (!own(ledger.apps, name) && own(ledger.unsettled, name) !== undefined && !wasTakenOver);
}
