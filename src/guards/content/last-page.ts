import type { Problem } from '../../findings/problem.js';
import type { Profile } from '../../profile/profile.js';
import type { Earlier } from '../../series/earlier.js';
import { MANY_PAGES } from '../../series/pages.js';
import { recordsIn } from './baseline/comparison.js';

const ABOUT_COUNTS = ['integrity/shrunk', 'integrity/emptied'];
const FEW_RECORDS = 20;

/** The last of several pages holds what is left over, and has no link to a next one. The full pages show a larger loss. */
export function allowingForLastPage(problems: Problem[], profile: Profile, earlier: Earlier): Problem[] {
  if (problems.length === 0) return problems;
  const { lastPage, step } = earlier.present;
  const wasLast = earlier.at(0)?.lastPage !== undefined;
  const others =
    lastPage !== undefined || wasLast ? problems.filter(({ kind }) => kind !== 'integrity/grown') : problems;
  if (lastPage === undefined) return others;

  const gone = step.moves.filter(({ isSparePage }) => isSparePage).length;
  const isSmallPart = (gone + 1) * MANY_PAGES <= lastPage + gone;
  return others.flatMap((found) => {
    const softened: Problem = found.severity === 'error' ? { ...found, severity: 'warning' } : found;
    if (ABOUT_COUNTS.includes(found.kind)) return isSmallPart ? [] : softened;
    if (!found.kind.startsWith('field/')) return found;
    if (found.severity !== 'error') return [];
    return recordsIn(profile) < FEW_RECORDS ? softened : found;
  });
}
