import { readFileSync } from 'node:fs';
import path from 'node:path';
import { cached } from '../../system/collections.js';
import type { Context } from '../../system/context.js';
import { statOf } from '../../system/files.js';
import { sha256 } from '../../system/hash.js';
import { ask, findProgram } from '../../system/programs.js';
import { versionText } from '../../system/tools.js';
import { findManifests } from '../sources.js';
import type { Sources } from '../sources.js';
import { digestOfTree, readTree } from '../tree.js';
import { closureOf } from './kustomization.js';

/** Something that a render looked at, and a hash of what it saw. */
export type Read = [kind: keyof typeof PROBES, subject: string, seen: string];

type Probe = (subject: string, reads: Reads, context: Context) => string | Promise<string>;

const hashOf = (file: string) =>
  statOf(file)?.isDirectory() ? digestOfTree(readTree(file)) : sha256(readFileSync(file));
const listing = (files: string[], { sources }: Reads) =>
  files.map((file) => `${sources.relative(file)} ${hashOf(file)}`).join('\n');

/** Each kind of input, as it is now. A list of files has their names, so that an added or renamed one shows. */
const PROBES = {
  path: (pattern, reads) => listing(reads.sources.match(pattern).paths, reads),
  manifests: (pattern, reads) => listing(findManifests(pattern, reads.sources), reads),
  kustomization(given, reads) {
    const folder = reads.sources.resolve(given);
    const { files, unknown } = closureOf(folder);
    if (unknown) reads.cannotKnow(unknown);
    return digestOfTree(new Map([...files].map(([file, content]) => [path.relative(folder, file), content])));
  },
  neededApis: async (_, reads) => (await reads.neededApis()).join(),
  env: (name, _, { env }) => JSON.stringify([env[name]]),
  tool: (name, _, context) => versionText(name, context),
  program: (name, _, { env }) => hashOf(findProgram(env, name) ?? name),
  /** The subject is the engine and the image. */
  image: async (subject, _, context) =>
    (await ask(context, subject.split(' ')[0] ?? '', [
      'image',
      'inspect',
      '--format={{.Id}}',
      subject.split(' ')[1] ?? '',
    ])) ?? '',
} satisfies Record<string, Probe>;

/** All that one app's render reads. Its result can be used again for as long as each of them looks the same. */
export class Reads {
  readonly list: Read[] = [];
  /** Why the list is not the whole truth. */
  unknown?: string;
  private readonly seen = new Map<string, Promise<string>>();

  constructor(
    readonly sources: Sources,
    readonly neededApis: () => Promise<string[]>,
    private readonly context: Context,
    private readonly isWanted: boolean,
  ) {}

  /** Called before the thing is used, so that a change in between makes a miss and never a stale hit. */
  async note(kind: Read[0], subject: string): Promise<void> {
    if (!this.isWanted || this.list.some((each) => each[0] === kind && each[1] === subject)) return;
    this.list.push([kind, subject, await this.look(kind, subject)]);
  }

  cannotKnow(reason: string): void {
    this.unknown ??= reason;
  }

  async stillHold(reads: Read[]): Promise<boolean> {
    const same = await Promise.all(
      reads.map(async ([kind, subject, seen]) => (await this.look(kind, subject)) === seen),
    );
    return same.every(Boolean);
  }

  /** Files are hashed once. A tool or an image is asked about again, because a step may have installed it meanwhile. */
  private look(kind: Read[0], subject: string): Promise<string> {
    if (kind === 'tool' || kind === 'image') return this.probe(kind, subject);
    return cached(this.seen, `${kind} ${subject}`, () => this.probe(kind, subject));
  }

  private async probe(kind: Read[0], subject: string): Promise<string> {
    try {
      return sha256(await (PROBES[kind] as Probe)(subject, this, this.context));
    } catch {
      // The step itself reports what is wrong.
      return 'unreadable';
    }
  }
}
