import type { RecordRules } from '../../../../policy/policy.js';
import type { Check } from '../check.js';
import { constant } from './constant.js';
import { dateMissing } from './date-missing.js';
import { emptied } from './emptied.js';
import { errorMessage } from './error-message.js';
import { fieldEmptied } from './field-emptied.js';
import { fieldGone } from './field-gone.js';
import { garbled } from './garbled.js';
import { grown } from './grown.js';
import { maxShrink } from './max-shrink.js';
import { notUnique } from './not-unique.js';
import { outOfRange } from './out-of-range.js';
import { repeated } from './repeated.js';
import { reply } from './reply.js';
import { rewritten } from './rewritten.js';
import { shapeLost } from './shape-lost.js';
import { shrunk } from './shrunk.js';
import { totalFell } from './total-fell.js';
import { typeChanged } from './type-changed.js';

/** Those that find a file without data come first: such a version is no part of the later ones' baselines. */
const CHECKS: Check[] = [
  reply,
  errorMessage,
  emptied,
  shapeLost,
  shrunk,
  fieldEmptied,
  fieldGone,
  typeChanged,
  repeated,
  garbled,
  grown,
  outOfRange,
  constant,
  notUnique,
  totalFell,
  rewritten,
  dateMissing,
];

/** The checks that some rules ask for. `keep-shape` has the last word on those about keys. */
export function checksFor(rules: RecordRules): Check[] {
  const { keepShape, maxShrink: limit } = rules;
  const isOn = (check: Check) => {
    if (check.kind === 'structure/shape-lost' && keepShape !== undefined) return keepShape;
    return isBaselineOn(rules, check.kind) && !(check === fieldGone && keepShape === false);
  };
  return [...(limit === undefined ? [] : [maxShrink(limit)]), ...CHECKS.filter(isOn)];
}

export function isBaselineOn({ baseline = true }: RecordRules, kind: string): boolean {
  return typeof baseline === 'boolean' ? baseline : !baseline.includes(kind);
}
