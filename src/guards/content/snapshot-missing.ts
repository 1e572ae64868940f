import { problem, type Problem } from '../../findings/problem.js';
import type { Earlier } from '../../series/earlier.js';
import { range } from '../../util/collections.js';
import { listed } from '../../util/text.js';
import { DAY, formatDay } from '../../util/time.js';

/** A hole is mentioned until this many snapshots have followed it. */
const NEWEST = 3;
const FEWEST_IN_RUN = 14;
const MOST_IN_RUN = 60;

/** A day that is missing from a run of daily snapshots, which so far had every one of its weekdays. */
export function judgeSnapshotDates(file: string, earlier: Earlier): Problem[] {
  if (earlier.present.dated?.period !== 'day' || !earlier.present.follows?.isFamily) return [];
  const days: number[] = [];
  const collect = (count: number) => {
    for (let index = days.length - 1; index < count; index++) {
      const time = earlier.at(index)?.dated?.time;
      if (time === undefined) break;
      days.push(Math.floor(time / DAY));
    }
  };
  collect(NEWEST);
  if (days.every((day, index) => (days[index - 1] ?? day) - day <= 1)) return [];

  collect(MOST_IN_RUN);
  const run = days.slice(NEWEST);
  const weekdays = new Set(run.map((day) => day % 7));
  const holes = (some: number[]) =>
    some.flatMap((day, index) => {
      const length = Math.max(0, Math.min(366, (some[index - 1] ?? day) - day - 1));
      return range(day + 1, length).filter((other) => weekdays.has(other % 7));
    });
  if (run.length < FEWEST_IN_RUN || holes(run).length > 0) return [];
  const missing = holes(days.slice(0, NEWEST + 1));
  if (missing.length === 0) return [];
  const dates = listed(missing.sort((a, b) => a - b).map((day) => formatDay(day * DAY)));
  return [
    problem('input/date-missing', `The snapshots up to ${file} had no gap, and now there is none for ${dates}`, {
      file,
      line: 1,
    }),
  ];
}
