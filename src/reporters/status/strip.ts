import type { Incident } from '../../findings/replay.js';
import { counted, listed } from '../../util/text.js';
import { DAY, formatDay } from '../../util/time.js';
import type { Calendar } from './calendar.js';

/** Worst first. A cell's height tells them apart without colour. */
export const DAY_STATES = { bad: 'stopped', warn: 'with a warning', good: 'without incident', none: 'not known' };

export type DayState = keyof typeof DAY_STATES;

const WORST_FIRST = Object.keys(DAY_STATES) as DayState[];

/** The worst that happened on each day. Nothing is known from before a subject `begins`. */
export function dayStates(
  incidents: Pick<Incident, 'from' | 'to' | 'severity'>[],
  begins: number,
  { days }: Calendar,
): DayState[] {
  const states = days.map((day): DayState => (day + DAY > begins ? 'good' : 'none'));
  const offset = (time: number) => Math.max(0, (time - (days[0] ?? 0)) / DAY);
  for (const [severity, state] of [
    ['warning', 'warn'],
    ['error', 'bad'],
  ] as const) {
    for (const { from, to } of incidents.filter((incident) => incident.severity === severity))
      states.fill(state, Math.floor(offset(from)), Math.ceil(offset(to ?? Infinity)));
  }
  return states;
}

/** `3 days stopped and 88 days without incident`. */
export function tallyOf(states: DayState[]): string {
  const parts = WORST_FIRST.flatMap((state) => {
    const count = states.filter((own) => own === state).length;
    return count > 0 ? `${counted(count, 'day')} ${DAY_STATES[state]}` : [];
  });
  return listed(parts);
}

export function strip(states: DayState[], { days, daysPerCell }: Calendar): string {
  const cells = days.flatMap((day, index) => {
    if (index % daysPerCell !== 0) return [];
    const own = states.slice(index, index + daysPerCell);
    const state = WORST_FIRST.find((worst) => own.includes(worst)) ?? 'none';
    const when = formatDay(day) + (own.length > 1 ? ` to ${formatDay(day + (own.length - 1) * DAY)}` : '');
    const width = daysPerCell > 1 ? ` style="flex:${own.length}"` : '';
    return `<i class="${state}" title="${when}: ${DAY_STATES[state]}"${width}></i>`;
  });
  return `<div class="strip" aria-hidden="true">${cells.join('')}</div>`;
}
