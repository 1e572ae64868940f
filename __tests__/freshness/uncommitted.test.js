import { facet, finding, kinds } from '../support/findings.js';
import { filesOfRow, policyOfRows, repoOfRows } from '../support/histories.js';
import { createRepo } from '../support/repo.js';
import { ageOf, ages, checkFeed, repoWith, snapshot } from './setup.js';

const FEED = { paths: 'data', exclude: '**/*.tmp', 'ignore-fields': 'at', uncommitted: true };
const HINT = 'set uncommitted: true';

const STEPS = [
  [100, { 'data/1.json': '{"v":1}\n', 'data/2.json': '{"v":2,"at":1}\n', 'other.txt': 'o', '.gitignore': '*.log' }],
  [1, {}],
];
const origin = () => repoWith(...STEPS);

const EDITS = [
  ['an edit', { 'data/1.json': '{"v":3}' }, 0],
  ['a new file', { 'data/deep/new.txt': 'new' }, 0],
  ['a new snapshot with new content', { 'data/3.json': '{"v":3,"at":2}' }, 0],
  ['a copy from outside', { 'data/new.txt': 'o' }, 0],
  ['the same bytes written again', { 'data/1.json': '{"v":1}\n' }, 100],
  ['an ignored field', { 'data/2.json': '{"v":2,"at":2}\n' }, 100],
  ['a new snapshot that differs in an ignored field', { 'data/3.json': '{"v":2,"at":2}' }, 100],
  ['a deletion', { 'data/1.json': null }, 100],
  ['an empty file', { 'data/new.txt': '' }, 100],
  ['a copy', { 'data/new.txt': '{"v":1}\n' }, 100],
  ['a move from outside', { 'other.txt': null, 'data/new.txt': 'o' }, 100],
  ['a file that git ignores', { 'data/run.log': 'new' }, 100],
  ['an excluded file', { 'data/run.tmp': 'new' }, 100],
  ['a change elsewhere', { 'other.txt': 'new' }, 100],
];

describe('in the working tree', () => {
  const own = (text, row) => text.replace(/^o$|(?<=")v/, `$&${row}`);
  let reports;
  beforeAll(async () => {
    const policy = policyOfRows(EDITS, () => FEED);
    const repo = repoOfRows(
      EDITS.map(() => STEPS),
      own,
    ).policy(policy);
    for (const [row, [, files]] of EDITS.entries()) repo.write(filesOfRow(row, files, own));
    const options = { guards: ['freshness'], maxAge: '1w' };
    reports = [await repo.check(options), await repo.commit(0).check(options)];
  });

  test.each(EDITS.map(([name, , age], row) => [name, age, row]))(
    '%s gives the age that its commit would',
    (_, age, row) => {
      expect(reports.map((report) => facet(report, `row${row}`).age_hours)).toEqual([age, age]);
    },
  );
});

test('staged content counts, needs no history, and nothing is written', async () => {
  const clone = origin().clone('--depth=1').write({ 'data/1.json': '{"v":3}' });
  clone.git('add', '--all');
  clone.write({ 'data/new.txt': 'new' }).policy({ facets: { feed: 'data' } });
  const before = snapshot(clone.dir);
  const report = await clone.check({ uncommitted: true, fetchHistory: false, guards: ['freshness'] });
  expect(facet(report, 'feed')).toMatchObject({ state: 'fresh', age_hours: 0, commit: null });
  expect(snapshot(clone.dir)).toEqual(before);
});

test('line endings that git converts are no change', async () => {
  const clone = origin().clone('--config=core.autocrlf=true').write({ 'data/1.json': '{"v":1}\r\n' });
  expect(await ageOf(clone, { paths: 'data', uncommitted: true })).toBe(100);
});

test("a facet's own setting comes before the default", async () => {
  const repo = origin().write({ 'data/new.txt': 'new' });
  expect(await ageOf(repo, { paths: 'data', uncommitted: false }, { uncommitted: true })).toBe(100);
});

test('under each, only the files with new content are new, and deleted ones are left out', async () => {
  const repo = origin().write({ 'data/1.json': null, 'data/new.txt': 'new' });
  expect(await ages(repo, { ...FEED, each: true })).toEqual({ 'feed:data/2.json': 100, 'feed:data/new.txt': 0 });
});

test.each([
  [true, 'freshness/missing'],
  [false, 'freshness/stale'],
])('with uncommitted: %s, a facet that was deleted on disk is %s', async (uncommitted, kind) => {
  expect(kinds(await checkFeed(origin().write({ data: null }), { paths: 'data', uncommitted }))).toEqual([kind]);
});

test("a facet's first file counts before its commit", async () => {
  expect(await ageOf(createRepo().write({ 'data/a.txt': 'a' }), FEED)).toBe(0);
});

test('new content does not excuse a path that matches nothing', async () => {
  const repo = origin().write({ 'data/new.txt': 'new' });
  expect(kinds(await checkFeed(repo, { ...FEED, paths: ['data', 'absent'] }))).toEqual(['freshness/missing']);
});

test('a version that cannot be fetched for comparison leaves the age unknown', async () => {
  const clone = origin().clone('--sparse', '--filter=blob:none').write({ 'data/3.json': '{"v":2,"at":2}' });
  expect(facet(await checkFeed(clone, FEED, { fetchHistory: false }), 'feed').state).toBe('unknown');
});

describe('without uncommitted', () => {
  test.each([
    ['new content', { 'data/new.txt': 'new' }, true],
    ['a copy', { 'data/new.txt': '{"v":1}\n' }, false],
    ['nothing', {}, false],
  ])('a stale finding says whether the working tree would cure it: %s', async (_, files, isHinted) => {
    const { message } = finding(await checkFeed(origin().write(files)), 'freshness/stale');
    expect(message.includes(HINT)).toBe(isHinted);
  });

  test('a file that was never committed is missing', async () => {
    const { message } = finding(await checkFeed(origin().write({ 'new/a.txt': 'a' }), 'new'), 'freshness/missing');
    expect(message).toContain('has no committed file that matches new');
    expect(message).toContain(HINT);
  });
});
