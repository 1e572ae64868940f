import fs from 'node:fs';
import { runAction } from '../support/action.js';
import { finding, kinds } from '../support/findings.js';
import { RUN, runRecord } from '../support/upstream.js';
import { corpusRepo, currentId, publish, rollback, stage } from './generations.js';

const frozen = (rules, policy) =>
  corpusRepo(rules, { facets: { inbox: 'inbox' }, ...policy }).commit(120, { 'inbox/a.txt': '1' });

test.each([
  [{}],
  [{ STOPLINE_GUARDS: 'publication' }],
  [{ STOPLINE_SUBJECTS: 'corpus' }],
  [{ STOPLINE_FAIL_ON: 'never' }],
])('a frozen source promotes nothing, with the settings %j', async (env) => {
  const repo = frozen();
  const report = await publish(repo, 'g1', {}, { env });
  expect(kinds(report)).toEqual(['freshness/stale']);
  expect(report).toMatchObject({ publications: [{ state: 'rejected' }], passed: [] });
  expect(fs.existsSync(repo.path('public/current.json'))).toBe(false);
});

test("the Action's inputs are no way past the guards", async () => {
  const repo = frozen();
  const inputs = { guards: 'publication', subjects: 'corpus', 'fail-on': 'never' };
  const result = await runAction(repo, { mode: 'publish', publication: 'corpus', from: stage(repo, 'g1'), ...inputs });
  expect(result).toMatchObject({ code: 0, outputs: { verdict: 'stop' } });
  expect(fs.existsSync(repo.path('public/current.json'))).toBe(false);
});

test.each([
  [[], 'pass'],
  [['other'], 'pass'],
  ['inbox', 'stop'],
])('needs: %j gives %s', async (needs, verdict) => {
  const repo = frozen({ needs }, { facets: { inbox: 'inbox', other: 'other' } }).commit(1, { 'other/a.txt': '2' });
  expect((await publish(repo, 'g1')).verdict).toBe(verdict);
});

test.each(['inbx', 'corpus', 'stages'])('needs: %s is refused', async (needs) => {
  await expect(publish(frozen({ needs }), 'g1')).rejects.toThrow(`corpus needs "${needs}"`);
});

test('another publication counts only if it is listed', async () => {
  const policy = (needs) => ({ publications: { corpus: { root: 'public', needs }, base: { root: 'base' } } });
  expect(kinds(await publish(corpusRepo({}, policy('base')), 'g1'))).toEqual(['input/no-generation']);
  expect(kinds(await publish(corpusRepo({}, policy()), 'g1'))).toEqual([]);
});

test('a stage table is needed, and expected stages with no table are not', async () => {
  const repo = (declared) =>
    corpusRepo({}, { stages: { expected: ['fetch', 'emit'], declared } }).write({ 'stages.json': ['fetch'] });
  expect(kinds(await publish(repo({ file: 'stages.json' }), 'g1'))).toEqual(['stage/missing']);
  expect((await publish(repo(), 'g1')).verdict).toBe('pass');
});

test('new content in the working tree counts as changed now', async () => {
  expect((await publish(frozen().write({ 'inbox/b.txt': '2' }), 'g1')).verdict).toBe('pass');
});

test('what lies inside its own root does not hold it up', async () => {
  const facets = { site: 'public', pointer: 'public/*.json' };
  const repo = corpusRepo({}, { facets, upstreams: { own: { manifests: 'public/SHA256SUMS' } } });
  expect((await publish(repo, 'g1')).verdict).toBe('pass');
  expect((await publish(repo.commit(120), 'g2')).verdict).toBe('pass');
});

test('neither the root nor the staged folder keeps a facet around them fresh', async () => {
  const repo = corpusRepo({ root: 'data/public' }, { facets: { data: 'data' } }).commit(120, { 'data/in.txt': '1' });
  fs.renameSync(repo.path(stage(repo, 'g1')), repo.path('data/next'));
  repo.write({ 'data/public/note.txt': 'new' });
  expect(kinds(await repo.publish('corpus', { from: 'data/next' }))).toEqual(['freshness/stale']);
});

test('a root that holds the whole pipeline still needs it', async () => {
  expect(kinds(await publish(frozen({ root: '.' }), 'g1'))).toEqual(['freshness/stale']);
});

