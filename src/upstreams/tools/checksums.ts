import { Tally } from '../../findings/tally.js';
import type { TextFile } from '../../formats/text-file.js';
import { ALGORITHMS } from '../../profile/hashing.js';
import { readHash } from '../hashes.js';
import { emptyManifest, type Manifest } from '../manifest.js';

const GNU = /^(?<escaped>\\)?(?<hex>[0-9a-f]{32,128})(?: [ *]?|\t)(?<path>.+)$/i;
const BSD = /^(?<escaped>\\)?(?<algorithm>[\w-]+) ?\((?<path>.+)\) ?= (?<hex>[0-9a-f]{32,128})$/i;
export const CHECKSUM_NAMES = /(sums?(\.txt)?|\.(md5|sha\d+))$/i;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r' };

function isBlankOrComment(line: string): boolean {
  return /^([#;]|$)/.test(line);
}

function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/).map((line) => line.trim());
}

export function isChecksumList({ file, text }: TextFile): boolean {
  if (/^\s*[[{<]|^version https:/.test(text)) return false;
  const first = linesOf(text.slice(0, 65_536)).find((line) => !isBlankOrComment(line)) ?? '';
  return GNU.test(first) || BSD.test(first) || CHECKSUM_NAMES.test(file);
}

/** What `sha256sum`, its siblings and BSD's `--tag` write. A line that is none of these is an error, never skipped. */
export function readChecksumList({ file, text }: TextFile): Manifest {
  const manifest = emptyManifest(file);
  const tally = new Tally();
  linesOf(text).forEach((content, index) => {
    if (isBlankOrComment(content)) return;
    const place = () => ({ file, line: index + 1 });
    const { escaped, algorithm, hex, path } = (GNU.exec(content) ?? BSD.exec(content))?.groups ?? {};
    if (!hex || !path) {
      tally.add('parse/checksum', index + 1, 'a line is not a hash and a path');
      return;
    }
    const hash = readHash(hex, algorithm?.replace(/^SHA2-/i, 'sha') ?? ALGORITHMS.get(hex.length) ?? 'sha256', place);
    if (hash.problem) manifest.problems.push(hash.problem);
    const name = escaped ? path.replace(/\\(.)/g, (_, sign: string) => ESCAPES[sign] ?? sign) : path;
    if (hash.value) manifest.entries.push({ paths: [name], place, hash: hash.value });
  });
  manifest.problems.push(...tally.problems(file));
  return manifest;
}
