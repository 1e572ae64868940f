import { problem, type Problem } from '../../findings/problem.js';
import type { Layout } from '../../formats/format.js';
import { formatOf } from '../../formats/index.js';
import type { RecordRules } from '../../policy/policy.js';
import { hasRules } from '../../policy/record-rules.js';
import type { ProfiledFile } from '../../profile/profile.js';
import { judgeMinCount } from './min-count.js';
import { judgeRecordAge } from './record-age.js';

/** The record rules that judge whole files, for files that hold one body of data between them. */
export function judgeWholeFiles(files: ProfiledFile[], rules: RecordRules, now: number): Problem[] {
  const [first] = files;
  // Only reading a file shows that it is not text, and so has no lines to count.
  if (first && hasRules(rules) && files.every(({ profile }) => profile.outline === 'bytes'))
    return [noRecordsToRule(first.file)];
  return [...judgeRecordAge(files, rules, now), ...files.flatMap((file) => judgeMinCount(file, rules))];
}

/**
 * Of files that share their rules, those that the rules are about: the ones whose records have fields. Lines of text
 * and the members of an archive are records only where there are no others, so a note beside the data breaks no rule.
 */
export function ruledAmong<File extends { file: string; layout?: Layout }>(files: File[], rules: RecordRules): File[] {
  const having = (kind: string) => files.filter(({ file, layout }) => formatOf(file, layout).records === kind);
  const withFields = having('fields');
  if (withFields.length > 0) return withFields;
  const { id, timestamp, order, vector, span, notNull, range } = rules;
  return [
    ...having('members'),
    ...((id ?? timestamp ?? order ?? vector ?? span ?? notNull ?? range) ? [] : having('lines')),
  ];
}

export function noRecordsToRule(file: string): Problem {
  return problem('unsupported/format', `${file} has record rules, and no records that they apply to`, {
    file,
    line: 1,
  });
}

/** Rules that could not be applied must not look as if they had held. */
export function rulesUnchecked(file: string, unread: string): Problem {
  return problem('unsupported/too-large', `${file} has record rules, and was not read: ${unread}`, { file, line: 1 });
}
