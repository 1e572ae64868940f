import { isDeepStrictEqual } from 'node:util';
import type { Checkout } from '../checkout/checkout.js';
import { readDocument } from '../checkout/documents.js';
import { problem, type Problem } from '../findings/problem.js';
import { formatNumber } from '../findings/wording.js';
import type { Publication } from '../policy/policy.js';
import { isObject, valueAt } from '../policy/values.js';
import type { Generation } from './generation.js';

const SECTIONS = ['counts', 'metrics', 'identity'];

/** A count or a metric by its name, alone or after its section and a dot. */
export function numberOf({ value: { counts, metrics } }: Generation, name: string): number | undefined {
  const known: Record<string, unknown> = { ...metrics, ...counts };
  const value = known[name] ?? valueAt({ counts, metrics }, `/${name.replace('.', '/')}`);
  return typeof value === 'number' ? value : undefined;
}

/** What a generation must meet whatever came before it: `limits`, `golden`, and having the numbers that `drift` names. */
export function judgeBounds(generation: Generation, publication: Publication, checkout: Checkout): Problem[] {
  const extra = { ...generation.placeOf('metrics'), details: { manifest_path: generation.file } };
  const named = new Set([...publication.drift.keys(), ...publication.limits.keys()]);
  const absent = [...named].filter((name) => numberOf(generation, name) === undefined);
  const breaches = [...publication.limits].flatMap(([name, { min = -Infinity, max = Infinity }]) => {
    const value = numberOf(generation, name);
    if (value === undefined || (value >= min && value <= max)) return [];
    return [`${name} is ${formatNumber(value)}; the ${value < min ? `minimum is ${min}` : `maximum is ${max}`}`];
  });
  return [
    ...absent.map((name) =>
      problem('integrity/limit', `${generation.file} has no count or metric named ${name}`, extra),
    ),
    ...breaches.map((message) => problem('integrity/limit', message, extra)),
    ...judgeGolden(generation, publication, checkout),
  ];
}

function judgeGolden(generation: Generation, { golden, placeOf }: Publication, checkout: Checkout): Problem[] {
  if (golden === undefined) return [];
  const { value: document, problem: unread } = readDocument(checkout.files, checkout.locate(golden, placeOf('golden')));
  if (unread) return [unread.file ? unread : { ...unread, ...placeOf('golden') }];

  // A copy of a generation.json serves as it is. A flat file names its values without their sections.
  const written = isObject(document.value) ? document.value : {};
  const hasSections = SECTIONS.some((section) => isObject(written[section]));
  const expected = Object.entries(written).flatMap(([key, value]) => {
    if (SECTIONS.includes(key) && isObject(value))
      return Object.entries(value).map(([name, inner]) => ({ keys: [key, name], name, sections: [key], value: inner }));
    return hasSections && 'generation_version' in written
      ? []
      : [{ keys: [key], name: key, sections: SECTIONS, value }];
  });
  if (expected.length === 0)
    return [
      problem('field/missing', `${document.file} holds no counts, metrics or identity fields`, document.placeOf()),
    ];

  return expected.flatMap(({ keys, name, sections, value }) => {
    const actual = sections
      .map((section) => valueAt(generation.value, `/${section}/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`))
      .find((found) => found !== undefined);
    if (isDeepStrictEqual(actual, value)) return [];
    const show = (shown: unknown) => (shown === undefined ? 'absent' : JSON.stringify(shown));
    const message = `${name} is ${show(actual)}, and its golden value is ${show(value)}`;
    return [
      problem('integrity/golden', message, {
        ...document.placeOf(...keys),
        details: { manifest_path: generation.file },
      }),
    ];
  });
}
