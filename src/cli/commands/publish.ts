import type { Command } from 'commander';
import { addCommand, CHECK_FLAGS, formatOption } from '../options.js';
import { runAndReport } from '../report.js';

export function addPublish(program: Command): void {
  addCommand(program, {
    usage: 'publish <name>',
    description: 'Check what a publication needs, gate a staged generation, and promote it whole.',
    settings: CHECK_FLAGS.filter((name) => !['guards', 'subjects', 'uncommitted'].includes(name)),
    examples: [
      'publish corpus --from staging/g42 --dry-run',
      'publish corpus --from staging/g42 --record-to publish-run.json',
    ],
  })
    .requiredOption('--from <dir>', 'the folder that holds generation.json and its files')
    .option('--dry-run', 'gate it, and promote nothing')
    .addOption(formatOption(['text', 'json']))
    .action(async (name: string, { from, dryRun }: { from: string; dryRun?: true }, command: Command) => {
      const { publishJob } = await import('../../commands/publish/job.js');
      await runAndReport(command, publishJob({ name, from, dryRun }));
    });
}
