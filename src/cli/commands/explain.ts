import type { Command } from 'commander';
import { explain } from '../../reporters/explain.js';
import { addCommand } from '../options.js';
import { print } from '../terminal.js';

export function addExplain(program: Command): void {
  addCommand(program, {
    usage: 'explain [topic]',
    description: 'Say what a kind, a group or a class means, its usual causes, and the remedy.',
    examples: ['explain freshness/stale', 'explain INTEGRITY_MISMATCH', 'explain'],
  }).action((topic?: string) => print(explain(topic)));
}
