import { jest } from '@jest/globals';
import fc from 'fast-check';
import { hoursAgo } from '../support/clock.js';
import { sha256 } from '../support/data.js';
import { createFolder } from '../support/repo.js';
import { fromSource } from '../support/source.js';
import {
  CONTENT,
  DATA,
  failedRun,
  input,
  MANIFEST,
  manifest,
  output,
  recordedError,
  RUN,
  upstreamFiles,
  upstreamPolicy,
  warning,
} from '../support/upstream.js';
import { pathsIn, replaced } from './helpers.js';

const SEED = 20260610;
const ODD_VALUES = [undefined, null, true, -1, 1.5, 1e300, '', 'constructor', '../\0', [], [null], {}, { toString: 1 }];

const SAMPLES = {
  'run record': [
    RUN,
    failedRun(recordedError('INPUT_MISSING'), { inputs: [input()], outputs: [output()], warnings: [warning('slow')] }),
  ],
  manifest: [
    MANIFEST,
    manifest(CONTENT, {
      inputs: [{ path: MANIFEST, data_hash: sha256(CONTENT) }],
      time_range: { field: 'at', min_ts: hoursAgo(4), max_ts: hoursAgo(2) },
    }),
  ],
  'dbt file': [
    RUN,
    {
      metadata: {
        dbt_schema_version: 'https://schemas.getdbt.com/dbt/run-results/v6.json',
        generated_at: hoursAgo(1),
        invocation_id: 'i',
      },
      args: { which: 'build' },
      results: [{ unique_id: 'model.shop.fetch', status: 'error' }],
    },
  ],
  'list of events': [
    RUN,
    [
      {
        eventType: 'FAIL',
        eventTime: hoursAgo(1),
        producer: 'p',
        run: {
          runId: 'r',
          facets: { airflow: { taskInstance: { map_index: 0 } }, airflowState: { tasksState: { a: 'skipped' } } },
        },
        inputs: [{ facets: { dataQualityAssertions: { assertions: [{ success: false, severity: 'warn' }] } } }],
        job: { namespace: 'n', name: 'fetch' },
      },
    ],
  ],
  'data package': [
    MANIFEST,
    {
      resources: [
        {
          path: ['a.csv', 'a.csv'],
          format: 'csv',
          encoding: 'utf-8',
          hash: `sha256:${sha256('')}`,
          bytes: 1,
          rows: 9,
          dialect: {
            delimiter: ',',
            quoteChar: '"',
            escapeChar: '\\',
            commentChar: '#',
            headerRows: [1],
            commentRows: [9],
            property: 'p',
          },
          schema: { fields: [{ name: 'id' }] },
        },
      ],
    },
  ],
  'dvc.lock': [
    MANIFEST,
    {
      schema: '2.0',
      stages: {
        a: {
          outs: [
            { path: 'bus', md5: `${'0'.repeat(32)}.dir`, nfiles: 1 },
            { path: 'a.csv', hash: 'md5', md5: '0'.repeat(32), size: 1 },
          ],
        },
        b: {
          deps: [{ path: 'a.csv', hash: 'md5', md5: '1'.repeat(32) }],
          outs: [{ path: '.', files: [{ relpath: 'a.csv', md5: '0'.repeat(32) }] }],
        },
      },
    },
  ],
  'home-grown record': [
    RUN,
    { id: 'u', ended: hoursAgo(1), result: 'success', steps: [{ name: 'fetch', state: 'error' }] },
  ],
  'home-grown manifest': [MANIFEST, { artifacts: [{ path: 'a.csv', sha: sha256(''), rows: 1, size: 1 }] }],
};

const SETTINGS = {
  'expected-stages': ['fetch'],
  'schema-versions': { event_bus: '>=1', run_record: [1] },
  seams: ['bus/**'],
  reconcile: ['files_seen = 1'],
  covers: 'bus/daily',
  fields: {
    run: {
      id: '/id',
      'completed-at': '/ended',
      status: '/result',
      stages: '/steps',
      'stage-name': '/name',
      'stage-status': '/state',
    },
    manifest: { files: '/artifacts', path: '/path', hash: '/sha', count: '/rows', bytes: '/size' },
  },
};

