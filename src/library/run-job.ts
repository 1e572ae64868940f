import { execute, type Job } from '../commands/execute.js';
import { UsageError } from '../findings/usage-error.js';
import { Settings, type SettingName } from '../policy/settings.js';
import { toJson, type JsonReport } from '../reporters/json.js';
import { suggestion } from '../util/text.js';
import type { CheckOptions, QuarantineOptions } from './options.js';

const SETTINGS: Record<Exclude<keyof CheckOptions | keyof QuarantineOptions, 'cwd' | 'env'>, SettingName> = {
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
  root: 'root',
  guards: 'guards',
  subjects: 'subjects',
  fetchHistory: 'fetch-history',
  to: 'to',
  tolerate: 'tolerate',
};

export async function runJob(
  job: Job,
  { cwd, env, ...options }: CheckOptions & Required<Pick<CheckOptions, 'cwd' | 'env'>>,
): Promise<JsonReport> {
  const flags = Object.entries<unknown>(options).map(([key, value]) => {
    if (!Object.hasOwn(SETTINGS, key))
      throw new UsageError(`The option "${key}" is not known.${suggestion(key, Object.keys(SETTINGS))}`);
    return [SETTINGS[key as keyof typeof SETTINGS], asText(value)] as const;
  });
  const { report, refusal } = await execute(
    { directory: cwd, settings: new Settings(env, { flags: Object.fromEntries(flags) }) },
    () => job,
  );
  if (refusal) throw refusal;
  return toJson(report);
}

function asText(value: unknown): string | undefined {
  if (value === undefined || typeof value === 'string') return value;
  return JSON.stringify(value).replace(/^"|"$/g, '');
}
