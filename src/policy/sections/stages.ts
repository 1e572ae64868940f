import path from 'node:path';
import { UsageError } from '../../findings/usage-error.js';
import type { WrittenStages } from '../../schemas/written-policy.generated.js';
import type { Cursor } from '../cursor.js';
import type { PolicyFile } from '../policy-file.js';
import type { Stages } from '../policy.js';
import type { Settings } from '../settings.js';
import { readExpectation } from './upstream.js';

/** `own` is the entry that the settings are about: those of the workflow that is running. */
export function readStages(
  { written: { stages = {} }, top }: PolicyFile,
  settings: Settings,
  nowhere: Cursor,
): { all: Stages[]; own?: Stages } {
  if (!Array.isArray(stages)) {
    const own = readEntry(stages, top.at('stages'), nowhere, settings);
    return { all: own ? [own] : [], own };
  }
  const index = runningEntry(stages, settings);
  const all = stages.map((entry, place) => {
    const here = top.at('stages', place);
    const read = readEntry(entry, here, nowhere, place === index ? settings : undefined);
    return read ?? here.refuse('The key "expected" is missing.');
  });
  if (index >= 0) return { all, own: all[index] };
  const own = readEntry({}, nowhere, nowhere, settings);
  return { all: own ? [...all, own] : all, own };
}

function readEntry(entry: WrittenStages, here: Cursor, nowhere: Cursor, settings?: Settings): Stages | undefined {
  const table = entry.declared;
  const declared = settings?.get('declared-stages') ?? (table && { at: '', ...table, file: here.path(table.file) });
  const results = settings?.get('stage-results');
  const given = settings?.get('expected-stages');
  const expected = given ?? entry.expected;
  if (expected) {
    const expectation = readExpectation(expected, entry['may-skip'], given ? nowhere : here.at('expected'));
    return { ...expectation, owner: entry.owner, declared, results, placeOf: here.placeOf };
  }
  if (!declared && !results) return undefined;
  throw new UsageError(
    `${results ? 'stage-results has' : 'The declared stages have'} nothing to be compared with. ` +
      'Write out the stages that must exist, in expected-stages or under stages.expected.',
    table && here.placeOf('declared'),
  );
}

/** Of the entries for the running workflow, or else of all, the one that shares most names with the settings. */
function runningEntry(entries: WrittenStages[], settings: Settings): number {
  const results = settings.get('stage-results');
  const [expected, declared] = [settings.get('expected-stages'), settings.get('declared-stages')];
  if (!results && !expected && !declared) return -1;
  const names = new Set([...(results?.keys() ?? []), ...(expected ?? []), ...(declared ?? [])]);
  const workflow = /\/\.github\/workflows\/([^@]+)@/.exec(settings.env.GITHUB_WORKFLOW_REF ?? '')?.[1];
  const scores = entries.map((entry) => {
    const isRunning = entry.declared !== undefined && path.posix.basename(entry.declared.file) === workflow;
    const shared = (entry.expected ?? []).filter((name) => names.has(name)).length;
    return isRunning ? names.size + 1 + shared : shared;
  });
  const best = Math.max(...scores);
  return best > 0 ? scores.indexOf(best) : -1;
}

/** Whether there is a table or a set of results to compare the expectation with. */
export function hasTableOrResults({ declared, results }: Stages): boolean {
  return declared !== undefined || results !== undefined;
}
