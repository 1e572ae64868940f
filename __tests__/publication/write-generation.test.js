import fs from 'node:fs';
import { writeGeneration } from '../../src/library/index.js';
import { jsonl } from '../support/data.js';
import { chunks, corpusRepo } from './generations.js';

function staged(files, folder = 'staging/g1') {
  const all = {
    'chunks.jsonl': jsonl(chunks(3)),
    'more/chunks.csv': 'id\r\nx\r\ny\r\n',
    'documents.jsonl': jsonl([{ id: 'd1' }]),
    'index.bin': new Uint8Array([0, 1, 2]),
    'README.md': 'Notes\n',
    'selection.jsonl': jsonl([{ id: 'a' }, { id: 'b' }]),
    'outcomes.csv': 'id,outcome,reason\na,NORMALIZED,\nb,NOT_RELEVANT,advert\n',
    ...files,
  };
  const repo = corpusRepo({ require: ['source_digest', 'normalized_digest', 'config_fingerprint', 'embedding'] });
  for (const [name, content] of Object.entries(all)) if (content) repo.write({ [`${folder}/${name}`]: content });
  return repo.write({ 'inbox/a.txt': '1' });
}

const write = (repo, options, folder = 'staging/g1') => writeGeneration(folder, repo.libraryOptions(options));

test('what it writes passes the gate', async () => {
  const repo = staged();
  const identity = ['config_fingerprint=v7', 'embedding.model=e5', 'embedding.revision=1', 'embedding.dimensions=8'];
  const flags = ['--source', 'inbox', '--support', 'documents.*', '--metric', 'recall=0.9'];
  const result = await repo.cli([
    'generation',
    'staging/g1',
    ...flags,
    ...identity.flatMap((one) => ['--identity', one]),
  ]);
  expect(result).toMatchObject({ code: 0, stdout: 'staging/g1/generation.json\n' });
  expect(repo.readJson('staging/g1/generation.json')).toMatchObject({
    generation_id: 'g1',
    counts: { input: 2, successful: 1, filtered: 1, failed: 0, deduplicated: 0, emitted: 5 },
    metrics: { recall: 0.9 },
  });
  expect((await repo.publish('corpus', { from: 'staging/g1' })).findings).toEqual([]);
});

test('each digest follows its own files', async () => {
  const repo = staged();
  const digests = async (files) => {
    await write(repo.write(files), { source: ['inbox'] });
    return repo.readJson('staging/g1/generation.json').identity;
  };
  const first = await digests({});
  expect(await digests({ 'staging/g1/README.md': 'Other notes\n' })).toEqual(first);
  expect((await digests({ 'inbox/a.txt': '2' })).source_digest).not.toBe(first.source_digest);
  expect((await digests({ 'staging/g1/index.bin': 'x' })).normalized_digest).not.toBe(first.normalized_digest);
});

test('a folder that is used again and again gets the time as its id', async () => {
  expect(await write(staged({}, 'staging'), {}, 'staging')).toMatch(/^\d{8}T\d{6}Z$/);
});

test.each([
  ['a dropped item', { 'selection.jsonl': jsonl([{ id: 'a' }, { id: 'b' }, { id: 'c' }]) }, {}, 'has no outcome'],
  ['a damaged file', { 'chunks.jsonl': '{"id":1}\n{"id' }, {}, 'chunks.jsonl'],
  ['no ledger', { 'outcomes.csv': undefined }, {}, 'has no ledger'],
  ['a mistyped name', {}, { support: ['docs.jsonl'] }, 'matches no file'],
  ['an absent source', {}, { source: ['inbx'] }, 'does not exist'],
  ['an id that is no folder name', {}, { id: '../g' }, 'generation_id'],
  ['a correction with no reason', {}, { supersedes: 'g0' }, 'reason'],
])('with %s it writes nothing', async (_, files, options, message) => {
  const repo = staged(files);
  await expect(write(repo, options)).rejects.toThrow(message);
  expect(fs.existsSync(repo.path('staging/g1/generation.json'))).toBe(false);
});

test('written again for the same files, it keeps its date', async () => {
  const repo = staged();
  const dateOn = async (now) => {
    await write(repo, { now });
    return repo.readJson('staging/g1/generation.json').created_at.slice(0, 10);
  };
  expect([await dateOn('2026-06-01'), await dateOn('2026-06-02')]).toEqual(['2026-06-01', '2026-06-01']);
  repo.write({ 'staging/g1/README.md': 'Other notes\n' });
  expect(await dateOn('2026-06-03')).toBe('2026-06-03');
});
