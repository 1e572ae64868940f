import type { Command } from 'commander';
import { REPORTERS } from '../../reporters/index.js';
import { addCommand, CHECK_FLAGS, formatOption } from '../options.js';
import { runAndReport } from '../report.js';

export function addQuarantine(program: Command): void {
  addCommand(program, {
    usage: 'quarantine',
    description: 'Set bad uncommitted files aside. Exits with 3 to stop if the rest is safe to commit, and 1 if not.',
    settings: ['to', 'tolerate', ...CHECK_FLAGS.filter((name) => name !== 'uncommitted')],
    examples: ['quarantine --to ../held', 'quarantine --to ../held --facets data --tolerate 6h'],
  })
    .addOption(formatOption(Object.keys(REPORTERS)))
    .action(async (_options, command: Command) => {
      const { quarantineJob } = await import('../../commands/quarantine/job.js');
      await runAndReport(command, quarantineJob());
    });
}
