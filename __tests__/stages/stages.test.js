import { pathToFileURL } from 'node:url';
import { assertStages } from '../../src/library/index.js';
import { finding, kinds } from '../support/findings.js';
import { bundle, run } from '../support/processes.js';
import { createFolder } from '../support/repo.js';
import { RUN, runRecord, stage } from '../support/upstream.js';

const EXPECTED = ['emit', 'derive'];
const errors = ({ findings }) =>
  findings.filter(({ severity }) => severity === 'error').map(({ subject, kind }) => `${subject} ${kind}`);

describe('against a declared table', () => {
  const check = (file, content, declared = {}) =>
    createFolder()
      .policy({ stages: { expected: EXPECTED, declared: { file, ...declared } } })
      .write({ [file]: content })
      .check();

  test.each([
    ['a list of names', 'p.json', ['emit', 'derive', 'extra'], {}],
    ['a list of objects', 'p.yml', 'stages:\n  - name: emit\n  - name: derive', { at: '/stages' }],
    [
      "a workflow's step ids",
      'w.yml',
      'jobs:\n  sync:\n    steps: [{uses: checkout}, {id: emit}, {id: derive}]',
      { at: '/jobs/sync/steps', name: 'id' },
    ],
    ['a map, such as npm scripts', 'package.json', { scripts: { emit: 'a', derive: 'b' } }, { at: '/scripts' }],
  ])('%s passes when it has every expected stage', async (_, file, content, declared) => {
    const report = await check(file, content, declared);
    expect(report).toMatchObject({
      verdict: 'pass',
      stages: EXPECTED.map((name) => ({ name, state: 'declared', ok: true })),
    });
    expect(report.guards[0]).toEqual({ id: 'stages', status: 'passed', checked: 2 });
  });

  test("a stage that is removed from the table stops the line, on that stage's line in the policy", async () => {
    const policy = 'stages:\n  declared: {file: p.json}\n  expected:\n    - derive\n    - emit\n';
    const report = await createFolder()
      .policy(policy)
      .write({ 'p.json': ['derive'] })
      .check();
    expect(report.findings).toMatchObject([
      { class: 'INPUT_MISSING', kind: 'stage/missing', subject: 'emit', file: 'stopline.yml', line: 5 },
    ]);
  });

  test('an empty table misses them all', async () => {
    expect(errors(await check('p.json', []))).toEqual(['emit stage/missing', 'derive stage/missing']);
  });

  test.each([
    ['does not parse', 'p.json', '["emit", ', 'parse/json'],
    ['is not YAML', 'p.yml', 'a: [', 'parse/yaml'],
    ['has nothing at the pointer', 'p.json', { steps: EXPECTED }, 'structure/stage-table'],
  ])('a table that %s stops the line', async (_, file, content, kind) => {
    const report = await check(file, content, { at: '/stages' });
    expect(finding(report, kind)).toMatchObject({ severity: 'error', class: 'SCHEMA_MISMATCH', file });
  });

  test('a table that does not exist stops the line', async () => {
    expect(
      kinds(
        await createFolder()
          .policy({ stages: { expected: EXPECTED, declared: { file: 'gone.yml' } } })
          .check(),
      ),
    ).toEqual(['input/missing']);
  });

  test("the settings replace the policy's expectation and its table", async () => {
    const repo = createFolder().policy({ stages: { expected: ['old'], declared: { file: 'gone.yml' } } });
    expect(errors(await repo.check({ expectedStages: EXPECTED, declaredStages: ['derive'] }))).toEqual([
      'emit stage/missing',
    ]);
  });
});

describe('against results', () => {
  const check = (results, maySkip = []) =>
    createFolder()
      .policy({ stages: { expected: EXPECTED, 'may-skip': maySkip } })
      .check({ stageResults: { derive: { result: 'success' }, ...results } });

  test.each([
    [{ result: 'success' }, []],
    [{ outcome: 'success', conclusion: 'success' }, []],
    [undefined, ['emit stage/missing']],
    [{ result: 'failure' }, ['emit stage/failed']],
    [{ outcome: 'failure', conclusion: 'success' }, ['emit stage/failed']],
    [{ result: 'cancelled' }, ['emit stage/unfinished']],
    [{ outcome: null }, ['emit stage/unfinished']],
    [{ result: 'skipped' }, ['emit stage/skipped']],
  ])('%j gives %j', async (emit, expected) => {
    const report = await check({ emit });
    expect(errors(report)).toEqual(expected);
    expect(report.findings).toHaveLength(expected.length);
  });

  test('a missing one comes with the reminder that only steps with an id are there', async () => {
    expect(finding(await check({}), 'stage/missing').message).toMatch(/steps that have an id/);
  });

  test.each([
    [{ emit: { result: 'cancelled' } }, 'The stage emit was cancelled'],
    [{ emit: {} }, 'The stage emit has not ended'],
    [{ emit: { result: 'skipped' } }, 'The stage emit was skipped'],
    [
      { emit: { result: 'skipped' }, lint: { result: 'failure' } },
      'The stage emit was skipped, in a run where lint failed',
    ],
  ])('%j reads as "%s"', async (results, message) => {
    expect((await check(results)).findings[0]).toMatchObject({ message, details: { stage: 'emit' } });
  });

  test('may-skip excuses a skip, and nothing else', async () => {
    expect((await check({ emit: { result: 'skipped' } }, ['emit'])).verdict).toBe('pass');
    expect(errors(await check({ emit: { result: 'cancelled' } }, ['emit']))).toEqual(['emit stage/unfinished']);
    expect(errors(await check({}, ['emit']))).toEqual(['emit stage/missing']);
  });

  test.each(['failure', 'cancelled'])('may-skip excuses nothing after the %s of any stage', async (result) => {
    expect(errors(await check({ emit: { result: 'skipped' }, lint: { result } }, ['emit']))).toEqual([
      'emit stage/skipped',
    ]);
  });

  test('a stage that is not expected warns if it failed, and is otherwise allowed', async () => {
    const report = await check({
      emit: { result: 'success' },
      lint: { result: 'failure' },
      docs: { result: 'skipped' },
    });
    expect(report).toMatchObject({ verdict: 'warn', findings: [{ subject: 'lint', kind: 'stage/warned' }] });
  });

  test('with a table as well, a stage must be in both', async () => {
    const stageResults = { emit: { result: 'success' }, derive: { result: 'failure' } };
    const report = await createFolder().check({ expectedStages: EXPECTED, declaredStages: ['derive'], stageResults });
    expect(errors(report)).toEqual(['emit stage/missing', 'derive stage/failed']);
  });

  test("an upstream's run does not stand in for results that are given", async () => {
    const options = { expectedStages: EXPECTED, runRecords: 'runs', guards: ['stages'] };
    expect(errors(await createFolder().check({ ...options, stageResults: { emit: { result: 'success' } } }))).toEqual([
      'derive stage/missing',
    ]);
    expect(errors(await createFolder().check({ ...options, declaredStages: ['emit'] }))).toEqual([
      'derive stage/missing',
    ]);
  });
});

