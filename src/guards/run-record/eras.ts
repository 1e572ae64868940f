import type { Upstream } from '../../policy/policy.js';
import type { Era } from '../../series/eras.js';
import type { FacetPast } from '../../series/facet-past.js';
import { readRuns } from '../../upstreams/load-runs.js';
import { PastEvidence, type PastRecord } from '../../upstreams/past-runs.js';
import { nativeRun } from '../../upstreams/tools/native-run.js';
import { groupBy } from '../../util/collections.js';
import type { GuardContext } from '../guard.js';
import { judgeUpstream } from './index.js';
import { rhythmUpTo } from './rhythm.js';

/** Of the records with the same stages, this many can bear on the newest run: its events, and those of an overlap. */
const MOST_KEPT = 6;

type Context = Pick<GuardContext, 'checkout' | 'ageLimit'> & { past?: FacetPast };

/** An era for each time at which one of an upstream's records came or went. */
export function runEras(records: PastRecord[], upstream: Upstream, context: Context): Era[] {
  const changes = records
    .flatMap((record) => [record.from, record.goneAt].map((time) => ({ time, record })))
    .filter(({ time }) => time < Infinity)
    .sort((a, b) => a.time - b.time);
  const lastOfCommit = new Map(
    records.toSorted((a, b) => a.from - b.from).map(({ landedAt, from }) => [landedAt, from]),
  );
  const kept = new Map<string, PastRecord[]>();
  return groupBy(changes, ({ time }) => time).map((together) => {
    const [{ time }] = together;
    for (const { record } of together) {
      const others = (kept.get(record.stages) ?? []).filter(({ goneAt }) => goneAt > time);
      kept.set(record.stages, record.goneAt > time ? [...others, record].slice(-MOST_KEPT) : others);
    }
    const isBetweenCommits = together.some(({ record }) => (lastOfCommit.get(record.landedAt) ?? 0) > time);
    return { from: time, judge: judgeOf([...kept.values()].flat(), isBetweenCommits, upstream, context) };
  });
}

/** @param isBetweenCommits Whether more of the records that were committed together are still to come. */
function judgeOf(records: PastRecord[], isBetweenCommits: boolean, upstream: Upstream, context: Context): Era['judge'] {
  return (now) => {
    const files = records.map(({ read }) => read());
    const reading = readRuns(files, upstream);
    const ageLimit = context.ageLimit(upstream.maxAge);
    const rhythm = ageLimit.isAuto && context.past ? rhythmUpTo(context.past, now) : undefined;
    const evidence = new PastEvidence(upstream, context.checkout, reading);
    const { problems } = judgeUpstream(evidence, { ...context, now }, rhythm);

    // Where a run is put together from several records, what is only half there has not gone wrong.
    const stages = reading.runs.flatMap((run) => run.stages);
    const isInPieces = isBetweenCommits && files.some((file) => file.records[0]?.format !== nativeRun);
    const isRunning = stages.some(({ result }) => result === 'pending');
    const isEarly = (kind: string) => kind === 'stage/missing' || (isRunning && kind === 'stage/unfinished');
    const deadlines = [...reading.runs, ...stages].flatMap(({ time = Infinity }) => [
      time + ageLimit.ms,
      time + (rhythm?.limit ?? Infinity),
    ]);
    return {
      alarms: problems
        .filter(({ kind }) => !(isInPieces && isEarly(kind)))
        .map(({ file, ...problem }) => ({
          subject: upstream.name,
          files: file !== undefined && files.some(({ input }) => input.path === file) ? [file] : [],
          // Without its file, so that a row of runs that fail in the same way is one incident.
          problem,
        })),
      until: deadlines.reduce((first, deadline) => (deadline >= now ? Math.min(first, deadline) : first), Infinity),
    };
  };
}
