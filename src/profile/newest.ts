import type { Scan } from './scan.js';

/**
 * Judges `max-age` over files that hold one body of data between them, such as a file for each day. Old parts are no
 * fault, so only the file with the newest record keeps a finding about its age.
 */
export function agedTogether<Item extends { scan: Scan }>(files: readonly Item[]): Item[] {
  const newestIn = ({ scan }: Item) => scan.timeRange?.max ?? -Infinity;
  const dated = files.filter(({ scan }) => scan.timeRange !== undefined);
  const newest = dated.reduce((best, next) => (best && newestIn(best) >= newestIn(next) ? best : next), dated[0]);
  return files.map((file) => {
    if (!newest || file === newest) return file;
    const problems = file.scan.problems.filter(({ kind }) => kind !== 'freshness/old-records');
    return { ...file, scan: { ...file.scan, problems } };
  });
}
