import fs from 'node:fs';
import path from 'node:path';
import { facet } from '../support/findings.js';
import { builtOnce, createFolder, createRepo } from '../support/repo.js';

const withData = builtOnce(() => createRepo().commit(1, { 'data/a.txt': '1' }));

describe('a bad policy is refused with its line and its cause', () => {
  test.each([
    ['facets:\n  data:\n    paths: data\n    maxage: 9d', /^stopline.yml:4: .*Did you mean "max-age"/],
    ['facets:\n  data:\n    path: data', /^stopline.yml:3: .*Did you mean "paths"/],
    ['Facets:\n  data: data', /^stopline.yml:1: .*Did you mean "facets"/],
    ['facets: {data: data}\nnotify: slack', /^stopline.yml:2: .*The choices are title, reason-labels, max-age, /],
    ['facets: {data: data}\nfail-on: never', /^stopline.yml:2: .*an input of the Action/],
    ['facets:\n  data:\n    max-age: 2d', /^stopline.yml:2: .*"paths" is missing/],
    ['facets:\n  data:', /^stopline.yml:2: facets.data: It must be text or a list or a map/],
    ['facets:\n  data: []', /^stopline.yml:2: .*empty list/],
    ['facets:\n  data: " "', /^stopline.yml:2: .*must not be empty/],
    ['facets:\n  data: {paths: data, optional: yes}', /^stopline.yml:2: .*true or false/],
    ['facets:\n  data: [data, "!data/tmp"]', /under exclude/],
    ['facets:\n  data: ../elsewhere', /^stopline.yml:2: .*outside the checkout/],
    ['facets:\n  data: *.csv', /^stopline.yml:2: .*Put quotes around/],
    ['facets:\n  data:\n    paths: data\n    owner: @acme/data', /^stopline.yml:4: .*Put quotes around/],
    ['facets:\n  data: data\n  data: other', /^stopline.yml:3: .*unique/],
    ['facets:\n\tdata: data', /^stopline.yml:2: .*Tabs/],
    ['upstreams:\n  a: {manifests: m.json, records: {baseline: true}}', /^stopline.yml:2: .*Only a facet has baseline/],
    ['- data', /The policy must be a map/],
    ['max-age: 48\nfacets: {data: data}', /^stopline.yml:1: max-age: 48 needs a unit/],
    ['facets:\n  data: {paths: data, warn-age: 3d, max-age: 3d}', /shorter than max-age/],
    ['facets:\n  data: {paths: data, max-age: 3d, schedule: {cron: "0 0 * * *"}}', /not both/],
    ['facets:\n  data:\n    paths: data\n    schedule:\n      cron: 0 18 * *', /^stopline.yml:5: .*five fields/],
    ['facets:\n  data:\n    paths: data\n    schedule:\n      cron: 0 25 * * *', /^stopline.yml:5: .*not a valid cron/],
    ['facets:\n  data:\n    paths: data\n    schedule:\n      cron: 0 0 30 2 *', /^stopline.yml:5: .*not a valid cron/],
    [
      'facets:\n  data:\n    paths: data\n    schedule:\n      cron: 0 0 * * *\n      timezone: Mars/Olympus',
      /^stopline.yml:6: .*not a time zone/,
    ],
    [
      'facets:\n  data:\n    paths: data\n    ignore-lines:\n      - ^a\n      - (b',
      /^stopline.yml:6: .*Invalid regular expression/,
    ],
    ['facets:\n  data:\n    paths: data\n    ignore-lines: (b', /^stopline.yml:4: .*Invalid regular expression/],
    ['facets:\n  data: {paths: data, schedule: {cron: 0 0 * * *, except: [25/12/2026]}}', /not a date/],
    ['facets:\n  data: {paths: data, heartbeat: {upstream: ingest, stage: fetch}}', /upstream named "ingest"/],
    ['facets:\n  data: {paths: data, records: {max-age: 1d}}', /needs a timestamp/],
    ['facets:\n  data: {paths: data, records: {digest: hash}}', /needs an id/],
    ['facets:\n  data: {paths: data, records: {max-shrink: 0.2}}', /percentage/],
    ['facets:\n  data: {paths: data, records: {at: data}}', /JSON pointer/],
    ['facets:\n  data: {paths: data, records: {mincount: 2}}', /Did you mean "min-count"/],
    ['facets: {data: data}\nupstreams:\n  data: {manifests: m.json}', /^stopline.yml:3: .*used twice/],
    ['upstreams:\n  ingest: {optional: true}', /^stopline.yml:2: .*nothing to check/],
    ['upstreams:\n  ingest: {manifests: m.json, expected-stages: [a]}', /has no run-records/],
    ['upstreams:\n  ingest: {ledger: {outcomes: o.jsonl}, covers: data}', /needs manifests/],
    ['upstreams:\n  ingest: {run-records: r.json, reconcile: [a + b]}', /one "="/],
    ['upstreams:\n  ingest: {run-records: r.json, fields: {run: {status: /s}}}', /must be dated/],
    ['upstreams:\n  ingest: {run-records: r.json, fields: {run: {completed-at: /t}}}', /whether the run succeeded/],
    [
      'facets: {data: data}\nwaivers:\n  - {subject: data, until: 2027-01-01}',
      /^stopline.yml:3: .*"reason" is missing/,
    ],
    ['facets: {data: data}\nwaivers:\n  - {subject: data, until: never, reason: x}', /^stopline.yml:3: .*not a date/],
    [
      'facets: {data: data}\nwaivers:\n  - {subject: data, until: 2027-01-01, reason: x, kind: fresh}',
      /Did you mean "freshness"/,
    ],
    ['facets: {data: data}\nwatchdog: {max-failures: 2}', /^stopline.yml:2: .*"workflow" is missing/],
    ['', /nothing to check/],
    ['# Only a comment', /nothing to check/],
  ])('%j', async (policy, cause) => {
    await expect(createFolder().write({ 'data/a.txt': '1' }).policy(policy).check()).rejects.toMatchObject({
      name: 'UsageError',
      message: expect.stringMatching(cause),
    });
  });

  test('a policy past its size limit', async () => {
    const policy = `facets: {data: data}\n${'# filler\n'.repeat(120_000)}`;
    await expect(withData().policy(policy).check()).rejects.toThrow(/larger than the limit of 1 MiB/);
  });

  test('aliases that expand without bound', async () => {
    const levels = Array.from(
      { length: 12 },
      (_, level) => `  f${level + 1}: &a${level + 1} [${Array(8).fill(`*a${level}`)}]`,
    );
    await expect(
      withData()
        .policy(['facets:', '  f0: &a0 [data]', ...levels].join('\n'))
        .check(),
    ).rejects.toThrow(/alias/i);
  });
});