describe("against an upstream's run", () => {
  const check = (names, options) =>
    createFolder()
      .write({ [RUN]: runRecord({ stages: names.map((name) => stage(name)), outputs: [] }) })
      .check({ runRecords: RUN, expectedStages: EXPECTED, ...options });

  test('a lost stage is reported once, by the run-record guard', async () => {
    expect((await check(['derive'])).findings).toMatchObject([
      { guard: 'run-record', subject: 'upstream', kind: 'stage/missing' },
    ]);
  });

  test('with that guard switched off, this one reports it', async () => {
    expect(errors(await check(['derive'], { guards: ['stages'] }))).toEqual(['emit stage/missing']);
    expect((await check(EXPECTED, { guards: ['stages'] })).verdict).toBe('pass');
    expect(errors(await check(EXPECTED, { guards: ['stages'], runRecords: `${RUN},gone.json` }))).toEqual([
      'upstream input/no-run',
    ]);
  });
});

test.each([
  ['an empty list', { stages: { expected: [], declared: { file: 'p.json' } } }, {}, /empty list/],
  ['"all"', { stages: { expected: 'all', declared: { file: 'p.json' } } }, {}, /must be a list/],
  [
    'a table inside the policy file',
    { stages: { expected: EXPECTED, declared: { file: './stopline.yml' } } },
    {},
    /cannot be in the policy/,
  ],
  ['nothing to compare it with', { stages: { expected: EXPECTED } }, {}, /nothing to be compared with/],
  [
    "only another upstream's runs",
    { stages: { expected: EXPECTED }, upstreams: { other: { 'run-records': 'runs' } } },
    {},
    /nothing to be compared with/,
  ],
  ['a table and no expectation', { stages: { declared: { file: 'p.json' } } }, {}, /stages.expected/],
  ['results and no expectation', {}, { stageResults: {} }, /expected-stages/],
])('an expectation with %s is refused', async (_, policy, options, cause) => {
  await expect(createFolder().policy(policy).check(options)).rejects.toThrow(cause);
});

describe('assertStages', () => {
  test.each([
    [['emit', 'derive', 'extra']],
    [[{ name: 'emit' }, { name: 'derive' }]],
    [{ emit() {}, derive() {} }],
    [new Set(EXPECTED)],
    [new Map(EXPECTED.map((name) => [name, 1]))],
  ])('takes the table %p', (table) => {
    expect(() => assertStages(EXPECTED, table)).not.toThrow();
    expect(() => assertStages(['index', ...EXPECTED], table)).toThrow(
      expect.objectContaining({ name: 'StoplineError', kind: 'stage/missing', class: 'INPUT_MISSING' }),
    );
  });

  test('refuses an expectation that proves nothing', () => {
    expect(() => assertStages([], EXPECTED)).toThrow(/at least one/);
    expect(() => assertStages(EXPECTED, EXPECTED)).toThrow(/one list twice/);
  });

  test('a pipeline that lost a stage runs none of the surviving ones', async () => {
    const pipeline = (names) => `
      import { assertStages } from '${pathToFileURL(bundle('library'))}';
      const table = ${JSON.stringify(names)}.map((name) => ({ name, run: () => console.log(name) }));
      assertStages(['fetch', 'emit', 'derive'], table);
      for (const stage of table) stage.run();`;
    const start = (names) => run(process.execPath, ['--input-type=module', '--eval', pipeline(names)]);
    expect(await start(['fetch', 'emit', 'derive'])).toMatchObject({ code: 0, stdout: 'fetch\nemit\nderive\n' });
    expect(await start(['fetch', 'derive'])).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('stage emit is not declared'),
    });
  });
});
