import type { GenerationOptions as GenerationFlags } from '../commands/publish/write-generation.js';
import type { GuardId } from '../findings/report.js';

interface CommonOptions {
  /** Default: the process's working directory. */
  cwd?: string;
  /** Where overrides such as `STOPLINE_MAX_AGE` are read, at each call. Default: `process.env`. */
  env?: Record<string, string | undefined>;
  config?: string;
  now?: string | Date;
  recordTo?: string;
}

/** The CLI's flags. Like them, these come before the environment and the policy file. */
export interface CheckOptions extends CommonOptions {
  facets?: string | string[];
  maxAge?: string;
  uncommitted?: boolean;
  expectedStages?: string[];
  declaredStages?: string[];
  stageResults?: Record<string, { result?: string; outcome?: string }>;
  runRecords?: string | string[];
  manifests?: string | string[];
  root?: string;
  guards?: GuardId[];
  subjects?: string[];
  fetchHistory?: boolean;
}

export interface QuarantineOptions extends Omit<CheckOptions, 'uncommitted'> {
  /** The folder for the files that are set aside, which git must not commit. */
  to: string;
  tolerate?: string;
}

export interface PublishOptions extends Omit<CheckOptions, 'guards' | 'subjects' | 'uncommitted'> {
  /** The staged folder. */
  from: string;
  dryRun?: boolean;
}

export interface RollbackOptions extends CommonOptions {
  /** The id of the generation to go back to. */
  to: string;
  reason: string;
  dryRun?: boolean;
}

export interface GenerationOptions extends GenerationFlags, Pick<CommonOptions, 'cwd' | 'env' | 'now'> {}

export interface StatusOptions extends CheckOptions {
  /** The folder for index.html, badge.svg and status.json. */
  out: string;
  /** The start of the history, as a date or a duration. Default: `90d`. */
  since?: string | Date;
}
