import type { Command } from 'commander';
import { REPORTERS } from '../../reporters/index.js';
import { addCommand, CHECK_FLAGS, formatOption } from '../options.js';
import { runAndReport } from '../report.js';

export function addCheck(program: Command): void {
  addCommand(program, {
    usage: 'check',
    description: 'Run the guards. Exits with 0 to pass or warn, 1 to stop, and 2 on bad usage or policy.',
    settings: CHECK_FLAGS,
    examples: [
      'check',
      'check --facets data/issues,data/pulls --max-age 48h',
      'check --run-records target/run_results.json --expected-stages orders',
      'check --manifests SHA256SUMS --format json',
    ],
  })
    .addOption(formatOption(Object.keys(REPORTERS)))
    .action(async (_options, command: Command) => {
      const { checkJob } = await import('../../commands/check/job.js');
      await runAndReport(command, checkJob());
    });
}
