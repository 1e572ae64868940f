import fs from 'node:fs';
import path from 'node:path';
import { finding, kinds } from '../support/findings.js';
import { unixTest } from '../support/platform.js';
import { ageOf, ages, checkFeed, repoWith, testFacets } from './setup.js';

const origin = () =>
  repoWith(
    [100, { 'data/a.csv': 'a' }],
    [90, { 'data/b.csv': 'b' }],
    [80, { 'data/x[1].csv': 'literal' }],
    [70, { 'data/x1.csv': 'glob' }],
    [60, { 'data/old/c.csv': 'c' }],
    [50, { 'data/log.tmp': 'log' }],
    [40, { 'data/README.md': 'notes' }],
    [30, { 'database/a.csv': 'neighbour' }],
  );

testFacets(
  'the facet %j is %i hours old',
  origin,
  [
    ['data', 50],
    ['./data/', 50],
    ['.', 30],
    ['data/*.csv', 70],
    ['data/**/*.csv', 60],
    ['data/{a,b}.csv', 90],
    ['data/x[1].csv', 80],
    ['data/x[12].csv', 70],
    ['data/README.md', 40],
    ['data/*', 50],
    [['data/a.csv', 'data/old'], 60],
    [{ paths: 'data', exclude: '**/*.tmp' }, 60],
    [{ paths: 'data', exclude: ['data/old', 'data/*.tmp'] }, 70],
  ],
  ({ age_hours }, age) => expect(age_hours).toBe(age),
);

testFacets(
  'the facet %j is stale, since nothing matches %s',
  origin,
  [
    ['dat', 'dat'],
    ['Data', 'Data'],
    ['data/*.json', 'data/*.json'],
    [['database', 'mistyped'], 'mistyped'],
    [{ paths: 'data/old', exclude: '**/*.csv' }, 'data/old'],
    [{ paths: 'mistyped', each: true }, 'mistyped'],
    ['data/{today}.csv', 'data/2026-06-10.csv'],
  ],
  (feed, unmatched) => {
    expect(feed.state).toBe('stale');
    expect(finding(feed, 'freshness/missing')).toMatchObject({
      severity: 'error',
      message: `${feed.name} has no file that matches ${unmatched}`,
    });
  },
);

test('each judges every file by itself, and still demands every path', async () => {
  const feed = { paths: ['data/{a,b}.csv', 'mistyped'], each: true, 'max-age': '95h' };
  const report = await checkFeed(origin().clone('--depth=1'), feed);
  expect(report.facets.map(({ name, state }) => [name, state])).toEqual([
    ['feed', 'stale'],
    ['feed:data/a.csv', 'stale'],
    ['feed:data/b.csv', 'fresh'],
  ]);
  expect(report.passed).toEqual([]);
});

test('each dates more files than git is asked about by name', async () => {
  const steps = Array.from({ length: 40 }, (_, index) => [100 - index, { [`data/${index % 3}/${index}`]: `${index}` }]);
  const expected = steps.map(([age, files]) => [`feed:${Object.keys(files)}`, age]);
  expect(await ages(repoWith(...steps), { paths: 'data', each: true })).toEqual(Object.fromEntries(expected));
});

unixTest('files with odd names are dated, committed or not', async () => {
  const names = ['a b', 'données', '日本語', '-rf', ':(top)x', '*', '"quoted"', 'back\\slash', 'tab\t', 'line\nbreak'];
  const repo = repoWith([200, { keep: 'k' }]);
  for (const [index, name] of names.entries()) repo.commit(100 - index, { [name]: name });
  const clone = repo.clone('--depth=1');
  const feed = { paths: '.', exclude: ['keep', 'stopline.yml'], each: true, uncommitted: true };
  const each = (age) => Object.fromEntries(names.map((name, index) => [`feed:${name}`, age(index)]));
  expect(await ages(clone, feed)).toEqual(each((index) => 100 - index));
  clone.write(Object.fromEntries(names.map((name) => [name, `new ${name}`])));
  expect(await ages(clone, feed)).toEqual(each(() => 0));
});

