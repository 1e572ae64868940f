import type { KindTable } from './kind-info.js';

const WRITE_AGAIN = 'Have the producer write to a temporary file and rename it when it is whole, and run it again.';

/** A file that is not what its name promises. */
export const FORMAT_KINDS = {
  'parse/parquet': {
    meaning: 'A Parquet file is cut short, damaged, or not Parquet.',
    causes: 'A download was interrupted, or the writer was not closed, so the footer is missing.',
    remedy: WRITE_AGAIN,
  },
  'parse/sqlite': {
    meaning: 'A SQLite database is cut short, damaged, or not SQLite.',
    causes: 'A download was interrupted, or the file was copied while a program was writing to it.',
    remedy: 'Have the producer close the database before it is committed, and run it again.',
  },
  'parse/xml': {
    meaning: 'An XML file is not well formed.',
    causes: 'A download or a write was cut short, or text was put into it without escaping "&" and "<".',
    remedy: 'Have the producer check the download, or write the file with an XML library, and run it again.',
  },
  'parse/zip': {
    meaning: 'A zip archive or a workbook is cut short, damaged, or not a zip archive.',
    causes: 'A download was interrupted, or the writer was not closed, so the directory is missing.',
    remedy: WRITE_AGAIN,
  },
  'parse/wrong-format': {
    meaning:
      'An image, a document, an archive or a web page is not in the format that its name promises, or a calendar is cut short.',
    causes: 'An error message was saved in place of the file, or the file has the wrong extension.',
    remedy: 'Make the producer check the HTTP status and content type (curl --fail), or correct the name.',
  },
} satisfies KindTable;
