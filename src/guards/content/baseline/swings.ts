// How far a count moves while it is healthy, on a scale where halving and doubling are equally far.

const SWINGS_ALLOWED = 3;
/** With this many steps, one may be a single event, such as the cure of an earlier fault. */
const STEPS_TO_DROP_ONE = 8;
const LONG_GROWTH = 12;
const STEEP = 0.1;
const STEADY_BEFORE_SLIDE = 10;

/** The largest factor by which the count may move from one version to the next. */
export function usualFactor(counts: readonly number[]): number {
  const steps = counts.slice(1).map((count, index) => Math.abs(Math.log((count + 1) / ((counts[index] ?? 0) + 1))));
  const [largest = 0, second = 0] = steps.sort((a, b) => b - a);
  return Math.exp(SWINGS_ALLOWED * (steps.length >= STEPS_TO_DROP_ONE ? second : largest));
}

export function neverFell(values: readonly number[]): boolean {
  return values.every((value, index) => value >= (values[index - 1] ?? value));
}

/** Whether a count has fallen by at least a share, and further than its own swings explain. */
export function isFall(counts: readonly number[], now: number, share: number): boolean {
  const last = counts.at(-1) ?? 0;
  if (now > last * (1 - share)) return false;
  // How fast a table grew says nothing about how far it may fall.
  if (neverFell(counts) || endsLongGrowth(counts, now)) return true;
  return now < Math.min(...counts) && (last + 1) / (now + 1) > usualFactor(counts);
}

/** Whether a count that was steady has lost half in a few steep steps, each too small to be a fall by itself. */
export function endsSlide(counts: readonly number[], now: number): boolean {
  const all = [...counts, now];
  const start = all.findLastIndex((count, index) => !(count <= (all[index - 1] ?? NaN) * (1 - STEEP)));
  if (start + 1 < STEADY_BEFORE_SLIDE || start === counts.length) return false;
  const before = counts.slice(0, start + 1);
  const wasSteady = neverFell(before) || Math.min(...before) >= Math.max(...before) * (1 - STEEP);
  return wasSteady && isFall(before, now, 0.5);
}

/** A dip in the past of a growing table explains no fall that is twice as deep. */
function endsLongGrowth(counts: readonly number[], now: number): boolean {
  const latest = counts.slice(-LONG_GROWTH);
  if (new Set(latest).size < LONG_GROWTH || !neverFell(latest)) return false;
  const deepest = Math.max(...counts.map((count, index) => Math.max(...counts.slice(0, index + 1)) / (count || 1)));
  return (counts.at(-1) ?? 0) / (now || 1) > deepest ** 2;
}
