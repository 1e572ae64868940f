import type { Commit } from '../git/page.js';
import { createPattern, splitGlob } from '../sources/pattern.js';

export const ACCEPT_TRAILER = 'Stopline-Accept';
const LINE = /^[ \t]*Stopline-Accept:[ \t]*(\S.*?)[ \t\r]*$/gim;

/** A commit's word that a change to some files is meant. */
export interface Acceptance<Source = Commit> {
  commit: Source;
  /** A path or a glob from the repository's root, as it was written. */
  text: string;
  /** A line that ends in `(deleted)` matches only where it is a deletion that is asked about. */
  matches: (path: string, change?: 'deletion') => boolean;
}

export function acceptancesIn<Source extends Pick<Commit, 'message'>>(commit: Source): Acceptance<Source>[] {
  if (commit.message.search(LINE) < 0) return [];
  return [...commit.message.matchAll(LINE)].map(([, text = '']) => {
    const [, deleted] = /^(.+?) +\(deleted\)$/i.exec(text) ?? [];
    const written = (deleted ?? text)
      .replace(/^(["'`])(.*)\1$/, '$2')
      .replace(/^\.?\/|\/$/g, '')
      .replace(/^\.$/, '');
    const { folder, glob } = splitGlob(written);
    const patterns = [createPattern(text, written), createPattern(text, folder.replaceAll('\\', '/'), glob)];
    const matches: Acceptance['matches'] = (path, change) =>
      (deleted === undefined || change === 'deletion') && patterns.some((pattern) => pattern.matches(path));
    return { commit, text, matches };
  });
}
