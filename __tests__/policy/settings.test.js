import { describeOverrides, resolveAgeLimit } from '../../src/policy/age-limit.js';
import { parseList } from '../../src/policy/setting-values.js';
import { Settings } from '../../src/policy/settings.js';
import { facet } from '../support/findings.js';
import { createRepo } from '../support/repo.js';
import { fromSource } from '../support/source.js';

const HOUR = 3_600_000;

describe('the age limit', () => {
  const layers = [
    ['facet', 1],
    ['flag', 2],
    ['env', 3],
    ['env', 4],
    ['input', 5],
    ['file', 6],
    ['default', 48],
  ];

  test.each(layers)('comes from the %s (%d hours) when nothing above it is set', (from, hours) => {
    const at = (layer, value) => (hours <= layer ? value : undefined);
    const env = { STOPLINE_MAX_AGE: at(3, '3h'), WATCHDOG_MAX_CORPUS_AGE_HOURS: at(4, ' 4 ') };
    const settings = new Settings(env, { flags: { 'max-age': at(2, '2h') }, inputs: { 'max-age': at(5, '5h') } });
    expect(resolveAgeLimit(settings, { maxAge: at(6, 6 * HOUR) }, at(1, HOUR))).toEqual({ ms: hours * HOUR, from });
  });

  test('follows an override that is set after start-up, with no explicit age limit', async () => {
    const repo = createRepo().commit(100, { 'data/a.txt': '1' });
    const { checkFreshness } = await fromSource('library/index.js');
    const options = repo.libraryOptions({ facets: 'data' });
    expect(facet(await checkFreshness(options), 'data')).toMatchObject({ state: 'stale', max_age_hours: 48 });
    options.env.WATCHDOG_MAX_CORPUS_AGE_HOURS = '100.5';
    expect(facet(await checkFreshness(options), 'data')).toMatchObject({
      state: 'fresh',
      max_age_hours: 100.5,
      max_age_from: 'env',
    });
  });

  test.each(['soon', '0', '-5', '48h', '1e3', 'x5'])(
    'refuses %j as a number of hours, even where a flag overrides it',
    (text) => {
      const settings = new Settings({ WATCHDOG_MAX_CORPUS_AGE_HOURS: text }, { flags: { 'max-age': '1h' } });
      expect(() => resolveAgeLimit(settings, {})).toThrow(/WATCHDOG_MAX_CORPUS_AGE_HOURS/);
    },
  );

  test('may not be an input once there is a watchdog', () => {
    const policy = { watchdog: {} };
    expect(() => resolveAgeLimit(new Settings({}, { inputs: { 'max-age': '1h' } }), policy)).toThrow(/max-age input/);
    expect(resolveAgeLimit(new Settings({ STOPLINE_MAX_AGE: '1h' }), policy).from).toBe('env');
  });
});

test('an empty value counts as unset', () => {
  const settings = new Settings(
    { STOPLINE_FAIL_ON: ' ' },
    { flags: { 'fail-on': '' }, inputs: { 'fail-on': 'Never' } },
  );
  expect(settings.get('fail-on')).toBe('never');
  expect(describeOverrides(settings)).toEqual([]);
});

test('the environment overrides an input, and says so', () => {
  const settings = new Settings({ STOPLINE_FETCH_HISTORY: 'FALSE' }, { inputs: { 'fetch-history': 'true' } });
  expect(settings.get('fetch-history')).toBe(false);
  expect(describeOverrides(settings)).toEqual(['fetch-history is set by STOPLINE_FETCH_HISTORY in the environment']);
});

test.each([
  [{ STOPLINE_UNCOMMITTED: 'maybe' }, /^STOPLINE_UNCOMMITTED: .*neither true nor false/],
  [{ STOPLINE_GUARDS: 'freshnes' }, /Did you mean "freshness"/],
  [{ STOPLINE_FAIL_ON: 'always' }, /error, warning and never/],
  [{ STOPLINE_NOW: 'yesterday' }, /not a date/],
  [{ STOPLINE_FACETS: '[]' }, /list is empty/],
  [{ STOPLINE_FACETS: '["a", 1]' }, /array of strings/],
  [{ STOPLINE_STAGE_RESULTS: 'Object' }, /toJSON\(needs\)/],
  [{ STOPLINE_STAGE_RESULTS: '{"a": {"result": "done"}}' }, /a needs a result/],
])('a malformed setting is refused: %j', (env, cause) => {
  expect(() => new Settings(env).validate()).toThrow(cause);
});

