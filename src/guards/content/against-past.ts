import { problem, type Problem } from '../../findings/problem.js';
import { historyProblem } from '../../git/unavailable.js';
import type { RecordRules } from '../../policy/record-rules.js';
import { shapeLoss } from '../../profile/metrics/shape.js';
import type { Profile, ProfiledFile } from '../../profile/profile.js';
import { Earlier } from '../../series/earlier.js';
import type { FacetPast } from '../../series/facet-past.js';
import { WORKING_TREE } from '../../series/version.js';
import { formatNumber, formatShare } from '../../util/text.js';

export const NOT_COMPARED = 'Files could not be compared with their earlier versions';

/** `keep-shape` and `max-shrink`, for a file of the working tree. A change counts as recent from `since`. */
export function judgeAgainstPast(
  file: ProfiledFile,
  path: string,
  past: FacetPast,
  rules: RecordRules,
  since: number,
): Problem[] {
  const { keepShape, maxShrink } = rules;
  if (file.profile.count === undefined || (!(keepShape && file.profile.shape) && maxShrink === undefined)) return [];
  const [present] = past.versionsOf(
    past.timeline.seriesAt(path),
    WORKING_TREE,
    maxShrink === undefined ? since : undefined,
  );
  if (present?.isUndated) return [historyProblem(NOT_COMPARED, past.failure ?? '')];
  if (!present?.replaces[0]) return [];

  const earlier = new Earlier(present, past);
  const isRecent = keepShape && present.step.landedAt >= since;
  const older = isRecent ? earlier.at(earlier.indexWhere(({ step }) => step.landedAt < since)) : undefined;
  const [previous, oldest] = [present.replaces[0], older].map((content) => content && past.profileOf(content));
  const cause = previous?.absence?.details.cause;
  if (typeof cause === 'string') return [historyProblem(NOT_COMPARED, cause)];
  return [...(isRecent ? judgeShape(file, [previous, oldest]) : []), ...judgeShrink(file, previous, maxShrink)];
}

export function judgeShape({ file, profile }: ProfiledFile, earlier: (Profile | undefined)[]): Problem[] {
  const loss = earlier
    .map((before) => before?.shape && profile.shape && shapeLoss(before.shape, profile.shape))
    .find(Boolean);
  return loss ? [problem('structure/shape-lost', `${file} lost its shape: ${loss}`, { file, line: 1 })] : [];
}

export function judgeShrink({ file, profile: { count } }: ProfiledFile, previous?: Profile, limit?: number): Problem[] {
  if (limit === undefined || count === undefined) return [];
  if (previous?.absence) {
    const message = `max-shrink was not checked for ${file}: its earlier version is not in git`;
    return [problem('input/unchecked', message, { file, line: 1 })];
  }
  // A version that did not parse has no count to fall from: this one is the recovery.
  const before = previous?.count ?? 0;
  const shrink = (before - count) / before;
  // The margin keeps a fall of exactly the limit within it, whatever the rounding.
  if (!(shrink > limit * (1 + 1e-12))) return [];
  const message = `${file} shrank from ${formatNumber(before)} to ${formatNumber(count)} records, by ${formatShare(shrink)}; the limit is ${formatShare(limit)}`;
  const details = { observed_counts: { records: count }, declared_counts: { records: before } };
  return [problem('integrity/shrunk', message, { file, line: 1, details })];
}
