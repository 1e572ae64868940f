import { hoursAgo } from '../support/clock.js';
import { finding, kinds } from '../support/findings.js';
import { createFolder } from '../support/repo.js';
import { completeLedger, endingIn, writeLedger } from './ledgers.js';

function check(...edits) {
  return writeLedger(createFolder(), (parts) => edits.forEach((edit) => edit(parts))).check();
}
const declaring = (fields) => (parts) => Object.assign(parts.summary, fields);
const counting = (counts) => (parts) => Object.assign(parts.summary.counts, counts);
const without = (file) => (parts) => delete parts.upstream.ledger[file];
const honest = declaring({ closure: 'PARTIAL' });
const allowed = ({ upstream }) => (upstream['allow-partial'] = true);

describe.each([
  ['an ERROR', [endingIn('ERROR')], '1 item ended in ERROR'],
  ['an UNSUPPORTED', [endingIn('UNSUPPORTED')], '1 item ended as UNSUPPORTED'],
  ['a gap at the end', [declaring({ range: { from: 10, to: 14 } })], 'no outcome covers position 14'],
  ['a gap at the start', [declaring({ range: { from: 8, to: 13 } })], 'no outcome covers positions 8-9'],
  ['an unknown scope', [without('selection'), declaring({ range: null })], 'its scope is unknown'],
  ['no profile', [declaring({ profile: undefined })], 'does not pin the profile'],
  ['an empty producer', [declaring({ producer: { name: '' } })], 'does not pin the producer'],
])('a ledger with %s', (_, edits, why) => {
  const message = expect.stringContaining(why);

  test('may not declare COMPLETE, even with allow-partial', async () => {
    expect(await check(...edits, allowed)).toMatchObject({
      verdict: 'stop',
      ledgers: [{ closure: 'PARTIAL' }],
      findings: [{ kind: 'closure/not-complete', class: 'INTEGRITY_MISMATCH', file: 'summary.json', line: 2, message }],
    });
  });

  test('is a missing input when it says PARTIAL', async () => {
    const findings = [{ kind: 'input/partial', class: 'INPUT_MISSING', file: 'summary.json', message }];
    expect(await check(...edits, honest)).toMatchObject({ verdict: 'stop', findings });
  });
});

test('allow-partial makes a warning of an honest PARTIAL', async () => {
  expect(await check(endingIn('ERROR'), honest, allowed)).toMatchObject({
    verdict: 'warn',
    ledgers: [{ closure: 'PARTIAL', reasons: { timeout: 1 } }],
  });
});

test('neither allow-partial nor optional excuses a dropped item', async () => {
  const optional = ({ upstream }) => (upstream.optional = true);
  const report = await check(({ outcomes }) => outcomes.pop(), honest, allowed, optional);
  expect(kinds(report)).toContain('closure/dropped');
});

test('without a summary, closure is at best PARTIAL', async () => {
  expect(await check(without('summary'))).toMatchObject({
    verdict: 'stop',
    ledgers: [{ closure: 'PARTIAL' }],
    findings: [{ kind: 'input/partial', file: 'stopline.yml' }],
  });
});

test.each([
  ['a range alone', without('selection')],
  ['a selection alone', declaring({ range: undefined })],
  ['positions beyond its range', declaring({ range: { from: 11, to: 12 } })],
  ['a producer that is an object', declaring({ producer: { name: 'ingest', version: 1 } })],
  ['zero, unknown and total counts', counting({ ERROR: 0, DUPLICATE: null, total: 4, selected: 4, normalized: 2 })],
  ['no digest', declaring({ selection_digest: null })],
  [
    'a prefixed digest',
    ({ summary }) => (summary.selection_digest = `sha256:${summary.selection_digest.toUpperCase()}`),
  ],
  ['a summary that modestly says PARTIAL', honest],
])('a ledger with %s is COMPLETE', async (_, edit) => {
  expect(await check(edit)).toMatchObject({ findings: [], ledgers: [{ closure: 'COMPLETE' }] });
});