test.each([
  ['a, b\r\n\r\n c,', ['a', 'b', 'c']],
  ['data/*.{csv,tsv},x/{a,{b,c}}', ['data/*.{csv,tsv}', 'x/{a,{b,c}}']],
  ['["a,b", "c"]', ['a,b', 'c']],
  ['[ab].csv', ['[ab].csv']],
])('the list %j is %j', (text, items) => {
  expect(parseList(text)).toEqual(items);
});

test("facets from a setting are added to the file's, and named after themselves or as name=path", async () => {
  const repo = createRepo().policy({ facets: { own: 'a' } });
  const report = await repo
    .commit(1, { a: '1', b: '2', 'c/year=2026': '3' })
    .check({ facets: 'named = b\nc/year=2026' });
  expect(report.passed).toEqual(['own', 'named', 'c/year=2026']);
});

describe('a facet from a setting, with a name that the policy has', () => {
  const repoWith = (policy) => createRepo().policy(policy).commit(60, { 'data/a.txt': '1', 'other/b.txt': '2' });
  const states = ({ facets }) => facets.map(({ name, state }) => `${name} ${state}`);

  test.each([
    ['data', 'data', ['data fresh']],
    ['data', ['./data/', 'other'], ['data fresh']],
    ['data=other', 'other', ['data fresh']],
    ['data', 'data/*.txt', ['data fresh']],
    ['data', 'other', ['./data stale', 'data fresh']],
  ])("%s, where the policy's paths are %j, gives %j", async (facets, paths, expected) => {
    const repo = repoWith({ facets: { data: { paths, 'max-age': '3d' } } });
    expect(states(await repo.check({ facets })).sort()).toEqual(expected);
  });

  test("checks the rest of its folder, but for what the policy's facet excludes", async () => {
    const repo = repoWith({ facets: { data: { paths: 'data/*.txt', exclude: 'data/dead.json' } } });
    const { findings } = await repo
      .commit(1, { 'data/a.txt': '3', 'data/dead.json': '{', 'data/cut.json': '{' })
      .check({ facets: 'data' });
    expect(findings.map(({ subject, file }) => [subject, file])).toEqual([['./data', 'data/cut.json']]);
  });

  test('has the content of that rest replayed, and not its age', async () => {
    const repo = repoWith({ facets: { data: { paths: 'data/*.txt', 'max-age': '100d' } } });
    repo.commit(9, { 'data/cut.json': '[1]' }).commit(8, { 'data/cut.json': '[' });
    const { stdout } = await repo.callCli(['replay', '--facets', 'data', '--max-age', '1h', '--format', 'json']);
    expect(JSON.parse(stdout).incidents.map(({ subject, kind }) => [subject, kind])).toEqual([
      ['./data', 'parse/json'],
    ]);
  });

  test("leaves the policy's files to the policy, even where that leaves it none", async () => {
    const repo = repoWith({ facets: { data: { paths: 'data/*.json', 'max-age': '3d', records: false } } });
    const { verdict } = await repo.commit(1, { 'data/a.txt': null, 'data/a.json': '{' }).check({ facets: 'data' });
    expect(verdict).toBe('pass');
  });

  test('is refused if it was given that name for other files', async () => {
    await expect(repoWith({ facets: { data: 'data' } }).check({ facets: 'data=other' })).rejects.toThrow('used twice');
  });
});

test.each([
  [{ WATCHDOG_MAX_CORPUS_AGE_HOURS: '12.25' }, {}, true],
  [{ WATCHDOG_MAX_CORPUS_AGE_HOURS: ' ' }, {}, false],
  [{ WATCHDOG_MAX_CORPUS_AGE_HOURS: '5', STOPLINE_MAX_AGE: '1h' }, {}, false],
  [{ WATCHDOG_MAX_CORPUS_AGE_HOURS: '5' }, { 'max-age': '1h' }, false],
  [{}, {}, false],
])('with %j and the flags %j, the log names the hours variable: %s', (env, flags, isNamed) => {
  const settings = new Settings(env, { flags });
  expect(/WATCHDOG.*, for all that has no max-age/.test(describeOverrides(settings).join())).toBe(isNamed);
  expect(resolveAgeLimit(settings, {}).ms === 12.25 * HOUR).toBe(isNamed);
});
