import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { sha256 } from '../support/data.js';
import { finding } from '../support/findings.js';
import { CONTENT, DATA, MANIFEST, manifest } from '../support/upstream.js';
import { found, judgeFiles, lineOf } from './helpers.js';

const CRLF = CONTENT.replaceAll('\n', '\r\n');
const HASH = 'INTEGRITY_MISMATCH integrity/hash';

/** Judges the bytes on disk against the manifest of `declared`. */
function verify(onDisk, overrides = {}, { declared = onDisk, ...settings } = {}) {
  const written = manifest(declared, overrides);
  return judgeFiles({ [written.data_path]: onDisk, [MANIFEST]: written }, { manifests: MANIFEST, ...settings });
}

describe('the hash', () => {
  const digest = (algorithm) => createHash(algorithm).update(CONTENT).digest('hex');

  test.each([
    [sha256(CONTENT).toUpperCase(), 'sha256'],
    [`sha256:${sha256(CONTENT)}`, 'SHA-256'],
    [digest('md5'), 'md5'],
    [digest('sha1'), 'sha1'],
    [digest('sha512'), 'sha512'],
  ])('may be %s under %s', async (data_hash, hash_alg) => {
    expect(found(await verify(CONTENT, { hashes: { data_hash, hash_alg } }))).toEqual([]);
  });

  test('a wrong one gives what was observed and what was declared', async () => {
    const edited = CONTENT.replace('"a"', '"x"');
    const { findings } = await verify(edited, {}, { declared: CONTENT });
    expect(findings).toMatchObject([{ class: 'INTEGRITY_MISMATCH', kind: 'integrity/hash', file: DATA, line: 1 }]);
    expect(findings[0].details).toEqual({
      manifest_path: MANIFEST,
      observed_hash: sha256(edited),
      declared_hash: sha256(CONTENT),
      observed_counts: { records: 3, bytes: CONTENT.length },
      declared_counts: { records: 3, bytes: CONTENT.length },
    });
  });

  describe.each([
    ['with', {}],
    ['without', { byte_size: undefined }],
  ])('%s a declared size', (_, overrides) => {
    test.each([
      ['line_endings', CONTENT, CRLF],
      ['line_endings', CRLF, CONTENT],
      ['bom', CONTENT, `\ufeff${CONTENT}`],
      ['bom', `\ufeff${CONTENT}`, CONTENT],
      ['truncated', CONTENT, CONTENT.slice(0, CONTENT.indexOf('\n') + 1)],
      ['truncated', CONTENT, CONTENT.slice(0, -9)],
      ['truncated', CONTENT, ''],
      ['appended', CONTENT, `${CONTENT}{"id":"d"}\n`],
      [undefined, CONTENT, CONTENT.replace('"c"', '"x"')],
      [undefined, CONTENT, CONTENT.replace('"c"', '[c]')],
    ])('the cause is %s, and it still stops (%#)', async (cause, declared, onDisk) => {
      const mismatch = finding(await verify(onDisk, overrides, { declared }), 'integrity/hash');
      expect([mismatch.severity, mismatch.details.cause]).toEqual(['error', cause]);
    });
  });

  test.each([
    ['lf', CRLF, []],
    ['lf', CONTENT, []],
    ['lf', CRLF.replace('"a"', '"x"'), [HASH]],
    ['none', CRLF, [HASH]],
    [undefined, CRLF, [HASH]],
    ['sorted_keys', CRLF, [HASH]],
    ['sorted_keys', CONTENT, []],
  ])('under the canonicalization %s (%#)', async (canonicalization, onDisk, expected) => {
    expect(found(await verify(onDisk, { hashes: { canonicalization } }, { declared: CONTENT }))).toEqual(expected);
  });
});

describe('size and counts', () => {
  test.each([
    [{ byte_size: CONTENT.length + 1 }, ['INTEGRITY_MISMATCH integrity/size']],
    [{ byte_size: CONTENT.length - 1 }, ['INTEGRITY_MISMATCH integrity/size']],
    [{ counts: { records_total: 2 } }, ['INTEGRITY_MISMATCH integrity/count']],
    [{ counts: { records_total: 4 } }, ['INTEGRITY_MISMATCH integrity/count']],
    [{ counts: { records_valid: 2, records_invalid: 1, records_dropped: 9 } }, []],
    [{ counts: { records_valid: 2 } }, ['INTEGRITY_MISMATCH closure/counters']],
    [{ counts: { records_invalid: 1 } }, ['INTEGRITY_MISMATCH closure/counters']],
    [{ counts: { records_valid: 2, records_invalid: undefined } }, []],
    [{ counts: { records_valid: 4, records_invalid: undefined } }, ['INTEGRITY_MISMATCH closure/counters']],
    [{ integrity: { complete: false } }, ['INTEGRITY_MISMATCH integrity/incomplete']],
    [{ integrity: { complete: true, validation_status: 'failed' } }, ['INTEGRITY_MISMATCH integrity/incomplete']],
    [{ integrity: { validation_status: 'not_run' } }, []],
  ])('%j gives %j', async (overrides, expected) => {
    expect(found(await verify(CONTENT, overrides))).toEqual(expected);
  });

  test.each([
    ['a.jsonl', '{}\n\n  \n{}'],
    ['a.jsonl', '\ufeff{}\r\n{}\r\n'],
    ['a.jsonl.gz', gzipSync('{}\n{}\n')],
    ['a.json', '[{}, {}]'],
    ['a.csv', 'id,note\n1,"two\nlines"\n\n2,x\n'],
    ['a.tsv', 'id\tnote\n1\tx\n2\ty\n'],
  ])('%s has two records (%#)', async (data_path, content) => {
    const declaring = (records_total) => verify(content, { data_path, counts: { records_total } });
    expect(found(await declaring(2))).toEqual([]);
    expect(found(await declaring(3))).toEqual(['INTEGRITY_MISMATCH integrity/count']);
  });

  test('a count that cannot be taken is a warning, and null declares none', async () => {
    const document = (counts) => verify('%PDF-1.4', { data_path: 'a.pdf', counts });
    expect(found(await document({ records_total: 7 }))).toEqual(['warning input/unchecked']);
    expect(found(await document({ records_total: null }))).toEqual([]);
  });

  test.each([
    ['a.txt', 'a\nb\n', 2, []],
    ['a.txt', 'a\nb\n', 7, ['warning input/unchecked']],
    ['a.bin', 'a\0', 7, ['warning input/unchecked']],
    ['a.yml', 'items: [1, 2]', 2, ['warning input/unchecked']],
    ['a.yml', '[1, 2]', 3, ['INTEGRITY_MISMATCH integrity/count']],
    ['a.yml', '[1, 2]', null, []],
  ])('a count stops only where it can mean one thing: %s %j declared as %s', async (name, text, total, expected) => {
    expect(found(await verify(text, { data_path: name, counts: { records_total: total } }))).toEqual(expected);
  });

  test('JSONL is parsed even where its hash and count are right', async () => {
    const details = { artifact_family: 'event_bus', schema_version_seen: 'event.v1', sample_evidence: [`${DATA}:2`] };
    const { findings } = await verify('{}\n{oops\n{}\n');
    expect(findings).toMatchObject([{ class: 'SCHEMA_MISMATCH', kind: 'parse/json', file: DATA, line: 2, details }]);
  });

  test('an incomplete manifest is shown at its line', async () => {
    const { findings } = await verify(CONTENT, { integrity: { complete: false } });
    expect(findings).toMatchObject([{ file: MANIFEST, line: lineOf(manifest(), '"integrity"') }]);
  });
});

