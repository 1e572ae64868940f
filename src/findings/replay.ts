import type { Problem } from './problem.js';
import type { GuardId } from './report.js';

/** When a policy would have stopped the line. Instants are epoch milliseconds. */
export interface Replay {
  since: number;
  until: number;
  facets: {
    name: string;
    /** Its age limit or schedule, in words. */
    rule: string;
    /** When it first had files. */
    begins: number;
    /** How many files it has at HEAD. */
    files: number;
    /** Oldest first. Unset unless they were asked for. */
    records?: RecordCount[];
    episodes: Episode[];
  }[];
  /** Those whose past runs were judged. */
  upstreams: {
    name: string;
    /** How old its newest run may be, in words. */
    rule: string;
    /** The time of its first run. */
    begins: number;
  }[];
  /** Oldest first. */
  incidents: Incident[];
  /** How many versions were not read, because another of their file was on that day. */
  versionsSkipped: number;
  /** The rules that history alone cannot answer. */
  skipped: { subject: string; rule: string }[];
}

/** Something that `check` would have reported, for as long as it would have. The message is the first one. */
export interface Incident extends Pick<Problem, 'class' | 'kind' | 'severity' | 'message' | 'history' | 'party'> {
  subject: string;
  guard: GuardId;
  /** Those that went wrong together. For a whole facet, its newest. */
  files: string[];
  from: number;
  /** Null if it had not ended by the end of the window. */
  to: number | null;
}

/** How many records a facet had from a time on. Null where a version could not be had. */
export interface RecordCount {
  time: number;
  count: number | null;
}

/** A time in which a facet, or one file of it, was not fresh. */
interface Episode {
  /** As `check` names it. */
  facet: string;
  from: number;
  /** Null if it had not ended by the end of the window. */
  to: number | null;
}

/** A stretch of time in which at least one of some incidents stopped the line. */
export interface Stop extends Pick<Incident, 'from' | 'to'> {
  incidents: Incident[];
}

/** Incidents that overlap stop the line once. Oldest first. */
export function stopsOf(incidents: readonly Incident[]): Stop[] {
  const stops: Stop[] = [];
  for (const incident of incidents.filter(({ severity }) => severity === 'error').sort((a, b) => a.from - b.from)) {
    const { from, to } = incident;
    const last = stops.at(-1);
    if (last && from <= (last.to ?? Infinity)) {
      last.to = last.to === null || to === null ? null : Math.max(last.to, to);
      last.incidents.push(incident);
    } else {
      stops.push({ from, to, incidents: [incident] });
    }
  }
  return stops;
}
