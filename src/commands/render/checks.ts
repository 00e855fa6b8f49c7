// A render's `checks`. Their code is loaded only where there are any.
import path from 'node:path';
import type { RenderedProfile } from '../../bundle/build.js';
import type { Bundle } from '../../bundle/bundle.js';
import type { Profile } from '../../config/model.js';
import { mapValues, unique } from '../../system/collections.js';
import { info, isWithin, toPosix, type Context } from '../../system/context.js';
import { refusal } from '../../system/errors.js';
import { statOf } from '../../system/files.js';
import { indent, some } from '../../system/words.js';
import type { RenderFacts, RenderRecord } from '../../trust/provenance.js';
import type { Options } from '../options.js';

type Passed = Pick<RenderFacts, 'checks' | 'checksFolder'>;

export interface ConfiguredChecks {
  /** The profiles with their checks in them, for a later render of the bundle. */
  keptIn: (rendered: Record<string, RenderedProfile>) => Record<string, RenderedProfile>;
  run: (bundle: Bundle, rendered: Record<string, RenderedProfile>) => Promise<Passed>;
}

/** Reads the policies' files, so that a fault in one is found before anything is rendered. */
export async function configuredChecks(profiles: Profile[], context: Context): Promise<ConfiguredChecks | undefined> {
  const checked = profiles.filter(({ checks }) => checks?.length);
  if (checked.length === 0) return undefined;
  const { readChecks, runChecks } = await import('../../checks/bundle.js');
  const all = checked.map((each) => ({ profile: each.name, checks: readChecks(each, context), facts: each.facts }));
  const folder = checked.flatMap(({ checks = [] }) => checks).find(({ name }) => name === 'run')?.folder;
  return {
    keptIn: (rendered) =>
      mapValues(rendered, (settings, name) => ({
        ...settings,
        checks: all.find(({ profile }) => profile === name)?.checks.map(({ entry }) => entry),
      })),
    run: async (bundle, rendered) => ({
      checks: await runChecks(
        bundle,
        all.map((each) => ({ ...each, rendered: rendered[each.profile] })),
        context,
      ),
      checksFolder: folder && isWithin(context.cwd, folder) ? toPosix(path.relative(context.cwd, folder)) : undefined,
    }),
  };
}

/** Runs the checks that a bundle has from its parent. The parent's `record` says where its programs ran. */
export async function runKeptChecks(
  bundle: Bundle,
  { checksFolder }: RenderRecord,
  { allowCommands, skipCommands }: Options,
  context: Context,
): Promise<Passed> {
  const kept = Object.entries(bundle.waybill.profiles).flatMap(([profile, { checks }]) =>
    checks ? { profile, checks } : [],
  );
  if (kept.length === 0) return {};
  const programs = unique(
    kept.flatMap(({ checks }) => checks.flatMap((each) => ('run' in each ? each.run.join(' ') : []))),
  );
  if (programs.length > 0 && !allowCommands && !skipCommands) {
    throw refusal(
      'commands-not-allowed',
      `The bundle's checks run commands. Review them, and pass --allow-commands, or render with --skip-commands:\n${indent(programs.join('\n'))}`,
    );
  }
  if (programs.length > 0 && skipCommands) info(context, `These checks are skipped: ${some(programs)}.`);
  const recorded = path.resolve(context.cwd, checksFolder ?? '');
  const folder = isWithin(context.cwd, recorded) && statOf(recorded)?.isDirectory() ? recorded : context.cwd;
  const { keptChecks, runChecks } = await import('../../checks/bundle.js');
  const all = kept.map(({ profile, checks }) => ({
    profile,
    checks: keptChecks(
      checks.filter((each) => !skipCommands || !('run' in each)),
      folder,
    ),
  }));
  return { checks: await runChecks(bundle, all, context), checksFolder };
}
