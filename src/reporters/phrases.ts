// The words that the terminal, the job summary and the HTML report share.
import { CLASSES, type ErrorClass } from '../findings/classes.js';
import { GROUP_INFO, groupOf, type Party } from '../findings/groups.js';
import {
  OUTCOMES,
  type FacetStatus,
  type Finding,
  type LedgerStatus,
  type Outcome,
  type PublicationStatus,
  type Report,
  type WaiverStatus,
} from '../findings/report.js';
import { counted, describeBand, formatDuration, formatInstant, formatNumber, listed } from '../findings/wording.js';

export const PARTIES: Record<Party, string> = {
  data: "the data's",
  pipeline: "the pipeline's",
  service: "a service's",
  stopline: "Stopline's",
};

export function partyOf({ kind }: Finding): Party {
  return GROUP_INFO[groupOf(kind)].party;
}

/** `the pipeline's problem, owned by @acme/data`. */
export function whose(finding: Finding): string {
  return `${PARTIES[partyOf(finding)]} problem${finding.owner ? `, owned by ${finding.owner}` : ''}`;
}

export function titleOf(finding: Finding): string {
  return `${finding.class} ${finding.kind}`;
}

export function placeOf({ file, line }: Finding): string {
  return file === undefined ? '' : `${file}${line ? `:${line}` : ''}`;
}

/** The message as a sentence, with the waiver that let it through. */
export function sentenceOf({ message, waiver }: Finding): string {
  const sentence = (text: string) => (/[.?!]$/.test(text) ? text : `${text}.`);
  return sentence(message) + (waiver ? ` Waived until ${waiver.until}: ${sentence(waiver.reason)}` : '');
}

/** `2 errors and 1 warning in prices and issues`, or what was checked if there are none. */
export function headline({ findings, guards }: Report): string {
  const serious = findings.filter(({ severity }) => severity !== 'notice');
  if (serious.length === 0) {
    const waived = findings.filter(({ waiver }) => waiver).length;
    const ran = listed(
      guards.filter(({ status }) => status !== 'skipped').map(({ id }) => id),
      9,
    );
    return `nothing stops the line. Checked: ${ran}${waived > 0 ? `. ${counted(waived, 'finding')} waived` : ''}`;
  }
  const counts = (['error', 'warning'] as const).flatMap((severity) => {
    const own = serious.filter((finding) => finding.severity === severity);
    const total = own.reduce((sum, { leftOut = 0 }) => sum + 1 + leftOut, 0);
    return total > 0 ? [counted(total, severity)] : [];
  });
  return `${listed(counts)} in ${listed([...new Set(serious.map(({ subject }) => subject))], 4)}`;
}

/** Classes with errors come first. */
export function byClass(findings: Finding[]): [ErrorClass, Finding[]][] {
  const groups = CLASSES.map((name): [ErrorClass, Finding[]] => [
    name,
    findings.filter((finding) => finding.class === name),
  ]);
  return groups
    .filter(([, own]) => own[0])
    .sort(([, a], [, b]) => findings.indexOf(a[0] as Finding) - findings.indexOf(b[0] as Finding));
}

/** What needs a look comes first, so that a table that is cut short loses only healthy rows. */
export function worstFirst(facets: FacetStatus[]): FacetStatus[] {
  return (['stale', 'unknown', 'aging', 'fresh'] as const).flatMap((state) =>
    facets.filter((facet) => facet.state === state),
  );
}

export function ageOf({ age, vouchedAt }: FacetStatus): string {
  const known = age === null ? 'unknown' : age < 0 ? 'not past' : formatDuration(age);
  return vouchedAt === undefined ? known : `${known}, with a heartbeat`;
}

export function limitOf({ band, schedule }: FacetStatus): string {
  return schedule ? `${formatDuration(band.ms)}, by the schedule ${schedule}` : describeBand(band);
}

export function lastChangeOf({ changedAt }: FacetStatus): string {
  return changedAt === null ? '' : minuteOf(changedAt);
}

export function minuteOf(time: number): string {
  return `${formatInstant(time).slice(0, 16).replace('T', ' ')} UTC`;
}

export function known(count: number | null | undefined): string {
  return count === null || count === undefined ? 'unknown' : formatNumber(count);
}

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
}

const OUTCOME_SHARES: Record<Outcome, Pick<Share, 'label' | 'fate'>> = {
  NORMALIZED: { label: 'Processed', fate: 'kept' },
  DUPLICATE: { label: 'Duplicate', fate: 'duplicate' },
  NOT_RELEVANT: { label: 'Not relevant', fate: 'filtered' },
  UNSUPPORTED: { label: 'Unsupported', fate: 'unsupported' },
  ERROR: { label: 'Failed', fate: 'failed' },
};

export function reconciliations({ ledgers, publications }: Report): Reconciliation[] {
  return [...ledgers.map(ofLedger), ...publications.map(ofPublication)];
}

function ofLedger({ name, closure, selected, counts, unaccounted, reasons, gaps }: LedgerStatus): Reconciliation {
  const shares = OUTCOMES.map((outcome) => ({
    ...OUTCOME_SHARES[outcome],
    count: counts?.[outcome] ?? null,
    reasons: reasons.filter((entry) => entry.outcome === outcome),
  }));
  const missing = listed(
    gaps.map(([from, to]) => (from === to ? from : `${from}-${to}`)),
    20,
  );
  return {
    name,
    state: closure,
    ok: closure === 'COMPLETE',
    total: selected,
    shares: [...shares, { label: 'No outcome', fate: 'lost', count: unaccounted, reasons: [] }],
    note: gaps.length > 0 ? `Positions with no outcome include ${missing}.` : undefined,
  };
}

const PUBLICATION_STATES: Record<PublicationStatus['state'], string> = {
  current: 'is current and whole',
  broken: 'is not sound',
  promoted: 'was promoted',
  unchanged: 'was already current',
  'would-promote': 'would be promoted',
  rejected: 'was not promoted',
};

function ofPublication({ name, generation, state, counts }: PublicationStatus): Reconciliation {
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
  };
}

export function reasonsOf({ reasons }: Share): string {
  return listed(
    reasons.map(({ reason, count }) => `${reason} (${formatNumber(count)})`),
    8,
  );
}

export function waiverState({ expired, waived }: WaiverStatus): string {
  return expired ? 'ended' : waived > 0 ? `covers ${counted(waived, 'finding')}` : 'covers nothing now';
}
