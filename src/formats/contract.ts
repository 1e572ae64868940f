import type { DefinedError, ValidateFunction } from 'ajv';
import { problem, type Problem } from '../findings/problem.js';
import { groupBy } from '../util/collections.js';
import { listed } from '../util/text.js';
import { pointerKeys } from '../util/values.js';
import { causesOf, demandOf } from '../util/violations.js';
import type { Document } from './documents.js';

type ViolationKind = 'field/missing' | 'type/mismatch' | 'code/not-allowed';

const KEYWORD_KINDS: Record<string, ViolationKind> = { required: 'field/missing', type: 'type/mismatch' };

/** A schema violation in words that quote no value, and no key but those that `mayShow` allows. */
export function describeViolation(
  error: DefinedError,
  mayShow: (key: string, depth: number) => boolean,
  whole: string,
): { kind: ViolationKind; text: string } {
  const path = pointerKeys(error.instancePath).map((key, depth) => (mayShow(key, depth) ? key : '*'));
  if (error.keyword === 'required') path.push(error.params.missingProperty);
  const kind = KEYWORD_KINDS[error.keyword] ?? 'code/not-allowed';
  return { kind, text: `${path.join('.') || whole} ${demandOf(error)}` };
}

/**
 * Checks a document against one of the built-in schemas. Each kind of violation becomes one problem. Its keys may be
 * shown: they name counters and families, not data.
 */
export function checkContract(document: Document, validate: ValidateFunction, family: string): Problem[] {
  if (validate(document.value)) return [];
  const violations = causesOf(validate.errors).map((error) => ({
    error,
    ...describeViolation(error, () => true, 'the document'),
  }));
  return groupBy(violations, ({ kind }) => kind).map((alike) => {
    const [{ kind, error }] = alike;
    const texts = [...new Set(alike.map(({ text }) => text))];
    return problem(kind, `${document.file} breaks the ${family.replace('_', ' ')} contract: ${listed(texts)}`, {
      ...document.placeOf(...pointerKeys(error.instancePath)),
      details: { artifact_family: family },
    });
  });
}
