import { problem, type Problem } from '../../findings/problem.js';
import { checkContract } from '../../formats/contract.js';
import { readDocument, type Document } from '../../formats/documents.js';
import { bareSha256 } from '../../profile/hashing.js';
import contracts from '../../schemas/contracts.generated.cjs';
import type { Folder } from '../../sources/folder.js';
import { formatNumber } from '../../util/text.js';
import type { Outcomes } from './outcomes.js';

/** A summary that schemas/ledger-summary.schema.json has accepted. */
export interface Summary extends Document {
  value: {
    closure: 'COMPLETE' | 'PARTIAL';
    counts: Record<string, number | null>;
    run_id?: string | number | null;
    selection_digest?: string | null;
    range?: { from: number; to: number } | null;
    profile?: unknown;
    producer?: unknown;
  };
}

export function readSummary(folder: Folder, file: string): { summary?: Summary; problems: Problem[] } {
  const { value: document, problem: unread } = readDocument(folder, file);
  const problems = unread ? [unread] : checkContract(document, contracts.ledgerSummary, 'ledger_summary');
  if (problems.length > 0) return { problems };
  const summary = document as Summary;
  const { range } = summary.value;
  // A run that had nothing to do ends one before it starts.
  if (range && range.to < range.from - 1) {
    const message = `${file}: range ends before it starts`;
    return { problems: [problem('code/not-allowed', message, summary.placeOf('range'))] };
  }
  return { summary, problems };
}

interface Counted {
  outcomes?: Outcomes;
  selectionHash?: string;
  /** The ids of the upstream's newest runs. */
  runIds: string[];
}

/** Nothing in a summary is taken on trust. */
export function judgeSummary(summary: Summary, { outcomes, selectionHash, runIds }: Counted): Problem[] {
  return [
    ...(outcomes ? judgeCounts(summary, outcomes) : []),
    ...(selectionHash === undefined ? [] : judgeDigest(summary, selectionHash)),
    ...judgeRun(summary, runIds),
  ];
}

function judgeCounts({ file, value, placeOf }: Summary, outcomes: Outcomes): Problem[] {
  const counted = new Map(Object.entries({ ...outcomes.counts, TOTAL: outcomes.total, SELECTED: outcomes.total }));
  const wrong = Object.entries(value.counts).flatMap(([key, declared]) => {
    const actual = counted.get(key.toUpperCase());
    if (declared === null || declared === (actual ?? 0)) return [];
    const truth = actual === undefined ? 'which is not an outcome' : `where the outcomes give ${formatNumber(actual)}`;
    return [`${formatNumber(declared)} for ${key}, ${truth}`];
  });
  if (wrong.length === 0) return [];
  const details = { manifest_path: file, observed_counts: outcomes.counts, declared_counts: value.counts };
  const message = `${file} declares ${wrong.slice(0, 5).join('; ')}`;
  return [problem('closure/counts', message, { ...placeOf('counts'), details })];
}

function judgeDigest({ file, value, placeOf }: Summary, selectionHash: string): Problem[] {
  const digest = typeof value.selection_digest === 'string' ? bareSha256(value.selection_digest) : undefined;
  if (digest === undefined || digest === selectionHash) return [];
  return [
    problem('integrity/hash', `The selection_digest in ${file} is not the SHA-256 of the selection`, {
      ...placeOf('selection_digest'),
      remedy: 'Have the producer write the selection and the summary in one run.',
      details: { manifest_path: file, observed_hash: selectionHash, declared_hash: digest },
    }),
  ];
}

function judgeRun({ file, value, placeOf }: Summary, runIds: string[]): Problem[] {
  const runId = value.run_id?.toString();
  if (runId === undefined || runIds.length === 0 || runIds.includes(runId)) return [];
  const message = `${file} is from the run ${runId}, and the newest run is ${runIds.join()}`;
  return [problem('integrity/other-run', message, { ...placeOf('run_id'), details: { manifest_path: file } })];
}
