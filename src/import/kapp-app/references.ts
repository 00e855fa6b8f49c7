import path from 'node:path';
import { secretData } from '../../kube/secrets.js';
import { readYaml, type YamlDocument } from '../../kube/yaml/read.js';
import { badInput, type Place } from '../../system/errors.js';
import { at, byText, isObject, leavesOf, objectAt, type Json } from '../../system/json.js';
import { decodeText } from '../../system/text.js';
import type { InlineFiles } from './schema.js';
import { isCredentialName } from '../../system/credentials.js';

type Kind = 'Secret' | 'ConfigMap';

/** Finds the Secrets and ConfigMaps that the controller would read from the cluster. */
export class References {
  readonly used = new Set<YamlDocument>();

  /** `beside` reads the files around the source, which is done only for what `own` lacks. */
  constructor(
    private readonly own: YamlDocument[],
    private readonly beside: () => YamlDocument[],
    private readonly usualNamespace: string,
  ) {}

  /** The texts of a Secret or ConfigMap by their keys, in order. Undefined if there is none. */
  find(kind: Kind, name: string, namespace: string): [string, string][] | undefined {
    const isIt = ({ value }: YamlDocument) =>
      at(value, 'kind') === kind &&
      at(value, 'metadata', 'name') === name &&
      (at(value, 'metadata', 'namespace') ?? this.usualNamespace) === namespace;
    const document = this.own.find(isIt) ?? this.beside().find(isIt);
    if (!document || !isObject(document.value)) return undefined;
    if (at(document.value, 'sops', 'mac'))
      throw badInput(`${kind} "${name}" is encrypted. Decrypt it before the render.`, document.placeOf());
    this.used.add(document);
    const data = kind === 'Secret' ? secretData(document.value) : (objectAt(document.value, 'data') ?? {});
    const decode = (value: string) => (kind === 'Secret' ? decodeText(Buffer.from(value, 'base64')) : value);
    return Object.entries(data)
      .map(([key, value]): [string, string] => {
        if (typeof value === 'string' && /^(?!\.\.?$)[\w.-]+$/.test(key)) return [key, decode(value)];
        throw badInput(
          `The key "${key}" of ${kind} "${name}" must be a file's name, and hold text.`,
          document.placeOf(),
        );
      })
      .sort(([a], [b]) => byText(a, b));
  }
}

/** Shorter values are mostly words such as `true` or `latest`. */
const SHORTEST_SECRET = 8;

/** What one App reads through references. */
export class AppReferences {
  /** Whatever these end up in is secret. */
  readonly secretValues: string[] = [];
  readsSecrets = false;

  constructor(
    private readonly references: References,
    private readonly namespace: string,
  ) {}

  files({ secretRef, configMapRef }: { secretRef?: { name: string }; configMapRef?: { name: string } }, place: Place) {
    const [kind, { name = '' } = {}] = secretRef
      ? (['Secret', secretRef] as const)
      : (['ConfigMap', configMapRef] as const);
    const files = this.references.find(kind, name, this.namespace);
    if (!files) {
      throw badInput(
        `There is no ${kind} "${name}" for namespace ${this.namespace}. Put it into this file, or into one beside it.`,
        place,
      );
    }
    if (secretRef) for (const [, text] of files) this.hide(text);
    return files;
  }

  inline({ paths = {}, pathsFrom = [] }: InlineFiles, place: Place): Record<string, string> {
    const referenced = pathsFrom.flatMap((source) => {
      const folder = (source.secretRef ?? source.configMapRef)?.directoryPath ?? '';
      return this.files(source, place).map(([key, text]) => [path.posix.join(folder, key), text] as const);
    });
    return { ...paths, ...Object.fromEntries(referenced) };
  }

  /** A private key is often in the cluster alone. */
  privateKeys(name: string): string | undefined {
    return this.references
      .find('Secret', name, this.namespace)
      ?.map(([, text]) => text)
      .join('\n');
  }

  private hide(text: string): void {
    this.readsSecrets = true;
    let values: Json[];
    try {
      values = readYaml(text, '').map(({ value }) => value);
    } catch {
      values = [text];
    }
    for (const [leaf, where] of leavesOf(values)) {
      const value = typeof leaf === 'object' || typeof leaf === 'boolean' ? '' : String(leaf);
      if (value.length >= SHORTEST_SECRET || (value && isCredentialName(String(where.at(-1)))))
        this.secretValues.push(value);
    }
  }
}
