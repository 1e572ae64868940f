// How DVC lists a folder, and hashes it and its files.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import ignore from 'ignore';
import { readText } from '../../formats/text-file.js';
import { chunksOf } from '../../sources/bytes.js';
import type { Folder, Source } from '../../sources/folder.js';

const ALWAYS_IGNORED = ['.hg/', '.git', '.dvc/'];
const SNIFFED_BYTES = 512;
const MOST_ODD_BYTES = 0.3;

export const EMPTY_FOLDER = folderHash([]);

/** The names below a folder that no `.dvcignore` above it leaves out. Undefined if it is no folder in the checkout. */
export function filesInFolder(files: Folder, folder: string): string[] | undefined {
  const location = files.pathOf(folder);
  if (files.kindOf(folder) !== 'folder' || files.nameWithin(fs.realpathSync.native(location)) === undefined)
    return undefined;
  const rules = ignoreRules(files, folder);
  const isIgnored = (name: string) =>
    rules.reduce((was, { patterns, below }) => {
      const { ignored, unignored } = patterns.test(path.posix.join(below, name));
      return ignored || (was && !unignored);
    }, false);
  const walk = (inside: string): string[] =>
    fs.readdirSync(path.join(location, inside), { withFileTypes: true }).flatMap((entry) => {
      const name = path.posix.join(inside, entry.name);
      if (entry.isDirectory()) return isIgnored(`${name}/`) ? [] : walk(name);
      const leadsToFolder = entry.isSymbolicLink() && files.kindOf(path.posix.join(folder, name)) === 'folder';
      return leadsToFolder || isIgnored(name) ? [] : name;
    });
  return walk('');
}

/** From the project's top down, since a deeper file overrides a higher one. */
function ignoreRules(files: Folder, folder: string) {
  const parts = folder.split('/');
  const above = parts.map((_, depth) => parts.slice(0, depth).join('/'));
  const top = above.findLastIndex((holder) => files.kindOf(path.posix.join(holder, '.dvc')) === 'folder');
  const create = (lines: string[]) => ignore.default({ ignorecase: false, allowRelativePaths: true }).add(lines);
  const written = above.slice(Math.max(top, 0)).flatMap((holder) => {
    const lines = readText(files, path.posix.join(holder, '.dvcignore')).value?.text.split('\n');
    return lines
      ? { patterns: create(lines.map((line) => line.trim())), below: path.posix.relative(`/${holder}`, `/${folder}`) }
      : [];
  });
  return [{ patterns: create(ALWAYS_IGNORED), below: '' }, ...written];
}

/** The MD5 of the folder's listing as Python writes JSON: in order of code points, with spaces, and in ASCII. */
export function folderHash(files: { name: string; md5: string }[]): string {
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const items = files
    .map((file) => ({ ...file, order: Buffer.from(file.name) }))
    .sort((a, b) => Buffer.compare(a.order, b.order))
    .map(({ name, md5 }) => `{"md5": "${md5}", "relpath": ${JSON.stringify(name).replace(/[^ -~]/g, escape)}}`);
  return createHash('md5')
    .update(`[${items.join(', ')}]`)
    .digest('hex');
}

/** DVC 2 hashes text with CRLF as LF. It does so a mebibyte at a time, so a pair that two of them share stays. */
export async function dos2UnixMd5(source: Source): Promise<string> {
  const hash = createHash('md5');
  let isText: boolean | undefined;
  for await (const chunk of chunksOf(source)) {
    isText ??= looksLikeText(chunk.toString('latin1', 0, SNIFFED_BYTES));
    hash.update(isText ? Buffer.from(chunk.toString('latin1').replaceAll('\r\n', '\n'), 'latin1') : chunk);
  }
  return hash.digest('hex');
}

function looksLikeText(head: string): boolean {
  return !head.includes('\0') && head.replace(/[ -~\n\r\t\f\b]/g, '').length <= MOST_ODD_BYTES * head.length;
}
