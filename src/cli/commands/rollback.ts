import type { Command } from 'commander';
import { addCommand, formatOption } from '../options.js';
import { runAndReport } from '../report.js';

export function addRollback(program: Command): void {
  addCommand(program, {
    usage: 'rollback <name>',
    description: "Publish an earlier generation's files again, as a correction of the current one.",
    settings: ['record-to', 'fail-on'],
    examples: ['rollback corpus --to g41 --reason "The chunker broke"'],
  })
    .requiredOption('--to <id>', 'the generation to go back to')
    .requiredOption('--reason <text>', 'why, for the record')
    .option('--dry-run', 'verify that generation, and promote nothing')
    .addOption(formatOption(['text', 'json']))
    .action(async (name: string, options: { to: string; reason: string; dryRun?: true }, command: Command) => {
      const { rollbackJob } = await import('../../commands/publish/job.js');
      await runAndReport(command, rollbackJob({ ...options, name }));
    });
}
