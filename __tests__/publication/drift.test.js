import { kinds } from '../support/findings.js';
import { chunks, corpusRepo, currentId, publish, publishedRepo, rejected, setting, stage } from './generations.js';

const DRIFT = { drift: { emitted: '10%' } };
const STABLE = { files: { 'chunks.jsonl': { id: 'id', digest: 'digest' } } };
const SHRINK = { files: { 'chunks.jsonl': { 'max-shrink': '20%' } } };
const FIRST = setting({ cache_namespace: 'ns1', embedding: { model: 'a', revision: 1, dimensions: 8 } }, 'identity');
const OTHER_MODEL = { embedding: { model: 'b', revision: 1, dimensions: 8 } };

const holding = (records) => ({ files: { 'chunks.jsonl': records } });
const renamed = holding(chunks().with(3, { id: 'new', digest: 'hash3' }));
/** The first generation's identity, but for these fields. */
const identified = (fields) => ({
  edit(manifest) {
    FIRST.edit(manifest);
    Object.assign(manifest.identity, fields);
  },
});
const corrected = ({ files, edit }, supersedes = 'g1') => ({
  files,
  edit(manifest) {
    edit?.(manifest);
    Object.assign(manifest, { supersedes, reason: 'Boilerplate was removed' });
  },
});

describe.each([
  ['a count that fell too far', DRIFT, holding(chunks(8)), 'integrity/drift'],
  ['a count that rose too far', DRIFT, holding(chunks(12)), 'integrity/drift'],
  [
    'a metric that moved too far',
    { drift: { 'metrics.recall': '5%' } },
    setting({ recall: 0.8 }, 'metrics'),
    'integrity/drift',
  ],
  ['another output from the same source', {}, identified({ source_digest: 's-g1' }), 'integrity/not-reproducible'],
  ['a new id for old content', STABLE, renamed, 'integrity/unstable-id'],
  ['a file that shrank', SHRINK, holding(chunks(7)), 'integrity/shrunk'],
  ['the old cache for a new configuration', {}, identified({ config_fingerprint: 'c2' }), 'integrity/stale-cache'],
  ['the old cache for a new schema', {}, identified({ schema_version: 2 }), 'integrity/stale-cache'],
  ['the old cache for a new embedding', {}, identified(OTHER_MODEL), 'integrity/stale-cache'],
])('a generation with %s', (_, rules, staging, kind) => {
  test('is rejected, and is promoted as a correction with a notice that says why', async () => {
    const repo = await publishedRepo(rules, FIRST);
    const { findings } = await rejected(repo, stage(repo, 'g2', staging));
    expect(findings).toMatchObject([{ kind, class: 'INTEGRITY_MISMATCH' }]);

    expect(await publish(repo, 'g2', corrected(staging))).toMatchObject({
      verdict: 'pass',
      findings: [{ kind, severity: 'notice', message: expect.stringContaining('Boilerplate was removed') }],
    });
    expect(currentId(repo)).toBe('g2');
  });
});

test.each([
  ['a fall of exactly the limit', DRIFT, holding(chunks(9))],
  ['a rise of exactly the limit', { drift: { recall: '10%' } }, setting({ recall: 0.99 }, 'metrics')],
  ['the same output from the same source', {}, identified({ source_digest: 's-g1', normalized_digest: 'n-g1' })],
  ['another output from another source', {}, identified({})],
  [
    'a new embedding with a new cache',
    {},
    identified({ source_digest: 's-g1', cache_namespace: 'ns2', ...OTHER_MODEL }),
  ],
  ['new content under old and new ids', STABLE, holding([...chunks(11).slice(1), { id: 'c0', digest: 'edited' }])],
  ['a shrink of exactly the limit', SHRINK, holding(chunks(8))],
  [
    'a new file under the same rules',
    { files: { 'chunks*': STABLE.files['chunks.jsonl'] } },
    { files: { 'chunks2.jsonl': [] } },
  ],
])('a generation with %s is promoted', async (_, rules, staging) => {
  const repo = await publishedRepo(rules, FIRST);
  expect((await publish(repo, 'g2', staging)).findings).toEqual([]);
});

test('a pipeline with no cache may change its configuration', async () => {
  const report = await publish(await publishedRepo(), 'g2', setting({ config_fingerprint: 'c2' }, 'identity'));
  expect(report.findings).toEqual([]);
});

test('any move from zero is drift', async () => {
  const repo = await publishedRepo({ drift: { recall: '500%' } }, setting({ recall: 0 }, 'metrics'));
  expect(kinds(await rejected(repo, stage(repo, 'g2')))).toEqual(['integrity/drift']);
});

test('a number that the current generation lacks cannot be compared', async () => {
  const repo = await publishedRepo();
  repo.policy({ publications: { corpus: { root: 'public', drift: { tails: '5%' } } } });
  expect(kinds(await rejected(repo, stage(repo, 'g2', setting({ tails: 1 }, 'metrics'))))).toEqual(['integrity/drift']);
});

