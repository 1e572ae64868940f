import type { Command } from 'commander';
import { addCommand, invocationOf } from '../options.js';
import { print, withProgress } from '../terminal.js';

export function addInit(program: Command): void {
  addCommand(program, {
    usage: 'init',
    description: "Propose a stopline.yml from the repository's history and files. It never overwrites one.",
    settings: ['fetch-history'],
    examples: ['init', 'init --workflow', 'init --config .github/stopline.yml'],
  })
    .option('--workflow', 'also add Stopline to the workflows that write the data')
    .action(async (options: { workflow?: boolean }, command: Command) => {
      const { initialise } = await import('../../commands/init/index.js');
      const { summariseInit } = await import('../init-summary.js');
      const done = await withProgress((onProgress) => initialise({ ...invocationOf(command), onProgress }, options));
      print(summariseInit(done));
    });
}
