import { parseDuration } from '../../src/policy/time.js';
import { parseInstant } from '../../src/util/iso.js';

const HOUR = 3_600_000;

test.each([
  ['90m', 1.5],
  ['48h', 48],
  ['1.5h', 1.5],
  ['3D', 72],
  ['2w', 336],
  ['48 Hours', 48],
  ['1d 12h', 36],
  ['PT48H', 48],
  ['p1dt12h', 36],
  ['P2W', 336],
  ['P1Y1MT1,5H30M', 395 * 24 + 2],
  [{ count: 12, period: 'HOUR' }, 12],
  ['{count: 2, period: day}', 48],
  ['{"count": 30, "period": "minute"}', 0.5],
])('the duration %j is %d hours', (written, hours) => {
  expect(parseDuration(written)).toBe(hours * HOUR);
});

test.each([
  [48, /needs a unit, as in 48h/],
  ['1.5', /needs a unit/],
  ['1h 30', /not a duration/],
  ['soon', /not a duration/],
  ['P1D2H', /not a duration/],
  ['P', /duration|zero/],
  ['1,5h', /not a duration/],
  ['0h', /longer than zero/],
  ['-3h', /longer than zero/],
  [{ count: 1, period: 'fortnight' }, /not a duration/],
])('the duration %j is refused', (written, cause) => {
  expect(() => parseDuration(written)).toThrow(cause);
});

test.each([
  ['2026-06-10', '2026-06-10T00:00:00.000Z'],
  ['20260610', '2026-06-10T00:00:00.000Z'],
  ['2026-06-10T08:30', '2026-06-10T08:30:00.000Z'],
  ['2026-06-10 08:30:15', '2026-06-10T08:30:15.000Z'],
  ['20260610T083015Z', '2026-06-10T08:30:15.000Z'],
  ['2026-06-10t08:30:15,5z', '2026-06-10T08:30:15.500Z'],
  ['2026-06-10T08:30:15.123456789+05:45', '2026-06-10T02:45:15.123Z'],
  ['2026-06-10 08:30:15 -0400', '2026-06-10T12:30:15.000Z'],
  ['2026-06-10 08:30:15+02', '2026-06-10T06:30:15.000Z'],
  ['2026-06-10 08:30:15 UTC', '2026-06-10T08:30:15.000Z'],
  ['2028-02-29', '2028-02-29T00:00:00.000Z'],
])('the timestamp %s is %s', (written, instant) => {
  expect(new Date(parseInstant(written)).toISOString()).toBe(instant);
});

test.each([
  '2026',
  '08:30',
  '2026-02-29',
  '2026-13-01',
  '2026-06-00',
  '2026-0610',
  '2026-06-10T25:00',
  '10/06/2026',
  '2026-06-10 08:30 EST',
])('%s is no timestamp', (written) => expect(parseInstant(written)).toBeUndefined());
