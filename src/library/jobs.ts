import path from 'node:path';
import type { Job } from '../commands/execute.js';
import type { JsonReport } from '../reporters/json.js';
import type { JsonStatus } from '../reporters/status/json.js';
import type { CheckOptions, PublishOptions, StatusOptions } from './options.js';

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

/** Writes the status page, its badge and status.json to a folder, and gives what status.json holds. */
export async function status({ out, since, ...options }: StatusOptions): Promise<JsonStatus> {
  let written: JsonStatus | undefined;
  const given = {
    out,
    since: since instanceof Date ? since.toJSON() : since,
    onWritten: (json: JsonStatus) => (written = json),
  };
  await run(async () => (await import('../commands/status/job.js')).statusJob(given), options);
  return written as JsonStatus;
}

/** A program that only reports a stage never loads the engine. */
async function run(load: () => Promise<Job>, { cwd = '.', ...options }: CheckOptions): Promise<JsonReport> {
  // The caller may change its working directory or environment while the engine loads.
  const given = { ...options, cwd: path.resolve(cwd), env: { ...(options.env ?? process.env) } };
  const { runJob } = await import('./run-job.js');
  return runJob(await load(), given);
}
