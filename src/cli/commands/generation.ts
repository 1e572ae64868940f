import { InvalidArgumentError, type Command } from 'commander';
import type { GenerationOptions } from '../../commands/publish/write-generation.js';
import { RUN_ID_VARIABLE } from '../../commands/run/variables.js';
import { plain } from '../../reporters/safe-text.js';
import { addCommand, invocationOf } from '../options.js';
import { complain, print } from '../terminal.js';

type Given = Omit<GenerationOptions, 'metrics'> & { metric?: GenerationOptions['metrics'] };

export function addGeneration(program: Command): void {
  addCommand(program, {
    usage: 'generation <dir>',
    description: 'Write DIR/generation.json from the files and the ledger there. It exits with 1 if they are damaged.',
    examples: [
      'generation staging/g42 --source inbox --identity config_fingerprint=v7 --identity schema_version=1',
      'generation staging --id g43 --support documents.jsonl --metric recall=0.91',
    ],
  })
    .option('--id <id>', "default: the folder's name if it holds a digit, or else the time")
    .option('--run-id <id>', `the run that built it (default: ${RUN_ID_VARIABLE}, or else the id)`)
    .option('--ledger <glob>', 'the file of outcomes (default: outcomes.* or ledger.*)', collect)
    .option('--selection <glob>', 'the file of selected items (default: selection.*)', collect)
    .option('--support <glob>', 'files whose records are not output', collect)
    .option('--source <path>', 'a file or folder to hash as source_digest', collect)
    .option('--identity <field=value>', 'an identity field, such as embedding.model=e5', collectIdentity)
    .option('--metric <name=number>', 'a metric', collectMetric)
    .option('--supersedes <id>', 'the generation that this one corrects')
    .option('--reason <text>', 'why it does')
    .action(async (folder: string, { metric: metrics, ...options }: Given, command: Command) => {
      const { writeGeneration } = await import('../../commands/publish/write-generation.js');
      const { directory, settings } = invocationOf(command);
      const runId = options.runId ?? settings.env[RUN_ID_VARIABLE];
      const context = { directory, now: settings.now };
      const { manifest, value, problems } = await writeGeneration(folder, { ...options, metrics, runId }, context);
      for (const { class: errorClass, kind, message } of problems) complain(`${errorClass} ${kind}: ${message}.`);
      if (value) print(`${plain(manifest)}\n`);
      else {
        complain(`${manifest} was not written.`);
        process.exitCode = 1;
      }
    });
}

function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

function collectIdentity(text: string, earlier: Record<string, unknown> = {}): Record<string, unknown> {
  const [field, value] = splitPair(text);
  const [, part] = /^embedding\.(.+)$/.exec(field) ?? [];
  if (part === undefined) return { ...earlier, [field]: value };
  const embedding = Object.assign({}, earlier.embedding, { [part]: part === 'dimensions' ? toNumber(value) : value });
  return { ...earlier, embedding };
}

function collectMetric(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [name, value] = splitPair(text);
  return { ...earlier, [name]: toNumber(value) };
}

function splitPair(text: string): [name: string, value: string] {
  const [, name, value] = /^([^=]+)=(.*\S.*)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined) throw new InvalidArgumentError('Write it as name=value.');
  return [name.trim(), value];
}

function toNumber(text: string): number {
  if (!Number.isFinite(Number(text))) throw new InvalidArgumentError(`${text} is not a number.`);
  return Number(text);
}
