import type { AgeLimit } from '../../findings/report.js';
import { learnRhythm, type Rhythm } from '../../series/rhythm.js';
import { counted } from '../../util/text.js';
import { DAY, formatDay, formatDuration, HOUR } from '../../util/time.js';
import { deliveriesOn, type Clock } from './last-change.js';

/** What `max-age: auto` comes to. With too little history it stays the default age limit. */
export function learnAgeLimit(
  clocks: Clock[],
  asOf: number,
  ageLimit: AgeLimit,
): { ageLimit: AgeLimit; rhythm?: Rhythm } {
  const rhythms = clocks.flatMap((clock) => learnRhythm(deliveriesOn(clock, clock.asOf ?? asOf)) ?? []);
  const [rhythm] = rhythms.sort((a, b) => a.limit - b.limit);
  return { ageLimit: rhythm ? { ms: rhythm.limit, from: 'learnt' } : ageLimit, rhythm };
}

export function describeRhythm({ deliveries, since, usualGap, longestGap, isClockwork }: Rhythm): string {
  const pace = isClockwork
    ? `that came like clockwork, every ${roughly(usualGap)}`
    : `that were usually ${roughly(usualGap)} and at most ${roughly(longestGap)} apart`;
  return `learnt from ${counted(deliveries, 'change')} since ${formatDay(since)} ${pace}`;
}

function roughly(gap: number): string {
  const unit = gap > 5 * DAY ? DAY : gap > HOUR ? HOUR : 1;
  return formatDuration(Math.round(gap / unit) * unit);
}
