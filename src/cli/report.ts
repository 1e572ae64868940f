import type { Command } from 'commander';
import type { Job } from '../commands/execute.js';
import { REPORTERS, type Format } from '../reporters/index.js';
import { invocationOf, mentionOverrides } from './options.js';
import { hasColour, print, withProgress } from './terminal.js';

/**
 * Runs a job and prints its report. The format never changes the exit code.
 * @param amend For a command that has more to say than its report.
 */
export async function runAndReport(command: Command, job: Job, amend = (text: string) => text): Promise<void> {
  const { execute } = await import('../commands/execute.js');
  const invocation = invocationOf(command);
  const { report, refusal, exitCode } = await withProgress((onProgress) =>
    execute({ ...invocation, onProgress }, () => job),
  );
  mentionOverrides(invocation.settings);
  if (refusal) throw refusal;
  process.exitCode = exitCode;
  print(amend(await REPORTERS[command.opts<{ format: Format }>().format](report, { colour: hasColour() })));
}
