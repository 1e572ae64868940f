import type { KindTable } from './kind-info.js';

/** How a version can differ from the good ones before it. A deliberate change must get through, so each is waivable. */
export const BASELINE_KINDS = {
  'structure/shape-lost': {
    meaning: 'A file is valid, and holds a reply in place of its records, or has lost over half of its keys.',
    causes: "An API's error or rate-limit reply was saved as data.",
    remedy: 'Make the producer check the reply before it writes, and run it again.',
    waivable: true,
  },
  'integrity/emptied': {
    meaning: 'A file, or a list in it, always had records and now has none.',
    causes: 'A failed request was taken for an empty result, or a selector no longer matches.',
    remedy: 'Make the producer fail when it finds nothing, and run it again.',
    waivable: true,
  },
  'integrity/shrunk': {
    meaning:
      'A file lost at least a quarter of its records, and three times as much as it usually moves, or half of them in several steep steps. The same goes for long lists inside its records. Or it lost more than max-shrink allows. It warns where a table grew by about as many records 14 times, and now by under half, or by just as many and now by a fifth fewer.',
    causes: 'Paging stopped early, or a partial reply replaced the whole.',
    remedy: 'Find where the producer loses records, and run it again.',
    waivable: true,
  },
  'field/emptied': {
    meaning:
      'A field is filled in under a tenth of its usual share of the records, or of the new records. Where old records have gaps too, that takes at least ten new ones. It only warns of under half where nearly all had it, and of under three quarters where all had it.',
    causes: 'A selector or a join no longer matches, or the source stopped giving the value.',
    remedy: 'Find out why the producer no longer gets this value, and run it again.',
    waivable: true,
  },
  'field/gone': {
    meaning: 'A field, a column, a list or a table that was always there is gone.',
    causes: 'The source renamed or dropped it.',
    remedy: 'Have the producer write the field under its old name, or teach its consumers the new one.',
    waivable: true,
  },
  'type/changed': {
    meaning:
      'Most values of a field, or of its new records, have another type than it always had. A stray row of text in a table only warns.',
    causes:
      'Columns shifted, the source added a unit or quotes, a message stands in place of a number, or a header was written again.',
    remedy: 'Have the producer write the type that it used to.',
    waivable: true,
  },
  'integrity/repeated': {
    meaning:
      'Records that were distinct are repeated in bulk: a fifth of them more than usual, or most new ones. Or three pages, or five files, that always differed have the same bytes.',
    causes: 'Paging returned the same page again, or a retry appended its records twice.',
    remedy: 'Make the producer idempotent, and run it again.',
    waivable: true,
  },
  'integrity/garbled': {
    meaning: 'Text that was sound now has garbled letters, or has lost all its letters beyond ASCII.',
    causes: 'The source or the producer changed its encoding, such as from UTF-8 to Latin-1.',
    remedy:
      "Have the producer decode the source in the source's encoding, and write UTF-8. If the file is not meant to be UTF-8, set records.encoding.",
    waivable: true,
  },
  'input/vanished': {
    meaning:
      "Most of a facet's files were deleted at once, or a file that came like clockwork was deleted without being retired.",
    causes: 'The producer emptied its folder, and then failed before it had written everything.',
    remedy: 'Bring the files back, and have the producer replace a file only once it has the new one.',
  },
  'integrity/grown': {
    meaning: 'A file has about twice its usual records or more, and grew three times as much as it usually moves.',
    causes: 'A filter was dropped, or a join multiplied the rows.',
    remedy: 'Look at where the new records come from.',
    severity: 'warning',
    waivable: true,
  },
  'integrity/out-of-range': {
    meaning:
      'A field has a number that is over eight times larger or smaller than any before, a date that is ten years from any before, or a newest date that went back.',
    causes: 'Another unit or decimal mark, a placeholder such as 0, -9999 or 1970, or an old copy from a cache.',
    remedy: 'Compare the new values with the source.',
    severity: 'warning',
    waivable: true,
  },
  'integrity/constant': {
    meaning:
      'A field that varied has one value in every record, or is zero in all the new ones. Or, for five days, a table has gained the same numbers, or one list that changed daily has stood still in a file that goes on changing.',
    causes: 'A default stands in for a value that could not be read, or the source has frozen.',
    remedy: 'Compare the new values with the source.',
    severity: 'warning',
    waivable: true,
  },
  'integrity/not-unique': {
    meaning: 'A field had a different value in each record, and now repeats in a tenth of them or more.',
    causes: 'Ids were cut short, or a join multiplied the rows.',
    remedy: 'Look at how the producer fills this field.',
    severity: 'warning',
    waivable: true,
  },
  'integrity/total-fell': {
    meaning: 'The sum of a field only ever rose, and has fallen by over a tenth.',
    causes: 'Part of a running total is missing, or the source counts in another way.',
    remedy: 'Compare the new values with the source.',
    severity: 'warning',
    waivable: true,
  },
  'integrity/rewritten': {
    meaning: 'A table only ever gained records, and now a tenth or more of its old ones are changed or gone.',
    causes: 'The source revised its past, or the producer writes numbers or dates in another way.',
    remedy: 'Look at the diff of the old records.',
    severity: 'warning',
    waivable: true,
  },
  'input/date-missing': {
    meaning: 'A date is missing from a regular run of dates, in a column or in the names of snapshots.',
    causes: 'A run failed or was dropped, and the next one did not catch up.',
    remedy: 'Have the producer fetch the missing days.',
    severity: 'warning',
  },
} satisfies KindTable;
