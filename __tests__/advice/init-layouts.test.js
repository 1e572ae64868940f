import { parse } from 'yaml';
import { sha256 } from '../support/data.js';
import { times } from '../support/past.js';
import { append, arrivals, BOT, DAY, dayOf, HOUR, init, PERSON, repoWith, runs, TODAY, writing } from './feeds.js';

const daily = runs({ from: -40 });
const weekly = daily.filter((_, index) => index % 7 === 5);
const longAgo = runs({ from: -150, to: -110 });
const byHand = arrivals(6, { from: -40 });
const saying = (message, commits) => commits.map((commit) => ({ ...commit, message }));
const once = (files) => saying('Start', writing([TODAY - 41 * DAY], files, PERSON));

/** The facets that init writes, which must pass at once. */
async function facetsOf(repo) {
  await init(repo);
  expect((await repo.check()).findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(repo.read('stopline.yml').split('\n').length).toBeLessThanOrEqual(51);
  return parse(repo.read('stopline.yml')).facets;
}

const SETTINGS = '{.*,package,package-lock,[jt]sconfig*,renovate}.json';
const auto = (paths, more) => ({ paths, ...more, 'max-age': 'auto' });

describe('files', () => {
  test('of one folder share a facet, which watches those that come later too', async () => {
    const repo = repoWith(writing(daily, 'data/eu.csv'), writing(weekly, 'data/slow/stocks.csv'));
    expect(await facetsOf(repo)).toEqual({ data: auto('data') });
    append(
      repo,
      writing([TODAY], () => ({ 'data/new.json': '<html>' })),
    );
    expect((await repo.check()).findings).toMatchObject([{ file: 'data/new.json' }]);
  });

  test('among code go by their type', async () => {
    const repo = repoWith(
      once(['scrape.py', 'package.json', 'web/app.js']),
      writing(daily, ['a.json', 'b.csv', 'web/c.csv']),
    );
    expect(Object.values(await facetsOf(repo))).toMatchObject([
      { paths: ['web/*.csv', '*.{csv,json}'], exclude: SETTINGS },
    ]);
  });

  test('at the top leave out the settings that are added later', async () => {
    const repo = repoWith(writing(daily, 'data.json'));
    await facetsOf(repo);
    expect((await repo.write({ 'tsconfig.json': '{ // A comment\n}' }).check()).findings).toEqual([]);
  });

  test('are no metadata if they are tables', async () => {
    expect(await facetsOf(repoWith(writing(daily, ['data/AAPL.csv', 'data/META.csv'])))).toEqual({
      data: auto('data'),
    });
  });

  test('with a date and a title are items, and get a facet of their own', async () => {
    const post = (time, index) => ['data/live.csv', `data/posts/${dayOf(time)}-${'ab'.repeat(index + 1)}.json`];
    expect(await facetsOf(repoWith(writing(daily, post)))).toMatchObject({ posts: auto('data/posts') });
  });

  test('with a date are not left out for being older than the history that is read', async () => {
    const page = (time) => `data/${dayOf(time)}.md`;
    const old = runs({ from: -1300, to: -1297 });
    expect(await facetsOf(repoWith(writing([...old, ...daily], page)))).toEqual({ data: auto('data') });
  });

  test('in folders with a short date get a facet', async () => {
    const repo = repoWith(writing(daily, (time) => `${dayOf(time).slice(2).replaceAll('-', '')}/a.csv`));
    expect(Object.values(await facetsOf(repo))).toMatchObject([{ paths: '[0-9]*/**/*.csv' }]);
  });

  test('with an id like a date are no snapshots, so a live chart is left out', async () => {
    const chart = `charts/${dayOf(TODAY).slice(2).replaceAll('-', '')}.svg`;
    expect(await facetsOf(repoWith(writing(daily, () => ['data/a.csv', chart])))).toEqual({ data: auto('data') });
  });

  test.each([
    ['keep their clocks, where that is a habit', () => 30, {}],
    ['get no clocks of their own, until it is one', (index) => [21, 50, 26, 41, 33, 62, 62][index], { each: false }],
  ])('that end one by one %s', async (_, lengthOf, keys) => {
    const matches = times(7, (index) => {
      const from = index < 6 ? -100 + index * 7 : -30;
      return writing(runs({ from, to: Math.min(0, from + lengthOf(index)) }), `data/${'m'.repeat(index + 1)}.json`);
    });
    expect(await facetsOf(repoWith(writing(runs({ from: -110 }), 'data/index.json'), ...matches))).toEqual({
      data: auto('data', keys),
    });
  });

  test('that end by habit keep theirs, beside an index that froze', async () => {
    const matches = times(7, (index) =>
      writing(
        runs({ from: -100 + index * 12, to: Math.min(0, index * 12 - 70) }),
        `data/${'m'.repeat(index + 1)}.json`,
      ),
    );
    const index = writing(runs({ from: -110, to: -8 }), 'data/index.json');
    const repo = repoWith(index, ...matches);
    await init(repo);
    expect((await repo.check()).findings).toMatchObject([{ file: 'data/index.json', kind: 'freshness/stale' }]);
  });

  test('that end by habit keep theirs, when all that were live stopped at once', async () => {
    const listings = times(60, (index) => {
      const from = -130 + index * 2;
      return writing(runs({ from, to: Math.min(-8, from + 50) }), `data/listing-${100 + index * 7}.json`);
    });
    const repo = repoWith(writing(runs({ from: -140 }), 'data/index.json'), ...listings);
    await init(repo);
    expect(parse(repo.read('stopline.yml')).facets).toEqual({ data: auto('data') });
    expect((await repo.check()).findings).toContainEqual(
      expect.objectContaining({ kind: 'freshness/stale', severity: 'error' }),
    );
  });

  test.each([
    ['among many that last', 30],
    ['that outlived all the others', 0],
  ])('that end do not hide a frozen one %s', async (_, lasting) => {
    const frozen = 'data/f.json';
    const name = (letter, index) => `data/${letter.repeat(index + 1)}.json`;
    const ended = times(22, (index) => writing(runs({ from: -95 + index * 2, to: -73 + index * 3 }), name('e', index)));
    const others = times(lasting, (index) => writing(runs({ from: -99 + index }), name('l', index)));
    const repo = repoWith(
      writing(runs({ from: -100 }), 'data/a.json'),
      writing(runs({ from: lasting > 0 ? -80 : -99, to: -5 }), frozen),
      ...ended,
      ...others,
    );
    await init(repo);
    expect(parse(repo.read('stopline.yml')).facets.data.each).toBeUndefined();
    expect((await repo.check()).facets).toContainEqual(
      expect.objectContaining({ name: `data:${frozen}`, state: 'stale' }),
    );
  });

  test('that end do not hide a frozen one that outlived the others from the outset', async () => {
    const ended = times(22, (index) => {
      const from = -99 + index * 2;
      const length = { 9: 60, 15: 21 }[index] ?? 40;
      return writing(runs({ from, to: from + length }), `data/${'e'.repeat(index + 1)}.json`);
    });
    const repo = repoWith(
      writing(runs({ from: -100 }), 'data/a.json'),
      writing(runs({ from: -100, to: -5 }), 'data/f.json'),
      ...ended,
    );
    await init(repo);
    expect((await repo.check()).facets).toContainEqual(
      expect.objectContaining({ name: 'data:data/f.json', state: 'stale' }),
    );
  });

  test('that are only quiet keep theirs', async () => {
    const blogs = [1, 2, 3, 4, 5, 6].map((seed) =>
      writing(arrivals(4, { from: -150 + 5 * seed, to: -10 - 4 * seed, seed }), `data/${'b'.repeat(seed)}.json`),
    );
    expect((await facetsOf(repoWith(writing(daily, 'data/a.json'), ...blogs))).data.each).toBeUndefined();
  });

  test.each([
    ['Ann Talbot', ['data']],
    ['NotesBot', ['data', 'notes']],
  ])('that %s writes now and then are %j', async (name, facets) => {
    const edits = writing(arrivals(3, { from: -40 }), 'notes/list.md', `${name} <a@example.com>`);
    const worded = edits.map((commit, index) => ({ ...commit, message: 'ab'.repeat(index + 1) }));
    expect(Object.keys(await facetsOf(repoWith(writing(daily, 'data/a.csv'), worded)))).toEqual(facets);
  });

  test('of two jobs get a facet each, and a quiet source stays with its job', async () => {
    const later = weekly.map((time) => time + HOUR);
    const job = (_, index) => ['rates/a.csv', ...([1, 2, 4, 7, 8, 11].includes(index) ? ['bonds/a.csv'] : [])];
    expect(await facetsOf(repoWith(writing(daily, job), writing(later, 'tides/a.csv')))).toEqual({
      data: auto(['rates', 'bonds']),
      tides: auto('tides'),
    });
  });

  test('in many folders, of many jobs, make a short policy', async () => {
    const jobs = Array.from({ length: 30 }, (_, job) =>
      writing(
        daily.slice(-8).map((time) => time + job * 60_000),
        `source-${job}/latest.csv`,
      ),
    );
    expect(Object.values(await facetsOf(repoWith(...jobs))).at(-1).paths).toBe('*/*.csv');
  });

  test('keep their history through a move', async () => {
    const move = writing(
      [TODAY - HOUR],
      () => ({ 'old.csv': null, 'data/rates.csv': `n\n${daily.length - 1}\n` }),
      PERSON,
    );
    expect(await facetsOf(repoWith(writing(daily, 'old.csv'), move))).toEqual({ data: auto('data') });
  });

  test.each(['a [1]', 'prix été (2)', '!urgent', "it's #1, {new}", '- x', 'null'])('may lie in %s', async (folder) => {
    const repo = repoWith(writing(daily.slice(-9), `${folder}/a.csv`));
    expect(Object.values(await facetsOf(repo))).toEqual([auto(folder.replace(/^!/, './!'))]);
  });

  test('that never parsed are still watched by their age', async () => {
    const script = (_, index) => ({ 'data/a.json': `callback(${index})`, 'data/b.json': `[${index}]` });
    expect(await facetsOf(repoWith(writing(daily, script)))).toEqual({
      data: auto('data', { exclude: 'data/a.json' }),
      'data-unparsed': auto('data/a.json', { records: false }),
    });
  });
});

describe('what has stopped', () => {
  test('to fill a field long ago stays watched for all else', async () => {
    const rows = (index) => Array.from({ length: 30 }, (_, id) => ({ id, index, url: index < 15 ? `u${id}` : null }));
    const feed = (_, index) => ({ 'data/a.json': JSON.stringify(rows(index)) });
    expect(await facetsOf(repoWith(writing(runs({ from: -60 }), feed)))).toEqual({
      data: auto('data', { records: { baseline: ['field/emptied'] } }),
    });
  });

  test('is excluded if it was clockwork months ago or is broken, and stays if it is only quiet', async () => {
    const repo = repoWith(
      writing(longAgo, ['data/gone.csv', 'data/old/a.csv', 'data/old/b.csv']),
      writing(longAgo.slice(0, 3), 'data/quiet.csv'),
      writing(longAgo.slice(0, 3), (_, index) => ({ 'data/cut.json': index < 2 ? `[${index}]` : '[1,' })),
      writing(daily, 'data/live.csv'),
    );
    expect((await facetsOf(repo)).data.exclude).toEqual(['data/cut.json', 'data/gone.csv', 'data/old']);
    expect(repo.read('stopline.yml')).toMatch(/# Dead.*data\/gone.csv/);
  });

  test('is an outage, and stays, while a script is still there for it', async () => {
    const repo = repoWith(writing(longAgo, 'data/ferries.csv'), writing(daily, 'data/live.csv'));
    repo.commit(1, { 'scrapers/ferries.py': 'print(1)\n' });
    const { stdout } = await repo.callCli(['init']);
    expect(stdout).toContain('data/ferries.csv last changed');
    expect(repo.read('stopline.yml')).not.toContain('ferries');
  });

  test('is excluded after half a year, whatever script is there', async () => {
    const repo = repoWith(writing(runs({ from: -250, to: -210 }), 'data/ferries.csv'), writing(daily, 'data/live.csv'));
    repo.commit(1, { 'scrapers/ferries.py': 'print(1)\n' });
    expect((await facetsOf(repo)).data.exclude).toEqual('data/ferries.csv');
  });

  test('as a whole folder is only mentioned', async () => {
    const repo = repoWith(writing(longAgo, 'old/a.csv'), writing(daily, 'new/a.csv'));
    expect(await facetsOf(repo)).toEqual({ new: auto('new') });
    expect(repo.read('stopline.yml')).toMatch(/stopped while other data went on: old/);
  });

  test.each([
    ['a file that froze last week', writing(daily.slice(0, -7), 'data/b.csv')],
    [
      'a file that broke today',
      writing(daily, (_, index) => ({ 'data/b.json': index < daily.length - 1 ? `[${index}]` : '[1,' })),
    ],
  ])('is named, and not hidden, for %s', async (_, commits) => {
    const { written } = await init(repoWith(writing(daily, 'data/a.csv'), commits));
    expect(written.failures).toMatchObject([{ problem: { file: expect.stringContaining('data/b.') } }]);
  });
});

describe('a growing set', () => {
  const month = (time) => dayOf(time).slice(0, 7);
  test.each([
    ['dated snapshots', (time) => `snapshots/${dayOf(time)}.json`, 'snapshots'],
    ['dated folders', (time) => `archive/${dayOf(time).replaceAll('-', '/')}/tides.csv`, 'archive'],
    [
      'dated folders of many files',
      (time) => [...'abcdefgh'].map((name) => `${dayOf(time)}/${name}.csv`),
      '[0-9]*/**/*.csv',
    ],
    ['a file for each month', (time) => `log/${month(time)}.csv`, 'log'],
    ['a file for each year, in its first', () => 'rain-2026.csv', '*.csv'],
    ['numbered items', (_, index) => [`issues/${index + 1990}.json`, `issues/${1990 + (index >> 1)}.json`], 'issues'],
    ['hashed items', (_, index) => [...'abcde'].map((n) => `posts/${sha256(n + index).slice(0, 4)}.json`), 'posts'],
    [
      'snapshots, of which only the last is kept',
      (time, index) => ({ [`dump-${dayOf(time - DAY)}.json`]: null, [`dump-${dayOf(time)}.json`]: `[${index}]` }),
      '*.json',
    ],
  ])('of %s is one facet', async (_, files, glob) => {
    const exclude = glob === '*.json' ? SETTINGS : undefined;
    expect(Object.values(await facetsOf(repoWith(writing(daily, files))))).toEqual([auto(glob, { exclude })]);
  });

  test('of items is not kept fresh by a busy file above it', async () => {
    const repo = repoWith(writing(daily, (time) => ['data/index.json', `data/posts/${sha256(String(time))}.json`]));
    expect(await facetsOf(repo)).toEqual({ posts: auto('data/posts'), data: auto('data', { exclude: 'data/posts' }) });
  });

  test("of Markdown under a person's name is found, with the years that were filed away", async () => {
    const page = (time) => ({ [`${time < TODAY - 20 * DAY ? '2026/' : ''}${dayOf(time)}.md`]: `# ${time}` });
    expect(await facetsOf(repoWith(once(['notes.md']), writing(daily, page, PERSON)))).toEqual({
      data: auto('**/[0-9]*.md'),
    });
  });
});

describe('what is no feed', () => {
  const PROJECT = ['README.md', 'docs/notes.md', 'config.json', 'sources.yml', 'package.json', 'tests/sample.csv'];

  test.each([BOT, PERSON])('is left out when the data comes from %s', async (author) => {
    const repo = repoWith(
      writing(daily, 'data/rates.csv', author),
      saying('Mend a typo', writing(byHand, [...PROJECT, 'data/names.csv'], PERSON)),
      writing(arrivals(9, { from: -40, seed: 2 }), ['scrape.py', 'lookup.csv'], PERSON),
      writing(weekly, ['tools.json', 'dev-requirements.txt'], 'dependabot[bot] <support@github.com>'),
    );
    expect(await facetsOf(repo)).toEqual({ data: auto('data/*.csv', { exclude: 'data/names.csv' }) });
  });

  test('includes the site and the metadata that a job makes from its data', async () => {
    const made = (time) => [
      'data/a.csv',
      'metadata/about.json',
      'site/index.html',
      `site/${dayOf(time).slice(0, 7)}.html`,
    ];
    expect(await facetsOf(repoWith(writing(daily, made)))).toEqual({ data: auto('data') });
  });

  test('does not include pages that are all that a job makes', async () => {
    const repo = repoWith(writing(daily, (time) => ({ 'mirror/index.html': `<html>${time}</html>` })));
    expect(await facetsOf(repo)).toEqual({ mirror: auto('mirror') });
  });
});
