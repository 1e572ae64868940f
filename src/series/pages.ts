// One list that is cut into numbered files, such as page-1.json and page-2.json. Its last page is as long as is left over.
import { groupBy } from '../util/collections.js';

const PAGE = /(?<=(?:^|[^a-z])(?:page|pg|chunk|sitemap)s?[-_=/]?)\d{1,4}(?=(?:\.[a-z]+)+$)/i;

/** With this many pages for each that is lost, no more than a quarter of the records are. */
export const MANY_PAGES = 4;

interface Files {
  get: (path: string) => unknown;
}

export function isPage(path: string): boolean {
  return PAGE.test(path);
}

/** A page's number, if the page before it is among the files, and the one after it is not. */
export function lastPageNumber(path: string, files: Files): number | undefined {
  return isPage(path) && files.get(turned(path, -1)) && !files.get(turned(path, 1)) ? numberOf(path) : undefined;
}

/** Of some deleted files, the last few pages of a list, which needs fewer when it gets a little shorter. */
export function sparePages(deleted: string[], left: Files): Set<string> {
  const runs = groupBy(deleted.filter(isPage), (path) => path.replace(PAGE, ''));
  const areSpare = (run: [string, ...string[]]) => {
    const last = run.reduce((one, other) => (numberOf(other) > numberOf(one) ? other : one));
    return (
      run.length * MANY_PAGES <= numberOf(last) && left.get(turned(last, -run.length)) && !left.get(turned(last, 1))
    );
  };
  return new Set(runs.filter(areSpare).flat());
}

function numberOf(page: string): number {
  return Number(PAGE.exec(page)?.[0]);
}

/** A number keeps its width only where it has a zero in front. */
function turned(page: string, by: number): string {
  return page.replace(PAGE, (digits) =>
    String(Number(digits) + by).padStart(/^0./.test(digits) ? digits.length : 0, '0'),
  );
}
