import { jsonl, sha256 } from '../support/data.js';

const FILES = { selection: 'selection.jsonl', outcomes: 'outcomes.jsonl', summary: 'summary.json' };

const OUTCOMES = [
  { id: 'a', outcome: 'NORMALIZED', position: 10, outputs: 2 },
  { id: 'b', outcome: 'NORMALIZED', position: 11 },
  { id: 'c', outcome: 'DUPLICATE', position: 12, duplicate_of: 'a' },
  { id: 'd', outcome: 'NOT_RELEVANT', position: 13, reason: 'advert' },
];

/** The parts of a complete ledger with these outcomes, whose positions start at 10. */
export function completeLedger(outcomes = OUTCOMES) {
  const selection = outcomes.map(({ id }) => ({ id }));
  return {
    selection,
    outcomes: structuredClone(outcomes),
    summary: {
      closure: 'COMPLETE',
      counts: countsOf(outcomes),
      selection_digest: sha256(jsonl(selection)),
      range: { from: 10, to: 9 + outcomes.length },
      profile: 'mail.v1',
      producer: 'ingest 1.0',
    },
    upstream: { ledger: { ...FILES } },
  };
}

export function countsOf(outcomes) {
  const counts = {};
  for (const { outcome } of outcomes) counts[outcome] = (counts[outcome] ?? 0) + 1;
  return counts;
}

/** Writes the usual complete ledger after `edit` has changed its parts. */
export function writeLedger(repo, edit = () => {}, parts = completeLedger()) {
  edit(parts);
  return repo.policy({ upstreams: { ingest: parts.upstream } }).write({
    [FILES.selection]: jsonl(parts.selection),
    [FILES.outcomes]: jsonl(parts.outcomes),
    [FILES.summary]: parts.summary,
  });
}

/** An edit that gives the last item another outcome, and keeps the summary's counts true. */
export function endingIn(outcome, reason = 'timeout') {
  return ({ outcomes, summary }) => {
    Object.assign(outcomes.at(-1), { outcome, reason });
    summary.counts = countsOf(outcomes);
  };
}
