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
  /** Whether a match could lie below this folder, which is the base or lies in it. */
  mayHold: (folder: string) => boolean;
}

const README = /readme(([._-][^/]*)?\.(md|mdx|markdown|[qr]md|rst|txt|adoc|rdoc|org|html?|pdf|rtf|docx?))?/;
const TOOL_FILE = /\.git[^./]*(\.(ya?ml|toml))?|\.stopline-[^/]*/;
const HOUSEKEEPING = new RegExp(`(^|/)(${README.source}|${TOOL_FILE.source})$`, 'i');

/** A file that is about the data, and is not data. */
export function isNote(file: string): boolean {
  return HOUSEKEEPING.test(file);
}

/** A pattern takes a note only by naming it in full. */
export function isHousekeeping(file: string, pattern: Pattern): boolean {
  return file !== pattern.base && isNote(file);
}

export function isWithin(file: string, folder: string): boolean {
  return folder === '' || (file.startsWith(folder) && (file.length === folder.length || file[folder.length] === '/'));
}

/** A path matches itself and everything below it. A glob means what picomatch says. */
export function createPattern(text: string, base: string, glob?: string): Pattern {
  if (glob === undefined) {
    const matches = (file: string) => isWithin(file, base);
    return { text, base, matches, mayHold: matches };
  }
  const offset = base === '' ? 0 : base.length + 1;
  const matchesBelow = matcherOf(glob.replace(/\/$/, '/**/*'));
  const mayHoldBelow = folderMatcherOf(glob);
  return {
    text,
    base,
    glob,
    matches: (file) => file.length > offset && isWithin(file, base) && matchesBelow(file.slice(offset)),
    mayHold: (folder) => folder === base || (isWithin(folder, base) && mayHoldBelow(folder.slice(offset))),
  };
}

/** Parentheses that offer no choice are part of a name, as in `prices (1).csv`. The flag lets `**` cross a line break. */
function matcherOf(glob: string): (name: string) => boolean {
  const escaped = glob.replace(/(?<![?*+@!\\])\(([^()|\\]*)\)/g, '\\($1\\)');
  return picomatch(escaped, { dot: true, windows: false, posix: true, flags: 's' });
}

function folderMatcherOf(glob: string): (folder: string) => boolean {
  const levels = glob.split('/');
  // From a `**`, or a choice that spans folders, any depth may follow.
  const open = levels.findIndex((level) => /^$|\*\*|\{[^}]*$|\([^)]*$|\{.*\{|\(.*\(/.test(level));
  const fixed = levels.slice(0, open).map(matcherOf);
  return (folder) => folder.split('/').every((name, depth) => fixed[depth]?.(name) ?? open >= 0);
}

/** Splits a glob into the folder before its first special character, and the rest. */
export function splitGlob(text: string): { folder: string; glob?: string } {
  const { isGlob, prefix, base, glob } = picomatch.scan(text, { nonegate: true });
  const folder = (isGlob ? prefix + base : text).replace(/\\(?=[[\](){}])/g, '');
  return isGlob ? { folder, glob } : { folder };
}

/** The folders on the way to a name, from the top, and then the name itself. */
export function foldersDownTo(name: string): string[] {
  return name === '' ? [] : name.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'));
}
