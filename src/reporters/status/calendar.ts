// The days that every strip and chart of a page share.
import { scaleUtc } from 'd3-scale';
import { DAY } from '../../util/time.js';

/** Beyond this, a cell would be under two pixels wide on a phone, so each stands for several days. */
const MOST_CELLS = 120;
const MOST_LABELS = 3;

export interface Calendar {
  since: number;
  until: number;
  /** The start of each day, in UTC. */
  days: number[];
  daysPerCell: number;
  /** From the left, in percent. */
  x: (time: number) => number;
  axis: string;
}

export function calendarOf(since: number, until: number): Calendar {
  const first = Math.floor(since / DAY) * DAY;
  const days = Array.from({ length: Math.floor((until - first) / DAY) + 1 }, (_, index) => first + index * DAY);
  const scale = scaleUtc([first, first + days.length * DAY], [0, 100]).clamp(true);
  const x = (time: number) => Number(scale(time).toFixed(2));
  const label = scale.tickFormat(5, labelFormat(days.length));
  // A label near an end would stick out of the card.
  const fitting = scale.ticks(5).filter((tick) => +tick % DAY === 0 && x(+tick) > 5 && x(+tick) < 92);
  const ticks = fitting.filter((_, index) => index % Math.ceil(fitting.length / MOST_LABELS) === 0);
  const axis = ticks.map((tick) => `<span style="left:${x(+tick)}%">${label(tick)}</span>`).join('');
  return { since, until, days, daysPerCell: Math.ceil(days.length / MOST_CELLS), x, axis };
}

function labelFormat(days: number): string {
  if (days > 1500) return '%Y';
  return days > 180 ? '%b %Y' : '%-d %b';
}
