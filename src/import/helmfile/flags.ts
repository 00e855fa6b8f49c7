// Sorts the flags that helmfile gives to Helm into those of a chart's download, its render and its deploy.
import path from 'node:path';
import { flagNames, HELM_FLAGS, type OptionsOf } from '../../bundle/deployers.js';
import { unique, unlessEmpty } from '../../system/collections.js';
import { badInput } from '../../system/errors.js';
import { joinFlags } from '../../config/documents.js';
import type { Call } from './recorder.js';
import type { HelmfileRelease } from './state.js';
import { longest } from '../../system/time.js';

const TAKES_A_VALUE =
  /^(-[fn]|--(namespace|values|set(-\w+)?|version|api-versions|kube-version|kube-context|kubeconfig|keyring|timeout|history-max|post-renderer(-args)?|registry-config))$/;
const SHORT: Record<string, string> = { '-f': '--values', '-n': '--namespace' };

const FOR_DOWNLOAD = [
  '--version',
  '--devel',
  '--plain-http',
  '--insecure-skip-tls-verify',
  '--verify',
  '--keyring',
  '--registry-config',
];
const FOR_RENDER = ['--set-string', '--set-json', '--set-literal', '--set-file', '--skip-schema-validation'];
const FOR_DEPLOY = flagNames(HELM_FLAGS);
const AS_OPTIONS = ['--namespace', '--values', '--set', '--api-versions', '--kube-version', '--skip-crds'];
/** What Waybill does in any case, or with an option of the deploy. */
const IMPLIED = [
  '--kube-context',
  '--kubeconfig',
  '--debug',
  '--install',
  '--create-namespace',
  '--include-crds',
  '--timeout',
  '--atomic',
  '--rollback-on-failure',
  '--take-ownership',
  '--force-conflicts',
  '--reset-values',
];

export interface Flag {
  name: string;
  value?: string;
}

/** One `helm template NAME CHART FLAGS…`. */
export interface TemplateCall {
  name: string;
  chart: string;
  cwd: string;
  flags: Flag[];
}

export function parseCall({ cwd, args: [, name = '', chart = '', ...words] }: Call): TemplateCall {
  return { name, chart, cwd, flags: parseFlags(words) };
}

function parseFlags(words: string[]): Flag[] {
  const flags: Flag[] = [];
  for (let index = 0; index < words.length; index++) {
    const [, name = '', joined] = /^([^=]*)(?:=(.*))?$/s.exec(words[index] ?? '') ?? [];
    flags.push({ name: SHORT[name] ?? name, value: joined ?? (TAKES_A_VALUE.test(name) ? words[++index] : undefined) });
  }
  return flags;
}

export const flagValuesOf = (flags: Flag[], wanted: string) =>
  flags.flatMap(({ name, value }) => (name === wanted ? (value ?? []) : []));

const written = (flags: Flag[], wanted: string[]) =>
  flags
    .filter(({ name }) => wanted.includes(name))
    .map(({ name, value }) => (value === undefined ? name : `${name}=${value}`));

/** All of a release's flags, with those that `helmfile sync` would add to them. */
export function helmFlagsOf(call: TemplateCall, release: HelmfileRelease): Flag[] {
  const switches = {
    '--wait': release.wait,
    '--wait-for-jobs': release.waitForJobs,
    '--cleanup-on-fail': release.cleanupOnFail,
    '--disable-openapi-validation': release.disableOpenAPIValidation,
    '--skip-crds': release.skipCRDs,
    '--atomic': release.atomic || release.rollbackOnFailure,
    '--verify': release.verify,
  };
  const settings = {
    '--history-max': release.historyMax,
    '--description': release.description,
    '--timeout': release.timeout ? `${release.timeout}s` : undefined,
    '--keyring': release.keyring,
  };
  const flags = [
    ...Object.entries(switches).flatMap(([name, isOn]) => (isOn ? { name } : [])),
    ...Object.entries(settings).flatMap(([name, value]) => (value === undefined ? [] : { name, value: String(value) })),
    ...call.flags,
    ...parseFlags(joinFlags(release.syncArgs)),
  ];
  const known = [...FOR_DOWNLOAD, ...FOR_RENDER, ...FOR_DEPLOY, ...AS_OPTIONS, ...IMPLIED];
  const other = flags.find(({ name }) => !known.includes(name));
  if (other)
    throw badInput(
      `Helm's flag ${other.name} is not supported. Remove it from the args of helmDefaults.`,
      release.place,
    );
  return flags.map((flag) => withWholePath(flag, call.cwd));
}

/** Helm is run from another folder than helmfile's. */
function withWholePath(flag: Flag, cwd: string): Flag {
  const { name, value = '' } = flag;
  if (['--values', '--keyring', '--registry-config'].includes(name)) return { name, value: path.resolve(cwd, value) };
  const [, key, file = ''] = /^(.*?(?<!\\)=)(.*)$/s.exec(value) ?? [];
  if (name !== '--set-file' || !key) return flag;
  return { name, value: key + path.resolve(cwd, file).replace(/(?<!\\),/g, '\\,') };
}

export const downloadFlags = (flags: Flag[]) => written(flags, FOR_DOWNLOAD);
export const renderFlags = (flags: Flag[]) => written(flags, FOR_RENDER);

export function deployerOptions(flags: Flag[], { name, serverSide }: HelmfileRelease): OptionsOf<'helm'> {
  return {
    releaseName: name,
    skipCrds: flags.some((flag) => flag.name === '--skip-crds') || undefined,
    serverSide: String(serverSide) === 'false' ? false : undefined,
    flags: unlessEmpty(unique(written(flags, FOR_DEPLOY))),
  };
}

/** Where and how a release is deployed, beyond the options of its deployer. */
export interface DeployHints {
  isAtomic: boolean;
  kubeContext?: string;
  timeout?: string;
}

export function deployHints(flags: Flag[], release: HelmfileRelease): DeployHints {
  return {
    kubeContext: flagValuesOf(flags, '--kube-context').at(-1) || release.kubeContext || undefined,
    isAtomic: flags.some(
      ({ name, value }) => ['--atomic', '--rollback-on-failure'].includes(name) && value !== 'false',
    ),
    timeout: longest(flagValuesOf(flags, '--timeout').slice(-1))?.replace(/^\d+$/, '$&s'),
  };
}
