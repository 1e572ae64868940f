import fs from 'node:fs';
import { sha256 } from '../support/data.js';
import { finding, kinds } from '../support/findings.js';
import { unixTest } from '../support/platform.js';
import { chunks, corpusRepo, publish, rejected, setting, stage } from './generations.js';

const MANIFEST = 'staging/g1/generation.json';
const [INTEGRITY, SCHEMA, PUBLISH] = ['INTEGRITY_MISMATCH', 'SCHEMA_MISMATCH', 'PUBLISH_FAILURE'];
const listing = (index, fields) => ({ edit: ({ files }) => Object.assign(files[index], fields) });
const REFERENCES = { references: [{ from: 'chunks.jsonl#document_id', to: 'documents.jsonl#id' }] };
const EMBEDDING = { model: 'small', revision: 'r1', dimensions: 8 };
const ONE_FAILED = setting({ failed: 1, input: 7 }, 'counts');

function withLedger(words, counts, outputs) {
  return {
    files: { 'outcomes.jsonl': words.map((outcome, id) => ({ id, outcome, reason: 'why', outputs })) },
    edit(manifest) {
      manifest.files[2].role = 'ledger';
      Object.assign(manifest.counts, counts);
    },
  };
}
const SIX = ['NORMALIZED', 'NORMALIZED', 'NORMALIZED', 'DUPLICATE', 'DUPLICATE', 'NOT_RELEVANT'];
const pointingAt = (id) => ({ files: { 'chunks.jsonl': [{ document_id: 'd1' }, { document_id: id }] } });

async function reject(rules, staging, damage = {}) {
  const repo = corpusRepo(rules).write({ 'public/README': '' });
  const from = stage(repo, 'g1', staging);
  return rejected(repo.write(damage), from);
}

// prettier-ignore
test.each([
  ['an input above the sum', {}, setting({ input: 7 }, 'counts'), 'closure/counts', INTEGRITY],
  ['an input below the sum', {}, setting({ input: 5 }, 'counts'), 'closure/counts', INTEGRITY],
  ['more emitted than the outputs hold', {}, setting({ emitted: 11 }, 'counts'), 'closure/counts', INTEGRITY],
  ['fewer emitted than the outputs hold', {}, listing(1, { role: 'output' }), 'closure/counts', INTEGRITY],
  ['a failed item, by default', {}, ONE_FAILED, 'closure/too-many-failed', INTEGRITY],
  ['a ledger with fewer items', {}, withLedger(SIX.slice(1)), 'closure/counts', INTEGRITY],
  ['a ledger with an error that is not declared', {}, withLedger(SIX.with(0, 'ERROR')), 'closure/counts', INTEGRITY],
  ['fewer records than the outputs of its ledger', {}, withLedger(SIX, {}, 4), 'closure/counts', INTEGRITY],
  ['no records for the items of its ledger', {}, { ...withLedger(SIX), files: { ...withLedger(SIX).files, 'chunks.jsonl': [] }, edit: ({ files }) => (files.at(-1).role = 'ledger') }, 'closure/counts', INTEGRITY],
  ['a count left out', {}, setting({ failed: undefined }, 'counts'), 'field/missing', SCHEMA],
  ['a negative count', {}, setting({ failed: -1, input: 5 }, 'counts'), 'code/not-allowed', SCHEMA],
  ['no source_digest', {}, setting({ source_digest: undefined }, 'identity'), 'field/identity', SCHEMA],
  ['a blank normalized_digest', {}, setting({ normalized_digest: ' ' }, 'identity'), 'field/identity', SCHEMA],
  ['a null config_fingerprint', {}, setting({ config_fingerprint: null }, 'identity'), 'field/identity', SCHEMA],
  ['no schema_version', {}, setting({ schema_version: undefined }, 'identity'), 'field/identity', SCHEMA],
  ['no cache_namespace where it is required', { require: ['cache_namespace'] }, {}, 'field/identity', SCHEMA],
  ['half of an embedding', { require: ['embedding'] }, setting({ embedding: { model: 'm' } }, 'identity'), 'field/identity', SCHEMA],
  ['an id that climbs', {}, setting({ generation_id: '../g1' }), 'code/not-allowed', SCHEMA],
  ['a hidden id', {}, setting({ generation_id: '.g1' }), 'code/not-allowed', SCHEMA],
  ['another version', {}, setting({ generation_version: 2 }), 'code/not-allowed', SCHEMA],
  ['a date that is none', {}, setting({ created_at: 'today' }), 'type/timestamp', SCHEMA],
  ['a date in the future', {}, setting({ created_at: '2026-06-10T12:15:01Z' }), 'integrity/future-date', INTEGRITY],
  ["another generation's file", {}, listing(1, { generation_id: 'g0' }), 'publish/mixed', PUBLISH],
  ['a file listed twice', {}, { edit: ({ files }) => files.push(files[1]) }, 'publish/mixed', PUBLISH],
  ['itself among its files', {}, { edit: ({ files }) => files.push({ ...files[1], path: 'generation.json' }) }, 'publish/mixed', PUBLISH],
  ['a path that climbs', {}, { edit: ({ files }) => files.push({ ...files[1], path: '../x' }) }, 'structure/outside-checkout', SCHEMA],
])('a generation with %s is rejected at its generation.json', async (_, rules, staging, kind, errorClass) => {
  expect((await reject(rules, staging)).findings).toMatchObject([{ kind, class: errorClass, file: MANIFEST }]);
});

