import { kindInfo, type KnownKind } from '../../../findings/kinds/index.js';
import type { Profile } from '../../../profile/profile.js';
import type { Comparison } from './comparison.js';

/** One way in which a version can differ from the good versions before it. */
export interface Check {
  kind: KnownKind;
  judge: (comparison: Comparison) => Deviation[];
  /** The version holds no data, or breaks a written rule. Any other change becomes normal once it has stood a while. */
  neverSettles?: true;
  /** It stops with a single good version, where the others only warn until there are five. */
  needsOneVersion?: true;
  /** What cannot excuse it. */
  despite?: ('habit' | 'acceptance')[];
  /** Whether two versions in a row, which both deviate, show that the file simply is like that. */
  isErratic?: (one: Profile, next: Profile) => boolean;
  /** The version has nothing left for the later checks to look at. */
  isFinal?: true;
}

export interface Deviation {
  /** What deviates, such as a list or a field, so that a habit can be recognised. */
  key: string;
  /** It follows the file's name, and gives numbers but no value. */
  message: string;
  /** Set where the evidence is too thin to stop on. */
  isDoubtful?: boolean;
  counts?: { before: number; now: number };
}

export function onlyWarns({ kind }: Check): boolean {
  return kindInfo(kind)?.severity === 'warning';
}
