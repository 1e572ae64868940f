const GLOB_SIGN = /[*?[\]{}()!\\]/;

/** A short glob that matches all of these paths. */
export function globOver(paths: string[]): string {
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
