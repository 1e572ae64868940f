import { problem, type Problem } from '../../findings/problem.js';
import { GENERATION_COUNTS, type GenerationCounts } from '../../findings/report.js';
import { formatOf } from '../../formats/index.js';
import type { Publication } from '../../policy/policy.js';
import { counted, formatNumber, listed } from '../../util/text.js';
import type { Outcomes } from '../ledger/outcomes.js';
import type { ScannedFile } from './files.js';
import type { Generation } from './generation.js';

/** What came in is what became of it, few enough items failed, and the generation's ledger agrees. */
export function judgeCounts(generation: Generation, { maxFailed }: Publication, ledger?: Outcomes): Problem[] {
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
  return ledger ? [...found, ...judgeAgainstLedger(generation, ledger)] : found;
}

function judgeAgainstLedger(generation: Generation, { counts, total }: Outcomes): Problem[] {
  const observed: Partial<GenerationCounts> = {
    input: total,
    filtered: counts.NOT_RELEVANT,
    successful: counts.NORMALIZED,
    failed: counts.UNSUPPORTED + counts.ERROR,
    deduplicated: counts.DUPLICATE,
  };
  const differences = GENERATION_COUNTS.flatMap((key) => {
    const [declared, actual] = [generation.value.counts[key], observed[key]];
    if (actual === undefined || actual === declared) return [];
    return [`${key} is ${formatNumber(declared)} where its ledger gives ${formatNumber(actual)}`];
  });
  return differences.length > 0 ? [mismatch(generation, differences.join(', and '), observed)] : [];
}

/** `emitted` is the number of records in the output files. */
export function judgeEmitted(generation: Generation, files: ScannedFile[]): Problem[] {
  const outputs = files.filter(({ listing: { role = 'output' } }) => role === 'output');
  const countable = outputs.filter(({ name }) => formatOf(name));
  // A file that should parse and does not has a finding of its own, and no count to add.
  if (countable.some(({ scan, source }) => scan.count === undefined && source.size > 0)) return [];

  const trusted = outputs.filter(({ name, listing }) => !formatOf(name) && listing.records);
  const counts = [
    ...countable.map(({ scan }) => scan.count ?? 0),
    ...trusted.map(({ listing }) => listing.records ?? 0),
  ];
  const emitted = counts.reduce((sum, count) => sum + count, 0);
  const declared = generation.value.counts.emitted;
  const found: Problem[] = [];
  if (emitted !== declared) {
    const message = `emitted is ${formatNumber(declared)}, and the output files hold ${counted(emitted, 'record')}`;
    found.push(mismatch(generation, message, { emitted }));
  }
  if (trusted.length > 0) {
    const names = listed(trusted.map(({ name }) => name));
    found.push(
      problem('input/unchecked', `The records of ${names} cannot be counted, so their declared number was used`, {
        ...generation.placeOf('files'),
        remedy: 'Also write the records as JSONL or CSV, and give this file the role support.',
      }),
    );
  }
  return found;
}

function mismatch({ file, value, placeOf }: Generation, message: string, observed: Partial<GenerationCounts>): Problem {
  const details = { manifest_path: file, observed_counts: observed, declared_counts: value.counts };
  return problem('closure/counts', `${file}: ${message}`, { ...placeOf('counts'), details });
}
