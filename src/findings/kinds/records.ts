import type { KindTable } from './kind-info.js';

/** What can be wrong inside a data file, or inside evidence. */
export const RECORD_KINDS = {
  'parse/csv': {
    meaning: 'A table has a row with more or fewer cells than its header, or a broken quote, or is not text.',
    causes: 'A write was cut short, or cells were joined without quoting.',
    remedy: 'Have the producer write the file with a CSV library, in UTF-8, and run it again.',
  },
  'parse/encoding': {
    meaning: 'A file has bytes that are not text in its encoding.',
    causes: 'A spreadsheet or an older system saved it in another encoding than UTF-8, or than the stated one.',
    remedy: 'Set encoding under records, as in encoding: windows-1252, or have the producer write UTF-8.',
  },
  'parse/gzip': {
    meaning: 'A .gz file is cut short, damaged, or not gzip.',
    causes: 'A download or a write was interrupted, or the client had already unpacked it.',
    remedy: 'Have the producer fetch or write it again.',
  },
  'structure/no-records': {
    meaning: 'There is no array where the rule at points.',
    causes: 'The reply is an error, or its layout changed.',
    remedy: 'Have the producer check the reply before it writes, or correct the pointer in "at".',
  },
  'field/missing': {
    meaning: 'A needed field is absent or empty.',
    causes: 'The source renamed or dropped it, or the producer does not write it.',
    remedy: 'Have the producer write the field.',
  },
  'type/mismatch': {
    meaning: 'A value has the wrong type.',
    causes: 'A placeholder such as n/a, a number written as text, or a changed source format.',
    remedy: 'Have the producer write the right type.',
  },
  'type/timestamp': {
    meaning: 'A timestamp does not parse, or could be read in two ways.',
    causes: 'A local date format, a two-digit year, or a placeholder.',
    remedy: 'Have the producer write ISO 8601, such as 2026-05-17T08:00:00Z.',
  },
  'code/not-allowed': {
    meaning: 'A value is outside what its schema or contract allows.',
    causes: 'The source has a new category or status, or the producer has a bug.',
    remedy: 'Find where the producer gets the value. If it is legitimate, allow it in the schema or the policy.',
  },
  'integrity/duplicate-id': {
    meaning: 'Two records of one file have the same id.',
    causes: 'A retry appended a page twice, or the id is not unique at the source.',
    remedy: 'Make the producer idempotent, or use an id of several fields.',
  },
  'integrity/digest': {
    meaning: 'Two ids have the same digest.',
    causes: 'The same content came in under two names, and survived deduplication.',
    remedy: 'Have the producer deduplicate by digest, or derive ids from content.',
  },
  'integrity/order': {
    meaning: 'A field that must never decrease does.',
    causes: 'Results were written as they completed, not in the order of the source.',
    remedy: 'Have the producer sort before it writes.',
  },
  'integrity/min-count': {
    meaning: 'A file has fewer records than min-count.',
    causes: 'Paging stopped early, or a filter is too strict.',
    remedy: 'Find where the producer loses records, and run it again.',
  },
  'integrity/vector': {
    meaning: 'A vector has another length, or holds something other than finite numbers.',
    causes: 'The embedding model changed, or it returned NaN.',
    remedy: 'Embed everything again with one model.',
  },
  'integrity/span': {
    meaning: "A span's text is not the slice of its document that its offsets name.",
    causes: 'The offsets are in another unit, or the document was normalised after it was cut.',
    remedy: 'Compute offsets on the final text, in the unit that the policy states.',
  },
  'integrity/reference': {
    meaning: 'A record refers to one that does not exist.',
    causes: 'Files from different runs were mixed, or a record was dropped after others came to refer to it.',
    remedy: 'Build both files in one run.',
  },
  'input/lfs-pointer': {
    meaning: 'A file is a Git LFS pointer, not the data.',
    causes: 'The checkout did not fetch LFS objects.',
    remedy: 'Set lfs: true on actions/checkout, or run git lfs pull.',
  },
  'input/unchecked': {
    meaning: 'Something was not verified, and must not look as if it had been.',
    causes: 'It lies outside the checkout, its format has no records to count, or nothing is declared about it.',
    remedy: 'Have the producer declare a hash and a count, and check the file out.',
    severity: 'warning',
  },
} satisfies KindTable;
