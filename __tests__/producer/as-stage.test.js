import { pathToFileURL } from 'node:url';
import { corpusRepo, stage as stageGeneration } from '../publication/generations.js';
import { NOW } from '../support/clock.js';
import { kinds } from '../support/findings.js';
import { bundle } from '../support/processes.js';
import { createFolder } from '../support/repo.js';
import { DATA, MANIFEST, RUN, upstreamFiles, upstreamPolicy } from '../support/upstream.js';
import { exiting, finish, RECORD, reporting, runStage, stage, strictRepo } from './kit.js';

const stopline = (...args) => [process.execPath, bundle('cli'), ...args, '--now', NOW];
const run = (repo, file, name, ...rest) => repo.cli(['run', '--record-to', file, '--stage', name, ...rest]);
const fail = (repo, file, name) => repo.callCli(['run', '--record-to', file, '--stage', name, '--', ...exiting(1)]);
const failAs = (repo, word, command) =>
  repo.callCli(['run', '--record-to', RECORD, '--stage', 'work', '--on-failure', word, '--', ...command]);

describe('check, as a stage', () => {
  const consumer = (files) =>
    createFolder()
      .write({ ...upstreamFiles(), ...files })
      .policy(upstreamPolicy());

  test("keeps its errors' classes, and names the upstream's run and manifest", async () => {
    const repo = consumer({ [DATA]: '{}\n' });
    const { code } = await repo.cli(['run', '--stage', 'guard', '--', ...stopline('check')], {
      STOPLINE_RECORD_TO: 'own.json',
    });
    expect(code).toBe(1);
    const { entrypoint, errors, inputs } = repo.readJson('own.json');
    expect(entrypoint).toBe('stopline run');
    expect(errors[0]).toMatchObject({ stage: 'guard', type: 'INTEGRITY_MISMATCH', subtype: 'integrity/hash' });
    expect(inputs).toMatchObject([{ path: RUN, run_id: 'run-7', resolution: 'present' }, { path: MANIFEST }]);
  });

  test('passes with fail-on never, and leaves the record to its one writer', async () => {
    const repo = consumer({ [DATA]: '{}\n' });
    const check = stopline('check', '--fail-on', 'never', '--record-to', 'own.json');
    expect((await run(repo, 'own.json', 'guard', '--', ...check)).code).toBe(0);
    expect(repo.readJson('own.json').warnings[0].type).toBe('integrity/hash');
  });

  test("skips the run under way and the pipeline's last failure, but not another pipeline's", async () => {
    const repo = strictRepo({ 'run-records': 'runs/*.json', 'expected-stages': ['guard'] });
    await fail(repo, 'runs/1.json', 'guard');
    expect((await run(repo, 'runs/2.json', 'guard', '--', ...stopline('check'))).code).toBe(0);
    await fail(repo, 'runs/other.json', 'scrape');
    expect((await run(repo, 'runs/3.json', 'guard', '--', ...stopline('check'))).code).toBe(1);
  });
});

test('publish, as a stage, leaves one record that passes strict, and that a later check leaves alone', async () => {
  const repo = corpusRepo({}, { upstreams: { own: { 'run-records': RECORD, strict: true } } });
  const env = { STOPLINE_RECORD_TO: RECORD };
  const publish = stopline('publish', 'corpus', '--from', stageGeneration(repo, 'g1'));
  expect((await repo.cli(['run', '--stage', 'publish', '--', ...publish], env)).code).toBe(0);
  await finish(repo);
  expect((await repo.callCli(['check'], env)).code).toBe(0);
  expect(repo.readJson(RECORD)).toMatchObject({
    entrypoint: 'stopline run',
    outputs: [{ path: 'public/generations/g1', promotion_status: 'promoted' }],
  });
});

test.each(['own.json', 'runs/next.json'])(
  'with STOPLINE_RECORD_TO=%s, a plain check may come before the first stage',
  async (file) => {
    const repo = createFolder().write(upstreamFiles()).policy(upstreamPolicy());
    const env = { STOPLINE_RECORD_TO: file };
    expect((await repo.callCli(['check'], env)).code).toBe(0);
    expect((await repo.callCli(['run', '--stage', 'work', '--', ...exiting()], env)).code).toBe(0);
    expect(repo.readJson(file).entrypoint).toBe('stopline run');
  },
);

