import { CLASS_INFO, isErrorClass, type ErrorClass } from '../../findings/classes.js';
import { groupOf, isKind } from '../../findings/groups.js';
import type { KnownKind } from '../../findings/kinds/index.js';
import { problem, type Place, type Problem } from '../../findings/problem.js';
import { needsMissingInput } from '../../findings/run-record.js';
import type { Document } from '../../formats/documents.js';
import { listed } from '../../util/text.js';
import { isObject, type JsonObject } from '../../util/values.js';
import type { RunError } from '../run.js';
import type { NativeRun } from './native-record.js';

/** The kind of an error that gives a class and no subtype. */
export const PLAIN_KINDS: Record<ErrorClass, KnownKind> = {
  INPUT_MISSING: 'input/upstream-error',
  SCHEMA_MISMATCH: 'structure/upstream-error',
  INTEGRITY_MISMATCH: 'integrity/upstream-error',
  STORAGE_UNAVAILABLE: 'system/upstream-error',
  MODEL_FAILURE: 'system/model-error',
  PUBLISH_FAILURE: 'publish/upstream-error',
};

/** The details that the contract names, beyond those that a class requires. Any other key could hold data. */
const OPTIONAL_DETAILS = ['schema_version_seen', 'model_id', 'prompt_hash'];
/** Producers fill the first two with rows and with a validator's words. Stopline gives its own for all three. */
const WITHHELD_DETAILS = ['sample_evidence', 'validation_error_summary', 'resolution'];

const LONGEST_TEXT = 1000;
/** Where a trace of JavaScript or the JVM, of Python, or of Go starts. */
const TRACE = /(\n\s+at |Traceback \(most recent call last\)|\n\s*File ".*", line \d|goroutine \d+ \[)[^]*/;

/** A native record's errors in their own classes, and the ways in which they break the contract. */
export function readErrors(
  record: NativeRun,
  { file, placeOf }: Document,
): { errors: RunError[]; breaches: Problem[] } {
  const own = (record.errors ?? []).flatMap((error, index) =>
    isObject(error) ? [{ error, place: placeOf('errors', index) }] : [],
  );
  const known = new Set(own.map(({ error }) => identityOf(error)));
  const inStages = record.stages.flatMap(({ stage, errors = [] }, index) =>
    errors
      .map((error): JsonObject => (isObject(error) ? { stage, ...error } : { stage, error_id: error }))
      .filter((error) => !known.has(identityOf(error)))
      .map((error) => ({ error, place: placeOf('stages', index, 'errors') })),
  );
  const all = [...own, ...inStages];

  const breach = (what: string, place: Place) =>
    problem('structure/error-contract', `${file} breaks the run record contract: ${what}`, {
      ...place,
      details: { artifact_family: 'run_record' },
    });
  const breaches = [
    ...all.flatMap(({ error, place }) => unmetDemands(error, record).map((what) => breach(what, place))),
    ...inStages
      .filter(({ error }) => !isErrorClass(error.type))
      .map(({ place }) => breach("a stage's error is not among the run's, and has no class", place)),
    ...(record.status === 'error' && all.length === 0
      ? [breach('its status is error, and it lists no errors', placeOf('status'))]
      : []),
  ];
  return { errors: all.map(({ error, place }) => toRunError(error, place)), breaches };
}

/** A stage may repeat one of the run's errors, by its id or in full. */
function identityOf({ error_id, stage, type, message }: JsonObject): string {
  return JSON.stringify(error_id ?? [stage, type, message]);
}

function unmetDemands(error: JsonObject, record: NativeRun): string[] {
  const { type, subtype, stage, evidence } = error;
  if (!isErrorClass(type)) return [];
  const details = isObject(error.details) ? error.details : {};
  const absent = CLASS_INFO[type].details.filter((key) => !(key in details));
  const demands: [unmet: boolean, what: string][] = [
    [absent.length > 0, `lacks the details ${listed(absent)}`],
    [
      type === 'INPUT_MISSING' && 'resolution' in details && details.resolution !== 'missing',
      'needs the resolution "missing"',
    ],
    [type === 'INPUT_MISSING' && !(Array.isArray(evidence) && evidence.length > 0), 'has no evidence'],
    [
      needsMissingInput(error) && !record.inputs?.some(({ resolution }) => resolution === 'missing'),
      'has no entry in inputs that is missing',
    ],
    [type === 'SCHEMA_MISMATCH' && !record.schema_versions?.read, 'comes without schema_versions.read'],
    [type === 'PUBLISH_FAILURE' && typeof subtype !== 'string' && stage !== 'publish', 'is outside the stage publish'],
  ];
  return demands.filter(([unmet]) => unmet).map(([, what]) => `an error of type ${type} ${what}`);
}

function toRunError(error: JsonObject, place: Place): RunError {
  const text = (value: unknown) => (typeof value === 'string' && value.trim() ? withoutTrace(value) : undefined);
  const stage = text(error.stage);
  const errorClass = isErrorClass(error.type) ? error.type : 'INPUT_MISSING';
  const shown = [...CLASS_INFO[errorClass].details, ...OPTIONAL_DETAILS].filter(
    (key) => !WITHHELD_DETAILS.includes(key),
  );
  const details = Object.entries(isObject(error.details) ? error.details : {}).filter(([key]) => shown.includes(key));
  const message = `${stage ? `The stage ${stage}` : 'The run'} failed: ${text(error.message) ?? 'it gave no message'}`;
  const plain = problem(PLAIN_KINDS[errorClass], message, {
    ...place,
    class: errorClass,
    remedy: text(error.remediation_hint),
    details: Object.fromEntries(details),
  });
  if (!isKind(error.subtype)) return { stage, problem: plain };
  // What is internal to a producer is no bug in Stopline.
  const party = groupOf(error.subtype) === 'internal' ? 'pipeline' : undefined;
  return { stage, problem: { ...plain, kind: error.subtype, party } };
}

/** A message is safe to show by contract. A stack trace that was pasted into one is not. */
function withoutTrace(message: string): string {
  const head = message.slice(0, 2 * LONGEST_TEXT);
  const kept = head.replace(TRACE, '').trim().slice(0, LONGEST_TEXT);
  return TRACE.test(head) ? `${kept} (the record has a stack trace)`.trim() : kept;
}
