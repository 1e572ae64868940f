import type { Party } from '../../findings/groups.js';
import type { Status } from '../../findings/status.js';
import { formatInstant } from '../../util/time.js';
import { historyToJson, toJson, type JsonHistory, type JsonReport } from '../json.js';
import { partyOf } from '../phrases.js';
import { incidentToJson } from '../replay.js';

export const GENERATOR = 'Stopline status page';

/** The report with its history, as in status.json. Keys are only ever added. */
export interface JsonStatus extends JsonReport {
  generator: string;
  title: string | null;
  since: string;
  /** Oldest first. */
  incidents: (ReturnType<typeof incidentToJson> & JsonHistory & { whose: Party; owner: string | null })[];
  /** Why there is no history. An empty `incidents` then says nothing. */
  history_unavailable: string | null;
  not_replayed: { subject: string; rule: string }[];
}

export function statusToJson({ report, since, past: { replay, unavailable } }: Status): JsonStatus {
  return {
    generator: GENERATOR,
    title: report.title ?? null,
    ...toJson(report),
    since: formatInstant(since),
    incidents: (replay?.incidents ?? []).map((incident) => ({
      ...incidentToJson(incident),
      ...historyToJson(incident.history),
      whose: partyOf(incident),
      owner: report.owners?.get(incident.subject) ?? null,
    })),
    history_unavailable: unavailable ?? null,
    not_replayed: replay?.skipped ?? [],
  };
}
