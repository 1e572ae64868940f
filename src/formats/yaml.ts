import {
  Composer,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  type CST,
  type Pair,
  type ParsedNode,
} from 'yaml';
import { LIMITS } from '../sources/limits.js';
import { isObject, toList, valueAt, type JsonObject } from '../util/values.js';
import { batchesOf } from './document.js';
import { Refusal, type Reader } from './format.js';
import { setOwn } from './records.js';
import { refusal, tooBig, tooMany } from './refusals.js';
import { emptyFile } from './sniff.js';

/** The library looks for repeated keys in quadratic time. The core schema holds only what JSON has. */
const OPTIONS = { uniqueKeys: false, schema: 'core', resolveKnownTags: false, intAsBigInt: true } as const;

/** As JSON. A file of several documents is a list of them. */
export const read: Reader = async function* (input) {
  const { file, at } = input;
  let text = '';
  for await (const piece of input.text())
    if ((text += piece).length > LIMITS.yamlDataBytes) throw tooBig('it', LIMITS.yamlDataBytes);

  const lines = new LineCounter();
  const lineAt = (offset: number) => Math.max(1, lines.linePos(offset).line);
  const invalid = (offset: number) =>
    refusal('parse/yaml', file, `is not valid YAML, on line ${lineAt(offset)}`, lineAt(offset));
  const nodes = parse(text, lines, invalid);
  if (nodes.length === 0) throw new Refusal(emptyFile(file));
  if (nodes.every((node) => isScalar(node)))
    throw refusal('parse/yaml', file, 'is plain text, not a list or a mapping');

  const values = new Values(Number, invalid);
  const document = values.ofDocuments(nodes);
  const withDigits = () => new Values(String, invalid).ofDocuments(nodes);
  const reading = yield* batchesOf(document, { file, at, withDigits });
  const starts = values.starts.get(valueAt(document, at ?? '')) ?? [];
  return { ...reading, locate: () => (position) => lineAt(starts[position - 1] ?? 0) };
};

/** The documents that hold something. */
function parse(text: string, lines: LineCounter, invalid: (offset: number) => Error): ParsedNode[] {
  const nodes: ParsedNode[] = [];
  const composer = new Composer(OPTIONS);
  for (const { contents, errors } of composer.compose(tokensOf(text, lines, invalid))) {
    if (errors[0]) throw invalid(errors[0].pos[0]);
    if (contents && !(isScalar(contents) && contents.value === null)) nodes.push(contents);
  }
  return nodes;
}

/** The parser is fed by hand, to stop in time: a stack that overflows inside the library can end the process. */
function* tokensOf(text: string, lines: LineCounter, invalid: (offset: number) => Error): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (parser.stack.length > LIMITS.nesting) throw tooDeep();
    if (++count > LIMITS.yamlTokens) throw tooMany('tokens', LIMITS.yamlTokens);
    for (const token of parser.next(lexeme)) {
      if (token.type === 'error') throw invalid(token.offset);
      yield token;
    }
  }
  yield* parser.end();
}

function tooDeep(): Error {
  return tooMany('levels of nesting', LIMITS.nesting);
}

interface Anchored {
  value: unknown;
  size: number;
  height: number;
}

/** Turns nodes into values. The library's own way searches the whole document for each alias. */
class Values {
  /** For each list, the offsets of its items. */
  readonly starts = new Map<unknown, number[]>();
  private readonly anchors = new Map<string, Anchored>();
  /** The values so far, as if each alias were written out. Long text counts as many. */
  private size = 0;
  private aliased = 0;
  private deepest = 0;

  constructor(
    private readonly long: (value: bigint) => unknown,
    private readonly invalid: (offset: number) => Error,
  ) {}

  ofDocuments(nodes: ParsedNode[]): unknown {
    return nodes.length === 1 ? this.of(nodes[0] ?? null, 0) : this.ofItems(nodes, 0);
  }

  private of(node: ParsedNode | null, depth: number): unknown {
    if (!node) return null;
    if (isAlias(node)) {
      const anchored = this.anchors.get(node.source);
      if (!anchored) throw this.invalid(node.range[0]);
      this.size += anchored.size;
      this.aliased += anchored.size;
      if (this.aliased > LIMITS.yamlAliasedValues) throw tooMany('values behind aliases', LIMITS.yamlAliasedValues);
      this.reach(depth + anchored.height);
      return anchored.value;
    }
    const { size, deepest } = this;
    this.deepest = 0;
    this.reach(depth);
    this.size++;
    let value: unknown;
    if (isMap(node)) value = this.ofPairs(node.items, depth);
    else value = isSeq(node) ? this.ofItems(node.items, depth) : this.ofScalar(node.value);
    if (node.anchor) this.anchors.set(node.anchor, { value, size: this.size - size, height: this.deepest - depth });
    this.reach(deepest);
    return value;
  }

  private reach(depth: number): void {
    if (depth > LIMITS.nesting) throw tooDeep();
    this.deepest = Math.max(this.deepest, depth);
  }

  private ofScalar(value: unknown): unknown {
    if (typeof value === 'string') this.size += value.length >> 6;
    if (typeof value !== 'bigint') return value;
    return Number.isSafeInteger(Number(value)) ? Number(value) : this.long(value);
  }

  private ofItems(nodes: ParsedNode[], depth: number): unknown[] {
    const items = nodes.map((node) => this.of(node, depth + 1));
    this.starts.set(
      items,
      nodes.map(({ range }) => range[0]),
    );
    return items;
  }

  private ofPairs(pairs: Pair<ParsedNode, ParsedNode | null>[], depth: number): JsonObject {
    const object: JsonObject = {};
    const seen = new Set<unknown>();
    for (const pair of pairs) {
      const key = this.of(pair.key, depth + 1);
      const value = this.of(pair.value, depth + 1);
      if (key === '<<' && toList(value).every(isObject)) {
        for (const [name, merged] of (toList(value) as JsonObject[]).flatMap((source) => Object.entries(source)))
          if (!Object.hasOwn(object, name)) setOwn(object, name, merged);
        continue;
      }
      const written = isScalar(pair.key) ? pair.key.value : key;
      if (seen.has(written)) throw this.invalid(pair.key.range[0]);
      seen.add(written);
      // eslint-disable-next-line @typescript-eslint/no-base-to-string -- It is no object there.
      setOwn(object, typeof written === 'object' ? JSON.stringify(key) : String(written), value);
    }
    return object;
  }
}
