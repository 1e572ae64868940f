// What the status page says, and where it is written. How it looks and behaves is tested by .ci/browser.
import fs from 'node:fs';
import path from 'node:path';
import { SaxesParser } from 'saxes';
import { calendarOf } from '../../src/reporters/status/calendar.js';
import { chartOf } from '../../src/reporters/status/chart.js';
import { dayStates, strip } from '../../src/reporters/status/strip.js';
import { DAY, HOUR, repoWith, runs, TODAY, writing } from '../advice/feeds.js';
import { eventful, HOSTILE, statusOf, troubled } from '../browser/scenes.js';
import { corpusRepo, publish, setting } from '../publication/generations.js';
import { callAction, runAction } from '../support/action.js';
import { createRepo } from '../support/repo.js';
import { SourceDate } from '../support/source.js';

const textOf = (page) =>
  /<main>[^]*<\/main>/
    .exec(page)[0]
    .replace(/<\/?b>/g, '')
    .replace(/(<[^>]+>|\s)+/g, ' ');
const stale = () =>
  createRepo()
    .policy({ facets: { data: 'data' } })
    .commit(100, { 'data/a.txt': '1' });

describe('the history', () => {
  test('has the incidents of facets and of runs, with their days and records', async () => {
    const { json, page, badge, out } = await statusOf(eventful(), { env: { GITHUB_REPOSITORY: 'acme/feeds' } });
    expect(JSON.parse(fs.readFileSync(path.join(out, 'status.json')))).toEqual(json);
    expect(json).toMatchObject({
      title: 'Shop prices',
      verdict: 'stop',
      since: '2026-03-12T12:00:00Z',
      history_unavailable: null,
    });
    expect(json.incidents.map(({ subject, from, until, owner }) => [subject, from, until, owner])).toEqual([
      ['shops', '2026-05-12T06:00:00Z', '2026-05-14T06:00:00Z', 'The pricing team'],
      ['ingest', '2026-05-27T06:00:00Z', '2026-05-28T06:00:00Z', 'The feeds team'],
      ['rates', '2026-06-05T06:00:00Z', null, null],
    ]);
    for (const words of [
      '1 incident: 3 days stopped, 57 days without incident and 31 days not known. 162 records now, and between 94 and 162 in this time.',
      'ingest upstream ✓ Passes now',
      'Class Incidents INPUT_MISSING 1 MODEL_FAILURE 1 SCHEMA_MISMATCH 1',
      'rates: The data is out of date ✗ Stopped for 5 days 6 hours so far',
    ])
      expect(textOf(page)).toContain(words);
    expect(page).toContain(`href="https://github.com/acme/feeds/commit/${json.incidents[0].first_bad_commit}"`);
    expect(badge).toContain('<title>Shop prices: stopped 2026-06-10</title>');
  });

  test('starts at since, which is a date or a duration, and is the same from a shallow clone', async () => {
    const repo = eventful().commit(1).clone('--depth=1');
    const subjects = async (since) => (await statusOf(repo, { since })).json.incidents.map(({ subject }) => subject);
    expect(await subjects(new SourceDate('2026-05-13'))).toEqual(['shops', 'ingest', 'rates']);
    expect(await subjects('1w')).toEqual(['rates']);
    await expect(subjects('lately')).rejects.toThrow('since: "lately" is neither a date');
    await expect(subjects('2026-07-01')).rejects.toThrow('does not lie in the past');
  });

  test('counts only the newest file of a dated family', async () => {
    const snapshot = (time, index) => ({
      [`data/${new Date(time).toISOString().slice(0, 10)}.csv`]: `n\n${'1\n'.repeat(index + 1)}`,
    });
    const { page } = await statusOf(repoWith(writing(runs({ from: -9 }), snapshot)), { facets: 'data' });
    expect(textOf(page)).toContain('10 records now, and between 1 and 10');
  });

  test.each([
    ['the policy has no facets and no run records', () => troubled(), { subjects: ['mail'] }],
    ['There is nothing to check: the policy has no facets', () => createRepo().policy({ title: 'Empty' }), {}],
    ['fetch-history', () => stale().commit(1).clone('--depth=1'), { fetchHistory: false }],
    ['not a git repository', () => stale().write({ '.git': null }), {}],
    ['the freshness guard', () => troubled(), { guards: ['ledger'] }],
  ])('that cannot be had still gives a page, which says "%s"', async (words, scene, options) => {
    const { page, json } = await statusOf(scene(), options);
    expect(textOf(page)).toContain(words);
    expect(textOf(page)).toContain('There is no history to show');
    expect(textOf(page)).not.toMatch(/without incident|No incident/);
    expect(json.history_unavailable).toEqual(expect.any(String));
  });

  test('shows as stopped today what only today can know', async () => {
    const repo = createRepo().commit(1, { 'a.json': [{ n: 1 }] });
    const { page } = await statusOf(repo.write({ 'a.json': '[{"cut' }), { facets: 'a.json' });
    expect(textOf(page)).toMatch(/a\.json ✗ Broken .* ✗ Stopped now .* 1 day stopped and 90 days not known/);
  });
});

