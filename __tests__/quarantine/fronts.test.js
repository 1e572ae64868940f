import fs from 'node:fs';
import path from 'node:path';
import { callAction, runAction } from '../support/action.js';
import { bundle } from '../support/processes.js';
import { folderOf, PAGE, scraped, shops } from './scraper.js';

const BAD = { 'data/b.json': PAGE };
const LOST_STAGE = ['--expected-stages', 'fetch', '--declared-stages', 'parse'];
const scrape = (bad) => scraped({ days: 2 }).write({ ...shops(9), ...bad });

test.each([
  [{}, [], 0, 'PASS'],
  [BAD, [], 3, 'What is left is safe to commit.'],
  [BAD, LOST_STAGE, 1, 'It is not safe to commit.'],
  [BAD, ['--fail-on', 'never'], 0, 'STOP'],
  [BAD, ['--tolerate', '2d', '--fail-on', 'warning'], 3, 'WARN'],
])('the CLI, given %j and %j, exits with %i', async (bad, flags, code, words) => {
  const repo = scrape(bad);
  const result = await repo.callCli(['quarantine', '--to', folderOf(repo), ...flags]);
  expect([result.code, result.stdout]).toEqual([code, expect.stringContaining(words)]);
});

test('the Action passes, and its post step fails the job', async () => {
  const repo = scrape(BAD);
  const GITHUB_STATE = repo.write({ '../state': '' }).path('../state');
  const { code, outputs } = await runAction(repo, { mode: 'quarantine' }, { env: { GITHUB_STATE } });
  expect([code, outputs]).toMatchObject([
    0,
    {
      'quarantined-files': '["data/b.json"]',
      headline: '1 error in data: data/b.json is an HTML or XML page, not data. What is left is safe to commit.',
    },
  ]);
  expect(fs.readFileSync(path.join(outputs.quarantine, 'data/b.json'), 'utf8')).toBe(PAGE);

  const post = (env) => runAction(repo, {}, { env, script: bundle('action').replace(/index\.js$/, 'post.js') });
  const failed = await post({ STATE_stop: /^stop<<.*\n(.*)/.exec(repo.read('../state'))[1] });
  expect([failed.code, failed.annotations[0].message]).toEqual([1, expect.stringContaining('1 error in data')]);
  expect(await post({})).toMatchObject({ code: 0, output: '' });
});

test.each([
  [{ mode: 'quarantine', 'expected-stages': 'fetch', 'declared-stages': 'parse' }, 1],
  [{ tolerate: '6h' }, 2],
])('the Action, given %j, fails at once with %i', async (inputs, code) => {
  expect((await callAction(scrape({}), inputs)).code).toBe(code);
});
