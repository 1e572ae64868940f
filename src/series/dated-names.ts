import type { CommitLog } from '../git/commit-log.js';
import type { Commit } from '../git/page.js';
import { filterMap, firstIndexWhere, groupBy, groupsByKey } from '../util/collections.js';
import { memoised } from '../util/once.js';
import { DAY } from '../util/time.js';
import { dateOf, DIGIT_FIRST, monthNamed, patternOf, UUID, type Dated } from './dated.js';
import { areSnapshots, numberedOf } from './numbered.js';
import { RunHistory, type RunTest } from './run-history.js';
import { bestReading, dateBy, mayHaveUnclearDate, testOf } from './unclear-dates.js';

export type DateReader = (path: string) => Dated | undefined;

/** A file, with the family that its date alone gives it. */
interface Member {
  narrow: string;
  wide: Dated;
}

const HASH = new RegExp(String.raw`${UUID}|(?<![a-z\d])(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{7,}(?![a-z\d])`, 'g');
/** A job is run twice on some days, and the folder of a month comes round again. */
const MOST_OVERLAPS = 0.1;
/** With fewer families than this for each day, they are periods, and not single files. */
const MOST_FAMILIES = 0.7;
const FEWEST_RUNS = 7;
/** The share of days that have a run, weekends aside. */
const DAILY = 0.68;
/** A number after a word, as in `ep12`, or in the name of a post. */
const OF_ITEMS = /\*.*[a-z](?<!run|build|job)[-_]?\*|\.mdx?$/i;
/** A run of years may begin before those that are read as dates. */
const EARLY_YEAR = /(?<!\d)1[7-9]\d\d(?!\d)/;
/** How many years from now the last of them may be. Calendars are written ahead. */
const [YEARS_BEHIND, YEARS_AHEAD] = [3, 10];

/** The dates and families of a facet's files, where it takes the other names to tell them. */
export class DatedNames {
  /** By the pattern of the names. */
  private readonly readers = new Map<string, DateReader>();
  /** Those that history has yet to bear out. */
  private readonly untested = new Map<string, RunTest>();
  private readonly history = new RunHistory();
  /** The families in which more changes than the date: a run's number or hash, or a folder for the month. */
  private readonly wide = new Set<string>();

  constructor(paths: string[], now: number) {
    this.meet(paths, now);
    this.findIds(paths, now);
    const members = filterMap(paths, (path) => {
      const narrow = this.narrowDateOf(path);
      return narrow && narrow.period !== 'run'
        ? { narrow: narrow.family, wide: this.widened(path, narrow) }
        : undefined;
    });
    for (const alike of groupBy(members, ({ wide }) => wide.family))
      if (alike.every(namesItsMonth) || areInTurn(alike)) this.wide.add(alike[0].wide.family);
  }

  /** Settles the dates of names that are like none so far, as those of a feed that was pruned away are. */
  meet(paths: string[], now: number): void {
    const doubtful = paths.filter((path) => mayHaveUnclearDate(path) || numberedOf(path));
    for (const run of groupBy(doubtful, patternOf)) {
      const pattern = patternOf(run[0]);
      if (this.readers.has(pattern)) continue;
      const reading = bestReading(run, now);
      if (reading) {
        this.readers.set(pattern, (path) => dateBy(path, reading));
        if (reading.mayBe) this.untested.set(pattern, testOf(reading));
      } else if (run.every(numberedOf)) {
        this.readers.set(pattern, (path) => numberedOf(path) ?? dateOf(path));
        this.untested.set(pattern, areSnapshots);
      } else this.readers.set(pattern, dateOf);
    }
  }

  /** Drops each new reading that the history up to a commit speaks against. */
  async verify(commit: Commit, log: CommitLog): Promise<void> {
    if (this.untested.size === 0) return;
    const passed = await this.history.passing(this.untested, commit, log);
    for (const pattern of this.untested.keys()) if (!passed.has(pattern)) this.readers.set(pattern, dateOf);
    this.untested.clear();
  }

  readonly dateOf: DateReader = (path) => (this.readers.size + this.wide.size > 0 ? this.settled(path) : dateOf(path));

