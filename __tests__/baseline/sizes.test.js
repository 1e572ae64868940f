// What is done differently for a large file, and for very many files.
import { jest } from '@jest/globals';
import { FILES_AT_ONCE } from '../../src/series/history.js';
import { hoursAgo } from '../support/clock.js';
import { importHistory, straightHistory } from '../support/histories.js';
import { times } from '../support/past.js';
import { fromSource } from '../support/source.js';
import { createRepo } from '../support/repo.js';

const ROWS = 9000;
const NOTE = 'x'.repeat(1000);
const table = (rows) => ({ 'data/a.csv': `id,level,note\n${rows.map((cells) => `${cells},${NOTE}\n`).join('')}` });

function repoWith(days, filesOn) {
  const repo = createRepo();
  importHistory(repo, straightHistory(times(days, (day) => [(days - day) * 24, filesOn(day)])));
  return repo;
}

async function found(repo, options) {
  const { findings } = await repo.check({ facets: 'data', ...options });
  return findings.map(({ severity, kind, message }) => `${severity} ${kind}: ${message}`);
}

test('a large file is accused only by exact counts', async () => {
  // No run of the sample holds the row with the large value.
  const levels = (day) => times(ROWS, (id) => [id, id === 4011 ? 1e9 : 50 + ((id + day) % 9)]);
  const repo = repoWith(6, (day) => table(levels(day)));
  expect(await found(repo)).toEqual([]);
  repo.write(table(levels(6).map(([id]) => [id, ''])));
  expect(await found(repo)).toEqual([expect.stringMatching(/^error field\/emptied: .* now in 0 of 9,000$/)]);
});

test('three new rows without values are found at the top of a large table', async () => {
  const rows = (day) => times(ROWS + 3 * day, (id) => [id, day === 5 && id >= ROWS + 12 ? 'NaN' : id % 9]).reverse();
  expect(await found(repoWith(6, (day) => table(rows(day))))).toEqual([
    expect.stringMatching(/^error field\/emptied: .* 0 of 3 new records$/),
  ]);
});

test('a fault is found in each turn of a facet with very many files', async () => {
  const names = times(FILES_AT_ONCE + 2, (index) => `data/item-${index.toString(36).padStart(4, 'a')}.json`).sort();
  const bad = [names[0], names.at(-1)];
  const contentOf = (name, day) =>
    JSON.stringify(day === 1 && bad.includes(name) ? { error: 'No' } : { name, seen: hoursAgo(day), level: day });
  const repo = repoWith(2, (day) => Object.fromEntries(names.map((name) => [name, contentOf(name, day)])));
  const { findings } = await repo.check({ facets: 'data' });
  expect(findings.map(({ kind, file }) => [kind, file])).toEqual(bad.map((file) => ['structure/shape-lost', file]));
});

test('git does not read ahead, and so outlive the call, if a later facet is refused', async () => {
  const repo = repoWith(2, (day) => table([[1, day]]));
  repo.write({ 'stopline.yml': 'facets:\n  a: data\n  b: {paths: data, records: {schema: absent.json}}\n' });
  const { History } = await fromSource('series/history.js');
  const ask = jest.spyOn(History.prototype, 'ask');
  await expect(repo.check()).rejects.toThrow('absent.json does not exist');
  expect(ask).not.toHaveBeenCalled();
  ask.mockRestore();
});

describe('the limits on a whole run', () => {
  const lower = async (name, limit) =>
    jest.replaceProperty((await fromSource('sources/limits.js')).LIMITS, name, limit);
  const documents = (day) =>
    Object.fromEntries(['a', 'b', 'c'].map((name) => [`data/${name}.json`, JSON.stringify({ name, day })]));
  afterEach(() => jest.restoreAllMocks());

  test('the facet that brings too many files stops the line, and the ones before it are checked', async () => {
    const repo = repoWith(2, documents).write({ 'data/a.json': '<html>' });
    const options = { facets: ['data/a.json', 'data/[bc].json'] };
    await lower('files', 3);
    expect(await found(repo, options)).toEqual([expect.stringContaining('parse/html')]);
    await lower('files', 2);
    expect((await found(repo, options)).sort()).toEqual([
      expect.stringContaining('parse/html'),
      expect.stringMatching(/^error unsupported\/too-large: .* more files to read than the limit of 2$/),
    ]);
  });

  test('history ends at too many changes: the newest versions are still judged, and a replay is refused', async () => {
    const repo = repoWith(300, documents);
    await lower('changes', 100);
    expect(await found(repo)).toEqual([]);
    expect(await found(repo.write({ 'data/a.json': '{"error":"No"}' }))).toEqual([
      expect.stringMatching(/^error structure\/shape-lost/),
    ]);
    const { code, stderr } = await repo.callCli(['replay', '--facets', 'data']);
    expect([code, stderr]).toEqual([2, expect.stringContaining('more changes than the limit of 100')]);
  });
});
