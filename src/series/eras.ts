import type { Problem } from '../findings/problem.js';
import { firstIndexWhere } from '../util/collections.js';
import type { History } from './history.js';

/** The time from one step to the next, for one thing that is judged. */
export interface Era {
  from: number;
  /** What `check` would say at an instant. */
  judge: (now: number) => Ruling;
  /** Whether the step changed nothing that counts, so that the era before goes on. */
  isAsBefore?: () => boolean;
}

export interface Verdict {
  problems: Problem[];
  /** The last instant at which it is sure to hold, if nothing is committed. */
  until: number;
}

export interface Ruling extends Omit<Verdict, 'problems'> {
  alarms: Alarm[];
}

export const NO_VERDICT: Verdict = { problems: [], until: Infinity };
export const NO_ALARMS: Ruling = { alarms: [], until: Infinity };

interface Alarm {
  /** As `check` names it. */
  subject: string;
  /** The files that it is about, newest first. */
  files: Iterable<string>;
  problem: Problem;
}

/** An alarm that has not ended lasts until Infinity. */
export interface Span extends Alarm {
  from: number;
  to: number;
}

/**
 * When each alarm began and ended. One that is on at `since` is followed back to its start.
 * @param runs For each thing that is judged, its eras, oldest first.
 */
export async function spansOf(runs: Era[][], history: History, since: number, until: number): Promise<Span[]> {
  const all = runs.map((eras) => {
    const end = firstIndexWhere(eras, ({ from }) => from > until);
    const start = Math.max(0, firstIndexWhere(eras, ({ from }) => from > since) - 1);
    return { eras, start, end, step: 1, spans: [] as Span[] };
  });

  for (let open = all; open.length > 0;) {
    const stretches = open.flatMap((run) =>
      run.eras.slice(run.start, run.end).map((era, index) => ({ run, era, index })),
    );
    const isAsBefore = await history.answer(stretches, ({ era, index }) => index > 0 && era.isAsBefore?.());
    const kept = stretches.filter((_, index) => !isAsBefore[index]);
    const judged = await history.answer([...kept.entries()], ([index, { run, era }]) => {
      const next = kept[index + 1]?.run === run ? kept[index + 1]?.era : run.eras[run.end];
      return spansIn(era, next?.from ?? Infinity, until);
    });
    for (const [index, { run }] of kept.entries()) for (const span of judged[index] ?? []) run.spans.push(span);

    open = open.filter(({ eras, start, spans }) => {
      const begins = eras[start]?.from ?? Infinity;
      const ongoing = joined(spans).filter(({ from, to }) => from <= begins && to > since);
      return start > 0 && ongoing.length > 0;
    });
    for (const run of open) [run.end, run.start] = [run.start, Math.max(0, run.start - (run.step *= 4))];
  }
  return joined(all.flatMap(({ spans }) => spans)).filter(({ from, to }) => from < until && to > since);
}

function spansIn({ from, judge }: Era, end: number, horizon: number): Span[] {
  const spans: Span[] = [];
  for (let [start, now] = [from, from]; start < end && start <= horizon; now = start + 1) {
    const { alarms, until } = judge(now);
    const to = Math.min(Math.max(until, now), end);
    for (const alarm of alarms) spans.push({ ...alarm, from: start, to });
    start = to;
  }
  return spans;
}

/** Joins the spans of one alarm where one begins as another ends. Oldest first. */
export function joined<Item extends Span>(spans: Item[], keyOf: (span: Item) => string = alarmKey): Item[] {
  const latest = new Map<string, Item>();
  const all: Item[] = [];
  for (const span of spans.filter(({ from, to }) => from < to).sort((a, b) => a.from - b.from)) {
    const before = latest.get(keyOf(span));
    if (before && span.from <= before.to) {
      before.to = Math.max(before.to, span.to);
    } else {
      const copy = { ...span };
      all.push(copy);
      latest.set(keyOf(span), copy);
    }
  }
  return all;
}

function alarmKey({ subject, problem: { file, kind, severity } }: Span): string {
  return [subject, file, kind, severity].join('\0');
}
