import { isDeepStrictEqual } from 'node:util';
import { problem, withDefaultPlace, type Problem } from '../../findings/problem.js';
import { readDocument } from '../../formats/documents.js';
import type { Publication } from '../../policy/policy.js';
import type { Checkout } from '../../sources/checkout.js';
import { isObject } from '../../util/values.js';
import type { Generation } from './generation.js';

const SECTIONS = ['counts', 'metrics', 'identity'] as const;

interface Expectation {
  /** Unset in a flat file, which names its values without their sections. */
  section?: (typeof SECTIONS)[number];
  name: string;
  value: unknown;
}

/** Every value in the golden file must be the generation's. */
export function judgeGolden(generation: Generation, { golden, placeOf }: Publication, checkout: Checkout): Problem[] {
  if (golden === undefined) return [];
  const { value: document, problem: unread } = readDocument(checkout.files, checkout.locate(golden, placeOf('golden')));
  if (unread) return [withDefaultPlace(unread, placeOf('golden'))];

  const expectations = isObject(document.value) ? expectationsOf(document.value) : [];
  if (expectations.length === 0) {
    const message = `${document.file} holds no counts, metrics or identity fields`;
    return [problem('field/missing', message, document.placeOf())];
  }
  return expectations.flatMap(({ section, name, value }) => {
    const actual = (section ? [section] : SECTIONS)
      .map((one) => new Map<string, unknown>(Object.entries(generation.value[one] ?? {})).get(name))
      .find((found) => found !== undefined);
    if (isDeepStrictEqual(actual, value)) return [];
    const message = `${name} is ${show(actual)}, and its golden value is ${show(value)}`;
    const place = section ? document.placeOf(section, name) : document.placeOf(name);
    return [problem('integrity/golden', message, { ...place, details: { manifest_path: generation.file } })];
  });
}

/** A copy of a generation.json serves as it is: only its sections count. */
function expectationsOf(written: Record<string, unknown>): Expectation[] {
  return Object.entries(written).flatMap(([key, content]): Expectation[] => {
    const section = SECTIONS.find((one) => one === key);
    if (section && isObject(content)) return Object.entries(content).map(([name, value]) => ({ section, name, value }));
    return 'generation_version' in written ? [] : [{ name: key, value: content }];
  });
}

function show(value: unknown): string {
  return value === undefined ? 'absent' : JSON.stringify(value);
}