test('rollback needs nothing', async () => {
  const repo = frozen({ needs: [] });
  for (const id of ['g1', 'g2']) await publish(repo, id);
  repo.policy({ facets: { inbox: 'inbox' }, publications: { corpus: { root: 'public' } } });
  expect((await rollback(repo, 'g1')).verdict).toBe('pass');
});

describe("a generation's own accounts", () => {
  const ids = (text) => [...text].map((id) => ({ id }));
  const ROLES = { 'outcomes.jsonl': 'ledger', 'selection.jsonl': 'selection', 'selection-2.jsonl': 'selection' };
  const accounts = (files) => ({
    files: { 'outcomes.jsonl': ids('ab').map(({ id }) => ({ id, outcome: 'NORMALIZED' })), ...files },
    edit(manifest) {
      Object.assign(manifest.counts, { input: 2, successful: 2, filtered: 0, deduplicated: 0 });
      for (const file of manifest.files) file.role = ROLES[file.path] ?? file.role;
    },
  });

  test.each([
    [{ 'selection.jsonl': ids('ab') }, []],
    [{ 'selection.jsonl': ids('abc') }, ['closure/dropped']],
    [{ 'selection.jsonl': ids('a') }, ['closure/unselected']],
    [{ 'selection.jsonl': ids('aba') }, ['integrity/duplicate-id']],
  ])('the selection %j gives %j', async (files, expected) => {
    expect(kinds(await publish(corpusRepo(), 'g1', accounts(files)))).toEqual(expected);
  });

  test('a dropped item is shown in its own file', async () => {
    const files = { 'selection.jsonl': ids('a'), 'selection-2.jsonl': ids('bc') };
    const report = await publish(corpusRepo(), 'g1', accounts(files));
    expect(report.findings).toMatchObject([{ file: 'staging/g1/selection-2.jsonl', line: 2 }]);
  });

  test('without a ledger, the selection must be as large as input', async () => {
    const edit = ({ files }) => (files.at(-1).role = 'selection');
    const report = await publish(corpusRepo(), 'g1', { files: { 'selection.jsonl': ids('abcdefg') }, edit });
    expect(finding(report, 'closure/counts').message).toContain('input is 6 where its selection gives 7');
  });

  test('a ledger in the current generation is checked before the promotion, and in a later clone', async () => {
    const inCurrent = (name) => `public/generations/{current}/${name}`;
    const [outcomes, selection, summary] = ['outcomes.jsonl', 'selection.jsonl', 'summary.json'].map(inCurrent);
    const repo = corpusRepo({}, { upstreams: { mail: { ledger: { outcomes, selection, summary } } } });
    const claiming = (count) =>
      accounts({
        'selection.jsonl': ids('ab'),
        'summary.json': JSON.stringify({ closure: 'COMPLETE', counts: { total: count }, profile: 'p', producer: 'p' }),
      });
    expect(kinds(await repo.check({ subjects: ['mail'] }))).toEqual(['input/no-generation']);
    expect((await publish(repo, 'g1', claiming(2))).findings).toEqual([]);
    expect(finding(await publish(repo, 'g2', claiming(3)), 'closure/counts').file).toBe('staging/g2/summary.json');
    expect(currentId(repo)).toBe('g1');
    const report = await repo.commit(1).clone('--depth=1').check();
    expect(report).toMatchObject({ verdict: 'pass', ledgers: [{ closure: 'COMPLETE', selected: 2 }] });
  });

  test("a staged ledger must be the newest run's, and a published one outlasts later runs", async () => {
    const [outcomes, selection, summary] = ['outcomes.jsonl', 'selection.jsonl', 'summary.json'].map(
      (name) => `public/generations/{current}/${name}`,
    );
    const repo = corpusRepo(
      {},
      { upstreams: { mail: { 'run-records': RUN, ledger: { outcomes, selection, summary } } } },
    );
    const claims = { closure: 'COMPLETE', counts: { total: 2 }, profile: 'p', producer: 'p', run_id: 'r1' };
    const files = accounts({ 'selection.jsonl': ids('ab'), 'summary.json': JSON.stringify(claims) });
    expect(kinds(await publish(repo.write({ [RUN]: runRecord({ run_id: 'r1' }) }), 'g1', files))).toEqual([]);
    expect(kinds(await repo.commit(1, { [RUN]: runRecord({ run_id: 'r2' }) }).check())).toEqual([]);
    expect(kinds(await publish(repo, 'g2', files))).toContain('integrity/other-run');
  });
});
