import { read } from '../../src/formats/yaml.js';
import { readAll } from './support.js';

const yaml = (content, options) => readAll(read, 'a.yml', content, options);

test.each([
  ['a list', '# Note\n- {id: 1}\n\n- id: 2.5\n', [{ id: 1 }, { id: 2.5 }], [2, 4]],
  ['a mapping', 'day: 2026-06-01\nopen: no\n1: ~\n', [{ day: '2026-06-01', open: 'no', 1: null }], [1]],
  ['several documents', '---\nid: 1\n---\nid: 2\n---\n', [{ id: 1 }, { id: 2 }], [2, 4]],
  [
    'aliases and merges',
    '- &a {x: 1, y: 1}\n- {y: 2, <<: *a}\n',
    [
      { x: 1, y: 1 },
      { x: 1, y: 2 },
    ],
    [1, 2],
  ],
  ['tags', '- !Ref a\n- !!binary YQ==\n- !!python/tuple [1]\n', ['a', 'YQ==', [1]], [1, 2, 3]],
  ['an older version', '%YAML 1.1\n---\n- 2026-06-01\n', ['2026-06-01'], [3]],
  ['brackets on lines of their own', 'a: [\n  1,\n]\nb: {\n  c: "d\n  e"\n}\n', [{ a: [1], b: { c: 'd e' } }], [1]],
  ['keys as they are written', '1.1: a\n1.10: !!str 1\n', [{ 1.1: 'a', '1.10': '1' }], [1]],
  ['an empty list', '[]', [], []],
])('%s gives records and their lines', async (_, content, records, lines) => {
  expect(await yaml(content)).toMatchObject({ records, lines, count: records.length });
});

test('at finds the list, and long ids keep their digits', async () => {
  const { field, lines } = await yaml('made: today\nitems:\n  - id: 9007199254740993\n', { at: '/items' });
  expect([field('id'), lines]).toEqual([['9007199254740993'], [3]]);
});

test.each([
  ['a: 1\nb: [1, 2\n', 'parse/yaml', 3],
  ['a: 1\na: 2\n', 'parse/yaml', 2],
  ['a: 1\nb: *c\n', 'parse/yaml', 2],
  ['&a [*a]', 'parse/yaml', 1],
  ['Too many requests\n', 'parse/yaml', 1],
  ['# Nothing\n---\n', 'parse/empty', 1],
])('%j is refused', async (content, kind, line) => {
  expect((await yaml(content)).problem).toMatchObject({ kind, line, file: 'a.yml' });
});

const chain = (length, item) =>
  `- &a0 x\n${Array.from({ length }, (_, n) => `- &a${n + 1} [${item(`*a${n}`)}]\n`).join('')}`;

test.each([
  ['behind aliases', chain(30, (alias) => `${alias}, ${alias}`)],
  ['levels of nesting', chain(600, (alias) => alias)],
  ['levels of nesting', `${'['.repeat(20_000)}${']'.repeat(20_000)}`],
  ['larger than 8 MiB', '- a\n'.repeat(2 ** 21 + 1)],
])('past a limit it is not read: %s', async (why, content) => {
  expect((await yaml(content)).tooLarge).toContain(why);
});

test.each([
  ['a:\n\tb: 1\n', 'indented with a tab'],
  ['a: 1\na: 2\n', 'a key is repeated'],
  ['a: *b\n', 'no anchor'],
])('the message for %j names the cause', async (content, cause) => {
  expect((await yaml(content)).problem.message).toContain(cause);
});
