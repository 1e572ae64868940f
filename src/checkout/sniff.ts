import { problem, type Problem } from '../findings/problem.js';

const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n/;
const MARKUP = /^\s*<(!doctype|!--|\?xml|(html|head|body|title|meta|script|div|center|h1|br|p|pre|error)[\s/>])/i;

/** What stands in for a file whose content was never fetched. */
export function asLfsPointer(head: string, file: string): Problem | undefined {
  if (!LFS_POINTER.test(head)) return undefined;
  return problem('input/lfs-pointer', `${file} is a Git LFS pointer, not the data`, {
    file,
    line: 1,
    details: { expected_path: file },
  });
}

/** What stands in for data after a request went wrong. */
export function asWebPage(head: string, file: string): Problem | undefined {
  return MARKUP.test(head)
    ? problem('parse/html', `${file} is an HTML or XML page, not data`, { file, line: 1 })
    : undefined;
}

export function emptyFile(file: string): Problem {
  return problem('parse/empty', `${file} is empty`, { file, line: 1 });
}
