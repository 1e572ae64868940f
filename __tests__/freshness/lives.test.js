// Files that end one after another, judged on a timeline without git.
import { isFinished } from '../../src/guards/freshness/ended.js';
import { judgeDeliveries } from '../../src/guards/freshness/late-file.js';
import { knownVersions } from '../../src/series/past.js';
import { HEAD } from '../../src/series/version.js';
import { dateOf, HOUR, noise, timeOf, times } from '../support/past.js';
import { timelineOf } from '../support/timeline.js';

const DAYS = 150;
const ageLimit = { ms: 48 * HOUR, from: 'default' };

/** @param lives For each file, its name, its first day, for how many days it changes, and at what gap. */
async function judgeOf(lives, days = DAYS, perDay = 1, listOf = undefined) {
  const nameOn = (name, day) => name.replace('DATE', dateOf(day));
  const timeline = await timelineOf(
    times(days, (day) =>
      lives
        .filter(([, from, length, gap = 1]) => from <= day && day < from + length && (day - from) % gap === 0)
        .map(([name]) => nameOn(name, day)),
    ),
    { perDay },
  );
  // The walk has not come to the start of a file that began that long before.
  for (const [name, from] of lives) if (from < -DAYS) timeline.seriesAt(name).versions.pop();
  const past = {
    timeline,
    versionsOf: knownVersions,
    reach() {},
    acceptances: [],
    part: { files: lives, planOf: () => ({ contents: listOf !== undefined }) },
    profileOf: ({ path }) => ({ contents: listOf(path) && { lists: [listOf(path)] } }),
  };
  return ([file, from], day = days - 1) => {
    const [last] = timeline.seriesAt(nameOn(file, Math.max(0, from))).versions;
    const clock = { facet: {}, past, line: last.family ?? last.series, of: last.family ? 'family' : 'file' };
    return judgeDeliveries({ file, clock, asOf: HEAD }, { now: timeOf(day / perDay + 0.25), ageLimit });
  };
}

const items = (lengthOf, nameOf = (index) => `m/${500 + index * 7}.json`) =>
  times(50, (index) => [nameOf(index), index * 3, lengthOf(index)]);
const lasting = (count, from = () => 0) => times(count, (index) => [`m/s${index * 2}.json`, from(index), Infinity]);
const monthly = items(() => 30);
const titled = items(
  () => 30,
  (index) => `m/${'x'.repeat(index + 1)}.json`,
);
const numbered = (...lives) => lives.map((life, index) => [`m/${index * 2}.json`, ...life]);
const varied = items((index) => 21 + Math.floor(30 * noise(index)));
const scattered = times(120, (index) => [
  `m/${index * 7 + 3}.json`,
  index,
  index === 9 ? 120 : Math.ceil(2 - 14 * Math.log(noise(index))),
]);

