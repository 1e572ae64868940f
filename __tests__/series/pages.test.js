import { lastPageNumber, sparePages } from '../../src/series/pages.js';

const filesOf = (names) => new Map(names.split(' ').map((name) => [name, true]));

test.each([
  ['page2.json', 'page1.json', 2],
  ['a/pages/12.json', 'a/pages/11.json', 12],
  ['page-10.json', 'page-9.json', 10],
  ['page-009.json', 'page-008.json', 9],
  ['sitemap_2.xml.gz', 'sitemap_1.xml.gz', 2],
  ['page-2.json', 'page-1.json page-3.json', undefined],
  ['page-9.json', 'page-8.json page-10.json', undefined],
  ['page-95.json', 'page-90.json', undefined],
  ['homepage2.json', 'homepage1.json', undefined],
  ['page-2.d/a.json', 'page-1.d/a.json', undefined],
  ['shard-2.csv', 'shard-1.csv', undefined],
])('%s, beside %s, is the last page %s', (name, others, number) => {
  expect(lastPageNumber(name, filesOf(others))).toBe(number);
});

test('each list is judged by itself', () => {
  const left = filesOf('a/page-7.a a/page-8.a b/page-1.a b/page-3.a');
  expect([...sparePages(['a/page-9.a', 'b/page-2.a'], left)]).toEqual(['a/page-9.a']);
});

test.each([
  ['page-4.a', 'page-3.a', true],
  ['page-3.a', 'page-2.a', false],
  ['page-8.a page-7.a', 'page-6.a', true],
  ['page-6.a page-7.a', 'page-5.a', false],
  ['page-8.a', 'page-7.a page-9.a', false],
  ['page-90.a page-50.a', 'page-1.a', false],
  ['item-9.a', 'item-8.a', false],
])('the deletion of %s, which leaves %s, is of spare pages: %s', (deleted, left, expected) => {
  expect([...sparePages(deleted.split(' '), filesOf(left))]).toEqual(expected ? deleted.split(' ') : []);
});
