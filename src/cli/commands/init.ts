import type { Command } from 'commander';
import { addCommand, invocationOf } from '../options.js';
import { print, withProgress } from '../terminal.js';

export function addInit(program: Command): void {
  addCommand(program, {
    usage: 'init',
    description: "Propose a stopline.yml from the repository's history and files. It never overwrites one.",
    settings: ['fetch-history'],
    examples: ['init', 'init --config .github/stopline.yml'],
  }).action(async (_options, command: Command) => {
    const { initialise } = await import('../../commands/init/index.js');
    const { summariseInit } = await import('../init-summary.js');
    const done = await withProgress((onProgress) => initialise({ ...invocationOf(command), onProgress }));
    print(summariseInit(done));
  });
}
