import { ByteWriter, parquetWriteBuffer } from 'hyparquet-writer';
import { writeMetadata } from 'hyparquet-writer/src/metadata.js';
import { parquetMetadata } from 'hyparquet';
import { parquetHeader } from 'hyparquet/src/column.js';
import { read } from '../../src/formats/parquet.js';
import { readAll, sample } from './support.js';

const parquet = (bytes, options) => readAll(read, 'a.parquet', bytes, options);
const written = (data, options) =>
  Buffer.from(parquetWriteBuffer({ columnData: [{ name: 'n', data, type: 'INT32' }], ...options }));
const WHOLE = sample('pyarrow-snappy.parquet');

function withFooter(bytes, change) {
  const metadata = parquetMetadata(new Uint8Array(bytes));
  change(metadata, metadata.row_groups[0].columns[0].meta_data);
  const writer = new ByteWriter();
  writeMetadata(writer, metadata);
  const body = bytes.subarray(0, -8 - metadata.metadata_length);
  return Buffer.concat([body, Buffer.from(writer.getBuffer()), Buffer.from('PAR1')]);
}

test.each(['snappy', 'zstd', 'gzip', 'brotli', 'lz4'])(
  "pyarrow's rows in %s are values as JSON has them",
  async (codec) => {
    const { records, count, lines } = await parquet(sample(`pyarrow-${codec}.parquet`));
    expect([count, lines]).toEqual([3, [1, 2, 3]]);
    expect(records).toEqual([
      {
        id: 1,
        price: 1.1,
        day: '2026-06-01',
        at: '2026-06-01T01:00:00.000Z',
        tags: ['a', 'b'],
        place: { city: 'Oslo', zip: 150 },
      },
      {
        id: 2,
        price: null,
        day: '2026-06-02',
        at: '2026-06-01T02:00:00.000Z',
        tags: [],
        place: { city: null, zip: 7 },
      },
      { id: 2 ** 60, price: -3.25, day: '2026-06-03', at: '2026-06-01T03:00:00.000Z', tags: null, place: null },
    ]);
  },
);

test("DuckDB's types are read, and so is its file without rows", async () => {
  expect((await parquet(sample('duckdb.parquet'))).records).toEqual([
    {
      id: 1,
      price: 2.5,
      counts: { a: 1 },
      parts: [{ n: 1 }],
      open: true,
      span: expect.any(String),
      ratio: null,
      key: '00000000-0000-0000-0000-000000000001',
    },
  ]);
  expect(await parquet(sample('duckdb-empty.parquet'))).toMatchObject({ count: 0, paths: [''], records: [] });
});

test('counts, nulls and ranges come from the footer alone', async () => {
  const { count, columns, records } = await parquet(Buffer.from(WHOLE).fill(0, 4, 200), { wanted: [] });
  expect([count, records]).toEqual([3, []]);
  expect(columns).toEqual([
    { name: 'id', type: 'number', nulls: 0, min: 1, max: 2 ** 60 },
    { name: 'price', type: 'number', nulls: 1, min: -3.25, max: 1.1 },
    { name: 'day', type: 'time', nulls: 0, min: Date.parse('2026-06-01'), max: Date.parse('2026-06-03') },
    { name: 'at', type: 'time', nulls: 0, min: Date.parse('2026-06-01T01:00Z'), max: Date.parse('2026-06-01T03:00Z') },
    { name: 'tags', type: 'list' },
    { name: 'place', type: 'object' },
  ]);
  expect((await parquet(written([1], { statistics: false }))).columns).toEqual([{ name: 'n', type: 'number' }]);
});

test('only the wanted columns are read, whatever their case, and long ids keep their digits', async () => {
  const { records, field } = await parquet(WHOLE, { wanted: ['ID', 'Place.city'] });
  expect(Object.keys(records[0])).toEqual(['id', 'place']);
  expect(field('ID')).toEqual([1, 2, '1152921504606846977']);
  expect(field('Place.city')).toEqual(['Oslo', null, undefined]);
});

test('a rule on a column that is not there still sees each row', async () => {
  expect((await parquet(WHOLE, { wanted: ['other'] })).field('other')).toEqual([undefined, undefined, undefined]);
});

test('the digest follows the values, and not the notes in the footer', async () => {
  const digest = async (data, value) =>
    (await parquet(written(data, { kvMetadata: [{ key: 'written', value }] }), { wanted: [] })).digest;
  expect(await digest([1, 2, 4], 'today')).toBe(await digest([1, 2, 4], 'yesterday'));
  expect(await digest([1, 2, 4], 'today')).not.toBe(await digest([1, 3, 4], 'today'));
});

