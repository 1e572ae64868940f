import { jsonlReader } from '../../formats/jsonl.js';
import { Folder } from '../../sources/folder.js';
import { loadSchema } from '../rules/load-schema.js';
import type { Needs } from '../rules/rule.js';

/** What is left of a block of JSON lines once it has parsed and met its schemas: the fields that other rules read. */
export interface Extract {
  lines: number;
  /** Each record's line in the block. */
  positions: number[];
  /** For each field, its value in each record. */
  columns: unknown[][];
}

export function fieldsOf(needs: Needs[]): string[] {
  return [...new Set(needs.flatMap(({ fields = [] }) => fields))];
}

/**
 * The second thread's whole job. It never says what is wrong with a block: it gives nothing, and the first thread reads
 * that block as it would have anyway. So threads cannot change a report.
 */
export async function createExtractor(needs: Needs[]): Promise<(block: Buffer) => Extract | undefined> {
  const files = needs.flatMap(({ schema }) => schema ?? []);
  const schemas = await Promise.all(files.map(({ root, file }) => loadSchema(new Folder(root), file)));
  const names = fieldsOf(needs);

  return (block) => {
    const text = block.toString();
    const positions: number[] = [];
    const columns: unknown[][] = [];
    let valid = 0;
    const reader = jsonlReader('', (fields) => {
      const takers = names.map((name, index) => ({
        get: fields.getter(name),
        values: (columns[index] = [] as unknown[]),
      }));
      return (record, line) => {
        if (schemas.every(({ validate }) => validate(record))) valid++;
        positions.push(line);
        for (const { get, values } of takers) values.push(get(record));
      };
    });
    reader.write(text);
    const lines = reader.advance(0, 0);
    return valid === reader.end().count && !text.includes('\ufffd') ? { lines, positions, columns } : undefined;
  };
}
