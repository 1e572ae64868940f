import fc from 'fast-check';
import { contentsMetric } from '../../src/profile/metrics/contents.js';
import { digestMetric } from '../../src/profile/metrics/digest.js';
import { document, lines, list, measure, NOTHING, range, table } from './batches.js';

const contents = (file, ignore = NOTHING, cuts = []) => measure(contentsMetric(ignore), file, cuts);
const outline = (file) =>
  contents(file).lists.map(({ path, kind, count, fields }) =>
    `${path} ${kind} ${count}: ${fields.map(({ name }) => name)}`.trim(),
  );
const column = (...cells) => contents(table(['a'], ...cells.map((cell) => [cell]))).lists[0].fields[0];
const SIX = Date.UTC(2026, 5, 1, 6);

describe('lists and fields', () => {
  test.each([
    [table([' Id ', 'price']), ['table 0: Id,price']],
    [lines('a', 'b'), ['lines 2:']],
    [list([{ a: [{ b: 1 }] }]), ['list 1: a']],
    [list([{ a: { b: { c: { d: 1 } } }, m: { k1: { x: 1 } } }]), ['list 1: a,a.b,a.b.c,a.b.c.d,m']],
    [list([{ 'user-1': { x: 1 } }]), ['list 1:']],
    [document({ shops: [{ a: 1 }], depots: [] }), ['document 1: depots,shops', '/shops list 1: a', '/depots list 0:']],
    [document({ data: { n: 1, 'a/b': [1, 2] } }), ['document 1: data.a/b,data.n', '/data/a~1b list 2:']],
    [document({ 'case-1': { state: 1 } }), ['map 1: state']],
    [document({ n: 2, by: { ann: { x: 1 }, bob: { x: 2 } } }), ['document 1: by,n', '/by map 2: x']],
    [document({ meta: { n: 1 }, data: { x: 1 } }), ['document 1: data.x,meta.n']],
    [document({ '2026-06-01': 5 }), ['map 1:']],
    [document({ ipv4: [], ipv6: [] }), ['document 1: ipv4,ipv6', '/ipv4 list 0:', '/ipv6 list 0:']],
    [document(Object.fromEntries(range(101, (i) => ['k'.repeat(i + 1), i]))), ['map 101:']],
    [document({}), ['map 0:']],
  ])('outline %#', (file, expected) => expect(outline(file)).toEqual(expected));

  test.each([
    ['number', ['7', '-0.5', ' 3 ', '1e-3', '1,234', '1.234,5', '1780293600']],
    [
      'time',
      [
        '2026-06-01',
        '2026-06-01 06:00',
        'Mon, 01 Jun 2026 06:00:00 GMT',
        '03/04/2026',
        '13.04.2026',
        '2026-06-01-06-00-01',
      ],
    ],
    ['boolean', ['true', 'FALSE']],
    ['text', ['Nan', '1.2.3.4', '2026-02-30', '555-1234', '2026-06-01 was hot', '12 Main St']],
  ])('cells that spell a %s', (type, cells) => expect(column(...cells).types).toEqual({ [type]: cells.length }));

  test('placeholders are present and not filled', () => {
    expect(column('', ' ', 'NaN', 'null', 'None', 'N/A', 'NA', 'undefined', '0', '2.5', '2.5')).toMatchObject({
      present: 11,
      filled: 3,
      distinct: 2,
      numbers: { min: 0, max: 2.5, sum: 5, zeros: 1 },
    });
  });

  test('JSON values keep their own types', () => {
    const [field] = contents(
      list([7, '7', 'true', true, null, [], [1], {}, '2026-06-01T06:00:00Z'].map((a) => ({ a }))),
    ).lists[0].fields;
    expect(field).toMatchObject({ present: 9, filled: 6, times: { min: SIX, max: SIX } });
    expect(field.types).toEqual({ number: 1, numeral: 1, text: 1, boolean: 1, list: 1, time: 1 });
  });

  test('garbled text is told from sound text', () => {
    const sound = ['Città', '„Spaß“', '«\u00a0café\u00a0»', 'SÃO', 'Москва', '東京'];
    const garbled = ['Citt\ufffd', 'itâ€™s', ...sound.map((text) => Buffer.from(text).toString('latin1'))];
    expect(column(...sound, '5 €')).toMatchObject({ garbled: 0, accented: 6 });
    expect(column('Città'.normalize('NFD'), '❤️')).toMatchObject({ garbled: 0, accented: 1 });
    expect(column(...garbled)).toMatchObject({ garbled: 8, accented: 0 });
  });

  test('distinct records are counted in a short list, and estimated in a long one', () => {
    const twice = (count) => contents(list(range(2 * count, (i) => ({ id: i % count })))).lists[0];
    expect(twice(500).distinct).toBe(500);
    const { distinct, sample } = twice(30_000);
    expect(Math.abs(distinct / 30_000 - 1)).toBeLessThan(0.03);
    expect(sample).toHaveLength(Math.floor(60_000 / 64));
  });

  test('comments are in the digest, and are records only if the reader counted them', () => {
    const read = (comment, count) => contents({ ...lines(comment, 'a'), reading: { outline: 'lines', count } });
    expect([1, 2].map((count) => read('# x', count).lists[0].distinct)).toEqual([1, 2]);
    expect(read('# x', 1).digest.rest).not.toBe(read('# y', 1).digest.rest);
  });

  test('what is around the records of a feed is a document, and a page has no lists', () => {
    const around = list([{ rss: { title: 'a' } }]);
    expect(outline({ ...around, list: { ...around.list, role: 'content' } })).toEqual(['document 1: rss.title']);
    expect(outline({ ...lines('<html>'), reading: { outline: 'page' } })).toEqual([]);
  });

  test('stated columns stand in for records', () => {
    const columns = [{ name: 'price', type: 'number', nulls: 2, min: 1, max: 9 }];
    const reading = { outline: 'table', count: 5, problems: [], columns, digest: 'abc' };
    expect(contents({ ...list([]), reading })).toMatchObject({
      lists: [{ kind: 'table', count: 5, fields: [{ name: 'price', filled: 3, numbers: { min: 1, max: 9 } }] }],
      digest: { rest: 'abc', times: [] },
    });
  });
});

