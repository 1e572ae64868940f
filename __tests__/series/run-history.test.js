// What history says about names that leave a doubt, on a timeline without git.
import { NotAtHand } from '../../src/git/commit-log.js';
import { HistoryUnavailable } from '../../src/git/git.js';
import { numberedOf } from '../../src/series/numbered.js';
import { dateOf, times } from '../support/past.js';
import { timelineOf } from '../support/timeline.js';

const short = (day) => `${dateOf(day).slice(2).replaceAll('-', '')}.json`;
/** The last day is 12 August 2026. */
const DAYS = 101;

async function familiesOf(filesOn, options) {
  const { all } = await timelineOf(times(DAYS, filesOn), options);
  return [
    ...new Set(all.versions.flatMap(({ dated, family }) => (family && dated.period !== 'year' ? dated.family : []))),
  ];
}

// prettier-ignore
test.each([
  ['are written side by side', () => ['260801.json', '260805.json', '260810.json']],
  ['were all added near their dates', (day) => (day > 90 ? ['260801.json', '260805.json'] : [])],
  ['get a new one that fits the day', (day) => ['250301.json', ...(day > 95 ? [short(96)] : [])]],
  ['are one live file', () => ['260820.json']],
  ['are one live file that froze', (day) => (day < 50 ? ['260701.json'] : [])],
  ['are one live file that was deleted', (day) => [day < 99 ? '260820.json' : day === 99 ? '-260820.json' : 'a.json']],
  ['were written long before their dates', (day) => (day % 25 === 0 ? ['260910.json'] : [])],
  ['count through the year', () => ['2026-223.json', '2026-224.json']],
])('numbers are ids where the files %s', async (_name, filesOn) => {
  expect(await familiesOf(filesOn)).toEqual([]);
});

// prettier-ignore
test.each([
  ['come daily', (day) => [short(day)]],
  ['are corrected for a week', (day) => times(7, (back) => short(day - back))],
  ['are all written again each day', (day) => times(day + 1, short)],
  ['take the place of the last', (day) => [short(day), `-${short(day - 1)}`]],
  ['come in weekly batches', (day) => (day % 7 === 0 ? times(7, (back) => short(day - back)) : [])],
  ['are filled for a month each', (day) => [short(day).replace(/\d\d\./, '01.')]],
  ['stopped long ago', (day) => (day < 30 ? [short(day)] : [])],
  ['have just begun', (day) => (day === 100 ? [short(day)] : [])],
  ['lie beside a live one of the far future', (day) => [short(day), '991231.json']],
])('numbers are dates where the files %s', async (_name, filesOn) => {
  expect(await familiesOf(filesOn)).toEqual(['*.json']);
});

// prettier-ignore
test.each([
  ['one comes with each run', (day) => [`snapshot_${day}.json`], ['snapshot_*.json']],
  ['they pass through the numbers of years', (day) => [`dump-${1950 + day}.csv`], ['dump-*.csv']],
  ['each has a folder', (day) => [`run-${day}/a.csv`, `run-${day}/b.csv`], ['run-*/a.csv', 'run-*/b.csv']],
  ['the folder names them', (day) => [`snapshots/${day * 3}.json`], ['snapshots/*.json']],
  ['each takes the place of the last', (day) => [`backup${day}.json`, `-backup${day - 1}.json`], ['backup*.json']],
  ['the last was mended', (day) => [`snapshot_${Math.min(day, 98)}.json`], ['snapshot_*.json']],
  ['there are only two', (day) => (day > 98 ? [`snapshot_${day}.json`] : []), ['snapshot_*.json']],
  ['they are items', (day) => [`issue_${day}.json`, `runs/${day}.json`, `rerun_${day}.json`], []],
  ['they are pages', (day) => [`page-${day}.json`], []],
  ['they are written again together', (day) => times(day + 1, (shard) => `export_${shard}.csv`), []],
  ['several come at once', (day) => [`export_${2 * day}.csv`, `export_${2 * day + 1}.csv`], []],
  ['each is filled for a while', (day) => [`export_${Math.floor(day / 10)}.csv`], []],
  ['they are slots that are used again', (day) => [`backup_${day % 7}.csv`], []],
  ['half of the last commits brought one', (day) => [day % 2 ? `export_${day}.csv` : 'export_0.csv'], []],
  ['most of them did', (day) => [day % 3 ? `export_${day}.csv` : 'export_0.csv'], ['export_*.csv']],
  ['they came one by one only long ago', (day) => [`export_${Math.min(day, 90)}.csv`], []],
  ['one is written again as two come', (day) => ['export_0.csv', `export_${2 * day + 1}.csv`, `export_${2 * day + 2}.csv`], []],
  ['the parts of one number come one by one', (day) => [`export_1/${day}.csv`], []],
  ['one comes each month', (day) => (day % 30 === 0 ? [`snapshot_${day}.json`] : []), ['snapshot_*.json']],
  ['they came one by one, and were all mended as they were pruned', (day) => (day < 50 ? [`snapshot_${day}.json`] : day < 60 ? times(50, (old) => `${day === 59 ? '-' : ''}snapshot_${old}.json`) : []), []],
  ['there is only one', (day) => (day === 100 ? ['snapshot_1.json'] : []), []],
  ['they were all pruned away', (day) => (day < 50 ? [`snapshot_${day}.json`] : [`-snapshot_${day - 50}.json`]), ['snapshot_*.json']],
  ['the number has parts', (day) => [`export_1.${day}.csv`], []],
  ['a date stands beside them', (day) => [`${dateOf(day)}_run${day}.csv`], ['*_run*.csv']],
])('the families of numbered files, where %s', async (_name, filesOn, families) => {
  expect(await familiesOf(filesOn)).toEqual(families);
});

