// What can make two runs of a chart differ, as far as its text shows. A false alarm only costs a run of Helm.
import type { Templates } from './template-sources.js';

export interface Variability {
  /** It may call a function whose result is new each time. */
  isRandom: boolean;
  /** It may tell an install from an upgrade. */
  testsPhase: boolean;
}

/** Sprig's functions for random values, keys and salted hashes. */
const RANDOM = /\b(rand[A-Z]\w*|uuidv4|gen(CA|PrivateKey|(Self)?SignedCert)\w*|bcrypt|htpasswd|encryptAES)\b/;
/** Those that read the clock, or list a map in Go's random order. */
const CLOCK_OR_ORDER =
  /(?<![\w.$/-])(now|ago|date(InZone|_in_zone)?|htmlDate(InZone)?|durationRound|shuffle|keys|values)(?![\w./-])/;
/** `.Release` is also handed on whole. */
const PHASE = /\bIs(Install|Upgrade)\b|[."`]Release\b(?!\.(Name|Namespace|Service|Revision)\b)/;

const COMMENT = /\{\{-? *\/\*[^]*?\*\/ *-?\}\}/g;
/** A string in an action may hold braces. */
const ACTION = /\{\{(?:"(?:[^"\\\n]|\\.)*"|`[^`]*`|'\\?.'|[^}]|\}(?!\}))*/g;
const STRING = /"(?:[^"\\\n]|\\.)*"|`[^`]*`/g;
/** A string that is a template itself, or a key for `index`. */
const NAMES_CODE = /\{\{|^.(Release|IsInstall|IsUpgrade).$/;

/** `others` are the chart's other files and the values, any of which `tpl` can make a template of. */
export function variabilityOf(templates: Templates, others: string[]): Variability {
  const own = [...templates.values()].map(({ text }) => text.replace(COMMENT, ''));
  const withoutStrings = (action: string) => action.replace(STRING, (text) => (NAMES_CODE.test(text) ? text : '""'));
  const actions = [
    ...own.flatMap((text) => text.match(ACTION) ?? []).map(withoutStrings),
    // Their quotes may be escaped for YAML or JSON, so their strings cannot be told from code.
    ...others.flatMap((text) => text.match(/\{\{[^]*?\}\}/g) ?? []),
  ];
  const code = actions.join('\n');
  return { isRandom: RANDOM.test(code) || CLOCK_OR_ORDER.test(code), testsPhase: PHASE.test(code) };
}
