import type { KindTable } from './kind-info.js';

/** What can be wrong with an upstream's runs and manifests. */
export const EVIDENCE_KINDS = {
  'input/no-run': {
    meaning: 'An upstream has no run record.',
    causes: 'The producer never ran, its artifact was not downloaded, or the glob is mistyped.',
    remedy: 'Run the producer, and make its record available to this job.',
  },
  'input/no-manifest': {
    meaning: 'A manifest that should exist does not.',
    causes: 'The producer died between the data and its manifest, or did not run that day.',
    remedy: 'Run the producer again, so that it writes the data and its manifest.',
    waivable: false,
  },
  'input/partial': {
    meaning: 'A run or a ledger is partial.',
    causes: 'Some items failed or are not supported, or its scope is not pinned.',
    remedy:
      'Have the producer finish the rest. If partial results are acceptable, set allow-partial and give reason codes.',
  },
  'input/substituted': {
    meaning: 'A run used a substitute for a required input.',
    causes: 'The input was absent, and the producer fell back on a cached or default one.',
    remedy: 'Restore the input, and run the producer again.',
    severity: 'warning',
  },
  'input/outside-seam': {
    meaning: 'A run read an input outside its seams, or does not say what it read.',
    causes: "The producer reaches into another stage's private files.",
    remedy: 'Have the producer read through the agreed seam, and list its inputs.',
  },
  'stage/never-completed': {
    meaning: 'The newest run has no end.',
    causes: 'It was killed or timed out, or is still running.',
    remedy: 'Run the producer to its end.',
  },
  'stage/nothing-ran': {
    meaning: 'A record is green, and shows that nothing ran.',
    causes: 'dbt docs generate or compile overwrote the results, or a selector matched nothing.',
    remedy: 'Check the record of the run that does the work, before another command replaces it.',
  },
  'stage/warned': {
    meaning: 'A stage ended with a warning, or one that is not expected failed.',
    causes: 'A dbt test with the severity warn, or a step with continue-on-error.',
    remedy: "Read the stage's log. If it matters, make it an expected stage or an error.",
    severity: 'warning',
  },
  'structure/error-contract': {
    meaning: 'An error in a run record lacks what its class requires.',
    causes: 'The producer builds its errors by hand.',
    remedy: 'Have the producer fill the details of the class, or record its stages with stopline run.',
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
  'integrity/status': {
    meaning: 'A run does not say error, and holds errors or a failed stage.',
    causes: 'An exception was caught and the run carried on.',
    remedy: 'Fix the error, and make the producer report it in its status.',
  },
  'integrity/empty': {
    meaning: 'A run produced nothing, without declaring, explaining and proving that.',
    causes: 'An error was collapsed into an empty result.',
    remedy:
      'Find out why there was no output. If there was truly nothing new, have the producer say empty_success with a reason code, and set allow-empty.',
  },
  'integrity/test-failed': {
    meaning: 'A dbt data test failed.',
    causes: 'The data breaks an assumption of the project.',
    remedy: "Read the test's result in dbt, and fix the source or the model.",
  },
  'closure/counters': {
    meaning: "A run's or a manifest's counters do not add up.",
    causes: 'Items are dropped on a path that no counter sees.',
    remedy: 'Have the producer count every item in exactly one way.',
  },
  'publish/not-promoted': {
    meaning: 'A required output was not promoted.',
    causes: 'The run failed or stopped before its publish stage.',
    remedy: 'Fix the run, so that it promotes its output.',
  },
  'publish/despite-mismatch': {
    meaning: 'An output was promoted although its run found an integrity mismatch.',
    causes: 'The publish stage does not wait for the checks.',
    remedy: 'Withdraw the output, and make publishing depend on the checks.',
  },
  'mapper/unclassified': {
    meaning: 'A stage failed with an error that carries no class.',
    causes: 'An uncaught exception, a non-zero exit code, or a signal.',
    remedy: "Read the stage's log, and fix the cause. Throw a domainError to classify it.",
  },
  'input/upstream-error': {
    meaning: 'An upstream recorded an error of the class INPUT_MISSING, with no kind.',
    causes: 'Whatever its message says.',
    remedy: 'Fix the producer, and run it again.',
  },
  'structure/upstream-error': {
    meaning: 'An upstream recorded an error of the class SCHEMA_MISMATCH, with no kind.',
    causes: 'Whatever its message says.',
    remedy: 'Fix the producer, and run it again.',
  },
  'integrity/upstream-error': {
    meaning: 'An upstream recorded an error of the class INTEGRITY_MISMATCH, with no kind.',
    causes: 'Whatever its message says.',
    remedy: 'Fix the producer, and run it again.',
  },
  'system/upstream-error': {
    meaning: 'An upstream recorded an error of the class STORAGE_UNAVAILABLE, with no kind.',
    causes: 'Whatever its message says.',
    remedy: 'Fix the producer, and run it again.',
  },
  'system/model-error': {
    meaning: 'An upstream recorded an error of the class MODEL_FAILURE, with no kind.',
    causes: 'Whatever its message says.',
    remedy: 'Fix the producer, and run it again.',
    class: 'MODEL_FAILURE',
  },
  'publish/upstream-error': {
    meaning: 'An upstream recorded an error of the class PUBLISH_FAILURE, with no kind.',
    causes: 'Whatever its message says.',
    remedy: 'Fix the producer, and run it again.',
  },
} satisfies KindTable;
