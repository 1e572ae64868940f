import fc from 'fast-check';
import contracts from '../../src/schemas/contracts.generated.cjs';
import { BARE_ENVIRONMENT } from '../../src/commands/origin.js';
import { CLASSES } from '../../src/findings/classes.js';
import * as recording from '../../src/commands/run/recording.js';

import { NOW } from '../support/clock.js';
import { finding, kinds } from '../support/findings.js';
import { bundle } from '../support/processes.js';
import { finish, node, RECORD, reporting, runStage, stage, strictRepo } from './kit.js';

const OUTPUT = { path: 'out/a.jsonl', manifest_path: 'out/a.jsonl.manifest.json' };
const DESCRIBE = [process.execPath, bundle('cli'), 'manifest', '--now', NOW, OUTPUT.path];

const runningWith =
  (start) =>
  async (repo, ...commands) => {
    const results = [];
    for (const [index, command] of commands.entries()) results.push(await start(repo, `s${index + 1}`, command));
    await finish(repo);
    return { ...results.at(-1), record: repo.readJson(RECORD), report: await repo.check() };
  };
const runOf = runningWith(stage);
const printingRunOf = runningWith(runStage);

describe('a stage report', () => {
  test('adds its counters, artifacts, reasons and warnings to a record that passes strict', async () => {
    const { record, report } = await runOf(
      strictRepo().write({ 'raw.csv': 'id\n1\n' }),
      reporting({ counters: { records_processed: 8, records_skipped: 2, pages: 1 }, reason_codes: ['withdrawn'] }),
      reporting({
        counters: { records_seen: 8, pages: 2 },
        inputs: [{ path: 'raw.csv', artifact_family: 'raw', schema_version: 2 }],
        warnings: [{ type: 'slow' }],
      }),
    );
    expect(record).toMatchObject({
      counters: { records_seen: 18, records_processed: 16, records_skipped: 2, pages: 3, warnings_count: 1 },
      reason_codes: ['withdrawn'],
      schema_versions: { read: { raw: [2] } },
    });
    expect(kinds(report)).toEqual([]);
  });

  test.each(Object.values(CLASSES))(
    'with an error of class %s fails a command that exits with 0, in that class alone',
    async (type) => {
      const { code, report } = await runOf(strictRepo(), reporting({ errors: [{ type, message: 'It broke' }] }));
      expect(code).toBe(1);
      expect(report.findings.filter(({ kind }) => !kind.startsWith('input/missing'))).toMatchObject([{ class: type }]);
    },
  );

  test.each([
    ['success', 3, 3],
    ['error', 0, 1],
  ])('that says %s, with exit code %d, is a failure', async (status, exit, code) => {
    expect(await runOf(strictRepo(), reporting({ status }, exit))).toMatchObject({ code, record: { status: 'error' } });
  });

  test.each([
    '',
    '{"errors": [hunter2',
    '["hunter2"]',
    '{"eror": []}',
    '{"status": "hunter2"}',
    '{"counters": {"n": "hunter2"}}',
  ])('that reads %j fails its stage, and is not quoted', async (text) => {
    const { code, stderr, record } = await runOf(strictRepo(), reporting(text));
    expect([code, record.errors[0].type]).toEqual([1, 'SCHEMA_MISMATCH']);
    expect(stderr).toContain('STOPLINE_STAGE_REPORT');
    expect(stderr + JSON.stringify(record)).not.toContain('hunter2');
  });

  test.each([
    [{ 'allow-partial': true }, 'warn'],
    [{}, 'stop'],
  ])('that says partial_success, under %j, gives %s', async (upstream, verdict) => {
    const { report } = await runOf(
      strictRepo(upstream),
      reporting({ status: 'partial_success', reason_codes: ['quota'] }),
    );
    expect(report).toMatchObject({ verdict, findings: [{ kind: 'input/partial' }] });
  });

  test.each([
    ['{"id": 1}\n', {}, []],
    ['', { status: 'empty_success', reason_codes: ['holiday'] }, []],
    ['', {}, ['integrity/empty']],
  ])('whose output holds %j and names its manifest, with %j, gives %j', async (data, said, expected) => {
    const repo = strictRepo({ 'allow-empty': true }).write({ [OUTPUT.path]: data });
    const { record, report } = await printingRunOf(repo, DESCRIBE, reporting({ ...said, outputs: [OUTPUT] }));
    expect(repo.readJson(OUTPUT.manifest_path).run_id).toBe(record.run_id);
    expect(kinds(report)).toEqual(expected);
  });

  test('that is valid always makes a record that meets the full contract', () => {
    const some = (shape, requiredKeys = []) => fc.record(shape, { requiredKeys });
    const list = (item) => fc.array(item, { maxLength: 2 });
    const text = fc.constantFrom('', ' ', 'a', 'constructor', 'input/gone');
    const maybe = fc.option(text);
    const artifacts = list(
      some({ path: maybe, name: maybe, artifact_family: maybe, schema_version: maybe, data_hash: maybe }, ['path']),
    );
    const error = {
      type: fc.constantFrom(...Object.values(CLASSES)),
      subtype: text,
      message: text,
      remediation_hint: text,
    };
    const reports = some({
      counters: fc.dictionary(
        fc.constantFrom('records_seen', 'files_skipped', 'constructor'),
        fc.constantFrom(-1, 0, 0.5, 3),
      ),
      inputs: artifacts,
      outputs: artifacts,
      reason_codes: list(text),
      warnings: list(some({ type: text, message: text }, ['type'])),
      errors: list(some({ ...error, evidence: list(some({ kind: text, path: maybe })) }, ['message'])),
    });
    const fresh = recording.newRecording('r1', NOW, { project: 'feeds', environment: BARE_ENVIRONMENT });
    const property = fc.property(
      reports.filter((report) => contracts.stageReport(report)),
      (report) => {
        const record = JSON.parse(
          JSON.stringify(recording.finish(recording.endStage(fresh, 'fetch', NOW, report), NOW)),
        );
        for (const validate of [contracts.runRecord, contracts.strictRunRecord])
          expect(validate(record) || validate.errors).toBe(true);
      },
    );
    fc.assert(property, { seed: 6, numRuns: 500 });
  });
});

