import { parquetWriteBuffer } from 'hyparquet-writer';
import { dateOf, noise, times } from '../support/past.js';
import { csv, feed, hosts, items, log } from './feeds.js';

const F = 25;
const ERROR = { error: { code: 503, message: 'Try later' } };
const titled = (title, day) => `<!DOCTYPE html><title>${title}</title><pre>${hosts(day)}</pre>`;
const changed = (change) => (day) => items(day, 80, change);
const reading = (day) => ({ place: 'Oslo', level: 40 + noise(day), wind: 3 + day, at: dateOf(day) });
const wide = (day) => Object.fromEntries([...'abcdefghijkl'].map((key) => [key, 5 + noise(key, day)]));
const towns = (day) =>
  csv(
    'town,price',
    items(day).map(({ town, price }) => [town, price]),
  );
const image = (day, size) =>
  Buffer.concat([Buffer.from('%PDF-1.4\n'), Buffer.alloc(size, 65 + day), Buffer.from('\n%%EOF\n')]);

const nested = (user) => ({ node: { commit: { author: { user } } } });
const keyed = (count) =>
  Object.fromEntries(
    times(count, (index) => [String(index).replace(/\d/g, (digit) => 'abcdefghij'[digit]), index % 2 ? 'x' : index]),
  );
/** An object with over 100 keys would be a map. */
const grouped = (count) => ({ x: keyed(count), y: { ...keyed(count), z: 1 }, z: { ...keyed(count), y: 1 } });

const NO_PRICE = changed(() => ({ price: null }));
const GARBLED = changed((id) => ({ town: `ForlÃ¬ ${id}` }));
const pages = (list) =>
  times(Math.ceil(list.length / 20), (page) => ({ page, results: list.slice(page * 20, page * 20 + 20) }));
const tuples = (list) => ({ columns: Object.keys(list[0]), data: list.map(Object.values) });
const byColumn = (list) =>
  Object.fromEntries(Object.keys(list[0]).map((key) => [key, { ...list.map((item) => item[key]) }]));
const parquet = (list) =>
  Buffer.from(
    parquetWriteBuffer({
      columnData: [
        ['id', 'INT32'],
        ['town', 'STRING'],
        ['price', 'DOUBLE'],
      ].map(([name, type]) => ({ name, type, data: list.map((item) => item[name]) })),
    }),
  );
/** The good and the bad content of a row, for records in some form. */
const as = (form, bad) => [(day) => form(items(day)), (day) => form(bad(day))];