describe('finding the policy', () => {
  test.each(['stopline.yml', 'stopline.yaml', '.github/stopline.yml', '.github/stopline.yaml'])(
    '%s is found',
    async (file) => {
      expect(
        (
          await withData()
            .write({ [file]: 'facets: {data: data}' })
            .check()
        ).passed,
      ).toEqual(['data']);
    },
  );

  test('two of them are refused, unless config chooses', async () => {
    const repo = withData().write({
      'stopline.yml': 'facets: {one: data}',
      '.github/stopline.yml': 'facets: {two: data}',
    });
    await expect(repo.check()).rejects.toThrow(/more than one policy file/);
    expect((await repo.check({ config: '.github/stopline.yml' })).passed).toEqual(['two']);
  });

  test('a config that does not exist is refused, even with facets to check', async () => {
    await expect(withData().check({ config: 'typo.yml', facets: 'data' })).rejects.toThrow(/typo.yml does not exist/);
  });

  test('a config may lie outside the checkout', async () => {
    const repo = withData();
    fs.writeFileSync(path.join(repo.home, 'trial.yml'), 'facets: {data: data}');
    expect((await repo.check({ config: path.join(repo.home, 'trial.yml') })).passed).toEqual(['data']);
  });

  test("in a subfolder, its paths start there and findings start at the repository's root", async () => {
    const repo = createRepo().commit(99, { 'etl/data/a.txt': '1', 'etl/stopline.yml': '\nfacets:\n  data: data' });
    const [found] = (await repo.check({ cwd: repo.path('etl') })).findings;
    expect(found).toMatchObject({ kind: 'freshness/stale', file: 'etl/stopline.yml', line: 3 });
  });
});

describe('a policy as people save it means the same', () => {
  const text = 'max-age: 3d\nfacets:\n  données: data/a.txt\n';
  test.each([
    ['a byte order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16, as PowerShell writes', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['a document marker', `---\n${text}...\n`],
    ['backslashes', text.replace('data/a', 'data\\a')],
    ['a leading dot and a trailing slash', text.replace('data/a.txt', './data/')],
    ['an anchor and a merge key', 'max-age: 3d\nfacets:\n  other: &shared {paths: data}\n  données: {<<: *shared}\n'],
    ['JSON', { 'max-age': '3d', facets: { données: ['data'] } }],
  ])('%s', async (_, policy) => {
    expect(facet(await withData().policy(policy).check(), 'données')).toMatchObject({
      state: 'fresh',
      max_age_hours: 72,
    });
  });
});

test('{today} and {yesterday} are UTC dates', async () => {
  const repo = createRepo().policy({ facets: { today: 'days/{today}.txt', yesterday: 'days/{yesterday}.txt' } });
  const report = await repo.commit(1, { 'days/2026-06-09.txt': '1' }).check({ now: '2026-06-10T23:30:00Z' });
  expect(report.passed).toEqual(['yesterday']);
});
