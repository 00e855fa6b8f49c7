// What a render needs to know about a cluster, and how that is saved.
import { unique } from '../../system/collections.js';
import { at, byText, canonicalJson, objectsAt, stringAt, type JsonObject } from '../../system/json.js';
import type { Schema } from '../openapi.js';

export interface KindFacts {
  /** Its plural, as URLs and policies name it. */
  resource: string;
  namespaced: boolean;
  /** A built-in kind refers to one of the `types`. A kind of an aggregated API has none. */
  schema?: Schema;
}

export interface Facts {
  version: string;
  /** As a chart sees them: each `group/version`, and each `group/version/Kind`. */
  apis: string[];
  /** The API groups whose objects a webhook may complete before they are validated. `*` stands for all. */
  mutatedGroups: string[];
  /** By `group/version/Kind`. */
  kinds: Record<string, KindFacts>;
  types: Record<string, Schema>;
}

export const FACTS_HEADER = { apiVersion: 'waybill/v1', kind: 'Facts' } as const;

export const apiOfKind = ({ apiVersion, kind }: { apiVersion: string; kind: string }) => `${apiVersion}/${kind}`;

/** The parts of `group/version` or `group/version/Kind`. */
export function splitApi(api: string): { apiVersion: string; kind?: string } {
  const [, apiVersion = api, kind] = /^(.*)\/([A-Z]\w*)$/.exec(api) ?? [];
  return { apiVersion, kind };
}

/** 34 for `v1.34.3`. */
export const minorOf = (version: string) => parseInt(version.split('.')[1] ?? '');

export function groupsMutatedBy(configurations: JsonObject[]): string[] {
  const rules = configurations
    .flatMap((each) => objectsAt(each, 'webhooks'))
    .flatMap((each) => objectsAt(each, 'rules'));
  return unique(rules.flatMap((rule) => [at(rule, 'apiGroups')].flat().flatMap((each) => stringAt(each) ?? []))).sort();
}

/** JSON in a fixed order with one entry to a line, so that a diff shows what has changed in the cluster. */
export function formatFacts({ version, apis, mutatedGroups, kinds, types }: Facts): string {
  const lines = (entries: string[]) => entries.map((entry) => `\n    ${entry}`).join(',');
  const list = (items: string[]) => `[${lines(items.toSorted(byText).map((item) => JSON.stringify(item)))}\n  ]`;
  const map = (record: Record<string, unknown>) => {
    const keys = Object.keys(record).sort(byText);
    return `{${lines(keys.map((key) => `${JSON.stringify(key)}: ${canonicalJson(record[key])}`))}\n  }`;
  };
  const fields = [
    ...Object.entries({ ...FACTS_HEADER, version }).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`),
    `"apis": ${list(apis)}`,
    `"mutatedGroups": ${JSON.stringify(mutatedGroups)}`,
    `"kinds": ${map(kinds)}`,
    `"types": ${map(types)}`,
  ];
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}
