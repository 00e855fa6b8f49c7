import type { RenderedFile } from '../bundle/build.js';
import type { Phase } from '../bundle/waybill.js';
import type { App } from '../config/model.js';
import { cached } from '../system/collections.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { sha256 } from '../system/hash.js';
import { canonicalJson, type JsonObject } from '../system/json.js';
import { parseDuration } from '../system/time.js';
import type { Dependency } from '../trust/provenance.js';
import type { Piece } from './piece.js';
import { markSecret, taint } from './secrets.js';
import type { StepContext } from './step.js';
import { runStep } from './steps/index.js';

export interface AppOutput {
  app: App;
  pieces: Piece[];
  files: RenderedFile[];
  tools: Record<string, string>;
  dependencies: Dependency[];
  cached?: boolean;
}

type AppContext = Context & Pick<StepContext, 'app' | 'profile' | 'images' | 'sources' | 'reads'>;

const DEFAULT_LIMITS = { timeout: '5m', maxOutputMiB: 256 };

/** Runs an app's steps: once, or once for a first install and once for an upgrade if a chart tells them apart. */
export async function renderApp(context: AppContext): Promise<AppOutput> {
  const { app } = context;
  const memory = new Map<string, Promise<unknown>>();
  const phases = new Set<Phase>(['install']);
  const used = { tools: {}, dependencies: [] };
  const shared = {
    ...context,
    ...used,
    taints: new Set<string>(),
    dependsOnPhase: () => void phases.add('upgrade'),
    remember: <T>(key: string, work: () => Promise<T>) => cached(memory, key, work) as Promise<T>,
  };
  for (const value of app.secretValues ?? []) taint(value, shared);
  const install = await runSteps({ ...shared, phase: 'install' });
  const upgrade = phases.has('upgrade') ? await runSteps({ ...shared, phase: 'upgrade' }) : undefined;
  if (install.pieces.length === 0 && (install.files.length === 0 || app.deployer.name === 'helm')) {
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

async function runSteps(context: Omit<StepContext, 'place' | 'files' | 'limits' | 'decrypted'>) {
  const { app } = context;
  const files = new Map<string, Buffer>();
  const decrypted: JsonObject[] = [];
  let pieces: Piece[] = [];
  for (const step of app.steps) {
    const { timeout, maxOutputMiB } = { ...DEFAULT_LIMITS, ...step.options };
    const limits = { timeout: parseDuration(timeout) ?? 0, outputLimit: maxOutputMiB * 2 ** 20 };
    pieces = await runStep(step, pieces, {
      ...context,
      files,
      decrypted,
      limits,
      place: step.place ?? app.place ?? { file: '.' },
    });
  }
  const output = { pieces, files: [...files].map(([path, content]): RenderedFile => ({ path, content })) };
  markSecret(output, context.profile, context.taints);
  return output;
}

/** What both phases have, once, and the rest marked with its phase. */
function mergePhases<T extends { when?: Phase }>(install: T[], upgrade: T[], contentOf: (item: T) => string): T[] {
  const [installed, upgraded] = [new Set(install.map(contentOf)), new Set(upgrade.map(contentOf))];
  return [
    ...install.map((item) => (upgraded.has(contentOf(item)) ? item : { ...item, when: 'install' })),
    ...upgrade.filter((item) => !installed.has(contentOf(item))).map((item) => ({ ...item, when: 'upgrade' })),
  ];
}
