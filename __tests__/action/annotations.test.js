import { callAction } from '../support/action.js';
import { createRepo } from '../support/repo.js';
import { failedRun, recordedError, RUN, upstreamPolicy } from '../support/upstream.js';
import { withWrongHashes } from './scenes.js';

const WORKFLOW_FILE = '.github/workflows/sync.yml';
const IN_WORKFLOW = { GITHUB_WORKFLOW_REF: `acme/feeds/${WORKFLOW_FILE}@refs/heads/main` };
const WORKFLOW = `jobs:
  index:
    steps:
      - uses: OWNER/stopline@v2
        with:
          facets: other
      - run: ./scrape rates
      - uses: OWNER/stopline@v2
        with:
          facets: |
            rates-old

            rates=data/rates
          expected-stages: fetch, index
          run-records: runs/*.json
          max-age: 48
`;

const places = ({ annotations }) => annotations.map(({ file, line }) => `${file}:${line}`);

describe('an annotation', () => {
  const POLICY = 'facets:\n  rates:\n    paths: rates.txt\n    owner: Treasury\n';

  test('has the class and kind as its title, the line in the policy, the owner and the remedy', async () => {
    const { annotations } = await callAction(createRepo().commit(100, { 'rates.txt': '1' }).policy(POLICY));
    expect(annotations).toEqual([
      {
        level: 'error',
        title: 'INPUT_MISSING freshness/stale',
        file: 'stopline.yml',
        line: '2',
        message: expect.stringMatching(
          /^rates last changed 4d 4h ago.*\nLast good on 2026-06-06 .*\nOwner: Treasury\n.+$/,
        ),
      },
    ]);
  });

  test('is on the line of a mistake in the policy', async () => {
    expect(places(await callAction(createRepo().policy('max-age: 2d\nfacts: {}\n')))).toEqual(['stopline.yml:2']);
  });

  test.each([
    [{ facets: 'rates=data/rates', guards: 'freshness' }, 13],
    [{ facets: 'from-an-expression', guards: 'freshness' }, 6],
    [{ 'expected-stages': 'fetch, index', 'declared-stages': 'fetch' }, 14],
    [{ 'run-records': 'runs/*.json' }, 15],
    [{ 'max-age': '48' }, 16],
    [{ manifests: 'from-the-environment' }, 1],
  ])('for the input %j is on line %i of the workflow', async (inputs, line) => {
    const repo = createRepo().commit(1, { [WORKFLOW_FILE]: WORKFLOW.replaceAll('\n', '\r\n') });
    expect(places(await callAction(repo, inputs, { env: IN_WORKFLOW }))).toEqual([`${WORKFLOW_FILE}:${line}`]);
  });

  test('has no place when there is neither a policy nor a workflow', async () => {
    const { annotations } = await callAction(createRepo(), { facets: 'rates', guards: 'freshness' });
    expect(annotations.map(({ file }) => file)).toEqual([undefined]);
  });

  test('starts at the workspace, not at working-directory', async () => {
    const repo = createRepo().commit(100, { 'etl/rates.txt': '1', 'etl/stopline.yml': POLICY });
    expect(places(await callAction(repo, { 'working-directory': 'etl' }))).toEqual(['etl/stopline.yml:2']);
  });

  test.each([
    ['its own workflow', 'repo/'],
    ["another repository's data", ''],
  ])('starts at the repository for a checkout in a subfolder, with %s', async (_, prefix) => {
    const repo = createRepo().commit(100, { 'rates.txt': '1', 'stopline.yml': POLICY });
    repo.write({ [`../${prefix}${WORKFLOW_FILE}`]: WORKFLOW });
    const env = { ...IN_WORKFLOW, GITHUB_WORKSPACE: repo.home };
    const result = await callAction(
      repo,
      { 'working-directory': 'repo', facets: 'other', guards: 'freshness' },
      { env },
    );
    expect(places(result)).toEqual(['stopline.yml:2', `${WORKFLOW_FILE}:6`]);
  });

  test('keeps its remedy within the 4,096 characters that GitHub shows', async () => {
    const error = recordedError('MODEL_FAILURE', {
      message: 'long '.repeat(2000),
      remediation_hint: 'Ask '.repeat(2000),
    });
    const repo = createRepo().policy(upstreamPolicy({ manifests: undefined }));
    const [{ message }] = (await callAction(repo.write({ [RUN]: failedRun(error) }))).annotations;
    expect(message.length).toBeLessThanOrEqual(4096);
    expect(message).toContain('Ask Ask');
  });
});

describe('the ten errors that a step can show', () => {
  test('ten findings each get their own', async () => {
    const { annotations } = await callAction(withWrongHashes([10]));
    expect(new Set(annotations.map(({ message }) => message)).size).toBe(10);
    expect(JSON.stringify(annotations)).not.toContain('left out');
  });

  test('beyond that, repeats are grouped and counted', async () => {
    const { annotations } = await callAction(withWrongHashes([8, 3]));
    expect(annotations.map(({ message }) => message.split('\n').slice(2))).toEqual([
      ['7 more like this in sums0.'],
      ['2 more like this in sums1.', '9 more errors left out of the annotations: see the job summary.'],
    ]);
  });

  test('every class comes before any is repeated', async () => {
    const repo = withWrongHashes(Array(12).fill(1), {
      lost: { manifests: 'lost/*' },
      torn: { manifests: 'torn.json' },
    });
    const { annotations } = await callAction(repo.write({ 'torn.json': '{' }));
    const classes = annotations.map(({ title }) => title.split(' ')[0]);
    expect(classes).toHaveLength(10);
    expect(classes.slice(0, 3).sort()).toEqual(['INPUT_MISSING', 'INTEGRITY_MISMATCH', 'SCHEMA_MISMATCH']);
    expect(annotations.at(-1).message).toContain('4 more errors left out');
  });

  test('warnings have ten of their own', async () => {
    const optional = Array.from({ length: 11 }, (_, index) => [`u${index}`, { 'run-records': 'none', optional: true }]);
    const { annotations } = await callAction(withWrongHashes([10], Object.fromEntries(optional)));
    expect(annotations.map(({ level }) => level)).toEqual([...Array(10).fill('error'), ...Array(10).fill('warning')]);
  });
});
