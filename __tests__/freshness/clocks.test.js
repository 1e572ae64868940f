// A file's own clocks, judged without git.
import { parquetWriteBuffer } from 'hyparquet-writer';
import { ContentPast } from '../../src/guards/freshness/content-past.js';
import { judgeContent, judgeDeliveries } from '../../src/guards/freshness/late-file.js';
import { items } from '../baseline/feeds.js';
import { dateOf, HOUR, isWeekend, noise, pastOf, timeOf, times } from '../support/past.js';

const FIXED = { ms: 48 * HOUR, from: 'default' };
const AUTO = { ...FIXED, isAuto: true };
const days = (count, keeps = () => true) => times(count).filter(keeps);
const hours = (count) => times(count, (hour) => hour / 24);
const IRREGULAR = [0, 1, 4, 5, 11, 13, 14, 22, 25, 31];

/** The finding that a clock gives some hours after a day's delivery time. */
async function clockOf(judge, deliveries, { file = 'a.json', ...options } = {}) {
  const { past, series, on } = await pastOf(file, deliveries, options);
  const clock = { facet: { ignoreFields: [], ignoreLines: [] }, past, line: series, of: 'file' };
  return (day, ageLimit = AUTO, later = 0) => {
    const { asOf, now } = on(day, later);
    return judge({ file, clock, asOf }, { now, ageLimit }).problem;
  };
}

const delivered = (when, options) =>
  clockOf(
    judgeDeliveries,
    when.map((day) => [day, [day]]),
    options,
  );

test.each([
  ['settles that content changed', () => ({}), false],
  ['says nothing of records with a stamp', (day) => ({ seen: dateOf(day) }), true],
])('an estimate of the previous version %s', async (_, stampOn, standsStill) => {
  const { past, series, on } = await pastOf('a.json', [
    [0, items(0, 30, () => stampOn(0))],
    [1, items(0, 30, () => stampOn(1)).reverse()],
  ]);
  const profileOf = (version, later) => ({ ...past.profileOf(version), isEstimate: later !== undefined });
  expect(new ContentPast({ ...past, profileOf }, series, on(1).asOf).standsStill()).toBe(standsStill);
});

// prettier-ignore
test.each([
  ['daily', days(30), 31.8, 32, 'freshness/stale'],
  ['hourly', hours(241), 10.9, 11, 'freshness/stale'],
  ['hourly, before its first weekend', hours(49), 5.4, 5.6, 'freshness/stale'],
  ['weekly', times(25, (week) => week * 7), 187, 189, 'freshness/stale'],
  ['on weekdays, with a holiday', days(61, (day) => !isWeekend(day) && day !== 35), 65, 67, 'freshness/stale'],
  ['on weekdays until Christmas', times(70, (day) => day + 165).filter((day) => !isWeekend(day)), 243, 246, 'freshness/stale'],
  ['weekly until Christmas', times(25, (week) => 59 + week * 7), 249, 251, 'freshness/stale'],
  ['daily until Christmas', times(70, (day) => day + 165), 236.8, 237, 'freshness/stale'],
  ['in bursts', [0, 1, 1.5, 3, 4, 4.2, 6, 7, 100, 100.5], 190, 195, 'freshness/quiet'],
  ['daily, after three outages', days(150, (day) => day % 40 < 31), 151.8, 152, 'freshness/stale'],
  ['irregularly', IRREGULAR, 47, 90, 'freshness/quiet'],
])('a file that comes %s is late only past its limit', async (_name, when, lastFresh, late, kind) => {
  const problemOn = await delivered(when);
  expect([problemOn(lastFresh)?.kind, problemOn(late)?.kind]).toEqual([undefined, kind]);
});

test('the finding gives the evidence', async () => {
  expect((await delivered(days(30)))(35).message).toBe(
    'a.json last changed 6d ago; the limit is 2d 22h, learnt from 30 changes since 2026-05-04 that came like clockwork, every 1d',
  );
});

test('under a fixed age limit a file must be older than that too, and an irregular one says nothing', async () => {
  const [hourly, irregular] = [await delivered(hours(241)), await delivered(IRREGULAR)];
  expect([hourly(11.9, FIXED), hourly(12.1, FIXED)?.kind, irregular(200, FIXED)]).toEqual([
    undefined,
    'freshness/stale',
    undefined,
  ]);
});

