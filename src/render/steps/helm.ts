import { CHART_FILE, NOTES_FILE } from '../../bundle/deployers.js';
import type { Phase } from '../../bundle/waybill.js';
import type { StepOptions } from '../../config/steps.js';
import { writeYaml } from '../../kube/yaml/write.js';
import { canonicalJson, clone, sameJson, without } from '../../system/json.js';
import { renderChart } from '../helm/render-chart.js';
import type { Resource } from '../resource.js';
import type { StepContext, StepRunner } from '../step.js';

export const helmStep: StepRunner<StepOptions<'helm'>> = async (options, resources, context) => {
  const { metadata, notes, ...output } = await chartOutput(options, context);
  const files = new Map<string, Buffer>();
  // The first chart of an app gives the Helm release its name and version.
  if (context.app.deployer.name === 'helm' && !context.earlier.files.has(CHART_FILE)) {
    files.set(CHART_FILE, Buffer.from(writeYaml(without(metadata, 'dependencies'))));
    if (notes.trim()) files.set(NOTES_FILE, Buffer.from(notes));
  }
  return { ...output, files, resources: [...resources, ...output.resources] };
};

/** A chart's output in the current phase. Both phases are rendered at once, so that they share their random values. */
export async function chartOutput(options: StepOptions<'helm'>, context: StepContext) {
  const rendered = await context.remember(`helm ${canonicalJson(options)}`, () => renderChart(options, context));
  const essence = (phase: Phase) => [rendered[phase].notes, rendered[phase].resources.map(({ object }) => object)];
  const { metadata, notes, resources } = rendered[context.phase];
  return {
    ...rendered.findings,
    dependsOnPhase: !sameJson(essence('install'), essence('upgrade')),
    metadata,
    notes,
    resources: resources.map((resource): Resource => ({ ...resource, object: clone(resource.object) })),
  };
}
