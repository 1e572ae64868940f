import path from 'node:path';
import { createPattern, foldersDownTo } from '../../sources/pattern.js';
import { groupBy } from '../../util/collections.js';

const NUMBER = /\d(?:[\d_:.T-]*\d)?/g;
const YEAR = /(?<!\d)(19|20)\d\d/;
/** More files than this are worth a glob. */
const FEW = 2;

export function escaped(name: string): string {
  return name.replace(/[[\](){}]/g, '\\$&');
}

/**
 * `data/2026/06-10.json` gives a glob that also matches the other days. Only digits vary, so `latest.json` stays out,
 * and none before the date, so `station-7/2026-06-10.json` stays apart from the other stations.
 */
export function seriesGlob(file: string): string {
  const text = escaped(file);
  const date = text.search(YEAR);
  return text.replace(NUMBER, (digits, start: number) => (start + digits.length > date ? '[0-9]*' : digits));
}

/** With its dot, or nothing. */
export function extensionOf(file: string): string {
  return /(?<=[^/])\.[a-z][a-z\d]*(\.gz)?$/i.exec(file)?.[0] ?? '';
}

/** The files of the same type in the same folder, or in any folder of the same series. */
export function folderGlob(file: string): string {
  const folder = path.posix.dirname(file);
  return `${seriesGlob(folder === '.' ? '' : `${folder}/`)}*${extensionOf(file)}`;
}

/** `a`, or `{a,b}`. */
export function anyOf(choices: string[]): string {
  const distinct = [...new Set(choices)].sort();
  return distinct.length > 1 ? `{${distinct.join()}}` : distinct.join();
}

export function matcherOf(glob: string): (file: string) => boolean {
  return createPattern(glob, '', glob).matches;
}

/** Few paths that cover these files and none of those to keep: whole folders, then globs, then names. */
export function coverOf(files: string[], keep: string[]): string[] {
  const kept = new Set(keep.flatMap(foldersDownTo));
  const tops = groupBy(files, (file) => foldersDownTo(file).find((folder) => !kept.has(folder)));
  const folders = tops.filter(({ length }) => length > 1);
  const loose = tops.filter(({ length }) => length === 1).flat();
  return [
    ...folders.flatMap(([file]) => foldersDownTo(file).find((folder) => !kept.has(folder)) ?? []),
    ...globbed(loose, keep, [folderGlob, seriesGlob], FEW),
  ].sort();
}

/** Names each set of more than `few` files by the first kind of glob that matches none of the others. */
export function globbed(files: string[], others: string[], kinds: ((file: string) => string)[], few = 0): string[] {
  const [globOf, ...narrower] = kinds;
  if (!globOf) return files;
  return groupBy(files, globOf).flatMap((set) => {
    const glob = globOf(set[0]);
    if (set.length <= few) return set;
    return others.some(matcherOf(glob)) ? globbed(set, others, narrower, few) : glob;
  });
}

/** A policy refuses a path that starts with "!", which would look like a negation. */
export function literal(text: string): string {
  return text.replace(/^!/, './!');
}
