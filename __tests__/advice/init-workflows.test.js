import { parse } from 'yaml';
import { insertItem } from '../../src/commands/init/insert.js';
import { placementsIn } from '../../src/commands/init/placement.js';
import { kinds } from '../support/findings.js';
import { createRepo } from '../support/repo.js';
import { init, repoWith, runs, writing } from './feeds.js';

const FILE = '.github/workflows/scrape.yml';
const checkout = { uses: 'actions/checkout@v7' };
const scrape = { name: 'Fetch rates', run: 'python scrape.py' };
const commit = {
  run: 'git config user.name bot\ngit add data\ngit diff --cached --quiet || git commit -m "Latest data"',
};
const scheduled = (jobs, cron = '0 6 * * *') => ({ on: { schedule: [{ cron }] }, jobs });
const job = (...steps) => ({ steps: [checkout, ...steps] });
const scraped = (files) => repoWith(writing(runs({ from: -9 }), 'data/rates.csv')).write(files);
const stagesOf = async (repo) => (await init(repo), parse(repo.read('stopline.yml')).stages);

describe('stages', () => {
  const work = { steps: [{ run: 'make' }] };
  const guard = { id: 'guard', uses: 'acme/stopline@v2' };

  test.each([
    ['its jobs', { fetch: work, index: work, guard: { steps: [guard] } }, ['fetch', 'index']],
    ['the steps of its jobs', { fetch: job(scrape), index: work }, ['fetch', 'fetch/Fetch rates', 'index']],
    ['not what follows the commit', { sync: job(scrape, commit, { name: 'Tell', run: 'curl x' }) }, ['Fetch rates']],
    ['commands, less comments', { sync: job({ run: '# Get it\nset -eu\n  make data\n' }) }, ['make data']],
    [
      'steps that run despite a failure',
      { sync: job({ ...scrape, if: 'success() || failure()' }, { run: 'alert', if: 'failure()' }) },
      ['Fetch rates'],
    ],
    ['ids', { sync: { steps: [{ id: 'fetch', run: 'make' }, guard, { run: 'git push' }] } }, ['fetch']],
    [
      'names and commands',
      { sync: job({ run: 'pip install x' }, scrape, scrape, { run: 'make' }) },
      ['Fetch rates', 'Fetch rates (2)', 'make'],
    ],
  ])('of a scheduled workflow are %s', async (_, jobs, expected) => {
    const repo = createRepo().commit(1, {
      '.github/workflows/ci.yml': { on: 'push', jobs: { test: work } },
      '.github/workflows/codeql.yml': scheduled({ analyze: { steps: [{ uses: 'github/codeql-action/analyze@v4' }] } }),
      [FILE]: scheduled(jobs),
    });
    expect((await stagesOf(repo)).expected).toEqual(expected);
    expect((await repo.check()).verdict).toBe('pass');
  });

  test('are those of the workflows that write the data, and deleting a step stops the line', async () => {
    const repo = scraped({
      '.github/workflows/clean.yml': scheduled({ clean: job({ run: 'rm data/*.tmp' }, commit) }, '0 0 1 * *'),
      '.github/workflows/links.yml': scheduled({ links: job({ run: 'lychee .' }) }),
      '.github/workflows/other.yml': scheduled({ other: job({ name: 'Fetch more', run: 'make' }, commit) }),
      [FILE]: scheduled({ sync: job(scrape, commit) }),
    });
    expect((await stagesOf(repo)).map(({ expected }) => expected)).toEqual([['Fetch more'], ['Fetch rates']]);
    expect(kinds(await repo.write({ [FILE]: scheduled({ sync: job(commit) }) }).check())).toEqual(['stage/missing']);
  });

  test('are not those of a rare clean-up, even if it commits in the same words', async () => {
    const words = { run: 'git add data && git commit -m "Latest data"' };
    const repo = createRepo();
    repo.env.GIT_AUTHOR_NAME = 'bot';
    for (let day = 9; day > 0; day--) {
      repo.commit(day * 24, { 'data/rates.csv': `rate\n${day}\n` }).git('commit', '--amend', '-m', 'Latest data');
    }
    repo.write({
      '.github/workflows/clean.yml': scheduled({ clean: job({ run: 'rm data/*.tmp' }, words) }, '0 0 1 * *'),
      [FILE]: scheduled({ sync: job(scrape, words) }),
    });
    expect((await stagesOf(repo)).declared.file).toBe(FILE);
  });

  test('are those of a workflow that a scheduled one calls', async () => {
    const repo = scraped({
      '.github/workflows/daily.yml': scheduled({ call: { uses: `./${FILE}` } }),
      [FILE]: { on: 'workflow_call', jobs: { sync: job(scrape, { run: 'git commit -am x' }) } },
    });
    expect((await stagesOf(repo)).declared.file).toBe(FILE);
  });

  test('of sixty workflows fit in fifty lines', async () => {
    const workflow = scheduled({ sync: job(scrape, commit) });
    const repo = scraped(
      Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`.github/workflows/${n}.yml`, workflow])),
    );
    expect(await stagesOf(repo)).toHaveLength(60);
    expect(repo.read('stopline.yml').split('\n').length).toBeLessThan(50);
  });
});

