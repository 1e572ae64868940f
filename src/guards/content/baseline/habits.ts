import { filterMap, range } from '../../../util/collections.js';
import { DAY, HOUR } from '../../../util/time.js';
import type { Deviation } from './check.js';

/** The same time on earlier days, weeks and months, and how near to it a version must lie. */
export const BEATS: { before: (time: number, turns: number) => number; tolerance: number }[] = [
  { before: (time, turns) => time - turns * DAY, tolerance: 1.5 * HOUR },
  { before: (time, turns) => time - turns * 7 * DAY, tolerance: 12 * HOUR },
  { before: monthsBefore, tolerance: 12 * HOUR },
  // The last days of a month are counted from its end.
  { before: (time, turns) => monthsBefore(time + 3 * DAY, turns) - 3 * DAY, tolerance: 12 * HOUR },
];
export const TURNS = [1, 2, 3];
const MOST_TURNS = 100;
/** A habit keeps this share of the turns since it began, and this share of its runs fall on it. */
const KEPT = { ofTurns: 0.7, ofRuns: 0.4 };

/** What deviates in this share of the versions, in at least this many separate runs, is how the file behaves. */
const OFTEN = { share: 0.3, runs: 3, versions: 30 };

interface Seen {
  time: number;
  keys: string[];
  /** Versions that deviate one after another share a number. */
  run: number;
}

/**
 * What a file has done again and again, and is therefore no fault. A fault may recur too, but at no regular time, and
 * the file then jumps straight back to where it was.
 */
export class Habits {
  private readonly seen: Seen[] = [];
  private readonly freshStarts: number[] = [];
  private run = 0;

  /** @param onlyWarns Such a change is no longer worth a warning once it has come and gone twice, whenever that was. */
  constructor(private readonly onlyWarns: boolean) {}

  /**
   * Takes note of the next version, and gives its deviations that are no habit.
   * @param judgeOnly Judges it again by some keys alone, since a habit must not make the others look graver.
   */
  unusual(time: number, deviations: Deviation[], judgeOnly: (keys: Set<string>) => Deviation[]): Deviation[] {
    if (deviations.length === 0) this.run++;
    const isUnusual = ({ key, isDoubtful }: Deviation) => {
      const enough = isDoubtful ? 1 : this.onlyWarns ? 2 : Infinity;
      return !this.isOnBeat(key, time) && !this.isFrequent(key, time) && this.runsAmong(this.seen, key) < enough;
    };
    let unusual = deviations.filter(isUnusual);
    if (unusual.length > 0 && unusual.length < deviations.length)
      unusual = judgeOnly(new Set(unusual.map(({ key }) => key))).filter(isUnusual);
    this.seen.push({ time, keys: deviations.map(({ key }) => key), run: this.run });
    return unusual;
  }

  /** A fall is over. If the records came back little by little, it was a fresh start. */
  noteEnd(began: number, [last]: Deviation[], count: number): void {
    const counts = last?.counts;
    if (
      counts &&
      counts.now < counts.before &&
      counts.now >= count * 0.7 &&
      count > counts.now &&
      this.seen.at(-2)?.time !== began
    )
      this.freshStarts.push(began);
  }

  /** The same for a fall that has settled. Says whether it was a fresh start. */
  noteSettling(began: number, counts: number[], [last]: Deviation[]): boolean {
    const isFall = last?.counts !== undefined && last.counts.now < last.counts.before;
    const hasRegrown = isFall && (counts.at(-1) ?? 0) >= 2 * (counts[0] ?? 0);
    if (hasRegrown) this.freshStarts.push(began);
    return hasRegrown;
  }

  /** Whether a fall is one more fresh start: at the time when they come, if they have one. */
  isFreshStart(time: number, deviations: Deviation[]): boolean {
    const starts = this.freshStarts;
    const [first] = starts;
    if (
      first === undefined ||
      !deviations.every(({ counts }) => counts && counts.now > 0 && counts.now < counts.before)
    )
      return false;
    const dayOfMonth = (instant: number) => new Date(instant + DAY).getUTCDate();
    const isAlike = [
      (other: number) => Math.abs(dayOfMonth(other) - dayOfMonth(first)) <= 1,
      (other: number) => Math.round((other - first) / DAY) % 7 === 0,
    ].find((test) => starts.every(test));
    const isAgain =
      starts.length > 1 ? (isAlike?.(time) ?? true) : [first, time].every((other) => dayOfMonth(other) <= 3);
    if (isAgain) starts.push(time);
    return isAgain;
  }

  /** Two faults fall on a beat by chance. A habit kept it lately or as a rule, and seldom came at other times. */
  private isOnBeat(key: string, time: number): boolean {
    return BEATS.some(({ before, tolerance }) => {
      const versionsOn = (turns: number[]) => filterMap(turns, (turn) => this.nearest(before(time, turn), tolerance));
      const latest = versionsOn(TURNS);
      if (this.runsAmong(latest, key) < 2) return false;
      if (this.onlyWarns || this.runsAmong(latest, key) === TURNS.length) return true;
      const deviates = ({ keys }: Seen) => keys.includes(key);
      const all = versionsOn(range(1, MOST_TURNS));
      const isRule = all.filter(deviates).length >= (all.findLastIndex(deviates) + 1) * KEPT.ofTurns;
      const isKept = isRule || this.runsAmong(latest.slice(0, 2), key) === 2;
      return isKept && this.runsAmong(all, key) >= this.runsAmong(this.seen, key) * KEPT.ofRuns;
    });
  }

  private nearest(time: number, tolerance: number): Seen | undefined {
    const distance = (other: Seen) => Math.abs(other.time - time);
    return this.seen.filter((other) => distance(other) <= tolerance).sort((a, b) => distance(a) - distance(b))[0];
  }

  /** How many runs before the present one deviated in this. */
  private runsAmong(versions: Seen[], key: string): number {
    return new Set(versions.filter(({ keys, run }) => run !== this.run && keys.includes(key)).map(({ run }) => run))
      .size;
  }

  /** What often comes and goes is no habit once it stays for far longer than it ever did. */
  private isFrequent(key: string, time: number): boolean {
    const recent = this.seen.filter(({ run, keys }) => run !== this.run || keys.length === 0).slice(-OFTEN.versions);
    const alike = recent.filter(({ keys }) => keys.includes(key));
    const runs = new Set(alike.map(({ run }) => run));
    if (alike.length < recent.length * OFTEN.share || runs.size < OFTEN.runs) return false;
    const longest = Math.max(...[...runs].map((run) => this.lengthOf(run, time)));
    return this.lengthOf(this.run, time) <= Math.max(3 * longest, 3 * DAY);
  }

  /** From a run's first version to the good one that ended it. */
  private lengthOf(run: number, now: number): number {
    const first = this.seen.find((other) => other.run === run && other.keys.length > 0);
    return (this.seen.find((other) => other.run > run)?.time ?? now) - (first?.time ?? now);
  }
}

function monthsBefore(time: number, months: number): number {
  const date = new Date(time);
  return date.setUTCMonth(date.getUTCMonth() - months);
}
