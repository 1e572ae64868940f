import { types } from 'node:util';
import { CLASS_INFO } from '../../src/findings/classes.js';
import { completeDetails } from '../../src/findings/details.js';
import { KINDS } from '../../src/findings/kinds/index.js';
import { exitCode, verdictOf } from '../../src/findings/verdict.js';
import { formatDuration } from '../../src/util/time.js';
import { CLASSES, domainError, GROUPS, isStoplineError } from '../../src/library/index.js';
import { explain } from '../../src/reporters/explain.js';

test.each([
  [[], 'pass'],
  [['notice'], 'pass'],
  [['notice', 'warning'], 'warn'],
  [['warning', 'error', 'notice'], 'stop'],
])('findings of the severities %j give the verdict %s', (severities, verdict) => {
  expect(verdictOf(severities.map((severity) => ({ severity })))).toBe(verdict);
});

test.each([
  [undefined, [0, 0, 1]],
  ['error', [0, 0, 1]],
  ['warning', [0, 1, 1]],
  ['never', [0, 0, 0]],
])('with fail-on %s, pass, warn and stop exit with %j', (failOn, codes) => {
  expect(['pass', 'warn', 'stop'].map((verdict) => exitCode(verdict, failOn))).toEqual(codes);
});

test.each(CLASSES)('%s always has the details that it requires', (name) => {
  const details = completeDetails({ class: name, message: 'Broken', details: { extra: 1 } }, 'prices');
  expect(Object.keys(details)).toEqual([...CLASS_INFO[name].details, 'extra']);
  expect(Object.values(details)).not.toContain(undefined);
});

describe('domainError', () => {
  test.each([
    ['SCHEMA_MISMATCH', ['parse', 'structure', 'field', 'type', 'code', 'unsupported']],
    ['INTEGRITY_MISMATCH', ['integrity', 'closure']],
    ['STORAGE_UNAVAILABLE', ['system']],
    ['PUBLISH_FAILURE', ['publish', 'sender']],
    ['INPUT_MISSING', ['input', 'freshness', 'stage', 'source', 'mapper', 'internal']],
  ])('gives %s by default to %j', (errorClass, groups) => {
    expect(GROUPS.filter((group) => domainError(group, 'x', 'Broken').class === errorClass)).toEqual(groups);
  });

  test('takes a class, details and a cause', () => {
    const cause = new Error('socket hang up');
    const error = domainError('system', 'timeout', 'Slow', {
      class: 'MODEL_FAILURE',
      details: { retryable: true },
      cause,
    });
    expect(error).toMatchObject({
      name: 'StoplineError',
      kind: 'system/timeout',
      class: 'MODEL_FAILURE',
      details: { retryable: true },
      cause,
    });
    expect(types.isNativeError(error)).toBe(true);
  });

  test('knows no seventh class, and no other group', () => {
    expect(() => domainError('network', 'down', 'Down')).toThrow(/not a kind/);
    expect(() => domainError('system', 'down', 'Down', { class: 'TIMEOUT' })).toThrow(/six/);
  });

  test('is recognised by its name, as from another bundle', () => {
    expect(isStoplineError({ name: 'StoplineError', kind: 'field/price', class: 'SCHEMA_MISMATCH' })).toBe(true);
    expect([new Error('x'), null, 'text'].some(isStoplineError)).toBe(false);
  });
});

describe('explain', () => {
  test('gives the meaning, the causes and the remedy of every kind', () => {
    for (const [kind, { meaning, causes, remedy }] of Object.entries(KINDS)) {
      expect(explain(kind).split('\n')).toEqual(
        expect.arrayContaining([meaning, `Usual causes: ${causes}`, `Remedy: ${remedy}`]),
      );
    }
  });

  test("lists a class's or a group's kinds, in any letter case", () => {
    expect(explain('model_failure')).toMatch(/Remedy:[^]*system\/model-error/);
    expect(explain('Freshness')).toMatch(/the pipeline's problem[^]*freshness\/stale/);
  });

  test('suggests the nearest name', () => {
    expect(() => explain('freshness/stael')).toThrow(/Did you mean "freshness\/stale"/);
  });
});

test.each([
  [923.9, '38d 11h'],
  [96, '4d'],
  [1.5, '1h 30m'],
  [0, '0m'],
])('%d hours read as %s', (hours, text) => {
  expect(formatDuration(hours * 3_600_000)).toBe(text);
});