test.each([
  ['before the commit', [scrape, { run: 'git add -A' }, commit], { kind: 'quarantine', after: 1 }],
  [
    'before an action that commits',
    [scrape, { uses: 'a/git-auto-commit-action@v5' }],
    { kind: 'quarantine', after: 1 },
  ],
  [
    'after Flat, which commits last',
    [{ uses: 'githubocto/flat@v3' }, { uses: 'githubocto/flat@v3' }],
    { kind: 'quarantine', after: 2 },
  ],
  [
    'after a step that does both',
    [{ run: 'make && git commit -am x' }, { run: 'git push' }],
    { kind: 'check', after: 2 },
  ],
  ['after the last of several commits', [scrape, commit, scrape, commit], { kind: 'check', after: 4 }],
  [
    'after the work, which an installer is not',
    [scrape, { name: 'Install tools', run: './tools.sh' }, commit],
    { after: 1 },
  ],
  [
    'after an installer that does more',
    [scrape, { name: 'Install and scrape', run: './tools.sh' }, commit],
    { after: 2 },
  ],
  ['after a step that echoes into a file', [scrape, { run: 'echo "$A" > data/b.json' }, commit], { after: 2 }],
  ['before one that echoes to the runner', [scrape, { run: 'echo "a>b" >> "$GITHUB_OUTPUT"' }, commit], { after: 1 }],
  ['after a script that is called a cache', [scrape, { name: 'Cache prices', run: './get' }, commit], { after: 2 }],
  ['in a job of its own, if a script commits', [scrape], { kind: 'job' }],
])('Stopline is placed %s', (_, steps, placement) => {
  expect(placementsIn({ jobs: [['sync', job(...steps)]] })).toMatchObject([placement]);
});

test.each([
  ['git -c user.name="Data Bot" -c user.email=${{ github.actor }}@x commit -am x', 'quarantine'],
  ["now=$(TZ=Asia/Tokyo date '+%F %T')\ngit commit -am x", 'quarantine'],
  ['git status --porcelain | wc -l >> "$GITHUB_OUTPUT"\ncat data/a.csv\ngit commit -am x', 'quarantine'],
  ['echo "Changed; saving" # it\'s time\nif git diff --quiet; then exit; elif true; then git commit; fi', 'quarantine'],
  ['echo "$(curl x)" > data/a.json\ngit commit -am x', 'check'],
  ['echo x | TOKEN=1 python get.py\ngit commit -am x', 'check'],
  ['cat a b > data/all.csv\ngit commit -am x', 'check'],
  ['# git commit -am x', 'job'],
])('the script %j after a scraper gives a %s', (run, kind) => {
  expect(placementsIn({ jobs: [['sync', job(scrape, { run })]] })).toMatchObject([{ kind }]);
});

