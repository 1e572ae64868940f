import { nestsTooDeeply } from '../../checkout/json.js';
import { LIMITS, tooLarge } from '../../checkout/limits.js';
import { JSON_FIELDS } from '../fields.js';
import { addItem, emptyList, SHAPE_SAMPLE } from '../shape.js';
import { Tally } from '../tally.js';
import { Refusal, type OpenSink, type Reader } from './reader.js';

/** One JSON value a line. Blank lines are no records, and a file may have none. */
export function jsonlReader(file: string, open: OpenSink): Reader {
  const sink = open(JSON_FIELDS);
  const tally = new Tally();
  const shape = emptyList();
  let rest = '';
  let line = 0;
  let count = 0;

  function take(text: string): void {
    line++;
    if (text.length > LIMITS.recordBytes)
      throw new Refusal(tooLarge(`Line ${line} of ${file}`, LIMITS.recordBytes, { file, line }));
    if (!text.startsWith('{') && text.trim() === '') return;
    count++;
    if (nestsTooDeeply(text)) {
      tally.add('unsupported/too-large', line, `a record nests deeper than the limit of ${LIMITS.nesting} levels`);
      return;
    }
    let record: unknown;
    try {
      record = JSON.parse(text);
    } catch {
      tally.add(
        'parse/json',
        line,
        text.startsWith('\ufeff') ? 'a byte order mark is in the middle of the file' : 'not valid JSON',
      );
      return;
    }
    if (count <= SHAPE_SAMPLE) addItem(shape, record);
    sink(record, line);
  }

  return {
    settledShape: () => (count >= SHAPE_SAMPLE ? shape : undefined),
    write(text) {
      const lines = text.split('\n');
      lines[0] = rest + (lines[0] ?? '');
      rest = lines.pop() ?? '';
      lines.forEach(take);
      if (rest.length > LIMITS.recordBytes) take(rest);
    },
    end() {
      take(rest);
      return { count, shape, problems: tally.problems(file) };
    },
  };
}
