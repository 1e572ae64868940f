import type { KindTable } from './kind-info.js';

/** What can be wrong with an upstream's manifests, or with any of its evidence. */
export const EVIDENCE_KINDS = {
  'input/no-manifest': {
    meaning: 'A manifest that should exist does not.',
    causes: 'The producer died between the data and its manifest, or did not run that day.',
    remedy: 'Run the producer again, so that it writes the data and its manifest.',
    waivable: false,
  },
  'unsupported/format': {
    meaning: 'A file is in no format that Stopline can read for this purpose.',
    causes: 'A glob matches too much, or the layout is home-grown.',
    remedy: 'Narrow the glob, or describe the layout under fields.',
  },
  'unsupported/version': {
    meaning: 'A schema version is not among those accepted.',
    causes: 'The producer was upgraded before its consumers.',
    remedy: 'Teach the consumers the new version and list it under schema-versions, or roll the producer back.',
  },
  'unsupported/algorithm': {
    meaning: 'A hash uses an algorithm that Stopline does not have.',
    causes: 'The producer uses CRC, BLAKE or the like.',
    remedy: 'Have the producer write SHA-256.',
  },
  'parse/checksum': {
    meaning: 'A line of a checksum list is not a hash and a path.',
    causes: 'The list was cut short, or other output got into it.',
    remedy: 'Have the producer write it again with sha256sum.',
  },
  'integrity/hash': {
    meaning: 'A file does not have its declared hash.',
    causes: 'It changed after its manifest was written, or git converted its line endings.',
    remedy: 'Have the producer write the data and its manifest again, together.',
  },
  'integrity/size': {
    meaning: 'A file does not have its declared size.',
    causes: 'It changed after its manifest was written.',
    remedy: 'Have the producer write the data and its manifest again, together.',
  },
  'integrity/count': {
    meaning: 'A file does not have its declared number of records.',
    causes: 'The producer counted before it filtered, or the file was cut short.',
    remedy: 'Have the producer count what it writes, and run it again.',
  },
  'integrity/time-range': {
    meaning: "A file's timestamps do not span its declared range.",
    causes: 'The producer declared the window that it asked for, not what it got.',
    remedy: 'Have the producer take the range from the records that it writes.',
  },
  'integrity/incomplete': {
    meaning: 'A manifest says that its data is incomplete or invalid.',
    causes: 'The producer stopped early, or its own validation failed.',
    remedy: 'Run the producer to its end.',
  },
  'integrity/chain': {
    meaning: 'A file was derived from an input that has changed since.',
    causes: 'The input was rebuilt, and what depends on it was not.',
    remedy: 'Run the deriving stage again.',
  },
  'integrity/other-run': {
    meaning: 'A manifest or a ledger is not from the newest run, or disagrees with it.',
    causes: 'A run died between its outputs, or two runs wrote at once.',
    remedy: 'Run the producer again, one run at a time.',
  },
  'closure/counters': {
    meaning: "A run's or a manifest's counters do not add up.",
    causes: 'Items are dropped on a path that no counter sees.',
    remedy: 'Have the producer count every item in exactly one way.',
  },
} satisfies KindTable;
