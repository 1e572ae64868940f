import { InvalidArgumentError, type Command } from 'commander';
import type { ManifestOptions } from '../../commands/manifest.js';
import { RUN_ID_VARIABLE } from '../../commands/run/variables.js';
import { UsageError } from '../../findings/usage-error.js';
import { plain } from '../../reporters/safe-text.js';
import { addCommand, invocationOf } from '../options.js';
import { complain, print, withProgress } from '../terminal.js';

export function addManifest(program: Command): void {
  addCommand(program, {
    usage: 'manifest <file...>',
    description: 'Write FILE.manifest.json beside each data file. It exits with 1 if a file does not parse.',
    examples: [
      'manifest data/events.jsonl',
      'manifest data/*.csv --family prices --schema-version prices.v2 --time-field date',
      'manifest index.jsonl --input events.jsonl.manifest.json',
    ],
  })
    .option('--family <name>', 'the artifact family (default: data)', requireText)
    .option('--schema-version <version>', "the version of the data's schema (default: 1)", requireText)
    .option('--time-field <field>', 'the field that gives the time range', requireText)
    .option('--at <pointer>', 'where the records are in a JSON document, as in /items', requirePointer)
    .option(
      '--input <manifest>',
      'the manifest of a file that the data was made from; give it once for each',
      (text, earlier?: string[]) => [...(earlier ?? []), requireText(text)],
    )
    .option(
      '--run-id <id>',
      `the run that made the files (default: ${RUN_ID_VARIABLE}, which "stopline run" sets)`,
      requireText,
    )
    .action(async (files: string[], options: ManifestOptions, command: Command) => {
      const { MANIFEST_SUFFIX, writeManifest } = await import('../../commands/manifest.js');
      const { Checkout } = await import('../../sources/checkout.js');
      const { directory, settings } = invocationOf(command);
      const context = { checkout: Checkout.around(directory), now: settings.now };
      const runId = options.runId ?? settings.env[RUN_ID_VARIABLE];
      // A shell's glob takes in the manifests from last time.
      const dataFiles = files.filter((name) => !name.endsWith(MANIFEST_SUFFIX));
      if (dataFiles.length === 0) throw new UsageError('Name the data files, not their manifests.');
      for (const file of dataFiles) {
        const { manifest, problems } = await withProgress((onProgress) => {
          onProgress?.(`Reading ${file}`);
          return writeManifest(file, { ...options, runId }, context);
        });
        for (const { class: errorClass, kind, message } of problems)
          complain(`${errorClass} ${kind}: ${message}. It gets no manifest.`);
        if (problems.length > 0) process.exitCode = 1;
        else print(`${plain(manifest)}\n`);
      }
    });
}

/** An unset variable in a script gives an empty argument, and a manifest that check would refuse. */
function requireText(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

function requirePointer(text: string): string {
  if (!text.startsWith('/')) throw new InvalidArgumentError('A JSON pointer starts with a slash.');
  return text;
}