// prettier-ignore
test.each([
  ['each last a month', monthly, []],
  ['last for various times', varied, []],
  ['last for any time', scattered, []],
  ['last for any time, beside an index that froze', [...scattered, ['m/index.json', 20, 125]], ['m/index.json']],
  ['last for any time, and one was always there', [...scattered, ['m/1.json', -1000, 1140]], ['m/1.json']],
  ['have ids that pass through the numbers of years', times(100, (index) => [`m/${1800 + index * 3}.json`, index, 30]), []],
  ['have a folder each', items(() => 30, (index) => `m/${'x'.repeat(index + 1)}/odds.json`), []],
  ['are dated families', items(() => 30, (index) => `m/${'x'.repeat(index + 1)}/DATE.json`), []],
  ['were under way at the outset', [['m/1.json', -9, 30], ...monthly], []],
  ['come in rounds, and the last is over', times(20, (index) => [`m/${index * 7}.json`, (index % 4) * 35, 30]), []],
  ['end, and one is cut short', [...monthly, ['m/1.json', -9, 30], ['m/2.json', 60, 21]], ['m/2.json']],
  ['end, beside an index that froze', [...monthly, ['m/index.json', 0, 140]], ['m/index.json']],
  ['end, beside a file of another kind', [...titled, ['rates.csv', 100, 30]], ['rates.csv']],
  ['last, and one froze', [...lasting(5), ['m/a.json', 0, 100]], ['m/a.json']],
  ['began together, and froze one by one', times(5, (index) => [`m/${index * 2}.json`, 0, 100 + index * 5]), times(5, (index) => `m/${index * 2}.json`)],
  ['began one by one, and froze together', times(5, (index) => [`m/${index * 2}.json`, index * 5, 100 - index * 5]), times(5, (index) => `m/${index * 2}.json`)],
  ['mostly last, and a few froze', [...lasting(12, (index) => index), ...times(4, (index) => [`m/${index * 2}.json`, 20 + index * 5, 60])], times(4, (index) => `m/${index * 2}.json`)],
  ['mostly last since long ago, and a few froze', [...lasting(12, () => -1000), ...numbered([20, 60], [25, 60], [30, 60], [35, 60])], times(4, (index) => `m/${index * 2}.json`)],
  ['end, and one lasted far longer', [...monthly, ['m/2.json', 60, 50]], ['m/2.json']],
  ['mostly end within half the life of one', [...items(() => 22), ...numbered([10, 40], [20, 45])], ['m/2.json']],
  ['lasted as long, but two of four stopped together', numbered([5, 40], [10, 40], [15, 40], [16, 39]), times(4, (index) => `m/${index * 2}.json`)],
  ['ended like that months before one', numbered([1, 22], [4, 22], [7, 22], [100, 22]), []],
  ['have titles, and last for any time', scattered.map(([, ...life], index) => [`m/${'x'.repeat(index + 1)}.json`, ...life]), []],
  ['come weekly, and a daily one froze', [...times(21, (index) => [`m/${index * 2}.json`, index, Infinity, 7]), ['m/99.json', 0, 140]], ['m/99.json']],
  ['end, beside an index that froze young', [...varied, ['m/index.json', 90, 45]], ['m/index.json']],
  ['have titles, beside an index that outlived them', [...titled, ['m/index.json', 0, 40]], ['m/index.json']],
  ['were added one by one, and a third of them broke', [...lasting(24, (index) => 30 + index), ...times(11, (index) => [`m/${index * 2}.json`, index * 2, 45 + index * 7])], times(11, (index) => `m/${index * 2}.json`)],
  ['were added one by one, and half of them broke', [...lasting(2), ...times(5, (index) => [`m/${index * 2}.json`, 5 + index * 10, 50 + index * 11])], times(5, (index) => `m/${index * 2}.json`)],
])('of files that %s, the late ones are found', async (_name, lives, late) => {
  const judge = await judgeOf(lives);
  expect(lives.filter((life) => judge(life).problem).map(([name]) => name)).toEqual(late);
});

test.each([
  ['began', numbered([20, 240], [1, 230], [2, 238], [3, 246])],
  ['ended', numbered([30, 240], [1, 240], [8, 234], [15, 228])],
])('files that %s in the course of one day make no habit', async (_, lives) => {
  expect((await judgeOf(lives, 320, 6))(lives[0]).problem.kind).toBe('freshness/stale');
});

test('files that began over a year before one say nothing of its life', async () => {
  const lives = numbered([400, 22], [1, 22], [4, 22], [7, 22]);
  expect((await judgeOf(lives, 440))(lives[0]).problem.kind).toBe('freshness/stale');
});

