import path from 'node:path';
import { execute, type Job } from '../commands/execute.js';
import { checkJob, publishJob } from '../commands/jobs.js';
import type { GuardId } from '../findings/report.js';
import { UsageError } from '../findings/usage-error.js';
import { Settings, type SettingName } from '../policy/settings.js';
import { toJson, type JsonReport } from '../reporters/json.js';
import { suggestion } from '../util/text.js';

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
  guards?: GuardId[];
  subjects?: string[];
  fetchHistory?: boolean;
}

export interface PublishOptions extends CommonOptions {
  /** The staged folder. */
  from: string;
  dryRun?: boolean;
}

const SETTINGS: Record<Exclude<keyof CheckOptions, 'cwd' | 'env'>, SettingName> = {
  config: 'config',
  now: 'now',
  recordTo: 'record-to',
  facets: 'facets',
  maxAge: 'max-age',
  uncommitted: 'uncommitted',
  expectedStages: 'expected-stages',
  declaredStages: 'declared-stages',
  stageResults: 'stage-results',
  runRecords: 'run-records',
  manifests: 'manifests',
  guards: 'guards',
  subjects: 'subjects',
  fetchHistory: 'fetch-history',
};

/**
 * Runs the guards. A stop is a report whose `verdict` is `stop`. Only a bad policy or option rejects, as a
 * `UsageError`.
 */
export function check(options: CheckOptions = {}): Promise<JsonReport> {
  return run(checkJob(), options);
}

/** Runs the freshness guard alone. */
export function checkFreshness(options: Omit<CheckOptions, 'guards'> = {}): Promise<JsonReport> {
  return run(checkJob({ guards: ['freshness'] }), options);
}

/** Gates a staged generation of the named publication, and promotes it unless the verdict is `stop`. */
export function publish(name: string, { from, dryRun, ...options }: PublishOptions): Promise<JsonReport> {
  return run(publishJob({ name, from, dryRun }), options);
}

async function run(job: Job, { cwd = '.', env = process.env, ...options }: CheckOptions): Promise<JsonReport> {
  const flags = Object.entries<unknown>(options).map(([key, value]) => {
    if (!Object.hasOwn(SETTINGS, key))
      throw new UsageError(`The option "${key}" is not known.${suggestion(key, Object.keys(SETTINGS))}`);
    return [SETTINGS[key as keyof typeof SETTINGS], asText(value)] as const;
  });
  const { report, refusal } = await execute(
    { directory: path.resolve(cwd), settings: new Settings(env, { flags: Object.fromEntries(flags) }) },
    () => job,
  );
  if (refusal) throw refusal;
  return toJson(report);
}

function asText(value: unknown): string | undefined {
  if (value === undefined || typeof value === 'string') return value;
  return JSON.stringify(value).replace(/^"|"$/g, '');
}
