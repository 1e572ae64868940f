import type { DefinedError, ValidateFunction } from 'ajv';
import { problem, type Problem } from '../findings/problem.js';
import { listed } from '../findings/wording.js';
import { pointerKeys } from '../policy/values.js';
import { causesOf, demandOf } from '../policy/violations.js';
import type { Document } from './documents.js';

export type ViolationKind = 'field/missing' | 'type/mismatch' | 'code/not-allowed';

/** A schema violation in words that quote no value, and no key but those that `mayShow` allows. */
export function describeViolation(
  error: DefinedError,
  mayShow: (key: string, depth: number) => boolean,
  whole: string,
): { kind: ViolationKind; text: string } {
  const path = pointerKeys(error.instancePath).map((key, depth) => (mayShow(key, depth) ? key : '*'));
  if (error.keyword === 'required') path.push(error.params.missingProperty);
  const kind =
    error.keyword === 'required' ? 'field/missing' : error.keyword === 'type' ? 'type/mismatch' : 'code/not-allowed';
  return { kind, text: `${path.join('.') || whole} ${demandOf(error)}` };
}

/**
 * Checks a document against one of the built-in schemas. Each kind of violation becomes one problem. Its keys may be
 * shown: they name counters and families, not data.
 */
export function checkContract(document: Document, validate: ValidateFunction, family: string): Problem[] {
  if (validate(document.value)) return [];
  const byKind = new Map<ViolationKind, { first: DefinedError; texts: Set<string> }>();
  for (const error of causesOf(validate.errors)) {
    const { kind, text } = describeViolation(error, () => true, 'the document');
    const entry = byKind.get(kind) ?? { first: error, texts: new Set() };
    byKind.set(kind, entry);
    entry.texts.add(text);
  }
  return [...byKind].map(([kind, { first, texts }]) =>
    problem(kind, `${document.file} breaks the ${family.replace('_', ' ')} contract: ${listed([...texts])}`, {
      ...document.placeOf(...pointerKeys(first.instancePath)),
      details: { artifact_family: family },
    }),
  );
}
