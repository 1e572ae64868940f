// The parts that Markdown reports are built from. Each bounds what it takes, and keeps strangers' text as text.
import { counted } from '../util/text.js';
import { shortened } from './phrases.js';
import { markdown, plain } from './safe-text.js';

const MOST_ROWS = 50;
const LONGEST_TEXT = 600;

export function titled(title: string, blocks: string[]): string[] {
  return blocks.length > 0 ? [`### ${title}`, ...blocks] : [];
}

export function table<Row>(head: string[], rows: Row[], cellsOf: (row: Row) => string[]): string[] {
  if (rows.length === 0) return [];
  const lines = [head, head.map(() => ':--'), ...rows.slice(0, MOST_ROWS).map(cellsOf)];
  return [
    lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n'),
    ...(rows.length > MOST_ROWS ? [`And ${counted(rows.length - MOST_ROWS, 'more row')}.`] : []),
  ];
}

export function text(untrusted: string): string {
  return markdown(shortened(untrusted, LONGEST_TEXT));
}

/** To be copied, so nothing in it is escaped. Only a line that starts with backticks could end the block. */
export function shellBlock(command: string): string {
  return ['```sh', plain(command), '```'].join('\n');
}

/** Cuts Markdown at a line's end, to fit a limit in bytes. */
export function fit(document: string, limit: number): string {
  const bytes = Buffer.from(document);
  const notice = '\n\nThe rest is cut off here. The JSON report has it all.\n';
  if (bytes.length <= limit) return document;
  return bytes.toString('utf8', 0, bytes.lastIndexOf('\n', limit - notice.length)) + notice;
}
