import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { jsonl, sha256 } from '../support/data.js';
import { kinds } from '../support/findings.js';
import { createRepo } from '../support/repo.js';

const EVENTS = jsonl([{ at: '2026-06-02T10:00:00.250+02:00' }, { at: '2026-06-01' }]);

function repoWith(files, upstream = {}) {
  return createRepo()
    .write(files)
    .policy({ upstreams: { own: { manifests: 'out/*.manifest.json', strict: true, ...upstream } } });
}

test.each([
  ['a.jsonl', EVENTS, 2],
  ['a.jsonl', '', 0],
  ['a.jsonl.gz', gzipSync(EVENTS), 2],
  ['a [1] é.csv', '\ufeffid,note\r\n1,"two\r\nlines"\r\n', 1],
  ['a.json', '[1, 2, 3]', 3],
  ['a.json', '{"items": [1, 2]}', 1],
  ['a.yml', '- 1\n- 2\n', 2],
  ['a.txt', '# Hosts\na\n', 1],
  ['a.bin', Buffer.from([0, 255, 1]), null],
])('with no flags, %s gets a manifest that passes strict (%#)', async (name, content, count) => {
  const repo = repoWith({ [`out/${name}`]: content });
  expect(await repo.callCli(['manifest', `out/${name}`])).toMatchObject({
    code: 0,
    stdout: `out/${name}.manifest.json\n`,
  });
  expect(repo.readJson(`out/${name}.manifest.json`)).toMatchObject({
    counts: { records_total: count },
    hashes: { data_hash: sha256(content) },
  });
  expect(await repo.check()).toMatchObject({ verdict: 'pass', findings: [] });
  expect(fs.readdirSync(repo.path('out'))).toHaveLength(2);
});

test('flags give the family, the version, the time field and the run', async () => {
  const repo = repoWith({ 'out/a.jsonl': EVENTS }, { 'schema-versions': { events: ['v2'] } });
  await repo.cli('manifest out/a.jsonl --family events --schema-version v2 --time-field at --run-id r7'.split(' '));
  expect(repo.readJson('out/a.jsonl.manifest.json')).toMatchObject({
    artifact_family: 'events',
    schema_version_emitted: 'v2',
    run_id: 'r7',
    time_range: { min_ts: '2026-06-01T00:00:00Z', max_ts: '2026-06-02T08:00:00.250Z' },
  });
  expect((await repo.check()).findings).toEqual([]);
  expect(kinds(await repo.write({ 'out/a.jsonl': EVENTS.replace('06-01', '06-03') }).check())).toContain(
    'integrity/hash',
  );
});

test('--at counts the records that the policy points to', async () => {
  const repo = repoWith({ 'out/a.json': { items: [{}, {}] } }, { records: { at: '/items' } });
  await repo.callCli(['manifest', 'out/a.json', '--at', '/items']);
  expect(repo.readJson('out/a.json.manifest.json').counts.records_total).toBe(2);
  expect((await repo.check()).findings).toEqual([]);
});

test('a file that does not parse gets none, and the others still do', async () => {
  const repo = repoWith({ 'out/a.jsonl': '{"hunter2', 'out/b.jsonl': EVENTS, 'out/b.jsonl.manifest.json': '{}' });
  const result = await repo.callCli(['manifest', 'out/a.jsonl', 'out/b.jsonl', 'out/b.jsonl.manifest.json']);
  expect(result).toMatchObject({ code: 1, stdout: 'out/b.jsonl.manifest.json\n' });
  expect(result.stderr).not.toContain('hunter2');
  expect(fs.readdirSync(repo.path('out'))).toEqual(['a.jsonl', 'b.jsonl', 'b.jsonl.manifest.json']);
});

test.each([
  [['out/gone.csv'], 'out/gone.csv'],
  [['out'], 'out'],
  [['../a.csv'], 'outside the checkout'],
  [['out/a.manifest.json'], 'not their manifests'],
  [['out/a.txt', '--time-field', 'at'], 'no time field'],
  [['out/a.txt', '--schema-version', ''], 'cannot be empty'],
  [['out/a.txt', '--at', 'items'], 'starts with a slash'],
])('manifest %j is bad usage', async (args, message) => {
  const result = await repoWith({ 'out/a.txt': 'a' }).callCli(['manifest', ...args]);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
