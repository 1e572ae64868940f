// Ledgers and generations count items in their own words. Reporters show both in these.
import { OUTCOMES, type LedgerStatus, type Outcome, type PublicationStatus, type Report } from '../findings/report.js';
import { counted, formatNumber, listed } from '../util/text.js';

export interface Share {
  label: string;
  /** Picks its look in the HTML report. */
  fate: 'kept' | 'duplicate' | 'filtered' | 'unsupported' | 'failed' | 'lost';
  count: number | null;
  reasons: { reason: string; count: number }[];
}

/** What came in, and what became of each part. */
export interface Reconciliation {
  name: string;
  state: string;
  ok: boolean;
  total: number | null;
  shares: Share[];
  note?: string;
  /** Which earlier generation it corrects, and why. */
  correction?: string;
}

const OUTCOME_SHARES: Record<Outcome, Pick<Share, 'label' | 'fate'>> = {
  NORMALIZED: { label: 'Processed', fate: 'kept' },
  DUPLICATE: { label: 'Duplicate', fate: 'duplicate' },
  NOT_RELEVANT: { label: 'Not relevant', fate: 'filtered' },
  UNSUPPORTED: { label: 'Unsupported', fate: 'unsupported' },
  ERROR: { label: 'Failed', fate: 'failed' },
};

const PUBLICATION_STATES: Record<PublicationStatus['state'], string> = {
  current: 'is current and whole',
  broken: 'is not sound',
  promoted: 'was promoted',
  unchanged: 'was already current',
  'would-promote': 'would be promoted',
  rejected: 'was not promoted',
};

export function reconciliations({ ledgers, publications, reasonLabels }: Report): Reconciliation[] {
  return [...ledgers.map((ledger) => ofLedger(ledger, reasonLabels)), ...publications.map(ofPublication)];
}

function ofLedger(ledger: LedgerStatus, labels: Report['reasonLabels']): Reconciliation {
  const { name, closure, selected, counts, unaccounted, reasons, gaps } = ledger;
  const shares = OUTCOMES.map((outcome) => ({
    ...OUTCOME_SHARES[outcome],
    count: counts?.[outcome] ?? null,
    reasons: reasons
      .filter((entry) => entry.outcome === outcome)
      .map(({ reason, count }) => ({ reason: labels?.get(reason) ?? reason, count })),
  }));
  const stretches = gaps.map(([from, to]) => (from === to ? from : `${from}-${to}`));
  return {
    name,
    state: closure,
    ok: closure === 'COMPLETE',
    total: selected,
    shares: [...shares, { label: 'No outcome', fate: 'lost', count: unaccounted, reasons: [] }],
    note: gaps.length > 0 ? `Positions with no outcome include ${listed(stretches, 20)}.` : undefined,
  };
}

function ofPublication({ name, generation, state, counts, correction }: PublicationStatus): Reconciliation {
  const share = (label: string, fate: Share['fate'], count?: number) => ({
    label,
    fate,
    count: count ?? null,
    reasons: [],
  });
  return {
    name,
    state: `${generation ?? 'the generation'} ${PUBLICATION_STATES[state]}`,
    ok: state !== 'broken' && state !== 'rejected',
    total: counts?.input ?? null,
    shares: [
      share('Processed', 'kept', counts?.successful),
      share('Duplicate', 'duplicate', counts?.deduplicated),
      share('Not relevant', 'filtered', counts?.filtered),
      share('Failed', 'failed', counts?.failed),
    ],
    note: counts ? `It declares ${counted(counts.emitted, 'record')} of output.` : undefined,
    correction: correction && `It corrects ${correction.supersedes}: ${correction.reason}`,
  };
}

export function reasonsOf({ reasons }: Share): string {
  const tallies = reasons.map(({ reason, count }) => `${reason} (${formatNumber(count)})`);
  return listed(tallies, 8);
}

export function known(count: number | null): string {
  return count === null ? 'unknown' : formatNumber(count);
}
