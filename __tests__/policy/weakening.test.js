import { assemblePolicy } from '../../src/policy/assemble.js';
import { resolveAgeLimit } from '../../src/policy/age-limit.js';
import { parsePolicyFile } from '../../src/policy/policy-file.js';
import { Settings } from '../../src/policy/settings.js';
import { findWeakenings } from '../../src/policy/weakening/find.js';
import { callAction } from '../support/action.js';
import { createRepo } from '../support/repo.js';

const none = new Settings({});

const strong = () => ({
  'max-age': '2d',
  stages: { expected: ['emit', 'derive'], declared: { file: 'pipeline.json' } },
  facets: {
    prices: {
      paths: ['a.csv', 'b.csv'],
      each: true,
      together: true,
      'max-age': '3d',
      'warn-age': '1d',
      records: { id: 'id', 'min-count': 10, 'max-shrink': '5%' },
    },
    closing: {
      paths: 'c.csv',
      schedule: { cron: '0 18 * * 1-5', grace: '6h' },
      'ignore-fields': ['fetched_at'],
      'ignore-lines': '^Updated',
    },
    plain: 'd.csv',
    quiet: { paths: 'q.csv', heartbeat: { upstream: 'ingest', stage: 'fetch' } },
  },
  upstreams: {
    ingest: {
      'run-records': 'runs',
      manifests: 'bus',
      'expected-stages': ['fetch'],
      strict: true,
      seams: ['bus/**'],
      reconcile: ['a = b + c'],
      'max-failed': 1,
      limits: { pages: { min: 9 } },
      'prompt-hash': ['ab12'],
      'schema-versions': { event: [1] },
      ledger: { outcomes: 'o.jsonl', selection: 's.jsonl' },
    },
  },
  publications: {
    corpus: {
      root: 'public',
      'max-age': '3d',
      keep: 5,
      golden: 'golden.json',
      drift: { emitted: '10%' },
      limits: { recall: { min: 0.8 } },
      files: { 'chunks.jsonl': { id: 'id' } },
      references: [{ from: 'chunks.jsonl#doc', to: 'docs.jsonl#id' }],
    },
  },
  waivers: [{ subject: 'plain', kind: 'freshness', until: '2026-07-01', reason: 'Migrating' }],
  watchdog: { workflow: 'sync.yml' },
});

async function weakenings(edit) {
  const assemble = (written) => assemblePolicy(parsePolicyFile(JSON.stringify(written), 'stopline.yml', 0), none, 0);
  const edited = strong();
  edit({ top: edited, ...edited.facets, ...edited.upstreams, ...edited.publications });
  const found = findWeakenings(await assemble(strong()), await assemble(edited), (policy, own) =>
    resolveAgeLimit(none, policy, own),
  );
  return found.map(({ problem }) => problem.message.replace(/^.*?: /, ''));
}

