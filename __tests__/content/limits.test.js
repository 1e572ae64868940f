import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { jest } from '@jest/globals';
import { LIMITS } from '../../src/sources/limits.js';
import { MOST_FINDINGS_OF_A_KIND } from '../../src/commands/assemble-report.js';
import { formatNumber, formatSize } from '../../src/util/text.js';
import { parseYaml } from '../../src/util/yaml.js';
import { readPage } from '../docs/pages.js';
import { createRepo } from '../support/repo.js';
import { brief, checkContent } from './support.js';

const ANCHOR_USES = 1000;

test('docs/limits.md states each limit as the code has it', () => {
  const stated = new Set();
  const limit = (name) => stated.add(name) && LIMITS[name];
  const [size, number] = [formatSize, formatNumber].map((format) => (name) => format(limit(name)));
  const [refused, unread] = readPage('docs/limits.md')
    .match(/(^\|.*\n)+/gm)
    .map((table) =>
      table
        .trim()
        .split('\n')
        .slice(2)
        .map((row) => row.split('|')[2].trim()),
    );
  expect(refused).toEqual([
    size('yamlBytes'),
    formatNumber(ANCHOR_USES),
    size('evidenceBytes'),
    size('jsonBytes'),
    size('recordBytes'),
    number('nesting'),
    number('containers'),
    `${size('gzipBytes')}, or ${limit('gzipRatio')} times its size if that is more`,
    number('files'),
    number('changes'),
    formatNumber(MOST_FINDINGS_OF_A_KIND),
  ]);
  expect(unread).toEqual([
    size('yamlDataBytes'),
    number('yamlAliasedValues'),
    size('xmlBytes'),
    number('xmlElements'),
    number('xmlPaths'),
    size('sqliteBytes'),
    `${limit('sqliteRatio')} times its size`,
    number('zipMembers'),
    size('parquetFooterBytes'),
    size('parquetGroupBytes'),
    number('parquetGroupValues'),
    size('recordBytes'),
    number('nesting'),
  ]);
  expect(stated).toEqual(new Set(Object.keys(LIMITS)));
});

test('an anchor may be used up to the limit, with its own place as one use', () => {
  const used = (times) => parseYaml(`[&a x${', *a'.repeat(times - 1)}]`);
  expect(used(ANCHOR_USES)).toHaveProperty('value');
  expect(used(ANCHOR_USES + 1)).toHaveProperty('error');
});

/** Reaching the real ones takes seconds. The first test holds those to the manual. */
function lower(limits) {
  for (const [name, value] of Object.entries(limits)) jest.replaceProperty(LIMITS, name, value);
}
afterEach(() => jest.restoreAllMocks());

/** The files stay uncommitted, which spares git from packing them. */
async function findingsFor(files) {
  return brief(await checkContent(createRepo().write(files), { facets: ['data'] }));
}

test.each(['json', 'jsonl'])('%s may nest up to the limit, and brackets in text do not count', async (format) => {
  const nested = (depth) => `${'['.repeat(depth)}"\\"[[\\\\"${']'.repeat(depth)}`;
  const files = { [`data/a.${format}`]: nested(LIMITS.nesting), [`data/b.${format}`]: nested(LIMITS.nesting + 1) };
  expect(await findingsFor(files)).toEqual([`unsupported/too-large data/b.${format}:1`]);
});

test('a document with too many objects is refused before it is parsed', async () => {
  lower({ containers: 100_000 });
  const files = { 'data/a.json': `{"a":[${'{},'.repeat(LIMITS.containers - 2)}{}]}` };
  expect(await findingsFor(files)).toEqual(['unsupported/too-large data/a.json:1']);
});

test('a line of JSONL may be as long as the limit', async () => {
  lower({ recordBytes: 2 ** 21 });
  const file = (length) => `{}\n"${'x'.repeat(length - 2)}"\n`;
  const files = { 'data/a.jsonl': file(LIMITS.recordBytes), 'data/b.jsonl': file(LIMITS.recordBytes + 1) };
  expect(await findingsFor(files)).toEqual(['unsupported/too-large data/b.jsonl:2']);
});

test('a quote that never closes is given up at the limit, and in TSV is then a plain character', async () => {
  lower({ recordBytes: 2_000_000 });
  const file = (cut) => `a${cut}b\n1${cut}"${`${'x'.repeat(1024)}\n2${cut}`.repeat(LIMITS.recordBytes / 1000)}x\n`;
  expect(await findingsFor({ 'data/a.csv': file(','), 'data/b.tsv': file('\t') })).toEqual([
    'unsupported/too-large data/a.csv:2',
  ]);
});

test.each([
  ['json', 'jsonBytes'],
  ['jsonl', 'gzipBytes'],
])('gzipped %s may not expand past its limit', async (format, name) => {
  const limit = 8 * 2 ** 20;
  lower({ [name]: limit });
  const mebibyte = gzipSync(`${' '.repeat(2 ** 20 - 1)}\n`);
  const file = `data/a.${format}.gz`;
  const bytes = Buffer.concat(Array(limit / 2 ** 20 + 1).fill(mebibyte));
  expect(await findingsFor({ [file]: bytes })).toEqual([`unsupported/too-large ${file}:1`]);
});

test('a manifest past the limit is refused by its size', async () => {
  const repo = createRepo().write({ 'manifest.json': '' });
  fs.truncateSync(repo.path('manifest.json'), LIMITS.evidenceBytes + 1);
  const { findings } = await repo.check({ manifests: ['manifest.json'] });
  expect(findings).toMatchObject([{ class: 'SCHEMA_MISMATCH', kind: 'unsupported/too-large' }]);
});

test('a policy past the limit is refused', async () => {
  const repo = createRepo().policy('#'.repeat(LIMITS.yamlBytes + 1));
  await expect(repo.check()).rejects.toThrow('larger than the limit of 1 MiB');
});
