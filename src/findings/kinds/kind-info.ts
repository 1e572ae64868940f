import type { ErrorClass } from '../classes.js';
import type { Kind } from '../groups.js';

export interface KindInfo {
  meaning: string;
  causes: string;
  /** Points at the producer. Never suggests editing upstream files, or creating an empty input. */
  remedy: string;
  /** Default: the group's class. */
  class?: ErrorClass;
  /** Default: error. */
  severity?: 'warning' | 'notice';
  /**
   * Default: as its class. A comparison with the past can always be waived, since a deliberate change must get through.
   */
  waivable?: boolean;
}

export type KindTable = Record<Kind, KindInfo>;
