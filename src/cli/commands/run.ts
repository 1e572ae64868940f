import { InvalidArgumentError, type Command } from 'commander';
import type { Classification } from '../../commands/run/stage-report.js';
import { CLASSES, isErrorClass } from '../../findings/classes.js';
import { isKind } from '../../findings/groups.js';
import { UsageError } from '../../findings/usage-error.js';
import { counted, listed } from '../../util/text.js';
import { addCommand, invocationOf } from '../options.js';
import { complain } from '../terminal.js';

interface RunOptions {
  stage?: string;
  finish?: true;
  onFailure?: Classification;
}

export function addRun(program: Command): void {
  addCommand(program, {
    usage: 'run [command...]',
    description: "Run a stage, with no shell, and add it to a run record. It exits with the command's code.",
    settings: ['record-to'],
    examples: [
      'run --record-to runs/latest.json --stage fetch -- python fetch.py',
      'run --record-to runs/latest.json --stage summarise --on-failure MODEL_FAILURE -- python summarise.py',
      'run --record-to runs/latest.json --finish',
    ],
  })
    .option('--stage <name>', 'the name of the stage')
    .option('--on-failure <class|kind>', 'what a non-zero exit means, if the stage does not say', readClassification)
    .option('--finish', 'close the record')
    .passThroughOptions()
    .action(async (argv: string[], { stage, finish, onFailure }: RunOptions, command: Command) => {
      const invocation = invocationOf(command);
      const written = invocation.settings.get('record-to');
      if (written === undefined) throw new UsageError('run needs --record-to FILE.');
      const isWellFormed = finish ? stage === undefined && !onFailure && argv.length === 0 : stage?.trim() && argv[0];
      if (!isWellFormed) throw new UsageError('Give --stage NAME and a command after "--", or --finish alone.');
      const { finishRun, recorderFor, runStage } = await import('../../commands/run/run.js');
      const recorder = await recorderFor(invocation, written);
      if (stage === undefined) {
        const { status, stages, isEarlier } = await finishRun(recorder);
        if (isEarlier) complain(`this workflow run recorded no stage, so ${written} still holds an earlier run`);
        else complain(`${written} is finished: ${status}, with ${counted(stages.length, 'stage')}`);
        return;
      }
      const { code, signal, errors, absent } = await runStage(recorder, stage, argv, onFailure);
      if (absent.length > 0)
        complain(`the stage ${stage} names what does not exist, so check will stop: ${listed(absent)}`);
      for (const error of errors) complain(`the stage ${stage} failed, as ${error}`);
      process.exitCode = code;
      // Whoever waits for this process learns of the signal as if it had started the command itself.
      // SIGUSR1 would start Node's debugger instead, so the exit code stands for it.
      if (signal && signal !== 'SIGUSR1') process.kill(process.pid, signal);
    });
}

function readClassification(word: string): Classification {
  const [type, subtype] = [word.toUpperCase(), word.toLowerCase()];
  if (isErrorClass(type)) return { type };
  if (isKind(subtype)) return { subtype };
  throw new InvalidArgumentError(
    `Give a class (${CLASSES.join(', ')}), or a kind such as system/database. "stopline explain" lists the groups of kinds.`,
  );
}
