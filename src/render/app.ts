import type { App } from '../config/model.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import type { Piece } from './piece.js';
import { runStep } from './steps/index.js';

export interface AppOutput {
  app: App;
  pieces: Piece[];
  tools: Record<string, string>;
}

/** Runs an app's steps, one after the other. */
export async function renderApp(app: App, context: Context): Promise<AppOutput> {
  const tools: Record<string, string> = {};
  let pieces: Piece[] = [];
  for (const step of app.steps) {
    pieces = await runStep(step, pieces, { ...context, app, tools, place: step.place ?? app.place ?? { file: '.' } });
  }
  if (pieces.length === 0) {
    throw badInput(
      `App "${app.name}" renders no objects, and deploying that would prune it. Check its paths.`,
      app.place,
    );
  }
  return { app, pieces, tools };
}