test.each([
  ['comments', 's:\n  - a: 1 # one\n  # two\n  - b: 2\n', 0, 's:\n  - a: 1 # one\n  - n: 1\n  # two\n  - b: 2\n'],
  ['blank lines', 's:\n- a: |\n    x\n    # y\n\n- b: 2\n', 0, 's:\n- a: |\n    x\n    # y\n\n- n: 1\n\n- b: 2\n'],
  ['CRLF and a BOM', '\ufeffs:\r\n  - a: 1\r\nt: 1\r\n', -1, '\ufeffs:\r\n  - a: 1\r\n  - n: 1\r\nt: 1\r\n'],
  ['no last line break', 's:\n  - {a: 1}', -1, 's:\n  - {a: 1}\n  - n: 1'],
  ['a script with no last line break', 's:\n  - a: |\n      x', -1, 's:\n  - a: |\n      x\n  - n: 1'],
  ['a list on one line', 's: [a, b]\n', 0, undefined],
])('an item is added to a file with %s', (_, text, after, expected) => {
  expect(insertItem(text, ['s'], after, ['- n: 1'])).toBe(expected);
});

describe('--workflow', () => {
  const TEXT = `on: {schedule: [{cron: '0 6 * * *'}]}   # daily
jobs:
    sync:
        steps:
        -   uses: actions/checkout@v7
        -   run: ./scrape > data/rates.csv
        # Save it.
        -   run: git commit -am Update
`;

  test('applies what init printed, beside an existing policy, and only once', async () => {
    const repo = scraped({ [FILE]: TEXT });
    expect((await repo.callCli(['init'])).stdout).toMatch(/--- a\/.github[^]*\n\+ +mode: quarantine\n +# Save it/);
    expect(repo.read(FILE)).toBe(TEXT);
    const policy = repo.read('stopline.yml');
    await init(repo, { workflow: true });
    const edited = repo.read(FILE);
    expect(parse(edited).jobs.sync.steps.slice(2)).toMatchObject([
      { with: { mode: 'quarantine' } },
      { run: 'git commit -am Update' },
      { if: expect.stringContaining('always()') },
    ]);
    expect(edited.replace(/^ {8}(- id|- name| {2}\w| {4}(mode|name|path|if-)).*\n/gm, '')).toBe(TEXT);
    await init(repo, { workflow: true });
    expect([repo.read(FILE), repo.read('stopline.yml')]).toEqual([edited, policy]);
    expect((await repo.check()).verdict).toBe('pass');
  });

  test('runs Stopline after a failed step, if the commit is made then too', async () => {
    const repo = scraped({ [FILE]: `${TEXT}            if: always()\n` });
    await init(repo, { workflow: true });
    expect(parse(repo.read(FILE)).jobs.sync.steps[2]).toMatchObject({ id: 'stopline', if: 'always()' });
  });

  test('says so if work follows the commit', async () => {
    const said = async (text) => /plain check/.test((await scraped({ [FILE]: text }).callCli(['init'])).stdout);
    expect([await said(TEXT), await said(`${TEXT}        -   run: ./deploy data\n`)]).toEqual([false, true]);
  });

  test('changes nothing beside a policy that has a mistake', async () => {
    const repo = scraped({ [FILE]: TEXT }).policy('max_age: 2d');
    await expect(init(repo, { workflow: true })).rejects.toThrow('Did you mean "max-age"');
    expect(repo.read(FILE)).toBe(TEXT);
  });

  test('adds a job where the commit is not to be seen', async () => {
    const repo = scraped({ [FILE]: TEXT.replace('git commit -am Update', './push') });
    await init(repo, { workflow: true });
    expect(parse(repo.read(FILE)).jobs.stopline.needs).toEqual(['sync']);
  });

  test('writes a workflow where none writes the data, and tells it where the policy is', async () => {
    const repo = scraped({});
    await init(repo, { workflow: true, config: 'guard.yml' });
    expect(parse(repo.read('.github/workflows/stopline.yml')).jobs.stopline.steps[1].with).toEqual({
      config: 'guard.yml',
    });
  });
});
