import type { Command } from 'commander';
import type { ReplayOptions } from '../../commands/replay/index.js';
import { isAbout, requireTopic } from '../../findings/topics.js';
import { parseSince, requireInstant } from '../../policy/time.js';
import { json } from '../../reporters/safe-text.js';
import { addCommand, formatOption, invocationOf, mentionOverrides } from '../options.js';
import { hasColour, print, withProgress } from '../terminal.js';

type Given = Omit<ReplayOptions, 'since'> & { format: string; kind?: string; since?: string };

export function addReplay(program: Command): void {
  addCommand(program, {
    usage: 'replay',
    description: 'Show when the policy would have stopped the line, or warned.',
    settings: ['facets', 'max-age', 'subjects', 'guards', 'fetch-history'],
    examples: [
      'replay --since 2026-01-01',
      'replay --since 90d --kind integrity/shrunk --every-version',
      'replay --facets data/prices.csv --max-age 10d --format json',
    ],
  })
    .option('--since <date>', 'the start of the window, as a date or a duration (default: all of history)')
    .option('--until <date>', 'its end (default: now)', requireInstant)
    .option('--kind <name>', 'only the incidents of this class, group or kind', requireTopic)
    .option('--every-version', 'read every version, not one a day and those whose size jumps')
    .addOption(formatOption(['text', 'json']))
    .action(async ({ format, kind, since, ...rest }: Given, command: Command) => {
      const { replayPolicy } = await import('../../commands/replay/index.js');
      const { replayToJson, replayToText } = await import('../../reporters/replay.js');
      const invocation = invocationOf(command);
      mentionOverrides(invocation.settings);
      const options = { ...rest, since: since === undefined ? undefined : parseSince(since, invocation.settings.now) };
      const all = await withProgress((onProgress) => replayPolicy({ ...invocation, onProgress }, options));
      const replay = {
        ...all,
        incidents: all.incidents.filter((incident) => kind === undefined || isAbout(incident, kind)),
      };
      print(format === 'json' ? json(replayToJson(replay)) : replayToText(replay, { colour: hasColour() }));
    });
}
