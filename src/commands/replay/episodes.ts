import type { Episode } from '../../findings/replay.js';
import { deadlineAfter } from '../../guards/freshness/deadline.js';
import type { Facet, Schedule } from '../../policy/policy.js';
import { CLOCK_TOLERANCE } from '../../policy/time.js';
import type { Target } from '../../series/search.js';
import type { Era } from '../../series/timeline.js';

/** A facet's past: when it had its files, and the eras of all that gets an age of its own. */
export interface Past {
  facet: Facet;
  eras: Era[];
  units: { file?: string; target: Target; eras: Era[] }[];
}

type Span = [from: number, to: number];

/** When the guard would have stopped. An episode that has not ended lasts until Infinity. */
export function episodesOf({ facet, eras, units }: Past, rule: Schedule | number): (Episode & { to: number })[] {
  // Asking a cron line is slow, and the files of a facet mostly change together.
  const deadlines = new Map<number, number>();
  const deadlineOf = (changedAt: number) => {
    const deadline = deadlines.get(changedAt) ?? deadlineAfter(changedAt, rule);
    deadlines.set(changedAt, deadline);
    return deadline;
  };
  const whileMissing = ({ from, hasFiles }: Era, to: number): Span[] => (hasFiles ? [] : [[from, to]]);
  const whileStale = ({ from, hasFiles, changedAt }: Era, to: number): Span[] => {
    if (!hasFiles) return [];
    if (changedAt === undefined) return [[from, to]];
    const whileAhead: Span = [from, Math.min(to, changedAt - CLOCK_TOLERANCE)];
    return [whileAhead, [Math.max(from, deadlineOf(changedAt)), to]];
  };
  const named = (spans: Span[], file?: string) =>
    spans.map(([from, to]) => ({ facet: file === undefined ? facet.name : `${facet.name}:${file}`, file, from, to }));

  if (!facet.each) return named(spansOf(eras, (era, to) => [...whileMissing(era, to), ...whileStale(era, to)]));
  // A file that is gone is not judged. Only a path that matches no file at all is missed.
  return [
    ...named(spansOf(eras, whileMissing)),
    ...units.flatMap((unit) => named(spansOf(unit.eras, whileStale), unit.file)),
  ];
}

/** The spans within each era, joined where one begins as another ends. */
function spansOf(eras: Era[], within: (era: Era, to: number) => Span[]): Span[] {
  const joined: Span[] = [];
  for (const [from, to] of eras.flatMap((era, index) => within(era, eras[index + 1]?.from ?? Infinity))) {
    const last = joined.at(-1);
    if (from >= to) continue;
    if (last?.[1] === from) last[1] = to;
    else joined.push([from, to]);
  }
  return joined;
}