// prettier-ignore
test.each([
  ['a wrong hash', {}, listing(0, { sha256: '0'.repeat(64) }), 'integrity/hash', 1],
  ['a wrong number of records', {}, listing(0, { records: 9 }), 'integrity/count', 1],
  ['a broken record rule', { files: { '*.jsonl': { id: 'id' } } }, { files: { 'chunks.jsonl': [...chunks(), ...chunks(1)] } }, 'integrity/duplicate-id', 11],
  ['a dangling reference', REFERENCES, pointingAt('d2'), 'integrity/reference', 2],
  ['a dangling reference in a list', REFERENCES, pointingAt(['d1', 'd2']), 'integrity/reference', 2],
])('a file with %s is rejected at its line', async (_, rules, staging, kind, line) => {
  const file = 'staging/g1/chunks.jsonl';
  expect((await reject(rules, staging)).findings).toMatchObject([{ kind, class: INTEGRITY, file, line }]);
});

// prettier-ignore
test.each([
  ['as many failures as max-failed', { 'max-failed': 1 }, ONE_FAILED],
  ['a ledger that agrees', { 'max-failed': 2 }, withLedger([...SIX, 'ERROR', 'UNSUPPORTED'], { input: 8, failed: 2 })],
  ['only the identity that require names', { require: ['embedding'] }, setting({ identity: { embedding: EMBEDDING } })],
  ['a date just within the tolerance', {}, setting({ created_at: '2026-06-10T12:15:00Z' })],
  ['a file that names its own generation and count', {}, listing(0, { generation_id: 'g1', records: 10 })],
  ['a path with a dot before it', REFERENCES, listing(0, { path: './chunks.jsonl', generation_id: null })],
  ['a prefixed hash in capitals', {}, { edit: ({ files: [file] }) => (file.sha256 = `sha256:${file.sha256.toUpperCase()}`) }],
  ['a binary file in a folder', {}, { files: { 'index/vectors.bin': Buffer.from([0, 255]) } }],
  ['references in a list', REFERENCES, pointingAt(['d1'])],
  ['no records', {}, { files: { 'chunks.jsonl': [] } }],
])('a generation with %s is promoted', async (_, rules, staging) => {
  expect(await publish(corpusRepo(rules), 'g1', staging)).toMatchObject({
    findings: [],
    publications: [{ state: 'promoted' }],
  });
});

test.each([
  ['a listed file that is absent', { 'staging/g1/chunks.jsonl': null }, 'publish/missing-file', PUBLISH],
  ['a file that is not listed', { 'staging/g1/old/.chunks.jsonl': '' }, 'publish/mixed', PUBLISH],
  ['no generation.json', { [MANIFEST]: null }, 'input/missing', 'INPUT_MISSING'],
  ['half of a generation.json', { [MANIFEST]: '{"generation_id": ' }, 'parse/json', SCHEMA],
  ['no folder at all', { 'staging/g1': null }, 'input/missing', 'INPUT_MISSING'],
])('staging with %s is rejected', async (_, damage, kind, errorClass) => {
  expect((await reject({}, {}, damage)).findings).toMatchObject([{ kind, class: errorClass }]);
});

test.each([
  ['rules', { files: { 'vectors.jsonl': { id: 'id' } } }],
  ['a reference', { references: [{ from: 'vectors.jsonl#id', to: 'chunks.jsonl#id' }] }],
])('%s for a file that the generation lacks cannot pass', async (_, rules) => {
  expect((await reject(rules)).findings).toMatchObject([{ kind: 'publish/missing-file', file: 'stopline.yml' }]);
});

test('rules for a file whose records cannot be read cannot pass', async () => {
  const report = await reject({ files: { 'a.bin': { 'min-count': 1 } } }, { files: { 'a.bin': 'x\0' } });
  expect(kinds(report)).toEqual(['unsupported/format']);
});

