import type { Command } from 'commander';
import { addCommand } from '../options.js';
import { print } from '../terminal.js';

export function addExplain(program: Command): void {
  addCommand(program, {
    usage: 'explain [topic]',
    description: 'Say what a kind, a group or a class means, its usual causes, and the remedy.',
    examples: ['explain freshness/stale', 'explain INTEGRITY_MISMATCH', 'explain'],
  }).action(async (topic?: string) => {
    const { explain } = await import('../../reporters/explain.js');
    print(explain(topic));
  });
}
