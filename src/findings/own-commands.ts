import type { RunRecord } from './run-record.js';

const OWN_COMMANDS = ['check', 'watchdog', 'publish', 'quarantine', 'rollback'] as const;

/** Of a record that `stopline run` keeps for a pipeline. */
export const RUN_ENTRYPOINT = 'stopline run';

export type OwnCommand = (typeof OWN_COMMANDS)[number];

/** Whether a record is one that Stopline wrote about its own work, as opposed to a pipeline's. */
export function isOwnRecord(value: unknown): boolean {
  const entrypoint = (value as Partial<RunRecord> | null | undefined)?.entrypoint;
  return OWN_COMMANDS.some((command) => entrypoint === `stopline ${command}`);
}
