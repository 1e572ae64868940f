// Only the line is SVG, and it stretches. The labels are HTML, so that they keep their size on a phone.
import { scaleLinear } from 'd3-scale';
import type { Incident, RecordCount } from '../../findings/replay.js';
import { groupBy } from '../../util/collections.js';
import { counted, formatNumber } from '../../util/text.js';
import { minuteOf } from '../phrases.js';
import { html } from '../safe-text.js';
import type { Calendar } from './calendar.js';

/** Slices of the width, to each percent. What happens within one cannot be seen. */
const SLICES = 4;

export interface Chart {
  figure: string;
  /** The same in words. */
  summary: string;
  /** The length of its longest label. */
  gutter: number;
}

export function chartOf(records: RecordCount[], incidents: Incident[], { x, until }: Calendar): Chart | undefined {
  const points = groupBy(records, ({ time }) => Math.floor(x(time) * SLICES)).flatMap(outline);
  const counts = points.flatMap(({ count }) => count ?? []);
  if (counts.length === 0) return undefined;
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const scale = scaleLinear(least < most ? [least, most] : [0, most || 1], [100, 0]).nice(3);
  const y = (count: number) => Number(scale(count).toFixed(2));
  const ticks = scale.ticks(3).filter(Number.isInteger);

  const line = points.map(({ time, count }, index) => {
    if (count === null) return '';
    const start = typeof points[index - 1]?.count === 'number' ? `V${y(count)}` : `M${x(time)} ${y(count)}`;
    return `${start}H${x(points[index + 1]?.time ?? until)}`;
  });
  const rules = ticks.map(
    (tick) => `<div class="rule" style="top:${y(tick)}%"><span>${formatNumber(tick)}</span></div>`,
  );
  const marks = incidents.map(({ from, to, severity, kind }) => {
    const style = `left:${x(from)}%;width:${(x(to ?? until) - x(from)).toFixed(2)}%`;
    const title = `${html(kind)} from ${minuteOf(from)}`;
    return `<div class="mark ${severity === 'error' ? 'bad' : 'warn'}" style="${style}" title="${title}"></div>`;
  });

  const latest = points.at(-1)?.count ?? null;
  const range = least < most ? `, and between ${formatNumber(least)} and ${formatNumber(most)} in this time` : '';
  return {
    figure: `<div class="chart" aria-hidden="true">${rules.join('')}${marks.join('')}<svg viewBox="0 0 100 100" preserveAspectRatio="none"><path d="${line.join('')}"/></svg></div>`,
    summary: `${latest === null ? 'An unknown number of records' : counted(latest, 'record')} now${range}.`,
    gutter: Math.max(...ticks.map((tick) => formatNumber(tick).length)),
  };
}

/** The lowest, the highest and the last, so that one bad hour in a year still shows. */
function outline(slice: [RecordCount, ...RecordCount[]]): RecordCount[] {
  const known = slice.filter(({ count }) => count !== null).sort((a, b) => (a.count ?? 0) - (b.count ?? 0));
  return slice.filter((point) => [known[0], known.at(-1), slice.at(-1)].includes(point));
}
