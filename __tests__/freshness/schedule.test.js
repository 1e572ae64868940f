import { deadlineAfter } from '../../src/guards/freshness/deadline.js';
import { assemblePolicy } from '../../src/policy/assemble.js';
import { createSchedule, nextDue } from '../../src/policy/due-times.js';
import { parsePolicyFile } from '../../src/policy/policy-file.js';
import { Settings } from '../../src/policy/settings.js';
import { facet, finding } from '../support/findings.js';
import { checkFeed, repoWith } from './setup.js';

const CLOSING = { cron: '0 18 * * 1-5', timezone: 'America/New_York', grace: '6h' };

async function stateAt(now, changed, schedule) {
  const repo = repoWith([changed, { 'data/a.txt': 'a' }]);
  return facet(await checkFeed(repo, { paths: 'data', schedule }, { now }), 'feed').state;
}

test.each([
  ['on a weekday', '2026-06-08T22:30:00Z', {}, '2026-06-10T04:00:00Z'],
  ['over a weekend', '2026-06-05T22:30:00Z', {}, '2026-06-09T04:00:00Z'],
  ['after a change exactly at a due time', '2026-06-08T22:00:00Z', {}, '2026-06-10T04:00:00Z'],
  ['after a change just before a due time', '2026-06-08T21:59:59Z', {}, '2026-06-09T04:00:00Z'],
  ['when clocks go forward', '2026-03-06T23:30:00Z', {}, '2026-03-10T04:00:00Z'],
  ['when clocks go back', '2026-10-30T22:30:00Z', {}, '2026-11-03T05:00:00Z'],
  ['over two holidays', '2026-12-23T23:30:00Z', { except: ['2026-12-24', '2026-12-25'] }, '2026-12-29T05:00:00Z'],
  [
    'over a holiday, which is a day in the zone and not in UTC',
    '2026-06-09T02:30:00Z',
    { cron: '0 22 * * *', except: ['2026-06-09'] },
    '2026-06-11T08:00:00Z',
  ],
  ['without grace', '2026-06-08T22:30:00Z', { grace: '0h' }, '2026-06-09T22:00:00Z'],
  [
    'by default in UTC, with six hours',
    '2026-06-08T22:30:00Z',
    { timezone: undefined, grace: undefined },
    '2026-06-10T00:00:00Z',
  ],
])('%s, data is fresh up to the end of its grace', async (_, changed, more, deadline) => {
  const text = JSON.stringify({ facets: { feed: { paths: 'data', schedule: { ...CLOSING, ...more } } } });
  const { facets } = await assemblePolicy(parsePolicyFile(text, 'stopline.yml', 0), new Settings({}), 0);
  expect(deadlineAfter(Date.parse(changed), facets[0].schedule)).toBe(Date.parse(deadline));
});

test('it is fresh at that deadline, and stale a second later', async () => {
  expect(await stateAt('2026-06-10T04:00:00Z', '2026-06-08T22:30:00Z', CLOSING)).toBe('fresh');
  expect(await stateAt('2026-06-10T04:00:01Z', '2026-06-08T22:30:00Z', CLOSING)).toBe('stale');
});

test.each([
  ['within the grace of a later due time', '2026-06-10T23:00:00Z'],
  ['on a weekend', '2026-06-14T12:00:00Z'],
  ['on a holiday', '2026-06-19T23:00:00Z'],
  ['a year later', '2027-06-08T22:30:00Z'],
])('an old miss is still stale %s', async (_, now) => {
  expect(await stateAt(now, '2026-06-08T22:30:00Z', { ...CLOSING, except: ['2026-06-19'] })).toBe('stale');
});

test('a shallow clone names the first delivery that was missed', async () => {
  const clone = repoWith(['2026-06-04T22:30:00Z', { 'data/a.txt': 'a' }], [1, {}]).clone('--depth=1');
  const report = await checkFeed(clone, { paths: 'data', schedule: CLOSING }, { maxAge: '1w' });
  expect(finding(report, 'freshness/stale').message).toContain('due at 2026-06-05T22:00:00Z, with 6h of grace');
  expect(facet(report, 'feed')).toMatchObject({ max_age_hours: 29.5, schedule: '0 18 * * 1-5 America/New_York' });
});

