import os from 'node:os';
import { createRepo } from '../support/repo.js';

const RECORDS = 120_000;
const PADDING = 'é'.repeat(60);
/** Says, for each task, whether a worker did it. */
const SPY = `--import=data:text/javascript,${encodeURIComponent(
  'process.on("worker", (worker) => worker.on("message", (extract) => console.error(extract ? "shared" : "returned")))',
)}`;

const line = (index, more = {}) =>
  JSON.stringify({ id: `e${index}`, meta: { ts: 1_780_000_000 + index }, text: PADDING, ...more });

/** Each fault comes at several places in the second half, so that both threads meet it. */
const FAULTS = [
  () => line(7),
  (index) => line(index, { meta: { ts: 1_700_000_000 } }),
  (index) => line(index, { text: 5 }),
  (index) => line(index, { id: null }),
  (index) => `\n\r\n${line(index)}\r`,
  (index) => line(index).replace(/"e\d+"/, '9007199254740993'),
  () => '{"cut',
];

const testWithThreads = os.availableParallelism() > 1 ? test : test.skip;

testWithThreads('two threads give the same report as one', async () => {
  const lines = Array.from({ length: RECORDS }, (_, index) =>
    index > RECORDS / 2 && index % 2401 === 0 ? FAULTS[(index / 2401) % FAULTS.length](index) : line(index),
  );
  const records = {
    schema: 'schema.json',
    id: 'id',
    timestamp: 'meta.ts',
    order: 'meta.ts',
    'max-age': '1h',
    'min-count': 1e6,
  };
  const repo = createRepo()
    .policy({ facets: { data: { paths: 'data', records } } })
    .write({ 'data/a.jsonl': lines.join('\n'), 'schema.json': { properties: { text: { type: 'string' } } } });

  // The source has no worker's bundle beside it, so in this process one thread does it all.
  const alone = await repo.check({ guards: ['content'] });
  const { stdout, stderr } = await repo.cli(['check', '--guards', 'content', '--format', 'json'], {
    NODE_OPTIONS: SPY,
  });
  expect(new Set(stderr.trim().split(/\r?\n/))).toEqual(new Set(['shared', 'returned']));
  expect(JSON.parse(stdout)).toEqual(alone);
  expect(Object.keys(alone.counts.kinds).sort()).toEqual([
    'field/missing',
    'freshness/old-records',
    'integrity/duplicate-id',
    'integrity/min-count',
    'integrity/order',
    'parse/json',
    'type/mismatch',
  ]);
});

testWithThreads('files that are shared among threads give the same report too', async () => {
  const text = 'x'.repeat(1500);
  const list = (index) =>
    `[${Array.from({ length: 500 }, (_, id) => line(id === index ? 499 : id, { text })).join(',\n')}]`;
  const files = Array.from({ length: 45 }, (_, index) => [
    `data/${index}.json`,
    list(index).slice(0, index % 2 ? -1 : undefined),
  ]);
  const repo = createRepo()
    .policy({ facets: { data: { paths: 'data', records: { id: 'id' } } } })
    .write(Object.fromEntries(files));

  const alone = await repo.check({ guards: ['content'] });
  const { stdout, stderr } = await repo.cli(['check', '--guards', 'content', '--format', 'json'], {
    NODE_OPTIONS: SPY,
  });
  expect(new Set(stderr.trim().split(/\r?\n/))).toEqual(new Set(['shared']));
  expect(JSON.parse(stdout)).toEqual(alone);
  expect(alone.counts.kinds).toEqual({ 'integrity/duplicate-id': 23, 'parse/json': 22 });
});
