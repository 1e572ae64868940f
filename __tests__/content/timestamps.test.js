import fc from 'fast-check';
import { DateTime } from 'luxon';
import { parseInstant } from '../../src/util/iso.js';
import { readInstant } from '../../src/util/instants.js';
import { schemaMismatch as bad, testFiles } from './support.js';

const AFTERNOON = Date.parse('2026-06-10T15:04:00Z');

test.each([
  '2026-06-10T15:04:00Z',
  '2026-06-10 15:04:00',
  '2026-06-10T20:49:00.000000+05:45',
  '20260610T150400Z',
  '20260610150400',
  '202606101504',
  '10.06.2026 15:04',
  '2026/6/10 3:04 PM',
  'June 10th, 2026 at 3:04 pm',
  'Wed, 10 Jun 2026 15:04:00 GMT',
  'Wed Jun 10 15:04:00 2026',
  'Wed Jun 10 17:04:00 +0200 2026',
  'Wed Jun 10 2026 11:04:00 GMT-0400 (Eastern Daylight Time)',
  '2026-06-10 17:04:00 +0200 CEST',
  '10/Jun/2026:15:04:00 +0000',
  AFTERNOON / 1000,
  AFTERNOON,
  `${AFTERNOON}000000`,
])('%s is read', (written) => {
  expect(readInstant(written)).toBe(AFTERNOON);
});

test.each([2026, '2026-01', 'Jan 2026', '20260101', '1.1.2026'])('%s is the first instant of the year', (written) => {
  expect(readInstant(written)).toBe(Date.UTC(2026, 0));
});

test.each(['2026-02-30', '2026-13-01', '10/06/26', '15:04', '10 Jun 2026 15:04 CST', 46183, true])(
  '%s is refused',
  (written) => expect(readInstant(written)).toBeUndefined(),
);

test('the reader of ISO 8601 agrees with the library', () => {
  const two = (max) => fc.integer({ min: 0, max }).map((part) => String(part).padStart(2, '0'));
  const parts = fc.tuple(
    fc.constantFrom(1900, 1969, 2000, 2024, 2026),
    ...[13, 32, 23, 59].map(two),
    fc.constantFrom('', '.250', '.123456789'),
    fc.constantFrom('', 'Z', '+05:45', '-00:30'),
  );
  fc.assert(
    fc.property(parts, ([year, month, day, hour, minute, fraction, zone]) => {
      for (const clock of ['', `T${hour}:${minute}:${minute}${fraction}${zone}`]) {
        const text = `${year}-${month}-${day}${clock}`;
        const expected = DateTime.fromISO(text, { zone: 'utc' });
        expect(parseInstant(text)).toBe(expected.isValid ? expected.toMillis() : undefined);
      }
    }),
    { seed: 7, numRuns: 1000 },
  );
});

describe('day and month', () => {
  const fresh = { rules: { timestamp: 'day', 'max-age': '3d' } };
  testFiles([
    ['are never guessed', 'a.csv', 'day\n09/06/2026\n', bad('type/timestamp:2'), fresh],
    ['are settled by a day above 12', 'a.csv', 'day\n09/06/2026\n13/05/2026\n', [], fresh],
    ['either way round', 'a.csv', 'day\n06/09/2026\n05/13/2026\n', [], fresh],
    ['may not change places', 'a.csv', 'day\n13/05/2026\n05/13/2026\n', bad('type/timestamp:3'), fresh],
  ]);
});
