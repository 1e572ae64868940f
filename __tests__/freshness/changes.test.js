import fs from 'node:fs';
import { facet, finding, kinds } from '../support/findings.js';
import { importHistory, policyOfRows, repoOfRows, repoWithMerges, straightHistory } from '../support/histories.js';
import { unixTest } from '../support/platform.js';
import { createRepo } from '../support/repo.js';
import { ageOf, ages, repoWith } from './setup.js';

const START = [100, { 'data/a.txt': 'a', 'data/b.txt': 'b', 'other/c.txt': 'c' }];

const NO_CHANGES = [
  ['a change elsewhere', { 'other/c.txt': 'new' }],
  ['a deletion', { 'data/a.txt': null }],
  ['a rename', { 'data/a.txt': null, 'data/z.txt': 'a' }],
  ['a move from outside', { 'other/c.txt': null, 'data/c.txt': 'c' }],
  ['a new empty file', { 'data/z.txt': '' }],
  ['emptying a file', { 'data/a.txt': '' }],
  ['a copy to a new file', { 'data/z.txt': 'a' }],
  ['a copy over another file', { 'data/b.txt': 'a' }],
  ['a swap', { 'data/a.txt': 'b', 'data/b.txt': 'a' }],
  ['a README or a .gitkeep', { 'data/README.md': 'notes', 'data/.gitkeep': '#' }],
];

const CHANGES = [
  ['an edit', { 'data/a.txt': 'new' }],
  ['a new file', { 'data/z.txt': 'new' }],
  ['a move with edits', { 'data/a.txt': null, 'data/z.txt': 'a, edited' }],
  ['a copy from outside', { 'data/c.txt': 'c' }],
  ['a new file beside a copy and a deletion', { 'data/a.txt': null, 'data/c.txt': 'b', 'data/z.txt': 'new' }],
];

describe.each([
  ['a full clone', (repo) => repo],
  ['a clone of depth 1', (repo) => repo.clone('--depth=1')],
])('in %s', (_, clone) => {
  describe('after one commit', () => {
    const rows = [...NO_CHANGES, ...CHANGES];
    let ageAfter;
    beforeAll(async () => {
      const histories = rows.map(([, files]) => [START, [5, files], [1, {}]]);
      const repo = clone(repoOfRows(histories, (text, row) => `${text} ${row}`));
      const { facets } = await repo.policy(policyOfRows(rows)).check({ guards: ['freshness'], maxAge: '1w' });
      ageAfter = Object.fromEntries(rows.map(([name], row) => [name, facet({ facets }, `row${row}`).age_hours]));
    });

    test.each(NO_CHANGES)('%s is no change', (name) => expect(ageAfter[name]).toBe(100));
    test.each(CHANGES)('%s is a change', (name) => expect(ageAfter[name]).toBe(5));
  });

  test('a revert is a change', async () => {
    expect(await ageOf(clone(repoWith(START, [50, { 'data/a.txt': 'new' }], [5, { 'data/a.txt': 'a' }])))).toBe(5);
  });

  test('a folder is followed through two moves', async () => {
    const repo = repoWith(
      [200, { 'first/a.txt': 'a', 'first/b.txt': 'b' }],
      [100, { 'first/b.txt': 'new' }],
      [50, { 'first/a.txt': null, 'first/b.txt': null, 'second/a.txt': 'a', 'second/b.txt': 'new' }],
      [5, { 'second/a.txt': null, 'second/b.txt': null, 'data/a.txt': 'a', 'data/b.txt': 'new' }],
    );
    expect(await ageOf(clone(repo))).toBe(100);
    expect(await ages(clone(repo), { paths: 'data', each: true })).toEqual({
      'feed:data/a.txt': 200,
      'feed:data/b.txt': 100,
    });
  });

  test.each([
    ['keep', { 'data/1.txt': 'same', 'data/2.txt': 'same' }],
    ['change', { 'data/x.txt': 'same', 'data/y.txt': 'same' }],
  ])('identical snapshots stay old after a move in which they %s their names', async (_, moved) => {
    const repo = repoWith(
      [100, { 'old/1.txt': 'same' }],
      [10, { 'old/2.txt': 'same' }],
      [5, { 'old/1.txt': null, 'old/2.txt': null, ...moved }],
    );
    expect(await ageOf(clone(repo))).toBe(100);
  });

  test('a long series of identical snapshots is as old as its first', async () => {
    const series = Array.from({ length: 90 }, (_, day) => [100 - day, { [`data/${day}.txt`]: 'same' }]);
    expect(await ageOf(clone(repoWith([200, { 'data/start.txt': 'a' }], ...series)))).toBe(100);
  });

  test('content that the facet has lost is new when it comes back', async () => {
    const repo = repoWith(START, [50, { 'data/a.txt': 'new' }], [5, { 'data/z.txt': 'a' }]);
    expect(await ageOf(clone(repo))).toBe(5);
  });

  const base = { 'data/a.txt': 'a', 'data/b.txt': 'b' };
  test.each([
    ['takes the side', {}, { 'data/b.txt': 'side' }, { 'data/b.txt': 'side' }, 60],
    ['joins two changes', { 'data/a.txt': 'main' }, { 'data/b.txt': 'side' }, { 'data/b.txt': 'side' }, 60],
    ['discards the side', { 'data/a.txt': 'main' }, { 'data/a.txt': 'side' }, {}, 80],
    ['writes content of its own', { 'data/a.txt': 'main' }, { 'data/a.txt': 'side' }, { 'data/a.txt': 'both' }, 1],
    [
      'joins a rename and an edit',
      { 'data/a.txt': undefined, 'data/z.txt': 'a' },
      { 'data/a.txt': 'side' },
      { 'data/z.txt': 'side' },
      60,
    ],
  ])('a merge that %s is dated by the content', async (_, main, side, merge, age) => {
    const tree = (...layers) => JSON.parse(JSON.stringify(Object.assign({}, base, ...layers)));
    const repo = repoWithMerges([
      { at: 100, parents: [], tree: base },
      { at: 80, parents: [0], tree: tree(main) },
      { at: 60, parents: [0], tree: tree(side) },
      { at: 1, parents: [1, 2], tree: tree(main, merge) },
    ]);
    expect(await ageOf(clone(repo))).toBe(age);
  });
});

