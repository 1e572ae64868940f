import { parse } from 'yaml';
import { sha256 } from '../support/data.js';
import {
  arrivals,
  BOT,
  DAY,
  dayOf,
  HOUR,
  init,
  isWeekday,
  PERSON,
  randomFrom,
  repoWith,
  runs,
  TODAY,
  writing,
} from './feeds.js';

const daily = runs({ from: -90 });
const weekly = daily.filter((_, index) => index % 7 === 6);
const byHand = arrivals(9, { from: -90 });
const stamped = (time, value) => JSON.stringify({ fetched_at: new Date(time).toISOString(), items: [{ value }] });

/** The facets that init writes, which must pass at once. */
async function facetsOf(repo) {
  await init(repo);
  expect((await repo.check()).findings).toEqual([]);
  return parse(repo.read('stopline.yml')).facets;
}

const band = (paths, more) => ({ paths, ...more, 'max-age': expect.any(String) });

describe('files', () => {
  test('that change together share a facet, and a busy one does not hide a slower one', async () => {
    const repo = repoWith(
      writing(daily, ['data/eu-prices.csv', 'data/us-prices.csv']),
      writing(weekly, 'data/stocks.csv'),
    );
    expect(await facetsOf(repo)).toEqual({
      prices: { paths: ['data/eu-prices.csv', 'data/us-prices.csv'], each: true, 'max-age': '51h' },
      stocks: band('data/stocks.csv'),
    });
  });

  test('in their hundreds make a short policy', async () => {
    const random = randomFrom(3);
    const names = Array.from({ length: 200 }, (_, index) => `stations/${sha256(String(index)).slice(0, 6)}.json`);
    const some = (_, index) => names.filter((__, place) => (place < 2 ? index % 7 === 0 : random() < 0.8));
    const slow = names.slice(0, 2).sort();
    expect(await facetsOf(repoWith(writing(runs({ from: -50 }), some)))).toEqual({
      'stations-daily': band('stations/*.json', { exclude: slow, each: true }),
      'stations-weekly': band(slow, { each: true }),
    });
  });

  test('on weekdays do not loosen the band of a daily one beside them', async () => {
    const repo = repoWith(writing(daily, 'rain.csv'), writing(runs({ from: -90, on: isWeekday }), 'close.csv'));
    expect(await facetsOf(repo)).toMatchObject({
      rain: { 'max-age': '51h' },
      close: { schedule: { cron: '0 4 * * 1-5' } },
    });
  });

  test('that no glob can tell apart are listed, several to a line', async () => {
    const named = (word) => [...'abcdefgh'].map((letter) => `feeds/${letter}, the ${word} one.csv`);
    const repo = repoWith(writing(daily, named('busy')), writing(weekly, named('slow')));
    expect(Object.values(await facetsOf(repo)).map(({ paths }) => paths)).toEqual([named('busy'), named('slow')]);
    expect(repo.read('stopline.yml')).toMatch(/feeds\/a.*feeds\/b/);
  });

  test('of one name in many folders share a facet', async () => {
    const files = ['oslo', 'lima', 'rome', 'doha', 'suva'].map((city) => `weather/${city}/latest.json`);
    expect(await facetsOf(repoWith(writing(daily, files)))).toEqual({
      weather: band('weather/*/latest.json', { each: true }),
    });
  });

  test('keep their history through a move', async () => {
    const last = daily.length - 1;
    const move = writing([TODAY - HOUR], { 'old.csv': null, 'data/rates.csv': `n\n${last}\n` }, PERSON);
    expect(await facetsOf(repoWith(writing(daily, 'old.csv'), move))).toEqual({
      rates: { paths: 'data/rates.csv', 'max-age': '51h' },
    });
  });

  test.each([
    'a [1].csv',
    'prix été (2).csv',
    '!urgent.csv',
    "it's #1, {new}.csv",
    '- x.csv',
    'null.csv',
    'notices.json',
  ])('may be named %s', async (file) => {
    const repo = repoWith(writing(daily.slice(-9), file));
    expect(Object.values(await facetsOf(repo))).toEqual([band(file.replace(/^!/, './!'))]);
  });

  test('that are vaguely named take the name of their folder, or of their pace', async () => {
    const repo = repoWith(
      writing(daily, ['tides/latest.json', 'data/co2.csv']),
      writing(weekly, ['data/a.csv', 'data/b.csv']),
    );
    expect(Object.keys(await facetsOf(repo)).sort()).toEqual(['co2', 'tides', 'weekly']);
  });

  test('that were given up long ago are only mentioned', async () => {
    const repo = repoWith(writing(runs({ from: -420, to: -400 }), 'old.csv'), writing(daily, 'new.csv'));
    expect(await facetsOf(repo)).toEqual({ new: band('new.csv') });
    expect(repo.read('stopline.yml')).toMatch(/retired.*\n# {3}old.csv: 21 changes/);
  });
});

describe('a growing set', () => {
  const month = (time) => dayOf(time).slice(0, 7);
  test.each([
    ['dated snapshots', (time) => `snapshots/${dayOf(time)}.json`, 'snapshots/[0-9]*.json'],
    [
      'dated folders',
      (time) => `archive/${dayOf(time).replaceAll('-', '/')}/tides.csv`,
      'archive/[0-9]*/[0-9]*/[0-9]*/tides.csv',
    ],
    [
      'dated folders of many files',
      (time) => [...'abcdefgh'].map((name) => `${dayOf(time)}/${name}.csv`),
      '[0-9]*/*.csv',
    ],
    ['a file for each month', (time) => `log/${month(time)}.csv`, 'log/[0-9]*.csv'],
    ['a file for each year, in its first', () => 'rain-2026.csv', 'rain-[0-9]*.csv'],
    [
      'numbered items',
      (_, index) => [`issues/${index + 1990}.json`, `issues/${1990 + (index >> 1)}.json`],
      'issues/[0-9]*.json',
    ],
    [
      'hashed items',
      (_, index) => [...'abcde'].map((n) => `posts/${sha256(n + index).slice(0, 4)}.json`),
      'posts/*.json',
    ],
    [
      'snapshots, of which only the last is kept',
      (time, index) => ({ [`dump-${dayOf(time - DAY)}.json`]: null, [`dump-${dayOf(time)}.json`]: `[${index}]` }),
      'dump-[0-9]*.json',
    ],
  ])('of %s is one facet', async (_, files, glob) => {
    expect(Object.values(await facetsOf(repoWith(writing(daily, files))))).toEqual([band(glob)]);
  });

  test('is not kept fresh by its index, or by another series', async () => {
    const repo = repoWith(
      writing(daily, (time) => [`site-1/${dayOf(time)}.json`, 'posts/index.json']),
      writing(weekly, (time) => [`site-2/${dayOf(time)}.json`, `posts/${sha256(String(time))}.json`]),
    );
    const facets = Object.values(await facetsOf(repo)).map(({ paths, exclude }) => [paths, exclude]);
    expect(facets.sort()).toEqual([
      ['posts/*.json', 'posts/index.json'],
      ['posts/index.json', undefined],
      ['site-1/[0-9]*.json', undefined],
      ['site-2/[0-9]*.json', undefined],
    ]);
  });

  test('of snapshots that repeat at weekends is learnt as the guard sees it', async () => {
    const open = runs({ from: -90, on: isWeekday });
    const snapshot = (time) => ({ [`${dayOf(time)}.json`]: `[${open.filter((day) => day <= time + HOUR).length}]` });
    const { lastYear, proposal } = await init(repoWith(writing(daily, snapshot)));
    expect([proposal.facets[0].schedule.cron, lastYear.facets[0].episodes]).toEqual(['0 4 * * 1-5', []]);
  });
});

describe('the time of each run', () => {
  test.each([
    ['a JSON file', (time, value) => ({ 'rates.json': stamped(time, value) })],
    [
      'a CSV file',
      (time, value) => ({ 'rates.csv': `fetched_at,born,value\n${Math.floor(time / 1000)},2001-01-01,${value}\n` }),
    ],
    ['snapshots', (time, value) => ({ [`rates/${dayOf(time)}.json`]: stamped(time, value) })],
  ])('is ignored in %s, so that a freeze shows', async (_, files) => {
    const repo = repoWith(writing(daily.slice(-40), (time, index) => files(time, Math.min(index, 30))));
    await init(repo);
    expect(parse(repo.read('stopline.yml')).facets.rates).toMatchObject({
      'ignore-fields': ['fetched_at'],
      'max-age': '51h',
    });
    expect((await repo.check()).facets).toMatchObject([{ state: 'stale' }]);
  });

  test('alone makes no facet', async () => {
    const repo = repoWith(
      writing(daily, (time, index) => ({ 'meta.json': stamped(time, 1), 'rates.json': `[${index}]` })),
    );
    expect(await facetsOf(repo)).toEqual({ rates: band('rates.json') });
    expect(repo.read('stopline.yml')).toContain('meta.json: 1 change apart from fetched_at');
  });

  test('is data in a log that keeps its old rows', async () => {
    const log = (_, index) => ({ 'log.csv': ['at', ...daily.slice(0, index + 1).map(dayOf), ''].join('\n') });
    expect(await facetsOf(repoWith(writing(daily, log)))).toEqual({ log: band('log.csv') });
  });
});

describe('what people write', () => {
  const PROJECT = ['README.md', 'docs/notes.md', 'config.json', 'sources.yml', 'package.json', 'tests/sample.csv'];

  test.each([BOT, PERSON])('is left out when the data comes from %s', async (author) => {
    const repo = repoWith(
      writing(daily, 'data/rates.csv', author),
      writing(byHand, PROJECT, PERSON),
      writing(arrivals(9, { from: -90, seed: 2 }), ['scrape.py', 'lookup.csv'], PERSON),
      writing(weekly, 'tools.json', 'dependabot[bot] <support@github.com>').map((commit) => ({
        ...commit,
        files: { ...commit.files, 'yarn.lock': `${commit.time}` },
      })),
    );
    expect(await facetsOf(repo)).toEqual({ rates: band('data/rates.csv') });
  });

  test('is data where a bot writes it, or a clock', async () => {
    const repo = repoWith(
      writing(daily, ['report.md', 'README.md']),
      writing(weekly, (time) => ({ 'mirror/terms.html': `<html>${time}</html>` }), PERSON),
    );
    expect(Object.keys(await facetsOf(repo)).sort()).toEqual(['report', 'terms']);
  });
});
