import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { NOW } from '../measure.js';

const BARE_LOOP = fileURLToPath(new URL('../bare-loop.js', import.meta.url));
const BATCH = 10_000;
const TEXT =
  'The harbour reported calm water, light traffic and no delays for the morning crossing, with the next update due at noon.';

export const number = (value) => value.toLocaleString('en-US');
const timeOf = (index) => new Date(Date.parse(NOW) - 4e10 + index * 1000).toISOString().replace('.000', '');
const writeJson = (folder, name, value) => fs.writeFileSync(path.join(folder, name), JSON.stringify(value));

const record = (index) => ({
  id: `event-${index}`,
  ts: timeOf(index),
  source: `station-${index % 97}`,
  value: (index % 1009) / 8,
  tags: ['sea', 'ferry'],
  text: TEXT,
});

/** Writes `count` pieces to a file, and gives its SHA-256. */
function writePieces(file, count, piece, batch = BATCH) {
  const hash = createHash('sha256');
  for (let start = 0; start < count; start += batch) {
    const bytes = Buffer.concat(
      Array.from({ length: Math.min(batch, count - start) }, (_, offset) => Buffer.from(piece(start + offset))),
    );
    hash.update(bytes);
    fs.appendFileSync(file, bytes);
  }
  return hash.digest('hex');
}

export function checksums(cwd, scale) {
  function make() {
    const names = Array.from({ length: 16 }, (_, index) => `part-${index}.bin`);
    const lines = names.map(
      (name) => `${writePieces(path.join(cwd, name), 64 * scale, () => randomBytes(2 ** 20), 1)}  ${name}\n`,
    );
    fs.writeFileSync(path.join(cwd, 'SHA256SUMS'), lines.join(''));
  }
  return {
    work: `${scale} GiB in 16 files, from a checksum list`,
    make,
    check: { cwd, options: { manifests: 'SHA256SUMS' } },
    peers: [{ name: '`sha256sum -c`', cwd, command: ['sha256sum', '-c', 'SHA256SUMS'], target: 0.6 }],
  };
}

export function jsonl(cwd, scale) {
  const count = 1_000_000 * scale;
  function make() {
    const hash = writePieces(path.join(cwd, 'events.jsonl'), count, (index) => `${JSON.stringify(record(index))}\n`);
    const text = { type: 'string' };
    const properties = {
      id: text,
      ts: text,
      source: text,
      value: { type: 'number' },
      tags: { type: 'array', items: text },
      text,
    };
    writeJson(cwd, 'schema.json', { type: 'object', required: Object.keys(properties), properties });
    writeJson(cwd, 'manifest.json', {
      manifest_version: 1,
      schema_version_emitted: 1,
      data_path: 'events.jsonl',
      counts: { records_total: count },
      time_range: { min_ts: timeOf(0), max_ts: timeOf(count - 1) },
      hashes: { data_hash: hash, hash_alg: 'sha256' },
    });
    writeJson(cwd, 'stopline.yml', {
      upstreams: {
        events: { manifests: 'manifest.json', records: { schema: 'schema.json', id: 'id', timestamp: 'ts' } },
      },
    });
  }
  const columns =
    "{id: 'VARCHAR', ts: 'TIMESTAMP', source: 'VARCHAR', value: 'DOUBLE', tags: 'VARCHAR[]', text: 'VARCHAR'}";
  const query = `SELECT count(*), count(DISTINCT id), min(ts), max(ts), count(source), count(value), count(tags), count(text) FROM read_json('events.jsonl', columns = ${columns})`;
  return {
    work: `${number(count)} JSONL records: hash, count, schema, unique ids, time range`,
    make,
    check: { cwd },
    peers: [
      {
        name: 'a loop that only hashes and parses',
        cwd,
        command: [process.execPath, BARE_LOOP, 'events.jsonl'],
        target: 1.25,
      },
      { name: "DuckDB's `read_json`, with no hash", cwd, command: ['duckdb', '-c', query] },
    ],
  };
}

export function csv(cwd, scale) {
  const rows = 500_000 * scale;
  function make() {
    const row = (index) =>
      `${index},${timeOf(index).slice(0, 10)},station ${index % 97},${(index % 1009) / 8},${index % 3 === 0}\n`;
    const hash = writePieces(path.join(cwd, 'readings.csv'), rows + 1, (index) =>
      index === 0 ? 'id,day,station,value,checked\n' : row(index),
    );
    const types = { id: 'integer', day: 'date', station: 'string', value: 'number', checked: 'boolean' };
    const schema = { fields: Object.entries(types).map(([name, type]) => ({ name, type })), primaryKey: 'id' };
    writeJson(cwd, 'datapackage.json', {
      name: 'readings',
      resources: [{ name: 'readings', path: 'readings.csv', hash: `sha256:${hash}`, rows, schema }],
    });
    writeJson(cwd, 'stopline.yml', { upstreams: { readings: { manifests: 'datapackage.json' } } });
  }
  return {
    work: `${number(rows)} CSV rows in a data package: hash, types, unique ids`,
    runs: 3,
    make,
    check: { cwd },
    peers: [
      { name: '`frictionless validate`', cwd, command: ['frictionless', 'validate', 'datapackage.json'], target: 0.2 },
    ],
  };
}

export function ledger(cwd, scale) {
  const count = 1_000_000 * scale;
  function make() {
    const id = (index) => `https://example.com/documents/${index}`;
    const digest = writePieces(path.join(cwd, 'selection.jsonl'), count, (index) => `{"id":"${id(index)}"}\n`);
    writePieces(
      path.join(cwd, 'outcomes.jsonl'),
      count,
      (index) => `${JSON.stringify({ id: id(index), outcome: 'NORMALIZED', position: index })}\n`,
    );
    const range = { from: 0, to: count - 1 };
    writeJson(cwd, 'summary.json', {
      closure: 'COMPLETE',
      counts: { NORMALIZED: count },
      selection_digest: digest,
      range,
      profile: 'p',
      producer: 'bench',
    });
    writeJson(cwd, 'stopline.yml', {
      upstreams: {
        scan: { ledger: { outcomes: 'outcomes.jsonl', selection: 'selection.jsonl', summary: 'summary.json' } },
      },
    });
  }
  return { work: `A ledger of ${number(count)} items`, runs: 3, make, check: { cwd }, peers: [] };
}