test('an output that does not parse is rejected, though its hash is right', async () => {
  expect(kinds(await reject({}, { files: { 'chunks.json': '[{' } }))).toEqual(['parse/json']);
});

test("a generation's ledger is held to the rules of ledgers", async () => {
  const staging = withLedger(SIX);
  staging.files['outcomes.jsonl'][1].id = 0;
  expect(kinds(await reject({}, staging))).toEqual(['closure/doubled']);
});

test('an output that cannot be counted is taken at its word, with a warning', async () => {
  const report = await publish(corpusRepo(), 'g1', {
    files: { 'chunks.arrow': 'ARROW1\0\0' },
    edit({ files, counts }) {
      files[2].records = 5;
      counts.emitted += 5;
    },
  });
  expect(report).toMatchObject({ verdict: 'warn', findings: [{ kind: 'input/unchecked' }] });
});

test.each([
  ['lines that nothing declares', 'chunks.md', '# Notes\nOne\n', undefined, 0, 'pass'],
  ['lines that are declared as they are', 'chunks.txt', 'a\nb\n', 2, 2, 'pass'],
  ['lines that are declared as something else', 'chunks.txt', 'a\nb\n', 7, 7, 'warn'],
  ['declared lines that emitted leaves out', 'chunks.txt', 'a\nb\n', 2, 0, 'stop'],
  ['items that emitted counts', 'chunks.yml', '- 1\n- 2\n', undefined, 2, 'pass'],
  ['items that emitted miscounts', 'chunks.yml', '- 1\n- 2\n', undefined, 3, 'stop'],
  ['items that are declared wrongly', 'chunks.yml', '- 1\n- 2\n', 3, 3, 'stop'],
  ['a note that emitted counts', 'chunks.csv', 'a,b\n1,2\nSource: us\n', 2, 2, 'pass'],
  ['a template that is a web page', 'page.tmpl', '<html></html>', undefined, 0, 'pass'],
])('a generation with %s', async (_, name, text, records, emitted, verdict) => {
  const edit = ({ files, counts }) => {
    files[2].records = records;
    counts.emitted += emitted;
  };
  expect((await publish(corpusRepo(), 'g1', { files: { [name]: text }, edit })).verdict).toBe(verdict);
});

unixTest('a link that leads out of the generation is not followed', async () => {
  const repo = corpusRepo().write({ 'public/README': '' });
  const from = stage(repo, 'g1');
  fs.renameSync(repo.path(`${from}/documents.jsonl`), repo.path('documents.jsonl'));
  fs.symlinkSync(repo.path('documents.jsonl'), repo.path(`${from}/documents.jsonl`));
  const { message } = finding(await rejected(repo, from), 'structure/outside-checkout');
  expect(message).toContain("out of the generation's folder");
});

test('the gate reports all that fails, in its order', async () => {
  const edit = ({ counts, identity }) => {
    counts.input++;
    delete identity.source_digest;
  };
  const report = await reject({ limits: { recall: { min: 1 } } }, { edit }, { 'staging/g1/stray': '' });
  expect(report.findings.map(({ kind }) => kind)).toEqual([
    'closure/counts',
    'field/identity',
    'publish/mixed',
    'integrity/limit',
  ]);
  expect(finding(report, 'publish/mixed').details).toEqual({
    publish_target: 'public',
    staging_path: 'staging/g1',
    intended_promoted_path: 'public/generations/g1',
    promotion_status: 'staged',
  });
});

test.each([
  [{}, 'stop'],
  [{ drift: { emitted: '100%' } }, 'pass'],
])('under %j, an empty generation after a full one is a %s', async (rules, verdict) => {
  const repo = corpusRepo(rules);
  await publish(repo, 'g1');
  expect((await publish(repo, 'g2', { files: { 'chunks.jsonl': [] } })).verdict).toBe(verdict);
});

test('a stored generation is not held to the outputs of its ledger', async () => {
  const repo = corpusRepo();
  expect((await publish(repo, 'g1', withLedger(SIX, {}, 3))).verdict).toBe('pass');
  const short = stage(repo, 'g1', withLedger(SIX, {}, 4));
  fs.cpSync(repo.path(short), repo.path('public/generations/g1'), { recursive: true });
  const pinned = { manifest_sha256: sha256(repo.read(`${short}/generation.json`)) };
  repo.write({ 'public/current.json': { ...repo.readJson('public/current.json'), ...pinned } });
  expect(kinds(await repo.check())).toEqual([]);
});