test.each([
  [
    'a skipped time comes an hour later',
    'America/New_York',
    '30 2 * * *',
    '2026-03-07T08:00:00Z',
    '2026-03-08T07:30:00Z',
  ],
  [
    'a skipped time is met by a change after the jump',
    'America/New_York',
    '30 2 * * *',
    '2026-03-08T07:10:00Z',
    '2026-03-09T06:30:00Z',
  ],
  ['a skipped time is due once', 'America/New_York', '30 2 * * *', '2026-03-08T07:30:00Z', '2026-03-09T06:30:00Z'],
  ['a repeated time comes first', 'America/New_York', '30 1 * * *', '2026-10-31T06:00:00Z', '2026-11-01T05:30:00Z'],
  ['a repeated time is due once', 'America/New_York', '30 1 * * *', '2026-11-01T05:40:00Z', '2026-11-02T06:30:00Z'],
  [
    'a repeated time is met by a change in the second hour',
    'America/New_York',
    '30 1 * * *',
    '2026-11-01T06:10:00Z',
    '2026-11-02T06:30:00Z',
  ],
  ['every hour stays every hour', 'America/New_York', '30 * * * *', '2026-11-01T05:40:00Z', '2026-11-01T06:30:00Z'],
  ['midnight may be skipped', 'America/Santiago', '0 0 * * *', '2026-09-05T05:00:00Z', '2026-09-06T04:00:00Z'],
  ['the jump may be half an hour', 'Australia/Lord_Howe', '0 6 * * *', '2026-10-02T20:00:00Z', '2026-10-03T19:00:00Z'],
  ['Europe changes too', 'Europe/Berlin', '30 2 * * *', '2026-10-24T01:00:00Z', '2026-10-25T00:30:00Z'],
])('across daylight saving, %s', (_, timezone, cron, after, due) => {
  expect(new Date(nextDue(Date.parse(after), { cron, timezone, except: [] }))).toEqual(new Date(due));
});

test.each([
  ['*/20 * * * *', 'America/New_York', '2026-10-29'],
  ['30 1 * * *', 'America/New_York', '2026-10-29'],
  ['0 0,12 * * *', 'America/Santiago', '2026-09-03'],
  ['30 23 * * *', 'America/Santiago', '2026-04-02'],
  ['0 0 * * 1-5', 'Asia/Kathmandu', '2026-06-04'],
])('skipping whole days gives what skipping each time of "%s" in %s gives', (cron, timezone, first) => {
  const start = Date.parse(first);
  const except = [0, 1, 2, 4].map((days) => new Date(start + days * 86_400_000).toISOString().slice(0, 10));
  const schedule = { cron, timezone, except };
  const dayOf = new Intl.DateTimeFormat('sv', { timeZone: timezone }).format;
  for (const hours of [60, -20, 10, 80, 100]) {
    const after = start + hours * 3_600_000;
    let expected = after;
    do expected = nextDue(expected, { ...schedule, except: [] });
    while (except.includes(dayOf(expected)));
    expect(nextDue(after, schedule)).toBe(expected);
  }
});

test.each([
  ['0 0-6,6-12 * * *', '0 0-12 * * *'],
  ['*/30,0,30 9 * * *', '0,30 9 * * *'],
  ['0 9 * * 0,5-7,FRI', '0 9 * * 0,5,6'],
  ['0 9 1-2,2,L JUN-JUL,7 *', '0 9 1,2,L 6,7 *'],
])('%s is accepted, and is due when %s is', async (overlapping, cron) => {
  const schedule = createSchedule({ cron: overlapping, timezone: 'UTC', except: [] }, 0);
  for (let time = Date.parse('2026-06-10T00:00:00Z'), step = 0; step < 20; step++) {
    const due = nextDue(time, { cron, timezone: 'UTC', except: [] });
    expect(schedule.nextDue(time)).toBe(due);
    time = due;
  }
  expect(await stateAt('2026-06-10T12:00:00Z', '2026-06-10T11:00:00Z', { cron: overlapping })).toBe('fresh');
});
