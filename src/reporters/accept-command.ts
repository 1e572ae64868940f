import { posix } from 'node:path';
import { groupBy } from '../util/collections.js';

const MOST_LINES = 8;
/** The command must fit in an annotation, and in a summary's paragraph. */
const LONGEST_PATHS = 240;
const GLOB_SIGN = /[*?[\]{}()!\\]/;

/** The command that accepts a change to all of these paths: by their names where those are few, or else by globs. */
export function acceptCommand(paths: string[]): string {
  const byFolder = groupBy(paths, (path) => [posix.dirname(path), posix.extname(path)].join('\0')).map(globOver);
  const fits = (lines: string[]) => lines.length <= MOST_LINES && lines.join('').length <= LONGEST_PATHS;
  const lines = [paths, byFolder].find(fits) ?? [globOver(paths)];
  const messages = lines.map((line) => ` -m 'Stopline-Accept: ${line.replaceAll("'", `'\\''`)}'`);
  return `git commit --allow-empty -m 'Accept the change'${messages.join('')}`;
}

function globOver(paths: string[]): string {
  const [first = ''] = paths;
  if (paths.length === 1) return first;
  const names = first.split('/').slice(0, -1);
  const folderOf = (depth: number) => names.slice(0, depth).join('/') + (depth > 0 ? '/' : '');
  let depth = names.length;
  while (GLOB_SIGN.test(folderOf(depth)) || paths.some((path) => !path.startsWith(folderOf(depth)))) depth--;
  const folder = folderOf(depth);
  const isFlat = paths.every((path) => !/\/|\*\*/.test(path.slice(folder.length)));
  const ending = /\.\w+$/.exec(first)?.[0] ?? '';
  return `${folder}${isFlat ? '' : '**/'}*${paths.every((path) => path.endsWith(ending)) ? ending : ''}`;
}
