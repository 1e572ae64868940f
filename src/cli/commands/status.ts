import path from 'node:path';
import type { Command } from 'commander';
import type { JsonStatus } from '../../reporters/status/json.js';
import { plain } from '../../reporters/safe-text.js';
import { counted } from '../../util/text.js';
import { addCommand, ALL_FLAGS, formatOption } from '../options.js';
import { runAndReport } from '../report.js';
import { print } from '../terminal.js';

export function addStatus(program: Command): void {
  addCommand(program, {
    usage: 'status',
    description: 'Write a status page, a badge and the incidents to a folder. Exits with 0 whatever the verdict.',
    settings: ALL_FLAGS.filter((name) => name !== 'fail-on'),
    examples: ['status --out site', 'status --facets data --out site --since 2026-01-01'],
  })
    .requiredOption('--out <dir>', 'the folder for index.html, badge.svg and status.json')
    .option('--since <date>', 'the start of the history, as a date or a duration (default: 90d)')
    .addOption(formatOption(['text', 'json']))
    .action(async ({ out, since, format }: { out: string; since?: string; format: string }, command: Command) => {
      const { statusJob } = await import('../../commands/status/job.js');
      let written = '';
      const onWritten = ({ incidents }: JsonStatus, folder: string) => {
        written = `Wrote the status page, with ${counted(incidents.length, 'incident')}, to ${path.join(folder, 'index.html')}`;
      };
      await runAndReport(command, statusJob({ out, since, onWritten }));
      if (format === 'text') print(`\n${plain(written)}\n`);
    });
}
