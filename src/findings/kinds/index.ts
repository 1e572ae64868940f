import { EVIDENCE_KINDS } from './evidence.js';
import { FILE_KINDS } from './files.js';
import { FRESHNESS_KINDS } from './freshness.js';
import { PLATFORM_KINDS } from './platform.js';
import { PUBLICATION_KINDS } from './publication.js';
import { RECORD_KINDS } from './records.js';
import { STAGE_KINDS } from './stages.js';
import type { KindInfo } from './kind-info.js';

export type { KindInfo };

/** Every kind that Stopline itself raises. One that is not described here does not compile. */
export const KINDS = {
  ...FILE_KINDS,
  ...STAGE_KINDS,
  ...FRESHNESS_KINDS,
  ...RECORD_KINDS,
  ...EVIDENCE_KINDS,
  ...PUBLICATION_KINDS,
  ...PLATFORM_KINDS,
};

export type KnownKind = keyof typeof KINDS;

/** Undefined for a kind that a producer made up. */
export function kindInfo(kind: string): KindInfo | undefined {
  return Object.hasOwn(KINDS, kind) ? KINDS[kind as KnownKind] : undefined;
}
