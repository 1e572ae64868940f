import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { sha256 } from '../support/data.js';
import { changed, copyOf, folderOf, PAGE, prices, quarantine, scraped, shops } from './scraper.js';

const [A, B, C] = Object.keys(shops(1));
const withBad = (repo, bad = { [B]: PAGE }) => repo.write({ ...shops(9), ...bad });

test('holds the bad files, leaves the good, and records it', async () => {
  const repo = withBad(scraped(), { [B]: PAGE, 'data/new.json': '{"cut' });
  const { verdict, safe, held } = await quarantine(repo, { recordTo: '../record.json' });
  expect([verdict, safe, held, changed(repo)]).toEqual(['stop', true, [B, 'data/new.json'], [A, C]]);
  expect(held.map((file) => copyOf(repo, file))).toEqual([PAGE, '{"cut']);
  const { outputs } = repo.readJson('../record.json');
  expect(outputs.map(({ path, promotion_status }) => [path, promotion_status])).toEqual(
    held.map((file) => [file, 'quarantined']),
  );
});

test.each([
  ['all is well', {}, {}, 'pass'],
  ['a finding only warns', { days: 3 }, { [B]: prices('b', 9, 2) }, 'warn'],
  [
    'a finding is waived',
    { policy: { facets: { data: 'data' }, waivers: [{ subject: 'data', until: '2026-06-20', reason: 'Sale' }] } },
    { [B]: prices('b', 9, 2) },
    'pass',
  ],
])('holds nothing when %s', async (_, history, bad, expected) => {
  const repo = withBad(scraped(history), bad);
  const { verdict, held } = await quarantine(repo);
  expect([verdict, held, changed(repo), fs.existsSync(folderOf(repo))]).toEqual([expected, [], [A, B, C], false]);
});

test('a bad version that is committed already does not block the good files', async () => {
  const repo = withBad(scraped().commit(12, { [B]: PAGE }));
  const { verdict, safe, held } = await quarantine(repo);
  expect([verdict, safe, held, changed(repo)]).toEqual(['stop', true, [], [A, C]]);
});

test('a held file brings no freshness', async () => {
  const { facets, safe } = await quarantine(scraped().write({ [B]: PAGE }), { maxAge: '12h' });
  expect([facets[0].state, safe]).toEqual(['stale', true]);
});

test('a lost stage is not safe', async () => {
  const options = { expectedStages: ['fetch'], declaredStages: ['parse'] };
  expect((await quarantine(withBad(scraped(), {}), options)).safe).toBe(false);
});

test('together holds the whole facet, and no other', async () => {
  const repo = scraped({ policy: { facets: { pair: { paths: [A, B], together: true }, other: C } } });
  expect([(await quarantine(withBad(repo))).held, changed(repo)]).toEqual([[A, B], [C]]);
});

test.each([
  ['most files', 'abcde', 'data', [A, B, C]],
  ['all files', 'abc', 'data', [A, B, C]],
  ['a file that the policy names', 'abc', [A, B], [B]],
])('brings back %s', async (_, sources, paths, gone) => {
  const repo = scraped({ filesOn: (day) => shops(day, sources), policy: { facets: { data: { paths } } } });
  repo.write(shops(9, sources)).git('rm', '--force', ...gone);
  const { verdict, safe, held } = await quarantine(repo);
  expect([verdict, safe, held]).toEqual(['stop', true, gone]);
  expect(changed(repo).filter((file) => gone.includes(file))).toEqual([]);
});

test.each([
  ['a page', { [B]: PAGE }, '36h', 'warn'],
  ['a page', { [B]: PAGE }, '12h', 'stop'],
  ['a new file', { 'data/new.json': PAGE }, '36h', 'stop'],
  ['a deletion', { [B]: null }, '36h', 'warn'],
  ['a deletion', { [B]: null }, '12h', 'stop'],
])('%s (%j), with tolerate %s, is a %s', async (_, bad, tolerate, expected) => {
  const repo = withBad(scraped({ policy: { facets: { data: { paths: ['data', B] } } } }), bad);
  const { verdict, held } = await quarantine(repo, { tolerate });
  expect([verdict, held]).toEqual([expected, Object.keys(bad)]);
});

describe('the command that a finding prints lets the next version through', () => {
  const snapshots = (nameOf) => [
    (day) => ({ [nameOf(String(day).padStart(2, '0'))]: prices('a', day) }),
    (day) => ({ [nameOf(String(day).padStart(2, '0'))]: prices('a', day, 3) }),
  ];
  test.each([
    ['of a file', shops, (day) => ({ ...shops(day), [B]: prices('b', day, 3) })],
    ['of a snapshot', ...snapshots((day) => `data/2026-06-${day}.json`)],
    ['of a snapshot in dated folders', ...snapshots((day) => `data/2026/06/${day}.json`)],
    [
      'without some files',
      (day) => shops(day, 'abcde'),
      (day) => ({ ...shops(day, 'de'), [A]: null, [B]: null, [C]: null }),
    ],
  ])('%s', async (_, filesOn, changedOn) => {
    const repo = scraped({ filesOn }).write(changedOn(9));
    const { findings, held } = await quarantine(repo);
    expect(held).not.toEqual([]);
    repo.commit(3).at(2);
    execFileSync('sh', ['-c', /run: (.*)/.exec(findings[0].remedy)[1]], { cwd: repo.dir, env: repo.env });
    expect((await quarantine(repo.write(changedOn(10)))).held).toEqual([]);
  });
});

