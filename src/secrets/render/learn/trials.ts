// Renders an app with probes in the place of markers, and finds what has become of each probe.
import { isAscii } from 'node:buffer';
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { Phase } from '../../../bundle/waybill.js';
import { cached, groupBy, unique } from '../../../system/collections.js';
import { badInput } from '../../../system/errors.js';
import { inField, type Holder } from '../../slots.js';
import { fromBase64 } from '../../text/base64.js';
import { holesIn, isFixed, type Part } from '../../text/parts.js';
import type { Escaping } from '../../text/schema.js';
import type { MarkedField } from '../markers.js';
import type { ResourcesAndFiles } from '../taint.js';
import { REMEDY_FOR_CHANGES } from '../variants.js';

/** One place at which a template has put a value, with what is known so far of what it does to it. */
export interface Use {
  marker: string;
  escaping: Required<Pick<Escaping, 'start' | 'end' | 'refuses' | 'replace'>> & Escaping;
}

export interface ProbedField extends MarkedField {
  holder: Holder;
  phase: Phase;
  /** One for each marker in it. */
  uses: Use[];
  textIn: (output: ResourcesAndFiles) => string | undefined;
}

/** The ways in which the text from a position on can begin with a probe: each as its length and what that shows. */
export type ProbeReader<T> = (use: Use, probe: string, text: string) => [length: number, shows: T][];

/** The one way for a `ProbeReader` that knows what the text has to begin with. */
export function expecting<T>(text: string, expected: string | undefined, shows: T): [number, T][] {
  return expected !== undefined && text.startsWith(expected) ? [[expected.length, shows]] : [];
}

export interface FieldOutcome<T> {
  field: ProbedField;
  /** What each probed use shows. Undefined if the render has failed, or the field has changed elsewhere too. */
  shown?: [Use, T][];
  hasRenderFailed: boolean;
}

export type RenderWith = (probes: Map<string, string>, phase: Phase) => Promise<ResourcesAndFiles | undefined>;

const limit = pLimit(availableParallelism() + 1);

export class Trials {
  /** The uses to learn about. */
  readonly uses: Use[];
  readonly markers: string[];

  constructor(
    private readonly fields: ProbedField[],
    isWanted: (use: Use) => boolean,
    private readonly render: RenderWith,
  ) {
    this.uses = fields.flatMap(({ uses }) => uses.filter(isWanted));
    this.markers = unique(this.uses.map(({ marker }) => marker));
  }

  usesOf(marker: string): Use[] {
    return this.uses.filter((use) => use.marker === marker);
  }

  /** The outcome for each field that has one of the probed markers. */
  private async run<T>(probes: Map<string, string>, read: ProbeReader<T>): Promise<FieldOutcome<T>[]> {
    const outputs = new Map<Phase, ReturnType<RenderWith>>();
    const outcomes = this.fields
      .filter(({ uses }) => uses.some(({ marker }) => probes.has(marker)))
      .map(async (field) => {
        const output = await cached(outputs, field.phase, () => limit(() => this.render(probes, field.phase)));
        const text = output && field.textIn(output);
        const find = () => (text === undefined ? undefined : match(field.parts, text, field.uses, probes, read));
        return { field, shown: inField(field.holder, field.path, find), hasRenderFailed: !output };
      });
    return Promise.all(outcomes);
  }

  /**
   * Tries some questions in one render, and in halves where that fails. It returns each with its outcomes, which only
   * fail for a question that has been tried alone.
   */
  async bisect<Question extends { marker: string }, T>(
    questions: Question[],
    probeOf: (marker: string, questions: Question[]) => string,
    read: ProbeReader<T>,
  ): Promise<{ questions: Question[]; outcomes: FieldOutcome<T>[] }[]> {
    if (questions.length === 0) return [];
    const byMarker = [...groupBy(questions, ({ marker }) => marker)];
    const outcomes = await this.run(new Map(byMarker.map(([marker, own]) => [marker, probeOf(marker, own)])), read);
    if (questions.length === 1 || outcomes.every(({ shown }) => shown)) return [{ questions, outcomes }];
    const middle = Math.ceil(questions.length / 2);
    const halves = [questions.slice(0, middle), questions.slice(middle)];
    return (await Promise.all(halves.map((half) => this.bisect(half, probeOf, read)))).flat();
  }
}

function match<T>(
  [part, ...rest]: Part[],
  text: string,
  uses: Use[],
  probes: Map<string, string>,
  read: ProbeReader<T>,
): [Use, T][] | undefined {
  if (part === undefined) return text === '' ? [] : undefined;
  const laterUses = uses.slice(holesIn([part]).length);
  const after = (length: number, shown: [Use, T][] | undefined) => {
    const later = shown && match(rest, text.slice(length), laterUses, probes, read);
    return later && [...shown, ...later];
  };
  const fixed = (expected: string) => (text.startsWith(expected) ? after(expected.length, []) : undefined);
  if (isFixed(part)) return fixed(part);
  if ('encoding' in part) {
    const [run = '', next] = /^([A-Za-z0-9+/]*={0,2})([%_-]?)/.exec(text)?.slice(1) ?? [];
    const decoded = fromBase64(run);
    const isCutShort = decoded === undefined || (next !== '' && !(isFixed(rest[0]) && rest[0].startsWith(next ?? '')));
    // JavaScript's `btoa` takes other characters for Latin-1, which only rules those out.
    if (isCutShort && [...probes.values()].every((probe) => isAscii(Buffer.from(probe))))
      throw badInput(`The template changes its base64. ${REMEDY_FOR_CHANGES}`);
    if (decoded === undefined) return undefined;
    return after(run.length, match(part.parts, decoded, uses, probes, read));
  }
  const [use] = uses;
  const probe = use && probes.get(use.marker);
  if (!use || probe === undefined) return fixed(use?.marker ?? '');
  for (const [length, shows] of read(use, probe, text)) {
    const shown = after(length, [[use, shows]]);
    if (shown) return shown;
  }
  return undefined;
}

/** The uses of a marker in the fields that have not come out as expected. */
export const failedUses = <T>(outcomes: FieldOutcome<T>[], marker: string) =>
  outcomes.flatMap(({ field, shown }) => (shown ? [] : field.uses.filter((use) => use.marker === marker)));

export const shownIn = <T>(outcomes: FieldOutcome<T>[]) => outcomes.flatMap(({ shown = [] }) => shown);