// prettier-ignore
test.each([
  ['months', (day) => [`2026/prices_${dateOf(day).slice(5, 7)}.csv`], ['*/prices_*.csv']],
  ['stations', () => ['2026/station_07.csv', '2026/station_08.csv'], []],
  ['weeks', (day) => [`2026/week_0${Math.floor(day / 14) + 1}.csv`], []],
  ['an item', (day) => (day === 95 ? ['2026/item_08.csv'] : []), []],
])('numbers in the folder of a year are read as months, or not, for %s', async (_name, filesOn, families) => {
  expect(await familiesOf(filesOn)).toEqual(families);
});

test.each([
  ['only the last few of a busy day', times(40, (at) => [`run_${at > 32 ? at : 0}.json`]), 20],
  ['a few in over a year', times(450, (day) => (day % 100 === 0 ? [`run_${day}.json`] : [])), 1],
])('numbered files that came one by one are snapshots, if they are %s', async (_name, days, perDay) => {
  expect((await timelineOf(days, { perDay })).names.dateOf('run_0.json')?.period).toBe('run');
});

test.each(['run_20260609.json', '2026-06-09/run_5.json'])('%s has a date, and is not numbered', (path) => {
  expect(numberedOf(path)).toBeUndefined();
});

test('a numbered snapshot follows the one before it', async () => {
  const timeline = await timelineOf(times(11, (day) => [`snapshot_${day}.json`]));
  expect(timeline.seriesAt('snapshot_10.json').versions).toMatchObject([
    { follows: { path: 'snapshot_9.json', isFamily: true }, dated: { glob: 'snapshot_[0-9]*.json' } },
  ]);
});

test.each([
  ['are not held up by history that is out of reach', new HistoryUnavailable('gone'), 'resolves'],
  ['wait for history that is yet to be fetched', new NotAtHand('shallow'), 'rejects'],
])('doubtful names %s', async (_name, failure, outcome) => {
  await expect(familiesOf((day) => [short(day)], { failure }))[outcome].toBeDefined();
});

// prettier-ignore
test.each([
  ['ids', (day) => [`${1900 + day}.json`], undefined],
  ['years', (day) => [`${1926 + day}.json`], 'year'],
  ['years that mostly lie before 1970', (day) => times(2, (at) => `${1825 + day * 2 + at}.json`), 'year'],
  ['years up to five ahead', (day) => [`${1931 + day}.json`], 'year'],
  ['years, and one that was mistyped', (day) => [`${day === 50 ? 2062 : 1926 + day}.json`], 'year'],
  ['postcodes', (day) => [`${[2000, 2010, 2020, 2060][day % 4]}.json`], undefined],
  ['postcodes with no gap', (day) => [`${day === 50 ? 2060 : 2000 + (day % 30)}.json`], undefined],
  ['years that ended long ago', (day) => [`${1970 + (day % 31)}.json`], 'year'],
  ['ids that have passed the present', (day) => [`${1950 + day}.json`], undefined],
  ['ids that have reached the present', (day) => [`${26 + day * 20}.json`], undefined],
])('a number such as 2000 in a run of %s', async (_name, filesOn, period) => {
  expect((await timelineOf(times(DAYS, filesOn))).names.dateOf('2000.json')?.period).toBe(period);
});
