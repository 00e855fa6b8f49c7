import type { RenderedFile } from '../bundle/build.js';
import type { Phase } from '../bundle/waybill.js';
import type { App } from '../config/model.js';
import { cached } from '../system/collections.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { sha256 } from '../system/hash.js';
import { canonicalJson } from '../system/json.js';
import type { Dependency } from '../trust/provenance.js';
import type { Piece } from './piece.js';
import type { StepContext } from './step.js';
import { runStep } from './steps/index.js';

export interface AppOutput {
  app: App;
  pieces: Piece[];
  files: RenderedFile[];
  tools: Record<string, string>;
  dependencies: Dependency[];
}

/** Runs an app's steps: once, or once for a first install and once for an upgrade if a chart tells them apart. */
export async function renderApp(app: App, context: Context): Promise<AppOutput> {
  const memory = new Map<string, Promise<unknown>>();
  const phases = new Set<Phase>(['install']);
  const used = { tools: {}, dependencies: [] };
  const shared = {
    ...context,
    ...used,
    app,
    dependsOnPhase: () => void phases.add('upgrade'),
    remember: <T>(key: string, work: () => Promise<T>) => cached(memory, key, work) as Promise<T>,
  };
  const install = await runSteps({ ...shared, phase: 'install' });
  const upgrade = phases.has('upgrade') ? await runSteps({ ...shared, phase: 'upgrade' }) : undefined;
  if (install.pieces.length === 0) {
    throw badInput(
      `App "${app.name}" renders no objects, and deploying that would prune it. Check its paths.`,
      app.place,
    );
  }
  if (!upgrade) return { app, ...used, ...install };
  const pieces = mergePhases(install.pieces, upgrade.pieces, ({ object }) => canonicalJson(object));
  const files = mergePhases(install.files, upgrade.files, ({ path, content }) => path + sha256(content));
  return { app, ...used, pieces, files };
}

async function runSteps(context: Omit<StepContext, 'place' | 'files'>) {
  const { app } = context;
  const files = new Map<string, Buffer>();
  let pieces: Piece[] = [];
  for (const step of app.steps) {
    pieces = await runStep(step, pieces, { ...context, files, place: step.place ?? app.place ?? { file: '.' } });
  }
  return { pieces, files: [...files].map(([path, content]): RenderedFile => ({ path, content })) };
}

/** What both phases have, once, and the rest marked with its phase. */
function mergePhases<T extends { when?: Phase }>(install: T[], upgrade: T[], contentOf: (item: T) => string): T[] {
  const [installed, upgraded] = [new Set(install.map(contentOf)), new Set(upgrade.map(contentOf))];
  return [
    ...install.map((item) => (upgraded.has(contentOf(item)) ? item : { ...item, when: 'install' })),
    ...upgrade.filter((item) => !installed.has(contentOf(item))).map((item) => ({ ...item, when: 'upgrade' })),
  ];
}
