import type { ErrorClass } from '../classes.js';
import { GROUP_INFO, groupOf, type Kind } from '../groups.js';
import { BASELINE_KINDS } from './baseline.js';
import { EVIDENCE_KINDS } from './evidence.js';
import { FILE_KINDS } from './files.js';
import { FORMAT_KINDS } from './formats.js';
import { FRESHNESS_KINDS } from './freshness.js';
import type { KindInfo } from './kind-info.js';
import { PLATFORM_KINDS } from './platform.js';
import { PUBLICATION_KINDS } from './publication.js';
import { RECORD_KINDS } from './records.js';
import { RUN_KINDS } from './runs.js';
import { STAGE_KINDS } from './stages.js';

/** Every kind that Stopline itself raises. One that is not described here does not compile. */
export const KINDS = {
  ...FILE_KINDS,
  ...FORMAT_KINDS,
  ...STAGE_KINDS,
  ...FRESHNESS_KINDS,
  ...RECORD_KINDS,
  ...BASELINE_KINDS,
  ...RUN_KINDS,
  ...EVIDENCE_KINDS,
  ...PUBLICATION_KINDS,
  ...PLATFORM_KINDS,
};

export type KnownKind = keyof typeof KINDS;

/** Undefined for a kind that a producer made up. */
export function kindInfo(kind: string): KindInfo | undefined {
  return Object.hasOwn(KINDS, kind) ? KINDS[kind as KnownKind] : undefined;
}

/** The class that a kind has unless a finding says otherwise. */
export function classOf(kind: Kind): ErrorClass {
  return kindInfo(kind)?.class ?? GROUP_INFO[groupOf(kind)].class;
}
