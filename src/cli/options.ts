import path from 'node:path';
import { Option, type Command } from 'commander';
import type { Invocation } from '../commands/session.js';
import { describeOverrides } from '../policy/age-limit.js';
import { parseList } from '../policy/setting-values.js';
import { Settings, type SettingName } from '../policy/settings.js';
import { complain } from './terminal.js';

const FLAGS = {
  config: ['<file>', 'the policy file (default: stopline.yml or .github/stopline.yml)'],
  now: ['<timestamp>', 'the clock, for tests and replays'],
  facets: ['<list>', 'paths or globs to watch, each alone or as name=path'],
  'max-age': ['<duration>', 'how old data may be, or auto to learn that from history (default: 48h)'],
  uncommitted: ['[boolean]', 'count new content in the working tree as changed now'],
  'expected-stages': ['<list>', 'the stages that must exist, written out'],
  'declared-stages': ['<list>', 'the stages that the pipeline says it has'],
  'stage-results': ['<json>', 'toJSON(needs) or toJSON(steps)'],
  'run-records': ['<list>', "globs of an upstream's run records"],
  manifests: ['<list>', "globs of an upstream's manifests"],
  root: ['<folder>', 'where the paths inside those run records and manifests start'],
  guards: ['<list>', 'run only these guards'],
  subjects: ['<list>', 'check only these facets, upstreams and publications'],
  'fail-on': ['<level>', 'error, warning or never (default: error)'],
  'fetch-history': ['[boolean]', 'fetch what a shallow clone lacks (default: true)'],
  'record-to': ['<file>', 'where to write the run record'],
  to: ['<dir>', 'the folder for the files that are set aside, which git must not commit'],
  tolerate: ['<duration>', 'only warn while the last good version of such a file is younger than this'],
} satisfies Partial<Record<SettingName, [argument: string, help: string]>>;

type FlagName = keyof typeof FLAGS;
const ALL_FLAGS = Object.keys(FLAGS) as FlagName[];
export const CHECK_FLAGS = ALL_FLAGS.filter((name) => name !== 'to' && name !== 'tolerate');

interface CommandSpec {
  usage: string;
  description: string;
  settings?: FlagName[];
  examples: string[];
}

/** Adds a command with the options that all share, the settings that it reads, and examples in its help. */
export function addCommand(program: Command, { usage, description, settings = [], examples }: CommandSpec): Command {
  const command = program
    .command(usage)
    .description(description)
    .option('-C <dir>', 'run as if started in this folder');
  for (const name of new Set<FlagName>(['config', 'now', ...settings])) {
    const [argument, help] = FLAGS[name];
    const option = new Option(`--${name} ${argument}`, help);
    command.addOption(argument === '<list>' ? option.argParser(appendTo) : option);
  }
  return command.addHelpText('after', `\nExamples:\n${examples.map((example) => `  stopline ${example}`).join('\n')}`);
}

/** A list that is given twice grows. Dropping the first would leave something unchecked without a word. */
function appendTo(more: string, earlier = ''): string {
  return earlier.trim() && more.trim() ? JSON.stringify([earlier, more].flatMap(parseList)) : earlier + more;
}

export function formatOption(formats: string[]): Option {
  return new Option('--format <format>', 'how to print the report').choices(formats).default('text');
}

export function invocationOf(command: Command): Invocation {
  const given = command.opts<Record<string, string | true | undefined>>();
  const flags = Object.fromEntries(
    ALL_FLAGS.map((name) => [name, given[new Option(`--${name}`).attributeName()]?.toString()]),
  );
  const folders = [command.parent?.opts().C, given.C].filter((folder) => typeof folder === 'string');
  return { directory: path.resolve(...folders), settings: new Settings(process.env, { flags }) };
}

export function mentionOverrides(settings: Settings): void {
  for (const line of describeOverrides(settings)) complain(line);
}
