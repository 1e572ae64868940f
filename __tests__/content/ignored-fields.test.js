import { createRepo } from '../support/repo.js';

async function findingsFor(names, files, records = {}) {
  const repo = createRepo().policy({ facets: { data: { paths: 'data', 'ignore-fields': names, records } } });
  const { findings } = await repo.commit(1, files).check();
  return findings.map(({ severity, kind }) => `${severity} ${kind}`);
}

test.each([
  ['a key', { 'data/a.json': { fetched_at: 1 } }],
  ['a key deep in a later record', { 'data/a.jsonl': '{"n":1}\n{"items":[{"fetched_at":1}]}\n' }],
  ['a column in another case', { 'data/a.csv': 'id,Fetched_At\n1,2\n' }],
  ['one file of several', { 'data/a.json': { n: 1 }, 'data/b.json': { fetched_at: 1 } }],
  ['nothing, where there are no records', { 'data/a.json': [] }],
])('an ignored name may be found in %s', async (_, files) => {
  expect(await findingsFor(['fetched_at'], files)).toEqual([]);
});

test('a list that ignores nothing stops the line, since the timestamp would count as new data', async () => {
  const files = { 'data/a.csv': 'id,Fetched At\n1,2\n', 'data/b.json': [] };
  expect(await findingsFor(['fetched_at'], files)).toEqual(['error input/nothing-to-ignore']);
});

test('one absent name among others is a notice', async () => {
  expect(await findingsFor(['etag', 'meta.took'], { 'data/a.json': { meta: { took: 1 } } })).toEqual([
    'notice input/nothing-to-ignore',
  ]);
});

test('nothing is claimed about what was not read', async () => {
  expect(await findingsFor(['took'], { 'data/a.json': { took: 1, rows: [{}] } }, { at: '/rows' })).toEqual([]);
  expect(await findingsFor(['took'], { 'data/a.json': { n: 1 }, 'data/b.json': '{"took' })).toEqual([
    'error parse/json',
  ]);
});
