// What history says about names that leave a doubt, on a timeline without git.
import { NotAtHand } from '../../src/git/commit-log.js';
import { HistoryUnavailable } from '../../src/git/git.js';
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

test.each([
  ['are not held up by history that is out of reach', new HistoryUnavailable('gone'), 'resolves'],
  ['wait for history that is yet to be fetched', new NotAtHand('shallow'), 'rejects'],
])('doubtful names %s', async (_name, failure, outcome) => {
  await expect(familiesOf((day) => [short(day)], { failure }))[outcome].toBeDefined();
});