describe('bounds', () => {
  const rare = range(6000, (i) => ({ the_common_one: i, [`k${i}`]: '2026-06-01' }));
  const nested = (leaf) => list([JSON.parse(`${'{"a":['.repeat(20_000)}${leaf}${']}'.repeat(20_000)}`)]);

  test.each([
    [
      'columns',
      table(
        range(3000, (i) => `c${i}`),
        range(3000, () => '2026-06-01'),
      ),
    ],
    ['keys', list(rare)],
    ['lists', document(Object.fromEntries(range(90, (i) => [`l${i}`, [i]])))],
  ])('too many %s are cut', (_, file) => {
    const profile = contents(file);
    expect(profile.isCut).toBe(true);
    expect(profile.lists.length).toBeLessThanOrEqual(50);
    expect(profile.lists[0].fields.length).toBeLessThanOrEqual(200);
    expect(profile.digest.times.length).toBeLessThanOrEqual(64);
  });

  test('the field that records share is kept, whatever their order and split', () => {
    const profile = contents(list(rare));
    expect(profile.lists[0].fields.map(({ name }) => name)).toContain('the_common_one');
    expect(contents(list(rare.toReversed()), NOTHING, [{ at: 4500, isNewState: true }])).toEqual(profile);
  });

  test('a value that is nested very deep still counts', () => {
    expect(contents(nested(1)).digest.rest).not.toBe(contents(nested(2)).digest.rest);
  });
});

