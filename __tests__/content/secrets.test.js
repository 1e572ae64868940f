import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { sqlite } from '../formats/support.js';
import { runAction } from '../support/action.js';
import { jsonl } from '../support/data.js';
import { kinds } from '../support/findings.js';
import { builtOnce, createRepo } from '../support/repo.js';

const SECRET = 'hunter2';
/** A key that looks like an index, and a value that looks like a count. */
const PIN = 7391;
const LEAK = new RegExp(`${SECRET}|\\b7,?391\\b`, 'i');

const SCHEMA = {
  required: ['id'],
  properties: { kind: { enum: ['a'] }, code: { pattern: '^x$' }, mail: { format: 'email' }, n: { maximum: 1 } },
  propertyNames: { maxLength: 4 },
  additionalProperties: { type: 'number' },
};
const strict = { schema: 'schema.json' };
const span = { start: 's', end: 'e', text: 't', by: 'd', unit: 'bytes', in: 'documents.jsonl#text' };

const parquet = Buffer.from(
  parquetWriteBuffer({
    columnData: [
      { name: 'id', data: [SECRET, SECRET] },
      { name: SECRET, data: [SECRET, SECRET] },
    ],
  }),
);
const database = await sqlite(
  `CREATE TABLE ${SECRET} (id, ${SECRET}); INSERT INTO ${SECRET} VALUES (${PIN}, '${SECRET}'), (${PIN}, 1)`,
);
const archive = Buffer.from(zipSync({ [SECRET]: new Uint8Array(PIN) }));
const replaced = (bytes, from, to) => Buffer.from(bytes.toString('latin1').replace(from, to), 'latin1');
const unique = { ...strict, id: 'id' };

const BAD = {
  'cut.json': [`{"${SECRET}": "${SECRET}`],
  'word.json': [`[${SECRET}]`],
  'line.jsonl': [`${SECRET}\n{"${SECRET}": NaN}\n`],
  'deep.jsonl': [`{"${SECRET}":`.repeat(501)],
  'page.csv': [`<html>${SECRET}`],
  'ragged.csv': [`${SECRET},b\n1,2\n${SECRET}\n"${SECRET}"x,2\n`],
  'cut.csv.gz': [gzipSync(SECRET, { level: 0 }).subarray(0, -4)],
  'shape.json': [{ [SECRET]: SECRET }, { 'max-shrink': '0%' }],
  'at.json': [{ [SECRET]: [] }, { at: '/data' }],
  'values.jsonl': [jsonl([{ kind: SECRET }, { id: 1, code: SECRET }, { id: 1, mail: SECRET }]), strict],
  'number.jsonl': [jsonl([{ id: 1, n: PIN }]), strict],
  'keys.jsonl': [
    jsonl([
      { id: 1, [SECRET]: SECRET },
      { id: 1, [PIN]: SECRET },
    ]),
    strict,
  ],
  'columns.csv': [`id,${SECRET},${PIN}\n1,"1,234",${SECRET}\n`, strict],
  'closed.jsonl': [jsonl([{ [SECRET]: 1 }]), { schema: 'closed.json' }],
  'ids.jsonl': [jsonl([SECRET, SECRET, PIN, null].map((id) => ({ id, h: SECRET }))), { id: 'id', digest: 'h' }],
  'times.csv': [`t\n${SECRET}z\n${SECRET}a\n`, { timestamp: 't', order: 't' }],
  'vectors.jsonl': [jsonl([{ v: [SECRET] }, { v: SECRET }]), { vector: { field: 'v', dimensions: 1 } }],
  'spans.jsonl': [jsonl([1, SECRET].map((d) => ({ s: 0, e: 2, t: SECRET, d }))), { span }],
  'values.parquet': [parquet, unique],
  'cut.parquet': [parquet.subarray(0, -1)],
  'values.sqlite': [database, unique],
  'schema.sqlite': [replaced(database, 'CREATE TABLE', 'CREATE TABEL')],
  'at.sqlite': [database, { at: '/data' }],
  'values.xml': [`<${SECRET}>${`<r id="${PIN}"><${SECRET}>${SECRET}</${SECRET}></r>`.repeat(2)}</${SECRET}>`, unique],
  'open.xml': [`<a><${SECRET}>&${SECRET};`],
  'values.yml': [`- {id: ${PIN}, ${SECRET}: ${SECRET}}\n`.repeat(2), unique],
  'alias.yml': [`${SECRET}: *${SECRET}\n`],
  'members.zip': [archive, strict],
  'cut.zip': [archive.subarray(0, -1)],
  'lines.txt': [`${SECRET}\n`, { 'min-count': 2 }],
  'page.txt': [`<html>${SECRET}`],
  'reply.png': [SECRET],
};

const badData = builtOnce(() => {
  const cases = Object.entries(BAD);
  return createRepo()
    .commit(9, { 'shape.json': [{ [`${SECRET}a`]: 1 }, { [`${SECRET}b`]: 1 }] })
    .policy({ facets: Object.fromEntries(cases.map(([file, [, records]]) => [file, { paths: file, records }])) })
    .commit(1, {
      ...Object.fromEntries(cases.map(([file, [content]]) => [file, content])),
      'schema.json': SCHEMA,
      'closed.json': { additionalProperties: false },
      'documents.jsonl': jsonl([{ id: 1, text: SECRET }]),
    });
});

test('every file here is caught, and between them they show every kind of bad record', async () => {
  const report = await badData().check();
  expect(new Set(report.findings.map(({ file }) => file))).toEqual(new Set(Object.keys(BAD)));
  expect(kinds(report)).toEqual([
    'code/not-allowed',
    'field/missing',
    ...['digest', 'duplicate-id', 'min-count', 'order', 'reference', 'shrunk', 'span', 'vector'].map(
      (kind) => `integrity/${kind}`,
    ),
    ...['csv', 'gzip', 'html', 'json', 'parquet', 'sqlite', 'wrong-format', 'xml', 'yaml', 'zip'].map(
      (kind) => `parse/${kind}`,
    ),
    'structure/no-records',
    'structure/shape-lost',
    'type/mismatch',
    'type/timestamp',
    'unsupported/too-large',
  ]);
});

test.each(['text', 'json', 'markdown', 'sarif', 'html'])(
  'neither the %s report nor the run record quotes them',
  async (format) => {
    const repo = badData();
    const { code, output } = await repo.callCli(['check', '--format', format, '--record-to', 'record.json']);
    expect(code).toBe(1);
    for (const text of [output, repo.read('record.json')]) {
      expect(text).toContain('keys.jsonl');
      expect(text).not.toMatch(LEAK);
    }
  },
);

test('nothing that the Action gives the runner quotes them', async () => {
  const { output, summary, outputs, annotations } = await runAction(badData());
  const files = ['report', 'run-record', 'html-report'].map((name) => fs.readFileSync(outputs[name], 'utf8'));
  expect(annotations.length).toBeGreaterThan(0);
  for (const text of [output, summary, JSON.stringify(outputs), ...files]) expect(text).not.toMatch(LEAK);
});
