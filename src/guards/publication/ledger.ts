import type { Problem } from '../../findings/problem.js';
import { hasFields } from '../../formats/index.js';
import type { Profiler } from '../../profile/profiler.js';
import type { Source } from '../../sources/folder.js';
import { noRecordsToRule } from '../content/whole-file-rules.js';
import { Outcomes } from '../ledger/outcomes.js';
import { problemsOfLedgerFile } from '../ledger/reader.js';
import { Selection } from '../ledger/selection.js';
import type { Role } from './generation.js';

/** What a generation's own files say came in, and became of it. */
export interface GenerationLedger {
  /** Its rule still has to read the files whose role is `ledger`. */
  ledger?: Outcomes;
  /** How many items were selected. Unset without a selection that could be read. */
  selected?: number;
  /** To be asked once the ledger has been read. */
  problems: () => Problem[];
}

/** Reads the files whose role is `selection`, which the ledger is then ticked off against. */
export async function openLedger(
  files: { source: Source; role?: Role }[],
  profiler: Profiler,
): Promise<GenerationLedger> {
  const selection = new Selection();
  const found: Problem[] = [];
  const parts: { file: string; from: number; to: number }[] = [];
  const sources = files.filter(({ role }) => role === 'selection').map(({ source }) => source);
  for (const source of sources) {
    const { file } = source;
    if (!hasFields(file)) {
      found.push(noRecordsToRule(file));
      continue;
    }
    const from = selection.size;
    const profile = await profiler.profileOne({ source, plan: { rules: [selection.rule] } });
    found.push(...problemsOfLedgerFile(file, profile));
    if (profile.count !== undefined) parts.push({ file, from, to: selection.size });
  }

  const whole = sources.length > 0 && parts.length === sources.length ? selection : undefined;
  const ledger = files.some(({ role }) => role === 'ledger') ? new Outcomes(whole) : undefined;
  const dropped = () => parts.flatMap(({ file, from, to }) => selection.dropped(file, from, to));
  return { ledger, selected: whole?.size, problems: () => [...found, ...(whole && ledger ? dropped() : [])] };
}