test('the age comes from the commit, not from the time of the file', async () => {
  const repo = repoWith(START, [1, {}]);
  const justNow = new Date('2026-06-10T11:59:00Z');
  for (const file of ['data/a.txt', 'data/b.txt', 'data']) fs.utimesSync(repo.path(file), justNow, justNow);
  const report = await repo.check({ facets: 'data' });
  expect(facet(report, 'data')).toMatchObject({
    state: 'stale',
    age_hours: 100,
    commit: repo.git('rev-parse', 'HEAD~'),
  });
});

test("the committer's date counts, in any zone, and not the author's", async () => {
  expect(await ageOf(createRepo().commit('2026-06-10T15:45:00+05:45', { 'data/a.txt': 'a' }))).toBe(2);
});

test('a change of mode is no change', async () => {
  const repo = repoWith(START);
  repo.at(1).git('update-index', '--chmod=+x', 'data/a.txt');
  repo.git('commit', '--message', 'Mode');
  expect(await ageOf(repo)).toBe(100);
});

test('an octopus merge is dated by its newest side', async () => {
  const repo = createRepo();
  const [a, b, c] = ['a', 'b', 'c'].map((name) => ({ [`data/${name}.txt`]: name }));
  importHistory(repo, [
    { at: 100, parents: [], tree: {} },
    ...[a, b, c].map((tree, index) => ({ at: 90 - index * 10, parents: [0], tree })),
    { at: 1, parents: [1, 2, 3], tree: { ...a, ...b, ...c } },
  ]);
  expect(await ageOf(repo)).toBe(70);
});

test.each([
  ['was deleted', [START, [1, { 'data/a.txt': null, 'data/b.txt': null }]], 'data has no file that matches data'],
  ['holds only a README', [[1, { 'data/README': 'notes' }]], 'data has no file that matches data'],
  ['holds only an empty file', [[1, { 'data/a.txt': '' }]], 'data has no commit that gave it content'],
])('a facet that %s is stale', async (_, steps, message) => {
  const repo = createRepo();
  importHistory(repo, straightHistory(steps));
  const report = await repo.check({ facets: 'data' });
  expect(finding(report, 'freshness/missing')).toMatchObject({ class: 'INPUT_MISSING', severity: 'error', message });
  expect(facet(report, 'data')).toMatchObject({ state: 'stale', changed_at: null, age_hours: null });
});

unixTest('a file that becomes a link to itself is gone', async () => {
  const repo = repoWith(START).write({ 'data/a.txt': null });
  fs.symlinkSync('a.txt', repo.path('data/a.txt'));
  expect(kinds(await repo.commit(1).check({ facets: 'data/a.txt', guards: ['freshness'] }))).toEqual([
    'freshness/missing',
  ]);
});
