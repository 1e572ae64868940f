// How long a fault lasts: until it is cured, is accepted, or has settled.
import { dateOf, isWeekend, noise, times } from '../support/past.js';
import { csv, feed, items } from './feeds.js';

const F = 30;
const SHRUNK = ['integrity/shrunk'];
const EMPTIED = ['integrity/emptied'];
const stamped = (day, list) => ({ at: day, list });
const counting = (countOn) => (day) => stamped(day, items(day, countOn(day)));
const falling = (count) => counting((day) => (day < F ? 80 : count));

test('a change settles after 14 days, with a notice for a week', async () => {
  const { kindsOn } = await feed('a.json', falling(30), F + 25);
  expect([F + 13, F + 14, F + 20, F + 22].map(kindsOn)).toEqual([
    SHRUNK,
    ['notice integrity/shrunk'],
    ['notice integrity/shrunk'],
    [],
  ]);
});

test('without several deliveries it takes 90 days', async () => {
  const { kindsOn } = await feed('a.json', falling(30), F + 1);
  expect([F + 89, F + 91, F + 98].map(kindsOn)).toEqual([SHRUNK, ['notice integrity/shrunk'], []]);
});

test('a second fall does not settle with the first', async () => {
  const { kindsOn } = await feed(
    'a.json',
    counting((day) => (day < F ? 80 : day < F + 12 ? 40 : 10)),
    F + 26,
  );
  expect([F + 15, F + 26].map(kindsOn)).toEqual([SHRUNK, ['notice integrity/shrunk']]);
});

test.each([
  ['an empty list', falling(0), EMPTIED],
  ['a reply', (day) => (day < F ? items(day) : { message: 'No', id: `r${day}` }), ['structure/shape-lost']],
  ['an emptied field', (day) => items(day, 12, () => day >= F && { town: null }), ['field/emptied']],
])('%s is still a fault after a year of deliveries', async (_name, content, kinds) => {
  const { kindsOn, problemsOn } = await feed('a.json', content, F + 360);
  expect([F + 40, F + 200, F + 360].map(kindsOn)).toEqual([kinds, kinds, kinds]);
  expect(problemsOn(F + 360)[0].history.firstBad.commit).toBe(`day ${F}`);
});

test.each([
  ['young', 1, 0],
  ['old, and has a few gaps', 300, 5],
])('new rows without a value are still a fault after 200 days, in a table that is %s', async (_name, age, gaps) => {
  const isGap = (row) => row < gaps || row >= (age + F) * 4;
  const table = (day) =>
    csv(
      'id,level',
      times((age + day) * 4, (row) => [row, isGap(row) ? '' : 50 + (row % 9)]),
    );
  const { kindsOn } = await feed('a.csv', table, F + 200);
  expect([F, F + 5, F + 50, F + 200].map(kindsOn)).toEqual([[], ...times(3, () => ['field/emptied'])]);
});

test('max-shrink never settles', async () => {
  const { kindsOn } = await feed('a.json', (day) => items(day, day < F ? 80 : 70), F + 400, {
    rules: { maxShrink: 0.1 },
  });
  expect(kindsOn(F + 400)).toEqual(SHRUNK);
});

test('a version that does not parse hides no fault behind it, and says since when it is broken', async () => {
  const { kindsOn, problemsOn } = await feed(
    'a.json',
    (day) => (day < F ? items(day) : day < F + 5 ? `[${day}` : items(day, 9)),
    F + 5,
  );
  expect(problemsOn(F + 4)).toMatchObject([{ kind: 'parse/json', history: { firstBad: { commit: `day ${F}` } } }]);
  expect(kindsOn(F + 5)).toEqual(SHRUNK);
});

test('with fewer than five good versions only a reply stops', async () => {
  const after = async (good, bad) =>
    (await feed('a.json', (day) => (day < good ? items(day) : bad), good)).kindsOn(good);
  expect([await after(4, []), await after(5, []), await after(1, { error: 1 })]).toEqual([
    ['warning integrity/emptied'],
    EMPTIED,
    ['structure/shape-lost'],
  ]);
});