test('a run that had nothing to do is COMPLETE', async () => {
  const report = await writeLedger(createFolder(), undefined, completeLedger([])).check();
  expect(report).toMatchObject({ findings: [], ledgers: [{ closure: 'COMPLETE', selected: 0 }] });
});

test('gaps are named as ranges, however wide the range is', async () => {
  const report = await check(
    ({ outcomes }) => [9, 100, 9, 11].forEach((position, index) => (outcomes[index].position = position)),
    declaring({ range: { from: 9, to: 1e15 } }),
  );
  expect(report.ledgers[0].gaps.flat()).toEqual([10, 10, 12, 99, 101, 1e15]);
  expect(report.findings[0].message).toContain('positions 10, 12-99 and 101-1000000000000000');
});

test.each([
  ['a count that is too high', counting({ NORMALIZED: 3 }), 'closure/counts', 'INTEGRITY_MISMATCH'],
  ['a count that is too low', counting({ DUPLICATE: 0 }), 'closure/counts', 'INTEGRITY_MISMATCH'],
  ['a wrong total', counting({ total: 5 }), 'closure/counts', 'INTEGRITY_MISMATCH'],
  ['a count of a sixth outcome', counting({ SKIPPED: 1 }), 'closure/counts', 'INTEGRITY_MISMATCH'],
  ['the digest of another selection', declaring({ selection_digest: 'ab' }), 'integrity/hash', 'INTEGRITY_MISMATCH'],
  ['an empty digest', declaring({ selection_digest: '' }), 'integrity/hash', 'INTEGRITY_MISMATCH'],
  ['another closure word', declaring({ closure: 'DONE' }), 'code/not-allowed', 'SCHEMA_MISMATCH'],
  ['no counts', declaring({ counts: undefined }), 'field/missing', 'SCHEMA_MISMATCH'],
  ['a profile that is false', declaring({ profile: false }), 'type/mismatch', 'SCHEMA_MISMATCH'],
  ['a range that runs backwards', declaring({ range: { from: 12, to: 10 } }), 'code/not-allowed', 'SCHEMA_MISMATCH'],
])('a summary with %s stops the line', async (_, edit, kind, errorClass) => {
  expect(await check(honest, edit)).toMatchObject({
    verdict: 'stop',
    findings: [{ kind, class: errorClass, file: 'summary.json' }],
    ledgers: [{ closure: 'PARTIAL' }],
  });
});

test('a declared COMPLETE is false when anything else is wrong', async () => {
  expect(kinds(await check(counting({ NORMALIZED: 3 })))).toEqual(['closure/counts', 'closure/not-complete']);
});

describe("the summary's run_id", () => {
  const record = (id, hours) => ({
    run_record_version: 1,
    run_id: id,
    created_at: hoursAgo(hours),
    completed_at: hoursAgo(hours),
    status: 'success',
    stages: [{ stage: 'fetch', status: 'success' }],
  });
  const checkRun = (id) =>
    writeLedger(createFolder(), ({ summary, upstream }) => {
      summary.run_id = id;
      upstream['run-records'] = 'runs/*.json';
    })
      .write({ 'runs/a.json': record('7', 1), 'runs/b.json': record('6', 2) })
      .check();

  test.each(['7', 7, null])("may be the newest run's, or unknown: %j", async (id) => {
    expect((await checkRun(id)).findings).toEqual([]);
  });

  test("may not be an older run's", async () => {
    const found = finding(await checkRun('6'), 'integrity/other-run');
    expect(found).toMatchObject({ class: 'INTEGRITY_MISMATCH', severity: 'error', file: 'summary.json' });
  });

  test('has nothing to differ from where the upstream keeps no run records', async () => {
    expect((await check(declaring({ run_id: '6' }))).findings).toEqual([]);
  });
});