(process.platform === 'linux' ? test : test.skip)('a file whose name is not UTF-8 is dated', async () => {
  const repo = repoWith([100, { 'data/a.txt': 'a' }]);
  fs.writeFileSync(Buffer.from(repo.path('data/caf\xe9.txt'), 'latin1'), 'b');
  expect(Object.values(await ages(repo.commit(5), { paths: 'data/caf*', each: true }))).toEqual([5]);
});

describe('a link', () => {
  function linked(links) {
    const repo = repoWith([100, { 'store/v1/a.txt': 'a' }], [60, { 'store/b.txt': 'b' }]);
    for (const [link, target] of Object.entries(links)) {
      fs.mkdirSync(path.dirname(repo.path(link)), { recursive: true });
      fs.symlinkSync(target, repo.path(link));
    }
    return repo.commit(1);
  }

  unixTest.each([
    ['to a file', { latest: 'store/b.txt' }, 'latest', 60],
    ['to a folder', { current: 'store/v1' }, 'current', 100],
    ['along the path', { current: 'store/v1' }, 'current/a.txt', 100],
    ['before a glob', { current: 'store/v1' }, 'current/*.txt', 100],
    ['to a link', { latest: 'current/a.txt', current: 'store/v1' }, 'latest', 100],
    ['inside the facet', { 'data/a.txt': '../store/v1/a.txt' }, 'data', 100],
    ['that a glob matches', { 'data/a.dat': '../store/v1/a.txt' }, 'data/*.dat', 100],
    ['to its own folder', { 'store/v1/self': '.' }, 'store/v1', 100],
  ])('%s is measured at its target', async (_, links, feed, age) => {
    expect(await ageOf(linked(links).clone('--depth=1'), feed)).toBe(age);
  });

  unixTest('is followed where git checks it out as text', async () => {
    expect(await ageOf(linked({ latest: 'store/b.txt' }).clone('--config=core.symlinks=false'), 'latest')).toBe(60);
  });

  unixTest('keeps its own name under each', async () => {
    const repo = linked({ 'data/latest.txt': '../store/b.txt' });
    expect(await ages(repo, { paths: 'data', each: true })).toEqual({ 'feed:data/latest.txt': 60 });
  });

  unixTest.each([
    ['nowhere', 'absent'],
    ['out of the repository', '../.gitconfig'],
  ])('that leads %s matches no file', async (_, target) => {
    expect(kinds(await checkFeed(linked({ latest: target }), 'latest'))).toEqual(['freshness/missing']);
  });

  unixTest('that leads nowhere is not passed over by each', async () => {
    const repo = linked({ 'data/good.txt': '../store/b.txt', 'data/broken.txt': '../absent' });
    const report = await checkFeed(repo, { paths: 'data', each: true, 'max-age': '1w' });
    expect(finding(report, 'freshness/missing').message).toBe('feed has no file that matches data/broken.txt');
  });
});

test.each([
  ['data', 100],
  ['data/*.json', 100],
  ['data/*.manifest.json', 1],
])('beside frozen data with a new manifest, the facet %j is %i hours old', async (feed, age) => {
  const repo = repoWith([100, { 'data/a.json': '[1]' }], [1, { 'data/a.json.manifest.json': '{}' }]);
  expect(await ageOf(repo, feed)).toBe(age);
});

test("a facet's own schema is not its data", async () => {
  const repo = repoWith([30, { 'data/a.json': '[{"id": 1}]' }], [1, { 'data/schema.json': '{"required": ["id"]}' }]);
  const report = await repo
    .policy({ facets: { feed: { paths: 'data', records: { schema: 'data/schema.json' } } } })
    .check();
  expect(report).toMatchObject({ verdict: 'pass', facets: [{ age_hours: 30 }] });
});
