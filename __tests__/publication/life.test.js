import fs from 'node:fs';
import { callAction, runAction } from '../support/action.js';
import { hoursAgo } from '../support/clock.js';
import { finding, kinds } from '../support/findings.js';
import { builtOnce, createRepo } from '../support/repo.js';
import {
  chunks,
  corpusRepo,
  currentId,
  generationIds,
  publish,
  rollback,
  setting,
  snapshot,
  stage,
} from './generations.js';

const builtAgo = (hours, source) => ({
  edit(manifest) {
    manifest.created_at = hoursAgo(hours);
    if (source) Object.assign(manifest.identity, { source_digest: source, normalized_digest: source });
  },
});

/** Publishes and commits g1, g2 and so on, each with as many chunks as its number. */
async function publishEach(last, rules, staging) {
  const repo = corpusRepo(rules);
  for (let n = 1; n <= last; n++) {
    expect((await publish(repo, `g${n}`, { files: { 'chunks.jsonl': chunks(n) }, ...staging })).verdict).toBe('pass');
    repo.commit(20 - n);
  }
  return repo;
}

const published = builtOnce(publishEach);
const publishedUpTo = (last, rules, staging) => (staging ? publishEach(last, rules, staging) : published(last, rules));

describe('max-age', () => {
  test.each([
    [72, []],
    [73, ['freshness/stale']],
  ])('a generation built %i hours ago gives %j', async (hours, expected) => {
    const repo = corpusRepo({ 'max-age': '3d' });
    await publish(repo, 'g1', builtAgo(hours));
    expect((await repo.commit(0).check()).findings.map(({ kind }) => kind)).toEqual(expected);
  });

  test.each([[undefined], [1]])('a source that is the same for that long warns, with keep: %s', async (keep) => {
    const repo = corpusRepo({ 'max-age': '3d', keep });
    await publish(repo, 'g1', builtAgo(100, 'same'));
    await publish(repo, 'g2', builtAgo(50, 'same'));
    expect(kinds(await publish(repo, 'g3', builtAgo(2, 'same')), 'warning')).toEqual(['freshness/same-source']);
    expect(finding(await repo.check(), 'freshness/same-source').message).toContain('for 4d 4h');
    await publish(repo, 'g4', builtAgo(1, 'new'));
    expect((await repo.check()).findings).toEqual([]);
  });

  test('a current.json that does not say since when is read with the generations beside it', async () => {
    const repo = corpusRepo({ 'max-age': '3d' });
    await publish(repo, 'g1', builtAgo(200, 'other'));
    await publish(repo, 'g2', builtAgo(100, 'same'));
    await publish(repo, 'g3', builtAgo(1, 'same'));
    const pointer = { ...repo.readJson('public/current.json'), source_unchanged_since: undefined };
    const report = await repo.write({ 'public/current.json': pointer }).check();
    expect(finding(report, 'freshness/same-source').message).toContain('for 4d 4h');
  });

  test('a rollback does not make old content new', async () => {
    const repo = corpusRepo({ 'max-age': '3d' });
    await publish(repo, 'g1', builtAgo(100));
    await publish(repo, 'g2', builtAgo(1));
    expect((await rollback(repo, 'g1')).verdict).toBe('pass');
    expect(kinds(await repo.check())).toEqual(['freshness/stale']);
  });
});

describe('keep', () => {
  test('leaves the newest, and whatever is not a generation', async () => {
    const repo = (await publishedUpTo(3, { keep: 2 })).write({ 'public/generations/notes/a.txt': 'mine' });
    await publish(repo, 'g4');
    expect(generationIds(repo)).toEqual(['g3', 'g4', 'notes']);
    expect((await repo.commit(1).check()).findings).toEqual([]);
  });

  test('never takes the current one, even if another is dated later', async () => {
    const repo = await publishedUpTo(1, { keep: 1 });
    fs.renameSync(repo.path(stage(repo, 'g9')), repo.path('public/generations/g9'));
    await publish(repo, 'g2');
    expect(generationIds(repo)).toEqual(['g2']);
  });

  test('prunes nothing in a dry run, or after a rejection', async () => {
    const repo = (await publishedUpTo(2)).policy({ publications: { corpus: { root: 'public', keep: 1 } } });
    await publish(repo, 'g3', {}, { dryRun: true });
    await publish(repo, 'g3', setting({ input: 99 }, 'counts'));
    expect(generationIds(repo)).toEqual(['g1', 'g2']);
  });
});

