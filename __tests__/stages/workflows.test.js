import { assemblePolicy } from '../../src/policy/assemble.js';
import { resolveAgeLimit } from '../../src/policy/age-limit.js';
import { parsePolicyFile } from '../../src/policy/policy-file.js';
import { Settings } from '../../src/policy/settings.js';
import { findWeakenings } from '../../src/policy/weakening/find.js';
import { createFolder } from '../support/repo.js';

const entry = (file, ...expected) => ({ expected, declared: { file, at: '/jobs/sync/steps' } });
const workflow = (steps, more) => ({ jobs: { sync: { ...more, steps } } });
const BOTH = [entry('a.yml', 'fetch', 'Clean up'), entry('b.yml', 'index')];
const FILES = { 'a.yml': workflow([{ id: 'fetch' }, { name: 'Clean up' }]), 'b.yml': workflow([{ id: 'index' }]) };

async function errors(files, settings) {
  const { findings } = await createFolder()
    .policy({ stages: BOTH })
    .write({ ...FILES, ...files })
    .check(settings);
  return findings.map(({ subject, kind }) => `${subject} ${kind}`);
}

test.each([
  ['nothing', {}, []],
  ['a lost step', { 'b.yml': workflow([{ name: 'Other' }]) }, ['index stage/missing']],
  ['if: false', { 'b.yml': workflow([{ id: 'index', if: false }]) }, ['index stage/missing']],
  [
    'an expression that is false',
    { 'b.yml': workflow([{ id: 'index', if: '${{ false }}' }]) },
    ['index stage/missing'],
  ],
  [
    'a condition that ends in false',
    { 'b.yml': workflow([{ id: 'index', if: '${{ always() && false }}' }]) },
    ['index stage/missing'],
  ],
  ['a job that is off', { 'b.yml': workflow([{ id: 'index' }], { if: false }) }, ['index stage/missing']],
  ['a condition that may hold', { 'b.yml': workflow([{ id: 'index', if: 'false || always()' }]) }, []],
])('in a list of workflows, %s is judged', async (_, files, expected) => {
  expect(await errors(files)).toEqual(expected);
});

test.each([
  [{ stageResults: '{"fetch": {"outcome": "success"}}' }, []],
  [{ stageResults: '{"index": {"outcome": "failure"}}' }, ['index stage/failed']],
  [{ expectedStages: ['emit'], declaredStages: ['lint'] }, ['emit stage/missing']],
])('the settings %j are about one entry, and a step without an id needs no result', async (settings, expected) => {
  expect(await errors({}, settings)).toEqual(expected);
});

test.each([
  ['another order', BOTH.toReversed(), 0],
  ['a lost entry', BOTH[0], 2],
  ['a lost stage', [entry('a.yml', 'fetch'), BOTH[1]], 1],
])('a pull request with %s is flagged as it should be', async (_, stages, count) => {
  const none = new Settings({});
  const read = (own) => assemblePolicy(parsePolicyFile(JSON.stringify({ stages: own }), 'p.yml', 0), none, 0);
  const ageLimitOf = (policy, own) => resolveAgeLimit(none, policy, own);
  expect(findWeakenings(await read(BOTH), await read(stages), ageLimitOf)).toHaveLength(count);
});
