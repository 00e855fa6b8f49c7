// An ApplicationSet's two kinds of template: `{{name}}`, and Go's.
import path from 'node:path';
import { helmWithoutCluster } from '../../render/helm/program.js';
import { unique } from '../../system/collections.js';
import type { Context } from '../../system/context.js';
import { badInput, messageOf, type Place } from '../../system/errors.js';
import { writeTree } from '../../system/files.js';
import { isObject, parseJson, stringAt, toJson, type Json, type JsonObject } from '../../system/json.js';
import { withTempFolder } from '../../system/temp.js';
import { findTool } from '../../system/tools.js';
import { Importer } from '../gitops/importer.js';

/** Fills each value's texts and keys from its parameters. */
export type Fill = (jobs: { value: Json; parameters: JsonObject }[]) => Promise<Json[]>;

/** Changes each key and each string that has a template. */
function mapTemplates(value: Json, change: (text: string) => string): Json {
  if (typeof value === 'string') return value.includes('{{') ? change(value) : value;
  if (Array.isArray(value)) return value.map((item) => mapTemplates(item, change));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [
      mapTemplates(key, change) as string,
      mapTemplates(each ?? null, change),
    ]),
  );
}

/** A name that is no parameter stays as it is. */
export const fillPlain: Fill = (jobs) =>
  Promise.resolve(
    jobs.map(({ value, parameters }) =>
      mapTemplates(value, (text) =>
        text.replace(/\{\{(.*?)\}\}/gs, (tag, name: string) => stringAt(parameters, name.trim()) ?? tag),
      ),
    ),
  );

/** Argo CD's `normalize`. */
export const normalized = (name: string) =>
  name
    .toLowerCase()
    .replace(/[^-a-z0-9.]/gu, '-')
    .slice(0, 253)
    .replace(/^[-.]+|[-.]+$/g, '');

const ACTION = /\{\{(-\s)?((?:"(?:\\.|[^"\\])*"|`[^`]*`|\/\*[^]*?\*\/|[^"`])*?)(\s-)?\}\}/g;
const PRINTS_NOTHING = /^\s*((if|else|end|range|with|define|template|block|break|continue)\b|\$\w*\s*:?=)/;

/** A template as Helm can run it. Helm lacks two of Argo CD's functions, and deals with a missing key in its own way. */
function forHelm(text: string, isStrict: boolean): string {
  const rewritten = (code: string) =>
    code
      .replace(/(?<![.$\w])normalize\b/g, 'include "normalize"')
      .replace(
        /(?<![.$\w])slugify\b(?: +(\d+))?(?: +(true|false))?/g,
        (_, most = '50', whole = 'true') => `include "slugify ${most as string} ${whole as string}"`,
      )
      // Helm fails on .a.b if there is no a, and not on (.a).b.
      .replace(/(?<![\w)])(\$\w*)?(\.[A-Za-z_]\w*){2,}/g, (chain) =>
        isStrict
          ? chain
          : chain.split(/(?=\.)/).reduce((holder, field) => (holder.includes('.') ? `(${holder})` : holder) + field),
      );
  return text.replace(ACTION, (action, left = '', code: string, right = '') => {
    if (code.trimStart().startsWith('/*')) return action;
    const parts = code.split(/("(?:\\.|[^"\\])*"|`[^`]*`)/).map((part, index) => (index % 2 ? part : rewritten(part)));
    const checked = PRINTS_NOTHING.test(code) ? '' : ` | list ${JSON.stringify(code.trim())} | include "print"`;
    return `{{${left as string}${parts.join('')}${checked}${right as string}}}`;
  });
}

const FUNCTIONS = `
{{- define "print" }}{{ if kindIs "invalid" (last .) }}{{ fail (print "No parameter has a value for " (first .)) }}{{ end }}{{ last . }}{{ end }}
{{- define "normalize" }}{{ regexReplaceAll "[^-a-z0-9.]" (lower .) "-" | trunc 253 | trimAll "-." }}{{ end }}
{{- define "slug" }}
  {{- $slug := regexReplaceAll "[-.]+" (include "normalize" .text) "-" }}
  {{- if and .whole (gt (len $slug) .most) }}{{ $slug = regexReplaceAll "-[^-]*$" (trunc (int (add1 .most)) $slug) "" }}{{ end }}
  {{- trunc .most $slug }}
{{- end }}`;

const RESULTS = `
{{- $results := list }}
{{- range (.Files.Get "jobs.json" | fromJson).jobs }}{{ $results = append $results (tpl .text .parameters) }}{{ end }}
results: {{ toJson $results | b64enc }}
`;

/** Helm evaluates them, with `tpl`. A text that only prints some parameters needs no Helm. */
export function goTemplates(options: string[], place: Place, importer: Importer): Fill {
  const isStrict = options.includes('missingkey=error');
  return async (jobs) => {
    const open: { text: string; parameters: JsonObject }[] = [];
    const fillAll = (otherwise: (text: string, parameters: JsonObject) => string) =>
      jobs.map(({ value, parameters }) =>
        mapTemplates(value, (text) => onlyPrinting(text, parameters) ?? otherwise(text, parameters)),
      );
    const filled = fillAll((text, parameters) => (open.push({ text: forHelm(text, isStrict), parameters }), text));
    if (open.length === 0) return filled;
    const results = await importer.limit(() => evaluate(open, place, importer.context));
    return fillAll(() => results.shift() ?? '');
  };
}

function onlyPrinting(text: string, parameters: JsonObject): string | undefined {
  const parts = text.split(/\{\{\s*((?:\.[A-Za-z_]\w*)+)\s*\}\}/).map((part, index) => {
    if (index % 2) return stringAt(parameters, ...part.split('.').slice(1));
    return part.includes('{{') ? undefined : part;
  });
  return parts.includes(undefined) ? undefined : parts.join('');
}

async function evaluate(jobs: { text: string }[], place: Place, context: Context): Promise<string[]> {
  const { path: program } = await findTool('helm', { neededBy: "An ApplicationSet's Go template", place }, context);
  const slugifiers = unique(jobs.flatMap(({ text }) => text.match(/slugify \d+ \w+/g) ?? [])).map((name) => {
    const [, most = '', whole = ''] = name.split(' ');
    return `{{- define "${name}" }}{{ include "slug" (dict "text" . "most" ${most} "whole" ${whole}) }}{{ end }}`;
  });
  return withTempFolder(context.tmp, async (folder) => {
    writeTree(path.join(folder, 'chart'), [
      ['Chart.yaml', 'apiVersion: v2\nname: templates\nversion: 1.0.0\n'],
      ['jobs.json', toJson({ jobs })],
      ['templates/results.yaml', FUNCTIONS + slugifiers.join('') + RESULTS],
    ]);
    const helm = helmWithoutCluster(program, folder, context);
    const printed = await helm('helm', ['template', path.join(folder, 'chart')]).catch((error: unknown) => {
      context.signal.throwIfAborted();
      const said = messageOf(error);
      const reason =
        /No parameter has a value for .*/.exec(said.slice(said.lastIndexOf('No parameter')))?.[0] ??
        said
          .split('\n')
          .at(-1)
          ?.split(/gotpl:\d+(?::\d+)?: /)
          .at(-1);
      throw badInput(`A Go template of this ApplicationSet fails: ${reason?.trim() ?? ''}.`, place, error);
    });
    return parseJson(Buffer.from(/^results: (.*)/m.exec(printed)?.[1] ?? '', 'base64')) as string[];
  });
}
