import type { Profile } from '../../profile/profile.js';
import type { Earlier } from '../../series/earlier.js';
import type { Verdict } from '../../series/eras.js';
import type { Version } from '../../series/version.js';
import { range } from '../../util/collections.js';
import { SETTLING_TIME } from './baseline/assess.js';
import { RECENT } from './baseline/comparison.js';
import { isUsable } from './baseline/screen.js';
import { problemSince } from './problem-since.js';

/** Such a file is where errors belong, as in a site's 404.html. */
const ABOUT_ERRORS = /(^|\/)((last[-_])?(errors?|failures?|failed)[./]|[45]\d[\dx](\/index)?\.x?html?$)/i;
/** A traceback belongs in such a file, though a server's error may not: `crashes.txt` can be about cars. */
const LOG_NAME = /(?<![a-z])(logs?|errors?|(std)?err|crash(es)?|tracebacks?|exceptions?)(?![a-z])/i;

export function isMeantForErrors(path: string, { isTraceback = false }: Profile): boolean {
  return ABOUT_ERRORS.test(path) || (isTraceback && LOG_NAME.test(path));
}

/**
 * A file that has been a server's error from its first version on, so that no baseline can show it. It only warns where
 * the facet had no file before it, and once it has stood unchanged for two weeks, since such an item is often never
 * fetched again.
 */
export function judgeNeverData(file: string, profile: Profile, earlier: Earlier, now: number): Verdict | undefined {
  if (!profile.isErrorMessage || profile.problems.length > 0) return undefined;
  const isData = (before?: Profile) => before !== undefined && isUsable(before) && !before.isErrorMessage;
  const versions = earlier.firstWhere(isData);
  if (versions === undefined || earlier.at(versions)) return undefined;
  // That search strides, and would miss data that came only now and then.
  const recent = range(0, Math.min(versions, RECENT)).map((index) => earlier.profileOf(earlier.at(index) as Version));
  if (recent.some(isData)) return undefined;

  const { files, moves } = (earlier.at(versions - 1) as Version).step;
  const isAmongOlder = files > moves.filter(({ from }) => from === undefined).length;
  const stopsUntil = isAmongOlder ? earlier.time + SETTLING_TIME : -Infinity;
  const found = problemSince(file, earlier, {
    kind: 'structure/shape-lost',
    message: 'holds an error message, and has never held data',
    lastGood: versions,
    severity: now <= stopsUntil ? undefined : 'warning',
  });
  return found && { problems: [found], until: now <= stopsUntil ? stopsUntil : Infinity };
}