describe('files that last for any time, and stop together', () => {
  const CUT = 120;
  const listings = (nameOf) =>
    times(280, (index) => [nameOf(index), index >> 1, Math.ceil(2 - 20 * Math.log(noise(index)))]);
  const cut = ([name, from, length]) => [name, from, Math.min(length, CUT - from)];
  const sites = (nameOf) => listings((index) => nameOf(index % 2 ? 'north' : 'south', 50_000 + index * 3));
  const southDies = (lives) => lives.map((life) => (life[0].includes('south') ? cut(life) : life));
  const inFolders = sites((site, id) => `${site}/${id}.json`);
  const rounds = (countOn) =>
    times(40, (round) => 60 + round * 3).flatMap((end) =>
      ['north', 'south'].flatMap((site) =>
        times(site === 'south' && end > CUT ? 0 : countOn(end), (at) => {
          const length = 25 + at * 7 + (end === CUT ? 0 : end % 7);
          return [`${site}/${end * 100 + at * 3}.json`, end - length, length];
        }),
      ),
    );
  const seasons = (count) =>
    times(count * 5, (at) => [`${'s'.repeat(1 + (at % count))}/${at * 3}.json`, 9 + at, 25 + (at % count) * 5 - at]);

  // prettier-ignore
  test.each([
    ['never', inFolders, false],
    ['while new ones are only written once', inFolders.map((life) => (life[1] < CUT ? cut(life) : [life[0], life[1], 1])), true],
    ['as the last few of a small folder', [...inFolders, ...numbered([95, 25], [98, 22], [99, 21])], false],
    ['as one more than those', [...inFolders, ...numbered([95, 25], [96, 24], [98, 22], [99, 21])], true],
    ['in one of two folders', southDies(inFolders), true],
    ['under one of two names', southDies(sites((site, id) => `m/${site}-${id}.json`)), true],
    ['in a folder where new ones are then kept up', inFolders.map((life) => (life[1] < CUT ? cut(life) : life)), false],
    ['in a folder, as many as did in each round before', rounds(() => 4), false],
    ['in a folder, more than did in a round before', rounds((end) => (end === CUT ? 5 : 4)), true],
    ['in a folder, as many as did only twice before', rounds((end) => (end > CUT - 7 ? 5 : 4)), true],
    ['in a folder, as those of two others did', [...southDies(inFolders), ...seasons(2)], true],
    ['in a folder, as those of three others did', [...southDies(inFolders), ...seasons(3)], false],
  ])('%s', async (_name, all, isLate) => {
    const lives = all.filter(([, , length]) => length > 0);
    const judge = await judgeOf(lives, 140);
    expect(lives.some((life) => life[1] + life[2] === CUT && judge(life).problem)).toBe(isLate);
  });

  test('in a folder, they stay late until it starts again, whatever rounds come then', async () => {
    const group = (from, length) => times(4, (at) => [`m/${from * 100 + at * 3}.json`, from, length]);
    const lives = [...group(95, 25), ...[130, 133, 136].flatMap((from) => group(from, 22)), ...inFolders];
    expect((await judgeOf(lives, 170))(lives[0], 125).until).toBe(timeOf(130));
  });
});

describe('a file that stops among others with titles', () => {
  const own = ['m/index.json', 0, 30];
  const list = (names, kind = 'document') => ({ kind, path: '', fields: [...names].map((name) => ({ name })) });
  const usual = () => list('abcd');

  // prettier-ignore
  test.each([
    ['has their fields', usual(), usual, false],
    ['has half of them', list('abxyz'), usual, false],
    ['has only one of them', list('a'), usual, false],
    ['has fewer', list('axyz'), usual, true],
    ['is a list of such records', list('abcd', 'list'), usual, true],
    ['has fewer, where every second one was not read', list('axyz'), (length) => (length % 2 ? usual() : undefined), true],
    ['has no fields', list(''), usual, false],
    ['has other numbers for keys', list('789'), () => list('123'), false],
    ['has the fields of one other', list('wxyz'), (length) => (length === 25 ? list('wxyz') : usual()), false],
    ['has fields of its own, as each of them does', list('wxyz'), (length) => list(['k'.repeat(length)]), false],
  ])('and %s', async (_name, mine, theirs, isLate) => {
    const judge = await judgeOf([...titled, own], DAYS, 1, (path) => (path === own[0] ? mine : theirs(path.length)));
    expect(judge(own).problem !== undefined).toBe(isLate);
  });

  test.each([
    ['as long as many', 28, false],
    ['far longer', 70, true],
  ])('and has other fields, came later, and lasted %s', async (_name, length, isLate) => {
    const odd = ['m/odd.json', 40, length];
    const others = scattered.map(([, ...life], index) => [`m/${'x'.repeat(index + 1)}.json`, ...life]);
    const judge = await judgeOf([...others, odd], DAYS, 1, (path) => (path === odd[0] ? list('wxyz') : usual()));
    expect(judge(odd).problem !== undefined).toBe(isLate);
  });

  test('and has the fields that only the earliest of them had', async () => {
    const odd = ['m/odd.json', 0, 110];
    const others = scattered.map(([, ...life], index) => [`m/${'x'.repeat(index + 1)}.json`, ...life]);
    const early = new Set([odd, ...others.slice(0, 5)].map(([name]) => name));
    const judge = await judgeOf([...others, odd], DAYS, 1, (path) => (early.has(path) ? list('wxyz') : usual()));
    expect(judge(odd).problem.kind).toBe('freshness/stale');
  });
});

