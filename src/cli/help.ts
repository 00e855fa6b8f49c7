import { OPTION_GROUPS, OPTIONS, type OptionName } from '../commands/options.js';
import { COMMAND_NAMES, COMMANDS, flagsOf, type CommandName, type Command } from '../commands/table.js';
import { MANUAL } from '../system/words.js';
import { CLI_FLAGS, COMMAND_GROUPS, COMPLETION, USAGE } from './usage.js';

const WIDTH = 100;

type Row = [term: string, text: string];
type Section = [heading: string, rows: Row[]];

export const withoutMarkup = (text: string) => text.replaceAll('`', '');

/** Headed lists whose texts all start in one column. Empty ones are left out. */
function sections(all: Section[]): string {
  const margin = Math.max(...all.flatMap(([, rows]) => rows.map(([term]) => term.length))) + 4;
  const wrap = (text: string) =>
    text.replace(new RegExp(`(.{1,${WIDTH - margin}})(?: |$)`, 'g'), `$1\n${' '.repeat(margin)}`);
  const line = ([term, text]: Row) => `  ${term}`.padEnd(margin) + wrap(withoutMarkup(text)).trimEnd();
  return all
    .filter(([, rows]) => rows.length > 0)
    .map(([heading, rows]) => [`${heading}:`, ...rows.map(line)].join('\n'))
    .join('\n\n');
}

function examples(list: { purpose: string; line: string }[]): string {
  return `Examples:\n${list.map(({ purpose, line }) => `  # ${purpose}\n  ${line}`).join('\n')}`;
}

export function generalHelp(): string {
  const commands = [
    ...COMMAND_NAMES.map((name) => ({ name, about: COMMANDS[name].about, group: USAGE[name].group })),
    { name: 'completion', ...COMPLETION },
  ];
  const rowsOf = (heading: string) =>
    commands.filter(({ group }) => group === heading).map(({ name, about }): Row => [name, about]);
  return `Waybill renders Kubernetes sources into a bundle, and deploys exactly that bundle.

Usage: waybill COMMAND [options]

${sections(COMMAND_GROUPS.map((heading) => [heading, rowsOf(heading)]))}

"waybill COMMAND --help" shows examples and options, and "waybill --version" the version.
Exit codes: 0 done, 1 failed, 2 bad usage or input, 3 changes found, 4 refused.
Tutorial: ${MANUAL}/tutorial.md
`;
}

export function usageOf(name: string, { argument, required }: Command): string {
  const placeholder = (option: OptionName) => OPTIONS[option].value ?? '';
  const optional = argument && !required.includes(argument) ? [`[${placeholder(argument)}]`] : [];
  const needed = required.map((option) =>
    option === argument ? placeholder(option) : `--${option} ${placeholder(option)}`,
  );
  return ['waybill', name, ...optional, ...needed].join(' ');
}

export const meaningOf = (name: CommandName, option: OptionName) =>
  USAGE[name].meanings?.[option] ?? OPTIONS[option].about;

/** With no more options than this beside the common ones, the help always has all. */
const FEW_OTHERS = 3;

export function commandHelp(name: CommandName, all = false): string {
  const command: Command = COMMANDS[name];
  const { common } = USAGE[name];
  const row = (option: OptionName): Row => {
    const { value = '', repeats, variable, short } = OPTIONS[option];
    const flag = `${short ? `-${short}, ` : ''}--${option} ${value}${repeats ? '…' : ''}`.trim();
    const term = option === command.argument ? value : flag;
    return [term, meaningOf(name, option) + (variable ? ` Also read from ${variable}.` : '')];
  };
  const others = flagsOf(command).filter((option) => !common.includes(option));
  const groups = Object.entries(OPTION_GROUPS).map(([heading, group]): Section => {
    const rows = (Object.keys(group) as OptionName[]).filter((option) => others.includes(option)).map(row);
    return [heading, group === OPTION_GROUPS.Output ? [...rows, ['--json', CLI_FLAGS.json]] : rows];
  });
  const argument = command.argument ? [row(command.argument)] : [];
  const isWhole = all || others.length <= FEW_OTHERS;
  const listed: Section[] = isWhole
    ? [['Common options', common.map(row)], ...groups]
    : [['Common options', [...common.map(row), ['--json', CLI_FLAGS.json]]]];
  const more = isWhole ? '' : `\n"waybill ${name} --help --all" shows ${others.length} more options.\n`;
  return `${withoutMarkup(command.about)}

Usage: ${usageOf(name, command)} [options]

${examples(USAGE[name].examples)}

${sections([['Argument', argument], ...listed])}
${more}`;
}

export function completionHelp(): string {
  return `${COMPLETION.about}

Usage: waybill completion bash|zsh|fish

${examples(COMPLETION.examples)}
`;
}
