import { read } from '../../src/formats/sqlite.js';
import { PAGE, readAll, sample, sqlite } from './support.js';

const database = (bytes, options) => readAll(read, 'a.sqlite', bytes, options);
const rows = (count) =>
  `WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r WHERE n < ${count}) SELECT n FROM r`;
const LONG = await sqlite(`CREATE TABLE a AS ${rows(5000)}; CREATE TABLE b (n)`);

test('a database in WAL mode is read, without the tables of its indexes', async () => {
  const { records, paths, count, content } = await database(sample('wal.sqlite'));
  expect([paths, count]).toEqual([['/prices'], 2]);
  expect(records).toEqual([
    { id: 1, name: 'tea', price: 1.5 },
    { id: 2, name: 'salt', price: null },
  ]);
  expect(content).toContainEqual({ id: 1, c0: 'tea' });
});

test('each table is a list, in bounded batches, and an empty one has a batch too', async () => {
  const { batches, lines } = await database(LONG);
  expect(batches.map(({ list, records }) => [list.path, records.length])).toEqual([
    ['/a', 4096],
    ['/a', 904],
    ['/b', 0],
  ]);
  expect(lines.at(-1)).toBe(5000);
});

test('at picks one table, and the others are still content', async () => {
  const { paths, count, content } = await database(LONG, { at: '/B' });
  expect([paths, count, content.length]).toEqual([['/b'], 0, 5000]);
  expect((await database(LONG, { at: '/c' })).problem.kind).toBe('structure/no-records');
});

test('views, triggers and computed columns are never run, and any name will do', async () => {
  const { records, paths, field } = await database(
    await sqlite(`
      CREATE TABLE "a""/b" ("__proto__" PRIMARY KEY, "select", id) WITHOUT ROWID;
      INSERT INTO "a""/b" VALUES ('p', x'ff00', 9007199254740993);
      ALTER TABLE "a""/b" ADD huge AS (zeroblob(900000000));
      CREATE VIEW endless AS ${rows('1e18')};
      CREATE TRIGGER t AFTER INSERT ON "a""/b" BEGIN SELECT * FROM endless; END;`),
  );
  expect(paths).toEqual(['/a"~1b']);
  expect(JSON.stringify(records)).toBe('[{"__proto__":"p","select":"/wA=","id":9007199254740992}]');
  expect(field('ID')).toEqual(['9007199254740993']);
});

test('a small file whose rows are huge is not read to its end', async () => {
  const bytes = await sqlite(`CREATE TABLE a AS ${rows(9000)}; ALTER TABLE a ADD b DEFAULT '${'x'.repeat(50_000)}'`);
  expect((await database(bytes)).tooLarge).toContain('200 times its size');
});

test.each([
  ['is not a SQLite database', Buffer.from('Too many requests')],
  ['does not fit its header', LONG.subarray(0, 50)],
  ['does not fit its header', LONG.subarray(0, -4096)],
  ['does not fit its header', Buffer.concat([LONG, Buffer.from('x')])],
  ['its tables cannot be read', Buffer.from(LONG).fill(0, 3 * 4096, 4 * 4096)],
])('a damaged database is refused: %s', async (why, bytes) => {
  expect((await database(bytes)).problem).toMatchObject({
    kind: 'parse/sqlite',
    message: expect.stringContaining(why),
  });
});

test('a database without tables is empty', async () => {
  expect((await database(await sqlite('PRAGMA user_version = 1'))).problem.kind).toBe('parse/empty');
});

test.each([
  ['a DNS zone', '$TTL 86400\n@ IN NS ns.example.org.\n', { outline: 'lines', problems: [] }],
  ['DuckDB', '12345678DUCK\0\0\0', { outline: 'bytes', problems: [] }],
  ['a web page', PAGE, { problems: [{ kind: 'parse/html' }] }],
  ['half a database', LONG.subarray(0, 1000), { problem: { kind: 'parse/sqlite' } }],
])('a .db file may be something else: %s', async (_, content, expected) => {
  expect(await readAll(read, 'a.db', content)).toMatchObject(expected);
});
