import fs from 'node:fs';
import path from 'node:path';
import { jest } from '@jest/globals';
import { sha256 } from '../support/data.js';
import { folderOf, PAGE, prices, quarantine, scraped, shops } from './scraper.js';

const [A, B] = Object.keys(shops(1));
const broken = (policy) =>
  scraped({ days: 1, policy: { facets: { data: 'data' }, ...policy } }).write({ ...shops(9), [B]: PAGE });
const failureIn = ({ findings }) => findings.find(({ kind }) => kind === 'system/not-quarantined')?.message;

afterEach(() => jest.restoreAllMocks());

test('old data does not make a lost stage safe', async () => {
  const options = { maxAge: '1h', expectedStages: ['fetch'], declaredStages: ['parse'] };
  const { safe, facets } = await quarantine(scraped({ days: 1 }), options);
  expect([facets[0].state, safe]).toEqual(['stale', false]);
});

test.each([
  [{ data: 'dta' }, false],
  [{ data: 'data', other: 'dta' }, true],
])('with the mistyped facets %j, safe is %s', async (facets, expected) => {
  expect(await quarantine(broken({ facets }))).toMatchObject({ verdict: 'stop', safe: expected });
});

test('a facet that cannot be read is not safe, even if it is optional', async () => {
  const repo = broken({ facets: { data: 'data', inner: { paths: 'inner/data', optional: true } } });
  const { safe, held } = await quarantine(repo.write({ 'inner/.git': 'gitdir: nowhere\n', 'inner/data/a.txt': '1' }));
  expect([safe, held]).toEqual([false, [B]]);
});

test.each([
  ['with nothing held', { [B]: prices('b', 9) }],
  ['with another file held and tolerated', {}],
])('manifests that were never there stop the line, %s', async (_, files) => {
  const repo = broken({ upstreams: { shop: { manifests: 'sums/*.sha256' } } }).write(files);
  expect(await quarantine(repo, { tolerate: '2d' })).toMatchObject({ verdict: 'stop', safe: false });
});

test('a file that is tied to a tied file is held too', async () => {
  const repo = broken({ facets: { data: { paths: [A, B], together: true } } }).write({ [`${A}.manifest.json`]: '{}' });
  expect((await quarantine(repo)).held).toEqual([A, `${A}.manifest.json`, B]);
});

test('a bad file stays until the files that are tied to it are held', async () => {
  const repo = broken({ facets: { data: { paths: [A, B], together: true } } });
  repo.write({ [`../held/${A}`]: 'one', [`../held/data/a.${sha256(repo.read(A)).slice(0, 12)}.json`]: 'two' });
  const result = await quarantine(repo, { tolerate: '2d' });
  expect([result.verdict, result.safe, result.held, repo.read(B)]).toEqual(['stop', false, [], PAGE]);
  expect(failureIn(result)).toMatch(/other files have the names for its copy/);
});

test('after a failure, the bad file is not staged', async () => {
  const repo = broken().write({ [B]: prices('b', 9) });
  repo.git('add', B);
  repo.write({ [B]: PAGE, [`../held/${B}/x`]: '', [`../held/data/b.${sha256(PAGE).slice(0, 12)}.json/x`]: '' });
  expect([(await quarantine(repo)).safe, `${repo.git('show', `:${B}`)}\n`]).toEqual([false, prices('b', 9)]);
});

test.each([
  ['grows', (file) => fs.appendFileSync(file, 'more'), 1],
  ['is written over', (file) => fs.writeFileSync(file, PAGE.toUpperCase()), 2],
  ['is replaced', (file) => (fs.writeFileSync(`${file}~`, PAGE.toUpperCase()), fs.renameSync(`${file}~`, file)), 1],
])('a file that %s after it was copied is left as it is', async (_, change, time) => {
  const repo = broken();
  fs.utimesSync(repo.path(B), 1, 1);
  const link = fs.linkSync;
  jest.spyOn(fs, 'linkSync').mockImplementation((...names) => {
    link(...names);
    change(repo.path(B));
    fs.utimesSync(repo.path(B), time, time);
  });
  const result = await quarantine(repo);
  expect([result.safe, result.held, failureIn(result)]).toEqual([false, [], expect.stringMatching(/being written/)]);
});

test('a staged version whose copy git would commit is not copied', async () => {
  const repo = broken().write({ '.gitignore': 'held/**\n!*/\n!*.json\n' });
  repo.git('add', B);
  const result = await quarantine(repo.write({ [B]: prices('b', 9) }), { to: 'held' });
  expect([result.safe, fs.existsSync(repo.path('held'))]).toEqual([false, false]);
});

test('a folder in the place of a deleted file is left alone', async () => {
  const repo = broken({ facets: { data: { paths: ['data/a.json', 'data/b.js[o]n'] } } });
  const result = await quarantine(repo.write({ [B]: null }).write({ [`${B}/.keep`]: 'kept' }));
  expect([result.held, repo.read(`${B}/.keep`), fs.existsSync(path.join(folderOf(repo), B))]).toEqual([
    [],
    'kept',
    false,
  ]);
});

// Other systems refuse such a name.
(process.platform === 'linux' ? test : test.skip)(
  'a bad file whose name is not UTF-8 is not taken for held',
  async () => {
    const repo = scraped({ days: 1 });
    const name = Buffer.concat([Buffer.from(repo.path('data/')), Buffer.from('é.json', 'latin1')]);
    fs.writeFileSync(name, prices('d', 1));
    repo.commit(2);
    fs.writeFileSync(name, PAGE);
    const { safe, held } = await quarantine(repo);
    expect([safe, held, fs.readdirSync(repo.path('data')).length]).toEqual([false, [], 4]);
  },
);

describe('when a copy cannot be given its name', () => {
  const failWith = (cause) =>
    jest.spyOn(fs, 'linkSync').mockImplementation(() => {
      throw Object.assign(new Error('It broke'), cause);
    });

  test("the system's error is told, with the file", async () => {
    failWith({ code: 'EIO', syscall: 'link' });
    const result = await quarantine(broken());
    expect([result.safe, failureIn(result)]).toEqual([false, expect.stringMatching(/^data\/b.json could not .*: EIO/)]);
  });

  test('a bug is not taken for one', async () => {
    failWith({});
    const repo = broken();
    await expect(quarantine(repo)).rejects.toThrow('It broke');
    expect(repo.read(B)).toBe(PAGE);
  });
});