describe('the time range', () => {
  const RANGE = { field: 'at', min_ts: '2026-06-10T08:00:00Z', max_ts: '2026-06-10T10:00:00Z' };
  const WRONG = ['INTEGRITY_MISMATCH integrity/time-range'];

  test.each([
    [{}, {}, []],
    [{ min_ts: '2026-06-10 10:00:00+02:00', max_ts: Date.parse(RANGE.max_ts) / 1000 }, {}, []],
    [{ min_ts: '2026-06-10T07:59:59Z' }, {}, WRONG],
    [{ min_ts: '2026-06-10T08:00:01Z' }, {}, WRONG],
    [{ max_ts: '2026-06-10T09:59:59Z' }, {}, WRONG],
    [{ max_ts: '2026-06-10T10:00:01Z' }, {}, WRONG],
    [{ min_ts: null, max_ts: null }, { timestamp: 'at' }, []],
    [{ max_ts: null }, {}, ['SCHEMA_MISMATCH type/timestamp']],
    [{ min_ts: 'dawn' }, {}, ['SCHEMA_MISMATCH type/timestamp']],
    [{ field: undefined }, {}, ['warning input/unchecked']],
    [{ field: undefined, max_ts: RANGE.min_ts }, { timestamp: 'at' }, WRONG],
    [{ field: 'fetched' }, { timestamp: 'at' }, []],
    [{ field: 'fetched' }, {}, ['SCHEMA_MISMATCH field/missing']],
  ])('%j under the rules %j gives %j', async (range, records, expected) => {
    expect(found(await verify(CONTENT, { time_range: { ...RANGE, ...range } }, { records }))).toEqual(expected);
  });

  test('a file with no records has none', async () => {
    expect(found(await verify('', { time_range: RANGE }))).toEqual(WRONG);
  });

  test('the message says which end is wrong', async () => {
    const { findings } = await verify(CONTENT, { time_range: { ...RANGE, max_ts: '2026-06-11' } });
    expect(findings[0].message).toBe(
      `The newest timestamp in ${DATA} is not the 2026-06-11T00:00:00Z that ${MANIFEST} declares`,
    );
  });
});

describe('record rules', () => {
  test.each([
    [{ id: 'id', order: 'at' }, CONTENT, []],
    [{ id: 'id' }, CONTENT + CONTENT, ['INTEGRITY_MISMATCH integrity/duplicate-id']],
    [{ order: 'at' }, CONTENT + CONTENT, ['INTEGRITY_MISMATCH integrity/order']],
    [{ timestamp: 'at', 'max-age': '1h' }, CONTENT, ['INPUT_MISSING freshness/old-records']],
  ])('%j apply to the data (%#)', async (records, content, expected) => {
    expect(found(await verify(content, {}, { records }))).toEqual(expected);
  });

  test('with no file to apply to, they stop', async () => {
    const report = await verify(
      '%PDF-1.4',
      { data_path: 'a.pdf', counts: { records_total: null } },
      { records: { id: 'id' } },
    );
    expect(found(report)).toEqual(['INPUT_MISSING input/missing']);
  });
});

test("max-age is about the newest record in all of an upstream's files", async () => {
  const day = (name, ts) => {
    const content = `{"ts":"${ts}"}\n`;
    return { [name]: content, [`${name}.sha256`]: `${sha256(content)}  ${name}\n` };
  };
  const judge = (newest) =>
    judgeFiles(
      { ...day('a.jsonl', '2026-01-01'), ...day('b.jsonl', newest) },
      { manifests: '*.sha256', records: { timestamp: 'ts', 'max-age': '2d' } },
    );
  expect((await judge('2026-06-10')).findings).toEqual([]);
  expect((await judge('2026-06-01')).findings).toMatchObject([{ kind: 'freshness/old-records', file: 'b.jsonl' }]);
});
