import path from 'node:path';
import { createPattern } from '../../sources/pattern.js';

const NUMBER = /\d(?:[\d_:.T-]*\d)?/g;
const YEAR = /(?<!\d)(19|20)\d\d/;

export function isDated(file: string): boolean {
  return YEAR.test(file);
}

/**
 * `data/2026/06-10.json` gives a glob that also matches the other days. Only digits vary, so `latest.json` stays out,
 * and none before the date, so `station-7/2026-06-10.json` stays apart from the other stations.
 */
export function seriesGlob(file: string): string {
  const escaped = file.replace(/[[\](){}]/g, '\\$&');
  const date = escaped.search(YEAR);
  return escaped.replace(NUMBER, (digits, start: number) => (start + digits.length > date ? '[0-9]*' : digits));
}

/** The files of the same type in the same folder, or in any folder of the same series. */
export function folderGlob(file: string): string {
  const folder = path.posix.dirname(file);
  return seriesGlob(folder === '.' ? '' : `${folder}/`) + `*${path.posix.extname(file).replace(/^\.\d+$/, '')}`;
}

export function matcherOf(glob: string): (file: string) => boolean {
  return createPattern(glob, '', glob).matches;
}

/** The shortest way to name these files and no others: one by one, or as a glob with exceptions. */
export function shortestNaming(files: string[], tracked: string[]): { paths: string[]; exclude: string[] } {
  const listing = { paths: files, exclude: [] };
  const [first] = files;
  if (first === undefined || files.length <= 4) return listing;
  const own = new Set(files);
  const inAnyFolder = path.posix.join(
    seriesGlob(path.posix.dirname(path.posix.dirname(first))),
    '*',
    path.posix.basename(first),
  );
  const globbed = [folderGlob(first), seriesGlob(first), inAnyFolder].flatMap((glob) => {
    const matches = matcherOf(glob);
    const exclude = files.every(matches) ? tracked.filter((file) => matches(file) && !own.has(file)) : files;
    return exclude.length * 2 < files.length ? [{ paths: [glob], exclude }] : [];
  });
  return globbed.sort((a, b) => a.exclude.length - b.exclude.length)[0] ?? listing;
}
