import fs from 'node:fs';
import initSqlJs from 'sql.js';
import { Refusal, TooLarge } from '../../src/formats/format.js';

export const PAGE = '<!DOCTYPE html>\n<html><head><title>502 Bad Gateway</title></head><body><hr></body></html>\n';

/** A file that a real tool wrote. files/make.py says how. */
export const sample = (name) => fs.readFileSync(new URL(`files/${name}`, import.meta.url));

export async function sqlite(statements) {
  const database = new (await initSqlJs()).Database();
  database.run(statements);
  const bytes = Buffer.from(database.export());
  database.close();
  return bytes;
}

function inputOf(file, bytes, { at, wanted = 'all', isMeasured, piece = 65_536 }) {
  return {
    file,
    layout: {},
    at,
    wanted,
    isMeasured,
    async *text({ encoding, onHead } = {}) {
      const text = new TextDecoder(encoding).decode(bytes);
      onHead?.(text);
      for (let start = 0; start < text.length; start += piece) yield text.slice(start, start + piece);
    },
    whole: async () => bytes,
    ranges: async () => ({ size: bytes.length, read: (start, end) => bytes.subarray(start, end) }),
  };
}

/** All that a reader gives for a file: its reading and records, or the `problem` or `tooLarge` that ended it. */
export async function readAll(read, file, content, options = {}) {
  const batches = [];
  const reader = read(inputOf(file, Buffer.from(content), options));
  try {
    let step;
    while (!(step = await reader.next()).done) batches.push(step.value);
    const except = (role) => batches.filter(({ list }) => list.role !== role);
    const positions = except('content').flatMap((batch) => batch.positions);
    return {
      ...step.value,
      batches,
      paths: [...new Set(except('content').map(({ list }) => list.path))],
      records: except('content').flatMap(({ records }) => records),
      content: except('records').flatMap(({ records }) => records),
      lines: step.value.locate ? positions.map(step.value.locate(positions)) : positions,
      field: (name) => except('content').flatMap(({ list, records }) => records.map(list.fields.getter(name))),
    };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    if (error instanceof TooLarge) return { tooLarge: error.message };
    throw error;
  }
}
