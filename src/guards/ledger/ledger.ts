import type { LedgerStatus } from '../../findings/report.js';
import type { LedgerFiles, Upstream } from '../../policy/policy.js';
import type { Profiler } from '../../profile/profiler.js';
import type { Planned, SubjectResult } from '../guard.js';
import { judgeClosure } from './closure.js';
import { findGaps } from './gaps.js';
import { Outcomes } from './outcomes.js';
import { LedgerReader, type Places, type Selected } from './reader.js';
import { judgeSummary } from './summary.js';

const GAPS_SHOWN = 20;

interface Closed {
  status: LedgerStatus;
  subject: SubjectResult;
}

/** Reads an upstream's selection, which its outcomes are then ticked off against. */
export async function planLedger(
  upstream: Upstream,
  files: LedgerFiles,
  { profiler, runIds, ...places }: Places & { profiler: Profiler; runIds: string[] },
): Promise<Planned<Closed>> {
  const reader = new LedgerReader(upstream, files, places);
  const selected = await reader.selection(profiler);
  const outcomes = new Outcomes(selected?.selection);
  const request = reader.requestFor('outcomes', outcomes.rule);
  return {
    requests: request ? [request] : [],
    judge(profileOf) {
      const isWhole = request && reader.accepts('outcomes', request, profileOf(request));
      return close(reader, { selected, outcomes: isWhole ? outcomes : undefined, runIds });
    },
  };
}

/** Counts a ledger from its outcomes, and works out whether it closes. */
function close(
  reader: LedgerReader,
  { selected, outcomes, runIds }: { selected?: Selected; outcomes?: Outcomes; runIds: string[] },
): Closed {
  const { upstream, files } = reader;
  const { summary, isPublished } = reader.summary();
  const range = summary?.value.range;
  const gaps = outcomes && range ? findGaps(outcomes.positions, range) : [];

  const faults = [
    ...reader.problems,
    ...(selected && outcomes ? selected.selection.dropped(selected.file) : []),
    ...(summary
      ? judgeSummary(summary, { outcomes, selectionHash: selected?.hash, runIds: isPublished ? [] : runIds })
      : []),
  ];
  const unclosed = outcomes ? judgeClosure(upstream, files, { outcomes, gaps, summary, faults }) : [];
  const problems = [...faults, ...unclosed];
  const status: LedgerStatus = {
    name: upstream.name,
    closure: problems.length === 0 ? 'COMPLETE' : 'PARTIAL',
    selected: selected?.selection.size ?? null,
    counts: outcomes?.counts ?? null,
    unaccounted: selected && outcomes ? selected.selection.unaccounted : null,
    reasons: outcomes?.reasons ?? [],
    gaps: gaps.slice(0, GAPS_SHOWN),
  };
  return { status, subject: { name: upstream.name, optional: upstream.optional, problems } };
}