describe('manifests', () => {
  const sums = (files) => Object.entries(files).map(([file, text]) => `${sha256(text)}  ${file}\n`);

  test('one beside a file is held with it', async () => {
    const repo = withBad(scraped(), { [B]: PAGE, [`${A}.manifest.json`]: '{}', [`${B}.manifest.json`]: '{}' });
    expect((await quarantine(repo)).held).toEqual([B, `${B}.manifest.json`]);
  });

  test('one that lists several files holds them all', async () => {
    const listed = (files) => ({ ...files, SHA256SUMS: sums(files).slice(0, 2).join('') });
    const policy = { facets: { data: 'data' }, upstreams: { shop: { manifests: 'SHA256SUMS' } } };
    const repo = scraped({ filesOn: (day) => listed(shops(day)), policy }).write(listed({ ...shops(9), [B]: PAGE }));
    const { safe, held } = await quarantine(repo);
    expect([safe, held, (await repo.check()).verdict]).toEqual([true, ['SHA256SUMS', A, B], 'pass']);
  });

  const below = (lines) => lines.join('').replaceAll('data/', '');
  const resources = (files, claims) => Object.entries(files).map(([path, text]) => ({ path, ...claims(text) }));
  // prettier-ignore
  test.each([
    ['SHA256SUMS', (files) => sums(files).slice(0, 2).join(''), [A, B, 'SHA256SUMS']],
    ['data/SHA256SUMS', (files) => below(sums(files).slice(1)), [B, C, 'data/SHA256SUMS']],
    ['data/checksums.txt', (files) => sums(files).slice(1).join(''), [B, C, 'data/checksums.txt']],
    ['a.sha256', (files) => sums(files)[0], [B]],
    ['datapackage.json', (files) => JSON.stringify({ resources: resources(files, (text) => ({ hash: `sha256:${sha256(text)}` })) }), [A, B, C, 'datapackage.json']],
    ['datapackage.json', (files) => JSON.stringify({ version: sha256(files[B]), resources: resources(files, () => ({})) }), [B]],
  ])('%s, which the policy does not name, is held only if it would be false (%#)', async (name, textOf, expected) => {
    const listed = (files) => ({ ...files, [name]: textOf(files) });
    const repo = scraped({ filesOn: (day) => listed(shops(day)) }).write(listed({ ...shops(9), [B]: PAGE }));
    expect(await quarantine(repo)).toMatchObject({ safe: true, held: expected.sort() });
  });

  test.each([
    ['success', true],
    ['error', false],
  ])('with a run whose status is %s, and that names a held one, safe is %s', async (status, expected) => {
    const run = (day, files, state = 'success') => ({
      ...files,
      'b.sha256': sums(files)[1],
      'run.json': JSON.stringify({
        run_record_version: 1,
        run_id: `r${day}`,
        created_at: '2026-06-10T06:00:00Z',
        completed_at: '2026-06-10T06:00:00Z',
        status: state,
        stages: [{ stage: 'fetch', status: state }],
        outputs: [{ path: B, manifest_path: 'b.sha256', data_hash: sha256(files[B]), promotion_status: 'promoted' }],
      }),
    });
    const policy = { facets: { data: 'data' }, upstreams: { shop: { 'run-records': 'run.json' } } };
    const repo = scraped({ filesOn: (day) => run(day, shops(day)), policy });
    const { safe, held, counts } = await quarantine(repo.write(run(9, { ...shops(9), [B]: PAGE }, status)));
    expect([safe, held, counts.kinds['integrity/other-run']]).toEqual([expected, ['b.sha256', B], 1]);
  });

  test('a mismatch outside the facets is not touched, and not safe', async () => {
    const policy = { facets: { data: 'data' }, upstreams: { shop: { manifests: 'SHA256SUMS' } } };
    const filesOn = (day) => ({ ...shops(day), 'other.txt': 'one', SHA256SUMS: sums({ 'other.txt': 'one' })[0] });
    const repo = scraped({ filesOn, policy }).write({ 'other.txt': 'two' });
    expect([(await quarantine(repo)).safe, repo.read('other.txt')]).toEqual([false, 'two']);
  });
});

test.each([
  ['a submodule', (repo, from) => repo.git('submodule', 'add', from.dir, 'inner')],
  ['a second checkout', (repo, from) => repo.git('clone', from.dir, 'inner')],
])('holds a file in %s', async (_, add) => {
  const repo = scraped({ days: 2, policy: { facets: { data: 'inner/data' } } });
  add(repo, scraped());
  const { safe, held } = await quarantine(repo.write({ [`inner/${B}`]: PAGE }));
  expect([safe, held, repo.read(`inner/${B}`)]).toEqual([true, [`inner/${B}`], prices('b', 8)]);
});