test('a file that changed for over a year was meant to last', async () => {
  const lives = numbered([0, 500, 7], [10, 360, 7], [20, 360, 7], [30, 360, 7]);
  expect((await judgeOf(lives, 540))(lives[0]).problem.kind).toBe('freshness/stale');
});

test.each([0, 5])('files without a full life are late if all stop, but one from day %i', async (start) => {
  const lives = varied
    .filter(([, from]) => from < 130)
    .map(([name, from, days]) => [name, from, Math.min(days, 130 - from)]);
  const judge = await judgeOf([...lives, ['m/1.json', start, Infinity]]);
  expect(lives.filter((life) => judge(life).problem).map(([, from]) => from)).toEqual([99, 102, 105, 108]);
});

test('the first file to end is late until three more have, as replay and check both say', async () => {
  const [first] = monthly;
  expect((await judgeOf(monthly))(first, 33).until).toBe(timeOf(38) + 70 * HOUR);
  const kindAfter = async (days) => (await judgeOf(monthly, days))(first).problem?.kind;
  expect([await kindAfter(41), await kindAfter(42)]).toEqual(['freshness/stale', undefined]);
});

test('among more files than are compared, those that end pass, and a frozen one does not', async () => {
  const many = times(1100, (index) => [`m/${index * 2}.json`, index % 22, 21]);
  const odd = [
    ['m/index.json', 0, 40],
    ['m/9001.json', 0, 40],
  ];
  const judge = await judgeOf([...many, ...odd, ['m/9003.json', 45, Infinity]], 50);
  expect([...many.slice(0, 44), ...odd].filter((life) => judge(life).problem)).toEqual(odd);
});