// prettier-ignore
const FAULTS = [
  ['a reply in place of a list', 'a.json', items, () => ERROR, 'structure/shape-lost', 'and 80 records, and is now an object with 3 keys'],
  ['a reply in place of one record', 'a.json', reading, () => ERROR, 'structure/shape-lost'],
  ['a reply inside the envelope', 'a.json', (day) => ({ page: 1, more: false, data: items(day) }), () => ({ page: 1, more: false, data: [ERROR] }), 'structure/shape-lost'],
  ['a null', 'a.json', items, () => 'null', 'structure/shape-lost'],
  ['a sentence in place of a text list', 'a.txt', hosts, () => '404: Not Found', 'structure/shape-lost', 'had 100 lines, and now has 1 other line'],
  ['most keys gone', 'a.json', changed(() => ({ a: 1, b: 2 })), (day) => times(80, (id) => ({ id, price: day })), 'structure/shape-lost', '3 of its 5 keys are gone'],
  ['an empty list', 'a.json', items, () => [], 'integrity/emptied', 'had 80 records, and now has none'],
  ['an empty object in place of a list', 'a.json', items, () => ({}), 'integrity/emptied'],
  ['an empty object in place of one record', 'a.json', reading, () => ({}), 'integrity/emptied'],
  ['a list that became null', 'a.json', (day) => ({ ok: true, data: items(day) }), () => ({ ok: true, data: null }), 'integrity/emptied'],
  ['an empty text list', 'a.txt', hosts, () => '', 'integrity/emptied'],
  ['only the comments of a list', 'a.txt', (day) => `# Hosts\n${hosts(day)}`, () => '# Hosts\n', 'integrity/emptied'],
  ['an empty JSONL file', 'a.jsonl', (day) => items(day).map((item) => JSON.stringify(item)).join('\n'), () => '', 'integrity/emptied'],
  ['only a header', 'a.csv', log, () => 'day,site,total,level\n', 'integrity/emptied'],
  ['the smaller list emptied', 'a.json', (day) => ({ a: items(day), b: items(day, 9) }), (day) => ({ a: items(day), b: [] }), 'integrity/emptied', 'had 9 records in /b'],
  ['half the records', 'a.json', items, (day) => items(day, 40), 'integrity/shrunk', 'had 80 records, and now has 40'],
  ['half of the lists inside the records', 'a.json', (day) => [{ page: 1 }, items(day)], (day) => [{ page: 1 }, items(day, 40)], 'integrity/shrunk', 'had 80 items in the lists inside its records, and now has 40'],
  ['half of a map', 'a.json', (day) => Object.fromEntries(times(150, (id) => [`k${String.fromCharCode(200 + id)}`, day])), (day) => Object.fromEntries(times(70, (id) => [`k${String.fromCharCode(200 + id)}`, day])), 'integrity/shrunk'],
  ['half of a table that grows quickly', 'a.json', (day) => items(0, 280 + 10 * day), (day) => items(0, 15 + 10 * day), 'integrity/shrunk'],
  ['one of two lines, and most of the bytes', 'a.txt', (day) => `${'x'.repeat(200)}${day}\nend\n`, () => 'end\n', 'integrity/shrunk'],
  ['a third of the bytes, where there are no records', 'a.pdf', (day) => image(day, 9000), (day) => image(day, 3000), 'integrity/shrunk', 'had 9,016 bytes'],
  ['a null in the records of each page', 'a.json', ...as(pages, NO_PRICE), 'field/emptied', 'had the field price in /*/results filled'],
  ['garbled text there', 'a.json', ...as(pages, GARBLED), 'integrity/garbled'],
  ['the first page four times', 'a.json', ...as(pages, (day) => times(4, () => items(day, 20)).flat()), 'integrity/repeated'],
  ['only the first page', 'a.json', ...as(pages, (day) => items(day, 20)), 'integrity/shrunk'],
  ['a null in a list beside its notes', 'a.json', ...as((list) => [{ page: 1 }, list], NO_PRICE), 'field/emptied'],
  ['a null in rows that are arrays', 'a.json', ...as(tuples, NO_PRICE), 'field/emptied', 'had the field 3 in /data/[3] filled'],
  ['a null in a table by columns', 'a.json', ...as(byColumn, NO_PRICE), 'field/emptied', 'in /price'],
  ['three rows of such a table', 'a.json', ...as(byColumn, (day) => items(day, 3)), 'integrity/shrunk'],
  ['most of the maps inside the records', 'a.json', ...as((list) => [{ byId: { ...list } }], (day) => items(day, 9)), 'integrity/shrunk'],
  ['the longest list gone', 'a.json', (day) => ({ a: items(day), b: items(day, 30) }), (day) => ({ b: items(day, 30) }), 'field/gone', 'lately with 80 records in /a'],
  ['NaN in Parquet', 'a.parquet', ...as(parquet, changed(() => ({ price: NaN }))), 'field/emptied'],
  ['garbled text in Parquet', 'a.parquet', ...as(parquet, GARBLED), 'integrity/garbled'],
  ['repeats in Parquet', 'a.parquet', ...as(parquet, (day) => [...items(day, 40), ...items(day, 40)]), 'integrity/repeated'],
  ['a field that is null', 'a.json', items, changed(() => ({ price: null })), 'field/emptied', 'had the field price filled in 100% of its records, and now in 0 of 80'],
  ['a sparse field that is empty', 'a.json', changed((id) => id % 4 && { price: '' }), changed(() => ({ price: '' })), 'field/emptied'],
  ['an object that is null', 'a.json', changed((id) => ({ shop: { size: id } })), changed(() => ({ shop: null })), 'field/emptied'],
  ['a null five levels down', 'a.json', changed((id) => nested({ login: `u${id}`, id })), changed((id) => nested({ login: null, id })), 'field/emptied', 'the field node.commit.author.user.login'],
  ['a field that is gone beside very many deep ones', 'a.json', changed((id) => id === 0 && nested(grouped(75))), changed((id) => ({ ...(id === 0 && nested(grouped(75))), price: undefined })), 'field/gone', 'no longer has the field price'],
  ['a list that holds only nulls', 'a.json', changed((id) => ({ point: [id, 5] })), changed(() => ({ point: [null, null] })), 'field/emptied'],
  ['NaN in the new rows alone', 'a.csv', log, (day) => log(day, F, (row) => [row.with(3, 'NaN')]), 'field/emptied', 'the column level'],
  ['one value of a small record', 'a.json', reading, (day) => ({ ...reading(day), level: null }), 'field/emptied'],
  ['one value of a large record', 'a.json', wide, (day) => ({ ...wide(day), a: null }), 'warning field/emptied'],
  ['a field that most records now lack', 'a.json', items, changed((id) => id % 4 && { price: null }), 'warning field/emptied', 'now in 20 of 80'],
  ['a field that a quarter of the records now lack', 'a.json', items, changed((id) => id % 4 === 0 && { price: null }), 'warning field/emptied', 'now in 60 of 80'],
  ['a field that most new rows lack', 'a.csv', log, (day) => log(day, F, (row) => [row[1] === 'site 0' ? row : row.with(3, '')]), 'warning field/emptied', '1 of 4 new records'],
  ['an error page among the lines of a list', 'a.txt', hosts, (day) => `${hosts(day, 90)}<html>\n<head><title>502 Bad Gateway</title></head>\n`, 'structure/shape-lost'],
  ['a reply as the one new record', 'a.json', (day) => items(0, 30 + day), (day) => [...items(0, 29 + F), ...times(day - F + 1, (id) => ({ error: id }))], 'field/emptied', '0 of 1 new record'],
  ['one value beside the records', 'a.json', (day) => ({ next: `p${day}`, data: items(day) }), (day) => ({ next: null, data: items(day) }), 'warning field/emptied'],
  ['a field that is gone', 'a.json', items, changed(() => ({ price: undefined })), 'field/gone', 'no longer has the field price'],
  ['a renamed column', 'a.csv', log, (day) => log(day).replace('level', 'height'), 'field/gone', 'the column level'],
  ['numbers that became text', 'a.json', items, changed((id) => ({ price: `${id} kr` })), 'type/changed', 'always had numbers in the field price'],
  ['quoted numbers that became words', 'a.json', changed((id) => ({ size: `${id}.5` })), changed((id) => ({ size: `ask ${id}` })), 'type/changed', 'numbers written as text'],
  ['text in the new rows alone', 'a.csv', log, (day) => log(day, F, (row) => [row.with(3, 'failed')]), 'type/changed', 'new values'],
  ['a header that is written again', 'a.csv', log, (day) => log(day, F, (row) => (row[1] === 'site 0' ? [['day', 'site', 'total', 'level'], row] : [row])), 'warning type/changed', 'never had text in the column day, and now has it in 1 row'],
  ['every record twice', 'a.json', items, (day) => [...items(day), ...items(day)], 'integrity/repeated', '80 of its 160 records'],
  ['every record twice, in one of two parts that share a key', 'a.json', (day) => ({ head: { meta: 1 }, body: { meta: 2, data: items(day) } }), (day) => ({ head: { meta: 1 }, body: { meta: 2, data: [...items(day), ...items(day)] } }), 'integrity/repeated', 'in /body/data'],
  ['the new rows twice', 'a.csv', log, (day) => log(day, F, (row) => [row, row, row]), 'integrity/repeated'],
  ['UTF-8 read as Latin-1', 'a.csv', towns, (day) => Buffer.from(towns(day)).toString('latin1'), 'integrity/garbled', '80 values'],
  ['Cyrillic read as Windows-1251', 'a.json', changed(() => ({ town: 'Москва' })), changed(() => ({ town: 'РњРѕСЃРєРІР°' })), 'integrity/garbled'],
  ['Cyrillic read as Latin-1', 'a.json', changed(() => ({ town: 'Москва' })), changed(() => ({ town: 'Ìîñêâà' })), 'integrity/garbled'],
  ['question marks in place of letters', 'a.csv', towns, (day) => towns(day).replaceAll('ì', '?'), 'integrity/garbled'],
  ['five times the records', 'a.json', items, (day) => items(day, 400), 'warning integrity/grown', 'had 80 records, and now has 400'],
  ['a price in cents', 'a.json', items, changed((id) => ({ price: 90_000 + id })), 'warning integrity/out-of-range', 'about 90 times larger'],
  ['a quoted price in cents', 'a.json', changed((id) => ({ cost: `${900 + id}` })), changed((id) => ({ cost: `${90_000 + id}` })), 'warning integrity/out-of-range'],
  ['a placeholder of -9999', 'a.json', items, changed((id) => id === 3 && { price: -9999 }), 'warning integrity/out-of-range'],
  ['a lone value that is zero', 'a.json', reading, (day) => ({ ...reading(day), level: 0 }), 'warning integrity/out-of-range'],
  ['a date in 1970', 'a.json', (day) => items(day, 80, () => ({ at: dateOf(day) })), (day) => items(day, 80, (id) => ({ at: id ? dateOf(day) : '1970-01-01' })), 'warning integrity/out-of-range', '56 years earlier'],
  ['an old copy', 'a.json', (day) => items(day, 80, () => ({ at: dateOf(day) })), (day) => items(day, 80, () => ({ at: dateOf(5) })), 'warning integrity/out-of-range', 'gone back by 19'],
  ['one price for all', 'a.json', items, changed(() => ({ price: 800 })), 'warning integrity/constant'],
  ['ids that repeat', 'a.json', items, changed((id) => ({ id: id - (id % 2) })), 'warning integrity/not-unique'],
  ['totals that fall', 'a.json', (day) => items(0, 9, (id) => ({ price: 900 + id + day * 9 })), (day) => items(0, 9, (id) => ({ price: 600 + id + day })), 'warning integrity/total-fell'],
  ['running totals that fall in the new rows', 'a.csv', log, (day) => log(day, F, (row) => [row.with(2, Math.round(row[2] / 2))]), 'warning integrity/total-fell'],
  ['old rows that are rewritten', 'a.csv', log, (day) => log(day).replaceAll('site 1', 'Site 1'), 'warning integrity/rewritten'],
  ['a day that is missing', 'a.csv', log, (day) => log(day + 1, F, (row) => (row[0] === dateOf(F) ? [] : [row])), 'warning input/date-missing', 'lacks 1 day'],
  ['an error in place of a price', 'a.txt', (day) => `${100 + day}.5\n`, (day) => `{"message": "Limit ${day} exceeded"}`, 'structure/shape-lost', 'an error message'],
  ['a traceback in place of a short list', 'a.txt', (day) => hosts(day, 4), (day) => `Traceback (most recent call last):\n${`  File "a.py", line ${day}\n`.repeat(3)}`, 'structure/shape-lost', 'an error message'],
  ['a few rows without their header', 'a.csv', log, (day) => `when,where,all,now\n${day},a,1,2\n`, 'structure/shape-lost', 'is now a table with 4 other columns'],
  ['a status line in place of a short list', 'a.txt', (day) => hosts(day, 8), (day) => `429: Too Many Requests${' '.repeat(day)}`, 'structure/shape-lost'],
  ['a vague error in place of a short list', 'a.txt', (day) => hosts(day, 4), (day) => `{"message": "Internal error ${day}, please retry"}`, 'structure/shape-lost'],
  ['a deep key that is gone, and may be a name', 'a.json', changed((id) => nested({ 'Ann Lee': id, n: 1 })), changed((id) => nested({ 'Bo Li': id, n: 1 })), 'warning field/gone', 'no longer has field '],
  ['a check for robots in place of a page', 'a.html', (day) => titled('Prices', day), (day) => titled('Just a moment...', day), 'structure/shape-lost'],
];

