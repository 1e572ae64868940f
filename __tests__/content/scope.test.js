import fs from 'node:fs';
import { pathToFileURL } from 'node:url';

import { createRepo } from '../support/repo.js';

const { jest } = import.meta;
const RULES = { paths: 'data', records: { id: 'id' } };

async function findings(repo, data, guards) {
  const report = await repo.policy({ facets: { data } }).check({ guards });
  return report.findings.map(({ severity, guard, kind }) => `${severity} ${guard} ${kind}`);
}

function withoutGit({ initAgain }) {
  const repo = createRepo().write({ '.git': null, 'data/a.json': [] });
  if (initAgain) repo.git('init', '--quiet');
  return repo;
}

afterEach(() => jest.restoreAllMocks());

test.each([
  ['no repository', () => withoutGit({}), 'system/git-history', 'system/git-history'],
  ['no commit', () => withoutGit({ initAgain: true }), 'input/missing', 'freshness/missing'],
  ['no file', createRepo, 'input/missing', 'freshness/missing'],
])('a facet with %s stops the line once, whichever guards run', async (_, create, alone, together) => {
  const repo = create();
  expect(await findings(repo, 'data', ['content'])).toEqual([`error content ${alone}`]);
  expect(await findings(repo, 'data')).toEqual([`error freshness ${together}`]);
});

test('rules with no data file to apply to stop the line, though the facet is fresh', async () => {
  const report = await createRepo()
    .policy({ facets: { data: RULES } })
    .commit(1, { 'data/a.txt': '1' })
    .check();
  expect(report.findings).toMatchObject([
    { kind: 'input/missing', severity: 'error', file: 'stopline.yml', details: { expected_path: 'data' } },
  ]);
});

test('a facet whose files are all gone from the working tree stops the line, and one that keeps some does not', async () => {
  const repo = createRepo().commit(1, { 'data/a.txt': '1', 'data/b.txt': '2' });
  expect(await findings(repo.write({ 'data/a.txt': null }), 'data')).toEqual([]);
  expect(await findings(repo.write({ 'data/b.txt': null }), 'data')).toEqual(['error content input/missing']);
});

test('the guard applies to every facet but one with records: false', async () => {
  const facets = { text: 'text', off: { paths: 'off', records: false }, on: 'on' };
  const repo = createRepo().policy({ facets }).commit(1, { 'text/a.txt': '1', 'off/a.json': '{', 'on/a.json': [] });
  expect((await repo.check()).verdict).toBe('pass');
  expect((await repo.check({ guards: ['freshness'] })).passed).toEqual(['off']);
});

// Permissions do not stop root, so the fault is put into the call itself.
test.each([
  ['found', ['lstatSync', 'statSync']],
  ['read', ['openSync']],
])('a file that cannot be %s stops the line, with no rules at all', async (_, methods) => {
  const repo = createRepo().commit(1, { 'data/a.json': [] });
  for (const method of methods) {
    const original = fs[method];
    jest.spyOn(fs, method).mockImplementation((file, ...rest) => {
      if (String(file).endsWith('a.json')) throw Object.assign(new Error(), { code: 'EIO', syscall: 'open' });
      return original(file, ...rest);
    });
  }
  expect(await findings(repo, 'data', ['content'])).toEqual(['error content system/unreadable']);
});

describe('a facet that reaches into a submodule', () => {
  function withSubmodule(inner) {
    const repo = createRepo();
    repo.git('submodule', 'add', '--quiet', pathToFileURL(inner.dir).href, 'data/inner');
    return repo.commit(1);
  }

  test("has each file compared with its own repository's history", async () => {
    const inner = createRepo()
      .commit(5, { 'a.json': { a: 1, b: 2, c: 3 } })
      .commit(2, { 'a.json': { error: 1 } });
    expect(await findings(withSubmodule(inner).commit(1, { 'data/b.json': [] }), 'data')).toEqual([
      'error content structure/shape-lost',
    ]);
  });

  test('is not empty for having no file outside it', async () => {
    const repo = withSubmodule(createRepo().commit(2, { 'a.txt': '1' }));
    expect(await findings(repo, 'data')).toEqual([]);
    expect(await findings(repo, RULES)).toEqual(['error content input/missing']);
  });
});
