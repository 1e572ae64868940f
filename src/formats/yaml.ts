import {
  CORE_SCHEMA,
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
  type Event,
  type ScalarEvent,
} from 'js-yaml';
import { LIMITS } from '../sources/limits.js';
import { isObject, toList, valueAt, type JsonObject } from '../util/values.js';
import { slipIn } from '../util/yaml-slips.js';
import { batchesOf } from './document.js';
import { Refusal, type Reader } from './format.js';
import { setOwn } from './records.js';
import { classified, refusal, tooBig, tooMany } from './refusals.js';
import { emptyFile } from './sniff.js';

/** The parser's own reasons may quote the file. */
const CAUSES: [RegExp, string][] = [
  [/^repeated key/, ': a key is repeated'],
  [/^unknown alias/, ': an alias has no anchor before it'],
];

/**
 * As JSON. A file of several documents is a list of them. The policy's parser keeps every comment and gap, which for
 * data takes over ten times as long.
 */
export const read: Reader = async function* (input) {
  const { file, at } = input;
  let text = '';
  for await (const piece of input.text())
    if ((text += piece).length > LIMITS.yamlDataBytes) throw tooBig('it', LIMITS.yamlDataBytes);

  let values: Values;
  try {
    values = valuesOf(text);
  } catch (error) {
    const { reason = '', mark } = error instanceof YAMLException ? error : {};
    if (reason.includes('maxDepth')) throw tooDeep();
    const slip = slipIn(text);
    const line = slip?.line ?? (mark?.line ?? 0) + 1;
    const isTabbed = /^ *\t/.test(text.split('\n', line).at(-1) ?? '');
    const why = slip?.why ?? (isTabbed ? 'is indented with a tab' : undefined);
    const cause = why ? `: it ${why}` : (CAUSES.find(([sign]) => sign.test(reason))?.[1] ?? '');
    throw classified(error, refusal('parse/yaml', file, `is not valid YAML, on line ${line}${cause}`, line));
  }
  const { documents, top, starts } = values;
  if (documents.length === 0) throw new Refusal(emptyFile(file));
  if (documents.every((document) => typeof document !== 'object'))
    throw refusal('parse/yaml', file, 'is plain text, not a list or a mapping');

  const reading = yield* batchesOf(top, { file, at, withDigits: () => new Values(values.text, String).top });
  const offsets = starts.get(valueAt(top, at ?? '')) ?? [];
  const locate = () => {
    const lines = linesAt(values.text, offsets);
    return (position: number) => lines[position - 1] ?? 1;
  };
  return { locate, ...reading };
};

function valuesOf(text: string): Values {
  try {
    return new Values(text, Number);
  } catch (error) {
    if (!(error instanceof YAMLException && error.reason === 'deficient indentation')) throw error;
    // People put a closing bracket right below its key. The standard forbids that, and most parsers allow it.
    return new Values(text.replace(/^(?= *[\]}])/gm, ' '), Number);
  }
}

/** The lines of offsets that rise. */
function linesAt(text: string, offsets: number[]): number[] {
  let line = 1;
  let end = text.indexOf('\n');
  return offsets.map((offset) => {
    for (; end !== -1 && end < offset; end = text.indexOf('\n', end + 1)) line++;
    return line;
  });
}

function tooDeep(): Error {
  return tooMany('levels of nesting', LIMITS.nesting);
}

interface Anchored {
  value: unknown;
  size: number;
  height: number;
}

/** Builds values from the parser's events, with their places, and with a bound on what aliases stand for. */
class Values {
  /** Those that hold something. */
  readonly documents: unknown[] = [];
  readonly top: unknown;
  /** For each list, the offsets of its items. */
  readonly starts = new Map<unknown, number[]>();
  private readonly anchors = new Map<string, Anchored>();
  private readonly events: Event[];
  private index = 0;
  /** The values so far, as if each alias were written out. Long text counts as many. */
  private size = 0;
  private aliased = 0;
  private deepest = 0;

