import { problem, type Problem } from '../../findings/problem.js';
import { GENERATION_COUNTS, type GenerationCounts } from '../../findings/report.js';
import type { Publication } from '../../policy/policy.js';
import { counted, formatNumber } from '../../util/text.js';
import type { Outcomes } from '../ledger/outcomes.js';
import type { Generation } from './generation.js';
import type { GenerationLedger } from './ledger.js';

/** What came in is what became of it, few enough items failed, and the generation's ledger agrees. */
export function judgeCounts(generation: Generation, { maxFailed }: Publication, own: GenerationLedger): Problem[] {
  const { file, value, placeOf } = generation;
  const { input, filtered, successful, failed, deduplicated } = value.counts;
  const found: Problem[] = [];
  const sum = filtered + successful + failed + deduplicated;
  if (input !== sum) {
    const message = `input is ${formatNumber(input)}, but filtered + successful + failed + deduplicated is ${formatNumber(sum)}`;
    found.push(mismatch(generation, message, { input: sum }));
  }
  if (failed > maxFailed) {
    const message = `${counted(failed, 'item')} failed; max-failed is ${formatNumber(maxFailed)}`;
    const details = { manifest_path: file, declared_counts: value.counts };
    found.push(problem('closure/too-many-failed', message, { ...placeOf('counts', 'failed'), details }));
  }
  const { ledger, selected = input } = own;
  if (!ledger && selected !== input) {
    const message = `input is ${formatNumber(input)} where its selection gives ${formatNumber(selected)}`;
    found.push(mismatch(generation, message, { input: selected }));
  }
  return [...found, ...own.problems(), ...(ledger ? judgeAgainstLedger(generation, ledger) : [])];
}

/** A ledger's outcomes, in a generation's words. */
export function countsOf({ counts, total }: Outcomes): Omit<GenerationCounts, 'emitted'> {
  return {
    input: total,
    filtered: counts.NOT_RELEVANT,
    successful: counts.NORMALIZED,
    failed: counts.UNSUPPORTED + counts.ERROR,
    deduplicated: counts.DUPLICATE,
  };
}

function judgeAgainstLedger(generation: Generation, ledger: Outcomes): Problem[] {
  const observed: Partial<GenerationCounts> = countsOf(ledger);
  const differences = GENERATION_COUNTS.flatMap((key) => {
    const [declared, actual] = [generation.value.counts[key], observed[key]];
    if (actual === undefined || actual === declared) return [];
    return [`${key} is ${formatNumber(declared)} where its ledger gives ${formatNumber(actual)}`];
  });
  return differences.length > 0 ? [mismatch(generation, differences.join(', and '), observed)] : [];
}

export function mismatch(
  { file, value, placeOf }: Generation,
  message: string,
  observed: Partial<GenerationCounts>,
): Problem {
  const details = { manifest_path: file, observed_counts: observed, declared_counts: value.counts };
  return problem('closure/counts', `${file}: ${message}`, { ...placeOf('counts'), details });
}
