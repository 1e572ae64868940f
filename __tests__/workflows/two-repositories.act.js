import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { exampleRepo, prices, producerAfter } from '../repositories/example.js';
import { createRepo } from '../support/repo.js';
import { act, GUARD, WATCHDOG } from './act.js';

async function consume(...days) {
  const consumer = exampleRepo('consumer');
  const workflow = parse(consumer.read('.github/workflows/derive.yml'));
  return act(consumer, workflow, { others: { 'acme/producer': await producerAfter(...days) } });
}

test("the consumer's workflow passes on a healthy producer", async () => {
  const { code, log, started } = await consume([26, prices(1)], [2, prices(2)]);
  expect(log).toContain('The mean price in 2026-06-10.jsonl is 3');
  expect([code, started]).toEqual([0, ['guard', 'derive']]);
});

test('it does not start its derive job on a frozen one', async () => {
  const { code, log, started } = await consume([74, prices(1)], [2, prices(1)]);
  expect(log).toContain('prices last changed 3d 2h ago');
  expect([code, started]).toEqual([1, ['guard']]);
});

test("the producer's workflow commits the cause of a failure", async () => {
  const producer = exampleRepo('producer');
  // The command is then installed in the repository's bin, which is on the PATH.
  fs.writeFileSync(path.join(producer.home, '.npmrc'), `prefix=${producer.dir}\noffline=true\n`);
  const workflow = parse(producer.read('.github/workflows/fetch.yml'));
  const { code, log, origin } = await act(producer, workflow, {
    vars: { SOURCE: `file://${producer.path('absent')}` },
  });
  expect(log).toContain('The source did not answer');
  expect([code, JSON.parse(origin('show', 'main:runs/latest.json')).errors[0].subtype]).toEqual([1, 'system/vendor']);
});

test.each([GUARD, WATCHDOG])('%s checks out a data branch at upstream-path', async (uses) => {
  const repo = createRepo();
  repo.git('checkout', '-b', 'data');
  repo.commit(100, { 'a.txt': '1' }).commit(1).git('checkout', 'main');
  repo.policy({ facets: { old: 'feeds/a.txt' }, watchdog: { workflow: 'sync.yml' } }).commit(1);
  const { log } = await act(repo, {
    jobs: { job: { uses, with: { 'upstream-ref': 'data', 'upstream-path': 'feeds' } } },
  });
  expect(log).toContain('old last changed 4d 4h ago');
});
