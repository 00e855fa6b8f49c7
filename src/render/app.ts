// Renders an app as often as it takes to know all about its output, which for most apps is once.
import { listDeferredChecksums } from '../secrets/render/deferred-checksums.js';
import { SecretInputs, type SecretVariant } from '../secrets/render/inputs.js';
import { learnEncodings } from '../secrets/render/learn/index.js';
import type { RenderWith } from '../secrets/render/learn/trials.js';
import {
  assertOnlyRandom,
  compareWithProbe,
  hasNoPlaceholder,
  probeFailure,
  type ProbeResult,
} from '../secrets/render/variants.js';
import { isSupplied } from '../secrets/syntax.js';
import { quietly } from '../system/context.js';
import { WaybillError } from '../system/errors.js';
import { apisOfResources, hasWrongGuess } from './chart-apis.js';
import type { Resource } from './resource.js';
import { renderOnce, renderProbes, type AppOutput } from './run-steps.js';
import type { Pass, RenderContext } from './step.js';

/** What the renders so far have shown. */
interface Known {
  output: AppOutput;
  /** The supplied secrets in the app's input. */
  secrets: string[];
  /** What a render with another text for those has shown, or why that render failed. */
  probe?: ProbeResult;
  probeError?: unknown;
}

interface Reason {
  /** The render that is needed, if this reason holds. */
  pass: (known: Known) => Pass | undefined;
  learn: (output: AppOutput, known: Known) => Partial<Known>;
  /** Without this, a failure of the render fails the app. */
  learnFailure?: (error: unknown, known: Known) => Partial<Known>;
}

const comparison = ({ output }: Known, variant?: SecretVariant): Pass => ({
  secretInputs: new SecretInputs(true, variant),
  ownApis: output.ownApis,
  isComparison: true,
});

const learnProbe: Reason['learn'] = (probed, { output, secrets }) => ({
  probe: compareWithProbe(output, probed, secrets),
});

/** Every reason to render an app again, in order. */
const reasons = (original: Pass): Reason[] => [
  // A chart has asked about a CRD of the app itself, and was told wrongly.
  {
    pass: ({ output }) => (hasWrongGuess(output) ? { ...original, ownApis: apisOfResources(output) } : undefined),
    // A chart may ship a CRD only while the cluster lacks it. The first render then stands.
    learn: (second) =>
      second.ownApis?.every((api) => apisOfResources(second).includes(api)) ? { output: second } : {},
  },
  // A supplied secret has to reach the output unchanged, which another text in its place shows.
  {
    pass: (known) => (known.secrets.length > 0 ? comparison(known, 'long') : undefined),
    learn: learnProbe,
    learnFailure: (probeError) => ({ probeError }),
  },
  // A chart's schema may have refused that text for its length.
  {
    pass: (known) => (known.probeError ? comparison(known, 'short') : undefined),
    learn: learnProbe,
    learnFailure: (error, { output, secrets }) => {
      throw probeFailure(output, secrets, error);
    },
  },
  // A value that reaches no field as text may have been made a number, which any word makes 0.
  {
    pass: (known) => (hasLostSource(known.output, original.secretInputs) ? comparison(known, 'digits') : undefined),
    learn(probed, { output, secrets, probe = { checksums: new Map(), suspects: [] } }) {
      const suspects = compareWithProbe(output, probed, secrets).suspects.filter(hasNoPlaceholder);
      return { probe: { ...probe, suspects: [...probe.suspects, ...suspects] } };
    },
    learnFailure: () => ({}),
  },
  // What has changed with that text may only be random, which the same input once more shows.
  {
    pass: (known) => (known.probe?.suspects.length ? comparison(known) : undefined),
    learn: (again, { probe, secrets }) => (assertOnlyRandom(probe?.suspects ?? [], again, secrets), {}),
  },
];

function hasLostSource({ resources, files }: AppOutput, { notes }: SecretInputs): boolean {
  const used = [...resources, ...files].flatMap(({ placeholders = [] }) => placeholders);
  return [...notes.sources.values()].some(({ id }) => isSupplied(id) && !used.includes(id));
}

const inputsOfApp = ({ profile }: RenderContext) => new SecretInputs(profile.secrets?.supplied !== undefined);

/** An app's output, with all that it leaves for the deploy to fill in. */
export async function renderApp(context: RenderContext): Promise<AppOutput> {
  const secretInputs = inputsOfApp(context);
  const original: Pass = { secretInputs, charts: new Map() };
  const first = await renderOnce(original, context);
  let known: Known = { output: first, secrets: [] };
  for (const { pass: passFor, learn, learnFailure } of reasons(original)) {
    known.secrets = [...secretInputs.notes.seen.keys()];
    const pass = passFor(known);
    if (!pass) continue;
    const learnt = await renderOnce(pass, pass.isComparison ? quietly(context) : context).then(
      (output) => learn(output, known),
      (error: unknown) => {
        if (!learnFailure || context.signal.aborted) throw error;
        return learnFailure(error, known);
      },
    );
    known = { ...known, ...learnt };
  }
  const { output, probe, probeError } = known;
  const renderWith: RenderWith = (probes, phase) => {
    const pass = {
      ...original,
      secretInputs: secretInputs.probing(probes),
      ownApis: output.ownApis,
      isComparison: true,
    };
    return renderProbes(pass, phase, quietly(context)).catch((error: unknown) => {
      // Only a template's own failure says something about the probe.
      if (context.signal.aborted || !(error instanceof WaybillError) || error.kind !== 'input') throw error;
      return undefined;
    });
  };
  await learnEncodings(output, secretInputs, renderWith, probeError !== undefined);
  listDeferredChecksums(output.resources, probe?.checksums);
  // The app installs these itself, so the cluster's word on them does not count.
  const ownApis = apisOfResources(first);
  return { ...output, answers: output.answers.filter(({ api }) => !ownApis.includes(api)) };
}

/** The objects of some of a chart's templates, from one run of a first install. */
export async function renderTemplates(
  context: RenderContext,
  onlyTemplates: string[],
  ownApis?: string[],
): Promise<Resource[]> {
  const pass = { secretInputs: inputsOfApp(context), ownApis, onlyTemplates, isComparison: true };
  return (await renderOnce(pass, quietly(context))).resources;
}
