import { DEFAULT_PROFILE, slug } from '../bundle/names.js';
import type { AppEntry } from '../bundle/waybill.js';
import type { Owner } from '../kube/labels.js';
import { sha256 } from '../system/hash.js';
import { parseDuration, parseWait } from '../system/time.js';
import type { Desired } from './desired.js';

/** What a target runs of one bundle name and profile, in one home namespace. */
export interface Release extends Owner {
  name: string;
  profile: string;
  namespace: string;
}

export function releaseOf(name: string, profile: string, namespace: string): Release {
  const owner = `${namespace}/${name}/${profile}`;
  return { name, profile, namespace, owner, id: `${slug(`${name}-${profile}`, 50)}-${sha256(owner).slice(0, 10)}` };
}

/** The release that the value of an owner annotation names. */
export function releaseNamed(owner: string | undefined): Release | undefined {
  const [namespace, name, profile] = owner?.split('/') ?? [];
  return namespace && name && profile ? releaseOf(name, profile, namespace) : undefined;
}

/** A release as a command takes it. */
export function asArguments({ name, profile, namespace }: Release): string {
  return `${name} --namespace ${namespace}${profile === DEFAULT_PROFILE ? '' : ` --profile ${profile}`}`;
}

export interface RevisionOptions {
  /** For each app, in milliseconds, like the other times. */
  timeout: number;
  wait: boolean;
  /** How long a failing pod has to recover. */
  grace: number;
  /** How long a new pod has to stay ready. */
  stableFor: number;
  lockTimeout: number;
  lockTtl: number;
  historyLimit: number;
  adopt: boolean;
  skipOlder: boolean;
  rollbackOnFailure: boolean;
  overrideFreeze: boolean;
  /** For the deploy of a preview: the time from which `delete --expired` removes it. */
  preview?: { expires?: string };
  /** Protected kinds that may be deleted after all. */
  pruneKinds: string[];
  /** Where queries go. The URL may hold a user and a password. */
  prometheus?: string;
  prometheusToken?: string;
  /** As the user gave them. They also open the ledger's copies. */
  unsealKeys: string[];
}

export type Times = Pick<RevisionOptions, 'timeout' | 'grace' | 'stableFor'>;

/** Enough to see a container crash as it starts, in which it counts as ready if it has no probe. */
const WINDOW_OF_ROLLBACK = 3000;

/** The times of a revision, or of an app, whose own win over the command's. */
export function timesOf({ action }: Desired, options: Times, app?: AppEntry): Times {
  const { grace = '', stableFor = '' } = app?.health === false ? {} : (app?.health ?? {});
  const window = parseWait(stableFor) ?? options.stableFor;
  return {
    timeout: parseDuration(app?.timeout ?? '') ?? options.timeout,
    grace: parseDuration(grace) ?? options.grace,
    // A rollback's version has been stable before, and someone is waiting to hear that it is back.
    stableFor: action === 'rollback' ? Math.min(window, WINDOW_OF_ROLLBACK) : window,
  };
}