describe('a strip and a chart', () => {
  const week = calendarOf(0, 6.5 * DAY);
  const during = (severity, from, to) => ({ severity, from: from * DAY, to: to && to * DAY });

  test.each([
    ['none good good good good good good', []],
    ['none good bad good good good good', [during('error', 2, 3)]],
    ['none good bad bad good good good', [during('error', 2.9, 3.1)]],
    ['none good warn bad warn warn warn', [during('error', 3.5, 3.6), during('warning', 2, null)]],
    ['bad bad good good good good good', [during('error', -9, 1.5), during('notice', 0, null)]],
  ])('the days are %s', (states, incidents) => {
    expect(dayStates(incidents, 1.5 * DAY, week).join(' ')).toBe(states);
  });

  test('one bad hour shows in ten years', () => {
    const years = calendarOf(TODAY - 3650 * DAY, TODAY);
    const from = TODAY - 400 * DAY;
    const cells = strip(dayStates([{ severity: 'error', from, to: from + HOUR }], 0, years), years);
    expect([cells.match(/<i /g).length <= 120, cells.match(/class="bad"/g).length]).toEqual([true, 1]);

    const records = Array.from({ length: 3650 * 24 }, (_, hour) => years.since + hour * HOUR).map((time) => ({
      time,
      count: time === from ? 0 : 500,
    }));
    const { summary, figure } = chartOf(records, [], years);
    expect(summary).toBe('500 records now, and between 0 and 500 in this time.');
    expect(figure.length).toBeLessThan(20_000);
  });

  test('the line has a gap where the count is unknown', () => {
    const records = [5, null, 7].map((count, day) => ({ time: day * DAY, count }));
    expect(chartOf(records, [], week).figure).toContain('d="M0 100H14.29M28.57 0H92.86"');
  });
});

describe("the policy's words", () => {
  test('every kind of subject has an owner in its findings', async () => {
    const repo = createRepo().policy({
      facets: { fetch: { paths: 'none.txt', owner: 'facet' } },
      stages: { expected: ['fetch'], owner: 'stages' },
      upstreams: { ingest: { 'run-records': 'runs/*.json', owner: 'upstream' } },
      publications: { corpus: { root: 'public', owner: 'publication' } },
    });
    const { findings } = await repo.check({ declaredStages: ['other'] });
    expect(findings.map(({ guard, owner }) => `${guard} ${owner}`)).toEqual([
      'stages stages',
      'freshness facet',
      'run-record upstream',
      'publication publication',
    ]);
  });

  test('a reason code has its label', async () => {
    const repo = troubled();
    repo.policy({ ...repo.readJson('stopline.yml'), 'reason-labels': { auto_reply: 'Out of <office>' } });
    expect(textOf((await statusOf(repo)).page)).toContain('Out of &lt;office&gt; (40) and advert (14)');
  });

  test('a correction gives its reason', async () => {
    const repo = corpusRepo();
    await publish(repo, 'g1');
    await publish(repo, 'g2', setting({ supersedes: 'g1', reason: 'Boilerplate was removed' }));
    expect(textOf((await statusOf(repo)).page)).toContain('It corrects g1: Boilerplate was removed');
  });

  test('a title stays text in the badge', async () => {
    const { badge } = await statusOf(stale().policy({ title: `${HOSTILE}\u0001\uffff`, facets: { data: 'data' } }));
    const tags = new Set();
    const parser = new SaxesParser();
    parser.on('opentag', ({ name }) => tags.add(name));
    parser.write(badge).close();
    expect(['text', 'img', 'script'].map((name) => tags.has(name))).toEqual([true, false, false]);
  });
});

