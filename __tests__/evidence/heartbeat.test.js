import { hoursAgo } from '../support/clock.js';
import { jsonl } from '../support/data.js';
import { facet } from '../support/findings.js';
import { createRepo } from '../support/repo.js';
import { failedRun, recordedError, runRecord, stage } from '../support/upstream.js';

const event = (name, eventType, hours) => ({
  eventType,
  eventTime: hoursAgo(hours),
  producer: 'p',
  run: { runId: 'r' },
  job: { name },
});

test.each([
  ['a recent success', runRecord(), 'fresh'],
  ['an old success', runRecord({ completed_at: hoursAgo(60) }), 'stale'],
  ['a success from the future', runRecord({ completed_at: hoursAgo(-1) }), 'stale'],
  ['a run that skipped the stage', runRecord({ stages: [stage('fetch', 'skipped')] }), 'stale'],
  ['a run that died', runRecord({ completed_at: null }), 'stale'],
  ['a run that failed later on', failedRun(recordedError('MODEL_FAILURE')), 'stale'],
  ['a record that contradicts itself', runRecord({ counters: { errors_count: 1 } }), 'stale'],
  [
    'a job that succeeded beside one that failed',
    jsonl([event('fetch', 'COMPLETE', 1), event('load', 'FAIL', 1)]),
    'fresh',
  ],
  ['an old job beside a recent one', jsonl([event('fetch', 'COMPLETE', 60), event('load', 'COMPLETE', 1)]), 'stale'],
])('whether %s vouches for quiet data', async (_, record, state) => {
  const repo = createRepo().commit(100, { 'data/a.json': [1] });
  repo.write({ 'run.json': record }).policy({
    facets: { quiet: { paths: 'data', heartbeat: { upstream: 'ingest', stage: 'fetch' } } },
    upstreams: { ingest: { 'run-records': 'run.json' } },
  });
  expect(facet(await repo.check(), 'quiet').state).toBe(state);
});
