export type DataFormat = 'json' | 'jsonl' | 'csv' | 'tsv';

const BY_EXTENSION = new Map<string | undefined, DataFormat>([
  ['json', 'json'],
  ['geojson', 'json'],
  ['jsonl', 'jsonl'],
  ['ndjson', 'jsonl'],
  ['csv', 'csv'],
  ['tsv', 'tsv'],
]);

/** The format that a file's name promises, if it is one whose records can be read. */
export function formatOf(file: string): DataFormat | undefined {
  return BY_EXTENSION.get(/\.(\w+?)(?:\.gz)?$/.exec(file.toLowerCase())?.[1]);
}

export function isGzipped(file: string): boolean {
  return /\.gz$/i.test(file);
}

/** How to read a file, where a manifest says more than its name does. */
export interface Layout {
  format?: DataFormat;
  encoding?: string;
  delimiter?: string;
  quoteChar?: string;
  escapeChar?: string;
  commentChar?: string;
  /** The numbers of rows to pass over, from 1. */
  commentRows?: number[];
  /** The numbers of the header's rows, or none. Unset: one header, found below any titles. */
  headerRows?: number[];
  /** For a table without a header. */
  columns?: string[];
}

export type KnownLayout = Layout & { format: DataFormat };

/** The layout with its format filled in from the file's name, or undefined if that has no records. */
export function knownLayout(file: string, layout: Layout = {}): KnownLayout | undefined {
  const format = layout.format ?? formatOf(file);
  return format && { ...layout, format };
}
