import type { Replay } from './replay.js';
import type { Report } from './report.js';

/** All that the status page shows: today's report, and what came before. */
export interface Status {
  report: Report;
  /** The facets and upstreams, whether or not their history could be read. */
  subjects: { name: string; sort: 'facet' | 'upstream' }[];
  past: { replay: Replay; unavailable?: undefined } | { replay?: undefined; unavailable: string };
  since: number;
}
