import { createHash } from 'node:crypto';
import { sha256 } from '../support/data.js';
import { unixTest } from '../support/platform.js';
import { found, judgeFiles } from './helpers.js';

const HEX = sha256('one');
const digest = (algorithm) => createHash(algorithm).update('one').digest('hex');
const judgeList = (list, files = { 'out/a b.txt': 'one' }, settings = {}) =>
  judgeFiles({ 'out/SHA256SUMS': list, ...files }, { manifests: 'out/SHA256SUMS', ...settings });

test.each([
  `${HEX}  a b.txt\n`,
  `${HEX} *a b.txt\n`,
  `${HEX} a b.txt`,
  `${HEX.toUpperCase()}  ./a b.txt\r\n`,
  `\ufeff# Release 7\n\n${HEX}  a b.txt\n`,
  `SHA256 (a b.txt) = ${HEX}\n`,
  `SHA2-256(a b.txt)= ${HEX}\n`,
  `MD5 (a b.txt) = ${digest('md5')}\n`,
  ...['md5', 'sha1', 'sha224', 'sha384', 'sha512'].map((algorithm) => `${digest(algorithm)}  a b.txt\n`),
])('%j verifies its file', async (list) => {
  expect(found(await judgeList(list))).toEqual([]);
  expect(found(await judgeList(list, { 'out/a b.txt': 'two' }))).toEqual(['INTEGRITY_MISMATCH integrity/hash']);
});

unixTest.each([
  ['a\\b', `\\${HEX}  a\\\\b\n`],
  ['a\nb', `\\${HEX}  a\\nb\n`],
  ['a\rb', `\\SHA256 (a\\rb) = ${HEX}\n`],
  ['a (1) = b', `SHA256 (a (1) = b) = ${HEX}\n`],
])('the name %j is read back', async (name, list) => {
  expect(found(await judgeList(list, { [`out/${name}`]: 'one' }))).toEqual([]);
});

test.each([
  ['sha256sum: b.txt: No such file', 'SCHEMA_MISMATCH', 'parse/checksum'],
  [HEX, 'SCHEMA_MISMATCH', 'parse/checksum'],
  [`${HEX.slice(1)}  a b.txt`, 'SCHEMA_MISMATCH', 'type/mismatch'],
  [`MD5 (a b.txt) = ${HEX}`, 'SCHEMA_MISMATCH', 'type/mismatch'],
  [`BLAKE2b (a b.txt) = ${HEX}${HEX}`, 'SCHEMA_MISMATCH', 'unsupported/algorithm'],
  [`${HEX}  gone.txt`, 'INPUT_MISSING', 'input/missing'],
  [`${HEX}  ../../outside.txt`, 'SCHEMA_MISMATCH', 'structure/outside-checkout'],
])('the line %j is not skipped', async (line, errorClass, kind) => {
  const { findings } = await judgeList(`${HEX}  a b.txt\n\n${line}\n`);
  expect(findings).toMatchObject([{ class: errorClass, kind, file: 'out/SHA256SUMS', line: 3 }]);
});

test.each([
  ['', ['SCHEMA_MISMATCH structure/empty-manifest']],
  ['# nothing yet\n', ['SCHEMA_MISMATCH structure/empty-manifest']],
  ['Not Found\n', ['SCHEMA_MISMATCH parse/checksum']],
  ['<html><body>404</body></html>', ['SCHEMA_MISMATCH parse/html']],
])('a list that is %j does not look verified', async (list, expected) => {
  expect(found(await judgeList(list))).toEqual(expected);
});

test('a list is known by its lines, whatever its name', async () => {
  expect(found(await judgeFiles({ digests: `${HEX}  a\n`, a: 'one' }, { manifests: 'digests' }))).toEqual([]);
});

test('root moves where its paths start', async () => {
  const list = `${HEX}  out/a b.txt\n`;
  expect(found(await judgeList(list))).toEqual(['INPUT_MISSING input/missing']);
  expect(found(await judgeList(list, undefined, { root: '.' }))).toEqual([]);
});

test('its files are parsed only for a record rule', async () => {
  const [list, files] = [`${HEX}  a.jsonl\n`, { 'out/a.jsonl': 'one' }];
  expect(found(await judgeList(list, files))).toEqual([]);
  expect(found(await judgeList(list, files, { records: { id: 'id' } }))).toEqual(['SCHEMA_MISMATCH parse/json']);
});
