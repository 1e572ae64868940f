import { checkContract } from '../../checkout/contract.js';
import type { Document } from '../../checkout/documents.js';
import { problem, type Problem } from '../../findings/problem.js';
import type { RecordedInput, RecordedOutput, RunRecord, RunStatus, Version } from '../../findings/run-record.js';
import type { Upstream } from '../../policy/policy.js';
import { isObject, toList, valueAt } from '../../policy/values.js';
import { newest, type Run, type RunFormat, type RunReading } from '../run.js';
import { validateRunRecord, validateStrictRunRecord } from '../validators.generated.cjs';
import { checkVersion, isVersion } from '../versions.js';
import { instantOf, undated } from './dates.js';
import { readErrors } from './native-errors.js';

type Counters = Record<string, number | null | undefined>;

/** A record that schemas/run-record.schema.json has accepted, but for its errors, which are read with suspicion. */
export interface NativeRun {
  run_record_version: string | number;
  run_id: string | number;
  completed_at: string | null;
  status: RunStatus;
  stages: {
    stage: string;
    status: 'success' | 'skipped' | 'error';
    counters?: Counters;
    errors?: unknown[];
    warnings?: unknown[];
  }[];
  inputs?: Partial<RecordedInput>[];
  outputs?: Partial<RecordedOutput>[];
  schema_versions?: Partial<RunRecord['schema_versions']>;
  counters?: Counters;
  reason_codes?: string[];
  errors?: unknown[];
  warnings?: { type?: string }[];
}

export const nativeRun: RunFormat = {
  recognises: (value) => isObject(value) && 'run_record_version' in value,

  versionsOf(value): Record<string, Version> {
    const version = valueAt(value, '/run_record_version');
    return isVersion(version) ? { run_record: version } : {};
  },

  read(documents, upstream) {
    const problems: Problem[] = [];
    const dated = documents.flatMap((document) => {
      const pointer = (valueAt(document.value, '/completed_at') ?? null) === null ? '/created_at' : '/completed_at';
      const time = instantOf(valueAt(document.value, pointer));
      if (time === undefined) problems.push(undated(document, pointer));
      return time === undefined ? [] : [{ document, time }];
    });
    const latest = newest(
      dated,
      ({ document: { value } }) => valueAt(value, '/status') !== 'success' || !valueAt(value, '/completed_at'),
    );
    const reading = latest && readRun(latest.document, latest.time, upstream);
    return { runs: reading?.runs ?? [], problems: [...problems, ...(reading?.problems ?? [])] };
  },
};

function readRun(document: Document, time: number, upstream: Upstream): RunReading {
  const { placeOf } = document;
  const record = document.value as NativeRun;
  const unsupported = checkVersion(upstream, 'run_record', record.run_record_version, () =>
    placeOf('run_record_version'),
  );
  if (unsupported.length > 0) return { runs: [], problems: unsupported };

  const violations = checkContract(document, validateRunRecord, 'run_record');
  // A malformed error must not hide the others, nor the rest of the run.
  const isReadable = (validateRunRecord.errors ?? []).every(({ instancePath }) => instancePath.startsWith('/errors/'));
  if (!isReadable) return { runs: [], problems: violations };

  const { errors, breaches } = readErrors(record, document);
  const stageWarnings = record.stages.flatMap(({ warnings = [] }) => warnings);
  const warningTypes = [...(record.warnings ?? []), ...stageWarnings].map((warning) => valueAt(warning, '/type'));
  const run: Run = {
    placeOf,
    id: String(record.run_id),
    time,
    isComplete: record.completed_at !== null,
    status: record.status,
    stages: record.stages.map(({ stage, status }, index) => ({
      name: stage,
      result: status === 'error' ? 'failed' : status,
      place: placeOf('stages', index),
    })),
    errors,
    warnings: [],
    reasonCodes: [...(record.reason_codes ?? []), ...warningTypes.filter((type) => typeof type === 'string')],
    inputs: record.inputs,
    outputs: record.outputs,
    counters: [
      { values: record.counters ?? {}, place: placeOf('counters') },
      ...record.stages.map(({ stage, counters = {} }, index) => ({
        values: counters,
        place: placeOf('stages', index, 'counters'),
        stage,
      })),
    ],
  };
  const written = Object.entries(record.schema_versions?.written ?? {});
  const problems = [
    ...violations,
    ...(upstream.strict ? checkContract(document, validateStrictRunRecord, 'run_record') : []),
    ...(instantOf(valueAt(record, '/created_at')) === undefined ? [undated(document, '/created_at')] : []),
    ...breaches,
    ...miscounted(document, 'errors', record.counters?.errors_count, [record.errors?.length ?? 0, errors.length]),
    ...miscounted(document, 'warnings', record.counters?.warnings_count, [record.warnings?.length ?? 0]),
    ...written.flatMap(([family, versions]) =>
      toList(versions).flatMap((version) =>
        checkVersion(upstream, family, version, () => placeOf('schema_versions', 'written')),
      ),
    ),
  ];
  return { runs: [run], problems };
}

function miscounted(
  { file, placeOf }: Document,
  list: string,
  declared: number | null | undefined,
  held: number[],
): Problem[] {
  if (typeof declared !== 'number' || held.includes(declared)) return [];
  const counter = `${list}_count`;
  const details = { observed_counts: { [counter]: held[0] }, declared_counts: { [counter]: declared } };
  return [
    problem('closure/counters', `${file} has ${counter} ${declared}, and lists ${held[0] ?? 0}`, {
      ...placeOf('counters', counter),
      details,
    }),
  ];
}
