import type { Problem } from '../findings/problem.js';
import type { Reading, Layout } from '../formats/format.js';
import type { RecordRules } from '../policy/record-rules.js';
import type { Source } from '../sources/folder.js';
import type { HashMethod } from './hashing.js';
import type { Measured, MetricPlan } from './metrics/index.js';
import type { Rule } from './rules/rule.js';

/** What to find out about a version. With nothing set, its records are parsed and counted. */
export interface Plan extends MetricPlan {
  hash?: HashMethod;
  /** Leaves the file unparsed. */
  bytesOnly?: boolean;
  layout?: Layout;
  at?: string;
  rules?: Rule[];
}

/** How the policy says that a file is read, over what its manifest declares. */
export function layoutUnder({ encoding, delimiter, headerRow }: RecordRules, declared?: Layout): Layout | undefined {
  if ((encoding ?? delimiter ?? headerRow) === undefined) return declared;
  return {
    ...declared,
    ...(encoding && { encoding }),
    ...(delimiter && { delimiter }),
    ...(headerRow !== undefined && { headerRows: headerRow === 0 ? [] : [headerRow] }),
  };
}

export interface ProfileRequest {
  source: Source;
  /** Git's id of its content. Files with the same id are read once. */
  blob?: string;
  plan: Plan;
}

/** What one pass found out about one version, as plain data. */
export interface Profile extends Measured {
  /** The format's name. */
  format: string;
  /** As stored. */
  size: number;
  /** Set if it was worked out from a sample of the records. */
  isEstimate?: true;
  /** Set if the bytes could not be had at all. Nothing else is then known. */
  absence?: Problem;
  /** Why only its bytes were checked. */
  unread?: string;
  /** What did not parse, and the records that break a rule. */
  problems: Problem[];
  /** Unset if the records were not asked for, the format has none, or the file as a whole does not parse. */
  count?: number;
  /** Set if another tool may count otherwise: these are lines or members, or it is open which list is meant. */
  isCountLoose?: boolean;
  plainCount?: Reading['plainCount'];
  ragged?: Reading['ragged'];
  outline?: Reading['outline'];
  isErrorMessage?: boolean;
  isTraceback?: boolean;
  hash?: string;
  /** Null if there are no records. Unset if the timestamps could not all be read. */
  timeRange?: { min: number; max: number } | null;
  /** The newest of the timestamps that could be read. */
  newestTime?: number;
}

/** Whether a profile is worth its memory for the rest of a check. Those of small files may be very many. */
export function isWorthKeeping({ size }: { size: number }): boolean {
  return size >= 2 ** 16;
}

export interface ProfiledFile {
  file: string;
  profile: Profile;
}

/** Gives the profile for one of the requests that were made together. */
export type Profiles = (request: ProfileRequest) => Profile;
