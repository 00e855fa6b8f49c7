import { CHART_FILE, NOTES_FILE } from '../../bundle/deployers.js';
import type { StepOptions } from '../../config/steps.js';
import { writeYaml } from '../../kube/yaml/write.js';
import { canonicalJson, clone, sameJson, without } from '../../system/json.js';
import { renderChart } from '../helm/render-chart.js';
import type { Output } from '../helm/template.js';
import type { Piece } from '../piece.js';
import type { RenderStep, StepContext } from '../step.js';

export const helm: RenderStep<StepOptions<'helm'>> = async (options, pieces, context) => {
  const output = await chartOutput(options, context);
  // The first chart of an app gives the Helm release its name and version.
  if (context.app.deployer.name === 'helm' && !context.files.has(CHART_FILE)) {
    context.files.set(CHART_FILE, Buffer.from(writeYaml(without(output.metadata, 'dependencies'))));
    if (output.notes.trim()) context.files.set(NOTES_FILE, Buffer.from(output.notes));
  }
  return [...pieces, ...output.pieces];
};

/** A chart's output in the current phase. Both phases are rendered at once, so that they share their random values. */
export async function chartOutput(options: StepOptions<'helm'>, context: StepContext): Promise<Output> {
  const outputs = await context.remember(`helm ${canonicalJson(options)}`, () => renderChart(options, context));
  const essence = ({ pieces, notes }: Output) => [notes, pieces.map(({ object }) => object)];
  if (!sameJson(essence(outputs.install), essence(outputs.upgrade))) context.dependsOnPhase();
  const output = outputs[context.phase];
  return {
    ...output,
    pieces: output.pieces.map(<P extends Piece>(piece: P) => ({ ...piece, object: clone(piece.object) })),
  };
}
