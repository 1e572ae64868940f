import { problem, type Problem } from '../findings/problem.js';
import { Refusal, type Input } from './format.js';

const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n/;
/** Not every word in angle brackets is a tag: some tables of prices start with `<TICKER>,<DATE>`. */
const MARKUP =
  /^\s*<(!doctype|!--|\?xml|a href|(html|head|body|title|meta|link|style|script|div|span|table|center|h\d|br|p|pre|error)[\s/>])/i;

/* eslint-disable no-control-regex -- Control characters are what gives these away. */
const BINARIES: [RegExp, string][] = [
  [/^\x1f\ufffd/, 'gzip data, and was expected to be text'],
  [/^PK\x03\x04/, 'a zip archive or a workbook, not text'],
  [/^[^\n]*\n?\0/, 'binary data, or text in UTF-16 or UTF-32, not text in UTF-8'],
];
/* eslint-enable no-control-regex */
const BINARY_REMEDY = 'Have the producer write text in UTF-8. If it gzips that, once, the name must end in .gz.';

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

/** A file's text, refused if it is not text at all, or not in the encoding that it was read in. */
export function textOf(input: Input, kind: 'parse/json' | 'parse/csv'): AsyncIterable<string> {
  const { file } = input;
  return input.text({
    onHead(head) {
      const [, what] = BINARIES.find(([sign]) => sign.test(head)) ?? [];
      if (what) throw new Refusal(problem(kind, `${file} is ${what}`, { file, line: 1, remedy: BINARY_REMEDY }));
    },
  });
}
