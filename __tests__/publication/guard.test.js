import fs from 'node:fs';
import { sha256 } from '../support/data.js';
import { finding, kinds } from '../support/findings.js';
import { unixTest } from '../support/platform.js';
import { chunks, corpusRepo, publish, publishedRepo, stage } from './generations.js';

const G1 = 'public/generations/g1';
const POINTER = 'public/current.json';

/** Changes g1's chunks in place, and makes every hash agree again. */
function forge(repo) {
  const from = stage(repo, 'g1', { files: { 'chunks.jsonl': chunks().reverse() } });
  fs.cpSync(repo.path(from), repo.path(G1), { recursive: true });
  const pinned = sha256(repo.read(`${G1}/generation.json`));
  return repo.write({ [POINTER]: { generation_id: 'g1', manifest_sha256: pinned } });
}

test('what was published passes, before and after it is committed', async () => {
  const repo = (await publishedRepo()).commit(3);
  await publish(repo, 'g2');
  const sound = { findings: [], passed: ['corpus'], publications: [{ state: 'current', generation: 'g2' }] };
  expect(await repo.check()).toMatchObject(sound);
  const report = await repo.commit(2).check();
  expect(report).toMatchObject(sound);
  expect(report.guards).toContainEqual({ id: 'publication', status: 'passed', checked: 2 });
});

test('a publication with nothing current stops the line', async () => {
  expect(await corpusRepo().check()).toMatchObject({
    verdict: 'stop',
    findings: [{ kind: 'input/no-generation', class: 'INPUT_MISSING', file: 'stopline.yml' }],
    publications: [{ state: 'broken', generation: null, counts: null }],
  });
});

test.each([
  ['a changed file', { [`${G1}/documents.jsonl`]: '{"id":"d2"}\n' }, 'integrity/hash', `${G1}/documents.jsonl`],
  ['a missing file', { [`${G1}/chunks.jsonl`]: null }, 'publish/missing-file', `${G1}/generation.json`],
  ['an added file', { [`${G1}/more.jsonl`]: '' }, 'publish/mixed', `${G1}/more.jsonl`],
  ['a missing folder', { [G1]: null }, 'publish/missing-file', POINTER],
  ['a missing generation.json', { [`${G1}/generation.json`]: null }, 'publish/missing-file', POINTER],
  [
    'a pointer with another hash',
    { [POINTER]: { generation_id: 'g1', manifest_sha256: '0' } },
    'integrity/hash',
    POINTER,
  ],
  ['a pointer with no hash', { [POINTER]: { generation_id: 'g1' } }, 'field/missing', POINTER],
  ['a pointer that climbs', { [POINTER]: { generation_id: '..', manifest_sha256: '0' } }, 'field/missing', POINTER],
  [
    'a pointer with a path',
    { [POINTER]: { generation_id: 'x/../g1', manifest_sha256: '0' } },
    'field/missing',
    POINTER,
  ],
  ['half of a pointer', { [POINTER]: '{"generation_id' }, 'parse/json', POINTER],
])('%s stops the line', async (_, damage, kind, file) => {
  expect(await (await publishedRepo()).write(damage).check()).toMatchObject({
    verdict: 'stop',
    findings: [{ kind, file }],
    publications: [{ state: 'broken' }],
  });
});

test("a folder that holds another generation than its name's is mixed", async () => {
  const repo = await publishedRepo();
  fs.renameSync(repo.path(G1), repo.path('public/generations/g2'));
  const report = await repo.write({ [POINTER]: { ...repo.readJson(POINTER), generation_id: 'g2' } }).check();
  expect(report.findings).toMatchObject([
    { kind: 'publish/mixed', details: { publish_target: 'public', promotion_status: 'promoted' } },
  ]);
});

test("today's policy applies to counts, identity and files, and not to limits", async () => {
  const rules = {
    require: ['embedding'],
    files: { 'chunks.jsonl': { id: 'document_id' } },
    limits: { recall: { min: 1 } },
  };
  const repo = (await publishedRepo()).policy({ publications: { corpus: { root: 'public', ...rules } } });
  expect(kinds(await repo.check())).toEqual(['field/identity', 'integrity/duplicate-id']);
});

describe('an edit whose hashes all agree is found by git', () => {
  const EDITED = [`${G1}/chunks.jsonl`, `${G1}/generation.json`].map((file) => ({
    kind: 'publish/edited',
    class: 'PUBLISH_FAILURE',
    file,
  }));

  test.each([
    ['before it is committed', (repo) => forge(repo)],
    ['once it is committed', (repo) => forge(repo).commit(2).commit(1)],
    ['after the folder was deleted in between', (repo) => forge(repo.commit(2, { [G1]: null })).commit(1)],
    ['in a shallow clone', (repo) => forge(repo).commit(2).commit(1).clone('--depth=1')],
  ])('%s', async (_, edit) => {
    const repo = edit((await publishedRepo()).commit(3));
    expect((await repo.check()).findings).toMatchObject(EDITED);
  });

  unixTest('where the root is a link', async () => {
    const repo = corpusRepo().write({ 'site/README': '' });
    fs.symlinkSync('site', repo.path('public'));
    await publish(repo, 'g1');
    expect(kinds(await forge(repo.commit(3)).check())).toEqual(['publish/edited']);
  });

  test('until it is reverted', async () => {
    const repo = forge((await publishedRepo()).commit(3)).commit(2);
    repo.git('revert', '--no-edit', 'HEAD');
    expect((await repo.check()).findings).toEqual([]);
  });
});

test('a shallow clone passes with its history fetched, and stops without', async () => {
  const clone = (await publishedRepo()).commit(3).commit(2).clone('--depth=1');
  expect((await clone.check()).findings).toEqual([]);
  expect(await clone.check({ fetchHistory: false })).toMatchObject({
    verdict: 'stop',
    findings: [{ class: 'STORAGE_UNAVAILABLE' }],
  });
});

test('outside git, edits are reported as unchecked', async () => {
  const report = await (await publishedRepo()).write({ '.git': null }).check();
  expect(finding(report, 'input/unchecked').severity).toBe('warning');
});
