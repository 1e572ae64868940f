import type { Reader } from './format.js';

export interface Format {
  name: string;
  extensions: string[];
  load: () => Promise<Reader>;
  /** What its records are. Unset if it has none. */
  records?: 'fields' | 'members' | 'lines';
  /** Its records can be counted in one way only, so a manifest must state their number. */
  isCountRequired?: true;
  /** Markup may be its data, so its reader decides what a web page is. For the others, any markup is refused. */
  takesMarkup?: true;
}

const PLAIN = { records: 'fields', isCountRequired: true } as const;

const TEXT: Format = { name: 'text', extensions: [], takesMarkup: true, load: async () => (await import('./none.js')).read };

// prettier-ignore
const FORMATS: Format[] = [
  { name: 'json', extensions: ['json', 'geojson'], ...PLAIN, load: async () => (await import('./json.js')).readJson },
  { name: 'jsonl', extensions: ['jsonl', 'ndjson'], ...PLAIN, load: async () => (await import('./jsonl.js')).readJsonl },
  { name: 'csv', extensions: ['csv'], ...PLAIN, load: async () => (await import('./table.js')).readTable },
  { name: 'tsv', extensions: ['tsv'], ...PLAIN, load: async () => (await import('./table.js')).readTable },
  TEXT,
];

const BY_EXTENSION = new Map(FORMATS.flatMap((format) => format.extensions.map((extension) => [extension, format])));

/** In lower case, and less a final `.gz`. */
export function extensionOf(file: string): string {
  return /\.(\w+)$/.exec(file.toLowerCase().replace(/\.gz$/, ''))?.[1] ?? '';
}

/** The format that a layout declares, or else that the file's name promises. Any other file is text. */
export function formatOf(file: string, layout?: Layout): Format {
  return FORMATS.find(({ name }) => name === layout?.format) ?? BY_EXTENSION.get(extensionOf(file)) ?? TEXT;
}

export function hasFields(file: string, layout?: Layout): boolean {
  return formatOf(file, layout).records === 'fields';
}

export function isGzipped(file: string): boolean {
  return /\.gz$/i.test(file);
}

/** How to read a file, where a manifest says more than its name does. */
export interface Layout {
  /** A format's name. */
  format?: string;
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
