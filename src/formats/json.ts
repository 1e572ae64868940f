import type { Result } from '../findings/problem.js';
import { LIMITS, tooLarge } from '../sources/limits.js';
import { pointerKeys } from '../util/values.js';
import { batchesOf } from './document.js';
import { jsonFields, twinsOf } from './fields.js';
import { Refusal, type Batch, type Input, type List, type Reading } from './format.js';
import { indexLines, parseJson, parseKeepingDigits } from './json-text.js';
import { emptyFile, textOf } from './sniff.js';

/** A list at the top is read a few items at a time. Any other document is parsed whole. */
export async function* read(input: Input): AsyncGenerator<Batch, Reading> {
  const { file, at } = input;
  let text = '';
  let list: ListReader | undefined;
  let hasBegun = false;
  for await (const piece of textOf(input, 'parse/json')) {
    text += piece;
    if (!hasBegun && /\S/.test(piece)) {
      hasBegun = true;
      if (!at && /^[ \t\r\n]*\[/.test(text)) list = new ListReader(file);
    }
    if (list) {
      yield* list.write(text);
      text = '';
    } else if (text.length > LIMITS.jsonBytes) {
      throw new Refusal(tooLarge(file, LIMITS.jsonBytes, { file, line: 1 }));
    }
  }
  if (!hasBegun) throw new Refusal(emptyFile(file));
  if (list) return yield* list.end();

  const document = accepted(parseJson(text, file));
  const reading = yield* batchesOf(document, { file, at, withDigits: () => parseKeepingDigits(text) });
  // On Node 20, a new key takes twenty times as long after a spread as before it.
  return { locate: (items) => locate(text, pointerKeys(at ?? ''), items), ...reading };
}

function accepted(parsed: Result<unknown>): unknown {
  if (parsed.problem) throw new Refusal(parsed.problem);
  return parsed.value;
}

function locate(text: string, list: string[], items: number[]): (item: number) => number {
  const lineOf = indexLines(text, (keys) =>
    keys.every((key, depth) => (depth === list.length ? items.includes(Number(key) + 1) : String(key) === list[depth])),
  );
  return (item) => lineOf([...list, item - 1]);
}

const [LF, CR, SPACE, QUOTE, COMMA, BACKSLASH] = [0x0a, 0x0d, 0x20, 0x22, 0x2c, 0x5c];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
/** A position is an item's line, plus a fraction that tells it from its neighbours on that line. */
const FRACTIONS = 2 ** 20;

/** Cuts a list into runs of whole items for JSON.parse, which is several times faster than any tokenizer. */
class ListReader {
  private readonly list: List = { path: '', fields: jsonFields((record) => this.twinOf(record)), role: 'both' };
  private twinOf = (record: unknown) => record;
  private count = 0;
  /** The text since the last cut, the line that it starts on, and the positions of the items in it. */
  private run = '';
  private runLine = 1;
  private positions: number[] = [];
  private line = 1;
  private depth = 0;
  private deepest = 0;
  private isInString = false;
  private isEscaped = false;
  private awaitsItem = false;
  private endedWithReturn = false;

  constructor(private readonly file: string) {}

  *write(text: string): Generator<Batch> {
    const cut = this.scan(text);
    if (cut) yield this.parse(`${this.run}${text.slice(0, cut.offset)}]`, cut.items);
    // The first item stands for those before the cut, so that the parser judges the comma too.
    this.run = cut ? `[0${text.slice(cut.offset)}` : this.run + text;
    this.runLine = cut?.line ?? this.runLine;
    const { file, runLine: line } = this;
    if (this.run.length > LIMITS.jsonBytes)
      throw new Refusal(tooLarge(`An item of ${file}`, LIMITS.jsonBytes, { file, line }));
  }

  *end(): Generator<Batch, Reading> {
    yield this.parse(this.run, this.positions.length);
    return { outline: 'list', count: this.count, problems: [], locate: () => Math.floor };
  }

  private parse(text: string, items: number): Batch {
    const isWithinLimits = this.deepest <= LIMITS.nesting && text.length <= LIMITS.containers;
    const skipped = this.count === 0 ? 0 : 1;
    const parsed = accepted(parseJson(text, this.file, { firstLine: this.runLine, isWithinLimits }));
    const records = (parsed as unknown[]).slice(skipped);
    this.twinOf = twinsOf(records, () => (parseKeepingDigits(text) as unknown[]).slice(skipped));
    this.count += records.length;
    return { list: this.list, records, positions: this.positions.splice(0, items) };
  }

  /** Notes where items start, and finds the last comma between two of them. It leaves all judging to the parser. */
  private scan(text: string): { offset: number; line: number; items: number } | undefined {
    const { positions } = this;
    let { depth, line, isInString, awaitsItem } = this;
    let [cutAt, cutLine, cutItems] = [-1, 0, 0];
    let index = this.isEscaped ? 1 : 0;
    for (; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (isInString) {
        if (code === QUOTE) isInString = false;
        else if (code === BACKSLASH) index++;
      } else if (code <= SPACE) {
        const followsReturn = index === 0 ? this.endedWithReturn : text.charCodeAt(index - 1) === CR;
        if (code === CR || (code === LF && !followsReturn)) line++;
      } else if (code === COMMA) {
        if (depth !== 1 || awaitsItem) continue;
        cutAt = index;
        cutLine = line;
        cutItems = positions.length;
        awaitsItem = true;
      } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
        // Nothing after the end of the list is cut.
        if (--depth === 0) depth = -LIMITS.jsonBytes * 2;
        awaitsItem = false;
      } else {
        if (awaitsItem) positions.push(line + ((this.count + positions.length) % FRACTIONS) / FRACTIONS);
        awaitsItem = depth === 0;
        if (code === QUOTE) isInString = true;
        else if ((code === OPEN_LIST || code === OPEN_OBJECT) && ++depth > this.deepest) this.deepest = depth;
      }
    }
    Object.assign(this, { depth, line, isInString, awaitsItem });
    this.isEscaped = index > text.length;
    this.endedWithReturn = text.endsWith('\r');
    return cutAt < 0 ? undefined : { offset: cutAt, line: cutLine, items: cutItems };
  }
}