test.each([
  ['the stage emit is no longer expected', ({ top }) => top.stages.expected.shift()],
  ['stages.may-skip gains emit', ({ top }) => (top.stages['may-skip'] = ['emit'])],
  ['stages.declared is removed', ({ top }) => delete top.stages.declared],
  ['max-age goes from 2d to 9d', ({ top }) => (top['max-age'] = '9d')],
  ['max-age goes from 2d to auto', ({ top }) => (top['max-age'] = 'auto')],
  ['stale-on-pull-request is now warn', ({ top }) => (top['stale-on-pull-request'] = 'warn')],
  ['paths gains log.txt', ({ top }) => (top.facets.plain = ['d.csv', 'log.txt'])],
  ['run-records gains other', ({ ingest }) => (ingest['run-records'] = ['runs', 'other'])],
  ['the facet plain is removed', ({ top }) => delete top.facets.plain],
  ['the upstream ingest is removed', ({ top, quiet }) => delete top.upstreams && delete quiet.heartbeat],
  ['the publication corpus is removed', ({ top }) => delete top.publications],
  ['needs loses ingest', ({ top, corpus }) => (corpus.needs = [...Object.keys(top.facets), 'stages'])],
  ['max-age is removed', ({ corpus }) => delete corpus['max-age']],
  ['keep goes from 5 to 2', ({ corpus }) => (corpus.keep = 2)],
  ['root is changed', ({ corpus }) => (corpus.root = 'data')],
  ['watchdog is removed', ({ top }) => delete top.watchdog],
  ['watchdog.max-failures goes from 3 to 9', ({ top }) => (top.watchdog['max-failures'] = 9)],
  ['watchdog.branch is changed', ({ top }) => (top.watchdog.branch = 'side')],
  ['root is changed', ({ ingest }) => (ingest.root = 'old')],
  ['heartbeat is changed', ({ quiet }) => (quiet.heartbeat.stage = 'setup')],
  ['a waiver is added or extended, until 2026-08-01', ({ top }) => (top.waivers[0].until = '2026-08-01')],
  ['a waiver is added or extended, until 2026-07-01', ({ top }) => delete top.waivers[0].kind],
  ['max-age goes from 2d to 5d', ({ top }) => (top.facets.plain = { paths: 'd.csv', 'max-age': '5d' })],
  ['max-age goes from 3d to 4d', ({ prices }) => (prices['max-age'] = '4d')],
  ['warn-age is removed', ({ prices }) => delete prices['warn-age']],
  ['paths loses b.csv', ({ prices }) => prices.paths.pop()],
  ['exclude gains b.csv', ({ prices }) => (prices.exclude = 'b.csv')],
  ['together is removed', ({ prices }) => delete prices.together],
  ['each is removed', ({ prices }) => delete prices.each],
  ['optional is now true', ({ prices }) => (prices.optional = true)],
  ['heartbeat is now set', ({ prices }) => (prices.heartbeat = { upstream: 'ingest', stage: 'fetch' })],
  ['records is now false, which turns the content guard off', ({ prices }) => (prices.records = false)],
  ['records.id is removed', ({ prices }) => delete prices.records.id],
  ['records.min-count goes from 10 to 1', ({ prices }) => (prices.records['min-count'] = 1)],
  ['records.max-shrink goes from 5% to 50%', ({ prices }) => (prices.records['max-shrink'] = '50%')],
  ['records.keep-shape is now false', ({ prices }) => (prices.records['keep-shape'] = false)],
  ['ignore-lines loses /^Updated/', ({ closing }) => delete closing['ignore-lines']],
  ['ignore-fields loses fetched_at', ({ closing }) => delete closing['ignore-fields']],
  ['schedule is changed', ({ closing }) => (closing.schedule.cron = '0 18 * * 1')],
  ['schedule.grace goes from 6h to 2d', ({ closing }) => (closing.schedule.grace = '2d')],
  ['schedule.except gains 2026-12-25', ({ closing }) => (closing.schedule.except = ['2026-12-25'])],
  ['the stage fetch is no longer expected', ({ ingest }) => delete ingest['expected-stages']],
  ['may-skip gains fetch', ({ ingest }) => (ingest['may-skip'] = ['fetch'])],
  ['manifests loses bus', ({ ingest }) => delete ingest.manifests],
  ['strict is removed', ({ ingest }) => (ingest.strict = false)],
  ['allow-empty is now true', ({ ingest }) => (ingest['allow-empty'] = true)],
  ['allow-partial is now true', ({ ingest }) => (ingest['allow-partial'] = true)],
  ['seams gains **', ({ ingest }) => ingest.seams.push('**')],
  ['seams loses bus/**', ({ ingest }) => delete ingest.seams],
  ['reconcile loses a = b + c', ({ ingest }) => delete ingest.reconcile],
  ['max-failed is removed', ({ ingest }) => delete ingest['max-failed']],
  ['limits.pages.min goes from 9 to 1', ({ ingest }) => (ingest.limits.pages.min = 1)],
  ['prompt-hash gains cd34', ({ ingest }) => ingest['prompt-hash'].push('cd34')],
  ['prompt-hash loses ab12', ({ ingest }) => delete ingest['prompt-hash']],
  ['schema-versions.event gains 2', ({ ingest }) => ingest['schema-versions'].event.push(2)],
  ['ledger.selection is removed', ({ ingest }) => delete ingest.ledger.selection],
  ['max-failed goes from 0 to 5', ({ corpus }) => (corpus['max-failed'] = 5)],
  ['golden is removed', ({ corpus }) => delete corpus.golden],
  ['drift.emitted is removed', ({ corpus }) => delete corpus.drift],
  ['limits.recall.min goes from 0.8 to 0.5', ({ corpus }) => (corpus.limits.recall.min = 0.5)],
  ['files.chunks.jsonl.id is removed', ({ corpus }) => delete corpus.files],
  ['references loses chunks.jsonl#doc to docs.jsonl#id', ({ corpus }) => delete corpus.references],
])('is flagged: %s', async (message, edit) => {
  expect(await weakenings(edit)).toEqual([message]);
});

