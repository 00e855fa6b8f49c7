import { isAlias, isMap, isNode, isScalar, isSeq, type Node, type Scalar as ScalarNode, type YAMLMap } from 'yaml';
import { badInput, type Place, type Problem } from '../../system/errors.js';
import { clone, isObject, put, type Json, type JsonObject, type JsonPath } from '../../system/json.js';
import { LIMITS } from '../../system/limits.js';
import { parseWithRareBreaks } from './line-breaks.js';
import { textOfKey, resolvePlain, type Scalar } from './scalars.js';
import { countLines, type DocumentText } from './split.js';
import { megabytes } from '../../system/words.js';

export interface Source {
  file: string;
  lossy: boolean;
  warn: (problem: Problem) => void;
  /** What aliases have added to the file so far. */
  aliased: { values: number; characters: number };
  /** A key is what is written, where Kubernetes would read `y` or `on` as `true`. */
  keysAsText: boolean;
}

function remedyFor(text: string, offset: number): string {
  if (text.startsWith('${', offset - 1)) return 'Inside {…} or […], put a value with ${…} in quotes.';
  if (/\{\{-? *[.$a-z]/.test(text)) return 'If this is a template, render it first.';
  if (/(^|[:-]) *\u00a0/m.test(text)) return 'Replace its no-break spaces with plain ones.';
  return 'Fix the syntax there.';
}

const tooDeep = (place: Place) =>
  badInput(`Values are nested more than ${LIMITS.nestingDepth} deep. Flatten them.`, place);

const TAG = 'tag:yaml.org,2002:';
const TAG_TYPES: Record<string, string[]> = {
  int: ['number', 'bigint'],
  float: ['number', 'bigint'],
  bool: ['boolean'],
  null: ['object'],
};

/** Reads any document, and knows the line of each value. */
export class Reader {
  private readonly syntax;
  private readonly anchors = new Map<string, Json>();

  constructor(
    private readonly chunk: DocumentText,
    private readonly source: Source,
  ) {
    try {
      this.syntax = parseWithRareBreaks(chunk.text);
    } catch (error) {
      // The parser runs out of stack on thousands of nested blocks.
      throw error instanceof RangeError ? tooDeep({ file: source.file, line: chunk.line }) : error;
    }
  }

  read(): Json {
    const { error, document, text } = this.syntax;
    if (!error) return this.value(document.contents, 0);
    if (error.code === 'RESOURCE_EXHAUSTION') throw tooDeep(this.place(error.pos[0]));
    const reason =
      error.code === 'MULTIPLE_DOCS' ? 'Text follows "..." without a "---"' : error.message.split(/: |\\/)[0];
    const remedy = remedyFor(text, error.pos[0]);
    throw badInput(`This is not valid YAML. ${reason?.trim()}. ${remedy}`, this.place(error.pos[0]));
  }

  placeOf(path: JsonPath): Place {
    let node: unknown = this.syntax.document.contents;
    let found = node;
    for (const key of path) {
      const pair = isMap(node)
        ? node.items.findLast((each) => isScalar(each.key) && each.key.source === key)
        : undefined;
      node = isSeq(node) && typeof key === 'number' ? node.items[key] : pair?.value;
      found = pair?.key ?? node ?? found;
    }
    return this.place(found);
  }

  private place(where: unknown): Place {
    const offset = typeof where === 'number' ? where : isNode(where) ? (where.range?.[0] ?? 0) : 0;
    const before = this.syntax.text.slice(0, Math.min(offset, this.syntax.text.length - 1));
    return { file: this.source.file, line: this.chunk.line + countLines(before) };
  }

  private value(node: unknown, depth: number): Json {
    if (!isNode(node)) return null;
    if (depth > LIMITS.nestingDepth) throw tooDeep(this.place(node));
    if (isAlias(node)) return this.expand(node, node.source, depth);
    let value: Json;
    if (isScalar(node)) value = this.finite(node);
    else if (isSeq(node)) value = node.items.map((item) => this.value(item, depth + 1));
    else value = this.map(node, depth + 1);
    if (node.anchor) this.anchors.set(node.anchor, value);
    return value;
  }

  private expand(node: Node, name: string, depth: number): Json {
    const anchor = this.anchors.get(name);
    if (anchor === undefined) {
      throw badInput(
        'This alias has no anchor before it. If it is text that starts with *, quote it.',
        this.place(node),
      );
    }
    this.charge(anchor, depth, node);
    return clone(anchor);
  }

  /** Holds what an alias stands for to the limits, before it is copied. */
  private charge(value: Json | undefined, depth: number, alias: Node): void {
    const { aliased } = this.source;
    aliased.values++;
    if (typeof value === 'string') aliased.characters += value.length;
    if (isObject(value)) aliased.characters += Object.keys(value).reduce((sum, key) => sum + key.length, 0);
    if (depth > LIMITS.nestingDepth) throw tooDeep(this.place(alias));
    if (aliased.values > LIMITS.aliasExpansion)
      throw badInput(`Aliases expand to more than ${LIMITS.aliasExpansion} values. Use fewer.`, this.place(alias));
    if (aliased.characters > LIMITS.aliasText)
      throw badInput(`Aliases expand to more than ${megabytes(LIMITS.aliasText)}. Use fewer.`, this.place(alias));
    if (typeof value === 'object' && value !== null)
      for (const inner of Object.values(value)) this.charge(inner, depth + 1, alias);
  }

  private map(node: YAMLMap, depth: number): JsonObject {
    const result: JsonObject = {};
    const written = new Set<string>();
    for (const pair of node.items) {
      if (isScalar(pair.key) && pair.key.source === '<<' && pair.key.type === 'PLAIN') {
        this.merge(result, this.value(pair.value, depth), pair.key);
        continue;
      }
      const key = this.key(pair.key ?? node, depth);
      if (written.has(key)) {
        this.source.warn({
          message: `The key "${key}" is repeated. Its last value is used.`,
          place: this.place(pair.key),
        });
      }
      written.add(key);
      put(result, key, this.value(pair.value, depth));
    }
    return result;
  }

  /** Unlike the specification, go-yaml lets a merge overwrite the keys that stand above it. */
  private merge(target: JsonObject, merged: Json, node: Node): void {
    for (const map of Array.isArray(merged) ? merged.toReversed() : [merged]) {
      if (!isObject(map)) throw badInput('"<<" needs a map or a list of maps.', this.place(node));
      for (const [key, value] of Object.entries(map)) put(target, key, value);
    }
  }

  private key(node: unknown, depth: number): string {
    const key = isScalar(node) && !node.anchor ? this.scalar(node) : isMap(node) ? null : this.value(node, depth);
    if (this.source.keysAsText && isScalar(node) && node.source && !node.tag) return node.source;
    if (typeof key !== 'object') return textOfKey(key, isScalar(node) ? String(node.source) : String(key));
    throw badInput('A key must be text. If this is a template such as {{ name }}, render it first.', this.place(node));
  }

  private finite(node: ScalarNode): Scalar {
    const value = this.scalar(node);
    if (typeof value !== 'number' || Number.isFinite(value)) return value;
    throw badInput('Kubernetes has no infinity or not-a-number. If this is text, quote it.', this.place(node));
  }

  private scalar(node: ScalarNode): Scalar {
    const text = node.source ?? '';
    if (this.source.lossy && text.includes('\ufffd')) {
      throw badInput('This line is not valid UTF-8. Save the file as UTF-8.', this.place(node));
    }
    if (!node.tag) return node.type === 'PLAIN' ? resolvePlain(text) : text;
    const tag = node.tag.startsWith(TAG) ? node.tag.slice(TAG.length) : '';
    if (tag === 'binary') return Buffer.from(text, 'base64').toString();
    if (!Object.hasOwn(TAG_TYPES, tag)) return text;
    const value = resolvePlain(text);
    if (TAG_TYPES[tag]?.includes(typeof value)) return value;
    throw badInput(`This value is not a !!${tag}. Correct it or remove the tag.`, this.place(node));
  }
}
