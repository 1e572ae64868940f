import fs from 'node:fs';
import path from 'node:path';
import { sha256 } from '../support/data.js';
import { kinds } from '../support/findings.js';
import { unixTest } from '../support/platform.js';
import { bundle, run } from '../support/processes.js';
import { corpusRepo, currentId, publish, publishedRepo, rejected, setting, snapshot, stage } from './generations.js';

const contents = (folder) => snapshot(folder).map(([name, hash]) => [name, hash]);

test('publish copies the generation, points current.json at it and leaves the staged folder alone', async () => {
  const repo = corpusRepo();
  const from = stage(repo, 'g1', { files: { 'index/terms.txt': 'a' } });
  const staged = snapshot(repo.path(from));
  expect(await repo.publish('corpus', { from })).toMatchObject({
    verdict: 'pass',
    publications: [{ name: 'corpus', root: 'public', generation: 'g1', state: 'promoted', counts: { emitted: 10 } }],
  });
  expect(repo.readJson('public/current.json')).toEqual({
    generation_id: 'g1',
    manifest_sha256: sha256(repo.read(`${from}/generation.json`)),
  });
  expect(contents(repo.path('public/generations/g1'))).toEqual(contents(repo.path(from)));
  expect(fs.readdirSync(repo.path('public'))).toEqual(['current.json', 'generations']);
  expect(snapshot(repo.path(from))).toEqual(staged);
});

test('the next generation leaves the one before it as it was', async () => {
  const repo = await publishedRepo();
  const before = snapshot(repo.path('public/generations/g1'));
  await publish(repo, 'g2');
  expect(currentId(repo)).toBe('g2');
  expect(snapshot(repo.path('public/generations/g1'))).toEqual(before);
});

test.each([
  ['publishing the current generation again', 'g1', {}, 'unchanged'],
  ['a dry run', 'g2', { dryRun: true }, 'would-promote'],
])('%s passes and changes nothing', async (_, id, options, state) => {
  const repo = await publishedRepo();
  const before = snapshot(repo.path('public'));
  expect(await publish(repo, id, {}, options)).toMatchObject({ findings: [], publications: [{ state }] });
  expect(snapshot(repo.path('public'))).toEqual(before);
});

test('a dry run gates, and does not even make the root', async () => {
  const repo = corpusRepo();
  const report = await publish(repo, 'g1', setting({ input: 7 }, 'counts'), { dryRun: true });
  expect(kinds(report)).toEqual(['closure/counts']);
  expect(fs.existsSync(repo.path('public'))).toBe(false);
});

test.each([
  ['another generation.json', setting({ recall: 1 }, 'metrics'), {}],
  ['a published file that was changed', {}, { 'public/generations/g1/documents.jsonl': '' }],
  ['a published file that is gone', {}, { 'public/generations/g1/documents.jsonl': null }],
  ['a file that was added to the published folder', {}, { 'public/generations/g1/stray.jsonl': '' }],
  ['a published folder with no generation.json', {}, { 'public/generations/g1/generation.json': null }],
])('an id cannot be used again with %s', async (_, staging, damage) => {
  const repo = (await publishedRepo()).write(damage);
  const { findings } = await rejected(repo, stage(repo, 'g1', staging));
  expect(findings[0]).toMatchObject({ kind: 'publish/edited', class: 'PUBLISH_FAILURE' });
});

test('a late retry cannot roll back, and a generation of the same instant may follow', async () => {
  const repo = await publishedRepo();
  await publish(repo, 'g2', setting({ created_at: '2026-06-10T10:00:00Z' }));
  const older = stage(repo, 'g3', setting({ created_at: '2026-06-10T11:59:59+02:00' }));
  for (const from of ['staging/g1', older]) {
    const { findings } = await rejected(repo, from);
    expect(findings).toMatchObject([{ kind: 'publish/out-of-order', class: 'PUBLISH_FAILURE' }]);
  }
  await publish(repo, 'g4', setting({ created_at: '2026-06-10T12:00:00+02:00' }));
  expect(currentId(repo)).toBe('g4');
});

test('a generation that was copied in and never made current is finished, and leftovers are swept', async () => {
  const repo = await publishedRepo();
  fs.cpSync(repo.path(stage(repo, 'g2')), repo.path('public/generations/g2'), { recursive: true });
  repo.write({ 'public/generations/.stopline-copy-1/chunks.jsonl': '{', 'public/.stopline-write-1-current.json': '{' });
  await repo.publish('corpus', { from: 'staging/g2' });
  expect(currentId(repo)).toBe('g2');
  expect(fs.readdirSync(repo.path('public'))).toEqual(['current.json', 'generations']);
  expect(fs.readdirSync(repo.path('public/generations'))).toEqual(['g1', 'g2']);
});

