// What needs a real history: sets of files, dated families, acceptances in commits, and waivers.
import { execFileSync } from 'node:child_process';
import { hoursAgo } from '../support/clock.js';
import { importHistory, policyOfRows, repoOf, repoOfRows, straightHistory } from '../support/histories.js';
import { times } from '../support/past.js';
import { createRepo } from '../support/repo.js';
import { csv, items } from './feeds.js';

const DAYS = 26;
const json = (day, count = 30) => JSON.stringify(items(day, count));
const shops = (names) => (day) =>
  Object.fromEntries([...names].map((name) => [`data/${name}.json`, json(`${name}${day}`)]));
const gone = (names) => Object.fromEntries([...names].map((name) => [`data/${name}.json`, null]));
const dayOf = (day) => hoursAgo((DAYS - day) * 24 + 2).slice(0, 10);
const snapshot = (day, count) => ({ [`data/${dayOf(day)}.json`]: json(day, count) });

const pruned = (day) => ({
  ...shops('a')(day),
  ...snapshot(day),
  ...(day > 0 && { [`data/${dayOf(day - 1)}.json`]: null }),
});

/** Healthy on each of the days before today, and then `last`, two hours ago. */
const stepsOf = (healthy, last) => [...times(DAYS, (day) => [(DAYS - day) * 24 + 2, healthy(day)]), [2, last]];
const repoWith = (healthy, last) => repoOf(stepsOf(healthy, last));
const briefly = ({ severity, kind, file }) => [severity, kind, file].filter(Boolean).join(' ');

async function found(repo, options) {
  const { findings } = await repo.check({ facets: 'data', guards: ['content'], ...options });
  return findings.map(briefly);
}

function accept(repo, text) {
  repo.at(1).git('commit', '--allow-empty', '--message', `Meant\n\nStopline-Accept: ${text}`);
  return repo;
}

// prettier-ignore
const SETS = [
  ['most files vanish', shops('abcdef'), gone('bcdef'), ['error input/vanished']],
  ['one vanishes while the others arrive', shops('abc'), { ...shops('ab')(DAYS), ...gone('c') }, ['error input/vanished data/c.json']],
  ['one is deleted in a commit of its own', shops('abc'), gone('c'), []],
  ['one is moved out of the facet', shops('abc'), { ...shops('ab')(DAYS), ...gone('c'), 'old/c.json': json(`c${DAYS - 1}`) }, []],
  ['one is renamed and changed', shops('abc'), { ...shops('abz')(DAYS), ...gone('c') }, []],
  ['old snapshots are pruned', pruned, pruned(DAYS), []],
  ['pruning takes the last snapshot', pruned, { ...shops('a')(DAYS), [`data/${dayOf(DAYS - 1)}.json`]: null }, [`error input/vanished data/${dayOf(DAYS - 1)}.json`]],
  ['files come and go', (day) => ({ ...shops('a')(day), [`data/case-${'x'.repeat(day + 1)}.json`]: json(day), ...(day > 0 && { [`data/case-${'x'.repeat(day)}.json`]: null }) }), shops('a')(DAYS), []],
  ['old snapshots are pruned', snapshot, { ...snapshot(DAYS), ...Object.fromEntries(times(20, (day) => [`data/${dayOf(day)}.json`, null])) }, []],
  ["today's snapshot is short", snapshot, snapshot(DAYS, 9), [`error integrity/shrunk data/${dayOf(DAYS)}.json`]],
  ["yesterday's was", (day) => snapshot(day, day === DAYS - 1 ? 9 : 30), snapshot(DAYS), []],
  ["yesterday's is missing", (day) => (day === DAYS - 1 ? {} : snapshot(day)), snapshot(DAYS), [`warning input/date-missing data/${dayOf(DAYS)}.json`]],
];

