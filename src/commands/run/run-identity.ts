// Which run a stage belongs to. An unfinished record may be what a killed run left, and must not count for the next.
import { randomUUID } from 'node:crypto';
import type { RecordOrigin } from '../../findings/run-record.js';
import { DAY, formatInstant } from '../../util/time.js';
import { isRunning } from '../is-running.js';
import type { Recording } from './summarise.js';

const LONGEST_PAUSE = DAY;

export function continues(record: Recording, stage: string, now: string, origin: RecordOrigin): boolean {
  if (record.completed_at !== null || !isSameWorkflowRun(record, origin)) return false;
  if (isKnownToGoOn(record, origin)) return true;
  // The sign of a new run is a stage that comes round again and is no retry.
  const [first] = [...record.stages, ...(record.running ?? [])].sort(
    (a, b) => Date.parse(a.started_at) - Date.parse(b.started_at),
  );
  const hasPassed = record.stages.some((ended) => ended.stage === stage && ended.status !== 'error');
  return first?.stage !== stage && !hasPassed && abandonedAt(record, now, origin) === undefined;
}

/** When the last thing happened in a run that has long stood still. */
export function abandonedAt(record: Recording, now: string, origin: RecordOrigin): string | undefined {
  const times = [
    record.created_at,
    ...record.stages.flatMap(({ completed_at }) => completed_at ?? []),
    ...(record.running ?? []).map(({ started_at }) => started_at),
  ];
  const last = Math.max(...times.map(Date.parse));
  return Date.parse(now) - last > LONGEST_PAUSE && !isKnownToGoOn(record, origin) ? formatInstant(last) : undefined;
}

/** Outside a workflow nothing names the run. */
function isKnownToGoOn({ running = [] }: Recording, { runId }: RecordOrigin): boolean {
  return runId !== undefined || running.some(({ pid }) => isRunning(pid));
}

export function isSameWorkflowRun(record: Recording, { runId }: RecordOrigin): boolean {
  return runId === undefined || record.run_id.startsWith(`${runId}-`);
}

export function newRunId(now: string, { runId = now.replace(/[-:]|\.\d+/g, '') }: RecordOrigin): string {
  return `${runId}-${randomUUID().slice(0, 8)}`;
}
