import { checkContract } from '../checkout/contract.js';
import { readDocument, type Document } from '../checkout/documents.js';
import type { Folder } from '../checkout/folder.js';
import { problem, type Problem } from '../findings/problem.js';
import { OUTCOMES } from '../findings/report.js';
import { formatNumber } from '../findings/wording.js';
import type { Outcomes } from './outcomes.js';
import { validateSummary } from './validators.generated.cjs';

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
  const problems = unread ? [unread] : checkContract(document, validateSummary, 'ledger_summary');
  if (problems.length > 0) return { problems };
  const summary = document as Summary;
  const { range } = summary.value;
  // A run that had nothing to do ends one before it starts.
  if (range && range.to < range.from - 1)
    return {
      problems: [problem('code/not-allowed', `${file}: range ends before it starts`, summary.placeOf('range'))],
    };
  return { summary, problems };
}

export interface Counted {
  outcomes?: Outcomes;
  selectionHash?: string;
  /** The ids of the upstream's newest runs. */
  runIds: string[];
}

/** Nothing in a summary is taken on trust. */
export function judgeSummary(
  { file, value, placeOf }: Summary,
  { outcomes, selectionHash, runIds }: Counted,
): Problem[] {
  const found: Problem[] = [];
  const wrong = Object.entries(value.counts).flatMap(([key, declared]) => {
    const outcome = OUTCOMES.find((known) => known === key.toUpperCase());
    const actual = outcome ? outcomes?.counts[outcome] : /^total$/i.test(key) ? outcomes?.total : 0;
    if (declared === null || actual === undefined || declared === actual) return [];
    return [`${formatNumber(declared)} for ${outcome ?? key} where the outcomes give ${formatNumber(actual)}`];
  });
  if (wrong.length > 0) {
    const details = { manifest_path: file, observed_counts: outcomes?.counts, declared_counts: value.counts };
    found.push(
      problem('closure/counts', `${file} declares ${wrong.slice(0, 5).join(', and ')}`, {
        ...placeOf('counts'),
        details,
      }),
    );
  }

  const digest = value.selection_digest?.toLowerCase().replace(/^sha256:/, '');
  if (digest && selectionHash !== undefined && digest !== selectionHash) {
    const details = { manifest_path: file, observed_hash: selectionHash, declared_hash: digest };
    found.push(
      problem('integrity/hash', `The selection_digest in ${file} is not the SHA-256 of the selection`, {
        ...placeOf('selection_digest'),
        details,
      }),
    );
  }
  const runId = value.run_id?.toString();
  if (runId !== undefined && runIds.length > 0 && !runIds.includes(runId)) {
    found.push(
      problem(
        'integrity/other-run',
        `${file} is from the run ${runId}, and the newest run is ${runIds.join()}`,
        placeOf('run_id'),
      ),
    );
  }
  return found;
}
