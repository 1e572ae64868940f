// Snapshots that have a number in place of a date, such as snapshot_58.json or run-58/prices.csv.
import { dateOf, DIGIT_FIRST, type Dated } from './dated.js';
import type { RunTest, Writing } from './run-history.js';

/** Items with ids may come one by one as well, so it takes a word to tell a snapshot. */
const NUMBERED =
  /((?:^|[^a-z])(?:(?:snapshot|snap|run|dump|export|backup|crawl|scrape)[-_= ]?|snapshots[-_/]))(\d+)(?![-_.]?\d|[a-z])/i;
const WRITINGS_JUDGED = 7;

/** By its name alone. A date beside the number makes the family instead, and the number itself may look like a year. */
export function numberedOf(path: string): Dated | undefined {
  const [, , number] = NUMBERED.exec(path) ?? [];
  if (number === undefined) return undefined;
  const family = path.replace(NUMBERED, '$1*');
  if (dateOf(family) || (dateOf(path)?.period ?? 'year') !== 'year') return undefined;
  return { family, glob: path.replace(NUMBERED, `$1${DIGIT_FIRST}`), time: Number(number), period: 'run' };
}

/** Most commits bring the next number, and nothing else of the run. Shards come together, or are written again. */
export const areSnapshots: RunTest = (writings, reached) => {
  if (writings.length < WRITINGS_JUDGED && reached > -Infinity) return undefined;
  const numbers = writings.slice(0, WRITINGS_JUDGED).map(onlyNumberOf);
  const inTurn = numbers.filter((number, index) => number > (numbers.slice(index + 1).find(Number.isFinite) ?? NaN));
  return inTurn.length > 0 && inTurn.length * 2 >= numbers.length - 1;
};

/** NaN unless the commit only added the files of one number. */
function onlyNumberOf({ added, rewritten }: Writing): number {
  const [number = NaN, ...others] = new Set(added.map((path) => numberedOf(path)?.time));
  return rewritten.length + others.length === 0 ? number : NaN;
}
