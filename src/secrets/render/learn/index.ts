// Gives each file of an app's output the encodings that make a deploy write a value as its template would have.
//
// They are learnt from renders in which the value is a probe. What those do not explain is listed as refused, so that
// a deploy never guesses.
import { withStringData } from '../../../kube/secrets.js';
import type { Searched } from '../../../render/helm/template-sources.js';
import { counterparts, secretKeyAt } from '../../../render/helm/variance.js';
import type { Resource } from '../../../render/resource.js';
import type { AppOutput, OutputFile } from '../../../render/run-steps.js';
import { unique } from '../../../system/collections.js';
import { stringAt } from '../../../system/json.js';
import { isSupplied } from '../../syntax.js';
import { isHole } from '../../text/parts.js';
import type { Encoding, Escaping, FieldEncodings } from '../../text/schema.js';
import { holderOf, type SecretInputs } from '../inputs.js';
import type { MarkedField } from '../markers.js';
import { learnCharacters } from './characters.js';
import { learnEnds } from './ends.js';
import { findScalars, learnLayouts } from './scalars.js';
import { expecting, Trials, type ProbedField, type ProbeReader, type RenderWith, type Use } from './trials.js';

type Item = Resource | OutputFile;

/** Changes `output`. `isShort` says that the templates take no long value. */
export async function learnEncodings(
  output: AppOutput,
  inputs: SecretInputs,
  render: RenderWith,
  isShort: boolean,
): Promise<void> {
  const items: Item[] = [...output.resources, ...output.files];
  const fields = new Map(items.map((item) => [item, fieldsOf(item, output)]));
  const all = [...fields.values()].flat();
  const { sources, drawn, searched } = inputs.notes;
  // A chart gets a generated password through `lookup`, in another kind of run than a supplied secret.
  const learnt = [true, false].map(async (supplied) => {
    const isWanted = ({ marker }: Use) => {
      const id = sources.get(marker)?.id ?? '';
      return supplied ? isSupplied(id) : drawn.get(id)?.isLookedUp === true;
    };
    const unsteady = await unsteadyFields(new Trials(all, isWanted, render));
    const trials = new Trials(
      all.filter((field) => !unsteady.includes(field)),
      isWanted,
      render,
    );
    await learnEscaping(trials, searched, isShort && supplied);
    return trials.uses;
  });
  const understood = new Set((await Promise.all(learnt)).flat());
  for (const [item, own] of fields) {
    item.encodings &&= [...item.encodings, ...own.map((field) => encodingsOf(field, understood))];
    delete item.marked;
  }
}

async function learnEscaping(trials: Trials, searched: Searched[], isShort: boolean): Promise<void> {
  const needQuotes = await findScalars(trials);
  if (!isShort) await learnLayouts(trials);
  await learnCharacters(trials, searched, isShort);
  await learnEnds(trials, searched);
  // A template that takes no `@` at all, or escapes it, has not failed for want of quotes.
  for (const { escaping } of needQuotes)
    if (!escaping.refuses.includes('@') && !escaping.replace['@']) escaping.unquoted = true;
}

/** The fields that have something random in them too, or that the probes do not reach. */
async function unsteadyFields(trials: Trials): Promise<ProbedField[]> {
  const questions = trials.markers.map((marker) => ({ marker }));
  const read: ProbeReader<true> = (_, probe, text) => expecting(text, probe, true);
  const answers = await trials.bisect(questions, (marker) => `${marker.slice(0, -1)}L`, read);
  return answers.flatMap(({ outcomes }) => outcomes.flatMap(({ field, shown }) => (shown ? [] : field)));
}

function fieldsOf(item: Item, output: AppOutput): ProbedField[] {
  const resource = 'object' in item ? item : undefined;
  // A generated key keeps its live value, so no template is in between.
  const isOwnKey = ({ path, parts }: MarkedField) =>
    parts.length === 1 && isHole(parts[0]) && resource?.generated?.includes(secretKeyAt(resource, path) ?? '');
  return (item.marked ?? [])
    .filter((field) => !isOwnKey(field))
    .map((field) => {
      const hasGenerated = field.sources.some(({ id, marker }) => marker && !isSupplied(id));
      return {
        ...field,
        holder: resource ? holderOf(resource) : { name: `App "${output.app.name}"` },
        // Some charts look a password up only at an upgrade.
        phase: item.when ?? (hasGenerated ? 'upgrade' : 'install'),
        uses: field.sources.flatMap(({ marker }) =>
          marker ? { marker, escaping: { type: 'rendered', start: {}, end: {}, refuses: [], replace: {} } } : [],
        ),
        textIn({ resources, files }) {
          if (!resource) return files.find(({ path }) => path === field.path[0])?.content.toString();
          const inPhase = output.resources.filter(({ when }) => !when || when === this.phase);
          const other = counterparts({ resources: inPhase }, { resources })(resource);
          return other && stringAt(withStringData(other.object), ...field.path);
        },
      };
    });
}

function encodingsOf({ path, sources, uses }: ProbedField, understood: Set<Use>): FieldEncodings {
  const marked = sources.filter(({ marker }) => marker);
  const placeholders = sources.map((source): Encoding[] => {
    const use = uses[marked.indexOf(source)];
    if (!use) return source.encodings;
    if (understood.has(use)) return [...source.encodings, ...compact(use.escaping)];
    return source.raw ? source.encodings : [...source.encodings, { type: 'harmless', allows: '=' }];
  });
  return { path, placeholders };
}

/** Without what is empty, and in an order that does not depend on which render was done first. */
function compact(escaping: Use['escaping']): Escaping[] {
  const refused = unique(escaping.refuses).sort();
  const refuses = refused.filter((text) => !refused.some((other) => other !== text && text.includes(other)));
  const isEmpty = (value: unknown) =>
    value === undefined || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);
  const entries = Object.entries({ ...escaping, refuses }).filter(([, value]) => !isEmpty(value));
  return entries.length > 1 ? [Object.fromEntries(entries) as Escaping] : [];
}
