import { problem, type Problem } from '../../findings/problem.js';
import { isVersion, type Version } from '../../findings/run-record.js';
import { checkContract } from '../../formats/contract.js';
import type { Document } from '../../formats/documents.js';
import type { Upstream } from '../../policy/policy.js';
import contracts from '../../schemas/contracts.generated.cjs';
import { uniqueBy } from '../../util/collections.js';
import { isObject, toList, valueAt } from '../../util/values.js';
import { noRun, type Run, type RunFormat, type RunReading } from '../run.js';
import { checkVersion } from '../versions.js';
import { instantOf } from './dates.js';
import { readErrors } from './native-errors.js';
import type { NativeRun } from './native-record.js';
import { readNewest, undated } from './newest.js';

/** The parts of a record that may break the contract without hiding the rest of the run. */
const SEPARABLE = /^\/(errors\/|project|entrypoint|environment)/;

export const nativeRun: RunFormat = {
  recognises: (value) => isObject(value) && 'run_record_version' in value,

  versionsOf(value): Record<string, Version> {
    const version = valueAt(value, '/run_record_version');
    return isVersion(version) ? { run_record: version } : {};
  },

  read: (documents, upstream) =>
    readNewest(
      documents,
      (value) => ((valueAt(value, '/completed_at') ?? null) === null ? '/created_at' : '/completed_at'),
      (document, time) => readRun(document, time, upstream),
    ),
};

function readRun(document: Document, time: number, upstream: Upstream): RunReading {
  const { placeOf } = document;
  const record = document.value as NativeRun;
  const refused = checkVersion(upstream, 'run_record', record.run_record_version, () => placeOf('run_record_version'));
  if (refused.length > 0) return noRun(...refused);

  const { runRecord, strictRunRecord } = contracts;
  const violations = checkContract(document, runRecord, 'run_record');
  const isReadable = (runRecord.errors ?? []).every(({ instancePath }) => SEPARABLE.test(instancePath));
  if (!isReadable) return noRun(...violations);

  const { errors, breaches } = readErrors(record, document);
  const ownWarnings = record.warnings ?? [];
  const stageWarnings = record.stages.flatMap(({ warnings = [] }) => warnings).filter(isObject);
  const warningTypes = [...ownWarnings, ...stageWarnings].map(({ type }) => type);
  const run: Run = {
    placeOf,
    id: String(record.run_id),
    time,
    isComplete: record.completed_at !== null,
    status: record.status,
    stages: record.stages.map(({ stage, status, counters }, index) => ({
      name: stage,
      result: status === 'error' ? 'failed' : status,
      place: () => placeOf('stages', index),
      counters,
    })),
    errors,
    warnings: [],
    reasonCodes: [...(record.reason_codes ?? []), ...warningTypes.filter((type) => typeof type === 'string')],
    inputs: record.inputs,
    outputs: record.outputs,
    counters: record.counters,
    families: [
      ...Object.keys(record.schema_versions?.written ?? {}),
      ...(record.outputs ?? []).flatMap((output) =>
        isVersion(output.schema_version) ? (output.artifact_family ?? []) : [],
      ),
    ],
  };
  const problems = [
    ...violations,
    ...(upstream.strict ? checkContract(document, strictRunRecord, 'run_record') : []),
    ...(instantOf(record.created_at) === undefined ? [undated(document, '/created_at')] : []),
    ...breaches,
    // A producer may or may not count what only its stages list.
    ...miscounted(document, 'errors_count', record.errors?.length ?? 0, errors.length),
    ...miscounted(document, 'warnings_count', ownWarnings.length, warningTypes.length),
    ...refusedVersions(record, document, upstream),
  ];
  return { runs: [run], problems };
}

function miscounted({ file, value, placeOf }: Document, counter: string, own: number, withStages: number): Problem[] {
  const declared = valueAt(value, `/counters/${counter}`);
  if (typeof declared !== 'number' || declared === own || declared === withStages) return [];
  const details = { observed_counts: { [counter]: own }, declared_counts: { [counter]: declared } };
  const message = `${file} has ${counter} ${declared}, and lists ${own}`;
  return [problem('closure/counters', message, { ...placeOf('counters', counter), details })];
}

/** What the run says that it wrote, as a whole and for each output. */
function refusedVersions(record: NativeRun, { placeOf }: Document, upstream: Upstream): Problem[] {
  const { schema_versions: { written = {} } = {}, outputs = [] } = record;
  const refused = [
    ...Object.entries(written).flatMap(([family, versions]) =>
      toList(versions).flatMap((version) =>
        checkVersion(upstream, family, version, () => placeOf('schema_versions', 'written')),
      ),
    ),
    ...outputs.flatMap(({ artifact_family: family, schema_version: version }, index) =>
      checkVersion(upstream, family ?? '', version, () => placeOf('outputs', index)),
    ),
  ];
  return uniqueBy(refused, ({ message }) => message);
}
