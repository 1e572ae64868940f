import { problem, type Problem } from '../../findings/problem.js';
import { isVersion, type Version } from '../../findings/run-record.js';
import { checkContract } from '../../formats/contract.js';
import type { Document } from '../../formats/documents.js';
import type { Upstream } from '../../policy/policy.js';
import contracts from '../../schemas/contracts.generated.cjs';
import { uniqueBy } from '../../util/collections.js';
import { isObject, toList, valueAt } from '../../util/values.js';
import { noRun, type Run, type RunFormat, type RunReading, type RunStage, type Work } from '../run.js';
import { checkVersion } from '../versions.js';
import { instantOf } from './dates.js';
import { readErrors } from './native-errors.js';
import type { ModelClaims, NativeRun } from './native-record.js';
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
    stages: stagesOf(record, document),
    model: modelOf(record),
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

/** A reason that one stage gave explains nothing about another. One that names no stage holds for all. */
function stagesOf({ stages, reason_codes: codes = [], warnings = [] }: NativeRun, { placeOf }: Document): RunStage[] {
  const taken = new Set(stages.flatMap(({ reason_codes }) => toList(reason_codes)));
  const shared = codes.filter((code) => !taken.has(code));
  return stages.map((stage, index) => {
    const own = [
      ...warnings.filter((warning) => (warning.stage ?? stage.stage) === stage.stage),
      ...(stage.warnings ?? []),
    ];
    const reasons = [...shared, ...toList(stage.reason_codes), ...own.map((warning) => valueAt(warning, '/type'))];
    return {
      name: stage.stage,
      result: stage.status === 'error' ? 'failed' : stage.status,
      place: () => placeOf('stages', index),
      counters: stage.counters,
      reasonCodes: reasons.filter((reason) => typeof reason === 'string'),
      isEmpty: stage.status === 'success' && stage.result === 'empty_success',
      model: modelOf(stage),
    };
  });
}

function modelOf({ model_id, prompt_hash }: ModelClaims): Work['model'] {
  const [id, promptHash] = [model_id, prompt_hash].map((text) => (typeof text === 'string' ? text : undefined));
  return id === undefined && promptHash === undefined ? undefined : { id, promptHash };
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
