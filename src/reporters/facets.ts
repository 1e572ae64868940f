// How every reporter orders and describes facets.
import { describeBand } from '../findings/band.js';
import type { FacetStatus } from '../findings/report.js';
import { formatDuration } from '../util/time.js';
import { minuteOf } from './phrases.js';

/** What needs a look comes first, so that a table that is cut short loses only healthy rows. */
export function worstFirst(facets: FacetStatus[]): FacetStatus[] {
  return (['stale', 'unknown', 'aging', 'fresh'] as const).flatMap((state) =>
    facets.filter((facet) => facet.state === state),
  );
}

export function ageOf({ age, vouchedAt }: FacetStatus): string {
  const heartbeat = vouchedAt === undefined ? '' : ', with a heartbeat';
  if (age === null) return `unknown${heartbeat}`;
  return `${age < 0 ? 'not past' : formatDuration(age)}${heartbeat}`;
}

export function limitOf({ band, schedule }: FacetStatus): string {
  return schedule ? `${formatDuration(band.ms)}, by the schedule ${schedule}` : describeBand(band);
}

export function lastChangeOf({ changedAt }: FacetStatus): string {
  return changedAt === null ? '' : minuteOf(changedAt);
}
