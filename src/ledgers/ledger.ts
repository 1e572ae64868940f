import type { Checkout } from '../checkout/checkout.js';
import { problem, type Problem } from '../findings/problem.js';
import type { LedgerStatus } from '../findings/report.js';
import { counted } from '../findings/wording.js';
import type { LedgerFiles, Upstream } from '../policy/policy.js';
import { isAbsent } from '../records/fields.js';
import { formatOf } from '../records/format.js';
import type { Rule } from '../records/rules/rule.js';
import type { Scan } from '../records/scan.js';
import type { Scanner } from '../records/scanner.js';
import { Tally } from '../records/tally.js';
import { describeGaps, findGaps, type Gap } from './gaps.js';
import { Outcomes } from './outcomes.js';
import { Selection } from './selection.js';
import { judgeSummary, readSummary, type Summary } from './summary.js';

const GAPS_SHOWN = 20;

/** Counts an upstream's ledger from its outcomes, and works out whether it closes. */
export async function closeLedger(
  upstream: Upstream,
  files: LedgerFiles,
  { checkout, scan, runIds }: { checkout: Checkout; scan: Scanner; runIds: string[] },
): Promise<{ status: LedgerStatus; problems: Problem[] }> {
  const problems: Problem[] = [];
  const locate = (key: keyof LedgerFiles) => checkout.locate(files[key] ?? '', upstream.placeOf('ledger', key));
  const placed = (key: keyof LedgerFiles) => (found: Problem) =>
    found.file ? found : { ...found, ...upstream.placeOf('ledger', key) };

  /** Gives nothing unless the file could be read to its end. */
  async function read(key: 'selection' | 'outcomes', rule: Rule): Promise<Scan | undefined> {
    const { value: source, problem: unopened } = checkout.files.open(locate(key));
    const records = source && {
      rules: [rule],
      layout: formatOf(source.file) ? undefined : { format: 'jsonl' as const },
    };
    const [result] = source
      ? await scan([{ source, records, hash: key === 'selection' ? { algorithm: 'sha256' } : undefined }])
      : [];
    for (const found of [unopened, result?.absence, ...(result?.problems ?? [])])
      if (found) problems.push(placed(key)(found));
    return result?.count === undefined ? undefined : result;
  }

  const candidates = new Selection();
  const selectionScan = files.selection === undefined ? undefined : await read('selection', candidates.rule);
  const selection = selectionScan && candidates;
  const counter = new Outcomes(selection);
  const outcomes = (await read('outcomes', counter.rule)) && counter;

  const unaccounted = outcomes && selection?.unaccountedLines;
  const dropped = new Tally();
  for (const line of unaccounted ?? []) dropped.add('closure/dropped', line, 'a selected id has no outcome');
  if (unaccounted) problems.push(...dropped.problems(locate('selection')));

  const { summary, problems: unreadSummary } =
    files.summary === undefined ? { problems: [] } : readSummary(checkout.files, locate('summary'));
  problems.push(...unreadSummary.map(placed('summary')));
  if (summary) problems.push(...judgeSummary(summary, { outcomes, selectionHash: selectionScan?.hash, runIds }));

  const range = summary?.value.range;
  const gaps = outcomes && range ? findGaps(outcomes.positions, range) : [];
  const loose = outcomes ? looseEnds(outcomes, gaps, files, summary) : [];
  const isComplete = problems.length === 0 && loose.length === 0;
  if (!isComplete && outcomes && summary?.value.closure === 'COMPLETE') {
    const why = loose.length > 0 ? loose.join('; ') : 'see the other findings';
    const details = {
      manifest_path: summary.file,
      observed_counts: outcomes.counts,
      declared_counts: summary.value.counts,
    };
    problems.push(
      problem('closure/not-complete', `${summary.file} declares COMPLETE, and the ledger is PARTIAL: ${why}`, {
        ...summary.placeOf('closure'),
        details,
      }),
    );
  } else if (loose.length > 0) {
    const place = summary?.placeOf('closure') ?? upstream.placeOf('ledger');
    const severity = upstream.allowPartial ? 'warning' : 'error';
    problems.push(
      problem('input/partial', `The ledger of ${upstream.name} is PARTIAL: ${loose.join('; ')}`, {
        ...place,
        severity,
      }),
    );
  }

  const status: LedgerStatus = {
    name: upstream.name,
    closure: isComplete ? 'COMPLETE' : 'PARTIAL',
    selected: selection?.size ?? null,
    counts: outcomes?.counts ?? null,
    unaccounted: unaccounted?.length ?? null,
    reasons: outcomes?.reasons ?? [],
    gaps: gaps.slice(0, GAPS_SHOWN),
  };
  return { status, problems };
}

/** What keeps a ledger that is true from being complete. */
function looseEnds({ counts }: Outcomes, gaps: Gap[], files: LedgerFiles, summary?: Summary): string[] {
  const unpinned = (['profile', 'producer'] as const).filter((key) => isAbsent(summary?.value[key]));
  const conditions: [holds: boolean, what: string][] = [
    [counts.ERROR > 0, `${counted(counts.ERROR, 'item')} ended in ERROR`],
    [counts.UNSUPPORTED > 0, `${counted(counts.UNSUPPORTED, 'item')} ended as UNSUPPORTED`],
    [gaps.length > 0, `no outcome has the position ${describeGaps(gaps)}`],
    [
      files.selection === undefined && !summary?.value.range,
      'its scope is unknown, with neither a selection nor a range',
    ],
    [files.summary === undefined, 'it has no summary'],
    [summary !== undefined && unpinned.length > 0, `its summary does not pin the ${unpinned.join(' or the ')}`],
  ];
  return conditions.filter(([holds]) => holds).map(([, what]) => what);
}
