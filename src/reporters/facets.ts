// How every reporter orders and describes facets.
import { describeAgeLimit } from '../findings/age-limit.js';
import type { FacetStatus } from '../findings/report.js';
import { groupBy } from '../util/collections.js';
import { counted } from '../util/text.js';
import { formatDay, formatDuration } from '../util/time.js';
import { minuteOf } from './phrases.js';

const MOST_ALIKE = 5;

/** Data that has an error is not called fresh, however new it is. */
export function stateOf({ state, hasError }: FacetStatus): FacetStatus['state'] | 'broken' {
  return hasError && (state === 'fresh' || state === 'aging') ? 'broken' : state;
}

/** The rows of a table, worst first. Many files of a facet that are in one state share the row of the oldest. */
export function facetRows(facets: FacetStatus[]): (FacetStatus & { label: string })[] {
  const keyOf = (facet: FacetStatus) => {
    const stoppedOn = facet.state === 'stale' && facet.changedAt !== null && formatDay(facet.changedAt);
    return facet.partOf === undefined ? facet : [facet.partOf, stateOf(facet), stoppedOn].join('\0');
  };
  return groupBy(worstFirst(facets), keyOf).flatMap((alike) => {
    if (alike.length <= MOST_ALIKE) return alike.map((facet) => ({ ...facet, label: facet.name }));
    const oldest = alike.reduce((a, b) => ((b.age ?? 0) > (a.age ?? 0) ? b : a));
    return { ...oldest, label: `${oldest.partOf ?? ''} (${counted(alike.length, 'file')})` };
  });
}

/** The limit, if several rows all have the same one. It is then said once, and has no column. */
export function sharedLimit(rows: FacetStatus[]): string | undefined {
  const [limit, ...others] = new Set(rows.map(limitOf));
  return rows.length > 2 && others.length === 0 ? limit : undefined;
}

/** What needs a look comes first, so that a table that is cut short loses only healthy rows. */
function worstFirst(facets: FacetStatus[]): FacetStatus[] {
  return (['broken', 'stale', 'unknown', 'aging', 'fresh'] as const).flatMap((state) =>
    facets.filter((facet) => stateOf(facet) === state),
  );
}

export function ageOf({ age, heartbeatAt }: FacetStatus): string {
  const heartbeat = heartbeatAt === undefined ? '' : ', with a heartbeat';
  if (age === null) return `unknown${heartbeat}`;
  return `${age < 0 ? 'in the future' : formatDuration(age)}${heartbeat}`;
}

export function limitOf({ ageLimit, schedule }: FacetStatus): string {
  return schedule ? `${formatDuration(ageLimit.ms)}, by the schedule ${schedule}` : describeAgeLimit(ageLimit);
}

export function lastChangeOf({ changedAt }: FacetStatus): string {
  return changedAt === null ? '' : minuteOf(changedAt);
}
