import { posix } from 'node:path';
import { groupBy } from '../util/collections.js';
import { globOver } from '../util/glob-over.js';

const MOST_LINES = 8;
/** The command must fit in an annotation, and in a summary's paragraph. */
const LONGEST_PATHS = 240;

/** The command that accepts a change to all of these paths: by their names where those are few, or else by globs. */
export function acceptCommand(paths: string[]): string {
  const byFolder = groupBy(paths, (path) => [posix.dirname(path), posix.extname(path)].join('\0')).map(globOver);
  const fits = (lines: string[]) => lines.length <= MOST_LINES && lines.join('').length <= LONGEST_PATHS;
  const lines = [paths, byFolder].find(fits) ?? [globOver(paths)];
  const messages = lines.map((line) => ` -m 'Stopline-Accept: ${line.replaceAll("'", `'\\''`)}'`);
  return `git commit --allow-empty -m 'Accept the change'${messages.join('')}`;
}
