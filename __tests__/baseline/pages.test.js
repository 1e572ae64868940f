// One list that is cut into numbered files. All rows are judged in one repository.
import { policyOfRows, repoOfRows } from '../support/histories.js';
import { times } from '../support/past.js';
import { items } from './feeds.js';

const DAYS = 26;
const page = (number) => `data/page-${number}.json`;
/** Pages of 50 records, and the deletion of those that are no longer needed. */
const paged = (day, total, more = 0) => {
  const list = items(day, total, (id) => ({ id: `e${id}`, town: `t${id}`, price: 100 + day + (id % 50) }));
  const pages = times(Math.ceil(total / 50), (at) => JSON.stringify(list.slice(at * 50, at * 50 + 50)));
  return Object.fromEntries([...pages, ...Array(more).fill(null)].map((text, at) => [page(at + 1), text]));
};
const usually = (total) => (day) => paged(day, total);
const copies = (count) => (day) => ({
  ...paged(day, 200),
  ...Object.fromEntries(times(count, (at) => [page(at + 1), paged(day, 50)[page(1)]])),
});
const first = (day) => JSON.stringify(items(day, 50));
const named = (names, textOf) => Object.fromEntries([...names].map((name, at) => [`data/${name}.json`, textOf(at)]));
const unpriced = (total) => ({
  ...paged(DAYS, total),
  [page(5)]: paged(DAYS, total)[page(5)].replace(/"price":\d+/g, '"price":null'),
});
const each = (finding, ...numbers) => numbers.map((number) => `${finding} ${page(number)}`);

// prettier-ignore
const ROWS = [
  ['the last of five gets short', usually(232), paged(DAYS, 208), []],
  ['the last of five is empty', usually(232), { ...paged(DAYS, 200), [page(5)]: '[]' }, []],
  ['the last of five fills up', usually(208), paged(DAYS, 255), []],
  ['the last of five goes', usually(203), paged(DAYS, 198, 1), []],
  ['the last of two gets short', usually(90), paged(DAYS, 55), each('warning integrity/shrunk', 2)],
  ['the last of five loses a field', usually(220), unpriced(220), each('error field/emptied', 5)],
  ['it does so with a few records', usually(219), unpriced(219), each('warning field/emptied', 5)],
  ['the last of four gets short', usually(190), paged(DAYS, 155), []],
  ['the last of three does', usually(140), paged(DAYS, 105), each('warning integrity/shrunk', 3)],
  ['two of eight go, and the sixth is empty', usually(400), { ...paged(DAYS, 300, 2), [page(6)]: '[]' }, each('warning integrity/emptied', 6)],
  ['the last of ten goes', usually(460), paged(DAYS, 450, 1), []],
  ['one with none before it is empty', (day) => ({ [page(95)]: first(day) }), { [page(95)]: '[]' }, each('error integrity/emptied', 95)],
  ['one with none before it goes', (day) => ({ ...paged(day, 50), [page(95)]: first(-day - 1) }), { ...paged(DAYS, 50), [page(95)]: null }, each('error input/vanished', 95)],
  ['the last is garbled', (day) => ({ ...paged(day, 200), [page(5)]: JSON.stringify(items(day, 9)) }), { ...paged(DAYS, 200), [page(5)]: JSON.stringify(items(DAYS, 9)).replaceAll('ì', 'Ã¬') }, each('error integrity/garbled', 5)],
  ['three other files get the same bytes', (day) => named('abc', (at) => first(day + 99 * at)), named('abc', () => first(DAYS)), [...'abc'].map((name) => `warning integrity/repeated data/${name}.json`)],
  ['five do', (day) => named('abcde', (at) => first(day + 99 * at)), named('abcde', () => first(DAYS)), [...'abcde'].map((name) => `error integrity/repeated data/${name}.json`)],
  ['the only one gets short', usually(50), paged(DAYS, 9), each('error integrity/shrunk', 1)],
  ['one before the last is empty', usually(232), { ...paged(DAYS, 232), [page(4)]: '[]' }, each('error integrity/emptied', 4)],
  ['one before the last goes', usually(232), { ...paged(DAYS, 232), [page(4)]: null }, each('error input/vanished', 4)],
  ['two of five go', usually(232), paged(DAYS, 150, 2), each('error input/vanished', 4, 5)],
  ['three hold the first page', usually(200), copies(3)(DAYS), each('error integrity/repeated', 1, 2, 3)],
  ['two do', usually(200), copies(2)(DAYS), []],
  ['three have done so for days', (day) => (day < DAYS - 5 ? paged(day, 200) : copies(3)(day)), copies(3)(DAYS), each('error integrity/repeated', 1, 2, 3)],
  ['three have done so for weeks', (day) => (day < 8 ? paged(day, 200) : copies(3)(day)), copies(3)(DAYS), []],
  ['three do so now and then', (day) => (day === 9 ? copies(3)(day) : paged(day, 200)), copies(3)(DAYS), []],
];

let findings;
beforeAll(async () => {
  const histories = ROWS.map(([, healthy, last]) => [
    ...times(DAYS, (day) => [(DAYS - day) * 24 + 2, healthy(day)]),
    [2, last],
  ]);
  const repo = repoOfRows(histories, (text, row) => text.replaceAll('"town":"', `"town":"row ${row} `));
  ({ findings } = await repo.policy(policyOfRows(ROWS)).check({ guards: ['content'] }));
});

test.each(ROWS.map(([name, , , expected], row) => [name, `row${row}/`, expected]))('%s', (_, folder, expected) => {
  const own = findings.filter(({ file }) => file.startsWith(folder));
  expect(own.map(({ severity, kind, file }) => `${severity} ${kind} ${file.replace(folder, '')}`).sort()).toEqual(
    expected,
  );
});