describe('a habit', () => {
  const stopsIn = async (content, from, to) => {
    const { kindsOn } = await feed('a.json', content, to);
    return times(to - from + 1, (index) => from + index).filter((day) =>
      kindsOn(day).some((kind) => !/^(warning|notice)/.test(kind)),
    );
  };

  test('of empty weekends excuses no Wednesday', async () => {
    expect(
      await stopsIn(
        counting((day) => (isWeekend(day) || day === 44 ? 0 : 80)),
        28,
        49,
      ),
    ).toEqual([44]);
  });

  test.each([
    ['two that skip a week', [49, 63, 70]],
    ['two among many at other times', [22, 31, 38, 44, 50, 56, 63, 70]],
  ])('is not learnt from faults that fall on a beat by chance: %s', async (_name, bad) => {
    expect(
      await stopsIn(
        counting((day) => (bad.includes(day) ? 0 : 80)),
        70,
        70,
      ),
    ).toEqual([70]);
  });

  test('may keep several beats', async () => {
    expect(
      await stopsIn(
        counting((day) => (day % 7 === 6 || dateOf(day).endsWith('-01') ? 0 : 80)),
        119,
        121,
      ),
    ).toEqual([]);
  });

  test('of empty weekends outlasts one weekend with data', async () => {
    expect(
      await stopsIn(
        counting((day) => (day % 7 === 6 && day !== 62 ? 0 : 80)),
        63,
        77,
      ),
    ).toEqual([]);
  });

  test('of starting afresh each month excuses no fall within one', async () => {
    const content = counting((day) => (day === 138 ? 20 : 10 * Number(dateOf(day).slice(8))));
    expect(await stopsIn(content, 88, 138)).toEqual([138]);
  });

  test('of starting afresh at odd times is learnt from how it grows back', async () => {
    const content = counting((day) => 10 * (day - [-9, 22, 45, 71].findLast((start) => start <= day) + 1));
    expect(await stopsIn(content, 65, 80)).toEqual([]);
  });

  test('is not learnt from a fault that comes at odd times, and jumps straight back', async () => {
    const bad = [17, 30, 34, 53, 61];
    expect(
      await stopsIn(
        counting((day) => (bad.includes(day) ? 8 : 80)),
        25,
        65,
      ),
    ).toEqual(bad.slice(1));
  });

  test('is learnt from what happens on half of all days', async () => {
    expect(
      await stopsIn(
        counting((day) => (noise(day) < 0.5 ? 8 : 80)),
        40,
        60,
      ),
    ).toEqual([]);
  });
});

describe('an acceptance', () => {
  test('covers the version at its commit, and no later fall', async () => {
    const { kindsOn } = await feed(
      'a.json',
      counting((day) => (day < F ? 80 : day < F + 4 ? 30 : 8)),
      F + 4,
      { accepted: [F + 1] },
    );
    expect([F, F + 1, F + 3, F + 4].map(kindsOn)).toEqual([SHRUNK, [], [], SHRUNK]);
  });

  test('covers the next version, which may not be committed yet, and not the one after', async () => {
    const after = async (day) => (await feed('a.json', falling(0), F, { accepted: [day] })).kindsOn(F);
    expect([await after(F - 1), await after(F - 2)]).toEqual([[], EMPTIED]);
  });

  test.each([
    ['no records', () => [], EMPTIED],
    ['a field without values', (day) => items(day, 30, () => ({ price: null })), ['field/emptied']],
    ['a second fall', (day) => items(day, 8), []],
  ])('of a change that has landed, followed by %s', async (_, next, expected) => {
    const content = (day) => (day < F + 2 ? items(day, day < F ? 80 : 30) : next(day));
    const after = async (accepted) => (await feed('a.json', content, F + 2, { accepted })).kindsOn(F + 2);
    expect([await after([F + 1]), await after([F + 1, F + 2])]).toEqual([expected, []]);
  });

  test('holds for as long as the change would be a fault, and when the change recurs', async () => {
    const { kindsOn } = await feed(
      'a.json',
      counting((day) => (day < F || (day > 90 && day < 130) ? 80 : 0)),
      130,
      { accepted: [F] },
    );
    expect([89, 130].map(kindsOn)).toEqual([[], []]);
  });

  test('does not cover a reply', async () => {
    const content = (day) => (day < F ? items(day) : { error: 1 });
    const { problemsOn } = await feed('a.json', content, F + 1, { accepted: [F + 1] });
    expect(problemsOn(F + 1)).toMatchObject([{ kind: 'structure/shape-lost', accept: undefined }]);
    expect(problemsOn(F + 1)[0].message).toMatch(/\. Stopline-Accept does not cover a reply$/);
    expect(problemsOn(F)[0].message).not.toContain('Stopline-Accept');
  });
});