describe("the library's stage()", () => {
  // What a script throws would be printed among the tests' results.
  const script = (code) => runOf(strictRepo(), node(`process.on('uncaughtException', () => process.exit(1)); ${code}`));

  test('hands over its report, and returns what the work returns', async () => {
    const { stdout, record } = await printingRunOf(
      strictRepo(),
      node('console.log(await stopline.stage((report) => (report.counters.pages = 4)))'),
    );
    expect([stdout.trim(), record.counters.pages, record.status]).toEqual(['4', 4, 'success']);
  });

  test('records a domain error in its class, and throws it on', async () => {
    const { code, report } = await script(
      `await stopline.stage(() => { throw stopline.domainError('system', 'vendor', 'It is down'); })`,
    );
    expect(code).toBe(1);
    expect(kinds(report)).toEqual(['system/vendor']);
    expect(finding(report, 'system/vendor').class).toBe('STORAGE_UNAVAILABLE');
  });

  test.each(['new TypeError("hunter2")', '"hunter2"', 'null'])(
    'records a thrown %s as unclassified, without its words',
    async (thrown) => {
      const { record, report } = await script(`await stopline.stage(() => { throw ${thrown}; })`);
      expect(kinds(report)).toEqual(['mapper/unclassified']);
      expect(JSON.stringify(record)).not.toContain('hunter2');
    },
  );

  test('adds a second call to the first', async () => {
    const { record } = await script(`
      await stopline.stage((report) => Object.assign(report, { status: 'partial_success', counters: { pages: 1 } }));
      await stopline.stage((report) => Object.assign(report, { status: 'success', counters: { pages: 2 } }));`);
    expect(record).toMatchObject({ status: 'partial_success', counters: { pages: 3 } });
  });

  test.each([
    ['exits with 0 after reporting an error', `report.errors.push({ message: 'It broke' }); process.exit(0)`],
    ['misspells its status', `report.status = 'failed'`],
  ])('fails work that %s', async (_, work) => {
    expect(await script(`await stopline.stage((report) => { ${work} })`)).toMatchObject({
      code: 1,
      record: { status: 'error' },
    });
  });
});
