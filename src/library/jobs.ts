import path from 'node:path';
import type { Job } from '../commands/execute.js';
import type { JsonReport } from '../reporters/json.js';
import type { CheckOptions, PublishOptions } from './options.js';

/**
 * Runs the guards. A stop is a report whose `verdict` is `stop`. Only a bad policy or option rejects, as a
 * `UsageError`.
 */
export function check(options: CheckOptions = {}): Promise<JsonReport> {
  return run(async () => (await import('../commands/check/job.js')).checkJob(), options);
}

/** Runs the freshness guard alone. */
export function checkFreshness(options: Omit<CheckOptions, 'guards'> = {}): Promise<JsonReport> {
  return run(async () => (await import('../commands/check/job.js')).checkJob({ guards: ['freshness'] }), options);
}

/** Gates a staged generation of the named publication, and promotes it unless the verdict is `stop`. */
export function publish(name: string, { from, dryRun, ...options }: PublishOptions): Promise<JsonReport> {
  return run(async () => (await import('../commands/publish/job.js')).publishJob({ name, from, dryRun }), options);
}

/** A program that only reports a stage never loads the engine. */
async function run(load: () => Promise<Job>, { cwd = '.', ...options }: CheckOptions): Promise<JsonReport> {
  // The caller may change its working directory or environment while the engine loads.
  const given = { ...options, cwd: path.resolve(cwd), env: { ...(options.env ?? process.env) } };
  const { runJob } = await import('./run-job.js');
  return runJob(await load(), given);
}
