import { problem, type Problem } from '../../findings/problem.js';
import type { RunStatus } from '../../findings/run-record.js';
import type { Document } from '../../formats/documents.js';
import { pointerKeys, valueAt } from '../../util/values.js';
import { joinReadings, type RunReading } from '../run.js';
import { instantOf } from './dates.js';

const BEST_FIRST: RunStatus[] = ['success', 'empty_success', 'partial_success', 'error'];

/**
 * Dates every record of a series, and reads only the newest. Of several from one instant the worst counts, so that a
 * success cannot hide a failure.
 * @param datedBy The JSON pointer to a record's time.
 */
export function readNewest(
  documents: Document[],
  datedBy: (value: unknown) => string,
  read: (document: Document, time: number) => RunReading,
): RunReading {
  const dated: { document: Document; time: number }[] = [];
  const problems: Problem[] = [];
  for (const document of documents) {
    const pointer = datedBy(document.value);
    const time = instantOf(valueAt(document.value, pointer));
    if (time === undefined) problems.push(undated(document, pointer));
    else dated.push({ document, time });
  }
  const readings = latest(dated).map(({ document, time }) => read(document, time));
  const worst = readings.sort((a, b) => badness(b) - badness(a)).slice(0, 1);
  return joinReadings([{ runs: [], problems }, ...worst]);
}

/** All that share the latest time. */
export function latest<T extends { time: number }>(candidates: readonly T[]): T[] {
  const last = candidates.reduce((found, { time }) => Math.max(found, time), -Infinity);
  return candidates.filter(({ time }) => time === last);
}

function badness({ runs: [run], problems }: RunReading): number {
  if (!run?.isComplete || problems.length > 0) return BEST_FIRST.length;
  const holdsFailure = run.errors.length > 0 || run.stages.some(({ result }) => result === 'failed');
  return BEST_FIRST.indexOf(holdsFailure ? 'error' : run.status);
}

/** A record without a date stops the line, since it may be the newest. */
export function undated(document: Document, pointer: string): Problem {
  const keys = pointerKeys(pointer);
  const message = `${document.file} cannot be dated, and may be the newest run: ${keys.join('.')} is absent, or is not an unambiguous timestamp`;
  return problem('type/timestamp', message, {
    ...document.placeOf(...keys),
    details: { artifact_family: 'run_record' },
  });
}
