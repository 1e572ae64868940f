/** The six error classes. There is no seventh: finer detail goes in the kind. */
export const CLASSES = [
  'INPUT_MISSING',
  'SCHEMA_MISMATCH',
  'INTEGRITY_MISMATCH',
  'STORAGE_UNAVAILABLE',
  'MODEL_FAILURE',
  'PUBLISH_FAILURE',
] as const;

export type ErrorClass = (typeof CLASSES)[number];

interface ClassInfo {
  meaning: string;
  causes: string;
  remedy: string;
  /** The keys that `details` must have, if only as null. */
  details: readonly string[];
  /** Whether `optional` or a waiver may let it through. Corruption never passes. */
  excusable: boolean;
}

export const CLASS_INFO: Record<ErrorClass, ClassInfo> = {
  INPUT_MISSING: {
    meaning: 'A needed file, manifest, seam or stage cannot be found or opened, or no current version of it exists.',
    causes: 'A source froze, a stage was removed or failed, or a path changed.',
    remedy: 'Fix the job that produces it, and run that job again.',
    details: ['input_name', 'expected_path', 'expected_manifest_path', 'resolution'],
    excusable: true,
  },
  SCHEMA_MISMATCH: {
    meaning:
      'It is there but breaks its contract: it does not parse, a field is wrong, or its version is not supported.',
    causes: 'An error page was saved as data, a download was cut short, or the producer changed its format.',
    remedy: 'Fix the producer, and run it again.',
    details: ['artifact_family', 'schema_version_supported', 'validation_error_summary', 'sample_evidence'],
    excusable: false,
  },
  INTEGRITY_MISMATCH: {
    meaning: 'It parses, but disagrees with its manifest or with itself.',
    causes: 'A file changed after its manifest was written, items were dropped or repeated, or a clock is wrong.',
    remedy: 'Find what changed the data, and have the producer write the data and its manifest again.',
    details: ['manifest_path', 'observed_hash', 'declared_hash', 'observed_counts', 'declared_counts'],
    excusable: false,
  },
  STORAGE_UNAVAILABLE: {
    meaning: 'A store cannot be read or written.',
    causes: 'An I/O error, a full disk, a lock, or git history that is out of reach.',
    remedy: 'Restore access to the store, and run again.',
    details: ['storage_kind', 'storage_location', 'operation', 'retryable'],
    excusable: true,
  },
  MODEL_FAILURE: {
    meaning: 'A model step failed, broke its output contract, or produced fewer items than it selected with no reason.',
    causes: 'A time-out, a rate limit, or a changed model or prompt.',
    remedy: 'Run the step again on the same selection. If it still fails, fix the prompt or the model settings.',
    details: ['selection_manifest_refs', 'retryable'],
    excusable: true,
  },
  PUBLISH_FAILURE: {
    meaning: 'Promotion failed or is partial, or generations are mixed.',
    causes: 'A publish step was interrupted, or wrote into a generation that was already published.',
    remedy: 'Stage one whole generation, and publish it again.',
    details: ['publish_target', 'staging_path', 'intended_promoted_path', 'promotion_status'],
    excusable: false,
  },
};

export function isErrorClass(word: unknown): word is ErrorClass {
  return CLASSES.some((name) => name === word);
}
