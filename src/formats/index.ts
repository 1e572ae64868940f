import { once } from '../util/once.js';
import type { BlockFormat, Layout, Reader } from './format.js';
import { extensionOf } from './head.js';

export interface Format {
  name: string;
  /** With a space between them. */
  extensions: string;
  load: () => Promise<{ read: Reader; blocks?: BlockFormat }>;
  /** What its records are. Unset if it has none. */
  records?: 'fields' | 'members' | 'lines';
  /** Its records can be counted in one way only, so a manifest must state their number. */
  isCountRequired?: true;
  /** Markup may be its data, so its reader decides what a web page is. For the others, any markup is refused. */
  takesMarkup?: true;
  /** Its values are all text, which a schema reads as its own types. */
  hasOnlyText?: true;
  /** As a rule each line is a record, so its text can be cut between lines. */
  isLineByLine?: true;
  /** It reads only the columns that are wanted. */
  isColumnar?: true;
  /** Writing the same content again may give other bytes. */
  isPacked?: true;
}

const PLAIN = { records: 'fields', isCountRequired: true } as const;
const ARCHIVES = 'zip xlsx xlsm docx pptx ods odt odp kmz epub jar npz';
const OTHERS =
  'html htm xhtml png jpg jpeg gif webp avif heic bmp ico tif tiff svg pdf mp3 mp4 m4a mov ogg wav flac webm mkv ' +
  'woff woff2 ttf otf tar tgz zst xz bz2 7z rar lz4 xls doc ppt feather arrow avro';

// prettier-ignore
const TEXT: Format = { name: 'text', extensions: '', records: 'lines', takesMarkup: true, load: once(() => import('./text.js')) };

// prettier-ignore
const FORMATS: Format[] = [
  { name: 'json', extensions: 'json geojson', ...PLAIN, load: once(() => import('./json.js')) },
  { name: 'jsonl', extensions: 'jsonl ndjson', ...PLAIN, isLineByLine: true, load: once(() => import('./jsonl.js')) },
  { name: 'csv', extensions: 'csv', ...PLAIN, isLineByLine: true, load: once(() => import('./table.js')) },
  { name: 'tsv', extensions: 'tsv', ...PLAIN, isLineByLine: true, load: once(() => import('./table.js')) },
  { name: 'parquet', extensions: 'parquet geoparquet', records: 'fields', isColumnar: true, isPacked: true, load: once(() => import('./parquet.js')) },
  { name: 'sqlite', extensions: 'sqlite sqlite3 db db3 gpkg mbtiles', records: 'fields', isPacked: true, load: once(() => import('./sqlite.js')) },
  { name: 'xml', extensions: 'xml rss atom xmltv rdf kml gpx opml', records: 'fields', takesMarkup: true, hasOnlyText: true, load: once(() => import('./xml.js')) },
  { name: 'yaml', extensions: 'yml yaml', records: 'fields', load: once(() => import('./yaml.js')) },
  { name: 'zip', extensions: ARCHIVES, records: 'members', isPacked: true, load: once(() => import('./zip.js')) },
  { name: 'binary', extensions: OTHERS, takesMarkup: true, load: once(() => import('./binary.js')) },
  TEXT,
];

const BY_NAME = new Map(FORMATS.map((format) => [format.name, format]));
const BY_EXTENSION = new Map(FORMATS.flatMap((format) => format.extensions.split(' ').map((one) => [one, format])));

/** The format that a layout declares, or else that the file's name promises. Any other file is text. */
export function formatOf(file: string, layout?: Layout): Format {
  const declared = layout?.format === undefined ? undefined : BY_NAME.get(layout.format);
  return declared ?? BY_EXTENSION.get(extensionOf(file)) ?? TEXT;
}

export function hasFields(file: string, layout?: Layout): boolean {
  return formatOf(file, layout).records === 'fields';
}

export function isGzipped(file: string): boolean {
  return /\.gz$/i.test(file);
}

export function isPacked(file: string): boolean {
  return isGzipped(file) || formatOf(file).isPacked === true;
}
