import { readYaml } from '../../kube/yaml/read.js';
import { unique } from '../../system/collections.js';
import type { Context } from '../../system/context.js';
import { credentialsIn } from '../../system/credentials.js';
import { readingsOf, toBytes } from '../../system/escapes.js';
import { leavesOf, stringAt, type JsonPath } from '../../system/json.js';
import { inheritedEnvironment } from '../../system/programs.js';
import { registerSecret } from '../../system/redact.js';
import { documentsIfAny } from '../../config/documents.js';
import type { Call } from './recorder.js';

/** A shorter value turns up by chance in what is decoded. */
const SHORTEST_ENCODED = 4;

interface Leaf {
  path: JsonPath;
  text: string;
}

/** What helmfile has made of a release's values. */
export interface ValueTexts {
  layers: string[];
  /** Each as `KEY=VALUE`. */
  pairs: string[];
  /** Finds what a secret store may have put into a value. */
  findLookedUp: (key: string, value: string) => string[];
}

/** Knows which of the values that helmfile has resolved are secret. */
export class HelmfileSecrets {
  private readonly known = new Set<string>();

  constructor(private readonly context: Context) {
    for (const [name, value] of Object.entries(inheritedEnvironment(context.env)))
      for (const secret of credentialsIn(name, value)) this.add(secret);
  }

  add(value: string): void {
    if (!value) return;
    registerSecret(value);
    this.known.add(value);
  }

  get values(): string[] {
    return [...this.known];
  }

  noteDecrypted(calls: Call[]): void {
    for (const { args, decrypted } of calls) {
      if (!decrypted) continue;
      const encrypted = documentsIfAny(args[2] ?? '', this.context)[0]?.value;
      // sops can leave some values of a file in the clear.
      const isClear = ({ path, text }: Leaf) => stringAt(encrypted, ...path) === text;
      for (const leaf of leavesInYaml(decrypted.toString())) if (!isClear(leaf)) this.add(leaf.text);
    }
  }

  /** The secret values that have reached one release. */
  within(texts: ValueTexts): string[] {
    const pairs = texts.pairs.map((pair) => ({
      path: [pair.split('=')[0] ?? ''],
      text: pair.replace(/^.*?(?<!\\)=/s, '').replace(/\\(.)/gs, '$1'),
    }));
    const leaves = [...texts.layers.flatMap(leavesInYaml), ...pairs];
    const found = leaves.flatMap(({ path, text }) => [
      ...credentialsIn('', text),
      ...texts.findLookedUp(path.join('.'), text),
    ]);
    for (const secret of found) registerSecret(secret);
    return unique([...found, ...leaves.flatMap(({ text }) => this.knownIn(text))]).sort();
  }

  /** The known secrets in a value. Where a template has encoded one, the whole value is secret too. */
  private knownIn(value: string): string[] {
    if (this.known.size === 0) return [];
    const decoded = (value.match(/[\w+/]{8,}/g) ?? []).map((word) => Buffer.from(word, 'base64').toString('latin1'));
    const readings = [...readingsOf(toBytes(value)).map(({ text }) => text), ...decoded];
    return this.values.flatMap((secret) => {
      if (value.includes(secret)) return secret;
      const isEncoded = secret.length >= SHORTEST_ENCODED && readings.some((text) => text.includes(toBytes(secret)));
      return isEncoded ? [secret, value] : [];
    });
  }
}

function leavesInYaml(yaml: string): Leaf[] {
  try {
    return readYaml(yaml, 'values')
      .flatMap(({ value }) => leavesOf(value))
      .flatMap(([leaf, path]) =>
        typeof leaf === 'object' || typeof leaf === 'boolean' ? [] : { path, text: String(leaf) },
      );
  } catch {
    return [{ path: [], text: yaml }];
  }
}