test('files that stopped together are one finding, with its history, and a warning has no class', async () => {
  const files = Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`data/${index}.txt`, `${index}`]));
  const repo = createRepo().policy({ facets: { data: { paths: 'data', each: true, optional: true } } });
  const { page } = await statusOf(repo.commit(100, files));
  const today = page.slice(0, page.indexOf('id="history"'));
  expect(today.match(/<article/g)).toHaveLength(1);
  expect(today).toMatch(/all 12 files of data stopped on 2026-06-06[^]*Last good on 2026-06-06/);
  expect(today).not.toContain('INPUT_MISSING');
});

test("stages that only a job's results can answer are said to be unchecked", async () => {
  const { json } = await statusOf(stale().policy({ facets: { data: 'data' }, stages: { expected: ['fetch'] } }));
  expect(json.findings.at(-1)).toMatchObject({ subject: 'stages', kind: 'input/unchecked', severity: 'notice' });
});

describe('the folder', () => {
  test('keeps its other files, and gets a new page', async () => {
    const repo = stale();
    const { out } = await statusOf(repo);
    fs.writeFileSync(path.join(out, 'CNAME'), 'mine');
    expect((await statusOf(repo.commit(1, { 'data/a.txt': '2' }))).badge).toContain('passed');
    expect(fs.readdirSync(out).sort()).toEqual(['CNAME', 'badge.svg', 'index.html', 'status.json']);
  });

  test.each(['index.html', 'badge.svg', 'status.json'])("is left alone if its %s is someone else's", async (name) => {
    const repo = stale().write({ [`docs/${name}`]: 'About the Stopline status page' });
    await expect(statusOf(repo, { out: 'docs' })).rejects.toThrow(`${name} was not written by "stopline status"`);
    expect([fs.readdirSync(repo.path('docs')), repo.read(`docs/${name}`)]).toEqual([
      [name],
      'About the Stopline status page',
    ]);
  });

  test.each([
    ['data/site', 'would be a file of the facet data'],
    ['stopline.yml', 'could not be written'],
    ['', 'Name the folder'],
  ])('cannot be "%s"', async (out, words) => {
    await expect(statusOf(stale(), { out })).rejects.toMatchObject({
      name: 'UsageError',
      message: expect.stringContaining(words),
    });
  });
});

describe('a stop fails nothing', () => {
  test('in the CLI', async () => {
    const repo = stale();
    const { code, stdout } = await repo.cli(['status', '--out', 'site']);
    expect([code, repo.readJson('site/status.json').verdict]).toEqual([0, 'stop']);
    expect(stdout).toContain(`with 1 incident, to ${repo.path('site/index.html')}`);
    expect((await repo.callCli(['status', '--out', 'site', '--format', 'json'])).stdout).toBe(
      repo.read('site/status.json'),
    );
  });

  test('in the Action', async () => {
    const { code, outputs } = await runAction(stale(), { mode: 'status' });
    expect([code, outputs.verdict, fs.readdirSync(outputs['status-page']).length]).toEqual([0, 'stop', 3]);
    expect((await callAction(stale(), { out: 'site' })).code).toBe(2);
  });
});