describe('the digest', () => {
  const digest = (file, ignore) => contents(file, ignore).digest;

  test.each([
    ['a field', (at) => document({ items: [{ id: 1, at: new Date(at).toISOString() }] }), '/items:at'],
    ['a feed’s date', (at) => document({ feed: { built: new Date(at).toUTCString() } }), ':feed.built'],
    ['an epoch in a string', (at) => document({ syncToken: String(at / 1000) }), ':syncToken'],
    ['an epoch in a map', (at) => list([{ by: { k1: { at } } }]), ':by.*.at'],
    ['a column', (at) => table(['at'], [new Date(at).toISOString()]), ':at'],
    [
      'a line',
      (at) => lines(`# Generated ${new Date(at).toISOString().replace('T', ' ').slice(0, 19)} UTC`, 'a'),
      ':line',
    ],
    ['a line with a weekday', (at) => lines(`Updated: ${new Date(at).toUTCString()} by cron`), ':line'],
  ])('keeps apart the time in %s', (_, make, name) => {
    const [first, second] = [SIX, SIX + 90_000_000].map((at) => digest(make(at)));
    expect(first.times).toEqual([
      { name: expect.stringContaining(name), digest: expect.any(String), min: SIX, max: SIX },
    ]);
    expect([second.rest, second.times[0].name]).toEqual([first.rest, first.times[0].name]);
    expect(second.times[0].digest).not.toBe(first.times[0].digest);
  });

  test('the newest of many dated lines keeps its own entry', () => {
    const { times } = digest(lines('Built 2026-06-01 06:00', ...range(500, (i) => `item ${i} 2025-01-01`)));
    expect(times.filter(({ max }) => max === SIX)).toMatchObject([{ min: SIX }]);
  });

  test.each([
    ['which cells share a row', table(['a', 'b'], ['1', '2'], ['3', '4']), table(['a', 'b'], ['1', '4'], ['3', '2'])],
    ['which key has a value', list([{ a: 1, b: 2 }]), list([{ a: 2, b: 1 }])],
    ['which list has a record', document({ a: [1], b: [2] }), document({ a: [2], b: [1] })],
    ['the keys of a map', document({ k1: { a: 1 } }), document({ k2: { a: 1 } })],
    ['positions in a pair', list([[1, 2]]), list([[2, 1]])],
    ['repeats', list([1, 1, 1]), list([1])],
    ['the rest of a dated line', lines('a 2026-06-01'), lines('b 2026-06-01')],
  ])('depends on %s', (_, one, other) => expect(digest(one).rest).not.toBe(digest(other).rest));

  test.each([
    [(n) => document({ meta: { took: n }, log: range(n, String), items: [{ id: 1, run: n }] })],
    [(n) => table(['id', 'RUN'], ['1', `2026-06-0${n}`])],
    [(n) => lines('a', ...range(n, () => `Run ${n}`))],
  ])('leaves out what is ignored, and the lists do not (%#)', (make) => {
    const [one, other] = [1, 2].map((n) => contents(make(n), { fields: ['meta.took', 'log', 'run'], lines: [/^Run/] }));
    expect(one.digest).toEqual(other.digest);
    expect(one.lists).not.toEqual(other.lists);
  });
});

describe('properties', () => {
  const SETTINGS = { seed: 11, numRuns: 150 };
  // Whole numbers, since a sum of fractions depends on its order in the last digit.
  const cell = fc.oneof(
    fc.nat(50).map(String),
    fc.constantFrom('', 'NaN', 'é', 'x', '# y', '2026-06-01', 'on 2026-06-02', '1780293600'),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      cell,
      fc.nat(9),
      fc.constant(null),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b', 'at', 'k1'), tie('value')),
    ),
  }));
  const file = fc.oneof(
    fc.array(value).map(list),
    fc.array(cell).map((cells) => lines(...cells)),
    fc.array(fc.array(cell, { maxLength: 4 })).map((rows) => table(['a', 'at', 'b'], ...rows)),
  );
  const ignore = { fields: ['at'], lines: [/^x/] };

  test('any split into batches and states gives the same result', () => {
    const cuts = fc.array(fc.record({ at: fc.nat(10), isNewState: fc.boolean() }));
    const property = fc.property(file, cuts, (file, cuts) => {
      for (const metric of [contentsMetric(ignore), digestMetric(ignore)]) {
        expect(measure(metric, file, cuts)).toEqual(measure(metric, file));
      }
    });
    fc.assert(property, SETTINGS);
  });

  test('the order of records and keys does not change the digest', () => {
    const flip = (item) => {
      if (Array.isArray(item)) return item.map(flip);
      if (typeof item !== 'object' || item === null) return item;
      return Object.fromEntries(
        Object.entries(item)
          .map(([key, inner]) => [key, flip(inner)])
          .reverse(),
      );
    };
    const shuffled = file.chain((file) =>
      fc.tuple(fc.constant(file), fc.shuffledSubarray(file.records, { minLength: file.records.length })),
    );
    const property = fc.property(shuffled, ([file, order]) => {
      const records = order.map(flip);
      expect(contents({ ...file, records }).digest).toEqual(contents(file).digest);
      expect(contents(document({ x: { records } })).digest).toEqual(
        contents(document({ x: { records: file.records } })).digest,
      );
    });
    fc.assert(property, SETTINGS);
  });
});
