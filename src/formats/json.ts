import { problem } from '../findings/problem.js';
import { shapeOf } from '../profile/shape.js';
import { pointerKeys, toList, valueAt } from '../util/values.js';
import { jsonFields } from './fields.js';
import { indexLines, parseJson, parseKeepingDigits } from './json-text.js';
import { Refusal, type OpenSink, type Reader } from './reader.js';
import { emptyFile } from './sniff.js';

/** One JSON document, held whole. Its records are the items of the array at `at`, or at the top, or else itself. */
export function jsonReader(file: string, open: OpenSink, at?: string): Reader {
  let text = '';
  return {
    settledShape: () => undefined,
    write: (more) => void (text += more),
    end() {
      if (text.trim() === '') throw new Refusal(emptyFile(file));
      const document = parseJson(text, file);
      if (document.problem) throw new Refusal(document.problem);
      if (at && !Array.isArray(valueAt(document.value, at))) {
        const message = `${file} has no array of records at ${at}`;
        throw new Refusal(problem('structure/no-records', message, { file, line: 1 }));
      }

      const recordsOf = (value: unknown) => toList(valueAt(value, at ?? ''));
      const records = recordsOf(document.value);
      let withDigits: unknown[] | undefined;
      let item = 0;
      const sink = open(jsonFields(() => (withDigits ??= recordsOf(parseKeepingDigits(text)))[item]));
      for (; item < records.length; item++) sink(records[item], item);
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