test('the staged folder may lie outside the checkout', async () => {
  const repo = corpusRepo({ files: { 'chunks.jsonl': { id: 'id' } } });
  const from = path.join(repo.home, 'built');
  fs.renameSync(repo.path(stage(repo, 'g1')), from);
  expect((await repo.publish('corpus', { from })).findings).toEqual([]);
  expect(currentId(repo)).toBe('g1');
});

describe('bad usage', () => {
  test.each([
    ['an unknown publication', 'corpos', 'public', 'Did you mean "corpus"?'],
    ['a root outside the checkout', 'corpus', '../public', 'outside the checkout'],
    ['a root inside the staged folder', 'corpus', 'staging/g1/public', 'a folder of its own'],
  ])('%s is refused', async (_, name, root, message) => {
    const repo = corpusRepo({ root });
    await expect(repo.publish(name, { from: stage(repo, 'g1') })).rejects.toThrow(message);
    expect(fs.existsSync(repo.path(root))).toBe(false);
  });

  unixTest('nothing is written through a link that leaves the checkout', async () => {
    const repo = corpusRepo();
    fs.symlinkSync(repo.home, repo.path('public'));
    await expect(publish(repo, 'g1')).rejects.toThrow('leads out of the checkout');
  });
});

describe('a target that cannot be written is STORAGE_UNAVAILABLE', () => {
  const UNWRITABLE = { kind: 'system/unwritable', class: 'STORAGE_UNAVAILABLE' };

  test('when a file is in the way', async () => {
    const repo = corpusRepo().write({ 'public/generations': 'a file' });
    const { findings } = await rejected(repo, stage(repo, 'g1'));
    expect(findings).toMatchObject([{ ...UNWRITABLE, details: { storage_location: 'public', retryable: false } }]);
  });

  test('when only current.json cannot be written, and the id is then still free', async () => {
    const repo = await publishedRepo();
    const from = stage(repo, 'g2');
    const before = snapshot(repo.path('public'));
    const { stdout } = await publishWithFault(repo, from, 'full-at-pointer');
    expect(JSON.parse(stdout).findings).toMatchObject([{ ...UNWRITABLE, details: { retryable: true } }]);
    expect(snapshot(repo.path('public'))).toEqual(before);
  });

  // Permissions bind neither root nor Windows.
  (process.getuid?.() > 0 ? test : test.skip)('when the folder is read-only', async () => {
    const repo = await publishedRepo();
    fs.chmodSync(repo.path('public'), 0o555);
    const report = await rejected(repo, stage(repo, 'g2')).finally(() => fs.chmodSync(repo.path('public'), 0o755));
    expect(report.findings).toMatchObject([UNWRITABLE]);
  });
});

test.each([
  ['a staged file changes after the gate', 'rewritten-before-copy', 'publish/mixed'],
  ['the lock is lost on the way', 'lock-lost', 'system/locked'],
])('nothing is promoted if %s', async (_, fault, kind) => {
  const repo = await publishedRepo();
  const before = snapshot(repo.path('public'));
  const { stdout } = await publishWithFault(repo, stage(repo, 'g2'), fault);
  expect(kinds(JSON.parse(stdout))).toEqual([kind]);
  expect(snapshot(repo.path('public'))).toEqual(before);
});

function publishWithFault(repo, from, fault) {
  const preload = new URL('preload/fault.js', import.meta.url).href;
  const args = ['--import', preload, bundle('cli'), 'publish', 'corpus', '--from', from, '--format', 'json'];
  return run(process.execPath, args, { cwd: repo.dir, env: { ...repo.env, STOPLINE_NOW: '2026-06-10', FAULT: fault } });
}

test.each([
  ['promoted', {}, 'success'],
  ['rejected', setting({ input: 7 }, 'counts'), 'error'],
])(
  'the run record is written for a generation that is %s, and passes the strict contract',
  async (_, staging, status) => {
    const repo = corpusRepo();
    await publish(repo, 'g1', staging, { recordTo: 'runs/publish.json' });
    expect(repo.readJson('runs/publish.json')).toMatchObject({ status, stages: [{ stage: 'publish', status }] });

    const report = await repo.policy({ upstreams: { own: { 'run-records': 'runs/*.json', strict: true } } }).check();
    expect(Object.keys(report.counts.classes)).toEqual(
      status === 'error' ? ['INTEGRITY_MISMATCH', 'PUBLISH_FAILURE'] : [],
    );
  },
);

test('the command exits 1 for a rejection, and --fail-on never promotes nothing', async () => {
  const repo = await publishedRepo();
  const command = ['publish', 'corpus', '--from', stage(repo, 'g2', setting({ input: 7 }, 'counts'))];
  expect((await repo.cli(command)).code).toBe(1);
  expect((await repo.callCli([...command, '--fail-on', 'never'])).code).toBe(0);
  expect(currentId(repo)).toBe('g1');
});