  /** @param long Takes the digits of a whole number that is too long for a double. */
  constructor(
    readonly text: string,
    private readonly long: (digits: string) => unknown,
  ) {
    this.events = parseEvents(text, { maxDepth: LIMITS.nesting });
    const starts: number[] = [];
    // Each document has an event before its value, and one after.
    while (++this.index < this.events.length) {
      const start = this.offset;
      const document = this.next(0);
      this.index++;
      if (document === null) continue;
      this.documents.push(document);
      starts.push(start);
    }
    this.starts.set(this.documents, starts);
    this.top = this.documents.length === 1 ? this.documents[0] : this.documents;
  }

  /** Where the next value starts. */
  private get offset(): number {
    const event = this.events[this.index];
    if (event?.type === EVENT_ID.SCALAR) return event.valueStart;
    if (event?.type === EVENT_ID.ALIAS) return event.anchorStart;
    return event && 'start' in event ? event.start : 0;
  }

  private get hasMore(): boolean {
    return (this.events[this.index]?.type ?? EVENT_ID.POP) !== EVENT_ID.POP;
  }

  private next(depth: number): unknown {
    const event = this.events[this.index++];
    if (!event || !('anchorStart' in event)) return null;
    const anchor = event.anchorStart < 0 ? '' : this.text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) {
      const anchored = this.anchors.get(anchor) ?? YAMLException.throwAt(this.text, event.anchorStart, 'unknown alias');
      this.size += anchored.size;
      this.aliased += anchored.size;
      if (this.aliased > LIMITS.yamlAliasedValues) throw tooMany('values behind aliases', LIMITS.yamlAliasedValues);
      if (depth + anchored.height > LIMITS.nesting) throw tooDeep();
      this.deepest = Math.max(this.deepest, depth + anchored.height);
      return anchored.value;
    }
    const { size, deepest } = this;
    this.size++;
    this.deepest = depth;
    let value: unknown;
    if (event.type === EVENT_ID.SCALAR) value = this.scalar(event);
    else value = event.type === EVENT_ID.SEQUENCE ? this.list(depth + 1) : this.mapping(depth + 1);
    if (anchor) this.anchors.set(anchor, { value, size: this.size - size, height: this.deepest - depth });
    this.deepest = Math.max(this.deepest, deepest);
    return value;
  }

  /** The core schema holds only what JSON has, so a date is text. No tag but `!!str` changes a value. */
  private scalar(event: ScalarEvent): unknown {
    const source = getScalarValue(this.text, event);
    this.size += source.length >> 6;
    if (event.style !== SCALAR_STYLE.PLAIN || this.text.slice(event.tagStart, event.tagEnd) === '!!str') return source;
    const { value } = CORE_SCHEMA.resolveImplicitScalarTag(source);
    // `.inf` has no digits to read again.
    const isLong = typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER && /\d/.test(source);
    return isLong ? this.long(source) : value;
  }

  private list(depth: number): unknown[] {
    const items: unknown[] = [];
    const starts: number[] = [];
    while (this.hasMore) {
      starts.push(this.offset);
      items.push(this.next(depth));
    }
    this.index++;
    this.starts.set(items, starts);
    return items;
  }

  private mapping(depth: number): JsonObject {
    const object: JsonObject = {};
    const defaults: JsonObject[] = [];
    while (this.hasMore) {
      const { offset } = this;
      const key = this.key(depth);
      const value = this.next(depth);
      if (key === '<<' && toList(value).every(isObject))
        for (const source of toList(value)) defaults.push(source as JsonObject);
      else if (Object.hasOwn(object, key)) YAMLException.throwAt(this.text, offset, 'repeated key');
      else setOwn(object, key, value);
    }
    this.index++;
    for (const [key, value] of defaults.flatMap((source) => Object.entries(source)))
      if (!Object.hasOwn(object, key)) setOwn(object, key, value);
    return object;
  }

  /** As it is written, so `1.10` is not `1.1`. A key that is itself a list or a mapping is named by its place. */
  private key(depth: number): string {
    const { offset } = this;
    const event = this.events[this.index];
    const value = this.next(depth);
    if (event?.type === EVENT_ID.SCALAR) return getScalarValue(this.text, event);
    return typeof value === 'string' || typeof value === 'number' ? String(value) : `?${offset}`;
  }
}
