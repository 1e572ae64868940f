import { createRequire } from 'node:module';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { sha256 } from '../support/data.js';
import { createRepo } from '../support/repo.js';
import { failedRun, recordedError, RUN, upstreamPolicy } from '../support/upstream.js';
import { FACETS, withRatesAged } from './scenes.js';

// The schema is written for draft 4, and differs from draft 7 only in these two keys.
const schema = { ...createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json') };
delete schema.$schema;
delete schema.id;
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

async function sarifOf(repo, ...flags) {
  const { code, stdout } = await repo.callCli(['check', '--format', 'sarif', ...flags]);
  const log = JSON.parse(stdout);
  validate(log);
  expect(validate.errors).toBeNull();
  return { code, results: log.runs[0].results, rules: log.runs[0].tool.driver.rules };
}

const placeOf = ({ locations: [{ physicalLocation }] }) =>
  `${physicalLocation.artifactLocation.uri}:${physicalLocation.region.startLine}`;

test('the schema refuses what is not SARIF', () => {
  expect(validate({ version: '2.1.0', runs: [{ tool: { driver: { name: 'x' } }, results: [{}] }] })).toBe(false);
});

test('a pass has no results', async () => {
  expect(await sarifOf(withRatesAged(5))).toEqual({ code: 0, results: [], rules: [] });
});

test('a kind is a rule, a severity a level, and what is waived is left out', async () => {
  const repo = withRatesAged(100, {
    facets: { ...FACETS, again: 'rates.txt', extra: { paths: 'none', optional: true } },
    waivers: [{ subject: 'again', until: '2026-07-01', reason: 'Moving' }],
  });
  const { code, results, rules } = await sarifOf(repo, '--guards', 'freshness');
  expect(results).toMatchObject([
    { ruleId: 'freshness/stale', level: 'error' },
    { ruleId: 'freshness/missing', level: 'warning' },
  ]);
  expect(results.map(({ ruleIndex }) => rules[ruleIndex].id)).toEqual(results.map(({ ruleId }) => ruleId));
  expect([code, rules.length, placeOf(results[0])]).toEqual([1, 2, 'stopline.yml:4']);
});

test('a finding with no file lies at the root', async () => {
  expect((await sarifOf(createRepo(), '--run-records', 'none')).results.map(placeOf)).toEqual(['.:1']);
});

test("a file's name becomes a valid URI", async () => {
  const repo = createRepo().write({ 'a b/#1 é%/SHA256SUMS': `${sha256('')}  absent\n` });
  const { results } = await sarifOf(repo, '--manifests', 'a b/*/SHA256SUMS');
  expect(results.map(placeOf)).toEqual(['a%20b/%231%20%C3%A9%25/SHA256SUMS:1']);
});

test("an upstream's own kind gets a rule, and its message makes no link or placeholder", async () => {
  const error = recordedError('MODEL_FAILURE', { subtype: 'mapper/embedding', message: 'See [this](1) at {0}' });
  const repo = createRepo().policy(upstreamPolicy({ manifests: undefined }));
  const { results, rules } = await sarifOf(repo.write({ [RUN]: failedRun(error) }));
  expect(rules).toMatchObject([{ id: 'mapper/embedding', properties: { tags: ['MODEL_FAILURE'] } }]);
  expect(results[0].message.text).toContain('See \\[this\\](1) at {{0}}');
});
