import { culpritsOf, faultsIn, followsFromHolding, isHarmless } from '../../src/commands/quarantine/blame.js';
import { tolerated } from '../../src/commands/quarantine/last-good.js';
import { missesAllData } from '../../src/commands/quarantine/outcome.js';
import { problem } from '../../src/findings/problem.js';
import { HOUR } from '../../src/util/time.js';

const fault = (guard, kind, more, subject = { name: 'data' }) => ({
  guard,
  subject,
  problem: { kind, details: {}, ...more },
});
const about = (guard, kind, details, more) => fault(guard, kind, { details, ...more });
const inSpans = (documents, kind) => fault('content', kind, { file: 'spans' }, { name: `spans in ${documents}` });

const CHANGES = {
  ofFacets: new Map([
    ['changed', { isDeleted: false }],
    ...['gone', 'also gone', 'gone elsewhere'].map((file) => [file, { isDeleted: true }]),
  ]),
  ofManifests: new Map([['new manifest', {}]]),
};

/** @param paths For each path of the facet, its files. */
function facet(name, ...paths) {
  const files = paths
    .flat()
    .map((file) => ({ file, isCommitted: true, blob: file.includes('gone') ? undefined : 'id' }));
  const demands = paths.map((own) => ({ matches: (file) => own.includes(file) }));
  return { facet: { name }, parts: [{ files }], scope: { demands, matches: (file) => paths.flat().includes(file) } };
}
const FACETS = [
  facet('other', ['gone elsewhere']),
  facet('data', ['gone'], ['also gone', 'changed', 'committed']),
  ...['changed', 'committed'].map((file) => ({
    ...facet(),
    facet: { name: `spans in ${file}`, records: { span: { in: { file } } } },
  })),
  { facet: { name: 'unread' }, unavailable: 'no history' },
];

// prettier-ignore
test.each([
  ['a changed file', fault('content', 'parse/json', { file: 'changed' }), ['changed']],
  ['one that differs from its manifest', fault('manifest', 'integrity/hash', { file: 'changed' }), ['changed']],
  ['spans whose documents changed', inSpans('changed', 'integrity/span'), ['changed']],
  ['references to them', inSpans('changed', 'integrity/reference'), ['changed']],
  ['another fault of those spans', inSpans('changed', 'parse/json'), []],
  ['a committed file', fault('content', 'parse/json', { file: 'committed' }), []],
  ['old records', fault('content', 'freshness/stale', { file: 'changed' }), []],
  ['another guard', fault('ledger', 'parse/json', { file: 'changed' }), []],
  ['a file that was not read', fault('content', 'system/unreadable', { file: 'changed' }), []],
  ['files that vanished', fault('content', 'input/vanished', { vanished: ['gone', 'changed', 'committed'] }), ['gone']],
  ['a path with no files left', fault('freshness', 'freshness/missing'), ['gone']],
  ['the same in a part of a facet', fault('freshness', 'freshness/missing', {}, { name: 'x', partOf: 'data' }), ['gone']],
  ['a facet that was not read', fault('freshness', 'freshness/missing', {}, { name: 'unread' }), []],
  ...[['gone', ['gone']], ['changed', []]].map(([file, culprits]) =>
    [`an output that is ${file}`, fault('manifest', 'input/missing', { details: { expected_path: file } }, { name: 'shop' }), culprits]),
])('what is held for %s', (_, found, culprits) => {
  expect(culpritsOf(found, CHANGES, FACETS)).toEqual(culprits);
});

test.each([
  ['run-record', 'integrity/other-run', { manifest_path: 'held' }, true],
  ['run-record', 'integrity/other-run', { manifest_path: 'other' }, false],
  ['manifest', 'input/no-manifest', { expected_manifest_path: 'held', expected_path: 'other' }, true],
  ['manifest', 'input/no-manifest', { expected_manifest_path: 'other', expected_path: 'held' }, false],
  ['manifest', 'input/no-manifest', { expected_path: 'held' }, true],
  ['manifest', 'input/missing', { expected_path: 'held' }, true],
  ['manifest', 'integrity/hash', { manifest_path: 'held', expected_path: 'held' }, false],
  ['ledger', 'input/missing', { expected_path: 'held' }, false],
])('that %s finds %s with %j follows from holding: %s', (guard, kind, details, expected) => {
  expect(followsFromHolding(about(guard, kind, details), (file) => file !== 'other')).toBe(expected);
});

// prettier-ignore
test.each([
  ['old data', fault('freshness', 'freshness/stale'), true],
  ['a bad version that is committed', fault('content', 'parse/json'), true],
  ['a file that was not read', fault('content', 'system/unreadable'), false],
  ['spans whose documents are committed', inSpans('committed', 'integrity/span'), true],
  ['spans whose documents are not', inSpans('changed', 'integrity/span'), false],
  ['a mismatch in a changed file', fault('manifest', 'integrity/hash', { file: 'changed' }), false],
  ['a bug', fault('content', 'internal/error'), false],
  ['a link out of the checkout', fault('content', 'structure/outside-checkout'), false],
  ['a mismatch that is committed', about('manifest', 'integrity/hash', { manifest_path: 'old' }, { file: 'committed' }), true],
  ['one with a new manifest', about('manifest', 'integrity/hash', { manifest_path: 'new manifest' }, { file: 'committed' }), false],
  ['one of another file', fault('manifest', 'integrity/hash', { file: 'other' }), false],
  ['one of no file', fault('manifest', 'input/no-manifest'), false],
  ['what another guard finds', fault('ledger', 'parse/json', { file: 'committed' }), false],
])('a commit in spite of %s', (_, found, isSafe) => {
  expect(isHarmless(found, CHANGES, FACETS)).toBe(isSafe);
});

test.each([
  ['a version that is young enough', [91], undefined, 'warning'],
  ['one as old as the limit', [90], undefined, 'error'],
  ['the oldest of several', [99, 80, 99], undefined, 'error'],
  ['a file that was never committed', [99, undefined], undefined, 'error'],
  ['a young version that was bad too', [99], { lastGood: { time: 80 * HOUR } }, 'error'],
  ['a history with no good version in it', [99], {}, 'warning'],
])('at hour 100, with ten hours tolerated: %s', (_, hours, history, severity) => {
  const committedAt = hours.map((hour) => hour && hour * HOUR);
  const found = { severity: 'error', message: 'Bad', history };
  expect(tolerated(found, committedAt, 10 * HOUR, 100 * HOUR).severity).toBe(severity);
});

test('old data is a fault even where a pull request would only warn of it', () => {
  const problems = ['error', 'warning'].map((severity) => problem('freshness/stale', 'Old', { severity }));
  const contributions = [{ guard: 'run-record', result: { subjects: [{ name: 'shop', problems }] } }];
  const policy = { waivers: [], staleOnPullRequest: 'warn' };
  expect(faultsIn(contributions, policy, 0)).toMatchObject([{ problem: problems[0] }]);
});

test.each([
  ['a fault, and no file in any facet', [{}], 0, [facet('a'), facet('b')], true],
  ['no fault, as where the facet is optional', [], 0, [facet('a')], false],
  ['the only file was set aside', [{}], 1, [facet('a')], false],
  ['the policy has no facets', [{}], 0, [], false],
  ['another facet has a file', [{}], 0, [facet('a'), facet('b', ['committed'])], false],
])('whether all the data was missed: %s', (_, faults, size, facets, expected) => {
  expect(missesAllData({ facets, faults }, { held: { size } })).toBe(expected);
});
