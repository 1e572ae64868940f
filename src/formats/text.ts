import { LIMITS } from '../sources/limits.js';
import { ANY_COMPLAINT, isErrorMessage, isErrorTitle, TRACEBACK } from './error-messages.js';
import { jsonFields } from './fields.js';
import type { Batch, List, Reader, Reading } from './format.js';
import { extensionOf } from './head.js';
import { asHtml, asWholePage, HEAD_LENGTH } from './pages.js';
import { refusal, tooBig } from './refusals.js';

/** In these a `#` starts a heading, and HTML is allowed anywhere. */
const MARKDOWN = new Set(['md', 'markdown', 'mdx', 'rmd', 'qmd']);
const CALENDAR_START = /^\s*BEGIN:VCALENDAR\s/i;
const CALENDAR_END = /^\s*END:VCALENDAR\b/i;
/** Git looks as far for a zero byte, to tell binary files from text. */
const BINARY_SAMPLE = 8000;

/** Lists, Markdown, and any file whose name promises nothing. A record is a line. */
export const read: Reader = async function* (input) {
  const { file } = input;
  const isMarkdown = MARKDOWN.has(extensionOf(file));
  const pieces = withLongHead(input.text());
  const { value: head = '' } = await pieces.next();
  try {
    if (head.slice(0, BINARY_SAMPLE).includes('\0')) return { outline: 'bytes', problems: [] };
    const page = (isMarkdown ? asWholePage : asHtml)(head, file);
    const list: List = { path: '', fields: jsonFields(), role: 'records' };
    let count = 0;
    let hasErrorPage = false;
    let lacksEnd = CALENDAR_START.test(head);
    for await (const lines of linesOf([head], pieces)) {
      yield lines;
      if (page) continue;
      const isRecord = (_: unknown, index: number) => isMarkdown || !/^\s*#/.test(lines.records[index] as string);
      const records = lines.records.filter(isRecord);
      count += records.length;
      hasErrorPage ||= !isMarkdown && (records as string[]).some(isErrorTitle);
      lacksEnd &&= !(records as string[]).some((line) => CALENDAR_END.test(line));
      yield { list, records, positions: lines.positions.filter(isRecord) };
    }
    if (lacksEnd) throw refusal('parse/wrong-format', file, 'is cut short: its calendar has no end');
    const reading: Reading = page ? { outline: 'page', problems: [page] } : { outline: 'lines', count, problems: [] };
    if (TRACEBACK.test(head)) return { isErrorMessage: true, isTraceback: true, ...reading };
    return { isErrorMessage: hasErrorPage || isErrorMessage(head, ANY_COMPLAINT), ...reading };
  } finally {
    await pieces.return(undefined);
  }
};

/** The lines that are not blank, as a file's content. There is at least one batch. */
export async function* linesOf(...parts: (Iterable<string> | AsyncIterable<string>)[]): AsyncGenerator<Batch> {
  const list: List = { path: '', fields: jsonFields(), role: 'content' };
  let number = 0;
  const batchOf = (lines: string[]) => {
    const batch: Batch = { list, records: [], positions: [] };
    for (const line of lines) {
      number++;
      if (line.trim() === '') continue;
      batch.records.push(line);
      batch.positions.push(number);
    }
    return batch;
  };

  let open = '';
  let endedInReturn = false;
  for (const part of parts) {
    for await (const piece of part) {
      if (piece === '') continue;
      const lines = (endedInReturn && piece.startsWith('\n') ? piece.slice(1) : piece).split(/\r\n?|\n/);
      endedInReturn = piece.endsWith('\r');
      lines[0] = open + (lines[0] ?? '');
      if (lines.some(({ length }) => length > LIMITS.recordBytes)) throw tooBig('a line', LIMITS.recordBytes);
      open = lines.pop() ?? '';
      if (lines.length > 0) yield batchOf(lines);
    }
  }
  yield batchOf([open]);
}

/** The same text, with a first piece that is long enough to tell what it is. */
async function* withLongHead(pieces: AsyncIterable<string>): AsyncGenerator<string, undefined> {
  let head: string | undefined = '';
  for await (const piece of pieces) {
    if (head === undefined) yield piece;
    else if ((head += piece).length >= HEAD_LENGTH) {
      yield head;
      head = undefined;
    }
  }
  if (head) yield head;
}
