import type { Document } from '../../checkout/documents.js';
import { problem, type Problem } from '../../findings/problem.js';
import { pointerKeys } from '../../policy/values.js';
import { readInstant } from '../../records/instants.js';

export function instantOf(value: unknown): number | undefined {
  const instant = readInstant(value);
  if (typeof instant !== 'object') return instant;
  const possible = [instant.dayFirst, instant.monthFirst].filter((reading) => !Number.isNaN(reading));
  return possible.length === 1 ? possible[0] : undefined;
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
