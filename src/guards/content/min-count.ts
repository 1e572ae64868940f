import { problem, type Problem } from '../../findings/problem.js';
import type { RecordRules } from '../../policy/policy.js';
import type { ProfiledFile } from '../../profile/profile.js';
import { counted, formatNumber } from '../../util/text.js';

export function judgeMinCount({ file, profile: { count } }: ProfiledFile, { minCount }: RecordRules): Problem[] {
  if (count === undefined || minCount === undefined || count >= minCount) return [];
  const message = `${file} has ${counted(count, 'record')}; the minimum is ${formatNumber(minCount)}`;
  const details = { observed_counts: { records: count } };
  return [problem('integrity/min-count', message, { file, line: 1, details })];
}
