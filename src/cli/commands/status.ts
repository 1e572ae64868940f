import path from 'node:path';
import type { Command } from 'commander';
import { json, plain } from '../../reporters/safe-text.js';
import type { JsonStatus } from '../../reporters/status/json.js';
import { counted } from '../../util/text.js';
import { addCommand, CHECK_FLAGS, formatOption } from '../options.js';
import { runAndReport } from '../report.js';

export function addStatus(program: Command): void {
  addCommand(program, {
    usage: 'status',
    description: 'Write a status page, a badge and the incidents to a folder. Exits with 0 whatever the verdict.',
    settings: CHECK_FLAGS.filter((name) => name !== 'fail-on'),
    examples: ['status --out site', 'status --facets data --out site --since 2026-01-01'],
  })
    .requiredOption('--out <dir>', 'the folder for index.html, badge.svg and status.json')
    .option('--since <date>', 'the start of the history, as a date or a duration (default: 90d)')
    .addOption(formatOption(['text', 'json']))
    .action(async ({ out, since, format }: { out: string; since?: string; format: string }, command: Command) => {
      const { statusJob } = await import('../../commands/status/job.js');
      let [asJson, note] = ['', ''];
      const onWritten = (status: JsonStatus, folder: string) => {
        const past = status.history_unavailable === null ? counted(status.incidents.length, 'incident') : 'no history';
        note = plain(`Wrote the status page, with ${past}, to ${path.join(folder, 'index.html')}`);
        asJson = json(status);
      };
      await runAndReport(command, statusJob({ out, since, onWritten }), (text) =>
        format === 'json' ? asJson : `${text}\n${note}\n`,
      );
    });
}
