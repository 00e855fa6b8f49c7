// Helm can only add to its own list of APIs, which has many that no cluster serves any more. So a template of ours runs
// before all others, and replaces `.Capabilities` by a map in which only the added ones remain.
import { splitApi } from '../../kube/facts/format.js';
import { isBuiltIn } from '../../kube/kinds.js';
import { groupOf } from '../../kube/object.js';
import { unique } from '../../system/collections.js';
import type { Templates } from './template-sources.js';

const API = /(?<![\w./-])[a-z][a-z0-9.-]*\/v\d+(?:(?:alpha|beta)\d+)?(?:\/[A-Z]\w*)?(?![\w.-])/g;
const PLAIN_QUESTION = /\.APIVersions\.Has\s+["`]([\w./-]+)["`]/g;
const OBJECT_HEAD = /^apiVersion: *["']?([\w./-]+)["']? *\r?\nkind: *["']?(\w+)/gm;

const askedIn = (code: string) => [...code.matchAll(PLAIN_QUESTION)].map(([, api = '']) => api);

/** The APIs that a chart's templates ask about by name. */
export const plainQuestionsOf = (templates: Templates) => [...templates.values()].flatMap(({ code }) => askedIn(code));

/** Undefined if the chart never asks. `values` is the text of its own values and of those that it is given. */
export function questionsOf(templates: Templates, values: string): string[] | undefined {
  const all = [...templates.values()];
  // Values may be templates too.
  const code = [...all.map((each) => each.code), ...(values.match(/\{\{.*?\}\}/g) ?? [])].join('\n');
  if (!/\bAPIVersions\b/.test(code)) return undefined;
  const plain = askedIn(code);
  if (!/\bAPIVersions\b/.test(code.replace(PLAIN_QUESTION, ''))) return unique(plain).sort();

  // It asks through a helper or a variable, so every API that it names counts.
  const heads = all.flatMap(({ text }) => [...text.matchAll(OBJECT_HEAD)]);
  const rendered = heads.flatMap(([, apiVersion = '', kind = '']) =>
    isBuiltIn({ apiVersion }) ? [] : [apiVersion, `${apiVersion}/${kind}`],
  );
  const settings = values.replace(/^\s*#.*/gm, '');
  return unique([...plain, ...rendered, ...(code.match(API) ?? []), ...(settings.match(API) ?? [])]).sort();
}

/** Stands between Helm's list and ours. */
const MARKER = 'waybill/v1';

const NARROWING = `
{{- define "waybill.capabilities" -}}
  {{- $_ := set .scope "Capabilities" .capabilities -}}
  {{- range .scope.Subcharts }}{{ include "waybill.capabilities" (dict "scope" . "capabilities" $.capabilities) }}{{ end -}}
{{- end -}}
{{- $all := .Capabilities -}}
{{- $version := $all.KubeVersion -}}
{{- range $index, $api := $all.APIVersions -}}
  {{- if eq $api "${MARKER}" -}}
    {{- $fields := dict "Version" $version.Version "GitVersion" $version.GitVersion "String" $version.String "Major" $version.Major "Minor" $version.Minor -}}
    {{- $narrowed := dict "APIVersions" (slice $all.APIVersions (add1 $index)) "KubeVersion" $fields "HelmVersion" $all.HelmVersion -}}
    {{- include "waybill.capabilities" (dict "scope" $ "capabilities" $narrowed) -}}
  {{- end -}}
{{- end -}}
`;

/** The template to add, unless the chart would notice: a map prints otherwise than Helm's own version does. */
export function narrowingTemplate(templates: Templates): [path: string, text: string] | undefined {
  if (
    [...templates.values()].some(({ code }) =>
      /\{\{-?\s*\$?[\w.]*\.KubeVersion\s*-?\}\}|(print\w*|quote|toString)\b[^|}]*\.KubeVersion(?![.\w])|\.KubeVersion\s*\|/.test(
        code,
      ),
    )
  )
    return undefined;
  // Helm renders the deepest paths first.
  const depth = Math.max(...[...templates.keys()].map((name) => name.split('/').length));
  return [`templates/${'w/'.repeat(depth)}waybill-capabilities.yaml`, NARROWING];
}

/** Windows allows a command 32,767 characters. The same cut applies everywhere, so that the output is the same. */
const LONGEST_LIST = 24_000;

/** Of a list that is too long, the kinds of groups that the chart never names are left out. */
export function apiArguments(apis: string[], questions: string[]): string[] {
  const groupOfApi = (api: string) => groupOf(splitApi(api).apiVersion);
  const named = new Set(['', ...questions.map(groupOfApi)]);
  const fitting =
    apis.join().length <= LONGEST_LIST ? apis : apis.filter((api) => !splitApi(api).kind || named.has(groupOfApi(api)));
  return [`--api-versions=${[MARKER, ...fitting].join()}`];
}