describe('in a full clone and a shallow one', () => {
  let reports;
  beforeAll(async () => {
    const histories = SETS.map(([, healthy, last]) => stepsOf(healthy, last));
    const repo = repoOfRows(histories, (text, row) => text.replaceAll('Forlì', `Forlì ${row}`));
    reports = [];
    for (const checkout of [repo, repo.clone('--depth=1')])
      reports.push(await checkout.policy(policyOfRows(SETS)).check({ guards: ['content'] }));
  });

  test.each(SETS.map(([name, , , expected], row) => [name, `row${row}`, expected]))('%s', (_, row, expected) => {
    for (const { findings } of reports) {
      const own = findings.filter(({ subject }) => subject.split(':')[0] === row);
      expect(own.map((one) => briefly(one).replace(`${row}/`, '').replace(' stopline.yml', ''))).toEqual(expected);
    }
  });
});

test.each([
  ['a short file', shops('ab'), { 'data/a.json': json(0, 9) }],
  ['a short snapshot', snapshot, snapshot(DAYS, 9)],
  ['most files that vanished', shops('abcdef'), gone('bcdef')],
  ['one file that vanished', shops('abc'), { ...shops('ab')(DAYS), ...gone('c') }],
])('the command that a finding prints accepts %s', async (_name, healthy, last) => {
  const repo = repoWith(healthy, last);
  const [{ remedy }] = (await repo.check({ facets: 'data' })).findings;
  expect(await found(accept(repo, 'other'))).toHaveLength(1);
  expect(await found(accept(repo, /Stopline-Accept: (.*?)'/.exec(remedy)[1]).clone('--depth=1'))).toEqual([]);
});

test('a file that a job deletes in a commit of its own warns', async () => {
  const repo = repoWith(shops('abc'), shops('ab')(DAYS));
  repo.env.GIT_AUTHOR_NAME = 'github-actions[bot]';
  expect(await found(repo.commit(1, gone('c')))).toEqual(['warning input/vanished data/c.json']);
});

test('accepting a snapshot does not accept the undated files beside it, nor commit what is staged', async () => {
  const repo = repoWith((day) => ({ ...snapshot(day), ...shops('a')(day) }), snapshot(DAYS, 9));
  const [{ remedy }] = (await repo.check({ facets: 'data' })).findings;
  repo.write({ 'data/a.json': json(0, 9) }).git('add', 'data');
  execFileSync('sh', ['-c', /run: (.*)/.exec(remedy)[1]], { cwd: repo.dir, env: repo.at(1).env });
  expect(await found(repo)).toEqual(['error integrity/shrunk data/a.json']);
  expect(repo.git('status', '--porcelain')).toBe('M  data/a.json');
});

test('accepting the files that vanished does not accept those that are left', async () => {
  const repo = repoWith(shops('abcdef'), gone('bcdef'));
  const [{ remedy }] = (await repo.check({ facets: 'data' })).findings;
  accept(repo, /Stopline-Accept: (.*?)'/.exec(remedy)[1]);
  expect((await repo.check({ facets: 'data' })).acceptances).toMatchObject([{ matches_file: true }]);
  expect(await found(repo.commit(0.5, { 'data/a.json': json(0, 9) }))).toEqual(['error integrity/shrunk data/a.json']);
});

test('an acceptance that came by a merge counts', async () => {
  const repo = repoWith(shops('a'), { 'data/a.json': json(0, 9) });
  repo.git('checkout', '--quiet', '-b', 'side');
  accept(repo, '"./data/"').git('checkout', '--quiet', 'main');
  repo.at(0.5).git('merge', '--no-ff', '--message', 'Merge', 'side');
  expect(await found(repo.clone('--depth=1'))).toEqual([]);
});

test('a waiver covers one file', async () => {
  const repo = repoWith(shops('ab'), { 'data/a.json': json(0, 9), 'data/b.json': json(1, 9) });
  repo.policy({
    facets: { feed: 'data' },
    waivers: [{ subject: 'feed:data/a.json', until: '2026-07-01', reason: 'Split' }],
  });
  expect(await found(repo, { facets: undefined })).toEqual([
    'error integrity/shrunk data/b.json',
    'notice integrity/shrunk data/a.json',
  ]);
});

test('a version that a whole clone lacks is skipped, and hides no other check', async () => {
  const repo = repoWith(shops('a'), {})
    .commit(1, { 'data/a.json': json(98) })
    .commit(0.5, { 'data/a.json': json(99, 9) });
  const blob = repo.git('rev-parse', 'HEAD~:data/a.json');
  repo.write({ [`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`]: null });
  expect(await found(repo)).toEqual(['error integrity/shrunk data/a.json']);
});

test('a frozen file in a busy facet is listed, unless each is false or the whole facet has stopped with it', async () => {
  const repo = repoWith((day) => shops(day < DAYS - 4 ? 'ab' : 'a')(day), shops('a')(DAYS));
  const stale = async (facet, now) =>
    (await repo.policy({ facets: { feed: { paths: 'data', ...facet } } }).check({ now })).facets
      .filter(({ state }) => state === 'stale')
      .map(({ name }) => name);
  expect(await stale({}, hoursAgo(0))).toEqual(['feed:data/b.json']);
  expect(await stale({ each: false }, hoursAgo(0))).toEqual([]);
  expect(await stale({ 'max-age': 'auto' }, hoursAgo(-99))).toEqual(['feed', 'feed:data/b.json']);
});

test("a month's file may start smaller than the first one, which was written whole", async () => {
  const repo = createRepo();
  const history = straightHistory([
    [300, { 'data/2026-05.json': json(1, 300) }],
    [2, { 'data/2026-06.json': json(2, 10) }],
  ]);
  importHistory(repo, history);
  expect(await found(repo)).toEqual([]);
});

describe('a log in files for each month', () => {
  /** One row a day, from 1 January. */
  function logged(days, levelOn) {
    const rows = times(days, (day) => [new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10), levelOn(day)]);
    return repoOf(
      rows.map(([date], day) => {
        const month = date.slice(0, 7);
        const own = rows.slice(0, day + 1).filter(([other]) => other.startsWith(month));
        return [(days - day) * 24 - 22, { [`data/${month}.csv`]: csv('day,level', own) }];
      }),
    );
  }
  const level = (day) => 50 + ((day * 7) % 11);

  test.each([
    [
      'that lost a field before the month turned stops',
      100,
      (day) => (day < 85 ? level(day) : ''),
      ['error field/emptied data/2026-04.csv'],
    ],
    [
      'with a field that was seen only twice warns',
      70,
      (day) => (day < 55 ? level(day) : ''),
      ['warning field/emptied data/2026-03.csv'],
    ],
    [
      'with a field that only a few records lack warns',
      96,
      (day) => (day < 85 ? level(day) : ''),
      ['warning field/emptied data/2026-04.csv'],
    ],
    [
      'whose numbers stand still warns',
      58,
      (day) => level(Math.min(day, 50)),
      ['warning integrity/constant data/2026-02.csv'],
    ],
    [
      'whose numbers stood still, and move again in the next month, passes',
      62,
      (day) => level(day > 58 ? day : Math.min(day, 50)),
      [],
    ],
    ['whose numbers never varied passes', 200, () => 50, []],
  ])('%s', async (_, days, levelOn, expected) => {
    expect(await found(logged(days, levelOn))).toEqual(expected);
  });

  test('whose last delivery is split between two months passes', async () => {
    const hours = (day) => times(day * 24 + 6, (hour) => new Date(Date.UTC(2026, 0, 1, hour)).toISOString());
    const month = (day, name) => {
      const own = hours(day).filter((time) => time.startsWith(name));
      return (
        own.length > 0 && {
          [`data/${name}.csv`]: csv(
            'time,level',
            own.map((time, at) => [time, level(at)]),
          ),
        }
      );
    };
    const steps = times(60, (day) => [
      (60 - day) * 24 - 22,
      { ...month(day, '2026-01'), ...month(day, '2026-02'), ...month(day, '2026-03') },
    ]);
    expect(await found(repoOf(steps))).toEqual([]);
  });

  test.each([
    ['the few records of one version had warns', 3, 1, 'warning'],
    ['the few records of two versions had stops', 3, 2, 'error'],
    ['the ten records of one version had stops', 10, 1, 'error'],
  ])('with a field that only %s', async (_, first, good, severity) => {
    const rows = (count, note) =>
      csv(
        'id,level,note',
        times(count, (at) => [at + count * 10, level(at), note]),
      );
    const january = times(20, (day) => [
      (30 - day) * 24,
      { 'data/2026-01.csv': rows(first + day, day ? 'seen' : 'new') },
    ]);
    const february = times(10, (day) => [
      (9 - day) * 24 + 2,
      { 'data/2026-02.csv': rows(first + day, day + 1 < good ? 'seen' : '') },
    ]);
    expect(await found(repoOf([...january, ...february]))).toEqual([`${severity} field/emptied data/2026-02.csv`]);
  });
});

describe('a dated file that is added to', () => {
  /** A file for each day, which gets a batch of records at each of some hours. The first begins late. */
  function growing(days, hours, change = (batch) => batch) {
    const steps = times(days, (day) =>
      hours.map((hour, index) => {
        const list = times(30 * (index + 1), (id) => ({ id, price: 500 + ((id + day) % 50) }));
        return [
          (days - day) * 24 - hour - 12,
          { [`data/${dayOf(day)}.json`]: JSON.stringify(day === days - 1 ? change(list) : list) },
        ];
      }),
    );
    const repo = createRepo();
    importHistory(
      repo,
      straightHistory(
        steps
          .flat()
          .slice(1)
          .map(([at, files]) => [at + 24, files]),
      ),
    );
    return repo;
  }

  test.each([
    [3, [0, 3, 6, 9, 12, 15]],
    [30, [0, 6, 12]],
  ])('has no incident in %i days', async (days, hours) => {
    const { stdout } = await growing(days, hours).callCli([
      'replay',
      '--facets',
      'data',
      '--guards',
      'content',
      '--format',
      'json',
    ]);
    expect(JSON.parse(stdout).incidents).toEqual([]);
  });

  test('is held to the fields of the one before, however few files there are', async () => {
    const repo = growing(2, [0, 3, 6, 9, 12, 15], (list) => list.map((item) => ({ ...item, price: null })));
    expect(await found(repo)).toEqual([`error field/emptied data/${dayOf(1)}.json`]);
  });
});

test('a quick replay does not take the versions that it skips for a jump', async () => {
  const rows = (hour) => JSON.stringify(items(0, 100 + 12 * (hour % 24)));
  const steps = times(8 * 24, (hour) => [
    8 * 24 + 12 - hour,
    { 'data/a.json': hour < 7 * 24 ? json(hour, 100) : rows(hour) },
  ]);
  const repo = createRepo();
  importHistory(repo, straightHistory(steps));
  const { stdout } = await repo.callCli(['replay', '--facets', 'data', '--guards', 'content', '--format', 'json']);
  expect(JSON.parse(stdout).incidents).toEqual([]);
});

test.each([
  ['$2-$3-20$1', 'data/06-10-2026.json'],
  ['$1$2$3', 'data/260610.json'],
])('snapshots that are named as %s follow each other, and are accepted together', async (spelling, file) => {
  const named = (day, count) => ({
    [`data/${dayOf(day).replace(/20(..)-(..)-(..)/, spelling)}.json`]: json(day, count),
  });
  const repo = repoWith(named, named(DAYS, 9));
  const { findings } = await repo.check({ facets: 'data' });
  expect(findings).toMatchObject([{ kind: 'integrity/shrunk', file }]);
  expect(JSON.stringify(findings)).toContain('Stopline-Accept: data/[0-9]*.json');
  expect(findings[0].message).toMatch(/\. It is compared with the snapshots before it$/);
});

test('a live file whose id looks like a date keeps its own clock', async () => {
  const stations = (ids) => (day) => Object.fromEntries(ids.map((id) => [`data/${id}.json`, json(`${id}${day}`)]));
  const [all, rest] = [stations([250101, 250102, 250103]), stations([250102, 250103])];
  const frozen = repoWith((day) => (day < DAYS - 4 ? all : rest)(day), rest(DAYS));
  expect(await found(frozen, { guards: ['freshness'] })).toEqual(['error freshness/stale data/250101.json']);
  const deleted = repoWith(all, { ...rest(DAYS), 'data/250101.json': null });
  expect(await found(deleted)).toEqual(['error input/vanished data/250101.json']);
});
