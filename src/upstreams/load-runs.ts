import { problem, type Problem, type Result } from '../findings/problem.js';
import type { InputStatus } from '../findings/report.js';
import { isVersion } from '../findings/run-record.js';
import { parseDocument, type Document } from '../formats/documents.js';
import { Refusal } from '../formats/format.js';
import { formatOf } from '../formats/index.js';
import { JsonLines } from '../formats/jsonl.js';
import { readText, type TextFile } from '../formats/text-file.js';
import type { Upstream } from '../policy/policy.js';
import type { Checkout } from '../sources/checkout.js';
import { toList, valueAt } from '../util/values.js';
import { joinReadings, type RunFormat, type RunReading } from './run.js';
import { RUN_FORMATS } from './tools/index.js';
import { readAround } from './under-way.js';

export interface LoadedRuns extends RunReading {
  inputs: InputStatus[];
}

export interface RecordFile {
  input: InputStatus;
  records: { document: Document; format?: RunFormat }[];
  problem?: Problem;
}

/** Reads all of an upstream's run records, and keeps the runs that are to be judged. */
export function loadRuns(upstream: Upstream, checkout: Checkout, runUnderWay?: string): LoadedRuns {
  const place = upstream.placeOf('run-records');
  const matches = upstream.runRecords.map((text) => ({ text, names: checkout.list(checkout.pattern(text, place)) }));
  const files = [
    ...matches.filter(({ names }) => names.length === 0).map(({ text }) => unmatched(text, upstream)),
    ...[...new Set(matches.flatMap(({ names }) => names))].map((file) =>
      recordFileOf(file, readText(checkout.files, file), upstream),
    ),
  ];
  return readRuns(files, upstream, runUnderWay);
}

export function readRuns(files: RecordFile[], upstream: Upstream, runUnderWay?: string): LoadedRuns {
  const records = files.flatMap((file) => file.records);
  const readings = RUN_FORMATS.flatMap((format) => {
    const documents = records.filter((record) => record.format === format).map(({ document }) => document);
    return documents.length > 0 ? readAround(runUnderWay, documents, (some) => format.read(some, upstream)) : [];
  });
  const unread = { runs: [], problems: files.flatMap((file) => file.problem ?? []) };
  const { runs, problems } = joinReadings([unread, ...readings]);
  const judged = new Map(runs.map((run) => [run.placeOf().file, run]));
  const inputs = files.flatMap(({ input }) => {
    const run = judged.get(input.path);
    return run?.isUnderWay ? [] : { ...input, runId: run?.id ?? input.runId };
  });
  return { runs, problems, inputs };
}

function unmatched(text: string, upstream: Upstream): RecordFile {
  const extra = { ...upstream.placeOf('run-records'), details: { expected_path: text } };
  return {
    input: { ...statusOf(text, upstream), present: false },
    records: [],
    problem: problem('input/no-run', `No run record matches ${text}`, extra),
  };
}

export function recordFileOf(file: string, text: Result<TextFile>, upstream: Upstream): RecordFile {
  const parsed = text.problem ? text : parseRecords(text.value);
  const records = (parsed.value ?? []).map((document) => ({
    document,
    format: RUN_FORMATS.find(({ recognises }) => recognises(document.value, upstream)),
  }));
  const stranger = records.find(({ format }) => !format);
  const found = parsed.problem ?? (stranger && unrecognised(stranger.document, upstream));
  const last = records.at(-1);
  const versions = last?.format?.versionsOf?.(last.document.value) ?? {};
  const id = valueAt(last?.document.value, '/run_id');
  return {
    input: {
      ...statusOf(file, upstream),
      hash: text.value?.sha256,
      versions,
      runId: isVersion(id) ? String(id) : undefined,
    },
    records,
    problem: found && { ...found, file, details: { artifact_family: 'run_record', ...found.details } },
  };
}

function statusOf(path: string, { name, optional }: Upstream): InputStatus {
  return { upstream: name, family: 'run_record', path, present: true, required: !optional, versions: {} };
}

/**
 * A file holds one record, or one a line. Tools that append lines often name the file `.json` or `.log` all the same.
 */
export function parseRecords(source: TextFile): Result<Document[]> {
  const { file, text } = source;
  const whole = parseDocument(source);
  if (!whole.problem) return { value: [whole.value] };
  if (whole.problem.kind !== 'parse/json' || (formatOf(file).name !== 'jsonl' && !/^\{.*\}\s*\n\s*\{/.test(text)))
    return whole;

  try {
    const lines = new JsonLines(file);
    const { records, positions } = lines.parse(text);
    const [unparsed] = lines.reading.problems;
    if (unparsed) return { problem: unparsed };
    return {
      value: records.map((value, index) => ({ file, value, placeOf: () => ({ file, line: positions[index] }) })),
    };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    throw error;
  }
}

function unrecognised({ file, value, placeOf }: Document, { fields }: Upstream): Problem {
  const hint = fields.run
    ? 'It has no time where fields.run points'
    : 'It has no run_record_version, and is not from dbt or OpenLineage. Describe its layout under fields.run';
  const what = toList(value).length === 0 ? 'holds no run' : 'is not a run record that Stopline knows';
  return problem('unsupported/format', `${file} ${what}. ${hint}`, placeOf());
}
