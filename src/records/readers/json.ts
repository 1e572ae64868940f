import { indexLines, parseJson } from '../../checkout/json.js';
import { LIMITS, tooLarge } from '../../checkout/limits.js';
import { emptyFile } from '../../checkout/sniff.js';
import { problem } from '../../findings/problem.js';
import { pointerKeys, valueAt } from '../../policy/values.js';
import { JSON_FIELDS } from '../fields.js';
import { shapeOf } from '../shape.js';
import { Refusal, type OpenSink, type Reader } from './reader.js';

/** One JSON document, held whole. Its records are the items of the array at `at`, or at the top, or else itself. */
export function jsonReader(file: string, open: OpenSink, at?: string): Reader {
  let text = '';
  return {
    settledShape: () => undefined,
    write(more) {
      text += more;
      if (text.length > LIMITS.jsonBytes) throw new Refusal(tooLarge(file, LIMITS.jsonBytes, { file, line: 1 }));
    },
    end() {
      if (text.trim() === '') throw new Refusal(emptyFile(file));
      const document = parseJson(text, file);
      if (document.problem) throw new Refusal(document.problem);
      const list = valueAt(document.value, at ?? '');
      if (at && !Array.isArray(list)) {
        throw new Refusal(
          problem('structure/no-records', `${file} has no array of records at ${at}`, { file, line: 1 }),
        );
      }
      const records: unknown[] = Array.isArray(list) ? list : [list];
      records.forEach(open(JSON_FIELDS));
      return {
        count: records.length,
        shape: shapeOf(document.value),
        problems: [],
        locate: (items) => locate(text, pointerKeys(at ?? ''), items),
      };
    },
  };
}

function locate(text: string, list: string[], items: number[]): (item: number) => number {
  const lineOf = indexLines(text, (keys) =>
    keys.every((key, depth) => (depth === list.length ? items.includes(key as number) : String(key) === list[depth])),
  );
  return (item) => lineOf([...list, item]);
}
