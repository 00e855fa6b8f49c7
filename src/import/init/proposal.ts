import { stringify } from 'yaml';
import type { KubeObject } from '../../kube/object.js';
import type { JsonObject } from '../../system/json.js';
import { printable } from '../../system/words.js';

const SCHEMA = 'https://raw.githubusercontent.com/org/waybill/v1/schema/waybill.schema.json';

/** Renders the fields of a config without writing it. The result is its objects, or why it does not render. */
export type Trial = (fields: JsonObject) => Promise<{ objects: KubeObject[]; fault?: string }>;

/** A `waybill.yaml` that is yet to be written. */
export interface Proposal {
  /** Its `namespace`, `apps` and `profiles`. */
  fields: JsonObject;
  /** Apps that it has only as comments. */
  leftOut: { name: string; path: string; app: JsonObject; reason: string }[];
  guesses: string[];
  /** The images that its sources say they build. */
  built: string[];
}

export const configOf = (name: string, fields: JsonObject): JsonObject => ({
  apiVersion: 'waybill/v1',
  kind: 'Config',
  name,
  ...fields,
});

export const asComment = (text: string) => `${printable(text).trimEnd().replace(/^/gm, '# ').replace(/ +$/gm, '')}\n`;

/** The config is read as Kubernetes reads YAML, where a bare "on" is no text. */
const asYaml = (value: JsonObject) => stringify(value, { version: '1.1', aliasDuplicateObjects: false, lineWidth: 0 });

export function configText(name: string, { fields, leftOut, guesses }: Proposal): string {
  const list = guesses.map((guess) => `- ${guess}`).join('\n');
  return [
    `# yaml-language-server: $schema=${SCHEMA}\n${asYaml(configOf(name, fields))}`,
    ...(guesses.length > 0 ? [asComment(`Guesses of "waybill init" to check:\n${list}`)] : []),
    ...leftOut.map((each) =>
      asComment(
        `${each.path} is left out. ${each.reason}\nTo use it, put this under "apps":\n${asYaml({ [each.name]: each.app })}`,
      ),
    ),
  ].join('\n');
}
