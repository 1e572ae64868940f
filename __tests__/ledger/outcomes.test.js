import { gzipSync } from 'node:zlib';
import { jsonl } from '../support/data.js';
import { finding, kinds } from '../support/findings.js';
import { createFolder } from '../support/repo.js';
import { completeLedger, writeLedger } from './ledgers.js';

const check = (edit, parts) => writeLedger(createFolder(), edit, parts).check();
const changing = (index, fields) => (parts) => Object.assign(parts.outcomes[index], fields);
const [INTEGRITY, SCHEMA] = ['INTEGRITY_MISMATCH', 'SCHEMA_MISMATCH'];

test('a complete ledger passes, with totals counted from its outcomes', async () => {
  const report = await check();
  expect(report).toMatchObject({ verdict: 'pass', findings: [], passed: ['ingest'] });
  expect(report.guards).toContainEqual({ id: 'ledger', status: 'passed', checked: 1 });
  expect(report.ledgers).toEqual([
    {
      name: 'ingest',
      closure: 'COMPLETE',
      selected: 4,
      counts: { NORMALIZED: 2, DUPLICATE: 1, NOT_RELEVANT: 1, UNSUPPORTED: 0, ERROR: 0 },
      unaccounted: 0,
      reasons: { advert: 1 },
      gaps: [],
    },
  ]);
});

test.each([
  ['an id with two outcomes', ({ outcomes }) => outcomes.push(outcomes[1]), 'closure/doubled', INTEGRITY, 5],
  ['an id that was not selected', changing(1, { id: 'z' }), 'closure/unselected', INTEGRITY, 2],
  ['NORMALIZED with no outputs', changing(0, { outputs: 0 }), 'closure/groundless', INTEGRITY, 1],
  ['a duplicate of nothing', changing(2, { duplicate_of: 'z' }), 'closure/groundless', INTEGRITY, 3],
  ['a duplicate of itself', changing(2, { duplicate_of: 'c' }), 'closure/groundless', INTEGRITY, 3],
  ['another outcome word', changing(1, { outcome: 'SKIPPED' }), 'code/not-allowed', SCHEMA, 2],
  ['an outcome in lower case', changing(1, { outcome: 'normalized' }), 'code/not-allowed', SCHEMA, 2],
  ['no outcome word', changing(1, { outcome: undefined }), 'field/missing', SCHEMA, 2],
  ['no id', changing(1, { id: null }), 'field/missing', SCHEMA, 2],
  ['NOT_RELEVANT with a blank reason', changing(3, { reason: ' ' }), 'field/missing', SCHEMA, 4],
  ['ERROR with no reason', changing(1, { outcome: 'ERROR' }), 'field/missing', SCHEMA, 2],
  ['UNSUPPORTED with no reason', changing(1, { outcome: 'UNSUPPORTED' }), 'field/missing', SCHEMA, 2],
  ['a position with a fraction', changing(1, { position: 11.5 }), 'type/mismatch', SCHEMA, 2],
  ['outputs that is no number', changing(0, { outputs: [] }), 'type/mismatch', SCHEMA, 1],
])('%s stops the line', async (_, edit, kind, errorClass, line) => {
  const report = await check(edit);
  expect(finding(report, kind)).toMatchObject({ class: errorClass, severity: 'error', file: 'outcomes.jsonl', line });
  expect(report.ledgers[0].closure).toBe('PARTIAL');
});

test.each([
  ['one output', changing(0, { outputs: 1 })],
  ['null for what is optional', changing(0, { outputs: null, reason: null, duplicate_of: null })],
  ['a duplicate that names no original', changing(2, { duplicate_of: undefined })],
  ['a duplicate of a later item', changing(2, { duplicate_of: 'd' })],
  ['outcomes in any order', ({ outcomes }) => outcomes.reverse()],
])('a ledger with %s is complete', async (_, edit) => {
  expect(await check(edit)).toMatchObject({ findings: [], ledgers: [{ closure: 'COMPLETE' }] });
});

test('a dropped item is found at its line in the selection, behind totals that look honest', async () => {
  const report = await check(({ outcomes, summary }) => {
    outcomes.splice(2, 1);
    Object.assign(summary, { closure: 'PARTIAL', range: null }).counts.DUPLICATE = 0;
  });
  expect(report.findings).toMatchObject([
    { kind: 'closure/dropped', class: INTEGRITY, file: 'selection.jsonl', line: 3 },
  ]);
  expect(report.ledgers[0]).toMatchObject({ closure: 'PARTIAL', selected: 4, unaccounted: 1 });
});

test.each([
  ['two that name each other', { a: 'b', b: 'a' }, [1, 2]],
  ['a circle, and one that leads into it', { x: 'a', a: 'b', b: 'c', c: 'a', y: 'kept' }, [1, 2, 3, 4]],
  ['a chain that ends in nothing', { a: 'b', b: 'never' }, [1, 2]],
  ['a chain that ends in a failure', { b: 'failed', a: 'b' }, [1, 2]],
  ['a chain that ends in what was kept', { a: 'b', c: 'a', b: 'kept' }, []],
])('of duplicates, %s', async (_, originals, lost) => {
  const outcomes = [
    ...Object.entries(originals).map(([id, original]) => ({ id, outcome: 'DUPLICATE', duplicate_of: original })),
    { id: 'kept', outcome: 'NORMALIZED' },
    { id: 'failed', outcome: 'ERROR', reason: 'timeout' },
  ];
  const { findings } = await check(undefined, completeLedger(outcomes));
  const evidence = findings.find(({ kind }) => kind === 'closure/groundless')?.details.sample_evidence ?? [];
  expect(evidence.map((place) => Number(place.split(':')[1]))).toEqual(lost);
});

