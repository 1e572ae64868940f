import { stringify } from 'yaml';

const LONGEST_LINE = 120;

/** A map, with comments above it and above its keys. */
export interface Block {
  /** Without one, it is an item of a list. */
  name?: string;
  why?: string;
  /** An empty list or map, or nothing, is not written. */
  keys: Record<string, unknown>;
  notes?: Record<string, string | undefined>;
}

/** From the easiest to read to the fewest lines: long lists wrapped, a line for each key, and a line for each block. */
export const LAYOUTS = ['wrapped', 'keys', 'blocks'] as const;
export type Layout = (typeof LAYOUTS)[number];

export function blockLines(block: Block, layout: Layout): string[] {
  const { name, why, notes = {} } = block;
  const label = name === undefined ? '-' : `${inline(name)}:`;
  if (layout === 'blocks') {
    const comments = [why, ...Object.values(notes)].filter(Boolean).join(' ');
    return [...(comments ? [comment(comments)] : []), `${label} ${inline(valueOf(block))}`];
  }
  const [first = '', ...rest] = keyLines(block, layout);
  const body = name === undefined ? [`- ${first}`, ...indented(rest)] : [label, ...indented([first, ...rest])];
  return [...(why ? [comment(why)] : []), ...body];
}

export function keyLines(block: Block, layout: Layout): string[] {
  return Object.entries(valueOf(block)).flatMap(([key, value]) => {
    const note = block.notes?.[key];
    const line = `${key}: ${inline(value)}`;
    const isLong = layout === 'wrapped' && line.length > LONGEST_LINE - 8 && Array.isArray(value);
    return [
      ...(note ? [comment(note)] : []),
      ...(isLong ? [`${key}:`, ...indented(value.map((item) => `- ${inline(item)}`))] : [line]),
    ];
  });
}

export function valueOf({ keys }: Block): Record<string, unknown> {
  const isEmpty = (value: unknown) =>
    value === undefined || (value instanceof Object && Object.keys(value).length === 0);
  return Object.fromEntries(Object.entries(keys).filter(([, value]) => !isEmpty(value)));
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
