import { isFilled } from './table-header.js';

const LABEL =
  /^\s*(?:(?:data )?(?:sources?|notes?|footnotes?|quellen?|fuente|fonte|copyright) ?:|©|_{5}|(?:\*+|\(?\d\)) ?[a-z]{2}|\(\d+ rows?\)$)/i;
const PROSE = /\p{L}[^]*\s\S|\S\s[^]*\p{L}/u;
/** What a failing producer adds to its output. */
const FAILURE = /^\s*(?:[<{]|(?:\w*error|\w*exception|fatal|traceback|warning|curl|[45]\d\d)\b)/i;

/**
 * Whether a row below some records may be a note on them. Only the end of the file shows that it was one.
 * @param after What is right above it. A `gap` is an empty row, where the records have none between them.
 */
export function mayBeNote(cells: string[], width: number, after: 'record' | 'gap' | 'note'): boolean {
  const [first = ''] = cells;
  if (width < 2 || (after === 'record' && cells.length === width && cells.findLastIndex(isFilled) > 0)) return false;
  if (FAILURE.test(first)) return false;
  if (LABEL.test(first)) return true;
  if (after === 'record') return false;
  const isLone = cells.filter(isFilled).length === 1;
  // A comma in prose has a space after it.
  const isSentence = cells.slice(1).every((cell) => cell === '' || /^ \D/.test(cell));
  if (after === 'note') return isLone || isSentence || cells.length < width;
  return (isLone || (isSentence && cells.length !== width)) && PROSE.test(cells.join(''));
}
