import path from 'node:path';
import type { Job } from '../commands/execute.js';
import { RUN_ID_VARIABLE } from '../commands/run/variables.js';
import { domainError } from '../findings/domain-error.js';
import { groupOf } from '../findings/groups.js';
import type { Problem } from '../findings/problem.js';
import type { JsonReport } from '../reporters/json.js';
import type { JsonStatus } from '../reporters/status/json.js';
import type {
  CheckOptions,
  GenerationOptions,
  PublishOptions,
  QuarantineOptions,
  RollbackOptions,
  StatusOptions,
} from './options.js';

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

/** Sets bad uncommitted files aside. The report's `quarantine.safe` says whether what is left may be committed. */
export function quarantine(options: QuarantineOptions): Promise<JsonReport> {
  return run(async () => (await import('../commands/quarantine/job.js')).quarantineJob(), options);
}

/** Checks what the named publication needs, gates a staged generation, and promotes it unless the verdict is `stop`. */
export function publish(name: string, { from, dryRun, ...options }: PublishOptions): Promise<JsonReport> {
  return run(async () => (await import('../commands/publish/job.js')).publishJob({ name, from, dryRun }), options);
}

/** Publishes an earlier generation's files again, as a correction, unless the verdict is `stop`. */
export function rollback(name: string, { to, reason, dryRun, ...options }: RollbackOptions): Promise<JsonReport> {
  const request = { name, to, reason, dryRun };
  return run(async () => (await import('../commands/publish/job.js')).rollbackJob(request), options);
}

/** Writes generation.json into a staged folder, and gives its id. A damaged file or ledger rejects, with its kind. */
export async function writeGeneration(folder: string, options: GenerationOptions = {}): Promise<string> {
  const { cwd = '.', env = process.env, now, runId = env[RUN_ID_VARIABLE], ...flags } = options;
  const [directory, environment] = [path.resolve(cwd), { ...env }];
  const { Settings } = await import('../policy/settings.js');
  const { writeGeneration: write } = await import('../commands/publish/write-generation.js');
  const settings = new Settings(environment, { flags: { now: now instanceof Date ? now.toJSON() : now } });
  const { value, problems } = await write(folder, { ...flags, runId }, { directory, now: settings.now });
  if (value) return value.generation_id;
  const { kind, message, ...rest } = problems.find(({ severity }) => severity === 'error') as Problem;
  throw domainError(groupOf(kind), kind.slice(kind.indexOf('/') + 1), message, {
    class: rest.class,
    details: rest.details,
  });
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