  private readonly settled = memoised((path: string) => {
    const dated = this.narrowDateOf(path);
    const wide = dated && this.wide.size > 0 ? this.widened(path, dated) : undefined;
    return wide && this.wide.has(wide.family) ? wide : dated;
  });

  /** Ids that count up pass through the numbers of years. */
  private findIds(paths: string[], now: number): void {
    const isOfYear = (path: string) => dateOf(path)?.period === 'year';
    const patterns = new Set(paths.filter(isOfYear).map(patternOf));
    if (patterns.size === 0) return;
    for (const [pattern, run] of groupsByKey(paths, patternOf)) {
      if (!patterns.has(pattern) || (this.readers.get(pattern) ?? dateOf) !== dateOf) continue;
      if (areIds(run, now)) this.readers.set(pattern, (path) => (isOfYear(path) ? undefined : dateOf(path)));
    }
  }

  private widened(path: string, narrow: Dated): Dated {
    // Digits in a hash may have been taken for the date.
    const plain = path.replace(HASH, '*');
    const dated = plain === path ? narrow : (this.narrowDateOf(plain) ?? narrow);
    const starred = (name: string) => patternOf(name).replace(/\*+/g, '*');
    return {
      ...dated,
      family: starred(dated.family),
      glob: dated.glob.split(DIGIT_FIRST).map(starred).join(DIGIT_FIRST).replace(/\*+/g, '*'),
    };
  }

  private narrowDateOf(path: string): Dated | undefined {
    const read = this.readers.size > 0 ? this.readers.get(patternOf(path)) : undefined;
    return (read ?? dateOf)(path);
  }
}

/** Whether a run with some numbers of years counts on far into the future, or is mostly of other numbers. */
function areIds(run: string[], now: number): boolean {
  const ahead = filterMap(run, dateOf)
    .map(({ time }) => (time - now) / (365 * DAY))
    .sort((a, b) => a - b);
  const years = firstIndexWhere(ahead, (one) => one > YEARS_AHEAD);
  const [first = 0, latest = -Infinity, next] = [ahead[0], ahead[years - 1], ahead[years]];
  // A year that was mistyped lies far from the others, which have all begun and leave few gaps, unlike postcodes.
  const areYears = latest <= 0 && latest - first < years * 2;
  if (next !== undefined && !areYears) return true;
  const early = latest > -YEARS_BEHIND ? run.filter((path) => !dateOf(path) && EARLY_YEAR.test(path)) : [];
  return (years + early.length) * 2 < run.length;
}

/** As in `06/2026-06-09.csv`. After pruning, no other month may be left to show that the folder changes. */
function namesItsMonth({ narrow, wide }: Member): boolean {
  const folder = /(?:^|\/)([^/*]+)\/[^/]*\*[^/]*$/.exec(narrow)?.[1] ?? '';
  return patternOf(folder) === '*' && (Number(folder) || monthNamed(folder)) === new Date(wide.time).getUTCMonth() + 1;
}

/** Whether several families each take over from the last. Those of stations come side by side, or again and again. */
function areInTurn(members: [Member, ...Member[]]): boolean {
  const days = groupBy(
    members.sort((a, b) => a.wide.time - b.wide.time),
    ({ wide }) => wide.time,
  );
  const familiesByDay = days.map((day) => new Set(day.map(({ narrow }) => narrow)));
  const lengths = new Map<string, number>();
  let returns = 0;
  familiesByDay.forEach((families, index) => {
    for (const family of families) {
      if (lengths.has(family) && !familiesByDay[index - 1]?.has(family)) returns++;
      lengths.set(family, (lengths.get(family) ?? 0) + 1);
    }
  });
  const shared = familiesByDay.filter(({ size }) => size > 1);
  if (lengths.size < 2 || shared.some((families) => [...families].some((one) => lengths.get(one) !== 1))) return false;
  if (returns + shared.length > days.length * MOST_OVERLAPS) return false;
  // A number that is new with each file is a run's where they come daily. Otherwise it is an item's.
  const { time, family } = members[0].wide;
  const span = ((members.at(-1)?.wide.time ?? time) - time) / DAY + 1;
  const isDaily = days.length >= FEWEST_RUNS && days.length >= span * DAILY;
  return lengths.size < days.length * MOST_FAMILIES || (isDaily && !OF_ITEMS.test(family));
}
