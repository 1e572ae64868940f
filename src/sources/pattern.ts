import picomatch from 'picomatch';

/** A path or glob from the policy, over paths that start at the repository's root. */
export interface Pattern {
  /** As it was written. */
  text: string;
  /** The path itself, or the folder that holds every match of the glob. */
  base: string;
  /** The part of a glob below its base. */
  glob?: string;
  matches: (file: string) => boolean;
}

/** Files that are about the data, not data. A pattern takes one only by naming it in full. */
export function isHousekeeping(file: string, pattern: Pattern): boolean {
  return file !== pattern.base && /(^|\/)(readme|\.git|\.stopline-)[^/]*$/i.test(file);
}

export function isWithin(file: string, folder: string): boolean {
  return folder === '' || (file.startsWith(folder) && (file.length === folder.length || file[folder.length] === '/'));
}

/** A path matches itself and everything below it. A glob means what picomatch says. */
export function createPattern(text: string, base: string, glob?: string): Pattern {
  if (glob === undefined) return { text, base, matches: (file) => isWithin(file, base) };
  const matchesBelow = picomatch(glob, { dot: true, windows: false });
  const offset = base === '' ? 0 : base.length + 1;
  return {
    text,
    base,
    glob,
    matches: (file) => file.length > offset && isWithin(file, base) && matchesBelow(file.slice(offset)),
  };
}

/** Splits a glob into the folder before its first special character, and the rest. */
export function splitGlob(text: string): { folder: string; glob?: string } {
  const { isGlob, prefix, base, glob } = picomatch.scan(text, { nonegate: true });
  return isGlob ? { folder: prefix + base, glob } : { folder: text.replace(/\\(?=[[\](){}])/g, '') };
}

/** The folders on the way to a name, from the top, and then the name itself. */
export function foldersDownTo(name: string): string[] {
  return name === '' ? [] : name.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'));
}