test('a policy that only demands more is not flagged', async () => {
  const stricter = ({ top, prices, ingest, corpus }) => {
    top.stages.expected.push('index');
    Object.assign(top, { 'max-age': '1d', waivers: [] });
    Object.assign(prices, { 'max-age': '2d', owner: '@acme/data', paths: ['b.csv', 'a.csv', 'e.csv'] });
    Object.assign(prices.records, { 'min-count': 20, order: 'id' });
    ingest.covers = 'bus/*.jsonl';
    corpus.limits.recall = { min: 0.9, max: 1 };
  };
  expect(await weakenings(stricter)).toEqual([]);
});

describe('on a pull request', () => {
  const policy = (stages) =>
    `facets: {data: data}\nstages:\n  declared: {file: pipeline.json}\n  expected: [${stages}]\n`;
  const start = () =>
    createRepo().commit(9, {
      'data/a.txt': '1',
      'pipeline.json': ['emit', 'derive'],
      'stopline.yml': policy('emit, derive'),
    });
  const review = async (repo, base, head, inputs = {}) => {
    const event = { pull_request: { base: { sha: base }, head: { sha: head } } };
    const { annotations, code } = await callAction(repo, inputs, { env: { GITHUB_EVENT_NAME: 'pull_request' }, event });
    return { code, annotations };
  };

  test("one commit cannot delete a stage along with its witness, though the clone lacks the base's policy", async () => {
    const repo = start();
    const base = repo.head;
    repo.commit(1, { 'pipeline.json': ['derive'], 'stopline.yml': policy('derive') });
    expect(await review(repo.clone('--depth=1'), base, repo.head)).toMatchObject({
      code: 0,
      annotations: [
        {
          level: 'warning',
          title: 'input/policy-weakened',
          file: 'stopline.yml',
          line: '4',
          message: expect.stringContaining('emit'),
        },
      ],
    });
  });

  test('deleting the policy file is flagged', async () => {
    const repo = start();
    const base = repo.head;
    const { annotations } = await review(repo.commit(1, { 'stopline.yml': null }), base, repo.head, { facets: 'data' });
    expect(annotations.map(({ message }) => message).join()).toMatch(
      /stage emit is no longer expected[^]*facet data is removed/,
    );
  });

  test('what the base branch changed in the meantime is not blamed on it', async () => {
    const repo = start();
    const oldBase = repo.head;
    repo.git('checkout', '--quiet', '-b', 'feature');
    const head = repo.commit(5, { 'notes.txt': 'x' }).head;
    repo.git('checkout', '--quiet', 'main');
    repo
      .commit(4, { 'stopline.yml': policy('derive') })
      .at(1)
      .git('merge', '--quiet', '--no-edit', 'feature');
    expect((await review(repo.clone('--depth=1'), oldBase, head)).annotations).toEqual([]);
  });

  test('a base that is out of reach is a warning, not a pass', async () => {
    const repo = start();
    const { annotations } = await review(repo, 'b'.repeat(40), repo.head);
    expect(annotations).toMatchObject([{ level: 'warning', title: 'input/unchecked' }]);
  });
});

test('letting a generation be empty is flagged', async () => {
  const assemble = (corpus) =>
    assemblePolicy(parsePolicyFile(JSON.stringify({ publications: { corpus } }), 'stopline.yml', 0), none, 0);
  const [before, after] = [await assemble({ root: 'a' }), await assemble({ root: 'a', drift: { emitted: '100%' } })];
  const found = findWeakenings(before, after, (policy, own) => resolveAgeLimit(none, policy, own));
  expect(found).toMatchObject([{ problem: { message: expect.stringContaining('may be empty') } }]);
});
