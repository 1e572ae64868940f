import type { Checkout } from '../../checkout/checkout.js';
import { parseDocument, readText, type Document, type TextFile } from '../../checkout/documents.js';
import { problem, type Problem, type Result } from '../../findings/problem.js';
import type { InputStatus } from '../../findings/report.js';
import type { Upstream } from '../../policy/policy.js';
import { toList } from '../../policy/values.js';
import { formatOf } from '../../records/format.js';
import { RUN_FORMATS } from '../formats/index.js';
import type { RunFormat, RunReading } from '../run.js';

export interface LoadedRuns extends RunReading {
  inputs: InputStatus[];
}

/** Reads all of an upstream's run records, and keeps the runs that are to be judged. */
export function loadRuns(upstream: Upstream, checkout: Checkout): LoadedRuns {
  const problems: Problem[] = [];
  const inputs: InputStatus[] = [];
  const input = { upstream: upstream.name, family: 'run_record', required: !upstream.optional, versions: {} } as const;
  const place = upstream.placeOf('run-records');

  const files = upstream.runRecords.flatMap((text) => {
    const matches = checkout.list(checkout.pattern(text, place));
    if (matches.length > 0) return matches;
    inputs.push({ ...input, path: text, present: false });
    problems.push(
      problem('input/no-run', `No run record matches ${text}`, { ...place, details: { expected_path: text } }),
    );
    return [];
  });

  const byFormat = new Map<RunFormat, Document[]>(RUN_FORMATS.map((format) => [format, []]));
  for (const file of new Set(files)) {
    const text = readText(checkout.files, file);
    const parsed = text.problem ? text : parseRecords(text.value);
    const documents = parsed.value ?? [];
    const formats = documents.map(({ value }) => RUN_FORMATS.find((format) => format.recognises(value, upstream)));
    inputs.push({
      ...input,
      path: file,
      present: true,
      hash: text.value?.sha256,
      versions: formats[0]?.versionsOf?.(documents[0]?.value) ?? {},
    });
    if (parsed.problem)
      problems.push({ ...parsed.problem, file, details: { artifact_family: 'run_record', ...parsed.problem.details } });
    documents.forEach((document, index) => formats[index] && byFormat.get(formats[index])?.push(document));
    const stranger = documents.find((_, index) => !formats[index]);
    if (stranger) problems.push(unrecognised(stranger, upstream));
  }

  const readings = [...byFormat]
    .filter(([, documents]) => documents.length > 0)
    .map(([format, documents]) => format.read(documents, upstream));
  return {
    runs: readings.flatMap(({ runs }) => runs),
    problems: [...problems, ...readings.flatMap((reading) => reading.problems)],
    inputs,
  };
}

/** A file holds one record, or one a line. Tools that append lines often name the file `.json` or `.log` all the same. */
export function parseRecords(source: TextFile): Result<Document[]> {
  const { file, text } = source;
  const whole = parseDocument(source);
  if (!whole.problem) return { value: [whole.value] };
  if (whole.problem.kind !== 'parse/json' || (formatOf(file) !== 'jsonl' && !/^\{.*\}\s*\n\s*\{/.test(text)))
    return whole;

  const documents: Document[] = [];
  for (const [index, content] of text.split('\n').entries()) {
    if (content.trim() === '') continue;
    const place = { file, line: index + 1 };
    const parsed = parseDocument({ file, text: content });
    if (parsed.problem)
      return { problem: problem('parse/json', `Line ${place.line} of ${file} is not valid JSON`, place) };
    documents.push({ ...parsed.value, placeOf: () => place });
  }
  return { value: documents };
}

function unrecognised({ file, value, placeOf }: Document, { fields }: Upstream): Problem {
  const hint = fields.run
    ? 'It has no time where fields.run points'
    : 'It has no run_record_version, and is not from dbt or OpenLineage. Describe its layout under fields.run';
  const what = toList(value).length === 0 ? 'holds no run' : 'is not a run record that Stopline knows';
  return problem('unsupported/format', `${file} ${what}. ${hint}`, {
    ...placeOf(),
    details: { artifact_family: 'run_record' },
  });
}
