import type { Problem } from '../../findings/problem.js';
import type { Earlier } from '../../series/earlier.js';

const ABOUT_COUNTS = ['integrity/shrunk', 'integrity/emptied'];
/** With this many pages, even the loss of a whole one is no more than a quarter of the records. */
export const MANY_PAGES = 4;

/**
 * The last of several pages holds what is left over, and has no link to a next one. So it says little, and it is the
 * full pages that show a larger loss.
 */
export function allowingForLastPage(problems: Problem[], earlier: Earlier): Problem[] {
  const { lastPage = 0 } = earlier.present;
  return problems.flatMap((found) => {
    const { kind, severity } = found;
    if (kind === 'integrity/grown') return lastPage > 1 || earlier.at(0)?.lastPage !== undefined ? [] : found;
    const isCount = ABOUT_COUNTS.includes(kind);
    if (lastPage < 2 || !(isCount || kind.startsWith('field/'))) return found;
    return severity !== 'error' || (isCount && lastPage >= MANY_PAGES) ? [] : { ...found, severity: 'warning' };
  });
}
