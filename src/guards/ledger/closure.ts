import { problem, type Problem } from '../../findings/problem.js';
import { isAbsent } from '../../formats/fields.js';
import type { LedgerFiles, Upstream } from '../../policy/policy.js';
import { counted } from '../../util/text.js';
import { isObject } from '../../util/values.js';
import { describeGaps, type Gap } from './gaps.js';
import type { Outcomes } from './outcomes.js';
import type { Summary } from './summary.js';

interface CountedLedger {
  outcomes: Outcomes;
  gaps: Gap[];
  summary?: Summary;
  /** What is already known to be wrong with it. */
  faults: Problem[];
}

/** A ledger that is not complete is a false claim if its summary says that it is, and otherwise a partial input. */
export function judgeClosure(upstream: Upstream, files: LedgerFiles, ledger: CountedLedger): Problem[] {
  const { outcomes, summary, faults } = ledger;
  const why = whyIncomplete(ledger, files).join('; ');

  if (summary?.value.closure === 'COMPLETE' && (why || faults.length > 0)) {
    const { file, value, placeOf } = summary;
    const message = `${file} declares COMPLETE, and the ledger is PARTIAL: ${why || 'see its other findings'}`;
    const details = { manifest_path: file, observed_counts: outcomes.counts, declared_counts: value.counts };
    return [problem('closure/not-complete', message, { ...placeOf('closure'), details })];
  }
  if (!why) return [];
  return [
    problem('input/partial', `The ledger of ${upstream.name} is PARTIAL: ${why}`, {
      ...(summary?.placeOf('closure') ?? upstream.placeOf('ledger')),
      severity: upstream.allowPartial ? 'warning' : 'error',
    }),
  ];
}

/** Why a ledger is not complete, even if nothing in it is false. */
function whyIncomplete({ outcomes: { counts }, gaps, summary }: CountedLedger, files: LedgerFiles): string[] {
  const unstated = summary ? (['profile', 'producer'] as const).filter((key) => !isStated(summary.value[key])) : [];
  const hasScope = files.selection !== undefined || Boolean(summary?.value.range);
  const conditions: [holds: boolean, what: string][] = [
    [counts.ERROR > 0, `${counted(counts.ERROR, 'item')} ended in ERROR`],
    [counts.UNSUPPORTED > 0, `${counted(counts.UNSUPPORTED, 'item')} ended as UNSUPPORTED`],
    [gaps.length > 0, `no outcome covers ${describeGaps(gaps)}`],
    [!hasScope, 'its scope is unknown, with neither a selection nor a range'],
    [files.summary === undefined, 'it has no summary'],
    [unstated.length > 0, `its summary does not pin the ${unstated.join(' or the ')}`],
  ];
  return conditions.filter(([holds]) => holds).map(([, what]) => what);
}

function isStated(value: unknown): boolean {
  return isObject(value) ? Object.values(value).some(isStated) : !isAbsent(value);
}