const SMALL = written([1, 2, 3]);

test.each([
  ['is not a Parquet file', Buffer.from('Too many requests')],
  ['it has no footer', WHOLE.subarray(0, -1)],
  ['longer than the file', Buffer.from('PAR1\xff\xff\xff\x7fPAR1', 'latin1')],
  ['cannot be read', Buffer.from('PAR1\x29\xfc\xff\xff\xff\xff\x07\x07\0\0\0PAR1', 'latin1')],
  ['outside the file', Buffer.concat([WHOLE.subarray(0, 50), WHOLE.subarray(150)])],
  ['do not add up', withFooter(SMALL, (footer) => footer.num_rows++)],
  ['does not fit the schema', withFooter(SMALL, (footer) => footer.row_groups[0].columns.pop())],
  ['fewer values than rows', withFooter(SMALL, (_, chunk) => chunk.num_values--)],
])('a damaged footer is refused: %s', async (why, bytes) => {
  const { problem } = await parquet(bytes, { wanted: [] });
  expect(problem).toMatchObject({ kind: 'parse/parquet', file: 'a.parquet', message: expect.stringContaining(why) });
});

test('a page that holds more than the footer says is refused', async () => {
  const lying = withFooter(
    SMALL,
    (footer, chunk) => (footer.num_rows = footer.row_groups[0].num_rows = chunk.num_values = 2n),
  );
  expect((await parquet(lying)).problem.kind).toBe('parse/parquet');
});

test.each([
  ['values in a row group', (_, chunk) => (chunk.num_values = 2n ** 40n)],
  ['a row group is larger', (_, chunk) => (chunk.total_uncompressed_size = 2n ** 40n)],
  ['LZO', (_, chunk) => (chunk.codec = 'LZO')],
  ['levels of nesting', ({ schema }) => schema.push(...Array(600).fill({ name: 'a', num_children: 1 }))],
])('past a limit the values are not read: %s', async (why, change) => {
  expect((await parquet(withFooter(SMALL, change))).tooLarge).toContain(why);
});

test('a run that is longer than its page is refused before it fills the memory', async () => {
  const bytes = written([1, 2, 3, 4], { codec: 'UNCOMPRESSED' });
  const reader = { view: new DataView(bytes.buffer, bytes.byteOffset), offset: 4 };
  parquetHeader(reader);
  // The page starts with the first run of its levels.
  bytes.set([0xfe, 0xff, 0xff, 0x07, 1], reader.offset);
  expect((await parquet(bytes)).problem.kind).toBe('parse/parquet');
});

test.each([0, 1])('text in deltas is read, and refused if series %i has empty blocks', async (series) => {
  const columnData = [{ name: 's', data: ['ab', null, 'ac', 'b'], type: 'STRING', encoding: 'DELTA_BYTE_ARRAY' }];
  const bytes = Buffer.from(parquetWriteBuffer({ columnData, codec: 'UNCOMPRESSED' }));
  expect((await parquet(bytes)).field('s')).toEqual(columnData[0].data);
  // Blocks of 128 values in 4 parts, and 3 values in all.
  const header = Buffer.from([0x80, 1, 4, 3]);
  bytes[(series ? bytes.lastIndexOf(header) : bytes.indexOf(header)) + 2] = 0;
  expect((await parquet(bytes)).problem.kind).toBe('parse/parquet');
});

test("a column of Arrow's null type has only nulls, though it states no figures", async () => {
  const bytes = withFooter(
    written([null, null], { statistics: false }),
    ({ schema }) => (schema[1].logical_type = { type: 'NULL' }),
  );
  expect((await parquet(bytes, { wanted: [] })).columns).toMatchObject([{ name: 'n', nulls: 2 }]);
});

test('in a large file, the NaN in a row group that states no range count as nulls', async () => {
  const data = Array.from({ length: 120_000 }, (_, row) => (row < 100_000 ? row : row % 4 ? NaN : null));
  const bytes = parquetWriteBuffer({ columnData: [{ name: 'n', data, type: 'DOUBLE' }], rowGroupSize: 50_000 });
  const nullsIn = async (file) => (await parquet(file, { wanted: [], isMeasured: true })).columns[0].nulls;
  expect(await nullsIn(bytes)).toBe(20_000);
  const { data_page_offset: last } = parquetMetadata(bytes).row_groups[2].columns[0].meta_data;
  expect(await nullsIn(Buffer.from(bytes).fill(0xff, Number(last), Number(last) + 9))).toBe(5000);
});
