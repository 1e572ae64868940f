import type { Problem } from '../../findings/problem.js';
import type { LedgerStatus } from '../../findings/report.js';
import { formatOf } from '../../formats/index.js';
import type { LedgerFiles, Upstream } from '../../policy/policy.js';
import type { Rule } from '../../profile/rules/rule.js';
import type { Scan } from '../../profile/scan.js';
import type { Scanner } from '../../profile/scanner.js';
import type { Checkout } from '../../sources/checkout.js';
import { judgeClosure } from './closure.js';
import { findGaps } from './gaps.js';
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
  const reader = new LedgerReader(upstream, files, checkout, scan);
  const selected = await reader.selection();
  const outcomes = await reader.outcomes(selected?.selection);
  const summary = reader.summary();
  const range = summary?.value.range;
  const gaps = outcomes && range ? findGaps(outcomes.positions, range) : [];

  const faults = [
    ...reader.problems,
    ...(selected && outcomes ? selected.selection.dropped(selected.file) : []),
    ...(summary ? judgeSummary(summary, { outcomes, selectionHash: selected?.hash, runIds }) : []),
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
  return { status, problems };
}

/** Gives each of a ledger's files only if it could be read to its end, and keeps what was wrong with them. */
class LedgerReader {
  readonly problems: Problem[] = [];

  constructor(
    private readonly upstream: Upstream,
    private readonly files: LedgerFiles,
    private readonly checkout: Checkout,
    private readonly scan: Scanner,
  ) {}

  async selection(): Promise<{ selection: Selection; file: string; hash?: string } | undefined> {
    if (this.files.selection === undefined) return undefined;
    const selection = new Selection();
    const scan = await this.records('selection', selection.rule);
    return scan && { selection, file: this.locate('selection'), hash: scan.hash };
  }

  async outcomes(selection?: Selection): Promise<Outcomes | undefined> {
    const outcomes = new Outcomes(selection);
    return (await this.records('outcomes', outcomes.rule)) && outcomes;
  }

  summary(): Summary | undefined {
    if (this.files.summary === undefined) return undefined;
    const { summary, problems } = readSummary(this.checkout.files, this.locate('summary'));
    this.keep('summary', problems);
    return summary;
  }

  private async records(key: 'selection' | 'outcomes', rule: Rule): Promise<Scan | undefined> {
    const { value: source, problem: unopened } = this.checkout.files.open(this.locate(key));
    if (!source) {
      this.keep(key, [unopened]);
      return undefined;
    }
    const records = { rules: [rule], layout: { format: formatOf(source.file) ?? 'jsonl' } };
    const hash = key === 'selection' ? { algorithm: 'sha256' } : undefined;
    const [scan] = await this.scan([{ source, records, hash }]);
    this.keep(key, scan?.absence ? [scan.absence] : (scan?.problems ?? []));
    return scan?.count === undefined ? undefined : scan;
  }

  private locate(key: keyof LedgerFiles): string {
    return this.checkout.locate(this.files[key] ?? '', this.upstream.placeOf('ledger', key));
  }

  /** A problem with no place of its own, such as a missing file, points at the policy. */
  private keep(key: keyof LedgerFiles, problems: Problem[]): void {
    const place = this.upstream.placeOf('ledger', key);
    this.problems.push(...problems.map((found) => (found.file ? found : { ...found, ...place })));
  }
}
