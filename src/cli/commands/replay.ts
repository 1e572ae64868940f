import type { Command } from 'commander';
import { requireInstant } from '../../policy/time.js';
import { json } from '../../reporters/safe-text.js';
import { addCommand, formatOption, invocationOf, mentionOverrides } from '../options.js';
import { hasColour, print, withProgress } from '../terminal.js';

export function addReplay(program: Command): void {
  addCommand(program, {
    usage: 'replay',
    description: "Show when the policy's freshness rules would have stopped the line.",
    settings: ['facets', 'max-age', 'subjects', 'fetch-history'],
    examples: ['replay --since 2026-01-01', 'replay --facets data/prices.csv --max-age 10d --format json'],
  })
    .option('--since <date>', 'the start of the window (default: the start of history)', requireInstant)
    .option('--until <date>', 'its end (default: now)', requireInstant)
    .addOption(formatOption(['text', 'json']))
    .action(async ({ since, until, format }: { since?: number; until?: number; format: string }, command: Command) => {
      const { replayPolicy } = await import('../../commands/replay/index.js');
      const { replayToJson, replayToText } = await import('../../reporters/replay.js');
      const invocation = invocationOf(command);
      mentionOverrides(invocation.settings);
      const replay = await withProgress((onProgress) => replayPolicy({ ...invocation, onProgress }, { since, until }));
      print(format === 'json' ? json(replayToJson(replay)) : replayToText(replay, { colour: hasColour() }));
    });
}