test('each duplicate of an item that never comes is counted, and none of one that comes late', async () => {
  const originals = ['never', 4, 'never', 4];
  const duplicates = originals.map((original, id) => ({ id, outcome: 'DUPLICATE', duplicate_of: original }));
  const report = await check(undefined, completeLedger([...duplicates, { id: 4, outcome: 'NORMALIZED' }]));
  expect(finding(report, 'closure/groundless').details.sample_evidence).toEqual([
    'outcomes.jsonl:1',
    'outcomes.jsonl:3',
  ]);
});

test('an id that is selected twice stops the line', async () => {
  const report = await check(({ selection }) => selection.push({ id: 'a' }));
  expect(finding(report, 'integrity/duplicate-id')).toMatchObject({ file: 'selection.jsonl', line: 5 });
});

test('no id is shown', async () => {
  const report = await check(changing(2, { id: 'private-1', duplicate_of: 'private-2', outcome: 'private-3' }));
  expect(report.verdict).toBe('stop');
  expect(JSON.stringify(report)).not.toContain('private');
});

describe('reasons', () => {
  async function countsOfReasons(reasons) {
    const outcomes = reasons.map((reason, id) => ({ id, outcome: 'NOT_RELEVANT', position: 10 + id, reason }));
    return (await check(undefined, completeLedger(outcomes))).ledgers[0].reasons;
  }

  test('short codes are counted, the commonest first', async () => {
    const long = 'x'.repeat(48);
    const counts = await countsOfReasons(['http_404', 'system/timeout', 'system/timeout ', long]);
    expect(Object.entries(counts).flat()).toEqual(['system/timeout', 2, 'http_404', 1, long, 1]);
  });

  test('what could hold data is counted as other', async () => {
    const texts = ['Could not read it', 'ann@example.com', 'https://example.com/a', '/home/ann', 'x'.repeat(49), {}];
    expect(await countsOfReasons(texts)).toEqual({ other: 6 });
  });

  test('codes past the fiftieth are counted as other', async () => {
    const counts = await countsOfReasons(Array.from({ length: 61 }, (_, index) => `code_${index % 60}`));
    expect(counts).toMatchObject({ code_0: 2, code_49: 1, other: 10 });
  });
});

describe('files', () => {
  const lines = jsonl(completeLedger().outcomes);
  const table = 'id,outcome,position,outputs,reason\na,NORMALIZED,10,2,\nb,NORMALIZED,11,,\nc,DUPLICATE,12,,\n';
  const checkFile = (name, content) =>
    writeLedger(createFolder(), ({ upstream }) => (upstream.ledger.outcomes = name))
      .write({ [name]: content })
      .check();

  test.each([
    ['windows.jsonl', `\ufeff${lines.replaceAll('\n', '\r\n')}\r\n`],
    ['outcomes.jsonl.gz', gzipSync(lines)],
    ['outcomes.log', lines],
    ['spaced.csv', `${table}d, NOT_RELEVANT, 13, , advert\n`],
    ['outcomes.csv', `${table}d,NOT_RELEVANT,13,,advert\n`],
  ])('%s is read', async (name, content) => {
    expect(await checkFile(name, content)).toMatchObject({ findings: [], ledgers: [{ closure: 'COMPLETE' }] });
  });

  test('a table cannot hide that an item has no outputs', async () => {
    const report = await checkFile('outcomes.csv', `${table}d,NORMALIZED,13,0,\n`);
    expect(finding(report, 'closure/groundless').line).toBe(5);
  });

  test("R's NA is no reason", async () => {
    const report = await checkFile('outcomes.csv', `${table}d,NOT_RELEVANT,13,,NA\n`);
    expect(finding(report, 'field/missing').line).toBe(5);
  });

  test('a last line that was cut short is a parse error, and its item is dropped', async () => {
    const report = await checkFile('outcomes.jsonl', lines.slice(0, -9));
    expect(kinds(report)).toEqual(expect.arrayContaining(['parse/json', 'closure/dropped']));
  });

  test('a pointer to Git LFS is no ledger', async () => {
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`;
    const report = await checkFile('outcomes.jsonl', pointer);
    expect(report).toMatchObject({ findings: [{ class: 'INPUT_MISSING' }], ledgers: [{ counts: null }] });
  });

  test.each([
    ['outcomes.jsonl', { selected: 4, counts: null, unaccounted: null }],
    ['selection.jsonl', { selected: null, unaccounted: null }],
    ['summary.json', { selected: 4, unaccounted: 0 }],
  ])('without %s the line stops, and what is unknown is not zero', async (file, status) => {
    const report = await writeLedger(createFolder())
      .write({ [file]: null })
      .check();
    expect(finding(report, 'input/missing')).toMatchObject({ severity: 'error', file: 'stopline.yml' });
    expect(report.ledgers[0]).toMatchObject({ closure: 'PARTIAL', ...status });
  });
});