describe('rollback', () => {
  test('publishes the old files as a correction, once', async () => {
    const repo = await publishedUpTo(2, {}, { edit: (g) => (g.files[0].generation_id = g.generation_id) });
    const correction = { supersedes: 'g2', reason: 'The chunker broke' };
    const report = await rollback(repo, 'g1', { recordTo: '../record.json' });
    expect(report).toMatchObject({ findings: [], publications: [{ state: 'promoted', correction }] });
    expect(repo.readJson('../record.json')).toMatchObject({ outputs: [{ promotion_status: 'promoted' }] });
    const read = (id) => repo.read(`public/generations/${id}/chunks.jsonl`);
    expect(read(currentId(repo))).toBe(read('g1'));
    expect(await repo.commit(0).clone('--depth=1').check()).toMatchObject({
      findings: [],
      publications: [{ correction }],
    });

    expect((await rollback(repo, 'g1', { now: hoursAgo(-1) })).publications[0].state).toBe('unchanged');
    expect(kinds(await repo.publish('corpus', { from: 'staging/g2' }))).toEqual(['publish/out-of-order']);
  });

  const G1 = 'public/generations/g1';
  const redone = (repo) => {
    repo.write({ [G1]: null });
    fs.renameSync(repo.path(stage(repo, 'g1')), repo.path(G1));
  };
  test.each([
    ['is absent', 'g7', () => {}, 'publish/missing-file'],
    ['lies elsewhere', '../../staging/g1', () => {}, 'publish/missing-file'],
    ['has lost a file', 'g1', (repo) => repo.write({ [`${G1}/chunks.jsonl`]: null }), 'publish/missing-file'],
    ['has a changed file', 'g1', (repo) => repo.write({ [`${G1}/chunks.jsonl`]: '{"id":1}\n' }), 'integrity/hash'],
    ['has no readable manifest', 'g1', (repo) => repo.write({ [`${G1}/generation.json`]: '{' }), 'parse/json'],
    ['was edited along with its hashes', 'g1', redone, 'publish/edited'],
    ['is in the wrong folder', 'g0', (repo) => fs.renameSync(repo.path(G1), repo.path(`${G1}/../g0`)), 'publish/mixed'],
  ])('to a generation that %s changes nothing', async (_, to, damage, kind) => {
    const repo = await publishedUpTo(2, { keep: 2 });
    damage(repo);
    const before = snapshot(repo.path('public'));
    expect(kinds(await rollback(repo, to))).toContain(kind);
    expect(snapshot(repo.path('public'))).toEqual(before);
  });

  test('creates nothing where nothing was published, and needs a reason', async () => {
    const repo = corpusRepo();
    expect(kinds(await rollback(repo, 'g1'))).toEqual(['publish/missing-file']);
    expect(fs.existsSync(repo.path('public'))).toBe(false);
    await expect(rollback(repo, 'g1', { reason: ' ' })).rejects.toThrow('a reason');
  });

  test.each([[{ 'public/generations/g2': null }], [{ 'public/current.json': '{' }]])('repairs %j', async (damage) => {
    const repo = (await publishedUpTo(2)).write(damage).commit(2);
    expect((await rollback(repo, 'g1')).findings).toEqual([]);
    expect((await repo.commit(0).check()).findings).toEqual([]);
  });

  test('is a mode of the Action', async () => {
    const repo = await publishedUpTo(2);
    const inputs = { mode: 'rollback', publication: 'corpus', to: 'g1' };
    expect((await callAction(repo, inputs)).code).toBe(2);
    expect((await runAction(repo, { ...inputs, reason: 'The chunker broke' })).code).toBe(0);
    expect(currentId(repo)).toMatch(/^g1-rollback-/);
  });
});

describe('an old current.json that is back', () => {
  const restore = (repo) => repo.git('checkout', 'HEAD~1', '--', 'public/current.json');
  const revert = (repo) => repo.git('revert', '--no-commit', 'HEAD');

  test.each([
    ['by itself', {}, restore, undefined],
    ['between generations of one date', {}, restore, builtAgo(30)],
    ['by a revert', {}, revert, undefined],
    ['by a revert that brings a pruned generation back', { keep: 1 }, revert, undefined],
  ])('%s stops, until a rollback gives the reason', async (_, rules, goBack, staging) => {
    const repo = await publishedUpTo(2, rules, staging);
    goBack(repo);
    const report = await repo.commit(2).commit(1).clone('--depth=1').check();
    expect(report.findings).toMatchObject([{ kind: 'publish/reverted', file: 'public/current.json' }]);
    expect(report.findings[0].message).toContain('from g2 to g1');
    expect((await rollback(repo, 'g1')).publications[0].state).toBe('promoted');
    expect((await repo.commit(0).check()).findings).toEqual([]);
  });

  test('stops before it is committed, and passes once the newer one is restored', async () => {
    const repo = await publishedUpTo(2);
    restore(repo);
    expect(kinds(await repo.check())).toEqual(['publish/reverted']);
    restore(repo.commit(2));
    expect((await repo.commit(1).check()).findings).toEqual([]);
  });

  test("is seen in a consumer's checkout of the producer", async () => {
    const producer = await publishedUpTo(2);
    restore(producer);
    const consumer = createRepo().policy({ publications: { corpus: { root: 'upstream/public' } } });
    consumer.git('clone', '--quiet', '--depth=1', `file://${producer.commit(1).dir}`, 'upstream');
    expect(finding(await consumer.check(), 'publish/reverted').file).toBe('upstream/public/current.json');
  });
});