test('a healthy file needs its previous version, and one older one', async () => {
  const { kindsOn, read } = await feed('a.json', items, 200);
  expect([kindsOn(200), read.size]).toEqual([[], 2]);
});

test.each([
  ['that was a list', 'a.txt', ['a\nb\n'], 0, ['parse/html']],
  ['that always was one', 'a.txt', ['<!DOCTYPE html><html>old</html>'], 0, []],
  ['that is new', 'a.txt', [], 0, ['parse/html']],
  ['that is new, under a name that promises nothing', 'a.aspx', [], 0, []],
  ['that was never anything else, after two weeks', 'a.txt', [], 15, []],
])('a web page in a text file %s', async (_name, file, before, days, kinds) => {
  const { kindsOn } = await feed(file, (day) => before[day] ?? '<!DOCTYPE html><html>new</html>', before.length);
  expect(kindsOn(before.length + days)).toEqual(kinds);
});

test('a list that is often empty for a day is at fault once it stays so', async () => {
  const isEmpty = (day) => day >= F || [3, 5, 9, 10, 13, 18, 19, 21, 24, 27, 28].includes(day);
  const { kindsOn } = await feed(
    'a.json',
    counting((day) => (isEmpty(day) ? 0 : 80)),
    F + 40,
  );
  expect([F, F + 10, F + 40].map(kindsOn)).toEqual([[], EMPTIED, EMPTIED]);
});

test.each([
  [35, ['warning integrity/shrunk']],
  [26, SHRUNK],
])('a count that wanders from 40 to 52, and then falls to %i', async (count, kinds) => {
  const wandering = counting((day) => (day < F ? 52 - Math.abs(((day + 7) % 24) - 12) : count));
  expect((await feed('a.json', wandering, F)).kindsOn(F)).toEqual(kinds);
});

test.each([
  ['one of six fields in a few records that come and go', (day) => 2 + (day % 5), ['warning field/emptied']],
  ['the same after a day with none', (day) => [2, 0, 5, 1, 0, 3][(day + 3) % 6], ['warning field/emptied']],
  ['the same in a fixed table', () => 4, ['field/emptied']],
])('%s is emptied', async (_name, countOn, kinds) => {
  const plays = (day) => items(day, countOn(day), () => ({ a: day, b: day, list: day < 32 ? `l${day}` : null }));
  expect((await feed('a.json', plays, 32)).kindsOn(32)).toEqual(kinds);
});

describe('a value that is far from where it was three weeks ago', () => {
  const counter = (levelOn) => feed('a.json', (day) => items(0, 30, () => ({ level: levelOn(day) })), 20);

  test('passes after a few versions if it came there in small steps', async () => {
    const { kindsOn, read } = await counter((day) => day + 1);
    expect(kindsOn(20)).toEqual([]);
    expect(read.size).toBeLessThan(10);
  });

  test('warns if one of the steps was a jump', async () => {
    const { kindsOn } = await counter((day) => (day + 20) * (day < 14 ? 1 : 1000));
    expect(kindsOn(20)).toEqual(['warning integrity/out-of-range']);
  });
});

test.each([
  [
    'steep steps warns once half are gone, and then stops',
    [390, 300, 230, 170],
    [[], [], ['warning integrity/shrunk'], SHRUNK],
  ],
  ['gentle steps passes', [455, 415, 378, 344, 313, 285, 260, 237], Array(8).fill([])],
  ['steps with a rest between them passes', [390, 390, 300, 230], Array(4).fill([])],
])('a loss in %s', async (_, counts, expected) => {
  const { kindsOn } = await feed(
    'a.json',
    counting((day) => counts[day - F] ?? 500),
    F + counts.length - 1,
  );
  expect(counts.map((_, index) => kindsOn(F + index))).toEqual(expected);
});

test('a field that most new rows lack warns for as long as they do', async () => {
  const rows = (day) => times(4 * (day + 11), (id) => [id, id >= 4 * (F + 10) && id % 4 ? '' : 50 + (id % 7)]);
  const { kindsOn } = await feed('a.csv', (day) => csv('id,level', rows(day)), F + 12);
  expect([F - 1, F, F + 1, F + 12].map(kindsOn)).toEqual([[], ...Array(3).fill(['warning field/emptied'])]);
});

test('a loss in steep steps passes where the count has always wandered', async () => {
  const countOn = (day) => [390, 300, 230][day - F] ?? 500 - 60 * (day % 2 === 0);
  expect((await feed('a.json', counting(countOn), F + 2)).kindsOn(F + 2)).toEqual([]);
});
