import { Command, CommanderError } from 'commander';
import { UsageError } from '../findings/usage-error.js';
import { EXIT_USAGE } from '../findings/verdict.js';
import { VERSION } from '../findings/version.js';
import { unexpectedProblem } from '../profile/unexpected.js';
import { addCheck } from './commands/check.js';
import { addExplain } from './commands/explain.js';
import { addGeneration } from './commands/generation.js';
import { addInit } from './commands/init.js';
import { addManifest } from './commands/manifest.js';
import { addPublish } from './commands/publish.js';
import { addQuarantine } from './commands/quarantine.js';
import { addReplay } from './commands/replay.js';
import { addRollback } from './commands/rollback.js';
import { addRun } from './commands/run.js';
import { addStatus } from './commands/status.js';
import { complain } from './terminal.js';

/** Runs the command that the arguments name, and sets the exit code. */
export async function main(args: string[]): Promise<void> {
  const program = new Command('stopline')
    .description('Stops a data pipeline that is green while broken.')
    .version(VERSION)
    .option('-C <dir>', 'run as if started in this folder')
    .enablePositionalOptions()
    .exitOverride()
    .addHelpText(
      'after',
      '\nStart with "stopline init", then "stopline check". Each command has its own --help, with examples.',
    );
  for (const add of [
    addCheck,
    addQuarantine,
    addInit,
    addReplay,
    addStatus,
    addExplain,
    addRun,
    addManifest,
    addGeneration,
    addPublish,
    addRollback,
  ])
    add(program);
  await program.parseAsync(args, { from: 'user' }).catch(fail);
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
  } else if (error instanceof UsageError) {
    complain(error.message);
    process.exitCode = EXIT_USAGE;
  } else {
    if (process.env.STOPLINE_DEBUG) throw error;
    const { message, remedy } = unexpectedProblem(error, 'Stopline');
    complain(`${message}. ${remedy}`);
    process.exitCode = 1;
  }
}