/** Checks many versions of one file in one call, each as an upstream of its own, and gives the kinds found. */
async function checkEach(file, versions) {
  const key = file === RUN ? 'run-records' : 'manifests';
  const names = versions.map((_, index) => `v${index}`);
  const settings = {
    ...upstreamPolicy(SETTINGS).upstreams.ingest,
    ...(file === MANIFEST ? { 'schema-versions': {}, seams: undefined } : { covers: undefined }),
    fields: file === RUN ? { run: SETTINGS.fields.run } : { manifest: SETTINGS.fields.manifest },
  };
  // The first upstream spells the settings out, and the others refer to it, which is far quicker to read.
  const upstream = (name, index) =>
    `  ${name}: {<<: ${index ? '*all' : `&all ${JSON.stringify(settings)}`}, ${key}: ${name}.json}\n`;
  const report = await createFolder()
    .write({ ...upstreamFiles(), 'a.csv': 'id,at\n1,2\n' })
    .write(Object.fromEntries(names.map((name, index) => [`${name}.json`, versions[index]])))
    .policy(`upstreams:\n${names.map(upstream).join('')}`)
    .check({ recordTo: 'own.json' });
  expect(report.guards.find(({ id }) => id === (file === RUN ? 'run-record' : 'manifest')).status).toBe('failed');
  return report.findings.map(({ kind }) => kind);
}

describe.each(Object.entries(SAMPLES))('the reader of a %s', (_, [file, sample]) => {
  test('survives any one value being replaced or removed', async () => {
    const paths = pathsIn(sample);
    const mutants = paths.flatMap((keys) => ODD_VALUES.map((value) => replaced(sample, keys, value)));
    // The policy has a limit on its size.
    for (let start = 0; start < mutants.length; start += 200)
      expect(await checkEach(file, mutants.slice(start, start + 200))).not.toContain('internal/error');
  });

  test('survives any bytes being spliced in', async () => {
    const bytes = Buffer.from(JSON.stringify(sample));
    const splices = fc.tuple(fc.nat(bytes.length), fc.nat(bytes.length), fc.uint8Array({ maxLength: 12 }));
    const versions = fc
      .sample(splices, { seed: SEED, numRuns: 60 })
      .map(([from, length, put]) => Buffer.concat([bytes.subarray(0, from), put, bytes.subarray(from + length)]));
    expect(await checkEach(file, versions)).not.toContain('internal/error');
  });
});

test.each([RUN, MANIFEST])(
  'arbitrary bytes, JSON and checksum lines in place of %s make no reader throw',
  async (file) => {
    const lines = fc.string({ unit: 'binary' }).map((name) => `\\${sha256('')}  ${name}\n`);
    const versions = fc.sample(fc.oneof(fc.uint8Array(), fc.json(), lines), { seed: SEED, numRuns: 150 });
    expect(await checkEach(file, versions)).not.toContain('internal/error');
  },
);

test.each([
  ['a manifest', MANIFEST, (content) => manifest(content)],
  ['a checksum list', 'SHA256SUMS', (content) => `${sha256(content)}  ${DATA}\n`],
  [
    'a data package',
    'datapackage.json',
    (content) => ({ resources: [{ path: DATA, hash: `sha256:${sha256(content)}` }] }),
  ],
])('any one changed byte of a file under %s is caught', async (_, file, describe) => {
  const repo = createFolder().policy({ upstreams: { ingest: { manifests: file } } });
  const records = fc.array(fc.record({ text: fc.string({ unit: 'grapheme' }) }), { minLength: 1 });
  const property = fc.asyncProperty(records, fc.nat(), fc.integer({ min: 1, max: 255 }), async (rows, at, flip) => {
    const content = Buffer.from(rows.map((row) => `${JSON.stringify(row)}\r\n`).join(''));
    expect((await repo.write({ [DATA]: content, [file]: describe(content) }).check()).verdict).toBe('pass');
    content[at % content.length] ^= flip;
    const { findings } = await repo.write({ [DATA]: content }).check();
    expect(findings).toContainEqual(expect.objectContaining({ kind: 'integrity/hash', severity: 'error', file: DATA }));
  });
  await fc.assert(property, { seed: SEED, numRuns: 12 });
});

test('a reader that throws is seen by the checks above', async () => {
  const { nativeRun } = await fromSource('upstreams/tools/native-run.js');
  const read = jest.spyOn(nativeRun, 'read').mockImplementation(() => {
    throw new TypeError('It broke');
  });
  try {
    expect(await checkEach(RUN, [SAMPLES['run record'][1]])).toContain('internal/error');
  } finally {
    read.mockRestore();
  }
});