// prettier-ignore
test.each([
  ['the next number takes over', [['a-1.json', 0, 30], ['a-2.json', 30, 30]], false],
  ['the next is born in its last commit', [['a-1.json', 0, 30], ['a-2.json', 29, 30]], false],
  ['the next is born on the last day before its deadline', [['a-1.json', 0, 30], ['a-2.json', 31, 30]], false],
  ['the next is born after its deadline', [['a-1.json', 0, 30], ['a-2.json', 32, 30]], true],
  ['the next is born in the last commit of all', [['a-1.json', 0, 38], ['a-2.json', 39, 1]], false],
  ['the next has dates in its names', [['a-1/DATE.json', 0, 30], ['a-2/DATE.json', 30, 30], ['a-1x/DATE.json', 0, 40]], true],
  ['the next is of a folder for its year', [['2026/a-1.json', 0, 30], ['2026/a-2.json', 30, 30]], false],
  ['the next is a dated file of another family', [['a-1-2026-06-01.json', 0, 30], ['a-2-2026-06-01.json', 30, 30]], true],
  ['the next was there before', [['a-1.json', 0, 30], ['a-2.json', 28, 30]], true],
  ['the next is born, and then another', [['a-1.json', 0, 30], ['a-2.json', 30, 30], ['a-7.json', 31, 30]], false],
  ['the next has another name', [['a-1.json', 0, 30], ['b-2.json', 30, 30]], true],
  ['only an earlier number is born', [['a-2601.json', 0, 30], ['a-2512.json', 30, 30]], true],
  ['a short number is skipped', [['a-999.json', 0, 30], ['a-1001.json', 30, 30]], true],
  ['a long number is skipped', [['a-1000.json', 0, 30], ['a-1002.json', 30, 30]], false],
  ['the second of its numbers rises', [['a-4-1.json', 0, 30], ['a-4-2.json', 30, 30]], false],
  ['another of the run changes beside it', [['a-1.json', 0, 30], ['a-2.json', 30, 30], ['a-7.json', 0, 30]], true],
  ['another of the run changed before its last day', [['a-1.json', 0, 30], ['a-2.json', 30, 30], ['a-7.json', 0, 29]], false],
  ['another page changes beside it', [['page-2.json', 0, 30], ['page-3.json', 30, 30], ['page-1.json', 0, 60]], false],
  ['another page changes, and none is born', [['page-1.json', 0, 30], ['page-2.json', 0, 60]], true],
])('where %s, whether a file of a run is late', async (_name, lives, isLate) => {
  expect((await judgeOf(lives, 40))(lives[0], 45).problem !== undefined).toBe(isLate);
});

test('a long life is not usual among short ones while more files last than have ended', async () => {
  const lives = [['m/1.json', 10, 130], ...scattered.slice(10, 60), ...lasting(70, () => 5)];
  expect((await judgeOf(lives))(lives[0]).problem.kind).toBe('freshness/stale');
});

test('a file that had ended stays so, however many begin after it', async () => {
  const lives = [...times(12, (index) => [`m/${index * 2}.json`, index * 2, 21 + index * 2]), ...lasting(40, () => 90)];
  expect((await judgeOf(lives))(lives[5]).problem).toBeUndefined();
});

test('files of two kinds that end in turn are both in the sample', async () => {
  const many = times(2200, (index) => [`m/${index >> 1}/${index % 2 ? 'odds' : 'stats'}.json`, (index >> 1) % 22, 21]);
  const judge = await judgeOf([...many, ['m/9003/odds.json', 45, Infinity]], 50);
  expect(many.slice(0, 44).filter((life) => judge(life).problem)).toEqual([]);
});

// prettier-ignore
test.each([
  ['a later day has come', [['a-2026-05-04.json'], ['a-2026-05-05.json']], true],
  ['the next year has come', [['a-2026.json'], ['a-2027.json']], true],
  ['the later day is of another family', [['a-2026-05-04.json'], ['b-2026-05-05.json']], false],
  ['only an undated file has come', [['a-2026-05-04.json'], ['b.json']], false],
  ['only an earlier day has come', [['a-2026-05-04.json'], ['a-2026-05-03.json']], false],
  ['its number only looks like a year', [['a-1990.json'], ['a-1991.json']], false],
  ['it was written again after the later day', [['a-2026-05-04.json'], ['a-2026-05-05.json'], ['a-2026-05-04.json']], false],
])('where %s, whether a dated file is finished', async (_name, days, expected) => {
  const timeline = await timelineOf(days);
  const [last] = timeline.seriesAt(days[0][0]).versions;
  expect(isFinished(last, { past: { timeline } }, HEAD)).toBe(expected);
});

test('files that last are counted in whatever order they last changed', async () => {
  const late = times(12, (index) => [`m/t${index * 2}.json`, 100 + index, 48 - index]);
  const lives = [...numbered([20, 60], [25, 60], [30, 60], [35, 60]), ...lasting(12, (index) => index), ...late];
  expect((await judgeOf(lives))(lives[0]).problem.kind).toBe('freshness/stale');
});
