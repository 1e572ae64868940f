import type { Commit } from '../git/page.js';
import { createPattern, splitGlob } from '../sources/pattern.js';

export const ACCEPT_TRAILER = 'Stopline-Accept';
const LINE = /^[ \t]*Stopline-Accept:[ \t]*(\S.*?)[ \t\r]*$/gim;

/** A commit's word that a change to some files is meant. */
export interface Acceptance<Source = Commit> {
  commit: Source;
  /** A path or a glob from the repository's root, as it was written. */
  text: string;
  matches: (path: string) => boolean;
}

export function acceptancesIn<Source extends Pick<Commit, 'message'>>(commit: Source): Acceptance<Source>[] {
  return [...commit.message.matchAll(LINE)].map(([, text = '']) => {
    const written = text
      .replace(/^(["'`])(.*)\1$/, '$2')
      .replace(/^\.?\/|\/$/g, '')
      .replace(/^\.$/, '');
    const { folder, glob } = splitGlob(written);
    const patterns = [createPattern(text, written), createPattern(text, folder.replaceAll('\\', '/'), glob)];
    return { commit, text, matches: (path) => patterns.some(({ matches }) => matches(path)) };
  });
}