test.each([
  ['is gone', null],
  ['is a pointer to Git LFS', `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`],
])('ids do not pass for stable when the current file %s', async (_, content) => {
  const repo = (await publishedRepo(STABLE)).write({ 'public/generations/g1/chunks.jsonl': content });
  expect((await rejected(repo, stage(repo, 'g2', renamed))).findings).toMatchObject([{ class: 'INPUT_MISSING' }]);
});

describe('a waiver', () => {
  const waived = (until, kind) => ({ waivers: [{ subject: 'corpus', kind, until, reason: 'New chunker' }] });

  test('lets drift through as a notice', async () => {
    const repo = await publishedRepo(DRIFT, {}, waived('2026-06-10', 'integrity/drift'));
    const { findings } = await publish(repo, 'g2', holding(chunks(5)));
    expect(findings).toMatchObject([{ severity: 'notice', waiver: { reason: 'New chunker' } }]);
    expect(currentId(repo)).toBe('g2');
  });

  test('that has ended does not', async () => {
    const repo = await publishedRepo(DRIFT, {}, waived('2026-06-09'));
    expect(kinds(await rejected(repo, stage(repo, 'g2', holding(chunks(5)))))).toEqual(['integrity/drift']);
  });

  test('excuses neither counts nor limits', async () => {
    const repo = await publishedRepo({ limits: { input: { max: 6 } } }, {}, waived('2026-06-10'));
    const report = await rejected(repo, stage(repo, 'g2', setting({ input: 7 }, 'counts')));
    expect(kinds(report)).toEqual(['closure/counts', 'integrity/limit']);
  });
});

describe('a correction', () => {
  test.each([
    ['supersedes nothing that exists', corrected({}, 'g0'), 'publish/out-of-order'],
    ['supersedes itself', corrected({}, 'g2'), 'publish/out-of-order'],
    ['gives no reason', setting({ supersedes: 'g1' }), 'field/missing'],
    ['is older than what is current', corrected(setting({ created_at: '2026-01-01' })), 'publish/out-of-order'],
    ['breaks a limit', corrected(setting({ recall: 0 }, 'metrics')), 'integrity/limit'],
    ['does not add up', corrected(setting({ input: 7 }, 'counts')), 'closure/counts'],
  ])('is rejected if it %s', async (_, staging, kind) => {
    const repo = await publishedRepo({ limits: { recall: { min: 0.8 } } });
    expect(kinds(await rejected(repo, stage(repo, 'g2', staging)))).toEqual([kind]);
  });

  test('is the way past a current generation that cannot be read', async () => {
    const repo = (await publishedRepo()).write({ 'public/generations/g1/generation.json': '{' });
    expect(kinds(await rejected(repo, stage(repo, 'g2')))).toEqual(['parse/json']);
    expect((await publish(repo, 'g2', corrected({}))).publications[0].state).toBe('promoted');
  });

  test('is not undone by a retry of what it supersedes, even one of the same date', async () => {
    const sameDate = setting({ created_at: '2026-06-10' });
    const repo = await publishedRepo({}, sameDate);
    await publish(repo, 'g2', corrected(sameDate));
    expect(kinds(await rejected(repo, 'staging/g1'))).toEqual(['publish/out-of-order']);
  });
});

describe('limits and golden values apply to the first generation too', () => {
  const GOLDEN = { golden: 'golden.json' };

  test.each([
    ['a number at both of its limits', { limits: { recall: { min: 0.9, max: 0.9 } } }, {}, []],
    ['a number under its minimum', { limits: { recall: { min: 0.91 } } }, {}, ['integrity/limit']],
    ['a number over its maximum', { limits: { emitted: { max: 9 } } }, {}, ['integrity/limit']],
    ['a limit on a number that is absent', { limits: { tails: { max: 9 } } }, {}, ['integrity/limit']],
    ['drift of a number that is absent', { drift: { tails: '5%' } }, {}, ['integrity/limit']],
    ['equal values in sections', GOLDEN, { counts: { emitted: 10 }, identity: { schema_version: 1 } }, []],
    ['equal values in a flat file', GOLDEN, { emitted: 10, recall: 0.9, source_digest: 's-g1' }, []],
    ['a copy of another generation.json', GOLDEN, { generation_version: 1, run_id: 'x', metrics: { recall: 0.9 } }, []],
    ['another count', GOLDEN, { counts: { emitted: 11 } }, ['integrity/golden']],
    ['another identity', GOLDEN, { normalized_digest: 'n' }, ['integrity/golden']],
    ['a golden value that is absent', GOLDEN, { metrics: { emitted: 10 } }, ['integrity/golden']],
    ['a golden file with no values', GOLDEN, { counts: {} }, ['field/missing']],
    ['no golden file', { golden: 'absent.json' }, {}, ['input/missing']],
  ])('%s', async (_, rules, golden, expected) => {
    const report = await publish(corpusRepo(rules).write({ 'golden.json': golden }), 'g1');
    expect(kinds(report)).toEqual(expected);
    expect(report.publications[0].state).toBe(expected.length > 0 ? 'rejected' : 'promoted');
  });
});
