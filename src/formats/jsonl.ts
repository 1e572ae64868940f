import { Tally } from '../findings/tally.js';
import { addItem, emptyList, SHAPE_SAMPLE } from '../profile/shape.js';
import { LIMITS, tooLarge } from '../sources/limits.js';
import { jsonFields } from './fields.js';
import { findSyntaxError } from './json-errors.js';
import { excessOf, parseKeepingDigits } from './json-text.js';
import { Refusal, type OpenSink, type Reader } from './reader.js';

/** Finding out why a line is not JSON takes a second, slower parser, so only the first few get that. */
const LINES_EXPLAINED = 5;

/** One JSON value a line. Blank lines are no records, and a file may have none. */
export function jsonlReader(file: string, open: OpenSink): Required<Reader> {
  const tally = new Tally();
  const shape = emptyList();
  let current = '';
  let rest = '';
  let line = 0;
  let count = 0;
  let unparsed = 0;
  let why = '';
  const sink = open(jsonFields(() => parseKeepingDigits(current)));

  function take(text: string): void {
    line++;
    if (text.length > LIMITS.recordBytes)
      throw new Refusal(tooLarge(`Line ${line} of ${file}`, LIMITS.recordBytes, { file, line }));
    if (text[0] !== '{' && text.trim() === '') return;
    count++;
    const excess = excessOf(text);
    if (excess) {
      tally.add('unsupported/too-large', line, `a record ${excess}`);
      return;
    }
    let record: unknown;
    try {
      record = JSON.parse(text);
    } catch {
      if (unparsed++ < LINES_EXPLAINED) why = explain(text);
      tally.add('parse/json', line, `a line is not valid JSON: ${why}`);
      return;
    }
    if (count <= SHAPE_SAMPLE) addItem(shape, record);
    current = text;
    sink(record, line);
  }

  return {
    settledShape: () => (count >= SHAPE_SAMPLE ? shape : undefined),
    advance(lines, records) {
      count += records;
      line += lines;
      return line - lines;
    },
    write(text) {
      const lines = text.split('\n');
      lines[0] = rest + (lines[0] ?? '');
      rest = lines.pop() ?? '';
      for (const whole of lines) take(whole);
      if (rest.length > LIMITS.recordBytes) take(rest);
    },
    end() {
      take(rest);
      return { count, shape, problems: tally.problems(file) };
    },
  };
}

function explain(text: string): string {
  if (/^\s*[[{]\s*$/.test(text)) return 'a value runs over several lines, as it may only in a .json file';
  return /[\]}]\r[[{]/.test(text) ? 'lines end in CR alone, and must end in LF' : findSyntaxError(text).why;
}