describe.each(FAULTS)('%s', (_name, file, good, bad, kind, message = '') => {
  const content = (day) => (day < F ? good(day) : bad(day));

  test('is found, unless its kind is turned off, and the days before it are clean', async () => {
    const { kindsOn, problemsOn, under } = await feed(file, content, F + 2);
    expect([kindsOn(F - 9), kindsOn(F - 1), kindsOn(F)]).toEqual([[], [], [kind]]);
    expect(problemsOn(F)[0].message).toContain(message);
    expect(problemsOn(F)[0].history).toMatchObject({
      lastGood: { commit: `day ${F - 1}` },
      firstBad: { commit: `day ${F}` },
    });
    if (!kind.startsWith('warning')) expect(kindsOn(F + 2)).toEqual([kind]);
    expect(under({ baseline: [kind.replace('warning ', '')] }).kindsOn(F)).not.toContain(kind);
  });
});

// prettier-ignore
test.each([
  ['a list whose length wanders', 'a.json', (day) => items(day, 70 + Math.round(noise(day) * 20))],
  ['a feed as text with an item that is named like an error', 'a.txt', (day) => `${hosts(day)}${day > 30 ? '<title>Forbidden</title>\n' : ''}`],
  ['deep fields that new ones crowd out of the profile', 'a.json', (day) => items(day, 9, () => ({ ...nested(keyed(20)), ...(day > 20 && grouped(62)) }))],
  ['a list that swings widely', 'a.json', (day) => items(day, 20 + Math.round(noise(day) * 300))],
  ['a short list that is often empty', 'a.json', (day) => ({ at: day, open: items(day, Math.floor(noise(day) * 4)) })],
  ['two lists that change places', 'a.json', (day) => ({ a: items(day, 60 + day), b: items(day, 110 - day) })],
  ['a new column in rows that are arrays', 'a.json', (day) => tuples(items(day).map((item) => ({ ...(day > 30 && { note: 'x' }), ...item })))],
  ['a long window of dated columns', 'a.csv', (day) => csv(['site', ...times(60, (back) => dateOf(day - back))].join(), times(5, (id) => [`s${id}`, ...times(60, (back) => 50 + id + ((back + day) % 5))]))],
  ['new records whose inner ones are like others', 'a.json', (day) => times(30 + day, (id) => ({ id, authors: times(8, (seat) => ({ name: `n${Math.min(id, 60)}-${seat}` })) }))],
  ['a new record whose inner ones all lack a value', 'a.json', (day) => times(30 + day, (id) => ({ id, files: times(4, (part) => ({ name: `${id}-${part}`, label: id === 62 ? null : 'x' })) }))],
  ['an optional field that no inner record has', 'a.json', (day) => pages(items(day, 80, (id) => day < 30 && id % 4 === 0 && { rain: 1 + id }))],
  ['a country that leaves a table of years', 'a.json', (day) => Object.fromEntries([...'abcdef'].slice(Number(day > 30)).map((name) => [name, Object.fromEntries(times(30, (year) => [1990 + year, day + year + 1]))]))],
  ['a new column', 'a.json', (day) => items(day, 80, () => day > 30 && { note: null })],
  ['columns in another order and case', 'a.csv', (day) => (day < 30 ? csv('id,price', times(30, (id) => [id, day + id])) : csv('Price,ID', times(30, (id) => [day + id, id])))],
  ['columns that are a moving window of dates', 'a.csv', (day) => csv(['site', ...times(7, (back) => dateOf(day - back))].join(), times(20, (id) => [`s${id}`, ...times(7, (back) => 50 + id + back)]))],
  ['keys that are names', 'a.json', (day) => Object.fromEntries(times(2 + Math.floor(noise(day) * 9), (id) => [String.fromCharCode(300 + day * 12 + id), id]))],
  ['a rare field that is absent', 'a.json', (day) => items(day, 80, (id) => id === 0 && day < 30 && { note: 'new' })],
  ['a file that began as a reply', 'a.json', (day) => (day === 0 ? ERROR : items(day))],
  ['tags that get fewer', 'a.json', (day) => items(day, 80, () => ({ tags: day < 30 ? [1, 2, 3] : [1] }))],
  ['a version that gains a part', 'a.json', (day) => ({ version: day < 30 ? `1.${day}` : `1.${day}.1` })],
  ['a log that only grows', 'a.csv', log],
  ['a document with two optional keys', 'a.json', (day) => ({ ...reading(day), town: 'x', unit: 'cm', ...(day % 3 === 0 && { credit: 'x' }), ...(day !== 40 && { photo: 'x' }) })],
])('%s never stops', async (_name, file, content) => {
  const { kindsOn } = await feed(file, content, 45);
  expect(times(26, (index) => kindsOn(20 + index)).flat().filter((kind) => !/^(warning|notice)/.test(kind))).toEqual([]);
});

test.each([
  [
    'the cells of a table with no header',
    'a.csv',
    (day, cell) =>
      times(30, (id) => `SECRET-${id},SECRET@${cell && id && day}\n`.replace(/SECRET@$/m, id ? '' : '$&0')).join(''),
    'column 2',
  ],
  [
    'a key that is an address',
    'a.json',
    (day, cell) => items(day, 80, () => ({ 'SECRET@a.example': cell })),
    'field 1',
  ],
  [
    'the words in the path of a list',
    'a.json',
    (day, cell) => ({ 'Ann SECRET': items(day, 80, () => ({ cell })) }),
    'in one of its lists',
  ],
  ['the words in a key of a document', 'a.json', (day, cell) => ({ 'Ann SECRET': cell, day }), 'field 1'],
  [
    'a key that few records have',
    'a.json',
    (day, cell) => items(day, 80, (id) => id < 20 && { SECRET: cell }),
    'field 1',
  ],
])('%s are given by their position', async (_name, file, content, position) => {
  const { problemsOn } = await feed(file, (day) => content(day, day < F ? 'x' : ''), F);
  expect(problemsOn(F)[0].message).toContain(position);
  expect(JSON.stringify(problemsOn(F))).not.toContain('SECRET');
});