test('a colon in a name, or a file URL, does not make an address', async () => {
  const repo = strictRepo().write({ 'a.csv': 'a\n' });
  const paths = ['day-12:00.csv', pathToFileURL(repo.path('b.csv')).href, pathToFileURL(repo.path('a.csv')).href];
  await stage(repo, 'work', reporting({ outputs: paths.map((path) => ({ path })) }));
  expect(repo.readJson(RECORD).outputs).toMatchObject([
    { promotion_status: 'not_written' },
    { path: 'b.csv', promotion_status: 'not_written' },
    { path: 'a.csv', promotion_status: 'promoted' },
  ]);
});

test('a failure that is classified as INPUT_MISSING is one finding', async () => {
  const repo = strictRepo();
  await failAs(repo, 'INPUT_MISSING', exiting(1));
  await finish(repo);
  expect((await repo.check()).findings).toMatchObject([{ kind: 'input/upstream-error' }]);
});

test('what does not exist is not recorded as present or promoted', async () => {
  const repo = strictRepo({ strict: false }).write({ 'in/a.csv': 'a\n' });
  const inputs = ['in/b.csv', 'in', 'in/*.csv', 'https://example.com/a', 'postgres:orders'].map((path) => ({ path }));
  const { stderr } = await stage(
    repo,
    'work',
    reporting({ inputs, outputs: [{ path: 'out.csv', promotion_status: 'promoted' }] }),
  );
  await finish(repo);
  const record = repo.readJson(RECORD);
  expect(record.inputs.map(({ resolution }) => resolution)).toEqual(['missing', ...Array(4).fill('present')]);
  expect(record.outputs[0].promotion_status).toBe('not_written');
  expect(stderr).toMatch(/in\/b.csv.*out.csv/);
  expect(kinds(await repo.check())).toEqual(['input/missing', 'publish/not-promoted']);
});

test.each([
  ['MODEL_FAILURE', exiting(7), 'MODEL_FAILURE system/model-error'],
  ['system/database', exiting(7), 'STORAGE_UNAVAILABLE system/database'],
  [
    'MODEL_FAILURE',
    reporting({ errors: [{ subtype: 'parse/json', message: 'Bad' }] }, 7),
    'SCHEMA_MISMATCH parse/json',
  ],
  ['MODEL_FAILURE', ['no-such-program'], 'INPUT_MISSING mapper/unclassified'],
  ['TIMEOUT', exiting(), 'Give a class'],
])('--on-failure %s, case %#', async (word, command, said) => {
  const { code, stderr } = await failAs(strictRepo(), word, command);
  expect(code).not.toBe(0);
  expect(stderr).toContain(said);
});

test('a quiet stage in a busy run answers for its own output', async () => {
  const repo = strictRepo({ 'allow-empty': true }).write({ 'busy.jsonl': '{}\n', 'quiet.jsonl': '' });
  const writing = (path) => ({ outputs: [{ path, manifest_path: `${path}.manifest.json` }] });
  await runStage(repo, 'describe', stopline('manifest', 'busy.jsonl', 'quiet.jsonl'));
  await stage(repo, 'busy', reporting({ ...writing('busy.jsonl'), model_id: 'm', prompt_hash: 'ab12' }));
  await stage(
    repo,
    'quiet',
    reporting({ ...writing('quiet.jsonl'), status: 'empty_success', reason_codes: ['no_news'] }),
  );
  await finish(repo);
  const record = repo.readJson(RECORD);
  expect(record).toMatchObject({ status: 'success', stages: [{}, { model_id: 'm', prompt_hash: 'ab12' }, {}] });
  expect(kinds(await repo.check())).toEqual([]);
  record.outputs[0].stage = 'quiet';
  expect(kinds(await repo.write({ [RECORD]: record }).check())).toEqual(['integrity/empty']);
});

test('manifest --input writes a chain that check follows', async () => {
  const repo = createFolder().write({ 'a.jsonl': '{"n":1}\n', 'b.jsonl': '{}\n' });
  repo.policy({ upstreams: { index: { manifests: 'b.jsonl.manifest.json', strict: true } } });
  const derive = (input) => repo.callCli(['manifest', 'b.jsonl', '--input', input]);
  expect((await derive('a.jsonl.manifest.json')).stderr).toContain('does not exist');
  expect((await derive('a.jsonl')).stderr).toContain('is not a native manifest');
  await repo.callCli(['manifest', 'a.jsonl']);
  await derive('a.jsonl.manifest.json');
  expect(kinds(await repo.check())).toEqual([]);
  await repo.write({ 'a.jsonl': '{"n":2}\n' }).callCli(['manifest', 'a.jsonl']);
  expect(kinds(await repo.check())).toEqual(['integrity/chain']);
});
