import type { Place, Result } from '../../findings/problem.js';
import type { Folder } from '../../sources/folder.js';
import type { GuardContext } from '../guard.js';
import { noGeneration, readCurrent } from '../publication/published.js';

const IN_CURRENT = /^(?:(.*)\/)?generations\/\{current\}\/(.+)$/s;

export interface LedgerFile {
  folder: Folder;
  name: string;
  /** It lies in a generation that was promoted, which later runs and a rollback leave as it is. */
  isPublished?: boolean;
}

/** Splits a name such as `public/generations/{current}/outcomes.jsonl`. */
export function intoCurrent(name: string): { root: string; name: string } | undefined {
  const [, root = '', within] = IN_CURRENT.exec(name) ?? [];
  return within === undefined ? undefined : { root, name: within };
}

/** Where one of a ledger's files is: in the checkout, or in the generation that is current or about to be. */
export function locateLedgerFile(
  written: string,
  place: Place | undefined,
  { checkout, staged }: Pick<GuardContext, 'checkout' | 'staged'>,
): Result<LedgerFile> {
  const located = checkout.locate(written, place);
  const inCurrent = intoCurrent(located);
  if (!inCurrent) return { value: { folder: checkout.files, name: located } };
  const { root, name } = inCurrent;
  if (staged?.root === root) return { value: { folder: staged.folder, name } };
  const { generation, problems = [] } = readCurrent(checkout.files, root) ?? {};
  if (generation && problems.length === 0) return { value: { folder: generation.folder, name, isPublished: true } };
  return { problem: problems[0] ?? noGeneration(root || '.', root) };
}
