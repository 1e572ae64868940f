import { posix } from 'node:path';
import { groupBy } from '../util/collections.js';
import { globOver } from '../util/glob-over.js';

const MOST_LINES = 8;
/** The command must fit in one part of an annotation. */
const LONGEST_PATHS = 600;
const PLAIN = /^[\p{L}\d_-]+([./][\p{L}\d_-]+)*$/u;
/** What a report cannot show as it is, or a commit message would not keep. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffd]|#(?=#\[)|^[\s"'`]|\s$/gu;

/**
 * The command that accepts a change to these paths. It takes in other files only if their names would not fit.
 * @param isDeletion Whether the files are gone. A glob must then not accept the files that are left.
 * @param repository The folder of the repository that holds them, if it is not the checkout's own.
 */
export function acceptCommand(paths: string[], isDeletion = false, repository?: string): string {
  const folders = groupBy(paths, (path) => [posix.dirname(path), posix.extname(path)].join('\0'));
  const fits = (lines: string[]) => lines.length <= MOST_LINES && lines.join('').length <= LONGEST_PATHS;
  const lines = [paths, folders.flatMap(choiceOf), folders.map(globOver)].find(fits) ?? [globOver(paths)];
  const messages = lines.map((line) => {
    const scope = isDeletion && line.includes('*') ? ' (deleted)' : '';
    return ` -m ${quoted(`Stopline-Accept: ${printable(line)}${scope}`)}`;
  });
  const where = repository === undefined ? '' : ` -C ${PLAIN.test(repository) ? repository : quoted(repository)}`;
  // Without --only, it would also commit whatever is staged.
  return `git${where} commit --allow-empty -m 'Accept the change'${messages.join('')} --only`;
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/** A `?` stands for each sign that cannot be typed. That makes a glob, in which brackets would not be part of the name. */
function printable(path: string): string {
  const typed = path.replace(UNPRINTABLE, '?');
  return typed === path ? path : typed.replace(/[[\]{}()!\\]/g, '?');
}

/** `data/{a,b}.json`, for files of one folder and ending. Those with signs in their names are written out. */
function choiceOf(paths: string[]): string[] {
  const isPlain = (path: string) => PLAIN.test(path);
  const [first, ...more] = paths.filter(isPlain).map((path) => posix.parse(path));
  if (!first || more.length === 0) return paths;
  const names = [first, ...more].map(({ name }) => name);
  return [posix.join(first.dir, `{${names.join()}}${first.ext}`), ...paths.filter((path) => !isPlain(path))];
}