test('a frozen file stays late for over a year', async () => {
  expect((await delivered(days(30)))(29 + 380).kind).toBe('freshness/stale');
});

test('a file that has slowed down is held to its new pace', async () => {
  expect((await delivered([...hours(481), 21, 22, 23]))(24.2)).toBeUndefined();
});

test('an acceptance retires a file that is late, and no other', async () => {
  const [late, early] = [await delivered(days(30), { accepted: [34] }), await delivered(days(30), { accepted: [30] })];
  expect([late(33)?.kind, late(40), early(40)?.kind]).toEqual(['freshness/stale', undefined, 'freshness/stale']);
});

describe('the content clock', () => {
  const iso = (day) => new Date(timeOf(day)).toISOString();
  const frozenFrom = (last, when, wrap) => when.map((day) => [day, wrap(day, items(Math.min(day, last), 20))]);

  // prettier-ignore
  test.each([
    ['a stamp', 'a.json', (day, list) => ({ fetched: iso(day), list })],
    ['an epoch time in each record', 'a.json', (day, list) => list.map((item) => ({ ...item, seen: timeOf(day) / 1000 }))],
    ['a date with the month first', 'a.json', (day, list) => ({ on: dateOf(day).replace(/(.*)-(.*)-(.*)/, '$2/$3/$1'), list })],
    ['a date with the day first', 'a.txt', (day, list) => `# On ${dateOf(day).replace(/(.*)-(.*)-(.*)/, '$3/$2/$1')}\n${list.map(({ price }) => `${price}\n`).join('')}`],
    ['a stamp in a sentence', 'a.json', (day, list) => ({ note: `Updated at ${iso(day)}`, list })],
    ['another order', 'a.json', (day, list) => list.toSorted((a, b) => noise(a.id, day) - noise(b.id, day))],
    ['ages', 'a.json', (day, list) => list.map((item) => ({ ...item, posted: `${day + 2} days ago` }))],
    ['ages in lines that have a date too', 'a.md', (day, list) => list.map(({ price }) => `- ${price} on 2026-01-05 (${day}d ago)\n`).join('')],
    ['signed addresses', 'a.csv', (day, list) => `price,image\n${list.map(({ price }) => `${price},https://example.com/a.png?w=9&Expires=${timeOf(day) / 1000}&Signature=x${day}\n`).join('')}`],
    ["a column of today's date", 'a.csv', (day, list) => `day,price\n${list.map(({ price }) => `${dateOf(day)},${price}\n`).join('')}`],
    ['a column for the date and one for the time', 'a.csv', (day, list) => `day,time,price\n${list.map(({ price }) => `${dateOf(day)},06:00:${10 + day},${price}\n`).join('')}`],
    ['a compact stamp', 'a.json', (day, list) => ({ at: `${dateOf(day).replaceAll('-', '')}_060702`, list })],
    ['a Chinese date', 'a.json', (day, list) => ({ at: dateOf(day).replace(/(.*)-(.*)-(.*)/, '$1年$2月$3日'), list })],
    ['the time before the date', 'a.json', (day, list) => ({ at: `06:07 ${dateOf(day)}`, list })],
    ['a version that is a stamp', 'a.txt', (day, list) => `! Version: ${dateOf(day).replace(/-(..)-/, '.$1')}.0607.07\n${list.map(({ price }) => `${price}\n`).join('')}`],
    ['Parquet', 'a.parquet', (day, list) => Buffer.from(parquetWriteBuffer({ columnData: [{ name: 'at', data: list.map(() => new Date(timeOf(day))) }, { name: 'price', data: list.map(({ price }) => price) }] }))],
    ['a line', 'a.txt', (day, list) => `! Updated ${iso(day)}\n${list.map(({ price }) => `${price}\n`).join('')}`],
  ])('sees through %s', async (_name, file, wrap) => {
    const problemOn = await clockOf(judgeContent, frozenFrom(29, days(40), wrap), { file });
    expect([problemOn(29, FIXED, 6), problemOn(31, FIXED, 6)]).toEqual([undefined, undefined]);
    expect(problemOn(33, FIXED).message).toContain('is still delivered, but its records last changed 4d ago');
  });

  test('stops an hourly feed within a day', async () => {
    const problemOn = await clockOf(
      judgeContent,
      frozenFrom(10, hours(270), (day, list) => ({ at: iso(day), list })),
    );
    expect([problemOn(10.9), problemOn(11)?.kind]).toEqual([undefined, 'freshness/stale']);
  });

  test('does not take content that goes back and forth for frozen', async () => {
    const content = (day) => ({ at: iso(day), list: items(day < 30 ? day : day === 35 ? 1 : 29, 20) });
    const problemOn = await clockOf(
      judgeContent,
      days(39).map((day) => [day, content(day)]),
    );
    expect([problemOn(34)?.kind, problemOn(38)]).toEqual(['freshness/stale', undefined]);
  });

  test('nor that of an hourly feed, which did so two days ago', async () => {
    const content = (day, hour) => ({ at: iso(day), list: items(hour === 270 ? 1 : Math.min(day, 10), 20) });
    const problemOn = await clockOf(
      judgeContent,
      hours(320).map((day, hour) => [day, content(day, hour)]),
    );
    expect([problemOn(11.1)?.kind, problemOn(13.2)]).toEqual(['freshness/stale', undefined]);
  });

  test.each([
    ['a reply', { message: 'Try later' }],
    ['a cut file', `[${'1,'.repeat(900)}`],
  ])('does not take %s between two equal versions for new content', async (_name, failure) => {
    const deliveries = frozenFrom(29, days(40), (day, list) => (day === 35 ? failure : { at: iso(day), list }));
    const problemOn = await clockOf(judgeContent, deliveries);
    expect([36, 39].map((day) => problemOn(day)?.history.lastGood.commit)).toEqual(['day 29', 'day 29']);
  });

  test.each([
    ['the rest of a signed address', 'a.json', (day) => [{ image: `https://example.com/get?sig=x${day}&id=${day}` }]],
    ['a signature in a playlist', 'a.txt', (day) => `https://example.com/live?token=x${day}\n`],
    ['one in a document', 'a.json', (day) => ({ stream: `https://example.com/live?token=x${day}` })],
  ])('takes %s for data', async (_name, file, content) => {
    const stamped = (at, body) => (file === 'a.txt' ? `# ${at}\n${body}` : { at, body });
    const deliveries = days(40).map((day) => [day, stamped(iso(day), content(Math.min(day, 29)))]);
    const problemOn = await clockOf(judgeContent, deliveries, { file });
    expect([problemOn(29), problemOn(39)?.kind]).toEqual([undefined, 'freshness/stale']);
  });

  test.each([
    ['no stamp is beside them', (day) => ({ sunset: `18:${10 + day}` })],
    ['they differ', (day) => ({ at: iso(day), waits: ['00:01', `00:${10 + day}`] })],
  ])('takes times of day for data where %s', async (_name, timesOn) => {
    const problemOn = await clockOf(
      judgeContent,
      frozenFrom(29, days(40), (day, list) => ({ ...timesOn(day), list })),
    );
    expect(problemOn(39)).toBeUndefined();
  });

  test('leaves a file that is no longer delivered to the other clock', async () => {
    const problemOn = await clockOf(
      judgeContent,
      frozenFrom(29, days(35), (day, list) => ({ at: iso(day), list })),
    );
    expect([problemOn(35)?.kind, problemOn(45)]).toEqual(['freshness/stale', undefined]);
  });

  test('takes dates that lie far from the commit for data', async () => {
    const problemOn = await clockOf(
      judgeContent,
      days(40).map((day) => [day, { next: dateOf(day + 9), list: items(Math.min(day, 29)) }]),
    );
    expect(problemOn(39)).toBeUndefined();
  });

  test('only warns of a quiet blog, and only far past its longest gap', async () => {
    const posts = (day) => ({ built: iso(day), posts: IRREGULAR.filter((at) => at <= day) });
    const problemOn = await clockOf(
      judgeContent,
      days(100).map((day) => [day, posts(day)]),
    );
    expect([problemOn(45), problemOn(99, FIXED), problemOn(99)?.kind]).toEqual([
      undefined,
      undefined,
      'freshness/quiet',
    ]);
  });
});

test.each([
  ['took', 'freshness/stale'],
  ['generationtime_ms', 'freshness/stale'],
  ['requestId', 'freshness/stale'],
  ['level', undefined],
])('records that stand still beside a changing %s give %s', async (key, kind) => {
  const deliveries = times(36, (day) => [day, { [key]: 10 + day, hits: items(Math.min(day, 29), 9) }]);
  expect((await clockOf(judgeContent, deliveries))(35)?.kind).toBe(kind);
});
