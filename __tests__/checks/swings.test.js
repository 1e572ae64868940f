import { endsSlide } from '../../src/guards/content/baseline/swings.js';
import { times } from '../support/past.js';

const steady = (length, count = () => 100) => times(length, count);

test.each([
  ['three steep steps to half', [...steady(10), 80, 64], 50, true],
  ['to just over half', [...steady(10), 80, 64], 51, false],
  ['steps of exactly a tenth', [...steady(10, () => 1000), 900, 810, 729], 500, true],
  ['a gentler step on the way', [...steady(10), 80, 73], 50, false],
  ['a last step that is gentle', [...steady(10), 80, 52], 50, false],
  ['no steep step at all', steady(12), 100, false],
  ['after too short a past', [...steady(9), 80, 64], 50, false],
  ['after growth', [...steady(10, (at) => 10 * (at + 1)), 80, 64], 50, true],
  ['after swings of a tenth', [...steady(12, (at) => (at === 3 ? 90 : at === 2 ? 95 : 100)), 80, 64], 50, true],
  ['after wider swings', [...steady(12, (at) => (at === 3 ? 89 : at === 2 ? 95 : 100)), 80, 64], 50, false],
])('whether a count has slid: %s', (_, counts, now, expected) => {
  expect(endsSlide(counts, now)).toBe(expected);
});
