import { zipSync } from 'fflate';
import { read } from '../../src/formats/zip.js';
import { readAll, sample } from './support.js';

const zip = (bytes, file = 'a.zip') => readAll(read, file, bytes);
const packed = (members, options) =>
  Buffer.from(
    zipSync(Object.fromEntries(members.map(([name, text]) => [name, new Uint8Array(Buffer.from(text))])), options),
  );
const MEMBERS = [
  ['a.txt', 'one'],
  ['b.txt', 'two'],
];
const WHOLE = packed(MEMBERS);
const digest = async (bytes) => (await zip(bytes)).digest;

test.each([
  ['a plain archive', WHOLE],
  ['zip64', sample('zip64.zip')],
])('the records of %s are its members', async (_, bytes) => {
  expect(await zip(bytes)).toMatchObject({
    count: 2,
    records: [
      { name: 'a.txt', size: 3, crc: 0x7a6c86f1 },
      { name: 'b.txt', size: 3, crc: 0x11ca8a66 },
    ],
  });
});

test('packing the same content again is no change', async () => {
  const again = packed([['folder/', ''], ...MEMBERS.toReversed()], { level: 0, mtime: '2020-02-02' });
  expect(await digest(again)).toBe(await digest(WHOLE));
  expect(await digest(packed([MEMBERS[0], ['b.txt', 'owt']]))).not.toBe(await digest(WHOLE));
});

test('saving a workbook again is no change, and only in a document are such notes left out', async () => {
  const [older, newer] = await Promise.all([2025, 2026].map((year) => zip(sample(`saved-${year}.xlsx`))));
  expect(older.records).not.toEqual(newer.records);
  expect(older.digest).toBe(newer.digest);
  expect(await digest(packed([['meta.xml', 'a']]))).not.toBe(await digest(packed([['meta.xml', 'b']])));
});

test('an archive may be empty, a name may be absolute, and a workbook may have a password', async () => {
  expect(await zip(packed([]))).toMatchObject({ count: 0, paths: [''] });
  expect((await zip(packed([['/a', '']]))).count).toBe(1);
  expect((await zip(Buffer.from('d0cf11e0a1b11ae100', 'hex'), 'a.xlsx')).outline).toBe('bytes');
});

test.each([
  ['cut short', WHOLE.subarray(0, -1)],
  ['without its middle', Buffer.concat([WHOLE.subarray(0, 32), WHOLE.subarray(36)])],
  ['with a member blanked', Buffer.from(WHOLE).fill(0, 0, 30)],
  ['only text', 'Too many requests'],
])('an archive that is %s is refused', async (_, bytes) => {
  expect((await zip(bytes)).problem).toMatchObject({ kind: 'parse/zip', file: 'a.zip' });
});
