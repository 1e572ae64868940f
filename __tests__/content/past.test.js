import { gzipSync } from 'node:zlib';
import { jsonl } from '../support/data.js';
import { policyOfRows, repoOf, repoOfRows } from '../support/histories.js';
import { createRepo } from '../support/repo.js';
import { brief, checkContent } from './support.js';

const ITEMS = [{ a: 1, b: 2, c: 3, d: 4 }];
const ERROR = { message: 'API rate limit exceeded' };
const LOST = ['structure/shape-lost data/a.json:1'];
const SHRUNK = ['integrity/shrunk data/a.json:1'];
const list = (length) => Array.from({ length }, (_, id) => ({ id }));

const text = (content) => (typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`);
const stepsOf = (versions) => versions.map(([age, content]) => [age, { 'data/a.json': text(content) }]);

/** Commits each `[hours ago, content]` of data/a.json in turn. The age limit is 48 hours. */
function history(versions, records, more) {
  const policy = text({ facets: { feed: { paths: 'data', records } }, ...more });
  return repoOf([[9000, { 'stopline.yml': policy }], ...stepsOf(versions)]);
}

describe('against its version before, a file', () => {
  const CASES = [
    ['loses its shape to another type with fewer keys', 'json', ITEMS, ERROR, true],
    ['loses it to another type with as many', 'json', [{ a: 1 }], ERROR, true],
    ['loses it to a bare value', 'json', ITEMS, 'null', true],
    ['loses it with over half of its keys', 'json', ITEMS[0], { a: 1, x: 1, y: 1 }, true],
    ['loses it as JSONL', 'jsonl', jsonl(ITEMS), jsonl([ERROR]), true],
    ['loses it as a table', 'csv', 'a,b\n1,2\n', 'Too Many Requests\n', true],
    ['loses it under gzip', 'tsv.gz', gzipSync('a\tb\n1\t2\n'), gzipSync('Forbidden\n'), true],
    ['keeps it with exactly half of its keys', 'json', ITEMS, [{ a: 1, b: 1 }], false],
    ['keeps it with as many other keys', 'json', { a: 1, b: 1 }, { x: 1, y: 1 }, false],
    ['keeps it with keys spread over its items', 'json', ITEMS, [{ a: 1 }, { b: 1 }, { c: 1 }], false],
    ['keeps it with columns in another case', 'csv', 'a,b,c\n1,2,3\n', 'A,B\n1,2\n', false],
    ['may recover', 'json', ERROR, ITEMS, false],
    ['may recover from a web page', 'csv', '<html>a,b,c,d', 'x\n1\n', false],
    ['may become an empty list', 'json', ITEMS, [], false],
  ];
  let found;
  beforeAll(async () => {
    const version = (column) => Object.fromEntries(CASES.map((row, n) => [`data/${n}.${row[1]}`, row[column]]));
    found = brief(await checkContent(createRepo().commit(9, version(2)).commit(1, version(3)), { facets: ['data'] }));
  });

  test.each(CASES.map((row, n) => [row[0], `data/${n}.${row[1]}`, row[4]]))('%s', (_name, file, isLost) => {
    expect(found.filter((one) => one.includes(file) && !one.startsWith('warning'))).toEqual(
      isLost ? [`structure/shape-lost ${file}:1`] : [],
    );
  });
});

// prettier-ignore
const HISTORIES = [
  ['an error that is committed again stops', [[99, ITEMS], [9, ERROR], [1, { message: 'again' }]], {}, LOST],
  ['an error at the edge of the age limit stops', [[99, ITEMS], [48, ERROR]], {}, LOST],
  ['an error from before the age limit stops', [[99, ITEMS], [49, ERROR]], {}, LOST],
  ['a new file has no past', [[1, { message: 'Hello' }]], {}, []],
  ['and still warns if it is an error', [[1, ERROR]], {}, [`warning ${LOST}`]],
  ['keep-shape can be turned off', [[9, ITEMS], [1, ERROR]], { 'keep-shape': false }, []],
  ['a fall of exactly max-shrink passes', [[9, list(1000)], [1, list(993)]], { 'max-shrink': '0.7%' }, []],
  ['a greater fall stops', [[9, list(10)], [1, list(7)]], { 'max-shrink': '20%' }, SHRUNK],
  ['a fall stops however old it is', [[999, list(10)], [500, []]], { 'max-shrink': '20%' }, SHRUNK],
  ['the last good version is counted', [[9, list(10)], [5, list(5)], [1, list(4)]], { 'max-shrink': '20%' }, SHRUNK],
  ['a slow decline passes', [9, 8, 7, 6, 5, 4, 3, 2, 1].map((day) => [day * 100, list(10 + day)]), { 'max-shrink': '20%' }, []],
  ['a version that did not parse has no count', [[9, '['], [1, list(1)]], { 'max-shrink': '0%' }, []],
  ['records are counted at at', [[9, { d: list(2) }], [1, { d: [] }]], { at: '/d', 'max-shrink': '0%' }, SHRUNK],
];

describe('in a full clone and a shallow one', () => {
  let found;
  beforeAll(async () => {
    const repo = repoOfRows(HISTORIES.map(([, versions]) => [...stepsOf(versions), [0.5, { 'other.txt': 'later' }]]));
    const policy = policyOfRows(HISTORIES, ([, , records]) => ({ records }));
    found = [];
    for (const checkout of [repo, repo.clone('--depth=1')])
      found.push(brief(await checkContent(checkout.policy(policy))));
  });

  test.each(HISTORIES.map(([name, , , expected], row) => [name, `row${row}/`, expected]))(
    '%s',
    (_, folder, expected) => {
      const own = (all) => all.filter((one) => one.includes(folder)).map((one) => one.replace(folder, ''));
      expect(found.map(own)).toEqual([expected, expected]);
    },
  );

  test('nothing else is found', () => expect(found.flat().filter((one) => !/ row\d+\//.test(one))).toEqual([]));
});

test.each([
  ['its shape', ERROR, {}, LOST],
  ['its count', [], { 'max-shrink': '20%' }, SHRUNK],
])('an uncommitted file is compared with the last commit for %s', async (_name, content, records, expected) => {
  const repo = history([[999, ITEMS]], records).clone('--depth=1');
  expect(brief(await checkContent(repo.write({ 'data/a.json': content })))).toEqual(expected);
});

test('a file that git does not know yet is read', async () => {
  const repo = history([[1, ITEMS]]).write({ 'data/new.csv': '' });
  expect(brief(await checkContent(repo))).toEqual(['parse/empty data/new.csv:1']);
});

test.each([
  [{ schema: 's.json' }, LOST],
  [{ baseline: false }, []],
  [{ baseline: ['structure/shape-lost'] }, []],
  [{ baseline: false, 'keep-shape': true }, LOST],
])('a schema does not turn keep-shape off, and baseline does unless it is asked for: %j', async (records, expected) => {
  const repo = history([[9, ITEMS]], records).commit(1, { 'data/a.json': ERROR, 's.json': {} });
  expect(brief(await checkContent(repo))).toEqual(expected);
});

test('a past that may not be fetched stops the line', async () => {
  const repo = history([[9, ITEMS]])
    .commit(1, { 'data/a.json': ERROR })
    .clone('--depth=1');
  const { findings } = await checkContent(repo, { fetchHistory: false });
  expect(findings).toMatchObject([{ class: 'STORAGE_UNAVAILABLE', severity: 'error' }]);
});

test('a waiver lets a deliberate change through', async () => {
  const waivers = [{ subject: 'feed', until: '2026-07-01', reason: 'A new layout' }];
  const repo = history([[9, list(9)]], { 'max-shrink': '20%' }, { waivers }).commit(1, { 'data/a.json': ERROR });
  expect(brief(await checkContent(repo)).sort()).toEqual([...SHRUNK, ...LOST].map((one) => `notice ${one}`));
});
