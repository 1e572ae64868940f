// One list that is cut into numbered files, such as page-1.json and page-2.json. Its last page is as long as is left over.

const PAGE = /(?<=(?:^|[^a-z])(?:page|pg|p|part|chunk|batch|shard|sitemap)s?[-_=/]?)\d{1,4}(?=(?:\.[a-z]+)+$)/i;

/** A page's number, if the page after it is not among the files. */
export function lastPageNumber(path: string, files: { get: (path: string) => unknown }): number | undefined {
  const number = pageNumber(path);
  if (number === undefined) return undefined;
  return files.get(path.replace(PAGE, (digits) => String(number + 1).padStart(digits.length, '0')))
    ? undefined
    : number;
}

export function pageNumber(path: string): number | undefined {
  const [digits] = PAGE.exec(path) ?? [];
  return digits === undefined ? undefined : Number(digits);
}
