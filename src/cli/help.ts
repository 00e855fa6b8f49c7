import { OPTIONS, type OptionName } from '../commands/options.js';
import { COMMAND_NAMES, COMMANDS, optionsOf, type Command } from '../commands/table.js';

const WIDTH = 100;

function columns(rows: [string, string][]): string {
  const margin = Math.max(...rows.map(([term]) => term.length)) + 4;
  const wrap = (text: string) =>
    text.replace(new RegExp(`(.{1,${WIDTH - margin}})(?: |$)`, 'g'), `$1\n${' '.repeat(margin)}`);
  return rows.map(([term, text]) => `  ${term}`.padEnd(margin) + wrap(text.replaceAll('`', '')).trimEnd()).join('\n');
}

export function generalHelp(): string {
  return `Waybill: render once, deploy exactly that.

Usage: waybill COMMAND [options]

${columns(COMMAND_NAMES.map((name) => [name, COMMANDS[name].about]))}

"waybill COMMAND --help" lists a command's options, and "waybill --version" prints the version.
Exit codes: 0 done, 1 failed, 2 bad usage or input, 3 changes found, 4 bundle refused.
`;
}

export function usageOf(name: string, { argument, required }: Command): string {
  const placeholder = argument && OPTIONS[argument].value;
  const shown = argument && (required.includes(argument) ? ` ${placeholder ?? ''}` : ` [${placeholder ?? ''}]`);
  return `waybill ${name}${shown ?? ''}`;
}

export function commandHelp(name: string, command: Command): string {
  const row = (option: OptionName): [string, string] => {
    const { value = '', about, repeats, variable } = OPTIONS[option];
    const term = option === command.argument ? value : `--${option} ${value}${repeats ? '…' : ''}`.trim();
    return [term, variable ? `${about} Also read from ${variable}.` : about];
  };
  const rows = optionsOf(command).map(row);
  return `${command.about.replaceAll('`', '')}

Usage: ${usageOf(name, command)} [options]

${columns([...rows, ['--json', 'Prints the result as one JSON document.']])}

Example: ${command.example}
`;
}
