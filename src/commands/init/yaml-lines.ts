import { stringify } from 'yaml';

const LONGEST_LINE = 100;

export function section(key: string, lines: string[]): string[] {
  return lines.length > 0 ? [`${key}:`, ...indented(lines)] : [];
}

export function entry(key: string, items: string[], isAlwaysList = false): string[] {
  if (items.length === 0) return [];
  const line = `${key}: ${inline(items.length > 1 || isAlwaysList ? items : items[0])}`;
  if (line.length <= LONGEST_LINE || items.length === 1) return [line];
  const rows: string[] = [];
  for (const item of items.map((text) => `${inline([text]).slice(1, -1)},`)) {
    const row = rows.pop();
    if (row === undefined) rows.push(item);
    else rows.push(...(row.length + item.length < LONGEST_LINE ? [`${row} ${item}`] : [row, item]));
  }
  return [`${key}: [`, ...indented(rows), '  ]'];
}

export function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

export function inline(value: unknown): string {
  return stringify(value, {
    collectionStyle: 'flow',
    flowCollectionPadding: false,
    lineWidth: 0,
    blockQuote: false,
    singleQuote: true,
    doubleQuotedAsJSON: true,
  }).trim();
}

/** A line break in a file's name would end the comment, and what follows would be policy. */
export function comment(text: string): string {
  return `# ${text.replace(/\p{Cc}/gu, '?')}`;
}
